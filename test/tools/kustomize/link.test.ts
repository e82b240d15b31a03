import { expect, test } from 'vitest';
import { chart, graphOf, kustomization, MANIFEST, pathsOf, readersIn } from '../../support/graph.js';

const builtin = (kind, rest) => `apiVersion: builtin\nkind: ${kind}\nmetadata: {name: x}\n${rest}\n`;

test.each([
  { resources: ['x'] },
  { Resources: ['./x'] },
  { bases: ['x'] },
  { crds: ['x'] },
  { configurations: ['x'] },
  { openapi: { path: 'x' } },
  { patches: [{ patch: '- op: remove' }, { path: 'x' }] },
  { patchesJson6902: [{ path: 'x' }] },
  { patchesStrategicMerge: [MANIFEST, 'x'] },
  { replacements: [{ path: 'x' }] },
  { configMapGenerator: [{ files: ['key=x'] }] },
  { configMapGenerator: [{ env: 'x' }] },
  { secretGenerator: [{ envs: ['x'] }] },
  { helmCharts: [{ name: 'a', repo: 'https://example.com', valuesFile: 'x' }] },
  { helmCharts: [{ name: 'a', repo: 'https://example.com', additionalValuesFiles: ['x'] }] },
  { helmChartInflationGenerator: [{ chartName: 'a', chartRepoUrl: 'https://example.com', values: 'x' }] },
  { transformers: [builtin('PatchTransformer', 'path: x')] },
  { transformers: [builtin('PatchStrategicMergeTransformer', 'paths: [x]')] },
  { transformers: [builtin('ReplacementTransformer', 'replacements: [{path: x}]')] },
  { generators: [builtin('SecretGenerator', 'files: [x]')] },
])('follows %j', async (fields) => {
  const graph = await graphOf({ 'app/kustomization.yaml': kustomization(fields), 'app/x': '', 'app/y.yaml': '' });
  expect(graph.filesOf(graph.targets[0], true)).toEqual(['app/kustomization.yaml', 'app/x']);
  expect(graph.problems.filter(({ kind }) => kind !== 'remote')).toEqual([]);
});

test('paths in a plugin configuration start at the kustomization that uses it', async () => {
  const readers = readersIn(
    await graphOf({
      'app/Kustomization': kustomization({ transformers: ['../shared'] }),
      'shared/kustomization.yml': kustomization({ resources: ['config.yaml'] }),
      'shared/config.yaml': builtin('PatchTransformer', 'path: patch.yaml'),
    }),
  );
  expect([readers('app/patch.yaml'), readers('shared/patch.yaml')]).toEqual([['app'], []]);
});

test('a chart under an overlay is a part of it', async () => {
  const graph = await graphOf({
    'app/kustomization.yaml': kustomization({ helmGlobals: { chartHome: '../charts' }, helmCharts: [{ name: 'web' }] }),
    'charts/web/Chart.yaml': chart('web'),
  });
  expect(readersIn(graph)('charts/web/templates/a.yaml')).toEqual(['app']);
});

test('a cycle is a target, and what it includes is not', async () => {
  const graph = await graphOf({
    'a/kustomization.yaml': kustomization({ resources: ['../b'] }),
    'b/kustomization.yaml': kustomization({ resources: ['../a', '../c'] }),
    'c/kustomization.yaml': kustomization(),
  });
  expect(readersIn(graph)('c/kustomization.yaml')).toEqual(['a', 'b']);
});

test('symlinks are followed, read themselves, and safe in a loop', async () => {
  const graph = await graphOf({
    'app/kustomization.yaml': kustomization({ resources: ['base', 'file.yaml', 'loop', 'out'] }),
    'app/base': { link: '../base' },
    'app/file.yaml': { link: '../real.yaml' },
    'app/loop': { link: 'loop' },
    'app/out': { link: '../../outside' },
    'base/kustomization.yaml': kustomization(),
    'real.yaml': MANIFEST,
  });
  expect(pathsOf(graph.targets)).toEqual(['app']);
  expect(graph.filesOf(graph.targets[0])).toEqual(graph.tree.paths);
  expect(graph.problems.map(({ kind }) => kind)).toEqual(['broken', 'broken']);
});

test.each([
  ['resources: [a.yaml\n', 'unresolved'],
  ['resources:\n  - {{ .path }}\n', 'unresolved'],
  [Buffer.from('resources: []', 'utf16le'), 'unresolved'],
  [kustomization({ generators: ['apiVersion: example.com/v1\nkind: Vault\n'] }), 'plugin'],
])('what cannot be read widens to all but documentation: %s', async (text, kind) => {
  const graph = await graphOf({ 'app/kustomization.yaml': text });
  expect([readersIn(graph)('far/away.yaml'), readersIn(graph)('app/README.md')]).toEqual([['app'], []]);
  expect(graph.problems).toMatchObject([{ kind, file: 'app/kustomization.yaml' }]);
});

test('a variable widens to the kustomizations that fit, with all that they read', async () => {
  const readers = readersIn(
    await graphOf({
      'app/kustomization.yaml': kustomization({ resources: ['../envs/${ENV}'] }),
      'envs/a/kustomization.yaml': kustomization({ resources: ['../../x.yaml'] }),
    }),
  );
  expect([readers('x.yaml'), readers('y.yaml')]).toEqual([['app', 'envs/a'], []]);
});

test('broken and remote references have their lines, and a URL is never quoted', async () => {
  const graph = await graphOf({ 'kustomization.yaml': 'resources:\n  - gone\n  - https://u:secret@example.com/a\n' });
  expect(graph.problems).toMatchObject([
    { kind: 'broken', line: 2 },
    { kind: 'remote', line: 3 },
  ]);
  expect(JSON.stringify(graph.problems)).not.toContain('secret');
  expect(readersIn(graph)('gone/kustomization.yaml')).toEqual(['.']);
});
