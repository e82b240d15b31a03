import type { ControllerObject } from '../../deployment/model.js';
import { textAt } from '../../yaml/data-access.js';

/** Tells apart the cluster that an object deploys to with `kubeConfig`. Undefined for the one in which it lives. */
export function destinationOf({ spec, namespace, lineage }: ControllerObject): string | undefined {
  const name = textAt(spec, 'kubeConfig', 'secretRef', 'name') ?? textAt(spec, 'kubeConfig', 'configMapRef', 'name');
  return name && `${lineage?.cluster ?? '.'}#${namespace ?? ''}#${name}`;
}
