import type { Span } from '../yaml/node.js';
import { parseDocument } from '../yaml/parse.js';
import { splitDocuments } from '../yaml/split.js';
import { templateOffset } from '../yaml/template.js';
import { MASK, mayHoldSecrets, secretNodes } from './nodes.js';

/** Gives the line that starts at `offset` as it may be shown. Offsets must never decrease. */
export type LineMask = (line: string, offset: number) => string;

/** For a file that is secret as a whole. */
export const maskWholeLine: LineMask = (line) => maskFrom(line, 0);

/** Hides the values of Secrets in a text. Only the documents that are asked about are parsed. */
export function secretMask(text: string): LineMask {
  const documents = splitDocuments(text).reverse();
  let end = 0;
  let secrets: Span[] = [];
  let hasSecrets = false;
  return (line, offset) => {
    while (offset >= end) {
      const document = documents.pop();
      if (!document) break;
      end = document.end;
      if (offset < end) secrets = secretSpans(text, document).sort((a, b) => b.start - a.start);
      hasSecrets = secrets.length > 0;
    }
    while ((secrets.at(-1)?.end ?? Infinity) <= offset) secrets.pop();
    const column = (secrets.at(-1)?.start ?? Infinity) - offset;
    if (column < line.length) return maskFrom(line, column);
    // An old value is often left behind as a comment.
    return hasSecrets && /^\s*#.*[:=]/.test(line) ? maskFrom(line, line.indexOf('#') + 1) : line;
  };
}

function secretSpans(text: string, span: Span): Span[] {
  const source = text.slice(span.start, span.end);
  if (!mayHoldSecrets(source) && !source.includes('\\')) return [];
  const document = parseDocument(text, span);
  const isYaml = !document.problem && document.root?.type !== 'scalar' && templateOffset(text, document) === undefined;
  if (!isYaml) return mayHoldSecrets(source) ? [span] : [];
  return [...secretNodes(document.root)].filter((node) => node.type === 'scalar' && node.start < node.end);
}

/** Keeps the indentation and the line break. */
function maskFrom(line: string, column: number): string {
  const start = Math.max(column, line.search(/\S/));
  return /\S/.test(line.slice(start)) ? line.slice(0, start) + MASK + (/\r?\n$/.exec(line)?.[0] ?? '') : line;
}
