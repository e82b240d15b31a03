import type { Span, YamlDocument, YamlProblem } from './node.js';
import { parseFull } from './parse-full.js';
import { parseSimple } from './parse-simple.js';
import { splitDocuments } from './split.js';

export type { YamlDocument, YamlProblem } from './node.js';
export { MAX_DEPTH } from './parse-full.js';

const LARGE = 500_000;

/** The last two large documents. An edit reads a file and its result, and then its diff asks about both again. */
let latest: { readonly document: YamlDocument; readonly of: string }[] = [];

/** Parses every document. A problem in one leaves the others readable. */
export function parseDocuments(text: string): YamlDocument[] {
  return splitDocuments(text).map((span) => parseDocument(text, span));
}

/**
 * Parses one span from `splitDocuments`. Offsets refer to the whole text, and aliases stay references. Both parsers
 * give the same nodes; the simple one is many times faster.
 */
export function parseDocument(text: string, span: Span): YamlDocument {
  if (span.end - span.start < LARGE) return parseAnew(text, span);
  const known = latest.find(
    ({ document, of }) => document.start === span.start && document.end === span.end && of === text,
  );
  const document = known?.document ?? parseAnew(text, span);
  if (!known) latest = [{ document, of: text }, ...latest.slice(0, 1)];
  return document;
}

function parseAnew(text: string, span: Span): YamlDocument {
  const problem = loneCarriageReturn(text, span);
  if (problem) return { start: span.start, end: span.end, root: undefined, aliases: [], problem };
  const root = parseSimple(text, span);
  return root ? { start: span.start, end: span.end, root, aliases: [], problem: undefined } : parseFull(text, span);
}

/** Kubernetes ends a line there and the library does not, so a comment would hide all that follows it. */
function loneCarriageReturn(text: string, { start, end }: Span): YamlProblem | undefined {
  const at = text.slice(start, end).search(/\r[^\r\n]/);
  if (at === -1) return undefined;
  return { kind: 'syntax', message: 'A line ends in a carriage return alone, not in LF or CRLF', offset: start + at };
}
