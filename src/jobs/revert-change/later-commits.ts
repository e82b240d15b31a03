import { logOf } from '../../host/commit-log.js';
import type { Context } from '../../runtime/context.js';
import type { LaterCommit } from './blame.js';

/** Each costs a merge, and only the wording of a conflict depends on them. */
const MOST_BLAMED = 200;

/** What touched `paths` after `commit`, the newest first, starting with what is not committed. */
export async function laterCommits(
  { commit, head }: { readonly commit: string; readonly head: string },
  paths: readonly string[],
  { checkout, refs }: Context,
): Promise<LaterCommit[]> {
  const [git, history] = [checkout.requireGit(), refs.history()];
  await history.completeRange(commit, head);
  const range = ['--ancestry-path', `${commit}..${head}`];
  const descendants = new Set([commit, ...(await logOf(git, range)).map(({ id }) => id)]);
  const commits: LaterCommit[] = [{ id: undefined, parents: [head] }];
  for (const { id } of await logOf(git, [`--max-count=${MOST_BLAMED}`, ...range], paths))
    commits.push({ id, parents: (await history.parents(id)).filter((parent) => descendants.has(parent)) });
  return commits;
}
