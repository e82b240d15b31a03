import { globArea, isGlob } from '../../deployment/go-glob.js';
import type { GraphBuilder } from '../../deployment/graph-builder.js';
import type { Place, Unit } from '../../deployment/model.js';
import { fixedDirectory, readPattern, UNKNOWN } from '../../deployment/pattern.js';
import { isWithin, resolvePath } from '../../tree/file-tree.js';
import { ROOT } from './evaluate.js';

/** A value as a directory of the tree and a path from there. Undefined for a path on the machine that runs it. */
export function anchor(directory: string, value: string): [string, string] | undefined {
  if (value.startsWith(ROOT)) return ['.', `.${value.slice(1)}`];
  return /^[/~]/.test(value) || value === '' ? undefined : [directory, value];
}

export function pathOf(directory: string, value: string): string | undefined {
  const anchored = anchor(directory, value);
  return anchored && resolvePath(...anchored);
}

/** Makes the edges for a value that a function or an attribute reads. A relative one starts at `directory`. */
export function linkRead(
  builder: GraphBuilder,
  unit: Unit,
  role: 'file' | 'optional' | 'glob' | 'mention',
  directory: string,
  value: string,
  place: Place,
): void {
  if (role === 'mention') {
    for (const word of new Set(value.split(/[\s"'=;|&<>()]+/))) linkMention(builder, unit, directory, word);
    return;
  }
  const [anchored, path] = [anchor(directory, value), pathOf(directory, value)];
  if (!anchored) return;
  if (value.includes(UNKNOWN)) {
    const pattern =
      role === 'glob' ? anchored[1].replace(/\*\*\/?|[*?]|\{[^{}]*\}|\[[^[\]]*\]/g, UNKNOWN) : anchored[1];
    readPattern(builder, unit, anchored[0], pattern, place);
  } else if (role === 'glob' && path !== undefined && isGlob(path)) builder.readArea(unit, globArea(path));
  else if (role === 'file' && path !== undefined) builder.require(unit, '.', path, place);
  else builder.read(unit, path);
}

/** A word of a command or of a provider's attribute, which is read if it names something. */
function linkMention(builder: GraphBuilder, unit: Unit, directory: string, word: string): void {
  const path = word.startsWith(UNKNOWN) ? undefined : pathOf(directory, word);
  if (path === undefined) return;
  const named = path.includes(UNKNOWN) ? fixedDirectory(path) : path;
  // "${path.module}" alone is where a program runs, and is no reason to read all below it.
  if (isWithin(unit.path, named) || isWithin(directory, named)) return;
  if (!builder.exists(named)) return void unit.files.push(named);
  const chart = builder.find('helm', named);
  if (chart) unit.uses.push(chart);
  else builder.read(unit, named);
}
