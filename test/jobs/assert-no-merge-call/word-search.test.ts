import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileWordSearch } from '../../../src/jobs/assert-no-merge-call/word-search.js';

test('it finds a word wherever it stands, in either case', () => {
  const groups = [['merg', 'approv'], ['push']];
  const search = compileWordSearch(groups);
  const pieces = fc.array(fc.constantFrom('merg', 'PUSH', 'Approv', 'mer', 'ush', 'g', 'p', ' ', 'é', 'other'));
  const property = fc.property(pieces, (parts) => {
    const text = parts.join('');
    const bits = groups.map((words, at) => (words.some((word) => text.toLowerCase().includes(word)) ? 1 << at : 0));
    expect(search(Buffer.from(text))).toBe(bits[0] | bits[1]);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
