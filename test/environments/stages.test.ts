import { expect, test } from 'vitest';
import { Environments } from '../../src/environments/environments.js';
import { Stages } from '../../src/environments/stages.js';

const environments = new Environments();

test.each([
  ['prod-eu', true],
  ['prod2', true],
  ['Production', true],
  ['staging-prod', true],
  ['non-prod', false],
  ['not-prod', false],
  ['pre.prod', false],
  ['products', false],
])('scope and promotion agree on whether %s is production', (name, isProduction) => {
  const to = `web/overlays/${name}`;
  expect(environments.isProduction(environments.locate(to).environment)).toBe(isProduction);
  expect(environments.isProduction(environments.ofFile(`chart/values-${name}.yaml`))).toBe(isProduction);
  const { objection } = new Stages({ from: 'web/overlays/dev', to }, environments);
  expect(objection).toContain(isProduction ? 'skips staging' : 'names no known stage');
});

test.each([
  ['clusters/dev/web', 'clusters/prod/dev-web', 'skips staging'],
  ['dev-tools/overlays/dev', 'dev-tools/overlays/live', 'names no known stage'],
  ['prod/web-dev', 'prod/web-prod', 'skips staging'],
  ['dev-eu/prod-tools', 'staging-eu/prod-tools', undefined],
  ['prod/eu', 'prod/us', undefined],
  ['chart/dev.yaml', 'chart/staging.yaml', undefined],
])('from %s to %s: %s', (from, to, wanted) => {
  expect(new Stages({ from, to }, environments).objection).toEqual(wanted && expect.stringContaining(wanted));
});
