// What render-diff makes of the ways in which Flux and Helm delete, and of what only the cluster knows.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { chart, claim, object } from '../render/manifests.js';
import { cluster, configMap, fluxKustomization, helmRelease, secret, source, yaml } from '../support/flux.js';
import { HERE } from '../support/graph.js';
import { repository, write } from '../support/repository.js';
import { trunkguard } from '../support/run.js';

async function diff(before, after, inputs = {}) {
  const dir = repository(before);
  write(dir, after);
  const report = await trunkguard(dir, 'render-diff', { 'fail-on': 'all', ...inputs });
  return { ...report, dir, said: report.findings.map(({ level, code }) => `${level} ${code}`) };
}
const said = async (before, after, inputs) => (await diff(before, after, inputs)).said;

const SETTINGS = configMap('settings', { mode: 'plain' });
const stored = (storageClassName, metadata = {}) =>
  yaml({ ...claim('1Gi', { storageClassName }), metadata: { name: 'data', ...metadata } });
const web = (spec, manifest) => ({
  ...cluster(spec),
  'apps/web/settings.yaml': SETTINGS,
  'apps/web/app.yaml': manifest,
});
const from = (kind) => ({ postBuild: { substituteFrom: [{ kind, name: 'variables' }] } });

describe('a Kustomization', () => {
  test('loses a claim whose update it forces', async () => {
    const annotations = { 'kustomize.toolkit.fluxcd.io/force': 'enabled' };
    expect(await said(web({ force: true }, stored('ceph')), web({ force: true }, stored('nfs')))).toEqual([
      'error claim-deleted',
    ]);
    expect(await said(web({}, stored('ceph')), web({}, stored('nfs', { annotations })))).toEqual([
      'error claim-deleted',
    ]);
  });

  test('has placeholders only where the cluster gives it variables', async () => {
    expect(await said(web({}, stored('ceph')), web({}, stored('${CLASS:=ceph}')))).toEqual(['error immutable-field']);
    expect(await said(web({}, stored('ceph')), web(from('Secret'), stored('${CLASS:=ceph}')))).toEqual([]);
  });

  test('fails when the change deletes a ConfigMap that it needs', async () => {
    const variables = configMap('variables', { MODE: 'plain' }, { namespace: 'flux-system' });
    const before = { ...web(from('ConfigMap'), stored('ceph')), 'clusters/prod/variables.yaml': variables };
    expect(await said(before, { 'clusters/prod/variables.yaml': null })).toEqual(['error render-failed']);
  });

  describe('that does not parse', () => {
    const file = 'web.yaml';
    const sound = { [file]: fluxKustomization('web', './apps/web'), 'apps/web/settings.yaml': SETTINGS };
    const broken = { [file]: sound[file].replace('  path:', '\tpath:') };
    const cause = expect.stringContaining('does not parse (Tabs are not allowed as indentation)');

    test('fails with the cause and its line', async () => {
      const line = broken[file].split('\n').findIndex((text) => text.startsWith('\t')) + 1;
      const { findings } = await diff(sound, broken);
      expect(findings[0]).toMatchObject({ code: 'render-failed', file, line, message: cause });
    });

    test('at the base too leaves its directory rendered only in part', async () => {
      const edit = { 'apps/web/settings.yaml': configMap('settings', { mode: 'fast' }) };
      const { findings, outputs } = await diff({ ...sound, ...broken }, edit);
      expect(findings).toContainEqual(expect.objectContaining({ code: 'not-rendered', message: cause }));
      expect(outputs.groups[0].changes).toMatchObject([{ before: 'plain', after: 'fast' }]);
    });
  });

  test('loses a claim that goes together with a remote base', async () => {
    const lists = (resources) => ({ 'apps/web/kustomization.yaml': `resources: [${resources}]\n` });
    const before = {
      ...web({}, stored('ceph')),
      ...lists('app.yaml, settings.yaml, "https://git.example/o/r//x?ref=v1"'),
    };
    expect(await said(before, lists('settings.yaml'))).toEqual(['error claim-deleted', 'warning not-rendered']);
  });

  test('that gets another cluster is said to move', async () => {
    const after = cluster({ kubeConfig: { secretRef: { name: 'edge' } } });
    expect(await said(web({}, stored('ceph')), after)).toEqual(['warning resource-moved']);
  });

  test('loses nothing when its parent takes its source from elsewhere', async () => {
    const parent = (name) => ({
      'clusters/prod/web.yaml':
        source('GitRepository', 'other', { url: 'https://git.example/org/other.git' }) +
        fluxKustomization('tenants', './tenants', { sourceRef: { kind: 'GitRepository', name } }),
    });
    const before = {
      ...web({}, stored('ceph')),
      ...parent('repo'),
      'tenants/web.yaml': fluxKustomization('web', './apps/web'),
    };
    expect(await said(before, { ...parent('other'), 'tenants/web.yaml': null })).toEqual([
      'error render-failed',
      'warning not-rendered',
    ]);
  });

  test('given as a target speaks of the unread files below it alone', async () => {
    const before = { ...web({}, stored('ceph')), 'apps/web/kustomization.yaml': 'resources: [app.yaml]\n' };
    const after = { 'apps/web/new.yaml': SETTINGS, 'apps/other/new.yaml': SETTINGS };
    expect((await diff(before, after, { targets: 'apps/web' })).findings).toMatchObject([
      { code: 'reaches-nothing', file: 'apps/web/new.yaml' },
    ]);
  });
});

