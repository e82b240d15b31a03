import type { FileTree } from '../tree/file-tree.js';
import type { Cluster, ObjectQuery } from './cluster.js';
import type { Deployer } from './deployer.js';
import type { GraphBuilder } from './graph-builder.js';
import type { ControllerObject, Deployment, TargetType, Unit } from './model.js';
import type { Need, ObjectName } from './needs.js';
import type { Origin } from './origin.js';
import type { Pruning } from './pruning.js';
import type { Source } from './source.js';

/** All that the graph and the renderer know of a deploy tool. A tool fills in the parts that apply to it. */
export interface Tool {
  /** Adds the tool's directories to the graph, with what they read. The tools before it in the list are linked already. */
  link?(builder: GraphBuilder): Promise<LinkRoots | void>;
  readonly target?: TargetKind;
  readonly controller?: Controller;
}

/** Adds what only a target reads, once it is known which units are targets. */
export type LinkRoots = (roots: ReadonlySet<Unit>) => void;

/** For a tool whose directories are targets. */
export interface TargetKind {
  readonly type: TargetType;
  /** The files of a unit of which each environment uses its own, such as `values-prod.yaml`. */
  valuesFiles?(unit: Unit, tree: FileTree): string[];
  /** The files of a unit that hold its default values. */
  defaultValues?(unit: Unit): string[];
  /** Whether its render is searched for Flux and Argo CD objects. */
  readonly yieldsObjects?: boolean;
  /** Whether a unit belongs to the environments of the units that it includes. */
  readonly includesOverlays?: boolean;
  /** Whether a file in its directory that it does not read is left out on purpose. */
  readonly ownsDirectory?: boolean;
  /** What is rendered of a directory besides its `deployments`. Empty where the directory is none of this tool's. */
  variants?(tree: FileTree, path: string, deployments: readonly Deployment[]): Variant[];
}

/** For a tool that deploys what Kubernetes objects tell it to. */
export interface Controller {
  /** Whether objects of this API group are its own. */
  owns(group: string): boolean;
  /** The git repositories that an object names. */
  addressesOf(object: ControllerObject): string[];
  /** Whether objects of this kind always deploy something, so that whatever yields one is rendered to find it. */
  deploys(kind: string): boolean;
  /**
   * Records what the objects deploy, and what each deployment reads. It runs again as more objects are found, and may
   * read files only through `builder.sources`.
   */
  link(objects: readonly ControllerObject[], context: ControllerContext): Promise<void>;
  /** The objects that decide the output of an object that `releasesIn` takes up. `isSource` marks where its chart is. */
  referencesOf?(object: ControllerObject): (ObjectQuery & { readonly isSource: boolean })[];
  /** The objects that an object names, and that its cluster must have. */
  needsOf?(object: ControllerObject): Need[];
  /** Whether the controller may make the named object out of `object`, so that no render has it. */
  mayMake?(object: ControllerObject, wanted: ObjectName): boolean;
  /** The releases among some rendered manifests that are no deployments of the graph, because their chart is remote. */
  releasesIn?(manifests: string, holder: Variant, context: ReleaseContext): Promise<Variant[]>;
}

export interface ReleaseContext {
  readonly cluster: Cluster;
  readonly origin: Origin;
  readonly tree: FileTree;
}

export interface ControllerContext {
  readonly deployer: Deployer;
  readonly origin: Origin;
  /** The cluster in which an object lives. */
  readonly clusterOf: (object: ControllerObject) => Cluster;
  /** Every object as its file has it, before any patch. */
  readonly written: readonly ControllerObject[];
}

/** One way in which a directory is rendered. */
export interface Variant {
  readonly source: Source;
  /** Where findings about it are placed. */
  readonly file: string;
  /** Tells it from the directory's other variants. */
  readonly label?: string;
  readonly deployment?: Deployment;
  /** For a release, which has no deployment. Default: whatever leaves the output is deleted. */
  readonly pruning?: Pruning;
}
