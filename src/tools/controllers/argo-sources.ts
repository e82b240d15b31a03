import { at, listAt } from '../../yaml/data-access.js';

/** The sources of an Application's `spec`. */
export function sourcesOf(spec: unknown): unknown[] {
  return [at(spec, 'source'), ...listAt(spec, 'sources'), at(spec, 'sourceHydrator', 'drySource')].filter(Boolean);
}
