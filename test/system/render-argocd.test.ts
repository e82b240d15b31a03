// render-diff on what Applications deploy, with the real helm and kustomize.
import { basename, dirname } from 'node:path';
import { expect, test } from 'vitest';
import { chart, claim, deployment, object, template, yaml } from '../render/manifests.js';
import { tarball } from '../support/archives.js';
import { HERE, object as controllerObject } from '../support/graph.js';
import { serveFiles, serveGit } from '../support/remotes.js';
import { directory, git, repository, write } from '../support/repository.js';
import { trunkguard } from '../support/run.js';

const API = 'argoproj.io/v1alpha1';
const CONFIG = '.github/trunkguard.yml';
const here = (path, fields = {}) => ({ repoURL: HERE, path, ...fields });
const specOf = (sources, rest) => ({ destination: { namespace: 'shop' }, sources: [sources].flat(), ...rest });
const application = (sources, rest = {}, metadata = {}) => ({
  'argo/web.yaml': controllerObject(API, 'Application', 'web', specOf(sources, rest), metadata),
});
const forEachCluster = (source, selector = { matchLabels: { tier: 'live' } }) => ({
  'argo/web.yaml': controllerObject(API, 'ApplicationSet', 'web', {
    generators: [{ clusters: { selector } }],
    template: { metadata: { name: 'web-{{name}}' }, spec: specOf(source, {}) },
  }),
});
const settings = (tier, fields = {}) => yaml(object('ConfigMap', 'settings', { data: { tier }, ...fields }));
const CHART = {
  'values.yaml': 'tier: small\nzone: north\n',
  'templates/app.yaml': template('ConfigMap', 'all: {{ required "no tier" .Values.tier }}-{{ .Values.zone }}'),
};
const WEB = chart('web', CHART);

async function diff(before, after, inputs = {}) {
  const dir = repository(before);
  git(dir, 'remote', 'add', 'origin', HERE);
  write(dir, after);
  const { outputs, findings, exit } = await trunkguard(dir, 'render-diff', inputs);
  const changes = outputs.groups.flatMap((group) => group.changes.map(({ before, after }) => [before, after]));
  return {
    exit,
    changes,
    codes: findings.map(({ code }) => code),
    said: findings.map(({ message }) => message).join('\n'),
  };
}
const shows = (before, after, codes = []) => ({ exit: 0, changes: [[before, after]], codes });

test("a parent chart's value reaches the child that it renders, with no root Application", async () => {
  const child = application(here('web', { helm: { parameters: [{ name: 'zone', value: 'ZONE' }] } }))['argo/web.yaml'];
  const fleet = chart('fleet', {
    'templates/web.yaml': child.replace('ZONE', '{{ .Values.zone }}'),
    'values-dev.yaml': 'zone: lab\n',
    'values-prod.yaml': 'zone: east\n',
  });
  const { exit, changes } = await diff({ ...WEB, ...fleet }, { 'fleet/values-prod.yaml': 'zone: west\n' });
  expect([exit, changes.toSorted()]).toEqual([
    0,
    [
      ['east', 'west'],
      ['small-east', 'small-west'],
    ],
  ]);
});

test('an image updater changes the image through the override file', async () => {
  const files = { 'app/kustomization.yaml': 'resources: [api.yaml]', 'app/api.yaml': yaml(deployment()) };
  const change = { 'app/.argocd-source-web.yaml': 'kustomize: {images: ["api:2"]}' };
  expect(await diff({ ...files, ...application(here('app')) }, change)).toMatchObject(shows('api:1', 'api:2'));
});

test('of a resource that two sources give, only the last counts', async () => {
  const list = (tier) =>
    `{kind: List, items: [${JSON.stringify(object('ConfigMap', 'settings', { data: { tier } }))}, {kind: Pod, metadata: {name: own}}]}`;
  const files = {
    'first/a.yaml': list('first'),
    'last/a.yaml': settings('repeated'),
    'last/b.yaml': settings('last', { metadata: { name: 'settings', namespace: 'shop' } }),
    ...application([here('first'), here('last')]),
  };
  expect(await diff(files, { 'first/a.yaml': list('other'), 'last/a.yaml': settings('other') })).toMatchObject({
    exit: 0,
    changes: [],
  });
  expect(await diff(files, { 'last/b.yaml': files['last/b.yaml'].replace('last', 'new') })).toMatchObject(
    shows('last', 'new'),
  );
});

