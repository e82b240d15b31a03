import { expect, test } from 'vitest';
import { problemsOf } from '../scripts/bundle/problems.mjs';

test('named chunks that share no file are accepted, but not two versions of a package', () => {
  const files = [
    { chunk: 'src/yaml', file: 'src/yaml/parse.ts' },
    { chunk: 'packages/minimatch', file: 'minimatch@11.0.0/index.js' },
    { chunk: 'packages/glob', file: 'minimatch@9.0.0/index.js' },
  ];
  expect(problemsOf(files.slice(0, 2))).toEqual([]);
  expect(problemsOf(files)).toEqual(['minimatch is bundled in several versions: 11.0.0, 9.0.0.']);
});

test('a file in two chunks is refused', () => {
  const files = ['src/yaml', 'start-up'].map((chunk) => ({ chunk, file: 'src/yaml/parse.ts' }));
  expect(problemsOf(files)).toEqual(['src/yaml/parse.ts is bundled twice: in src/yaml and in start-up.']);
});

test.each([null, '8734'])('a chunk called %s is refused', (chunk) => {
  expect(problemsOf([{ chunk, file: 'src/main.ts' }])).toEqual(['src/main.ts is in a chunk without a name.']);
});

test.each(['start-up', 'configuration'])('a deploy tool in %s is refused', (chunk) => {
  expect(problemsOf([{ chunk, file: 'src/tools/flux/tool.ts' }])).toEqual([
    `src/tools/flux/tool.ts is in ${chunk}, which commands that need no deploy tool load too.`,
  ]);
});

test.each(['src/mcp/server.ts', '@modelcontextprotocol/server@2.0.0/index.js'])('%s at start-up is refused', (file) => {
  expect(problemsOf([{ chunk: 'start-up', file }])).toEqual([
    `${file} is in start-up, but only the MCP server needs it.`,
  ]);
});
