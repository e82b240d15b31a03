import { diffArrays } from 'diff';
import { lineStart, nextLineStart } from '../../text/lines.js';
import type { Span } from '../../yaml/node.js';
import type { Splice } from '../../yaml/splice.js';

const CONTEXT = 3;
/** Past this many differing lines, the shortest diff is not searched for, since that is quadratic. */
const MOST_EDITS = 1000;

/** A line of a hunk, with its line break. The offsets say how far each text has been read before it. */
export interface DiffLine {
  readonly sign: ' ' | '-' | '+';
  readonly text: string;
  readonly oldOffset: number;
  readonly newOffset: number;
}

export interface Hunk {
  readonly header: string;
  readonly lines: readonly DiffLine[];
}

interface Part {
  readonly added?: boolean;
  readonly removed?: boolean;
  readonly value: string[];
}

interface Region {
  readonly old: Span;
  readonly next: Span;
}

/** The hunks of a unified diff. With `splices`, only the lines around them are looked at. */
export function hunksOf(before: string, after: string, splices?: readonly Splice[]): Hunk[] {
  const whole = { old: { start: 0, end: before.length }, next: { start: 0, end: after.length } };
  const lineAt = lineCounter(before);
  let added = 0;
  return (splices ? regionsAround(before, splices) : [whole])
    .flatMap((region) => nearChanges(compare(before, after, region)))
    .map((lines) => {
      const sizeWithout = (other: DiffLine['sign']): number => lines.filter(({ sign }) => sign !== other).length;
      const [first, oldSize, newSize] = [lineAt(lines[0]?.oldOffset ?? 0), sizeWithout('+'), sizeWithout('-')];
      const header = `@@ -${range(first, oldSize)} +${range(first + added, newSize)} @@\n`;
      added += newSize - oldSize;
      return { header, lines };
    });
}

function range(first: number, size: number): string {
  return size === 1 ? String(first) : `${size === 0 ? first - 1 : first},${size}`;
}

/** Line numbers for offsets that never decrease. */
function lineCounter(text: string): (offset: number) => number {
  let [line, at] = [1, 0];
  return (offset) => {
    for (; at < offset; at = nextLineStart(text, at)) line++;
    return line;
  };
}

/** Whole lines around the splices, with room for context. */
function regionsAround(text: string, splices: readonly Splice[]): Region[] {
  const regions: Region[] = [];
  let shift = 0;
  for (const splice of splices.toSorted((a, b) => a.start - b.start)) {
    let [start, end] = [lineStart(text, splice.start), nextLineStart(text, splice.end)];
    for (let line = 0; line < CONTEXT; line++)
      [start, end] = [lineStart(text, Math.max(start - 1, 0)), nextLineStart(text, end)];
    const joined = start <= (regions.at(-1)?.old.end ?? -1) ? regions.pop() : undefined;
    const [oldStart, newStart] = joined ? [joined.old.start, joined.next.start] : [start, start + shift];
    shift += splice.text.length - (splice.end - splice.start);
    regions.push({ old: { start: oldStart, end }, next: { start: newStart, end: end + shift } });
  }
  return regions;
}

function compare(before: string, after: string, region: Region): DiffLine[] {
  const linesOf = (text: string, { start, end }: Span): string[] =>
    text.slice(start, end).match(/[^\n]*\n|[^\n]+/g) ?? [];
  const [old, next] = [linesOf(before, region.old), linesOf(after, region.next)];
  const parts = align(old, next);
  let [oldOffset, newOffset] = [region.old.start, region.next.start];
  return parts.flatMap(({ added, removed, value }) =>
    value.map((text): DiffLine => {
      const line = { sign: added ? '+' : removed ? '-' : ' ', text, oldOffset, newOffset } as const;
      if (!added) oldOffset += text.length;
      if (!removed) newOffset += text.length;
      return line;
    }),
  );
}

/** The lines that both have at each end are set aside first: git needs that context to place a hunk. */
function align(old: string[], next: string[]): Part[] {
  const shortest = Math.min(old.length, next.length);
  let [head, tail] = [0, 0];
  const growTail = (most: number): void => {
    while (tail < most && head + tail < shortest && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  };
  while (head < Math.min(CONTEXT, shortest) && old[head] === next[head]) head++;
  growTail(CONTEXT);
  while (head + tail < shortest && old[head] === next[head]) head++;
  growTail(Infinity);
  const [gone, come] = [old.slice(head, old.length - tail), next.slice(head, next.length - tail)];
  const middle = diffArrays(gone, come, { maxEditLength: MOST_EDITS }) ?? replaced(gone, come);
  return [{ value: old.slice(0, head) }, ...middle, { value: old.slice(old.length - tail) }];
}

function replaced(old: string[], next: string[]): Part[] {
  const pair = (gone: string[], come: string[]): Part[] => [
    { removed: true, value: gone },
    { added: true, value: come },
  ];
  if (old.length !== next.length) return pair(old, next);
  return old.flatMap((line, at) => (line === next[at] ? { value: [line] } : pair([line], next.slice(at, at + 1))));
}

/** The runs of lines that lie within the context of a change. */
function nearChanges(lines: readonly DiffLine[]): DiffLine[][] {
  const runs: { start: number; end: number }[] = [];
  lines.forEach(({ sign }, at) => {
    if (sign === ' ') return;
    const last = runs.at(-1);
    if (last && at - CONTEXT <= last.end) last.end = at + CONTEXT + 1;
    else runs.push({ start: Math.max(at - CONTEXT, 0), end: at + CONTEXT + 1 });
  });
  return runs.map(({ start, end }) => lines.slice(start, end));
}
