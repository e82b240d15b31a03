// A marker is planted in every kind of place where a secret hides, and no output or file of any command may hold it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { fakeArtifactService } from '../support/artifacts.js';
import { CREDENTIALS, fakeBucket } from '../support/bucket.js';
import { startCluster } from '../support/cluster.js';
import { commentRoutes, fakeGitHub } from '../support/github.js';
import { chart, DEV, leakIn, MARKER, overlay, STAGING } from '../support/hiding-places.js';
import { issueRoutes } from '../support/issues.js';
import { branch, commit, directory, git, PROJECT, read, repository } from '../support/repository.js';
import { pullOf, reviewRoutes } from '../support/reviews.js';
import { action, cli } from '../support/run.js';

/** On a branch whose last commit changes every secret, as main does. */
function scene(more = {}) {
  const version = (name) => ({ ...overlay(DEV, name), ...chart(name) });
  const dir = repository({ CODEOWNERS: '* @acme/platform\n', ...version('base'), ...overlay(STAGING, 'stage') });
  branch(dir, 'platform/chore/rotate', { ...version('ours'), ...more });
  commit(dir, version('theirs'));
  git(dir, 'checkout', '--quiet', 'platform/chore/rotate');
  return dir;
}

let cluster;
beforeAll(async () => {
  cluster = await startCluster();
  const file = join(directory(overlay(DEV, 'live')), DEV, 'secret.yaml');
  const live = await cluster.kubectl(['apply', '--filename', file]);
  expect(live.exit, live.stderr).toBe(0);
});
afterAll(() => cluster?.stop());

const change = (file, field_path, new_value = `${MARKER}-new`) => ({ file: `${DEV}/${file}`, field_path, new_value });
const SECRETS = [
  change('secret.yaml', 'stringData.password'),
  change('settings.yaml', 'upstream'),
  change('pod.yaml', 'spec.containers.api.env.ENCRYPTION_KEY.value'),
  change('pod.yaml', 'spec.containers.api.env.DATABASE.value', `postgres://api:${MARKER}-new@db`),
  change('release.yaml', 'spec.values.privateKey'),
  { file: 'chart/values.yaml', field_path: 'db.password', new_value: `${MARKER}-new` },
];
const NEIGHBOURS = [
  change('secret.yaml', 'metadata.labels.tier', 'gold'),
  change('pod.yaml', 'spec.containers.api.image', 'api:2'),
  change('config.yaml', 'data.pool', 'large'),
  change('release.yaml', 'spec.values.pool', 2),
  { file: 'chart/values.yaml', field_path: 'db.pool', new_value: 2 },
];
const IN_OVERLAY = { ...SECRETS[2], file: undefined, overlay: DEV, kind: 'Pod', name: 'api' };
const BROKEN = {
  [`${DEV}/secret.yaml`]: `apiVersion: v1\nkind: Secret\nmetadata: {name: db}\nstringData:\n  password: [${MARKER}\n`,
};
const NAMELESS = { [`${DEV}/secret.yaml`]: `apiVersion: v1\nkind: Secret\nstringData:\n  password: ${MARKER}\n` };
const QUOTED = {
  'quoted/kustomization.yaml': 'resources: [all.yaml]\n',
  'quoted/all.yaml': `{ apiVersion: v1, kind: Secret, metadata: { name: a }, stringData: { a: ${MARKER}-quoted } }
---
{ apiVersion: v1, kind: Service, metadata: { name: a }, spec: { type: ${MARKER}-quoted } }\n`,
};

