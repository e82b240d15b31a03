import { expect, test } from 'vitest';
import { pruningOfKustomization, pruningOfRelease } from '../../../src/tools/flux/pruning.js';

const GROUP = 'kustomize.toolkit.fluxcd.io';
const of = (spec) => pruningOfKustomization({ kind: 'Kustomization', spec });

test.each([
  [{ prune: true }, undefined, undefined],
  [{ prune: false }, 'prune is off', 'prune is off'],
  [{ prune: '${PRUNE}' }, undefined, undefined],
  [{ prune: true, deletionPolicy: 'Orphan' }, undefined, 'deletionPolicy is Orphan'],
  [{ prune: false, deletionPolicy: 'Delete' }, 'prune is off', undefined],
  [{ prune: false, deletionPolicy: 'WaitForTermination' }, 'prune is off', undefined],
  [{ prune: true, deletionPolicy: 'Delete', suspend: true }, undefined, 'the Kustomization is suspended'],
])('under %j, an object that leaves is kept as %s, and one of a removed Kustomization as %s', (spec, left, removed) => {
  expect([of(spec).keeps({}, false), of(spec).keeps({}, true)]).toEqual([left, removed]);
});

test.each([
  ['prune', 'disabled'],
  ['reconcile', 'disabled'],
  ['ssa', 'Ignore'],
])('%s: %s spares an object, as a label or an annotation', (key, value) => {
  const marks = { [`${GROUP}/${key}`]: value };
  for (const resource of [{ labels: marks }, { annotations: marks }])
    expect(of({ prune: true, deletionPolicy: 'Delete' }).keeps(resource, true)).toBe(
      `it has ${GROUP}/${key}: ${value}`,
    );
  expect(of({ prune: true }).keeps({ labels: { [`${GROUP}/${key}`]: 'enabled' } }, false)).toBeUndefined();
});

test('a release keeps only hooks and what has the resource policy, or all if it is removed while suspended', () => {
  const { keeps } = pruningOfRelease({ spec: { suspend: true } });
  expect(keeps({ annotations: { [`${GROUP}/prune`]: 'disabled' } }, false)).toBeUndefined();
  expect(keeps({ annotations: { 'helm.sh/resource-policy': 'keep' } }, false)).toContain('resource-policy');
  expect(keeps({ annotations: { 'helm.sh/hook': 'pre-install' } }, false)).toContain('hook');
  expect(keeps({}, true)).toBe('the HelmRelease is suspended');
});
