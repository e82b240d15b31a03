import { text } from 'node:stream/consumers';
import { MAX_ARCHIVE_BYTES } from '../../snapshot/format.js';
import type { StoredVersion, VersionPage } from '../../snapshot/listing.js';
import { corrupt, Refusal } from '../../snapshot/refusal.js';
import type { Lock } from '../../snapshot/retention.js';
import { shellWord } from '../../text/phrases.js';
import { saveStream } from '../archive/save.js';
import { storeFailed, StoreError, withRetries } from './errors.js';
import { type Listing, parseListing } from './listing.js';
import { checksumOf, headerOf, type Store } from './store.js';

const LISTING = { purpose: 'list the snapshots', permissions: 's3:ListBucketVersions' };
const READING = { purpose: 'hand over the snapshot', permissions: 's3:GetObjectVersion and kms:Decrypt' };

export async function* listVersions(store: Store, prefix: string): AsyncGenerator<VersionPage> {
  for (let from: Listing['next'] = {}; from;) {
    // Encoded, so that a planted key with a control character in it cannot break the XML.
    const query = { versions: '', prefix, 'encoding-type': 'url', ...from };
    const page: Listing = await withRetries(store.address, LISTING, async () =>
      parseListing(await text(await store.request({ query }))),
    );
    if (JSON.stringify(page.next) === JSON.stringify(from)) throw storeFailed("The store's listing does not advance.");
    yield page;
    from = page.next;
  }
}

/** Writes one version to `file`, and holds it against the checksum that the store took with it. */
export function download(store: Store, version: StoredVersion, file: string): Promise<{ sha256: string; lock: Lock }> {
  const { key, versionId, size } = version;
  if (size > MAX_ARCHIVE_BYTES) throw corrupt('it is larger than any that backup-config makes');
  return withRetries(store.address, READING, async () => {
    const response = await store
      .request({ key, query: { versionId }, headers: { 'x-amz-checksum-mode': 'ENABLED' } })
      .catch((error: unknown) => {
        throw error instanceof StoreError && error.code === 'InvalidObjectState' ? archived(store, version) : error;
      });
    const { sha256 } = await saveStream(response, file);
    const checksum = headerOf(response, 'x-amz-checksum-sha256');
    if (checksum !== undefined && checksum !== checksumOf(sha256))
      throw corrupt('it does not match the checksum that it was stored with');
    const mode = headerOf(response, 'x-amz-object-lock-mode');
    return { sha256, lock: { mode, retainUntil: headerOf(response, 'x-amz-object-lock-retain-until-date') } };
  });
}

function archived({ address }: Store, { key, versionId, storageClass }: StoredVersion): Refusal {
  // Intelligent-Tiering moves the object back for good, and refuses a number of days.
  const request = storageClass === 'INTELLIGENT_TIERING' ? "'{}'" : 'Days=7';
  const command = `aws s3api restore-object --bucket ${address.bucket} --key ${key} --version-id=${shellWord(versionId)} --restore-request ${request}`;
  const remedy = 'Ask for it back, unless that is under way, and run this again when it is there, which can take hours';
  return new Refusal('snapshot-archived', `The snapshot is archived in ${storageClass}. ${remedy}:\n${command}`);
}
