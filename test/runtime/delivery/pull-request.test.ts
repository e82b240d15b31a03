import { expect, test } from 'vitest';
import { manifest } from '../../change/support.js';
import { fakeGitHub } from '../../support/github.js';
import { pullRequestRoutes } from '../../support/pull-requests.js';
import { commit, directory, git, repository, write } from '../../support/repository.js';
import { trunkguard } from '../../support/run.js';

const FILE = 'payments/api.yaml';
const API = manifest('Deployment', 'api', 'spec:\n  replicas: 3\n');
const change = {
  kind: 'Deployment',
  name: 'api',
  field_path: 'spec.replicas',
  new_value: 5,
  reason: 'Load, says @someone.',
};

async function setUp({ files = {}, login = undefined } = {}) {
  const origin = repository({ [FILE]: API, CODEOWNERS: '/payments/ @acme/payments-team\n', ...files });
  const [dir, pulls] = [directory(), []];
  git(dir, 'clone', '--quiet', origin, '.');
  const github = await fakeGitHub(pullRequestRoutes(origin, pulls, login));
  const propose = (more = {}, inputs = {}) =>
    trunkguard(
      dir,
      'apply-field-change',
      { change: { ...change, ...more }, mode: 'pull-request', ...inputs },
      { env: github.env },
    );
  const proposed = (pull = pulls[0]) => git(origin, 'diff', '--unified=0', `main...${pull.head}`).match(/^[-+] .*/gm);
  return { origin, dir, pulls, github, propose, proposed };
}

test('it commits only the edit, on a valid branch, with the reason, the values and the owners', async () => {
  const { dir, pulls, propose, proposed } = await setUp({
    files: { '.github/trunkguard.yml': 'branch: {teams: codeowners, types: [ops]}\n' },
  });
  write(dir, { 'stray.yaml': ' a: 1\n' });
  const { exit, outputs, findings } = await propose({}, { labels: 'agent,scale' });

  expect([exit, findings]).toEqual([0, []]);
  expect(outputs).toMatchObject({
    changed: true,
    'pull-request-number': 1,
    'pull-request-url': 'https://github.com/acme/infra/pull/1',
  });
  expect(pulls).toMatchObject([
    { base: 'main', draft: false, labels: ['agent', 'scale'], title: `Set replicas of Deployment/api to 5 in ${FILE}` },
  ]);
  expect(pulls[0].head).toMatch(/^payments\/ops\/deployment-api-replicas-/);
  expect((await trunkguard(dir, 'validate-branch-name', { branch: pulls[0].head })).exit).toBe(0);
  expect(pulls[0].body).toMatch(/@acme\/payments-team[^]*Load[^]*3[^]*5/);
  expect(pulls[0].body).not.toMatch(/ @someone/);
  expect(proposed()).toEqual(['-  replicas: 3', '+  replicas: 5']);
  expect(git(dir, 'diff')).toBe('');
});

test('a re-run updates its own pull request, also after the base has moved', async () => {
  const { origin, dir, pulls, propose, proposed } = await setUp();
  await propose();
  const first = git(origin, 'rev-parse', pulls[0].head);
  await propose();
  expect(git(origin, 'rev-parse', pulls[0].head)).toBe(first);
  await propose({ new_value: 6 });
  expect(proposed()).toEqual(['-  replicas: 3', '+  replicas: 6']);

  commit(origin, { [FILE]: API.replace('3', '4'), 'other.yaml': ' a: 1\n' });
  expect(await propose({ new_value: 7 })).toMatchObject({
    exit: 1,
    errors: ['stale-base'],
    outputs: { changed: false },
  });
  git(dir, 'pull', '--quiet');
  await propose({ new_value: 7 });
  expect(proposed()).toEqual(['-  replicas: 4', '+  replicas: 7']);
  expect(pulls).toMatchObject([{ title: expect.stringContaining('to 7') }]);
});

test.each([[[]], [['--amend', '--no-edit']]])("a person's commit %j is never overwritten", async (amend) => {
  const { origin, pulls, propose, proposed } = await setUp();
  await propose();
  git(origin, 'checkout', '--quiet', pulls[0].head);
  write(origin, { [FILE]: API.replace('3', '9') });
  git(origin, 'commit', '--all', ...(amend.length > 0 ? amend : ['--message', 'Tune']));
  expect(await propose({ new_value: 6 })).toMatchObject({ exit: 1, errors: ['branch-modified'] });
  expect(proposed()).toContain('+  replicas: 9');

  pulls[0].state = 'closed';
  expect((await propose({ new_value: 6 })).outputs['pull-request-number']).toBe(2);
  expect([proposed(pulls[0])[1], proposed(pulls[1])[1]]).toEqual(['+  replicas: 9', '+  replicas: 6']);
});

test('it survives a rate limit, and a 5xx after which the request took effect', async () => {
  const { github, pulls, propose } = await setUp();
  github.fail('POST ~/git/blobs', 403, { headers: { 'retry-after': '0' } });
  github.fail('POST ~/git/refs', 502, { afterEffect: true });
  github.fail('POST ~/pulls', 502, { afterEffect: true });
  expect(await propose()).toMatchObject({ exit: 0, outputs: { 'pull-request-number': 1 } });
  expect(pulls).toHaveLength(1);
});

test.each([
  ['POST ~/git/blobs', 'contents: write'],
  ['POST ~/pulls', 'pull-requests: write'],
])('a refused %s names %s', async (request, permission) => {
  const { github, propose } = await setUp();
  github.fail(request, 403);
  expect(await propose()).toMatchObject({
    exit: 2,
    findings: [{ code: 'github-failed', message: expect.stringContaining(permission) }],
  });
});

test('it needs a reason, and calls nothing without one or without a change', async () => {
  const { github, propose } = await setUp();
  expect((await propose({ reason: ' ' })).errors).toEqual(['invalid-change']);
  expect((await propose({ new_value: 3 })).outputs.changed).toBe(false);
  expect(github.requests).toEqual([]);
});

test("it warns of the workflow's own token, and keeps LF where the checkout has CRLF", async () => {
  const { origin, dir, pulls, propose } = await setUp({ login: 'github-actions[bot]' });
  write(dir, { [FILE]: API.replaceAll('\n', '\r\n') });
  expect((await propose()).findings).toMatchObject([{ level: 'warning', code: 'checks-not-started' }]);
  expect(git(origin, 'show', `${pulls[0].head}:${FILE}`)).toBe(API.replace('3', '5').trim());
});

test('base-ref names the branch that a draft is for', async () => {
  const { origin, dir, pulls, propose } = await setUp();
  git(origin, 'branch', 'release');
  git(dir, 'fetch', '--quiet');
  await propose({}, { 'base-ref': 'origin/release', draft: true });
  expect(pulls).toMatchObject([{ base: 'release', draft: true }]);
});
