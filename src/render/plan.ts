import type { Deployment, Unit } from '../deployment/model.js';
import { PRUNES_ALL } from '../deployment/pruning.js';
import type { Variant } from '../deployment/tool.js';
import type { Graph } from '../graph/graph.js';
import { CannotRun } from '../report/cannot-run.js';
import { compilePathGlobs } from '../text/glob.js';
import { groupBy } from '../text/multimap.js';
import { sortedUnique } from '../text/order.js';
import { type Paired, pairUp } from '../text/pairing.js';
import { quote } from '../text/phrases.js';
import { targetKindOf } from '../tools/index.js';
import { DeploymentPairs, rootPath } from './deployments.js';
import { Directories } from './directories.js';
import type { Job, Omission, Placement } from './job.js';
import { distinctLabels, Names } from './names.js';
import { failingVariant, variantOf } from './variants.js';

export interface Selection {
  readonly paths: readonly string[];
  /** What a change reaches. Without it, every deployment that belongs to `paths` is rendered. */
  readonly change?: { readonly files: ReadonlySet<string>; readonly units: ReadonlySet<Unit> | undefined };
  /** Also render the charts and values files that nothing deploys. */
  readonly withUndeployed?: boolean;
  /** The globs of `render.skip`. */
  readonly skip?: readonly string[];
}

export interface Plan {
  readonly jobs: readonly Job[];
  readonly omissions: readonly Omission[];
  /** Every deployment of the head, whether or not it is among the jobs. */
  readonly deployments: readonly Deployment[];
  /** Whether `render.skip` lists one of these names or files. */
  readonly isSkipped: (...names: string[]) => boolean;
}

/** One deployment, or one way to render a directory that has none. */
interface Entry extends Placement {
  readonly path: string;
  readonly latest: Variant;
  readonly isSelected: boolean;
  readonly omitted?: Pick<Omission, 'reason' | 'isExpected'>;
}

export const SKIPPED = { reason: 'render.skip lists it', isExpected: true };
const UNDEPLOYED = { reason: 'nothing deploys it', isExpected: true };

/** What to render. Throws `CannotRun` for a directory that is nothing to render on either side. */
export function planRenders(base: Graph | undefined, head: Graph, selection: Selection): Plan {
  const sides = { old: base && new Directories(base), now: new Directories(head) };
  const pairs = new DeploymentPairs(base, head);
  const isSelected = selector(sides, pairs, selection);
  const declaresReleases = sides.now.declaresReleases || !!sides.old?.declaresReleases;
  const entries = groupBy(
    [
      ...pairs.all.map((pair) => deployedEntry(pair, pairs, isSelected(pair))),
      ...selection.paths.flatMap((path) => bareEntries(path, sides, declaresReleases, selection)),
    ],
    ({ path }) => path,
  );

  const fits = compilePathGlobs(selection.skip ?? []);
  const isSkipped: Plan['isSkipped'] = (...names) => names.some((name) => fits(name));
  const [jobs, names]: [Job[], Names] = [[], new Names()];
  const omissions = selection.paths.flatMap((path) => otherTargets(path, sides));
  for (const path of sortedUnique([...entries.keys()])) {
    // Names are given among all of a directory's variants, so that they do not depend on what is selected.
    const alike = [...groupBy(entries.get(path) ?? [], renderKey).values()];
    const labels = distinctLabels(alike.flatMap(([first]) => first?.latest ?? []));
    for (const [first, ...rest] of alike) {
      if (!first) continue;
      const { before, after, latest, omitted } = first;
      const label = labels.get(latest);
      const [name, file] = [names.take(label === undefined ? path : `${path}@${label}`), latest.file];
      const placements = [first, ...rest].filter((entry) => entry.isSelected);
      if (placements.length === 0) continue;
      const omission = isSkipped(name, path, file) ? SKIPPED : omitted;
      if (omission) omissions.push({ name, file, ...omission });
      else jobs.push({ name, file, before, after, placements, isAsWritten: isAsWritten(latest) });
    }
  }
  return { jobs, omissions, deployments: pairs.current, isSkipped };
}

