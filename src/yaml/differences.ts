import { isWrittenAlike, sameScalar } from './equality.js';
import type { FieldPath, Segment } from './field-path.js';
import { textOf, type YamlNode, type YamlScalar } from './node.js';
import { isNull } from './scalar-value.js';

/** The keys and positions that lead to a node. */
export type Pointer = readonly (string | number)[];

/** One field in two versions. Undefined where a version lacks it. */
export interface NodePair {
  readonly before: YamlNode | undefined;
  readonly after: YamlNode | undefined;
}

/** An entry of a map or an element of a list, in two versions. */
export interface Child extends NodePair {
  readonly segment: Segment;
}

export interface Difference extends NodePair {
  readonly path: FieldPath;
  /** Complete only where lists are paired by position. */
  readonly pointer: Pointer;
  /** The field at each segment of `path`. */
  readonly trail: readonly Child[];
}

export interface Pairing {
  readonly children: readonly Child[];
  /** A difference in the collection itself, such as a new order. */
  readonly own?: NodePair | undefined;
}

export interface DiffOptions {
  readonly sameScalar?: (before: YamlScalar, after: YamlScalar) => boolean;
  /** Pairs the children of two maps or two lists, of which one may be missing. */
  readonly pair?: (collections: NodePair, path: FieldPath) => Pairing;
  /**
   * By default a collection that only one version has is one difference. `fields` goes into it if it is a key's value,
   * and the other version has null or nothing there. `leaves` always does, and gives a new type as a removal and an addition.
   */
  readonly expand?: 'fields' | 'leaves';
}

/** Where two nodes differ. By default they are compared as written: lists by position, and aliases by name. */
export function differences(
  before: YamlNode | undefined,
  after: YamlNode | undefined,
  { sameScalar: same = sameScalar, pair = pairAsWritten, expand }: DiffOptions = {},
): Difference[] {
  const compare = (nodes: NodePair, trail: readonly Child[]): Difference[] => {
    const { before, after } = nodes;
    if (before?.type === 'scalar' && after?.type === 'scalar') return same(before, after) ? [] : [at(trail, nodes)];
    if (before?.type === 'alias' && after?.type === 'alias')
      return before.name === after.name ? [] : [at(trail, nodes)];
    if ((!before && !after) || isWrittenAlike(before, after)) return [];
    const isAlike = before?.type === after?.type;
    if (!isAlike && expand === 'leaves' && before && after)
      return [...compare({ before, after: undefined }, trail), ...compare({ before: undefined, after }, trail)];

    const present = { before: isNull(before) ? undefined : before, after: isNull(after) ? undefined : after };
    const isField = trail.at(-1)?.segment.type === 'key' && !(present.before && present.after);
    const type = (present.before ?? present.after)?.type;
    const goesInside = isAlike || expand === 'leaves' || (expand === 'fields' && isField);
    if (!goesInside || (type !== 'map' && type !== 'list')) return [at(trail, nodes)];
    const { children, own } = pair(present, pathOf(trail));
    const inner = children.flatMap((child) => compare(child, [...trail, child]));
    if (own) return [at(trail, own), ...inner];
    if (isAlike && before?.tag !== after?.tag) return [at(trail, nodes), ...inner];
    return isAlike || inner.length > 0 ? inner : [at(trail, nodes)];
  };
  return compare({ before, after }, []);
}

function pathOf(trail: readonly Child[]): FieldPath {
  return trail.map(({ segment }) => segment);
}

function at(trail: readonly Child[], { before, after }: NodePair): Difference {
  const path = pathOf(trail);
  const pointer = path.map((step) => (step.type === 'key' ? step.key : step.type === 'index' ? step.index : -1));
  return { path, pointer, trail, before, after };
}

function pairAsWritten({ before, after }: NodePair): Pairing {
  const items = (node: YamlNode | undefined): readonly YamlNode[] => (node?.type === 'list' ? node.items : []);
  if (before?.type === 'list' || after?.type === 'list')
    return { children: pairByPosition(items(before), items(after)) };
  const entries = (node: YamlNode | undefined): Map<string, YamlNode> =>
    new Map(node?.type === 'map' ? node.pairs.map(({ key, value }) => [textOf(key) ?? '', value]) : []);
  const [old, next] = [entries(before), entries(after)];
  const keys = [...new Set([...old.keys(), ...next.keys()])];
  return {
    children: keys.map((key) => ({ segment: { type: 'key', key }, before: old.get(key), after: next.get(key) })),
  };
}

export function pairByPosition(before: readonly YamlNode[], after: readonly YamlNode[]): Child[] {
  return Array.from({ length: Math.max(before.length, after.length) }, (_, index) => ({
    segment: { type: 'index', index },
    before: before[index],
    after: after[index],
  }));
}

export function startsWith(pointer: Pointer, start: Pointer): boolean {
  return start.every((step, depth) => step === pointer[depth]);
}
