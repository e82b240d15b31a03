import { describe, expect, test } from 'vitest';
import { changedFields, policyRefusals } from '../../src/change/changed-fields.js';
import { EditPolicy } from '../../src/change/policy.js';
import { compileRules } from '../../src/kubernetes/lists/rules.js';
import { edit } from './support.js';

const ops = ['set', 'add', 'insert', 'remove'];
const change = (op, field_path, new_value?) => ({ file: 'a.yaml', op, field_path, new_value });
const judged = async (text, changes, policy) =>
  (await edit({ 'a.yaml': text }, changes, { ops, settings: [policy] })).codes;
const [PASSES, REFUSED] = [[], ['not-allowed']];

describe('a change inside a string', () => {
  const TEXT = `data:\n  c: '{"mode": "a", "n": 1}'\n`;
  const WHOLE = ['{"mode": "a", "n": *}', '{"mode": "b", "n": 2}'];
  const [mode, n] = [change('set', 'data.c.mode', 'b'), change('set', 'data.c.n', 2)];

  test.each([
    ['a value that only the inner field has', { values: ['b'] }, mode, REFUSED],
    ['a bound that only the inner field meets', { max: 5 }, n, REFUSED],
    ['an added value', { values: ['b'] }, change('add', 'data.c.more', 'b'), REFUSED],
    ['a removal', { values: WHOLE }, change('remove', 'data.c.mode'), REFUSED],
    ['a text that is listed', { values: WHOLE }, n, PASSES],
    ['a text that is not', { values: WHOLE }, mode, REFUSED],
    ['the text that the whole batch leaves', { values: WHOLE }, [mode, n], PASSES],
    ['a batch with a stale change', { values: WHOLE }, [mode, { ...n, old_value: 7 }], ['stale-value']],
    ['no limit', {}, mode, PASSES],
  ])('is judged as the string, by a rule that names it or a map above it: %s', async (_, limits, given, codes) => {
    for (const field of ['data.c', 'data'])
      expect(await judged(TEXT, given, { allow: [{ fields: [field], ops, ...limits }] })).toEqual(codes);
  });

  test.each([[['data.c.mode']], [['**.mode']], [['data.c.**']], [['data.c', 'data.c.*']], [undefined]])(
    'is judged by itself, by a rule for %j',
    async (fields) => {
      expect(await judged(TEXT, mode, { allow: [{ fields, values: ['b'] }] })).toEqual(PASSES);
      expect(await judged(TEXT, mode, { allow: [{ fields, values: ['c'] }] })).toEqual(REFUSED);
    },
  );

  test('is judged as the string that the rule names, where one holds another', async () => {
    const policy = { allow: [{ fields: ['v.c'], values: ['{"n": 2}'] }] };
    const text = `v: |\n  c: '{"n": 1}'\n`;
    expect(await judged(text, change('set', 'v.c.n', 2), policy)).toEqual(PASSES);
    expect(await judged(text, change('set', 'v.c.n', 3), policy)).toEqual(REFUSED);
  });

  test.each([
    ['data.c.mode', REFUSED],
    ['data.c.n', PASSES],
  ])('by a promotion or a revert meets deny for %s', (field, codes) => {
    const file = { path: 'a.yaml', before: TEXT, after: TEXT.replace('"a"', '"b"') };
    const policy = new EditPolicy([{ deny: [{ fields: [field] }] }]);
    expect(policyRefusals(policy, [file], changedFields(file, compileRules())).map(({ code }) => code)).toEqual(codes);
  });
});

describe('a key with a dot in its name', () => {
  const policy = { allow: [{ fields: ['patches[target.name=web]'], ops }] };

  test.each(['{name: db}', '{kind: Deployment}'])('does not stand for a key of the target %s', async (target) => {
    const text = `patches:\n- {id: a, target.name: web, target: ${target}, path: x}\n`;
    expect(await judged(text, change('set', 'patches[id=a].path', 'y'), policy)).toEqual(REFUSED);
    expect(await judged(text, change('set', 'patches[target.name=web].path', 'y'), {})).toEqual(['field-not-found']);
  });

  test.each([
    [{ 'target.name': 'web', target: { name: 'db' } }, REFUSED],
    [{ 'target.name': 'web', path: 'x' }, REFUSED],
    [{ target: { name: 'web' }, path: 'x' }, PASSES],
  ])('brings no new element under an allow rule: %j', async (element, codes) => {
    expect(await judged('patches: []\n', change('insert', 'patches', element), policy)).toEqual(codes);
    expect(await judged('a: 1\n', change('add', 'patches', [element]), policy)).toEqual(codes);
  });

  test('still picks an element that has it, and counts in a label or for deny', async () => {
    const rules = [{ fields: ['l[log.level=a]', 'l[labels.a.io/name=web]'], ops }];
    const text = 'l:\n- {log.level: a, n: 1}\n';
    expect(await judged(text, change('set', 'l[log.level=a].n', 2), { allow: rules })).toEqual(PASSES);
    expect(await judged(text, change('insert', 'l', { labels: { 'a.io/name': 'web' } }), { allow: rules })).toEqual([]);
    expect(await judged(text, change('insert', 'l', { 'log.level': 'a' }), { deny: rules })).toEqual(REFUSED);
  });
});
