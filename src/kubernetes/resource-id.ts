import { itemsOf, textOf, valueAt, type YamlNode } from '../yaml/node.js';

export interface ResourceId {
  /** The API group: empty for the core group, and where `apiVersion` is missing. */
  readonly group: string;
  readonly kind: string;
  readonly namespace: string | undefined;
  readonly name: string | undefined;
}

/** Undefined for a node that has no `kind`. */
export function resourceId(node: YamlNode | undefined): ResourceId | undefined {
  const kind = textOf(valueAt(node, 'kind'));
  if (!kind) return undefined;
  const apiVersion = textOf(valueAt(node, 'apiVersion')) ?? '';
  return {
    group: apiVersion.slice(0, Math.max(apiVersion.indexOf('/'), 0)),
    kind,
    namespace: textOf(valueAt(node, 'metadata', 'namespace')) || undefined,
    name: textOf(valueAt(node, 'metadata', 'name')) || undefined,
  };
}

/** `Deployment/api`, or `Deployment/payments/api` with a namespace. */
export function describeResource({ kind, namespace, name }: Omit<ResourceId, 'group'>): string {
  return [kind, namespace, name].filter((part) => part !== undefined).join('/');
}

/** Empty for one that the resource lacks. */
export function annotationOf(resource: YamlNode | undefined, name: string): string {
  return textOf(valueAt(resource, 'metadata', 'annotations', name)) ?? '';
}

/** A Helm or Argo CD hook, which is deleted and made anew for each release. */
export function isHook(resource: YamlNode): boolean {
  return ['helm.sh/hook', 'argocd.argoproj.io/hook'].some((name) => annotationOf(resource, name) !== '');
}

export function isResourceList(node: YamlNode | undefined): boolean {
  return (textOf(valueAt(node, 'kind'))?.endsWith('List') ?? false) && valueAt(node, 'items')?.type === 'list';
}

/** The objects of a document: its root or, for a `kind: List`, its items. */
export function resourcesIn(root: YamlNode | undefined): YamlNode[] {
  const found = new Set(root ? [root] : []);
  for (const node of found)
    if (isResourceList(node)) for (const item of itemsOf(valueAt(node, 'items'))) found.add(item);
  return [...found].filter((node) => !isResourceList(node));
}
