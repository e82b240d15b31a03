import { statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { directoryTree } from '../../src/host/disk-tree.js';
import { TreeExport } from '../../src/host/export-tree.js';
import { directory, read, write } from '../support/repository.js';

test('an uncommitted file is not written again under a running render, unless it has changed', async () => {
  const source = directory({ 'a.yaml': 'a: 1\n' });
  const [tree, copy] = [directoryTree(source), new TreeExport(directory())];
  const file = join(copy.directory, 'a.yaml');
  await copy.add(tree, ['a.yaml']);
  utimesSync(file, 1000, 1000);
  await copy.add(tree, ['a.yaml']);
  expect(statSync(file).mtimeMs).toBe(1_000_000);

  write(source, { 'a.yaml': 'a: 2\n' });
  await copy.add(tree, ['a.yaml']);
  expect(read(copy.directory, 'a.yaml')).toBe('a: 2\n');
});
