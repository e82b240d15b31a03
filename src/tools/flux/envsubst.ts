import { compileGoGlob } from '../../deployment/go-glob.js';

/** A variable's value, which is empty where it is not set. Undefined where only the cluster knows it. */
export type Lookup = (name: string) => string | undefined;

/** The text has a `${` that Flux cannot read. The message quotes nothing. */
export class BadSubstitution extends Error {}

const MOST_DEPTH = 50;
const HEAD = /\$\{(?<length>#?)(?<name>[\p{L}\p{Nd}_]+)(?<operator>:[-=?+]?|=|[,^]{1,2}|\/[/#%]?|##?|%%?|)/uy;
const TEXT = {
  toBrace: /(?:(?!\$\{)[^}])+/y,
  toColon: /(?:(?!\$\{)[^:}])+/y,
  pattern: /(?:\$\$|\\[/\\]|(?!\$\{)[^/])+/y,
  replacement: /(?:\$\$|\\[/\\]|(?!\$\{)[^}])+/y,
};

/** Flux's dialect of bash's parameter expansion. An expression whose value is not known stays in the text. */
export function envsubst(text: string, lookup: Lookup): string {
  const start = /\$[${]/g;
  let [result, end] = ['', 0];
  for (let found = start.exec(text); found; found = start.exec(text)) {
    const expression = found[0] === '${' ? new Expression(text, found.index, lookup) : undefined;
    result += text.slice(end, found.index) + (expression?.read().text ?? '$');
    end = start.lastIndex = expression?.offset ?? found.index + 2;
  }
  return result + text.slice(end);
}

interface Expanded {
  readonly text: string;
  readonly isKnown: boolean;
}

class Expression {
  constructor(
    private readonly text: string,
    public offset: number,
    private readonly lookup: Lookup,
  ) {}

  read(depth = 0): Expanded {
    const start = this.offset;
    const { length, name, operator = '' } = this.take(HEAD)?.groups ?? {};
    if (name === undefined || depth > MOST_DEPTH) throw new BadSubstitution('"${" is followed by no name');
    const args = length ? [] : this.argumentsOf(operator, depth);
    if ((length && operator) || !this.take(/\}/y)) throw new BadSubstitution('a "${" is not closed as Flux expects');

    const [value, texts] = [this.lookup(name), args.map(({ text }) => text)];
    if (isDefault(operator)) {
      if (value === undefined) return { text: `\${${name}${operator}${texts.join('')}}`, isKnown: false };
      if (value === '') return { text: texts.join(''), isKnown: args.every(({ isKnown }) => isKnown) };
      return { text: value, isKnown: true };
    }
    // A value may itself be a placeholder, of which a slice would mean nothing.
    if (value === undefined || args.some(({ isKnown }) => !isKnown) || ((length || operator) && value.includes('${')))
      return { text: this.text.slice(start, this.offset), isKnown: false };
    return { text: length ? String(Buffer.byteLength(value)) : apply(operator, value, texts), isKnown: true };
  }

  private argumentsOf(operator: string, depth: number): Expanded[] {
    const argument = (pattern: RegExp, escapes = false): Expanded => {
      if (this.text.startsWith('${', this.offset)) return this.read(depth + 1);
      const text = this.take(pattern)?.[0];
      if (text === undefined) throw new BadSubstitution('a "${" is not closed as Flux expects');
      return { text: escapes ? text.replace(/\$(\$)|\\([/\\])/g, '$1$2') : text, isKnown: true };
    };
    const args: Expanded[] = [];
    if (isDefault(operator)) {
      while (this.text[this.offset] !== '}') args.push(argument(TEXT.toBrace));
    } else if (operator === ':') {
      args.push(argument(TEXT.toColon));
      if (this.take(/:+/y)) args.push(argument(TEXT.toBrace));
    } else if (operator.startsWith('/')) {
      args.push(argument(TEXT.pattern, true));
      if (!this.take(/\/+/y)) throw new BadSubstitution('a replacement lacks its second "/"');
      if (this.text[this.offset] !== '}') args.push(argument(TEXT.replacement, true));
    } else if (/^[#%]/.test(operator)) args.push(argument(TEXT.toBrace));
    return args;
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.offset;
    const match = pattern.exec(this.text);
    this.offset += match?.[0].length ?? 0;
    return match;
  }
}

/** Unlike bash, Flux takes `:+` and `:?` for a default too. */
function isDefault(operator: string): boolean {
  return /^(:[-=?+]|=)$/.test(operator);
}

function apply(operator: string, value: string, [first = '', second]: readonly string[]): string {
  switch (operator) {
    case '':
      return value;
    case '^':
      return value.replace(/^./u, (letter) => letter.toUpperCase());
    case ',':
      return value.replace(/^./u, (letter) => letter.toLowerCase());
    case '^^':
      return value.toUpperCase();
    case ',,':
      return value.toLowerCase();
    case ':':
      return slice(value, first, second);
    case '/':
      return value.replace(first, () => second ?? '');
    case '//':
      return value.replaceAll(first, () => second ?? '');
    case '/#':
      return second !== undefined && value.startsWith(first) ? second + value.slice(first.length) : value;
    case '/%':
      return second !== undefined && value.endsWith(first)
        ? value.slice(0, value.length - first.length) + second
        : value;
    case '#':
    case '##':
      return withoutPrefix(value, first, operator === '##');
    case '%':
    case '%%':
      return reversed(withoutPrefix(reversed(value), reversed(first), operator === '%%'));
    default:
      return value;
  }
}

function slice(value: string, position: string, length: string | undefined): string {
  if (![position, length ?? '0'].every((number) => /^[-+]?\d+$/.test(number))) return value;
  const rest = Buffer.from(value).subarray(Number(position));
  return rest.subarray(0, length === undefined ? undefined : Number(length)).toString();
}

/** A `*` here matches slashes too, so they are hidden from the glob. */
function withoutPrefix(value: string, pattern: string, isLongest: boolean): string {
  const flat = (text: string): string => text.replaceAll('/', '\x01');
  const matches = compileGoGlob(flat(pattern));
  const lengths = Array.from({ length: value.length }, (_, index) => index + 1);
  const fitting = lengths.filter((length) => matches(flat(value.slice(0, length))));
  return value.slice(fitting.at(isLongest ? -1 : 0) ?? 0);
}

function reversed(text: string): string {
  return [...text].reverse().join('');
}
