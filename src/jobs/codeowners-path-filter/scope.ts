import type { TargetType } from '../../deployment/model.js';
import type { Impact, Reached } from '../../graph/impact.js';
import type { Codeowners } from '../../owners/codeowners.js';
import { distinctOwners, ownerKey } from '../../owners/names.js';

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

function ownersIn(items: readonly OwnedFile[]): string[] {
  return distinctOwners(items.flatMap((item) => item.owners));
}
