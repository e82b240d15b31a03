export const id = "src/runtime";
export const ids = ["src/runtime"];
export const modules = {

/***/ "./src/runtime/branch-convention.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   loadConvention: () => (/* binding */ loadConvention)
/* harmony export */ });
/* harmony import */ var _branch_convention_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/branch/convention.ts");
/* harmony import */ var _branch_template_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/branch/template.ts");
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/report/cannot-run.ts");



/** The convention in force. Commands that make a branch name it by this too. */
async function loadConvention(settings, { policy }) {
    const codeowners = (0,_branch_convention_js__WEBPACK_IMPORTED_MODULE_1__.usesCodeowners)(settings) ? await policy.codeowners() : undefined;
    try {
        const convention = (0,_branch_convention_js__WEBPACK_IMPORTED_MODULE_1__.conventionOf)(settings, codeowners);
        if (convention.teams?.length !== 0)
            return convention;
    }
    catch (error) {
        throw error instanceof _branch_template_js__WEBPACK_IMPORTED_MODULE_2__.TemplateError ? new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_0__.CannotRun('invalid-input', error.message) : error;
    }
    const problem = codeowners?.file
        ? `${codeowners.file} names no team`
        : 'the base has no CODEOWNERS, or nothing is checked out';
    throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_0__.CannotRun('invalid-input', `teams is "codeowners", but ${problem}. List the teams instead.`);
}


/***/ }),

/***/ "./src/runtime/comment.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   commentOnPullRequest: () => (/* binding */ commentOnPullRequest)
/* harmony export */ });
/* harmony import */ var _host_event_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/host/event.ts");
/* harmony import */ var _host_github_comment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/host/github/comment.ts");
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/report/cannot-run.ts");



/**
 * Keeps a command's one comment on the event's pull request, if the event has one. A failure is returned as a warning,
 * so that it does not hide the command's verdict.
 */
async function commentOnPullRequest(comment, { event, github }) {
    try {
        const pullRequest = (0,_host_event_js__WEBPACK_IMPORTED_MODULE_0__.pullRequestNumber)(event);
        if (pullRequest === undefined)
            return [];
        await (0,_host_github_comment_js__WEBPACK_IMPORTED_MODULE_1__.keepComment)(await github(), { ...comment, pullRequest });
        return [];
    }
    catch (error) {
        if (!(error instanceof _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__.CannotRun))
            throw error;
        const { code, message } = error.finding;
        return [{ level: 'warning', code, message: `The comment was not written. ${message}` }];
    }
}


/***/ }),

/***/ "./src/runtime/commits.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parentOf: () => (/* binding */ parentOf),
/* harmony export */   requireCommit: () => (/* binding */ requireCommit),
/* harmony export */   requireMerged: () => (/* binding */ requireMerged)
/* harmony export */ });
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/report/cannot-run.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/text/phrases.ts");
// Finds the commits that an input names, also from a checkout of depth 1.


/** No server looks up an abbreviated id, so a shallow checkout is deepened until it has the commit. */
async function requireCommit(ref, { refs }) {
    const history = refs.history();
    for (const depth of /^[\da-f]{7,39}$/.test(ref) ? [31, 255, 9999] : []) {
        if ((await history.local(ref)) ?? !(await history.find(`HEAD~${depth}`)))
            break;
    }
    return history.require(ref, 'commit');
}
/** The first parent, which for a merge is the branch that was merged into. Undefined for a root commit. */
async function parentOf(commit, { refs }) {
    const [parent] = await refs.history().parents(commit);
    return parent && refs.history().require(parent, "commit's parent");
}
/** Throws `CannotRun` unless the checkout descends from `commit`. Gives the checkout's own commit. */
async function requireMerged(commit, given, { refs }) {
    const history = refs.history();
    const head = await history.require('HEAD', 'head');
    if ((await history.mergeBase(commit, head)) === commit)
        return head;
    const remedy = 'If its pull request was squashed or rebased, name the commit that it became.';
    throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_0__.CannotRun('invalid-input', `The commit ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__.quote)(given)} is not in the checkout's history. ${remedy}`);
}


/***/ }),

