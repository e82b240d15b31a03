import { expect, test } from 'vitest';
import { merge, RELAXED } from './merging.js';

/** "a b=2" is a list of two named elements, the second with another value. */
const named = (words) =>
  `l:\n${words.replace(/(\w)(?:=(\w))? ?/g, (_, name, value = 1) => `  - name: ${name}\n    v: ${value}\n`)}`;
const scalars = (words) => `l:\n${words.replace(/(\S+) ?/g, '  - $1\n')}`;
const outcome = (write, expected) => (typeof expected === 'string' ? write(expected) : expected);

test.each([
  ['a b', 'a=2 b', 'a b=2', 'a=2 b=2'],
  ['a b', 'a x b', 'a y b', 'a x y b'],
  ['a b c', 'c a b', 'a x b=2 c', 'c a x b=2'],
  ['a b c', 'c a b', 'c=2 a b', 'c=2 a b'],
  ['a b c', 'b a c', 'a c b', ['reordered $.l']],
  ['a', 'a x y', 'a y x', ['reordered $.l']],
  ['a', 'a x z', 'a y z', 'a x y z'],
  ['a b', 'b', 'b=2', 'b=2'],
  ['a b', 'b', 'a=2 b', ['deleted $.l[name=a]']],
  ['a b', 'x b', 'y b', ['replaced $.l[name=a]']],
  ['a b', 'b', 'a b=2', ['deleted-element $.l[name=a]'], 'b=2'],
  ['a b c', 'a c', 'a b x c', ['deleted-element $.l[name=b]'], 'a x c'],
  ['a a=2 b', 'a a=3 b', 'a a=2 b=2', 'a a=3 b=2'],
  ['a a=2', 'a=2', 'a a=3', ['deleted-element $.l[name=a]'], 'a=3'],
  ['a', 'a a=2', 'a a=3', ['repeated $.l[name=a]']],
])('named: %s, %s, %s', (base, ours, theirs, strict, relaxed = strict) => {
  expect(merge(named(base), named(ours), named(theirs))).toEqual(outcome(named, strict));
  expect(merge(named(base), named(ours), named(theirs), RELAXED)).toEqual(outcome(named, relaxed));
});

test.each([
  ['a b c', 'x b c', 'a y c', 'x y c'],
  ['a b c', 'b c', 'a b', 'b'],
  ['a b c d', 'a d', 'a c d', 'a d'],
  ['a b c', 'b c a', 'b c', 'b c'],
  ['a b', 'a b x', 'a b y', ['overlapping $.l']],
  ['a b', 'a x', 'a y', ['changed $.l']],
  ['a b', 'a', 'a y', ['deleted $.l']],
  ['a b', '--set x a b', 'a b --set y', ['overlapping $.l']],
  ['a b c', 'x b c', 'a b x', ['duplicate $.l']],
  ['a b', 'a x b', 'a w x y b', 'a w x y b'],
  ['a', 'a x y z', 'a x z', 'a x y z'],
  ['a', 'a x y', 'a x z', ['overlapping $.l']],
  ['a', 'a x y', 'a y x z', ['overlapping $.l']],
  ['a b', 'a x b y', 'a x y b', ['overlapping $.l']],
  ['a', 'a --debug', 'a --debug off', ['overlapping $.l']],
  ['a b c', 'a x', 'a x y z', ['overlapping $.l']],
])('without a key: %s, %s, %s', (base, ours, theirs, relaxed) => {
  expect(merge(scalars(base), scalars(ours), scalars(theirs))).toEqual(['unkeyed $.l']);
  expect(merge(scalars(base), scalars(ours), scalars(theirs), RELAXED)).toEqual(outcome(scalars, relaxed));
});

test('a list that both sides start is one value', () => {
  expect(merge('k: 1\n', 'k: 1\nl: [a]\n', 'k: 1\nl: [a, b]\n', RELAXED)).toEqual(['overlapping $.l']);
});

test.each([
  ['a', 'a x', 'a y', 'a x y'],
  ['a b', 'x a b', 'a b x y', 'x a b y'],
  ['a b c', 'b a c', 'a c b x', 'b x a c'],
  ['a b', 'b x y', 'a b z', 'b x y z'],
  ['', 'x y', 'y x z', 'y x z'],
  ['', 'x', 'y', ['overlapping $.jobs.j.needs']],
  ['a b', 'a x', 'a y', ['changed $.jobs.j.needs']],
  ['a b', 'a', 'a y', ['deleted $.jobs.j.needs']],
  ['a b', 'a', 'a x y', ['overlapping $.jobs.j.needs']],
  ['a b', 'a v w', 'a x y', ['overlapping $.jobs.j.needs']],
])('a set: %s, %s, %s', (base, ours, theirs, relaxed) => {
  const needs = (words) => `jobs: {j: {needs: [${words.replaceAll(' ', ', ')}]}}\n`;
  const versions = [base, ours, theirs].map(needs);
  expect(merge(...versions)).toEqual(['unkeyed $.jobs.j.needs']);
  expect(merge(...versions, RELAXED)).toEqual(outcome(needs, relaxed));
});

