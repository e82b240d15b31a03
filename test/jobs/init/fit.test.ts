import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { fetchFrom } from '../../../src/jobs/init/fetch-from.js';
import { branch, commit, git, read, repository } from '../../support/repository.js';
import { cli, trunkguard } from '../../support/run.js';

async function init(dir) {
  const { exit, outputs } = await trunkguard(dir, 'init');
  expect(exit).toBe(0);
  const [config, workflow] = ['trunkguard.yml', 'workflows/trunkguard.yml'].map((name) =>
    parse(read(dir, `.github/${name}`)),
  );
  const steps = Object.keys(workflow.jobs).flatMap((name) => workflow.jobs[name].steps);
  return { outputs, config, inputsOf: (action) => steps.find(({ uses }) => uses?.includes(action))?.with };
}

function withBranches(names, files = {}) {
  const dir = repository(files);
  for (const name of names) git(dir, 'update-ref', `refs/remotes/origin/${name}`, 'HEAD');
  return dir;
}

const five = (prefix) => ['a', 'b', 'c', 'd', 'e'].map((name) => prefix + name);
const object = (apiVersion, kind, spec) => stringify({ apiVersion, kind, metadata: { name: 'x' }, spec });

test.each([
  [five('web/fix/'), '<team>/<type>/<description>'],
  [[...five('feature/'), 'fix/x', 'patch-1', 'renovate/x-1.x', 'main'], '<type>/<description>'],
  [five('tickets/DM-'), '<team>/<description>'],
  [[...five('fix/'), 'quick', 'other'], undefined],
  [['fix/a', 'fix/b'], undefined],
])('the branches %j give the pattern %s, which they pass', async (names, pattern) => {
  const dir = withBranches(names);
  const { config, inputsOf } = await init(dir);
  expect(config.branch.pattern).toBe(pattern);
  expect(inputsOf('trunkguard@v1')).toMatchObject(pattern ? { pattern } : { checks: 'scope, merge, no-merge' });
  git(dir, 'update-ref', 'refs/remotes/origin/main', commit(dir));
  expect((await trunkguard(dir, 'validate-branch-name', { branch: names[0] })).exit).toBe(0);
  expect((await trunkguard(dir, 'validate-branch-name', { branch: 'Odd' })).exit).toBe(pattern ? 1 : 0);
});

test('merge subjects show the habit, and names that nobody chose are exempt', async () => {
  const dir = repository({
    '.renovaterc.json5': "{ branchPrefix: 'deps-' }",
    '.github/dependabot.yml': 'updates:\n  - pull-request-branch-name:\n      separator: "-"\n',
    'images.yaml': object('image.toolkit.fluxcd.io/v1', 'ImageUpdateAutomation', {
      git: { push: { branch: 'images' } },
    }),
  });
  for (const name of [...five('fix/'), 'kargo/promotion/1']) {
    branch(dir, name, {});
    git(dir, 'checkout', '--quiet', name);
    if (name.startsWith('kargo'))
      git(dir, 'commit', '--quiet', '--allow-empty', '--message', 'Promote', '--author', 'kargo[bot] <k@example.com>');
    git(dir, 'checkout', '--quiet', 'main');
    git(dir, 'merge', '--quiet', '--no-ff', '--message', `Merge pull request #1 from acme/${name}`, name);
  }
  expect((await init(dir)).outputs).toMatchObject({
    'branch-pattern': '<type>/<description>',
    controllers: ['Flux'],
    bots: ['Dependabot', 'Flux image automation', 'Renovate', 'kargo[bot]'],
  });
  commit(dir);
  const names = [
    ...['patch-1', 'octocat-patch-12', 'release-please--branches--main--components--a/b', 'copilot/fix-1'],
    ...['deps-nginx-1.x', 'dependabot-docker-x', 'images', 'kargo/promotion/2', 'patch-up'],
  ];
  const input = names.map((name) => `x 1 refs/heads/${name} 0\n`).join('');
  const { stdout, stderr } = await cli(dir, ['validate-branch-name', '--pre-push'], { input });
  expect(stdout + stderr).toContain('Checked 9 pushed refs: 1 misnamed.');
  expect(stdout + stderr).toContain('"patch-up" does not follow');
});

