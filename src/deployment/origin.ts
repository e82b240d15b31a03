import { markVariables, UNKNOWN } from './pattern.js';

/**
 * `likely` is local only if its path exists here. So is a `mirror`, which has another name, unless its path is the
 * root. A `foreign` source is no edge, but is worth a notice if its path exists here.
 */
export type Locality = 'local' | 'likely' | 'mirror' | 'foreign' | 'remote';

const PINNED = /^([\da-f]{7,64}|v?\d+(\.[\dx*]+)+.*|v\d+|[<>=~^*].*|refs\/(tags|pull)\/.*)$/;

/** Tells whether a Flux or Argo CD source is this repository at this branch. */
export class Origin {
  private readonly names: ReadonlySet<string>;
  private readonly lastParts: ReadonlySet<string>;
  /** Whether some source goes by one of the names. In a fork or after a rename, none does. */
  private readonly isNamed: boolean;

  /** `used` are the URLs of all the sources in the tree. `isListed` says that `repositories` lacks no name. */
  constructor(
    repositories: readonly string[],
    private readonly branches: readonly string[],
    used: readonly string[],
    private readonly isListed: boolean,
  ) {
    const own = repositories.map(repositoryName);
    this.isNamed = used.some((url) => own.includes(repositoryName(url)));
    this.lastParts = new Set(own.map(lastPartOf));
    this.names = new Set(own);
  }

  localityOf(url: string | undefined, revision: string | undefined): Locality {
    if (!this.follows(revision)) return 'remote';
    if (url === undefined || this.names.size === 0 || markVariables(url).includes(UNKNOWN)) return 'likely';
    const name = repositoryName(url);
    if (this.names.has(name)) return 'local';
    if (this.isListed) return 'remote';
    if (this.lastParts.has(lastPartOf(name))) return this.isNamed ? 'mirror' : 'likely';
    return this.isNamed ? 'foreign' : 'mirror';
  }

  private follows(revision: string | undefined): boolean {
    const name = revision?.replace(/^refs\/heads\//, '');
    if (!name || ['HEAD', 'main', 'master', ...this.branches].includes(name)) return true;
    return markVariables(name).includes(UNKNOWN) || (this.branches.length === 0 && !PINNED.test(name));
  }
}

function lastPartOf(name: string): string {
  return name.slice(name.lastIndexOf('/') + 1);
}

/** `owner/name`, however the URL spells it. The host is left out, since an SSH alias hides it. */
function repositoryName(url: string): string {
  const parts = url
    .toLowerCase()
    .trim()
    .split(/[/:]/)
    .filter((part) => part !== '' && part !== '_git');
  return parts
    .slice(-2)
    .join('/')
    .replace(/\.git$/, '');
}
