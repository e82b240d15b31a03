import type { FileChange } from '../../change/proposal.js';
import { CannotRun } from '../../report/cannot-run.js';
import { quote } from '../../text/phrases.js';
import type { GitHub } from './client.js';
import { readBranch, TopicBranch } from './pull-request-branch.js';
import { type CommitFile, RemoteTrees } from './pull-request-files.js';

const PERMISSION = 'pull-requests: write';

export interface PullRequestPlan {
  /** Undefined is the default branch. */
  readonly base: string | undefined;
  /** The branch's name. A later `round` is asked for when the branch of a closed pull request still has the name. */
  readonly branchName: (base: string, round: number) => string;
  readonly files: readonly FileChange[];
  readonly title: string;
  readonly body: string;
  readonly labels: readonly string[];
  readonly draft: boolean;
}

export interface PullRequest {
  readonly number: number;
  readonly url: string;
  readonly author: string | undefined;
}

export type PullRequestResult =
  | ({ readonly result: 'opened' | 'updated' } & PullRequest)
  | { readonly result: 'stale-base'; readonly base: string; readonly files: readonly string[] }
  | { readonly result: 'branch-modified'; readonly branch: string };

/** Commits the files to a branch of their own, and opens or updates its pull request. */
export async function keepPullRequest(github: GitHub, plan: PullRequestPlan): Promise<PullRequestResult> {
  const { data } = await github.call('read the repository', 'contents: write', (octokit, repository) =>
    octokit.rest.repos.get({ ...repository }),
  );
  const baseName = plan.base ?? data.default_branch;
  const base = await readBranch(github, baseName);
  if (!base)
    throw new CannotRun(
      'missing-ref',
      `GitHub has no branch ${quote(baseName)} to open a pull request for. Name a branch in base-ref.`,
    );

  const trees = new RemoteTrees(github);
  const [files, stale]: [CommitFile[], string[]] = [[], []];
  for (const change of plan.files) {
    const file = await trees.rebase(base.tree, change);
    if (file) files.push(file);
    else stale.push(change.path);
  }
  if (stale.length > 0) return { result: 'stale-base', base: baseName, files: stale };

  for (let round = 1; ; round++) {
    const name = plan.branchName(baseName, round);
    const tip = await readBranch(github, name);
    if (tip && (await isFinished(github, name))) continue;
    const branch = new TopicBranch(github, trees, name, tip, [baseName, data.default_branch]);
    if (!(await branch.propose(base, files, plan.title))) return { result: 'branch-modified', branch: name };
    return openOrUpdate(github, name, baseName, plan);
  }
}

function isFinished(github: GitHub, branch: string): Promise<boolean> {
  return github.call('list pull requests', PERMISSION, async (octokit, repository) => {
    const { data } = await octokit.rest.pulls.list({
      ...repository,
      head: `${repository.owner}:${branch}`,
      state: 'all',
    });
    return data.length > 0 && data.every(({ state }) => state !== 'open');
  });
}

async function openOrUpdate(
  github: GitHub,
  head: string,
  base: string,
  plan: PullRequestPlan,
): Promise<PullRequestResult> {
  const { title, body, draft, labels } = plan;
  let result: 'opened' | 'updated' = 'updated';
  const pull = await github.call('open the pull request', PERMISSION, async (octokit, repository) => {
    const [open] = (
      await octokit.rest.pulls.list({ ...repository, head: `${repository.owner}:${head}`, state: 'open' })
    ).data;
    if (!open) {
      result = 'opened';
      return (await octokit.rest.pulls.create({ ...repository, head, base, title, body, draft })).data;
    }
    if (open.title !== title || open.body !== body)
      await octokit.rest.pulls.update({ ...repository, pull_number: open.number, title, body });
    return open;
  });
  if (labels.length > 0) {
    await github.call(`label ${pull.html_url}`, PERMISSION, (octokit, repository) =>
      octokit.rest.issues.addLabels({ ...repository, issue_number: pull.number, labels: [...labels] }),
    );
  }
  return { result, number: pull.number, url: pull.html_url, author: pull.user?.login };
}
