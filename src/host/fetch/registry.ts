import * as z from 'zod/mini';
import { quote } from '../../text/phrases.js';
import { isRange, pickVersion } from '../../text/version-ranges.js';
import { registryHost } from './address.js';
import { type Cache, DIGEST, digestOf } from './cache.js';
import { FetchFailed } from './failure.js';
import { bodyOf, type Http } from './http.js';
import { readJson, RegistryClient } from './registry-client.js';
import { remembering } from './remembering.js';

export const MOST_CHART_MIB = 64;

const ADDRESS = /^oci:\/\/(?:[^/]*@)?([^/?#\\]+)((?:\/[a-z\d][\w.-]*)+)$/i;
const TAG = /^\w[\w.-]{0,127}$/;
const CHART_LAYERS = ['application/vnd.cncf.helm.chart.content.v1.tar+gzip', 'application/tar+gzip'];

const manifestSchema = z.object({
  layers: z.array(z.object({ mediaType: z.string(), digest: z.string().check(z.regex(DIGEST)) })),
});

interface Repository {
  readonly address: string;
  readonly root: URL;
  readonly client: RegistryClient;
}

/** Charts from OCI registries. */
export class Registries {
  private readonly tags = remembering<string[]>();
  private readonly manifests = remembering<Buffer>();

  constructor(
    private readonly http: Http,
    private readonly cache: Cache,
  ) {}

  /** `address` ends in the chart's name. `wanted` is a digest, a tag or a range. */
  async chart(address: string, wanted: string): Promise<Buffer> {
    const repository = this.repository(address);
    const manifest = await this.manifest(repository, wanted);
    const { layers } = readJson(manifest, manifestSchema, address, 'OCI manifest');
    const layer = layers.find(({ mediaType }) => CHART_LAYERS.includes(mediaType));
    if (!layer) throw new FetchFailed(address, `${quote(wanted)} is not a Helm chart`);
    const archive = this.cache.content(layer.digest) ?? (await repository.client.blob(layer.digest, MOST_CHART_MIB));
    this.cache.keep(checked(archive, layer.digest, address));
    return archive;
  }

  private repository(address: string): Repository {
    const [, host = '', path] = ADDRESS.exec(address) ?? [];
    if (!path || !URL.canParse(`https://${host}`)) throw new FetchFailed(address, 'it is no OCI address');
    const root = this.http.allowed.registryUrl(`${registryHost(host.toLowerCase())}/v2${path}/`);
    this.http.allowed.require(root, 'oci', address);
    return { address, root, client: new RegistryClient(this.http, root) };
  }

  private async manifest(repository: Repository, wanted: string): Promise<Buffer> {
    const { address, root, client } = repository;
    if (!isRange(wanted)) return this.manifestAt(repository, wanted);
    // A tag such as 1.2 reads as a range, but is in the cache only if the registry had it.
    const kept = this.cache.named(['manifest', root.href, wanted]);
    if (kept) return kept;
    const versions = (await this.tags(root.href, () => client.tags())).map((tag) => tag.replaceAll('_', '+'));
    const version = pickVersion(versions, wanted);
    if (version === undefined) throw new FetchFailed(address, `no tag satisfies ${quote(wanted)}`);
    return this.manifestAt(repository, version);
  }

  private manifestAt({ address, root, client }: Repository, version: string): Promise<Buffer> {
    const reference = version.replaceAll('+', '_');
    const pinned = DIGEST.test(reference);
    const name = ['manifest', root.href, reference];
    return this.manifests(root.href + reference, async () => {
      if (!pinned && !TAG.test(reference))
        throw new FetchFailed(address, `${quote(version)} is no tag, range or digest`);
      const kept = this.cache.named(name);
      if (kept) return kept;
      const answer = await client.manifest(reference);
      if (answer.status === 404) throw new FetchFailed(address, `the registry has no ${quote(version)}`);
      const manifest = bodyOf(answer);
      const digest = pinned ? reference : String(answer.headers['docker-content-digest']);
      if (DIGEST.test(digest)) checked(manifest, digest, address);
      readJson(manifest, manifestSchema, address, 'OCI manifest');
      if (reference !== 'latest') this.cache.keep(manifest, name);
      return manifest;
    });
  }
}

function checked(bytes: Buffer, digest: string, address: string): Buffer {
  if (digestOf(bytes) === digest) return bytes;
  throw new FetchFailed(address, `what it sent for ${digest} has the digest ${digestOf(bytes)}`);
}
