import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { edit } from './support.js';

/** Sets `a` to a value that is given as JSON text. */
async function set(text, json, { file = 'v.yaml', path = 'a' } = {}) {
  const result = await edit({ [file]: text }, `{"file": "${file}", "field_path": "${path}", "new_value": ${json}}`);
  expect(result.message).toBe('');
  return result.files[file] ?? text;
}

test.each([
  ['a: 1\n', '1.10', 'a: 1.10\n'],
  ['a: 1\n', '12345678901234567890', 'a: 12345678901234567890\n'],
  ["a: '1'\n", '1.10', "a: '1.10'\n"],
  ['a: "x"\n', 'true', 'a: "true"\n'],
  ['a: "x"\n', 'null', 'a: null\n'],
  ['a: off\n', '"off"', 'a: "off"\n'],
  ['a: ~\n', 'null', 'a: ~\n'],
  ['a: True\n', 'true', 'a: True\n'],
  ["a: 'x'\n", '"1\\n2"', 'a: "1\\n2"\n'],
  ['a: x\n', '"\\u0085\\u2028"', 'a: "\\u0085\\u2028"\n'],
  ['a: one\n  two\nb: 1\n', '"x"', 'a: x\nb: 1\n'],
  ['a:', '1', 'a: 1'],
  ['a: &x\nb: 1\n', '1', 'a: &x 1\nb: 1\n'],
  ['{a, b: 1}', '1', '{a: 1, b: 1}'],
  ['{a: , b: 1}', '1', '{a: 1 , b: 1}'],
  ['{a: x}', '"p,q"', '{a: "p,q"}'],
  ['a: !!str 8\n', '16', 'a: !!str 16\n'],
  ['a: !!str\n', '"x"', 'a: !!str x\n'],
  ['a: !!int 8\n', '9', 'a: !!int 9\n'],
  ['a: !!int 8\n', '"9"', 'a: "9"\n'],
  ['a: &n !!str x\n', 'null', 'a: &n null\n'],
  ['a: !Ref old\n', '"new"', 'a: !Ref new\n'],
  ['a: | # note\n    x\nb: 1\n', '"y"', 'a: |- # note\n    y\nb: 1\n'],
  ['a: |-\n  x\n\nb: 1\n', '"y\\n"', 'a: |\n  y\n\nb: 1\n'],
  ['a: |\n  x\nb: 1\n', '"y\\n\\n"', 'a: |+\n  y\n\nb: 1\n'],
  ['a: |\n  x\n', '" y\\n"', 'a: |2\n   y\n'],
  ['a: |\r\n  x\r\nb: 1\r\n', '"y\\nz\\n"', 'a: |\r\n  y\r\n  z\r\nb: 1\r\n'],
  ['a: >-\n  x\n  y\n', '"p\\nq"', 'a: >-\n  p\n\n  q\n'],
  ['a: |-\n  x', '5', 'a: |-\n  5'],
  ['a: | # note\n  x\nb: 1\n', 'null', 'a: null # note\nb: 1\n'],
  ['a: |\n  x\nb: 1\n', '"\\u0007"', 'a: "\\u0007"\nb: 1\n'],
  ['{\n  "a": 1\n}\n', '"x"', '{\n  "a": "x"\n}\n'],
])('%j with %s gives %j', async (text, json, expected) => {
  expect(await set(text, json)).toBe(expected);
});

const RETYPED = [
  'N',
  'y',
  'No',
  '~',
  '<<',
  '=',
  '0731956',
  '0o17',
  '0x1F',
  '0b11',
  '1_0',
  '+1',
  '.5',
  '1e3',
  '21:45',
  '.inf',
  '2031-3-4 1:2:3',
];
const BREAKING = [
  '*x',
  '&x',
  '!x',
  '- x',
  '? x',
  '@x',
  '`x',
  '%x',
  '{x',
  '[x',
  '|',
  '>',
  "'x",
  'x:',
  ' x',
  'x ',
  '#x',
  '-',
  '*/5 * * * *',
];

test.each([...RETYPED, ...BREAKING])('the string %j gets quotes', async (value) => {
  expect(await set('a: x\n', JSON.stringify(value))).toBe(`a: ${JSON.stringify(value)}\n`);
});

