// Helmfiles, with the real helmfile and helm.
import { chmodSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseAllDocuments } from 'yaml';
import { ScratchSandbox } from '../../src/host/sandbox.js';
import { helmfileSource } from '../../src/tools/helmfile/source.js';
import { memoryTree } from '../support/memory-tree.js';
import { directory, repository, write } from '../support/repository.js';
import { run, trunkguard } from '../support/run.js';

const CHART = {
  'web/Chart.yaml': '{apiVersion: v2, name: web, version: 1.0.0}',
  'web/templates/config.yaml': `apiVersion: v1
kind: ConfigMap
metadata: {name: {{ .Release.Name }}, namespace: {{ .Release.Namespace }}}
data: {values: {{ toJson .Values | quote }}}
`,
};

/** What came of each release, or of what failed above it, by label. */
async function render(files) {
  const context = { tree: memoryTree({ ...CHART, ...files }), sandbox: new ScratchSandbox(directory()) };
  const follow = async ({ source, label }) => {
    const rendering = await source.render(context);
    return rendering.releases ? (await Promise.all(rendering.releases.map(follow))).flat() : [[label, rendering]];
  };
  return Object.fromEntries(await follow({ source: helmfileSource('.'), label: '.' }));
}

const resources = (text) =>
  parseAllDocuments(text)
    .flatMap((document) => document.toJS() ?? [])
    .sort((a, b) => a.metadata.name.localeCompare(b.metadata.name));

const LAYERED = {
  'helmfile.yaml.gotmpl': `bases: [environments.yaml]
values: [{tier: none, cache: {enabled: false}, zones: [a, b]}]
---
helmfiles:
  - {path: teams/shop.yaml.gotmpl, values: [{team: {{ .Values.tier }}}], selectors: [kind!=job]}
  - teams/unlisted.yaml
templates:
  app:
    chart: ./web
    namespace: '{{\`{{ .Release.Name }}\`}}-ns'
    values: ['values/{{\`{{ .Release.Name }}\`}}.yaml.gotmpl']
    valuesTemplate: [{home: '{{\`{{ .Release.Namespace }}\`}}'}]
    missingFileHandler: Warn
releases:
  - name: web
    inherit: [{template: app}]
    values: [plain.yaml, uneven.yaml, {inline: yes, mode: 0644, big: 123456789012, nested: {b: 2}}]
    set: [{name: tag, value: 1.10}, {name: csv, value: 'a,{b}'}, {name: list, values: [x, 2]}, {name: motd, file: values/motd.txt}]
    setString: [{name: port, value: 80}]
  - {name: cache, inherit: [{template: app}], condition: cache.enabled}
  - {name: preview, chart: ./web, installed: {{ eq .Environment.Name "staging" }}}
`,
  'environments.yaml': `environments:
  staging: {values: [env/staging.vars, {cache: {enabled: true}}]}
  production: {values: [env/production-*.yaml.gotmpl]}
`,
  'env/staging.vars': 'tier: small\nreplicas: 1\ngreeting: "hi {{ .Release.Name }}"',
  'env/production-a.yaml.gotmpl': 'tier: {{ .Environment.Name }}\nreplicas: 3\nzones: [null, c]\ngreeting: plain',
  'plain.yaml': 'flag: yes\nnested: {a: 1}\ntag: old',
  'uneven.yaml': '# ref+echo://unused\n read: 1\nunread: 2\n',
  'values/motd.txt': 'é "quoted" {{ .Values.tier }}\n',
  'values/rules/a.txt': 'first',
  'values/_names.tpl': '{{- define "full" -}}{{ .Release.Name }}-{{ .Values.tier }}{{- end -}}\n',
  'values/web.yaml.gotmpl': `{{- /* a comment with }} */ -}}
full: {{ include "full" . }}
many: {{ gt .Values.replicas 1 }}
zones: {{ toJson .Values.zones }}
greeting: {{ tpl .Values.greeting . }}
filled: {{ tpl (readFile "motd.txt") . | quote }}
fallback: {{ .Values | get "no.such" (env "UNSET_IN_TESTS" | default "latest") }}
there: [{{ isFile "motd.txt" }}, {{ "nothing" | isDir }}]
{{- range $path := readDir "rules" }}
{{ base $path }}: {{ readFile $path | b64enc }}
{{- end }}
`,
  'teams/shop.yaml.gotmpl': `releases:
  - {name: cart, chart: ../web, values: [{team: {{ .Values.team }}}]}
  - {name: job, chart: ../web, labels: {kind: job}}
`,
  'teams/unlisted.yaml': 'releases: [{name: unlisted, chart: ../web}]',
};

