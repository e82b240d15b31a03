import type { ControllerObject } from '../../deployment/model.js';
import { groupBy } from '../../text/multimap.js';
import type { ManifestFile } from '../../tools/controllers/objects.js';
import { namesItsSource } from '../../tools/controllers/patched.js';
import { targetKindOf } from '../../tools/index.js';
import type { Holder, Holdings } from './holdings.js';

/** The controller objects of a holder's render, each placed in the file that it most likely comes from. */
export function yieldedObjects(
  holder: Holder,
  objects: ManifestFile['objects'],
  files: ReadonlyMap<string, ManifestFile>,
  holdings: Holdings,
): ControllerObject[] {
  const { cluster, root, deployment, unit, source } = holder;
  const contents = holdings.of(unit);
  const held = [...files].filter(([file]) => contents.files.has(file));
  const written = groupBy(
    held.flatMap(([file, { objects, unparsable }]) =>
      [...objects, ...unparsable.map(({ object }) => object)].map((object) => ({ file, ...object })),
    ),
    ({ kind }) => kind,
  );
  const byName = new Map([...written].map(([kind, all]) => [kind, groupBy(all, ({ name }) => name)]));
  const patches = held.flatMap(([file, each]) => each.patches.map((patch) => ({ ...patch, file })));
  const shared = [
    ...(source?.release?.valueFiles ?? []).toReversed(),
    ...(deployment ? [deployment.file, ...(deployment.object.inputs ?? []), ...deployment.unit.files] : []),
  ];

  return objects.map((object) => {
    const { kind, name = '' } = object;
    const ofKind = written.get(kind) ?? [];
    const named = byName.get(kind)?.get(name) ?? [];
    const original =
      named.find(namesItsSource) ??
      named[0] ??
      ofKind.find((other) => other.name && name.includes(other.name)) ??
      ofKind.find(({ templated }) => templated);
    const file = original?.file ?? deployment?.file ?? unit.file;
    const builds = [...contents.units].filter((each) => holdings.of(each).files.has(file));
    const inputs = [
      ...named.map((other) => other.file),
      ...patches.filter((patch) => patch.kind === kind && (patch.name ?? name) === name).map((patch) => patch.file),
      ...builds.flatMap((build) => [build.file, ...(targetKindOf(build.type)?.defaultValues?.(build) ?? [])]),
      ...shared,
    ];
    return {
      file,
      ...object,
      namespace: object.namespace ?? deployment?.targetNamespace,
      line: original?.line,
      inputs: [...new Set(inputs)].filter((input) => input !== file),
      lineage: { cluster, root, parent: deployment },
    };
  });
}
