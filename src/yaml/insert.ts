// Writes data that is new to a file.
import { lineStart } from '../text/lines.js';
import { type Literal, stringLiteral } from './literal.js';
import { stringNode, type YamlNode } from './node.js';
import { doubleQuoted, needsEscapes, singleQuoted, spell, type Syntax } from './quoting.js';

/** Data that is still to be written. */
export type Fragment = Literal | Fragment[] | Map<string, Fragment>;

/** The habits of the document that new lines follow. */
export interface Layout {
  readonly syntax: Syntax;
  /** How far a map's keys stand to the right of its own key. Default: 2. */
  readonly indent?: number;
  /** How far a list's dashes stand to the right of its key. */
  readonly listIndent: number;
  /** Default: double quotes, and only where a string needs them. */
  readonly quotes?: { readonly style: 'single' | 'double'; readonly always: boolean } | undefined;
  /** Rules out block scalars, for a place where the lines after one would be read as part of it. */
  readonly onOneLine?: boolean;
}

export function columnOf(text: string, offset: number): number {
  return text.slice(lineStart(text, offset), offset).replace(/^\ufeff/, '').length;
}

export function indented(lines: readonly string[], width: number): string[] {
  return lines.map((line) => line && ' '.repeat(width) + line);
}

export function blockLines(value: Fragment, layout: Layout): string[] {
  if (isOneLine(value, layout)) return [flowText(value, 'block', layout.quotes)];
  if (Array.isArray(value)) {
    return value.flatMap((item) => {
      const [first, ...rest] = blockLines(item, layout);
      return [`- ${first}`, ...indented(rest, 2)];
    });
  }
  if (!(value instanceof Map)) return [value.text.endsWith('\n') ? '|' : '|-', ...value.text.trimEnd().split('\n')];
  const { indent = 2, listIndent } = layout;
  return [...value].flatMap(([name, child]) => {
    const [key, lines] = [spell(stringLiteral(name), 'block'), blockLines(child, layout)];
    if (isOneLine(child, layout) || 'type' in child)
      return [`${key}: ${lines[0]}`, ...indented(lines.slice(1), indent)];
    return [`${key}:`, ...indented(lines, Array.isArray(child) ? listIndent : indent)];
  });
}

/** Text of several lines gets a literal block if `|` or `|-` can hold it. */
function isOneLine(value: Fragment, { onOneLine = false }: Layout): boolean {
  if (Array.isArray(value) || value instanceof Map) return [...value].length === 0;
  const content = value.text.replace(/\n$/, '');
  return onOneLine || !value.text.includes('\n') || !content || content !== content.trim() || needsEscapes(content);
}

export function flowText(value: Fragment, syntax: Syntax, quotes?: Layout['quotes']): string {
  if (Array.isArray(value)) return `[${value.map((item) => flowText(item, syntax, quotes)).join(', ')}]`;
  if (value instanceof Map) {
    const pairs = [...value].map(
      ([key, child]) => `${spell(stringLiteral(key), syntax)}: ${flowText(child, syntax, quotes)}`,
    );
    return `{${pairs.join(', ')}}`;
  }
  const least = spell(value, syntax);
  if (value.type !== 'string' || syntax === 'json' || (least === value.text && !quotes?.always)) return least;
  return quotes?.style === 'single' ? singleQuoted(value.text) : doubleQuoted(value.text);
}

/** JSON with a line for each entry, each level indented by `step`. */
export function flowLines(value: Fragment, step: string, key?: string): string[] {
  const head = key === undefined ? '' : `${doubleQuoted(key)}: `;
  if ('type' in value || [...value].length === 0) return [head + flowText(value, 'json')];
  const isList = Array.isArray(value);
  const parts = isList
    ? value.map((item) => flowLines(item, step))
    : [...value].map(([name, child]) => flowLines(child, step, name));
  const body = parts.map((lines) => lines.join('\n')).join(',\n');
  return [head + (isList ? '[' : '{'), ...body.split('\n').map((line) => step + line), isList ? ']' : '}'];
}

/** The data as nodes that stand in no file. */
export function nodeOf(value: Fragment): YamlNode {
  const place = { start: 0, end: 0, propsStart: 0, anchor: undefined, tag: undefined, flow: true };
  if (Array.isArray(value)) return { ...place, type: 'list', items: value.map(nodeOf), dashes: [] };
  if ('type' in value) return { ...stringNode(value.text), style: value.type === 'string' ? 'double' : 'plain' };
  const pairs = [...value].map(([key, child]) => ({ key: stringNode(key), value: nodeOf(child), start: 0, colon: 0 }));
  return { ...place, type: 'map', pairs };
}
