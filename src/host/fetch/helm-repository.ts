import { quote } from '../../text/phrases.js';
import { isExact } from '../../text/version-ranges.js';
import { httpUrl } from './address.js';
import { type Cache, digestOf } from './cache.js';
import { FetchFailed } from './failure.js';
import { findEntry, type IndexEntry } from './helm-index.js';
import { bodyOf, type Http } from './http.js';
import { MOST_CHART_MIB, type Registries } from './registry.js';
import { remembering } from './remembering.js';

const MOST_INDEX_MIB = 256;

/** Charts from repositories that have an index.yaml. */
export class HelmRepositories {
  private readonly indexes = remembering<Buffer>();

  constructor(
    private readonly http: Http,
    private readonly cache: Cache,
    private readonly registries: Registries,
  ) {}

  async chart(repository: string, chart: string, wanted: string): Promise<Buffer> {
    const index = httpUrl(repository);
    index.pathname = index.pathname.replace(/\/*$/, '/index.yaml');
    this.http.allowed.require(index, 'http');
    const name = ['chart', index.href, chart, wanted];
    const kept = this.cache.named(name);
    if (kept) return kept;
    const entry = await this.entry(index, chart, wanted);
    const archive = await this.download(index, entry);
    this.cache.keep(archive, isExact(wanted) || entry.version === wanted ? name : undefined);
    return archive;
  }

  private async entry(index: URL, chart: string, wanted: string): Promise<IndexEntry> {
    const request = { protocol: 'http', mostMib: MOST_INDEX_MIB, headers: { 'accept-encoding': 'gzip' } } as const;
    const bytes = await this.indexes(index.href, async () => bodyOf(await this.http.get(index, request)));
    let entry: IndexEntry | undefined;
    try {
      entry = findEntry(bytes.toString(), chart, wanted);
    } catch {
      throw new FetchFailed(index, 'it is not the index of a Helm repository');
    }
    if (entry) return entry;
    throw new FetchFailed(index, `it lists no version ${quote(wanted)} of the chart ${quote(chart)}`);
  }

  private async download(index: URL, { version, urls: [address], digest }: IndexEntry): Promise<Buffer> {
    if (address === undefined) throw new FetchFailed(index, `it gives no URL for version ${quote(version)}`);
    if (address.startsWith('oci://')) return this.registries.chart(address.replace(/:[^/:]+$/, ''), version);
    const url = httpUrl(address, index);
    if (!URL.canParse(address) && url.origin === index.origin) url.search ||= index.search;
    this.http.allowed.require(url, 'http');
    const expected = digest && digest.toLowerCase().replace(/^(sha256:)?/, 'sha256:');
    const archive =
      this.cache.content(expected) ?? bodyOf(await this.http.get(url, { protocol: 'http', mostMib: MOST_CHART_MIB }));
    if (!expected || digestOf(archive) === expected) return archive;
    throw new FetchFailed(url, `its digest is ${digestOf(archive)}, but the index says ${quote(expected)}`);
  }
}
