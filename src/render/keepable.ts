// Which renders may outlast a run.
import { runsHelm } from '../deployment/caching-sandbox.js';
import type { ProgramRun } from '../deployment/sandbox.js';
import { documentsOf } from '../kubernetes/manifests.js';
import { mayHoldCredentials } from '../secrets/credential-text.js';
import { credentialValues } from '../secrets/masking.js';
import { mayHoldSecrets, secretNodes } from '../secrets/nodes.js';
import { readTexts } from '../secrets/render-input.js';
import { VARYING } from '../tools/helmfile/templates/functions.js';
import { withFiles } from '../tree/memory-tree.js';
import { withLinkTargets } from '../tree/symlinks.js';
import { parseDocuments } from '../yaml/parse.js';

/** These read the clock unless they are given a time. */
const DATES = ['date', 'dateInZone', 'date_in_zone', 'htmlDate', 'htmlDateInZone', 'durationRound'];
const VARYING_CALL = new RegExp(`(?<![\\w.$])(${[...VARYING, ...DATES].join('|')})\\b`);

export async function isKeepable(run: ProgramRun, manifests: string): Promise<boolean> {
  return !documentsOf(manifests).some(holdsSecret) && !(runsHelm(run) && (await mayVary(run)));
}

function holdsSecret(document: string): boolean {
  if (!mayHoldSecrets(document) && !mayHoldCredentials(document)) return false;
  return parseDocuments(document).some(
    ({ root, problem }) => !!problem || secretNodes(root).size > 0 || credentialValues(root, 'possible').length > 0,
  );
}

/** Two renders cannot tell: today's date is the same in both, and would show as a change tomorrow. */
async function mayVary({ tree, inputs, files = new Map(), stdin = '', args }: ProgramRun): Promise<boolean> {
  const paths = new Set([...(await withLinkTargets(tree, inputs)).paths, ...files.keys()]);
  const texts = await readTexts(withFiles(tree, files), [...paths]);
  return [stdin, ...args, ...texts.values()].some((text) => actionsIn(text).some((each) => VARYING_CALL.test(each)));
}

/** Errs towards too much, since a string in an action may hold braces. */
function actionsIn(text: string): string[] {
  const [, ...parts] = text.split('{{');
  return parts.map((part) => (part.includes('}}') ? part.slice(0, part.lastIndexOf('}}')) : part));
}
