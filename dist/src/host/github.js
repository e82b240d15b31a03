export const id = "src/host/github";
export const ids = ["src/host/github"];
export const modules = {

/***/ "./src/host/github/alert.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   keepAlert: () => (/* binding */ keepAlert)
/* harmony export */ });
/* harmony import */ var _report_blocks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/report/blocks.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _comment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/host/github/comment.ts");



const HANDLE = /^@[A-Za-z0-9][\w-]{0,38}(\/[\w.-]{1,100})?$/;
const FAILURES = /^[^\n]*\n<!-- failures:(\d{1,9}) -->/;
/** GitHub notifies no more than this for one body. */
const MOST_MENTIONS = 50;
/** Keeps one open issue for a topic while it fails. Undefined when all is well and no issue was open. */
function keepAlert(github, alert) {
    const marker = `<!-- trunkguard:alert:${encodeURIComponent(Buffer.from(alert.topic).toString())} -->`;
    // Worked out on the first attempt alone, since a later one may find what an earlier one wrote.
    let first;
    return github.call('keep the alert issue', 'issues: write', async (octokit, repository) => {
        const open = await ownIssues(octokit, repository, marker);
        const { issue: earlier } = (first ??= { issue: open[0] });
        const before = earlier ? Number(FAILURES.exec(earlier.body ?? '')?.[1] ?? 1) : 0;
        const kept = (action, issue, failures) => ({
            action,
            number: issue.number,
            url: issue.html_url,
            failures,
        });
        if (!alert.failing) {
            for (const { number } of open) {
                const body = (0,_comment_js__WEBPACK_IMPORTED_MODULE_0__.markedBody)(`${marker}\n\nRecovered after ${runs(before)}.\n`, alert.blocks);
                const closed = { body, state: 'closed', state_reason: 'completed' };
                await octokit.rest.issues.update({ ...repository, issue_number: number, ...closed });
            }
            return earlier && kept('closed', earlier, 0);
        }
        const content = { ...repository, ...contentOf(alert, marker, before + 1) };
        const { data } = open[0]
            ? await octokit.rest.issues.update({ ...content, issue_number: open[0].number })
            : await octokit.rest.issues.create(content);
        return kept(earlier ? 'updated' : 'opened', data, before + 1);
    });
}
/** The open issues that trunkguard wrote with `marker`, the oldest first. */
async function ownIssues(octokit, repository, marker) {
    const query = { ...repository, state: 'open', per_page: 100 };
    const marked = await octokit.paginate(octokit.rest.issues.listForRepo, query, ({ data }) => data.filter((issue) => !issue.pull_request && issue.body?.startsWith(marker)));
    return (await (0,_comment_js__WEBPACK_IMPORTED_MODULE_0__.ownPosts)(octokit, marked)).sort((a, b) => a.number - b.number);
}
function contentOf(alert, marker, failures) {
    const mentions = [...new Set(alert.owners)].filter((owner) => HANDLE.test(owner)).slice(0, MOST_MENTIONS);
    const address = mentions.length > 0 ? `For ${mentions.join(' ')}\n\n` : '';
    const head = `${marker}\n<!-- failures:${failures} -->\n\n${address}Open for ${runs(failures)}. It closes itself on recovery.\n`;
    return { title: (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__.shorten)((0,_report_blocks_js__WEBPACK_IMPORTED_MODULE_2__.printable)(alert.title).replace(/\s+/g, ' '), 256), body: (0,_comment_js__WEBPACK_IMPORTED_MODULE_0__.markedBody)(head, alert.blocks) };
}
function runs(failures) {
    return failures === 1 ? '1 failed run' : `${failures} failed runs in a row`;
}


/***/ }),

/***/ "./src/host/github/branch-rules.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NO_SAFEGUARDS: () => (/* binding */ NO_SAFEGUARDS),
/* harmony export */   isWhollyKnown: () => (/* binding */ isWhollyKnown),
/* harmony export */   safeguardsOf: () => (/* binding */ safeguardsOf),
/* harmony export */   safeguardsOfRules: () => (/* binding */ safeguardsOfRules),
/* harmony export */   standingsOf: () => (/* binding */ standingsOf)
/* harmony export */ });
/* harmony import */ var _yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/data-access.ts");

