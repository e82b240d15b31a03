import { globArea, isGlob } from '../../deployment/go-glob.js';
import type { GraphBuilder } from '../../deployment/graph-builder.js';
import type { Place, Unit } from '../../deployment/model.js';
import { fixedDirectory, readPattern, UNKNOWN } from '../../deployment/pattern.js';
import { isWithin, resolvePath } from '../../tree/file-tree.js';
import { asGlob, PICKED, plain, ROOT } from './marks.js';
import { PickedFiles } from './picked-files.js';

export type ReadRole = 'file' | 'optional' | 'glob' | 'mention';

const WILDCARD = /\*\*\/?|[*?]|\{[^{}]*\}|\[[^[\]]*\]/g;

/** A value as a directory of the tree and a path from there. Undefined for a path on the machine that runs it. */
export function anchor(directory: string, value: string): [string, string] | undefined {
  // path.module is a path from the root module, so "./${path.module}" is the same place.
  const bare = value.replace(/^(\.\/+)+/, '');
  if (bare.startsWith(ROOT)) return ['.', `.${bare.slice(1)}`];
  return /^[/~]/.test(value) || value === '' ? undefined : [directory, value];
}

export function pathOf(directory: string, value: string): string | undefined {
  const anchored = anchor(directory, value);
  return anchored && resolvePath(...anchored);
}

/** The words of a command, or of a provider's attribute, that could be paths. */
export function wordsIn(value: string): string[] {
  return [...new Set((asGlob(value) ?? value).split(/[\s"'=;|&<>()]+/))];
}

/** Makes the edges for the values that functions and attributes read. */
export class Reads {
  readonly picked: PickedFiles;

  constructor(private readonly builder: GraphBuilder) {
    this.picked = new PickedFiles(builder);
  }

  /** A relative value starts at `directory`. */
  link(unit: Unit, role: ReadRole, directory: string, value: string, place: Place): void {
    const { builder } = this;
    if (role === 'mention') return wordsIn(value).forEach((word) => this.linkMention(unit, directory, word, place));
    const glob = asGlob(value);
    if (glob !== undefined) return this.link(unit, 'glob', directory, glob, place);
    const text = role === 'glob' && value.includes(UNKNOWN) ? value.replace(WILDCARD, UNKNOWN) : value;
    const [anchored, path] = [anchor(directory, plain(text)), pathOf(directory, text)];
    if (!anchored) return;
    if (isPicked(text)) return path === undefined ? undefined : this.picked.read(unit, path, place);
    if (text.includes(UNKNOWN)) readPattern(builder, unit, ...anchored, place);
    else if (role === 'glob' && path !== undefined && isGlob(path)) builder.readArea(unit, globArea(path));
    else if (role === 'file' && path !== undefined) builder.require(unit, '.', path, place);
    else builder.read(unit, path);
  }

  /** A word is read if it names something. */
  private linkMention(unit: Unit, directory: string, word: string, place: Place): void {
    const { builder } = this;
    const path = word.startsWith(UNKNOWN) ? undefined : pathOf(directory, word);
    if (path === undefined) return;
    if (/[*?]/.test(path) && !path.includes(UNKNOWN))
      return /[./]/.test(word) ? builder.readArea(unit, globArea(path)) : undefined;
    const named = path.includes(UNKNOWN) ? fixedDirectory(path) : path;
    // A variable in a name is common. Only with an extension after it is it likely to be a file's.
    if (isPicked(word) && word.includes('/') && /\.(tfvars|ya?ml|json|hcl|tfbackend)$/.test(word))
      return this.link(unit, 'glob', directory, word, place);
    // "${path.module}" alone is where a program runs, and is no reason to read all below it.
    if (isWithin(unit.path, named) || isWithin(directory, named)) return;
    if (!builder.exists(named)) return void unit.files.push(named);
    const chart = builder.find('helm', named);
    if (chart) unit.uses.push(chart);
    else builder.read(unit, named);
  }
}

/** Whether a value has a picked part, and enough around it to tell where the file is. */
export function isPicked(value: string): boolean {
  if (!value.includes(PICKED) || value === PICKED || value.includes('/..', value.indexOf(UNKNOWN))) return false;
  // At the start and before a slash, it may as well be a directory anywhere.
  return value.startsWith(PICKED) ? !value.startsWith(`${PICKED}/`) : !value.startsWith(UNKNOWN);
}
