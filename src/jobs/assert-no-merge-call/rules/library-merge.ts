import { asText, fieldOf, nestedValues } from '../model/value.js';
import type { Call } from '../operations/operation.js';
import { isWorkingBranch } from './branches.js';
import { baseOf, isLibraryMethod, ownerOf, receiverOf } from './receivers.js';
import { LEAVE_TO_A_PERSON, type Rule, when } from './rule.js';

export const libraryMerge: Rule = {
  level: 'error',
  meaning:
    'A client library merges: Octokit for JavaScript, Ruby and .NET, PyGithub, ghapi, github3.py, go-github, hub4j, octocrab, python-gitlab, gitbeaker, and the clients of GitLab, Gitea and Azure DevOps. A bare `.merge(` counts only with evidence about its receiver.',
  remedy: LEAVE_TO_A_PERSON,
  judge(operation, context) {
    if (operation.kind !== 'call' || !isLibraryMethod(operation)) return undefined;
    const isMerging = operation.method === 'create' && ownerOf(operation) === 'merging';
    const receiver = isMerging
      ? 'repository'
      : /^(async)?merge(async)?$/.test(operation.method)
        ? receiverOf(operation)
        : undefined;
    if (receiver === 'pull-request' || namesMerge(operation))
      return { does: 'merges a pull request through a client library' };
    return when(
      receiver && !isWorkingBranch(baseOf(operation, receiver), context),
      'merges a branch through a client library',
    );
  },
};

function namesMerge(call: Call): boolean {
  const { method, args } = call;
  if (/^(mergepullrequest|acceptmergerequest)(async)?$/.test(method))
    return !/(url|uri|route|path|endpoint)s$/.test(ownerOf(call));
  // Clients that Kiota generates spell out the route.
  if (/^put(async)?$/.test(method)) return ownerOf(call) === 'merge' && call.steps.some(({ name }) => name === 'Pulls');
  if (method === 'accept') return ownerOf(call) === 'mergerequests';
  const status = /^updatepullrequest(async)?$/.test(method) ? fieldOf(args, 'status') : undefined;
  return status !== undefined && nestedValues([status]).some((value) => /completed/i.test(asText(value)));
}
