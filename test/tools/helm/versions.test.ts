import { expect, test } from 'vitest';
import { lowestAllowed } from '../../../src/tools/helm/versions.js';

test.each([
  [undefined, '0.0.0'],
  ['1.2.3-rc.1', '1.2.3-rc.1'],
  ['~2.x', '2.0.0'],
  ['>1.2', '1.3.0'],
  ['>= 1.2.0, != 1.2.0', '1.2.1'],
  ['latest', undefined],
])('the lowest version that %s allows is %s', (constraint, version) => {
  expect(lowestAllowed(constraint)).toBe(version);
});
