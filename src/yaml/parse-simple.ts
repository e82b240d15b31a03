import type { ScalarStyle, Span, YamlList, YamlMap, YamlNode, YamlPair, YamlScalar } from './node.js';

const OPENING = /^(?: *(?:#[^\n]*)?\n)*--- *\n/;
/** Tabs, carriage returns, other control characters, a byte order mark, and any further document marker. */
const UNUSUAL = /[^\n -\ufefe\uff00-\uffff]|^(?:---|\.\.\.)/m;
const IDLE_LINES = /(?: *(?:#[^\n]*)?\n)*/y;
const LINE_END = /(?: +#[^\n]*| *)\n/y;
const SPACES = / */y;
const DASH = /-[ \n]/y;
const COLON = /:[ \n]/y;
const QUOTED = /"(?:[^"\\\n]|\\["\\nt])*"|'[^'\n]*'/y;
const PLAIN = /(?:[^ \n?:,[\]{}#&*!|>'"%@`-]|[-:](?![ \n]))(?:[^ \n:]+|:(?![ \n])| +(?![ \n#:]))*/y;
const WORD = /(?:[\w./]|-(?=[\w-]))[\w./=-]*/y;
const LITERAL = /\|-?\n( +)(?=[^ \n])/y;
const MOST_DEPTH = 50;
/** The library refuses a key of more than 1,024 characters. */
const LONGEST_KEY = 1000;

class NotSimple extends Error {}

/**
 * Reads block maps and lists of one-line scalars, literal blocks and one-line lists of words. Undefined for anything
 * else, valid or not, which the library must then judge.
 */
export function parseSimple(text: string, { start, end }: Span): YamlNode | undefined {
  const source = text.slice(start, end);
  if (!source.endsWith('\n')) return undefined;
  try {
    const opening = OPENING.exec(source)?.[0].length ?? 0;
    if (UNUSUAL.test(source.slice(opening))) return undefined;
    return new Reader(source.slice(opening), start + opening).document();
  } catch (error) {
    // A pattern runs out of stack on millions of repeats.
    if (error instanceof NotSimple || error instanceof RangeError) return undefined;
    throw error;
  }
}

class Reader {
  private at = 0;
  /** The column of the entry that is due, or -1 after the last. */
  private column = 0;

  constructor(
    private readonly source: string,
    /** Where the source stands in its file. */
    private readonly offset: number,
  ) {}

  document(): YamlNode {
    this.nextLine();
    const root = this.block(0);
    if (this.column !== -1) throw new NotSimple();
    return root;
  }

  private block(depth: number): YamlNode {
    if (depth > MOST_DEPTH || this.column === -1) throw new NotSimple();
    return this.sees(DASH) ? this.list(this.column, depth) : this.map(this.column, depth);
  }

  private map(column: number, depth: number): YamlMap {
    const pairs: YamlPair[] = [];
    const start = this.offset + this.at;
    while (this.column >= column) {
      const key = this.scalar(PLAIN);
      if (this.column > column || !key || key.end - key.start > LONGEST_KEY || !this.sees(COLON)) throw new NotSimple();
      this.at++;
      pairs.push({ key, value: this.value(column, true, depth), start: key.start, colon: key.end });
    }
    return mapNode(start, pairs.at(-1)?.value.end ?? start, false, pairs);
  }

  private list(column: number, depth: number): YamlList {
    const [items, dashes]: [YamlNode[], number[]] = [[], []];
    const start = this.offset + this.at;
    while (this.column === column && this.sees(DASH)) {
      const dash = this.at++;
      dashes.push(this.offset + dash);
      this.take(SPACES);
      const content = this.at;
      const compact = this.sees(DASH) || ((this.take(QUOTED) || this.take(PLAIN)) && this.sees(COLON));
      this.at = compact ? content : dash + 1;
      if (compact) this.column += content - dash;
      items.push(compact ? this.block(depth + 1) : this.value(column, false, depth));
    }
    if (this.column > column) throw new NotSimple();
    return listNode(start, items.at(-1)?.end ?? start, false, items, dashes);
  }

  /** What follows a colon or a dash. A map's list may stand at the map's own column. */
  private value(column: number, inMap: boolean, depth: number): YamlNode {
    const head = this.offset + this.at;
    if (this.take(LINE_END)) {
      this.nextLine();
      const nested = this.column > column || (inMap && this.column === column && this.sees(DASH));
      if (!nested) return scalarNode(head, head, 'plain', '');
      if (!this.sees(/[[{]/y)) return this.block(depth + 1);
    }
    this.take(SPACES);
    const isLiteral = this.source[this.at] === '|';
    const value = isLiteral ? this.literal(column) : (this.scalar(PLAIN) ?? this.brackets());
    if (!isLiteral && !this.take(LINE_END)) throw new NotSimple();
    this.nextLine();
    return value;
  }

  private scalar(plain: RegExp): YamlScalar | undefined {
    const { at, source, offset } = this;
    if (this.take(plain)) return scalarNode(offset + at, offset + this.at, 'plain', source.slice(at, this.at));
    if (!this.take(QUOTED)) return undefined;
    const written = source.slice(at, this.at);
    return source[at] === '"'
      ? scalarNode(offset + at, offset + this.at, 'double', JSON.parse(written) as string)
      : scalarNode(offset + at, offset + this.at, 'single', written.slice(1, -1));
  }

  private brackets(): YamlNode {
    const start = this.offset + this.at;
    if (this.take(/\{\}/y)) return mapNode(start, start + 2, true, []);
    if (!this.take(/\[ */y)) throw new NotSimple();
    const items: YamlNode[] = [];
    while (!this.take(/ *\]/y)) {
      const item = items.length === 0 || this.take(/, */y) ? this.scalar(WORD) : undefined;
      if (!item) throw new NotSimple();
      items.push(item);
    }
    return listNode(start, this.offset + this.at, true, items, []);
  }

  private literal(column: number): YamlScalar {
    const { at: start, source, offset } = this;
    LITERAL.lastIndex = start;
    const indent = LITERAL.exec(source)?.[1]?.length ?? 0;
    if (indent <= column) throw new NotSimple();
    const lines: string[] = [];
    let [end, filled] = [start, 0];
    for (this.at = source.indexOf('\n', start) + 1; this.at < source.length;) {
      const [from, to] = [this.at, source.indexOf('\n', this.at)];
      this.take(SPACES);
      // What a line of spaces means depends on how many there are and on what follows it.
      if (this.at === to && from < to) throw new NotSimple();
      if (from < to && this.at - from < indent) break;
      lines.push(source.slice(from + indent, to));
      this.at = to + 1;
      if (from < to) [end, filled] = [this.at, lines.length];
    }
    this.at = end;
    const text = lines.slice(0, filled).join('\n') + (source[start + 1] === '-' ? '' : '\n');
    return scalarNode(offset + start, offset + end, 'literal', text);
  }

  /** From the start of a line to the next entry. */
  private nextLine(): void {
    this.take(IDLE_LINES);
    const start = this.at;
    this.take(SPACES);
    this.column = this.at === this.source.length ? -1 : this.at - start;
  }

  private sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    return pattern.test(this.source);
  }

  private take(pattern: RegExp): boolean {
    if (!this.sees(pattern)) return false;
    this.at = pattern.lastIndex;
    return true;
  }
}

function scalarNode(start: number, end: number, style: ScalarStyle, text: string): YamlScalar {
  return { type: 'scalar', start, end, propsStart: start, anchor: undefined, tag: undefined, style, text };
}

function mapNode(start: number, end: number, flow: boolean, pairs: YamlPair[]): YamlMap {
  return { type: 'map', start, end, propsStart: start, anchor: undefined, tag: undefined, flow, pairs };
}

function listNode(start: number, end: number, flow: boolean, items: YamlNode[], dashes: number[]): YamlList {
  return { type: 'list', start, end, propsStart: start, anchor: undefined, tag: undefined, flow, items, dashes };
}
