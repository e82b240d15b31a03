export const id = "src/jobs/audit-repository";
export const ids = ["src/jobs/audit-repository"];
export const modules = {

/***/ "./src/jobs/audit-repository/command.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ audit_repository_command)
});

// EXTERNAL MODULE: ./src/host/github/branch-rules.ts
var branch_rules = __webpack_require__("./src/host/github/branch-rules.ts");
// EXTERNAL MODULE: ./src/host/write-files.ts + 1 modules
var write_files = __webpack_require__("./src/host/write-files.ts");
// EXTERNAL MODULE: ./src/report/cannot-run.ts
var cannot_run = __webpack_require__("./src/report/cannot-run.ts");
// EXTERNAL MODULE: ./src/report/finding.ts
var finding = __webpack_require__("./src/report/finding.ts");
// EXTERNAL MODULE: ./src/report/sarif.ts
var report_sarif = __webpack_require__("./src/report/sarif.ts");
// EXTERNAL MODULE: ./src/runtime/command.ts
var command = __webpack_require__("./src/runtime/command.ts");
// EXTERNAL MODULE: ./src/runtime/common-inputs.ts
var common_inputs = __webpack_require__("./src/runtime/common-inputs.ts");
// EXTERNAL MODULE: ./src/runtime/config/audit-codes.ts
var audit_codes = __webpack_require__("./src/runtime/config/audit-codes.ts");
// EXTERNAL MODULE: ./src/runtime/inputs.ts
var inputs = __webpack_require__("./src/runtime/inputs.ts");
// EXTERNAL MODULE: ./src/runtime/new-only.ts
var new_only = __webpack_require__("./src/runtime/new-only.ts");
// EXTERNAL MODULE: ./src/text/multimap.ts
var multimap = __webpack_require__("./src/text/multimap.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/host/github/alert.ts
var github_alert = __webpack_require__("./src/host/github/alert.ts");
// EXTERNAL MODULE: ./src/report/blocks.ts
var blocks = __webpack_require__("./src/report/blocks.ts");
// EXTERNAL MODULE: ./src/runtime/graphs.ts
var runtime_graphs = __webpack_require__("./src/runtime/graphs.ts");
// EXTERNAL MODULE: ./src/deployment/parsed-files.ts
var parsed_files = __webpack_require__("./src/deployment/parsed-files.ts");
// EXTERNAL MODULE: ./src/owners/codeowners.ts + 1 modules
var owners_codeowners = __webpack_require__("./src/owners/codeowners.ts");
// EXTERNAL MODULE: ./src/text/decode.ts
var decode = __webpack_require__("./src/text/decode.ts");
// EXTERNAL MODULE: ./src/jobs/audit-repository/clusters/layout.ts
var layout = __webpack_require__("./src/jobs/audit-repository/clusters/layout.ts");
// EXTERNAL MODULE: ./src/jobs/audit-repository/ownership.ts
var ownership = __webpack_require__("./src/jobs/audit-repository/ownership.ts");
;// CONCATENATED MODULE: ./src/jobs/audit-repository/audited-tree.ts





/** One tree, as the rules see it. */
class AuditedTree {
    policy;
    graph;
    sources;
    ownership;
    layout;
    ownerErrors;
    views = new Map();
    constructor(policy, graph, sources, ownership, layout, ownerErrors) {
        this.policy = policy;
        this.graph = graph;
        this.sources = sources;
        this.ownership = ownership;
        this.layout = layout;
        this.ownerErrors = ownerErrors;
    }
    /** A layout that `base` uses stays in force, so that a change cannot escape its rules by breaking it. */
    static async of(graph, policy, ownerErrors = [], base) {
        const declared = policy.config.scope?.['cluster-layout'] !== undefined || base?.layout.inUse === true;
        const [sources, ownership] = await Promise.all([
            parsed_files.ParsedFiles.open(graph.tree, policy.cache),
            ownershipOf(graph.tree),
        ]);
        return new AuditedTree(policy, graph, sources, ownership, new layout.Layout(graph, declared), ownerErrors);
    }
    get tree() {
        return this.graph.tree;
    }
    get settings() {
        return this.policy.config.audit ?? {};
    }
    /** What `derive` makes of this tree, worked out once for all the rules that need it. */
    view(derive) {
        if (!this.views.has(derive))
            this.views.set(derive, derive(this));
        return this.views.get(derive);
    }
}
/** A CODEOWNERS that cannot be read is a finding, so that the change which repairs it can pass. */
async function ownershipOf(tree) {
    try {
        const codeowners = await (0,owners_codeowners.loadCodeowners)(tree);
        const bytes = codeowners.file === undefined ? undefined : await tree.read(codeowners.file);
        return new ownership.Ownership(tree, codeowners, bytes?.toString() ?? '');
    }
    catch (error) {
        if (!(error instanceof decode.UnreadableFile))
            throw error;
        return new ownership.Ownership(tree, new owners_codeowners.Codeowners(error.file || owners_codeowners.CODEOWNERS_PATHS[0], ''), '', error.message);
    }
}

;// CONCATENATED MODULE: ./src/jobs/audit-repository/load-trees.ts




/** Whether a pull request, a merge group or `base-ref` names a change to audit. */
function isChange({ refs, event }) {
    return refs.given.base !== undefined || !!(event?.payload.pull_request ?? event?.payload.merge_group);
}
/**
 * The head and, with `newOnly`, its merge base. Where `newOnly` is not set, it holds for a change. Both are held to the
 * base's configuration.
 */
async function loadTrees(context, lookups, newOnly = isChange(context)) {
    const { checkout, refs } = context;
    const commit = await refs.head();
    if ((await checkout.tree(commit)).paths.length === 0) {
        const message = `${checkout.root} has no file to audit. In a workflow, run actions/checkout first.`;
        throw new cannot_run.CannotRun('not-a-repository', message);
    }
    const settings = await (0,runtime_graphs.graphSettings)(context);
    const policy = {
        config: await context.policy.config(),
        configPath: context.policy.configPath,
        defaultBranch: await refs.defaultBranch(),
        protection: await lookups.protection(),
        cache: settings.cache ?? new Map(),
    };
    const errors = await lookups.ownerErrors(commit);
    const before = newOnly ? await (0,new_only.loadBefore)(context) : undefined;
    if (!before)
        return { head: await AuditedTree.of(await (0,runtime_graphs.loadWrittenGraph)(context, commit, settings), policy, errors) };
    const graphs = await (0,runtime_graphs.loadWrittenChange)(context, settings);
    const earlier = errors?.length ? await lookups.ownerErrors((await refs.comparison()).mergeBase) : [];
    const base = await AuditedTree.of(graphs.base, policy, earlier);
    return { base: { ...before, audited: base }, head: await AuditedTree.of(graphs.head, policy, errors, base) };
}

;// CONCATENATED MODULE: ./src/jobs/audit-repository/alert.ts




/** The issue is about the default branch, so a run on anything else must neither open nor close it. */
async function auditsDefaultBranch(context) {
    const { event, refs, checkout } = context;
    if (isChange(context))
        return false;
    const branch = await refs.defaultBranch();
    const audited = refs.given.head ?? event?.ref ?? (await checkout.git?.currentBranch());
    return (!audited || branch === undefined || audited.replace(/^(refs\/heads|(refs\/remotes\/)?origin)\//, '') === branch);
}
/** Keeps the issue open while there are errors, addressed to the owners of their files. */
function keepAuditAlert(github, { ownership }, headline, findings) {
    const errors = findings.filter(({ level }) => level === 'error');
    const rows = (0,finding.bySeverity)(findings).map((each) => [each.level, (0,blocks.code)(each.code), (0,blocks.code)((0,finding.placeOf)(each)), each.message]);
    const table = { type: 'table', columns: ['Level', 'Rule', 'Place', 'Problem'], rows };
    return (0,github_alert.keepAlert)(github, {
        topic: 'audit-repository',
        title: 'The repository audit fails',
        blocks: [{ type: 'paragraph', text: headline }, ...(rows.length > 0 ? [table] : [])],
        failing: errors.length > 0,
        owners: errors.flatMap(({ file }) => ownership.codeowners.ownersOf(file ?? ownership.file)),
    });
}

// EXTERNAL MODULE: ./src/host/github/owner-errors.ts
var owner_errors = __webpack_require__("./src/host/github/owner-errors.ts");
// EXTERNAL MODULE: ./src/host/github/protection.ts + 1 modules
var github_protection = __webpack_require__("./src/host/github/protection.ts");
// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
// EXTERNAL MODULE: ./src/text/glob.ts
var glob = __webpack_require__("./src/text/glob.ts");
// EXTERNAL MODULE: ./src/text/order.ts
var order = __webpack_require__("./src/text/order.ts");
// EXTERNAL MODULE: ./src/tree/paths.ts
var paths = __webpack_require__("./src/tree/paths.ts");
// EXTERNAL MODULE: ./src/jobs/audit-repository/rules/index.ts + 23 modules
var rules = __webpack_require__("./src/jobs/audit-repository/rules/index.ts");
;// CONCATENATED MODULE: ./src/jobs/audit-repository/run-rules.ts








function levelOf(code, settings) {
    return settings.rules?.[code] ?? audit_codes.DEFAULT_LEVELS[code];
}
async function runRules(head, base) {
    const { settings } = head;
    const exceptions = (settings.exceptions ?? []).map((each) => [each, (0,glob.compilePathGlobs)([each.path])]);
    const excepted = new Map(exceptions.map(([exception]) => [exception, 0]));
    const [added, existing] = [[], []];
    for (const code of audit_codes.RULE_CODES) {
        const level = levelOf(code, settings);
        if (level === 'off')
            continue;
        const violations = (await rules.RULES[code].check(head)).filter(({ file }) => {
            const [exception] = exceptions.find(([{ rule }, covers]) => rule === code && covers(file ?? '')) ?? [];
            if (exception)
                excepted.set(exception, (excepted.get(exception) ?? 0) + 1);
            return !exception;
        });
        // The base is examined only for the rules that the head breaks.
        const known = base && violations.length > 0
            ? knownAmong(violations, await rules.RULES[code].check(base.audited), base)
            : new Set();
        const fresh = violations.filter((violation) => !known.has(violation));
        added.push(findingsOf(code, level, fresh));
        existing.push(findingsOf(code, level, [...known]));
    }
    return { added: added.flat(), existing: existing.flat(), excepted };
}
/** A subject may name its own file or directory, and is then compared as it read before they were renamed. */
function knownAmong(current, old, before) {
    const subjects = new Set(old.map(({ subject }) => subject));
    const asBefore = current.map((violation) => {
        const { file = '', subject } = violation;
        const former = before.formerPath(file);
        if (former === file || subjects.has(subject))
            return { ...violation, violation };
        const parts = subject.split(file).map((part) => part.replaceAll((0,paths.parentOf)(file), () => (0,paths.parentOf)(former)));
        return { ...violation, subject: parts.join(former), violation };
    });
    const known = (0,new_only.existingAmong)(asBefore, old, before);
    return new Set(asBefore.filter((each) => known.has(each)).map(({ violation }) => violation));
}
function findingsOf(code, level, violations) {
    const groups = (0,multimap.groupBy)(violations, (violation) => violation.group ?? violation);
    return [...groups.values()].flatMap(([first, ...rest]) => {
        if (!first)
            return [];
        const { message, file, line } = first;
        const others = (0,order.sortedUnique)(rest.flatMap((violation) => (violation.file === file ? [] : (violation.file ?? []))));
        const more = ` The same holds for ${(0,phrases.count)(others.length, 'more file')}: ${(0,phrases.listSome)(others, 5)}.`;
        return { level, code, message: others.length > 0 ? message + more : message, file, line };
    });
}

// EXTERNAL MODULE: ./src/jobs/audit-repository/workflows/required-checks.ts
var required_checks = __webpack_require__("./src/jobs/audit-repository/workflows/required-checks.ts");
// EXTERNAL MODULE: ./src/jobs/audit-repository/workflows/workflows.ts
var workflows = __webpack_require__("./src/jobs/audit-repository/workflows/workflows.ts");
;// CONCATENATED MODULE: ./src/jobs/audit-repository/github-lookups.ts










const CHECK_RULES = ['filtered-required-check', 'missing-merge-group'];
/** Asks GitHub what the files cannot tell, and keeps a record of the rules that could not look. */
class GitHubLookups {
    context;
    settings;
    /** Why each such rule was not checked. */
    unchecked = new Map();
    /** Requests that failed. The offline rules still report, and the run counts as incomplete. */
    failures = [];
    constructor(context, settings) {
        this.context = context;
        this.settings = settings;
    }
    github = () => this.context.github();
    async protection() {
        const { refs } = this.context;
        // A workflow's own token never sees a bypass list, so that is a notice only for those who have asked for the rule.
        const wantsBypasses = (this.settings.rules?.['bypass-actor'] ?? 'off') !== 'off';
        if (!wantsBypasses && this.isOff('weak-protection') && CHECK_RULES.every((code) => this.isOff(code)))
            return undefined;
        const protection = await this.ask('weak-protection', async (github) => (0,github_protection.readProtection)(github, await refs.defaultBranch()));
        if (wantsBypasses && !protection?.bypasses.every(({ isComplete }) => isComplete))
            this.skip('bypass-actor', 'not every bypass list could be read. Use a token that may edit the branch rules');
        return protection;
    }
    /** `commit` is undefined for the working tree. */
    async ownerErrors(commit) {
        const { checkout, event } = this.context;
        const tree = await checkout.tree(commit);
        const file = owners_codeowners.CODEOWNERS_PATHS.find((path) => (0,file_tree.isRegularFile)(tree, path));
        if (file === undefined || this.isOff('unknown-owner'))
            return [];
        return this.ask('unknown-owner', async (github) => {
            const ref = commit ?? (await checkout.git?.ask(['rev-parse', '--verify', '--quiet', 'HEAD']));
            const linesAt = async (at) => (await checkout.readAt(at, file))?.toString().replaceAll('\r\n', '\n');
            const isCommitted = ref !== undefined && (ref === commit || (await linesAt(ref)) === (await linesAt(undefined)));
            const errors = isCommitted ? await (0,owner_errors.readOwnerErrors)(github, ref, !event) : undefined;
            if (!errors)
                this.skip('unknown-owner', `GitHub has not seen this ${file}. Commit and push it`);
            return errors;
        });
    }
    /** Records what the rules on workflows cannot see in `head`. */
    async noteWorkflows(head) {
        const unparsed = await (0,workflows.unparsedWorkflows)(head);
        const isBlind = !(0,branch_rules.isWhollyKnown)(head.policy.protection) && (await head.view(required_checks.requiredChecks)).length === 0;
        for (const code of isBlind ? CHECK_RULES : [])
            this.skip(code, 'the required checks are not known. Use a token, or list them in audit.required-checks');
        for (const code of unparsed.length > 0 ? [...CHECK_RULES, 'untrusted-helm-value'] : [])
            this.skip(code, `the YAML of ${(0,phrases.listSome)(unparsed, 5)} does not parse. The other workflows were read`);
    }
    skip(code, reason) {
        if (!this.isOff(code))
            this.unchecked.set(code, reason);
    }
    isOff(code) {
        return levelOf(code, this.settings) === 'off';
    }
    async ask(code, request) {
        if (!this.context.token)
            return void this.skip(code, 'there is no token. Set token, GITHUB_TOKEN or GH_TOKEN');
        try {
            return await request(await this.github());
        }
        catch (error) {
            if (!(error instanceof cannot_run.CannotRun))
                throw error;
            const { finding } = error;
            // A token in the shell's environment does not make a repository one that is on GitHub.
            if (finding.code === 'invalid-input')
                return void this.skip(code, 'no repository on GitHub is known. Set GITHUB_REPOSITORY, and GITHUB_API_URL for another host');
            this.failures.push(finding);
            return void this.skip(code, 'a request to GitHub failed');
        }
    }
}

// EXTERNAL MODULE: ./src/jobs/audit-repository/production.ts
var production = __webpack_require__("./src/jobs/audit-repository/production.ts");
;// CONCATENATED MODULE: ./src/jobs/audit-repository/summary.ts





const LABELS = { files: 'Files', targets: 'Targets', 'production-files': 'Files that production reads' };
function coverageOf(audited) {
    const { ownership, tree } = audited;
    const tally = (files) => ({
        owned: files.filter((file) => ownership.codeowners.ownersOf(file).length > 0).length,
        total: files.length,
    });
    return {
        files: { owned: ownership.ownedFiles, total: tree.paths.length },
        targets: tally(audited.graph.targets.map(({ file }) => file)),
        'production-files': tally([...audited.view(production.productionFiles).keys()]),
    };
}
function clustersOf({ layout, tree, ownership }) {
    return layout.homes
        .filter(({ complete }) => complete)
        .map(({ account, cluster, environment, directory: path }) => {
        const owners = (0,order.sortedUnique)((0,file_tree.pathsUnder)(tree, path).flatMap((file) => ownership.codeowners.ownersOf(file)));
        return { account, cluster, environment, path, owners };
    });
}
function summaryOf(audited, coverage, result) {
    const shares = Object.entries(coverage).map(([key, { owned, total }]) => [
        LABELS[key],
        `${owned} of ${total}`,
        // Rounded down, so that 100% means all.
        total === 0 ? '' : `${Math.floor((100 * owned) / total)}%`,
    ]);
    const clusters = clustersOf(audited).map(({ account = '', cluster = '', environment = '', owners }) => [
        ...[account, cluster, environment].map(blocks.code),
        owners.length > 0 ? (0,blocks.codeList)(owners) : 'nobody',
    ]);
    const exceptions = [...result.excepted].map(([{ path, rule, reason }, covered]) => [
        (0,blocks.code)(path),
        (0,blocks.code)(rule),
        reason,
        covered === 0 ? 'nothing: remove it' : String(covered),
    ]);
    return [
        ...section('Ownership coverage', ['Of', 'Owned', 'Share'], shares),
        ...section('Clusters', ['Account', 'Cluster', 'Environment', 'Owners'], clusters),
        ...protectionSection(audited.policy.protection),
        ...section('Exceptions', ['Path', 'Rule', 'Reason', 'Covers'], exceptions),
    ];
}
function protectionSection(protection) {
    if (!protection)
        return [];
    const rows = (0,branch_rules.standingsOf)(protection).map(([requirement, standing]) => [(0,blocks.code)(requirement), standing]);
    const bypasses = protection.bypasses.map(({ of, actors, isComplete }) => [
        of,
        [...actors, ...(isComplete ? [] : ['unknown: the token cannot see the whole list'])].join(', ') || 'nobody',
    ]);
    return [
        ...section(`Protection of ${protection.branch}`, ['Requirement', 'State'], rows),
        ...section('Who may bypass it', ['Rules', 'Actors'], bypasses),
    ];
}
function section(title, columns, rows) {
    if (rows.length === 0)
        return [];
    return [
        { type: 'heading', text: title },
        { type: 'table', columns, rows },
    ];
}

;// CONCATENATED MODULE: ./src/jobs/audit-repository/command.ts


















const NAME = 'audit-repository';
const MEANINGS = Object.fromEntries(audit_codes.RULE_CODES.map((code) => [code, rules.RULES[code].meaning]));
/* harmony default export */ const audit_repository_command = ((0,command.defineCommand)({
    name: NAME,
    description: 'Check that ownership, branch protection, the cluster layout and secrets are as they should be.',
    kind: 'check',
    inputs: {
        'sarif-file': (0,inputs.text)('Where to write all problems, old and new, as SARIF 2.1.0, for code scanning.'),
        alert: (0,inputs.flag)('Keep one issue open while the default branch has errors. It needs `issues: write`, and does nothing for a change or another branch.'),
        'new-only': {
            ...new_only.NEW_ONLY_INPUT['new-only'],
            description: 'Do not fail for what the base has too. Default: `new-only` in the configuration, or else true only for a pull request, a merge group or a `base-ref`.',
        },
        ...common_inputs.REF_INPUTS,
        'base-ref': (0,inputs.text)('Report only the problems that this base does not have. Default: the base of a pull request or merge group; otherwise the whole tree is judged.'),
    },
    outputs: {
        coverage: 'How much has an owner: `{ owned, total }` for each of `files`, `targets` and `production-files`.',
        clusters: 'The directories of the cluster layout, as a list of `{ account, cluster, environment, path, owners }`.',
        protection: 'For each of `code-owner-review`, `required-checks`, `no-force-push` and `no-deletion`: `enforced`, `missing` or `unknown`. Empty when GitHub was not asked.',
        'not-checked': 'The codes of the rules that could not be checked.',
        'existing-problems': "How many problems the base has too. They are in the summary and in the report's `existing`, and not among the findings.",
        'issue-url': 'The issue that `alert` opened, updated or closed.',
    },
    codes: {
        ...MEANINGS,
        'not-checked': 'Some rules could not look, for want of a token or because a workflow does not parse, so they have not passed. The message says why.',
    },
    async run(inputs, context) {
        const lookups = new GitHubLookups(context, (await context.policy.config()).audit ?? {});
        const github = inputs.alert && (await auditsDefaultBranch(context)) ? await lookups.github() : undefined;
        // The issue tells of the whole branch, so it must not be closed because its problems are old.
        const { head, base } = await loadTrees(context, lookups, github ? false : await (0,new_only.newOnlySetting)(inputs, context));
        context.progress('Checking the rules');
        const result = await runRules(head, base);
        const { protection } = head.policy;
        await lookups.noteWorkflows(head);
        const { added, existing } = result;
        if (inputs['sarif-file'] !== undefined) {
            const sarif = (0,report_sarif.renderSarif)(NAME, [...added, ...existing], MEANINGS, head.ownership.file);
            (0,write_files.writeFile)(context.checkout.resolve(inputs['sarif-file']), sarif);
        }
        const headline = headlineOf(result, base !== undefined, lookups.unchecked.size);
        const failures = [...lookups.failures];
        // A run that could not look must not announce a recovery.
        const alert = github && (failures.length === 0 || (0,finding.hasErrors)(added))
            ? await keepAuditAlert(github, head, headline, added).catch((error) => {
                if (!(error instanceof cannot_run.CannotRun))
                    throw error;
                return void failures.push(error.finding);
            })
            : undefined;
        const coverage = coverageOf(head);
        return {
            headline,
            findings: [...failures, ...added, ...uncheckedFindings(lookups.unchecked)],
            existing,
            outputs: {
                coverage,
                clusters: clustersOf(head),
                protection: Object.fromEntries(protection ? (0,branch_rules.standingsOf)(protection) : []),
                'not-checked': [...lookups.unchecked.keys()].sort(),
                'existing-problems': existing.length,
                'issue-url': alert?.url ?? '',
            },
            details: summaryOf(head, coverage, result),
            incomplete: failures.length > 0,
        };
    },
}));
function headlineOf({ added, existing }, isChange, unchecked) {
    const amounts = finding.LEVELS.map((level) => [level, added.filter((finding) => finding.level === level).length]);
    const found = amounts.flatMap(([level, amount]) => (amount > 0 ? (0,phrases.count)(amount, level) : [])).join(', ');
    return [
        `${isChange ? 'This change adds' : 'The audit found'} ${found || 'no problem'}.`,
        ...(existing.length > 0 ? [`The base has ${(0,phrases.count)(existing.length, 'problem')} already.`] : []),
        ...(unchecked > 0 ? [`${(0,phrases.count)(unchecked, 'rule was', 'rules were')} not checked.`] : []),
    ].join(' ');
}
function uncheckedFindings(unchecked) {
    return [...(0,multimap.groupBy)(unchecked.keys(), (code) => unchecked.get(code))].map(([reason, codes]) => ({
        level: 'notice',
        code: 'not-checked',
        message: `Not checked: ${codes.join(', ')}, because ${reason}.`,
    }));
}


/***/ }),

/***/ "./src/jobs/audit-repository/deployments.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   exactDeployments: () => (/* binding */ exactDeployments)
/* harmony export */ });
/* harmony import */ var _deployment_readers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/readers.ts");

