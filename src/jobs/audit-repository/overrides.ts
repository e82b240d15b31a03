import { itemsOf, textOf, valueAt, type YamlNode } from '../../yaml/node.js';
import type { Overlay, Patch, Written } from './overlays.js';

export interface Override {
  /** Never shown. */
  readonly value: string;
  readonly file: string;
  readonly line: number;
}

/** These say which object a patch is for, or promote a release, and so are rightly the same in every overlay. */
const NO_OVERRIDE = /^(apiVersion|kind|metadata\.name(space)?)$|(^|\.)(selector|image|tag|version|\$patch)$/;
const LIST_KEYS = ['name', 'containerPort', 'port', 'mountPath'];

/** What an overlay sets, by a description of the field. */
export function overridesOf(overlay: Overlay | undefined): Map<string, Override> {
  const overrides = new Map<string, Override>();
  if (!overlay) return overrides;
  const add = (source: Written, field: string, node: YamlNode | undefined, value = node && spelled(node)): void => {
    if (node && value !== undefined) overrides.set(field, { value, file: source.file, line: source.lineOf(node) });
  };
  const each = (key: string): [string | undefined, YamlNode][] =>
    itemsOf(valueAt(overlay.node, key)).map((item) => [textOf(valueAt(item, 'name')), item]);

  for (const key of ['namespace', 'namePrefix', 'nameSuffix']) add(overlay, key, valueAt(overlay.node, key));
  for (const [name, item] of each('replicas')) add(overlay, `replicas of ${name}`, valueAt(item, 'count'));
  for (const [name, item] of each('images')) add(overlay, `newName of ${name}`, valueAt(item, 'newName'));
  for (const key of ['commonLabels', 'commonAnnotations'])
    for (const [field, node] of leavesOf(valueAt(overlay.node, key), key)) add(overlay, field, node);
  for (const [, item] of each('labels'))
    for (const [field, node] of leavesOf(valueAt(item, 'pairs'), 'labels')) add(overlay, field, node);
  for (const [name, item] of each('configMapGenerator'))
    for (const literal of itemsOf(valueAt(item, 'literals')))
      add(overlay, `${textOf(literal)?.split('=')[0]} of ConfigMap/${name}`, literal);
  for (const patch of overlay.patches)
    for (const [field, node] of fieldsSetBy(patch))
      add(patch, `${field} of ${patch.kind ?? '*'}/${patch.name ?? '*'}`, node);
  return overrides;
}

function fieldsSetBy({ node }: Patch): [string, YamlNode][] {
  if (node.type === 'map') return leavesOf(node, '');
  return itemsOf(node).flatMap((operation) => {
    const path = textOf(valueAt(operation, 'path'))?.slice(1).replaceAll('/', '.');
    return path && textOf(valueAt(operation, 'op')) !== 'test' ? leavesOf(valueAt(operation, 'value'), path) : [];
  });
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
  const key = items.length > 0 && LIST_KEYS.find((name) => items.every((item) => valueAt(item, name)));
  if (!key) return [[path, node]];
  return items.flatMap((item) => leavesOf(item, `${path}[${key}=${textOf(valueAt(item, key))}]`, key));
}

/** Equal for equal values. Undefined for one that holds an alias. */
function spelled(node: YamlNode): string | undefined {
  if (node.type === 'alias') return undefined;
  if (node.type === 'scalar') return JSON.stringify(node.text);
  const parts = (node.type === 'list' ? node.items : node.pairs.flatMap(({ key, value }) => [key, value])).map(spelled);
  return parts.includes(undefined) ? undefined : `${node.type}(${parts.join()})`;
}
