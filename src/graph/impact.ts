import {
  type Deployment,
  type EnvironmentBuild,
  keyOf,
  type Problem,
  type Target,
  type Unit,
} from '../deployment/model.js';
import { closureOf, isInArea } from '../deployment/readers.js';
import { valuesFileName } from '../environments/environments.js';
import { compilePathGlobs } from '../text/glob.js';
import { append } from '../text/multimap.js';
import { compareText, sortedUnique } from '../text/order.js';
import { isDirectory } from '../tree/file-tree.js';
import { isDocumentation } from '../tree/paths.js';
import { entriesOf, unknownEnvironments } from './environments.js';
import { type Graph, problemsIn, type Reach } from './graph.js';
import { appliedIn, isKeptFromProduction } from './reached-environments.js';
import type { ScopeSettings } from './settings.js';

const DEFAULT_PLATFORM_PATHS = ['platform-modules/**'];

export interface Reached {
  readonly target: Target;
  /** A changed file, the units in between, and the target. Empty when every target was asked for. */
  readonly via: readonly string[];
}

export interface Impact {
  /** Targets of the head, by path. */
  readonly affected: readonly Reached[];
  /** Targets of the base that are gone. */
  readonly removed: readonly Reached[];
  /** Whether a changed file, documentation aside, lies under a platform path. */
  readonly platform: boolean;
  /** Changed files under a platform path that the graph does not know. Any one selects every target. */
  readonly unknown: readonly string[];
  readonly production: boolean;
  /** The environments that it reaches or removes, and that may be production although they do not count so. */
  readonly unknownEnvironments: readonly string[];
  /** Changed files that production shares with another environment. */
  readonly shared: readonly string[];
  /** The units of both graphs that the change reaches. Undefined when it counts as reaching all. */
  readonly units?: ReadonlySet<Unit>;
  /** The problems of the units that the change reaches at the head. */
  readonly problems: readonly Problem[];
}

/** What a change reaches. Without a base, the head alone is asked, also about files that it lacks. */
export function impactOf(
  base: Graph | undefined,
  head: Graph,
  changed: readonly string[],
  settings: ScopeSettings = {},
): Impact {
  const isIgnored = compilePathGlobs(settings.ignore ?? []);
  const isPlatform = compilePathGlobs(settings['platform-paths'] ?? DEFAULT_PLATFORM_PATHS);
  const paths = changed.filter((path) => !isIgnored(path));
  const platform = paths.filter((path) => isPlatform(path) && !isDocumentation(path));
  const global = paths.find(compilePathGlobs(settings['affects-all'] ?? []));
  const unknown = platform.filter((path) => !head.knows(path) && !base?.knows(path));
  const selectsAll = global ?? unknown[0];

  const now = base ? reachBeside(head, base, paths) : head.reach(paths);
  const before = base ? reachBeside(base, head, paths) : new Map<Unit, string>();
  const earlier = new Map(
    base?.targets.filter((target) => chainTo(target, before)).map((target) => [keyOf(target), target]),
  );
  const affected = head.targets.flatMap((target) => {
    const via =
      chainTo(target, now) ?? chainTo(earlier.get(keyOf(target)), before) ?? (selectsAll && [selectsAll, target.path]);
    return via ? [{ target, via }] : [];
  });
  const missing = (base ? removedTargets(base, head) : []).map((target) => ({
    target,
    via: chainTo(target, before) ?? [],
  }));
  // A directory is not gone just because the object that deployed it no longer parses.
  const broken = new Set(head.units.filter((unit) => unit.unparsable).map(({ file }) => file));
  const remains = ({ target }: Reached): boolean =>
    target.type === 'directory' &&
    isDirectory(head.tree, target.path) &&
    target.deployments.some(({ file }) => broken.has(file));
  const removed = missing.filter((each) => !remains(each));

  const exposures = (base ? [head, base] : [head]).map((graph) =>
    exposureOf(graph, paths, graph === head ? now : before),
  );
  const everywhere = selectsAll !== undefined && head.targets.some((target) => target.production);
  const exposed = [
    ...(selectsAll === undefined ? [] : entriesOf(head)),
    ...removed.flatMap(({ target }) => target.entries),
    ...exposures.flatMap((each) => each.entries),
  ];
  return {
    affected: [...affected, ...missing.filter(remains)].sort((a, b) => compareText(a.target.path, b.target.path)),
    removed,
    platform: platform.length > 0 || global !== undefined,
    unknown,
    production:
      everywhere || removed.some(({ target }) => target.production) || exposures.some((each) => each.production),
    unknownEnvironments: unknownEnvironments(exposed, head.environments),
    shared: sortedUnique(exposures.flatMap((each) => each.shared)),
    units: selectsAll === undefined ? new Set([...now.keys(), ...before.keys()]) : undefined,
    problems: problemsIn([...now.keys()].filter((unit) => !unit.complete)),
  };
}

