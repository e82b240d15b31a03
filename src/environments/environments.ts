import { escapeRegExp } from '../text/regexp.js';
import { nameOf } from '../tree/paths.js';
import { isClusterPart, isEverydayWord, isSharedName, onlyQualifies, spellingIn } from './spellings.js';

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
export const USUAL_PRODUCTION = ['prod', 'production'];
const DEFAULT_LAYOUT = 'clusters/<account>/<cluster>/<environment>';

const PLACEHOLDERS = ['<account>', '<cluster>', '<environment>'];
/** The directories whose children are environments. */
export const PARENTS = new Set(['overlays', 'envs', 'environments']);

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
  /** The names that the configuration gives under `environments`. */
  private readonly listed: readonly string[];
  private readonly guessesProduction: boolean;

  private readonly located = new Map<string, Location>();

  constructor(names?: readonly string[], production?: readonly string[], layout = DEFAULT_LAYOUT) {
    this.names = names ?? DEFAULT_ENVIRONMENTS;
    this.listed = names ?? [];
    this.layout = parseLayout(layout);
    this.production = production ?? [...USUAL_PRODUCTION, ...this.names.slice(-1)];
    this.guessesProduction = production === undefined;
    this.productionPatterns = this.production.map(namePattern);
    this.known = new Set([...this.names, ...this.production].map(wordsOf));
  }

  /** `prod-eu` and `prod2` are production as `prod` is, and `non-prod` is not. Without `scope.production`, `prd` is too. */
  isProduction(environment: string | undefined): boolean {
    if (environment === undefined) return false;
    if (this.productionPatterns.some((pattern) => environment.search(pattern) !== -1)) return true;
    return this.guessesProduction && !!spellingIn(environment)?.production;
  }

  /**
   * Whether a directory's name is production wherever it stands. With `home` as production, `home-eu` and `web-home`
   * are, but `home-assistant` only where an environment is expected.
   */
  namesProduction(name: string): boolean {
    if (!this.isProduction(name)) return false;
    if (spellingIn(name)?.production) return true;
    return this.productionPatterns.some((pattern) =>
      [...name.matchAll(pattern)].some(({ 0: word, index }) => onlyQualifies(name.slice(index + word.length))),
    );
  }

  /** Whether the configuration or a usual spelling says if it is production. */
  understands(name: string | undefined): boolean {
    if (name === undefined) return false;
    if (this.isProduction(name)) return true;
    const spelling = spellingIn(name);
    // A `prd` that `scope.production` lacks may have been forgotten there.
    if (spelling?.production) return this.listed.some((each) => wordsOf(each) === wordsOf(name));
    return spelling !== undefined || this.resembles(name);
  }

  /** The configured ones keep their order. The others go by their usual stage, and production comes last. */
  inOrder(names: readonly string[]): string[] {
    const rankOf = (name: string): number =>
      this.isProduction(name) ? Infinity : (spellingIn(name)?.rank ?? Number.MAX_VALUE);
    const ordered = this.listed.filter((name) => names.includes(name));
    for (const name of names.filter((each) => !this.listed.includes(each))) {
      const previous = ordered.findLastIndex((each) => rankOf(each) <= rankOf(name));
      ordered.splice(previous + 1, 0, name);
    }
    return ordered;
  }

  /** What is production never has the stage of a name that is not, whatever other words it holds. */
  stageOf(environment: string): Stage | undefined {
    const isProduction = this.isProduction(environment);
    const name = [...this.names.toSorted((a, b) => b.length - a.length), ...this.production].find(
      (each) => namePattern(each).test(environment) && (!isProduction || this.isProduction(each)),
    );
    if (name === undefined) return this.stageSpelledBy(environment);
    return { name, position: this.names.includes(name) ? this.names.indexOf(name) : this.names.length - 1 };
  }

  /** `stg` and `idfstg` have the stage `staging`, unless several of the names are spellings of it. */
  private stageSpelledBy(environment: string): Stage | undefined {
    const spelling = spellingIn(environment);
    if (!spelling) return undefined;
    const isAlike = (each: string): boolean =>
      spellingIn(each)?.stage === spelling.stage && this.isProduction(each) === this.isProduction(environment);
    const [name, ...others] = this.names.filter(isAlike);
    if (name === undefined || others.length > 0) return undefined;
    return { name: spelling.letters, position: this.names.indexOf(name) };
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
    const known = segments.filter((segment) => this.known.has(wordsOf(segment)));
    // In prod/apps/demo and demo/overlays/live, `demo` is an application.
    const named = known.findLast((segment) => !isEverydayWord(segment));
    const laidOut = this.inLayout(directory);
    // In clusters/prod/apps/web, the depth fits the layout by chance.
    const { environment: last, cluster = '' } = laidOut ?? {};
    const isApplication =
      last !== undefined &&
      this.isProduction(last) &&
      !this.namesProduction(last) &&
      (isClusterPart(cluster) || this.isProduction(named));
    if (laidOut && last !== undefined && !isApplication && (known.length === 0 || this.resembles(last))) return laidOut;
    const environment =
      named ??
      segments.findLast((_, index) => PARENTS.has(segments[index - 1] ?? '')) ??
      segments.findLast((segment) => this.namesProduction(segment)) ??
      known.at(-1);
    return { ...laidOut, environment };
  }

  /** The environment in a name such as `values-prod.yaml` or `prod.tfvars`. */
  ofValuesFile(path: string): string | undefined {
    const environment = valuesFileName(path);
    return this.understands(environment) ? environment : undefined;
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
    const isUsual = spellingIn(name) !== undefined || /-dr\d*-/.test(wordsOf(name));
    return this.resembles(name) || (this.listed.length === 0 && isUsual);
  }

  /** `development` and `dev-eu` stand for `dev`, `stg` for `staging`, and any production name for `prod`. */
  standsFor(name: string, environment: string): boolean {
    if (this.isProduction(environment)) return this.isProduction(name);
    if (wordsOf(name).includes(wordsOf(environment).slice(0, -1))) return true;
    const stage = spellingIn(name)?.stage;
    return stage !== undefined && stage === spellingIn(environment)?.stage && !this.resembles(name);
  }
}

/** The `eu` of `values-eu.yaml`, be it a known environment or not. */
export function valuesFileSuffix(path: string): string | undefined {
  return /^values[-._](?!schema\.)(.+)\.ya?ml$/i.exec(nameOf(path))?.[1];
}

/** The `eu` of `values-eu.yaml` or of `eu.tfvars`. Undefined for a file that every environment may read. */
export function valuesFileName(path: string): string | undefined {
  const name = valuesFileSuffix(path) ?? /^(.+)\.tfvars(?:\.json)?$/i.exec(nameOf(path))?.[1];
  if (name === undefined || spellingIn(name)) return name;
  return isSharedName(name) || /^terraform$|\.auto$/.test(name) ? undefined : name;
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
