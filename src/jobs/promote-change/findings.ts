import type { Place } from '../../change/refusal.js';
import type { Version } from '../../kubernetes/members.js';
import { describeResource, resourceId } from '../../kubernetes/resource-id.js';
import { showValue } from '../../merge/explain.js';
import type { Finding } from '../../report/finding.js';
import { MASK } from '../../secrets/nodes.js';
import { toData } from '../../yaml/data.js';
import { formatFieldPath } from '../../yaml/field-path.js';
import type { PromoteCode } from './codes.js';
import type { Reason, Step } from './decision.js';

export type PromoteFinding = Finding<PromoteCode>;

const REASONS: Readonly<Record<Reason, string>> = {
  secret: 'holds a secret value, and those are never copied',
  particular: 'is particular to its environment. Name it in fields to carry it all the same',
  absent: 'is not in the destination',
  'withheld-file': 'refers to a file that was left out',
};

export function leftOut(subject: string, reason: Reason, place: Place, level: 'warning' | 'notice'): PromoteFinding {
  return { level, code: 'not-promoted', message: `Not promoted: ${subject} ${REASONS[reason]}.`, ...place };
}

export function conflict(problem: string, place: Place): PromoteFinding {
  const remedy =
    'Promote the earlier changes first, narrow fields, or leave commit out to take the values as they are.';
  return { level: 'error', code: 'conflict', message: `${problem}\n${remedy}`, ...place };
}

/** What there is to say about a step in the resource or document `root`. A commit that arrives in part is a warning. */
export function findingsOf(step: Step, root: Version, place: Place, overwrite: boolean): PromoteFinding[] {
  const id = resourceId(root);
  const path = formatFieldPath(step.path);
  const subject = id?.name === undefined ? path : `${path} of ${describeResource({ ...id, namespace: undefined })}`;
  if (step.action === 'leave')
    return [leftOut(subject, step.reason, { ...place, path }, overwrite ? 'notice' : 'warning')];
  if (step.action !== 'conflict') return [];
  const [old, next, own] = [step.old, step.next, step.own].map((node) =>
    step.secret && node ? MASK : showValue(toData(node)),
  );
  return [conflict(`${subject} went from ${old} to ${next} in the source, but is ${own} here.`, { ...place, path })];
}
