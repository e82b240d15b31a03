import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import '../support/programs.js';
import { directory, read } from '../support/repository.js';
import { trunkguard } from '../support/run.js';

const HEAD = 'apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: api\n';
const BASE = {
  'base/kustomization.yaml':
    'resources:\n- all.yaml\nconfigMapGenerator:\n- name: settings\n  literals:\n  - MODE=slow\n',
  'base/all.yaml': `${HEAD}spec:
  replicas: 2
  minReadySeconds: 5
  template:
    spec:
      containers:
      - name: api
        image: shop/api:1
        envFrom:
        - configMapRef: {name: settings}
        env:
        - {name: POOL, value: "8"}
      - {name: left, image: 'shop/twin:1'}
      - {name: right, image: 'shop/twin:1'}
---
apiVersion: shop.example/v1
kind: Queue
metadata: {name: jobs}
spec:
  lanes:
  - {name: fast, size: 1}
  - {name: slow, size: 1}
`,
  'dev/kustomization.yaml': 'resources:\n- ../base\n',
};
const OWN = 'prod/kustomization.yaml';
const START = 'namePrefix: prod-\nnamespace: live\nresources:\n- ../base\n';
const CONTAINERS = 'spec.template.spec.containers';
const REPLICAS = { field_path: 'spec.replicas', new_value: 9 };
const IMAGE = { field_path: `${CONTAINERS}.api.image`, new_value: 'shop/api:1.10' };
const POOL = { field_path: `${CONTAINERS}.api.env.POOL.value`, new_value: 16 };
const MODE = { kind: 'ConfigMap', name: 'settings', field_path: 'data.MODE', new_value: 'fast' };
const inline = (patch, target = '') => `patches:\n- patch: |-\n${patch.trimEnd().replace(/^/gm, '    ')}\n${target}`;
const TARGET = '  target: {kind: Deployment}\n';

/** Runs changes on the overlay prod, whose kustomization ends with `own`. `edited` has the files that changed. */
async function run(own, changes, { files = {}, inputs = {}, env = {} } = {}) {
  const before = { ...BASE, [OWN]: START + own, ...files };
  const dir = directory(before);
  const change = [changes].flat().map((one) => ({ kind: 'Deployment', name: 'api', overlay: 'prod', ...one }));
  const report = await trunkguard(dir, 'apply-field-change', { change, ...inputs }, { env });
  const edited = Object.keys(before).filter(
    (file) => typeof before[file] === 'string' && read(dir, file) !== before[file],
  );
  const message = report.findings.map((finding) => finding.message).join('\n');
  return { ...report, message, before, edited: Object.fromEntries(edited.map((file) => [file, read(dir, file)])) };
}

