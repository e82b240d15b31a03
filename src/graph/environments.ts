// The environments that a graph's targets go to, and what is said of a name that is not understood.
import type { EnvironmentBuild, Target, Unit } from '../deployment/model.js';
import type { Environments } from '../environments/environments.js';
import { sortedUnique } from '../text/order.js';
import { listSome } from '../text/phrases.js';
import { targetKindOf } from '../tools/index.js';
import { isDocumentation } from '../tree/paths.js';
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

/** A chart or a helmfile holds the values of all its environments, but applies each to some alone. Undefined for all. */
export function appliedIn(unit: Unit, path: string, environments: Environments): readonly string[] | undefined {
  if (unit.declares) return unit.declares.onlyFor.get(path);
  const own = targetKindOf(unit.type)?.valuesFiles && environments.ofValuesFile(path);
  return own === undefined ? undefined : [own];
}

/** Whether a unit that goes to production leaves one of its files out there. */
export function isKeptFromProduction(unit: Unit, path: string, environments: Environments): boolean {
  const isProduction = (name: string): boolean => environments.isProduction(name);
  // A helmfile that is production by its place alone is so in all that it declares.
  const tellsApart = unit.declares?.names.some(isProduction) ?? true;
  return tellsApart && appliedIn(unit, path, environments)?.some(isProduction) === false;
}

/** Where a change reaches a target, given the `units` that it reaches. Undefined stands for a place whose environment is not known. */
export function reachedEnvironments(
  { entries }: Target,
  units: ReadonlySet<Unit> | undefined,
  changed: readonly string[],
  environments: Environments,
): (string | undefined)[] {
  const reached = entries.filter(({ unit }) => units?.has(unit) ?? true);
  const all = reached.length > 0 ? reached : entries;
  const own = changed
    .filter((path) => !isDocumentation(path))
    .flatMap<string | undefined>(
      (path) => all.map(({ unit }) => appliedIn(unit, path, environments)).find(Boolean) ?? [undefined],
    );
  const isValues = units !== undefined && own.length > 0 && !own.includes(undefined);
  // What is deployed somewhere is also built as it stands, in no environment.
  const placed = all.filter(({ environment, unit }) => environment !== undefined || unit.type === 'object');
  const names = (placed.length > 0 ? placed : all).map(({ environment }) => environment);
  return isValues && own.every((name) => names.includes(name)) ? own : names.length > 0 ? names : [undefined];
}