test.each([
  [{ automated: { prune: true } }, 'claim-deleted'],
  [{ automated: {} }, 'not-pruned'],
])('a claim that gains the skip marker under %j is %s', async (syncPolicy, code) => {
  const files = {
    'app/a.yaml': settings('a'),
    'app/b.yaml': yaml(claim()),
    ...application(here('app'), { syncPolicy }),
  };
  const { codes } = await diff(files, { 'app/b.yaml': `# +argocd:skip-file-rendering\n${yaml(claim())}` });
  expect(codes).toEqual([code]);
});

test('a parameter that only the cluster has stays visible, and never fails a change', async () => {
  const helm = (fields) => ({ ...WEB, ...forEachCluster(here('web', { helm: fields })) });
  const parameters = [{ name: 'zone', value: '{{metadata.labels.zone}}' }];
  const larger = { 'web/values.yaml': 'tier: large\nzone: north\n' };
  expect(await diff(helm({ parameters }), larger)).toMatchObject(
    shows('small-${metadata.labels.zone}', 'large-${metadata.labels.zone}'),
  );
  expect(await diff(helm({ valueFiles: ['{{name}}.yaml'] }), larger)).toMatchObject({
    exit: 0,
    changes: expect.arrayContaining([['small-north', 'large-north']]),
    codes: ['not-rendered'],
  });
  const schema = { 'web/values.schema.json': '{"properties": {"zone": {"enum": ["north"]}}}' };
  expect(await diff({ ...helm({ parameters }), ...schema }, larger)).toMatchObject({
    exit: 0,
    codes: ['not-rendered'],
  });
});

test('the cluster that Argo CD runs in may have another name, and so no values file', async () => {
  const files = { ...WEB, ...forEachCluster(here('web', { helm: { valueFiles: ['{{name}}.yaml'] } }), {}) };
  expect(await diff(files, { 'web/values.yaml': 'tier: large\n' })).toMatchObject({ exit: 0, codes: ['not-rendered'] });
});

const buildOptions = (flags) => ({
  'install/values.yaml': yaml({ configs: { cm: { 'kustomize.buildOptions': flags } } }),
});

test.each([
  [{}, shows('small', 'large', ['not-rendered'])],
  [buildOptions('--load-restrictor LoadRestrictionsNone'), shows('small', 'large')],
  [{ [CONFIG]: 'render: {load-restrictor: LoadRestrictionsNone}' }, shows('small', 'large')],
  [buildOptions('--enable-helm'), { exit: 1 }],
  [
    {
      ...buildOptions('--load-restrictor=LoadRestrictionsNone'),
      [CONFIG]: 'render: {load-restrictor: LoadRestrictionsRootOnly}',
    },
    { exit: 1 },
  ],
])('a build that reads a file outside its directory, with %j', async (more, expected) => {
  const files = {
    'app/kustomization.yaml': 'resources: [../a.yaml]',
    'a.yaml': settings('small'),
    ...application(here('app')),
  };
  expect(await diff({ ...files, ...more }, { 'a.yaml': settings('large') })).toMatchObject(expected);
});

test.each([
  ['a plugin', { 'app/kustomization.yaml': 'resources: [a.yaml]' }, { plugin: { name: 'vault' } }],
  ['Jsonnet', { 'app/main.jsonnet': '[]' }, {}],
])('beside %s, the rest is shown', async (cause, more, fields) => {
  const files = { 'app/a.yaml': settings('small'), ...more, ...application(here('app', fields)) };
  const result = await diff(files, { 'app/a.yaml': settings('large') });
  expect(result).toMatchObject({ ...shows('small', 'large', ['not-rendered']), said: expect.stringContaining(cause) });
});

const fetching = (host) => ({ [CONFIG]: yaml({ render: { 'fetch-from': [host] } }) });
const FETCH = () => ({ fetch: true, 'cache-dir': directory() });
const VALUES = { repoURL: HERE, ref: 'values' };

const set = (generator, source, fields = {}) => ({
  'argo/web.yaml': controllerObject(API, 'ApplicationSet', 'web', {
    generators: [generator],
    template: { metadata: { name: 'web' }, spec: specOf(source, {}) },
    ...fields,
  }),
});
const listing = (element, path) =>
  set({ list: { elements: [element] } }, here(path), { goTemplate: true, goTemplateOptions: ['missingkey=error'] });
const LISTED = listing({ app: 'web' }, '{{.app}}');
const FROM_FILES = {
  ...set({ git: { repoURL: HERE, files: [{ path: 'sites/*.yaml' }] } }, here('web')),
  'sites/north.yaml': 'zone: north',
};
const UNFETCHED = {
  ...application([
    {
      repoURL: 'https://charts.invalid',
      chart: 'web',
      targetRevision: '1.0.0',
      helm: { valueFiles: ['$v/live.yaml'] },
    },
    { repoURL: HERE, ref: 'v' },
  ]),
  'live.yaml': 'tier: large',
};

