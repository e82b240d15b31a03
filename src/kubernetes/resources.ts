import { dealias, type YamlNode } from '../yaml/node.js';
import { parseDocuments } from '../yaml/parse.js';
import { resourceId, type ResourceId, resourcesIn } from './resource-id.js';

const MOST_EXPANDED_NODES = 200_000;

export interface Resource {
  readonly id: ResourceId;
  /** Its aliases are known to end, so it is safe to walk, and so is `toData(node)`. */
  readonly node: YamlNode;
}

/** The objects in a stream of manifests. A document without a `kind` is none. A failure quotes nothing. */
export function readResources(
  manifests: string,
): { readonly resources: Resource[] } | { readonly failure: string; readonly line?: number } {
  const resources: Resource[] = [];
  for (const { root, aliases, problem } of parseDocuments(manifests)) {
    if (problem) {
      const line = manifests.slice(0, problem.offset).split('\n').length;
      return { failure: `The manifests are not valid YAML: ${problem.message}.`, line };
    }
    if (aliases.length > 0 && expandedSize(root, new Map()) > MOST_EXPANDED_NODES) {
      return { failure: 'The aliases of a manifest expand past the limit of 200,000 values.' };
    }
    for (const node of resourcesIn(root)) {
      const id = resourceId(node);
      if (id) resources.push({ id, node });
    }
  }
  return { resources };
}

/** Infinite for a node that contains itself. */
function expandedSize(written: YamlNode | undefined, sizes: Map<YamlNode, number>): number {
  const node = dealias(written);
  if (node?.type !== 'map' && node?.type !== 'list') return 1;
  const known = sizes.get(node);
  if (known !== undefined) return known;
  sizes.set(node, Infinity);
  const children = node.type === 'list' ? node.items : node.pairs.map((pair) => pair.value);
  const size = children.reduce((sum, child) => sum + expandedSize(child, sizes), 1);
  sizes.set(node, size);
  return size;
}
