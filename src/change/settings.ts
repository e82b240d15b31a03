import * as z from 'zod/mini';
import { fieldPattern, names, section, setting } from '../settings/fields.js';
import { OPS } from './change-schema.js';

const ops = z.array(z.enum(OPS));

const scope = {
  files: setting(names(), "Globs for the files that the rule is about, from the repository's root. Default: all."),
  kinds: setting(names(), 'The kinds of resource that the rule is about. Default: all, and files without a kind.'),
  fields: setting(z.array(fieldPattern()), 'Field paths, with wildcards, that the rule is about. Default: all.'),
};

const allowRule = section({
  ...scope,
  ops: setting(ops, 'The operations that the rule allows. A promotion or a revert counts as `set`. Default: `[set]`.'),
  min: setting(z.number(), 'The least number that may be written.'),
  max: setting(z.number(), 'The greatest number that may be written.'),
  values: setting(
    z.array(z.union([z.string(), z.number(), z.boolean(), z.null()], 'write a glob, a number, a boolean or null')),
    'Globs for the values that may be written, in which `*` is any text and `?` one character.',
  ),
});

export const editSettings = section({
  ops: setting(ops, 'The operations that a FieldChange may use. Default: `[set]`.'),
  allow: setting(
    z.array(allowRule),
    'If set, a change must meet one of these rules. Only a rule whose `files` has the exact path opens the configuration, CODEOWNERS or a workflow. Default: any change to any other file.',
  ),
  deny: setting(z.array(section(scope)), 'A change that meets one of these rules is refused, whatever `allow` says.'),
});

export type EditSettings = z.infer<typeof editSettings>;
export type AllowRule = z.infer<typeof allowRule>;
