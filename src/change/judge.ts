// Policy judges fields, so a larger value is judged by each field in it.
import { groupBy } from '../text/multimap.js';
import { differences } from '../yaml/differences.js';
import { formatFieldPath } from '../yaml/field-path.js';
import { type Literal, literalOf } from '../yaml/literal.js';
import { entriesOf, itemsOf, stringNode, textOf, valueAt, type YamlNode } from '../yaml/node.js';
import type { Op } from './change-schema.js';
import { below, leavesOf, type Way } from './leaves.js';
import { inResource } from './list-items.js';
import type { EditPolicy } from './policy.js';

/** For a value that comes to `root` or goes from it. `deny` also sees into its strings. Throws `Refusal`. */
export function checkValue(policy: EditPolicy, op: Op, file: string, root: YamlNode, way: Way): void {
  for (const onlyDenials of policy.hasDenials ? [false, true] : [false]) {
    for (const leaf of leavesOf(way, onlyDenials)) {
      const value = op !== 'remove' && leaf.node.type === 'scalar' ? literalOf(leaf.node) : undefined;
      policy.check(
        { file, op, ...inResource(root, leaf), value },
        { file, path: formatFieldPath(leaf.path) },
        onlyDenials,
      );
    }
  }
}

/** Throws `Refusal` if a new text changes a denied field of the YAML that the string holds. */
export function checkString(policy: EditPolicy, file: string, root: YamlNode, way: Way, { text }: Literal): void {
  if (!policy.hasDenials) return;
  const fields = (node: YamlNode): Map<string, Way> =>
    new Map(
      leavesOf({ ...way, node }, true).map((leaf) => [
        JSON.stringify([leaf.fullPath.map(named), leaf.path, textOf(leaf.node)]),
        leaf,
      ]),
    );
  const [old, next] = [fields(way.node), fields(stringNode(text))];
  for (const [key, leaf] of [...old, ...next]) {
    if (old.has(key) && next.has(key)) continue;
    policy.check({ file, ...inResource(root, leaf) }, { file, path: formatFieldPath(leaf.path) }, true);
  }
}

/**
 * Throws `Refusal` if a field comes under a rule of `deny`, or gets out from under one, without being edited itself:
 * its element or its resource gains, loses or changes the name or the kind by which the rule picks it.
 */
export function checkRenames(policy: EditPolicy, file: string, before: YamlNode, after: YamlNode): void {
  const top = (node: YamlNode): Way => ({ node, path: [], fullPath: [] });
  const parts = changedParts(top(before), top(after));
  const denied = [before, after].flatMap((root, side) =>
    parts
      .flatMap((pair) => pair[side] ?? [])
      .flatMap((way) => leavesOf(way, true))
      .map((leaf) => ({ side, leaf, attempt: { file, ...inResource(root, leaf) } }))
      .filter(({ attempt }) => policy.denies(attempt)),
  );
  const alike = groupBy(denied, ({ leaf }) =>
    JSON.stringify([leaf.path.filter(({ type }) => type === 'key'), textOf(leaf.node)]),
  );
  for (const fields of alike.values()) {
    const [first] = fields;
    if (first && fields.filter(({ side }) => side === 0).length * 2 !== fields.length)
      policy.check(first.attempt, { file, path: formatFieldPath(first.leaf.path) }, true);
  }
}

/** The scalars, list elements and resources of another kind that differ, as they were and as they are. */
function changedParts(old: Way, next: Way): [Way[], Way[]][] {
  if (differences(old.node, next.node).length === 0) return [];
  const [kind, nextKind] = [old, next].map(({ node }) => textOf(valueAt(node, 'kind')));
  if (old.node.type === 'map' && next.node.type === 'map' && kind === nextKind) {
    const entries = entriesOf(next.node);
    return [...entriesOf(old.node)].flatMap(([key, node]) => {
      const other = entries.get(key);
      const step = { type: 'key', key } as const;
      return other ? changedParts(below(old, step, node), below(next, step, other)) : [];
    });
  }
  if (old.node.type !== 'list' || next.node.type !== 'list') return [[[old], [next]]];
  const onlyIn = (way: Way, other: Way): Way[] => {
    const known = new Set(itemsOf(other.node).map(asWritten));
    return itemsOf(way.node).flatMap((item, index) =>
      known.has(asWritten(item)) ? [] : below(way, { type: 'index', index }, item),
    );
  };
  return [[onlyIn(old, next), onlyIn(next, old)]];
}

/** The same text for nodes of the same content. An alias counts by its name, since no edit changes what it stands for. */
function asWritten(node: YamlNode): string {
  if (node.type === 'map') return `{${node.pairs.flatMap(({ key, value }) => [key, value].map(asWritten)).join()}}`;
  if (node.type === 'list') return `[${node.items.map(asWritten).join()}]`;
  return node.type === 'alias' ? `*${node.name}` : JSON.stringify(node.text);
}

/** An element that gets another name is another one, even where its other fields stay. */
function named(segment: Way['fullPath'][number]): string | undefined {
  return segment.type === 'selector' ? segment.fields.find(([key]) => key === 'name')?.[1] : undefined;
}
