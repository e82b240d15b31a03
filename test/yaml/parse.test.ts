import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseAllDocuments } from 'yaml';
import { secretNodes } from '../../src/secrets/nodes.js';
import { toData } from '../../src/yaml/data.js';
import { decodeYaml } from '../../src/yaml/files.js';
import { textOf, valueAt } from '../../src/yaml/node.js';
import { parseDocuments } from '../../src/yaml/parse.js';
import { splitDocuments } from '../../src/yaml/split.js';
import { templateOffset } from '../../src/yaml/template.js';

const rootOf = (text) => parseDocuments(text)[0].root;

test.each([
  ['a: 1 # c\n', 'a: <1> # c\n'],
  ['\ufeffa: "é🚋"\r\n', '\ufeffa: <"é🚋">\r\n'],
  ['a: # c\nb: 1\n', 'a:<> # c\nb: 1\n'],
  ['a: &x !!str 1\n', 'a: &x !!str <1>\n'],
  ['a: |\n  x\n\nb: 1\n', 'a: <|\n  x\n>\nb: 1\n'],
  ['a:\n  - 1 # c\n  - 2 # d\n# e\n', 'a:\n  <- 1 # c\n  - 2> # d\n# e\n'],
  ['{"a": [1, 2] }', '{"a": <[1, 2]> }'],
])('the span of a in %j', (text, marked) => {
  const { start, end } = valueAt(rootOf(text), 'a');
  expect(`${text.slice(0, start)}<${text.slice(start, end)}>${text.slice(end)}`).toBe(marked);
});

test.each([
  [['']],
  [['# c\n---\na: 1\n', '--- # d\n', '---\nb: 2']],
  [['a: 1\r\n...\r\n', '%YAML 1.2\r\n---\r\nb: |\r\n  ---\r\n']],
  [['a: 1\n---x: 2\n']],
])('splits into %j', (parts) => {
  const text = parts.join('');
  expect(splitDocuments(text).map(({ start, end }) => text.slice(start, end))).toEqual(parts);
});

test('document by document, any stream reads as the library reads it whole', () => {
  const line = fc.constantFrom(
    '---',
    '--- x',
    '...',
    '# c',
    '',
    'a: 1',
    'b: |',
    '  ---',
    '- x',
    '----',
    '"q',
    'r"',
    '%YAML 1.2',
  );
  const property = fc.property(fc.array(line), fc.constantFrom('\n', '\r\n'), (lines, eol) => {
    const text = lines.join(eol) + eol;
    const documents = parseDocuments(text);
    expect(documents.map(({ start, end }) => text.slice(start, end)).join('')).toBe(text);
    const whole = parseAllDocuments(text, { uniqueKeys: false, logLevel: 'silent' });
    if (whole.length === 0 || whole.some(({ errors }) => errors.length > 0)) return;
    const values = (all) => all.filter((value) => value != null);
    expect(values(documents.map(({ root }) => toData(root)))).toEqual(values(whole.map((document) => document.toJS())));
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test('a broken document leaves its neighbour readable, and its text out of the message', () => {
  const [broken, sound] = parseDocuments('a: |hunter2\n  x\n---\nb: 1\n');
  expect(broken.problem.message).toBe('Block scalar header includes extra characters');
  expect(toData(sound.root)).toEqual({ b: 1 });
});

test('merge keys are read in order, and a cycle ends', () => {
  const root = rootOf('x: &x {a: 1, b: 1}\ny: &y {b: 2, c: 2}\nz: &z {<<: [*x, *y, *z], a: 3}\n');
  expect(['a', 'b', 'c', 'd'].map((key) => textOf(valueAt(root, 'z', key)))).toEqual(['3', '1', '2', undefined]);
});

test('nesting stops at 200 levels', () => {
  const nested = (depth) => parseDocuments('['.repeat(depth) + ']'.repeat(depth))[0].problem;
  expect(nested(200)).toBeUndefined();
  expect(nested(201)).toMatchObject({ kind: 'limit', message: expect.stringContaining('200 levels') });
});

test.each([
  [Buffer.from('\ufeffa: 1', 'utf16le'), 'UTF-16'],
  [Buffer.from('a: é', 'latin1'), 'not valid UTF-8'],
])('other encodings are refused by name', (bytes, cause) => {
  expect(() => decodeYaml(bytes, 'a.yaml')).toThrow(new RegExp(`a.yaml is ${cause}`));
});

test.each([
  ['a: {{ .Values.x }}\n', true],
  ...[
    '- {{ x }}',
    'a: &b {{ x }}',
    'a: !t {{ x }}',
    'a: [b,{{ x }}]',
    '{"a":{{ x }}}',
    'a:\n  {{ x }}',
    '\ufeff{{ x }}',
  ].map((text) => [text, true]),
  ['a: on {{ x }}\nb: "c: {{ x }}"\nd: |\n  {{ x }}\n', false],
  ['a: 1\n{{- if .x }}\nb: 2\n{{- end }}\n', true],
  ['a: "{{ $labels.job }}" # {{ x }}\nb: ${{ github.sha }}\n', false],
])('%j is a template: %s', (text, expected) => {
  expect(templateOffset(text, parseDocuments(text)[0]) !== undefined).toBe(expected);
});

test.each([
  'kind: Secret\nmetadata: {name: open}\nstringData: {open: hidden}\n',
  'x: &x hidden\nkind: Secret\ndata: {a: *x}\n',
  'kind: List\nitems:\n- {kind: Secret, data: {a: hidden}}\n- {kind: ConfigMap, data: {a: open}}\n',
  '- {op: add, path: /stringData/a, value: hidden}\n- {op: add, path: /spec/a, value: open}\n',
  'secretGenerator:\n- name: open\n  literals: [hidden]\n',
  'patches:\n- target: {kind: Secret, name: open}\n  patch: hidden\n',
])('the secret in %j', (text) => {
  expect([...secretNodes(rootOf(text))].flatMap((node) => node.text ?? [])).toEqual(['hidden']);
});

test('an inline patch of stringData is secret, however its target is picked', () => {
  const patch = '- {op: add, path: /stringData/a, value: hidden}';
  const root = rootOf(`patches:\n- target: {name: db}\n  patch: '${patch}'\n`);
  expect([...secretNodes(root)].map((node) => node.text)).toEqual([patch]);
});
