import { asText, fieldOf, normalizeName, UNKNOWN_KEYS, type Value, wordsOf } from '../model/value.js';
import type { Call } from '../operations/operation.js';
import { isTrunk } from './branches.js';
import { ownerOf } from './receivers.js';
import type { RuleContext } from './rule.js';

const WRITING_METHOD = /^(createorupdatefile(contents)?|(create|update|delete)(file|contents?))$/;

/** Whether a client library commits a file to the default branch, by its name or by naming no branch. */
export function writesFileToTrunk(call: Call, context: RuleContext): boolean {
  const branch = WRITING_METHOD.test(call.method)
    ? branchOfWrite(call)
    : (branchOfBuilder(call) ?? branchOnGitLab(call));
  if (branch === undefined || branch === 'unnamed') return branch === 'unnamed';
  return isTrunk(asText(branch), context) || (branch.kind === 'reference' && /default_?branch$/i.test(branch.name));
}

/** Undefined where the call is not a forge's, or its branch cannot be told. */
type Branch = Value | 'unnamed' | undefined;

function branchOfWrite(call: Call): Branch {
  const { method, args, language, mentionsForge, steps } = call;
  const owner = ownerOf(call);
  const isCertain =
    /^(repos|repositories|getrepo|content|repositoryfiles)$/.test(owner) ||
    (mentionsForge && /^(repo|repository|client|new)$/.test(owner));
  // A module that is handed its client has only a variable's name to show for it, so the arguments must fit too.
  const receiver = steps.at(-2);
  const isLikely = [receiver?.name, receiver?.type].some((name) =>
    /(^| )(repo|repository|repositories service|client|gh|github|octokit)$/.test(wordsOf(name ?? '').join(' ')),
  );
  if (!isCertain && !isLikely) return undefined;

  const named = fieldOf(
    args.filter((arg) => arg.kind !== 'text'),
    'branch',
  );
  if (named) return named;
  if (args.some((arg) => arg.kind === 'map' && /opt|param|arg|rest/i.test(asText(arg.entries.get(UNKNOWN_KEYS)))))
    return undefined;
  const positional = args.filter((arg) => arg.kind !== 'map');
  const unnamedIf = (holds: unknown): Branch => (holds ? 'unnamed' : undefined);
  switch (language) {
    case 'javascript':
    case 'go':
      return unnamedIf((isCertain || method.startsWith('createorupdate')) && fieldOf(args, 'message'));
    case 'ruby':
      return unnamedIf(
        method.includes('content') &&
          (isCertain || positional.length >= 4) &&
          positional.every((arg) => !/opt/i.test(asText(arg))),
      );
    case 'python':
      return positional[method === 'updatefile' ? 4 : 3] ?? unnamedIf(isCertain || hasCommitArguments(call));
    case 'csharp': {
      const request = args.at(-1);
      if (request?.kind !== 'reference' || !/FileRequest$/.test(request.name) || !request.args) return undefined;
      return request.args[method === 'updatefile' ? 3 : 2] ?? unnamedIf(!request.alias);
    }
    default:
      return undefined;
  }
}

/** PyGithub takes a path, a commit message, and then the content, the blob's SHA or both. */
function hasCommitArguments({ method, args }: Call): boolean {
  const given = args.flatMap((arg) => (arg.kind === 'map' ? [...arg.entries.values()] : [arg]));
  if (!method.endsWith('file') || given.length < (method === 'updatefile' ? 4 : 3)) return false;
  const maps = args.filter((arg) => arg.kind === 'map');
  if (method !== 'createfile')
    return (
      maps.some(({ entries }) => entries.has('sha')) || /sha/i.test(asText(given[method === 'updatefile' ? 3 : 2]))
    );
  return maps.some(({ entries }) => entries.has('message')) || /message|msg|\w \S/i.test(asText(args[1]));
}

/** hub4j and octocrab build the write step by step. A builder in a variable may get its branch in another statement. */
function branchOfBuilder({ method, steps, language }: Call): Branch {
  if (!(language === 'java' && method === 'commit') && !(language === 'rust' && method === 'send')) return undefined;
  const at = steps.findIndex(({ name }) => WRITING_METHOD.test(normalizeName(name)));
  if (at < 1 || !/repo/i.test(`${steps[at - 1]?.name} ${steps[at - 1]?.type}`)) return undefined;
  const built = steps.slice(at);
  const named = built.findLast(({ name }) => name === 'branch')?.args?.[0];
  return named ?? (built.some(({ alias }) => alias) ? undefined : 'unnamed');
}

/** GitLab's clients always name the branch. */
function branchOnGitLab(call: Call): Branch {
  const { method, args, language } = call;
  const owner = ownerOf(call);
  if (language === 'javascript' && owner === 'repositoryfiles' && /^(create|edit|remove)$/.test(method)) return args[2];
  if (language === 'javascript' && owner === 'commits' && method === 'create' && args.length >= 4) return args[1];
  const commits =
    /^(save|delete|createcommit)$/.test(method) ||
    (/^(files|commits)$/.test(owner) && /^(create|update)$/.test(method));
  return commits && fieldOf(args, 'commitmessage') ? fieldOf(args, 'branch') : undefined;
}
