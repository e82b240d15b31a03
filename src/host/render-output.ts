import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { CannotRun, messageOf } from '../report/cannot-run.js';
import { confinedPath, writeFile } from './write-files.js';

/** Clears what an earlier run left, which starts with `signature`. Other files are never deleted. */
export function clearRenderOutput(directory: string, signature: string): void {
  const [manifests, diff] = [confinedPath(directory, 'manifests'), confinedPath(directory, 'changes.diff')];
  try {
    const isOurs = existsSync(diff)
      ? readFileSync(diff, 'utf8').startsWith(signature)
      : !existsSync(manifests) || readdirSync(manifests).length === 0;
    if (!isOurs) throw new Error('it holds a manifests or changes.diff of its own. Choose another directory.');
    writeFile(diff, signature);
    rmSync(join(directory, 'manifests'), { recursive: true, force: true });
    mkdirSync(join(directory, 'manifests'));
  } catch (error) {
    throw new CannotRun('write-failed', `${directory} (output-dir) cannot be used: ${messageOf(error)}`);
  }
}
