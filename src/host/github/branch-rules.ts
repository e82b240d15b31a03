import { at, listAt, textAt } from '../../yaml/data-access.js';

/** What one mechanism, be it the rulesets or classic protection, asks of a change to the branch. */
export interface Safeguards {
  readonly approvals: number;
  readonly codeOwnerReview: boolean;
  readonly checks: readonly string[];
  /** A ruleset can require a whole workflow, whose filters GitHub then ignores. */
  readonly requiresWorkflow?: boolean;
  readonly blocksForcePushes: boolean;
  readonly blocksDeletion: boolean;
}

/** Who need not follow one ruleset, or classic protection. */
export interface Bypass {
  /** Such as `the ruleset "main"`. */
  readonly of: string;
  readonly actors: readonly string[];
  /** Without it, there may be more actors than the token can see. */
  readonly isComplete: boolean;
}

export interface Protection {
  readonly branch: string;
  /** Each is undefined where the token cannot see it. */
  readonly rulesets: Safeguards | undefined;
  readonly classic: Safeguards | undefined;
  /** The checks of classic protection, which a token may see although the rest is hidden. */
  readonly checks?: readonly string[];
  readonly bypasses: readonly Bypass[];
}

export const NO_SAFEGUARDS: Safeguards = {
  approvals: 0,
  codeOwnerReview: false,
  checks: [],
  blocksForcePushes: false,
  blocksDeletion: false,
};

/** GitHub enforces the strictest of all that applies, so the halves of a requirement may come from different places. */
const REQUIREMENTS = {
  'code-owner-review': (all) => all.some((each) => each.codeOwnerReview) && all.some((each) => each.approvals > 0),
  'required-checks': (all) => all.some((each) => each.checks.length > 0 || each.requiresWorkflow),
  'no-force-push': (all) => all.some((each) => each.blocksForcePushes),
  'no-deletion': (all) => all.some((each) => each.blocksDeletion),
} satisfies Record<string, (all: readonly Safeguards[]) => boolean>;

export type Requirement = keyof typeof REQUIREMENTS;
export type Standing = 'enforced' | 'missing' | 'unknown';

export function isWhollyKnown(protection: Protection | undefined): boolean {
  return protection?.rulesets !== undefined && protection.classic !== undefined;
}

/** The safeguards of the rulesets and of classic protection, as far as the token may read them. */
export function safeguardsOf({ rulesets, classic, checks = [] }: Protection): Safeguards[] {
  return [rulesets ?? NO_SAFEGUARDS, classic ?? { ...NO_SAFEGUARDS, checks }];
}

export function standingsOf(protection: Protection): [Requirement, Standing][] {
  const seen = safeguardsOf(protection);
  return Object.entries(REQUIREMENTS).map(([requirement, holds]) => [
    requirement as Requirement,
    holds(seen) ? 'enforced' : isWhollyKnown(protection) ? 'missing' : 'unknown',
  ]);
}

/** The `rules` of a ruleset, as the API gives them and as an exported file has them. */
export function safeguardsOfRules(rules: readonly unknown[]): Safeguards {
  const ofType = (type: string): unknown[] => rules.filter((rule) => at(rule, 'type') === type);
  const reviews = ofType('pull_request').map((rule) => at(rule, 'parameters'));
  return {
    approvals: Math.max(0, ...reviews.map((review) => Number(at(review, 'required_approving_review_count')) || 0)),
    codeOwnerReview: reviews.some((review) => at(review, 'require_code_owner_review') === true),
    checks: ofType('required_status_checks')
      .flatMap((rule) => listAt(rule, 'parameters', 'required_status_checks'))
      .flatMap((check) => textAt(check, 'context') ?? []),
    requiresWorkflow: ofType('workflows').some((rule) => listAt(rule, 'parameters', 'workflows').length > 0),
    blocksForcePushes: ofType('non_fast_forward').length > 0,
    blocksDeletion: ofType('deletion').length > 0,
  };
}
