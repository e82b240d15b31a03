import { NO_SAFEGUARDS, type Protection, type Safeguards, safeguardsOfRules } from './branch-rules.js';
import type { Repository } from './address.js';
import { bypassOfClassic, readRulesetBypasses } from './bypass.js';
import { type GitHub, type Octokit, tolerate } from './client.js';

interface RefUpdateRule {
  readonly requiredApprovingReviewCount: number | null;
  readonly requiresCodeOwnerReviews: boolean;
  readonly requiredStatusCheckContexts: readonly string[] | null;
  readonly allowsForcePushes: boolean;
  readonly allowsDeletions: boolean;
}

const RULE_QUERY = `query ($owner: String!, $repo: String!, $ref: String!) {
  repository(owner: $owner, name: $repo) {
    ref(qualifiedName: $ref) {
      refUpdateRule {
        requiredApprovingReviewCount
        requiresCodeOwnerReviews
        requiredStatusCheckContexts
        allowsForcePushes
        allowsDeletions
      }
    }
  }
}`;

const HIDDEN_RULESETS = { of: 'the rulesets', actors: [], isComplete: false };

const hidden = tolerate(403, 404);

/** What protects a branch, as far as the token can see. Without a name, the branch is GitHub's default one. */
export function readProtection(github: GitHub, name: string | undefined): Promise<Protection> {
  return github.call('read the branch rules', 'contents: read', async (octokit, repository) => {
    const branch = name ?? (await octokit.rest.repos.get({ ...repository })).data.default_branch;
    const place = { ...repository, branch };
    const rules = await octokit.paginate(octokit.rest.repos.getBranchRules, { ...place, per_page: 100 }).catch(hidden);
    const summary = (await octokit.rest.repos.getBranch(place).catch(hidden))?.data;
    // A ruleset also makes a branch "protected", and then `enabled` tells whether there is classic protection besides.
    const hasNone = summary?.protected === false || (summary?.protection?.enabled === false && !!rules?.length);
    const { classic, settings } = hasNone ? { classic: NO_SAFEGUARDS } : await readClassic(octokit, repository, branch);
    return {
      branch,
      rulesets: rules && safeguardsOfRules(rules),
      classic,
      checks: summary?.protection?.required_status_checks?.contexts,
      bypasses: [
        ...(rules ? await readRulesetBypasses(octokit, repository, rules) : [HIDDEN_RULESETS]),
        ...(classic === NO_SAFEGUARDS ? [] : [bypassOfClassic(settings)]),
      ],
    };
  });
}

/** Only an administrator's token gets the settings. Any other gets what is enforced on itself. */
async function readClassic(
  octokit: Octokit,
  repository: Repository,
  branch: string,
): Promise<{ classic?: Safeguards; settings?: unknown }> {
  try {
    const { data } = await octokit.rest.repos.getBranchProtection({ ...repository, branch });
    const { required_pull_request_reviews: reviews, required_status_checks: status } = data;
    const classic = {
      approvals: reviews?.required_approving_review_count ?? 0,
      codeOwnerReview: reviews?.require_code_owner_reviews === true,
      checks: [...(status?.contexts ?? []), ...(status?.checks ?? []).map(({ context }) => context)],
      blocksForcePushes: data.allow_force_pushes?.enabled !== true,
      blocksDeletion: data.allow_deletions?.enabled !== true,
    };
    return { classic, settings: data };
  } catch (error) {
    hidden(error);
    if (/not protected/i.test((error as Error).message)) return { classic: NO_SAFEGUARDS };
  }
  const answer = await octokit
    .graphql<{ repository: { ref: { refUpdateRule: RefUpdateRule | null } | null } | null } | undefined>(RULE_QUERY, {
      ...repository,
      ref: `refs/heads/${branch}`,
    })
    .catch((error: Error) => (error.name === 'GraphqlResponseError' ? undefined : hidden(error)));
  const rule = answer?.repository?.ref?.refUpdateRule;
  if (!rule) return {};
  const classic = {
    approvals: rule.requiredApprovingReviewCount ?? 0,
    codeOwnerReview: rule.requiresCodeOwnerReviews,
    checks: rule.requiredStatusCheckContexts ?? [],
    blocksForcePushes: !rule.allowsForcePushes,
    blocksDeletion: !rule.allowsDeletions,
  };
  return { classic };
}
