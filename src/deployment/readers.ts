import { append } from '../text/multimap.js';
import { type FileTree, isWithin, pathsUnder } from '../tree/file-tree.js';
import { ancestorsOf } from '../tree/paths.js';
import type { Area, Unit } from './model.js';

/** Most changes have few files, and a pass over the units for each costs far less than an index of every file. */
const MOST_SCANS = 16;

/** Finds the units that read a file directly. */
export class ReaderIndex {
  private readonly byFile = new Map<string, Unit[]>();
  private isComplete = false;
  private readonly byDirectory = new Map<string, { unit: Unit; area: Area }[]>();

  constructor(private readonly units: readonly Unit[]) {
    for (const unit of units) {
      for (const area of unit.areas) append(this.byDirectory, area.directory, { unit, area });
    }
  }

  /** With `guesses`, also the units that might read any file. */
  of(path: string, guesses = true): Unit[] {
    const readers = new Set(this.naming(path));
    for (const directory of ancestorsOf(path)) {
      for (const { unit, area } of this.byDirectory.get(directory) ?? []) {
        if ((guesses || !area.guess) && (area.covers?.(path) ?? true)) readers.add(unit);
      }
    }
    return [...readers];
  }

  private naming(path: string): readonly Unit[] | undefined {
    const { byFile, units } = this;
    if (this.isComplete || byFile.has(path)) return byFile.get(path);
    if (byFile.size < MOST_SCANS) {
      byFile.set(
        path,
        units.filter((unit) => unit.files.includes(path)),
      );
    } else {
      byFile.clear();
      for (const unit of units) for (const file of unit.files) append(byFile, file, unit);
      this.isComplete = true;
    }
    return byFile.get(path);
  }
}

/** The units and all that they use, at any depth. */
export function closureOf(units: Iterable<Unit>): Set<Unit> {
  const found = new Set(units);
  for (const unit of found) for (const used of unit.uses) found.add(used);
  return found;
}

export function isInArea({ directory, covers }: Area, path: string): boolean {
  return isWithin(path, directory) && (covers?.(path) ?? true);
}

export function filesIn(tree: FileTree, { directory, covers }: Area): string[] {
  return pathsUnder(tree, directory).filter((path) => covers?.(path) ?? true);
}
