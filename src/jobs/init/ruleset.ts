import { CHECK_NAME } from './workflow.js';

export const RULESET_FILE = '.github/rulesets/main.json';

/** In the form that GitHub exports and imports. It meets every requirement of `weak-protection`. */
export function starterRuleset(): string {
  const review = {
    required_approving_review_count: 1,
    require_code_owner_review: true,
    dismiss_stale_reviews_on_push: true,
    require_last_push_approval: false,
    required_review_thread_resolution: false,
  };
  const checks = { strict_required_status_checks_policy: false, required_status_checks: [{ context: CHECK_NAME }] };
  const ruleset = {
    name: 'trunkguard',
    target: 'branch',
    enforcement: 'active',
    conditions: { ref_name: { include: ['~DEFAULT_BRANCH'], exclude: [] } },
    bypass_actors: [],
    rules: [
      { type: 'deletion' },
      { type: 'non_fast_forward' },
      { type: 'pull_request', parameters: review },
      { type: 'required_status_checks', parameters: checks },
    ],
  };
  return `${JSON.stringify(ruleset, undefined, 2)}\n`;
}
