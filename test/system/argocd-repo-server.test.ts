// Holds the render of each source to that of Argo CD's own repo server.
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ScratchSandbox } from '../../src/host/sandbox.js';
import { readResources } from '../../src/kubernetes/resources.js';
import { valueOf } from '../../src/kubernetes/values.js';
import { chart, deployment, object, yaml } from '../render/manifests.js';
import { object as controllerObject, graphOf, HERE } from '../support/graph.js';
import { startRepoServer } from '../support/repo-server.js';
import { directory, repository } from '../support/repository.js';

const config = (name) => yaml(object('ConfigMap', name));
const TEMPLATE = `apiVersion: v1
kind: ConfigMap
metadata: {name: {{ .Release.Name }}}
data:
  values: {{ toJson .Values | quote }}
  namespace: {{ .Release.Namespace }}
  metrics: {{ .Capabilities.APIVersions.Has "metrics.example/v1" | quote }}
  version: {{ .Capabilities.KubeVersion.Version }}
`;
const chartAt = (path, files = {}) =>
  chart(path, { 'values.yaml': 'tier: chart\nzone: chart\n', 'templates/all.yaml': TEMPLATE, ...files });
const overlayAt = (path, fields = {}, files = {}) => ({
  [`${path}/kustomization.yaml`]: yaml({ resources: ['api.yaml'], ...fields }),
  [`${path}/api.yaml`]: yaml(deployment()),
  ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`${path}/${name}`, text])),
});
const annotate = (value) => yaml([{ op: 'add', path: '/spec/template/metadata/annotations', value: { by: value } }]);

const FILES = {
  ...chartAt('chart', {
    'crds/crd.yaml': yaml(object('CustomResourceDefinition', 'a.b', {}, 'apiextensions.k8s.io/v1')),
    'templates/tests/probe.yaml': yaml({
      ...object('Pod', 'probe'),
      metadata: { name: 'probe', annotations: { 'helm.sh/hook': 'test' } },
    }),
    'values-web.yaml': 'tier: named\n',
  }),
  ...chartAt('strict', { 'values.schema.json': '{"required": ["absent"]}' }),
  ...chartAt('patched', {
    '.argocd-source.yaml': 'helm: {parameters: [{name: tier, value: all}], valuesObject: {a: 1, gone: null}}',
    '.argocd-source-web.yaml': '{path: chart, helm: {parameters: [{name: zone, value: own}], releaseName: null}}',
    '.argocd-source-other.yaml': 'helm: {releaseName: other}',
  }),
  ...chartAt('both'),
  ...overlayAt('both'),
  ...chartAt('retyped', { '.argocd-source.yaml': 'helm: {releaseName: retyped}' }),
  ...overlayAt('retyped'),
  ...overlayAt('garbled', {}, { '.argocd-source.yaml': 'kustomize: [' }),
  'values/a.yaml': 'tier: a\nfirst: true\n',
  'values/b.yaml': 'tier: b\n',
  'values/deep/c.yaml': 'zone: c\n',
  'values/banner.txt': 'a,b\nc\n',
  ...overlayAt('overlay', {
    namePrefix: 'own-',
    images: [{ name: 'api', newName: 'mirror/api', newTag: '2' }],
    replicas: [{ name: 'api', count: 2 }],
    commonLabels: { team: 'shop' },
    labels: [{ pairs: { tier: 'own' } }],
    commonAnnotations: { note: 'own' },
    patches: [{ target: { kind: 'Deployment' }, patch: annotate('kustomization') }],
  }),
  'component/kustomization.yaml': yaml({ kind: 'Component', resources: ['extra.yaml'] }),
  'component/extra.yaml': config('extra'),
  ...overlayAt('reaching', { resources: ['../component/extra.yaml'] }),
  ...overlayAt('inflating', { helmCharts: [{ name: 'web', releaseName: 'web' }] }),
  ...chartAt('inflating/charts/web'),
  'plain/a.yaml': `# Two.\n---\n${config('a')}---\n---\n${config('b')}`,
  'plain/c.json': JSON.stringify(object('ConfigMap', 'c')),
  'plain/list.yml': yaml({ apiVersion: 'v1', kind: 'List', items: [object('ConfigMap', 'item')] }),
  'plain/skipped.yaml': `${config('skipped')}# +argocd:skip-file-rendering\n`,
  'plain/values.yaml': 'tier: small\n',
  'plain/sequence.yaml': '- a\n',
  'plain/broken.yaml': 'a: [\n',
  'plain/empty.yaml': '',
  'plain/notes.txt': config('notes'),
  'plain/deep/d.yaml': config('d'),
  'plain/deep/deeper/e.yaml': config('e'),
  'kindless/a.yaml': `${config('a')}---\ntier: small\n`,
  'late/a.yaml': `tier: small\n---\n${config('a')}`,
  'unparsable/a.yaml': `${config('a')}data: [\n`,
  'array/a.json': '[]',
  'argocd/cm.yaml': yaml(
    object('ConfigMap', 'argocd-cm', {
      data: { 'kustomize.buildOptions': '--enable-helm --load-restrictor LoadRestrictionsNone' },
    }),
  ),
};

