// An object that the repository lacks may be in the cluster all the same. So a reference is judged only by what the change
// does to it: whether it deletes the object, or turns away from one that is known.
import type { ControllerObject } from '../deployment/model.js';
import { isSameObject, type Need, type ObjectName } from '../deployment/needs.js';
import { groupBy } from '../text/multimap.js';
import { isNearMiss } from '../text/nearest.js';
import { type Pair, pairUp } from '../text/pairing.js';
import { readManifests } from '../tools/controllers/objects.js';
import { CONTROLLERS } from '../tools/index.js';
import type { ClusterContents } from './cluster-contents.js';
import { deploymentsOf } from './deployments.js';
import type { Compared } from './fates.js';
import type { RenderSide, RenderSides } from './releases.js';

/** A reference that names nothing at the head. */
export interface MissingObject {
  readonly object: ControllerObject;
  readonly need: Need;
  /**
   * `deleted` by the change; `mistyped` for a near miss of what it named at the base; `unknown` where it may as well be
   * something from outside the repository.
   */
  readonly cause: 'deleted' | 'mistyped' | 'unknown';
  /** What it named at the base, or what it resembles. */
  readonly meant?: ObjectName;
}

/** A job with the controller objects of its two renders. Its changes have their fates. */
export interface WithObjects extends Compared {
  readonly objects?: Pair<readonly ControllerObject[]>;
}

export function objectsInRender(manifests: string, file: string, namespace?: string): ControllerObject[] {
  const objects = readManifests(Buffer.from(manifests))?.objects ?? [];
  return objects.map((object) => ({ ...object, namespace: object.namespace ?? namespace, file, line: undefined }));
}

export async function missingObjects(
  judged: readonly WithObjects[],
  sides: RenderSides,
  contents: ClusterContents,
): Promise<MissingObject[]> {
  const entries = judged.flatMap(({ job, changes, objects }) =>
    job.placements.flatMap(({ before, after, cluster }) => {
      const [old, now] = [before, after].map((variant) => variant?.deployment?.object);
      // An object that is applied by hand is in no render.
      const own = { before: old?.lineage && [old], after: now?.lineage && [now] };
      const home = (now ?? old)?.lineage?.cluster;
      return [
        { cluster, changes, ...objects },
        ...(home === undefined ? [] : [{ cluster: home, changes: [], ...own }]),
      ];
    }),
  );
  const found: MissingObject[] = [];
  for (const [cluster, alike] of groupBy(entries, ({ cluster }) => cluster)) {
    const objectsAt = (side: 'before' | 'after'): ControllerObject[] => [
      ...new Map(alike.flatMap((entry) => entry[side] ?? []).map((each) => [keyOf(each), each])).values(),
    ];
    const leaving = alike.flatMap(({ changes }) => changes).filter(({ lost }) => lost);
    const idsOf = (isKept: boolean): ObjectName[] =>
      leaving.flatMap(({ lost, fate }) => (lost && !!fate === isKept ? nameOf(lost.id) : []));
    const views = {
      base: new ClusterView(sides.base, cluster, objectsAt('before')),
      head: new ClusterView(sides.head, cluster, objectsAt('after')),
    };
    found.push(...(await new References(views, idsOf(false), idsOf(true), contents).missing()));
  }
  return found.map((each) => ({ ...each, object: asWritten(each, sides.head) }));
}

/** The controller objects of one cluster, on one side. */
class ClusterView {
  /** Those that the change reaches, and all that deploy something. */
  readonly known: readonly ControllerObject[];

  constructor(
    readonly side: RenderSide,
    readonly cluster: string,
    readonly reached: readonly ControllerObject[],
  ) {
    const deploying = deploymentsOf(side.graph).map(({ object }) => object);
    this.known = [...reached, ...deploying.filter(({ lineage }) => lineage?.cluster === cluster)];
  }

  async has(wanted: ObjectName): Promise<boolean> {
    return this.known.some((object) => isSameObject(wanted, object)) || (await this.find(wanted)).length > 0;
  }

  isWritten({ kind, name }: ObjectName): boolean {
    return this.side.graph.objects.some((object) => object.kind === kind && object.name === name);
  }

  /** Those that name one of some objects. One that only a render shows is rendered for this. */
  async naming(targets: readonly ObjectName[]): Promise<ControllerObject[]> {
    const names = (object: ControllerObject): boolean =>
      needsOf(object).some((need) => targets.some((target) => isSameObject(need, target)));
    const objects = this.known.filter(names);
    for (const written of this.side.graph.objects.filter(names)) {
      if (this.known.some((object) => isSameObject(nameOf(written), object))) continue;
      for (const data of await this.find(nameOf(written), true))
        objects.push(...objectsInRender(JSON.stringify(data), written.file, written.namespace));
    }
    return objects;
  }

  private async find({ kind, name, namespace }: ObjectName, isDeployed = false): Promise<readonly unknown[]> {
    const cluster = this.side.cluster({ cluster: this.cluster, places: [] });
    const { objects, isRendered } = await cluster.find({ kind, name, namespace });
    return isRendered || !isDeployed ? objects : [];
  }
}

