import type { Parameter, ParseResult, Syntax } from '../model/syntax.js';
import * as ast from '../model/syntax.js';
import { TolerantReader } from './tolerant-reader.js';

const END = /end\b(?![?!:])/y;
const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}', '<': '>' };
/** What may start the first argument of a call without parentheses. */
const BARE_ARGUMENT =
  /[ \t]+(?!(?:if|unless|while|until|and|or|do|then|end|rescue|in|else)\b)(?=[\w"'`@[]|:[\w"]|%[wWqQ][^\w\s]|<<[~-]|\*\*?\w|\/[^\s=])/y;

export const readRuby = (source: string): ParseResult => new Ruby(source).read();

class Ruby extends TolerantReader {
  /** A bare name that the file defines as a method is a call. */
  private readonly methods = new Set([...this.source.matchAll(/\bdef (?:self\.)?(\w+)/g)].map((match) => match[1]));
  /** While set, a `do` belongs to the enclosing loop or call, and starts no block of the current expression. */
  private doIsReserved = false;

  protected skip(): void {
    for (;;) {
      if (this.eat('\n')) {
        this.readHereDocuments(() => this.interpolated(undefined, '#{'), { mustClose: false });
        if (this.eat('=begin')) this.until('\n=end');
        else if (this.sees('__END__')) this.at = this.source.length;
      } else if (this.at === 0 && this.eat('=begin')) this.until('\n=end');
      else if (!this.take(/[^\S\n]+|\\\r?\n|#[^\n]*/y)) return;
    }
  }

  protected override statement(): Syntax {
    const statement = this.expression();
    return statement !== ast.NOTHING && this.take(/[ \t]*(if|unless|while|until)\b/y)
      ? ast.optional([statement, this.expression()])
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
    const opener = this.take(this.doIsReserved ? /[ \t]*(\{)/y : /[ \t]*(\{|do\b)/y)?.[1];
    if (!opener)
      return args || (isMethod && !this.peek(/[ \t]*(\|\||\+)?=[^=>~]/y))
        ? ast.call(callee, args ?? [], { start, end })
        : undefined;
    const parameters = parametersIn(this.take(/\s{0,9}\|([^|\n]{0,200})\|/y)?.[1] ?? '');
    const body = ast.block(this.statements(opener === '{' ? /\}/y : END));
    return ast.call(callee, [...(args ?? []), { kind: 'function', parameters, body }], { start, end });
  }

  private bareArguments(): Syntax[] {
    // A `do` after the arguments belongs to this call, and not to the last of them.
    const before = this.doIsReserved;
    this.doIsReserved = true;
    const { items, entries } = this.bareItems(/[ \t]*,/y);
    this.doIsReserved = before;
    return ast.withNamed(items, entries);
  }

  protected override statements(closer: RegExp | undefined): Syntax[] {
    const before = this.doIsReserved;
    this.doIsReserved = false;
    const items = super.statements(closer);
    this.doIsReserved = before;
    return items;
  }

  private literal(): Syntax | undefined {
    const start = this.at;
    const run = (command: Syntax): Syntax => ast.call(ast.name('system'), [command], { start, end: this.at });
    if (this.take(/:?"/y)) return this.withContinuation(this.interpolated('"', '#{'));
    if (this.take(/:?'/y)) return this.withContinuation(this.interpolated("'", undefined));
    if (this.eat('`')) return run(this.interpolated('`', '#{'));
    if (this.eat('/')) return ast.block([this.interpolated('/', '#{'), ast.name('Regexp')]);
    if (this.eat('{'))
      return ast.block(this.items(/\}/y).map((item) => (item.kind === 'map' ? { ...item, named: false } : item)));
    const symbol = this.take(/:(\w+[?!]?|[-+*/%<=>[\]]{1,3})|\$['"`/]|\?[^\s\w](?![\w"'])/y);
    if (symbol) return ast.text(symbol[1] ?? '');
    const field = this.take(/@@?(\w+)/y);
    if (field) return ast.thisMember(`@${field[1]}`);

    const [, quote, delimiter] = this.take(/<<[~-]?(["']?)([A-Za-z_]\w*)\1/y) ?? [];
    if (delimiter) return this.announceHereDocument(delimiter, quote === "'");
    const [, type = '', opener] = this.take(/%([wWiIqQrx]?)([([{<|!/])/y) ?? [];
    if (opener === undefined) return undefined;
    const end = this.closerOf(opener);
    const content = this.upTo(end, () => this.interpolated(undefined, '#{'));
    this.at++;
    if (type === 'x') return run(content);
    return /[wi]/i.test(type) ? ast.list([{ kind: 'spread', value: content, words: true }]) : content;
  }

  private keyword(): Syntax | undefined {
    const definition = this.take(/def[ \t]+(?:self\.)?([^\s(;]{1,99})[ \t]*/y)?.[1];
    if (definition) {
      const start = this.at;
      const enclosed = this.eat('(');
      if (enclosed) this.items(/\)/y);
      else if (!this.sees('=')) this.take(/[^\n;#]*/y);
      const parameters = parametersIn(this.source.slice(start, Math.min(this.at, start + 2000)));
      const body = this.take(/[ \t]*=/y) ? this.expression() : ast.block(this.statements(END));
      return ast.defineMember(definition.replace(/[?!]$/, ''), { kind: 'function', parameters, body });
    }
    const keyword = this.take(
      /(class|module|begin|if|unless|case|while|until|for|do|else|elsif|when|then|rescue|ensure)\b(?![?!:])/y,
    )?.[1];
    if (keyword === undefined) return undefined;
    if (/^(else|elsif|when|then|rescue|ensure)$/.test(keyword)) return ast.NOTHING;
    if (keyword === 'class') this.take(/[^\n;]*/y);
    if (!/^(while|until|for)$/.test(keyword))
      return /^(if|unless|case)$/.test(keyword) ? ast.optional(this.statements(END)) : ast.block(this.statements(END));
    this.doIsReserved = true;
    const head = this.expression();
    this.doIsReserved = false;
    this.take(/[^\n]{0,200}\bdo\b/y);
    return ast.opaque([head, ...this.statements(END)]);
  }

  /** Literals that a backslash joins are one. */
  private withContinuation(first: Syntax): Syntax {
    const next = this.take(/[ \t]*\\\r?\n\s*(?=["'])/y) && this.nested(() => this.literal());
    return next ? ast.template([first, next]) : first;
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
}

function parametersIn(written: string): Parameter[] {
  return [...written.matchAll(/(?:^|[,(])\s{0,99}(\*{0,2})(\w+)(?:\s?[:=]\s?(?:["']([^"']*)["']|:(\w+)))?/g)].map(
    ([, stars, key = '', quoted, symbol]) => {
      const fallback = quoted ?? symbol;
      return {
        name: key,
        rest: stars === '*' ? 'list' : stars ? 'map' : undefined,
        fallback: fallback === undefined ? undefined : ast.text(fallback),
      };
    },
  );
}
