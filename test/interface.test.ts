import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describeInterface, extendInterface, INTERFACE_FILE } from '../scripts/generate/interface.js';
import { schemaFiles } from '../scripts/generate/schemas.js';
import { COMMANDS } from '../src/jobs/index.js';
import { PROJECT } from './support/repository.js';

const commands = await Promise.all(Object.values(COMMANDS).map((load) => load()));
const extend = (all, schemas = schemaFiles()) =>
  extendInterface(describeInterface(all, schemas), join(PROJECT, INTERFACE_FILE));
const altered = (change) =>
  commands.map((command) => (command.name === 'validate-branch-name' ? { ...command, ...change(command) } : command));

test('an addition is taken in', () => {
  expect(extend(altered(({ outputs }) => ({ outputs: { ...outputs, ticket: '' } })))).toContain(
    '\nvalidate-branch-name output ticket\n',
  );
});

test.each([
  ['is a command', () => ({ name: 'branch' })],
  ['input teams takes list', ({ inputs: { teams, ...rest } }) => ({ inputs: { ...rest, groups: teams } })],
  ['input teams is optional', ({ inputs }) => ({ inputs: { ...inputs, teams: { ...inputs.teams, required: true } } })],
  ['output team', () => ({ outputs: {} })],
  ['code invalid-branch-name', () => ({ codes: {} })],
])('losing "%s" fails', (line, change) => {
  expect(() => extend(altered(change))).toThrow(`validate-branch-name ${line}`);
});

test.each([
  ['schemas/config.schema.json', 'exempt'],
  ['schemas/snapshot-manifest.schema.json', 'sha256'],
])('renaming a key of %s fails', (file, key) => {
  const schemas = schemaFiles();
  expect(() => extend(commands, { ...schemas, [file]: schemas[file].replaceAll(`"${key}"`, '"other"') })).toThrow(
    `${key} takes`,
  );
});
