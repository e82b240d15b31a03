import * as z from 'zod/mini';
import { names, needed, section, setting } from '../../settings/fields.js';

const owner = z.string().check(z.regex(/^\S*@\S+$/, "write an owner as CODEOWNERS does, in quotes: '@org/team'"));

export const approvalSettings = section({
  environments: setting(
    names().check(z.minLength(1, 'name an environment, or leave the key out')),
    'Only a target that is reached in one of these needs an approval. So does one whose environment is not known. Default: all.',
  ),
  'for-all': setting(
    section({
      teams: needed(z.array(owner), 'The teams, of which one may approve for all.'),
      'more-than': needed(z.int().check(z.minimum(0)), 'They may once more than this number of teams is reached.'),
    }),
    'Lets one team approve a wide change. Default: none may.',
  ),
  members: setting(
    z.record(owner, names()),
    'The logins of each team or email owner, which GitHub is then not asked for. Default: GitHub is asked.',
  ),
});

export type ApprovalSettings = z.infer<typeof approvalSettings>;