/** The references of one cluster. `lost` is what the change deletes there, and `kept` what leaves an output but stays. */
class References {
  constructor(
    private readonly views: Record<'base' | 'head', ClusterView>,
    private readonly lost: readonly ObjectName[],
    private readonly kept: readonly ObjectName[],
    private readonly contents: ClusterContents,
  ) {}

  async missing(): Promise<MissingObject[]> {
    const { base, head } = this.views;
    const found = new Map<string, MissingObject>();
    const add = (missing: MissingObject): unknown => found.set(keyOf(missing.object) + keyOf(missing.need), missing);
    const deleted = this.deleted();
    for (const { before, after: object } of pairUp(
      base.reached,
      head.reached,
      keyOf,
      ({ kind, name }) => kind + name,
    )) {
      if (!object) continue;
      const [old, now] = [before ? needsOf(before) : [], needsOf(object)];
      const dropped = old.filter((need) => !now.some((other) => isSameObject(need, other)));
      for (const need of now.filter((each) => !old.some((other) => isSameObject(each, other)))) {
        const verdict = await this.judgeNew(
          need,
          dropped.filter(({ role }) => role === need.role),
        );
        if (verdict) add({ object, need, ...verdict });
      }
    }
    for (const object of deleted.length > 0 ? await head.naming(deleted) : [])
      for (const need of needsOf(object))
        if (deleted.some((id) => isSameObject(need, id)) && !this.mayComeFromElsewhere(need))
          add({ object, need, cause: 'deleted' });
    return [...found.values()];
  }

  /** An object that was applied by hand is taken to be deleted with its file. */
  private deleted(): ObjectName[] {
    const { base, head } = this.views;
    const byHand = base.reached.filter(({ lineage }) => lineage && !lineage.parent).map(nameOf);
    const gone = [...this.lost, ...byHand.filter((id) => !head.isWritten(id) && !this.isKept(id))];
    return gone.filter((id) => !head.known.some((object) => isSameObject(id, object)));
  }

  /** For a reference that the object did not have at the base, where it had `dropped` in that role. */
  private async judgeNew(need: Need, dropped: readonly Need[]): Promise<Omit<MissingObject, 'object' | 'need'> | void> {
    const { base, head } = this.views;
    if (this.mayComeFromElsewhere(need) || this.isKept(need)) return;
    // What the base names already is known to work, unless that is in another cluster which gets it from the repository.
    const witnesses = base.isWritten(need) ? base.known : [...base.known, ...base.side.graph.objects];
    if (witnesses.flatMap(needsOf).some((other) => isExactly(need, other))) return;
    const replaced: Need[] = [];
    for (const old of dropped) if (old.isBuiltIn || (await base.has(old))) replaced.push(old);
    const mistyped = replaced.find(({ name }) => isNearMiss(need.name, name));
    const meant = mistyped ?? replaced[0] ?? head.known.map(nameOf).find((other) => resembles(need, other));
    if (!meant || (await head.has(need)) || (await this.contents.holderOf(head.cluster, need, true))) return;
    return { cause: mistyped && need.role !== 'input' ? 'mistyped' : 'unknown', meant };
  }

  private isKept(wanted: ObjectName): boolean {
    return this.kept.some((id) => isSameObject(wanted, id));
  }

  private mayComeFromElsewhere(need: Need): boolean {
    if (need.isBuiltIn || `${need.namespace}${need.name}`.includes('$')) return true;
    const { known, side } = this.views.head;
    return (
      known.some(({ kind, name }) => kind === need.kind && name?.includes('$')) ||
      side.graph.objects.some((object) => CONTROLLERS.some((controller) => controller.mayMake?.(object, need)))
    );
  }
}

function needsOf(object: ControllerObject): Need[] {
  return CONTROLLERS.flatMap((controller) => (controller.owns(object.group) && controller.needsOf?.(object)) || []);
}

/** A name that only starts as another does, such as `cert-manager-crds`, is too common to count. */
function resembles({ kind, name }: ObjectName, other: ObjectName): boolean {
  return kind === other.kind && Math.abs(name.length - other.name.length) < 2 && isNearMiss(name, other.name);
}

function isExactly(one: ObjectName, other: ObjectName): boolean {
  return keyOf(one) === keyOf(other);
}

type Named = Pick<ControllerObject, 'kind' | 'name' | 'namespace'>;

function nameOf({ kind, name = '', namespace }: Named): ObjectName {
  return { kind, name, namespace };
}

function keyOf(named: Named): string {
  return JSON.stringify(nameOf(named));
}

/** Places an object in the file that has the reference, where one has. */
function asWritten({ object, need }: MissingObject, { graph }: RenderSide): ControllerObject {
  const alike = graph.objects.filter(
    (other) => isSameObject(nameOf(object), other) && needsOf(other).some((each) => isSameObject(need, each)),
  );
  const { file, line } = alike.find((other) => other.file === object.file) ?? alike[0] ?? object;
  return { ...object, file, line };
}
