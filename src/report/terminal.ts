import { count, shorten } from '../text/phrases.js';
import { type Block, inlinesOf, printable, type Text } from './blocks.js';
import { type Finding, placeOf } from './finding.js';
import { foldFindings } from './folding.js';
import { type Report, verdictOf } from './report.js';

const STYLES = { error: 31, warning: 33, notice: 36, good: 32, strong: 1, faint: 2 } as const;
const MOST_ROWS = 50;
const SCREEN_LINES = 40;
const WIDEST_CELL = 100;

type Paint = (style: keyof typeof STYLES, text: string) => string;

/** The report for a person: the verdict, findings, then details. A long one ends with the verdict again. */
export function renderTerminal(report: Report, colour: boolean): string {
  const paint: Paint = (style, text) => (colour ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text);
  const mark = report.status === 'passed' ? paint('good', '✓') : paint('error', '✗');
  const verdict = `${mark} ${printable(verdictOf(report))}\n`;
  const { shown, folds } = foldFindings(report);
  const blocks = [...report.details, ...folds];
  const render = (block: Block): string[] => renderBlock(block, paint);
  const sections = [
    shown.map((finding) => renderFinding(finding, paint)),
    ...blocks.filter(({ type }) => type !== 'collapsed').map(render),
    blocks.filter(({ type }) => type === 'collapsed').flatMap(render),
  ].filter((lines) => lines.length > 0);
  const again = sections.flat().length + sections.length > SCREEN_LINES ? [verdict] : [];
  return [verdict, ...sections.map((lines) => `${lines.join('\n')}\n`), ...again].join('\n');
}

function renderFinding(finding: Finding, paint: Paint): string {
  const place = finding.file === undefined ? '' : `${plain(placeOf(finding))}: `;
  const message = printable(finding.message).replaceAll('\n', '\n  ');
  return `${paint(finding.level, `${finding.level}[${finding.code}]`)} ${place}${message}`;
}

function renderBlock(block: Block, paint: Paint): string[] {
  switch (block.type) {
    case 'heading':
      return [paint('strong', plain(block.text))];
    case 'paragraph':
      return [plain(block.text)];
    case 'list':
      return [...block.items.slice(0, MOST_ROWS).map((item) => `- ${plain(item)}`), ...rest(block.items)];
    case 'table': {
      if (block.rows.length === 0) return [];
      const rows = [block.columns, ...block.rows.slice(0, MOST_ROWS)];
      const [head = '', ...body] = align(rows.map((row) => row.map((cell) => shorten(plain(cell), WIDEST_CELL))));
      return [paint('faint', head), ...body, ...rest(block.rows)];
    }
    case 'listing': {
      const lines = printable(block.text.replace(/\r\n/g, '\n').replace(/\n$/, '')).split('\n');
      if (block.language !== 'diff') return lines.map((line) => `  ${line}`);
      return lines.map((line) => (/^[+-]/.test(line) ? paint(line.startsWith('+') ? 'good' : 'error', line) : line));
    }
    case 'collapsed':
      return block.onTerminal ? [paint('faint', `${plain(block.title)}; --json has the list`)] : [];
    case 'mermaid':
      return [];
  }
}

function rest(rows: readonly unknown[]): string[] {
  return rows.length > MOST_ROWS ? [`… and ${count(rows.length - MOST_ROWS, 'more row')}; --json has them all`] : [];
}

/** Pads cells into columns. */
export function align(rows: readonly (readonly string[])[]): string[] {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}

function plain(text: Text): string {
  const parts = inlinesOf(text).map((inline) =>
    typeof inline === 'string' ? inline : 'code' in inline ? inline.code : `${inline.text} (${inline.link})`,
  );
  return printable(parts.join('')).replaceAll('\n', '\\n');
}

/**
 * Keeps a runner from reading text as a workflow command. It looks for `::` at the start of a line, and for the
 * older `##[` anywhere in it.
 */
export function withoutWorkflowCommands(text: string): string {
  return text.replace(/^([^\S\n]*:):/gm, '$1\u200b:').replaceAll('##[', '##\u200b[');
}
