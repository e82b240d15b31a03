import { compileWildcard } from '../../../text/wildcard.js';

/** What must hold for a call or a setting to take effect. With nothing in it, it always does. */
export interface Conditions {
  /** Each of these must hold. */
  readonly all: string[];
  /** For each name, the patterns of which one must match. */
  readonly oneOf: Map<string, string[]>;
  /** The hours that an update must wait. */
  readonly wait?: number;
}

/** When a call or a setting takes effect: in any of `cases`, but in none of `unless`. */
export interface Reach {
  readonly cases: readonly Conditions[];
  readonly unless?: readonly Conditions[];
}

export const always = (): Conditions => ({ all: [], oneOf: new Map() });

/** Adds a list of patterns, in which `!` excludes. */
export function addPatterns({ all, oneOf }: Conditions, name: string, patterns: readonly string[]): void {
  for (const pattern of patterns) {
    if (pattern.startsWith('!')) all.push(`${name} ${pattern}`);
    else oneOf.set(name, [...(oneOf.get(name) ?? []), pattern]);
  }
}

/** The parts of an expression that must all hold, without their spaces. One with an "or" at its top is kept whole. */
export function clausesOf(expression: string): string[] {
  let outline = expression;
  const group = /\([^()]*\)/g;
  for (let depth = 0; depth < 8; depth++) outline = outline.replace(group, (text) => '_'.repeat(text.length));
  const ands = /\|\||\bor\b/.test(outline) ? [] : [...outline.matchAll(/&&|\band\b/g)];
  const starts = [0, ...ands.map((and) => and.index + and[0].length)];
  return starts.map((start, at) => expression.slice(start, ands[at]?.index).replace(/\s+/g, '')).filter(Boolean);
}

/** Whether `current` takes effect nowhere that `old` did not. Where that cannot be told, it is false. */
export function staysWithin(current: Reach, old: Reach): boolean {
  const stillHolds = (exception: Conditions): boolean =>
    current.cases.every((each) => areDisjoint(each, exception)) ||
    (current.unless ?? []).some((each) => implies(exception, each));
  return (
    current.cases.every((each) => old.cases.some((former) => implies(each, former))) &&
    (old.unless ?? []).every(stillHolds)
  );
}

function implies(narrow: Conditions, wide: Conditions): boolean {
  return (
    (narrow.wait ?? 0) >= (wide.wait ?? 0) &&
    wide.all.every((clause) => narrow.all.includes(clause)) &&
    [...wide.oneOf].every(([name, patterns]) =>
      narrow.oneOf.get(name)?.every((value) => patterns.some((pattern) => includes(pattern, value))),
    )
  );
}

/** A regular expression includes only itself, and `*` does not include `**`. */
function includes(pattern: string, value: string): boolean {
  if (pattern === value || pattern === '*' || pattern === '**') return true;
  const crossesSlashes = pattern.includes('**') || pattern.split('/').length === value.split('/').length;
  const isGlob = !pattern.startsWith('/') && !value.startsWith('/');
  return (
    isGlob && crossesSlashes && (pattern.includes('**') || !value.includes('**')) && compileWildcard(pattern)(value)
  );
}

function areDisjoint(one: Conditions, other: Conditions): boolean {
  const isName = (value: string): boolean => /^[\w@][\w@./-]*$/.test(value);
  return [...one.oneOf].some(([name, values]) => {
    const others = other.oneOf.get(name);
    return others && [...values, ...others].every(isName) && !values.some((value) => others.includes(value));
  });
}
