import type { Finding } from './finding.js';

/** Codes that any command may give. */
export const COMMON_CODES = {
  'invalid-input': 'An input or flag is unknown, missing or malformed. The message names it and what it takes.',
  'invalid-config':
    'The configuration file does not parse or breaks its schema. An invalid file on the base stops every check, except for a change that repairs it and touches nothing else, which gets this code as a warning.',
  'config-not-applied':
    "The configuration in the change differs from the base's, or there is no checkout to read one from. Policy comes from the base, so a new configuration applies once it is merged.",
  'missing-ref':
    'A commit is not in the checkout and could not be fetched, or two commits share no history. Check the ref, and that `token` can read the repository.',
  'missing-program': 'A program that the command needs is not on `PATH`. The message says how to install it.',
  'not-a-repository':
    'The command compares commits, but is not run in a git repository. Check the repository out first.',
  'unreadable-file':
    'A file that the command needs is missing, is not UTF-8, or is past a limit that the message names.',
  'write-failed': 'A file could not be written. Files that belong together are left as they were.',
  'git-failed': "git failed. The message has git's own words.",
  'github-failed': 'The GitHub API refused a request or stayed unavailable. A missing permission is named.',
  'output-too-large':
    'A step output is over the 128 KiB that an input or a variable can carry, or the outputs are over the 1 MB that a job may export. One that is over 1 MB by itself is left empty. Read it from `report-file`.',
  'internal-error': 'A fault in trunkguard. Run again with `--debug`, or with debug logging, and report the trace.',
} as const;

export type CommonCode = keyof typeof COMMON_CODES;

/** The command could not do its work: exit 2, whatever `report-only` says. */
export class CannotRun<Code extends string = CommonCode> extends Error {
  readonly finding: Finding<Code>;

  constructor(code: NoInfer<Code>, message: string, place: Pick<Finding, 'file' | 'line' | 'path'> = {}) {
    super(message);
    this.finding = { level: 'error', code, message, ...place };
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
