import {
  assign,
  block,
  call,
  defineMember,
  ELEMENT,
  type Entry,
  list,
  member,
  name,
  NOTHING,
  opaque,
  optional,
  type Parameter,
  type Reading,
  type Site,
  type Syntax,
  text,
  typed,
} from '../model/syntax.js';
import { constantOf, LooseReader } from './tolerant-reader.js';

const MODIFIERS =
  /(?:(?:public|private|protected|internal|static|readonly|const|async|override|virtual|sealed|partial|required|using|final)\s+){0,6}/y;
const DECLARATION =
  /(?!(?:await|return|new|throw|else|yield|case|in|is|do|goto)\b)([\w.]{1,99}(?:<[\w\s,.<>?[\]]{0,200}>)?[?[\]]{0,4})[ \t]+(\w{1,99})(?:<[\w, ]{1,50}>)?\s{0,99}(\(|=>|=(?!=)|in\b|(?=[;{]))/y;

/** Reads C#. Other languages with braces come close enough to be read this way where their own parser gives up. */
export const readCSharp = (source: string): Reading => new Braced(source, 'csharp').read();
export const readGroovy = (source: string): Reading => new Braced(source, 'groovy').read();

/** The expressions between the brackets at `site`. */
export const readArguments = (source: string, { start, end }: Site): Syntax[] =>
  new Braced(source.slice(0, end), 'rust').argumentsAt(start);

class Braced extends LooseReader {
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
    const isMember = /p(ublic|rivate|rotected)|internal|static|const/.test(this.take(MODIFIERS)![0]);
    const [, type, key = '', follows] = this.take(DECLARATION) ?? [];
    if (type === undefined) return this.expression();
    if (follows === '(') return defineMember(key, this.functionFrom(parametersIn(this.parenthesized())));
    if (/^(class|struct|interface|namespace|record|enum)$/.test(type)) return NOTHING;
    if (this.take(/\{ *get;[\w ;]{0,40}\}/y) && this.take(/ *=/y))
      return defineMember(key, typed(type, this.expression()));
    const initial = follows ? this.expression() : NOTHING;
    const value = typed(
      /^(var|def|val|let)$/.test(type) ? undefined : type,
      follows === 'in' ? member(initial, ELEMENT) : asCreation(initial, type),
    );
    const site = { start, end: this.at };
    return isMember ? defineMember(key, value, site) : assign(name(key), value, site);
  }

  protected special(): Syntax | undefined {
    const start = this.at;
    const raw = this.take(/(\$*)("{3,9}|''')/y);
    if (raw)
      return this.interpolated(raw[2], this.dialect === 'groovy' ? '${' : raw[1] === '$' ? '{' : undefined, false);
    const rust = this.dialect === 'rust' ? this.take(/r(#*)"/y) : undefined;
    if (rust) return text(this.until(`"${rust[1]}`));
    const prefix = this.take(/([$@]{0,2})"/y)?.[1];
    if (prefix !== undefined)
      return this.interpolated(
        '"',
        prefix.includes('$') ? '{' : this.dialect === 'groovy' ? '${' : undefined,
        !prefix.includes('@'),
      );
    const quoted = this.take(/'((?:[^'\\\n]|\\.){0,999})'/y);
    if (quoted) return text(quoted[1]!);
    if (this.dialect === 'groovy' && this.eat('`')) return this.interpolated('`', '${');
    if (this.take(/new\b\s*/y)) return this.creation(start);
    const lambda = this.take(/(?:async\s+)?(?:(\w{1,99})|\(([\w\s,]{0,200})\))\s{0,9}(?==>)/y);
    if (lambda) return this.functionFrom(parametersIn(lambda[1] ?? lambda[2]!));
    if (this.take(/(?:foreach|using|for|while|switch|catch|lock)\s{0,9}\(/y)) return opaque(this.statements(/\)/y));
    if (this.take(/if\s{0,9}\(/y)) return block([...this.statements(/\)/y), optional([this.expression()])]);
    if (!this.eat('{')) return undefined;
    if (this.peek(/\s{0,99}"[^"\n]{0,99}",/y)) return list(this.items(/\}/y));
    return this.peek(/\s{0,99}"[^"\n]{0,99}":/y) ? block(this.items(/\}/y)) : opaque(this.statements(/\}/y));
  }

  protected suffix(callee: Syntax, start: number): Syntax | undefined {
    this.take(/<[\w ,.<>?[\]]{1,200}>(?=\()/y);
    if (this.dialect === 'rust') this.take(/!(?=\()|\?/y);
    if (this.dialect !== 'groovy' || callee.kind !== 'name' || !this.peek(/ +(["']|\w+: )/y)) return undefined;
    // Groovy calls without parentheses, as in a pipeline's `sh '…'`.
    const [items, entries]: [Syntax[], Entry[]] = [[], []];
    do {
      this.skip();
      this.item(items, entries);
    } while (this.take(/ *,/y));
    return call(callee, [...items, { kind: 'map', entries, named: true }], { start, end: this.at });
  }

  private creation(start: number): Syntax {
    const [, path = '', brackets] = this.take(/([\w.]*)(?:<[\w ,.<>?[\]]{0,200}>)?(\[\d*\])?/y)!;
    const args = this.eat('(') ? this.items(/\)/y) : [];
    const initial = this.take(/\s{0,99}\{/y) ? this.items(/\}/y) : [];
    const entries = initial.flatMap((item): Entry[] =>
      item.kind === 'assign' && 'name' in item.target ? [[item.target.name, item.value]] : [],
    );
    const elements = initial.filter((item) => item.kind !== 'assign');
    const type = path.split('.').at(-1)!;
    if (brackets ?? (type === 'List' || elements.some((item) => constantOf(item) !== undefined)))
      return list([...args, ...elements]);
    const properties: Syntax[] = entries.length > 0 ? [{ kind: 'map', entries }] : [];
    return call(name(type), [...args, ...properties, ...elements], { start, end: this.at }, true);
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
        ? opaque(this.statements(/\}/y))
        : NOTHING;
    return { kind: 'function', parameters, body };
  }
}

/** `new(…)` takes its class from the declaration. */
function asCreation(value: Syntax, type: string): Syntax {
  return value.kind === 'call' && value.callee.kind === 'name' && value.callee.name === ''
    ? { ...value, callee: name(type) }
    : value;
}

function parametersIn(written: string): Parameter[] {
  return written
    .replace(/<[^<>]*>/g, (generic) => generic.replaceAll(',', ''))
    .split(',')
    .flatMap((parameter) => {
      const [declared = '', fallback] = parameter.split('=');
      const words = declared.trim().split(/\s+/);
      const literal = /"(.*)"/.exec(fallback ?? '')?.[1];
      return words[0]
        ? [
            {
              name: words.at(-1)!,
              type: words.at(-2),
              rest: words[0] === 'params' ? 'list' : undefined,
              fallback: literal === undefined ? undefined : text(literal),
            },
          ]
        : [];
    });
}
