import { gunzipSync } from 'node:zlib';
import { HttpClient } from '@actions/http-client';
import { Agent, type Dispatcher, request } from 'undici';
import { messageOf } from '../../report/cannot-run.js';
import { httpUrl } from './address.js';
import type { AllowList, Protocol } from './allow-list.js';
import { FetchFailed } from './failure.js';

export const MOST_SECONDS = 120;
const MOST_REDIRECTS = 10;
const REDIRECTS = [301, 302, 303, 307, 308];

export interface Request {
  readonly protocol: Protocol;
  readonly mostMib: number;
  /** `authorization` is dropped at a redirect to another origin. With `accept-encoding`, the body is decoded. */
  readonly headers?: Readonly<Record<string, string>>;
}

export interface Answer {
  /** Where the redirects ended. */
  readonly url: URL;
  readonly status: number;
  readonly headers: Dispatcher.ResponseData['headers'];
  /** Empty unless the status is 200. */
  readonly body: Buffer;
}

/** GET requests, each of which the allow-list has passed. They honour `HTTPS_PROXY` and `NO_PROXY`. */
export class Http {
  private readonly direct = new Agent();
  private readonly proxies = new HttpClient();

  constructor(readonly allowed: AllowList) {}

  async get(start: URL, { protocol, mostMib, headers = {} }: Request): Promise<Answer> {
    const signal = AbortSignal.timeout(MOST_SECONDS * 1000);
    const { authorization, ...others } = headers;
    for (let url = start, redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      this.allowed.require(url, protocol);
      const sent = { 'user-agent': 'trunkguard', ...others, ...(url.origin === start.origin && { authorization }) };
      const answer = await this.send(url, sent, mostMib, signal).catch((error: unknown) => {
        throw new FetchFailed(url, signal.aborted ? `it took over ${MOST_SECONDS} seconds` : reasonOf(error));
      });
      const { location } = answer.headers;
      if (!REDIRECTS.includes(answer.status) || typeof location !== 'string') return answer;
      url = httpUrl(location, url);
    }
    throw new FetchFailed(start, `it redirects more than ${MOST_REDIRECTS} times`);
  }

  close(): Promise<void> {
    return this.direct.destroy();
  }

  private async send(
    url: URL,
    headers: Record<string, string | undefined>,
    mostMib: number,
    signal: AbortSignal,
  ): Promise<Answer> {
    const dispatcher = this.proxies.getAgentDispatcher(url.href) ?? this.direct;
    const response = await request(url, { dispatcher, headers, signal });
    const answer = { url, status: response.statusCode, headers: response.headers };
    if (answer.status !== 200) return response.body.dump().then(() => ({ ...answer, body: Buffer.alloc(0) }));
    const maxOutputLength = mostMib * 2 ** 20;
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of response.body as AsyncIterable<Buffer>) {
      if ((size += chunk.length) > maxOutputLength) throw new Error(`it is over the limit of ${mostMib} MiB`);
      chunks.push(chunk);
    }
    const body = Buffer.concat(chunks);
    // Some servers label a .tgz as encoded though nobody asked, and its digest is that of the bytes as sent.
    const encoded = headers['accept-encoding'] !== undefined && answer.headers['content-encoding'] === 'gzip';
    return { ...answer, body: encoded ? gunzipSync(body, { maxOutputLength }) : body };
  }
}

/** Throws unless the request succeeded. */
export function bodyOf({ url, status, body }: Answer): Buffer {
  if (status === 200) return body;
  const hint = status === 401 || status === 403 ? ', and no credentials are ever sent' : '';
  throw new FetchFailed(url, `the server answered ${status}${hint}`);
}

/** A host with several addresses fails with one error for each, and with no message of its own. */
function reasonOf(error: unknown): string {
  return messageOf(error instanceof AggregateError ? error.errors[0] : error).trim();
}