const NO_SAFEGUARDS = {
    approvals: 0,
    codeOwnerReview: false,
    checks: [],
    blocksForcePushes: false,
    blocksDeletion: false,
};
/** GitHub enforces the strictest of all that applies, so the halves of a requirement may come from different places. */
const REQUIREMENTS = {
    'code-owner-review': (all) => all.some((each) => each.codeOwnerReview) && all.some((each) => each.approvals > 0),
    'required-checks': (all) => all.some((each) => each.checks.length > 0 || each.requiresWorkflow),
    'no-force-push': (all) => all.some((each) => each.blocksForcePushes),
    'no-deletion': (all) => all.some((each) => each.blocksDeletion),
};
function isWhollyKnown(protection) {
    return protection?.rulesets !== undefined && protection.classic !== undefined;
}
/** The safeguards of the rulesets and of classic protection, as far as the token may read them. */
function safeguardsOf({ rulesets, classic, checks = [] }) {
    return [rulesets ?? NO_SAFEGUARDS, classic ?? { ...NO_SAFEGUARDS, checks }];
}
function standingsOf(protection) {
    const seen = safeguardsOf(protection);
    return Object.entries(REQUIREMENTS).map(([requirement, holds]) => [
        requirement,
        holds(seen) ? 'enforced' : isWhollyKnown(protection) ? 'missing' : 'unknown',
    ]);
}
/** The `rules` of a ruleset, as the API gives them and as an exported file has them. */
function safeguardsOfRules(rules) {
    const ofType = (type) => rules.filter((rule) => (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.at)(rule, 'type') === type);
    const reviews = ofType('pull_request').map((rule) => (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.at)(rule, 'parameters'));
    return {
        approvals: Math.max(0, ...reviews.map((review) => Number((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.at)(review, 'required_approving_review_count')) || 0)),
        codeOwnerReview: reviews.some((review) => (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.at)(review, 'require_code_owner_review') === true),
        checks: ofType('required_status_checks')
            .flatMap((rule) => (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.listAt)(rule, 'parameters', 'required_status_checks'))
            .flatMap((check) => (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.textAt)(check, 'context') ?? []),
        requiresWorkflow: ofType('workflows').some((rule) => (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.listAt)(rule, 'parameters', 'workflows').length > 0),
        blocksForcePushes: ofType('non_fast_forward').length > 0,
        blocksDeletion: ofType('deletion').length > 0,
    };
}


/***/ }),

/***/ "./src/host/github/client.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GitHub: () => (/* binding */ GitHub),
/* harmony export */   tolerate: () => (/* binding */ tolerate)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:timers/promises");
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/report/cannot-run.ts");
/* harmony import */ var _address_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/host/github/address.ts");



