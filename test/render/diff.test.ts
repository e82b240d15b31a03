import { expect, test } from 'vitest';
import { parseAllDocuments } from 'yaml';
import { compileRules } from '../../src/kubernetes/lists/rules.js';
import { readResources } from '../../src/kubernetes/resources.js';
import { diffSides } from '../../src/render/diff.js';
import { Naming } from '../../src/render/naming.js';
import { publishable } from '../../src/secrets/rendered.js';
import { claim, deployment, object, yaml } from './manifests.js';

const side = (given) => {
  const manifests = typeof given === 'string' ? given : yaml(...[given].flat());
  return { manifests, naming: new Naming(manifests, (name) => name) };
};
const diff = (before, after, merge = {}) =>
  diffSides(side(before), side(after), { file: 'kustomization.yaml', rules: compileRules(merge), siblings: false })
    .changes;
const brief = (changes) =>
  changes.map(({ path, before, after }) => [path.replace('$.spec.template.spec', ''), before, after]);

const [A, B] = [
  { name: 'A', value: '1' },
  { name: 'B', value: '2' },
];
const map = (data) => `kind: ConfigMap\nmetadata: {name: a}\ndata: ${data}\n`;
const routes = (http) => object('VirtualService', 'a', { spec: { http } }, 'networking.istio.io/v1');

test.each([
  ['reordered keys', map('{a: x, b: z}'), map('{b: "z", a: x}'), []],
  ['reordered documents', [claim(), deployment()], [deployment(), claim()], []],
  ['a reordered keyed list', deployment({ env: [A, B] }), deployment({ env: [B, A] }), []],
  ['an alias written out', map('{a: &v x, b: *v}'), map('{a: x, b: x}'), []],
  ['a type', map('{a: "1"}'), map('{a: 1}'), [['$.data.a', '1', 1]]],
  ['a boolean of YAML 1.1', map('{a: "on"}'), map('{a: on}'), [['$.data.a', 'on', true]]],
  [
    'a long number',
    map('{a: 90071992547409931}'),
    map('{a: 90071992547409932}'),
    [['$.data.a', '90071992547409931', '90071992547409932']],
  ],
  ['a map that empties', map('{a: x}'), map('{}'), [['$.data.a', 'x', undefined]]],
  ['an empty map that appears', map('{}'), map('{a: {}}'), [['$.data.a', undefined, {}]]],
  [
    'a new element',
    deployment({ env: [B] }),
    deployment({ env: [A, B] }),
    [['.containers[name=api].env[name=A]', undefined, A]],
  ],
  ['the first element', deployment(), deployment({ env: [A] }), [['.containers[name=api].env[name=A]', undefined, A]]],
  [
    'an inserted argument',
    deployment({ args: ['a', 'c'] }),
    deployment({ args: ['a', 'b', 'c'] }),
    [['.containers[name=api].args[1]', undefined, 'b']],
  ],
  [
    'a repeated key',
    deployment({ env: [A, A] }),
    deployment({ env: [A] }),
    [['.containers[name=api].env[1]', A, undefined]],
  ],
  [
    'the order of init containers',
    deployment({}, { initContainers: [A, B] }),
    deployment({}, { initContainers: [B, A] }),
    [['.initContainers', ['A', 'B'], ['B', 'A']]],
  ],
  ['the order of routes', routes([A, B]), routes([B, A]), [['$.spec.http', ['A', 'B'], ['B', 'A']]]],
])('%s', (_, before, after, expected) => expect(brief(diff(before, after))).toEqual(expected));

test("the configuration's list keys are used", () => {
  const pool = (...nodes) => object('Pool', 'a', { nodes });
  const changes = diff(
    pool({ zone: 'a', size: 1 }, { zone: 'b', size: 1 }),
    pool({ zone: 'b', size: 2 }, { zone: 'a', size: 1 }),
    { rules: [{ fields: ['nodes'], key: 'zone' }] },
  );
  expect(brief(changes)).toEqual([['$.nodes[zone=b].size', 1, 2]]);
});

const generated = (hash, value) => object('ConfigMap', `app-${hash}`, { immutable: true, data: { value } });
const job = (name, annotations = {}) => ({
  ...object('Job', 'j', { spec: { template: { name } } }, 'batch/v1'),
  metadata: { name: 'j', annotations },
});
const HOOK = { 'helm.sh/hook': 'pre-upgrade' };