/** Every target, for when the change is not known or does not matter. */
export function wholeImpact(graph: Graph): Impact {
  return {
    affected: graph.targets.map((target) => ({ target, via: [] })),
    removed: [],
    platform: true,
    unknown: [],
    production: graph.targets.some((target) => target.production),
    unknownEnvironments: unknownEnvironments(entriesOf(graph), graph.environments),
    shared: [],
    problems: problemsIn(graph.units.filter((unit) => !unit.complete)),
  };
}

function chainTo(target: Target | undefined, reach: Reach): string[] | undefined {
  let step: Unit | string | undefined = target?.entries.find((entry) => reach.has(entry.unit))?.unit;
  if (!target || !step) return undefined;
  const chain = [target.path];
  for (; typeof step === 'object'; step = reach.get(step)) if (step.path !== chain.at(-1)) chain.push(step.path);
  if (step !== undefined && step !== chain.at(-1)) chain.push(step);
  return chain.reverse();
}

/**
 * What `paths` reach in `graph`. A deployment that `other` has too, exactly so, is not reached through the files of its
 * object, which often hold others. One that `other` lacks is reached whatever made it differ.
 */
function reachBeside(graph: Graph, other: Graph, paths: readonly string[]): Reach {
  const identity = ({ id, path, fingerprint }: Deployment): string => `${id}\0${path}\0${fingerprint}`;
  const allOf = ({ deployments, controllers }: Graph): Deployment[] => [...deployments, ...controllers.remote];
  const others = new Set(allOf(other).map(identity));
  const [same, differing] = [new Set<Unit>(), new Map<Unit, string>()];
  const objectFiles = new Set([...graph.links.objectFiles, ...other.links.objectFiles]);
  const likeliest = paths.find((path) => objectFiles.has(path)) ?? paths[0];
  for (const deployment of allOf(graph)) {
    if (others.has(identity(deployment))) same.add(deployment.unit);
    else if (likeliest !== undefined) differing.set(deployment.unit, likeliest);
  }
  const onlyDefines = (path: string, reader: Unit): boolean =>
    same.has(reader) &&
    !!reader.definedBy?.has(path) &&
    !reader.areas.some((area) => !area.guess && isInArea(area, path));
  return graph.reach(paths, onlyDefines, differing);
}

/** A target that something now includes, or that changed its type, is still there. */
function removedTargets(base: Graph, head: Graph): Target[] {
  if (base.targets === head.targets) return [];
  const units = new Set(head.units.map(keyOf));
  const known = new Set(base.targets.map(keyOf));
  const converted = new Set(head.targets.filter((target) => !known.has(keyOf(target))).map(({ path }) => path));
  return base.targets.filter((target) => !units.has(keyOf(target)) && !converted.has(target.path));
}

interface Exposure {
  readonly production: boolean;
  readonly shared: readonly string[];
  readonly entries: readonly EnvironmentBuild[];
}

function exposureOf(graph: Graph, paths: readonly string[], reach: Reach): Exposure {
  const entries = entriesOf(graph).filter((entry) => reach.has(entry.unit));
  const production = new Set(entries.filter((entry) => entry.production).map((entry) => entry.unit));
  const inProduction = closureOf(production);
  const earlier = entries.filter((entry) => !entry.production && entry.environment !== undefined);
  const elsewhere = closureOf(earlier.map((entry) => entry.unit));
  const { environments } = graph;

  const isProduction = (name: string | undefined): boolean => environments.isProduction(name);
  // A helmfile decides for those that it includes.
  const deciders = new Map<Unit, Unit[]>();
  if ([...inProduction].some(({ declares }) => declares)) {
    for (const root of production)
      for (const unit of closureOf([root])) if (unit.declares) append(deciders, unit, root);
  }
  const isKeptBy = (unit: Unit, path: string): boolean =>
    (deciders.get(unit) ?? [unit]).every((decider) => isKeptFromProduction(decider, path, environments));
  const reaching = paths.filter((path) =>
    graph.readers.of(path).some((unit) => inProduction.has(unit) && reach.has(unit) && !isKeptBy(unit, path)),
  );
  const unknown = new Set<string | undefined>(unknownEnvironments(entries, environments));
  const isOfUnknown = (path: string): boolean => unknown.has(valuesFileName(path));
  const shared = reaching.filter(
    (path) =>
      !isProduction(environments.ofFile(path)) &&
      !isOfUnknown(path) &&
      graph.readers.of(path, false).some((unit) => inProduction.has(unit)) &&
      graph.readers
        .of(path, false)
        .some((unit) => elsewhere.has(unit) && !appliedIn(unit, path, environments)?.every(isProduction)),
  );
  const isOfKnown = (path: string): boolean =>
    graph.readers
      .of(path)
      .every((unit) => appliedIn(unit, path, environments)?.every((name) => environments.understands(name)));
  return { production: reaching.length > 0, shared, entries: paths.every(isOfKnown) ? [] : entries };
}