/***/ "./src/runtime/graphs.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   graphSettings: () => (/* binding */ graphSettings),
/* harmony export */   loadChange: () => (/* binding */ loadChange),
/* harmony export */   loadGraph: () => (/* binding */ loadGraph),
/* harmony export */   loadWrittenChange: () => (/* binding */ loadWrittenChange),
/* harmony export */   loadWrittenGraph: () => (/* binding */ loadWrittenGraph)
/* harmony export */ });
/* harmony import */ var _deployment_remembering_sandbox_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/remembering-sandbox.ts");
/* harmony import */ var _graph_build_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/graph/build.ts");
/* harmony import */ var _graph_impact_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/graph/impact.ts");
/* harmony import */ var _renderer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/runtime/renderer.ts");




/** The configuration, with this repository's addresses and branches. Graphs built from one result share their parsing. */
async function graphSettings(context, config) {
    const { checkout, event, refs, policy } = context;
    const { environments, scope } = config ?? (await policy.config());
    const [remotes, defaultBranch] = await Promise.all([
        checkout.git?.ask(['config', '--get-regexp', String.raw `^remote\..*\.url$`]),
        refs.defaultBranch(),
    ]);
    const urls = remotes?.split('\n').map((line) => line.slice(line.indexOf(' ') + 1)) ?? [];
    const { pull_request: pull, merge_group: group } = event?.payload ?? {};
    const branches = [defaultBranch, pull?.base?.ref, group?.base_ref, event?.ref, refs.given.base];
    if (!event)
        branches.push(await checkout.git?.currentBranch());
    return {
        environments,
        scope,
        repositories: [
            ...urls.filter((url) => /^(?!file:)[^/\\]{2,}:/.test(url)),
            ...(event ? [process.env.GITHUB_REPOSITORY ?? ''] : []),
        ].filter(Boolean),
        branches: branches.flatMap((name) => name?.replace(/^(refs\/heads|(refs\/remotes\/)?origin)\//, '') ?? []),
        cache: new Map(),
    };
}
/** The graph of a commit or, where that is undefined, of the working tree. */
function loadGraph(context, commit, given) {
    return withRenders(context, given, (settings) => loadWrittenGraph(context, commit, settings));
}
/** Like `loadGraph`, but nothing is rendered, so Flux and Argo CD objects count as they are written. */
async function loadWrittenGraph(context, commit, settings) {
    context.progress('Reading the dependency graph');
    const [tree, resolved] = await Promise.all([context.checkout.tree(commit), settings ?? graphSettings(context)]);
    return (0,_graph_build_js__WEBPACK_IMPORTED_MODULE_1__.buildGraph)(tree, resolved);
}
/** Both graphs of the change under review, and what it reaches. Throws `NoBase` where there is no base. */
function loadChange(context, given) {
    return withRenders(context, given, (settings) => loadWrittenChange(context, settings));
}
/** Like `loadChange`, but nothing is rendered. */
async function loadWrittenChange(context, settings) {
    const { mergeBase, head: commit } = await context.refs.comparison();
    // The base goes first: git streams its blobs faster than a working tree gives its files, and the head reuses them.
    const [base, tree, changed] = await Promise.all([
        loadWrittenGraph(context, mergeBase, settings),
        context.checkout.tree(commit),
        context.refs.changedPaths(),
    ]);
    const head = await (0,_graph_build_js__WEBPACK_IMPORTED_MODULE_1__.updateGraph)(base, tree, changed, settings);
    return { base, head, changed, impact: (0,_graph_impact_js__WEBPACK_IMPORTED_MODULE_2__.impactOf)(base, head, changed, settings.scope) };
}
/** Nothing is fetched for a graph, so that every command finds the same deployments. */
async function withRenders(context, given, use) {
    const settings = given ?? (await graphSettings(context));
    return (0,_renderer_js__WEBPACK_IMPORTED_MODULE_3__.withSandbox)(context, (sandbox) => use({ ...settings, sandbox: (0,_deployment_remembering_sandbox_js__WEBPACK_IMPORTED_MODULE_0__.rememberingSandbox)(sandbox) }));
}


/***/ }),

/***/ "./src/runtime/new-only.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NEW_ONLY_INPUT: () => (/* binding */ NEW_ONLY_INPUT),
/* harmony export */   existingAmong: () => (/* binding */ existingAmong),
/* harmony export */   isNewOnly: () => (/* binding */ isNewOnly),
/* harmony export */   loadBefore: () => (/* binding */ loadBefore),
/* harmony export */   newOnlySetting: () => (/* binding */ newOnlySetting)
/* harmony export */ });
/* harmony import */ var _host_file_changes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/host/file-changes.ts");
/* harmony import */ var _host_refs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/host/refs.ts");
/* harmony import */ var _text_multimap_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/text/multimap.ts");
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/runtime/inputs.ts");
// What `new-only` means for every check: whether it is on, which base counts, and which findings that base has too.




