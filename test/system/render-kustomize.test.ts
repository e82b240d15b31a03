// render-diff on overlays, with the real kustomize.
import { chmodSync, existsSync, readdirSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { claim, deployment, object, withMemory, yaml } from '../render/manifests.js';
import { commentRoutes, fakeGitHub } from '../support/github.js';
import { PROGRAMS } from '../support/programs.js';
import {
  branch,
  directory,
  git,
  pullRequest,
  read,
  repository,
  shallowCheckout,
  write,
} from '../support/repository.js';
import { action, cli, trunkguard } from '../support/run.js';

const CONFIG = '.github/trunkguard.yml';
const overlay = (name, fields = {}) => ({
  [`overlays/${name}/kustomization.yaml`]: yaml({
    namespace: name,
    namePrefix: `${name}-`,
    resources: ['../../base'],
    ...fields,
  }),
});
const base = (fields = {}) => ({ 'base/kustomization.yaml': yaml({ resources: ['app.yaml'], ...fields }) });
const FILES = { ...base(), 'base/app.yaml': yaml(withMemory('256Mi')), ...overlay('dev'), ...overlay('prod') };
const MORE_MEMORY = { 'base/app.yaml': yaml(withMemory('512Mi')) };
const WITH_CLAIM = {
  ...overlay('db', { resources: ['../../base', 'claim.yaml'] }),
  'overlays/db/claim.yaml': yaml(claim()),
};

function changed(before, after) {
  const dir = repository({ ...FILES, ...before });
  write(dir, after);
  return dir;
}
const diff = (before, after, inputs = {}, options = {}) =>
  trunkguard(changed(before, after), 'render-diff', inputs, options);

test('targets with one change form a group, the odd one comes first, and the checkout is untouched', async () => {
  const pinned = { patches: [{ patch: yaml(withMemory('1Gi')) }] };
  const dir = changed(
    { ...overlay('qa', { nameSuffix: '-v2' }), ...overlay('big', pinned), ...WITH_CLAIM },
    { ...MORE_MEMORY, ...overlay('db') },
  );
  const status = git(dir, 'status', '--porcelain', '--ignored');
  const { exit, outputs, findings } = await trunkguard(dir, 'render-diff');
  expect([exit, findings.map(({ level, code }) => `${level} ${code}`)]).toEqual([0, ['warning claim-deleted']]);
  const path = '$.spec.template.spec.containers[name=api].resources.limits.memory';
  expect(outputs).toMatchObject({ changed: true, unchanged: ['overlays/big'], failed: [] });
  expect(outputs.groups).toMatchObject([
    {
      targets: ['overlays/db'],
      changes: [{ path }, { resource: 'PersistentVolumeClaim/db-data', path: '$', after: null }],
    },
    {
      targets: ['overlays/dev', 'overlays/prod', 'overlays/qa'],
      changes: [{ resource: 'Deployment/api', path, before: '256Mi', after: '512Mi' }],
    },
  ]);
  expect((await cli(dir, ['render-diff'])).stdout).toContain(
    '3 targets: memory 256Mi → 512Mi. 1 unchanged. 1 loses its PersistentVolumeClaim',
  );
  expect(git(dir, 'status', '--porcelain', '--ignored')).toBe(status);
});

test('a new resource, and a reference to it, are one change under every prefix', async () => {
  const app = yaml(
    deployment({ resources: { limits: { memory: '256Mi' } } }, { serviceAccountName: 'runner' }),
    object('ServiceAccount', 'runner'),
  );
  const { outputs } = await diff({}, { 'base/app.yaml': app });
  expect(outputs.groups).toMatchObject([
    {
      targets: ['overlays/dev', 'overlays/prod'],
      changes: [{ after: 'runner' }, { resource: 'ServiceAccount/runner' }],
    },
  ]);
});

test('a generator edit is one change, and a secret one shows only its key', async () => {
  const generators = (level, password) =>
    base({
      configMapGenerator: [{ name: 'env', literals: [`LEVEL=${level}`] }],
      secretGenerator: [{ name: 'db', literals: [`password=${password}`, 'user=app'] }],
    });
  const app = {
    'base/app.yaml': yaml(deployment({ envFrom: [{ configMapRef: { name: 'env' } }, { secretRef: { name: 'db' } }] })),
  };
  const out = directory();
  const report = await diff({ ...app, ...generators('info', 'hunter2') }, generators('debug', 'swordfish'), {
    'output-dir': out,
  });
  expect(report.outputs.groups.map(({ changes }) => changes)).toEqual([
    [
      { resource: 'ConfigMap/env', path: '$.data.LEVEL', before: 'info', after: 'debug' },
      { resource: 'Secret/db', path: '$.data.password', before: '***', after: '***' },
    ],
  ]);
  const written = read(out, 'manifests/overlays/prod.yaml') + read(out, 'changes.diff');
  expect(written).toMatch(/password: Kioq[^]*\+ debug/);
  expect(written + JSON.stringify(report)).not.toMatch(/hunter2|swordfish|aHVudGVyMg|c3dvcmRmaXNo/);
});

test.each([
  [
    'a missing file',
    base({ resources: ['app.yaml', 'gone.yaml'] }),
    { file: 'base/kustomization.yaml', line: 3 },
    'gone.yaml',
  ],
  [
    'bad YAML',
    { 'base/app.yaml': 'kind: A\nmetadata:\n  name: a\n name: b\n' },
    { file: 'base/app.yaml', line: 4 },
    'did not find expected',
  ],
  [
    'a nameless object',
    { 'base/app.yaml': 'apiVersion: v1\nkind: Service\n' },
    { file: 'base/app.yaml' },
    'missing metadata.name',
  ],
  ['an unknown field', base({ resourcse: [] }), { file: 'base/kustomization.yaml' }, 'resourcse'],
  [
    'a remote base',
    base({ resources: ['https://example.invalid/app'] }),
    { file: 'base/kustomization.yaml', line: 2 },
    'fetch is off',
  ],
  [
    'a link out of the repository',
    { ...base({ resources: ['out.yaml'] }), 'base/out.yaml': { link: '../../out.yaml' } },
    { line: 2 },
    'leads out',
  ],
])('%s in a base fails once, on the file at fault', async (_, files, place, said) => {
  const { exit, findings, outputs } = await diff({}, files);
  expect(findings).toMatchObject([
    { level: 'error', code: 'render-failed', ...place, message: expect.stringContaining(said) },
  ]);
  expect([exit, outputs]).toMatchObject([
    1,
    { changed: true, unchanged: [], failed: ['overlays/dev', 'overlays/prod'] },
  ]);
});

test('a target that was broken at the base is said to be, and so is one that is repaired', async () => {
  const broken = overlay('dev', { resources: ['../../base', 'gone.yaml'] });
  expect((await diff(broken, MORE_MEMORY)).errors).toEqual(['already-broken']);
  expect(await diff(broken, overlay('dev'))).toMatchObject({ exit: 0, findings: [{ code: 'render-repaired' }] });
  const skipped = await diff({ ...broken, [CONFIG]: 'render: {skip: [overlays/dev]}' }, MORE_MEMORY);
  expect(skipped).toMatchObject({
    exit: 0,
    findings: [{ code: 'not-rendered' }],
    outputs: { skipped: ['overlays/dev'] },
  });
});

const SECRET = 'apiVersion: v1\nkind: Secret\n';
const patched = (patch) => ({
  'base/app.yaml': `${SECRET}metadata: {name: a}\n`,
  ...base({ patches: [{ target: { kind: 'Secret' }, patch }] }),
});
test.each([
  ['no name', { 'base/app.yaml': `${SECRET}stringData: {password: hunter2-x}\n` }],
  ['no kind', { 'base/app.yaml': 'apiVersion: v1\nmetadata: {name: a}\nstringData: {password: hunter2-x}\n' }],
  ['an alias', { 'base/app.yaml': `${SECRET}metadata: {name: a}\nstringData:\n  password: *hunter2-x\n` }],
  ['a literal without a key', base({ secretGenerator: [{ name: 'a', literals: ['hunter2-x'] }] })],
  ['a repeated literal', base({ secretGenerator: [{ name: 'a', literals: ['a=hunter2-x', 'a=hunter2-y'] }] })],
  [
    'an env file that is not UTF-8',
    {
      ...base({ secretGenerator: [{ name: 'a', envs: ['a.env'] }] }),
      'base/a.env': Buffer.from('A=hunter2\xff\n', 'latin1'),
    },
  ],
  ['a patch that is none', patched('- op: add\n  path: /data/a\n value: hunter2-x\n')],
  ['a merge with nothing', base({ secretGenerator: [{ name: 'a', behavior: 'merge', literals: ['a=hunter2-x'] }] })],
])('the message about a Secret with %s holds no value', async (_, files) => {
  const report = await diff({}, files);
  expect(report.errors).toContain('render-failed');
  expect(JSON.stringify(report)).not.toMatch(/hunter|aHVudGVy|104 117/);
});

test('the change cannot loosen the load restrictor, or run a plugin', async () => {
  const outside = { ...base({ resources: ['../shared.yaml'] }), 'shared.yaml': yaml(claim()) };
  const loose = { [CONFIG]: 'render: {load-restrictor: LoadRestrictionsNone}' };
  expect((await diff({}, { ...outside, ...loose })).errors).toEqual(['render-failed']);
  expect((await diff(loose, outside)).errors).toEqual([]);

  const annotations = { 'config.kubernetes.io/function': 'exec: {path: ./run.sh}' };
  const plugin = yaml({ apiVersion: 'example.com/v1', kind: 'Run', metadata: { name: 'a', annotations } });
  const { findings } = await diff({}, { ...base({ generators: ['plugin.yaml'] }), 'base/plugin.yaml': plugin });
  expect(findings[0].message).toContain('plugins are off');
});

test('the renderer gets no token', async () => {
  const bin = directory();
  write(bin, { kustomize: `#!/bin/sh\nenv > ${bin}/env\nexec ${PROGRAMS}/bin/kustomize "$@"\n` });
  chmodSync(join(bin, 'kustomize'), 0o755);
  const env = { PATH: bin + delimiter + process.env.PATH, GITHUB_TOKEN: 'a-token', AWS_SESSION_TOKEN: 'a-token' };
  expect((await diff({}, MORE_MEMORY, {}, { env })).exit).toBe(0);
  expect(read(bin, 'env')).not.toContain('a-token');
});

test('a missing kustomize is exit 2, with how to install it', async () => {
  const PATH = directory();
  symlinkSync(
    join(
      process.env.PATH.split(delimiter).find((each) => existsSync(join(each, 'git'))),
      'git',
    ),
    join(PATH, 'git'),
  );
  expect(await diff({}, MORE_MEMORY, {}, { env: { PATH } })).toMatchObject({
    exit: 2,
    findings: [{ code: 'missing-program', message: expect.stringMatching(/kustomize.*https:/) }],
  });
});

test('fail-on makes a warning an error, also for a target that is removed', async () => {
  const removed = { 'overlays/db': null };
  expect((await diff(WITH_CLAIM, removed, { 'fail-on': 'crd-deleted' })).errors).toEqual([]);
  expect((await diff(WITH_CLAIM, removed, { 'fail-on': 'claim-deleted' })).errors).toEqual(['claim-deleted']);
  const { errors } = await diff(
    { [CONFIG]: 'render: {fail-on: [all]}' },
    overlay('dev', { commonLabels: { tier: 'web' } }),
  );
  expect(errors).toEqual(['immutable-field']);
});

test("targets takes paths, the scope's targets and a matrix entry, and names what it does not render", async () => {
  const dir = changed({}, { ...MORE_MEMORY, 'infra/main.tf': 'resource "terraform_data" "a" {}\n' });
  const scope = (await trunkguard(dir, 'codeowners-path-filter')).outputs;
  const entry = scope.matrix.include.find(({ name }) => name === 'overlays/dev');
  for (const targets of ['./overlays/dev/', entry.paths, entry])
    expect((await trunkguard(dir, 'render-diff', { targets })).outputs.groups).toMatchObject([
      { targets: ['overlays/dev'] },
    ]);
  expect(await trunkguard(dir, 'render-diff', { targets: scope.targets })).toMatchObject({
    findings: [{ code: 'not-rendered' }],
    outputs: { groups: [{ targets: ['overlays/dev', 'overlays/prod'] }], skipped: ['infra'] },
  });
  expect((await trunkguard(dir, 'render-diff', { targets: [] })).outputs).toMatchObject({ changed: false });
  expect(await trunkguard(dir, 'render-diff', { targets: 'overlays/prd' })).toMatchObject({
    exit: 2,
    errors: ['invalid-input'],
  });
});

test('plain manifests that Flux deploys are compared too', async () => {
  const spec = { path: './plain', sourceRef: { kind: 'GitRepository', name: 'flux-system' } };
  const flux = yaml(object('Kustomization', 'plain', { spec }, 'kustomize.toolkit.fluxcd.io/v1'));
  const { outputs } = await diff(
    { 'flux/sync.yaml': flux, 'plain/a.yaml': yaml(claim()) },
    { 'plain/a.yaml': yaml(claim('2Gi')) },
  );
  expect(outputs.groups).toMatchObject([{ targets: ['plain'], changes: [{ before: '1Gi', after: '2Gi' }] }]);
});

test('compare shows how two overlays differ, but not their namespaces and prefixes', async () => {
  const dir = repository({
    ...FILES,
    ...overlay('big', { replicas: [{ name: 'api', count: 5 }] }),
    ...overlay('bad', { resources: ['x'] }),
  });
  const compare = async (...names) =>
    trunkguard(dir, 'render-diff', { compare: names.map((name) => `overlays/${name}`) });
  expect((await compare('dev', 'prod')).outputs).toMatchObject({ changed: false, groups: [] });
  expect((await compare('dev', 'big')).outputs.groups).toEqual([
    {
      targets: ['overlays/dev', 'overlays/big'],
      changes: [{ resource: 'Deployment/api', path: '$.spec.replicas', before: null, after: 5 }],
    },
  ]);
  expect(await compare('bad', 'dev')).toMatchObject({ exit: 1, outputs: { failed: ['overlays/bad'] } });
  expect((await compare('dev')).exit).toBe(2);
});

test('output-dir holds this run alone, and never loses files of others', async () => {
  const [dir, out] = [changed({}, MORE_MEMORY), directory()];
  await trunkguard(dir, 'render-diff', { 'output-dir': out });
  await trunkguard(dir, 'render-diff', { 'output-dir': out, targets: 'overlays/dev' });
  expect(readdirSync(join(out, 'manifests/overlays'))).toEqual(['dev.yaml']);
  const taken = directory({ 'manifests/mine.yaml': 'a: 1\n' });
  expect((await trunkguard(dir, 'render-diff', { 'output-dir': taken })).errors).toEqual(['write-failed']);
  expect(read(taken, 'manifests/mine.yaml')).toBe('a: 1\n');
});

test('the action keeps one comment, and a huge diff stays within the caps but whole in output-dir', async () => {
  const comments = [];
  const { env } = await fakeGitHub(commentRoutes(comments));
  const [origin, out] = [repository(FILES), directory()];
  const data = Object.fromEntries(Array.from({ length: 200 }, (_, index) => [`key${index}`, 'x'.repeat(8000)]));
  const runOn = async (name, files) => {
    branch(origin, name, files);
    const event = pullRequest(origin, name);
    return action(
      shallowCheckout(origin, event.sha),
      'render-diff',
      { comment: true, 'output-dir': out },
      { event, env },
    );
  };
  const huge = await runOn('huge', {
    'base/app.yaml': yaml(withMemory('256Mi'), object('ConfigMap', 'big', { data })),
  });
  expect(Buffer.byteLength(huge.summary)).toBeLessThan(1024 * 1024);
  expect(read(out, 'changes.diff')).toContain('key199');
  expect(comments).toMatchObject([{ body: expect.stringContaining('ConfigMap/big') }]);
  expect((await runOn('small', MORE_MEMORY)).outputs).toMatchObject({ changed: 'true', failed: '[]' });
  expect(comments).toMatchObject([{ body: expect.stringContaining('2 targets: memory 256Mi → 512Mi.') }]);
});

test('a repeated key, and a patch that matches nothing, are placed in their own files', async () => {
  const places = async (files) =>
    (await trunkguard(changed({}, files), 'render-diff')).findings.map(({ file, line }) => `${file}:${line}`);
  const repeated = 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata:\n  b: x\n  b: z\n';
  expect(await places({ 'base/app.yaml': repeated })).toEqual(['base/app.yaml:6']);
  const patched = {
    ...overlay('dev', { patches: [{ path: 'patch.yaml' }] }),
    'overlays/dev/patch.yaml': yaml(object('ConfigMap', 'no.such')),
  };
  expect(await places(patched)).toEqual(['overlays/dev/patch.yaml:4']);
});

test('jobs with different comment keys each keep their own comment', async () => {
  const comments = [];
  const { env } = await fakeGitHub(commentRoutes(comments));
  const origin = repository(FILES);
  branch(origin, 'more', MORE_MEMORY);
  const event = pullRequest(origin, 'more');
  const checkout = shallowCheckout(origin, event.sha);
  for (const name of ['dev', 'prod', 'dev']) {
    const inputs = { targets: `overlays/${name}`, comment: true, 'comment-key': `team/${name}` };
    await action(checkout, 'render-diff', inputs, { event, env });
  }
  expect(comments.map(({ body }) => /overlays\/(\w+)/.exec(body)[1])).toEqual(['dev', 'prod']);
});
