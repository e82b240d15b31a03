import { fieldText } from '../model/value.js';
import { isWorkingBranch } from './branches.js';
import { byVerb, LEAVE_TO_A_PERSON, type Rule } from './rule.js';

const PULL_REQUEST = /(^|\/)(pulls|merge_requests|pull-?requests)\/[^/]+\/merge(-async)?$/i;
/** The pull request's address is in a variable, whose name says so. */
const FROM_VARIABLE =
  /\u1438(\w*_)?(pr|mr|pull|pulls|merge_?request)(?![a-z])\w*\u1433(\/\u1438\w*\u1433)?\/merge(-async)?$/;
/** The variable is named only as some URL. That is enough with PUT, which few other APIs use for `/merge`. */
const FROM_ANY_ADDRESS = /^\u1438(_|api|url|uri|endpoint|href|self|env)*\u1433\/merge(-async)?$/;

export const restMerge: Rule = {
  level: 'error',
  meaning:
    "A request merges through a REST API: GitHub's `PUT …/pulls/N/merge` and `merge-async`, `POST …/merges` unless its base is plainly a bot's branch, or the merge route of GitLab, Gitea or Bitbucket. A `GET` passes, and a method that cannot be told is a warning.",
  remedy: LEAVE_TO_A_PERSON,
  judge(operation, context) {
    if (operation.kind !== 'request') return undefined;
    const { verb, path, data } = operation;
    const snakeCase = path.replace(/(?<=[a-z])(?=[A-Z])/g, '_').toLowerCase();
    if (
      PULL_REQUEST.test(path) ||
      FROM_VARIABLE.test(snakeCase) ||
      (verb === 'PUT' && FROM_ANY_ADDRESS.test(snakeCase))
    )
      return byVerb(verb, /PUT|POST/, 'merges a pull request through the REST API');
    const mergesBranch = /(repos\/.+|\u1433)\/merges$/.test(path) && !isWorkingBranch(fieldText(data, 'base'), context);
    return mergesBranch ? byVerb(verb, /POST/, 'merges a branch through the REST API') : undefined;
  },
};
