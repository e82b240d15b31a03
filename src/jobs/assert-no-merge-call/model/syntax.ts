/** Where a call is written, as offsets into its program's text. */
export interface Site {
  readonly start: number;
  readonly end: number;
}

export interface Parameter {
  readonly name: string;
  readonly type?: string;
  readonly fallback?: Syntax;
  /** Takes the remaining arguments: those by position as a list, or those by name as a map. */
  readonly rest?: 'list' | 'map';
}

/** A key of undefined spreads another map. */
export type MapEntry = readonly [key: string | undefined, value: Syntax];

/** What the reader of every language produces: only as much of a program as decides what its calls are given. */
export type Syntax =
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'name'; readonly name: string }
  | { readonly kind: 'member'; readonly object: Syntax; readonly name: string }
  /** Text made of its parts. */
  | { readonly kind: 'template'; readonly parts: readonly Syntax[] }
  /** `+`, which joins lists as well as texts. */
  | { readonly kind: 'sum'; readonly parts: readonly Syntax[] }
  | { readonly kind: 'list'; readonly items: readonly Syntax[] }
  /** With `named`, the arguments that a call passes by name. */
  | { readonly kind: 'map'; readonly entries: readonly MapEntry[]; readonly named?: boolean }
  /** Several items of a list or a call. With `words`, text is split at spaces as a shell does. */
  | { readonly kind: 'spread'; readonly value: Syntax; readonly words?: boolean }
  | { readonly kind: 'choice'; readonly options: readonly Syntax[] }
  | { readonly kind: 'typed'; readonly type: string; readonly value: Syntax }
  | ({
      readonly kind: 'call';
      readonly callee: Syntax;
      readonly args: readonly Syntax[];
      readonly creates?: boolean;
    } & Site)
  | ({ readonly kind: 'command'; readonly words: readonly Syntax[]; readonly input?: Syntax } & Site)
  | { readonly kind: 'assign'; readonly target: Syntax; readonly value: Syntax; readonly site?: Site }
  | { readonly kind: 'function'; readonly parameters: readonly Parameter[]; readonly body: Syntax }
  | { readonly kind: 'return'; readonly value: Syntax }
  /** Statements, with the value of the last. With `optional`, they may not run. */
  | { readonly kind: 'block'; readonly items: readonly Syntax[]; readonly optional?: boolean };

export type SyntaxOf<Kind extends Syntax['kind']> = Extract<Syntax, { kind: Kind }>;

/** A program, and the offset of its first syntax error. */
export interface ParseResult {
  readonly program: Syntax;
  readonly parseErrorAt?: number;
}

/** The member that stands for any element of a collection. */
export const ELEMENT = '[]';
export const NOTHING: Syntax = { kind: 'block', items: [] };

export const text = (value: string): Syntax => ({ kind: 'text', text: value });
export const name = (value: string): Syntax => ({ kind: 'name', name: value });
export const member = (object: Syntax, key: string): Syntax => ({ kind: 'member', object, name: key });
export const template = (parts: readonly Syntax[]): Syntax => ({ kind: 'template', parts });
export const sum = (...parts: Syntax[]): Syntax => ({ kind: 'sum', parts });
export const list = (items: readonly Syntax[]): Syntax => ({ kind: 'list', items });
export const spread = (value: Syntax): Syntax => ({ kind: 'spread', value });
export const choice = (options: readonly Syntax[]): Syntax => ({ kind: 'choice', options });
export const block = (items: readonly Syntax[]): Syntax => ({ kind: 'block', items });
export const optional = (items: readonly Syntax[]): Syntax => ({ kind: 'block', items, optional: true });
export const assign = (target: Syntax, value: Syntax, site?: Site): Syntax => ({ kind: 'assign', target, value, site });
export const typed = (type: string | undefined, value: Syntax): Syntax =>
  type ? { kind: 'typed', type, value } : value;
export const call = (callee: Syntax, args: readonly Syntax[], { start, end }: Site, creates?: boolean): Syntax => ({
  kind: 'call',
  callee,
  args,
  start,
  end,
  creates,
});

/** A method or field, which all classes of a file share by name. */
export const thisMember = (key: string): Syntax => member(name('this'), key);

/** A member that the class's own code may name without `this`. */
export const defineMember = (key: string, value: Syntax, site?: Site): Syntax =>
  assign(thisMember(key), assign(name(key), value, site));

/** Treats a returned or exported string as an assigned constant, since another file may send it. */
export const exported = (value: Syntax, site: Site): Syntax =>
  value.kind === 'text' || value.kind === 'template' ? assign(NOTHING, value, site) : value;

/** Evaluates `items` for their calls, and has no known value. */
export const opaque = (items: readonly Syntax[]): Syntax => block([...items, NOTHING]);

/** The arguments of a call, with those passed by name in one map at the end. */
export const withNamed = (items: readonly Syntax[], entries: readonly MapEntry[]): Syntax[] =>
  entries.length > 0 ? [...items, { kind: 'map', entries, named: true }] : [...items];

/** The escapes that the string literals of most languages share. */
export function unescape(source: string): string {
  return source.replace(/\\(\r?\n|[^])/g, (_, char: string) =>
    char.endsWith('\n') ? '' : char === 'n' ? '\n' : char === 't' || char === 'r' ? ' ' : char,
  );
}
