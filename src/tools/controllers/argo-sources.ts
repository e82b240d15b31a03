import { at, listAt } from '../../yaml/data-access.js';

/** The sources of an Application's `spec`. Argo CD takes the first kind that is there, and ignores the others. */
export function sourcesOf(spec: unknown): unknown[] {
  const kinds = [[at(spec, 'sourceHydrator', 'drySource')], listAt(spec, 'sources'), [at(spec, 'source')]];
  return kinds.map((sources) => sources.filter(Boolean)).find((sources) => sources.length > 0) ?? [];
}
