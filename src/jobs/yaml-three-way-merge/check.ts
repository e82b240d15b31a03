import { NoBase } from '../../host/refs.js';
import { confinedPath, writeFiles } from '../../host/write-files.js';
import type { ListMode } from '../../kubernetes/lists/mode.js';
import type { ListRules } from '../../kubernetes/lists/rules.js';
import type { Context } from '../../runtime/context.js';
import { count } from '../../text/phrases.js';
import { compareWithGit } from './against-git.js';
import { commentOn } from './comment.js';
import { warnOfOtherPullRequests } from './other-pull-requests.js';
import { conflictTable, type MergeFinding, type MergeOutcome, outcomeOf } from './outcome.js';
import { mergeRefs } from './refs.js';

export interface CheckInputs {
  readonly lists: ListMode | undefined;
  readonly 'output-dir': string | undefined;
  readonly comment: boolean;
  readonly 'open-pull-requests': boolean;
}

/** The required check: the head against the base. */
export async function checkRefs(inputs: CheckInputs, rules: ListRules, context: Context): Promise<MergeOutcome> {
  const comparison = await context.refs.mergeComparison().catch((error: unknown) => {
    if (error instanceof NoBase && context.event?.name === 'push') return undefined;
    throw error;
  });
  if (!comparison) return { ...outcomeOf([], context), headline: 'There is no base, so there is nothing to merge.' };

  const merged = await mergeRefs(comparison, rules, context);
  if (inputs['output-dir'] !== undefined) {
    const directory = context.checkout.resolve(inputs['output-dir']);
    writeFiles(
      merged.flatMap(({ target, content }) => (content ? { file: confinedPath(directory, target), content } : [])),
    );
  }
  const byGit = await compareWithGit(merged, inputs.lists, context);
  const others = inputs['open-pull-requests']
    ? await warnOfOtherPullRequests({ comparison, merged, rules }, context)
    : [];

  const own = outcomeOf(merged, context);
  const wrong = byGit.filter(({ level }) => level === 'error').length;
  const headline = wrong > 0 ? `${own.headline} git would merge ${count(wrong, 'file')} wrongly.` : own.headline;
  const ahead = await errorsAhead(inputs.lists, rules, context);
  const outcome = {
    ...own,
    headline: ahead.length > 0 ? `${headline} An entry ahead in the queue does not merge rightly.` : headline,
    findings: [...own.findings, ...byGit, ...others, ...ahead],
  };
  const unwritten = inputs.comment ? await commentOn(outcome, conflictTable(merged), context) : [];
  return { ...outcome, findings: [...outcome.findings, ...unwritten] };
}

/** A queue that needs only its last entry to pass would merge a wrongly merged one beneath it. */
async function errorsAhead(lists: ListMode | undefined, rules: ListRules, context: Context): Promise<MergeFinding[]> {
  const errors: MergeFinding[] = [];
  for (const entry of context.refs.given.head === undefined ? await context.refs.entriesAhead() : []) {
    const merged = await mergeRefs(await context.refs.entryComparison(entry), rules, context);
    for (const finding of [...outcomeOf(merged, context).findings, ...(await compareWithGit(merged, lists, context))]) {
      if (finding.level === 'error')
        errors.push({ ...finding, message: `In #${entry.number}, which is ahead in the queue: ${finding.message}` });
    }
  }
  return errors;
}
