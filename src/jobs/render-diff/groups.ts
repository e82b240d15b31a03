import { canonical } from '../../kubernetes/values.js';
import type { Change, Difference } from '../../render/diff.js';
import { append } from '../../text/multimap.js';
import { compareText } from '../../text/order.js';

export interface Group {
  readonly targets: readonly string[];
  /** Each part is as the targets have it where they all agree, and without namespace and name prefix elsewhere. */
  readonly changes: readonly Change[];
  /** Set where the targets were not rendered whole, so that there may be more. */
  readonly isIncomplete?: boolean;
}

interface Changed {
  readonly notRendered?: string;
  readonly name: string;
  readonly changes: readonly Change[];
}

/** Targets with the same changes, the odd ones first: those with a hazard, and then the smaller groups. */
export function groupTargets(targets: readonly Changed[]): Group[] {
  const bySignature = new Map<string, Changed[]>();
  for (const target of targets)
    append(bySignature, [!target.notRendered, ...target.changes.map(signatureOf)].join('\n'), target);
  const isSafe = ({ changes }: Group): number =>
    Number(changes.every(({ hazard, fate }) => !hazard && fate?.code !== 'resource-moved'));
  return [...bySignature.values()]
    .map((members) => ({
      targets: members.map(({ name }) => name).sort(),
      isIncomplete: members[0]?.notRendered !== undefined,
      changes: (members[0]?.changes ?? []).map((first, index) =>
        shared(
          first,
          members.flatMap(({ changes }) => changes[index] ?? []),
        ),
      ),
    }))
    .sort(
      (a, b) =>
        isSafe(a) - isSafe(b) ||
        a.targets.length - b.targets.length ||
        compareText(a.targets[0] ?? '', b.targets[0] ?? ''),
    );
}

/** Losing a resource is the same change, whatever each target had made of it. */
function signatureOf({ generic, hazard, fate, isUncertain }: Change): string {
  return canonical({
    ...generic,
    hazard,
    isUncertain,
    fate: fate?.code,
    ...(isDeletion(generic) && { before: 'all' }),
  });
}

function isDeletion({ path, after }: Difference): boolean {
  return path === '$' && after === undefined;
}

function shared(first: Change, alike: readonly Change[]): Change {
  const part = <Key extends keyof Difference>(key: Key): Difference[Key] => {
    const own = canonical(first[key]);
    return alike.every((change) => canonical(change[key]) === own) ? first[key] : first.generic[key];
  };
  return { ...first, resource: part('resource'), path: part('path'), before: part('before'), after: part('after') };
}