test('each environment renders as `helmfile template` renders it', async () => {
  const ours = await render(LAYERED);
  expect(Object.keys(ours).sort()).toEqual([
    ...['production.cart', 'production.web'],
    ...['staging.cache', 'staging.cart', 'staging.preview', 'staging.web'],
  ]);
  const cwd = directory({ ...CHART, ...LAYERED });
  for (const environment of ['staging', 'production']) {
    const env = { HOME: directory(), HELMFILE_UPGRADE_NOTICE_DISABLED: 'true' };
    const theirs = await run('helmfile', ['-e', environment, 'template', '--skip-deps'], { cwd, env });
    expect(theirs.exit, theirs.stderr).toBe(0);
    const own = Object.entries(ours).filter(([label]) => label.startsWith(environment));
    expect(own.filter(([, { failure }]) => failure)).toEqual([]);
    expect(resources(own.map(([, { manifests }]) => manifests).join('\n'))).toEqual(resources(theirs.stdout));
  }
});

test('nothing of a helmfile runs or reads outside the repository, and each release says what it needed', async () => {
  const marks = directory();
  const outside = directory({ 'private.yaml': 'word: private-word', mark: `#!/bin/sh\ntouch ${marks}/program\n` });
  const [program, secret] = [join(outside, 'mark'), join(outside, 'private.yaml')];
  chmodSync(program, 0o755);
  const hooks = `hooks: [{events: [prepare, cleanup], command: ${program}}]`;
  const state = (fields, top = '') => `${top}\nreleases: [{name: NAME, chart: ../web, ${fields}}]`;
  const states = {
    global: [state('', hooks), /hook/],
    own: [state(hooks), /hook/],
    computed: [state('', `{{ "${btoa(hooks)}" | b64dec }}`), /hook/],
    base: [state('', 'bases: [../hooks.yaml]'), /hook/],
    binary: [state('', `helmBinary: ${program}`), /program/],
    renderer: [state(`postRenderer: ${program}`), /program/],
    args: [state('', `helmDefaults: {args: [--post-renderer=${program}]}`), /program/],
    patches: [state('jsonPatches: [{}]', `kustomizeBinary: ${program}`), /patches/],
    secrets: [state('secrets: [../hooks.yaml]'), /secrets/],
    values: [state(`values: [${secret}]`), /outside/],
    linked: [state('values: [../link.yaml]'), /outside/],
    file: [state(`set: [{name: a, file: ${secret}}]`), /outside/],
    reference: [state(`values: [{a: 'ref+file://${secret}'}]`), /secret store/],
  };
  const templates = {
    exec: [`exec "${program}" list`, /command/],
    envexec: [`envExec dict "${program}" list`, /command/],
    nested: [`tpl (print "{{ ex" "ec \\"${program}\\" list }}") .`, /command/],
    fetch: [`tpl (print "{{ fetchSecret" "Value \\"ref+file://${secret}\\" }}") .`, /secret store/],
    expand: [`dict "a" "ref+file://${secret}" | expandSecretRefs | toJson`, /secret store/],
    read: [`readFile "${secret}"`, /outside/],
    climb: [`readFile "${'../'.repeat(12)}${secret.slice(1)}"`, /outside/],
    variable: ['requiredEnv "PATH"', /variable/],
  };
  const files = {
    'hooks.yaml': hooks,
    'link.yaml': { link: secret },
    'helmfile.d/remote.yaml': `bases: ['git::file://${outside}@private.yaml']`,
    'helmfile.d/top.yaml': 'helmfiles: [../below/sub.yaml]\nreleases: [{name: clean, chart: ../web}]',
    'below/sub.yaml': state('', hooks).replace('NAME', 'sub'),
  };
  for (const [name, [text]] of Object.entries(states))
    files[`helmfile.d/${name}.yaml.gotmpl`] = text.replace('NAME', name);
  for (const [name, [action]] of Object.entries(templates)) {
    files[`helmfile.d/${name}.yaml`] = state(`values: [../${name}.gotmpl]`).replace('NAME', name);
    files[`${name}.gotmpl`] = `a: {{ ${action} }}`;
  }
  const results = await render(files);
  expect(readdirSync(marks)).toEqual([]);
  expect(JSON.stringify(results)).not.toContain('private-word');
  const needs = { ...states, ...templates, sub: ['', /hook/], 'remote.yaml': ['', /remote/] };
  for (const [name, [, need]] of Object.entries(needs))
    expect(results[`default.${name}`], name).toMatchObject({ notRendered: true, failure: expect.stringMatching(need) });
  expect(results['default.clean'].manifests).toContain('name: clean');
  expect(results['default.variable'].partial.manifests).toContain('$PATH');

  // The same hook does leave its mark under plain helmfile.
  const cwd = directory({ ...CHART, 'helmfile.yaml': `${hooks}\nreleases: [{name: web, chart: ./web}]` });
  await run('helmfile', ['template', '--skip-deps'], { cwd, env: { HOME: directory() } });
  expect(readdirSync(marks)).toEqual(['program']);
});

