import { expect, test } from 'vitest';
import { fakeGitHub } from '../../support/github.js';
import { protectionRoutes, STRICT_RULES } from '../../support/protection.js';
import { repository } from '../../support/repository.js';
import { action } from '../../support/run.js';
import { OWNERS, service } from './fixtures.js';

const from = (id) => ({ ruleset_id: id, ruleset_source_type: 'Repository', ruleset_source: 'acme/infra' });
const rules = [...STRICT_RULES.map((rule) => ({ ...rule, ...from(7) })), { type: 'update', ...from(8) }];
const APP = { actor_type: 'Integration', actor_id: 42, bypass_mode: 'always' };
const UNKNOWN = 'unknown: the token cannot see the whole list';

async function audit(state, { files = {}, fault = 0 } = {}) {
  const github = await fakeGitHub(protectionRoutes({ rules, ...state }));
  if (fault) github.fail('GET ~/rulesets', fault);
  const dir = repository({ ...service(), [OWNERS]: '* @acme/all\n', ...files });
  const { exit, report, summary } = await action(dir, 'audit-repository', {}, { env: github.env });
  return { exit, summary, said: report.findings.map(({ level, message }) => `${level}: ${message}`) };
}

test("a ruleset's actors are a warning, unless it only restricts who may push", async () => {
  const admins = { actor_type: 'OrganizationAdmin', actor_id: 1, bypass_mode: 'pull_request' };
  expect(await audit({ rulesets: { 7: { bypass_actors: [APP, admins] }, 8: { bypass_actors: [APP] } } })).toMatchObject(
    {
      exit: 0,
      said: [
        'warning: On main, the ruleset "main" can be bypassed by the app with the id 42, organization administrators (in pull requests).',
      ],
    },
  );
});

test.each([
  ['an empty list', { bypass_actors: [] }, 0, 'nobody'],
  ['an absent list', {}, 0, UNKNOWN],
  ['a refusal', {}, 403, UNKNOWN],
])('%s is no finding, and the summary says what is known', async (_, ruleset, fault, shown) => {
  const { exit, said, summary } = await audit({ rulesets: { 7: ruleset } }, { fault });
  expect([exit, said]).toEqual([0, []]);
  expect(summary.split('Who may bypass it')[1].replaceAll('\\', '')).toContain(shown);
});

test('a token learns of itself, and a rule that is asked for says that it could not see all', async () => {
  const files = { '.github/trunkguard.yml': 'audit:\n  rules:\n    bypass-actor: error\n' };
  expect(await audit({ rulesets: { 7: { current_user_can_bypass: 'always' } } }, { files })).toMatchObject({
    exit: 1,
    said: [
      expect.stringMatching(/^error: .* by this token, and perhaps/),
      expect.stringContaining('Not checked: bypass-actor'),
    ],
  });
});

test("classic protection's administrators and allowances are named", async () => {
  const classic = {
    enforce_admins: {
      url: 'https://api.github.com/repos/acme/infra/branches/main/protection/enforce_admins',
      enabled: false,
    },
    required_pull_request_reviews: {
      dismiss_stale_reviews: false,
      require_code_owner_reviews: true,
      bypass_pull_request_allowances: { users: [], teams: [], apps: [{ slug: 'deployer' }] },
    },
  };
  expect(await audit({ classic, branch: { protected: true, protection: { enabled: true } } })).toMatchObject({
    exit: 0,
    said: ['warning: On main, the classic protection can be bypassed by administrators, the app deployer.'],
  });
});
