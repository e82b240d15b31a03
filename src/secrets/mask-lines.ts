import { type Span, walk } from '../yaml/node.js';
import { parseDocument } from '../yaml/parse.js';
import { splitDocuments } from '../yaml/split.js';
import { templateOffset } from '../yaml/template.js';
import { mayHoldCredentials } from './credential-text.js';
import { hiddenSpans, Masking } from './masking.js';
import { MASK, mayHoldSecrets } from './nodes.js';

/** Gives the line that starts at `offset` as it may be shown. Offsets must never decrease. */
export type LineMask = (line: string, offset: number) => string;

interface DocumentSecrets {
  readonly spans: Span[];
  /** Whether it has the values of a Secret. */
  readonly hasSecret: boolean;
}

/** For a file that is secret as a whole. */
export const maskWholeLine: LineMask = (line) => maskFrom(line, 0);

/** Hides the values of Secrets and the credentials in a text. Only the documents that are asked about are parsed. */
export function secretMask(text: string): LineMask {
  const documents = splitDocuments(text).reverse();
  let end = 0;
  let { spans, hasSecret }: DocumentSecrets = { spans: [], hasSecret: false };
  return (line, offset) => {
    while (offset >= end) {
      const document = documents.pop();
      if (!document) break;
      end = document.end;
      if (offset < end) ({ spans, hasSecret } = secretsIn(text, document));
      spans.sort((a, b) => b.start - a.start);
    }
    while ((spans.at(-1)?.end ?? Infinity) <= offset) spans.pop();
    const column = Math.min((spans.at(-1)?.start ?? Infinity) - offset, inComment(line, hasSecret));
    return column < line.length ? maskFrom(line, column) : line;
  };
}

/** An old value is often left behind as a comment. */
function inComment(line: string, hasSecret: boolean): number {
  const start = line.search(/(?<!\S)#/);
  if (start === -1) return Infinity;
  if (hasSecret && /^\s*#.*[:=]/.test(line)) return start + 1;
  return start + (hiddenSpans(line.slice(start))[0]?.start ?? Infinity);
}

function secretsIn(text: string, span: Span): DocumentSecrets {
  const source = text.slice(span.start, span.end);
  if (!mayHoldSecrets(source) && !mayHoldCredentials(source) && !source.includes('\\'))
    return { spans: [], hasSecret: false };
  const within = ({ start, end }: Span): Span[] =>
    hiddenSpans(text.slice(start, end)).map((part) => ({ start: start + part.start, end: start + part.end }));
  const document = parseDocument(text, span);
  const { root } = document;
  if (!root || root.type === 'scalar' || templateOffset(text, document) !== undefined)
    return mayHoldSecrets(source) ? { spans: [span], hasSecret: true } : { spans: within(span), hasSecret: false };

  const masking = new Masking([root]);
  const spans: Span[] = [];
  let hasSecret = false;
  walk(root, (node) => {
    if (node.type !== 'scalar' || node.start === node.end || !masking.hides(node)) return;
    hasSecret ||= masking.isInSecret(node);
    // Only a literal block has its text on the lines where it is read.
    const parts = node.style === 'literal' && !masking.hidesWhole(node) ? within(node) : [];
    for (const part of parts.length > 0 ? parts : [node]) spans.push(part);
  });
  return { spans, hasSecret };
}

/** Keeps the indentation and the line break. */
function maskFrom(line: string, column: number): string {
  const start = Math.max(column, line.search(/\S/));
  return /\S/.test(line.slice(start)) ? line.slice(0, start) + MASK + (/\r?\n$/.exec(line)?.[0] ?? '') : line;
}
