import { lineStart, nextLineStart } from '../text/lines.js';
import { walkBuilt } from '../yaml/deferred.js';
import type { Collection, Span, YamlNode } from '../yaml/node.js';
import { isBlank, linesOf, shiftFollowing, shiftLines } from './indentation.js';

/** An entry's text, cut into the parts that two sides can change independently. */
export interface EntryParts {
  /** The key with its colon, or the dash. For a document, what stands before a root that is no block. */
  readonly head: string;
  /** What follows on that line up to the comment: a value, a block scalar's header, or only an anchor. */
  readonly front: string;
  /** The rest of the line, with its line break. */
  readonly comment: string;
  /** Whole lines: nested entries or a block scalar's text, and the comments indented under the entry. */
  readonly below: string;
  /** The first line of `below` is written behind the dash, as in `- name: api`. */
  readonly compact: boolean;
}

/** A pair of a map, an element of a list, or the root of a document, as it is written. */
export interface EntryText extends EntryParts, Span {
  /** The whole file. */
  readonly text: string;
  readonly key: YamlNode | undefined;
  readonly value: YamlNode;
  readonly column: number;
}

export function isCollection(node: YamlNode): node is Collection {
  return node.type === 'map' || node.type === 'list';
}

export function isBlockCollection(node: YamlNode): boolean {
  return isCollection(node) && !node.flow;
}

export function isBlockScalar(node: YamlNode): boolean {
  return node.type === 'scalar' && (node.style === 'literal' || node.style === 'folded');
}

/** Cuts up an entry in block style, whose head ends at `headEnd` and whose last line ends at `end`. */
export function blockEntry(place: Omit<EntryText, keyof EntryParts>, headEnd: number): EntryText {
  const { text, key, value, start, end, column } = place;
  const compact = isBlockCollection(value) && value.start < nextLineStart(text, headEnd) && headEnd > start;
  const head = text.slice(start, headEnd);
  if (compact) {
    const below = ' '.repeat(value.start - lineStart(text, value.start)) + text.slice(value.start, end);
    return { text, key, value, start, end, column, head, front: '', comment: '\n', below, compact };
  }
  const frontEnd = frontEndOf(text, value, headEnd);
  const lineEnd = Math.min(nextLineStart(text, frontEnd), end);
  const [front, comment, below] = [
    text.slice(headEnd, frontEnd),
    text.slice(frontEnd, lineEnd),
    text.slice(lineEnd, end),
  ];
  return { text, key, value, start, end, column, head, front, comment, below, compact };
}

function frontEndOf(text: string, value: YamlNode, headEnd: number): number {
  if (isBlockScalar(value)) return value.start + 1 + text.slice(value.start + 1, value.start + 3).search(/[^-+\d]|$/);
  if (!isBlockCollection(value)) return Math.max(value.end, headEnd);
  const properties = /^[&!]\S*(\s+[&!]\S*)?/.exec(text.slice(value.propsStart, value.start));
  return properties ? value.propsStart + properties[0].length : headEnd;
}

/** A document as an entry. Around a block collection, markers and directives count as its comment lines. */
export function rootEntry(text: string, { start, end }: Span, value: YamlNode): EntryText {
  const place = { text, key: undefined, value, start, end, column: 0 };
  if (!isBlockCollection(value)) return blockEntry(place, value.propsStart);
  return { ...place, head: '', front: '', comment: '', below: text.slice(start, end), compact: false };
}

/** An entry's parts, re-indented to stand at `column`. */
export function partsAt({ head, front, comment, below, compact, column: from }: EntryText, column: number): EntryParts {
  const by = column - from;
  return {
    head: shiftFollowing(head, by),
    front: shiftFollowing(front, by),
    comment,
    below: shiftLines(below, by),
    compact,
  };
}

export function sameParts(a: EntryParts | undefined, b: EntryParts | undefined): boolean {
  if (!a || !b) return a === b;
  return (
    a.head === b.head &&
    a.front === b.front &&
    a.comment === b.comment &&
    a.below === b.below &&
    a.compact === b.compact
  );
}

/** The lines of an entry in block style. */
export function writeBlockEntry({ head, front, comment, below, compact }: EntryParts, column: number): string {
  const opening = ' '.repeat(column) + head;
  if (!compact || front !== '' || !isBlank(comment)) return opening + front + comment + below;
  // Comments cannot stand between the dash and what follows it, so they go above.
  const first = below.search(/^ *[^\s#]/m);
  const above = linesOf(below.slice(0, first)).map((line) =>
    isBlank(line) ? line : ' '.repeat(column) + line.trimStart(),
  );
  return above.join('') + opening + below.slice(first + column + 1);
}

/** The comments written in an entry, at any depth. */
export function commentsIn({ text, key, value, start, end, comment }: EntryText): string[] {
  const comments = isBlank(comment) ? [] : [comment.trim()];
  let at = start;
  const scanTo = (offset: number): void => {
    for (const [found] of text.slice(at, offset).matchAll(/(?<!\S)#.*/g)) comments.push(found.trim());
  };
  const passScalar = (node: YamlNode): void => {
    if (node.type !== 'scalar') return;
    scanTo(isBlockScalar(node) ? nextLineStart(text, node.start) : node.start);
    at = node.end;
  };
  for (const node of key ? [key, value] : [value]) walkBuilt(node, passScalar, (part) => part.includes('#'));
  scanTo(end);
  return comments;
}