const ATTEMPTS = 5;
const REQUEST_TIMEOUT_MS = 60_000;
const LONGEST_WAIT_SECONDS = 300;
const PULL_REQUEST_SETTING = 'Turn on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General, for the repository and its organization, or give token that of a GitHub App.';
/** The status of a failed API request. Undefined for any other error. */
function statusOf(error) {
    return error instanceof Error && error.name === 'HttpError' ? error.status : undefined;
}
/** For `.catch()` inside a call: turns the given statuses into undefined. A rate limit is never swallowed. */
function tolerate(...statuses) {
    return (error) => {
        if (statuses.includes(statusOf(error) ?? 0) && rateLimitWait(error) === undefined)
            return undefined;
        throw error;
    };
}
class GitHub {
    octokit;
    repository;
    constructor(octokit, repository) {
        this.octokit = octokit;
        this.repository = repository;
    }
    /** `other` is the repository, where it is not the workflow's. The client is loaded only here. */
    static async connect(token, git, other) {
        if (!token) {
            throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_1__.CannotRun('invalid-input', 'Calling GitHub needs a token. Set token, GITHUB_TOKEN or GH_TOKEN.');
        }
        const [repository, baseUrl] = [await (0,_address_js__WEBPACK_IMPORTED_MODULE_2__.repositoryOf)(git, other), await (0,_address_js__WEBPACK_IMPORTED_MODULE_2__.apiUrlOf)(git)];
        const { getOctokit } = await Promise.all(/* import() */[__webpack_require__.e("packages/undici"), __webpack_require__.e("packages/@actions/http-client"), __webpack_require__.e("packages/@actions/github"), __webpack_require__.e("packages/@octokit/request-error")]).then(__webpack_require__.bind(__webpack_require__, "./node_modules/@actions/github/lib/github.js"));
        const octokit = getOctokit(token, { baseUrl, userAgent: 'trunkguard' });
        octokit.hook.before('request', (options) => {
            options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) };
        });
        return new GitHub(octokit, repository);
    }
    /**
     * Runs `work`, and runs all of it again after a rate limit, a 5xx or a lost connection. A request that failed may
     * still have taken effect, so `work` must look before it creates. `purpose` completes "GitHub refused to …", and
     * `permission` is the one that it needs.
     */
    async call(purpose, permission, work) {
        for (let attempt = 1;; attempt++) {
            try {
                return await work(this.octokit, this.repository);
            }
            catch (error) {
                if (statusOf(error) === undefined)
                    throw error;
                const failure = error;
                const wait = rateLimitWait(failure) ?? (failure.status >= 500 ? 2 ** attempt / 4 : undefined);
                if (wait === undefined || wait > LONGEST_WAIT_SECONDS || attempt === ATTEMPTS) {
                    throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_1__.CannotRun('github-failed', explain(failure, purpose, permission));
                }
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(wait * 1000);
            }
        }
    }
}
/** The seconds that GitHub asks for. Undefined when the failure is no rate limit. */
function rateLimitWait({ status, message, response }) {
    if (status !== 403 && status !== 429)
        return undefined;
    const { 'retry-after': after, 'x-ratelimit-remaining': remaining, 'x-ratelimit-reset': reset, } = response?.headers ?? {};
    if (after !== undefined && Number(after) >= 0)
        return Number(after);
    if (remaining === '0' && Number(reset) > 0)
        return Math.max(Math.ceil(Number(reset) - Date.now() / 1000), 1);
    return status === 429 || /rate limit/i.test(message) ? 60 : undefined;
}
function explain(failure, purpose, permission) {
    const said = `${failure.status}: ${(0,_report_cannot_run_js__WEBPACK_IMPORTED_MODULE_1__.messageOf)(failure).replace(/ - https:\S+$/, '')}`;
    const wait = rateLimitWait(failure);
    if (wait !== undefined)
        return `GitHub's rate limit left no way to ${purpose} (${said}). Try again in ${wait} seconds.`;
    if (failure.status >= 500)
        return `GitHub was unavailable to ${purpose}, ${ATTEMPTS} times (${said}). Try again later.`;
    const refusal = `GitHub refused to ${purpose} (${said}).`;
    if (failure.status === 401)
        return `${refusal} The token is invalid or has expired.`;
    if (/not permitted to create or approve pull requests/i.test(said))
        return `${refusal} ${PULL_REQUEST_SETTING}`;
    if (/SAML|IP allow list|archived|disabled/i.test(said) || ![403, 404].includes(failure.status))
        return refusal;
    const { names, remedy } = typeof permission === 'string' ? { names: [permission], remedy: '' } : permission;
    return `${refusal} The token needs the permission "${names.join('" and "')}". ${remedy}`.trimEnd();
}


/***/ }),

/***/ "./src/host/github/comment.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   keepComment: () => (/* binding */ keepComment),
/* harmony export */   markedBody: () => (/* binding */ markedBody),
/* harmony export */   ownPosts: () => (/* binding */ ownPosts)
/* harmony export */ });
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/report/markdown.ts");
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/host/github/client.ts");


/** GitHub's cap for a comment, an issue and a pull request's body is 65,536 characters. */
const BODY_BYTES = 65_000;
/** A body within GitHub's cap that starts with `marker`, by which a later run knows it. */
function markedBody(marker, blocks) {
    const { text, cut } = (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_1__.renderMarkdown)(blocks, BODY_BYTES - marker.length);
    return `${marker}\n${text}${cut ? "> Cut at GitHub's size limit. The workflow run has the whole report.\n" : ''}`;
}
/** The posts that trunkguard wrote. Anyone can post a marker, so a person's counts only if the token is that person's. */
async function ownPosts(octokit, marked) {
    const byPerson = marked.some(({ user }) => user?.type !== 'Bot');
    const self = byPerson ? await octokit.rest.users.getAuthenticated().catch((0,_client_js__WEBPACK_IMPORTED_MODULE_0__.tolerate)(401, 403, 404)) : undefined;
    return marked.filter(({ user }) => user?.type === 'Bot' || (self && user?.login === self.data.login));
}
/** Keeps one comment on a pull request up to date. */
function keepComment(github, { pullRequest, topic, blocks, onlyUpdate }) {
    const marker = `<!-- trunkguard:${topic} -->`;
    const body = markedBody(marker, blocks);
    return github.call('comment on the pull request', 'pull-requests: write', async (octokit, repository) => {
        const issue = { ...repository, issue_number: pullRequest };
        const comments = await octokit.paginate(octokit.rest.issues.listComments, { ...issue, per_page: 100 });
        const marked = comments.filter((comment) => comment.body?.startsWith(marker));
        const [own] = await ownPosts(octokit, marked);
        if (own && own.body !== body)
            await octokit.rest.issues.updateComment({ ...repository, comment_id: own.id, body });
        if (!own && !onlyUpdate)
            await octokit.rest.issues.createComment({ ...issue, body });
    });
}


