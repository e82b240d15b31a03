import { isDeepStrictEqual } from 'node:util';
import { GraphBuilder } from '../deployment/graph-builder.js';
import type { ControllerObject, Deployment, Problem, Target, Unit } from '../deployment/model.js';
import { type ParseCache, type Reader, ParsedFiles } from '../deployment/parsed-files.js';
import { closureOf, ReaderIndex } from '../deployment/readers.js';
import { Environments } from '../environments/environments.js';
import { compilePathGlobs } from '../text/glob.js';
import { append } from '../text/multimap.js';
import { sortedUnique } from '../text/order.js';
import { readManifests } from '../tools/controllers/objects.js';
import { mayDefineInput, namedInputsOf } from '../tools/flux/named-inputs.js';
import { linkCharts } from '../tools/helm/link.js';
import { linkKustomizations } from '../tools/kustomize/link.js';
import { type KustomizeFile, readKustomization } from '../tools/kustomize/references.js';
import { Modules } from '../tools/terraform/modules.js';
import { linkTerragrunt } from '../tools/terraform/terragrunt.js';
import { type FileTree, isRegularFile, pathsUnder } from '../tree/file-tree.js';
import { ancestorsOf } from '../tree/paths.js';
import { linkControllers, loadManifests } from './controllers.js';
import { linkDeclared, narrowCompleted } from './declared.js';
import type { ScopeSettings } from './settings.js';
import { rootsOf, targetsOf } from './targets.js';

/** The configuration fits as it is. The rest tells which Flux and Argo CD sources are this repository. */
export interface GraphSettings {
  readonly environments?: readonly string[];
  readonly scope?: ScopeSettings;
  /** The repository's URLs, or `owner/name`. With none, a source counts as local if its path exists. */
  readonly repositories?: readonly string[];
  /** The branches that the tree is, or is meant to join. */
  readonly branches?: readonly string[];
  readonly cache?: ParseCache;
}

export function buildGraph(tree: FileTree, settings: GraphSettings = {}): Promise<Graph> {
  return linkTree(tree, settings);
}

/** `among` are the only files that may hold a Flux or Argo CD object, where that is known. */
async function linkTree(tree: FileTree, settings: GraphSettings, among?: readonly string[]): Promise<Graph> {
  const { scope = {}, branches = [], cache = new Map() as ParseCache } = settings;
  const repositories = [...(settings.repositories ?? []), ...(scope.repositories ?? [])];
  const builder = new GraphBuilder(await ParsedFiles.open(tree, cache), compilePathGlobs(scope.ignore ?? []));
  const environments = new Environments(settings.environments, scope.production, scope['cluster-layout']);
  // git streams the manifests while the rest is linked.
  const [manifests, modules] = await Promise.all([loadManifests(builder, among), linkBuilds(builder)]);
  const { objects, deployments } = await linkControllers(
    builder,
    manifests,
    repositories,
    branches,
    !!scope.repositories?.length,
    environments,
  );
  const declared = linkDeclared(builder, scope);
  modules.linkRoots(new Set([...rootsOf(builder), ...declared.targets]));
  narrowCompleted(builder.units);
  const targets = targetsOf(builder, declared.targets, deployments, environments);
  const { units, sources } = builder;
  return new Graph(tree, units, targets, objects, environments, declared.unmatched, sources.consulted, [
    ...manifests.keys(),
  ]);
}

async function linkBuilds(builder: GraphBuilder): Promise<Modules> {
  await linkCharts(builder);
  await linkKustomizations(builder);
  const modules = await Modules.link(builder);
  await linkTerragrunt(builder, modules);
  return modules;
}

/**
 * The graph of a tree that differs from that of `graph` in `changed` alone. Most changes edit only files that hold no
 * edge, and then the units are shared and not linked again.
 */
export async function updateGraph(
  graph: Graph,
  tree: FileTree,
  changed: readonly string[],
  settings: GraphSettings,
): Promise<Graph> {
  const isEdit = (path: string): boolean => isRegularFile(tree, path) && isRegularFile(graph.tree, path);
  const samePaths = (): boolean =>
    tree.paths.length === graph.tree.paths.length &&
    tree.paths.every((path, index) => path === graph.tree.paths[index]);
  const same = changed.every(isEdit) && samePaths() && (await keepsEdges(graph, tree, changed));
  return same ? graph.over(tree) : linkTree(tree, settings, [...graph.objectFiles, ...changed]);
}

