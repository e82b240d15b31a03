import type { Failure, Rendering } from '../../deployment/rendering.js';
import type { RenderContext } from '../../deployment/source.js';
import { documentsOf } from '../../kubernetes/manifests.js';
import { resourceId, resourcesIn } from '../../kubernetes/resource-id.js';
import { isEncrypted } from '../../secrets/encryption.js';
import { quote } from '../../text/phrases.js';
import { type FileTree, isRegularFile, isWithin, pathsUnder } from '../../tree/file-tree.js';
import { childOf } from '../../tree/paths.js';
import { followSymlinks } from '../../tree/symlinks.js';
import { at } from '../../yaml/data-access.js';
import { textOf, valueAt } from '../../yaml/node.js';
import { parseDocuments } from '../../yaml/parse.js';
import { isNull } from '../../yaml/scalar-value.js';
import { directorySource, hasKustomization, partsOf } from '../kustomize/directory.js';
import { KUSTOMIZATION_NAMES } from '../kustomize/kustomization.js';
import { joinDocuments, objectsOf } from './documents.js';

const LOCAL_CONFIG = 'config.kubernetes.io/local-config';
const BUILDS_ALL = 'Flux builds every YAML file of a directory that has no kustomization.';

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

/** Flux refuses a directory whose YAML files hold anything but Kubernetes objects, or one of them twice. */
export async function refusedFile(tree: FileTree, resources: readonly string[]): Promise<Failure | undefined> {
  const fileOf = new Map<string, string>();
  for (const file of resources.filter((path) => isRegularFile(tree, path))) {
    const text = String(await tree.read(file));
    if (isEncrypted(text)) continue;
    for (const { root, problem } of parseDocuments(text)) {
      if (problem || !root || isNull(root) || (root.type === 'map' && root.pairs.length === 0)) continue;
      const ids = resourcesIn(root).flatMap((node) => resourceId(node) ?? []);
      if (ids.length === 0 && !textOf(valueAt(root, 'kind')))
        return {
          failure: `${file} is no Kubernetes object. ${BUILDS_ALL} Move it, or list it in .sourceignore.`,
          file,
        };
      for (const { group, kind, namespace, name } of ids.filter((id) => id.name !== undefined)) {
        const key = JSON.stringify([group, kind, namespace ?? 'default', name]);
        const other = fileOf.get(key);
        if (other)
          return { failure: `${kind} ${quote(name ?? '')} is defined twice, in ${other} too. ${BUILDS_ALL}`, file };
        fileOf.set(key, file);
      }
    }
  }
  return undefined;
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
  const outputs = documentsOf(plain.manifests).filter((document) => !isLocalConfig(document));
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

/** Kustomize leaves such an object out of its output. */
function isLocalConfig(document: string): boolean {
  const [object] = (document.includes(LOCAL_CONFIG) && objectsOf(document)) || [];
  const value = at(object, 'metadata', 'annotations', LOCAL_CONFIG);
  return value !== undefined && value !== 'false' && value !== false;
}
