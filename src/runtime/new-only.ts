// What `new-only` means for every check: whether it is on, which base counts, and which findings that base has too.
import { fileChanges } from '../host/file-changes.js';
import { NoBase } from '../host/refs.js';
import { groupBy } from '../text/multimap.js';
import type { FileTree } from '../tree/file-tree.js';
import type { Context } from './context.js';
import { boolean } from './inputs.js';

export const NEW_ONLY_INPUT = {
  'new-only': boolean('Do not fail for what the base has too. Default: `new-only` in the configuration, or false.'),
};

export interface NewOnlyInput {
  readonly 'new-only': boolean | undefined;
}

/** The files as they were before the change. */
export interface Before {
  readonly tree: FileTree;
  /** Where a file of the head was, if git finds that it was renamed, and otherwise the path itself. */
  readonly formerPath: (path: string) => string;
}

/** What tells one finding from another. It holds no line number, and is never shown. */
export interface Identity {
  readonly file?: string;
  readonly subject: string;
}

/** Undefined where neither the input nor the configuration says. */
export async function newOnlySetting(inputs: NewOnlyInput, { policy }: Context): Promise<boolean | undefined> {
  return inputs['new-only'] ?? (await policy.config())['new-only'];
}

export async function isNewOnly(inputs: NewOnlyInput, context: Context): Promise<boolean> {
  return (await newOnlySetting(inputs, context)) ?? false;
}

/** Undefined where there is no base. A scheduled run has none: it reviews no change, and would never fail. */
export async function loadBefore({ checkout, refs, event }: Context): Promise<Before | undefined> {
  if (!checkout.git || (event?.name === 'schedule' && refs.given.base === undefined)) return undefined;
  try {
    const { mergeBase, head } = await refs.comparison();
    const [tree, changes] = await Promise.all([checkout.tree(mergeBase), fileChanges(checkout.git, mergeBase, head)]);
    const former = new Map(changes.map(({ from, to }) => [to, from]));
    return { tree, formerPath: (path) => former.get(path) ?? path };
  } catch (error) {
    if (error instanceof NoBase) return undefined;
    throw error;
  }
}

/**
 * The findings of the head that the base has too. Each of the base's accounts for one, so that a second copy is new.
 * `covers` says whether an old finding allows all that a current one of the same subject does.
 */
export function existingAmong<Item extends Identity>(
  current: readonly Item[],
  old: readonly Item[],
  { formerPath }: Before,
  covers: (old: Item, current: Item) => boolean = () => true,
): Set<Item> {
  const alike = groupBy(old, ({ file = '', subject }) => `${file}\0${subject}`);
  const claims = new Map<Item, Item>();
  // A broad old finding is given up by one that a narrower one can account for, so that the order does not matter.
  const claim = (item: Item, tried: Set<Item>): boolean => {
    const candidates = alike.get(`${formerPath(item.file ?? '')}\0${item.subject}`) ?? [];
    const canBeFreed = (each: Item): boolean => {
      const holder = claims.get(each);
      return holder !== undefined && !tried.has(each) && covers(each, item) && claim(holder, tried.add(each));
    };
    const found = candidates.find((each) => !claims.has(each) && covers(each, item)) ?? candidates.find(canBeFreed);
    if (found) claims.set(found, item);
    return found !== undefined;
  };
  // What a failed search has tried stays of no use until a claim changes.
  let tried = new Set<Item>();
  for (const item of current) if (claim(item, tried)) tried = new Set();
  return new Set(claims.values());
}
