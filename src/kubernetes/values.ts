import { dealias, entriesOf, type YamlNode, type YamlScalar } from '../yaml/node.js';
import { type ScalarValue, scalarValue } from '../yaml/scalar-value.js';

export type Value = string | number | boolean | null | readonly Value[] | { readonly [key: string]: Value };

/** Kubernetes reads YAML 1.1, in which a plain `yes` is true and `0644` is octal. A long number keeps its digits as text. */
export function kubernetesValue(scalar: YamlScalar): ScalarValue {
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
  return Object.fromEntries([...entriesOf(node)].map(([key, value]) => [key, valueOf(value, read, [...keys, key])]));
}

/** Equal for equal values, whatever the order of their keys. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_, each: unknown) =>
    typeof each === 'object' && each !== null && !Array.isArray(each)
      ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1)))
      : each,
  );
}
