import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { commit, directory, repository, write } from '../support/repository.js';
import { trunkguard } from '../support/run.js';

const configMap = (value) => `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: app}\ndata: {value: "${value}"}\n`;
const resources = (...names) => ({ 'app/kustomization.yaml': `resources: [${names.join(', ')}]\n` });

const dir = repository({ ...resources('map.yaml'), 'app/map.yaml': configMap(1) });
commit(dir, { 'app/map.yaml': configMap(2) });
const breaks = commit(dir, resources('map.yaml', 'gone.yaml'));
const stillBroken = commit(dir, { 'app/map.yaml': configMap(3) });
commit(dir, resources('map.yaml'));

it('blocks the commits that do not render, until the settings that it names are made', async () => {
  const { exit, findings, outputs } = await trunkguard(dir, 'replay', { commits: 4 });
  const broke = { commit: breaks, codes: ['render-failed'] };
  expect([exit, outputs.blocked]).toEqual([1, [{ commit: stillBroken, codes: ['already-broken'] }, broke]]);
  expect(findings.map(({ message }) => message)).toEqual([
    expect.stringContaining('new-only'),
    expect.stringContaining('render.skip'),
  ]);
  expect((await trunkguard(dir, 'replay', { 'new-only': true })).outputs.blocked).toEqual([broke]);
  write(dir, { 'skip.yml': 'render: {skip: [app]}\n' });
  expect((await trunkguard(dir, 'replay', { config: 'skip.yml' })).exit).toBe(0);
});

it('warns of commits whose deployments were not rendered', async () => {
  const remote = repository({
    ...resources('map.yaml', 'https://example.invalid/a.yaml'),
    'app/map.yaml': configMap(1),
  });
  commit(remote, { 'app/map.yaml': configMap(2) });
  const { exit, findings } = await trunkguard(remote, 'replay', { commits: 1 });
  expect([exit, findings]).toMatchObject([0, [{ level: 'warning', code: 'not-rendered' }]]);
});

it('stops at the first commit that needs a missing program', async () => {
  const PATH = directory({ git: { link: execFileSync('which', ['git'], { encoding: 'utf8' }).trim() } });
  const result = await trunkguard(dir, 'replay', { commits: 4 }, { env: { PATH } });
  expect(result).toMatchObject({ exit: 2, errors: ['missing-program'], outputs: { commits: 0 } });
  expect(result.findings[0].message).toMatch(/kustomize is not on PATH\. Install it: https:/);
});
