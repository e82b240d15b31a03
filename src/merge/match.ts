import type { Identity } from '../kubernetes/lists/identity.js';
import { append, groupBy } from '../text/multimap.js';
import type { YamlNode } from '../yaml/node.js';
import { hunksBetween } from './hunks.js';
import { mapThree, type Three } from './three.js';
import type { ValueIds } from './value-ids.js';

export interface Matchable {
  readonly identity: Identity;
  readonly value: YamlNode | undefined;
}

/** Past this many pairs, elements that changed together are not compared with each other. */
export const MOST_COMPARISONS = 2500;

/**
 * Numbers entries so that one entry has one number in every version: its index in the base, or a higher one if it is
 * new. Entries that share a key are told apart by value, then by position and similarity.
 */
export function matchEntries(versions: Three<readonly Matchable[]>, values: ValueIds): Three<number[]> {
  const groups = mapThree(versions, (entries) =>
    groupBy(
      entries.map(({ identity, value }, index) => ({ identity, value, index })),
      ({ identity }) => identity.key,
    ),
  );
  const added = new Map<string, number>();
  return mapThree(versions, (entries, name) => {
    const numbers = entries.map((_, index) => index);
    if (name === 'base') return numbers;
    for (const [key, group] of groups[name]) {
      const known = groups.base.get(key) ?? [];
      const repeatable = group[0]?.identity.repeatable;
      const isUnique = known.length === 1 && group.length === 1 && !repeatable;
      const origins = isUnique ? [0] : alignByPosition(known, group, values);
      const counts = new Map<number, number>();
      group.forEach(({ index, value }, position) => {
        const origin = origins[position];
        const inBase = origin === undefined ? undefined : known[origin];
        if (inBase) return void (numbers[index] = inBase.index);
        const content = repeatable && value ? values.of(value) : 0;
        counts.set(content, (counts.get(content) ?? 0) + 1);
        const label = `${content} ${counts.get(content)} ${key}`;
        added.set(label, (numbers[index] = added.get(label) ?? versions.base.length + added.size));
      });
    }
    return numbers;
  });
}

/** For each changed element, the index of the one in `base` that it comes from. */
function alignByPosition(
  base: readonly Matchable[],
  changed: readonly Matchable[],
  values: ValueIds,
): (number | undefined)[] {
  if (base.length === 0) return [];
  const idOf = ({ value }: Matchable): number => (value ? values.of(value) : 0);
  const [before, after] = [base.map(idOf), changed.map(idOf)];
  const hunks = hunksBetween(before, after);
  const origins: (number | undefined)[] = [];
  const removed = new Map<number | undefined, number[]>();
  let next = 0;
  for (const { from, to, items } of [...hunks, { from: base.length, to: base.length, items: [] }]) {
    for (; next < from; next++) origins.push(next);
    for (; next < to; next++) append(removed, before[next], next);
    origins.length += items.length;
  }
  // An element that left one place and came to another has moved.
  after.forEach((value, index) => (origins[index] ??= removed.get(value)?.shift()));

  const taken = new Set(origins);
  for (const { from, to, at, items } of hunks) {
    const gone = range(from, to).filter((index) => !taken.has(index));
    const come = range(at, at + items.length).filter((index) => origins[index] === undefined);
    const score = (origin: number, index: number): number =>
      similarity(base[origin]?.value, changed[index]?.value, values);
    for (const [origin, index] of pairBySimilarity(gone, come, score)) if (index !== undefined) origins[index] = origin;
  }
  return origins;
}

/** Pairs removed with added elements by similarity. Where that is unclear, and their numbers agree, pairs them in order. */
function pairBySimilarity(
  gone: number[],
  come: number[],
  score: (origin: number, index: number) => number,
): Map<number, number | undefined> {
  const scored = gone.length * come.length > MOST_COMPARISONS ? [] : gone;
  const table = scored.map((origin) => ({ origin, scores: come.map((index) => score(origin, index)) }));
  const alike = table.flatMap(({ origin, scores }, position) => {
    const top = Math.max(...scores);
    const best = scores.indexOf(top);
    const rivals = [...scores, ...table.map((other) => other.scores[best] ?? 0)].filter((rival) => rival >= top);
    return top >= 0.5 && rivals.length === 2 ? { origin, position, best } : [];
  });
  const inOrder = gone.length === come.length && alike.every(({ position, best }) => position === best);
  return new Map(
    inOrder ? gone.map((origin, at) => [origin, come[at]]) : alike.map(({ origin, best }) => [origin, come[best]]),
  );
}

/** The share of fields, from 0 to 1, that two nodes have in common. */
export function similarity(a: YamlNode | undefined, b: YamlNode | undefined, values: ValueIds): number {
  if (!a || !b) return 0;
  if (values.of(a) === values.of(b)) return 1;
  if (a.type !== 'map' || b.type !== 'map') return 0;
  const fields = new Map(a.pairs.map(({ key, value }) => [values.key(key), value]));
  const shared = b.pairs.reduce(
    (sum, { key, value }) => sum + similarity(fields.get(values.key(key)), value, values),
    0,
  );
  return (2 * shared) / (a.pairs.length + b.pairs.length || 1);
}

function range(from: number, to: number): number[] {
  return Array.from({ length: to - from }, (_, offset) => from + offset);
}
