import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseEntry } from '../../src/yaml/parse-entry.js';
import { parseFull } from '../../src/yaml/parse-full.js';
import { parseSimple } from '../../src/yaml/parse-simple.js';
import { splitDocuments } from '../../src/yaml/split.js';

const RUNS = 20_000;
const INDENTS = ['', '', '  ', '  ', '   ', '    ', ' \t', '\t'];
// prettier-ignore
const HEADS = ['a: ', 'a: ', 'b:', '- ', '-', '- - ', '- c: ', '-   d:', '"q": ', 'a b: ', '-a: ', ':a: ', '', '', '', '# c', '? ', 'a:\t'];
// prettier-ignore
const VALUES = [
  '', '', '', '', 'x', 'x y', 'x #c', 'x#c', ' # c', '|', '|', '|-', '|+', '|2', '>', '>-', '"a"', '"\\\\\\n\\u00e9\\/"', '"\\x41"',
  '"a', 'b"', "''", "'a''b'", "'a", '[]', '{}', '[a, "b" ]', '[a,]', '{a: b}', '[', '{', ']', '}', 'x,', 'x:', 'x: y', '-', '-1',
  'a:b', ':x', 'é\u00a0', 'x  ', '"a"#c', '&a x', '&a', '*a', '!t x', '---', 'x\t', '\tx', "'\t'",
];
// prettier-ignore
const FLOW = [
  '[', '[', ']', ']', '{', '{', '}', '}', ',', ', ', ', ', 'a: ', 'a: ', '"k":', '"k" : ', "'k': ", 'a:', 'a', 'a b', 'a:b', '-', '-1',
  '"s"', '[a]', '{a: b}', ' ', '\t', '\n', '\n  ', '\n  ', ' # c\n  ', '#', '\n# c\n', '? ', '&a ', ':', '%',
];

const any = (all) => fc.constantFrom(...all);
const whole = (text) => ({ start: 0, end: text.length });

/** With either line end, and with and without the last. Gives how many of the texts were read. */
function compare(texts) {
  let read = 0;
  for (const [index, plain] of texts.entries()) {
    const ended = `first: 1\n---\n${plain}${index % 4 === 0 ? '' : '\n'}`;
    const text = index % 3 === 0 ? ended.replaceAll('\n', '\r\n') : ended;
    const span = splitDocuments(text)[1]!;
    const document = parseSimple(text, span, parseEntry);
    if (!document) continue;
    expect(document, JSON.stringify(text)).toEqual(parseFull(text, span));
    read++;
  }
  return read;
}

test('the block style that it reads, it reads as the library does', () => {
  const lines = fc.array(fc.tuple(any(INDENTS), any(HEADS), any(VALUES)), { minLength: 1, maxLength: 4 });
  const samples = fc.sample(fc.tuple(any(['', '', 'a:\n', 'a: |\n', '- a:\n']), lines), { numRuns: RUNS, seed: 1 });
  const texts = samples.map(([head, all]) => head + all.map((parts) => parts.join('')).join('\n'));
  expect(compare(texts)).toBeGreaterThan(2000);
});

test('so it does the flow style', () => {
  const parts = fc.tuple(any(['', 'k: ', 'k:\n - ']), any(['[]', '{}']), fc.array(any(FLOW), { maxLength: 5 }));
  const samples = fc.sample(parts, { numRuns: RUNS, seed: 2 });
  const texts = samples.map(([head, [open, close], words]) => head + open + words.join('') + close);
  expect(compare(texts)).toBeGreaterThan(2000);
});

test('so it does anchors and aliases, also where some lie in a part that the library reads', () => {
  // prettier-ignore
  const values = ['', '', 'x', '&a', '&a', '&a x', '&b x', '&a [x]', '&b |', '&a !t x', '*a', '*a', '*b', '*a #c', '*a#c', '*a x', '*a:', '[*a]', '{k: &b x}', '&a *b', '&a &b x', '>', '&é x', '*é', '!t'];
  const heads = ['a: ', 'a: ', 'a: ', '<<: ', '- ', '- c: ', '- &b c: ', '&a k: ', '*a : ', ''];
  const lines = fc.array(fc.tuple(any(['', '', '  ', '  ', '    ']), any(heads), any(values)), { maxLength: 4 });
  const samples = fc.sample(fc.tuple(any(['', 'a: &a\n', 'k: &a x\nl: &b y\nm:\n']), lines), {
    numRuns: RUNS,
    seed: 4,
  });
  const texts = samples.map(([head, all]) => head + all.map((parts) => parts.join('')).join('\n'));
  expect(compare(texts.filter((text) => text.includes('*')))).toBeGreaterThan(500);
});

test('so it does keys that only the library reads', () => {
  // prettier-ignore
  const heads = ['a: ', 'a: ', '? ', '? ', '? k\n: ', ': ', '?', ':', '&a k: ', '*a : ', '!t k: ', '[k]: ', '{k: 1}', 'k : ', '"\\x41": ', '&a', '!t', '- ', ''];
  const values = ['', '', 'x', 'x', '|', '- x', 'k: x', '&a x', '*a', '[x', '# c'];
  const lines = fc.array(fc.tuple(any(['', '', '', '  ']), any(heads), any(values)), { minLength: 1, maxLength: 3 });
  const samples = fc.sample(fc.tuple(any(['', 'f: &a 1\n']), lines, any(['', '\nz: 1']), any(['', '  '])), {
    numRuns: RUNS,
    seed: 6,
  });
  const texts = samples.map(([head, all, tail, indent]) => {
    const text = head + all.map((parts) => parts.join('')).join('\n') + tail;
    return indent ? `m:\n${text.replace(/^/gm, indent)}` : text;
  });
  expect(compare(texts)).toBeGreaterThan(3000);
});

