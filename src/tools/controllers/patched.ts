import type { Deployer } from '../../deployment/deployer.js';
import type { ControllerObject } from '../../deployment/model.js';
import { readPattern, UNKNOWN } from '../../deployment/pattern.js';
import { append } from '../../text/multimap.js';
import { at, textAt, textsAt } from '../../yaml/data-access.js';
import { sourcesOf } from './argo-sources.js';
import { edited, editsOfMerge, type Patch } from './patches.js';

export type PlacedPatch = Omit<Patch, 'line'> & { readonly file: string; readonly line?: number };

/**
 * The objects, and what each patch makes of those that have its kind and name. Which overlay holds which is not asked,
 * so an object also counts as it is written. Only the files that `counts` picks give any.
 */
export function withPatches(
  deployer: Deployer,
  objects: readonly ControllerObject[],
  patches: readonly PlacedPatch[],
  counts: (file: string) => boolean,
): ControllerObject[] {
  const whole = new Map<string, ControllerObject[]>();
  for (const object of objects.filter(namesItsSource)) append(whole, `${object.kind}/${object.name}`, object);
  const kinds = new Set(objects.map(({ kind }) => kind));
  const applied = ({ kind, name, edits, file, line, fingerprint }: PlacedPatch): ControllerObject[] | undefined =>
    whole.get(`${kind}/${name}`)?.map((original) => ({
      ...original,
      file,
      line,
      spec: edits.reduce(edited, original.spec),
      fingerprint: fingerprint + original.fingerprint,
      inputs: original.file === file ? [] : [original.file],
    }));
  return [
    ...objects
      .filter(({ file }) => counts(file))
      .flatMap((object) => {
        const edits = namesItsSource(object) ? [] : editsOfMerge(object.kind, object.spec);
        return edits.length === 0 ? object : (applied({ ...object, edits }) ?? alone(deployer, object));
      }),
    // Other kinds have a spec.path too, and a file of operations does not say what it is for.
    ...patches
      .filter(({ kind, file }) => kinds.has(kind) && counts(file))
      .flatMap((patch) => {
        const { kind, name, edits, file, line, fingerprint } = patch;
        const group = kind.startsWith('Application') ? 'argoproj.io' : 'toolkit.fluxcd.io';
        const unknown = { namespace: undefined, annotations: undefined, templated: false };
        const spec = edits.reduce(edited, kind === 'ApplicationSet' ? { generators: [{}] } : {});
        return applied(patch) ?? alone(deployer, { ...unknown, group, kind, name, spec, file, line, fingerprint });
      }),
  ];
}

/** One that does not is a patch. */
export function namesItsSource({ spec }: ControllerObject): boolean {
  const reference =
    at(spec, 'sourceRef') ?? (at(spec, 'chart', 'spec', 'chart') && at(spec, 'chart', 'spec', 'sourceRef'));
  return !!reference || sourcesOf(at(spec, 'template', 'spec') ?? spec).some((source) => at(source, 'repoURL'));
}

/** A patch whose target is not known. Without a directory, its relative paths may start anywhere. */
function alone(deployer: Deployer, object: ControllerObject): ControllerObject {
  const { spec } = object;
  for (const source of [spec, ...sourcesOf(at(spec, 'template', 'spec') ?? spec)]) {
    if (textAt(source, 'path') !== undefined || at(source, 'chart') !== undefined) continue;
    const lists = [['components'], ['kustomize', 'components'], ['helm', 'valueFiles']];
    for (const path of lists.flatMap((keys) => textsAt(source, ...keys))) {
      const holder = deployer.holder(object);
      readPattern(deployer.builder, holder, '.', `${UNKNOWN}/${path.replace(/^(\$[\w-]+|\.)?\//, '')}`, object);
      deployer.builder.useUnitsIn(holder, holder.areas.slice(-1), 'kustomize');
    }
  }
  return object;
}
