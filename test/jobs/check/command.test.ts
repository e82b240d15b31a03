import { expect, test } from 'vitest';
import {
  branch,
  commit,
  exampleRepository,
  git,
  pullRequest,
  read,
  shallowCheckout,
} from '../../support/repository.js';
import { action, trunkguard } from '../../support/run.js';

const REPLICAS = 'services/payments/overlays/prod/replicas.yaml';
const scaled = (dir, replicas) => ({ [REPLICAS]: read(dir, REPLICAS).replace('replicas: 3', `replicas: ${replicas}`) });

/** On a misnamed branch that conflicts with main and adds a merge call. */
function troubled() {
  const dir = exampleRepository();
  branch(dir, 'wip', { ...scaled(dir, 4), 'land.sh': 'gh pr merge 1\n' });
  commit(dir, scaled(dir, 5));
  git(dir, 'checkout', '--quiet', 'wip');
  return dir;
}

test("a clean pull request passes at depth 1, with the scope's outputs and one summary", async () => {
  const origin = exampleRepository();
  branch(origin, 'payments/feat/scale', scaled(origin, 4));
  const event = pullRequest(origin, 'payments/feat/scale');
  const result = await action(shallowCheckout(origin, event.sha), 'check', {}, { event });
  expect(result).toMatchObject({
    exit: 0,
    outputs: { teams: '["@acme/payments-team"]', scope: 'team', 'has-targets': 'true' },
  });
  expect(result.summary).toContain('4 checks passed.');
});

test('every check runs although others fail', async () => {
  const report = await trunkguard(troubled(), 'check');
  expect(report).toMatchObject({ exit: 1, outputs: { scope: 'team', conflicts: [{ path: '$.spec.replicas' }] } });
  expect(report.errors).toEqual(['invalid-branch-name', 'conflict', expect.stringContaining('merge')]);
});

test('checks picks a subset, and their inputs are passed on', async () => {
  const report = await trunkguard(troubled(), 'check', { checks: 'scope,branch', exempt: 'wip' });
  expect(report).toMatchObject({ exit: 0, errors: [] });
});

test('a check that cannot run is exit 2 even with report-only, and the others still report', async () => {
  const report = await trunkguard(troubled(), 'check', { pattern: '<x>', 'report-only': 'true' });
  expect(report).toMatchObject({ exit: 2, outputs: { scope: 'team' } });
  expect(report.errors.slice(0, 2)).toEqual(['invalid-input', 'conflict']);
});

test.each([
  [{ checks: '[]' }, 'invalid-input'],
  [{ checks: 'brnach' }, 'invalid-input'],
  [{ 'base-ref': 'absent' }, 'missing-ref'],
])('%j is one error', async (inputs, code) => {
  expect(await trunkguard(exampleRepository(), 'check', inputs)).toMatchObject({ exit: 2, errors: [code] });
});
