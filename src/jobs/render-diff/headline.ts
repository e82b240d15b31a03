import type { Value } from '../../kubernetes/values.js';
import type { Change } from '../../render/diff.js';
import { groupBy } from '../../text/multimap.js';
import { count, shorten } from '../../text/phrases.js';
import type { Group } from './groups.js';

const MOST_GROUPS = 3;

export interface Tally {
  readonly groups: readonly Group[];
  readonly unchanged: readonly string[];
  readonly failed: readonly string[];
  readonly skipped: readonly string[];
}

/** "197 targets: memory 256Mi → 512Mi. 2 unchanged. 1 loses its PersistentVolumeClaim." */
export function headlineOf({ groups: all, unchanged, failed, skipped }: Tally): string {
  // Groups that one sentence describes, such as the same edit to two services, are counted together.
  const groups = [...groupBy(all, (group) => predicateOf({ ...group, targets: [] })).values()].flatMap((alike) =>
    alike.slice(-1).map((last): Group => ({ ...last, targets: alike.flatMap(({ targets }) => targets) })),
  );
  const usual = groups.reduce<Group | undefined>(
    (a, b) => (a && a.targets.length > b.targets.length ? a : b),
    undefined,
  );
  const odd = groups.filter((group) => group !== usual);
  const rest = odd.slice(MOST_GROUPS).flatMap(({ targets }) => targets);
  const grouped = new Set(all.flatMap(({ targets }) => targets));
  const clauses: (readonly [amount: number, predicate: string])[] = [
    [failed.length, ' failed to render'],
    [usual?.targets.length ?? 0, usual ? predicateOf(usual) : ''],
    [unchanged.length, ' unchanged'],
    ...odd.slice(0, MOST_GROUPS).map((group) => [group.targets.length, predicateOf(group)] as const),
    [
      rest.length,
      ` with other changes${odd.slice(MOST_GROUPS).some(({ isIncomplete }) => isIncomplete) ? ', not all rendered' : ''}`,
    ],
    [skipped.filter((name) => !grouped.has(name)).length, ' not rendered'],
  ];
  const said = clauses.filter(([amount]) => amount > 0);
  if (said.length === 0) return 'There is no target to render.';
  return said
    .map(
      ([amount, predicate], index) =>
        `${index === 0 || predicate.startsWith(':') ? count(amount, 'target') : amount}${predicate}.`,
    )
    .join(' ');
}

/** What follows the number of a group's targets. */
export function predicateOf({ targets, changes, isIncomplete }: Group): string {
  const main =
    changes.find(({ hazard, path }) => hazard && path === '$') ??
    changes.find(({ hazard }) => hazard) ??
    changes.find(({ lost, fate }) => lost && !fate) ??
    changes.find(({ fate }) => fate?.code === 'resource-moved') ??
    changes.find(({ lost }) => lost) ??
    changes[0];
  if (!main) return ' unchanged';
  const more = changes.length > 1 ? `, with ${count(changes.length - 1, 'other change')}` : '';
  if (main.isInput) return ` not rendered, with changed inputs: ${briefly(main)}${more}`;
  return `${effectOf(main, targets.length === 1)}${more}${isIncomplete ? ' (rendered only in part)' : ''}`;
}

function effectOf(change: Change, isOne: boolean): string {
  const { kind, lost, fate, path, resource } = change;
  const [s, its] = isOne ? ['s', 'its'] : ['', 'their'];
  if (fate?.code === 'resource-moved') return ` hand${s} ${its} ${kind} to another deployment`;
  if (fate) return ` leave${s} ${its} ${kind} in the cluster`;
  if (lost) return ` lose${s} ${its} ${kind}`;
  return path === '$' ? ` gain${s} ${resource}` : `: ${briefly(change)}`;
}

function briefly({ resource, path, before, after }: Change): string {
  if (path === '$') return `${resource} ${before === undefined ? 'added' : 'removed'}`;
  // `env[name=LOG_LEVEL].value` is best known as LOG_LEVEL, and `args[2]` as args.
  const field =
    /([^.=["\]]+|(?<=")[^"]+)["\]]*$/.exec(path.replace(/(?<=\])\.value$|(\[\d+\])+$/, '').slice(-200))?.[1] ?? path;
  if (before === undefined || after === undefined) return `${field} ${before === undefined ? 'added' : 'removed'}`;
  const isBrief = (value: Value): boolean => typeof value !== 'object' && !String(value).includes('\n');
  const show = (value: Value): string =>
    shorten(typeof before === typeof after && typeof value === 'string' ? value : JSON.stringify(value), 80);
  return isBrief(before) && isBrief(after) && before !== after
    ? `${field} ${show(before)} → ${show(after)}`
    : `${field} changed`;
}
