// validate-targets' lint and plan, with the real tofu, terraform, terragrunt and conftest.
import { execFileSync } from 'node:child_process';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PROGRAMS } from '../support/programs.js';
import { cleanEnv, commit, directory, git, read, repository, write } from '../support/repository.js';
import { action, trunkguard } from '../support/run.js';

const store = (value, name = 'store') => `resource "terraform_data" "${name}" {\n  triggers_replace = ${value}\n}\n`;
const CALL = 'module "store" {\n  source = "../modules/store"\n}\n';
const MODULE = 'modules/store/main.tf';
const ROOTS = { 'dev/main.tf': `terraform {\n  backend "s3" {}\n}\n${CALL}`, 'prod/main.tf': CALL };

function changed(files, change) {
  const dir = repository(files);
  write(dir, change);
  return dir;
}

const validate = (dir, inputs, env = {}) => trunkguard(dir, 'validate-targets', inputs, { env });

/** A PATH with git and these programs alone. */
function pathWith(...programs) {
  const dir = directory();
  symlinkSync(execFileSync('which', ['git']).toString().trim(), join(dir, 'git'));
  for (const name of programs) symlinkSync(join(PROGRAMS, 'bin', name), join(dir, name));
  return dir;
}

test.each(['tofu', 'terraform'])('%s finds a fault of a shared module once, at its line', async (program) => {
  const dir = changed({ ...ROOTS, [MODULE]: store('1') }, { [MODULE]: store('var.size') });
  const { exit, findings } = await validate(dir, { checks: 'lint' }, { PATH: pathWith(program) });
  expect(exit).toBe(1);
  expect(findings).toMatchObject([{ code: 'invalid-terraform', file: MODULE, line: 2 }]);
  expect(findings[0].message).toContain('dev, prod: Reference to undeclared input variable');
  expect(git(dir, 'status', '--porcelain', '--ignored')).toBe(`M ${MODULE}`);
});

test('a missing program is exit 2, and says how to install it', async () => {
  const dir = changed({ 'prod/main.tf': store('1') }, { 'prod/main.tf': store('2') });
  const { exit, findings } = await validate(dir, {}, { PATH: pathWith() });
  expect(exit).toBe(2);
  expect(findings).toMatchObject([{ code: 'missing-program', message: expect.stringContaining('opentofu') }]);
});

test('new-only excuses a fault that has moved, and no second one', async () => {
  const old = store('var.size');
  const dir = changed({ 'prod/main.tf': old }, { 'prod/main.tf': `# Moved.\n${old}` });
  expect(await validate(dir, { 'new-only': true })).toMatchObject({ exit: 0 });
  write(dir, { 'prod/main.tf': old + store('var.size', 'other') });
  expect(await validate(dir, { 'new-only': true })).toMatchObject({ exit: 1, errors: ['invalid-terraform'] });
});

test('a provider that cannot be had is a warning, but a syntax error beside it is an error', async () => {
  const source = 'resource "random_id" "a" {\n  byte_length = 4\n}\n';
  const dir = changed({ 'prod/main.tf': store('1') }, { 'prod/main.tf': source });
  const offline = { TF_PLUGIN_CACHE_DIR: directory() };
  expect(await validate(dir, {}, offline)).toMatchObject({ exit: 0, findings: [{ code: 'not-linted' }] });
  expect(await validate(dir, { 'fail-on': 'not-linted' }, offline)).toMatchObject({ errors: ['not-linted'] });
  write(dir, { 'prod/main.tf': `${source}resource {` });
  expect((await validate(dir, {}, offline)).errors).toContain('invalid-terraform');
});

test('a plan is summed up, and what it destroys can fail the check', async () => {
  const dir = repository({
    '.gitignore': '*.tfstate\n',
    'prod/main.tf': store('1', 'gone') + store('1'),
  });
  execFileSync('tofu', ['apply', '-auto-approve'], { cwd: join(dir, 'prod'), env: cleanEnv(), stdio: 'pipe' });
  git(dir, 'checkout', '--quiet', '-b', 'change');
  commit(dir, { 'prod/main.tf': store('1', 'new') + store('2') });
  const { exit, report, summary } = await action(dir, 'validate-targets', { checks: 'plan', 'base-ref': 'main' });
  expect(exit).toBe(0);
  expect(report.findings).toMatchObject([
    { code: 'plan-destroys', message: 'prod: The plan would destroy terraform_data.gone.' },
    { code: 'plan-destroys', message: 'prod: The plan would replace terraform_data.store.', line: 4 },
  ]);
  expect(summary).toMatch(/prod\S* \| 1 \| 0 \| 1 \| 1 \|/);
  expect(await validate(dir, { checks: 'plan', 'fail-on': 'plan-destroys' })).toMatchObject({ exit: 1 });
});

