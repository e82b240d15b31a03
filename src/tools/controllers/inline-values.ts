import { stringify } from 'yaml';

/** Helm values that an object holds, as YAML. What aliases share is written with anchors again, and never expanded. */
export function inlineValues(values: unknown): string | undefined {
  if (typeof values === 'string') return values;
  return typeof values === 'object' && values !== null ? stringify(values, { version: '1.1' }) : undefined;
}
