import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import * as sets from '../../support/application-sets.js';
import { graphOf, kustomization, MANIFEST, object, pathsOf } from '../../support/graph.js';

const { clusters, clusterSecret, generate, git, GO, list, matrix, merge, paths, setOf, textsOf } = sets;
const texts = async (spec, options?) => textsOf((await generate(spec, options)).applications);
const NO_SECRETS = { secrets: [] };
const labelled = (fields = {}) => clusters({ selector: { matchLabels: { env: 'prod' } }, ...fields });

test.each(sets.GENERATED)('generates from %s', async (_, spec, expected) => {
  const { applications, notes } = await generate(spec);
  expect([textsOf(applications), notes]).toEqual([expected, []]);
});

test.each(sets.TEMPLATES)('fills in %s', async (template, expected) => {
  expect(await texts(setOf(template, [list(sets.ELEMENT)], GO))).toEqual([expected]);
});

test.each(sets.SHAPED)('applies %s', async (_, spec, expected) => {
  const { applications } = await generate(spec);
  expect(applications.map(({ labels, finalizers, spec }) => ({ labels, finalizers, spec }))).toEqual([expected]);
});

// Argo CD fills these in only after version 3.4, so this is not among the tables that it is asked about.
test.each([
  ['{{values.v}}-{{values.w}}', '{{app}}', '{{path[2]}}', {}],
  ['{{.values.v}}-{{.values.w}}', '{{.app}}', '{{.path.basename}}', GO],
])("the values of a matrix's second generator use the first's parameters in %s", async (text, v, w, mode) => {
  const second = git({ directories: paths('apps/web/*'), values: { v, w } });
  expect(await texts(setOf(text, [matrix(list({ app: 'web' }), second)], mode))).toEqual(['web-dev']);
});

test("an Application's inputs are its own file and its own cluster's Secret", async () => {
  const { applications } = await generate(setOf('', [matrix(labelled(), git({ files: paths('teams.json') }))]));
  expect(applications.map(({ inputs }) => inputs)).toEqual([['cluster-north-1.yaml', 'teams.json']]);
});

