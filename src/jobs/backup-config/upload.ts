import { join } from 'node:path';
import { packSnapshot } from '../../host/archive/pack.js';
import { withScratchDirectory } from '../../host/files.js';
import type { Store } from '../../host/s3/store.js';
import { putSnapshot } from '../../host/s3/write.js';
import { code } from '../../report/blocks.js';
import type { Finding } from '../../report/finding.js';
import type { Outcome } from '../../runtime/command.js';
import { exposure, omissions, type SNAPSHOT_OUTPUTS } from '../../runtime/store-inputs.js';
import type { BackupCode } from '../../snapshot/codes.js';
import { FORMAT_VERSION } from '../../snapshot/format.js';
import type { SnapshotId } from '../../snapshot/keys.js';
import { retainUntil } from '../../snapshot/retention.js';
import { count } from '../../text/phrases.js';
import type { Contents } from './contents.js';

export interface Destination {
  readonly store: Store;
  readonly days: number;
  readonly kmsKey: string | undefined;
}

const UNENCRYPTED: Finding<BackupCode> = {
  level: 'warning',
  code: 'store-insecure',
  message: 'The snapshot is not encrypted with a KMS key. Set kms-key, or give the bucket a default one.',
};

export function uploadSnapshot(
  id: SnapshotId,
  { members, findings, ...notes }: Contents,
  { store, days, kmsKey }: Destination,
  progress: (message: string) => void,
): Promise<Outcome<keyof typeof SNAPSHOT_OUTPUTS, BackupCode>> {
  return withScratchDirectory(async (scratch) => {
    const file = join(scratch, 'snapshot.tar.gz');
    progress(`Packing ${count(members.length, 'file')}`);
    const digest = await packSnapshot({ 'format-version': FORMAT_VERSION, ...id, ...notes }, members, file);
    progress(`Uploading ${count(digest.size, 'byte')}`);
    const protection = { retainUntil: retainUntil(Date.now(), days), kmsKey };
    const { key, versionId, encrypted } = await putSnapshot(store, id, { file, ...digest }, protection);
    const outputs = { key, 'version-id': versionId, sha256: digest.sha256, 'retain-until': protection.retainUntil };
    return {
      headline: `Stored ${count(members.length, 'file')} of ${id.name}, locked for ${count(days, 'day')}.`,
      findings: [...findings, ...omissions(notes), ...exposure(store.address), ...(encrypted ? [] : [UNENCRYPTED])],
      outputs,
      details: [{ type: 'list', items: Object.entries(outputs).map(([name, value]) => [`${name}: `, code(value)]) }],
    };
  });
}
