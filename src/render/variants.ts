import type { Deployment, Target } from '../deployment/model.js';
import type { Release, Source } from '../deployment/source.js';
import type { Graph } from '../graph/graph.js';
import { sortedUnique } from '../text/order.js';
import { sourcesOf } from '../tools/controllers/argo-sources.js';
import { type FileTree, pathsUnder, resolvePath } from '../tree/file-tree.js';
import { childOf, nameOf, parentOf } from '../tree/paths.js';
import { at, listAt, textAt } from '../yaml/data-access.js';
import { sourceAt } from '../tools/kustomize/directory.js';

/** One way in which a directory is rendered. A chart has one for each environment or release. */
export interface Variant {
  readonly source: Source;
  /** Where findings about it are placed. */
  readonly file: string;
  /** Tells it from the chart's other variants. */
  readonly label?: string;
  readonly deployment?: Deployment;
}

/** All that is rendered for `path`. `targets` are those at that path; a kustomization or chart need not be one. */
export function variantsAt(graph: Graph, path: string, targets: readonly Target[]): Variant[] {
  if (targets.length === 0) {
    const source = sourceAt(graph.tree, path);
    if (source.type === 'helm') return chartVariants(graph, path, []);
    return source.type === 'kustomize' ? [{ source, file: childOf(path, 'kustomization.yaml') }] : [];
  }
  return targets.flatMap((target): Variant[] => {
    const { type, file, deployments } = target;
    if (type === 'helm') return chartVariants(graph, path, deployments);
    if (type === 'kustomize') return [{ source: { type, path }, file }];
    if (type !== 'directory' || needsPlugin(graph, target)) return [];
    return [
      { source: { type, path, parts: deployments.length > 0 ? deployedParts(graph.tree, target) : undefined }, file },
    ];
  });
}

/** Whether a directory is made into manifests by Jsonnet or an Argo CD plugin. */
export function needsPlugin(graph: Graph, target: Target): boolean {
  return (
    target.type === 'directory' &&
    (target.deployments.some(({ unit }) => unit.problems.some(({ kind }) => kind === 'plugin')) ||
      graph.filesOf(target).some((file) => file.endsWith('.jsonnet')))
  );
}

function deployedParts(tree: FileTree, { path, deployments }: Target): string[] {
  const parts = deployments.flatMap(({ unit, components }) => [
    ...unit.areas
      .filter(({ directory, guess }) => directory === path && !guess)
      .flatMap(({ covers }) => pathsUnder(tree, path).filter((file) => covers?.(file) ?? true))
      .filter((file) => /\.(ya?ml|json)$/.test(file) && !nameOf(file).startsWith('.argocd-source')),
    ...unit.uses
      .filter((used) => used.type === 'kustomize' && !components.includes(used.path))
      .map((used) => used.path),
  ]);
  return sortedUnique(parts);
}

/** One for each Flux or Argo CD release, and for each `values-<environment>.yaml` that none names. Else the defaults. */
function chartVariants(graph: Graph, path: string, deployments: readonly Deployment[]): Variant[] {
  const file = childOf(path, 'Chart.yaml');
  const released = deployments.map((deployment): Variant => {
    const { valueFiles, values, releaseName, targetNamespace, name } = deployment;
    const parameters = parametersOf(graph, deployment);
    const source: Release = { type: 'helm', path, valueFiles, values, parameters, releaseName, targetNamespace };
    const label = valueFiles.map(environmentOf).findLast(Boolean) ?? releaseName ?? name ?? 'release';
    return { source, file, label: label.replace(/[^\w.-]+/g, '-'), deployment };
  });
  const named = new Set(deployments.flatMap(({ valueFiles }) => valueFiles));
  const conventional = valuesFilesOf(graph.tree, path)
    .filter((values) => !named.has(values))
    .map((values): Variant => ({
      source: { type: 'helm', path, valueFiles: [values] },
      file,
      label: environmentOf(values),
    }));
  const variants = [...released, ...conventional];
  return variants.length > 0 ? variants : [{ source: { type: 'helm', path }, file }];
}

/**
 * The charts that a change reaches and that are no targets, because an overlay includes them, yet have a
 * `values-<environment>.yaml` that no overlay reads.
 */
export function chartsAlsoReleased(graph: Graph, changed: readonly string[]): string[] {
  const reached = [...graph.reach(changed).keys()];
  const subcharts = new Set(reached.filter(({ type }) => type === 'helm').flatMap(({ uses }) => uses));
  const isUnread = (file: string): boolean => graph.readers.of(file).every(({ type }) => type === 'helm');
  return reached
    .filter((unit) => unit.type === 'helm' && unit.standalone && !subcharts.has(unit))
    .filter(({ path }) =>
      valuesFilesOf(graph.tree, path).some((file) => graph.environments.ofValuesFile(file) && isUnread(file)),
    )
    .map(({ path }) => path);
}

function valuesFilesOf(tree: FileTree, chart: string): string[] {
  return pathsUnder(tree, chart).filter((file) => parentOf(file) === chart && environmentOf(file) !== undefined);
}

function environmentOf(file: string): string | undefined {
  return /^values[-._](?!schema\.)(.+)\.ya?ml$/i.exec(nameOf(file))?.[1];
}

function parametersOf({ objects }: Graph, { file, line, path, controller }: Deployment): Release['parameters'] {
  const object = controller === 'argocd' ? objects.find((each) => each.file === file && each.line === line) : undefined;
  const sources = sourcesOf(object?.spec).filter((source) => resolvePath('.', `./${textAt(source, 'path')}`) === path);
  return listAt(sources[0], 'helm', 'parameters').map((parameter) => ({
    name: textAt(parameter, 'name') ?? '',
    value: textAt(parameter, 'value') ?? '',
    forceString: at(parameter, 'forceString') === true,
  }));
}
