import { branchNameFor } from '../../branch/name-for-change.js';
import { extentOf, titleOf } from '../../change/describe.js';
import { markedBody } from '../../host/github/comment.js';
import { keepPullRequest, type PullRequestResult } from '../../host/github/pull-request.js';
import { type Block, codeList } from '../../report/blocks.js';
import { CannotRun } from '../../report/cannot-run.js';
import { sortedUnique } from '../../text/order.js';
import { loadConvention } from '../branch-convention.js';
import type { Context } from '../context.js';
import { type Delivery, refused } from './deliver.js';
import type { DeliveryCode, DeliveryInputs, DeliveryOutcome } from './interface.js';

const WORKFLOW_ACCOUNT = 'github-actions[bot]';

/** Opens or updates the pull request for a delivery, with `description` and the owners as its body. */
export async function propose(
  delivery: Delivery,
  description: readonly Block[],
  inputs: DeliveryInputs,
  context: Context,
): Promise<DeliveryOutcome> {
  const github = await context.github();
  const codeowners = await context.policy.codeowners();
  const owners = [...new Set(delivery.files.flatMap(({ path }) => codeowners.ownersOf(path)))];
  const ownership: Block = {
    type: 'paragraph',
    text: owners.length > 0 ? ['Owners: ', ...codeList(owners)] : 'CODEOWNERS names no owner for these files.',
  };
  context.progress('Opening the pull request');
  const result = await keepPullRequest(github, {
    base: inputs['base-ref']?.replace(/^(refs\/heads\/|(refs\/remotes\/)?origin\/)/, ''),
    branchName: await branchNamer(delivery, owners, context),
    files: delivery.files,
    title: delivery.title ?? titleOf(delivery),
    body: markedBody(`<!-- trunkguard:${delivery.command} -->`, [ownership, ...description]),
    labels: inputs.labels ?? [],
    draft: inputs.draft,
  });
  return outcomeOf(result, delivery);
}

async function branchNamer(
  delivery: Delivery,
  owners: readonly string[],
  context: Context,
): Promise<(base: string, round: number) => string> {
  const convention = await loadConvention((await context.policy.config()).branch ?? {}, context);
  const fields = sortedUnique(delivery.fields.map(({ resource = '', path }) => `${resource} ${path}`));
  const subject = delivery.topic ?? fields[0]?.replace(/\$.*[\].](?=[\w-]+$)/, '') ?? delivery.command;
  const files = delivery.files.map(({ path }) => path);
  return (base, round) => {
    const identity = [delivery.command, delivery.topic ?? fields, files, base, round];
    const name = branchNameFor({ owners, type: delivery.branchType ?? 'chore', subject, identity }, convention);
    if (name !== undefined) return name;
    throw new CannotRun(
      'invalid-config',
      `The branch pattern ${convention.template.source} needs a <description>, so that each pull request can have its own branch.`,
    );
  };
}

function outcomeOf(pull: PullRequestResult, delivery: Delivery): DeliveryOutcome {
  if (pull.result === 'stale-base') {
    const problem = `differs from the one at the tip of ${pull.base}. Update the checkout and run again.`;
    return refused<DeliveryCode>(
      pull.files.map((file) => ({
        level: 'error',
        code: 'stale-base',
        message: `The checkout's ${file} ${problem}`,
        file,
      })),
    );
  }
  if (pull.result === 'branch-modified') {
    const message = `Someone else has committed to ${pull.branch}. Make the change there by hand, or close its pull request and run again.`;
    return refused<DeliveryCode>([{ level: 'error', code: 'branch-modified', message }]);
  }
  const message = `The pull request was opened with the workflow's own token, so its checks wait for approval or never start. Pass a GitHub App's token in token.`;
  return {
    headline: `${pull.result === 'opened' ? 'Opened' : 'Updated'} ${pull.url}, which changes ${extentOf(delivery)}.`,
    findings: pull.author === WORKFLOW_ACCOUNT ? [{ level: 'warning', code: 'checks-not-started', message }] : [],
    outputs: { 'pull-request-number': pull.number, 'pull-request-url': pull.url },
  };
}
