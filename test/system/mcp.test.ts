import { expect, test } from 'vitest';
import { manifest } from '../change/support.js';
import { DEV, leakIn, overlay } from '../support/hiding-places.js';
import { connect, crawl } from '../support/mcp.js';
import { directory, read } from '../support/repository.js';

test('read_field names the layer that decides a rendered value, and a change goes there', async () => {
  const spec =
    'spec:\n  replicas: 3\n  template:\n    spec:\n      containers:\n        - {name: api, image: "api:1"}\n';
  const dir = directory({
    'base/api.yaml': manifest('Deployment', 'api', spec),
    'base/kustomization.yaml': 'resources: [api.yaml]\n',
    'dev/kustomization.yaml': 'resources: [../base]\n',
    'prod/kustomization.yaml': 'resources: [../base]\nimages:\n  - {name: api, newTag: "1.10"}\n',
  });
  const { call } = await connect(dir);
  const api = { overlay: 'prod', kind: 'Deployment', name: 'api' };
  const at = async (field_path) => (await call('read_field', { ...api, field_path })).outputs;
  const image = '$.spec.template.spec.containers[name=api].image';

  expect(await at('spec.replicas')).toMatchObject({
    value: '3',
    layer: { file: 'base/api.yaml', 'shared-with': ['dev'] },
  });
  expect((await at(image.replace('.image', ''))).fields).toContain(image);
  expect(await at(image)).toMatchObject({
    value: 'api:1.10',
    layer: { file: 'prod/kustomization.yaml', line: 3, 'shared-with': [] },
    policy: { set: 'allowed' },
  });
  await call('propose_change', { changes: [{ ...api, field_path: image, new_value: 'api:1.20' }] });
  expect(read(dir, 'prod/kustomization.yaml')).toContain('newTag: "1.20"');
});

test('no result shows a rendered secret, or a copy of one', async () => {
  const { call } = await connect(directory(overlay(DEV, 'dev')));
  const results = [];
  for (const [kind, name, path] of [
    ['Release', 'api', 'spec.values'],
    ['Secret', 'api', 'data'],
    ['ConfigMap', 'flags', 'data'],
  ])
    results.push(...(await crawl(call, { overlay: DEV, kind, name }, path)));
  expect(results.find(({ outputs }) => outputs.path === '$.spec.values.shared').outputs.masked).toBe(true);
  expect(leakIn(JSON.stringify(results))).toBeUndefined();
});
