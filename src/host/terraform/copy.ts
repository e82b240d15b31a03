import { chmodSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { FileTree } from '../../tree/file-tree.js';
import { TreeExport } from '../export-tree.js';
import { withScratchDirectory } from '../files.js';

export interface Copy {
  readonly root: string;
  /** A directory beside the copy, for what is no part of the tree. */
  readonly scratch: string;
}

/** Lends `use` a copy of the whole tree, since a module can read any file by a path that it computes. */
export function withCopy<Result>(tree: FileTree, use: (copy: Copy) => Promise<Result>): Promise<Result> {
  return withScratchDirectory(async (scratch) => {
    const root = join(scratch, 'tree');
    mkdirSync(root);
    // What an earlier `init` left names a backend and holds programs.
    const paths = tree.paths.filter((path) => !/(^|\/)(\.terraform|\.terragrunt-cache)(\/|$)/.test(path));
    await new TreeExport(root).add(tree, paths);
    for (const path of paths) if (tree.kind(path) === 'executable') chmodSync(join(root, path), 0o755);
    return use({ root, scratch });
  });
}
