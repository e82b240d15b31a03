import type { Finding, Level } from '../../report/finding.js';
import type { AuditSettings, Exception } from '../../runtime/config/audit.js';
import { DEFAULT_LEVELS, RULE_CODES, type RuleCode } from '../../runtime/config/audit-codes.js';
import { compilePathGlobs } from '../../text/glob.js';
import { append } from '../../text/multimap.js';
import { sortedUnique } from '../../text/order.js';
import { count, listSome } from '../../text/phrases.js';
import type { FileTree } from '../../tree/file-tree.js';
import { RULES } from './rules/index.js';
import type { Breach } from './rules/rule.js';
import type { Snapshot } from './snapshot.js';

export type AuditFinding = Finding<RuleCode>;

export interface Judgement {
  /** What the head has and the base has not. Without a base, everything. */
  readonly added: readonly AuditFinding[];
  readonly existing: readonly AuditFinding[];
  /** How many breaches each exception covers. */
  readonly excused: ReadonlyMap<Exception, number>;
}

export function levelOf(code: RuleCode, settings: AuditSettings): Level | 'off' {
  return settings.rules?.[code] ?? DEFAULT_LEVELS[code];
}

export async function judge(head: Snapshot, base?: Snapshot): Promise<Judgement> {
  const { settings } = head;
  const exceptions = (settings.exceptions ?? []).map((each) => [each, compilePathGlobs([each.path])] as const);
  const excused = new Map(exceptions.map(([exception]) => [exception, 0]));
  const [added, existing]: [AuditFinding[][], AuditFinding[][]] = [[], []];
  const moved = base && movedFiles(base.tree, head.tree);

  for (const code of RULE_CODES) {
    const level = levelOf(code, settings);
    if (level === 'off') continue;
    const breaches = (await RULES[code].check(head)).filter(({ file }) => {
      const [exception] = exceptions.find(([{ rule }, covers]) => rule === code && covers(file ?? '')) ?? [];
      if (exception) excused.set(exception, excused.get(exception)! + 1);
      return !exception;
    });
    // The base is examined only for the rules that the head breaks.
    const known = base && breaches.length > 0 ? knownAmong(breaches, await RULES[code].check(base), moved!) : new Set();
    added.push(
      findingsOf(
        code,
        level,
        breaches.filter((breach) => !known.has(breach)),
      ),
    );
    existing.push(
      findingsOf(
        code,
        level,
        breaches.filter((breach) => known.has(breach)),
      ),
    );
  }
  return { added: added.flat(), existing: existing.flat(), excused };
}

/** Each breach of the base accounts for one of the head, so that a second copy of an old one is new. */
function knownAmong(after: Breach[], before: Breach[], moved: ReadonlyMap<string, string>): Set<Breach> {
  const unclaimed = new Map<string, Breach[]>();
  for (const breach of before) append(unclaimed, `${breach.file}\0${breach.subject}`, breach);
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

function findingsOf(code: RuleCode, level: Level, breaches: readonly Breach[]): AuditFinding[] {
  const groups = new Map<unknown, Breach[]>();
  for (const breach of breaches) append(groups, breach.group ?? breach, breach);
  return [...groups.values()].map(([first, ...rest]) => {
    const { message, file, line } = first!;
    const others = sortedUnique(rest.flatMap((breach) => (breach.file === file ? [] : (breach.file ?? []))));
    const more = ` The same holds for ${count(others.length, 'more file')}: ${listSome(others, 5)}.`;
    return { level, code, message: others.length > 0 ? message + more : message, file, line };
  });
}
