import type { OwnerError } from '../../../host/github/owner-errors.js';
import type { Rule } from './rule.js';

export function isAboutAnOwner({ kind }: OwnerError): boolean {
  return /owner/i.test(kind);
}

export const unknownOwner: Rule = {
  meaning:
    'GitHub cannot ask this owner for a review: the user or team does not exist, is not visible, or lacks write access. It needs a token.',

  check({ ownership: { codeowners, file }, ownerErrors }) {
    const rules = new Map(codeowners.rules.map((rule) => [rule.line, rule]));
    return ownerErrors.filter(isAboutAnOwner).flatMap(({ line, column, source = '' }) => {
      // A line that does not parse is an invalid-rule already.
      const rule = rules.get(line);
      if (!rule) return [];
      const word = /^\S+/.exec(source.slice(column - 1))?.[0] ?? '';
      const owner = rule.owners.includes(word) ? word : rule.owners.join(' or ');
      const message = `GitHub cannot ask ${owner} for a review. Check that it exists, is visible and has write access.`;
      return { message, file, line, subject: `${rule.pattern} ${owner}` };
    });
  },
};
