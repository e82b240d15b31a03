import type { Builds, Output } from '../../change/overlay/builds.js';
import type { Overlay, RenderedResource } from '../../change/overlay/overlay.js';
import { SourceFile, subjectsIn } from '../../change/source.js';
import type { Failure } from '../../deployment/rendering.js';
import type { FileTree } from '../../tree/file-tree.js';
import type { YamlNode } from '../../yaml/node.js';
import { isNameKey, type Rename, renamed } from './alignment.js';
import { byIdentity } from './documents.js';

/** By identity. `node` has the names without prefix, suffix or hash, so that it compares between overlays. */
export type Resources = ReadonlyMap<string, RenderedResource & { readonly node: YamlNode }>;

export interface Render {
  readonly overlay: Overlay;
  readonly resources: Resources;
  /** Never shown. */
  readonly manifests: string;
}

export async function renderOverlay(
  builds: Builds,
  tree: FileTree,
  directory: string,
  align?: Rename,
): Promise<Render | Failure> {
  const output = await builds.of(tree, directory);
  if ('failure' in output) return output;
  const overlay = await builds.open(tree, directory);
  return overlay
    ? { overlay, resources: comparable(output, overlay, align), manifests: output.manifests }
    : { failure: `${directory} has no kustomization.` };
}

/** `align` is applied to namespaces, and to the names of resources once they are bare. */
export function comparable(output: Output, overlay: Overlay, align: Rename = (_, text) => text): Resources {
  const resources = overlay.identify(output.documents);
  const bare = new Map(resources.map(({ id, names }) => [id.name, [...names].sort((a, b) => a.length - b.length)[0]]));
  const text = renamed(output.manifests, (key, value) => {
    const name = key === 'namespace' ? value : isNameKey(key) ? bare.get(value) : undefined;
    return name === undefined ? value : align(key, name);
  });
  const nodes = subjectsIn(new SourceFile(overlay.own.directory, text)).map(({ node }) => node);
  return byIdentity(resources.map((rendered, at) => ({ ...rendered, node: nodes[at] ?? rendered.resource.node })));
}
