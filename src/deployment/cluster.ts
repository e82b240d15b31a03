/** A Kubernetes object that another one names, such as the ConfigMap of a `valuesFrom`. */
export interface ObjectQuery {
  /** A ConfigMap, a Secret, or one of a controller's own kinds. */
  readonly kind: string;
  /** An object without a namespace fits any. */
  readonly namespace?: string;
  readonly name?: string;
  /** The key of a label that it has, for a query without a name. */
  readonly label?: string;
}

export interface FoundObjects {
  /** Plain data, as deployed where that is known and else as written. A Secret has its true values. */
  readonly objects: readonly unknown[];
  /** Set where they come from what the cluster gets. */
  readonly isRendered?: boolean;
  /** The files that define them, which whoever uses the objects reads. */
  readonly files: readonly string[];
}

/** What the repository deploys to one cluster. Whatever it does not find, only the cluster has. */
export interface Cluster {
  find(query: ObjectQuery): Promise<FoundObjects>;
}