const NEW_ONLY_INPUT = {
    'new-only': (0,_inputs_js__WEBPACK_IMPORTED_MODULE_1__.boolean)('Do not fail for what the base has too. Default: `new-only` in the configuration, or false.'),
};
/** Undefined where neither the input nor the configuration says. */
async function newOnlySetting(inputs, { policy }) {
    return inputs['new-only'] ?? (await policy.config())['new-only'];
}
async function isNewOnly(inputs, context) {
    return (await newOnlySetting(inputs, context)) ?? false;
}
/** Undefined where there is no base. A scheduled run has none: it reviews no change, and would never fail. */
async function loadBefore({ checkout, refs, event }) {
    if (!checkout.git || (event?.name === 'schedule' && refs.given.base === undefined))
        return undefined;
    try {
        const { mergeBase, head } = await refs.comparison();
        const [tree, changes] = await Promise.all([checkout.tree(mergeBase), (0,_host_file_changes_js__WEBPACK_IMPORTED_MODULE_2__.fileChanges)(checkout.git, mergeBase, head)]);
        const former = new Map(changes.map(({ from, to }) => [to, from]));
        return { tree, formerPath: (path) => former.get(path) ?? path };
    }
    catch (error) {
        if (error instanceof _host_refs_js__WEBPACK_IMPORTED_MODULE_0__.NoBase)
            return undefined;
        throw error;
    }
}
/**
 * The findings of the head that the base has too. Each of the base's accounts for one, so that a second copy is new.
 * `covers` says whether an old finding allows all that a current one of the same subject does.
 */
function existingAmong(current, old, { formerPath }, covers = () => true) {
    const alike = (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_3__.groupBy)(old, ({ file = '', subject }) => `${file}\0${subject}`);
    const claims = new Map();
    // A broad old finding is given up by one that a narrower one can account for, so that the order does not matter.
    const claim = (item, tried) => {
        const candidates = alike.get(`${formerPath(item.file ?? '')}\0${item.subject}`) ?? [];
        const canBeFreed = (each) => {
            const holder = claims.get(each);
            return holder !== undefined && !tried.has(each) && covers(each, item) && claim(holder, tried.add(each));
        };
        const found = candidates.find((each) => !claims.has(each) && covers(each, item)) ?? candidates.find(canBeFreed);
        if (found)
            claims.set(found, item);
        return found !== undefined;
    };
    // What a failed search has tried stays of no use until a claim changes.
    let tried = new Set();
    for (const item of current)
        if (claim(item, tried))
            tried = new Set();
    return new Set(claims.values());
}


/***/ }),

/***/ "./src/runtime/remotes.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FETCH_INPUTS: () => (/* binding */ FETCH_INPUTS),
/* harmony export */   withRemotes: () => (/* binding */ withRemotes)
/* harmony export */ });
/* harmony import */ var _deployment_remotes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/remotes.ts");
/* harmony import */ var _host_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/host/files.ts");
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/runtime/inputs.ts");



const FETCH_INPUTS = {
    fetch: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_2__.flag)("Fetch the remote charts, git bases and files that the base's `render.fetch-from` allows."),
    'cache-dir': (0,_inputs_js__WEBPACK_IMPORTED_MODULE_2__.text)('Where renders, and what `fetch` got, are kept for later runs. Default: nothing is kept.'),
};
/** Lends `use` what lies outside the repository. The trees that it gives can be read only until `use` is done. */
async function withRemotes(inputs, context, use) {
    if (!inputs.fetch)
        return use(_deployment_remotes_js__WEBPACK_IMPORTED_MODULE_0__.FETCH_OFF);
    const { checkout, policy, progress } = context;
    const { render } = await policy.config();
    const { AllowList, Fetcher, openCache } = await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("packages/yaml"), __webpack_require__.e("src/text"), __webpack_require__.e("packages/semver"), __webpack_require__.e("packages/undici"), __webpack_require__.e("packages/zod"), __webpack_require__.e("packages/@actions/http-client"), __webpack_require__.e("src/host/fetch")]).then(__webpack_require__.bind(__webpack_require__, "./src/host/fetch/index.ts"));
    const allowed = new AllowList(render?.['fetch-from'] ?? []);
    return (0,_host_files_js__WEBPACK_IMPORTED_MODULE_1__.withScratchDirectory)(async (scratch) => {
        const cache = await openCache(inputs['cache-dir'] ?? scratch, checkout);
        const fetcher = new Fetcher({ allowed, cache, scratch, progress });
        try {
            return await use(fetcher);
        }
        finally {
            await fetcher.close();
        }
    });
}


