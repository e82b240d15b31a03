import { describe, expect, test } from 'vitest';
import { branch, git, pullRequest, read, repository, shallowCheckout, write } from '../../support/repository.js';
import { action, trunkguard } from '../../support/run.js';

const NAME = 'assert-no-merge-call';
const CONFIG = '.github/trunkguard.yml';
const MERGE = 'gh pr merge "$1" --squash\n';
const LAND = `#!/bin/sh\nset -eu\ncd "$(dirname "$0")"\n${MERGE}`;

function changed(before, after) {
  const dir = repository(before);
  branch(dir, 'change', after);
  git(dir, 'checkout', '--quiet', 'change');
  return dir;
}

const renovate = (...packageRules) => JSON.stringify({ packageRules }, undefined, 2);
const rule = (more = {}) => ({
  matchUpdateTypes: ['patch', 'minor'],
  matchPackageNames: ['acme/*'],
  automerge: true,
  ...more,
});
const NOT_API = { matchPackageNames: ['acme/api'], automerge: false };
const workflow = ({ on = '{push: {branches: [main]}}', when = 'a && b', step = 'run: gh pr merge 1' }) =>
  `on: ${on}\njobs:\n  land:\n    if: ${when}\n    runs-on: ubuntu-latest\n    steps:\n      - ${step}\n`;
const mergify = (conditions) => `pull_request_rules:\n  - conditions: [${conditions}]\n    actions:\n      merge: {}\n`;
const python = (more) => `from github import Github\n${more}\nGithub().get_repo(REPO).get_pull(1).merge()\n`;
const flux = (spec) =>
  `apiVersion: image.toolkit.fluxcd.io/v1\nkind: ImageUpdateAutomation\nspec:\n  git:\n    push:\n      branch: main\n  ${spec}\n`;
const BROKEN = 'a: [\nrun: git push origin topic # main\n';

/** For each kind of file: what the change does, the file before and after, and how many findings are new. */
const EDITS = {
  sh: [
    ['moves the line', LAND, LAND.replace('set', 'date\nset'), 0],
    ['puts it under a condition', MERGE, `if [ "$2" ]; then\n  ${MERGE}fi\n`, 0],
    ['removes the indentation', `if a; then\n  ${MERGE}fi\n`, `if a; then\n${MERGE}fi\n`, 0],
    ['edits an earlier condition', `if a; then\n  b\nfi\n${MERGE}`, `if c; then\n  b\nfi\n${MERGE}`, 0],
    ['copies it', LAND, LAND + MERGE, 1],
    ['copies it on its line', 'gh pr merge 1\n', 'gh pr merge 1; gh pr merge 1\n', 1],
    ['adds an argument', LAND, LAND.replace('--squash', '--squash --admin'), 1],
    ['changes a variable', 'to=master\ngit push origin HEAD:$to\n', 'to=main\ngit push origin HEAD:$to\n', 1],
    ['calls its function', `land() {\n  ${MERGE}}\n`, `land() {\n  ${MERGE}}\nland 1\n`, 1],
    ['drops its condition', `if false; then\n  ${MERGE}fi\n`, MERGE, 1],
  ],
  py: [
    ['adds other code', python('REPO = "a/b"'), python('REPO = "a/b"\nprint(1)'), 0],
    ['names another repository', python('REPO = "a/b"'), python('REPO = "a/c"'), 1],
  ],
  'renovate/*.json': [
    ['describes the rule', renovate(rule()), renovate({ groupName: 'x' }, rule({ description: 'Small' })), 0],
    ['shortens a list', renovate(rule()), renovate(rule({ matchUpdateTypes: ['patch'] })), 0],
    ['narrows a glob', renovate(rule()), renovate(rule({ matchPackageNames: ['acme/web'] })), 0],
    ['adds a restriction', renovate(rule()), renovate(rule({ matchManagers: ['helm'] }), NOT_API), 0],
    [
      'waits longer',
      renovate(rule({ minimumReleaseAge: '3 days' })),
      renovate(rule({ minimumReleaseAge: '1 week' })),
      0,
    ],
    [
      'swaps two rules',
      renovate(rule(), rule({ matchManagers: ['a'] })),
      renovate(rule({ matchManagers: ['a'] }), rule()),
      0,
    ],
    [
      'drops an exception for others',
      renovate(rule(), { matchUpdateTypes: ['major'], automerge: false }),
      renovate(rule()),
      0,
    ],
    ['lengthens a list', renovate(rule()), renovate(rule({ matchUpdateTypes: ['patch', 'major'] })), 1],
    ['drops a key', renovate(rule()), renovate(rule({ matchPackageNames: undefined })), 1],
    ['drops a negation', renovate(rule({ matchDepNames: ['!a', '!b'] })), renovate(rule({ matchDepNames: ['!a'] })), 1],
    ['waits no more', renovate(rule({ minimumReleaseAge: '3 days' })), renovate(rule()), 1],
    ['ignores the tests', renovate(rule()), renovate(rule({ ignoreTests: true })), 1],
    ['drops an exception', renovate(rule(), NOT_API), renovate(rule()), 1],
    ['copies the rule', renovate(rule()), renovate(rule(), rule()), 1],
  ],
  yml: [
    ['adds a clause', workflow({}), workflow({ when: 'a && c && b' }), 0],
    ['drops an event', workflow({ on: '[push, issues]' }), workflow({}), 0],
    ['updates the action', ...['v1', 'v2'].map((v) => workflow({ step: `uses: pascalgn/automerge-action@${v}` })), 0],
    ['adds an event', workflow({}), workflow({ on: '{push: {branches: [main]}, issues: {}}' }), 1],
    ['drops the branch filter', workflow({}), workflow({ on: 'push' }), 1],
    ['drops a clause', workflow({}), workflow({ when: 'a' }), 1],
    ['adds an alternative', workflow({}), workflow({ when: 'a && b || c' }), 1],
    ["adds to Mergify's conditions", mergify('label=go'), mergify('base=main, label=go'), 0],
    ["drops one of Mergify's conditions", mergify('base=main, label=go'), mergify('base=main'), 1],
    ["changes Flux's interval", flux('interval: 1m'), flux('interval: 5m'), 0],
    ['resumes Flux', flux('suspend: true'), flux('suspend: false'), 1],
    ["widens Flux's path", flux('update: {path: ./apps/dev}'), flux('update: {path: ./apps}'), 1],
    ['edits a file that did not parse', BROKEN, `# Note\n${BROKEN}`, 0],
    ['names another push in a file that did not parse', BROKEN, `${BROKEN}run: git push $TO # main\n`, 1],
    ['breaks a file', 'run: git push origin topic\n', BROKEN, 1],
  ],
};

