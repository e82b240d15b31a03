import { isSet } from '../kubernetes/lists/sets.js';
import { textOf } from '../yaml/node.js';
import { type Overlap, overlappingHunks } from './hunks.js';
import type { Location } from './location.js';
import type { Matchable } from './match.js';
import { allOf, sameItems, type Three } from './three.js';

/**
 * Whether a list without a key is a set whose changes merge wherever they stand. They do not if both sides removed an
 * element, as what they added may replace it, or if each started the list with elements that the other lacks.
 */
export function mergesAsSet(numbers: Three<readonly number[]>, location: Location): boolean {
  if (!isSet(location) || location.run.rules.keyAt(location)) return false;
  const [ours, theirs] = [new Set(numbers.ours), new Set(numbers.theirs)];
  if (numbers.base.length > 0) return numbers.base.every((number) => ours.has(number) || theirs.has(number));
  return new Set([...ours, ...theirs]).size === Math.max(ours.size, theirs.size);
}

/**
 * Whether, in a list without a key, both sides put different elements in one place, or one element in two places.
 * Deletions may overlap, and one side may insert more around what both inserted.
 */
export function overlaps(numbers: Three<readonly number[]>, elements: Three<readonly Matchable[]>): boolean {
  // A new list is one value, and a further word may change what a flag means.
  const mayExtend =
    numbers.base.length > 0 && !allOf(elements).some((all) => all.some(({ value }) => textOf(value)?.startsWith('-')));
  const agreed = overlappingHunks(numbers).map((group) => agreedItems(group, mayExtend));
  const inserted = agreed.flatMap((items) => items ?? []);
  return agreed.includes(undefined) || new Set(inserted).size < inserted.length;
}

/** What stands in one place once both sides' changes to it are made. Undefined if they disagree. */
function agreedItems(group: Overlap<number>, mayExtend: boolean): readonly number[] | undefined {
  const { items: most } = group.reduce((a, b) => (b.items.length > a.items.length ? b : a));
  // Where elements were replaced, the shorter side may have deleted what the longer one edited.
  const extended = mayExtend && group.every(({ from, to }) => from === to);
  const agrees = (items: readonly number[]): boolean => {
    const own = new Set(items);
    return sameItems(items, extended ? most.filter((item) => own.has(item)) : most);
  };
  return group.every(({ items }) => agrees(items)) ? most : undefined;
}
