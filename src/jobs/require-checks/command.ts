import { code } from '../../report/blocks.js';
import { CannotRun } from '../../report/cannot-run.js';
import { defineCommand } from '../../runtime/command.js';
import { boolean, list, text } from '../../runtime/inputs.js';
import { count } from '../../text/phrases.js';
import { GATE_CODES, judgeJobs, parseNeeds, parseResults } from './needs.js';

export default defineCommand({
  name: 'require-checks',
  description: 'One required check for a whole workflow: fail unless every job passed or was rightly skipped.',
  kind: 'check',
  inputs: {
    needs: text("The results of the other jobs: the workflow's `toJSON(needs)`. Give this or `results`."),
    results: list('The results without the outputs: `toJSON(needs.*.result)`, or `JOB=RESULT` for each job.'),
    'has-targets': boolean("With `results`, the scope job's output of that name."),
    'allow-skipped': list('Jobs that may be skipped, whatever the scope found.'),
  },
  outputs: {},
  codes: GATE_CODES,

  run(inputs) {
    const { needs, results } = inputs;
    if ((needs === undefined) === (results === undefined))
      throw new CannotRun('invalid-input', 'Give either needs, as toJSON(needs), or results.');
    const jobs = results ? parseResults(results, inputs['has-targets']) : parseNeeds(needs ?? '');
    if (!jobs) throw new CannotRun('invalid-input', 'The input needs is not a map of job results. Pass toJSON(needs).');
    if (jobs.length === 0) {
      throw new CannotRun('invalid-input', "There is no job to check. List the workflow's other jobs under needs:.");
    }
    const findings = judgeJobs(jobs, inputs['allow-skipped'] ?? []);
    const failed = findings.filter((finding) => finding.level === 'error').length;
    const all = count(jobs.length, 'job');
    return Promise.resolve({
      headline: failed > 0 ? `${failed} of ${all} did not pass.` : `${all} passed or had nothing to do.`,
      findings,
      outputs: {},
      details: [{ type: 'table', columns: ['Job', 'Result'], rows: jobs.map((job) => [code(job.name), job.result]) }],
    });
  },
});
