import type { Cluster } from '../../deployment/cluster.js';
import type { ControllerObject } from '../../deployment/model.js';
import { groupBy } from '../../text/multimap.js';
import { at, textAt } from '../../yaml/data-access.js';

export const SOURCE_KINDS = ['GitRepository', 'OCIRepository', 'HelmRepository', 'HelmChart'] as const;

/** An object that a `sourceRef` or a `chartRef` names. */
export interface SourceObject {
  readonly namespace: string | undefined;
  readonly spec: unknown;
  /** The files that define it. */
  readonly files: readonly string[];
}

/** Gives the objects that a reference can mean, for an object in `namespace`. */
export type FindSources = (reference: unknown, namespace: string | undefined) => Promise<SourceObject[]>;

/** Flux objects by kind and name. */
export class SourceObjects {
  private readonly byName: ReadonlyMap<string, readonly ControllerObject[]>;

  constructor(objects: readonly ControllerObject[]) {
    this.byName = groupBy(objects, ({ kind, name }) => `${kind}/${name}`);
  }

  /** Kustomize often sets the namespace later, so one that is missing fits any. */
  named(reference: unknown, namespace: string | undefined, cluster?: string): SourceObject[] {
    const wanted = textAt(reference, 'namespace') ?? namespace;
    const all = this.byName.get(`${kindOf(reference)}/${textAt(reference, 'name')}`) ?? [];
    const here = all.filter(({ lineage }) => cluster === undefined || lineage?.cluster === cluster);
    const fitting = here.filter((object) => !wanted || !object.namespace || object.namespace === wanted);
    const found = fitting.length > 0 || cluster !== undefined ? fitting : here;
    return found.map(({ namespace: own, spec, file, inputs = [] }) => ({
      namespace: own,
      spec,
      files: [file, ...inputs],
    }));
  }
}

/** What the repository deploys to a cluster under a reference's name. */
export async function sourcesIn(
  cluster: Cluster,
  reference: unknown,
  namespace: string | undefined,
): Promise<SourceObject[]> {
  const kind = SOURCE_KINDS.find((each) => each === kindOf(reference));
  if (!kind) return [];
  const wanted = textAt(reference, 'namespace') ?? namespace;
  const { objects, files } = await cluster.find({ kind, name: textAt(reference, 'name') ?? '', namespace: wanted });
  return objects.map((object) => ({ namespace: wanted, spec: at(object, 'spec'), files }));
}

export function kindOf(reference: unknown): string {
  return textAt(reference, 'kind') ?? 'GitRepository';
}
