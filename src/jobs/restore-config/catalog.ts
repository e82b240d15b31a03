import { CannotRun } from '../../report/cannot-run.js';
import { isSameCommit, prefixesOf } from '../../snapshot/keys.js';
import { type ListVersions, SnapshotListing, type Snapshot } from '../../snapshot/listing.js';
import { type Tier, TIERS } from '../../snapshot/retention.js';
import { compareText, sortedUnique } from '../../text/order.js';
import { listSome } from '../../text/phrases.js';

/** A snapshot matches when it meets every part that is given. */
export interface Query {
  readonly commit?: string;
  /** In milliseconds. */
  readonly before?: number;
  readonly tier?: Tier;
  readonly versionId?: string;
}

export interface Choice {
  readonly snapshot: Snapshot | undefined;
  /** Misdated snapshots that would have been taken, had their keys been believed. */
  readonly passedOver: readonly Snapshot[];
}

/** A store refuses a signature from a clock that is further off than this. */
const CLOCK_SKEW_MS = 15 * 60_000;
/** Time to read, pack and upload, with every retry. */
const SLOWEST_BACKUP_MS = 60 * 60_000;

/** The writer chooses the time in a key, so it is compared with the time at which the store received it. */
export function datingOf({ time, stored }: Snapshot): 'accurate' | 'ahead' | 'behind' {
  const lead = Date.parse(time) - Date.parse(stored);
  return lead > CLOCK_SKEW_MS ? 'ahead' : lead < -SLOWEST_BACKUP_MS ? 'behind' : 'accurate';
}

/** The snapshots of one name. */
export class Catalog {
  private readonly listings = new Map<string, SnapshotListing>();

  constructor(
    private readonly name: string,
    private readonly listVersions: ListVersions,
  ) {}

  /** Every match, newest first. */
  all(query: Query): Promise<Snapshot[]> {
    return this.search(query, () => false);
  }

  /**
   * For a commit, the snapshot that the store received first: a later one may show a deploy half done, or be planted.
   * One of its deploy goes before a scheduled one, which may be from hours earlier, while the deploy awaited approval.
   * Otherwise the newest. One that was stored late, as in a copy of a bucket, is taken only if there is no other.
   */
  async choose(query: Query): Promise<Choice> {
    if (query.commit !== undefined || query.versionId !== undefined) {
      const found = await this.all(query);
      refuseAmbiguity(found);
      found.sort((a, b) => compareText(a.stored, b.stored) || compareText(a.time, b.time));
      return { snapshot: found.find(({ tier }) => tier === 'deploy') ?? found[0], passedOver: [] };
    }
    const isAccurate = (snapshot: Snapshot): boolean => datingOf(snapshot) === 'accurate';
    const found = await this.search(query, isAccurate);
    const snapshot = found.find(isAccurate) ?? found.find((other) => datingOf(other) === 'behind');
    return { snapshot, passedOver: snapshot ? found.slice(0, found.indexOf(snapshot)) : found };
  }

  private async search(query: Query, isLast: (snapshot: Snapshot) => boolean): Promise<Snapshot[]> {
    const prefixes = prefixesOf(this.name, query.tier ? [query.tier] : TIERS, query.commit);
    const read = await Promise.all(
      prefixes.map((prefix) => this.listing(prefix).readUntil((one) => matches(one, query) && isLast(one))),
    );
    const found = read.flat().filter((snapshot) => snapshot.name === this.name && matches(snapshot, query));
    return found.sort((a, b) => compareText(b.time, a.time) || compareText(b.stored, a.stored));
  }

  private listing(prefix: string): SnapshotListing {
    const listing = this.listings.get(prefix) ?? new SnapshotListing(this.listVersions(prefix));
    this.listings.set(prefix, listing);
    return listing;
  }
}

function matches(snapshot: Snapshot, { commit, before, versionId }: Query): boolean {
  return (
    (commit === undefined || isSameCommit(snapshot.commit, commit)) &&
    (before === undefined || Date.parse(snapshot.time) < before) &&
    (versionId === undefined || snapshot.versionId === versionId)
  );
}

function refuseAmbiguity(found: readonly Snapshot[]): void {
  const commits = sortedUnique(found.map(({ commit }) => commit));
  if (commits.every((commit) => commits.at(-1)?.startsWith(commit))) return;
  throw new CannotRun('invalid-input', `The commit fits several: ${listSome(commits)}. Give it in full.`);
}
