import { CannotRun } from '../report/cannot-run.js';
import type { Declaration } from '../runtime/command.js';
import type { RawInputs } from '../runtime/execute.js';
import { nearest } from '../text/nearest.js';
import { quote } from '../text/phrases.js';

/** Flags of the command line itself, which are no inputs. */
export const SWITCHES = {
  json: 'Print one JSON report on standard output.',
  debug: 'Show a stack trace for an internal error.',
  help: 'Show this help.',
} as const;

type Switch = keyof typeof SWITCHES;

/**
 * Takes `--name value` and `--name=value`. A boolean may stand alone, and a list flag may be repeated. The word after
 * a flag is its value even if it starts with a dash, so an untrusted value cannot become a flag.
 */
export function parseFlags(
  command: Declaration,
  args: readonly string[],
): { inputs: RawInputs; switches: Set<Switch> } {
  const inputs: Record<string, string> = {};
  const switches = new Set<Switch>();
  const fail = (message: string): never => {
    throw new CannotRun('invalid-input', `${message} See: trunkguard ${command.name} --help`);
  };

  const pending = [...args];
  for (let arg; (arg = pending.shift()) !== undefined;) {
    const [, name, inline] = /^--([^=]+)(?:=(.*))?$/s.exec(arg === '-h' ? '--help' : arg) ?? [];
    if (name === undefined) return fail(`${command.name} takes only flags, and ${quote(arg)} is none.`);
    if (Object.hasOwn(SWITCHES, name)) {
      if (inline !== undefined) fail(`--${name} takes no value.`);
      switches.add(name as Switch);
      continue;
    }
    const input = Object.hasOwn(command.inputs, name) && command.inputs[name];
    if (!input) {
      const [known] = nearest(name, Object.keys({ ...command.inputs, ...SWITCHES }));
      return fail(`${command.name} has no flag ${quote(`--${name}`)}. The nearest is --${known}.`);
    }
    const { kind } = input;
    const standsAlone = kind === 'boolean' && (pending[0]?.startsWith('-') ?? true);
    const value = inline ?? (standsAlone ? 'true' : (pending.shift() ?? fail(`--${name} needs a value.`)));
    if (name in inputs && kind !== 'list' && kind !== 'lines') fail(`--${name} is given twice.`);
    inputs[name] = name in inputs ? `${inputs[name]}\n${value}` : value;
  }
  return { inputs, switches };
}
