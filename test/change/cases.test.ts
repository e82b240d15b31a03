// Model-labelled cases, each with one right answer.
import { expect, test } from 'vitest';
import { read } from '../support/repository.js';
import { edit } from './support.js';

const cases = read(import.meta.dirname, 'cases.jsonl')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(cases)('$id: $why', async ({ files, change, expect: expected }) => {
  const result = await edit(files, change);
  expect(result.codes).toEqual(expected.refuse ? [expected.refuse] : []);
  expect({ ...files, ...result.files }).toEqual({ ...files, ...expected.files });
});
