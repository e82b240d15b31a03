const MOST_WORK = 50_000_000;
const MOST_DEPTH = 100;
/** About a character's cost for each character, and this much for each node or step. */
const STEP = 16;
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
      size += STEP + (typeof value === 'string' ? value.length : 0);
      if (size > MOST_SIZE || depth > MOST_DEPTH) throw new TooLarge();
      if (typeof value !== 'object' || value === null) return;
      for (const [key, item] of Object.entries(value)) {
        size += key.length;
        walk(item, depth + 1);
      }
    };
    walk(data, 0);
    this.spend(size);
    return data;
  }
}
