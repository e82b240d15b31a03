// The types of the fields of Kubernetes' own resources. A system test holds this table to a real API server's schema.
import type { ResourceId } from './resource-id.js';

export type BasicType = 'integer' | 'boolean' | 'int-or-string' | 'quantity' | 'string' | 'map';
/** `[]` is a list of that type, and `{}` a map of it under keys of the user's choice. */
export type FieldType = BasicType | `${BasicType}[]` | `${BasicType}{}`;

const KINDS: Readonly<Record<string, string>> = {
  '': `ConfigMap Endpoints LimitRange Namespace PersistentVolume PersistentVolumeClaim Pod PodTemplate
    ReplicationController ResourceQuota Secret Service ServiceAccount`,
  apps: 'DaemonSet Deployment ReplicaSet StatefulSet',
  autoscaling: 'HorizontalPodAutoscaler',
  batch: 'CronJob Job',
  policy: 'PodDisruptionBudget',
  'admissionregistration.k8s.io': `MutatingWebhookConfiguration ValidatingAdmissionPolicy
    ValidatingAdmissionPolicyBinding ValidatingWebhookConfiguration`,
  'networking.k8s.io': 'Ingress IngressClass NetworkPolicy',
  'rbac.authorization.k8s.io': 'ClusterRole ClusterRoleBinding Role RoleBinding',
  'scheduling.k8s.io': 'PriorityClass',
  'storage.k8s.io': 'CSIDriver StorageClass VolumeAttributesClass',
};

/** The trails at which a name has another type than elsewhere. */
const BY_TRAIL: readonly (readonly [RegExp, FieldType])[] = [
  [/(httpGet|tcpSocket)\.port$|^NetworkPolicy:.*\.port$/, 'int-or-string'],
  [/^Ingress:.*service\.port$|volumes\[]\.image$|^IngressClass:spec\.parameters$/, 'map'],
  [/^LimitRange:spec\.limits$|dnsConfig\.options$|pod(Anti)?Affinity\.required\w+$/, 'map[]'],
  [/resourceFieldRef\.resource$|grpc\.service$/, 'string'],
  [/[rR]ules\[]\.resources$/, 'string[]'],
  [/^(Service|ReplicationController):spec\.selector$/, 'string{}'],
  [/^PriorityClass:value$|policies\[]\.value$/, 'integer'],
  [/[eE]xitCodes\.values$/, 'integer[]'],
  [/target\.value$/, 'quantity'],
  [/ownerReferences\[]\.controller$/, 'boolean'],
];

