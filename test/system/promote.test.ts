// Promotions between overlays, each judged by what the real kustomize builds before and after.
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { parseAllDocuments } from 'yaml';
import { commit, exampleRepository, git, read, repository } from '../support/repository.js';
import { trunkguard } from '../support/run.js';

function built(dir, overlay) {
  const fields = {};
  const flatten = (value, path) => {
    if (typeof value !== 'object') return (fields[path] = value);
    for (const [key, child] of Object.entries(value))
      flatten(child, `${path}.${Array.isArray(value) ? (child.name ?? key) : key}`);
  };
  const text = execFileSync('kustomize', ['build', overlay], { cwd: dir, encoding: 'utf8' });
  for (const document of parseAllDocuments(text.replace(/-[2-9bcdfghkmt]{10}$/gm, ''))) {
    const object = document.toJS();
    flatten(object, object.kind);
  }
  return fields;
}

/** The rendered fields that changed. It also holds that only `to` is touched, and that a second run changes nothing. */
async function promoted(dir, inputs) {
  const route = { from: 'dev', to: 'staging', ...inputs };
  const before = built(dir, route.to);
  const { findings, errors, outputs } = await trunkguard(dir, 'promote-change', route);
  expect(errors, JSON.stringify(findings)).toEqual([]);
  expect(findings.map(({ code }) => code)).not.toContain('not-verified');
  expect(outputs.files.filter((file) => !file.startsWith(`${route.to}/`))).toEqual([]);
  expect(await trunkguard(dir, 'promote-change', route)).toMatchObject({ exit: 0, outputs: { changed: false } });
  const after = built(dir, route.to);
  const keys = Object.keys({ ...before, ...after }).filter((key) => before[key] !== after[key]);
  return Object.fromEntries(keys.map((key) => [key.replace('.spec.template.spec.containers', ''), after[key]]));
}

const head = (kind, name, version = 'v1') => `apiVersion: ${version}\nkind: ${kind}\nmetadata:\n  name: ${name}\n`;
const deployment = (container, more = '') =>
  `${head('Deployment', 'api', 'apps/v1')}spec:\n${more}  template:\n    spec:\n      containers:\n        - { name: api, ${container} }\n`;
const overlay = (name, more = '') => `namespace: shop-${name}\nnamePrefix: ${name}-\nresources:\n  - ../base\n${more}`;
const shop = (files) =>
  repository({
    'base/kustomization.yaml': 'resources: [api.yaml]\nconfigMapGenerator:\n  - { name: settings, literals: [A=1] }\n',
    'base/api.yaml': deployment(
      'image: r.io/api:1, env: [{ name: LOG, value: info }], envFrom: [{ configMapRef: { name: settings } }]',
    ),
    'dev/kustomization.yaml': overlay('dev'),
    'staging/kustomization.yaml': overlay('staging'),
    ...files,
  });
const images = (entry) => `images:\n  - name: r.io/api\n    ${entry}\n`;

test("the example's image moves by one line", async () => {
  const dir = exampleRepository();
  const route = { from: 'services/payments/overlays/staging', to: 'services/payments/overlays/prod' };
  expect(await promoted(dir, route)).toEqual({ 'Deployment.api.image': 'registry.example.com/payments/api:1.4.2' });
  expect(git(dir, 'diff', '--numstat')).toBe(`1\t1\t${route.to}/kustomization.yaml`);
  const other = { ...route, to: 'services/checkout/overlays/prod' };
  expect((await trunkguard(dir, 'promote-change', other)).errors).toEqual(['invalid-input']);
});

test.each([
  ['has no entry', '', 'r.io/api:2'],
  ['pins a digest', images('digest: sha256:abc'), 'r.io/api:2'],
  ['has its own registry', images('newName: own.io/api'), 'own.io/api:2'],
  ['sets it in a patch', 'patches:\n  - path: image.yaml\n', 'r.io/api:2'],
])('an image reaches a destination that %s', async (_, more, image) => {
  const dir = shop({
    'dev/kustomization.yaml': overlay('dev', images('newTag: "2"')),
    'staging/kustomization.yaml': overlay('staging', more),
    'staging/image.yaml': deployment('image: r.io/api:0'),
  });
  expect(await promoted(dir, {})).toEqual({ 'Deployment.api.image': image });
  expect(read(dir, 'staging/kustomization.yaml')).not.toContain('digest');
});

test('chosen fields are set or inserted, and replicas and secrets stay', async () => {
  const generators = (a) =>
    `configMapGenerator:\n  - { name: settings, behavior: merge, literals: [${a}] }\nsecretGenerator:\n  - { name: db, literals: [${a}] }\n`;
  const dir = shop({
    'dev/kustomization.yaml': overlay('dev', `patches:\n  - path: p.yaml\n${generators('A=2, B=3')}`),
    'dev/p.yaml': deployment(
      'env: [{ name: LOG, value: debug }, { name: NEW, value: "1" }], resources: { limits: { cpu: 2 } }, args: [-v]',
      '  replicas: 1\n',
    ),
    'staging/kustomization.yaml': overlay('staging', `replicas: [{ name: api, count: 4 }]\n${generators('A=5')}`),
  });
  expect(await promoted(dir, { fields: 'spec,data' })).toEqual({
    'ConfigMap.data.A': '2',
    'ConfigMap.data.B': '3',
    'Deployment.api.args.0': '-v',
    'Deployment.api.env.LOG.value': 'debug',
    'Deployment.api.env.NEW.name': 'NEW',
    'Deployment.api.env.NEW.value': '1',
    'Deployment.api.resources.limits.cpu': 2,
  });
});

