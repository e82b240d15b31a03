import { CannotRun } from '../../report/cannot-run.js';
import { defineCommand } from '../../runtime/command.js';
import { choice, flag, text } from '../../runtime/inputs.js';
import { exposure, parsed, resolveCommit, SNAPSHOT_OUTPUTS, STORE_INPUTS } from '../../runtime/store-inputs.js';
import { RESTORE_CODES } from '../../snapshot/codes.js';
import { TIERS } from '../../snapshot/retention.js';
import { parseInstant } from './instant.js';

export default defineCommand({
  name: 'restore-config',
  description: 'Find a snapshot that backup-config stored, verify it and write it to a directory. It applies nothing.',
  kind: 'task',
  inputs: {
    ...STORE_INPUTS,
    'output-dir': text('A new or empty directory for the files. Required, except with `list`.'),
    commit: text('Take what ran before this commit was applied. Default: the latest snapshot.'),
    before: parsed(
      'Take the latest snapshot before this time, such as `2026-03-01T14:30:00Z`. A date means its start in UTC.',
      'a date, or a time with its zone such as 2026-03-01T14:30:00Z',
      parseInstant,
    ),
    tier: choice('Look in one tier only: `deploy`, `daily` or `monthly`.', TIERS),
    'version-id': text('Take the snapshot with this version id, as backup-config or `list` gave it.'),
    list: flag('Show the snapshots that match, and restore none.'),
  },
  outputs: {
    ...SNAPSHOT_OUTPUTS,
    commit: 'The commit that was about to be applied when it was taken.',
    time: 'When it was taken.',
    snapshots:
      'With `list` every match, and otherwise every snapshot of the same commit, newest first. Each has `key`, `version-id`, `commit`, `tier`, `time`, `stored`, `size` and `storage-class`.',
  },
  codes: RESTORE_CODES,

  async run(inputs, context) {
    const { name, tier, before, list, 'output-dir': outputDir, 'version-id': versionId } = inputs;
    if (!list && outputDir === undefined)
      throw new CannotRun('invalid-input', 'Name the directory to restore into in output-dir, or set list.');
    const [{ Store }, { listSnapshots, restoreSnapshot }] = await Promise.all([
      import('../../host/s3/store.js'),
      import('./restore.js'),
    ]);
    const store = new Store(inputs);
    const commit = inputs.commit === undefined ? undefined : await resolveCommit(inputs.commit, context);
    const search = { store, name, query: { commit, before, tier, versionId }, progress: context.progress };
    const outcome =
      list || outputDir === undefined
        ? await listSnapshots(search)
        : await restoreSnapshot(search, context.checkout.resolve(outputDir));
    return { ...outcome, findings: [...outcome.findings, ...exposure(store.address)] };
  },
});
