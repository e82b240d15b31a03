import type { Value } from '../../kubernetes/values.js';
import type { Change, Difference } from '../../render/diff.js';
import { copyMask } from '../../secrets/copies.js';

/** A change to an object, without the values that it hands down to the Secrets of what it deploys. */
export function withoutSecrets(change: Change, secrets: readonly string[]): Change {
  if (secrets.length === 0) return change;
  const maskCopies = copyMask(secrets);
  const mask = (value: Value): Value => {
    if (value === null || typeof value === 'boolean') return value;
    if (Array.isArray(value)) return value.map(mask);
    if (typeof value === 'object')
      return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, mask(field)]));
    const masked = maskCopies(String(value));
    return masked === String(value) ? value : masked;
  };
  const shown = ({ resource, path, before, after }: Difference): Difference => ({
    resource,
    path: path.replace(/\[.*\]/s, maskCopies),
    before: before && mask(before),
    after: after && mask(after),
  });
  return { ...change, ...shown(change), generic: shown(change.generic) };
}
