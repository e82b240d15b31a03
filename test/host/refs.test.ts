import { afterEach, beforeAll, expect, test } from 'vitest';
import { Checkout } from '../../src/host/checkout.js';
import { NoBase, Refs } from '../../src/host/refs.js';
import {
  branch,
  cleanEnv,
  commit,
  git,
  pullRequest,
  repository,
  shallowCheckout,
  write,
} from '../support/repository.js';

const opened = [];
beforeAll(() => void (process.env = cleanEnv()));
afterEach(() => opened.splice(0).forEach((checkout) => checkout.close()));

async function refsOf(dir, event = undefined, given = {}) {
  opened.push(await Checkout.open(dir));
  const payload = { repository: { default_branch: 'main' }, ...event?.payload };
  return new Refs(opened.at(-1), event && { ...event, payload }, given, undefined);
}

/** A topic branch, and a main that has since moved on by more commits than the first deepening fetches. */
function diverged() {
  const origin = repository({ a: '1' });
  const fork = git(origin, 'rev-parse', 'HEAD');
  const own = branch(origin, 'topic', { 'né w': '1' });
  for (let n = 0; n < 35; n++) git(origin, 'commit', '--quiet', '--allow-empty', '--message', `Step ${n}`);
  return { origin, fork, own, tip: commit(origin, { a: '2' }) };
}

test('a pull request at depth 1', async () => {
  const { origin, fork, own, tip } = diverged();
  const event = pullRequest(origin, 'topic');
  event.payload.pull_request.base.sha = fork;
  const dir = shallowCheckout(origin, event.sha);
  const refs = await refsOf(dir, event);
  expect(await refs.comparison()).toEqual({ base: tip, head: event.sha, mergeBase: tip });
  expect(await refs.changedPaths()).toEqual(['né w']);
  expect(git(dir, 'rev-list', '--count', tip)).toBe('1');
  expect(await refs.mergeComparison()).toEqual({ base: tip, head: own, mergeBase: fork });
});

test('pull_request_target compares the pull request, not the checkout', async () => {
  const { origin, tip } = diverged();
  const event = { ...pullRequest(origin, 'topic'), name: 'pull_request_target', sha: tip, ref: 'refs/heads/main' };
  expect(await (await refsOf(shallowCheckout(origin, tip), event)).changedPaths()).toEqual(['né w']);
});

test('a merge queue that squashes', async () => {
  const { origin, fork, own, tip } = diverged();
  pullRequest(origin, 'topic');
  const queued = branch(origin, `gh-readonly-queue/main/pr-7-${tip}`, { 'né w': '1' });
  const group = { base_sha: tip, head_sha: queued, head_ref: `refs/heads/gh-readonly-queue/main/pr-7-${tip}` };
  const refs = await refsOf(shallowCheckout(origin, queued), {
    name: 'merge_group',
    sha: queued,
    payload: { merge_group: group },
  });
  expect(await refs.comparison()).toEqual({ base: tip, head: queued, mergeBase: tip });
  expect(await refs.mergeComparison()).toEqual({ base: tip, head: own, mergeBase: fork });
});

test('a merge group answers for the entries ahead too, except in the merge check', async () => {
  const { origin, fork, own, tip } = diverged();
  pullRequest(origin, 'topic');
  const ahead = branch(origin, 'ahead', { failing: '1' });
  const queued = branch(origin, 'queued', { 'né w': '1' }, ahead);
  const group = { base_ref: 'refs/heads/main', base_sha: ahead, head_sha: queued, head_ref: `queue/pr-7-${ahead}` };
  const refs = await refsOf(shallowCheckout(origin, queued), { name: 'merge_group', payload: { merge_group: group } });
  expect([await refs.base(), await refs.changedPaths()]).toEqual([tip, ['failing', 'né w']]);
  expect(await refs.mergeComparison()).toEqual({ base: ahead, head: own, mergeBase: fork });
});

const push = (name, before, after) => ({
  name: 'push',
  sha: after,
  ref: `refs/heads/${name}`,
  payload: { before, after },
});

test('a push to another branch is compared with the default branch', async () => {
  const { origin, fork, own, tip } = diverged();
  const refs = await refsOf(shallowCheckout(origin, own), push('topic', '0'.repeat(40), own));
  expect(await refs.comparison()).toEqual({ base: tip, head: own, mergeBase: fork });
});

test('a force push to the default branch also changes what it drops', async () => {
  const { origin, own, tip } = diverged();
  expect(await (await refsOf(shallowCheckout(origin, own), push('main', tip, own))).changedPaths()).toEqual([
    'a',
    'né w',
  ]);
});

test.each(['0', 'f'])('a push over %s… has no base', async (digit) => {
  const origin = repository();
  const sha = git(origin, 'rev-parse', 'HEAD');
  const refs = await refsOf(shallowCheckout(origin, sha), push('main', digit.repeat(40), sha));
  await expect(refs.comparison()).rejects.toThrow(NoBase);
});

test('the command line compares the working tree, with new files and both ends of a rename', async () => {
  const dir = repository({ old: 'text', same: '', '.gitignore': 'ignored\n' });
  git(dir, 'checkout', '--quiet', '-b', 'topic');
  git(dir, 'mv', 'old', 'moved');
  write(dir, { untracked: '', ignored: '' });
  expect(await (await refsOf(dir)).changedPaths()).toEqual(['moved', 'old', 'untracked']);
});

test('named refs are fetched, and a complete clone stays complete', async () => {
  const { origin, own, tip } = diverged();
  const base = async (dir, ref) => (await refsOf(dir, undefined, { base: ref })).base();
  expect(await base(shallowCheckout(origin, own), 'origin/main')).toBe(tip);
  expect(await base(shallowCheckout(origin, tip), 'HEAD~2')).toBe(git(origin, 'rev-parse', 'main~2'));
  const complete = repository();
  git(complete, 'remote', 'add', 'origin', origin);
  expect(await base(complete, 'topic')).toBe(own);
  expect(git(complete, 'rev-parse', '--is-shallow-repository')).toBe('false');
});

test.each(['absent', '--all', 'main:refs/heads/made', 'a\nb'])(
  'the ref %j is missing, and does nothing',
  async (base) => {
    const origin = repository();
    const dir = shallowCheckout(origin, git(origin, 'rev-parse', 'HEAD'));
    await expect((await refsOf(dir, undefined, { base })).base()).rejects.toMatchObject({
      finding: { code: 'missing-ref' },
    });
    expect(git(dir, 'for-each-ref')).toBe('');
  },
);

test('a tag or a branch cannot stand in for the base', async () => {
  const origin = repository();
  const [tip, own] = [git(origin, 'rev-parse', 'HEAD'), branch(origin, 'topic', { a: '' })];
  git(origin, 'tag', 'main', own);
  git(origin, 'tag', 'v1', tip);
  const dir = shallowCheckout(origin, own);
  const base = async (ref) => (await refsOf(dir, undefined, { base: ref })).base();
  git(dir, 'branch', 'origin/main');
  expect([await base('main'), await base('origin/main'), await base('v1')]).toEqual([tip, tip, tip]);
  git(dir, 'update-ref', 'refs/remotes/origin/main', tip);
  git(dir, 'tag', 'main');
  expect([await base('main'), await base('origin/main'), await base('main~0')]).toEqual([tip, tip, tip]);
});

test('a clone of one branch asks origin for the default branch', async () => {
  const origin = repository();
  const dir = shallowCheckout(origin, branch(origin, 'topic', { a: '' }));
  expect(await (await refsOf(dir)).changedPaths()).toEqual(['a']);
});
