import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { CannotRun } from '../../report/cannot-run.js';
import { corrupt } from '../../snapshot/refusal.js';
import { quote } from '../../text/phrases.js';
import { isPlainPath } from '../platform.js';
import { writing } from './save.js';
import type { Unpacked } from './unpack.js';

/** Files that are there already would be overwritten, or applied along with the snapshot's. */
export function requireEmptyDirectory(directory: string): void {
  if (!fs.existsSync(directory)) return;
  if (fs.statSync(directory).isDirectory() && writing(directory, () => fs.readdirSync(directory)).length === 0) return;
  throw new CannotRun('invalid-input', `${directory} (output-dir) is not an empty directory. Name a new or empty one.`);
}

/**
 * Gives `unpack` a staging directory inside `directory`, and then moves the files that it verified to their paths. After any fault,
 * the directory is as it was.
 */
export async function fillDirectory<Result extends Unpacked>(
  directory: string,
  unpack: (staging: string) => Promise<Result>,
): Promise<Result> {
  requireEmptyDirectory(directory);
  const created = writing(directory, () => fs.mkdirSync(directory, { recursive: true, mode: 0o700 }));
  const made = new Set<string>();
  const remove = (file: string): void => fs.rmSync(file, { recursive: true, force: true });
  try {
    const staging = writing(directory, () => fs.mkdtempSync(join(directory, '.trunkguard-')));
    made.add(staging);
    const result = await unpack(staging);
    for (const { path, mode, file } of result.staged) {
      if (!isPlainPath(path)) throw corrupt(`${quote(path)} is no path on Windows`);
      made.add(join(directory, path.replace(/\/.*/s, '')));
      place(file, join(directory, path), mode);
    }
    remove(staging);
    return result;
  } catch (error) {
    for (const file of created === undefined ? made : [created]) remove(file);
    throw error;
  }
}

function place(staged: string, file: string, mode: number): void {
  writing(file, () => {
    if (fs.existsSync(file)) throw new Error('the snapshot has another path that this file system takes for the same');
    fs.mkdirSync(dirname(file), { recursive: true });
    fs.chmodSync(staged, mode & 0o755);
    fs.renameSync(staged, file);
  });
}
