import type { Target, TargetType } from '../deployment/model.js';
import type { Source } from '../deployment/source.js';
import type { Variant } from '../deployment/tool.js';
import { valuesFileSuffix } from '../environments/environments.js';
import type { Graph } from '../graph/graph.js';
import { helmSource } from '../tools/helm/template.js';
import { targetKindOf } from '../tools/index.js';
import { kustomizeSource } from '../tools/kustomize/build.js';
import { directorySource, hasKustomization } from '../tools/kustomize/directory.js';
import type { FileTree } from '../tree/file-tree.js';
import { childOf } from '../tree/paths.js';

/** What a directory may be by its files alone, the likeliest first. */
const BY_FILES: readonly TargetType[] = ['kustomize', 'helm', 'directory'];

/** All that is rendered for `path`. `targets` are those at that path; it need not be one. */
export function variantsAt(tree: FileTree, path: string, targets: readonly Target[]): Variant[] {
  if (targets.length > 0) return targets.flatMap((target) => variantsOf(tree, target));
  const candidates = BY_FILES.map((type) => targetKindOf(type)?.variants?.(tree, path, []) ?? []);
  return candidates.find((variants) => variants.length > 0) ?? [];
}

/** What a directory is by its files: a kustomization, else a chart with its default values, else plain manifests. */
export function sourceAt(tree: FileTree, path: string): Source {
  if (hasKustomization(tree, path)) return kustomizeSource(path);
  return tree.kind(childOf(path, 'Chart.yaml')) ? helmSource({ path }) : directorySource(path);
}

/** One for each deployment that renders in a way of its own, and those that the target's tool adds. */
function variantsOf(tree: FileTree, { type, path, file, deployments }: Target): Variant[] {
  const deployed = new Map<string, Variant>();
  for (const deployment of deployments) {
    const { source, valueFiles, releaseName, name } = deployment;
    if (!source || deployed.has(source.key)) continue;
    const label =
      source.release && (valueFiles.map(valuesFileSuffix).findLast(Boolean) ?? releaseName ?? name ?? 'release');
    deployed.set(source.key, { source, file, label: label?.replace(/[^\w.-]+/g, '-'), deployment });
  }
  const others = targetKindOf(type)?.variants?.(tree, path, deployments) ?? [];
  return [...deployed.values(), ...others.map((variant) => ({ ...variant, file }))];
}

/**
 * The charts that a change reaches and that are no targets, because an overlay includes them, yet have a
 * `values-<environment>.yaml` that no overlay reads.
 */
export function chartsAlsoReleased(graph: Graph, changed: readonly string[]): string[] {
  const charts = [...graph.reach(changed).keys()].filter(({ type }) => type === 'helm');
  const subcharts = new Set(charts.flatMap(({ uses }) => uses));
  const isUnread = (file: string): boolean =>
    graph.environments.ofValuesFile(file) !== undefined && graph.readers.of(file).every(({ type }) => type === 'helm');
  return charts
    .filter((unit) => unit.standalone && !subcharts.has(unit))
    .filter((unit) => targetKindOf(unit.type)?.valuesFiles?.(unit, graph.tree).some(isUnread))
    .map(({ path }) => path);
}
