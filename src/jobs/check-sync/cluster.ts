// What check-sync asks of the cluster.
import { setTimeout as sleep } from 'node:timers/promises';
import type { ClusterCode, Kubectl } from '../../host/kubectl.js';
import type { ListRules } from '../../kubernetes/lists/rules.js';
import type { Version } from '../../kubernetes/members.js';
import { CannotRun } from '../../report/cannot-run.js';
import { textOf, valueAt } from '../../yaml/node.js';
import { nodeOf } from './compare.js';
import { summaryOf } from './describe.js';
import type { Expected } from './expected.js';
import { hasApplied } from './read-controllers.js';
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
  const unserved = expected.map((one, at): Expected => {
    if (found[at] || !live[at]) return one;
    return { ...one, next: nodeOf({ kind: one.kind, [`as ${one.apiVersion}`]: true }) };
  });
  const verdict = judge(unserved, live, rules);
  if (verdict.state !== 'synced' || verdict.unseen.length === 0) return { verdict, live };
  return { verdict: judge(unserved, live, rules, await hasApplied(kubectl, target, commit, live)), live };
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
