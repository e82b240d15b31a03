// Policy judges fields, so a larger value is judged by each field in it.
import { onlyLooksNested } from '../kubernetes/lists/nested-key.js';
import { groupBy } from '../text/multimap.js';
import { differences } from '../yaml/differences.js';
import { type FieldPath, formatFieldPath } from '../yaml/field-path.js';
import { type Literal, literalOf } from '../yaml/literal.js';
import { entriesOf, itemsOf, stringNode, textOf, valueAt, type YamlNode } from '../yaml/node.js';
import type { Op } from './change-schema.js';
import { below, leavesOf, type Way } from './leaves.js';
import { inResource } from './list-items.js';
import type { Attempt, EditPolicy } from './policy.js';
import type { Place } from './refusal.js';

/** A resource in a file or, with `strings`, the part of it that lies in those strings. */
export interface Within extends Pick<Attempt, 'file' | 'strings'> {
  readonly root: YamlNode;
}

/** For a value that comes or goes. `deny` also sees into its strings. Throws `Refusal`. */
export function checkValue(policy: EditPolicy, op: Op, { root, file, strings }: Within, way: Way): void {
  for (const onlyDenials of policy.hasDenials ? [false, true] : [false]) {
    for (const leaf of leavesOf(way, onlyDenials)) {
      const value = op !== 'remove' && leaf.node.type === 'scalar' ? literalOf(leaf.node) : undefined;
      const field = onlyDenials || op === 'remove' ? leaf : { ...leaf, fullPath: asNested(leaf, way) };
      policy.check(
        { file, op, ...inResource(root, field), value, strings },
        { file, path: formatFieldPath(leaf.path) },
        onlyDenials,
      );
    }
  }
}

/** The way to a leaf of the new value at `top`. A key named `target.name` brings no new element under an allow rule. */
function asNested(leaf: Way, top: Way): FieldPath {
  const path = [...leaf.fullPath];
  for (let at: Way | undefined = leaf; at && at !== top.parent; at = at.parent) {
    const [{ node }, last] = [at, at.fullPath.at(-1)];
    if (last?.type === 'selector')
      path[at.fullPath.length - 1] = { ...last, fields: last.fields.filter(([key]) => !onlyLooksNested(node, key)) };
  }
  return path;
}

/** For a scalar that gets a new value. Throws `Refusal`. */
export function checkScalar(policy: EditPolicy, within: Within, way: Way, value: Literal, place: Place): void {
  const { root, file, strings } = within;
  policy.check({ file, ...inResource(root, way), value, strings }, place);
  checkString(policy, file, way, value, (leaf) => inResource(root, leaf));
}

/** Throws `Refusal` if a new text changes a denied field of the YAML that the string holds. */
export function checkString(
  policy: EditPolicy,
  file: string,
  way: Way,
  { text }: Literal,
  fieldAt: (leaf: Way) => Pick<Attempt, 'kind' | 'path' | 'inList'>,
): void {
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
    policy.check({ file, ...fieldAt(leaf) }, { file, path: formatFieldPath(leaf.path) }, true);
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
