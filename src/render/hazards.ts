import type { FieldChange } from '../kubernetes/field-changes.js';
import { HASH } from '../kubernetes/manifests.js';
import type { Resource } from '../kubernetes/resources.js';
import { formatFieldPath } from '../yaml/field-path.js';
import { textOf, valueAt } from '../yaml/node.js';
import type { Hazard } from './codes.js';
import { UNSTABLE } from './unstable.js';

const DELETIONS = new Map<string, Hazard>([
  ['/Namespace', 'namespace-deleted'],
  ['/PersistentVolumeClaim', 'claim-deleted'],
  ['apiextensions.k8s.io/CustomResourceDefinition', 'crd-deleted'],
]);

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

/** What is risky about one change to a resource that was `old`, and is `now`. */
export function hazardOf(
  old: Resource,
  now: Resource | undefined,
  { path, before, after }: FieldChange,
): Hazard | undefined {
  const kind = `${old.id.group}/${old.id.kind}`;
  if (!now) return DELETIONS.get(kind);
  if (old.id.name !== now.id.name || isRecreated(now)) return undefined;
  const field = formatFieldPath(path);
  if (!(before && after) && DEFAULTS.has(field) && textOf(before ?? after) === DEFAULTS.get(field)) return undefined;
  if (kind === '/PersistentVolumeClaim' && field === '$.spec.resources.requests.storage')
    return bytesOf(textOf(after)) < bytesOf(textOf(before)) ? 'immutable-field' : undefined;

  const isSealed = /^\/(ConfigMap|Secret)$/.test(kind) && textOf(valueAt(old.node, 'immutable')) === 'true';
  const fields = [
    ...(IMMUTABLE.get(kind) ?? []),
    ...(isSealed ? ['data', 'binaryData', 'stringData', 'immutable'] : []),
  ];
  return fields.some((name) => `${field}.`.replaceAll('[', '.').startsWith(`$.${name}.`))
    ? 'immutable-field'
    : undefined;
}

/** A generated name changes with the content, and a hook or a forced resource is deleted and made anew. */
function isRecreated({ id, node }: Resource): boolean {
  const annotation = (name: string): string => textOf(valueAt(node, 'metadata', 'annotations', name)) ?? '';
  return (
    id.name === undefined ||
    id.name.includes(UNSTABLE) ||
    id.name.endsWith(HASH) ||
    annotation('helm.sh/hook') !== '' ||
    annotation('argocd.argoproj.io/hook') !== '' ||
    annotation('argocd.argoproj.io/sync-options').includes('Force=true') ||
    /^enabled$/i.test(annotation('kustomize.toolkit.fluxcd.io/force'))
  );
}

function bytesOf(quantity = ''): number {
  const [, amount, unit = '', binary] = /^([\d.]+(?:e\d+)?)([kKMGTPE])?(i)?$/.exec(quantity) ?? [];
  return Number(amount) * (binary ? 1024 : 1000) ** (unit ? 'KMGTPE'.indexOf(unit.toUpperCase()) + 1 : 0);
}
