import { expect, test } from 'vitest';
import { dependsOnPlaceholder } from '../../src/render/placeholders.js';

const CASES = [
  ['ceph', '${CLASS:=ceph}', true],
  ['data-{{name}}', 'data-north', true],
  ['${A}', '${B}', true],
  ['ceph', 'local', false],
  ['data-${SITE}', 'cache-north', false],
  ['data-${SITE}', 'data-${SITE}-2', false],
];

test.each(CASES)('an immutable field from %s to %s may be no change: %s', (before, after, expected) => {
  expect(dependsOnPlaceholder({ before, after }, [])).toBe(expected);
});

test.each(CASES)('a claim %s that gives way to %s may be the same one: %s', (old, now, expected) => {
  const claim = (name, namespace = 'shop') => ({ id: { kind: 'PersistentVolumeClaim', namespace, name } });
  expect(dependsOnPlaceholder({ lost: claim(old) }, [{ gained: claim(now) }])).toBe(expected);
  expect(dependsOnPlaceholder({ lost: claim(old) }, [{ gained: claim(now, 'other') }])).toBe(false);
});
