import * as z from 'zod';

const refused = { status: 403, json: { message: 'Resource not accessible by integration' } };

export const STRICT_RULES = [
  { type: 'deletion' },
  { type: 'non_fast_forward' },
  { type: 'pull_request', parameters: { required_approving_review_count: 1, require_code_owner_review: true } },
  { type: 'required_status_checks', parameters: { required_status_checks: [{ context: 'required' }] } },
];

/**
 * Routes for what protects main, and for the errors of CODEOWNERS by commit. `classic` is what an administrator reads,
 * `enforced` what GraphQL tells anyone, and `branch` the branch's own summary. Without them the token is refused.
 * `rulesets` has more fields for each ruleset, by its id.
 */
export function protectionRoutes({
  rules = STRICT_RULES,
  classic,
  enforced = null,
  branch,
  rulesets = {},
  ownerErrors = () => [],
} = {}) {
  const summary = branch ?? { protected: rules.length > 0, protection: { enabled: false } };
  return {
    'GET ~/rules/branches/main': { answer: () => ({ json: rules }) },
    'GET ~/rulesets/{id}': {
      answer: ({ params: { id } }) => {
        const ruleset = { id: Number(id), name: 'main', source_type: 'Repository', source: 'acme/infra' };
        return { json: { ...ruleset, enforcement: 'active', current_user_can_bypass: 'never', ...rulesets[id] } };
      },
    },
    'GET ~/branches/main': { answer: () => ({ json: { name: 'main', ...summary } }) },
    'GET ~/branches/main/protection': { answer: () => (classic ? { json: classic } : refused) },
    'POST /graphql': {
      body: z.strictObject({
        query: z.string().includes('refUpdateRule'),
        variables: z.strictObject({
          owner: z.literal('acme'),
          repo: z.literal('infra'),
          ref: z.literal('refs/heads/main'),
        }),
      }),
      answer: () => ({ json: { data: { repository: { ref: { refUpdateRule: enforced } } } } }),
    },
    'GET ~/codeowners/errors': {
      answer: ({ query }) => ({ json: { errors: ownerErrors(z.string().length(40).parse(query.ref)) } }),
    },
  };
}
