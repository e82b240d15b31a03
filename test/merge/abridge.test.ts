import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileRules } from '../../src/kubernetes/lists/rules.js';
import { abridge } from '../../src/merge/abridge.js';
import { mergeFile } from '../../src/merge/merge-file.js';
import { mapThree } from '../../src/merge/three.js';
import { attempt, resource } from './merging.js';

const documents = (length) =>
  Array.from({ length }, (_, n) => resource('ConfigMap', `c${n}`, 'data:\n  a: 1\n  b: 1\n'));

const EDITS = [
  (all, at) => all.with(at, all[at].replace('a: 1', 'a: 2')),
  (all, at) => all.with(at, all[at].replace('a: 1', 'a: 3')),
  (all, at) => all.with(at, all[at].replace('b: 1', 'b: é')),
  (all, at) => all.with(at, `# note\n${all[at]}`),
  (all, at) => all.with(at, `${all[at]}...\n`),
  (all, at) => all.toSpliced(at, 1),
  (all, at) => all.toSpliced(at, 0, resource('ConfigMap', `new${at % 3}`)),
  (all, at) => [...all.slice(at), ...all.slice(0, at)],
  (all, at) => [all[at], ...all.toSpliced(at, 1)],
];
const FORMS = [
  (text) => text,
  (text) => `# top\n---\n${text}`,
  (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  (text) => text.trimEnd(),
];

test('where no document stands twice, a clean merge of the abridged versions is the merge of the whole ones', () => {
  const side = fc.array(fc.tuple(fc.constantFrom(...EDITS), fc.nat(26)), { minLength: 1, maxLength: 3 });
  let compared = 0;
  for (const [ours, theirs, form] of fc.sample(fc.tuple(side, side, fc.constantFrom(...FORMS)), {
    numRuns: 1500,
    seed: 1,
  })) {
    const texts = mapThree({ base: [], ours, theirs }, (edits) =>
      form(edits.reduce((all, [edit, at]) => edit(all, at), documents(30)).join('---\n')),
    );
    const abridged = abridge(
      mapThree(texts, (text) => Buffer.from(text)),
      1,
    );
    const short = abridged && attempt(...Object.values(abridged.versions).map(String));
    const restored = short?.status === 'merged' ? abridged.restore(short.text) : undefined;
    if (!restored) continue;
    expect({ status: 'merged', text: String(restored) }, JSON.stringify(texts)).toEqual(
      attempt(...Object.values(texts)),
    );
    compared++;
  }
  expect(compared).toBeGreaterThan(1000);
});

const LARGE = documents(2000);
const version = (all) => Buffer.from(all.join('---\n'));
const merge = (base, ours, theirs) =>
  mergeFile(mapThree({ base, ours, theirs }, version), {
    file: 'a.yaml',
    rules: compileRules({}),
    lineMerge: async () => ({ clean: true, content: Buffer.from('by line') }),
    isSecretFile: async () => false,
  });

test('nearly all of a large file is set aside', () => {
  const { versions } = abridge(
    mapThree({ base: LARGE, ours: EDITS[0](LARGE, 600), theirs: EDITS[5](LARGE, 1400) }, version),
  );
  expect(versions.theirs.length).toBeLessThan(2000);
});

test('a conflict far down has its line in the whole file', async () => {
  const { conflicts } = await merge(LARGE, EDITS[0](LARGE, 1500), EDITS[1](LARGE, 1500));
  expect(conflicts.map(({ line }) => line)).toEqual([1500 * 8 + 6]);
});

test('a document that reads like a stand-in is kept', async () => {
  const base = LARGE.with(1000, 'trunkguard-set-aside: 0\nx: 1\n');
  const ours = base.with(1000, 'trunkguard-set-aside: 0\nx: 2\n');
  const { content } = await merge(base, ours, EDITS[0](base, 1001));
  expect(content.equals(version(EDITS[0](ours, 1001)))).toBe(true);
});

test('a copy of a document that is set aside stays where its side put it', async () => {
  const [copy, swap] = [(all) => all.with(1, all[1000]), (all) => [...all.slice(0, -2), all.at(-1), all.at(-2)]];
  const { content } = await merge(LARGE, copy(LARGE), swap(LARGE));
  expect(content.equals(version(copy(swap(LARGE))))).toBe(true);
});

test('a template among the unchanged documents still makes it a merge by line', async () => {
  const base = LARGE.with(500, 'a: {{ .Values.a }}\n');
  expect((await merge(base, EDITS[0](base, 1500), EDITS[2](base, 1500))).byLine).toContain('is a template');
});
