// render-diff on what Flux and Argo CD deploy, with the real kustomize and helm.
import { describe, expect, test } from 'vitest';
import { chart, claim, deployment, object, template, yaml } from '../render/manifests.js';
import { repository, write } from '../support/repository.js';
import { cli, trunkguard } from '../support/run.js';

const CONFIG = '.github/trunkguard.yml';
const REPO = 'https://git.example/org/repo.git';

function changed(before, after) {
  const dir = repository(before);
  write(dir, after);
  return dir;
}
async function diff(before, after, inputs = {}) {
  const report = await trunkguard(changed(before, after), 'render-diff', { 'fail-on': 'all', ...inputs });
  return { ...report, said: report.findings.map(({ level, code }) => `${level} ${code}`) };
}
const headline = async (before, after) => (await cli(changed(before, after), ['render-diff'])).stdout;

const placed = (resource, namespace, more = {}) => ({
  ...resource,
  metadata: { ...resource.metadata, namespace, ...more },
});
const settings = (mode, name = 'settings') => yaml(object('ConfigMap', name, { data: { mode } }));
const SOURCE = { kind: 'GitRepository', name: 'repo', namespace: 'flux-system' };
function flux(name, path, fields = {}, metadata = {}) {
  const spec = { path, sourceRef: SOURCE, prune: true, ...fields };
  const kustomization = object('Kustomization', name, { spec }, 'kustomize.toolkit.fluxcd.io/v1');
  return yaml(placed(kustomization, 'flux-system', metadata));
}
function cluster(name, fields = {}) {
  const source = object('GitRepository', 'repo', { spec: { url: REPO } }, 'source.toolkit.fluxcd.io/v1');
  const root = flux('root', `clusters/${name}`, fields);
  return { [`clusters/${name}/sync.yaml`]: `${yaml(placed(source, 'flux-system'))}---\n${root}` };
}
function argo(name, source, namespace = 'shop') {
  const spec = {
    source: { repoURL: REPO, ...source },
    destination: { name: 'in-cluster', namespace },
    syncPolicy: { automated: { prune: true } },
  };
  return yaml(placed(object('Application', name, { spec }, 'argoproj.io/v1alpha1'), 'argocd'));
}

const CLAIM = yaml(placed(claim(), 'shop'));
const WEB = {
  ...cluster('prod'),
  'clusters/prod/web.yaml': flux('web', 'apps/web'),
  'apps/web/settings.yaml': settings('plain'),
  'apps/web/claim.yaml': CLAIM,
};
const DB = { 'clusters/prod/db.yaml': flux('db', 'apps/db'), 'apps/db/settings.yaml': settings('plain', 'db') };
const STAGING = { ...cluster('staging'), 'clusters/staging/web.yaml': flux('web', 'apps/web') };
const FANCY = { 'apps/web/settings.yaml': settings('fancy') };
const NO_CLAIM = { 'apps/web/claim.yaml': null };
const CHART = chart('charts/web', {
  'values.yaml': 'size: small\n',
  'templates/app.yaml': template('ConfigMap', 'size: {{ required "no size" .Values.size }}'),
});

