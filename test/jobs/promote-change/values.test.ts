import { expect, test } from 'vitest';
import { fakeGitHub } from '../../support/github.js';
import { pullRequestRoutes } from '../../support/pull-requests.js';
import { commit, directory, git, read, repository, shallowCheckout } from '../../support/repository.js';
import { cli, trunkguard } from '../../support/run.js';

const ROUTE = { from: 'values-dev.yaml', to: 'values-staging.yaml' };
const promote = (dir, inputs = {}, options = {}) => trunkguard(dir, 'promote-change', { ...ROUTE, ...inputs }, options);

async function expectPromoted(dir, inputs, wanted) {
  const first = await promote(dir, inputs);
  expect([first.errors, read(dir, ROUTE.to)]).toEqual([[], wanted]);
  expect(await promote(dir, inputs)).toMatchObject({ exit: 0, outputs: { changed: false } });
}

test.each([
  [
    'images, and nothing else',
    undefined,
    'image: {repository: a/api, tag: 1.10, pullPolicy: Always}\nreplicaCount: 1\njob:\n  image: a/job:2\n',
    '# own\r\nreplicaCount: 3\r\nimage:\r\n  tag: "1.9" # pinned\r\n  repository: a/api\r\n',
    '# own\r\nreplicaCount: 3\r\nimage:\r\n  tag: "1.10" # pinned\r\n  repository: a/api\r\njob:\r\n  image: a/job:2\r\n',
  ],
  [
    'a tag into its own registry',
    undefined,
    'image: 1.ecr.aws/api:2\n',
    'image: 2.ecr.aws/api:1\n',
    'image: 2.ecr.aws/api:2\n',
  ],
  ['another image', undefined, 'image: r.io/new:2\n', 'image: r.io/old:1\n', 'image: r.io/new:2\n'],
  [
    'a tag over a digest',
    undefined,
    'image:\n  tag: b\n',
    'image:\n  digest: sha256:1\n  tag: a\n',
    'image:\n  tag: b\n',
  ],
  ['into an empty file', undefined, 'image:\n  tag: b\n', '# none\n', '# none\nimage:\n  tag: b\n'],
  [
    'all but the particular and the secret',
    '**',
    'a: 2\nreplicas: 1\ningress: {host: x}\nexistingSecret: x\ndb: {password: hunter2, url: "pg://db.dev.local"}\n',
    'a: 1\nreplicas: 3\ningress: {host: y}\nexistingSecret: y\nb: 1\n',
    'a: 2\nreplicas: 3\ningress: {host: y}\nexistingSecret: y\nb: 1\n',
  ],
  [
    'replicas by name, but no password',
    'replicas,password',
    'replicas: 1\npassword: x\n',
    'replicas: 3\n',
    'replicas: 1\n',
  ],
  [
    'a setting, but no encryption key',
    '**',
    'env: {ENCRYPTION_KEY: hunter2, MODE: b}\n',
    'env:\n  MODE: a\n',
    'env:\n  MODE: b\n',
  ],
  ['a list without a key', 'args', 'args: [a, c, d]\n', 'args:\n- a # one\n- b\n- d\n', 'args:\n- a # one\n- c\n- d\n'],
])('carries %s', async (_, fields, from, to, wanted) => {
  await expectPromoted(directory({ [ROUTE.from]: from, [ROUTE.to]: to }), fields ? { fields } : {}, wanted);
});

test.each([
  ['a changed value', 'a: 1\nb: 1\n', 'a: 2 # dev\nb: 1\n', 'b: 5\na: 1 # own\n', 'b: 5\na: 2 # own\n'],
  ['a value that is lacking', 'm: {a: 1, b: 1}\n', 'm: {a: 2, b: 1}\n', 'x: 1\n', 'x: 1\nm:\n  a: 2\n'],
  ['a removal', 'm: {a: 1}\nn: {a: 1}\nx: 1\n', 'x: 1\n', 'm:\n  a: 1\nn: {a: 1, b: 2}\n', 'n: {b: 2}\n'],
  [
    'elements by key',
    'env: [{name: A, value: a}, {name: B, value: b}]\n',
    'env: [{name: B, value: c}, {name: C, value: c}, {name: API_TOKEN, value: t}]\n',
    'env:\n- name: A\n  value: a\n- name: Z\n- name: B\n  value: b\n',
    'env:\n- name: Z\n- name: B\n  value: c\n- name: C\n  value: c\n',
  ],
  ['a list without a key', 'l: [a, b]\n', 'l: [a, b, c]\n', 'l: [z, "a", b]\n', 'l: [z, "a", b, c]\n'],
  ['lines of a text', 't: |\n  a\n  b\n', 't: |\n  A\n  b\n', 't: |\n  a\n  z\n', 't: |\n  A\n  z\n'],
  [
    'replicas and a host that both had, but no new host',
    'replicas: 2\nsmtp: {host: mail.example.com}\n',
    'replicas: 3\nsmtp: {host: relay.example.com}\nhost: try.example.com\n',
    'replicas: 2\nsmtp: {host: mail.example.com}\n',
    'replicas: 3\nsmtp: {host: relay.example.com}\n',
  ],
  [
    'a new variable with its secret reference, but no rule with a public host',
    'env: [{name: A}]\nrules: []\n',
    'env: [{name: A}, {name: B, valueFrom: {secretKeyRef: {name: s}}}]\nrules: [{host: try.example.com, port: 1}]\n',
    'env:\n- name: A\n',
    'env:\n- name: A\n- name: B\n  valueFrom:\n    secretKeyRef:\n      name: s\n',
  ],
  [
    'a variable that moves into a Secret, and one that moves out',
    'env: [{name: A, value: a}, {name: B, valueFrom: {secretKeyRef: {name: s}}}]\n',
    'env: [{name: A, valueFrom: {secretKeyRef: {name: s}}}, {name: B, value: b}]\n',
    'env:\n- name: A\n  value: a\n- name: B\n  valueFrom: {secretKeyRef: {name: s}}\n',
    'env:\n- name: A\n  valueFrom:\n    secretKeyRef:\n      name: s\n- name: B\n  value: b\n',
  ],
  [
    'a change beside a host that both have',
    'l: [{host: db, port: 1}]\n',
    'l: [{host: db, port: 2}]\n',
    'l:\n- host: db\n  port: 1\n',
    'l:\n- host: db\n  port: 2\n',
  ],
  ['no host of the source', 'a: 1\n', 'a: 2\nhost: api.dev.example.com\n', 'a: 1\n', 'a: 2\n'],
])('a commit carries %s', async (_, old, next, to, wanted) => {
  const dir = repository({ [ROUTE.from]: old, [ROUTE.to]: to });
  const id = commit(dir, { [ROUTE.from]: next });
  commit(dir, { [ROUTE.from]: `${next}later: 1\n` });
  await expectPromoted(dir, { commit: id }, wanted);
});

