// The checks schema and policy, on a real kube-apiserver and a real conftest. One run judges many resources.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, beforeAll, expect, test, vi } from 'vitest';
import { branch, directory, git, repository } from '../support/repository.js';
import { CLI, trunkguard } from '../support/run.js';

const object = (apiVersion, kind, name, rest = {}, metadata = {}) =>
  `---\n${JSON.stringify({ apiVersion, kind, metadata: { name, namespace: 'shop', ...metadata }, ...rest })}\n`;
const deployment = (name, { spec = '', app = name, image = 'web:1' } = {}) => `apiVersion: apps/v1
kind: Deployment
metadata: { name: ${name}, namespace: shop }
spec:
  selector: { matchLabels: { app: ${name} } }
  template:
    metadata: { labels: { app: ${app} } }
    spec:
      containers: [{ name: web, image: "${image}" }]
${spec}`;
const crd = (rule) => {
  const spec = { type: 'object', 'x-kubernetes-validations': [{ rule }], properties: { size: { type: 'integer' } } };
  const schema = { openAPIV3Schema: { type: 'object', properties: { spec } } };
  const webhook = { conversionReviewVersions: ['v1'], clientConfig: { service: { name: 'a', namespace: 'b' } } };
  return object('apiextensions.k8s.io/v1', 'CustomResourceDefinition', 'pools.example.com', {
    spec: {
      ...{ group: 'example.com', scope: 'Namespaced', names: { kind: 'Pool', plural: 'pools' } },
      conversion: { strategy: 'Webhook', webhook },
      versions: ['v1', 'v2'].map((name) => ({ name, served: true, storage: name === 'v2', schema })),
    },
  });
};
const pool = (name, size) => object('example.com/v1', 'Pool', name, { spec: { size } });
const kustomized = (path, files, more = '') => ({
  [`${path}/kustomization.yaml`]: `resources: [${Object.keys(files)}]\n${more}`,
  ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`${path}/${name}`, text])),
});
function change(before, after) {
  const dir = repository({ 'README.md': '', ...before });
  branch(dir, 'change', after);
  git(dir, 'checkout', '--quiet', 'change');
  return dir;
}
const validate = (dir, inputs = {}, env = {}) => trunkguard(dir, 'validate-targets', inputs, { env });
const places = (findings) => findings.map(({ level, code, file, line }) => `${level} ${code} ${file}:${line}`).sort();

const container = { name: 'a', image: 'a', securityContext: { privileged: true } };
const ENCRYPTED = 'ENC[AES256_GCM,data:YQ==,iv:YQ==,tag:YQ==,type:str]';
const SOUND = [
  object('v1', 'Namespace', 'default'),
  object('v1', 'Pod', 'needs', {
    spec: { serviceAccountName: 'a', priorityClassName: 'b', runtimeClassName: 'c', containers: [container] },
  }),
  object('v1', 'Service', 'fixed', {
    spec: { type: 'NodePort', clusterIP: '172.20.0.10', ports: [{ port: 53, nodePort: 53 }] },
  }),
  object('v1', 'Service', 'dual', { spec: { ipFamilyPolicy: 'RequireDualStack', ports: [{ port: '${PORT}' }] } }),
  object('v1', 'Secret', 'sealed', {
    type: 'kubernetes.io/tls',
    data: { 'tls.crt': ENCRYPTED, 'tls.key': ENCRYPTED },
    sops: { mac: ENCRYPTED },
  }),
  object(
    'v1',
    'PersistentVolumeClaim',
    '${APP}',
    { spec: { accessModes: ['${MODE}'], resources: { requests: { storage: '${SIZE}' } } } },
    { namespace: '${NS}' },
  ),
  object('v1', 'ConfigMap', 'exported', {}, { resourceVersion: '7' }),
  object('v1', 'Settings', 'local', {}, { annotations: { 'config.kubernetes.io/local-config': 'true' } }),
  object(
    'apps/v1',
    'Deployment',
    'coredns',
    { spec: { replicas: 3 } },
    { annotations: { 'kustomize.toolkit.fluxcd.io/ssa': 'Merge' } },
  ),
  object('rbac.authorization.k8s.io/v1', 'RoleBinding', 'bound', { roleRef: { kind: 'Role', name: 'elsewhere' } }),
  object('admissionregistration.k8s.io/v1', 'ValidatingWebhookConfiguration', 'all', {
    webhooks: [
      {
        name: 'a.example.com',
        sideEffects: 'None',
        admissionReviewVersions: ['v1'],
        clientConfig: { service: { name: 'a', namespace: 'b' }, caBundle: '${CA}' },
        rules: [{ operations: ['*'], apiGroups: ['*'], apiVersions: ['*'], resources: ['*'] }],
      },
    ],
  }),
  object('autoscaling/v2', 'HorizontalPodAutoscaler', 'idle', {
    spec: {
      minReplicas: 0,
      maxReplicas: 1,
      scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: 'a' },
      metrics: [{ type: 'External', external: { metric: { name: 'a' }, target: { type: 'Value', value: '1' } } }],
    },
  }),
  pool('fits', 1),
  pool('variable', '${SIZE}'),
].join('');

