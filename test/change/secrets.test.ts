import { expect, test } from 'vitest';
import { patchOf } from '../../src/change/diff/patch.js';
import { secretFileTest } from '../../src/secrets/file-uses.js';
import { memoryTree } from '../support/memory-tree.js';
import { edit } from './support.js';

const OWN = 'kustomization.yaml';
const operation = (path) => `[{op: add, path: ${path}, value: hush}]`;

test.each([
  ['{name: db}', operation('/data/key'), true],
  ['{labelSelector: app=db}', '[{"op": "add", "path": "/data", "value": {"key": "hush"}}]', true],
  ['{kind: Secret|ConfigMap}', operation('/data/key'), true],
  ['{name: db}', '{kind: any, metadata: {name: any}, data: {key: hush}}', true],
  ['{name: db}', '{kind: ConfigMap, metadata: {name: db}, data: {key: hush}}', false],
  ['{kind: ConfigMap}', operation('/data/key'), false],
  ['{name: db}', operation('/spec/data'), false],
])('a patch for %s, inline or in a file: %s', async (target, patch, masked) => {
  for (const [file, files] of [
    [OWN, { [OWN]: `patches:\n- target: ${target}\n  patch: |\n    ${patch}\n` }],
    ['p.yaml', { [OWN]: `patches:\n- target: ${target}\n  path: p.yaml\n`, 'p.yaml': `${patch}\n` }],
  ]) {
    const change = { path: file, before: files[file], after: `${files[file]}# more\n` };
    const { shown } = await patchOf([change], secretFileTest(memoryTree(files)));
    expect(shown.includes('hush')).toBe(!masked);
  }
});

test.each([
  [{ [OWN]: 'secretGenerator:\n- files: [a.yaml]\n', 'a.yaml': 'users: [{key: hush1}, {key: hush2}]\n' }, 'users'],
  [{ 'a.yaml': '- {value: hush1, path: /stringData/a}\n- {value: hush2, path: /stringData/b}\n' }, '[path=x].value'],
  [
    { 'a.yaml': '- {op: add, value: hush1, path: /stringData/a}\n- {op: add, value: hush2, path: /stringData/b}\n' },
    '[op=add].value',
  ],
])('the candidates of a refusal show no secret, case %#', async (files, path) => {
  const { codes, message } = await edit(files, { file: 'a.yaml', field_path: path, new_value: 1 });
  expect(codes).toHaveLength(1);
  expect(message).not.toContain('hush');
});

test.each([operation('/data/key'), 'kind: Secret\ndata: {key: hush}\n'])(
  'the new value %j is secret',
  async (patch) => {
    const files = { [OWN]: 'patches:\n- {name: p, target: {name: db}, patch: "[]"}\n' };
    const { proposal } = await edit(files, { file: OWN, field_path: 'patches.p.patch', new_value: patch });
    expect(proposal.fields).toMatchObject([{ secret: true }]);
  },
);

test('a secret file is known through a symlink, and by a name with spaces', async () => {
  const isSecret = secretFileTest(
    memoryTree({
      [OWN]: 'secretGenerator:\n- envs: [link, "my keys.env"]\n',
      link: { link: 'a.env' },
      'a.env': '',
      'my keys.env': '',
      'keys.env': '',
    }),
  );
  expect([await isSecret('a.env'), await isSecret('my keys.env'), await isSecret('keys.env')]).toEqual([
    true,
    true,
    false,
  ]);
});

test('plain text is not written over a value that SOPS encrypted', async () => {
  const files = { 'a.yaml': 'key: ENC[AES256_GCM,data:YQ==,type:str]\nsize: 1\n' };
  const set = (path) => edit(files, { file: 'a.yaml', field_path: path, new_value: 'hush' });
  expect(await set('key')).toMatchObject({ codes: ['not-allowed'], message: expect.not.stringContaining('hush') });
  expect((await set('size')).codes).toEqual([]);
});
