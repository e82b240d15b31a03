import type { ResourceDifference } from '../kubernetes/field-changes.js';
import { changesImmutableField } from '../kubernetes/immutable-fields.js';
import { HASH } from '../kubernetes/manifests.js';
import { annotationOf, isHook } from '../kubernetes/resource-id.js';
import type { Resource } from '../kubernetes/resources.js';
import { textOf, valueAt } from '../yaml/node.js';
import type { Hazard } from './codes.js';
import { UNSTABLE } from './unstable.js';

const FLUX_FORCE = 'kustomize.toolkit.fluxcd.io/force';

const DELETIONS = new Map<string, { group: string; hazard: Hazard }>([
  ['Namespace', { group: '', hazard: 'namespace-deleted' }],
  ['PersistentVolumeClaim', { group: '', hazard: 'claim-deleted' }],
  ['CustomResourceDefinition', { group: 'apiextensions.k8s.io', hazard: 'crd-deleted' }],
]);

/** What is risky about one change to a resource that was `old`, and is `now`. */
export function hazardOf(old: Resource, now: Resource | undefined, change: ResourceDifference): Hazard | undefined {
  if (!now) return deletionOf(old.id.kind, old.id.group);
  if (old.id.name !== now.id.name || isAlwaysNew(now) || !changesImmutableField(old, change)) return undefined;
  return isForced(now) ? deletionOf(old.id.kind) : 'immutable-field';
}

/** What is risky about deleting a resource. The group may be left out for one that is known to be Kubernetes' own. */
export function deletionOf(kind: string, group?: string): Hazard | undefined {
  const found = DELETIONS.get(kind);
  return group === undefined || group === found?.group ? found?.hazard : undefined;
}

/** A generated name changes with the content, and a hook is deleted and made anew. */
function isAlwaysNew({ id, node }: Resource): boolean {
  return id.name === undefined || id.name.includes(UNSTABLE) || id.name.endsWith(HASH) || isHook(node);
}

/** A forced resource is deleted and made anew where an update is refused. */
function isForced({ node }: Resource): boolean {
  return (
    annotationOf(node, 'argocd.argoproj.io/sync-options').includes('Force=true') ||
    ['annotations', 'labels'].some((map) => /^enabled$/i.test(textOf(valueAt(node, 'metadata', map, FLUX_FORCE)) ?? ''))
  );
}