/***/ }),

/***/ "./src/runtime/render-cache.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   keepingRenders: () => (/* binding */ keepingRenders)
/* harmony export */ });
/** The context in which every sandbox keeps its renders in `directory`, if there is one. */
async function keepingRenders(context, directory) {
    if (directory === undefined)
        return context;
    const [{ RenderCaching }, { RenderCache }, { isKeepable }] = await Promise.all([
        __webpack_require__.e(/* import() */ "src/deployment").then(__webpack_require__.bind(__webpack_require__, "./src/deployment/caching-sandbox.ts")),
        Promise.all(/* import() */[__webpack_require__.e("src/host"), __webpack_require__.e("src/host/fetch")]).then(__webpack_require__.bind(__webpack_require__, "./src/host/render-cache.ts")),
        Promise.all(/* import() */[__webpack_require__.e("src/tools/helmfile"), __webpack_require__.e("src/deployment"), __webpack_require__.e("src/render")]).then(__webpack_require__.bind(__webpack_require__, "./src/render/keepable.ts")),
    ]);
    const cache = await RenderCache.open(directory, context.checkout);
    const caching = new RenderCaching(cache, isKeepable);
    return { ...context, withRenderCache: (sandbox, use) => use(caching.around(sandbox)).finally(() => cache.trim()) };
}


/***/ }),

/***/ "./src/runtime/renderer.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   overlayBuilder: () => (/* binding */ overlayBuilder),
/* harmony export */   renderResources: () => (/* binding */ renderResources),
/* harmony export */   withSandbox: () => (/* binding */ withSandbox)
/* harmony export */ });
/* harmony import */ var _host_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/host/files.ts");
/* harmony import */ var _host_ignored_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/host/ignored-files.ts");
/* harmony import */ var _host_sandbox_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/host/sandbox.ts");
/* harmony import */ var _kubernetes_resources_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/kubernetes/resources.ts");




/** Lends `use` a sandbox under the base's configuration. Every render of every command runs in one. */
async function withSandbox(context, use, remotes) {
    const { render } = await context.policy.config();
    const ignored = (0,_host_ignored_files_js__WEBPACK_IMPORTED_MODULE_1__.ignoredFilesOf)(context.checkout);
    const submodule = (path, commit) => context.checkout.submoduleTree(path, commit);
    return (0,_host_files_js__WEBPACK_IMPORTED_MODULE_0__.withScratchDirectory)((scratch) => {
        const sandbox = new _host_sandbox_js__WEBPACK_IMPORTED_MODULE_2__.ScratchSandbox(scratch, render, remotes, ignored, submodule);
        return context.withRenderCache?.(sandbox, use) ?? use(sandbox);
    });
}
/** The resources hold the true values of Secrets. A failure holds none, and may be shown. */
async function renderResources(source, context) {
    const rendering = await source.render(context);
    if ('failure' in rendering)
        return rendering;
    const read = (0,_kubernetes_resources_js__WEBPACK_IMPORTED_MODULE_3__.readResources)(rendering.manifests);
    return 'failure' in read ? { failure: read.failure } : { ...rendering, ...read };
}
/** Builds overlays with edits in place. Each build has its own copy, so that a deleted file is really gone. */
function overlayBuilder(context) {
    return (tree, source) => {
        context.progress(`Building ${source.path}`);
        return withSandbox(context, (sandbox) => source.render({ tree, sandbox }));
    };
}


/***/ }),

/***/ "./src/runtime/selected-targets.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   selectTargets: () => (/* binding */ selectTargets)
/* harmony export */ });
/* harmony import */ var _graph_matrix_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/graph/matrix.ts");
/* harmony import */ var _host_refs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/host/refs.ts");
/* harmony import */ var _render_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/render/plan.ts");
/* harmony import */ var _render_variants_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/render/variants.ts");
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/report/cannot-run.ts");
/* harmony import */ var _text_order_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/text/order.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _graphs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/runtime/graphs.ts");
/* harmony import */ var _targets_input_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/runtime/targets-input.ts");