/** Whether the edited files hold no edge, or are kustomizations that name what they named, as after a new image tag. */
async function keepsEdges(graph: Graph, tree: FileTree, edited: readonly string[]): Promise<boolean> {
  const consulted = edited.filter((path) => graph.consulted.has(path));
  if (consulted.some((path) => graph.consulted.get(path)!.some((reader) => reader !== readKustomization))) return false;
  const before = new Map<string, KustomizeFile>();
  await graph.tree.readEach(consulted, (path, bytes) => before.set(path, readKustomization(bytes)));
  const hasNamedInputs = graph.objects.some((object) => namedInputsOf(object).length > 0);
  let same = true;
  await tree.readEach(edited, (path, bytes) => {
    same &&= !readManifests(bytes) && !(hasNamedInputs && mayDefineInput(bytes));
    same &&= !before.has(path) || isDeepStrictEqual(before.get(path), readKustomization(bytes));
  });
  return same;
}

/** The units that some files reach, each with the unit or the file through which it was first reached. */
export type Reach = ReadonlyMap<Unit, Unit | string>;

/** What reads what, in one tree. */
export class Graph {
  private readonly users = new Map<Unit, Unit[]>();
  private readonly charts: ReadonlySet<string>;

  constructor(
    readonly tree: FileTree,
    readonly units: readonly Unit[],
    /** By path. */
    readonly targets: readonly Target[],
    readonly objects: readonly ControllerObject[],
    readonly environments: Environments,
    /** The globs of the configuration's targets and edges that match nothing. */
    readonly unmatched: readonly string[],
    /** The files whose content has a say in the graph, and what read them. */
    readonly consulted: ReadonlyMap<string, readonly Reader<unknown>[]>,
    /** The files that hold a Flux or Argo CD object, or a patch for one. */
    readonly objectFiles: readonly string[],
    readonly readers = new ReaderIndex(units),
  ) {
    for (const unit of units) for (const used of unit.uses) append(this.users, used, unit);
    this.charts = new Set(units.filter((unit) => unit.type === 'helm').map((unit) => unit.path));
  }

  /** The same edges over a tree with the same paths. */
  over(tree: FileTree): Graph {
    const { units, targets, objects, environments, unmatched, consulted, objectFiles, readers } = this;
    return new Graph(tree, units, targets, objects, environments, unmatched, consulted, objectFiles, readers);
  }

  get deployments(): Deployment[] {
    return this.targets.flatMap((target) => target.deployments);
  }

  /** Every broken, widened and remote reference. */
  get problems(): Problem[] {
    return problemsIn(this.units);
  }

  /** Those of the target and of all that it uses. */
  problemsOf(target: Target): Problem[] {
    return problemsIn(this.unitsOf(target));
  }

  unitsOf(target: Target): Set<Unit> {
    return closureOf(target.entries.map((entry) => entry.unit));
  }

  /** The existing files that a target reads, sorted. With `guesses`, also all that a plugin or variable could mean. */
  filesOf(target: Target, guesses = false): string[] {
    return sortedUnique([...this.unitsOf(target)].flatMap((unit) => this.filesReadBy(unit, guesses)));
  }

  /** The existing files that a unit reads itself, and not through those that it uses. They may repeat. */
  filesReadBy(unit: Unit, guesses = false): string[] {
    return [
      ...unit.files.filter((file) => this.tree.kind(file) !== undefined),
      ...unit.areas
        .filter((area) => guesses || !area.guess)
        .flatMap(({ directory, covers }) => pathsUnder(this.tree, directory).filter((path) => covers?.(path) ?? true)),
    ];
  }

  /** The targets that read a file, which need not exist. */
  targetsReading(path: string): Target[] {
    const reach = this.reach([path]);
    return this.targets.filter((target) => target.entries.some((entry) => reach.has(entry.unit)));
  }

  /** Whether some unit reads the file, or a chart leaves it out on purpose. A guess does not count. */
  knows(path: string): boolean {
    return this.readers.of(path, false).length > 0 || ancestorsOf(path).some((parent) => this.charts.has(parent));
  }

  /** Breadth first, so that each chain is a shortest one. `skip` drops the edge from a file to one of its readers. */
  reach(paths: readonly string[], skip?: (path: string, reader: Unit) => boolean): Reach {
    const reach = new Map<Unit, Unit | string>();
    for (const path of paths)
      for (const unit of this.readers.of(path)) if (!reach.has(unit) && !skip?.(path, unit)) reach.set(unit, path);
    for (const unit of reach.keys())
      for (const user of this.users.get(unit) ?? []) if (!reach.has(user)) reach.set(user, unit);
    return reach;
  }
}

/** A shared file's problem is noted on each unit that has it, but listed once. */
export function problemsIn(units: Iterable<Unit>): Problem[] {
  const problems = [...units].flatMap((unit) => unit.problems);
  return [...new Map(problems.map((each) => [`${each.file}:${each.line}:${each.message}`, each])).values()];
}
