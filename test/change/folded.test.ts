import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { edit } from './support.js';

const set = async (text, new_value) =>
  (await edit({ 'a.yaml': text }, { file: 'a.yaml', field_path: 'top.note', new_value })).files?.['a.yaml'];

const SCALARS = [
  'one two\n    three four\n    five six # end',
  "'one it''s\n    three four\n    five six'",
  "'one two\n\n    three four\n    five six\n\n    '",
  '"one two\n    three four\n    \\x41\n    five six"',
  '"one two\\n\\\n    \\ three four\\\n    \\ five six"',
  '>-\n    one two\n    three four\n    five six',
  '> # why\n    one two\n    three four\n\n      code\n    five six',
  '>2-\n    one two\n    three four\n    five six',
];

test.each(SCALARS.flatMap((scalar) => ['\n', '\r\n'].map((end) => [scalar, end])))(
  '%j keeps its other lines, with %j',
  async (scalar, end) => {
    const text = `top:\n  note: ${scalar}\n  next: 1\n`.replaceAll('\n', end);
    for (const [old, next] of [
      ['one', 'ONE'],
      ['three', 'three and a half'],
      ['four', '4'],
      ['six', 'seven'],
      [/one|six/g, 'x'],
    ])
      expect(await set(text, parse(text).top.note.replace(old, next))).toBe(text.replace(old, next));
  },
);

test.each([
  ['--a --b --new --c', ['--a', '--b', '--new', '--c']],
  ['--a --b --c --new', ['--a', '--b', '--c', '--new']],
  ['--a --c', ['--a', '--c']],
  ['--a --b', ['--a', '--b']],
  ['--x --y --z', ['--x', '--y', '--z']],
  ['all new', ['all new']],
])('whole lines come and go: %s', async (value, lines) => {
  const file = (each) => `top:\n  note: >-\n${each.map((line) => `    ${line}\n`).join('')}`;
  expect(await set(file(['--a', '--b', '--c']), value)).toBe(file(lines));
});

test('another parser reads any new value back', async () => {
  const word = fc.constantFrom('aa ', 'bbb ', 'cc ', 'dddd ', ' ', '\n', "'", '"', '\\', '# ', ': ', '- ', '\t', 'e');
  const words = fc.array(word, { maxLength: 12 }).map((all) => all.join(''));
  const style = fc.constantFrom('PLAIN', 'QUOTE_SINGLE', 'QUOTE_DOUBLE', 'BLOCK_FOLDED');
  await fc.assert(
    fc.asyncProperty(words, words, words, words, style, async (head, old, next, tail, defaultStringType) => {
      const options = { defaultStringType, defaultKeyType: 'PLAIN', lineWidth: 20, minContentWidth: 8 };
      const text = stringify({ top: { note: `a ${head}${old}x${tail}z`, next: 1 } }, options);
      const note = `a ${head}${next}y${tail}z`;
      expect(parse(await set(text, note))).toEqual({ top: { note, next: 1 } });
    }),
    { seed: 1, numRuns: 500 },
  );
});
