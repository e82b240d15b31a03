// ApplicationSets with what they generate. The portable tests hold our code to these tables, and a system test Argo CD.
import { stringify } from 'yaml';
import { Deployer } from '../../src/deployment/deployer.js';
import { GraphBuilder } from '../../src/deployment/graph-builder.js';
import { Origin } from '../../src/deployment/origin.js';
import { ParsedFiles } from '../../src/deployment/parsed-files.js';
import { applicationsOf } from '../../src/tools/argocd/application-set.js';
import { memoryTree } from './memory-tree.js';

export const REPOSITORY = 'https://github.com/acme/infra.git';

export const list = (...elements) => ({ list: { elements } });
export const git = (fields) => ({ git: { repoURL: REPOSITORY, revision: 'main', ...fields } });
export const clusters = (fields = {}) => ({ clusters: fields });
export const matrix = (...generators) => ({ matrix: { generators } });
export const merge = (mergeKeys, ...generators) => ({ merge: { mergeKeys, generators } });
export const paths = (...globs) => globs.map((glob) => ({ path: glob.replace(/^!/, ''), exclude: glob[0] === '!' }));

export const clusterSecret = (name, server, labels = {}, annotations = {}) => ({
  apiVersion: 'v1',
  kind: 'Secret',
  metadata: {
    name: `cluster-${name.toLowerCase().replace('_', '-')}`,
    namespace: 'argocd',
    labels: { 'argocd.argoproj.io/secret-type': 'cluster', ...labels },
    annotations,
  },
  stringData: { name, server, config: '{"bearerToken": "hunter2"}' },
});

export const SECRETS = [
  clusterSecret('North_1', 'https://127.0.0.1:1', { env: 'prod', size: 'large' }, { owner: 'shop' }),
  clusterSecret('south', 'https://127.0.0.1:2', { env: 'dev' }),
];

export const FILES = {
  'apps/web/dev/a.yaml': '',
  'apps/My_Queue/a.yaml': '',
  'apps/old/a.yaml': '',
  'apps/.hidden/a.yaml': '',
  'sites/north/site.yaml':
    'plan: {tier: small, seats: 1000000}\nlive: yes\nsince: 2024-01-02\nzones: [a, b]\n---\nlive: no\n',
  'sites/south/deep/site.yaml': '- {plan: {tier: a}}\n- {plan: {tier: b}}\n',
  'sites/empty/site.yaml': '',
  'teams.json': '{"teams": [{"team": "red"}, {"team": "blue"}]}',
};

/** A set whose Applications have `text` as their annotation `text`. */
export const setOf = (text, generators, fields = {}) => ({
  generators,
  template: {
    metadata: { name: 'app', annotations: { text } },
    spec: { project: 'default', destination: { namespace: 'shop' }, source: { repoURL: REPOSITORY, path: 'apps' } },
  },
  ...fields,
});
export const GO = { goTemplate: true };
export const textsOf = (applications) => applications.map(({ annotations }) => annotations.text).sort();

/** What we make of a set. Each of `secrets` lies in a file named after it. */
export async function generate(spec, { files = FILES, secrets = SECRETS, object = {} } = {}) {
  const defined = Object.fromEntries(secrets.map((secret) => [`${secret.metadata.name}.yaml`, stringify(secret)]));
  const parsed = await ParsedFiles.open(memoryTree({ ...files, ...defined }), new Map());
  const deployer = new Deployer(new GraphBuilder(parsed, () => false));
  const applications = await applicationsOf(
    { kind: 'ApplicationSet', file: 'set.yaml', spec, ...object },
    {
      deployer,
      origin: new Origin(['acme/infra'], ['main'], [REPOSITORY], true),
      clusterOf: () => ({ find: () => Promise.resolve({ objects: secrets, files: Object.keys(defined) }) }),
      written: [],
    },
  );
  return { applications, notes: deployer.held.flatMap(({ problems }) => problems.map(({ message }) => message)) };
}

const env = (operator, ...values) => ({ matchExpressions: [{ key: 'env', operator, values }] });

