import { spawn } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { CannotRun } from '../report/cannot-run.js';
import { programPaths } from './platform.js';

export interface RunOptions {
  readonly cwd: string;
  /** The whole environment. Default: this process's own. */
  readonly env?: NodeJS.ProcessEnv;
  readonly input?: string | Buffer;
  readonly timeoutMs?: number;
  /** A limit on standard output and error together. */
  readonly maxBytes?: number;
  /** A limit then also ends the programs that this one started, but Ctrl-C does not reach it. Not on Windows. */
  readonly ownGroup?: boolean;
}

export interface RunResult {
  /** Null when the program was killed. */
  readonly status: number | null;
  readonly stdout: Buffer;
  readonly stderr: string;
  readonly exceeded: 'time' | 'size' | undefined;
}

const OR_ENVTEST = 'from conda-forge, or set KUBEBUILDER_ASSETS to what `setup-envtest use -p path` prints.';
const INSTALLING: Readonly<Record<string, string>> = {
  git: 'https://git-scm.com/downloads',
  kustomize: 'https://kubectl.docs.kubernetes.io/installation/kustomize/',
  helm: 'https://helm.sh/docs/intro/install/',
  helmfile: 'https://helmfile.readthedocs.io/en/latest/#installation',
  terragrunt: 'https://terragrunt.gruntwork.io/docs/getting-started/install/',
  kubectl: 'https://kubernetes.io/docs/tasks/tools/',
  conftest: 'https://www.conftest.dev/install/',
  etcd: `for the check schema, take etcd ${OR_ENVTEST}`,
  'kube-apiserver': `for the check schema, take kubernetes-server ${OR_ENVTEST}`,
};

/** The program's absolute path, so that a file of the same name in the working directory never runs. */
export function findProgram(program: string, env: NodeJS.ProcessEnv = process.env): string | undefined {
  return programPaths(program, env).find((file) => {
    try {
      accessSync(file, constants.X_OK);
      return statSync(file).isFile();
    } catch {
      return false;
    }
  });
}

/** Like `findProgram`, but throws `CannotRun`. */
export function programFile(program: string, env?: NodeJS.ProcessEnv): string {
  const file = findProgram(program, env);
  if (file === undefined) throw missingProgram(program, 'is not on PATH');
  return file;
}

/** Runs a program from `PATH`, never through a shell. A failure is in the result; only a missing program throws. */
export function runProgram(program: string, args: readonly string[], options: RunOptions): Promise<RunResult> {
  const { cwd, env, input, timeoutMs, maxBytes = Infinity } = options;
  return new Promise((resolve, reject) => {
    const detached = options.ownGroup === true && process.platform !== 'win32';
    const child = spawn(programFile(program, env), args, { cwd, env, detached, windowsHide: true });
    const [stdout, stderr]: [Buffer[], Buffer[]] = [[], []];
    let size = 0;
    let exceeded: RunResult['exceeded'];

    const stop = (limit: 'time' | 'size'): void => {
      exceeded ??= limit;
      if (detached && child.pid && child.exitCode === null && child.signalCode === null)
        process.kill(-child.pid, 'SIGKILL');
      else child.kill('SIGKILL');
      // A grandchild may hold the pipes open.
      child.stdout.destroy();
      child.stderr.destroy();
    };
    const collect = (chunks: Buffer[]) => (chunk: Buffer) =>
      (size += chunk.length) > maxBytes ? stop('size') : chunks.push(chunk);
    const timer = timeoutMs === undefined ? undefined : setTimeout(() => stop('time'), timeoutMs);

    child.stdout.on('data', collect(stdout));
    child.stderr.on('data', collect(stderr));
    // A program may exit without reading its input; its status tells what happened.
    child.stdin.on('error', () => undefined).end(input);
    child.on('error', (error) => {
      clearTimeout(timer);
      reject(missingProgram(program, `could not be started (${error.message})`));
    });
    child.on('close', (status) => {
      clearTimeout(timer);
      resolve({ status, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString().trim(), exceeded });
    });
  });
}

function missingProgram(program: string, problem: string): CannotRun {
  const how = INSTALLING[program];
  return new CannotRun('missing-program', `${program} ${problem}. Install it${how ? `: ${how}` : '.'}`);
}
