import { expect, test } from 'vitest';
import { fakeGitHub } from '../../support/github.js';
import { branch, commit, git, pullRequest, repository, shallowCheckout } from '../../support/repository.js';
import { person, pullOf, reviewRoutes } from '../../support/reviews.js';
import { action, trunkguard } from '../../support/run.js';

const CONFIG = '.github/trunkguard.yml';
const config = (mode) => `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: app}\ndata: {mode: ${mode}}\n`;
const USES_BASE = 'resources: [../../base]\n';
const FILES = {
  CODEOWNERS: '* @acme/platform\n/shop/ @acme/shop\n/pay/ @acme/pay\n/late/ @solo\n',
  'base/kustomization.yaml': 'resources: [config.yaml]\n',
  'base/config.yaml': config('slow'),
  'shop/dev/kustomization.yaml': USES_BASE,
  'pay/prod/kustomization.yaml': USES_BASE,
};
const TEAMS = {
  shop: { members: ['shop-1'] },
  pay: { members: ['author'] },
  'pay-api': { members: ['Pay-1', 'pay-2'], parent: 'pay' },
  sre: { members: ['sre-1'] },
};

async function scene({ files = {}, change = { 'base/config.yaml': config('fast') } } = {}) {
  const dir = repository({ ...FILES, ...files });
  const [base, head] = [git(dir, 'rev-parse', 'main'), branch(dir, 'change', change)];
  const state = { pull: pullOf(head, base), reviews: [], teams: TEAMS, timeline: [], statuses: [], requested: [] };
  const github = await fakeGitHub(reviewRoutes(state));
  const review = (login, verdict = 'APPROVED', more = {}) =>
    state.reviews.push({
      user: person(login),
      state: verdict,
      commit_id: head,
      submitted_at: '2026-01-02T00:00:00Z',
      ...more,
    });
  const run = (inputs = {}) => trunkguard(dir, 'require-approvals', { 'pull-request': '7', ...inputs }, github);
  return { ...state, dir, base, head, github, review, run };
}

test('each reached team must approve, and a member of a child team does so for its parent', async () => {
  const { review, run } = await scene();
  review('shop-1');
  review('author');
  review('pay-2', 'APPROVED', { user: person('pay-2', 'Bot') });
  const waiting = await run();
  expect([waiting.exit, waiting.outputs]).toEqual([1, { approved: ['@acme/shop'], missing: ['@acme/pay'] }]);
  expect(waiting.findings).toMatchObject([
    { code: 'approval-missing', message: expect.stringContaining('base/config.yaml → base → pay/prod') },
  ]);
  review('pay-1');
  expect(await run()).toMatchObject({ exit: 0, outputs: { approved: ['@acme/pay', '@acme/shop'], missing: [] } });
});

test('the last of 250 reviews decides, and neither a stale nor a dismissed one counts', async () => {
  const { base, review, run } = await scene();
  review('pay-1');
  for (let count = 0; count < 247; count++) review('pay-2', 'COMMENTED');
  review('shop-1', 'APPROVED', { commit_id: base });
  review('pay-1', 'DISMISSED');
  const { outputs, findings } = await run();
  expect(outputs).toEqual({ approved: [], missing: ['@acme/pay', '@acme/shop'] });
  expect(findings.map(({ message }) => message).join()).toContain('shop-1 was for an earlier commit');
});

test.each(['head_ref_force_pushed', 'base_ref_changed'])('%s after the approval makes it stale', async (event) => {
  const { review, run, timeline } = await scene({ change: { 'shop/dev/kustomization.yaml': null } });
  review('shop-1');
  timeline.push({ event, created_at: '2026-01-03T00:00:00Z' });
  expect((await run()).outputs.missing).toEqual(['@acme/shop']);
});

test('a misspelt environment lets nothing through', async () => {
  const { run } = await scene({ files: { [CONFIG]: 'approvals: {environments: [prodd]}\n' } });
  const { outputs, findings } = await run();
  expect(outputs.missing).toEqual(['@acme/pay', '@acme/shop']);
  expect(findings.map(({ code }) => code)).toContain('approvals-not-limited');
});

test.each([
  [{ 'pay/chart/values-prod.yaml': null }, ['@acme/pay']],
  [{ 'pay/chart/values-dev.yaml': null }, []],
  [{ 'pay/chart/values-staging.yaml': 'a: 1\n' }, ['@acme/pay']],
  [{ 'pay/chart/values-qa.yaml': 'a: 1\n' }, []],
])('where only production needs an approval, %j needs %j', async (change, missing) => {
  const files = {
    [CONFIG]: 'approvals: {environments: [prod]}\n',
    'pay/app.yaml': `apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: pay}
spec:
  destination: {name: prod}
  source: {path: pay/chart, helm: {valueFiles: [values-staging.yaml]}}
`,
    'pay/chart/Chart.yaml': 'apiVersion: v2\nname: pay\nversion: 1.0.0\n',
    ...Object.fromEntries(['dev', 'staging', 'prod'].map((name) => [`pay/chart/values-${name}.yaml`, `a: ${name}\n`])),
  };
  expect((await (await scene({ files, change })).run()).outputs.missing).toEqual(missing);
});

