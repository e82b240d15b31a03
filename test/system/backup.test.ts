// backup-config and restore-config against a real MinIO, as users that are really restricted.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { createServer } from 'node:tls';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { keyOf } from '../../src/snapshot/keys.js';
import { archiveOf, sha256 } from '../support/archives.js';
import { BUCKET, KMS_KEY, startMinio } from '../support/minio.js';
import { directory, read } from '../support/repository.js';
import { run, trunkguard } from '../support/run.js';

let minio;
beforeAll(async () => void (minio = await startMinio()));
afterAll(() => minio?.stop());

const COMMIT = 'a1'.repeat(20);
const STATE = '{"serial": 7}\n';
const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString();
const lock = (mode = 'COMPLIANCE') => ({
  'x-amz-object-lock-mode': mode,
  'x-amz-object-lock-retain-until-date': inDays(1),
});
const codes = ({ findings }) => findings.map(({ code }) => code);

function backup(name, inputs = {}, { files = { state: STATE }, user = 'writer' } = {}) {
  const all = { name, source: '.', commit: COMMIT, 'kms-key': KMS_KEY, bucket: BUCKET, endpoint: minio.endpoint };
  return trunkguard(directory(files), 'backup-config', { ...all, ...inputs }, { env: minio.env(user) });
}

async function restore(name, inputs = {}, user = 'reader') {
  const dir = directory();
  const all = { name, 'output-dir': 'a/out', bucket: BUCKET, endpoint: minio.endpoint, ...inputs };
  return { ...(await trunkguard(dir, 'restore-config', all, { env: minio.env(user) })), dir, out: join(dir, 'a/out') };
}

/** Stores, with the writer's credential, what `make` gives for a new snapshot's id. */
async function put(name, make, headers = lock()) {
  const id = { name, tier: 'deploy', commit: COMMIT, time: new Date().toISOString() };
  const body = await make(id);
  expect(await minio.s3('writer', 'PUT', `${BUCKET}/${keyOf(id, '00000000')}`, { body, headers })).toMatchObject({
    status: 200,
  });
}

test('a snapshot is locked and encrypted, opens with tar, and comes back byte for byte', async () => {
  const files = { state: STATE, [`é/${'long '.repeat(40)}/x.bin`]: randomBytes(3_000_000), empty: '' };
  const stored = await backup('round/trip', {}, { files });
  expect(stored).toMatchObject({ exit: 0, findings: [] });
  const { key, 'version-id': version, 'retain-until': until } = stored.outputs;
  const object = await minio.s3('admin', 'GET', `${BUCKET}/${key}?versionId=${version}`);
  expect(object.headers).toMatchObject({
    'x-amz-object-lock-mode': 'COMPLIANCE',
    'x-amz-server-side-encryption': 'aws:kms',
    'x-amz-server-side-encryption-aws-kms-key-id': expect.stringContaining(KMS_KEY),
  });
  expect(Date.parse(object.headers['x-amz-object-lock-retain-until-date'])).toBe(Date.parse(until));
  expect(sha256(object.bytes)).toBe(stored.outputs.sha256);

  const opened = directory({ 'snapshot.tar.gz': object.bytes });
  expect(await run('tar', ['-xzf', 'snapshot.tar.gz'], { cwd: opened })).toMatchObject({ exit: 0, stderr: '' });
  const restored = await restore('round/trip', { commit: COMMIT.slice(0, 7) });
  expect(restored).toMatchObject({ exit: 0, findings: [], outputs: stored.outputs });
  for (const [path, bytes] of Object.entries(files)) {
    expect(sha256(readFileSync(join(opened, 'files', path)))).toBe(sha256(bytes));
    expect(sha256(readFileSync(join(restored.out, path)))).toBe(sha256(bytes));
  }
  expect(readdirSync(restored.out).sort()).toEqual(['empty', 'state', 'é']);
});

