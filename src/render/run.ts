import type { Rendering } from '../deployment/rendering.js';
import { UnreadableManifests } from '../kubernetes/manifests.js';
import type { Pair } from '../text/pairing.js';
import type { Job, Omission } from './job.js';
import { Names } from './names.js';
import { type Plan, SKIPPED } from './plan.js';
import { isList, releaseJobs, type RenderSides } from './releases.js';
import { type Verdict, verdictOf } from './verdict.js';

/** A chart may hold a release of itself. */
const MOST_DEPTH = 6;

export interface RunOptions extends RenderSides {
  readonly workers: number;
  readonly progress: (message: string) => void;
}

/**
 * Renders the jobs, and the releases that they reveal, several at a time. `use` gets each with the true values of its
 * Secrets, and only what it returns is kept. A job that is nothing but a list of releases gives no result.
 */
export async function renderAll<Result>(
  { jobs, isSkipped }: Pick<Plan, 'jobs' | 'isSkipped'>,
  options: RunOptions,
  use: (job: Job, verdict: Verdict, renderings: Pair<Rendering>) => Promise<Result>,
): Promise<{ results: Result[]; omissions: Omission[] }> {
  const names = new Names(jobs.map(({ name }) => name));
  const [results, omissions]: [Result[], Omission[]] = [[], []];
  let done = 0;
  for (let [level, depth] = [jobs, 0]; level.length > 0; depth++) {
    const total = done + level.length;
    const rendered = await inParallel(level, options.workers, async (job) => {
      options.progress(`Rendering ${++done} of ${total}`);
      const renderings = await renderSides(job, options);
      const { verdict, releases } = await judgeJob(job, renderings, options);
      const isShown = !verdict.renders || !isList(verdict.renders) || verdict.notRendered !== undefined;
      return { releases, results: isShown ? [await use(job, verdict, renderings)] : [] };
    });
    results.push(...rendered.flatMap((each) => each.results));
    level = rendered
      .flatMap(({ releases }) => releases)
      .flatMap((release) => {
        const { file } = release;
        const name = names.take(release.name);
        if (isSkipped(name, file)) omissions.push({ name, file, ...SKIPPED });
        else if (depth < MOST_DEPTH) return { ...release, name };
        else omissions.push({ name, file, reason: 'releases are nested too deeply', isExpected: false });
        return [];
      });
  }
  return { results, omissions };
}

async function renderSides(job: Job, sides: RenderSides): Promise<Pair<Rendering>> {
  // The base comes between the head's two renders, so a clock that moved between the sides also moved between those.
  const after = await job.after?.source.render(sides.head);
  const before = await job.before?.source.render(sides.base);
  return { before, after };
}

async function judgeJob(
  job: Job,
  renderings: Pair<Rendering>,
  sides: RenderSides,
): Promise<{ verdict: Verdict; releases: Job[] }> {
  const verdict = verdictOf(job, renderings);
  try {
    return { verdict, releases: verdict.renders ? await releaseJobs(job, verdict.renders, sides) : [] };
  } catch (error) {
    if (!(error instanceof UnreadableManifests)) throw error;
    return { verdict: { brokenAtBase: verdict.brokenAtBase, failure: { failure: error.message } }, releases: [] };
  }
}

/** Returns, or throws, only once all work has ended, since the renderers' scratch directory is removed next. */
export async function inParallel<Item, Result>(
  items: readonly Item[],
  workers: number,
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const pending = [...items.entries()].reverse();
  const worker = async (): Promise<void> => {
    try {
      for (let next; (next = pending.pop());) results[next[0]] = await work(next[1]);
    } finally {
      pending.length = 0;
    }
  };
  for (const ended of await Promise.allSettled(Array.from({ length: workers }, worker)))
    if (ended.status === 'rejected') throw ended.reason;
  return results;
}
