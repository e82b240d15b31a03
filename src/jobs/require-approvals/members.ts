import type { GitHub } from '../../host/github/client.js';
import { readMembers } from '../../host/github/reviews.js';
import { ownerKey } from '../../owners/names.js';
import type { ApprovalSettings } from '../../runtime/config/approvals.js';

const REMEDY =
  "A workflow's own token cannot have it. Give token that of a GitHub App, or list the team under approvals.members. Check too that the team exists.";

/** The logins of each owner, all in lower case. An email address has none unless they are listed. */
export async function loadMembers(
  github: GitHub,
  owners: readonly string[],
  { members = {} }: ApprovalSettings,
): Promise<Map<string, string[]>> {
  const listed = new Map(Object.entries(members).map(([owner, logins]) => [ownerKey(owner), logins]));
  const lookUp = async (owner: string): Promise<string[]> =>
    !owner.startsWith('@') ? [] : owner.includes('/') ? readMembers(github, owner, REMEDY) : [owner];
  const found = new Map<string, string[]>();
  // One at a time, as GitHub's secondary rate limit asks.
  for (const owner of owners) {
    const logins = listed.get(ownerKey(owner)) ?? (await lookUp(owner));
    found.set(
      ownerKey(owner),
      logins.map((login) => ownerKey(login.replace(/^@/, ''))),
    );
  }
  return found;
}
