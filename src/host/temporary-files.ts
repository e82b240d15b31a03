import { readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';

const NAME = /^\.trunkguard-(\d+)-\d+-\d+\.tmp$/;
let serial = 0;

/** An unused name in the directory of `file`, from where a rename onto it is atomic. */
export function temporaryBeside(file: string): string {
  return join(dirname(file), `.trunkguard-${process.pid}-${Date.now()}-${serial++}.tmp`);
}

/** Removes what a killed run left beside `files`, so that nobody commits it. */
export function removeStaleTemporaries(files: readonly string[]): void {
  for (const directory of new Set(files.map(dirname))) {
    try {
      for (const name of readdirSync(directory)) {
        const owner = NAME.exec(name)?.[1];
        if (owner !== undefined && !isRunning(Number(owner))) rmSync(join(directory, name), { force: true });
      }
    } catch {
      // Another user's leftovers, or a directory that cannot be listed, are no reason to fail a finished write.
    }
  }
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}