test('a third value is a conflict that writes nothing, which a range that starts from it is not', async () => {
  const dir = repository({ [ROUTE.from]: 'a: 1\nb: 1\n', [ROUTE.to]: 'a: 1\nb: 1\n' });
  commit(dir, { [ROUTE.from]: 'a: 1\nb: 2\n' });
  commit(dir, { [ROUTE.from]: 'a: 2\nb: 3\n' });
  const { exit, findings } = await promote(dir, { commit: 'HEAD' });
  expect([exit, findings]).toMatchObject([1, [{ code: 'conflict', file: ROUTE.to, line: 2, path: '$.b' }]]);
  expect(git(dir, 'status', '--porcelain')).toBe('');
  await expectPromoted(dir, { commit: 'HEAD~2..HEAD' }, 'a: 2\nb: 3\n');
});

test.each([
  [{ to: 'values-prod.yaml' }, '', 1, ['skipped-stage']],
  [{ to: 'values-prod.yaml', 'allow-skip': true }, '', 0, []],
  [{ to: 'values-prod.yaml' }, 'environments: [dev, prod]', 0, []],
  [{ from: 'values-prod.yaml' }, '', 1, ['skipped-stage']],
  [{ to: 'qa.yaml' }, '', 1, ['skipped-stage']],
  [{ to: 'qa.yaml' }, 'environments: [dev, qa]', 0, []],
  [{ to: 'values-stagin.yaml' }, '', 2, ['invalid-input']],
  [{ fields: 'image.tga' }, '', 1, ['nothing-to-promote']],
  [{}, 'edit: {deny: [{fields: [image]}]}', 1, ['not-allowed']],
])('%j under the configuration %j exits %i', async (inputs, config, exit, errors) => {
  const names = ['values-dev', 'values-staging', 'values-prod', 'qa'];
  const files = Object.fromEntries(names.map((name) => [`${name}.yaml`, `image: {tag: ${name}}\n`]));
  expect(await promote(directory({ ...files, '.github/trunkguard.yml': config }), inputs)).toMatchObject({
    exit,
    errors,
  });
});

test.each(['# own\rimage:\r  tag: a\r', 'image: {{ .tag }}\n', 'image:\n\ttag: a\n'])(
  'refuses to edit %j',
  async (to) => {
    const dir = directory({ [ROUTE.from]: 'image: {tag: b}\n', [ROUTE.to]: to });
    expect([(await promote(dir)).errors, read(dir, ROUTE.to)]).toEqual([['invalid-yaml'], to]);
  },
);

test('the pull request lists the values and their commit, from a checkout of depth 1', async () => {
  const tag = (version) => `image:\n  tag: v${version}\n`;
  const [origin, pulls] = [repository({ [ROUTE.from]: tag(1), [ROUTE.to]: tag(1), CODEOWNERS: '* @acme/pay\n' }), []];
  const release = commit(origin, { [ROUTE.from]: tag(2) }, 'Release two');
  const later = commit(origin, { [ROUTE.from]: `${tag(2)}debug: true\n` });
  const { env } = await fakeGitHub(pullRequestRoutes(origin, pulls));
  expect((await promote(shallowCheckout(origin, later), { mode: 'pull-request' }, { env })).exit).toBe(0);
  for (const part of ['"v1"', '"v2"', release, 'Release two']) expect(pulls[0].body).toContain(part);
  expect(pulls[0].body).not.toContain(later);
});

test('where only something other than an image differs, it says how to carry that', async () => {
  const values = (version) => `image: { tag: v1 }\nchart: { version: ${version} }\n`;
  const dir = repository({ 'values-dev.yaml': values('2.0.0'), 'values-staging.yaml': values('1.0.0') });
  const { exit, stdout } = await cli(dir, [
    'promote-change',
    '--from',
    'values-dev.yaml',
    '--to',
    'values-staging.yaml',
  ]);
  expect([exit, stdout]).toEqual([0, expect.stringMatching(/No image differs.*give fields or commit/)]);
});
