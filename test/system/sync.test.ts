// check-sync against a real etcd and kube-apiserver. `kubectl apply` stands in for the controller.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startCluster } from '../support/cluster.js';
import { fakeGitHub } from '../support/github.js';
import { issueRoutes } from '../support/issues.js';
import { commit, read, repository, shallowCheckout } from '../support/repository.js';
import { cli, trunkguard } from '../support/run.js';

let cluster;
beforeAll(async () => {
  cluster = await startCluster();
  await cluster.apply(`---
{ apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition,
  metadata: { name: kustomizations.kustomize.toolkit.fluxcd.io },
  spec: { group: kustomize.toolkit.fluxcd.io, scope: Namespaced, names: { kind: Kustomization, plural: kustomizations },
    versions: [{ name: v1, served: true, storage: true,
      schema: { openAPIV3Schema: { type: object, x-kubernetes-preserve-unknown-fields: true } } }] } }
---
{ apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: { name: reader },
  rules: [{ apiGroups: ['', apps, kustomize.toolkit.fluxcd.io], verbs: [get, list],
    resources: [configmaps, deployments, kustomizations] }] }
---
{ apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: { name: reader },
  roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: reader }, subjects: [{ kind: User, name: reader }] }`);
});
afterAll(() => cluster?.stop());

const deployment = (name, { tag = 1, replicas = 2, more = '' } = {}) => `apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${name}
spec:
  replicas: ${replicas}
  selector: { matchLabels: { app: ${name} } }
  template:
    metadata: { labels: { app: ${name} } }
    spec:
      hostNetwork: false
      containers:
        - name: app
          image: example.com/app:${tag}
          ports: [{ containerPort: 80 }]
          resources: { requests: { cpu: 0.5, memory: 1024Mi } }
${more}`;

const check = (dir, inputs = {}, env = {}) =>
  trunkguard(dir, 'check-sync', { target: 'app', timeout: 0, ...inputs }, { env: { ...cluster.readerEnv, ...env } });
const kubectl = async (args, input = '') => {
  const { exit, stderr } = await cluster.kubectl(args, input);
  expect(exit, stderr).toBe(0);
};

test('the game day: the seventh of nine manifests is rejected, and a revert mends it', async () => {
  const names = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((number) => `web${number}`);
  const manifests = (optionsOf) =>
    Object.fromEntries(names.map((name) => [`app/${name}.yaml`, deployment(name, optionsOf(name))]));
  const dir = repository({
    ...manifests(() => ({})),
    'app/kustomization.yaml': `resources: [${names.map((name) => `${name}.yaml`)}]\n`,
    CODEOWNERS: '/app/ @acme/web-team\n',
  });
  await kubectl(['apply', '--kustomize', `${dir}/app`]);
  const bad = commit(
    dir,
    manifests((name) => ({ tag: 2, replicas: name === 'web7' ? -1 : 2 })),
  );
  let rejection;
  for (const name of names) rejection ||= (await cluster.kubectl(['apply', '-f', `${dir}/app/${name}.yaml`])).stderr;
  const status = { conditions: [{ type: 'Ready', status: 'False', message: rejection }] };
  const flux = { apiVersion: 'kustomize.toolkit.fluxcd.io/v1', kind: 'Kustomization', metadata: { name: 'web' } };
  await cluster.apply(JSON.stringify({ ...flux, spec: { path: './app' }, status }));

  const issues = [];
  const { env } = await fakeGitHub(issueRoutes(issues));
  const partial = await check(shallowCheckout(dir, bad), { alert: true }, env);
  const command = `trunkguard revert-change --commit ${bad}`;
  expect(partial).toMatchObject({
    exit: 1,
    outputs: { state: 'partial', applied: 6, total: 9, 'revert-command': command },
  });
  expect(partial.outputs.resources.map(({ state }) => state).join()).toBe('new,new,new,new,new,new,old,old,old');
  expect(partial.findings[1].message).toMatch(/Kustomization\/default\/web says: .*web7.*greater than or equal to 0/);
  expect(issues).toMatchObject([{ state: 'open', body: expect.stringMatching(/@acme\/web-team[^]*6 of 9/) }]);

  const unrelated = commit(dir, { 'other/notes.txt': 'later\n' });
  const again = await check(shallowCheckout(dir, unrelated), { alert: true }, env);
  expect(again.outputs).toMatchObject({ state: 'partial', 'revert-command': command });
  expect(issues).toMatchObject([{ body: expect.stringContaining('2 failed runs') }]);

  commit(dir, { 'app/web1.yaml': deployment('web1', { tag: 2 }).replace('80', '81') });
  expect((await cli(dir, command.split(' ').slice(1))).exit).toBe(0);
  expect([read(dir, 'app/web1.yaml'), read(dir, 'app/web7.yaml'), read(dir, 'other/notes.txt')]).toEqual([
    deployment('web1').replace('80', '81'),
    deployment('web7'),
    'later\n',
  ]);
  commit(dir);
  await kubectl(['apply', '--kustomize', `${dir}/app`]);
  expect(await check(dir, { alert: true }, env)).toMatchObject({ exit: 0, outputs: { state: 'synced' } });
  expect(issues).toMatchObject([{ state: 'closed' }]);
  await kubectl(['delete', 'kustomization', 'web']);
});

