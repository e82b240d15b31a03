import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { CannotRun } from '../../report/cannot-run.js';
import { corrupt } from '../../snapshot/refusal.js';
import { listSome, quote } from '../../text/phrases.js';
import { removeStaleTemporaries, temporaryBeside } from '../temporary-files.js';
import { isPlainPath } from '../platform.js';
import { writing } from './save.js';
import type { Unpacked } from './unpack.js';

/** Files that are there already would be overwritten, or applied along with the snapshot's. What a killed restore staged is removed. */
export function requireEmptyDirectory(directory: string): void {
  if (!fs.existsSync(directory)) return;
  removeStaleTemporaries([directory]);
  const names = fs.statSync(directory).isDirectory() ? writing(directory, () => fs.readdirSync(directory)) : undefined;
  if (names?.length === 0) return;
  const held = names
    ? ` It holds ${listSome(
        names.map((name) => quote(name)),
        3,
      )}.`
    : '';
  throw new CannotRun(
    'invalid-input',
    `${directory} (output-dir) is not an empty directory.${held} Name a new or empty one.`,
  );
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
    const staging = temporaryBeside(join(directory, 'snapshot'));
    writing(directory, () => fs.mkdirSync(staging, { mode: 0o700 }));
    made.add(staging);
    const result = await unpack(staging);
    // Laid out in the staging directory first, so that a kill meanwhile leaves nothing else behind.
    const tree = join(staging, 'tree');
    writing(directory, () => fs.mkdirSync(tree));
    for (const { path, mode, file } of result.staged) {
      if (!isPlainPath(path)) throw corrupt(`${quote(path)} is no path on Windows`);
      writing(join(directory, path), () => place(file, join(tree, path), mode));
    }
    for (const name of fs.readdirSync(tree)) {
      const file = join(directory, name);
      writing(file, () => {
        if (fs.existsSync(file)) throw new Error('something else has made it meanwhile');
        fs.renameSync(join(tree, name), file);
      });
      made.add(file);
    }
    remove(staging);
    return result;
  } catch (error) {
    for (const file of created === undefined ? made : [created]) remove(file);
    throw error;
  }
}

function place(staged: string, file: string, mode: number): void {
  if (fs.existsSync(file)) throw new Error('the snapshot has another path that this file system takes for the same');
  fs.mkdirSync(dirname(file), { recursive: true });
  fs.chmodSync(staged, mode & 0o755);
  fs.renameSync(staged, file);
}
