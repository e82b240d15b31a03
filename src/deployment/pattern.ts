import { quote } from '../text/phrases.js';
import { matchSequence } from '../text/wildcard.js';
import { resolvePath } from '../tree/file-tree.js';
import { parentOf } from '../tree/paths.js';
import type { GraphBuilder } from './graph-builder.js';
import type { Place, Unit } from './model.js';

/** Stands in a path for text that is not known. No real path can hold it. */
export const UNKNOWN = '\0';

/** Marks `${VAR}`, `$VAR` and `{{ action }}` as unknown. */
export function markVariables(text: string): string {
  return text.replace(/\$\{[^{}]*\}|\$[A-Z][A-Z\d_]+|\{\{(?:[^{}]|\{(?!\{)|\}(?!\}))*\}\}/g, UNKNOWN);
}

export function showPattern(pattern: string): string {
  return quote(pattern.replaceAll(UNKNOWN, '*'));
}

/** A test for text in which each unknown part may be anything, slashes too. */
export function compilePattern(pattern: string): (text: string) => boolean {
  return (text) =>
    matchSequence(
      pattern,
      text,
      (char) => char === UNKNOWN,
      (a, b) => a === b,
    );
}

/** The deepest directory that holds all that a pattern can mean. */
export function fixedDirectory(pattern: string): string {
  return parentOf(pattern.slice(0, pattern.indexOf(UNKNOWN) + 1));
}

/** Reads every file that a reference with unknown parts could mean, and says so. */
export function readPattern(
  builder: GraphBuilder,
  unit: Unit,
  directory: string,
  reference: string,
  place: Place,
): void {
  const climbs = reference.includes('/..', reference.indexOf(UNKNOWN));
  if (climbs || reference.startsWith(UNKNOWN)) {
    const ending = reference.slice(reference.lastIndexOf(UNKNOWN) + 1).replace(/^.*\.\.(\/|$)/s, '');
    if (ending === '' || ending === '/')
      return builder.widen(unit, 'unresolved', place, 'A path is not known until it runs');
    const matches = compilePattern(`${UNKNOWN}${ending}`);
    const inside = compilePattern(`${UNKNOWN}${ending}/${UNKNOWN}`);
    unit.areas.push({ directory: '.', covers: (path) => matches(`/${path}`) || inside(`/${path}`), guess: true });
  } else {
    const pattern = resolvePath(directory, reference);
    if (pattern === undefined) return;
    const [matches, inside] = [compilePattern(pattern), compilePattern(`${pattern}/${UNKNOWN}`)];
    builder.readArea(unit, { directory: fixedDirectory(pattern), covers: (path) => matches(path) || inside(path) });
  }
  builder.note(
    unit,
    'unresolved',
    place,
    `${showPattern(reference)} has a variable, so all that fits it counts as read.`,
  );
}