describe('what is rendered', () => {
  test('deployments that render alike are one, and others are told apart by their cluster', async () => {
    expect((await diff({ ...WEB, ...STAGING }, FANCY)).outputs.groups).toMatchObject([{ targets: ['apps/web'] }]);
    const prefixed = (namePrefix) => ({ 'clusters/staging/web.yaml': flux('web', 'apps/web', { namePrefix }) });
    const both = { ...WEB, ...STAGING, ...prefixed('a-') };
    expect((await diff(both, FANCY)).outputs.groups.flatMap(({ targets }) => targets).sort()).toEqual([
      'apps/web@prod',
      'apps/web@staging',
    ]);
    expect(JSON.stringify((await diff(both, prefixed('b-'))).outputs)).not.toContain('apps/web@prod');
    expect((await diff(both, prefixed('b-'), { targets: 'apps/web' })).outputs.unchanged).toEqual(['apps/web@prod']);
  });

  test.each(['resources: [{% x %}\n', 'resources: ["{{ name }}"]\n'])(
    'the template %j is built only for a change of its own',
    async (text) => {
      const before = { ...WEB, 'hack/kustomization.yaml': text };
      expect((await diff(before, FANCY)).said).toEqual([]);
      expect((await diff(before, FANCY, { targets: 'hack' })).errors).toEqual(['already-broken']);
      expect((await diff(before, { 'hack/kustomization.yaml': `${text}# more\n` })).errors).toEqual(['already-broken']);
    },
  );

  test('a kustomization below a deployed path is rendered only as a part of it', async () => {
    const before = {
      ...WEB,
      'apps/web/part/kustomization.yaml': 'resources: [../../shared.yaml]\n',
      'apps/shared.yaml': settings('plain', 'shared'),
    };
    for (const inputs of [{}, { targets: 'apps/web/part' }])
      expect(await diff(before, { 'apps/shared.yaml': settings('fancy', 'shared') }, inputs)).toMatchObject({
        said: [],
        outputs: { groups: [{ targets: ['apps/web'] }], unchanged: [] },
      });
  });

  test('a directory loses its resources with its deployment, and gains them with a new one', async () => {
    const before = { ...WEB, 'apps/web/kustomization.yaml': 'resources: [claim.yaml]\n' };
    expect((await diff(before, { 'clusters/prod/web.yaml': null })).errors).toEqual(['claim-deleted']);
    const { 'clusters/prod/web.yaml': web, ...undeployed } = before;
    expect((await diff(undeployed, { 'clusters/prod/web.yaml': web })).outputs.groups).toContainEqual({
      targets: ['apps/web'],
      changes: [expect.objectContaining({ resource: 'PersistentVolumeClaim/data', before: null })],
    });
  });

  test('a deployment that gets another path is compared across the two', async () => {
    const moved = { 'clusters/prod/web.yaml': flux('web', 'apps/next'), 'apps/next/claim.yaml': CLAIM };
    const { said, outputs } = await diff(WEB, { ...moved, 'apps/next/settings.yaml': settings('fancy') });
    expect(said).toEqual([]);
    expect(outputs.groups).toContainEqual({
      targets: ['apps/next'],
      changes: [expect.objectContaining({ before: 'plain', after: 'fancy' })],
    });
  });

  test('a path that is deleted while its object stays is a failure, not a deletion', async () => {
    expect((await diff(WEB, { 'apps/web': null })).said).toEqual(['error render-failed']);
  });

  test('nothing is compared below a parent that does not render', async () => {
    const broken = { 'clusters/prod/kustomization.yaml': 'resources: [sync.yaml, web.yaml, gone.yaml]\n' };
    expect(await diff(WEB, { ...broken, ...NO_CLAIM })).toMatchObject({
      said: ['error render-failed', 'warning not-rendered'],
      outputs: { failed: ['clusters/prod'], skipped: ['apps/web'], groups: [] },
    });
  });

  test('a cluster that deploys itself fails when it breaks, also if it is new', async () => {
    const listing = (files) => ({ 'clusters/prod/kustomization.yaml': `resources: [sync.yaml, ${files}]\n` });
    expect((await diff({ ...WEB, ...listing('web.yaml') }, listing('gone.yaml'))).said).toEqual([
      'error render-failed',
      'warning not-rendered',
    ]);
    expect((await diff(FANCY, { ...cluster('prod'), ...listing('gone.yaml') })).errors).toEqual(['render-failed']);
  });

  test('an object that is known only as it is written fails only if it rendered so at the base', async () => {
    const before = { ...WEB, 'clusters/prod/kustomization.yaml': 'resources: [sync.yaml, web.yaml, gone.yaml]\n' };
    const broken = { 'apps/web/kustomization.yaml': 'resources: [settings.yaml, gone.yaml]\n' };
    expect((await diff(before, broken)).errors).toEqual(['render-failed']);
    expect((await diff({ ...before, ...broken }, FANCY)).said).toEqual(['warning not-rendered']);
  });

  test('where charts are deployed, one that is not gets no release, and neither does an unused values file', async () => {
    const idle = chart('charts/idle', { 'templates/app.yaml': '{{ fail "no way" }}' });
    const before = { ...CHART, ...idle, 'argocd/web.yaml': argo('web', { path: 'charts/web' }) };
    const after = { 'charts/idle/values.yaml': 'a: 1\n', 'charts/web/values-dev.yaml': 'size: null\n' };
    const { exit, findings, outputs } = await diff(before, after, { 'fail-on': 'not-rendered' });
    expect([exit, outputs.skipped]).toEqual([0, ['charts/idle', 'charts/web@dev']]);
    expect(findings).toContainEqual(expect.objectContaining({ level: 'notice', code: 'not-rendered' }));
  });

  test('a manifest that nothing reads is warned of', async () => {
    const before = { ...WEB, 'apps/web/kustomization.yaml': 'resources: [claim.yaml]\n' };
    expect((await diff(before, FANCY)).said).toEqual(['warning reaches-nothing']);
  });
});