describe('what only the cluster knows', () => {
  const local = clusterSecret('home', 'https://kubernetes.default.svc');
  test.each([
    [
      'values',
      '{{name}} {{values.v}}',
      clusters({ values: { v: 'a/{{name}}' } }),
      ['in-cluster a/in-cluster', '{{name}} a/{{name}}'],
    ],
    [
      'the labels that a selector fixes',
      '{{metadata.labels.env}} {{metadata.labels.size}}',
      clusters({ selector: { matchExpressions: [{ key: 'env', operator: 'In', values: ['a', 'b'] }] } }),
      ['a {{metadata.labels.size}}', 'b {{metadata.labels.size}}'],
    ],
    [
      'a merge with a list',
      '{{nameNormalized}} {{server}} {{values.dir}} {{values.own}}',
      merge(
        ['nameNormalized'],
        labelled({ values: { dir: 'base', own: '{{nameNormalized}}' } }),
        list({ nameNormalized: 'north', 'values.dir': 'big' }),
        list({ nameNormalized: 'north', 'values.dir': 'bigger' }),
      ),
      ['north {{server of north}} bigger north', '{{nameNormalized}} {{server}} base {{nameNormalized}}'],
    ],
    [
      'a merge that may override',
      '{{name}} {{values.v}}',
      merge(['name'], list({ name: 'a', 'values.v': 'base' }), labelled({ values: { v: '{{name}}!' } })),
      ['a a!', 'a base'],
    ],
    [
      'a merge of clusters by their labels',
      '{{metadata.labels.env}} {{values.v}}',
      merge(
        ['server'],
        clusters({ selector: { matchLabels: { addon: 'on' } }, values: { v: '1' } }),
        clusters({ selector: { matchLabels: { env: 'dev' } }, values: { v: '3' } }),
        labelled({ values: { v: '2' } }),
      ),
      ['dev 3', 'prod 2', '{{metadata.labels.env}} 1'],
    ],
    [
      'a directory for each cluster',
      '{{name}} {{nameNormalized}} {{path.basename}}',
      matrix(labelled(), git({ directories: paths('apps/{{name}}/*') })),
      ['web web dev'],
    ],
    [
      'a selector on an unknown label',
      '{{name}}',
      { ...labelled(), selector: { matchLabels: { 'metadata.labels.a': 'b' } } },
      ['{{name}}'],
    ],
    [
      'a selector on a known value',
      '{{name}}',
      { ...labelled(), selector: { matchLabels: { 'metadata.labels.env': 'b' } } },
      [],
    ],
    ['pull requests', '{{branch}} {{values.v}}', { pullRequest: { values: { v: 'a' } } }, ['{{branch}} a']],
    [
      'another repository',
      '{{path}}',
      git({ repoURL: 'https://example.com/a/b', directories: paths('*') }),
      ['{{path}}'],
    ],
  ])('%s', async (_, text, generator, expected) => {
    const { applications, notes } = await generate(setOf(text, [generator]), NO_SECRETS);
    expect(textsOf(applications)).toEqual(expected);
    expect(notes).toHaveLength(1);
  });

  test("the Secret of Argo CD's own cluster does not rule out others", async () => {
    expect(await texts(setOf('{{name}}', [clusters()]), { secrets: [local] })).toEqual(['home', '{{name}}']);
  });

  test('Applications for unknown clusters have distinct names', async () => {
    const spec = { generators: [labelled(), labelled()], template: { metadata: { name: 'web-{{name}}' } } };
    const { applications } = await generate(spec, NO_SECRETS);
    expect(applications.map(({ name }) => name)).toEqual(['web-{{name}}', 'web-{{name 2}}']);
  });

  test.each([
    ['{{.metadata.labels.env | upper}}/{{.name | upper}}', 'PROD/{{upper name}}'],
    ['{{printf "a/%s/b" .name}} {{index .metadata.labels "a/b" | quote}}', 'a/{{name}}/b "{{metadata.labels.a/b}}"'],
    [
      '{{.metadata.labels.a | default "x"}} {{print "a" .name | default "x"}}',
      '{{default metadata.labels.a}} a{{name}}',
    ],
    ['a{{if eq .name "x"}}b{{else}}c{{end}}{{if .name}}d{{else}}d{{end}}', 'a{{eq name}}d'],
    ['{{$x := "a"}}{{if .name}}{{$x = "b"}}{{end}}{{$x}}', '{{x}}'],
    [
      '{{hasKey .metadata.labels "env"}} {{hasKey .metadata.labels "a"}} {{len .metadata.labels}}',
      'true {{hasKey}} {{len}}',
    ],
    ['{{range .metadata.labels}}{{.}}{{end}} {{.metadata}}', '{{range}} {{map}}'],
    ['a/{{randAlpha 3 | lower}} {{printf "%x" 1}}', 'a/{{lower randAlpha}} {{printf}}'],
    ['{{regexMatch "(a+)+$" "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab"}}', '{{regexMatch}}'],
  ])('%s', async (template, expected) => {
    expect(await texts(setOf(template, [labelled()], GO), NO_SECRETS)).toEqual([expected]);
  });

  test('a templatePatch counts with and without what is in doubt', async () => {
    const templatePatch = '{{if .metadata.labels.a}}\nmetadata:\n  annotations:\n    text: {{.name}}\n{{end}}';
    expect(await texts(setOf('plain', [labelled()], { ...GO, templatePatch }), NO_SECRETS)).toEqual([
      'plain',
      '{{name}}',
    ]);
  });

  test('a set that an overlay may patch, and that was not built, counts with any values', async () => {
    const template = { spec: { source: { repoURL: sets.REPOSITORY, path: 'web/{{values.dir}}' } } };
    const spec = { generators: [labelled({ values: { dir: 'a' } })], template };
    const files = {
      'web/a/x.yaml': MANIFEST,
      'web/b/x.yaml': MANIFEST,
      'argo/set.yaml': object('argoproj.io/v1alpha1', 'ApplicationSet', 'web', spec),
    };
    expect(pathsOf((await graphOf(files)).targets)).toEqual(['web/a']);
    const built = { ...files, 'argo/kustomization.yaml': kustomization({ resources: ['set.yaml'] }) };
    expect(pathsOf((await graphOf(built)).targets)).toEqual(['argo', 'web/a', 'web/b']);
  });
});

