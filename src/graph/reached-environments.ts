// Which of a target's environments a changed file goes to.
import type { Target, Unit } from '../deployment/model.js';
import { closureOf, isInArea } from '../deployment/readers.js';
import type { Environments } from '../environments/environments.js';
import { targetKindOf } from '../tools/index.js';
import { isDocumentation } from '../tree/paths.js';

/** A chart or a helmfile holds the values of all its environments, but applies each to some alone. Undefined for all. */
export function appliedIn(unit: Unit, path: string, environments: Environments): readonly string[] | undefined {
  if (!unit.declares) {
    const own = targetKindOf(unit.type)?.valuesFiles && environments.ofValuesFile(path);
    return own === undefined ? undefined : [own];
  }
  const isOwnFileOf = (part: Unit): boolean =>
    !part.declares &&
    (part.files.includes(path) || part.areas.some((area) => isInArea(area, path))) &&
    !appliedIn(part, path, environments);
  return [...closureOf(unit.uses)].some(isOwnFileOf) ? undefined : unit.declares.onlyFor(path);
}

/** Whether a unit that goes to production leaves one of its files out there. */
export function isKeptFromProduction(unit: Unit, path: string, environments: Environments): boolean {
  const isProduction = (name: string): boolean => environments.isProduction(name);
  // A helmfile that is production by its place alone is so in all that it declares.
  const tellsApart = unit.declares?.names.some(isProduction) ?? true;
  return tellsApart && appliedIn(unit, path, environments)?.some(isProduction) === false;
}

/**
 * Where a change reaches a target, given its `versions` before and after, and the `units` that the change reaches.
 * Undefined stands for a place whose environment is not known.
 */
export function reachedEnvironments(
  versions: readonly Target[],
  units: ReadonlySet<Unit> | undefined,
  changed: readonly string[],
  environments: Environments,
): (string | undefined)[] {
  const entries = versions.flatMap((target) => target.entries);
  const reached = entries.filter(({ unit }) => units?.has(unit) ?? true);
  const all = reached.length > 0 ? reached : entries;
  // What is deployed somewhere is also built as it stands, in no environment. A helmfile may have more than it declares.
  const placed = all.filter(
    ({ environment, unit }) => environment !== undefined || unit.type === 'object' || unit.declares?.names.length,
  );
  const names = [...new Set((placed.length > 0 ? placed : all).map(({ environment }) => environment))];

  const builds = [...new Set(all.map(({ unit }) => unit))].filter(({ type }) => type !== 'object');
  const appliersOf = (path: string): (string | undefined)[] => [
    ...builds.flatMap<string | undefined>((unit) => appliedIn(unit, path, environments) ?? [undefined]),
    // Production's deployment may well name `values-staging.yaml`.
    ...all.filter(({ unit }) => unit.type === 'object' && unit.files.includes(path)).map((each) => each.environment),
  ];
  const own = changed
    .filter((path) => !isDocumentation(path) || builds.some(({ files }) => files.includes(path)))
    .map(appliersOf);
  // Whatever deploys a helmfile chooses its environment by itself.
  const isChosen = versions.some(({ unit, deployments }) => unit.declares && deployments.length > 0);
  const isOfSome = (some: readonly (string | undefined)[]): boolean =>
    some.length > 0 && some.every((name) => name !== undefined && names.includes(name));
  if (units && builds.length > 0 && !isChosen && own.length > 0 && own.every(isOfSome)) return [...new Set(own.flat())];
  return names.length > 0 ? names : [undefined];
}
