// The pull request to judge, and its commits. Only its number is taken from the event, which may be old or a fork's.
import { pullRequestNumber } from '../../host/event.js';
import type { GitHub } from '../../host/github/client.js';
import { openPullRequests } from '../../host/github/open-pull-requests.js';
import { type PullRequest, readPullRequest } from '../../host/github/reviews.js';
import { CannotRun } from '../../report/cannot-run.js';
import type { Context } from '../../runtime/context.js';

export async function findPullRequest(
  github: GitHub,
  given: number | undefined,
  { event, refs }: Context,
): Promise<PullRequest> {
  const number = given ?? pullRequestNumber(event);
  if (number !== undefined) return readPullRequest(github, number);
  // The event that follows a fork's workflow names no pull request.
  const head = event?.payload.workflow_run?.head_sha;
  if (!head)
    throw new CannotRun('invalid-input', 'There is no pull request to judge. Give its number in pull-request.');
  for (const base of [await refs.defaultBranch(), undefined]) {
    const found = (await openPullRequests(github, base)).find((pull) => pull.head === head);
    if (found) return readPullRequest(github, found.number);
  }
  throw new CannotRun('invalid-input', `No open pull request has the head ${head}. It may have been pushed to since.`);
}

/** The head is fetched and read, but never checked out. */
export async function commitsOf(pull: PullRequest, { refs }: Context): Promise<{ base: string; head: string }> {
  const history = refs.history();
  const tip = refs.given.base === undefined ? await history.remoteTip(pull.base.branch) : undefined;
  const base = tip ?? (await history.require(refs.given.base ?? pull.base.commit, 'base'));
  if (!(await history.find(pull.head))) await history.find(`refs/pull/${pull.number}/head`);
  const head = await history.require(pull.head, "pull request's head");
  const given = refs.given.head === undefined ? head : await refs.head();
  if (given === head || (await history.parents(given ?? '')).includes(head)) return { base, head };
  const message = `head-ref is not the head of pull request #${pull.number}, which is ${head}. Leave head-ref out.`;
  throw new CannotRun('invalid-input', message);
}
