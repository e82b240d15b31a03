import { chmodSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { relativeWithin } from '../../src/host/files.js';
import { isPlainPath, programPaths, withSlashes } from '../../src/host/platform.js';
import { rendererEnvironment } from '../../src/host/renderer-environment.js';
import { repository } from '../support/repository.js';
import { trunkguard } from '../support/run.js';

test('on Windows, a program is looked for only in the absolute entries of Path', () => {
  const env = { Path: String.raw`.;;tools;\rooted;C:relative;"C:\Program Files\Git";\\host\share` };
  expect(programPaths('git', env, 'win32').filter((file) => file.endsWith('.exe'))).toEqual([
    String.raw`C:\Program Files\Git\git.exe`,
    String.raw`\\host\share\git.exe`,
  ]);
});

test.skipIf(process.platform === 'win32')('a git in the checkout never runs', async () => {
  const dir = repository({ git: '#!/bin/sh\n: > ran\nexit 1\n' });
  chmodSync(join(dir, 'git'), 0o755);
  const { exit } = await trunkguard(dir, 'codeowners-path-filter', {}, { env: { PATH: `.::${process.env.PATH}` } });
  expect([exit, existsSync(join(dir, 'ran'))]).toEqual([0, false]);
});

test("on Windows, Helm's homes and plugins lie outside the copy", () => {
  const env = rendererEnvironment(
    String.raw`D:\home`,
    { Path: String.raw`.;C:\bin`, APPDATA: 'own', TOKEN: 'x' },
    'win32',
  );
  expect(env).toMatchObject({ APPDATA: 'D:\\home', HELM_PLUGINS: 'D:\\home\\no-plugins', PATH: 'C:\\bin' });
  expect(env).not.toHaveProperty('TOKEN');
});

test.each([
  ['C:\\Repo', 'c:\\repo\\a\\b.yaml', 'a/b.yaml'],
  ['C:\\repo', 'C:\\repo', '.'],
  ['C:\\repo', 'C:\\repo\\a\\..\\..\\other', undefined],
  ['C:\\repo', 'D:\\repo\\a', undefined],
])('on Windows, from %s, %s is %s', (directory, file, path) =>
  expect(relativeWithin(directory, file, 'win32')).toBe(path),
);

test('a backslash separates only on Windows', () => {
  expect([withSlashes('a\\b', 'win32'), withSlashes('a\\b', 'linux')]).toEqual(['a/b', 'a\\b']);
});

test.each(['a\\b', 'a:stream', 'a./b', 'a ', 'dir/NUL.yaml', 'com1'])('%j is a plain path only elsewhere', (path) => {
  expect([isPlainPath(path, 'win32'), isPlainPath(path, 'linux'), isPlainPath('console/a.b', 'win32')]).toEqual([
    false,
    true,
    true,
  ]);
});
