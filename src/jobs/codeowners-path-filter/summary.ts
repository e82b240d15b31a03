import { ownerKey } from '../../owners/names.js';
import { type Block, code, codeList, type Text } from '../../report/blocks.js';
import { append } from '../../text/multimap.js';
import { count, listSome } from '../../text/phrases.js';
import { impactDiagram } from './impact-diagram.js';
import type { OwnedFile, OwnedTarget, Scope } from './scope.js';

const MOST_NAMED = 3;
const MOST_LISTED = 500;
const NOBODY = '';

export function headlineOf({ level, files, teams, targets, removed }: Scope, everything: boolean): string {
  if (everything) return `Selected every target: ${count(targets.length, 'target')}.`;
  if (files.length === 0) return 'No file changed.';
  const reach = `${files.length === 1 ? 'reaches' : 'reach'} ${targets.length === 0 ? 'no target' : count(targets.length, 'target')}`;
  const removal = removed.length > 0 ? `, with ${count(removed.length, 'target')} removed` : '';
  const approval = teams.length > 0 ? ` Approval: ${listSome(teams, 5)}.` : '';
  return `${count(files.length, 'changed file')} ${reach}${removal} (scope: ${level}).${approval}`;
}

export function detailsOf(scope: Scope): Block[] {
  const { files, targets, removed } = scope;
  if (files.length + targets.length === 0) return [];
  const blocks: Block[] = [teamTable(scope)];
  if (removed.length > 0) blocks.push({ type: 'paragraph', text: ['Removed: ', ...somePaths(removed, 20)] });
  const source = impactDiagram(targets);
  if (source) blocks.push({ type: 'mermaid', source });
  if (targets.length > 0) blocks.push(targetList(targets));
  return blocks;
}

function teamTable({ teams, impactedTeams, files, targets }: Scope): Block {
  const [filesOf, targetsOf] = [byOwner(files), byOwner(targets)];
  const row = (owner: string, role: string): Text[] => [
    owner === NOBODY ? 'no owner' : code(owner),
    role,
    String(filesOf.get(ownerKey(owner))?.length ?? 0),
    somePaths(targetsOf.get(ownerKey(owner)) ?? [], MOST_NAMED),
  ];
  const rows = [
    ...teams.map((owner) => row(owner, 'approves')),
    ...impactedTeams.map((owner) => row(owner, 'impacted')),
    ...(filesOf.has(NOBODY) || targetsOf.has(NOBODY) ? [row(NOBODY, '')] : []),
  ];
  return { type: 'table', columns: ['Team', 'Role', 'Changed files', 'Targets'], rows };
}

function targetList(targets: readonly OwnedTarget[]): Block {
  const rows = targets
    .slice(0, MOST_LISTED)
    .map(({ path, type, environment, via }): Text[] => [
      code(path),
      type,
      environment ?? '',
      codeList(via.slice(0, -1)),
    ]);
  const title =
    rows.length < targets.length
      ? `The first ${rows.length} of ${count(targets.length, 'target')}; the report file has all`
      : count(targets.length, 'target');
  return {
    type: 'collapsed',
    title,
    blocks: [{ type: 'table', columns: ['Target', 'Type', 'Environment', 'Via'], rows }],
  };
}

function somePaths(items: readonly OwnedFile[], most: number): ReturnType<typeof codeList> {
  const named = codeList(items.slice(0, most).map(({ path }) => path));
  return items.length > most ? [...named, ` and ${items.length - most} more`] : named;
}

function byOwner(items: readonly OwnedFile[]): Map<string, OwnedFile[]> {
  const groups = new Map<string, OwnedFile[]>();
  for (const item of items)
    for (const owner of item.owners.length > 0 ? item.owners : [NOBODY]) append(groups, ownerKey(owner), item);
  return groups;
}
