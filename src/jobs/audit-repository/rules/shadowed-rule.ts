import { CODEOWNERS_PATHS } from '../../../owners/codeowners.js';
import { quote } from '../../../text/phrases.js';
import { compileWildcard } from '../../../text/wildcard.js';
import { isRegularFile } from '../../../tree/file-tree.js';
import { nameOf } from '../../../tree/paths.js';
import { NEW_NAME } from '../ownership.js';
import type { Rule } from './rule.js';

export const shadowedRule: Rule = {
  meaning:
    'Later lines of CODEOWNERS win for every file that this one matches, so its owners are never asked. The last match decides alone: put general lines first. A fallback that would own a new file is not shadowed. A second CODEOWNERS file, which GitHub ignores, is.',

  check({ ownership: { codeowners, firstMatch, winners, file }, tree }) {
    const lines = codeowners.rules.flatMap((rule) => {
      const { pattern, line } = rule;
      const match = firstMatch.get(rule);
      const winner = match === undefined || winners.has(rule) ? undefined : codeowners.ruleFor(match);
      if (!match || !winner || codeowners.ruleFor(newFileFor(pattern, match)) === rule) return [];
      const message = `${quote(pattern)} never decides: later lines, such as ${quote(winner.pattern)} on line ${winner.line}, win for all its files. Move it below them, or remove it.`;
      return { message, file, line, subject: pattern };
    });
    const ignored = CODEOWNERS_PATHS.filter((path) => path !== file && isRegularFile(tree, path)).map((path) => ({
      message: `GitHub reads only ${file}, so no line of ${path} counts. Merge the two.`,
      file: path,
      subject: 'file',
    }));
    return [...lines, ...ignored];
  },
};

/** The most general path that `pattern` matches: only a line that is at least as wide can win for it. */
function newFileFor(pattern: string, match: string): string {
  const segments = pattern.split('/').filter(Boolean);
  const isDirectory = /(\/|\*\*)$/.test(pattern) || !compileWildcard(segments.at(-1) ?? '')(nameOf(match));
  const filled = segments.map((segment) =>
    segment.replace(/\\(.)|\*+|\?/g, (_, literal?: string) => literal ?? NEW_NAME),
  );
  const isAnchored = pattern.slice(0, -1).includes('/');
  return [...(isAnchored ? [] : [NEW_NAME]), ...filled, ...(isDirectory ? [NEW_NAME] : [])].join('/');
}
