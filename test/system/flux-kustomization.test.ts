// What a Flux Kustomization takes from its cluster and from its source, which `flux build` does not show.
import { expect, test } from 'vitest';
import { FETCH_OFF } from '../../src/deployment/remotes.js';
import { cluster, configMap, deployed, ENCRYPTED, fluxKustomization, secret, source } from '../support/flux.js';
import { kustomization, pathsOf } from '../support/graph.js';
import { memoryTree } from '../support/memory-tree.js';
import { repository, write } from '../support/repository.js';
import { trunkguard } from '../support/run.js';

const SYSTEM = { namespace: 'flux-system' };
const WEB = { 'apps/web/map.yaml': configMap('web', { a: '${A}', b: '${B:=${A}-b}', c: 'x${C}', d: '${D:=d}' }) };
const from = (...references) => ({
  postBuild: { substituteFrom: references.map((each) => ({ kind: each.split('/')[0], name: each.split('/')[1] })) },
});
const VARS = { 'clusters/prod/vars.yaml': configMap('vars', { A: 'one' }, SYSTEM) };

async function rendered(files, name = 'web', remotes = undefined) {
  const { find, render } = await deployed(files, remotes);
  return render(find(name));
}
const dataOf = async (files) => (await rendered(files)).objects[0].data;

test('a later ConfigMap wins, and substitute beats all', async () => {
  const { postBuild } = from('ConfigMap/vars', 'ConfigMap/more');
  const more = { 'clusters/prod/more.yaml': configMap('more', { A: 'two', C: 'more' }, SYSTEM) };
  const files = { ...cluster({ postBuild: { ...postBuild, substitute: { C: 'own' } } }), ...VARS, ...more, ...WEB };
  expect(await dataOf(files)).toEqual({ a: 'two', b: 'two-b', c: 'xown', d: 'd' });
});

test('whatever an object that the repository lacks could set stays a placeholder', async () => {
  const files = { ...cluster(from('ConfigMap/vars', 'Secret/elsewhere')), ...VARS, ...WEB };
  expect(await dataOf(files)).toEqual({ a: 'one', b: '${B:=one-b}', c: 'x${C}', d: '${D:=d}' });
});

test.each([ENCRYPTED, 'hunter2-hunter2'])('of a Secret that holds %s, only the names count', async (value) => {
  const files = {
    ...cluster(from('Secret/vars')),
    'clusters/prod/s.yaml': secret('vars', { A: value }, SYSTEM),
    ...WEB,
  };
  const { find, render } = await deployed(files);
  expect((await render(find('web'))).objects[0].data).toEqual({ a: '${A}', b: '${A}-b', c: 'x', d: 'd' });
  expect(find('web').source.key).not.toContain(value);
});

test('substituteStrategy Always needs no variable', async () => {
  expect((await dataOf({ ...cluster({ postBuild: { substituteStrategy: 'Always' } }), ...WEB })).d).toBe('d');
});

test("a child inherits no variable, and keeps its parent's placeholders", async () => {
  const spec = { targetNamespace: '${TEAM}', postBuild: { substitute: { C: '${HIDDEN}', D: '${A}' } } };
  const files = {
    ...cluster(from('ConfigMap/vars', 'Secret/elsewhere')),
    ...VARS,
    'apps/web/child.yaml': fluxKustomization('child', './apps/child', spec),
    'apps/child/map.yaml': configMap('child', { a: 'x${A}', c: '${C}', d: '${D}' }),
  };
  expect((await rendered(files, 'child')).objects).toMatchObject([
    { metadata: { namespace: '${TEAM}' }, data: { a: 'x', c: '${HIDDEN}', d: 'one' } },
  ]);
});

test.each([
  ['path', './sites/${SITE}', {}],
  ['component', './apps/child', { components: ['../${PART}'] }],
])('a %s that only the cluster knows is not rendered, and is no target', async (_, path, spec) => {
  const { graph, find, render } = await deployed({
    ...cluster(from('Secret/elsewhere')),
    'apps/web/child.yaml': fluxKustomization('child', path, spec),
    'apps/child/map.yaml': configMap('child', {}),
  });
  expect(await render(find('child'))).toMatchObject({ notRendered: true });
  expect(pathsOf(graph.targets).join()).not.toMatch(/\$|sites/);
});

test('an image keeps the tag of the file when only its name is replaced', async () => {
  const pod = 'apiVersion: v1\nkind: Pod\nmetadata: {name: web}\nspec: {containers: [{name: web, image: web}]}\n';
  const { objects } = await rendered({
    ...cluster({ images: [{ name: 'web', newName: 'mirror/web' }] }),
    'apps/web/kustomization.yaml': kustomization({ resources: ['pod.yaml'], images: [{ name: 'web', newTag: 'v2' }] }),
    'apps/web/pod.yaml': pod,
  });
  expect(objects[0].spec.containers[0].image).toBe('mirror/web:v2');
});

test('a file that SOPS encrypted stays as it is', async () => {
  const { objects } = await rendered({
    ...cluster({ targetNamespace: 'shop', decryption: { provider: 'sops' } }),
    'apps/web/.sops.yaml': 'creation_rules: []\n',
    'apps/web/secret.yaml': `${secret('web', { key: ENCRYPTED })}sops: {version: 3.9.0}\n`,
  });
  expect(objects).toMatchObject([{ metadata: { namespace: 'shop' }, stringData: { key: ENCRYPTED } }]);
});

