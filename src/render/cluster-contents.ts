import type { Deployment } from '../deployment/model.js';
import { closureOf } from '../deployment/readers.js';
import { documentsOf, withoutHashes } from '../kubernetes/manifests.js';
import type { ResourceId } from '../kubernetes/resource-id.js';
import { readResources } from '../kubernetes/resources.js';
import { namespaceIn } from '../kubernetes/scope.js';
import { append, groupBy } from '../text/multimap.js';
import type { RenderSide } from './releases.js';
import { namespaceOf, variantOf } from './variants.js';
import { manifestsOf } from './verdict.js';

/** The head's render of one deployment. */
export interface Holding {
  readonly name: string;
  readonly manifests: string;
  readonly namespace: string | undefined;
  /** Shared by the directories that one variable may mean, of which the cluster has only one. */
  readonly origin?: string;
}

interface Declaring {
  readonly deployment: Deployment;
  readonly texts: readonly string[];
}

export function resourceKey({ group, kind, namespace, name }: ResourceId): string {
  return JSON.stringify([group, kind, namespace, name]);
}

/** Tells which deployment of a cluster has a resource at the head. One that the change does not reach is rendered on demand. */
export class ClusterContents {
  private readonly rendered = new Map<string, Holding[]>();
  private readonly unreached: ReadonlyMap<string, readonly Deployment[]>;
  private readonly renders = new Map<string, Promise<string | undefined>>();
  private readonly texts = new Map<string, Promise<string>>();
  private readonly files = new Map<Deployment, string[]>();
  private readonly declarers = new Map<string, Declaring[]>();
  private readonly keys = new Map<Holding, Map<string, Set<string>>>();
  private readonly holdings = new Map<Deployment, Holding>();

  constructor(
    private readonly head: RenderSide,
    unreached: readonly Deployment[],
  ) {
    this.unreached = groupBy(unreached, ({ cluster }) => cluster);
  }

  add(cluster: string, holding: Holding): void {
    append(this.rendered, cluster, holding);
  }

  /**
   * The name of one that has it. Only a deployment whose files mention the kind and the name is rendered for this, or with
   * `isVital` the kind alone, since a build may make the name. Those of the origin `except` do not count.
   */
  async holderOf(cluster: string, id: ResourceId, isVital: boolean, except = ''): Promise<string | undefined> {
    const known = this.rendered.get(cluster)?.find((holding) => holding.origin !== except && this.has(holding, id));
    if (known) return known.name;
    const name = isVital ? '' : (id.name ?? '');
    for (const { deployment, texts } of await this.declaring(cluster, id.kind)) {
      if (deployment.id === except || !texts.some((text) => text.includes(name))) continue;
      const holding = await this.render(deployment);
      if (this.has(holding, id)) return holding.name;
    }
    return undefined;
  }

  private has(holding: Holding, id: ResourceId): boolean {
    const byKind = this.keys.get(holding) ?? new Map<string, Set<string>>();
    const keys = byKind.get(id.kind) ?? keysOf(holding, id.kind);
    this.keys.set(holding, byKind.set(id.kind, keys));
    return keys.has(resourceKey(id));
  }

  /** The unreached deployments whose files declare a kind. A change may ask about thousands of one kind. */
  private async declaring(cluster: string, kind: string): Promise<Declaring[]> {
    const key = JSON.stringify([cluster, kind]);
    const known = this.declarers.get(key);
    if (known) return known;
    const declares = new RegExp(String.raw`\bkind["']?\s*:\s*["']?${kind.replace(/\W/g, '.')}\b`);
    const found: Declaring[] = [];
    for (const deployment of this.unreached.get(cluster) ?? []) {
      const texts = (await this.textsOf(deployment)).filter((text) => text.includes(kind) && declares.test(text));
      if (texts.length > 0) found.push({ deployment, texts });
    }
    this.declarers.set(key, found);
    return found;
  }

  private textsOf(deployment: Deployment): Promise<string[]> {
    const { graph, tree } = this.head;
    const files =
      this.files.get(deployment) ?? [...closureOf([deployment.unit])].flatMap((unit) => graph.filesReadBy(unit));
    this.files.set(deployment, files);
    return Promise.all(
      files.map((file) => {
        const text = this.texts.get(file) ?? tree.read(file).then((bytes) => bytes?.toString('latin1') ?? '');
        this.texts.set(file, text);
        return text;
      }),
    );
  }

  private async render(deployment: Deployment): Promise<Holding> {
    const known = this.holdings.get(deployment);
    if (known) return known;
    const variant = variantOf(deployment);
    const { source } = variant;
    const manifests = this.renders.get(source.key) ?? source.render(this.head).then(manifestsOf);
    this.renders.set(source.key, manifests);
    const namespace = await namespaceOf(variant, this.head.tree);
    const holding = { name: deployment.path, manifests: (await manifests) ?? '', namespace };
    this.holdings.set(deployment, holding);
    return holding;
  }
}

function keysOf({ manifests, namespace }: Holding, kind: string): Set<string> {
  if (!manifests.includes(kind)) return new Set();
  const documents = withoutHashes(documentsOf(manifests).filter((document) => document.includes(kind)));
  const resources = documents.map(readResources).flatMap((read) => ('failure' in read ? [] : read.resources));
  return new Set(resources.map(({ id }) => resourceKey({ ...id, namespace: namespaceIn(id, namespace) })));
}
