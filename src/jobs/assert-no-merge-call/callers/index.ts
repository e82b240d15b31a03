// The calls that a change adds, in other files, of code that merged before it.
import { type Before, existingAmong } from '../../../runtime/new-only.js';
import { groupBy } from '../../../text/multimap.js';
import type { FileTree } from '../../../tree/file-tree.js';
import { isUnchanged } from '../existing.js';
import { kindOfPath } from '../file-kinds.js';
import type { GuardFinding, ScanResult } from '../findings.js';
import type { Inspection } from '../inspect.js';
import { staysWithin } from '../reach/reach.js';
import type { RuleContext } from '../rules/rule.js';
import type { Scan } from '../scan.js';
import { type Caller, callersOf } from './search.js';

/** A test calls the code with a stand-in for the forge. */
const TEST = /(^|\/)(tests?|__tests__|spec)\/|(^|\/)test_[^/]*$|[._](test|spec)\.\w+$/;

/** `old` are the findings that the base has too. Gives a hit for each further or wider call of them in `paths`. */
export async function newCallers(
  tree: FileTree,
  paths: readonly string[],
  result: ScanResult,
  old: ReadonlySet<GuardFinding>,
  before: Before,
  scanBase: (paths: readonly string[]) => Promise<ScanResult>,
  context: RuleContext,
): Promise<Scan> {
  const code = paths.filter((path) => kindOfPath(path) && !TEST.test(path));
  const changed = code.filter((path) => !isUnchanged(path, tree, before));
  const oldHits = new Map([...result.hits].filter(([finding]) => old.has(finding)));
  const found = await callersOf(oldHits, tree, changed, code, context);
  const current = found.map((caller) => ({ ...caller, subject: before.formerPath(caller.subject) }));
  const { hits } = await scanBase(current.map(({ subject }) => subject));
  const formerFiles = [...new Set(current.map(({ file }) => before.formerPath(file)))];
  const former = await callersOf(hits, before.tree, formerFiles, before.tree.paths, context);

  // The calls that read as they did go first, so that the one left over is the one that was added.
  const written = new Set(former.map(({ hit }) => hit.call));
  current.sort((a, b) => Number(written.has(b.hit.call)) - Number(written.has(a.hit.call)));
  const existing = existingAmong(current, former, before, (was, is) => staysWithin(is.reach, was.reach));
  const isReported = ({ file, hit }: Caller): boolean =>
    result.findings.some((each) => each.file === file && each.line === hit.line && each.code === hit.code);
  const added = current.filter((caller) => !existing.has(caller) && !isReported(caller));
  const inspected = new Map<string, Inspection>();
  for (const [file, callers] of groupBy(added, (caller) => caller.file)) {
    const sound = { parseErrorLine: undefined, unparsedMergeLine: undefined, complete: true };
    inspected.set(file, { ...sound, hits: callers.map(({ hit }) => hit), remotes: [], followed: [] });
  }
  return { read: changed.length, inspected, submodules: [] };
}
