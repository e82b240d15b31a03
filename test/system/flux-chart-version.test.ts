// What Flux does with a chart's version, with the real helm and a real kube-apiserver.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startCluster } from '../support/cluster.js';
import { cluster as fluxCluster, helmRelease } from '../support/flux.js';
import { commit, directory, repository, write } from '../support/repository.js';
import { run, trunkguard } from '../support/run.js';

let cluster;
beforeAll(async () => {
  cluster = await startCluster();
  await cluster.apply('{ "apiVersion": "v1", "kind": "Namespace", "metadata": { "name": "shop" } }');
});
afterAll(() => cluster?.stop());

const SOURCE = { kind: 'GitRepository', name: 'repo', namespace: 'flux-system' };
const release = (fields = {}, values = {}) => ({
  'apps/web/release.yaml': helmRelease('web', {
    chart: { spec: { chart: './web', sourceRef: SOURCE, ...fields } },
    values,
  }),
});
const chart = (word, version = '1.0.0') => ({
  'web/Chart.yaml': `apiVersion: v2\nname: web\nversion: ${version}\n`,
  'web/templates/a.yaml': `apiVersion: v1
kind: ConfigMap
metadata:
  name: labelled
  labels: { helm.sh/chart: 'web-{{ .Chart.Version | replace "+" "_" }}' }
data: { word: ${word}, size: '{{ .Values.size }}' }
---
apiVersion: v1
kind: ConfigMap
metadata: { name: summed }
data: { checksum: '{{ .Chart.Version | sha256sum }}' }
`,
});
const start = (fields = {}, version = '1.0.0') =>
  repository({ ...fluxCluster(), ...release(fields), ...chart('old', version) });
const unchanged = ({ findings }) => findings.filter(({ code }) => code === 'chart-version-unchanged');
const REVISION = { reconcileStrategy: 'Revision' };

test.each([
  ['a template', {}, chart('new'), 1],
  ['a template and the values', {}, { ...chart('new'), ...release({}, { size: 2 }) }, 1],
  ['one of valuesFiles', { valuesFiles: ['web.yaml'], ignoreMissingValuesFiles: true }, { 'web.yaml': 'size: 2\n' }, 1],
  ['a template and the version', {}, chart('new', '1.0.1'), 0],
  ['a template under Revision', REVISION, chart('new'), 0],
  ['a template and chart.spec', {}, { ...chart('new'), ...release({ interval: '1m' }) }, 0],
  [
    'the values and a file that does not show',
    {},
    { 'web/values-dev.yaml': 'size: 3\n', ...release({}, { size: 2 }) },
    0,
  ],
])('render-diff on an edit to %s', async (_, fields, edit, warnings) => {
  const dir = start(fields);
  write(dir, edit);
  const report = await trunkguard(dir, 'render-diff');
  expect(report.exit).toBe(0);
  expect(unchanged(report)).toMatchObject(Array(warnings).fill({ level: 'warning', file: 'web/Chart.yaml' }));
});

/** Stands in for helm-controller. */
async function install(word, version) {
  const { stdout } = await run('helm', ['template', 'web', './web'], { cwd: directory(chart(word, version)) });
  const labels = ['name=web', 'namespace=shop'].map((label) => `helm.toolkit.fluxcd.io/${label}`);
  await cluster.kubectl(['apply', '--namespace=shop', '--filename=-'], stdout);
  await cluster.kubectl(['label', '--namespace=shop', 'configmaps', 'labelled', 'summed', ...labels]);
}
const check = (dir, target = 'web') => trunkguard(dir, 'check-sync', { target, timeout: 0 }, { env: cluster.env });

test.each([
  ['new', '1.0.0+0a1b2c3d4e5f', 'synced'],
  ['new', '1.0.0+0a1b2c3d4e5f.3', 'synced'],
  ['old', '1.0.0+3', 'not-applied'],
  ['new', '0.9.0+0a1b2c3d4e5f', 'drifted'],
])('check-sync with the %s template at %s is %s', async (word, version, state) => {
  const dir = start(REVISION);
  commit(dir, chart('new'));
  await install(word, version);
  const report = await check(dir);
  expect([report.outputs.state, unchanged(report)]).toEqual([state, []]);
});

test("a chart's own build number is not taken for Flux's", async () => {
  const dir = start({}, '1.0.0+5');
  commit(dir, chart('old', '1.0.0+6'));
  await install('old', '1.0.0+5');
  expect((await check(dir)).outputs.state).toBe('not-applied');
});

test('check-sync names an unchanged version as the cause', async () => {
  const dir = start();
  commit(dir, chart('new'));
  await install('old', '1.0.0');
  const report = await check(dir);
  expect(report.outputs.state).toBe('not-applied');
  expect(unchanged(report)).toMatchObject([{ message: expect.stringContaining('Raise version in web/Chart.yaml') }]);
});

test('check-sync reads every digit of a live integer', async () => {
  const job = (seconds) => `apiVersion: batch/v1
kind: Job
metadata: { name: long, namespace: shop }
spec:
  activeDeadlineSeconds: ${seconds}
  template: { spec: { restartPolicy: Never, containers: [{ name: a, image: example.com/a }] } }
`;
  const dir = repository({ 'app/job.yaml': job('9007199254740992') });
  commit(dir, { 'app/job.yaml': job('9007199254740993') });
  await cluster.apply(job('9007199254740993'));
  expect((await check(dir, 'app')).outputs).toMatchObject({ state: 'synced', applied: 1, total: 1 });
});
