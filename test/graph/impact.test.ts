import { expect, test } from 'vitest';
import { Environments } from '../../src/environments/environments.js';
import { updateGraph } from '../../src/graph/build.js';
import { packJobs } from '../../src/graph/matrix.js';
import { impactDiagram } from '../../src/jobs/codeowners-path-filter/impact-diagram.js';
import { chart, impact, kustomization, MANIFEST, pathsOf, graphOf } from '../support/graph.js';
import { memoryTree } from '../support/memory-tree.js';

const FILES = {
  'platform-modules/net/kustomization.yaml': kustomization({ resources: ['a.yaml'] }),
  'platform-modules/net/a.yaml': MANIFEST,
  'web/base/kustomization.yaml': kustomization({ resources: ['../../platform-modules/net'] }),
  'web/dev/kustomization.yaml': kustomization({ resources: ['../base'] }),
  'web/prod/kustomization.yaml': kustomization({ resources: ['../base'] }),
  'api/Chart.yaml': chart('api'),
  'api/values-dev.yaml': '',
  'api/values-prod.yaml': '',
  'jobs/nightly/run.sh': '',
};
const ALL = ['api', 'web/dev', 'web/prod'];
const MODULE = 'platform-modules/net/a.yaml';

test.each([
  [MODULE, {}, { targets: ['web/dev', 'web/prod'], production: true, shared: [MODULE], platform: true }],
  ['web/prod/kustomization.yaml', {}, { production: true, shared: [], platform: false }],
  ['api/values-dev.yaml', {}, { targets: ['api'], production: false, shared: [] }],
  ['api/values-prod.yaml', {}, { targets: ['api'], production: true, shared: [] }],
  ['api/values.yaml', {}, { production: true, shared: ['api/values.yaml'] }],
  ['platform-modules/net/README.md', {}, { targets: [], platform: false }],
  ['platform-modules/run.sh', {}, { targets: ALL, unknown: ['platform-modules/run.sh'], production: true }],
  ['platform-modules/run.sh', { ignore: ['**/*.sh'] }, { targets: [] }],
  ['platform-modules/run.sh', { edges: [{ from: 'web/base', to: '**/*.sh' }] }, { targets: ['web/dev', 'web/prod'] }],
  [MODULE, { edges: [{ from: 'api', to: ['web/base'] }] }, { targets: ALL }],
  ['.tool-versions', { 'affects-all': ['.tool-versions'] }, { targets: ALL, platform: true }],
  ['jobs/nightly/run.sh', { targets: [{ path: 'jobs/*' }] }, { targets: ['jobs/nightly'] }],
  [MODULE, { production: ['live'] }, { production: false, shared: [] }],
])('a change to %s with %j', async (path, scope, expected) => {
  expect(await impact(FILES, { [path]: `${FILES[path] ?? ''}# changed\n` }, { scope })).toMatchObject(expected);
});

test('via runs from the changed file to the target', async () => {
  const { affected } = await impact(FILES, { [MODULE]: '' });
  expect(affected[0].via).toEqual([MODULE, 'platform-modules/net', 'web/base', 'web/dev']);
});

test('a deleted target is removed, and one that is newly included is not', async () => {
  const change = {
    'web/prod/kustomization.yaml': null,
    'all/kustomization.yaml': kustomization({ resources: ['../web/dev'] }),
  };
  expect(await impact(FILES, change)).toMatchObject({ targets: ['all'], gone: ['web/prod'], production: true });
});

test('a complete edge narrows a variable', async () => {
  const files = { 'infra/main.tf': 'locals { a = file(var.path) }' };
  const scope = { edges: [{ from: 'infra', to: 'keys', complete: true }] };
  expect((await impact(files, { 'other/x': '' })).targets).toEqual(['infra']);
  expect((await impact(files, { 'other/x': '' }, { scope })).targets).toEqual([]);
  expect(await impact(files, { 'keys/x': '' }, { scope })).toMatchObject({ targets: ['infra'], problems: [] });
});

test.each([
  ['clusters/acme/eu-1/prod/apps', { account: 'acme', cluster: 'eu-1', environment: 'prod' }, true],
  ['clusters/prod/eu-1/dev', { account: 'prod', cluster: 'eu-1', environment: 'dev' }, false],
  ['apps/production', { environment: 'production' }, true],
  ['web/overlays/prod-eu', { environment: 'prod-eu' }, true],
  ['web/overlays/pre-prod', { environment: 'pre-prod' }, false],
  ['non-prod/products', { environment: undefined }, false],
])('%s is located', (path, location, production) => {
  const environments = new Environments();
  expect(environments.locate(path)).toEqual(location);
  expect(environments.isProduction(location.environment)).toBe(production);
});

test.each([1, 2, 3, 7, 256])('700 targets are packed into %i jobs', (most) => {
  const targets = Array.from({ length: 700 }, (_, n) => ({ path: `t/${n}`, type: n % 7 ? 'kustomize' : 'helm' }));
  const jobs = packJobs(targets, most);
  expect(new Set(jobs.map(({ name }) => name)).size).toBe(most);
  expect(jobs.flatMap(({ paths }) => paths).sort()).toEqual(targets.map(({ path }) => path).sort());
  for (const type of new Set(jobs.map((job) => job.type))) {
    const sizes = jobs.filter((job) => job.type === type).map(({ paths }) => paths.length);
    expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
    expect(type === 'mixed').toBe(most === 1);
  }
});

test('the diagram of 200 targets has 24 boxes, and no name is syntax', () => {
  const targets = Array.from({ length: 200 }, (_, n) => ({
    path: `t${n}`,
    owners: [`@o/${n % 40}`],
    via: [`"]<b>${n}`, `m${n}`, `t${n}`],
  }));
  const diagram = impactDiagram(targets);
  expect(diagram.split('\n').filter((line) => line.includes('"'))).toHaveLength(24);
  expect(diagram).not.toContain('<b>');
});

test('a target without an environment is production through the overlay that it includes', async () => {
  const files = { ...FILES, 'eu/kustomization.yaml': kustomization({ resources: ['../web/prod'] }) };
  expect(await impact(files, { [MODULE]: '' })).toMatchObject({
    targets: ['eu', 'web/dev'],
    production: true,
    shared: [MODULE],
  });
});

test('an edit to a kustomization shares the units only while it names the same files', async () => {
  const files = { 'a/kustomization.yaml': 'resources: [x.yaml]\n', 'a/x.yaml': '', 'a/y.yaml': '' };
  const base = await graphOf(files);
  const after = (text) =>
    updateGraph(base, memoryTree({ ...files, 'a/kustomization.yaml': text }), ['a/kustomization.yaml'], {});
  expect((await after('resources: [x.yaml]\nnamePrefix: a-\n')).units).toBe(base.units);
  expect(pathsOf((await after('resources: [y.yaml]\n')).targetsReading('a/y.yaml'))).toEqual(['a']);
  expect((await after('resources: [x.yaml]\nkind: Component\n')).targets).toEqual([]);
});
