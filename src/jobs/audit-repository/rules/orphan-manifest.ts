import { resourceId, resourcesIn } from '../../../kubernetes/resource-id.js';
import { compilePathGlobs } from '../../../text/glob.js';
import { nameOf, parentOf } from '../../../tree/paths.js';
import { isYamlPath } from '../../../yaml/files.js';
import { itemsOf, textOf, valueAt } from '../../../yaml/node.js';
import { type Manifest, manifestsWith } from '../manifests.js';
import type { Rule } from './rule.js';

/** Files in the form of a manifest that tools read, and no cluster. */
const TOOL_GROUP =
  /^(skaffold|backstage\.io|kind\.x-k8s\.io|k3d\.io|eksctl\.io|kpt\.dev|kustomize\.config\.k8s\.io|cli\.kyverno\.io)$/;
const SAMPLE = /^\.|(^|[._-])(example|sample|template|tmpl)([._-]|$)/i;
const readObjects = manifestsWith((text) => /apiVersion|\bop\b/.test(text));

export const orphanManifest: Rule = {
  meaning:
    'A manifest lies beside a kustomization, but nothing reads it, so a change to it deploys nothing. List it in the kustomization, or delete it.',

  async check({ graph, tree, sources, policy }) {
    // What a kustomization with a plugin or a variable reads is not known.
    const exact = graph.units.filter(({ type, areas }) => type === 'kustomize' && !areas.some(({ guess }) => guess));
    const directories = new Set(exact.map(({ path }) => path));
    const isIgnored = compilePathGlobs(policy.config.scope?.ignore ?? []);
    const named = new Set(exact.flatMap(({ files }) => files));
    const candidates = tree.paths.filter(
      (path) =>
        !named.has(path) &&
        directories.has(parentOf(path)) &&
        isYamlPath(path) &&
        !SAMPLE.test(nameOf(path)) &&
        !isIgnored(path) &&
        !graph.knows(path),
    );
    const files = await sources.load(candidates, readObjects);
    return candidates
      .filter((file) => files.get(file)?.some((manifest) => holdsObject(manifest) || isJsonPatch(manifest)))
      .map((file) => ({
        message: `Nothing reads ${file}. List it in the kustomization beside it, or delete it.`,
        file,
        subject: 'orphan',
      }));
  },
};

function isJsonPatch({ root }: Manifest): boolean {
  return itemsOf(root).some((item) => valueAt(item, 'op') && textOf(valueAt(item, 'path'))?.startsWith('/'));
}

function holdsObject({ root }: Manifest): boolean {
  return resourcesIn(root).some((node) => {
    const id = resourceId(node);
    return id !== undefined && !TOOL_GROUP.test(id.group) && valueAt(node, 'metadata') !== undefined;
  });
}
