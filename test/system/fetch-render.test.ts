// render-diff with fetch, through the built command line, on a Flux release of a chart in crane's registry.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { startRegistry } from '../support/remotes.js';
import { commit, directory, repository, write } from '../support/repository.js';
import { run, trunkguard } from '../support/run.js';

const CONFIG = '.github/trunkguard.yml';
let registry;

beforeAll(async () => {
  registry = await startRegistry();
  for (const [version, level] of Object.entries({ '1.0.0': 'info', '1.1.0': 'debug' })) {
    const cwd = directory({
      'web/Chart.yaml': stringify({ apiVersion: 'v2', name: 'web', version }),
      'web/templates/settings.yaml': stringify({
        apiVersion: 'v1',
        kind: 'ConfigMap',
        metadata: { name: 'settings' },
        data: { level },
      }),
    });
    const options = { cwd, env: { HELM_CACHE_HOME: cwd, HELM_CONFIG_HOME: cwd } };
    await run('helm', ['package', 'web'], options);
    const push = ['push', `web-${version}.tgz`, `oci://${registry.host}/charts`, '--plain-http'];
    expect(await run('helm', push, options)).toMatchObject({ exit: 0 });
  }
});
afterAll(() => registry?.stop());

const flux = (api, kind, name, spec) =>
  stringify({ apiVersion: api, kind, metadata: { name, namespace: 'flux-system' }, spec });

const release = (version) => ({
  'apps/web/release.yaml': flux('helm.toolkit.fluxcd.io/v2', 'HelmRelease', 'web', {
    chart: { spec: { chart: 'web', version, sourceRef: { kind: 'HelmRepository', name: 'charts' } } },
  }),
});

const allowing = (host) => ({ [CONFIG]: stringify({ render: { 'fetch-from': [host] } }) });

/** A repository whose working tree raises the chart's version. */
function bump(host, config, version = '1.1.0') {
  const dir = repository({
    'clusters/prod/web.yaml': flux('kustomize.toolkit.fluxcd.io/v1', 'Kustomization', 'web', {
      path: './apps/web',
      sourceRef: { kind: 'GitRepository', name: 'flux-system' },
    }),
    'apps/web/kustomization.yaml': 'resources: [source.yaml, release.yaml]\n',
    'apps/web/source.yaml': flux('source.toolkit.fluxcd.io/v1', 'HelmRepository', 'charts', {
      type: 'oci',
      url: `oci://${host}/charts`,
    }),
    ...release('1.0.0'),
    ...config,
  });
  write(dir, release(version));
  return dir;
}

const notRendered = ({ findings }) => findings.filter(({ code }) => code === 'not-rendered');

test("a version bump shows its resources' changes, and a second run requests nothing", async () => {
  const { host, requests } = await registry.front();
  const dir = bump(host, allowing(host));
  const inputs = { fetch: true, 'cache-dir': '.cache' };
  const first = await trunkguard(dir, 'render-diff', inputs, { env: { GITHUB_TOKEN: 'hunter2' } });
  expect(first).toMatchObject({ exit: 0, findings: [] });
  expect(first.outputs.groups.flatMap(({ changes }) => changes)).toContainEqual(
    expect.objectContaining({
      resource: expect.stringMatching(/^ConfigMap\/.*settings$/),
      before: 'info',
      after: 'debug',
    }),
  );
  expect(JSON.stringify(requests)).toMatch(/^(?!.*(hunter2|authorization)).*\/blobs\//);

  requests.length = 0;
  expect((await trunkguard(dir, 'render-diff', inputs)).outputs.groups).toEqual(first.outputs.groups);
  expect(requests).toEqual([]);
});

test('a host that only the change allows gets no request', async () => {
  const { host, requests } = await registry.front();
  const dir = bump(host, {});
  write(dir, allowing(host));
  const report = await trunkguard(dir, 'render-diff', { fetch: true });
  expect(report.exit).toBe(0);
  expect(notRendered(report)).toMatchObject([
    {
      level: 'warning',
      message: expect.stringContaining(`oci://${host}/charts/web, which is not allowed (add ${host} to`),
    },
  ]);
  expect(requests).toEqual([]);
});

test('with fetch off, a host that is allowed gets no request', async () => {
  const { host, requests } = await registry.front();
  const report = await trunkguard(bump(host, allowing(host)), 'render-diff');
  expect(notRendered(report)).toMatchObject([{ message: expect.stringContaining('fetch is off') }]);
  expect(requests).toEqual([]);
});

test('a bump to a version that does not exist fails, and names the chart', async () => {
  const { host } = registry;
  const { exit, findings } = await trunkguard(bump(host, allowing(host), '9.0.0'), 'render-diff', { fetch: true });
  expect(exit).toBe(1);
  expect(findings).toMatchObject([{ level: 'error', message: expect.stringContaining(`oci://${host}/charts/web`) }]);
});

test('replay fetches from the hosts that are allowed today, and finds a version that does not exist', async () => {
  const { host } = await registry.front();
  const dir = bump(host, {});
  commit(dir);
  const missing = commit(dir, release('9.9.9'));
  write(dir, allowing(host));
  const result = await trunkguard(dir, 'replay', { fetch: true, checks: 'render-diff' });
  expect(result.outputs).toEqual({ commits: 2, blocked: [{ commit: missing, codes: ['render-failed'] }] });
  expect(notRendered(result)).toEqual([]);
});
