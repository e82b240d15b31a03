import { expect, test } from 'vitest';
import { fieldChanges } from '../../src/kubernetes/field-changes.js';
import { compileRules } from '../../src/kubernetes/lists/rules.js';
import { selectorOf } from '../../src/kubernetes/lists/selectors.js';
import { nanosOf } from '../../src/kubernetes/quantity.js';
import { formatFieldPath } from '../../src/yaml/field-path.js';
import { parseDocuments } from '../../src/yaml/parse.js';

const root = (text) => parseDocuments(text)[0].root;
const subject = { id: { group: 'example.com', kind: 'Rollout' }, file: 'a.yaml', rules: compileRules() };

test.each([
  ['hostAliases', 'ip', []],
  ['volumeDevices', 'devicePath', []],
  ['volumeMounts', 'mountPath', []],
  ['routes', 'name', ['$.routes']],
])('a new order of %s in a custom resource', (list, key, paths) => {
  const [before, after] = ['ab', 'ba'].map(([x, y]) => root(`${list}: [{${key}: ${x}}, {${key}: ${y}}]`));
  expect(fieldChanges(before, after, subject).map(({ path }) => formatFieldPath(path))).toEqual(paths);
});

test('an element without a name is named by its merge key', () => {
  const list = root('[{maxSkew: 1, topologyKey: zone}, {maxSkew: 2, topologyKey: host}]');
  expect(formatFieldPath([selectorOf(list, list.items[0])])).toBe('$[topologyKey=zone]');
});

test.each([
  ['500m', 500_000_000n],
  ['1024Mi', 2n ** 30n * 10n ** 9n],
  ['1E3', 10n ** 12n],
  ['1E', 10n ** 27n],
  ['-.5', -500_000_000n],
  ['0.1n', 1n],
  ['9007199254740993', 9007199254740993n * 10n ** 9n],
  ['8Ei', (2n ** 63n - 1n) * 10n ** 9n],
  ['many', undefined],
  ['.', undefined],
])('the quantity %s', (text, amount) => {
  expect(nanosOf(text)).toBe(amount);
});
