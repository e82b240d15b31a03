// The store's name resolves nowhere, so only the proxy can reach it.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { createServer as createTlsServer } from 'node:tls';
import { expect, onTestFinished, test } from 'vitest';
import { CREDENTIALS, fakeBucket } from '../support/bucket.js';
import { directory, read } from '../support/repository.js';
import { run, trunkguard } from '../support/run.js';

const HOST = 'store.invalid';
const BACKUP = { source: 'state', commit: 'abcdef1', 'kms-key': 'key' };

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return server.address().port;
}

function relay(socket, port) {
  const far = connect(port, '127.0.0.1');
  socket
    .on('error', () => far.destroy())
    .pipe(far.on('error', () => socket.destroy()))
    .pipe(socket);
}

async function behindProxy(password = 'hush%40word') {
  const [bucket, cwd, tunnels] = [await fakeBucket(), directory({ state: 'x' }), []];
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert -subj /CN=${HOST}`;
  await run('openssl', [...request.split(' '), '-addext', `subjectAltName=DNS:${HOST}`], { cwd });
  const keys = { key: read(cwd, 'key'), cert: read(cwd, 'cert') };
  const store = await listen(
    createTlsServer(keys, (socket) => relay(socket, Number(new URL(bucket.inputs.endpoint).port))),
  );
  const proxy = createServer().on('connect', ({ url, headers }, socket) => {
    tunnels.push(url);
    if (headers['proxy-authorization'] !== `Basic ${btoa('ci:hush@word')}`)
      return socket.end('HTTP/1.1 407 No\r\n\r\n');
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    relay(socket, store);
  });
  const HTTPS_PROXY = `http://ci:${password}@127.0.0.1:${await listen(proxy)}`;
  const env = {
    ...CREDENTIALS,
    HTTPS_PROXY,
    https_proxy: '',
    NO_PROXY: '',
    no_proxy: '',
    NODE_EXTRA_CA_CERTS: join(cwd, 'cert'),
  };
  const common = { bucket: 'backups', endpoint: `https://${HOST}`, name: 'shop' };
  const call = (name, inputs, more = {}) =>
    trunkguard(cwd, name, { ...common, ...inputs }, { env: { ...env, ...more } });
  return { call, tunnels };
}

test('backup and restore go through HTTPS_PROXY', async () => {
  const [{ call, tunnels }, out] = [await behindProxy(), directory()];
  expect(await call('backup-config', BACKUP)).toMatchObject({ exit: 0 });
  expect(await call('restore-config', { 'output-dir': out })).toMatchObject({ exit: 0 });
  expect([read(out, 'state'), ...new Set(tunnels)]).toEqual(['x', `${HOST}:443`]);
});

test('NO_PROXY exempts the store', async () => {
  const { call, tunnels } = await behindProxy();
  expect(await call('backup-config', BACKUP, { NO_PROXY: 'other.example, .invalid' })).toMatchObject({
    errors: ['store-failed'],
  });
  expect(tunnels).toEqual([]);
});

test("a proxy's refusal is named, without its password", async () => {
  const report = await (await behindProxy('hush-wrong')).call('backup-config', BACKUP);
  expect(report.findings[0].message).toMatch(/the proxy opened no tunnel.*407/);
  expect(JSON.stringify(report)).not.toContain('hush');
});