const placeOf = ({ file, line }) => `${file}:${line}`;
/**
 * The deployments whose source is certain. The graph also lists all that an object might deploy, which suits choosing
 * what to build, but would report a cluster for files that it never reads.
 */
function exactDeployments({ graph, layout }) {
    const written = new Set(graph.objects.map(({ fingerprint }) => fingerprint));
    const objects = new Set(graph.objects.map(({ file, kind, name }) => `${file} ${kind}/${name}`));
    const isPatch = ({ object }) => !written.has(object.fingerprint);
    const patched = new Set(graph.deployments.filter(isPatch).flatMap((patch) => patchedBy(patch, graph)));
    const isUncertain = (deployment) => {
        const { kind, name, file, unit } = deployment;
        const home = layout.ofFile(file);
        // The graph applies a patch to every object of its name, in other clusters too.
        const isForeignOriginal = (input) => objects.has(`${input} ${kind}/${name}`) && layout.isForeign(home, layout.ofFile(input));
        if (isPatch(deployment))
            return unit.files.some(isForeignOriginal);
        return home.clusterDirectory === undefined && [name, '*'].some((each) => patched.has(`${file} ${kind}/${each}`));
    };
    const unsure = new Set(graph.problems.filter(({ kind }) => kind === 'unresolved').map(placeOf));
    return graph.deployments.filter((each) => !unsure.has(placeOf(each)) && !isUncertain(each));
}
/** The objects that a patch can change: those of its kind and name below its kustomization. */
function patchedBy({ kind, name = '*', file }, graph) {
    const below = (0,_deployment_readers_js__WEBPACK_IMPORTED_MODULE_0__.closureOf)(graph.readers.of(file, false).filter(({ type }) => type === 'kustomize'));
    return [...below].flatMap(({ files }) => files.map((each) => `${each} ${kind}/${name}`));
}


