// The example's required check under act, for a change that edits 5,000 targets and deletes 600 more.
//
// Every job and every step of trunkguard runs for real: the scope, each render, the Rego by conftest, the approvals and
// the gate. GitHub's API, the app's token and the step that installs programs are stand-ins. To keep it short, the
// targets are plain directories, which no program renders; `max-jobs` is 2; `schema` is left out; and there is no
// Terraform, so `plan` is skipped. act does not enforce the 1 MB of a job's outputs, so the size is asserted here.
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { act, appToken, installedPrograms } from '../support/act.js';
import { fakeGitHub } from '../support/github.js';
import { commit, exampleRepository, git, PROJECT, pullRequest, read, shallowCheckout } from '../support/repository.js';
import { pullOf, reviewRoutes } from '../support/reviews.js';

const [KEPT, REMOVED] = [5000, 600];
const MOST_VARIABLE_BYTES = 128 * 1024;
const WORKFLOW = '.github/workflows/checks.yml';
const CONFIG = '.github/trunkguard.yml';

const stores = (count) => Array.from({ length: count }, (_, index) => `store-${index}`);
const pathOf = (store) => `fleet/retail-stores/europe-west/point-of-sale/${store}/dev`;

const settings = (store, release) => `apiVersion: v1
kind: ConfigMap
metadata:
  name: ${store}
  namespace: stores
data:
  release: ${release}
`;

const kustomization = (store) => `apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: ${store}
  namespace: flux-system
spec:
  interval: 10m
  prune: true
  sourceRef:
    kind: GitRepository
    name: infra
  path: ./${pathOf(store)}
`;

const fleet = (count, release) => ({
  'fleet/flux.yaml': stores(count).map(kustomization).join('---\n'),
  ...Object.fromEntries(stores(count).map((store) => [`${pathOf(store)}/settings.yaml`, settings(store, release)])),
});

test('the gate has a result for each other job', () => {
  const { required, ...others } = parse(read(PROJECT, `examples/infra-repo/${WORKFLOW}`)).jobs;
  const names = Object.keys(others);
  expect(required.needs).toEqual(names);
  expect(required.steps[0].with.results).toBe(names.map((name) => `${name}=\${{ needs.${name}.result }}\n`).join(''));
  expect(required.steps[0].with['allow-skipped']).toBe('plan');
});

test('a fleet passes from the scope through the matrix to the gate', async () => {
  const origin = exampleRepository();
  commit(origin, {
    ...fleet(KEPT + REMOVED, 'amber'),
    [CONFIG]: `${read(origin, CONFIG)}\nscope:\n  max-jobs: 2\n`,
    // The scope also exports `matrix`, as it would for a job of the user's own. toJSON(needs) cannot carry that.
    [WORKFLOW]: read(origin, WORKFLOW)
      .replace('checks: schema, ', 'checks: ')
      .replace('    outputs:\n', () => '    outputs:\n      matrix: ${{ steps.check.outputs.matrix }}\n'),
  });
  const gone = stores(KEPT + REMOVED).slice(KEPT);
  git(origin, 'checkout', '--quiet', '-b', 'platform/feat/release');
  const head = commit(origin, {
    ...fleet(KEPT, 'green'),
    ...Object.fromEntries(gone.map((store) => [pathOf(store), null])),
  });
  // The test merge then has no fleet to write out.
  git(origin, 'sparse-checkout', 'set', '.github');
  const event = pullRequest(origin, 'platform/feat/release');
  const pull = pullOf(head, git(origin, 'rev-parse', 'main'));
  const { GITHUB_API_URL } = (
    await fakeGitHub(reviewRoutes({ pull, teams: { 'platform-team': { members: ['platform'] } } }))
  ).env;
  const { jobs, outputs, log } = await act(shallowCheckout(origin, event.sha), 'checks.yml', event, {
    env: { GITHUB_API_URL },
    actions: { ...appToken(), ...installedPrograms() },
  });

  const said = log.replace(/^(.{300}).+$/gm, '$1');
  expect(jobs, said).toEqual({ approvals: 'success', scope: 'success', validate: 'success', required: 'success' });
  const paths = JSON.parse(outputs.matrix).include.map((entry) => entry.paths);
  expect(paths.flat().sort()).toEqual(stores(KEPT).map(pathOf).sort());
  // No input could have carried these.
  for (const value of [...paths.map((each) => JSON.stringify(each)), outputs['removed-targets']])
    expect(value.length).toBeGreaterThan(MOST_VARIABLE_BYTES);
  expect(outputs.shards.length).toBeLessThan(1000);

  const times = (text) => log.split('\n').filter((line) => line === text).length;
  expect(times('2,500 targets: release amber → green.'), said).toBe(2);
  expect(times('Examined 2,500 resources of 2,500 deployments by policy.'), said).toBe(2);
  expect(times('600 targets lose their ConfigMap.'), said).toBe(1);
});
