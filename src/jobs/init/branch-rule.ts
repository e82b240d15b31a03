import { conventionOf, partsOf } from '../../branch/convention.js';
import { exemptionOf } from '../../branch/exemptions.js';
import type { UsedBranch } from './branch-history.js';

export interface BranchRule {
  /** Undefined where the team has no habit. */
  readonly pattern?: string;
  /** Set where the team uses a type that is not a default one. */
  readonly types?: readonly string[];
  readonly exempt: readonly string[];
  /** How many names were judged, and those that the pattern refuses. */
  readonly judged: number;
  readonly misfits: readonly string[];
}

/** Names that the author cannot choose: those of GitHub's web editor, release-please and Copilot. */
const GIVEN_NAMES = ['patch-[0-9]*', '*-patch-[0-9]*', 'release-please--*', 'release-please--*/**', 'copilot/**'];

/** The strictest first. */
const PATTERNS = ['<team>/<type>/<description>', '<type>/<description>', '<team>/<description>'];
const OTHER_TYPES = ['feature', 'bugfix', 'bug', 'hotfix', 'release', 'deps', 'doc', 'style', 'task'];
const FEWEST_NAMES = 5;
const LEAST_SHARE = 0.95;

/** The strictest pattern that nearly all of people's branches follow. */
export async function fitBranchRule(
  used: readonly UsedBranch[],
  botBranches: readonly string[],
  defaultBranch: string | undefined,
): Promise<BranchRule> {
  const exempt = [...new Set([...GIVEN_NAMES, ...botBranches.filter((glob) => glob !== defaultBranch)])];
  const names: string[] = [];
  for (const { name } of used) if (!(await exemptionOf(name, defaultBranch, exempt))) names.push(name);

  for (const pattern of names.length < FEWEST_NAMES ? [] : PATTERNS) {
    const place = pattern.split('/').indexOf('<type>');
    const others = OTHER_TYPES.filter((type) => names.some((name) => name.split('/')[place] === type));
    const types = others.length > 0 ? [...conventionOf({}, undefined).types, ...others] : undefined;
    const convention = conventionOf({ pattern, types }, undefined);
    const misfits = names.filter((name) => !partsOf(name, convention));
    if (names.length - misfits.length >= names.length * LEAST_SHARE)
      return { pattern, types, exempt, judged: names.length, misfits };
  }
  return { exempt, judged: names.length, misfits: [] };
}
