import { expect, test } from 'vitest';
import { configMap, findings, kustomization, object, said, service } from './fixtures.js';

const both = (rest) => service({ dev: rest, prod: rest });
const deployment = (replicas, level) =>
  object('apps/v1', 'Deployment', 'web', {
    spec: { replicas, template: { spec: { containers: [{ name: 'api', env: [{ name: 'LOG', value: level }] }] } } },
  });
const patched = (dev, prod) => ({
  ...both({ patches: [{ path: 'p.yaml' }] }),
  'web/overlays/dev/p.yaml': dev,
  'web/overlays/prod/p.yaml': prod,
});
const operation = { target: { kind: 'Deployment' }, patch: '- {op: add, path: /spec/paused, value: true}' };
const three = service({ dev: {}, staging: {}, production: {} }, 'api');

test.each([
  ['broken-reference', { 'a/kustomization.yaml': kustomization(['gone.yaml']) }, ':2: "gone.yaml" does not exist'],
  ['broken-reference', { 'a/kustomization.yaml': 'resources: [' }, 'does not parse'],
  ['orphan-manifest', { ...service(), 'web/base/left.yaml': configMap }, 'Nothing reads web/base/left.yaml'],
  ['orphan-manifest', { ...service(), 'web/base/p.yaml': operation.patch }, 'Nothing reads web/base/p.yaml'],
  ['common-override', patched(deployment(2, 'a'), deployment(2, 'b')), 'the same spec.replicas of Deployment/web. Set'],
  ['common-override', patched(deployment(1, 'a'), deployment(2, 'a')), 'containers[name=api].env[name=LOG].value'],
  ['common-override', both({ replicas: [{ name: 'web', count: 2 }] }), 'replicas of web'],
  ['common-override', both({ patches: [operation] }), 'spec.paused'],
  ['missing-environment', { ...service(), ...three }, 'web/overlays has dev, prod, but no staging'],
  ['missing-environment', service(), 'but no qa', { environments: ['dev', 'qa', 'prod'] }],
])('%s is found (%#)', async (code, files, expected, config = {}) => {
  expect(await said(code, files, config)).toContain(expected);
});

test.each([
  [
    'broken-reference',
    { 'a/kustomization.yaml': kustomization(['https://example.com/x.yaml', '../web/base']), ...service() },
  ],
  ['broken-reference', { 'a/kustomization.yaml': kustomization(['./all.yaml']), 'a/Chart.yaml': 'name: a\n' }],
  ['orphan-manifest', { ...service(), 'web/base/values.yaml': 'a: 1\n', 'web/loose.yaml': configMap }],
  [
    'orphan-manifest',
    { ...service(), 'web/base/catalog-info.yaml': object('backstage.io/v1alpha1', 'Component', 'w') },
  ],
  [
    'orphan-manifest',
    { ...service(), 'web/base/x.yaml': configMap, 'k/kustomization.yaml': kustomization(['../web/base/x.yaml']) },
  ],
  ['common-override', patched(deployment(1, 'a'), deployment(2, 'b'))],
  ['common-override', both({ images: [{ name: 'web', newTag: '1.0' }] })],
  ['common-override', service({ dev: { namespace: 'a' }, staging: {}, prod: { namespace: 'a' } })],
  ['common-override', service({ prod: { namespace: 'a' } })],
  ['missing-environment', service()],
  ['missing-environment', { ...service(), 'namespaces/web-prod/kustomization.yaml': kustomization([]) }],
  ['missing-environment', { ...three, ...service({ dev: {}, 'staging-eu': {}, 'prod-us': {} }) }],
])('%s passes (%#)', async (code, files) => {
  expect(await findings(code, files)).toEqual([]);
});

test.each([
  ['on', 1],
  ['"on"', 0],
])('a patch that sets %s is the same override as one that sets on: %i', async (value, common) => {
  const overlay = (text) => ({ patches: [{ patch: `kind: ConfigMap\nmetadata: {name: c}\ndata: {a: ${text}}\n` }] });
  expect(await findings('common-override', service({ dev: overlay('on'), prod: overlay(value) }))).toHaveLength(common);
});
