export const id = "src/jobs/require-approvals";
export const ids = ["src/jobs/require-approvals"];
export const modules = {

/***/ "./src/jobs/require-approvals/command.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ require_approvals_command)
});

// EXTERNAL MODULE: ./src/host/github/reviews.ts
var github_reviews = __webpack_require__("./src/host/github/reviews.ts");
// EXTERNAL MODULE: ./src/host/github/status.ts
var github_status = __webpack_require__("./src/host/github/status.ts");
// EXTERNAL MODULE: ./src/owners/names.ts
var names = __webpack_require__("./src/owners/names.ts");
// EXTERNAL MODULE: ./src/report/cannot-run.ts
var cannot_run = __webpack_require__("./src/report/cannot-run.ts");
// EXTERNAL MODULE: ./src/runtime/command.ts
var command = __webpack_require__("./src/runtime/command.ts");
// EXTERNAL MODULE: ./src/runtime/common-inputs.ts
var common_inputs = __webpack_require__("./src/runtime/common-inputs.ts");
// EXTERNAL MODULE: ./src/runtime/context.ts + 1 modules
var runtime_context = __webpack_require__("./src/runtime/context.ts");
// EXTERNAL MODULE: ./src/runtime/inputs.ts
var inputs = __webpack_require__("./src/runtime/inputs.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/report/blocks.ts
var blocks = __webpack_require__("./src/report/blocks.ts");
// EXTERNAL MODULE: ./src/text/multimap.ts
var multimap = __webpack_require__("./src/text/multimap.ts");
;// CONCATENATED MODULE: ./src/jobs/require-approvals/findings.ts




const APPROVAL_CODES = {
    'approval-missing': 'The change reaches or removes a target, and no owner of it has approved the current head, or one has requested changes. The message has the chain from the changed file to the target.',
    'no-approver': 'The change reaches a target that has no owner, so nobody is asked. Give it one in CODEOWNERS.',
    'approvals-not-limited': 'A name in `approvals.environments` is no environment, so every reached target needs an approval.',
    'review-not-requested': 'GitHub refused to ask an owner for a review. The verdict does not depend on that.',
};
function gapFinding({ owners, needs }, forAll, who) {
    const [{ path, file, via }] = needs;
    const [objectors, stale] = ['objects', 'stale'].map((stance) => (0,phrases.listSome)([...new Set(owners.flatMap((owner) => who(owner, stance)))]));
    const more = needs.length > 1 ? `, and ${(0,phrases.count)(needs.length - 1, 'more target')}` : '';
    const sentences = [
        objectors
            ? `${objectors} requested changes for ${owners.join(' and ')}.`
            : `An approval is missing from ${owners.join(' or ')}.`,
        `The change reaches ${via.length > 0 ? via.join(' → ') : path}${more}.`,
        !objectors && stale && `The approval of ${stale} was for an earlier commit or another base.`,
        !objectors && forAll.length > 0 && `${forAll.join(' or ')} may approve for all.`,
        owners.every((owner) => !owner.startsWith('@')) && "List an address's logins under approvals.members.",
    ];
    return { level: 'error', code: 'approval-missing', message: sentences.filter(Boolean).join(' '), file };
}
function unownedFindings(needs) {
    const paths = needs.filter(({ owners }) => owners.length === 0).map(({ path }) => path);
    const message = `Nobody owns ${(0,phrases.listSome)(paths)}, so no approval is asked for. Name an owner in CODEOWNERS.`;
    return paths.length === 0 ? [] : [{ level: 'warning', code: 'no-approver', message }];
}
function strayFindings(names) {
    const message = `No environment is called ${(0,phrases.listSome)(names)}, so all need an approval. Correct approvals.environments.`;
    return names.length === 0 ? [] : [{ level: 'warning', code: 'approvals-not-limited', message }];
}
function ownersTable(needs, who) {
    const owned = needs.flatMap(({ owners, path }) => owners.map((owner) => ({ owner, path })));
    const targets = (0,multimap.groupBy)(owned, ({ owner }) => (0,names.ownerKey)(owner));
    const rows = (0,names.distinctOwners)(owned.map(({ owner }) => owner)).map((owner) => [
        (0,blocks.code)(owner),
        String(targets.get((0,names.ownerKey)(owner))?.length ?? 0),
        (0,blocks.codeList)(who(owner, 'approves')),
        (0,blocks.codeList)(who(owner, 'objects')),
    ]);
    return rows.length === 0
        ? []
        : [{ type: 'table', columns: ['Owner', 'Targets', 'Approved', 'Asked for changes'], rows }];
}

;// CONCATENATED MODULE: ./src/jobs/require-approvals/members.ts


const REMEDY = "A workflow's own token cannot have it. Give token that of a GitHub App, or list the team under approvals.members. Check too that the team exists.";
/** The logins of each owner, all in lower case. An email address has none unless they are listed. */
async function loadMembers(github, owners, { members = {} }) {
    const listed = new Map(Object.entries(members).map(([owner, logins]) => [(0,names.ownerKey)(owner), logins]));
    const lookUp = async (owner) => !owner.startsWith('@') ? [] : owner.includes('/') ? (0,github_reviews.readMembers)(github, owner, REMEDY) : [owner];
    const found = new Map();
    // One at a time, as GitHub's secondary rate limit asks.
    for (const owner of owners) {
        const logins = listed.get((0,names.ownerKey)(owner)) ?? (await lookUp(owner));
        found.set((0,names.ownerKey)(owner), logins.map((login) => (0,names.ownerKey)(login.replace(/^@/, ''))));
    }
    return found;
}

// EXTERNAL MODULE: ./src/deployment/model.ts
var model = __webpack_require__("./src/deployment/model.ts");
// EXTERNAL MODULE: ./src/graph/environments.ts
var graph_environments = __webpack_require__("./src/graph/environments.ts");
// EXTERNAL MODULE: ./src/graph/impact.ts
var graph_impact = __webpack_require__("./src/graph/impact.ts");
// EXTERNAL MODULE: ./src/graph/reached-environments.ts
var reached_environments = __webpack_require__("./src/graph/reached-environments.ts");
// EXTERNAL MODULE: ./src/runtime/graphs.ts
var runtime_graphs = __webpack_require__("./src/runtime/graphs.ts");
;// CONCATENATED MODULE: ./src/jobs/require-approvals/needs.ts
// Which targets of a change need an approval, and from whom.





/** `current` is what the change would be merged with, where something new may read the changed files. */
async function loadNeeds(context, current) {
    const { policy, refs } = context;
    const [settings, codeowners, config] = [
        await (0,runtime_graphs.graphSettings)(context),
        await policy.codeowners(),
        await policy.config(),
    ];
    const { base, head, changed, impact } = await (0,runtime_graphs.loadChange)(context, settings);
    const impacts = [[head, impact]];
    if (current !== (await refs.comparison()).mergeBase) {
        const graph = await (0,runtime_graphs.loadGraph)(context, current, settings);
        // Without a second version, a file of many objects reaches them all. So only what is new beside the base counts.
        const reachIn = (each) => (0,graph_impact.impactOf)(undefined, each, changed, settings.scope);
        const [judged, later] = [new Set(reachIn(base).affected.map(({ target }) => (0,model.keyOf)(target))), reachIn(graph)];
        impacts.push([graph, { ...later, affected: later.affected.filter(({ target }) => !judged.has((0,model.keyOf)(target))) }]);
    }
    const listed = config.approvals?.environments;
    const graphs = [base, ...impacts.map(([graph]) => graph)];
    // A misspelt name would let every change through, and a refusal would stop the change that corrects it.
    const strays = listed?.filter((one) => !graphs.some((graph) => hasEnvironment(graph, one))) ?? [];
    const limit = strays.length > 0 ? undefined : listed;
    const formerTargets = new Map(base.targets.map((target) => [(0,model.keyOf)(target), target]));
    const needs = new Map();
    for (const [{ environments }, each] of impacts) {
        const counts = (name) => name === undefined ||
            !environments.understands(name) ||
            !!limit?.some((one) => environments.standsFor(name, one));
        for (const reached of [...each.affected, ...each.removed]) {
            const former = formerTargets.get((0,model.keyOf)(reached.target));
            // A change that takes an environment away reaches it, though only the base has it.
            const versions = [reached.target, ...(former ? [former] : [])];
            const isNeeded = !limit || (0,reached_environments.reachedEnvironments)(versions, each.units, changed, environments).some(counts);
            if (isNeeded && !needs.has((0,model.keyOf)(reached.target)))
                needs.set((0,model.keyOf)(reached.target), needOf(reached, codeowners, former?.file));
        }
    }
    return { needs: [...needs.values()], strays };
}
function hasEnvironment(graph, name) {
    const { environments } = graph;
    return environments.understands(name) || (0,graph_environments.environmentsOf)(graph).some((each) => environments.standsFor(each, name));
}
/** The owners are those of the file that the target had, or a change could choose others by renaming that. */
function needOf({ target: { path, file }, via }, codeowners, former = file) {
    const owners = codeowners.ownersOf(former);
    return { path, file, owners: owners.length > 0 ? owners : codeowners.ownersOf(file), via };
}

// EXTERNAL MODULE: ./src/host/event.ts
var host_event = __webpack_require__("./src/host/event.ts");
// EXTERNAL MODULE: ./src/host/github/open-pull-requests.ts
var open_pull_requests = __webpack_require__("./src/host/github/open-pull-requests.ts");
;// CONCATENATED MODULE: ./src/jobs/require-approvals/pull-request.ts
// The pull request to judge, and its commits. Only its number is taken from the event, which may be old or a fork's.




async function findPullRequest(github, given, { event, refs }) {
    const number = given ?? (0,host_event.pullRequestNumber)(event);
    if (number !== undefined)
        return (0,github_reviews.readPullRequest)(github, number);
    // The event that follows a fork's workflow names no pull request.
    const head = event?.payload.workflow_run?.head_sha;
    if (!head)
        throw new cannot_run.CannotRun('invalid-input', 'There is no pull request to judge. Give its number in pull-request.');
    for (const base of [await refs.defaultBranch(), undefined]) {
        const found = (await (0,open_pull_requests.openPullRequests)(github, base)).find((pull) => pull.head === head);
        if (found)
            return (0,github_reviews.readPullRequest)(github, found.number);
    }
    throw new cannot_run.CannotRun('invalid-input', `No open pull request has the head ${head}. It may have been pushed to since.`);
}
/** The head is fetched and read, but never checked out. */
async function commitsOf(pull, { refs }) {
    const history = refs.history();
    const tip = refs.given.base === undefined ? await history.remoteTip(pull.base.branch) : undefined;
    const base = tip ?? (await history.require(refs.given.base ?? pull.base.commit, 'base'));
    if (!(await history.find(pull.head)))
        await history.find(`refs/pull/${pull.number}/head`);
    const head = await history.require(pull.head, "pull request's head");
    const given = refs.given.head === undefined ? head : await refs.head();
    if (given === head || (await history.parents(given ?? '')).includes(head))
        return { base, head };
    const message = `head-ref is not the head of pull request #${pull.number}, which is ${head}. Leave head-ref out.`;
    throw new cannot_run.CannotRun('invalid-input', message);
}

;// CONCATENATED MODULE: ./src/jobs/require-approvals/requests.ts



/** GitHub takes no more on one pull request. */
const MOST_REQUESTS = 15;
/** Any member's review, even a comment, clears a team's request. So an owner who has answered on this head is left alone. */
async function requestReviews(github, pull, missing, reviews, members) {
    if (pull.isDraft)
        return [];
    const author = (0,names.ownerKey)(pull.author ?? '');
    const answered = new Set(reviews.flatMap(({ person, commit }) => (commit === pull.head && person?.toLowerCase()) || []));
    const taken = new Set([...pull.asked.map(names.ownerKey), `@${author}`]);
    const hasAnswered = (owner) => !!members.get((0,names.ownerKey)(owner))?.some((login) => login !== author && answered.has(login));
    const owners = missing.filter((owner) => owner.startsWith('@') && !taken.has((0,names.ownerKey)(owner)) && !hasAnswered(owner));
    const findings = [];
    for (const owner of owners.slice(0, Math.max(MOST_REQUESTS - pull.asked.length, 0))) {
        await (0,github_reviews.requestReview)(github, pull.number, owner).catch((error) => {
            if (!(error instanceof cannot_run.CannotRun))
                throw error;
            findings.push({ level: 'warning', code: 'review-not-requested', message: error.message });
        });
    }
    return findings;
}

;// CONCATENATED MODULE: ./src/jobs/require-approvals/verdicts.ts

/** A comment changes nothing. A dismissed review does, or an older approval would come back to life. */
const DECIDING = ['APPROVED', 'CHANGES_REQUESTED', 'DISMISSED'];
/**
 * Each person's latest verdict, by their login in lower case. A request for changes outlives a push, as it does on
 * GitHub. An approval from before `rewrite` was for another diff, even if GitHub shows it on this head.
 */
function stancesOf(reviews, pull, rewrite) {
    const stances = new Map();
    for (const { person, state, commit, time = '' } of reviews) {
        const login = (0,names.ownerKey)(person ?? '');
        if (!person || login === (0,names.ownerKey)(pull.author ?? '') || !DECIDING.includes(state))
            continue;
        const isCurrent = commit === pull.head && (rewrite === undefined || Date.parse(time) > Date.parse(rewrite));
        if (state === 'DISMISSED')
            stances.delete(login);
        else
            stances.set(login, state === 'CHANGES_REQUESTED' ? 'objects' : isCurrent ? 'approves' : 'stale');
    }
    return stances;
}
/** `forAll` are the teams of which one may approve for the others. An owner's objection stands even so. */
function judge(needs, forAll, who) {
    const objects = (owner) => who(owner, 'objects').length > 0;
    const approves = (owner) => who(owner, 'approves').length > 0 && !objects(owner);
    const gaps = new Map();
    for (const need of needs) {
        const objecting = need.owners.filter(objects);
        const owners = objecting.length > 0 ? objecting : [...need.owners, ...forAll].some(approves) ? [] : need.owners;
        if (owners.length === 0)
            continue;
        const key = owners.map(names.ownerKey).sort().join(' ');
        if (gaps.get(key)?.needs.push(need) === undefined)
            gaps.set(key, { owners, needs: [need] });
    }
    const everyone = (0,names.distinctOwners)([...needs.flatMap(({ owners }) => owners), ...forAll]);
    return { approved: everyone.filter(approves), gaps: [...gaps.values()] };
}

;// CONCATENATED MODULE: ./src/jobs/require-approvals/command.ts















const CONTEXT = 'trunkguard/approvals';
const OUTPUTS = {
    approved: 'The owners of reached targets who have approved the current head.',
    missing: "The owners whose approval is still needed. Of a target's several owners, one is enough.",
};
/* harmony default export */ const require_approvals_command = ((0,command.defineCommand)({
    name: 'require-approvals',
    description: 'Require an approval from the owners of every target that a pull request reaches or removes.',
    kind: 'check',
    inputs: {
        'pull-request': (0,inputs.integer)("The pull request's number. Default: the event's.", 1, Number.MAX_SAFE_INTEGER),
        status: (0,inputs.flag)(`Put the verdict in the commit status \`${CONTEXT}\`, which a later review replaces, and let the job pass. It needs \`statuses: write\`.`),
        'request-reviews': (0,inputs.flag)('Ask the missing owners for a review. It needs `pull-requests: write`.'),
        ...common_inputs.REF_INPUTS,
    },
    outputs: OUTPUTS,
    codes: APPROVAL_CODES,
    async run(inputs, context) {
        const github = await context.github();
        const pull = await findPullRequest(github, inputs['pull-request'], context);
        const { head_sha: queued, base_sha: ahead } = context.event?.payload.merge_group ?? {};
        const decide = async () => {
            const own = await verdictOn(github, pull, ahead, inputs['request-reviews'] && !queued, context);
            return (own.state === 'success' ? await objectionAhead(github, context) : undefined) ?? own;
        };
        if (!inputs.status)
            return decide();
        // Pull requests with one head share its statuses, and another base has other owners.
        const { branch } = pull.base;
        const name = branch === ((await context.refs.defaultBranch()) ?? branch) ? CONTEXT : `${CONTEXT} (${branch})`;
        const post = (state, description) => (0,github_status.postStatus)(github, { commit: queued ?? pull.head, context: name, state, description });
        const verdict = await decide().catch(async (error) => {
            // An earlier success must not stand. If this fails too, the first failure says more.
            await post('error', (0,cannot_run.messageOf)(error)).catch(() => undefined);
            throw error;
        });
        // A queue would wait for a pending status until its time runs out.
        await post(queued && verdict.state === 'pending' ? 'failure' : verdict.state, verdict.headline);
        return { ...verdict, carrier: 'the commit status' };
    },
}));
/** A queue that needs only its last entry to pass would merge an unapproved one beneath it. */
async function objectionAhead(github, context) {
    for (const { number, base } of await context.refs.entriesAhead()) {
        const pull = await (0,github_reviews.readPullRequest)(github, number);
        const change = { base: (await context.refs.base()) ?? base, head: pull.head };
        const verdict = await verdictOn(github, pull, base, false, (0,runtime_context.withCommits)(context, change));
        if (verdict.state !== 'success')
            return { ...verdict, headline: `#${number} is ahead in the queue. ${verdict.headline}` };
    }
    return undefined;
}
/** `queued` is the commit onto which a merge queue merges the pull request. */
async function verdictOn(github, pull, queued, asks, outer) {
    const commits = await commitsOf(pull, outer);
    const context = (0,runtime_context.withCommits)(outer, commits);
    const settings = (await context.policy.config()).approvals ?? {};
    const { needs, strays } = await loadNeeds(context, queued ? await outer.refs.history().require(queued, 'base') : commits.base);
    const owners = (0,names.distinctOwners)(needs.flatMap((need) => need.owners));
    const { teams = [], 'more-than': limit = Infinity } = settings['for-all'] ?? {};
    const forAll = owners.length > limit ? teams : [];
    const members = await loadMembers(github, (0,names.distinctOwners)([...owners, ...forAll]), settings);
    // The reviews are read last, so that the latest run has the latest of them.
    const reviews = owners.length === 0 ? [] : await (0,github_reviews.readReviews)(github, pull.number);
    const isApproved = [...stancesOf(reviews, pull).values()].includes('approves');
    const stances = stancesOf(reviews, pull, isApproved ? await (0,github_reviews.lastRewrite)(github, pull.number) : undefined);
    const who = (owner, stance) => members.get((0,names.ownerKey)(owner))?.filter((one) => stances.get(one) === stance) ?? [];
    const { approved, gaps } = judge(needs, forAll, who);
    const missing = (0,names.distinctOwners)(gaps.flatMap((gap) => gap.owners));
    const objecting = missing.filter((owner) => who(owner, 'objects').length > 0);
    return {
        headline: objecting.length > 0
            ? `Changes are requested by ${(0,phrases.listSome)(objecting)}.`
            : missing.length > 0
                ? `Waiting for ${(0,phrases.listSome)(missing)}.`
                : owners.length === 0
                    ? `The change reaches no target that ${needs.length > 0 ? 'has an owner' : 'needs an approval'}.`
                    : `Approved for ${(0,phrases.count)(needs.filter((need) => need.owners.length > 0).length, 'target')}, by ${(0,phrases.listSome)(approved)}.`,
        state: objecting.length > 0 ? 'failure' : missing.length > 0 ? 'pending' : 'success',
        findings: [
            ...gaps.map((gap) => gapFinding(gap, forAll, who)),
            ...unownedFindings(needs),
            ...strayFindings(strays),
            ...(asks ? await requestReviews(github, pull, missing, reviews, members) : []),
            ...context.policy.findings,
        ],
        outputs: { approved, missing },
        details: ownersTable(needs, who),
    };
}


/***/ })

};
