import type { Graph } from '../graph/graph.js';
import type { Impact } from '../graph/impact.js';
import { pathsOfShard } from '../graph/matrix.js';
import { NoBase } from '../host/refs.js';
import { type Plan, planRenders } from '../render/plan.js';
import type { Selection } from '../render/selection.js';
import { chartsAlsoReleased, reachedByGuess } from '../render/variants.js';
import { CannotRun } from '../report/cannot-run.js';
import { sortedUnique } from '../text/order.js';
import { quote } from '../text/phrases.js';
import type { Context } from './context.js';
import { loadChange, loadGraph } from './graphs.js';
import { directoryInTree, type TargetInputs } from './targets-input.js';

interface Sides {
  readonly base?: Graph;
  readonly head: Graph;
  readonly affected: readonly string[];
  readonly impact?: Impact;
  readonly change: NonNullable<Selection['change']>;
  /** Why there is no base, where there is none. */
  readonly doubt?: string;
}

export interface SelectedTargets extends Sides {
  /** The directories that were given or, without any, those that the change reaches or removes. */
  readonly paths: readonly string[];
  /** What is rendered for them. */
  readonly plan: Plan;
}

/** What the inputs `targets` and `shard` mean, for every command that renders a change. */
export async function selectTargets(context: Context, { targets, shard }: TargetInputs): Promise<SelectedTargets> {
  if (targets && shard) throw new CannotRun('invalid-input', 'Give either targets or shard, not both.');
  const [config, sides] = [await context.policy.config(), await loadSides(context)];
  const trees = [sides.head.tree, ...(sides.base ? [sides.base.tree] : [])];
  const given = shard
    ? shardPaths(shard, sides)
    : targets?.map((path) => directoryInTree(context.checkout, trees, path));
  const paths = sortedUnique(given ?? sides.affected);
  const plan = planRenders(sides.base, sides.head, {
    paths,
    change: given ? undefined : sides.change,
    skip: config.render?.skip,
  });
  return { ...sides, paths, plan };
}

/** The scope is worked out again here. The shard's digest proves that it came out the same. */
function shardPaths(shard: string, { head, impact }: Sides): readonly string[] {
  if (shard === 'removed') return impact?.removed.map(({ target }) => target.path) ?? [];
  const reached = impact?.affected.map(({ target }) => target) ?? [];
  // The scope takes every target with `all`, and where there is no base.
  const paths = pathsOfShard(reached, shard) ?? pathsOfShard(head.targets, shard);
  if (paths) return paths;
  throw new CannotRun(
    'invalid-input',
    `${quote(shard)} is no shard of this change. Pass matrix.shard from the scope's shards. Give the scope the same refs and configuration as this step, and neither changed-files nor platform-paths as an input.`,
  );
}

async function loadSides(context: Context): Promise<Sides> {
  try {
    const { base, head, changed, impact } = await loadChange(context);
    const guessed = reachedByGuess(head, changed);
    const affected = [...impact.affected.filter(({ target }) => !guessed.has(target)), ...impact.removed].map(
      ({ target }) => target.path,
    );
    affected.push(...chartsAlsoReleased(head, changed));
    return { base, head, affected, impact, change: { files: new Set(changed), units: impact.units } };
  } catch (error) {
    if (!(error instanceof NoBase)) throw error;
    const head = await loadGraph(context, await context.refs.head());
    const change = { files: new Set<string>(), units: undefined };
    return { head, affected: head.targets.map(({ path }) => path), change, doubt: error.message };
  }
}
