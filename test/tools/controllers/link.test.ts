import { expect, test } from 'vitest';
import {
  chart,
  graphOf,
  HERE,
  impact,
  kustomization,
  MANIFEST,
  object,
  pathsOf,
  readersIn,
} from '../../support/graph.js';

const sourceRef = { kind: 'GitRepository', name: 'infra' };
const source = (spec = {}) => object('source.toolkit.fluxcd.io/v1', 'GitRepository', 'infra', { url: HERE, ...spec });
const sync = (path, spec = {}) =>
  object('kustomize.toolkit.fluxcd.io/v1', 'Kustomization', path, { sourceRef, path, ...spec });
const application = (spec, metadata?) => object('argoproj.io/v1alpha1', 'Application', 'web', spec, metadata);
const local = (fields) => ({ source: { repoURL: HERE, ...fields } });
const set = (generators, fields) =>
  object('argoproj.io/v1alpha1', 'ApplicationSet', 'all', {
    generators,
    goTemplate: /\{\{ ?(index )?\./.test(fields.path),
    template: { spec: local(fields) },
  });
const PLAIN = { 'apps/a.yaml': MANIFEST, 'apps/b.json': '{}', 'apps/deep/c.yaml': MANIFEST, 'apps/README.md': '' };
const filesOf = (graph, path) => graph.filesOf(graph.targets.find((target) => target.path === path));

test('Flux reads every manifest of a plain directory, less what is ignored', async () => {
  const graph = await graphOf({
    ...PLAIN,
    '.sourceignore': 'deep/\n',
    'apps/own/kustomization.yaml': kustomization({ resources: ['used.yaml'] }),
    'apps/own/used.yaml': MANIFEST,
    'apps/own/unused.yaml': MANIFEST,
    'sync.yaml': source() + sync('./apps'),
  });
  expect(filesOf(graph, 'apps')).toEqual([
    '.sourceignore',
    'apps/a.yaml',
    'apps/own/kustomization.yaml',
    'apps/own/used.yaml',
    'sync.yaml',
  ]);
  expect(graph.deployments).toMatchObject([{ kind: 'Kustomization', path: 'apps', file: 'sync.yaml', line: 9 }]);
});

test('a spec has the values that its applier reads', async () => {
  const values = '  values: {mode: 0644, plain: yes, quoted: "yes", version: 1.5}\n';
  const { objects } = await graphOf({
    ...PLAIN,
    'argo.yaml': application(local({ path: 'apps' })) + values,
    'flux.yaml': sync('apps') + values,
  });
  expect(objects.map(({ spec }) => spec)).toMatchObject([
    { values: { mode: 420, plain: true, quoted: 'yes', version: 1.5 } },
    { values: { mode: 420, plain: 'yes', quoted: 'yes', version: 1.5 } },
  ]);
});

// The verdicts are those of `flux build kustomization --ignore-paths`.
test.each([
  ['a.yaml  \n', false],
  ['a.yaml \r\n', false],
  ['\ufeffa.yaml\n', true],
  ['  a.yaml\n', true],
  ['a.yaml\t\n', true],
  ['a.yaml\u00a0\n', true],
  ['a.*\n !a.yaml\n', false],
])('with the ignore rules %j, that Flux deploys a.yaml is %s', async (ignore, isDeployed) => {
  for (const files of [
    { 'sync.yaml': source() + sync('./apps'), '.sourceignore': ignore },
    { 'sync.yaml': source({ ignore }) + sync('./apps') },
  ])
    expect(filesOf(await graphOf({ ...PLAIN, ...files }), 'apps').includes('apps/a.yaml')).toBe(isDeployed);
});

test.each([
  [{ url: 'ssh://git@github.com/Acme/infra' }, ['apps']],
  [{ ref: { branch: 'main' } }, ['apps']],
  [{ ref: { branch: 'release' } }, []],
  [{ ref: { tag: 'v1' } }, []],
])('a source with %j deploys %j', async (spec, expected) => {
  expect(pathsOf((await graphOf({ ...PLAIN, 'sync.yaml': source(spec) + sync('apps') })).targets)).toEqual(expected);
});

test('Flux components, variables and artifacts', async () => {
  const copy = [{ from: '@repo/remapped/**', to: '@artifact/inside/' }];
  const readers = readersIn(
    await graphOf({
      'app/kustomization.yaml': kustomization(),
      'tls/kustomization.yaml': kustomization({ kind: 'Component' }),
      'envs/dev/a.yaml': MANIFEST,
      'remapped/x/a.yaml': MANIFEST,
      'sync.yaml': [
        source(),
        sync('./app', { components: ['../tls'] }),
        sync('./envs/${ENV}'),
        object('source.extensions.fluxcd.io/v1beta1', 'ArtifactGenerator', 'g', {
          sources: [{ alias: 'repo', ...sourceRef }],
          artifacts: [{ name: 'made', copy }],
        }),
        sync('./inside/x', { sourceRef: { kind: 'ExternalArtifact', name: 'made' } }),
      ].join(''),
    }),
  );
  expect(['tls/kustomization.yaml', 'envs/dev/a.yaml', 'remapped/x/a.yaml'].map(readers)).toEqual([
    ['app'],
    ['envs/dev'],
    ['remapped/x'],
  ]);
});

test('a HelmRelease ties its chart and values to the target that holds it', async () => {
  const spec = {
    chart: { spec: { chart: './web', sourceRef, valuesFiles: ['values/web.yaml'] } },
    values: { a: 'no' },
  };
  const graph = await graphOf({
    'web/Chart.yaml': chart('web'),
    'values/web.yaml': '',
    'prod/kustomization.yaml': kustomization({ resources: ['release.yaml'] }),
    'prod/release.yaml': source() + object('helm.toolkit.fluxcd.io/v2', 'HelmRelease', 'site', spec),
  });
  expect(['web/values.yaml', 'values/web.yaml'].map(readersIn(graph))).toEqual([
    ['prod', 'web'],
    ['prod', 'web'],
  ]);
  expect(graph.targets[1]).toMatchObject({
    production: true,
    deployments: [
      { valueFiles: ['values/web.yaml'], source: { release: { values: 'a: "no"\n' } }, releaseName: 'site' },
    ],
  });
});

test('an edit to one object leaves what its neighbours deploy alone', async () => {
  const files = { 'a/x.yaml': MANIFEST, 'b/x.yaml': MANIFEST, 'sync.yaml': sync('a') + sync('b') };
  expect((await impact(files, { 'sync.yaml': sync('a') + sync('b', { prune: true }) })).targets).toEqual(['b']);
  expect(await impact(files, { 'sync.yaml': sync('a') })).toMatchObject({ targets: [], gone: ['b'] });
});

test.each([
  [{}, ['apps/a.yaml', 'apps/b.json']],
  [{ recurse: true }, ['apps/a.yaml', 'apps/b.json', 'apps/deep/c.yaml']],
  [{ recurse: true, include: '*.yaml', exclude: '{a,z}.yaml' }, ['apps/deep/c.yaml']],
])('an Argo CD directory with %j', async (directory, expected) => {
  const graph = await graphOf({ ...PLAIN, 'z.yaml': application(local({ path: 'apps', directory })) });
  expect(filesOf(graph, 'apps')).toEqual([...expected, 'z.yaml']);
});

test('Argo CD value files start at the chart, the root or a named source', async () => {
  const helm = {
    valueFiles: ['../v/1.yaml', '/v/2.yaml', '$v/v/3.yaml', '$far/v/4.yaml', '/g/*.yaml'],
    fileParameters: [{ path: '../v/5' }],
  };
  const sources = [
    { repoURL: HERE, path: 'web', helm },
    { repoURL: HERE, ref: 'v' },
    { repoURL: 'https://example.com/a/b', ref: 'far' },
  ];
  const values = Object.fromEntries(
    ['v/1.yaml', 'v/2.yaml', 'v/3.yaml', 'v/4.yaml', 'v/5', 'g/6.yaml'].map((path) => [path, '']),
  );
  const graph = await graphOf({ ...values, 'web/Chart.yaml': chart('web'), 'app.yaml': application({ sources }) });
  expect(graph.deployments[0].valueFiles).toEqual(['v/1.yaml', 'v/2.yaml', 'v/3.yaml', 'g/6.yaml']);
  expect(['v/4.yaml', 'v/5'].map(readersIn(graph))).toEqual([[], ['web']]);
});

test('local values of a remote chart reach the directory of their Application', async () => {
  const sources = [
    { repoURL: 'https://charts.example.com', chart: 'x', helm: { valueFiles: ['$v/v.yaml'] } },
    { repoURL: HERE, ref: 'v' },
  ];
  expect(readersIn(await graphOf({ 'v.yaml': '', 'argo/app.yaml': application({ sources }) }))('v.yaml')).toEqual([
    'argo',
  ]);
});

test('a plugin reads anything, unless the annotation lists its paths', async () => {
  const build = (metadata) =>
    graphOf({ ...PLAIN, 'z.yaml': application(local({ path: 'apps', plugin: {} }), metadata) });
  const bounded = readersIn(await build({ annotations: { 'argocd.argoproj.io/manifest-generate-paths': '.;/lib' } }));
  expect([readersIn(await build({}))('far/x'), bounded('far/x'), bounded('lib/x')]).toEqual([['apps'], [], ['apps']]);
});

test('Jsonnet imports and source overrides are read', async () => {
  const graph = await graphOf({
    'app/main.jsonnet': "// import 'no.libsonnet'\nimport 'a.libsonnet'",
    'app/no.libsonnet': '',
    'app/.argocd-source-web.yaml': '',
    'lib/a.libsonnet': 'importstr "b.txt"',
    'lib/b.txt': '',
    'z.yaml': application(local({ path: 'app', directory: { jsonnet: { libs: ['lib'] } } })),
  });
  expect(filesOf(graph, 'app')).toEqual(graph.tree.paths.filter((path) => path !== 'app/no.libsonnet'));
});

const git = (fields) => ({ git: { repoURL: HERE, revision: 'HEAD', ...fields } });
const directories = [{ path: 'apps/*' }, { path: 'apps/b', exclude: true }];

test.each([
  [[git({ directories })], '{{path}}', ['apps/a']],
  [[git({ directories })], 'apps/{{ index .path.segments 1 }}/dev', ['apps/a/dev']],
  [[git({ files: [{ path: 'config/*.json' }] })], 'apps/{{ .app.name }}', ['apps/b']],
  [
    [{ matrix: { generators: [git({ directories }), { list: { elements: [{ env: 'dev' }] } }] } }],
    '{{.path.path}}/{{.env}}',
    ['apps/a/dev'],
  ],
  [[{ clusters: {} }], 'apps/a/{{name}}', ['apps/a/dev', 'apps/a/prod']],
])('an ApplicationSet with %j and %s', async (generators, path, expected) => {
  const apps = Object.fromEntries(['a', 'b', 'a/dev', 'a/prod'].map((name) => [`apps/${name}/x.yaml`, MANIFEST]));
  const graph = await graphOf({
    ...apps,
    'config/one.json': '{"app": {"name": "b"}}',
    'set.yaml': set(generators, { path }),
  });
  expect(pathsOf(graph.targets)).toEqual(expected);
});

test('an Application in a Helm template is read around its actions', async () => {
  const text = `{{- if .Values.on }}\n${application(local({ path: 'apps' }))
    .slice(4)
    .replace('web', '{{ .Release.Name }}')}{{- end }}\n`;
  expect(pathsOf((await graphOf({ ...PLAIN, 'root/templates/a.yaml': text })).targets)).toEqual(['apps']);
});

test('a manifest that becomes an object adds its target', async () => {
  expect((await impact({ ...PLAIN, 'z.yaml': MANIFEST }, { 'z.yaml': sync('apps') })).targets).toEqual(['apps']);
});

test.each([
  ['a Flux Kustomization', sync('apps'), `${sync('apps')}  prune: [\n`],
  ['UTF-16', sync('apps'), Buffer.from(`\ufeff${sync('apps')}`.replaceAll('\n', '\r\n'), 'utf16le')],
  ['Latin-1', sync('apps'), Buffer.from(`${sync('apps')}# café\n`, 'latin1')],
  ['an Application', application(local({ path: 'apps' })), `${application(local({ path: 'apps' }))}\tbad\n  : x: y\n`],
  [
    'an ApplicationSet',
    set([git({ directories: [{ path: 'app*' }] })], { path: '{{path}}' }),
    `${set([git({ directories: [{ path: 'app*' }] })], { path: '{{path}}' })}  bad: [\n`,
  ],
])('%s that does not parse still deploys what it names', async (_, sound, broken) => {
  const notice = { kind: 'unresolved', file: 'z.yaml' };
  for (const result of [
    await impact({ ...PLAIN, 'z.yaml': sound }, { 'z.yaml': broken }),
    await impact({ ...PLAIN, 'z.yaml': broken }, { 'apps/a.yaml': `${MANIFEST}# edited\n` }),
  ]) {
    expect(result).toMatchObject({ targets: ['apps'], gone: [] });
    expect(result.problems).toContainEqual(expect.objectContaining(notice));
  }
});

test('a directory is not removed by an object that is broken past reading its path', async () => {
  const broken = sync('apps').replace('  path: apps', '  pa[th {');
  const result = await impact({ ...PLAIN, 'z.yaml': sync('apps') }, { 'z.yaml': broken });
  expect(result).toMatchObject({ targets: ['apps'], gone: [] });
});

const OWN = { 'own/x.yaml': MANIFEST, 'own.yaml': application(local({ path: 'own' })) };

test.each([
  ['renamed', 'https://example.com/old/name', {}, {}, ['apps'], ['source']],
  ['mirrored for one cluster', 'https://example.com/mirrors/infra', OWN, {}, ['apps'], ['source']],
  ['forked', 'https://example.com/upstream/infra', {}, {}, ['apps'], []],
  ['without a remote', 'https://example.com/old/name', {}, { repositories: [] }, ['apps'], []],
  ['another', 'https://example.com/other/thing', OWN, {}, [], ['source']],
  ['not listed', 'https://example.com/old/name', {}, { scope: { repositories: ['acme/infra'] } }, [], []],
  ['listed', 'https://example.com/old/name', OWN, { scope: { repositories: ['old/name'] } }, ['apps'], []],
])('a source whose path exists here: %s', async (_, url, more, settings, targets, kinds) => {
  for (const text of [source({ url }) + sync('apps'), application(local({ repoURL: url, path: 'apps' }))]) {
    const result = await impact({ ...PLAIN, ...more, 'z.yaml': text }, { 'apps/a.yaml': '' }, settings);
    expect([result.targets, result.problems.map(({ kind }) => kind)]).toEqual([targets, kinds]);
  }
});

test('the root of another repository is not taken for ours', async () => {
  const graph = await graphOf({ ...PLAIN, 'z.yaml': source({ url: 'https://example.com/a/b' }) + sync('./') });
  expect(graph.targets).toEqual([]);
});

test('a source that comes to follow this branch selects what it then deploys', async () => {
  const files = { ...PLAIN, 'source.yaml': source({ ref: { tag: 'v1' } }), 'sync.yaml': sync('apps') };
  expect((await impact(files, { 'source.yaml': source() })).targets).toEqual(['apps']);
});

const operation = (path, value, op = 'replace') => JSON.stringify([{ op, path, value }]);
const patching = (kind, name, patch) => ({ patches: [{ target: { kind, name }, patch }] });
const merge = (spec) => object('kustomize.toolkit.fluxcd.io/v1', 'Kustomization', 'app', spec);
const valuesPatch = application({ source: { helm: { valueFiles: ['../v.yaml'] } } });

test.each([
  ['a JSON patch', patching('Kustomization', 'app', operation('/spec/path', './apps')), '', 'apps/a.yaml', ['apps']],
  [
    'an unnamed target',
    patching('Kustomization', undefined, operation('/spec/path', 'apps')),
    '',
    'apps/a.yaml',
    ['apps'],
  ],
  ['a merge patch', { patches: [{ patch: merge({ path: './apps' }) }] }, '', 'apps/a.yaml', ['apps']],
  [
    'a file of operations',
    { patches: [{ path: 'p.yaml' }] },
    operation('/spec/source/path', 'apps'),
    'apps/a.yaml',
    ['apps'],
  ],
  [
    'a component',
    patching('Kustomization', 'app', operation('/spec/components/-', '../tls', 'add')),
    '',
    'tls/a.yaml',
    ['app'],
  ],
  [
    'a component for all',
    patching('Kustomization', undefined, operation('/spec/components', ['../tls'], 'add')),
    '',
    'tls/a.yaml',
    ['prod'],
  ],
  [
    'a value file',
    patching('Application', 'web', operation('/spec/source/helm/valueFiles/-', '../v.yaml', 'add')),
    '',
    'v.yaml',
    ['web'],
  ],
  ['a value file in a patch file', { patches: [{ path: 'p.yaml' }] }, valuesPatch, 'v.yaml', ['web']],
  ['another kind', patching('Route', 'app', operation('/spec/path', '/apps')), '', 'apps/a.yaml', []],
  ['a pinned source', patching('Application', 'pinned', operation('/spec/source/path', 'apps')), '', 'apps/a.yaml', []],
])('a path that a patch sets: %s', async (_, fields, patch, changed, expected) => {
  const graph = await graphOf({
    ...PLAIN,
    'v.yaml': '',
    'web/Chart.yaml': chart('web'),
    'app/kustomization.yaml': kustomization(),
    'tls/kustomization.yaml': kustomization({ kind: 'Component', resources: ['a.yaml'] }),
    'tls/a.yaml': MANIFEST,
    'base/kustomization.yaml': kustomization({ resources: ['all.yaml'] }),
    'base/all.yaml': [
      source(),
      sync('app'),
      application(local({ path: 'web' })),
      application(local({ path: 'web', targetRevision: 'v1' }), { name: 'pinned' }),
    ].join(''),
    'prod/kustomization.yaml': kustomization({ resources: ['../base'], ...fields }),
    'prod/p.yaml': patch,
  });
  expect(readersIn(graph)(changed)).toEqual(expected);
});

test('a path that a replacement sets gets a notice', async () => {
  const replacements = [{ targets: [{ select: { kind: 'Kustomization' }, fieldPaths: ['spec.path'] }] }];
  const graph = await graphOf({
    ...PLAIN,
    'z.yaml': sync('apps'),
    'a/kustomization.yaml': kustomization({ replacements }),
  });
  expect(graph.problems).toMatchObject([{ kind: 'unresolved', file: 'a/kustomization.yaml' }]);
});

test.each([
  [{ 'web/charts/redis-1.2.3-rc.1.tgz': '' }, []],
  [{ 'web/charts/cache/Chart.yaml': chart('redis') }, []],
  [{ 'web/charts/redis-cluster-1.2.3.tgz': '' }, ['remote']],
  [{}, ['remote']],
])('a dependency from a chart repository, beside %j', async (vendored, kinds) => {
  const dependencies = [{ name: 'redis', repository: 'oci://example.com/charts' }];
  const graph = await graphOf({ 'web/Chart.yaml': chart('web', { dependencies }), ...vendored });
  expect(graph.problems.map(({ kind }) => kind)).toEqual(kinds);
});

test('Flux reads the ConfigMaps and Secrets that it names, in its own environment', async () => {
  const postBuild = { substituteFrom: [{ kind: 'ConfigMap', name: 'settings' }] };
  const release = { chart: { spec: { chart: 'web', sourceRef } }, valuesFrom: [{ kind: 'Secret', name: 'values' }] };
  const files = {
    'a/x.yaml': '',
    'b/x.yaml': '',
    'dev/all.yaml': sync('a', { postBuild }) + `---\n${MANIFEST}`,
    'prod/sync.yaml': sync('b', { postBuild }),
    'prod/settings.yaml': MANIFEST,
    'prod/other.yaml': MANIFEST.replace('settings', 'other'),
    'web/Chart.yaml': chart('web'),
    'site/release.yaml': object('helm.toolkit.fluxcd.io/v2', 'HelmRelease', 'site', release),
    'site/kustomization.yaml': kustomization({
      resources: ['release.yaml'],
      secretGenerator: [{ name: 'values', files: ['values.yaml=v.yaml'] }],
    }),
    'site/v.yaml': '',
  };
  const reached = async (path, text = `${files[path]}data: {}\n`) => (await impact(files, { [path]: text })).targets;
  expect(await reached('dev/all.yaml')).toEqual(['a']);
  expect(await reached('prod/settings.yaml')).toEqual(['b']);
  expect(await reached('prod/other.yaml')).toEqual([]);
  expect(await reached('prod/other.yaml', MANIFEST)).toEqual(['b']);
  expect(await reached('site/v.yaml')).toEqual(['site', 'web']);
});

test("an ApplicationSet's templatePatch adds value files", async () => {
  const spec = {
    goTemplate: true,
    generators: [{ list: { elements: [{ env: 'dev' }] } }],
    template: { spec: local({ path: 'web' }) },
    templatePatch:
      '{{- if .env }}\nspec:\n  source:\n    helm:\n      valueFiles:\n        - ../v/{{ .env }}.yaml\n{{- end }}\n',
  };
  const graph = await graphOf({
    'web/Chart.yaml': chart('web'),
    'v/dev.yaml': '',
    'v/other.yaml': '',
    'set.yaml': object('argoproj.io/v1alpha1', 'ApplicationSet', 'all', spec),
  });
  expect(['v/dev.yaml', 'v/other.yaml'].map(readersIn(graph))).toEqual([['web'], []]);
});

test('JSON that is not UTF-8 and only mentions Flux is no object', async () => {
  const graph = await graphOf({ 'a.json': Buffer.from('{"title": "café", "url": "https://fluxcd.io"}', 'latin1') });
  expect(graph.problems).toEqual([]);
});
