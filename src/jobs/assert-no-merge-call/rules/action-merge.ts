import { isWorkingBranch } from './branches.js';
import { LEAVE_TO_A_PERSON, type Rule, when } from './rule.js';

const MERGING = new Set([
  'ahmadnassri/action-dependabot-auto-merge',
  'alexwilson/enable-github-automerge-action',
  'allegro-actions/dependabot-automerge',
  'daneden/enable-automerge-action',
  'fastify/github-action-merge-dependabot',
  'juliangruber/merge-pull-request-action',
  'pascalgn/automerge-action',
  'peter-evans/enable-pull-request-automerge',
  'reitermarkus/automerge',
  'ridedott/merge-me-action',
]);

/** Actions that merge one branch into another, each with the input that names the second. */
const MERGING_BRANCHES = new Map([
  ['devmasx/merge-branch', 'target_branch'],
  ['everlytic/branch-merge', 'target_branch'],
]);

export const actionMerge: Rule = {
  level: 'error',
  meaning:
    'A workflow uses a marketplace action that merges, such as `pascalgn/automerge-action` or `peter-evans/enable-pull-request-automerge`. An unknown action whose name says that it merges is a warning. Add others under `guard.forbid.actions`.',
  remedy: LEAVE_TO_A_PERSON,
  judge(operation, context) {
    if (operation.kind !== 'action') return undefined;
    const { name, inputs } = operation;
    if (MERGING.has(name)) return when(inputs.get('approve-only') !== 'true', 'is an action that merges pull requests');
    const target = MERGING_BRANCHES.get(name);
    if (target) return when(!isWorkingBranch(inputs.get(target), context), 'is an action that merges branches');
    const nameSaysMerge =
      /auto-?merge|merge-(pr|pull|dependabot)\b/.test(name) && !/disable|conflict|label|^\./.test(name);
    return nameSaysMerge ? { does: 'is an action whose name says that it merges', uncertain: true } : undefined;
  },
};