test.each([
  ['.sourceignore', { ...cluster(), '.sourceignore': 'values.yaml\n' }],
  ['spec.ignore', cluster({}, { ignore: '/apps/**/values.yaml' })],
])('what %s names is not listed, and fails a build that needs it', async (_, base) => {
  const files = { ...base, ...WEB, 'apps/web/values.yaml': 'a: 1\n' };
  expect((await rendered(files)).objects).toHaveLength(1);
  const generator = kustomization({ configMapGenerator: [{ name: 'a', files: ['values.yaml'] }] });
  const { failure } = await rendered({ ...files, 'apps/web/kustomization.yaml': generator });
  expect(failure).toContain('needs apps/web/values.yaml, which Flux leaves out');
});

test('a path that is not there fails', async () => {
  expect(await rendered(cluster())).toMatchObject({
    failure: 'The path "apps/web" is no directory of the repository.',
  });
});

test.each([
  ['a plain directory', WEB],
  ['a kustomization', { ...WEB, 'apps/web/kustomization.yaml': kustomization({ resources: ['map.yaml'] }) }],
])('a bad patch of %s is blamed on the Flux object', async (_, files) => {
  const rendering = await rendered({ ...cluster({ patches: [{ patch: '[' }] }), ...files });
  expect(rendering).toMatchObject({ file: 'clusters/prod/web.yaml', line: 2 });
});

test("a directory that only fits a variable is not blamed for the object's patch", async () => {
  const patches = [{ patch: configMap('elsewhere', {}) }];
  const files = {
    ...cluster(from('Secret/elsewhere')),
    'apps/web/child.yaml': fluxKustomization('child', './sites/${SITE}', { patches }),
    'sites/north/map.yaml': configMap('north', {}),
  };
  expect(await rendered(files, 'child')).toMatchObject({ notRendered: true });
});

test('an OCI artifact counts as pushed from the directory above its Kustomization that has the path', async () => {
  const sourceRef = { kind: 'OCIRepository', name: 'fleet' };
  const { find, render } = await deployed({
    'kubernetes/clusters/prod/sync.yaml':
      fluxKustomization('web', './apps/web', { sourceRef }) + fluxKustomization('other', './deploy', { sourceRef }),
    'kubernetes/apps/web/map.yaml': configMap('web', {}),
  });
  expect(find('web').path).toBe('kubernetes/apps/web');
  expect(await render(find('other'))).toMatchObject({ notRendered: true });
});

test('each cluster has its own source, as it is patched, and a pinned one is fetched', async () => {
  const pin = { target: { kind: 'GitRepository' }, patch: '[{"op":"add","path":"/spec/ref/tag","value":"v1"}]' };
  const spec = { sourceRef: { kind: 'GitRepository', name: 'apps' }, namePrefix: 'a-' };
  const sources = (name, patches) => ({
    ...cluster(spec, {}, name),
    [`clusters/${name}/sources.yaml`]: fluxKustomization('sources', './sources', { patches }),
  });
  const url = 'https://github.com/acme/infra.git';
  const files = {
    ...{ ...sources('dev', []), ...sources('prod', [pin]), ...WEB },
    'sources/apps.yaml': source('GitRepository', 'apps', { url, ref: { branch: 'main' } }),
  };
  const asked = [];
  const tree = memoryTree({ 'apps/web/map.yaml': configMap('old', {}) });
  const repository = async (wanted) => asked.push(wanted) && { tree };
  const { graph, all, render } = await deployed(files, { ...FETCH_OFF, repository });
  const names = async (each) => [each.file, (await render(each)).objects[0].metadata.name];
  expect(await Promise.all(all.filter(({ name }) => name === 'web').map(names))).toEqual([
    ['clusters/dev/web.yaml', 'a-web'],
    ['clusters/prod/web.yaml', 'a-old'],
  ]);
  expect(asked).toEqual([{ url, ref: 'v1' }]);
  expect(graph.controllers.remote).toHaveLength(1);
});

test('kubeConfig makes another cluster the destination, and variables still come from the own one', async () => {
  const spec = { ...from('ConfigMap/vars'), kubeConfig: { secretRef: { name: 'edge' } } };
  const { find, render } = await deployed({ ...cluster(spec), ...VARS, ...WEB });
  expect(find('web').cluster).not.toBe(find('cluster').cluster);
  expect((await render(find('web'))).objects[0].data.a).toBe('one');
});

function diff(before, after, options = {}) {
  const dir = repository(before);
  write(dir, after);
  return trunkguard(dir, 'render-diff', { 'fail-on': 'all' }, options);
}

test('a change to the ConfigMap of the variables shows where they are used', async () => {
  const { outputs } = await diff(
    { ...cluster(from('ConfigMap/vars')), ...VARS, ...WEB },
    { 'clusters/prod/vars.yaml': configMap('vars', { A: 'two' }, SYSTEM) },
  );
  expect(outputs.groups.find(({ targets }) => targets.includes('apps/web')).changes).toMatchObject([
    { path: '$.data.a', before: 'one', after: 'two' },
    { path: '$.data.b', before: 'one-b', after: 'two-b' },
  ]);
});

test.each([
  [true, ['claim-deleted']],
  [false, []],
])('with prune %s, dropping the component of a claim gives %j', async (prune, errors) => {
  const files = {
    ...cluster({ prune, components: ['../../parts/disk'] }),
    ...WEB,
    'parts/disk/kustomization.yaml': kustomization({ kind: 'Component', resources: ['claim.yaml'] }),
    'parts/disk/claim.yaml': 'apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {name: uploads}\n',
  };
  expect((await diff(files, cluster({ prune }))).errors).toEqual(errors);
});