test.each([
  '500m',
  '1.2.3',
  '10.0.0.0/8',
  '--flag=1',
  "it's",
  'a"b',
  'nO',
  '8080:80',
  'é😀',
  '50%',
  'a*',
  '_1',
  '0 * * * *',
])('the string %j stays plain', async (value) =>
  expect(await set('a: x\n', JSON.stringify(value))).toBe(`a: ${value}\n`),
);

const pieces = [
  ...' \n\t\r#:-,[]{}"\'\\&*!|>%@`?~_.eExXbo0179',
  'é',
  '😀',
  '\u0085',
  '\u2028',
  '\ufeff',
  '\0',
  '---',
  '...',
  'yes',
  'null',
  ': ',
  '\n\n',
];
const strings = fc.oneof(
  fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((parts) => parts.join('')),
  fc.array(fc.constantFrom(...'0159_.:-+eExob'), { maxLength: 6 }).map((parts) => parts.join('')),
  fc.array(fc.constantFrom('word', ' ', '\n', '\t', '# c'), { maxLength: 8 }).map((parts) => parts.join('')),
  fc.string({ unit: 'grapheme' }),
);
const values = fc.oneof({ arbitrary: strings, weight: 8 }, fc.integer(), fc.boolean(), fc.constant(null));

const INLINE = ['old', '7', '"old"', "'old'"];
const BLOCKS = ['|\n@ old', '|-\n@   old', '|+\n@ old', '>\n@ old\n@ er', '>-\n@ old', '|1\n@  old'];

/** A document as the text before the scalar, the scalar, and the text after it. */
const documents = fc
  .record({
    head: fc.constantFrom('', '\ufeff', '---\n', '# 😀 note\n', 'first: &f "1.10"\nsecond: *f\n'),
    place: fc.constantFrom(
      ['a: ', 'a', ''],
      ['m:\n    x: 0440\n    a:   ', 'm.a', '    '],
      ['l:\n- name: p\n  a: old\n- name: q\n  a: ', 'l.q.a', '  '],
      ['m: { x: 1,  a: ', 'm.a', undefined],
    ),
    scalar: fc.constantFrom(...INLINE, ...BLOCKS),
    tail: fc.constantFrom('\n', '\n\nz: 1\n', '\n# end\n', '\nz: 1', '\n...\n'),
    crlf: fc.boolean(),
  })
  .filter(({ place, scalar }) => place[2] !== undefined || INLINE.includes(scalar))
  .map(({ head, place: [lead, path, indent], scalar, tail, crlf }) => {
    const remark = indent === undefined ? ' , y: 2 }' : INLINE.includes(scalar) ? '  # why' : '';
    // Blank lines after a block that keeps them are part of it.
    const rest = scalar.startsWith('|+') ? tail.replace('\n\n', '\n') : tail;
    const parts = [head + lead, scalar.replaceAll('@', indent), remark + rest];
    return { path, scalar, parts: parts.map((part) => (crlf ? part.replaceAll('\n', '\r\n') : part)) };
  });

test('bytes outside the span never change, and the value reads back under YAML 1.1 and 1.2', async () => {
  const property = fc.asyncProperty(documents, values, async ({ path, scalar, parts }, value) => {
    const result = await set(parts.join(''), JSON.stringify(value), { path });
    expect([result.slice(0, parts[0].length), result.slice(-parts[2].length)]).toEqual([parts[0], parts[2]]);
    const staysText = value !== null && /^["'|>]/.test(scalar);
    for (const version of ['1.1', '1.2']) {
      const expected = parse(parts.join(''), { version });
      (expected.l?.[1] ?? expected.m ?? expected).a = staysText ? String(value) : value;
      expect(parse(result, { version })).toEqual(expected);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 3000 });
});

test('a JSON file stays JSON', async () => {
  const property = fc.asyncProperty(fc.constantFrom('1', '"x"', 'null'), strings, async (old, value) => {
    expect(JSON.parse(await set(`{\n\t"a":${old},"b": []\n}`, JSON.stringify(value), { file: 'v.json' }))).toEqual({
      a: value,
      b: [],
    });
  });
  await fc.assert(property, { seed: 2, numRuns: 300 });
});
