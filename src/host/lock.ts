// A run puts a claim of its own into each directory, and holds them if it then sees no other. Nobody takes over another's
// claim, so two runs that find a dead one cannot both win. Claims stand beside the files, as .git may be absent or read-only.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { isRunning } from './temporary-files.js';

const CLAIM = /^\.trunkguard-(\w+)-(\d+)-(\d+)\.lock$/;
const PATIENCE_MS = 10_000;
/** For a claim whose process cannot be asked after: it is in another container, or its id was given out again. */
const LIFETIME_MS = 120_000;

/** Waits until no other run holds any of the directories, which are made if they are missing. */
export function lockDirectories(given: readonly string[]): { readonly unlock: () => void } | { readonly busy: string } {
  const directories = [...new Set(given)];
  const host = createHash('sha256').update(hostname()).digest('hex').slice(0, 8);
  for (const deadline = Date.now() + PATIENCE_MS; ;) {
    const own = `.trunkguard-${host}-${process.pid}-${Date.now()}.lock`;
    const claims: string[] = [];
    const unlock = (): void => claims.forEach((claim) => rmSync(claim, { force: true }));
    let busy: string | undefined;
    try {
      busy = directories.find((directory) => {
        mkdirSync(directory, { recursive: true });
        writeFileSync(join(directory, own), '');
        claims.push(join(directory, own));
        return readdirSync(directory).some((name) => name !== own && isLiveClaim(directory, name, host));
      });
    } catch (error) {
      unlock();
      throw error;
    }
    if (busy === undefined) return { unlock };
    unlock();
    if (Date.now() > deadline) return { busy };
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10 + Math.random() * 90);
  }
}

/** Removes a claim that a killed run left. */
function isLiveClaim(directory: string, name: string, ownHost: string): boolean {
  const [, host, pid, time] = CLAIM.exec(name) ?? [];
  if (host === undefined) return false;
  const isDead = host === ownHost && (Number(pid) === process.pid || !isRunning(Number(pid)));
  if (!isDead && Math.abs(Date.now() - Number(time)) < LIFETIME_MS) return true;
  rmSync(join(directory, name), { force: true });
  return false;
}
