import { createHash } from 'node:crypto';
import { existsSync, lstatSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { CannotRun, messageOf } from '../report/cannot-run.js';
import type { FileTree } from '../tree/file-tree.js';
import { withLinkTargets } from '../tree/symlinks.js';
import { confinedPath } from './write-files.js';

/** Reading in one pass starts a process, which costs more than this many single reads. */
const FEW_FILES = 32;

/** A copy of parts of a tree in a scratch directory, for programs that need real files. */
export class TreeExport {
  /** What identifies the content of each exported path. */
  private readonly exported = new Map<string, string>();
  /** Where each directory that was made really is. */
  private readonly made = new Map<string, string>();

  constructor(readonly directory: string) {}

  /**
   * Makes the files and directories in `wanted` as they are in `tree`, with all that their symlinks lead to. A symlink
   * that leaves the tree is left out. An unchanged file, which a program may be reading, is not written again. None is
   * removed.
   */
  async add(tree: FileTree, wanted: readonly string[]): Promise<void> {
    const { paths, links } = await withLinkTargets(tree, wanted);
    const isCurrent = (path: string): boolean =>
      tree.contentId(path) !== undefined && this.exported.get(path) === tree.contentId(path);
    const files = [...paths].filter((path) => tree.kind(path) !== 'symlink' && !isCurrent(path));
    const write = (path: string, bytes: Buffer | undefined): void => {
      if (!bytes) return;
      const id = tree.contentId(path) ?? createHash('sha256').update(bytes).digest('hex');
      if (this.exported.get(path) !== id) this.place(path, id, (file) => writeFileSync(file, bytes));
    };
    if (files.length > FEW_FILES) await tree.readEach(files, write);
    else await Promise.all(files.map(async (path) => write(path, await tree.read(path))));
    for (const [path, real] of links) {
      const target = posix.relative(posix.dirname(`/${path}`), `/${real}`) || '.';
      if (this.exported.get(path) !== target) this.place(path, target, (file) => symlinkSync(target, file));
    }
  }

  write(path: string, content: string | Buffer): void {
    this.place(path, 'written', (file) => writeFileSync(file, content));
  }

  /** Adds a link to a directory of the copy, unless there is none or something is at `path`. */
  link(path: string, directory: string): void {
    const target = join(this.directory, directory);
    if (existsSync(target) && !existsSync(join(this.directory, path)))
      this.place(path, 'linked', (file) => symlinkSync(target, file, 'junction'));
  }

  private place(path: string, id: string, create: (file: string) => void): void {
    const made = this.made.get(posix.dirname(path));
    const directory = made ?? confinedPath(this.directory, posix.dirname(path));
    const file = join(directory, posix.basename(path));
    try {
      if (!made) mkdirSync(directory, { recursive: true });
      this.made.set(posix.dirname(path), directory);
      if (lstatSync(file, { throwIfNoEntry: false })) {
        rmSync(file);
        // It may have been a symlink on the way to one of them.
        this.made.clear();
      }
      create(file);
      this.exported.set(path, id);
    } catch (error) {
      throw new CannotRun('write-failed', `${path} could not be copied to a scratch directory: ${messageOf(error)}`);
    }
  }
}
