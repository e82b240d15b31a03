import { count } from '../text/phrases.js';
import type { Block } from './blocks.js';
import { findingsTable, foldFindings } from './folding.js';
import { renderMarkdown } from './markdown.js';
import { type Report, verdictOf } from './report.js';

/** GitHub's cap is 1 MiB; the rest is room for the closing note. */
const SUMMARY_BYTES = 1024 * 1024 - 1024;

export const STATUS_ICONS = { passed: '✅', failed: '❌', 'could-not-run': '🚫' } as const;

/** The step summary. `unannotated` is the number of findings that GitHub's cap on annotations left out. */
export function renderSummary(report: Report, unannotated: number): string {
  const { shown, folds } = foldFindings(report);
  const blocks: Block[] = [
    { type: 'heading', level: 2, text: `${STATUS_ICONS[report.status]} trunkguard ${report.command}` },
    { type: 'paragraph', text: verdictOf(report) },
    findingsTable(shown),
    ...report.details,
    ...folds,
  ];
  const { text, cut } = renderMarkdown(blocks, SUMMARY_BYTES);
  const notes = [
    ...(unannotated > 0 ? [`GitHub's cap on annotations left out ${count(unannotated, 'finding')}.`] : []),
    ...(cut ? ["This summary was cut at GitHub's cap of 1 MiB."] : []),
  ];
  return notes.length === 0 ? text : `${text}> ${notes.join(' ')} The output \`report-file\` names the whole report.\n`;
}
