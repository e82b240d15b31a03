import * as z from 'zod/mini';
import { name, names, parsable, section, setting } from '../settings/fields.js';
import { parseTemplate } from './template.js';

export const branchSettings = section({
  pattern: setting(parsable(parseTemplate), 'The template for branch names. Default: `<team>/<type>/<description>`.'),
  teams: setting(
    z.union([z.literal('codeowners'), names()], 'write a list of teams, or the word codeowners'),
    'The teams that may start a branch. The word `codeowners`, alone or in the list, stands for the teams in CODEOWNERS. Default: any lower-case slug.',
  ),
  aliases: setting(
    z.record(name(), name()),
    'More names for allowed teams, each mapped to the team that it stands for, as in `pay: "@org/payments-team"`.',
  ),
  types: setting(
    names(),
    'The allowed types. Default: feat, fix, chore, docs, refactor, test, perf, ci, build, revert.',
  ),
  exempt: setting(names(), 'Globs for branches that need not follow the pattern, besides the built-in ones.'),
});

export type BranchSettings = z.infer<typeof branchSettings>;
