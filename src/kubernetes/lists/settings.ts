import * as z from 'zod/mini';
import { fieldPattern, name, names, section, setting } from '../../settings/fields.js';
import { LIST_MODES } from './mode.js';

const rule = section({
  files: setting(names(), "Globs for the files that the rule covers, from the repository's root. Default: all."),
  kinds: setting(names(), 'The kinds of document that it covers. Default: all.'),
  fields: setting(
    z.array(fieldPattern()),
    'The field paths of the lists or block scalars that it covers, as in `spec.rules` or `**.tolerations`. Default: all.',
  ),
  key: setting(
    z.union([name(), names()], 'write a field, a list of fields, or the word none'),
    'The field that identifies an element, or a list of fields that do so together. A nested one is written `metadata.name`. `none` says that the list has no key, and `.` that its elements are scalars which are their own key.',
  ),
  lists: setting(z.enum(LIST_MODES), '`strict` or `relaxed`, for what the rule covers.'),
}).check(z.refine(({ key, lists }) => key !== undefined || lists !== undefined, 'needs key, lists or both'));

export const mergeSettings = section({
  lists: setting(
    z.enum(LIST_MODES),
    '`strict` asks a person whenever both sides changed a list and the intent is in doubt. `relaxed` merges changes that do not overlap. Default: `strict`.',
  ),
  rules: setting(z.array(rule), 'Keys and modes for particular lists. Of the rules that match a list, the last wins.'),
});

export type MergeSettings = z.infer<typeof mergeSettings>;
