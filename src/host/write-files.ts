import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { CannotRun, messageOf } from '../report/cannot-run.js';
import { realPath, relativeWithin } from './files.js';
import { lockDirectories } from './lock.js';
import { removeStaleTemporaries, temporaryBeside } from './temporary-files.js';

export interface FileWrite {
  /** Absolute. A symlink is written through, so check an untrusted path with `confinedPath` first. */
  readonly file: string;
  /** Undefined deletes the file. */
  readonly content: string | Buffer | undefined;
  /** Default: the mode that the file has now. */
  readonly mode?: number;
}

interface Staged {
  readonly file: string;
  readonly next: string | undefined;
  readonly previous: string | undefined;
}

export const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** The absolute path of an untrusted `path` under `directory`. Throws if it, or a symlink on its way, leads out. */
export function confinedPath(directory: string, path: string): string {
  const file = realPath(join(directory, path));
  if (relativeWithin(realPath(directory), file) !== undefined) return file;
  throw new CannotRun('write-failed', `${path} leads out of ${directory}, so nothing was written.`);
}

/**
 * Writes all of the files or none. Every new content is on disk beside its file before the first rename, so a full
 * disk changes nothing, and a rename that fails undoes those before it. Signals wait until it is done; only SIGKILL
 * between two renames can leave some files new and others old, each of them whole.
 */
export function writeFiles(writes: readonly FileWrite[]): void {
  const temporaries: string[] = [];
  const done: Staged[] = [];
  const release = holdSignals();
  let current = '';
  try {
    const staged = writes.map((write) =>
      stage({ ...write, file: (current = write.file) }, writes.length > 1, temporaries),
    );
    for (const entry of staged) {
      current = entry.file;
      if (entry.next === undefined) fs.rmSync(entry.file, { force: true });
      else fs.renameSync(entry.next, entry.file);
      done.push(entry);
    }
  } catch (error) {
    for (const { file, previous } of done) {
      if (previous === undefined) fs.rmSync(file, { force: true });
      else fs.renameSync(previous, file);
    }
    throw new CannotRun('write-failed', `${current} could not be written, so no file was changed: ${messageOf(error)}`);
  } finally {
    for (const temporary of temporaries) fs.rmSync(temporary, { force: true });
    release();
  }
  removeStaleTemporaries(done.map(({ file }) => dirname(file)));
}

/**
 * Like `writeFiles`, if each file still has the content that was `read`, where undefined is no file. Otherwise it writes
 * nothing, and gives a file that has changed or that another run holds.
 */
export function replaceFiles<Write extends FileWrite & { readonly read: string | Buffer | undefined }>(
  writes: readonly Write[],
): Write | undefined {
  const release = holdSignals();
  let unlock: (() => void) | undefined;
  try {
    const lock = lockDirectories(writes.map(({ file }) => dirname(file)));
    if ('busy' in lock) return writes.find(({ file }) => dirname(file) === lock.busy);
    unlock = lock.unlock;
    const changed = writes.find(({ file, read }) => !hasContent(file, read));
    if (!changed) writeFiles(writes);
    return changed;
  } catch (error) {
    if (error instanceof CannotRun) throw error;
    throw new CannotRun('write-failed', `The files could not be written, so none was changed: ${messageOf(error)}`);
  } finally {
    unlock?.();
    release();
  }
}

function hasContent(file: string, content: string | Buffer | undefined): boolean {
  if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile()) return content === undefined;
  return content !== undefined && fs.readFileSync(file).equals(Buffer.from(content));
}

export function writeFile(file: string, content: string | Buffer): void {
  const stats = fs.existsSync(file) ? fs.statSync(file) : undefined;
  const descriptor = descriptorOf(file);
  // A pipe, a device or a redirected stream must be written to, not replaced.
  if (!stats || stats.isDirectory() || (stats.isFile() && descriptor === undefined))
    return writeFiles([{ file, content }]);
  try {
    // A socket cannot be opened by name, and a file that is opened again loses what it holds.
    fs.writeFileSync(stats.isFile() || stats.isSocket() ? (descriptor ?? file) : file, content);
  } catch (error) {
    throw new CannotRun('write-failed', `${file} could not be written: ${messageOf(error)}`);
  }
}

function descriptorOf(file: string): number | undefined {
  const number = /^\/(?:dev|proc\/self)\/fd\/(\d+)$/.exec(file)?.[1];
  return file === '/dev/stdout' ? 1 : file === '/dev/stderr' ? 2 : number === undefined ? undefined : Number(number);
}

function stage(write: FileWrite, undoable: boolean, temporaries: string[]): Staged {
  const file = write.content === undefined ? write.file : realPath(write.file);
  const stats = fs.lstatSync(file, { throwIfNoEntry: false });
  if (stats?.isDirectory()) throw new Error('it is a directory');
  const sibling = (): string => {
    const temporary = temporaryBeside(file);
    temporaries.push(temporary);
    return temporary;
  };

  const previous = stats && undoable ? sibling() : undefined;
  if (previous !== undefined) keepCopy(file, previous);
  if (write.content === undefined) return { file, next: undefined, previous };

  fs.mkdirSync(dirname(file), { recursive: true });
  const next = sibling();
  const mode = write.mode ?? (stats?.isFile() ? stats.mode & 0o7777 : undefined);
  fs.writeFileSync(next, write.content, { flag: 'wx', mode, flush: stats !== undefined });
  if (stats && process.getuid?.() === 0) fs.chownSync(next, stats.uid, stats.gid);
  if (mode !== undefined) fs.chmodSync(next, mode);
  return { file, next, previous };
}

function keepCopy(file: string, copy: string): void {
  try {
    fs.linkSync(file, copy);
  } catch {
    // Not every file system has hard links.
    fs.copyFileSync(file, copy);
  }
}

/** A handled signal is delivered only once the synchronous writing has returned to the event loop. */
function holdSignals(): () => void {
  const stopHolding = (): void => SIGNALS.forEach((signal) => process.off(signal, deliver));
  const deliver = (signal: NodeJS.Signals): void => {
    stopHolding();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, deliver);
  return () => void setImmediate(() => setImmediate(stopHolding));
}
