import { DEPLOYED_CODES, EDIT_CODES } from '../../change/codes.js';
import { MERGE_CODES } from '../../merge/codes.js';

export const PROMOTE_CODES = {
  'skipped-stage':
    '`to` is not the stage after `from` in `environments`: one lies between, the promotion goes backwards, or a path names no known stage. Promote step by step, or set `allow-skip`.',
  'nothing-to-promote':
    'The source has none of the chosen fields in anything that the destination has too, or `commit` changed nothing under `from`.',
  'not-promoted':
    'Something in the source was left out: a secret value, what is particular to an environment, or a part that the destination does not have. The message says which. Set it in the destination by hand if it is needed there.',
  ...DEPLOYED_CODES,
  conflict: MERGE_CODES.conflict,
  alias: EDIT_CODES.alias,
  'ambiguous-field': EDIT_CODES['ambiguous-field'],
  'invalid-yaml': EDIT_CODES['invalid-yaml'],
  'no-effect': EDIT_CODES['no-effect'],
  'image-automation': EDIT_CODES['image-automation'],
} as const;

export type PromoteCode = keyof typeof PROMOTE_CODES;