describe('schema', () => {
  let report;
  const within = (path, findings = report.findings) => findings.filter(({ file }) => file?.startsWith(path));
  beforeAll(async () => {
    const old = '  minReadySecond: 5\n';
    const overlay = (name) => ({
      [`shared/${name}/kustomization.yaml`]: `resources: [../base]\nnamePrefix: ${name}-\n`,
    });
    const dir = change(
      {
        ...kustomized('crds', { 'pool.yaml': crd('self.size < 5') }),
        ...kustomized('shared/base', { 'web.yaml': deployment('web') }),
        ...overlay('dev'),
        ...overlay('prod'),
        ...kustomized('old', { 'web.yaml': deployment('old', { spec: old }) }),
        ...kustomized('tight', {
          'crd.yaml': crd('self.size < 9').replaceAll('example.com', 'example.org'),
          'pool.yaml': pool('same', 7).replace('.com', '.org'),
        }),
      },
      {
        ...kustomized('sound', { 'all.yaml': SOUND }),
        'hooks/Chart.yaml': 'apiVersion: v2\nname: hooks\nversion: 1.0.0\n',
        'hooks/templates/pod.yaml': object(
          'v1',
          'Pod',
          undefined,
          { spec: { containers: [container] } },
          { generateName: 'hook-', annotations: { 'helm.sh/hook': 'pre-install' } },
        ),
        'hooks/templates/web.yaml': deployment('chart', { spec: '  replicas: -1\n' }),
        'shared/base/web.yaml': deployment('web', { spec: old }),
        'old/web.yaml': deployment('old', { spec: old, app: 'other' }),
        'tight/crd.yaml': crd('self.size < 6').replaceAll('example.com', 'example.org'),
        ...kustomized(
          'patched',
          { 'web.yaml': deployment('web', { spec: '  replicas: 1\n' }) },
          'replicas:\n  - name: web\n    count: -2\n',
        ),
        ...kustomized('faults', {
          'cel.yaml': pool('large', 9),
          'hidden.yaml': deployment('hidden', { spec: '  replicas: ${COUNT}\n  revisionHistoryLimit: -1\n' }),
          'type.yaml': deployment('type', { spec: '  replicas: two\n' }),
          'kind.yaml': object('apps/v1', 'Deploymnet', 'a'),
          'unknown.yaml': object('example.net/v1', 'Thing', 'a') + object('example.net/v1', 'Thing', 'b'),
          'ingress.yaml': object('networking.k8s.io/v1beta1', 'Ingress', 'a'),
          'version.yaml': object('policy/v1beta1', 'PodSecurityPolicy', 'a'),
        }),
      },
    );
    report = await validate(dir, { 'new-only': true }, { KUBECONFIG: join(dir, 'README.md/none') });
  }, 300_000);

  test('what only a real cluster has is no fault', () => expect(within('sound')).toEqual([]));

  test('each fault lands on its line', () => {
    expect(report.exit).toBe(1);
    expect(places(['faults', 'patched', 'hooks'].flatMap((path) => within(path)))).toEqual([
      'error invalid-resource faults/cel.yaml:2',
      'error invalid-resource faults/hidden.yaml:11',
      'error invalid-resource faults/ingress.yaml:2',
      'error invalid-resource faults/kind.yaml:2',
      'error invalid-resource faults/type.yaml:10',
      'error invalid-resource faults/version.yaml:2',
      'error invalid-resource hooks/templates/web.yaml:undefined',
      'error invalid-resource patched/kustomization.yaml:4',
      'warning schema-unknown faults/unknown.yaml:2',
    ]);
    expect(within('faults/unknown')[0].message).toMatch(/^2 resources .*Thing of example.net\/v1/);
  });

  test('a fault of a base is one finding', () => {
    expect(within('shared')).toMatchObject([
      {
        file: 'shared/base/web.yaml',
        line: 10,
        message: expect.stringMatching(/shared\/dev, shared\/prod.*minReadySecond/),
      },
    ]);
  });

  test('an old fault hides no new one, and the base is judged by its own CRD', () => {
    expect(within('old')).toMatchObject([{ line: 7, message: expect.stringContaining('does not match') }]);
    expect(within('tight')).toMatchObject([{ file: 'tight/pool.yaml', level: 'error' }]);
  });
});

