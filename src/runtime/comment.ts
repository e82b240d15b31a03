import { pullRequestNumber } from '../host/event.js';
import { keepComment, type KeptComment } from '../host/github/comment.js';
import { CannotRun, type CommonCode } from '../report/cannot-run.js';
import type { Finding } from '../report/finding.js';
import type { Context } from './context.js';

/**
 * Keeps a command's one comment on the event's pull request, if the event has one. A failure is returned as a warning,
 * so that it does not hide the command's verdict.
 */
export async function commentOnPullRequest(
  comment: Omit<KeptComment, 'pullRequest'>,
  { event, github }: Context,
): Promise<Finding<CommonCode>[]> {
  try {
    const pullRequest = pullRequestNumber(event);
    if (pullRequest === undefined) return [];
    await keepComment(await github(), { ...comment, pullRequest });
    return [];
  } catch (error) {
    if (!(error instanceof CannotRun)) throw error;
    const { code, message } = (error as CannotRun).finding;
    return [{ level: 'warning', code, message: `The comment was not written. ${message}` }];
  }
}
