import { isUtf8 } from 'node:buffer';
import { MASK, secretNodes } from '../../secrets/nodes.js';
import { Refusal } from '../../snapshot/refusal.js';
import { parseDocument } from '../../yaml/parse.js';
import { applySplices, type Splice } from '../../yaml/splice.js';
import { splitDocuments } from '../../yaml/split.js';
import { templateOffset } from '../../yaml/template.js';

/** kubectl passes over a file with this ending. Applying a Secret without its values would erase the live ones. */
export const REDACTED_ENDING = '.redacted';

export const MAX_REDACTED_BYTES = 16 * 2 ** 20;
/** Parsing takes some kilobytes of memory for each value of a document, however short. */
const MOST_VALUES = 15_000;

export function isManifestPath(path: string): boolean {
  return /\.(ya?ml|json)$/i.test(path);
}

/** Also with an anchor, a tag or a block header before the value, and escaped inside a string, as JSON holds a patch. */
const SECRET_KIND =
  /(?:\b|\\n)kind\\?["']?\s{0,64}:\s{0,64}(?:[&!|>]\S{0,24}\s{1,24}){0,2}\\?["']?Secret(?:List|Generator)?\b/;

/** A cheap test, for any part of a file. */
export function mentionsSecret(text: string): boolean {
  return SECRET_KIND.test(text) || /\bsecretGenerator\b|\bpath\W{1,20}\/stringData\b/.test(text);
}

/** Tells by the file's start. A state is of no use unless it is whole. */
export function isTerraformState(start: string): boolean {
  return /^\s*\{\s*"version":\s*\d+,\s*"terraform_version":/.test(start);
}

/** The text with each value of a Secret masked, or undefined if it holds none. Throws `Refusal` if that is not known. */
export function redactSecrets(bytes: Buffer, path: string): string | undefined {
  if (!isUtf8(bytes)) throw cannotRedact(path, 'is not UTF-8');
  const text = bytes.toString();
  const splices: Splice[] = [];
  for (const span of splitDocuments(text)) {
    const source = text.slice(span.start, span.end);
    if (!mentionsSecret(source)) continue;
    if (source.split(/,\r?\n|[\n,]/, MOST_VALUES + 1).length > MOST_VALUES)
      throw cannotRedact(path, 'has a document of over 15,000 lines or values');
    const document = parseDocument(text, span);
    if (templateOffset(text, document) !== undefined) continue;
    if (document.problem) throw cannotRedact(path, `does not parse (${document.problem.message})`);
    for (const node of secretNodes(document.root)) {
      // What SOPS has encrypted is no secret, and is what a restore needs.
      if (node.type !== 'scalar' || node.text === '' || node.text.startsWith('ENC[')) continue;
      const lineBreak = /\r?\n$/.exec(text.slice(node.start, node.end))?.[0] ?? '';
      splices.push({ start: node.start, end: node.end, text: `"${MASK}"${lineBreak}` });
    }
  }
  return splices.length > 0 ? applySplices(text, splices) : undefined;
}

export function cannotRedact(path: string, problem: string): Refusal {
  const remedy = 'so its values cannot be left out. Split or repair it, or set include-secrets.';
  return new Refusal('secret-in-source', `${path} seems to hold a Secret but ${problem}, ${remedy}`);
}
