export const RULE_CODES = [
  'rest-merge',
  'graphql-merge',
  'auto-merge',
  'cli-merge',
  'library-merge',
  'action-merge',
  'bot-merge',
  'direct-push',
  'self-approval',
  'forbidden-call',
] as const;

export type RuleCode = (typeof RULE_CODES)[number];

/** The codes that take a level and exceptions. */
export const CONFIGURABLE_CODES = [...RULE_CODES, 'not-inspected'] as const;
export type ConfigurableCode = (typeof CONFIGURABLE_CODES)[number];

export const SCAN_CODES = {
  'not-inspected':
    'A file that may merge could not be judged: it is over 16 MiB, is nested too deeply, or names a merge past the place where it stops parsing. Repair it, or read it yourself and add an exception. Where a file does not parse, but was read loosely to its end and names no other merge, or has too many wrappers to follow, this is a warning by default.',
  'unused-exception':
    'An exception in `guard.exceptions` matches no finding. Remove it, so that it cannot excuse a later one.',
  'nothing-scanned':
    'No file of a kind that can be read is left by `paths` and `exclude`, or nothing is checked out. Exit 2.',
} as const;
