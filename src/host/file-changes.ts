import type { Git } from './git.js';

/** What became of a file. `from` is undefined for a new one, and `to` for a deleted one. */
export interface FileChange {
  readonly from: string | undefined;
  readonly to: string | undefined;
}

/** The files that differ between a commit and another, or the working tree, with renames found as `git merge` does. */
export async function fileChanges(git: Git, from: string, to: string | undefined): Promise<FileChange[]> {
  const options = ['--name-status', '--find-renames', '-l7000', '--ignore-submodules', '-z'];
  const [records, untracked] = await Promise.all([
    git.records(to === undefined ? ['diff', ...options, from, '--'] : ['diff-tree', '-r', ...options, from, to, '--']),
    to === undefined ? git.records(['ls-files', '--others', '--exclude-standard', '-z']) : [],
  ]);
  const changes: FileChange[] = [];
  const added = new Set(untracked);
  for (let at = 0; at < records.length;) {
    const [status, path = ''] = [records[at++]?.[0], records[at++]];
    if (status === 'R') changes.push({ from: path, to: records[at++] });
    else if (status === 'A') added.add(path);
    else changes.push({ from: path, to: status === 'D' && !added.delete(path) ? undefined : path });
  }
  return [...changes, ...[...added].map((path) => ({ from: undefined, to: path }))];
}