describe('new-only', () => {
  const release = (name, values) => ({
    [`argocd/${name}.yaml`]: argo(name, { path: 'charts/web', helm: { values } }),
  });
  const before = { ...CHART, ...release('old', 'size: ""'), ...release('web', 'other: 1') };

  test('judges each deployment of a chart alone', async () => {
    const { said } = await diff(before, { 'charts/web/values.yaml': '' }, { 'new-only': true });
    expect(said).toEqual(['warning already-broken', 'error render-failed']);
  });

  test("comes from the base's configuration, unless the input says otherwise", async () => {
    const [configured, after] = [
      { ...before, [CONFIG]: 'new-only: true' },
      { 'charts/web/values.yaml': 'size: large\n' },
    ];
    expect((await diff(configured, after)).said).toEqual(['warning already-broken']);
    expect((await diff(configured, after, { 'new-only': false })).said).toEqual(['error already-broken']);
  });

  test('a broken deployment that is removed is not repaired', async () => {
    expect(await diff(before, { 'argocd/old.yaml': null })).toMatchObject({
      said: ['warning not-rendered'],
      outputs: { skipped: ['charts/web@old'], unchanged: [] },
    });
  });
});

describe('what is not rendered', () => {
  const remote = (version, name = 'cache') => {
    const spec = {
      chart: { spec: { chart: 'cache', version, sourceRef: { kind: 'HelmRepository', name: 'vendor' } } },
    };
    return yaml(placed(object('HelmRelease', name, { spec }, 'helm.toolkit.fluxcd.io/v2'), 'shop'));
  };
  const vendor = object(
    'HelmRepository',
    'vendor',
    { spec: { url: 'https://charts.example' } },
    'source.toolkit.fluxcd.io/v1',
  );
  const RELEASES = {
    ...WEB,
    'apps/web/vendor.yaml': yaml(placed(vendor, 'shop')),
    'apps/web/cache.yaml': remote('1.0.0'),
    'apps/web/queue.yaml': remote('1.0.0', 'queue'),
  };

  test('is one warning with a count, which fail-on takes by name alone', async () => {
    const bumped = { 'apps/web/cache.yaml': remote('1.1.0'), 'apps/web/queue.yaml': remote('1.1.0', 'queue') };
    expect(await diff(RELEASES, bumped)).toMatchObject({
      findings: [{ level: 'warning', message: expect.stringMatching(/^2 deployments .* fetch is off/) }],
      outputs: { skipped: ['apps/web@cache', 'apps/web@queue'], groups: [{ targets: ['apps/web'] }], unchanged: [] },
    });
    expect((await diff(RELEASES, bumped, { 'fail-on': 'not-rendered' })).errors).toEqual(['not-rendered']);
  });

  test('leaves out a remote release that the change does not touch', async () => {
    expect((await diff(RELEASES, FANCY)).said).toEqual([]);
  });

  test('names a URL that is not allowed', async () => {
    const before = { ...RELEASES, [CONFIG]: 'render: {fetch-from: [other.example]}' };
    expect((await diff(before, { 'apps/web/cache.yaml': remote('1.1.0') }, { fetch: true })).findings).toMatchObject([
      { level: 'warning', code: 'not-rendered', message: expect.stringContaining('charts.example') },
    ]);
  });

  test("shows the change to an Application that no parent renders, and not to its file's others", async () => {
    const application = (name, targetRevision) =>
      argo(name, { repoURL: 'https://charts.example', chart: name, targetRevision });
    const file = (version) => ({
      'argocd/all.yaml': `${application('cache', version)}---\n${application('queue', '1.0.0')}`,
    });
    expect((await diff(file('1.0.0'), file('1.1.0'))).outputs).toMatchObject({
      skipped: ['argocd@cache'],
      groups: [{ changes: [{ path: '$.spec.source.targetRevision', before: '1.0.0', after: '1.1.0' }] }],
    });
  });

  const DEPENDENCY = { dependencies: [{ name: 'cache', version: '1.0.0', repository: 'https://charts.example' }] };
  const UMBRELLA = { ...CHART, ...chart('charts/web', {}, DEPENDENCY) };
  const values = (size, cache) => ({ 'charts/web/values.yaml': yaml({ size, cache }) });

  test('shows the part that renders, and the values that it does not show, without secrets', async () => {
    const cache = (replicas, secret) => ({
      replicas,
      auth: { password: secret },
      env: [{ name: 'API_TOKEN', value: secret }],
    });
    const report = await diff(
      { ...UMBRELLA, ...values('small', cache(1, 'hunter2')) },
      values('large', cache(2, 'swordfish')),
    );
    expect(report.outputs.groups[0].changes.map(({ resource, after }) => [resource, after])).toEqual([
      ['ConfigMap/web-app', 'large'],
      ...['***', '***', 2].map((after) => ['charts/web/values.yaml', after]),
    ]);
    expect(JSON.stringify(report)).not.toMatch(/hunter2|swordfish/);
  });

  test('is never called unchanged', async () => {
    expect(await headline(UMBRELLA, { 'charts/web/values.yaml': 'size: small # as ever\n' })).toMatch(
      / 1 target not rendered\.$/m,
    );
    expect(await headline({ ...UMBRELLA, ...values('small', { a: 1 }) }, values('small', { a: 2 }))).toContain(
      '1 target not rendered, with changed inputs: a 1 → 2.',
    );
  });

  test('is an error where the base rendered, or where the part that renders breaks', async () => {
    expect((await diff(CHART, UMBRELLA)).said).toEqual(['error render-failed']);
    expect((await diff(UMBRELLA, values(''))).said).toEqual(['error render-failed']);
  });
});