test('the writer cannot read, list or delete, and the reader cannot write', async () => {
  const { key, 'version-id': version } = (await backup('rights')).outputs;
  const [object, exact] = [`${BUCKET}/${key}`, `${BUCKET}/${key}?versionId=${version}`];
  const reads = [object, exact, `${BUCKET}?list-type=2`, `${BUCKET}?versions=`].map((path) => ['GET', path]);
  for (const [method, path] of [...reads, ['DELETE', object], ['DELETE', exact]])
    expect((await minio.s3('writer', method, path)).status, `${method} ${path}`).toBe(403);

  const blind = await restore('rights', {}, 'writer');
  expect(blind).toMatchObject({ exit: 2, errors: ['store-failed'] });
  expect(blind.findings[0].message).toContain('needs s3:ListBucketVersions');
  const mute = await backup('rights', {}, { user: 'reader', files: { large: randomBytes(8_000_000) } });
  expect(mute).toMatchObject({ exit: 2, errors: ['store-failed'] });
  expect(mute.findings[0].message).toContain('needs s3:PutObject');
});

test('the administrator can neither delete a version nor weaken its lock', async () => {
  const { outputs } = await backup('admin');
  const exact = `${BUCKET}/${outputs.key}?versionId=${outputs['version-id']}`;
  const headers = { 'x-amz-bypass-governance-retention': 'true' };
  const retain = (mode, days) => {
    const body = `<Retention><Mode>${mode}</Mode><RetainUntilDate>${inDays(days)}</RetainUntilDate></Retention>`;
    return minio.s3('admin', 'PUT', `${exact}&retention=`, { body, headers });
  };
  const refused = { status: 400, text: expect.stringContaining('WORM protected') };
  expect(await minio.s3('admin', 'DELETE', exact, { headers })).toMatchObject(refused);
  expect(await retain('COMPLIANCE', 1)).toMatchObject(refused);
  expect(await retain('GOVERNANCE', 31)).toMatchObject(refused);
  expect(await restore('admin')).toMatchObject({ exit: 0, outputs });
  expect(await retain('COMPLIANCE', 31)).toMatchObject({ status: 200 });
});

test('after an overwrite and a delete marker, the original comes back', async () => {
  const { outputs } = await backup('covered');
  const object = `${BUCKET}/${outputs.key}`;
  expect((await minio.s3('writer', 'PUT', object, { body: 'other', headers: lock() })).status).toBe(200);
  expect((await minio.s3('admin', 'DELETE', object)).status).toBe(204);
  expect((await minio.s3('admin', 'GET', object)).status).toBe(404);
  for (const inputs of [{}, { commit: COMMIT }]) {
    const restored = await restore('covered', inputs);
    expect(restored).toMatchObject({ exit: 0, outputs });
    expect(codes(restored)).toEqual(['snapshot-overwritten', 'snapshot-hidden']);
    expect(read(restored.out, 'state')).toBe(STATE);
  }
});

test('it finds the latest, one before a time, and the first of a commit with all its others', async () => {
  const first = await backup('search');
  const daily = await backup('search', { tier: 'daily', commit: 'b2'.repeat(20) });
  const between = new Date().toISOString();
  const second = await backup('search', {}, { files: { state: 'later' } });
  await backup('search/below');

  expect((await restore('search')).outputs).toMatchObject(second.outputs);
  expect((await restore('search', { before: between })).outputs).toMatchObject(daily.outputs);
  const byCommit = await restore('search', { commit: COMMIT });
  expect(codes(byCommit)).toEqual(['several-snapshots']);
  const both = [second, first].map(({ outputs }) => ({ key: outputs.key, 'version-id': outputs['version-id'] }));
  expect(byCommit.outputs).toMatchObject({ ...first.outputs, snapshots: both });
  const picked = await restore('search', { commit: COMMIT, 'version-id': second.outputs['version-id'] });
  expect(read(picked.out, 'state')).toBe('later');

  const listed = await restore('search', { list: 'true' });
  expect(listed.outputs.snapshots.map(({ tier }) => tier)).toEqual(['deploy', 'daily', 'deploy']);
  expect(readdirSync(listed.dir)).toEqual([]);
  expect(await restore('search', { commit: 'c3c3c3c' })).toMatchObject({ exit: 1, errors: ['snapshot-not-found'] });
});

