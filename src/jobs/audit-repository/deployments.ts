import type { Deployment, Place } from '../../deployment/model.js';
import { closureOf } from '../../deployment/readers.js';
import type { Graph } from '../../graph/graph.js';
import type { AuditedTree } from './audited-tree.js';

const placeOf = ({ file, line }: Place): string => `${file}:${line}`;

/**
 * The deployments whose source is certain. The graph also lists all that an object might deploy, which suits choosing
 * what to build, but would report a cluster for files that it never reads.
 */
export function exactDeployments({ graph, layout }: AuditedTree): Deployment[] {
  const written = new Set(graph.objects.map(({ fingerprint }) => fingerprint));
  const objects = new Set(graph.objects.map(({ file, kind, name }) => `${file} ${kind}/${name}`));
  const isPatch = ({ object }: Deployment): boolean => !written.has(object.fingerprint);
  const patched = new Set(graph.deployments.filter(isPatch).flatMap((patch) => patchedBy(patch, graph)));
  const isUncertain = (deployment: Deployment): boolean => {
    const { kind, name, file, unit } = deployment;
    const home = layout.ofFile(file);
    // The graph applies a patch to every object of its name, in other clusters too.
    const isForeignOriginal = (input: string): boolean =>
      objects.has(`${input} ${kind}/${name}`) && layout.isForeign(home, layout.ofFile(input));
    if (isPatch(deployment)) return unit.files.some(isForeignOriginal);
    return home.clusterDirectory === undefined && [name, '*'].some((each) => patched.has(`${file} ${kind}/${each}`));
  };
  const unsure = new Set(graph.problems.filter(({ kind }) => kind === 'unresolved').map(placeOf));
  return graph.deployments.filter((each) => !unsure.has(placeOf(each)) && !isUncertain(each));
}

/** The objects that a patch can change: those of its kind and name below its kustomization. */
function patchedBy({ kind, name = '*', file }: Deployment, graph: Graph): string[] {
  const below = closureOf(graph.readers.of(file, false).filter(({ type }) => type === 'kustomize'));
  return [...below].flatMap(({ files }) => files.map((each) => `${each} ${kind}/${name}`));
}
