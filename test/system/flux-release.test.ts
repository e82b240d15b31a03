// HelmReleases, with the real helm and kustomize.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FETCH_OFF } from '../../src/deployment/remotes.js';
import { cluster, configMap, deployed, ENCRYPTED, helmRelease, secret, source, yaml } from '../support/flux.js';
import { chart, kustomization } from '../support/graph.js';
import { memoryTree } from '../support/memory-tree.js';
import { directory, repository, write } from '../support/repository.js';
import { trunkguard } from '../support/run.js';

const SHOP = { namespace: 'shop' };
const CHART = {
  'charts/web/Chart.yaml': chart('web'),
  'charts/web/values.yaml': 'level: info\n',
  'charts/web/prod.yaml': 'size: large\n',
  'charts/web/templates/all.yaml': `apiVersion: example.com/v1
kind: Thing
metadata: {name: {{ .Release.Name }}, namespace: "{{ .Release.Namespace }}"}
spec: {{ toJson .Values }}
`,
};
const REPO = { kind: 'GitRepository', name: 'repo', namespace: 'flux-system' };
const local = (spec = {}, fields = {}) => ({
  'apps/web/release.yaml': helmRelease('web', {
    chart: { spec: { chart: './charts/web', sourceRef: REPO, ...fields } },
    ...spec,
  }),
});
const template = (text) => ({ 'charts/web/templates/check.yaml': text });

async function rendered(files) {
  const { find, render } = await deployed({ ...cluster(), ...CHART, ...files });
  return render(find('web', 'HelmRelease'));
}
const valuesOf = async (files) => (await rendered(files)).objects[0].spec;

test("values beat valuesFrom, which beats the chart's, also from a generated ConfigMap", async () => {
  const generator = { name: 'base', files: ['values.yaml'], options: { disableNameSuffixHash: true } };
  const files = {
    ...local({ valuesFrom: [{ kind: 'ConfigMap', name: 'base' }], values: { db: { port: 2 } } }),
    'apps/web/values.yaml': 'level: debug\ndb: {host: a, port: 1}\n',
    'apps/web/kustomization.yaml': kustomization({
      ...SHOP,
      resources: ['release.yaml'],
      configMapGenerator: [generator],
    }),
  };
  expect(await valuesOf(files)).toEqual({ level: 'debug', db: { host: 'a', port: 2 } });
});

test("valuesFiles replace the chart's values, and a missing one fails unless it is ignored", async () => {
  const valuesFiles = ['./charts/web/prod.yaml', 'none.yaml'];
  expect(await valuesOf(local({}, { valuesFiles, ignoreMissingValuesFiles: true }))).toEqual({ size: 'large' });
  expect((await rendered(local({}, { valuesFiles }))).failure).toContain('none.yaml is not in the repository');
});

test.each([
  [{}, 'web', 'shop'],
  [{ targetNamespace: 'store' }, 'store-web', 'store'],
  [{ targetNamespace: 'store', releaseName: 'own' }, 'own', 'store'],
  [{ releaseName: 'a'.repeat(54) }, `${'a'.repeat(40)}-a3f01b693925`, 'shop'],
  [{ targetNamespace: '${TEAM_NAME}' }, 'team-name-web', '${TEAM_NAME}'],
])('the release of %j is %s in %s', async (spec, name, namespace) => {
  expect((await rendered(local(spec))).objects[0].metadata).toEqual({ name, namespace });
});

test('post-renderers run in order, then commonMetadata, and none touches crds/', async () => {
  const step = (operation) => ({
    kustomize: { patches: [{ target: { name: '.*' }, patch: JSON.stringify([operation]) }] },
  });
  const postRenderers = [
    step({ op: 'add', path: '/spec/a', value: 1 }),
    step({ op: 'move', from: '/spec/a', path: '/spec/b' }),
  ];
  const crd = { apiVersion: 'apiextensions.k8s.io/v1', kind: 'CustomResourceDefinition', metadata: { name: 'a' } };
  const crds = { 'charts/web/crds/a.yaml': yaml(crd) };
  const { objects } = await rendered({ ...crds, ...local({ postRenderers, commonMetadata: { labels: { a: 'b' } } }) });
  expect(objects).toMatchObject([{}, { metadata: { labels: { a: 'b' } }, spec: { level: 'info', b: 1 } }]);
  expect(objects[0]).toEqual(crd);
  expect((await rendered({ ...crds, ...local({ install: { crds: 'Skip' } }) })).objects).toHaveLength(1);
  expect((await rendered(local({ postRenderers: postRenderers.slice(1) }))).failure).toMatch(/^A post-renderer fails/);
});

const LACKING = local({ valuesFrom: [{ kind: 'Secret', name: 'elsewhere' }] });
const SUBSTITUTED = {
  ...cluster({ postBuild: { substituteFrom: [{ kind: 'Secret', name: 'elsewhere' }] } }),
  ...local({ values: { port: '${PORT}' } }),
};
const schema = (properties) => ({ 'charts/web/values.schema.json': JSON.stringify({ properties }) });
const REQUIRED = template('# {{ required "host is needed" .Values.host }}');