describe('a resource that leaves the output', () => {
  const web = (fields, metadata) => ({ 'clusters/prod/web.yaml': flux('web', 'apps/web', fields, metadata) });
  const REMOVED = { 'clusters/prod/web.yaml': null };
  const SPARED = { annotations: { 'kustomize.toolkit.fluxcd.io/prune': 'disabled' } };

  test.each([
    ['prune is off', web({ prune: false }), NO_CLAIM],
    ['prune is off', {}, { ...NO_CLAIM, ...web({ prune: false }) }],
    ['prune: disabled', { 'apps/web/claim.yaml': yaml(placed(claim(), 'shop', SPARED)) }, NO_CLAIM],
    ['deletionPolicy is Orphan', web({ deletionPolicy: 'Orphan' }), REMOVED],
    ['the Kustomization web is itself not deleted', web({}, SPARED), REMOVED],
    ['apps/db still deploys it', { ...DB, 'apps/db/claim.yaml': CLAIM }, NO_CLAIM],
  ])('stays where %s', async (reason, before, after) => {
    const { findings, errors } = await diff({ ...WEB, ...before }, after);
    expect(errors).toEqual([]);
    expect(findings[0]).toMatchObject({
      level: 'notice',
      code: 'not-pruned',
      message: expect.stringContaining(reason),
    });
  });

  test.each([
    ['pruning is turned on', web({ prune: false }), { ...NO_CLAIM, ...web({}) }],
    ['one of two clusters prunes', { ...STAGING, ...web({ prune: false }) }, NO_CLAIM],
    ['another cluster takes up the deployment', cluster('staging'), { ...REMOVED, ...STAGING }],
    ['another namespace has one like it', { ...DB, 'apps/db/claim.yaml': yaml(placed(claim(), 'db')) }, NO_CLAIM],
    [
      'the parent of its deployment is removed, and the files stay',
      {
        'clusters/prod/web.yaml': flux('stack', 'stack'),
        'stack/kustomization.yaml': 'resources: [web.yaml]\n',
        'stack/web.yaml': flux('web', 'apps/web'),
      },
      REMOVED,
    ],
  ])('is lost where %s', async (_, before, after) => {
    expect((await diff({ ...WEB, ...before }, after)).said).toEqual(['error claim-deleted']);
  });

  test("is lost where an Application's namespace changes", async () => {
    const application = (namespace) => ({ 'argocd/web.yaml': argo('web', { path: 'apps/web' }, namespace) });
    const all = yaml(claim(), object('Namespace', 'shop'));
    const { errors, outputs } = await diff({ ...application('shop'), 'apps/web/all.yaml': all }, application('store'));
    expect(errors).toEqual(['claim-deleted']);
    expect(outputs.groups[0].changes.map(({ resource }) => resource).sort()).toEqual([
      'PersistentVolumeClaim/shop/data',
      'PersistentVolumeClaim/store/data',
    ]);
  });

  test('moves where another deployment takes it up, in a race if the old one prunes', async () => {
    const [before, after] = [
      { ...WEB, ...DB },
      { ...NO_CLAIM, 'apps/db/claim.yaml': CLAIM },
    ];
    expect((await diff(before, after)).findings).toMatchObject([
      { level: 'warning', code: 'resource-moved', message: expect.stringMatching(/apps\/web to apps\/db.* race/) },
    ]);
    const calm = await diff({ ...before, ...web({ prune: false }) }, after, { 'fail-on': 'resource-moved' });
    expect(calm.findings).toMatchObject([{ level: 'error', message: expect.not.stringContaining('race') }]);
    expect(await headline(before, after)).toContain('hands its PersistentVolumeClaim to another deployment');
  });

  test('is not called lost in the headline where it stays', async () => {
    expect(await headline({ ...WEB, ...web({ prune: false }) }, NO_CLAIM)).toContain(
      '1 target leaves its PersistentVolumeClaim in the cluster.',
    );
  });

  test('a hazard that depends on a value of the cluster fails nothing', async () => {
    const before = {
      ...WEB,
      ...web({ postBuild: { substituteFrom: [{ kind: 'Secret', name: 'variables' }] } }),
      'apps/web/claim.yaml': yaml(claim('1Gi', { storageClassName: 'ceph' })),
    };
    const after = { 'apps/web/claim.yaml': yaml(claim('1Gi', { storageClassName: '${CLASS}' })) };
    expect((await diff(before, after)).said).toEqual(['warning immutable-field']);
  });

  test('force exempts an immutable field', async () => {
    const app = (label) => ({ 'apps/web/app.yaml': yaml(deployment({}, {}, label)) });
    expect((await diff({ ...WEB, ...app('a') }, app('b'))).said).toEqual(['error immutable-field']);
    expect((await diff({ ...WEB, ...app('a'), ...web({ force: true }) }, app('b'))).said).toEqual([]);
  });
});

