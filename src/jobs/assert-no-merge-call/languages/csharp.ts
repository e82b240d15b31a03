import type { MapEntry, Parameter, ParseResult, Site, Syntax } from '../model/syntax.js';
import * as ast from '../model/syntax.js';
import { constantOf, TolerantReader } from './tolerant-reader.js';

const MODIFIERS =
  /(?:(?:public|private|protected|internal|static|readonly|const|async|override|virtual|sealed|partial|required|using|final)\s+){0,6}/y;
const DECLARATION =
  /(?!(?:await|return|new|throw|else|yield|case|in|is|do|goto)\b)([\w.]{1,99}(?:<[\w\s,.<>?[\]]{0,200}>)?[?[\]]{0,4})[ \t]+(\w{1,99})(?:<[\w, ]{1,50}>)?\s{0,99}(\(|=>|=(?!=)|in\b|(?=[;{]))/y;

/** Reads C#. Other languages with braces come close enough to be read this way where their own parser gives up. */
export const readCSharp = (source: string): ParseResult => new BraceReader(source, 'csharp').read();
export const readGroovy = (source: string): ParseResult => new BraceReader(source, 'groovy').read();

/** The expressions between the brackets at `site`. */
export const readArguments = (source: string, { start, end }: Site): Syntax[] =>
  new BraceReader(source.slice(0, end), 'rust').argumentsAt(start);

class BraceReader extends TolerantReader {
  constructor(
    source: string,
    private readonly dialect: 'csharp' | 'groovy' | 'rust',
  ) {
    super(source);
  }

  argumentsAt(start: number): Syntax[] {
    this.at = start + 1;
    return this.items(/[)\]}]$/y);
  }

  protected skip(): void {
    for (;;) {
      if (this.eat('/*')) this.until('*/');
      else if (!this.take(/\s+|\/\/[^\n]*|#[!a-z][^\n]*/y)) return;
    }
  }

  protected override statement(): Syntax {
    const start = this.at;
    const isMember = /p(ublic|rivate|rotected)|internal|static|const/.test(this.takeText(MODIFIERS));
    const [, type, key = '', follows] = this.take(DECLARATION) ?? [];
    if (type === undefined) return this.expression();
    if (follows === '(') return ast.defineMember(key, this.functionFrom(parametersIn(this.parenthesized())));
    if (/^(class|struct|interface|namespace|record|enum)$/.test(type)) return ast.NOTHING;
    if (this.take(/\{ *get;[\w ;]{0,40}\}/y) && this.take(/ *=/y))
      return ast.defineMember(key, ast.typed(type, this.expression()));
    const initial = follows ? this.expression() : ast.NOTHING;
    const value = ast.typed(
      /^(var|def|val|let)$/.test(type) ? undefined : type,
      follows === 'in' ? ast.member(initial, ast.ELEMENT) : asCreation(initial, type),
    );
    const site = { start, end: this.at };
    return isMember ? ast.defineMember(key, value, site) : ast.assign(ast.name(key), value, site);
  }

  protected special(): Syntax | undefined {
    const start = this.at;
    const raw = this.take(/(\$*)("{3,9}|''')/y);
    if (raw)
      return this.interpolated(raw[2], this.dialect === 'groovy' ? '${' : raw[1] === '$' ? '{' : undefined, false);
    const rust = this.dialect === 'rust' ? this.take(/r(#*)"/y) : undefined;
    if (rust) return ast.text(this.until(`"${rust[1]}`));
    const prefix = this.take(/([$@]{0,2})"/y)?.[1];
    if (prefix !== undefined)
      return this.interpolated(
        '"',
        prefix.includes('$') ? '{' : this.dialect === 'groovy' ? '${' : undefined,
        !prefix.includes('@'),
      );
    const quoted = this.take(/'((?:[^'\\\n]|\\.){0,999})'/y)?.[1];
    if (quoted !== undefined) return ast.text(quoted);
    if (this.dialect === 'groovy' && this.eat('`')) return this.interpolated('`', '${');
    if (this.take(/new\b\s*/y)) return this.creation(start);
    const lambda = this.take(/(?:async\s+)?(?:(\w{1,99})|\(([\w\s,]{0,200})\))\s{0,9}(?==>)/y);
    if (lambda) return this.functionFrom(parametersIn(lambda[1] ?? lambda[2] ?? ''));
    if (this.take(/(?:foreach|using|for|while|switch|catch|lock)\s{0,9}\(/y)) return ast.opaque(this.statements(/\)/y));
    if (this.take(/if\s{0,9}\(/y)) return ast.block([...this.statements(/\)/y), ast.optional([this.expression()])]);
    if (!this.eat('{')) return undefined;
    if (this.peek(/\s{0,99}"[^"\n]{0,99}",/y)) return ast.list(this.items(/\}/y));
    return this.peek(/\s{0,99}"[^"\n]{0,99}":/y) ? ast.block(this.items(/\}/y)) : ast.opaque(this.statements(/\}/y));
  }

  protected suffix(callee: Syntax, start: number): Syntax | undefined {
    this.take(/<[\w ,.<>?[\]]{1,200}>(?=\()/y);
    if (this.dialect === 'rust') this.take(/!(?=\()|\?/y);
    if (this.dialect !== 'groovy' || callee.kind !== 'name' || !this.peek(/ +(["']|\w+: )/y)) return undefined;
    // Groovy calls without parentheses, as in a pipeline's `sh '…'`.
    const { items, entries } = this.bareItems(/ *,/y);
    return ast.call(callee, [...items, { kind: 'map', entries, named: true }], { start, end: this.at });
  }

  private creation(start: number): Syntax {
    const [, path = '', brackets] = this.take(/([\w.]*)(?:<[\w ,.<>?[\]]{0,200}>)?(\[\d*\])?/y) ?? [];
    const args = this.eat('(') ? this.items(/\)/y) : [];
    const initial = this.take(/\s{0,99}\{/y) ? this.items(/\}/y) : [];
    const entries = initial.flatMap((item): MapEntry[] =>
      item.kind === 'assign' && 'name' in item.target ? [[item.target.name, item.value]] : [],
    );
    const elements = initial.filter((item) => item.kind !== 'assign');
    const type = path.slice(path.lastIndexOf('.') + 1);
    if (brackets ?? (type === 'List' || elements.some((item) => constantOf(item) !== undefined)))
      return ast.list([...args, ...elements]);
    const properties: Syntax[] = entries.length > 0 ? [{ kind: 'map', entries }] : [];
    return ast.call(ast.name(type), [...args, ...properties, ...elements], { start, end: this.at }, true);
  }

  private parenthesized(): string {
    const start = this.at;
    this.items(/\)/y);
    return this.source.slice(start, Math.min(this.at - 1, start + 2000));
  }

  private functionFrom(parameters: Parameter[]): Syntax {
    const body = this.take(/\s{0,99}=>/y)
      ? this.expression()
      : this.take(/\s{0,99}\{/y)
        ? ast.opaque(this.statements(/\}/y))
        : ast.NOTHING;
    return { kind: 'function', parameters, body };
  }
}

/** `new(…)` takes its class from the declaration. */
function asCreation(value: Syntax, type: string): Syntax {
  return value.kind === 'call' && value.callee.kind === 'name' && value.callee.name === ''
    ? { ...value, callee: ast.name(type) }
    : value;
}

function parametersIn(written: string): Parameter[] {
  return written
    .replace(/<[^<>]*>/g, (generic) => generic.replaceAll(',', ''))
    .split(',')
    .flatMap((parameter) => {
      const [declared = '', fallback] = parameter.split('=');
      const words = declared.trim().split(/\s+/);
      const key = words.at(-1);
      if (!key) return [];
      const literal = /"(.*)"/.exec(fallback ?? '')?.[1];
      const rest = words[0] === 'params' ? 'list' : undefined;
      return [{ name: key, type: words.at(-2), rest, fallback: literal === undefined ? undefined : ast.text(literal) }];
    });
}
