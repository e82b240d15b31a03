import type { Failure, Rendered, Rendering } from '../deployment/rendering.js';
import type { Pair } from '../text/pairing.js';
import type { Job } from './job.js';

/** What the two renders of a job allow. */
export interface Verdict {
  /** The renders to compare. A side that lacks the job, or was broken, has none. */
  readonly renders?: Pair<Rendered>;
  /** The head's whole render. */
  readonly whole?: Rendered;
  /** Why it does not render at the head, where the repository is at fault. */
  readonly failure?: Failure;
  /** Why not all of it can be compared, where nothing is at fault. */
  readonly notRendered?: string;
  /** With `notRendered`, all that either side did render. */
  readonly manifests?: readonly string[];
  readonly brokenAtBase: boolean;
}

export function verdictOf({ isAsWritten }: Job, { before, after }: Pair<Rendering>): Verdict {
  const [old, now] = [readSide(before), readSide(after)];
  const brokenAtBase = old.fault !== undefined;
  const manifests = [old, now].flatMap(({ whole, partial = whole }) => partial?.manifests ?? []);
  if (now.fault && isAsWritten && !old.whole)
    return {
      brokenAtBase,
      manifests,
      notRendered: 'its object is known only as it is written, and does not render so',
    };
  if (now.fault) return { brokenAtBase, failure: now.fault };
  if (now.lack && old.whole)
    return { brokenAtBase, failure: { ...now.lack, failure: `it rendered at the base, but now ${now.lack.failure}` } };
  if (!after && old.fault) return { brokenAtBase, notRendered: 'it is removed, and did not render at the base' };

  const lack = now.lack ?? old.lack;
  if (!lack) return { brokenAtBase, whole: now.whole, renders: { before: old.whole, after: now.whole } };
  // A partial render is compared only with another, or the missing part would count as a change.
  const isComparable = (!before || old.partial) && (!after || now.partial);
  return {
    brokenAtBase,
    manifests,
    whole: now.whole,
    notRendered: now.lack || !after ? lack.failure : `at the base, ${lack.failure}`,
    renders: isComparable ? { before: old.partial, after: now.partial } : undefined,
  };
}

interface Side {
  readonly whole?: Rendered;
  readonly partial?: Rendered;
  readonly lack?: Failure;
  readonly fault?: Failure;
}

function readSide(rendering: Rendering | undefined): Side {
  if (!rendering || !('failure' in rendering)) return { whole: rendering };
  if (!rendering.notRendered) return { fault: rendering };
  const { whole, partial = whole, fault } = readSide(rendering.partial);
  return { lack: rendering, partial, fault };
}

/** The manifests of a render, whole or partial. */
export function manifestsOf(rendering: Rendering): string | undefined {
  const { whole, partial = whole } = readSide(rendering);
  return partial?.manifests;
}
