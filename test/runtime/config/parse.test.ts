import { expect, test } from 'vitest';
import { parseConfig } from '../../../src/runtime/config/parse.js';

const parse = (text) => parseConfig(Buffer.from(text), 'c.yml');

test.each([
  'branch:\n  types: [feat]\n',
  '\ufeff---\r\nbranch:  \r\n\r\n  types: [feat]',
  '{"branch": {"types": ["feat"]}}',
])('%j', async (text) => {
  expect(await parse(text)).toEqual({ branch: { types: ['feat'] } });
});

test.each(['', '# nothing yet\n', 'branch:\n  # types: [feat]\n'])('%j sets nothing', async (text) => {
  expect(await parse(text)).toEqual({});
});

test.each([
  ['brnach: {}\n', 'line 1: the configuration has no key "brnach". The nearest is "branch".'],
  ['brnach:\n', 'line 1: the configuration has no key "brnach".'],
  ['branch:\n  type: [a]\n', 'line 2: branch has no key "type". The nearest is "types".'],
  ['branch:\n  types: feat\n', 'line 2: branch.types takes a list, not "feat".'],
  ['branch:\n  types:\n    - a\n    - 7\n', 'line 4: branch.types[1] takes a string, not "7".'],
  ['branch:\n  pattern: <ticket>\n', 'has the unknown part <ticket>'],
  ['version: 2\n', 'version takes 1, not "2".'],
  ['branch: {}\nbranch: {}\n', 'line 2: the key "branch" is there twice.'],
  ['branch: {}\n---\nbranch: {}\n', 'line 2: the configuration is one YAML document'],
  ['- branch\n', 'the configuration takes a map, not a list.'],
  ['branch:\n\ttypes: []\n', 'line 2: Tabs are not allowed'],
])('%j is refused', async (text, message) => {
  await expect(parse(text)).rejects.toThrow(message);
});
