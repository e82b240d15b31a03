import { parseKey, type SnapshotId } from './keys.js';

export interface StoredVersion {
  readonly key: string;
  readonly versionId: string;
  /** When the store received it, by the store's own clock. */
  readonly stored: string;
  readonly size: number;
  readonly storageClass: string;
}

/** One page of a listing: keys ascend, and the versions of one key go from the newest to the oldest. */
export interface VersionPage {
  readonly versions: readonly StoredVersion[];
  /** The keys that have a delete marker. */
  readonly hidden: readonly string[];
}

export type ListVersions = (prefix: string) => AsyncIterator<VersionPage>;

/** The first version of a key. */
export interface Snapshot extends SnapshotId, StoredVersion {
  /** The versions that were written over it. */
  readonly overwrites: readonly StoredVersion[];
  readonly hidden: boolean;
}

/** The snapshots under one prefix, newest first. A page is fetched only when it is needed, and only once. */
export class SnapshotListing {
  private readonly snapshots: Snapshot[] = [];
  private readonly hidden = new Set<string>();
  /** The versions of the last key seen, of which the next page may hold older ones. */
  private open: StoredVersion[] = [];
  private ended = false;

  constructor(private readonly pages: AsyncIterator<VersionPage>) {}

  /** From the newest down to the first for which `isLast` holds, or else all. */
  async readUntil(isLast: (snapshot: Snapshot) => boolean): Promise<Snapshot[]> {
    for (let index = 0; ; index++) {
      while (index === this.snapshots.length && !this.ended) await this.readPage();
      const snapshot = this.snapshots[index];
      if (!snapshot || isLast(snapshot)) return this.snapshots.slice(0, index + 1);
    }
  }

  private async readPage(): Promise<void> {
    const page = await this.pages.next();
    if (page.done) {
      this.ended = true;
      return this.closeKey();
    }
    for (const key of page.value.hidden) this.hidden.add(key);
    for (const version of page.value.versions) {
      if (version.key !== this.open[0]?.key) this.closeKey();
      this.open.push(version);
    }
  }

  private closeKey(): void {
    const original = this.open.pop();
    const id = original && parseKey(original.key);
    if (id) this.snapshots.push({ ...id, ...original, overwrites: this.open, hidden: this.hidden.has(original.key) });
    this.open = [];
  }
}