/** The name, the set, and the text of each Application, sorted. */
export const GENERATED = [
  ['a list', setOf('{{a}} {{ values.b }} {{c}}', [list({ a: '1', values: { b: '2' } })]), ['1 2 {{c}}']],
  ['an empty list', setOf('x', [list()]), []],
  ['elementsYaml', setOf('{{.a}}', [{ list: { elements: [{ a: 1 }], elementsYaml: '- a: 2' } }], GO), ['1', '2']],
  [
    'directories',
    setOf('{{path}} {{path[1]}} {{path.basenameNormalized}} {{values.v}}', [
      git({ directories: paths('apps/*', '!apps/old'), values: { v: '{{path.basename}}!' } }),
    ]),
    ['apps/My_Queue My_Queue my-queue My_Queue!', 'apps/web web web web!'],
  ],
  ['two stars for directories', setOf('{{path}}', [git({ directories: paths('**/web', '**/dev') })]), ['apps/web']],
  [
    'a prefix for the path',
    setOf('{{.p.path.path}} {{.p.path.segments}}', [git({ directories: paths('apps/*/*'), pathParamPrefix: 'p' })], GO),
    ['apps/web/dev [apps web dev]'],
  ],
  [
    'a file with flat keys',
    setOf('{{plan.seats}} {{live}} {{since}} {{zones.1}} {{path}} {{path.filename}}', [
      git({ files: paths('sites/north/*.yaml') }),
    ]),
    ['1e+06 true 2024-01-02 b sites/north site.yaml'],
  ],
  [
    'files at any depth, lists and an empty file',
    setOf('{{.path.basename}} {{.plan.tier}}', [git({ files: paths('sites/*/site.yaml', '!sites/north/*') })], GO),
    ['deep a', 'deep b', 'empty <no value>'],
  ],
  [
    'every cluster',
    setOf('{{name}} {{nameNormalized}} {{server}} {{metadata.labels.env}}{{project}}{{config}}', [clusters()]),
    [
      'North_1 north-1 https://127.0.0.1:1 prod{{config}}',
      'in-cluster in-cluster https://kubernetes.default.svc {{metadata.labels.env}}{{config}}',
      'south south https://127.0.0.1:2 dev{{config}}',
    ],
  ],
  [
    'the labels of clusters',
    setOf(
      '{{.values.v}} [{{index .metadata.labels "size"}}] {{.metadata.annotations.owner}}',
      [clusters({ selector: env('Exists'), values: { v: '{{.metadata.labels.env}}' } })],
      GO,
    ),
    ['dev [] <no value>', 'prod [large] shop'],
  ],
  [
    'missingkey=zero',
    setOf('[{{.metadata.labels.size}}] {{.other}}', [clusters({ selector: env('In', 'dev') })], {
      ...GO,
      goTemplateOptions: ['missingkey=zero'],
    }),
    ['[] <no value>'],
  ],
  ['NotIn', setOf('{{name}}', [clusters({ selector: env('NotIn', 'prod') })]), ['south']],
  ['no cluster that matches', setOf('{{name}}', [clusters({ selector: { matchLabels: { env: 'qa' } } })]), []],
  [
    'a flat list of clusters',
    setOf('{{range .clusters}}{{.name}}{{end}}', [clusters({ flatList: true, selector: env('In', 'dev') })], GO),
    ['south'],
  ],
  [
    "a generator's selector",
    setOf('{{.a.b}}', [{ ...list({ a: { b: 1 } }, { a: { b: 2 } }), selector: { matchLabels: { 'a.b': '2' } } }], GO),
    ['2'],
  ],
  [
    'a matrix whose second generator uses the first',
    setOf('{{app}} {{path.basename}} {{values.v}}', [
      matrix(list({ app: 'web' }), git({ directories: paths('apps/{{app}}/*'), values: { v: '{{path[2]}}!' } })),
    ]),
    ['web dev dev!'],
  ],
  [
    'a matrix that picks clusters',
    setOf('{{.name}}', [matrix(list({ e: 'dev' }), clusters({ selector: { matchLabels: { env: '{{.e}}' } } }))], GO),
    ['south'],
  ],
  [
    'a matrix over the elements in a file',
    setOf(
      '{{.team}}',
      [matrix(git({ files: paths('teams.json') }), { list: { elements: [], elementsYaml: '{{.teams | toJson}}' } })],
      GO,
    ),
    ['blue', 'red'],
  ],
  [
    'a matrix in which the first wins',
    setOf('{{.m}}', [matrix(list({ m: { a: 1, b: '' } }), list({ m: { a: 2, b: 2, c: 2 } }))], GO),
    ['map[a:1 b: c:2]'],
  ],
  [
    'a merge',
    setOf('{{name}} {{values.v}}', [
      merge(
        ['name'],
        clusters({ values: { v: 'base' } }),
        clusters({ selector: env('Exists'), values: { v: 'labelled' } }),
        list({ name: 'south', 'values.v': 'own' }, { name: 'absent', 'values.v': 'own' }),
      ),
    ]),
    ['North_1 labelled', 'in-cluster base', 'south own'],
  ],
  [
    'a merge of nested keys',
    setOf(
      '{{.m}}',
      [merge(['k'], list({ k: 1, m: { a: 1, b: [1], c: 1 } }), list({ k: 1, m: { b: [2], c: '' } }))],
      GO,
    ),
    ['map[a:1 b:[2] c:]'],
  ],
  [
    'a merge in a matrix',
    setOf('{{a}}{{b}}', [matrix(list({ a: '1' }, { a: '2' }), merge(['k'], list({ k: 'x', b: '{{a}}' }), list()))]),
    ['11', '22'],
  ],
];

