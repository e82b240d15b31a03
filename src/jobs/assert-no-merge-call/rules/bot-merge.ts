import { asText, fieldText, nestedValues } from '../model/value.js';
import { forgeCommand, valuesOf } from '../operations/command-line.js';
import type { Command, Operation } from '../operations/operation.js';
import type { Rule } from './rule.js';

export const MERGE_COMMENT =
  /^[ \t]*(@mergify(io)? (queue|requeue|merge)\b|@?bors:? (r\+|r=|merge\b)|\/(lgtm|approve|merge)[ \t]*$)/im;
export const ATLANTIS_FLAG = /^--automerge(=(true|1))?$/i;
const DEPENDABOT_COMMENT = /^[ \t]*@dependabot (squash and )?merge\b/im;

export const botMerge: Rule = {
  level: 'error',
  meaning:
    "A bot is set up or told to merge: `automerge` or such a preset in Renovate, a `merge` or `queue` action in Mergify, automerge in Atlantis or Updatecli, a configuration of Kodiak or Bulldozer, Kargo's `git-merge-pr` step, or a posted `@mergifyio queue`, `bors r+`, `/lgtm`, `/approve` or `/merge`. Adding an `automerge` label is a warning, and so is `@dependabot merge`, which GitHub has retired.",
  remedy: 'Let the bot open pull requests, and leave the merge to a person.',
  judge(operation) {
    if (operation.kind === 'setting')
      return operation.effect === 'merge' ? { does: `lets ${operation.bot} merge` } : undefined;
    if (operation.kind === 'command' && startsMergingAtlantis(operation)) return { does: 'lets Atlantis merge' };
    const { comments, labels } = posted(operation);
    if (comments.some((comment) => MERGE_COMMENT.test(comment)))
      return { does: 'posts a comment that tells a bot to merge' };
    if (comments.some((comment) => DEPENDABOT_COMMENT.test(comment)))
      return { does: 'tells Dependabot to merge, which it no longer does', uncertain: true };
    const isMergeLabel = labels.some((label) => /(^|[,\n]) ?(auto-?merge|merge when ready)\s?(,|$)/i.test(label));
    return isMergeLabel ? { does: 'adds a label by which bots merge', uncertain: true } : undefined;
  },
};

function startsMergingAtlantis({ program, args }: Command): boolean {
  const runsAtlantis =
    program === 'atlantis' ||
    (/^(docker|podman|exec|sudo|env|nohup)$/.test(program) && args.some((word) => /(^|\/)atlantis([:@]|$)/.test(word)));
  return runsAtlantis && args.includes('server') && args.some((word) => ATLANTIS_FLAG.test(word));
}

function posted(operation: Operation): { comments: string[]; labels: string[] } {
  const none = { comments: [], labels: [] };
  switch (operation.kind) {
    case 'command': {
      const forge = forgeCommand(operation);
      if (!forge || !/^\w+ (pr|mr|issue) (comment|note|review|edit|create) /.test(forge.line)) return none;
      return {
        comments: valuesOf(forge, /^(-b|--body|--message)$/).concat(
          operation.args.filter((_, at) => operation.args[at - 1] === '-m'),
        ),
        labels: valuesOf(forge, /^(-l|--(add-)?label)$/),
      };
    }
    case 'request': {
      if (operation.verb !== 'POST' || !/\/(comments|notes)$/.test(operation.path)) return none;
      const bodies = operation.data.map((value) => /\bbody"?\s*[=:]\s*"?([^"]*)/.exec(asText(value))?.[1] ?? '');
      return { ...none, comments: [fieldText(operation.data, 'body') ?? '', ...bodies] };
    }
    case 'call': {
      const isComment =
        /^(create|add|post)?(issue|pr|pullrequest)?comment$/.test(operation.method) ||
        /^(notes|comment)$/i.test(operation.steps.at(-2)?.name ?? '');
      const isLabel = /^add(to)?labels(toissue)?$/.test(operation.method);
      if (!isComment && !isLabel) return none;
      const texts = nestedValues(operation.args)
        .filter((value) => value.kind === 'text')
        .map(asText);
      return isComment ? { ...none, comments: texts } : { ...none, labels: texts };
    }
    case 'action': {
      const given = (...keys: string[]): string[] => keys.flatMap((key) => operation.inputs.get(key) ?? []);
      return {
        comments: operation.name.includes('comment') ? given('body', 'message') : [],
        labels: /create-pull-request|add-labels/.test(operation.name) ? given('labels') : [],
      };
    }
    default:
      return none;
  }
}
