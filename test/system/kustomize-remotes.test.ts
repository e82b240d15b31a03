// Kustomizations with remote parts and plugins, with the real kustomize and helm.
import { expect, test } from 'vitest';
import { buildKustomization } from '../../src/tools/kustomize/build.js';
import { directorySource } from '../../src/tools/kustomize/directory.js';
import { postRender } from '../../src/tools/kustomize/post-render.js';
import { chart, deployment, object, template, yaml } from '../render/manifests.js';
import { contextOf, memoryRemotes, objectsOf } from '../support/rendering.js';

const [GIT, FILES, CHARTS] = ['https://git.example/org', 'https://files.example', 'oci://charts.example/org'];
const map = (name, data = {}) => yaml(object('ConfigMap', name, { data }));
const app = (fields, files = {}) => ({
  'app/kustomization.yaml': yaml({ ...fields, resources: ['own.yaml', ...(fields.resources ?? [])] }),
  'app/own.yaml': map('own'),
  ...files,
});
const build = (files, setup, options) => buildKustomization('app', contextOf(files, setup), options);
const HELM = { 'enable-helm': true };
const WEB = { name: 'web', repo: CHARTS, version: '1.0.0', releaseName: 'web', valuesInline: { size: 'large' } };
const REMOTE = {
  resources: [`${GIT}/a//deploy/prod?ref=v1`, `${FILES}/install.yaml`],
  components: [`${GIT}/b.git/label`],
  configMapGenerator: [{ name: 'made', files: [`${FILES}/motd`], options: { disableNameSuffixHash: true } }],
  helmCharts: [WEB],
};
const HELD = {
  [`${GIT}/a@v1`]: {
    'deploy/prod/kustomization.yaml': yaml({ resources: ['../base', `${GIT}/b.git`] }),
    'deploy/base/kustomization.yaml': yaml({ resources: ['a.yaml'] }),
    'deploy/base/a.yaml': map('base'),
  },
  [`${GIT}/b.git@HEAD`]: {
    'kustomization.yaml': yaml({ resources: ['b.yaml'] }),
    'b.yaml': map('nested'),
    'label/kustomization.yaml': yaml({ kind: 'Component', commonAnnotations: { from: 'component' } }),
  },
  [`${FILES}/install.yaml`]: map('file'),
  [`${FILES}/motd`]: 'hello',
  [`${CHARTS}/web@1.0.0`]: chart('web', {
    'values.yaml': 'size: small\n',
    'templates/app.yaml': template(
      'ConfigMap',
      'size: {{ .Values.size }}',
      'sees: {{ .Capabilities.KubeVersion }} {{ .Capabilities.APIVersions.Has "a.example/v1" }}',
    ),
  }),
};

test('remote bases, components, files and charts are built into the kustomization', async () => {
  const options = { ...HELM, 'kube-version': '1.31.0', 'api-versions': ['a.example/v1'] };
  const objects = objectsOf(await build(app(REMOTE), { options, remotes: memoryRemotes(HELD) }));
  expect(Object.keys(objects).sort()).toEqual(['base', 'file', 'made', 'nested', 'own', 'web-app']);
  expect(objects).toMatchObject({
    made: { data: { motd: 'hello' } },
    own: { metadata: { annotations: { from: 'component' } } },
    'web-app': { data: { size: 'large', sees: 'v1.31.0 true' } },
  });
});

test.each([
  ['remote parts', REMOTE, HELM, 'fetch is off'],
  ['a remote chart while Helm is off', { helmCharts: [WEB] }, {}, 'enable-helm is off'],
  ['a plugin in a file', { generators: ['ksops.yaml'] }, {}, 'plugin'],
  ['a plugin in a string', { transformers: [yaml(object('Run', 'a', {}, 'example.com/v1'))] }, {}, 'plugin'],
])('a build that needs %s is not rendered, but the rest of it is', async (_, fields, options, said) => {
  const ksops = { 'app/ksops.yaml': yaml(object('ksops', 'a', { files: ['a.enc.yaml'] }, 'viaduct.ai/v1')) };
  const rendering = await build(app(fields, ksops), { options });
  expect(rendering).toMatchObject({ notRendered: true, failure: expect.stringContaining(said) });
  expect(Object.keys(objectsOf(rendering.partial))).toEqual(['own']);
});