/** The command, the case, its exit code, its inputs, and more files for the branch. */
const RUNS = [
  ['check', 'conflicts', 1, {}],
  ['check', 'a Secret that does not parse', 1, {}, BROKEN],
  ['validate-branch-name', 'the branch', 0, { branch: 'platform/chore/rotate' }],
  ['codeowners-path-filter', 'the change', 0, {}],
  ['yaml-three-way-merge', 'conflicts', 1, {}],
  ['assert-no-merge-call', 'the files', 0, {}],
  ['require-approvals', 'a missing approval', 1, { 'pull-request': '7' }],
  ['require-checks', 'no job', 0, { needs: { scope: { result: 'success' } } }],
  ['render-diff', 'changed values', 0, { 'output-dir': 'out' }],
  ['render-diff', 'two environments', 0, { compare: [DEV, STAGING], 'output-dir': 'out' }],
  ['render-diff', 'a Secret that does not parse', 1, {}, BROKEN],
  ['render-diff', 'a Secret that kustomize quotes in its error', 1, {}, NAMELESS],
  ['validate-targets', 'a secret that the server quotes', 1, { checks: 'schema' }, QUOTED],
  ['audit-repository', 'plain-text secrets', 1, { token: '', 'sarif-file': 'out/audit.sarif' }],
  ['check-sync', 'drifted values', 1, { target: DEV, commit: 'HEAD', timeout: '0', alert: true }],
  ['apply-field-change', 'the secrets', 0, { change: SECRETS }],
  ['apply-field-change', 'stale values', 1, { change: SECRETS.map((each) => ({ ...each, old_value: 'old' })) }],
  ['apply-field-change', 'their neighbours', 0, { change: NEIGHBOURS }],
  ['apply-field-change', 'a rendered variable', 0, { change: IN_OVERLAY }],
  ['promote-change', 'a commit', 0, { from: DEV, to: STAGING, commit: 'HEAD' }],
  ['revert-change', 'a commit', 0, { commit: 'HEAD' }],
];
const ON_THE_COMMAND_LINE = [
  ['init', 0],
  ['install-merge-driver', 0],
  ['replay', 0],
];

const filesIn = (dir) =>
  readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'));

test('every command has a row', () => {
  const commands = readdirSync(join(PROJECT, 'src/jobs')).filter((name) => name !== 'index.ts');
  const rows = [...RUNS, ...ON_THE_COMMAND_LINE].map(([name]) => name);
  expect([...new Set([...rows, 'backup-config', 'restore-config'])].sort()).toEqual(commands.sort());
});

test.each(RUNS)('%s: %s', async (name, _, exit, inputs, more = {}) => {
  const [dir, posted] = [scene(more), []];
  const [pull, teams] = [pullOf(git(dir, 'rev-parse', 'HEAD'), 'main'), { platform: { members: [] } }];
  const [github, service] = [
    await fakeGitHub({ ...issueRoutes(posted), ...commentRoutes(posted), ...reviewRoutes({ pull, teams }) }),
    await fakeArtifactService(),
  ];
  const env = { ...cluster.env, ...service.env, GITHUB_API_URL: github.env.GITHUB_API_URL };
  const result = await action(dir, name, inputs, { env });
  expect(result.exit, result.stdout).toBe(exit);

  const files = 'sarif-file' in inputs || 'output-dir' in inputs ? filesIn(join(dir, 'out')) : [];
  expect(leakIn(JSON.stringify([result, github.requests, service.artifacts, files]))).toBeUndefined();
  if (name === 'promote-change') expect(filesIn(join(dir, STAGING)).join('')).not.toMatch(/-(base|ours)\b/);
});

test.each(ON_THE_COMMAND_LINE)('%s', async (name, exit) => {
  const dir = scene();
  const result = await cli(dir, [name]);
  expect(result.exit, result.stdout + result.stderr).toBe(exit);
  const written = git(dir, 'ls-files', '--others').split('\n').filter(Boolean);
  expect(leakIn(JSON.stringify([result, written.map((file) => read(dir, file))]))).toBeUndefined();
});

test("backup-config stores no Secret's value, and neither it nor restore-config reports a secret", async () => {
  const [dir, bucket] = [scene(), await fakeBucket()];
  const [store, env] = [{ name: 'app', ...bucket.inputs }, CREDENTIALS];
  const backup = await action(dir, 'backup-config', { ...store, source: DEV, commit: 'HEAD', 'kms-key': 'k' }, { env });
  const restore = await action(dir, 'restore-config', { ...store, 'output-dir': 'out' }, { env });
  expect([backup.exit, restore.exit], backup.stdout + restore.stdout).toEqual([0, 0]);
  expect(leakIn(JSON.stringify([backup, restore]))).toBeUndefined();

  // A restore needs the credentials that are not in a Secret.
  const stored = gunzipSync(bucket.objects[0].body).toString();
  expect(stored).toContain(`${MARKER}-variable`);
  expect(stored).not.toMatch(
    /-(literal|inline-patch|env-file|generator-file|string-data)-ours(?<!config-literal-ours)/,
  );
  for (const place of ['data', 'patch-file']) expect(stored).not.toContain(btoa(`${MARKER}-${place}-ours`));
});