export const ELEMENT = {
  name: 'My_App.v2',
  none: '',
  count: 3,
  live: true,
  zones: ['b', 'a', 'b'],
  plan: { tier: 'small', limits: { cpu: '1' }, off: false },
};

/** A Go template, and what it gives for `ELEMENT`. */
export const TEMPLATES = [
  ['a {{- /* note */ -}} b {{- " }}" }} {{ `{{x}}` }} {{ -1 }}', 'ab }} {{x}} -1'],
  [
    '{{.missing}} {{.missing.deep}} {{index . "missing"}} {{.count}} {{.live}}',
    '<no value> <no value> <no value> 3 true',
  ],
  [
    '{{.plan}} {{.zones}} {{(.plan).tier}} {{$.plan.limits.cpu}}',
    'map[limits:map[cpu:1] off:false tier:small] [b a b] small 1',
  ],
  ['{{if .none}}a{{else if .live}}b{{else}}c{{end}}{{if not .missing}}d{{end}}', 'bd'],
  ['{{with .plan}}{{.tier}}{{$.count}}{{end}}{{with $x := .none}}a{{else}}b{{$x}}{{end}}', 'small3b'],
  ['{{range $i, $z := .zones}}{{$i}}{{$z}}{{.}}{{end}}{{range .missing}}a{{else}}!{{end}}', '0bb1aa2bb!'],
  ['{{range $k, $v := .plan}}{{$k}},{{end}}{{range until 2}}{{.}}{{end}}', 'limits,off,tier,01'],
  ['{{$x := 1}}{{$y := 1}}{{if .live}}{{$x = 2}}{{$y := 2}}{{end}}{{$x}}{{$y}}', '21'],
  ['{{and .live .none}}|{{or .none .name}}|{{and .none (fail "x")}}|{{eq .none "a" ""}}', '|My_App.v2||true'],
  ['{{ne .missing "a"}} {{lt 1 2}} {{ge (int .count) 4}} {{gt "b" "a"}} {{le 2 2}}', 'true true false true true'],
  ['{{.none | default "d"}} {{default "d" .missing}} {{default 1 .plan.off}} {{default "d" .name}}', 'd d 1 My_App.v2'],
  [
    '{{ternary "a" "b" .live}} {{coalesce .none .missing "c"}} {{empty .zones}} {{all 1 0}} {{any 1 0}}',
    'a c false false true',
  ],
  [
    '{{.name | normalize}} {{.name | slugify}} {{slugify 7 .name}} {{slugify 5 false .name}}',
    'my-app.v2 my-app-v2 my-app my-ap',
  ],
  ['{{upper .name}} {{lower .name}} {{title "a b-c d_e"}} {{nospace " a b"}}', 'MY_APP.V2 my_app.v2 A B-C D_e ab'],
  ['{{trim " a "}} {{trimAll "-x" "-xa-"}} {{trimPrefix "My" .name}} {{trimSuffix ".v2" .name}}', 'a a _App.v2 My_App'],
  ['{{trunc 2 .name}} {{trunc -2 .name}} {{substr 3 6 .name}} {{replace "p" "$&" .name}}', 'My v2 App My_A$&$&.v2'],
  [
    '{{contains "App" .name}} {{hasPrefix "x" .name}} {{hasSuffix "2" .name}} {{repeat 2 "ab"}}',
    'true false true abab',
  ],
  ['{{splitList "_" .name | last}} {{(split "_" .name)._0}} {{join "+" .zones}}', 'App.v2 My b+a+b'],
  ['{{base "a/b.c/"}} {{dir "a/b/c"}} {{dir "a"}} {{ext "a/b.c"}} {{clean "a//b/../c/"}}', 'b.c a/b . .c a/c'],
  ['{{b64enc "a"}} {{b64dec "YQ=="}} {{sha1sum "a" | trunc 6}} {{sha256sum "a" | trunc 6}}', 'YQ== a 86f7e4 ca9781'],
  ['{{printf "%s-%03d-%v-%q-%t%%" .name 7 .count "a" .live}} {{print 1 2 "a" 3}}', 'My_App.v2-007-3-"a"-true% 1 2a3'],
  ['{{quote .count .missing}} {{squote .name}} {{cat "a" 1}} {{toString .missing}}', `"3" 'My_App.v2' a 1 <nil>`],
  ['{{.plan | toYaml | nindent 1}}', '\n limits:\n   cpu: "1"\n "off": false\n tier: small'],
  [
    '{{toJson .plan}} {{toJson "<"}} {{toRawJson "<"}}',
    '{"limits":{"cpu":"1"},"off":false,"tier":"small"} "\\u003c" "<"',
  ],
  ['{{(fromYaml "a: on").a}} {{fromYamlArray "[1, b]"}} {{(fromJson `{"a": 1}`).a}}', 'true [1 b] 1'],
  ['{{len .zones}} {{first .zones}} {{rest .zones}} {{initial .zones}} {{index .zones 1}}', '3 b [a b] [b a] a'],
  ['{{uniq .zones}} {{sortAlpha .zones}} {{without .zones "b"}} {{has "a" .zones}}', '[b a] [a b b] [a] true'],
  ['{{concat (append (list 1) 2) (prepend (list "") 3) | compact | reverse}} {{slice .zones 1 2}}', '[3 2 1] [a]'],
  [
    '{{dig "limits" "cpu" "d" .plan}} {{dig "no" "cpu" "d" .plan}} [{{get .plan "no"}}] {{hasKey . "none"}}',
    '1 d [] true',
  ],
  [
    '{{keys .plan | sortAlpha}} {{pick .plan "tier"}} {{omit .plan "tier" "limits"}}',
    '[limits off tier] map[tier:small] map[off:false]',
  ],
  ['{{$d := dict "a" 1 "b" 2}}{{$_ := set $d "c" 3}}{{$_ = unset $d "a"}}{{$d}}', 'map[b:2 c:3]'],
  ['{{merge (dict "a" 1 "b" "") (dict "a" 2 "b" 2 "c" 2)}}', 'map[a:1 b:2 c:2]'],
  ['{{(mustMergeOverwrite (deepCopy .plan) (dict "limits" (dict "gpu" 2))).limits}}', 'map[cpu:1 gpu:2]'],
  [
    '{{add .count 1}} {{sub 1 "3"}} {{mul 2 3}} {{div 7 2}} {{mod 7 2}} {{max 1 2}} {{min 1 2}} {{add1 (atoi "4")}}',
    '4 -2 6 3 1 2 1 5',
  ],
  ['{{kindOf .count}} {{kindIs "slice" .zones}} {{kindOf .missing}}', 'float64 true invalid'],
  ['{{regexReplaceAll "^(.*)_(.*)$" .name "${2}-$1"}} {{regexReplaceAllLiteral "p*" "app" "$1"}}', 'App.v2-My $1a$1'],
  ['{{regexMatch "v\\\\d+$" .name}} {{regexFind "[A-Z]p+" .name}}', 'true App'],
];

