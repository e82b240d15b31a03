import { createHash } from 'node:crypto';
import { readdirSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CREDENTIALS, fakeBucket, refuse } from '../../support/bucket.js';
import { branch, directory, git, pullRequest, read, repository, shallowCheckout } from '../../support/repository.js';
import { action, trunkguard } from '../../support/run.js';

const env = CREDENTIALS;
const BACKUP = { name: 'shop', source: 'state', commit: 'abcdef1', 'kms-key': 'key' };
const backup = (bucket, inputs = {}, dir = directory({ state: 'x' })) =>
  trunkguard(dir, 'backup-config', { ...bucket.inputs, ...BACKUP, ...inputs }, { env });
const restore = (bucket, out, inputs = {}) =>
  trunkguard(directory(), 'restore-config', { ...bucket.inputs, name: 'shop', 'output-dir': out, ...inputs }, { env });
const daysUntil = (time) => Math.round((Date.parse(time) - Date.now()) / 86_400_000);

test('a snapshot is one request, with a checksum, a lock and the KMS key, all signed', async () => {
  const [bucket, dir] = [await fakeBucket(), repository({ state: 'x' })];
  const { exit, outputs, summary } = await action(
    dir,
    'backup-config',
    { ...bucket.inputs, ...BACKUP, commit: '' },
    { env },
  );
  expect(exit).toBe(0);
  expect(bucket.requests).toMatchObject([{ method: 'PUT', key: outputs.key }]);
  const [{ headers, body }] = bucket.requests;
  const expected = {
    'x-amz-checksum-sha256': createHash('sha256').update(body).digest('base64'),
    'x-amz-sdk-checksum-algorithm': 'SHA256',
    'x-amz-content-sha256': outputs.sha256,
    'x-amz-object-lock-mode': 'COMPLIANCE',
    'x-amz-object-lock-retain-until-date': outputs['retain-until'],
    'x-amz-server-side-encryption': 'aws:kms',
    'x-amz-server-side-encryption-aws-kms-key-id': 'key',
    'x-amz-security-token': 'hush-token',
    'if-none-match': '*',
  };
  expect(headers).toMatchObject({ ...expected, 'content-length': String(body.length) });
  // Another header, such as a tag or an ACL, could need a permission that the module's writer lacks.
  expect(Object.keys(headers).filter((name) => name.startsWith('x-amz-') && !(name in expected))).toEqual([
    'x-amz-date',
  ]);
  for (const name of Object.keys(expected)) expect(headers.authorization).toContain(name);
  expect(outputs.key).toContain(git(dir, 'rev-parse', 'HEAD'));
  expect(daysUntil(outputs['retain-until'])).toBe(30);
  expect(summary).toContain(outputs.sha256);
});

test('passing faults are retried, each time under a new key', async () => {
  const drop = (response) => response.destroy();
  const cut = (response, { body }) =>
    response.writeHead(200, { 'content-length': body.length }).write(body.subarray(0, 20), () => response.destroy());
  const bucket = await fakeBucket({ PUT: [refuse(503, 'SlowDown'), drop], GET: [cut] });
  expect(await backup(bucket)).toMatchObject({ exit: 0 });
  expect(new Set(bucket.requests.map(({ key }) => key)).size).toBe(3);
  const out = directory();
  expect(await restore(bucket, out)).toMatchObject({ exit: 0, findings: [] });
  expect(read(out, 'state')).toBe('x');
});

test('a store without conditional writes still takes the snapshot', async () => {
  const bucket = await fakeBucket({ PUT: [refuse(501, 'NotImplemented')] });
  expect(await backup(bucket)).toMatchObject({ exit: 0 });
  expect(bucket.requests.map(({ headers }) => headers['if-none-match'])).toEqual(['*', undefined]);
});

const accept = (headers) => (response) => response.writeHead(200, headers).end();
test.each([
  [Array(5).fill(refuse(500, 'InternalError')), 'store-failed', '5 times'],
  [[refuse(403, 'AccessDenied')], 'store-failed', 's3:PutObjectRetention'],
  [[refuse(400, 'ExpiredToken')], 'store-failed', 'expired'],
  [[refuse(301, 'PermanentRedirect', { 'x-amz-bucket-region': 'eu-west-1' })], 'store-failed', 'is in eu-west-1'],
  [[accept({})], 'not-locked', 'no version id'],
  [[accept({ 'x-amz-version-id': '1' })], 'store-failed', 'did not encrypt'],
  [[accept({ 'x-amz-version-id': '1', 'x-amz-checksum-sha256': 'AAAA' })], 'store-failed', 'another checksum'],
])('a failed upload fails the step (%#)', async (answers, code, said) => {
  const bucket = await fakeBucket({ PUT: [...answers] });
  const result = await backup(bucket);
  expect(result).toMatchObject({ ok: false, errors: [code] });
  expect(result.findings[0].message).toContain(said);
  expect(bucket.requests).toHaveLength(answers.length);
  expect(JSON.stringify(result)).not.toContain('hush');
});

