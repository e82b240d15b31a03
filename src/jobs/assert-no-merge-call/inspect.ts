import type { RuleCode } from '../../runtime/config/guard-codes.js';
import { LineIndex } from '../../text/lines.js';
import { append } from '../../text/multimap.js';
import type { FileTree } from '../../tree/file-tree.js';
import { ATLANTIS_MERGES, atlantisAssignments } from './documents/atlantis.js';
import { contentsOf } from './documents/contents.js';
import type { Program, Remote } from './documents/document.js';
import type { FileKind } from './file-kinds.js';
import type { CallStack } from './model/evaluate.js';
import type { Site } from './model/syntax.js';
import { PLACEHOLDERS } from './model/value.js';
import type { Operation } from './operations/operation.js';
import { operationsOf } from './operations/program.js';
import { routesBySite } from './operations/routes.js';
import { hasForgeName, type Prefilter } from './prefilter.js';
import { RULES } from './rules/index.js';
import type { RuleContext, Verdict } from './rules/rule.js';
import { findUnparsedMerge } from './unparsed-merge.js';

export interface Hit extends Verdict {
  readonly code: RuleCode;
  readonly line: number;
  /** As it is written, on one line. */
  readonly call: string;
  readonly offset: number;
  /** What is called, with what, once for each chain of wrappers that leads to it. It may hold a secret. */
  readonly routes: readonly string[];
  /** The offsets of the call and of each call of a wrapper that leads to it. */
  readonly entries: readonly number[];
}

export interface Inspection {
  readonly hits: readonly Hit[];
  readonly remotes: readonly Remote[];
  /** The line of the first syntax error. From there on, the file was read as far as it could be. */
  readonly parseErrorLine: number | undefined;
  /** A line after the syntax error that looks like a merge and has no hit. */
  readonly unparsedMergeLine: number | undefined;
  /** False where every function was read, but there were too many calls of wrappers to follow. */
  readonly complete: boolean;
  /** The other files that a workflow runs, on which its hits depend. */
  readonly followed: readonly string[];
}

interface RuleMatch {
  readonly code: RuleCode;
  readonly verdict: Verdict;
  readonly stack: CallStack;
  readonly stored: boolean;
  readonly operation: Operation;
}

const IN_ORDER = Object.keys(RULES) as RuleCode[];

/** Parses one file and applies every rule to it. */
export async function inspect(
  path: string,
  kind: FileKind,
  source: string,
  context: RuleContext,
  prefilter: Prefilter,
  tree: FileTree,
): Promise<Inspection> {
  const contents = await contentsOf(path, kind, source, context, prefilter);
  const lines = new LineIndex(source);
  const hits = new Map<string, Hit>();
  const record = (matches: readonly RuleMatch[], { text, written = text, locate }: Omit<Program, 'language'>): void => {
    const leadingTo = routesBySite(matches);
    const outermost = new Map<number, number[]>();
    for (const { stack } of matches) for (const { start } of stack) append(outermost, start, stack[0].start);
    for (const { code, verdict, stack, operation } of distinct(matches)) {
      const [{ start, end }] = stack;
      const line = lines.lineAt(locate(start));
      const call = written
        .slice(start, Math.min(end, start + 1000))
        .replace(PLACEHOLDERS, '$($1)')
        .replace(/[\\`]\r?\n/g, ' ')
        .replace(/\s+/g, ' ')
        .trim();
      // A new version of an action is the same call, and so is one that a formatter has laid out anew.
      // A push in another file is the same however that file is named or started.
      const words =
        operation.kind === 'action' || operation.kind === 'implicit-push' ? '' : call.replace(/[\s"',;]/g, '');
      const earlier = hits.get(`${code} ${line}`);
      const routes = [...(earlier?.routes ?? []), ...leadingTo(stack).map((route) => `${words} ${route}`)];
      const hit = earlier && !earlier.uncertain ? earlier : { ...verdict, code, line, call, offset: locate(start) };
      const entries = [...(earlier?.entries ?? []), ...(outermost.get(start) ?? []).map(locate)];
      hits.set(`${code} ${line}`, { ...hit, routes, entries });
    }
  };

  record(
    contents.operations.flatMap(({ operation, site }) => judge(operation, [site], context) ?? []),
    { text: source, locate: (offset) => offset },
  );
  let { parseErrorAt } = contents;
  let complete = true;
  const mentionsForge = hasForgeName(source);
  for (const program of contents.programs) {
    if (!prefilter.mayHaveFinding([program.text, ...(program.environment?.values() ?? [])].join('\n'))) continue;
    const assignments = program.language === 'shell' ? atlantisAssignments(program.text) : [];
    const matches = assignments.flatMap((site) => judge(ATLANTIS_MERGES, [site], context) ?? []);
    const parsed = await operationsOf(
      program,
      { mentionsForge, prefilter },
      (operation, stack, locate = (offset) => offset) => {
        const match = judge(operation, stack, context);
        if (!match) return;
        const inSource = ({ start, end }: Site): Site => ({ start: locate(start), end: locate(start) + end - start });
        const [outermost, ...inner] = stack;
        matches.push({ ...match, stack: [inSource(outermost), ...inner.map(inSource)] });
      },
    );
    if (parsed.parseErrorAt !== undefined) parseErrorAt ??= program.locate(parsed.parseErrorAt);
    complete &&= parsed.complete;
    record(matches, program);
  }
  const followed = new Set<string>();
  for (const steps of contents.jobs) {
    const { implicitPushes } = await import('./workflow-run/implicit-pushes.js');
    const { CalledFiles } = await import('./workflow-run/called-files.js');
    const files = new CalledFiles(tree, context, followed);
    for (const { operation, stack, program } of await implicitPushes(steps, files, context)) {
      const match = judge(operation, stack, context);
      if (match) record([match], program ?? { text: source, locate: (offset) => offset });
    }
  }
  const found = [...hits.values()].sort((a, b) => a.line - b.line);
  const parseErrorLine = parseErrorAt === undefined ? undefined : lines.lineAt(parseErrorAt);
  const unparsedMergeLine = parseErrorLine === undefined ? undefined : findUnparsedMerge(source, parseErrorLine, found);
  return {
    hits: found,
    remotes: contents.remotes,
    parseErrorLine,
    unparsedMergeLine,
    complete,
    followed: [...followed],
  };
}

function judge(operation: Operation, stack: CallStack, context: RuleContext): RuleMatch | undefined {
  for (const code of IN_ORDER) {
    const verdict = RULES[code].judge(operation, context);
    if (verdict)
      return { code, verdict, stack, operation, stored: operation.kind === 'mutation' && operation.stored === true };
  }
  return undefined;
}

/**
 * Drops repeated matches. A wrapper that merges whatever it is given is reported in its body, not at each caller.
 * A mutation that the file both stores and sends is reported where it is sent.
 */
function distinct(matches: readonly RuleMatch[]): RuleMatch[] {
  const key = (stack: readonly Site[]): string => stack.map((site) => site.start).join();
  const sure = new Set(matches.filter(({ verdict }) => !verdict.uncertain).map(({ stack }) => key(stack)));
  const seen = new Set(matches.map(({ stack }) => key(stack)));
  const sent = new Set(matches.filter(({ stored }) => !stored).map(({ verdict }) => verdict.does));
  return matches.filter(({ stack, verdict, stored }) => {
    const isRepeated = stack.some((_, at) => at > 0 && (verdict.uncertain ? seen : sure).has(key(stack.slice(at))));
    return !isRepeated && !(stored && sent.has(verdict.does));
  });
}
