// The environments that a graph's targets go to, and what is said of a name that is not understood.
import type { EnvironmentBuild } from '../deployment/model.js';
import type { Environments } from '../environments/environments.js';
import { sortedUnique } from '../text/order.js';
import { listSome } from '../text/phrases.js';
import type { Graph } from './graph.js';

export function entriesOf({ targets }: Graph): EnvironmentBuild[] {
  return targets.flatMap(({ entries }) => entries);
}

/** In the order of promotion. */
export function environmentsOf(graph: Graph): string[] {
  return graph.environments.inOrder(namesOf(entriesOf(graph)));
}

/** The names of which neither the spelling nor the configuration says whether they are production. */
export function unknownEnvironments(entries: readonly EnvironmentBuild[], environments: Environments): string[] {
  return namesOf(entries).filter((name) => !environments.understands(name));
}

export function describeUnknown(names: readonly string[]): string {
  const [they, each] =
    names.length === 1 ? ['is production, so it counts', 'it'] : ['are production, so they count', 'each'];
  return `It is not known whether ${listSome(names)} ${they} as not. List ${each} under scope.production if it is, or else under environments, before production.`;
}

function namesOf(entries: readonly EnvironmentBuild[]): string[] {
  return sortedUnique(entries.flatMap(({ environment }) => environment ?? []));
}
