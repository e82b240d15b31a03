// A scalar that is folded over several lines keeps the lines that a new value does not change.
import { textOf, valueAt, type YamlScalar } from './node.js';
import { parseDocuments } from './parse.js';
import { doubleQuoted } from './quoting.js';

/** A line of a scalar, up to the first character of the next. */
interface Line {
  readonly written: string;
  /** As a writer that never folds would spell it: a fold is a space. */
  readonly flat: string;
}

/** `flat` is the spelling of `value` without folds. Gives it with those of the scalar, as far as it still reads as `value`. */
export function refold(scalar: YamlScalar, source: string, flat: string, value: string): string {
  const isBlock = scalar.style === 'folded';
  const old = partsOf(source, isBlock);
  const [, lineBreak, indent] = /(\r?\n)(?:\s*\n)?([ \t]*)\S/.exec(isBlock ? source : `${old.body}.`) ?? [];
  if (scalar.style === 'literal' || lineBreak === undefined || isBlock !== flat.startsWith('>')) return flat;
  const fold = lineBreak + indent;
  // Only a folded scalar can hold a line break without escapes, as an empty line.
  const gap = (breaks: string): string => lineBreak.repeat(breaks.length) + fold;
  const quote = scalar.style === 'single' ? "'" : '';
  const keepsBreaks = !isBlock && scalar.style !== 'double' && scalar.text.includes('\n') && value.includes('\n');
  const next = keepsBreaks
    ? partsOf(quote + (quote ? value.replaceAll("'", "''") : value).replace(/\n+/g, gap) + quote, false)
    : partsOf(flat, isBlock);

  // With a fold after the last line, it is a line like the others.
  const written = (old.body + fold).match(/[^\n]*\n\s*/g) ?? [];
  const lines = written.map((line, at): Line => {
    const content = line.trimEnd();
    if (scalar.style === 'double') return { written: line, flat: doubleQuoted(read(`"x${line}x"`) ?? '').slice(2, -2) };
    const breaks = line.slice(content.length).replace(/[^\n]/g, '').slice(1);
    if (!isBlock) return { written: line, flat: content + (breaks ? gap(breaks) : ' ') };
    const isFold = !breaks && line.endsWith(fold) && (written[at - 1] ?? fold).endsWith(fold);
    return { written: line, flat: isFold || at === written.length - 1 ? `${line.slice(0, -fold.length)} ` : line };
  });
  const text = `${next.body} `;
  const isRelated = lines.some((line) => text.includes(line.flat)) || wordsIn(value) === wordsIn(scalar.text);
  if (!isRelated) return flat;
  const body = keepingLines(lines, text, fold, scalar.style === 'double');
  const folded = next.open + body.replace(/(\r?\n[ \t]*| )$/, '') + next.close;
  // An indentation indicator counts from the key, which `read` puts in the first column.
  const probe = isBlock ? folded.replace(/^(>[-+]?)\d/, `$1${indent?.length}`) : folded;
  return read(probe) === value ? folded : flat;
}

/** `open` and `close` are the quotes or a block's header, and the last line breaks. */
function partsOf(spelling: string, isBlock: boolean): { open: string; body: string; close: string } {
  const open = (isBlock ? /^[^\n]*\s*/ : /^['"]?/).exec(spelling)?.[0] ?? '';
  const inner = spelling.slice(0, spelling.length - (isBlock ? 0 : open.length));
  const end = Math.max(
    open.length,
    isBlock || (open === "'" && /\n *$/.test(inner)) ? inner.trimEnd().length : inner.length,
  );
  return { open, body: spelling.slice(open.length, end), close: spelling.slice(end) };
}

function read(spelling: string): string | undefined {
  return textOf(valueAt(parseDocuments(`key: ${spelling}`)[0]?.root, 'key'));
}

function wordsIn(text: string): number {
  return text.match(/\S+/g)?.length ?? 0;
}

/** Keeps the lines at both ends that `text` still has, then the longest between them, and so on. */
function keepingLines(lines: readonly Line[], text: string, fold: string, hasEscapes: boolean): string {
  const standsAt = ({ flat }: Line, at: number): boolean =>
    text.startsWith(flat, at) && !(flat.endsWith(' ') && text[at + flat.length] === ' ');
  const spell = (kept: readonly Line[]): string => kept.map(({ written }) => written).join('');
  const between = (old: readonly Line[], from: number, to: number): string => {
    const fits = (line: Line | undefined, at: number): line is Line =>
      line !== undefined && at >= from && at + line.flat.length <= to && standsAt(line, at);
    // A line that follows a fold starts a word.
    const starts = (at: number, index: number): boolean =>
      at === from || /\s/.test(text[at - 1] ?? '') || (hasEscapes && /\S$/.test(old[index - 1]?.flat ?? ''));
    let [first, last] = [0, old.length];
    for (let line = old[first]; fits(line, from); line = old[++first]) from += line.flat.length;
    for (let line = old[last - 1]; line && last > first; line = old[--last - 1]) {
      const at = to - line.flat.length;
      if (!fits(line, at) || !starts(at, last - 1)) break;
      to = at;
    }
    const changed = old.slice(first, last);
    const around = (middle: string): string => spell(old.slice(0, first)) + middle + spell(old.slice(last));
    const rest = text.slice(from, to);
    for (const [index, line] of [...changed.entries()].sort(([, a], [, b]) => b.flat.length - a.flat.length)) {
      const at = from + rest.indexOf(line.flat);
      if (!fits(line, at) || !starts(at, first + index)) continue;
      const [left, right] = [changed.slice(0, index), changed.slice(index + 1)];
      return around(between(left, from, at) + line.written + between(right, at + line.flat.length, to));
    }
    return around(wrapLike(changed, rest, fold, hasEscapes));
  };
  return between(lines, 0, text.length);
}

/** Gives each line as many words as the one that it replaces, and the last all that are left. */
function wrapLike(old: readonly Line[], text: string, fold: string, hasEscapes: boolean): string {
  if (text === '') return '';
  const ends = new Set<number>();
  let count = 0;
  for (const { flat } of old.slice(0, -1)) {
    count += wordsIn(flat);
    if (/\S $/.test(flat)) ends.add(count);
  }
  count = 0;
  const wrapped = text.replace(/(\S+)( (?!\s))?/g, (all, word: string, space: string | undefined, at: number) =>
    (ends.has(++count) || at + all.length === text.length) && space ? word + fold : all,
  );
  if (!hasEscapes) return wrapped;
  // Between double quotes, a backslash ends a line without a space, and keeps a space that starts one.
  return wrapped.replace(/^ /, '\\ ') + (/\S$/.test(text) ? `\\${fold}` : '');
}
