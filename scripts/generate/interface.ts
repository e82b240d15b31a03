import { existsSync, readFileSync } from 'node:fs';
import { MCP } from '../../src/mcp/command.js';
import type { Tool } from '../../src/mcp/tool.js';
import { COMMON_CODES } from '../../src/report/cannot-run.js';
import type { Command, Declaration } from '../../src/runtime/command.js';
import { outputsOf } from './actions.js';
import { keysOf } from './docs.js';

export const INTERFACE_FILE = 'interface.txt';

const HEADER = `# The public interface. \`npm run generate\` adds to this list, and fails when anything in it is gone.
# Never remove a line: workflows, scripts and stored files depend on each.
`;

/** One line for each thing that users can depend on. `schemas` are the published JSON Schemas, by file. */
export function describeInterface(commands: readonly Command[], schemas: Readonly<Record<string, string>>): string[] {
  const keys = Object.entries(schemas).flatMap(([file, text]) =>
    keysOf(JSON.parse(text), '').flatMap(([key, types, meaning]) => [
      ...types!.split(/, | or /).map((type) => `${file} ${key} takes ${type}`),
      ...(meaning!.startsWith('Required.') ? [] : [`${file} ${key} is optional`]),
    ]),
  );
  const codes = Object.keys(COMMON_CODES).map((code) => `code ${code}`);
  return [
    ...[...commands, MCP].flatMap(describeCommand),
    ...MCP.tools.flatMap(describeTool),
    ...codes,
    ...keys.map((line) => line.replaceAll('`', '')),
  ];
}

function describeTool(tool: Tool): string[] {
  const names = Object.keys(tool.arguments);
  return [
    'is a tool',
    ...names.map((name) => `takes ${name}`),
    ...names.filter((name) => !tool.required.includes(name)).map((name) => `argument ${name} is optional`),
    ...tool.outputs.map((name) => `output ${name}`),
  ].map((line) => `mcp ${tool.name} ${line}`);
}

function describeCommand(command: Declaration): string[] {
  const inputs = Object.entries(command.inputs).flatMap(([name, input]) => [
    ...(input.choices ?? [input.kind]).map((value) => `input ${name} takes ${value}`),
    ...(input.required ? [] : [`input ${name} is optional`]),
    ...(input.default === undefined ? [] : [`input ${name} defaults to ${input.default}`]),
  ]);
  return [
    'is a command',
    ...(command.kind === 'tool' ? [] : ['is an action']),
    ...inputs,
    ...Object.keys(outputsOf(command)).map((name) => `output ${name}`),
    ...Object.keys(command.codes).map((code) => `code ${code}`),
  ].map((line) => `${command.name} ${line}`);
}

/** The new text of the list. Throws if the product has lost a line of the committed one. */
export function extendInterface(current: readonly string[], file = INTERFACE_FILE): string {
  const promised = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
  const lost = promised.filter((line) => /^[^#]/.test(line) && !current.includes(line));
  if (lost.length > 0) throw new Error(`The public interface must keep:\n${lost.join('\n')}`);
  return `${HEADER}${[...new Set(current)].sort().join('\n')}\n`;
}
