export interface Token {
  /** A `word` is a keyword or a function's name. An `operand` is a field, a variable, a number or a character. */
  readonly kind: 'space' | 'string' | 'word' | 'operand' | 'mark' | 'invalid';
  readonly text: string;
}

/** What stands between `{{` and `}}`. A comment has no tokens. */
export interface Action {
  readonly open: string;
  readonly tokens: readonly Token[];
  readonly close: string;
  readonly source: string;
}

/** Text never holds `{{`. */
export type Piece = string | Action;

const OPEN = /\{\{(-(?=[ \t\r\n]))?/y;
const CLOSE = /([ \t\r\n]-)?\}\}/y;
const COMMENT = /[ \t\r\n]?\/\*[^]*?(\*\/|$)/y;
const TOKENS: readonly (readonly [Token['kind'], RegExp])[] = [
  ['space', /[ \t\r\n]/y],
  ['string', /"(?:[^"\\\n]|\\[^\n])*"|`[^`]*`/y],
  ['word', /[A-Za-z_]\w*/y],
  ['operand', /[.$][\p{L}\p{Nd}_]*|[-+]?\d\w*|'(?:[^'\\\n]|\\[^\n])+'/uy],
  ['mark', /:=|[=|(),+-]/y],
];

/** Splits a Go template. It ends at the first thing that is not understood, which becomes an `invalid` token. */
export function piecesOf(template: string): Piece[] {
  const pieces: Piece[] = [];
  let at = 0;
  const take = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = at;
    const text = pattern.exec(template)?.[0];
    at += text?.length ?? 0;
    return text;
  };
  const next = (): Token => {
    for (const [kind, pattern] of TOKENS) {
      const text = take(pattern);
      if (text !== undefined) return { kind, text };
    }
    return { kind: 'invalid', text: take(/[^]*/y) ?? '' };
  };
  for (let start; (start = template.indexOf('{{', at)) !== -1;) {
    pieces.push(template.slice(at, start));
    at = start;
    const open = take(OPEN) ?? '';
    const tokens: Token[] = [];
    take(COMMENT);
    let close = take(CLOSE);
    for (; close === undefined && tokens.at(-1)?.kind !== 'invalid'; close = take(CLOSE)) tokens.push(next());
    pieces.push({ open, tokens, close: close ?? '', source: template.slice(start, at) });
  }
  return [...pieces, template.slice(at)];
}

export function withoutSpaces({ tokens }: Action): Token[] {
  return tokens.filter(({ kind }) => kind !== 'space');
}

const ESCAPES: Readonly<Record<string, string>> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

/** The text of a Go string literal. */
export function unquote(literal: string): string {
  const body = literal.slice(1, -1);
  if (literal.startsWith('`')) return body;
  return body.replace(/\\(x[\da-f]{2}|u[\da-f]{4}|U000[\da-f]{5}|.)/g, (_, code: string) =>
    code.length > 1 ? String.fromCodePoint(parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code),
  );
}

/** The string that follows each call of a function, where one does. */
export function literalArguments(pieces: readonly Piece[], name: string): string[] {
  const tokens = pieces.flatMap((piece) => (typeof piece === 'string' ? [] : withoutSpaces(piece)));
  return tokens.flatMap(({ kind, text }, index) =>
    kind === 'string' && tokens[index - 1]?.text === name ? unquote(text) : [],
  );
}
