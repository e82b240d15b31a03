import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { valuesOf } from '../../../src/tools/flux/values.js';

const ENCRYPTED = 'ENC[AES256_GCM,data:AAAA,type:str]';
const input = (data, reference = {}, isSecret = false) => ({
  ...{ reference, name: 'from', isSecret, files: [] },
  data: data && new Map(Object.entries(data)),
});
const file = (text, isSecret = false) => input({ 'values.yaml': text }, {}, isSecret);
const at = (targetPath, text, more = {}) => input({ key: text }, { valuesKey: 'key', targetPath, ...more });
const merged = (values, ...inputs) => parse(valuesOf({ values }, inputs).yaml);

test('a later entry wins, maps merge, and lists are replaced', () => {
  const inputs = [file('a: {b: 1, c: [1, 2]}\nd: 1'), file('a: {c: [3]}\nd: 2')];
  expect(merged({ d: 3 }, ...inputs)).toEqual({ a: { b: 1, c: [3] }, d: 3 });
});

test('a targetPath wins over values only for a nested key', () => {
  expect(merged({ a: { b: 1 }, c: 1 }, at('a.b', '2'), at('c', '2'))).toEqual({ a: { b: 2 }, c: 1 });
});

test('quotes or literal keep the text of a targetPath a string', () => {
  expect(merged({}, at('a', '"1"'), at('b', '{x,y}', { literal: true }))).toEqual({ a: '1', b: '{x,y}' });
});

test("a Secret's text and numbers become placeholders, and its switches stay", () => {
  expect(merged({}, file('db: {word: hunter2, pin: 1234, tls: false}', true))).toEqual({
    db: { word: '${from.db.word}', pin: '${from.db.pin}', tls: false },
  });
});

test('of a file that SOPS encrypted, the keys and the clear values count', () => {
  expect(merged({}, file(`a: ${JSON.stringify(ENCRYPTED)}\nb: 1\nsops: {version: 3}`))).toEqual({
    a: '${from.a}',
    b: 1,
  });
});

test('a missing object leaves the values incomplete, or a placeholder at its targetPath', () => {
  expect(valuesOf({}, [input(undefined)]).isIncomplete).toBe(true);
  expect(merged({}, input(undefined, { valuesKey: 'key', targetPath: 'a.b' }))).toEqual({ a: { b: '${from.key}' } });
  expect(merged({}, input(undefined, { targetPath: 'a', optional: true }), input({}, { optional: true }))).toEqual({});
});

test.each([
  [input({}), 'has no such key'],
  [file('- a'), 'holds no YAML map'],
  [file('a: &a {b: *a}'), 'holds no YAML map'],
  [at('a', 'x,y'), 'Helm cannot set "a"'],
  [at('a[99999999]', 'x'), 'Helm cannot set'],
])('what Flux refuses fails: %#', (given, message) => {
  expect(valuesOf({}, [given]).failure).toContain(message);
});

test('a targetPath reaches no prototype', () => {
  valuesOf({}, [at('__proto__.polluted', '1'), at('constructor.prototype.polluted', '1')]);
  expect({}.polluted).toBeUndefined();
});
