import { fieldText } from '../model/value.js';
import { isWorkingBranch } from './branches.js';
import { LEAVE_TO_A_PERSON, type Rule, when } from './rule.js';

export const graphqlMerge: Rule = {
  level: 'error',
  meaning:
    "A GraphQL mutation merges: `mergePullRequest`, GitLab's `mergeRequestAccept`, or `mergeBranch` unless its base is plainly a bot's branch.",
  remedy: LEAVE_TO_A_PERSON,
  judge(operation, context) {
    if (operation.kind !== 'mutation') return undefined;
    const { name, data } = operation;
    if (name === 'mergeBranch')
      return when(!isWorkingBranch(fieldText(data, 'base'), context), 'merges a branch with the mutation mergeBranch');
    return when(
      name === 'mergePullRequest' || name === 'mergeRequestAccept',
      `merges a pull request with the mutation ${name}`,
    );
  },
};
