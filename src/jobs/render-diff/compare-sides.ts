import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Rendering } from '../../deployment/rendering.js';
import type { RenderContext } from '../../deployment/source.js';
import type { Variant } from '../../deployment/tool.js';
import type { ListRules } from '../../kubernetes/lists/rules.js';
import { UnreadableManifests } from '../../kubernetes/manifests.js';
import { type Diff, diffSides, type Side } from '../../render/diff.js';
import { Naming } from '../../render/naming.js';
import type { Job } from '../../render/plan.js';
import type { TargetResult } from './result.js';

/** A timestamp may take this long to show that it moves. */
const TICK_MS = 1000;
/** One more than the cores keeps them busy while this process reads a result. */
const WORKERS = Math.min(availableParallelism() + 1, 9);

export interface Comparison {
  readonly base: RenderContext;
  readonly head: RenderContext;
  readonly rules: ListRules;
  readonly siblings: boolean;
  /** Receives each head that renders, with its secrets. */
  readonly keep?: (target: string, manifests: string) => void;
  readonly progress: (message: string) => void;
}

/** Renders and compares the jobs, several at a time. Only the differences are kept in memory. */
export async function compareAll(jobs: readonly Job[], comparison: Comparison): Promise<TargetResult[]> {
  const results: TargetResult[] = [];
  const pending = [...jobs.entries()].reverse();
  const work = async (): Promise<void> => {
    try {
      for (let next; (next = pending.pop());) {
        const [index, job] = next;
        comparison.progress(`Rendering ${index + 1} of ${jobs.length}`);
        results[index] = await compareJob(job, comparison);
      }
    } finally {
      pending.length = 0;
    }
  };
  // Every render must have ended before its scratch directory is removed.
  for (const worker of await Promise.allSettled(Array.from({ length: WORKERS }, work)))
    if (worker.status === 'rejected') throw worker.reason;
  return results;
}

function render(context: RenderContext, variant: Variant | undefined): Promise<Rendering> {
  return variant ? variant.source.render(context) : Promise.resolve({ manifests: '' });
}

async function compareJob(job: Job, comparison: Comparison): Promise<TargetResult> {
  const { name, file, before, after } = job;
  // The base comes between the head's two renders, so a clock that moved between the sides also moved between those.
  const now = await render(comparison.head, after);
  const old = await render(comparison.base, before);
  const result = { name, file, changes: [], unstable: [], brokenAtBase: 'failure' in old };
  if ('failure' in now) return { ...result, failure: { file, ...now } };
  try {
    if (after) comparison.keep?.(name, now.manifests);
    const earlier = 'failure' in old ? '' : old.manifests;
    if (earlier === now.manifests) return result;
    const { changes, unstable } = await diffOf(job, earlier, now.manifests, comparison);
    return { ...result, changes, unstable };
  } catch (error) {
    if (!(error instanceof UnreadableManifests)) throw error;
    return { ...result, failure: { failure: error.message, file } };
  }
}

async function diffOf(
  { file, before, after }: Job,
  earlier: string,
  later: string,
  comparison: Comparison,
): Promise<Diff> {
  const { base, head, rules, siblings } = comparison;
  const options = { file, rules, siblings };
  const [old, now] = await Promise.all([sideOf(base, before, earlier), sideOf(head, after, later)]);
  const again = async (context: RenderContext, variant: Variant | undefined, side: Side): Promise<Side> => {
    const rendering = await render(context, variant);
    return 'failure' in rendering || rendering.manifests === side.manifests
      ? side
      : { ...side, again: rendering.manifests };
  };
  const settled = now.mayVary ? await again(head, after, now) : now;
  if (settled.again === undefined || earlier === '') return diffSides(old, settled, options);
  const diff = diffSides(await again(base, before, old), settled, options);
  if (!diff.isLopsided) return diff;
  await sleep(TICK_MS);
  return diffSides(await again(base, before, old), await again(head, after, now), options);
}

async function sideOf(
  { tree }: RenderContext,
  variant: Variant | undefined,
  manifests: string,
): Promise<Side & { mayVary: boolean }> {
  const traits = (await variant?.source.traits(tree)) ?? { baseName: (name: string) => name, mayVary: false };
  return { ...traits, manifests, naming: new Naming(manifests, traits.baseName, traits.releaseName) };
}
