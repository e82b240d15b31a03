import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { edit, manifest } from './support.js';

const ops = ['set', 'add', 'insert', 'remove'];
const apply = (text, changes, rules?) =>
  edit(
    { 'a.yaml': text },
    changes.map((change) => ({ file: 'a.yaml', ...change })),
    { ops, settings: [rules] },
  );
const add = (field_path, new_value) => ({ op: 'add', field_path, new_value });
const insert = (field_path, new_value, before?) => ({ op: 'insert', field_path, new_value, before });
const remove = (field_path, more = {}) => ({ op: 'remove', field_path, ...more });
const [A, B] = [manifest('ConfigMap', 'a', ''), manifest('ConfigMap', 'b', '')];

test.each([
  ['a: 1\nb: 2\nd: 4\n', [add('c', 3)], 'a: 1\nb: 2\nc: 3\nd: 4\n'],
  ['z:\n    y: 1\n', [add('p.q', 1), add('p.r', [2])], 'z:\n    y: 1\np:\n    q: 1\n    r:\n        - 2\n'],
  ["l:\n- 'a'\n# last\n- 'c'\n", [insert('l', 'b', '[=c]')], "l:\n- 'a'\n- 'b'\n# last\n- 'c'\n"],
  ['a: 1\n\n# why\nb: 2 # so\n\nc: 3\n', [remove('b')], 'a: 1\n\nc: 3\n'],
  ['# licence\na: 1\nb: 2\n', [remove('a')], '# licence\nb: 2\n'],
  ['l: # none\n- a\n', [remove('l[=a]')], 'l: [] # none\n'],
  ['a: 1\nb: 2\n', [add('a', { c: 1 }), remove('a')], 'a:\n  c: 1\nb: 2\n'],
  ['l: [\n  a, # one\n  b # two\n]\n', [insert('l', 'c')], 'l: [\n  a, # one\n  b, # two\n  c\n]\n'],
  ['v: |\n  a: 1 # pin\n  b: 2\n', [remove('v.b'), add('v.c', 3)], 'v: |\n  a: 1 # pin\n  c: 3\n'],
  [`v: '{"a": 1}'\n`, [add('v.b', 'x')], `v: '{"a": 1, "b": "x"}'\n`],
  ['- t: {n: a}\n- t: {n: b}\n', [remove('$[t.n=a]')], '- t: {n: b}\n'],
  [`${A}---\n${B}`, [remove('$', { name: 'a' })], B],
  [A, [add('$', parse(B))], `${A}---\n${B}`],
])('%j with %j', async (text, changes, expected) => {
  const { files, message } = await apply(text, changes);
  expect(files?.['a.yaml'] ?? message).toBe(expected);
});

const denied = { deny: [{ kinds: ['Pod'], fields: ['**.privileged'] }] };
const pod = { kind: 'Pod', spec: { privileged: true } };
test.each([
  ['a: 1\n', [add('a', 2)], undefined, 'field-exists'],
  ['l: [a]\n', [insert('l', 'a')], undefined, 'field-exists'],
  [A, [add('$', parse(A))], undefined, 'field-exists'],
  ['a: {b: 1}\n', [add('a.c', 1), remove('a')], undefined, 'invalid-change'],
  ['a: {b: 1}\n', [remove('a', { old_value: { b: 2 } })], undefined, 'stale-value'],
  ['a: {b: &x 1}\nc: *x\n', [remove('a')], undefined, 'alias'],
  ['a: 1\n', [remove('a')], { allow: [{ fields: ['a'] }] }, 'not-allowed'],
  [stringify(pod), [remove('spec')], denied, 'not-allowed'],
  [A, [add('$', pod)], denied, 'not-allowed'],
  ['kind: List\nitems: []\n', [insert('items', pod)], denied, 'not-allowed'],
  ['patches: []\n', [insert('patches', { patch: stringify(pod) })], denied, 'not-allowed'],
  ['v: |\n  a: 1\n', [{ field_path: 'v', new_value: 'a: 2\n' }], { deny: [{ fields: ['v.a'] }] }, 'not-allowed'],
])('%j refuses %j', async (text, changes, rules, code) => {
  expect((await apply(text, changes, rules)).codes).toEqual([code]);
});

