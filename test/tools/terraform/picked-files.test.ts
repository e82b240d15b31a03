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

const call = (env) => `module "m" {\n source = "../../module"\n env = ${env}\n}\n`;
const inputs = (value) => ({ 'terragrunt.hcl': `terraform {\n source = "../../module"\n}\ninputs = ${value}\n` });

test.each([
  ['an argument', { 'main.tf': call('"blue"') }, true],
  ['a local', { 'main.tf': `locals { peer = "blue" }\n${call('local.peer')}` }, true],
  ['an unknown argument', { 'main.tf': call('var.peer') }, true],
  ['a default', { 'main.tf': `variable "env" { default = "blue" }\n${call('var.env')}` }, true],
  ["the module's default", { 'main.tf': 'module "m" { source = "../../module" }' }, true],
  ['terraform.tfvars', { 'main.tf': call('var.env'), 'terraform.tfvars': 'env = "blue"' }, true],
  ['a Terragrunt input', inputs('merge({ a = 1 }, { env = "blue" })'), true],
  ['its own name', { 'main.tf': call('"green"') }, false],
  ["the pipeline's choice", { 'main.tf': call('var.env') }, false],
])("whether a root reads another environment's file for %s", async (_, files, reads) => {
  const graph = await graphOf({
    'envs/blue/main.tf': call('var.env'),
    ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`envs/green/${name}`, text])),
    'module/main.tf': 'variable "env" { default = "blue" }\nlocals { a = file("${path.module}/${var.env}.yaml") }',
    'module/blue.yaml': '',
    'module/green.yaml': '',
  });
  expect(readersIn(graph)('module/blue.yaml')).toEqual(reads ? ['envs/blue', 'envs/green'] : ['envs/blue']);
});

test('configurations that read each other end', async () => {
  const reading = (other) => `locals { a = read_terragrunt_config("${other}.hcl").locals.a }`;
  const read = 'file("../../${read_terragrunt_config("../../a.hcl").locals.a}.tfvars")';
  const graph = await graphOf(live(read, { 'live/a.hcl': reading('b'), 'live/b.hcl': reading('a') }));
  expect(readersIn(graph)('live/blue.tfvars')).toEqual([BLUE, GREEN]);
});
