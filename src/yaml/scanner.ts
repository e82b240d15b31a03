// A place in a document's text, and the scalars and flow collections that the simple parser reads there.
import type { ScalarStyle, YamlList, YamlMap, YamlNode, YamlPair, YamlScalar } from './node.js';

/** Thrown for what the simple parser leaves to the library. It is made once, since a stack trace is slow to take. */
export const NOT_SIMPLE = new Error('not simple');

export const MOST_DEPTH = 100;
/** The library refuses a key of more than 1,024 characters. */
export const LONGEST_KEY = 1000;

export const QUOTED = /"[^"\\\t\r\n]*(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})[^"\\\t\r\n]*)*"|'[^'\r\n]*(?:''[^'\r\n]*)*'/y;
const FLOW_PLAIN =
  /(?:[^ \t\r\n?:,[\]{}#&*!|>'"%@`-]|-(?![ \t\r\n,[\]{}]))(?:[^ \t\r\n:,[\]{}]+|:(?![ \t\r\n,[\]{}])| +(?![ \t\r\n#:,[\]{}]))*/y;

const [TAB, LF, CR, SPACE, DOUBLE, HASH, SINGLE, COMMA, COLON] = [9, 10, 13, 32, 34, 35, 39, 44, 58];
const [OPEN_LIST, CLOSE_LIST, OPEN_MAP, CLOSE_MAP] = [91, 93, 123, 125];
const NO_DASHES: readonly number[] = [];

export class Scanner {
  protected at = 0;

  constructor(
    protected readonly source: string,
    /** Where the source stands in its file. */
    protected readonly offset: number,
  ) {}

  /** One that ends on its line. */
  protected scalar(plain: RegExp): YamlScalar | undefined {
    const { at, source, offset } = this;
    const first = source.charCodeAt(at);
    if (!this.take(first === DOUBLE || first === SINGLE ? QUOTED : plain)) return undefined;
    const [start, end] = [offset + at, offset + this.at];
    if (first !== DOUBLE && first !== SINGLE) return scalarNode(start, end, 'plain', source.slice(at, this.at));
    const inner = source.slice(at + 1, this.at - 1);
    if (first === SINGLE) return scalarNode(start, end, 'single', inner.replaceAll("''", "'"));
    return scalarNode(start, end, 'double', inner.includes('\\') ? (JSON.parse(`"${inner}"`) as string) : inner);
  }

  protected seesFlow(): boolean {
    const first = this.source.charCodeAt(this.at);
    return first === OPEN_MAP || first === OPEN_LIST;
  }

  /** A collection in brackets, whose further lines stand to the right of `column`. */
  protected flow(column: number, depth: number): YamlMap | YamlList {
    if (depth > MOST_DEPTH) throw NOT_SIMPLE;
    const start = this.offset + this.at;
    const isMap = this.source.charCodeAt(this.at++) === OPEN_MAP;
    const close = isMap ? CLOSE_MAP : CLOSE_LIST;
    const members: (YamlPair | YamlNode)[] = [];
    for (let next = this.skipSpace(column); next !== close;) {
      members.push(isMap ? this.flowPair(column, depth) : this.flowNode(column, depth));
      next = this.skipSpace(column);
      if (next === close) break;
      if (next !== COMMA) throw NOT_SIMPLE;
      this.at++;
      next = this.skipSpace(column);
    }
    const end = this.offset + ++this.at;
    return isMap
      ? mapNode(start, end, true, members as YamlPair[])
      : listNode(start, end, true, members as YamlNode[], NO_DASHES);
  }

  private flowPair(column: number, depth: number): YamlPair {
    const key = this.scalar(FLOW_PLAIN);
    while (key?.style !== 'plain' && this.source.charCodeAt(this.at) === SPACE) this.at++;
    if (!key || key.end - key.start > LONGEST_KEY || this.source.charCodeAt(this.at) !== COLON) throw NOT_SIMPLE;
    const colon = this.offset + this.at++;
    if (key.style === 'plain' && this.source.charCodeAt(this.at) > SPACE) throw NOT_SIMPLE;
    this.skipSpace(column);
    return { key, value: this.flowNode(column, depth), start: key.start, colon };
  }

  private flowNode(column: number, depth: number): YamlNode {
    const node = this.seesFlow() ? this.flow(column, depth + 1) : this.scalar(FLOW_PLAIN);
    if (!node) throw NOT_SIMPLE;
    return node;
  }

  /** Passes over spaces, line breaks and comments, and gives the next character's code. */
  private skipSpace(column: number): number {
    const { source } = this;
    const from = this.at;
    for (let at = from, lineStart = -1; ; at++) {
      const code = source.charCodeAt(at);
      if (code === SPACE || code === CR || (code === TAB && column === -1)) continue;
      if (code === LF) lineStart = at + 1;
      else if (lineStart !== -1 && at - lineStart <= column) throw NOT_SIMPLE;
      else if (code === HASH && at > from && at !== lineStart) at = source.indexOf('\n', at) - 1;
      else return source.charCodeAt((this.at = at));
    }
  }

  protected sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    return pattern.test(this.source);
  }

  protected take(pattern: RegExp): boolean {
    if (!this.sees(pattern)) return false;
    this.at = pattern.lastIndex;
    return true;
  }
}

export function scalarNode(start: number, end: number, style: ScalarStyle, text: string): YamlScalar {
  return { type: 'scalar', start, end, propsStart: start, anchor: undefined, tag: undefined, style, text };
}

/** An array that grew has room to spare, which its copy lacks. In a large document that is most of the memory. */
export function mapNode(start: number, end: number, flow: boolean, pairs: YamlPair[]): YamlMap {
  return { type: 'map', start, end, propsStart: start, anchor: undefined, tag: undefined, flow, pairs: pairs.slice() };
}

export function listNode(start: number, end: number, flow: boolean, all: YamlNode[], at: readonly number[]): YamlList {
  const [items, dashes] = [all.slice(), flow ? at : at.slice()];
  return { type: 'list', start, end, propsStart: start, anchor: undefined, tag: undefined, flow, items, dashes };
}
