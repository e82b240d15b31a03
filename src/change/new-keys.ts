import type { Fragment } from '../yaml/insert.js';

/** The keys that a batch adds to one map. */
export class NewKeys {
  readonly entries = new Map<string, Fragment>();
  /** The maps that were made on the way to a new key, which another new key may share. */
  private readonly parents = new Set<Fragment>();

  /** Adds the key that `keys` lead to, and the maps on the way. Throws `twice` of the keys that another change has. */
  add(keys: readonly string[], value: Fragment, twice: (keys: readonly string[]) => Error): void {
    let map = this.entries;
    for (const [depth, key] of keys.entries()) {
      const isLast = depth === keys.length - 1;
      const known = map.get(key);
      if (known && (isLast || !this.parents.has(known))) throw twice(keys.slice(0, depth + 1));
      const next = known ?? (isLast ? value : new Map<string, Fragment>());
      map.set(key, next);
      if (!isLast && next instanceof Map) this.parents.add((map = next));
    }
  }
}
