import { lineBreakOf, lineStart, nextLineStart } from '../text/lines.js';
import { type Literal, stringLiteral } from './literal.js';
import type { YamlList, YamlMap, YamlPair } from './node.js';
import { needsEscapes, spell, type Syntax } from './quoting.js';
import type { Splice } from './splice.js';

/** Data that is still to be written. */
export type Fragment = Literal | Fragment[] | Map<string, Fragment>;

/** The habits of the document that new lines follow. */
export interface Layout {
  readonly syntax: Syntax;
  /** How far a list's dashes stand to the right of its key. */
  readonly listIndent: number;
}

/** Adds entries at the end of a map, or elements at the end of a list, by insertion alone. */
export function append(text: string, collection: YamlMap | YamlList, more: Fragment, layout: Layout): Splice {
  if (!collection.flow) {
    const first = collection.type === 'map' ? collection.pairs[0]?.start : collection.dashes[0];
    return insertLines(text, collection.end, blockLines(more, layout), columnOf(text, first ?? collection.start));
  }
  const last = collection.type === 'map' ? collection.pairs.at(-1)?.value : collection.items.at(-1);
  const at = last?.end ?? collection.start + 1;
  const gap = !last ? '' : last.start === last.end ? ' , ' : ', ';
  return { start: at, end: at, text: gap + flowText(more, layout.syntax).slice(1, -1) };
}

/** Gives a collection to a key that has no value yet. */
export function fill(text: string, pair: YamlPair, value: Fragment, layout: Layout): Splice {
  const { end } = pair.value;
  if (layout.syntax !== 'block') return { start: end, end, text: ` ${flowText(value, layout.syntax)}` };
  return insertLines(
    text,
    end,
    blockLines(value, layout),
    columnOf(text, pair.start) + (Array.isArray(value) ? layout.listIndent : 2),
  );
}

export function columnOf(text: string, offset: number): number {
  return text.slice(lineStart(text, offset), offset).replace(/^\ufeff/, '').length;
}

/** After the line on which `end` lies. A file without a last line break stays so. */
function insertLines(text: string, end: number, lines: readonly string[], column: number): Splice {
  const at = nextLineStart(text, end - 1);
  const lineBreak = lineBreakOf(text);
  const block = indent(lines, column).join(lineBreak);
  return { start: at, end: at, text: text[at - 1] === '\n' ? block + lineBreak : lineBreak + block };
}

function indent(lines: readonly string[], width: number): string[] {
  return lines.map((line) => line && ' '.repeat(width) + line);
}

export function blockLines(value: Fragment, layout: Layout): string[] {
  if (isOneLine(value)) return [flowText(value, 'block')];
  if (Array.isArray(value)) {
    return value.flatMap((item) => {
      const [first, ...rest] = blockLines(item, layout);
      return [`- ${first}`, ...indent(rest, 2)];
    });
  }
  if (!(value instanceof Map)) return ['|-', ...value.text.split('\n')];
  return [...value].flatMap(([name, child]) => {
    const [key, lines] = [spell(stringLiteral(name), 'block'), blockLines(child, layout)];
    if (isOneLine(child) || 'type' in child) return [`${key}: ${lines[0]}`, ...indent(lines.slice(1), 2)];
    return [`${key}:`, ...indent(lines, Array.isArray(child) ? layout.listIndent : 2)];
  });
}

/** Text of several lines gets a literal block if the plainest header can hold it. */
function isOneLine(value: Fragment): boolean {
  if (Array.isArray(value) || value instanceof Map) return [...value].length === 0;
  return !value.text.includes('\n') || value.text !== value.text.trim() || needsEscapes(value.text);
}

export function flowText(value: Fragment, syntax: Syntax): string {
  if (Array.isArray(value)) return `[${value.map((item) => flowText(item, syntax)).join(', ')}]`;
  if (!(value instanceof Map)) return spell(value, syntax);
  return `{${[...value].map(([key, child]) => `${spell(stringLiteral(key), syntax)}: ${flowText(child, syntax)}`).join(', ')}}`;
}
