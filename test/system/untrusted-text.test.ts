// Hostile branch names, paths, values and reasons go through every command, and must come out as text.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { marked } from 'marked';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { startCluster } from '../support/cluster.js';
import { fakeGitHub } from '../support/github.js';
import { BUCKET, KMS_KEY, startMinio } from '../support/minio.js';
import { pullRequestRoutes } from '../support/pull-requests.js';
import { branch, commit, directory, git, PROJECT, read, repository, shallowCheckout } from '../support/repository.js';
import { pullOf, reviewRoutes } from '../support/reviews.js';
import { action, cli } from '../support/run.js';

const NAME = 'HOSTILE $(touch pwned);`touch pwned` @octocat <img src=x> [a](b) "]|x --> y ##[error]';
const TEXT = `${NAME}\n::set-output name=x::y\r::add-mask::z\n\`\`\`\n</details>\n# https://evil.example #1 \x1b[2J\u202e`;
const BRANCH = 'HOSTILE/$(touch${IFS}pwned)/`id`@octocat<b>|';
const [BASE, DEV, STAGING] = ['base', 'overlays/dev', 'overlays/staging'].map((dir) => `-${NAME}/${dir}`);

const configMap = (value) =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: app\ndata:\n  note: ${JSON.stringify(value)}\n`;
const overlay = (dir, value) => ({
  [`${dir}/kustomization.yaml`]: 'resources: [../../base]\npatches:\n  - path: note.yaml\n',
  [`${dir}/note.yaml`]: configMap(value),
});

/** On a hostile branch whose last commit sets a hostile value, which conflicts with main. */
function scene() {
  const dir = repository({
    CODEOWNERS: `* @acme/platform\n/${NAME.replaceAll(' ', '\\ ')} @acme/gone\n`,
    'policy/note.rego': 'package main\n\ndeny contains input.data.note\n',
    [`${BASE}/kustomization.yaml`]: 'resources: [app.yaml]\n',
    [`${BASE}/app.yaml`]: configMap('base'),
    ...overlay(DEV, 'dev'),
    ...overlay(STAGING, 'staging'),
  });
  branch(dir, BRANCH, { ...overlay(DEV, TEXT), [`${NAME}.sh`]: `gh pr merge '${TEXT}'\n` });
  commit(dir, overlay(DEV, `other ${TEXT}`));
  git(dir, 'checkout', '--quiet', BRANCH);
  return dir;
}

let cluster, minio;
beforeAll(async () => void ([cluster, minio] = await Promise.all([startCluster(), startMinio()])));
afterAll(() => Promise.all([cluster?.stop(), minio?.stop()]));

const store = () => ({ bucket: BUCKET, endpoint: minio.endpoint, name: 'hostile' });
const delivery = { reason: TEXT, 'upload-artifact': false };
const change = { file: `${DEV}/note.yaml`, field_path: 'data.note', new_value: `${TEXT}!`, reason: TEXT };

/** Each action's exit code, inputs and environment. */
const ACTIONS = {
  'validate-branch-name': () => [1, { branch: BRANCH }],
  'codeowners-path-filter': () => [0, {}],
  'yaml-three-way-merge': () => [1, {}],
  'assert-no-merge-call': () => [1, {}],
  check: () => [1, {}],
  'require-checks': () => [1, { needs: { [TEXT]: { result: TEXT } } }],
  'apply-field-change': () => [0, { change, 'upload-artifact': false }],
  'render-diff': () => [0, {}],
  'validate-targets': () => [1, { checks: 'policy' }],
  'require-approvals': async (dir) => {
    const pull = pullOf(git(dir, 'rev-parse', 'HEAD'), git(dir, 'rev-parse', 'main'));
    const teams = { platform: { members: [] }, gone: { members: [] } };
    return [1, { 'pull-request': '7' }, (await fakeGitHub(reviewRoutes({ pull, teams }))).env];
  },
  'promote-change': () => [0, { from: DEV, to: STAGING, fields: 'data.note', ...delivery }],
  'revert-change': () => [0, { commit: 'HEAD', ...delivery }],
  'check-sync': () => [1, { target: DEV, commit: 'HEAD', timeout: '0' }, cluster.env],
  'audit-repository': () => [0, { token: '' }],
  'backup-config': () => [0, { ...store(), source: [`./${DEV}`], 'kms-key': KMS_KEY }, minio.env('writer')],
  'restore-config': () => [0, { ...store(), 'output-dir': NAME }, minio.env('reader')],
};

function expectInertMarkdown(markdown) {
  marked.walkTokens(marked.lexer(markdown), (token) => {
    expect(['link', 'image']).not.toContain(token.type);
    if (token.type === 'html')
      expect(token.raw.trim()).toMatch(/^(<br>|<!-- [\w:/ -]+ -->|<details><summary>[^<>]*<\/summary>|<\/details>)$/);
    if (token.type === 'text' && !token.tokens) expect(token.text).not.toMatch(/@octocat|evil\.example.*#1\b/);
    if (token.type === 'heading') expect(token.text).not.toMatch(/^https/);
    if (token.lang === 'mermaid')
      expect(token.text.replace(/"[\p{L}\p{N} ./,+=#;…-]*"/gu, '')).not.toMatch(/HOSTILE|"/);
  });
}

function expectInertLog(log) {
  for (const line of log.split(/[\r\n]/)) {
    if (/^\s*::/.test(line))
      expect(line).toMatch(/^::(error|warning|notice) title=[a-z-]+(,file=[^,:]+)?(,line=\d+)?::/);
    else expect(line).not.toContain('##[');
  }
  expect(['\x1b', '\u202e'].filter((char) => log.includes(char))).toEqual([]);
}

test('every action is tried', () => {
  expect(Object.keys(ACTIONS).sort()).toEqual(readdirSync(join(PROJECT, 'actions')).sort());
});

test.each(Object.keys(ACTIONS))('%s', async (name) => {
  const dir = scene();
  const [exit, inputs, env] = await ACTIONS[name](dir);
  const result = await action(dir, name, inputs, { env });
  expect(result.exit, result.stdout).toBe(exit);
  // A backup's summary counts its files; the restore that follows names them.
  if (name !== 'backup-config') expect(result.summary).toContain('HOSTILE');
  expectInertMarkdown(result.summary);
  expectInertLog(result.stdout + result.stderr);
  const { outputs } = parse(read(PROJECT, `actions/${name}/action.yml`));
  expect(Object.keys(outputs)).toEqual(expect.arrayContaining(Object.keys(result.outputs)));
  expect(existsSync(join(dir, 'pwned'))).toBe(false);
});

test.each(['init', 'install-merge-driver'])('%s', async (name) => {
  const dir = directory();
  git(dir, 'clone', '--quiet', '--', scene(), NAME);
  const result = await cli(join(dir, NAME), [name]);
  expect(result.exit, result.stderr).toBe(0);
  expectInertLog(result.stdout + result.stderr);
  // The merge runs the driver, if there is one, on the hostile path.
  expect(() => git(join(dir, NAME), 'merge', 'origin/main')).toThrow();
  expect(existsSync(join(dir, NAME, 'pwned'))).toBe(false);
});

test("a pull request's body", async () => {
  const [origin, pulls] = [scene(), []];
  const { env } = await fakeGitHub(pullRequestRoutes(origin, pulls));
  const dir = shallowCheckout(origin, git(origin, 'rev-parse', 'main'));
  const result = await action(
    dir,
    'apply-field-change',
    { change, mode: 'pull-request', 'upload-artifact': false },
    { env },
  );
  expect(result.exit, result.stdout).toBe(0);
  expect(pulls).toMatchObject([{ body: expect.stringContaining('HOSTILE') }]);
  expectInertMarkdown(pulls[0].body);
});
