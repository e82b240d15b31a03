import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { mergedBranch } from '../../../src/host/commit-log.js';
import check from '../../../src/jobs/check/command.js';
import { CHECKS } from '../../../src/jobs/replay/checks.js';
import { branch, commit, directory, git, repository, write } from '../../support/repository.js';
import { cli, trunkguard } from '../../support/run.js';

const CONFIG = '.github/trunkguard.yml';
const START = { 'run.sh': 'echo hello\n' };
const MERGES = { 'land.sh': 'gh pr merge 1\n' };

const replay = (dir, inputs = {}, options = {}) => trunkguard(dir, 'replay', inputs, options);
const messageOf = ({ findings }, code) => findings.find((finding) => finding.code === code)?.message;

function merge(dir, name, subject = `Merge pull request #7 from acme/${name}`) {
  git(dir, 'merge', '--quiet', '--no-ff', '--strategy-option=theirs', '--message', subject, name);
  return git(dir, 'rev-parse', 'HEAD');
}

function shallowClone(origin, depth) {
  const dir = directory();
  git(dir, 'clone', '--quiet', `--depth=${depth}`, pathToFileURL(origin).href, '.');
  return dir;
}

it('offers every part of check', () => {
  expect(CHECKS).toEqual([...check.inputs.checks.choices, 'render-diff']);
});

describe('a merge call that one commit added', () => {
  const dir = repository(START);
  const [sound, adds, later] = [{ 'a.txt': 'a' }, MERGES, { 'b.txt': 'b' }].map((files) => commit(dir, files));
  const blocking = (...commits) => commits.map((id) => ({ commit: id, codes: ['cli-merge'] }));

  it('blocks from there on, as one cause with its settings', async () => {
    const result = await replay(dir);
    expect(result).toMatchObject({ exit: 1, errors: ['cli-merge'] });
    expect(result.outputs).toEqual({ commits: 3, blocked: blocking(later, adds) });
    expect(messageOf(result, 'cli-merge')).toMatch(/^Blocks 2 commits[^]*land\.sh:1[^]*new-only[^]*guard\.exceptions/);
    expect(messageOf(result, 'short-history')).toMatch(/3 of the 20 commits.*no parent/);
    expect(result.stderr).toContain(`[3/3] ${sound.slice(0, 12)} ("Change") passed`);
  });

  it('blocks only that commit with new-only, from the input or the file', async () => {
    const config = join(directory({ 'c.yml': 'new-only: true\n' }), 'c.yml');
    expect((await replay(dir, { 'new-only': true })).outputs.blocked).toEqual(blocking(adds));
    expect((await replay(dir, { config })).outputs.blocked).toEqual(blocking(adds));
    expect((await replay(dir, { config, 'new-only': false, commits: 1 })).outputs.blocked).toEqual(blocking(later));
  });

  it('takes the commits and checks that it is given', async () => {
    expect(await replay(dir, { 'head-ref': sound, commits: 1 })).toMatchObject({ exit: 0, findings: [] });
    expect((await replay(dir, { checks: 'scope', commits: 2 })).outputs).toEqual({ commits: 2, blocked: [] });
  });

  it('prints the commits for a person', async () => {
    const { stdout } = await cli(dir, ['replay', '--commits', '1']);
    expect(stdout).toMatch(new RegExp(`^${later.slice(0, 12)} +cli-merge +Change$`, 'm'));
    expect(stdout).toContain('Replayed 1 commit: 1 would have been blocked.');
  });

  it.each([{ commits: 0 }, { checks: '[]' }, { checks: 'audit' }, { 'head-ref': 'nowhere' }])(
    'refuses %j',
    async (inputs) => {
      const { exit, errors } = await replay(dir, inputs);
      expect([exit, errors]).toEqual([2, ['head-ref' in inputs ? 'missing-ref' : 'invalid-input']]);
    },
  );
});

it('uses the policy on disk, on a detached HEAD, and leaves the checkout alone', async () => {
  const dir = repository({ ...START, [CONFIG]: 'not: [valid' });
  commit(dir, MERGES);
  git(dir, 'checkout', '--quiet', '--detach');
  expect(await replay(dir)).toMatchObject({ exit: 2, errors: ['invalid-config'] });

  const exception = '{path: land.sh, rule: cli-merge, reason: ours}';
  write(dir, {
    [CONFIG]: `scope: {fail-on-unowned: true}\nguard: {exceptions: [${exception}]}\n`,
    CODEOWNERS: '/run.sh @a/b\n',
  });
  expect((await replay(dir)).errors).toEqual(['unowned-file']);

  write(dir, { CODEOWNERS: '* @a/b\n', 'uncommitted.sh': 'gh pr merge 2\n' });
  const state = () => [git(dir, 'status', '--porcelain'), git(dir, 'show-ref', '--head')];
  const before = { state: state(), index: readFileSync(join(dir, '.git/index')) };
  expect(await replay(dir)).toMatchObject({ exit: 0, outputs: { commits: 1, blocked: [] } });
  expect({ index: readFileSync(join(dir, '.git/index')), state: state() }).toEqual(before);
});

