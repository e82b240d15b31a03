import type { Metadata, Pruning } from '../../deployment/pruning.js';
import { at, textAt, textsAt } from '../../yaml/data-access.js';
import type { Application } from './application.js';

/** It may end in `/foreground` or `/background`. */
const FINALIZER = 'resources-finalizer.argocd.argoproj.io';

export function pruningOf(application: Application): Pruning {
  return {
    keeps: (resource, isRemoved, isDeleted = false) =>
      isRemoved ? whyNotDeleted(application, resource, isDeleted) : whyNotPruned(application, resource),
    recreates: syncOption(application, {}, 'Force') === 'true',
  };
}

/** For a resource that leaves the output. */
function whyNotPruned(application: Application, resource: Metadata): string | undefined {
  const automated = at(application.spec, 'syncPolicy', 'automated');
  if (syncOption(application, resource, 'Prune') === 'false') return 'it has the sync option Prune=false';
  // A value that only the cluster has may be true.
  const prunes =
    at(automated, 'enabled') !== false && ![undefined, null, false].some((off) => off === at(automated, 'prune'));
  return prunes ? undefined : 'automated prune is off';
}

/** For a resource whose Application is gone. */
function whyNotDeleted(application: Application, resource: Metadata, isDeleted: boolean): string | undefined {
  const { object } = application;
  const finalizers = textsAt(application.finalizers);
  // A deleted set takes its Applications along whatever its policy, unless a finalizer lets it release them first.
  const hasSay = !isDeleted || textsAt(object.finalizers).some(isResourcesFinalizer);
  const policy = object.kind === 'ApplicationSet' ? (at(object.spec, 'syncPolicy') ?? {}) : undefined;
  const sync = textAt(policy, 'applicationsSync');
  if (hasSay && (sync === 'create-only' || sync === 'create-update'))
    return `the ApplicationSet has applicationsSync: ${sync}`;
  if (policy && finalizers.length === 0) {
    if (at(policy, 'preserveResourcesOnDeletion') === true) return 'the ApplicationSet has preserveResourcesOnDeletion';
  } else if (!finalizers.some(isResourcesFinalizer)) {
    return 'the Application has no resources finalizer';
  }
  if (syncOption(application, resource, 'Delete') === 'false') return 'it has the sync option Delete=false';
  if (textAt(resource.annotations, 'helm.sh/resource-policy') === 'keep') return 'it has helm.sh/resource-policy: keep';
  return resource.kind === 'CustomResourceDefinition' ? 'Argo CD deletes no CRD with its Application' : undefined;
}

function isResourcesFinalizer(finalizer: string): boolean {
  return finalizer.split('/')[0] === FINALIZER;
}

/** A resource's own option beats its Application's. */
function syncOption({ spec }: Application, { annotations }: Metadata, name: string): string | undefined {
  const own = textAt(annotations, 'argocd.argoproj.io/sync-options')?.split(',') ?? [];
  return [...own, ...textsAt(spec, 'syncPolicy', 'syncOptions')]
    .map((option) => option.trim())
    .find((option) => option.startsWith(`${name}=`))
    ?.slice(name.length + 1);
}
