import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { commentRoutes, fakeGitHub } from '../../support/github.js';
import {
  branch,
  commit,
  directory,
  git,
  pullRequest,
  read,
  repository,
  shallowCheckout,
  write,
} from '../../support/repository.js';
import { action, trunkguard } from '../../support/run.js';

const NAME = 'yaml-three-way-merge';
const FILES = { 'base-file': 'base', 'ours-file': 'ours', 'theirs-file': 'theirs', 'output-file': 'out' };
const values = (a, b) => `a: ${a}\nb: ${b}\nname: a-file-long-enough-for-git-to-follow-it\nkind-of: thing\n`;
const codes = ({ findings }) => findings.map(({ level, code }) => `${level} ${code}`);

/** A repository whose branches `change` and `main` have parted. */
function parted(base, ours, theirs) {
  const dir = repository(base);
  branch(dir, 'change', ours);
  commit(dir, theirs);
  return dir;
}

const check = (dir, inputs = {}) => trunkguard(dir, NAME, { 'head-ref': 'change', ...inputs });

describe('three files', () => {
  test('are merged into the output', async () => {
    const dir = directory({ base: values(1, 1), ours: values(2, 1), theirs: values(1, 2) });
    expect(await trunkguard(dir, NAME, FILES)).toMatchObject({ exit: 0, outputs: { conflicts: [] } });
    expect(read(dir, 'out')).toBe(values(2, 2));
  });

  test('give no output on a conflict, unless markers are asked for', async () => {
    const dir = directory({ base: 'a: 1\n', ours: 'a: 2\n', theirs: 'a: 3\n' });
    const { exit, outputs } = await trunkguard(dir, NAME, { ...FILES, 'file-name': 'x.yaml' });
    expect(outputs.conflicts).toEqual([
      { file: 'x.yaml', document: '#1', path: '$.a', line: 1, base: 1, ours: 2, theirs: 3 },
    ]);
    expect([exit, existsSync(join(dir, 'out'))]).toEqual([1, false]);
    expect((await trunkguard(dir, NAME, { ...FILES, markers: true })).exit).toBe(1);
    expect(read(dir, 'out')).toBe('<<<<<<< ours\na: 2\n=======\na: 3\n>>>>>>> theirs\n');
  });

  test.each([
    [{ 'base-file': 'base' }, 'invalid-input', /ours-file, theirs-file/],
    [{ ...FILES, 'output-dir': 'x' }, 'invalid-input', /output-dir/],
    [{ ...FILES, 'base-file': 'gone' }, 'unreadable-file', /does not exist/],
    [{ ...FILES, 'base-file': 'latin' }, 'unreadable-file', /UTF-8/],
  ])('refuse %j', async (inputs, code, message) => {
    const dir = directory({ base: '', ours: 'a: 2\n', theirs: 'a: 3\n', latin: Buffer.from('a: \xe9\n', 'latin1') });
    expect(await trunkguard(dir, NAME, inputs)).toMatchObject({
      exit: 2,
      findings: [{ code, message: expect.stringMatching(message) }],
    });
  });
});

