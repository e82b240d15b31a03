import type { ControllerObject } from '../../deployment/model.js';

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