test.each([
  ['kind: ClusterRole\nrules: [@]', true],
  ['kind: Router\nrules: [@]', false],
  ['kind: NetworkPolicy\nspec: {egress: [@]}', true],
  ['kind: Certificate\nspec: {dnsNames: [@]}', true],
  ['kind: AppProject\nspec: {sourceRepos: [@]}', true],
  ['securityContext: {capabilities: {drop: [@]}}', true],
  ['schema: {openAPIV3Schema: {required: [@]}}', true],
  ['required: [@]', true, { file: 'values.schema.yaml' }],
  ['required: [@]', false],
  ['jobs: {j: {strategy: {matrix: {os: [@]}}}}', true],
  ['jobs: {j: {strategy: {matrix: {include: [@]}}}}', false],
  ['services: {s: {depends_on: [@]}}', true],
  ['services: {s: {depends_on: [@]}}', false, { rules: [{ fields: ['**.depends_on'], key: 'none' }] }],
  ['service: {pipelines: {logs: {exporters: [@]}}}', true],
  ['service: {pipelines: {logs: {processors: [@]}}}', false],
  ['params: {"match[]": [@]}', true],
])('%j is a set: %s', (place, isSet, options = {}) => {
  const text = (elements) => `${place.replace('@', elements)}\n`;
  expect(merge(text('a'), text('a, b'), text('a, c'), { ...RELAXED, ...options })).toEqual(
    isSet ? text('a, b, c') : [expect.stringMatching(/^overlapping /)],
  );
});

test('a comment that one side only respaced takes the change of the other', () => {
  const both = (base, respaced, changed) => [merge(base, respaced, changed), merge(base, changed, respaced)];
  for (const write of [(comment) => `a: 1 ${comment}\n`, (comment) => `a: 1\n${comment}\nb: 2\n`]) {
    expect(both(...['#old', '# old', '#new'].map(write))).toEqual([write('#new'), write('#new')]);
    expect(merge(...['#old', '# older', '#new'].map(write))).toEqual([expect.stringMatching(/^comment /)]);
  }
  expect(both('a: 1 #old\n', 'a: 1 # old\n', 'a: 1\n')).toEqual(['a: 1\n', 'a: 1\n']);
});

test('relaxed lists recurse into changed elements, but leave a command whole', () => {
  const versions = ['l: [{a: 1, b: 1}]\n', 'l: [x, {a: 2, b: 1}]\n', 'l: [{a: 1, b: 2}]\n'];
  expect(merge(...versions, RELAXED)).toBe('l: [x, {a: 2, b: 2}]\n');
  expect(merge('args: [b]\n', 'args: [a, b]\n', 'args: [b, c]\n', RELAXED)).toEqual(['command-line $.args']);
});

const K = 'deep/down/kustomization.yaml';
const URL = 'https://git.example/p//n?ref=';

