import { expect, test } from 'vitest';
import { Environments } from '../../src/environments/environments.js';
import { Stages } from '../../src/environments/stages.js';

const usual = new Environments();

test.each(['prd', 'PRD', 'prd01', 'production-east', 'idfprod', 'stone-prd-rh01', 'prodeu', 'prd_us'])(
  '%s is production',
  (name) => expect(usual.isProduction(name)).toBe(true),
);

test.each(['stg', 'ithc', 'idfint', 'ptlsbox', 'non-prd', 'nonprod', 'pre-prd', 'idfpreprod', 'uat2'])(
  '%s is known not to be production',
  (name) => expect([usual.understands(name), usual.isProduction(name)]).toEqual([true, false]),
);

test.each(['live', 'summit', 'products', 'backstage', 'latest', 'endpoint', 'sprint', 'eu-west-1'])(
  '%s is not understood',
  (name) => expect(usual.understands(name)).toBe(false),
);

test('scope.production is the whole list, and a production spelling that it lacks is in doubt until listed', () => {
  const unlisted = new Environments(undefined, ['live']);
  expect([unlisted.isProduction('prd'), unlisted.understands('prd')]).toEqual([false, false]);
  const listed = new Environments(['prd', 'live'], ['live']);
  expect([listed.isProduction('prd'), listed.understands('prd')]).toEqual([false, true]);
});

test('names are ordered by their usual stage, around those that are configured', () => {
  expect(usual.inOrder(['prd', 'ptl', 'stg', 'ithc', 'sbox'])).toEqual(['sbox', 'ithc', 'stg', 'ptl', 'prd']);
  expect(new Environments(['stg', 'dev', 'live']).inOrder(['live', 'dev', 'stg'])).toEqual(['stg', 'dev', 'live']);
});

test('another spelling has the stage of the configured name, and keeps its own word', () => {
  const stages = (from, to, environments = usual) =>
    new Stages({ from: `web/overlays/${from}`, to: `web/overlays/${to}` }, environments);
  expect(stages('stg', 'prd').objection).toBeUndefined();
  expect(stages('stg', 'prd').translate('api-stg')).toBe('api-prd');
  expect(stages('idfdev', 'idfprod').objection).toContain('skips staging');
  expect(stages('preprod', 'prod').objection).toContain('names no known stage');
  expect(stages('stg', 'prd', new Environments(['stg', 'prod'], ['prod'])).objection).toContain('no known stage');
});
