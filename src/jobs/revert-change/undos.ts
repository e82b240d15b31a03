import type { PathChange } from '../../merge/file-pairs.js';
import type { FileTree } from '../../tree/file-tree.js';

/** One file that the commit changed, by its path at each time. Undefined where it did not or will not exist. */
export interface Undo {
  readonly inParent: string | undefined;
  readonly inCommit: string | undefined;
  /** Where it is now, or would be if it existed. */
  readonly now: string;
  /** Where it is to be. */
  readonly target: string;
}

/** Follows the files that a commit changed through the `later` renames. Only paths that are `selected` count. */
export function undosOf(
  changes: readonly PathChange[],
  later: readonly PathChange[],
  tree: FileTree,
  selected: (path: string) => boolean,
): Undo[] {
  const moved = new Map(later.map(({ from, to }) => [from, to]));
  return changes
    .flatMap(({ from, to }): PathChange[] =>
      from !== undefined && to !== undefined && selected(from) !== selected(to)
        ? [
            { from, to: undefined },
            { from: undefined, to },
          ]
        : [{ from, to }],
    )
    .flatMap(({ from, to }): Undo | [] => {
      if (to === undefined) return from === undefined ? [] : { inParent: from, inCommit: to, now: from, target: from };
      const isBack = from !== undefined && !tree.kind(to) && tree.kind(from) !== undefined;
      const now = moved.get(to) ?? (isBack ? from : to);
      // A rename by a later commit is kept.
      return { inParent: from, inCommit: to, now, target: now === to ? (from ?? to) : now };
    })
    .filter(({ inParent, inCommit, now }) => selected(now) || selected(inCommit ?? inParent ?? now));
}
