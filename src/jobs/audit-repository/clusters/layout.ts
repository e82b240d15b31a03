import { isDeployablePath } from '../../../deployment/deployer.js';
import { wordsOf } from '../../../environments/environments.js';
import type { Graph } from '../../../graph/graph.js';
import { isWithin, pathsUnder } from '../../../tree/file-tree.js';
import { parentOf } from '../../../tree/paths.js';

/** The part of the layout that a path lies in: the root of all clusters, an account, a cluster or an environment. */
export interface LayoutDirectory {
  readonly account?: string;
  readonly cluster?: string;
  readonly environment?: string;
  readonly directory: string;
  /** The directory of its cluster. Undefined above a cluster. */
  readonly clusterDirectory?: string;
  /** Whether it fills the whole layout. */
  readonly complete: boolean;
  /** Set where the path turns off into a common base or another directory that the layout leaves alone. */
  readonly aside?: boolean;
}

const SHARED = /^([._].*|bases?|common|shared|components|templates?|flux-system|bootstrap)$/i;
/** Under these names, a path has the layout's depth by chance. */
const GENERIC = /^(apps?|applications|overlays|envs?|environments|infra|infrastructure|namespaces|services|tenants)$/i;
const REGION = /[a-z]{2}(-[a-z]+){1,2}-\d/;

/** The cluster layout, as one tree fills it. */
export class Layout {
  readonly pattern: string;
  readonly inUse: boolean;
  /** The manifests below the layout's root. */
  readonly manifests: readonly string[];
  /** Every environment's home, and then that of each cluster with files of its own. Empty when it is not in use. */
  readonly homes: readonly LayoutDirectory[];
  private readonly parts: readonly string[];
  private readonly known = new Map<string, LayoutDirectory>();

  constructor({ tree, environments }: Graph, declared: boolean) {
    this.parts = environments.layout;
    this.pattern = this.parts.join('/');
    const root = this.parts.slice(0, this.parts.findIndex(isPlaceholder)).join('/') || '.';
    const manifests = pathsUnder(tree, root).filter((path) => isDeployablePath(path) && !/(^|\/)\./.test(path));
    const homes = [
      ...new Map(manifests.map((file) => this.ofFile(file)).map((home) => [home.directory, home])).values(),
    ];
    const complete = homes.filter((home) => home.complete);
    const plausible = complete.filter(
      ({ account = '', cluster = '', environment }) =>
        !GENERIC.test(account) && !GENERIC.test(cluster) && (!environment || environments.isPlausible(environment)),
    );
    this.inUse = declared || (plausible.length > 0 && 2 * plausible.length >= complete.length);

    // A layout that starts at the repository's root shares it with everything else.
    const tops = new Set(plausible.map(({ directory }) => directory.split('/')[0]));
    const isLaidOut = (path: string): boolean => this.inUse && (root !== '.' || tops.has(path.split('/')[0]));
    this.manifests = manifests.filter(isLaidOut);
    this.homes = [...complete, ...homes.filter((home) => !home.complete && home.clusterDirectory)].filter((home) =>
      isLaidOut(home.directory),
    );
  }

  ofFile(path: string): LayoutDirectory {
    return this.ofDirectory(parentOf(path));
  }

  ofDirectory(path: string): LayoutDirectory {
    const home = this.known.get(path) ?? this.walk(path.split('/'));
    this.known.set(path, home);
    return home;
  }

  /** Whether `other` is in another cluster than `own`, or in another account. */
  isForeign(own: LayoutDirectory, other: LayoutDirectory): boolean {
    if (own.clusterDirectory === undefined || (other.clusterDirectory ?? other.account) === undefined) return false;
    const scope = other.clusterDirectory ?? other.directory;
    return !isWithin(own.directory, scope) && this.homes.some(({ directory }) => isWithin(directory, scope));
  }

  /** The other cluster that a host name or a context's name is named after, if it is not named after `own`. */
  clusterNamedIn(text: string, own: LayoutDirectory): LayoutDirectory | undefined {
    // EKS puts only the region in an address, which tells clusters apart only where they are named after regions.
    if (/\.eks\.amazonaws\.com\b/.test(text) && !REGION.test(own.cluster ?? '')) return undefined;
    const words = wordsOf(text.replace(/[^\w.-]/g, '-'));
    const weightOf = ({ account, cluster, environment }: LayoutDirectory): number => {
      const name = cluster ?? account ?? environment ?? '';
      return words.includes(wordsOf(name))
        ? 2 * name.length + Number(!!account && words.includes(wordsOf(account)))
        : 0;
    };
    const named = this.homes.filter((home) => this.isForeign(own, home) && weightOf(home) > weightOf(own));
    // "eu" is also a word of "eu-west", but "prod.eu.example.com" is no less the cluster "eu" for a cluster "prod".
    return named.find(
      ({ cluster = '' }) => weightOf(own) === 0 || wordsOf(cluster).includes(wordsOf(own.cluster ?? '')),
    );
  }

  private walk(segments: readonly string[]): LayoutDirectory {
    const { parts } = this;
    const fits = (part: string, segment: string | undefined): boolean =>
      segment !== undefined && (isPlaceholder(part) ? !SHARED.test(segment) : part === segment);
    const misfit = parts.findIndex((part, index) => !fits(part, segments[index]));
    const filled = segments.slice(0, misfit === -1 ? parts.length : misfit);
    const [account, cluster, environment] = ['<account>', '<cluster>', '<environment>'].map(
      (part) => filled[parts.indexOf(part)],
    );
    const clusterDepth = Math.max(parts.indexOf('<account>'), parts.indexOf('<cluster>')) + 1 || parts.length;
    return {
      account,
      cluster,
      environment,
      directory: filled.join('/') || '.',
      clusterDirectory: filled.length >= clusterDepth ? filled.slice(0, clusterDepth).join('/') : undefined,
      complete: misfit === -1,
      aside: misfit !== -1 && misfit < segments.length,
    };
  }
}

function isPlaceholder(part: string): boolean {
  return part.startsWith('<');
}
