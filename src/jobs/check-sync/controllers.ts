// The Flux and Argo CD objects that deploy a target, and the revisions and errors in their status.
import type { Version } from '../../kubernetes/members.js';
import { resolvePath } from '../../tree/file-tree.js';
import { itemsOf, textOf, valueAt, type YamlNode } from '../../yaml/node.js';

export const CONTROLLERS = [
  {
    kind: 'Kustomization',
    type: 'kustomizations.kustomize.toolkit.fluxcd.io',
    apiVersion: 'kustomize.toolkit.fluxcd.io/v1',
  },
  { kind: 'HelmRelease', type: 'helmreleases.helm.toolkit.fluxcd.io', apiVersion: 'helm.toolkit.fluxcd.io/v2' },
  { kind: 'Application', type: 'applications.argoproj.io', apiVersion: 'argoproj.io/v1alpha1' },
] as const;

export interface ControllerName {
  readonly kind: string;
  readonly name: string | undefined;
  readonly namespace: string | undefined;
}

const text = (node: Version, ...keys: string[]): string | undefined => textOf(valueAt(node, ...keys)) || undefined;

/** Those that have marked a live object as theirs. */
export function controllersOf(live: Version): ControllerName[] {
  const label = (key: string): string | undefined => text(live, 'metadata', 'labels', key);
  const flux = (kind: string, group: string): ControllerName => ({
    kind,
    name: label(`${group}.toolkit.fluxcd.io/name`),
    namespace: label(`${group}.toolkit.fluxcd.io/namespace`),
  });
  const tracked = text(live, 'metadata', 'annotations', 'argocd.argoproj.io/tracking-id')?.split(':')[0];
  const instance = tracked ?? label('argocd.argoproj.io/instance') ?? label('app.kubernetes.io/instance');
  const [name, namespace] = instance?.split('_').reverse() ?? [];
  const all = [
    flux('Kustomization', 'kustomize'),
    flux('HelmRelease', 'helm'),
    { kind: 'Application', name, namespace },
  ];
  return all.filter((controller) => controller.name !== undefined);
}

/** Whether a live controller object is one of `known`, or deploys the directory. */
export function deploysTarget(
  object: YamlNode,
  directory: string | undefined,
  known: readonly ControllerName[],
): boolean {
  const spec = valueAt(object, 'spec');
  const sources = [spec, valueAt(spec, 'source'), ...itemsOf(valueAt(spec, 'sources'))];
  const paths = [...sources.map((source) => text(source, 'path')), text(spec, 'chart', 'spec', 'chart')];
  const isIt = ({ kind, name, namespace }: ControllerName): boolean =>
    kind === text(object, 'kind') &&
    name === text(object, 'metadata', 'name') &&
    (namespace === undefined || namespace === text(object, 'metadata', 'namespace'));
  if (directory === undefined) return known.some(isIt);
  return known.some(isIt) || paths.some((path) => path && resolvePath('.', path.replace(/^\//, '')) === directory);
}

/** The commits that a Kustomization or an Application last applied in full. Flux writes `main@sha1:…` or `main/…`. */
export function appliedCommitsOf(object: YamlNode): string[] {
  const status = valueAt(object, 'status');
  const sync = valueAt(status, 'sync');
  const argo = text(sync, 'status') === 'Synced' ? sync : itemsOf(valueAt(status, 'history')).at(-1);
  // Flux checks health only once all is applied, and does not record a revision that fails there.
  const isUnhealthy = itemsOf(valueAt(status, 'conditions')).some((one) => text(one, 'reason') === 'HealthCheckFailed');
  const revisions = [
    valueAt(status, isUnhealthy ? 'lastAttemptedRevision' : 'lastAppliedRevision'),
    valueAt(argo, 'revision'),
    ...itemsOf(valueAt(argo, 'revisions')),
  ];
  return revisions.flatMap((revision) => /\b[\da-f]{40,64}$/.exec(textOf(revision) ?? '')?.[0] ?? []);
}

export function errorsOf(object: YamlNode): string[] {
  const conditions = itemsOf(valueAt(object, 'status', 'conditions')).filter((condition) => {
    const state = `${text(condition, 'type')}=${text(condition, 'status') ?? ''}`;
    return /^(Ready=False|Released=False|Stalled=True|\w+Error=.*)$/.test(state);
  });
  const operation = valueAt(object, 'status', 'operationState');
  const hasFailed = /^(Failed|Error)$/.test(text(operation, 'phase') ?? '') || text(operation, 'retryCount');
  const failures = text(operation, 'phase') !== 'Succeeded' && hasFailed ? [operation] : [];
  const rejected = failures
    .flatMap((failure) => itemsOf(valueAt(failure, 'syncResult', 'resources')))
    .filter((result) => text(result, 'status') === 'SyncFailed');
  const messages = [
    ...new Set([...conditions, ...failures, ...rejected].flatMap((node) => text(node, 'message') ?? [])),
  ];
  return [
    ...(text(object, 'spec', 'suspend') === 'true' ? ['It is suspended.'] : []),
    ...messages.filter((message) => !messages.some((other) => other !== message && other.includes(message))),
  ];
}
