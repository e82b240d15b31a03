import type { Finding, Level } from '../../report/finding.js';
import type { Exception, GuardSettings } from '../../runtime/config/guard.js';
import type { ConfigurableCode } from '../../runtime/config/guard-codes.js';
import { maskCredentials } from '../../secrets/mask-text.js';
import { compilePathGlobs } from '../../text/glob.js';
import { quote, shorten } from '../../text/phrases.js';
import type { Hit } from './inspect.js';
import { RULES } from './rules/index.js';
import type { Scan } from './scan.js';

export type GuardFinding = Finding<ConfigurableCode> & { readonly file: string };

/** A finding of a rule, as the output `calls` lists it. */
export interface FoundCall {
  readonly file: string;
  readonly line: number;
  readonly rule: string;
  readonly call: string;
}

export interface ScanResult {
  readonly findings: readonly GuardFinding[];
  /** What each finding of a rule was made from. */
  readonly hits: ReadonlyMap<GuardFinding, Hit>;
  /** For each workflow, the other files on which its findings depend. */
  readonly followed: ReadonlyMap<string, readonly string[]>;
  readonly calls: readonly FoundCall[];
  readonly excused: readonly { readonly finding: GuardFinding; readonly reason: string }[];
  readonly unused: readonly Exception[];
}

const UNPARSED = { oversized: 'is over the limit of 16 MiB', 'too-deep': 'is nested too deeply to parse' };

/** Gives each hit its level, and sets aside those that an exception covers. */
export function judgeScan(scan: Scan, { rules = {}, exceptions = [] }: GuardSettings): ScanResult {
  const unused = new Set(exceptions);
  const matchers = exceptions.map((exception) => ({ exception, covers: compilePathGlobs([exception.path]) }));
  const findings: GuardFinding[] = [];
  const hits = new Map<GuardFinding, Hit>();
  const followed = new Map<string, readonly string[]>();
  const calls: FoundCall[] = [];
  const excused: ScanResult['excused'][number][] = [];

  /** Returns whether the finding is reported, and not excused or turned off. */
  const add = (finding: GuardFinding, hit?: Hit): boolean => {
    const covering = matchers.filter(
      ({ exception, covers }) =>
        exception.rule === finding.code && (exception.path === finding.file || covers(finding.file)),
    );
    for (const { exception } of covering) unused.delete(exception);
    const level = rules[finding.code] ?? finding.level;
    if (level === 'off') return false;
    if (covering[0]) {
      excused.push({ finding, reason: covering[0].exception.reason });
      return false;
    }
    const reported = { ...finding, level: hit?.uncertain && level === 'error' ? 'warning' : level };
    findings.push(reported);
    if (hit) hits.set(reported, hit);
    return true;
  };

  for (const [file, inspection] of scan.inspected) {
    const unread = (level: Level, problem: string, line?: number): boolean =>
      add({
        level,
        code: 'not-inspected',
        file,
        line,
        message: `${file} may merge, but ${problem}. Check it yourself, then repair it or add an exception.`,
      });
    if (typeof inspection === 'string') {
      unread('error', UNPARSED[inspection]);
      continue;
    }
    followed.set(file, inspection.followed);
    for (const hit of inspection.hits) {
      const { code, line, call, does, through } = hit;
      const how = through === undefined ? '' : `, through ${through}`;
      const { level, remedy } = RULES[code];
      const shown = shorten(maskCredentials(call), 160);
      if (add({ level, code, file, line, message: `\`${shown}\` ${does}${how}. ${remedy}` }, hit))
        calls.push({ file, line, rule: code, call: shown });
    }
    const { parseErrorLine, unparsedMergeLine } = inspection;
    if (unparsedMergeLine !== undefined)
      unread(
        'error',
        `does not parse from line ${parseErrorLine}, so the merge or push that line ${unparsedMergeLine} names could not be judged`,
        unparsedMergeLine,
      );
    else if (parseErrorLine !== undefined)
      unread('warning', `could be read only loosely from line ${parseErrorLine}`, parseErrorLine);
    else if (!inspection.complete) unread('warning', 'is too large for all of its wrappers to be followed');
  }
  return { findings, hits, followed, calls, excused, unused: [...unused] };
}

export function unusedException({ path, rule }: Exception, file: string | undefined): Finding<'unused-exception'> {
  return {
    level: 'warning',
    code: 'unused-exception',
    file,
    message: `The exception for ${rule} in ${quote(path)} matches nothing. Remove it from guard.exceptions.`,
  };
}
