import type { ControllerObject } from '../../deployment/model.js';
import type { RemoteChart, RemoteRepository } from '../../deployment/remotes.js';
import type { FileTree } from '../../tree/file-tree.js';
import type { Options } from './options.js';
import type { Refs } from './value-files.js';

/**
 * An Application, or one that an ApplicationSet makes. In a generated one, each parameter that the repository tells is
 * filled in, and one that only the cluster knows stands as `{{name}}`.
 */
export interface Application {
  /** The Application itself, or the set that makes it. */
  readonly object: ControllerObject;
  readonly name: string | undefined;
  /** This and the metadata are plain data. */
  readonly spec: unknown;
  readonly annotations: unknown;
  readonly labels: unknown;
  /** As the object or the template has them, without the one that a set adds. */
  readonly finalizers: unknown;
  /** The files that its parameters come from. */
  readonly inputs: readonly string[];
}

/** One source of an Application, at one directory. */
export interface ApplicationSource extends Options {
  readonly application: Application;
  /** From the root of the source's own repository. */
  readonly path: string;
  readonly refs: Refs;
  /** For a source that is not in this repository: where it is, and its files. */
  readonly fetched?: { readonly remote: RemoteChart | RemoteRepository; readonly tree: FileTree };
}
