import type { ControllerObject, Deployment, Problem, Target, Unit } from '../deployment/model.js';
import type { ParsedFiles } from '../deployment/parsed-files.js';
import { closureOf, filesIn, ReaderIndex } from '../deployment/readers.js';
import type { Environments } from '../environments/environments.js';
import { append } from '../text/multimap.js';
import { sortedUnique } from '../text/order.js';
import { targetKindOf } from '../tools/index.js';
import { type FileTree } from '../tree/file-tree.js';
import { ancestorsOf } from '../tree/paths.js';
import type { Controllers } from './controllers.js';

/** The units that some files reach, each with the unit or the file through which it was first reached. */
export type Reach = ReadonlyMap<Unit, Unit | string>;

/** What linking a tree gives. */
export interface Links {
  readonly units: readonly Unit[];
  /** By path. */
  readonly targets: readonly Target[];
  readonly controllers: Controllers;
  readonly environments: Environments;
  /** The globs of the configuration's targets and edges that match nothing. */
  readonly unmatched: readonly string[];
  /** The files whose content decides the edges. */
  readonly parsed: ParsedFiles;
  /** The files that hold a Flux or Argo CD object, or a patch for one. */
  readonly objectFiles: readonly string[];
}

/** What reads what, in one tree. */
export class Graph {
  readonly units: readonly Unit[];
  readonly targets: readonly Target[];
  readonly controllers: Controllers;
  readonly environments: Environments;
  readonly unmatched: readonly string[];
  private readonly users = new Map<Unit, Unit[]>();
  /** The directories in which a file that nothing reads is left out on purpose. */
  private readonly owned: ReadonlySet<string>;

  constructor(
    readonly tree: FileTree,
    readonly links: Links,
    readonly readers = new ReaderIndex(links.units),
  ) {
    const { units } = links;
    ({
      units: this.units,
      targets: this.targets,
      controllers: this.controllers,
      environments: this.environments,
      unmatched: this.unmatched,
    } = links);
    for (const unit of units) for (const used of unit.uses) append(this.users, used, unit);
    this.owned = new Set(units.filter((unit) => targetKindOf(unit.type)?.ownsDirectory).map((unit) => unit.path));
  }

  /** The same edges over a tree with the same paths. */
  over(tree: FileTree): Graph {
    return new Graph(tree, this.links, this.readers);
  }

  /** Every Flux and Argo CD object, as it is written. */
  get objects(): readonly ControllerObject[] {
    return this.controllers.objects;
  }

  /** Those of the targets. */
  get deployments(): Deployment[] {
    return this.targets.flatMap((target) => target.deployments);
  }

  /** Every broken, widened and remote reference. */
  get problems(): Problem[] {
    return problemsIn(this.units);
  }

  /** Those of the target and of all that it uses. */
  problemsOf(target: Target): Problem[] {
    return problemsIn(this.unitsOf(target));
  }

  unitsOf(target: Target): Set<Unit> {
    return closureOf(target.entries.map((entry) => entry.unit));
  }

  /** The existing files that a target reads, sorted. With `guesses`, also all that a plugin or variable could mean. */
  filesOf(target: Target, guesses = false): string[] {
    return sortedUnique([...this.unitsOf(target)].flatMap((unit) => this.filesReadBy(unit, guesses)));
  }

  /** The existing files that a unit reads itself, and not through those that it uses. They may repeat. */
  filesReadBy(unit: Unit, guesses = false): string[] {
    return [
      ...unit.files.filter((file) => this.tree.kind(file) !== undefined),
      ...unit.areas.filter((area) => guesses || !area.guess).flatMap((area) => filesIn(this.tree, area)),
    ];
  }

  /** The targets that read a file, which need not exist. */
  targetsReading(path: string): Target[] {
    const reach = this.reach([path]);
    return this.targets.filter((target) => target.entries.some((entry) => reach.has(entry.unit)));
  }

  /** Whether some unit reads the file, or a chart leaves it out on purpose. A guess does not count. */
  knows(path: string): boolean {
    return this.readers.of(path, false).length > 0 || ancestorsOf(path).some((parent) => this.owned.has(parent));
  }

  /** Breadth first, so that each chain is a shortest one. `skip` drops the edge from a file to one of its readers, and `more` adds some. */
  reach(paths: readonly string[], skip?: (path: string, reader: Unit) => boolean, more: Reach = new Map()): Reach {
    const reach = new Map<Unit, Unit | string>();
    for (const path of paths)
      for (const unit of this.readers.of(path)) if (!reach.has(unit) && !skip?.(path, unit)) reach.set(unit, path);
    for (const [unit, cause] of more) if (!reach.has(unit)) reach.set(unit, cause);
    for (const unit of reach.keys())
      for (const user of this.users.get(unit) ?? []) if (!reach.has(user)) reach.set(user, unit);
    return reach;
  }
}

/** A shared file's problem is noted on each unit that has it, but listed once. */
export function problemsIn(units: Iterable<Unit>): Problem[] {
  const problems = [...units].flatMap((unit) => unit.problems);
  return [...new Map(problems.map((each) => [`${each.file}:${each.line}:${each.message}`, each])).values()];
}
