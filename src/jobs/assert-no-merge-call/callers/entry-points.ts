// How another file gets to a call: by running its file, or through a function or a task that holds it.
import { posix } from 'node:path';
import { escapeRegExp } from '../../../text/regexp.js';
import type { FileTree } from '../../../tree/file-tree.js';
import { type FileKind, kindOfFile } from '../file-kinds.js';
import { normalizeName } from '../model/value.js';
import type { Command, Operation } from '../operations/operation.js';
import { fileRunBy } from '../operations/script-files.js';
import { functionsAround, isReachedWith } from '../reach/scripts.js';

export interface SourceFile {
  readonly file: string;
  readonly source: string;
}

export interface EntryPoints extends SourceFile {
  readonly kind: FileKind | undefined;
  /** Where the call is, and each call in the file that leads to it. */
  readonly offsets: readonly number[];
  /** The functions that lead to the call, normalized. */
  readonly functions: ReadonlySet<string>;
  /** The targets of a Makefile, or the scripts of a package, that do. */
  readonly tasks: readonly string[];
}

export function entryPointsOf({ file, source }: SourceFile, offsets: readonly number[]): EntryPoints {
  const kind = kindOfFile(file, source);
  const functions = new Set(offsets.flatMap((offset) => functionsAround(source, offset)));
  const tasks = offsets.flatMap((offset) => tasksAround(kind, source, offset));
  return { file, source, kind, offsets, functions, tasks };
}

function tasksAround(kind: FileKind | undefined, source: string, offset: number): string[] {
  if (kind === 'package')
    return (
      source
        .slice(0, offset)
        .match(/(?<=")[^"\n]+(?="\s*:)/g)
        ?.slice(-1) ?? []
    );
  if (kind !== 'make') return [];
  const rules = [...source.matchAll(/^(\w[\w./-]*)[^:=\n]*:(?!=)([^#\n]*)/gm)];
  const tasks = new Set(rules.findLast(({ index }) => index <= offset)?.slice(1, 2));
  for (const task of tasks)
    for (const [, name = '', needs = ''] of rules) if (needs.split(/\s+/).includes(task)) tasks.add(name);
  return [...tasks];
}

/** Gives the targets for which a file has the word by which it would import or run them, and so is worth parsing. */
export function mentionsOf<Target extends EntryPoints>(targets: readonly Target[]): (from: SourceFile) => Target[] {
  const all = targets.map((target) => ({ target, words: wordsFor(target) }));
  const anyWord = new RegExp(all.flatMap(({ words }) => words.map(escapeRegExp)).join('|'));
  return ({ file, source }) => {
    const hasAny = anyWord.test(source);
    const isMentioned = ({ target, words }: (typeof all)[number]): boolean =>
      isOneGoPackage(file, target.file) || (hasAny && words.some((word) => source.includes(word)));
    return all.filter((each) => each.target.file !== file && isMentioned(each)).map(({ target }) => target);
  };
}

function wordsFor({ file, kind, tasks }: EntryPoints): readonly string[] {
  if (kind === 'make' || kind === 'package') return tasks;
  const { dir, name, ext } = posix.parse(file);
  return /^(action|index|__init__|mod)$/.test(name) || ext === '.go' ? [name, posix.basename(dir)] : [name];
}

function isOneGoPackage(a: string, b: string): boolean {
  return a.endsWith('.go') && b.endsWith('.go') && posix.dirname(a) === posix.dirname(b);
}

/** Whether an operation of the file `from` gets there. */
export function enters(operation: Operation, from: SourceFile, to: EntryPoints, tree: FileTree): boolean {
  switch (operation.kind) {
    case 'call':
      return !operation.local && to.functions.has(operation.method) && familyOf(from.file) === familyOf(to.file);
    case 'action': {
      // An action's own code may lie anywhere in its directory, but only a composite action says what it runs.
      const isAction = /(^|\/)action\.ya?ml$/.test(to.file) || to.kind === 'javascript';
      const names = [to.file, ...(isAction ? [posix.dirname(to.file).replace(/\/(src|dist|lib)$/, '')] : [])];
      return (
        operation.name.startsWith('./') && names.some((path) => path.toLowerCase() === posix.join(operation.name, '.'))
      );
    }
    case 'command':
      return commandEnters(operation, from, to, tree);
    default:
      return false;
  }
}

function commandEnters(command: Command, from: SourceFile, to: EntryPoints, tree: FileTree): boolean {
  if (to.kind === 'make' || to.kind === 'package') {
    const runner = to.kind === 'make' ? /^(g?make|just)$/ : /^(p?npm|yarn|bun)$/;
    const directory = command.args.find((_, at) => /^(-C|--prefix)$/.test(command.args[at - 1] ?? '')) ?? '.';
    return (
      runner.test(command.program) &&
      command.args.some((word) => to.tasks.includes(word)) &&
      isMeant(to.file, posix.join(directory, posix.basename(to.file)), from, tree)
    );
  }
  if (familyOf(to.file) === 'shell' && to.functions.has(normalizeName(command.program))) return true;
  const run = fileRunBy(command);
  if (!run || !isMeant(to.file, run.file, from, tree)) return false;
  return to.kind !== 'shell' || isReachedWith(run.args, to.source, to.offsets);
}

/** What comes before a variable or a `..` is not known, so the end of the path decides, and then the nearest file. */
function isMeant(file: string, written: string, from: SourceFile, tree: FileTree): boolean {
  const end = written.replace(/^.*(\u1433|\.\.)\/|^\.\//, '');
  const fits = (path: string): boolean => `/${path}`.endsWith(`/${end}`);
  if (!fits(file)) return false;
  const namesakes = tree.paths.filter(fits);
  const entered = from.source.match(/(?<=\b(working-directory:|cd|pushd) +["']?)[\w./-]+/g) ?? [];
  const within = (directories: readonly string[]): string[] =>
    directories.map((directory) => posix.join(directory, end)).filter((path) => namesakes.includes(path));
  const nearest = within([posix.dirname(from.file), '.']).slice(0, 1);
  return namesakes.length === 1 || [...within(entered), ...nearest].includes(file);
}

/** Files of one family can call each other's functions. */
function familyOf(file: string): string {
  const ending = posix.extname(file);
  return /^(\.(ba|z|k)?sh|\.psm?1)?$/.test(ending) ? 'shell' : ending.replace(/^\.[cm]?[jt]sx?$/, '.js');
}
