import { readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';

const NAME = /^\.trunkguard-(\d+)-(\d+)-\d+\.tmp$/;
/** After this long, a process with the owner's id is taken for another one. */
const LIFETIME_MS = 86_400_000;
let serial = 0;

/** An unused name in the directory of `file`, from where a rename onto it is atomic. */
export function temporaryBeside(file: string): string {
  return join(dirname(file), `.trunkguard-${process.pid}-${Date.now()}-${serial++}.tmp`);
}

/**
 * Removes what a killed run left in `directories`, so that nobody commits it. The caller must have none of its own there,
 * since in a container each run may get the same process id.
 */
export function removeStaleTemporaries(directories: readonly string[]): void {
  for (const directory of new Set(directories)) {
    try {
      for (const name of readdirSync(directory).filter(isStale))
        rmSync(join(directory, name), { recursive: true, force: true });
    } catch {
      // Another user's leftovers, or a directory that cannot be listed, are no reason to fail a finished write.
    }
  }
}

function isStale(name: string): boolean {
  const [, owner, time] = NAME.exec(name) ?? [];
  if (owner === undefined) return false;
  return Number(owner) === process.pid || !isRunning(Number(owner)) || Date.now() - Number(time) > LIFETIME_MS;
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}
