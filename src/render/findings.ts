// What every command says of the deployments that it could not render.
import type { Failure } from '../deployment/rendering.js';
import type { Finding } from '../report/finding.js';
import { groupBy } from '../text/multimap.js';
import { count, listSome } from '../text/phrases.js';
import type { Omission } from './job.js';

export const MOST_NAMED = 5;
const MOST_REASONS = 20;

interface Attempt {
  readonly name: string;
  readonly failure?: Failure;
  readonly brokenAtBase: boolean;
}

/** One finding for each set of items with the same key, so that a fault in a base is said once. */
export function gathered<Item extends { name: string }, Code extends string>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
  say: (first: Item, names: string) => Finding<Code>,
): Finding<Code>[] {
  return [...groupBy(items, keyOf).values()].flatMap((alike) => {
    const names = alike.map(({ name }) => name);
    return alike.slice(0, 1).map((first) => say(first, listSome(names, MOST_NAMED)));
  });
}

export function failureFindings(
  results: readonly Attempt[],
  newOnly: boolean,
): Finding<'render-failed' | 'already-broken'>[] {
  const failed = results.flatMap(({ name, failure, brokenAtBase }) =>
    failure ? { ...failure, name, brokenAtBase } : [],
  );
  return gathered(
    failed,
    // The clauses before the cause name the way from each overlay.
    ({ file, line, brokenAtBase, failure }) => `${file}:${line}:${brokenAtBase}:${failure.slice(-80)}`,
    ({ failure, file, line, brokenAtBase }, names) => ({
      level: brokenAtBase && newOnly ? 'warning' : 'error',
      code: brokenAtBase ? 'already-broken' : 'render-failed',
      message: `${names} cannot be rendered${brokenAtBase ? ', and was already broken at the base' : ''}: ${failure}`,
      file,
      line,
    }),
  );
}

/** One warning for all that should have been rendered, and a notice for each reason why something need not be. */
export function omissionFindings(omissions: readonly Omission[], failOn: readonly string[]): Finding<'not-rendered'>[] {
  const missing = omissions.filter(({ isExpected }) => !isExpected);
  const reasons = [...groupBy(missing, ({ reason }) => reason)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([reason, alike]) => {
      const names = listSome(
        alike.map(({ name }) => name),
        MOST_NAMED,
      );
      return `${alike.length} because ${reason.replace(/\.$/, '')} (${names})`;
    });
  const rest = reasons.length > MOST_REASONS ? `; and ${count(reasons.length - MOST_REASONS, 'more reason')}` : '';
  return [
    ...missing.slice(0, 1).map(({ file }): Finding<'not-rendered'> => ({
      level: failOn.includes('not-rendered') ? 'error' : 'warning',
      code: 'not-rendered',
      message: `${count(missing.length, 'deployment was', 'deployments were')} not rendered, or only in part: ${reasons.slice(0, MOST_REASONS).join('; ')}${rest}.`,
      file,
    })),
    ...gathered(
      omissions.filter(({ isExpected }) => isExpected),
      ({ reason }) => reason,
      ({ file, reason }, names): Finding<'not-rendered'> => ({
        level: 'notice',
        code: 'not-rendered',
        message: `Not rendered: ${names} (${reason}).`,
        file,
      }),
    ),
  ];
}