interface Sides {
  readonly old: Directories | undefined;
  readonly now: Directories;
}

function isAsWritten({ deployment }: Variant): boolean {
  return deployment !== undefined && !deployment.object.lineage;
}

function renderKey({ before, after, latest, omitted }: Entry): string {
  const sides = [before, after].map((variant) => [variant?.source.key, variant?.deployment?.targetNamespace]);
  return JSON.stringify([sides, omitted, isAsWritten(latest)]);
}

function selector(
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

function deployedEntry(pair: Paired<Deployment>, pairs: DeploymentPairs, isSelected: boolean): Entry {
  const { before, after, latest } = pair;
  const unknown = pairs.unknownSide(pair);
  const fault = before && !after && !unknown ? pairs.faultOf(before) : undefined;
  const variant = variantOf(latest);
  return {
    ...{ path: latest.path, latest: variant, isSelected, cluster: latest.cluster },
    before: before && variantOf(before),
    after: fault ? failingVariant(variant, { ...fault, failure: fault.message }) : after && variant,
    keeps: (resource) => pairs.keeps(pair, resource),
    recreates: !!after?.pruning.recreates,
    omitted: unknown && { reason: `what deploys it does not render at the ${unknown}`, isExpected: false },
  };
}

function bareEntries(
  path: string,
  { old, now }: Sides,
  declaresReleases: boolean,
  { change, withUndeployed }: Selection,
): Entry[] {
  // A directory that gains or loses its deployment is not applied by hand on the other side.
  const deployed = new Set([old, now].flatMap((side) => [...(side?.deploymentsAt(path).keys() ?? [])]));
  const pairs = pairVariants(old?.bareVariants(path, deployed) ?? [], now.bareVariants(path, deployed));
  if (pairs.length + deployed.size === 0 && [old, now].every((side) => !side?.targetsAt(path).length)) {
    if (now.graph.controllers.remote.some((deployment) => deployment.path === path)) return [];
    const message = `${quote(path)} is no directory with a kustomization, a chart or manifests. Check the path.`;
    throw new CannotRun('invalid-input', message);
  }
  const unused = now
    .unusedValues(path)
    .filter(({ source }) => !change || source.release?.valueFiles?.some((file) => change.files.has(file)))
    .map((latest) => ({ before: undefined, after: latest, latest }));
  const isRoot = now.isRoot(path) || !!old?.isRoot(path);
  return [...pairs, ...unused].map((pair, index) => {
    const { label, source, pruning = PRUNES_ALL } = pair.latest;
    const isInvented = index >= pairs.length || (declaresReleases && !isRoot && source.release !== undefined);
    return {
      ...{ ...pair, path, isSelected: true, recreates: !!pruning.recreates },
      cluster: label === undefined ? path : `${path}@${label}`,
      keeps: (resource) => pruning.keeps(resource, !pair.after),
      omitted: isInvented && !withUndeployed ? UNDEPLOYED : undefined,
    };
  });
}

function pairVariants(old: readonly Variant[], now: readonly Variant[]): Paired<Variant>[] {
  const pairs = pairUp(
    old,
    now,
    ({ source, label }) => `${!source.release}\0${label}`,
    ({ label }) => label ?? '',
  );
  // A chart that gains its first values file, or loses its last, has not lost its resources.
  const [wasSole, isSole] = [old, now].map((all) =>
    all.length === 1 && all[0]?.label === undefined ? all[0] : undefined,
  );
  if (wasSole && now.length > 0 && pairs.some(({ after }) => !after))
    return now.map((after) => ({ before: wasSole, after, latest: after }));
  return isSole && old.length === 1 ? [{ before: old[0], after: isSole, latest: isSole }] : pairs;
}

/** The targets that are no Kubernetes manifests. */
function otherTargets(path: string, { old, now }: Sides): Omission[] {
  const targets = now.targetsAt(path).length > 0 ? now.targetsAt(path) : (old?.targetsAt(path) ?? []);
  return targets
    .filter(({ type }) => !targetKindOf(type)?.variants)
    .map(({ type, file }) => ({ name: path, file, reason: `it is a ${type} target`, isExpected: true }));
}
