import { UNIQUE_FIELDS } from '../kubernetes/lists/known-keys.js';
import { groupBy } from '../text/multimap.js';
import { lastKey } from '../yaml/field-path.js';
import { textOf, valueAt } from '../yaml/node.js';
import type { Location } from './location.js';
import type { Matchable } from './match.js';
import type { MergedMember } from './merge-members.js';
import type { Row } from './rows.js';
import { mapThree, sameItems, type Three, winner } from './three.js';
import type { ValueIds } from './value-ids.js';

/** Whether the elements that both sides added stand in a different order on each. */
export function addedInTwoOrders({ base, ours, theirs }: Three<readonly number[]>): boolean {
  const shared = (own: readonly number[], other: ReadonlySet<number>): number[] =>
    own.filter((number) => number >= base.length && other.has(number));
  return !sameItems(shared(ours, new Set(theirs)), shared(theirs, new Set(ours)));
}

/**
 * Finds a duplicate key whose entries both sides changed, where a side also changed how many there are, and gives its
 * last entries. Merging could hide one side's change behind the other's, or remove the entry that each side kept.
 */
export function ambiguousDuplicateKey<T extends Matchable>(
  versions: Three<readonly T[]>,
  values: ValueIds,
): Row<T> | undefined {
  const groups = mapThree(versions, (entries) =>
    groupBy(
      entries.filter(({ identity }) => !identity.repeatable),
      ({ identity }) => identity.key,
    ),
  );
  for (const key of groups.ours.keys()) {
    const { base = [], ours = [], theirs = [] } = mapThree(groups, (byKey) => byKey.get(key));
    const [most, least] = [Math.max(ours.length, theirs.length), Math.min(ours.length, theirs.length)];
    if (least === 0 || Math.max(base.length, most) < 2 || most === base.length) continue;
    const group = { base, ours, theirs };
    const contents = mapThree(group, (entries) => entries.map(({ value }) => value && values.of(value)));
    const last = mapThree(group, (entries) => entries.at(-1));
    const first = last.base ?? last.ours;
    if (first && !winner(contents, sameItems)) return { ...last, first };
  }
  return undefined;
}

/** Whether a merged list repeats what neither side does: a whole element without a key, or a unique field. */
export function makesDuplicate(
  merged: readonly MergedMember[],
  versions: Three<readonly Matchable[]>,
  keyed: boolean,
  { path, run }: Location,
): boolean {
  const field = keyed ? UNIQUE_FIELDS.get(lastKey(path)) : undefined;
  if (keyed && !field) return false;
  const label = (entry: Pick<Matchable, 'value'> | undefined): unknown =>
    field ? textOf(valueAt(entry?.value, field)) : entry?.value && run.values.of(entry.value);
  const labels = merged.map(({ row, value }) => (keyed ? label(row[winner(mapThree(row, label)) ?? 'ours']) : value));
  const { ours, theirs } = mapThree(versions, (entries) => tally(entries.map(label)));
  return [...tally(labels)].some(
    ([item, times]) => item !== undefined && times > Math.max(1, ours.get(item) ?? 0, theirs.get(item) ?? 0),
  );
}

function tally(items: readonly unknown[]): Map<unknown, number> {
  const counts = new Map<unknown, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}
