import { asText, fieldText, nestedValues } from '../model/value.js';
import { forgeCommand, hasFlag } from '../operations/command-line.js';
import type { Operation } from '../operations/operation.js';
import { isLibraryMethod, ownerOf, receiverOf } from './receivers.js';
import { type Rule, when } from './rule.js';

export const selfApproval: Rule = {
  level: 'warning',
  meaning:
    "Automation approves a pull request, which can meet a rule that was meant to need a person: `gh pr review --approve`, `glab mr approve`, a review with the event `APPROVE`, an approving action, or a bot's setting.",
  remedy: 'Leave the approval to a person.',
  judge: (operation) => when(approves(operation), 'approves a pull request'),
};

function approves(operation: Operation): boolean {
  switch (operation.kind) {
    case 'command': {
      const forge = forgeCommand(operation);
      return (
        forge !== undefined &&
        (forge.line.startsWith('glab mr approve ') ||
          (forge.line.startsWith('gh pr review ') && hasFlag(forge, /^(-a|--approve)$/)))
      );
    }
    case 'request': {
      const { verb, path, data } = operation;
      if (verb !== 'POST') return false;
      return (
        /merge_requests\/[^/]+\/approve$/.test(path) ||
        (/\/reviews(\/[^/]+\/events)?$/.test(path) && fieldText(data, 'event') === 'APPROVE')
      );
    }
    case 'mutation':
      return (
        /^(add|submit)PullRequestReview$/.test(operation.name) &&
        /APPROVE$/i.test(fieldText(operation.data, 'event') ?? '')
      );
    case 'call': {
      const { method, args } = operation;
      if (!isLibraryMethod(operation)) return false;
      if (method === 'approve')
        return ownerOf(operation) === 'mergerequestapprovals' || receiverOf(operation) === 'pull-request';
      const reviews =
        /^(create|submit)(pullrequest)?review$/.test(method) || /^(review|createreview)$/.test(ownerOf(operation));
      return (
        method === 'approvemergerequest' ||
        (reviews && nestedValues(args).some((value) => /^(\u1438\w*_)?approve\u1433?$/i.test(asText(value))))
      );
    }
    case 'action':
      return (
        /auto-?approve|approve-pull-request/.test(operation.name) || operation.inputs.get('approve-only') === 'true'
      );
    case 'setting':
      return operation.effect === 'approve';
    case 'implicit-push':
      return false;
  }
}
