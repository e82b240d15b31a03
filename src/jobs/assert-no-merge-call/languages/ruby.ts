import {
  block,
  call,
  defineMember,
  type Entry,
  list,
  name,
  NOTHING,
  opaque,
  optional,
  own,
  type Parameter,
  type Reading,
  type Syntax,
  template,
  text,
} from '../model/syntax.js';
import { LooseReader, withNamed } from './tolerant-reader.js';

const END = /end\b(?![?!:])/y;
const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}', '<': '>' };
/** What may start the first argument of a call without parentheses. */
const BARE_ARGUMENT =
  /[ \t]+(?!(?:if|unless|while|until|and|or|do|then|end|rescue|in|else)\b)(?=[\w"'`@[]|:[\w"]|%[wWqQ][^\w\s]|<<[~-]|\*\*?\w|\/[^\s=])/y;

export const readRuby = (source: string): Reading => new Ruby(source).read();

class Ruby extends LooseReader {
  /** A bare name that the file defines as a method is a call. */
  private readonly methods = new Set([...this.source.matchAll(/\bdef (?:self\.)?(\w+)/g)].map((match) => match[1]));
  private pending: { delimiter: string; literal: boolean; parts: Syntax[] }[] = [];
  private inLoopHead = false;

  protected skip(): void {
    for (;;) {
      if (this.eat('\n')) {
        this.hereDocuments();
        if (this.eat('=begin')) this.until('\n=end');
        else if (this.sees('__END__')) this.at = this.source.length;
      } else if (this.at === 0 && this.eat('=begin')) this.until('\n=end');
      else if (!this.take(/[^\S\n]+|\\\r?\n|#[^\n]*/y)) return;
    }
  }

  protected override statement(): Syntax {
    const statement = this.expression();
    return statement !== NOTHING && this.take(/[ \t]*(if|unless|while|until)\b/y)
      ? optional([statement, this.expression()])
      : statement;
  }

  protected special(): Syntax | undefined {
    return this.literal() ?? this.keyword();
  }

  protected suffix(callee: Syntax, start: number): Syntax | undefined {
    if (callee.kind !== 'name' && callee.kind !== 'member') return undefined;
    if (callee.kind === 'member' && callee.object.kind === 'name' && callee.object.name === 'this') return undefined;
    this.take(/[?!](?![=~])/y);
    const isMethod =
      callee.kind === 'member'
        ? /^[a-z_]/.test(callee.name) && this.source[this.at - 1] !== ']'
        : this.methods.has(callee.name);
    let args: Syntax[] | undefined;
    if (this.eat('(')) args = this.items(/\)/y);
    else if (/^[a-z_]/.test(callee.name) && this.take(BARE_ARGUMENT)) args = this.bareArguments();
    const end = this.at;
    const opener = this.take(this.inLoopHead ? /[ \t]*(\{)/y : /[ \t]*(\{|do\b)/y)?.[1];
    if (!opener)
      return args || (isMethod && !this.peek(/[ \t]*(\|\||\+)?=[^=>~]/y))
        ? call(callee, args ?? [], { start, end })
        : undefined;
    const parameters = parametersIn(this.take(/\s{0,9}\|([^|\n]{0,200})\|/y)?.[1] ?? '');
    const body = block(this.statements(opener === '{' ? /\}/y : END));
    return call(callee, [...(args ?? []), { kind: 'function', parameters, body }], { start, end });
  }

  private bareArguments(): Syntax[] {
    const [items, entries]: [Syntax[], Entry[]] = [[], []];
    // A `do` after the arguments belongs to this call, and not to the last of them.
    const before = this.inLoopHead;
    this.inLoopHead = true;
    do {
      this.skip();
      this.item(items, entries);
    } while (this.take(/[ \t]*,/y));
    this.inLoopHead = before;
    return withNamed(items, entries);
  }

  protected override statements(closer: RegExp | undefined): Syntax[] {
    const before = this.inLoopHead;
    this.inLoopHead = false;
    const items = super.statements(closer);
    this.inLoopHead = before;
    return items;
  }

  private literal(): Syntax | undefined {
    const start = this.at;
    const run = (command: Syntax): Syntax => call(name('system'), [command], { start, end: this.at });
    if (this.take(/:?"/y)) return this.continued(this.interpolated('"', '#{'));
    if (this.take(/:?'/y)) return this.continued(this.interpolated("'", undefined));
    if (this.eat('`')) return run(this.interpolated('`', '#{'));
    if (this.eat('/')) return block([this.interpolated('/', '#{'), name('Regexp')]);
    if (this.eat('{'))
      return block(this.items(/\}/y).map((item) => (item.kind === 'map' ? { ...item, named: false } : item)));
    const symbol = this.take(/:(\w+[?!]?|[-+*/%<=>[\]]{1,3})|\$['"`/]|\?[^\s\w](?![\w"'])/y);
    if (symbol) return text(symbol[1] ?? '');
    const field = this.take(/@@?(\w+)/y);
    if (field) return own(`@${field[1]}`);

    const document = this.take(/<<[~-]?(["']?)([A-Za-z_]\w*)\1/y);
    if (document) {
      const parts: Syntax[] = [];
      this.pending.push({ delimiter: document[2]!, literal: document[1] === "'", parts });
      return template(parts);
    }
    const [, type, opener] = this.take(/%([wWiIqQrx]?)([([{<|!/])/y) ?? [];
    if (opener === undefined) return undefined;
    const end = this.closerOf(opener);
    const content = this.upTo(end, () => this.interpolated(undefined, '#{'));
    this.at++;
    if (type === 'x') return run(content);
    return /[wi]/i.test(type!) ? list([{ kind: 'spread', value: content, words: true }]) : content;
  }

  private keyword(): Syntax | undefined {
    const definition = this.take(/def[ \t]+(?:self\.)?([^\s(;]{1,99})[ \t]*/y);
    if (definition) {
      const start = this.at;
      const enclosed = this.eat('(');
      if (enclosed) this.items(/\)/y);
      else if (!this.sees('=')) this.take(/[^\n;#]*/y);
      const parameters = parametersIn(this.source.slice(start, Math.min(this.at, start + 2000)));
      const body = this.take(/[ \t]*=/y) ? this.expression() : block(this.statements(END));
      return defineMember(definition[1]!.replace(/[?!]$/, ''), { kind: 'function', parameters, body });
    }
    const keyword = this.take(
      /(class|module|begin|if|unless|case|while|until|for|do|else|elsif|when|then|rescue|ensure)\b(?![?!:])/y,
    )?.[1];
    if (keyword === undefined) return undefined;
    if (/^(else|elsif|when|then|rescue|ensure)$/.test(keyword)) return NOTHING;
    if (keyword === 'class') this.take(/[^\n;]*/y);
    if (!/^(while|until|for)$/.test(keyword))
      return /^(if|unless|case)$/.test(keyword) ? optional(this.statements(END)) : block(this.statements(END));
    this.inLoopHead = true;
    const head = this.expression();
    this.inLoopHead = false;
    this.take(/[^\n]{0,200}\bdo\b/y);
    return opaque([head, ...this.statements(END)]);
  }

  /** Literals that a backslash joins are one. */
  private continued(first: Syntax): Syntax {
    const next = this.take(/[ \t]*\\\r?\n\s*(?=["'])/y) && this.nested(() => this.literal());
    return next ? template([first, next]) : first;
  }

  private closerOf(opener: string): number {
    const closer = CLOSERS[opener] ?? opener;
    let at = this.at;
    for (let open = 1; at < this.source.length; at++) {
      const char = this.source[at];
      if (char === '\\') at++;
      else if ((open += char === closer ? -1 : char === opener ? 1 : 0) === 0) break;
    }
    return Math.min(at, this.source.length);
  }

  private hereDocuments(): void {
    for (const { delimiter, literal, parts } of this.pending.splice(0)) {
      const start = this.at;
      let end = start;
      while (!this.done && this.take(/[^\n]*\n?/y)![0].trim() !== delimiter) end = this.at;
      const after = this.at;
      this.at = start;
      parts.push(
        literal ? text(this.source.slice(start, end)) : this.upTo(end, () => this.interpolated(undefined, '#{')),
      );
      this.at = after;
    }
  }
}

function parametersIn(written: string): Parameter[] {
  return [...written.matchAll(/(?:^|[,(])\s{0,99}(\*{0,2})(\w+)(?:\s?[:=]\s?(?:["']([^"']*)["']|:(\w+)))?/g)].map(
    ([, stars, key = '', quoted, symbol]) => {
      const fallback = quoted ?? symbol;
      return {
        name: key,
        rest: stars === '*' ? 'list' : stars ? 'map' : undefined,
        fallback: fallback === undefined ? undefined : text(fallback),
      };
    },
  );
}
