import type { FileChange } from '../../change/proposal.js';
import type { ListRules } from '../../kubernetes/lists/rules.js';
import { type Content, mergeAnyFile, sameContent } from '../../merge/any-file.js';
import type { Conflict } from '../../merge/conflict.js';
import { placeOfConflict, showValue } from '../../merge/explain.js';
import { fileConflict, type FileMerge, type LineMerge } from '../../merge/merge-file.js';
import type { Finding } from '../../report/finding.js';
import { listSome, shellWord } from '../../text/phrases.js';
import { type FileTree, isDirectory, isRegularFile } from '../../tree/file-tree.js';
import { formatFieldPath } from '../../yaml/field-path.js';
import { type Attempt, blame, type LaterCommit } from './blame.js';
import type { RevertCode } from './codes.js';
import type { Undo } from './undos.js';

export interface RevertOptions {
  readonly trees: { readonly parent: FileTree; readonly commit: FileTree; readonly now: FileTree };
  readonly rules: ListRules;
  readonly lineMerge: LineMerge;
  readonly selected: (path: string) => boolean;
  readonly isSecretFile: (path: string) => Promise<boolean>;
  /** Those that touched any of the paths, the newest first. */
  readonly laterCommits: (paths: readonly string[]) => Promise<LaterCommit[]>;
  readonly readAt: (commit: string, path: string) => Promise<Content>;
  /** As in `1a2b3c4 ("Raise the limit")`. */
  readonly describe: (commit: string) => Promise<string>;
}

export interface Reverted {
  readonly files: FileChange[];
  readonly findings: Finding<RevertCode>[];
}

/** What undoes the commit's change to one file, by merging it backwards into the file as it is now. */
export async function revertFile(undo: Undo, options: RevertOptions): Promise<Reverted> {
  const { inParent, inCommit, now, target } = undo;
  const { trees, rules, lineMerge } = options;
  const obstacle = obstacleTo(undo, options);
  if (obstacle) return { files: [], findings: [{ level: 'error', code: 'not-revertible', ...obstacle }] };

  const read = async (tree: FileTree, path: string | undefined): Promise<Content> =>
    path === undefined ? undefined : tree.read(path);
  const [theirs, base, ours] = await Promise.all([
    read(trees.parent, inParent),
    read(trees.commit, inCommit),
    read(trees.now, now),
  ]);
  const paths = [...new Set([now, inCommit ?? now, inParent ?? now])];
  const isSecretFile = async (): Promise<boolean> =>
    (await Promise.all(paths.map(options.isSecretFile))).includes(true);
  const undoIn = (content: Content): Promise<FileMerge> =>
    mergeAnyFile({ base, ours: content, theirs }, { file: target, rules, lineMerge, isSecretFile });

  const isTaken = (target !== now && trees.now.kind(target) !== undefined) || isDirectory(trees.now, target);
  const merge = isTaken ? { conflicts: [fileConflict('renamed', 1)], content: undefined } : await undoIn(ours);
  if (merge.conflicts.length > 0) {
    const commits = await options.laterCommits(isTaken ? [target] : paths);
    const attempt = attempts(paths, ours, undoIn, options);
    const findings: Finding<RevertCode>[] = [];
    for (const conflict of merge.conflicts) {
      const ids = isTaken ? commits.flatMap(({ id }) => id ?? []) : await blame(conflict, commits, attempt);
      const names = await Promise.all(ids.map(async (id) => (id ? options.describe(id) : 'an uncommitted change')));
      findings.push(conflictFinding(conflict, isTaken ? target : now, names));
    }
    return { files: [], findings };
  }

  const isExecutable = (tree: FileTree, path: string | undefined): boolean => tree.kind(path ?? '') === 'executable';
  const executable = ours ? isExecutable(trees.now, now) : isExecutable(trees.parent, inParent);
  const changes = [
    { path: now, before: ours, after: target === now ? merge.content : undefined },
    ...(target === now ? [] : [{ path: target, before: undefined, after: merge.content }]),
  ];
  const findings: Finding<RevertCode>[] = [];
  const wasExecutable = isExecutable(trees.parent, inParent);
  if (base && theirs && wasExecutable !== isExecutable(trees.commit, inCommit) && wasExecutable !== executable) {
    const message = `The commit changed the mode of ${now}, which stays. Run: chmod ${wasExecutable ? '+' : '-'}x ${shellWord(`./${target}`)}`;
    findings.push({ level: 'warning', code: 'not-revertible', message, file: now });
  }
  if ('byLine' in merge && merge.byLine !== undefined) {
    const message = `${now} ${merge.byLine}, so it was reverted by line.`;
    findings.push({ level: 'notice', code: 'merged-by-line', message, file: now });
  }
  const files = changes.filter(({ before, after }) => !sameContent(before, after));
  const secret = await isSecretFile();
  return { files: files.map((file) => ({ ...file, executable, secret, origins: [base, ours, theirs] })), findings };
}

function obstacleTo(undo: Undo, { trees, selected }: RevertOptions): { message: string; file: string } | undefined {
  const { inParent = '', inCommit = '', now } = undo;
  const entries = [
    [trees.parent, inParent],
    [trees.commit, inCommit],
    [trees.now, now],
  ] as const;
  const [tree, path] = entries.find(([tree, path]) => tree.kind(path) && !isRegularFile(tree, path)) ?? [];
  if (tree && path)
    return { message: `${path} is a ${tree.kind(path)}. Leave it out with paths, or use git revert.`, file: path };
  if (selected(now)) return undefined;
  return { message: `${inCommit} has since moved to ${now}, which is outside paths. Add it there.`, file: now };
}

function attempts(
  paths: readonly string[],
  ours: Content,
  undoIn: (content: Content) => Promise<FileMerge>,
  { readAt }: RevertOptions,
): Attempt {
  const made = new Map<string | undefined, ReturnType<Attempt>>();
  const attempt: Attempt = async (commit) => {
    const content = commit ? (await Promise.all(paths.map((path) => readAt(commit, path)))).find(Boolean) : ours;
    return { content, merge: await undoIn(content) };
  };
  return (commit) => {
    const result = made.get(commit) ?? attempt(commit);
    made.set(commit, result);
    return result;
  };
}

function conflictFinding(conflict: Conflict, file: string, commits: readonly string[]): Finding<RevertCode> {
  const { base, ours, theirs } = conflict.element ?? conflict;
  const hasValues = conflict.document !== '' && [base, ours, theirs].some((value) => value !== undefined);
  const values = hasValues
    ? ` It was ${showValue(theirs)}, the commit made it ${showValue(base)}, and it is now ${showValue(ours)}.`
    : '';
  const place = conflict.reason === 'lines' ? 'This part of the file' : placeOfConflict(conflict);
  return {
    level: 'error',
    code: 'conflict',
    message: `${place} was changed again by ${listSome(commits, 5) || 'a later commit'}.${values}\nRevert that first, leave the file out with paths, or change it by hand.`,
    file,
    line: conflict.line,
    path: conflict.path.length > 0 ? formatFieldPath(conflict.path) : undefined,
  };
}
