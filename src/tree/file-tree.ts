import { posix } from 'node:path';
import { countBefore } from '../text/order.js';
import { childOf } from './paths.js';

export type EntryKind = 'file' | 'executable' | 'symlink' | 'submodule';

/** A read-only set of files. Paths are relative to its root, with forward slashes on every platform. */
export interface FileTree {
  /** Every entry, sorted. Directories are implied by the paths. */
  readonly paths: readonly string[];
  /** Undefined for a directory, and for a path that the tree lacks. */
  kind(path: string): EntryKind | undefined;
  /** Git's object id where it is known without reading. Equal ids mean equal bytes, across trees too. */
  contentId(path: string): string | undefined;
  /** A file's bytes, or a symlink's target; never follows a link. Undefined for anything else. */
  read(path: string): Promise<Buffer | undefined>;
  /**
   * Reads many entries in one pass and in order, holding few in memory; much faster than `read` for each. Paths that
   * `read` gives nothing for are passed over. Keeping `bytes` may pin a larger buffer. With `borrowed`, which is
   * faster still, they hold only until `visit` returns.
   */
  readEach(paths: readonly string[], visit: (path: string, bytes: Buffer) => void, borrowed?: boolean): Promise<void>;
}

export function isRegularFile(tree: FileTree, path: string): boolean {
  const kind = tree.kind(path);
  return kind === 'file' || kind === 'executable';
}

/** The entries below `directory`, at any depth. The root is `.`. */
export function pathsUnder(tree: Pick<FileTree, 'paths'>, directory: string): readonly string[] {
  if (directory === '.') return tree.paths;
  // "0" is the character after "/".
  return tree.paths.slice(lowerBound(tree.paths, `${directory}/`), lowerBound(tree.paths, `${directory}0`));
}

export function isDirectory(tree: Pick<FileTree, 'paths'>, path: string): boolean {
  return path === '.' || (tree.paths[lowerBound(tree.paths, `${path}/`)]?.startsWith(`${path}/`) ?? false);
}

/** Whether `path` is `directory` or lies below it. */
export function isWithin(path: string, directory: string): boolean {
  return directory === '.' || path === directory || (path[directory.length] === '/' && path.startsWith(directory));
}

/** A path that needs no normalizing, as most do not. */
const PLAIN = /^[\w-][\w.-]*(?:\/[\w-][\w.-]*)*$/;

/** `reference` as seen from `directory`, as a path of the tree. Undefined when it is absolute or leaves the root. */
export function resolvePath(directory: string, reference: string): string | undefined {
  if (PLAIN.test(reference) && (directory === '.' || PLAIN.test(directory))) return childOf(directory, reference);
  if (/^(\/|[A-Za-z]:[\\/])/.test(reference)) return undefined;
  const path = posix.join(directory, reference).replace(/(?<=.)\/$/, '');
  return path === '..' || path.startsWith('../') ? undefined : path;
}

function lowerBound(sorted: readonly string[], value: string): number {
  return countBefore(sorted, (path) => path < value);
}