test('every kind of source gives its host, unless it needs credentials', async () => {
  const flux = (kind, spec) => object('source.toolkit.fluxcd.io/v1', kind, spec);
  const argo = (repoURL) => object('argoproj.io/v1alpha1', 'Application', { source: { repoURL, chart: 'a' } });
  const dir = repository({
    'flux/a.yaml': flux('HelmRepository', { url: 'https://flux.example.com/charts' }),
    'flux/b.yaml': flux('OCIRepository', { url: 'oci://closed.example.com/a', secretRef: { name: 'login' } }),
    'argo/a.yaml': argo('argo.example.com/charts'),
    'argo/b.yaml': argo('https://hidden.example.com/charts'),
    'argo/secret.yaml': stringify({
      kind: 'Secret',
      metadata: { labels: { 'argocd.argoproj.io/secret-type': 'repo-creds' } },
      stringData: { url: 'https://hidden.example.com', password: 'x' },
    }),
    'chart/Chart.yaml': 'name: a\ndependencies:\n  - { name: b, repository: "https://chart.example.com" }\n',
    'web/kustomization.yaml':
      'resources: [github.com/other/bases/web?ref=v1]\nhelmCharts: [{ name: a, repo: "https://inflated.example.com" }]\n',
    'stack/helmfile.yaml.gotmpl': `repositories:
  - { name: a, url: "https://state.example.com" }
  - name: b
    url: https://login.example.com
    password: {{ env "PASSWORD" }}
`,
  });
  const { config, inputsOf } = await init(dir);
  const hosts = ['argo', 'chart', 'flux', 'inflated', 'state'].map((name) => `${name}.example.com`);
  expect(config.render).toEqual({ 'enable-helm': true, 'fetch-from': [...hosts, 'github.com/other'].sort() });
  expect(inputsOf('render-diff')).toMatchObject({ fetch: true, 'cache-dir': inputsOf('actions/cache').path });
  expect(inputsOf('setup-micromamba')['create-args']).toContain('helmfile');
});

test('with nothing to render, there is no render step', async () => {
  const { inputsOf } = await init(repository({ 'prod/main.tf': 'resource "a" "b" {}\n' }));
  expect(inputsOf('render-diff')).toBeUndefined();
  expect(inputsOf('audit-repository')).toMatchObject({ 'new-only': true });
});

const ASSETS = ['objects.githubusercontent.com', 'release-assets.githubusercontent.com'];

test.each([
  [['oci://ghcr.io/a/b'], ['ghcr.io', 'pkg-containers.githubusercontent.com']],
  [
    ['oci://ghcr.io/a/b', 'oci://me:hunter2@ghcr.io/c/d'],
    ['ghcr.io/a/b', 'ghcr.io/token', 'pkg-containers.githubusercontent.com'],
  ],
  [['https://a.github.io/charts'], ['a.github.io', 'github.com/a/charts/releases', ...ASSETS]],
  [['https://github.com/a/b/releases/download/v1/x.yaml?token=hunter2'], ['github.com/a', ...ASSETS]],
  [['https://charts.example.com:8443/${PATH}'], ['charts.example.com:8443']],
  [['https://github.com/Acme/bases//web', 'git@github.com:a/b.git', 'ssh://git@example.com/a'], []],
  [['http://a.example.com', 'https://10.0.0.1', 'https://charts.tools.svc', 'oci://1.dkr.ecr.x.amazonaws.com'], []],
  [['https://${HOST}/a', 'https://a.${DOMAIN}', 'https://me:hunter2/x@example.com', 'file://../a', '@alias', ''], []],
])('the sources %j give the entries %j', (addresses, entries) => {
  const sources = addresses.map((address) => ({ address }));
  const found = fetchFrom(sources, ['git@github.com:acme/infra.git']);
  expect(found.entries).toEqual(entries);
  expect(JSON.stringify(found)).not.toContain('hunter2');
});

test('the repository itself is not named as a source that may be private', () => {
  const leftOut = (address) => fetchFrom([{ address }], ['git@github.com:acme/infra.git']).leftOut;
  expect(leftOut('https://github.com/Acme/infra')).toEqual([]);
  expect(leftOut('https://github.com/acme/charts')).toEqual(['github.com/acme']);
});
