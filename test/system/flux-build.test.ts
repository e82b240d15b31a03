// Holds the render of a Flux Kustomization to `flux build kustomization --dry-run` and `flux envsubst`.
import { expect, test } from 'vitest';
import { objectsOf } from '../../src/tools/flux/documents.js';
import { BadSubstitution, envsubst } from '../../src/tools/flux/envsubst.js';
import { cluster, configMap, deployed, yaml } from '../support/flux.js';
import { kustomization } from '../support/graph.js';
import { directory } from '../support/repository.js';
import { run } from '../support/run.js';

const container = { name: 'web', image: 'registry.example/web:1.0.0' };
const DEPLOYMENT = yaml({
  apiVersion: 'apps/v1',
  kind: 'Deployment',
  metadata: { name: 'web', labels: { tier: 'old' } },
  spec: {
    replicas: 2,
    selector: { matchLabels: { app: 'web' } },
    template: { metadata: { labels: { app: 'web' } }, spec: { containers: [container] } },
  },
});
const PLAIN = { 'apps/web/deployment.yaml': DEPLOYMENT };
const built = (fields) => ({
  ...PLAIN,
  'apps/web/kustomization.yaml': kustomization({ resources: ['deployment.yaml'], ...fields }),
});
const scale = (value) => ({
  target: { kind: 'Deployment', name: 'web' },
  patch: JSON.stringify([{ op: 'replace', path: '/spec/replicas', value }]),
});
const COMPONENT = {
  'parts/disk/kustomization.yaml': kustomization({ kind: 'Component', resources: ['map.yaml'], patches: [scale(4)] }),
  'parts/disk/map.yaml': configMap('disk', { size: '${SIZE:=1Gi}' }),
};
const VARIABLES = `# A comment with a stray \${
apiVersion: example.com/v1
kind: Thing
metadata: {name: "\${NAME}"}
spec:
  quoted: "\${COUNT}"
  list: \${HOSTS}
  unset: a\${NOTHING}b
  escaped: $\${COUNT} $COUNT $$
  lines: \${LINES}
  script: |
    echo \${NAME^^}
    echo done
`;
const SUBSTITUTE = { postBuild: { substitute: { NAME: 'web', COUNT: '3', HOSTS: '[a, b]', LINES: 'a\nb' } } };
const EXEMPT = { 'kustomize.toolkit.fluxcd.io/substitute': 'disabled' };
const TEMPLATED = {
  'apps/web/thing.yaml': VARIABLES,
  'apps/web/exempt.yaml':
    configMap('a', { text: '${NAME}' }, { labels: EXEMPT }) + configMap('b', { text: '${' }, { annotations: EXEMPT }),
};

/** Both renders, without the labels by which Flux marks its own. Undefined for one that fails. */
async function both(files, spec) {
  const all = { ...cluster(spec), ...files };
  const { find, render } = await deployed(all);
  const flags = ['--path=./apps/web', '--kustomization-file=clusters/prod/web.yaml', '--dry-run'];
  const theirs = await run('flux', ['build', 'kustomization', 'web', ...flags], { cwd: directory(all) });
  const ours = await render(find('web'));
  const comparable = (objects) =>
    objects
      .map(({ metadata: { labels = {}, ...metadata }, ...rest }) => {
        const own = Object.entries(labels).filter(([key]) => !/fluxcd\.io\/name(space)?$/.test(key));
        return { ...rest, metadata: { ...metadata, labels: Object.fromEntries(own) } };
      })
      .sort((a, b) => `${a.kind}/${a.metadata.name}`.localeCompare(`${b.kind}/${b.metadata.name}`));
  return {
    failure: ours.notRendered ? undefined : ours.failure,
    ours: ours.failure ? undefined : comparable(ours.objects),
    theirs: theirs.exit === 0 ? comparable(objectsOf(theirs.stdout)) : undefined,
  };
}

