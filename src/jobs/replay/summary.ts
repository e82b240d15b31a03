import { describeCommit, shortId } from '../../host/commit-log.js';
import type { Block } from '../../report/blocks.js';
import { type Finding, placeOf } from '../../report/finding.js';
import { count, listSome, shorten } from '../../text/phrases.js';
import type { PastCommits } from './commits.js';
import { remedyFor } from './remedies.js';
import type { Cause, Tally } from './tally.js';

export function headlineOf({ replayed, blocked, unchecked }: Tally): string {
  if (replayed === 0) return 'No commit was replayed.';
  const doubt = unchecked.length > 0 ? `, and ${unchecked.length} could not be checked` : '';
  return `Replayed ${count(replayed, 'commit')}: ${blocked.length || 'none'} would have been blocked${doubt}.`;
}

export function detailsOf({ blocked, unchecked }: Tally): Block[] {
  return Object.entries({ 'Blocked by': blocked, 'Not checked': unchecked }).map(([title, commits]) => ({
    type: 'table',
    columns: ['Commit', title, 'Subject'],
    rows: commits.map(({ id, codes, subject }) => [shortId(id), codes.join(', '), shorten(subject, 72)]),
  }));
}

/** One finding for each cause, the one with the most commits first. */
export function causeFindings({ causes }: Tally, newOnly: boolean): Finding[] {
  return [...causes.values()].sort((a, b) => b.commits.size - a.commits.size).map((cause) => findingOf(cause, newOnly));
}

function findingOf(cause: Cause, newOnly: boolean): Finding {
  const { effect, check, code, commits } = cause;
  const which = `${count(commits.size, 'commit')} (${listSome([...commits].map(shortId), 3)})`;
  const examples = [...cause.examples.values()].map((example) => {
    const place = [shortId(example.commit), placeOf(example)].filter(Boolean).join(' ');
    return `- ${place}: ${shorten(example.message.replace(/\s*\n\s*/g, ' '), 400)}`;
  });
  const command = check === 'render-diff' ? check : `check --checks ${check}`;
  const more = cause.hasMoreExamples
    ? [`- and more. For all of one commit's: trunkguard ${command} --base-ref COMMIT^ --head-ref COMMIT`]
    : [];
  switch (effect) {
    case 'blocked': {
      const remedy = `To allow it: ${remedyFor(check, code, newOnly)}.`;
      return { level: 'error', code, message: [`Blocks ${which}.`, ...examples, ...more, remedy].join('\n') };
    }
    case 'unchecked':
      return {
        level: 'error',
        code: 'not-replayed',
        message: [`${code} kept a check from running on ${which}.`, ...examples].join('\n'),
      };
    case 'unrendered': {
      const lead = `Not all that ${which} changed was rendered, so a fault there would not show.`;
      const remedy = 'To render a remote chart or base: use --fetch, with its host under render.fetch-from.';
      return { level: 'warning', code, message: [lead, ...examples.slice(0, 1), remedy].join('\n') };
    }
  }
}

/** Why fewer commits were replayed than were asked for. */
export function historyFindings({ commits, end }: PastCommits, wanted: number): Finding[] {
  if (!end) return [];
  const lead = `The history holds ${commits.length} of the ${count(wanted, 'commit')} to replay.`;
  if (end.cause === 'root') {
    const message = `${lead} The first commit, ${describeCommit(end)}, has no parent to compare with.`;
    return [{ level: commits.length > 0 ? 'notice' : 'warning', code: 'short-history', message }];
  }
  const message = `${lead} The clone is shallow, and ends at ${describeCommit(end)}. Get the rest with: git fetch --deepen=${wanted - commits.length}`;
  return [{ level: commits.length > 0 ? 'warning' : 'error', code: 'short-history', message }];
}
