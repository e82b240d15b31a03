import { diffArrays } from 'diff';
import { countBefore } from '../text/order.js';
import { sameItems, type Side, SIDES, type Three } from './three.js';

/** `items` take the place of the base's `from` up to `to`. They start at `at` in the changed sequence. */
export interface Hunk<T> {
  readonly from: number;
  readonly to: number;
  readonly at: number;
  readonly items: readonly T[];
}

export interface SideHunk<T> extends Hunk<T> {
  readonly side: Side;
}

export type Overlap<T> = [SideHunk<T>, ...SideHunk<T>[]];

/** Beyond this many edits between two unique items, all between them counts as replaced, which keeps the cost linear. */
const MOST_EDITS = 400;

/** What turns `base` into `changed`. Items that occur once in each are matched first, as in a patience diff. */
export function hunksBetween<T>(base: readonly T[], changed: readonly T[]): Hunk<T>[] {
  const hunks: Hunk<T>[] = [];
  let [from, at] = [0, 0];
  for (const [to, end] of [...uniqueMatches(base, changed), [base.length, changed.length] as const]) {
    if (from < to || at < end) {
      for (const hunk of shortestEdit(base.slice(from, to), changed.slice(at, end))) {
        hunks.push({ from: hunk.from + from, to: hunk.to + from, at: hunk.at + at, items: hunk.items });
      }
    }
    [from, at] = [to + 1, end + 1];
  }
  return hunks;
}

function shortestEdit<T>(base: T[], changed: T[]): Hunk<T>[] {
  const known = new Set(base);
  const changes = changed.some((item) => known.has(item)) && diffArrays(base, changed, { maxEditLength: MOST_EDITS });
  if (!changes) return [{ from: 0, to: base.length, at: 0, items: changed }];
  const hunks: Hunk<T>[] = [];
  let [to, end] = [0, 0];
  for (const { added, removed, count } of changes) {
    const open = (added || removed) && hunks.at(-1)?.to === to ? hunks.pop() : undefined;
    const { from, at } = open ?? { from: to, at: end };
    if (!added) to += count;
    if (!removed) end += count;
    if (added || removed) hunks.push({ from, to, at, items: changed.slice(at, end) });
  }
  return hunks;
}

/** The longest run of index pairs, rising in both sequences, of items that each holds once. */
function uniqueMatches<T>(base: readonly T[], changed: readonly T[]): (readonly [number, number])[] {
  const [inBase, inChanged] = [uniquePositions(base), uniquePositions(changed)];
  interface Link {
    readonly pair: readonly [number, number];
    readonly previous: Link | undefined;
  }
  const piles: Link[] = [];
  for (const [item, at] of inChanged) {
    const from = inBase.get(item) ?? -1;
    if (at === -1 || from === -1) continue;
    const low = countBefore(piles, ({ pair }) => pair[0] < from);
    piles[low] = { pair: [from, at], previous: piles[low - 1] };
  }
  const pairs = [];
  for (let link = piles.at(-1); link; link = link.previous) pairs.push(link.pair);
  return pairs.reverse();
}

function uniquePositions<T>(items: readonly T[]): Map<T, number> {
  const positions = new Map<T, number>();
  items.forEach((item, index) => positions.set(item, positions.has(item) ? -1 : index));
  return positions;
}

/**
 * Both sides' hunks in the base's order, in groups that overlap: they replace some of the same items, insert at the
 * same place, or one inserts inside what another replaces. Neighbours do not overlap.
 */
export function overlappingHunks<T>(versions: Three<readonly T[]>): Overlap<T>[] {
  const hunks = SIDES.flatMap((side) => hunksBetween(versions.base, versions[side]).map((hunk) => ({ ...hunk, side })));
  const groups: Overlap<T>[] = [];
  let end = -1;
  for (const hunk of hunks.sort((a, b) => a.from - b.from || a.to - b.to)) {
    const last = groups.at(-1);
    if (last && (hunk.from < end || (hunk.to === end && last[0].from === end))) last.push(hunk);
    else groups.push([hunk]);
    end = Math.max(end, hunk.to);
  }
  return groups;
}

/** Merges changes that do not overlap, and takes equal ones once. Undefined when any others overlap. */
export function mergeSequences<T>(versions: Three<readonly T[]>): T[] | undefined {
  const parts: (readonly T[])[] = [];
  let at = 0;
  for (const [{ from, to, items }, ...others] of overlappingHunks(versions)) {
    if (!others.every((hunk) => hunk.from === from && hunk.to === to && sameItems(hunk.items, items))) return undefined;
    parts.push(versions.base.slice(at, from), items);
    at = to;
  }
  return [...parts, versions.base.slice(at)].flat();
}
