import { posix } from 'node:path';
import { shellWord } from '../../../text/phrases.js';
import { escapeRegExp } from '../../../text/regexp.js';
import type { ActionStep, Program, Step } from '../documents/document.js';
import type { CallStack } from '../model/evaluate.js';
import type { Command, ImplicitPush } from '../operations/operation.js';
import { operationsOf } from '../operations/program.js';
import { READ_EVERYTHING } from '../prefilter.js';
import type { RuleContext } from '../rules/rule.js';
import { type FileRun, fileRunBy, withOwnPlace } from '../operations/script-files.js';
import { isReachedWith } from '../reach/scripts.js';
import { runAction } from './actions.js';
import type { CalledFiles } from './called-files.js';
import { runCommand } from './git-commands.js';
import { type Head, resolveDirectory, WORKSPACE, Workspace } from './workspace.js';

export interface FoundPush {
  readonly operation: ImplicitPush;
  readonly stack: CallStack;
  /** The script that `stack` lies in. Undefined for an action, whose site is in the file. */
  readonly program?: Program;
}

/** A script that tests the ref or the event may push only on other branches. */
const TESTS_THE_RUN = /(\[|\b(test|case))\s.{0,200}github[._](ref|head_ref|event_name)/i;
const ACTION_PATH = /^\W_*github_action_path_*\W/i;

/** Where steps or commands run. */
interface Place {
  readonly workspace: Workspace;
  readonly files: CalledFiles;
  readonly context: RuleContext;
  /** The files that were called to get here, outermost first. */
  readonly callers: readonly string[];
  /** The directory of the local action that is running. */
  readonly actionPath?: string;
}

/** A script of the repository, as one command runs it. */
interface Script extends Omit<FileRun, 'file'> {
  readonly path: string;
  readonly program: Program;
}

/** Follows a job's steps and the files that they run, and gives the pushes that reach the default branch unnamed. */
export async function implicitPushes(
  steps: readonly Step[],
  files: CalledFiles,
  context: RuleContext,
  callers: readonly string[] = [],
): Promise<FoundPush[]> {
  const workspace = new Workspace();
  if (!steps.some((step) => 'action' in step && step.action.name === 'actions/checkout'))
    workspace.add(WORKSPACE, 'run');
  return runSteps(steps, { workspace, files, context, callers });
}

async function runSteps(steps: readonly Step[], place: Place): Promise<FoundPush[]> {
  const found: FoundPush[] = [];
  for (const step of steps) {
    const onDefaultBranch = step.runs.length > 0;
    if ('program' in step) {
      found.push(
        ...(await runProgram(step.program, resolveDirectory(WORKSPACE, step.directory), onDefaultBranch, place)),
      );
      continue;
    }
    const called = await runLocal(step, place);
    if (called) found.push(...called.map(({ operation }): FoundPush => ({ operation, stack: [step.site] })));
    else if (reachDefault(runAction(step, place.workspace, place.context), onDefaultBranch))
      found.push({ operation: pushBy(step.action, place), stack: [step.site] });
  }
  return found;
}

/** The pushes of a composite action or a reusable workflow of this repository. Undefined for any other step. */
async function runLocal(step: ActionStep & Step, place: Place): Promise<FoundPush[] | undefined> {
  const { workspace, files, context } = place;
  if (step.local === undefined) return undefined;
  const location = resolveDirectory(WORKSPACE, step.local);
  const called = await files.steps(workspace.pathOf(location), step, place.callers);
  if (!called) return undefined;
  const callers = [...place.callers, called.path];
  if (called.isComposite) return runSteps(called.jobs.flat(), { ...place, callers, actionPath: location });
  const found: FoundPush[] = [];
  for (const steps of called.jobs) found.push(...(await implicitPushes(steps, files, context, callers)));
  return found;
}

async function runProgram(program: Program, start: string, isOnDefault: boolean, place: Place): Promise<FoundPush[]> {
  const { workspace, context } = place;
  const onDefaultBranch = isOnDefault && !TESTS_THE_RUN.test(program.text);
  const found: FoundPush[] = [];
  const earlier: string[] = [];
  const sourced: Script[] = [];
  let directory = start;
  for (const { command, stack } of await commandsInOrder(program)) {
    const path = command.args.at(-1) ?? '~';
    const script = (await scriptRunBy(command, directory, place)) ?? functionCalledBy(command, sourced);
    if (script) {
      if (script.isSourced) sourced.push(script);
      const inner = { ...place, callers: [...place.callers, script.path] };
      for (const { operation, stack: sites } of await runProgram(script.program, directory, onDefaultBranch, inner)) {
        if (
          isReachedWith(
            script.args,
            script.program.text,
            sites.map((site) => site.start),
          )
        )
          found.push({ operation, stack, program });
      }
    } else if (/^(popd|pop-location)$/.test(command.program) || (command.program === 'cd' && path === '-'))
      directory = earlier.pop() ?? directory;
    else if (/^(cd|pushd|(set|push)-location)$/.test(command.program)) {
      earlier.push(directory);
      directory = resolveDirectory(directory, path);
    } else if (reachDefault(runCommand(command, directory, workspace, context), onDefaultBranch))
      found.push({ operation: pushBy(command, place), stack, program });
  }
  return found;
}

async function scriptRunBy(command: Command, directory: string, place: Place): Promise<Script | undefined> {
  const run = fileRunBy(command);
  if (!run) return undefined;
  const location = resolveDirectory(
    directory,
    run.file.replace(ACTION_PATH, (variable) => place.actionPath ?? variable),
  );
  const script = await place.files.script(place.workspace.pathOf(location), place.callers);
  if (!script) return undefined;
  const text = withOwnPlace(script.program.text, posix.dirname(location), location.slice(0, -script.path.length - 1));
  return { ...run, path: script.path, program: { ...script.program, text } };
}

/** A call of a function that a sourced file defines, as a run of that file which ends with the call. */
function functionCalledBy({ program: name, args }: Command, sourced: readonly Script[]): Script | undefined {
  const definition = new RegExp(
    String.raw`^[ \t]*(function +${escapeRegExp(name)}\s|${escapeRegExp(name)} *\(\))`,
    'im',
  );
  const library = sourced.findLast(({ program }) => /\bgit\b/.test(program.text) && definition.test(program.text));
  if (!library) return undefined;
  const text = `${library.program.text}\n${[name, ...args].map(shellWord).join(' ')}`;
  return { path: library.path, program: { ...library.program, text }, args, isSourced: false };
}

const reachDefault = (heads: readonly Head[], onDefaultBranch: boolean): boolean =>
  heads.includes('default') || (onDefaultBranch && heads.includes('run'));

const pushBy = (by: ImplicitPush['by'], { callers }: Place): ImplicitPush => ({
  kind: 'implicit-push',
  by,
  within: callers.at(-1),
});

/** Each command once, where it runs: that of a function is placed at the function's call. */
async function commandsInOrder(program: Program): Promise<{ command: Command; stack: CallStack }[]> {
  const commands: { command: Command; stack: CallStack }[] = [];
  const seen = new Set<string>();
  await operationsOf(program, { mentionsForge: false, prefilter: READ_EVERYTHING }, (command, stack) => {
    if (command.kind !== 'command') return;
    const starts = stack.map(({ start }) => start);
    const keyFrom = (at: number): string => `${starts.slice(at).join()} ${command.program} ${command.args[0]}`;
    if (seen.has(keyFrom(0))) return;
    for (const at of starts.keys()) seen.add(keyFrom(at));
    commands.push({ command, stack });
  });
  return commands.sort((a, b) => a.stack[0].start - b.stack[0].start);
}
