// Which targets of a change need an approval, and from whom.
import { keyOf } from '../../deployment/model.js';
import { reachedEnvironments } from '../../graph/environments.js';
import type { Graph } from '../../graph/graph.js';
import { type Impact, impactOf, type Reached } from '../../graph/impact.js';
import type { Codeowners } from '../../owners/codeowners.js';
import type { Context } from '../../runtime/context.js';
import { graphSettings, loadChange, loadGraph } from '../../runtime/graphs.js';

export interface Need {
  readonly path: string;
  /** The file whose owners own the target. */
  readonly file: string;
  /** Any one of them may approve. */
  readonly owners: readonly string[];
  readonly via: readonly string[];
}

/** `current` is what the change would be merged with, where something new may read the changed files. */
export async function loadNeeds(context: Context, current: string): Promise<Need[]> {
  const { policy, refs } = context;
  const [settings, codeowners, config] = [
    await graphSettings(context),
    await policy.codeowners(),
    await policy.config(),
  ];
  const { base, head, changed, impact } = await loadChange(context, settings);
  const impacts: [Graph, Impact][] = [[head, impact]];
  if (current !== (await refs.comparison()).mergeBase) {
    const graph = await loadGraph(context, current, settings);
    // Without a second version, a file of many objects reaches them all. So only what is new beside the base counts.
    const reachIn = (each: Graph): Impact => impactOf(undefined, each, changed, settings.scope);
    const [judged, later] = [new Set(reachIn(base).affected.map(({ target }) => keyOf(target))), reachIn(graph)];
    impacts.push([graph, { ...later, affected: later.affected.filter(({ target }) => !judged.has(keyOf(target))) }]);
  }

  const limit = config.approvals?.environments;
  const needs = new Map<string, Need>();
  for (const [{ environments }, each] of impacts) {
    const counts = (name: string | undefined): boolean =>
      name === undefined ||
      !environments.understands(name) ||
      !!limit?.some((one) => environments.standsFor(name, one));
    for (const reached of [...each.affected, ...each.removed]) {
      const isNeeded = !limit || reachedEnvironments(reached.target, each.units, changed, environments).some(counts);
      if (isNeeded && !needs.has(keyOf(reached.target))) needs.set(keyOf(reached.target), needOf(reached, codeowners));
    }
  }
  return [...needs.values()];
}

function needOf({ target: { path, file }, via }: Reached, codeowners: Codeowners): Need {
  return { path, file, owners: codeowners.ownersOf(file), via };
}
