import type { Block } from '../../report/blocks.js';
import { CannotRun } from '../../report/cannot-run.js';
import type { Report } from '../../report/report.js';
import { STATUS_ICONS } from '../../report/summary.js';
import { type Command, defineCommand } from '../../runtime/command.js';
import { EVERY_CHECK, EVERY_COMMAND, REF_INPUTS } from '../../runtime/common-inputs.js';
import type { Context } from '../../runtime/context.js';
import { couldNotRun, parseInputs, toReport } from '../../runtime/execute.js';
import { choices, type Inputs, type Values, withDefault } from '../../runtime/inputs.js';
import { NEW_ONLY_INPUT } from '../../runtime/new-only.js';
import { count } from '../../text/phrases.js';
import noMerge from '../assert-no-merge-call/command.js';
import scope from '../codeowners-path-filter/command.js';
import branch from '../validate-branch-name/command.js';
import merge, { FILE_INPUTS } from '../yaml-three-way-merge/command.js';

const CHECKS: Readonly<Record<string, Command>> = { branch, scope, merge, 'no-merge': noMerge };
const NAMES = Object.keys(CHECKS);

/** Inputs that make a command something other than a check of a change. */
const NOT_PASSED_ON = ['pre-push', ...FILE_INPUTS];

const COMMON = { ...NEW_ONLY_INPUT, ...REF_INPUTS, ...EVERY_CHECK, ...EVERY_COMMAND };

const PASSED_ON: Inputs = Object.fromEntries(
  Object.entries(CHECKS).flatMap(([check, { inputs }]) =>
    Object.entries(inputs)
      .filter(([name]) => !(name in COMMON) && !NOT_PASSED_ON.includes(name))
      .map(([name, input]) => [name, { ...input, description: `For \`${check}\`. ${input.description}` }]),
  ),
);

const OUTPUTS = { ...scope.outputs, conflicts: merge.outputs.conflicts, suggestion: branch.outputs.suggestion };

export default defineCommand({
  name: 'check',
  description: 'The pull-request checks in one step: branch name, scope, YAML merge and no merge call.',
  kind: 'check',
  inputs: {
    checks: withDefault(choices('The checks to run.', NAMES), NAMES.join(', ')),
    ...NEW_ONLY_INPUT,
    ...PASSED_ON,
    ...REF_INPUTS,
  },
  outputs: OUTPUTS,
  codes: Object.fromEntries(Object.values(CHECKS).flatMap(({ codes }) => Object.entries(codes))),

  async run(inputs, context) {
    if (inputs.checks.length === 0)
      throw new CannotRun('invalid-input', `checks is empty. Pick from ${NAMES.join(', ')}.`);
    const reports: Report[] = [];
    for (const [name, command] of Object.entries(CHECKS))
      if (inputs.checks.includes(name)) reports.push(await runCheck(name, command, inputs, context));

    // A fault that all checks share, such as a missing ref, is said once.
    const findings = new Map(
      reports.flatMap((report) => report.findings).map((finding) => [JSON.stringify(finding), finding]),
    );
    const outputs = reports.flatMap((report) => Object.entries(report.outputs)).filter(([name]) => name in OUTPUTS);
    return {
      headline: headlineOf(reports),
      findings: [...findings.values()],
      existing: reports.flatMap((report) => report.existing ?? []),
      outputs: Object.fromEntries(outputs),
      details: detailsOf(reports),
      incomplete: reports.some((report) => report.status === 'could-not-run'),
    };
  },
});

/** A check that cannot run does not stop the others. */
async function runCheck(name: string, command: Command, inputs: Values<Inputs>, context: Context): Promise<Report> {
  try {
    return toReport(name, await command.run({ ...parseInputs(command.inputs, {}), ...inputs }, context));
  } catch (error) {
    return couldNotRun(name, error);
  }
}

function headlineOf(reports: readonly Report[]): string {
  const say = (label: string, status: Report['status']): string[] => {
    const names = reports.filter((report) => report.status === status).map((report) => report.command);
    return names.length > 0 ? [`${label}: ${names.join(', ')}.`] : [];
  };
  const trouble = [...say('Failed', 'failed'), ...say('Could not run', 'could-not-run')];
  return trouble.join(' ') || `${count(reports.length, 'check')} passed.`;
}

function detailsOf(reports: readonly Report[]): Block[] {
  const rows = reports.map(({ command, status, headline }) => [`${STATUS_ICONS[status]} ${command}`, headline]);
  return [{ type: 'table', columns: ['Check', 'Result'], rows }, ...reports.flatMap(({ details }) => details)];
}
