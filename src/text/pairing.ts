import { append } from './multimap.js';

export interface Pair<Item> {
  readonly before: Item | undefined;
  readonly after: Item | undefined;
}

/** Pairs items that have the same key, in order, trying each key on what is left. Every item is in one pair. */
export function pairUp<Item extends object>(
  old: readonly Item[],
  now: readonly Item[],
  ...keys: ((item: Item) => string | undefined)[]
): Pair<Item>[] {
  const partners = new Map<Item, Item>();
  const unpaired = new Set(old);
  for (const keyOf of keys) {
    const waiting = new Map<string | undefined, Item[]>();
    for (const item of [...unpaired].reverse()) append(waiting, keyOf(item), item);
    waiting.delete(undefined);
    for (const item of now) {
      const partner = partners.has(item) ? undefined : waiting.get(keyOf(item))?.pop();
      if (partner && unpaired.delete(partner)) partners.set(item, partner);
    }
  }
  return [
    ...now.map((after) => ({ before: partners.get(after), after })),
    ...[...unpaired].map((before) => ({ before, after: undefined })),
  ];
}