test('no credential of a Secret becomes a parameter', async () => {
  const applied = { 'kubectl.kubernetes.io/last-applied-configuration': 'hunter2' };
  const secrets = [clusterSecret('a', 'https://me:hunter2@a.example', { env: 'prod' }, applied)];
  const text = '{{.name}}{{.server}}{{.config}}{{.metadata}}{{.stringData.name}}{{.stringData.config}}';
  const spec = setOf(text, [labelled(), git({ files: paths('secret.yaml') })], GO);
  const result = await texts(spec, { secrets, files: { 'secret.yaml': stringify(secrets[0]) } });
  expect(result).toEqual([
    expect.stringMatching(/a\{\{stringData.config\}\}$/),
    expect.stringMatching(/^a\{\{server of/),
  ]);
  expect(result.join()).not.toContain('hunter2');
});

test.each([
  ['{{.a', 'an action is not closed'],
  ['{{if .a}}', 'if has no end'],
  ['{{end}}', 'closes nothing'],
  ['{{$x}}', 'the variable $x is not declared'],
  ['{{upper .b}}', 'there is no parameter .b'],
  ['{{index (list) 0}}', 'an index is out of range'],
  ['{{$_ := set . "a" 1}}{{.a}}', 'it changes a map'],
  ['{{define "a"}}{{end}}', 'define is not supported'],
  [`{{${'('.repeat(5000)}`.concat('}}'), 'nested too deeply'],
])('a template that cannot be run is unknown, with the cause (%#)', async (template, cause) => {
  const spec = setOf(template, [list({ a: 'x' })], { ...GO, goTemplateOptions: ['missingkey=error'] });
  const { applications, notes } = await generate(spec);
  expect([textsOf(applications), notes]).toEqual([['{{template}}'], [expect.stringContaining(cause)]]);
});

const levels = Array.from({ length: 40 }, (_, level) => `l${level + 1}: &l${level + 1} [*l${level}, *l${level}]`);
const BOMB = ['l0: &l0 [a]', ...levels].join('\n');
const many = list(...Array.from({ length: 300 }, (_, index) => ({ [`k${index}`]: 'a' })));
const inGo = (template) => setOf(template, [list({})], GO);

test.each([
  ['aliases', setOf('x', [list(parse(BOMB, { maxAliasCount: -1 }))])],
  ['a product', setOf('x', [matrix(matrix(many, many), many)])],
  ['loops', inGo('{{range until 9999}}{{range until 9999}}{{range until 9999}}{{end}}{{end}}{{end}}')],
  ['text that doubles', inGo('{{$a := "a"}}{{range until 99}}{{$a = print $a $a}}{{end}}')],
  ['a list that doubles', inGo('{{$a := list}}{{range until 99}}{{$a = list $a $a}}{{end}}{{$a}}')],
  ['a map that holds itself', inGo('{{$a := dict}}{{set $a "a" $a}}')],
  ['repeat', inGo('{{repeat 999999999999 "a"}}')],
])('a set that grows without bound by %s is unknown', async (_, spec) => {
  const { applications, notes } = await generate(spec);
  expect([applications.length, notes]).toEqual([1, [expect.stringContaining('too large')]]);
});

test.each([BOMB, 'a: [', 'text'])('a file without readable parameters leaves them unknown (%#)', async (content) => {
  const spec = setOf('{{path}} {{a}}', [git({ files: paths('one/*.yaml') })]);
  const { applications, notes } = await generate(spec, { files: { 'one/a.yaml': content } });
  expect([textsOf(applications), notes.length]).toEqual([['one {{a}}'], 1]);
});

test('a fleet of a hundred clusters with a hundred apps is worked out whole', async () => {
  const numbers = Array.from({ length: 100 }, (_, index) => index);
  const annotations = Object.fromEntries(numbers.slice(80).map((number) => [`addon-${number}`, 'enabled']));
  const secrets = numbers.map((number) =>
    clusterSecret(`c${number}`, `https://c${number}`, { env: 'prod' }, annotations),
  );
  const generator = matrix(labelled(), list(...numbers.map((app) => ({ app }))));
  const { applications, notes } = await generate(setOf('{{.name}}-{{get . "app"}}', [generator], GO), { secrets });
  expect([new Set(textsOf(applications)).size, notes]).toEqual([10_000, []]);
});

test('a set that is linked again follows its Secrets, and keeps its notices', async () => {
  const spec = setOf('{{name}}', [labelled()]);
  const [first, second] = [await generate(spec, NO_SECRETS), await generate(spec, NO_SECRETS)];
  expect([textsOf(second.applications), second.notes]).toEqual([['{{name}}'], [first.notes[0]]]);
  expect(await texts(spec)).toEqual(['North_1']);
});
