import type { Version } from '../../kubernetes/members.js';
import { annotationOf, isHook } from '../../kubernetes/resource-id.js';
import type { Resource } from '../../kubernetes/resources.js';
import { HASH_SUFFIX } from '../../tools/kustomize/precedence.js';
import { sameValue } from '../../yaml/equality.js';
import { textOf, valueAt, type YamlNode } from '../../yaml/node.js';

/** One resource of a target, at the parent and at the commit. */
export interface Expected {
  readonly apiVersion: string;
  readonly kind: string;
  readonly namespace: string | undefined;
  readonly name: string;
  readonly old: Version;
  readonly next: Version;
  readonly isChanged: boolean;
}

type Ref = Omit<Expected, 'old' | 'next' | 'isChanged'>;

export interface Placement {
  /** For resources that name none. */
  readonly namespace: string | undefined;
  /** Set where the controller moves all resources there, as Flux does. */
  readonly isForced: boolean;
  readonly ignoredKinds: readonly string[];
}

/** In the order of the commit's render, and then those that it removes. */
export function expectedOf(old: readonly Resource[], next: readonly Resource[], placement: Placement): Expected[] {
  const ignored = new Set(placement.ignoredKinds.map((kind) => kind.toLowerCase()));
  const place = (resources: readonly Resource[]): Map<string, { ref: Ref; node: YamlNode }> =>
    new Map(
      resources.flatMap(({ id: { group, kind, name, namespace: own }, node }) => {
        if (!name || ignored.has(kind.toLowerCase()) || !isKept(node)) return [];
        const isPlaced = placement.isForced || (placement.namespace !== undefined && own?.includes('${'));
        const namespace = isPlaced ? placement.namespace : (own ?? placement.namespace);
        const ref = { apiVersion: textOf(valueAt(node, 'apiVersion')) ?? '', kind, namespace, name };
        return [[JSON.stringify([group, kind, namespace, name]), { ref, node }] as const];
      }),
    );
  const [before, after] = [place(old), place(next)];
  const stem = ({ kind, name }: Ref): string => `${kind}/${name.replace(HASH_SUFFIX, '-')}`;
  const stems = new Set([...after.values()].map(({ ref }) => stem(ref)));
  const present = [...after].map(([key, { ref, node }]) => ({ ...ref, old: before.get(key)?.node, next: node }));
  const removed = [...before].flatMap(([key, { ref, node }]) => {
    // What a generator made under an earlier hash may well stay, for the pods that still mount it.
    const mayStay = isNeverPruned(node) || (HASH_SUFFIX.test(ref.name) && stems.has(stem(ref)));
    return after.has(key) || mayStay ? [] : { ...ref, old: node, next: undefined };
  });
  return [...present, ...removed].map((one) => ({ ...one, isChanged: !sameValue(one.old, one.next) }));
}

/** With a Flux variable in its name or namespace, it is not known which object to look for. */
export function isUnresolved({ namespace = '', name }: Expected): boolean {
  return (namespace + name).includes('${');
}

/** Hooks come and go, and some objects are never applied at all. */
function isKept(node: YamlNode): boolean {
  return (
    !isHook(node) &&
    annotationOf(node, 'config.kubernetes.io/local-config') !== 'true' &&
    !/^ignore$/i.test(annotationOf(node, 'kustomize.toolkit.fluxcd.io/ssa')) &&
    !textOf(valueAt(node, 'apiVersion'))?.startsWith('kustomize.config.k8s.io/')
  );
}

function isNeverPruned(node: YamlNode): boolean {
  return (
    annotationOf(node, 'kustomize.toolkit.fluxcd.io/prune') === 'disabled' ||
    annotationOf(node, 'helm.sh/resource-policy') === 'keep' ||
    annotationOf(node, 'argocd.argoproj.io/sync-options').includes('Prune=false')
  );
}
