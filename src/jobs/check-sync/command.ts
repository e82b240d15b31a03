import { shortId } from '../../host/commit-log.js';
import { CLUSTER_CODES, type ClusterCode, Kubectl } from '../../host/kubectl.js';
import { compileRules } from '../../kubernetes/lists/rules.js';
import { CannotRun } from '../../report/cannot-run.js';
import { defineCommand, type Outcome } from '../../runtime/command.js';
import { requireCommit } from '../../runtime/commits.js';
import { BASE_INPUTS } from '../../runtime/common-inputs.js';
import type { Context } from '../../runtime/context.js';
import { flag, type Input, lines, list, required, text, withDefault } from '../../runtime/inputs.js';
import { parseExactJson } from '../../text/exact-json.js';
import { quote } from '../../text/phrases.js';
import { observe, waitForSync } from './cluster.js';
import { SYNC_CODES, type SyncCode } from './codes.js';
import { findingsOf, resourcesTable, summaryOf } from './describe.js';
import { controllerErrors } from './read-controllers.js';
import { SyncTarget } from './target.js';

const OUTPUTS = {
  state: '`synced`, `not-applied`, `partial` or `drifted`. Empty if the cluster could not be read.',
  applied: 'How many of the resources that the commit changes are new in the cluster.',
  total: 'How many resources the commit changes.',
  resources:
    'A JSON array with each `resource`, its `state` (`new`, `old`, `drifted` or `unchanged`) and the `fields` in which it differs from the commit.',
  'revert-command': 'The command that undoes the commit at fault. Empty if all is synced, or no commit is at fault.',
  'issue-url': 'With `alert`, the address of the issue that was opened, updated or closed.',
};

type SyncOutcome = Outcome<keyof typeof OUTPUTS, SyncCode | ClusterCode>;

const timeout: Input<number | undefined> = {
  ...text('How long to wait for the controller, in seconds or as in `10m`. With 0 it looks once.'),
  parse(raw = '', name) {
    const [, amount, unit] = /^(\d{1,6})([smh]?)$/.exec(raw.trim()) ?? [];
    if (amount !== undefined) return Number(amount) * (unit === 'h' ? 3600 : unit === 'm' ? 60 : 1);
    throw new CannotRun('invalid-input', `The input ${name} takes seconds, or a time such as 10m, not ${quote(raw)}.`);
  },
};

export default defineCommand({
  name: 'check-sync',
  description: 'Tell whether a cluster runs a commit wholly, in part or not at all, beside Flux or Argo CD alike.',
  kind: 'check',
  inputs: {
    target: required(text('The directory that is deployed: a Kustomize overlay, a chart or plain manifests.')),
    commit: text("The commit that should be live. Default: the event's commit, or `HEAD` on the command line."),
    timeout: withDefault(timeout, '300'),
    alert: flag('Keep one issue open for the target while it fails. It needs `issues: write`.'),
    'kube-context': text("The kubeconfig's context. Default: its current one."),
    namespace: text(
      "The namespace of resources that name none. Default: that of the target's Flux or Argo CD object, or the context's.",
    ),
    values: lines("For a chart, its values files in order. Default: those of the target's Flux or Argo CD object."),
    release: text("For a chart, the release's name. Default: that of its Flux or Argo CD object, or the directory's."),
    'ignore-kinds': list('Kinds that are not compared, such as `Secret` where the credentials may not read it.'),
    ...BASE_INPUTS,
  },
  outputs: OUTPUTS,
  codes: { ...SYNC_CODES, ...CLUSTER_CODES },

  async run(inputs, context) {
    const commit = await requireCommit(inputs.commit ?? (await context.refs.head()) ?? 'HEAD', context);
    const target = await SyncTarget.open(inputs, commit, context);
    const kubectl = new Kubectl(context.checkout.directory, inputs['kube-context'], parseExactJson);
    const outcome = await check(target, commit, kubectl, inputs.timeout, context).catch(
      (error: unknown): SyncOutcome => {
        if (!(error instanceof CannotRun)) throw error;
        const findings = [(error as CannotRun).finding];
        return {
          headline: `The state of ${target.path} is not known.`,
          findings,
          outputs: { state: '' },
          incomplete: true,
        };
      },
    );
    if (!inputs.alert) return outcome;
    const which = [inputs['kube-context'], inputs.namespace, inputs.release, ...(inputs.values ?? [])].filter(Boolean);
    const name = which.length > 0 ? `${target.path} (${which.join(', ')})` : target.path;
    return (await import('./alert.js')).withAlert(outcome, { name, file: target.file }, context);
  },
});

async function check(
  target: SyncTarget,
  commit: string,
  kubectl: Kubectl,
  seconds: number,
  context: Context,
): Promise<SyncOutcome> {
  const rules = compileRules((await context.policy.config()).merge);
  let rollout = await target.rollout(commit);
  const { expected } = rollout;
  let seen = await waitForSync(() => observe(kubectl, target, rollout, rules), seconds, context.progress);

  // A commit that leaves the target alone is not at fault, but an earlier one may still be half applied.
  let isAtFault = seen.verdict.state !== 'synced' && expected.some(({ isChanged }) => isChanged);
  const earlier = seen.verdict.state !== 'synced' && !isAtFault ? await target.lastChangeBefore(commit) : undefined;
  if (earlier?.expected.some(({ old }) => old)) {
    const then = await observe(kubectl, target, earlier, rules);
    if (['partial', 'not-applied'].includes(then.verdict.state)) [rollout, seen, isAtFault] = [earlier, then, true];
  }

  const { state, applied, total, resources } = seen.verdict;
  const revert = isAtFault ? `trunkguard revert-change --commit ${rollout.commit}` : '';
  const errors = state === 'synced' ? [] : await controllerErrors(kubectl, target, rollout.expected, seen.live);
  const causes = state === 'synced' ? [] : await target.unpackagedEdit(rollout.commit);
  return {
    headline: `${target.path} at ${shortId(rollout.commit)} is ${summaryOf(seen.verdict)}.`,
    findings: [...findingsOf(seen.verdict, revert, target.file), ...causes, ...errors, ...rollout.findings],
    outputs: { state, applied, total, resources, 'revert-command': revert, 'issue-url': '' },
    details: resourcesTable(seen.verdict),
  };
}