test('render-diff judges each environment and release alone', async () => {
  const state = (installed) => `environments:
  retired: {values: [retired.yaml]}
  staging: {values: [staging.yaml]}
---
repositories: [{name: vendor, url: 'https://charts.invalid'}]
releases:
  - {name: cache, chart: vendor/cache, version: 1.0.0}
  - {name: web, chart: ../web, values: [{tier: {{ .Values.tier }}}]}
  - {name: api, chart: ../web, values: [api.yaml.gotmpl]}
  - {name: preview, chart: ../web, installed: ${installed}}
`;
  const dir = repository({
    ...CHART,
    'deploy/helmfile.yaml.gotmpl': state(true),
    'deploy/staging.yaml': 'tier: small\nport: 80',
    'deploy/api.yaml.gotmpl': 'name: api\nport: {{ .Values.port }}',
  });
  write(dir, { 'deploy/helmfile.yaml.gotmpl': state(false), 'deploy/staging.yaml': 'tier: large' });
  const { findings, outputs } = await trunkguard(dir, 'render-diff', { 'new-only': true });
  const withCode = (code) => findings.filter((finding) => finding.code === code);
  expect(withCode('render-failed')).toMatchObject([
    { file: 'deploy/api.yaml.gotmpl', line: 2, message: expect.stringContaining('no entry for key "port"') },
  ]);
  expect(withCode('already-broken')).toMatchObject([{ message: expect.stringContaining('retired') }]);
  expect(withCode('not-rendered')).toMatchObject([{ message: expect.stringContaining('staging.cache') }]);
  // The remote release shows the change to its input files.
  expect(outputs.groups.flatMap(({ targets }) => targets).sort()).toEqual([
    'deploy@staging.cache',
    'deploy@staging.preview',
    'deploy@staging.web',
  ]);
});

async function diff(before, after) {
  const dir = repository({ ...CHART, ...before });
  write(dir, after);
  const { findings, outputs } = await trunkguard(dir, 'render-diff');
  return {
    errors: findings.flatMap(({ level, message }) => (level === 'error' ? message : [])),
    changed: outputs.groups.flatMap(({ targets }) => targets).sort(),
  };
}

const VENDOR = "repositories: [{name: vendor, url: 'https://charts.invalid'}]";

test('the releases of a state file that stops loading are not removed, and those dropped from another are', async () => {
  const state = (environments, ...names) =>
    `environments: {${environments}}\n---\nreleases: [${names.map((name) => `{name: ${name}, chart: ../web}`)}]\n`;
  const before = {
    'helmfile.d/a.yaml': `${state('live: {}, lab: {}', 'api')}helmfiles: [../below/sub.yaml]`,
    'below/sub.yaml': state('live: {}', 'sub'),
    'helmfile.d/b.yaml': state('live: {}', 'web', 'old'),
  };
  expect(await diff(before, { 'helmfile.d/a.yaml': '[', 'helmfile.d/b.yaml': state('live: {}', 'web') })).toEqual({
    errors: [expect.stringContaining('helmfile.d/a.yaml does not parse')],
    changed: ['.@live.old'],
  });
});

test('a release that is not rendered shows only its own inputs, and no plain file of secrets', async () => {
  const before = {
    'helmfile.yaml': `environments: {live: {values: [live.yaml]}, lab: {values: [lab.yaml]}}
---
${VENDOR}
releases:
  - {name: cache, chart: vendor/cache, values: [cache.yaml.gotmpl]}
  - {name: queue, chart: vendor/queue, secrets: [plain.yaml]}
`,
    'cache.yaml.gotmpl': '{{ readFile "size.yaml" }}',
    ...Object.fromEntries(['live', 'lab', 'size', 'plain'].map((name) => [`${name}.yaml`, 'a: 1'])),
  };
  expect((await diff(before, { 'lab.yaml': 'a: 2' })).changed).toEqual(['.@lab.cache', '.@lab.queue']);
  const change = { 'size.yaml': 'a: 2', 'plain.yaml': 'a: 3' };
  expect((await diff(before, change)).changed).toEqual(['.@lab.cache', '.@live.cache']);
});