describe('refs', () => {
  test('follow a rename, merge two additions, and say how to get past git', async () => {
    const dir = parted(
      { 'old.yaml': values(1, 1), 'notes.txt': '1\n' },
      { 'old.yaml': null, 'deep/new.YML': values(2, 1), 'both.yaml': 'x: 1\n', 'notes.txt': '2\n' },
      { 'old.yaml': values(1, 2), 'both.yaml': 'y: 1\n', 'notes.txt': '3\n' },
    );
    const out = directory();
    const report = await check(dir, { 'output-dir': out });
    expect(report).toMatchObject({ exit: 0, outputs: { merged: ['both.yaml', 'deep/new.YML'] } });
    expect([read(out, 'both.yaml'), read(out, 'deep/new.YML')]).toEqual(['x: 1\ny: 1\n', values(2, 2)]);
    expect(codes(report)).toEqual(['warning git-conflict', 'warning git-conflict']);
    expect(report.findings[0].message).toContain('trunkguard install-merge-driver && git merge main');
  });

  test.each([
    ['a deletion and an edit', { 'a.yaml': null }, { 'a.yaml': values(1, 2) }],
    ['a rename and a deletion', { 'a.yaml': null, 'b.yaml': values(1, 1) }, { 'a.yaml': null }],
    ['two renames', { 'a.yaml': null, 'b.yaml': values(1, 1) }, { 'a.yaml': null, 'c.yaml': values(1, 1) }],
  ])('conflict on %s', async (_, ours, theirs) => {
    const report = await check(parted({ 'a.yaml': values(1, 1) }, ours, theirs));
    expect(report).toMatchObject({ exit: 1, outputs: { conflicts: [{ path: '$' }], merged: [] } });
  });

  test.each([
    ['edited', values(2, 1)],
    ['deleted', null],
  ])('conflict when a rename meets a new file on the side that %s the old one', async (_, old) => {
    const renamed = { 'a.yaml': null, 'b.yaml': values(1, 1) };
    const dir = parted({ 'a.yaml': values(1, 1) }, { 'a.yaml': old, 'b.yaml': 'z: 1\n' }, renamed);
    for (const refs of [{}, { 'head-ref': 'main', 'base-ref': 'change' }]) {
      expect(await check(dir, refs)).toMatchObject({
        exit: 1,
        outputs: { conflicts: [{ file: 'b.yaml' }], merged: [] },
      });
    }
  });

  test('conflict when one side edits a file and the other makes it a symlink', async () => {
    const dir = parted({ 'a.yaml': values(1, 1), target: 'b.yaml' }, { 'a.yaml': values(2, 1) }, {});
    git(dir, 'update-index', '--cacheinfo', `120000,${git(dir, 'rev-parse', 'HEAD:target')},a.yaml`);
    git(dir, 'commit', '--quiet', '--message', 'Link');
    expect(await check(dir)).toMatchObject({ exit: 1, outputs: { conflicts: [{ ours: 'file', theirs: 'symlink' }] } });
  });

  test('fail where git would quietly repeat a key', async () => {
    const dir = parted(
      { 'a.yaml': values(1, 1) },
      { 'a.yaml': `x: 1\n${values(1, 1)}` },
      { 'a.yaml': `${values(1, 1)}x: 1\n` },
    );
    expect(await check(dir)).toMatchObject({ exit: 1, errors: ['git-merge-differs'] });
  });

  test('merge a template by line', async () => {
    const file = (a, b) => ({ 't.yaml': `{{ if .x }}\na: ${a}\n{{ end }}\nm: 1\nb: ${b}\n` });
    expect(codes(await check(parted(file(1, 1), file(2, 1), file(1, 2))))).toEqual(['notice merged-by-line']);
    expect(await check(parted(file(1, 1), file(1, 2), file(1, 3)))).toMatchObject({
      exit: 1,
      outputs: { conflicts: [{ line: 5 }] },
    });
  });

  test.each([
    [{ apiVersion: 'v1', kind: 'Service' }, 1],
    [{ name: 'no-manifest' }, 0],
  ])('check a JSON file with %j only if it is a manifest', async (head, exit) => {
    const files = (selector) => ({ 'a.json': JSON.stringify({ ...head, spec: { selector } }, null, 2) });
    expect((await check(parted(files({ a: 'x', b: 'y' }), files({ a: 'x' }), files({ b: 'y' })))).exit).toBe(exit);
  });

  test('report the other files when one is not UTF-8', async () => {
    const files = (n) => ({ 'a.yaml': Buffer.from(`a: \xe9${n}\n`, 'latin1'), 'b.yaml': `b: ${n}\n` });
    expect(await check(parted(files(1), files(2), files(3)))).toMatchObject({
      exit: 2,
      errors: ['unreadable-file', 'conflict'],
    });
  });

  test('take the working tree as ours, and the rules from the base', async () => {
    const config = { '.github/trunkguard.yml': 'merge:\n  rules:\n    - { fields: [l], lists: relaxed }\n' };
    const dir = parted({ 'a.yaml': 'l: [b]\n' }, {}, { 'a.yaml': 'l: [b, c]\n' });
    git(dir, 'checkout', '--quiet', 'change');
    write(dir, { 'a.yaml': 'l: [a, b]\n', ...config });
    expect((await trunkguard(dir, NAME)).errors).toEqual(['conflict']);
    commit(dir);
    git(dir, 'checkout', '--quiet', 'main');
    commit(dir, config);
    expect((await check(dir)).exit).toBe(0);
  });
});

