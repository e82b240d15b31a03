import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { redirectTo, remotes, serveFiles, sha256 } from '../../support/remotes.js';
import { directory } from '../../support/repository.js';

const entry = (version) => ({ version, urls: [`files/web-${version}.tgz`], digest: sha256(`web ${version}`) });
const index = (...web) => stringify({ entries: { web } });
const archive = (version) => ({ archive: Buffer.from(`web ${version}`) });

async function repository(...entries) {
  const files: Record<string, unknown> = {
    '/charts/index.yaml': index(...entries),
    '/charts/files/web-1.0.0.tgz': 'web 1.0.0',
    '/charts/files/web-1.1.0.tgz': 'web 1.1.0',
  };
  const server = await serveFiles(files);
  return { ...server, files, web: (version) => ({ repository: `${server.url}/charts`, name: 'web', version }) };
}

test('an exact version is fetched once, also by runs at the same time', async () => {
  const [{ host, web, requests }, cache] = [await repository(entry('1.0.0')), directory()];
  const run = () => remotes([host], cache).chart(web('1.0.0'));
  expect(await Promise.all([run(), run()])).toEqual([archive('1.0.0'), archive('1.0.0')]);
  requests.length = 0;
  expect(await run()).toEqual(archive('1.0.0'));
  expect(await remotes([], cache).chart(web('1.0.0'))).toMatchObject({ notRendered: true });
  expect(requests).toEqual([]);
});

test('a range is resolved once in each run', async () => {
  const [{ host, web, files }, cache] = [await repository(entry('1.0.0')), directory()];
  const first = remotes([host], cache);
  expect(await first.chart(web('1.x'))).toEqual(archive('1.0.0'));
  files['/charts/index.yaml'] = index(entry('1.0.0'), entry('1.1.0'));
  expect(await first.chart(web('^1.0.0'))).toEqual(archive('1.0.0'));
  expect(await remotes([host], cache).chart(web('1.x'))).toEqual(archive('1.1.0'));
});

test.each(['sha256', 'names'])('a damaged file in %s/ is a miss, and is repaired', async (folder) => {
  const [{ host, web, requests }, cache] = [await repository(entry('1.0.0')), directory()];
  const run = () => remotes([host], cache).chart(web('1.0.0'));
  await run();
  for (const name of readdirSync(join(cache, folder))) writeFileSync(join(cache, folder, name), 'damaged');
  expect(await run()).toEqual(archive('1.0.0'));
  requests.length = 0;
  expect(await run()).toEqual(archive('1.0.0'));
  expect(requests).toEqual([]);
});

test.each([
  ['has another digest', 'other', /its digest is sha256:\w+, but the index says/],
  ['is missing', undefined, /the server answered 404/],
  ['is private', (_, response) => response.writeHead(401).end(), /401, and no credentials are ever sent/],
  [
    'is cut off',
    (_, response) => response.writeHead(200, { 'content-length': 9 }).write('web', () => response.destroy()),
    /closed/,
  ],
  ['is too large', (_, response) => response.end(Buffer.alloc(65 * 2 ** 20)), /over the limit of 64 MiB/],
  ['redirects to itself', redirectTo('web-1.0.0.tgz'), /more than 10 times/],
])('an archive that %s is a failure, and is not kept', async (_, answer, reason) => {
  const [{ host, url, web, files }, cache] = [await repository(entry('1.0.0')), directory()];
  files['/charts/files/web-1.0.0.tgz'] = answer;
  const result = await remotes([host], cache).chart(web('1.0.0'));
  expect(result).toEqual({ failure: expect.stringMatching(reason) });
  expect(result['failure']).toContain(`${url}/charts/files/web-1.0.0.tgz could not be fetched`);
  expect(readdirSync(cache)).toEqual([]);
});

test('a version that is not listed, and a page that is no index, are failures', async () => {
  const { host, web, files } = await repository(entry('1.0.0'));
  expect((await remotes([host]).chart(web('2.0.0')))['failure']).toContain('no version "2.0.0" of the chart "web"');
  files['/charts/index.yaml'] = '<html>Sign in</html>';
  expect((await remotes([host]).chart(web('1.0.0')))['failure']).toContain('not the index of a Helm repository');
});

test('an encoded index is decoded, and an archive is taken as it was sent', async () => {
  const packed = gzipSync('web');
  const { host, web, files } = await repository();
  const encoded = (bytes) => (_, response) => response.writeHead(200, { 'content-encoding': 'gzip' }).end(bytes);
  files['/charts/index.yaml'] = encoded(gzipSync(index({ ...entry('1.0.0'), digest: sha256(packed) })));
  files['/charts/files/web-1.0.0.tgz'] = encoded(packed);
  expect(await remotes([host]).chart(web('1.0.0'))).toEqual({ archive: packed });
});

test.each(['the index', 'a redirect'])('a host that %s names gets a request only if it is allowed', async (by) => {
  const other = await serveFiles({ '/web.tgz': 'web 1.0.0' });
  const elsewhere = `${other.url}/web.tgz?signature=hunter2`;
  const { host, web, files } = await repository({
    ...entry('1.0.0'),
    ...(by === 'the index' && { urls: [elsewhere] }),
  });
  files['/charts/files/web-1.0.0.tgz'] = redirectTo(elsewhere);
  expect(await remotes([host]).chart(web('1.0.0'))).toEqual({
    failure: `it needs ${other.url}/web.tgz, which is not allowed (add ${other.host} to render.fetch-from on the base)`,
    notRendered: true,
  });
  expect(other.requests).toEqual([]);
  expect(await remotes([host, other.host]).chart(web('1.0.0'))).toEqual(archive('1.0.0'));
});

test('a repository that needs a plugin is not rendered', async () => {
  expect(await remotes([]).chart({ repository: 's3://bucket/charts', name: 'web' })).toEqual({
    failure: 'it needs s3://bucket/charts, but it is no http(s) URL',
    notRendered: true,
  });
});
