// The example's required check, under act.
import { expect, test } from 'vitest';
import { act, appToken, installedPrograms } from '../support/act.js';
import { fakeGitHub } from '../support/github.js';
import { branch, commit, exampleRepository, git, pullRequest, read, shallowCheckout } from '../support/repository.js';
import { pullOf, reviewRoutes } from '../support/reviews.js';

const POLICIES = 'platform-modules/network/policies.yaml';
const PROD = 'services/payments/overlays/prod';
const edited = (dir, file, before, after) => ({ [file]: read(dir, file).replace(before, after) });

const WORKFLOW = '.github/workflows/checks.yml';
const TEAMS = ['platform', 'sre', 'checkout', 'payments'].map((name) => [`${name}-team`, { members: [name] }]);

/** Runs the checks on `sha`, for the pull request of the branch `name`, which nobody has reviewed. */
async function runChecks(origin, name, sha, event) {
  const [pull, statuses] = [pullOf(git(origin, 'rev-parse', name), git(origin, 'rev-parse', 'main')), []];
  const { GITHUB_API_URL } = (await fakeGitHub(reviewRoutes({ pull, statuses, teams: Object.fromEntries(TEAMS) }))).env;
  const options = { env: { GITHUB_API_URL }, actions: { ...appToken(), ...installedPrograms() } };
  return { ...(await act(shallowCheckout(origin, sha), 'checks.yml', event, options)), statuses };
}

/** Without `schema`, whose server is slow to start. The merge group's test has it. */
function checkPullRequest(name, change) {
  const origin = exampleRepository();
  commit(origin, edited(origin, WORKFLOW, 'checks: schema, ', 'checks: '));
  branch(origin, name, change(origin));
  const event = pullRequest(origin, name);
  return runChecks(origin, name, event.sha, event);
}

const validated = ({ outputs }) => JSON.parse(outputs.matrix).include.flatMap(({ paths }) => paths);

test('a shared module validates all six overlays', async () => {
  const result = await checkPullRequest('platform/fix/gateway', (dir) =>
    edited(dir, POLICIES, 'name: gateway', 'name: edge'),
  );
  expect(result.jobs, result.log).toEqual({
    approvals: 'success',
    scope: 'success',
    validate: 'success',
    required: 'success',
  });
  expect(validated(result)).toHaveLength(6);
  expect(result.statuses).toMatchObject([{ context: 'trunkguard/approvals', state: 'pending' }]);
  expect(JSON.parse(result.outputs.missing)).toEqual(
    expect.arrayContaining(['@acme/checkout-team', '@acme/payments-team']),
  );
});

test('an overlay that does not build fails the required check', async () => {
  const result = await checkPullRequest('payments/chore/tidy', () => ({ [`${PROD}/replicas.yaml`]: null }));
  expect(result.jobs, result.log).toEqual({
    approvals: 'success',
    scope: 'success',
    validate: 'failure',
    required: 'failure',
  });
  expect(validated(result)).toEqual([PROD]);
});

test('a chart, a hybrid overlay and a Terraform root are each validated in their own way', async () => {
  const result = await checkPullRequest('platform/feat/grow', (dir) => ({
    ...edited(dir, 'charts/storefront/values.yaml', '256Mi', '512Mi'),
    ...edited(dir, 'addons/cache/base/kustomization.yaml', '128', '256'),
    ...edited(dir, 'terraform/modules/subnets/main.tf', '4, index', '2, index'),
  }));
  expect(result.jobs, result.log).toEqual({
    approvals: 'success',
    scope: 'success',
    validate: 'success',
    plan: 'success',
    required: 'success',
  });
  expect(result.log).toContain('3 targets: memory 256Mi → 512Mi.');
  expect(result.log).toContain('--memory=128 → --memory=256');
  expect(result.log).toContain('1 Terraform root');
  expect(result.log).toContain('1 plan');
});

