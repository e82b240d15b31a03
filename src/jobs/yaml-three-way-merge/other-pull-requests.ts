import { pullRequestNumber } from '../../host/event.js';
import { type FileChange, fileChanges } from '../../host/file-changes.js';
import { type OpenPullRequest, openPullRequests } from '../../host/github/open-pull-requests.js';
import { gitLineMerge } from '../../host/line-merge.js';
import type { Comparison } from '../../host/refs.js';
import type { ListRules } from '../../kubernetes/lists/rules.js';
import type { Conflict } from '../../merge/conflict.js';
import { placeOfConflict } from '../../merge/explain.js';
import { pairFiles } from '../../merge/file-pairs.js';
import { mergeKeepingMac } from '../../merge/sops.js';
import { CannotRun } from '../../report/cannot-run.js';
import type { Context } from '../../runtime/context.js';
import { secretFileTest } from '../../secrets/file-uses.js';
import { UnreadableFile } from '../../text/decode.js';
import { formatFieldPath } from '../../yaml/field-path.js';
import { isYamlPath } from '../../yaml/files.js';
import type { MergeFinding } from './outcome.js';
import type { MergedFile } from './refs.js';
import { targetBranch } from './target-branch.js';

export interface OwnChange {
  readonly comparison: Comparison;
  readonly merged: readonly MergedFile[];
  readonly rules: ListRules;
}

/** Warns of the open pull requests that will conflict once this change is merged. It never changes the verdict. */
export async function warnOfOtherPullRequests(own: OwnChange, context: Context): Promise<MergeFinding[]> {
  const { checkout, refs, event, progress } = context;
  const { head, mergeBase } = own.comparison;
  const changes = await fileChanges(checkout.requireGit(), mergeBase, head);
  if (!changes.some(({ from, to }) => isYamlPath(from ?? '') || isYamlPath(to ?? ''))) return [];

  return asWarning('The open pull requests were not compared.', async () => {
    const open = await openPullRequests(await context.github(), await targetBranch(context));
    const others = open.filter((pull) => pull.number !== pullRequestNumber(event) && pull.head !== head);
    await refs.history().prefetch(others.map((pull) => pull.head));
    const findings: MergeFinding[][] = [];
    for (const pull of others) {
      progress(`Comparing with pull request ${findings.length + 1} of ${others.length}`);
      findings.push(
        await asWarning(`Pull request #${pull.number} was not compared.`, () => compare(pull, own, changes, context)),
      );
    }
    return findings.flat();
  });
}

async function compare(
  pull: OpenPullRequest,
  { comparison: { base, head }, merged, rules }: OwnChange,
  changes: readonly FileChange[],
  { checkout, refs }: Context,
): Promise<MergeFinding[]> {
  const [git, history] = [checkout.requireGit(), refs.history()];
  const tip = (await history.find(pull.head)) ?? (await history.require(`refs/pull/${pull.number}/head`, 'head'));
  const fork = await history.mergeBase(base, tip);
  const pairs = pairFiles(changes, await fileChanges(git, fork, tip));
  if (pairs.length === 0) return [];
  // Of two pull requests that are stacked, one already has the other's changes.
  if (head !== undefined && [tip, head].includes(await history.mergeBase(head, tip))) return [];

  const read = async (commit: string | undefined, path: string | undefined): Promise<Buffer | undefined> =>
    path === undefined ? undefined : checkout.readAt(commit, path);
  const findings: MergeFinding[] = [];
  for (const { paths, target, clash } of pairs) {
    const file = paths.ours ?? target;
    const versions = { base: await read(fork, paths.base), theirs: await read(tip, paths.theirs) };
    const isSecretFile = async (): Promise<boolean> => secretFileTest(await checkout.tree(head))(file);
    const conflictsWith = async (ours: Buffer | undefined): Promise<readonly Conflict[]> =>
      (await mergeKeepingMac({ ...versions, ours }, { file: target, rules, lineMerge: gitLineMerge, isSecretFile }))
        .conflicts;
    const warn = (what: string, place: Partial<MergeFinding>): void => {
      const message = `${what} will conflict with pull request #${pull.number}, whichever is merged second.`;
      findings.push({ level: 'warning', code: 'pull-request-conflict', message, file, ...place });
    };
    if (clash) warn("The file's new name", {});

    // What conflicts with the base as it is now is not this change's doing.
    const already = new Set((await conflictsWith(await read(base, paths.base ?? target))).map(placeOfConflict));
    const rebased = merged.find((candidate) => candidate.file === file)?.content;
    for (const conflict of await conflictsWith(rebased ?? (await read(head, paths.ours)))) {
      const place = { path: formatFieldPath(conflict.path), line: rebased ? undefined : conflict.line };
      if (!already.has(placeOfConflict(conflict))) warn(placeOfConflict(conflict), place);
    }
  }
  return findings;
}

/** For work that only adds to the report: its failure is worth a warning, and must not hide the verdict. */
async function asWarning(what: string, work: () => Promise<MergeFinding[]>): Promise<MergeFinding[]> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof CannotRun || error instanceof UnreadableFile)) throw error;
    const code = error instanceof UnreadableFile ? 'unreadable-file' : (error as CannotRun).finding.code;
    return [{ level: 'warning', code, message: `${what} ${error.message}` }];
  }
}
