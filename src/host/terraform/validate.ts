import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { runProgram } from '../process.js';
import { rendererEnvironment } from '../renderer-environment.js';
import type { Copy } from './copy.js';
import { type Diagnostic, errorsOf } from './program.js';

const MOST_MINUTES = 10;

/**
 * The errors of `init` without a backend or, if it has none, those of `validate`. Both get a renderer's bare
 * environment, and a way out to `hosts` alone. Without hosts, providers come from the user's plugin cache.
 */
export async function validateRoot(
  program: string,
  { root, scratch }: Copy,
  path: string,
  hosts: readonly string[],
): Promise<Diagnostic[]> {
  const cache = join(scratch, 'providers');
  mkdirSync(cache, { recursive: true });
  const downloads = {
    NO_PROXY: hosts.join(','),
    GIT_ALLOW_PROTOCOL: 'https',
    TF_PLUGIN_CACHE_DIR: cache,
    TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: '1',
  };
  const env = { ...rendererEnvironment(scratch), CHECKPOINT_DISABLE: '1', ...(hosts.length > 0 && downloads) };
  const options = { cwd: join(root, path), env, timeoutMs: MOST_MINUTES * 60_000 };
  const run = async (...args: string[]): Promise<Diagnostic[]> =>
    errorsOf(await runProgram(program, [...args, '-json', '-no-color'], options));

  const own = process.env.TF_PLUGIN_CACHE_DIR;
  const providers = own && hosts.length === 0 ? [`-plugin-dir=${resolve(own)}`] : [];
  const errors = await run('init', '-backend=false', '-input=false', ...providers);
  return errors.length > 0 ? errors : run('validate');
}
