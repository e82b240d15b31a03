import { isUtf8 } from 'node:buffer';
import { OPS } from '../../change/change-schema.js';
import { DEPLOYED_CODES, type DeployedCode, EDIT_CODES, TYPE_CODES } from '../../change/codes.js';
import { planChanges } from '../../change/plan.js';
import { Workspace } from '../../change/workspace.js';
import { readStandardInput, readUserFile } from '../../host/files.js';
import { compileRules } from '../../kubernetes/lists/rules.js';
import type { Block } from '../../report/blocks.js';
import { CannotRun } from '../../report/cannot-run.js';
import type { Finding } from '../../report/finding.js';
import { defineCommand } from '../../runtime/command.js';
import type { Context } from '../../runtime/context.js';
import { deliver, refused } from '../../runtime/delivery/deliver.js';
import { DELIVERY_CODES, DELIVERY_INPUTS, DELIVERY_OUTPUTS } from '../../runtime/delivery/interface.js';
import { loadEditPolicy } from '../../runtime/delivery/policy.js';
import { choices, flag, list, text } from '../../runtime/inputs.js';
import { compilePathGlobs } from '../../text/glob.js';
import { quote } from '../../text/phrases.js';
import { isWithin } from '../../tree/file-tree.js';

const NAME = 'apply-field-change';

export default defineCommand({
  name: NAME,
  description:
    "Change one YAML field from an agent's structured request, leaving every other byte as it was, or refuse.",
  kind: 'task',
  inputs: {
    change: text(
      'One FieldChange as JSON, or an array of them that is applied all or nothing. A Markdown fence may surround it.',
    ),
    'change-file': text('A file with the same content as `change`. `-` is standard input.'),
    paths: list(
      'Directories, files or globs that limit which files are searched and edited. Default: the working directory.',
    ),
    ops: choices('The operations that a change may use. Default: `edit.ops` in the configuration, or else `set`.', OPS),
    'create-patch': flag(
      'Where an overlay or a Helm values file inherits the value, add an override there instead of refusing.',
    ),
    ...DELIVERY_INPUTS,
  },
  outputs: DELIVERY_OUTPUTS,
  codes: { ...EDIT_CODES, ...TYPE_CODES, ...DEPLOYED_CODES, ...DELIVERY_CODES },

  async run(inputs, context) {
    const json = await readChanges(inputs.change, inputs['change-file'], context);
    const [workspace, policy] = await Promise.all([
      openWorkspace(inputs.paths, context),
      loadEditPolicy(context, inputs.ops),
    ]);
    const warnings: Finding<DeployedCode>[] = [];
    const plan = await planChanges(json, {
      workspace,
      policy,
      lists: compileRules((await context.policy.config()).merge),
      needsReason: inputs.mode === 'pull-request',
      createPatch: inputs['create-patch'],
      withOverlays: async (edited, use) => {
        const { withOverlayEditor } = await import('./overlays.js');
        const warn = (found: readonly Finding<DeployedCode>[]): void => void warnings.push(...found);
        return withOverlayEditor(
          { workspace, policy, edited, warn, createPatch: inputs['create-patch'] },
          context,
          use,
        );
      },
    });
    if ('refusals' in plan) return refused(plan.refusals);
    const found = [...plan.proposal.fields.flatMap(({ warning }) => warning ?? []), ...warnings];
    const items = found.map(({ message }) => message);
    const details: Block[] = items.length > 0 && inputs.mode === 'pull-request' ? [{ type: 'list', items }] : [];
    const outcome = await deliver({ ...plan.proposal, command: NAME, details }, inputs, context);
    return { ...outcome, findings: [...outcome.findings, ...found] };
  },
});

async function readChanges(json: string | undefined, file: string | undefined, { checkout }: Context): Promise<string> {
  if (json !== undefined && file === undefined) return json;
  if (json !== undefined || file === undefined)
    throw new CannotRun('invalid-input', 'Give either change or change-file.');
  const bytes = file === '-' ? await readStandardInput() : readUserFile(checkout.resolve(file), 'change-file');
  if (isUtf8(bytes)) return bytes.toString();
  throw new CannotRun('unreadable-file', `${file} (change-file) is not UTF-8. Save it as UTF-8.`);
}

export async function openWorkspace(paths: readonly string[] | undefined, { checkout }: Context): Promise<Workspace> {
  const tree = await checkout.tree(undefined);
  if (!paths?.length) return new Workspace(tree, checkout.prefix);
  const globs = paths.map((given) => {
    const path = checkout.pathInTree(given);
    if (path !== undefined) return path;
    throw new CannotRun(
      'invalid-input',
      `paths has ${quote(given)}, which is outside ${checkout.root}. Set working-directory instead.`,
    );
  });
  const matches = compilePathGlobs(globs);
  return new Workspace(tree, checkout.prefix, (path) => matches(path) || globs.some((glob) => isWithin(path, glob)));
}
