import type { Environments } from './environments.js';

/** The two ends of a promotion, as paths of the tree. */
export interface Route {
  readonly from: string;
  readonly to: string;
}

interface Stage {
  readonly position: number;
  /** As the path spells it. */
  readonly word: string;
}

function wordPattern(word: string): RegExp {
  return new RegExp(String.raw`(?<![a-z\d]|(?:non|pre)[-_])${word.replace(/[^\w-]/g, '\\$&')}(?![a-z])`, 'gi');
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
    if (to.position < from.position) return `${to.word} comes before ${from.word}. ${order}: swap from and to`;
    const skipped = names.slice(from.position + 1, to.position);
    if (skipped.length === 0) return undefined;
    return `Going from ${from.word} to ${to.word} skips ${skipped.join(' and ')}. Promote to ${skipped[0]} first`;
  }

  /** `api-dev` gives `api-staging`. */
  translate(text: string): string {
    const { from, to } = this;
    return from && to && from.position !== to.position ? text.replace(wordPattern(from.word), () => to.word) : text;
  }

  namesSource(text: string): boolean {
    return this.translate(text) !== text;
  }

  /** By the last segment that names one. Those that the other end lacks come first, as in `prod-eu/dev-tools`. */
  private stageOf(path: string, other: string): Stage | undefined {
    const { names } = this.environments;
    const segments = path.split('/').reverse();
    const shared = new Set(other.split('/'));
    const longestFirst = names.toSorted((a, b) => b.length - a.length);
    for (const segment of [...segments.filter((name) => !shared.has(name)), ...segments]) {
      const word = longestFirst.find((name) => wordPattern(name).test(segment));
      if (word !== undefined) return { position: names.indexOf(word), word };
      const production = segment.split(/[-_.]/).find((part) => this.environments.isProduction(part));
      if (production && this.environments.isProduction(segment))
        return { position: names.length - 1, word: production };
    }
    return undefined;
  }
}