test.each([
  [manifest('Secret', 's', ''), add('stringData', { k: 'tr0ub4dor' })],
  [manifest('Secret', 's', 'stringData: {k: tr0ub4dor}\n'), remove('stringData')],
  ['env: []\n', insert('env', { name: 'DB_PASSWORD', value: 'tr0ub4dor' })],
  ['args: [--password=tr0ub4dor]\n', remove('args[=--password=tr0ub4dor]')],
  ['v: |\n  a: 1\n', add('v.password', 'tr0ub4dor')],
])('a secret that comes to or goes from %j is marked', async (text, change) => {
  const { fields } = (await apply(text, [change])).proposal;
  expect(fields.some(({ secret }) => secret)).toBe(true);
  expect(JSON.stringify(fields.map((field) => (field.secret ? field.path : field)))).not.toContain('tr0ub4dor');
});

const scalar = fc.constantFrom(1, true, null, 'x', 'no', '1.10', 'a: b', '', 'two\nlines', 'ends\n');
const { value, map } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, scalar, tie('map'), tie('list')),
  map: fc.dictionary(fc.constantFrom('a', 'c', 'e', 'g'), tie('value'), { maxKeys: 4, noNullPrototype: true }),
  list: fc
    .array(tie('value'), { maxLength: 3 })
    .map((items) => items.map((v, at) => (v === 1 ? `s${at}` : { name: `n${at}`, v }))),
}));
const layout = fc.record({
  indent: fc.constantFrom(2, 4),
  indentSeq: fc.boolean(),
  collectionStyle: fc.constantFrom('any', 'any', 'flow'),
  lineWidth: fc.constantFrom(0, 0, 60),
});

/** Makes changes to plain data as `rolls` decide, and records them as FieldChanges. */
function model(data, path, rolls, fresh, changes) {
  const roll = () => rolls.next().value;
  const isList = Array.isArray(data);
  const entries = Object.entries(data).flatMap(([key, own]) => {
    const step = !isList ? `.${key}` : own.name ? `[name=${own.name}]` : `[=${own}]`;
    const [choice, name] = [roll(), `new${changes.length}`];
    if (choice === 0) return changes.push(remove(path + step)) ? [] : [];
    const isScalar = own === null || typeof own !== 'object';
    if (choice === 1 && isScalar)
      return changes.push({ field_path: path + step, new_value: name }) ? [[key, name]] : [];
    const first = choice === 2 && isList && changes.push(insert(path, name, step)) ? [[key, name]] : [];
    return [...first, [key, isScalar ? own : model(own, path + step, rolls, fresh, changes)]];
  });
  if (roll() < 2) {
    changes.push(isList ? insert(path, { name: 'z', fresh }) : add(`${path}.d`, fresh));
    entries.push(['d', isList ? { name: 'z', fresh } : fresh]);
  }
  return isList ? entries.map(([, own]) => own) : Object.fromEntries(entries);
}

test('a batch does what it does to plain values, and leaves the lines around it', async () => {
  const rolls = fc.array(fc.nat(5), { minLength: 40, maxLength: 40 });
  const property = fc.asyncProperty(
    map,
    value,
    rolls,
    layout,
    fc.boolean(),
    fc.boolean(),
    async (data, fresh, dice, options, isCrlf, isLast) => {
      const changes = [];
      const expected = model(data, 'doc', dice.values(), fresh, changes);
      fc.pre(changes.length > 0);
      const ended = (text) => (isCrlf ? text.replaceAll('\n', '\r\n') : text);
      const [head, tail] = ['# head\nkept:   "as is"  # why\n', isLast ? '' : '\n# tail\nz:   [ 1,2 ]'].map(ended);
      const body = stringify({ doc: data }, { ...options, aliasDuplicateObjects: false }).replace(
        /^\{\s*([^]*?)\s*\}\n$/,
        '$1\n',
      );
      const text = head + ended(isLast && !body.includes('|') ? body.trimEnd() : body) + tail;
      const { files, message } = await apply(text, changes);
      expect(message).toBe('');
      const result = files['a.yaml'];
      expect(parse(result).doc).toEqual(expected);
      expect(result.startsWith(head) && result.endsWith(tail)).toBe(true);
      expect(result).not.toMatch(isCrlf ? /[^\r]\n/ : /\r/);
      // In block style, new entries alone leave every byte of every line, but for an empty collection that is filled.
      if (options.collectionStyle === 'flow' || changes.some(({ op }) => op !== 'add' && op !== 'insert')) return;
      const lines = result.split(/\r?\n/);
      for (const line of text.split(/\r?\n/).filter((own) => !/\{\}|\[\]/.test(own))) {
        expect(lines).toContain(line);
        lines.splice(0, lines.indexOf(line) + 1);
      }
    },
  );
  await fc.assert(property, { seed: 18, numRuns: 400 });
});
