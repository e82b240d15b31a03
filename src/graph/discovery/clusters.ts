import type { Cluster, FoundObjects, ObjectQuery } from '../../deployment/cluster.js';
import type { Environments } from '../../environments/environments.js';
import { type Definition, type Definitions, fits, objectsIn } from './definitions.js';
import type { Holder, Holdings } from './holdings.js';
import type { Output } from './renders.js';

/** From where an object is looked for. */
export interface Viewpoint {
  /** Undefined where it is not known. */
  readonly cluster: string | undefined;
  /** Files or directories whose environment is that of whoever asks, the most telling first. */
  readonly places: readonly string[];
  /** The render that whoever asks is part of. */
  readonly manifests?: string;
}

/** Finds the objects that the repository deploys to each cluster. Only the holders of a definition are rendered. */
export class Clusters {
  private readonly found = new Map<string, Promise<FoundObjects>>();
  /** By render, and then by query. */
  private readonly inRenders = new Map<string, Map<string, readonly unknown[]>>();

  constructor(
    private readonly definitions: Definitions,
    private readonly environments: Environments,
    private readonly holdings: Holdings,
    private readonly holders: readonly Holder[],
    private readonly render: (holder: Holder) => Promise<Output>,
  ) {}

  open({ cluster, places, manifests = '' }: Viewpoint): Cluster {
    const environment = places.map((place) => this.environments.ofFile(place)).find(Boolean);
    return {
      find: async (query) => {
        const key = JSON.stringify([cluster, environment, query]);
        const found = this.found.get(key) ?? this.find(query, cluster, environment);
        this.found.set(key, found);
        const own = query.name === undefined ? [] : this.objectsIn(manifests, query);
        return own.length > 0 ? { ...(await found), objects: own } : found;
      },
    };
  }

  /** Every object of a render may ask it for the same source. */
  private objectsIn(manifests: string, query: ObjectQuery): readonly unknown[] {
    const known = this.inRenders.get(manifests) ?? new Map<string, readonly unknown[]>();
    const key = JSON.stringify(query);
    const objects = known.get(key) ?? objectsIn(manifests, query);
    this.inRenders.set(manifests, known.set(key, objects));
    return objects;
  }

  private async find(query: ObjectQuery, cluster: string | undefined, environment?: string): Promise<FoundObjects> {
    const all = await this.definitions.of(query);
    const holdersOf = ({ file }: Definition): Holder[] =>
      this.holders.filter(({ unit }) => this.holdings.of(unit).files.has(file));
    const isHere = (holder: Holder): boolean => holder.cluster === cluster;

    const deployed = all.filter((definition) => holdersOf(definition).some(isHere));
    const holders = new Map(
      deployed
        .flatMap(holdersOf)
        .filter(isHere)
        .map((holder) => [holder.source?.key, holder]),
    );
    const outputs = await Promise.all([...holders.values()].map(this.render));
    const objects = outputs.flatMap((output) => ('manifests' in output ? objectsIn(output.manifests, query) : []));
    if (objects.length > 0 || (outputs.length > 0 && outputs.every((output) => 'manifests' in output)))
      return { objects, isRendered: true, files: filesOf(deployed) };

    // What no cluster is known to get may be applied by hand, most likely to the environment that it is filed under.
    const candidates = deployed.length > 0 ? deployed : all.filter((definition) => holdersOf(definition).length === 0);
    const near = candidates.filter(({ file }) => (this.environments.ofFile(file) ?? environment) === environment);
    const likely = environment !== undefined && (near.length > 0 || cluster !== undefined) ? near : candidates;
    return { objects: likely.flatMap(({ object }) => (fits(object, query) ? [object] : [])), files: filesOf(likely) };
  }
}

function filesOf(definitions: readonly Definition[]): string[] {
  return [...new Set(definitions.flatMap(({ file, inputs }) => [file, ...inputs]))];
}