describe('the action', () => {
  const level = (where, value) => ({
    'a.yaml': where === 'top' ? `x: ${value}\n${values(1, 1)}` : `${values(1, 1)}x: ${value}\n`,
  });
  function pulled(ours, theirs) {
    const origin = parted({ 'a.yaml': values(1, 1) }, ours, theirs);
    const event = pullRequest(origin, 'change');
    return { origin, event, dir: shallowCheckout(origin, event.sha) };
  }

  test("annotates the pull request's own line, and keeps one comment", async () => {
    const comments = [];
    const { env } = await fakeGitHub(commentRoutes(comments));
    const { dir, event } = pulled(level('end', 1), level('top', 2));
    const result = await action(dir, NAME, { comment: true }, { event, env });
    expect(result.exit).toBe(1);
    expect(result.annotations).toEqual([expect.stringMatching(/^::error .*file=a.yaml,line=5/)]);
    expect(result.summary).toMatch(/\| Base +\| Ours +\| Theirs/);
    expect(comments).toMatchObject([{ body: expect.stringContaining('$.x') }]);

    const mended = pulled(level('end', 1), { 'a.yaml': values(2, 1) });
    expect((await action(mended.dir, NAME, { comment: true }, { event: mended.event, env })).exit).toBe(0);
    expect(comments).toMatchObject([{ body: expect.stringContaining('without a conflict') }]);
  });

  test.each([
    [1, 'a.yaml'],
    [0, 'b.yaml'],
  ])('exits %i all the same when it may not comment', async (exit, file) => {
    const github = await fakeGitHub(commentRoutes([]));
    github.fail('GET ~/issues', 403);
    const { dir, event } = pulled(level('end', 1), { [file]: level('top', 2)['a.yaml'] });
    const result = await action(dir, NAME, { comment: true }, { event, env: github.env });
    expect([result.exit, codes(result.report).at(-1)]).toEqual([exit, 'warning github-failed']);
  });

  test('covers a branch that git cannot merge on push, and passes a first push', async () => {
    const origin = parted({ 'a.yaml': values(1, 1) }, { 'a.yaml': values(2, 1) }, { 'a.yaml': values(3, 1) });
    const push = (name) => {
      const sha = git(origin, 'rev-parse', name);
      const event = { name: 'push', sha, ref: `refs/heads/${name}`, payload: { before: '0'.repeat(40), after: sha } };
      return action(shallowCheckout(origin, sha), NAME, {}, { event });
    };
    expect((await push('change')).errors).toEqual(['conflict']);
    expect((await push('main')).exit).toBe(0);
  });

  test('warns of the open pull requests that will conflict with this one, and of no others', async () => {
    const origin = repository({ 'a.yaml': values(1, 1) });
    const heads = {
      1: branch(origin, 'collides', { 'a.yaml': values(3, 1) }),
      2: branch(origin, 'collides-with-main', { 'a.yaml': values(1, 1).replace('thing', 'stuff') }),
      3: branch(origin, 'elsewhere', { 'a.yaml': values(1, 3) }),
      7: branch(origin, 'change', { 'a.yaml': values(2, 1) }),
      8: branch(origin, 'stacked', { 'a.yaml': values(4, 1) }, 'change'),
    };
    commit(origin, { 'a.yaml': values(1, 1).replace('thing', 'item') });
    const json = Object.entries(heads).map(([number, sha]) => ({ number: Number(number), head: { sha } }));
    const { env } = await fakeGitHub({
      'GET ~/pulls': { answer: ({ query }) => ({ json: query.base === 'main' ? json : [] }) },
    });
    const event = pullRequest(origin, 'change');
    const { exit, report } = await action(
      shallowCheckout(origin, event.sha),
      NAME,
      { 'open-pull-requests': true },
      { event, env },
    );
    expect(exit).toBe(0);
    expect(report.findings).toMatchObject([
      { code: 'pull-request-conflict', file: 'a.yaml', path: '$.a', message: expect.stringContaining('#1') },
    ]);
  });
});
