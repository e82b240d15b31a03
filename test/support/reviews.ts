// GitHub's pull request 7 with its reviews, statuses and teams, for `fakeGitHub`.
import * as z from 'zod';

export const person = (login, type = 'User') => ({ login, type });
const asStatus = (status) => ({ ...status, sha: undefined });

/** `teams` maps a slug to `{ members, parent }`. The state that is passed in is read at each request, and added to. */
export function reviewRoutes({ pull, reviews = [], teams = {}, timeline = [], statuses = [], requested = [] }) {
  const membersOf = (slug) => [
    ...teams[slug].members,
    ...Object.keys(teams).flatMap((child) => (teams[child].parent === slug ? membersOf(child) : [])),
  ];
  const status = z.strictObject({
    context: z.string(),
    state: z.enum(['error', 'failure', 'pending', 'success']),
    description: z.string().max(140),
    target_url: z.url().optional(),
  });
  return {
    'GET ~/pulls': { answer: () => ({ json: [pull] }) },
    'GET ~/pulls/7': { answer: () => ({ json: pull }) },
    'GET ~/pulls/7/reviews': { answer: () => ({ json: reviews }) },
    'GET ~/issues/7/timeline': { answer: () => ({ json: timeline }) },
    'GET /orgs/acme/teams/{slug}/members': {
      answer: ({ params: { slug } }) =>
        teams[slug]
          ? { json: membersOf(slug).map((login) => person(login)) }
          : { status: 404, json: { message: 'Not Found' } },
    },
    'GET ~/commits/{sha}/statuses': {
      answer: ({ params }) => ({
        json: statuses
          .filter(({ sha }) => sha === params.sha)
          .map(asStatus)
          .reverse(),
      }),
    },
    'POST ~/statuses/{sha}': {
      body: status,
      answer: ({ params, body }) => ({
        status: 201,
        json: asStatus(statuses[statuses.push({ ...params, ...body }) - 1]),
      }),
    },
    'POST ~/pulls/7/requested_reviewers': {
      body: z.strictObject({ reviewers: z.string().array().optional(), team_reviewers: z.string().array().optional() }),
      answer: ({ body }) => (requested.push(body), { status: 201, json: pull }),
    },
  };
}

export const pullOf = (head, base) => ({
  number: 7,
  user: person('author'),
  draft: false,
  head: { sha: head, ref: 'change' },
  base: { sha: base, ref: 'main' },
  requested_reviewers: [],
  requested_teams: [],
});
