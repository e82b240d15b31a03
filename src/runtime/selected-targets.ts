import type { Graph } from '../graph/graph.js';
import { NoBase } from '../host/refs.js';
import { type Plan, planRenders } from '../render/plan.js';
import type { Selection } from '../render/selection.js';
import { chartsAlsoReleased, reachedByGuess } from '../render/variants.js';
import { sortedUnique } from '../text/order.js';
import type { Context } from './context.js';
import { loadChange, loadGraph } from './graphs.js';
import { directoryInTree } from './targets-input.js';

interface Sides {
  readonly base?: Graph;
  readonly head: Graph;
  readonly affected: readonly string[];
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

/** What the input `targets` means, for every command that renders a change. */
export async function selectTargets(
  context: Context,
  targets: readonly string[] | undefined,
): Promise<SelectedTargets> {
  const [config, sides] = [await context.policy.config(), await loadSides(context)];
  const trees = [sides.head.tree, ...(sides.base ? [sides.base.tree] : [])];
  const paths = sortedUnique(targets?.map((path) => directoryInTree(context.checkout, trees, path)) ?? sides.affected);
  const plan = planRenders(sides.base, sides.head, {
    paths,
    change: targets ? undefined : sides.change,
    skip: config.render?.skip,
  });
  return { ...sides, paths, plan };
}

async function loadSides(context: Context): Promise<Sides> {
  try {
    const { base, head, changed, impact } = await loadChange(context);
    const guessed = reachedByGuess(head, changed);
    const affected = [...impact.affected.filter(({ target }) => !guessed.has(target)), ...impact.removed].map(
      ({ target }) => target.path,
    );
    affected.push(...chartsAlsoReleased(head, changed));
    return { base, head, affected, change: { files: new Set(changed), units: impact.units } };
  } catch (error) {
    if (!(error instanceof NoBase)) throw error;
    const head = await loadGraph(context, await context.refs.head());
    const change = { files: new Set<string>(), units: undefined };
    return { head, affected: head.targets.map(({ path }) => path), change, doubt: error.message };
  }
}
