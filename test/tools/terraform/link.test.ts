import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readHcl } from '../../../src/tools/terraform/references.js';
import { graphOf, pathsOf, readersIn } from '../../support/graph.js';

const output = (value) => `output "x" {\n  value = ${value}\n}\n`;
const call = (source) => `module "m" { source = "${source}" }\n`;
const DATA = { 'data/a.json': '', 'data/b.txt': '', 'data/deep/c.json': '', 'other/d.json': '' };

test.each([
  [output('file("../data/a.json")'), ['data/a.json']],
  [
    output('jsondecode(templatefile(\n"${path.module}/../data/a.json",\n{ b = filemd5("../data/b.txt") }))'),
    ['data/a.json', 'data/b.txt'],
  ],
  [output('fileset("${path.module}/../data", "*.{json,yaml}")'), ['data/a.json']],
  [output('fileset("../data", "**/*.json")'), ['data/a.json', 'data/deep/c.json']],
  [output('file("../data/${var.name}.json")'), ['data/a.json', 'data/deep/c.json']],
  [output('file(var.x ? "../data/a.json" : "../data/b.txt")'), ['data/a.json', 'data/b.txt']],
  [output('file(format("%s/../data/%s", path.module, "b.txt"))'), ['data/b.txt']],
  [output('file(join("/", [dirname(abspath(path.module)), "data", "b.txt"]))'), ['data/b.txt']],
  [`locals {\n dir = "\${path.root}/../data"\n}\n${output('file("${local.dir}/b.txt")')}`, ['data/b.txt']],
  [output('<<-EOT\n  file("../data/a.json") "\n  ${file("../data/b.txt")}\n  EOT'), ['data/b.txt']],
  [output('"$${file(\\"../data/a.json\\")}" # file("../data/a.json")\n/* file("../data/b.txt") */'), []],
  [output('file("~/.ssh/id.pub")'), []],
  [output('file(var.path)'), Object.keys(DATA)],
  ['locals {\n a = local.b\n b = local.a\n c = file("../other/${local.a}")\n}', ['other/d.json']],
  [
    'data "archive_file" "x" {\n source_dir = "../data/deep"\n output_path = "${path.module}/../data/b.txt"\n}',
    ['data/deep/c.json'],
  ],
  [
    'resource "a" "b" {\n provisioner "local-exec" {\n command = "sh ${path.module}/../data/b.txt -x ${path.module}"\n}\n}',
    ['data/b.txt'],
  ],
  [output('fileset(".", "${path.module}/../data/*.json")'), ['data/a.json']],
  [output('[for name in fileset(".", "${path.module}/../data/*.json") : file(name)]'), ['data/a.json']],
  [
    'resource "a" "b" {\n for_each = fileset("../data", "*.txt")\n body = file("../data/${each.value}")\n}',
    ['data/b.txt'],
  ],
  ['data "kubectl_path_documents" "x" {\n pattern = "../data/*.json"\n}', ['data/a.json']],
  ['data "a" "x" {\n files = "${path.module}/../data/*/*.json"\n}', ['data/deep/c.json']],
  [output('file("../data/${{ x = "a", y = "b" }[var.key]}.json")'), ['data/a.json', 'data/deep/c.json']],
  [output('file("../data/${split("/", path.module)[1]}.json")'), ['data/a.json', 'data/deep/c.json']],
  [output('file("../data/${concat(var.names, ["a"])[0]}.json")'), ['data/a.json', 'data/deep/c.json']],
  [output('file(var.x && "a" == "a" ? "../data/a.json" : "../data/b.txt")'), ['data/a.json', 'data/b.txt']],
  ['output "x" {\n', Object.keys(DATA)],
])('%s', async (text, expected) => {
  const graph = await graphOf({ 'root/main.tf': text, ...DATA });
  expect(graph.filesOf(graph.targets[0], true)).toEqual([...expected, 'root/main.tf']);
});

test('a root reads its variables, lock and tests, and a called module only its sources', async () => {
  const beside = ['x.auto.tfvars', 'env/prod.tfvars', '.terraform.lock.hcl', 'tests/a.tftest.hcl'];
  const graph = await graphOf({
    'root/main.tf.json': JSON.stringify({
      module: { m: { source: '../m' } },
      output: { x: { value: '${file("a")}' } },
    }),
    'root/tests/a.tftest.hcl': 'run "a" {\n module {\n source = "./tests/setup"\n}\n}\n',
    'root/tests/setup/main.tf': '',
    'm/main.tofu': `# ${call('../unused')}${call('git::https://example.com/infra.git//unused?ref=v1')}`,
    'unused/main.tf': '',
  });
  const readers = readersIn(graph);
  expect(pathsOf(graph.targets)).toEqual(['root', 'unused']);
  for (const file of [...beside, 'a', 'deleted.tf', 'tests/setup/main.tf'])
    expect(readers(`root/${file}`), file).toEqual(['root']);
  for (const file of [...beside, 'README.md', 'deep/x.tf']) expect(readers(`m/${file}`), file).toEqual([]);
  expect(readers('unused/main.tf')).toEqual(['unused']);
});

