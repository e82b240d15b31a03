import type { FileChange } from '../../change/proposal.js';
import { sameContent } from '../../merge/any-file.js';
import { sortedUnique } from '../../text/order.js';
import type { EntryKind, FileTree } from '../../tree/file-tree.js';

/** A tree with some files changed, added or, where the content is undefined, deleted. It never changes itself. */
export class Draft implements FileTree {
  readonly paths: readonly string[];

  constructor(
    private readonly tree: FileTree,
    private readonly contents: ReadonlyMap<string, Buffer | undefined> = new Map(),
  ) {
    const isSameSet = [...contents].every(([path, content]) => content && tree.kind(path));
    this.paths = isSameSet
      ? tree.paths
      : sortedUnique([...tree.paths, ...contents.keys()]).filter((path) => this.kind(path) !== undefined);
  }

  with(path: string, content: string | Buffer | undefined): Draft {
    return new Draft(
      this.tree,
      new Map(this.contents).set(path, content === undefined ? content : Buffer.from(content)),
    );
  }

  async changes(): Promise<FileChange[]> {
    const all = await Promise.all(
      [...this.contents].map(async ([path, after]) => ({ path, before: await this.tree.read(path), after })),
    );
    return all.filter(({ before, after }) => !sameContent(before, after));
  }

  kind(path: string): EntryKind | undefined {
    return this.contents.has(path) ? this.contents.get(path) && 'file' : this.tree.kind(path);
  }

  contentId(path: string): string | undefined {
    return this.contents.has(path) ? undefined : this.tree.contentId(path);
  }

  async read(path: string): Promise<Buffer | undefined> {
    return this.contents.has(path) ? this.contents.get(path) : this.tree.read(path);
  }

  async readEach(paths: readonly string[], visit: (path: string, bytes: Buffer) => void): Promise<void> {
    for (const path of paths) {
      const bytes = await this.read(path);
      if (bytes) visit(path, bytes);
    }
  }
}
