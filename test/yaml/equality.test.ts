import { expect, test } from 'vitest';
import { changedFields } from '../../src/change/changed-fields.js';
import { compileRules } from '../../src/kubernetes/lists/rules.js';
import { sameValues } from '../../src/merge/same-values.js';
import { differences } from '../../src/yaml/differences.js';
import { isWrittenAlike, sameValue } from '../../src/yaml/equality.js';
import { formatFieldPath } from '../../src/yaml/field-path.js';
import { entriesOf, textOf } from '../../src/yaml/node.js';
import { parseDocuments } from '../../src/yaml/parse.js';

const root = (text) => parseDocuments(text)[0].root;
const changed = (before, after) =>
  changedFields({ path: 'a.yaml', before: Buffer.from(before), after: Buffer.from(after) }, compileRules()).map(
    ({ path }) => formatFieldPath(path),
  );

test.each([
  ['on', '"on"', false],
  ['1_000', "'1_000'", false],
  ['2024-01-02', '"2024-01-02"', false],
  ['22:22', '"22:22"', false],
  ['8', '"8"', false],
  ['1.10', '1.1', false],
  ['!Ref x', '!Sub x', false],
  ['api', '"api"', true],
  ['1.2.3', '"1.2.3"', true],
  ['!!str on', '"on"', true],
  ['True', 'true', true],
  ['~', 'null', true],
  ['{x: 1, z: 2}', '{z: 2, x: 1}', true],
])('the edit policy, the splice check and the merge agree on %s and %s', (one, other, same) => {
  const [before, after] = [`a: ${one}\n`, `a: ${other}\n`];
  expect(sameValue(root(before), root(after))).toBe(same);
  expect(changed(before, after)).toEqual(same ? [] : ['$.a']);
  expect(differences(root(before), root(after)).map(({ pointer }) => pointer)).toEqual(same ? [] : [['a']]);
  expect(sameValues(before, after)).toBe(same);
});

test.each([
  ['a: !x [1]', 'a: !y [1]', ['$.a']],
  ['a: [{name: p}, {name: q}]', 'a: [{name: q}, {name: p}]', ['$.a']],
  ['a: 1', 'a: {b: 1}', ['$.a', '$.a.b']],
  ['a: 1', 'a: 1\nb: {}', ['$.b']],
  ['a: [{name: p}]', 'a: [{name: q, v: 1}, {name: p}]', ['$.a[name=q].name', '$.a[name=q].v']],
])('the edit policy sees %j become %j', (before, after, paths) => {
  expect(changed(before, after)).toEqual(paths);
});

test.each([
  ['a: &x [1]\nb: *x', 'a: &x [1]\nb: *x', true],
  ['a: &x [1]\nb: *x', 'a: &x [2]\nb: *x', false],
  ['b: &x [*x]', 'b: &x [*x]', false],
  ['b: [8]', 'b: ["8"]', false],
  ['b: !x [1]', 'b: !y [1]', false],
])('b of %j and of %j is written alike: %s', (one, other, expected) => {
  expect(isWrittenAlike(...[one, other].map((text) => root(text).pairs.at(-1).value))).toBe(expected);
});

test('entries follow merge keys, the first source wins, and a map that merges itself ends', () => {
  const texts = (node) => Object.fromEntries([...entriesOf(node)].map(([key, value]) => [key, textOf(value)]));
  expect(texts(root('<<: [{a: 1, b: 1}, {a: 2, c: 2}]\nb: 3'))).toEqual({ a: '1', b: '3', c: '2' });
  expect(texts(root('&m {<<: *m, a: 1}'))).toEqual({ a: '1' });
});
