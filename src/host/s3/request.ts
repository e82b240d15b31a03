import { createReadStream } from 'node:fs';
import { type ClientRequest, type IncomingMessage, request as http } from 'node:http';
import { request as https } from 'node:https';
import { pipeline } from 'node:stream';
import { getProxyUrl, HttpClient } from '@actions/http-client';
import { AwsV4Signer } from 'aws4fetch';
import type { Address, Credentials } from './address.js';

export interface Upload {
  readonly file: string;
  readonly size: number;
  /** In hexadecimal. */
  readonly sha256: string;
}

export interface StoreRequest {
  readonly key?: string;
  readonly query?: Readonly<Record<string, string>>;
  readonly headers?: Readonly<Record<string, string>>;
  /** With one, the request is a PUT, and otherwise a GET. */
  readonly upload?: Upload;
}

const EMPTY_SHA256 = 'e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855';
const SILENCE_MS = 60_000;
const SILENCE = `no answer for ${SILENCE_MS / 1000} seconds`;
const CONTINUE_MS = 1000;

/**
 * Signs and sends one request, and follows no redirect. It honours `HTTPS_PROXY` and `NO_PROXY`. It uses node:http,
 * since `fetch` keeps a copy of a streamed body in memory and cannot wait for a 100 Continue.
 */
export async function send(address: Address, credentials: Credentials, what: StoreRequest): Promise<IncomingMessage> {
  const { key = '', query = {}, upload } = what;
  const search = Object.entries(query).map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
  const { method, url, headers } = await new AwsV4Signer({
    ...credentials,
    service: 's3',
    region: address.region,
    method: upload ? 'PUT' : 'GET',
    url: `${address.url}${key}${search.length > 0 ? `?${search.join('&')}` : ''}`,
    headers: {
      ...what.headers,
      ...(upload && { 'content-length': String(upload.size), expect: '100-continue' }),
      'user-agent': 'trunkguard',
      'x-amz-content-sha256': upload?.sha256 ?? EMPTY_SHA256,
    },
  }).sign();

  return new Promise((resolve, reject) => {
    const agent = getProxyUrl(url.href) ? new HttpClient().getAgent(url.href) : undefined;
    const options = { method, headers: Object.fromEntries(headers), timeout: SILENCE_MS, agent };
    const request = (url.protocol === 'https:' ? https : http)(url, options, resolve);
    // A request has no socket, and so no timeout, until the proxy has opened the tunnel.
    const tunnelling = setTimeout(() => reject(new Error(`${SILENCE} from the proxy`)), SILENCE_MS).unref();
    request.on('socket', () => clearTimeout(tunnelling));
    request.on('error', (error) => {
      error.message = error.message.replace('tunneling socket could not be established', 'the proxy opened no tunnel');
      reject(error);
    });
    request.setTimeout(SILENCE_MS, () => request.destroy(new Error(SILENCE)));
    if (upload) request.on('socket', () => sendBody(request, upload.file));
    else request.end();
  });
}

/** Waits for the go-ahead: a store that refuses mid-body drops the connection, and its reason is lost. */
function sendBody(request: ClientRequest, file: string): void {
  const stopWaiting = (): void => {
    clearTimeout(timer);
    request.off('continue', start);
  };
  const start = (): void => {
    stopWaiting();
    pipeline(createReadStream(file), request, () => undefined);
  };
  // Not every proxy passes the go-ahead on.
  const timer = setTimeout(start, CONTINUE_MS);
  request.on('continue', start).on('close', stopWaiting);
  request.on('response', (response) => {
    stopWaiting();
    response.on('close', () => request.writableFinished || request.destroy());
  });
}
