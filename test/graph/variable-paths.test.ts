import { expect, test } from 'vitest';
import { fluxKustomization } from '../support/flux.js';
import { chart, graphOf, HERE, impact, MANIFEST, object, pathsOf } from '../support/graph.js';

const FILES = {
  'apps/plain/values.yaml': MANIFEST,
  'apps/deep/web/settings.json': JSON.stringify({ apiVersion: 'v1', kind: 'ConfigMap' }),
  'apps/values/values-prod.yaml': 'controller:\n  kind: DaemonSet\n',
  'apps/settings/prod/config.json': '{"replicas": 2}',
};
const flux = { 'cluster/apps.yaml': fluxKustomization('apps', './apps/${APP}') };
const argo = (more) => ({
  'cluster/apps.yaml': object('argoproj.io/v1alpha1', 'Application', 'apps', {
    source: { repoURL: HERE, path: 'apps/${APP}', ...more },
  }),
});
const targets = async (files) => pathsOf((await graphOf({ ...FILES, ...files })).targets);

test('a variable means no directory of values alone', async () => {
  expect(await targets(flux)).toEqual(['apps/deep', 'apps/plain']);
  expect(await targets({ ...argo(), 'apps/chart/Chart.yaml': chart('web') })).toEqual([
    'apps/chart',
    'apps/deep',
    'apps/plain',
  ]);
});

test('unless a plugin may make something of them', async () => {
  expect(await targets(argo({ plugin: {} }))).toContain('apps/values');
});

test('a file that becomes a manifest makes its directory a target', async () => {
  const change = { 'apps/values/values-prod.yaml': MANIFEST };
  expect((await impact({ ...FILES, ...flux }, change)).targets).toEqual(['apps/values']);
});
