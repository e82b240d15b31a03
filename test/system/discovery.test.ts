// Which deployments the graph finds when it renders what yields Flux and Argo CD objects.
import { expect, test } from 'vitest';
import { rememberingSandbox } from '../../src/deployment/remembering-sandbox.js';
import { ScratchSandbox } from '../../src/host/sandbox.js';
import { chart, graphOf, HERE, impact, kustomization, MANIFEST, object } from '../support/graph.js';
import { branch, directory, repository } from '../support/repository.js';
import { trunkguard } from '../support/run.js';

const FLUX = 'kustomize.toolkit.fluxcd.io/v1';
const sourceRef = { kind: 'GitRepository', name: 'repo' };
const sync = (name, path, spec = {}) => object(FLUX, 'Kustomization', name, { sourceRef, path, prune: true, ...spec });
const application = (name, path) =>
  object('argoproj.io/v1alpha1', 'Application', name, { source: { repoURL: HERE, path } });
const configMap = (name, data) => `${MANIFEST.replace('settings', name)}data: ${JSON.stringify(data)}\n`;
const patch = (name, path, value) => ({ target: { name }, patch: JSON.stringify([{ op: 'add', path, value }]) });

const rendering = () => ({ sandbox: rememberingSandbox(new ScratchSandbox(directory())) });
const deployed = async (files) =>
  (await graphOf(files, rendering())).deployments
    .map(({ name, path, cluster }) => `${cluster}: ${name} ${path}`)
    .sort();
const reached = async (files, change) => (await impact(files, change, rendering())).targets;

const SITES = { 'sites/north/a.yaml': MANIFEST, 'sites/south/a.yaml': MANIFEST, 'sites/west/a.yaml': MANIFEST };
const overlay = (site, more = []) =>
  kustomization({ resources: ['../base'], patches: [patch('web', '/spec/path', `sites/${site}`), ...more] });
const FLEET = {
  ...SITES,
  'fleet/base/kustomization.yaml': kustomization({ resources: ['web.yaml'] }),
  'fleet/base/web.yaml': sync('web', 'sites/west'),
  'fleet/dev/kustomization.yaml': overlay('north'),
  'fleet/prod/kustomization.yaml': overlay('south'),
};

test('an object deploys what its overlay makes of it, and not what its base says', async () => {
  expect(await deployed(FLEET)).toEqual(['fleet/dev: web sites/north', 'fleet/prod: web sites/south']);
  const { targets } = await graphOf(FLEET, rendering());
  expect(targets.filter(({ production }) => production).map(({ path }) => path)).toEqual(['fleet/prod', 'sites/south']);
});

test('a patch reaches the deployment that it changes, and an edit beside it does not', async () => {
  const file = 'fleet/dev/kustomization.yaml';
  expect(await reached(FLEET, { [file]: overlay('north', [patch('web', '/spec/targetNamespace', 'shop')]) })).toEqual([
    'fleet/dev',
    'sites/north',
  ]);
  expect(await reached(FLEET, { [file]: `${FLEET[file]}# A note.\n` })).toEqual(['fleet/dev']);
});

test('a cluster that deploys itself has each deployment once', async () => {
  const files = {
    ...SITES,
    'clusters/eu/flux-system/kustomization.yaml': kustomization({ resources: ['gotk-sync.yaml'] }),
    'clusters/eu/flux-system/gotk-sync.yaml': sync('flux-system', 'clusters/eu'),
    'clusters/eu/apps.yaml': sync('apps', 'apps'),
    'apps/web.yaml': sync('web', 'sites/north'),
  };
  expect((await deployed(files)).map((line) => line.replace('clusters/eu/flux-system: ', ''))).toEqual([
    'apps apps',
    'flux-system clusters/eu',
    'web sites/north',
  ]);
});

test('two files that deploy each other are both found, once', async () => {
  const files = { 'a/b.yaml': sync('b', 'b'), 'b/a.yaml': sync('a', 'a') };
  expect((await deployed(files)).map((line) => line.split(': ')[1]).sort()).toEqual(['a a', 'b b']);
});

test('an object that its kustomization leaves out deploys nothing, unless it is what deploys that kustomization', async () => {
  const files = {
    ...SITES,
    'argocd/root.yaml': application('root', 'argocd'),
    'argocd/kustomization.yaml': kustomization({ resources: ['on/app.yaml'] }),
    'argocd/on/app.yaml': application('on', 'sites/north'),
  };
  expect(await deployed(files)).toEqual(['argocd: on sites/north', 'argocd: root argocd']);

  const { 'argocd/root.yaml': root, ...rest } = files;
  const withOff = { ...rest, 'boot/root.yaml': root, 'argocd/off/app.yaml': application('off', 'sites/south') };
  expect(await deployed(withOff)).toEqual(['boot: on sites/north', 'boot: root argocd']);
});

