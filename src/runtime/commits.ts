// Finds the commits that an input names, also from a checkout of depth 1.
import { CannotRun } from '../report/cannot-run.js';
import { quote } from '../text/phrases.js';
import type { Context } from './context.js';

/** No server looks up an abbreviated id, so a shallow checkout is deepened until it has the commit. */
export async function requireCommit(ref: string, { refs }: Context): Promise<string> {
  const history = refs.history();
  for (const depth of /^[\da-f]{7,39}$/.test(ref) ? [31, 255, 9999] : []) {
    if ((await history.local(ref)) ?? !(await history.find(`HEAD~${depth}`))) break;
  }
  return history.require(ref, 'commit');
}

/** The first parent, which for a merge is the branch that was merged into. Undefined for a root commit. */
export async function parentOf(commit: string, { refs }: Context): Promise<string | undefined> {
  const [parent] = await refs.history().parents(commit);
  return parent && refs.history().require(parent, "commit's parent");
}

/** Throws `CannotRun` unless the checkout descends from `commit`. Gives the checkout's own commit. */
export async function requireMerged(commit: string, given: string, { refs }: Context): Promise<string> {
  const history = refs.history();
  const head = await history.require('HEAD', 'head');
  if ((await history.mergeBase(commit, head)) === commit) return head;
  const remedy = 'If its pull request was squashed or rebased, name the commit that it became.';
  throw new CannotRun('invalid-input', `The commit ${quote(given)} is not in the checkout's history. ${remedy}`);
}
