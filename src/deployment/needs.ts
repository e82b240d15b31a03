/** Names an object of a cluster. One without a namespace fits any. */
export interface ObjectName {
  readonly kind: string;
  readonly name: string;
  readonly namespace: string | undefined;
}

/** An object that a controller looks up for another. */
export interface Need extends ObjectName {
  readonly group: string;
  readonly role: 'source' | 'dependency' | 'input';
  /** Set where the controller goes on without it. */
  readonly isOptional?: boolean;
  /** Set for what the controller's installation makes, which is there whether or not the repository has it. */
  readonly isBuiltIn?: boolean;
}

export function isSameObject(
  one: ObjectName,
  other: Pick<ObjectName, 'kind' | 'namespace'> & { name?: string },
): boolean {
  const fits = !one.namespace || !other.namespace || one.namespace === other.namespace;
  return fits && one.kind === other.kind && one.name === other.name;
}
