import { asText, fieldText, nestedValues } from '../model/value.js';
import { forgeCommand, gitPush, hasFlag, valuesOf } from '../operations/command-line.js';
import type { ActionUse, Call, Command, Request } from '../operations/operation.js';
import { pushOfAction } from '../operations/pushing-actions.js';
import { isTrunk } from './branches.js';
import { writesFileToTrunk } from './file-writes.js';
import { isLibraryMethod, ownerOf } from './receivers.js';
import { byVerb, type Rule, type RuleContext, type Verdict, when } from './rule.js';

const WRITES = 'writes to the default branch without a pull request';
const PUSHES = 'pushes straight to the default branch';

export const directPush: Rule = {
  level: 'error',
  meaning:
    'Automation writes to the default branch, `main` or `master` without a pull request: `git push` to it or with `--all` or `--mirror`, a write of a file or a ref through an API, a commit-and-push action or a bare `git push` in a workflow job that is on that branch, image automation in Flux or Argo CD, or Updatecli without a working branch. The text does not tell which repository a remote is, so a push to another one needs an exception.',
  remedy: 'Push to a branch and open a pull request.',
  judge(operation, context) {
    switch (operation.kind) {
      case 'command':
        return when(commandPushes(operation, context), PUSHES);
      case 'request':
        return requestWrites(operation, context);
      case 'mutation': {
        const branch = fieldText(operation.data, 'branchname', 'qualifiedname', 'name');
        return when(/^(createCommitOnBranch|updateRefs?)$/.test(operation.name) && isTrunk(branch, context), WRITES);
      }
      case 'call':
        return when(isLibraryMethod(operation) && callWrites(operation, context), WRITES);
      case 'action':
        return when(actionPushes(operation, context), PUSHES);
      case 'implicit-push':
        return { does: `${PUSHES}, which this job runs on`, through: operation.within };
      case 'setting':
        return when(operation.effect === 'push', `lets ${operation.bot} push straight to the default branch`);
    }
  },
};

function commandPushes(command: Command, context: RuleContext): boolean {
  const forge = forgeCommand(command);
  if (forge?.line.startsWith('gh repo sync ') && forge.operands.length > 2)
    return valuesOf(forge, /^-b$/).every((branch) => isTrunk(branch, context)) && !hasFlag(forge, /^--branch$/);
  const push = gitPush(command);
  if (!push) return false;
  const refspecs = push.operands.slice(hasFlag(push, /^--repo$/) ? 0 : 1);
  return hasFlag(push, /^--(all|mirror|branches)$/) || refspecs.some((refspec) => targetsTrunk(refspec, context));
}

function targetsTrunk(refspec: string, context: RuleContext): boolean {
  const target = refspec.slice(refspec.lastIndexOf(':') + 1).replace(/^\+/, '');
  return target === 'refs/heads/*' || isTrunk(target, context);
}

function requestWrites({ verb, path, data }: Request, context: RuleContext): Verdict | undefined {
  const ref = /\/git\/refs\/(.+)$/.exec(path)?.[1];
  if (ref !== undefined)
    return isTrunk(ref.replace('%2F', '/'), context) ||
      (/^\{\+?ref\}$/.test(ref) && isTrunk(fieldText(data, 'ref'), context))
      ? byVerb(verb, /PATCH|POST/, WRITES)
      : undefined;
  const branch = fieldText(data, 'branch');
  if (/\/(merge-upstream|repository\/(commits|files\/.+))$/.test(path))
    return when(/PUT|POST|DELETE/.test(verb ?? '') && isTrunk(branch, context), WRITES);
  if (!/repos\/.+\/contents\/./.test(path) || !/PUT|DELETE/.test(verb ?? '')) return undefined;
  // No branch means the default one, which can be told only where the body is spelled out.
  return when(branch === undefined ? fieldText(data, 'message') !== undefined : isTrunk(branch, context), WRITES);
}

function callWrites(call: Call, context: RuleContext): boolean {
  const { method, args, mentionsForge, language } = call;
  const owner = ownerOf(call);
  const texts = (): string[] =>
    nestedValues(args)
      .filter((value) => value.kind === 'text')
      .map(asText);
  if (method === 'mergeupstream') return texts().some((text) => isTrunk(text, context));
  if (method === 'updateref' || method === 'updatebranch' || (method === 'update' && owner === 'reference'))
    return (
      (method !== 'updatebranch' || language === 'ruby') &&
      (mentionsForge || owner === 'git') &&
      texts().some((text) => (language === 'ruby' || text.includes('heads/')) && isTrunk(text, context))
    );
  if (method === 'edit' && owner === 'getgitref') return isTrunk(asText(call.steps.at(-2)?.args?.[0]), context);
  if (method === 'push')
    return (
      (/^(origin|remote|upstream|repo|repository)$/.test(owner) || fieldText(args, 'refspecs') !== undefined) &&
      texts().some((text) => !text.includes(' ') && targetsTrunk(text, context))
    );
  return writesFileToTrunk(call, context);
}

function actionPushes(action: ActionUse, context: RuleContext): boolean {
  const { branch, args } = pushOfAction(action) ?? {};
  return args !== undefined && (isTrunk(branch, context) || args.slice(1).some((word) => targetsTrunk(word, context)));
}
