import { createHash } from 'node:crypto';

type Fields = Record<string, unknown>;

export interface KubernetesObject {
  readonly apiVersion: string;
  readonly kind: string;
  readonly metadata: { readonly name: string; readonly namespace?: string };
}

/** An owner is named by a uid that a rebuilt cluster lacks, and the garbage collector would then delete the object. */
const SERVER_METADATA = [
  ...['uid', 'resourceVersion', 'generation', 'selfLink', 'managedFields', 'ownerReferences'],
  ...['creationTimestamp', 'deletionTimestamp', 'deletionGracePeriodSeconds'],
];
const SERVER_ANNOTATIONS = [
  'kubectl.kubernetes.io/last-applied-configuration',
  'deployment.kubernetes.io/revision',
  'deprecated.daemonset.template.generation',
  'kubernetes.io/service-account.uid',
  'pv.kubernetes.io/bind-completed',
  'pv.kubernetes.io/bound-by-controller',
  'volume.kubernetes.io/selected-node',
];
const JOB_LABELS = ['controller-uid', 'batch.kubernetes.io/controller-uid'];

/** kubectl applies a directory in the order of its names, and other objects need these to be there. */
const FIRST_KINDS = ['Namespace', 'CustomResourceDefinition', 'ServiceAccount', 'PriorityClass'];

/**
 * A copy without what the cluster assigned, so that it applies over the live object and to an empty cluster alike.
 * `declares` tells whether the target itself sets a field of `spec`.
 */
export function appliable<Live extends KubernetesObject>(live: Live, declares: (field: string) => boolean): Live {
  const object = structuredClone(live);
  const [metadata, spec] = [at(object, 'metadata'), at(object, 'spec')];
  const dropAssigned = (field: string, ...along: string[]): void =>
    drop(spec, declares(field) ? [] : [field, ...along]);
  switch (`${object.apiVersion} ${object.kind}`) {
    case 'v1 Service':
      if (spec.clusterIP !== 'None' && !declares('clusterIPs')) dropAssigned('clusterIP', 'clusterIPs');
      dropAssigned('healthCheckNodePort');
      break;
    case 'v1 PersistentVolumeClaim':
      dropAssigned('volumeName');
      break;
    case 'v1 PersistentVolume':
      drop(at(spec, 'claimRef'), ['uid', 'resourceVersion']);
      break;
    case 'v1 Pod':
      dropAssigned('nodeName');
      break;
    case 'batch/v1 Job':
      if (spec.manualSelector === true) break;
      drop(spec, ['selector']);
      for (const labelled of [metadata, at(spec, 'template', 'metadata')]) drop(at(labelled, 'labels'), JOB_LABELS);
  }
  drop(at(object), ['status']);
  drop(metadata, SERVER_METADATA);
  drop(at(metadata, 'annotations'), SERVER_ANNOTATIONS);
  if (Object.keys(at(metadata, 'annotations')).length === 0) drop(metadata, ['annotations']);
  return object;
}

/** The same for one object in every snapshot, different for any two, and valid on every file system. */
export function fileNameOf({ apiVersion, kind, metadata: { namespace, name } }: KubernetesObject): string {
  const group = apiVersion.split('/').slice(0, -1);
  const parts = [[kind.toLowerCase(), ...group].join('.'), ...(namespace ? [namespace] : []), name];
  const plain = parts.map((part) => part.toLowerCase().replace(/[^a-z\d.-]/g, '-')).join('_');
  const exact = parts.join('_');
  const hash = createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 12);
  const stem = plain === exact && plain.length <= 160 ? plain : `${plain.slice(0, 160)}_${hash}`;
  return `${FIRST_KINDS.includes(kind) ? 0 : 1}_${stem}.json`;
}

/** The map at a path, or else an empty one. */
function at(root: unknown, ...path: string[]): Fields {
  const found = path.reduce((node, key) => (node as Fields | undefined)?.[key], root);
  return typeof found === 'object' && found !== null ? (found as Fields) : {};
}

function drop(fields: Fields, keys: readonly string[]): void {
  for (const key of keys) delete fields[key];
}
