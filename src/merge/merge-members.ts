import { holdsResources, identifyElements, isCommandLine } from '../kubernetes/lists/identify.js';
import type { Identity } from '../kubernetes/lists/identity.js';
import { textOf, type YamlNode } from '../yaml/node.js';
import { addedInTwoOrders, ambiguousDuplicateKey, makesDuplicate } from './ambiguities.js';
import type { Layout } from './block-layout.js';
import type { Reason } from './conflict.js';
import type { EntryText } from './entry-text.js';
import type { Location } from './location.js';
import { matchEntries } from './match.js';
import { type Merged, mergeEntry, newComments, takeEntry } from './merge-entry.js';
import { mergeOrder } from './merge-order.js';
import type { Token } from './merge-sections.js';
import { mergesAsSet, overlaps } from './overlaps.js';
import { nodesOf, type Row, rowsOf, resolveReplacements } from './rows.js';
import { allOf, type Both, mapThree, type Three, winner } from './three.js';

export interface MergedMember extends Merged {
  readonly key: YamlNode | undefined;
  readonly row: Row<EntryText>;
}

interface Member extends EntryText {
  readonly identity: Identity;
  readonly index: number;
}

const UNKEYED: Identity = { key: '', repeatable: true };

/** The merged entries of a map or a list, and the lines between them. Undefined when it conflicts as a whole. */
export function mergeMembers(
  parents: Both<EntryText>,
  layouts: Three<Layout>,
  column: number,
  location: Location,
): (MergedMember | string)[] | undefined {
  const { values, prefer } = location.run;
  const nodes = nodesOf(parents);
  const isList = parents.ours.value.type === 'list';
  const identities = identify(layouts, isList, location);
  const bothChanged = isList && !winner(mapThree(nodes, (node) => node && values.content(node)));
  if (bothChanged && !identities && (isCommandLine(location.path) || !location.relaxed)) {
    return void location.conflict(isCommandLine(location.path) ? 'command-line' : 'unkeyed', nodes);
  }

  const members = mapThree(layouts, ({ entries }, name) =>
    entries.map((entry, index): Member => ({ ...entry, index, identity: identities?.[name][index] ?? UNKEYED })),
  );
  const numbers = matchEntries(members, values);
  const asSet = bothChanged && !identities && mergesAsSet(numbers, location);
  if (bothChanged && !identities && !asSet && overlaps(numbers, members))
    return void location.conflict('overlapping', nodes);
  const rows = rowsOf(members, numbers);
  const locationOf = (row: Row<Member> | undefined): Location =>
    row ? memberLocation(row, nodes, location) : location;
  const repeated = identities && ambiguousDuplicateKey(members, values);
  if (repeated) return void locationOf(repeated).conflict('repeated', nodesOf(repeated));
  if (isList && identities) resolveReplacements(rows, values, locationOf);

  const order = mergeOrder(
    mapThree(layouts, ({ gaps }, name) => tokensOf(gaps, numbers[name])),
    prefer,
  );
  if (isList && !asSet && (order.reorderedTwice || addedInTwoOrders(numbers)))
    return void location.conflict('reordered', nodes);
  for (const { above, comments } of order.commentConflicts)
    locationOf(above === undefined ? undefined : rows.get(above)).commentConflict(comments);

  const confirmsDeletions = bothChanged && !holdsResources(location) && !location.relaxed;
  const pieces = order.tokens.flatMap((token): (MergedMember | string)[] => {
    if (typeof token === 'string') return [token];
    const row = rows.get(token);
    const deletionConflict = order.annotated.has(token) ? 'deleted' : confirmsDeletions ? 'deleted-element' : undefined;
    const merged = row && mergeRow(row, column, locationOf(row), deletionConflict);
    return merged ? [{ ...merged, key: (row.ours ?? row.theirs)?.key, row }] : [];
  });
  const merged = pieces.filter((piece) => typeof piece !== 'string');
  if (bothChanged && makesDuplicate(merged, members, identities !== undefined, location))
    return void location.conflict('duplicate', nodes);
  return pieces;
}

function identify(layouts: Three<Layout>, isList: boolean, location: Location): Three<Identity[]> | undefined {
  if (!isList)
    return mapThree(layouts, ({ entries }) =>
      entries.map(({ key }) => ({ key: String(key && location.run.values.key(key)) })),
    );
  const elements = allOf(layouts).map(({ entries }) => entries.map(({ value }) => value));
  const [base, ours, theirs] = identifyElements(elements, location, location.run.rules) ?? [];
  return base && ours && theirs && { base, ours, theirs };
}

function memberLocation(row: Row<Member>, list: Three<YamlNode | undefined>, location: Location): Location {
  const { key, identity, index, value } = row.first;
  const offset = row.ours?.start;
  if (key) return location.at({ type: 'key', key: textOf(key) ?? '?' }, offset);
  if (holdsResources(location) && identity !== UNKEYED) return location.inResource(nodesOf(row), offset);
  if (identity.selector) return location.at(identity.selector, offset);
  return value.type === 'scalar' || value.type === 'alias'
    ? location.inScalarOf(list, offset)
    : location.at({ type: 'index', index }, offset);
}

function tokensOf(gaps: Layout['gaps'], numbers: readonly number[]): Token[] {
  return gaps.flatMap((lines, index) => [...lines, ...numbers.slice(index, index + 1)]);
}

/** `deletionConflict` is why deleting the entry would conflict even if the other side left its text alone. */
function mergeRow(
  row: Row<EntryText>,
  column: number,
  location: Location,
  deletionConflict: Reason | undefined,
): Merged | undefined {
  const { base, ours, theirs } = row;
  if (ours && theirs) return mergeEntry({ base, ours, theirs }, column, location);
  let kept = ours ?? theirs;
  if (base && kept) {
    const { values } = location.run;
    const edited =
      values.of(base.value) !== values.of(kept.value) || newComments(row, ours ? 'ours' : 'theirs').length > 0;
    const reason = edited ? 'deleted' : deletionConflict;
    kept = reason && row[location.conflict(reason, nodesOf(row))];
  }
  return kept && takeEntry(kept, column, location);
}
