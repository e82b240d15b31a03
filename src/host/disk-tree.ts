import { closeSync, lstatSync, openSync, readdirSync, readFileSync, readlinkSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { CannotRun, messageOf } from '../report/cannot-run.js';
import type { EntryKind, FileTree } from '../tree/file-tree.js';
import { kindOfMode, treeOf } from './commit-tree.js';
import type { Git } from './git.js';
import type { ObjectReader } from './git-objects.js';

interface DiskFile {
  readonly kind: EntryKind;
  readonly id?: string;
}

/**
 * The files on disk that git tracks and, with `untracked`, those that it would add. Ignored files are left out. What a
 * sparse checkout lacks is read from git.
 */
export async function workingTree(git: Git, objects: ObjectReader, untracked: boolean): Promise<FileTree> {
  const [staged, differing] = await Promise.all([
    git.records(['ls-files', '-z', '--stage', '-t']),
    git.records(['ls-files', '-z', '--modified', ...(untracked ? ['--others', '--exclude-standard'] : [])]),
  ]);
  const entries = new Map<string, DiskFile>();
  const skipped = new Set<string>();
  const unsure = differing.map((path) => path.replace(/\/$/, ''));
  for (const record of staged) {
    // "<tag> <mode> <id> <stage>\t<path>", where the tag is H for a plain entry and S for one that git does not check out.
    const tab = record.indexOf('\t');
    const path = record.slice(tab + 1);
    const tag = record[0];
    if (tag === 'H' || tag === 'S')
      entries.set(path, { kind: kindOfMode(record.slice(2, 8)), id: record.slice(9, tab - 2) });
    if (tag === 'S') skipped.add(path);
    if (tag !== 'H') unsure.push(path);
  }
  const realDirectories = new Map<string, boolean>();
  const isRealDirectory = (path: string): boolean => {
    if (path !== '' && !realDirectories.has(path)) {
      realDirectories.set(path, isRealDirectory(parentOf(path)) && isDirectoryOnDisk(join(git.root, path)));
    }
    return realDirectories.get(path) ?? true;
  };
  for (const path of unsure) {
    const kind = isRealDirectory(parentOf(path)) ? kindOnDisk(join(git.root, path)) : undefined;
    if (kind) skipped.delete(path);
    if (skipped.has(path)) continue;
    if (kind ?? entries.get(path)?.kind === 'submodule') entries.set(path, { kind: kind ?? 'submodule' });
    else entries.delete(path);
  }
  const onDisk = diskTree(git.root, entries);
  return skipped.size === 0 ? onDisk : withSkipped(onDisk, treeOf(objects, 'the index', onDisk), skipped);
}

function withSkipped(onDisk: FileTree, inGit: FileTree, skipped: ReadonlySet<string>): FileTree {
  return {
    ...onDisk,
    read: (path) => (skipped.has(path) ? inGit : onDisk).read(path),
    async readEach(paths, visit, borrowed) {
      // Runs of paths from one place keep the order.
      for (let start = 0, end = 0; start < paths.length; start = end) {
        const isSkipped = skipped.has(paths[start] ?? '');
        while (end < paths.length && skipped.has(paths[end] ?? '') === isSkipped) end++;
        await (isSkipped ? inGit : onDisk).readEach(paths.slice(start, end), visit, borrowed);
      }
    },
  };
}

/** Every file below a directory that git does not manage, less what package managers and tools keep there. */
export function directoryTree(root: string): FileTree {
  const entries = new Map<string, DiskFile>();
  const pending = [''];
  for (const directory of pending) {
    for (const entry of readable(directory || '.', () => readdirSync(join(root, directory), { withFileTypes: true }))) {
      const path = directory + entry.name;
      if (entry.isDirectory() && !/^(\.git|\.terraform|node_modules)$/.test(entry.name)) pending.push(`${path}/`);
      else if (entry.isSymbolicLink()) entries.set(path, { kind: 'symlink' });
      else if (entry.isFile()) entries.set(path, { kind: 'file' });
    }
  }
  return diskTree(root, entries);
}

function diskTree(root: string, entries: ReadonlyMap<string, DiskFile>): FileTree {
  const read = (path: string, scratch?: Buffer): Buffer | undefined => {
    const kind = entries.get(path)?.kind;
    if (kind === undefined || kind === 'submodule') return undefined;
    const file = `${root}/${path}`;
    // Where symlinks are off, as on Windows, git checks one out as a file that holds its target.
    const isLink = kind === 'symlink' && kindOnDisk(file) === 'symlink';
    return readable(path, () =>
      isLink ? Buffer.from(readlinkSync(file).replaceAll('\\', '/')) : readInto(scratch, file),
    );
  };
  return {
    paths: [...entries.keys()].sort(),
    kind: (path) => entries.get(path)?.kind,
    contentId: (path) => entries.get(path)?.id,
    read: (path) => Promise.resolve(path).then(read),
    readEach: (paths, visit, borrowed) =>
      Promise.resolve().then(() => {
        const scratch = borrowed ? Buffer.allocUnsafe(1024 * 1024) : undefined;
        for (const path of paths) {
          const bytes = read(path, scratch);
          if (bytes) visit(path, bytes);
        }
      }),
  };
}

/** A file's bytes, in `scratch` where they fit. */
function readInto(scratch: Buffer | undefined, file: string): Buffer {
  if (!scratch) return readFileSync(file);
  const descriptor = openSync(file, 'r');
  try {
    for (let size = 0; size < scratch.length;) {
      const more = readSync(descriptor, scratch, size, scratch.length - size, null);
      if (more === 0) return scratch.subarray(0, size);
      size += more;
    }
  } finally {
    closeSync(descriptor);
  }
  return readFileSync(file);
}

function readable<Result>(path: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw new CannotRun('unreadable-file', `${path} cannot be read: ${messageOf(error)}`, { file: path });
  }
}

function parentOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf('/'), 0));
}

function isDirectoryOnDisk(file: string): boolean {
  return lstatSync(file, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

function kindOnDisk(file: string): EntryKind | undefined {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (stats?.isSymbolicLink()) return 'symlink';
  return stats?.isFile() ? (stats.mode & 0o100 ? 'executable' : 'file') : undefined;
}
