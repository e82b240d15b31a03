import type { LoggedCommit } from '../../host/commit-log.js';
import type { Finding } from '../../report/finding.js';
import { sortedUnique } from '../../text/order.js';
import type { Check, CheckResult } from './checks.js';

const MOST_EXAMPLES = 5;

/** All findings with one code that had one effect. */
export interface Cause {
  readonly effect: 'blocked' | 'unchecked' | 'unrendered';
  readonly check: Check;
  readonly code: string;
  readonly commits: Set<string>;
  /** The newest few, each of another file or, where there is no file, with another message. */
  readonly examples: Map<string, Finding & { readonly commit: string }>;
  hasMoreExamples: boolean;
}

export interface StoppedCommit extends LoggedCommit {
  readonly codes: readonly string[];
}

/** What the replayed commits came to. It keeps a commit's id and codes, and a few findings for each cause. */
export class Tally {
  replayed = 0;
  readonly blocked: StoppedCommit[] = [];
  /** Those that nothing blocked, but on which a check could not run. */
  readonly unchecked: StoppedCommit[] = [];
  readonly causes = new Map<string, Cause>();

  /** Returns the commit's verdict in words. */
  add({ id, subject }: LoggedCommit, results: readonly CheckResult[]): string {
    const codes: Record<Cause['effect'], string[]> = { blocked: [], unchecked: [], unrendered: [] };
    for (const { check, status, findings } of results) {
      for (const finding of findings) {
        const effect = effectOf(finding, status);
        if (!effect) continue;
        codes[effect].push(finding.code);
        this.note(effect, check, finding, id);
      }
    }
    this.replayed++;
    const [blocking, failing] = [sortedUnique(codes.blocked), sortedUnique(codes.unchecked)];
    if (blocking.length > 0) {
      this.blocked.push({ id, subject, codes: blocking });
      return `blocked by ${blocking.join(', ')}`;
    }
    if (failing.length === 0) return 'passed';
    this.unchecked.push({ id, subject, codes: failing });
    return 'could not be checked';
  }

  private note(effect: Cause['effect'], check: Check, finding: Finding, commit: string): void {
    const { code, file, message } = finding;
    const key = `${effect} ${code}`;
    const cause: Cause = this.causes.get(key) ?? {
      ...{ effect, check, code },
      ...{ commits: new Set(), examples: new Map(), hasMoreExamples: false },
    };
    this.causes.set(key, cause);
    cause.commits.add(commit);
    if (cause.examples.has(file ?? message)) return;
    if (cause.examples.size < MOST_EXAMPLES) cause.examples.set(file ?? message, { ...finding, commit });
    else cause.hasMoreExamples = true;
  }
}

function effectOf({ level, code }: Finding, status: CheckResult['status']): Cause['effect'] | undefined {
  if (level === 'error') return status === 'could-not-run' ? 'unchecked' : 'blocked';
  return level === 'warning' && code === 'not-rendered' ? 'unrendered' : undefined;
}