/** What the inputs `targets` and `shard` mean, for every command that renders a change. */
async function selectTargets(context, { targets, shard }) {
    if (targets && shard)
        throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_4__.CannotRun('invalid-input', 'Give either targets or shard, not both.');
    const [config, sides] = [await context.policy.config(), await loadSides(context)];
    const trees = [sides.head.tree, ...(sides.base ? [sides.base.tree] : [])];
    const given = shard
        ? shardPaths(shard, sides)
        : targets?.map((path) => (0,_targets_input_js__WEBPACK_IMPORTED_MODULE_6__.directoryInTree)(context.checkout, trees, path));
    const paths = (0,_text_order_js__WEBPACK_IMPORTED_MODULE_7__.sortedUnique)(given ?? sides.affected);
    const plan = (0,_render_plan_js__WEBPACK_IMPORTED_MODULE_2__.planRenders)(sides.base, sides.head, {
        paths,
        change: given ? undefined : sides.change,
        skip: config.render?.skip,
    });
    return { ...sides, paths, plan };
}
/** The scope is worked out again here. The shard's digest proves that it came out the same. */
function shardPaths(shard, { head, impact }) {
    if (shard === 'removed')
        return impact?.removed.map(({ target }) => target.path) ?? [];
    const reached = impact?.affected.map(({ target }) => target) ?? [];
    // The scope takes every target with `all`, and where there is no base.
    const paths = (0,_graph_matrix_js__WEBPACK_IMPORTED_MODULE_0__.pathsOfShard)(reached, shard) ?? (0,_graph_matrix_js__WEBPACK_IMPORTED_MODULE_0__.pathsOfShard)(head.targets, shard);
    if (paths)
        return paths;
    throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_4__.CannotRun('invalid-input', `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_8__.quote)(shard)} is no shard of this change. Pass matrix.shard from the scope's shards. Give the scope the same refs and configuration as this step, and neither changed-files nor platform-paths as an input.`);
}
async function loadSides(context) {
    try {
        const { base, head, changed, impact } = await (0,_graphs_js__WEBPACK_IMPORTED_MODULE_5__.loadChange)(context);
        const guessed = (0,_render_variants_js__WEBPACK_IMPORTED_MODULE_3__.reachedByGuess)(head, changed);
        const affected = [...impact.affected.filter(({ target }) => !guessed.has(target)), ...impact.removed].map(({ target }) => target.path);
        affected.push(...(0,_render_variants_js__WEBPACK_IMPORTED_MODULE_3__.chartsAlsoReleased)(head, changed));
        return { base, head, affected, impact, change: { files: new Set(changed), units: impact.units } };
    }
    catch (error) {
        if (!(error instanceof _host_refs_js__WEBPACK_IMPORTED_MODULE_1__.NoBase))
            throw error;
        const head = await (0,_graphs_js__WEBPACK_IMPORTED_MODULE_5__.loadGraph)(context, await context.refs.head());
        const change = { files: new Set(), units: undefined };
        return { head, affected: head.targets.map(({ path }) => path), change, doubt: error.message };
    }
}


/***/ }),

/***/ "./src/runtime/store-inputs.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SNAPSHOT_OUTPUTS: () => (/* binding */ SNAPSHOT_OUTPUTS),
/* harmony export */   STORE_INPUTS: () => (/* binding */ STORE_INPUTS),
/* harmony export */   exposure: () => (/* binding */ exposure),
/* harmony export */   omissions: () => (/* binding */ omissions),
/* harmony export */   parsed: () => (/* binding */ parsed),
/* harmony export */   resolveCommit: () => (/* binding */ resolveCommit)
/* harmony export */ });
/* harmony import */ var _host_s3_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/host/s3/address.ts");
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/report/cannot-run.ts");
/* harmony import */ var _snapshot_keys_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/snapshot/keys.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/runtime/inputs.ts");
// What backup-config and restore-config share.