const HELM = { valueFiles: ['a.yaml'], releaseName: 'web', valuesObject: { a: 1, '{{.key}}': '{{.key}}' } };
const shaped = (generator, fields) => ({
  ...GO,
  generators: [{ list: { elements: [{ key: 'b' }], ...generator } }],
  template: {
    metadata: { name: 'app', labels: { a: '1', b: '1' }, finalizers: ['a.example/a'] },
    spec: { project: 'default', destination: { namespace: 'shop' }, source: { repoURL: REPOSITORY, helm: HELM } },
  },
  ...fields,
});
const specWith = (helm, fields = {}) => ({
  project: 'default',
  destination: { namespace: 'shop' },
  source: { repoURL: REPOSITORY, helm, ...fields },
});

/** The name, the set, and its one Application. */
export const SHAPED = [
  [
    "a generator's template",
    shaped({
      template: {
        metadata: { labels: { b: '2' } },
        spec: {
          project: '',
          destination: {},
          source: { repoURL: '', path: '{{.key}}', helm: { valueFiles: ['b.yaml'] } },
        },
      },
    }),
    {
      labels: { a: '1', b: '2' },
      finalizers: ['a.example/a'],
      spec: specWith({ valueFiles: ['b.yaml'], releaseName: 'web', valuesObject: { a: 1, b: 'b' } }, { path: 'b' }),
    },
  ],
  [
    'a templatePatch',
    shaped(
      {},
      {
        templatePatch: `
metadata: {labels: {a: null}, finalizers: [a.example/b]}
spec:
  project: other
  source:
    helm:
      releaseName: null
      valuesObject: {c: 3}
      {{- if .key }}
      valueFiles: ['{{ .key }}.yaml']
      {{- end }}`,
      },
    ),
    {
      labels: { b: '1' },
      finalizers: ['a.example/b', 'a.example/a'],
      spec: specWith({ valueFiles: ['b.yaml'], valuesObject: { a: 1, b: 'b', c: 3 } }),
    },
  ],
];
