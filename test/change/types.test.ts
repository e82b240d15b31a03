import { expect, test } from 'vitest';
import { edit } from './support.js';

const POD = 'spec.template.spec';
const API = `${POD}.containers.api`;
const DEPLOYMENT = `apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  labels: {tier: front, build: 7}
spec:
  replicas: 3
  paused: false
  custom: 1
  strategy: {rollingUpdate: {maxSurge: 1}}
  template:
    spec:
      containers:
      - name: api
        env:
        - {name: MODE, value: live}
        - {name: POOL, value: "8"}
        resources: {limits: {memory: 1Gi}}
        livenessProbe: {httpGet: {port: http}}
        args:
`;

async function set(text, field_path, new_value) {
  const { codes, proposal } = await edit({ 'a.yaml': text }, { file: 'a.yaml', field_path, new_value });
  return [...codes, ...(proposal?.fields.flatMap(({ warning }) => warning?.code ?? []) ?? [])];
}

test.each([
  ['spec.replicas', ['5', 2.5, 'many', true], [5, '${REPLICAS}', '$(COUNT)', null]],
  ['spec.paused', ['true', 1], [true]],
  ['metadata.labels.tier', [2, true], ['2']],
  // This one was a number already.
  ['metadata.labels.build', [true], [8, '8']],
  ['spec.strategy.rollingUpdate.maxSurge', ['2', 0.5], ['25%', 2]],
  [`${API}.env.MODE.value`, [4, false], ['4']],
  [`${API}.env.POOL.value`, [], [16]],
  [`${API}.resources.limits.memory`, ['2GB', 'lots', '1K', true], ['512Mi', 1000, '1e3', '${MEMORY}Mi']],
  [`${API}.livenessProbe.httpGet.port`, ['8080', 80.5], [8080, 'admin']],
  [`${API}.args`, ['--fast'], []],
])('%s', async (path, wrong, right) => {
  for (const value of wrong) expect(await set(DEPLOYMENT, path, value), String(value)).toEqual(['wrong-type']);
  for (const value of right) expect(await set(DEPLOYMENT, path, value), String(value)).toEqual([]);
});

test('a custom resource has known types only in its metadata', async () => {
  const custom = DEPLOYMENT.replace('apps/v1', 'shop.example/v1');
  expect(await set(custom, 'spec.replicas', '5')).toEqual(['type-changed']);
  expect(await set(custom, 'metadata.labels.tier', 5)).toEqual(['wrong-type']);
  expect(await set(DEPLOYMENT, 'spec.custom', 'one')).toEqual(['type-changed']);
});

test.each([
  ['3', 'auto', ['type-changed']],
  ['v1', 2, ['type-changed']],
  ['3', 2.5, []],
  ['yes', false, []],
  ['', 1, []],
  ['${SIZE}', 1, []],
  ['3', '${SIZE}', []],
])('a Helm value %j that becomes %j gives %j', async (old, value, codes) => {
  expect(await set(`size: ${old}\n`, 'size', value)).toEqual(codes);
});

test('an inline patch is checked too', async () => {
  const patch = 'apiVersion: apps/v1\nkind: Deployment\nspec: {replicas: "2"}';
  expect(await set('patches:\n- {name: a, patch: x}\n', 'patches.a.patch', patch)).toEqual(['wrong-type']);
});
