import { shorten } from '../text/phrases.js';
import { formatFieldPath } from '../yaml/field-path.js';
import type { Conflict, Reason } from './conflict.js';

const CHOOSE = 'Agree on the result, and commit it on the branch.';
const RELAX = 'set lists: relaxed, for all lists or for this path under merge.rules in the configuration';

const EXPLANATIONS: Readonly<Record<Reason, readonly [problem: string, remedy: string]>> = {
  changed: ['was changed differently on both sides', CHOOSE],
  added: ['was added on both sides with different values', CHOOSE],
  deleted: ['was deleted or renamed on one side and changed on the other', CHOOSE],
  'deleted-element': [
    'was deleted on one side while the other side changed the same list',
    `To confirm the deletion, merge the two by hand. To let such a deletion win, ${RELAX}.`,
  ],
  replaced: ['was removed on both sides, and each side added something different', CHOOSE],
  reordered: ['was put in a different order on each side', CHOOSE],
  unkeyed: [
    'is a list without a key, and both sides changed it',
    `Merge it by hand, or declare its key under merge.rules in the configuration. To merge changes that do not overlap, ${RELAX}.`,
  ],
  overlapping: [
    'is a list without a key, and both sides changed the same part of it',
    'Merge it by hand, or declare its key under merge.rules in the configuration.',
  ],
  'command-line': ['was changed on both sides, and the words of a command merge only as a whole', CHOOSE],
  'block-scalar': ['is a block of text that both sides changed', `Merge it by hand. To merge it by line, ${RELAX}.`],
  duplicate: ['would hold an element twice if both changes were kept', CHOOSE],
  repeated: ['stands more than once, so it is not clear which one each side meant', 'Remove the duplicate first.'],
  comment: ['has a comment that both sides changed differently', CHOOSE],
  alias: ['has an alias or anchor that would lose its meaning, since the other side changed the anchor', CHOOSE],
  exclusive: ['would have fields that exclude each other if both changes were kept', CHOOSE],
  emptied: [
    'would be left empty by the deletions of both sides, and an empty selector or rule can match everything',
    CHOOSE,
  ],
  shifted: [
    "has a JSON patch operation whose index would name another element after the other side's operations",
    'Merge it by hand, and correct the index.',
  ],
  shadowed: [
    'has a route or rule that would never be reached, behind one from the other side that matches first',
    'Merge it by hand, and put the narrower one first.',
  ],
  cancelled: ["has a setting from one side that the other side's setting would override", CHOOSE],
  unverified: ["could not be spliced from both sides' text without changing a value", 'Merge it by hand.'],
  lines: ['has lines that both sides changed', 'Merge them by hand.'],
  sops: [
    'is encrypted with SOPS and both sides changed it, so its MAC would not hold for the merged values',
    'Take the file whole from one side, make the change of the other again with "sops edit", and commit that on the branch.',
  ],
  renamed: ['was given different names on the two sides, or a name that the other side uses', CHOOSE],
};

/** A conflict's value on one line. */
export function showValue(value: unknown, most = 120): string {
  return value === undefined ? '(absent)' : shorten(JSON.stringify(value), most);
}

/** The document and the path, as far as there are any. */
export function placeOfConflict({ document, path }: Conflict): string {
  if (path.length === 0) return document === '' ? 'The file' : `The document ${document}`;
  return formatFieldPath(path) + (document === '#1' ? '' : ` in ${document.replace(/^#/, 'document #')}`);
}

/** The place, the three values and the remedy. */
export function explainConflict(conflict: Conflict): string {
  const { reason, element } = conflict;
  const { base, ours, theirs } = element ?? conflict;
  const [problem, remedy] = EXPLANATIONS[reason];
  const values = [base, ours, theirs].some((value) => value !== undefined)
    ? `: base ${showValue(base)}, ours ${showValue(ours)}, theirs ${showValue(theirs)}`
    : '';
  return `${element ? 'An element of ' : ''}${placeOfConflict(conflict)} ${problem}${values}.\n${remedy}`;
}
