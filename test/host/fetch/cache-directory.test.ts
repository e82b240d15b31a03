import { expect, test } from 'vitest';
import { Checkout } from '../../../src/host/checkout.js';
import { openCache } from '../../../src/host/fetch/cache-directory.js';
import { directory, git, repository } from '../../support/repository.js';

test('a cache in the checkout is no change, and is found again', async () => {
  const dir = repository({ '.cache/README.md': 'Caches go here.' });
  const open = async () => openCache('.cache', await Checkout.open(dir));
  (await open()).keep(Buffer.from('chart'), ['web']);
  expect(git(dir, 'status', '--porcelain')).toBe('');
  expect(String((await open()).named(['web']))).toBe('chart');
});

test.each([
  ['.cache/charts/remotes-v1/names/entry', 'planted'],
  ['.Cache/charts/remotes-v1/names/entry', 'planted'],
  ['.cache/charts/remotes-v1/names', { link: '../../../planted' }],
  ['.cache/charts', { link: '../planted' }],
  ['.cache', { link: directory() }],
])('a cache is refused where git tracks %s', async (path, content) => {
  const checkout = await Checkout.open(repository({ [path]: content, 'planted/file': '' }));
  await expect(openCache('.cache/charts', checkout)).rejects.toThrow(`git tracks "${path}"`);
});
