import { afterEach, expect, test, vi } from 'vitest';
import { Git } from '../../src/host/git.js';
import { gatheringLineMerge, gitLineMerges } from '../../src/host/line-merge.js';
import { mapThree } from '../../src/merge/three.js';
import { directory } from '../support/repository.js';

const file = (base, ours, theirs) => mapThree({ base, ours, theirs }, (text) => Buffer.from(text));
const shown = (merged) => merged.map(({ clean, content }) => [clean, String(content)]);
const FILES = [file('a\r\n-\r\nb', 'A\r\n-\r\nb', 'a\r\n-\r\nB'), file('', 'x\n', 'y\n')];
const MERGED = [
  [true, 'A\r\n-\r\nB'],
  [false, '<<<<<<< ours\nx\n=======\ny\n>>>>>>> theirs\n'],
];

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

test('many files start git no more often than two', async () => {
  const started = vi.spyOn(Git.prototype, 'attempt');
  await gitLineMerges(FILES);
  const forTwo = started.mock.calls.length;
  const lineMerge = gatheringLineMerge();
  const many = (items) => Array(100).fill(items).flat();
  expect(shown(await Promise.all(many(FILES).map((versions) => lineMerge(versions))))).toEqual(many(MERGED));
  expect(started).toHaveBeenCalledTimes(2 * forTwo);
});

test('a git without merge-tree --write-tree gives the same', async () => {
  const attempt = Git.prototype.attempt;
  vi.spyOn(Git.prototype, 'attempt').mockImplementation(function (this: Git, args, options) {
    return attempt.call(this, args[0] === 'merge-tree' ? ['merge-tree', '--unknown'] : args, options);
  });
  expect(shown(await gitLineMerges(FILES))).toEqual(MERGED);
});

test("the user's settings have no say", async () => {
  const home = directory({ '.gitconfig': '[merge]\n\tdefault = union\n', '.config/git/attributes': '* merge=union\n' });
  vi.stubEnv('HOME', home);
  vi.stubEnv('GIT_CONFIG_GLOBAL', `${home}/.gitconfig`);
  expect(shown(await gitLineMerges(FILES))).toEqual(MERGED);
});
