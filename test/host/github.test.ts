import { afterEach, expect, test, vi } from 'vitest';
import { GitHub } from '../../src/host/github/client.js';
import { keepComment } from '../../src/host/github/comment.js';
import { commentRoutes, fakeGitHub, TOKEN } from '../support/github.js';

afterEach(() => vi.unstubAllEnvs());

async function setUp(comments) {
  const server = await fakeGitHub(commentRoutes(comments));
  for (const [name, value] of Object.entries(server.env)) vi.stubEnv(name, value);
  const github = await GitHub.connect(TOKEN, undefined);
  const say = (text, onlyUpdate = false) =>
    keepComment(github, { pullRequest: 7, topic: 't', blocks: [{ type: 'paragraph', text }], onlyUpdate });
  return { server, say };
}

test("one comment is kept, found on a later page and never a person's", async () => {
  const comments = Array.from({ length: 150 }, (_, n) => ({
    id: n + 1,
    body: '<!-- trunkguard:t -->',
    user: { type: 'User' },
  }));
  const { say } = await setUp(comments);
  await say('nothing yet', true);
  await say('first');
  await say('second', true);
  expect(comments.map(({ body }) => body).slice(149)).toEqual([
    '<!-- trunkguard:t -->',
    '<!-- trunkguard:t -->\nsecond\n\n',
  ]);
});

test('a rate limit is waited out, and a 5xx that took effect makes no second comment', async () => {
  const comments = [];
  const { server, say } = await setUp(comments);
  server.fail('GET', 403, { headers: { 'retry-after': '0' } });
  server.fail('POST', 502, { afterEffect: true });
  await say('once');
  expect(comments).toHaveLength(1);
});

test.each([
  [403, /needs the permission "contents: write" and "workflows: write"\. Use an App\.$/],
  [401, /invalid or has expired\.$/],
])("a call's remedy comes only with a missing permission: %i", async (status, message) => {
  const { server } = await setUp([]);
  server.fail('GET', status);
  const permission = { names: ['contents: write', 'workflows: write'], remedy: 'Use an App.' };
  const github = await GitHub.connect(TOKEN, undefined);
  const call = github.call('read', permission, (octokit, repository) =>
    octokit.rest.issues.listComments({ ...repository, issue_number: 7 }),
  );
  await expect(call).rejects.toThrow(message);
});

test('a refusal that no permission cures names the setting', async () => {
  const { server, say } = await setUp([]);
  server.fail('POST', 403, { message: 'GitHub Actions is not permitted to create or approve pull requests.' });
  await expect(say('x')).rejects.toThrow(/\)\. Turn on "Allow GitHub Actions to create and approve pull requests"/);
});

test.each([
  [403, {}, 'needs the permission "pull-requests: write"'],
  [401, {}, 'invalid or has expired'],
  [429, { 'retry-after': '3600' }, 'Try again in 3600 seconds'],
])('a %i is explained', async (status, headers, message) => {
  const { server, say } = await setUp([]);
  server.fail('POST', status, { headers });
  await expect(say('x')).rejects.toThrow(message);
});
