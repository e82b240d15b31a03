/** Work is counted in characters. */
const MOST_WORK = 200_000_000;
const MOST_DEPTH = 100;
const NODE = 16;
const STEP = 100;
/** More than Kubernetes stores in one object. */
export const MOST_SIZE = 4_000_000;

export class TooLarge extends Error {}

/** Bounds the time and memory that one ApplicationSet takes, since it comes from the change under review. */
export class Budget {
  private left = MOST_WORK;

  spend(amount = STEP): void {
    this.left -= amount;
    if (this.left < 0) throw new TooLarge();
  }

  /** Pays for one walk over `data`, which is safe to walk afterwards, whatever its aliases share. */
  admit<Data>(data: Data): Data {
    let size = 0;
    const walk = (value: unknown, depth: number): void => {
      size += NODE + (typeof value === 'string' ? value.length : 0);
      if (size > MOST_SIZE || depth > MOST_DEPTH) throw new TooLarge();
      if (typeof value !== 'object' || value === null) return;
      for (const key in value) {
        size += key.length;
        walk(Reflect.get(value, key), depth + 1);
      }
    };
    walk(data, 0);
    this.spend(size);
    return data;
  }
}
