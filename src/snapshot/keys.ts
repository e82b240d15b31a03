// The key layout of format version 1, which no release may change. docs/snapshot-format.md describes it.
import { type Tier, TIERS } from './retention.js';

/** What both a key and a manifest say of a snapshot. */
export interface SnapshotId {
  readonly name: string;
  readonly tier: Tier;
  readonly commit: string;
  /** In ISO 8601, in UTC, to the millisecond. */
  readonly time: string;
}

/** No part starts with `_`, so one name's keys never lie under another name's prefix. */
export const NAME = /^(?=.{1,200}$)[A-Za-z\d][\w.-]*(?:\/[A-Za-z\d][\w.-]*)*$/;
export const COMMIT = /^[\da-f]{7,64}$/;

/** A store lists keys in ascending order only, so they count down to this time to put the newest first. */
const END_OF_TIME = 9_999_999_999_999;
const KEY = /^(\w+)\/(.+)\/_\d\/(\d{13})-\w+-([\da-f]{7,64})-([\da-f]{8})\.tar\.gz$/;

/** `nonce` is eight hexadecimal digits, which keep two uploads of one millisecond apart. */
export function keyOf(id: SnapshotId, nonce: string): string {
  const countdown = String(END_OF_TIME - Date.parse(id.time)).padStart(13, '0');
  const readable = id.time.replace(/[-:]|\.\d+/g, '');
  return `${prefixOf(id.name, id.tier, id.commit)}${countdown}-${readable}-${id.commit}-${nonce}.tar.gz`;
}

/** Undefined for a key that `keyOf` would not give. */
export function parseKey(key: string): SnapshotId | undefined {
  const [, folder, name, countdown, commit, nonce] = KEY.exec(key) ?? [];
  const tier = TIERS.find((known) => known === folder);
  if (!tier || !name || !commit || !nonce) return undefined;
  const id = { name, tier, commit, time: new Date(END_OF_TIME - Number(countdown)).toISOString() };
  return keyOf(id, nonce) === key ? id : undefined;
}

/** The prefixes under which the snapshots of a name lie or, given a commit or its start, those of that commit. */
export function prefixesOf(name: string, tiers: readonly Tier[], commit?: string): string[] {
  const starts = commit === undefined ? ['0', '4', '8', 'c'] : [commit];
  return [...new Set(tiers.flatMap((tier) => starts.map((start) => prefixOf(name, tier, start))))];
}

/**
 * The tier comes first, for lifecycle rules. Only deploys grow to thousands, so they are split into four shards by
 * commit: a search by commit then reads a quarter of them, and a search for the latest the start of each shard.
 */
function prefixOf(name: string, tier: Tier, commit: string): string {
  return `${tier}/${name}/_${tier === 'deploy' ? parseInt(commit.charAt(0), 16) >> 2 : 0}/`;
}

/** Either may be abbreviated. */
export function isSameCommit(a: string, b: string): boolean {
  return a.startsWith(b) || b.startsWith(a);
}
