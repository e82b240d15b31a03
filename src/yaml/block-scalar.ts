import { needsEscapes } from './quoting.js';

export interface BlockScalar {
  readonly folded: boolean;
  /** The indentation and chomping indicators, as written. */
  readonly indicators: string;
  /** The rest of the header's line: spaces and a comment. */
  readonly remark: string;
  readonly body: string;
  /** The line break that ends the scalar. Empty at the end of a file that has none. */
  readonly ending: string;
}

export function readBlockScalar(source: string): BlockScalar {
  const [header = '', style, indicators = '', remark = ''] = /^([|>])([-+\d]*)([^\r\n]*)(?:\r?\n)?/.exec(source) ?? [];
  const ending = source.endsWith('\r\n') ? '\r\n' : source.endsWith('\n') ? '\n' : '';
  return { folded: style === '>', indicators, remark, body: source.slice(header.length), ending };
}

/**
 * `value` in the style and at the indentation of `block`, whose key stands at `column`. An indicator changes only
 * where the value needs it. Undefined for a value that no block scalar can hold.
 */
export function writeBlockScalar(
  block: BlockScalar,
  value: string,
  column: number,
  lineBreak: string,
): string | undefined {
  let end = value.length;
  while (value[end - 1] === '\n') end--;
  const [content, breaks] = [value.slice(0, end), value.length - end];
  if (needsEscapes(value) || (value !== '' && content.trim() === '')) return undefined;

  const stated = /\d/.exec(block.indicators)?.[0];
  const found = /^ +(?=[^ \r\n])/m.exec(block.body)?.[0].length;
  const indent = stated ? column + Number(stated) : (found ?? column + 2);
  const width = stated ?? (/^\n*[ \t]/.test(content) ? String(indent - column) : '');
  if (width.length > 1) return undefined;

  const had = block.indicators.replace(/\d/, '');
  const chomping = value === '' ? had : breaks === 0 ? '-' : breaks > 1 || had === '+' ? '+' : '';
  const indicators = chomping === had && width === (stated ?? '') ? block.indicators : width + chomping;

  const lines = value === '' ? [] : (block.folded ? unfold(content) : content).split('\n');
  // An empty line that is still empty keeps its spaces, so that it stays out of the diff.
  const old = block.body.split(/\r?\n/).map((line) => (line.length <= indent && /^ *$/.test(line) ? line : ''));
  const body = lines
    .map((line, at) => lineBreak + (line === '' ? (old[at] ?? '') : ' '.repeat(indent) + line))
    .join('');
  const ending = breaks === 0 ? block.ending : lineBreak.repeat(breaks);
  return `${block.folded ? '>' : '|'}${indicators}${block.remark}${body}${ending}`;
}

/** Folding drops one line break between two lines, unless either starts with white space. */
function unfold(content: string): string {
  return content.replace(/^[^ \t\n][^\n]*\n+(?=[^ \t\n])/gm, '$&\n');
}