test.each([
  ['"wbe" does not exist', LISTED, listing({ app: 'wbe' }, '{{.app}}')],
  ['"wbe" does not exist', {}, application(here('wbe'))],
  ['two Applications named "web"', LISTED, set({ list: { elements: [{ a: '1' }, { a: '2' }] } }, here('web'))],
  ['there is no parameter .app', LISTED, listing({ name: 'web' }, '{{.app}}')],
  ['an action is not closed', LISTED, listing({ app: 'web' }, '{{.app}')],
  ['sites/north.yaml is no map', FROM_FILES, { 'sites/north.yaml': 'north' }],
  ['sites/north.yaml does not parse (Tabs', FROM_FILES, { 'sites/north.yaml': 'site:\n\tzone: a\n' }],
  ['sites/north.yaml is not UTF-8', FROM_FILES, { 'sites/north.yaml': Buffer.from('zone: café', 'latin1') }],
  ['live.yaml is not in the repository', UNFETCHED, { 'live.yaml': null }],
  ['failed to parse ./live.yaml', UNFETCHED, { 'live.yaml': 'tier: [' }],
])('what Argo CD refuses fails: %s', async (cause, before, after) => {
  const { exit, said } = await diff({ ...WEB, ...before }, after, { 'new-only': true });
  expect([exit, said]).toEqual([1, expect.stringContaining(cause)]);
});

test('values that are not YAML, but that Helm reads, do not fail a chart that is not fetched', async () => {
  const result = await diff(UNFETCHED, { 'live.yaml': 'tier: [a,\nb]\ntier: c\n' });
  expect(result).toMatchObject({ exit: 0, codes: ['not-rendered'] });
});

test('a remote chart gets its own value files and those of this repository', async () => {
  const packed = chart('web', { ...CHART, 'zones/east.yaml': 'zone: east\n' });
  const { url, host } = await serveFiles({
    '/index.yaml': yaml({ apiVersion: 'v1', entries: { web: [{ name: 'web', version: '1.0.0', urls: ['web.tgz'] }] } }),
    '/web.tgz': await tarball(Object.entries(packed).map(([name, text]) => [{ name }, text])),
  });
  const helm = { valueFiles: ['$values/live.yaml', 'zones/*.yaml'] };
  const sources = [{ repoURL: url, chart: 'web', targetRevision: '1.0.0', helm }, VALUES];
  const files = { ...application(sources), ...fetching(host), 'live.yaml': 'tier: medium\nzone: lost\n' };
  const change = { 'live.yaml': 'tier: large\nzone: lost\n' };
  expect(await diff(files, change, FETCH())).toMatchObject(shows('medium-east', 'large-east'));
  expect(await diff(files, change)).toMatchObject({ exit: 0, codes: ['not-rendered'] });
});

test('another git repository gives a source, or the values of one', async () => {
  const far = repository({
    ...WEB,
    'web/.argocd-source-web.yaml': 'helm: {parameters: [{name: zone, value: far}]}',
    'app/kustomization.yaml': 'resources: [api.yaml]',
    'app/api.yaml': yaml(deployment()),
    'zone.yaml': 'zone: remote\n',
  });
  const { url, host } = await serveGit(dirname(far));
  const there = (fields) => ({ repoURL: `${url}/${basename(far)}`, targetRevision: 'main', ...fields });
  const run = (files, change) => diff({ ...files, ...fetching(host) }, change, FETCH());

  const image = (tag) => application(there({ path: 'app', kustomize: { images: [`api:${tag}`] } }));
  expect(await run(image(2), image(3))).toMatchObject(shows('api:2', 'api:3'));
  const chartThere = application([there({ path: 'web', helm: { valueFiles: ['$values/live.yaml'] } }), VALUES]);
  expect(await run({ ...chartThere, 'live.yaml': '' }, { 'live.yaml': 'tier: large' })).toMatchObject(
    shows('small-far', 'large-far'),
  );
  const valuesThere = application([here('web', { helm: { valueFiles: ['$far/zone.yaml'] } }), there({ ref: 'far' })]);
  expect(await run({ ...WEB, ...valuesThere }, { 'web/values.yaml': 'tier: large' })).toMatchObject(
    shows('small-remote', 'large-remote'),
  );
});
