import { InvalidTemplate, TemplateError } from './values.js';

/** Plain text, or the tokens of one action. */
export type Piece = string | string[];

/** Fields after a closing parenthesis are part of its token, so that `(a).b` differs from `(a) .b`. */
const TOKEN =
  /\s+-\}\}|\}\}|\s+|\/\*[^]*?\*\/|"(?:[^"\\\n]|\\.)*"|`[^`]*`|:=|[=|,(]|\)[\p{L}\d_.]*|[-+$]?[\p{L}\d_.]+|\$/uy;

/** Splits a template, and trims the text beside `{{-` and `-}}`. */
export function piecesOf(template: string): Piece[] {
  const pieces: Piece[] = [];
  let [position, trimsStart] = [0, false];
  for (;;) {
    const start = template.indexOf('{{', position);
    const written = template.slice(position, start === -1 ? undefined : start);
    const text = trimsStart ? written.trimStart() : written;
    if (start === -1) return [...pieces, text];
    const trimsEnd = /^-\s/.test(template.slice(start + 2, start + 4));
    const tokens: string[] = [];
    TOKEN.lastIndex = start + (trimsEnd ? 3 : 2);
    for (;;) {
      const isUnclosed = /^(\}(?!\})|$)/.test(template.slice(TOKEN.lastIndex, TOKEN.lastIndex + 2));
      if (isUnclosed) throw new InvalidTemplate('an action is not closed');
      const token = TOKEN.exec(template)?.[0].trim();
      if (token === undefined) throw new TemplateError('an action is not closed, or has a stray character');
      trimsStart = token === '-}}';
      if (trimsStart || token === '}}') break;
      if (token !== '' && !token.startsWith('/*')) tokens.push(token);
    }
    position = TOKEN.lastIndex;
    pieces.push(trimsEnd ? text.trimEnd() : text);
    if (tokens.length > 0) pieces.push(tokens);
  }
}

const ESCAPES: Readonly<Record<string, string>> = { n: '\n', t: '\t', r: '\r', '\\': '\\', '"': '"' };
const KEYWORDS = new Map<string, unknown>(Object.entries({ true: true, false: false, nil: null }));

/** The value of a token that is a constant. */
export function constantOf(token: string): unknown {
  if (token.startsWith('`')) return token.slice(1, -1);
  if (/^[-+]?(0|[1-9]\d{0,18})$/.test(token)) return BigInt(token);
  if (/^[-+]?\d*\.\d+$/.test(token)) return Number(token);
  if (!token.startsWith('"')) return KEYWORDS.get(token);
  return token.slice(1, -1).replace(/\\(u[\da-f]{4}|x[0-7][\da-f]|.)/gi, (_, escape: string) => {
    const char = escape.length > 1 ? String.fromCharCode(parseInt(escape.slice(1), 16)) : ESCAPES[escape];
    if (char === undefined) throw new TemplateError('a string has an escape that is not supported');
    return char;
  });
}
