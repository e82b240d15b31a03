import { expect, test } from 'vitest';
import { edit, manifest } from './support.js';

const change = (op, field_path, new_value?) => ({ file: 'a.yaml', op, field_path, new_value });
const codesOf = async (text, changes) =>
  (await edit({ 'a.yaml': text }, changes, { ops: ['set', 'add', 'insert', 'remove'] })).codes;

const LIST = 'l:\n- {name: a}\n- {n: 1}\ns: [a]\nv: |\n  - name: a\n';

test.each([
  [change('set', 'l.a.name', 'b'), change('insert', 'l', { name: 'b' })],
  [change('add', 'l[n=1].name', 'b'), change('insert', 'l', { name: 'b' })],
  [change('set', 's[=a]', 'b'), change('insert', 's', 'b')],
  [change('set', 'v.a.name', 'b'), change('insert', 'v', { name: 'b' })],
])('$op of $field_path and an insert cannot take one name, in either order', async (rename, insert) => {
  expect(await codesOf(LIST, [rename, insert])).toEqual(['field-exists']);
  expect(await codesOf(LIST, [insert, rename])).toEqual(['field-exists']);
  expect(await codesOf(LIST, [{ ...rename, new_value: 'c' }, insert])).toEqual([]);
});

const ENV = 'spec.containers.c.env';
const POD = manifest('Pod', 'p', 'spec:\n  containers:\n  - name: c\n    env: [{name: A}, {name: B}]\n');
const rename = (from, to) => change('set', `${ENV}.${from}.name`, to);

test.each([
  ['takes the name of another', [rename('A', 'B')], ['field-exists']],
  ['takes the same new name as another', [rename('A', 'C'), rename('B', 'C')], ['field-exists']],
  ['swaps names with another', [rename('A', 'B'), rename('B', 'A')], []],
  ['takes the name of one that goes', [rename('A', 'B'), change('remove', `${ENV}.B`)], []],
])("an element of one of Kubernetes' keyed lists %s", async (_, changes, codes) => {
  expect(await codesOf(POD, changes)).toEqual(codes);
});

test('duplicates that a list has already stop nothing', async () => {
  const text = POD.replace('{name: B}', '{name: B}, {name: B}');
  expect(await codesOf(text, [rename('A', 'C'), change('insert', ENV, { name: 'D' })])).toEqual([]);
});

test('set may repeat a name in a list whose key is only a guess', async () => {
  expect(await codesOf('l: [{name: a}, {name: b}]\n', change('set', 'l.a.name', 'b'))).toEqual([]);
});

test('a renamed resource and a new document cannot take one name', async () => {
  const add = change('add', '$', { apiVersion: 'v1', kind: 'Pod', metadata: { name: 'q' } });
  expect(await codesOf(POD, [change('set', 'metadata.name', 'q'), add])).toEqual(['field-exists']);
  expect(await codesOf(POD, [change('set', 'metadata.name', 'r'), add])).toEqual([]);
});
