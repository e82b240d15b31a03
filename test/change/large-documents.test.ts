// A large document is read in outline. Each case is far into one, and the second in its file.
import { expect, test } from 'vitest';
import { patchOf } from '../../src/change/diff/patch.js';
import { edit } from './support.js';

const filler = (stem) => Array.from({ length: 4000 }, (_, n) => `  ${stem}${n}:\n    replicas: 2\n    zones: [a, b]\n`);
const file = (own) =>
  `note: first\n---\nkind: Fleet\nmetadata:\n  name: all\nspec:\n${filler('a').join('')}  own:\n${own}${filler('z').join('')}`;

function change(own, fields, settings = {}) {
  const given = { kind: 'Fleet', name: 'all', ...fields };
  return edit({ 'a.yaml': file(own) }, given, { settings: [settings], ops: ['set', 'add', 'remove', 'insert'] });
}

test.each([
  [{ field_path: 'spec.own.x', new_value: 100 }, '    x: 100\n    l:\n      - name: a\n'],
  [
    { op: 'add', field_path: 'spec.own.y.z', new_value: 2 },
    '    x: 1\n    l:\n      - name: a\n    "y":\n      z: 2\n',
  ],
  [{ op: 'remove', field_path: 'spec.own.l' }, '    x: 1\n'],
  [
    { op: 'insert', field_path: 'spec.own.l', new_value: { name: 'b' } },
    '    x: 1\n    l:\n      - name: a\n      - name: b\n',
  ],
])('%j changes nothing else', async (fields, expected) => {
  const { files } = await change('    x: 1\n    l:\n      - name: a\n', fields);
  expect(files['a.yaml'].split('  own:\n')[1].split('  z0:')[0]).toBe(expected);
  expect(files['a.yaml'] === file(expected)).toBe(true);
});

test('the diff has the right lines, and hides a credential in both versions', async () => {
  const own = '    password: first-hunter\n    token: neighbour-hunter\n';
  const { proposal } = await change(own, { field_path: 'spec.own.password', new_value: 'the-second-hunter' });
  const { exact, shown } = await patchOf(proposal.files, async () => false);
  expect(exact).toContain('@@ -12005,7 +12005,7 @@\n');
  expect(shown).toContain(
    '   own:\n-    password: ***\n+    password: ***\n     token: ***\n   z0:\n     replicas: 2\n',
  );
  expect(proposal.fields[0].secret).toBe(true);
});

test('an added credential is a secret', async () => {
  const { proposal } = await change('    x: 1\n', {
    op: 'add',
    field_path: 'spec.own.password',
    new_value: 'hunter22',
  });
  expect(proposal.fields.map(({ secret }) => secret)).toEqual([true]);
});

test('an anchor that is used again is not edited', async () => {
  const { codes } = await change('    x: &n 1\n    w: *n\n', { field_path: 'spec.own.x', new_value: 2 });
  expect(codes).toEqual(['alias']);
});

test('a template is found', async () => {
  const { codes } = await change('    x: {{ .Values.x }}\n', { field_path: 'spec.a0.replicas', new_value: 3 });
  expect(codes).toEqual(['templated']);
});

test('policy sees what a patch reaches', async () => {
  const own =
    '    patches:\n      - id: p\n        target: {kind: Job}\n        patch: "[{op: remove, path: /spec/replicas}]"\n';
  const fields = { field_path: 'spec.own.patches[id=p].target.kind', new_value: 'Deployment' };
  const { codes } = await change(own, fields, { deny: [{ kinds: ['Deployment'], fields: ['spec.replicas'] }] });
  expect(codes).toEqual(['not-allowed']);
});

test('a new list is written like the only one there is, however far away', async () => {
  const ports = Array.from({ length: 12_000 }, (_, n) => `  s${n}:\n    port: 80\n`).join('');
  const text = `ports:\n${ports}hosts:\n  web:\n    names:\n    - 'a'\n    - 'b'\n`;
  const given = { file: 'a.yaml', op: 'add', field_path: 'ports.s0.names', new_value: ['c'] };
  const { files } = await edit({ 'a.yaml': text }, given, { ops: ['add'] });
  expect(files['a.yaml'].split('  s1:')[0]).toBe("ports:\n  s0:\n    port: 80\n    names:\n    - 'c'\n");
});
