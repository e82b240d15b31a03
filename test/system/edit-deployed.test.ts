// Edits and promotions, judged by what Flux and Argo CD render with the real kustomize.
import { describe, expect, test } from 'vitest';
import '../support/programs.js';
import { git, repository } from '../support/repository.js';
import { trunkguard } from '../support/run.js';

const URL = 'https://git.example/org/repo.git';
const object = (version, kind, name, spec) =>
  `apiVersion: ${version}\nkind: ${kind}\nmetadata: {name: ${name}, namespace: ops}\nspec:\n${spec.replace(/^/gm, '  ')}\n`;
const flux = (name, path, more = '') =>
  object(
    'kustomize.toolkit.fluxcd.io/v1',
    'Kustomization',
    name,
    `sourceRef: {kind: GitRepository, name: repo}\npath: ./${path}\n${more}`,
  );
const argo = (more, path = 'prod') =>
  object('argoproj.io/v1alpha1', 'Application', 'web', `source:\n  repoURL: ${URL}\n  path: ${path}\n  ${more}`);
const web = (image = 'r.io/web:1.0') =>
  object(
    'apps/v1',
    'Deployment',
    'web',
    `replicas: 2\ntemplate:\n  spec:\n    containers:\n    - name: web\n      image: ${image}`,
  );
const SYNC = `${object('source.toolkit.fluxcd.io/v1', 'GitRepository', 'repo', `url: ${URL}`)}---\n`;
const SCALE = `patches: [{target: {kind: Deployment}, patch: '- {op: replace, path: /spec/replicas, value: 8}'}]`;
const COMPONENT = 'apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\n';
const REPLICAS = { field_path: 'spec.replicas', new_value: 3 };
const IMAGE = { field_path: 'spec.template.spec.containers.web.image', new_value: 'r.io/web:2.0' };
const BASE = 'resources: [../base]\n';
const ROUTE = { from: 'staging', to: 'prod' };
const OWN = { 'prod/kustomization.yaml': 'resources: [web.yaml]\n', 'prod/web.yaml': web() };
const SHARED = {
  'base/kustomization.yaml': 'resources: [web.yaml]\n',
  'base/web.yaml': web(),
  'staging/kustomization.yaml': `${BASE}images: [{name: r.io/web, newTag: '2.0'}]\n`,
  'prod/kustomization.yaml': BASE,
};
const deployed = (more) => ({ 'cluster/web.yaml': flux('web', 'prod', more) });

async function run(command, files, inputs) {
  const dir = repository({ 'cluster/sync.yaml': SYNC + flux('root', 'cluster'), ...files });
  git(dir, 'remote', 'add', 'origin', URL);
  const report = await trunkguard(dir, command, inputs);
  const added = git(dir, 'diff', '-U0').match(/(?<=^\+)(?!\+).*/gm) ?? [];
  return { ...report, added: added.map((line) => line.trim()), codes: report.findings.map(({ code }) => code) };
}
const edit = (files, change, inputs = {}) =>
  run('apply-field-change', files, {
    change: { overlay: 'prod', kind: 'Deployment', name: 'web', ...change },
    ...inputs,
  });
const promote = (files, route = ROUTE) => run('promote-change', files, route);

function expectRefused({ findings, added }, code, place) {
  expect(findings.map((each) => [each.code, `${each.file}:${each.line}`])).toEqual([[code, place]]);
  expect(findings[0].message).toContain(place);
  expect(added).toEqual([]);
}