/** Text that `parse` turns into a value. `expected` completes "The input takes …". */
function parsed(description, expected, parse) {
    return {
        ...(0,_inputs_js__WEBPACK_IMPORTED_MODULE_3__.text)(description),
        parse(raw, name) {
            const value = raw === undefined ? undefined : parse(raw.trim());
            if (raw === undefined || value !== undefined)
                return value;
            throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_1__.CannotRun('invalid-input', `The input ${name} takes ${expected}, not ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__.quote)(raw)}.`);
        },
    };
}
const STORE_INPUTS = {
    name: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_3__.required)(parsed('The system that the snapshot is of, such as `payments/prod`.', 'up to 200 letters, digits, dots, hyphens and underscores, in parts split by / that each start with a letter or digit', (raw) => _snapshot_keys_js__WEBPACK_IMPORTED_MODULE_2__.NAME.exec(raw)?.[0])),
    bucket: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_3__.required)((0,_inputs_js__WEBPACK_IMPORTED_MODULE_3__.text)('The name of the bucket.')),
    endpoint: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_3__.text)('The URL of a store that is compatible with S3. Default: `AWS_ENDPOINT_URL_S3`, `AWS_ENDPOINT_URL`, or else AWS.'),
    region: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_3__.text)("The bucket's region. Default: `AWS_REGION`, `AWS_DEFAULT_REGION`, or `us-east-1` with an endpoint."),
};
const SNAPSHOT_OUTPUTS = {
    key: "The snapshot's key in the bucket.",
    'version-id': 'Its version id, which names these bytes for good.',
    sha256: 'The SHA-256 of the archive.',
    'retain-until': 'When its lock runs out.',
};
/** An id is taken as it is where git does not know it, so that neither command needs a checkout. */
async function resolveCommit(ref, { checkout, refs }) {
    const id = ref.toLowerCase();
    if (_snapshot_keys_js__WEBPACK_IMPORTED_MODULE_2__.COMMIT.test(id)) {
        const known = checkout.git && id.length < 40 ? await refs.history().local(id) : undefined;
        return known?.startsWith(id) ? known : id;
    }
    if (checkout.git)
        return refs.history().require(ref, 'commit');
    const expected = 'Outside a git repository, the input commit takes an id of 7 to 64 hexadecimal digits';
    throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_1__.CannotRun('invalid-input', `${expected}, not ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__.quote)(ref)}.`);
}
function exposure(address) {
    const message = `${address.url} is plain HTTP, so anyone on the way can read the snapshot. Use HTTPS.`;
    return (0,_host_s3_address_js__WEBPACK_IMPORTED_MODULE_0__.isExposed)(address) ? [{ level: 'warning', code: 'store-insecure', message }] : [];
}
/** What the manifest says is missing. It is told when the snapshot is taken, and again when it is needed. */
function omissions({ absent = [], redacted = [], }) {
    const messages = [
        absent.length > 0 &&
            `The cluster did not have ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__.count)(absent.length, 'object')} of the target: ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__.listSome)(absent)}.`,
        redacted.length > 0 &&
            `Secret values are left out of ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__.listSome)(redacted)}, which kubectl will pass over. A backup with include-secrets keeps them.`,
    ];
    return messages.flatMap((message) => (message ? [{ level: 'notice', code: 'left-out', message }] : []));
}


/***/ }),

/***/ "./src/runtime/targets-input.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SHARD_INPUT: () => (/* binding */ SHARD_INPUT),
/* harmony export */   directoryInTree: () => (/* binding */ directoryInTree),
/* harmony export */   targetList: () => (/* binding */ targetList)
/* harmony export */ });
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/report/cannot-run.ts");
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/runtime/inputs.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tree/file-tree.ts");




const SHARD_INPUT = {
    shard: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_1__.text)("In place of `targets`: the `shard` of an entry in the scope's `shards`, or `removed` for the targets that the change deletes."),
};
/** A list of paths that may also be the scope's `targets`, or an entry of its matrix. */
function targetList(description) {
    const plain = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_1__.list)(description);
    const parse = (raw, name) => {
        if (raw === undefined || !/^\s*(\[\s*)?\{\s*"/.test(raw))
            return plain.parse(raw, name);
        try {
            const entries = [JSON.parse(raw)].flat();
            const paths = entries.flatMap(({ path, paths }) => paths ?? path);
            if (paths.every((path) => typeof path === 'string'))
                return paths;
        }
        catch {
            // Reported below, like objects of the wrong shape.
        }
        throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_0__.CannotRun('invalid-input', `The input ${name} takes paths, or JSON objects that have a path or paths, not ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__.quote)(raw)}.`);
    };
    return { ...plain, parse };
}
/** A person's path starts at the working directory, and the scope's at the root. */
function directoryInTree(checkout, trees, given) {
    const candidates = [checkout.pathInTree(given), (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_2__.resolvePath)('.', given)].filter((path) => path !== undefined);
    const found = candidates.find((path) => trees.some((tree) => (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_2__.isDirectory)(tree, path)));
    if (found !== undefined)
        return found;
    throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_0__.CannotRun('invalid-input', `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__.quote)(given)} is no directory of the repository. Check the path.`);
}


/***/ })

};
