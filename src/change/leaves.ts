import { fullSelector } from '../kubernetes/lists/selectors.js';
import type { Segment } from '../yaml/field-path.js';
import { entriesOf, itemsOf, type YamlNode } from '../yaml/node.js';
import { MAX_DEPTH, parseDocuments } from '../yaml/parse.js';
import type { Position } from './field.js';
import { Refusal } from './refusal.js';

/** Aliases are followed, and a few of them can stand for any number of fields. */
const MOST_LEAVES = 200_000;

/** The way to a node, which need not stand in a file. */
export interface Way extends Pick<Position, 'node' | 'path' | 'fullPath'> {
  readonly parent?: Way | undefined;
}

export function below(parent: Way, segment: Segment, node: YamlNode): Way {
  const full = segment.type === 'key' ? segment : fullSelector(node);
  return { node, parent, path: [...parent.path, segment], fullPath: [...parent.fullPath, full] };
}

/** The scalars and empty collections of a value. With `inStrings`, also those of the YAML in its strings. */
export function leavesOf(top: Way, inStrings = false): Way[] {
  const leaves: Way[] = [];
  const visit = (way: Way): void => {
    if (leaves.length > MOST_LEAVES || way.path.length > 2 * MAX_DEPTH)
      throw new Refusal('alias', 'The value has too many fields to be judged, with its aliases written out.');
    const { node } = way;
    const [entries, items] = [entriesOf(node), itemsOf(node)];
    if (entries.size + items.length === 0) leaves.push(way);
    for (const [key, value] of entries) visit(below(way, { type: 'key', key }, value));
    for (const [index, item] of items.entries()) visit(below(way, { type: 'index', index }, item));
    if (inStrings) for (const root of collectionsIn(node)) visit({ ...way, node: root });
  };
  visit(top);
  return leaves;
}

/** All that a program could read from a string as YAML. That is more than a path may enter: one line counts too. */
function collectionsIn(node: YamlNode): YamlNode[] {
  if (node.type !== 'scalar' || !/:\s|^\s*([[{]|-\s)/m.test(node.text)) return [];
  return parseDocuments(node.text).flatMap(({ root }) => (root?.type === 'map' || root?.type === 'list' ? root : []));
}
