import type { GraphBuilder } from '../../deployment/graph-builder.js';
import type { ControllerObject, Unit } from '../../deployment/model.js';
import { ReaderIndex } from '../../deployment/readers.js';
import { append } from '../../text/multimap.js';
import { resolvePath } from '../../tree/file-tree.js';
import { textAt } from '../../yaml/data-access.js';
import { readKustomization } from '../kustomize/references.js';

/** One that is as it is written may yet get a path from a patch. One that has a lineage has had all its patches. */
export function isPathless({ kind, spec, lineage }: ControllerObject): boolean {
  return kind === 'Kustomization' && !lineage && textAt(spec, 'path') === undefined;
}

/**
 * The Flux Kustomizations without a path that deploy the root: some build or deployment holds them and gives them
 * none. The builder must have all other deployments already. `written` are those of `objects` that no patch made.
 */
export async function rootDeployers(
  { units, sources }: GraphBuilder,
  objects: readonly ControllerObject[],
  written: readonly ControllerObject[],
): Promise<ControllerObject[]> {
  const pathless = objects.filter(isPathless);
  if (pathless.length === 0) return [];
  const readers = new ReaderIndex(units);
  const users = new Map<Unit, Unit[]>();
  for (const unit of units) for (const used of unit.uses) append(users, used, unit);
  const isWritten = new Set(written);
  const withPath = objects.filter(
    (object) => object.kind === 'Kustomization' && textAt(object.spec, 'path') !== undefined,
  );
  const isBuild = ({ type }: Unit): boolean => type === 'kustomize';
  const builds = pathless.flatMap(({ file }) => readers.of(file, false)).filter(isBuild);
  const kustomizations = await sources.load(new Set(builds.map(({ file }) => file)), readKustomization);
  // A patch of defaults has a source and a made-up name, and so looks like a whole object.
  const isPatchOf = (unit: Unit, object: ControllerObject): boolean => {
    const { references = [] } = kustomizations.get(unit.file) ?? {};
    const naming = references.filter(({ path }) => resolvePath(unit.path, path) === object.file);
    return isWritten.has(object) && naming.length > 0 && naming.every(({ role }) => role === 'file');
  };

  return pathless.filter((object) => {
    const givers = withPath.filter((other) => mayBeSame(object, other));
    const giving = new Set(givers.flatMap(({ file }) => readers.of(file, false)).filter(isBuild));
    for (const unit of giving) for (const user of users.get(unit) ?? []) if (isBuild(user)) giving.add(user);
    const patching = new Set(givers.filter((giver) => !isWritten.has(giver)).map(({ file }) => file));
    const gives = (unit: Unit): boolean => giving.has(unit) || (unit.type === 'object' && patching.has(unit.file));

    // A patched object names its original's file, but does not hold it.
    const holders = new Set(
      readers.of(object.file, false).filter((unit) => isBuild(unit) || !unit.files.includes(object.file)),
    );
    for (const unit of holders) {
      if (gives(unit) || isPatchOf(unit, object)) continue;
      if (!users.has(unit)) return true;
      for (const user of users.get(unit) ?? []) holders.add(user);
    }
    return holders.size === 0;
  });
}

/** One build cannot hold two objects of one name, so one of them patches the other. */
function mayBeSame(one: ControllerObject, other: ControllerObject): boolean {
  return (['name', 'namespace'] as const).every((key) => !one[key] || !other[key] || one[key] === other[key]);
}