test('a refused upload that named no KMS key says so', async () => {
  const bucket = await fakeBucket({ PUT: [refuse(403, 'AccessDenied')] });
  expect((await backup(bucket, { 'kms-key': '' })).findings[0].message).toContain('without kms-key');
});

test('a bad input sends nothing', async () => {
  const [bucket, dir] = [await fakeBucket(), directory({ state: 'x', blank: '\n', huge: 'x' })];
  truncateSync(join(dir, 'huge'), 2 ** 30 + 1);
  for (const [inputs, exit, code] of [
    [{ source: 'state\nblank' }, 1, 'empty-source'],
    [{ source: 'huge' }, 1, 'snapshot-too-large'],
    [{ source: 'missing' }, 2, 'unreadable-file'],
    [{ target: '.' }, 2, 'invalid-input'],
    [{ name: '../other' }, 2, 'invalid-input'],
    [{ commit: 'main' }, 2, 'invalid-input'],
  ])
    expect(await backup(bucket, inputs, dir)).toMatchObject({ exit, errors: [code] });
  expect(bucket.requests).toEqual([]);
});

test('the retention and its minimum come from the base', async () => {
  const config = (deploy) => ({
    '.github/trunkguard.yml': `backup: {tiers: {deploy: ${deploy}, daily: {days: 100}}}\n`,
  });
  const [bucket, origin] = [await fakeBucket(), repository({ state: 'x', ...config('{minimum-days: 31}') })];
  branch(origin, 'weaken', config('{days: 1}'));
  const event = pullRequest(origin, 'weaken');
  const dir = shallowCheckout(origin, event.sha);
  const run = (tier) => action(dir, 'backup-config', { ...bucket.inputs, ...BACKUP, tier }, { env, event });
  expect(await run('deploy')).toMatchObject({ exit: 1, errors: ['invalid-retention'] });
  expect(bucket.requests).toEqual([]);
  expect(daysUntil((await run('daily')).outputs['retain-until'])).toBe(100);
});

test('a scheduled snapshot does not pass for what ran before its commit', async () => {
  const bucket = await fakeBucket();
  await backup(bucket, { tier: 'daily' });
  const codes = async (inputs) => (await restore(bucket, directory(), inputs)).findings.map(({ code }) => code);
  expect(await codes({ commit: 'abcdef1' })).toEqual(['snapshot-scheduled']);
  expect(await codes({ commit: 'abcdef1', tier: 'daily' })).toEqual([]);
  expect(await codes({})).toEqual([]);
});

test('an archived snapshot gets the command that brings it back', async () => {
  const bucket = await fakeBucket({ GET: [refuse(403, 'InvalidObjectState')] });
  const { outputs } = await backup(bucket);
  bucket.objects[0].storageClass = 'DEEP_ARCHIVE';
  const result = await restore(bucket, directory());
  expect(result).toMatchObject({ exit: 1, errors: ['snapshot-archived'] });
  expect(result.findings[0].message).toContain('DEEP_ARCHIVE');
  expect(result.findings[0].message).toContain(`restore-object --bucket backups --key ${outputs.key} --version-id=0`);
});

test('restore keeps out of a directory that is in use, and checks the stored checksum', async () => {
  const [bucket, used, empty] = [await fakeBucket(), directory({ state: 'mine' }), directory()];
  await backup(bucket);
  expect(await restore(bucket, used)).toMatchObject({ exit: 2, errors: ['invalid-input'] });
  expect(read(used, 'state')).toBe('mine');
  // The gzip header's time, which no other check covers.
  bucket.objects[0].body[4] ^= 1;
  expect(await restore(bucket, empty)).toMatchObject({ exit: 1, errors: ['snapshot-corrupt'] });
  expect(readdirSync(empty)).toEqual([]);
});
