import { expect, test, vi } from 'vitest';
import { traitsOfBuilds } from '../../../src/tools/kustomize/names.js';
import { memoryTree } from '../../support/memory-tree.js';

test('what is read of a kustomization is kept for its tree alone', async () => {
  const open = () => {
    const tree = memoryTree({ 'app/kustomization.yaml': 'namePrefix: shop-' });
    return { ...tree, contentId: (path) => path, read: vi.fn(tree.read) };
  };
  const [first, second] = [open(), open()];
  for (const tree of [first, first, second])
    expect((await traitsOfBuilds(tree, ['app'])).baseName('shop-web')).toBe('web');
  // Once for its references, and once for its prefix.
  expect([first, second].map(({ read }) => read.mock.calls.length)).toEqual([2, 2]);
});
