// A resource that leaves one deployment's output is lost only if the controller prunes it and no other deployment has it.
import type { Deployment } from '../deployment/model.js';
import type { Pair } from '../text/pairing.js';
import { isDirectory } from '../tree/file-tree.js';
import { ClusterContents, type Holding, resourceKey } from './cluster-contents.js';
import type { Change, Fate, WholeResource } from './diff.js';
import { deletionOf } from './hazards.js';
import { whyReinstalled } from './installation.js';
import type { Job, Placement } from './job.js';
import { dependsOnPlaceholder, keepsDefault } from './placeholders.js';
import type { RenderSide } from './releases.js';

/** A job with its diff. */
export interface Compared {
  readonly job: Job;
  readonly changes: readonly Change[];
  /** Undefined where the head has no render. */
  readonly holding?: Holding;
  readonly notRendered?: string;
  readonly chartNames?: Pair<string>;
}

/** Judges changes by what the controllers do with them, over all of a cluster's deployments. */
export class Fates {
  readonly contents: ClusterContents;
  private readonly gains = new Map<string, { job: Job; placement: Placement }>();
  private readonly chartNames: ReadonlyMap<Job, Pair<string> | undefined>;
  /** The Helm releases that the head renders whole, by cluster and installation. */
  private readonly installed = new Set<string>();
  private readonly losses = new Map<Job, WholeResource[]>();

  /** `deployments` are all those of the head. */
  constructor(
    compared: readonly Compared[],
    private readonly deployments: readonly Deployment[],
    private readonly head: RenderSide,
  ) {
    const reached = new Set(compared.flatMap(({ job }) => job.placements.map(({ after }) => after?.deployment)));
    this.contents = new ClusterContents(
      head,
      deployments.filter((deployment) => !reached.has(deployment)),
    );
    this.chartNames = new Map(compared.map(({ job, chartNames }) => [job, chartNames]));
    for (const { job, changes, holding, notRendered } of compared) {
      this.losses.set(
        job,
        changes.flatMap(({ lost }) => lost ?? []),
      );
      for (const placement of job.placements) {
        if (holding) this.contents.add(placement.cluster, { ...holding, origin: originOf(placement) });
        if (holding && !notRendered) this.installed.add(`${placement.cluster} ${placement.after?.source.installation}`);
        for (const { gained } of changes)
          if (gained) this.gains.set(placement.cluster + resourceKey(gained.id), { job, placement });
      }
    }
  }

  /** Deployments that render alike share their changes, so the worst outcome among them counts. */
  async judge({ job, changes }: Compared): Promise<Change[]> {
    const judged: Change[] = [];
    for (const change of changes) {
      const { lost, hazard, cause } = change;
      if (lost && cause && job.placements.every((placement) => placement.keeps(lost))) continue;
      const fates: (Fate | undefined)[] = [];
      if (lost && !cause && !change.fate)
        for (const placement of job.placements) fates.push(await this.fateOf(lost, !!hazard, job, placement));
      const fate = fates.includes(undefined) ? undefined : fates.sort((a, b) => risk(b) - risk(a))[0];
      if (fate) judged.push({ ...change, hazard: undefined, fate });
      else judged.push(hazard ? this.weigh(forced(change, job), job, changes) : change);
    }
    return judged;
  }

  /** Where a `${…}` or a path may stand for what only the cluster has, a hazard may be none. */
  private weigh(change: Change, job: Job, others: readonly Change[]): Change {
    const isLiteral = [job.before, job.after].every((variant) => variant?.source.unknowns?.length === 0);
    if (!isLiteral && keepsDefault(change)) return { ...change, hazard: undefined };
    const isUncertain =
      (!isLiteral && dependsOnPlaceholder(change, others)) || job.placements.every((each) => this.wasGuess(each));
    return isUncertain && change.hazard ? { ...change, isUncertain } : change;
  }

  /** Whether a variable only may have meant a directory, and both that and the object are still there. */
  private wasGuess({ before, after }: Placement): boolean {
    if (after || !before?.source.isGuess || !isDirectory(this.head.tree, before.source.path)) return false;
    return this.deployments.some(({ id }) => id === before.deployment?.id);
  }

