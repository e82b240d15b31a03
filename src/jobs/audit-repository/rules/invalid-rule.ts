import { INVALID_RULE } from '../../../owners/parse.js';
import type { Rule } from './rule.js';
import { isAboutAnOwner } from './unknown-owner.js';

export const invalidRule: Rule = {
  meaning: INVALID_RULE,

  check({ ownership, ownerErrors }) {
    const { file, fault, codeowners } = ownership;
    if (fault) return [{ message: fault, file, subject: 'file' }];
    const reasons = new Map([
      ...ownerErrors
        .filter((error) => !isAboutAnOwner(error))
        .map(({ line, kind }) => [line, kind.toLowerCase()] as const),
      ...codeowners.invalid.map(({ line, reason }) => [line, reason] as const),
    ]);
    return [...reasons].map(([line, reason]) => ({
      message: `GitHub skips this line: ${reason}.`,
      file,
      line,
      subject: ownership.wordsOn(line),
    }));
  },
};
