import type { Report } from '../../report/report.js';
import { type Context, withPastChange } from '../../runtime/context.js';
import { couldNotRun, parseInputs, type RawInputs, toReport } from '../../runtime/execute.js';
import type { PastCommit } from './commits.js';

/** The parts of `check`, and render-diff. */
export const CHECKS = ['branch', 'scope', 'merge', 'no-merge', 'render-diff'] as const;
export type Check = (typeof CHECKS)[number];

export interface CheckResult extends Pick<Report, 'status' | 'findings'> {
  readonly check: Check;
}

/** Runs the checks that apply to a commit, as they would have run on its pull request. */
export async function checkCommit(
  commit: PastCommit,
  checks: readonly Check[],
  inputs: RawInputs,
  context: Context,
): Promise<CheckResult[]> {
  const { id, parent: base, merged, branch } = commit;
  const results: CheckResult[] = [];
  await withPastChange(context, { base, head: id }, async (past) => {
    for (const check of checks) {
      if (check === 'merge' || (check === 'branch' && branch === undefined)) continue;
      results.push(await runCheck(check, { ...inputs, branch: branch && `refs/heads/${branch}` }, past));
    }
  });
  // Only a merge commit keeps the two sides that were merged.
  if (merged !== undefined && checks.includes('merge'))
    results.push(await withPastChange(context, { base, head: merged }, (past) => runCheck('merge', inputs, past)));
  return results;
}

async function runCheck(check: Check, inputs: RawInputs, context: Context): Promise<CheckResult> {
  const { status, findings } = await reportOf(check, inputs, context).catch((error) => couldNotRun(check, error));
  return { check, status, findings };
}

async function reportOf(check: Check, inputs: RawInputs, context: Context): Promise<Report> {
  const name = check === 'render-diff' ? check : 'check';
  const command = await context.commands[name]?.();
  if (!command) throw new Error(`There is no command ${name}.`);
  return toReport(check, await command.run(parseInputs(command.inputs, { ...inputs, checks: check }), context));
}
