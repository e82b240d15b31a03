import { entriesOf, valueAt, type YamlNode } from '../../yaml/node.js';

/**
 * The node that a key such as `target.name` names in an element. A key may hold dots itself, as a label's does, but it
 * never stands in for a key of a map beside it.
 */
export function nestedValue(element: YamlNode | undefined, key: string): YamlNode | undefined {
  if (!key.includes('.')) return valueAt(element, key);
  const maps = [...entriesOf(element)].filter(([name, { type }]) => type === 'map' && key.startsWith(`${name}.`));
  if (maps.length === 0) return valueAt(element, key);
  return maps.map(([name, map]) => nestedValue(map, key.slice(name.length + 1))).find(Boolean);
}

/** Whether `key` leads through a name with dots that could pass for nested ones. A label's, with its `/`, cannot. */
export function onlyLooksNested(element: YamlNode, key: string): boolean {
  return key.includes('.') && !key.includes('/') && !valueAt(element, ...key.split('.'));
}
