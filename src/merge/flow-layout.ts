import type { Collection } from '../yaml/node.js';
import { type Layout, entrySpans } from './block-layout.js';
import type { EntryText, EntryParts } from './entry-text.js';
import { isBlank, linesOf, shiftLines } from './indentation.js';

/** How a collection in brackets is spaced. Indentation is as it would be with the parent at column 0. */
export interface FlowStyle {
  /** From the parent's head to the bracket, and the rest of that line if no entry stands on it. */
  readonly opening: string;
  /** Where the lines break: after every entry and the opening bracket, after none, or after some. */
  readonly breaks: 'all' | 'none' | 'some';
  readonly indent: string;
  readonly padding: string;
  readonly separator: string;
  readonly lastComma: boolean;
  readonly closing: string;
}

export interface FlowLayout extends Layout {
  readonly style: FlowStyle;
}

/** What stands between two entries: the rest of one's line, whole lines, and the space before the next. */
type Gap = { comment: string; lines: string[]; space: string; comma: boolean };

function splitGap(gap: string): Gap {
  const bare = gap.replace(/#.*|[ \t]*,/g, (found) => (found.startsWith('#') ? found : ''));
  const [first, last] = [bare.indexOf('\n') + 1, bare.lastIndexOf('\n') + 1];
  return {
    comment: bare.slice(0, first),
    lines: linesOf(bare.slice(first, last)),
    space: bare.slice(last),
    comma: bare !== gap,
  };
}

/** Lays out the flow collection that is `parent`'s value. A list's elements get a dash, so that a block can take them. */
export function flowLayout(parent: EntryText, node: Collection): FlowLayout {
  const { text } = parent;
  const spans = entrySpans(node);
  const gapBefore = (index: number, from: number): Gap =>
    splitGap(text.slice(from, spans[index]?.start ?? node.end - 1));
  const members = spans.map((span, index) => {
    const end = Math.max(span.value.end, span.headEnd);
    return { span, end, gap: gapBefore(index + 1, end) };
  });
  const first = gapBefore(0, node.start + 1);
  const gaps = [first, ...members.map(({ gap }) => gap)];
  const last = gaps.at(-1) ?? first;
  const indent = gaps.slice(0, -1).find(({ comment }) => comment !== '')?.space ?? ' '.repeat(parent.column + 2);

  const entries = members.map(({ span, end, gap }): EntryText => {
    const { key, value, start, headEnd } = span;
    const [head, front] = key
      ? [text.slice(start, headEnd), text.slice(headEnd, end)]
      : ['-', ` ${text.slice(start, end)}`];
    const { comment } = gap;
    return { text, key, value, start, end, column: indent.length, head, front, comment, below: '', compact: false };
  });
  const broken = gaps.filter(({ comment }) => comment !== '').length;
  const style: FlowStyle = {
    breaks: broken === 0 ? 'none' : broken === gaps.length ? 'all' : 'some',
    opening: parent.front.slice(0, parent.front.length - (node.end - node.start) + 1) + first.comment,
    indent: shiftLines(indent, -parent.column),
    padding: first.comment === '' ? first.space : '',
    separator: gaps.slice(1, -1).find(({ comment }) => comment === '')?.space ?? ' ',
    lastComma: last.comma,
    closing: (last.comment === '' ? last.space : shiftLines(last.space, -parent.column)) + text[node.end - 1],
  };
  return { entries, gaps: gaps.map(({ lines }) => lines), column: indent.length, style };
}

/** A flow collection's entries, fit to stand in a block, with the comments below its closing bracket. */
export function asBlockLayout({ entries, gaps, column }: Layout, parent: EntryText): Layout {
  return {
    entries: entries.map(asBlockEntry),
    gaps: gaps.with(-1, [...(gaps.at(-1) ?? []), ...linesOf(parent.below)]),
    column,
  };
}

function asBlockEntry(entry: EntryText): EntryText {
  const head = entry.key && !entry.head.endsWith(':') ? `${entry.head}:` : entry.head;
  return { ...entry, head, front: entry.front.replace(/^(?=\S)/, ' '), comment: entry.comment || '\n' };
}

/** Writes entries and whole lines between brackets, for a parent that stands at `column`. */
export function writeFlow(
  pieces: readonly (EntryParts | string)[],
  style: FlowStyle,
  isList: boolean,
  column: number,
): string {
  if (pieces.length === 0 && !style.opening.includes('#')) return style.opening.trimEnd() + style.closing.trimStart();
  const margin = ' '.repeat(column);
  const last = pieces.findLastIndex((piece) => typeof piece !== 'string');
  const written = [style.opening];
  const atLineStart = (): boolean => written.at(-1)?.endsWith('\n') ?? false;
  pieces.forEach((piece, index) => {
    if (typeof piece === 'string') {
      if (atLineStart() || !isBlank(piece)) written.push(atLineStart() ? piece : `\n${piece}`);
      return;
    }
    const space = atLineStart() ? margin + style.indent : written.length === 1 ? style.padding : style.separator;
    const comma = index < last || style.lastComma ? ',' : '';
    const fitted = {
      all: piece.comment || '\n',
      none: isBlank(piece.comment) ? '' : piece.comment,
      some: piece.comment,
    };
    written.push(space + (isList ? piece.front.slice(1) : piece.head + piece.front) + comma + fitted[style.breaks]);
  });
  const closing = atLineStart() ? margin + style.closing : style.closing;
  return written.join('') + closing;
}