/***/ }),

/***/ "./src/host/github/open-pull-requests.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openPullRequests: () => (/* binding */ openPullRequests)
/* harmony export */ });
/** The open pull requests into a branch, drafts included. */
function openPullRequests(github, base) {
    return github.call('list the open pull requests', 'pull-requests: read', async (octokit, repository) => {
        const pulls = await octokit.paginate(octokit.rest.pulls.list, {
            ...repository,
            state: 'open',
            base,
            per_page: 100,
        });
        return pulls.map(({ number, head }) => ({ number, head: head.sha }));
    });
}


/***/ }),

/***/ "./src/host/github/owner-errors.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readOwnerErrors: () => (/* binding */ readOwnerErrors)
/* harmony export */ });
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/host/github/client.ts");

/** What GitHub finds wrong with a commit's CODEOWNERS. With `mayLack`, undefined if GitHub does not have the commit. */
function readOwnerErrors(github, ref, mayLack) {
    return github.call('list the errors of CODEOWNERS', 'contents: read', async (octokit, repository) => {
        const request = octokit.rest.repos.codeownersErrors({ ...repository, ref });
        return (await (mayLack ? request.catch((0,_client_js__WEBPACK_IMPORTED_MODULE_0__.tolerate)(404)) : request))?.data.errors;
    });
}


/***/ }),

/***/ "./src/host/github/protection.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readProtection: () => (/* binding */ readProtection)
});

// EXTERNAL MODULE: ./src/host/github/branch-rules.ts
var branch_rules = __webpack_require__("./src/host/github/branch-rules.ts");
// EXTERNAL MODULE: ./src/yaml/data-access.ts
var data_access = __webpack_require__("./src/yaml/data-access.ts");
;// CONCATENATED MODULE: ./src/host/github/bypass.ts
// Who need not follow a branch's rules.

/** The rules that the audit asks for. One that only restricts who may push is meant to have a bypass list. */
const SAFEGUARD = /^(pull_request|required_status_checks|workflows|non_fast_forward|deletion)$/;
const ACTORS = {
    Integration: 'the app',
    Team: 'the team',
    User: 'the user',
    RepositoryRole: 'the repository role',
};
const GROUPS = {
    OrganizationAdmin: 'organization administrators',
    EnterpriseOwner: 'enterprise owners',
    DeployKey: 'deploy keys',
};
/** One for each ruleset behind `rules`, which are those of a branch. */
async function readRulesetBypasses(octokit, repository, rules) {
    const safeguards = rules.filter((rule) => SAFEGUARD.test((0,data_access.textAt)(rule, 'type') ?? ''));
    const bypasses = [];
    for (const id of new Set(safeguards.map((rule) => (0,data_access.at)(rule, 'ruleset_id')))) {
        // The rules themselves are known, so a failure here must not end the audit.
        const answer = typeof id === 'number'
            ? await octokit.rest.repos.getRepoRuleset({ ...repository, ruleset_id: id }).catch(() => undefined)
            : undefined;
        bypasses.push(bypassOfRuleset(answer?.data ?? { id }));
    }
    return bypasses;
}
/** GitHub gives the list only to a token that may edit the ruleset. Any other learns only of itself. */
function bypassOfRuleset(ruleset) {
    const name = (0,data_access.textAt)(ruleset, 'name');
    const of = `the ruleset ${name === undefined ? ((0,data_access.textAt)(ruleset, 'id') ?? 'of this branch') : JSON.stringify(name)}`;
    const listed = (0,data_access.at)(ruleset, 'bypass_actors');
    if (Array.isArray(listed))
        return { of, actors: listed.map(describeActor), isComplete: true };
    const own = (0,data_access.textAt)(ruleset, 'current_user_can_bypass') ?? 'never';
    return { of, actors: own === 'never' ? [] : [`this token${limitOf(own)}`], isComplete: false };
}
function describeActor(actor) {
    const type = (0,data_access.textAt)(actor, 'actor_type') ?? 'actor';
    const who = GROUPS[type] ?? `${ACTORS[type] ?? type} with the id ${(0,data_access.textAt)(actor, 'actor_id')}`;
    return who + limitOf((0,data_access.textAt)(actor, 'bypass_mode'));
}
function limitOf(mode) {
    return mode?.startsWith('pull_request') ? ' (in pull requests)' : '';
}
/** `settings` are those of classic protection, or undefined where the token cannot read them. */
function bypassOfClassic(settings) {
    const reviews = (0,data_access.at)(settings, 'required_pull_request_reviews');
    const allowances = (0,data_access.at)(reviews, 'bypass_pull_request_allowances');
    const named = (list, key, noun) => (0,data_access.listAt)(allowances, list).map((actor) => `the ${noun} ${(0,data_access.textAt)(actor, key)}`);
    const bindsAdmins = (0,data_access.at)(settings, 'enforce_admins', 'enabled');
    return {
        of: 'the classic protection',
        actors: [
            ...(bindsAdmins === false ? ['administrators'] : []),
            ...named('users', 'login', 'user'),
            ...named('teams', 'slug', 'team'),
            ...named('apps', 'slug', 'app'),
        ],
        isComplete: bindsAdmins !== undefined && (!reviews || !!allowances),
    };
}

