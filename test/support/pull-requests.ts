// Routes for fakeGitHub: the git-data API over a real repository, and its pull requests.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import * as z from 'zod';
import { cleanEnv, directory } from './repository.js';

const sha = z.string().regex(/^[\da-f]{40}$/);
const text = { title: z.string().min(1).max(256), body: z.string().max(65_536) };
const NOT_FOUND = { status: 404, json: { message: 'Not Found' } };
const refusal = (message) => ({ status: 422, json: { message } });
const asPull = ({ head, base, labels, ...rest }) => ({
  ...rest,
  head: { ref: head },
  base: { ref: base },
  labels: labels.map((name) => ({ name })),
});

/** `origin` is the repository on GitHub, and `pulls` receives its pull requests. A write to main fails the test. */
export function pullRequestRoutes(origin, pulls, login = 'proposer[bot]') {
  const env = cleanEnv({ GIT_INDEX_FILE: join(directory(), 'index') });
  const git = (args, input) => execFileSync('git', args, { cwd: origin, env, input, encoding: 'utf8' }).trim();
  const tipOf = (branch) => git(['for-each-ref', '--format=%(objectname)', `refs/heads/${branch}`]);
  const created = (id) => ({ status: 201, json: { sha: id } });
  const move = (branch, id) => {
    if (branch === 'main') throw new Error('a write to the default branch');
    git(['update-ref', `refs/heads/${branch}`, id]);
    return { json: { ref: `refs/heads/${branch}`, object: { sha: id } } };
  };

  return {
    'GET ~': { answer: () => ({ json: { default_branch: 'main' } }) },
    'GET ~/git/ref/heads/{branch}': {
      answer: ({ params }) => (tipOf(params.branch) ? { json: { object: { sha: tipOf(params.branch) } } } : NOT_FOUND),
    },
    'GET ~/git/commits/{id}': {
      answer: ({ params }) => {
        const [tree, parents, message] = git(['show', '--no-patch', '--format=%T%x00%P%x00%B', params.id]).split('\0');
        return {
          json: {
            sha: params.id,
            message,
            tree: { sha: tree },
            parents: parents
              .split(' ')
              .filter(Boolean)
              .map((id) => ({ sha: id })),
          },
        };
      },
    },
    'GET ~/git/trees/{id}': {
      answer: ({ params }) => {
        const entries = git(['ls-tree', '-z', params.id]).matchAll(/(\d+) (\w+) (\w+)\t([^\0]+)/g);
        return {
          json: {
            truncated: false,
            tree: [...entries].map(([, mode, type, id, path]) => ({ mode, type, sha: id, path })),
          },
        };
      },
    },
    'POST ~/git/blobs': {
      body: z.strictObject({ content: z.base64(), encoding: z.literal('base64') }),
      answer: ({ body }) => created(git(['hash-object', '-w', '--stdin'], Buffer.from(body.content, 'base64'))),
    },
    'POST ~/git/trees': {
      body: z.strictObject({
        base_tree: sha,
        tree: z.array(
          z.strictObject({
            path: z.string(),
            mode: z.enum(['100644', '100755']),
            type: z.literal('blob'),
            sha: sha.nullable(),
          }),
        ),
      }),
      answer: ({ body }) => {
        git(['read-tree', body.base_tree]);
        const entries = body.tree.map(
          (entry) => `${entry.sha ? `${entry.mode} ${entry.sha}` : `0 ${'0'.repeat(40)}`}\t${entry.path}\0`,
        );
        git(['update-index', '-z', '--index-info'], entries.join(''));
        return created(git(['write-tree']));
      },
    },
    'POST ~/git/commits': {
      body: z.strictObject({ message: z.string().min(1), tree: sha, parents: z.array(sha) }),
      answer: ({ body }) =>
        created(git(['commit-tree', body.tree, ...body.parents.flatMap((id) => ['-p', id])], body.message)),
    },
    'POST ~/git/refs': {
      body: z.strictObject({ ref: z.string().startsWith('refs/heads/'), sha }),
      answer: ({ body }) =>
        tipOf(body.ref.slice(11))
          ? refusal('Reference already exists')
          : { status: 201, ...move(body.ref.slice(11), body.sha) },
    },
    'PATCH ~/git/refs/heads/{branch}': {
      body: z.strictObject({ sha, force: z.literal(false) }),
      answer: ({ params, body }) =>
        git(['rev-list', tipOf(params.branch), `^${body.sha}`])
          ? refusal('Update is not a fast forward')
          : move(params.branch, body.sha),
    },
    'GET ~/pulls': {
      answer: ({ query }) => ({
        json: pulls
          .filter(({ head, state }) => `acme:${head}` === query.head && [state, 'all'].includes(query.state ?? 'open'))
          .map(asPull),
      }),
    },
    'POST ~/pulls': {
      body: z.strictObject({ ...text, head: z.string(), base: z.string(), draft: z.boolean() }),
      answer: ({ body }) => {
        if (!tipOf(body.head) || !tipOf(body.base)) return refusal('Validation Failed');
        if (pulls.some(({ head, state }) => head === body.head && state === 'open'))
          return refusal('A pull request already exists');
        const number = pulls.length + 1;
        pulls.push({
          ...body,
          number,
          state: 'open',
          labels: [],
          user: { login },
          html_url: `https://github.com/acme/infra/pull/${number}`,
        });
        return { status: 201, json: asPull(pulls.at(-1)) };
      },
    },
    'PATCH ~/pulls/{number}': {
      body: z.strictObject(text),
      answer: ({ params, body }) => ({ json: asPull(Object.assign(pulls[params.number - 1], body)) }),
    },
    'POST ~/issues/{number}/labels': {
      body: z.strictObject({ labels: z.array(z.string()).min(1) }),
      answer: ({ params, body }) => ({ json: asPull(Object.assign(pulls[params.number - 1], body)).labels }),
    },
  };
}
