import type { Failure, Rendering } from '../../deployment/rendering.js';
import type { RenderContext } from '../../deployment/source.js';
import { documentsOf } from '../../kubernetes/manifests.js';
import { isEncrypted } from '../../secrets/encryption.js';
import { type FileTree, isRegularFile, isWithin, pathsUnder } from '../../tree/file-tree.js';
import { childOf } from '../../tree/paths.js';
import { followSymlinks } from '../../tree/symlinks.js';
import { isNull } from '../../yaml/scalar-value.js';
import { textOf, valueAt } from '../../yaml/node.js';
import { parseDocuments } from '../../yaml/parse.js';
import { directorySource, hasKustomization, partsOf } from '../kustomize/directory.js';
import { KUSTOMIZATION_NAMES } from '../kustomize/kustomization.js';
import { joinDocuments } from './documents.js';

/** What Flux lists for a directory without a kustomization: each YAML file below, and each directory that has one. */
export async function generatedResources(
  tree: FileTree,
  directory: string,
  isIgnored: (path: string) => boolean,
): Promise<string[]> {
  const isKept = (part: string): boolean =>
    tree.kind(part)
      ? /\.ya?ml$/.test(part) && !isIgnored(part)
      : KUSTOMIZATION_NAMES.map((name) => childOf(part, name)).some((file) => tree.kind(file) && !isIgnored(file));
  const parts = partsOf(tree, directory).filter(isKept);
  for (const link of pathsUnder(tree, directory).filter((path) => tree.kind(path) === 'symlink' && !isIgnored(path))) {
    const { path } = await followSymlinks(tree, link);
    const isListed = parts.some((part) => isWithin(link, part));
    if (path !== undefined && !isListed && hasKustomization(tree, path)) parts.push(path);
  }
  return [...new Set(parts)];
}

/** Flux refuses a directory in which a YAML file holds anything but Kubernetes objects. */
export async function strayYaml(tree: FileTree, resources: readonly string[]): Promise<Failure | undefined> {
  for (const file of resources.filter((path) => isRegularFile(tree, path))) {
    const text = String(await tree.read(file));
    const stray = documentsOf(text).find((document) => !/^kind: *\w/m.test(document) && isStray(document));
    if (stray === undefined || isEncrypted(text)) continue;
    return {
      failure: `${file} is no Kubernetes object, and Flux builds every YAML file of a directory that has no kustomization. Move it, or list it in .sourceignore.`,
      file,
    };
  }
  return undefined;
}

function isStray(document: string): boolean {
  return parseDocuments(document).some(
    ({ root, problem }) =>
      root &&
      !problem &&
      !isNull(root) &&
      !(root.type === 'map' && root.pairs.length === 0) &&
      !textOf(valueAt(root, 'kind')),
  );
}

/** What Kustomize would make of the resources, with no need of the program for plain files. */
export async function joinResources(
  directory: string,
  resources: readonly string[],
  context: RenderContext,
  build: (directory: string) => Promise<Rendering>,
): Promise<Rendering> {
  const files = resources.filter((path) => !hasKustomization(context.tree, path));
  const plain = await directorySource(directory, () => files).render(context);
  if ('failure' in plain) return plain;
  const outputs = [plain.manifests];
  let lacking: Failure | undefined;
  for (const path of resources.filter((each) => hasKustomization(context.tree, each))) {
    const built = await build(path);
    const shown = 'failure' in built ? (built.partial ?? built) : built;
    if ('failure' in built && built.notRendered) lacking ??= built;
    if (!('failure' in shown)) outputs.push(shown.manifests);
    else if (!shown.notRendered) return built;
  }
  const joined = { manifests: joinDocuments(outputs.filter(Boolean)) };
  return lacking ? { ...lacking, partial: joined } : joined;
}
