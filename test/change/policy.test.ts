import { expect, test } from 'vitest';
import { read, repository, write } from '../support/repository.js';
import { trunkguard } from '../support/run.js';
import { edit, manifest } from './support.js';

const API = manifest(
  'Deployment',
  'api',
  'spec:\n  replicas: 2\n  pool: "8"\n  containers:\n  - {name: api, image: shop/api:1, id: a}\n  - {name: vault, image: shop/vault:1, id: b}\n',
);
const SETTINGS = {
  allow: [
    { files: ['services'], kinds: ['Deployment'], fields: ['spec.replicas', 'spec.pool'], min: 1, max: 10 },
    { fields: ['**.containers[*].image'], values: ['shop/*:?'] },
  ],
  deny: [{ fields: ['spec.containers.vault'] }],
};

test.each([
  ['services/a.yaml', 'spec.replicas', 10, ''],
  ['services/a.yaml', 'spec.pool', '9', ''],
  ['platform/a.yaml', 'spec.containers.api.image', 'shop/x/api:2', ''],
  ['services/a.yaml', 'spec.replicas', 11, 'at least 1 and at most 10'],
  ['services/a.yaml', 'spec.replicas', 0, 'at least 1'],
  ['services/a.yaml', 'spec.replicas', null, 'at least 1'],
  ['services/a.yaml', 'spec.pool', '0x99', 'at most 10'],
  ['services/a.yaml', 'spec.pool', 99, 'at most 10'],
  ['services/a.yaml', 'spec.containers.api.image', 'other/api:2', '"shop/*:?"'],
  ['services/a.yaml', 'spec.containers[id=b].image', 'shop/vault:2', 'edit.deny'],
  ['services/a.yaml', 'metadata.name', 'web', 'fields spec.replicas, spec.pool'],
  ['platform/a.yaml', 'spec.replicas', 3, 'No rule'],
])('%s %s = %j', async (file, path, value, words) => {
  const { codes, message } = await edit(
    { [file]: API },
    { file, field_path: path, new_value: value },
    { settings: [SETTINGS] },
  );
  expect(codes).toEqual(words ? ['not-allowed'] : []);
  expect(message).toContain(words);
});

test.each([
  '.github/trunkguard.yml',
  '.github/workflows/ci.yml',
  '.github/actions/x/action.yml',
  'docs/CODEOWNERS',
  '.GitHub/Workflows/ci.yml',
])('%s is open only to a rule that names it', async (file) => {
  const codes = async (settings, through = file) =>
    (
      await edit(
        { [file]: 'a: 1\n', link: { link: file } },
        { file: through, field_path: 'a', new_value: 2 },
        { settings },
      )
    ).codes;
  expect(await codes([])).toEqual(['not-allowed']);
  expect(await codes([], 'link')).toEqual(['not-allowed']);
  expect(await codes([{ allow: [{ files: ['**'] }] }])).toEqual(['not-allowed']);
  expect(await codes([{ allow: [{ files: ['**'] }, { files: [file], fields: ['b'] }] }])).toEqual(['not-allowed']);
  expect(await codes([undefined, { allow: [{ files: [file] }] }])).toEqual(['not-allowed']);
  expect(await codes([{ allow: [{ files: [file] }] }])).toEqual([]);
});

test('a policy that is not committed can restrict, but not loosen', async () => {
  const policy = (max) => ({
    '.github/trunkguard.yml': `edit:\n  allow:\n    - {files: [services/**], max: ${max}}\n`,
  });
  const dir = repository({ 'services/a.yaml': API, ...policy(5) });
  const scale = async (value) => {
    const change = { file: 'a.yaml', field_path: 'spec.replicas', new_value: value };
    return (await trunkguard(dir, 'apply-field-change', { change, 'working-directory': 'services' })).errors;
  };
  write(dir, policy(50));
  expect(await scale(20)).toEqual(['not-allowed']);
  write(dir, policy(3));
  expect(await scale(4)).toEqual(['not-allowed']);
  expect(await scale(3)).toEqual([]);
  expect(read(dir, 'services/a.yaml')).toContain('replicas: 3');
});

test('a configuration in another place is protected too', async () => {
  const dir = repository({ 'policy.yaml': 'version: 1\n' });
  const change = { file: 'policy.yaml', field_path: 'version', new_value: 2 };
  expect((await trunkguard(dir, 'apply-field-change', { change, config: 'policy.yaml' })).errors).toEqual([
    'not-allowed',
  ]);
});
