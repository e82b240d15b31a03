import {
  assign,
  block,
  call,
  choice,
  ELEMENT,
  type Entry,
  list,
  member,
  name,
  NOTHING,
  opaque,
  type Reading,
  spread,
  sum,
  type Syntax,
  template,
  text,
  unescape,
} from '../model/syntax.js';
import { Cursor } from './cursor.js';

const OPERATOR =
  /[ \t]*(?!\|\|=)(\|\||\?\?|&&|<=>|[=!]==?|[=!]~|[<>]=|<<|[-+*/%<>|&^]|\.\.\.?|(?:and|or|is|as|instanceof)\b)(?!=)/y;
const KEY = /(?:([A-Za-z_]\w{0,99})\??|"([^"\n]{0,99})"|'([^'\n]{0,99})')[ \t]?:(?!:)/y;

/**
 * Reads the expressions that most languages share, and passes over whatever else it meets. It serves the languages
 * that have no parser which bundles well, each of which adds its own literals and declarations.
 */
export abstract class LooseReader extends Cursor {
  /** White space and comments, line breaks included. */
  protected abstract skip(): void;
  /** A literal, declaration or keyword of the language. Undefined leaves it to the shared forms. */
  protected abstract special(): Syntax | undefined;
  /** What the language allows after `callee`, which starts at `start`, besides members and parentheses. */
  protected abstract suffix(callee: Syntax, start: number): Syntax | undefined;

  read(): Reading {
    return { program: block(this.statements(undefined)), fault: this.fault };
  }

  protected statement(): Syntax {
    return this.expression();
  }

  /** `closer` is sticky, and is passed. */
  protected statements(closer: RegExp | undefined): Syntax[] {
    const items: Syntax[] = [];
    this.repeat(closer, () => items.push(this.statement()));
    return items;
  }

  /** Arguments or elements. Those with a key are gathered in one map, which comes last. */
  protected items(closer: RegExp): Syntax[] {
    const [items, entries]: [Syntax[], Entry[]] = [[], []];
    this.repeat(closer, () => this.item(items, entries));
    return withNamed(items, entries);
  }

  protected item(items: Syntax[], entries: Entry[]): void {
    const key = this.take(KEY);
    if (key) {
      const label = key[1] ?? key[2] ?? key[3]!;
      entries.push([label, this.peek(/[ \t]*[,)}]/y) ? name(label) : this.expression()]);
    } else if (this.eat('**')) entries.push([undefined, this.expression()]);
    else if (this.take(/\*|\.\.\.?/y)) items.push(spread(this.expression()));
    else {
      const value = this.expression();
      if (this.take(/\s{0,99}=>/y)) entries.push([constantOf(value) ?? ELEMENT, this.expression()]);
      else items.push(value);
    }
  }

  protected expression(): Syntax {
    return this.nested(() => {
      this.skip();
      const start = this.at;
      const left = this.operation();
      if (left === NOTHING) return left;
      if (this.take(/\s{0,99}\?(?=\s)/y)) {
        const first = this.expression();
        return block([left, choice([first, this.take(/\s{0,99}:/y) ? this.expression() : NOTHING])]);
      }
      const operator = this.take(/[ \t]*(\+|\|\||\?\?|:)?=(?![=>~])/y);
      if (!operator) return left;
      const value = this.expression();
      return assign(left, operator[1] === '+' ? sum(left, value) : value, { start, end: this.at });
    });
  }

  /** A string up to `closer`, in which `opener` starts an expression that a brace ends. */
  protected interpolated(closer: string | undefined, opener: string | undefined, escapes = true): Syntax {
    const [start, parts] = [this.at, [] as Syntax[]];
    while (!this.done) {
      const escaped = escapes ? this.take(/\\[^]?/y) : closer === '"' ? this.take(/""/y) : undefined;
      if (escaped) parts.push(text(escapes ? unescape(escaped[0]) : '"'));
      else if (closer && this.eat(closer)) return template(parts);
      else if (opener === '{' && this.take(/\{\{|\}\}/y)) parts.push(text(this.source[this.at - 1]!));
      else if (opener && this.eat(opener))
        parts.push(this.statements(/\}/y).find((part) => part !== NOTHING) ?? NOTHING);
      else parts.push(text(this.take(/[\w ]+|[^]/y)![0]));
    }
    if (closer) this.fault ??= start;
    return template(parts);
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
      if (closer) this.fault ??= opened;
    });
  }

  private operation(): Syntax {
    const start = this.at;
    let left = this.postfixed();
    for (let count = 0; left !== NOTHING && count < 200; count++) {
      const operator = (this.take(OPERATOR) ?? this.take(/\s{1,99}(\+|\?\?|\|\||&&) /y))?.[1];
      if (operator === undefined) break;
      this.skip();
      const right = this.postfixed();
      if (operator === '+') left = sum(left, right);
      else if (operator === '%' || operator === '<<')
        left = call(member(left, operator === '%' ? '%' : 'append'), [right], { start, end: this.at });
      else if (operator !== 'as')
        left = operator === '||' || operator === '??' ? choice([left, right]) : opaque([left, right]);
    }
    return left;
  }

  private postfixed(): Syntax {
    this.take(/(?:[!&-](?![>&.])|(?:await|not|throw)\s){1,9}/y);
    const start = this.at;
    let node = this.special() ?? this.primary();
    for (let count = 0; node !== NOTHING && count < 200; count++) {
      const key = this.take(/\s{0,200}(?:[?&!]?\.(?!\.)\s{0,200}|::)([A-Za-z_]\w*)/y)?.[1];
      if (key !== undefined) node = member(node, key);
      const next = this.suffix(node, start);
      if (next) node = next;
      else if (this.eat('(')) node = call(node, this.items(/\)/y), { start, end: this.at });
      else if (this.eat('[')) {
        const keys = this.items(/\]/y);
        node = member(node, constantOf(keys[0]) ?? ELEMENT);
      } else if (key === undefined) break;
    }
    return node;
  }

  private primary(): Syntax {
    if (this.eat('(')) return block(this.statements(/\)/y));
    if (this.eat('[')) return list(this.items(/\]/y));
    if (this.take(/return\b[ \t]*/y))
      return { kind: 'return', value: this.peek(/[\r\n;]|(if|unless)\b/y) ? NOTHING : this.expression() };
    const word = this.take(/[\p{L}_$@][\p{L}\p{N}_$]*|(\d\w*)/uy);
    return !word ? NOTHING : word[1] ? text(word[1]) : name(word[0]);
  }
}

export function withNamed(items: readonly Syntax[], entries: readonly Entry[]): Syntax[] {
  return entries.length > 0 ? [...items, { kind: 'map', entries, named: true }] : [...items];
}

/** The text of a literal that has no variable part. */
export function constantOf(node: Syntax | undefined): string | undefined {
  if (node?.kind === 'text') return node.text;
  const parts =
    node?.kind === 'template' ? node.parts.map((part) => (part.kind === 'text' ? part.text : undefined)) : [undefined];
  return parts.includes(undefined) ? undefined : parts.join('');
}
