import { isMergeKey, textOf, valueAt, type YamlNode } from './node.js';

/** A field as Go's JSON decoder finds it, and so Kustomize: `Resources` is `resources`. */
export function fieldOf(node: YamlNode | undefined, key: string): YamlNode | undefined {
  if (node?.type !== 'map') return undefined;
  for (const pair of node.pairs) {
    const name = textOf(pair.key) ?? '';
    if (name.length === key.length && name.toLowerCase() === key.toLowerCase()) return valueAt(node, name);
  }
  return node.pairs.some((pair) => isMergeKey(pair.key)) ? valueAt(node, key) : undefined;
}
