import { appendFileSync, chmodSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { fillDirectory } from '../../../src/host/archive/output-directory.js';
import { packSnapshot } from '../../../src/host/archive/pack.js';
import { chunksOf } from '../../../src/host/archive/sources.js';
import { unpackSnapshot } from '../../../src/host/archive/unpack.js';
import { appliable, fileNameOf } from '../../../src/jobs/backup-config/appliable.js';
import { sourceContents } from '../../../src/jobs/backup-config/contents.js';
import { directory } from '../../support/repository.js';

const ID = { 'format-version': 1, name: 'shop', tier: 'deploy', commit: '9fceb02', time: '2026-03-01T14:30:05.123Z' };
const textsOf = ({ members }) =>
  Object.fromEntries(members.map((member) => [member.path, Buffer.concat([...chunksOf(member)]).toString()]));
const stored = (files, includeSecrets = false) => textsOf(sourceContents(directory(files), ['.'], includeSecrets));
const posix = test.skipIf(process.platform === 'win32');

test('sources keep their paths, once each, and never .git', () => {
  const [dir, outside] = [directory({ 'a/x': '1', 'a/.git/config': 'token', '.env': '2' }), directory({ y: '3' })];
  expect(textsOf(sourceContents(dir, ['./a/', 'a/x', '.env', outside, join(outside, 'y')], false))).toEqual({
    'a/x': '1',
    '.env': '2',
    [`${basename(outside)}/y`]: '3',
    y: '3',
  });
  expect(() => sourceContents(directory({ y: '1' }), ['y', join(outside, 'y')], false)).toThrow(
    'both be stored as "y"',
  );
  for (const files of [{}, { a: '' }, { a: ' \r\n', '.git/HEAD': 'x' }])
    expect(() => stored(files)).toThrow('is empty');
});

posix('a symlink is followed only to a file of its own source', () => {
  const links = { in: 'x', out: '../private', loop: '.', dangling: 'none', git: '.git/config' };
  const linked = Object.entries(links).map(([name, link]) => [`a/${name}`, { link }]);
  const dir = directory({ private: 'p', 'a/x': '1', 'a/.git/config': 'token', ...Object.fromEntries(linked) });
  const contents = sourceContents(dir, ['a'], false);
  expect(textsOf(contents)).toEqual({ 'a/in': '1', 'a/x': '1' });
  expect(contents.findings[0].message).toContain('a/dangling, a/git, a/loop, a/out');
  expect(textsOf(sourceContents(dir, ['a/out'], false))).toEqual({ 'a/out': 'p' });
});

posix('a private file stays private, and a script executable', async () => {
  const [dir, out] = [directory({ state: 'x', script: 'x' }), directory()];
  chmodSync(join(dir, 'state'), 0o600);
  chmodSync(join(dir, 'script'), 0o4777);
  const archive = join(directory(), 'archive');
  await packSnapshot(ID, sourceContents(dir, ['.'], false).members, archive);
  await fillDirectory(out, (staging) => unpackSnapshot(archive, ID, staging));
  expect(['state', 'script'].map((name) => statSync(join(out, name)).mode & 0o7777)).toEqual([0o600, 0o755]);
});

test('a file that changes while it is packed is an error', async () => {
  const dir = directory({ state: 'x' });
  const { members } = sourceContents(dir, ['state'], false);
  appendFileSync(join(dir, 'state'), 'more');
  await expect(packSnapshot(ID, members, join(dir, 'archive'))).rejects.toThrow('changed while it was read');
});

test.each([
  ['a: 1\n---\nkind: Secret\ndata:\n  a: aHVudGVy # old\n', 'a: 1\n---\nkind: Secret\ndata:\n  a: "***" # old\n'],
  [
    '\ufeffkind: Secret\r\nstringData:\r\n  a: |\r\n    hunter\r\ntype: x',
    '\ufeffkind: Secret\r\nstringData:\r\n  a: "***"\r\ntype: x',
  ],
  ['{"items":[{"data":{"a":"aHVudGVy"},"kind":"Secret"}]}', '{"items":[{"data":{"a":"***"},"kind":"Secret"}]}'],
  ['kind: &k !!str Secret\ndata: {a: aHVudGVy}', 'kind: &k !!str Secret\ndata: {a: "***"}'],
  ['kind: >-\n  Secret\ndata: {a: aHVudGVy}', 'kind: >-\n  Secret\ndata: {a: "***"}'],
  [JSON.stringify({ patch: 'apiVersion: v1\nkind: Secret\nstringData: {a: hunter}' }), '{"patch":"***"}'],
  [JSON.stringify({ manifest: JSON.stringify({ kind: 'Secret', data: { a: 'aHVudGVy' } }) }), '{"manifest":"***"}'],
  ['- {op: add, path: /stringData/a, value: hunter}', '- {op: add, path: /stringData/a, value: "***"}'],
  ['secretGenerator: [{literals: [a=hunter]}]', 'secretGenerator: [{literals: ["***"]}]'],
])('secret values are left out of %j', (text, masked) => {
  expect(stored({ 'x.YML': text })).toEqual({ 'x.YML.redacted': masked });
  expect(stored({ 'x.YML': text }, true)).toEqual({ 'x.YML': text });
});

test.each([
  'certificateRefs: [{kind: Secret, name: tls}]\n',
  'kind: Secret\ndata:\n  a: ENC[AES256_GCM,data:x]\nsops: {}\n',
  'kind: Secret\ndata:\n  a: {{ .Values.a }}\n',
  '{\n  "version": 4,\n  "terraform_version": "1.11.5",\n  "x": {"kind": "Secret", "data": {"a": "b"}}}',
  'not: [yaml',
])('%j is stored as it is', (text) => expect(stored({ 'x.json': text })).toEqual({ 'x.json': text }));

test('a Secret that cannot be left out is refused', () => {
  const secret = 'kind: Secret\ndata: {a: b}\n';
  for (const text of [
    `${secret}x: [`,
    `${'#'.repeat(2 ** 24)}\n${secret}`,
    `${secret}x: [${'1,'.repeat(15_000)}]`,
    Buffer.from(`\ufeff${secret}`, 'utf16le'),
  ])
    expect(() => stored({ 'x.yaml': text })).toThrow('seems to hold a Secret');
});

test.each([
  ['Service', { clusterIP: '10.0.0.7', clusterIPs: ['10.0.0.7'] }, [], {}],
  ['Service', { clusterIP: '10.0.0.7' }, ['clusterIP'], { clusterIP: '10.0.0.7' }],
  ['PersistentVolumeClaim', { volumeName: 'pvc-1' }, [], {}],
  ['PersistentVolumeClaim', { volumeName: 'mine' }, ['volumeName'], { volumeName: 'mine' }],
  ['PersistentVolume', { claimRef: { name: 'a', uid: '1' } }, [], { claimRef: { name: 'a' } }],
])('a %s loses only what the cluster assigned (%#)', (kind, spec, declared, kept) => {
  const metadata = { name: 'a', uid: '1', ownerReferences: [{}], annotations: { team: 'x' } };
  const live = { apiVersion: 'v1', kind, metadata, spec, status: {} };
  expect(appliable(live, (field) => declared.includes(field))).toEqual({
    apiVersion: 'v1',
    kind,
    metadata: { name: 'a', annotations: { team: 'x' } },
    spec: kept,
  });
});

test('every object has a portable file name of its own, and a namespace comes first', () => {
  const named = (name, kind = 'Role') => fileNameOf({ apiVersion: 'v1', kind, metadata: { name } });
  const names = ['a:b', 'a-b', 'A-b', 'a_b', 'x'.repeat(253), 'x'.repeat(252)].map((name) => named(name));
  expect(new Set(names).size).toBe(names.length);
  for (const name of names) expect(name).toMatch(/^[a-z\d._-]{1,200}$/);
  expect(named('z', 'Namespace') < named('a', 'ConfigMap')).toBe(true);
});

test.each([
  ['patches:\n- target: {name: db}\n  patch: "[{op: add, path: /data/password, value: aHVudGVy}]"\n', 'aHVudGVy'],
  ['SecretGenerator: [{Literals: [a=hunter]}]\n', 'hunter'],
  ['kind: Secret\nstringData: {a: "ENC[hunter"}\n', 'hunter'],
])('what other commands mask is left out of a backup too: %j', (text, value) => {
  expect(stored({ 'x.yaml': text })).toEqual({ 'x.yaml.redacted': expect.not.stringContaining(value) });
});

test('a file that only mentions a Secret is stored, even if it does not parse', () => {
  expect(stored({ 'x.yaml': 'description: a Secret\nx: [' })).toEqual({ 'x.yaml': 'description: a Secret\nx: [' });
});
