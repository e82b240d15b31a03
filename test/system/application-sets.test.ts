// Holds the tables of the portable tests to what Argo CD's own server generates.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import * as sets from '../support/application-sets.js';
import { freePort, startCluster } from '../support/cluster.js';
import { cleanEnv, directory, repository } from '../support/repository.js';

const servers = [];
let cluster, address, url;

const definition = (kind) => {
  const plural = `${kind.toLowerCase()}s`;
  const schema = { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } };
  const versions = [{ name: 'v1alpha1', served: true, storage: true, schema }];
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.argoproj.io` },
    spec: { group: 'argoproj.io', scope: 'Namespaced', names: { kind, plural }, versions },
  };
};
const named = (apiVersion, kind, name) => ({
  apiVersion,
  kind,
  metadata: { name, namespace: 'argocd', labels: { 'app.kubernetes.io/part-of': 'argocd' } },
});

async function create(...items) {
  const input = JSON.stringify({ apiVersion: 'v1', kind: 'List', items });
  expect(await cluster.kubectl(['create', '--filename=-'], input)).toMatchObject({ exit: 0 });
}

function start(program, args, env = {}) {
  const home = directory();
  const server = spawn(program, args, {
    cwd: home,
    env: cleanEnv({ HOME: home, TMPDIR: home, ...env }),
    stdio: 'ignore',
  });
  servers.push({ server, exit: once(server, 'exit') });
}

async function generated(spec) {
  const set = { metadata: { name: 'set', namespace: 'argocd' }, spec };
  const response = await fetch(`${address}/api/v1/applicationsets/generate`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ applicationSet: set }).replaceAll(sets.REPOSITORY, url),
  });
  const text = await response.text();
  if (!response.ok) throw new Error(text);
  const { applications = [] } = JSON.parse(text.replaceAll(url, sets.REPOSITORY));
  return applications.map(({ metadata, spec }) => ({ ...metadata, spec }));
}

beforeAll(async () => {
  url = pathToFileURL(repository(sets.FILES)).href;
  cluster = await startCluster();
  const namespace = { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'argocd' } };
  await create(namespace, ...['Application', 'ApplicationSet', 'AppProject'].map(definition));
  await cluster.kubectl(['wait', '--for=condition=Established', 'crd', '--all']);
  const project = { ...named('argoproj.io/v1alpha1', 'AppProject', 'default'), spec: { sourceRepos: ['*'] } };
  await create(named('v1', 'ConfigMap', 'argocd-cm'), named('v1', 'Secret', 'argocd-secret'), project, ...sets.SECRETS);

  const [cache, repositories, api] = [await freePort(), await freePort(), await freePort()];
  const shared = async (port) => [
    ...['--address=127.0.0.1', `--port=${port}`, `--redis=127.0.0.1:${cache}`],
    ...['--metrics-address=127.0.0.1', `--metrics-port=${await freePort()}`],
  ];
  start('redis-server', ['--bind', '127.0.0.1', '--port', String(cache), '--save', '']);
  start('argocd', [...(await shared(repositories)), '--disable-tls'], {
    ARGOCD_BINARY_NAME: 'argocd-repo-server',
    ARGOCD_GPG_ENABLED: 'false',
  });
  const flags = ['--insecure', '--disable-auth', '--namespace=argocd', '--repo-server-plaintext'];
  start('argocd', [...(await shared(api)), ...flags, `--repo-server=127.0.0.1:${repositories}`], {
    ARGOCD_BINARY_NAME: 'argocd-server',
    ...cluster.env,
  });
  address = `http://127.0.0.1:${api}`;

  const probe = sets.setOf('', [sets.git({ directories: sets.paths('*') })]);
  for (const deadline = Date.now() + 120_000; ; await sleep(500)) {
    const error = await generated(probe).then(
      () => undefined,
      (reason) => reason,
    );
    if (!error) break;
    if (Date.now() > deadline) throw error;
  }
}, 480_000);

afterAll(async () => {
  for (const { server } of servers) server.kill('SIGKILL');
  await Promise.all([...servers.map(({ exit }) => exit), cluster?.stop()]);
});

test.each(sets.GENERATED)('Argo CD generates the same from %s', async (_, spec, expected) => {
  expect(sets.textsOf(await generated(spec))).toEqual(expected);
});

test.each(sets.TEMPLATES)('Argo CD fills in %s the same', async (template, expected) => {
  expect(sets.textsOf(await generated(sets.setOf(template, [sets.list(sets.ELEMENT)], sets.GO)))).toEqual([expected]);
});

test.each(sets.SHAPED)('Argo CD applies %s the same', async (_, spec, expected) => {
  const applications = await generated(spec);
  expect(applications.map(({ labels, finalizers, spec }) => ({ labels, finalizers, spec }))).toEqual([expected]);
});
