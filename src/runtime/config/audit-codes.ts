import type { Level } from '../../report/finding.js';

/** Every rule with its default level, in the order of the report. */
export const DEFAULT_LEVELS = {
  'invalid-rule': 'error',
  'dead-rule': 'warning',
  'shadowed-rule': 'warning',
  'unowned-target': 'error',
  'unprotected-policy': 'error',
  'unknown-owner': 'error',
  'ungated-production': 'error',
  'unknown-environment': 'warning',
  'weak-protection': 'error',
  'bypass-actor': 'warning',
  'cluster-layout': 'error',
  'cross-cluster-reference': 'error',
  'unscoped-controller': 'warning',
  'plaintext-secret': 'error',
  'foreign-secret-path': 'error',
  'broken-reference': 'error',
  'orphan-manifest': 'warning',
  'common-override': 'notice',
  'missing-environment': 'notice',
  'filtered-required-check': 'error',
  'missing-merge-group': 'warning',
  'untrusted-helm-value': 'error',
} as const satisfies Record<string, Level>;

export type RuleCode = keyof typeof DEFAULT_LEVELS;
export const RULE_CODES = Object.keys(DEFAULT_LEVELS) as RuleCode[];