/***/ }),

/***/ "./src/jobs/audit-repository/manifests.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   manifestsWith: () => (/* binding */ manifestsWith)
/* harmony export */ });
/* harmony import */ var _text_lines_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/text/lines.ts");
/* harmony import */ var _tools_controllers_objects_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tools/controllers/objects.ts");
/* harmony import */ var _yaml_documents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/documents.ts");
/* harmony import */ var _yaml_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/files.ts");
/* harmony import */ var _yaml_split_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/split.ts");





/** Definitions are long, and quote the objects that they define. */
const DEFINITION = /^kind: ["']?CustomResourceDefinition\b/m;
/** A reader that parses only the documents whose text `isWanted`. */
function manifestsWith(isWanted) {
    return (bytes) => {
        const text = textOf(bytes);
        if (!isWanted(text))
            return undefined;
        const lines = new _text_lines_js__WEBPACK_IMPORTED_MODULE_4__.LineIndex(text);
        return (0,_yaml_split_js__WEBPACK_IMPORTED_MODULE_3__.splitDocuments)(text).flatMap(({ start, end }) => {
            const source = text.slice(start, end);
            if (!isWanted(source) || DEFINITION.test(source))
                return [];
            const written = (0,_yaml_documents_js__WEBPACK_IMPORTED_MODULE_1__.readDocuments)(source);
            const templated = written.failure !== undefined && /\{[{%]/.test(source);
            const { roots, lineOf } = templated ? (0,_yaml_documents_js__WEBPACK_IMPORTED_MODULE_1__.readDocuments)((0,_tools_controllers_objects_js__WEBPACK_IMPORTED_MODULE_0__.withoutActions)(source.replace(/\{%.*?%\}/g, ''))) : written;
            const line = lines.lineAt(start);
            const unparsed = written.failure && !templated ? source : undefined;
            if (roots.length === 0 && !written.failure)
                return [];
            return { root: roots[0], line, lineOf: (node) => line + lineOf(node) - 1, templated, unparsed };
        });
    };
}
/** kubectl also reads UTF-16, which PowerShell writes, and a stray byte must not hide the rest of a file. */
function textOf(bytes) {
    if (bytes[0] === 0xff && bytes[1] === 0xfe)
        return bytes.toString('utf16le');
    if (bytes[0] === 0xfe && bytes[1] === 0xff)
        return new TextDecoder('utf-16be').decode(bytes);
    return bytes.toString('utf8', 0, _yaml_files_js__WEBPACK_IMPORTED_MODULE_2__.MAX_YAML_BYTES);
}


/***/ }),

/***/ "./src/jobs/audit-repository/overlays.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   inlinePatches: () => (/* binding */ inlinePatches),
/* harmony export */   loadOverlays: () => (/* binding */ loadOverlays)
/* harmony export */ });
/* harmony import */ var _tools_kustomize_kustomization_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tools/kustomize/kustomization.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _yaml_documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/documents.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/node.ts");




