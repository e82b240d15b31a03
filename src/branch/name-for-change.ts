import { createHash } from 'node:crypto';
import { branchNamesOf, type Convention, isValidPart, partsOf } from './convention.js';
import { fill } from './template.js';

export interface BranchRequest {
  readonly owners: readonly string[];
  readonly type: string;
  /** A few words for people. */
  readonly subject: string;
  /** Runs with the same identity get the same branch. */
  readonly identity: readonly unknown[];
}

/** A name under the owning team that is the same on every run. Undefined where the convention leaves no room for one. */
export function branchNameFor(
  { owners, type, subject, identity }: BranchRequest,
  convention: Convention,
): string | undefined {
  const digest = createHash('sha256').update(JSON.stringify(identity)).digest('hex').slice(0, 10);
  const words = subject.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  const teams = [
    ...owners.filter((owner) => owner.includes('/')).flatMap(branchNamesOf),
    'trunkguard',
    ...(convention.teams ?? []),
  ];
  const name = fill(convention.template, {
    team: teams.find((team) => isValidPart('team', team, convention)),
    type: [type, 'chore', ...convention.types].find((choice) => convention.types.includes(choice)),
    description: `${words.join('-').slice(0, 50)}-${digest}`.replace(/^-|-(?=-)/, ''),
  });
  return convention.template.parts.includes('description') && partsOf(name, convention) ? name : undefined;
}
