import type { Span, YamlDocument, YamlProblem } from './node.js';
import { type Earlier, parseOutline } from './outline.js';
import { parseEntry } from './parse-entry.js';
import { parseFull } from './parse-full.js';
import { parseSimple } from './parse-simple.js';
import { splitDocuments } from './split.js';

export type { YamlDocument, YamlProblem } from './node.js';
export { MAX_DEPTH } from './parse-full.js';

const LARGE = 200_000;

/** A document, with the text that its offsets refer to. */
export interface Parsed {
  readonly text: string;
  readonly document: YamlDocument;
}

/** Parses every document. A problem in one leaves the others readable. */
export function parseDocuments(text: string): YamlDocument[] {
  return splitDocuments(text).map((span) => parseDocument(text, span));
}

/**
 * Parses one span from `splitDocuments`. Offsets refer to the whole text, and aliases stay references. Both parsers
 * give the same nodes; the simple one is many times faster.
 */
export function parseDocument(text: string, span: Span): YamlDocument {
  return parseSimple(text, span, parseEntry) ?? byLibrary(text, span);
}

export function isLarge({ start, end }: Span): boolean {
  return end - start > LARGE;
}

/** The same, for a caller that looks at little of a large document. A spread copy of a node may lack its members. */
export function parseLazily(text: string, span: Span, earlier?: Earlier): YamlDocument {
  return isLarge(span) ? (parseOutline(text, span, earlier) ?? byLibrary(text, span)) : parseDocument(text, span);
}

function byLibrary(text: string, span: Span): YamlDocument {
  const problem = loneCarriageReturn(text, span);
  return problem ? { start: span.start, end: span.end, root: undefined, aliases: [], problem } : parseFull(text, span);
}

/** Kubernetes ends a line there and the library does not, so a comment would hide all that follows it. */
function loneCarriageReturn(text: string, { start, end }: Span): YamlProblem | undefined {
  const at = text.slice(start, end).search(/\r[^\r\n]/);
  if (at === -1) return undefined;
  return { kind: 'syntax', message: 'A line ends in a carriage return alone, not in LF or CRLF', offset: start + at };
}
