import type { Snapshot } from '../snapshot.js';

/** One place where a rule does not hold. */
export interface Breach {
  readonly message: string;
  readonly file?: string;
  readonly line?: number;
  /**
   * With the code and the file, this tells whether the base has the same breach. It holds no line number, and is never
   * shown.
   */
  readonly subject: string;
  /** Breaches of a rule that share a group have one cause, and are reported as one finding. */
  readonly group?: string;
}

export interface Rule {
  /** What the code means and what to do about it, in Markdown. */
  readonly meaning: string;
  check(snapshot: Snapshot): Breach[] | Promise<Breach[]>;
}

/** The first of the breaches that have one file and subject, as when several clusters lead to the same place. */
export function distinct(breaches: readonly Breach[]): Breach[] {
  const seen = new Set<string>();
  return breaches.filter(({ file, subject }) => seen.size < seen.add(`${file}\0${subject}`).size);
}