/** The kustomizations of the units that have one, with their patches. */
async function loadOverlays({ sources }, units) {
    const own = [...units].filter(({ type }) => type === 'kustomize');
    const files = await sources.load(new Set(own.map(({ file }) => file)), _yaml_documents_js__WEBPACK_IMPORTED_MODULE_2__.readDocuments);
    const entries = (unit) => (0,_tools_kustomize_kustomization_js__WEBPACK_IMPORTED_MODULE_0__.patchesOf)(files.get(unit.file)?.roots[0]);
    const pathOf = (unit, { path }) => path && (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.resolvePath)(unit.path, path);
    const paths = own.flatMap((unit) => entries(unit).flatMap((entry) => pathOf(unit, entry) ?? []));
    const patchFiles = await sources.load(new Set(paths), _yaml_documents_js__WEBPACK_IMPORTED_MODULE_2__.readDocuments);
    const overlays = new Map();
    for (const unit of own) {
        const { file } = unit;
        const { roots: [node] = [], lineOf } = files.get(file) ?? {};
        if (!node || !lineOf)
            continue;
        const patches = entries(unit).flatMap((entry) => {
            const path = pathOf(unit, entry);
            if (path === undefined)
                return inlinePatches(entry, { node, file, lineOf });
            const documents = patchFiles.get(path);
            return documents?.roots.map((root) => patchOf({ node: root, file: path, lineOf: documents.lineOf }, entry)) ?? [];
        });
        overlays.set(unit, { node, file, lineOf, patches });
    }
    return overlays;
}
/** The patches that an entry holds as text. */
function inlinePatches(entry, { file, lineOf }) {
    const { roots } = (0,_yaml_documents_js__WEBPACK_IMPORTED_MODULE_2__.readDocuments)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)(entry.inline) ?? '');
    return roots.map((node) => patchOf({ node, file, lineOf: () => lineOf(entry.node) }, entry));
}
function patchOf(written, { target }) {
    const name = target ? (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(target, 'name') : (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(written.node, 'metadata', 'name');
    return { ...written, kind: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(target ?? written.node, 'kind')), name: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)(name) };
}