describe('a path that only the cluster knows', () => {
  const at = (path, spec) => ({ 'clusters/prod/web.yaml': fluxKustomization('web', path, spec) });
  const before = {
    ...cluster(),
    ...at('./apps/${SITE}'),
    'apps/base/kustomization.yaml': 'resources: [settings.yaml]\n',
    'apps/base/settings.yaml': SETTINGS,
    'apps/north/kustomization.yaml': 'resources: [../base, claim.yaml]\n',
    'apps/north/claim.yaml': stored('ceph'),
    'apps/south/claim.yaml': stored('ceph'),
    'apps/south/settings.yaml': SETTINGS,
    'apps/old/kustomization.yaml': 'resources: [gone.yaml]\n',
  };

  test('means one directory, so that another does not keep its claim', async () => {
    expect(await said(before, { 'apps/south/claim.yaml': null })).toEqual(['error claim-deleted']);
  });

  test('means no base, and is not failed by a directory that never built', async () => {
    expect(await diff(before, at('./apps/${SITE}', { commonMetadata: { labels: { team: 'shop' } } }))).toMatchObject({
      said: ['warning not-rendered'],
      outputs: {
        skipped: ['apps/old'],
        groups: [{ targets: ['clusters/prod'] }, { targets: ['apps/north', 'apps/south'] }],
      },
    });
  });

  test('may never have meant the directories that it drops', async () => {
    const scratch = { 'apps/south/scratch.yaml': stored('ceph', { name: 'scratch' }) };
    const found = await said({ ...before, ...scratch }, at('./apps/north'));
    expect(found.filter((each) => each.includes('claim-deleted'))).toEqual(['warning claim-deleted']);
  });
});

