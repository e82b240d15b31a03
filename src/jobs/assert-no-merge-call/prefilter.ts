import { escapeRegExp } from '../../text/regexp.js';
import type { RuleContext } from './rules/rule.js';
import { compileWordSearch } from './word-search.js';

/** Every operation that a rule reports must contain one of these, or "push" and one of `PUSH_TARGETS`. */
const KEYWORDS =
  'merg,approv,pr review,accept,pullreq,pull_req,complete,/contents/,repository/,git/refs,git_ref,reference.update,ateref,ate_ref,atebranch,ate_branch,atefile,ate_file,etefile,ete_file,atecontent,ate_content,etecontent,ete_content,/lgtm,bors,commitonbranch,image-updater,imageupdate,repo sync,-commit-action,-and-commit,commit_message,commitmessage,repositoryfiles,commits.create,scmid'.split(
    ',',
  );
const PUSH_TARGETS = ['main', 'master', 'default', '--all', '--mirror', '--branches', 'heads/*'];

const FORGE = /git(hub|lab|ea|beaker)|octo(kit|crab)|ghapi|ghpullrequest|ghrepository|kohsuke|azure.?devops/i;

/** A file is parsed when it has all the patterns of any row. */
const FINDING_PATTERNS: readonly (readonly RegExp[])[] = [
  [
    /(\.\s{0,99}|::|async_|["'`/{,=]\s{0,9})merges?([_-]?async)?\b/i,
    /pull|(\b|_)[pm]rs?(\b|_)|repo|octo|git(hub|lab)|merge.?(request|method)|client\.merge\b/i,
  ],
  [/\/merges?\b/, /put|post/i],
  [/[a-z][PM][Rr](\.merge|_?U[Rr][Ll])/, /merge/],
  [
    /\b(merge|accept|completed)\b/,
    /(\b|_)(gh|glab|hub|tea|az)(\b|_)|gh(path|bin|cli)|(run|exec)gh/i,
    /\b(pr|mr|pulls?)\b/,
  ],
  [
    /auto.?(merge|complete)|merge.?(pull|pr\b|me\b|dependabot|train|branch|upstream|when)|branch-merge|mergify|merging\.create|@dependabot|accept_?merge|mergerequests?\.?accept|pull_request_rules/i,
  ],
  [
    /push\b/i,
    /\bgit\b|[a-z]git\b|git[_-]|origin|remote|-push-action|actions-js/i,
    /main|master|default.?branch|--(all|mirror|branches)|heads\/\*/i,
  ],
  [/\bpr review\b/],
  [/auto-commit-action|add-and-commit/i],
  [/approve/i, /review|\bmr\b|merge.?request|\/approve|auto.?approve|\bpr\b/i],
  [
    /enqueuePullRequest|enqueue_pull_request|update_?Pull_?Request|createCommitOnBranch|\/lgtm|bors:? r|argocd-image-updater|ImageUpdateAutomation|repo sync/i,
  ],
  [/git\/refs|update_?(ref|branch)|get_git_ref|Reference\.Update/i, /main|master|default.?branch/i],
  [/\/contents\/|repository\/(commits|files)|(create|update|delete)_?(file|content)/i, /repo|octokit/i],
  [
    /(create|update|delete)_?(file|content)/i,
    /_contents\b|OrUpdateFile|\.sha\b|\b(gh|github)\.|branch/i,
    /client|gh\b|github/i,
  ],
  [
    /commit_?message|RepositoryFiles|Commits\.create/i,
    /\.(save|delete|create\w*|update|edit|remove)\(/i,
    /main|master|default.?branch/i,
  ],
  [/(actions|pullrequests):/, /strategy: *["']?(auto|client)/],
  [/scms:/, /scmid/],
];

export const hasForgeName = (text: string): boolean => FORGE.test(text);

/** Text searches that spare parsing most files. They may select too much, but never too little. */
export interface Prefilter {
  /** Whether a file can be skipped without even decoding it, as most can. */
  lacksKeywords(bytes: Uint8Array): boolean;
  /** Whether a whole program could hold a finding. */
  mayHaveFinding(text: string): boolean;
  /** Whether a part of a program has a keyword, and so must be parsed. */
  hasKeyword(text: string): boolean;
}

export const READ_EVERYTHING: Prefilter = {
  lacksKeywords: () => false,
  mayHaveFinding: () => true,
  hasKeyword: () => true,
};

export function compilePrefilter({ defaultBranch, forbid }: RuleContext): Prefilter {
  const longestWord = (entry: string): string =>
    (entry.toLowerCase().match(/\w+/g) ?? ['']).reduce((a, b) => (b.length > a.length ? b : a));
  const forbidden = [
    ...(forbid?.actions ?? []).map((entry) => entry.replace(/@.*/, '')),
    ...(forbid?.calls ?? []).map((entry) => entry.replace(/^.*(\.|::)/s, '')),
    ...(forbid?.commands ?? []),
  ].map(longestWord);
  const forbiddenWord = forbidden.length > 0 ? anyOf(forbidden) : undefined;
  const unusualTrunk = /^(main|master)$/.test(defaultBranch ?? 'main') ? undefined : defaultBranch;
  const trunks = unusualTrunk === undefined ? PUSH_TARGETS : [...PUSH_TARGETS, unusualTrunk];
  const keyword = anyOf([...KEYWORDS, ...trunks, ...forbidden]);

  const isSearchable = (word: string): boolean => /^[ -~]{4,}$/.test(word);
  const search = [...forbidden, ...trunks].every(isSearchable)
    ? compileWordSearch([[...KEYWORDS, ...forbidden], ['push'], trunks])
    : undefined;
  return {
    // One bit for each group of words: 0 is no word, 2 is only "push", and 4 is only a target.
    lacksKeywords: (bytes) => search !== undefined && [0, 2, 4].includes(search(bytes)),
    mayHaveFinding: (text) =>
      (forbiddenWord?.test(text) ?? false) ||
      FINDING_PATTERNS.some((row) => row.every((pattern) => pattern.test(text))) ||
      (unusualTrunk !== undefined && text.includes(unusualTrunk) && /push|ref|commit|file/i.test(text)),
    hasKeyword: (text) => keyword.test(text),
  };
}

const anyOf = (words: readonly string[]): RegExp => new RegExp(words.map(escapeRegExp).join('|'), 'i');