describe('the layer that decides is edited', () => {
  const patch = `${HEAD}spec:\n  replicas: 4 # peak\n`;
  const operations = '- op: replace\n  path: /spec/replicas\n  value: 4\n';
  const generator = 'configMapGenerator:\n- name: settings\n  behavior: merge\n';
  test.each([
    [
      'a strategic patch',
      'patches:\n- path: p.yaml\n',
      { 'prod/p.yaml': patch },
      REPLICAS,
      'prod/p.yaml',
      '4 #',
      '9 #',
    ],
    ['an inline strategic patch', inline(patch), {}, REPLICAS, OWN, '4 #', '9 #'],
    [
      'a JSON patch',
      `patches:\n- path: p.json\n${TARGET}`,
      { 'prod/p.json': '[{"op": "add", "path": "/spec/replicas", "value": 4}]' },
      REPLICAS,
      'prod/p.json',
      '4',
      '9',
    ],
    ['an inline JSON patch', inline(operations, TARGET), {}, REPLICAS, OWN, '4', '9'],
    [
      'an element that a patch appends',
      inline('- op: add\n  path: /spec/template/spec/containers/0/env/-\n  value: {name: X, value: old}', TARGET),
      {},
      { field_path: `${CONTAINERS}.api.env.X.value`, new_value: 'on' },
      OWN,
      'old',
      '"on"',
    ],
    [
      'replicas, over a patch with the same value',
      `${inline(patch)}replicas:\n- {name: api, count: 4}\n`,
      {},
      REPLICAS,
      OWN,
      'count: 4',
      'count: 9',
    ],
    [
      'the later of two patches',
      'patchesStrategicMerge: [p.yaml, q.yaml]\n',
      { 'prod/p.yaml': patch, 'prod/q.yaml': patch },
      { ...REPLICAS, name: 'prod-api', old_value: 4 },
      'prod/q.yaml',
      '4 #',
      '9 #',
    ],
    ['images', 'images:\n- name: shop/api\n  newTag: v2 # pinned\n', {}, IMAGE, OWN, 'v2', '"1.10"'],
    [
      'the name and the tag in images',
      'images:\n- {name: shop/api, newName: a/b, newTag: v2}\n',
      {},
      IMAGE,
      OWN,
      'a/b, newTag: v2',
      'shop/api, newTag: "1.10"',
    ],
    [
      'an image with its name from a component and its tag from images',
      'components: [c]\nimages:\n- {name: a/b, newTag: v2}\n',
      { 'prod/c/kustomization.yaml': 'kind: Component\nimages:\n- {name: shop/api, newName: a/b}\n' },
      { ...IMAGE, new_value: 'c/d:v3' },
      OWN,
      'v2',
      'v3, newName: c/d',
    ],
    [
      'a tag in place of a digest',
      'images:\n- {name: shop/api, digest: "sha256:ab"}\n',
      {},
      { ...IMAGE, new_value: 'shop/api:v3' },
      OWN,
      '"sha256:ab"',
      '"", newTag: v3',
    ],
    ['a generator literal', `${generator}  literals:\n  - MODE="safe"\n`, {}, MODE, OWN, 'safe', 'fast'],
    [
      "a generator's env file",
      `${generator}  envs: [a.env]\n`,
      { 'prod/a.env': 'A=1\r\nMODE=safe\r\n' },
      MODE,
      'prod/a.env',
      'safe',
      'fast',
    ],
    [
      'its own resource',
      '- web.yaml\n',
      { 'prod/web.yaml': patch.replace('name: api', 'name: web') },
      { ...REPLICAS, name: 'web' },
      'prod/web.yaml',
      '4 #',
      '9 #',
    ],
    [
      'a component of its own',
      'components: [../big]\n',
      { 'big/kustomization.yaml': `kind: Component\n${inline(patch)}` },
      REPLICAS,
      'big/kustomization.yaml',
      '4 #',
      '9 #',
    ],
    [
      'a base that nothing else uses',
      '',
      { 'dev/kustomization.yaml': 'resources: []\n' },
      POOL,
      'base/all.yaml',
      '"8"',
      '"16"',
    ],
  ])('%s', async (_, own, files, change, file, from, to) => {
    const { message, edited, before } = await run(own, change, { files });
    expect(message).toBe('');
    expect(edited).toEqual({ [file]: before[file].replace(from, to) });
  });

  test('a value that is already rendered changes nothing, even if it is inherited', async () => {
    expect(await run('', { ...REPLICAS, new_value: 2 })).toMatchObject({ exit: 0, outputs: { changed: false } });
  });

  test("a secret generator's literal, without showing it", async () => {
    const own = 'secretGenerator:\n- name: keys\n  literals:\n  - KEY=hush1\n';
    const secret = { kind: 'Secret', name: 'keys', reason: 'Now hush2.' };
    for (const change of [
      { field_path: 'stringData.KEY', old_value: 'hush1', new_value: 'hush2' },
      { field_path: 'data.KEY', new_value: btoa('hush2') },
    ]) {
      const { edited, outputs, findings } = await run(own, { ...secret, ...change });
      expect(edited).toEqual({ [OWN]: START + own.replace('hush1', 'hush2') });
      expect(JSON.stringify([outputs, findings])).not.toMatch(/hush|aHVzaD/);
    }
  });

  test("a chart's values, if the configuration turns Helm on", async () => {
    const own = 'helmCharts:\n- name: web\n  valuesInline: {size: 4}\n';
    const files = {
      'prod/charts/web/Chart.yaml': 'apiVersion: v2\nname: web\nversion: 1.0.0\n',
      'prod/charts/web/values.yaml': 'size: 1\n',
      'prod/charts/web/templates/web.yaml': `${HEAD.replace('api\n', 'web\n')}spec:\n  replicas: {{ .Values.size }}\n`,
    };
    const change = { ...REPLICAS, name: 'web' };
    expect((await run(own, change, { files })).message).toContain('render.enable-helm');
    const { edited } = await run(own, change, {
      files: { ...files, '.github/trunkguard.yml': 'render: {enable-helm: true}\n' },
    });
    expect(edited).toEqual({ [OWN]: START + own.replace('4', '9') });
  });

  test('a symlinked file outside the overlay, if the configuration lifts the load restrictor', async () => {
    const files = { 'prod/p.yaml': { link: '../p.yaml' }, 'p.yaml': patch };
    const own = 'patches:\n- path: p.yaml\n';
    expect((await run(own, REPLICAS, { files })).message).toContain('render.load-restrictor');
    const { edited } = await run(own, REPLICAS, {
      files: { ...files, '.github/trunkguard.yml': 'render: {load-restrictor: LoadRestrictionsNone}\n' },
    });
    expect(edited).toEqual({ 'p.yaml': patch.replace('4', '9') });
  });
});

