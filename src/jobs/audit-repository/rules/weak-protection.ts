import { type Requirement, standingsOf } from '../../../host/github/branch-rules.js';
import type { Violation, Rule } from './rule.js';

/** Each completes "It is unknown whether main …", and then names the setting. */
const WORDING: Record<Requirement, readonly [holds: string, fails: string, setting: string]> = {
  'code-owner-review': [
    "requires a code owner's approval",
    "does not require a code owner's approval",
    '"Require review from Code Owners", with at least one required approval',
  ],
  'required-checks': [
    'has required checks',
    'has no required checks',
    '"Require status checks to pass", and name a check',
  ],
  'no-force-push': ['blocks force pushes', 'allows force pushes', '"Block force pushes"'],
  'no-deletion': ['blocks deletion', 'allows deletion', '"Restrict deletions"'],
};

export const weakProtection: Rule = {
  meaning:
    'The default branch requires no code-owner review or no checks, or allows force pushes or deletion. Rulesets and classic protection count together. What the token cannot see is reported as unknown, and is no pass. `trunkguard init` writes a ruleset to import.',

  check({ policy: { protection } }) {
    if (!protection) return [];
    const { branch, rulesets } = protection;
    const hidden = rulesets
      ? 'its classic protection. Move that into a ruleset, or use a token with "Administration: read"'
      : 'its rulesets. Use a token that can read the repository';
    return standingsOf(protection).flatMap(([subject, standing]): Violation[] => {
      const [holds, fails, setting] = WORDING[subject];
      if (standing === 'enforced') return [];
      return standing === 'missing'
        ? [{ message: `${branch} ${fails}. In a ruleset, turn on ${setting}.`, subject }]
        : [{ message: `It is unknown whether ${branch} ${holds}: the token cannot see ${hidden}.`, subject }];
    });
  },
};