// EXTERNAL MODULE: ./src/host/github/client.ts
var client = __webpack_require__("./src/host/github/client.ts");
;// CONCATENATED MODULE: ./src/host/github/protection.ts



const RULE_QUERY = `query ($owner: String!, $repo: String!, $ref: String!) {
  repository(owner: $owner, name: $repo) {
    ref(qualifiedName: $ref) {
      refUpdateRule {
        requiredApprovingReviewCount
        requiresCodeOwnerReviews
        requiredStatusCheckContexts
        allowsForcePushes
        allowsDeletions
      }
    }
  }
}`;
const HIDDEN_RULESETS = { of: 'the rulesets', actors: [], isComplete: false };
const protection_hidden = (0,client.tolerate)(403, 404);
/** What protects a branch, as far as the token can see. Without a name, the branch is GitHub's default one. */
function readProtection(github, name) {
    return github.call('read the branch rules', 'contents: read', async (octokit, repository) => {
        const branch = name ?? (await octokit.rest.repos.get({ ...repository })).data.default_branch;
        const place = { ...repository, branch };
        const rules = await octokit.paginate(octokit.rest.repos.getBranchRules, { ...place, per_page: 100 }).catch(protection_hidden);
        const summary = (await octokit.rest.repos.getBranch(place).catch(protection_hidden))?.data;
        // A ruleset also makes a branch "protected", and then `enabled` tells whether there is classic protection besides.
        const hasNone = summary?.protected === false || (summary?.protection?.enabled === false && !!rules?.length);
        const { classic, settings } = hasNone ? { classic: branch_rules.NO_SAFEGUARDS } : await readClassic(octokit, repository, branch);
        return {
            branch,
            rulesets: rules && (0,branch_rules.safeguardsOfRules)(rules),
            classic,
            checks: summary?.protection?.required_status_checks?.contexts,
            bypasses: [
                ...(rules ? await readRulesetBypasses(octokit, repository, rules) : [HIDDEN_RULESETS]),
                ...(classic === branch_rules.NO_SAFEGUARDS ? [] : [bypassOfClassic(settings)]),
            ],
        };
    });
}
/** Only an administrator's token gets the settings. Any other gets what is enforced on itself. */
async function readClassic(octokit, repository, branch) {
    try {
        const { data } = await octokit.rest.repos.getBranchProtection({ ...repository, branch });
        const { required_pull_request_reviews: reviews, required_status_checks: status } = data;
        const classic = {
            approvals: reviews?.required_approving_review_count ?? 0,
            codeOwnerReview: reviews?.require_code_owner_reviews === true,
            checks: [...(status?.contexts ?? []), ...(status?.checks ?? []).map(({ context }) => context)],
            blocksForcePushes: data.allow_force_pushes?.enabled !== true,
            blocksDeletion: data.allow_deletions?.enabled !== true,
        };
        return { classic, settings: data };
    }
    catch (error) {
        protection_hidden(error);
        if (/not protected/i.test(error.message))
            return { classic: branch_rules.NO_SAFEGUARDS };
    }
    const answer = await octokit
        .graphql(RULE_QUERY, {
        ...repository,
        ref: `refs/heads/${branch}`,
    })
        .catch((error) => (error.name === 'GraphqlResponseError' ? undefined : protection_hidden(error)));
    const rule = answer?.repository?.ref?.refUpdateRule;
    if (!rule)
        return {};
    const classic = {
        approvals: rule.requiredApprovingReviewCount ?? 0,
        codeOwnerReview: rule.requiresCodeOwnerReviews,
        checks: rule.requiredStatusCheckContexts ?? [],
        blocksForcePushes: !rule.allowsForcePushes,
        blocksDeletion: !rule.allowsDeletions,
    };
    return { classic };
}


/***/ }),

/***/ "./src/host/github/pull-request.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  keepPullRequest: () => (/* binding */ keepPullRequest)
});

