import type { GitHub } from '../../host/github/client.js';
import { type PullRequest, requestReview, type Review } from '../../host/github/reviews.js';
import { ownerKey } from '../../owners/names.js';
import { CannotRun } from '../../report/cannot-run.js';
import type { ApprovalFinding } from './findings.js';

/** GitHub takes no more on one pull request. */
const MOST_REQUESTS = 15;

/** Any member's review, even a comment, clears a team's request. So an owner who has answered on this head is left alone. */
export async function requestReviews(
  github: GitHub,
  pull: PullRequest,
  missing: readonly string[],
  reviews: readonly Review[],
  members: ReadonlyMap<string, readonly string[]>,
): Promise<ApprovalFinding[]> {
  if (pull.isDraft) return [];
  const author = ownerKey(pull.author ?? '');
  const answered = new Set(
    reviews.flatMap(({ person, commit }) => (commit === pull.head && person?.toLowerCase()) || []),
  );
  const taken = new Set([...pull.asked.map(ownerKey), `@${author}`]);
  const hasAnswered = (owner: string): boolean =>
    !!members.get(ownerKey(owner))?.some((login) => login !== author && answered.has(login));
  const owners = missing.filter((owner) => owner.startsWith('@') && !taken.has(ownerKey(owner)) && !hasAnswered(owner));
  const findings: ApprovalFinding[] = [];
  for (const owner of owners.slice(0, Math.max(MOST_REQUESTS - pull.asked.length, 0))) {
    await requestReview(github, pull.number, owner).catch((error: unknown) => {
      if (!(error instanceof CannotRun)) throw error;
      findings.push({ level: 'warning', code: 'review-not-requested', message: error.message });
    });
  }
  return findings;
}
