import { fromRoot } from '../../../deployment/deployer.js';
import type { Place, Unit } from '../../../deployment/model.js';
import { append, groupBy } from '../../../text/multimap.js';
import { sourcesOf } from '../../../tools/controllers/argo-sources.js';
import { readKustomization } from '../../../tools/kustomize/references.js';
import { resolvePath } from '../../../tree/file-tree.js';
import { at, textAt, textsAt } from '../../../yaml/data-access.js';
import type { AuditedTree } from '../audited-tree.js';
import { exactDeployments } from '../deployments.js';
import type { LayoutDirectory } from './layout.js';

/** A reference from one cluster, or from something that it includes, to a path in another. */
export interface ForeignPath extends Place {
  readonly own: LayoutDirectory;
  readonly path: string;
  readonly other: LayoutDirectory;
}

export async function foreignPaths(audited: AuditedTree): Promise<ForeignPath[]> {
  const all = [...namedByObjects(audited), ...readByUnits(audited)];
  const kustomizations = all.filter(({ line }) => line === undefined).map(({ file }) => file);
  const parsed = await audited.sources.load(new Set(kustomizations), readKustomization);
  return all.map((each) => {
    const references = each.line === undefined ? parsed.get(each.file)?.references : undefined;
    const reference = references?.find(({ path }) => resolvePath(`${each.file}/..`, path) === each.path);
    return reference ? { ...each, line: reference.line } : each;
  });
}

/** The paths as they are written, whichever repository they are in. */
function namedByObjects({ graph, layout }: AuditedTree): ForeignPath[] {
  return graph.objects.flatMap(({ spec, file, line }) => {
    const own = layout.ofFile(file);
    const sources = [spec, at(spec, 'sync'), ...sourcesOf(at(spec, 'template', 'spec') ?? spec)];
    const values = sources.flatMap((source) => textsAt(source, 'helm', 'valueFiles'));
    const written = [
      ...sources.flatMap((source) => textAt(source, 'path') ?? []),
      ...values.flatMap((value) => /^(?:\$[\w-]+)?\/(.*)/.exec(value)?.[1] ?? []),
      ...textsAt(spec, 'chart', 'spec', 'valuesFiles'),
    ];
    return written.flatMap((text) => {
      const path = fromRoot(text) ?? '.';
      const other = layout.ofDirectory(path);
      return layout.isForeign(own, other) ? { file, line, own, path, other } : [];
    });
  });
}

/** Follows each cluster's builds and deployments through whatever is shared, until they enter another cluster. */
function readByUnits(audited: AuditedTree): ForeignPath[] {
  const { graph, layout } = audited;
  const deployments = new Map(audited.view(exactDeployments).map((each) => [each.unit, each]));
  const shared = new Map<string, Unit[]>();
  for (const { file, unit } of deployments.values())
    if (layout.ofFile(file).clusterDirectory === undefined) append(shared, file, unit);
  // Other objects are linked to what they name by its name alone, which clusters have in common.
  const isExact = (unit: Unit): boolean => unit.type !== 'object' || deployments.has(unit);
  const byCluster = groupBy(graph.units.filter(isExact), ({ file }) => layout.ofFile(file).clusterDirectory);

  const found: ForeignPath[] = [];
  for (const [directory, starts] of byCluster) {
    const own = starts[0] && directory !== undefined && layout.ofFile(starts[0].file);
    if (!own) continue;
    const reached = new Set(starts);
    for (const unit of reached) {
      const deployment = deployments.get(unit);
      const crosses = (path: string, other: LayoutDirectory): boolean =>
        layout.isForeign(own, other) && found.push({ file: unit.file, line: deployment?.line, own, path, other }) > 0;
      const entered = unit.uses.filter(isExact).filter((used) => !crosses(used.path, layout.ofDirectory(used.path)));
      for (const used of entered) reached.add(used);
      if (deployment && layout.isForeign(own, layout.ofDirectory(deployment.path))) continue;
      const files = graph.filesReadBy(deployment ? { ...unit, files: [...deployment.valueFiles] } : unit);
      for (const file of files)
        if (!crosses(file, layout.ofFile(file))) for (const held of shared.get(file) ?? []) reached.add(held);
    }
  }
  return found;
}