describe('what a deployment overrides', () => {
  const parent = `patches:\n- target: {kind: Kustomization, name: web}\n  patch: |\n    - op: add\n      path: /spec/images\n      value: [{name: r.io/web, newTag: '1.5'}]`;
  test.each([
    ['a Flux patch', deployed(`namePrefix: eu-\n${SCALE}`), REPLICAS, 'cluster/web.yaml:8'],
    ['a value that the overlay has already', deployed(SCALE), { ...REPLICAS, new_value: 2 }, 'cluster/web.yaml:7'],
    [
      "a parent's patch",
      { ...deployed(), 'cluster/sync.yaml': SYNC + flux('root', 'cluster', parent) },
      IMAGE,
      'cluster/sync.yaml:18',
    ],
    [
      'a component',
      { ...deployed('components: [../big]'), 'big/kustomization.yaml': COMPONENT + SCALE },
      REPLICAS,
      'big/kustomization.yaml:3',
    ],
    [
      'Argo CD replicas',
      { 'app.yaml': argo('kustomize: {replicas: [{name: web, count: 5}]}') },
      REPLICAS,
      'app.yaml:8',
    ],
    [
      'an override file',
      { 'app.yaml': argo(''), 'prod/.argocd-source.yaml': 'kustomize:\n  images:\n  - r.io/web:1.5\n' },
      IMAGE,
      'prod/.argocd-source.yaml:3',
    ],
  ])('%s is named', async (_, files, change, place) => {
    expectRefused(await edit({ ...OWN, ...files }, change), 'no-effect', place);
  });

  test('one of two deployments keeps its own', async () => {
    const { added, findings } = await edit(
      { ...OWN, ...deployed(), 'cluster/eu.yaml': flux('eu', 'prod', SCALE) },
      REPLICAS,
    );
    expect(added).toEqual(['replicas: 3']);
    expect(findings).toMatchObject([{ level: 'warning', code: 'overridden', file: 'cluster/eu.yaml', line: 7 }]);
  });

  test('a registry of its own does not stop a tag', async () => {
    const result = await edit({ ...OWN, ...deployed('images: [{name: r.io/web, newName: eu.io/web}]') }, IMAGE);
    expect(result).toMatchObject({ codes: [], added: ['image: r.io/web:2.0'] });
  });

  test('a variable that Flux fills in is no override', async () => {
    const files = {
      ...OWN,
      'prod/web.yaml': web('${HOST}/web:1.0'),
      ...deployed('postBuild: {substitute: {HOST: eu.io}}'),
    };
    const result = await edit(files, { ...IMAGE, new_value: '${HOST}/web:2.0' });
    expect(result).toMatchObject({ codes: [], added: ['image: ${HOST}/web:2.0'] });
  });

  test('a promotion is refused too', async () => {
    expectRefused(
      await promote({ ...SHARED, ...deployed("images: [{name: r.io/web, newTag: '1.5'}]") }),
      'no-effect',
      'cluster/web.yaml:7',
    );
  });

  test('a parameter wins over a promoted values file', async () => {
    const files = {
      'app.yaml': argo('helm: {valueFiles: [values-prod.yaml], parameters: [{name: image.tag, value: v5}]}', 'chart'),
      'chart/Chart.yaml': 'apiVersion: v2\nname: web\nversion: 1.0.0\n',
      'chart/values-staging.yaml': 'image: {tag: v2}\n',
      'chart/values-prod.yaml': 'image: {tag: v1}\n',
    };
    expectRefused(
      await promote(files, { from: 'chart/values-staging.yaml', to: 'chart/values-prod.yaml' }),
      'no-effect',
      'app.yaml:8',
    );
  });
});

describe('an overlay that only Flux builds', () => {
  const outside = { 'prod/kustomization.yaml': 'resources: [../shared/web.yaml]\n', 'shared/web.yaml': web() };
  const component = {
    'prod/kustomization.yaml': 'resources: []\n',
    'web/kustomization.yaml': `${COMPONENT}resources: [web.yaml]\n`,
    'web/web.yaml': web(),
  };
  test.each([
    ['a file outside its path', { ...outside, ...deployed() }],
    ['a component that the object adds', { ...component, ...deployed('components: [../web]') }],
  ])('is edited with %s', async (_, files) => {
    expect(await edit(files, REPLICAS)).toMatchObject({ codes: [], added: ['replicas: 3'] });
  });

  test('is promoted to', async () => {
    const { codes, added } = await promote({ ...SHARED, ...outside, ...deployed() });
    expect([codes, added.join()]).toEqual([[], expect.stringMatching(/newTag: .2\.0/)]);
  });
});

describe('image automation', () => {
  const marker = (form = '') => ` # {"$imagepolicy": "ops:web${form}"}`;
  const marked = { ...SHARED, 'base/web.yaml': web(`r.io/web:1.0${marker()}`) };
  const tagged = {
    ...SHARED,
    'base/kustomization.yaml': `resources: [web.yaml]\nimages:\n- name: r.io/web\n  newTag: "1.1"${marker(':tag')}\n`,
  };
  test.each([
    ['an image', marked, 'base/web.yaml:10'],
    ['a tag in a kustomization', tagged, 'base/kustomization.yaml:4'],
  ])('no override hides %s', async (_, files, place) => {
    expectRefused(await edit(files, IMAGE, { 'create-patch': true }), 'image-automation', place);
    expectRefused(await promote(files), 'image-automation', place);
  });

  test("no override hides a tag in a HelmRelease's values", async () => {
    const spec = `chart: {spec: {chart: web}}\nvalues:\n  image:\n    tag: v1${marker(':tag')}`;
    const files = {
      ...SHARED,
      'base/web.yaml': object('helm.toolkit.fluxcd.io/v2', 'HelmRelease', 'web', spec),
    };
    const change = { kind: 'HelmRelease', field_path: 'spec.values.image.tag', new_value: 'v2' };
    expectRefused(await edit(files, change, { 'create-patch': true }), 'image-automation', 'base/web.yaml:8');
  });

  test('the marked line itself may change, and so may the registry', async () => {
    expect((await edit({ ...OWN, 'prod/web.yaml': marked['base/web.yaml'] }, IMAGE)).added).toEqual([
      `image: r.io/web:2.0${marker()}`,
    ]);
    const mirrored = await edit(marked, { ...IMAGE, new_value: 'eu.io/web:1.0' }, { 'create-patch': true });
    expect(mirrored.added).toContain('newName: eu.io/web');
  });

  test("no values file hides the chart's marked tag", async () => {
    const files = {
      'chart/Chart.yaml': 'apiVersion: v2\nname: web\nversion: 1.0.0\n',
      'chart/values.yaml': `image:\n  tag: v1${marker(':tag')}\n`,
      'chart/values-staging.yaml': 'image: {tag: v2}\n',
      'chart/values-prod.yaml': 'replicas: 2\n',
    };
    const route = { from: 'chart/values-staging.yaml', to: 'chart/values-prod.yaml' };
    expectRefused(await promote(files, route), 'image-automation', 'chart/values.yaml:2');
  });
});

