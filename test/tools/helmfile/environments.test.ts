import { expect, test } from 'vitest';
import { environmentsOf } from '../../../src/graph/environments.js';
import { reachedEnvironments } from '../../../src/graph/reached-environments.js';
import { chart, graphOf, impact } from '../../support/graph.js';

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
const NAMES = 'environments: {dev: {}, staging: {}, prod: {}}\n---\n';
const releasing = (values) => `releases:\n  - {name: web, chart: ./web, values: ['${values}']}\n`;
const STATE = 'helmfile.yaml.gotmpl';
const ALL = ['dev', 'prod-eu', 'prod-us', 'staging', undefined];

async function changing(files, change) {
  const { versionsOf, affected, units, production, shared } = await impact(files, change);
  const { environments } = await graphOf(files);
  const reached = affected.flatMap(({ target }) =>
    reachedEnvironments(versionsOf(target), units, Object.keys(change), environments),
  );
  return { reached: reached.sort(), production, isShared: shared.length > 0 };
}
const editing = (files, path) => changing({ ...files, [path]: 'a: 1' }, { [path]: 'a: 2' });

test.each([
  ['one.yaml', ['dev'], false, false],
  ['values/staging.yaml', ['staging'], false, false],
  ['two.yaml', ['prod-eu'], true, false],
  ['values/prod-us.yaml', ['prod-us'], true, false],
  ['both.yaml', ['dev', 'prod-eu'], true, true],
  ['alike.yaml', ['prod-us', 'staging'], true, true],
  ['web.yaml', ALL, true, true],
])('%s reaches %j', async (path, reached, production, isShared) => {
  expect(await editing({ [STATE]: DECLARED }, path)).toEqual({ reached, production, isShared });
});

test.each([
  ['envs/dev/all.yaml', ['dev'], false],
  ['values/dev.yaml', ['dev'], false],
  ['envs/prd/all.yaml', ['prd'], true],
  ['common.yaml', ['dev', 'prd', undefined], true],
  ['values/live.yaml', ['dev', 'prd', undefined], false],
])('where any name is declared, %s reaches %j', async (path, reached, production) => {
  const files = { [STATE]: ANY_NAME, 'envs/dev/all.yaml': '', 'envs/prd/all.yaml': '' };
  expect(await editing(files, path)).toMatchObject({ reached, production });
});

test('the environments of a base count, and default does not', async () => {
  const graph = await graphOf({
    'helmfile.yaml': 'bases: [b.yaml]',
    'b.yaml': 'environments: {default: {}, prod: {}, qa: {}}',
  });
  expect(environmentsOf(graph)).toEqual(['qa', 'prod']);
});

test.each([
  ['an undeclared default', 'environments: {dev: {}}\n', 'web.yaml'],
  ['a declared default', 'environments: {default: {values: [a.yaml]}, dev: {}}\n', 'a.yaml'],
  ['a range', 'environments:\n  dev: {}\n{{ range list "prod" }}\n  {{ . }}: {}\n{{ end }}\n', 'web.yaml'],
  ['another file', 'environments:\n  dev: {values: [a.yaml]}\n{{ readFile "more.yaml" | indent 2 }}\n', 'a.yaml'],
  [
    'a condition',
    'environments:\n{{ if .X }}\n  live:\n{{ else }}\n  dev:\n{{ end }}\n    values: [a.yaml]\n',
    'a.yaml',
  ],
])('%s may give an environment that is not known', async (_, declared, path) => {
  expect((await editing({ [STATE]: declared + RELEASES }, path)).reached).toContain(undefined);
});

test.each([
  [
    'its declaration',
    NAMES + releasing('web.yaml'),
    { [STATE]: `environments: {dev: {}}\n---\n${releasing('web.yaml')}` },
  ],
  ['the file that names it', ANY_NAME, { 'envs/prod/all.yaml': null }],
])('production is reached by a change that removes %s', async (_, state, change) => {
  const files = { [STATE]: state, 'envs/dev/all.yaml': '', 'envs/prod/all.yaml': '' };
  expect(await changing(files, change)).toMatchObject({ reached: expect.arrayContaining(['prod']), production: true });
});

const GLOB = { [STATE]: NAMES + releasing('envs/{{ .Environment.Name }}/*.yaml'), 'envs/dev/a.yaml': 'a: 1' };
const DEV_ALONE = { reached: ['dev'], production: false, isShared: false };

test.each([{ 'envs/dev/b.yaml': 'a: 1' }, { 'envs/dev/a.yaml': null }])(
  'under a glob, %j stays in dev',
  async (change) => {
    expect(await changing(GLOB, change)).toEqual(DEV_ALONE);
  },
);

test("a symlink takes dev's files to production", async () => {
  const files = { ...GLOB, 'envs/prod': { link: 'dev' } };
  expect(await editing(files, 'envs/dev/a.yaml')).toMatchObject({ reached: ['dev', 'prod'], production: true });
});

test('what the sub-helmfile of one environment reads stays there', async () => {
  const files = {
    [STATE]: `${NAMES}helmfiles: ['envs/{{ .Environment.Name }}/helmfile.yaml']\n`,
    'envs/dev/helmfile.yaml': releasing('a.yaml'),
    'envs/prod/helmfile.yaml': releasing('a.yaml'),
  };
  expect(await editing(files, 'envs/dev/a.yaml')).toEqual(DEV_ALONE);
  expect(await editing(files, 'envs/prod/a.yaml')).toEqual({ reached: ['prod'], production: true, isShared: false });
});

test("a chart's own values go everywhere, though dev names them too", async () => {
  const state = 'environments: {dev: {values: [web/values.yaml, web/values-dev.yaml]}, prod: {}}\n---\n';
  const files = { [STATE]: state + releasing('a.yaml'), 'web/Chart.yaml': chart('web') };
  expect(await editing(files, 'web/values.yaml')).toMatchObject({
    reached: ['dev', 'prod', undefined],
    production: true,
  });
  expect(await editing(files, 'web/values-dev.yaml')).toEqual(DEV_ALONE);
});

test('documentation counts where a release reads it', async () => {
  const files = { [STATE]: `${DECLARED}    set: [{name: motd, file: motd.md}]\n`, 'motd.md': '', 'one.yaml': '' };
  expect((await changing(files, { 'motd.md': 'a', 'one.yaml': 'a: 1' })).reached).toEqual(ALL);
  expect((await changing(files, { 'README.md': 'a', 'one.yaml': 'a: 1' })).reached).toEqual(['dev']);
});

test("in production's directory, every environment is production", async () => {
  const files = { 'prod/helmfile.yaml': 'environments: {eu: {values: [a.yaml]}, us: {}}' };
  expect(await editing(files, 'prod/a.yaml')).toMatchObject({ reached: ['prod'], production: true });
});

test("a path that is not known may be dev's file", async () => {
  const files = { [STATE]: `${DECLARED}    secrets: ['{{ .Values.file }}']\n` };
  expect(await editing(files, 'one.yaml')).toMatchObject({ reached: ALL, production: true });
});
