import type { Unit } from '../../deployment/model.js';
import { filesIn } from '../../deployment/readers.js';
import type { Source } from '../../deployment/source.js';
import { sortedUnique } from '../../text/order.js';
import type { FileTree } from '../../tree/file-tree.js';
import { nameOf } from '../../tree/paths.js';
import { helmSource } from '../helm/template.js';
import { kustomizeSource } from '../kustomize/build.js';
import { directorySource } from '../kustomize/directory.js';

/** What a deployment renders of `target`. Of plain manifests, that is what its `unit` reads so far. */
export function sourceOfTarget(tree: FileTree, { type, path }: Unit, unit: Unit): Source | undefined {
  if (type !== 'directory') return type === 'helm' ? helmSource({ path }) : kustomizeSource(path);
  const files = unit.areas
    .filter(({ directory, guess }) => directory === path && !guess)
    .flatMap((area) => filesIn(tree, area));
  if (files.some((file) => file.endsWith('.jsonnet'))) return undefined;
  const parts = sortedUnique([
    ...files.filter((file) => /\.(ya?ml|json)$/.test(file) && !nameOf(file).startsWith('.argocd-source')),
    ...unit.uses.filter((used) => used.type === 'kustomize').map((used) => used.path),
  ]);
  return directorySource(path, () => parts, parts);
}
