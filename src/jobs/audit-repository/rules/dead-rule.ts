import { quote } from '../../../text/phrases.js';
import type { Rule } from './rule.js';

export const deadRule: Rule = {
  meaning:
    'A line of CODEOWNERS matches no file. If its files have moved, they now belong to someone else. Correct the pattern, or remove the line.',

  check({ ownership: { codeowners, firstMatch, file } }) {
    return codeowners.rules
      .filter((rule) => !firstMatch.has(rule))
      .map(({ pattern, line }) => {
        const hint = /[[{]/.test(pattern) ? ' CODEOWNERS has no ranges in brackets and no choices in braces.' : '';
        const message = `${quote(pattern)} matches no file.${hint} Correct it, or remove the line.`;
        return { message, file, line, subject: pattern };
      });
  },
};
