import type { Finding, Level } from '../../report/finding.js';
import type { AuditSettings, Exception } from '../../runtime/config/audit.js';
import { DEFAULT_LEVELS, RULE_CODES, type RuleCode } from '../../runtime/config/audit-codes.js';
import { type Before, existingAmong } from '../../runtime/new-only.js';
import { compilePathGlobs } from '../../text/glob.js';
import { groupBy } from '../../text/multimap.js';
import { sortedUnique } from '../../text/order.js';
import { count, listSome } from '../../text/phrases.js';
import { parentOf } from '../../tree/paths.js';
import type { AuditedTree } from './audited-tree.js';
import type { AuditedBase } from './load-trees.js';
import { RULES } from './rules/index.js';
import type { Violation } from './rules/rule.js';

export type AuditFinding = Finding<RuleCode>;

export interface AuditResult {
  /** What the head has and the base has not. Without a base, everything. */
  readonly added: readonly AuditFinding[];
  readonly existing: readonly AuditFinding[];
  /** How many violations each exception covers. */
  readonly excepted: ReadonlyMap<Exception, number>;
}

export function levelOf(code: RuleCode, settings: AuditSettings): Level | 'off' {
  return settings.rules?.[code] ?? DEFAULT_LEVELS[code];
}

export async function runRules(head: AuditedTree, base?: AuditedBase): Promise<AuditResult> {
  const { settings } = head;
  const exceptions = (settings.exceptions ?? []).map((each) => [each, compilePathGlobs([each.path])] as const);
  const excepted = new Map(exceptions.map(([exception]) => [exception, 0]));
  const [added, existing]: [AuditFinding[][], AuditFinding[][]] = [[], []];

  for (const code of RULE_CODES) {
    const level = levelOf(code, settings);
    if (level === 'off') continue;
    const violations = (await RULES[code].check(head)).filter(({ file }) => {
      const [exception] = exceptions.find(([{ rule }, covers]) => rule === code && covers(file ?? '')) ?? [];
      if (exception) excepted.set(exception, (excepted.get(exception) ?? 0) + 1);
      return !exception;
    });
    // The base is examined only for the rules that the head breaks.
    const known =
      base && violations.length > 0
        ? knownAmong(violations, await RULES[code].check(base.audited), base)
        : new Set<Violation>();
    const fresh = violations.filter((violation) => !known.has(violation));
    added.push(findingsOf(code, level, fresh));
    existing.push(findingsOf(code, level, [...known]));
  }
  return { added: added.flat(), existing: existing.flat(), excepted };
}

/** A subject may name its own file or directory, and is then compared as it read before they were renamed. */
function knownAmong(current: Violation[], old: Violation[], before: Before): Set<Violation> {
  const subjects = new Set(old.map(({ subject }) => subject));
  const asBefore = current.map((violation) => {
    const { file = '', subject } = violation;
    const former = before.formerPath(file);
    if (former === file || subjects.has(subject)) return { ...violation, violation };
    const parts = subject.split(file).map((part) => part.replaceAll(parentOf(file), () => parentOf(former)));
    return { ...violation, subject: parts.join(former), violation };
  });
  const known = existingAmong<Violation>(asBefore, old, before);
  return new Set(asBefore.filter((each) => known.has(each)).map(({ violation }) => violation));
}

function findingsOf(code: RuleCode, level: Level, violations: readonly Violation[]): AuditFinding[] {
  const groups = groupBy(violations, (violation) => violation.group ?? violation);
  return [...groups.values()].flatMap(([first, ...rest]) => {
    if (!first) return [];
    const { message, file, line } = first;
    const others = sortedUnique(rest.flatMap((violation) => (violation.file === file ? [] : (violation.file ?? []))));
    const more = ` The same holds for ${count(others.length, 'more file')}: ${listSome(others, 5)}.`;
    return { level, code, message: others.length > 0 ? message + more : message, file, line };
  });
}
