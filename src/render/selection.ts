import type { Deployment, Unit } from '../deployment/model.js';
import type { Paired } from '../text/pairing.js';
import { type DeploymentPairs, rootPath } from './deployments.js';
import type { Directories, Sides } from './directories.js';

export interface Selection {
  readonly paths: readonly string[];
  /** What a change reaches. Without it, every deployment that belongs to `paths` is rendered. */
  readonly change?: { readonly files: ReadonlySet<string>; readonly units: ReadonlySet<Unit> | undefined };
  /** Also render the charts and values files that nothing deploys. */
  readonly withUndeployed?: boolean;
  /** The globs of `render.skip`. */
  readonly skip?: readonly string[];
}

/** Tells which deployments are to be rendered. */
export function selector(
  { old, now }: Sides,
  pairs: DeploymentPairs,
  { paths, change }: Selection,
): (pair: Paired<Deployment>) => boolean {
  if (change) {
    const { files, units } = change;
    const isReached = (deployment: Deployment | undefined, side: Directories | undefined): boolean =>
      deployment !== undefined &&
      (!units ||
        units.has(deployment.unit) ||
        !!side?.graph.controllers.chartSources.get(deployment.unit)?.some((file) => files.has(file)));
    return ({ before, after }) => !before || !after || isReached(before, old) || isReached(after, now);
  }
  const wanted = new Set(paths);
  // A directory that is deployed itself stands for those deployments alone.
  const parts = [old, now].flatMap((side) =>
    paths.flatMap((path) => {
      const all = [...(side?.deploymentsAt(path).values() ?? [])].flat();
      return all.some((deployment) => deployment.path === path) ? [] : all;
    }),
  );
  const sides = pairs.all.flatMap(({ before, after }) => [before ?? [], after ?? []].flat());
  const own = new Set([...parts, ...sides.filter(({ path }) => wanted.has(path))]);
  const ids = new Set([...own].map(({ id }) => id));
  // A remote deployment has no directory, so it belongs to what holds its object.
  for (const deployment of [old, now].flatMap((side) => side?.graph.controllers.remote ?? [])) {
    const { parent, root = '' } = deployment.object.lineage ?? {};
    if (parent ? ids.has(parent.id) : wanted.has(rootPath(root))) own.add(deployment);
  }
  return ({ before, after }) => [before, after].some((deployment) => deployment && own.has(deployment));
}
