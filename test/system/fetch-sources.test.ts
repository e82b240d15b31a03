// render-diff with fetch, through the built command line, on each kind of source that names something remote.
import { basename, dirname } from 'node:path';
import { expect, test } from 'vitest';
import { chart, object, template, yaml } from '../render/manifests.js';
import { tarball } from '../support/archives.js';
import { HERE, object as controllerObject } from '../support/graph.js';
import { serveFiles, serveGit } from '../support/remotes.js';
import { directory, git, repository, write } from '../support/repository.js';
import { trunkguard } from '../support/run.js';

const VERSIONS = ['1.0.0', '1.1.0'];

async function serveCharts() {
  const entries = VERSIONS.map((version) => ({ name: 'web', version, urls: [`web-${version}.tgz`] }));
  const files = { '/index.yaml': yaml({ apiVersion: 'v1', entries: { web: entries } }) };
  const templates = { 'templates/app.yaml': template('ConfigMap', 'all: {{ .Values.tier }}-{{ .Chart.Version }}') };
  for (const version of VERSIONS) {
    const packed = Object.entries(chart('web', templates, { version }));
    files[`/web-${version}.tgz`] = await tarball(packed.map(([name, text]) => [{ name }, text]));
  }
  return serveFiles(files);
}

async function serveBase() {
  const far = repository({ 'base/kustomization.yaml': 'resources: [settings.yaml]' });
  for (const version of VERSIONS) {
    write(far, { 'base/settings.yaml': yaml(object('ConfigMap', 'settings', { data: { all: `base-${version}` } })) });
    git(far, 'add', '.');
    git(far, 'commit', '--message', version);
    git(far, 'tag', version);
  }
  const server = await serveGit(dirname(far));
  return { ...server, url: `${server.url}/${basename(far)}` };
}

test('version bumps show their resources, a second run requests nothing, and nor does one without fetch', async () => {
  const [charts, base] = [await serveCharts(), await serveBase()];
  const filesAt = (version) => ({
    'overlay/kustomization.yaml': yaml({ resources: [`${base.url}//base?ref=${version}`] }),
    'deploy/helmfile.yaml': yaml({
      repositories: [{ name: 'vendor', url: charts.url }],
      releases: [{ name: 'web', chart: 'vendor/web', version, values: [{ tier: 'helmfile' }] }],
    }),
    ...chart(
      'umbrella',
      { 'values.yaml': 'web: {tier: dependency}' },
      { dependencies: [{ name: 'web', version, repository: charts.url }] },
    ),
    'argo/web.yaml': controllerObject('argoproj.io/v1alpha1', 'Application', 'web', {
      sources: [
        { repoURL: charts.url, chart: 'web', targetRevision: version, helm: { valueFiles: ['$values/live.yaml'] } },
        { repoURL: HERE, ref: 'values' },
      ],
    }),
  });
  const dir = repository({
    ...filesAt('1.0.0'),
    'argo/umbrella.yaml': controllerObject('argoproj.io/v1alpha1', 'Application', 'umbrella', {
      source: { repoURL: HERE, path: 'umbrella' },
    }),
    'live.yaml': 'tier: argo',
    '.github/trunkguard.yml': yaml({ render: { 'fetch-from': [charts.host, base.host] } }),
  });
  git(dir, 'remote', 'add', 'origin', HERE);
  write(dir, filesAt('1.1.0'));

  const inputs = { fetch: true, 'cache-dir': directory() };
  const first = await trunkguard(dir, 'render-diff', inputs);
  expect(first).toMatchObject({ exit: 0, findings: [] });
  const changes = first.outputs.groups.flatMap((group) => group.changes);
  const others = changes.filter(({ resource }) => !resource.includes('Application/'));
  expect(others.map(({ before, after }) => [before, after]).sort()).toEqual(
    ['argo', 'base', 'dependency', 'helmfile'].map((name) => VERSIONS.map((version) => `${name}-${version}`)),
  );

  for (const { requests } of [charts, base]) requests.length = 0;
  expect((await trunkguard(dir, 'render-diff', inputs)).outputs.groups).toEqual(first.outputs.groups);
  expect(await trunkguard(dir, 'render-diff')).toMatchObject({
    exit: 0,
    findings: [{ code: 'not-rendered', message: expect.stringMatching(/^4 deployments/) }],
  });
  expect([...charts.requests, ...base.requests]).toEqual([]);
});
