import { CannotRun } from '../report/cannot-run.js';
import { stripBom } from '../text/decode.js';
import { quote } from '../text/phrases.js';

/** One input of a command, which is also its flag. Both front doors hand it over as text. */
export interface Input<Value> {
  readonly kind: 'text' | 'boolean' | 'number' | 'choice' | 'list' | 'lines';
  /** In Markdown. Where the configuration can set the input too, this names the default. */
  readonly description: string;
  readonly required?: boolean;
  /** The only values that it, or each of its items, takes. */
  readonly choices?: readonly string[];
  /** The default as text. An input that the configuration can set has none, so that the file can take effect. */
  readonly default?: string;
  /** A default for `action.yml` alone, such as an expression. */
  readonly actionDefault?: string;
  readonly commandLineOnly?: boolean;
  /** `raw` is undefined for an input that is absent or blank and has no default. */
  parse(raw: string | undefined, name: string): Value;
}

export type Inputs = Readonly<Record<string, Input<unknown>>>;
export type Values<I extends Inputs> = { readonly [Name in keyof I]: ReturnType<I[Name]['parse']> };

function invalid(name: string, raw: string, expected: string): never {
  throw new CannotRun('invalid-input', `The input ${name} takes ${expected}, not ${quote(raw)}.`);
}

function optional<Value>(
  kind: Input<Value>['kind'],
  description: string,
  parse: (raw: string, name: string) => Value,
): Input<Value | undefined> {
  return { kind, description, parse: (raw, name) => (raw === undefined ? undefined : parse(raw, name)) };
}

export function text(description: string): Input<string | undefined> {
  return optional('text', description, (raw) => raw.trim());
}

export function boolean(description: string): Input<boolean | undefined> {
  return optional('boolean', description, (raw, name) =>
    /^(true|false)$/i.test(raw.trim()) ? raw.trim().toLowerCase() === 'true' : invalid(name, raw, 'true or false'),
  );
}

/** A boolean that is false unless it is set. */
export function flag(description: string): Input<boolean> {
  return withDefault(boolean(description), 'false');
}

export function integer(description: string, least: number, most: number): Input<number | undefined> {
  return optional('number', description, (raw, name) => {
    const value = /^\d+$/.test(raw.trim()) ? Number(raw) : NaN;
    return value >= least && value <= most ? value : invalid(name, raw, `a whole number from ${least} to ${most}`);
  });
}

export function choice<const Choice extends string>(
  description: string,
  choices: readonly Choice[],
): Input<Choice | undefined> {
  return { ...optional('choice', description, (raw, name) => pick(choices, raw, name)), choices };
}

/** A list whose items are each one of `choices`. */
export function choices<const Choice extends string>(
  description: string,
  allowed: readonly Choice[],
): Input<Choice[] | undefined> {
  return {
    ...optional('list', description, (raw, name) => parseList(raw, name).map((item) => pick(allowed, item, name))),
    choices: allowed,
  };
}

/** A JSON array, or items split by line or comma. */
export function list(description: string): Input<string[] | undefined> {
  return optional('list', description, parseList);
}

/** A JSON array, or one item a line: a file's name may hold a comma. */
export function lines(description: string): Input<string[] | undefined> {
  return optional('lines', description, parseLines);
}

export function withDefault<Value>(input: Input<Value | undefined>, fallback: string): Input<Value> {
  return { ...input, default: fallback, parse: (raw, name) => required(input).parse(raw ?? fallback, name) };
}

export function required<Value>(input: Input<Value | undefined>): Input<Value> {
  const parse = (raw: string | undefined, name: string): Value => {
    const value = input.parse(raw, name);
    if (value !== undefined) return value;
    throw new CannotRun('invalid-input', `The input ${name} is required. ${input.description}`);
  };
  return { ...input, required: true, parse };
}

function pick<Choice extends string>(allowed: readonly Choice[], raw: string, name: string): Choice {
  const wanted = raw.trim().toLowerCase();
  return allowed.find((option) => option === wanted) ?? invalid(name, raw, `one of ${allowed.join(', ')}`);
}

export function parseLines(raw: string, name: string): string[] {
  return parseJsonList(raw, name) ?? nonBlank(stripBom(raw).split(/\r\n?|\n/));
}

/** A comma between braces belongs to a glob, and one between brackets to a field path. */
function parseList(raw: string, name: string): string[] {
  return parseJsonList(raw, name) ?? nonBlank(raw.match(/(?:\{[^{}\n]*\}|\[[^[\]\n]*\]|[^,\r\n])+/g) ?? []);
}

function parseJsonList(raw: string, name: string): string[] | undefined {
  if (!/^\s*\[\s*["\]{]/.test(raw)) return undefined;
  try {
    const items = JSON.parse(raw.trim()) as unknown[];
    if (items.every((item) => typeof item === 'string')) return items.filter((item) => item !== '');
  } catch {
    // Reported below, like an array of the wrong things.
  }
  return invalid(name, raw, 'a JSON array of strings, or one item a line');
}

function nonBlank(items: readonly string[]): string[] {
  return items.map((item) => item.trim()).filter((item) => item !== '');
}
