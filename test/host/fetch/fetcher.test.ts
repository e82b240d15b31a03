import { afterEach, expect, test, vi } from 'vitest';
import { remotes, serveFiles } from '../../support/remotes.js';
import { directory } from '../../support/repository.js';

afterEach(() => void vi.unstubAllEnvs());

test.each([
  ['/download/v1.2.3/install.yaml', 'old'],
  [`/repo/${'a'.repeat(40)}/install.yaml`, 'old'],
  ['/repo/main/install.yaml', 'new'],
])('after %s has changed, the same run reads the old file and the next the %s one', async (path, next) => {
  const files = { [path]: 'old' };
  const [{ host, url }, cache] = [await serveFiles(files), directory()];
  const first = remotes([host], cache);
  await first.file(url + path);
  files[path] = 'new';
  expect(await first.file(url + path)).toEqual({ bytes: Buffer.from('old') });
  expect(await remotes([host], cache).file(url + path)).toEqual({ bytes: Buffer.from(next) });
});

test('a credential in a URL is neither sent nor shown', async () => {
  const { host, url, requests } = await serveFiles({});
  expect(await remotes([host]).file(`http://me:hunter2@${host}/a.yaml`)).toEqual({
    failure: `${url}/a.yaml could not be fetched: the server answered 404.`,
  });
  expect(Object.keys(requests[0].headers).sort()).toEqual(['connection', 'host', 'user-agent']);
});

test('a request goes through HTTPS_PROXY', async () => {
  const proxy = await serveFiles({});
  const tunnels = [];
  proxy.server.on('connect', ({ url }, socket) => {
    tunnels.push(url);
    socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  for (const name of ['https_proxy', 'HTTPS_PROXY']) vi.stubEnv(name, proxy.url);
  for (const name of ['no_proxy', 'NO_PROXY']) vi.stubEnv(name, '');
  expect((await remotes(['files.invalid']).file('https://files.invalid/a.yaml'))['failure']).toContain('403');
  expect(tunnels).toEqual(['files.invalid:443']);
});