test.each([
  [
    'a manifest against the policy',
    ['charts/storefront/values-prod.yaml', '2.3.0', 'latest'],
    'the container web has no pinned image',
  ],
  [
    'a module that does not validate',
    ['terraform/modules/subnets/main.tf', 'var.cidr', 'var.range'],
    'undeclared input variable',
  ],
])('%s fails the required check', async (_, edit, said) => {
  const result = await checkPullRequest('platform/fix/oops', (dir) => edited(dir, ...edit));
  expect(result.jobs, result.log).toEqual({
    approvals: 'success',
    scope: 'success',
    validate: 'failure',
    required: 'failure',
  });
  expect(result.log).toContain(said);
});

test('a removed target, which the matrix lacks, is shown too', async () => {
  const result = await checkPullRequest('sre/chore/retire', () => ({ 'clusters/acme-nonprod/dev-eu': null }));
  expect(result.jobs.scope, result.log).toBe('success');
  expect(result.log).toContain('Namespace/payments-dev is deleted');
});

test('a change that reaches nothing skips validation and passes', async () => {
  const result = await checkPullRequest('payments/docs/runbook', () => ({ 'services/payments/README.md': 'Text\n' }));
  expect(result.jobs, result.log).toEqual({ approvals: 'success', scope: 'success', required: 'success' });
});

test('a scope job that fails cannot turn the check green', async () => {
  const result = await checkPullRequest('sre/ci/typo', () => ({ '.github/trunkguard.yml': 'brnach: {}\n' }));
  expect(result.jobs, result.log).toEqual({ approvals: 'failure', scope: 'failure', required: 'failure' });
  expect(result.log).toContain('has no key "brnach"');
});

test('nor can one that passes no output on', async () => {
  const result = await checkPullRequest('sre/ci/typo', (dir) =>
    edited(dir, WORKFLOW, 'steps.check.outputs.has-targets', 'steps.check.outputs.typo'),
  );
  expect(result.jobs, result.log).toEqual({ approvals: 'success', scope: 'success', required: 'failure' });
  expect(result.log).toContain('"validate" was skipped');
});

test('the root action fails on a misnamed branch', async () => {
  const result = await checkPullRequest('billing/feat/x', () => ({}));
  expect(result.jobs, result.log).toEqual({ approvals: 'success', scope: 'failure', required: 'failure' });
  expect(result.log).toContain('The team "billing" must be one of');
});

test('a merge group is checked too', async () => {
  const origin = exampleRepository();
  const base = git(origin, 'rev-parse', 'main');
  branch(origin, 'payments/feat/scale', edited(origin, `${PROD}/replicas.yaml`, 'replicas: 3', 'replicas: 4'));
  const { sha } = pullRequest(origin, 'payments/feat/scale');
  const ref = `refs/heads/gh-readonly-queue/main/pr-7-${base}`;
  const event = {
    name: 'merge_group',
    ref,
    payload: { merge_group: { base_sha: base, head_sha: sha, head_ref: ref } },
  };
  const result = await runChecks(origin, 'payments/feat/scale', sha, event);
  expect(result.jobs, result.log).toEqual({
    approvals: 'success',
    scope: 'success',
    validate: 'success',
    required: 'success',
  });
  expect(validated(result)).toEqual([PROD]);
});

test.each([
  ['a conflict', ['replicas: 3', 'replicas: 5'], 'failure', '$.spec.replicas'],
  ['a conflict that only git sees', ['HPA min', 'the HPA minimum'], 'success', 'install-merge-driver'],
])('a push reports %s, for which no pull_request run would start', async (_, onMain, outcome, said) => {
  const origin = exampleRepository();
  const after = branch(
    origin,
    'payments/feat/scale',
    edited(origin, `${PROD}/replicas.yaml`, 'replicas: 3', 'replicas: 4'),
  );
  commit(origin, edited(origin, `${PROD}/replicas.yaml`, ...onMain));
  const ref = 'refs/heads/payments/feat/scale';
  const event = { name: 'push', ref, payload: { ref, after, before: '0'.repeat(40), deleted: false } };
  const result = await act(shallowCheckout(origin, after), 'conflicts.yml', event);
  expect(result.jobs, result.log).toEqual({ conflicts: outcome });
  expect(result.log).toContain(said);
});
