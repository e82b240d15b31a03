import { splitDocuments } from '../yaml/split.js';

export interface DocumentText {
  /** A bare `---` line, or nothing where the document had none. */
  readonly marker: string;
  readonly body: string;
}

const hasContent = (body: string): boolean => /^[ \t]*[^\s#]/m.test(body);

/** Joins documents, with the markers that their new neighbours call for. Undefined if they would not read back apart. */
export function writeStream(header: string, documents: readonly DocumentText[]): string | undefined {
  const withMarker = ({ marker, body }: DocumentText, index: number): string => {
    if (index > 0 && marker !== '') return marker + body;
    // Only a body that came without a bare marker can hold a marker or directives of its own.
    const opensItself = /^---\s/m.test(body);
    if (index === 0) return (opensItself ? header.replace(/^---\s*$(?![^])/m, '') : header) + body;
    if (/(^|\n)\.\.\.\s[^\n]*\n?$/.test(documents[index - 1]?.body.slice(-200) ?? '')) return body;
    if (!opensItself) return `---\n${body}`;
    return /^%/m.test(body) ? `...\n${body}` : body;
  };
  const written = documents.map(withMarker);
  const text = documents.length === 0 ? header : written.join('');

  const spans = splitDocuments(text);
  let [end, span, previous] = [0, 0, -1];
  for (const [index, { body }] of documents.entries()) {
    end += written[index]?.length ?? 0;
    if (!hasContent(body)) continue;
    while ((spans[span]?.end ?? end) < end) span++;
    if (span === previous) return undefined;
    previous = span;
  }
  return text;
}
