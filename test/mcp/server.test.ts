import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { manifest } from '../change/support.js';
import { fakeGitHub } from '../support/github.js';
import { DEV, leakIn, overlay } from '../support/hiding-places.js';
import { connect, crawl } from '../support/mcp.js';
import { pullRequestRoutes } from '../support/pull-requests.js';
import { directory, git, read, repository, write } from '../support/repository.js';
import { cli } from '../support/run.js';

const FILE = 'payments/base/api.yaml';
const API = manifest('Deployment', 'api', 'spec:\n  replicas: 3 # at peak\n  paused: false\n');
const VALUES = 'tag: "1.9"\nversion: 1.9\nid: 1\n';
const FILES = {
  [FILE]: API,
  'payments/base/kustomization.yaml': 'resources: [api.yaml]\n',
  'payments/prod/kustomization.yaml': 'resources: [../base]\n',
  'payments/values.yaml': VALUES,
  'search/web.yaml': manifest('Deployment', 'web', 'spec:\n  replicas: 41\n'),
  'search/kustomization.yaml': 'resources: [web.yaml]\n',
  CODEOWNERS: '/payments/ @acme/payments\n/payments/prod/ @acme/sre\n',
};
const api = { kind: 'Deployment', name: 'api', field_path: 'spec.replicas' };
const scale = { ...api, new_value: 5, reason: 'Load.' };

test('an agent finds a resource, is refused, tries again and proposes', async () => {
  const dir = repository({ ...FILES, '.github/trunkguard.yml': 'edit: {allow: [{fields: [spec.replicas], max: 9}]}' });
  const temporary = directory();
  const { client, call } = await connect(dir, [], { TMPDIR: temporary });
  expect((await client.listTools()).tools.map(({ name, annotations }) => [name, annotations.readOnlyHint])).toEqual([
    ['find_resources', true],
    ['read_field', true],
    ['preview_change', true],
    ['propose_change', false],
  ]);

  expect((await call('find_resources', { kind: 'deployment', name: 'AP' })).outputs.resources).toEqual([
    { kind: 'Deployment', name: 'api', file: FILE, line: 1, overlays: ['payments/base', 'payments/prod'] },
  ]);
  expect((await call('find_resources', { file: 'values' })).outputs.resources).toMatchObject([
    { file: 'payments/values.yaml' },
  ]);
  expect((await call('find_resources', { name: 'apl' })).headline).toContain('The nearest: Deployment/api');
  expect((await call('read_field', api)).outputs).toMatchObject({
    value: '3',
    type: 'number',
    layer: { file: FILE, line: API.split('\n').findIndex((line) => line.includes('replicas')) + 1 },
    policy: { set: expect.stringContaining('at most 9'), remove: expect.stringContaining('not turned on') },
  });

  expect(await call('propose_change', { changes: [{ ...scale, field_path: 'spec.replica' }] })).toMatchObject({
    errors: ['field-not-found'],
    findings: [{ message: expect.stringContaining('has: replicas, paused') }],
  });
  expect((await call('propose_change', { changes: [{ ...scale, new_value: 10 }] })).errors).toEqual(['not-allowed']);
  expect((await call('preview_change', { changes: [scale] })).outputs).toMatchObject({
    diff: expect.stringContaining('+  replicas: 5 # at peak'),
    teams: ['@acme/payments'],
    'impacted-teams': ['@acme/sre'],
    targets: [{ path: 'payments/prod' }],
    production: true,
  });
  expect(read(dir, FILE)).toBe(API);

  expect((await call('propose_change', { changes: [scale] })).outputs).toMatchObject({ changed: true, files: [FILE] });
  expect(read(dir, FILE)).toBe(API.replace('3 #', '5 #'));
  expect(readdirSync(temporary)).toEqual([]);
});

test('in pull-request mode it opens a pull request, and neither merges nor edits', async () => {
  const [origin, dir, pulls] = [repository(FILES), directory(), []];
  git(dir, 'clone', '--quiet', origin, '.');
  const github = await fakeGitHub(pullRequestRoutes(origin, pulls));
  const { call } = await connect(dir, ['--mode', 'pull-request', '--labels', 'agent'], github.env);

  expect((await call('preview_change', { changes: [scale] })).ok).toBe(true);
  expect((await call('propose_change', { changes: [{ ...scale, reason: null }] })).errors).toEqual(['invalid-change']);
  expect(pulls).toEqual([]);
  const { outputs } = await call('propose_change', { changes: [scale] });
  expect(outputs['pull-request-url']).toBe('https://github.com/acme/infra/pull/1');
  expect(pulls).toMatchObject([{ state: 'open', labels: ['agent'] }]);
  expect(git(origin, 'show', `${pulls[0].head}:${FILE}`)).toBe(API.replace('3 #', '5 #').trim());
  expect(read(dir, FILE)).toBe(API);
});

test('a call cannot widen the mode, the operations or the paths', async () => {
  const dir = repository({ ...FILES, 'payments/link.yaml': { link: '../search/web.yaml' } });
  const { call } = await connect(dir, ['--mode', 'preview', '--paths', 'payments']);
  for (const wider of [{ mode: 'write' }, { ops: ['remove'] }, { paths: ['.'] }])
    expect((await call('propose_change', { changes: [scale], ...wider })).errors).toEqual(['invalid-input']);
  expect((await call('propose_change', { changes: [{ ...api, op: 'remove' }] })).errors).toEqual(['not-allowed']);
  expect((await call('propose_change', { changes: [scale] })).outputs.changed).toBe(true);
  expect(git(dir, 'status', '--short')).toBe('');

  expect((await call('find_resources', { kind: 'Deployment' })).outputs.resources).toMatchObject([{ name: 'api' }]);
  for (const where of [{}, { file: 'search/web.yaml' }, { file: 'payments/link.yaml' }, { overlay: 'search' }]) {
    const web = { ...api, name: 'web', ...where };
    expect((await call('read_field', web)).errors).toEqual(['resource-not-found']);
    const changes = [{ ...web, old_value: 1, new_value: 2 }];
    expect((await call('preview_change', { changes })).errors).toEqual(['resource-not-found']);
  }
});

