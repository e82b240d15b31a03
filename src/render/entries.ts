import type { Deployment } from '../deployment/model.js';
import { PRUNES_ALL } from '../deployment/pruning.js';
import type { Variant } from '../deployment/tool.js';
import { CannotRun } from '../report/cannot-run.js';
import { type Paired, pairUp } from '../text/pairing.js';
import { quote } from '../text/phrases.js';
import type { DeploymentPairs } from './deployments.js';
import type { Sides } from './directories.js';
import type { Omission, Placement } from './job.js';
import type { Selection } from './selection.js';
import { failingVariant, variantOf } from './variants.js';

/** One deployment, or one way to render a directory that has none. */
export interface Entry extends Placement {
  readonly path: string;
  readonly latest: Variant;
  readonly isSelected: boolean;
  readonly isAsWritten?: boolean;
  readonly omitted?: Pick<Omission, 'reason' | 'isExpected'>;
}

const UNDEPLOYED = { reason: 'nothing deploys it', isExpected: true };

export function deployedEntry(pair: Paired<Deployment>, pairs: DeploymentPairs, isSelected: boolean): Entry {
  const { before, after, latest } = pair;
  const unknown = pairs.unknownSide(pair);
  const fault = before && !after && !unknown ? pairs.faultOf(before) : undefined;
  const variant = variantOf(latest);
  return {
    ...{ path: latest.path, latest: variant, isSelected, cluster: latest.cluster },
    before: before && variantOf(before),
    after: fault ? failingVariant(variant, { ...fault, failure: fault.message }) : after && variant,
    keeps: (resource) => pairs.keeps(pair, resource),
    isAsWritten: pairs.isAsWritten(latest),
    recreates: !!after?.pruning.recreates,
    omitted: unknown && { reason: `what deploys it does not render at the ${unknown}`, isExpected: false },
  };
}

/** Throws `CannotRun` for a directory that is nothing to render on either side. */
export function bareEntries(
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
