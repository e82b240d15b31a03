import { type Block, code } from '../../report/blocks.js';
import { placeOf } from '../../report/finding.js';
import { groupBy } from '../../text/multimap.js';
import { sortedUnique } from '../../text/order.js';
import { count, listSome } from '../../text/phrases.js';
import type { ScanResult } from './findings.js';
import type { Scan } from './scan.js';

const NOUNS = {
  'remote-action': 'remote action',
  'shared-preset': 'shared preset',
  'remote-include': 'remote include',
  submodule: 'submodule',
  'oversized-file': 'oversized file',
  'unparsed-file': 'unparsed file',
};

export interface Uninspected {
  readonly kind: keyof typeof NOUNS;
  readonly name: string;
}

/** The remote and unparsed things that the scan did not inspect, without repeats. */
export function uninspectedOf({ inspected, submodules }: Scan): Uninspected[] {
  const all = [...inspected].flatMap(([name, inspection]): readonly Uninspected[] => {
    if (typeof inspection === 'string')
      return [{ kind: inspection === 'oversized' ? 'oversized-file' : 'unparsed-file', name }];
    return [
      ...inspection.remotes,
      ...(inspection.complete ? [] : [{ kind: 'oversized-file' as const, name }]),
      ...(inspection.parseErrorLine === undefined ? [] : [{ kind: 'unparsed-file' as const, name }]),
    ];
  });
  return (Object.keys(NOUNS) as Uninspected['kind'][]).flatMap((kind) => {
    const names = kind === 'submodule' ? submodules : all.filter((item) => item.kind === kind).map((item) => item.name);
    return sortedUnique(names).map((name) => ({ kind, name }));
  });
}

/** One line for each kind of thing that stands in every run, with the list folded away. */
export function summaryOf(uninspected: readonly Uninspected[], excused: ScanResult['excused']): Block[] {
  const kinds = [...groupBy(uninspected, ({ kind }) => kind)].map(([kind, all]) => count(all.length, NOUNS[kind]));
  const items = uninspected.map(({ kind, name }) => [`${NOUNS[kind]} `, code(name)]);
  const rows = excused.map(({ finding, reason }) => [code(placeOf(finding)), code(finding.code), reason]);
  const blocks: Block[] = [];
  if (items.length > 0) {
    const title = `Not inspected: ${kinds.join(', ')}`;
    blocks.push({ type: 'collapsed', title, onTerminal: true, blocks: [{ type: 'list', items }] });
  }
  if (rows.length > 0) {
    const table: Block = { type: 'table', columns: ['Place', 'Rule', 'Reason'], rows };
    const text = `Excused: ${count(rows.length, 'finding')} in ${listSome(sortedUnique(excused.map(({ finding }) => finding.file)), 3)}.`;
    blocks.push({ type: 'paragraph', text }, { type: 'collapsed', title: 'The reasons', blocks: [table] });
  }
  return blocks;
}
