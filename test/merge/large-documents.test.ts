// A large document is read in outline. Each case is far into one.
import { expect, test } from 'vitest';
import { attempt } from './merging.js';

const filler = (stem) =>
  Array.from({ length: 3000 }, (_, n) => `${stem}${n}:\n  replicas: 2\n  zones: [a, b]\n`).join('');
const [TOP, BOTTOM] = [filler('a'), filler('z')];
const merge = (...versions) => attempt(...versions.map((own) => TOP + own + BOTTOM));

function expectMerged({ status, text }, own) {
  expect([status, text.slice(TOP.length, -BOTTOM.length)]).toEqual(['merged', own]);
  expect(text === TOP + own + BOTTOM).toBe(true);
}

test('changes to one part merge, with their comments', () => {
  const result = merge('m:\n  x: 1\n  y: 1\n', 'm:\n  x: 2 # ours\n  y: 1\n', 'm:\n  x: 1\n  y: 3\n');
  expectMerged(result, 'm:\n  x: 2 # ours\n  y: 3\n');
});

test('a conflict has its line', () => {
  const { conflicts } = merge('m:\n  x: 1\n', 'm:\n  x: 2\n', 'm:\n  x: 3\n');
  expect(conflicts).toMatchObject([{ reason: 'changed', line: 9002, base: 1, ours: 2, theirs: 3 }]);
});

test('the same text at another column is another value', () => {
  const { conflicts } = merge('m:\n  x:\n    y: 1\n', 'm:\n    x:\n    y: 1\n', '');
  expect(conflicts).toMatchObject([{ reason: 'deleted' }]);
});

test('a new comment in a part that the other side deletes is a conflict', () => {
  const { conflicts } = merge('m:\n  x: "#"\n  y: 1\n', 'm:\n  x: "#"\n  # why\n  y: 1\n', '');
  expect(conflicts).toMatchObject([{ reason: 'deleted' }]);
});

test('a part that is only written in another way may be deleted', () => {
  expectMerged(merge('m:\n  x: a\n', 'm: {x: "a"}\n', ''), '');
});

test('fields that exclude each other are found', () => {
  const { conflicts } = merge('m:\n  name: a\n', 'm:\n  value: b\n  name: a\n', 'm:\n  name: a\n  valueFrom: {x: 1}\n');
  expect(conflicts).toMatchObject([{ reason: 'exclusive' }]);
});
