import { matchSequence } from '../text/wildcard.js';
import { parentOf } from '../tree/paths.js';
import type { Area } from './model.js';

/**
 * A glob as Go reads it, with `*`, `?`, `[a-z]` and `**`. These globs come from the change under review, so they are
 * matched without a regular expression, which could take exponential time.
 */
export function compileGoGlob(glob: string): (path: string) => boolean {
  const segments = glob.split('/').map((segment) => (segment === '**' ? undefined : compileName(segment)));
  return (path) =>
    matchSequence(
      segments,
      path.split('/'),
      (segment) => segment === undefined,
      (segment, name) => segment?.(name) ?? false,
    );
}

/** A glob for one name or, given a whole path, one in which `*` crosses slashes. */
export function compileName(glob: string): (name: string) => boolean {
  // Most ignore rules are a name or an ending, and each is tried on every part of every path.
  if (/^\*?[^*?[\\]*$/.test(glob)) {
    const ending = glob.slice(1);
    return glob.startsWith('*') ? (name) => name.endsWith(ending) : (name) => name === glob;
  }
  const tokens = glob.match(/\[[^[\]]+\]|\\?./gsu) ?? [];
  return (name) => matchSequence(tokens, [...name], (token) => token === '*', matchesChar);
}

function matchesChar(token: string, char: string): boolean {
  if (token.length < 3 || !token.startsWith('[')) return token === '?' || token.replace(/^\\(?=.)/s, '') === char;
  const negated = /^\[[!^]/.test(token);
  const ranges = [...token.slice(negated ? 2 : 1, -1).matchAll(/(.)(?:-(.))?/gsu)];
  return ranges.some(([, low = '', high = low]) => low <= char && char <= high) !== negated;
}

const MOST_ALTERNATIVES = 64;

/** `{a,b}.yaml` gives `a.yaml` and `b.yaml`. Past a limit, the braces that are left become stars. */
export function expandBraces(glob: string): string[] {
  let globs = [''];
  for (const [index, part] of glob.split(/\{([^{}]*)\}/).entries()) {
    const choices = index % 2 === 0 ? [part] : part.split(',');
    const kept = globs.length * choices.length > MOST_ALTERNATIVES ? ['*'] : choices;
    globs = globs.flatMap((start) => kept.map((choice) => start + choice));
  }
  return globs;
}

export function isGlob(text: string): boolean {
  return /[*?[{]/.test(text);
}

/** The files that a glob from the root matches. */
export function globArea(glob: string): Area {
  const tests = expandBraces(glob).map(compileGoGlob);
  const directory = parentOf(glob.slice(0, glob.search(/[*?[{]|$/) + 1));
  return { directory, covers: (path) => tests.some((test) => test(path)) };
}
