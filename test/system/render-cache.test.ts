// render-diff with cache-dir, through the built command line. Scripts before the real programs count their runs.
import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { programFile } from '../../src/host/process.js';
import { cleanEnv, commit, directory, read, repository, write } from '../support/repository.js';
import { trunkguard } from '../support/run.js';

const settings = (level, more = '') =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: settings\ndata:\n  level: ${level}\n${more}`;
const APP = { 'app/kustomization.yaml': 'resources: [settings.yaml]\n' };
const CHART = { 'web/Chart.yaml': 'apiVersion: v2\nname: web\nversion: 1.0.0\n' };

/** A repository whose working tree takes the level in `file` from info to debug. */
function changing(files, file, more = '') {
  const dir = repository({ ...files, [file]: settings('info', more) });
  write(dir, { [file]: settings('debug', more) });
  const [cache, bin] = [directory(), directory({ note: '' })];
  for (const program of ['kustomize', 'helm']) {
    const count = `if [ "$1" = version ]; then cat '${bin}/note'; else echo run >> '${bin}/runs'; fi`;
    write(bin, { [program]: `#!/bin/sh\n${count}\nexec '${programFile(program, cleanEnv())}' "$@"\n` });
    chmodSync(join(bin, program), 0o755);
  }
  const folder = join(cache, 'renders-v1');
  return {
    dir,
    bin,
    entries: () => readdirSync(folder).flatMap((name) => (name === '.gitignore' ? [] : join(folder, name))),
    async run(inputs = {}, command = 'render-diff') {
      write(bin, { runs: '' });
      const env = { PATH: bin + delimiter + cleanEnv().PATH };
      const report = await trunkguard(dir, command, { 'cache-dir': cache, ...inputs }, { env });
      return {
        exit: report.exit,
        codes: report.findings.map(({ code }) => code),
        changes: report.outputs.groups?.flatMap(({ changes }) => changes.map(({ before, after }) => [before, after])),
        runs: read(bin, 'runs').split('\n').length - 1,
      };
    },
  };
}

const CHANGED = { exit: 0, codes: [], changes: [['info', 'debug']] };

test('only what has other content, or another version of the program, is rendered again', async () => {
  const { dir, bin, run } = changing(APP, 'app/settings.yaml');
  expect(await run()).toEqual({ ...CHANGED, runs: 2 });
  expect(await run()).toEqual({ ...CHANGED, runs: 0 });
  commit(dir);
  write(dir, { 'app/settings.yaml': settings('warn') });
  expect(await run()).toMatchObject({ changes: [['debug', 'warn']], runs: 1 });
  write(bin, { note: 'another build' });
  expect(await run()).toMatchObject({ changes: [['debug', 'warn']], runs: 2 });
});

test("a cut entry and another render's entry are misses, and are replaced", async () => {
  const { run, entries } = changing(APP, 'app/settings.yaml');
  await run();
  const [one, other] = entries();
  const bytes = readFileSync(one);
  writeFileSync(other, bytes);
  writeFileSync(one, bytes.subarray(0, -1));
  expect(await run()).toEqual({ ...CHANGED, runs: 2 });
  expect(await run()).toEqual({ ...CHANGED, runs: 0 });
});

test.each([
  ['a Secret', '---\napiVersion: v1\nkind: Secret\nmetadata:\n  name: db\nstringData:\n  pin: abc\n'],
  ['a credential', '  DB_PASSWORD: hunter2\n'],
  ['a value that reports mask in case it is one', '  STRIPE_KEY: hunter2\n'],
  ['a failure', '  broken: [\n'],
])('a render with %s is not kept', async (_, more) => {
  const { run, entries } = changing(APP, 'app/settings.yaml', more);
  expect((await run()).runs).toBeGreaterThanOrEqual(2);
  expect(entries()).toEqual([]);
});

test('a steady chart is kept, and its head is still rendered to see whether it varies', async () => {
  const { run } = changing(CHART, 'web/templates/settings.yaml', '  name: {{ .Release.Name }}\n');
  expect(await run()).toEqual({ ...CHANGED, runs: 3 });
  expect(await run()).toEqual({ ...CHANGED, runs: 1 });
});

test.each([
  ['a random value', '{{ randAlpha 20 }}', '', ['unstable-value']],
  ['the year, from its values', '{{ tpl .Values.stamp . | quote }}', `stamp: '{{ now | date "2006" }}'\n`, []],
])('a chart with %s is not kept', async (_, value, values, codes) => {
  const files = { ...CHART, 'web/values.yaml': values };
  const { run, entries } = changing(files, 'web/templates/settings.yaml', `  stamp: ${value}\n`);
  expect(await run()).toMatchObject({ ...CHANGED, codes });
  expect(entries()).toEqual([]);
});

test('the search for deployments uses the cache too', async () => {
  const sync = `apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: app, namespace: flux-system}
spec: {path: ./app, sourceRef: {kind: GitRepository, name: flux-system}}
`;
  const cluster = { 'clusters/prod/kustomization.yaml': 'resources: [app.yaml]\n', 'clusters/prod/app.yaml': sync };
  const { run } = changing({ ...APP, ...cluster }, 'app/settings.yaml');
  expect((await run()).runs).toBeGreaterThan(2);
  expect(await run()).toEqual({ ...CHANGED, runs: 0 });
});

test('validate-targets takes the renders that render-diff kept', async () => {
  const policy = { 'policy/main.rego': 'package main\n\ndeny contains "too loud" if input.data.level == "debug"\n' };
  const { run } = changing({ ...APP, ...policy }, 'app/settings.yaml');
  await run();
  const result = await run({ checks: 'policy', policies: 'policy' }, 'validate-targets');
  expect(result).toMatchObject({ codes: ['policy-violation'], runs: 0 });
});

test('a cache in which git tracks a file is refused', async () => {
  const { run } = changing({ ...APP, '.cache/renders-v1/planted': '' }, 'app/settings.yaml');
  expect(await run({ 'cache-dir': '.cache' })).toMatchObject({ codes: ['invalid-input'], runs: 0 });
});