/***/ }),

/***/ "./src/jobs/audit-repository/overrides.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   overridesOf: () => (/* binding */ overridesOf)
/* harmony export */ });
/* harmony import */ var _kubernetes_lists_known_keys_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/kubernetes/lists/known-keys.ts");
/* harmony import */ var _tools_kustomize_json_patch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/tools/kustomize/json-patch.ts");
/* harmony import */ var _tools_kustomize_kustomization_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/kustomize/kustomization.ts");
/* harmony import */ var _yaml_equality_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/equality.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/node.ts");





/** These say which object a patch is for, or promote a release, and so are rightly the same in every overlay. */
const NO_OVERRIDE = /^(apiVersion|kind|metadata\.name(space)?)$|(^|\.)(selector|image|tag|version|\$patch)$/;
/** What an overlay sets, by a description of the field. */
function overridesOf(overlay) {
    const overrides = new Map();
    if (!overlay)
        return overrides;
    const add = (source, field, node, value = node && fingerprintOf(node)) => {
        if (node && value !== undefined)
            overrides.set(field, { value, file: source.file, line: source.lineOf(node) });
    };
    const root = overlay.node;
    for (const [key, node] of Object.entries((0,_tools_kustomize_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.namingOf)(root)))
        add(overlay, key, node);
    for (const { name, count } of (0,_tools_kustomize_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.replicasOf)(root))
        add(overlay, `replicas of ${name}`, count);
    for (const { name, newName } of (0,_tools_kustomize_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.imagesOf)(root))
        add(overlay, `newName of ${name}`, newName);
    for (const { key, pairs } of (0,_tools_kustomize_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.commonMetadataOf)(root))
        for (const [field, node] of leavesOf(pairs, key))
            add(overlay, field, node);
    for (const { name, literals } of (0,_tools_kustomize_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.generatorsOf)(root).filter(({ kind }) => kind === 'ConfigMap'))
        for (const literal of literals)
            add(overlay, `${(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)(literal)?.split('=')[0]} of ConfigMap/${name}`, literal);
    for (const patch of overlay.patches)
        for (const [field, node] of fieldsSetBy(patch))
            add(patch, `${field} of ${patch.kind ?? '*'}/${patch.name ?? '*'}`, node);
    return overrides;
}
function fieldsSetBy({ node }) {
    if (node.type === 'map')
        return leavesOf(node, '');
    return (0,_tools_kustomize_json_patch_js__WEBPACK_IMPORTED_MODULE_4__.operationsOf)(node).flatMap(({ op, path, value }) => path?.length && op !== 'test' ? leavesOf(value, path.join('.')) : []);
}
/** The scalars, and the lists whose elements have no key. Aliases are not followed. */
function leavesOf(node, path, identity) {
    if (!node || NO_OVERRIDE.test(path))
        return [];
    if (node.type === 'map') {
        return node.pairs.flatMap(({ key, value }) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)(key) === identity ? [] : leavesOf(value, path === '' ? `${(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)(key)}` : `${path}.${(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)(key)}`));
    }
    const items = node.type === 'list' ? node.items : [];
    const key = items.length > 0 && _kubernetes_lists_known_keys_js__WEBPACK_IMPORTED_MODULE_0__.MERGE_KEYS.find((name) => items.every((item) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(item, name)));
    if (!key)
        return [[path, node]];
    return items.flatMap((item) => leavesOf(item, `${path}[${key}=${(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(item, key))}]`, key));
}
/** Undefined for a value that holds an alias, whose expansion may never end. */
function fingerprintOf(node) {
    let hasAlias = false;
    (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.walk)(node, ({ type }) => (hasAlias ||= type === 'alias'));
    return hasAlias ? undefined : (0,_yaml_equality_js__WEBPACK_IMPORTED_MODULE_2__.fingerprint)(node);
}