describe('a HelmRelease', () => {
  const CRD = yaml(object('CustomResourceDefinition', 'widgets.example.com', {}, 'apiextensions.k8s.io/v1'));
  const sourceRef = { kind: 'GitRepository', name: 'repo', namespace: 'flux-system' };
  const release = (spec = {}) =>
    web({}, helmRelease('db', { chart: { spec: { chart: './charts/db', sourceRef } }, ...spec }));
  const db = (files, spec) => ({
    ...release(spec),
    ...chart('charts/db', { 'templates/claim.yaml': stored('ceph'), ...files }),
  });

  test.each([{ releaseName: 'other' }, { storageNamespace: 'other' }])('is uninstalled for %j', async (spec) => {
    expect(await said(db(), release(spec))).toEqual(['error claim-deleted']);
  });

  test('is uninstalled for a chart of another name, whatever its directory', async () => {
    const files = { 'templates/claim.yaml': stored('ceph') };
    const moved = (fields, spec) => ({
      ...chart('charts/sql', files, fields),
      ...release({ chart: { spec: { chart: './charts/sql', sourceRef } }, ...spec }),
    });
    const labelled = db({}, { commonMetadata: { labels: { team: 'shop' } } });
    expect(await said(labelled, chart('charts/db', files, { name: 'sql' }))).toEqual(['error claim-deleted']);
    expect(await said(db(), moved())).toContain('error claim-deleted');
    for (const spared of [moved({ name: 'db' }), moved({}, { upgrade: { chartNameChangeStrategy: 'InPlaceUpdate' } })])
      expect(await said(db(), spared)).not.toContain('error claim-deleted');
  });

  test('of a chart that is not fetched is said to be uninstalled for another chart, not for a version', async () => {
    const charts = source('HelmRepository', 'charts', { url: 'https://charts.example' }, { namespace: 'shop' });
    const remote = (name, version) => {
      const spec = { chart: name, version, sourceRef: { kind: 'HelmRepository', name: 'charts' } };
      return web({}, charts + helmRelease('db', { chart: { spec } }));
    };
    const before = remote('postgres', '1.0.0');
    expect(await said(before, remote('mysql', '1.0.0'))).toEqual([
      'warning release-reinstalled',
      'warning not-rendered',
    ]);
    expect(await said(before, remote('postgres', '2.0.0'))).toEqual(['warning not-rendered']);
  });

  test('whose chart is missing fails once', async () => {
    const here = { '.github/trunkguard.yml': `scope: {repositories: ['${HERE}']}` };
    const mistyped = release({ chart: { spec: { chart: './charts/dbb', sourceRef } } });
    const deleted = { 'charts/db/Chart.yaml': null, 'charts/db/templates/claim.yaml': null };
    for (const change of [mistyped, deleted])
      expect(await said({ ...db(), ...here }, change)).toEqual(['error render-failed']);
    expect(await said({ ...web({}, ''), ...here }, mistyped)).toEqual(['error render-failed']);
  });

  test('keeps a claim with the resource policy, and is not uninstalled for the name that it had', async () => {
    const kept = stored('ceph', { annotations: { 'helm.sh/resource-policy': 'keep' } });
    expect(await said(db({ 'templates/claim.yaml': kept }), release({ releaseName: 'other' }))).toEqual([]);
    expect(await said(db(), release({ releaseName: 'db' }))).toEqual([]);
  });

  test('deletes a claim that a Kustomization takes over', async () => {
    expect(await said(db(), web({}, stored('ceph', { namespace: 'shop' })))).toEqual(['error claim-deleted']);
  });

  test('deletes a CRD that leaves its templates, and none that leaves crds/', async () => {
    const labelled = db({ 'crds/widget.yaml': CRD }, { commonMetadata: { labels: { team: 'shop' } } });
    const emptied = { 'charts/db/crds/widget.yaml': null, 'charts/db/templates/claim.yaml': SETTINGS };
    expect(await said(labelled, emptied)).toEqual([
      'warning chart-version-unchanged',
      'error claim-deleted',
      'notice not-pruned',
    ]);
    const moved = { 'charts/db/templates/widget.yaml': null, 'charts/db/crds/widget.yaml': CRD };
    expect(await said(db({ 'templates/widget.yaml': CRD }), moved)).toEqual([
      'warning chart-version-unchanged',
      'error crd-deleted',
    ]);
  });

  const login = {
    'templates/login.yaml': secret('login', { word: 'WORD' }).replace('WORD', '{{ required "no word" .Values.word }}'),
  };

  test('does not show a value that its chart puts in a Secret', async () => {
    const report = await diff(
      db(login, { values: { word: 'first-secret' } }),
      release({ values: { word: 'other-secret' } }),
      { 'output-dir': 'out' },
    );
    expect(report.outputs.groups.flatMap(({ changes }) => changes)).toContainEqual({
      resource: 'HelmRelease/db',
      path: '$.spec.values.word',
      before: '***',
      after: '***',
    });
    expect(readFileSync(join(report.dir, 'out/manifests/apps/web.yaml'), 'utf8')).toMatch(/word: .\*\*\*/);
    expect(JSON.stringify(report)).not.toMatch(/(first|other)-secret/);
  });

  test('may leave a value to the cluster, but not just drop it', async () => {
    const [values, valuesFrom] = [{ word: 'first-secret' }, [{ kind: 'Secret', name: 'values' }]];
    expect(await said(db(login, { values }), release({ valuesFrom }))).toEqual(['warning not-rendered']);
    expect((await diff(db(login, { values, valuesFrom }), release({ valuesFrom }))).findings).toMatchObject([
      { level: 'error', code: 'render-failed', message: expect.stringContaining('no word') },
    ]);
  });
});