test('a target keeps its owners when the change renames its file', async () => {
  const files = { CODEOWNERS: '* @acme/shop\n/pay/**/*.yaml @acme/pay\n' };
  const change = { 'pay/prod/kustomization.yaml': null, 'pay/prod/kustomization.yml': `${USES_BASE}namePrefix: a\n` };
  expect((await (await scene({ files, change })).run()).outputs.missing).toEqual(['@acme/pay']);
});

test('a target that main has gained since is reached too', async () => {
  const { dir, pull, run } = await scene();
  pull.base.sha = commit(dir, { 'late/prod/kustomization.yaml': USES_BASE });
  expect((await run()).outputs.missing).toEqual(['@acme/pay', '@acme/shop', '@solo']);
});

test("the base's configuration limits the environments and lists members, and the change's is ignored", async () => {
  const files = { [CONFIG]: "approvals:\n  environments: [prod]\n  members: {'@Acme/pay': ['@Listed']}\n" };
  const change = { 'base/config.yaml': config('fast'), CODEOWNERS: '* @author\n', [CONFIG]: 'version: 1\n' };
  const { github, review, run } = await scene({ files, change });
  review('listed');
  expect(await run()).toMatchObject({ exit: 0, outputs: { approved: ['@acme/pay'], missing: [] } });
  expect(github.requests.filter(({ line }) => line.includes('/teams/'))).toEqual([]);
});

test.each([
  [1, 0],
  [2, 1],
])('of two teams, another that may approve for more than %i gives exit %i', async (limit, exit) => {
  const files = { [CONFIG]: `approvals: {for-all: {teams: ['@acme/sre'], more-than: ${limit}}}\n` };
  const { review, run } = await scene({ files });
  review('sre-1');
  expect((await run()).exit).toBe(exit);
});

test.each([403, 404])('a %i for the members is no pass, and replaces the status', async (status) => {
  const { github, review, run, statuses } = await scene();
  review('shop-1');
  review('pay-1');
  github.fail('GET /orgs/acme/teams/shop', status);
  const result = await run({ status: true });
  expect([result.exit, statuses.map(({ state }) => state)]).toEqual([2, ['error']]);
  expect(result.findings[0].message).toMatch(/@acme\/shop.*"members: read".*approvals\.members/);
});

test('a rate limit is waited out', async () => {
  const { github, review, run } = await scene();
  review('shop-1');
  review('pay-1');
  github.fail('GET /orgs/acme/teams/pay', 403, { headers: { 'retry-after': '0' }, message: 'secondary rate limit' });
  expect((await run()).exit).toBe(0);
});

test('the status follows the reviews, while the job passes, and only who has not answered is asked', async () => {
  const { head, requested, review, run, statuses } = await scene();
  review('shop-1', 'COMMENTED');
  expect(await run({ status: true, 'request-reviews': true })).toMatchObject({ exit: 0, ok: false });
  expect(requested).toEqual([{ team_reviewers: ['pay'] }]);
  await run({ status: true });
  review('pay-1', 'CHANGES_REQUESTED');
  await run({ status: true });
  review('pay-1');
  review('shop-1');
  await run({ status: true });
  const posted = ['pending', 'failure', 'success'].map((state) => ({
    sha: head,
    context: 'trunkguard/approvals',
    state,
  }));
  expect(statuses).toMatchObject(posted);
});

test.each([
  ['pull_request_target', ({ payload }) => payload, 'pending'],
  ['workflow_run', ({ payload }) => ({ workflow_run: { head_sha: payload.pull_request.head.sha } }), 'pending'],
  [
    'merge_group',
    ({ sha }, base) => ({ merge_group: { head_sha: sha, base_sha: base, head_ref: `queue/main/pr-7-${base}` } }),
    'failure',
  ],
])("on %s, a fork's head is judged from a checkout of main", async (name, payloadOf, state) => {
  const { base, dir, github, head, statuses } = await scene();
  const pulled = pullRequest(dir, 'change');
  git(dir, 'branch', '--delete', '--force', 'change');
  const event = { name, sha: base, payload: payloadOf(pulled, base) };
  const result = await action(
    shallowCheckout(dir, base),
    'require-approvals',
    { status: true },
    { event, env: github.env },
  );
  expect([result.exit, result.outputs.missing], result.stdout).toEqual([0, '["@acme/pay","@acme/shop"]']);
  expect(result.summary).toContain('Not failing, as the commit status has the verdict.');
  expect(statuses).toMatchObject([{ state, sha: name === 'merge_group' ? pulled.sha : head }]);
});