// EXTERNAL MODULE: ./src/report/cannot-run.ts
var cannot_run = __webpack_require__("./src/report/cannot-run.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/host/github/client.ts
var client = __webpack_require__("./src/host/github/client.ts");
;// CONCATENATED MODULE: ./src/host/github/pull-request-branch.ts


const PERMISSION = 'contents: write';
const TRAILER = /^Trunkguard-Commit: (\w+) (\w+) (\w+)$/m;
/** Undefined for a branch that does not exist. */
function readBranch(github, name) {
    return github.call('read a branch', PERMISSION, async (octokit, repository) => {
        const ref = await octokit.rest.git.getRef({ ...repository, ref: `heads/${name}` }).catch((0,client.tolerate)(404));
        if (!ref)
            return undefined;
        const { data } = await octokit.rest.git.getCommit({ ...repository, commit_sha: ref.data.object.sha });
        const [, tree, parent, madeFrom] = TRAILER.exec(data.message) ?? [];
        const isOwn = tree === data.tree.sha && data.parents.length === 1 && parent === data.parents[0]?.sha;
        return { sha: data.sha, tree: data.tree.sha, madeFrom: isOwn ? madeFrom : undefined };
    });
}
/** The branch of a pull request. It only ever moves forward, so no commit on it can be lost, even in a race. */
class TopicBranch {
    github;
    trees;
    name;
    tip;
    constructor(github, trees, name, 
    /** Undefined while the branch does not exist. */
    tip, trunks) {
        this.github = github;
        this.trees = trees;
        this.name = name;
        this.tip = tip;
        if (trunks.includes(name))
            throw new cannot_run.CannotRun('invalid-input', `The branch pattern gives ${name}, to which trunkguard never writes.`);
    }
    /** Makes the branch propose `files` against `base`. False if that would take overwriting someone else's work. */
    async propose(base, files, title) {
        const { tip, trees } = this;
        if (tip && (await trees.has(tip.tree, files)))
            return true;
        if (tip && tip.madeFrom === undefined)
            return false;
        let parent = tip?.sha ?? base.sha;
        // The base has moved on. The merge commit gets the base's tree, so the change itself stays in an ordinary commit.
        if (tip && tip.madeFrom !== base.tree)
            parent = await this.commit('Start again from the base', base.tree, [tip.sha, base.sha]);
        const tree = await trees.write(base.tree, files);
        return this.advance(await this.commit(`${title}\n\nTrunkguard-Commit: ${tree} ${parent} ${base.tree}`, tree, [parent]));
    }
    async commit(message, tree, parents) {
        const { data } = await this.github.call('make a commit', PERMISSION, (octokit, repository) => octokit.rest.git.createCommit({ ...repository, message, tree, parents }));
        return data.sha;
    }
    advance(sha) {
        const topic = `heads/${this.name}`;
        return this.github.call(`push the branch ${this.name}`, PERMISSION, async (octokit, repository) => {
            try {
                if (this.tip)
                    await octokit.rest.git.updateRef({ ...repository, ref: topic, sha, force: false });
                else
                    await octokit.rest.git.createRef({ ...repository, ref: `refs/${topic}`, sha });
                return true;
            }
            catch (error) {
                (0,client.tolerate)(422)(error);
                // Either an earlier attempt took effect after all, or someone else was quicker, or a rule forbids the push.
                const now = (await octokit.rest.git.getRef({ ...repository, ref: topic }).catch((0,client.tolerate)(404)))?.data.object
                    .sha;
                if (now === this.tip?.sha)
                    throw error;
                return now === sha;
            }
        });
    }
}

// EXTERNAL MODULE: ./src/change/diff/binary.ts
var binary = __webpack_require__("./src/change/diff/binary.ts");
;// CONCATENATED MODULE: ./src/host/github/pull-request-files.ts

const WRITING_WORKFLOWS = {
    names: ['contents: write', 'workflows: write'],
    remedy: "No workflow's own token can have that. Give token that of a GitHub App, or a personal one.",
};
/** Looks files up directory by directory, because GitHub truncates the recursive listing of a large tree. */
class RemoteTrees {
    github;
    listings = new Map();
    constructor(github) {
        this.github = github;
    }
    async entry(tree, path) {
        let entry = { type: 'tree', sha: tree };
        for (const name of path.split('/')) {
            if (entry?.type !== 'tree' || !entry.sha)
                return undefined;
            entry = (await this.list(entry.sha)).find((child) => child.path === name);
        }
        return entry;
    }
    /** The change as it applies to `tree`. Undefined if the file there is not the one that was edited. */
    async rebase(tree, { path, before, after, executable }) {
        const entry = await this.entry(tree, path);
        const mode = (entry ? entry.mode === '100755' : executable) ? '100755' : '100644';
        // A checkout may have turned LF into CRLF.
        const stored = [asBytes, withoutCarriageReturns].find((form) => idOf(form(before)) === entry?.sha);
        return stored && { path, mode, content: stored(after) };
    }
    async has(tree, files) {
        for (const { path, content } of files)
            if ((await this.entry(tree, path))?.sha !== idOf(content))
                return false;
        return true;
    }
    /** A new tree: `base` with `files`. */
    async write(base, files) {
        const permission = files.some(({ path }) => path.startsWith('.github/workflows/'))
            ? WRITING_WORKFLOWS
            : 'contents: write';
        const tree = [];
        for (const { path, mode, content } of files) {
            const blob = content &&
                (await this.github.call('store a file', permission, (octokit, repository) => octokit.rest.git.createBlob({ ...repository, content: content.toString('base64'), encoding: 'base64' })));
            tree.push({ path, mode, type: 'blob', sha: blob?.data.sha ?? null });
        }
        const { data } = await this.github.call('store a tree', permission, (octokit, repository) => octokit.rest.git.createTree({ ...repository, base_tree: base, tree }));
        return data.sha;
    }
    async list(sha) {
        const known = this.listings.get(sha);
        if (known)
            return known;
        const { data } = await this.github.call('list files', 'contents: write', (octokit, repository) => octokit.rest.git.getTree({ ...repository, tree_sha: sha }));
        this.listings.set(sha, data.tree);
        return data.tree;
    }
}
function idOf(content) {
    return content && (0,binary.blobId)(content);
}
function asBytes(content) {
    return content === undefined ? undefined : Buffer.from(content);
}
function withoutCarriageReturns(content) {
    const bytes = asBytes(content);
    return bytes && Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
}

;// CONCATENATED MODULE: ./src/host/github/pull-request.ts




const pull_request_PERMISSION = 'pull-requests: write';
/** Commits the files to a branch of their own, and opens or updates its pull request. */
async function keepPullRequest(github, plan) {
    const { data } = await github.call('read the repository', 'contents: write', (octokit, repository) => octokit.rest.repos.get({ ...repository }));
    const baseName = plan.base ?? data.default_branch;
    const base = await readBranch(github, baseName);
    if (!base)
        throw new cannot_run.CannotRun('missing-ref', `GitHub has no branch ${(0,phrases.quote)(baseName)} to open a pull request for. Name a branch in base-ref.`);
    const trees = new RemoteTrees(github);
    const [files, stale] = [[], []];
    for (const change of plan.files) {
        const file = await trees.rebase(base.tree, change);
        if (file)
            files.push(file);
        else
            stale.push(change.path);
    }
    if (stale.length > 0)
        return { result: 'stale-base', base: baseName, files: stale };
    for (let round = 1;; round++) {
        const name = plan.branchName(baseName, round);
        const tip = await readBranch(github, name);
        if (tip && (await isFinished(github, name)))
            continue;
        const branch = new TopicBranch(github, trees, name, tip, [baseName, data.default_branch]);
        if (!(await branch.propose(base, files, plan.title)))
            return { result: 'branch-modified', branch: name };
        return openOrUpdate(github, name, baseName, plan);
    }
}
function isFinished(github, branch) {
    return github.call('list pull requests', pull_request_PERMISSION, async (octokit, repository) => {
        const { data } = await octokit.rest.pulls.list({
            ...repository,
            head: `${repository.owner}:${branch}`,
            state: 'all',
        });
        return data.length > 0 && data.every(({ state }) => state !== 'open');
    });
}
async function openOrUpdate(github, head, base, plan) {
    const { title, body, draft, labels } = plan;
    let result = 'updated';
    const pull = await github.call('open the pull request', pull_request_PERMISSION, async (octokit, repository) => {
        const [open] = (await octokit.rest.pulls.list({ ...repository, head: `${repository.owner}:${head}`, state: 'open' })).data;
        if (!open) {
            result = 'opened';
            return (await octokit.rest.pulls.create({ ...repository, head, base, title, body, draft })).data;
        }
        if (open.title !== title || open.body !== body)
            await octokit.rest.pulls.update({ ...repository, pull_number: open.number, title, body });
        return open;
    });
    if (labels.length > 0) {
        await github.call(`label ${pull.html_url}`, pull_request_PERMISSION, (octokit, repository) => octokit.rest.issues.addLabels({ ...repository, issue_number: pull.number, labels: [...labels] }));
    }
    return { result, number: pull.number, url: pull.html_url, author: pull.user?.login };
}


/***/ }),

