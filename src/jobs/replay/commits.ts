import { type LoggedCommit, logOf, mergedBranch } from '../../host/commit-log.js';
import { History } from '../../host/history.js';
import type { Context } from '../../runtime/context.js';

export interface PastCommit extends LoggedCommit {
  /** The first parent. */
  readonly parent: string;
  /** The second parent of a merge commit: the head of what was merged. */
  readonly merged: string | undefined;
  /** The branch that a merge commit names. A squash or a rebase leaves no name behind. */
  readonly branch: string | undefined;
}

export interface PastCommits {
  /** The newest first. */
  readonly commits: readonly PastCommit[];
  /** The commit that ended the list early, because it has no parent or a shallow clone lacks it. */
  readonly end?: LoggedCommit & { readonly cause: 'root' | 'shallow' };
}

/** At most `most` first-parent commits from `ref`. Nothing is fetched. */
export async function pastCommits(ref: string, most: number, { checkout }: Context): Promise<PastCommits> {
  const git = checkout.requireGit();
  const history = new History(git, checkout.objects, undefined, true);
  const tip = await history.require(ref, 'head-ref');
  const commits: PastCommit[] = [];
  for (const commit of await logOf(git, ['--first-parent', `--max-count=${most}`, tip])) {
    const [parent, merged] = await history.parents(commit.id);
    if (parent === undefined) return { commits, end: { ...commit, cause: 'root' } };
    if (!(await history.local(parent))) return { commits, end: { ...commit, cause: 'shallow' } };
    commits.push({ ...commit, parent, merged, branch: merged && mergedBranch(commit.subject) });
    if (commits.length === most) return { commits };
  }
  // git's log stops at a shallow boundary even where the parent happens to be present.
  const last = commits.pop();
  return { commits, end: last && { ...last, cause: 'shallow' } };
}
