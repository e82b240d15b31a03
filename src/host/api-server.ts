// A throwaway etcd and kube-apiserver on loopback. No controller runs, and no kubeconfig is read or written.
import { type ChildProcess, spawn } from 'node:child_process';
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { Agent, request } from 'node:https';
import { type AddressInfo, createServer } from 'node:net';
import { delimiter, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { CannotRun, messageOf } from '../report/cannot-run.js';
import { withScratchDirectory } from './files.js';
import { programFile } from './process.js';
import { SIGNALS } from './write-files.js';

export interface Answer {
  readonly status: number;
  /** Parsed, where it is JSON. */
  readonly body: unknown;
  readonly warnings: readonly string[];
}

/** A GET or, with a body, a POST. */
export type ApiServer = (path: string, body?: unknown) => Promise<Answer>;

const HOST = '127.0.0.1';
const START_SECONDS = 180;
const ANSWER_SECONDS = 120;

export function serverFailure(problem: string): CannotRun<'server-failed'> {
  return new CannotRun<'server-failed'>('server-failed', `The throwaway API server failed: ${problem}`);
}

/** Lends `use` a server. It is gone afterwards, and also when a signal ends this process. */
export function withApiServer<Result>(use: (server: ApiServer) => Promise<Result>): Promise<Result> {
  return withScratchDirectory(async (directory) => {
    const [token, [store, peer, port = 0]] = [randomUUID(), await freePorts(3)];
    const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
    writeFileSync(join(directory, 'accounts.key'), privateKey.export({ type: 'sec1', format: 'pem' }));
    writeFileSync(join(directory, 'tokens.csv'), `${token},trunkguard,1,system:masters\n`);

    const [children, ends]: [ChildProcess[], Promise<unknown>[]] = [[], []];
    const kill = (): void => children.forEach((child) => child.kill('SIGKILL'));
    const onSignal = (signal: NodeJS.Signals): void => {
      kill();
      rmSync(directory, { recursive: true, force: true, maxRetries: 5 });
      process.kill(process.pid, signal);
    };
    process.once('exit', kill);
    for (const signal of SIGNALS) process.once(signal, onSignal);
    const agent = new Agent({ keepAlive: true });
    try {
      let ended: string | undefined;
      for (const [program, flags] of Object.entries(
        flagsOf(`http://${HOST}:${store}`, `http://${HOST}:${peer}`, port),
      )) {
        const child = start(program, flags, directory);
        let log = '';
        children.push(child);
        child.stderr?.on('data', (chunk: Buffer) => (log = (log + chunk.toString()).slice(-1000)));
        await once(child, 'spawn').catch((error: unknown) => {
          throw serverFailure(`${program} could not be started (${messageOf(error)}).`);
        });
        ends.push(once(child, 'close').then(() => (ended ??= `${program} ended: ${log.trim()}`)));
      }
      let ca: Buffer | undefined;
      const server: ApiServer = (path, body) => ask({ agent, ca, port, token }, path, body);
      for (const deadline = Date.now() + START_SECONDS * 1000; ; await sleep(200)) {
        if (ended !== undefined) throw serverFailure(ended);
        if (Date.now() > deadline) throw serverFailure(`it was not ready after ${START_SECONDS} seconds.`);
        try {
          ca = readFileSync(join(directory, 'certs/apiserver.crt'));
          if ((await server('/readyz')).status === 200) break;
        } catch {
          // It has no certificate yet, or does not listen yet.
        }
      }
      return await use(server);
    } finally {
      agent.destroy();
      kill();
      await Promise.all(ends);
      process.off('exit', kill);
      for (const signal of SIGNALS) process.off(signal, onSignal);
    }
  });
}

type Flags = Readonly<Record<string, string | number | boolean>>;

function flagsOf(store: string, peer: string, port: number): Record<string, Flags> {
  return {
    etcd: {
      'data-dir': 'etcd',
      'listen-client-urls': store,
      'advertise-client-urls': store,
      'listen-peer-urls': peer,
      'initial-advertise-peer-urls': peer,
      'initial-cluster': `default=${peer}`,
      'unsafe-no-fsync': true,
    },
    'kube-apiserver': {
      'etcd-servers': store,
      'bind-address': HOST,
      'advertise-address': HOST,
      'secure-port': port,
      'endpoint-reconciler-type': 'none',
      'cert-dir': 'certs',
      'token-auth-file': 'tokens.csv',
      'anonymous-auth': false,
      'service-account-issuer': `https://${HOST}`,
      'service-account-key-file': 'accounts.key',
      'service-account-signing-key-file': 'accounts.key',
      'enable-priority-and-fairness': false,
      'watch-cache': false,
      // What a cluster may be set up to allow is allowed.
      'allow-privileged': true,
      'service-cluster-ip-range': '10.0.0.0/16,fd00::/112',
      'service-node-port-range': '1-65535',
      'feature-gates': 'AllBeta=true,HPAScaleToZero=true',
      'runtime-config': 'api/beta=true',
      // These look for objects that only a real cluster has.
      'disable-admission-plugins':
        'NamespaceLifecycle,ServiceAccount,Priority,RuntimeClass,PodSecurity,ResourceQuota,LimitRanger',
    },
  };
}

function start(program: string, flags: Flags, cwd: string): ChildProcess {
  const { KUBEBUILDER_ASSETS: assets, PATH, SystemRoot } = process.env;
  const env = { PATH: [assets && resolve(assets), PATH].filter(Boolean).join(delimiter), SystemRoot };
  const args = Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
  return spawn(programFile(program, env), args, { cwd, env, stdio: ['ignore', 'ignore', 'pipe'], windowsHide: true });
}

/** All are held at once, so that they differ. */
async function freePorts(length: number): Promise<number[]> {
  const servers = Array.from({ length }, () => createServer().listen(0, HOST));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

interface Connection {
  readonly agent: Agent;
  readonly ca: Buffer | undefined;
  readonly port: number;
  readonly token: string;
}

async function ask({ token, ...connection }: Connection, path: string, body: unknown): Promise<Answer> {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const [method, signal] = [body === undefined ? 'GET' : 'POST', AbortSignal.timeout(ANSWER_SECONDS * 1000)];
  try {
    const response = await new Promise<IncomingMessage>((answered, failed) => {
      request({ ...connection, host: HOST, path, method, headers, signal }, answered)
        .on('error', failed)
        .end(JSON.stringify(body));
    });
    const said = await text(response);
    return {
      status: response.statusCode ?? 0,
      body: response.headers['content-type']?.includes('json') ? JSON.parse(said) : said,
      warnings: (response.headersDistinct.warning ?? []).map((each) =>
        Buffer.from(each, 'latin1')
          .toString()
          .replace(/^299 - "|"$/g, '')
          .replace(/\\(.)/g, '$1'),
      ),
    };
  } catch (error) {
    throw serverFailure(messageOf(error));
  }
}
