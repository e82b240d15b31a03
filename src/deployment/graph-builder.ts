import { append } from '../text/multimap.js';
import { quote } from '../text/phrases.js';
import { type FileTree, isDirectory, pathsUnder, resolvePath } from '../tree/file-tree.js';
import { below, childOf, isDocumentation } from '../tree/paths.js';
import { type Area, type Place, type Problem, type TargetType, type Unit } from './model.js';
import type { ParsedFiles } from './parsed-files.js';

const ANYTHING: Area = { directory: '.', covers: (path) => !isDocumentation(path), guess: true };

/** A graph under construction: its units, and the ways in which a reference becomes an edge. */
export class GraphBuilder {
  readonly units: Unit[] = [];
  /** What each unit includes. */
  readonly parts = new Map<Unit, Unit[]>();
  readonly tree: FileTree;
  private readonly byType = new Map<TargetType, Map<string, Unit>>();
  private readonly byFile = new Map<string, Unit[]>();
  private readonly special: { paths: string[] };

  constructor(
    readonly sources: ParsedFiles,
    readonly isIgnored: (path: string) => boolean,
  ) {
    this.tree = sources.tree;
    this.special = { paths: sources.specialPaths };
  }

  /** A builder with the same units, to which more can be added without changing this one. */
  fork(): GraphBuilder {
    const fork = new GraphBuilder(this.sources, this.isIgnored);
    for (const unit of this.units) fork.units.push(unit);
    for (const [unit, parts] of this.parts) fork.parts.set(unit, parts);
    for (const [type, units] of this.byType) fork.byType.set(type, new Map(units));
    for (const [file, units] of this.byFile) fork.byFile.set(file, [...units]);
    return fork;
  }

  add(type: Unit['type'], path: string, file: string, standalone = true): Unit {
    const unit: Unit = { type, path, file, files: [], areas: [], uses: [], problems: [], standalone };
    this.units.push(unit);
    if (type === 'object') return unit;
    this.byType.set(type, (this.byType.get(type) ?? new Map<string, Unit>()).set(path, unit));
    append(this.byFile, file, unit);
    return unit;
  }

  find(type: TargetType, path: string | undefined): Unit | undefined {
    return path === undefined ? undefined : this.byType.get(type)?.get(path);
  }

  exists(path: string | undefined): boolean {
    const real = path === undefined ? undefined : this.sources.follow(path).path;
    return real !== undefined && (this.tree.kind(real) !== undefined || isDirectory(this.tree, real));
  }

  /** Where `path` leads. The unit reads the symlinks on the way. */
  follow(unit: Unit, path: string | undefined): string | undefined {
    if (path === undefined || this.special.paths.length === 0) return path;
    const followed = this.sources.follow(path);
    unit.files.push(...followed.links);
    return followed.path;
  }

  /** Reads whatever is at `path`, or comes to be there: a file, or all of a directory. */
  read(unit: Unit, path: string | undefined): void {
    const real = this.follow(unit, path);
    if (real === undefined) return;
    if (!isDirectory(this.tree, real)) unit.files.push(real);
    if (this.tree.kind(real) === undefined) this.readArea(unit, { directory: real });
  }

  /** Like `read`, for a reference that must name something. `expected` is what it was found not to be. */
  require(unit: Unit, directory: string, reference: string, place: Place, expected?: string): void {
    const path = resolvePath(directory, reference);
    this.read(unit, path);
    const exists = this.exists(path);
    if (exists && (!expected || this.tree.kind(this.sources.follow(path ?? '').path ?? '') === 'submodule')) return;
    const problem = exists
      ? `is not ${expected}`
      : path === undefined
        ? 'lies outside the repository'
        : 'does not exist';
    this.note(unit, 'broken', place, `${quote(reference)} ${problem}.`);
  }

  /** Reads an area, and whatever the symlinks in it lead to. */
  readArea(unit: Unit, area: Area): void {
    const directory = this.follow(unit, area.directory);
    if (directory === undefined) return;
    if (this.tree.kind(directory) === 'submodule') return void unit.files.push(directory);
    const pending = [directory === area.directory ? area : seenThrough(area, area.directory, directory)];
    const visited = new Set<string>();
    for (const current of pending) {
      unit.areas.push(current);
      for (const link of pathsUnder(this.special, current.directory)) {
        const real = this.sources.follow(link).path;
        if (real === undefined || visited.has(link)) continue;
        visited.add(link);
        if (isDirectory(this.tree, real)) {
          const linked = seenThrough(current, link, real);
          if (!pathsUnder(this.tree, real).some(linked.covers ?? Boolean)) continue;
          this.follow(unit, link);
          pending.push(linked);
        } else if (current.covers?.(link) ?? true) {
          this.follow(unit, link);
          unit.files.push(real);
        }
      }
    }
  }

  /** `part` is built as a part of `unit`, and so is no target of its own. */
  include(unit: Unit, part: Unit): void {
    if (part === unit) return;
    unit.uses.push(part);
    if (!this.isIgnored(unit.file)) append(this.parts, unit, part);
  }

  /** The units that are defined in the areas. An area of every file has their files already, and gives none. */
  unitsIn(areas: readonly Area[], type?: TargetType): Unit[] {
    return areas
      .filter((area) => area !== ANYTHING)
      .flatMap(({ directory, covers }) =>
        pathsUnder(this.tree, directory).flatMap((path) => {
          const units = this.byFile.get(path)?.filter((unit) => !type || unit.type === type);
          return units && (covers?.(path) ?? true) ? units : [];
        }),
      );
  }

  /** For a reference that may mean any unit in the areas. They stay targets. */
  useUnitsIn(unit: Unit, areas: readonly Area[], type?: TargetType): void {
    for (const other of this.unitsIn(areas, type)) if (other !== unit) unit.uses.push(other);
  }

  /** For a reference that could mean any file. `cause` is a sentence without its full stop. */
  widen(unit: Unit, kind: 'unresolved' | 'plugin', place: Place, cause: string): void {
    if (!unit.areas.includes(ANYTHING)) unit.areas.push(ANYTHING);
    this.note(unit, kind, place, `${cause}, so any file but documentation counts as read.`);
  }

  note(unit: Unit, kind: Problem['kind'], { file, line }: Place, message: string): void {
    unit.problems.push({ kind, file, line, message });
  }
}

/** The part of `area` that lies behind a symlink, under its real paths. */
function seenThrough({ covers }: Area, link: string, directory: string): Area {
  return { directory, covers: covers && ((path) => covers(childOf(link, below(directory, path)))) };
}
