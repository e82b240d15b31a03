import { MERGE_CODES } from '../../merge/codes.js';

export const REVERT_CODES = {
  conflict: MERGE_CODES.conflict,
  'merged-by-line': MERGE_CODES['merged-by-line'],
  'nothing-to-revert': 'The commit changed no file, or none within `paths`. The message lists what it did change.',
  'not-revertible':
    "The commit changed a symlink or a submodule, which takes `git revert`, or a later commit moved a file out of `paths`. As a warning, it changed a file's executable bit, which is left as it is.",
} as const;

export type RevertCode = keyof typeof REVERT_CODES;
