import { forgeCommand, gitPush, hasFlag, valuesOf } from '../operations/command-line.js';
import type { Command } from '../operations/operation.js';
import { isLibraryMethod, ownerOf } from './receivers.js';
import { byVerb, LEAVE_TO_A_PERSON, type Rule, when } from './rule.js';

const ENABLES = 'turns on auto-merge';
const ENQUEUES = 'adds a pull request to the merge queue';

export const autoMerge: Rule = {
  level: 'error',
  meaning:
    'Automation turns on auto-merge or adds a pull request to a merge queue or train, which merges it later: `gh pr merge --auto`, `glab mr create --auto-merge`, a GitLab push option, the mutations `enablePullRequestAutoMerge` and `enqueuePullRequest`, or a library call for one of these. Turning it off passes.',
  remedy: LEAVE_TO_A_PERSON,
  judge(operation) {
    switch (operation.kind) {
      case 'mutation':
        return (
          when(operation.name === 'enablePullRequestAutoMerge', ENABLES) ??
          when(operation.name === 'enqueuePullRequest', ENQUEUES)
        );
      case 'request':
        return /merge_trains\/merge_requests\/[^/]+$/.test(operation.path)
          ? byVerb(operation.verb, /POST/, ENQUEUES)
          : undefined;
      case 'command':
        return when(commandEnables(operation), ENABLES);
      case 'call': {
        const { method } = operation;
        if (!isLibraryMethod(operation)) return undefined;
        const enqueues =
          /^(enqueuepullrequest|addmergerequesttomergetrain)$/.test(method) ||
          (method === 'addmergerequest' && ownerOf(operation) === 'mergetrains');
        return when(/^enable(pullrequest)?automerge(async)?$/.test(method), ENABLES) ?? when(enqueues, ENQUEUES);
      }
      default:
        return undefined;
    }
  },
};

function commandEnables(command: Command): boolean {
  const push = gitPush(command);
  if (push)
    return valuesOf(push, /^(-o|--push-option)$/).some((option) =>
      /^merge_request\.(auto_merge|merge_when_pipeline_succeeds)\b/.test(option),
    );
  const forge = forgeCommand(command);
  if (!forge) return false;
  if (forge.line.startsWith('gh pr merge ')) return hasFlag(forge, /^--auto$/) && !hasFlag(forge, /^--disable-auto$/);
  return (
    /^(glab mr (create|new)|az repos pr (create|update)) /.test(forge.line) &&
    hasFlag(forge, /^--auto-(merge|complete)$/)
  );
}
