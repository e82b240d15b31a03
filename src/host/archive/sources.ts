import * as fs from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { CannotRun, messageOf } from '../../report/cannot-run.js';
import { checkSize, clashingPath, isSafePath } from '../../snapshot/format.js';
import { Refusal } from '../../snapshot/refusal.js';
import { compareText } from '../../text/order.js';
import { quote } from '../../text/phrases.js';
import { realPath, relativeWithin } from '../files.js';

/** A file that will go into an archive. */
export interface Member {
  readonly path: string;
  readonly size: number;
  readonly mode: number;
  /** The file that holds the bytes, or what makes them, so that no two members need be in memory together. */
  readonly content: string | (() => Buffer);
}

export interface Sources {
  readonly members: readonly Member[];
  /** The paths of symlinks that lead to no file of their source, and of sockets, pipes and devices. */
  readonly skipped: readonly string[];
}

const CHUNK_BYTES = 256 * 1024;

/** A source keeps its path from `directory` or, if it lies outside, only its own name. */
export function collectSources(directory: string, sources: readonly string[]): Sources {
  const members = new Map<string, Member>();
  const skipped = new Set<string>();
  let bytes = 0;
  for (const source of sources) {
    const given = resolve(directory, source);
    const root = reading(given, () => fs.realpathSync.native(given));
    const path = relativeWithin(directory, given) ?? relativeWithin(directory, root) ?? basename(given);
    if (path !== '.' && !isSafePath(path)) throw invalidSource(source, 'cannot be stored under that name');
    let isEmpty = true;
    for (const member of walk(root, root, path, skipped)) {
      isEmpty &&= isBlank(member);
      const earlier = members.get(member.path);
      if (earlier && earlier.content !== member.content) throw clash(member.path);
      members.set(member.path, member);
      checkSize(members.size, (bytes += earlier ? 0 : member.size));
    }
    if (isEmpty) {
      const remedy = 'so there is nothing to go back to. Check the step that makes it.';
      throw new Refusal('empty-source', `The source ${quote(source)} is empty, ${remedy}`);
    }
  }
  return { members: [...members.values()].sort((a, b) => compareText(a.path, b.path)), skipped: [...skipped] };
}

/** Throws unless every member can be written beside the others. */
export function checkPaths(members: readonly Member[]): void {
  const path = clashingPath(members.map((member) => member.path));
  if (path !== undefined) throw clash(path);
}

function* walk(root: string, file: string, path: string, skipped: Set<string>): Generator<Member> {
  const own = reading(file, () => fs.lstatSync(file));
  if (own.isDirectory()) {
    // `.git` may hold the checkout's token, which must not be locked away for years.
    const names = reading(file, () => fs.readdirSync(file)).filter((name) => name.toLowerCase() !== '.git');
    for (const name of names) yield* walk(root, join(file, name), path === '.' ? name : `${path}/${name}`, skipped);
    return;
  }
  const content = own.isSymbolicLink() ? realPath(file) : file;
  const inside = relativeWithin(root, content);
  const stats = content === file ? own : inside && isSafePath(inside) ? fs.lstatSync(content) : undefined;
  if (stats?.isFile()) yield { path, size: stats.size, mode: stats.mode & 0o777, content };
  else if (file === root) throw invalidSource(file, 'is no file or directory. Write it to a file first');
  else skipped.add(path);
}

/** Throws if the file's size is no longer the member's: half of one version and half of another is no backup. */
export function* chunksOf({ path, content, size }: Member): Generator<Buffer> {
  if (typeof content !== 'string') {
    const bytes = content();
    if (bytes.length !== size) throw changed(path);
    yield bytes;
    return;
  }
  const descriptor = reading(content, () => fs.openSync(content, 'r'));
  try {
    for (let left = size; ;) {
      const chunk = Buffer.allocUnsafe(Math.min(left + 1, CHUNK_BYTES));
      const read = reading(content, () => fs.readSync(descriptor, chunk));
      if (read > left || (read === 0 && left > 0)) throw changed(content);
      if (read === 0) return;
      left -= read;
      yield chunk.subarray(0, read);
    }
  } finally {
    fs.closeSync(descriptor);
  }
}

/** A command that had nothing to print often still prints a line break. */
function isBlank(member: Member): boolean {
  for (const chunk of chunksOf(member)) if (/[^ \t\r\n]/.test(chunk.toString('latin1'))) return false;
  return true;
}

function reading<Result>(file: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    const missing = file.includes('\ufffd') ? 'has a name that is not UTF-8' : 'does not exist';
    const problem = isMissing ? missing : `cannot be read: ${messageOf(error)}`;
    throw new CannotRun('unreadable-file', `${file} (source) ${problem}.`);
  }
}

function changed(file: string): CannotRun {
  return new CannotRun('unreadable-file', `${file} (source) changed while it was read.`);
}

function invalidSource(source: string, problem: string): CannotRun {
  return new CannotRun('invalid-input', `The source ${quote(source)} ${problem}.`);
}

function clash(path: string): CannotRun {
  return new CannotRun('invalid-input', `Two sources would both be stored as ${quote(path)}. Rename one.`);
}
