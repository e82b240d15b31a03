import * as z from 'zod/mini';
import { name, names, needed, ruleLevel, section, setting } from '../../settings/fields.js';
import { CONFIGURABLE_CODES, type ConfigurableCode } from './guard-codes.js';

const levels = Object.fromEntries(
  CONFIGURABLE_CODES.map((code) => {
    const fallback = code === 'self-approval' ? 'warning' : 'error';
    const exception = code === 'not-inspected' ? ', or `warning` for a file that was read loosely' : '';
    return [code, setting(ruleLevel, `The level of \`${code}\`. Default: \`${fallback}\`${exception}.`)];
  }),
) as Record<ConfigurableCode, z.ZodMiniOptional<typeof ruleLevel>>;

const exception = section({
  path: needed(name(), "A file, a directory or a glob, from the repository's root."),
  rule: needed(z.enum(CONFIGURABLE_CODES), 'The code that is excused there.'),
  reason: needed(z.string().check(z.regex(/\S/, 'must give a reason')), 'Why it is allowed. The summary shows this.'),
});

export const guardSettings = section({
  paths: setting(names(), "Globs for the files to scan, from the repository's root. Default: all tracked files."),
  exclude: setting(names(), 'Globs for files to leave out.'),
  rules: setting(section(levels), 'The level of each rule.'),
  forbid: setting(
    section({
      actions: setting(
        names(),
        'Actions and reusable workflows, without a version, as in `acme/ship-it` or `acme/land-*`.',
      ),
      calls: setting(
        names(),
        'Functions and methods by the end of their chain, as in `landChange` or `forge.land`, and GraphQL mutations.',
      ),
      commands: setting(names(), 'A program and words that follow it in this order, as in `shipit land`.'),
    }),
    'More things to report, as `forbidden-call`.',
  ),
  exceptions: setting(
    z.array(exception),
    'Findings that are allowed. Like all settings, they count once they are on the base.',
  ),
});

export type GuardSettings = z.infer<typeof guardSettings>;
export type Exception = z.infer<typeof exception>;
