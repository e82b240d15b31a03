import type { FileTree } from '../tree/file-tree.js';
import { MountedTree } from '../tree/mounted-tree.js';
import { ancestorsOf } from '../tree/paths.js';
import { followSymlinks } from '../tree/symlinks.js';
import type { Failure } from './rendering.js';
import type { RenderContext } from './source.js';

/** The submodule that `path` is, or lies in. */
export function submoduleOf(tree: FileTree, path: string): string | undefined {
  return [path, ...ancestorsOf(path)].find((each) => tree.kind(each) === 'submodule');
}

/** A submodule's files at the commit that the tree records, if the checkout has it. */
export async function submoduleFiles(path: string, { tree, sandbox }: RenderContext): Promise<FileTree | Failure> {
  const commit = tree.contentId(path);
  const files = commit === undefined ? undefined : await sandbox.submodule?.(path, commit);
  const failure = `it needs the submodule ${path}, which is not checked out with the commit that git records for it`;
  return files ?? { failure, notRendered: true };
}

/** The context with the files of each submodule that one of `paths` leads into. */
export async function withSubmodules(
  paths: readonly string[],
  context: RenderContext,
): Promise<RenderContext | Failure> {
  const { tree, sandbox } = context;
  for (const path of paths) {
    const submodule = submoduleOf(tree, (await followSymlinks(tree, path)).path ?? '.');
    if (submodule === undefined) continue;
    const files = await submoduleFiles(submodule, context);
    if ('failure' in files) return files;
    return withSubmodules(paths, { sandbox, tree: new MountedTree(tree, submodule, files) });
  }
  return context;
}
