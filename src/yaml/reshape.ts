// The splices that add entries to one map or list, and take entries out of it.
import { lineBreakOf, nextLineStart } from '../text/lines.js';
import { entryLines, entrySpans, startsLine } from './entry-lines.js';
import { blockLines, columnOf, flowLines, flowText, type Fragment, indented, type Layout } from './insert.js';
import { type YamlList, type YamlMap, type YamlNode, type YamlPair } from './node.js';
import type { Syntax } from './quoting.js';
import { nodesOver } from './spans.js';
import type { Splice } from './splice.js';

/** A new entry of a map or, without a key, a new element of a list. */
export interface Entry {
  readonly key?: string | undefined;
  readonly value: Fragment;
}

export interface Reshaping {
  /** A collection, or the missing value of `pair`, which becomes one. */
  readonly node: YamlNode;
  readonly pair: YamlPair | undefined;
  /** Of the collection that holds the node. */
  readonly syntax: Syntax;
  readonly isRoot: boolean;
  readonly removed: ReadonlySet<number>;
  /** By the position of the entry that they go before. The collection's length is its end. */
  readonly added: ReadonlyMap<number, readonly Entry[]>;
}

/** New lines end in a line break, also at the end of a file that has none: see `keepingLastLine`. */
export function reshape(text: string, reshaping: Reshaping, layout: Layout): Splice[] {
  const { node, pair, syntax, added } = reshaping;
  const entries = [...added.values()].flat();
  if (node.type === 'map' || node.type === 'list') {
    if (!node.flow) return inBlock(text, node, reshaping, layout);
    const isEmpty = entrySpans(node).length === 0;
    const nests = entries.some(({ value }) => !('type' in value));
    // `{}` is the only way to write an empty map, so it shows no liking for the flow style.
    if (!(isEmpty && nests && pair && syntax === 'block' && node.propsStart === node.start))
      return inFlow(text, node, reshaping, layout);
  }
  const value = collectionOf(entries);
  if (syntax !== 'block') return [insertion(node.end, ` ${flowText(value, syntax, layout.quotes)}`)];
  const column = columnOf(text, pair?.start ?? 0) + (Array.isArray(value) ? layout.listIndent : (layout.indent ?? 2));
  const lines = joined(text, indented(blockLines(value, layout), column));
  const brackets = node.type === 'scalar' ? [] : [deletion((pair?.colon ?? node.start) + 1, node.end)];
  return [...brackets, insertion(nextLineStart(text, node.end - 1), lines)];
}

export function collectionOf(entries: readonly Entry[]): Fragment {
  if (entries[0]?.key === undefined) return entries.map(({ value }) => value);
  return new Map(entries.map(({ key = '', value }) => [key, value]));
}

const insertion = (at: number, text: string): Splice => ({ start: at, end: at, text });
const deletion = (start: number, end: number): Splice => ({ start, end, text: '' });
const joined = (text: string, lines: readonly string[]): string => [...lines, ''].join(lineBreakOf(text));

function inBlock(text: string, node: YamlMap | YamlList, reshaping: Reshaping, layout: Layout): Splice[] {
  const { pair, removed, added, isRoot } = reshaping;
  const lines = entryLines(text, entrySpans(node), isRoot);
  const column = columnOf(text, node.start);
  const end = lines.at(-1)?.end ?? node.end;
  if (removed.size === lines.length && added.size === 0) {
    const empty = node.type === 'map' ? '{}' : '[]';
    const properties = /^(?:[ \t]*[&!]\S*)*/.exec(text.slice(node.propsStart, node.start))?.[0];
    if (pair?.colon === undefined) return [{ start: node.start, end, text: joined(text, [empty]) }];
    const head = insertion(properties ? node.propsStart + properties.length : pair.colon + 1, ` ${empty}`);
    return [head, ...lines.map((own, at) => deletion(own.start, own.end + blanks(at + 1).length))];
  }

  /** The blank lines between an entry and the one before it, if nothing else is there. */
  function blanks(at: number): string {
    const gap = at > 0 && at < lines.length ? text.slice(lines[at - 1]?.end, lines[at]?.start) : '';
    return gap.trim() === '' ? gap : '';
  }
  const spacing = lines.length > 1 && lines.every((_, at) => at === 0 || blanks(at)) ? lineBreakOf(text) : '';
  const written = (entry: Entry): string => joined(text, indented(blockLines(collectionOf([entry]), layout), column));
  const firstKept = [...lines.keys()].find((at) => !removed.has(at)) ?? lines.length;
  const leading = [...added].filter(([at]) => at <= firstKept).sort(([a], [b]) => a - b);
  const head = leading.flatMap(([, entries]) => entries.map(written));
  const lead = (firstKept < lines.length && head.length > 0 ? [...head, ''] : head).join(spacing);

  const splices: Splice[] = [];
  if (startsLine(text, node.start)) {
    if (lead) splices.push(insertion(lines[0]?.start ?? node.start, lead));
    for (const [at, own] of lines.slice(0, firstKept).entries())
      splices.push(deletion(own.start, own.end + blanks(at + 1).length));
  } else if (firstKept > 0 || lead) {
    // The first entry shares its line with a dash, which the next one takes over.
    const next = firstKept === 0 ? node.start : lines[firstKept] && lines[firstKept].start + column;
    const moved = next === undefined ? lead : lead + ' '.repeat(column);
    splices.push({ start: node.start, end: next ?? end, text: moved.slice(column) });
  }
  for (let at = firstKept + 1; at <= lines.length; at++) {
    const [previous, own] = [lines[at - 1], lines[at]];
    for (const entry of added.get(at) ?? []) splices.push(insertion(previous?.end ?? end, spacing + written(entry)));
    if (!own || !removed.has(at)) continue;
    const takesBlanks = at === lines.length - 1 || blanks(at + 1) !== '';
    splices.push(deletion(own.start - (takesBlanks ? blanks(at).length : 0), own.end));
  }
  return splices;
}

