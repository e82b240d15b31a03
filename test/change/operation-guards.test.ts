import { expect, test } from 'vitest';
import { reasonBlocks } from '../../src/change/describe.js';
import { compileRules } from '../../src/kubernetes/lists/rules.js';
import { edit, manifest } from './support.js';

const ops = ['set', 'add', 'insert', 'remove'];
const change = (op, field_path, new_value?) => ({ file: 'a.yaml', op, field_path, new_value });
const run = (text, changes, options = {}) => edit({ 'a.yaml': text }, changes, { ops, ...options });

const APP = manifest(
  'App',
  'a',
  'env:\n- {name: ADMIN, value: a}\n- {name: FOO, value: b}\n- {value: c}\nv: |\n  a: 1\n',
);
const settings = [
  {
    deny: [
      { fields: ['env[name=ADMIN].value', 'env[name=ROOT].value', 'v.b.c'], kinds: ['App'] },
      { kinds: ['Role'], fields: ['v'] },
    ],
  },
];

test.each([
  ['gains a denied name', change('add', 'env[value=c].name', 'ROOT')],
  ['is given a denied name', change('set', 'env[name=FOO].name', 'ROOT')],
  ['loses its denied name', change('remove', 'env[name=ADMIN].name')],
  ['loses its kind', change('remove', 'kind')],
  ['is given a denied kind', change('set', 'kind', 'Role')],
  ['stands in a string of one line', change('set', 'v', 'b: {c: 1}')],
  ['stands in a string of two documents', change('set', 'v', 'a: 1\n---\nb: {c: 1}\n')],
])('deny covers a field that %s', async (_, given) => {
  expect((await run(APP, given, { settings })).codes).toEqual(['not-allowed']);
});

test.each([
  change('set', 'env[name=FOO].name', 'BAR'),
  change('add', 'env[name=ADMIN].note', 'x'),
  { ...change('insert', 'env', { name: 'NEW', value: 'a' }), before: '[name=ADMIN]' },
  change('set', 'v.a', 2),
])('deny lets $op of $field_path beside a denied field pass', async (given) => {
  expect((await run(APP, given, { settings })).codes).toEqual([]);
});

test('aliases that stand for countless fields do not stop an edit beside them', async () => {
  const levels = Array.from({ length: 40 }, (_, at) => `l${at + 1}: &l${at + 1} [*l${at}, *l${at}]\n`);
  const text = `a: 1\nl0: &l0 [x]\n${levels.join('')}`;
  expect((await run(text, change('set', 'a', 2), { settings })).codes).toEqual([]);
});

test.each([change('add', 'm["<<"].b', 1), change('add', 'm.b', [{ '<<': { c: 1 } }])])(
  'a new merge key is refused at $field_path',
  async (given) => {
    expect((await run('m:\n  a: 1\n', given)).codes).toEqual(['invalid-change']);
  },
);

test.each([
  ['host', { name: 'a', host: 'y' }, []],
  ['host', { name: 'b', host: 'x' }, ['field-exists']],
  ['none', { name: 'a', host: 'x' }, []],
])('insert goes by the configured key %s for %j', async (key, element, codes) => {
  const lists = compileRules({ rules: [{ fields: ['routes'], key }] });
  expect((await run('routes:\n- {name: a, host: x}\n', change('insert', 'routes', element), { lists })).codes).toEqual(
    codes,
  );
});

test('a refusal does not list the keys inside a secret string', async () => {
  const text = manifest('Secret', 's', 'stringData:\n  tokens: |\n    hunter2: admin\n');
  const { codes, message } = await run(text, change('set', 'stringData.tokens.other', 'x'));
  expect(codes).toEqual(['field-not-found']);
  expect(message).not.toContain('hunter2');
});

test.each(['\n', '\r\n'])('the heading of a file outlives its first document, with line ends %j', async (end) => {
  const [a, b] = ['a', 'b'].map((name) => manifest('App', name, ''));
  const text = `# Licence\n\n# About a\n${a}---\n${b}`.replaceAll('\n', end);
  const { files } = await run(text, { ...change('remove', '$'), kind: 'App', name: 'a' });
  expect(files['a.yaml']).toBe(`# Licence\n\n${b}`.replaceAll('\n', end));
});

test('a report does not repeat the value that picks an element inside a secret string', async () => {
  const text = manifest('Secret', 's', 'stringData:\n  users: |\n    - token: hunter2\n    - token: other\n');
  const { proposal } = await run(text, change('remove', 'stringData.users[token=hunter2]'));
  expect(proposal.fields).toMatchObject([{ secret: true, path: expect.not.stringContaining('hunter2') }]);
});

test('a reason does not repeat the value of a new secret literal', async () => {
  const text = 'kind: Kustomization\nsecretGenerator:\n- name: s\n  literals: [A=b]\n';
  const given = change('insert', 'secretGenerator[name=s].literals', 'TOKEN=hunter2');
  const { proposal } = await run(text, { ...given, reason: 'Use hunter2.' });
  expect(reasonBlocks(proposal)).toEqual([{ type: 'paragraph', text: 'Reason: Use ***.' }]);
});

test.each([
  ['', 'image:\n  tag: v1\n  pull: true\n'],
  ['\ufeff', '\ufeffimage:\n  tag: v1\n  pull: true\n'],
  ['---\n', '---\nimage:\n  tag: v1\n  pull: true\n'],
  ['# None yet', '# None yet\nimage:\n  tag: v1\n  pull: true\n'],
  ['# None yet\r\n', '# None yet\r\nimage:\r\n  tag: v1\r\n  pull: true\r\n'],
])('add gives the file %j its first keys', async (text, after) => {
  const { files } = await run(text, [change('add', 'image.tag', 'v1'), change('add', 'image.pull', true)]);
  expect(files).toEqual({ 'a.yaml': after });
});

test.each([
  ['invalid-change', /Two changes set \$\.a\.b/, [change('add', 'a.b', 1), change('add', 'a.b', 2)], {}],
  ['invalid-change', /Two changes set \$\.a/, [change('add', 'a', 1), change('add', 'a.b', 2)], {}],
  ['not-allowed', /\$\.a\.b/, change('add', 'a.b', 1), { settings: [{ deny: [{ fields: ['a'] }] }] }],
  ['resource-not-found', /a\.yaml is empty\. Use add/, change('set', 'a', 1), {}],
  ['resource-not-found', /a\.yaml is empty\. Use add/, change('add', 'l[name=a].b', 1), {}],
])('an empty file refuses as %s: %s', async (code, message, given, options) => {
  expect(await run('', given, options)).toMatchObject({ codes: [code], message: expect.stringMatching(message) });
});

test.each(['\t', '  ', '    '])('a value that is added to JSON is indented by %j as the file is', async (step) => {
  const json = (data) => `${JSON.stringify(data, null, step)}\n`;
  const changes = [change('add', 'n', { b: [1] }), change('insert', 'm.l', { c: { d: 1 } })];
  const { files } = await run(json({ m: { l: [1] } }), changes);
  expect(files).toEqual({ 'a.yaml': json({ m: { l: [1, { c: { d: 1 } }] }, n: { b: [1] } }) });
});