  private async fateOf(
    lost: WholeResource,
    isVital: boolean,
    job: Job,
    placement: Placement,
  ): Promise<Fate | undefined> {
    const reason = this.keepsRelease(job, placement) ?? placement.keeps(lost);
    const gain = this.gains.get(placement.cluster + resourceKey(lost.id));
    if (gain && isOneObject(placement, gain.placement))
      return { code: 'not-pruned', reason: `${gain.job.name} is another source of the same object` };
    // Helm deletes what it installed even after another has taken it over, so there is no race to win.
    const installation = placement.before?.source.installation;
    const isUninstalled = !!installation && installation !== gain?.placement.after?.source.installation;
    const isReinstalled =
      gain &&
      whyReinstalled(
        { source: placement.before?.source, chartName: this.chartNames.get(job)?.before },
        { source: gain.placement.after?.source, chartName: this.chartNames.get(gain.job)?.after },
      );
    if (gain && isVital && (isUninstalled || isReinstalled) && reason === undefined) return undefined;
    if (gain) return { code: 'resource-moved', to: gain.job.name, isRace: reason === undefined };
    if (reason !== undefined) return { code: 'not-pruned', reason };
    const holder = await this.contents.holderOf(placement.cluster, lost.id, isVital, originOf(placement));
    if (holder !== undefined) return { code: 'not-pruned', reason: `${holder} still deploys it` };
    return (await this.isReplaced(placement))
      ? { code: 'not-pruned', reason: 'its HelmRelease is still there, with a chart that is not compared' }
      : undefined;
  }

  /** A release goes only if its HelmRelease does. */
  private keepsRelease({ holder }: Job, { before, after, outer }: Placement): string | undefined {
    if (after || !holder || !outer) return undefined;
    const label = before?.label ?? '';
    const object = this.losses.get(holder)?.find(({ id: { kind, namespace = '', name = '' } }) => {
      const isQualified = label.startsWith(namespace) && label.slice(namespace.length + 1) === name;
      return kind === 'HelmRelease' && (label === name || isQualified);
    });
    const reason = object && (this.keepsRelease(holder, outer) ?? outer.keeps(object));
    return reason && `the HelmRelease ${object.id.name} is itself not deleted, as ${reason}`;
  }

  /** A HelmRelease whose chart becomes a remote one leaves the graph, but not the cluster. */
  private async isReplaced({ before, after, cluster }: Placement): Promise<boolean> {
    if (before?.source.installation && this.installed.has(`${cluster} ${before.source.installation}`)) return false;
    const object = after ? undefined : before?.deployment?.object;
    if (object?.kind !== 'HelmRelease' || !object.lineage) return false;
    const { group, kind, namespace, name } = object;
    return (
      (await this.contents.holderOf(object.lineage.cluster, { group, kind, namespace, name }, false)) !== undefined
    );
  }
}

/** To force an update is to delete the resource, which is harmless unless it holds something. */
function forced(change: Change, { placements }: Job): Change {
  if (change.hazard !== 'immutable-field') return change;
  const deletion = deletionOf(change.kind);
  const isForced = deletion
    ? placements.some(({ recreates }) => recreates)
    : placements.every(({ recreates }) => recreates);
  return isForced ? { ...change, hazard: deletion } : change;
}

function originOf({ after, outer }: Placement): string | undefined {
  return outer && after ? `${originOf(outer) ?? outer.after?.source.path}/${after.label}` : after?.deployment?.id;
}

function risk(fate: Fate | undefined): number {
  return fate?.code === 'resource-moved' ? 1 + Number(fate.isRace) : 0;
}

function isOneObject({ before }: Placement, { after }: Placement): boolean {
  const [old, now] = [before, after].map((variant) => {
    const { kind, namespace, name, instance } = variant?.deployment ?? {};
    return kind && JSON.stringify([kind, namespace, name, instance]);
  });
  return old !== undefined && old === now;
}
