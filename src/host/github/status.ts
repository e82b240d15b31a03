import { shorten } from '../../text/phrases.js';
import { type GitHub, tolerate } from './client.js';

export interface Status {
  readonly commit: string;
  readonly context: string;
  readonly state: 'success' | 'pending' | 'failure' | 'error';
  readonly description: string;
}

const MOST_CHARACTERS = 140;

/** A commit takes 1,000 statuses of a context, so one that equals the last is not posted. */
export function postStatus(github: GitHub, { commit, context, state, description: text }: Status): Promise<void> {
  // GitHub refuses a character of four bytes.
  const description = shorten(text.replace(/[^\0-\uffff]/gu, '?').replace(/\s+/g, ' '), MOST_CHARACTERS - 1);
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: name, GITHUB_RUN_ID: run } = process.env;
  const link = server && name && run ? { target_url: `${server}/${name}/actions/runs/${run}` } : {};
  return github.call('set the commit status', 'statuses: write', async (octokit, repository) => {
    const query = { ...repository, ref: commit, per_page: 100 };
    const newestFirst = await octokit.rest.repos.listCommitStatusesForRef(query).catch(tolerate(404));
    const last = newestFirst?.data.find((status) => status.context.toLowerCase() === context.toLowerCase());
    if (last?.state === state && last.description === description) return;
    await octokit.rest.repos.createCommitStatus({ ...repository, sha: commit, context, state, description, ...link });
  });
}
