import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { findEntry } from '../../../src/host/fetch/helm-index.js';

const entry = (name, version) => ({
  annotations: { changes: '- kind: added\n  version: 9.9.9\n' },
  dependencies: [{ name: 'common', version: '7.0.0' }],
  digest: 'abc',
  urls: [`${name}-${version}.tgz`],
  version,
});
const entries = Object.fromEntries(
  ['web-ui', 'web', 'worker'].map((name) => [name, ['1.2.0', '1.10', '1.0.0'].map((one) => entry(name, one))]),
);
const INDEX = { apiVersion: 'v1', entries, generated: 'today' };
const AS_HELM = stringify(INDEX, { indentSeq: false });
const urls = ['web-1.10.tgz'];

test.each([
  ["Helm's layout", AS_HELM],
  ['indented lists', stringify(INDEX)],
  ['quoted keys', stringify(INDEX, { defaultKeyType: 'QUOTE_DOUBLE' })],
  ['CRLF', AS_HELM.replaceAll('\n', '\r\n')],
  ['JSON', JSON.stringify(INDEX)],
  ['flow style', stringify(INDEX, { collectionStyle: 'flow' })],
  ['aliases', stringify({ entries: { old: [{ urls }], web: [{ ...entry('web', '1.10'), urls }] } })],
])('an entry is found in an index with %s', (_, index) => {
  expect(findEntry(index, 'web', '*')).toEqual({ version: '1.10', urls, digest: 'abc' });
  expect(findEntry(index, 'web', '7.0.0')).toBeUndefined();
  expect(findEntry(index, 'we', '*')).toBeUndefined();
});

test('only the entry that is wanted is parsed', () => {
  const index = AS_HELM.replaceAll(/- (web-ui|worker|web-1\.2).*/g, '- "unclosed: [');
  expect(findEntry(index, 'web', '1.0.0')?.urls).toEqual(['web-1.0.0.tgz']);
});
