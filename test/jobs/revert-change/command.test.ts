import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fakeGitHub } from '../../support/github.js';
import { pullRequestRoutes } from '../../support/pull-requests.js';
import { branch, commit, git, read, repository, shallowCheckout, write } from '../../support/repository.js';
import { trunkguard } from '../../support/run.js';

const app = (replicas, tag, more = '') =>
  `kind: Deployment\nmetadata:\n  name: api\nspec:\n  replicas: ${replicas} # why\n  image: api:${tag}\n${more}`;
const revert = (dir, id, inputs = {}, options = {}) =>
  trunkguard(dir, 'revert-change', { commit: id, ...inputs }, options);

test('keeps later work on neighbouring lines, where git revert conflicts, and does nothing the second time', async () => {
  const dir = repository({ 'a.yaml': app(1, 1), 'a.env': 'A=1\nB=1\n' });
  const bad = commit(dir, { 'a.yaml': app(2, 1), 'a.env': 'A=2\nB=1\n' });
  commit(dir, { 'a.yaml': app(2, 7), 'a.env': 'A=2\nB=7\n' });
  expect(() => git(dir, 'revert', '--no-commit', bad)).toThrow();
  git(dir, 'revert', '--abort');

  expect(await revert(dir, bad)).toMatchObject({ exit: 0, outputs: { files: ['a.env', 'a.yaml'] } });
  expect([read(dir, 'a.yaml'), read(dir, 'a.env')]).toEqual([app(1, 7), 'A=1\nB=7\n']);
  expect(await revert(dir, bad)).toMatchObject({ exit: 0, outputs: { changed: false } });
});

test('handles added, deleted, renamed and binary files, and follows a later rename', async () => {
  const long = 'line\n'.repeat(20);
  const dir = repository({ 'gone.txt': 'x\n', 'old.txt': long, logo: Buffer.from([0, 1]), 'a.yaml': app(1, 1) });
  const start = git(dir, 'rev-parse', 'HEAD');
  const bad = commit(dir, {
    'gone.txt': null,
    'old.txt': null,
    'new.txt': long,
    'added.yaml': 'a: 1\n',
    logo: Buffer.from([0, 2]),
    'a.yaml': app(2, 1),
  });
  commit(dir, { 'a.yaml': null, 'b.yaml': app(2, 1) });
  expect((await revert(dir, bad)).exit).toBe(0);
  expect(git(dir, 'diff', '--name-status', start, commit(dir))).toBe('R100\ta.yaml\tb.yaml');
  expect([...readFileSync(join(dir, 'logo'))]).toEqual([0, 1]);
});

test('undoes all that a merge brought in, within paths', async () => {
  const dir = repository({ 'pay/a.yaml': app(1, 1), 'shop/a.yaml': app(1, 1) });
  branch(dir, 'topic', { 'pay/a.yaml': app(2, 1), 'shop/a.yaml': app(2, 1) });
  commit(dir, { 'pay/own.yaml': 'a: 1\n' });
  git(dir, 'merge', '--quiet', '--no-ff', '--message', 'Merge', 'topic');
  expect((await revert(dir, 'HEAD', { paths: 'pay' })).outputs.files).toEqual(['pay/a.yaml']);
  expect([read(dir, 'pay/a.yaml'), read(dir, 'shop/a.yaml')]).toEqual([app(1, 1), app(2, 1)]);
  expect((await revert(dir, 'HEAD', { paths: 'paay' })).errors).toEqual(['nothing-to-revert']);
});

test.each([
  ['a field', 'a.yaml', [app(1, 1), app(2, 1), app(2, 2), app(3, 2), app(3, 3)], '$.spec.replicas'],
  ['a line', 'a.txt', ['1\n\n\nx\n', '2\n\n\nx\n', '2\n\n\ny\n', '3\n\n\ny\n', '3\n\n\nz\n'], undefined],
])(
  'a conflict over %s names the one commit at fault, from depth 1, and writes nothing',
  async (_, file, texts, path) => {
    const origin = repository({ [file]: texts[0] });
    const [bad, before, culprit, after] = texts.slice(1).map((text) => commit(origin, { [file]: text, 'new.txt': '' }));
    const dir = shallowCheckout(origin, after);
    const { exit, findings } = await revert(dir, bad.slice(0, 8));
    expect([exit, findings.length, findings[0].code, findings[0].path]).toEqual([1, 1, 'conflict', path]);
    expect([before, culprit, after].filter((id) => findings[0].message.includes(id.slice(0, 12)))).toEqual([culprit]);
    expect(git(dir, 'status', '--porcelain')).toBe('');
  },
);

test('does not delete an added file that holds later work', async () => {
  const dir = repository({ 'keep.txt': '' });
  const bad = commit(dir, { 'a.yaml': app(1, 1) });
  write(dir, { 'a.yaml': app(1, 2) });
  expect((await revert(dir, bad)).findings).toMatchObject([{ message: expect.stringContaining('uncommitted') }]);
  expect(existsSync(join(dir, 'a.yaml'))).toBe(true);
});

test('refuses what policy denies, a submodule, and a commit that was never merged', async () => {
  const dir = repository({
    'a.yaml': app(1, 1),
    '.github/trunkguard.yml': 'edit:\n  deny:\n    - fields: [spec.securityContext]\n',
  });
  const hardened = commit(dir, { 'a.yaml': app(1, 1, '  securityContext: { runAsNonRoot: true }\n') });
  expect((await revert(dir, hardened)).errors).toEqual(['not-allowed']);
  expect(await revert(dir, branch(dir, 'open', { x: '' }))).toMatchObject({ exit: 2, errors: ['invalid-input'] });
  git(dir, 'update-index', '--add', '--cacheinfo', `160000,${hardened},vendor`);
  git(dir, 'commit', '--quiet', '--message', 'Add a submodule');
  expect((await revert(dir, 'HEAD')).errors).toEqual(['not-revertible']);
});

test('shows no secret value, in a diff or in a conflict', async () => {
  const files = (value) => ({
    's.yaml': `kind: Secret\nmetadata: {name: s}\nstringData:\n  key: hunter${value}\n`,
    'db.yaml': `key: hunter${value}\n`,
  });
  const dir = repository({ ...files(1), 'kustomization.yaml': 'secretGenerator: [{name: db, files: [db.yaml]}]\n' });
  const bad = commit(dir, files(2));
  const clean = await revert(dir, bad, { mode: 'preview' });
  commit(dir, files(3));
  const conflicting = await revert(dir, bad);
  expect([clean.exit, conflicting.errors]).toEqual([0, ['conflict', 'conflict']]);
  expect(JSON.stringify([clean, conflicting])).not.toContain('hunter');
});

test('opens a pull request that names the commit', async () => {
  const [origin, pulls] = [repository({ 'a.yaml': app(1, 1), CODEOWNERS: '* @acme/pay\n' }), []];
  const bad = commit(origin, { 'a.yaml': app(2, 1), 'b.yaml': 'a: 1\n' }, 'Scale up, says @someone');
  const { env } = await fakeGitHub(pullRequestRoutes(origin, pulls));
  const { exit } = await revert(shallowCheckout(origin, bad), bad, { mode: 'pull-request' }, { env });
  expect([exit, pulls[0].title]).toEqual([0, `Revert ${bad.slice(0, 12)}: Scale up, says someone`]);
  expect(pulls[0].body).toContain(bad);
  expect(git(origin, 'diff', 'main~1', pulls[0].head)).toBe('');
});
