// Version 1 is a promise: what these tests pin, the archive beside them included, must never be changed or made again.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { fillDirectory } from '../../src/host/archive/output-directory.js';
import { unpackSnapshot } from '../../src/host/archive/unpack.js';
import { keyOf, parseKey, prefixesOf } from '../../src/snapshot/keys.js';
import { TIERS } from '../../src/snapshot/retention.js';
import { archiveOf, tarball } from '../support/archives.js';
import { CREDENTIALS, fakeBucket, LOCK } from '../support/bucket.js';
import { directory, PROJECT, read } from '../support/repository.js';
import { trunkguard } from '../support/run.js';

const VERSION_1 = join(import.meta.dirname, 'version-1.tar.gz');
const VERSION_1_KEY =
  'deploy/shop/prod/_2/8201805818663-20261225T102301Z-9fceb02d0ae598e95dc970b74767f19372d61af8-988fe6c9.tar.gz';
const ID = { name: 'shop/prod', tier: 'deploy', commit: '9fceb02', time: '2026-03-01T14:30:05.123Z' };

test.each([
  [{}, 'deploy/shop/prod/_2/8227624594876-20260301T143005Z-9fceb02-0a1b2c3d.tar.gz'],
  [{ commit: '3ffffff' }, 'deploy/shop/prod/_0/8227624594876-20260301T143005Z-3ffffff-0a1b2c3d.tar.gz'],
  [{ commit: '4000000' }, 'deploy/shop/prod/_1/8227624594876-20260301T143005Z-4000000-0a1b2c3d.tar.gz'],
  [{ commit: 'c000000' }, 'deploy/shop/prod/_3/8227624594876-20260301T143005Z-c000000-0a1b2c3d.tar.gz'],
  [{ tier: 'daily' }, 'daily/shop/prod/_0/8227624594876-20260301T143005Z-9fceb02-0a1b2c3d.tar.gz'],
  [{ tier: 'monthly' }, 'monthly/shop/prod/_0/8227624594876-20260301T143005Z-9fceb02-0a1b2c3d.tar.gz'],
])('the key of %j', (change, key) => {
  const id = { ...ID, ...change };
  expect(keyOf(id, '0a1b2c3d')).toBe(key);
  expect(parseKey(key)).toEqual(id);
  for (const commit of [id.commit, undefined])
    expect(prefixesOf(id.name, TIERS, commit).filter((prefix) => key.startsWith(prefix))).toHaveLength(1);
});

test('a key in the wrong shard, or with two different times, is no snapshot', () => {
  const key = keyOf(ID, '0a1b2c3d');
  for (const other of [key.replace('_2', '_1'), key.replace('2026', '2025'), `${key}.bak`, 'deploy/shop/prod/_2/'])
    expect(parseKey(other)).toBeUndefined();
});

test('a version 1 snapshot restores whole', async () => {
  const [bucket, out] = [await fakeBucket(), directory()];
  const { time } = parseKey(VERSION_1_KEY);
  bucket.objects.push({ key: VERSION_1_KEY, body: readFileSync(VERSION_1), headers: LOCK, stored: time });
  const inputs = { ...bucket.inputs, name: 'shop/prod', commit: '9fceb02', 'output-dir': out };
  expect(await trunkguard(out, 'restore-config', inputs, { env: CREDENTIALS })).toMatchObject({
    exit: 0,
    findings: [{ code: 'left-out' }],
  });
  expect(readdirSync(out).sort()).toEqual(['app', 'state.json']);
  expect(Object.fromEntries(readdirSync(join(out, 'app')).map((name) => [name, read(out, `app/${name}`)]))).toEqual({
    'café.yaml': 'a: 1\r\n',
    empty: '',
    'secret.yaml.redacted': 'kind: Secret\nstringData: {a: "***"}\n',
  });
  expect(read(out, 'state.json')).toBe('{"serial": 7}\n');
});

