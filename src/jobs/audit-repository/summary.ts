import { type Protection, standingsOf } from '../../host/github/branch-rules.js';
import { type Block, code, codeList, type Text } from '../../report/blocks.js';
import { sortedUnique } from '../../text/order.js';
import { pathsUnder } from '../../tree/file-tree.js';
import type { AuditedTree } from './audited-tree.js';
import { productionFiles } from './production.js';
import type { AuditResult } from './run-rules.js';

export type Coverage = Record<'files' | 'targets' | 'production-files', { owned: number; total: number }>;

export interface ClusterRow {
  readonly account: string | undefined;
  readonly cluster: string | undefined;
  readonly environment: string | undefined;
  readonly path: string;
  readonly owners: readonly string[];
}

const LABELS = { files: 'Files', targets: 'Targets', 'production-files': 'Files that production reads' };

export function coverageOf(audited: AuditedTree): Coverage {
  const { ownership, tree } = audited;
  const tally = (files: string[]): Coverage['files'] => ({
    owned: files.filter((file) => ownership.codeowners.ownersOf(file).length > 0).length,
    total: files.length,
  });
  return {
    files: { owned: ownership.ownedFiles, total: tree.paths.length },
    targets: tally(audited.graph.targets.map(({ file }) => file)),
    'production-files': tally([...audited.view(productionFiles).keys()]),
  };
}

export function clustersOf({ layout, tree, ownership }: AuditedTree): ClusterRow[] {
  return layout.homes
    .filter(({ complete }) => complete)
    .map(({ account, cluster, environment, directory: path }) => {
      const owners = sortedUnique(pathsUnder(tree, path).flatMap((file) => ownership.codeowners.ownersOf(file)));
      return { account, cluster, environment, path, owners };
    });
}

export function summaryOf(audited: AuditedTree, coverage: Coverage, result: AuditResult): Block[] {
  const shares = Object.entries(coverage).map(([key, { owned, total }]) => [
    LABELS[key as keyof Coverage],
    `${owned} of ${total}`,
    // Rounded down, so that 100% means all.
    total === 0 ? '' : `${Math.floor((100 * owned) / total)}%`,
  ]);
  const clusters = clustersOf(audited).map(({ account = '', cluster = '', environment = '', owners }) => [
    ...[account, cluster, environment].map(code),
    owners.length > 0 ? codeList(owners) : 'nobody',
  ]);
  const exceptions = [...result.excepted].map(([{ path, rule, reason }, covered]) => [
    code(path),
    code(rule),
    reason,
    covered === 0 ? 'nothing: remove it' : String(covered),
  ]);
  return [
    ...section('Ownership coverage', ['Of', 'Owned', 'Share'], shares),
    ...section('Clusters', ['Account', 'Cluster', 'Environment', 'Owners'], clusters),
    ...protectionSection(audited.policy.protection),
    ...section('Exceptions', ['Path', 'Rule', 'Reason', 'Covers'], exceptions),
  ];
}

function protectionSection(protection: Protection | undefined): Block[] {
  if (!protection) return [];
  const rows = standingsOf(protection).map(([requirement, standing]) => [code(requirement), standing]);
  const bypasses = protection.bypasses.map(({ of, actors, isComplete }) => [
    of,
    [...actors, ...(isComplete ? [] : ['unknown: the token cannot see the whole list'])].join(', ') || 'nobody',
  ]);
  return [
    ...section(`Protection of ${protection.branch}`, ['Requirement', 'State'], rows),
    ...section('Who may bypass it', ['Rules', 'Actors'], bypasses),
  ];
}

function section(title: string, columns: string[], rows: Text[][]): Block[] {
  if (rows.length === 0) return [];
  return [
    { type: 'heading', text: title },
    { type: 'table', columns, rows },
  ];
}
