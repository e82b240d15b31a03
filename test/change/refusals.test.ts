import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import { PROJECT, read } from '../support/repository.js';
import { edit, manifest } from './support.js';

const API = manifest(
  'Deployment',
  'api',
  'spec:\n  replicas: 2\n  ports:\n  - {port: 53, to: 1}\n  - {port: 53, protocol: UDP, to: 2}\n',
);
const change = (more = {}) => ({ kind: 'Deployment', name: 'api', field_path: 'spec.replicas', new_value: 3, ...more });
const JSON_TEXT = JSON.stringify(change());
const EDITED = API.replace('replicas: 2', 'replicas: 3');

describe('reading a change', () => {
  test.each([
    `\`\`\`json\n${JSON_TEXT}\n\`\`\``,
    `Here it is:\r\n\`\`\`\r\n[${JSON_TEXT}]\r\n\`\`\`\r\nDone.`,
    `\`\`\`${JSON_TEXT}\`\`\``,
    `\ufeff${JSON_TEXT}`,
  ])('takes %j', async (text) => expect((await edit({ 'a.yaml': API }, text)).files).toEqual({ 'a.yaml': EDITED }));

  test.each([
    ['', 'not valid JSON'],
    ['[]', 'empty'],
    ['[1]', 'JSON object'],
    [`\`\`\`\n${JSON_TEXT}\n\`\`\`\n\`\`\`\n${JSON_TEXT}\n\`\`\``, 'several fences'],
    ['{"new_value": 1, "new_value": 2}', 'twice'],
    [change({ namesapce: 'x' }), 'The nearest is "namespace"'],
    [change({ name: undefined }), 'needs kind and name'],
    [change({ field_path: ['spec', 'ports', 0, 'to'] }), 'list index 0'],
    [change({ field_path: 'spec.ports.0.to' }), '[port=53,protocol=UDP]'],
    [change({ field_path: 'spec.*' }), 'wildcard'],
    [change({ field_path: [] }), 'empty'],
    [change({ new_value: '\ud800' }), 'surrogate'],
    [change({ file: '/a.yaml' }), 'outside'],
    [change({ file: '..\\a.yaml' }), 'outside'],
    [change({ file: 'out.yaml' }), 'symlink'],
    [change({ file: 'a.yaml', overlay: 'x' }), 'not both'],
    [[change(), change({ field_path: ['spec', 'replicas'], file: 'link.yaml' })], 'Change 2: Two changes'],
    [Array(10_001).fill(change()), '10,000'],
  ])('refuses case %#', async (given, words) => {
    const { codes, message } = await edit(
      { 'a.yaml': API, 'link.yaml': { link: 'a.yaml' }, 'out.yaml': { link: '../a.yaml' } },
      given,
    );
    expect(codes).toEqual(['invalid-change']);
    expect(message).toContain(words);
  });

  test('a syntax error does not quote the text', async () => {
    expect((await edit({}, '{"new_value": hunter2}')).message).not.toContain('hunter2');
  });

  test('what the published schema allows is applied, and the schema is strict', async () => {
    const schema = JSON.parse(read(PROJECT, 'schemas/field-change.schema.json'));
    const full = change({ namespace: null, file: null, overlay: null, old_value: 2, reason: 'Load.' });
    const validate = new Ajv().compile(schema);
    expect([validate(full), validate({ ...full, extra: 1 }), validate({ ...full, new_value: {} })]).toEqual([
      true,
      false,
      false,
    ]);
    expect(schema.required).toEqual(Object.keys(schema.properties));
    expect((await edit({ 'a.yaml': API }, full)).files).toEqual({ 'a.yaml': EDITED });
  });
});

describe('a second copy is seen however it is written', () => {
  test.each([
    'kind: Deployment\nmetadata:\n  name: "\\x61pi"\n',
    'kind: "Deploy\\\n  ment"\nmetadata: {name: "a\\u0070i"}\n',
    'x: &n api\nkind: Deployment\nmetadata:\n  name: *n\n',
    'x: &m {name: api}\nkind: Deployment\nmetadata:\n  <<: *m\n',
    'kind: Deployment\nmetadata:\n# note\n\n  name: >-\n    api\n',
    'kind: Deployment\nmetadata:\n  name: other\n"metadata":\n  name: api\n',
    'kind: Deployment\nmetadata:\n  name: other\nmetadata :\n  name: api\n',
    'kind: Deployment\nmetadata:\n  note: "a\u2028b"\n  name: api\n',
    '  kind: Deployment\n  metadata:\n    name: api\n',
    '\ufeffmetadata:\r\n  name: api\r\nkind: Deployment\r\n',
    '--- {"kind":"Deployment","metadata":{"name":"api"}}',
    'kind: List\nmetadata: {}\nitems:\n- kind: Deployment\n  metadata:\n    name: api\n',
  ])('%j', async (copy) => {
    const { codes, message } = await edit({ 'a.yaml': API, 'b.YML': copy }, change());
    expect(codes).toEqual(['ambiguous-resource']);
    expect(message).toMatch(/a\.yaml:1, .* b\.YML:\d/);
  });
});

