import { expect, test } from 'vitest';
import { chart, graphOf, HERE, impact, kustomization, MANIFEST, object, pathsOf } from '../../support/graph.js';

const API = 'argoproj.io/v1alpha1';
const FINALIZER = 'resources-finalizer.argocd.argoproj.io';
const here = (path, fields = {}) => ({ repoURL: HERE, path, ...fields });
const application = (spec, metadata = {}) =>
  object(API, 'Application', 'web', { source: here('plain'), ...spec }, metadata);
const set = (elements, spec = {}, fields = {}, metadata = {}) =>
  object(API, 'ApplicationSet', 'all', {
    generators: [{ list: { elements } }],
    template: { metadata: { name: 'web-{{site}}', ...metadata }, spec: { source: here('plain'), ...spec } },
    ...fields,
  });
const FILES = {
  'plain/a.yaml': MANIFEST,
  'other/a.yaml': MANIFEST,
  'overlay/kustomization.yaml': kustomization(),
  'chart/Chart.yaml': chart('web'),
};
const SITES = [{ site: 'north' }, { site: 'south' }];
const graphWith = (text, files = {}) => graphOf({ ...FILES, ...files, 'argo/app.yaml': text });
const deploymentsOf = async (text, files = {}) => (await graphWith(text, files)).deployments;
const annotated = (options) => ({ annotations: { 'argocd.argoproj.io/sync-options': options } });
const syncs = (automated, syncOptions = []) => application({ syncPolicy: { automated, syncOptions } });

test.each([
  [application({}), {}, 'automated prune is off'],
  [syncs({}), {}, 'automated prune is off'],
  [syncs({ prune: true, enabled: false }), {}, 'automated prune is off'],
  [syncs({ prune: true }), {}, undefined],
  [syncs({ prune: true }), annotated('Delete=false,Prune=confirm'), undefined],
  [syncs({ prune: true }), annotated('Validate=false, Prune=false'), 'it has the sync option Prune=false'],
  [syncs({ prune: true }, ['Prune=false']), {}, 'it has the sync option Prune=false'],
  [syncs({ prune: true }, ['Prune=false']), annotated('Prune=true'), undefined],
])('a resource that leaves the output (%#)', async (text, resource, reason) => {
  const [{ pruning }] = await deploymentsOf(text);
  expect(pruning.keeps(resource, false)).toBe(reason);
});

const cascading = application({}, { finalizers: [`${FINALIZER}/background`] });

test.each([
  [syncs({ prune: true }), {}, 'the Application has no resources finalizer'],
  [cascading, annotated('Prune=false'), undefined],
  [cascading, annotated('Delete=false'), 'it has the sync option Delete=false'],
  [cascading, { annotations: { 'helm.sh/resource-policy': 'keep' } }, 'it has helm.sh/resource-policy: keep'],
  [cascading, { kind: 'CustomResourceDefinition' }, 'Argo CD deletes no CRD with its Application'],
  [set(SITES), {}, undefined],
  [set(SITES, {}, {}, { finalizers: ['other'] }), {}, 'the Application has no resources finalizer'],
  [
    set(SITES, {}, { syncPolicy: { preserveResourcesOnDeletion: true } }),
    {},
    'the ApplicationSet has preserveResourcesOnDeletion',
  ],
  [set(SITES, {}, { syncPolicy: { preserveResourcesOnDeletion: true } }, { finalizers: [FINALIZER] }), {}, undefined],
  [
    set(SITES, {}, { syncPolicy: { applicationsSync: 'create-update' } }),
    {},
    'the ApplicationSet has applicationsSync: create-update',
  ],
  [set(SITES, {}, { syncPolicy: { applicationsSync: 'create-delete' } }), {}, undefined],
])('a resource whose Application is gone (%#)', async (text, resource, reason) => {
  const [{ pruning }] = await deploymentsOf(text);
  expect(pruning.keeps(resource, true)).toBe(reason);
});

test('a deleted ApplicationSet takes its Applications along whatever its policy', async () => {
  const [{ pruning }] = await deploymentsOf(set(SITES, {}, { syncPolicy: { applicationsSync: 'create-only' } }));
  expect(pruning.keeps({}, true, true)).toBeUndefined();
});

test('only Force makes a resource anew', async () => {
  const recreates = async (options) => (await deploymentsOf(syncs({}, options)))[0].pruning.recreates;
  expect([await recreates(['Replace=true']), await recreates(['Force=true', 'Replace=true'])]).toEqual([false, true]);
});