test("the cluster is held to what the Flux object's patch makes of the overlay", async () => {
  const patch = { target: { kind: 'Deployment' }, patch: '- { op: replace, path: /spec/replicas, value: 8 }' };
  const spec = { path: './app', sourceRef: { kind: 'GitRepository', name: 'repo' }, patches: [patch] };
  const flux = { apiVersion: 'kustomize.toolkit.fluxcd.io/v1', kind: 'Kustomization', metadata: { name: 'web' }, spec };
  const dir = repository({ 'app/web.yaml': deployment('patched'), 'cluster/web.yaml': JSON.stringify(flux) });
  commit(dir, { 'app/web.yaml': deployment('patched', { tag: 2, replicas: 3 }) });
  await cluster.apply(deployment('patched', { tag: 2, replicas: 8 }));
  expect(await check(dir)).toMatchObject({ exit: 0, outputs: { state: 'synced' } });
});

test('not-applied: nothing changed live, until the controller catches up within the timeout', async () => {
  const dir = repository({ 'app/a.yaml': deployment('slow') });
  await cluster.apply(deployment('slow'));
  commit(dir, { 'app/a.yaml': deployment('slow', { tag: 2 }) });
  const { exit, outputs, findings, stderr } = await check(dir, { timeout: '12s' });
  expect([exit, outputs.state, outputs.applied]).toEqual([1, 'not-applied', 0]);
  expect(findings[0].message).toContain('nothing to roll back');
  expect(stderr).toContain('waiting up to');
  const waiting = check(dir, { timeout: '5m' });
  await cluster.apply(deployment('slow', { tag: 2 }));
  expect((await waiting).outputs.state).toBe('synced');
});

test("drifted: a person's edit is, and another controller's is not", async () => {
  const dir = repository({ 'app/a.yaml': deployment('edited') });
  commit(dir, { 'app/a.yaml': deployment('edited', { tag: 2 }) });
  await cluster.apply(deployment('edited', { tag: 2 }));
  const patch = { spec: { replicas: 7, template: { spec: { containers: [{ name: 'mesh', image: 'mesh:1' }] } } } };
  await kubectl(['patch', 'deployment/edited', '--field-manager=autoscaler', '-p', JSON.stringify(patch)]);
  expect((await check(dir)).outputs.state).toBe('synced');

  await kubectl(['set', 'image', 'deployment/edited', 'app=example.com/app:hotfix']);
  await kubectl(['scale', 'deployment/edited', '--replicas=9']);
  const fields = ['$.spec.replicas', '$.spec.template.spec.containers[name=app].image'];
  expect(await check(dir)).toMatchObject({ exit: 1, outputs: { state: 'drifted', resources: [{ fields }] } });
});

