import { expect, test } from 'vitest';
import { graphOf, impact, readersIn } from '../../support/graph.js';

const UNIT = 'include "root" {\n path = find_in_parent_folders("root.hcl")\n}\n';
const [BLUE, GREEN] = ['live/blue/app', 'live/green/app'];
const live = (read, more = {}) => ({
  'live/root.hcl': `inputs = ${read}`,
  [`${BLUE}/terragrunt.hcl`]: UNIT,
  [`${GREEN}/terragrunt.hcl`]: UNIT,
  'live/blue.tfvars': '',
  'live/green.tfvars': '',
  ...more,
});
const PICK = 'read_tfvars_file("../../${get_env("STAGE")}.tfvars")';

test.each([
  PICK,
  'read_tfvars_file(find_in_parent_folders("${get_env("STAGE", "blue")}.tfvars"))',
  'read_terragrunt_config(format("%s/%s.tfvars", get_parent_terragrunt_dir(), lower(get_env("STAGE"))))',
])('%s reaches the units of that name, or all', async (read) => {
  const readers = readersIn(await graphOf(live(read)));
  const files = ['live/blue.tfvars', 'live/green.tfvars', 'live/red.tfvars', 'live/blue.json'];
  expect(files.map(readers)).toEqual([[BLUE], [GREEN], [BLUE, GREEN], []]);
});

test('the choice is said, also of a file that is deleted', async () => {
  for (const text of ['a = 1', null]) {
    const { targets, problems } = await impact(live(PICK), { 'live/blue.tfvars': text });
    expect(targets).toEqual([BLUE]);
    if (text) expect(problems.map(({ message }) => message)).toEqual([expect.stringContaining('one of "*.tfvars"')]);
  }
});

test('a unit of no environment reads the file of each', async () => {
  const more = { 'live/global/dns/terragrunt.hcl': UNIT, 'live/sandbox/app/terragrunt.hcl': UNIT };
  expect(readersIn(await graphOf(live(PICK, more)))('live/blue.tfvars')).toEqual([BLUE, 'live/global/dns']);
});

test('a variable that holds a directory picks nothing', async () => {
  const readers = readersIn(await graphOf(live('read_tfvars_file("${get_env("CONFIG_DIR")}/blue.tfvars")')));
  expect(readers('live/blue.tfvars')).toEqual([BLUE, GREEN]);
});

test.each([
  ['var.env', ['envs/blue']],
  ['terraform.workspace', ['envs/blue']],
  ['var.peer', ['envs/blue', 'envs/green']],
])('a module that names a file by %s', async (name, expected) => {
  const root = 'module "m" { source = "../../module" }';
  const graph = await graphOf({
    'envs/blue/main.tf': root,
    'envs/green/main.tf': root,
    'module/main.tf': `locals { a = file("\${path.module}/../vars/\${${name}}.tfvars") }`,
    'vars/blue.tfvars': '',
    'vars/green.tfvars': '',
  });
  expect(readersIn(graph)('vars/blue.tfvars')).toEqual(expected);
  expect(readersIn(graph)('vars/red.tfvars')).toEqual(['envs/blue', 'envs/green']);
});

test('configurations that read each other end', async () => {
  const reading = (other) => `locals { a = read_terragrunt_config("${other}.hcl").locals.a }`;
  const read = 'file("../../${read_terragrunt_config("../../a.hcl").locals.a}.tfvars")';
  const graph = await graphOf(live(read, { 'live/a.hcl': reading('b'), 'live/b.hcl': reading('a') }));
  expect(readersIn(graph)('live/blue.tfvars')).toEqual([BLUE, GREEN]);
});
