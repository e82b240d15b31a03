import type { Deployment, Target, TargetType, Unit } from '../deployment/model.js';
import type { Failure } from '../deployment/rendering.js';
import type { Source } from '../deployment/source.js';
import type { Variant } from '../deployment/tool.js';
import { valuesFileSuffix } from '../environments/environments.js';
import type { Graph, Reach } from '../graph/graph.js';
import { helmSource } from '../tools/helm/template.js';
import { targetKindOf } from '../tools/index.js';
import { kustomizeSource } from '../tools/kustomize/build.js';
import { directorySource, hasKustomization } from '../tools/kustomize/directory.js';
import type { FileTree } from '../tree/file-tree.js';
import { childOf } from '../tree/paths.js';
import { plainLabel } from './names.js';

const NEEDS_PLUGIN: Failure = { failure: 'it needs Jsonnet or a plugin', notRendered: true };

/** What a directory may be by its files alone, the likeliest first. */
const BY_FILES: readonly TargetType[] = ['kustomize', 'helm', 'directory'];

/** Whether units of this type give Kubernetes manifests. */
export function isRenderable(type: Unit['type']): boolean {
  return targetKindOf(type)?.variants !== undefined;
}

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

/** A release of a chart is labelled by its environment's values file or by its name. */
export function variantOf(deployment: Deployment): Variant {
  const { source, path, valueFiles, releaseName, instance, name, unit } = deployment;
  const file = unit.uses.find((used) => used.path === path && used.type !== 'object')?.file ?? deployment.file;
  if (!source) return { file, deployment, source: failingSource(path, NEEDS_PLUGIN) };
  const label =
    source.release &&
    (valueFiles.map(valuesFileSuffix).findLast(Boolean) ?? releaseName ?? instance ?? name ?? 'release');
  return { source, file, label: label && plainLabel(label), deployment };
}

/** The namespace that a deployment or a release names. */
export function givenNamespace(variant: Variant | undefined): string | undefined {
  return variant?.source.release?.targetNamespace ?? variant?.deployment?.targetNamespace;
}

/** Where a resource that names no namespace goes. */
export async function namespaceOf(variant: Variant | undefined, tree: FileTree): Promise<string | undefined> {
  return (await variant?.source.traits(tree))?.namespace ?? givenNamespace(variant);
}

/** Stands for a deployment whose object is at fault, so that there is nothing to run. */
export function failingVariant(variant: Variant, failure: Failure): Variant {
  return { ...variant, source: failingSource(variant.source.path, failure) };
}

function failingSource(path: string, failure: Failure): Source {
  return {
    path,
    key: JSON.stringify(['failure', path, failure]),
    render: () => Promise.resolve(failure),
    traits: () => Promise.resolve({ baseName: (name) => name, mayVary: false }),
  };
}

/** One for each deployment that renders in a way of its own, and those that the target's tool adds. */
function variantsOf(tree: FileTree, { type, path, file, deployments }: Target): Variant[] {
  const deployed = new Map<string, Variant>();
  for (const deployment of deployments)
    if (deployment.source && !deployed.has(deployment.source.key))
      deployed.set(deployment.source.key, variantOf(deployment));
  const others = targetKindOf(type)?.variants?.(tree, path, deployments) ?? [];
  return [...deployed.values(), ...others.map((variant) => ({ ...variant, file }))];
}

/**
 * The targets that a change reaches only because a kustomization does not parse or has a variable in a path, and so counts
 * as reading anything. Kustomize refuses those whatever the other files hold.
 */
export function reachedByGuess(graph: Graph, changed: readonly string[]): Set<Target> {
  const isGuess = (file: string, reader: Unit): boolean =>
    reader.type === 'kustomize' &&
    !reader.problems.some(({ kind }) => kind === 'plugin') &&
    !graph.readers.of(file, false).includes(reader);
  const [wide, sure] = [graph.reach(changed), graph.reach(changed, isGuess)];
  const isIn = (reach: Reach, { entries }: Target): boolean => entries.some(({ unit }) => reach.has(unit));
  return new Set(graph.targets.filter((target) => isIn(wide, target) && !isIn(sure, target)));
}

/**
 * The charts that a change reaches and that are no targets, because an overlay includes them, yet have a
 * `values-<environment>.yaml` that no overlay reads.
 */
export function chartsAlsoReleased(graph: Graph, changed: readonly string[]): string[] {
  const reached = [...graph.reach(changed).keys()];
  const charts = reached.filter(({ type }) => type === 'helm');
  const used = new Set(reached.filter(({ type }) => type !== 'kustomize').flatMap(({ uses }) => uses));
  const isUnread = (file: string): boolean =>
    graph.environments.ofValuesFile(file) !== undefined && graph.readers.of(file).every(({ type }) => type === 'helm');
  return charts
    .filter((unit) => unit.standalone && !used.has(unit))
    .filter((unit) => targetKindOf(unit.type)?.valuesFiles?.(unit, graph.tree).some(isUnread))
    .map(({ path }) => path);
}