test.each([
  ['a file beside the path', { ...built({ resources: ['../shared.yaml'] }), 'apps/shared.yaml': DEPLOYMENT }, {}],
  [
    'a namespace and affixes that replace those of the file',
    built({ namespace: 'own', namePrefix: 'own-', nameSuffix: '-own' }),
    { targetNamespace: 'shop', namePrefix: 'a-', nameSuffix: '-z' },
  ],
  ['a patch after those of the file', built({ namePrefix: 'own-', patches: [scale(3)] }), { patches: [scale(8)] }],
  ["a patch before the file's replicas", built({ replicas: [{ name: 'web', count: 5 }] }), { patches: [scale(8)] }],
  ['a component', { ...built(), ...COMPONENT }, { components: ['../../parts/disk'], ...SUBSTITUTE }],
  [
    'a missing component that is ignored',
    { ...PLAIN, ...COMPONENT },
    { components: ['../../parts/none', '../../parts/disk'], ignoreMissingComponents: true },
  ],
  [
    "a digest for the file's tag",
    built({ images: [{ name: 'registry.example/web', newTag: '1.5.0' }] }),
    { images: [{ name: 'registry.example/web', digest: `sha256:${'a'.repeat(64)}` }] },
  ],
  ['an image in a plain directory', PLAIN, { images: [{ name: 'registry.example/web', newName: 'mirror/web' }] }],
  ['commonMetadata', PLAIN, { commonMetadata: { labels: { tier: 'new' }, annotations: { count: '1' } } }],
  ...[{}, { targetNamespace: 'shop' }].flatMap((spec) => [
    [
      `a generated kustomization with ${JSON.stringify(spec)}`,
      {
        'apps/web/deep/er/map.yml': configMap('deep', {}),
        'apps/web/empty.yaml': '# nothing\n',
        'apps/web/local.yaml': configMap('local', {}, { annotations: { 'config.kubernetes.io/local-config': 'true' } }),
        'apps/web/map.json': JSON.stringify({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'json' } }),
        'apps/web/own/kustomization.yaml': kustomization({ resources: ['../../shared.yaml'] }),
        'apps/web/own/unlisted.yaml': configMap('unlisted', {}),
        'apps/shared.yaml': DEPLOYMENT,
      },
      spec,
    ],
    [`variables with ${JSON.stringify(spec)}`, TEMPLATED, { ...spec, ...SUBSTITUTE }],
    [`no YAML at all with ${JSON.stringify(spec)}`, { 'apps/web/README.md': 'Soon.\n' }, spec],
  ]),
  ['a postBuild without variables', TEMPLATED, { postBuild: {} }],
  ['a kustomization without resources', { 'apps/web/kustomization.yaml': kustomization() }, {}],
  ['a field that Kustomize does not know', built({ owner: 'shop' }), {}],
  ['a tag that is a number', built({ images: [{ name: 'registry.example/web', newTag: 7 }] }), {}],
])('%s is built as Flux builds it', async (_, files, spec) => {
  const { ours, theirs, failure } = await both(files, spec);
  expect(failure).toBeUndefined();
  expect(theirs).toBeDefined();
  expect(ours).toEqual(theirs);
});

test.each([
  ['a missing component', built(), { components: ['../none'] }, 'The component "../none" does not exist.'],
  ['YAML that is no object', { ...PLAIN, 'apps/web/values.yaml': 'a: 1\n' }, {}, 'values.yaml is no Kubernetes object'],
  ['an object in two files', { ...PLAIN, 'apps/web/copy.yaml': DEPLOYMENT }, {}, 'Deployment "web" is defined twice'],
  ['a patch of a missing field', built(), { patches: [{ ...scale(1), patch: '[{"op":"remove","path":"/a"}]' }] }, '/a'],
  ['a bad expression', { 'apps/web/map.yaml': configMap('m', { a: '${a.b}' }) }, SUBSTITUTE, 'of ConfigMap "m"'],
  ['a bad name', PLAIN, { postBuild: { substitute: { 'a-b': '1' } } }, 'refuses the variable "a-b"'],
  ['a value that breaks the YAML', TEMPLATED, { postBuild: { substitute: { HOSTS: '[a' } } }, 'no longer valid YAML'],
  [
    'helmCharts',
    { ...built({ helmCharts: [{ name: 'a' }] }), 'apps/web/charts/a/Chart.yaml': 'name: a\n' },
    {},
    'Flux does not render helmCharts',
  ],
])('%s fails as it does in Flux', async (_, files, spec, message) => {
  const { theirs, failure } = await both(files, spec);
  expect(theirs).toBeUndefined();
  expect(failure).toContain(message);
});

const ENV = { A: 'dir/sub/File.tar.gz', B: 'hello', EMPTY: '' };
const ours = (text) => envsubst(text, (name) => ENV[name] ?? '');

test('each form of an expression gives what flux envsubst gives', async () => {
  const operators = [
    '^ ^^ , ,, ,^ =d :=d :-d :- :+d :?d :=a:b/c :=${B}-x :=${NONE:=${B^}} :2 :2:3 :99 :x :1:99 :1::2 ',
    '#*/ ##*/ %.* %%.* #d?r #[a-e]ir #h* %l* /l/L //l/L //l/ /#he/X /%gz/X /#he/ //\\//- /l/$$ /${B}/${A}',
  ].flatMap((group) => group.split(' '));
  const lines = [
    ...['A', 'B', 'EMPTY', 'NONE'].flatMap((name) => [
      `\${#${name}}`,
      ...operators.map((each) => `\${${name}${each}}`),
    ]),
    ...['$B', '$$', '$$$', '$${B}', '$$${B}', '$$$${B}', 'a$', '\\${B}', '${B}}', '{${B}${B}}'],
  ];
  const { stdout, stderr } = await run('flux', ['envsubst'], { env: ENV, input: `${lines.join('\n')}\n` });
  expect(stderr).toBe('');
  const theirs = stdout.split('\n');
  expect(lines.map((line) => [line, ours(line)])).toEqual(lines.map((line, index) => [line, theirs[index]]));
});

test.each(['${', '${}', '${B', '${B-d}', '${B b}', '${B/l}', '${B#}', '${B:=d', '${#B:1}', '${B#a${A}}'])(
  '%s is refused as flux envsubst refuses it',
  async (text) => {
    expect((await run('flux', ['envsubst'], { env: ENV, input: text })).exit).toBe(1);
    expect(() => ours(text)).toThrow(BadSubstitution);
  },
);
