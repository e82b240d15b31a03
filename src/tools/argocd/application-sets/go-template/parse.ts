import { constantOf, type Piece, piecesOf } from './tokens.js';
import { InvalidTemplate, TemplateError } from './values.js';

export type Operand =
  | { readonly type: 'constant'; readonly value: unknown }
  | { readonly type: 'function'; readonly name: string }
  /** The dot is the variable with the empty name. */
  | { readonly type: 'variable'; readonly name: string; readonly keys: readonly string[] }
  | { readonly type: 'group'; readonly pipeline: Pipeline; readonly keys: readonly string[] };

export type Command = readonly [Operand, ...Operand[]];

export interface Pipeline {
  readonly variables: readonly string[];
  /** Whether the variables exist already: `=` and not `:=`. */
  readonly assigns: boolean;
  readonly commands: readonly Command[];
}

export interface Block {
  readonly type: 'if' | 'with' | 'range';
  readonly pipeline: Pipeline;
  readonly body: readonly Node[];
  readonly otherwise: readonly Node[];
}

export type Node = string | Block | { readonly type: 'action'; readonly pipeline: Pipeline };

const MOST_DEPTH = 100;
const UNSUPPORTED = ['define', 'template', 'block', 'break', 'continue'];

export function parseTemplate(template: string): Node[] {
  const { nodes, closing } = parseNodes(piecesOf(template).reverse(), 0);
  if (closing) throw new InvalidTemplate('an else or end closes nothing');
  return nodes;
}

/** Takes pieces from the end of `pending`, up to an `else` or an `end`. */
function parseNodes(pending: Piece[], depth: number): { nodes: Node[]; closing?: string[] } {
  const nodes: Node[] = [];
  for (let piece = pending.pop(); piece !== undefined; piece = pending.pop()) {
    if (typeof piece === 'string') nodes.push(piece);
    else if (piece[0] === 'else' || piece[0] === 'end') return { nodes, closing: piece };
    else nodes.push(parseAction(piece, pending, depth));
  }
  return { nodes };
}

function parseAction(tokens: string[], pending: Piece[], depth: number): Node {
  const [type = '', ...rest] = tokens;
  if (depth > MOST_DEPTH) throw new TemplateError('it is nested too deeply');
  if (UNSUPPORTED.includes(type)) throw new TemplateError(`${type} is not supported`);
  if (type !== 'if' && type !== 'with' && type !== 'range') return { type: 'action', pipeline: parsePipeline(tokens) };
  const block = { type, pipeline: parsePipeline(rest) } as const;
  const { nodes: body, closing = [] } = parseNodes(pending, depth + 1);
  const [keyword, ...chained] = closing;
  if (keyword === 'end') return { ...block, body, otherwise: [] };
  if (chained.length > 0) return { ...block, body, otherwise: [parseAction(chained, pending, depth + 1)] };
  const last = parseNodes(pending, depth + 1);
  if (last.closing?.[0] !== 'end') throw new InvalidTemplate(`${type} has no end`);
  return { ...block, body, otherwise: last.nodes };
}

function parsePipeline(tokens: string[]): Pipeline {
  const sign = tokens.findIndex((token) => token === ':=' || token === '=');
  const variables = tokens.slice(0, Math.max(sign, 0)).filter((token) => token !== ',');
  const pending = tokens.slice(sign + 1).reverse();
  const commands = parseCommands(pending, 0);
  if (pending.length > 0 || !variables.every((name) => /^\$\w*$/.test(name)))
    throw new TemplateError('an action does not parse');
  return { variables, assigns: tokens[sign] === '=', commands };
}

/** Takes tokens from the end of `pending`, and leaves a closing parenthesis there. */
function parseCommands(pending: string[], depth: number): Command[] {
  if (depth > MOST_DEPTH) throw new TemplateError('it is nested too deeply');
  const commands: Command[] = [];
  do {
    const operands: Operand[] = [];
    while (!/^[|)]/.test(pending.at(-1) ?? ')')) operands.push(parseOperand(pending, depth));
    const [first, ...others] = operands;
    if (!first) throw new TemplateError('a pipeline has an empty command');
    commands.push([first, ...others]);
  } while (pending.at(-1) === '|' && pending.pop());
  return commands;
}

function parseOperand(pending: string[], depth: number): Operand {
  const token = pending.pop() ?? '';
  const value = constantOf(token);
  if (value !== undefined) return { type: 'constant', value };
  if (/^[a-z]\w*$/i.test(token)) return { type: 'function', name: token };
  if (token === '(') {
    const pipeline = { variables: [], assigns: false, commands: parseCommands(pending, depth + 1) };
    const closing = pending.pop();
    if (closing === undefined) throw new InvalidTemplate('a parenthesis is not closed');
    return { type: 'group', pipeline, keys: closing.split('.').slice(1) };
  }
  if (!/^[.$]/.test(token)) throw new TemplateError('an action does not parse');
  const [name = '', ...keys] = token.split('.');
  return { type: 'variable', name, keys: keys.filter(Boolean) };
}
