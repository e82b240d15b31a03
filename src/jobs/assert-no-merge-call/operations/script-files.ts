import { interpreterLanguage } from './command-line.js';
import type { Command } from './operation.js';

/** A file that a command runs, as it is written, and the arguments that it gets. */
export interface FileRun {
  readonly file: string;
  readonly args: readonly string[];
  readonly isSourced: boolean;
}

/** Programs whose first operand is the command to run. */
const RUNS_OPERAND = /^(exec|sudo|env|nohup|nice|timeout|xargs|retry|uv|poetry|pipenv)$/;
const BEFORE_OPERAND = /^(-.*|\d+[smh]?|\w+=.*|\{\}|run|pipefail)$/;

/** The file that a command runs by its path, hands to an interpreter or a launcher, or sources. */
export function fileRunBy({ program, path, args }: Command): FileRun | undefined {
  const isSourced = /^(source|\.)$/.test(program);
  const language = interpreterLanguage(program);
  if (!isSourced && !language && !RUNS_OPERAND.test(program))
    return path === undefined ? undefined : { file: path, args, isSourced };
  const at = args.findIndex((word) => !BEFORE_OPERAND.test(word));
  const [options, operand] = [args.slice(0, at), args[at]];
  // With `-n`, a shell only checks the syntax.
  if (operand === undefined || (language === 'shell' && options.includes('-n'))) return undefined;
  if (!isSourced && !language && !/\/|\.py$/.test(operand)) return undefined;
  const file = language === 'python' && options.includes('-m') ? `${operand.replaceAll('.', '/')}.py` : operand;
  return { file, args: args.slice(at + 1), isSourced };
}

const SELF = String.raw`"?\$\{?(?:0|BASH_SOURCE(?:\[0\])?)\}?"?`;
const OWN_DIRECTORY = new RegExp(
  String.raw`\$\( *dirname (?:-- )?(?:${SELF}|"?\$\((?:realpath|readlink -f) ${SELF}\)"?) *\)|\$\{(?:0|BASH_SOURCE(?:\[0\])?)%/\*\}|\$PSScriptRoot`,
  'g',
);
const MADE_ABSOLUTE =
  /\$\( *(?:cd (?:-- |-P )?([^\s&;()]+)(?: +[&\d]?> *\S+){0,2} *(?:&&|;) *pwd(?: -P)?|realpath ([^\s()]+)) *\)/g;

/** A script with the usual ways to find its own directory, and the checkout's root, replaced by what they give. */
export const withOwnPlace = (script: string, directory: string, root: string): string =>
  script
    .replace(OWN_DIRECTORY, () => directory)
    .replaceAll('$(git rev-parse --show-toplevel)', () => root)
    .replace(MADE_ABSOLUTE, (_, entered?: string, resolved?: string) =>
      (entered ?? resolved ?? '').replaceAll('"', ''),
    );
