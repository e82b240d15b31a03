// render-diff on charts and on charts under overlays, with the real helm and kustomize.
import { existsSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { chart, claim, object, template, yaml } from '../render/manifests.js';
import { directory, repository, write } from '../support/repository.js';
import { trunkguard } from '../support/run.js';

const CONFIG = '.github/trunkguard.yml';
const APP = 'web/templates/app.yaml';
const LINES = ['level: {{ .Values.level }}', 'size: {{ .Values.size }}'];
const FILES = { 'values.yaml': 'level: info\nsize: small\n', 'templates/app.yaml': template('ConfigMap', ...LINES) };
const WEB = chart('web', FILES);
const DEBUG = { 'web/values.yaml': 'level: debug\nsize: small\n' };

function diff(before, after, inputs = {}, options = {}) {
  const dir = repository(before);
  write(dir, after);
  return trunkguard(dir, 'render-diff', inputs, options);
}

test('a chart is rendered with the values of each environment', async () => {
  const values = {
    'web/values-dev.yaml': 'size: tiny\n',
    'web/values-qa.yml': '',
    'web/values-prod.yaml': 'level: warn\n',
  };
  expect((await diff({ ...WEB, ...values }, DEBUG)).outputs).toMatchObject({
    groups: [
      {
        targets: ['web@dev', 'web@qa'],
        changes: [{ resource: 'ConfigMap/web-app', path: '$.data.level', after: 'debug' }],
      },
    ],
    unchanged: ['web@prod'],
  });
});

test("a chart's first values file deletes nothing", async () => {
  const { outputs } = await diff(WEB, { 'web/values-prod.yaml': 'size: large\n' });
  expect(outputs.groups).toMatchObject([{ targets: ['web@prod'], changes: [{ before: 'small', after: 'large' }] }]);
});

const argo = (helm) =>
  yaml(
    object(
      'Application',
      'blue',
      { spec: { source: { repoURL: 'https://example.invalid/infra', path: 'web', helm } } },
      'argoproj.io/v1alpha1',
    ),
  );
const FLUX_CHART = {
  spec: {
    chart: './web',
    sourceRef: { kind: 'GitRepository', name: 'infra' },
    valuesFiles: ['web/values.yaml', 'config/a,b.yaml'],
  },
};
const RELEASES = {
  ...WEB,
  'config/a,b.yaml': 'size: medium\n',
  'deploy/argo.yaml': argo({ valueFiles: ['../config/a,b.yaml'] }),
  'deploy/flux.yaml': yaml(
    object(
      'HelmRelease',
      'green',
      { spec: { chart: FLUX_CHART, values: { level: 'warn' } } },
      'helm.toolkit.fluxcd.io/v2',
    ),
  ),
};

test('the releases of Flux and Argo CD get their values, and group whatever their names', async () => {
  expect((await diff(RELEASES, { 'config/a,b.yaml': 'size: large\n' })).outputs.groups).toEqual([
    {
      targets: ['web@blue', 'web@green'],
      changes: [{ resource: 'ConfigMap/web-app', path: '$.data.size', before: 'medium', after: 'large' }],
    },
  ]);
  expect((await diff(RELEASES, DEBUG)).outputs.unchanged).toEqual(['web@green']);
  const parameters = [{ name: 'size', value: 'a,b' }];
  const { outputs } = await diff(RELEASES, {
    'deploy/argo.yaml': argo({ valueFiles: ['../config/a,b.yaml'], parameters }),
  });
  expect(outputs.groups).toMatchObject([{ targets: ['web@blue'], changes: [{ after: 'a,b' }] }]);
});

test('a file:// dependency is taken from the repository, and a remote one is not fetched', async () => {
  const umbrella = (repository) => chart('shop', {}, { dependencies: [{ name: 'web', version: '1.0.0', repository }] });
  expect((await diff({ ...WEB, ...umbrella('file://../web') }, DEBUG)).outputs.groups).toMatchObject([
    { targets: ['shop'], changes: [{ after: 'debug' }] },
  ]);
  const { findings } = await diff(WEB, umbrella('https://example.invalid/charts'));
  expect(findings).toMatchObject([
    {
      level: 'warning',
      code: 'not-rendered',
      file: 'shop/Chart.yaml',
      message: expect.stringContaining('fetch is off'),
    },
  ]);
});

const hybrid = (fields = {}, rest = {}) => ({
  'app/kustomization.yaml': yaml({
    namePrefix: 'eu-',
    helmCharts: [{ name: 'web', releaseName: 'web', ...fields }],
    ...rest,
  }),
});
const HYBRID = { ...chart('app/charts/web', FILES), ...hybrid() };
const ENABLED = { [CONFIG]: 'render: {enable-helm: true}' };

test('a chart under an overlay is rendered only if the base allows it', async () => {
  const change = hybrid({ valuesInline: { size: 'large' } });
  expect((await diff({ ...HYBRID, ...ENABLED }, change)).outputs.groups).toMatchObject([
    { targets: ['app'], changes: [{ resource: 'ConfigMap/eu-web-app', after: 'large' }] },
  ]);
  const { findings } = await diff(HYBRID, { ...change, ...ENABLED });
  expect(findings).toContainEqual(
    expect.objectContaining({ level: 'error', message: expect.stringContaining('render.enable-helm') }),
  );
});

test("an included chart's own environments are rendered too", async () => {
  const { outputs } = await diff(
    { ...HYBRID, ...ENABLED, 'app/charts/web/values-prod.yaml': '' },
    { 'app/charts/web/values-prod.yaml': 'size: large\n' },
  );
  expect(outputs).toMatchObject({ groups: [{ targets: ['app/charts/web@prod'] }], unchanged: ['app'] });
});

test.each([
  ['a flag as its name', hybrid({ releaseName: '--debug' }), 'must not start'],
  ['a home for plugins', hybrid({}, { helmGlobals: { configHome: 'charts/web' } }), 'Remove configHome'],
  ['a repository', hybrid({ name: 'other', repo: 'https://example.invalid' }), 'fetch is off'],
])('a release with %s is refused', async (_, change, said) => {
  expect((await diff({ ...HYBRID, ...ENABLED }, change)).findings).toMatchObject([
    { code: 'render-failed', message: expect.stringContaining(said) },
  ]);
});

test.each([
  ['a chart', WEB, DEBUG],
  ['an overlay', { ...HYBRID, ...ENABLED }, hybrid({ valuesInline: { size: 'large' } })],
])('a missing helm is exit 2 for %s', async (_, before, after) => {
  const PATH = directory();
  for (const name of ['git', 'kustomize'])
    symlinkSync(
      join(
        process.env.PATH.split(delimiter).find((each) => existsSync(join(each, name))),
        name,
      ),
      join(PATH, name),
    );
  expect(await diff(before, after, {}, { env: { PATH } })).toMatchObject({
    exit: 2,
    findings: [{ message: expect.stringContaining('helm.sh') }],
  });
});

test.each([
  [
    'a template',
    WEB,
    { [APP]: template('ConfigMap', 'a: {{ .Values.no.such }}') },
    { file: APP, line: 6 },
    'nil pointer',
  ],
  ['values', WEB, { 'web/values.yaml': 'a: 1\n b: 2\n' }, { file: 'web/values.yaml' }, 'yaml'],
  [
    'a template under an overlay',
    { ...HYBRID, ...ENABLED },
    { [`app/charts/${APP}`]: '\n{{ fail "no way" }}' },
    { file: `app/charts/${APP}`, line: 2 },
    'no way',
  ],
])('a fault in %s is placed on it', async (_, before, after, place, said) => {
  expect((await diff(before, after)).findings).toMatchObject([
    { code: 'render-failed', ...place, message: expect.stringContaining(said) },
  ]);
});

test("Helm's message holds no value that a Secret may take", async () => {
  const secret = (line) => ({ 'web/templates/secret.yaml': template('Secret', line) });
  const before = { ...WEB, 'web/values-prod.yaml': 'word: hunter2\n', ...secret('a: {{ .Values.word | b64enc }}') };
  const { findings } = await diff(
    before,
    secret('a: {{ fail (printf "weak: %s %s" .Values.word (b64enc .Values.word)) }}'),
  );
  expect(findings[0].message).toMatch(/web\/templates\/secret.yaml.*weak: \*\*\* \*\*\*$/);
});

const RANDOM = {
  'web/templates/secret.yaml': template('Secret', 'password: {{ randAlphaNum 16 | b64enc }}'),
  'web/templates/hook.yaml': 'apiVersion: v1\nkind: Pod\nmetadata:\n  name: hook-{{ randAlpha 8 | lower }}\n',
  [APP]: template(
    'ConfigMap',
    'at: {{ now | date "15:04:05.000" | quote }}',
    'both: {{ .Values.level }} {{ uuidv4 }}',
    'second: {{ now | unixEpoch | quote }}',
  ),
};

test('random values and timestamps are marked and are no change, but an edit beside them is', async () => {
  const idle = await diff({ ...WEB, ...RANDOM }, { 'web/values.yaml': 'level: info\n' });
  expect(idle.outputs).toMatchObject({ changed: false, unchanged: ['web'] });
  expect(idle.findings).toMatchObject([
    { code: 'unstable-value', message: expect.stringContaining('Secret/web-app $.data.password') },
  ]);
  expect((await diff({ ...WEB, ...RANDOM }, DEBUG)).outputs.groups[0].changes).toMatchObject([
    { before: 'info <unstable>', after: 'debug <unstable>' },
  ]);
});

test('a value that becomes random is a change', async () => {
  const { outputs } = await diff(WEB, { [APP]: template('ConfigMap', 'level: {{ uuidv4 }}', LINES[1]) });
  expect(outputs.groups[0].changes).toMatchObject([{ before: 'info', after: '<unstable>' }]);
});

const ENDLESS = '{{ range until 100000 }}{{ range until 100000 }}{{ end }}{{ end }}';
test.each([
  ['time', WEB, { [APP]: ENDLESS }, 2, 'limit of 2 seconds'],
  ['time, under an overlay', HYBRID, { [`app/charts/${APP}`]: ENDLESS }, 2, 'limit of 2 seconds'],
  ['size', WEB, { [APP]: template('ConfigMap', 'a: {{ repeat 68000000 "x" }}') }, 120, 'limit of 64 MiB'],
])('a render is stopped at the limit of %s', async (_, before, after, timeout, said) => {
  const { exit, findings } = await diff(
    { ...before, [CONFIG]: yaml({ render: { timeout, 'enable-helm': true } }) },
    after,
  );
  expect([exit, findings[0].message]).toEqual([1, expect.stringContaining(said)]);
});

test("writing out the release's namespace deletes nothing, but another namespace does", async () => {
  const claimIn = (namespace) =>
    chart('web', { 'templates/claim.yaml': yaml({ ...claim(), metadata: { name: 'data', namespace } }) });
  const errors = async (namespace) => (await diff(claimIn(undefined), claimIn(namespace), { 'fail-on': 'all' })).errors;
  expect(await errors('{{ .Release.Namespace }}')).toEqual([]);
  expect(await errors('other')).toEqual(['claim-deleted']);
});

test('a document without a kind fails on its template, and one with only comments does not', async () => {
  const file = 'web/templates/new.yaml';
  const { findings } = await diff(WEB, { [file]: 'apiVersion: v1\nKind: ConfigMap\nmetadata: {name: a}\n' });
  expect(findings).toMatchObject([{ code: 'render-failed', file, message: expect.stringContaining('no kind') }]);
  expect((await diff(WEB, { [file]: '# Nothing yet.\n' })).outputs.unchanged).toEqual(['web']);
});
