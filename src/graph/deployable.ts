import { annotationOf, resourceId, resourcesIn } from '../kubernetes/resource-id.js';
import { nameOf, parentOf } from '../tree/paths.js';
import { readDocuments } from '../yaml/documents.js';
import { textOf, valueAt, type YamlNode } from '../yaml/node.js';

/** A file that has no purpose but to be deployed. */
export type Deployable = 'manifest' | 'values';

const VALUES = /(^|[-._])values([-._].*)?\.ya?ml(\.gotmpl)?$/i;
/** The API groups of programs whose settings only look like Kubernetes objects. */
const SETTINGS_GROUP =
  /^(skaffold|k3d\.io|eksctl\.io|kind\.x-k8s\.io|(cli|chainsaw)\.kyverno\.io|kubeadm\.k8s\.io)$|(^|\.)(backstage\.io|config\.k8s\.io|(kuttl|kpt|zarf|tilt)\.dev)$/;

export function deployableOf(path: string, bytes: Buffer): Deployable | undefined {
  const { roots, failure } = readDocuments(bytes);
  if (!failure && roots.flatMap(resourcesIn).some(isClusterObject)) return 'manifest';
  const isNamed = VALUES.test(nameOf(path)) || (nameOf(parentOf(path)) === 'values' && !path.endsWith('.json'));
  return isNamed && roots.some((root) => root.type === 'map') ? 'values' : undefined;
}

function isClusterObject(node: YamlNode): boolean {
  const id = resourceId(node);
  const apiVersion = textOf(valueAt(node, 'apiVersion')) ?? '';
  if (!id || !/^(v1|.+\/v\d.*)$/.test(apiVersion) || SETTINGS_GROUP.test(id.group)) return false;
  const isNamed = id.name !== undefined || valueAt(node, 'metadata', 'generateName') !== undefined;
  return isNamed && annotationOf(node, 'config.kubernetes.io/local-config') !== 'true';
}
