// The places in a tree that lead to a hit in another file.
import { LineIndex } from '../../../text/lines.js';
import { groupBy } from '../../../text/multimap.js';
import { type FileTree, isRegularFile } from '../../../tree/file-tree.js';
import { contentsOf } from '../documents/contents.js';
import { kindOfFile, kindOfPath } from '../file-kinds.js';
import type { ScanResult } from '../findings.js';
import type { Hit } from '../inspect.js';
import type { Operation } from '../operations/operation.js';
import { operationsOf } from '../operations/program.js';
import { READ_EVERYTHING } from '../prefilter.js';
import { reachesIn } from '../reach/index.js';
import type { Reach } from '../reach/reach.js';
import type { RuleContext } from '../rules/rule.js';
import { decode, MAX_BYTES, textAt } from '../scan.js';
import { enters, type EntryPoints, entryPointsOf, mentionsOf, type SourceFile } from './entry-points.js';

const WORKFLOW_OR_ACTION = /^\.github\/workflows\/[^/]+\.ya?ml$|(^|\/)action\.ya?ml$/;

/** A way to `hit`, which is in the file `subject`. */
interface Lead {
  readonly subject: string;
  readonly hit: Hit;
  readonly offsets: readonly number[];
}

type Target = Lead & EntryPoints;

export interface Caller {
  readonly file: string;
  /** The file that holds the call which this one leads to. */
  readonly subject: string;
  readonly hit: Hit;
  readonly reach: Reach;
}

/** The calls in `paths` that lead to one of `hits`, directly or through the scripts, tasks and actions among `all`. */
export async function callersOf(
  hits: ScanResult['hits'],
  tree: FileTree,
  paths: readonly string[],
  all: readonly string[],
  context: RuleContext,
): Promise<Caller[]> {
  const callable = [...hits].filter(([{ file }]) => canBeCalled(file));
  if (callable.length === 0 || paths.length === 0) return [];
  const targets: Target[] = [];
  for (const [file, inFile] of groupBy(callable, ([finding]) => finding.file)) {
    const from = { file, source: (await textAt(tree, file)) ?? '' };
    for (const [, hit] of inFile)
      targets.push({ ...entryPointsOf(from, [...new Set(hit.entries)]), subject: file, hit });
  }

  const between = new Set<SourceFile>();
  const passing = all.filter((file) => passesCallsOn(file) && isRegularFile(tree, file));
  await tree.readEach(
    passing,
    (file, bytes) => bytes.length <= MAX_BYTES && between.add({ file, source: decode(bytes) }),
    true,
  );
  const known = new Set<string>();
  for (let from = 0; from < targets.length;) {
    const latestIn = mentionsOf(targets.slice(from));
    from = targets.length;
    for (const each of between) {
      for (const [offset, { subject, hit, offsets }] of await callsIn(each, latestIn(each), tree, context)) {
        const key = `${each.file} ${offset}`;
        if (!known.has(key)) targets.push({ ...entryPointsOf(each, offsets), subject, hit });
        known.add(key);
      }
    }
  }

  const callers: Caller[] = [];
  const targetsIn = mentionsOf(targets);
  for (const file of paths) {
    const source = (await textAt(tree, file)) ?? '';
    const others = targetsIn({ file, source }).filter(({ subject }) => subject !== file);
    const calls = await callsIn({ file, source }, others, tree, context);
    if (calls.size === 0) continue;
    const [lines, reachAt] = [new LineIndex(source), reachesIn(file, source)];
    for (const [offset, { subject, hit }] of calls) {
      const call = /.*/.exec(source.slice(offset, offset + 1000))?.[0].trim() ?? '';
      const place = { line: lines.lineAt(offset), offset, call, through: subject };
      callers.push({ file, subject, hit: { ...hit, ...place }, reach: reachAt(offset) });
    }
  }
  return callers;
}

const canBeCalled = (path: string): boolean =>
  WORKFLOW_OR_ACTION.test(path) || !/^(yaml|renovate|kodiak|terraform|dockerfile)$/.test(kindOfPath(path) ?? '');

const passesCallsOn = (path: string): boolean =>
  WORKFLOW_OR_ACTION.test(path) || /^(shell|powershell|script|make|package)$/.test(kindOfPath(path) ?? '');

/** The calls in a file that enter a target, by offset. Each has the `offsets` that lead to it in that file. */
async function callsIn(
  from: SourceFile,
  named: readonly Target[],
  tree: FileTree,
  context: RuleContext,
): Promise<Map<number, Lead>> {
  const calls = new Map<number, Lead>();
  const kind = named.length > 0 && kindOfFile(from.file, from.source);
  if (!kind) return calls;
  const note = (operation: Operation, offsets: readonly number[]): void => {
    const target = named.find((each) => enters(operation, from, each, tree));
    const own = offsets.at(-1);
    if (target && own !== undefined)
      calls.set(own, { ...target, offsets: [...new Set([...(calls.get(own)?.offsets ?? []), ...offsets])] });
  };
  const { operations, programs } = await contentsOf(from.file, kind, from.source, context, READ_EVERYTHING);
  for (const { operation, site } of operations) note(operation, [site.start]);
  for (const program of programs)
    await operationsOf(program, { mentionsForge: false, prefilter: READ_EVERYTHING }, (operation, stack) =>
      note(
        operation,
        stack.map(({ start }) => program.locate(start)),
      ),
    );
  return calls;
}
