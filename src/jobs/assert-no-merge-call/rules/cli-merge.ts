import { forgeCommand, hasFlag, valuesOf } from '../operations/command-line.js';
import { LEAVE_TO_A_PERSON, type Rule, when } from './rule.js';

export const cliMerge: Rule = {
  level: 'error',
  meaning:
    'A command line merges: `gh pr merge` without `--disable-auto`, `hub pr merge`, `glab mr merge` or `accept`, `tea pr merge`, or `az repos pr update --status completed`. A local `git merge` passes.',
  remedy: LEAVE_TO_A_PERSON,
  judge(operation) {
    const forge = operation.kind === 'command' ? forgeCommand(operation) : undefined;
    if (!forge) return undefined;
    const merges = /^((gh|hub) pr merge|glab mr (merge|accept)|tea (pr|pulls?) (merge|m)) /.test(forge.line);
    const completes =
      forge.line.startsWith('az repos pr update ') && valuesOf(forge, /^--status$/).includes('completed');
    return when((merges && !hasFlag(forge, /^--disable-auto$/)) || completes, 'merges a pull request');
  },
};
