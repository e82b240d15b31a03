import { dirname, sep } from 'node:path';
import type { Rendering } from '../deployment/rendering.js';
import { type RunOptions, runProgram } from './process.js';

export interface RenderLimits {
  readonly timeoutMs: number;
  readonly maxBytes: number;
}

const RENDER_LIMITS: RenderLimits = { timeoutMs: 120_000, maxBytes: 64 * 1024 * 1024 };

/** Nothing can listen on port 0, so a request that goes through this proxy fails at once. */
const NO_NETWORK = 'http://127.0.0.1:0';

/** Lines that are no part of the failure. */
const ASIDES = /^(# Warning: |Use --debug flag|.*found symbolic link in path).*\n?/gm;

/** The whole environment of a renderer: no token, no user's settings or plugins, and no way out for git or HTTP. */
function rendererEnvironment(home: string): NodeJS.ProcessEnv {
  const { PATH, PATHEXT, SystemRoot } = process.env;
  const homes = { HOME: home, USERPROFILE: home, TMPDIR: home, TEMP: home };
  return {
    PATH,
    PATHEXT,
    SystemRoot,
    ...homes,
    GIT_ALLOW_PROTOCOL: 'none',
    HTTP_PROXY: NO_NETWORK,
    HTTPS_PROXY: NO_NETWORK,
    // Most renders end before a collection would free anything that matters.
    GOGC: '400',
    GOMEMLIMIT: '256MiB',
    // Renders run side by side, so more threads in each only cost time.
    GOMAXPROCS: '1',
  };
}

/** Runs a renderer in `root`, the copy of a tree. Paths in its message are given from there. */
export async function runRenderer(
  program: 'kustomize' | 'helm',
  args: readonly string[],
  root: string,
  { timeout, ...given }: { readonly timeout?: number } & Pick<RunOptions, 'input' | 'ownGroup'>,
): Promise<Rendering> {
  const limits = { ...RENDER_LIMITS, ...(timeout && { timeoutMs: timeout * 1000 }) };
  const options = { cwd: root, env: rendererEnvironment(dirname(root)), ...given, ...limits };
  const { status, stdout, stderr, exceeded } = await runProgram(program, args, options);
  if (status === 0 && !exceeded) return { manifests: stdout.toString() };
  if (exceeded) {
    const limit = exceeded === 'time' ? `${limits.timeoutMs / 1000} seconds` : `${limits.maxBytes / 2 ** 20} MiB`;
    return { failure: `${program} was stopped at the limit of ${limit}.` };
  }
  const said = stderr.replaceAll(root + sep, '').replaceAll(root, '.');
  return { failure: said.replace(ASIDES, '').trim() || `${program} failed without a message.` };
}
