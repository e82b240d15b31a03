// Fields that exclude each other: the API server, or the tool that reads them, refuses both or ignores one.
import { isWrittenAlike } from '../yaml/equality.js';
import { entriesOf, itemsOf, type YamlNode } from '../yaml/node.js';
import { type Condition, describeCondition, isMet, parseCondition } from './conditions.js';
import { trailAt, trailBelow } from './trail.js';

const ANYWHERE = /^/;
const SERVICE = /^(Service)?:spec$/;
const VOLUME_TYPES = `awsElasticBlockStore | azureDisk | azureFile | cephfs | cinder | csi | fc | flexVolume | flocker
  | gcePersistentDisk | glusterfs | hostPath | iscsi | nfs | photonPersistentDisk | portworxVolume | quobyte | rbd
  | scaleIO | storageos | vsphereVolume`;

/**
 * The trails of the maps that a union holds for, and its alternatives, each of one or more conditions. A row without a
 * kind also holds in Helm values, patches and custom resources, so its names must be unmistakable there.
 */
const TABLE: readonly (readonly [where: RegExp, alternatives: string])[] = [
  // Pods
  [ANYWHERE, 'value | valueFrom'],
  [/valueFrom$/, 'configMapKeyRef | secretKeyRef | fieldRef | resourceFieldRef | fileKeyRef'],
  [/envFrom\w*\[]$/i, 'configMapRef | secretRef'],
  [
    /volumes\[]$/i,
    `${VOLUME_TYPES} | configMap | downwardAPI | emptyDir | ephemeral | gitRepo | image | persistentVolumeClaim
      | projected | secret`,
  ],
  [/^PersistentVolume:spec$/, `${VOLUME_TYPES} | local`],
  [
    /projected\.sources\[]$/,
    'configMap | secret | downwardAPI | serviceAccountToken | clusterTrustBundle | podCertificate',
  ],
  [/downwardAPI\.items\[]$/, 'fieldRef | resourceFieldRef'],
  [/(probe|probes\.\w+(\.spec)?|postStart|preStop)$/i, 'exec | httpGet | tcpSocket | grpc | sleep'],
  [ANYWHERE, 'subPath | subPathExpr'],
  [/tolerations\[]$/i, 'operator=Exists | value'],
  [/tolerations\[]$/i, 'effect=NoSchedule,PreferNoSchedule | tolerationSeconds'],
  [/matchExpressions\[]$/, 'operator=Exists,DoesNotExist | values'],
  [/(seccomp|appArmor)Profile$/, 'type=RuntimeDefault,Unconfined | localhostProfile'],
  [/securityContext$/i, 'allowPrivilegeEscalation=false | privileged=true'],
  [/securityContext$/i, 'runAsNonRoot=true | runAsUser=0'],
  [/resourceClaims\[]$/, 'resourceClaimName | resourceClaimTemplateName'],
  [/spec$/, 'hostPID=true | shareProcessNamespace=true'],
  [/spec$/, 'hostUsers=false | hostNetwork=true hostPID=true hostIPC=true'],
  [/spec$/, 'os.name=windows | hostPID=true hostIPC=true shareProcessNamespace=true'],
  // Workloads
  [/rollingUpdate$/, 'maxSurge=0,0% | maxUnavailable=0,0%'],
  [/spec$/, 'completionMode=NonIndexed | backoffLimitPerIndex maxFailedIndexes successPolicy'],
  [/strategy$/i, 'type=Recreate,OnDelete | rollingUpdate'],
  [/^Rollout:spec\.strategy$/, 'canary | blueGreen'],
  [/^(PodDisruptionBudget)?:spec$|(pdb|disruptionBudget)$/i, 'minAvailable | maxUnavailable'],
  [/metrics\[]$/i, 'resource | containerResource | pods | object | external'],
  [/metrics\[]$/i, 'type=Resource | containerResource pods object external'],
  [/metrics\[]$/i, 'type=ContainerResource,Pods,Object,External | resource'],
  [/metrics\[]\.\w+\.target$/i, 'averageUtilization | averageValue | value'],
  [/metrics\[]\.\w+\.target$/i, 'type=Utilization | averageValue value'],
  [/metrics\[]\.\w+\.target$/i, 'type=AverageValue,Value | averageUtilization'],
  [/podFailurePolicy\.rules\[]$/, 'onExitCodes | onPodConditions'],
  [/^VolumeSnapshot:spec\.source$/, 'persistentVolumeClaimName | volumeSnapshotContentName'],
  [/groups\[]\.rules\[]$/, 'record | alert for keep_firing_for'],
  // Networking
  [/^DestinationRule:.*\.loadBalancer$/, 'simple | consistentHash'],
  [/backend$/i, 'service serviceName | resource'],
  [/backend\.service\.port$/i, 'name | number'],
  [SERVICE, 'type=ClusterIP,ExternalName, | ports.*.nodePort healthCheckNodePort'],
  [
    SERVICE,
    'type=ClusterIP,NodePort,ExternalName, | loadBalancerClass loadBalancerSourceRanges allocateLoadBalancerNodePorts',
  ],
  [SERVICE, 'type=ClusterIP,NodePort,LoadBalancer | externalName'],
  [SERVICE, 'type=ExternalName | clusterIP clusterIPs ipFamilies ipFamilyPolicy'],
  [/^(Service)?:spec$|service$/i, 'type=NodePort,LoadBalancer | clusterIP=None'],
  [SERVICE, 'sessionAffinity=None | sessionAffinityConfig'],
  [/(from|to)\[]$/i, 'ipBlock | podSelector namespaceSelector'],
  [/^VirtualService:spec\.http\[]$/, 'route | redirect | directResponse | delegate'],
  [/^VirtualService:spec\.http\[]$/, 'rewrite | redirect'],
  [/^VirtualService:.*\.match\[]\.(uri|scheme|method|authority|headers\..+)$/, 'exact | prefix | regex'],
  // Access and admission
  [/Role:rules\[]$/, 'nonResourceURLs | apiGroups resources resourceNames'],
  [/clientConfig$/, 'url | service'],
  [/paramRef$/, 'name | selector'],
  [/Issuer:spec$/, 'acme | ca | selfSigned | vault | venafi'],
  [/acme\.solvers\[]$/, 'http01 | dns01'],
  [/ExternalSecret:.*\.dataFrom\[]$/, 'extract | find'],
  [
    /SecretStore:spec\.provider$/,
    'akeyless | aws | azurekv | doppler | gcpsm | gitlab | ibm | infisical | kubernetes | onepassword | vault | webhook',
  ],
  // Deploy tools
  [/^HelmRelease:spec$/, 'chart | chartRef'],
  [/^ImagePolicy:spec\.policy$/, 'semver | alphabetical | numerical'],
  [/patches(Json6902)?\[]$/, 'patch | path'],
  [/^(Kustomization|Component)?:replacements\[]$/, 'path | source sourceValue targets'],
  [/^Application(Set)?:(spec\.template\.)?spec$/, 'source | sources'],
  [/^Application(Set)?:.*\.(source|sources\[])$/, 'chart | path'],
  [/^Application(Set)?:.*\.(source|sources\[])$/, 'helm | kustomize | directory | plugin'],
  [/^Application(Set)?:.*\.destination$/, 'server | name'],
  [/^:(jobs\..+|runs)\.steps\[]$/, 'run | uses'],
  [/^:on\.\w+$/, 'branches | branches-ignore'],
  [/^:on\.\w+$/, 'tags | tags-ignore'],
  [/^:on\.\w+$/, 'paths | paths-ignore'],
];

