import { placeholderLabel } from '../model/value.js';
import type { RuleContext } from './rule.js';

/** Whether a branch or ref is the default branch, `main` or `master`, by name or by a variable that says so. */
export function isTrunk(ref: string | undefined, { defaultBranch }: RuleContext): boolean {
  const branch = ref?.replace(/^(refs\/)?heads\//, '') ?? '';
  const label = placeholderLabel(branch);
  if (label !== undefined) return /default_?branch(_?name)?_*$/i.test(label);
  return branch === 'main' || branch === 'master' || branch === defaultBranch;
}

/** Whether the base of a branch merge is plainly a working branch, as when a pull request's head is refreshed. */
export function isWorkingBranch(ref: string | undefined, context: RuleContext): boolean {
  if (ref === undefined || isTrunk(ref, context)) return false;
  const label = placeholderLabel(ref);
  if (label !== undefined) return /head_?(ref|branch)|(^|_)(pr|bot|source|feature)_?branch/i.test(label);
  return /(^|[/_-])(bots?|renovate|dependabot|agents?|auto|automation|automated|deps|bump|feat|feature|fix|chore)[/_-]/i.test(
    ref,
  );
}
