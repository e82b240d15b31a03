import { sortedUnique } from '../text/order.js';
import type { EntryKind, FileTree } from './file-tree.js';

type Content = Buffer | undefined;

/** A tree with some files changed, added or, where the content is undefined, deleted. It is immutable. */
export class EditedTree implements FileTree {
  readonly paths: readonly string[];

  constructor(
    private readonly tree: FileTree,
    private readonly contents: ReadonlyMap<string, Content> = new Map(),
  ) {
    const isSameSet = [...contents].every(([path, content]) => content && tree.kind(path));
    this.paths = isSameSet
      ? tree.paths
      : sortedUnique([...tree.paths, ...contents.keys()]).filter((path) => this.kind(path) !== undefined);
  }

  with(path: string, content: string | Content): EditedTree {
    const bytes = typeof content === 'string' ? Buffer.from(content) : content;
    return new EditedTree(this.tree, new Map(this.contents).set(path, bytes));
  }

  async changes(): Promise<{ path: string; before: Content; after: Content }[]> {
    const all = await Promise.all(
      [...this.contents].map(async ([path, after]) => ({ path, before: await this.tree.read(path), after })),
    );
    return all.filter(({ before, after }) => (before && after ? !before.equals(after) : before !== after));
  }

  kind(path: string): EntryKind | undefined {
    return this.contents.has(path) ? this.contents.get(path) && 'file' : this.tree.kind(path);
  }

  contentId(path: string): string | undefined {
    return this.contents.has(path) ? undefined : this.tree.contentId(path);
  }

  async read(path: string): Promise<Content> {
    return this.contents.has(path) ? this.contents.get(path) : this.tree.read(path);
  }

  async readEach(paths: readonly string[], visit: (path: string, bytes: Buffer) => void): Promise<void> {
    for (const path of paths) {
      const bytes = await this.read(path);
      if (bytes) visit(path, bytes);
    }
  }
}
