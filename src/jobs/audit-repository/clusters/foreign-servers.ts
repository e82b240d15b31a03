import { append } from '../../../text/multimap.js';
import { type ClusterObject, hasVariable, type SourceValue } from './cluster-object.js';
import type { ClusterContents } from './contents.js';
import type { LayoutDirectory, Layout } from './layout.js';

/** An object of one cluster that deploys to the server of another. */
export interface ForeignServer {
  readonly object: ClusterObject;
  readonly value: SourceValue;
  readonly own: LayoutDirectory;
  readonly other: LayoutDirectory;
}

const destination = (path: string): string[] => [`${path}.server`, `${path}.name`];
const KUBECONFIG = ['spec.kubeConfig.secretRef.name', 'spec.kubeConfig.configMapRef.name'];
const FIELDS = new Map([
  ['Application', destination('spec.destination')],
  ['ApplicationSet', destination('spec.template.spec.destination')],
  ['AppProject', destination('spec.destinations.*')],
  ['Kustomization', KUBECONFIG],
  ['HelmRelease', KUBECONFIG],
]);
const IN_CLUSTER = /^(in-cluster|https:\/\/kubernetes\.default(\.svc(\.cluster\.local)?)?(:443)?\/?)$/;

/** A server belongs to the cluster that it is named after, or else to the one whose objects use it most. */
export function foreignServers(layout: Layout, contents: readonly ClusterContents[]): ForeignServer[] {
  const uses = contents.flatMap(({ home: own, objects }) =>
    objects.flatMap((object) =>
      (FIELDS.get(object.id.kind) ?? [])
        .flatMap((path) => object.values(path))
        .filter(({ text }) => !IN_CLUSTER.test(text) && !/^!|\*/.test(text) && !hasVariable(text))
        .map((value) => ({ object, value, own })),
    ),
  );
  const users = new Map<string, LayoutDirectory[]>();
  // A name or a Secret means something only inside its own cluster, but an address is the same everywhere.
  for (const { value, own } of uses) if (value.text.includes('://')) append(users, addressOf(value), own);

  return uses.flatMap((use) => {
    const { value, own } = use;
    const all = users.get(addressOf(value)) ?? [];
    const share = ({ clusterDirectory }: LayoutDirectory): number =>
      all.filter((home) => home.clusterDirectory === clusterDirectory).length;
    const rivals = [...new Set(all)].filter((home) => layout.isForeign(own, home));
    const other =
      layout.clusterNamedIn(value.text, own) ??
      rivals.find((home) => share(home) >= share(own) && !layout.clusterNamedIn(value.text, home));
    return other ? { ...use, other } : [];
  });
}

function addressOf({ text }: SourceValue): string {
  return text.toLowerCase().replace(/(:443)?\/?$/, '');
}
