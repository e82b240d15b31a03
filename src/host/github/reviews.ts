import { type GitHub, tolerate } from './client.js';

export interface PullRequest {
  readonly number: number;
  readonly author: string | undefined;
  readonly isDraft: boolean;
  /** The commit at its tip. */
  readonly head: string;
  readonly base: { readonly branch: string; readonly commit: string };
  /** Those who are asked for a review now, as CODEOWNERS writes them. */
  readonly asked: readonly string[];
}

export interface Review {
  /** Undefined for a bot, and for an account that is gone. */
  readonly person: string | undefined;
  /** In upper case, such as `APPROVED`. */
  readonly state: string;
  readonly commit: string | undefined;
  readonly time: string | undefined;
}

const READ = 'pull-requests: read';
const PAGE = { per_page: 100 };

export function readPullRequest(github: GitHub, number: number): Promise<PullRequest> {
  return github.call(`read pull request #${number}`, READ, async (octokit, repository) => {
    const { data } = await octokit.rest.pulls.get({ ...repository, pull_number: number });
    const people = (data.requested_reviewers ?? []).map(({ login }) => `@${login}`);
    const teams = (data.requested_teams ?? []).map(({ slug }) => `@${repository.owner}/${slug}`);
    return {
      number,
      author: (data.user as typeof data.user | null)?.login,
      isDraft: data.draft === true,
      head: data.head.sha,
      base: { branch: data.base.ref, commit: data.base.sha },
      asked: [...people, ...teams],
    };
  });
}

/** The oldest first. */
export function readReviews(github: GitHub, number: number): Promise<Review[]> {
  return github.call('list the reviews', READ, async (octokit, repository) => {
    const query = { ...repository, pull_number: number, ...PAGE };
    return (await octokit.paginate(octokit.rest.pulls.listReviews, query)).map((review) => ({
      person: review.user?.type === 'Bot' || review.user?.login.endsWith('[bot]') ? undefined : review.user?.login,
      state: review.state.toUpperCase(),
      commit: review.commit_id ?? undefined,
      time: review.submitted_at,
    }));
  });
}

/** When the branch was last force-pushed or given another base, if ever. */
export function lastRewrite(github: GitHub, number: number): Promise<string | undefined> {
  return github.call("read the pull request's timeline", READ, async (octokit, repository) => {
    const query = { ...repository, issue_number: number, ...PAGE };
    const events = await octokit.paginate(octokit.rest.issues.listEventsForTimeline, query).catch(tolerate(404));
    const push = events?.findLast(({ event }) => event === 'head_ref_force_pushed' || event === 'base_ref_changed');
    return push && 'created_at' in push ? push.created_at : undefined;
  });
}

/** The logins of a team such as `@org/team`, with those of its child teams. A team that is hidden is never taken as empty. */
export function readMembers(github: GitHub, team: string, remedy: string): Promise<string[]> {
  const [org = '', slug = ''] = team.slice(1).split('/');
  return github.call(`list the members of ${team}`, { names: ['members: read'], remedy }, async (octokit) => {
    const members = await octokit.paginate(octokit.rest.teams.listMembersInOrg, { org, team_slug: slug, ...PAGE });
    return members.map(({ login }) => login);
  });
}

/** Asks one `@user` or `@org/team`. */
export function requestReview(github: GitHub, number: number, owner: string): Promise<void> {
  const [user = '', slug] = owner.slice(1).split('/');
  const reviewers = slug === undefined ? { reviewers: [user] } : { team_reviewers: [slug] };
  return github.call(`ask ${owner} for a review`, 'pull-requests: write', async (octokit, repository) => {
    await octokit.rest.pulls.requestReviewers({ ...repository, pull_number: number, ...reviewers });
  });
}
