import { join } from 'node:path';
import { resultDirectory } from '../host/files.js';
import { writeFile } from '../host/write-files.js';
import { COMMANDS } from '../jobs/index.js';
import { CannotRun, messageOf } from '../report/cannot-run.js';
import { type Report, reportJson } from '../report/report.js';
import { renderSummary } from '../report/summary.js';
import { renderTerminal, withoutWorkflowCommands } from '../report/terminal.js';
import type { Command } from '../runtime/command.js';
import { couldNotRun, execute, type RawInputs } from '../runtime/execute.js';
import { progressPrinter } from '../runtime/progress.js';
import { isNearMiss, nearest } from '../text/nearest.js';
import { annotate } from './annotations.js';
import { stepOutputs } from './outputs.js';
import { annotation, setOutput, summary } from './toolkit.js';

export async function runAction(name: string): Promise<void> {
  // Until a report says otherwise, so that a run which ends early can never pass.
  process.exitCode = 2;
  try {
    const load = COMMANDS[name];
    if (!load) throw new Error(`there is no command "${name}".`);
    const report = await run(await load());
    await publish(report);
    process.exitCode = report.exitCode;
  } catch (error) {
    annotation('error', `trunkguard could not publish its report: ${messageOf(error)}`, {});
  }
}

async function run(command: Command): Promise<Report> {
  try {
    return await execute(command, readInputs(command), {
      frontDoor: 'action',
      progress: progressPrinter(),
      commands: COMMANDS,
    });
  } catch (error) {
    return couldNotRun(command.name, error);
  }
}

/**
 * The runner only warns of an unknown input, and a misspelt one could leave a check weaker than it was meant. Other
 * `INPUT_` variables pass, since a workflow's own `env` may have such names.
 */
function readInputs(command: Command): RawInputs {
  const names = Object.entries(command.inputs).flatMap(([name, input]) => (input.commandLineOnly ? [] : name));
  const given = Object.keys(process.env).flatMap((key) =>
    key.startsWith('INPUT_') ? [key.slice(6).toLowerCase()] : [],
  );
  for (const unknown of given.filter((name) => !names.includes(name))) {
    const [known = ''] = nearest(unknown, names);
    if (isNearMiss(unknown, known)) {
      throw new CannotRun('invalid-input', `${command.name} has no input "${unknown}". The nearest is "${known}".`);
    }
  }
  return Object.fromEntries(names.map((name) => [name, process.env[`INPUT_${name.toUpperCase()}`]]));
}

async function publish(result: Report): Promise<void> {
  const reportFile = join(resultDirectory(), 'report.json');
  const { outputs, findings } = stepOutputs({ ...result.outputs, 'report-file': reportFile });
  const report = { ...result, findings: [...result.findings, ...findings] };
  writeFile(reportFile, reportJson(report));
  for (const [name, value] of outputs) setOutput(name, value);

  const unannotated = annotate(report);
  // The log has an annotation's message without its place.
  process.stdout.write(withoutWorkflowCommands(renderTerminal(report, false)));
  if (process.env.GITHUB_STEP_SUMMARY) await summary.addRaw(renderSummary(report, unannotated.length)).write();
}
