// Who need not follow a branch's rules.
import { at, listAt, textAt } from '../../yaml/data-access.js';
import type { Repository } from './address.js';
import type { Bypass } from './branch-rules.js';
import type { Octokit } from './client.js';

/** The rules that the audit asks for. One that only restricts who may push is meant to have a bypass list. */
const SAFEGUARD = /^(pull_request|required_status_checks|workflows|non_fast_forward|deletion)$/;

const ACTORS: Readonly<Record<string, string>> = {
  Integration: 'the app',
  Team: 'the team',
  User: 'the user',
  RepositoryRole: 'the repository role',
};
const GROUPS: Readonly<Record<string, string>> = {
  OrganizationAdmin: 'organization administrators',
  EnterpriseOwner: 'enterprise owners',
  DeployKey: 'deploy keys',
};

/** One for each ruleset behind `rules`, which are those of a branch. */
export async function readRulesetBypasses(
  octokit: Octokit,
  repository: Repository,
  rules: readonly unknown[],
): Promise<Bypass[]> {
  const safeguards = rules.filter((rule) => SAFEGUARD.test(textAt(rule, 'type') ?? ''));
  const bypasses: Bypass[] = [];
  for (const id of new Set(safeguards.map((rule) => at(rule, 'ruleset_id')))) {
    // The rules themselves are known, so a failure here must not end the audit.
    const answer =
      typeof id === 'number'
        ? await octokit.rest.repos.getRepoRuleset({ ...repository, ruleset_id: id }).catch(() => undefined)
        : undefined;
    bypasses.push(bypassOfRuleset(answer?.data ?? { id }));
  }
  return bypasses;
}

/** GitHub gives the list only to a token that may edit the ruleset. Any other learns only of itself. */
function bypassOfRuleset(ruleset: unknown): Bypass {
  const name = textAt(ruleset, 'name');
  const of = `the ruleset ${name === undefined ? (textAt(ruleset, 'id') ?? 'of this branch') : JSON.stringify(name)}`;
  const listed = at(ruleset, 'bypass_actors');
  if (Array.isArray(listed)) return { of, actors: listed.map(describeActor), isComplete: true };
  const own = textAt(ruleset, 'current_user_can_bypass') ?? 'never';
  return { of, actors: own === 'never' ? [] : [`this token${limitOf(own)}`], isComplete: false };
}

function describeActor(actor: unknown): string {
  const type = textAt(actor, 'actor_type') ?? 'actor';
  const who = GROUPS[type] ?? `${ACTORS[type] ?? type} with the id ${textAt(actor, 'actor_id')}`;
  return who + limitOf(textAt(actor, 'bypass_mode'));
}

function limitOf(mode: string | undefined): string {
  return mode?.startsWith('pull_request') ? ' (in pull requests)' : '';
}

/** `settings` are those of classic protection, or undefined where the token cannot read them. */
export function bypassOfClassic(settings: unknown): Bypass {
  const reviews = at(settings, 'required_pull_request_reviews');
  const allowances = at(reviews, 'bypass_pull_request_allowances');
  const named = (list: string, key: string, noun: string): string[] =>
    listAt(allowances, list).map((actor) => `the ${noun} ${textAt(actor, key)}`);
  const bindsAdmins = at(settings, 'enforce_admins', 'enabled');
  return {
    of: 'the classic protection',
    actors: [
      ...(bindsAdmins === false ? ['administrators'] : []),
      ...named('users', 'login', 'user'),
      ...named('teams', 'slug', 'team'),
      ...named('apps', 'slug', 'app'),
    ],
    isComplete: bindsAdmins !== undefined && (!reviews || !!allowances),
  };
}
