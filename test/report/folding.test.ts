import { expect, test } from 'vitest';
import { reportJson } from '../../src/report/report.js';
import { renderSummary } from '../../src/report/summary.js';
import { renderTerminal } from '../../src/report/terminal.js';

const many = (amount, level, code) =>
  Array.from({ length: amount }, (_, index) => ({ level, code, message: `${code} number ${index}` }));
const reportOf = (findings) => ({
  command: 'x',
  status: 'failed',
  exitCode: 1,
  headline: 'No.',
  findings,
  details: [],
});

test('many notices of one code are one line, and the summary and the JSON keep each', () => {
  const report = reportOf([...many(3, 'notice', 'wide'), ...many(1, 'notice', 'rare'), ...many(1, 'error', 'bad')]);
  expect(renderTerminal(report, false)).toBe(
    '✗ No.\n\nerror[bad] bad number 0\nnotice[rare] rare number 0\n\n3 notices: wide; --json has the list\n',
  );
  expect(renderSummary(report, 0)).toMatch(/bad number 0[^]*<summary>3 notices: wide<[^]*wide number 2/);
  expect(JSON.parse(reportJson(report)).findings).toHaveLength(5);
});

test('errors are never folded, and a long report ends with its verdict too', () => {
  expect(renderTerminal(reportOf(many(50, 'error', 'bad')), false)).toMatch(/^✗ No\.\n\n(error.*\n){50}\n✗ No\.\n$/);
});
