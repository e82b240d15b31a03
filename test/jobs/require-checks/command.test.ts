import { expect, test } from 'vitest';
import { directory } from '../../support/repository.js';
import { action, trunkguard } from '../../support/run.js';

const job = (result, hasTargets = undefined) => ({ result, outputs: hasTargets ? { 'has-targets': hasTargets } : {} });
const gate = (needs, inputs = {}) => trunkguard(directory(), 'require-checks', { needs, ...inputs });

test.each([
  ['all succeeded', { scope: job('success', 'true'), build: job('success') }, []],
  ['nothing to validate', { scope: job('success', 'false'), build: job('skipped') }, []],
  ['a failure', { scope: job('success', 'true'), build: job('failure') }, ['job-failed']],
  ['a failure with nothing to validate', { scope: job('success', 'false'), lint: job('failure') }, ['job-failed']],
  ['a cancellation', { build: job('cancelled') }, ['job-cancelled']],
  ['an unknown result', { build: job('') }, ['job-failed']],
  ['a skip despite targets', { scope: job('success', 'true'), build: job('skipped') }, ['job-skipped']],
  ['a scope job that passes no output on', { scope: job('success'), build: job('skipped') }, ['job-skipped']],
  ['a failed scope job', { scope: job('failure', 'false'), build: job('skipped') }, ['job-failed', 'job-skipped']],
  ['a skipped scope job', { scope: job('skipped'), build: job('skipped') }, ['job-skipped', 'job-skipped']],
  [
    'scope jobs that disagree',
    { a: job('success', 'false'), b: job('success', 'true'), c: job('skipped') },
    ['job-skipped'],
  ],
])('%s', async (_, needs, errors) => {
  expect(await gate(needs)).toMatchObject({ errors, exit: errors.length > 0 ? 1 : 0 });
});

test('allow-skipped excuses a skip, but not a failure', async () => {
  const report = await gate({ docs: job('skipped'), lint: job('failure') }, { 'allow-skipped': 'docs, lint, doc' });
  expect(report.findings.map(({ code }) => code)).toEqual(['job-failed', 'unknown-job']);
});

test.each(['{}', 'Object', '[]', 'null', '{"build":"success"}', '{"build":null}', ''])(
  'needs of %j cannot run',
  async (needs) => {
    expect(await gate(needs, { 'report-only': 'true' })).toMatchObject({ exit: 2, errors: ['invalid-input'] });
  },
);

test('the action needs no checkout', async () => {
  const result = await action(directory(), 'require-checks', { needs: { build: job('failure') } });
  expect(result.exit).toBe(1);
  expect(result.summary).toContain('| `build` | failure |');
});
