import { expect, test } from 'vitest';
import { packJobs, pathsOfShard, shardsOf } from '../../src/graph/matrix.js';
import { repository, write } from '../support/repository.js';
import { trunkguard } from '../support/run.js';

const TARGETS = Array.from({ length: 20 }, (_, n) => ({ path: `t/${n}`, type: n % 7 ? 'kustomize' : 'helm' }));

test.each([1, 2, 7, 256])('with max-jobs %i, each shard stands for the paths of its job', (most) => {
  const jobs = packJobs(TARGETS, most);
  expect(shardsOf(jobs).map(({ shard }) => pathsOfShard(TARGETS, shard))).toEqual(jobs.map(({ paths }) => paths));
});

test('a shard of other targets, or a mistyped one, stands for nothing', () => {
  const [{ shard }] = shardsOf(packJobs(TARGETS, 1));
  expect(pathsOfShard(TARGETS.slice(1), shard)).toBeUndefined();
  expect(pathsOfShard([], shard)).toBeUndefined();
  for (const typed of ['1/1', '1/0:a', 'all']) expect(pathsOfShard(TARGETS, typed)).toBeUndefined();
});

const settings = (name, value) => `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: ${name}}\ndata: {a: ${value}}\n`;
const object = (name) => `apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: ${name}, namespace: flux-system}
spec: {path: ./${name}, prune: true, sourceRef: {kind: GitRepository, name: flux-system}}
`;
const deployed = (names, value) => ({
  'flux.yaml': names.map(object).join('---\n'),
  ...Object.fromEntries(names.map((name) => [`${name}/settings.yaml`, settings(name, value)])),
});

test("render-diff takes the scope's shards and the removed targets, and refuses a stale shard", async () => {
  const dir = repository(deployed(['a', 'b', 'c'], 'old'));
  write(dir, { ...deployed(['a', 'b'], 'new'), c: null });
  const { include } = (await trunkguard(dir, 'codeowners-path-filter')).outputs.shards;
  const rendered = async (shard) =>
    (await trunkguard(dir, 'render-diff', { shard })).outputs.groups.flatMap(({ targets }) => targets);
  const shards = [...include.map(({ shard }) => shard), 'removed'];
  expect(await Promise.all(shards.map(rendered))).toEqual([['a'], ['b'], ['c']]);

  const stale = await trunkguard(dir, 'validate-targets', { shard: '1/2:0123456789ab' });
  expect(stale).toMatchObject({ exit: 2, errors: ['invalid-input'] });
  expect(stale.findings[0].message).toContain('is no shard of this change');
});
