import { gitLineMerges } from '../../host/line-merge.js';
import type { ListMode } from '../../kubernetes/lists/mode.js';
import type { LineMerged } from '../../merge/merge-file.js';
import { sameValues } from '../../merge/same-values.js';
import type { Context } from '../../runtime/context.js';
import { count, shellWord } from '../../text/phrases.js';
import type { MergeFinding } from './outcome.js';
import type { MergedFile } from './refs.js';
import { targetBranch } from './target-branch.js';

/** GitHub merges by line whatever this check finds, so say where that stops or gives other values. */
export async function compareWithGit(
  files: readonly MergedFile[],
  lists: ListMode | undefined,
  context: Context,
): Promise<MergeFinding[]> {
  const spliced = files.flatMap(({ file, versions, content, byLine }) => {
    const { base = Buffer.alloc(0), ours, theirs } = versions ?? {};
    if (!ours || !theirs || !content || byLine !== undefined) return [];
    return ours.equals(theirs) || base.equals(ours) || base.equals(theirs) ? [] : { file, content, base, ours, theirs };
  });
  if (spliced.length === 0) return [];
  context.progress(`Comparing ${count(spliced.length, 'file')} with git's merge`);
  const [byGit, commands] = await Promise.all([gitLineMerges(spliced), resolvingCommands(lists, context)]);
  return spliced.flatMap(({ file, content }, index) => compareFile(file, content, byGit[index], commands));
}

function compareFile(file: string, content: Buffer, byGit: LineMerged | undefined, commands: string): MergeFinding[] {
  if (!byGit?.clean) {
    const message = `git reports a conflict here, but the changes do not collide. To resolve it, run on the branch:\n${commands}`;
    return [{ level: 'warning', code: 'git-conflict', message, file }];
  }
  if (byGit.content?.equals(content) || sameValues(String(byGit.content), String(content))) return [];
  const message = `git merges this file without a conflict, but wrongly: it repeats something or puts a change in another place. To merge it by structure, run on the branch:\n${commands}`;
  return [{ level: 'error', code: 'git-merge-differs', message, file }];
}

async function resolvingCommands(lists: ListMode | undefined, context: Context): Promise<string> {
  const install = `trunkguard install-merge-driver${lists ? ` --lists ${lists}` : ''}`;
  const { given, history } = context.refs;
  const branch = (await targetBranch(context)) ?? 'main';
  const remote =
    given.base === undefined && (context.event ?? (await history().local(`refs/remotes/origin/${branch}`)));
  const ref = given.base ?? (remote ? `origin/${branch}` : branch);
  return `${install} && ${remote ? 'git fetch origin && ' : ''}git merge ${ref.startsWith('-') ? '-- ' : ''}${shellWord(ref)}`;
}
