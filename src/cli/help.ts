import type { Declaration } from '../runtime/command.js';
import type { Input } from '../runtime/inputs.js';
import { SWITCHES } from './flags.js';

const EXIT_CODES = 'Exit 0: passed. Exit 1: the check failed or the change was refused. Exit 2: it could not run.';

export function programHelp(commands: readonly Declaration[]): string {
  return [
    'Checks and edits for a GitOps repository that many teams and their agents share.\n',
    'Usage: trunkguard <command> [flags]\n',
    ...commands.map(({ name, description }) => entry(name, description)),
    '\nRun "trunkguard <command> --help" for its flags, and "trunkguard --version" for the version.',
    `${EXIT_CODES}\n`,
  ].join('\n');
}

export function commandHelp(
  { name, description, inputs, outputs }: Declaration,
  tools: readonly Pick<Declaration, 'name' | 'description'>[] = [],
): string {
  const results = Object.entries(outputs).map(([output, meaning]) => entry(output, meaning));
  return [
    `${description}\n`,
    `Usage: trunkguard ${name} [flags]\n`,
    ...Object.entries(inputs).map(([flag, input]) => entry(usage(flag, input), describe(input))),
    ...Object.entries(SWITCHES).map(([flag, meaning]) => entry(`--${flag}`, meaning)),
    ...(results.length > 0 ? ['\nOutputs, with --json:', ...results] : []),
    ...(tools.length > 0 ? ['\nTools:', ...tools.map((tool) => entry(tool.name, tool.description))] : []),
    `\n${EXIT_CODES}\n`,
  ].join('\n');
}

function usage(flag: string, { kind }: Input<unknown>): string {
  return kind === 'boolean' ? `--${flag}` : `--${flag} <${kind === 'lines' ? 'list' : kind}>`;
}

function describe(input: Input<unknown>): string {
  if (input.required) return `Required. ${input.description}`;
  return input.default === undefined || input.default === 'false'
    ? input.description
    : `${input.description} Default: ${input.default}.`;
}

function entry(term: string, meaning: string): string {
  const lines = meaning.replaceAll('`', '').match(/\S.{0,73}(?=\s|$)|\S+/g) ?? [];
  return [`  ${term}`, ...lines.map((line) => `      ${line}`)].join('\n');
}