test.each([
  ['client', []],
  ['server', ['--server-side', '--field-manager=kustomize-controller']],
])('a removed field, an added false and a removed resource all show, applied on the %s side', async (side, flags) => {
  const field = (text) => ({ more: `          ${text}\n` });
  const versions = [
    [field('imagePullPolicy: IfNotPresent'), field('env: [{ name: A, value: a }]'), {}],
    [{}, {}, field('securityContext: { allowPrivilegeEscalation: false }')],
  ].map((options) => options.map((one, at) => deployment(`${side}${at}`, one)).join('---\n'));
  const map = `apiVersion: v1\nkind: ConfigMap\nmetadata: { name: ${side} }\n`;
  const dir = repository({ 'app/a.yaml': versions[0], 'app/map.yaml': map });
  await kubectl(['apply', ...flags, '-f', `${dir}/app`]);
  commit(dir, { 'app/a.yaml': versions[1], 'app/map.yaml': null });
  expect((await check(dir)).outputs).toMatchObject({ state: 'not-applied', total: 4 });
  await kubectl(['apply', ...flags, '-f', `${dir}/app`]);
  expect((await check(dir)).outputs).toMatchObject({ state: 'partial', applied: 3 });
  await kubectl(['delete', 'configmap', side]);
  expect((await check(dir)).outputs).toMatchObject({ state: 'synced', applied: 4 });
});

test('a Secret is compared without being shown, and one that may not be read is exit 2', async () => {
  const secret = (value) =>
    `apiVersion: v1\nkind: Secret\nmetadata: { name: db }\nstringData: { key: hunter${value} }\n`;
  const dir = repository({ 'app/secret.yaml': secret(1), 'app/a.yaml': deployment('db') });
  await kubectl(['apply', '-f', `${dir}/app`]);
  commit(dir, { 'app/secret.yaml': secret(2) });
  const report = await check(dir, {}, cluster.env);
  expect(report.outputs.state).toBe('not-applied');
  expect(JSON.stringify(report)).not.toMatch(/hunter|aHVudGVy/);
  expect(await check(dir)).toMatchObject({ exit: 2, errors: ['cluster-forbidden'] });
  expect((await check(dir, { 'ignore-kinds': 'Secret' })).outputs.state).toBe('synced');
});

test("a change to an encrypted value alone is judged by the controller's revision", async () => {
  const map = (value) => `apiVersion: v1\nkind: ConfigMap\nmetadata: { name: sealed }\ndata: { key: "${value}" }\n`;
  const dir = repository({ 'app/a.yaml': map('ENC[AES256_GCM,data:0]') });
  const [old, next] = [1, 2].map((data) => commit(dir, { 'app/a.yaml': map(`ENC[AES256_GCM,data:${data}]`) }));
  await cluster.apply(map('plain'));
  expect((await check(dir)).findings).toMatchObject([{ code: 'change-not-visible' }]);
  const flux = { apiVersion: 'kustomize.toolkit.fluxcd.io/v1', kind: 'Kustomization', metadata: { name: 'sealed' } };
  const applied = (id) =>
    cluster.apply(
      JSON.stringify({ ...flux, spec: { path: './app' }, status: { lastAppliedRevision: `main@sha1:${id}` } }),
    );
  await applied(old);
  expect(await check(shallowCheckout(dir, next))).toMatchObject({ exit: 1, outputs: { state: 'not-applied' } });
  await applied(next);
  expect(await check(dir)).toMatchObject({ exit: 0, findings: [], outputs: { state: 'synced', applied: 1 } });
  await kubectl(['delete', 'kustomization', 'sealed']);
});

