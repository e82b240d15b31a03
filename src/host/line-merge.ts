import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MARKER_SIZE } from '../merge/markers.js';
import type { LineMerge, LineMerged } from '../merge/merge-file.js';
import type { Three } from '../merge/three.js';
import { CannotRun } from '../report/cannot-run.js';
import { withScratchDirectory } from './files.js';
import { Git } from './git.js';
import { ObjectReader } from './git-objects.js';

/** `git merge-file` exits with the number of conflicts, which it caps here. */
const MOST_CONFLICTS = 127;

/** git's own line merge, which needs no repository. */
export const gitLineMerge: LineMerge = (versions, markerSize = MARKER_SIZE) =>
  withScratchDirectory(async (directory) => {
    const names = ['ours', 'base', 'theirs'] as const;
    for (const name of names) writeFileSync(join(directory, name), versions[name], { mode: 0o600 });
    const git = new Git(directory, { GIT_DIR: undefined, GIT_WORK_TREE: undefined });
    const options = ['--stdout', `--marker-size=${markerSize}`];
    const { status, stdout, stderr } = await git.attempt(['merge-file', ...options, ...names]);
    if (status !== null && status <= MOST_CONFLICTS) return { clean: status === 0, content: stdout };
    if (/binary/i.test(stderr)) return { clean: false, content: undefined };
    throw new CannotRun('git-failed', `git merge-file failed: ${stderr}`);
  });

/** A line merge that gathers the calls of one turn of the event loop, and starts git for all of them together. */
export function gatheringLineMerge(): LineMerge {
  let batch: { files: Three<Buffer>[]; merged: Promise<LineMerged[]> } | undefined;
  return async (versions) => {
    if (!batch) {
      const files: Three<Buffer>[] = [];
      const merged = new Promise(setImmediate).then(() => {
        batch = undefined;
        return gitLineMerges(files);
      });
      batch = { files, merged };
    }
    const index = batch.files.push(versions) - 1;
    return (await batch.merged)[index]!;
  };
}

/** What `git merge` makes of each file. Before version 2.38, git has no way to do that without a process for each. */
export async function gitLineMerges(files: readonly Three<Buffer>[]): Promise<LineMerged[]> {
  if (files.length === 0) return [];
  const together = await withScratchDirectory((directory) => mergeAsTrees(files, directory));
  if (together) return together;
  const apart: LineMerged[] = [];
  for (const versions of files) apart.push(await gitLineMerge(versions));
  return apart;
}

/** In a repository of its own, where no merge driver or attribute of the user's has a say, as on GitHub. */
async function mergeAsTrees(files: readonly Three<Buffer>[], directory: string): Promise<LineMerged[] | undefined> {
  const env = isolatedEnvironment(directory);
  const git = new Git(directory, env);
  await git.run(['init', '--quiet', '--bare', '--template=']);
  await git.run(['-c', 'core.compression=0', 'fast-import', '--quiet', '--depth=0'], { input: importStream(files) });
  const options = ['--write-tree', '--name-only', '--no-messages', '-z'];
  const { status, stdout } = await git.attempt(['merge-tree', ...options, 'ours', 'theirs']);
  const [tree, ...conflicting] = String(stdout).split('\0');
  if (!tree || (status !== 0 && status !== 1)) return undefined;

  const conflicted = new Set(conflicting);
  const merged: LineMerged[] = [];
  await new ObjectReader(directory, env).readAll(
    files.map((_, index) => ({ name: `${tree}:${pathOf(index)}`, path: pathOf(index) })),
    ({ path }, object) => merged.push({ clean: !conflicted.has(path), content: object?.bytes }),
  );
  return merged;
}

function isolatedEnvironment(directory: string): NodeJS.ProcessEnv {
  const inherited = Object.keys(process.env).filter((name) => /^GIT_(?!EXEC_PATH$)/i.test(name));
  return {
    ...Object.fromEntries(inherited.map((name) => [name, undefined])),
    GIT_DIR: directory,
    HOME: join(directory, 'home'),
    XDG_CONFIG_HOME: undefined,
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_ATTR_NOSYSTEM: '1',
  };
}

/** Small trees, since git reads a whole one to find each file. */
function pathOf(index: number): string {
  return `${index >> 7}/${index}`;
}

/** For `git fast-import`: a branch for each version, named as the conflict markers should be. */
function importStream(files: readonly Three<Buffer>[]): Buffer {
  const chunks = (['base', 'ours', 'theirs'] as const).flatMap((name) => [
    `commit refs/heads/${name}\ncommitter trunkguard <> 0 +0000\ndata 0\n`,
    name === 'base' ? '' : 'from refs/heads/base\n',
    ...files.flatMap(({ [name]: bytes }, index) => [
      `M 100644 inline ${pathOf(index)}\ndata ${bytes.length}\n`,
      bytes,
      '\n',
    ]),
  ]);
  return Buffer.concat(chunks.map((chunk) => (typeof chunk === 'string' ? Buffer.from(chunk) : chunk)));
}
