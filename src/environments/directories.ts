import { isWithin } from '../tree/file-tree.js';
import { namespaceEnvironment } from './destinations.js';
import type { Environments } from './environments.js';
import { isClusterPart, isEverydayWord, isSharedName, isUnmistakable, spellingIn } from './spellings.js';

/** A directory that is built, and the directories that it builds on. */
export interface Build {
  readonly path: string;
  readonly uses: readonly { readonly path: string }[];
}

/** The directories in one parent by name, each with the outside directories that it builds on. */
type Family = Map<string, Set<string>>;

/** Tells the environment of a directory from its path, and from the directories beside it. */
export class Directories {
  private readonly families = new Map<string, Family>();
  private readonly statedNames: ReadonlySet<string | undefined>;
  private readonly statements = new Map<string, string | undefined>();
  private readonly members = new Map<string, ReadonlySet<string>>();

  constructor(
    builds: readonly Build[],
    private readonly environments: Environments,
  ) {
    this.statedNames = new Set(builds.map(({ path }) => this.stated(path)));
    for (const { path, uses } of builds)
      for (const { parent, name, directory } of stepsOf(path)) {
        const family = this.families.get(parent) ?? new Map<string, Set<string>>();
        const bases = family.get(name) ?? new Set<string>();
        for (const used of uses) if (directory === '.' || !isWithin(used.path, directory)) bases.add(used.path);
        this.families.set(parent, family.set(name, bases));
      }
  }

  /** The environment or cluster that the path states, be its name understood or not. */
  stated(directory: string): string | undefined {
    if (!this.statements.has(directory)) this.statements.set(directory, this.readPath(directory));
    return this.statements.get(directory);
  }

  private readPath(directory: string): string | undefined {
    const { environments } = this;
    const { environment, cluster: second = '' } = environments.locate(directory);
    const segments = directory.split('/');
    const cluster = segments.find((name, at) => segments[at - 1] === 'clusters' && !isSharedName(name));
    const production = segments.findLast((name) => environments.namesProduction(name));
    if (environment === undefined) return cluster;
    const fitsByChance = isClusterPart(second) && environments.inLayout(directory)?.environment === environment;
    if (fitsByChance && !isUnmistakable(environment)) return production ?? cluster;
    if (environments.understands(environment)) return environment;
    return production ?? (environments.understands(cluster) || isSharedName(environment) ? cluster : environment);
  }

  /** What the path states or, where that is not understood, a directory such as the `stg` of `clusters/eu/stg`. */
  of(directory: string): string | undefined {
    const stated = this.stated(directory);
    if (this.environments.understands(stated)) return stated;
    const steps = stepsOf(directory);
    const usual = steps.findLast(({ name }) => isUnmistakable(name));
    const amongStages = steps.findLast(({ parent, name }) => this.environmentsIn(parent).has(name));
    const statedElsewhere = steps.findLast(({ name }) => this.statedNames.has(name) && !isEverydayWord(name));
    return usual?.name ?? stated ?? (amongStages ?? statedElsewhere)?.name;
  }

  private environmentsIn(parent: string): ReadonlySet<string> {
    const names = this.members.get(parent) ?? new Set(this.environmentsAmong(this.families.get(parent)));
    this.members.set(parent, names);
    return names;
  }

  /**
   * Where two stages stand side by side, the names that are understood are environments. So is any other that builds
   * on what they build on, that a path states elsewhere, or that may be the production which they lack.
   */
  private environmentsAmong(family: Family = new Map()): string[] {
    const { environments } = this;
    const names = [...family.keys()].filter((name) => !isSharedName(name));
    // `home-web` is production beside `dev-web`, and `home-assistant` is an application.
    const restOf = (name: string): string => name.replace(/^[^-_.]*/, '');
    const isApplication = (name: string): boolean =>
      environments.isProduction(name) &&
      !environments.namesProduction(name) &&
      !names.some((other) => other !== name && restOf(other) === restOf(name) && environments.understands(other));
    const understood = names.filter((name) => environments.understands(name) && !isApplication(name));
    const stages = new Set(understood.map((name) => spellingIn(name)?.rank ?? name));
    // Among many applications, a `demo` and a `dev-portal` are two more.
    if (stages.size < 2 || understood.length < names.length / 4) return [];
    const isTelling = (name: string): boolean =>
      isUnmistakable(name) || environments.isProduction(name) || namespaceEnvironment(name) !== undefined;
    if (!understood.some(isTelling)) return [];

    const basesOf = (name: string): string[] => [...(family.get(name) ?? [])];
    const theirBases = new Set(understood.flatMap(basesOf));
    const areMost = understood.length >= names.length / 2;
    const lackProduction = !understood.some((name) => environments.isProduction(name));
    const isAlike = (name: string): boolean => lackProduction || basesOf(name).some((base) => theirBases.has(base));
    return names.filter(
      (name) => understood.includes(name) || this.statedNames.has(name) || (areMost && isAlike(name)),
    );
  }
}

function stepsOf(path: string): { parent: string; name: string; directory: string }[] {
  let end = -1;
  return path.split('/').map((name) => {
    const parent = path.slice(0, Math.max(end, 0));
    return { parent, name, directory: path.slice(0, (end += name.length + 1)) };
  });
}
