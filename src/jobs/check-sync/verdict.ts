import type { ListRules } from '../../kubernetes/lists/rules.js';
import type { Version } from '../../kubernetes/members.js';
import { describeResource } from '../../kubernetes/resource-id.js';
import { textOf, valueAt } from '../../yaml/node.js';
import { LiveComparison } from './compare.js';
import type { Expected } from './expected.js';

export type SyncState = 'synced' | 'not-applied' | 'partial' | 'drifted';

export interface ResourceState {
  /** Such as `Deployment/payments/api`. */
  readonly resource: string;
  /** `unchanged` is one that the commit leaves alone. */
  readonly state: 'new' | 'old' | 'drifted' | 'unchanged';
  /** Where it differs from the commit. `$` is an object that is missing, or that should be gone. */
  readonly fields: readonly string[];
}

export interface Verdict {
  readonly state: SyncState;
  readonly resources: readonly ResourceState[];
  /** How many of the resources that the commit changes are new, and of how many. */
  readonly applied: number;
  readonly total: number;
  /** The changed resources that match both versions. Unless the controller tells, they count as the others do. */
  readonly unseen: readonly string[];
}

/**
 * `live` has the object, if there is one, for each of `expected`. `isApplied` is whether the controller reports the commit
 * as applied, which decides for the changes that no object shows.
 */
export function judge(
  expected: readonly Expected[],
  live: readonly Version[],
  rules: ListRules,
  isApplied?: boolean,
): Verdict {
  const scaled = new Set(expected.flatMap(scaleTargetOf));
  const seen = expected.map((resource, at): ResourceState => {
    const label = describeResource(resource);
    const object = valueAt(live[at], 'metadata', 'deletionTimestamp') ? undefined : live[at];
    const { state, fields } = stateOf(resource, object && new LiveComparison(object, rules, scaled.has(label)));
    const isTold = state === 'unchanged' && resource.isChanged && isApplied !== undefined;
    return { resource: label, state: isTold ? (isApplied ? 'new' : 'old') : state, fields };
  });
  const has = (state: ResourceState['state']): boolean => seen.some((one) => one.state === state);
  const behind = has('new') ? 'partial' : 'not-applied';
  const state = has('drifted') ? 'drifted' : has('old') ? behind : 'synced';
  const unseen = new Set(seen.filter((one, at) => one.state === 'unchanged' && expected[at]?.isChanged));
  const resources = seen.map((one): ResourceState =>
    unseen.has(one) ? { ...one, state: state === 'not-applied' ? 'old' : 'new' } : one,
  );
  return {
    state,
    resources,
    applied: resources.filter((one) => one.state === 'new').length,
    total: expected.filter(({ isChanged }) => isChanged).length,
    unseen: [...unseen].map(({ resource }) => resource),
  };
}

function stateOf(
  { old, next, kind }: Expected,
  comparison: LiveComparison | undefined,
): Omit<ResourceState, 'resource'> {
  const against = (wanted: Version, other: Version): string[] => {
    if (wanted && comparison) return comparison.differences(wanted, other ?? wanted);
    const hasExpired = kind === 'Job' && valueAt(wanted, 'spec', 'ttlSecondsAfterFinished');
    return !wanted === !comparison || hasExpired ? [] : ['$'];
  };
  const fields = against(next, old);
  const isOld = against(old, next).length === 0;
  if (fields.length === 0) return { state: isOld ? 'unchanged' : 'new', fields };
  return { state: isOld ? 'old' : 'drifted', fields };
}

function scaleTargetOf({ next, kind, namespace }: Expected): string[] {
  const target = /^(HorizontalPodAutoscaler|ScaledObject)$/.test(kind)
    ? valueAt(next, 'spec', 'scaleTargetRef')
    : undefined;
  const [targetKind = 'Deployment', name] = ['kind', 'name'].map((key) => textOf(valueAt(target, key)));
  return target ? [describeResource({ kind: targetKind, namespace, name })] : [];
}
