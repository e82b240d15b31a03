import { expect, test } from 'vitest';
import { fakeGitHub, TOKEN } from '../support/github.js';
import { checkRequest } from '../support/openapi.js';

function request(line, body) {
  const [method, path] = line.split(' ');
  return checkRequest(method, new URL(path.replace('~', '/repos/acme/infra'), 'http://127.0.0.1'), body);
}

test.each([
  ['GET ~/pull', undefined, 'no operation'],
  ['PUT ~/issues', undefined, 'no operation'],
  ['GET ~/issues/seven', undefined, 'path/issue_number must be integer'],
  ['GET ~/issues?status=open', undefined, 'additional properties status'],
  ['GET ~/issues?state=merged', undefined, 'query/state must be equal to one of'],
  ['GET ~/issues', {}, 'body must be empty'],
  ['POST ~/git/refs', undefined, 'body must be object'],
  ['POST ~/git/refs', { ref: 'a' }, "required property 'sha'"],
  ['POST ~/git/trees', { tree: [{ mode: '644' }] }, 'body/tree/0/mode must be equal to one of'],
  ['POST ~/git/trees', { tree: [{ file: 'a' }] }, 'unevaluated properties file'],
])('the request %s with %j is refused', (line, body, problem) => {
  expect(() => request(line, body)).toThrow(problem);
});

test.each([
  ['POST ~/git/blobs', { json: { sha: 'a' } }, 'never answers 200'],
  ['POST ~/git/blobs', { status: 201, json: { sha: 1 } }, 'reply/sha must be string'],
  ['POST ~/git/blobs', { status: 201, json: { sha: null } }, 'reply/sha must be string'],
  ['POST ~/git/blobs', { status: 403, json: { text: 'No' } }, 'unevaluated properties text'],
  ['GET ~/pulls/7/reviews', { json: {} }, 'reply must be array'],
  ['GET ~/pulls/7/reviews', { json: [{ user: { handle: 'a' } }] }, 'unevaluated properties handle'],
  ['GET ~/pulls/7/reviews', { json: [{ submitted_at: 'today' }] }, 'must match format "date-time"'],
  ['GET ~/rules/branches/main', { json: [{ type: 'no_deletion' }] }, 'reply/0/type must be equal to one of'],
  ['GET ~/rules/branches/main', { json: [{ type: 'deletion', active: true }] }, 'unevaluated properties active'],
  ['GET ~/rules/branches/main', { json: [{ type: 'pull_request', parameters: { count: 1 } }] }, 'reply/0'],
])('the reply to %s of %j is refused', (line, reply, problem) => {
  const answer = request(line, line.startsWith('POST') ? { content: '' } : undefined);
  expect(() => answer(reply)).toThrow(problem);
});

async function readRef(query, json) {
  const { env } = await fakeGitHub({ 'GET ~/git/ref/{ref}': { answer: () => ({ json }) } });
  const url = `${env.GITHUB_API_URL}/repos/acme/infra/git/ref/heads/main${query}`;
  return (await fetch(url, { headers: { authorization: `token ${TOKEN}` } })).json();
}

test('a reply keeps what its route says, and gains what is required', async () => {
  expect(await readRef('', { object: { sha: 'a'.repeat(40) } })).toMatchObject({
    node_id: expect.any(String),
    object: { sha: 'a'.repeat(40), type: expect.any(String) },
  });
});

test.fails('a wrong request fails a test that ignores the answer', () => readRef('?depth=1', {}));
test.fails('a wrong reply fails a test that ignores the answer', () => readRef('', { commit: {} }));
