/** The kind, labels and annotations of an object, as plain data. */
export interface Metadata {
  readonly kind?: string;
  readonly labels?: unknown;
  readonly annotations?: unknown;
}

/** What a controller does with the resources of one deployment that it can no longer apply as they are. */
export interface Pruning {
  /**
   * Why a resource that leaves the output stays in the cluster, as a clause such as "prune is off". Undefined where it
   * is deleted. `isRemoved` says that the deployment itself is gone, and `isDeleted` that its object is too, which
   * an ApplicationSet that only makes one Application less is not.
   */
  keeps(resource: Metadata, isRemoved: boolean, isDeleted?: boolean): string | undefined;
  /** Set when a resource whose immutable field changes is deleted and made again. */
  readonly recreates?: boolean;
}

/** For where nothing is known of the controller, so that no danger is missed. */
export const PRUNES_ALL: Pruning = { keeps: () => undefined };