const UNIONS = TABLE.map(([where, alternatives]) => ({
  where,
  alternatives: alternatives.split('|').map((words) => words.trim().split(/\s+/).map(parseCondition)),
}));

/** Two conditions that may not both be met. */
export type Clash = readonly [Condition, Condition];

/** What `one` meets and `other` excludes. Give one map as both for the clashes within it. */
export function clashesBetween(one: YamlNode | undefined, other: YamlNode | undefined, trail: string): Clash[] {
  return UNIONS.filter(({ where }) => where.test(trail)).flatMap(({ alternatives }) =>
    alternatives.flatMap((conditions) =>
      conditions
        .filter((condition) => isMet(condition, one))
        .flatMap((met) =>
          alternatives
            .flatMap((rivals) => (rivals === conditions ? [] : rivals))
            .flatMap((rival): Clash[] => (isMet(rival, other) ? [[met, rival]] : [])),
        ),
    ),
  );
}

/** A clash in a map that none of its `earlier` versions has. */
export function newClash(map: YamlNode, earlier: readonly (YamlNode | undefined)[], trail: string): Clash | undefined {
  return clashesBetween(map, map, trail).find(
    (clash) => !earlier.some((version) => clash.every((condition) => isMet(condition, version))),
  );
}

/** For two versions of a document that differ only in scalars: the first new clash, as in `a cannot stand beside b`. */
export function clashOfEdit(before: YamlNode | undefined, after: YamlNode | undefined): string | undefined {
  const seen = new Set<YamlNode>();
  let found: string | undefined;
  /** Whether anything differs, since only then is the table asked. */
  const visit = (old: YamlNode | undefined, node: YamlNode, given: string): boolean => {
    if (node.type === 'scalar') return old?.type !== 'scalar' || old.text !== node.text;
    if (seen.has(node) || isWrittenAlike(old, node)) return false;
    seen.add(node);
    const [trail, entries, items] = [trailAt(node, given), entriesOf(old), itemsOf(old)];
    const differs = [
      ...[...entriesOf(node)].map(([key, value]) => visit(entries.get(key), value, trailBelow(trail, node, key))),
      ...itemsOf(node).map((item, index) => visit(items[index], item, trailBelow(trail, node))),
    ].includes(true);
    const clash = differs && node.type === 'map' ? newClash(node, [old], trail) : undefined;
    found ??= clash && describeClash(clash, node, node);
    return differs;
  };
  if (after) visit(before, after, trailAt(after));
  return found;
}

export function describeClash([first, second]: Clash, one: YamlNode | undefined, other: YamlNode | undefined): string {
  return `${describeCondition(first, one)} cannot stand beside ${describeCondition(second, other)}`;
}
