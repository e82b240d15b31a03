import { type FileTree, pathsUnder } from '../../../tree/file-tree.js';
import { childOf, nameOf, parentOf } from '../../../tree/paths.js';

const NAMES = ['helmfile.yaml', 'helmfile.yaml.gotmpl'];
export const DEFAULT_ENVIRONMENT = 'default';
export const STATE_DIRECTORY = 'helmfile.d';

/** Whether helmfile takes a file as a state when it is given the file's directory. */
export function isStateName(path: string): boolean {
  return /\.ya?ml(\.gotmpl)?$/.test(path);
}

/** The directory in which helmfile finds this file without being told. */
export function helmfileDirectoryOf(path: string): string | undefined {
  if (!path.includes('helmfile.')) return undefined;
  if (nameOf(parentOf(path)) === STATE_DIRECTORY) return isStateName(path) ? parentOf(parentOf(path)) : undefined;
  return NAMES.includes(nameOf(path)) ? parentOf(path) : undefined;
}

/** Where a directory's own state file is, or may come to be. */
export function statePathsOf(directory: string): string[] {
  return NAMES.map((name) => childOf(directory, name));
}

export function stateFilesOf(tree: FileTree, directory: string): string[] {
  return pathsUnder(tree, directory).filter((path) => helmfileDirectoryOf(path) === directory);
}

export function statesIn(tree: FileTree, directory: string): string[] {
  return pathsUnder(tree, directory).filter((path) => parentOf(path) === directory && isStateName(path));
}
