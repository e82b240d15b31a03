import type { IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { CannotRun, messageOf } from '../../report/cannot-run.js';
import { Refusal } from '../../snapshot/refusal.js';
import { shorten } from '../../text/phrases.js';
import type { Address } from './address.js';

const ATTEMPTS = 5;
const TRANSIENT_STATUSES = [408, 409, 429, 500, 502, 503, 504];
const TRANSIENT_CODES = ['RequestTimeout', 'BadDigest', 'IncompleteBody', 'XAmzContentSHA256Mismatch'];

const REMEDIES: Readonly<Record<string, string>> = {
  NoSuchBucket: 'Check bucket and endpoint.',
  InvalidAccessKeyId: 'Check AWS_ACCESS_KEY_ID, and AWS_SESSION_TOKEN for a role.',
  SignatureDoesNotMatch: 'Check AWS_SECRET_ACCESS_KEY.',
  ExpiredToken: 'The credential has expired. Get it just before this step.',
  RequestTimeTooSkewed: "This machine's clock is wrong.",
};

/** An error response from the store. */
export class StoreError extends Error {
  private constructor(
    readonly status: number,
    readonly code: string,
    readonly region: string | undefined,
    said: string,
  ) {
    super(`${`${status} ${code}`.trim()}${said && `: ${shorten(said, 600)}`}`);
  }

  /** Only two elements are read: the rest of the body can echo the request, with its session token. */
  static async of(response: IncomingMessage): Promise<StoreError> {
    const body = await text(response).catch(() => '');
    const element = (name: string): string => new RegExp(`<${name}>([^<]*)<`).exec(body)?.[1] ?? '';
    const region = String(response.headers['x-amz-bucket-region'] ?? element('Region')) || undefined;
    const said = element('Message').replace(/&(#3[49]|quot|apos);/g, "'");
    return new StoreError(response.statusCode ?? 0, element('Code'), region, said);
  }
}

/** What a request is for. `purpose` completes "The store refused to …". */
export interface StoreOperation {
  readonly purpose: string;
  readonly permissions: string;
}

/** Runs `work` again after a transient error. Throws `CannotRun` for any other, and after the last attempt. */
export async function withRetries<Result>(
  address: Address,
  operation: StoreOperation,
  work: () => Promise<Result>,
): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work();
    } catch (error) {
      if (error instanceof CannotRun || error instanceof Refusal) throw error;
      if (!isTransient(error) || attempt === ATTEMPTS) throw storeFailed(explain(error, address, operation, attempt));
      await sleep(2 ** attempt * (125 + Math.random() * 125));
    }
  }
}

export function storeFailed(message: string): CannotRun<'store-failed'> {
  return new CannotRun<'store-failed'>('store-failed', message);
}

function isTransient(error: unknown): boolean {
  if (error instanceof StoreError)
    return TRANSIENT_STATUSES.includes(error.status) || TRANSIENT_CODES.includes(error.code);
  return !/CERT|TLS|SSL|VERIFY|EPROTO/.test((error as NodeJS.ErrnoException).code ?? '');
}

function explain(error: unknown, address: Address, { purpose, permissions }: StoreOperation, attempts: number): string {
  const said = (messageOf(error) || String((error as NodeJS.ErrnoException).code)).trim().replace(/\.$/, '');
  if (!(error instanceof StoreError) || isTransient(error))
    return `The store at ${address.url} failed to ${purpose}${attempts > 1 ? `, ${attempts} times` : ''} (${said}).`;
  const remedy =
    error.region && error.region !== address.region
      ? `The bucket is in ${error.region}. Set region.`
      : (REMEDIES[error.code] ?? (error.status === 403 ? `The credential needs ${permissions}.` : ''));
  return `The store at ${address.url} refused to ${purpose} (${said}). ${remedy}`.trim();
}
