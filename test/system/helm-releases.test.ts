// All that a release can ask of a chart, with Helm 4 and Helm 3.
import { delimiter } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { helmSource } from '../../src/tools/helm/template.js';
import { besideChart } from '../../src/tools/helm/values.js';
import { chart, object, template, yaml } from '../render/manifests.js';
import { PROGRAMS } from '../support/programs.js';
import { contextOf, memoryRemotes, objectsOf, packed } from '../support/rendering.js';
import { commit, repository, write } from '../support/repository.js';
import { trunkguard } from '../support/run.js';

const REPO = 'https://charts.example';
const settings = (name, data = '{{ toJson .Values }}') =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\ndata: ${data}\n`;
const named = (path, files = {}, fields = {}) =>
  chart(path, { 'templates/app.yaml': settings(path.split('/').at(-1)), ...files }, fields);
const cache = (version) =>
  chart('cache', { 'templates/app.yaml': settings('cache', '{version: {{ .Chart.Version }}}') }, { version });
const needing = (dependency, files) =>
  named('web', files, { dependencies: [{ name: 'cache', version: '^1.0.0', repository: REPO, ...dependency }] });
const render = (files, release, setup) => helmSource({ path: 'web', ...release }).render(contextOf(files, setup));
const dataOf = async (...args) => objectsOf(await render(...args)).web.data;
const crd = (group, versions) =>
  object('CustomResourceDefinition', `probes.${group}`, { spec: { group, names: { kind: 'Probe' }, versions } });

describe.each([
  ['4', 'bin'],
  ['3', 'helm3/bin'],
])('Helm %s', (major, bin) => {
  beforeEach(() => void vi.stubEnv('PATH', `${PROGRAMS}/${bin}${delimiter}${process.env.PATH}`));
  afterEach(() => void vi.unstubAllEnvs());

  test('is the one that runs', async () => {
    const web = named('web', { 'templates/app.yaml': settings('web', '{v: {{ .Capabilities.HelmVersion.Version }}}') });
    expect((await dataOf(web)).v).toMatch(new RegExp(`^v${major}\\.`));
  });

  test("a remote chart takes its own files and the repository's, in order", async () => {
    const files = {
      'values.yaml': 'a: own\n',
      'x.yaml': 'b: {c: x, d: x}\n',
      'y.yaml': 'b: {c: w}\n',
      'z.yaml': 'e: z\n',
    };
    const remotes = memoryRemotes({ [`${REPO}/web@1.0.0`]: named('web', files) });
    const release = {
      path: 'deploy',
      remote: { repository: REPO, name: 'web', version: '1.0.0' },
      defaultValueFiles: ['x.yaml', 'y.yaml'],
      valueFiles: ['ours.yaml', besideChart('z.yaml')],
      fileParameters: [{ name: 'g', path: 'a,b.txt' }],
    };
    const ours = { 'ours.yaml': 'e: ours\nf: ours\n', 'a,b.txt': 'text' };
    expect(await dataOf(ours, release, { remotes })).toEqual({ b: { c: 'w', d: 'x' }, e: 'z', f: 'ours', g: 'text' });
    expect(await render(ours, release)).toEqual({
      failure: expect.stringContaining('fetch is off'),
      notRendered: true,
    });
    expect(await render({ ...ours, 'ours.yaml': 'a: 1\n b: 2\n' }, release, { remotes })).toMatchObject({
      file: 'ours.yaml',
    });
    expect(helmSource(release).readsNoFiles).toBeUndefined();
    expect(helmSource({ path: '.', remote: release.remote, values: 'a: 1' }).readsNoFiles).toBe(true);
  });

  test('a chart may be packed, or lie in another git repository', async () => {
    const web = named('web', { 'values.yaml': 'a: own\n' });
    expect(await dataOf({ 'web-1.0.0.tgz': await packed(web) }, { path: 'web-1.0.0.tgz' })).toEqual({ a: 'own' });
    const remotes = memoryRemotes({ 'https://git.example/a@v1': { ...web, 'env/prod.yaml': 'b: prod\n' } });
    const remote = { url: 'https://git.example/a', ref: 'v1' };
    const valueFiles = [besideChart('env/prod.yaml'), 'gone.yaml'];
    expect(await dataOf({}, { remote, valueFiles, ignoreMissingValueFiles: true }, { remotes })).toEqual({
      a: 'own',
      b: 'prod',
    });
    expect((await render({}, { remote, valueFiles }, { remotes })).failure).toContain(
      'gone.yaml is not in the repository',
    );
    expect((await render({ 'a.tgz': 'text' }, { path: 'a.tgz' })).failure).toContain('not a packed chart');
    const fileParameters = [{ name: 'a=web/Chart.yaml,b', path: 'web/values.yaml' }];
    expect((await render(web, { fileParameters })).failure).toContain('must escape');
  });

  test('CRDs, tests and the schema can be turned on and off', async () => {
    const web = named('web', {
      'crds/a.yaml': yaml(crd('a.example', [])),
      'templates/test.yaml': yaml({
        ...object('Pod'),
        metadata: { name: 'test', annotations: { 'helm.sh/hook': 'test' } },
      }),
      'values.schema.json': '{"required": ["size"]}',
    });
    const names = async (release) => Object.keys(objectsOf(await render(web, release)));
    expect((await render(web)).failure).toContain('schema');
    expect(await names({ values: 'size: 1' })).toEqual(['probes.a.example', 'web']);
    expect(await names({ skipSchemaValidation: true, skipCrds: true, includeTests: true })).toEqual(['web', 'test']);
  });

  test("a chart sees the configuration's APIs and those that the repository's CRDs serve, or else the release's", async () => {
    const apis = 'a.example/v1 a.example/v1/Probe a.example/v2 b.example/v1 c.example/v1';
    const seen = `{apis: "{{ range splitList " " "${apis}" }}{{ if $.Capabilities.APIVersions.Has . }}{{ . }} {{ end }}{{ end }}{{ .Capabilities.KubeVersion }}"}`;
    const files = {
      ...named('web', { 'templates/app.yaml': settings('web', seen) }),
      'crds.yaml': yaml(
        crd('a.example', [
          { name: 'v1', served: true },
          { name: 'v2', served: false },
        ]),
      ),
    };
    const options = { 'kube-version': '1.31.2', 'api-versions': ['b.example/v1'] };
    expect((await dataOf(files, {}, { options })).apis).toBe('a.example/v1 a.example/v1/Probe b.example/v1 v1.31.2');
    const own = { kubeVersion: '1.30.0', apiVersions: ['c.example/v1'] };
    expect((await dataOf(files, own, { options })).apis).toBe('c.example/v1 v1.30.0');
  });

  test.each(['>=1.90.0-0', '>= 1.10, < 1.15'])(
    'kubeVersion %s fails only for a version that is given',
    async (kubeVersion) => {
      const web = named('web', {}, { kubeVersion });
      expect(await dataOf(web)).toEqual({});
      expect((await render(web, { kubeVersion: '1.30.0' })).failure).toContain('requires kubeVersion');
    },
  );

  test("a dependency is fetched at the lock's version, unless Chart.yaml has outgrown that", async () => {
    const remotes = memoryRemotes({ [`${REPO}/cache@1.2.0`]: cache('1.2.0'), [`${REPO}/cache@2.0.0`]: cache('2.0.0') });
    const lock = { 'Chart.lock': yaml({ dependencies: [{ name: 'cache', version: '1.2.0', repository: REPO }] }) };
    const version = async (files, release) => objectsOf(await render(files, release, { remotes })).cache.data.version;
    expect(await version(needing({}, lock))).toBe('1.2.0');
    expect(await version(needing({ version: '2.0.0' }, lock))).toBe('2.0.0');
    const shop = chart('shop', {}, { dependencies: [{ name: 'web', version: '1.0.0', repository: 'file://../web' }] });
    expect(await version({ ...needing({}, lock), ...shop }, { path: 'shop' })).toBe('1.2.0');
    expect(await version(needing({}, { 'charts/any.tgz': await packed(cache('1.1.0')) }))).toBe('1.1.0');
    expect(await render(needing({ version: '3.0.0' }), {}, { remotes })).toEqual({
      failure: `${REPO}/cache@3.0.0: not found`,
      file: 'web/Chart.yaml',
    });
  });

  test.each([
    [{ condition: 'store.enabled', alias: 'store' }, 'store: {enabled: false}'],
    [{ tags: ['extras'] }, 'tags: {extras: false}'],
  ])('a missing dependency with %j matters only while it is on', async (dependency, values) => {
    expect(Object.keys(objectsOf(await render(needing(dependency), { values })))).toEqual(['web']);
    const on = await render(needing(dependency));
    expect(on).toMatchObject({ notRendered: true, failure: 'it needs a remote chart, and fetch is off' });
    expect(Object.keys(objectsOf(on.partial))).toEqual(['web']);
    const broken = needing(dependency, { 'templates/b.yaml': '{{ .Values.no.such }}' });
    expect(await render(broken, { values })).toEqual({
      failure: expect.any(String),
      file: 'web/templates/b.yaml',
      line: 1,
    });
    expect((await render(broken)).notRendered).toBe(true);
  });

  test.each([
    ['templates/b.yaml', '{{ if }}', true],
    ['templates/b.yaml', '{{ fail "no cache" }}', true],
    ['values.yaml', 'a: 1\n b: 2\n', true],
    ['templates/b.yaml', '{{ include "cache.name" . }}', false],
    ['templates/b.yaml', '{{ .Values.cache.auth.user }}', false],
    ['templates/b.yaml', '{{ required "no port" .Values.cache.port }}', false],
  ])('without a dependency, is %s with %j surely at fault: %s', async (file, text, isAtFault) => {
    const { notRendered, partial } = await render(needing({}, { [file]: text }));
    expect([notRendered, partial?.file]).toEqual([true, isAtFault ? `web/${file}` : undefined]);
  });

  test('a message shows plain values, and none that is or may be secret', async () => {
    const secret = {
      'templates/secret.yaml': template('Secret', 'a: {{ include "web.word" . }}', 'b: {{ index .Values "db" "key" }}'),
      'templates/_word.tpl': '{{ define "web.word" }}{{ .Values.word | b64enc }}{{ end }}',
    };
    const values =
      '# A Secret is made.\ntier: medium\nword: hunter1\ndb: {key: hunter2, host: postgres}\napiToken: hunter3\n';
    const failing = { 'values.yaml': values, 'templates/z.yaml': '{{ fail (values .Values | toString) }}' };
    const release = {
      values: 'site: hunter4',
      secrets: ['site: hunter4'],
      parameters: [{ name: 'word', value: 'hunter5' }],
    };
    const inPacked = {
      'charts/part.tgz': await packed(chart('part', secret)),
      'values.yaml': `${values}part: {word: hunter6, db: {key: hunter7}}\n`,
    };
    for (const files of [secret, inPacked]) {
      const { failure } = await render(named('web', { ...failing, ...files }), release);
      expect(failure).toMatch(/^(?=.*medium)(?=.*host:postgres)(?!.*hunter)/s);
    }
  });

  test('a dependency that git ignores serves each side that asks for its version', async () => {
    const dir = repository({ '.gitignore': '*.tgz', ...needing({ version: '1.0.0' }) });
    commit(dir, needing({ version: '2.0.0' }));
    const diff = () =>
      trunkguard(dir, 'render-diff', { 'base-ref': 'HEAD~1', 'head-ref': 'HEAD' }, { env: { PATH: process.env.PATH } });
    write(dir, { 'web/charts/cache-2.0.0.tgz': await packed(cache('2.0.0')) });
    expect((await diff()).outputs.groups).toMatchObject([{ changes: [{ resource: 'web/Chart.yaml' }] }]);
    write(dir, { 'web/charts/cache-1.0.0.tgz': await packed(cache('1.0.0')) });
    expect((await diff()).outputs.groups).toMatchObject([
      { changes: [{ resource: 'ConfigMap/cache', before: '1.0.0', after: '2.0.0' }] },
    ]);
  });
});
