import type { Group, Token } from './scan.js';

/** As much of an expression as can spell a path. All else is `unknown`. */
export type Expression =
  | { readonly type: 'text'; readonly text: string }
  | { readonly type: 'concat' | 'list'; readonly parts: readonly Expression[] }
  | {
      readonly type: 'either';
      readonly condition: Expression;
      readonly whenTrue: Expression;
      readonly whenFalse: Expression;
    }
  | { readonly type: 'object'; readonly members: ReadonlyMap<string, Expression> }
  | { readonly type: 'member'; readonly of: Expression; readonly key: Expression }
  | { readonly type: 'name'; readonly name: string }
  | { readonly type: 'call'; readonly name: string; readonly args: readonly Expression[] }
  | { readonly type: 'unknown' };

/** What the variables of the loops around an expression stand for. */
export type Bindings = ReadonlyMap<string, Expression>;

type Parse = (tokens: readonly Token[]) => Expression;

/** The words that make a name together with the next, as in `local.stage`. */
const NAMESPACES = new Set(['local', 'var', 'path', 'terraform', 'include', 'each']);
const UNKNOWN_EXPRESSION: Expression = { type: 'unknown' };

/** No path is spelt with more nesting, and the limit keeps the work linear where calls are nested in calls. */
const MAX_DEPTH = 10;
const MOST_STEPS = 16;

export function isMark(token: Token | undefined, text: string): boolean {
  return token?.type === 'mark' && token.text === text;
}

export function parseExpression(source: readonly Token[], bindings?: Bindings, depth = 0): Expression {
  if (depth > MAX_DEPTH) return UNKNOWN_EXPRESSION;
  const tokens = source.filter((token) => !isMark(token, '\n') && !isMark(token, '~'));
  const inner: Parse = (part) => parseExpression(part, bindings, depth + 1);

  const question = tokens.findIndex((token) => isMark(token, '?'));
  if (question !== -1) {
    let open = 0;
    const colon = tokens.findIndex((token) => (isMark(token, '?') ? !++open : isMark(token, ':') && --open === 0));
    if (colon < question) return UNKNOWN_EXPRESSION;
    const [whenTrue, whenFalse] = [inner(tokens.slice(question + 1, colon)), inner(tokens.slice(colon + 1))];
    return { type: 'either', condition: inner(tokens.slice(0, question)), whenTrue, whenFalse };
  }
  for (const name of ['==', '!=', '-']) {
    const at = tokens.findLastIndex((_, start) =>
      [...name].every((mark, index) => isMark(tokens[start + index], mark)),
    );
    if (at > 0)
      return { type: 'call', name, args: [inner(tokens.slice(0, at)), inner(tokens.slice(at + name.length))] };
  }
  const [start, length] = parseTerm(tokens, inner);
  const bound = start.type === 'name' ? bindings?.get(start.name) : undefined;
  return parseSteps(bound ?? start, tokens.slice(length), inner);
}

/** What an expression starts with, and how many tokens that takes. */
function parseTerm([first, second, third]: readonly Token[], inner: Parse): [Expression, number] {
  if (first?.type === 'template') {
    if (first.parts.some((part) => typeof part !== 'string' && part.open === '%{'))
      return [withDirectives(first.parts, inner), 1];
    const parts = first.parts.map((part): Expression =>
      typeof part === 'string' ? { type: 'text', text: part } : inner(part.tokens),
    );
    return [parts.length === 1 && parts[0] ? parts[0] : { type: 'concat', parts }, 1];
  }
  if (first?.type === 'group') return [parseGroup(first, inner), 1];
  if (first?.type !== 'word') return [UNKNOWN_EXPRESSION, 1];
  if (second?.type === 'group' && second.open === '(') {
    const spreads = isMark(
      second.tokens.findLast((token) => !isMark(token, '\n')),
      '.',
    );
    const args = splitArguments(second.tokens).map(inner);
    return [spreads ? UNKNOWN_EXPRESSION : { type: 'call', name: first.text, args }, 2];
  }
  if (NAMESPACES.has(first.text) && isMark(second, '.') && third?.type === 'word')
    return [{ type: 'name', name: `${first.text}.${third.text}` }, 3];
  return [/^\d+$/.test(first.text) ? { type: 'text', text: first.text } : { type: 'name', name: first.text }, 1];
}

function parseGroup({ open, tokens }: Group, inner: Parse): Expression {
  if (open === '(') return inner(tokens);
  if (loopOf(tokens)) return UNKNOWN_EXPRESSION;
  if (open === '[') return { type: 'list', parts: splitArguments(tokens).map(inner) };
  const members = new Map<string, Expression>();
  for (const [key, , ...value] of splitAt(tokens, ',', '\n')) {
    const [name, ...more] = key?.type === 'word' ? [key.text] : key?.type === 'template' ? key.parts : [];
    // A key that is worked out could be any other, and replace it.
    if (typeof name !== 'string' || more.length > 0) return UNKNOWN_EXPRESSION;
    members.set(name, inner(value));
  }
  return { type: 'object', members };
}

/** Any number of `.name` and `[key]`. */
function parseSteps(start: Expression, tokens: readonly Token[], inner: Parse): Expression {
  if (tokens.length > MOST_STEPS) return UNKNOWN_EXPRESSION;
  const [first, second] = tokens;
  if (!first) return start;
  if (first.type === 'group' && first.open === '[')
    return parseSteps({ type: 'member', of: start, key: inner(first.tokens) }, tokens.slice(1), inner);
  if (!isMark(first, '.') || second?.type !== 'word') return UNKNOWN_EXPRESSION;
  return parseSteps({ type: 'member', of: start, key: { type: 'text', text: second.text } }, tokens.slice(2), inner);
}

/** The variable for each item and the collection, where the tokens are those of `for key, item in collection : …`. */
export function loopOf(tokens: readonly Token[]): { item: string; collection: readonly Token[] } | undefined {
  const first = tokens.find((token) => !isMark(token, '\n'));
  if (first?.type !== 'word' || first.text !== 'for') return undefined;
  const at = tokens.findIndex((token) => token.type === 'word' && token.text === 'in');
  const [item, colon] = [tokens[at - 1], tokens.findIndex((token) => isMark(token, ':'))];
  return item?.type === 'word' ? { item: item.text, collection: tokens.slice(at + 1, colon) } : undefined;
}

/** Stands for any one item of a collection. */
export function itemOf(collection: Expression): Expression {
  return { type: 'call', name: 'flatten', args: [collection] };
}

/** All from the first `%{ if }` or `%{ for }` to the last directive is unknown. */
function withDirectives(parts: Extract<Token, { type: 'template' }>['parts'], inner: Parse): Expression {
  const isDirective = (part: (typeof parts)[number]): boolean => typeof part !== 'string' && part.open === '%{';
  const [start, end] = [
    parts.slice(0, parts.findIndex(isDirective)),
    parts.slice(parts.findLastIndex(isDirective) + 1),
  ];
  const piece = (some: typeof parts): Expression => inner([{ type: 'template', parts: some, offset: 0 }]);
  return { type: 'concat', parts: [piece(start), UNKNOWN_EXPRESSION, piece(end)] };
}

export function splitArguments(tokens: readonly Token[]): Token[][] {
  return splitAt(
    tokens.filter((token) => !isMark(token, '\n')),
    ',',
  );
}

function splitAt(tokens: readonly Token[], ...marks: string[]): Token[][] {
  const parts: Token[][] = [[]];
  for (const token of tokens) {
    if (marks.some((mark) => isMark(token, mark))) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts.filter((part) => part.length > 0);
}
