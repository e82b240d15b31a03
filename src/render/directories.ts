import { type Deployment, keyOf, type Target, type Unit } from '../deployment/model.js';
import type { Variant } from '../deployment/tool.js';
import type { Graph } from '../graph/graph.js';
import { groupBy } from '../text/multimap.js';
import { targetKindOf } from '../tools/index.js';
import { deploymentsOf } from './deployments.js';
import { isRenderable, variantsAt } from './variants.js';

/** There may be no base. */
export interface Sides {
  readonly old: Directories | undefined;
  readonly now: Directories;
}

/** What one graph says of the directories that are asked for. */
export class Directories {
  private readonly targets: ReadonlyMap<string, readonly Target[]>;
  private readonly deployments: ReadonlyMap<Unit, Deployment>;
  private readonly units: ReadonlyMap<string, readonly Unit[]>;

  constructor(readonly graph: Graph) {
    this.targets = groupBy(graph.targets, ({ path }) => path);
    this.deployments = new Map(deploymentsOf(graph).map((deployment) => [deployment.unit, deployment]));
    const built = this.deployments.size === 0 ? [] : graph.units.filter(({ type }) => isRenderable(type));
    this.units = groupBy(built, ({ path }) => path);
  }

  targetsAt(path: string): readonly Target[] {
    return this.targets.get(path) ?? [];
  }

  /** The deployments of which a directory is a part, by the key of its unit. */
  deploymentsAt(path: string): Map<string, Deployment[]> {
    const found = (this.units.get(path) ?? []).map((unit) => {
      const users = [...this.graph.reach([], undefined, new Map([[unit, path]])).keys()];
      return [keyOf(unit), users.flatMap((user) => this.deployments.get(user) ?? [])] as const;
    });
    return new Map(found.filter(([, deployments]) => deployments.length > 0));
  }

  /** The helmfiles that release a chart which is no target itself. */
  helmfilesOf(path: string): string[] {
    if (this.targetsAt(path).length > 0) return [];
    const helmfiles = this.graph.targets.filter(({ type }) => type === 'helmfile');
    return helmfiles
      .filter((target) => [...this.graph.unitsOf(target)].some((unit) => unit.type === 'helm' && unit.path === path))
      .map((target) => target.path);
  }

  /** How a directory is rendered as it stands. `deployed` are the keys of its units that a deployment has. */
  bareVariants(path: string, deployed: ReadonlySet<string>): Variant[] {
    const targets = this.targetsAt(path);
    const bare = targets.filter((target) => !deployed.has(keyOf(target)));
    return bare.length > 0 || targets.length + deployed.size === 0 ? variantsAt(this.graph.tree, path, bare) : [];
  }

  /** The values files of a deployed chart's environments that no deployment names. */
  unusedValues(path: string): Variant[] {
    const deployed = this.targetsAt(path).filter(({ deployments }) => deployments.length > 0);
    return deployed.flatMap(({ type, deployments }) => {
      return targetKindOf(type)?.variants?.(this.graph.tree, path, deployments) ?? [];
    });
  }

  /** Whether it yields Applications or Flux objects, so that someone must apply it by hand. */
  isRoot(path: string): boolean {
    return this.targetsAt(path).some(({ unit }) => this.graph.controllers.roots.has(unit));
  }

  /** Whether releases are declared, so that a chart without one is not deployed. */
  get declaresReleases(): boolean {
    return (
      [...this.deployments.values()].some(({ source }) => source?.release) ||
      this.graph.objects.some(({ kind }) => kind === 'HelmRelease') ||
      this.graph.targets.some(({ type }) => type === 'helmfile')
    );
  }
}
