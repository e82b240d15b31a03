// Each variable file holds its own path, so what the real program prints tells which files a unit has read.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { graphOf } from '../support/graph.js';
import '../support/programs.js';
import { cleanEnv, directory } from '../support/repository.js';

const probes = (paths) => Object.fromEntries(paths.map((path) => [path, `from = "[[${path}]]"\n`]));

async function compare(files, paths, units, outputOf) {
  const all = { ...files, ...probes(paths) };
  const [root, graph] = [directory(all), await graphOf(all)];
  for (const unit of units) {
    const output = outputOf(join(root, unit), unit);
    const read = paths.filter((path) => output.includes(`[[${path}]]`));
    expect(paths.filter((path) => graph.targetsReading(path).some((target) => target.path === unit))).toEqual(read);
    expect(read.length).toBeGreaterThan(3);
    expect(read.length).toBeLessThan(paths.length);
  }
}

function program(name, cwd, args, variables = {}) {
  const env = cleanEnv({ CHECKPOINT_DISABLE: '1', ...variables });
  const { status, stdout, stderr } = spawnSync(name, args, { cwd, env, encoding: 'utf8' });
  expect(status, stderr).toBe(0);
  return stdout;
}

test('a Terragrunt unit reads what terragrunt reads for it', { timeout: 120_000 }, async () => {
  const names = {
    split: 'split("/", path_relative_to_include())[0]',
    element: 'element(local.parts, 2)',
    last: 'local.absolute[length(local.absolute) - 2]',
    reverse: 'reverse(local.absolute)[1]',
    slice: 'join("-", slice(local.parts, 0, 1))',
    basename: 'basename(dirname(get_terragrunt_dir()))',
    replace: 'replace(path_relative_to_include(), "/app", "")',
    trim: 'trimsuffix(path_relative_to_include(), "/app")',
    config: 'local.stage.locals.name',
    nested: 'local.stage.locals.settings["own"].name',
    map: 'lookup({ blue = "green", green = "blue" }, local.parts[0], "red")',
    condition: '(local.parts[0] == "blue" ? "red" : "blue")',
    picked: 'get_env("STAGE")',
  };
  const read = (folder, name) =>
    `${folder} = jsondecode(read_tfvars_file("../../../vars/${folder}/\${${name}}.tfvars"))`;
  const unit = `include "root" {
      path = find_in_parent_folders("root.hcl")
      expose = true
    }
    inputs = { ${read('exposed', 'include.root.locals.parts[0]')} }`;
  const stage = 'locals {\n name = basename(get_terragrunt_dir())\n settings = { own = { name = local.name } }\n}';
  const files = {
    'live/root.hcl': `locals {
        parts = split("/", path_relative_to_include())
        absolute = split("/", get_terragrunt_dir())
        stage = read_terragrunt_config(find_in_parent_folders("stage.hcl"))
      }
      inputs = {\n${Object.entries(names)
        .map(([folder, name]) => read(folder, name))
        .join('\n')}\n}
      terraform {
        extra_arguments "variables" {
          commands = ["plan"]
          required_var_files = ["\${get_parent_terragrunt_dir()}/../vars/arguments/\${local.parts[0]}.tfvars"]
        }
      }`,
    ...{ 'live/blue/stage.hcl': stage, 'live/blue/app/terragrunt.hcl': unit },
    ...{ 'live/green/stage.hcl': stage, 'live/green/app/terragrunt.hcl': unit },
  };
  const paths = [...Object.keys(names), 'exposed', 'arguments']
    .flatMap((folder) => ['blue', 'green', 'red'].map((name) => `vars/${folder}/${name}.tfvars`))
    .filter((path) => path !== 'vars/picked/red.tfvars');
  await compare(files, paths, ['live/blue/app', 'live/green/app'], (cwd, path) => {
    const output = program('terragrunt', cwd, ['render', '--json'], { STAGE: path.split('/')[1] });
    const passed = JSON.parse(output).terraform.extra_arguments.variables.required_var_files;
    return output + passed.map((file) => readFileSync(file, 'utf8')).join('');
  });
});

test('a root module reads what tofu reads for it', { timeout: 120_000 }, async () => {
  const root = `variable "env" {}
    module "m" {
      source = "../../module"
      env = var.env
    }
    output "all" { value = module.m }`;
  const files = {
    'envs/blue/main.tf': root,
    'envs/green/main.tf': root,
    'module/main.tf': `variable "env" {}
      output "picked" { value = file("\${path.module}/../vars/\${var.env}.tfvars") }
      output "inside" { value = [for name in fileset(".", "\${path.module}/../teams/*.yaml") : file(name)] }
      output "deep" { value = [for name in fileset("../../rules", "**/*.{a,b}") : file("../../rules/\${name}")] }`,
  };
  const paths = ['vars/blue.tfvars', 'vars/green.tfvars', 'teams/a.yaml', 'teams/a.json', 'teams/old/b.yaml'];
  await compare(
    files,
    [...paths, 'rules/x.a', 'rules/in/y.b', 'rules/z.c'],
    ['envs/blue', 'envs/green'],
    (cwd, path) => {
      program('tofu', cwd, ['get']);
      return program('tofu', cwd, ['plan', '-no-color', '-input=false', `-var=env=${path.split('/')[1]}`]);
    },
  );
});
