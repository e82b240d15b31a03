export interface Location {
  readonly environment: string | undefined;
  readonly account?: string;
  readonly cluster?: string;
}

export const DEFAULT_ENVIRONMENTS = ['dev', 'staging', 'prod'];
const DEFAULT_LAYOUT = 'clusters/<account>/<cluster>/<environment>';

const PLACEHOLDERS = ['<account>', '<cluster>', '<environment>'];
const PARENTS = new Set(['overlays', 'envs', 'environments']);

/** The segments of a cluster layout. Throws for one that is malformed. */
export function parseLayout(layout: string): string[] {
  const segments = layout.split('/').filter((segment) => segment !== '' && segment !== '.');
  const placeholders = segments.filter((segment) => /[<>]/.test(segment));
  const valid = placeholders.every(
    (word, index) => PLACEHOLDERS.includes(word) && placeholders.indexOf(word) === index,
  );
  if (valid && placeholders.length > 0) return segments;
  throw new Error(`write a path in which ${PLACEHOLDERS.join(', ')} or some of them each stand for one directory`);
}

/** Tells from a path which environment, account and cluster it belongs to. */
export class Environments {
  /** In the order of promotion. */
  readonly names: readonly string[];
  readonly layout: readonly string[];
  private readonly production: readonly string[];
  private readonly known: ReadonlySet<string>;

  private readonly located = new Map<string, Location>();

  constructor(names?: readonly string[], production?: readonly string[], layout = DEFAULT_LAYOUT) {
    this.names = names ?? DEFAULT_ENVIRONMENTS;
    this.layout = parseLayout(layout);
    this.production = (production ?? ['prod', 'production', ...this.names.slice(-1)]).map(wordsOf);
    this.known = new Set([...this.names.map(wordsOf), ...this.production]);
  }

  /** `prod-eu` is production as `prod` is; `non-prod` and `pre-prod` are not. */
  isProduction(environment: string | undefined): boolean {
    if (environment === undefined) return false;
    const words = wordsOf(environment);
    if (!this.production.some((name) => words.includes(name))) return false;
    const affirmed = words.replace(/-(non|not|pre)-/g, '-$1');
    return this.production.some((name) => words === name || affirmed.includes(name));
  }

  /** What the cluster layout alone says of a directory. Undefined when it is not at or below an instance of it. */
  inLayout(directory: string): Location | undefined {
    const segments = directory.split('/');
    const fits = (part: string, index: number): boolean => PLACEHOLDERS.includes(part) || part === segments[index];
    if (segments.length < this.layout.length || !this.layout.every(fits)) return undefined;
    const [account, cluster, environment] = PLACEHOLDERS.map((word) => segments[this.layout.indexOf(word)]);
    return { environment, account, cluster };
  }

  locate(directory: string): Location {
    if (!this.located.has(directory)) this.located.set(directory, this.locationOf(directory));
    return this.located.get(directory)!;
  }

  private locationOf(directory: string): Location {
    const segments = directory.split('/');
    const named = segments.findLast((segment) => this.known.has(wordsOf(segment)));
    const laidOut = this.inLayout(directory);
    // In clusters/prod/apps/web, the depth fits the layout by chance.
    if (laidOut?.environment !== undefined && (named === undefined || this.resembles(laidOut.environment)))
      return laidOut;
    const environment =
      named ??
      segments.findLast((_, index) => PARENTS.has(segments[index - 1] ?? '')) ??
      segments.findLast((segment) => this.isProduction(segment));
    return { ...laidOut, environment };
  }

  /** The environment in a name such as `values-prod.yaml` or `prod.tfvars`. */
  ofValuesFile(path: string): string | undefined {
    const name = path.slice(path.lastIndexOf('/') + 1);
    const [, values, variables] = /^(?:values[-._](.+)\.ya?ml|(.+)\.tfvars(?:\.json)?)$/i.exec(name) ?? [];
    const environment = values ?? variables;
    return environment !== undefined && this.resembles(environment) ? environment : undefined;
  }

  ofFile(path: string): string | undefined {
    return this.ofValuesFile(path) ?? this.locate(path.slice(0, Math.max(path.lastIndexOf('/'), 0))).environment;
  }

  /** Whether a name such as `prod-eu` holds that of a known environment. */
  resembles(name: string): boolean {
    const words = wordsOf(name);
    return [...this.known].some((known) => words.includes(known));
  }
}

/** "Prod_EU" gives "-prod-eu-", so that a search for whole words is a search for text. */
export function wordsOf(name: string): string {
  return `-${name.toLowerCase().replace(/[._]/g, '-')}-`;
}
