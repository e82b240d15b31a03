import { randomBytes } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { keyOf, type SnapshotId } from '../../snapshot/keys.js';
import { Refusal } from '../../snapshot/refusal.js';
import { type StoreOperation, storeFailed, StoreError, withRetries } from './errors.js';
import type { Upload } from './request.js';
import { checksumOf, headerOf, type Store } from './store.js';

export interface Protection {
  readonly retainUntil: string;
  readonly kmsKey: string | undefined;
}

export interface Receipt {
  readonly key: string;
  readonly versionId: string;
  /** Whether the store says that it used a KMS key. */
  readonly encrypted: boolean;
}

function uploadOperation({ kmsKey }: Protection): StoreOperation {
  const key = kmsKey ? 'this KMS key' : 'an upload without kms-key';
  const policy = `the bucket's policy must allow this retention and ${key}`;
  const permissions = `s3:PutObject, s3:PutObjectRetention and kms:GenerateDataKey, and ${policy}`;
  return { purpose: 'take the snapshot', permissions };
}

/** One PUT. Each attempt has a key of its own: one whose answer was lost may have landed, and a writer cannot look. */
export function putSnapshot(store: Store, id: SnapshotId, upload: Upload, protection: Protection): Promise<Receipt> {
  const { retainUntil, kmsKey } = protection;
  const headers = {
    'content-type': 'application/gzip',
    'x-amz-sdk-checksum-algorithm': 'SHA256',
    'x-amz-checksum-sha256': checksumOf(upload.sha256),
    'x-amz-object-lock-mode': 'COMPLIANCE',
    'x-amz-object-lock-retain-until-date': retainUntil,
    ...(kmsKey && { 'x-amz-server-side-encryption': 'aws:kms', 'x-amz-server-side-encryption-aws-kms-key-id': kmsKey }),
  };
  return withRetries(store.address, uploadOperation(protection), async () => {
    const key = keyOf(id, randomBytes(4).toString('hex'));
    const response = await store
      .request({ key, upload, headers: { ...headers, 'if-none-match': '*' } })
      .catch((error: unknown) => {
        // Some compatible stores have no conditional writes. The key is new in any case.
        if (error instanceof StoreError && error.status === 501) return store.request({ key, upload, headers });
        throw error;
      })
      .catch((error: unknown) => {
        const lacksLock = error instanceof StoreError && /missing Object ?Lock ?Configuration/i.test(error.message);
        // MinIO says the same of a bucket that is not there.
        throw lacksLock ? notLockable(store, 'has no Object Lock, or does not exist') : error;
      });
    response.on('error', () => undefined).resume();
    return receiptOf(response, store, key, upload, kmsKey);
  });
}

/** A response never confirms the lock, but it reveals a store that ignored the headers. */
function receiptOf(response: IncomingMessage, store: Store, key: string, upload: Upload, kmsKey?: string): Receipt {
  const versionId = headerOf(response, 'x-amz-version-id') ?? 'null';
  if (versionId === 'null') throw notLockable(store, `gave ${key} no version id, so it has no Object Lock`);
  const checksum = headerOf(response, 'x-amz-checksum-sha256');
  if (checksum !== undefined && checksum !== checksumOf(upload.sha256))
    throw storeFailed(`The store reports another checksum for ${key} than the one that was sent.`);
  const encrypted = headerOf(response, 'x-amz-server-side-encryption')?.startsWith('aws:kms') ?? false;
  if (kmsKey && !encrypted) throw storeFailed(`The store took ${key}, but did not encrypt it with kms-key.`);
  return { key, versionId, encrypted };
}

function notLockable({ address }: Store, problem: string): Refusal {
  const remedy = 'Only a bucket with versioning and Object Lock keeps a snapshot from being altered.';
  return new Refusal('not-locked', `The bucket ${address.bucket} ${problem}. ${remedy}`);
}
