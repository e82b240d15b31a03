import { CannotRun, messageOf } from '../report/cannot-run.js';
import { type Finding, hasErrors } from '../report/finding.js';
import type { Report } from '../report/report.js';
import { UnreadableFile } from '../text/decode.js';
import type { Command, Outcome } from './command.js';
import { type Context, createContext, type Surroundings } from './context.js';
import type { Inputs, Values } from './inputs.js';

export type RawInputs = Readonly<Record<string, string | undefined>>;

/** Runs a command from its inputs as text. It never throws: whatever goes wrong is in the report. */
export async function execute(command: Command, raw: RawInputs, surroundings: Surroundings): Promise<Report> {
  let context: Context | undefined;
  try {
    const inputs = parseInputs(command.inputs, raw);
    context = await createContext(inputs, surroundings);
    const outcome = await command.run(inputs, context);
    const findings = [...outcome.findings, ...context.policy.findings];
    return toReport(command.name, { ...outcome, findings }, inputs['report-only'] === true);
  } catch (error) {
    return couldNotRun(command.name, error);
  } finally {
    context?.checkout.close();
  }
}

export function parseInputs<I extends Inputs>(inputs: I, raw: RawInputs): Values<I> {
  const values = Object.entries(inputs).map(([name, input]) => {
    const given = raw[name];
    return [name, input.parse(given?.trim() ? given : undefined, name)];
  });
  return Object.fromEntries(values) as Values<I>;
}

export function toReport(command: string, outcome: Outcome, reportOnly = false): Report {
  const { headline, findings, existing, outputs, details = [], carrier } = outcome;
  const status = outcome.incomplete ? 'could-not-run' : hasErrors(findings) ? 'failed' : 'passed';
  const exitCode = status === 'could-not-run' ? 2 : status === 'failed' && !reportOnly && !carrier ? 1 : 0;
  return { command, status, exitCode, headline, findings, existing, outputs, details, carrier };
}

export function couldNotRun(command: string, error: unknown): Report {
  const headline = `${command} could not run.`;
  return toReport(command, { headline, findings: [findingOf(error)], outputs: {}, incomplete: true });
}

function findingOf(error: unknown): Finding {
  if (error instanceof CannotRun) return (error as CannotRun).finding;
  if (error instanceof UnreadableFile) {
    return { level: 'error', code: 'unreadable-file', message: error.message, file: error.file };
  }
  const debugging = process.env.TRUNKGUARD_DEBUG === '1' || process.env.RUNNER_DEBUG === '1';
  const message =
    debugging && error instanceof Error
      ? String(error.stack)
      : `${messageOf(error)}\nThis is a fault in trunkguard. Run again with --debug, or with debug logging, for a trace.`;
  return { level: 'error', code: 'internal-error', message };
}
