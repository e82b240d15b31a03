// Remote charts that the real helm has packed and published, in a static repository and in crane's registry.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { pickVersion } from '../../src/text/version-ranges.js';
import { remotes, serveFiles, startRegistry } from '../support/remotes.js';
import { directory, read } from '../support/repository.js';
import { run } from '../support/run.js';

const VERSIONS = [
  '0.1.0',
  '0.1.5',
  '1.0.0',
  '1.2.0',
  '1.2.7+build.1',
  '1.10.0',
  '1.11.0-rc.1',
  '2.0.0',
  '2.1.0-beta.2',
];
const dir = directory({
  'web/Chart.yaml': 'apiVersion: v2\nname: web\nversion: 0.0.0\n',
  'web/templates/settings.yaml':
    'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: settings\ndata:\n  release: v{{ .Chart.Version }}\n',
});
const archive = (version) => readFileSync(join(dir, `web-${version}.tgz`));
let registry;

async function helm(...args) {
  const homes = { HELM_CACHE_HOME: dir, HELM_CONFIG_HOME: dir, HELM_DATA_HOME: dir };
  const { exit, stdout, stderr } = await run('helm', args, { cwd: dir, env: homes });
  if (exit !== 0) throw new Error(stderr);
  return stdout + stderr;
}

const digests = {};
beforeAll(async () => {
  registry = await startRegistry();
  for (const version of VERSIONS) await helm('package', 'web', '--version', version);
  for (const version of ['1.0.0', '1.2.7+build.1', '2.0.0']) {
    const said = await helm('push', `web-${version}.tgz`, `oci://${registry.host}/charts`, '--plain-http');
    digests[version] = /sha256:\w+/.exec(said)[0];
  }
  await helm('repo', 'index', '.');
});
afterAll(() => registry?.stop());

test('a range gives the version that helm takes', async () => {
  const archives = Object.fromEntries(VERSIONS.map((version) => [`/web-${version}.tgz`, archive(version)]));
  const { host, url } = await serveFiles({ '/index.yaml': read(dir, 'index.yaml'), ...archives });
  const ranges = [
    ...['', '*', '1', '1.2', '1.x', 'v1.2.0', '1.2.7', '~1.2.0', '~> 1.2', '^0.1.0', '^1.0.0-0', '>=1.0.0-0', '<=1.2'],
    ...['>= 1.0, < 1.10', '=>1.0.0 =<1.2.0', '1.x, !=1.10.0', '0.1.0 - 1.2.0', '0.x || ~1.0', '1.11.0-rc.1'],
  ];
  const ours = remotes([host]);
  for (const version of ranges) {
    const shown = await helm('show', 'chart', 'web', '--repo', url, '--version', version);
    const [, taken] = /^version: (.*)$/m.exec(shown);
    expect([version, pickVersion(VERSIONS, version)]).toEqual([version, taken]);
    expect(await ours.chart({ repository: url, name: 'web', version })).toEqual({ archive: archive(taken) });
  }
});

test('an OCI chart is found by tag, range or digest, and the next run requests nothing but for a range', async () => {
  const [{ host, requests }, cache] = [await registry.front(), directory()];
  const get = (fields) =>
    remotes([`oci://${host}/charts`], cache).chart({ repository: `oci://${host}/charts`, name: 'web', ...fields });
  const pinned = [
    [{ version: '1.2.7+build.1' }, '1.2.7+build.1'],
    [{ version: '2.0.0', digest: digests['1.0.0'] }, '1.0.0'],
    [{ version: `2.0.0@${digests['2.0.0']}` }, '2.0.0'],
  ];
  for (const [fields, version] of [...pinned, [{ version: '1.x' }, '1.2.7+build.1'], [{}, '2.0.0']])
    expect(await get(fields)).toEqual({ archive: archive(version) });
  requests.length = 0;
  for (const [fields, version] of pinned) expect(await get(fields)).toEqual({ archive: archive(version) });
  expect(requests).toEqual([]);
  expect(await get({ version: '3.0.0' })).toEqual({
    failure: `oci://${host}/charts/web could not be fetched: the registry has no "3.0.0".`,
  });
});
