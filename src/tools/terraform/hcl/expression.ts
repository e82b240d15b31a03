import type { Token } from './scan.js';

/** As much of an expression as can spell a path. All else is `unknown`. */
export type Expression =
  | { readonly type: 'text'; readonly text: string }
  | { readonly type: 'concat' | 'either' | 'list'; readonly parts: readonly Expression[] }
  | { readonly type: 'name'; readonly name: string }
  | { readonly type: 'call'; readonly name: string; readonly args: readonly Expression[] }
  | { readonly type: 'unknown' };

const UNKNOWN_EXPRESSION: Expression = { type: 'unknown' };

/** No path is spelt with more nesting, and the limit keeps the work linear where calls are nested in calls. */
const MAX_DEPTH = 8;

export function isMark(token: Token | undefined, text: string): boolean {
  return token?.type === 'mark' && token.text === text;
}

export function parseExpression(source: readonly Token[], depth = 0): Expression {
  if (depth > MAX_DEPTH) return UNKNOWN_EXPRESSION;
  const tokens = source.filter((token) => !isMark(token, '\n') && !isMark(token, '~'));
  const [first, second] = tokens;
  const inner = (part: readonly Token[]): Expression => parseExpression(part, depth + 1);

  const question = tokens.findIndex((token) => isMark(token, '?'));
  if (question !== -1) {
    let open = 0;
    const colon = tokens.findIndex((token) => (isMark(token, '?') ? !++open : isMark(token, ':') && --open === 0));
    if (colon < question) return UNKNOWN_EXPRESSION;
    return { type: 'either', parts: [inner(tokens.slice(question + 1, colon)), inner(tokens.slice(colon + 1))] };
  }
  if (tokens.length === 1 && first?.type === 'template') {
    if (first.parts.some((part) => typeof part !== 'string' && part.open === '%{'))
      return withDirectives(first.parts, inner);
    const parts = first.parts.map((part): Expression =>
      typeof part === 'string' ? { type: 'text', text: part } : inner(part.tokens),
    );
    return parts.length === 1 && parts[0] ? parts[0] : { type: 'concat', parts };
  }
  if (tokens.length === 1 && first?.type === 'group') {
    if (first.open === '(') return inner(first.tokens);
    return first.open === '[' ? { type: 'list', parts: splitArguments(first.tokens).map(inner) } : UNKNOWN_EXPRESSION;
  }
  if (tokens.length === 2 && first?.type === 'word' && second?.type === 'group' && second.open === '(') {
    return { type: 'call', name: first.text, args: splitArguments(second.tokens).map(inner) };
  }
  const isName = tokens.every((token, index) => (index % 2 === 0 ? token.type === 'word' : isMark(token, '.')));
  if (!isName || tokens.length === 0) return UNKNOWN_EXPRESSION;
  return { type: 'name', name: tokens.map((token) => ('text' in token ? token.text : '')).join('') };
}

/** All from the first `%{ if }` or `%{ for }` to the last directive is unknown. */
function withDirectives(
  parts: Extract<Token, { type: 'template' }>['parts'],
  inner: (tokens: readonly Token[]) => Expression,
): Expression {
  const isDirective = (part: (typeof parts)[number]): boolean => typeof part !== 'string' && part.open === '%{';
  const [start, end] = [
    parts.slice(0, parts.findIndex(isDirective)),
    parts.slice(parts.findLastIndex(isDirective) + 1),
  ];
  const piece = (some: typeof parts): Expression => inner([{ type: 'template', parts: some, offset: 0 }]);
  return { type: 'concat', parts: [piece(start), UNKNOWN_EXPRESSION, piece(end)] };
}

export function splitArguments(tokens: readonly Token[]): Token[][] {
  const parts: Token[][] = [[]];
  for (const token of tokens) {
    if (isMark(token, ',')) parts.push([]);
    else if (!isMark(token, '\n')) parts.at(-1)?.push(token);
  }
  return parts.filter((part) => part.length > 0);
}
