import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseFull } from '../../src/yaml/parse-full.js';
import { parseSimple } from '../../src/yaml/parse-simple.js';
import { splitDocuments } from '../../src/yaml/split.js';

const HEADS = ['a: ', 'b:', '- ', '-', '- - ', '- c: ', '-   d:', '"q": ', 'a b: ', '-a: ', ':a: ', '', '', '# c'];
// prettier-ignore
const VALUES = [
  '', '', '', '', 'x', 'x y', 'x #c', 'x#c', ' # c', '|', '|-', '|+', '>', '"a"', '"\\\\\\n"', "''", "'a''b'", '[]', '{}',
  '[a, "b" ]', '[a,]', 'x:', 'x: y', '-', '-1', 'a:b', ':x', 'é\u00a0', 'x  ', '"a"#c', '&a x', '*a', '!t x', '---', 'x\t',
];

test('what it reads, it reads as the library does', () => {
  const line = fc.tuple(...[['', '', '  ', '  ', '   ', '    '], HEADS, VALUES].map((all) => fc.constantFrom(...all)));
  let read = 0;
  for (const lines of fc.sample(fc.array(line, { minLength: 1, maxLength: 4 }), { numRuns: 20_000, seed: 1 })) {
    const text = `first: 1\n---\n${lines.map((parts) => `${parts.join('')}\n`).join('')}`;
    const span = splitDocuments(text)[1]!;
    const root = parseSimple(text, span);
    if (!root) continue;
    expect(root, text).toEqual(parseFull(text, span).root);
    read++;
  }
  expect(read).toBeGreaterThan(2000);
});

test('it reads a usual manifest', () => {
  const text =
    '# top\n---\nl:\n- name: "a" # c\n  run: |\n    x\n\n      # y\n\n  args: [-v, "b"]\n  m:\n    {}\n  e:\n';
  const span = { start: 0, end: text.length };
  expect(parseSimple(text, span)).toEqual(parseFull(text, span).root);
});
