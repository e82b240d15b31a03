// Keeps what stands in every run from burying the change's own findings.
import { groupBy } from '../text/multimap.js';
import { count } from '../text/phrases.js';
import { type Block, code } from './blocks.js';
import { bySeverity, type Finding, placeOf } from './finding.js';
import type { Report } from './report.js';

const MOST_NOTICES_OF_A_CODE = 2;

/**
 * The findings to show in full, errors first, and one line for each group of the rest: the notices of a code that has
 * many, and all that the base has too.
 */
export function foldFindings({ findings, existing = [] }: Report): { shown: Finding[]; folds: Block[] } {
  const notices = findings.filter(({ level }) => level === 'notice');
  const many = [...groupBy(notices, (notice) => notice.code)].filter(([, all]) => all.length > MOST_NOTICES_OF_A_CODE);
  const folded = new Set(many.flatMap(([, all]) => all));
  const folds = many.map(([name, all]) => fold(`${count(all.length, 'notice')}: ${name}`, all));
  if (existing.length > 0) {
    const codes = [...groupBy(bySeverity(existing), (each) => each.code)].map(([name, all]) => `${all.length} ${name}`);
    folds.push(fold(`Already on the base: ${count(existing.length, 'finding')} (${codes.join(', ')})`, existing));
  }
  return { shown: bySeverity(findings.filter((finding) => !folded.has(finding))), folds };
}

export function findingsTable(findings: readonly Finding[]): Block {
  const rows = bySeverity(findings).map((finding) => [
    finding.level,
    code(finding.code),
    code(placeOf(finding)),
    finding.message,
  ]);
  return { type: 'table', columns: ['Level', 'Code', 'Where', 'Message'], rows };
}

function fold(title: string, findings: readonly Finding[]): Block {
  return { type: 'collapsed', title, onTerminal: true, blocks: [findingsTable(findings)] };
}
