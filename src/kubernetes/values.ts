import { dealias, isMergeKey, mergedMaps, textOf, type YamlMap, type YamlNode, type YamlScalar } from '../yaml/node.js';
import { scalarValue } from '../yaml/scalar-value.js';

export type Value = string | number | boolean | null | readonly Value[] | { readonly [key: string]: Value };

/** A map's fields as a reader finds them, with aliases and merge keys followed. */
export function fieldsOf(map: YamlMap): Map<string, YamlNode> {
  const fields = new Map(
    mergedMaps(map)
      .reverse()
      .flatMap((merged) => [...fieldsOf(merged)]),
  );
  for (const { key, value } of map.pairs) if (!isMergeKey(key)) fields.set(textOf(key) ?? '', dealias(value)!);
  return fields;
}

/** Kubernetes reads YAML 1.1, in which a plain `yes` is true and `0644` is octal. A long number keeps its digits as text. */
export function kubernetesValue(scalar: YamlScalar): Value {
  const { style, tag, text } = scalar;
  if (style === 'plain' && tag === undefined) {
    if (/^(y|Y|yes|Yes|YES|on|On|ON)$/.test(text)) return true;
    if (/^(n|N|no|No|NO|off|Off|OFF)$/.test(text)) return false;
    if (/^0[0-7]+$/.test(text)) return parseInt(text, 8);
  }
  const value = scalarValue(scalar);
  return typeof value === 'number' && !(Math.abs(value) <= Number.MAX_SAFE_INTEGER) ? text : value;
}

/** A node as data. `read` gives each scalar's value, and is told the keys on the way to it. */
export function valueOf(
  written: YamlNode,
  read: (scalar: YamlScalar, keys: readonly string[]) => Value = kubernetesValue,
  keys: readonly string[] = [],
): Value {
  const node = dealias(written);
  if (node?.type === 'list') return node.items.map((item) => valueOf(item, read, keys));
  if (node?.type !== 'map') return node?.type === 'scalar' ? read(node, keys) : null;
  return Object.fromEntries([...fieldsOf(node)].map(([key, value]) => [key, valueOf(value, read, [...keys, key])]));
}

/** Equal for equal values, whatever the order of their keys. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_, each: unknown) =>
    typeof each === 'object' && each !== null && !Array.isArray(each)
      ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1)))
      : each,
  );
}
