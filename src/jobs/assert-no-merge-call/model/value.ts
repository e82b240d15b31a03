import type { SyntaxOf } from './syntax.js';

/** A value that is unknown, described by the chain that produced it: `Github(token).get_repo(…)`. */
export interface Reference {
  readonly kind: 'reference';
  readonly name: string;
  readonly parent?: Value;
  /** Present when this step is a call. */
  readonly args?: readonly Value[];
  /** The declared type, as written. */
  readonly type?: string;
  /** The variable that last held it. */
  readonly alias?: string;
}

export interface Scope {
  readonly variables: Map<string, Value>;
  readonly outer?: Scope;
}

export type Value =
  | Reference
  /** Unknown parts are placeholders. */
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'list'; readonly items: readonly Value[] }
  | { readonly kind: 'map'; readonly entries: ReadonlyMap<string, Value>; readonly named?: boolean }
  | { readonly kind: 'function'; readonly syntax: SyntaxOf<'function'>; readonly scope: Scope };

export type Closure = Extract<Value, { kind: 'function' }>;

export const UNKNOWN: Reference = { kind: 'reference', name: '' };
/** A map has this key when another, whose keys are not known, was spread into it. */
export const UNKNOWN_KEYS = '...';

/** These keep a value that doubles itself line after line from growing without end. */
const MAX_CHARACTERS = 20_000;
const MAX_ITEMS = 500;
const MAX_STEPS = 24;

/** Unicode counts these brackets as letters, so a placeholder parses as one shell word or one identifier. */
const [OPEN, CLOSE] = ['\u1438', '\u1433'];
export const PLACEHOLDERS = /\u1438(\w*)\u1433/g;

/** An unknown part of a text, labelled with the name of what fills it. */
export const placeholder = (label: string): string => `${OPEN}${label.replace(/\W/g, '_')}${CLOSE}`;
export const hasPlaceholder = (text: string): boolean => text.includes(OPEN);

/** The label of a text that is one placeholder and nothing else. */
export const placeholderLabel = (text: string): string | undefined => /^\u1438(\w*)\u1433$/.exec(text)?.[1];

export const textValue = (text: string): Value => ({ kind: 'text', text: text.slice(0, MAX_CHARACTERS) });
export const listValue = (items: readonly Value[]): Value => ({ kind: 'list', items: items.slice(0, MAX_ITEMS) });

export function asText(value: Value | undefined): string {
  if (value?.kind === 'text') return value.text;
  if (value?.kind === 'list')
    return value.items.map((item) => (item.kind === 'list' ? placeholder('') : asText(item))).join(' ');
  if (value?.kind !== 'reference') return placeholder('');
  const key = value.args?.[0]?.kind === 'text' ? value.args[0].text : '';
  return placeholder(
    [...stepsOf(value).map((step) => step.name), key, value.alias].filter(Boolean).join('_').slice(-80),
  );
}

/** The steps that lead to a reference, from the first to itself. */
export function stepsOf(value: Value | undefined): Reference[] {
  const steps: Reference[] = [];
  for (let step = value; step?.kind === 'reference' && steps.length < MAX_STEPS; step = step.parent) steps.push(step);
  return steps.reverse();
}

/** Drops case and punctuation, so that `merge_pull_request`, `MergePullRequest` and `mergePullRequest!` are equal. */
export const normalizeName = memoized((name) => name.replace(/[_!$@-]/g, '').toLowerCase());

/** `runGitCommand` gives run, git, command. */
export const wordsOf = memoized((name): readonly string[] =>
  (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) => word.toLowerCase()),
);

/** A bounded cache: scanning bundled JavaScript looks up the same few thousand names millions of times. */
export function memoized<Result>(compute: (name: string) => Result): (name: string) => Result {
  const results = new Map<string, Result>();
  return (name) => {
    if (name.length > 200) return compute(name);
    let result = results.get(name);
    if (result !== undefined) return result;
    if (results.size > 50_000) results.clear();
    results.set(name, (result = compute(name)));
    return result;
  };
}

/** The values, and those in their lists, maps and calls' arguments, nearest first and up to a bound. */
export function nestedValues(values: readonly Value[]): Value[] {
  const found = values.slice(0, MAX_ITEMS);
  for (const value of found) {
    if (found.length >= MAX_ITEMS) break;
    if (value.kind === 'list') found.push(...value.items);
    else if (value.kind === 'map') found.push(...[...value.entries.values()].slice(0, MAX_ITEMS));
    else if (value.kind === 'reference')
      found.push(...(value.args ?? []), ...(value.parent?.kind === 'text' ? [value.parent] : []));
  }
  return found;
}

/** The value under a key, given normalized, in any map within `values` or in JSON or GraphQL text. */
export function fieldOf(values: readonly Value[], ...keys: string[]): Value | undefined {
  const all = nestedValues(values);
  for (const value of all) {
    if (value.kind === 'map')
      for (const [key, field] of value.entries) if (keys.includes(normalizeName(key))) return field;
  }
  for (const value of all) {
    if (value.kind !== 'text') continue;
    for (const [, key = '', field = ''] of value.text.matchAll(/\b(\w+)\\?["']?\s*[:=]\s*\\?["']?([^\s"'\\,&{})]+)/g)) {
      if (keys.includes(normalizeName(key)) && !field.startsWith('$') && !field.endsWith('!')) return textValue(field);
    }
  }
  return undefined;
}

export function fieldText(values: readonly Value[], ...keys: string[]): string | undefined {
  const field = fieldOf(values, ...keys);
  return field && asText(field);
}
