import { isDeployablePath } from '../../../deployment/deployer.js';
import { resourceId, resourcesIn } from '../../../kubernetes/resource-id.js';
import { groupBy } from '../../../text/multimap.js';
import { patchesOf } from '../../../tools/kustomize/kustomization.js';
import { isWithin } from '../../../tree/file-tree.js';
import { valueAt } from '../../../yaml/node.js';
import type { AuditedTree } from '../audited-tree.js';
import { exactDeployments } from '../deployments.js';
import { manifestsWith } from '../manifests.js';
import { inlinePatches, loadOverlays, type Patch } from '../overlays.js';
import { ClusterObject, replacementsOf } from './cluster-object.js';
import type { LayoutDirectory } from './layout.js';

/** The controller, RBAC and secret objects that one environment or cluster holds, includes or deploys. */
export interface ClusterContents {
  readonly home: LayoutDirectory;
  readonly objects: readonly ClusterObject[];
  readonly patches: readonly Patch[];
}

const readObjects = manifestsWith((text) =>
  /fluxcd\.|argoproj\.io|rbac\.authorization|external-secrets\.io/.test(text),
);

export async function clusterContents(audited: AuditedTree): Promise<ClusterContents[]> {
  const { layout, graph, sources } = audited;
  if (!layout.inUse) return [];
  const exact = audited.view(exactDeployments);
  const builds = graph.units.filter(({ type }) => type !== 'object');
  const starts = groupBy([...builds, ...exact.map(({ unit }) => unit)], ({ file }) => layout.ofFile(file).directory);
  const written = groupBy(layout.manifests, (file) => layout.ofFile(file).directory);
  const deployments = groupBy(exact, ({ file }) => file);

  const contents: ClusterContents[] = [];
  // A cluster's own base is judged as its environments patch it, and they come first.
  const claimed = new Set<string>();
  for (const home of layout.homes) {
    const belongs = (file: string): boolean => {
      const { clusterDirectory, directory } = layout.ofFile(file);
      return (
        (clusterDirectory === undefined || isWithin(home.directory, directory)) && (home.complete || !claimed.has(file))
      );
    };
    const units = new Set(starts.get(home.directory)?.filter(({ file }) => belongs(file)));
    const files = new Set(written.get(home.directory)?.filter(belongs));
    for (const unit of units) {
      const read = graph
        .filesReadBy(unit)
        .filter((file) => isDeployablePath(file) && belongs(file) && !files.has(file));
      for (const file of read) files.add(file);
      for (const next of [
        ...unit.uses.filter(({ type }) => type !== 'object'),
        ...read.flatMap((file) => deployments.get(file) ?? []).map((deployment) => deployment.unit),
      ])
        if (belongs(next.file)) units.add(next);
    }
    if (home.complete) for (const file of files) claimed.add(file);

    const overlays = [...(await loadOverlays(audited, units)).values()];
    const patches = overlays.flatMap((overlay) => [...replacementsOf(overlay), ...overlay.patches.toReversed()]);
    for (const patch of patches) files.delete(patch.file);
    const objects = [...(await sources.load([...files].sort(), readObjects))].flatMap(([file, manifests]) =>
      manifests.flatMap(({ root, lineOf }) =>
        resourcesIn(root).flatMap((node) => {
          const id = resourceId(node);
          return id ? new ClusterObject(id, { node, file, lineOf }, patches) : [];
        }),
      ),
    );
    patches.unshift(...objects.flatMap(controllerPatches));
    contents.push({ home, objects, patches });
  }
  return contents;
}

/** What a Flux or Argo CD object patches into all that it deploys. */
function controllerPatches({ written }: ClusterObject): Patch[] {
  const spec = valueAt(written.node, 'spec');
  return [spec, valueAt(spec, 'kustomize'), valueAt(spec, 'source', 'kustomize')]
    .flatMap(patchesOf)
    .flatMap((entry) => inlinePatches(entry, written));
}
