// The block collections of the simple parser.
import { lineStart } from '../text/lines.js';
import { Anchors } from './anchors.js';
import type { Span, YamlAlias, YamlList, YamlMap, YamlNode, YamlPair, YamlScalar } from './node.js';
import type { Member, parseEntry } from './parse-entry.js';
import { listNode, LONGEST_KEY, mapNode, MOST_DEPTH, NOT_SIMPLE, QUOTED, scalarNode, Scanner } from './scanner.js';

const IDLE_LINES = /(?: *(?:#[^\n]*)?\r?\n)*/y;
const LINE_END = /(?:[ \t]+#[^\n]*|[ \t]*\r?)\n/y;
const PLAIN = /(?:[^ \t\r\n?:,[\]{}#&*!|>'"%@`-]|[-:](?![ \t\r\n]))(?:[^ \t\r\n:]+|:(?![ \t\r\n])| +(?![ \t\r\n#:]))*/y;
const ANCHOR = /&[\w.-]+(?=[ \r\n])/y;
const ALIAS = /\*[\w.-]+/y;
const BLOCK_SCALAR = /[|>]-?\r?\n( +)(?=[^ \t\r\n])/y;
const CLOSING = /[\]}]/y;
const BLANK = /[ \t]*\r?\n/y;
const BLANK_OR_COMMENT = /[ \t]*[#\r\n]/y;
/** Whether such a line is allowed depends on the entry after it. */
const ENDS_IN_TAB_LINE = /\n *\t[ \t]*(?:#[^\n]*|\r)?\n(?: *(?:#[^\n]*|\r)?\n)*$/;

/** Thrown where a part cannot be read apart from the rest. */
export const NOT_APART = new Error('not apart');

export class Reader extends Scanner {
  readonly anchors = new Anchors();
  /** The column of the entry that is due, or -1 after the last. */
  protected column = 0;

  /** `source` is the span's text, with a last line break. */
  constructor(
    protected readonly text: string,
    protected readonly span: Span,
    source: string,
    private readonly library: typeof parseEntry | undefined,
  ) {
    super(source, span.start);
  }

  document(): YamlNode {
    this.nextLine();
    const root = this.seesFlow() ? this.rest(this.flow(-1, 0)) : this.block(0);
    if (this.column !== -1) throw NOT_SIMPLE;
    return root;
  }

  /** Reads again a collection that has been read once. */
  collectionAt({ start, flow }: YamlMap | YamlList): YamlMap | YamlList {
    this.at = start - this.offset;
    if (flow) return this.flow(-1, 0);
    this.column = this.at - lineStart(this.source, this.at);
    return this.block(0);
  }

  protected block(depth: number): YamlMap | YamlList {
    if (depth > MOST_DEPTH) throw NOT_APART;
    if (this.column === -1) throw NOT_SIMPLE;
    return this.seesIndicator('-') ? this.list(this.column, depth) : this.map(this.column, depth);
  }

  private map(column: number, depth: number): YamlMap {
    const pairs: YamlPair[] = [];
    const start = this.offset + this.at;
    while (this.column === column) {
      const entry = this.at;
      const key = this.scalar(PLAIN);
      if (!key || key.end - key.start > LONGEST_KEY || !this.seesIndicator(':')) {
        this.at = entry;
        // Without a first key, this may be no map at all.
        if (this.source[entry] === '\t' || (pairs.length === 0 && !this.seesIndicator('?'))) throw NOT_SIMPLE;
        const pair = this.byLibrary(NOT_SIMPLE, entry, undefined, column, depth);
        // What stands above a key that is empty or no scalar bears on how that is read.
        if (!('key' in pair) || pair.key.type !== 'scalar' || pair.key.text === '' || !pair.colon) throw NOT_APART;
        pairs.push(pair);
        continue;
      }
      this.at++;
      let value: YamlNode;
      try {
        value = this.value(column, true, depth);
        if (this.column > column) throw NOT_SIMPLE;
      } catch (error) {
        value = this.byLibrary(error, entry, key.end - this.offset, column, depth).value;
      }
      pairs.push({ key, value, start: key.start, colon: key.end });
    }
    return mapNode(start, pairs.at(-1)?.value.end ?? start, false, pairs);
  }

  private list(column: number, depth: number): YamlList {
    const [items, dashes]: [YamlNode[], number[]] = [[], []];
    const start = this.offset + this.at;
    while (this.column === column && this.seesIndicator('-')) {
      const dash = this.at++;
      dashes.push(this.offset + dash);
      this.takeSpaces();
      const content = this.at;
      const compact = this.seesIndicator('-') || ((this.take(QUOTED) || this.take(PLAIN)) && this.seesIndicator(':'));
      this.at = compact ? content : dash + 1;
      if (compact) this.column += content - dash;
      try {
        const item = compact ? this.block(depth + 1) : this.value(column, false, depth);
        if (this.column > column) throw NOT_SIMPLE;
        items.push(item);
      } catch (error) {
        items.push(this.byLibrary(error, dash, dash, column, depth).value);
      }
    }
    return listNode(start, items.at(-1)?.end ?? start, false, items, dashes);
  }

  /** What follows a colon or a dash. A map's list may stand at the map's own column. */
  private value(column: number, inMap: boolean, depth: number): YamlNode {
    const { source, offset, at: head } = this;
    const first = this.takeSpaces();
    if (first !== '&' && first !== '*') {
      this.at = head;
      return this.content(column, inMap, depth);
    }
    const from = this.at;
    if (!this.take(first === '&' ? ANCHOR : ALIAS)) throw NOT_SIMPLE;
    const [start, end, name] = [offset + from, offset + this.at, source.slice(from + 1, this.at)];
    if (first === '&')
      return this.anchors.note(Object.assign(this.content(column, inMap, depth), { anchor: name, propsStart: start }));
    const [anchor, tag, target] = [undefined, undefined, undefined];
    const alias: YamlAlias = { type: 'alias', start, end, propsStart: start, anchor, tag, name, target };
    return this.rest(this.anchors.note(alias));
  }

  private content(column: number, inMap: boolean, depth: number): YamlNode {
    const head = this.offset + this.at;
    if (this.takeLineEnd()) {
      this.nextLine();
      const nested = this.column > column || (inMap && this.column === column && this.seesIndicator('-'));
      if (!nested) return scalarNode(head, head, 'plain', '');
      if (!this.seesFlow()) return this.block(depth + 1);
    }
    const first = this.takeSpaces();
    if (first === '|' || first === '>') return this.blockScalar(column);
    return this.rest(this.seesFlow() ? this.flow(column, depth + 1) : this.scalar(PLAIN));
  }

  /** Goes on to the next entry, from a node that must be the last on its line. */
  private rest(node: YamlNode | undefined): YamlNode {
    if (!node || !this.takeLineEnd()) throw NOT_SIMPLE;
    this.nextLine();
    return node;
  }

  private blockScalar(column: number): YamlScalar {
    const { at: start, source, offset } = this;
    BLOCK_SCALAR.lastIndex = start;
    const indent = BLOCK_SCALAR.exec(source)?.[1]?.length ?? 0;
    if (indent <= column) throw NOT_SIMPLE;
    const lines: string[] = [];
    let [end, filled] = [start, 0];
    for (this.at = source.indexOf('\n', start) + 1; this.at < source.length;) {
      const [from, next] = [this.at, source.indexOf('\n', this.at) + 1];
      const to = next - (source[next - 2] === '\r' ? 2 : 1);
      // What a line of spaces means depends on how many there are and on what follows it.
      if (from < to && this.sees(BLANK)) throw NOT_SIMPLE;
      this.takeSpaces();
      if (from < to && this.at - from < indent) break;
      lines.push(source.slice(from + indent, to));
      this.at = next;
      if (from < to) [end, filled] = [next, lines.length];
    }
    if (offset + end > this.span.end) throw NOT_SIMPLE;
    this.at = end;
    this.nextLine();
    const [body, last] = [lines.slice(0, filled).join('\n'), source[start + 1] === '-' ? '' : '\n'];
    if (source[start] === '|') return scalarNode(offset + start, offset + end, 'literal', body + last);
    // A line that is indented further is not folded.
    if (/\n[ \t]/.test(body)) throw NOT_SIMPLE;
    const folded = body.replace(/\n(\n*)/g, (_, blank: string) => blank || ' ');
    return scalarNode(offset + start, offset + end, 'folded', folded + last);
  }

  /** The entry that starts at `entry` and has its colon or dash at `indicator`, if that is known. It must lead its line. */
  private byLibrary(
    error: unknown,
    entry: number,
    indicator: number | undefined,
    column: number,
    depth: number,
  ): Member {
    const { source, offset } = this;
    if (error !== NOT_SIMPLE || source.slice(entry - column, entry).trim() !== '') throw error;
    if (!this.library) throw NOT_APART;
    this.at = entry;
    const [isItem, isExplicit] = [this.seesIndicator('-'), this.seesIndicator('?')];
    let end = this.passEntry(column, isItem);
    if (isExplicit && this.at - end === column && this.seesIndicator(':')) end = this.passEntry(column, isItem);
    if (ENDS_IN_TAB_LINE.test(source.slice(entry, end))) throw NOT_APART;
    const [start, valueStart] = [offset + entry - column, indicator === undefined ? undefined : offset + indicator + 1];
    this.anchors.forgetFrom(start);
    const lines = { start, end: Math.min(offset + end, this.span.end), column, valueStart, depth: depth + 1 };
    const member = this.library(this.text, lines, this.anchors);
    if (!member) throw NOT_APART;
    this.at = end;
    this.nextLine();
    return member;
  }

  /** Goes on to what stands at `column` or left of it, and gives the start of that line. */
  private passEntry(column: number, isItem: boolean): number {
    let end: number;
    do {
      end = this.at = this.source.indexOf('\n', this.at) + 1;
      this.takeSpaces();
    } while (
      end < this.source.length &&
      (this.at - end > column ||
        this.sees(BLANK_OR_COMMENT) ||
        (this.at - end === column && (this.sees(CLOSING) || (!isItem && this.seesIndicator('-')))))
    );
    return end;
  }

  private takeLineEnd(): boolean {
    const { at } = this;
    const next = this.takeSpaces();
    this.at = next === '\n' ? this.at + 1 : at;
    return next === '\n' || (this.mayEndLine(next) && this.take(LINE_END));
  }

  /** From the start of a line to the next entry. */
  private nextLine(): void {
    let start = this.at;
    if (this.mayEndLine(this.takeSpaces())) {
      this.at = start;
      this.take(IDLE_LINES);
      start = this.at;
      this.takeSpaces();
    }
    this.column = this.at === this.source.length ? -1 : this.at - start;
  }

  // These run several times a line, where a pattern costs more than the rest of the work.

  /** Gives the character after them. */
  private takeSpaces(): string {
    const { source } = this;
    let { at } = this;
    while (source.charCodeAt(at) === 32) at++;
    return source.charAt((this.at = at));
  }

  private seesIndicator(indicator: '-' | ':' | '?'): boolean {
    if (this.source[this.at] !== indicator) return false;
    const next = this.source[this.at + 1];
    return next === ' ' || next === '\n' || next === '\r' || (next === '\t' && indicator === ':');
  }

  private mayEndLine(next: string): boolean {
    return next === '\n' || next === '#' || next === '\r' || next === '\t';
  }
}
