import { expect, test } from 'vitest';
import { affixesOf, generatorsOf, patchesOf } from '../../../src/tools/kustomize/kustomization.js';
import { readDocuments } from '../../../src/yaml/documents.js';
import { textOf } from '../../../src/yaml/node.js';

const [root] = readDocuments(`
NamePrefix: dev-
patchesJson6902: [{path: last.yaml, target: {kind: Job}}]
Patches: [{patch: 'kind: Service'}]
patchesStrategicMerge: [first.yaml, 'kind: Pod']
secretGenerator: [{name: db, envs: [a.env], env: b.env}]
`).roots;

test('patches come in the order in which they apply, as a file or as text', () => {
  expect(patchesOf(root).map(({ path, inline }) => [path, textOf(inline)])).toEqual([
    ['first.yaml', undefined],
    [undefined, 'kind: Pod'],
    [undefined, 'kind: Service'],
    ['last.yaml', undefined],
  ]);
});

test('keys are read in any case, and in their old forms', () => {
  expect(affixesOf(root)).toEqual({ prefix: 'dev-', suffix: '' });
  expect(generatorsOf(root)).toMatchObject([{ kind: 'Secret', name: 'db', envFiles: ['a.env', 'b.env'] }]);
});
