import type { MapEntry, ParseResult, Syntax } from '../model/syntax.js';
import * as ast from '../model/syntax.js';
import { Cursor } from './cursor.js';

const OPERATOR =
  /[ \t]*(?!\|\|=)(\|\||\?\?|&&|<=>|[=!]==?|[=!]~|[<>]=|<<|[-+*/%<>|&^]|\.\.\.?|(?:and|or|is|as|instanceof)\b)(?!=)/y;
const KEY = /(?:([A-Za-z_]\w{0,99})\??|"([^"\n]{0,99})"|'([^'\n]{0,99})')[ \t]?:(?!:)/y;

/**
 * Reads the expressions that most languages share, and skips anything else. It serves the languages
 * that have no parser which bundles well, each of which adds its own literals and declarations.
 */
export abstract class TolerantReader extends Cursor {
  /** White space and comments, line breaks included. */
  protected abstract skip(): void;
  /** A literal, declaration or keyword of the language. Undefined leaves it to the shared forms. */
  protected abstract special(): Syntax | undefined;
  /** What the language allows after `callee`, which starts at `start`, besides members and parentheses. */
  protected abstract suffix(callee: Syntax, start: number): Syntax | undefined;

  read(): ParseResult {
    return { program: ast.block(this.statements(undefined)), parseErrorAt: this.parseErrorAt };
  }

  protected statement(): Syntax {
    return this.expression();
  }

  /** Reads up to the sticky `closer`, and consumes it. */
  protected statements(closer: RegExp | undefined): Syntax[] {
    const items: Syntax[] = [];
    this.repeat(closer, () => items.push(this.statement()));
    return items;
  }

  /** Arguments or elements. Those with a key are gathered in one map, which comes last. */
  protected items(closer: RegExp): Syntax[] {
    const [items, entries]: [Syntax[], MapEntry[]] = [[], []];
    this.repeat(closer, () => this.item(items, entries));
    return ast.withNamed(items, entries);
  }

  /** The arguments of a call without parentheses, which go on while the sticky `comma` follows. */
  protected bareItems(comma: RegExp): { items: Syntax[]; entries: MapEntry[] } {
    const [items, entries]: [Syntax[], MapEntry[]] = [[], []];
    do {
      this.skip();
      this.item(items, entries);
    } while (this.take(comma));
    return { items, entries };
  }

