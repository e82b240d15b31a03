// Which targets of a change need an approval, and from whom.
import { keyOf } from '../../deployment/model.js';
import { environmentsOf } from '../../graph/environments.js';
import type { Graph } from '../../graph/graph.js';
import { type Impact, impactOf, type Reached } from '../../graph/impact.js';
import { reachedEnvironments } from '../../graph/reached-environments.js';
import type { Codeowners } from '../../owners/codeowners.js';
import type { Context } from '../../runtime/context.js';
import { graphSettings, loadChange, loadGraph } from '../../runtime/graphs.js';

export interface Need {
  readonly path: string;
  readonly file: string;
  /** Any one of them may approve. */
  readonly owners: readonly string[];
  readonly via: readonly string[];
}

export interface Needs {
  readonly needs: readonly Need[];
  /** The names in `approvals.environments` that are no environment. */
  readonly strays: readonly string[];
}

/** `current` is what the change would be merged with, where something new may read the changed files. */
export async function loadNeeds(context: Context, current: string): Promise<Needs> {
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

  const listed = config.approvals?.environments;
  const graphs = [base, ...impacts.map(([graph]) => graph)];
  // A misspelt name would let every change through, and a refusal would stop the change that corrects it.
  const strays = listed?.filter((one) => !graphs.some((graph) => hasEnvironment(graph, one))) ?? [];
  const limit = strays.length > 0 ? undefined : listed;
  const formerTargets = new Map(base.targets.map((target) => [keyOf(target), target]));
  const needs = new Map<string, Need>();
  for (const [{ environments }, each] of impacts) {
    const counts = (name: string | undefined): boolean =>
      name === undefined ||
      !environments.understands(name) ||
      !!limit?.some((one) => environments.standsFor(name, one));
    for (const reached of [...each.affected, ...each.removed]) {
      const former = formerTargets.get(keyOf(reached.target));
      // A change that takes an environment away reaches it, though only the base has it.
      const versions = [reached.target, ...(former ? [former] : [])];
      const isNeeded = !limit || reachedEnvironments(versions, each.units, changed, environments).some(counts);
      if (isNeeded && !needs.has(keyOf(reached.target)))
        needs.set(keyOf(reached.target), needOf(reached, codeowners, former?.file));
    }
  }
  return { needs: [...needs.values()], strays };
}

function hasEnvironment(graph: Graph, name: string): boolean {
  const { environments } = graph;
  return environments.understands(name) || environmentsOf(graph).some((each) => environments.standsFor(each, name));
}

/** The owners are those of the file that the target had, or a change could choose others by renaming that. */
function needOf({ target: { path, file }, via }: Reached, codeowners: Codeowners, former = file): Need {
  const owners = codeowners.ownersOf(former);
  return { path, file, owners: owners.length > 0 ? owners : codeowners.ownersOf(file), via };
}