let server, url, sandbox;
beforeAll(async () => {
  url = pathToFileURL(repository(FILES)).href;
  sandbox = new ScratchSandbox(directory());
  server = await startRepoServer();
}, 180_000);
afterAll(() => server?.stop());

async function both(source) {
  const sources = [source, { ref: 'values' }].map((each) => ({ repoURL: HERE, targetRevision: 'main', ...each }));
  const spec = { project: 'retail', destination: { namespace: 'shop' }, sources };
  const application = controllerObject('argoproj.io/v1alpha1', 'Application', 'web', spec);
  const { tree, deployments } = await graphOf({ ...FILES, 'web.yaml': application });
  const [ours, theirs] = await Promise.all([
    deployments[0].source.render({ tree, sandbox }),
    server.generate({
      ...{ repo: { repo: url }, revision: 'main', appName: 'web', namespace: 'shop', projectName: 'retail' },
      source: { repoURL: url, targetRevision: 'main', ...source },
      kustomizeOptions: { buildOptions: '--enable-helm --load-restrictor LoadRestrictionsNone' },
      hasMultipleSources: true,
      refSources: { $values: { repo: { repo: url }, targetRevision: 'main' } },
    }),
  ]);
  return { ours, theirs };
}

const sorted = (resources) => resources.toSorted((a, b) => a.metadata.name.localeCompare(b.metadata.name));
const helm = (options, path = 'chart') => ({ path, helm: options });
const kustomize = (options, path = 'overlay') => ({ path, kustomize: options });
const plain = (options) => ({ path: 'plain', directory: options });
const set = (pairs) => Object.entries(pairs).map(([name, value]) => ({ name, value }));

test.each([
  { path: 'chart' },
  helm({ releaseName: 'blue', namespace: 'other', skipCrds: true, skipTests: true }),
  helm({ kubeVersion: 'v1.29.4+k3s1', apiVersions: ['metrics.example/v1'] }),
  helm({ valueFiles: ['../values/b.yaml', '/values/a.yaml', '$values/values/deep/c.yaml', '../values/b.yaml'] }),
  helm({ valueFiles: ['/values/**/*.yaml'] }),
  helm({ valueFiles: ['$values/values/a.yaml', '$values/values/*.yaml'] }),
  helm({ valueFiles: ['/values/*.yaml', '/values/a.yaml'] }),
  helm({ valueFiles: ['values-$ARGOCD_APP_NAME.yaml', 'no.yaml', 'no/*.yaml'], ignoreMissingValueFiles: true }),
  helm({ valueFiles: ['/values/a.yaml'], values: 'tier: text\n' }),
  helm({ values: 'zone: text\n', valuesObject: { tier: 'object', flag: 'yes', list: [1, { a: null }] } }),
  helm({
    valuesObject: { tier: 'object' },
    parameters: [{ name: 'text', value: '1', forceString: true }, ...set({ tier: 'a,b', list: '{a,b}', text: '2' })],
  }),
  helm({
    parameters: set({
      who: '$ARGOCD_APP_NAME/${ARGOCD_APP_NAMESPACE}/$ARGOCD_APP_PROJECT_NAME',
      where: '$ARGOCD_APP_SOURCE_PATH@$ARGOCD_APP_SOURCE_TARGET_REVISION',
      price: '$$5 $other $1x $ end$',
    }),
  }),
  helm({
    parameters: set({ tier: 'parameter' }),
    fileParameters: [
      { name: 'tier', path: '../values/banner.txt' },
      { name: 'a.b', path: '$values/values/b.yaml' },
    ],
  }),
  helm({ skipSchemaValidation: true }, 'strict'),
  helm({ releaseName: 'blue', parameters: set({ lost: 'x' }), valuesObject: { gone: 1, stays: 2 } }, 'patched'),
  { path: 'both' },
  helm({ releaseName: 'blue' }, 'both'),
  { path: 'retyped' },
  kustomize({ namePrefix: 'eu-', nameSuffix: '-a', namespace: 'other', replicas: [{ name: 'api', count: 5 }] }),
  kustomize({ images: ['api:3'] }),
  kustomize({ images: ['api=*:$ARGOCD_APP_NAME'] }),
  kustomize({ images: ['api=host:5000/api:*', 'unused@sha256:1'] }),
  kustomize({ images: ['api=other', 'other:4@sha256:2'] }),
  kustomize({ commonLabels: { app2: '$ARGOCD_APP_NAME', team: 'web' }, forceCommonLabels: true }),
  kustomize({ commonLabels: { team: 'web' }, labelWithoutSelector: true }),
  kustomize({ commonLabels: { tier: 'web' }, labelWithoutSelector: true, labelIncludeTemplates: true }),
  kustomize({ commonAnnotations: { by: '$ARGOCD_APP_NAME', note: 'a:b' }, forceCommonAnnotations: true }),
  kustomize({ commonAnnotations: { by: '$ARGOCD_APP_NAME' }, commonAnnotationsEnvsubst: true }),
  kustomize({ patches: [{ target: { kind: 'Deployment' }, patch: annotate('$ARGOCD_APP_NAME') }] }),
  kustomize({ components: ['../component', '../absent'], ignoreMissingComponents: true }),
  { path: 'reaching' },
  kustomize({ kubeVersion: '1.29.4', apiVersions: ['metrics.example/v1'] }, 'inflating'),
  { path: 'plain' },
  plain({ recurse: true }),
  plain({ recurse: true, include: '*.yaml', exclude: '{a.yaml,deep/deeper/*}' }),
  plain({ recurse: true, include: '**/?.yaml' }),
  { path: 'both', directory: { include: 'api.yaml' } },
])('renders %j alike', async (source) => {
  const { ours, theirs } = await both(source);
  expect([ours.failure, theirs.failure]).toEqual([undefined, undefined]);
  expect(theirs.manifests).not.toEqual([]);
  const resources = readResources(ours.manifests).resources.map(({ node }) => valueOf(node));
  expect(sorted(resources)).toEqual(sorted(theirs.manifests));
});

