// Files and live objects as a backup stores them: still YAML, with no secret value.
import { isUtf8 } from 'node:buffer';
import { parseDocument } from '../yaml/parse.js';
import { applySplices, type Splice } from '../yaml/splice.js';
import { splitDocuments } from '../yaml/split.js';
import { templateOffset } from '../yaml/template.js';
import { isSopsValue } from './encryption.js';
import { MASK, mayHoldSecrets, secretNodes } from './nodes.js';

/** Parsing takes some kilobytes of memory for each value of a document, however short. */
const MOST_VALUES = 15_000;

/** Also with an anchor, a tag or a block header before the value, and escaped inside a string, as JSON holds a patch. */
const SECRET_KIND =
  /(?:\b|\\n)kind\\?["']?\s{0,64}:\s{0,64}(?:[&!|>]\S{0,24}\s{1,24}){0,2}\\?["']?Secret(?:List|Generator)?\b/;

/**
 * Stricter than `mayHoldSecrets`, for refusing a file that cannot be parsed: a long CRD that only mentions a Secret must
 * pass. A match is at most 256 characters long.
 */
export function declaresSecret(text: string): boolean {
  return SECRET_KIND.test(text) || /\bsecretGenerator\b|\bpath\W{1,20}\/stringData\b/.test(text);
}

/** Without its zero bytes, UTF-16 reads as ASCII. */
export function asciiOf(bytes: Buffer): string {
  return bytes.toString('latin1').replaceAll('\0', '');
}

/** The text with each secret value masked, why that cannot be done, or undefined if it holds none. */
export function maskFile(bytes: Buffer): string | { problem: string } | undefined {
  if (!isUtf8(bytes) || bytes.includes(0))
    return declaresSecret(asciiOf(bytes)) ? { problem: 'is not UTF-8' } : undefined;
  const text = bytes.toString();
  const splices: Splice[] = [];
  for (const span of mayHoldSecrets(text) ? splitDocuments(text) : []) {
    const source = text.slice(span.start, span.end);
    if (!mayHoldSecrets(source)) continue;
    if (source.split(/,\r?\n|[\n,]/, MOST_VALUES + 1).length > MOST_VALUES) {
      if (declaresSecret(source)) return { problem: 'has a document of over 15,000 lines or values' };
      continue;
    }
    const document = parseDocument(text, span);
    if (templateOffset(text, document) !== undefined) continue;
    if (document.problem && declaresSecret(source)) return { problem: `does not parse (${document.problem.message})` };
    for (const node of secretNodes(document.root)) {
      // A restore needs what SOPS has encrypted.
      if (node.type !== 'scalar' || node.text === '' || isSopsValue(node.text)) continue;
      const lineBreak = /\r?\n$/.exec(text.slice(node.start, node.end))?.[0] ?? '';
      splices.push({ start: node.start, end: node.end, text: `"${MASK}"${lineBreak}` });
    }
  }
  return splices.length > 0 ? applySplices(text, splices) : undefined;
}

/** A live Secret without its annotations, in which kubectl and other tools keep a copy of its values. */
export function withoutSecretCopies<Live extends { kind: string; metadata: object; data?: unknown }>(live: Live): Live {
  if (live.kind !== 'Secret' || Object.keys(live.data ?? {}).length === 0) return live;
  return { ...live, metadata: { ...live.metadata, annotations: undefined } };
}
