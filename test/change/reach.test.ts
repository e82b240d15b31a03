import { expect, test } from 'vitest';
import { edit, manifest } from './support.js';

const OWN = 'kustomization.yaml';
const DENY = [
  { kinds: ['Deployment'], fields: ['spec.replicas'] },
  { fields: ['spec.template.spec.containers.vault.env'] },
  { kinds: ['Secret'] },
];
const operation = (path, value, op = 'replace') => `- {op: ${op}, path: ${path}, value: ${value}}\n`;
const strategic = (spec) => manifest('Deployment', 'api', `spec: ${spec}\n`);
const container = (fields) => strategic(`{replicas: 2, template: {spec: {containers: [{${fields}}]}}}`);

async function verdict(files, file, path, value, settings = { deny: DENY }) {
  const { codes } = await edit(files, { file, field_path: path, new_value: value }, { settings: [settings] });
  return codes.join() || 'passes';
}

test.each([
  ['not-allowed', operation('/spec/replicas', 2), operation('/spec/replicas', 9)],
  ['not-allowed', operation('/spec/paused', 2), operation('/spec/replicas', 2)],
  ['not-allowed', operation('/spec/replicas', 2), '[]'],
  ['not-allowed', '[]', operation('/spec', 0, 'remove')],
  ['not-allowed', '[]', '- {op: move, from: /spec/replicas, path: /spec/old}'],
  ['not-allowed', '[]', operation('/spec/template/spec/containers/1/env/0/value', 'x')],
  ['not-allowed', strategic('{replicas: 2}'), strategic('{replicas: 9}')],
  ['not-allowed', strategic('{paused: true}'), strategic('{paused: true, $patch: replace}')],
  ['not-allowed', container('name: api, env: [{name: A}]'), container('name: vault, env: [{name: A}]')],
  ['not-allowed', container('name: vault, env: [{value: on}]'), container('name: vault, env: [{value: "on"}]')],
  [
    'passes',
    container('name: vault, image: a, env: [{name: A}]'),
    container('name: vault, image: b, env: [{name: A}]'),
  ],
  ['passes', operation('/spec/paused', true), operation('/spec/paused', false)],
  ['passes', strategic('{replicas: 2, paused: true}'), strategic('{replicas: 2, paused: false}')],
])('an inline patch %s, case %#', async (expected, before, after) => {
  const patches = `patches: [{id: p, target: {kind: Deployment}, patch: ${JSON.stringify(before)}}]`;
  expect(await verdict({ [OWN]: patches }, OWN, 'patches[id=p].patch', after)).toBe(expected);
  const flux = manifest('Kustomization', 'apps', `spec: {${patches}}`);
  expect(await verdict({ 'a.yaml': flux }, 'a.yaml', 'spec.patches[id=p].patch', after)).toBe(expected);
});

test.each([
  ['not-allowed', '{kind: Deployment}'],
  ['not-allowed', '{name: api}'],
  ['passes', '{kind: StatefulSet}'],
])('a JSON patch in a file %s for the target %s', async (expected, target) => {
  const files = { [OWN]: `patches: [{path: p.yaml, target: ${target}}]`, 'p.yaml': operation('/spec/replicas', 2) };
  expect(await verdict(files, 'p.yaml', '[op=replace].value', 9)).toBe(expected);
});

test.each([
  ['not-allowed', 'replicas.api.count', 9],
  ['not-allowed', 'patches[path=p.yaml].target.kind', 'Deployment'],
  ['passes', 'patches[path=p.yaml].target.name', 'web'],
  ['passes', 'images.api.newTag', 'v2'],
])('a kustomization %s for %s', async (expected, path, value) => {
  const text =
    'replicas: [{name: api, count: 2}]\nimages: [{name: api, newTag: v1}]\npatches: [{path: p.yaml, target: {kind: Service, name: api}}]\n';
  expect(await verdict({ [OWN]: text }, OWN, path, value, { deny: [DENY[0], DENY[2]] })).toBe(expected);
});

test.each([
  ['not-allowed', 'env.LOG.name', 'ADMIN', { deny: [{ fields: ['env.ADMIN'] }] }],
  ['not-allowed', 'kind', 'Secret', { deny: DENY }],
  ['passes', 'env.LOG.value', 'ADMIN', { deny: [{ fields: ['env.ADMIN'] }] }],
])('a new name %s: %s = %s', async (expected, path, value, settings) => {
  const files = { 'a.yaml': manifest('App', 'a', 'env: [{name: LOG, value: x}]\n') };
  expect(await verdict(files, 'a.yaml', path, value, settings)).toBe(expected);
});

test('what cannot reach a denied kind passes', async () => {
  const settings = { deny: [{ kinds: ['Secret'] }] };
  expect(await verdict({ 'p.yaml': operation('/spec/replicas', 2) }, 'p.yaml', '[op=replace].value', 9, settings)).toBe(
    'passes',
  );
  const composition = manifest('Composition', 'db', 'patches: [{fromFieldPath: a, toFieldPath: b}]\n');
  expect(
    await verdict({ 'a.yaml': composition }, 'a.yaml', 'patches[fromFieldPath=a].toFieldPath', 'c', settings),
  ).toBe('passes');
});
