import { BOM } from '../text/decode.js';
import { nextLineStart } from '../text/lines.js';
import type { Span } from './node.js';

/**
 * Cuts a stream into its documents without parsing, which is exact because YAML forbids `---` and `...` at the start
 * of a line inside any scalar. The spans cover the text with no gap. Each starts at its `---` (or its directives),
 * except that comments before the first marker, or after a `...`, stay with the document that follows them.
 */
export function splitDocuments(text: string): Span[] {
  const spans: Span[] = [];
  let start = 0;
  let opened = false;
  for (const at of markersIn(text)) {
    const closes = text[text[at] === BOM ? at + 1 : at] === '.';
    if (closes) {
      const end = nextLineStart(text, at);
      spans.push({ start, end });
      start = end;
    } else if (opened || !isPreamble(text, start, at)) {
      spans.push({ start, end: at });
      start = at;
    }
    opened = !closes;
  }
  if (start < text.length || spans.length === 0) spans.push({ start, end: text.length });
  return spans;
}

/** The starts of the lines that are markers. */
function markersIn(text: string): number[] {
  const starts = /^\ufeff?(?:---|\.\.\.)(?![^ \t\r\n])/.test(text) ? [0] : [];
  const marker = /\n\ufeff?(?:---|\.\.\.)(?![^ \t\r\n])/g;
  while (marker.test(text)) starts.push(marker.lastIndex - (text[marker.lastIndex - 4] === BOM ? 4 : 3));
  return starts;
}

/** Whether the range holds only comments, directives and blank lines. */
function isPreamble(text: string, start: number, end: number): boolean {
  const idle = /%|[ \t]*[#\r\n]/y;
  for (let at = text[start] === BOM ? start + 1 : start; at < end; at = nextLineStart(text, at)) {
    idle.lastIndex = at;
    if (!idle.test(text)) return false;
  }
  return true;
}