describe('the server', () => {
  const scene = () => change({}, kustomized('app', { 'web.yaml': deployment('web') }));

  test('a missing program is exit 2', async () => {
    const bin = directory({});
    const paths = (name) => process.env.PATH.split(delimiter).map((path) => join(path, name));
    for (const name of ['git', 'kustomize', 'etcd']) symlinkSync(paths(name).find(existsSync), join(bin, name));
    const { exit, findings } = await validate(scene(), {}, { PATH: bin });
    expect([exit, findings]).toMatchObject([
      2,
      [{ code: 'missing-program', message: expect.stringMatching(/^kube-apiserver.*conda-forge/) }],
    ]);
  });

  test('a signal stops it and removes its files', async () => {
    const temp = directory({});
    const env = { PATH: process.env.PATH, TMPDIR: temp };
    const child = spawn(process.execPath, [CLI, 'validate-targets'], { cwd: scene(), env, stdio: 'ignore' });
    const hasStarted = () => readdirSync(temp).some((name) => existsSync(join(temp, name, 'certs')));
    await vi.waitUntil(hasStarted, { timeout: 100_000 });
    const servers = readFileSync(`/proc/${child.pid}/task/${child.pid}/children`, 'utf8').trim().split(' ');
    const programs = servers.filter((pid) => /etcd|kube-api/.test(readFileSync(`/proc/${pid}/comm`, 'utf8')));
    expect(programs).toHaveLength(2);
    child.kill('SIGTERM');
    await once(child, 'exit');
    await vi.waitUntil(() => programs.every((pid) => !existsSync(`/proc/${pid}/cwd`)), { timeout: 30_000 });
    expect(hasStarted()).toBe(false);
  });
});

