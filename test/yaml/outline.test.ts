import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { isUntouched, walkBuilt } from '../../src/yaml/deferred.js';
import { walk } from '../../src/yaml/node.js';
import { parseOutline } from '../../src/yaml/outline.js';
import { parseEntry } from '../../src/yaml/parse-entry.js';
import { parseSimple } from '../../src/yaml/parse-simple.js';
import { applySplices, offsetBefore } from '../../src/yaml/splice.js';

/** So short that small documents have parts that are deferred. */
const LONG = 40;
const whole = (text) => ({ start: 0, end: text.length });

function nodesOf(document, visit = walk) {
  const nodes = [];
  if (document?.root) visit(document.root, (node) => nodes.push(node));
  return nodes;
}

/** All that a reader can ask of each node. */
const described = (document) =>
  nodesOf(document).map((node) => ({
    ...node,
    pairs: node.type === 'map' && node.pairs.map(({ start, colon }) => [start, colon]),
    items: node.type === 'list' && node.items.length,
    dashes: node.type === 'list' && node.dashes,
    target: node.target && nodesOf(document).indexOf(node.target),
  }));

const shared = { s: 1 };
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(1, 'x', 'two\nlines\n', 'a: b', null, shared),
    tie('map'),
    tie('list'),
  ),
  map: fc.dictionary(fc.constantFrom('a', 'b', 'c'), tie('value'), { minKeys: 1, noNullPrototype: true }),
  list: fc.array(tie('value'), { maxLength: 2 }),
}));
const WRITERS = [
  (data) => stringify(data),
  (data) => stringify(data, { indentSeq: false, blockQuote: 'folded' }),
  (data) => stringify(data).replaceAll('\n', '\r\n'),
  (data) => stringify(data, { aliasDuplicateObjects: false }).trimEnd(),
  (data) => stringify(data, { collectionStyle: 'flow' }),
  (data) => JSON.stringify(data, undefined, 1),
];
const document = fc
  .tuple(fc.array(value, { minLength: 4, maxLength: 8 }), fc.constantFrom(...WRITERS), fc.boolean())
  .map(([values, write, isList]) => write(isList ? values : Object.fromEntries(values.map((v, n) => [`k${n}`, v]))));

test('an outline has the nodes of the whole', () => {
  let deferred = 0;
  for (const text of fc.sample(document, { numRuns: 1000, seed: 1 })) {
    const outline = parseOutline(text, whole(text), undefined, LONG);
    deferred -= nodesOf(outline, walkBuilt).length - nodesOf(outline).length;
    expect(described(outline), text).toEqual(described(parseSimple(text, whole(text), parseEntry)));
  }
  expect(deferred).toBeGreaterThan(1000);
});

test('so has one that takes parts over from the version before any splice, even one that breaks the text', () => {
  const insertion = fc.constantFrom(
    '',
    'x',
    ' ',
    '  ',
    '\n',
    '#',
    '- ',
    '"',
    '|\n',
    '  z: 1\n',
    '\n   # c\n',
    '[',
    '&n ',
  );
  const edits = fc.tuple(document, fc.nat(), fc.boolean(), fc.nat(3), insertion);
  let untouched = 0;
  for (const [before, place, atLine, length, text] of fc.sample(edits, { numRuns: 5000, seed: 2 })) {
    const anywhere = place % (before.length + 1);
    const start = atLine ? before.indexOf('\n', anywhere) + 1 || before.length : anywhere;
    const splices = [{ start, end: Math.min(start + length, before.length), text }];
    const [old, after] = [parseOutline(before, whole(before), undefined, LONG), applySplices(before, splices)];
    const outline = parseOutline(after, whole(after), { root: old?.root, offsetOf: offsetBefore(splices) }, LONG);
    expect(described(outline), JSON.stringify([before, after])).toEqual(
      described(parseSimple(after, whole(after), parseEntry)),
    );
    const parts = nodesOf(old);
    for (const node of nodesOf(outline)) {
      const origin = parts.find((part) => isUntouched(part, node));
      if (!origin) continue;
      expect(after.slice(node.start, node.end)).toBe(before.slice(origin.start, origin.end));
      untouched++;
    }
  }
  expect(untouched).toBeGreaterThan(2000);
});