/***/ "./src/host/github/reviews.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   lastRewrite: () => (/* binding */ lastRewrite),
/* harmony export */   readMembers: () => (/* binding */ readMembers),
/* harmony export */   readPullRequest: () => (/* binding */ readPullRequest),
/* harmony export */   readReviews: () => (/* binding */ readReviews),
/* harmony export */   requestReview: () => (/* binding */ requestReview)
/* harmony export */ });
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/host/github/client.ts");

const READ = 'pull-requests: read';
const PAGE = { per_page: 100 };
function readPullRequest(github, number) {
    return github.call(`read pull request #${number}`, READ, async (octokit, repository) => {
        const { data } = await octokit.rest.pulls.get({ ...repository, pull_number: number });
        const people = (data.requested_reviewers ?? []).map(({ login }) => `@${login}`);
        const teams = (data.requested_teams ?? []).map(({ slug }) => `@${repository.owner}/${slug}`);
        return {
            number,
            author: data.user?.login,
            isDraft: data.draft === true,
            head: data.head.sha,
            base: { branch: data.base.ref, commit: data.base.sha },
            asked: [...people, ...teams],
        };
    });
}
/** The oldest first. */
function readReviews(github, number) {
    return github.call('list the reviews', READ, async (octokit, repository) => {
        const query = { ...repository, pull_number: number, ...PAGE };
        return (await octokit.paginate(octokit.rest.pulls.listReviews, query)).map((review) => ({
            person: review.user?.type === 'Bot' || review.user?.login.endsWith('[bot]') ? undefined : review.user?.login,
            state: review.state.toUpperCase(),
            commit: review.commit_id ?? undefined,
            time: review.submitted_at,
        }));
    });
}
/** When the branch was last force-pushed or given another base, if ever. */
function lastRewrite(github, number) {
    return github.call("read the pull request's timeline", READ, async (octokit, repository) => {
        const query = { ...repository, issue_number: number, ...PAGE };
        const events = await octokit.paginate(octokit.rest.issues.listEventsForTimeline, query).catch((0,_client_js__WEBPACK_IMPORTED_MODULE_0__.tolerate)(404));
        const push = events?.findLast(({ event }) => event === 'head_ref_force_pushed' || event === 'base_ref_changed');
        return push && 'created_at' in push ? push.created_at : undefined;
    });
}
/** The logins of a team such as `@org/team`, with those of its child teams. A team that is hidden is never taken as empty. */
function readMembers(github, team, remedy) {
    const [org = '', slug = ''] = team.slice(1).split('/');
    return github.call(`list the members of ${team}`, { names: ['members: read'], remedy }, async (octokit) => {
        const members = await octokit.paginate(octokit.rest.teams.listMembersInOrg, { org, team_slug: slug, ...PAGE });
        return members.map(({ login }) => login);
    });
}
/** Asks one `@user` or `@org/team`. */
function requestReview(github, number, owner) {
    const [user = '', slug] = owner.slice(1).split('/');
    const reviewers = slug === undefined ? { reviewers: [user] } : { team_reviewers: [slug] };
    return github.call(`ask ${owner} for a review`, 'pull-requests: write', async (octokit, repository) => {
        await octokit.rest.pulls.requestReviewers({ ...repository, pull_number: number, ...reviewers });
    });
}


