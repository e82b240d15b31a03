// Checkouts that are not the plain one: in a container, beside the workflow's own, or from another host.
import { afterEach, expect, test, vi } from 'vitest';
import { Git } from '../../src/host/git.js';
import { apiUrlOf, otherRepository, repositoryOf } from '../../src/host/github/address.js';
import { fakeArtifactService } from '../support/artifacts.js';
import { git, repository } from '../support/repository.js';
import { action } from '../support/run.js';

afterEach(() => vi.unstubAllEnvs());

function cloneOf(url, files = {}) {
  const dir = repository(files);
  git(dir, 'remote', 'add', 'origin', url);
  return dir;
}

function gitIn(url, env = {}) {
  for (const name of ['API_URL', 'SERVER_URL', 'REPOSITORY', 'EVENT_NAME']) vi.stubEnv(`GITHUB_${name}`, env[name]);
  return new Git(cloneOf(url));
}

test.each([
  ['https://github.com/acme/infra.git', {}, 'https://api.github.com'],
  ['ssh://git@ssh.github.com:443/acme/infra', {}, 'https://api.github.com'],
  ['git@acme.ghe.com:acme/infra.git', {}, 'https://api.acme.ghe.com'],
  ['https://git.example/acme/infra', { SERVER_URL: 'https://git.example' }, 'https://git.example/api/v3'],
  ['https://git.example/acme/infra', { API_URL: 'https://api.example' }, 'https://api.example'],
])('%s with %j has its API at %s', async (url, env, api) => expect(await apiUrlOf(gitIn(url, env))).toBe(api));

test.each(['https://user:word@git.example:8443/acme/infra', 'git@git.example:acme/infra.git'])(
  'the token for %s is not sent to github.com',
  (url) => expect(apiUrlOf(gitIn(url, { REPOSITORY: 'acme/infra' }))).rejects.toThrow('https://git.example/api/v3'),
);

test.each([
  ['https://github.com/acme/gitops', 'gitops'],
  ['https://github.com/Acme/App.git', 'app'],
  ['https://github.com/fork/copy', 'app'],
  ['https://mirror.example/acme/gitops', 'app'],
])("in acme/app's workflow, the API is called for %s as %s", async (url, repo) => {
  const clone = gitIn(url, { REPOSITORY: 'acme/app', EVENT_NAME: 'pull_request_target' });
  expect(await repositoryOf(clone, await otherRepository(clone, ['fork/copy']))).toEqual({ owner: 'acme', repo });
});

const EDIT = { change: { file: 'values.yaml', field_path: 'tag', new_value: 'b' }, 'upload-artifact': false };
const VALUES = { 'values.yaml': 'tag: a\n' };

test("a second repository is edited without the event's commits", async () => {
  const dir = cloneOf('https://127.0.0.1:9/acme/gitops', VALUES);
  git(dir, 'update-ref', 'refs/remotes/origin/main', 'HEAD');
  const event = { name: 'push', ref: 'refs/heads/main', sha: 'a'.repeat(40), payload: { after: 'a'.repeat(40) } };
  const result = await action(dir, 'apply-field-change', EDIT, {
    event,
    env: { GITHUB_SERVER_URL: 'https://127.0.0.1:9' },
  });
  expect([result.exit, result.outputs.changed], result.stdout).toEqual([0, 'true']);
});

test('a workspace that another user owns is trusted, and no other directory', async () => {
  const dir = repository(VALUES);
  const edit = (env) =>
    action(dir, 'apply-field-change', EDIT, { env: { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1', ...env } });
  expect((await edit({ GITHUB_WORKSPACE: repository() })).errors).toEqual(['git-failed']);
  expect((await edit({ GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: 'a.b', GIT_CONFIG_VALUE_0: 'c' })).exit).toBe(0);
});

test('on Enterprise Server, no artifact is tried unless one is named', async () => {
  const env = { ...(await fakeArtifactService()).env, GITHUB_SERVER_URL: 'https://git.example' };
  const codes = async (more) => {
    const inputs = { change: EDIT.change, mode: 'preview', ...more };
    return (await action(repository(VALUES), 'apply-field-change', inputs, { env })).report.findings.map(
      ({ code }) => code,
    );
  };
  expect([await codes({}), await codes({ 'artifact-name': 'diff' })]).toEqual([[], ['artifact-not-uploaded']]);
});

test("a checkout of the event's commit is the workflow's own, whatever origin calls it", async () => {
  const clone = gitIn('https://github.com/acme/former', { REPOSITORY: 'acme/app', EVENT_NAME: 'push' });
  vi.stubEnv('GITHUB_SHA', git(clone.root, 'rev-parse', 'HEAD'));
  expect(await otherRepository(clone)).toBeUndefined();
});
