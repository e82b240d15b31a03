import { ELEMENT } from '../model/syntax.js';
import { asText, fieldText, normalizeName, type Reference, type Value, wordsOf } from '../model/value.js';
import type { Call } from '../operations/operation.js';

export type Receiver = 'pull-request' | 'repository' | 'branch' | 'client';

/** Methods that return their receiver or one of its elements, and so say nothing of its type. */
const TRANSPARENT_STEP =
  /^(\d+|get|first|last|next|find|pop|list|all|iter|iterator|stream|filter|sorted|reversed|enumerate|tolist|getpage|create|unwrap|expect|orelsethrow|findfirst|result|configureawait|clone)$/;
const PULL_REQUEST =
  /^(get|create|fetch|find|load|open|list|query|iter|as|gh|project|i)?(pulls?|pullrequests?|mergerequests?)(service|client|handler|api)?$|^(shortpullrequest|createpullfromissue)$/;
const REPOSITORY = /^(get|gh|i)?(repos?|repository|repositories)(service|handler)?$/;
const FORGE_OPTION =
  /^(pullnumber|mergemethod|committitle|commitmessage|shouldremovesourcebranch|mergewhenpipelinesucceeds|mergecommitmessage|deletebranch|squash|sha|automerge)$/;
const TABLE_OPTION = /^(on|how|lefton|righton|leftindex|rightindex|suffixes)$/;

/** What a method such as `merge` is called on, where its chain, its type or its arguments give evidence. */
export function receiverOf(call: Call): Receiver | undefined {
  const { steps, args, language, mentionsForge } = call;
  const keys = args.flatMap((arg) => (arg.kind === 'map' ? [...arg.entries.keys()].map(normalizeName) : []));
  if (keys.some((key) => TABLE_OPTION.test(key))) return undefined;
  const step =
    steps
      .slice(0, -1)
      .findLast((step) => step.type || (step.name !== ELEMENT && !TRANSPARENT_STEP.test(normalizeName(step.name)))) ??
    steps.at(-2);
  if (!step) return undefined;
  const type = normalizeName(/(\w+)\W*$/.exec(step.type?.slice(-200) ?? '')?.[1] ?? '');
  const name = normalizeName(step.name);
  if (
    /^(dataframe|dict|map|hashmap|hash)$/.test(type) ||
    steps.some((step) => /^(pd|pandas|dataframe)$/.test(normalizeName(step.name)))
  )
    return undefined;
  // Ruby's and Java's collections have a `merge` too, and Octokit.rb gives pull requests as hashes.
  if (language === 'ruby') return isOctokitRuby(steps, call) ? 'client' : undefined;
  if (args.some((arg) => arg.kind === 'function')) return undefined;

  const isReached =
    step.args !== undefined || (step.parent !== undefined && !/^(this|self)$/.test(asName(step.parent)));
  const hasOptions = keys.some((key) => FORGE_OPTION.test(key));
  if (step === steps.at(-2) && /^\W*(\w*map|dict\w*|list)[<[]/i.test(step.type ?? '')) return undefined;
  if (PULL_REQUEST.test(type)) return 'pull-request';
  if (type === 'ghbranch' || (name === 'getbranch' && mentionsForge && language === 'java')) return 'branch';
  if (
    PULL_REQUEST.test(name) &&
    isReached &&
    (language !== 'python' || step.args || call.method !== 'merge' || mentionsForge || args.every(isMergeArgument))
  )
    return 'pull-request';
  if (isRepository(step, name, type, call)) return 'repository';

  // A variable's name alone counts only with arguments that fit.
  const hasPullRequestName = [step.name, step.alias ?? '', steps.at(-2)?.alias ?? ''].some((each) =>
    /(^| )(prs?|mrs?|pulls?|(pull|merge) requests?)$/.test(wordsOf(each).join(' ')),
  );
  if (
    hasPullRequestName &&
    (hasOptions ||
      args.every(isMergeArgument) ||
      (mentionsForge && /^pulls$|requests$/.test(name) && language !== 'python'))
  )
    return 'pull-request';
  return keys.some((key) =>
    /^(pullnumber|mergemethod|shouldremovesourcebranch|mergewhenpipelinesucceeds)$/.test(key),
  ) &&
    language !== 'java' &&
    !/^(lodash|r|deepmerge)?$/.test(name)
    ? 'pull-request'
    : undefined;
}

/** The branch that a call merges into. */
export function baseOf({ args, language, steps }: Call, receiver: Receiver): string | undefined {
  if (receiver === 'branch')
    return asText(steps.findLast((step) => normalizeName(step.name) === 'getbranch')?.args?.[0]);
  const named = fieldText(args, 'base');
  if (named !== undefined) return named;
  const last = args.at(-1);
  if (language === 'csharp') return last?.kind === 'reference' ? asText(last.args?.[0]) : undefined;
  return asText(args[language === 'rust' || language === 'ruby' ? 1 : 0]);
}

/** Libraries for local git have a `Repository.merge` too, but theirs takes no base. */
function isRepository(step: Reference, name: string, type: string, { args, language, mentionsForge }: Call): boolean {
  if (!REPOSITORY.test(name) && !REPOSITORY.test(type)) return false;
  if (args.some((arg) => arg.kind === 'map' && [...arg.entries.keys()].some((key) => normalizeName(key) === 'base')))
    return true;
  if (language === 'python')
    return args.filter((arg) => arg.kind !== 'map').length >= 2 && (mentionsForge || name === 'getrepo');
  if (language === 'javascript')
    return name === 'repos' && step.parent !== undefined && (mentionsForge || asName(step.parent) === 'rest');
  return language === 'go'
    ? name === 'repositories' && args.length === 4
    : language === 'rust' && name === 'repos' && step.args !== undefined;
}

function isOctokitRuby(steps: readonly Reference[], { args }: Call): boolean {
  const isClient = steps
    .slice(0, -1)
    .some((step) => /octokit|client|github|^gh$/i.test(step.name) || /octokit|client|github/i.test(step.alias ?? ''));
  return isClient && args.filter((arg) => arg.kind !== 'map').length >= 3;
}

function isMergeArgument(arg: Value): boolean {
  if (arg.kind === 'map') return arg.named === true || arg.entries.size === 0;
  return (
    arg.kind === 'text' ||
    (arg.kind === 'reference' && /message|msg|title|sha|method|squash|null/i.test(`${arg.name} ${arg.alias}`))
  );
}

const asName = (value: Value): string => (value.kind === 'reference' ? value.name : '');

/** Whether the call is a method of something that the file does not define, as a library's client is. */
export function isLibraryMethod({ steps, local, creates }: Call): boolean {
  const owner = steps.at(-2);
  return !local && !creates && owner !== undefined && !/^(this|self|super)$/.test(owner.name);
}

/** The normalized name of the step before the method, as `pulls` in `pulls.createReview`. */
export const ownerOf = ({ steps }: Call): string => normalizeName(steps.at(-2)?.name ?? '');
