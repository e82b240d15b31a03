import type { FileTree } from './file-tree.js';

/**
 * Gives each file as it was when it was first read. An edit must name the bytes that it was made from, or it could be
 * written over someone else's.
 */
export function steadyTree(tree: FileTree): FileTree {
  const contents = new Map<string, Promise<Buffer | undefined>>();
  const read = (path: string): Promise<Buffer | undefined> => {
    const content = contents.get(path) ?? tree.read(path);
    contents.set(path, content);
    return content;
  };
  return {
    paths: tree.paths,
    kind: (path) => tree.kind(path),
    contentId: (path) => tree.contentId(path),
    read,
    async readEach(paths, visit) {
      for (const path of paths) {
        const bytes = await read(path);
        if (bytes) visit(path, bytes);
      }
    },
  };
}