test('its manifest meets the published schema', async () => {
  const { manifest } = await unpackSnapshot(VERSION_1, parseKey(VERSION_1_KEY), directory());
  const schema = JSON.parse(read(PROJECT, 'schemas/snapshot-manifest.schema.json'));
  const validate = new Ajv({ validateFormats: false }).compile(schema);
  expect([validate(manifest), validate({ ...manifest, files: [{}] })]).toEqual([true, false]);
});

const FILES = { a: 'one', 'b/c': 'two' };
const withEntry = (header, content = '') => archiveOf(ID, FILES, { extra: [[header, content]] });
const withManifest = (manifest) => archiveOf(ID, FILES, { manifest });

test.each([
  ['not a whole .tar.gz', () => Buffer.from('plain text')],
  ['not a whole .tar.gz', () => Buffer.alloc(0)],
  ['not a whole .tar.gz', async () => (await archiveOf(ID, FILES)).subarray(0, -4)],
  ['not a whole .tar.gz', async () => (await archiveOf(ID, { a: 'x'.repeat(3e6) })).subarray(0, 2000)],
  ['has no manifest.json', () => tarball([[{ name: 'files/a' }, 'one']])],
  ['manifest is not JSON', () => tarball([[{ name: 'manifest.json' }, '{']])],
  ['no valid files', () => withManifest({ files: 'none' })],
  ['Restore it with a newer trunkguard', () => withManifest({ 'format-version': 2, files: 'elsewhere' })],
  ['its key has the commit 9fceb02', () => withManifest({ commit: '1234567' })],
  ['its key has the name shop/prod', () => withManifest({ name: 'shop/dev' })],
  [
    'does not match its SHA-256',
    () => withManifest({ files: [{ path: 'a', size: 3, sha256: '0'.repeat(64), mode: 0 }] }),
  ],
  ['not in the archive', () => withManifest({ files: [{ path: 'z', size: 3, sha256: '0'.repeat(64), mode: 0 }] })],
  ['not in its manifest', () => withEntry({ name: 'files/z' })],
  ['holds "a" twice', () => withEntry({ name: 'files/a' }, 'one')],
  [
    'not a plain file',
    () => withEntry({ name: 'manifest.json' }, JSON.stringify({ 'format-version': 1, ...ID, files: [] })),
  ],
  ['not a plain file', () => withEntry({ name: '../z' })],
  ['not a plain file', () => withEntry({ name: 'files/z', type: 'symlink', linkname: '..' })],
  ['not a plain file', () => withEntry({ name: 'files/z', type: 'link', linkname: 'files/a' })],
  ['not a plain file', () => archiveOf(ID, { 'b/../../z': 'x' })],
  ['not a plain file', () => archiveOf(ID, { '/z': 'x' })],
  ['not a plain file', () => archiveOf(ID, { '.git/config': 'x' })],
  ...['../z/', '/z/', 'files/../../z', 'files/.git/', 'other/'].map((name) => [
    'not a plain file',
    () => withEntry({ name, type: 'directory' }),
  ]),
  ['both a file and a directory', () => archiveOf(ID, { a: 'x', 'a/b': 'x' })],
])('a bad archive writes nothing (%#): %s', async (said, make) => {
  const [archive, parent] = [join(directory({ archive: await make() }), 'archive'), directory()];
  for (const out of [parent, join(parent, 'new/out')]) {
    await expect(fillDirectory(out, (staging) => unpackSnapshot(archive, ID, staging))).rejects.toThrow(said);
    expect(readdirSync(parent)).toEqual([]);
  }
});

test('the directory entries that tar writes are passed over', async () => {
  const extra = ['files/', 'files/b/', 'files/empty'].map((name) => [{ name, type: 'directory' }]);
  const [archive, out] = [join(directory({ archive: await archiveOf(ID, FILES, { extra }) }), 'archive'), directory()];
  await fillDirectory(out, (staging) => unpackSnapshot(archive, ID, staging));
  expect(readdirSync(out).sort()).toEqual(['a', 'b']);
});
