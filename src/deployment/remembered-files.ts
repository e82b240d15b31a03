import type { FileTree } from '../tree/file-tree.js';

/** Reads each content once for a tree, as a base is for all its overlays. What it remembers goes with the tree. */
export function remembering<Facts>(read: (bytes: Buffer) => Facts): (tree: FileTree, file: string) => Promise<Facts> {
  const byTree = new WeakMap<FileTree, Map<string, Facts>>();
  return async (tree, file) => {
    const known = byTree.get(tree) ?? new Map<string, Facts>();
    byTree.set(tree, known);
    const id = tree.contentId(file);
    const facts = known.get(id ?? '') ?? read((await tree.read(file)) ?? Buffer.of());
    if (id) known.set(id, facts);
    return facts;
  };
}
