import { expect, test } from 'vitest';
import { problemsOf } from '../scripts/bundle/problems.mjs';

test('named chunks that share no file are accepted, also with two versions of a package', () => {
  const files = [
    { chunk: 'src/yaml', file: 'src/yaml/parse.ts' },
    { chunk: 'packages/minimatch', file: 'minimatch@11.0.0/index.js' },
    { chunk: 'packages/glob', file: 'minimatch@9.0.0/index.js' },
  ];
  expect(problemsOf(files)).toEqual([]);
});

test('a file in two chunks is refused', () => {
  const files = ['src/yaml', 'start-up'].map((chunk) => ({ chunk, file: 'src/yaml/parse.ts' }));
  expect(problemsOf(files)).toEqual(['src/yaml/parse.ts is bundled twice: in src/yaml and in start-up.']);
});

test.each([null, '8734'])('a chunk called %s is refused', (chunk) => {
  expect(problemsOf([{ chunk, file: 'src/main.ts' }])).toEqual(['src/main.ts is in a chunk without a name.']);
});