/***/ }),

/***/ "./src/jobs/audit-repository/ownership.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NEW_NAME: () => (/* binding */ NEW_NAME),
/* harmony export */   Ownership: () => (/* binding */ Ownership)
/* harmony export */ });
/* harmony import */ var _owners_codeowners_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/owners/codeowners.ts");

/** Stands for the name of a file that somebody may add. */
const NEW_NAME = '\u0001';
/** Which lines of CODEOWNERS match, and which decide, the files of a tree. */
class Ownership {
    codeowners;
    fault;
    /** For each rule that matches anything, the first such file. */
    firstMatch = new Map();
    /** The rules that decide for at least one file. */
    winners = new Set();
    ownedFiles = 0;
    lines;
    constructor(tree, codeowners, text, 
    /** Why the file could not be read. */
    fault) {
        this.codeowners = codeowners;
        this.fault = fault;
        this.lines = text.split(/\r\n?|\n/);
        for (const path of codeowners.rules.length > 0 ? tree.paths : []) {
            let winner;
            for (const rule of codeowners.matching(path)) {
                if (!this.firstMatch.has(rule))
                    this.firstMatch.set(rule, path);
                if (!winner || rule.line > winner.line)
                    winner = rule;
            }
            if (winner)
                this.winners.add(winner);
            if (winner?.owners.length)
                this.ownedFiles++;
        }
    }
    /** The file that has the rules, or the one to create. */
    get file() {
        return this.codeowners.file ?? _owners_codeowners_js__WEBPACK_IMPORTED_MODULE_0__.CODEOWNERS_PATHS[0];
    }
    /** How to give `path` an owner. */
    remedyFor(path) {
        if (this.codeowners.file === undefined)
            return `Create ${this.file}, and start it with "* @org/team".`;
        const rule = this.codeowners.ruleFor(path);
        return rule ? `Name one on line ${rule.line} of ${this.file}, which decides.` : `Add a rule to ${this.file}.`;
    }
    /** A line without its spacing. */
    wordsOn(line) {
        return (this.lines[line - 1] ?? '').trim().replace(/\s+/g, ' ');
    }
}


