import { countBefore } from '../text/order.js';
import type { Span } from './node.js';

/** Replaces a span of the original text. An empty span inserts, and an empty text deletes. */
export interface Splice extends Span {
  readonly text: string;
}

/** Applies splices that do not overlap. Insertions at one offset keep their given order. */
export function applySplices(text: string, splices: readonly Splice[]): string {
  const parts: string[] = [];
  let at = 0;
  for (const splice of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (splice.start < at) throw new Error(`Two splices overlap at offset ${splice.start}.`);
    parts.push(text.slice(at, splice.start), splice.text);
    at = splice.end;
  }
  parts.push(text.slice(at));
  return parts.join('');
}

/** For splices in order: where an offset of their result stood before them. Inside a new text the answer means nothing. */
export function offsetBefore(splices: readonly Splice[]): (offset: number) => number {
  let shift = 0;
  const ends = splices.map(({ start, end, text }) => {
    shift += text.length - (end - start);
    return { end: end + shift, shift };
  });
  return (offset) => offset - (ends[countBefore(ends, ({ end }) => end <= offset) - 1]?.shift ?? 0);
}
