import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { fakeGitHub } from '../../support/github.js';
import { protectionRoutes } from '../../support/protection.js';
import { commit, directory, read, repository } from '../../support/repository.js';
import { cli, trunkguard } from '../../support/run.js';
import { OWNERS, service } from '../audit-repository/fixtures.js';

const REVIEWS = '.github/workflows/trunkguard-reviews.yml';
const [WORKFLOW, RULESET] = ['.github/workflows/trunkguard.yml', '.github/rulesets/main.json'];
const CONFIG = '.github/trunkguard.yml';

test('init says what it found, and what it writes passes the audit', async () => {
  const dir = repository({ ...service(), [OWNERS]: '* @acme/all\n/web/ @acme/web\n' });
  const { outputs, findings } = await trunkguard(dir, 'init');
  expect(findings).toEqual([]);
  expect(outputs).toEqual({
    teams: ['@acme/all', '@acme/web'],
    targets: ['dev', 'prod'].map((name) => ({ path: `web/overlays/${name}`, type: 'kustomize' })),
    environments: ['dev', 'prod'],
    controllers: [],
    bots: [],
    'branch-pattern': '',
    files: [WORKFLOW, REVIEWS, RULESET, CONFIG],
  });
  expect(read(dir, WORKFLOW)).not.toContain('report-only: true');
  expect(await trunkguard(dir, 'audit-repository', { 'base-ref': 'HEAD' })).toMatchObject({ exit: 0 });
  commit(dir);
  const { env } = await fakeGitHub(protectionRoutes({ rules: JSON.parse(read(dir, RULESET)).rules }));
  expect(await trunkguard(dir, 'audit-repository', {}, { env })).toMatchObject({ exit: 0, findings: [] });
});

test.each([WORKFLOW, WORKFLOW.replace('.yml', '.yaml')])('%s is never overwritten', async (file) => {
  const dir = repository({ [file]: 'mine\n' });
  const { exit, outputs, findings } = await trunkguard(dir, 'init');
  expect({ exit, files: outputs.files, text: read(dir, file) }).toEqual({ exit: 0, files: [RULESET], text: 'mine\n' });
  expect(findings.map(({ code }) => code)).toEqual(['file-exists', 'unowned-workflow']);
  expect((await trunkguard(dir, 'init')).outputs.files).toEqual([]);
});

test('from a subdirectory, the files go to the root and name the configuration', async () => {
  const dir = repository({ ...service(), 'web/policy.yml': 'version: 1\n' });
  await trunkguard(`${dir}/web`, 'init', { config: 'policy.yml' });
  expect(read(dir, WORKFLOW).match(/config: "web\/policy.yml"/g)).toHaveLength(5);
});

test.skipIf(process.platform === 'win32')('nothing is written through a symlink that leads out', async () => {
  const outside = directory();
  expect(await trunkguard(repository({ '.github/workflows': { link: outside } }), 'init')).toMatchObject({
    errors: ['write-failed'],
  });
  expect(readdirSync(outside)).toEqual([]);
});

test('outside a repository it writes nothing', async () => {
  const dir = directory();
  expect(await trunkguard(dir, 'init')).toMatchObject({ exit: 2, errors: ['not-a-repository'] });
  expect(readdirSync(dir)).toEqual([]);
});

test('it names what a configuration leaves out, and ends by pointing to replay', async () => {
  const files = Object.fromEntries(
    ['qa', 'staging-eu', 'production'].map((name) => [`envs/${name}/kustomization.yaml`, 'resources: []\n']),
  );
  const { stdout } = await cli(repository({ ...files, [CONFIG]: 'version: 1\n' }), ['init']);
  expect(stdout).toContain('run "trunkguard replay"');
  expect(stdout).toContain('dev, staging, prod, with no place for qa.');
  expect(stdout).toContain('Create .github/CODEOWNERS');

  const config = 'environments: [qa, staging, production]\nbranch:\n  pattern: <type>/<description>\n';
  const configured = await cli(repository({ ...files, '.github/trunkguard.yml': config }), ['init']);
  expect(configured.exit).toBe(0);
  expect(configured.stdout).not.toMatch(/team\/type|no place for/);
});

test.each([CONFIG, CONFIG.replace('.yml', '.yaml')])('%s is kept, and the workflow fits it', async (file) => {
  const text = 'branch:\n  teams: [web]\nrender:\n  fetch-from: [ghcr.io]\n';
  const dir = repository({ ...service(), [file]: text });
  expect((await trunkguard(dir, 'init')).outputs.files).toEqual([WORKFLOW, REVIEWS, RULESET]);
  expect(read(dir, file)).toBe(text);
  expect(read(dir, WORKFLOW)).toContain('fetch: true');
  expect(read(dir, WORKFLOW)).not.toMatch(/checks:|teams:/);
});

test.each([
  [
    ['sbox', 'ithc', 'stg', 'prd'],
    ['sbox', 'ithc', 'stg', 'prd'],
    ['prd', 'prod', 'production'],
  ],
  [
    ['idfdev', 'usdfdev', 'idfint', 'idfprod'],
    ['dev', 'idfint', 'idfprod'],
    ['idfprod', 'prod', 'production'],
  ],
  [
    ['staging', 'stg-eu', 'prd-eu', 'production'],
    ['staging', 'production'],
    ['prd', 'production', 'prod'],
  ],
  [
    ['dev', 'qa'],
    ['dev', 'qa'],
    ['prod', 'production'],
  ],
])('the clusters %j are configured as the stages %j', async (names, environments, production) => {
  const dir = repository(
    Object.fromEntries(names.map((name) => [`clusters/${name}/kustomization.yaml`, 'resources: []\n'])),
  );
  expect((await trunkguard(dir, 'init')).outputs.environments).toEqual(names);
  expect(parse(read(dir, CONFIG))).toMatchObject({ environments, scope: { production } });
});

test('a cluster whose name is not understood is left to the team, and the checks say so', async () => {
  const dir = repository({
    '.github/CODEOWNERS': '* @acme/all\n',
    ...Object.fromEntries(
      ['stg', 'ptl', 'prod'].map((name) => [`clusters/${name}/kustomization.yaml`, 'resources: []\n']),
    ),
  });
  expect((await cli(dir, ['init'])).stdout).toContain('It is not known whether ptl is production');
  expect(parse(read(dir, CONFIG)).environments).toEqual(['stg', 'prod']);
  commit(dir);
  const warning = expect.objectContaining({ code: 'unknown-environment', level: 'warning' });
  expect((await trunkguard(dir, 'audit-repository', { 'new-only': false })).findings).toContainEqual(warning);
  expect((await trunkguard(dir, 'codeowners-path-filter', { all: true })).findings).toContainEqual(warning);
});

test('the only cluster is production, whatever its name, so no later change is warned of it', async () => {
  const file = 'clusters/home/kustomization.yaml';
  const dir = repository({ [OWNERS]: '* @acme/all\n', [file]: 'resources: []\n' });
  expect((await cli(dir, ['init'])).stdout).toContain('home is the only environment, so it counts as production');
  const base = commit(dir);
  commit(dir, { [file]: 'resources: []\nnamespace: web\n' });
  const { findings, outputs } = await trunkguard(dir, 'codeowners-path-filter', { 'base-ref': base });
  expect(findings).toEqual([]);
  expect(outputs.production).toBe(true);
});

test('the only cluster is left to the team where the configuration is already there', async () => {
  const dir = repository({ [CONFIG]: 'version: 1\n', 'clusters/home/kustomization.yaml': 'resources: []\n' });
  expect((await cli(dir, ['init'])).stdout).toContain('It is not known whether home is production');
});
