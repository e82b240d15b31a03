import { expect, test } from 'vitest';
import { Catalog } from '../../../src/jobs/restore-config/catalog.js';
import { keyOf } from '../../../src/snapshot/keys.js';
import { compareText } from '../../../src/text/order.js';
import { sha256 } from '../../support/archives.js';

const MINUTE = 60_000;
const at = (minute) => Date.parse('2026-01-01T00:00:00Z') + minute * MINUTE;
const commitOf = (seed) => sha256(String(seed)).slice(0, 40);

function version(minute, { commit = commitOf(minute), tier = 'deploy', stored = minute, id = `v${minute}` } = {}) {
  const key = keyOf({ name: 'shop', tier, commit, time: new Date(at(minute)).toISOString() }, '00000000');
  return { key, versionId: id, stored: new Date(at(stored)).toISOString(), size: 1, storageClass: 'STANDARD' };
}

/** Lists as S3 does, and counts the requests. */
function catalogOf(versions, pageSize = 1000) {
  const sorted = versions.toSorted((a, b) => compareText(a.key, b.key) || compareText(b.stored, a.stored));
  const usage = { requests: 0 };
  const catalog = new Catalog('shop', async function* (prefix) {
    const left = sorted.filter(({ key }) => key.startsWith(prefix));
    do {
      usage.requests++;
      yield { versions: left.splice(0, pageSize), hidden: [] };
    } while (left.length > 0);
  });
  return { catalog, usage };
}

const chosen = async (versions, query) => (await catalogOf(versions).catalog.choose(query)).snapshot?.versionId;

const MANY = Array.from({ length: 10_000 }, (_, minute) => version(minute));
test.each([
  [{ commit: commitOf(3) }, 'v3', 5],
  [{}, 'v9999', 8],
  [{ before: at(9000) }, 'v8999', 8],
  [{ before: at(1) }, 'v0', 14],
])('among 10,000, %j and the others of its commit take few requests', async (query, id, requests) => {
  const { catalog, usage } = catalogOf(MANY);
  const { snapshot } = await catalog.choose(query);
  expect(await catalog.all({ commit: snapshot.commit })).toMatchObject([{ versionId: id }]);
  expect(usage.requests).toBe(requests);
});

test.each([1, 2, 3])('the original is found across pages of %i', async (pageSize) => {
  const versions = [version(5), version(5, { stored: 6, id: 'second' }), version(5, { stored: 7, id: 'third' })];
  expect((await catalogOf(versions, pageSize).catalog.choose({})).snapshot).toMatchObject({
    versionId: 'v5',
    overwrites: [{ versionId: 'third' }, { versionId: 'second' }],
  });
});

test("the store's clock decides, not the time in a key", async () => {
  const commit = commitOf('one');
  const [real, ahead, behind] = [
    version(100, { commit }),
    version(9e6, { stored: 300 }),
    version(99, { commit, stored: 300 }),
  ];
  expect(await chosen([real, behind], { commit })).toBe('v100');
  expect(await catalogOf([real, ahead]).catalog.choose({})).toMatchObject({ snapshot: real, passedOver: [ahead] });
  expect(await chosen([real, version(150, { stored: 300 })], { before: at(200) })).toBe('v100');
  expect(await chosen([ahead], {})).toBeUndefined();
  // A bucket that was copied still restores.
  expect(await chosen([version(1, { stored: 300 }), behind], {})).toBe('v99');
});

test("a commit's deploy goes before a schedule that ran while it waited", async () => {
  const commit = commitOf('one');
  const versions = [version(1, { commit, tier: 'daily' }), version(600, { commit }), version(700, { commit })];
  expect(await chosen(versions, { commit })).toBe('v600');
  expect(await chosen(versions, { commit, tier: 'daily' })).toBe('v1');
});

test('the parts of a query combine, and an ambiguous commit is refused', async () => {
  const versions = [version(1, { tier: 'monthly', commit: 'abcdef10' }), version(2, { commit: 'abcdef11' })];
  expect(await chosen(versions, { tier: 'monthly' })).toBe('v1');
  expect(await chosen(versions, { before: at(2) })).toBe('v1');
  expect(await chosen(versions, { before: at(1) })).toBeUndefined();
  expect(await chosen(versions, { versionId: 'v1' })).toBe('v1');
  expect(await chosen(versions, { commit: 'abcdef1'.padEnd(40, '1') })).toBe('v2');
  await expect(chosen(versions, { commit: 'abcdef1' })).rejects.toThrow('fits several');
});