/***/ }),

/***/ "./src/host/github/status.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   postStatus: () => (/* binding */ postStatus)
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/host/github/client.ts");


const MOST_CHARACTERS = 140;
/** A commit takes 1,000 statuses of a context, so one that equals the last is not posted. */
function postStatus(github, { commit, context, state, description: text }) {
    // GitHub refuses a character of four bytes.
    const description = (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__.shorten)(text.replace(/[^\0-\uffff]/gu, '?').replace(/\s+/g, ' '), MOST_CHARACTERS - 1);
    const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: name, GITHUB_RUN_ID: run } = process.env;
    const link = server && name && run ? { target_url: `${server}/${name}/actions/runs/${run}` } : {};
    return github.call('set the commit status', 'statuses: write', async (octokit, repository) => {
        const query = { ...repository, ref: commit, per_page: 100 };
        const newestFirst = await octokit.rest.repos.listCommitStatusesForRef(query).catch((0,_client_js__WEBPACK_IMPORTED_MODULE_0__.tolerate)(404));
        const last = newestFirst?.data.find((status) => status.context.toLowerCase() === context.toLowerCase());
        if (last?.state === state && last.description === description)
            return;
        await octokit.rest.repos.createCommitStatus({ ...repository, sha: commit, context, state, description, ...link });
    });
}


/***/ })

};
