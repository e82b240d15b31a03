import { expect, test } from 'vitest';
import { findings, OWNERS, said, service } from './fixtures.js';

const owned = (rules) => ({ ...service(), '.github/workflows/ci.yml': 'on: push\n', [OWNERS]: rules });
const sre = (more = {}) => ({ audit: { 'production-owners': [{ owner: '@acme/SRE', ...more }] } });

test.each([
  ['invalid-rule', '* @a\n!web @b', ':2: GitHub skips this line: CODEOWNERS has no negation'],
  ['invalid-rule', '* @a\nweb team', '"team" is not an owner'],
  ['invalid-rule', `* @a\n#${'x'.repeat(3_000_000)}`, 'limit of 3 MB'],
  ['dead-rule', '* @a\n/gone/ @b', ':2: "/gone/" matches no file'],
  ['dead-rule', '* @a\n/web/{base,overlays}/ @b', 'no choices in braces'],
  ['shadowed-rule', '/web/ @b\n* @a', ':1: "/web/" never decides: later lines, such as "*" on line 2'],
  ['shadowed-rule', '* @a\n/web @b\n/web/ @c', ':2:'],
  ['shadowed-rule', '* @a\n/web/base/map.yaml @b\n*.yaml @c', ':2:'],
  ['shadowed-rule', '* @a\n/web/*/prod/ @b\n/web/** @c', ':2:'],
  ['unowned-target', '* @a\n/web/overlays/dev/', 'target web/overlays/dev has no owner. Name one on line 2'],
  ['unprotected-policy', '/web/ @a', '.github/workflows/ci.yml has no owner'],
  ['unprotected-policy', '* @a\nCODEOWNERS', '.github/CODEOWNERS has no owner'],
  ['unprotected-policy', 'CODEOWNERS @a\n/.github/workflows/ @a', 'Anyone can add .github/trunkguard.yml without'],
  ['unprotected-policy', '/.github/* @a\nci.yml @a', 'Anyone can add a workflow without'],
  ['ungated-production', '/web/overlays/ @a', 'web/overlays/prod reads web/base/kustomization.yaml, which has no'],
  ['ungated-production', '* @a\n/web/base/map.yaml', 'reads web/base/map.yaml'],
  ['ungated-production', '* @a\n/web/overlays/prod/ @acme/sre', '@acme/SRE does not own. Line 1', sre()],
  ['ungated-production', '* @a @acme/sre', '@a can approve without @acme/SRE', sre({ sole: true })],
])('%s is found (%#)', async (code, rules, expected, config = {}) => {
  expect(await said(code, owned(rules), config)).toContain(expected);
});

test.each([
  ['invalid-rule', '\ufeff# note\r\n* @a a@example.com # why\r\n/web/base/\r\n'],
  ['dead-rule', '* @a\n*.yaml @b\noverlays/ @c'],
  ['shadowed-rule', '* @a\n/web/ @b\n/.github/ @c'],
  ['shadowed-rule', '* @a\n/web/overlays/ @b\n/web/overlays/dev/ @c\n/web/overlays/prod/ @d'],
  ['shadowed-rule', '/gone/ @b\n* @a'],
  ['unowned-target', '/web/overlays/ @a'],
  ['unprotected-policy', '/.github/ @a'],
  ['ungated-production', '/web/base/ @a\nprod/ @b'],
  ['ungated-production', '* @a @acme/sre', sre()],
  ['ungated-production', '* @a\nprod/ @acme/sre', sre({ paths: ['web/overlays'], sole: true })],
])('%s passes %j', async (code, rules, config = {}) => {
  expect(await findings(code, owned(rules), config)).toEqual([]);
});

test('a second CODEOWNERS is shadowed as a whole', async () => {
  expect(await said('shadowed-rule', { CODEOWNERS: '* @b' })).toContain('no line of CODEOWNERS counts');
});

test("a chart's values for another environment are not production's", async () => {
  const chart = { 'c/Chart.yaml': 'name: c\n', 'c/values-dev.yaml': '', 'c/values-prod.yaml': '' };
  expect(await findings('ungated-production', { ...chart, [OWNERS]: '* @a\nvalues-dev.yaml' })).toEqual([]);
  expect(await findings('ungated-production', { ...chart, [OWNERS]: '* @a\nvalues-prod.yaml' })).toHaveLength(1);
});
