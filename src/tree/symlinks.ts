import { type FileTree, isDirectory, pathsUnder, resolvePath } from './file-tree.js';

/** As many as Linux follows before it reports a loop. */
const MOST_LINKS = 40;

export interface FollowedPath {
  /** Where the path really leads. Undefined when that is outside the tree, or the links loop. */
  readonly path: string | undefined;
  /** The symlinks on the way, in order. */
  readonly links: readonly string[];
}

/** Resolves every symlink in `path`, those of its directories too, without leaving the tree. */
export async function followSymlinks(tree: FileTree, path: string): Promise<FollowedPath> {
  const links: string[] = [];
  const pending = path.split('/');
  let current = '.';
  for (let segment; (segment = pending.shift()) !== undefined;) {
    const next = resolvePath(current, segment);
    if (next === undefined) return { path: undefined, links };
    if (tree.kind(next) !== 'symlink') {
      current = next;
      continue;
    }
    const target = String(await tree.read(next));
    if (links.push(next) > MOST_LINKS || target.startsWith('/')) return { path: undefined, links };
    pending.unshift(...target.split('/'));
  }
  return { path: current, links };
}

/** The entries at and below `wanted`, with all that their symlinks lead to. `links` lacks those that leave the tree. */
export async function withLinkTargets(
  tree: FileTree,
  wanted: readonly string[],
): Promise<{ paths: Set<string>; links: Map<string, string> }> {
  const expand = (path: string): readonly string[] => (isDirectory(tree, path) ? pathsUnder(tree, path) : [path]);
  const paths = new Set(wanted.flatMap(expand));
  const links = new Map<string, string>();
  for (const path of paths) {
    const target = tree.kind(path) === 'symlink' ? (await followSymlinks(tree, path)).path : undefined;
    if (target === undefined) continue;
    links.set(path, target);
    for (const reached of expand(target)) paths.add(reached);
  }
  return { paths, links };
}
