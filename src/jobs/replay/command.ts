import { describeCommit } from '../../host/commit-log.js';
import { withScratchDirectory } from '../../host/files.js';
import { CannotRun } from '../../report/cannot-run.js';
import type { CodeTable, Finding } from '../../report/finding.js';
import { defineCommand } from '../../runtime/command.js';
import type { Context } from '../../runtime/context.js';
import type { RawInputs } from '../../runtime/execute.js';
import { choices, integer, text, withDefault } from '../../runtime/inputs.js';
import { isNewOnly, NEW_ONLY_INPUT } from '../../runtime/new-only.js';
import { FETCH_INPUTS } from '../../runtime/remotes.js';
import { count } from '../../text/phrases.js';
import { type Check, checkCommit, CHECKS } from './checks.js';
import { type PastCommit, pastCommits } from './commits.js';
import { causeFindings, detailsOf, headlineOf, historyFindings } from './summary.js';
import { Tally } from './tally.js';

/** A cause keeps the code that its check gave it. */
const CODES: CodeTable = {
  'not-replayed':
    'A check could not run on a past commit, so it is not known whether the commit would have passed. The message has the cause.',
  'short-history':
    'There are fewer commits to replay than `commits` asks for: the first commit has no parent, or the clone is shallow. It is exit 2 when a shallow clone has none.',
};

/** Faults of the set-up, which the next commit would only repeat. */
const STOPPING_CODES = ['missing-program', 'invalid-input', 'invalid-config'];

export default defineCommand({
  name: 'replay',
  description:
    "Run the checks with today's configuration over the latest commits, and say which they would have blocked.",
  kind: 'tool',
  inputs: {
    commits: withDefault(integer('How many first-parent commits to replay.', 1, 100_000), '20'),
    checks: withDefault(choices('The checks to run.', CHECKS), CHECKS.join(', ')),
    ...NEW_ONLY_INPUT,
    'head-ref': withDefault(text('The newest commit to replay.'), 'HEAD'),
    ...FETCH_INPUTS,
    fetch: {
      ...FETCH_INPUTS.fetch,
      description: 'Fetch the remote charts, git bases and files that `render.fetch-from` allows.',
    },
  },
  outputs: {
    commits: 'How many commits were replayed.',
    blocked: 'The commits that a check would have failed, the newest first, as a list of `{commit, codes}`.',
  },
  codes: CODES,

  async run(inputs, context) {
    if (inputs.checks.length === 0)
      throw new CannotRun('invalid-input', `checks is empty. Pick from ${CHECKS.join(', ')}.`);
    const history = await pastCommits(inputs['head-ref'], inputs.commits, context);
    const newOnly = await isNewOnly(inputs, { ...context, policy: context.policy.onDisk() });
    // An invalid file is an error even where there is no commit to replay.
    await context.policy.onDisk().config();
    const checks = CHECKS.filter((check) => inputs.checks.includes(check));

    const tally = new Tally();
    const stop = await withScratchDirectory((scratch) => {
      const passedOn = {
        'new-only': String(newOnly),
        fetch: String(inputs.fetch),
        'cache-dir': inputs['cache-dir'] ?? (inputs.fetch ? scratch : ''),
      };
      return replay(history.commits, checks, passedOn, context, tally);
    });

    const findings = [...causeFindings(tally, newOnly), ...historyFindings(history, inputs.commits)];
    const isEmptyClone = history.commits.length === 0 && history.end?.cause === 'shallow';
    return {
      headline: stop ? `replay stopped after ${count(tally.replayed, 'commit')}.` : headlineOf(tally),
      findings: stop ? [...findings, stop] : findings,
      details: detailsOf(tally),
      outputs: { commits: tally.replayed, blocked: tally.blocked.map(({ id, codes }) => ({ commit: id, codes })) },
      incomplete: stop !== undefined || isEmptyClone || (tally.blocked.length === 0 && tally.unchecked.length > 0),
    };
  },
});

/** Adds each commit to `tally`, and returns what stopped it, if anything did. */
async function replay(
  commits: readonly PastCommit[],
  checks: readonly Check[],
  inputs: RawInputs,
  context: Context,
  tally: Tally,
): Promise<Finding | undefined> {
  for (const [index, commit] of commits.entries()) {
    const position = `[${index + 1}/${commits.length}]`;
    const progress = (message: string): void => context.progress(`${position} ${message}`);
    const results = await checkCommit(commit, checks, inputs, { ...context, progress });
    const stop = results
      .flatMap(({ status, findings }) => (status === 'could-not-run' ? findings : []))
      .find(({ code }) => STOPPING_CODES.includes(code));
    if (stop) return stop;
    context.progress(`${position} ${describeCommit(commit)} ${tally.add(commit, results)}`, 'milestone');
  }
  return undefined;
}
