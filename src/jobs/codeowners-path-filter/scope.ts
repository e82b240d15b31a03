import type { TargetType } from '../../deployment/model.js';
import type { Impact, Reached } from '../../graph/impact.js';
import type { Codeowners } from '../../owners/codeowners.js';

export interface OwnedFile {
  readonly path: string;
  readonly owners: readonly string[];
}

export interface OwnedTarget extends OwnedFile {
  readonly type: TargetType;
  readonly environment: string | null;
  readonly account?: string;
  readonly cluster?: string;
  readonly via: readonly string[];
}

/** Who must approve a change, and whom else it reaches. */
export interface Scope {
  readonly level: 'none' | 'team' | 'platform';
  readonly files: readonly OwnedFile[];
  readonly teams: readonly string[];
  readonly impactedTeams: readonly string[];
  readonly targets: readonly OwnedTarget[];
  readonly removed: readonly OwnedTarget[];
}

export function scopeOf(changed: readonly string[], impact: Impact, codeowners: Codeowners): Scope {
  const describe = ({ target, via }: Reached): OwnedTarget => {
    const { path, type, environment = null, account, cluster } = target;
    return { path, type, owners: codeowners.ownersOf(target.file), environment, account, cluster, via };
  };
  const files = changed.map((path) => ({ path, owners: codeowners.ownersOf(path) }));
  const [targets, removed] = [impact.affected.map(describe), impact.removed.map(describe)];
  const reached = [...targets, ...removed];
  const teams = ownersIn(files);
  const approvers = new Set(teams.map(ownerKey));
  const isOther = (owner: string): boolean => !approvers.has(ownerKey(owner));
  const crossesTeams = reached.some(({ owners }) => owners.length > 0 && owners.every(isOther));
  const level = reached.length === 0 ? 'none' : impact.platform || crossesTeams ? 'platform' : 'team';
  return { level, files, teams, impactedTeams: ownersIn(reached).filter(isOther), targets, removed };
}

/** GitHub's names do not depend on letter case. */
export function ownerKey(owner: string): string {
  return owner.toLowerCase();
}

function ownersIn(items: readonly OwnedFile[]): string[] {
  const owners = [...new Set(items.flatMap((item) => item.owners))];
  return [...new Map(owners.reverse().map((owner) => [ownerKey(owner), owner])).values()].sort();
}
