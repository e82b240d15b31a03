import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import '../support/programs.js';
import { directory, read } from '../support/repository.js';
import { run, trunkguard } from '../support/run.js';

const HEAD = 'apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: api\n';
const POD = 'spec:\n  template:\n    spec:\n      containers:\n      - name: api\n';
const API = 'spec.template.spec.containers.api';
const OWN = 'prod/kustomization.yaml';
const FILES = {
  'base/kustomization.yaml': 'resources:\n- api.yaml\n',
  'base/api.yaml': `${HEAD}${POD}        image: api:1\n        args: [--a, --z]\n        env:\n        - {name: A, value: a}\n`,
  'dev/kustomization.yaml': 'resources:\n- ../base\n',
  [OWN]: 'namePrefix: prod-\nresources:\n- ../base\n',
};
const PATCHED = {
  [OWN]: `${FILES[OWN]}patches:\n- path: p.yaml\nconfigMapGenerator:\n- name: settings\n  literals:\n  - A=1\n  - B=2\n`,
  'prod/p.yaml': `${HEAD}${POD}        env:\n        - {name: B, value: b}\n`,
};

async function apply(files, change, inputs = {}) {
  const dir = directory(files);
  const report = await trunkguard(dir, 'apply-field-change', { change, ...inputs });
  const edited = Object.keys(files).filter((file) => read(dir, file) !== files[file]);
  return { dir, edited, codes: report.findings.map(({ code }) => code) };
}

const inOverlay = (files, change, inputs) =>
  apply(
    { ...FILES, ...files },
    { kind: 'Deployment', name: 'api', overlay: 'prod', ...change },
    { ops: 'add,insert,remove', ...inputs },
  );

describe('a change to what the base has', () => {
  test.each([
    [{ op: 'add', field_path: `${API}.resources.limits.cpu`, new_value: 1 }, { resources: { limits: { cpu: 1 } } }],
    [{ op: 'insert', field_path: `${API}.args`, new_value: '--m', before: '[=--z]' }, { args: ['--a', '--m', '--z'] }],
    [{ op: 'remove', field_path: `${API}.args[=--a]` }, { args: ['--z'] }],
  ])('%j is inherited, and create-patch overrides it', async (change, container) => {
    expect(await inOverlay({}, change)).toMatchObject({ codes: ['inherited'], edited: [] });
    const { dir, ...result } = await inOverlay({}, change, { 'create-patch': true });
    expect(result).toEqual({ codes: [], edited: [OWN] });
    const { stdout } = await run('kustomize', ['build', 'prod'], { cwd: dir });
    expect(parse(stdout).spec.template.spec.containers).toMatchObject([container]);
  });
});

const SETTINGS = { kind: 'ConfigMap', name: 'settings' };
test.each([
  [
    { op: 'insert', field_path: `${API}.env`, new_value: { name: 'C', value: 'c' } },
    'prod/p.yaml',
    /name: B.*name: C/s,
  ],
  [{ op: 'remove', field_path: `${API}.env.B` }, 'prod/p.yaml', /env: \[]/],
  [{ ...SETTINGS, op: 'add', field_path: 'data.C', new_value: '3' }, OWN, /- B=2\n {2}- C=3\n$/],
  [{ ...SETTINGS, op: 'remove', field_path: 'data.A' }, OWN, /literals:\n {2}- B=2\n$/],
])("%j edits the overlay's own file", async (change, file, text) => {
  const { dir, ...result } = await inOverlay(PATCHED, change);
  expect(result).toEqual({ codes: [], edited: [file] });
  expect(read(dir, file)).toMatch(text);
});

test.each([
  ['field-exists', { op: 'insert', field_path: `${API}.env`, new_value: { name: 'A', value: 'x' } }],
  ['wrong-type', { op: 'insert', field_path: `${API}.env`, new_value: { name: 'C', value: 4 } }],
  ['stale-value', { op: 'remove', field_path: `${API}.image`, old_value: 'api:0' }],
  ['not-allowed', { op: 'add', field_path: `${API}.securityContext`, new_value: { privileged: true } }],
])('the rendered resource is judged: %s', async (code, change) => {
  const policy = { '.github/trunkguard.yml': "edit:\n  deny:\n    - fields: ['**.privileged']\n" };
  const result = await inOverlay({ ...PATCHED, ...policy }, change, { 'create-patch': true });
  expect(result).toMatchObject({ codes: [code], edited: [] });
});

describe('set with overlay is judged as a direct one is', () => {
  const ENV = `${API}.env`;
  const files = (field) => ({
    ...PATCHED,
    'prod/p.yaml': `${HEAD}${POD}        env:\n        - {name: B, value: '{"debug": 0, "n": 1}'}\n`,
    '.github/trunkguard.yml': `edit:\n  deny:\n    - fields: ['**.env${field}']\n`,
  });

  test.each([
    ['[name=B].value', `${ENV}.B.name`, 'C', ['not-allowed']],
    ['[name=C].value', `${ENV}.B.name`, 'C', ['not-allowed']],
    ['[name=A].value', `${ENV}.B.name`, 'C', []],
    ['[name=B].value.debug', `${ENV}.B.value`, '{"debug": 1, "n": 1}', ['not-allowed']],
    ['[name=B].value.debug', `${ENV}.B.value`, '{"debug": 0, "n": 2}', []],
  ])('with env%s denied, %s = %s gives %j', async (denied, field_path, new_value, codes) => {
    const result = await inOverlay(files(denied), { field_path, new_value }, { ops: 'set' });
    expect(result).toMatchObject({ codes, edited: codes.length > 0 ? [] : ['prod/p.yaml'] });
  });

  test('an element cannot take the name of another', async () => {
    const patch = '- {op: add, path: /spec/template/spec/containers/0/env/-, value: {name: B, value: b}}\n';
    const own = `${FILES[OWN]}patches:\n- {path: p.yaml, target: {kind: Deployment}}\n`;
    const change = { field_path: `${ENV}.B.name`, new_value: 'A' };
    const result = await inOverlay({ [OWN]: own, 'prod/p.yaml': patch }, change, { ops: 'set' });
    expect(result).toMatchObject({ codes: ['field-exists'], edited: [] });
  });
});
