import type { Finding } from '../../report/finding.js';
import type { RestoreCode } from '../../snapshot/codes.js';
import type { Snapshot } from '../../snapshot/listing.js';
import { count, listSome } from '../../text/phrases.js';
import { datingOf, type Query } from './catalog.js';

type Warning = Finding<RestoreCode>;

const warning = (code: RestoreCode, message: string): Warning => ({ level: 'warning', code, message });

/** What the listing shows that backup-config would not have done. */
export function tamperWarnings(snapshot: Snapshot): Warning[] {
  const { key, versionId, overwrites, hidden, time, stored } = snapshot;
  const found: Warning[] = [];
  if (overwrites.length > 0) {
    const later = listSome(overwrites.map((version) => `${version.versionId} at ${version.stored}`));
    const message = `${key} was overwritten ${count(overwrites.length, 'time')}, by ${later}. The original, version ${versionId}, is the one that counts.`;
    found.push(warning('snapshot-overwritten', message));
  }
  if (hidden)
    found.push(warning('snapshot-hidden', `${key} has a delete marker. Version ${versionId} is still there.`));
  if (datingOf(snapshot) !== 'accurate') {
    const message = `${key} is dated ${time}, but the store received it at ${stored}. It was planted or copied.`;
    found.push(warning('snapshot-misdated', message));
  }
  return found;
}

/** `all` are the snapshots of the chosen one's commit, itself included. */
export function severalSnapshots(chosen: Snapshot, all: readonly Snapshot[]): Warning[] {
  if (all.length < 2) return [];
  const message = `The commit ${chosen.commit} has ${count(all.length, 'snapshot')}, and version ${chosen.versionId} was taken. A stolen write credential could have planted one: compare with the backup's own output, and pick another with version-id.`;
  return [warning('several-snapshots', message)];
}

/** A search by commit asks what ran before it, and only a deploy's snapshot is known to show that. */
export function scheduledInstead(chosen: Snapshot, { commit, tier, versionId }: Query): Warning[] {
  if (commit === undefined || tier !== undefined || versionId !== undefined || chosen.tier === 'deploy') return [];
  const message = `No deploy snapshot of ${chosen.commit} matches, so a ${chosen.tier} one was taken. It may show that commit already applied. To go back further, set before to a time ahead of the deploy, in place of commit.`;
  return [warning('snapshot-scheduled', message)];
}
