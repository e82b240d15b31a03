import type { Cluster } from '../deployment/cluster.js';
import { PRUNES_ALL } from '../deployment/pruning.js';
import type { Rendered } from '../deployment/rendering.js';
import type { RenderContext } from '../deployment/source.js';
import type { Variant } from '../deployment/tool.js';
import type { Clusters, Viewpoint } from '../graph/discovery/clusters.js';
import type { Graph } from '../graph/graph.js';
import { groupBy } from '../text/multimap.js';
import { type Pair, type Paired, pairUp } from '../text/pairing.js';
import { CONTROLLERS } from '../tools/index.js';
import { childOf } from '../tree/paths.js';
import { differingValues } from './hidden-inputs.js';
import type { Job, Placement } from './job.js';
import { distinctLabels, plainLabel } from './names.js';

/** The base or the head, ready to be rendered. */
export class RenderSide implements RenderContext {
  readonly tree: RenderContext['tree'];
  private clusters: Promise<Clusters> | undefined;

  constructor(
    readonly graph: Graph,
    readonly sandbox: RenderContext['sandbox'],
  ) {
    this.tree = graph.tree;
  }

  cluster(viewpoint: Viewpoint): Cluster {
    const { controllers } = this.graph;
    return {
      find: async (query) => (await (this.clusters ??= controllers.clusters(this))).open(viewpoint).find(query),
    };
  }

  /** The releases that a render reveals, as they are in one cluster. */
  async releasesIn({ manifests, releases = [] }: Rendered, holder: Variant, name: string): Promise<Variant[]> {
    const { deployment, file } = holder;
    const { controllers } = this.graph;
    const isKnown = deployment
      ? deployment.object.lineage
      : [...controllers.roots].some(({ path }) => path === holder.source.path);
    const viewpoint = {
      cluster: isKnown ? (deployment?.cluster ?? name) : undefined,
      places: [file, ...(deployment ? [deployment.file, ...(deployment.object.inputs ?? [])] : []), childOf(name, '-')],
      manifests,
    };
    const context = { cluster: this.cluster(viewpoint), origin: controllers.origin, tree: this.tree };
    const found = await Promise.all(CONTROLLERS.map(async (each) => each.releasesIn?.(manifests, holder, context)));
    return [...releases, ...found.flatMap((variants) => variants ?? [])];
  }
}

export interface RenderSides {
  readonly base: RenderSide;
  readonly head: RenderSide;
}

/** The jobs for the releases in a job's renders. Their names may still repeat those of other jobs. */
export async function releaseJobs(holder: Job, renders: Pair<Rendered>, { base, head }: RenderSides): Promise<Job[]> {
  const entries: (Placement & { latest: Variant; outer: Placement })[] = [];
  const listsEnvironments = !holder.holder && isList(renders);
  for (const outer of holder.placements) {
    const [old = [], now = []] = await Promise.all([
      outer.before && renders.before && base.releasesIn(renders.before, outer.before, outer.cluster),
      outer.after && renders.after && head.releasesIn(renders.after, outer.after, outer.cluster),
    ]);
    for (const pair of pairUp(old, now, ({ label }) => label ?? '', releaseOf)) {
      const cluster = listsEnvironments ? `${outer.cluster}@${pair.latest.label}` : outer.cluster;
      if (!isSame(pair) && !isHidden(pair, renders)) entries.push({ ...pair, ...placed(pair), cluster, outer });
    }
  }
  const alike = [
    ...groupBy(entries, ({ before, after, latest }) =>
      JSON.stringify([latest.label, before?.source.key, after?.source.key]),
    ).values(),
  ];
  const shown = alike.map(
    ([first]) => first && { ...first.latest, deployment: (first.outer.after ?? first.outer.before)?.deployment },
  );
  const labels = distinctLabels(shown.flatMap((variant) => variant ?? []));
  return alike.flatMap((placements, index) => {
    const [[first], variant] = [placements, shown[index]];
    if (!first || !variant) return [];
    const { before, after, latest } = first;
    const label = plainLabel(labels.get(variant) ?? 'release');
    const name = nameBelow(holder, label);
    return { name, file: latest.file, before, after, placements, holder, isAsWritten: holder.isAsWritten };
  });
}

/** A label that starts with that of its holder, as `staging.web` does, replaces it. */
function nameBelow({ name, after, before, holder }: Job, label: string): string {
  if (holder && label.startsWith(`${plainLabel((after ?? before)?.label ?? '')}.`)) return nameBelow(holder, label);
  return `${name}${name.includes('@') ? '.' : '@'}${label}`;
}

/** Whether a render is nothing but a list of releases, as that of a helmfile or of one of its environments is. */
export function isList({ before, after }: Pair<Rendered>): boolean {
  return [before, after].every((side) => !side?.manifests.trim()) && [before, after].some((side) => side?.releases);
}

/** A label may grow when a second release of that name appears. */
function releaseOf({ source: { release } }: Variant): string | undefined {
  return release?.releaseName && `${release.targetNamespace}/${release.releaseName}`;
}

function isSame({ before, after }: Pair<Variant>): boolean {
  if (!after?.source.readsNoFiles || before?.source.key !== after.source.key) return false;
  return differingValues(before.source, after.source).length === 0;
}

/** Whether the head may lack a release only because a file of it has stopped loading, which is reported by itself. */
function isHidden({ after, latest: { file, source } }: Paired<Variant>, renders: Pair<Rendered>): boolean {
  const stopped = renders.after?.unloaded?.filter((each) => !renders.before?.unloaded?.includes(each)) ?? [];
  return !after && stopped.some((each) => each === file || source.inputs?.includes(each));
}

function placed({ after, latest }: Paired<Variant>): Pick<Placement, 'keeps' | 'recreates'> {
  const { pruning = PRUNES_ALL } = latest;
  return { keeps: (resource) => pruning.keeps(resource, !after), recreates: !!pruning.recreates };
}
