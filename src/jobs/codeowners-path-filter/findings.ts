import type { Problem } from '../../deployment/model.js';
import { describeUnknown } from '../../graph/environments.js';
import type { Impact } from '../../graph/impact.js';
import type { Codeowners } from '../../owners/codeowners.js';
import type { Finding } from '../../report/finding.js';
import { count, listSome, quote } from '../../text/phrases.js';
import type { ScopeCode } from './codes.js';

type ScopeFinding = Finding<ScopeCode>;

export function ownerFindings(codeowners: Codeowners, unowned: readonly string[], fail: boolean): ScopeFinding[] {
  const { file: source = 'CODEOWNERS', invalid } = codeowners;
  const findings = invalid.map(({ line, reason }): ScopeFinding => {
    const message = `GitHub skips line ${line} of ${source}: ${reason}.`;
    return { level: 'warning', code: 'invalid-rule', message, file: source, line };
  });
  if (codeowners.file === undefined) {
    const message = 'The base has no CODEOWNERS, so no file has an owner. Add .github/CODEOWNERS.';
    findings.push({ level: 'warning', code: 'no-codeowners', message });
  }
  const remedy = `Add a rule to ${source} in a change of its own: the base's file decides.`;
  if (fail) {
    const unownedFile = (file: string): ScopeFinding => {
      return { level: 'error', code: 'unowned-file', message: `${file} has no owner. ${remedy}`, file };
    };
    return [...findings, ...unowned.map(unownedFile)];
  }
  if (unowned.length > 0 && codeowners.file !== undefined) {
    const message = `Nobody owns ${count(unowned.length, 'changed file')}: ${listSome(unowned, 5)}. ${remedy}`;
    findings.push({ level: 'notice', code: 'unowned-file', message });
  }
  return findings;
}

export function impactFindings({ unknown, shared, problems }: Impact, unmatched: readonly string[]): ScopeFinding[] {
  const findings = unmatched.map((glob): ScopeFinding => {
    const message = `${quote(glob)} in scope.targets or scope.edges matches nothing. Correct it, or remove it.`;
    return { level: 'warning', code: 'unmatched-setting', message };
  });
  if (shared.length > 0) {
    const message = `Production shares ${listSome(shared, 5)} with an earlier environment, so this change reaches both at once and bypasses promotion. To roll it out in steps, make it in one environment at a time.`;
    findings.push({ level: 'warning', code: 'shared-base-reaches-production', message, file: shared[0] });
  }
  if (unknown.length > 0) {
    const message = `Nothing in the graph reads ${listSome(unknown, 5)}, under a platform path, so every target is selected. Declare the readers in scope.edges, or use scope.ignore.`;
    findings.push({ level: 'notice', code: 'unknown-platform-file', message, file: unknown[0] });
  }
  return [...findings, ...problems.flatMap(problemFinding)];
}

/** This qualifies the `production` output, so it is said even where the base has the same names. */
export function environmentFindings({ unknownEnvironments: names }: Impact): ScopeFinding[] {
  return names.length > 0 ? [{ level: 'warning', code: 'unknown-environment', message: describeUnknown(names) }] : [];
}

function problemFinding({ kind, message, file, line }: Problem): ScopeFinding[] {
  if (kind === 'remote') return [];
  if (kind === 'source') return [{ level: 'notice', code: 'uncertain-source', message, file, line }];
  return kind === 'broken'
    ? [{ level: 'warning', code: 'missing-dependency', message, file, line }]
    : [{ level: 'notice', code: 'widened-reference', message, file, line }];
}
