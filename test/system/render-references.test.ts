// What render-diff makes of the objects that Flux objects name.
import { describe, expect, test } from 'vitest';
import { cluster, configMap, fluxKustomization, helmRelease, secret, source } from '../support/flux.js';
import { object } from '../support/graph.js';
import { repository, write } from '../support/repository.js';
import { trunkguard } from '../support/run.js';

async function diff(before, after, inputs = {}) {
  const dir = repository(before);
  write(dir, after);
  const report = await trunkguard(dir, 'render-diff', inputs);
  const missing = report.findings.filter(({ code }) => code === 'missing-object');
  return { ...report, missing, levels: missing.map(({ level }) => level) };
}
const levels = async (before, after, inputs) => (await diff(before, after, inputs)).levels;

const SHOP = { namespace: 'shop' };
const FILES = {
  'apps/web/settings.yaml': configMap('settings', { mode: 'plain' }),
  'infra/settings.yaml': configMap('infra', { mode: 'plain' }),
  'clusters/prod/infra.yaml': fluxKustomization('infrastructure', './infra'),
};
const git = (name, more = {}) => ({ sourceRef: { kind: 'GitRepository', name, ...more } });
const after = (...names) => ({ dependsOn: names.map((name) => ({ name })) });

describe('a Kustomization', () => {
  test.each([
    ['a mistyped source', {}, git('reop'), ['error']],
    ['a source in the wrong namespace', {}, git('repo', SHOP), ['error']],
    ['a source of the wrong kind', {}, git('repo', { kind: 'OCIRepository' }), ['error']],
    ['a mistyped bootstrap source', git('flux-system'), git('flux-sytem'), ['error']],
    ['a mistyped dependency', after('infrastructure'), after('infrastucture'), ['error']],
    ['a new dependency that nearly exists', {}, after('infrastucture'), ['warning']],
    ['a source that may be elsewhere', {}, git('platform'), ['warning']],
    ['the bootstrap source', {}, git('flux-system'), []],
    ['a new dependency from elsewhere', {}, after('platform'), []],
    ['another dependency from elsewhere', after('team-a'), after('team-b'), []],
    ['a dependency that exists', after('infrastructure'), after('cluster'), []],
    ['a placeholder', after('infrastructure'), after('infrastructure${N}'), []],
  ])('with %s', async (_, old, now, expected) => {
    expect(await levels({ ...FILES, ...cluster(old) }, cluster(now))).toEqual(expected);
  });

  test('is told in its own file what it meant', async () => {
    expect((await diff({ ...FILES, ...cluster() }, cluster(git('reop')))).missing).toMatchObject([
      { file: 'clusters/prod/web.yaml', message: expect.stringMatching(/flux-system\/reop.*mean.*flux-system\/repo/) },
    ]);
  });

  test('follows a dependency that is renamed, or is left without it', async () => {
    const before = { ...FILES, ...cluster(after('infrastructure')) };
    const renamed = { 'clusters/prod/infra.yaml': fluxKustomization('infrastructure-2', './infra') };
    expect(await levels(before, { ...renamed, ...cluster(after('infrastructure-2')) })).toEqual([]);
    expect(await levels(before, renamed)).toEqual(['error']);
    expect(await levels({ ...before, 'clusters/prod/sync.yaml': '' }, renamed)).toEqual(['error']);
  });

  test('finds nothing in another cluster', async () => {
    const staging = { 'clusters/staging/infra.yaml': fluxKustomization('infrastructure-2', './infra') };
    const before = {
      ...FILES,
      ...cluster(after('infrastructure')),
      ...cluster(after('infrastructure-2'), {}, 'staging'),
      ...staging,
    };
    expect(await levels(before, cluster(after('infrastructure-2')))).toEqual(['error']);
  });
});

