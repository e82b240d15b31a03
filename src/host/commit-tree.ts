import { CannotRun } from '../report/cannot-run.js';
import type { EntryKind, FileTree } from '../tree/file-tree.js';
import type { Git } from './git.js';
import type { GitObject, ObjectReader } from './git-objects.js';

/** The kind for the git mode that starts at `at`. It runs for every file of a tree, so it makes no substring. */
export function kindOfMode(text: string, at = 0): EntryKind {
  const type = text[at + 1];
  if (type === '0') return text[at + 3] === '7' ? 'executable' : 'file';
  return type === '2' ? 'symlink' : type === '6' ? 'submodule' : 'file';
}

type Listing = Pick<FileTree, 'paths' | 'kind' | 'contentId'>;

/** The files of a commit, read from git's objects with no checkout. */
export async function commitTree(git: Git, objects: ObjectReader, commit: string): Promise<FileTree> {
  // Each record is "<mode> <type> <id>\t<path>\0". A path is decoded on its own, since V8 is slow to compare slices.
  const output = await git.run(['ls-tree', '-r', '-z', '--full-tree', commit]);
  const text = output.toString('latin1');
  const starts = new Map<string, number>();
  for (let at = 0, end; (end = text.indexOf('\0', at)) !== -1; at = end + 1)
    starts.set(output.toString('utf8', text.indexOf('\t', at) + 1, end), at);
  return treeOf(objects, commit, {
    paths: [...starts.keys()].sort(),
    kind(path) {
      const at = starts.get(path);
      return at === undefined ? undefined : kindOfMode(text, at);
    },
    contentId(path) {
      const at = starts.get(path);
      return at === undefined ? undefined : text.slice(text.indexOf(' ', at + 7) + 1, text.indexOf('\t', at));
    },
  });
}

/** The same, from the tree of another commit, without listing again what the two share. */
export async function commitTreeFrom(
  git: Git,
  objects: ObjectReader,
  commit: string,
  from: string,
  known: Listing,
): Promise<FileTree> {
  const options = ['-r', '-z', '--no-renames', '--no-abbrev', '--ignore-submodules=none'];
  const output = String(await git.run(['diff-tree', ...options, from, commit, '--']));
  const changed = new Map<string, { kind?: EntryKind; id?: string }>();
  const added: string[] = [];
  // Each record is ":<old mode> <mode> <old id> <id> <status>\0<path>\0".
  for (const [, mode = '', id, status, path = ''] of output.matchAll(/:\d+ (\d+) \w+ (\w+) (\w)\0([^\0]+)\0/g)) {
    changed.set(path, status === 'D' ? {} : { kind: kindOfMode(mode), id });
    if (status === 'A') added.push(path);
  }
  const kept = known.paths.filter((path) => !changed.has(path) || changed.get(path)?.kind);
  return treeOf(objects, commit, {
    paths: added.length > 0 ? [...kept, ...added].sort() : kept,
    kind: (path) => (changed.has(path) ? changed.get(path)?.kind : known.kind(path)),
    contentId: (path) => (changed.has(path) ? changed.get(path)?.id : known.contentId(path)),
  });
}

/** The files of a listing, read by their ids. `commit` names it in an error. */
export function treeOf(objects: ObjectReader, commit: string, { paths, kind, contentId }: Listing): FileTree {
  const blobId = (path: string): string | undefined => (kind(path) === 'submodule' ? undefined : contentId(path));
  const bytesOf = (path: string, object: GitObject | undefined): Buffer => {
    if (!object) throw new CannotRun('git-failed', `git lacks the content of ${path} at ${commit}.`);
    return object.bytes;
  };

  return {
    paths,
    kind,
    contentId,
    async read(path) {
      const id = blobId(path);
      return id === undefined ? undefined : bytesOf(path, await objects.readById(id));
    },
    readEach(paths, visit) {
      const blobs = paths.flatMap((path) => {
        const name = blobId(path);
        return name === undefined ? [] : { name, path };
      });
      return objects.readAll(blobs, ({ path }, object) => visit(path, bytesOf(path, object)));
    },
  };
}
