import { expect, test } from 'vitest';
import { branch, commit, directory, git, read, repository, write } from '../../support/repository.js';
import { run, trunkguard } from '../../support/run.js';

const FILE = "it's 100%/a $b.yaml";

async function installed(base, ours, theirs, inputs = {}, others = {}) {
  const dir = repository({ [FILE]: base, ...others });
  branch(dir, 'other', { [FILE]: theirs });
  commit(dir, { [FILE]: ours });
  expect((await trunkguard(dir, 'install-merge-driver', inputs)).exit).toBe(0);
  return dir;
}

const NEIGHBOURS = ['a: 1\nb: 1\n', 'a: 2\nb: 1\n', 'a: 1\nb: 2\n'];
const attempt = async (dir, command = 'merge') =>
  (await run('git', [command, 'other'], { cwd: dir, env: { GIT_EDITOR: 'true' } })).exit;
const unlabelled = (text) => text.replace(/^([<>]+) .*/gm, '$1');

test.each(['merge', 'rebase', 'cherry-pick'])('git %s merges neighbouring lines', async (command) => {
  const dir = await installed(...NEIGHBOURS);
  expect(await attempt(dir, command)).toBe(0);
  expect([read(dir, FILE), git(dir, 'status', '--porcelain')]).toEqual(['a: 2\nb: 2\n', '']);
});

test('a conflict leaves markers of the size that the repository asks for', async () => {
  const attributes = { '.gitattributes': '*.yaml conflict-marker-size=9\n' };
  const dir = await installed('a: 1\nb: 1\n', 'a: 2\nb: 1\n', 'a: 3\nb: 2\n', {}, attributes);
  expect(await attempt(dir)).toBe(1);
  expect(read(dir, FILE)).toBe('<<<<<<<<< ours\na: 2\n=========\na: 3\n>>>>>>>>> theirs\nb: 2\n');
  expect(git(dir, 'status', '--porcelain')).toMatch(/^UU [^\n]+$/);
});

test('lists reaches the merge', async () => {
  const dir = await installed('l: [b]\n', 'l: [a, b]\n', 'l: [b, c]\n', { lists: 'relaxed' });
  expect([await attempt(dir), read(dir, FILE)]).toEqual([0, 'l: [a, b, c]\n']);
});

const withoutProgram = (dir) => write(dir, { '.git/config': read(dir, '.git/config').replace('cli.js', 'gone.js') });
const withBadConfig = (dir) => commit(dir, { '.github/trunkguard.yml': 'merge: 1\n' });

test.each([
  ['the program is gone', withoutProgram, NEIGHBOURS],
  ['the program is gone and git is clean', withoutProgram, ['a: 1\n\nb: 1\n', 'a: 2\n\nb: 1\n', 'a: 1\n\nb: 2\n']],
  ['the configuration is invalid', withBadConfig, NEIGHBOURS],
  ['the file does not parse', () => undefined, NEIGHBOURS.map((text) => `${text}[\n`)],
  ['the file is binary', () => undefined, NEIGHBOURS.map((text) => Buffer.from(text, 'utf16le'))],
])('the file is left as git would leave it when %s', async (_, spoil, versions) => {
  const [withDriver, without] = [await installed(...versions), await installed(...versions, { uninstall: true })];
  spoil(withDriver);
  expect(await attempt(withDriver)).toBe(await attempt(without));
  expect(unlabelled(read(withDriver, FILE))).toBe(unlabelled(read(without, FILE)));
  expect(git(withDriver, 'status', '--porcelain')).toBe(git(without, 'status', '--porcelain'));
});

test('installing twice and uninstalling keeps what the clone and the repository say', async () => {
  const dir = repository({ 'lock [1].yaml': '', 'a.YML': '', '.gitattributes': 'lock* -merge\n' });
  write(dir, { '.git/info/attributes': '*.png binary' });
  const config = read(dir, '.git/config');
  await trunkguard(dir, 'install-merge-driver');
  await trunkguard(dir, 'install-merge-driver');
  expect(git(dir, 'check-attr', 'merge', 'lock [1].yaml', 'a.YML')).toBe(
    'lock [1].yaml: merge: unset\na.YML: merge: trunkguard',
  );
  await trunkguard(dir, 'install-merge-driver', { uninstall: true });
  expect([read(dir, '.git/info/attributes'), read(dir, '.git/config')]).toEqual(['*.png binary', config]);
});

test('there is nothing to install outside a repository', async () => {
  expect(await trunkguard(directory(), 'install-merge-driver')).toMatchObject({
    exit: 2,
    errors: ['not-a-repository'],
  });
});
