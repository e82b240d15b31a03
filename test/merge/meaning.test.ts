import { describe, expect, test } from 'vitest';
import { clashOfEdit } from '../../src/kubernetes/unions.js';
import { explainConflict } from '../../src/merge/explain.js';
import { parseDocuments } from '../../src/yaml/parse.js';
import { attempt, merge, RELAXED } from './merging.js';

/** Merges three fillings of the `%` in a frame. */
const merged = (frame, fillings, options = RELAXED) => {
  const [base, ours, theirs] = fillings.map((filling) => `${frame.replace('%', filling)}\n`);
  const result = merge(base, ours, theirs, options);
  return typeof result === 'string' ? 'clean' : result.join();
};
const op = (name, path, value = 'x') => `{op: ${name}, path: ${path}, value: ${value}}`;
const KEPT = op('add', '/a');
const inline = (name, operation) => `{target: {kind: Pod${name}}, patch: '[${operation}]'}`;
const route = (name, prefix) => `{name: ${name}, route: [a]${prefix ? `, match: [{uri: {prefix: ${prefix}}}]` : ''}}`;
const ISTIO = 'kind: VirtualService\nspec: {http: [%]}';
const ALERTS = 'route: {routes: [%]}';
const PAGE = '{receiver: page, matchers: [a=b]}';

// prettier-ignore
const CASES = [
  ['exclusive $.env[name=A]', 'env: [{name: A%}]', '', ', value: a', ', valueFrom: {fieldRef: {}}'],
  ['clean', 'env: [{name: A%}]', '', ', value: null', ', valueFrom: {fieldRef: {}}'],
  ['clean', 'env: [{name: A, %}]', 'value: a', 'value: b', 'value: a, valueFrom: {fieldRef: {}}'],
  ['exclusive $.extraVolumes[name=a]', 'extraVolumes: [{name: a, %}]', 'emptyDir: {}', 'nfs: {}', 'secret: {}'],
  ['exclusive $.pdb', 'pdb: {enabled: true%}', '', ', minAvailable: 1', ', maxUnavailable: 1'],
  ['exclusive $.spec', 'kind: Service\nspec: {%}', 'type: NodePort, ports: [{port: 1}]', 'ports: [{port: 1}]', 'type: NodePort, ports: [{port: 1, nodePort: 30000}]'],
  ['exclusive $.livenessProbe', '%', 'a: &a {b: 1}\nlivenessProbe: {<<: *a}', 'a: &a {b: 1, exec: {}}\nlivenessProbe: {<<: *a}', 'a: &a {b: 1}\nlivenessProbe: {<<: *a, grpc: {}}'],
  ['exclusive $.patch', 'patch: |\n  strategy:\n    %', 'type: RollingUpdate\n    a: 1', 'type: Recreate\n    a: 1', 'type: RollingUpdate\n    a: 1\n    rollingUpdate: {}'],
  ['exclusive $', '[%]', KEPT, `${op('add', '/spec/strategy/type', 'Recreate')}, ${KEPT}`, `${KEPT}, ${op('add', '/spec/strategy/rollingUpdate', '{}')}`],
  ['exclusive $.rollingUpdate', 'rollingUpdate: {%}', 'maxSurge: 1, maxUnavailable: 1', 'maxSurge: 0, maxUnavailable: 1', 'maxSurge: 1, maxUnavailable: 0%'],
  ['clean', 'rollingUpdate: {%}', 'maxSurge: 1, maxUnavailable: 1', 'maxSurge: 2, maxUnavailable: 1', 'maxSurge: 1, maxUnavailable: 0'],
  ['exclusive $.spec.provider', 'kind: SecretStore\nspec: {provider: {%}}', 'fake: {}', 'aws: {}', 'vault: {}'],
  ['emptied $.spec.scopes', 'kind: ResourceQuota\nspec: {scopes: [%]}', 'a, b', 'a', 'b'],
  ['emptied $.nodeSelector', '{"nodeSelector": {%}}', '"a": "1", "b": "2"', '"a": "1"', '"b": "2"'],
  ['emptied $.rules[0].resourceNames', 'rules: [{verbs: [get], resourceNames: [%]}]', 'a, b', 'a', 'b'],
  ['emptied $.selector', 'selector: {%}', 'matchLabels: {a: b}, matchExpressions: [c]', 'matchLabels: {a: b}', 'matchExpressions: [c]'],
  ['clean', 'selector: {matchExpressions: [c], matchLabels: {%}}', 'a: 1, b: 2', 'a: 1', 'b: 2'],
  ['clean', 'annotations: {%}', 'a: 1, b: 2', 'a: 1', 'b: 2'],
  ['shifted $', '[%]', KEPT, `${op('remove', '/b/0')}, ${KEPT}`, `${KEPT}, ${op('replace', '/b/1/c')}`],
  ['clean', '[%]', KEPT, `${op('remove', '/b/2')}, ${KEPT}`, `${KEPT}, ${op('replace', '/b/1/c')}`],
  ['clean', '[%]', KEPT, `${op('add', '/data/80')}, ${KEPT}`, `${KEPT}, ${op('add', '/data/443')}`],
  ['shifted $.patches', 'kind: Kustomization\npatches: [%]', '{path: a}', `${inline('', op('remove', '/b/0'))}, {path: a}`, `{path: a}, ${inline(', name: b', op('remove', '/b/1'))}`],
  ['clean', 'kind: Kustomization\npatches: [%]', '{path: a}', `${inline(', name: a', op('remove', '/b/0'))}, {path: a}`, `{path: a}, ${inline(', name: b', op('remove', '/b/1'))}`],
  ['shifted $', '[%]', KEPT, `${op('add', '/b/-')}, ${KEPT}`, `${KEPT}, ${op('add', '/b/-', 'y')}, ${op('add', '/b/1/c')}`],
  ['cancelled $', '[%]', KEPT, `${op('add', '/b/c')}, ${KEPT}`, `${KEPT}, ${op('add', '/b', '{d: e}')}`],
  ['clean', '[%]', KEPT, `${op('add', '/b', '{d: e}')}, ${KEPT}`, `${KEPT}, ${op('add', '/b/c')}`],
  ['shadowed $.spec.http', ISTIO, '', route('a', '/api'), route('b', '/api/v2')],
  ['clean', ISTIO, '', route('b', '/api/v2'), route('a', '/api')],
  ['shadowed $.route.routes', ALERTS, PAGE, `{receiver: all}, ${PAGE}`, `${PAGE}, {receiver: db, matchers: [c=d]}`],
  ['clean', ALERTS, PAGE, `{receiver: all, continue: true}, ${PAGE}`, `${PAGE}, {receiver: db, matchers: [c=d]}`],
  ['cancelled $.image', 'image: {%}', 'tag: a, digest: ""', 'tag: b, digest: ""', 'tag: a, digest: c'],
  ['cancelled $.spec.ref', 'kind: GitRepository\nspec: {ref: {%}}', 'tag: a', 'tag: a, semver: 1.x', 'tag: b'],
  ['clean', 'image: {%}', 'tag: a', 'tag: b, pullPolicy: Always', 'tag: b, digest: c'],
];