test.each([
  [here('plain'), 1],
  [here('overlay', { kustomize: { images: ['api:2'] } }), 1],
  [here('overlay', { kustomize: { images: ['api:$ARGOCD_APP_NAME'] } }), 2],
  [here('chart', { helm: { releaseName: 'web' } }), 1],
  [here('chart'), 2],
])('the Applications of a set share a render unless their name is in it: %j', async (source, renders) => {
  const deployments = await deploymentsOf(set(SITES, { source, destination: { name: '{{site}}' } }));
  expect(deployments.map(({ instance, cluster }) => `${instance} ${cluster}`)).toEqual([
    'web-north north',
    'web-south south',
  ]);
  expect(new Set(deployments.map(({ source }) => source.key)).size).toBe(renders);
});

test.each([{ name: 'in-cluster' }, { server: 'https://kubernetes.default.svc' }])(
  '%j is no other cluster',
  async (destination) => {
    const [[own], [plain]] = [await deploymentsOf(application({ destination })), await deploymentsOf(application({}))];
    expect(own.cluster).toBe(plain.cluster);
  },
);

test('sources replaces source', async () => {
  expect(pathsOf(await deploymentsOf(application({ sources: [here('other')] })))).toEqual(['other']);
});

test('an edit to a set reaches only the Applications that change', async () => {
  const spec = { source: here('{{site}}'), destination: { namespace: '{{space}}' } };
  const withSpace = (space) => ({
    'set.yaml': set(
      [
        { site: 'plain', space: 'a' },
        { site: 'other', space },
      ],
      spec,
    ),
  });
  expect((await impact({ ...FILES, ...withSpace('a') }, withSpace('b'))).targets).toEqual(['other']);
});

test('an override file reaches its own Application, with the files that it names', async () => {
  const files = {
    ...FILES,
    'app.yaml': application({ source: here('overlay') }),
    'part/kustomization.yaml': 'kind: Component',
  };
  const override = (name) => ({ [`overlay/.argocd-source-${name}.yaml`]: 'kustomize: {components: [../part]}' });
  expect((await impact(files, override('web'))).targets).toEqual(['overlay']);
  expect((await impact(files, override('api'))).targets).toEqual([]);
  expect(pathsOf((await graphOf({ ...files, ...override('web') })).targetsReading('part/kustomization.yaml'))).toEqual([
    'overlay',
  ]);
});

test('an unknown name stands for each Application that has an override file', async () => {
  const files = {
    'chart/.argocd-source-web-east.yaml': 'helm: {releaseName: east}',
    'chart/.argocd-source-api.yaml': '{}',
  };
  const deployments = await deploymentsOf(set([{}], { source: here('chart') }), files);
  expect(deployments.map(({ source }) => source.release.releaseName)).toEqual(['web-unknown', 'east']);
});

test.each([
  [{ directory: { recurse: false } }, 'kustomize'],
  [{ helm: {} }, 'kustomize'],
  [{ directory: { recurse: true } }, 'directory'],
])('a kustomization with %j is deployed as %s', async (fields, type) => {
  const [{ unit }] = await deploymentsOf(application({ source: here('overlay', fields) }));
  expect(unit.uses.map((used) => used.type)).toEqual([type]);
});

test.each([
  [
    { repoURL: 'https://charts.example', chart: 'db', targetRevision: '1.x' },
    { repository: 'https://charts.example', name: 'db', version: '1.x' },
  ],
  [
    { repoURL: 'ghcr.example/acme', chart: 'db', targetRevision: '1.0.0' },
    { repository: 'oci://ghcr.example/acme', name: 'db', version: '1.0.0' },
  ],
  [
    { repoURL: 'oci://ghcr.example/acme/db', path: '.', targetRevision: 'sha256:1' },
    { repository: 'oci://ghcr.example/acme', name: 'db', digest: 'sha256:1' },
  ],
  [here('chart', { targetRevision: 'v1.0.0', helm: { releaseName: 'db' } }), { url: HERE, ref: 'v1.0.0' }],
])('%j is remote', async (source, remote) => {
  const { deployments, controllers } = await graphWith(application({ source }));
  expect([deployments, controllers.remote.map((each) => each.source.release.remote)]).toEqual([[], [remote]]);
});

test('aliases without end fail the render, and not the graph', async () => {
  const levels = Array.from({ length: 12 }, (_, at) => `&a${at + 1} [${Array(9).fill(`*a${at}`).join(', ')}]`);
  const patches = `[&a0 x, ${levels.join(', ')}]`;
  const text = application({ source: here('overlay', { kustomize: { patches: 'BOMB' } }) }).replace('BOMB', patches);
  const [{ source }] = await deploymentsOf(text);
  expect(await source.render(undefined)).toEqual({ failure: expect.stringContaining('past the limit') });
});
