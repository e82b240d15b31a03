import type { GitHub } from '../../host/github/client.js';
import { lastRewrite, type PullRequest, readPullRequest, readReviews } from '../../host/github/reviews.js';
import { postStatus, type Status } from '../../host/github/status.js';
import { distinctOwners, ownerKey } from '../../owners/names.js';
import { messageOf } from '../../report/cannot-run.js';
import { defineCommand, type Outcome } from '../../runtime/command.js';
import { REF_INPUTS } from '../../runtime/common-inputs.js';
import { type Context, withCommits } from '../../runtime/context.js';
import { flag, integer } from '../../runtime/inputs.js';
import { count, listSome } from '../../text/phrases.js';
import { APPROVAL_CODES, gapFinding, ownersTable, strayFindings, unownedFindings } from './findings.js';
import { loadMembers } from './members.js';
import { loadNeeds } from './needs.js';
import { commitsOf, findPullRequest } from './pull-request.js';
import { requestReviews } from './requests.js';
import { judge, stancesOf, type Who } from './verdicts.js';

const CONTEXT = 'trunkguard/approvals';

const OUTPUTS = {
  approved: 'The owners of reached targets who have approved the current head.',
  missing: "The owners whose approval is still needed. Of a target's several owners, one is enough.",
};

type Verdict = Outcome<keyof typeof OUTPUTS, keyof typeof APPROVAL_CODES> & Pick<Status, 'state'>;

export default defineCommand({
  name: 'require-approvals',
  description: 'Require an approval from the owners of every target that a pull request reaches or removes.',
  kind: 'check',
  inputs: {
    'pull-request': integer("The pull request's number. Default: the event's.", 1, Number.MAX_SAFE_INTEGER),
    status: flag(
      `Put the verdict in the commit status \`${CONTEXT}\`, which a later review replaces, and let the job pass. It needs \`statuses: write\`.`,
    ),
    'request-reviews': flag('Ask the missing owners for a review. It needs `pull-requests: write`.'),
    ...REF_INPUTS,
  },
  outputs: OUTPUTS,
  codes: APPROVAL_CODES,

  async run(inputs, context) {
    const github = await context.github();
    const pull = await findPullRequest(github, inputs['pull-request'], context);
    const { head_sha: queued, base_sha: ahead } = context.event?.payload.merge_group ?? {};
    const decide = async (): Promise<Verdict> => {
      const own = await verdictOn(github, pull, ahead, inputs['request-reviews'] && !queued, context);
      return (own.state === 'success' ? await objectionAhead(github, context) : undefined) ?? own;
    };
    if (!inputs.status) return decide();

    // Pull requests with one head share its statuses, and another base has other owners.
    const { branch } = pull.base;
    const name = branch === ((await context.refs.defaultBranch()) ?? branch) ? CONTEXT : `${CONTEXT} (${branch})`;
    const post = (state: Status['state'], description: string): Promise<void> =>
      postStatus(github, { commit: queued ?? pull.head, context: name, state, description });
    const verdict = await decide().catch(async (error: unknown) => {
      // An earlier success must not stand. If this fails too, the first failure says more.
      await post('error', messageOf(error)).catch(() => undefined);
      throw error;
    });
    // A queue would wait for a pending status until its time runs out.
    await post(queued && verdict.state === 'pending' ? 'failure' : verdict.state, verdict.headline);
    return { ...verdict, carrier: 'the commit status' };
  },
});

/** A queue that needs only its last entry to pass would merge an unapproved one beneath it. */
async function objectionAhead(github: GitHub, context: Context): Promise<Verdict | undefined> {
  for (const { number, base } of await context.refs.entriesAhead()) {
    const pull = await readPullRequest(github, number);
    const change = { base: (await context.refs.base()) ?? base, head: pull.head };
    const verdict = await verdictOn(github, pull, base, false, withCommits(context, change));
    if (verdict.state !== 'success')
      return { ...verdict, headline: `#${number} is ahead in the queue. ${verdict.headline}` };
  }
  return undefined;
}

/** `queued` is the commit onto which a merge queue merges the pull request. */
async function verdictOn(
  github: GitHub,
  pull: PullRequest,
  queued: string | undefined,
  asks: boolean,
  outer: Context,
): Promise<Verdict> {
  const commits = await commitsOf(pull, outer);
  const context = withCommits(outer, commits);
  const settings = (await context.policy.config()).approvals ?? {};
  const { needs, strays } = await loadNeeds(
    context,
    queued ? await outer.refs.history().require(queued, 'base') : commits.base,
  );
  const owners = distinctOwners(needs.flatMap((need) => need.owners));
  const { teams = [], 'more-than': limit = Infinity } = settings['for-all'] ?? {};
  const forAll = owners.length > limit ? teams : [];
  const members = await loadMembers(github, distinctOwners([...owners, ...forAll]), settings);

  // The reviews are read last, so that the latest run has the latest of them.
  const reviews = owners.length === 0 ? [] : await readReviews(github, pull.number);
  const isApproved = [...stancesOf(reviews, pull).values()].includes('approves');
  const stances = stancesOf(reviews, pull, isApproved ? await lastRewrite(github, pull.number) : undefined);
  const who: Who = (owner, stance) => members.get(ownerKey(owner))?.filter((one) => stances.get(one) === stance) ?? [];
  const { approved, gaps } = judge(needs, forAll, who);
  const missing = distinctOwners(gaps.flatMap((gap) => gap.owners));
  const objecting = missing.filter((owner) => who(owner, 'objects').length > 0);
  return {
    headline:
      objecting.length > 0
        ? `Changes are requested by ${listSome(objecting)}.`
        : missing.length > 0
          ? `Waiting for ${listSome(missing)}.`
          : owners.length === 0
            ? `The change reaches no target that ${needs.length > 0 ? 'has an owner' : 'needs an approval'}.`
            : `Approved for ${count(needs.filter((need) => need.owners.length > 0).length, 'target')}, by ${listSome(approved)}.`,
    state: objecting.length > 0 ? 'failure' : missing.length > 0 ? 'pending' : 'success',
    findings: [
      ...gaps.map((gap) => gapFinding(gap, forAll, who)),
      ...unownedFindings(needs),
      ...strayFindings(strays),
      ...(asks ? await requestReviews(github, pull, missing, reviews, members) : []),
      ...context.policy.findings,
    ],
    outputs: { approved, missing },
    details: ownersTable(needs, who),
  };
}
