import { readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { RenderCache } from '../../src/host/render-cache.js';
import { directory, read } from '../support/repository.js';

test('a cache over its limit loses the entries used longest ago, and no other file', () => {
  const dir = directory({ 'notes.txt': 'mine' });
  const cache = new RenderCache(dir, 2 * 4096);
  for (const key of ['a', 'b']) cache.keep(key, `render ${key}`);
  for (const name of readdirSync(dir)) utimesSync(join(dir, name), 1000, 1000);
  cache.get('a');
  cache.keep('c', 'render c');
  cache.trim();
  expect(['a', 'b', 'c'].map((key) => cache.get(key))).toEqual(['render a', undefined, 'render c']);
  expect(read(dir, 'notes.txt')).toBe('mine');
});
