// Helm deletes by its own record of a release, and that is not all that the chart renders.
import type { Source } from '../deployment/source.js';
import { quote } from '../text/phrases.js';
import { splitCrds } from '../tools/helm/crds.js';
import { nameOf } from '../tree/paths.js';
import { resourceKey } from './cluster-contents.js';
import { type Change, type DiffOptions, diffSides, type Side } from './diff.js';

const APART = { code: 'not-pruned', reason: 'Helm deletes nothing of crds/' } as const;

/** A release on one side, with the name of its chart where it was rendered. */
export interface Installed {
  readonly source: Source | undefined;
  readonly chartName?: string;
}

/** Why a release is uninstalled before it is installed again, if it is. With a placeholder, only the cluster can tell. */
export function whyReinstalled(before: Installed, after: Installed): string | undefined {
  const [old, now] = [before.source?.installation, after.source?.installation];
  if (!old || !now) return undefined;
  if (old !== now && !`${old}${now}`.includes('${'))
    return 'a release whose name or namespace changes is uninstalled first';
  // An address need not end in the chart's name, so it is compared only with another.
  const isRendered = before.chartName !== undefined && after.chartName !== undefined;
  const [from, to] = [before, after].map(({ source, chartName }) => (isRendered ? chartName : nameInAddress(source)));
  if (!from || !to || from === to || after.source?.survivesNewChart) return undefined;
  return `a release whose chart changes its name, here from ${quote(from)} to ${quote(to)}, is uninstalled first`;
}

function nameInAddress(source: Source | undefined): string | undefined {
  const { remote, path = '' } = source?.release ?? {};
  if (remote && 'name' in remote) return nameOf(remote.name);
  return remote && path !== '.' ? nameOf(path) : undefined;
}

/** The changes to a release, with the hazards that both its renders hide, and without those of `crds/`. */
export function asInstalled(
  changes: readonly Change[],
  [old, now]: readonly [Side, Side],
  reinstalled: string | undefined,
  options: DiffOptions,
): Change[] {
  const keyOf = ({ lost }: Change): string | undefined => lost && resourceKey(lost.id);
  const lossesOf = (side: Side, documents: readonly string[]): readonly Change[] =>
    diffSides({ ...side, manifests: documents.join('\n---\n') }, { ...side, manifests: '' }, options).changes;
  const [before, after] = [splitCrds(old.manifests), splitCrds(now.manifests)];

  const lost = new Set(changes.flatMap((change) => keyOf(change) ?? []));
  const apart = new Set(lost.size > 0 ? lossesOf(old, before.crds).map(keyOf) : []);
  const newCrds = after.crds.filter((document) => !before.crds.includes(document));
  const leaving = new Set(lossesOf(now, newCrds).map(keyOf));
  const isAnew = reinstalled !== undefined;
  const cause = reinstalled ?? 'it leaves the templates, although crds/ gains it';
  const hidden = (isAnew || leaving.size > 0 ? lossesOf(old, before.templated) : []).filter(
    (change) => change.hazard && !lost.has(keyOf(change) ?? '') && (isAnew || leaving.has(keyOf(change))),
  );
  return [
    ...changes.map((change) => (apart.has(keyOf(change)) ? { ...change, hazard: undefined, fate: APART } : change)),
    ...hidden.map((change) => ({ ...change, cause })),
  ];
}