/***/ }),

/***/ "./src/jobs/audit-repository/production.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   productionFiles: () => (/* binding */ productionFiles)
/* harmony export */ });
/* harmony import */ var _graph_reached_environments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/graph/reached-environments.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/paths.ts");


/** Every file that production reads, with one production target that reads it. Each unit is visited once. */
function productionFiles({ graph, layout }) {
    const { environments } = graph;
    const files = new Map();
    const reached = new Map();
    for (const target of graph.targets.filter(({ production }) => production)) {
        files.set(target.file, target);
        for (const { unit, production } of target.entries)
            if (production)
                reached.set(unit, target);
    }
    // A chart or a module counts as reading its whole directory, but production never opens these.
    const isBeside = (unit, file) => {
        if (unit.declares)
            return (0,_graph_reached_environments_js__WEBPACK_IMPORTED_MODULE_0__.isKeptFromProduction)(unit, file, environments);
        if (unit.type === 'kustomize' || unit.files.includes(file))
            return false;
        const environment = environments.ofValuesFile(file);
        return (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_1__.isDocumentation)(file) || (environment !== undefined && !environments.isProduction(environment));
    };
    for (const [unit, target] of reached) {
        for (const file of graph.filesReadBy(unit))
            if (!files.has(file) && !isBeside(unit, file))
                files.set(file, target);
        for (const used of unit.uses)
            if (!reached.has(used))
                reached.set(used, target);
    }
    // A cluster's controller may be pointed at its plain manifests from outside the repository.
    for (const file of layout.manifests) {
        const { complete, directory: path } = layout.ofFile(file);
        const isProduction = complete && environments.isProduction(environments.locate(path).environment);
        if (isProduction && !files.has(file) && !graph.knows(file))
            files.set(file, { path, file });
    }
    return files;
}


/***/ })

};
