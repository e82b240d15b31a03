import type { AuditedTree } from '../audited-tree.js';

/** One place where a rule does not hold. */
export interface Violation {
  readonly message: string;
  readonly file?: string;
  readonly line?: number;
  /**
   * With the code and the file, this tells whether the base has the same violation. It holds no line number, and is never
   * shown.
   */
  readonly subject: string;
  /** Violations of a rule that share a group have one cause, and are reported as one finding. */
  readonly group?: string;
}

export interface Rule {
  /** What the code means and what to do about it, in Markdown. */
  readonly meaning: string;
  check(audited: AuditedTree): Violation[] | Promise<Violation[]>;
}

/** The first of the violations that have one file and subject, as when several clusters lead to the same place. */
export function distinct(violations: readonly Violation[]): Violation[] {
  const seen = new Set<string>();
  return violations.filter(({ file, subject }) => seen.size < seen.add(`${file}\0${subject}`).size);
}
