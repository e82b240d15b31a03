import { groupBy } from './multimap.js';

export interface Pair<Item> {
  readonly before: Item | undefined;
  readonly after: Item | undefined;
}

/** `latest` is `after` or, for an item that is gone, `before`. */
export type Paired<Item> = Pair<Item> & { readonly latest: Item };

/** Pairs items that have the same key, in order, trying each key on what is left. Every item is in one pair. */
export function pairUp<Item extends object>(
  old: readonly Item[],
  now: readonly Item[],
  ...keys: ((item: Item) => string | undefined)[]
): Paired<Item>[] {
  const partners = new Map<Item, Item>();
  const unpaired = new Set(old);
  for (const keyOf of keys) {
    const waiting = groupBy([...unpaired].reverse(), keyOf);
    waiting.delete(undefined);
    for (const item of now) {
      const partner = partners.has(item) ? undefined : waiting.get(keyOf(item))?.pop();
      if (partner && unpaired.delete(partner)) partners.set(item, partner);
    }
  }
  return [
    ...now.map((after) => ({ before: partners.get(after), after, latest: after })),
    ...[...unpaired].map((before) => ({ before, after: undefined, latest: before })),
  ];
}
