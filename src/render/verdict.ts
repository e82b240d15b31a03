import type { Failure, Rendered, Rendering } from '../deployment/rendering.js';
import type { Pair } from '../text/pairing.js';
import type { Job } from './job.js';

/** What the two renders of a job allow. */
export interface Verdict {
  /** The renders to compare. A side that lacks the job, or was broken, has none. */
  readonly renders?: Pair<Rendered>;
  /** The head's whole render. */
  readonly whole?: Rendered;
  /** The part that the base rendered, where only what `whole` lacks of it can be told. */
  readonly losing?: Rendered;
  /** Why it does not render at the head, where the repository is at fault. */
  readonly failure?: Failure;
  /** Why not all of it can be compared, where nothing is at fault. */
  readonly notRendered?: string;
  /** With `notRendered`, all that either side did render. */
  readonly manifests?: readonly string[];
  readonly brokenAtBase: boolean;
}

export function verdictOf(job: Job, { before, after }: Pair<Rendering>): Verdict {
  const [old, now] = [readSide(before), readSide(after)];
  const brokenAtBase = old.fault !== undefined;
  const manifests = [old, now].flatMap(({ whole, partial = whole }) => partial?.manifests ?? []);
  if (now.fault && job.isAsWritten && !old.whole)
    return {
      brokenAtBase,
      manifests,
      notRendered: 'its object is known only as it is written, and does not render so',
    };
  if (now.fault && job.isGuess && !old.whole)
    return {
      brokenAtBase,
      manifests,
      notRendered: 'a variable that only the cluster has may mean it, and it does not build',
    };
  if (now.fault) return { brokenAtBase, failure: now.fault };
  if (now.lack && old.whole && !takesNewUnknown(job)) {
    const failure = [`it rendered at the base, but now ${now.lack.failure}`, now.lack.said ?? []].flat().join(': ');
    return { brokenAtBase, failure: { ...now.lack, failure } };
  }
  if (!after && old.fault) return { brokenAtBase, notRendered: 'it is removed, and did not render at the base' };

  const lack = now.lack ?? old.lack;
  if (!lack) return { brokenAtBase, whole: now.whole, renders: { before: old.whole, after: now.whole } };
  // A partial render is compared only with another, or the missing part would count as a change.
  const isComparable = (!before || old.partial) && (!after || now.partial);
  // Yet a claim that a build has in part, and then not at all, is lost.
  const losing = old.partial && now.whole && !job.before?.source.release ? old.partial : undefined;
  return {
    brokenAtBase,
    manifests,
    losing,
    whole: now.whole,
    notRendered: now.lack || !after ? lack.failure : `at the base, ${lack.failure}`,
    renders: isComparable ? { before: old.partial, after: now.partial } : undefined,
  };
}

/** A value that the change leaves to the cluster fails nothing. */
function takesNewUnknown({ before, after }: Job): boolean {
  return !!after?.source.unknowns?.some((name) => !before?.source.unknowns?.includes(name));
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