test.each([
  [helm({ valueFiles: ['no.yaml'] }), 'chart/no.yaml is not in the repository', 'no such file'],
  [helm({ valueFiles: ['no/*.yaml'] }), 'matches chart/no/*.yaml', 'matched no files'],
  [helm({ valueFiles: ['../../a.yaml'], ignoreMissingValueFiles: true }), 'lies outside', 'outside repository'],
  [helm({ fileParameters: [{ name: 'a', path: 'no' }], ignoreMissingValueFiles: true }), 'chart/no', 'no such file'],
  [helm({ valueFiles: ['$value/values/a.yaml'] }), '$value/values/a.yaml', '$value'],
  [{ path: 'strict' }, 'absent', 'absent'],
  [helm({ releaseName: 'blue' }, 'overlay'), 'has no Chart.yaml', 'Chart.yaml'],
  [kustomize({ namePrefix: 'a-' }, 'plain'), 'has no kustomization', 'kustomization'],
  [kustomize({ namePrefix: 'a-' }, 'retyped'), 'one of kustomize and helm', 'multiple application sources'],
  [{ path: 'garbled' }, 'must be a YAML map', '.argocd-source.yaml'],
  [kustomize({ images: ['api'] }), 'no new name, tag or digest', 'invalid format of image'],
  [kustomize({ commonLabels: { team: 'web' } }), 'forceCommonLabels', 'already in'],
  [kustomize({ commonLabels: { tier: 'web' }, labelWithoutSelector: true }), 'forceCommonLabels', 'already in'],
  [kustomize({ commonLabels: { a: 'b' }, labelIncludeTemplates: true }), 'labelWithoutSelector', 'without-selector'],
  [kustomize({ commonAnnotations: { note: 'web' } }), 'forceCommonAnnotations', 'already in'],
  [kustomize({ components: ['../absent'] }), 'absent', 'absent'],
  [{ path: 'kindless' }, 'without a kind', 'Failed to unmarshal'],
  [{ path: 'late' }, 'without a kind', 'Failed to unmarshal'],
  [{ path: 'unparsable' }, 'does not parse', 'Failed to unmarshal'],
  [{ path: 'array' }, 'without a kind', 'Failed to unmarshal'],
])('refuses %j alike', async (source, ourWords, theirWords) => {
  const { ours, theirs } = await both(source);
  expect(theirs.failure).toContain(theirWords);
  expect(ours.failure).toContain(ourWords);
  expect(ours.notRendered).toBeUndefined();
});
