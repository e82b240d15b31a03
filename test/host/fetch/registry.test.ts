// What public registries do and crane does not: tokens, pages of tags and blobs on another host.
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { redirectTo, remotes, serveFiles, sha256 } from '../../support/remotes.js';
import { directory } from '../../support/repository.js';

const LAYER = `sha256:${sha256('chart')}`;
const MANIFEST = JSON.stringify({
  layers: [{ mediaType: 'application/vnd.cncf.helm.chart.content.v1.tar+gzip', digest: LAYER }],
});
const CHART = { archive: Buffer.from('chart') };

async function registry(blob = 'chart') {
  const auth = await serveFiles({ '/token': '{"token":"anonymous"}' });
  const store = await serveFiles({ '/blob': blob });
  const challenge = { 'www-authenticate': `Bearer realm="${auth.url}/token",service="test"` };
  const guarded = (answer) => (request, response) => {
    if (request.headers.authorization !== 'Bearer anonymous') response.writeHead(401, challenge).end();
    else if (typeof answer === 'string') response.end(answer);
    else answer(request, response);
  };
  const main = await serveFiles({
    '/v2/org/web/tags/list': guarded((_, response) =>
      response.writeHead(200, { link: '</v2/org/web/tags/more>; rel="next"' }).end('{"tags":["1.0.0"]}'),
    ),
    '/v2/org/web/tags/more': guarded('{"tags":["1.1.0"]}'),
    '/v2/org/web/manifests/1.1.0': guarded(MANIFEST),
    '/v2/org/web/manifests/latest': guarded(MANIFEST),
    [`/v2/org/web/manifests/${LAYER}`]: guarded(MANIFEST),
    [`/v2/org/web/blobs/${LAYER}`]: guarded(redirectTo(`${store.url}/blob`)),
  });
  const web = { repository: `oci://${main.host}/org`, name: 'web', version: '1.x' };
  return { main, auth, store, web, allowed: [web.repository, auth.host, store.host] };
}

test("the registry's anonymous token goes to the registry alone", async () => {
  const { auth, store, web, allowed } = await registry();
  expect(await remotes(allowed).chart(web)).toEqual(CHART);
  expect(auth.requests.map(({ url }) => url)).toEqual(['/token?service=test&scope=repository%3Aorg%2Fweb%3Apull']);
  expect([...auth.requests, ...store.requests].map(({ headers }) => headers.authorization)).toEqual([
    undefined,
    undefined,
  ]);
});

test.each(['main', 'auth', 'store'])('the %s host gets no request unless it is allowed', async (name) => {
  const servers = await registry();
  const { host, requests } = servers[name];
  const result = await remotes(servers.allowed.filter((entry) => !entry.split('/').includes(host))).chart(servers.web);
  expect(result).toEqual({ failure: expect.stringContaining(`add ${host} to`), notRendered: true });
  expect(requests).toEqual([]);
});

test('a layer or a manifest with another digest is refused', async () => {
  const [{ web, allowed }, cache] = [await registry('forged'), directory()];
  const failure = expect.stringContaining(`what it sent for ${LAYER} has the digest`);
  expect(await remotes(allowed).chart(web)).toEqual({ failure });
  expect(await remotes(allowed, cache).chart({ ...web, digest: LAYER })).toEqual({ failure });
  expect(readdirSync(cache)).toEqual([]);
});

test('the tag latest is asked for in each run', async () => {
  const [{ main, web, allowed }, cache] = [await registry(), directory()];
  await remotes(allowed, cache).chart({ ...web, version: 'latest' });
  main.requests.length = 0;
  expect(await remotes(allowed, cache).chart({ ...web, version: 'latest' })).toEqual(CHART);
  expect(new Set(main.requests.map(({ url }) => url))).toEqual(new Set(['/v2/org/web/manifests/latest']));
});

test.each([{ name: '../other/web' }, { version: '../../../other/web/manifests/1' }])(
  '%o leads to no request',
  async (fields) => {
    const { main, web, allowed } = await registry();
    expect(await remotes(allowed).chart({ ...web, ...fields })).toEqual({ failure: expect.stringContaining('is no') });
    expect(main.requests).toEqual([]);
  },
);

test('an index may point to a registry', async () => {
  const { web, allowed } = await registry();
  const entries = { web: [{ version: '1.1.0', urls: [`${web.repository}/web:1.1.0`] }] };
  const { host, url } = await serveFiles({ '/index.yaml': JSON.stringify({ entries }) });
  expect(await remotes([...allowed, host]).chart({ repository: url, name: 'web' })).toEqual(CHART);
});
