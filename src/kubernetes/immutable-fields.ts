import { formatFieldPath } from '../yaml/field-path.js';
import { textOf, valueAt } from '../yaml/node.js';
import type { ResourceDifference } from './field-changes.js';
import { nanosOf } from './quantity.js';
import type { Resource } from './resources.js';

/** The fields, with all below them, that the API server refuses to update. */
const IMMUTABLE = new Map(
  Object.entries({
    'apps/Deployment apps/DaemonSet apps/ReplicaSet': 'spec.selector',
    'apps/StatefulSet': 'spec.selector spec.serviceName spec.volumeClaimTemplates spec.podManagementPolicy',
    'batch/Job':
      'spec.selector spec.template spec.completionMode spec.podFailurePolicy spec.successPolicy spec.backoffLimitPerIndex',
    '/Service': 'spec.clusterIP',
    '/Secret': 'type',
    '/PersistentVolumeClaim':
      'spec.accessModes spec.storageClassName spec.volumeMode spec.volumeName spec.selector spec.dataSource spec.dataSourceRef',
    '/PersistentVolume': 'spec.volumeMode spec.csi spec.hostPath spec.local spec.nfs',
    '/ResourceQuota': 'spec.scopes',
    'rbac.authorization.k8s.io/RoleBinding rbac.authorization.k8s.io/ClusterRoleBinding': 'roleRef',
    'storage.k8s.io/StorageClass': 'provisioner parameters reclaimPolicy volumeBindingMode',
    'scheduling.k8s.io/PriorityClass': 'value preemptionPolicy',
    'networking.k8s.io/IngressClass': 'spec.controller',
    'node.k8s.io/RuntimeClass': 'handler',
    'apiextensions.k8s.io/CustomResourceDefinition': 'spec.group spec.scope spec.names.kind spec.names.plural',
  }).flatMap(([kinds, fields]) => kinds.split(' ').map((kind) => [kind, fields.split(' ')] as const)),
);

/** Writing out a default, or dropping it, changes nothing. */
const DEFAULTS = new Map(
  Object.entries({
    '$.type': 'Opaque',
    '$.spec.volumeMode': 'Filesystem',
    '$.spec.podManagementPolicy': 'OrderedReady',
    '$.spec.completionMode': 'NonIndexed',
    '$.reclaimPolicy': 'Delete',
    '$.volumeBindingMode': 'Immediate',
    '$.preemptionPolicy': 'PreemptLowerPriority',
    '$.roleRef.apiGroup': 'rbac.authorization.k8s.io',
  }),
);

/** Whether the API server refuses this change to a resource that exists. */
export function changesImmutableField({ id, node }: Resource, { path, before, after }: ResourceDifference): boolean {
  const kind = `${id.group}/${id.kind}`;
  const field = formatFieldPath(path);
  if (!(before && after) && DEFAULTS.has(field) && textOf(before ?? after) === DEFAULTS.get(field)) return false;
  if (kind === '/PersistentVolumeClaim' && field === '$.spec.resources.requests.storage')
    return (nanosOf(textOf(after)) ?? NaN) < (nanosOf(textOf(before)) ?? NaN);

  const isSealed = /^\/(ConfigMap|Secret)$/.test(kind) && textOf(valueAt(node, 'immutable')) === 'true';
  const fields = [
    ...(IMMUTABLE.get(kind) ?? []),
    ...(isSealed ? ['data', 'binaryData', 'stringData', 'immutable'] : []),
  ];
  return fields.some((name) => `${field}.`.replaceAll('[', '.').startsWith(`$.${name}.`));
}
