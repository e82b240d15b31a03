import { type EntryKind, type FileTree, isWithin } from './file-tree.js';
import { below, childOf } from './paths.js';
import { followSymlinks } from './symlinks.js';

/** A tree that has another in place of one of its directories. No symlink leads from the inner to the outer. */
export class MountedTree implements FileTree {
  readonly paths: readonly string[];

  constructor(
    private readonly outer: FileTree,
    private readonly directory: string,
    private readonly inner: FileTree,
  ) {
    const kept = outer.paths.filter((path) => !isWithin(path, directory));
    this.paths = [...kept, ...inner.paths.map((path) => childOf(directory, path))].sort();
  }

  kind(path: string): EntryKind | undefined {
    const [tree, inside] = this.holderOf(path);
    return tree.kind(inside);
  }

  contentId(path: string): string | undefined {
    const [tree, inside] = this.holderOf(path);
    return tree.kind(inside) === 'symlink' ? undefined : tree.contentId(inside);
  }

  async read(path: string): Promise<Buffer | undefined> {
    const [tree, inside] = this.holderOf(path);
    const isInnerLink = isWithin(path, this.directory) && tree.kind(inside) === 'symlink';
    const leaves = isInnerLink && (await followSymlinks(tree, inside)).path === undefined;
    return leaves ? Buffer.from('/') : tree.read(inside);
  }

  async readEach(paths: readonly string[], visit: (path: string, bytes: Buffer) => void): Promise<void> {
    for (const path of paths) {
      const bytes = await this.read(path);
      if (bytes) visit(path, bytes);
    }
  }

  private holderOf(path: string): [FileTree, string] {
    return isWithin(path, this.directory) ? [this.inner, below(this.directory, path)] : [this.outer, path];
  }
}
