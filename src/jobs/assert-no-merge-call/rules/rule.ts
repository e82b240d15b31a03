import type { Level } from '../../../report/finding.js';
import type { GuardSettings } from '../../../runtime/config/guard.js';
import type { Operation } from '../operations/operation.js';

export interface RuleContext {
  readonly defaultBranch: string | undefined;
  readonly forbid: GuardSettings['forbid'];
}

/** What an operation does, as the end of a sentence. An uncertain one is at most a warning. */
export interface Verdict {
  readonly does: string;
  readonly uncertain?: boolean;
  /** The other file that does it. It is apart from `does`, which must outlast a rename. */
  readonly through?: string;
}

export interface Rule {
  readonly level: Level;
  /** The code's entry in the docs, in Markdown. */
  readonly meaning: string;
  readonly remedy: string;
  judge(operation: Operation, context: RuleContext): Verdict | undefined;
}

export const LEAVE_TO_A_PERSON = 'Open the pull request and leave the merge to a person.';

export const when = (holds: unknown, does: string): Verdict | undefined => (holds ? { does } : undefined);

/** Reports a request whose HTTP method matches `writing`. An unknown method gives an uncertain verdict. */
export function byVerb(verb: string | undefined, writing: RegExp, does: string): Verdict | undefined {
  return verb === undefined
    ? { does: `${does}, if its method is one that writes`, uncertain: true }
    : when(writing.test(verb), does);
}