test('a chart that nothing deploys yields its objects once for each values file', async () => {
  const files = {
    ...SITES,
    'fleet/Chart.yaml': chart('fleet'),
    'fleet/values-dev.yaml': 'site: north\n',
    'fleet/values-prod.yaml': 'site: south\n',
    'fleet/templates/web.yaml': application('web', 'sites/SITE').replace('SITE', '{{ .Values.site }}'),
  };
  expect(await deployed(files)).toEqual(['fleet@dev: web sites/north', 'fleet@prod: web sites/south']);
  const fixture = { 'tests/web.yaml': application('web', 'sites/north') + '  project: {{ .Values.project }}\n' };
  expect(await deployed({ ...files, ...fixture })).toEqual(await deployed(files));
  expect(await reached(files, { 'fleet/values-dev.yaml': 'site: west\n' })).toEqual(['fleet', 'sites/west']);
});

test('each cluster finds its own ConfigMap, also one that a sibling deploys', async () => {
  const cluster = (name, site) => ({
    [`clusters/${name}/all.yaml`]:
      sync('vars', `vars/${name}`) +
      sync('stack', 'stack', { postBuild: { substituteFrom: [{ kind: 'ConfigMap', name: 'vars' }] } }),
    [`vars/${name}/vars.yaml`]: configMap('vars', { SITE: site }),
  });
  const files = {
    ...SITES,
    ...cluster('eu', 'north'),
    ...cluster('us', 'south'),
    'stack/web.yaml': sync('web', 'sites/${SITE}'),
  };
  expect((await deployed(files)).filter((line) => line.includes('web'))).toEqual([
    'clusters/eu: web sites/north',
    'clusters/us: web sites/south',
  ]);
  const change = { 'vars/eu/vars.yaml': configMap('vars', { SITE: 'west' }) };
  expect(await reached(files, change)).toEqual(['sites/west', 'stack', 'vars/eu']);
});

test("a remote chart's values reach its holder in their own cluster alone", async () => {
  const release = object('helm.toolkit.fluxcd.io/v2', 'HelmRelease', 'cache', {
    chart: { spec: { chart: 'cache', sourceRef: { kind: 'HelmRepository', name: 'vendor' } } },
    valuesFrom: [{ kind: 'ConfigMap', name: 'sizes' }],
  });
  const cluster = (name) => ({
    [`clusters/${name}/all.yaml`]: sync('vars', `vars/${name}`) + sync('apps', `apps/${name}`),
    [`vars/${name}/sizes.yaml`]: configMap('sizes', { 'values.yaml': 'size: 1' }),
    [`apps/${name}/kustomization.yaml`]: kustomization({ resources: ['../base'] }),
  });
  const files = {
    ...cluster('eu'),
    ...cluster('us'),
    'apps/base/kustomization.yaml': kustomization({ resources: ['release.yaml'] }),
    'apps/base/release.yaml': release,
  };
  const change = { 'vars/eu/sizes.yaml': configMap('sizes', { 'values.yaml': 'size: 2' }) };
  expect(await reached(files, change)).toEqual(['apps/eu', 'vars/eu']);
});

test('the objects of a build that fails count as they are written', async () => {
  const files = {
    ...SITES,
    'fleet/kustomization.yaml': kustomization({ resources: ['web.yaml', 'gone.yaml'] }),
    'fleet/web.yaml': sync('web', 'sites/north'),
  };
  const graph = await graphOf(files, rendering());
  expect(graph.deployments.map(({ path, object }) => [path, object.lineage])).toEqual([['sites/north', undefined]]);
  expect([...graph.controllers.unrendered]).toEqual(['fleet']);
});

test('without kustomize the scope still selects, and says why it may be wide', async () => {
  const dir = repository(FLEET);
  branch(dir, 'change', { 'fleet/dev/kustomization.yaml': overlay('west') });
  const report = await trunkguard(
    dir,
    'codeowners-path-filter',
    { 'head-ref': 'change' },
    { env: { PATH: '/usr/bin:/bin' } },
  );
  expect(report.exit).toBe(0);
  expect(report.outputs.targets.map(({ path }) => path)).toEqual(['fleet/dev', 'sites/west']);
  expect(report.findings.find(({ code }) => code === 'widened-reference').message).toContain(
    'kustomize is not on PATH',
  );
});

test('a root that only Flux can build, and that gives itself its variables, deploys its own directories alone', async () => {
  const cluster = (name, site) => ({
    [`clusters/${name}/kustomization.yaml`]: kustomization({
      resources: ['../../shared/sync.yaml'],
      patches: [patch('self', '/spec/postBuild', { substitute: { NAME: name, SITE: site } })],
    }),
  });
  const shared = sync('self', 'clusters/${NAME}') + sync('web', 'sites/${SITE}');
  expect(
    await deployed({ ...SITES, ...cluster('eu', 'north'), ...cluster('us', 'south'), 'shared/sync.yaml': shared }),
  ).toEqual([
    'clusters/eu: self clusters/eu',
    'clusters/eu: web sites/north',
    'clusters/us: self clusters/us',
    'clusters/us: web sites/south',
  ]);
});
