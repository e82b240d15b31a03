import type { FileTree } from '../../tree/file-tree.js';

interface Move {
  readonly from: string | undefined;
  readonly to: string | undefined;
}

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
  changes: readonly Move[],
  later: readonly Move[],
  tree: FileTree,
  selected: (path: string) => boolean,
): Undo[] {
  const moved = new Map(later.map(({ from, to }) => [from, to]));
  return changes
    .flatMap(({ from, to }): Move[] =>
      from !== undefined && to !== undefined && selected(from) !== selected(to)
        ? [
            { from, to: undefined },
            { from: undefined, to },
          ]
        : [{ from, to }],
    )
    .map(({ from, to }): Undo => {
      if (to === undefined) return { inParent: from, inCommit: to, now: from!, target: from! };
      const isBack = from !== undefined && !tree.kind(to) && tree.kind(from) !== undefined;
      const now = moved.get(to) ?? (isBack ? from : to);
      // A name that a later commit chose is later work too.
      return { inParent: from, inCommit: to, now, target: now === to ? (from ?? to) : now };
    })
    .filter(({ inParent, inCommit, now }) => selected(now) || selected((inCommit ?? inParent)!));
}
