// What the reviews say, and whether that is enough.
import type { PullRequest, Review } from '../../host/github/reviews.js';
import { distinctOwners, ownerKey } from '../../owners/names.js';
import type { Need } from './needs.js';

export type Stance = 'approves' | 'objects' | 'stale';

/** A comment changes nothing. A dismissed review does, or an older approval would come back to life. */
const DECIDING = ['APPROVED', 'CHANGES_REQUESTED', 'DISMISSED'];

/**
 * Each person's latest verdict, by their login in lower case. A request for changes outlives a push, as it does on
 * GitHub. An approval from before `rewrite` was for another diff, even if GitHub shows it on this head.
 */
export function stancesOf(reviews: readonly Review[], pull: PullRequest, rewrite?: string): Map<string, Stance> {
  const stances = new Map<string, Stance>();
  for (const { person, state, commit, time = '' } of reviews) {
    const login = ownerKey(person ?? '');
    if (!person || login === ownerKey(pull.author ?? '') || !DECIDING.includes(state)) continue;
    const isCurrent = commit === pull.head && (rewrite === undefined || Date.parse(time) > Date.parse(rewrite));
    if (state === 'DISMISSED') stances.delete(login);
    else stances.set(login, state === 'CHANGES_REQUESTED' ? 'objects' : isCurrent ? 'approves' : 'stale');
  }
  return stances;
}

/** The members of an owner who take a stance. */
export type Who = (owner: string, stance: Stance) => string[];

/** The targets of one set of owners that lack an approval. */
export interface Gap {
  readonly owners: readonly string[];
  readonly needs: readonly [Need, ...Need[]];
}

export interface Judgement {
  readonly approved: readonly string[];
  readonly gaps: readonly Gap[];
}

/** `forAll` are the teams of which one may approve for the others. An owner's objection stands even so. */
export function judge(needs: readonly Need[], forAll: readonly string[], who: Who): Judgement {
  const objects = (owner: string): boolean => who(owner, 'objects').length > 0;
  const approves = (owner: string): boolean => who(owner, 'approves').length > 0 && !objects(owner);
  const gaps = new Map<string, { owners: readonly string[]; needs: [Need, ...Need[]] }>();
  for (const need of needs) {
    const objecting = need.owners.filter(objects);
    const owners = objecting.length > 0 ? objecting : [...need.owners, ...forAll].some(approves) ? [] : need.owners;
    if (owners.length === 0) continue;
    const key = owners.map(ownerKey).sort().join(' ');
    if (gaps.get(key)?.needs.push(need) === undefined) gaps.set(key, { owners, needs: [need] });
  }
  const everyone = distinctOwners([...needs.flatMap(({ owners }) => owners), ...forAll]);
  return { approved: everyone.filter(approves), gaps: [...gaps.values()] };
}
