import type { ControllerObject, Deployment, Problem } from '../deployment/model.js';
import type { Metadata } from '../deployment/pruning.js';
import type { Graph } from '../graph/graph.js';
import { groupBy } from '../text/multimap.js';
import { type Paired, pairUp } from '../text/pairing.js';
import { isDirectory } from '../tree/file-tree.js';

/** Those of the targets, and those of a remote source. */
export function deploymentsOf(graph: Graph | undefined): Deployment[] {
  return graph ? [...graph.deployments, ...graph.controllers.remote] : [];
}

/** The directory or file of a root, whose id may end in a chart's label. */
export function rootPath(root: string): string {
  return root.replace(/@[^/]*$/, '');
}

/** The deployments of the base and of the head, each with its counterpart. */
export class DeploymentPairs {
  readonly all: readonly Paired<Deployment>[];
  /** Those of the head. */
  readonly current: readonly Deployment[];
  private readonly successors: ReadonlyMap<string, Deployment>;
  private readonly byObject: ReadonlyMap<string, readonly Deployment[]>;
  private readonly byFile: Record<'base' | 'head', ReadonlyMap<string, readonly Deployment[]>>;
  private broken: readonly Problem[] | undefined;

  constructor(
    private readonly base: Graph | undefined,
    private readonly head: Graph,
  ) {
    const old = deploymentsOf(base);
    const now = base ? withoutAbandoned(deploymentsOf(head), old, base) : deploymentsOf(head);
    // The same name in two clusters that both go on is two deployments. Those of a path with a variable share an id.
    const homes = new Set(old.map(homeOf));
    const lasting = new Set(now.map(homeOf).filter((home) => home !== undefined && homes.has(home)));
    const shared = new Set(
      [old, now].flatMap((side) => [...groupBy(side, ({ id }) => id)].flatMap(([id, all]) => (all[1] ? id : []))),
    );
    const isOld = new Set(old);
    const named = (mayLast: 'old' | 'new', withPath: boolean) => (deployment: Deployment) => {
      const { id, kind, namespace, name, instance, path } = deployment;
      if (lasting.has(homeOf(deployment)) && isOld.has(deployment) !== (mayLast === 'old')) return undefined;
      if (!withPath && shared.has(id)) return undefined;
      return JSON.stringify([kind, name, instance, withPath ? path : namespace]);
    };
    this.all = pairUp(
      old,
      now,
      // The position of a source is a part of its id, and shifts when an earlier one is dropped.
      ({ object, instance, source }) => source && JSON.stringify([objectKey(object), instance, source.key]),
      ({ id, path }) => `${id}\0${path}`,
      ({ object, instance, path }) => JSON.stringify([objectKey(object), instance, path]),
      ({ id }) => (shared.has(id) ? undefined : id),
      ...[true, false].flatMap((withPath) => [named('old', withPath), named('new', withPath)]),
    );
    this.current = now;
    this.successors = new Map(this.all.flatMap(({ before, after }) => (before && after ? [[before.id, after]] : [])));
    this.byObject = groupBy(now, ({ object }) => objectKey(object));
    this.byFile = { base: groupBy(old, ({ file }) => file), head: groupBy(now, ({ file }) => file) };
  }

  /** The side on which something that yields the deployment's object did not render, if the other side did. */
  unknownSide({ before, after, latest }: Paired<Deployment>): 'base' | 'head' | undefined {
    if (before?.object.lineage && after?.object.lineage) return undefined;
    // A directory of files that gains a kustomization is another root, but the same cluster. A root may deploy itself.
    const idsOf = (each: Deployment): string[] =>
      [...ancestorsOf(each.object), homeOf(each) ?? ''].filter(
        (id) => id !== latest.id && rootPath(id) !== latest.path,
      );
    const isHiddenIn = (graph: Graph | undefined, deployments: readonly Deployment[] = []): boolean =>
      deployments.flatMap(idsOf).some((id) => graph?.controllers.unrendered.has(id));
    const asWritten = (deployment: Deployment | undefined): string =>
      deployment && !deployment.object.lineage ? deployment.file : '';
    // What a remote source yields is not followed.
    const isRemote = (id: string): boolean =>
      this.head.controllers.remote.some((each) => each === this.successors.get(id));
    if (!after && idsOf(latest).some(isRemote)) return 'head';
    if (isHiddenIn(this.head, before ? [before] : this.byFile.base.get(asWritten(after)))) return 'head';
    return isHiddenIn(this.base, after ? [after] : this.byFile.head.get(asWritten(before))) ? 'base' : undefined;
  }

