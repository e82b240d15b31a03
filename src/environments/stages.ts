import { type Environments, namePattern, type Stage } from './environments.js';

/** The two ends of a promotion, as paths of the tree. */
export interface Route {
  readonly from: string;
  readonly to: string;
}

/** The stages of a route, and the words that stand for them in names. */
export class Stages {
  private readonly from: Stage | undefined;
  private readonly to: Stage | undefined;

  constructor(
    private readonly route: Route,
    private readonly environments: Environments,
  ) {
    this.from = this.stageOf(route.from, route.to);
    this.to = this.stageOf(route.to, route.from);
  }

  /** Why the route is not one step along the order, if it is not. A step within a stage, as between regions, is. */
  get objection(): string | undefined {
    const { from, to, route } = this;
    const { names } = this.environments;
    const order = `The order is ${names.join(', ')}`;
    if (!from || !to)
      return `${from ? route.to : route.from} names no known stage. ${order}: list yours under environments in the configuration`;
    if (to.position < from.position) return `${to.name} comes before ${from.name}. ${order}: swap from and to`;
    const skipped = names.slice(from.position + 1, to.position);
    if (skipped.length === 0) return undefined;
    return `Going from ${from.name} to ${to.name} skips ${skipped.join(' and ')}. Promote to ${skipped[0]} first`;
  }

  /** `api-dev` gives `api-staging`. */
  translate(text: string): string {
    const { from, to } = this;
    return from && to && from.position !== to.position ? text.replace(namePattern(from.name), () => to.name) : text;
  }

  namesSource(text: string): boolean {
    return this.translate(text) !== text;
  }

  /**
   * By the path's environment or, failing that, by a name such as `api-dev` or `qa.yaml`. What the other end lacks
   * comes first: `prod/web-dev` and `prod/web-staging` are two stages.
   */
  private stageOf(path: string, other: string): Stage | undefined {
    const { environments } = this;
    const [own, others] = [path, other].map((end) => {
      const named = environments.ofValuesFile(end);
      return named !== undefined && environments.stageOf(named) ? named : environments.locate(end).environment;
    });
    const shared = new Set([others, ...other.split('/')]);
    const segments = path.split('/').reverse();
    const names = [...[own, ...segments].filter((name) => !shared.has(name)), ...(own ? [own] : segments)];
    return names.map((name) => environments.stageOf(name ?? '')).find(Boolean);
  }
}
