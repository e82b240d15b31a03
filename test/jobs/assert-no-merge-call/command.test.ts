import { expect, test } from 'vitest';
import { branch, directory, pullRequest, read, repository, shallowCheckout, write } from '../../support/repository.js';
import { action, trunkguard } from '../../support/run.js';

const NAME = 'assert-no-merge-call';
const CONFIG = '.github/trunkguard.yml';
const [MERGES, CLEAN] = ['#!/bin/sh\ngh pr merge "$1"\n', '#!/bin/sh\ngh pr create\n'];
const EXCUSE = 'guard:\n  exceptions:\n    - { path: land.sh, rule: cli-merge, reason: Run by people }\n';
const levels = ({ findings }) => findings.map(({ level, code }) => `${level} ${code}`);

test('a finding has the file, the line and the call, in SARIF too', async () => {
  const dir = repository({ 'land.sh': MERGES });
  const report = await trunkguard(dir, NAME, { 'sarif-file': 'out/guard.sarif' });
  expect(report).toMatchObject({ exit: 1, errors: ['cli-merge'] });
  expect(report.outputs.calls).toEqual([{ file: 'land.sh', line: 2, rule: 'cli-merge', call: 'gh pr merge "$1"' }]);
  const [result] = JSON.parse(read(dir, 'out/guard.sarif')).runs[0].results;
  expect(result).toMatchObject({
    ruleId: 'cli-merge',
    locations: [{ physicalLocation: { region: { startLine: 2 } } }],
  });
});

test('it scans tracked files, or every file where there is no git', async () => {
  const dir = repository({ 'open.sh': CLEAN });
  write(dir, { 'land.sh': MERGES });
  expect(await trunkguard(dir, NAME)).toMatchObject({ exit: 0, outputs: { 'files-scanned': 1 } });
  expect((await trunkguard(directory({ 'land.sh': MERGES }), NAME)).exit).toBe(1);
});

test('paths and exclude choose the files, and choosing none is exit 2', async () => {
  const dir = repository({ 'a/land.sh': MERGES, 'b/open.sh': CLEAN });
  expect((await trunkguard(dir, NAME, { paths: 'b' })).exit).toBe(0);
  expect((await trunkguard(dir, NAME, { exclude: '**/land.sh' })).exit).toBe(0);
  expect((await trunkguard(dir, NAME, { 'working-directory': 'a', paths: '*.sh' })).exit).toBe(1);
  expect(await trunkguard(dir, NAME, { paths: 'c', 'report-only': 'true' })).toMatchObject({
    exit: 2,
    errors: ['nothing-scanned'],
  });
});

test('a pull request cannot excuse itself', async () => {
  const origin = repository({ 'open.sh': CLEAN });
  branch(origin, 'change', { 'land.sh': MERGES, [CONFIG]: EXCUSE });
  const event = pullRequest(origin, 'change');
  const result = await action(shallowCheckout(origin, event.sha), NAME, {}, { event });
  expect(result).toMatchObject({ exit: 1, errors: ['cli-merge'] });
  expect(result.annotations.join('\n')).toMatch(/::error .*file=land\.sh/);
});

test("the base's exception covers one rule, and warns once it matches nothing", async () => {
  const dir = repository({ 'land.sh': MERGES, [CONFIG]: EXCUSE });
  expect(await trunkguard(dir, NAME)).toMatchObject({ exit: 0, findings: [] });
  write(dir, { 'land.sh': 'git push origin main\n' });
  expect(levels(await trunkguard(dir, NAME))).toEqual(['error direct-push', 'warning unused-exception']);
});

test('an exception needs a reason', async () => {
  const dir = repository({ 'land.sh': MERGES, [CONFIG]: EXCUSE.replace(', reason: Run by people', '') });
  expect(await trunkguard(dir, NAME)).toMatchObject({ exit: 2, errors: ['invalid-config'] });
});

test('levels can be set, and more can be forbidden', async () => {
  const dir = repository({
    [CONFIG]:
      'guard:\n  rules: { cli-merge: off, self-approval: error }\n  forbid: { actions: [acme/ship-*], calls: [forge.land], commands: [shipit land] }\n',
    '.github/workflows/a.yml': 'on: push\njobs: { a: { steps: [{ uses: acme/ship-it@v1 }] } }\n',
    'a.py': 'forge.land(1)\nplane.land()\n',
    'b.sh': `${MERGES}gh pr review -a\n`,
    'c.sh': 'shipit --now land\nshipit status\n',
  });
  const { errors } = await trunkguard(dir, NAME);
  expect(errors).toEqual(['forbidden-call', 'forbidden-call', 'self-approval', 'forbidden-call']);
});

test('the default branch counts whatever its name', async () => {
  const event = { name: 'workflow_dispatch', payload: { repository: { default_branch: 'develop' } } };
  const result = await action(directory({ 'a.sh': 'git push origin develop\n' }), NAME, {}, { event });
  expect(result.errors).toEqual(['direct-push']);
});

test('it says what it could not inspect', async () => {
  const dir = directory({
    '.github/workflows/a.yml': 'on: push\njobs: { a: { uses: acme/flows/.github/workflows/b.yml@v1 } }\n',
    'renovate.json': '{ "extends": ["config:recommended", "github>acme/presets"] }',
    'big.sh': MERGES + '\n'.repeat(16 * 1024 * 1024),
  });
  const { report, summary } = await action(dir, NAME);
  expect(report.outputs['not-inspected'].map(({ kind }) => kind)).toEqual([
    'remote-action',
    'shared-preset',
    'oversized-file',
  ]);
  expect(levels(report)).toContain('error not-inspected');
  expect(summary).toContain('Read 3 files');
});

test('a call is found at the end of a file of any size, and under a short name that is forbidden', async () => {
  const dir = repository({
    [CONFIG]: 'guard:\n  forbid: { calls: [go] }\n',
    'a.sh': `${'\n'.repeat(1024 * 1024)}${MERGES}`,
    'b.py': 'def land():\n    forge.go()\n',
  });
  expect((await trunkguard(dir, NAME)).errors).toEqual(['cli-merge', 'forbidden-call']);
});
