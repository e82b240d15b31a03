import { join } from 'node:path';
import { expect, test } from 'vitest';
import { branch, directory, pullRequest, repository, shallowCheckout, write } from '../support/repository.js';
import { action, trunkguard } from '../support/run.js';

const CONFIG = '.github/trunkguard.yml';
const LENIENT = "branch:\n  exempt: ['**']\n";

async function onPullRequest(base, change, { name = 'wip', ...inputs } = {}) {
  const origin = repository(base);
  branch(origin, name, change);
  const event = pullRequest(origin, name);
  const { exit, report } = await action(shallowCheckout(origin, event.sha), 'validate-branch-name', inputs, { event });
  return [exit, ...report.findings.map(({ level, code }) => `${level} ${code}`)];
}

test("the base's configuration applies, under either ending and through a symlink", async () => {
  expect(await onPullRequest({ [CONFIG]: LENIENT }, {})).toEqual([0]);
  expect(await onPullRequest({ '.github/trunkguard.yaml': LENIENT }, {})).toEqual([0]);
  expect(await onPullRequest({ 'policy.yml': LENIENT, [CONFIG]: { link: '../policy.yml' } }, {})).toEqual([0]);
});

test('a change cannot loosen its own check', async () => {
  const refused = [1, 'error invalid-branch-name', 'notice config-not-applied'];
  expect(await onPullRequest({}, { [CONFIG]: LENIENT })).toEqual(refused);
  expect(await onPullRequest({}, { 'ci/policy.yml': LENIENT }, { config: 'ci/policy.yml' })).toEqual(refused);
});

test('a change that breaks the configuration fails', async () => {
  expect(await onPullRequest({ [CONFIG]: LENIENT }, { [CONFIG]: 'brnach: {}\n' })).toEqual([2, 'error invalid-config']);
});

test('a broken base lets through only its repair', async () => {
  const [broken, name] = [{ [CONFIG]: 'brnach: {}\n' }, 'sre/fix/config'];
  expect(await onPullRequest(broken, { [CONFIG]: LENIENT }, { name })).toEqual([0, 'warning invalid-config']);
  expect(await onPullRequest(broken, { [CONFIG]: LENIENT, other: '' }, { name })).toEqual([2, 'error invalid-config']);
  expect(await onPullRequest(broken, { other: '' }, { name })).toEqual([2, 'error invalid-config']);
});

test('a file that git does not track is read from disk, and a missing one is an error', async () => {
  const dir = repository();
  write(dir, { 'local.yml': LENIENT });
  const check = (config) => trunkguard(dir, 'validate-branch-name', { branch: 'wip', config });
  expect((await check('local.yml')).exit).toBe(0);
  expect((await check(join(directory({ 'c.yml': LENIENT }), 'c.yml'))).exit).toBe(0);
  expect(await check('absent.yml')).toMatchObject({ exit: 2, errors: ['unreadable-file'] });
});

test.each(['absent.yml', '../../outside.yml', 'trunkguard.yml', '.'])(
  'a configuration that links to %s is invalid, not absent',
  async (link) => {
    const broken = { [CONFIG]: { link } };
    expect(await onPullRequest({}, broken, { name: 'a/feat/x' })).toEqual([2, 'error invalid-config']);
    expect((await trunkguard(repository(broken), 'validate-branch-name')).errors).toEqual(['invalid-config']);
  },
);

test('a fault is reported in the file that has it', async () => {
  const dir = repository({ '.github/trunkguard.yaml': 'brnach: {}\n' });
  expect((await trunkguard(dir, 'validate-branch-name')).findings).toMatchObject([{ file: '.github/trunkguard.yaml' }]);
});
