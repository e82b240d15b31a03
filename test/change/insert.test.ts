import { expect, test } from 'vitest';
import { applyOperations } from '../../src/change/operation.js';
import { SourceFile, subjectsIn } from '../../src/change/source.js';
import { parseFieldPath } from '../../src/yaml/field-path.js';

function insert(text, path) {
  const operation = { action: 'add', at: parseFieldPath(path), value: { type: 'string', text: 'on' } };
  return applyOperations(subjectsIn(new SourceFile('a.yaml', text))[0], [operation]);
}

test.each([
  ['a:\n    b: 1 # why\n\n# next\nz: 1\n', 'a.c', 'a:\n    b: 1 # why\n    c: "on"\n\n# next\nz: 1\n'],
  ['\ufeffa: 1\r\nb: 2', 'c.d', '\ufeffa: 1\r\nb: 2\r\nc:\r\n  d: "on"'],
  ['a: |\n  x\n---\nb: 1\n', 'c', 'a: |\n  x\nc: "on"\n---\nb: 1\n'],
  ['l:\n- name: p\n', 'l.q.v', 'l:\n- name: p\n- name: q\n  v: "on"\n'],
  [
    'l:\n- name: p\n- name: q\n',
    'l.p.ports[port=80].v',
    'l:\n- name: p\n  ports:\n  - port: 80\n    v: "on"\n- name: q\n',
  ],
  ['a: # none\nz: 1\n', 'a.b', 'a: # none\n  b: "on"\nz: 1\n'],
  ['a: {}\n', 'a.b', 'a: {b: "on"}\n'],
  ['a: [ {name: p} ]\n', 'a.q.v', 'a: [ {name: p}, {name: q, v: "on"} ]\n'],
  ['{"a": 1}', 'b', '{"a": 1, "b": "on"}'],
])('%j with %s', (text, path, expected) => {
  expect(insert(text, path)).toBe(expected);
});

test.each([
  ['a: 1\n', 'a', 'exists already'],
  ['a: 1\n', 'a.b', 'is a scalar'],
  ['a: &x {b: 1}\nc: *x\n', 'a.d', 'anchor &x'],
])('%j refuses %s', (text, path, words) => {
  expect(() => insert(text, path)).toThrow(words);
});
