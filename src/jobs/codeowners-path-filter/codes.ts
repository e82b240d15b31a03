import { REACHES_NOTHING, UNKNOWN_ENVIRONMENT } from '../../graph/codes.js';
import { INVALID_RULE } from '../../owners/parse.js';

export const SCOPE_CODES = {
  'unowned-file':
    "No line of the base's CODEOWNERS gives a changed file an owner, so GitHub asks nobody to approve it. It is an error with `fail-on-unowned`.",
  'no-codeowners': 'The base has no CODEOWNERS in `.github/`, the root or `docs/`, so no file has an owner.',
  'invalid-rule': INVALID_RULE,
  'changes-unknown':
    'There is no base to compare with, as on a first push, so every target is selected. Name one in `base-ref`.',
  'unknown-platform-file':
    'A changed file under `platform-paths` is read by nothing in the graph, so every target is selected. Declare its readers under `scope.edges`, or list it under `scope.ignore`.',
  'reaches-nothing': REACHES_NOTHING,
  'widened-reference':
    'A reference has a variable, runs a plugin or stands in a file that does not parse, so all that it could mean counts as read. An entry of `scope.edges` with `complete: true` narrows it.',
  'uncertain-source':
    "A Flux or Argo CD source has another name than this repository, yet its path exists here, so it may be a mirror. List all of this repository's names under `scope.repositories`.",
  'missing-dependency':
    'Something that the change reaches names a file or directory that is not there. Its build is likely to fail.',
  'unmatched-setting': 'An entry of `scope.targets` or `scope.edges` matches nothing. Correct its path, or remove it.',
  'unknown-environment': UNKNOWN_ENVIRONMENT,
  'shared-base-reaches-production':
    'A changed file is read by production and by an earlier environment, so the change reaches both at once and bypasses promotion. To roll it out in steps, make it in one overlay at a time.',
} as const;

export type ScopeCode = keyof typeof SCOPE_CODES;
