export const BRANCH_CODES = {
  'invalid-branch-name':
    'The branch does not follow the pattern. The message says which part is wrong, and gives the nearest valid name.',
} as const;