describe('create-patch only inserts', () => {
  const inputs = { 'create-patch': true };
  const opening = 'patches:\n- target:\n';
  test.each([
    ['replicas', '', REPLICAS, 'replicas:\n- name: api\n  count: 9\n'],
    ['images', '', IMAGE, 'images:\n- name: shop/api\n  newTag: "1.10"\n'],
    ['a digest', '', { ...IMAGE, new_value: 'shop/api@sha256:ab' }, 'images:\n- name: shop/api\n  digest: sha256:ab\n'],
    [
      'a digest beside the tag',
      '',
      { ...IMAGE, new_value: 'shop/api:1@sha256:ab' },
      'images:\n- name: shop/api\n  newTag: "1"\n  digest: sha256:ab\n',
    ],
    [
      'a part of an image',
      'images:\n- name: shop/api\n  newName: a/b\n',
      { ...IMAGE, new_value: 'a/b:v2' },
      '  newTag: v2\n',
    ],
    [
      'a name beside a tag that stays',
      'images:\n- name: shop/api\n  newTag: v2\n',
      { ...IMAGE, new_value: 'a/b:v2' },
      '  newName: a/b\n',
    ],
    ['a literal', '', MODE, 'configMapGenerator:\n- name: settings\n  behavior: merge\n  literals:\n  - MODE=fast\n'],
    ['a field in a patch that it has', inline(`${HEAD}spec:\n  paused: true`), REPLICAS, '      replicas: 9\n'],
    [
      'a strategic patch',
      '',
      { field_path: 'spec.minReadySeconds', new_value: 6 },
      `${opening}    kind: Deployment\n    name: api\n  patch: |-\n${`${HEAD}spec:\n  minReadySeconds: 6`.replace(/^/gm, '    ')}\n`,
    ],
    [
      "a JSON patch for a custom resource's list",
      '',
      { kind: 'Queue', name: 'jobs', field_path: 'spec.lanes.slow.size', new_value: 2 },
      `${opening}    kind: Queue\n    name: jobs\n  patch: |-\n    - op: test\n      path: /spec/lanes/1/name\n      value: slow\n    - op: replace\n      path: /spec/lanes/1/size\n      value: 2\n`,
    ],
  ])('%s', async (_, own, change, added) => {
    expect((await run(own, change)).errors).toEqual(['inherited']);
    const { message, edited } = await run(own, change, { inputs });
    expect(message).toBe('');
    expect(edited).toEqual({ [OWN]: START + own + added });
  });

  test('changes of a batch share one patch, and an image that two containers use is patched for one', async () => {
    const { edited } = await run('', [POOL, { field_path: `${CONTAINERS}.left.image`, new_value: 'shop/twin:2' }], {
      inputs,
    });
    expect(edited[OWN].match(/patch:|images:|value: .*|image: .*/g)).toEqual([
      'patch:',
      'value: "16"',
      'image: shop/twin:2',
    ]);
  });
});