  /** Whether the head knows its object only as it is written. Nothing else stands for a root that deploys itself. */
  isAsWritten({ object, unit }: Deployment): boolean {
    return !object.lineage && !unit.uses.some((used) => this.head.controllers.roots.has(used));
  }

  /** For a deployment that the head lacks although its object is still there: what is wrong with that object. */
  faultOf({ file, kind, name, instance, path }: Deployment): Problem | undefined {
    const fault = this.head.units.find((unit) => unit.unparsable && unit.file === file)?.unparsable;
    if (fault)
      return { kind: 'unresolved', file, line: fault.line, message: `The file of its ${kind} ${fault.reason}.` };
    const object = this.head.objects.find((each) => each.file === file && each.kind === kind && each.name === name);
    this.broken ??= this.head.problems.filter((problem) => problem.kind === 'broken');
    return this.broken.find(
      (problem) =>
        problem.file === object?.file &&
        problem.line === object.line &&
        (instance === undefined || problem.message.includes(path)),
    );
  }

  /** Why a resource that leaves the output of a deployment stays in the cluster. */
  keeps({ after, latest }: Paired<Deployment>, resource: Metadata): string | undefined {
    if (after) return after.pruning.keeps(resource, false);
    // An object that only loses one of its sources, or one of the Applications that it makes, is still there.
    const siblings = this.byObject.get(objectKey(latest.object)) ?? [];
    const rest = siblings.find(({ instance }) => instance === latest.instance);
    if (rest) return rest.pruning.keeps(resource, false);
    const isDeleted = this.isDeleted(latest.object);
    return (isDeleted ? this.keepsObject(latest.object) : undefined) ?? latest.pruning.keeps(resource, true, isDeleted);
  }

  /** An ApplicationSet that makes no Application any more has no deployment, but is still there. */
  private isDeleted(object: ControllerObject): boolean {
    const { kind, name, file, lineage } = object;
    if (this.byObject.has(objectKey(object))) return false;
    if (kind !== 'ApplicationSet' || (lineage?.parent && !this.successors.has(lineage.parent.id))) return true;
    const written = this.head.objects.find((each) => each.file === file && each.kind === kind && each.name === name);
    const isListed = (graph: Graph | undefined): boolean =>
      !!graph?.readers.of(file, false).some(({ type }) => type === 'kustomize');
    return !written || written.templated || (isListed(this.base) && !isListed(this.head));
  }

  /** An object without a parent is taken to be deleted by hand. */
  private keepsObject(object: ControllerObject): string | undefined {
    const parent = object.lineage?.parent;
    if (!parent) return undefined;
    const successor = this.successors.get(parent.id);
    const isDeleted = !successor && this.isDeleted(parent.object);
    const above = isDeleted ? this.keepsObject(parent.object) : undefined;
    const reason = (successor ?? parent).pruning.keeps(object, !successor, isDeleted);
    return above ?? (reason && `the ${object.kind} ${object.name} is itself not deleted, as ${reason}`);
  }
}

function homeOf({ object }: Deployment): string | undefined {
  return object.lineage?.cluster;
}

function objectKey({ lineage, file, kind, namespace, name }: ControllerObject): string {
  return JSON.stringify([lineage?.cluster ?? file, kind, namespace, name]);
}

/** The ids of the deployments and of the root from which an object descends. */
export function ancestorsOf({ lineage }: ControllerObject): string[] {
  if (!lineage) return [];
  return lineage.parent ? [lineage.parent.id, ...ancestorsOf(lineage.parent.object)] : [lineage.root];
}

/** A directory that is no longer deployed looks like a root, but the objects in it are gone from the cluster. */
function withoutAbandoned(now: readonly Deployment[], old: readonly Deployment[], base: Graph): Deployment[] {
  const rootOf = ({ object }: Deployment): string => (object.lineage ? rootPath(object.lineage.root) : '');
  const place = ({ file, kind, name }: Deployment): string => JSON.stringify([file, kind, name]);
  const known = new Set(['', ...old.map(rootOf)]);
  const yielded = new Set(old.filter(({ object }) => object.lineage?.parent).map(place));
  const abandoned = new Set(
    now
      .filter((each) => !known.has(rootOf(each)) && !each.object.lineage?.parent && yielded.has(place(each)))
      .map(rootOf)
      .filter((path) => base.tree.kind(path) !== undefined || isDirectory(base.tree, path)),
  );
  return now.filter((deployment) => !abandoned.has(rootOf(deployment)));
}
