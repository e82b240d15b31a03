import { EditedTree } from './edited-tree.js';
import type { FileTree } from './file-tree.js';

export const EMPTY_TREE: FileTree = {
  paths: [],
  kind: () => undefined,
  contentId: () => undefined,
  read: () => Promise.resolve(undefined),
  readEach: () => Promise.resolve(),
};

/** `tree` with some files written over it. */
export function withFiles(tree: FileTree, files: ReadonlyMap<string, string | Buffer>): FileTree {
  if (files.size === 0) return tree;
  const bytesOf = (content: string | Buffer): Buffer => (typeof content === 'string' ? Buffer.from(content) : content);
  return new EditedTree(tree, new Map([...files].map(([path, content]) => [path, bytesOf(content)])));
}
