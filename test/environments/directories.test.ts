import { expect, test } from 'vitest';
import { Directories } from '../../src/environments/directories.js';
import { Environments } from '../../src/environments/environments.js';

function environmentOf(path, others: string[] = []) {
  const builds = [path, ...others].map((each) => ({ path: each, uses: [] }));
  return new Directories(builds, new Environments(['dev', 'home'], ['home'])).of(path);
}

test.each([
  ['apps/default/home-assistant/app', undefined],
  ['apps/home_automation/zigbee', undefined],
  ['apps/home-assistant/overlays/dev', 'dev'],
  ['clusters/home/apps/home-assistant', 'home'],
  ['clusters/dev/apps/home-assistant', 'dev'],
  ['clusters/lab/apps/home-assistant', 'lab'],
  ['apps/web/home', 'home'],
  ['apps/web/home2', 'home2'],
  ['apps/web/home-eu-west-1', 'home-eu-west-1'],
  ['apps/web/home-blue', 'home-blue'],
  ['apps/web-home', 'web-home'],
  ['apps/web/overlays/home-attic', 'home-attic'],
  ['clusters/home-attic', 'home-attic'],
])('with home as production, %s is in %s', (path, environment) => expect(environmentOf(path)).toBe(environment));

test('a name that starts as production does is an environment beside its like of another stage', () => {
  expect(environmentOf('apps/home-web', ['apps/dev-web'])).toBe('home-web');
  expect(environmentOf('apps/home-assistant', ['apps/dev-portal', 'apps/demo'])).toBeUndefined();
});

test('a usual spelling of production counts whatever follows it', () => {
  expect(new Environments().locate('apps/prod-payments').environment).toBe('prod-payments');
});