test.each([
  ['client', []],
  ['server', ['--server-side', '--field-manager=kustomize-controller']],
])('what the server fills in, drops or respells is no difference, applied on the %s side', async (side, flags) => {
  const manifests = (tag) => `
{ apiVersion: v1, kind: Service, metadata: { name: dns-${side}, annotations: {} },
  spec: { type: NodePort, clusterIP: "", externalIPs: [], selector: { v: "${tag}" },
    ports: [{ name: a, port: 53, nodePort: 0 }, { name: b, port: 53, protocol: UDP, targetPort: dns }] } }
---
{ apiVersion: apps/v1, kind: StatefulSet, metadata: { name: dns-${side}, creationTimestamp: null },
  spec: { serviceName: dns, selector: { matchLabels: { a: b } }, updateStrategy: {},
    volumeClaimTemplates: [{ metadata: { name: data },
      spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1.5Gi } } } }],
    template: { metadata: { labels: { a: b } }, spec: { tolerations: [], nodeSelector: {},
      volumes: [{ name: tmp, emptyDir: { sizeLimit: 1024Mi } }],
      containers: [{ name: a, image: "a:${tag}", imagePullPolicy: "", args: [], env: [{ name: A, value: "" }],
        ports: [{ containerPort: 53 }, { containerPort: 53, protocol: UDP }],
        readinessProbe: { tcpSocket: { port: 53 }, initialDelaySeconds: 0, timeoutSeconds: 0 },
        resources: { limits: { cpu: 1000m, memory: 1e9 }, requests: { cpu: .1 } } }] } } } }
---
{ apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: { name: dns-${side} },
  roleRef: { apiGroup: "", kind: Role, name: a }, subjects: [{ kind: ServiceAccount, name: a, apiGroup: "" }, { kind: User, name: b }] }
`;
  const dir = repository({ 'app/a.yaml': `---${manifests(1)}` });
  commit(dir, { 'app/a.yaml': `---${manifests(2)}` });
  await kubectl(['apply', ...flags, '-f', `${dir}/app`]);
  const { findings, outputs } = await check(dir, {}, cluster.env);
  expect([findings, outputs.state]).toEqual([[], 'synced']);
});

test('a variable in a namespace is no drift', async () => {
  const map = (name, namespace, value) =>
    `apiVersion: v1\nkind: ConfigMap\nmetadata: { name: ${name}, namespace: "${namespace}" }\ndata: { key: v${value} }\n`;
  const dir = repository({ 'app/a.yaml': map('moving', '${ns}', 1), 'app/b.yaml': map('fixed', 'default', 1) });
  await cluster.apply(`${map('moving', 'default', 1)}---\n${map('fixed', 'default', 2)}`);
  commit(dir, { 'app/b.yaml': map('fixed', 'default', 2) });
  expect(await check(dir)).toMatchObject({ exit: 0, findings: [{ level: 'warning', code: 'unresolved-name' }] });
  commit(dir, { 'app/a.yaml': map('moving', '${ns}', 2) });
  expect(await check(dir)).toMatchObject({ exit: 2, errors: ['unresolved-name'] });
  expect((await check(dir, { namespace: 'default' })).outputs.state).toBe('not-applied');
});

test('a chart is rendered with its values', async () => {
  const dir = repository({
    'app/Chart.yaml': 'apiVersion: v2\nname: app\nversion: 1.0.0\n',
    'app/templates/a.yaml': deployment('chart', { tag: '{{ .Values.tag }}' }),
    'prod.yaml': 'tag: 1\n',
  });
  await cluster.apply(deployment('chart'));
  commit(dir, { 'prod.yaml': 'tag: 2\n' });
  expect((await check(dir, { values: 'prod.yaml' })).outputs.state).toBe('not-applied');
});

test('a cluster that does not answer is exit 2, even with report-only', async () => {
  await cluster.stop();
  const report = await check(repository({ 'app/a.yaml': deployment('db') }), { 'report-only': true });
  expect(report).toMatchObject({ exit: 2, errors: ['cluster-unreachable'], outputs: { state: '' } });
});