test('a commit finds its way across other file names, and brings its new resource but not its Secret', async () => {
  const patch = (log, replicas) => deployment(`env: [{ name: LOG, value: ${log} }]`, `  replicas: ${replicas}\n`);
  const dir = shop({
    'dev/kustomization.yaml': overlay('dev', 'patches:\n  - path: patch-dev.yaml\n'),
    'dev/patch-dev.yaml': patch('warn', 1),
    'staging/kustomization.yaml': overlay('staging', 'patches:\n  - path: own.yaml\n'),
    'staging/own.yaml': patch('warn', 4),
  });
  const id = commit(dir, {
    'dev/kustomization.yaml': overlay('dev', '  - sa-dev.yaml\n  - key.yaml\npatches:\n  - path: patch-dev.yaml\n'),
    'dev/patch-dev.yaml': patch('error', 1),
    'dev/sa-dev.yaml': `# For the job.\n${head('ServiceAccount', 'job')}  namespace: shop-dev\n`,
    'dev/key.yaml': `${head('Secret', 'key')}stringData: { key: hunter2 }\n`,
  });
  expect(await promoted(dir, { commit: id })).toEqual({
    'Deployment.api.env.LOG.value': 'error',
    'ServiceAccount.apiVersion': 'v1',
    'ServiceAccount.kind': 'ServiceAccount',
    'ServiceAccount.metadata.name': 'staging-job',
    'ServiceAccount.metadata.namespace': 'shop-staging',
  });
  expect(read(dir, 'staging/sa-staging.yaml')).toMatch(/^# For the job[^]*shop-staging/);

  commit(dir);
  const removal = commit(dir, {
    'dev/kustomization.yaml': overlay('dev', '  - key.yaml\npatches:\n  - path: patch-dev.yaml\n'),
    'dev/sa-dev.yaml': null,
  });
  expect(await promoted(dir, { commit: removal })).toHaveProperty(['ServiceAccount.kind'], undefined);
  expect(git(dir, 'status', '--porcelain')).toContain('D staging/sa-staging.yaml');
});

const patchOf = (log, host) => deployment(`env: [{ name: LOG, value: ${log} }]`, host ? `  host: ${host}\n` : '');
const operations = (log, host) =>
  `${host ? `- { op: add, path: /spec/host, value: ${host} }\n` : ''}- { op: add, path: /spec/template/spec/containers/0/env/0/value, value: ${log} }\n`;
const inFile = (text) => ['patches:\n  - { path: p.yaml, target: { kind: Deployment } }\n', text];
const inline = (text) => [`patches:\n  - patch: |\n${text.replace(/^(?=.)/gm, '      ')}`, null];

test.each([
  ['a patch file', inFile(patchOf('warn')), inFile(patchOf('error', 'try.example.com'))],
  ['an inline patch', inline(patchOf('warn')), inline(patchOf('error', 'try.example.com'))],
  ['a JSON patch', inFile(operations('warn')), inFile(operations('error', 'try.example.com'))],
  ['a new patch', ['', null], inFile(patchOf('error', 'try.example.com'))],
])('a commit that also gives the source a host in %s leaves that, and says so', async (_, old, next) => {
  const files = (name, [more, patch]) => ({
    [`${name}/kustomization.yaml`]: overlay(name, more),
    ...(patch && { [`${name}/p.yaml`]: patch }),
  });
  const dir = shop({ ...files('dev', old), ...files('staging', old) });
  const id = commit(dir, files('dev', next));
  const preview = await trunkguard(dir, 'promote-change', { from: 'dev', to: 'staging', commit: id, mode: 'preview' });
  expect(preview.findings[0]).toMatchObject({ code: 'not-promoted', message: expect.stringContaining('particular') });
  expect(await promoted(dir, { commit: id })).toEqual({ 'Deployment.api.env.LOG.value': 'error' });
});

test('a commit is judged by the value that the destination inherits', async () => {
  const patch = (log) => deployment(`env: [{ name: LOG, value: ${log} }]`);
  const dir = shop({
    'dev/kustomization.yaml': overlay('dev', 'patches:\n  - path: log.yaml\n'),
    'dev/log.yaml': patch('info'),
  });
  const [first, second] = ['warn', 'error'].map((log) => commit(dir, { 'dev/log.yaml': patch(log) }));
  const { findings } = await trunkguard(dir, 'promote-change', { from: 'dev', to: 'staging', commit: second });
  expect(findings).toMatchObject([
    { code: 'conflict', path: '$.spec.template.spec.containers[name=api].env[name=LOG].value' },
  ]);
  expect(await promoted(dir, { commit: first })).toEqual({ 'Deployment.api.env.LOG.value': 'warn' });
});

test("a commit reaches a generator's files and an inline patch, beside the destination's own values", async () => {
  const own = (name, log, replicas) =>
    overlay(
      name,
      `configMapGenerator:\n  - { name: settings, behavior: merge, envs: [app.env], files: [app.yaml] }\npatches:\n  - patch: |\n${deployment(`env: [{ name: LOG, value: ${log} }], workingDir: /${name}`, `  replicas: ${replicas}\n`).replace(/^(?=.)/gm, '      ')}`,
    );
  const dir = shop({
    'dev/kustomization.yaml': own('dev', 'warn', 1),
    'dev/app.env': 'B=1\nC=1\nOWN=dev\n',
    'dev/app.yaml': 'a: 1\nb: 1\n',
    'staging/kustomization.yaml': own('staging', 'warn', 4),
    'staging/app.env': 'OWN=staging\nB=1\nC=1\n',
    'staging/app.yaml': 'a: 1\nb: 9\n',
  });
  const id = commit(dir, {
    'dev/kustomization.yaml': own('dev', 'error', 1),
    'dev/app.env': 'B=2\nD=1\nOWN=dev\nAPI_TOKEN=hunter2\n',
    'dev/app.yaml': 'a: 2\nb: 1\n',
  });
  expect(await promoted(dir, { commit: id })).toStrictEqual({
    'ConfigMap.data.B': '2',
    'ConfigMap.data.C': undefined,
    'ConfigMap.data.D': '1',
    'ConfigMap.data.app.yaml': 'a: 2\nb: 9\n',
    'Deployment.api.env.LOG.value': 'error',
  });
});

test('an overlay with a remote base is promoted as it is written, with a warning', async () => {
  const remote = (tag) => `resources:\n  - https://example.com/base\n${images(`newTag: ${tag}`)}`;
  const dir = repository({ 'dev/kustomization.yaml': remote('v2'), 'staging/kustomization.yaml': remote('v1') });
  const { exit, findings } = await trunkguard(dir, 'promote-change', { from: 'dev', to: 'staging' });
  expect([exit, findings]).toMatchObject([0, [{ level: 'warning', code: 'not-verified' }]]);
  expect(read(dir, 'staging/kustomization.yaml')).toBe(remote('v2'));
});

test('a new key of an inherited generator becomes a literal, as in an edit', async () => {
  const settings = 'configMapGenerator:\n  - { name: settings, behavior: merge, literals: [B=2] }\n';
  const dir = shop({ 'dev/kustomization.yaml': overlay('dev', settings) });
  expect(await promoted(dir, { fields: 'data.B' })).toEqual({ 'ConfigMap.data.B': '2' });
  expect(read(dir, 'staging/kustomization.yaml')).toMatch(/behavior: merge\s+literals:\s+- B=2/);
});

test('a JSON patch that adds a field tests the element that it reaches by position', async () => {
  const pool = (more) =>
    `${head('Pool', 'api', 'example.com/v1')}spec:\n  nodes: [{ name: a, size: 1 }, { name: b${more} }]\n`;
  const dir = shop({
    'base/api.yaml': pool(''),
    'dev/kustomization.yaml': overlay('dev', 'patches:\n  - path: pool.yaml\n'),
    'dev/pool.yaml': pool(', size: 2'),
  });
  expect(await promoted(dir, { fields: 'spec.nodes' })).toEqual({ 'Pool.spec.nodes.b.size': 2 });
  expect(read(dir, 'staging/kustomization.yaml')).toMatch(/op: test\s+path: \/spec\/nodes\/1\/name\s+value: b/);
});

test("a failed build's message does not show a generator's secret", async () => {
  const dir = shop({
    'dev/kustomization.yaml': overlay('dev', images('newTag: "2"')),
    'staging/kustomization.yaml': overlay(
      'staging',
      'secretGenerator:\n  - { name: db, literals: [hunter2hunter2] }\n',
    ),
  });
  const { findings } = await trunkguard(dir, 'promote-change', { from: 'dev', to: 'staging' });
  expect(findings.map(({ code }) => code)).toContain('not-verified');
  expect(JSON.stringify(findings)).not.toContain('hunter2');
});

test("a reference takes the place of a value that the destination's base gives", async () => {
  const variable = '{ name: LOG, value: null, valueFrom: { fieldRef: { fieldPath: spec.nodeName } } }';
  const dir = shop({
    'dev/kustomization.yaml': overlay('dev', 'patches:\n  - path: log.yaml\n'),
    'dev/log.yaml': deployment(`env: [${variable}]`),
  });
  expect(await promoted(dir, { fields: '**.env' })).toStrictEqual({
    'Deployment.api.env.LOG.value': undefined,
    'Deployment.api.env.LOG.valueFrom.fieldRef.fieldPath': 'spec.nodeName',
  });
});