test.each([
  ['size: 1', 'size: 2', { path: '$.size', before: 1, after: 2 }],
  ['.Release.Name', '.Release.Chart', { path: '$.name', before: '{{ .Release.Name }}', after: '{{ .Release.Chart }}' }],
  ['first-secret', 'other-secret', { path: '$.password', before: '***', after: '***' }],
  [
    'size: 1',
    'size: {{ dict "token" "a-secret" | len }}',
    { path: '$.size', before: 1, after: '{{ dict *** *** | len }}' },
  ],
  ['if true', 'if false', { path: '$[line 3]', before: '***', after: '***' }],
  ['{{- end }}', '{{- else }}\nsize: [other-secret\n{{- end }}', { path: '$[lines 5-6]', before: null, after: '***' }],
])('a release that is not rendered shows the change to %s in its template', async (from, to, change) => {
  const file = 'cache.yaml.gotmpl';
  const template = 'name: {{ .Release.Name }}\npassword: {{ "first-secret" }}\n{{- if true }}\nsize: 1\n{{- end }}\n';
  const releases = `${VENDOR}\nreleases: [{name: cache, chart: vendor/cache, values: [${file}]}]`;
  const dir = repository({ 'helmfile.yaml': releases, [file]: template });
  write(dir, { [file]: template.replace(from, to) });
  const { outputs } = await trunkguard(dir, 'render-diff');
  expect(outputs.groups.flatMap(({ changes }) => changes)).toEqual([{ resource: file, ...change }]);
});

test('what a release lacks excuses no fault that it cannot cause', async () => {
  const state = (name, fields, top = '') => ({
    [`helmfile.d/${name}.yaml`]: `${top}\nreleases: [{name: ${name}, ${fields}}]`,
  });
  const results = await render({
    ...state('values', 'chart: vendor/cache, values: [../broken.yaml]', VENDOR),
    ...state('key', 'chart: ../web, secrets: [s.yaml], values: [../key.gotmpl]'),
    ...state('file', 'chart: ../web, postRenderer: x, values: [../gone.yaml]'),
    ...state('chart', 'chart: ../bad', "bases: ['git::https://git.invalid/a.git@base.yaml']"),
    ...state('twice', 'chart: ../web}, {name: twice, chart: ../web'),
    'broken.yaml': 'a: [',
    'key.gotmpl': 'a: {{ .Values.gone }}',
    'bad/Chart.yaml': CHART['web/Chart.yaml'],
    'bad/templates/a.yaml': '{{ gone }}',
  });
  const fault = (text) => ({ failure: expect.stringContaining(text) });
  expect(results).toMatchObject({
    'default.values': { notRendered: true, partial: fault('broken.yaml') },
    'default.key': fault('no entry for key "gone"'),
    'default.file': fault('gone.yaml does not exist'),
    'default.twice.yaml': fault('"twice" twice'),
    'default.chart': fault('parse error'),
    'default.chart.yaml': { ...fault('remote file'), notRendered: true },
  });
});

test('a state that takes any environment has one for each values file', async () => {
  const results = await render({
    'helmfile.yaml.gotmpl': `environments:
  {{ .Environment.Name }}:
    values: [env/common.yaml, 'env/{{ .Environment.Name }}.yaml']
---
releases: [{name: web, chart: ./web, values: [{tier: {{ .Values.tier }}}]}]
`,
    'env/common.yaml': 'tier: none',
    'env/lab.yaml': 'tier: small',
    'env/live.yaml': 'tier: large',
  });
  expect(results).toEqual({
    'lab.web': { manifests: expect.stringContaining('small') },
    'live.web': { manifests: expect.stringContaining('large') },
  });
});

test("no failure shows a credential among an environment's values", async () => {
  const results = await render({
    'helmfile.yaml.gotmpl': `environments: {live: {values: [live.vars, {token: inline-word}]}}
---
releases:
  - {name: template, chart: ./web, values: [fails.gotmpl]}
  - {name: chart, chart: ./bad, values: [passes.gotmpl]}
`,
    'live.vars': 'password: private-word\ntier: small',
    'fails.gotmpl': '{{ fail (cat .Values.tier .Values.password .Values.token) }}',
    'passes.gotmpl': 'password: {{ .Values.password }}\ntier: {{ .Values.tier }}',
    'bad/Chart.yaml': CHART['web/Chart.yaml'],
    'bad/templates/a.yaml': '{{ fail (cat .Values.tier .Values.password) }}',
  });
  expect(results).toMatchObject({
    'live.template': { failure: expect.stringMatching(/small \*{3} \*{3}$/) },
    'live.chart': { failure: expect.stringMatching(/small \*{3}$/m) },
  });
});

test('a templated state shows the version bump of a chart that is not fetched', async () => {
  const state = (version) => ({
    'helmfile.yaml.gotmpl': `${VENDOR}\nreleases:\n- {name: {{ "cache" }}, chart: vendor/cache, version: ${version}}`,
  });
  const dir = repository(state('1.0.0'));
  write(dir, state('1.1.0'));
  const { outputs } = await trunkguard(dir, 'render-diff');
  expect(outputs.groups).toMatchObject([
    { changes: [{ path: '$.releases[name=cache].version', before: '1.0.0', after: '1.1.0' }] },
  ]);
});