test.each([
  ['a required value that a missing Secret may hold', { ...LACKING, ...REQUIRED }, true],
  [
    'a required value of an encrypted file',
    { ...LACKING, ...REQUIRED, 'apps/web/s.yaml': secret('elsewhere', { 'values.yaml': ENCRYPTED }) },
    true,
  ],
  ['a range over a placeholder', { ...SUBSTITUTED, ...template('{{ range .Values.port }}{{ end }}') }, true],
  ['a placeholder where the schema wants a number', { ...SUBSTITUTED, ...schema({ port: { type: 'integer' } }) }, true],
  ['another value that the schema refuses', { ...SUBSTITUTED, ...schema({ level: { type: 'integer' } }) }, undefined],
  ['a required value that nothing can give', { ...local(), ...REQUIRED }, undefined],
  ['a template that does not parse', { ...LACKING, ...template('{{ if }}') }, undefined],
  [
    'a variable that nothing substitutes',
    { ...local({ values: { port: '${PORT}' } }), ...schema({ port: { type: 'integer' } }) },
    undefined,
  ],
])('%s is blamed on the cluster only where that may be the cause', async (_, files, notRendered) => {
  const rendering = await rendered(files);
  expect(rendering.failure).toBeDefined();
  expect(rendering.notRendered).toBe(notRendered);
});

test("no output has a Secret's value, wherever the chart puts it", async () => {
  const valuesFrom = [
    { kind: 'Secret', name: 'hidden' },
    { kind: 'Secret', name: 'hidden', valuesKey: 'word', targetPath: 'other' },
  ];
  const held = (word) => ({ 'apps/web/s.yaml': secret('hidden', { 'values.yaml': `motto: ${word}`, word }, SHOP) });
  const dir = repository({ ...cluster(), ...CHART, ...local(), ...held('first-words') });
  write(dir, { ...local({ valuesFrom }), ...held('second-words') });
  const report = JSON.stringify(await trunkguard(dir, 'render-diff'));
  expect(report).toContain('${hidden.motto}');
  expect(report).not.toMatch(/(first|second)-words/);
});

const packed = () => {
  const dir = directory(CHART);
  execFileSync('helm', ['package', 'charts/web'], { cwd: dir });
  return readFileSync(join(dir, 'web-0.1.0.tgz'));
};
const fromRepository = {
  chart: { spec: { chart: 'web', version: '1.x', sourceRef: { kind: 'HelmRepository', name: 'a' } } },
};
const image = (ref) => [
  { chartRef: { kind: 'OCIRepository', name: 'a' } },
  source('OCIRepository', 'a', { url: 'oci://registry.example/charts/web', ref }, SHOP),
];
const REPOSITORY = source('HelmRepository', 'a', { url: 'https://charts.example' }, SHOP);
const IN_REGISTRY = { repository: 'oci://registry.example/charts', name: 'web' };
const IN_REPOSITORY = { repository: 'https://charts.example', name: 'web', version: '1.x' };

test.each([
  ['a HelmRepository', fromRepository, REPOSITORY, IN_REPOSITORY],
  [
    'a HelmChart',
    { chartRef: { kind: 'HelmChart', name: 'b' } },
    REPOSITORY + source('HelmChart', 'b', fromRepository.chart.spec, SHOP),
    IN_REPOSITORY,
  ],
  ['a tag', ...image({ tag: '1.0.0' }), { ...IN_REGISTRY, version: '1.0.0' }],
  ['a range', ...image({ tag: '1.0.0', semver: '2.x' }), { ...IN_REGISTRY, version: '2.x' }],
  ['a digest', ...image({ digest: 'sha256:a' }), { ...IN_REGISTRY, version: 'latest', digest: 'sha256:a' }],
  [
    'another git repository',
    { chart: { spec: { chart: './charts/web', sourceRef: { kind: 'GitRepository', name: 'a' } } } },
    source('GitRepository', 'a', { url: 'https://git.example/other/charts', ref: { tag: 'v1' } }, SHOP),
    { url: 'https://git.example/other/charts', ref: 'v1' },
  ],
])('the chart of %s is fetched and rendered with the values of its release', async (_, spec, sources, wanted) => {
  const asked = [];
  const remotes = {
    ...FETCH_OFF,
    chart: async (remote) => asked.push(remote) && { archive: packed() },
    repository: async (remote) => asked.push(remote) && { tree: memoryTree(CHART) },
  };
  const { find, render, releasesOf } = await deployed(
    {
      ...cluster(),
      'clusters/prod/sources.yaml': sources + configMap('base', { 'values.yaml': 'size: small' }, SHOP),
      'apps/web/release.yaml': helmRelease('web', { ...spec, valuesFrom: [{ kind: 'ConfigMap', name: 'base' }] }),
    },
    remotes,
  );
  const releases = await releasesOf(find('web'));
  expect(releases).toMatchObject([{ label: 'web', source: { readsNoFiles: true } }]);
  expect((await render(releases[0])).objects[0].spec).toEqual({ level: 'info', size: 'small' });
  expect(asked).toEqual([wanted]);
});

test('a local chart is no remote release, and one whose source only the cluster has is not rendered', async () => {
  const files = { ...cluster(), ...CHART, ...local(), 'apps/web/other.yaml': helmRelease('other', fromRepository) };
  const { find, render, releasesOf } = await deployed(files);
  const releases = await releasesOf(find('web'));
  expect(releases).toMatchObject([{ label: 'other' }]);
  expect(await render(releases[0])).toMatchObject({ notRendered: true });
});

test.each(['1', '007', 'true', 'null', '1.5', '{a,2}', 'a\\,b', 'a,c.d=2'])(
  'a targetPath takes %j as --set does',
  async (text) => {
    const path = 'a.b\\.c[1].d';
    const output = execFileSync('helm', ['template', 'web', 'charts/web', `--set=${path}=${text}`], {
      cwd: directory(CHART),
    });
    const valuesFrom = [{ kind: 'ConfigMap', name: 'a', valuesKey: 'key', targetPath: path }];
    const ours = await valuesOf({ ...local({ valuesFrom }), 'apps/web/a.yaml': configMap('a', { key: text }, SHOP) });
    expect(ours).toEqual(JSON.parse(/^spec: (.*)/m.exec(output.toString())[1]));
  },
);
