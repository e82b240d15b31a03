import type { Source } from '../../deployment/source.js';
import { KUSTOMIZATION_NAMES } from './link.js';
import { type FileTree, isWithin, pathsUnder } from '../../tree/file-tree.js';
import { ancestorsOf, childOf, parentOf } from '../../tree/paths.js';

export function hasKustomization(tree: FileTree, directory: string): boolean {
  return KUSTOMIZATION_NAMES.some((name) => tree.kind(childOf(directory, name)) !== undefined);
}

/** What a directory is by its files: a kustomization, else a chart with its default values, else plain manifests. */
export function sourceAt(tree: FileTree, path: string): Source {
  if (hasKustomization(tree, path)) return { type: 'kustomize', path };
  return tree.kind(childOf(path, 'Chart.yaml')) ? { type: 'helm', path } : { type: 'directory', path };
}

/** Every YAML file below a directory, in which a directory that has a kustomization stands for all that it holds. */
export function partsOf(tree: FileTree, directory: string): string[] {
  const outermost = (file: string): string | undefined =>
    [parentOf(file), ...ancestorsOf(file)].findLast(
      (path) => isWithin(path, directory) && hasKustomization(tree, path),
    );
  const parts = pathsUnder(tree, directory).flatMap((file) => outermost(file) ?? (/\.ya?ml$/i.test(file) ? file : []));
  return [...new Set(parts)];
}
