import { lineStart, nextLineStart } from '../text/lines.js';
import type { Collection, YamlNode } from '../yaml/node.js';
import { blockEntry, type EntryText } from './entry-text.js';
import { linesOf, spacesAt } from './indentation.js';

/** The entries of a map or a list, and the comment and blank lines between them. */
export interface Layout {
  readonly entries: readonly EntryText[];
  /** The lines above each entry, and last those after all of them. */
  readonly gaps: readonly (readonly string[])[];
  readonly column: number;
}

/** Where an entry starts, and where its key's colon or its dash ends. */
interface EntrySpan {
  readonly key: YamlNode | undefined;
  readonly value: YamlNode;
  readonly start: number;
  readonly headEnd: number;
}

export function entrySpans(node: Collection): EntrySpan[] {
  if (node.type === 'map') {
    return node.pairs.map(({ key, value, start, colon }) => ({
      key,
      value,
      start,
      headEnd: colon === undefined ? key.end : colon + 1,
    }));
  }
  return node.items.map((value, index) => {
    const dash = node.dashes[index];
    return {
      key: undefined,
      value,
      start: dash ?? value.propsStart,
      headEnd: dash === undefined ? value.propsStart : dash + 1,
    };
  });
}

/** Lays out the block collection that is `parent`'s value. A comment indented under an entry belongs to that entry. */
export function blockLayout(parent: EntryText, node: Collection): Layout {
  const { text } = parent;
  const column = node.start - lineStart(text, node.start);
  const spans = entrySpans(node);
  const [entries, gaps]: [EntryText[], string[][]] = [[], []];
  let at = parent.end - parent.below.length;
  spans.forEach(({ key, value, start, headEnd }, index) => {
    const next = spans[index + 1];
    const limit = next ? lineStart(text, next.start) : parent.end;
    const end = endOfEntry(text, Math.max(value.end, headEnd), column, limit);
    gaps.push(linesOf(text.slice(at, lineStart(text, start))));
    entries.push(blockEntry({ text, key, value, start, end, column }, headEnd));
    at = end;
  });
  gaps.push(linesOf(text.slice(at, parent.end)));
  return { entries, gaps, column };
}

function endOfEntry(text: string, contentEnd: number, column: number, limit: number): number {
  let end = nextLineStart(text, contentEnd - 1);
  for (let at = end; at < limit; at = nextLineStart(text, at)) {
    const indent = spacesAt(text, at);
    if (text[at + indent] === '\n' || text[at + indent] === '\r') continue;
    if (indent <= column) break;
    end = nextLineStart(text, at);
  }
  return end;
}
