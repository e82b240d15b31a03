import { COMMANDS } from '../jobs/index.js';
import { CannotRun } from '../report/cannot-run.js';
import { type Report, reportJson } from '../report/report.js';
import { renderTerminal, withoutWorkflowCommands } from '../report/terminal.js';
import { couldNotRun, execute } from '../runtime/execute.js';
import { progressPrinter } from '../runtime/progress.js';
import { nearest } from '../text/nearest.js';
import { quote } from '../text/phrases.js';
import { parseFlags } from './flags.js';
import { commandHelp, programHelp } from './help.js';

export async function runCli(args: readonly string[], version: string): Promise<void> {
  // Until a report says otherwise, so that a run which ends early can never pass.
  process.exitCode = 2;
  // A reader such as `head` may close the pipe early.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => error.code === 'EPIPE' || (process.exitCode = 2));

  const json = args.includes('--json');
  const result = await dispatch(args, version).catch((error: unknown) => couldNotRun('trunkguard', error));
  if (typeof result === 'string') process.stdout.write(result);
  else print(result, json);
  process.exitCode = typeof result !== 'string' ? result.exitCode : args.length === 0 ? 2 : 0;
}

/** A command's report, or a text to print. That is empty for the server, which keeps standard output for its protocol. */
async function dispatch(args: readonly string[], version: string): Promise<Report | string> {
  const at = args.findIndex((arg) => arg !== '--json' && arg !== '--debug');
  const [name = 'help', rest] = [args[at], args.filter((_, index) => index !== at)];
  if (name === '--version' || name === '-v') return `${version}\n`;
  if (name === 'help' && rest[0] && !rest[0].startsWith('-')) return dispatch([rest[0], '--help'], version);
  if (['help', '--help', '-h'].includes(name)) {
    const { MCP } = await import('../mcp/command.js');
    return programHelp([...(await Promise.all(Object.values(COMMANDS).map((load) => load()))), MCP]);
  }
  if (name === 'mcp') return startServer(rest, version);
  const load = Object.hasOwn(COMMANDS, name) && COMMANDS[name];
  if (!load) {
    const [known] = nearest(name, [...Object.keys(COMMANDS), 'mcp']);
    throw new CannotRun('invalid-input', `There is no command ${quote(name)}. The nearest is ${known}.`);
  }

  const command = await load();
  const { inputs, switches } = parseFlags(command, rest);
  if (switches.has('help')) return commandHelp(command);
  if (switches.has('debug')) process.env.TRUNKGUARD_DEBUG = '1';
  return execute(command, inputs, { frontDoor: 'cli', progress: progressPrinter(), commands: COMMANDS });
}

async function startServer(args: readonly string[], version: string): Promise<Report | string> {
  const { MCP } = await import('../mcp/command.js');
  const { inputs, switches } = parseFlags(MCP, args);
  if (switches.has('help')) return commandHelp(MCP, MCP.tools);
  if (switches.has('debug')) process.env.TRUNKGUARD_DEBUG = '1';
  const { serve } = await import('../mcp/server.js');
  return (await serve(inputs, { frontDoor: 'mcp', progress: progressPrinter(), commands: COMMANDS }, version)) ?? '';
}

function print(report: Report, json: boolean): void {
  if (json) {
    // A runner takes `##[` for a workflow command. The escaped form is the same JSON.
    process.stdout.write(reportJson(report).replaceAll('##[', '##\\u005b'));
    return;
  }
  const stream = report.status === 'could-not-run' ? process.stderr : process.stdout;
  const colour = stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  stream.write(withoutWorkflowCommands(renderTerminal(report, colour)));
}
