import type { Location } from '../environments/environments.js';
import type { Pruning } from './pruning.js';
import type { Source } from './source.js';

export const TARGET_TYPES = [
  'kustomize',
  'helm',
  'terraform',
  'terragrunt',
  'directory',
  'custom',
  'helmfile',
] as const;
/** `directory` is plain manifests that Flux or Argo CD deploys. */
export type TargetType = (typeof TARGET_TYPES)[number];

export interface Place {
  readonly file: string;
  readonly line?: number;
}

/** Files below a directory. It is a test and not a list, so that it also holds for a file that was deleted. */
export interface Area {
  readonly directory: string;
  /** Takes a path from the repository's root. Absent means every file. */
  readonly covers?: (path: string) => boolean;
  /** Set when the area stands in for a reference that could mean any file. */
  readonly guess?: boolean;
}

export interface Problem extends Place {
  /**
   * `broken` names nothing in the tree. `unresolved` has a variable or does not parse, and `plugin` runs a program:
   * both were widened. `remote` is fetched from elsewhere, and a `source` may or may not be this repository.
   */
  readonly kind: 'broken' | 'unresolved' | 'plugin' | 'remote' | 'source';
  /** A sentence that never quotes a URL or inline YAML, which may hold a secret. */
  readonly message: string;
}

/** A node of the graph: a kustomization, a chart, a module, or an object that deploys one. */
export interface Unit {
  readonly type: TargetType | 'object';
  /** Its directory. For an object, the directory that it deploys or else its file. */
  readonly path: string;
  /** The file that defines it, whose owners are its owners. */
  readonly file: string;
  /** The files that it reads by name, whether or not they exist. */
  readonly files: string[];
  readonly areas: Area[];
  readonly uses: Unit[];
  readonly problems: Problem[];
  /** False for what is built only as a part of something else. */
  standalone: boolean;
  /** Set when the configuration lists all that its plugins and variables reach. */
  complete?: boolean;
  /** Those of a deployment's `files` that only shape its object. They reach it only if its fingerprint changes. */
  definedBy?: ReadonlySet<string>;
  /** For a helmfile, which is built once for each environment that it declares. */
  declares?: DeclaredEnvironments;
  /** Set on an object that does not parse, so that what it deploys is not known. `reason` ends a sentence on its file. */
  unparsable?: { readonly reason: string; readonly line?: number };
}

export interface DeclaredEnvironments {
  /** There may be others, which only a run can tell. */
  readonly names: readonly string[];
  /** The known ones for which it reads a file. Undefined where that may be any. */
  readonly onlyFor: (path: string) => readonly string[] | undefined;
}

/** One thing that a Flux or Argo CD object deploys. Paths start at the root. */
export interface Deployment extends Place {
  /** The same in two trees for the same deployment. Those of a path with a variable share one. */
  readonly id: string;
  /** Tells the cluster that it deploys to from the others. It is no name to show. */
  readonly cluster: string;
  /** The same as `cluster`, where that is another than the controller's own. */
  readonly destination?: string;
  readonly object: ControllerObject;
  /** The name of the Application that an ApplicationSet makes for it. */
  readonly instance?: string;
  readonly pruning: Pruning;
  readonly kind: string;
  readonly name: string | undefined;
  readonly namespace: string | undefined;
  /** The directory that it deploys or, for a remote source, that of its object's file. */
  readonly path: string;
  /** Reads what the object adds to the directory, and uses the directory's own unit. */
  readonly unit: Unit;
  /** Equal in two trees when the object, and the objects that it names, say the same in both. */
  readonly fingerprint: string;
  /** For a chart, in the order in which they apply. */
  readonly valueFiles: readonly string[];
  /** What the controller renders. Undefined where that takes Jsonnet or a plugin. */
  readonly source: Source | undefined;
  readonly releaseName?: string;
  readonly targetNamespace?: string;
  /** Kustomize components that the object adds. */
  readonly components: readonly string[];
}

/** Any Flux or Argo CD object in the tree, whether or not it deploys from this repository. */
export interface ControllerObject extends Place {
  readonly group: string;
  readonly kind: string;
  readonly name: string | undefined;
  readonly namespace: string | undefined;
  /** Plain data in which aliases are shared references: read known paths from it, and never walk it. */
  readonly spec: unknown;
  readonly annotations: unknown;
  readonly labels?: unknown;
  readonly finalizers?: unknown;
  readonly fingerprint: string;
  /** Whether it stands in a template, so that parts of it are unknown. */
  readonly templated: boolean;
  /** The other files that shape it: the original of a patch, or what the render that yields it is made from. */
  readonly inputs?: readonly string[];
  /** Where it was found. Undefined for an object as it is written, of which a build or a controller may make another. */
  readonly lineage?: Lineage;
}

/** How an object comes to be in a cluster. */
export interface Lineage {
  readonly cluster: string;
  /** The id of the root from which it descends: a build that nothing deploys, or a file that is applied by hand. */
  readonly root: string;
  /** The deployment that yields it. Undefined for an object of the root itself. */
  readonly parent?: Pick<Deployment, 'id' | 'object' | 'pruning'>;
}

/** A unit from which a target is built, and the environment that the result goes to. */
export interface EnvironmentBuild {
  readonly unit: Unit;
  readonly environment: string | undefined;
  readonly production: boolean;
}

/** A directory that is built on its own. One directory may be a target of several types. */
export interface Target extends Location {
  readonly path: string;
  readonly type: TargetType;
  /** The file whose owners own the target. */
  readonly file: string;
  /** By its own environment, by that of an object that deploys it, or by one that it has values for. */
  readonly production: boolean;
  readonly unit: Unit;
  readonly deployments: readonly Deployment[];
  /** The ways in which it is built: as it stands, by each deployment, and as the overlays that it gathers. */
  readonly entries: readonly EnvironmentBuild[];
}

/** Identifies a target or a unit across trees. */
export function keyOf({ type, path }: Pick<Unit, 'type' | 'path'>): string {
  return `${type}:${path}`;
}
