import { impactOf } from '../graph/impact.js';
import applyFieldChange from '../jobs/apply-field-change/command.js';
import { scopeOf } from '../jobs/codeowners-path-filter/scope.js';
import { hasErrors } from '../report/finding.js';
import type { Outcome } from '../runtime/command.js';
import type { Context } from '../runtime/context.js';
import { loadGraph } from '../runtime/graphs.js';
import { CHANGES_SCHEMA, checkSpelling, readChanges } from './changes.js';
import { checkOverlays } from './overlays.js';
import { openReader } from './reader.js';
import type { Settings } from './settings.js';
import type { Tool } from './tool.js';

const DIFF = ['changed', 'files', 'diff'];
const PROPOSAL = [...DIFF, 'pull-request-number', 'pull-request-url'];

export const previewChange: Tool = {
  name: 'preview_change',
  description:
    'Show the diff that some changes would make, the teams that must approve it and the targets that it reaches. Nothing is written.',
  arguments: { changes: CHANGES_SCHEMA },
  required: ['changes'],
  outputs: [...DIFF, 'teams', 'impacted-teams', 'targets', 'production'],
  readOnly: true,

  async run({ changes }, settings, context) {
    const outcome = await apply(changes, { ...settings, mode: 'preview' }, context, DIFF);
    if (hasErrors(outcome.findings)) return outcome;
    const files = outcome.outputs.files as string[];
    const { policy } = context;
    const impact = impactOf(undefined, await loadGraph(context, undefined), files, (await policy.config()).scope);
    const { teams, impactedTeams, targets } = scopeOf(files, impact, await policy.codeowners());
    const reach = { teams, 'impacted-teams': impactedTeams, targets, production: impact.production };
    return { ...outcome, outputs: { ...outcome.outputs, ...reach } };
  },
};

export const proposeChange: Tool = {
  name: 'propose_change',
  description:
    'Deliver some changes in the mode that the operator chose: the stated change and no other byte, or a refusal that writes nothing. It never merges or approves.',
  arguments: { changes: CHANGES_SCHEMA },
  required: ['changes'],
  outputs: PROPOSAL,
  readOnly: false,
  run: ({ changes }, settings, context) => apply(changes, settings, context, PROPOSAL),
};

async function apply(given: unknown, settings: Settings, context: Context, shown: readonly string[]): Promise<Outcome> {
  const reader = await openReader(settings, context);
  const { json, readable, parsed } = readChanges(given, reader.workspace.directory);
  await checkOverlays(
    readable.map(({ overlay }) => overlay),
    reader.workspace,
  );
  await checkSpelling(parsed, reader);
  const outcome = await applyFieldChange.run(
    { ...settings, change: json, 'change-file': undefined, 'upload-artifact': false, 'artifact-name': undefined },
    context,
  );
  return {
    ...outcome,
    outputs: Object.fromEntries(Object.entries(outcome.outputs).filter(([name]) => shown.includes(name))),
  };
}
