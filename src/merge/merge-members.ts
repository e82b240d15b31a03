import { holdsResources, identifyElements, isCommandLine } from '../kubernetes/lists/identify.js';
import type { Identity } from '../kubernetes/lists/identity.js';
import { textOf, type YamlNode } from '../yaml/node.js';
import type { Layout } from './block-layout.js';
import type { Reason } from './conflict.js';
import { addedInTwoOrders, contestedRepeat, makesDuplicate, overlaps } from './doubts.js';
import type { Entry } from './entry.js';
import type { Token } from './loom.js';
import { matchEntries } from './match.js';
import { type Merged, mergeEntry, newComments, takeEntry } from './merge-entry.js';
import { nodesOf, type Row, rowsOf, settleReplacements } from './rows.js';
import type { Site } from './site.js';
import { allOf, type Both, mapThree, type Three, winner } from './three.js';
import { weave } from './weave.js';

export interface MergedMember extends Merged {
  readonly key: YamlNode | undefined;
  readonly row: Row<Entry>;
}

interface Member extends Entry {
  readonly identity: Identity;
  readonly index: number;
}

const UNKEYED: Identity = { key: '', repeatable: true };

/** The merged entries of a map or a list, and the lines between them. Undefined when it conflicts as a whole. */
export function mergeMembers(
  parents: Both<Entry>,
  layouts: Three<Layout>,
  column: number,
  site: Site,
): (MergedMember | string)[] | undefined {
  const { values, prefer } = site.pass;
  const nodes = nodesOf(parents);
  const isList = parents.ours.value.type === 'list';
  const identities = identify(layouts, isList, site);
  const contested = isList && !winner(mapThree(nodes, (node) => node && values.content(node)));
  if (contested && !identities && (isCommandLine(site.path) || !site.relaxed)) {
    return void site.conflict(isCommandLine(site.path) ? 'command-line' : 'unkeyed', nodes);
  }

  const members = mapThree(layouts, ({ entries }, name) =>
    entries.map((entry, index): Member => ({ ...entry, index, identity: identities?.[name][index] ?? UNKEYED })),
  );
  const numbers = matchEntries(members, values);
  if (contested && !identities && overlaps(numbers)) return void site.conflict('overlapping', nodes);
  const rows = rowsOf(members, numbers);
  const siteOf = (row: Row<Member> | undefined): Site => (row ? memberSite(row, nodes, site) : site);
  const repeated = identities && contestedRepeat(members, values);
  if (repeated) return void siteOf(repeated).conflict('repeated', nodesOf(repeated));
  if (isList && identities) settleReplacements(rows, values, siteOf);

  const order = weave(
    mapThree(layouts, ({ gaps }, name) => tokensOf(gaps, numbers[name])),
    prefer,
  );
  if (isList && (order.reorderedTwice || addedInTwoOrders(numbers))) return void site.conflict('reordered', nodes);
  for (const { above, comments } of order.clashes)
    siteOf(above === undefined ? undefined : rows.get(above)).commentConflict(comments);

  const confirmsDeletions = contested && !holdsResources(site) && !site.relaxed;
  const pieces = order.tokens.flatMap((token): (MergedMember | string)[] => {
    if (typeof token === 'string') return [token];
    const row = rows.get(token);
    const deletionConflict = order.annotated.has(token) ? 'deleted' : confirmsDeletions ? 'deleted-element' : undefined;
    const merged = row && mergeRow(row, column, siteOf(row), deletionConflict);
    return merged ? [{ ...merged, key: (row.ours ?? row.theirs)?.key, row }] : [];
  });
  const merged = pieces.filter((piece) => typeof piece !== 'string');
  if (contested && makesDuplicate(merged, members, identities !== undefined, site))
    return void site.conflict('duplicate', nodes);
  return pieces;
}

function identify(layouts: Three<Layout>, isList: boolean, site: Site): Three<Identity[]> | undefined {
  if (!isList)
    return mapThree(layouts, ({ entries }) =>
      entries.map(({ key }) => ({ key: String(key && site.pass.values.key(key)) })),
    );
  const elements = allOf(layouts).map(({ entries }) => entries.map(({ value }) => value));
  const [base, ours, theirs] = identifyElements(elements, site, site.pass.rules) ?? [];
  return base && ours && theirs && { base, ours, theirs };
}

function memberSite(row: Row<Member>, list: Three<YamlNode | undefined>, site: Site): Site {
  const { key, identity, index, value } = row.first;
  const offset = row.ours?.start;
  if (key) return site.at({ type: 'key', key: textOf(key) ?? '?' }, offset);
  if (holdsResources(site) && identity !== UNKEYED) return site.inResource(nodesOf(row), offset);
  if (identity.selector) return site.at(identity.selector, offset);
  return value.type === 'scalar' || value.type === 'alias'
    ? site.inScalarOf(list, offset)
    : site.at({ type: 'index', index }, offset);
}

function tokensOf(gaps: Layout['gaps'], numbers: readonly number[]): Token[] {
  return gaps.flatMap((lines, index) => [...lines, ...numbers.slice(index, index + 1)]);
}

/** `deletionConflict` is why deleting the entry would conflict even if the other side left its text alone. */
function mergeRow(
  row: Row<Entry>,
  column: number,
  site: Site,
  deletionConflict: Reason | undefined,
): Merged | undefined {
  const { base, ours, theirs } = row;
  if (ours && theirs) return mergeEntry({ base, ours, theirs }, column, site);
  let kept = ours ?? theirs;
  if (base && kept) {
    const { values } = site.pass;
    const edited =
      values.of(base.value) !== values.of(kept.value) || newComments(row, ours ? 'ours' : 'theirs').length > 0;
    const reason = edited ? 'deleted' : deletionConflict;
    kept = reason && row[site.conflict(reason, nodesOf(row))];
  }
  return kept && takeEntry(kept, column, site);
}