test('a kustomization that holds only what is remote has an empty rest, and hides none beside it', async () => {
  const files = { 'app/a/kustomization.yaml': yaml({ resources: [`${GIT}/a`] }), 'app/own.yaml': map('own') };
  expect(await buildKustomization('app/a', contextOf(files))).toMatchObject({ line: 2, partial: { manifests: '' } });
  const rendering = await directorySource('app').render(contextOf(files));
  expect([rendering.notRendered, Object.keys(objectsOf(rendering.partial))]).toEqual([true, ['own']]);
});

test.each([
  ['a missing file', { patches: [{ path: 'gone.yaml' }] }, {}, true],
  ['bad YAML', {}, { 'app/own.yaml': 'a: 1\n b: 2\n' }, true],
  ['a nameless object', {}, { 'app/own.yaml': 'apiVersion: v1\nkind: Service\n' }, true],
  ['a patch of something remote', { patches: [{ path: 'patch.yaml' }] }, { 'app/patch.yaml': map('base') }, false],
  ['a merge into something remote', { configMapGenerator: [{ name: 'base', behavior: 'merge' }] }, {}, false],
])(
  'beside a base that is not fetched, %s is judged by whether the base could mend it',
  async (_, fields, files, fails) => {
    const { notRendered, partial } = await build(app({ resources: [`${GIT}/a`], ...fields }, files));
    expect([notRendered, partial && 'failure' in partial]).toEqual([true, fails || undefined]);
  },
);

test.each([
  ['a file of this repository', { resources: ['../../app/own.yaml'] }, {}, 'leads out'],
  ['a symlink to one', { resources: ['link.yaml'] }, { 'link.yaml': { link: '../../app/own.yaml' } }, 'leads out'],
  [
    'a file above itself',
    { resources: ['sub'] },
    { 'sub/kustomization.yaml': 'resources: [../a.yaml]', 'a.yaml': map('a') },
    'leads out',
  ],
  ['a flag as a release', { helmCharts: [{ ...WEB, releaseName: '--debug' }] }, {}, 'must not start'],
  ['itself', { resources: [`${GIT}/a`] }, {}, 'cycle'],
  ['a repository that is not there', { resources: [`${GIT}/gone.git`] }, {}, `${GIT}/gone.git@HEAD: not found`],
])('a remote base that names %s fails on the kustomization that uses it', async (_, fields, files, said) => {
  const remotes = memoryRemotes({ [`${GIT}/a@HEAD`]: { 'kustomization.yaml': yaml(fields), ...files } });
  const options = { ...HELM, 'load-restrictor': 'LoadRestrictionsNone' };
  const { failure, file, notRendered } = await build(app({ resources: [`${GIT}/a`] }), { options, remotes });
  expect([failure, file, notRendered]).toEqual([expect.stringContaining(said), 'app/kustomization.yaml', undefined]);
});

test('a controller that inflates no chart fails on one, and fetches none', async () => {
  const remotes = memoryRemotes(HELD);
  const { failure } = await build(app({ helmCharts: [WEB] }), { options: HELM, remotes }, { enableHelm: false });
  expect([failure, remotes.asked]).toEqual([expect.stringContaining('enable-helm'), []]);
});

test('a post-renderer patches a render, and the rest of one that lacks a part', async () => {
  const [rendered, context] = [{ manifests: yaml(deployment()) }, contextOf({})];
  const fields = { images: [{ name: 'api', newTag: '2' }] };
  expect((await postRender(rendered, fields, context)).manifests).toContain('api:2');
  const lacking = { failure: 'it needs more', notRendered: true, partial: rendered };
  expect((await postRender(lacking, fields, context)).partial.manifests).toContain('api:2');
  const stray = { patches: [{ patch: map('other') }] };
  expect((await postRender(rendered, stray, context)).failure).toContain('other');
  expect(await postRender(lacking, stray, context)).toEqual({ failure: 'it needs more', notRendered: true });
});

test.each([
  { configMapGenerator: [{ name: 's', literals: ['DB_PASSWORD=HUNTER2222', 'oops'] }] },
  { secretGenerator: [{ name: 's', files: ['p=a=HUNTER2222'] }] },
  { secretGenerator: [{ name: 's', files: ['password=HUNTER2222'] }] },
  { secretGenerator: [{ name: 's', envs: ['password=HUNTER2222'] }] },
])('the message about %j holds no credential', async (fields) => {
  expect((await build(app(fields))).failure).toMatch(/^(?!.*HUNTER).*\*\*\*/s);
});
