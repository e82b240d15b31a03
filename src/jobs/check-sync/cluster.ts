// What check-sync asks of the cluster.
import { setTimeout as sleep } from 'node:timers/promises';
import type { ClusterCode, Kubectl } from '../../host/kubectl.js';
import type { ListRules } from '../../kubernetes/lists/rules.js';
import type { Version } from '../../kubernetes/members.js';
import { describeResource } from '../../kubernetes/resource-id.js';
import { CannotRun } from '../../report/cannot-run.js';
import { textOf, valueAt } from '../../yaml/node.js';
import { nodeOf } from './compare.js';
import { controllersOf } from './controllers.js';
import { summaryOf } from './describe.js';
import type { Expected } from './expected.js';
import { hasApplied, releasedVersions } from './read-controllers.js';
import type { Rollout, SyncTarget } from './target.js';
import { judge, type Verdict } from './verdict.js';

const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [1000, 10_000];

export interface Observation {
  readonly verdict: Verdict;
  readonly live: readonly Version[];
}

/** Throws `CannotRun` unless every object is either read or known not to exist. */
export async function observe(
  kubectl: Kubectl,
  target: SyncTarget,
  { commit, expected }: Rollout,
  rules: ListRules,
): Promise<Observation> {
  // A commit may move a resource to a version that the cluster does not serve.
  const earlier = expected.map((one) => ({
    ...one,
    apiVersion: textOf(valueAt(one.old, 'apiVersion')) ?? one.apiVersion,
  }));
  const moved = earlier.filter(({ apiVersion }, at) => apiVersion !== expected[at]?.apiVersion);
  const lookups = await kubectl.read([...expected, ...moved]);
  for (const lookup of lookups) {
    if (lookup.result !== 'forbidden') continue;
    const message = `${lookup.message}\nGrant get on it, or list its kind in ignore-kinds.`;
    throw new CannotRun<ClusterCode>('cluster-forbidden', message);
  }
  const found = lookups.map((lookup) => (lookup.result === 'found' ? nodeOf(lookup.object) : undefined));
  const live = earlier.map(
    (one, at) => found[at] ?? (moved.includes(one) ? found[expected.length + moved.indexOf(one)] : undefined),
  );
  const unserved = (await asStamped(kubectl, target, { commit, expected }, live)).map((one, at): Expected => {
    if (found[at] || !live[at]) return one;
    return { ...one, next: nodeOf({ kind: one.kind, [`as ${one.apiVersion}`]: true }) };
  });
  const verdict = judge(unserved, live, rules);
  if (verdict.state !== 'synced' || verdict.unseen.length === 0) return { verdict, live };
  return { verdict: judge(unserved, live, rules, await hasApplied(kubectl, target, commit, live)), live };
}

/** For a chart that Flux has installed, each resource as it renders with the version that its live object has. */
async function asStamped(
  kubectl: Kubectl,
  target: SyncTarget,
  { commit, expected }: Pick<Rollout, 'commit' | 'expected'>,
  live: readonly Version[],
): Promise<readonly Expected[]> {
  const releases = live.flatMap(controllersOf).filter(({ kind }) => kind === 'HelmRelease');
  const stamps = releases.length > 0 ? await target.stamps(commit) : undefined;
  if (!stamps) return expected;
  const seen = live.map((object) => stamps.of(object));
  const usual =
    seen.find(({ whole }) => whole)?.whole ??
    stamps.in((await releasedVersions(kubectl, releases)).join(' ')) ??
    seen.find(({ any }) => any)?.any;
  if (usual === undefined) return expected;
  const keyOf = (one: Expected): string => `${one.apiVersion} ${describeResource(one)}`;
  // An upgrade that failed halfway leaves objects of two versions.
  const renders = new Map<string, Map<string, Expected>>();
  for (const stamp of new Set(seen.map(({ whole = usual }) => whole)))
    renders.set(stamp, new Map((await target.rollout(commit, stamp)).expected.map((one) => [keyOf(one), one])));
  return expected.map((one, at) => renders.get(seen[at]?.whole ?? usual)?.get(keyOf(one)) ?? one);
}

/** Looks until all is synced or the time is up. A cluster that has answered once may be away for a while. */
export async function waitForSync(
  look: () => Promise<Observation>,
  seconds: number,
  progress: (message: string) => void,
): Promise<Observation> {
  const deadline = Date.now() + seconds * 1000;
  let last: Observation | CannotRun<string> = await look();
  for (let pause = FIRST_PAUSE_MS; Date.now() < deadline; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    if ('verdict' in last && last.verdict.state === 'synced') break;
    const left = deadline - Date.now();
    progress(
      `${'verdict' in last ? summaryOf(last.verdict) : last.message}; waiting up to ${Math.ceil(left / 1000)} s more`,
    );
    await sleep(Math.min(pause, left));
    last = await look().catch((error: unknown) => {
      if (error instanceof CannotRun) return error as CannotRun<string>;
      throw error;
    });
  }
  if ('verdict' in last) return last;
  throw last;
}
