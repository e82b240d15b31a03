import { expect, test } from 'vitest';
import { kustomization, MANIFEST, pathsOf } from '../../support/graph.js';
import {
  branch,
  commit,
  directory,
  git,
  pullRequest,
  repository,
  shallowCheckout,
  write,
} from '../../support/repository.js';
import { action, trunkguard } from '../../support/run.js';

const NAME = 'codeowners-path-filter';
const ODD = 'a/base/café menu.yaml';
const FILES = {
  '.github/CODEOWNERS': '/a/ @org/z @org/a\n/clusters/ @org/sre\n',
  'a/base/kustomization.yaml': kustomization({ resources: ['café menu.yaml'] }),
  [ODD]: MANIFEST,
  'a/dev/kustomization.yaml': kustomization({ resources: ['../base'] }),
  'clusters/acme/eu/prod/kustomization.yaml': kustomization({ resources: ['../../../../a/base'] }),
};
const BOTH = ['a/dev', 'clusters/acme/eu/prod'];
const codesOf = ({ findings }) => findings.map(({ code }) => code);

test('a pull request in a depth-1 checkout gives every output', async () => {
  const origin = repository(FILES);
  branch(origin, 'topic', { [ODD]: `${MANIFEST}data: {}\n`, 'notes.txt': '' });
  commit(origin, { 'a/unrelated.txt': '' });
  const event = pullRequest(origin, 'topic');
  const { exit, report, outputs, summary } = await action(shallowCheckout(origin, event.sha), NAME, {}, { event });
  const type = 'kustomize';
  expect(report.outputs).toMatchObject({
    teams: ['@org/a', '@org/z'],
    'impacted-teams': ['@org/sre'],
    scope: 'platform',
    targets: [
      { path: BOTH[0], type, owners: ['@org/z', '@org/a'], environment: 'dev', via: [ODD, 'a/base', BOTH[0]] },
      { path: BOTH[1], type, owners: ['@org/sre'], environment: 'prod', account: 'acme', cluster: 'eu' },
    ],
    'removed-targets': [],
    files: [
      { path: ODD, owners: ['@org/z', '@org/a'] },
      { path: 'notes.txt', owners: [] },
    ],
    unowned: ['notes.txt'],
    matrix: { include: BOTH.map((path) => ({ name: path, paths: [path], type })) },
  });
  expect([exit, outputs['has-targets'], outputs.production]).toEqual([0, 'true', 'true']);
  expect(codesOf(report)).toContain('shared-base-reaches-production');
  expect(summary).toContain('```mermaid');
});

test('a merge queue compares with the parent of its group', async () => {
  const origin = repository(FILES);
  const [base_sha, sha] = [
    git(origin, 'rev-parse', 'HEAD'),
    branch(origin, 'queue', { 'a/dev/kustomization.yaml': null }),
  ];
  const event = { name: 'merge_group', sha, payload: { merge_group: { base_sha, head_sha: sha } } };
  const { report } = await action(shallowCheckout(origin, sha), NAME, {}, { event });
  expect(report.outputs).toMatchObject({
    targets: [],
    'removed-targets': [{ path: 'a/dev' }],
    scope: 'team',
    'has-targets': false,
  });
});

test.each(['0'.repeat(40), '1'.repeat(40)])('a push over %s selects everything, with a warning', async (before) => {
  const dir = repository(FILES);
  const sha = git(dir, 'rev-parse', 'HEAD');
  const { report } = await action(
    dir,
    NAME,
    {},
    { event: { name: 'push', sha, ref: 'refs/heads/main', payload: { before, after: sha } } },
  );
  expect(pathsOf(report.outputs.targets)).toEqual(BOTH);
  expect(report.findings[0]).toMatchObject({ level: 'warning', code: 'changes-unknown' });
});

test.each([
  ['', []],
  [`./${ODD}\r\n`, BOTH],
  [`${ODD}\0`, BOTH],
  ['"a/base/caf\\303\\251 menu.yaml"\n', BOTH],
  [JSON.stringify(['a/dev/']), ['a/dev']],
])('the list %j is read outside git', async (list, expected) => {
  const { outputs } = await trunkguard(directory({ ...FILES, list }), NAME, { 'changed-files-from': 'list' });
  expect(pathsOf(outputs.targets)).toEqual(expected);
});

test("a list uses the working tree's CODEOWNERS, unless a base is named", async () => {
  const dir = repository(FILES);
  write(dir, { '.github/CODEOWNERS': '* @org/new\n' });
  expect((await trunkguard(dir, NAME, { 'changed-files': ODD })).outputs.teams).toEqual(['@org/new']);
  expect((await trunkguard(dir, NAME, { 'changed-files': ODD, 'base-ref': 'main' })).outputs.teams).toEqual([
    '@org/a',
    '@org/z',
  ]);
});

test("the base's configuration applies, and an input beats it", async () => {
  const dir = repository({ ...FILES, '.github/trunkguard.yml': 'scope:\n  max-jobs: 1\n  fail-on-unowned: true\n' });
  write(dir, { '.github/trunkguard.yml': 'scope:\n  ignore: ["**"]\n', [ODD]: '' });
  expect(await trunkguard(dir, NAME)).toMatchObject({
    exit: 1,
    errors: ['unowned-file'],
    outputs: { matrix: { include: [{ paths: BOTH }] } },
  });
  expect((await trunkguard(dir, NAME, { 'fail-on-unowned': 'false' })).exit).toBe(0);
});

test('all selects every target, with or without git', async () => {
  for (const dir of [repository(FILES), directory(FILES)])
    expect(pathsOf((await trunkguard(dir, NAME, { all: 'true' })).outputs.targets)).toEqual(BOTH);
});

test.each([
  [{ 'base-ref': 'nowhere' }, 'missing-ref'],
  [{ 'max-jobs': '257' }, 'invalid-input'],
  [{ 'changed-files': '../outside' }, 'invalid-input'],
  [{ 'changed-files': 'a', 'head-ref': 'main' }, 'invalid-input'],
  [{ 'changed-files-from': 'missing' }, 'unreadable-file'],
])('%j cannot run', async (inputs, code) => {
  expect(await trunkguard(repository(FILES), NAME, inputs)).toMatchObject({ exit: 2, errors: [code] });
});
