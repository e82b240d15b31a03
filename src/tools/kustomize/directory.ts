import type { Failure, Rendering } from '../../deployment/rendering.js';
import type { RenderContext, Source } from '../../deployment/source.js';
import { withSubmodules } from '../../deployment/submodules.js';
import { readResources } from '../../kubernetes/resources.js';
import { type FileTree, isDirectory, isWithin, pathsUnder } from '../../tree/file-tree.js';
import { ancestorsOf, childOf } from '../../tree/paths.js';
import { followSymlinks } from '../../tree/symlinks.js';
import { textOrFailure } from '../../yaml/documents.js';
import { isYamlPath } from '../../yaml/files.js';
import { kustomizeSource } from './build.js';
import { KUSTOMIZATION_NAMES } from './kustomization.js';
import { traitsOfBuilds } from './names.js';

/** Plain manifests. `parts` gives the files to read and the kustomizations to build, and `options` what decides them. */
export function directorySource(path: string, parts = partsOf, options?: unknown): Source {
  return {
    path,
    key: JSON.stringify(['directory', path, options]),
    async render(given) {
      const context = await withSubmodules([path], given);
      if ('failure' in context) return context;
      const directory = (await followSymlinks(context.tree, path)).path;
      if (directory === undefined || !isDirectory(context.tree, directory))
        return { failure: `${path} is not a directory.` };
      return concatenate(parts(context.tree, directory), context);
    },
    traits: (tree) => traitsOfBuilds(tree, parts(tree, path)),
  };
}

/** Every YAML file below a directory, in which a directory that has a kustomization stands for all that it holds. */
export function partsOf(tree: FileTree, directory: string): string[] {
  const outermost = (file: string): string | undefined =>
    ancestorsOf(file).findLast((path) => isWithin(path, directory) && hasKustomization(tree, path));
  const parts = pathsUnder(tree, directory).flatMap((file) => outermost(file) ?? (isYamlPath(file) ? file : []));
  return [...new Set(parts)];
}

async function concatenate(parts: readonly string[], context: RenderContext): Promise<Rendering> {
  const documents: string[] = [];
  let lack: Failure | undefined;
  for (const part of parts) {
    const rendering = await (hasKustomization(context.tree, part)
      ? kustomizeSource(part).render(context)
      : readManifestFile(context.tree, part));
    const isLacking = 'failure' in rendering && rendering.notRendered;
    if (isLacking) lack ??= rendering;
    const known = isLacking ? rendering.partial : rendering;
    if (known && 'failure' in known) return isLacking ? rendering : known;
    if (known) documents.push(known.manifests.replace(/(?<!\n)$/, '\n'));
  }
  const joined = { manifests: documents.join('---\n') };
  return lack ? { ...lack, partial: joined } : joined;
}

async function readManifestFile(tree: FileTree, file: string): Promise<Rendering> {
  const bytes = await tree.read((await followSymlinks(tree, file)).path ?? '');
  if (!bytes) return { failure: `${file} leads to no file of the repository.`, file };
  const manifests = textOrFailure(bytes);
  if (typeof manifests !== 'string') return { failure: `${file} ${manifests.reason}.`, file };
  const read = readResources(manifests);
  return 'failure' in read ? { ...read, file } : { manifests };
}

/** A symlink counts too. */
export function hasKustomization(tree: FileTree, directory: string): boolean {
  return KUSTOMIZATION_NAMES.some((name) => tree.kind(childOf(directory, name)) !== undefined);
}