const SENSITIVE = 'variable "word" {\n  sensitive = true\n}\n';
const QUOTING = `package main

deny contains sprintf("%s holds %v", [each.address, each.change.after.triggers_replace]) if {
	some each in input.resource_changes
	startswith(each.change.after.triggers_replace, "open")
}
`;

test('the policy judges a sensitive value, which no report shows, and new-only knows an old violation', async () => {
  const source = SENSITIVE + store('var.word');
  const dir = changed({ 'policy/plan.rego': QUOTING, 'prod/main.tf': source }, { 'prod/main.tf': `${source}\n` });
  const env = { TF_VAR_word: 'open-sesame-42' };
  const result = await validate(dir, { checks: 'plan,policy' }, env);
  expect(result.findings).toMatchObject([
    { code: 'policy-violation', message: 'prod: terraform_data.store holds ***' },
  ]);
  expect(JSON.stringify(result)).not.toContain('sesame');
  expect(await validate(dir, { checks: 'plan,policy', 'new-only': true }, env)).toMatchObject({ exit: 0 });
});

test('a plan that fails is never excused, and its error shows no sensitive value', async () => {
  const source = SENSITIVE + store('tonumber(nonsensitive(var.word))');
  const dir = changed(
    { 'prod/main.tf': source, 'prod/terraform.tfvars': 'word = "open-sesame-42"\n' },
    { 'prod/main.tf': `${source}\n` },
  );
  const result = await validate(dir, { checks: 'plan', 'new-only': true });
  expect(result).toMatchObject({ exit: 1, findings: [{ code: 'plan-failed', file: 'prod/main.tf', line: 5 }] });
  expect(JSON.stringify(result)).not.toContain('sesame');
});

test('a Terragrunt unit is planned through terragrunt', async () => {
  const unit = (inputs) => `terraform {\n  source = "\${get_repo_root()}/modules/store"\n}\ninputs = ${inputs}\n`;
  const files = { 'policy/plan.rego': QUOTING, [MODULE]: `variable "word" {}\n${store('var.word')}` };
  const UNIT = 'live/prod/terragrunt.hcl';
  const dir = changed({ ...files, [UNIT]: unit('{ word = "shut" }') }, { [UNIT]: unit('{ word = "open" }') });
  expect((await validate(dir, { checks: 'plan,policy' })).findings).toMatchObject([
    { code: 'policy-violation', file: UNIT, message: 'live/prod: terraform_data.store holds open' },
  ]);
  write(dir, { [UNIT]: unit('{ word = "open-sesame-42", other = local.missing }') });
  const failed = await validate(dir, { checks: 'plan' });
  expect(failed.errors).toEqual(['plan-failed']);
  expect(JSON.stringify(failed)).not.toContain('sesame');
  expect(git(dir, 'status', '--porcelain', '--ignored')).toBe(`M ${UNIT}`);
});

test('lint gets no credentials, and a way out only to whole hosts of the base, with fetch', async () => {
  const config = 'render:\n  fetch-from: [registry.example, git.example/acme]\n';
  const dir = changed({ '.github/trunkguard.yml': config, 'prod/main.tf': store('1') }, { 'prod/main.tf': store('2') });
  const [path, log] = [pathWith(), join(directory(), 'env')];
  writeFileSync(join(path, 'tofu'), `#!/bin/sh\nexport -p > ${log}\nexec ${PROGRAMS}/bin/tofu "$@"\n`, { mode: 0o755 });
  const given = { PATH: path, GITHUB_TOKEN: 'sesame', AWS_SECRET_ACCESS_KEY: 'sesame', TF_VAR_word: 'sesame' };
  expect((await validate(dir, {}, given)).exit).toBe(0);
  expect(read(dir, log)).not.toMatch(/sesame|NO_PROXY/);
  expect((await validate(dir, { fetch: true }, given)).exit).toBe(0);
  expect(read(dir, log)).not.toContain('sesame');
  expect(read(dir, log)).toMatch(/NO_PROXY=.registry\.example.$/m);
});