test.each([
  ['a Namespace', object('Namespace', 'a'), [], ['namespace-deleted']],
  ['a claim', claim(), [], ['claim-deleted']],
  ['a CRD', object('CustomResourceDefinition', 'a', {}, 'apiextensions.k8s.io/v1'), [], ['crd-deleted']],
  ['another kind of that name', object('Namespace', 'a', {}, 'servicebus.azure.com/v1'), [], []],
  ['a selector', deployment(), deployment({}, {}, 'web'), ['immutable-field']],
  ['a claim that grows', claim('900Mi'), claim('1Gi'), []],
  ['a claim that shrinks', claim('1Gi'), claim('1G'), ['immutable-field']],
  ['a default written out', claim(), claim('1Gi', { volumeMode: 'Filesystem' }), []],
  ['a sealed ConfigMap', generated('x', 'a'), generated('x', 'b'), ['immutable-field']],
  ['a generated one', generated('2222222222', 'a'), generated('4444444444', 'b'), []],
  [
    'a Job that names it',
    [generated('2222222222', 'a'), job('app-2222222222')],
    [generated('4444444444', 'b'), job('app-4444444444')],
    ['immutable-field'],
  ],
  ['a hook', job('a', HOOK), job('b', HOOK), []],
])('the hazards of %s', (_, before, after, expected) =>
  expect(diff(before, after).flatMap(({ hazard }) => hazard ?? [])).toEqual(expected),
);

test('a name that only looks generated still changes', () => {
  expect(diff(generated('2222222222', 'a'), generated('4444444444', 'a'))).toHaveLength(2);
});

const secret = (password) => object('Secret', 'db', { data: { password: btoa(password), user: btoa('app') } });
const copied = (password) => [
  secret(password),
  deployment({ env: [{ name: 'URL', value: `db://app:${password}@db` }] }),
];

test('a Secret shows which keys changed, and its copies are masked', () => {
  expect(brief(diff(copied('hunter2'), copied('swordfish')))).toEqual([
    ['.containers[name=api].env[name=URL].value', 'db://app:***@db', 'db://app:***@db'],
    ['$.data.password', '***', '***'],
  ]);
  expect(JSON.stringify([diff([], copied('hunter2')), diff(copied('hunter2'), [])])).not.toMatch(
    /hunter2|aHVudGVyMg|YXBw/,
  );
});

test('a checker gets valid Secrets, and no Secret hides a field from it', () => {
  const pod = deployment({ args: ['SYS_ADMIN'], securityContext: { capabilities: { add: ['SYS_ADMIN'] } } });
  const [first, second] = parseAllDocuments(publishable(yaml(secret('SYS_ADMIN'), pod), [])).map((each) => each.toJS());
  expect(first.data).toEqual({ password: btoa('***'), user: btoa('***') });
  expect(second).toEqual(deployment({ args: ['***'], securityContext: { capabilities: { add: ['SYS_ADMIN'] } } }));
});

test('aliases that never end are refused', () => {
  expect(readResources('kind: A\nspec: &a {b: *a}\n')).toEqual({ failure: expect.stringContaining('limit') });
});

test.each([
  ['a query', ['/v1?t=aa', '/v1?t=bb'], ['/v2?t=cc', '/v2?t=dd'], '/v2?t=<unstable>'],
  ['an address', ['db://al:aa@h', 'db://al:bb@h'], ['db://bo:cc@h', 'db://bo:dd@h'], 'db://bo:<unstable>@h'],
  ['a text with random separators', ['n 1 a,b z', 'n 1 cd z'], ['n 2 e;f z', 'n 2 g,h z'], 'n 2 <unstable> z'],
  ['a file', ['a,b\nn 1\nc', 'd\nn 1\ne'], ['f\nn 2\ng', 'h\nn 2\ni;j'], '<unstable>\nn 2\n<unstable>'],
  ['random text that starts with a separator', ['k: (a', 'k: b'], ['k: c', 'k: d'], undefined],
  ['a key of varying length', ['B\na\nb\nE', 'B\nc\nd\nE'], ['B\ne\nE', 'B\nf\ng\nE'], undefined],
  ['random text alone', ['a,b', 'c,d'], ['ef', 'g;h@i'], undefined],
  ['a time', ['at 10:59:58', 'at 10:59:59'], ['at 10:59:59', 'at 11:00:00'], undefined],
])('only an edit beside what is unstable is a change: %s', (_, before, after, shown) => {
  const [old, now] = [before, after].map((renders) => {
    const [manifests, again] = renders.map((a) => map(JSON.stringify({ a })));
    return { ...side(manifests), again };
  });
  const { changes } = diffSides(old, now, { file: 'Chart.yaml', rules: compileRules({}), siblings: false });
  expect(changes.map((change) => change.after)).toEqual(shown ? [shown] : []);
});

test.each([0, 1])('a clock that ticked on side %i alone asks for another render', (ticked) => {
  const [old, now] = [0, 1].map((index) => ({
    ...side(map('{a: x 1}')),
    again: map(index === ticked ? '{a: x 2}' : '{a: x 1}'),
  }));
  expect(diffSides(old, now, { file: 'Chart.yaml', rules: compileRules({}), siblings: false }).isLopsided).toBe(true);
});
