import { CLUSTER_CODES } from '../../host/kubectl.js';
import { RENDER_FAILED } from '../../render/codes.js';
import { CannotRun } from '../../report/cannot-run.js';
import { defineCommand } from '../../runtime/command.js';
import { BASE_INPUTS } from '../../runtime/common-inputs.js';
import type { Context } from '../../runtime/context.js';
import { choice, flag, lines, text, type Values, withDefault } from '../../runtime/inputs.js';
import { parsed, resolveCommit, SNAPSHOT_OUTPUTS, STORE_INPUTS } from '../../runtime/store-inputs.js';
import { BACKUP_CODES, type BackupCode } from '../../snapshot/codes.js';
import { findingOfRefusal } from '../../snapshot/refusal.js';
import { retentionDays, TIERS } from '../../snapshot/retention.js';
import type { Contents } from './contents.js';

const INPUTS = {
  source: lines('The files and directories to store. Give either this or `target`.'),
  target: text('An overlay, a chart or a directory of manifests, whose live objects are read through kubectl.'),
  ...STORE_INPUTS,
  commit: text("The commit that is about to be applied. Default: the one that is checked out, or else the event's."),
  'kms-key': parsed(
    "The ARN of the KMS key, or its name in a compatible store. Default: the bucket's own encryption.",
    "a key's ARN or name",
    (raw) => /^[!-~]+$/.exec(raw)?.[0],
  ),
  tier: withDefault(choice('Sets the retention: `deploy`, `daily` or `monthly`.', TIERS), 'deploy'),
  'include-secrets': flag('Keep the values of Kubernetes Secrets. They then cannot be erased until the lock runs out.'),
  'kube-context': text("With `target`, the kubeconfig's context. Default: its current one."),
  'allow-absent': flag('With `target`, pass when none of its objects is in the cluster yet, as on a first deploy.'),
  ...BASE_INPUTS,
};

export default defineCommand({
  name: 'backup-config',
  description: 'Before a deploy, store files or live Kubernetes objects in a bucket where nobody can alter them.',
  kind: 'task',
  inputs: INPUTS,
  outputs: SNAPSHOT_OUTPUTS,
  codes: { ...BACKUP_CODES, ...CLUSTER_CODES, ...RENDER_FAILED },

  async run(inputs, context) {
    const { name, tier } = inputs;
    if (!inputs.source?.length === (inputs.target === undefined))
      throw new CannotRun('invalid-input', 'Give either source, for files, or target, for live objects.');
    const [{ Store }, { uploadSnapshot }] = await Promise.all([
      import('../../host/s3/store.js'),
      import('./upload.js'),
    ]);
    const store = new Store(inputs);
    const commit = await commitToApply(inputs.commit, context);
    try {
      const days = retentionDays(tier, (await context.policy.config()).backup);
      const contents = await contentsOf(inputs, commit, context);
      const id = { name, tier, commit, time: new Date().toISOString() };
      return await uploadSnapshot(id, contents, { store, days, kmsKey: inputs['kms-key'] }, context.progress);
    } catch (error) {
      return { headline: 'No snapshot was stored.', findings: [findingOfRefusal<BackupCode>(error)], outputs: {} };
    }
  },
});

async function commitToApply(given: string | undefined, context: Context): Promise<string> {
  const { checkout, refs, event } = context;
  const ref = given ?? (checkout.git && (await refs.history().local('HEAD'))) ?? event?.sha;
  if (ref !== undefined) return resolveCommit(ref, context);
  throw new CannotRun('invalid-input', 'Nothing is checked out, so name the commit that will be applied in commit.');
}

async function contentsOf(inputs: Values<typeof INPUTS>, commit: string, context: Context): Promise<Contents> {
  const { source = [], target, 'kube-context': kubeContext } = inputs;
  const { 'include-secrets': includeSecrets, 'allow-absent': allowAbsent } = inputs;
  const { checkout, refs } = context;
  if (target === undefined)
    return (await import('./contents.js')).sourceContents(checkout.directory, source, includeSecrets);
  // A commit that the checkout lacks may be of another repository, and is then only a label.
  const rendered = inputs.commit !== undefined && checkout.git ? await refs.history().local(commit) : undefined;
  const { liveContents } = await import('./live.js');
  return liveContents({ target, commit: rendered, kubeContext, includeSecrets, allowAbsent }, context);
}
