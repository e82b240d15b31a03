import { expect, test } from 'vitest';
import { stepOutputs } from '../../src/action/outputs.js';
import { lines, list } from '../../src/runtime/inputs.js';
import { directory, PROJECT, read } from '../support/repository.js';
import { action, cli, trunkguard } from '../support/run.js';

test.each([
  [['validate-branch'], 'The nearest is validate-branch-name.'],
  [['validate-branch-name', '--brnach', 'x'], 'The nearest is --branch.'],
  [['validate-branch-name', '--branch'], '--branch needs a value.'],
  [['validate-branch-name', 'x'], 'takes only flags'],
  [['validate-branch-name', '--branch=a', '--branch=b'], 'given twice'],
  [['validate-branch-name', '--report-only', 'yes'], 'takes true or false, not "yes"'],
  [['validate-branch-name', '--working-directory', 'absent'], '"absent" does not exist'],
])('%j is exit 2, in words and as JSON', async (args, message) => {
  expect(await cli(directory(), args)).toMatchObject({ exit: 2, stdout: '', stderr: expect.stringContaining(message) });
  const { stdout } = await cli(directory(), ['--json', ...args]);
  expect(JSON.parse(stdout)).toMatchObject({ ok: false, findings: [{ code: 'invalid-input' }], outputs: {} });
});

test('help and version', async () => {
  expect((await cli(PROJECT, ['--help'])).stdout).toContain('  validate-branch-name\n');
  expect((await cli(PROJECT, ['help', 'validate-branch-name'])).stdout).toContain('--teams <list>');
  expect((await cli(PROJECT, ['--version'])).stdout.trim()).toBe(JSON.parse(read(PROJECT, 'package.json')).version);
});

test('report-only keeps the verdict and exits 0', async () => {
  const report = await trunkguard(directory(), 'validate-branch-name', { branch: 'wip', 'report-only': 'TRUE' });
  expect(report).toMatchObject({ exit: 0, ok: false, errors: ['invalid-branch-name'] });
});

test('lists', () => {
  expect(list('').parse('a, b\r\n\r\n*.{x,y},p[k=1,l=2]', 'x')).toEqual(['a', 'b', '*.{x,y}', 'p[k=1,l=2]']);
  expect(list('').parse('["a,b"]', 'x')).toEqual(['a,b']);
  expect(lines('').parse('\ufeffa,b.yaml \r\n[c].yaml', 'x')).toEqual(['a,b.yaml', '[c].yaml']);
  expect(() => list('').parse('["a",', 'x')).toThrow('a JSON array of strings');
});

test('an action sets outputs, annotates and summarises', async () => {
  const result = await action(directory(), 'validate-branch-name', { branch: 'sre/feature/x' });
  expect(result).toMatchObject({ exit: 1, outputs: { suggestion: 'sre/feat/x' }, report: { ok: false } });
  expect(result.annotations).toContainEqual(
    expect.stringMatching(/^::error title=invalid-branch-name::.*%0ARename it/),
  );
  expect(result.summary).toContain('❌ trunkguard validate-branch-name');
});

test('an action refuses a misspelt input', async () => {
  const result = await action(directory(), 'validate-branch-name', { branch: 'a/feat/x', team: 'sre' });
  expect(result).toMatchObject({ exit: 2, errors: ['invalid-input'] });
});

test("findings past GitHub's cap on annotations stay in the log, the summary and the report", async () => {
  const needs = Object.fromEntries(Array.from({ length: 13 }, (_, n) => [`job${n}`, { result: 'failure' }]));
  const { annotations, errors, stdout, summary } = await action(directory(), 'require-checks', { needs });
  expect([annotations.length, errors.length]).toEqual([10, 13]);
  expect(stdout).toContain('error[job-failed] The job "job12"');
  expect(summary).toContain('left out 3 findings');
});

test('outputs that no variable or job can carry are kept, with a warning', () => {
  const messages = (values) => stepOutputs(values).findings.map(({ message }) => message);
  expect(messages({ a: 'é'.repeat(60_000) })).toEqual([]);
  expect(messages({ a: 'é'.repeat(70_000), b: '' })).toEqual([expect.stringMatching(/128 KiB.*output a\./)]);
  expect(messages(Object.fromEntries([1, 2, 3, 4, 5].map((n) => [n, 'x'.repeat(110_000)])))).toEqual([
    expect.stringContaining('Together'),
  ]);
});

test('the log says where an annotated finding is', async () => {
  const dir = directory({ 'merge.sh': '\ngh pr merge 1\n' });
  expect((await action(dir, 'assert-no-merge-call')).stdout).toMatch(/^error\[.*\] merge\.sh:2: /m);
});

test.each([
  [['success', 'skipped'], 'false', 0],
  [['success', 'skipped'], 'true', 1],
  [['success', 'skipped'], '', 1],
  [['failure', 'skipped'], 'false', 1],
  ['scope=success\nplan=skipped', 'true', 0],
  ['scope=success\ntypo=', 'false', 1],
])('the gate takes the results %j with has-targets %j', async (results, hasTargets, exit) => {
  const inputs = { results, 'has-targets': hasTargets, 'allow-skipped': 'plan' };
  expect((await action(directory(), 'require-checks', inputs)).exit).toBe(exit);
});

test('an output past the cap is left empty, with a warning', () => {
  const { outputs, findings } = stepOutputs({ big: ['x'.repeat(600_000)], small: [1], flag: false });
  expect(Object.fromEntries(outputs)).toEqual({ big: '', small: '[1]', flag: 'false' });
  expect(findings).toMatchObject([{ level: 'warning', code: 'output-too-large' }]);
});
