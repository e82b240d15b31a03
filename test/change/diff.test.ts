import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { patchOf } from '../../src/change/diff/patch.js';
import { secretFileTest } from '../../src/secrets/file-uses.js';
import { applySplices } from '../../src/yaml/splice.js';
import { memoryTree } from '../support/memory-tree.js';
import { directory, git } from '../support/repository.js';
import { manifest } from './support.js';

async function expectApplies(files) {
  const dir = directory(
    Object.fromEntries(files.filter(({ before }) => before !== undefined).map(({ path, before }) => [path, before])),
  );
  const { exact } = await patchOf(files, async () => false);
  git(dir, 'apply', join(directory({ patch: exact }), 'patch'));
  for (const { path, after } of files) {
    expect(existsSync(join(dir, path)) ? readFileSync(join(dir, path)) : undefined, path).toEqual(
      after === undefined ? after : Buffer.from(after),
    );
  }
}

test('git applies the diff of added, deleted, binary, long and oddly named files', async () => {
  const many = (word) => Array.from({ length: 1500 }, (_, index) => `${word} ${index}\n`).join('');
  const bytes = Buffer.from(Array.from({ length: 999 }, (_, index) => (index * index) % 251));
  await expectApplies([
    { path: 'new/a b.yaml', before: undefined, after: 'a: 1' },
    { path: 'gone.sh', before: 'x\n', after: undefined },
    { path: 'empty', before: undefined, after: '' },
    { path: 'é.yaml', before: '\ufeffa: 1\r\nb: 2', after: '\ufeffa: 2\r\nb: 2' },
    { path: 'logo.png', before: Buffer.from([0, 1, 2]), after: bytes },
    { path: 'old.png', before: bytes, after: undefined },
    { path: 'same-length', before: `top\n${many('a')}end\n`, after: `top\n${many('b')}end\n` },
    { path: 'longer', before: `top\n${many('a')}end\n`, after: `top\n${many('b')}more\nend\n` },
  ]);
});

test('git applies the diff of generated splices', async () => {
  const text = (maxLength) =>
    fc.array(fc.constantFrom('a', 'b\n', '\n', 'c\r\n'), { maxLength, size: 'max' }).map((parts) => parts.join(''));
  const edits = fc.array(fc.tuple(text(14), text(3), text(3)), { minLength: 1, maxLength: 4 });
  const files = fc.sample(fc.tuple(edits, text(6)), { seed: 3, numRuns: 300 }).map(([parts, tail], index) => {
    let before = '';
    const splices = parts.map(([kept, old, text]) => ({
      start: (before += kept).length,
      end: (before += old).length,
      text,
    }));
    before += tail;
    return { path: `f${index}`, before, after: applySplices(before, splices), splices };
  });
  await expectApplies(files.filter(({ before, after }) => before !== after));
});

test.each([
  manifest('Secret', 's', 'stringData:\n  a: hush1\n  b: VALUE\n  c: |\n    hush2\n'),
  manifest('Secret', 's', 'data: {a: hush1, b: VALUE}\n# b: hush2\n'),
  `${manifest('Secret', 's', 'data:\n  a: hush1\n')}---\nb: VALUE\n`,
  'secretGenerator:\n- name: VALUE\n  literals:\n  - a=hush1\n',
  'kind: Secret\ndata:\n  a: "hush1\nb: VALUE\n',
  '{"kind":"Secret","type":"VALUE","data":{"a":"hush1"}}',
])('no line shows a secret of %j', async (text) => {
  const patch = await patchOf(
    [{ path: 'a.yaml', before: text, after: text.replace('VALUE', 'other') }],
    async () => false,
  );
  expect(patch).toMatchObject({
    masked: true,
    exact: expect.stringContaining('hush1'),
    shown: expect.not.stringContaining('hush'),
  });
});

test('a file that a secret generator reads, or that patches a Secret, is masked whole', async () => {
  const kustomization =
    'secretGenerator:\n- {envs: [a.env], files: [key=b.yaml]}\npatches:\n- {path: c.yaml, target: {kind: Secret}}\n- path: d.yaml\n';
  const files = ['a.env', 'b.yaml', 'c.yaml', 'd.yaml'].map((name) => ({
    path: `x/${name}`,
    before: `old-${name}\n`,
    after: `new-${name}\n`,
  }));
  const { shown } = await patchOf(files, secretFileTest(memoryTree({ 'x/kustomization.yaml': kustomization })));
  expect(shown.match(/(old|new)-.*/g)).toEqual(['old-d.yaml', 'new-d.yaml']);
});
