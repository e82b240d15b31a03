import { expect, test } from 'vitest';
import { manifest } from '../../change/support.js';
import { fakeArtifactService } from '../../support/artifacts.js';
import { directory, git, read, repository } from '../../support/repository.js';
import { action, trunkguard } from '../../support/run.js';

const NAME = 'apply-field-change';
const API = manifest('Deployment', 'api', 'spec:\n  replicas: 3 # keep >= HPA min\n');
const change = {
  kind: 'Deployment',
  name: 'api',
  field_path: 'spec.replicas',
  new_value: 5,
  reason: 'Load, says @someone.',
};

test('it writes outside git, from standard input, and a second run changes nothing', async () => {
  const dir = directory({ 'a.yaml': API });
  const run = () => trunkguard(dir, NAME, { 'change-file': '-' }, { input: JSON.stringify(change) });
  expect(await run()).toMatchObject({ exit: 0, outputs: { changed: true, files: ['a.yaml'] } });
  expect(read(dir, 'a.yaml')).toBe(API.replace('3 #', '5 #'));
  expect(await run()).toMatchObject({ exit: 0, outputs: { changed: false, files: [], diff: '' } });
});

test('a preview from a subdirectory writes nothing, and git applies its diff at the root', async () => {
  const dir = repository({ 'team/one/a.yaml': API, 'team/two/a.yaml': API, 'other/a.yaml': API });
  const inputs = { change, mode: 'preview', 'working-directory': 'team' };
  const ambiguous = await trunkguard(dir, NAME, inputs);
  expect(ambiguous).toMatchObject({ exit: 1, findings: [{ code: 'ambiguous-resource', file: 'team/one/a.yaml' }] });
  expect(ambiguous.findings[0].message).toMatch(/2 times: \S+ in one\/a.yaml:1, \S+ in two\/a.yaml:1/);

  const { outputs } = await trunkguard(dir, NAME, { ...inputs, paths: 'two' });
  expect(git(dir, 'status', '--porcelain')).toBe('');
  git(dir, 'apply', outputs['diff-file']);
  expect(git(dir, 'diff', '--numstat')).toBe('1\t1\tteam/two/a.yaml');
  expect(outputs.diff).toBe(read(dir, outputs['diff-file']));
});

test.each([{}, { change, 'change-file': 'c.json' }, { change, paths: '..' }, { change, mode: 'push' }])(
  'the inputs %j cannot run',
  async (inputs) => {
    expect(await trunkguard(directory({ 'a.yaml': API }), NAME, inputs)).toMatchObject({
      exit: 2,
      errors: ['invalid-input'],
    });
  },
);

test('the action uploads the diff and the report, and uses of it never collide', async () => {
  const { env, artifacts } = await fakeArtifactService();
  const dir = repository({ 'a.yaml': API });
  const runs = [];
  for (const name of ['', '', 'edit', 'edit'])
    runs.push(await action(dir, NAME, { change, mode: 'preview', 'artifact-name': name }, { env }));

  expect(Object.keys(artifacts).map((name) => name.replace(/-[\da-f]{8}$/, '-*'))).toEqual([
    `${NAME}-*`,
    `${NAME}-*`,
    'edit',
    'edit-*',
  ]);
  expect(runs[3].outputs['artifact-url']).toBe('https://github.com/acme/infra/actions/runs/42/artifacts/4');
  expect(artifacts.edit['change.diff']).toBe(runs[2].outputs.diff);
  expect(JSON.parse(artifacts.edit['report.json'])).toMatchObject({ ok: true, outputs: { files: ['a.yaml'] } });
  expect(runs[0].summary).toContain('+  replicas: 5 # keep >= HPA min');
  expect(runs[0].summary).toContain('Load');
  expect(runs[0].summary).toContain('| `3` | `5` | `$.spec.replicas` |');
});

test('a runner without an artifact service gets the edit and a warning', async () => {
  const dir = repository({ 'a.yaml': API });
  const { exit, report } = await action(dir, NAME, { change });
  expect([exit, report.findings]).toMatchObject([0, [{ level: 'warning', code: 'artifact-not-uploaded' }]]);
  expect(read(dir, 'a.yaml')).toContain('replicas: 5');
  const quiet = await action(dir, NAME, { change: { ...change, new_value: 6 }, 'upload-artifact': false });
  expect(quiet.report.findings).toEqual([]);
});

test("a Secret's values are only in the local diff file", async () => {
  const { env, artifacts } = await fakeArtifactService();
  const dir = repository({ 's.yaml': manifest('Secret', 's', 'stringData:\n  user: hush1\n  key: hush2\n') });
  const secret = {
    kind: 'Secret',
    name: 's',
    field_path: 'stringData.key',
    new_value: 'hush3',
    reason: 'From hush2 to hush3.',
  };
  const stale = await action(dir, NAME, { change: { ...secret, old_value: 'hush4' } }, { env });
  const done = await action(dir, NAME, { change: secret }, { env });

  expect([stale.errors, done.errors]).toEqual([['stale-value'], []]);
  expect(JSON.stringify([stale, done, artifacts])).not.toContain('hush');
  expect(Object.values(artifacts).map(Object.keys)).toEqual([['report.json']]);
  expect(read(dir, done.outputs['diff-file'])).toContain('+  key: hush3');
});