test('a bare path in a module starts at each root that calls it', async () => {
  const readers = readersIn(
    await graphOf({ 'a/main.tf': call('../m'), 'b/main.tf': call('../m'), 'm/main.tf': output('file("x")') }),
  );
  expect(['a/x', 'b/x', 'm/x'].map(readers)).toEqual([['a'], ['b'], []]);
});

test('a source with a variable reaches each module that fits', async () => {
  const graph = await graphOf({ 'a/main.tf': call('../m/${var.v}'), 'm/1/main.tf': call('../../n'), 'n/main.tf': '' });
  expect(readersIn(graph)('n/main.tf')).toEqual(['a', 'm/1']);
});

test('Terragrunt units read their includes, sources, dependencies and inputs', async () => {
  const include = 'include "root" {\n path = find_in_parent_folders()\n}\n';
  const graph = await graphOf({
    'live/terragrunt.hcl':
      'locals {\n env = read_terragrunt_config(find_in_parent_folders("env.hcl"))\n}\nterraform {\n extra_arguments "a" {\n optional_var_files = ["${get_parent_terragrunt_dir()}/all.tfvars"]\n}\n}',
    'live/dev/env.hcl': 'inputs = yamldecode(file("values.yaml"))',
    'live/dev/values.yaml': '',
    'live/prod/env.hcl': '',
    'live/dev/vpc/terragrunt.hcl': `${include}terraform {\n source = "\${get_repo_root()}/modules//vpc"\n}`,
    'live/dev/app/terragrunt.hcl': `${include}dependency "vpc" {\n config_path = "../vpc"\n}`,
    'live/prod/app/terragrunt.hcl': `${include}terraform {\n source = "tfr:///acme/app/aws?version=1"\n}`,
    'modules/vpc/main.tf': '',
  });
  const [readers, dev] = [readersIn(graph), ['live/dev/app', 'live/dev/vpc']];
  expect(pathsOf(graph.targets)).toEqual([...dev, 'live/prod/app']);
  expect(['modules/vpc/main.tf', 'live/dev/values.yaml', 'live/prod/env.hcl'].map(readers)).toEqual([
    dev,
    dev,
    ['live/prod/app'],
  ]);
  expect(['live/all.tfvars', 'live/terragrunt.hcl'].map((path) => readers(path).length)).toEqual([3, 3]);
  expect(readers('live/dev/app/README.md')).toEqual([]);
  expect(graph.problems.map(({ kind }) => kind)).toEqual(['remote']);
});

test('any text gives a graph', async () => {
  const piece = fc.constantFrom(
    ...'" ${ %{ } { ( ) [ ] <<E\n \nE\n \n /* */ # \\ ? : , = file local.a a locals module source ../ 😀 ~'.split(' '),
    ' ',
  );
  const builds = async (pieces, name) =>
    void expect((await graphOf({ [`a/${name}`]: pieces.join('') })).targets).toHaveLength(1);
  await fc.assert(
    fc.asyncProperty(
      fc.array(piece, { maxLength: 40, size: 'max' }),
      fc.constantFrom('main.tf', 'terragrunt.hcl'),
      builds,
    ),
    { seed: 1, numRuns: 2000 },
  );
});

test.each(['(', '"${', 'a {\n', 'file('])('nesting of %j is refused by its limit', (open) => {
  expect(readHcl(Buffer.from(`a = ${open.repeat(100_000)}`)).failure.reason).toContain('200 levels');
});

test('locals that double each other stay small', async () => {
  const locals = Array.from(
    { length: 60 },
    (_, n) => `l${n + 1} = x ? "\${local.l${n}}\${local.l${n}}" : "a\${local.l${n}}"`,
  );
  const graph = await graphOf({ 'a/main.tf': `locals {\nl0 = "x"\n${locals.join('\n')}\nz = file(local.l60)\n}` });
  expect(readersIn(graph)('b/c')).toEqual(['a']);
});