const BY_NAME: Readonly<Partial<Record<FieldType, string>>> = {
  integer: `averageUtilization backoffLimitPerIndex completions defaultMode fsGroup generation lun maxFailedIndexes
    maxSkew minDomains mode number parallelism partition port priority replicas runAsGroup runAsUser seconds start
    succeededCount targetCPUUtilizationPercentage ttlSecondsAfterFinished weight`,
  'integer[]': `supplementalGroups`,
  boolean: `allocateLoadBalancerNodePorts allowPrivilegeEscalation allowVolumeExpansion attachRequired
    automountServiceAccountToken blockOwnerDeletion chapAuthDiscovery chapAuthSession enableServiceLinks globalDefault
    hostIPC hostNetwork hostPID hostProcess hostUsers immutable manualSelector optional paused podInfoOnMount
    privileged publishNotReadyAddresses readOnly readOnlyRootFilesystem requiresRepublish runAsNonRoot seLinuxMount
    setHostnameAsFQDN shareProcessNamespace sslEnabled stdin stdinOnce storageCapacity suspend tty`,
  'int-or-string': `maxSurge maxUnavailable minAvailable targetPort`,
  quantity: `averageValue divisor sizeLimit tolerance`,
  'quantity{}': `capacity default defaultRequest hard limits max maxLimitRequestRatio min overhead requests`,
  string: `action apiGroup apiVersion appProtocol audience caBundle cachingMode cidr completionMode conditionType
    container controller creationTimestamp deletionTimestamp description directory diskURI driver effect endpoints
    expression fsType gateway gmsaCredentialSpec group host hostname hostnameOverride image ip iqn iscsiInterface key
    keyType keyring kind level loadBalancerClass localhostProfile managedBy medium message mountPropagation name
    namespace operator parameterNotFoundAction path pathType pool prefix procMount protectionDomain protocol
    provisioner reason recursiveReadOnly reference registry repository request resourceVersion revision role schedule
    scheme scope secretFile selfLink server serviceAccount sessionAffinity sideEffects stopSignal storageMode
    storagePool subPathExpr subdomain succeededIndexes system targetPortal tenant timeZone topologyKey
    trafficDistribution type uid url user value volume volumeBindingMode volumeHandle volumeMode whenDeleted
    whenScaled whenUnsatisfiable workingDir`,
  'string[]': `accessModes add admissionReviewVersions apiGroups apiVersions args cidrs clusterIPs command drop except
    externalIPs finalizers hostnames hosts ipFamilies loadBalancerSourceRanges matchLabelKeys mismatchLabelKeys
    monitors mountOptions nameservers namespaces nonResourceURLs operations policyTypes portals resourceNames scopes
    searches targetWWNs validationActions values verbs volumeLifecycleModes wwids`,
  'string{}': `annotations binaryData data labels matchLabels nodeSelector options parameters stringData
    volumeAttributes`,
  map: `affinity aggregationRule awsElasticBlockStore azureFile backend behavior capabilities cephfs cinder clientIP
    clusterTrustBundle configMap containerResource csi dataSource defaultBackend describedObject downwardAPI emptyDir
    ephemeral exec exitCodes external fc flocker gitRepo glusterfs grpc hostPath http httpGet ipBlock iscsi lifecycle
    local matchConstraints matchResources metadata metric nfs object onExitCodes ordinals os paramKind
    persistentVolumeClaim persistentVolumeClaimRetentionPolicy podAffinityTerm podCertificate podFailurePolicy pods
    postStart preStop preference projected quobyte rbd required requiredDuringSchedulingIgnoredDuringExecution
    resource resources rollingUpdate scaleDown scaleIO scaleUp secret securityContext selector service
    serviceAccountToken sleep spec storageos strategy successPolicy target tcpSocket template updateStrategy
    valueFrom`,
  'map[]': `addresses allowedTopologies auditAnnotations claims clusterRoleSelectors containers egress env envFrom
    ephemeralContainers excludeResourceRules from hostAliases httpHeaders imagePullSecrets ingress initContainers
    items matchConditions matchExpressions matchFields matchLabelExpressions metrics nodeSelectorTerms
    notReadyAddresses onPodConditions ownerReferences paths policies ports
    preferredDuringSchedulingIgnoredDuringExecution readinessGates resizePolicy resourceClaims resourceRules
    restartPolicyRules rules schedulingGates secrets sources subjects subsets sysctls tls to tokenRequests tolerations
    topologySpreadConstraints validations variables volumeClaimTemplates volumeDevices volumeMounts volumes webhooks`,
};

/** For the names that are not listed. */
const BY_ENDING: readonly (readonly [RegExp, FieldType])[] = [
  [/(Name|Path|Policy|Namespace|Expression|IP|ID)$/, 'string'],
  [/(Seconds|Limit|Replicas|Threshold|Port)$/, 'integer'],
  [/(Ref|Probe|Selector|Affinity|Profile|Config|Options|Template|Disk|Volume)$/, 'map'],
];

const NAMES = new Map(
  Object.entries(BY_NAME).flatMap(([type, names]) => names.split(/\s+/).map((name) => [name, type as FieldType])),
);
const BUILT_IN = new Set(
  Object.entries(KINDS).flatMap(([group, kinds]) => kinds.split(/\s+/).map((kind) => `${group}/${kind}`)),
);

/** A place in a resource, and the type that belongs there. */
export interface TypedPlace {
  readonly trail: string;
  readonly type: FieldType;
  /** Set at the root of a kind that the table lacks, such as a custom resource. */
  readonly onlyMetadata?: boolean;
}

export function placeOfResource({ group, kind }: Pick<ResourceId, 'group' | 'kind'>): TypedPlace {
  return { trail: `${kind}:`, type: 'map', onlyMetadata: !BUILT_IN.has(`${group}/${kind}`) };
}

/** One step down, to a key or a list's element. Undefined where the type is not known. */
export function placeBelow({ trail, type, onlyMetadata }: TypedPlace, step: string | number): TypedPlace | undefined {
  const element = type.slice(0, -2) as BasicType;
  if (typeof step === 'number') return type.endsWith('[]') ? { trail: `${trail}[]`, type: element } : undefined;
  const below = trail.endsWith(':') ? trail + step : `${trail}.${step}`;
  if (type.endsWith('{}')) return { trail: below, type: element };
  if (type !== 'map' || (onlyMetadata && step !== 'metadata')) return undefined;
  const found =
    BY_TRAIL.find(([where]) => where.test(below))?.[1] ??
    NAMES.get(step) ??
    BY_ENDING.find(([ending]) => ending.test(step))?.[1];
  return found && { trail: below, type: found };
}
