import type { Build } from '../../change/overlay/builds.js';
import { Stack, subjectsIn } from '../../change/overlay/overlay.js';
import { Source, type Subject } from '../../change/source.js';
import type { Failure } from '../../deployment/rendering.js';
import { resourceId } from '../../kubernetes/resource-id.js';
import { readLayers } from '../../tools/kustomize/layers.js';
import type { FileTree } from '../../tree/file-tree.js';
import type { YamlNode } from '../../yaml/node.js';
import { isNameKey, type Rename, renamed } from './alignment.js';
import { byIdentity } from './documents.js';

export interface RenderedResource {
  /** With names as a patch gives them: without prefix, suffix or hash. So it compares between overlays. */
  readonly node: YamlNode;
  /** As kustomize printed it. */
  readonly real: Subject;
}

/** What an overlay builds. */
export interface Render {
  readonly stack: Stack;
  readonly resources: ReadonlyMap<string, RenderedResource>;
}

/** `align` is applied to the names of resources and to namespaces, once they are bare. */
export async function renderOverlay(
  build: Build,
  tree: FileTree,
  overlay: string,
  align: Rename = (_, text) => text,
): Promise<Render | Failure> {
  const rendering = await build(tree, overlay);
  if ('failure' in rendering) return rendering;
  const stack = await Stack.open(tree, (await readLayers(tree, overlay)).layers);
  const real = subjectsIn(new Source(overlay, rendering.manifests));
  const names = new Set(real.map(({ node }) => resourceId(node)?.name));
  const bare = (name: string): string =>
    [...stack.namesOf(name)].reduce((best, other) => (other && other.length < best.length ? other : best));
  const plain = renamed(rendering.manifests, (key, text) => {
    if (key === 'namespace') return align(key, text);
    return isNameKey(key) && names.has(text) ? align(key, bare(text)) : text;
  });
  const resources = subjectsIn(new Source(overlay, plain)).map(({ node }, at) => ({ node, real: real[at]! }));
  return { stack, resources: byIdentity(resources) };
}
