// Which of the guard's findings the base has too.
import { type Before, existingAmong, type Identity } from '../../runtime/new-only.js';
import { groupBy } from '../../text/multimap.js';
import type { FileTree } from '../../tree/file-tree.js';
import type { GuardFinding, ScanResult } from './findings.js';
import { reachesIn } from './reach/index.js';
import { type Reach, staysWithin } from './reach/reach.js';
import { decode, MAX_BYTES } from './scan.js';

interface Call extends Identity {
  readonly finding: GuardFinding;
  /** One entry for each way in which the file gets there. */
  readonly routes: readonly string[];
  readonly reach: Reach;
}

/** `scanBase` judges those paths of the base as the head was judged. It is asked only about files that changed. */
export async function existingFindings(
  tree: FileTree,
  result: ScanResult,
  before: Before,
  scanBase: (paths: readonly string[]) => Promise<ScanResult>,
): Promise<Set<GuardFinding>> {
  const isUntouched = ({ file }: GuardFinding): boolean =>
    [file, ...(result.followed.get(file) ?? [])].every((path) => isUnchanged(path, tree, before));
  const touched = result.findings.filter((finding) => !isUntouched(finding));
  const former = await scanBase(touched.map(({ file }) => before.formerPath(file)));
  const known = new Set(former.findings.map(({ file }) => file));
  const comparable = touched.filter(({ file }) => known.has(before.formerPath(file)));
  const same = existingAmong(
    await callsOf(tree, comparable, result),
    await callsOf(before.tree, former.findings, former),
    before,
    (old, current) => isAmong(current.routes, old.routes) && staysWithin(current.reach, old.reach),
  );
  return new Set([...result.findings.filter(isUntouched), ...[...same].map(({ finding }) => finding)]);
}

export const isUnchanged = (path: string, tree: FileTree, before: Before): boolean =>
  tree.kind(path) === before.tree.kind(path) &&
  (tree.kind(path) === undefined ||
    (tree.contentId(path) !== undefined && tree.contentId(path) === before.tree.contentId(path)));

async function callsOf(tree: FileTree, findings: readonly GuardFinding[], { hits }: ScanResult): Promise<Call[]> {
  const calls: Call[] = [];
  for (const [file, inFile] of groupBy(findings, (finding) => finding.file)) {
    const bytes = (await tree.read(file)) ?? Buffer.alloc(0);
    const source = bytes.length > MAX_BYTES ? undefined : decode(bytes);
    let reachAt: ((offset: number) => Reach) | undefined;
    for (const finding of inFile) {
      const [hit, subject] = [hits.get(finding), `${finding.code} ${finding.level}`];
      if (hit) {
        const reach = (reachAt ??= reachesIn(file, source ?? ''))(hit.offset);
        calls.push({ finding, file, subject: `${subject} ${hit.does}`, routes: hit.routes, reach });
      } else {
        // A file that could not be judged must not take in a merge unseen.
        const lines = source?.split('\n').filter((line) => /merge|push|approve/i.test(line));
        const routes = lines?.map((line) => line.trim()) ?? [tree.contentId(file) ?? 'edited'];
        calls.push({ finding, file, subject, routes: finding.level === 'error' ? routes : [], reach: { cases: [] } });
      }
    }
  }
  return calls;
}

/** Whether `all` has each item at least as often as `some` does. */
function isAmong(some: readonly string[], all: readonly string[]): boolean {
  const left = groupBy(all, (item) => item);
  return some.every((item) => left.get(item)?.pop() !== undefined);
}
