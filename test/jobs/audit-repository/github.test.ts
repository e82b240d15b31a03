import { expect, test } from 'vitest';
import { fakeGitHub } from '../../support/github.js';
import { issueRoutes } from '../../support/issues.js';
import { protectionRoutes, STRICT_RULES } from '../../support/protection.js';
import { branch, commit, git, pullRequest, repository, write } from '../../support/repository.js';
import { action, trunkguard } from '../../support/run.js';
import { OWNERS, service } from './fixtures.js';

const NAME = 'audit-repository';
const sound = (files = {}) => repository({ ...service(), [OWNERS]: '* @acme/all\n', ...files });

async function audit(dir, state, inputs = {}) {
  const { env } = await fakeGitHub(protectionRoutes(state));
  return trunkguard(dir, NAME, inputs, { env });
}

const PROTECTED = { protected: true, protection: { enabled: true } };
const without = (type) => STRICT_RULES.filter((rule) => rule.type !== type);
const review = (count, owners) => ({
  type: 'pull_request',
  parameters: { required_approving_review_count: count, require_code_owner_review: owners },
});
const classic = {
  required_pull_request_reviews: { required_approving_review_count: 1, require_code_owner_reviews: true },
  required_status_checks: { contexts: ['ci'] },
  allow_force_pushes: { enabled: false },
  allow_deletions: { enabled: false },
};
const enforced = {
  requiredApprovingReviewCount: 1,
  requiresCodeOwnerReviews: true,
  requiredStatusCheckContexts: ['ci'],
  allowsForcePushes: false,
  allowsDeletions: true,
};

// Each letter is enforced, missing or unknown: review, checks, force pushes, deletion.
test.each([
  ['a strict ruleset', {}, 'eeee'],
  ['rules on a later page', { rules: [...Array(120).fill({ type: 'creation' }), ...STRICT_RULES] }, 'eeee'],
  ['nothing', { rules: [] }, 'mmmm'],
  ['no approval', { rules: [...without('pull_request'), review(0, true)] }, 'meee'],
  ['no code owner', { rules: [...without('pull_request'), review(2, false)] }, 'meee'],
  ['no checks', { rules: without('required_status_checks') }, 'emee'],
  ['classic protection', { rules: [], branch: PROTECTED, classic }, 'eeee'],
  [
    'classic force pushes',
    { rules: [], branch: PROTECTED, classic: { ...classic, allow_force_pushes: { enabled: true } } },
    'eeme',
  ],
  ['classic protection by GraphQL', { rules: [], branch: PROTECTED, enforced }, 'eeem'],
  ['both together', { rules: [{ type: 'deletion' }], branch: PROTECTED, enforced }, 'eeee'],
  ['hidden protection', { rules: [], branch: PROTECTED }, 'uuuu'],
  ['a ruleset beside hidden protection', { rules: without('deletion'), branch: PROTECTED }, 'eeeu'],
])('weak-protection with %s', async (_, state, expected) => {
  const { outputs, errors, exit } = await audit(sound(), state);
  expect(
    Object.values(outputs.protection)
      .map(([letter]) => letter)
      .join(''),
  ).toBe(expected);
  expect(errors).toEqual([...expected.replaceAll('e', '')].map(() => 'weak-protection'));
  expect(exit).toBe(expected === 'eeee' ? 0 : 1);
});

test("GitHub's required checks are held to their workflows", async () => {
  const dir = sound({ '.github/workflows/ci.yml': 'on:\n  pull_request:\n    paths: [web]\njobs:\n  required: {}\n' });
  expect((await audit(dir, {})).findings.map(({ code }) => code)).toEqual([
    'filtered-required-check',
    'missing-merge-group',
  ]);
});

const unknown = (line, source) => ({
  line,
  source,
  column: source.lastIndexOf('@') + 1,
  kind: 'Unknown owner',
  path: OWNERS,
});

test('only a new unknown owner fails a change, and weak protection never does', async () => {
  const dir = sound({ [OWNERS]: '* @acme/all @acme/left\n' });
  const base = git(dir, 'rev-parse', 'HEAD');
  commit(dir, { [OWNERS]: '# note\n* @acme/all @acme/left\n/web/ @acme/typo\n' });
  const ownerErrors = (ref) =>
    ref === base
      ? [unknown(1, '* @acme/all @acme/left')]
      : [unknown(2, '* @acme/all @acme/left'), unknown(3, '/web/ @acme/typo')];
  expect((await audit(dir, { ownerErrors })).errors).toEqual(['unknown-owner', 'unknown-owner']);
  const { findings } = await audit(dir, { ownerErrors, rules: [] }, { 'base-ref': base });
  expect(findings).toMatchObject([{ code: 'unknown-owner', line: 3, message: expect.stringContaining('@acme/typo') }]);
});

test('a CODEOWNERS that GitHub has not seen is not checked', async () => {
  const dir = sound();
  write(dir, { [OWNERS]: '* @acme/new\n' });
  expect((await audit(dir, {})).outputs['not-checked']).toEqual(['unknown-owner']);
});

async function alerting(dir) {
  const issues = [];
  const server = await fakeGitHub({ ...protectionRoutes(), ...issueRoutes(issues) });
  const run = (event = { name: 'schedule', ref: 'refs/heads/main' }) =>
    action(dir, NAME, { alert: 'true' }, { event, env: server.env });
  return { issues, server, run };
}

test('alert keeps one issue, which only a whole run on the default branch closes', async () => {
  const dir = sound({ 'web/base/kustomization.yaml': 'resources: [gone.yaml]\n' });
  const { issues, server, run } = await alerting(dir);
  await run();
  expect((await run()).outputs['issue-url']).toBe('https://github.com/acme/infra/issues/1');
  expect(issues[0].body).toMatch(/For @acme\/all[^]*2 failed runs[^]*broken-reference/);

  const sha = branch(dir, 'fix', service());
  expect(await run(pullRequest(dir, 'fix'))).toMatchObject({ exit: 0 });
  expect(await run({ name: 'workflow_dispatch', ref: 'refs/heads/fix', sha })).toMatchObject({ exit: 0 });
  git(dir, 'merge', '--quiet', 'fix');
  server.fail('GET ~/codeowners', 403);
  expect(await run()).toMatchObject({ exit: 2, errors: ['github-failed'] });
  expect(issues).toMatchObject([{ state: 'open' }]);
  await run();
  expect(issues).toMatchObject([{ state: 'closed' }]);
});

test('an issue that cannot be written loses no finding', async () => {
  const { server, run } = await alerting(sound({ [OWNERS]: '* @acme/all\n!a @b\n' }));
  server.fail('POST ~/issues', 403);
  expect(await run()).toMatchObject({ exit: 2, errors: ['github-failed', 'invalid-rule'] });
});
