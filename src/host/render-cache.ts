import { createCipheriv, createDecipheriv, createHash, randomBytes } from 'node:crypto';
import { existsSync, lstatSync, readdirSync, readFileSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync, inflateSync } from 'node:zlib';
import type { RenderStore } from '../deployment/caching-sandbox.js';
import type { Checkout } from './checkout.js';
import { cacheFolder } from './fetch/cache-directory.js';
import { writeWhole } from './fetch/cache.js';

/** A new layout gets a new folder, and so does a change to the sandbox that alters what a program prints. */
const FOLDER = 'renders-v1';
const MOST_BYTES = 256 * 2 ** 20;
/** What the smallest file takes on a disk. */
const BLOCK = 4096;
const CIPHER = 'aes-256-gcm';
const [NONCE, TAG] = [12, 16];
/** An entry, or what a killed run left of one. */
const ENTRY = /^[\da-f]{64}(\..+\.tmp)?$/;

const derive = (purpose: string, key: string): Buffer => createHash('sha256').update(`${purpose}\0${key}`).digest();

/**
 * One file for each render, encrypted under its key, which is not stored. So only whoever has all of a render's input
 * can read it, and an entry that is damaged or belongs to another key does not open.
 */
export class RenderCache implements RenderStore {
  private hasGrown = false;

  constructor(
    private readonly directory: string,
    private readonly mostBytes = MOST_BYTES,
  ) {}

  static async open(input: string, checkout: Checkout): Promise<RenderCache> {
    return new RenderCache(await cacheFolder(input, FOLDER, checkout));
  }

  get(key: string): string | undefined {
    const file = this.fileOf(key);
    if (!existsSync(file)) return undefined;
    try {
      const bytes = readFileSync(file);
      const decipher = createDecipheriv(CIPHER, derive('content', key), bytes.subarray(0, NONCE), {
        authTagLength: TAG,
      }).setAuthTag(bytes.subarray(-TAG));
      const packed = Buffer.concat([decipher.update(bytes.subarray(NONCE, -TAG)), decipher.final()]);
      ifPossible(() => utimesSync(file, new Date(), new Date()));
      return inflateSync(packed).toString();
    } catch {
      return undefined;
    }
  }

  keep(key: string, manifests: string): void {
    const nonce = randomBytes(NONCE);
    const cipher = createCipheriv(CIPHER, derive('content', key), nonce);
    const entry = Buffer.concat([nonce, cipher.update(deflateSync(manifests)), cipher.final(), cipher.getAuthTag()]);
    ifPossible(() => writeWhole(this.fileOf(key), entry));
    this.hasGrown = true;
  }

  /** Removes the entries that were used longest ago, until the rest fit. */
  trim(): void {
    if (!this.hasGrown) return;
    this.hasGrown = false;
    ifPossible(() => {
      const entries = readdirSync(this.directory).flatMap((name) => {
        const file = join(this.directory, name);
        const stats = ENTRY.test(name) ? lstatSync(file, { throwIfNoEntry: false }) : undefined;
        return stats?.isFile() ? { file, size: Math.max(stats.size, BLOCK), used: stats.mtimeMs } : [];
      });
      let total = 0;
      for (const { file, size } of entries.sort((a, b) => b.used - a.used))
        if ((total += size) > this.mostBytes) rmSync(file, { force: true });
    });
  }

  private fileOf(key: string): string {
    return join(this.directory, derive('name', key).toString('hex'));
  }
}

/** A cache that is full or read-only costs time, and fails no check. */
function ifPossible(change: () => void): void {
  try {
    change();
  } catch {
    // The next run renders again.
  }
}