test('so it does what opens and closes a document', () => {
  // prettier-ignore
  const openings = ['', '---\n', '--- # c\n', '---#c\n', '--- \n', '# c\n---\n', '%YAML 1.2\n---\n', '# c\n%YAML 1.1\n--- # c\n', '%YAML 1.2\n', '%TAG ! x\n---\n', '--- !t\n'];
  const bodies = [
    '',
    'a: yes\n',
    'a: |\n  x\n',
    'a: |+\n  x\n\n',
    'a: x\n  y\n',
    '<<: !t 1\n  y\n',
    '[a]\n',
    'a:\n',
    '- "x\n',
  ];
  const closings = ['', '...', '...\n', '... # c\n', '...#c\n', '... x\n', '....\n', '# c\n...\n'];
  const texts = openings.flatMap((opening) =>
    bodies.flatMap((body) => closings.map((closing) => opening + body + closing)),
  );
  const read = [...texts, ...texts.map((text) => text.replaceAll('\n', '\r\n'))].filter((text) => {
    const document = parseSimple(text, whole(text), parseEntry);
    if (document) expect(document, JSON.stringify(text)).toEqual(parseFull(text, whole(text)));
    return document;
  });
  expect(read.length).toBeGreaterThan(400);
});

test.each(['--- # c\na: 1\n', '%YAML 1.2\n---\na: 1\n...\n', 'a:\t\n  b: 1\t\n  c: 1\t# c\n'])(
  'it reads %j without the library',
  (text) => {
    expect(parseSimple(text, whole(text))).toEqual(parseFull(text, whole(text)));
  },
);

test.each(['a: !t\n\t\nz: 1\n', 'a: 1\n&b k:\n\t\nz: 1\n'])('the tab in %j is refused, as by the library', (text) => {
  expect([parseSimple(text, whole(text), parseEntry), parseFull(text, whole(text)).problem?.kind]).toEqual([
    undefined,
    'syntax',
  ]);
});

test('the library gets a long key alone, not the map that holds it', () => {
  const [entry, given] = [`  ? ${'k'.repeat(130)}\n  : v\n`, []];
  const text = `m:\n  a: 1\n${entry}  z: 1\n`;
  const document = parseSimple(text, whole(text), (...args) => {
    given.push(text.slice(args[1].start, args[1].end));
    return parseEntry(...args);
  });
  expect([given, document]).toEqual([[entry], parseFull(text, whole(text))]);
});

test('so it does texts that are wrapped, in each style', () => {
  // prettier-ignore
  const words = ['x', 'x y', 'x y', '', '', '- x', '-', 'x: y', 'x:', 'x :y', 'x : y', ':x', '# c', 'x #c', 'x#c', 'x  ', '"', "'", "''", 'x\\', '\\ x', '\\n', '\\q', '[x]', '*x', '&x', '? x', '\tx', 'x\t', '---', '%x', '|'];
  const lines = fc.array(fc.tuple(any(['', ' ', '  ', '   ', '   ', '   ', '     ']), any(words)), { maxLength: 3 });
  const marks = any([
    ['', ''],
    ['', ''],
    ['"', '"'],
    ["'", "'"],
    ['>\n   ', ''],
    ['>-\n   ', ''],
    ['\n   ', ''],
    ['\n   "', '"'],
  ]);
  const parts = fc.tuple(
    any(['k: ', '- ', 'a:\n  k: ', 'a:\n- k: ', 'a:\n  - ']),
    marks,
    any(words),
    lines,
    any(['', '\nz: 1']),
  );
  const texts = fc
    .sample(parts, { numRuns: 2 * RUNS, seed: 5 })
    .map(
      ([head, [open, close], first, rest, tail]) =>
        `${head}${open}${[first, ...rest.map((line) => line.join(''))].join('\n')}${close}${tail}`,
    );
  expect(compare(texts)).toBeGreaterThan(8000);
});

test('it reads all JSON', () => {
  const samples = fc.sample(fc.tuple(fc.array(fc.jsonValue()), any([0, 2, '\t'])), { numRuns: 500, seed: 3 });
  expect(compare(samples.map(([value, indent]) => JSON.stringify(value, undefined, indent)))).toBe(500);
});

const USUAL = `# top
---
l:
- name: "a" # c
  run: |
    x

      # y

  args: [-v, "b"]
  limits: { cpu: 1, list: [a b] }
  about: a text that
    goes on
  more: >-
    and a folded one
  open: {
    a: 1
  }
  m: &empty
    {}
  <<: *empty
  e:`;

test.each([`${USUAL}\n`, USUAL, `\ufeff${USUAL}\n`.replaceAll('\n', '\r\n')])(
  'it reads a usual manifest, %#',
  (text) => {
    expect(parseSimple(text, whole(text), parseEntry)).toEqual(parseFull(text, whole(text)));
  },
);

test('the limit on nesting counts the levels around a part that the library reads', () => {
  const text = `${Array.from({ length: 60 }, (_, n) => `${' '.repeat(n)}a:`).join('\n')} ${'['.repeat(150)}${']'.repeat(150)}\n`;
  expect([parseSimple(text, whole(text), parseEntry), parseFull(text, whole(text)).problem?.kind]).toEqual([
    undefined,
    'limit',
  ]);
});