describe('versions are promoted by default', () => {
  const source = (kind) => (spec) => object('source.toolkit.fluxcd.io/v1', kind, 'cache', spec);
  const release = (spec) =>
    object('helm.toolkit.fluxcd.io/v2', 'HelmRelease', 'cache', `chart:\n  spec:\n    chart: cache\n    ${spec}`);
  const application = (more) => (spec) =>
    object('argoproj.io/v1alpha1', 'Application', 'cache', `${more}\n  repoURL: https://other.example/x\n  ${spec}`);
  const ref = (kind) => (spec) => source(kind)(`ref:\n  ${spec}`);
  test.each([
    ['HelmRelease', release, 'version: 2.0.0', 'version: 1.0.0', true],
    ['HelmChart', source('HelmChart'), 'version: 2.0.0', 'version: 1.0.0', true],
    ['an OCI tag', ref('OCIRepository'), 'tag: v2', 'tag: v1', true],
    ['an OCI tag over a digest', ref('OCIRepository'), 'tag: v2', 'digest: sha256:abc', true],
    [
      'an Argo CD chart',
      application('source:\n  chart: cache'),
      'targetRevision: 2.0.0',
      'targetRevision: 1.0.0',
      true,
    ],
    [
      'one of several sources',
      application('sources:\n- chart: cache'),
      'targetRevision: 2.0.0',
      'targetRevision: 1.0.0',
      true,
    ],
    [
      'not an Argo CD branch',
      application('source:\n  path: cache'),
      'targetRevision: next',
      'targetRevision: main',
      false,
    ],
    ['not a Flux branch', ref('GitRepository'), 'branch: next', 'branch: main', false],
  ])('%s', async (_, manifest, theirs, ours, isCarried) => {
    const { added, errors } = await promote({
      'staging/kustomization.yaml': 'resources: [cache.yaml]\n',
      'staging/cache.yaml': manifest(theirs),
      'prod/kustomization.yaml': 'resources: [cache.yaml]\n',
      'prod/cache.yaml': manifest(ours),
    });
    expect([added, errors]).toEqual(isCarried ? [[theirs], []] : [[], ['nothing-to-promote']]);
  });

  test('an inherited source gets a patch', async () => {
    const { codes, added } = await promote({
      'base/kustomization.yaml': 'resources: [cache.yaml]\n',
      'base/cache.yaml': application('sources:\n- chart: cache')('targetRevision: 1.0.0'),
      'staging/kustomization.yaml': `${BASE}patches: [{target: {kind: Application}, patch: '- {op: replace, path: /spec/sources/0/targetRevision, value: 2.0.0}'}]\n`,
      'prod/kustomization.yaml': BASE,
    });
    expect([codes, added.at(-1)]).toEqual([[], 'value: 2.0.0']);
  });

  test('helmCharts that is built, with all that the chart changes', async () => {
    const chart = (stage, version) => ({
      [`${stage}/kustomization.yaml`]: `helmCharts:\n- name: cache\n  repo: https://charts.example\n  version: ${version}\n`,
      ...Object.fromEntries(
        ['1.0.0', '2.0.0'].flatMap((each) => [
          [`${stage}/charts/cache-${each}/cache/Chart.yaml`, `apiVersion: v2\nname: cache\nversion: ${each}\n`],
          [`${stage}/charts/cache-${each}/cache/values.yaml`, '{}\n'],
          [
            `${stage}/charts/cache-${each}/cache/templates/web.yaml`,
            `${web(`r.io/web:${each}`)}  minReadySeconds: ${each[0]}\n`,
          ],
        ]),
      ),
    });
    const config = { '.github/trunkguard.yml': 'render: {enable-helm: true}\n' };
    const result = await promote({ ...config, ...chart('staging', '2.0.0'), ...chart('prod', '1.0.0') });
    expect(result).toMatchObject({ codes: [], added: ['version: 2.0.0'] });
  });

  test('helmCharts', async () => {
    const charts = (version) => `helmCharts:\n- name: cache\n  repo: https://charts.example\n  version: ${version}\n`;
    const { added } = await promote({
      'staging/kustomization.yaml': charts('2.0.0'),
      'prod/kustomization.yaml': charts('1.0.0'),
    });
    expect(added).toEqual(['version: 2.0.0']);
  });
});
