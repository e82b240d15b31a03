import type { GraphBuilder } from '../../deployment/graph-builder.js';
import type { Place, Unit } from '../../deployment/model.js';
import { compilePattern, fixedDirectory, showPattern, UNKNOWN } from '../../deployment/pattern.js';
import { Environments } from '../../environments/environments.js';
import { append } from '../../text/multimap.js';
import { pathsUnder } from '../../tree/file-tree.js';
import { below } from '../../tree/paths.js';
import { PICKED, plain } from './marks.js';

const USUAL = new Environments();
const MOST_PICKED = 4;

/** Links the files that the pipeline picks by an environment's name. A unit is named by the directories of its path. */
export class PickedFiles {
  private readonly choices = new Map<string, Choice[]>();
  private readonly given = new Map<Unit, string[]>();

  constructor(private readonly builder: GraphBuilder) {}

  /** Lets a unit also read the files of the environments that its code names. An unknown part stands for any text. */
  give(unit: Unit, environments: readonly string[]): void {
    for (const name of environments) if (name !== PICKED) append(this.given, unit, plain(name));
  }

  /** `pattern` starts at the root, and has a `PICKED` part. */
  read(unit: Unit, pattern: string, place: Place): void {
    const { builder } = this;
    const [whole, parts] = [plain(pattern), pattern.split(PICKED)];
    const choices =
      this.choices.get(pattern) ??
      parts
        .slice(1, MOST_PICKED + 1)
        .map((_, at) => new Choice(builder, parts.slice(0, at + 1).join(UNKNOWN), parts.slice(at + 1).join(UNKNOWN)));
    this.choices.set(pattern, choices);
    const names = unit.path.split('/');
    for (const choice of choices) choice.add(names);
    const fits = parts.some((part) => part.includes(UNKNOWN)) ? fileOrDirectory(whole) : nameByName(whole);
    const covers = (path: string): boolean =>
      fits(path) &&
      choices.every(
        (choice) => choice.allows(names, path) || this.given.get(unit)?.some((name) => choice.testFor(name)(path)),
      );
    builder.readArea(unit, { directory: fixedDirectory(whole), covers });
    // Without its directory, so that a search of the parent directories is said once.
    const shown = showPattern(below(fixedDirectory(whole), whole));
    const message = `The pipeline picks one of ${shown}, so each counts as read by the units that have its name in their path, or by all where none has.`;
    builder.note(unit, 'unresolved', place, message);
  }
}

/** One picked part of a path, and the names of the units that read the path. */
class Choice {
  private readonly names = new Set<string>();
  private readonly fitting = new Map<string, string[]>();
  private readonly existing = new Map<string, boolean>();

  constructor(
    private readonly builder: GraphBuilder,
    private readonly before: string,
    private readonly after: string,
  ) {}

  add(names: readonly string[]): void {
    for (const name of names) this.names.add(name);
    this.fitting.clear();
  }

  /** A unit that belongs to no environment may be run with any. */
  allows(own: readonly string[], path: string): boolean {
    const fitting = this.fitting.get(path) ?? [...this.names].filter((name) => this.testFor(name)(path));
    this.fitting.set(path, fitting);
    if (fitting.length === 0 || fitting.some((name) => own.includes(name))) return true;
    return !own.some((name) => USUAL.isPlausible(name) || this.hasFile(name));
  }

  private hasFile(name: string): boolean {
    const directory = fixedDirectory(`${this.before}${UNKNOWN}`);
    const exists = this.existing.get(name) ?? pathsUnder(this.builder.tree, directory).some(this.testFor(name));
    this.existing.set(name, exists);
    return exists;
  }

  testFor(name: string): (path: string) => boolean {
    return fileOrDirectory(`${this.before}${name}${this.after}`);
  }
}

/** Like `fileOrDirectory`, but each unknown part stays within one name. */
function nameByName(pattern: string): (path: string) => boolean {
  const tests = pattern.split('/').map(compilePattern);
  return (path) => {
    const names = path.split('/');
    return names.length >= tests.length && tests.every((test, at) => test(names[at] ?? ''));
  };
}

function fileOrDirectory(pattern: string): (path: string) => boolean {
  const [matches, inside] = [compilePattern(pattern), compilePattern(`${pattern}/${UNKNOWN}`)];
  return (path) => matches(path) || inside(path);
}
