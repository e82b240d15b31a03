// Each file is changed in turn. The graph must name exactly those whose change the real program notices.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { chart, graphOf } from '../support/graph.js';
import '../support/programs.js';
import { cleanEnv, directory } from '../support/repository.js';

async function compare(files, target, build) {
  const original = build(directory(files));
  const probes = Object.keys(files).filter((path) => String(files[path]).includes('PROBE'));
  const noticed = probes.filter(
    (path) => build(directory({ ...files, [path]: files[path].replace('PROBE', 'CHANGED') })) !== original,
  );
  const graph = await graphOf(files);
  expect(probes.filter((path) => graph.targetsReading(path).some((each) => each.path === target))).toEqual(noticed);
  expect(noticed.length).toBeGreaterThan(3);
  expect(noticed.length).toBeLessThan(probes.length);
}

function program(name, cwd, ...args) {
  const home = directory();
  const env = cleanEnv({ HELM_CONFIG_HOME: home, HELM_CACHE_HOME: home, CHECKPOINT_DISABLE: '1' });
  const { status, stdout, stderr } = spawnSync(name, args, { cwd, env, encoding: 'utf8' });
  expect(status, stderr).toBe(0);
  return stdout;
}

test('the edges of a chart are those of helm', { timeout: 120_000 }, async () => {
  const template = (name, value = 'PROBE') =>
    `kind: ConfigMap\napiVersion: v1\nmetadata: {name: ${name}}\ndata: {a: ${value}}\n`;
  const everyFile =
    '"{{ range $name, $bytes := .Files }}{{ toString $bytes | sha1sum }}{{ end }}{{ include "lib.x" . }}"';
  const files = {
    'app/Chart.yaml': chart('app', { dependencies: [{ name: 'lib', version: '0.1.0', repository: 'file://../lib' }] }),
    'app/.helmignore': '# notes\n*.bak\nci/\n/top.txt\n',
    'app/templates/all.yaml': template('all', everyFile),
    'app/templates/linked.yaml': { link: '../../shared/linked.yaml' },
    'app/files': { link: '../shared/files' },
    'app/README.md': 'PROBE',
    'app/deep/old.bak': 'PROBE',
    'app/ci/values.yaml': 'PROBE',
    'app/top.txt': 'PROBE',
    'app/deep/top.txt': 'PROBE',
    'app/charts/sub/Chart.yaml': chart('sub'),
    'app/charts/sub/templates/a.yaml': template('sub'),
    'lib/Chart.yaml': chart('lib', { type: 'library' }),
    'lib/templates/_x.tpl': '{{ define "lib.x" }}PROBE{{ end }}',
    'shared/linked.yaml': template('linked'),
    'shared/files/a.txt': 'PROBE',
    'shared/unused.yaml': template('unused'),
  };
  await compare(files, 'app', (dir) => {
    program('helm', dir, 'dependency', 'update', '--skip-refresh', 'app');
    return program('helm', dir, 'template', 'app');
  });
});

test('the edges of a root module are those of tofu', { timeout: 120_000 }, async () => {
  const output = (name, value) => `output "${name}" {\n  value = ${value}\n}\n`;
  const files = {
    'root/main.tf': `module "a" {\n  source = "../a"\n}\n# module "b" { source = "../b" }\nvariable "v" {}\n${output('all', '[module.a, var.v]')}`,
    'root/x.auto.tfvars': 'v = "PROBE"\n',
    'root/extra.tf.json': '{"output": {"json": {"value": "PROBE"}}}',
    'root/linked.tf': { link: '../shared/linked.tf' },
    'root/bare.txt': 'PROBE',
    'root/README.md': 'PROBE',
    'root/nested/main.tf': output('nested', '"PROBE"'),
    'a/main.tf': [
      output('bare', 'file("bare.txt")'),
      output('own', 'templatefile("${path.module}/own.tftpl", {})'),
      output('hash', 'filesha256("${path.module}/../shared/hashed")'),
    ].join(''),
    'a/more.tofu': output('more', '"PROBE"'),
    'a/bare.txt': 'PROBE',
    'a/own.tftpl': 'PROBE',
    'a/x.auto.tfvars': 'v = "PROBE"\n',
    'b/main.tf': output('b', '"PROBE"'),
    'shared/linked.tf': output('linked', '"PROBE"'),
    'shared/hashed': 'PROBE',
  };
  await compare(files, 'root', (dir) => {
    program('tofu', join(dir, 'root'), 'get');
    return program('tofu', join(dir, 'root'), 'plan', '-no-color', '-input=false');
  });
});
