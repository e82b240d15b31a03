// The workflow that init writes, and the example's audit, under act.
import { expect, test } from 'vitest';
import { service } from '../jobs/audit-repository/fixtures.js';
import { act, installedPrograms } from '../support/act.js';
import { fakeGitHub } from '../support/github.js';
import { issueRoutes } from '../support/issues.js';
import { protectionRoutes } from '../support/protection.js';
import {
  branch,
  commit,
  exampleRepository,
  git,
  pullRequest,
  read,
  repository,
  shallowCheckout,
} from '../support/repository.js';
import { pullOf, reviewRoutes } from '../support/reviews.js';
import { trunkguard } from '../support/run.js';

const WEEKLY = { name: 'schedule', ref: 'refs/heads/main', payload: {} };
const WORKFLOW = '.github/workflows/trunkguard.yml';

async function run(origin, workflow, event, routes) {
  const { head, base } = event.payload.pull_request ?? {};
  const reviews = head && reviewRoutes({ pull: pullOf(head.sha, base.sha) });
  const { GITHUB_API_URL } = (await fakeGitHub({ ...reviews, ...routes })).env;
  const checkout = shallowCheckout(origin, event.sha ?? git(origin, 'rev-parse', 'main'));
  return act(checkout, workflow, event, { env: { GITHUB_API_URL }, actions: installedPrograms() });
}

/** A team that names its branches by type, and has code that merges. */
function established(files = {}) {
  const origin = repository({ ...service(), ...files, 'merge.sh': 'gh pr merge --auto "$1"\n' });
  for (const name of ['a', 'b', 'c', 'd', 'e']) git(origin, 'update-ref', `refs/remotes/fork/fix/${name}`, 'HEAD');
  return origin;
}

async function initialised() {
  const origin = established();
  await trunkguard(origin, 'init');
  commit(origin);
  return origin;
}

test.each([
  [
    'reports with report-only',
    (text) => text.replace(/ +report-only.*\n/, '').replaceAll('new-only', 'report-only'),
    'success',
  ],
  ['fails', (text) => text, 'failure'],
])("init's workflow %s on a bad pull request", async (_, edit, outcome) => {
  const origin = await initialised();
  branch(origin, 'misnamed', { 'web/base/map.yaml': null, [WORKFLOW]: edit(read(origin, WORKFLOW)) });
  const result = await run(origin, 'trunkguard.yml', pullRequest(origin, 'misnamed'), protectionRoutes({ rules: [] }));
  expect(result.jobs, result.log).toEqual({
    check: outcome,
    validate: outcome,
    approvals: 'success',
    trunkguard: outcome,
  });
  expect(result.log).toContain('Failed: branch');
  expect(result.log).toContain('This change adds 1 error');
});

test.each([
  ['without', {}, { approvals: 'success' }],
  ['with', { '.github/CODEOWNERS': '* @acme/all\n' }, {}],
])("init's workflow passes on the pull request that adds it, %s CODEOWNERS", async (_, files, approvals) => {
  const origin = established(files);
  git(origin, 'checkout', '--quiet', '-b', 'ci/add-checks');
  await trunkguard(origin, 'init');
  commit(origin);
  git(origin, 'checkout', '--quiet', 'main');
  const event = pullRequest(origin, 'ci/add-checks');
  const result = await run(origin, 'trunkguard.yml', event, protectionRoutes({ rules: [] }));
  expect(result.jobs, result.log).toEqual({
    check: 'success',
    validate: 'success',
    ...approvals,
    trunkguard: 'success',
  });
  expect(result.log).toContain('Render what the change reaches');
});

test("init's workflow audits the whole tree each week", async () => {
  const result = await run(await initialised(), 'trunkguard.yml', WEEKLY, protectionRoutes({ rules: [] }));
  expect(result.jobs, result.log).toEqual({ check: 'success' });
  expect(result.log).toContain('main allows force pushes');
});

test("the example's weekly audit opens an issue, and closes it once main is protected", async () => {
  const [origin, issues] = [exampleRepository(), []];
  const weekly = (state) => run(origin, 'audit.yml', WEEKLY, { ...protectionRoutes(state), ...issueRoutes(issues) });
  const [weak, strict] = [await weekly({ rules: [] }), await weekly({})];
  expect([weak.jobs, strict.jobs], weak.log + strict.log).toEqual([{ weekly: 'failure' }, { weekly: 'success' }]);
  expect(issues).toMatchObject([{ state: 'closed' }]);
});
