import type { Finding, Level } from '../../report/finding.js';
import type { AuditSettings, Exception } from '../../runtime/config/audit.js';
import { DEFAULT_LEVELS, RULE_CODES, type RuleCode } from '../../runtime/config/audit-codes.js';
import { compilePathGlobs } from '../../text/glob.js';
import { append, groupBy } from '../../text/multimap.js';
import { sortedUnique } from '../../text/order.js';
import { count, listSome } from '../../text/phrases.js';
import type { FileTree } from '../../tree/file-tree.js';
import type { AuditedTree } from './audited-tree.js';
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

export async function runRules(head: AuditedTree, base?: AuditedTree): Promise<AuditResult> {
  const { settings } = head;
  const exceptions = (settings.exceptions ?? []).map((each) => [each, compilePathGlobs([each.path])] as const);
  const excepted = new Map(exceptions.map(([exception]) => [exception, 0]));
  const [added, existing]: [AuditFinding[][], AuditFinding[][]] = [[], []];
  const moved = base ? movedFiles(base.tree, head.tree) : new Map<string, string>();

  for (const code of RULE_CODES) {
    const level = levelOf(code, settings);
    if (level === 'off') continue;
    const violations = (await RULES[code].check(head)).filter(({ file }) => {
      const [exception] = exceptions.find(([{ rule }, covers]) => rule === code && covers(file ?? '')) ?? [];
      if (exception) excepted.set(exception, (excepted.get(exception) ?? 0) + 1);
      return !exception;
    });
    // The base is examined only for the rules that the head breaks.
    const before = base && violations.length > 0 ? await RULES[code].check(base) : [];
    const known = knownAmong(violations, before, moved);
    const fresh = violations.filter((violation) => !known.has(violation));
    added.push(findingsOf(code, level, fresh));
    existing.push(findingsOf(code, level, [...known]));
  }
  return { added: added.flat(), existing: existing.flat(), excepted };
}

/** Each violation of the base accounts for one of the head, so that a second copy of an old one is new. */
function knownAmong(after: Violation[], before: Violation[], moved: ReadonlyMap<string, string>): Set<Violation> {
  const unclaimed = groupBy(before, ({ file, subject }) => `${file}\0${subject}`);
  return new Set(
    after.filter(({ file, subject }) => unclaimed.get(`${moved.get(file ?? '') ?? file}\0${subject}`)?.pop()),
  );
}

/** The former path of each file that was moved with its content unchanged. */
function movedFiles(base: FileTree, head: FileTree): Map<string, string> {
  const gone = new Map<string | undefined, string[]>();
  for (const path of base.paths) if (head.kind(path) === undefined) append(gone, base.contentId(path), path);
  gone.delete(undefined);
  const moved = new Map<string, string>();
  for (const path of gone.size > 0 ? head.paths : []) {
    const former = base.kind(path) === undefined ? gone.get(head.contentId(path))?.shift() : undefined;
    if (former !== undefined) moved.set(path, former);
  }
  return moved;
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
