export const id = "src/jobs/assert-no-merge-call/rules";
export const ids = ["src/jobs/assert-no-merge-call/rules"];
export const modules = {

/***/ "./src/jobs/assert-no-merge-call/rules/bot-merge.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ATLANTIS_FLAG: () => (/* binding */ ATLANTIS_FLAG),
/* harmony export */   MERGE_COMMENT: () => (/* binding */ MERGE_COMMENT),
/* harmony export */   botMerge: () => (/* binding */ botMerge)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/jobs/assert-no-merge-call/model/value.ts");
/* harmony import */ var _operations_command_line_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/jobs/assert-no-merge-call/operations/command-line.ts");


const MERGE_COMMENT = /^[ \t]*(@mergify(io)? (queue|requeue|merge)\b|@?bors:? (r\+|r=|merge\b)|\/(lgtm|approve|merge)[ \t]*$)/im;
const ATLANTIS_FLAG = /^--automerge(=(true|1))?$/i;
const DEPENDABOT_COMMENT = /^[ \t]*@dependabot (squash and )?merge\b/im;
const botMerge = {
    level: 'error',
    meaning: "A bot is set up or told to merge: `automerge` or such a preset in Renovate, a `merge` or `queue` action in Mergify, automerge in Atlantis or Updatecli, a configuration of Kodiak or Bulldozer, Kargo's `git-merge-pr` step, or a posted `@mergifyio queue`, `bors r+`, `/lgtm`, `/approve` or `/merge`. Adding an `automerge` label is a warning, and so is `@dependabot merge`, which GitHub has retired.",
    remedy: 'Let the bot open pull requests, and leave the merge to a person.',
    judge(operation) {
        if (operation.kind === 'setting')
            return operation.effect === 'merge' ? { does: `lets ${operation.bot} merge` } : undefined;
        if (operation.kind === 'command' && startsMergingAtlantis(operation))
            return { does: 'lets Atlantis merge' };
        const { comments, labels } = posted(operation);
        if (comments.some((comment) => MERGE_COMMENT.test(comment)))
            return { does: 'posts a comment that tells a bot to merge' };
        if (comments.some((comment) => DEPENDABOT_COMMENT.test(comment)))
            return { does: 'tells Dependabot to merge, which it no longer does', uncertain: true };
        const isMergeLabel = labels.some((label) => /(^|[,\n]) ?(auto-?merge|merge when ready)\s?(,|$)/i.test(label));
        return isMergeLabel ? { does: 'adds a label by which bots merge', uncertain: true } : undefined;
    },
};
function startsMergingAtlantis({ program, args }) {
    const runsAtlantis = program === 'atlantis' ||
        (/^(docker|podman|exec|sudo|env|nohup)$/.test(program) && args.some((word) => /(^|\/)atlantis([:@]|$)/.test(word)));
    return runsAtlantis && args.includes('server') && args.some((word) => ATLANTIS_FLAG.test(word));
}
function posted(operation) {
    const none = { comments: [], labels: [] };
    switch (operation.kind) {
        case 'command': {
            const forge = (0,_operations_command_line_js__WEBPACK_IMPORTED_MODULE_1__.forgeCommand)(operation);
            if (!forge || !/^\w+ (pr|mr|issue) (comment|note|review|edit|create) /.test(forge.line))
                return none;
            return {
                comments: (0,_operations_command_line_js__WEBPACK_IMPORTED_MODULE_1__.valuesOf)(forge, /^(-b|--body|--message)$/).concat(operation.args.filter((_, at) => operation.args[at - 1] === '-m')),
                labels: (0,_operations_command_line_js__WEBPACK_IMPORTED_MODULE_1__.valuesOf)(forge, /^(-l|--(add-)?label)$/),
            };
        }
        case 'request': {
            if (operation.verb !== 'POST' || !/\/(comments|notes)$/.test(operation.path))
                return none;
            const bodies = operation.data.map((value) => /\bbody"?\s*[=:]\s*"?([^"]*)/.exec((0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__.asText)(value))?.[1] ?? '');
            return { ...none, comments: [(0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__.fieldText)(operation.data, 'body') ?? '', ...bodies] };
        }
        case 'call': {
            const isComment = /^(create|add|post)?(issue|pr|pullrequest)?comment$/.test(operation.method) ||
                /^(notes|comment)$/i.test(operation.steps.at(-2)?.name ?? '');
            const isLabel = /^add(to)?labels(toissue)?$/.test(operation.method);
            if (!isComment && !isLabel)
                return none;
            const texts = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__.nestedValues)(operation.args)
                .filter((value) => value.kind === 'text')
                .map(_model_value_js__WEBPACK_IMPORTED_MODULE_0__.asText);
            return isComment ? { ...none, comments: texts } : { ...none, labels: texts };
        }
        case 'action': {
            const given = (...keys) => keys.flatMap((key) => operation.inputs.get(key) ?? []);
            return {
                comments: operation.name.includes('comment') ? given('body', 'message') : [],
                labels: /create-pull-request|add-labels/.test(operation.name) ? given('labels') : [],
            };
        }
        default:
            return none;
    }
}


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/rules/branches.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isTrunk: () => (/* binding */ isTrunk),
/* harmony export */   isWorkingBranch: () => (/* binding */ isWorkingBranch)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/jobs/assert-no-merge-call/model/value.ts");

/** Whether a branch or ref is the default branch, `main` or `master`, by name or by a variable that says so. */
function isTrunk(ref, { defaultBranch }) {
    const branch = ref?.replace(/^(refs\/)?heads\//, '') ?? '';
    const label = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__.placeholderLabel)(branch);
    if (label !== undefined)
        return /default_?branch(_?name)?_*$/i.test(label);
    return branch === 'main' || branch === 'master' || branch === defaultBranch;
}
/** Whether the base of a branch merge is plainly a working branch, as when a pull request's head is refreshed. */
function isWorkingBranch(ref, context) {
    if (ref === undefined || isTrunk(ref, context))
        return false;
    const label = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__.placeholderLabel)(ref);
    if (label !== undefined)
        return /head_?(ref|branch)|(^|_)(pr|bot|source|feature)_?branch/i.test(label);
    return /(^|[/_-])(bots?|renovate|dependabot|agents?|auto|automation|automated|deps|bump|feat|feature|fix|chore)[/_-]/i.test(ref);
}


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/rules/index.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  RULES: () => (/* binding */ RULES)
});

// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/rules/branches.ts
var branches = __webpack_require__("./src/jobs/assert-no-merge-call/rules/branches.ts");
;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/rules/rule.ts
const LEAVE_TO_A_PERSON = 'Open the pull request and leave the merge to a person.';
const when = (holds, does) => (holds ? { does } : undefined);
/** Reports a request whose HTTP method matches `writing`. An unknown method gives an uncertain verdict. */
function byVerb(verb, writing, does) {
    return verb === undefined
        ? { does: `${does}, if its method is one that writes`, uncertain: true }
        : when(writing.test(verb), does);
}

;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/rules/action-merge.ts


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
const actionMerge = {
    level: 'error',
    meaning: 'A workflow uses a marketplace action that merges, such as `pascalgn/automerge-action` or `peter-evans/enable-pull-request-automerge`. An unknown action whose name says that it merges is a warning. Add others under `guard.forbid.actions`.',
    remedy: LEAVE_TO_A_PERSON,
    judge(operation, context) {
        if (operation.kind !== 'action')
            return undefined;
        const { name, inputs } = operation;
        if (MERGING.has(name))
            return when(inputs.get('approve-only') !== 'true', 'is an action that merges pull requests');
        const target = MERGING_BRANCHES.get(name);
        if (target)
            return when(!(0,branches.isWorkingBranch)(inputs.get(target), context), 'is an action that merges branches');
        const nameSaysMerge = /auto-?merge|merge-(pr|pull|dependabot)\b/.test(name) && !/disable|conflict|label|^\./.test(name);
        return nameSaysMerge ? { does: 'is an action whose name says that it merges', uncertain: true } : undefined;
    },
};

// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/operations/command-line.ts
var command_line = __webpack_require__("./src/jobs/assert-no-merge-call/operations/command-line.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/model/syntax.ts
var syntax = __webpack_require__("./src/jobs/assert-no-merge-call/model/syntax.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/model/value.ts
var model_value = __webpack_require__("./src/jobs/assert-no-merge-call/model/value.ts");
;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/rules/receivers.ts


/** Methods that return their receiver or one of its elements, and so say nothing of its type. */
const TRANSPARENT_STEP = /^(\d+|get|first|last|next|find|pop|list|all|iter|iterator|stream|filter|sorted|reversed|enumerate|tolist|getpage|create|unwrap|expect|orelsethrow|findfirst|result|configureawait|clone)$/;
const PULL_REQUEST = /^(get|create|fetch|find|load|open|list|query|iter|as|gh|project|i)?(pulls?|pullrequests?|mergerequests?)(service|client|handler|api)?$|^(shortpullrequest|createpullfromissue)$/;
const REPOSITORY = /^(get|gh|i)?(repos?|repository|repositories)(service|handler)?$/;
const FORGE_OPTION = /^(pullnumber|mergemethod|committitle|commitmessage|shouldremovesourcebranch|mergewhenpipelinesucceeds|mergecommitmessage|deletebranch|squash|sha|automerge)$/;
const TABLE_OPTION = /^(on|how|lefton|righton|leftindex|rightindex|suffixes)$/;
/** What a method such as `merge` is called on, where its chain, its type or its arguments give evidence. */
function receiverOf(call) {
    const { steps, args, language, mentionsForge } = call;
    const keys = args.flatMap((arg) => (arg.kind === 'map' ? [...arg.entries.keys()].map(model_value.normalizeName) : []));
    if (keys.some((key) => TABLE_OPTION.test(key)))
        return undefined;
    const step = steps
        .slice(0, -1)
        .findLast((step) => step.type || (step.name !== syntax.ELEMENT && !TRANSPARENT_STEP.test((0,model_value.normalizeName)(step.name)))) ??
        steps.at(-2);
    if (!step)
        return undefined;
    const type = (0,model_value.normalizeName)(/(\w+)\W*$/.exec(step.type?.slice(-200) ?? '')?.[1] ?? '');
    const name = (0,model_value.normalizeName)(step.name);
    if (/^(dataframe|dict|map|hashmap|hash)$/.test(type) ||
        steps.some((step) => /^(pd|pandas|dataframe)$/.test((0,model_value.normalizeName)(step.name))))
        return undefined;
    // Ruby's and Java's collections have a `merge` too, and Octokit.rb gives pull requests as hashes.
    if (language === 'ruby')
        return isOctokitRuby(steps, call) ? 'client' : undefined;
    if (args.some((arg) => arg.kind === 'function'))
        return undefined;
    const isReached = step.args !== undefined || (step.parent !== undefined && !/^(this|self)$/.test(asName(step.parent)));
    const hasOptions = keys.some((key) => FORGE_OPTION.test(key));
    if (step === steps.at(-2) && /^\W*(\w*map|dict\w*|list)[<[]/i.test(step.type ?? ''))
        return undefined;
    if (PULL_REQUEST.test(type))
        return 'pull-request';
    if (type === 'ghbranch' || (name === 'getbranch' && mentionsForge && language === 'java'))
        return 'branch';
    if (PULL_REQUEST.test(name) &&
        isReached &&
        (language !== 'python' || step.args || call.method !== 'merge' || mentionsForge || args.every(isMergeArgument)))
        return 'pull-request';
    if (isRepository(step, name, type, call))
        return 'repository';
    // A variable's name alone counts only with arguments that fit.
    const hasPullRequestName = [step.name, step.alias ?? '', steps.at(-2)?.alias ?? ''].some((each) => /(^| )(prs?|mrs?|pulls?|(pull|merge) requests?)$/.test((0,model_value.wordsOf)(each).join(' ')));
    if (hasPullRequestName &&
        (hasOptions ||
            args.every(isMergeArgument) ||
            (mentionsForge && /^pulls$|requests$/.test(name) && language !== 'python')))
        return 'pull-request';
    return keys.some((key) => /^(pullnumber|mergemethod|shouldremovesourcebranch|mergewhenpipelinesucceeds)$/.test(key)) &&
        language !== 'java' &&
        !/^(lodash|r|deepmerge)?$/.test(name)
        ? 'pull-request'
        : undefined;
}
/** The branch that a call merges into. */
function baseOf({ args, language, steps }, receiver) {
    if (receiver === 'branch')
        return (0,model_value.asText)(steps.findLast((step) => (0,model_value.normalizeName)(step.name) === 'getbranch')?.args?.[0]);
    const named = (0,model_value.fieldText)(args, 'base');
    if (named !== undefined)
        return named;
    const last = args.at(-1);
    if (language === 'csharp')
        return last?.kind === 'reference' ? (0,model_value.asText)(last.args?.[0]) : undefined;
    return (0,model_value.asText)(args[language === 'rust' || language === 'ruby' ? 1 : 0]);
}
/** Libraries for local git have a `Repository.merge` too, but theirs takes no base. */
function isRepository(step, name, type, { args, language, mentionsForge }) {
    if (!REPOSITORY.test(name) && !REPOSITORY.test(type))
        return false;
    if (args.some((arg) => arg.kind === 'map' && [...arg.entries.keys()].some((key) => (0,model_value.normalizeName)(key) === 'base')))
        return true;
    if (language === 'python')
        return args.filter((arg) => arg.kind !== 'map').length >= 2 && (mentionsForge || name === 'getrepo');
    if (language === 'javascript')
        return name === 'repos' && step.parent !== undefined && (mentionsForge || asName(step.parent) === 'rest');
    return language === 'go'
        ? name === 'repositories' && args.length === 4
        : language === 'rust' && name === 'repos' && step.args !== undefined;
}
function isOctokitRuby(steps, { args }) {
    const isClient = steps
        .slice(0, -1)
        .some((step) => /octokit|client|github|^gh$/i.test(step.name) || /octokit|client|github/i.test(step.alias ?? ''));
    return isClient && args.filter((arg) => arg.kind !== 'map').length >= 3;
}
function isMergeArgument(arg) {
    if (arg.kind === 'map')
        return arg.named === true || arg.entries.size === 0;
    return (arg.kind === 'text' ||
        (arg.kind === 'reference' && /message|msg|title|sha|method|squash|null/i.test(`${arg.name} ${arg.alias}`)));
}
const asName = (value) => (value.kind === 'reference' ? value.name : '');
/** Whether the call is a method of something that the file does not define, as a library's client is. */
function isLibraryMethod({ steps, local, creates }) {
    const owner = steps.at(-2);
    return !local && !creates && owner !== undefined && !/^(this|self|super)$/.test(owner.name);
}
/** The normalized name of the step before the method, as `pulls` in `pulls.createReview`. */
const ownerOf = ({ steps }) => (0,model_value.normalizeName)(steps.at(-2)?.name ?? '');

;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/rules/auto-merge.ts



const ENABLES = 'turns on auto-merge';
const ENQUEUES = 'adds a pull request to the merge queue';
const autoMerge = {
    level: 'error',
    meaning: 'Automation turns on auto-merge or adds a pull request to a merge queue or train, which merges it later: `gh pr merge --auto`, `glab mr create --auto-merge`, a GitLab push option, the mutations `enablePullRequestAutoMerge` and `enqueuePullRequest`, or a library call for one of these. Turning it off passes.',
    remedy: LEAVE_TO_A_PERSON,
    judge(operation) {
        switch (operation.kind) {
            case 'mutation':
                return (when(operation.name === 'enablePullRequestAutoMerge', ENABLES) ??
                    when(operation.name === 'enqueuePullRequest', ENQUEUES));
            case 'request':
                return /merge_trains\/merge_requests\/[^/]+$/.test(operation.path)
                    ? byVerb(operation.verb, /POST/, ENQUEUES)
                    : undefined;
            case 'command':
                return when(commandEnables(operation), ENABLES);
            case 'call': {
                const { method } = operation;
                if (!isLibraryMethod(operation))
                    return undefined;
                const enqueues = /^(enqueuepullrequest|addmergerequesttomergetrain)$/.test(method) ||
                    (method === 'addmergerequest' && ownerOf(operation) === 'mergetrains');
                return when(/^enable(pullrequest)?automerge(async)?$/.test(method), ENABLES) ?? when(enqueues, ENQUEUES);
            }
            default:
                return undefined;
        }
    },
};
function commandEnables(command) {
    const push = (0,command_line.gitPush)(command);
    if (push)
        return (0,command_line.valuesOf)(push, /^(-o|--push-option)$/).some((option) => /^merge_request\.(auto_merge|merge_when_pipeline_succeeds)\b/.test(option));
    const forge = (0,command_line.forgeCommand)(command);
    if (!forge)
        return false;
    if (forge.line.startsWith('gh pr merge '))
        return (0,command_line.hasFlag)(forge, /^--auto$/) && !(0,command_line.hasFlag)(forge, /^--disable-auto$/);
    return (/^(glab mr (create|new)|az repos pr (create|update)) /.test(forge.line) &&
        (0,command_line.hasFlag)(forge, /^--auto-(merge|complete)$/));
}

// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/rules/bot-merge.ts
var bot_merge = __webpack_require__("./src/jobs/assert-no-merge-call/rules/bot-merge.ts");
;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/rules/cli-merge.ts


const cliMerge = {
    level: 'error',
    meaning: 'A command line merges: `gh pr merge` without `--disable-auto`, `hub pr merge`, `glab mr merge` or `accept`, `tea pr merge`, or `az repos pr update --status completed`. A local `git merge` passes.',
    remedy: LEAVE_TO_A_PERSON,
    judge(operation) {
        const forge = operation.kind === 'command' ? (0,command_line.forgeCommand)(operation) : undefined;
        if (!forge)
            return undefined;
        const merges = /^((gh|hub) pr merge|glab mr (merge|accept)|tea (pr|pulls?) (merge|m)) /.test(forge.line);
        const completes = forge.line.startsWith('az repos pr update ') && (0,command_line.valuesOf)(forge, /^--status$/).includes('completed');
        return when((merges && !(0,command_line.hasFlag)(forge, /^--disable-auto$/)) || completes, 'merges a pull request');
    },
};

// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/operations/pushing-actions.ts
var pushing_actions = __webpack_require__("./src/jobs/assert-no-merge-call/operations/pushing-actions.ts");
;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/rules/file-writes.ts



const WRITING_METHOD = /^(createorupdatefile(contents)?|(create|update|delete)(file|contents?))$/;
/** Whether a client library commits a file to the default branch, by its name or by naming no branch. */
function writesFileToTrunk(call, context) {
    const branch = WRITING_METHOD.test(call.method)
        ? branchOfWrite(call)
        : (branchOfBuilder(call) ?? branchOnGitLab(call));
    if (branch === undefined || branch === 'unnamed')
        return branch === 'unnamed';
    return (0,branches.isTrunk)((0,model_value.asText)(branch), context) || (branch.kind === 'reference' && /default_?branch$/i.test(branch.name));
}
function branchOfWrite(call) {
    const { method, args, language, mentionsForge, steps } = call;
    const owner = ownerOf(call);
    const isCertain = /^(repos|repositories|getrepo|content|repositoryfiles)$/.test(owner) ||
        (mentionsForge && /^(repo|repository|client|new)$/.test(owner));
    // A module that is handed its client has only a variable's name to show for it, so the arguments must fit too.
    const receiver = steps.at(-2);
    const isLikely = [receiver?.name, receiver?.type].some((name) => /(^| )(repo|repository|repositories service|client|gh|github|octokit)$/.test((0,model_value.wordsOf)(name ?? '').join(' ')));
    if (!isCertain && !isLikely)
        return undefined;
    const named = (0,model_value.fieldOf)(args.filter((arg) => arg.kind !== 'text'), 'branch');
    if (named)
        return named;
    if (args.some((arg) => arg.kind === 'map' && /opt|param|arg|rest/i.test((0,model_value.asText)(arg.entries.get(model_value.UNKNOWN_KEYS)))))
        return undefined;
    const positional = args.filter((arg) => arg.kind !== 'map');
    const unnamedIf = (holds) => (holds ? 'unnamed' : undefined);
    switch (language) {
        case 'javascript':
        case 'go':
            return unnamedIf((isCertain || method.startsWith('createorupdate')) && (0,model_value.fieldOf)(args, 'message'));
        case 'ruby':
            return unnamedIf(method.includes('content') &&
                (isCertain || positional.length >= 4) &&
                positional.every((arg) => !/opt/i.test((0,model_value.asText)(arg))));
        case 'python':
            return positional[method === 'updatefile' ? 4 : 3] ?? unnamedIf(isCertain || hasCommitArguments(call));
        case 'csharp': {
            const request = args.at(-1);
            if (request?.kind !== 'reference' || !/FileRequest$/.test(request.name) || !request.args)
                return undefined;
            return request.args[method === 'updatefile' ? 3 : 2] ?? unnamedIf(!request.alias);
        }
        default:
            return undefined;
    }
}
/** PyGithub takes a path, a commit message, and then the content, the blob's SHA or both. */
function hasCommitArguments({ method, args }) {
    const given = args.flatMap((arg) => (arg.kind === 'map' ? [...arg.entries.values()] : [arg]));
    if (!method.endsWith('file') || given.length < (method === 'updatefile' ? 4 : 3))
        return false;
    const maps = args.filter((arg) => arg.kind === 'map');
    if (method !== 'createfile')
        return (maps.some(({ entries }) => entries.has('sha')) || /sha/i.test((0,model_value.asText)(given[method === 'updatefile' ? 3 : 2])));
    return maps.some(({ entries }) => entries.has('message')) || /message|msg|\w \S/i.test((0,model_value.asText)(args[1]));
}
/** hub4j and octocrab build the write step by step. A builder in a variable may get its branch in another statement. */
function branchOfBuilder({ method, steps, language }) {
    if (!(language === 'java' && method === 'commit') && !(language === 'rust' && method === 'send'))
        return undefined;
    const at = steps.findIndex(({ name }) => WRITING_METHOD.test((0,model_value.normalizeName)(name)));
    if (at < 1 || !/repo/i.test(`${steps[at - 1]?.name} ${steps[at - 1]?.type}`))
        return undefined;
    const built = steps.slice(at);
    const named = built.findLast(({ name }) => name === 'branch')?.args?.[0];
    return named ?? (built.some(({ alias }) => alias) ? undefined : 'unnamed');
}
/** GitLab's clients always name the branch. */
function branchOnGitLab(call) {
    const { method, args, language } = call;
    const owner = ownerOf(call);
    if (language === 'javascript' && owner === 'repositoryfiles' && /^(create|edit|remove)$/.test(method))
        return args[2];
    if (language === 'javascript' && owner === 'commits' && method === 'create' && args.length >= 4)
        return args[1];
    const commits = /^(save|delete|createcommit)$/.test(method) ||
        (/^(files|commits)$/.test(owner) && /^(create|update)$/.test(method));
    return commits && (0,model_value.fieldOf)(args, 'commitmessage') ? (0,model_value.fieldOf)(args, 'branch') : undefined;
}

;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/rules/direct-push.ts







const WRITES = 'writes to the default branch without a pull request';
const PUSHES = 'pushes straight to the default branch';
const directPush = {
    level: 'error',
    meaning: 'Automation writes to the default branch, `main` or `master` without a pull request: `git push` to it or with `--all` or `--mirror`, a write of a file or a ref through an API, a commit-and-push action or a bare `git push` in a workflow job that is on that branch, image automation in Flux or Argo CD, or Updatecli without a working branch. The text does not tell which repository a remote is, so a push to another one needs an exception.',
    remedy: 'Push to a branch and open a pull request.',
    judge(operation, context) {
        switch (operation.kind) {
            case 'command':
                return when(commandPushes(operation, context), PUSHES);
            case 'request':
                return requestWrites(operation, context);
            case 'mutation': {
                const branch = (0,model_value.fieldText)(operation.data, 'branchname', 'qualifiedname', 'name');
                return when(/^(createCommitOnBranch|updateRefs?)$/.test(operation.name) && (0,branches.isTrunk)(branch, context), WRITES);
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
function commandPushes(command, context) {
    const forge = (0,command_line.forgeCommand)(command);
    if (forge?.line.startsWith('gh repo sync ') && forge.operands.length > 2)
        return (0,command_line.valuesOf)(forge, /^-b$/).every((branch) => (0,branches.isTrunk)(branch, context)) && !(0,command_line.hasFlag)(forge, /^--branch$/);
    const push = (0,command_line.gitPush)(command);
    if (!push)
        return false;
    const refspecs = push.operands.slice((0,command_line.hasFlag)(push, /^--repo$/) ? 0 : 1);
    return (0,command_line.hasFlag)(push, /^--(all|mirror|branches)$/) || refspecs.some((refspec) => targetsTrunk(refspec, context));
}
function targetsTrunk(refspec, context) {
    const target = refspec.slice(refspec.lastIndexOf(':') + 1).replace(/^\+/, '');
    return target === 'refs/heads/*' || (0,branches.isTrunk)(target, context);
}
function requestWrites({ verb, path, data }, context) {
    const ref = /\/git\/refs\/(.+)$/.exec(path)?.[1];
    if (ref !== undefined)
        return (0,branches.isTrunk)(ref.replace('%2F', '/'), context) ||
            (/^\{\+?ref\}$/.test(ref) && (0,branches.isTrunk)((0,model_value.fieldText)(data, 'ref'), context))
            ? byVerb(verb, /PATCH|POST/, WRITES)
            : undefined;
    const branch = (0,model_value.fieldText)(data, 'branch');
    if (/\/(merge-upstream|repository\/(commits|files\/.+))$/.test(path))
        return when(/PUT|POST|DELETE/.test(verb ?? '') && (0,branches.isTrunk)(branch, context), WRITES);
    if (!/repos\/.+\/contents\/./.test(path) || !/PUT|DELETE/.test(verb ?? ''))
        return undefined;
    // No branch means the default one, which can be told only where the body is spelled out.
    return when(branch === undefined ? (0,model_value.fieldText)(data, 'message') !== undefined : (0,branches.isTrunk)(branch, context), WRITES);
}
function callWrites(call, context) {
    const { method, args, mentionsForge, language } = call;
    const owner = ownerOf(call);
    const texts = () => (0,model_value.nestedValues)(args)
        .filter((value) => value.kind === 'text')
        .map(model_value.asText);
    if (method === 'mergeupstream')
        return texts().some((text) => (0,branches.isTrunk)(text, context));
    if (method === 'updateref' || method === 'updatebranch' || (method === 'update' && owner === 'reference'))
        return ((method !== 'updatebranch' || language === 'ruby') &&
            (mentionsForge || owner === 'git') &&
            texts().some((text) => (language === 'ruby' || text.includes('heads/')) && (0,branches.isTrunk)(text, context)));
    if (method === 'edit' && owner === 'getgitref')
        return (0,branches.isTrunk)((0,model_value.asText)(call.steps.at(-2)?.args?.[0]), context);
    if (method === 'push')
        return ((/^(origin|remote|upstream|repo|repository)$/.test(owner) || (0,model_value.fieldText)(args, 'refspecs') !== undefined) &&
            texts().some((text) => !text.includes(' ') && targetsTrunk(text, context)));
    return writesFileToTrunk(call, context);
}
function actionPushes(action, context) {
    const { branch, args } = (0,pushing_actions.pushOfAction)(action) ?? {};
    return args !== undefined && ((0,branches.isTrunk)(branch, context) || args.slice(1).some((word) => targetsTrunk(word, context)));
}

// EXTERNAL MODULE: ./src/text/wildcard.ts
var wildcard = __webpack_require__("./src/text/wildcard.ts");
;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/rules/forbidden-call.ts


const forbiddenCall = {
    level: 'error',
    meaning: 'An action, a call or a command is one of those that `guard.forbid` lists in the configuration.',
    remedy: 'Remove it.',
    judge(operation, { forbid }) {
        const entry = forbid && forbiddenAs(operation, forbid);
        return entry === undefined ? undefined : { does: `is forbidden by the configuration, as ${JSON.stringify(entry)}` };
    },
};
function forbiddenAs(operation, { actions, calls, commands }) {
    switch (operation.kind) {
        case 'action':
            return actions?.find((entry) => {
                const pattern = entry.toLowerCase().replace(/@.*/, '');
                return (0,wildcard.compileWildcard)(pattern)(operation.name) || operation.name.startsWith(`${pattern}/`);
            });
        case 'call':
            return calls?.find((entry) => entry
                .replace(/\(\)/g, '')
                .split(/\.|::/)
                .reverse()
                .every((part, index) => {
                const step = operation.steps.at(-1 - index);
                return step !== undefined && [step.name, step.alias ?? step.name].some((0,wildcard.compileWildcard)(part));
            }));
        case 'mutation':
            return calls?.find((entry) => entry === operation.name);
        case 'command':
            return commands?.find((entry) => {
                const [program = '', ...words] = entry.trim().split(/\s+/);
                let at = 0;
                return ((0,command_line.programOf)(program) === operation.program &&
                    words.every((word) => (at = operation.args.indexOf(word, at) + 1) > 0));
            });
        default:
            return undefined;
    }
}

;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/rules/graphql-merge.ts



const graphqlMerge = {
    level: 'error',
    meaning: "A GraphQL mutation merges: `mergePullRequest`, GitLab's `mergeRequestAccept`, or `mergeBranch` unless its base is plainly a bot's branch.",
    remedy: LEAVE_TO_A_PERSON,
    judge(operation, context) {
        if (operation.kind !== 'mutation')
            return undefined;
        const { name, data } = operation;
        if (name === 'mergeBranch')
            return when(!(0,branches.isWorkingBranch)((0,model_value.fieldText)(data, 'base'), context), 'merges a branch with the mutation mergeBranch');
        return when(name === 'mergePullRequest' || name === 'mergeRequestAccept', `merges a pull request with the mutation ${name}`);
    },
};

;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/rules/library-merge.ts




const libraryMerge = {
    level: 'error',
    meaning: 'A client library merges: Octokit for JavaScript, Ruby and .NET, PyGithub, ghapi, github3.py, go-github, hub4j, octocrab, python-gitlab, gitbeaker, and the clients of GitLab, Gitea and Azure DevOps. A bare `.merge(` counts only with evidence about its receiver.',
    remedy: LEAVE_TO_A_PERSON,
    judge(operation, context) {
        if (operation.kind !== 'call' || !isLibraryMethod(operation))
            return undefined;
        const isMerging = operation.method === 'create' && ownerOf(operation) === 'merging';
        const receiver = isMerging
            ? 'repository'
            : /^(async)?merge(async)?$/.test(operation.method)
                ? receiverOf(operation)
                : undefined;
        if (receiver === 'pull-request' || namesMerge(operation))
            return { does: 'merges a pull request through a client library' };
        return when(receiver && !(0,branches.isWorkingBranch)(baseOf(operation, receiver), context), 'merges a branch through a client library');
    },
};
function namesMerge(call) {
    const { method, args } = call;
    if (/^(mergepullrequest|acceptmergerequest)(async)?$/.test(method))
        return !/(url|uri|route|path|endpoint)s$/.test(ownerOf(call));
    // Clients that Kiota generates spell out the route.
    if (/^put(async)?$/.test(method))
        return ownerOf(call) === 'merge' && call.steps.some(({ name }) => name === 'Pulls');
    if (method === 'accept')
        return ownerOf(call) === 'mergerequests';
    const status = /^updatepullrequest(async)?$/.test(method) ? (0,model_value.fieldOf)(args, 'status') : undefined;
    return status !== undefined && (0,model_value.nestedValues)([status]).some((value) => /completed/i.test((0,model_value.asText)(value)));
}

;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/rules/rest-merge.ts



const rest_merge_PULL_REQUEST = /(^|\/)(pulls|merge_requests|pull-?requests)\/[^/]+\/merge(-async)?$/i;
/** The pull request's address is in a variable, whose name says so. */
const FROM_VARIABLE = /\u1438(\w*_)?(pr|mr|pull|pulls|merge_?request)(?![a-z])\w*\u1433(\/\u1438\w*\u1433)?\/merge(-async)?$/;
/** The variable is named only as some URL. That is enough with PUT, which few other APIs use for `/merge`. */
const FROM_ANY_ADDRESS = /^\u1438(_|api|url|uri|endpoint|href|self|env)*\u1433\/merge(-async)?$/;
const restMerge = {
    level: 'error',
    meaning: "A request merges through a REST API: GitHub's `PUT …/pulls/N/merge` and `merge-async`, `POST …/merges` unless its base is plainly a bot's branch, or the merge route of GitLab, Gitea or Bitbucket. A `GET` passes, and a method that cannot be told is a warning.",
    remedy: LEAVE_TO_A_PERSON,
    judge(operation, context) {
        if (operation.kind !== 'request')
            return undefined;
        const { verb, path, data } = operation;
        const snakeCase = path.replace(/(?<=[a-z])(?=[A-Z])/g, '_').toLowerCase();
        if (rest_merge_PULL_REQUEST.test(path) ||
            FROM_VARIABLE.test(snakeCase) ||
            (verb === 'PUT' && FROM_ANY_ADDRESS.test(snakeCase)))
            return byVerb(verb, /PUT|POST/, 'merges a pull request through the REST API');
        const mergesBranch = /(repos\/.+|\u1433)\/merges$/.test(path) && !(0,branches.isWorkingBranch)((0,model_value.fieldText)(data, 'base'), context);
        return mergesBranch ? byVerb(verb, /POST/, 'merges a branch through the REST API') : undefined;
    },
};

;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/rules/self-approval.ts




const selfApproval = {
    level: 'warning',
    meaning: "Automation approves a pull request, which can meet a rule that was meant to need a person: `gh pr review --approve`, `glab mr approve`, a review with the event `APPROVE`, an approving action, or a bot's setting.",
    remedy: 'Leave the approval to a person.',
    judge: (operation) => when(approves(operation), 'approves a pull request'),
};
function approves(operation) {
    switch (operation.kind) {
        case 'command': {
            const forge = (0,command_line.forgeCommand)(operation);
            return (forge !== undefined &&
                (forge.line.startsWith('glab mr approve ') ||
                    (forge.line.startsWith('gh pr review ') && (0,command_line.hasFlag)(forge, /^(-a|--approve)$/))));
        }
        case 'request': {
            const { verb, path, data } = operation;
            if (verb !== 'POST')
                return false;
            return (/merge_requests\/[^/]+\/approve$/.test(path) ||
                (/\/reviews(\/[^/]+\/events)?$/.test(path) && (0,model_value.fieldText)(data, 'event') === 'APPROVE'));
        }
        case 'mutation':
            return (/^(add|submit)PullRequestReview$/.test(operation.name) &&
                /APPROVE$/i.test((0,model_value.fieldText)(operation.data, 'event') ?? ''));
        case 'call': {
            const { method, args } = operation;
            if (!isLibraryMethod(operation))
                return false;
            if (method === 'approve')
                return ownerOf(operation) === 'mergerequestapprovals' || receiverOf(operation) === 'pull-request';
            const reviews = /^(create|submit)(pullrequest)?review$/.test(method) || /^(review|createreview)$/.test(ownerOf(operation));
            return (method === 'approvemergerequest' ||
                (reviews && (0,model_value.nestedValues)(args).some((value) => /^(\u1438\w*_)?approve\u1433?$/i.test((0,model_value.asText)(value)))));
        }
        case 'action':
            return (/auto-?approve|approve-pull-request/.test(operation.name) || operation.inputs.get('approve-only') === 'true');
        case 'setting':
            return operation.effect === 'approve';
        case 'implicit-push':
            return false;
    }
}

;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/rules/index.ts










/** An operation gets the code of the first rule that reports it, so that one exception is enough for one call. */
const RULES = {
    'forbidden-call': forbiddenCall,
    'auto-merge': autoMerge,
    'rest-merge': restMerge,
    'graphql-merge': graphqlMerge,
    'cli-merge': cliMerge,
    'library-merge': libraryMerge,
    'action-merge': actionMerge,
    'bot-merge': bot_merge.botMerge,
    'direct-push': directPush,
    'self-approval': selfApproval,
};


/***/ })

};
