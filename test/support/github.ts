// A stand-in for GitHub's API on loopback. A request or a reply that GitHub's description lacks fails the test.
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';
import * as z from 'zod';
import { checkRequest } from './openapi.js';

export const TOKEN = 'workflow-token';

/**
 * Starts a server for the current test; pass its `env` to the command. `routes` maps "METHOD /path/{name}" to
 * `{ body, answer }`: a zod schema that the request's JSON must meet, and a function from `{ params, query, body }` to
 * `{ status, headers, json }`. A list in `json` is served in pages. Paths that start with "~" are under the repository.
 */
export async function fakeGitHub(routes) {
  const [requests, faults, scripted] = [[], [], []];

  async function handle(request) {
    const url = new URL(request.url, origin);
    const source = await text(request);
    const line = `${request.method} ${decodeURIComponent(url.pathname).replace('/repos/acme/infra', '~')}`;
    const body = source ? JSON.parse(source) : undefined;
    requests.push({ line, body });
    const checkReply = line === 'POST /graphql' ? (reply) => reply : checkRequest(request.method, url, body);
    if (request.headers.authorization !== `token ${TOKEN}`)
      return { status: 401, json: { message: 'Bad credentials' } };
    if (!request.headers['user-agent']) throw new Error(`${line} has no User-Agent`);

    const script = scripted.find((entry) => entry.times > 0 && line.startsWith(entry.start));
    if (script) script.times--;
    if (script && !script.afterEffect) return script;
    for (const [route, { body: schema = z.undefined(), answer }] of Object.entries(routes)) {
      const match = new RegExp(
        `^${route.replace(/\{(\w+)\}$/, '(?<$1>.+)').replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`,
      ).exec(line);
      if (!match) continue;
      const reply = await answer({
        params: match.groups,
        query: Object.fromEntries(url.searchParams),
        body: schema.parse(body),
      });
      return (
        script ?? checkReply(Array.isArray(reply.json) && request.method === 'GET' ? page(reply.json, url) : reply)
      );
    }
    throw new Error(`unexpected request: ${line}`);
  }

  const server = createServer(async (request, response) => {
    const reply = await handle(request).catch((error) => {
      faults.push(String(error));
      return { status: 400, json: { message: String(error) } };
    });
    response.writeHead(reply.status ?? 200, { 'content-type': 'application/json', ...reply.headers });
    response.end(JSON.stringify(reply.json ?? {}));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  onTestFinished(() => {
    server.close().closeAllConnections();
    expect(faults).toEqual([]);
  });

  return {
    env: { GITHUB_API_URL: origin, GITHUB_REPOSITORY: 'acme/infra', GITHUB_TOKEN: TOKEN },
    requests,
    /** Answers the next `times` requests that start with `start` with a fault. With `afterEffect` they still take effect. */
    fail(start, status, { times = 1, headers = {}, message = 'Fault', afterEffect = false } = {}) {
      scripted.push({ start, status, times, headers, json: { message }, afterEffect });
    },
  };
}

function page(items, url) {
  const [size, number] = [
    Math.min(Number(url.searchParams.get('per_page') ?? 30), 100),
    Number(url.searchParams.get('page') ?? 1),
  ];
  url.searchParams.set('page', String(number + 1));
  const headers = number * size < items.length ? { link: `<${url}>; rel="next"` } : {};
  return { headers, json: items.slice((number - 1) * size, number * size) };
}

/** Routes for the comments on a pull request or an issue, kept in `comments`. */
export function commentRoutes(comments) {
  const body = z.strictObject({ body: z.string().min(1).max(65_536) });
  const user = { login: 'github-actions[bot]', type: 'Bot' };
  return {
    'GET /user': { answer: () => ({ status: 403, json: { message: 'Resource not accessible by integration' } }) },
    'GET ~/issues/{number}/comments': { answer: () => ({ json: comments }) },
    'POST ~/issues/{number}/comments': {
      body,
      answer: ({ body }) => ({
        status: 201,
        json: comments[comments.push({ id: comments.length + 1, user, ...body }) - 1],
      }),
    },
    'PATCH ~/issues/comments/{id}': {
      body,
      answer: ({ params, body }) => ({
        json: Object.assign(
          comments.find(({ id }) => id === Number(params.id)),
          body,
        ),
      }),
    },
  };
}
