import type { Span, YamlNode } from '../yaml/node.js';
import { parseDocument } from '../yaml/parse.js';
import { nodesOver } from '../yaml/spans.js';
import { splitDocuments } from '../yaml/split.js';
import { templateOffset } from '../yaml/template.js';
import { mayHoldCredentials } from './credential-text.js';
import { hiddenSpans, Masking } from './masking.js';
import { MASK, mayHoldSecrets, secretNodes } from './nodes.js';

/** Gives the line that starts at `offset` as it may be shown. Offsets must never decrease. */
export type LineMask = (line: string, offset: number) => string;

interface DocumentSecrets {
  /** Those that may lie on a line. */
  readonly spansAt: (line: Span) => readonly Span[];
  /** Whether it has the values of a Secret. */
  readonly hasSecret: () => boolean;
}

const NONE: DocumentSecrets = { spansAt: () => [], hasSecret: () => false };

/** For a file that is secret as a whole. */
export const maskWholeLine: LineMask = (line) => maskFrom(line, 0);

/** Hides the values of Secrets and the credentials in a text. Only the documents that are asked about are parsed. */
export function secretMask(text: string): LineMask {
  const documents = splitDocuments(text).reverse();
  let [end, secrets] = [0, NONE];
  return (line, offset) => {
    while (offset >= end) {
      const document = documents.pop();
      if (!document) break;
      end = document.end;
      if (offset < end) secrets = secretsIn(text, document);
    }
    const spans = secrets.spansAt({ start: offset, end: offset + line.length }).filter((span) => span.end > offset);
    const column = spans.reduce((first, { start }) => Math.min(first, start - offset), inComment(line, secrets));
    return column < line.length ? maskFrom(line, column) : line;
  };
}

/** An old value is often left behind as a comment. */
function inComment(line: string, { hasSecret }: DocumentSecrets): number {
  const start = line.search(/(?<!\S)#/);
  if (start === -1) return Infinity;
  if (/^\s*#.*[:=]/.test(line) && hasSecret()) return start + 1;
  return start + (hiddenSpans(line.slice(start))[0]?.start ?? Infinity);
}

function secretsIn(text: string, span: Span): DocumentSecrets {
  const source = text.slice(span.start, span.end);
  if (!mayHoldCredentials(source) && !mayHoldSecrets(source) && !source.includes('\\')) return NONE;
  const within = ({ start, end }: Span): Span[] =>
    hiddenSpans(text.slice(start, end)).map((part) => ({ start: start + part.start, end: start + part.end }));
  const document = parseDocument(text, span);
  const { root } = document;
  if (!root || root.type === 'scalar' || templateOffset(text, document) !== undefined) {
    const isSecret = mayHoldSecrets(source);
    const spans = isSecret ? [span] : within(span);
    return { spansAt: () => spans, hasSecret: () => isSecret };
  }

  const masking = new Masking([root]);
  const known = new Map<YamlNode, Span[]>();
  const spansOf = (node: YamlNode): Span[] => {
    if (node.type !== 'scalar' || node.start === node.end || !masking.hides(node)) return [];
    // Only a literal block has its text on the lines where it is read.
    const parts = node.style === 'literal' && !masking.hidesWhole(node) ? within(node) : [];
    return parts.length > 0 ? parts : [node];
  };
  let hasSecret: boolean | undefined;
  return {
    spansAt: (line) =>
      nodesOver(root, line).flatMap((node) => {
        const spans = known.get(node) ?? spansOf(node);
        known.set(node, spans);
        return spans;
      }),
    hasSecret: () =>
      (hasSecret ??=
        mayHoldSecrets(source) &&
        [...secretNodes(root)].some((node) => node.type === 'scalar' && node.start < node.end)),
  };
}

/** Keeps the indentation and the line break. */
function maskFrom(line: string, column: number): string {
  const start = Math.max(column, line.search(/\S/));
  return /\S/.test(line.slice(start)) ? line.slice(0, start) + MASK + (/\r?\n$/.exec(line)?.[0] ?? '') : line;
}
