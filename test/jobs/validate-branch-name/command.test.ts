import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { branch, directory, git, pullRequest, repository, shallowCheckout, write } from '../../support/repository.js';
import { action, CLI, run, trunkguard } from '../../support/run.js';

const check = (dir, inputs = {}) => trunkguard(dir, 'validate-branch-name', inputs);

test.each([
  ['main', 0],
  ['master', 1],
  ['refs/heads/payments/feat/x', 0],
  ['refs/tags/v1.0.0', 0],
  ['dependabot/npm_and_yarn/yaml-2.9.1', 0],
  ['renovate/helm-4.x', 0],
  ['renovate-fan/x', 1],
  ['gh-readonly-queue/main/pr-12-0a1b2c3d', 0],
  ['revert-12-payments/feat/x', 0],
  ['revert-everything', 1],
  ['release/1.2', 0],
  ['--help', 1],
])('%s exits %i', async (name, exit) => {
  expect((await check(repository(), { branch: name, exempt: 'release/*' })).exit).toBe(exit);
});

test('the current branch is the default, and a detached HEAD has none', async () => {
  const dir = repository();
  git(dir, 'checkout', '--quiet', '-b', 'sre/docs/runbook');
  expect((await check(dir)).outputs).toEqual({ team: 'sre', type: 'docs', description: 'runbook', suggestion: '' });
  git(dir, 'checkout', '--quiet', '--detach');
  expect(await check(dir)).toMatchObject({ exit: 2, errors: ['invalid-input'] });
});

test('an input beats the configuration, which beats the default', async () => {
  const dir = repository({ '.github/trunkguard.yml': 'branch:\n  types: [hotfix]\n' });
  expect((await check(dir, { branch: 'a/hotfix/x' })).exit).toBe(0);
  expect((await check(dir, { branch: 'a/feat/x' })).exit).toBe(1);
  expect((await check(dir, { branch: 'a/feat/x', types: '["feat"]' })).exit).toBe(0);
});

test.each([
  { pattern: '<ticket>/x' },
  { pattern: '^[a-z]+$' },
  { teams: 'codeowners' },
  { teams: 'CODEOWNERS' },
  { teams: '[a, b]' },
  { types: '- feat\n- fix' },
])('%j cannot run', async (inputs) => {
  expect(await check(repository(), { branch: 'a/feat/x', ...inputs })).toMatchObject({
    exit: 2,
    errors: ['invalid-input'],
  });
});

test('a pull request cannot add its own team to CODEOWNERS', async () => {
  const origin = repository({ CODEOWNERS: '* @org/payments-team\n' });
  branch(origin, 'billing/feat/x', { CODEOWNERS: '* @org/billing\n' });
  const event = pullRequest(origin, 'billing/feat/x');
  const result = await action(
    shallowCheckout(origin, event.sha),
    'validate-branch-name',
    { teams: 'codeowners' },
    { event },
  );
  expect(result).toMatchObject({ exit: 1, outputs: { suggestion: 'payments/feat/x' } });
});

test.each([
  ['a tag', { name: 'push', ref: 'refs/tags/v1' }, 0],
  ['a pushed branch', { name: 'push', ref: 'refs/heads/wip' }, 1],
  ['a deleted branch', { name: 'push', ref: 'refs/heads/wip', payload: { ref: 'refs/heads/wip', deleted: true } }, 0],
  ['a merge group', { name: 'merge_group', ref: 'refs/heads/anything' }, 0],
  [
    'a branch named like a tag',
    { name: 'pull_request', payload: { pull_request: { head: { ref: 'refs/tags/x' } } } },
    1,
  ],
])('%s, with no checkout', async (_, event, exit) => {
  expect((await action(directory(), 'validate-branch-name', {}, { event })).exit).toBe(exit);
});

test('as a pre-push hook it checks the name on the remote', async () => {
  const [dir, remote] = [repository(), repository()];
  write(dir, {
    '.git/hooks/pre-push': `#!/bin/sh\nexec '${process.execPath}' '${CLI}' validate-branch-name --pre-push\n`,
  });
  chmodSync(join(dir, '.git/hooks/pre-push'), 0o755);
  git(remote, 'branch', 'old');
  const push = (...refspecs) => run('git', ['push', remote, ...refspecs], { cwd: dir });

  expect((await push('HEAD:refs/heads/sre/fix/x', ':old', 'HEAD:refs/tags/v1')).exit).toBe(0);
  expect(await push('HEAD:refs/heads/sre/wip')).toMatchObject({
    exit: 1,
    stdout: expect.stringContaining('sre/feat/wip'),
  });
  expect(git(remote, 'branch', '--format=%(refname:short)').split('\n')).toEqual(['main', 'sre/fix/x']);
});

test("a tag's bare name and a schedule's branch are exempt", async () => {
  const exit = async (inputs, event) => (await action(directory(), 'validate-branch-name', inputs, { event })).exit;
  expect(await exit({ branch: 'v1' }, { name: 'push', ref: 'refs/tags/v1' })).toBe(0);
  expect(await exit({ branch: 'wip' }, { name: 'push', ref: 'refs/tags/v1' })).toBe(1);
  expect(await exit({}, { name: 'schedule', ref: 'refs/heads/develop', payload: { repository: undefined } })).toBe(0);
});

test.each([
  ['payments-feat-add-x', 'payments/feat/add-x'],
  ['payments_fix/x', 'payments/fix/x'],
  ['fix/payments-timeout', 'payments/fix/payments-timeout'],
])('the suggestion for %s keeps the team that it names', async (name, suggestion) => {
  expect((await check(directory(), { branch: name, teams: 'payments, sre' })).outputs.suggestion).toBe(suggestion);
});
