// What apply-field-change shares with every command that delivers a change to files.
import { POLICY_CODES } from '../../change/codes.js';
import type { Outcome } from '../command.js';
import { BASE_INPUTS } from '../common-inputs.js';
import { boolean, choice, flag, list, text, type Values, withDefault } from '../inputs.js';

export const DELIVERY_INPUTS = {
  mode: withDefault(
    choice(
      '`write` edits the files, `preview` only shows the diff, and `pull-request` proposes it on GitHub and leaves the files as they are.',
      ['write', 'preview', 'pull-request'],
    ),
    'write',
  ),
  labels: list('Labels for the pull request.'),
  draft: flag('Open the pull request as a draft.'),
  'upload-artifact': withDefault(
    boolean('In an action, upload the diff and the report as an artifact. Enterprise Server takes none.'),
    'true',
  ),
  'artifact-name': text(
    "The artifact's name. One that is taken in this run gets a suffix. Default: the command's name and a random suffix.",
  ),
  ...BASE_INPUTS,
  'base-ref': text(
    "The base, which supplies the configuration and CODEOWNERS, and the branch that a pull request is for. Default: the event's base or the default branch, and for a pull request the default branch.",
  ),
};

export const DELIVERY_OUTPUTS = {
  changed: 'Whether any file changed or, in `preview` and `pull-request` mode, would change.',
  files: "The changed files, from the repository's root, as a JSON array.",
  diff: 'The unified diff, with secrets masked.',
  'diff-file':
    "The path of a file with the exact diff, for `git apply` at the repository's root. Empty if nothing changed.",
  'artifact-url': 'The address of the uploaded artifact.',
  'pull-request-number': 'The number of the pull request that was opened or updated.',
  'pull-request-url': 'The address of that pull request.',
};

export const DELIVERY_CODES = {
  ...POLICY_CODES,
  'concurrent-change':
    'A file changed on disk after this run had read it, or another run held its directory for ten seconds. Nothing was written, so no edit is lost. Run again.',
  'stale-base':
    'A file to be changed differs between the checkout and the tip of the base branch, so a pull request would undo or carry other changes. Update the checkout and run again.',
  'branch-modified':
    "Someone else has committed to the pull request's branch, and trunkguard never overwrites that. Make the change there by hand, or close the pull request and run again.",
  'checks-not-started':
    "The pull request was opened with the workflow's own token, so its checks wait for approval or never start. Pass a GitHub App's token in `token`.",
  'artifact-not-uploaded':
    'The runner offers no artifact service, or the upload failed. The change itself was delivered, and the diff is in the summary and in `diff-file`.',
} as const;

export type DeliveryInputs = Values<typeof DELIVERY_INPUTS>;
export type DeliveryOutput = keyof typeof DELIVERY_OUTPUTS;
export type DeliveryCode = keyof typeof DELIVERY_CODES;
export type DeliveryOutcome<Code extends string = never> = Outcome<DeliveryOutput, DeliveryCode | Code>;

/** The outputs of a run that changes nothing. */
export const NOTHING_DELIVERED: Readonly<Record<DeliveryOutput, unknown>> = {
  changed: false,
  files: [],
  diff: '',
  'diff-file': '',
  'artifact-url': '',
  'pull-request-number': '',
  'pull-request-url': '',
};
