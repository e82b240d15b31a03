import { quote } from '../text/phrases.js';

/** A map key. On a list it picks the element with that `name`. */
export interface KeySegment {
  readonly type: 'key';
  readonly key: string;
}

/** A list element, by the values of its keys. `a.b` is a nested key, and the empty key is a scalar element itself. */
export interface SelectorSegment {
  readonly type: 'selector';
  readonly fields: readonly (readonly [key: string, value: string])[];
}

/** A list element that has no key, by position. Reports print it, and an edit never takes it. */
export interface IndexSegment {
  readonly type: 'index';
  readonly index: number;
}

export type Segment = KeySegment | SelectorSegment | IndexSegment;
export type FieldPath = readonly Segment[];

/** `any` is `*` or `[*]`, one segment; `deep` is `**`, any number of them. */
export type PatternSegment = Segment | { readonly type: 'any' } | { readonly type: 'deep' };
export type FieldPattern = readonly PatternSegment[];

export class FieldPathError extends Error {}

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"|'[^']*'`;
const BARE_KEY = /[^.[\]"']+/y;
const QUOTED_KEY = new RegExp(String.raw`\[ *(${QUOTED}) *\]`, 'y');
const POSITION = /\[ *(\*|-?\d+) *\]/y;
const FIELD = new RegExp(String.raw` *(${QUOTED}|[^=,[\]"' ]*) *=(?: *(${QUOTED}) *|([^,[\]"']*))([,\]])`, 'y');

/** Parses the string form, or takes an array of literal segments. Throws `FieldPathError`, also for a wildcard. */
export function parseFieldPath(source: string | readonly string[]): FieldPath {
  if (typeof source !== 'string') return source.map((key) => ({ type: 'key', key }));
  return parseFieldPattern(source).map((segment) => {
    if (segment.type !== 'any' && segment.type !== 'deep') return segment;
    throw new FieldPathError(`The path ${quote(source)} has a wildcard, but must name one field.`);
  });
}

/** Like `parseFieldPath`, with the wildcards that policy and configuration may use. `$` alone is the root. */
export function parseFieldPattern(source: string): FieldPattern {
  const text = source.trim();
  const segments: PatternSegment[] = [];
  let at = /^\$($|[.[])/.test(text) ? 1 : 0;

  const fail = (expected: string): never => {
    throw new FieldPathError(`The path ${quote(text)} needs ${expected} at character ${at + 1}.`);
  };
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) at = pattern.lastIndex;
    return match;
  };
  const unquote = (word: string): string => {
    if (!word.startsWith('"')) return word.startsWith("'") ? word.slice(1, -1) : word;
    try {
      return JSON.parse(word) as string;
    } catch {
      return fail('a string with valid JSON escapes');
    }
  };
  const bare = (): PatternSegment => {
    const key = take(BARE_KEY)?.[0] ?? fail('a key (write one that holds dots or brackets as ["a.b"])');
    return key === '*' ? { type: 'any' } : key === '**' ? { type: 'deep' } : { type: 'key', key };
  };
  const bracketed = (): PatternSegment => {
    const key = take(QUOTED_KEY)?.[1];
    if (key !== undefined) return { type: 'key', key: unquote(key) };
    const position = take(POSITION)?.[1];
    if (position !== undefined) return position === '*' ? { type: 'any' } : { type: 'index', index: Number(position) };
    const fields: [string, string][] = [];
    for (at++; ;) {
      const [, name = '', quoted, plain = '', closer] =
        take(FIELD) ?? fail('key=value or a quoted key, and a closing ]');
      fields.push([unquote(name), quoted === undefined ? plain.trim() : unquote(quoted)]);
      if (closer === ']') return { type: 'selector', fields };
    }
  };

  if (at === 0 && !text.startsWith('[')) segments.push(bare());
  while (at < text.length) {
    if (text[at] === '[') segments.push(bracketed());
    else if (text[at] !== '.') fail('a dot or a bracket');
    else if (text[++at] !== '[') segments.push(bare());
  }
  return segments;
}

/** The key that a path ends in. Empty for the root and for a list element. */
export function lastKey(path: FieldPath): string {
  const last = path.at(-1);
  return last?.type === 'key' ? last.key : '';
}

/** The form that reports print, which `parseFieldPath` reads back. */
export function formatFieldPath(path: FieldPath): string {
  return `$${path.map(formatSegment).join('')}`;
}

function formatSegment(segment: Segment): string {
  switch (segment.type) {
    case 'key':
      return /^[\p{L}\p{N}_-]+$/u.test(segment.key) ? `.${segment.key}` : `[${JSON.stringify(segment.key)}]`;
    case 'index':
      return `[${segment.index}]`;
    case 'selector':
      return `[${segment.fields.map((field) => field.map(formatWord).join('=')).join(',')}]`;
  }
}

function formatWord(word: string, position: number): string {
  if (position === 0 && word === '') return '';
  const plain = position === 0 ? /^[^=,[\]"'\s\p{Cc}]+$/u : /^[^,[\]"'\p{Cc}]+$/u;
  return plain.test(word) && word === word.trim() ? word : JSON.stringify(word);
}