describe('an ApplicationSet that only creates', () => {
  const set = (elements) => {
    const spec = {
      generators: [{ list: { elements } }],
      syncPolicy: { applicationsSync: 'create-only' },
      template: {
        metadata: { name: 'web-{{site}}' },
        spec: { source: { repoURL: REPO, path: 'apps/web' }, destination: { name: 'in-cluster', namespace: 'shop' } },
      },
    };
    return { 'argo/set.yaml': yaml(object('ApplicationSet', 'web', { spec }, 'argoproj.io/v1alpha1')) };
  };
  const before = { ...set([{ site: 'north' }]), 'apps/web/claim.yaml': CLAIM };

  test('keeps the claim of its last Application, until it is deleted itself', async () => {
    expect((await diff(before, set([]))).said).toEqual(['notice not-pruned']);
    expect((await diff(before, { 'argo/set.yaml': null })).said).toEqual(['error claim-deleted']);
  });
});

describe('a helmfile', () => {
  const helmfile = (installed) => ({
    'deploy/helmfile.yaml.gotmpl': `environments: {staging: {}, prod: {}}\n---\nreleases:\n  - name: web\n    chart: ../charts/web\n    installed: ${installed}\n`,
  });
  const before = { ...CHART, 'charts/web/templates/claim.yaml': CLAIM, ...helmfile(true) };

  test("loses a release's claim in one environment although another keeps it, and stands for its chart", async () => {
    const after = helmfile('{{ ne .Environment.Name "prod" }}');
    expect(await diff(before, after, { targets: 'charts/web' })).toMatchObject({
      said: ['error claim-deleted'],
      outputs: { groups: [{ targets: ['deploy@prod.web'] }], unchanged: ['deploy@staging.web'] },
    });
  });

  test('is refused by compare', async () => {
    expect((await diff(before, {}, { compare: ['deploy', 'charts/web'] })).errors).toEqual(['invalid-input']);
  });
});
