import type { ObjectQuery } from '../../deployment/cluster.js';
import type { ControllerObject } from '../../deployment/model.js';
import { listAt, textAt } from '../../yaml/data-access.js';

/** The ConfigMaps and Secrets that a Flux object takes values or variables from. */
export function namedInputsOf({ spec, namespace }: ControllerObject): ObjectQuery[] {
  return [...listAt(spec, 'valuesFrom'), ...listAt(spec, 'postBuild', 'substituteFrom')].map((reference) => ({
    kind: textAt(reference, 'kind') === 'Secret' ? 'Secret' : 'ConfigMap',
    name: textAt(reference, 'name') ?? '',
    namespace,
  }));
}
