import type { Rule } from './rule.js';

export const bypassActor: Rule = {
  meaning:
    "Someone may bypass the default branch's reviews, checks, or ban on force pushes and deletion. Take automation off the bypass list. GitHub shows a ruleset's list only to a token that may edit it, so the summary says where it is unknown.",

  check({ policy: { protection } }) {
    if (!protection) return [];
    return protection.bypasses
      .filter(({ actors }) => actors.length > 0)
      .map(({ of, actors, isComplete }) => ({
        message: `On ${protection.branch}, ${of} can be bypassed by ${actors.join(', ')}${isComplete ? '' : ', and perhaps by others that the token cannot see'}.`,
        subject: of,
      }));
  },
};
