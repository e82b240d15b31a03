import { fieldOf } from '../../yaml/go-field.js';
import type { YamlNode } from '../../yaml/node.js';
import { GENERATOR_KEYS } from './kustomization.js';

/** A field of a kustomization that sets known fields of resources. */
export interface Transformer {
  readonly key: string;
  /** Any position stands for all of a list, and the empty path for the whole resource. */
  readonly paths: readonly (readonly string[])[];
  /** Undefined for all kinds. */
  readonly kinds?: readonly string[];
}

const WORKLOADS = ['Deployment', 'StatefulSet', 'ReplicaSet', 'ReplicationController'];
const IMAGES = ['spec', 'spec/template/spec', 'spec/jobTemplate/spec/template/spec'].flatMap((pod) =>
  ['containers', 'initContainers'].map((list) => [...pod.split('/'), list, '0', 'image']),
);

const TRANSFORMERS: readonly Transformer[] = [
  { key: 'replicas', paths: [['spec', 'replicas']], kinds: WORKLOADS },
  { key: 'images', paths: IMAGES, kinds: [...WORKLOADS, 'DaemonSet', 'Job', 'CronJob', 'Pod'] },
  { key: 'namespace', paths: [['metadata', 'namespace']] },
  ...['namePrefix', 'nameSuffix'].map((key) => ({ key, paths: [['metadata', 'name']] })),
  ...Object.entries(GENERATOR_KEYS).map(([kind, key]) => ({ key, paths: [[]], kinds: [kind] })),
];

/** All of them, each with what the kustomization has for it. */
export function transformersOf(kustomization: YamlNode): (Transformer & { node: YamlNode | undefined })[] {
  return TRANSFORMERS.map((transformer) => ({ ...transformer, node: fieldOf(kustomization, transformer.key) }));
}
