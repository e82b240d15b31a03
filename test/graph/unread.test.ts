import { expect, test } from 'vitest';
import { unreadFindings } from '../../src/graph/unread.js';
import { chart, graphOf, HERE, kustomization, MANIFEST, object } from '../support/graph.js';

const application = (source) => object('argoproj.io/v1alpha1', 'Application', 'a', { source });
const FILES = {
  'apps/web/kustomization.yaml': kustomization({ resources: ['config.yaml'] }),
  'apps/web/config.yaml': MANIFEST,
  'apps/docs/kustomization.yaml': kustomization(),
  'overlays/test/kustomization.yaml': kustomization(),
  'parts/tls/kustomization.yaml': kustomization({ kind: 'Component', resources: ['issuer.yaml'] }),
  'charts/api/Chart.yaml': chart('api'),
  'charts/api/.helmignore': 'ci/',
  'root.yaml': application({ repoURL: HERE, path: 'apps/docs' }),
};

async function unread(change, scope = {}) {
  return unreadFindings(await graphOf({ ...FILES, ...change }, { scope }), Object.keys(change), scope);
}

test.each([
  ['apps/web/new.yaml', MANIFEST, 'List it in apps/web/kustomization.yaml.'],
  ['apps/web/rbac/new.json', '{"apiVersion":"v1","kind":"Secret","metadata":{"name":"a"}}', 'List it in apps/web/'],
  ['apps/docs/new.yaml', MANIFEST, 'List it in apps/docs/'],
  ['overlays/test/new.yaml', MANIFEST, 'List it in overlays/test/'],
  ['apps/new/release.yaml', object('helm.toolkit.fluxcd.io/v2', 'HelmRelease', 'a', {}), 'Move it'],
  ['parts/tls/issuer.yaml', MANIFEST, 'a part of parts/tls, which no target includes'],
  ['apps/web/values-prod.yaml', 'replicas: 2', 'values files of its release'],
  ['values/web.yaml', 'replicas: 2', 'values files of its release'],
])('%s reaches nothing', async (file, text, remedy) => {
  expect(await unread({ [file]: text })).toEqual([
    { level: 'warning', code: 'reaches-nothing', file, message: expect.stringContaining(remedy) },
  ]);
});

test.each([
  ['apps/web/config.yaml', MANIFEST],
  ['.github/workflows/lint.yaml', 'on: push'],
  ['.tekton/build.yaml', object('tekton.dev/v1', 'PipelineRun', 'a', {})],
  ['Taskfile.yaml', 'version: 3'],
  ['catalog-info.yaml', object('backstage.io/v1alpha1', 'Component', 'a', {})],
  ['skaffold.yaml', object('skaffold/v4beta1', 'Config', 'a', {})],
  ['docs/guide/config.yaml', MANIFEST],
  ['apps/web/examples/values.yaml', 'replicas: 2'],
  ['policy/testdata/bad.yaml', MANIFEST],
  ['apps/web/secret.example.yaml', MANIFEST],
  ['charts/api/ci/small-values.yaml', 'replicas: 2'],
  ['bootstrap/cache.yaml', application({ repoURL: 'https://charts.example', chart: 'cache' })],
])('%s needs no warning', async (file, text) => {
  expect(await unread({ [file]: text })).toEqual([]);
});

test('a deleted file, an ignored one and one that a plugin may read need no warning', async () => {
  expect(await unreadFindings(await graphOf(FILES), ['apps/web/gone.yaml'])).toEqual([]);
  expect(await unread({ 'manual/a.yaml': MANIFEST }, { ignore: ['manual/**'] })).toEqual([]);
  expect(await unread({ 'manual/a.yaml': MANIFEST, 'unit/terragrunt.hcl': 'a = run_cmd("ls")' })).toEqual([]);
});

test('many files are counted', async () => {
  const findings = await unread(Object.fromEntries([...'abcdefghi'].map((name) => [`loose/${name}.yaml`, MANIFEST])));
  expect(findings).toHaveLength(6);
  expect(findings.at(-1).message).toContain('4 more changed files');
});

test('a command elsewhere does not excuse a manifest that its kustomization leaves out', async () => {
  const findings = await unread({ 'apps/web/new.yaml': MANIFEST, 'unit/terragrunt.hcl': 'a = run_cmd("ls")' });
  expect(findings.map(({ file }) => file)).toEqual(['apps/web/new.yaml']);
});
