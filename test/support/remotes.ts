// Servers on loopback that stand for Helm repositories, registries and git hosts, and a client to try them with.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { Cache } from '../../src/host/fetch/cache.js';
import { AllowList, Fetcher } from '../../src/host/fetch/index.js';
import { freePort } from './cluster.js';
import { cleanEnv, directory } from './repository.js';

export const sha256 = (content) => createHash('sha256').update(content).digest('hex');

/** One run's view of what is remote. It lasts until the test ends. */
export function remotes(allowed, cache = directory()) {
  const settings = { allowed: new AllowList(allowed), cache: new Cache(cache), scratch: directory() };
  const fetcher = new Fetcher({ ...settings, progress: () => undefined });
  onTestFinished(() => fetcher.close());
  return fetcher;
}

/** Lasts until the test ends, and notes every request. */
export async function serve(handle) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push({ url: request.url, headers: request.headers });
    handle(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const host = `127.0.0.1:${server.address()['port']}`;
  return { server, host, url: `http://${host}`, requests };
}

/** Serves `files` by path, as they are at the time of a request. A function answers for itself. */
export const serveFiles = (files) =>
  serve((request, response) => {
    const file = files[request.url.split('?')[0]];
    if (typeof file === 'function') file(request, response);
    else response.writeHead(file === undefined ? 404 : 200).end(file);
  });

export const redirectTo = (location) => (_, response) => response.writeHead(302, { location }).end();

/** Serves the repositories in `root` with `git http-backend`. */
export const serveGit = (root) =>
  serve((request, response) => {
    const [PATH_INFO, QUERY_STRING = ''] = request.url.split('?');
    const env = cleanEnv({
      ...{ GIT_PROJECT_ROOT: root, GIT_HTTP_EXPORT_ALL: '1', PATH_INFO, QUERY_STRING },
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers['content-type'],
      GIT_PROTOCOL: request.headers['git-protocol'],
    });
    const backend = spawn('git', ['http-backend'], { env, stdio: ['pipe', 'pipe', 'ignore'] });
    request.pipe(backend.stdin.on('error', () => undefined));
    void backend.stdout.toArray().then((chunks) => {
      const output = Buffer.concat(chunks);
      const end = output.indexOf('\r\n\r\n');
      const lines = output.toString('utf8', 0, end).split('\r\n');
      const { Status = '200', ...headers } = Object.fromEntries(lines.map((line) => line.split(': ')));
      response.writeHead(parseInt(Status), headers).end(output.subarray(end + 4));
    });
  });

/** `crane registry serve`. Call `stop` in `afterAll`. `front()` is a server that passes requests on and notes them. */
export async function startRegistry() {
  const host = `127.0.0.1:${await freePort()}`;
  const crane = spawn('crane', ['registry', 'serve', '--address', host], { stdio: 'ignore' });
  const exit = once(crane, 'exit');
  while (!(await fetch(`http://${host}/v2/`).catch(() => undefined))?.ok) {
    if (crane.exitCode !== null) throw new Error('crane did not start.');
    await sleep(50);
  }
  const front = () =>
    serve((request, response) => {
      const pass = (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers));
      request.pipe(forward(`http://${host}${request.url}`, { headers: request.headers }, pass));
    });
  const stop = async () => {
    crane.kill('SIGKILL');
    await exit;
  };
  return { host, front, stop };
}