describe.each(Object.entries(EDITS))('in %s, a change that', (kind, edits) => {
  const pathOf = (index) => (kind.includes('*') ? kind.replace('*', index) : `${index}.${kind}`);
  const side = (column) => Object.fromEntries(edits.map((edit, index) => [pathOf(index), edit[column]]));
  let report;

  test.each(edits.map(([name, , , added], index) => [name, added, pathOf(index)]))(
    '%s adds %i',
    async (_, added, path) => {
      report ??= await trunkguard(changed(side(1), side(2)), NAME, { 'new-only': true });
      const inFile = (findings) => findings.filter(({ file }) => file === path);
      expect(inFile(report.findings)).toHaveLength(added);
      expect(inFile([...report.findings, ...report.existing])).not.toEqual([]);
    },
  );
});

test.each([
  ['renamed and edited', { 'land.sh': LAND }, { 'land.sh': null, 'bin/ship.sh': `${LAND}date\n` }, []],
  ['copied', { 'land.sh': LAND }, { 'ship.sh': LAND }, ['cli-merge']],
  [
    'moved out of what is excluded',
    { 'old/land.sh': LAND, [CONFIG]: 'guard: {exclude: [old]}' },
    { 'old/land.sh': null, 'land.sh': LAND },
    ['cli-merge'],
  ],
  [
    'made a workflow',
    { 'a.yml': workflow({}) },
    { 'a.yml': null, '.github/workflows/a.yml': workflow({}) },
    ['cli-merge'],
  ],
])('a file that is %s', async (_, before, after, errors) => {
  expect((await trunkguard(changed(before, after), NAME, { 'new-only': true })).errors).toEqual(errors);
});

test("the setting is the base's, and the input beats it", async () => {
  const on = { [CONFIG]: 'new-only: true' };
  expect(await trunkguard(changed({ 'land.sh': LAND }, on), NAME)).toMatchObject({ exit: 1 });
  const dir = changed({ 'land.sh': LAND, ...on }, { 'README.md': 'Text' });
  write(dir, { 'land.sh': `${LAND}date\n` });
  expect(await trunkguard(dir, NAME)).toMatchObject({
    exit: 0,
    findings: [],
    existing: [{ code: 'cli-merge', line: 4 }],
  });
  expect(await trunkguard(dir, NAME, { 'new-only': false })).toMatchObject({ exit: 1 });
});

test('at depth 1, an old call is in the summary and the SARIF file, and is no annotation', async () => {
  const origin = repository({ 'land.sh': LAND });
  branch(origin, 'change', { 'land.sh': `${LAND}date\n` });
  const event = pullRequest(origin, 'change');
  const dir = shallowCheckout(origin, event.sha);
  const result = await action(dir, NAME, { 'new-only': true, 'sarif-file': 'out.sarif' }, { event });
  expect(result).toMatchObject({ exit: 0, annotations: [] });
  expect(result.summary).toMatch(/<summary>Already on the base: 1 finding \(1 cli-merge\)<[^]*land\.sh:4/);
  expect(JSON.parse(read(dir, 'out.sarif')).runs[0].results).toHaveLength(1);
});

test.each([
  [{ name: 'push', ref: 'refs/heads/main', payload: { before: '0'.repeat(40) } }],
  [{ name: 'schedule', ref: 'refs/heads/main' }],
])('nothing is old without a base: %j', async (event) => {
  const dir = repository({ 'land.sh': LAND });
  const sha = git(dir, 'rev-parse', 'HEAD').trim();
  expect((await action(dir, NAME, { 'new-only': true }, { event: { ...event, sha } })).errors).toEqual(['cli-merge']);
});
