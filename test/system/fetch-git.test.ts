// Remote git repositories, served by git http-backend.
import { readdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { redirectTo, remotes, serveFiles, serveGit } from '../support/remotes.js';
import { branch, commit, directory, git, repository } from '../support/repository.js';

afterEach(() => void vi.unstubAllEnvs());

async function origin() {
  const dir = repository({ 'base/version': 'first' });
  const first = git(dir, 'rev-parse', 'HEAD');
  commit(dir, { 'base/version': 'released' });
  git(dir, 'tag', '--annotate', '--message', 'Release', 'v1.2.0');
  branch(dir, 'next', { 'base/version': 'next' });
  commit(dir, { 'base/version': 'newest' });
  const server = await serveGit(dirname(dir));
  return { ...server, dir, first, url: `${server.url}/${basename(dir)}` };
}

async function versionAt(run, url, ref = undefined) {
  const result = await run.repository({ url, ref });
  return 'tree' in result ? String(await result.tree.read('base/version')) : result;
}

test('a ref is a branch, a tag, a range of tags or a commit', async () => {
  const { host, url, first } = await origin();
  const run = remotes([host]);
  const refs = [undefined, 'next', 'refs/heads/next', 'v1.2.0', '1.x', first];
  const versions = await Promise.all(refs.map((ref) => versionAt(run, url, ref)));
  expect(versions).toEqual(['newest', 'next', 'next', 'released', 'released', 'first']);
});

test('a second run requests nothing for a tag or a commit, unless the cache is damaged', async () => {
  const [{ host, url, first, requests }, cache] = [await origin(), directory()];
  const run = () => Promise.all(['v1.2.0', first].map((ref) => versionAt(remotes([host], cache), url, ref)));
  await run();
  requests.length = 0;
  expect(await run()).toEqual(['released', 'first']);
  expect(requests).toEqual([]);
  for (const name of readdirSync(join(cache, 'sha256'))) writeFileSync(join(cache, 'sha256', name), 'damaged');
  expect(await run()).toEqual(['released', 'first']);
});

test('a branch is resolved once in each run', async () => {
  const [{ host, url, dir }, cache] = [await origin(), directory()];
  const run = remotes([host], cache);
  await versionAt(run, url, 'next');
  commit(dir, { 'base/version': 'moved' });
  expect(await versionAt(run, url, 'main')).toBe('newest');
  expect(await versionAt(remotes([host], cache), url, 'main')).toBe('moved');
});

test('what cannot be fetched is named, and leaves nothing in the cache', async () => {
  const [{ host, url, first }, cache] = [await origin(), directory()];
  const run = remotes([host], cache);
  for (const [address, ref] of [
    [url, 'gone'],
    [url, '--upload-pack=x'],
    [url, 'f'.repeat(40)],
    [`${url}-gone`, 'main'],
  ])
    expect(await versionAt(run, address, ref)).toEqual({ failure: expect.stringContaining(`${address}`) });
  expect(await versionAt(run, url, first.slice(0, 12))).toMatchObject({ notRendered: true });
  expect(readdirSync(cache)).toEqual([]);
});

test('a repository that has moved is followed only to a host that is allowed', async () => {
  const { host, url, requests } = await origin();
  const old = await serveFiles({ '/repo/info/refs': redirectTo(`${url}/info/refs?service=git-upload-pack`) });
  expect(await versionAt(remotes([old.host]), `${old.url}/repo`)).toMatchObject({ notRendered: true });
  expect(requests).toEqual([]);
  expect(await versionAt(remotes([old.host, host]), `${old.url}/repo`)).toBe('newest');
});

test('git itself follows no redirect', async () => {
  const { url, requests } = await origin();
  const redirect = redirectTo(`${url}/info/refs?service=git-upload-pack`);
  const fickle = await serveFiles({
    '/repo/info/refs': (request, response) =>
      fickle.requests.length > 1 ? redirect(request, response) : response.end(),
  });
  expect(await versionAt(remotes([fickle.host]), `${fickle.url}/repo`)).toEqual({
    failure: expect.stringContaining('302'),
  });
  expect(requests).toEqual([]);
});

test("neither the user's git settings nor a credential in the URL is used", async () => {
  const { host, url, requests } = await origin();
  const home = directory({ '.gitconfig': '[http]\nextraHeader = Authorization: hunter2\n' });
  vi.stubEnv('HOME', home);
  vi.stubEnv('GIT_CONFIG_GLOBAL', join(home, '.gitconfig'));
  vi.stubEnv('GIT_CONFIG_PARAMETERS', "'http.extraHeader=Authorization: hunter2'");
  expect(await versionAt(remotes([host]), url.replace('//', '//me:hunter2@'))).toBe('newest');
  expect(requests.filter(({ headers }) => headers.authorization)).toEqual([]);
});
