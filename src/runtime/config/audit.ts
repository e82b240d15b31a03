import * as z from 'zod/mini';
import { parseCodeowners } from '../../owners/parse.js';
import { name, names, needed, parsable, ruleLevel, section, setting } from '../../settings/fields.js';
import { DEFAULT_LEVELS, RULE_CODES, type RuleCode } from './audit-codes.js';

const levels = Object.fromEntries(
  RULE_CODES.map((code) => [
    code,
    setting(ruleLevel, `The level of \`${code}\`. Default: \`${DEFAULT_LEVELS[code]}\`.`),
  ]),
) as Record<RuleCode, z.ZodMiniOptional<typeof ruleLevel>>;

function checkOwner(owner: string): void {
  if (parseCodeowners(`* ${owner}`).rules[0]?.owners[0] !== owner)
    throw new Error('write one @user, @org/team or email address');
}

function checkPrefix(prefix: string): void {
  if (/[<>]/.test(prefix.replace(/<(account|cluster|environment)>/g, '')))
    throw new Error('the placeholders are <account>, <cluster> and <environment>');
}

const gate = section({
  owner: needed(parsable(checkOwner), 'The user or team, as CODEOWNERS writes it.'),
  paths: setting(names(), 'Globs for the files that it must own, among those that production reads. Default: all.'),
  sole: setting(
    z.boolean(),
    'Whether it must be the only owner. GitHub takes an approval from any one owner on a line. Default: false.',
  ),
});

const exception = section({
  path: needed(name(), "A file, a directory or a glob, from the repository's root."),
  rule: needed(z.enum(RULE_CODES), 'The code that is excused there.'),
  reason: needed(z.string().check(z.regex(/\S/, 'must give a reason')), 'Why it is allowed. The summary shows this.'),
});

export const auditSettings = section({
  rules: setting(section(levels), 'The level of each rule.'),
  'production-owners': setting(z.array(gate), 'Owners that production needs. Default: any owner will do.'),
  'required-checks': setting(
    names(),
    'The names of required checks, besides those that GitHub and the files in `.github/rulesets/` give.',
  ),
  'secret-prefixes': setting(
    z.array(parsable(checkPrefix)),
    "Where a cluster's ExternalSecrets may read, with the layout's placeholders. Default: `<account>/<cluster>/` and `<cluster>/`, each also below `clusters/`.",
  ),
  exceptions: setting(
    z.array(exception),
    'Findings that are allowed. Like all settings, they count once they are on the base.',
  ),
});

export type AuditSettings = z.infer<typeof auditSettings>;
export type Exception = z.infer<typeof exception>;
