import { structuredPatch } from 'diff';
import { stringify } from 'yaml';
import type { Value } from '../../kubernetes/values.js';
import type { Change } from '../../render/diff.js';
import { type Block, code } from '../../report/blocks.js';
import { MASK } from '../../secrets/nodes.js';
import { count, listSome } from '../../text/phrases.js';
import type { Group } from './groups.js';
import { predicateOf, type Tally } from './headline.js';

const MOST_GROUPS = 40;
const MOST_LINES = 150;
const MOST_NAMES = 6;
const FATES = { 'not-pruned': '(left in the cluster)', 'resource-moved': '(moved)' };
const WHOLE = 'The output groups, and changes.diff in output-dir, have it all.';

export function detailsOf({ groups, unchanged, failed, skipped }: Tally): Block[] {
  const rest = groups.length - MOST_GROUPS;
  const listed = (label: string, names: readonly string[]): Block[] =>
    names.length === 0
      ? []
      : [{ type: 'heading', text: `${label}: ${count(names.length, 'target')}` }, ...namesOf(names)];
  return [
    ...listed('Failed to render', failed),
    ...groups
      .slice(0, MOST_GROUPS)
      .flatMap((group): Block[] => [
        { type: 'heading', text: count(group.targets.length, 'target') + predicateOf(group) },
        ...namesOf(group.targets),
        ...listingOf(group),
      ]),
    ...(rest > 0 ? [{ type: 'paragraph', text: `${count(rest, 'more group')} left out. ${WHOLE}` } as const] : []),
    ...listed('Not rendered', skipped),
    ...listed('Unchanged', unchanged),
  ];
}

function namesOf(names: readonly string[]): Block[] {
  const some: Block = { type: 'paragraph', text: code(listSome(names, MOST_NAMES)) };
  if (names.length <= MOST_NAMES) return [some];
  return [some, { type: 'collapsed', title: 'All of them', blocks: [{ type: 'list', items: names.map(code) }] }];
}

export function listingOf({ changes }: Group): Block[] {
  const lines = diffLines(changes, false);
  const listing: Block = { type: 'listing', language: 'diff', text: lines.slice(0, MOST_LINES).join('\n') };
  if (lines.length <= MOST_LINES) return [listing];
  return [listing, { type: 'paragraph', text: `${count(lines.length - MOST_LINES, 'more line')} left out. ${WHOLE}` }];
}

/** Changes as the lines of a diff. Unless `whole`, a deleted resource is only named. */
export function diffLines(changes: readonly Change[], whole: boolean): string[] {
  return changes.flatMap(({ resource, path, before, after, fate }) => {
    const place = path !== '$' ? path : before === undefined ? '(new)' : fate ? FATES[fate.code] : '(deleted)';
    const header = `@@ ${resource} ${place} @@`;
    if (path === '$' && after === undefined && !whole) return [fate ? `- ${resource} ${place}` : `- ${resource}`];
    if (typeof before === 'string' && typeof after === 'string' && `${before}${after}`.includes('\n')) {
      const patch = structuredPatch('', '', before, after, '', '', { context: 2, maxEditLength: 1000 });
      if (patch) return [header, ...patch.hunks.flatMap(({ lines }, index) => (index > 0 ? [' …', ...lines] : lines))];
    }
    return [header, ...linesOf('-', before), ...linesOf('+', after)];
  });
}

function linesOf(sign: string, value: Value | undefined): string[] {
  if (value === undefined) return [];
  const text = value === MASK ? value : stringify(value, { lineWidth: 0 }).trimEnd();
  return text.split('\n').map((line) => `${sign} ${line}`);
}
