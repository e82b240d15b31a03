import type { Content } from '../../merge/any-file.js';
import type { Conflict } from '../../merge/conflict.js';
import type { FileMerge } from '../../merge/merge-file.js';
import { formatFieldPath } from '../../yaml/field-path.js';

export interface LaterCommit {
  /** Undefined for the changes that are not committed. */
  readonly id: string | undefined;
  /** Only those that are, or descend from, the reverted commit. */
  readonly parents: readonly string[];
}

/** The file as a commit has it, and what would have come of the revert there. */
export type Attempt = (commit: string | undefined) => Promise<{ content: Content; merge: FileMerge }>;

/** The commits that changed what a conflict is about: each leaves it different from all of its parents. */
export async function blame(
  conflict: Conflict,
  commits: readonly LaterCommit[],
  attempt: Attempt,
): Promise<(string | undefined)[]> {
  const stateAt = async (commit: string | undefined): Promise<string | undefined> => {
    const { content, merge } = await attempt(commit);
    const same = merge.conflicts.find((other) => placeOf(other) === placeOf(conflict));
    if (!same || same.document !== '') return same && JSON.stringify([same.ours]);
    const disputed = merge
      .marked?.()
      ?.toString('latin1')
      .match(/^<{7} ours\r?$[^]*?^={7}\r?$/gm);
    return disputed?.join() ?? content?.toString('latin1') ?? '';
  };
  const found: (string | undefined)[] = [];
  for (const { id, parents } of commits) {
    const state = await stateAt(id);
    if (state !== undefined && !(await Promise.all(parents.map(stateAt))).includes(state)) found.push(id);
  }
  return found;
}

function placeOf({ document, path }: Conflict): string {
  return document + formatFieldPath(path);
}
