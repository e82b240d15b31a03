import { expect, test } from 'vitest';
import { commit, directory, read, repository } from '../support/repository.js';
import { trunkguard } from '../support/run.js';

const ROUTE = { from: 'values-dev.yaml', to: 'values-staging.yaml' };
const variable = (rest) => `env:\n  - name: ZONE\n    ${rest}\n`;
const FIELD = variable('valueFrom:\n      fieldRef:\n        fieldPath: a');
const CONFIG = variable('valueFrom:\n      configMapKeyRef:\n        key: a');
const ROLLING = 'strategy:\n  type: RollingUpdate\n  rollingUpdate:\n    maxSurge: 1\n';
const RECREATE = 'strategy:\n  type: Recreate\n';

test.each([
  ['a reference over a value', 'env', FIELD, variable('value: west')],
  ['a value over a reference', 'env', variable('value: west'), FIELD],
  ['one source over another', 'env', CONFIG, FIELD],
  ['Recreate over a rolling update', 'strategy', RECREATE, ROLLING],
  ['a rolling update over Recreate', 'strategy', ROLLING, RECREATE],
])('a promotion puts %s', async (_, fields, source, destination) => {
  const dir = directory({ [ROUTE.from]: source, [ROUTE.to]: destination });
  const { errors } = await trunkguard(dir, 'promote-change', { ...ROUTE, fields });
  expect([errors, read(dir, ROUTE.to)]).toEqual([[], source]);
});

test('a promotion stops at a type that it does not carry', async () => {
  const dir = directory({ [ROUTE.from]: ROLLING, [ROUTE.to]: RECREATE });
  const { exit, errors } = await trunkguard(dir, 'promote-change', { ...ROUTE, fields: 'strategy.rollingUpdate' });
  expect([exit, errors, read(dir, ROUTE.to)]).toEqual([1, ['conflict'], RECREATE]);
});

test('an edit may not make a clash', async () => {
  const dir = directory({ 'values.yaml': ROLLING });
  const change = JSON.stringify({ file: 'values.yaml', field_path: 'strategy.type', new_value: 'Recreate' });
  const result = await trunkguard(dir, 'apply-field-change', { change });
  expect([result.errors, read(dir, 'values.yaml')]).toEqual([['invalid-change'], ROLLING]);
  expect(JSON.stringify(result)).toContain('type: Recreate cannot stand beside rollingUpdate');
});

test('a revert may not bring a field back beside one that excludes it', async () => {
  const dir = repository({ 'values.yaml': variable('value: west') });
  const removal = commit(dir, { 'values.yaml': 'env:\n  - name: ZONE\n' });
  commit(dir, { 'values.yaml': FIELD });
  const { errors } = await trunkguard(dir, 'revert-change', { commit: removal });
  expect([errors, read(dir, 'values.yaml')]).toEqual([['conflict'], FIELD]);
});
