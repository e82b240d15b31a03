import { Minimatch } from 'minimatch';
import { matchSequence } from './wildcard.js';

/** Wildcards match dotfiles, and `!`, `#` and `+(…)` mean nothing special. */
const OPTIONS = { dot: true, noext: true, nonegate: true, nocomment: true, platform: 'linux' } as const;

/** A test for whether a name matches any of the globs as a whole. */
export function compileGlobs(globs: readonly string[]): (name: string) => boolean {
  const matchers = globs.map(compileGlob);
  return (name) => matchers.some((matcher) => matcher.match(name));
}

/** A class in brackets, or one character with its escape. */
const TOKEN = /\[[!^]?\]?(?:\[:\w+:\]|\\.|[^\]\\])*\]|\\?./gsu;

/** minimatch makes a regular expression of each segment, whose backtracking grows by a power with every star. */
function compileGlob(glob: string): Minimatch {
  const matcher = new Minimatch(glob, OPTIONS);
  for (const segment of matcher.set.flat()) {
    if (!(segment instanceof RegExp)) continue;
    const tokens: string[] = (segment as { _glob?: string })._glob?.match(TOKEN) ?? [];
    if (tokens.filter((token) => token === '*').length < 3) continue;
    // The letter in front keeps a dot from being read as a directory.
    const steps = tokens.map((token) => (token === '*' ? undefined : new Minimatch(`x${token}`, OPTIONS)));
    const test = (name: string): boolean =>
      matchSequence(
        steps,
        [...name],
        (step) => !step,
        (step, char) => step?.match(`x${char}`) ?? false,
      );
    Object.defineProperty(segment, 'test', { value: test });
  }
  return matcher;
}

/** Like `compileGlobs`, for paths from the root of a tree: a glob that names a directory covers all below it. */
export function compilePathGlobs(globs: readonly string[]): (path: string) => boolean {
  const bare = globs.map((glob) => glob.replace(/^(\.?\/)+|\/$/g, ''));
  if (bare.some((glob) => glob === '' || glob === '.' || glob === '**')) return () => true;
  return compileGlobs(bare.flatMap((glob) => (glob.endsWith('/**') ? [glob] : [glob, `${glob}/**`])));
}
