import { expect, test } from 'vitest';
import { addressOf, credentialsOf, isExposed } from '../../src/host/s3/address.js';
import { parseListing } from '../../src/host/s3/listing.js';
import { parseInstant } from '../../src/jobs/restore-config/instant.js';
import { checkLock, retentionDays, TIERS } from '../../src/snapshot/retention.js';

test('retention stays within its bounds', () => {
  expect(TIERS.map((tier) => retentionDays(tier))).toEqual([30, 90, 2557]);
  const daily = (tier, rest = {}) => retentionDays('daily', { tiers: { daily: tier }, ...rest });
  expect(daily({ days: 7, 'minimum-days': 7 })).toBe(7);
  expect(() => daily({ 'minimum-days': 91 })).toThrow('below its compliance minimum of 91 days');
  expect(() => daily({ days: 9000 })).toThrow('over the maximum of 3,653 days');
  expect(daily({ days: 9000 }, { 'maximum-days': 9000 })).toBe(9000);
});

test('a lock that has run out is a warning', () => {
  const lock = { mode: 'COMPLIANCE', retainUntil: '2026-01-01T00:00:00Z' };
  expect(checkLock(lock, Date.parse('2025-12-31'))).toEqual([]);
  expect(checkLock(lock, Date.parse('2026-01-02'))).toMatchObject([{ level: 'warning', code: 'not-locked' }]);
});

test.each([
  ['2026-03-01', '2026-03-01T00:00:00Z'],
  ['2026-03-01T14:30Z', '2026-03-01T14:30:00Z'],
  ['2026-03-01 14:30:05 +0200', '2026-03-01T12:30:05Z'],
  ['2026-03-01t14:30:05.123456-01:00', '2026-03-01T15:30:05.123Z'],
  ...['2026-03-01T14:30', '2026-02-30', '2026-13-01', 'yesterday', '1'].map((text) => [text, undefined]),
])('the time %s', (text, time) => expect(parseInstant(text)).toBe(time && Date.parse(time)));

test.each([
  [{ region: 'eu-west-1' }, { AWS_REGION: 'us-east-2' }, 'https://acme.s3.eu-west-1.amazonaws.com/'],
  [{ bucket: 'a.b' }, { AWS_REGION: 'us-east-2' }, 'https://s3.us-east-2.amazonaws.com/a.b/'],
  [{}, { AWS_DEFAULT_REGION: 'cn-north-1' }, 'https://acme.s3.cn-north-1.amazonaws.com.cn/'],
  [{ endpoint: 'https://s3.example.com:9000/base/' }, {}, 'https://s3.example.com:9000/base/acme/'],
  [{}, { AWS_ENDPOINT_URL: 'http://127.0.0.1:9' }, 'http://127.0.0.1:9/acme/'],
])('the address of %j with %j', (inputs, env, url) => {
  const address = addressOf({ bucket: 'acme', ...inputs }, env);
  expect([address.url, isExposed(address)]).toEqual([url, false]);
});

test('a bad address or a missing credential is named', () => {
  expect(isExposed({ url: 'http://s3.example.com/acme/' })).toBe(true);
  expect(() => addressOf({ bucket: 'acme' }, {})).toThrow('Set region');
  expect(() => addressOf({ bucket: 's3://acme' }, {})).toThrow("a bucket's name alone");
  expect(() => addressOf({ bucket: 'acme', region: 'example.com/' }, {})).toThrow('input region');
  expect(() => addressOf({ bucket: 'acme', endpoint: 'example.com:9000' }, {})).toThrow('must be a URL');
  expect(() => credentialsOf({ AWS_PROFILE: 'admin', AWS_ACCESS_KEY_ID: 'id' })).toThrow('AWS_SECRET_ACCESS_KEY');
});

test('a listing is decoded, and nothing else passes for one', () => {
  const xml = `<ListVersionsResult><EncodingType>url</EncodingType><IsTruncated>true</IsTruncated>
    <NextKeyMarker>a%2Fb+c</NextKeyMarker><NextVersionIdMarker>007</NextVersionIdMarker>
    <DeleteMarker><Key>a%2Fb</Key></DeleteMarker></ListVersionsResult>`;
  expect(parseListing(xml)).toEqual({
    versions: [],
    hidden: ['a/b'],
    next: { 'key-marker': 'a/b c', 'version-id-marker': '007' },
  });
  for (const text of ['', '<html></html>', '<ListVersionsResult><Name>a</Name>'])
    expect(() => parseListing(text)).toThrow('not a list of object versions');
});
