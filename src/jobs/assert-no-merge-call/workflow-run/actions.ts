import type { ActionStep } from '../documents/document.js';
import { pushOfAction } from '../operations/pushing-actions.js';
import type { RuleContext } from '../rules/rule.js';
import { runCommand } from './git-commands.js';
import { type Head, headOf, isOwnRepository, resolveDirectory, WORKSPACE, type Workspace } from './workspace.js';

/** Applies an action to the workspace. Returns the branches that it pushes to. */
export function runAction({ action }: ActionStep, workspace: Workspace, context: RuleContext): Head[] {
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