  private item(items: Syntax[], entries: MapEntry[]): void {
    const [, bare, doubleQuoted, singleQuoted] = this.take(KEY) ?? [];
    const key = bare ?? doubleQuoted ?? singleQuoted;
    if (key !== undefined) entries.push([key, this.peek(/[ \t]*[,)}]/y) ? ast.name(key) : this.expression()]);
    else if (this.eat('**')) entries.push([undefined, this.expression()]);
    else if (this.take(/\*|\.\.\.?/y)) items.push(ast.spread(this.expression()));
    else {
      const value = this.expression();
      if (this.take(/\s{0,99}=>/y)) entries.push([constantOf(value) ?? ast.ELEMENT, this.expression()]);
      else items.push(value);
    }
  }

  protected expression(): Syntax {
    return this.nested(() => {
      this.skip();
      const start = this.at;
      const left = this.operation();
      if (left === ast.NOTHING) return left;
      if (this.take(/\s{0,99}\?(?=\s)/y)) {
        const first = this.expression();
        return ast.block([left, ast.choice([first, this.take(/\s{0,99}:/y) ? this.expression() : ast.NOTHING])]);
      }
      const operator = this.take(/[ \t]*(\+|\|\||\?\?|:)?=(?![=>~])/y);
      if (!operator) return left;
      const value = this.expression();
      return ast.assign(left, operator[1] === '+' ? ast.sum(left, value) : value, { start, end: this.at });
    });
  }

  /** A string up to `closer`, in which `opener` starts an expression that a brace ends. */
  protected interpolated(closer: string | undefined, opener: string | undefined, escapes = true): Syntax {
    const [start, parts] = [this.at, [] as Syntax[]];
    while (!this.done) {
      const escaped = escapes ? this.take(/\\[^]?/y) : closer === '"' ? this.take(/""/y) : undefined;
      if (escaped) parts.push(ast.text(escapes ? ast.unescape(escaped[0]) : '"'));
      else if (closer && this.eat(closer)) return ast.template(parts);
      else if (opener === '{' && this.take(/\{\{|\}\}/y)) parts.push(ast.text(this.source.charAt(this.at - 1)));
      else if (opener && this.eat(opener))
        parts.push(this.statements(/\}/y).find((part) => part !== ast.NOTHING) ?? ast.NOTHING);
      else parts.push(ast.text(this.takeText(/[\w ]+|[^]/y)));
    }
    if (closer) this.parseErrorAt ??= start;
    return ast.template(parts);
  }

  private repeat(closer: RegExp | undefined, read: () => void): void {
    const opened = this.at;
    this.nested(() => {
      for (this.skip(); !this.done; this.skip()) {
        if (closer && this.take(closer)) return;
        const start = this.at;
        if (!this.take(/[,;]/y)) read();
        if (this.at === start) this.at++;
      }
      if (closer) this.parseErrorAt ??= opened;
    });
  }

  private operation(): Syntax {
    const start = this.at;
    let left = this.postfixed();
    for (let count = 0; left !== ast.NOTHING && count < 200; count++) {
      const operator = (this.take(OPERATOR) ?? this.take(/\s{1,99}(\+|\?\?|\|\||&&) /y))?.[1];
      if (operator === undefined) break;
      this.skip();
      const right = this.postfixed();
      if (operator === '+') left = ast.sum(left, right);
      else if (operator === '%' || operator === '<<')
        left = ast.call(ast.member(left, operator === '%' ? '%' : 'append'), [right], { start, end: this.at });
      else if (operator !== 'as')
        left = operator === '||' || operator === '??' ? ast.choice([left, right]) : ast.opaque([left, right]);
    }
    return left;
  }

  private postfixed(): Syntax {
    this.take(/(?:[!&-](?![>&.])|(?:await|not|throw)\s){1,9}/y);
    const start = this.at;
    let node = this.special() ?? this.primary();
    for (let count = 0; node !== ast.NOTHING && count < 200; count++) {
      const key = this.take(/\s{0,200}(?:[?&!]?\.(?!\.)\s{0,200}|::)([A-Za-z_]\w*)/y)?.[1];
      if (key !== undefined) node = ast.member(node, key);
      const next = this.suffix(node, start);
      if (next) node = next;
      else if (this.eat('(')) node = ast.call(node, this.items(/\)/y), { start, end: this.at });
      else if (this.eat('[')) {
        const keys = this.items(/\]/y);
        node = ast.member(node, constantOf(keys[0]) ?? ast.ELEMENT);
      } else if (key === undefined) break;
    }
    return node;
  }

  private primary(): Syntax {
    if (this.eat('(')) return ast.block(this.statements(/\)/y));
    if (this.eat('[')) return ast.list(this.items(/\]/y));
    if (this.take(/return\b[ \t]*/y))
      return { kind: 'return', value: this.peek(/[\r\n;]|(if|unless)\b/y) ? ast.NOTHING : this.expression() };
    const word = this.take(/[\p{L}_$@][\p{L}\p{N}_$]*|(\d\w*)/uy);
    return !word ? ast.NOTHING : word[1] ? ast.text(word[1]) : ast.name(word[0]);
  }
}

/** The text of a literal that has no variable part. */
export function constantOf(node: Syntax | undefined): string | undefined {
  if (node?.kind === 'text') return node.text;
  const parts =
    node?.kind === 'template' ? node.parts.map((part) => (part.kind === 'text' ? part.text : undefined)) : [undefined];
  return parts.includes(undefined) ? undefined : parts.join('');
}