test('--ops turns an operation on', async () => {
  const { call } = await connect(repository(FILES), ['--ops', 'set,remove']);
  expect((await call('read_field', api)).outputs.policy).toEqual({ set: 'allowed', remove: 'allowed' });
});

test('read_field follows a path into a string, unless that is secret', async () => {
  const { call } = await connect(
    repository({
      'app.yaml': 'name: a\nvalues: |\n  image:\n    tag: "1.10"\n',
      'secret.yaml': manifest('Secret', 's', 'stringData:\n  config: |\n    hunter1: hunter2\n'),
    }),
  );
  const at = (file, field_path) => call('read_field', { file, field_path });
  expect((await at('app.yaml', 'values.image.tag')).outputs).toMatchObject({
    value: '1.10',
    layer: { file: 'app.yaml', line: 2 },
    policy: { set: 'allowed' },
  });
  expect((await at('app.yaml', 'values.imag')).findings).toMatchObject([
    { code: 'field-not-found', line: 2, message: expect.stringContaining('has: image') },
  ]);
  const secret = await at('secret.yaml', 'stringData.config.hunter1');
  expect(secret.errors).toEqual(['field-not-found']);
  expect(JSON.stringify(secret)).not.toContain('hunter2');
});

test('a number keeps its spelling, or is refused', async () => {
  const file = 'values.yaml';
  const dir = directory({ [file]: VALUES });
  const { call } = await connect(dir);
  const propose = (field_path, value) => call('propose_change', { changes: [{ file, field_path, ...value }] });
  for (const [path, number] of Object.entries({ tag: 1.1, version: 2, id: 2 ** 63 })) {
    expect((await propose(path, { new_value: number })).findings).toMatchObject([
      { code: 'invalid-change', message: expect.stringContaining('new_value_json') },
    ]);
  }
  for (const value of [
    { new_value_json: '1, "file": "x"' },
    { new_value_json: 1 },
    { new_value: 2, new_value_json: '3' },
  ])
    expect((await propose('id', value)).errors).toEqual(['invalid-change']);
  expect(read(dir, file)).toBe(VALUES);

  await propose('tag', { new_value: '1.10' });
  await propose('version', { old_value_json: '1.9', new_value: null, new_value_json: '1.10' });
  await call('propose_change', { changes: `[{"file": "${file}", "field_path": "id", "new_value": 9007199254740993}]` });
  expect(read(dir, file)).toBe('tag: "1.10"\nversion: 1.10\nid: 9007199254740993\n');
  expect((await call('read_field', { file, field_path: 'version' })).outputs.value).toBe('1.10');
});

test('each call sees the files as they are, and calls at the same time all land', async () => {
  const [dir, file, keys] = [repository(FILES), 'new.yaml', [...'abcdef']];
  const { call } = await connect(dir);
  expect((await call('read_field', { file, field_path: 'a' })).errors).toEqual(['resource-not-found']);
  write(dir, { [file]: keys.map((key) => `${key}: 0\n`).join('') });
  const results = await Promise.all(
    keys.map((key) => call('propose_change', { changes: [{ file, field_path: key, new_value: 1 }] })),
  );
  expect(results.flatMap(({ errors }) => errors)).toEqual([]);
  expect(read(dir, file)).toBe(keys.map((key) => `${key}: 1\n`).join(''));
});

test('no result shows a secret', async () => {
  const files = overlay(DEV, 'dev');
  const { call } = await connect(directory(files));
  const results = [await call('find_resources', {})];
  for (const file of Object.keys(files)) results.push(...(await crawl(call, { file })));
  results.push(...(await crawl(call, { file: `${DEV}/config.yaml` }, ['data', 'app.json', 'clientSecret'])));
  const changes = [{ file: `${DEV}/secret.yaml`, field_path: 'metadata.labels.tier', new_value: 'other' }];
  results.push(await call('preview_change', { changes }), await call('propose_change', { changes }));

  expect(results.at(-1).outputs.diff).toContain('***');
  expect(results.filter(({ outputs }) => outputs.masked).length).toBeGreaterThanOrEqual(10);
  expect(results.map(({ outputs }) => outputs.value)).toContain('small');
  expect(leakIn(JSON.stringify(results))).toBeUndefined();
});

test('the help lists it, and a wrong flag ends it before it serves', async () => {
  const dir = directory();
  expect((await cli(dir, ['--help'])).stdout).toContain('\n  mcp\n');
  expect((await cli(dir, ['mcp', '--help'])).stdout).toMatch(/--ops <list>[^]*\n {2}propose_change\n/);
  expect(await cli(dir, ['mcp', '--mode', 'merge'])).toMatchObject({
    exit: 2,
    stdout: '',
    stderr: expect.stringContaining('write, preview, pull-request'),
  });
  expect(await cli(dir, ['mcp'])).toMatchObject({ exit: 0, stdout: '' });
});
