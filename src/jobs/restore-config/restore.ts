import { join } from 'node:path';
import { fillDirectory, requireEmptyDirectory } from '../../host/archive/output-directory.js';
import { unpackSnapshot } from '../../host/archive/unpack.js';
import { download, listVersions } from '../../host/s3/read.js';
import type { Store } from '../../host/s3/store.js';
import { type Block, code } from '../../report/blocks.js';
import type { Finding } from '../../report/finding.js';
import type { Outcome } from '../../runtime/command.js';
import { omissions, type SNAPSHOT_OUTPUTS } from '../../runtime/store-inputs.js';
import type { RestoreCode } from '../../snapshot/codes.js';
import type { Snapshot } from '../../snapshot/listing.js';
import { findingOfRefusal } from '../../snapshot/refusal.js';
import { checkLock } from '../../snapshot/retention.js';
import { count, quote } from '../../text/phrases.js';
import { Catalog, type Query } from './catalog.js';
import { scheduledInstead, severalSnapshots, tamperWarnings } from './warnings.js';

type RestoreOutcome = Outcome<keyof typeof SNAPSHOT_OUTPUTS | 'commit' | 'time' | 'snapshots', RestoreCode>;

export interface Search {
  readonly store: Store;
  readonly name: string;
  readonly query: Query;
  readonly progress: (message: string) => void;
}

const NOTHING = 'Nothing was restored.';

export async function listSnapshots(search: Search): Promise<RestoreOutcome> {
  const snapshots = await catalogOf(search).all(search.query);
  return {
    headline: `Found ${count(snapshots.length, 'snapshot')} of ${describeSearch(search)}.`,
    findings: snapshots.flatMap(tamperWarnings),
    outputs: { snapshots: snapshots.map(asOutput) },
    details: snapshots.length > 0 ? [tableOf(snapshots)] : [],
  };
}

export async function restoreSnapshot(search: Search, directory: string): Promise<RestoreOutcome> {
  requireEmptyDirectory(directory);
  const catalog = catalogOf(search);
  const { snapshot, passedOver } = await catalog.choose(search.query);
  const findings = passedOver.flatMap(tamperWarnings);
  if (!snapshot) return { headline: NOTHING, findings: [notFound(search), ...findings], outputs: { snapshots: [] } };

  const ofCommit = await catalog.all({ commit: snapshot.commit });
  findings.push(
    ...scheduledInstead(snapshot, search.query),
    ...severalSnapshots(snapshot, ofCommit),
    ...tamperWarnings(snapshot),
  );
  const outcome = await fetchInto(directory, snapshot, search).catch((error: unknown): RestoreOutcome => {
    const refusal = findingOfRefusal<RestoreCode>(error);
    return { headline: `${NOTHING} The snapshot was ${snapshot.key}.`, findings: [refusal], outputs: {} };
  });
  return {
    headline: outcome.headline,
    findings: [...outcome.findings, ...findings],
    outputs: { ...outcome.outputs, snapshots: ofCommit.map(asOutput) },
    details: [tableOf(ofCommit)],
  };
}

async function fetchInto(directory: string, snapshot: Snapshot, { store, progress }: Search): Promise<RestoreOutcome> {
  const { key, versionId, name, tier, commit, time } = snapshot;
  const { manifest, sha256, lock, lapsed } = await fillDirectory(directory, async (staging) => {
    const archive = join(staging, 'archive');
    progress(`Downloading ${key}`);
    const { sha256, lock } = await download(store, snapshot, archive);
    const lapsed = checkLock(lock, Date.now());
    progress('Verifying the snapshot');
    return { ...(await unpackSnapshot(archive, snapshot, staging)), sha256, lock, lapsed };
  });
  const retainUntil = new Date(lock.retainUntil ?? '').toISOString().replace('.000Z', 'Z');
  return {
    headline: `Restored ${count(manifest.files.length, 'file')} to ${directory}, from the ${tier} snapshot of ${name} at ${time}.`,
    findings: [...lapsed, ...omissions(manifest)],
    outputs: { key, 'version-id': versionId, sha256, 'retain-until': retainUntil, commit, time },
  };
}

function catalogOf({ store, name }: Search): Catalog {
  return new Catalog(name, (prefix) => listVersions(store, prefix));
}

function describeSearch({ name, query: { commit, before, tier, versionId } }: Search): string {
  const parts = [
    tier && `in the tier ${tier}`,
    commit && `for the commit ${commit}`,
    before !== undefined && `before ${new Date(before).toISOString()}`,
    versionId && `with the version id ${quote(versionId)}`,
  ];
  return [name, ...parts.filter(Boolean)].join(' ');
}

function notFound(search: Search): Finding<RestoreCode> {
  const message = `The bucket ${search.store.address.bucket} has no snapshot of ${describeSearch(search)}. Set list to see those that it has.`;
  return { level: 'error', code: 'snapshot-not-found', message };
}

function asOutput({ key, versionId, commit, tier, time, stored, size, storageClass }: Snapshot): unknown {
  return { key, 'version-id': versionId, commit, tier, time, stored, size, 'storage-class': storageClass };
}

function tableOf(snapshots: readonly Snapshot[]): Block {
  return {
    type: 'table',
    columns: ['Taken', 'Tier', 'Commit', 'Version id', 'Size'],
    rows: snapshots.map(({ time, tier, commit, versionId, size }) => [
      time,
      tier,
      code(commit.slice(0, 12)),
      code(versionId),
      count(size, 'byte'),
    ]),
  };
}
