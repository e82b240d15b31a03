import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { CannotRun, messageOf } from '../report/cannot-run.js';
import { pathsOf, type Platform, withSlashes } from './platform.js';

/** Reads a file that the user named. `role` says which input that was. */
export function readUserFile(file: string, role: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    const problem =
      (error as NodeJS.ErrnoException).code === 'ENOENT' ? 'does not exist' : `cannot be read: ${messageOf(error)}`;
    throw new CannotRun('unreadable-file', `${file} (${role}) ${problem}.`);
  }
}

export async function readStandardInput(): Promise<Buffer> {
  return Buffer.concat(await process.stdin.toArray());
}

/** An absolute path with every symlink resolved. Its last parts need not exist. */
export function realPath(file: string): string {
  if (existsSync(file)) return realpathSync.native(file);
  return dirname(file) === file ? file : join(realPath(dirname(file)), basename(file));
}

/** `file` from `directory`, with forward slashes. Undefined when it lies outside. Symlinks are not looked at. */
export function relativeWithin(
  directory: string,
  file: string,
  platform: Platform = process.platform,
): string | undefined {
  const paths = pathsOf(platform);
  const path = withSlashes(paths.relative(directory, file), platform);
  return path === '..' || path.startsWith('../') || paths.isAbsolute(path) ? undefined : path || '.';
}

/** A new directory that outlives the process. In a workflow, later steps can read it and the runner removes it. */
export function resultDirectory(): string {
  try {
    return mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), 'trunkguard-'));
  } catch (error) {
    throw new CannotRun('write-failed', `No temporary directory could be made: ${messageOf(error)}`);
  }
}

/** Lends `use` a new directory, and removes it afterwards. */
export async function withScratchDirectory<Result>(use: (directory: string) => Promise<Result>): Promise<Result> {
  const directory = realPath(resultDirectory());
  try {
    return await use(directory);
  } finally {
    rmSync(directory, { recursive: true, force: true });
  }
}
