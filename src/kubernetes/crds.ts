import { type FileTree, isRegularFile } from '../tree/file-tree.js';
import { isManifestPath } from '../yaml/files.js';
import type { YamlNode } from '../yaml/node.js';
import { documentsOf } from './manifests.js';
import { readResources } from './resources.js';

export const CRD = 'CustomResourceDefinition';

/** Visits each CRD that is written in a file of the tree. */
export async function eachCrd(tree: FileTree, visit: (crd: YamlNode) => void): Promise<void> {
  const read = (_: string, bytes: Buffer): void => {
    if (!bytes.includes(CRD)) return;
    // A CRD among a chart's templates is plain YAML but for some whole lines.
    const text = bytes.toString().replace(/^[ \t]*\{\{.*\}\}[ \t]*\r?$/gm, '');
    for (const found of documentsOf(text).map(readResources))
      if ('resources' in found) for (const { id, node } of found.resources) if (id.kind === CRD) visit(node);
  };
  const manifests = tree.paths.filter((path) => isManifestPath(path) && isRegularFile(tree, path));
  await tree.readEach(manifests, read, true);
}
