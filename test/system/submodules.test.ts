import { expect, test } from 'vitest';
import '../support/programs.js';
import { commit, git, repository } from '../support/repository.js';
import { trunkguard } from '../support/run.js';

const map = (mode) => `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: api\ndata:\n  mode: ${mode}\n`;
const shared = (mode) => ({
  'base/kustomization.yaml': 'resources: [map.yaml]\n',
  'base/map.yaml': map(mode),
  'values.yaml': `mode: ${mode}\n`,
  'chart/Chart.yaml': 'apiVersion: v2\nname: inner\nversion: 1.0.0\n',
  'chart/templates/map.yaml': map(mode),
});
const flux = (path) =>
  `apiVersion: kustomize.toolkit.fluxcd.io/v1\nkind: Kustomization\nmetadata: {name: app, namespace: flux-system}\nspec:\n  path: ${path}\n  sourceRef: {kind: GitRepository, name: flux-system}\n`;

test.each([
  ['a base', { 'prod/kustomization.yaml': 'resources: [../shared/base]\n' }],
  ['a file', { 'kustomization.yaml': 'resources: [shared/base/map.yaml]\n' }],
  ['a Flux path', { 'clusters/prod/app.yaml': flux('./shared/base') }],
  [
    'a values file',
    {
      'app/Chart.yaml': 'apiVersion: v2\nname: app\nversion: 1.0.0\n',
      'app/templates/map.yaml': map('{{ .Values.mode }}'),
      'clusters/prod/app.yaml':
        'apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nmetadata: {name: app, namespace: flux-system}\nspec:\n  chart:\n    spec:\n      chart: ./app\n      valuesFiles: [shared/values.yaml]\n      sourceRef: {kind: GitRepository, name: flux-system}\n',
    },
  ],
  [
    'a dependency',
    {
      'app/Chart.yaml':
        'apiVersion: v2\nname: app\nversion: 1.0.0\ndependencies:\n- {name: inner, version: 1.0.0, repository: "file://../shared/chart"}\n',
    },
  ],
])('%s in a submodule is rendered where that is checked out, and is never called broken', async (_, files) => {
  const dir = repository(files);
  git(dir, '-c', 'protocol.file.allow=always', 'submodule', 'add', repository(shared('slow')), 'shared');
  const base = commit(dir);
  commit(`${dir}/shared`, shared('fast'));
  const refs = { 'base-ref': base, 'head-ref': commit(dir) };

  const rendered = await trunkguard(dir, 'render-diff', refs);
  expect(rendered).toMatchObject({ exit: 0, findings: [] });
  expect(JSON.stringify(rendered.outputs)).toMatch(/slow.*fast/);

  git(dir, 'submodule', 'deinit', '--force', 'shared');
  const findings = [{ code: 'not-rendered', message: expect.stringContaining('the submodule shared') }];
  expect(await trunkguard(dir, 'render-diff', refs)).toMatchObject({ exit: 0, findings });
});

test('an Application whose path lies in a submodule is not rendered', async () => {
  const dir = repository({
    'apps/app.yaml':
      'apiVersion: argoproj.io/v1alpha1\nkind: Application\nmetadata: {name: app}\nspec:\n  source: {repoURL: "https://example.com/acme/infra.git", path: shared/base}\n',
  });
  git(dir, 'remote', 'add', 'origin', 'https://example.com/acme/infra.git');
  git(dir, '-c', 'protocol.file.allow=always', 'submodule', 'add', repository(shared('slow')), 'shared');
  const base = commit(dir);
  commit(`${dir}/shared`, shared('fast'));
  const findings = [{ code: 'not-rendered', message: expect.stringContaining('the submodule shared') }];
  const report = await trunkguard(dir, 'render-diff', { 'base-ref': base, 'head-ref': commit(dir) });
  expect(report).toMatchObject({ exit: 0, findings });
});
