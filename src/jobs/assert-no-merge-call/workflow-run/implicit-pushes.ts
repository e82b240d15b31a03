import type { ActionStep, Program, Step } from '../documents/document.js';
import type { CallStack } from '../model/evaluate.js';
import type { Command, ImplicitPush } from '../operations/operation.js';
import { operationsOf } from '../operations/program.js';
import { pushOfAction } from '../operations/pushing-actions.js';
import type { RuleContext } from '../rules/rule.js';
import { runCommand } from './git-commands.js';
import { type Head, headOf, isOwnRepository, resolveDirectory, WORKSPACE, Workspace } from './workspace.js';

export interface FoundPush {
  readonly operation: ImplicitPush;
  readonly stack: CallStack;
  /** The script that `stack` lies in. Undefined for an action, whose site is in the file. */
  readonly program?: Program;
}

/** A script that tests the ref or the event may push only on other branches. */
const TESTS_THE_RUN = /(\[|\b(test|case))\s.{0,200}github[._](ref|head_ref|event_name)/i;
const READ_EVERYTHING = { lacksKeywords: () => false, mayHaveFinding: () => true, hasKeyword: () => true };

/** Follows a job's steps, and gives the pushes that reach the default branch without naming it. */
export async function implicitPushes(steps: readonly Step[], context: RuleContext): Promise<FoundPush[]> {
  const workspace = new Workspace();
  if (!steps.some((step) => 'action' in step && step.action.name === 'actions/checkout'))
    workspace.add(WORKSPACE, 'run');
  const found: FoundPush[] = [];
  for (const step of steps) {
    const onDefaultBranch = step.onDefaultBranch && !('program' in step && TESTS_THE_RUN.test(step.program.text));
    const isDefault = (head: Head): boolean => head === 'default' || (head === 'run' && onDefaultBranch);
    if ('action' in step) {
      if (runAction(step, workspace, context).some(isDefault))
        found.push({ operation: { kind: 'implicit-push', by: step.action }, stack: [step.site] });
      continue;
    }
    let directory = resolveDirectory(WORKSPACE, step.directory);
    const earlier: string[] = [];
    for (const { command, stack } of await commandsInOrder(step.program)) {
      const path = command.args.at(-1) ?? '~';
      if (/^(popd|pop-location)$/.test(command.program) || (command.program === 'cd' && path === '-'))
        directory = earlier.pop() ?? directory;
      else if (/^(cd|pushd|(set|push)-location)$/.test(command.program)) {
        earlier.push(directory);
        directory = resolveDirectory(directory, path);
      } else if (runCommand(command, directory, workspace, context).some(isDefault))
        found.push({ operation: { kind: 'implicit-push', by: command }, stack, program: step.program });
    }
  }
  return found;
}

/** Applies an action to the workspace. Returns the branches that it pushes to. */
function runAction({ action }: ActionStep, workspace: Workspace, context: RuleContext): Head[] {
  const { name, inputs } = action;
  if (name === 'actions/checkout') {
    const [repository, ref] = [inputs.get('repository'), inputs.get('ref')];
    const head = repository && !isOwnRepository(repository) ? 'foreign' : ref ? headOf(ref, context) : 'run';
    workspace.add(resolveDirectory(WORKSPACE, inputs.get('path') ?? '.'), head);
    if (/true|recursive/.test(inputs.get('submodules') ?? '')) workspace.noteNestedRepository();
    return [];
  }
  const push = pushOfAction(action);
  if (!push) {
    if (/checkout|(create|switch|new|prepare)[_-]branch/.test(name)) workspace.leaveAll();
    return [];
  }
  const directory = resolveDirectory(WORKSPACE, push.directory);
  if (push.branch && push.switches) workspace.switchTo(directory, headOf(push.branch, context));
  if (push.args === undefined || (push.repository && !isOwnRepository(push.repository))) return [];
  const args = push.branch ? [...push.args, 'origin', `HEAD:${push.branch}`] : push.args;
  return runCommand({ kind: 'command', program: 'git', args: ['push', ...args] }, directory, workspace, context);
}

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
