// Argo CD's real repo server and its Redis on loopback, with a client for its one call that renders a source.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { openSync } from 'node:fs';
import { connect } from 'node:http2';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from './cluster.js';
import { cleanEnv, directory, read } from './repository.js';

function varint(number) {
  return Buffer.from(number < 128 ? [number] : [(number % 128) + 128, ...varint(Math.floor(number / 128))]);
}

/** An encoder of a Protocol Buffers message. A field is its number, or its number and the encoder of its value. */
const message = (fields) => (data) =>
  Buffer.concat(
    Object.entries(data).flatMap(([name, values]) => {
      if (!fields[name]) throw new Error(`The client does not know the field ${name}.`);
      const [number, encode = Buffer.from] = [fields[name]].flat();
      return (encode.isMap ? Object.entries(values) : [values ?? []].flat()).flatMap((value) => {
        if (value === true || value === false) return [varint(number * 8), varint(Number(value))];
        const bytes = encode(value);
        return [varint(number * 8 + 2), varint(bytes.length), bytes];
      });
    }),
  );
const map = (encode = Buffer.from) =>
  Object.assign(([key, value]) => message({ key: 1, value: [2, encode] })({ key, value }), { isMap: true });

const json = (data) => message({ raw: 1 })({ raw: JSON.stringify(data) });
const intOrString = (count) => message({ isText: 1, text: 3 })({ isText: true, text: String(count) });
const target = ({ kind, name }) =>
  message({ id: [1, message({ gvk: [1, message({ kind: 3 })], name: 2 })] })({ id: { gvk: { kind }, name } });
const repository = message({ repo: 1 });
const helm = message({
  valueFiles: 1,
  parameters: [2, message({ name: 1, value: 2, forceString: 3 })],
  releaseName: 3,
  values: 4,
  fileParameters: [5, message({ name: 1, path: 2 })],
  ignoreMissingValueFiles: 8,
  skipCrds: 9,
  valuesObject: [10, json],
  namespace: 11,
  kubeVersion: 12,
  apiVersions: 13,
  skipTests: 14,
  skipSchemaValidation: 15,
});
const kustomize = message({
  namePrefix: 1,
  nameSuffix: 2,
  images: 3,
  commonLabels: [4, map()],
  commonAnnotations: [6, map()],
  forceCommonLabels: 7,
  forceCommonAnnotations: 8,
  namespace: 9,
  commonAnnotationsEnvsubst: 10,
  replicas: [11, message({ name: 1, count: [2, intOrString] })],
  patches: [12, message({ path: 1, patch: 2, target: [3, target] })],
  components: 13,
  labelWithoutSelector: 14,
  kubeVersion: 15,
  apiVersions: 16,
  ignoreMissingComponents: 17,
  labelIncludeTemplates: 18,
});
const source = message({
  repoURL: 1,
  path: 2,
  targetRevision: 4,
  helm: [7, helm],
  kustomize: [8, kustomize],
  directory: [10, message({ recurse: 1, exclude: 3, include: 4 })],
});
const manifestRequest = message({
  repo: [1, repository],
  revision: 2,
  noCache: 3,
  appName: 5,
  namespace: 8,
  source: [10, source],
  kustomizeOptions: [13, message({ buildOptions: 1 })],
  hasMultipleSources: 22,
  refSources: [23, map(message({ repo: [1, repository], targetRevision: 2 }))],
  projectName: 25,
});

/** The manifests are the first field of the response. */
function manifestsIn(bytes) {
  const manifests = [];
  for (let at = 0; bytes[at] === 10;) {
    let length = 0;
    for (let factor = 1; factor === 1 || bytes[at] >= 128; factor *= 128) length += (bytes[++at] % 128) * factor;
    manifests.push(JSON.parse(bytes.toString('utf8', at + 1, (at += length + 1))));
  }
  return manifests;
}

/** Call `stop` in `afterAll`. `generate(request)` gives `{ manifests }` or `{ failure }`. */
export async function startRepoServer() {
  const dir = directory({ 'tmp/.keep': '', 'plugins/.keep': '' });
  const [cache, port, metrics] = [await freePort(), await freePort(), await freePort()];
  const log = openSync(join(dir, 'log'), 'a');
  const env = cleanEnv({
    ARGOCD_BINARY_NAME: 'argocd-repo-server',
    ARGOCD_GPG_ENABLED: 'false',
    ARGOCD_PLUGINSOCKFILEPATH: join(dir, 'plugins'),
    HOME: dir,
    TMPDIR: join(dir, 'tmp'),
  });
  const start = (program, args) => spawn(program, args, { cwd: dir, env, stdio: ['ignore', log, log] });
  const servers = [
    start('redis-server', ['--bind', '127.0.0.1', '--port', String(cache), '--save', '']),
    start('argocd', [
      ...['--address=127.0.0.1', `--port=${port}`, '--metrics-address=127.0.0.1', `--metrics-port=${metrics}`],
      ...[`--redis=127.0.0.1:${cache}`, '--disable-tls'],
    ]),
  ];
  const exits = servers.map((server) => once(server, 'exit'));
  const stop = async () => {
    // Only then does the repo server make its clones removable.
    for (const server of servers) server.kill('SIGTERM');
    await Promise.all(exits);
  };

  const deadline = Date.now() + 120_000;
  while (!/is listening on/.test(read(dir, 'log')) || !/Ready to accept/.test(read(dir, 'log'))) {
    if (Date.now() > deadline || servers.some((server) => server.exitCode !== null)) {
      await stop();
      throw new Error(`The repo server did not start:\n${read(dir, 'log').slice(-4000)}`);
    }
    await sleep(200);
  }

  const generate = async (request) => {
    const body = manifestRequest({ noCache: true, ...request });
    const head = Buffer.alloc(5);
    head.writeUInt32BE(body.length, 1);
    const session = connect(`http://127.0.0.1:${port}`);
    const stream = session.request({
      ':method': 'POST',
      ':path': '/repository.RepoServerService/GenerateManifest',
      'content-type': 'application/grpc',
      te: 'trailers',
    });
    const headers = {};
    for (const event of ['response', 'trailers']) stream.on(event, (sent) => Object.assign(headers, sent));
    const response = Buffer.concat(await stream.end(Buffer.concat([head, body])).toArray());
    session.close();
    if (headers['grpc-status'] !== '0') return { failure: decodeURIComponent(headers['grpc-message']) };
    return { manifests: manifestsIn(response.subarray(5)) };
  };
  return { generate, stop };
}
