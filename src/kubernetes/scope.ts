import type { ResourceId } from './resource-id.js';

const CLUSTER_SCOPED =
  /^(Cluster[A-Z]\w*|Namespace|Node|PersistentVolume|CustomResourceDefinition|APIService|CSIDriver|FlowSchema|PriorityLevelConfiguration|(Storage|Priority|Ingress|Runtime|Gateway|Device|VolumeSnapshot|VolumeAttributes)Class|(Mutating|Validating)(WebhookConfiguration|AdmissionPolicy(Binding)?))$/;

/**
 * The namespace in which a resource ends up, where `given` is that of its deployment. A custom resource is taken to be
 * namespaced unless its kind is named like `ClusterIssuer`.
 */
export function namespaceIn({ kind, namespace }: ResourceId, given: string | undefined): string | undefined {
  return CLUSTER_SCOPED.test(kind) ? undefined : (namespace ?? given);
}
