import { expect, test } from 'vitest';
import { environmentsOf, reachedEnvironments } from '../../../src/graph/environments.js';
import { graphOf, impact } from '../../support/graph.js';

const RELEASES = `---
releases:
  - name: web
    chart: charts/web
    values: [web.yaml, 'values/{{ .Environment.Name }}.yaml']
`;
const DECLARED = `environments:
  dev:
    values: [one.yaml, both.yaml]
  staging: &live
    values: [alike.yaml]
  prod-us: *live
  prod-eu:
    values: [two.yaml, both.yaml]
${RELEASES}`;
const ANY_NAME = `environments:
  {{ .Environment.Name }}:
    values: [common.yaml, 'envs/{{ .Environment.Name }}/all.yaml']
${RELEASES}`;
const ALL = ['dev', 'prod-eu', 'prod-us', 'staging'];

async function changing(files, path) {
  const { affected, units, production, shared, unknownEnvironments } = await impact(files, { [path]: 'a: 2' });
  const { environments } = await graphOf(files);
  const reached = affected.flatMap(({ target }) => reachedEnvironments(target, units, [path], environments));
  return { reached: reached.sort(), production, isShared: shared.length > 0, unknown: unknownEnvironments };
}

test.each([
  ['one.yaml', ['dev'], false, false],
  ['values/staging.yaml', ['staging'], false, false],
  ['two.yaml', ['prod-eu'], true, false],
  ['values/prod-us.yaml', ['prod-us'], true, false],
  ['both.yaml', ['dev', 'prod-eu'], true, true],
  ['alike.yaml', ['prod-us', 'staging'], true, true],
  ['web.yaml', ALL, true, true],
])('%s reaches %j', async (path, reached, production, isShared) => {
  const files = { 'helmfile.yaml.gotmpl': DECLARED, [path]: 'a: 1' };
  expect(await changing(files, path)).toEqual({ reached, production, isShared, unknown: [] });
});

test.each([
  ['envs/dev/all.yaml', ['dev'], false],
  ['values/dev.yaml', ['dev'], false],
  ['envs/prd/all.yaml', ['prd'], true],
  ['common.yaml', ['dev', 'prd'], true],
])('where any name is declared, %s reaches %j', async (path, reached, production) => {
  const files = { 'helmfile.yaml.gotmpl': ANY_NAME, 'envs/dev/all.yaml': '', 'envs/prd/all.yaml': '', [path]: 'a: 1' };
  expect(await changing(files, path)).toMatchObject({ reached, production });
});

test('the environments of a base count, but not a default that is alone or beside production', async () => {
  const names = async (text) => environmentsOf(await graphOf({ 'helmfile.yaml': 'bases: [b.yaml]', 'b.yaml': text }));
  expect(await names('environments: {default: {}, prod: {}, qa: {}}')).toEqual(['qa', 'prod']);
  expect(await names('environments: {default: {}}')).toEqual([]);
});

test('beside another, default may be production', async () => {
  const files = { 'helmfile.yaml': 'environments: {default: {values: [a.yaml]}, dev: {}}', 'a.yaml': 'a: 1' };
  expect(await changing(files, 'a.yaml')).toMatchObject({ reached: ['default'], unknown: ['default'] });
});

test("in production's directory, every environment is production", async () => {
  const files = { 'prod/helmfile.yaml': 'environments: {eu: {values: [a.yaml]}, us: {}}', 'prod/a.yaml': 'a: 1' };
  expect(await changing(files, 'prod/a.yaml')).toMatchObject({ reached: ['prod'], production: true });
});

test("a path that is not known may be dev's file", async () => {
  const files = { 'helmfile.yaml.gotmpl': `${DECLARED}    secrets: ['{{ .Values.file }}']\n`, 'one.yaml': 'a: 1' };
  expect(await changing(files, 'one.yaml')).toMatchObject({ reached: ALL, production: true });
});
