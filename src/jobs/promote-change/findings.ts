import type { Place } from '../../change/refusal.js';
import type { Version } from '../../kubernetes/members.js';
import { describeResource, resourceId } from '../../kubernetes/resource-id.js';
import { showValue } from '../../merge/explain.js';
import type { Finding } from '../../report/finding.js';
import { MASK } from '../../secrets/nodes.js';
import { toData } from '../../yaml/data.js';
import { formatFieldPath } from '../../yaml/field-path.js';
import type { PromoteCode } from './codes.js';
import type { Exclusion, Decision } from './decision.js';

export type PromoteFinding = Finding<PromoteCode>;

const REASONS: Readonly<Record<Exclusion, string>> = {
  secret: 'holds a secret value, and those are never copied',
  'environment-specific': 'is particular to its environment. Name it in fields to carry it all the same',
  absent: 'is not in the destination',
  'withheld-file': 'refers to a file that was left out',
};

/** Such as `Deployment/api`. Empty for a document without a name. */
export function labelOf(root: Version): string {
  const id = resourceId(root);
  return id?.name === undefined ? '' : describeResource({ ...id, namespace: undefined });
}

export function leftOut(subject: string, reason: Exclusion, place: Place, level: 'warning' | 'notice'): PromoteFinding {
  return { level, code: 'not-promoted', message: `Not promoted: ${subject} ${REASONS[reason]}.`, ...place };
}

export function conflict(problem: string, place: Place): PromoteFinding {
  const remedy =
    'Promote the earlier changes first, narrow fields, or leave commit out to take the values as they are.';
  return { level: 'error', code: 'conflict', message: `${problem}\n${remedy}`, ...place };
}

/** What there is to say about a decision in the resource or document `root`. A commit that arrives in part is a warning. */
export function findingsOf(decision: Decision, root: Version, place: Place, overwrite: boolean): PromoteFinding[] {
  const path = formatFieldPath(decision.path);
  const subject = labelOf(root) ? `${path} of ${labelOf(root)}` : path;
  if (decision.action === 'leave')
    return [leftOut(subject, decision.reason, { ...place, path }, overwrite ? 'notice' : 'warning')];
  if (decision.action !== 'conflict') return [];
  if (decision.clash !== undefined) {
    const message = `${subject} would have fields that exclude each other: the source's ${decision.clash} here.\nPromote both fields, or change the destination by hand.`;
    return [{ level: 'error', code: 'conflict', message, ...place, path }];
  }
  const [old, next, own] = [decision.old, decision.next, decision.own].map((node) =>
    decision.secret && node ? MASK : showValue(toData(node)),
  );
  return [conflict(`${subject} went from ${old} to ${next} in the source, but is ${own} here.`, { ...place, path })];
}
