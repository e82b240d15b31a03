import * as z from 'zod/mini';
import { httpUrl } from './address.js';
import { FetchFailed } from './failure.js';
import { type Answer, bodyOf, type Http } from './http.js';

const MOST_PAGES = 100;
const MOST_JSON_MIB = 16;
const MANIFEST_TYPES =
  'application/vnd.oci.image.manifest.v1+json, application/vnd.docker.distribution.manifest.v2+json';

const tokenSchema = z.object({ token: z.optional(z.string()), access_token: z.optional(z.string()) });
const tagsSchema = z.object({ tags: z.nullish(z.array(z.string())) });

/** Anonymous requests for one repository of an OCI registry. */
export class RegistryClient {
  /** What the registry hands to anyone who asks. */
  private token: string | undefined;

  /** `root` is the repository's `/v2/NAME/`. */
  constructor(
    private readonly http: Http,
    private readonly root: URL,
  ) {}

  async manifest(reference: string): Promise<Answer> {
    return this.get(new URL(`manifests/${reference}`, this.root), MOST_JSON_MIB, { accept: MANIFEST_TYPES });
  }

  async blob(digest: string, mostMib: number): Promise<Buffer> {
    return bodyOf(await this.get(new URL(`blobs/${digest}`, this.root), mostMib));
  }

  async tags(): Promise<string[]> {
    const pages: string[][] = [];
    for (let url = new URL('tags/list', this.root); pages.length < MOST_PAGES;) {
      const answer = await this.get(url, MOST_JSON_MIB);
      pages.push(readJson(bodyOf(answer), tagsSchema, url, 'list of tags').tags ?? []);
      const next = /<([^>]+)>\s*;\s*rel="?next/.exec(String(answer.headers.link))?.[1];
      if (next === undefined) return pages.flat();
      url = httpUrl(next, answer.url);
    }
    throw new FetchFailed(this.root, `its tags fill more than ${MOST_PAGES} pages`);
  }

  private async get(url: URL, mostMib: number, headers: Record<string, string> = {}): Promise<Answer> {
    const send = (): Promise<Answer> => {
      const bearer = this.token && url.origin === this.root.origin && { authorization: `Bearer ${this.token}` };
      return this.http.get(url, { protocol: 'oci', mostMib, headers: { ...headers, ...bearer } });
    };
    const answer = await send();
    const challenge = String(answer.headers['www-authenticate']);
    if (answer.status !== 401 || !/^bearer /i.test(challenge)) return answer;
    this.token = await this.anonymousToken(challenge);
    return send();
  }

  private async anonymousToken(challenge: string): Promise<string | undefined> {
    const parameter = (name: string): string | undefined =>
      new RegExp(`\\b${name}="([^"]*)"`, 'i').exec(challenge)?.[1];
    const [realm, service] = [parameter('realm'), parameter('service')];
    if (realm === undefined) return undefined;
    const url = httpUrl(realm, this.root);
    if (service !== undefined) url.searchParams.set('service', service);
    url.searchParams.set(
      'scope',
      parameter('scope') ?? `repository:${this.root.pathname.slice('/v2/'.length, -1)}:pull`,
    );
    const answer = await this.http.get(url, { protocol: 'oci', mostMib: 1 });
    const { token, access_token } = readJson(bodyOf(answer), tokenSchema, url, 'token');
    return token ?? access_token;
  }
}

export function readJson<Value>(bytes: Buffer, schema: z.ZodMiniType<Value>, from: URL | string, what: string): Value {
  try {
    return schema.parse(JSON.parse(bytes.toString()));
  } catch {
    throw new FetchFailed(from, `the answer is no ${what}`);
  }
}