describe('a file that cannot be read', () => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
  test.each([
    [`${API}x: "open\n`, ['invalid-yaml']],
    [API.replaceAll('\n', '\r'), ['invalid-yaml']],
    [utf16(API), ['invalid-yaml']],
    [Buffer.from(`${API}# \xe9\n`, 'latin1'), ['invalid-yaml']],
    [`${API}{{- if .Values.x }}\nx: 1\n{{- end }}\n`, ['templated']],
    [utf16(manifest('Deployment', 'web', '')), []],
    [manifest('Deployment', 'web', 'containers:\n- name: api\n  x: "open\n'), []],
    [manifest('Deployment', '{{ .Release.Name }}', '{{- if .Values.x }}\nx: api\n{{- end }}\n'), []],
  ])('blocks only if it may hold the resource: case %#', async (other, codes) => {
    expect((await edit({ 'a.yaml': API, 'b.yaml': other }, change())).codes).toEqual(codes);
  });

  test("a chart's template is refused even where its actions are in strings", async () => {
    const files = { 'c/Chart.yaml': 'name: c\n', 'c/templates/a.yaml': `${API}image: "{{ .Values.image }}"\n` };
    expect((await edit(files, change())).message).toContain('c/values.yaml');
  });

  test('a named template is refused as one, though its name is templated too', async () => {
    const files = { 'a.yaml': manifest('Deployment', '{{ .Values.name }}', '') };
    expect((await edit(files, change({ file: 'a.yaml' }))).codes).toEqual(['templated']);
  });
});

test.each([
  [{ name: 'apo' }, 'resource-not-found', 'The nearest: Deployment/api in a.yaml'],
  [{ kind: 'deployment' }, 'resource-not-found', 'Deployment/api'],
  [{ namespace: 'prod' }, 'resource-not-found', 'Deployment/api'],
  [{ file: 'a.yml' }, 'resource-not-found', 'The nearest: a.yaml'],
  [{ field_path: 'spec.replica' }, 'field-not-found', '$.spec has: replicas, ports'],
  [{ field_path: 'spec.replicas.min' }, 'field-not-found', 'is a scalar'],
  [
    { field_path: 'spec.ports[port=53].to' },
    'ambiguous-field',
    '[port=53,protocol=TCP] on line 8, [port=53,protocol=UDP] on line 9',
  ],
  [{ field_path: 'spec' }, 'not-a-scalar', 'replicas, ports'],
  [{ old_value: 4 }, 'stale-value', 'is 2, not the old_value 4'],
  [{ old_value: null }, 'stale-value', 'leave old_value out'],
])('the refusal of %j says how to correct it', async (more, code, words) => {
  const { codes, message } = await edit({ 'a.yaml': API }, change(more));
  expect(codes).toEqual([code]);
  expect(message).toContain(words);
});

test.each([
  ['b: &b {x: 1}\na:\n  <<: *b\n', 'a.x', ['alias']],
  ['b: &b {x: 1}\na:\n  <<: *b\n', 'b.x', ['alias']],
  ['b: &b {name: n, x: 1}\na: [*b]\n', 'a.n.x', ['alias']],
  ['b: &b {x: 1}\na:\n  <<: *b\n  x: 2\n', 'a.x', []],
  ['b: &b {x: 1}\nc: &b {x: 1}\na: *b\n', 'b.x', []],
])('in %j, %s gives %j', async (text, path, codes) => {
  expect((await edit({ v: text }, { file: 'v', field_path: path, new_value: 5 })).codes).toEqual(codes);
});

test.each([
  ['"8"', '8', []],
  ['1.10', '1.1', []],
  ['0x10', '16', []],
  ['12345678901234567890', '12345678901234567891', ['stale-value']],
  ['"null"', 'null', ['stale-value']],
])('the field %s against the old_value %s gives %j', async (held, old, codes) => {
  expect(
    (await edit({ v: `a: ${held}` }, `{"file":"v","field_path":"a","old_value":${old},"new_value":5}`)).codes,
  ).toEqual(codes);
});

test('a large batch finds each of its resources, and reports every refusal', async () => {
  const names = Array.from({ length: 50 }, (_, index) => `app-${index}`);
  const text = names.map((name) => manifest('Deployment', name, 'spec: {replicas: 2}\n')).join('---\n');
  const batch = names.map((name) => change({ name }));
  expect((await edit({ 'a.yaml': text }, batch)).files['a.yaml']).toBe(text.replaceAll('replicas: 2', 'replicas: 3'));
  expect((await edit({ 'a.yaml': text }, [change(), ...batch, { x: 1 }])).codes).toEqual([
    'resource-not-found',
    'invalid-change',
  ]);
});

test('the array form of a path may come inside a string', async () => {
  const set = (path) => edit({ 'a.yaml': 'x: {a.b: 1}\n' }, { file: 'a.yaml', field_path: path, new_value: 2 });
  expect((await set('["x", "a.b"]')).files).toEqual({ 'a.yaml': 'x: {a.b: 2}\n' });
  expect((await set('["x", 0]')).codes).toEqual(['invalid-change']);
});