describe('policy', () => {
  const RULES = {
    'policy/images.rego':
      'package images\ndeny contains "no fixed tag" if endswith(input.spec.template.spec.containers[_].image, data.floating)\n',
    'policy/data.yaml': 'floating: ":latest"\n',
    'policy/more/all.rego': `package main
warn contains sprintf("holds %v", [input.stringData.pin]) if input.kind == "Secret"
deny contains "sees a token" if opa.runtime().env.GITHUB_TOKEN
`,
  };
  const app = (name, image) => kustomized(name, { 'web.yaml': deployment(name, { image }) });

  test("the base's rules of every package apply, without a token and without quoting a secret", async () => {
    const secret = kustomized('keys', { 'pin.yaml': object('v1', 'Secret', 'pin', { stringData: { pin: 'x9z' } }) });
    const after = {
      ...app('old', 'b:latest'),
      ...app('web', 'a:latest'),
      ...secret,
      'policy/images.rego': 'package images\n',
    };
    const dir = change({ ...RULES, ...app('old', 'a:latest') }, after);
    const { findings } = await validate(dir, { checks: 'policy', 'new-only': true }, { GITHUB_TOKEN: 'a-token' });
    expect(places(findings)).toEqual([
      'error policy-violation web/web.yaml:1',
      'warning policy-violation keys/pin.yaml:2',
    ]);
    expect(JSON.stringify(findings)).not.toContain('x9z');
  });

  test('what a removed target leaves behind is not judged', async () => {
    const dir = change({ ...RULES, ...app('gone', 'a:latest') }, { 'gone/kustomization.yaml': null });
    expect(await validate(dir, { checks: 'policy' })).toMatchObject({ exit: 0, findings: [] });
  });

  test('a resource that a variable names is placed on its manifest', async () => {
    const spec = {
      path: './app',
      sourceRef: { kind: 'GitRepository', name: 'flux-system' },
      postBuild: { substitute: { APP: 'web' } },
    };
    const dir = change(RULES, {
      'cluster/app.yaml': object('kustomize.toolkit.fluxcd.io/v1', 'Kustomization', 'app', { spec }),
      ...kustomized('app', { 'web.yaml': deployment('"${APP}"', { image: 'a:latest' }) }),
    });
    const { findings } = await validate(dir, { checks: 'policy' });
    expect(findings).toMatchObject([{ file: 'app/web.yaml', line: 1, message: expect.stringContaining('shop/web') }]);
  });

  test.each([
    ['invalid-policy', { 'policy/a.rego': 'package main\ndeny contains {' }],
    ['invalid-policy', { 'policy/a.rego': 'package main\nviolations contains "no"\n' }],
    ['invalid-policy', { 'policy/a.rego': 'package main\r# The rest is a comment too.\rdeny contains "no"\r' }],
    ['invalid-input', {}],
  ])('a policy that cannot judge is %s', async (code, files) => {
    expect(await validate(change(files, app('web', 'a:1')), { checks: 'policy' })).toMatchObject({
      exit: 2,
      errors: [code],
    });
  });
});

test('a stricter CRD fails for the resources that it breaks in other targets, and not for their old faults', async () => {
  const pools = { 'big.yaml': pool('big', 9), 'small.yaml': pool('small', 1), 'old.yaml': pool('old', 'text') };
  const before = {
    ...kustomized('crds', { 'crd.yaml': crd('self.size < 10') }),
    ...kustomized('shop', pools),
    ...kustomized('own', { 'crd.yaml': crd('self.size < 9'), 'big.yaml': pool('big', 8) }),
  };
  const { exit, findings } = await validate(change(before, { 'crds/crd.yaml': crd('self.size < 5') }));
  expect([exit, places(findings)]).toEqual([1, ['error invalid-resource shop/big.yaml:2']]);
});

test('the mark local-config hides nothing from the policy that Helm or Argo CD applies', async () => {
  const marked = (name) =>
    object('v1', 'ConfigMap', name, {}, { annotations: { 'config.kubernetes.io/local-config': 'true' } });
  const spec = {
    source: { repoURL: 'https://example.com/infra.git', path: 'plain' },
    destination: { namespace: 'shop' },
  };
  const before = {
    'policy/main.rego': 'package main\ndeny contains "no" if input.kind == "ConfigMap"\n',
    'apps/plain.yaml': object('argoproj.io/v1alpha1', 'Application', 'plain', { spec }),
  };
  const dir = change(before, {
    'chart/Chart.yaml': 'apiVersion: v2\nname: chart\nversion: 1.0.0\n',
    'chart/templates/a.yaml': marked('a'),
    'plain/b.yaml': marked('b'),
    ...kustomized('built', { 'c.yaml': marked('c') }),
  });
  const { findings } = await validate(dir, { checks: 'policy' });
  expect(findings.map(({ file }) => file).sort()).toEqual(['chart/templates/a.yaml', 'plain/b.yaml']);
});