function inFlow(text: string, node: YamlMap | YamlList, reshaping: Reshaping, layout: Layout): Splice[] {
  const { removed, added, isRoot } = reshaping;
  const spans = entrySpans(node);
  const [first, last] = [spans[0], spans.at(-1)];
  const lastKept = spans.findLastIndex((_, at) => !removed.has(at));
  const trailing = [...added].filter(([at]) => at > lastKept).sort(([a], [b]) => a - b);
  const tail = trailing.flatMap(([, entries]) => entries);
  const inline = (entry: Entry): string => flowText(collectionOf([entry]), layout.syntax, layout.quotes).slice(1, -1);
  if (!first || !last) return [insertion(node.start + 1, tail.map(inline).join(', '))];
  if (lastKept === -1 && tail.length === 0) return [deletion(node.start + 1, node.end - 1)];

  const restOfLine = (end: number): string => text.slice(end, nextLineStart(text, end));
  const kept = spans[lastKept];
  // A comma right after a colon would be read as part of the key.
  const comma = kept && text[kept.end - 1] === ':' ? ' ,' : ',';
  const splices: Splice[] = [];
  if (spans.every(({ start, end }) => startsLine(text, start) && /^,?\s*(#|$)/.test(restOfLine(end)))) {
    const lines = entryLines(text, spans, isRoot);
    const margin = text.slice(first.start - columnOf(text, first.start), first.start);
    const opening = text.slice(node.start - columnOf(text, node.start), node.start);
    const step = margin.slice(opening.length - opening.trimStart().length) || '  ';
    const hasLastComma = text[last.end] === ',';
    const written = (entry: Entry): string => {
      const own = layout.syntax === 'json' ? flowLines(entry.value, step, entry.key) : [inline(entry)];
      const ending = hasLastComma || entry !== tail.at(-1) ? ',' : '';
      return joined(text, [own.map((line) => margin + line).join(lineBreakOf(text)) + ending]);
    };
    if (kept && !hasLastComma && kept === last && tail.length > 0) splices.push(insertion(kept.end, comma));
    if (kept && !hasLastComma && kept !== last && tail.length === 0) splices.push(deletion(kept.end, kept.end + 1));
    for (const [at, own] of lines.entries()) {
      for (const entry of at <= lastKept ? (added.get(at) ?? []) : [])
        splices.push(insertion(own.start, written(entry)));
      if (removed.has(at)) splices.push(deletion(own.start, own.end));
    }
    return [...splices, insertion(lines.at(-1)?.end ?? last.end, tail.map(written).join(''))];
  }

  const gap = spans[1] && text.slice(first.end, spans[1].start) === ',' ? '' : ' ';
  if (!kept) return [{ start: first.start, end: last.end, text: tail.map(inline).join(`,${gap}`) }];
  for (const [at, own] of spans.slice(0, lastKept + 1).entries()) {
    for (const entry of added.get(at) ?? []) splices.push(insertion(own.start, `${inline(entry)},${gap}`));
    if (removed.has(at)) splices.push(deletion(own.start, spans[at + 1]?.start ?? own.end));
  }
  const more = tail.map((entry) => comma + gap + inline(entry)).join('');
  return [...splices, { start: kept.end, end: last.end, text: more }];
}

/** The splices from `reshape`, amended so that a file without a last line break stays so, unless a block needs one. */
export function keepingLastLine(text: string, root: YamlNode, splices: readonly Splice[]): Splice[] {
  const others = splices.toSorted((a, b) => a.start - b.start || a.end - b.end);
  if (text.endsWith('\n')) return others;
  const tail: Splice[] = [];
  let start = text.length;
  for (let own; (own = others.at(-1))?.end === start && own; others.pop()) {
    // Brackets and flow entries are edits within the last line.
    const isLines = own.text === '' ? startsLine(text, own.start) : own.text.endsWith('\n');
    if (!isLines) break;
    tail.push(own);
    start = own.start;
  }
  if (tail.length === 0) return others;
  const lineBreak = lineBreakOf(text);
  const lines = tail.reduce((later, own) => own.text + later, '');
  const kept = /\|\r?\n/.test(lines) ? lines : lines.slice(0, -lineBreak.length);
  if (start === text.length) return [...others, insertion(start, lineBreak + kept)];
  const followsBlock = nodesOver(root, { start, end: start }).some(
    ({ type, end }) => type === 'scalar' && end === start,
  );
  const previous = lines === '' && !followsBlock ? (/\r?\n$/.exec(text.slice(start - 2, start))?.[0].length ?? 0) : 0;
  const isFree = (others.at(-1)?.end ?? 0) <= start - previous;
  return [...others, { start: isFree ? start - previous : start, end: text.length, text: kept }];
}
