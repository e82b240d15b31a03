import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { buildGraph } from '../../../src/graph/build.js';
import { memoryTree } from '../../support/memory-tree.js';

const sourceRef = { kind: 'GitRepository', name: 'flux-system' };
const flux = (spec, name = 'web') =>
  stringify({ apiVersion: 'kustomize.toolkit.fluxcd.io/v1', kind: 'Kustomization', metadata: { name }, spec });
const operations = stringify([{ op: 'add', path: '/spec/path', value: './web' }]);
const patches = (name = 'web') => [{ target: { kind: 'Kustomization', name }, patch: operations }];
const overlay = (name, rest) => ({ [`${name}/kustomization.yaml`]: stringify({ resources: ['../base'], ...rest }) });
const byFile = (text) => ({ ...overlay('eu', { patches: [{ path: 'p.yaml' }] }), 'eu/p.yaml': text });
const patched = overlay('eu', { patches: patches() });

test.each([
  ['each overlay gives a path', false, { ...patched, ...overlay('us', { patches: patches() }) }],
  ['a merge patch gives one', false, byFile(flux({ path: './web' }))],
  ['a merge patch gives one with the source', false, byFile(flux({ path: './web', sourceRef }))],
  ['a file of operations gives one', false, byFile(operations)],
  [
    'a component gives one',
    false,
    {
      ...overlay('eu', { components: ['../part'] }),
      'part/kustomization.yaml': stringify({ kind: 'Component', patches: patches() }),
    },
  ],
  [
    'the object that deploys the base gives one',
    false,
    { 'sync.yaml': flux({ sourceRef, path: './base', patches: patches() }, 'all') },
  ],
  [
    'it is itself a patch of the source',
    false,
    { ...byFile(flux({ sourceRef })), 'base/web.yaml': flux({ sourceRef, path: './web' }) },
  ],
  [
    'it is a patch of defaults',
    false,
    { ...byFile(flux({ sourceRef }, 'any')), 'base/web.yaml': flux({ path: './web' }) },
  ],
  ['nothing includes the base', true, {}],
  ['one overlay gives none', true, { ...patched, ...overlay('us') }],
  ['the patch is for another object', true, overlay('eu', { patches: patches('api') })],
  ['the base is also deployed as it is', true, { ...patched, 'sync.yaml': flux({ sourceRef, path: './base' }, 'all') }],
  ['another of its name stands alone', true, { ...patched, 'sync.yaml': flux({ sourceRef }) }],
])('a Flux Kustomization without a path, when %s, deploys the root: %s', async (_, deploysRoot, files) => {
  const { targets } = await buildGraph(
    memoryTree({
      'base/kustomization.yaml': 'resources: [web.yaml]\n',
      'base/web.yaml': flux({ sourceRef }),
      'web/map.yaml': 'kind: ConfigMap\n',
      ...files,
    }),
  );
  const paths = targets.map(({ path }) => path);
  expect(paths.includes('.')).toBe(deploysRoot);
  if (!deploysRoot) expect(paths).toContain('web');
});
