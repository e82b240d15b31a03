import { escapeRegExp } from '../text/regexp.js';
import { nameOf } from '../tree/paths.js';

export interface Location {
  readonly environment: string | undefined;
  readonly account?: string;
  readonly cluster?: string;
}

/** An environment's place in the order of promotion. */
export interface Stage {
  readonly position: number;
  /** The name that it was recognised by: `prod` for `prod-eu`. */
  readonly name: string;
}

export const DEFAULT_ENVIRONMENTS = ['dev', 'staging', 'prod'];
const DEFAULT_LAYOUT = 'clusters/<account>/<cluster>/<environment>';

const PLACEHOLDERS = ['<account>', '<cluster>', '<environment>'];
const PARENTS = new Set(['overlays', 'envs', 'environments']);
const USUAL_ENVIRONMENT =
  /-(development|test|testing|qa|uat|stage|stg|preprod|nonprod|prd|sandbox|integration|preview|demo|perf|dr)\d*-/;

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
  private readonly productionPatterns: readonly RegExp[];
  private readonly known: ReadonlySet<string>;

  private readonly located = new Map<string, Location>();

  constructor(names?: readonly string[], production?: readonly string[], layout = DEFAULT_LAYOUT) {
    this.names = names ?? DEFAULT_ENVIRONMENTS;
    this.layout = parseLayout(layout);
    this.production = production ?? ['prod', 'production', ...this.names.slice(-1)];
    this.productionPatterns = this.production.map(namePattern);
    this.known = new Set([...this.names, ...this.production].map(wordsOf));
  }

  /** `prod-eu` and `prod2` are production as `prod` is; `non-prod` and `pre-prod` are not. */
  isProduction(environment: string | undefined): boolean {
    return environment !== undefined && this.productionPatterns.some((pattern) => environment.search(pattern) !== -1);
  }

  /** What is production never has the stage of a name that is not, whatever other words it holds. */
  stageOf(environment: string): Stage | undefined {
    const isProduction = this.isProduction(environment);
    const name = [...this.names.toSorted((a, b) => b.length - a.length), ...this.production].find(
      (each) => namePattern(each).test(environment) && (!isProduction || this.isProduction(each)),
    );
    if (name === undefined) return undefined;
    return { name, position: this.names.includes(name) ? this.names.indexOf(name) : this.names.length - 1 };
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
    const location = this.located.get(directory) ?? this.locationOf(directory);
    this.located.set(directory, location);
    return location;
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
    const environment = valuesFileSuffix(path) ?? /^(.+)\.tfvars(?:\.json)?$/i.exec(nameOf(path))?.[1];
    return environment !== undefined && this.resembles(environment) ? environment : undefined;
  }

  ofFile(path: string): string | undefined {
    return this.ofValuesFile(path) ?? this.locate(path.slice(0, Math.max(path.lastIndexOf('/'), 0))).environment;
  }

  /** Whether a name such as `prod-eu` holds that of a known environment. */
  resembles(name: string): boolean {
    const words = wordsOf(name);
    return [...this.known].some((known) => words.includes(known)) || this.isProduction(name);
  }

  /** Like `resembles`, but until the configuration lists the environments, any usual name will do. */
  isPlausible(name: string): boolean {
    return this.resembles(name) || (this.names === DEFAULT_ENVIRONMENTS && USUAL_ENVIRONMENT.test(wordsOf(name)));
  }

  /** `development` and `dev-eu` stand for `dev`, and any production name for `prod`. */
  standsFor(name: string, environment: string): boolean {
    if (this.isProduction(environment)) return this.isProduction(name);
    return wordsOf(name).includes(wordsOf(environment).slice(0, -1));
  }
}

/** The `eu` of `values-eu.yaml`, be it a known environment or not. */
export function valuesFileSuffix(path: string): string | undefined {
  return /^values[-._](?!schema\.)(.+)\.ya?ml$/i.exec(nameOf(path))?.[1];
}

/** Finds an environment's name as a word of a text. It may be numbered, but not follow `non`, `not` or `pre`. */
export function namePattern(name: string): RegExp {
  const word = name.split(/[-_.]/).map(escapeRegExp).join('[-_.]');
  const end = /\d$/.test(name) ? '(?![a-z\\d])' : '(?![a-z])';
  return new RegExp(`(?<![a-z\\d]|(?<![a-z\\d])(?:non|not|pre)[-_.])${word}${end}`, 'gi');
}

/** "Prod_EU" gives "-prod-eu-", so that a search for whole words is a search for text. */
export function wordsOf(name: string): string {
  return `-${name.toLowerCase().replace(/[._]/g, '-')}-`;
}
