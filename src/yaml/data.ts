import { dealias, entriesOf, type YamlNode } from './node.js';
import { scalarValue } from './scalar-value.js';

/**
 * A node as plain data. Aliases become shared references, not copies, so a walk over the result of untrusted input
 * can be exponential or endless: read known paths from it, or use `valueAt` on the nodes.
 */
export function toData(node: YamlNode | undefined, read = scalarValue, built = new Map<YamlNode, unknown>()): unknown {
  const source = dealias(node);
  if (source === undefined) return undefined;
  if (source.type === 'scalar') return read(source);
  if (built.has(source)) return built.get(source);

  if (source.type === 'list') {
    const list: unknown[] = [];
    built.set(source, list);
    for (const item of source.items) list.push(toData(item, read, built));
    return list;
  }
  if (source.type !== 'map') return undefined;
  const map = Object.create(null) as Record<string, unknown>;
  built.set(source, map);
  for (const [key, value] of entriesOf(source)) map[key] = toData(value, read, built);
  return map;
}
