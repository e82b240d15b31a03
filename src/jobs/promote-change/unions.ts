import { type Condition, isMet } from '../../kubernetes/conditions.js';
import { trailBelow, trailAt } from '../../kubernetes/trail.js';
import { clashesBetween, describeClash } from '../../kubernetes/unions.js';
import { sameValue } from '../../yaml/equality.js';
import { valueAt } from '../../yaml/node.js';
import { type Decision, type FieldVersions, isEdit } from './decision.js';
import { keyAt } from './images.js';

/**
 * Amends the decisions within one map, so that a promoted field never lands beside one that excludes it. It replaces
 * the destination's field where the promotion may overwrite that. Otherwise the two conflict.
 */
export function respectingUnions(
  field: FieldVersions,
  decisions: readonly Decision[],
  { kind, overwrite }: { readonly kind: string | undefined; readonly overwrite: boolean },
): readonly Decision[] {
  const { old, next, own, path, at } = field;
  if (next?.type !== 'map' || own?.type !== 'map' || !decisions.some(isEdit)) return decisions;
  const trail = path.reduce(
    (above, segment) => trailBelow(above, undefined, segment.type === 'key' ? segment.key : undefined),
    `${kind ?? ''}:`,
  );
  let amended = decisions;
  const about = ({ steps }: Condition): Decision[] =>
    amended.filter((decision) =>
      steps.every((step, depth) => {
        const found = keyAt(decision.path, path.length + depth);
        return found === step || (depth > 0 && found === '');
      }),
    );

  for (const clash of clashesBetween(next, own, trailAt(next, trail))) {
    const [promoted, rival] = clash;
    const [arriving, leaving] = [about(promoted).filter(isEdit), about(rival)];
    // A destination that leaves a field out may be a patch, which takes it from its base.
    if (arriving.length === 0 || isMet(promoted, own) || isMet(rival, next) || !valueAt(own, rival.key)) continue;
    const kept = leaving.find((decision) => decision.action === 'leave');
    if (kept) {
      const left = new Set<Decision>(arriving);
      amended = amended.map((decision) =>
        left.has(decision) ? { ...decision, action: 'leave', reason: kept.reason } : decision,
      );
      continue;
    }
    const settles = ({ action, path: { length } }: Decision): boolean =>
      action !== 'remove' || length <= path.length + rival.steps.length;
    if (leaving.some(settles)) continue;

    const segment = { type: 'key', key: rival.key } as const;
    const versions = { old: valueAt(old, rival.key), next: undefined, own: valueAt(own, rival.key) };
    const isFree = overwrite || sameValue(versions.old, versions.own);
    if (!isFree || rival.values || rival.steps.length > 1)
      return [{ ...field, action: 'conflict', secret: true, clash: describeClash(clash, next, own) }];
    // The removal goes first: an overlay's edits are made one by one, and it is due only while the addition is.
    const place = { path: [...path, segment], at: [...at, segment] };
    amended = [{ ...versions, ...place, action: 'remove', displaced: true }, ...amended];
  }
  return amended;
}
