import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { shellWord } from '../text/phrases.js';
import { isYamlPath } from '../yaml/files.js';
import type { Git } from './git.js';
import { writeFile } from './write-files.js';

const DRIVER = 'trunkguard';
const [BEGIN, END] = ['# trunkguard: begin', '# trunkguard: end'];
const PATTERNS = ['*.[yY][aA][mM][lL]', '*.[yY][mM][lL]', 'Kustomization'];

/**
 * The shell line that git runs. The merge goes to a file of its own, which is written whole or not at all, so whatever
 * goes wrong, even a program that is gone, ours is still untouched for git's own line merge.
 */
function driverLine(program: readonly string[]): string {
  const start = program.map((word) => shellWord(word).replaceAll('%', '%%')).join(' ');
  const files = '--base-file %O --ours-file %A --theirs-file %B --file-name %P';
  return [
    'merged=%A.merged',
    `${start} ${files} --output-file "$merged" --markers --marker-size %L >&2`,
    'status=$?',
    'if test $status -le 1 && test -f "$merged"; then mv -f "$merged" %A && exit $status; fi',
    'rm -f "$merged"',
    'git merge-file --marker-size=%L -L ours -L base -L theirs %A %O %B || exit 1',
  ].join('; ');
}

/** Sets this clone up to merge YAML with `program`. Gives the files that keep a merge attribute of their own. */
export async function installDriver(git: Git, program: readonly string[]): Promise<string[]> {
  await git.run(['config', '--local', `merge.${DRIVER}.name`, 'trunkguard structural YAML merge']);
  await git.run(['config', '--local', `merge.${DRIVER}.driver`, driverLine(program)]);
  await setAttributes(git, []);
  // The clone's attributes override the repository's, so a file's own merge attribute is repeated there.
  const kept = await ownMergeAttributes(git);
  const exceptions = kept.map(({ path, attribute }) => `${patternFor(path)} ${attribute}`);
  await setAttributes(git, [...PATTERNS.map((pattern) => `${pattern} merge=${DRIVER}`), ...exceptions]);
  return kept.map(({ path }) => path);
}

export async function uninstallDriver(git: Git): Promise<void> {
  await setAttributes(git, []);
  if (await git.ask(['config', '--local', '--get-regexp', `^merge\\.${DRIVER}\\.`])) {
    await git.run(['config', '--local', '--remove-section', `merge.${DRIVER}`]);
  }
}

async function ownMergeAttributes(git: Git): Promise<{ path: string; attribute: string }[]> {
  const files = (await git.records(['ls-files', '-z'])).filter(isYamlPath);
  const answers = await git.records(['check-attr', '-z', '--stdin', 'merge'], {
    input: files.map((file) => `${file}\0`).join(''),
  });
  return files.flatMap((path, index) => {
    const value = answers[index * 3 + 2];
    if (value === 'unspecified' || value === DRIVER) return [];
    return { path, attribute: value === 'unset' ? '-merge' : value === 'set' ? 'merge' : `merge=${value}` };
  });
}

function patternFor(path: string): string {
  return JSON.stringify(`/${path.replace(/[\\*?[]/g, '\\$&')}`);
}

/** Replaces the driver's lines in the clone's own attributes, and leaves all others. */
async function setAttributes(git: Git, lines: readonly string[]): Promise<void> {
  const file = resolve(git.root, String(await git.run(['rev-parse', '--git-path', 'info/attributes'])).trim());
  const before = existsSync(file) ? readFileSync(file, 'utf8') : '';
  const others = before.replace(new RegExp(`^${BEGIN}\\r?$[^]*?^${END}\\r?$\\n?`, 'gm'), '');
  const after = lines.length === 0 ? others : `${[BEGIN, ...lines, END].join('\n')}\n${others}`;
  if (after !== before) writeFile(file, after);
}
