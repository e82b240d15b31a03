import { fingerprint, type Version } from '../../kubernetes/members.js';
import type { Resource } from '../../kubernetes/resources.js';
import { HASH_SUFFIX } from '../../tools/kustomize/precedence.js';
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

export interface Placement {
  /** For resources that name none. */
  readonly namespace: string | undefined;
  /** Set where the controller moves all resources there, as Flux does. */
  readonly isForced: boolean;
  readonly ignoredKinds: readonly string[];
}

const annotation = (node: Version, key: string): string => textOf(valueAt(node, 'metadata', 'annotations', key)) ?? '';

/** In the order of the commit's render, and then those that it removes. */
export function expectedOf(old: readonly Resource[], next: readonly Resource[], placement: Placement): Expected[] {
  const ignored = new Set(placement.ignoredKinds.map((kind) => kind.toLowerCase()));
  const [before, after] = [old, next].map((resources) => {
    const lasting = resources.filter(({ id, node }) => id.name && !ignored.has(id.kind.toLowerCase()) && isKept(node));
    return new Map(
      lasting.map(({ id, node }) => {
        const isPlaced = placement.isForced || (placement.namespace !== undefined && id.namespace?.includes('${'));
        const namespace = isPlaced ? placement.namespace : (id.namespace ?? placement.namespace);
        const ref = { apiVersion: textOf(valueAt(node, 'apiVersion')) ?? '', kind: id.kind, namespace, name: id.name! };
        return [JSON.stringify([id.group, id.kind, namespace, id.name]), { ref, node }];
      }),
    );
  });
  const stem = ({ kind, name }: { kind: string; name: string }): string => `${kind}/${name.replace(HASH_SUFFIX, '-')}`;
  const stems = new Set([...after!.values()].map(({ ref }) => stem(ref)));
  return [...new Set([...after!.keys(), ...before!.keys()])].flatMap((key) => {
    const [was, is] = [before!.get(key), after!.get(key)];
    const { ref } = (is ?? was)!;
    // What a generator made under an earlier hash may well stay, for the pods that still mount it.
    if (!is && (isNeverPruned(was!.node) || (HASH_SUFFIX.test(ref.name) && stems.has(stem(ref))))) return [];
    return { ...ref, old: was?.node, next: is?.node, isChanged: fingerprint(was?.node) !== fingerprint(is?.node) };
  });
}

/** With a Flux variable in its name or namespace, it is not known which object to look for. */
export function isUnresolved({ namespace = '', name }: Expected): boolean {
  return (namespace + name).includes('${');
}

/** Hooks come and go, and some objects are never applied at all. */
function isKept(node: YamlNode): boolean {
  return (
    !annotation(node, 'helm.sh/hook') &&
    !annotation(node, 'argocd.argoproj.io/hook') &&
    annotation(node, 'config.kubernetes.io/local-config') !== 'true' &&
    !/^ignore$/i.test(annotation(node, 'kustomize.toolkit.fluxcd.io/ssa')) &&
    !textOf(valueAt(node, 'apiVersion'))?.startsWith('kustomize.config.k8s.io/')
  );
}

function isNeverPruned(node: YamlNode): boolean {
  return (
    annotation(node, 'kustomize.toolkit.fluxcd.io/prune') === 'disabled' ||
    annotation(node, 'helm.sh/resource-policy') === 'keep' ||
    annotation(node, 'argocd.argoproj.io/sync-options').includes('Prune=false')
  );
}
