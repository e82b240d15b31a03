import { expect, test } from 'vitest';
import { kindsAt, remoteBaseAt } from '../../../src/tools/kustomize/address.js';

test.each([
  ['https://github.com/org/repo//a/b/?timeout=90&ref=v1', 'https://github.com/org/repo', 'a/b', 'v1'],
  ['github.com/org/repo/a?version=v1', 'https://github.com/org/repo', 'a', 'v1'],
  ['github.com:org/repo?version=v1&ref=feature/x', 'https://github.com/org/repo', '.', 'feature/x'],
  ['git@github.com:org/repo.git/a', 'git@github.com:org/repo.git', 'a', undefined],
  ['ssh://git@github.com/org/repo/a', 'git@github.com:org/repo', 'a', undefined],
  ['git::https://git.example/group/sub/repo.git/a', 'https://git.example/group/sub/repo.git', 'a', undefined],
  ['https://git.example:8443/group/sub/repo//a', 'https://git.example:8443/group/sub/repo', 'a', undefined],
  ['ssh://me@git.example:2222/org/repo/a', 'ssh://me@git.example:2222/org/repo', 'a', undefined],
  ['me@git.example:org/repo//a', 'me@git.example:org/repo', 'a', undefined],
  ['https://git.example/org/project/_git/repo/a', 'https://git.example/org/project/_git/repo', 'a', undefined],
])('%s names a base', (address, url, path, ref) => {
  expect(remoteBaseAt(address)).toEqual({ url, path, ref });
});

test.each(['file:///srv/repo//a', 'https://git.example/only', 'oci://registry.example/a/b'])(
  '%s names none',
  (address) => {
    expect(remoteBaseAt(address)).toBeUndefined();
  },
);

test.each([
  ['https://github.com/org/repo/releases/download/v1/install.yaml', ['file']],
  ['https://files.example/install', ['file']],
  ['https://git.example/org/repo/a?ref=v1', ['base']],
  ['github.com/org/repo', ['base']],
  ['https://git.example/org/repo/a', ['base', 'file']],
])('%s is tried as %j', (address, kinds) => {
  expect(kindsAt(address)).toEqual(kinds);
});