it('checks a branch name only where a merge commit records it', async () => {
  const dir = repository(START);
  for (const name of ['wip', 'pay/fix/timeout', 'other']) branch(dir, name, { [`${name}.txt`]: name });
  const misnamed = merge(dir, 'wip');
  merge(dir, 'pay/fix/timeout');
  merge(dir, 'other', 'Take the other change (#8)');
  commit(dir, {}, 'Merge pull request #9 from acme/squashed');
  const outputs = { commits: 4, blocked: [{ commit: misnamed, codes: ['invalid-branch-name'] }] };
  const result = await replay(dir);
  expect(result.outputs).toEqual(outputs);
  expect(messageOf(result, 'invalid-branch-name')).toContain('branch.exempt');

  write(dir, { [CONFIG]: 'new-only: true\n' });
  expect((await replay(dir, { checks: 'branch' })).outputs).toEqual(outputs);
  write(dir, { [CONFIG]: "branch: {exempt: ['**']}\n" });
  expect(await replay(dir, { commits: 4 })).toMatchObject({ exit: 0, findings: [] });
});

it('merges the two parents of a merge commit again, whatever event started the run', async () => {
  const dir = repository({ 'app.yaml': 'replicas: 1\n' });
  branch(dir, 'scale', { 'app.yaml': 'replicas: 2\n' });
  commit(dir, { 'app.yaml': 'replicas: 3\n' });
  const id = merge(dir, 'scale');
  const { outputs } = await replay(dir, { checks: 'branch,merge' }, { env: { GITHUB_EVENT_NAME: 'merge_group' } });
  expect(outputs.blocked).toEqual([{ commit: id, codes: ['conflict', 'invalid-branch-name'] }]);
});

it('never passes a commit that it could not check', async () => {
  const dir = repository({ 'a.txt': 'a' });
  commit(dir, { 'b.txt': 'b' });
  commit(dir, START);
  const result = await replay(dir);
  expect(result).toMatchObject({ exit: 2, errors: ['not-replayed'], outputs: { commits: 2, blocked: [] } });
  expect(messageOf(result, 'not-replayed')).toContain('nothing-scanned');
});

describe('a short history', () => {
  it('says that a lone first commit was not replayed', async () => {
    expect(await replay(repository(MERGES))).toMatchObject({
      exit: 0,
      findings: [{ level: 'warning', code: 'short-history' }],
      outputs: { commits: 0, blocked: [] },
    });
  });

  it('replays what a shallow clone has, and fetches nothing', async () => {
    const origin = repository(START);
    for (const name of 'abc') commit(origin, { [name]: name });
    const dir = shallowClone(origin, 2);
    const result = await replay(dir, { commits: 3 });
    expect(result).toMatchObject({ exit: 0, findings: [{ level: 'warning' }], outputs: { commits: 1 } });
    expect(messageOf(result, 'short-history')).toContain('git fetch --deepen=2');
    expect(git(dir, 'rev-list', '--count', 'HEAD')).toBe('2');
    git(dir, 'fetch', '--quiet', '--deepen=2');
    expect(await replay(dir, { commits: 3 })).toMatchObject({ findings: [], outputs: { commits: 3 } });
    expect(await replay(shallowClone(origin, 1))).toMatchObject({ exit: 2, errors: ['short-history'] });
  });

  it('says so when a shallow clone lacks the start of a merged branch', async () => {
    const origin = repository(START);
    branch(origin, 'pay/fix/x', { a: 'a' });
    commit(origin, { b: 'b' });
    merge(origin, 'pay/fix/x');
    const dir = shallowClone(origin, 2);
    const result = await replay(dir, { commits: 1 });
    expect([result.exit, messageOf(result, 'not-replayed')]).toEqual([2, expect.stringContaining('--unshallow')]);
    expect(git(dir, 'rev-parse', '--is-shallow-repository')).toBe('true');
  });
});

it.each([
  ['Merge pull request #12 from someone/pay/fix/x', 'pay/fix/x'],
  ["Merge branch 'wip'", 'wip'],
  ["Merge branch 'wip' into 'main'", 'wip'],
  ['Merged in wip (pull request #3)', 'wip'],
  ["Merge branch 'main' of example.com:acme/infra", undefined],
  ["Merge tag 'v1'", undefined],
  ['Revert "Merge pull request #12 from acme/wip"', undefined],
])('reads the branch in %s', (subject, name) => {
  expect(mergedBranch(subject)).toBe(name);
});
