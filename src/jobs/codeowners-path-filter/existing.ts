// Which of the scope's findings the base has too.
import type { Graph } from '../../graph/graph.js';
import { wholeImpact } from '../../graph/impact.js';
import type { Codeowners } from '../../owners/codeowners.js';
import type { Finding } from '../../report/finding.js';
import { type Before, existingAmong, type Identity } from '../../runtime/new-only.js';
import type { ScopeCode } from './codes.js';
import { impactFindings } from './findings.js';

type ScopeFinding = Finding<ScopeCode>;

/** Whether the base has the file, and has no owner for it either. */
export function wasUnowned(path: string, { tree, formerPath }: Before, codeowners: Codeowners): boolean {
  return tree.kind(formerPath(path)) !== undefined && codeowners.ownersOf(formerPath(path)).length === 0;
}

/** Those of `findings` that the base's graph gives too. */
export function standingFindings(findings: readonly ScopeFinding[], base: Graph, before: Before): ScopeFinding[] {
  const identify = (finding: ScopeFinding): Identity & { finding: ScopeFinding } => ({
    finding,
    file: finding.file,
    subject: `${finding.code} ${finding.message}`,
  });
  const old = impactFindings(wholeImpact(base), base.unmatched).map(identify);
  return [...existingAmong(findings.map(identify), old, before)].map(({ finding }) => finding);
}
