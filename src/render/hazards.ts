import type { ResourceDifference } from '../kubernetes/field-changes.js';
import { changesImmutableField } from '../kubernetes/immutable-fields.js';
import { HASH } from '../kubernetes/manifests.js';
import { annotationOf, isHook } from '../kubernetes/resource-id.js';
import type { Resource } from '../kubernetes/resources.js';
import { textOf, valueAt } from '../yaml/node.js';
import type { Hazard } from './codes.js';
import { UNSTABLE } from './unstable.js';

const FLUX_FORCE = 'kustomize.toolkit.fluxcd.io/force';

const DELETIONS = new Map<string, Hazard>([
  ['/Namespace', 'namespace-deleted'],
  ['/PersistentVolumeClaim', 'claim-deleted'],
  ['apiextensions.k8s.io/CustomResourceDefinition', 'crd-deleted'],
]);

/** What is risky about one change to a resource that was `old`, and is `now`. */
export function hazardOf(old: Resource, now: Resource | undefined, change: ResourceDifference): Hazard | undefined {
  if (!now) return DELETIONS.get(`${old.id.group}/${old.id.kind}`);
  const isUpdate = old.id.name === now.id.name && !isRecreated(now);
  return isUpdate && changesImmutableField(old, change) ? 'immutable-field' : undefined;
}

/** A generated name changes with the content, and a hook or a forced resource is deleted and made anew. */
function isRecreated({ id, node }: Resource): boolean {
  return (
    id.name === undefined ||
    id.name.includes(UNSTABLE) ||
    id.name.endsWith(HASH) ||
    isHook(node) ||
    annotationOf(node, 'argocd.argoproj.io/sync-options').includes('Force=true') ||
    ['annotations', 'labels'].some((map) => /^enabled$/i.test(textOf(valueAt(node, 'metadata', map, FLUX_FORCE)) ?? ''))
  );
}
