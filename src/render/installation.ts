// Helm deletes by its own record of a release, and that is not all that the chart renders.
import { splitCrds } from '../tools/helm/crds.js';
import { resourceKey } from './cluster-contents.js';
import { type Change, type DiffOptions, diffSides, type Side } from './diff.js';
import type { Job } from './job.js';

const APART = { code: 'not-pruned', reason: 'Helm deletes nothing of crds/' } as const;

/** With a placeholder in a name, only the cluster can tell. */
export function isReinstalled({ before, after }: Job): boolean {
  const [old, now] = [before?.source.installation, after?.source.installation];
  return !!old && !!now && old !== now && !`${old}${now}`.includes('${');
}

/** The changes to a release, with the hazards that both its renders hide, and without those of `crds/`. */
export function asInstalled(
  changes: readonly Change[],
  [old, now]: readonly [Side, Side],
  isAnew: boolean,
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
  const cause = isAnew
    ? 'a release whose name or namespace changes is uninstalled first'
    : 'it leaves the templates, although crds/ gains it';
  const hidden = (isAnew || leaving.size > 0 ? lossesOf(old, before.templated) : []).filter(
    (change) => change.hazard && !lost.has(keyOf(change) ?? '') && (isAnew || leaving.has(keyOf(change))),
  );
  return [
    ...changes.map((change) => (apart.has(keyOf(change)) ? { ...change, hazard: undefined, fate: APART } : change)),
    ...hidden.map((change) => ({ ...change, cause })),
  ];
}