describe('a HelmRelease of a remote chart', () => {
  const image = source('OCIRepository', 'postgres', { url: 'oci://charts.example/postgres' }, SHOP);
  const release = (name, spec = {}) => helmRelease('db', { chartRef: { kind: 'OCIRepository', name }, ...spec });
  const before = { ...FILES, ...cluster(), 'infra/chart.yaml': image, 'apps/web/db.yaml': release('postgres') };

  test('with a mistyped chartRef', async () => {
    expect((await diff(before, { 'apps/web/db.yaml': release('postgers') })).missing).toMatchObject([
      { level: 'error', file: 'apps/web/db.yaml' },
    ]);
  });

  test('whose source is deleted, and not just moved or made by a ResourceSet', async () => {
    const resources = [{ kind: 'OCIRepository', metadata: { name: '<< inputs.name >>' } }];
    const set = object('fluxcd.controlplane.io/v1', 'ResourceSet', 'charts', { resources });
    expect(await levels(before, { 'infra/chart.yaml': null })).toEqual(['error']);
    expect(await levels(before, { 'infra/chart.yaml': null, 'apps/web/chart.yaml': image })).toEqual([]);
    expect(await levels(before, { 'infra/chart.yaml': set })).toEqual([]);
  });

  test('that the change does not reach loses its dependency', async () => {
    const operator = helmRelease('operator', { chartRef: { kind: 'OCIRepository', name: 'postgres' } });
    const both = {
      ...before,
      'infra/operator.yaml': operator,
      'apps/web/db.yaml': release('other', after('operator')),
    };
    expect(await levels(both, { 'infra/operator.yaml': null })).toEqual(['error']);
  });
});

describe('what a deployment takes from ConfigMaps and Secrets', () => {
  const SYSTEM = { namespace: 'flux-system' };
  const web = (kind, optional) => ({
    ...cluster({ postBuild: { substituteFrom: [{ kind, name: 'variables', optional }] } }),
    'apps/web/settings.yaml': configMap('settings', { mode: 'is-${MODE}' }),
  });
  const changesOf = ({ outputs }, name) => outputs.groups.find(({ targets }) => targets.includes(name))?.changes;

  test.each([
    [true, 'warning'],
    [false, 'error'],
  ])('a ConfigMap with optional: %s that is deleted, or only no longer listed', async (optional, level) => {
    const before = {
      ...FILES,
      ...web('ConfigMap', optional),
      'infra/kustomization.yaml': 'resources: [settings.yaml, variables.yaml]',
      'infra/variables.yaml': configMap('variables', { MODE: 'plain' }, SYSTEM),
    };
    const unlisted = { 'infra/kustomization.yaml': 'resources: [settings.yaml]' };
    expect(await levels(before, unlisted)).toEqual([level]);
    expect((await diff(before, { ...unlisted, 'infra/variables.yaml': null })).findings).toMatchObject([{ level }]);
  });

  test('a variable of a Secret changes those that use it', async () => {
    const variables = (data) => ({
      'infra/variables.yaml': secret('variables', { MODE: 'first-secret', UNUSED: 'first-unused', ...data }, SYSTEM),
    });
    const before = { ...FILES, ...web('Secret'), ...variables() };
    const report = await diff(before, variables({ MODE: 'other-secret' }));
    expect(changesOf(report, 'apps/web')).toEqual([
      { resource: 'Secret/variables', path: '$.data.MODE', before: '***', after: '***' },
    ]);
    expect(JSON.stringify(report)).not.toMatch(/(first|other)-secret/);
    expect((await diff(before, variables({ UNUSED: 'other-unused' }))).outputs.unchanged).toEqual(['apps/web']);
  });

  test('the values in a Secret change a release of a remote chart', async () => {
    const values = (word) => ({ 'infra/values.yaml': secret('values', { 'values.yaml': `word: ${word}` }, SHOP) });
    const spec = { chartRef: { kind: 'OCIRepository', name: 'db' }, valuesFrom: [{ kind: 'Secret', name: 'values' }] };
    const release = source('OCIRepository', 'db', { url: 'oci://charts.example/db' }, SHOP) + helmRelease('db', spec);
    const before = { ...FILES, ...cluster(), ...values('first-secret'), 'apps/web/db.yaml': release };
    const report = await diff(before, values('other-secret'));
    expect(changesOf(report, 'apps/web@db')).toMatchObject([{ resource: 'Secret/values', after: '***' }]);
    expect(JSON.stringify(report)).not.toMatch(/(first|other)-secret/);
  });
});
