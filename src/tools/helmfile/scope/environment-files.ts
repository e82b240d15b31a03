import type { DeclaredEnvironments, Unit } from '../../../deployment/model.js';
import { isInArea } from '../../../deployment/readers.js';
import { sortedUnique } from '../../../text/order.js';
import { type FileTree, resolvePath } from '../../../tree/file-tree.js';
import { DEFAULT_ENVIRONMENT } from '../state/files.js';
import { MARKS } from './outline.js';
import type { StateFacts } from './references.js';

/** A state that declares `{{ .Environment.Name }}` takes any name. Those in use have a file in the first path with it. */
export function namedByFiles(
  { environments, references }: StateFacts,
  directory: string,
  tree: FileTree,
  isState: (path: string) => boolean,
): string[] | undefined {
  if (!environments.includes(MARKS.environment)) return undefined;
  const reference = references.find(({ kind, path }) => kind === 'values' && path.includes(MARKS.environment));
  const [start, end] = resolvePath(directory, reference?.path ?? '.')?.split(MARKS.environment) ?? [];
  if (start === undefined || end === undefined) return undefined;
  return tree.paths
    .filter((path) => path.startsWith(start) && path.endsWith(end) && !isState(path))
    .map((path) => path.slice(start.length, path.length - end.length))
    .filter((name) => /^[\w-]+$/.test(name));
}

/** Tells for which environments a helmfile reads a file. What is not read `during` a step is read for all. */
export class EnvironmentFiles {
  /** At the same indexes as the unit's own. */
  private readonly ofFiles: (string | undefined)[] = [];
  private readonly ofAreas: (string | undefined)[] = [];

  constructor(private readonly unit: Unit) {}

  /** `named` is the name that the step's path was given, and `under` the environment under which the path stands. */
  during<Result>(named: string | undefined, under: string | undefined, step: () => Result): Result {
    const { files, areas } = this.unit;
    const [firstFile, firstArea] = [files.length, areas.length];
    const result = step();
    // With any name in its place, a path only repeats those that have one, unless a symlink is on its way.
    const repeats = named === MARKS.environment && files.length === firstFile;
    const environment = repeats ? named : literalName(named ?? under);
    for (let at = firstFile; at < files.length; at++) this.ofFiles[at] = environment;
    for (let at = firstArea; at < areas.length; at++) this.ofAreas[at] = environment;
    return result;
  }

  /** `default` is no name of a place. With `isComputed`, it is not known under which name a file stands. */
  declared(names: readonly string[], isComputed: boolean): DeclaredEnvironments {
    return {
      names: names.filter((name) => literalName(name) !== undefined && name !== DEFAULT_ENVIRONMENT),
      onlyFor: (path) => (isComputed ? undefined : this.onlyFor(path)),
    };
  }

  private onlyFor(path: string): string[] | undefined {
    const all = [
      ...this.unit.files.flatMap((file, at) => (file === path ? [this.ofFiles[at]] : [])),
      ...this.unit.areas.flatMap((area, at) => (isInArea(area, path) ? [this.ofAreas[at]] : [])),
    ];
    return all.includes(undefined) ? undefined : sortedUnique(all.flatMap((name) => literalName(name) ?? []));
  }
}

/** Undefined for a name that a template gives. */
export function literalName(name: string | undefined): string | undefined {
  return name !== undefined && /^[\w.-]+$/.test(name) ? name : undefined;
}