// Each row is a file, a list's place in it, its one element, what each side adds, and the conflicts if there are any.
// prettier-ignore
test.each([
  ['a.yaml', 'ports: [@]', '{containerPort: 53}', '{containerPort: 53, protocol: UDP}', '{containerPort: 80}'],
  ['a.yaml', 'ports: [@]', '{containerPort: 1}', '{containerPort: 2, hostPort: 1}', '{containerPort: 2, protocol: TCP, hostPort: 2}', ['added $.ports[containerPort=2,protocol=TCP].hostPort']],
  ['a.yaml', 'ports: [@]', '{containerPort: 1}', '{containerPort: 2, name: web}', '{containerPort: 3, name: web}', ['duplicate $.ports']],
  ['a.yaml', 'kind: Service\nspec: {ports: [@]}', '{port: 1}', '{port: 2}', '{port: 3}'],
  ['a.yaml', 'kind: NetworkPolicy\nspec: {ingress: {ports: [@]}}', '{port: 1}', '{port: 2}', '{port: 3}', ['unkeyed $.spec.ingress.ports']],
  ['a.yaml', 'kind: RoleBinding\nsubjects: [@]', '{kind: User, name: a}', '{kind: Group, name: b}', '{kind: User, name: b}'],
  ['a.yaml', 'hostAliases: [@]', '{ip: a}', '{ip: b}', '{ip: c}'],
  ['a.yaml', 'metadata: {finalizers: [@]}', 'a', 'b', 'c'],
  ['a.yaml', 'rules: [@]', '{id: 1}', '{id: 2}', '{id: 3}'],
  ['a.yaml', '[@]', '{op: remove, path: /a}', '{op: add, path: /b/-, value: 1}', '{op: add, path: /b/-, value: 2}'],
  ['a.yaml', '[@]', '{op: remove, path: /a}', '{op: add, path: /b, value: 1}', '{op: add, path: /b, value: 2}', ['added $[path=/b].value']],
  ['ci.yml', 'jobs: {j: {steps: [@]}}', '{uses: a@v1}', '{run: b}', '{run: c}'],
  ['ci.yml', 'jobs: {j: {steps: [@]}}', '{run: a}', '{uses: b@v1}', '{uses: b@v2}', ['added $.jobs.j.steps[uses=b].uses']],
  ['cloudbuild.yaml', 'steps: [@]', '{name: go}', '{name: a}', '{name: b}', ['unkeyed $.steps']],
  ['x/Chart.yaml', 'dependencies: [@]', '{name: a}', '{name: a, alias: b}', '{name: a, alias: c}'],
  ['compose.yaml', 'services: {s: {environment: [@]}}', 'A=1', 'B=1', 'C'],
  ['compose.yaml', 'services: {s: {environment: [@]}}', 'A=1', 'B=1', 'B=2', ['added $.services.s.environment']],
  ['compose.yaml', 'services: {s: {volumes: [@]}}', '/a', '"/x:/b:ro"', '{source: /x, target: /c}'],
  ['compose.yaml', 'services: {s: {volumes: [@]}}', '/a', '"${X:-/x}:/b:ro"', '"y:/b/"', ['added $.services.s.volumes']],
  [K, 'patches: [@]', '{path: a}', '{patch: x, target: {kind: Pod}}', '{patch: y, target: {kind: Pod}}'],
  [K, 'configMapGenerator: [{name: g, literals: [@]}]', 'A=1', 'B=1', 'C=1'],
  [K, 'resources: [@]', 'a', 'b', 'c'],
  [K, 'resources: [@]', 'a', `"${URL}v1"`, `"${URL}v2"`, ['added $.resources']],
  [K, 'resources: [@]', 'a', 'https://x.example/v1.2.0/a.yaml', 'https://x.example/v1.3.0/a.yaml', ['added $.resources']],
  ['a.yaml', 'resources: [@]', 'a', 'b', 'c', ['unkeyed $.resources']],
])('%s, %s: %s with %s and %s', (file, place, first, ours, theirs, conflicts) => {
  const text = (...elements) => `${place.replace('@', elements.join(', '))}\n`;
  expect(merge(text(first), text(first, ours), text(first, theirs), { file })).toEqual(conflicts ?? text(first, ours, theirs));
});

test('a bump of a resource is an edit, and two renames conflict at the list', () => {
  const file = (...items) => `resources:\n${items.map((item) => `- ${item}\n`).join('')}`;
  expect(merge(file(`${URL}1`), file(`${URL}2`), file(`${URL}1`, 'b'), { file: K })).toBe(file(`${URL}2`, 'b'));
  expect(merge(file('a'), file('b'), file('c'), { file: K, ...RELAXED })).toEqual(['replaced $.resources']);
});

test('a lone container needs no name', () => {
  const file = (image, cpu) => `containers:\n- image: ${image}\n  cpu: ${cpu}\n`;
  expect(merge(file(1, 1), file(2, 1), file(1, 2))).toBe(file(2, 2));
});

test.each([
  [{ fields: ['l'], key: 'k' }, ['added $.l[k=b].m.z']],
  [{ fields: ['**.l'], key: ['k', 'm.z'], kinds: ['T'], files: ['apps'] }, 'merged'],
  [{ fields: ['l'], key: ['k', 'm.z'], kinds: ['Other'] }, ['unkeyed $.l']],
  [{ fields: ['l'], key: ['k', 'm.z'], files: ['other/**'] }, ['unkeyed $.l']],
  [{ fields: ['l'], lists: 'relaxed' }, ['overlapping $.l']],
])('the rule %j', (rule, expected) => {
  const file = (...zones) => `kind: T\nl:\n- {k: a}\n${zones.map((z) => `- {k: b, m: {z: ${z}}}\n`).join('')}`;
  const merged = merge(file(), file(1), file(2), { file: 'apps/x/a.yaml', rules: [rule] });
  expect(merged).toEqual(expected === 'merged' ? file(1, 2) : expected);
});

test('a rule can take a key away, make a set, or keep one list strict', () => {
  const versions = ['a', 'a b', 'c a'];
  expect(merge(...versions.map(named), { rules: [{ fields: ['l'], key: 'none' }] })).toEqual(['unkeyed $.l']);
  expect(merge(...versions.map(scalars), { rules: [{ fields: ['l'], key: '.' }] })).toBe(scalars('c a b'));
  expect(merge(...versions.map(scalars), { ...RELAXED, rules: [{ fields: ['l'], lists: 'strict' }] })).toEqual([
    'unkeyed $.l',
  ]);
});

test('two new steps may not share an id', () => {
  const steps = (...all) => `jobs:\n  a:\n    steps:\n${all.map((step) => `      - { ${step} }\n`).join('')}`;
  expect(merge(steps('name: z'), steps('name: z', 'name: a, id: q'), steps('name: b, id: q', 'name: z'))).toEqual([
    'duplicate $.jobs.a.steps',
  ]);
});
