import { createHash } from 'node:crypto';
import type { Target } from '../deployment/model.js';
import { groupBy } from '../text/multimap.js';
import { compareText } from '../text/order.js';

/** GitHub's cap on the jobs of one matrix. */
export const MOST_JOBS = 256;

export interface Job {
  readonly name: string;
  readonly paths: readonly string[];
  /** `mixed` only where there are fewer jobs than types. */
  readonly type: string;
}

type Work = Pick<Target, 'path' | 'type'>;

/** A job for each target or, past `maxJobs`, even runs of neighbouring targets of one type. */
export function packJobs(targets: readonly Work[], maxJobs: number): Job[] {
  const byType = groupBy(targets, ({ type }) => type);
  const groups = (byType.size > maxJobs ? [[...byType.values()].flat()] : [...byType.values()]).map((work) => ({
    work,
    jobs: 1,
  }));
  for (let spare = Math.min(maxJobs, targets.length) - groups.length; spare > 0; spare--) {
    groups.reduce((a, b) => (b.work.length / b.jobs > a.work.length / a.jobs ? b : a)).jobs++;
  }
  const jobs = groups.flatMap(({ work, jobs }) => {
    const boundary = (index: number): number => Math.floor((index * work.length) / jobs);
    return Array.from({ length: jobs }, (_, index) => jobOf(work.slice(boundary(index), boundary(index + 1))));
  });
  const isTaken = (job: Job): boolean => jobs.some((other) => other !== job && other.name === job.name);
  return jobs
    .map((job) => (isTaken(job) ? { ...job, name: `${job.name} (${job.type})` } : job))
    .sort((a, b) => compareText(a.name, b.name));
}

/** A job that does not list its paths, so that its size does not grow with theirs. */
export interface Shard extends Omit<Job, 'paths'> {
  /** Its place among the jobs, and a digest of its paths: `3/40:0123456789ab`. */
  readonly shard: string;
}

export function shardsOf(jobs: readonly Job[]): Shard[] {
  return jobs.map(({ name, type, paths }, index) => {
    const digest = createHash('sha256').update(JSON.stringify(paths)).digest('hex').slice(0, 12);
    return { name, type, shard: `${index + 1}/${jobs.length}:${digest}` };
  });
}

/** Undefined unless packing `targets` gives that very shard. */
export function pathsOfShard(targets: readonly Work[], shard: string): readonly string[] | undefined {
  const jobs = packJobs(targets, Math.min(Number(/\/(\d+):/.exec(shard)?.[1] ?? 1), MOST_JOBS));
  return jobs[shardsOf(jobs).findIndex((each) => each.shard === shard)]?.paths;
}

function jobOf(work: readonly Work[]): Job {
  const paths = work.map((target) => target.path).sort();
  const type = work.map((target): string => target.type).reduce((a, b) => (a === b ? a : 'mixed'));
  const [first = '', ...others] = paths;
  return { name: others.length === 0 ? first : `${first} and ${others.length} more`, paths, type };
}