describe('a refusal writes nothing', () => {
  const twins = 'images:\n- {name: shop/twin, newTag: v2}\n';
  const replaced =
    'replacements:\n- source: {kind: Deployment, fieldPath: spec.minReadySeconds}\n  targets:\n  - {select: {kind: Deployment}, fieldPaths: [spec.replicas]}\n';
  const policy = {
    '.github/trunkguard.yml': 'edit: {allow: [{kinds: [Deployment], fields: [spec.replicas], max: 5}]}\n',
  };
  const count = 'replicas:\n- {name: api, count: 4}\n';
  test.each([
    ['inherited', '', REPLICAS, {}, 'base/all.yaml, which other targets share: dev.'],
    ['inherited', '', { ...REPLICAS, overlay: 'base' }, { inputs: { 'create-patch': true } }, 'share: dev, prod.'],
    [
      'no-effect',
      twins,
      { field_path: `${CONTAINERS}.left.image`, new_value: 'shop/twin:v3' },
      {},
      'would also change Deployment/live/prod-api $.spec.template.spec.containers[2].image',
    ],
    ['inherited', 'images:\n- {name: shop/api, newTag: v2}\n', { ...IMAGE, new_value: 'a/b:v3' }, {}, 'share: dev.'],
    [
      'inherited',
      count,
      REPLICAS,
      { inputs: { paths: 'dev', 'create-patch': true } },
      'outside the working directory or paths',
    ],
    [
      'inherited',
      'images:\n- {name: a/b, newTag: v2}\n',
      { ...IMAGE, new_value: 'c/d:v3' },
      { files: { 'base/kustomization.yaml': 'resources: [all.yaml]\nimages:\n- {name: shop/api, newName: a/b}\n' } },
      'share: dev.',
    ],
    ['no-effect', replaced, REPLICAS, { inputs: { 'create-patch': true } }, 'replacement'],
    ['no-effect', '- missing.yaml\n', REPLICAS, {}, 'missing.yaml'],
    ['no-effect', '- ../../outside\n', REPLICAS, {}, 'leads out of the repository'],
    ['alias', inline(`${HEAD}spec:\n  replicas: &n 4\n  minReadySeconds: *n`), REPLICAS, {}, 'anchor &n'],
    ['not-allowed', count, REPLICAS, { files: policy }, 'at most 5'],
    ['stale-value', count, { ...REPLICAS, old_value: 2 }, {}, 'is 4'],
    ['invalid-change', count, [REPLICAS, { ...REPLICAS, name: 'prod-api' }], {}, 'Two changes'],
    [
      'invalid-change',
      count,
      [REPLICAS, { kind: null, name: null, overlay: null, file: OWN, field_path: 'replicas.api.count', new_value: 7 }],
      {},
      'Two changes',
    ],
    ['field-not-found', '', { ...REPLICAS, field_path: 'spec.replica' }, {}, 'replicas'],
    ['resource-not-found', '', { ...REPLICAS, name: 'apo' }, {}, 'Deployment/live/prod-api'],
    ['resource-not-found', '', { ...REPLICAS, overlay: 'prd' }, {}, 'The nearest: prod'],
  ])('%s, case %#', async (code, own, change, options, words) => {
    const { exit, errors, message, edited } = await run(own, change, options);
    expect([exit, errors, edited]).toEqual([1, [code], {}]);
    expect(message).toContain(words);
  });

  test('a remote resource is not fetched', async () => {
    let requests = 0;
    const server = createServer((_, response) => response.end(String(++requests)));
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    onTestFinished(() => server.close());
    const { errors, message } = await run(`- http://127.0.0.1:${server.address().port}/a.yaml\n`, REPLICAS);
    expect([errors, requests]).toEqual([['no-effect'], 0]);
    expect(message).toContain('fetch is off');
  });

  test('a missing kustomize is exit 2', async () => {
    expect(await run('', REPLICAS, { env: { PATH: directory() } })).toMatchObject({
      exit: 2,
      errors: ['missing-program'],
    });
  });
});
