import type { RemoteChart, RemoteRepository, Remotes } from '../../deployment/remotes.js';
import type { Failure } from '../../deployment/rendering.js';
import type { FileTree } from '../../tree/file-tree.js';
import { httpUrl, shown } from './address.js';
import type { AllowList } from './allow-list.js';
import type { Cache } from './cache.js';
import { FetchFailed, NotAllowed, Unfetchable } from './failure.js';
import { GitRepositories } from './git-repository.js';
import { HelmRepositories } from './helm-repository.js';
import { bodyOf, Http } from './http.js';
import { Registries } from './registry.js';
import { remembering } from './remembering.js';

const MOST_FILE_MIB = 64;

/** A directory that is named for a full version or a commit, as in the URL of a release's asset. */
const PINNED_PATH = /\/(([\w.-]+-)?v?\d+\.\d+\.\d+(-[\w.]+)?|[\da-f]{40})\//;

export interface FetchSettings {
  readonly allowed: AllowList;
  readonly cache: Cache;
  /** An empty directory that lasts as long as the trees are read. */
  readonly scratch: string;
  readonly progress: (message: string) => void;
}

/** Answers each question once, so that the base and the head get the same for a range or a branch. */
export class Fetcher implements Remotes {
  private readonly http: Http;
  private readonly registries: Registries;
  private readonly helm: HelmRepositories;
  private readonly git: GitRepositories;
  private readonly downloads = remembering<Buffer>();
  private readonly trees = remembering<FileTree>();

  constructor(private readonly settings: FetchSettings) {
    const { allowed, cache, scratch } = settings;
    this.http = new Http(allowed);
    this.registries = new Registries(this.http, cache);
    this.helm = new HelmRepositories(this.http, cache, this.registries);
    this.git = new GitRepositories(this.http, cache, scratch);
  }

  get wholeHosts(): string[] {
    return this.settings.allowed.wholeHosts();
  }

  chart({ repository, name, version, digest }: RemoteChart): Promise<{ archive: Buffer } | Failure> {
    const wanted = version?.trim() || '*';
    const address = `${repository.replace(/\/+$/, '')}/${name}`;
    // Helm also takes a digest after the version, as in 1.2.3@sha256:….
    const download = (): Promise<Buffer> =>
      /^oci:\/\//i.test(repository)
        ? this.registries.chart(address, digest || wanted.replace(/^.*@/, ''))
        : this.helm.chart(repository, name, wanted);
    const key = JSON.stringify([repository, name, wanted, digest]);
    return this.outcome(address, async () => ({ archive: await this.downloads(key, download) }));
  }

  repository({ url, ref }: RemoteRepository): Promise<{ tree: FileTree } | Failure> {
    const wanted = ref || 'HEAD';
    const key = JSON.stringify([url, wanted]);
    return this.outcome(url, async () => ({ tree: await this.trees(key, () => this.git.tree(url, wanted)) }));
  }

  file(address: string): Promise<{ bytes: Buffer } | Failure> {
    return this.outcome(address, async () => ({ bytes: await this.downloads(address, () => this.download(address)) }));
  }

  async close(): Promise<void> {
    this.git.close();
    await this.http.close();
  }

  private async download(address: string): Promise<Buffer> {
    const { allowed, cache } = this.settings;
    const url = httpUrl(address);
    allowed.require(url, 'http');
    const name = PINNED_PATH.test(url.pathname) ? ['file', url.href] : undefined;
    const kept = name && cache.named(name);
    if (kept) return kept;
    const bytes = bodyOf(await this.http.get(url, { protocol: 'http', mostMib: MOST_FILE_MIB }));
    if (name) cache.keep(bytes, name);
    return bytes;
  }

  private async outcome<Value>(address: string, get: () => Promise<Value>): Promise<Value | Failure> {
    this.settings.progress(`Fetching ${shown(address)}`);
    try {
      return await get();
    } catch (error) {
      if (error instanceof Unfetchable)
        return { failure: `it needs ${shown(error.address)}, but ${error.reason}`, notRendered: true };
      if (error instanceof FetchFailed)
        return { failure: `${shown(error.address)} could not be fetched: ${error.reason}.` };
      if (!(error instanceof NotAllowed)) throw error;
      const remedy = `add ${error.entry} to render.fetch-from on the base`;
      return { failure: `it needs ${shown(error.address)}, which is not allowed (${remedy})`, notRendered: true };
    }
  }
}
