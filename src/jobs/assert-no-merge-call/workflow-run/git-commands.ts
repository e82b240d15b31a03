import { gitCommand, gitPush, hasFlag, parseArguments, valuesOf } from '../operations/command-line.js';
import type { Command } from '../operations/operation.js';
import type { RuleContext } from '../rules/rule.js';
import { type Head, headOf, isOwnRepository, resolveDirectory, type Workspace } from './workspace.js';

const FILE = /^\.|\/$|\*|\.(ya?ml|json|lock|md|txt|toml|tf|sum|mod)$/;

/** Applies a command that runs in `directory` to the workspace. Returns the branches that it pushes to. */
export function runCommand(command: Command, directory: string, workspace: Workspace, context: RuleContext): Head[] {
  const git = gitCommand(command);
  if (!git) {
    const line = [command.program, ...command.args.slice(0, 2)].join(' ');
    if (line === 'gh repo clone') workspace.noteNestedRepository();
    else if (/^gh (pr checkout|issue develop)|^((make|just|task|\w*sh|python\d?|node) )?\S*branch/.test(line))
      workspace.leaveAll();
    return [];
  }
  const here = git.directories.reduce(resolveDirectory, directory);
  const push = gitPush(command);
  if (push) {
    const [remote = 'origin', ...refspecs] = push.operands;
    if (hasFlag(push, /^(--repo|--delete|-d)$/) || (remote !== 'origin' && !isOwnRepository(remote))) return [];
    if (refspecs.length === 0) return hasFlag(push, /^--tags$/) ? [] : [workspace.headAt(here)];
    return refspecs.map((refspec) => {
      const target = refspec.slice(refspec.lastIndexOf(':') + 1).replace(/^\+/, '');
      if (/^(HEAD|@)$/.test(target)) return workspace.headAt(here);
      return headOf(target, context) === 'run' && workspace.isOwn(here) ? 'run' : 'other';
    });
  }

  const parsed = parseArguments(git.args, /^(-[bBcC]|--orphan|--(force-)?create)$/);
  const [first, second, third = ''] = parsed.operands;
  switch (git.subcommand) {
    case 'checkout':
    case 'switch': {
      const [created] = valuesOf(parsed, /^(-[bBcC]|--orphan|--(force-)?create)$/);
      const restoresFiles = git.args.slice(0, -1).includes('--') || second !== undefined || FILE.test(first ?? '');
      if (created !== undefined) workspace.switchTo(here, headOf(created, context));
      else if (hasFlag(parsed, /^(-d|--detach)$/)) workspace.switchTo(here, 'other');
      else if (first !== undefined && !restoresFiles) workspace.switchTo(here, headOf(first, context));
      break;
    }
    case 'branch':
      if (hasFlag(parsed, /^(-[mMu]|--move|--set-upstream-to)$/)) workspace.switchTo(here, 'other');
      break;
    case 'symbolic-ref':
      if (second !== undefined) workspace.switchTo(here, headOf(second, context));
      break;
    case 'config':
      if (/^(remote\..*\.push|branch\..*\.merge)$/.test(first ?? '') && second) workspace.switchTo(here, 'other');
      break;
    case 'remote':
      if (/^(set-url|add)$/.test(first ?? '') && second === 'origin' && !isOwnRepository(third))
        workspace.switchTo(here, 'foreign');
      break;
    case 'init':
    case 'clone':
    case 'worktree':
    case 'submodule':
      workspace.noteNestedRepository();
      if (parsed.operands.at(-1) === '.' || (git.subcommand === 'init' && !first)) workspace.add(here, 'foreign');
  }
  return [];
}
