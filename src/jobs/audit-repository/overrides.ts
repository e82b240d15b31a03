import { MERGE_KEYS } from '../../kubernetes/lists/known-keys.js';
import { operationsOf } from '../../tools/kustomize/json-patch.js';
import { commonMetadataOf, generatorsOf, imagesOf, namingOf, replicasOf } from '../../tools/kustomize/kustomization.js';
import { fingerprint } from '../../yaml/equality.js';
import { textOf, valueAt, walk, type YamlNode } from '../../yaml/node.js';
import type { Overlay, Patch, SourceNode } from './overlays.js';

export interface Override {
  /** Never shown. */
  readonly value: string;
  readonly file: string;
  readonly line: number;
}

/** These say which object a patch is for, or promote a release, and so are rightly the same in every overlay. */
const NO_OVERRIDE = /^(apiVersion|kind|metadata\.name(space)?)$|(^|\.)(selector|image|tag|version|\$patch)$/;

/** What an overlay sets, by a description of the field. */
export function overridesOf(overlay: Overlay | undefined): Map<string, Override> {
  const overrides = new Map<string, Override>();
  if (!overlay) return overrides;
  const add = (
    source: SourceNode,
    field: string,
    node: YamlNode | undefined,
    value = node && fingerprintOf(node),
  ): void => {
    if (node && value !== undefined) overrides.set(field, { value, file: source.file, line: source.lineOf(node) });
  };
  const root = overlay.node;
  for (const [key, node] of Object.entries(namingOf(root))) add(overlay, key, node);
  for (const { name, count } of replicasOf(root)) add(overlay, `replicas of ${name}`, count);
  for (const { name, newName } of imagesOf(root)) add(overlay, `newName of ${name}`, newName);
  for (const { key, pairs } of commonMetadataOf(root))
    for (const [field, node] of leavesOf(pairs, key)) add(overlay, field, node);
  for (const { name, literals } of generatorsOf(root).filter(({ kind }) => kind === 'ConfigMap'))
    for (const literal of literals) add(overlay, `${textOf(literal)?.split('=')[0]} of ConfigMap/${name}`, literal);
  for (const patch of overlay.patches)
    for (const [field, node] of fieldsSetBy(patch))
      add(patch, `${field} of ${patch.kind ?? '*'}/${patch.name ?? '*'}`, node);
  return overrides;
}

function fieldsSetBy({ node }: Patch): [string, YamlNode][] {
  if (node.type === 'map') return leavesOf(node, '');
  return operationsOf(node).flatMap(({ op, path, value }) =>
    path?.length && op !== 'test' ? leavesOf(value, path.join('.')) : [],
  );
}

/** The scalars, and the lists whose elements have no key. Aliases are not followed. */
function leavesOf(node: YamlNode | undefined, path: string, identity?: string): [string, YamlNode][] {
  if (!node || NO_OVERRIDE.test(path)) return [];
  if (node.type === 'map') {
    return node.pairs.flatMap(({ key, value }) =>
      textOf(key) === identity ? [] : leavesOf(value, path === '' ? `${textOf(key)}` : `${path}.${textOf(key)}`),
    );
  }
  const items = node.type === 'list' ? node.items : [];
  const key = items.length > 0 && MERGE_KEYS.find((name) => items.every((item) => valueAt(item, name)));
  if (!key) return [[path, node]];
  return items.flatMap((item) => leavesOf(item, `${path}[${key}=${textOf(valueAt(item, key))}]`, key));
}

/** Undefined for a value that holds an alias, whose expansion may never end. */
function fingerprintOf(node: YamlNode): string | undefined {
  let hasAlias = false;
  walk(node, ({ type }) => (hasAlias ||= type === 'alias'));
  return hasAlias ? undefined : fingerprint(node);
}
