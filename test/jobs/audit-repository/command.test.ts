import { expect, test } from 'vitest';
import {
  branch,
  commit,
  directory,
  exampleRepository,
  git,
  pullRequest,
  read,
  repository,
  shallowCheckout,
  write,
} from '../../support/repository.js';
import { action, trunkguard } from '../../support/run.js';
import { object, OWNERS, service } from './fixtures.js';

const NAME = 'audit-repository';
const CONFIG = '.github/trunkguard.yml';
const leak = object('v1', 'Secret', 'db', { stringData: { password: 'hunter2x' } });
const flawed = (files = {}) => repository({ ...service(), [OWNERS]: '* @acme/all\n', 'old.yaml': leak, ...files });

test('the example audits clean, and says what it did not check', async () => {
  const { exit, report, outputs, summary } = await action(exampleRepository(), NAME, { token: '' });
  expect(report.findings.filter(({ code }) => code !== 'not-checked')).toEqual([]);
  expect(exit).toBe(0);
  expect(JSON.parse(outputs['not-checked'])).toEqual(['unknown-owner', 'weak-protection']);
  expect(JSON.parse(outputs.clusters)).toHaveLength(3);
  expect(summary).toMatch(/\| Files \| (\d+) of \1 \| 100% \|/);
  expect(summary).toContain('| `acme-prod` | `prod-eu` | `prod` | `@acme/sre-team` |');
});

test('the whole tree is judged without a base, and SARIF has no secret', async () => {
  const dir = flawed();
  expect(await trunkguard(dir, NAME, { 'sarif-file': 'out.sarif' })).toMatchObject({
    exit: 1,
    errors: ['plaintext-secret'],
  });
  expect(JSON.parse(read(dir, 'out.sarif')).runs[0].results).toMatchObject([
    { ruleId: 'plaintext-secret', level: 'error' },
  ]);
  expect(read(dir, 'out.sarif')).not.toContain('hunter2x');
  expect(await trunkguard(dir, NAME, { 'report-only': 'true' })).toMatchObject({ exit: 0, ok: false });
});

test.each([
  ['moves an old problem down', { 'old.yaml': `# note\n${leak}` }, []],
  ['moves its file', { 'old.yaml': null, 'archive/old.yaml': leak }, []],
  ['copies its file', { 'new.yaml': leak }, ['plaintext-secret']],
  [
    'switches the rule off too',
    { 'new.yaml': leak, [CONFIG]: 'audit: {rules: {plaintext-secret: off}}' },
    ['plaintext-secret'],
  ],
  ['disowns production', { [OWNERS]: '* @acme/all\n/web/base/\n' }, ['ungated-production']],
])('a pull request that %s', async (_, files, errors) => {
  const origin = flawed();
  branch(origin, 'change', files);
  const event = pullRequest(origin, 'change');
  const result = await action(shallowCheckout(origin, event.sha), NAME, { token: '' }, { event });
  expect(result).toMatchObject({ errors, exit: errors.length, outputs: { 'existing-problems': '1' } });
  expect(result.summary).toContain('Already on the base');
});

test('base-ref compares the working tree', async () => {
  const dir = flawed();
  expect(await trunkguard(dir, NAME, { 'base-ref': 'main' })).toMatchObject({ exit: 0 });
  write(dir, { 'web/base/map.yaml': null });
  expect(await trunkguard(dir, NAME, { 'base-ref': 'main' })).toMatchObject({ exit: 1, errors: ['broken-reference'] });
});

test.each([
  ['rules: {plaintext-secret: warning}', 0, ['warning']],
  ['rules: {plaintext-secret: off}', 0, []],
  ['exceptions: [{path: old.yaml, rule: plaintext-secret, reason: A fixture}]', 0, []],
  ['exceptions: [{path: web, rule: plaintext-secret, reason: A fixture}]', 1, ['error']],
  ['production-owners: [{owner: sre}]', 2, ['error']],
  ['secret-prefixes: [<region>/]', 2, ['error']],
])('the setting %s', async (setting, exit, levels) => {
  const result = await trunkguard(flawed({ [CONFIG]: `audit:\n  ${setting}\n` }), NAME);
  expect(result.exit).toBe(exit);
  expect(result.findings.filter(({ code }) => code !== 'not-checked').map(({ level }) => level)).toEqual(levels);
});

test('one cause is one finding, and nothing to audit is no pass', async () => {
  const dir = flawed();
  git(dir, 'rm', '--quiet', OWNERS, 'old.yaml');
  commit(dir);
  expect((await trunkguard(dir, NAME)).errors).toEqual(['unowned-target', 'unprotected-policy', 'ungated-production']);
  expect(await trunkguard(directory(), NAME)).toMatchObject({ exit: 2, errors: ['not-a-repository'] });
});

test('a workflow that does not parse is not passed over in silence', async () => {
  const { outputs, findings } = await trunkguard(flawed({ '.github/workflows/ci.yml': 'jobs:\n\ta: {}\n' }), NAME);
  expect(outputs['not-checked']).toContain('untrusted-helm-value');
  expect(findings.at(-1).message).toContain('.github/workflows/ci.yml does not parse');
});

test('new-only compares without base-ref, follows a rename with an edit, and can be turned off', async () => {
  const dir = flawed({ [CONFIG]: 'new-only: true' });
  branch(dir, 'change', { 'old.yaml': null, 'archive/old.yaml': `# note\n${leak}` });
  git(dir, 'checkout', '--quiet', 'change');
  const report = await trunkguard(dir, NAME);
  expect(report).toMatchObject({ exit: 0, existing: [{ code: 'plaintext-secret', file: 'archive/old.yaml' }] });
  expect(JSON.stringify(report)).not.toContain('hunter2x');
  expect((await trunkguard(dir, NAME, { 'new-only': false, 'base-ref': 'main' })).errors).toEqual(['plaintext-secret']);
  expect((await action(dir, NAME, { token: '' }, { event: { name: 'schedule' } })).errors).toEqual([
    'plaintext-secret',
  ]);
});
