import type { Finding } from '../../report/finding.js';
import { nearest } from '../../text/nearest.js';
import { quote } from '../../text/phrases.js';

export const GATE_CODES = {
  'job-failed': 'A job that the required check needs failed, or ended with a result that is not known to be good.',
  'job-cancelled': 'A job that the required check needs was cancelled or timed out. Run it again.',
  'job-skipped':
    'A job was skipped, which GitHub would count as passed. That is fine only when the scope job succeeded with the job output `has-targets` false, or when the job is in `allow-skipped`.',
  'unknown-job': 'A name in `allow-skipped` is not among the jobs in `needs`.',
} as const;

export interface Job {
  readonly name: string;
  readonly result: string;
  /** The job's output of that name. Only a scope job has it. */
  readonly hasTargets: boolean | undefined;
}

/** The jobs in `toJSON(needs)`. Undefined when the text is anything else. */
export function parseNeeds(json: string): Job[] | undefined {
  let needs: unknown;
  try {
    needs = JSON.parse(json);
  } catch {
    return undefined;
  }
  if (typeof needs !== 'object' || needs === null || Array.isArray(needs)) return undefined;
  const jobs: Job[] = [];
  for (const [name, job] of Object.entries(needs)) {
    const { result, outputs } = (job ?? {}) as { result?: unknown; outputs?: Record<string, unknown> | null };
    if (typeof result !== 'string') return undefined;
    const output = String(outputs?.['has-targets']);
    jobs.push({ name, result, hasTargets: output === 'true' || output === 'false' ? output === 'true' : undefined });
  }
  return jobs;
}

/** Each item is `JOB=RESULT`, or a result alone. The scope job is not known among them, so each carries its output. */
export function parseResults(results: readonly string[], hasTargets: boolean | undefined): Job[] {
  return results.map((item, index) => {
    const [, name = `#${index + 1}`, result = ''] = /^(?:(.*?)\s*=\s*)?(.*)$/s.exec(item) ?? [];
    return { name, result, hasTargets };
  });
}

export function judgeJobs(jobs: readonly Job[], allowSkipped: readonly string[]): Finding<keyof typeof GATE_CODES>[] {
  const objection = objectionToSkips(jobs);
  const errors = jobs.flatMap(({ name, result }): Finding<keyof typeof GATE_CODES>[] => {
    const job = `The job ${quote(name)}`;
    if (result === 'success' || (result === 'skipped' && (!objection || allowSkipped.includes(name)))) return [];
    if (result === 'cancelled')
      return [{ level: 'error', code: 'job-cancelled', message: `${job} was cancelled. Run it again.` }];
    if (result === 'skipped') {
      const message = `${job} was skipped, but ${objection}. If it may be skipped, list it in allow-skipped.`;
      return [{ level: 'error', code: 'job-skipped', message }];
    }
    const ending = result === 'failure' ? 'failed' : `ended as ${quote(result)}`;
    return [{ level: 'error', code: 'job-failed', message: `${job} ${ending}. See its log.` }];
  });

  const names = jobs.map((job) => job.name);
  const warnings = allowSkipped
    .filter((name) => !names.includes(name))
    .map(
      (name) =>
        `allow-skipped names ${quote(name)}, which is not in needs. The nearest is ${nearest(name, names).join()}.`,
    )
    .map((message) => ({ level: 'warning', code: 'unknown-job', message }) as const);
  return [...errors, ...warnings];
}

/** With several scope jobs there is no telling which one a skipped job follows, so all must have found nothing. */
function objectionToSkips(jobs: readonly Job[]): string | undefined {
  const busy = jobs.filter((job) => job.hasTargets === true);
  if (busy[0]) return `${busy.length === 1 ? quote(busy[0].name) : 'the scope'} found targets to validate`;
  if (jobs.some((job) => job.hasTargets === false && job.result === 'success')) return undefined;
  return 'no job in needs succeeded with the output has-targets false';
}
