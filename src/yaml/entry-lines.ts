import { BOM } from '../text/decode.js';
import { lineStart, nextLineStart } from '../text/lines.js';
import { columnOf } from './insert.js';
import type { Span, YamlList, YamlMap } from './node.js';

/** Of a collection's entries or elements, each with its key or dash. */
export function entrySpans(node: YamlMap | YamlList): Span[] {
  if (node.type === 'map') return node.pairs.map(({ start, value }) => ({ start, end: value.end }));
  return node.items.map((item, at) => ({ start: node.dashes[at] ?? item.propsStart, end: item.end }));
}

/** Whether only indentation stands before `offset` on its line. */
export function startsLine(text: string, offset: number): boolean {
  let at = offset;
  while (text[at - 1] === ' ' || text[at - 1] === '\t') at--;
  return at === 0 || text[at - 1] === '\n' || text[at - 1] === BOM;
}

/**
 * The whole lines of each entry, with its own comments: those right above it at its column, and the deeper ones right
 * below it. What stands above a document's first entry is about the document.
 */
export function entryLines(text: string, spans: readonly Span[], isRoot: boolean): Span[] {
  let floor = 0;
  return spans.map((span, at) => {
    const column = columnOf(text, span.start);
    const commentColumn = (line: number): number =>
      /^ *(?=#)/.exec(text.slice(line, nextLineStart(text, line)))?.[0].length ?? -1;
    // An element that is commented out says nothing about the next one.
    const isOwn = (line: number): boolean =>
      commentColumn(line) === column && !/^# ?- /.test(text.slice(line + column, line + column + 4));
    let [start, end] = [span.start - column, nextLineStart(text, span.end - 1)];
    while ((at > 0 || !isRoot) && start > floor && isOwn(lineStart(text, start - 1)))
      start = lineStart(text, start - 1);
    while (commentColumn(end) > column) end = nextLineStart(text, end);
    floor = end;
    return { start, end };
  });
}