describe('changes that merge into something that neither side meant', () => {
  test.each(CASES)('%s in %j', (expected, frame, ...fillings) => {
    expect(merged(frame, fillings)).toBe(expected);
  });

  test('the markers go around the place, and the rest is merged', () => {
    const text = (a, image, z) => `a: ${a}\nimage:\n${image}z: ${z}\n`;
    const result = attempt(text(1, '  tag: a\n', 1), text(2, '  tag: b\n', 1), text(1, '  tag: a\n  sha: c\n', 2));
    expect(result.status === 'conflict' && result.marked()).toBe(
      text(2, '<<<<<<< ours\n  tag: b\n=======\n  tag: a\n  sha: c\n>>>>>>> theirs\n', 2),
    );
  });

  test('a secret stays masked', () => {
    const secret = (rest) => `apiVersion: v1\nkind: Secret\n${rest}\n`;
    const result = attempt(
      secret('data: {a: b2xk}'),
      secret('data: {a: bmV3}'),
      secret('data: {a: b2xk}\nstringData: {a: plain}'),
    );
    const message = result.status === 'conflict' ? result.conflicts.map(explainConflict).join() : '';
    expect(message).toContain('would override: base {"data":{"a":"***"}}');
    expect(message).not.toMatch(/b2xk|bmV3|plain/);
  });
});

test('an edit clashes only if the file did not before', () => {
  const root = (type) => parseDocuments(`strategy: {type: ${type}, rollingUpdate: {}}`)[0].root;
  expect(clashOfEdit(root('RollingUpdate'), root('Recreate'))).toBe('type: Recreate cannot stand beside rollingUpdate');
  expect(clashOfEdit(root('OnDelete'), root('Recreate'))).toBeUndefined();
});
