import type { Identity } from '../kubernetes/lists/identity.js';
import type { YamlNode } from '../yaml/node.js';
import { hunksBetween } from './hunks.js';
import { mapThree, type Three } from './three.js';
import type { Values } from './values.js';

export interface Matchable {
  readonly identity: Identity;
  readonly value: YamlNode | undefined;
}

/** Past this many pairs, elements that changed together are not compared with each other. */
const MOST_COMPARISONS = 2500;

/**
 * Numbers entries so that one entry has one number in every version: its index in the base, or a higher one if it is
 * new. Entries that share a key are told apart by value, then by position and likeness.
 */
export function matchEntries(versions: Three<readonly Matchable[]>, values: Values): Three<number[]> {
  const groups = mapThree(versions, groupByKey);
  const added = new Map<string, number>();
  return mapThree(versions, (entries, name) => {
    const numbers = entries.map((_, index) => index);
    if (name === 'base') return numbers;
    for (const [key, indexes] of groups[name]) {
      const known = groups.base.get(key) ?? [];
      const { repeatable } = entries[indexes[0]!]!.identity;
      const origins =
        known.length === 1 && indexes.length === 1 && !repeatable
          ? [0]
          : alignByPosition(
              known.map((index) => versions.base[index]!.value),
              indexes.map((index) => entries[index]!.value),
              values,
            );
      const counts = new Map<number, number>();
      indexes.forEach((index, position) => {
        const origin = origins[position];
        if (origin !== undefined) return void (numbers[index] = known[origin]!);
        const { value } = entries[index]!;
        const content = repeatable && value ? values.of(value) : 0;
        counts.set(content, (counts.get(content) ?? 0) + 1);
        const label = `${content} ${counts.get(content)} ${key}`;
        if (!added.has(label)) added.set(label, versions.base.length + added.size);
        numbers[index] = added.get(label)!;
      });
    }
    return numbers;
  });
}

function groupByKey(entries: readonly Matchable[]): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  entries.forEach(({ identity: { key } }, index) => groups.get(key)?.push(index) ?? groups.set(key, [index]));
  return groups;
}

/** For each changed element, the index of the one in `base` that it comes from. */
function alignByPosition(
  base: readonly (YamlNode | undefined)[],
  changed: readonly (YamlNode | undefined)[],
  values: Values,
): (number | undefined)[] {
  if (base.length === 0) return [];
  const [before, after] = [base, changed].map((nodes) => nodes.map((node) => (node ? values.of(node) : 0))) as [
    number[],
    number[],
  ];
  const hunks = hunksBetween(before, after);
  const origins: (number | undefined)[] = [];
  const removed = new Map<number, number[]>();
  let next = 0;
  for (const { from, to, items } of [...hunks, { from: base.length, to: base.length, items: [] }]) {
    for (; next < from; next++) origins.push(next);
    for (; next < to; next++) if (!removed.get(before[next]!)?.push(next)) removed.set(before[next]!, [next]);
    origins.length += items.length;
  }
  // An element that left one place and came to another has moved.
  after.forEach((value, index) => (origins[index] ??= removed.get(value)?.shift()));

  const taken = new Set(origins);
  for (const { from, to, at, items } of hunks) {
    const gone = range(from, to).filter((index) => !taken.has(index));
    const come = range(at, at + items.length).filter((index) => origins[index] === undefined);
    const score = (origin: number, index: number): number => likeness(base[origin], changed[index], values);
    for (const [origin, index] of pairUp(gone, come, score)) origins[index] = origin;
  }
  return origins;
}

/** Pairs those that are clearly most like each other or, failing that, equally many in their order. */
function pairUp(gone: number[], come: number[], score: (origin: number, index: number) => number): [number, number][] {
  const scores =
    gone.length * come.length > MOST_COMPARISONS ? [] : gone.map((origin) => come.map((index) => score(origin, index)));
  const alike = scores.flatMap((row, position): [number, number][] => {
    const best = row.indexOf(Math.max(...row));
    const rivals = [...row, ...scores.map((other) => other[best]!)].filter((rival) => rival >= row[best]!);
    return row[best]! >= 0.5 && rivals.length === 2 ? [[position, best]] : [];
  });
  if (gone.length === come.length && alike.every(([position, best]) => position === best)) {
    return gone.map((origin, position) => [origin, come[position]!]);
  }
  return alike.map(([position, best]) => [gone[position]!, come[best]!]);
}

/** The share of fields, from 0 to 1, that two nodes have in common. */
export function likeness(a: YamlNode | undefined, b: YamlNode | undefined, values: Values): number {
  if (!a || !b) return 0;
  if (values.of(a) === values.of(b)) return 1;
  if (a.type !== 'map' || b.type !== 'map') return 0;
  const fields = new Map(a.pairs.map(({ key, value }) => [values.key(key), value]));
  const shared = b.pairs.reduce((sum, { key, value }) => sum + likeness(fields.get(values.key(key)), value, values), 0);
  return (2 * shared) / (a.pairs.length + b.pairs.length || 1);
}

function range(from: number, to: number): number[] {
  return Array.from({ length: to - from }, (_, offset) => from + offset);
}
