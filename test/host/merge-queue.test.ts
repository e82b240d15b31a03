// A queue may need only its last entry to pass, so that entry's checks answer for those ahead.
import { expect, test } from 'vitest';
import { fakeGitHub } from '../support/github.js';
import { branch, commit, git, repository, shallowCheckout } from '../support/repository.js';
import { person, pullOf, reviewRoutes } from '../support/reviews.js';
import { action } from '../support/run.js';

/** Queues #6, which the queue merges as `merged`, and then the harmless #7. */
function queue(dir, head, merged) {
  const base = git(dir, 'rev-parse', 'main');
  const ahead = branch(dir, `gh-readonly-queue/main/pr-6-${base}`, merged);
  const own = branch(dir, 'own', { 'notes.txt': 'a\n' });
  const name = `gh-readonly-queue/main/pr-7-${ahead}`;
  const sha = branch(dir, name, { 'notes.txt': 'a\n' }, ahead);
  git(dir, 'update-ref', 'refs/pull/6/head', head);
  git(dir, 'update-ref', 'refs/pull/7/head', own);
  const group = { base_ref: 'refs/heads/main', base_sha: ahead, head_sha: sha, head_ref: `refs/heads/${name}` };
  const event = { name: 'merge_group', sha, payload: { merge_group: group } };
  return { base, own, event, clone: shallowCheckout(dir, sha) };
}

test('an entry ahead needs its approvals, from the owners of today on a runner that was used before', async () => {
  const dir = repository({ CODEOWNERS: '/other/ @nobody\n', 'pay/kustomization.yaml': 'resources: []\n' });
  const stale = git(dir, 'rev-parse', 'main');
  commit(dir, { CODEOWNERS: '/pay/ @solo\n' });
  const change = { 'pay/kustomization.yaml': 'resources: []\nnamespace: pay\n' };
  const head = branch(dir, 'first', change);
  const { base, own, event, clone } = queue(dir, head, change);
  git(clone, 'fetch', '--depth=1', 'origin', `+${stale}:refs/remotes/origin/main`);
  const reviews = [];
  const github = await fakeGitHub({
    ...reviewRoutes({ pull: pullOf(own, base) }),
    'GET ~/pulls/6': { answer: () => ({ json: { ...pullOf(head, base), number: 6 } }) },
    'GET ~/pulls/6/reviews': { answer: () => ({ json: reviews }) },
    'GET ~/issues/6/timeline': { answer: () => ({ json: [] }) },
  });
  const run = () => action(clone, 'require-approvals', {}, { event, env: github.env });
  const waiting = await run();
  expect([waiting.exit, waiting.outputs.missing], waiting.stdout).toEqual([1, '["@solo"]']);
  reviews.push({ user: person('solo'), state: 'APPROVED', commit_id: head, submitted_at: '2026-01-02T00:00:00Z' });
  expect((await run()).exit).toBe(0);
});

test('an entry ahead that git merged wrongly fails the merge check', async () => {
  const middle = 'a: 1\nb: 2\nc: 3\nd: 4\n';
  const dir = repository({ 'values.yaml': middle });
  const head = branch(dir, 'first', { 'values.yaml': `${middle}tag: new\n` });
  commit(dir, { 'values.yaml': `tag: old\n${middle}` });
  const { event, clone } = queue(dir, head, { 'values.yaml': `tag: old\n${middle}tag: new\n` });
  const { exit, stdout } = await action(clone, 'yaml-three-way-merge', {}, { event });
  expect(exit, stdout).toBe(1);
  expect(stdout).toContain('In #6, which is ahead in the queue');
});
