import { expect, test } from 'vitest';
import { branch, git, repository } from '../../support/repository.js';
import { cli, trunkguard } from '../../support/run.js';

const PAST = {
  '.github/trunkguard.yml': 'new-only: true\nscope: {fail-on-unowned: true}\n',
  '.github/CODEOWNERS': '/owned/ @acme/all\n/x nobody\n',
  '.github/workflows/ci.yml': 'on: push\njobs: {a: {steps: [{uses: acme/one@v1}, {uses: acme/two@v1}]}}\n',
  'owned/notes.txt': 'Notes that have an owner\n',
  'app/kustomization.yaml': 'resources: [gone.yaml]\n',
  'land.sh': 'gh pr merge 1\n',
};

function changed(files) {
  const dir = repository(PAST);
  branch(dir, 'team/feat/change', files);
  git(dir, 'checkout', '--quiet', 'team/feat/change');
  return dir;
}

const said = (findings) => findings.map(({ code, file }) => `${code} ${file}`);

test('no part reports what the base has too', async () => {
  const report = await trunkguard(changed({ 'app/kustomization.yaml': '# App\nresources: [gone.yaml]\n' }), 'check');
  expect(report).toMatchObject({ exit: 0, findings: [], outputs: { unowned: ['app/kustomization.yaml'] } });
  expect(said(report.existing)).toEqual([
    'invalid-rule .github/CODEOWNERS',
    'unowned-file app/kustomization.yaml',
    'missing-dependency app/kustomization.yaml',
    'cli-merge land.sh',
  ]);
});

test.each([
  ['adds an unowned file', { 'new.txt': 'New' }, ['unowned-file new.txt']],
  ['renames an unowned file', { 'land.sh': null, 'ship.sh': PAST['land.sh'] }, []],
  [
    'takes a file from its owner',
    { 'owned/notes.txt': null, 'n.txt': PAST['owned/notes.txt'] },
    ['unowned-file n.txt'],
  ],
  [
    'breaks another reference',
    { 'app/kustomization.yaml': 'resources: [gone.yaml, typo.yaml]' },
    ['missing-dependency app/kustomization.yaml'],
  ],
])('a change that %s', async (_, files, findings) => {
  expect(said((await trunkguard(changed(files), 'check')).findings)).toEqual(findings);
});

test("the terminal gives the verdict, the change's findings, and one line for each standing matter", async () => {
  const { stdout } = await cli(changed({ 'owned/push.sh': 'git push origin HEAD:main\n' }), ['check']);
  const lines = stdout.split('\n').filter(Boolean);
  expect(lines.slice(0, 2)).toEqual(['✗ Failed: no-merge.', expect.stringMatching(/^error\[direct-push\] owned/)]);
  expect(lines.slice(-2)).toEqual([
    'Not inspected: 2 remote actions; --json has the list',
    'Already on the base: 2 findings (1 cli-merge, 1 invalid-rule); --json has the list',
  ]);
});
