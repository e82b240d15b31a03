import { join } from 'node:path';
import { extentOf, fieldsTable, reasonBlocks } from '../../change/describe.js';
import { patchOf } from '../../change/diff/patch.js';
import { macRefusals } from '../../change/encrypted.js';
import type { FileChange, Proposal } from '../../change/proposal.js';
import { resultDirectory } from '../../host/files.js';
import { isEnterpriseServer } from '../../host/github/address.js';
import { confinedPath, replaceFiles, writeFile } from '../../host/write-files.js';
import type { Block } from '../../report/blocks.js';
import { type Finding, hasErrors } from '../../report/finding.js';
import { secretFileTest } from '../../secrets/file-uses.js';
import { compareText } from '../../text/order.js';
import type { Context } from '../context.js';
import { type DeliveryCode, type DeliveryInputs, type DeliveryOutcome, NOTHING_DELIVERED } from './interface.js';

export interface Delivery extends Proposal {
  /** The command's name, which names the artifact. */
  readonly command: string;
  /** For the commit and the pull request. Default: made from the fields. */
  readonly title?: string;
  /** Runs with the same topic and files share one pull request. Default: made from the fields, without their values. */
  readonly topic?: string;
  /** The type in the branch's name, if the convention allows it. Default: `chore`. */
  readonly branchType?: string;
  /** More to show in the summary and the pull request. */
  readonly details?: readonly Block[];
}

export function refused<Code extends string>(findings: readonly Finding<Code>[]): DeliveryOutcome<Code> {
  return { headline: 'The change was refused, and nothing was written.', findings, outputs: NOTHING_DELIVERED };
}

/** Writes, previews or proposes a change that policy has allowed, all of it or none. */
export async function deliver(given: Delivery, inputs: DeliveryInputs, context: Context): Promise<DeliveryOutcome> {
  const delivery = { ...given, files: given.files.toSorted((a, b) => compareText(a.path, b.path)) };
  const { files, fields } = delivery;
  if (files.length === 0)
    return { headline: 'Nothing to change: the files already say so.', findings: [], outputs: NOTHING_DELIVERED };

  const broken = macRefusals(files);
  if (broken.length > 0) return refused(broken);
  if (inputs.mode === 'write') await context.checkout.requireCheckedOut(files.map(({ path }) => path));

  const patch = await patchOf(files, secretFileTest(await context.checkout.tree(undefined)));
  // The exact diff may hold a secret, and a server would leave one behind for each call.
  const diffFile = context.frontDoor === 'mcp' ? '' : join(resultDirectory(), 'change.diff');
  if (diffFile) writeFile(diffFile, patch.exact);
  const description = [...reasonBlocks(delivery), fieldsTable(fields), ...(delivery.details ?? [])];
  let outcome: DeliveryOutcome = {
    headline:
      inputs.mode === 'preview'
        ? `Would change ${extentOf(delivery)}. Nothing was written.`
        : `Changed ${extentOf(delivery)}.`,
    findings: [],
    outputs: {
      ...NOTHING_DELIVERED,
      changed: true,
      files: files.map(({ path }) => path),
      diff: patch.shown,
      'diff-file': diffFile,
    },
    details: [...description, { type: 'listing', language: 'diff', text: patch.shown }],
  };

  const overtaken = inputs.mode === 'write' ? write(files, context.checkout.root) : undefined;
  if (overtaken) return refused([overtaken]);
  if (inputs.mode === 'pull-request') {
    const proposed = await (await import('./pull-request.js')).propose(delivery, description, inputs, context);
    if (hasErrors(proposed.findings)) return refused(proposed.findings as Finding<DeliveryCode>[]);
    outcome = { ...outcome, ...proposed, outputs: { ...outcome.outputs, ...proposed.outputs } };
  }
  if (context.frontDoor !== 'action' || !inputs['upload-artifact']) return outcome;
  // The artifact client does not work there, which is worth a warning only to one who asked for an artifact.
  if (isEnterpriseServer() && inputs['artifact-name'] === undefined) return outcome;
  const { withArtifact } = await import('./artifact.js');
  return withArtifact(outcome, {
    command: delivery.command,
    name: inputs['artifact-name'],
    diffFile: patch.masked ? undefined : diffFile,
  });
}

/** Gives the reason if it wrote nothing, because that could lose someone else's edit. */
function write(files: readonly FileChange[], root: string): Finding<DeliveryCode> | undefined {
  const file = replaceFiles(
    files.map(({ path, before, after, executable }) => ({
      path,
      file: confinedPath(root, path),
      read: before,
      content: after,
      mode: before === undefined && executable ? 0o755 : undefined,
    })),
  )?.path;
  if (file === undefined) return undefined;
  const message = `${file} is no longer as this run read it, or another run is writing beside it. Run again.`;
  return { level: 'error', code: 'concurrent-change', message, file };
}
