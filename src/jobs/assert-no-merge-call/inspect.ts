import type { RuleCode } from '../../runtime/config/guard-codes.js';
import { LineIndex } from '../../text/lines.js';
import { readKodiak } from './documents/bots.js';
import { type Contents, noContents, type Program, type Remote } from './documents/document.js';
import { readDockerfile, readMakefile } from './documents/recipes.js';
import type { FileKind } from './file-kinds.js';
import { missedMerge } from './unparsed-merge.js';
import type { Trail } from './model/evaluate.js';
import { GAPS } from './model/value.js';
import type { Operation } from './operations/operation.js';
import { operationsOf } from './operations/program.js';
import { RULES } from './rules/index.js';
import type { RuleContext, Verdict } from './rules/rule.js';
import { mentionsForge, type Suspicion } from './prefilter.js';

export interface Hit extends Verdict {
  readonly code: RuleCode;
  readonly line: number;
  /** As it is written, on one line. */
  readonly call: string;
}

export interface Inspection {
  readonly hits: readonly Hit[];
  readonly remotes: readonly Remote[];
  /** The line from which the file could be read only loosely. */
  readonly faultLine: number | undefined;
  /** A line past the fault that spells out a merge, and that the parser made nothing of. */
  readonly missedLine: number | undefined;
  /** False where every function was read, but there were too many calls of wrappers to follow. */
  readonly complete: boolean;
}

interface Sighting {
  readonly code: RuleCode;
  readonly verdict: Verdict;
  readonly trail: Trail;
  readonly stored: boolean;
}

const IN_ORDER = Object.keys(RULES) as RuleCode[];

/** Everything that the rules object to in one file. */
export async function inspect(
  path: string,
  kind: FileKind,
  source: string,
  context: RuleContext,
  suspicion: Suspicion,
): Promise<Inspection> {
  const contents = await contentsOf(path, kind, source, context, suspicion);
  const lines = new LineIndex(source);
  const hits = new Map<string, Hit>();
  const record = (
    sightings: readonly Sighting[],
    { text, written = text, locate }: Omit<Program, 'language'>,
  ): void => {
    for (const { code, verdict, trail } of distinct(sightings)) {
      const { start, end } = trail[0]!;
      const line = lines.lineAt(locate(start));
      const call = written
        .slice(start, Math.min(end, start + 1000))
        .replace(GAPS, '$($1)')
        .replace(/[\\`]\r?\n/g, ' ')
        .replace(/\s+/g, ' ')
        .trim();
      if (hits.get(`${code} ${line}`)?.doubtful ?? !hits.has(`${code} ${line}`))
        hits.set(`${code} ${line}`, { ...verdict, code, line, call });
    }
  };

  record(
    contents.operations.flatMap(({ operation, site }) => judge(operation, [site], context) ?? []),
    { text: source, locate: (offset) => offset },
  );
  let { fault } = contents;
  let complete = true;
  const nearForge = mentionsForge(source);
  for (const program of contents.programs) {
    if (!suspicion.isSuspicious([program.text, ...(program.environment?.values() ?? [])].join('\n'))) continue;
    const sightings: Sighting[] = [];
    const reading = await operationsOf(
      program,
      { nearForge, suspicion },
      (operation, trail, locate = (offset) => offset) => {
        const sighting = judge(operation, trail, context);
        if (!sighting) return;
        const sites = trail.map(({ start, end }) => ({ start: locate(start), end: locate(start) + end - start }));
        sightings.push({ ...sighting, trail: sites });
      },
    );
    if (reading.fault !== undefined) fault ??= program.locate(reading.fault);
    complete &&= reading.complete;
    record(sightings, program);
  }
  const found = [...hits.values()].sort((a, b) => a.line - b.line);
  const faultLine = fault === undefined ? undefined : lines.lineAt(fault);
  const missedLine = faultLine === undefined ? undefined : missedMerge(source, faultLine, found);
  return { hits: found, remotes: contents.remotes, faultLine, missedLine, complete };
}

async function contentsOf(
  path: string,
  kind: FileKind,
  source: string,
  context: RuleContext,
  suspicion: Suspicion,
): Promise<Contents> {
  const json = (): Promise<typeof import('./documents/json.js')> => import('./documents/json.js');
  switch (kind) {
    case 'yaml':
      return (await import('./documents/yaml.js')).readYaml(path, source, context, suspicion);
    case 'package':
      return (await json()).readPackage(source);
    case 'renovate':
      return (await json()).readRenovate(source);
    case 'kodiak':
      return readKodiak(source);
    case 'make':
      return readMakefile(source);
    case 'dockerfile':
      return readDockerfile(source);
    default: {
      const isRenovate = /(^|\/)\.?renovate([.-]config|rc|\/config)?\.[cm]?js$/.test(path);
      const contents = isRenovate ? (await json()).readRenovateScript(source) : noContents();
      return { ...contents, programs: [{ language: kind, text: source, locate: (offset) => offset }] };
    }
  }
}

function judge(operation: Operation, trail: Trail, context: RuleContext): Sighting | undefined {
  for (const code of IN_ORDER) {
    const verdict = RULES[code].judge(operation, context);
    if (verdict) return { code, verdict, trail, stored: operation.kind === 'mutation' && operation.stored === true };
  }
  return undefined;
}

/**
 * One sighting for each place at fault. A wrapper that merges whatever it is given is reported once, and not again at
 * each of its callers; a mutation that the file sends is not reported where it is stored too.
 */
function distinct(sightings: readonly Sighting[]): Sighting[] {
  const key = (trail: Trail): string => trail.map((site) => site.start).join();
  const sure = new Set(sightings.filter(({ verdict }) => !verdict.doubtful).map(({ trail }) => key(trail)));
  const seen = new Set(sightings.map(({ trail }) => key(trail)));
  const sent = new Set(sightings.filter(({ stored }) => !stored).map(({ verdict }) => verdict.does));
  return sightings.filter(({ trail, verdict, stored }) => {
    const isRepeated = trail.some((_, at) => at > 0 && (verdict.doubtful ? seen : sure).has(key(trail.slice(at))));
    return !isRepeated && !(stored && sent.has(verdict.does));
  });
}