test('a listing goes on past its first page', async () => {
  const { outputs } = await backup('pages');
  const start = Date.now();
  const newer = Array.from({ length: 1005 }, (_, index) => {
    const id = { name: 'pages', tier: 'deploy', commit: 'b'.repeat(40), time: new Date(start + index).toISOString() };
    return `${BUCKET}/${keyOf(id, '00000000')}`;
  });
  while (newer.length > 0)
    await Promise.all(newer.splice(0, 15).map((path) => minio.s3('writer', 'PUT', path, { body: 'x' })));
  expect(await restore('pages', { commit: COMMIT })).toMatchObject({ exit: 0, outputs });
  expect((await restore('pages', { list: 'true' })).outputs.snapshots).toHaveLength(1006);
});

test('over TLS, a certificate must be trusted', async () => {
  const cwd = directory({ state: STATE });
  const request = 'req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=test -addext';
  await run('openssl', [...request.split(' '), 'subjectAltName=IP:127.0.0.1'], { cwd });
  const front = createServer({ key: read(cwd, 'key'), cert: read(cwd, 'cert') }, (socket) =>
    pipeline(socket, connect(Number(new URL(minio.endpoint).port), '127.0.0.1'), socket, () => undefined),
  ).listen(0, '127.0.0.1');
  await once(front, 'listening');
  onTestFinished(() => void front.close());
  const store = { name: 'tls', bucket: BUCKET, endpoint: `https://127.0.0.1:${front.address().port}` };
  expect((await backup('tls', store)).findings).toMatchObject([{ message: expect.stringContaining('certificate') }]);

  const as = (user) => ({ env: { ...minio.env(user), NODE_EXTRA_CA_CERTS: join(cwd, 'cert') } });
  await trunkguard(cwd, 'backup-config', { ...store, source: 'state', commit: COMMIT }, as('writer'));
  await trunkguard(cwd, 'restore-config', { ...store, 'output-dir': 'out' }, as('reader'));
  expect(read(cwd, 'out/state')).toBe(STATE);
});

const whole = (id) => archiveOf(id, { state: STATE });
test.each([
  ['truncated', async (id) => (await whole(id)).subarray(0, -20), lock(), 'snapshot-corrupt'],
  ['dot-dot', (id) => archiveOf(id, { ok: 'x', '../../escaped': 'x' }), lock(), 'snapshot-corrupt'],
  ['governed', whole, lock('GOVERNANCE'), 'not-locked'],
  ['unlocked', whole, {}, 'not-locked'],
])('an archive that is %s is refused, and writes nothing', async (name, make, headers, code) => {
  await put(name, make, headers);
  const restored = await restore(name);
  expect(restored).toMatchObject({ exit: 1, errors: [code] });
  expect(readdirSync(restored.dir)).toEqual([]);
  expect(existsSync(join(restored.dir, '../escaped'))).toBe(false);
});

test('a bucket without Object Lock, an unknown bucket and an unknown KMS key fail the step', async () => {
  await minio.s3('admin', 'PUT', 'plain');
  expect(await backup('x', { bucket: 'plain' })).toMatchObject({ exit: 1, errors: ['not-locked'], outputs: {} });
  const body = '<VersioningConfiguration><Status>Enabled</Status></VersioningConfiguration>';
  expect((await minio.s3('admin', 'PUT', 'plain?versioning=', { body })).status).toBe(200);
  expect(await backup('x', { bucket: 'plain' })).toMatchObject({ exit: 1, errors: ['not-locked'] });
  expect((await minio.s3('admin', 'GET', 'plain?versions=')).text).not.toContain('<Key>');

  expect(await backup('x', { bucket: 'missing' })).toMatchObject({ ok: false, outputs: {} });
  expect(await backup('x', { 'kms-key': 'missing' })).toMatchObject({ exit: 2, errors: ['store-failed'] });
});
