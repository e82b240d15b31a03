export const id = "src/jobs/assert-no-merge-call";
export const ids = ["src/jobs/assert-no-merge-call"];
export const modules = {

/***/ "./src/jobs/assert-no-merge-call/command.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ assert_no_merge_call_command)
});

// EXTERNAL MODULE: ./src/host/write-files.ts + 1 modules
var write_files = __webpack_require__("./src/host/write-files.ts");
// EXTERNAL MODULE: ./src/report/cannot-run.ts
var cannot_run = __webpack_require__("./src/report/cannot-run.ts");
// EXTERNAL MODULE: ./src/report/sarif.ts
var sarif = __webpack_require__("./src/report/sarif.ts");
// EXTERNAL MODULE: ./src/runtime/command.ts
var command = __webpack_require__("./src/runtime/command.ts");
// EXTERNAL MODULE: ./src/runtime/common-inputs.ts
var common_inputs = __webpack_require__("./src/runtime/common-inputs.ts");
// EXTERNAL MODULE: ./src/runtime/config/guard-codes.ts
var guard_codes = __webpack_require__("./src/runtime/config/guard-codes.ts");
// EXTERNAL MODULE: ./src/runtime/inputs.ts
var inputs = __webpack_require__("./src/runtime/inputs.ts");
// EXTERNAL MODULE: ./src/runtime/new-only.ts
var new_only = __webpack_require__("./src/runtime/new-only.ts");
// EXTERNAL MODULE: ./src/runtime/policy.ts
var runtime_policy = __webpack_require__("./src/runtime/policy.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/secrets/mask-text.ts
var mask_text = __webpack_require__("./src/secrets/mask-text.ts");
// EXTERNAL MODULE: ./src/text/glob.ts
var glob = __webpack_require__("./src/text/glob.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/rules/index.ts + 12 modules
var assert_no_merge_call_rules = __webpack_require__("./src/jobs/assert-no-merge-call/rules/index.ts");
;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/findings.ts




const UNPARSED = { oversized: 'is over the limit of 16 MiB', 'too-deep': 'is nested too deeply to parse' };
/** Gives each hit its level, and sets aside those that an exception covers. */
function judgeScan(scan, { rules = {}, exceptions = [] }) {
    const unused = new Set(exceptions);
    const matchers = exceptions.map((exception) => ({ exception, covers: (0,glob.compilePathGlobs)([exception.path]) }));
    const findings = [];
    const hits = new Map();
    const followed = new Map();
    const calls = [];
    const excused = [];
    /** Returns whether the finding is reported, and not excused or turned off. */
    const add = (finding, hit) => {
        const covering = matchers.filter(({ exception, covers }) => exception.rule === finding.code && (exception.path === finding.file || covers(finding.file)));
        for (const { exception } of covering)
            unused.delete(exception);
        const level = rules[finding.code] ?? finding.level;
        if (level === 'off')
            return false;
        if (covering[0]) {
            excused.push({ finding, reason: covering[0].exception.reason });
            return false;
        }
        const reported = { ...finding, level: hit?.uncertain && level === 'error' ? 'warning' : level };
        findings.push(reported);
        if (hit)
            hits.set(reported, hit);
        return true;
    };
    for (const [file, inspection] of scan.inspected) {
        const unread = (level, problem, line) => add({
            level,
            code: 'not-inspected',
            file,
            line,
            message: `${file} may merge, but ${problem}. Check it yourself, then repair it or add an exception.`,
        });
        if (typeof inspection === 'string') {
            unread('error', UNPARSED[inspection]);
            continue;
        }
        followed.set(file, inspection.followed);
        for (const hit of inspection.hits) {
            const { code, line, call, does, through } = hit;
            const how = through === undefined ? '' : `, through ${through}`;
            const { level, remedy } = assert_no_merge_call_rules.RULES[code];
            const shown = (0,phrases.shorten)((0,mask_text.maskCredentials)(call), 160);
            if (add({ level, code, file, line, message: `\`${shown}\` ${does}${how}. ${remedy}` }, hit))
                calls.push({ file, line, rule: code, call: shown });
        }
        const { parseErrorLine, unparsedMergeLine } = inspection;
        if (unparsedMergeLine !== undefined)
            unread('error', `does not parse from line ${parseErrorLine}, so the merge or push that line ${unparsedMergeLine} names could not be judged`, unparsedMergeLine);
        else if (parseErrorLine !== undefined)
            unread('warning', `could be read only loosely from line ${parseErrorLine}`, parseErrorLine);
        else if (!inspection.complete)
            unread('warning', 'is too large for all of its wrappers to be followed');
    }
    return { findings, hits, followed, calls, excused, unused: [...unused] };
}
function unusedException({ path, rule }, file) {
    return {
        level: 'warning',
        code: 'unused-exception',
        file,
        message: `The exception for ${rule} in ${(0,phrases.quote)(path)} matches nothing. Remove it from guard.exceptions.`,
    };
}

// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/scan.ts
var assert_no_merge_call_scan = __webpack_require__("./src/jobs/assert-no-merge-call/scan.ts");
// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/selection.ts



/** The paths to scan. Globs of inputs start at the working directory, and those of the configuration at the root. */
async function selectPaths(tree, inputs, configured, checkout) {
    const fromRoot = (glob) => {
        const path = checkout.pathInTree(glob);
        if (path !== undefined)
            return path;
        throw new cannot_run.CannotRun('invalid-input', `${(0,phrases.quote)(glob)} lies outside ${checkout.root}. To scan it, name it in working-directory.`);
    };
    const paths = inputs.paths?.map(fromRoot) ?? configured.paths;
    const exclude = inputs.exclude?.map(fromRoot) ?? configured.exclude;
    const candidates = inputs.paths ? tree.paths : (0,file_tree.pathsUnder)(tree, checkout.prefix);
    if (!paths && !exclude)
        return candidates;
    const { compilePathGlobs } = await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, "./src/text/glob.ts"));
    const [isWanted, isExcluded] = [compilePathGlobs(paths ?? ['.']), compilePathGlobs(exclude ?? [])];
    return candidates.filter((path) => isWanted(path) && !isExcluded(path));
}

// EXTERNAL MODULE: ./src/report/blocks.ts
var report_blocks = __webpack_require__("./src/report/blocks.ts");
// EXTERNAL MODULE: ./src/report/finding.ts
var report_finding = __webpack_require__("./src/report/finding.ts");
// EXTERNAL MODULE: ./src/text/multimap.ts
var multimap = __webpack_require__("./src/text/multimap.ts");
// EXTERNAL MODULE: ./src/text/order.ts
var order = __webpack_require__("./src/text/order.ts");
;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/summary.ts





const NOUNS = {
    'remote-action': 'remote action',
    'shared-preset': 'shared preset',
    'remote-include': 'remote include',
    submodule: 'submodule',
    'oversized-file': 'oversized file',
    'unparsed-file': 'unparsed file',
};
/** The remote and unparsed things that the scan did not inspect, without repeats. */
function uninspectedOf({ inspected, submodules }) {
    const all = [...inspected].flatMap(([name, inspection]) => {
        if (typeof inspection === 'string')
            return [{ kind: inspection === 'oversized' ? 'oversized-file' : 'unparsed-file', name }];
        return [
            ...inspection.remotes,
            ...(inspection.complete ? [] : [{ kind: 'oversized-file', name }]),
            ...(inspection.parseErrorLine === undefined ? [] : [{ kind: 'unparsed-file', name }]),
        ];
    });
    return Object.keys(NOUNS).flatMap((kind) => {
        const names = kind === 'submodule' ? submodules : all.filter((item) => item.kind === kind).map((item) => item.name);
        return (0,order.sortedUnique)(names).map((name) => ({ kind, name }));
    });
}
/** One line for each kind of thing that stands in every run, with the list folded away. */
function summaryOf(uninspected, excused) {
    const kinds = [...(0,multimap.groupBy)(uninspected, ({ kind }) => kind)].map(([kind, all]) => (0,phrases.count)(all.length, NOUNS[kind]));
    const items = uninspected.map(({ kind, name }) => [`${NOUNS[kind]} `, (0,report_blocks.code)(name)]);
    const rows = excused.map(({ finding, reason }) => [(0,report_blocks.code)((0,report_finding.placeOf)(finding)), (0,report_blocks.code)(finding.code), reason]);
    const blocks = [];
    if (items.length > 0) {
        const title = `Not inspected: ${kinds.join(', ')}`;
        blocks.push({ type: 'collapsed', title, onTerminal: true, blocks: [{ type: 'list', items }] });
    }
    if (rows.length > 0) {
        const table = { type: 'table', columns: ['Place', 'Rule', 'Reason'], rows };
        const text = `Excused: ${(0,phrases.count)(rows.length, 'finding')} in ${(0,phrases.listSome)((0,order.sortedUnique)(excused.map(({ finding }) => finding.file)), 3)}.`;
        blocks.push({ type: 'paragraph', text }, { type: 'collapsed', title: 'The reasons', blocks: [table] });
    }
    return blocks;
}

;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/command.ts















const NAME = 'assert-no-merge-call';
const CODES = {
    ...Object.fromEntries(guard_codes.RULE_CODES.map((code) => [code, assert_no_merge_call_rules.RULES[code].meaning])),
    ...guard_codes.SCAN_CODES,
};
/* harmony default export */ const assert_no_merge_call_command = ((0,command.defineCommand)({
    name: NAME,
    description: 'Fail when code, a workflow or a bot merges a pull request or pushes to the default branch.',
    kind: 'check',
    inputs: {
        paths: (0,inputs.list)('Files, directories or globs to scan. Default: all tracked files in the working directory.'),
        exclude: (0,inputs.list)('Files, directories or globs to leave out.'),
        'sarif-file': (0,inputs.text)('Where to write the findings, old and new, as SARIF 2.1.0, for code scanning.'),
        ...new_only.NEW_ONLY_INPUT,
        ...common_inputs.REF_INPUTS,
    },
    outputs: {
        calls: 'What the rules found and no exception covers, as a list of `{ file, line, rule, call }`.',
        'files-scanned': 'How many files were read.',
        'not-inspected': 'What could not be seen into, as a list of `{ kind, name }`. The kinds are `remote-action`, `shared-preset`, `remote-include`, `submodule`, `oversized-file` and `unparsed-file`.',
    },
    codes: CODES,
    async run(inputs, context) {
        const { checkout, refs, policy, progress } = context;
        const head = await refs.head();
        const [tree, config, defaultBranch] = await Promise.all([
            head === undefined ? checkout.trackedTree() : checkout.tree(head),
            policy.config(),
            refs.defaultBranch(),
        ]);
        const settings = config.guard ?? {};
        const paths = await selectPaths(tree, inputs, settings, checkout);
        const ruleContext = { defaultBranch, forbid: settings.forbid };
        const scan = await (0,assert_no_merge_call_scan.scanTree)(tree, paths, ruleContext, progress);
        if (scan.read === 0) {
            const cause = tree.paths.length === 0
                ? `${checkout.root} has no ${checkout.git ? 'tracked ' : ''}file. In a workflow, run actions/checkout first`
                : `${(0,phrases.count)(paths.length, 'file')} of ${tree.paths.length} matched, and none is code or configuration. Check paths and exclude`;
            throw new cannot_run.CannotRun('nothing-scanned', `No file was scanned: ${cause}.`);
        }
        const judged = judgeScan(scan, settings);
        const { calls, excused, unused } = judged;
        const before = judged.findings.length > 0 && (await (0,new_only.isNewOnly)(inputs, context)) && (await (0,new_only.loadBefore)(context));
        let old = new Set();
        let callers;
        if (before) {
            const [{ existingFindings }, { newCallers }] = await Promise.all([
                Promise.all(/* import() */[__webpack_require__.e("src/jobs/assert-no-merge-call/languages"), __webpack_require__.e("src/jobs/assert-no-merge-call/documents"), __webpack_require__.e("src/jobs/assert-no-merge-call"), __webpack_require__.e("packages/@babel/parser"), __webpack_require__.e("src/jobs/assert-no-merge-call/reach")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/assert-no-merge-call/existing.ts")),
                Promise.all(/* import() */[__webpack_require__.e("src/jobs/assert-no-merge-call/languages"), __webpack_require__.e("src/jobs/assert-no-merge-call/documents"), __webpack_require__.e("src/jobs/assert-no-merge-call"), __webpack_require__.e("src/jobs/assert-no-merge-call/operations"), __webpack_require__.e("packages/@babel/parser"), __webpack_require__.e("src/jobs/assert-no-merge-call/model"), __webpack_require__.e("src/jobs/assert-no-merge-call/reach"), __webpack_require__.e("src/jobs/assert-no-merge-call/callers")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/assert-no-merge-call/callers/index.ts")),
            ]);
            const scanBase = async (wanted) => {
                const selected = new Set(await selectPaths(before.tree, inputs, settings, checkout));
                const former = [...new Set(wanted)].filter((path) => selected.has(path));
                return judgeScan(await (0,assert_no_merge_call_scan.scanTree)(before.tree, former, ruleContext, progress), settings);
            };
            old = await existingFindings(tree, judged, before, scanBase);
            callers = judgeScan(await newCallers(tree, paths, judged, old, before, scanBase, ruleContext), settings);
        }
        const found = [...judged.findings.filter((finding) => !old.has(finding)), ...(callers?.findings ?? [])];
        const existing = judged.findings.filter((finding) => old.has(finding));
        // A run over a part of the files cannot tell that an exception is of no use.
        const isPartial = inputs.paths !== undefined || inputs.exclude !== undefined || checkout.prefix !== '.';
        const findings = [
            ...found,
            ...(isPartial ? [] : unused.map((exception) => unusedException(exception, policy.configPath))),
        ];
        if (inputs['sarif-file'] !== undefined) {
            (0,write_files.writeFile)(checkout.resolve(inputs['sarif-file']), (0,sarif.renderSarif)(NAME, [...findings, ...existing], CODES, policy.configPath ?? runtime_policy.DEFAULT_CONFIG_PATH));
        }
        const uninspected = uninspectedOf(scan);
        const place = checkout.prefix === '.' || inputs.paths ? '' : ` in ${checkout.prefix}`;
        const result = resultOf(found, existing.some(isCall) ? 'new ' : '', excused.length > 0);
        return {
            headline: `Read ${(0,phrases.count)(scan.read, 'file')}${place} and ${result}.`,
            findings,
            existing,
            outputs: {
                calls: [...calls, ...(callers?.calls ?? [])],
                'files-scanned': scan.read,
                'not-inspected': uninspected,
            },
            details: summaryOf(uninspected, excused),
        };
    },
}));
const isCall = ({ code }) => code !== 'not-inspected';
function resultOf(found, age, hasExcused) {
    const failures = found.filter(({ level }) => level === 'error');
    const [errors, calls] = [failures.filter(isCall).length, found.filter(isCall).length];
    if (errors > 0)
        return `found ${(0,phrases.count)(errors, `${age}way`)} to change a branch without a person`;
    if (failures.length > 0)
        return `could not inspect ${(0,phrases.count)(failures.length, 'file')} that may merge`;
    if (calls > 0)
        return `found ${(0,phrases.count)(calls, `${age}call`)} to look at`;
    return `found no ${age || (hasExcused ? 'unexcused ' : '')}merge call`;
}


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/existing.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   existingFindings: () => (/* binding */ existingFindings),
/* harmony export */   isUnchanged: () => (/* binding */ isUnchanged)
/* harmony export */ });
/* harmony import */ var _runtime_new_only_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/runtime/new-only.ts");
/* harmony import */ var _text_multimap_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/text/multimap.ts");
/* harmony import */ var _reach_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/jobs/assert-no-merge-call/reach/index.ts");
/* harmony import */ var _reach_reach_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/jobs/assert-no-merge-call/reach/reach.ts");
/* harmony import */ var _scan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/jobs/assert-no-merge-call/scan.ts");
// Which of the guard's findings the base has too.





/** `scanBase` judges those paths of the base as the head was judged. It is asked only about files that changed. */
async function existingFindings(tree, result, before, scanBase) {
    const isUntouched = ({ file }) => [file, ...(result.followed.get(file) ?? [])].every((path) => isUnchanged(path, tree, before));
    const touched = result.findings.filter((finding) => !isUntouched(finding));
    const former = await scanBase(touched.map(({ file }) => before.formerPath(file)));
    const known = new Set(former.findings.map(({ file }) => file));
    const comparable = touched.filter(({ file }) => known.has(before.formerPath(file)));
    const same = (0,_runtime_new_only_js__WEBPACK_IMPORTED_MODULE_0__.existingAmong)(await callsOf(tree, comparable, result), await callsOf(before.tree, former.findings, former), before, (old, current) => isAmong(current.routes, old.routes) && (0,_reach_reach_js__WEBPACK_IMPORTED_MODULE_3__.staysWithin)(current.reach, old.reach));
    return new Set([...result.findings.filter(isUntouched), ...[...same].map(({ finding }) => finding)]);
}
const isUnchanged = (path, tree, before) => tree.kind(path) === before.tree.kind(path) &&
    (tree.kind(path) === undefined ||
        (tree.contentId(path) !== undefined && tree.contentId(path) === before.tree.contentId(path)));
async function callsOf(tree, findings, { hits }) {
    const calls = [];
    for (const [file, inFile] of (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_4__.groupBy)(findings, (finding) => finding.file)) {
        const bytes = (await tree.read(file)) ?? Buffer.alloc(0);
        const source = bytes.length > _scan_js__WEBPACK_IMPORTED_MODULE_2__.MAX_BYTES ? undefined : (0,_scan_js__WEBPACK_IMPORTED_MODULE_2__.decode)(bytes);
        let reachAt;
        for (const finding of inFile) {
            const [hit, subject] = [hits.get(finding), `${finding.code} ${finding.level}`];
            if (hit) {
                const reach = (reachAt ??= (0,_reach_index_js__WEBPACK_IMPORTED_MODULE_1__.reachesIn)(file, source ?? ''))(hit.offset);
                calls.push({ finding, file, subject: `${subject} ${hit.does}`, routes: hit.routes, reach });
            }
            else {
                // A file that could not be judged must not take in a merge unseen.
                const lines = source?.split('\n').filter((line) => /merge|push|approve/i.test(line));
                const routes = lines?.map((line) => line.trim()) ?? [tree.contentId(file) ?? 'edited'];
                calls.push({ finding, file, subject, routes: finding.level === 'error' ? routes : [], reach: { cases: [] } });
            }
        }
    }
    return calls;
}
/** Whether `all` has each item at least as often as `some` does. */
function isAmong(some, all) {
    const left = (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_4__.groupBy)(all, (item) => item);
    return some.every((item) => left.get(item)?.pop() !== undefined);
}


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/file-kinds.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   kindOfFile: () => (/* binding */ kindOfFile),
/* harmony export */   kindOfPath: () => (/* binding */ kindOfPath),
/* harmony export */   kindOfScript: () => (/* binding */ kindOfScript)
/* harmony export */ });
/* harmony import */ var _operations_command_line_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/jobs/assert-no-merge-call/operations/command-line.ts");

const BY_NAME = [
    [/^package\.json$/, 'package'],
    [/^(\.?renovate(rc)?|renovate[.-][\w.-]+)\.json[5c]?$|^\.renovaterc$/, 'renovate'],
    [/\.(tf|tofu)\.json$/, 'terraform'],
    [/^\.kodiak\.toml$/, 'kodiak'],
    [/^((gnu)?makefile(\.(am|in|inc|common|include))?|\.?justfile)$/, 'make'],
    [/^(docker|container)file(\.|$)/, 'dockerfile'],
    [/^(rakefile|dangerfile|fastfile)$/, 'ruby'],
    [/^jenkinsfile(\.|$)/, 'groovy'],
];
const ENDINGS = {
    shell: 'sh bash zsh ksh bats',
    powershell: 'ps1 psm1',
    javascript: 'js mjs cjs jsx ts mts cts tsx',
    python: 'py pyw',
    go: 'go',
    java: 'java',
    rust: 'rs',
    ruby: 'rb rake',
    csharp: 'cs csx cake',
    groovy: 'groovy gradle kt kts',
    graphql: 'graphql gql',
    yaml: 'yml yaml',
    make: 'mk mak make just',
    dockerfile: 'dockerfile',
    terraform: 'tf tofu',
};
const BY_ENDING = new Map(Object.entries(ENDINGS).flatMap(([kind, endings]) => endings.split(' ').map((ending) => [ending, kind])));
/** `script` is a file whose first line decides. Undefined for prose, data and other languages. */
function kindOfPath(path) {
    const base = path.slice(path.lastIndexOf('/') + 1).toLowerCase();
    const dot = base.lastIndexOf('.');
    const byEnding = dot === -1 ? undefined : BY_ENDING.get(base.slice(dot + 1));
    if (byEnding)
        return byEnding;
    const named = BY_NAME.find(([pattern]) => pattern.test(base))?.[1];
    if (named)
        return named;
    if (/\.json5?$/.test(base))
        return /(^|\/)\.?renovate[\w-]*\/|^default\.json5?$/.test(path) ? 'renovate' : undefined;
    return dot <= 0 ? 'script' : undefined;
}
/** The language that a `#!` line names. Git runs a hook that has none with sh. */
function kindOfScript(path, start) {
    const line = /^(?:\ufeff|\xef\xbb\xbf)?#!(.*)/.exec(start)?.[1];
    if (line === undefined)
        return /(^|\/)\.(husky|githooks)\//.test(path) ? 'shell' : undefined;
    const programs = line.trim().split(/\s+/).map(_operations_command_line_js__WEBPACK_IMPORTED_MODULE_0__.programOf);
    if (programs.includes('make'))
        return 'make';
    return programs.includes('ts-node') ? 'javascript' : programs.map(_operations_command_line_js__WEBPACK_IMPORTED_MODULE_0__.interpreterLanguage).find(Boolean);
}
/** The kind of a file whose text is at hand. */
function kindOfFile(path, text) {
    const named = kindOfPath(path) ?? 'script';
    return named === 'script' ? kindOfScript(path, text.slice(0, 200)) : named;
}


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/inspect.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  inspect: () => (/* binding */ inspect)
});

// EXTERNAL MODULE: ./src/text/lines.ts
var text_lines = __webpack_require__("./src/text/lines.ts");
// EXTERNAL MODULE: ./src/text/multimap.ts
var multimap = __webpack_require__("./src/text/multimap.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/documents/atlantis.ts
var atlantis = __webpack_require__("./src/jobs/assert-no-merge-call/documents/atlantis.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/documents/contents.ts + 1 modules
var documents_contents = __webpack_require__("./src/jobs/assert-no-merge-call/documents/contents.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/model/value.ts
var value = __webpack_require__("./src/jobs/assert-no-merge-call/model/value.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/operations/program.ts + 2 modules
var operations_program = __webpack_require__("./src/jobs/assert-no-merge-call/operations/program.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/operations/routes.ts
var routes = __webpack_require__("./src/jobs/assert-no-merge-call/operations/routes.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/prefilter.ts + 1 modules
var assert_no_merge_call_prefilter = __webpack_require__("./src/jobs/assert-no-merge-call/prefilter.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/rules/index.ts + 12 modules
var rules = __webpack_require__("./src/jobs/assert-no-merge-call/rules/index.ts");
;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/unparsed-merge.ts
const MERGE_TEXT = /\b(gh|hub) +pr +merge\b(?!.*--disable-auto)|\bglab +mr +(merge|accept)\b|\bgit +push .*[ :](main|master)(?![\w/:-])|\b(get_?)?(pulls?|pr|mr|pull_?requests?)(\([^()]*\))?\.merge\(|\.merge_?pull_?request\b|\b(mergePullRequest|enablePullRequestAutoMerge|enqueuePullRequest)\(input|\bput\b.*\/(pulls|merge_requests)\/\S+\/merge\b/i;
const PROSE = /^\s*(#|\/\/|\/?\*)|\b(echo|print\w*|puts|log\w*|write-\w+|assert\w*|expect|verify)\b/i;
/**
 * The first line from `parseErrorLine` on that looks like a merge and has no hit. After a syntax error a parser may
 * take such a line for part of a string, and the file must not pass for that reason.
 */
function findUnparsedMerge(source, parseErrorLine, hits) {
    // A call is reported where it starts, which may be some lines before its keywords.
    const explained = new Set(hits.flatMap(({ line }) => [0, 1, 2, 3, 4, 5].map((more) => line + more)));
    const index = source.split('\n').findIndex((text, at) => {
        if (at + 1 < parseErrorLine || explained.has(at + 1) || text.length > 2000)
            return false;
        const match = MERGE_TEXT.exec(text);
        return match !== null && !PROSE.test(text.slice(0, match.index));
    });
    return index === -1 ? undefined : index + 1;
}

;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/inspect.ts










const IN_ORDER = Object.keys(rules.RULES);
/** Parses one file and applies every rule to it. */
async function inspect(path, kind, source, context, prefilter, tree) {
    const contents = await (0,documents_contents.contentsOf)(path, kind, source, context, prefilter);
    const lines = new text_lines.LineIndex(source);
    const hits = new Map();
    const record = (matches, { text, written = text, locate }) => {
        const leadingTo = (0,routes.routesBySite)(matches);
        const outermost = new Map();
        for (const { stack } of matches)
            for (const { start } of stack)
                (0,multimap.append)(outermost, start, stack[0].start);
        for (const { code, verdict, stack, operation } of distinct(matches)) {
            const [{ start, end }] = stack;
            const line = lines.lineAt(locate(start));
            const call = written
                .slice(start, Math.min(end, start + 1000))
                .replace(value.PLACEHOLDERS, '$($1)')
                .replace(/[\\`]\r?\n/g, ' ')
                .replace(/\s+/g, ' ')
                .trim();
            // A new version of an action is the same call, and so is one that a formatter has laid out anew.
            // A push in another file is the same however that file is named or started.
            const words = operation.kind === 'action' || operation.kind === 'implicit-push' ? '' : call.replace(/[\s"',;]/g, '');
            const earlier = hits.get(`${code} ${line}`);
            const routes = [...(earlier?.routes ?? []), ...leadingTo(stack).map((route) => `${words} ${route}`)];
            const hit = earlier && !earlier.uncertain ? earlier : { ...verdict, code, line, call, offset: locate(start) };
            const entries = [...(earlier?.entries ?? []), ...(outermost.get(start) ?? []).map(locate)];
            hits.set(`${code} ${line}`, { ...hit, routes, entries });
        }
    };
    record(contents.operations.flatMap(({ operation, site }) => judge(operation, [site], context) ?? []), { text: source, locate: (offset) => offset });
    let { parseErrorAt } = contents;
    let complete = true;
    const mentionsForge = (0,assert_no_merge_call_prefilter.hasForgeName)(source);
    for (const program of contents.programs) {
        if (!prefilter.mayHaveFinding([program.text, ...(program.environment?.values() ?? [])].join('\n')))
            continue;
        const assignments = program.language === 'shell' ? (0,atlantis.atlantisAssignments)(program.text) : [];
        const matches = assignments.flatMap((site) => judge(atlantis.ATLANTIS_MERGES, [site], context) ?? []);
        const parsed = await (0,operations_program.operationsOf)(program, { mentionsForge, prefilter }, (operation, stack, locate = (offset) => offset) => {
            const match = judge(operation, stack, context);
            if (!match)
                return;
            const inSource = ({ start, end }) => ({ start: locate(start), end: locate(start) + end - start });
            const [outermost, ...inner] = stack;
            matches.push({ ...match, stack: [inSource(outermost), ...inner.map(inSource)] });
        });
        if (parsed.parseErrorAt !== undefined)
            parseErrorAt ??= program.locate(parsed.parseErrorAt);
        complete &&= parsed.complete;
        record(matches, program);
    }
    const followed = new Set();
    for (const steps of contents.jobs) {
        const { implicitPushes } = await Promise.all(/* import() */[__webpack_require__.e("src/jobs/assert-no-merge-call/operations"), __webpack_require__.e("src/jobs/assert-no-merge-call/workflow-run"), __webpack_require__.e("src/jobs/assert-no-merge-call/reach")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/assert-no-merge-call/workflow-run/implicit-pushes.ts"));
        const { CalledFiles } = await Promise.all(/* import() */[__webpack_require__.e("src/jobs/assert-no-merge-call/documents"), __webpack_require__.e("src/jobs/assert-no-merge-call/workflow-run")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/assert-no-merge-call/workflow-run/called-files.ts"));
        const files = new CalledFiles(tree, context, followed);
        for (const { operation, stack, program } of await implicitPushes(steps, files, context)) {
            const match = judge(operation, stack, context);
            if (match)
                record([match], program ?? { text: source, locate: (offset) => offset });
        }
    }
    const found = [...hits.values()].sort((a, b) => a.line - b.line);
    const parseErrorLine = parseErrorAt === undefined ? undefined : lines.lineAt(parseErrorAt);
    const unparsedMergeLine = parseErrorLine === undefined ? undefined : findUnparsedMerge(source, parseErrorLine, found);
    return {
        hits: found,
        remotes: contents.remotes,
        parseErrorLine,
        unparsedMergeLine,
        complete,
        followed: [...followed],
    };
}
function judge(operation, stack, context) {
    for (const code of IN_ORDER) {
        const verdict = rules.RULES[code].judge(operation, context);
        if (verdict)
            return { code, verdict, stack, operation, stored: operation.kind === 'mutation' && operation.stored === true };
    }
    return undefined;
}
/**
 * Drops repeated matches. A wrapper that merges whatever it is given is reported in its body, not at each caller.
 * A mutation that the file both stores and sends is reported where it is sent.
 */
function distinct(matches) {
    const key = (stack) => stack.map((site) => site.start).join();
    const sure = new Set(matches.filter(({ verdict }) => !verdict.uncertain).map(({ stack }) => key(stack)));
    const seen = new Set(matches.map(({ stack }) => key(stack)));
    const sent = new Set(matches.filter(({ stored }) => !stored).map(({ verdict }) => verdict.does));
    return matches.filter(({ stack, verdict, stored }) => {
        const isRepeated = stack.some((_, at) => at > 0 && (verdict.uncertain ? seen : sure).has(key(stack.slice(at))));
        return !isRepeated && !(stored && sent.has(verdict.does));
    });
}


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/prefilter.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  READ_EVERYTHING: () => (/* binding */ READ_EVERYTHING),
  compilePrefilter: () => (/* binding */ compilePrefilter),
  hasForgeName: () => (/* binding */ hasForgeName)
});

// EXTERNAL MODULE: ./src/text/regexp.ts
var regexp = __webpack_require__("./src/text/regexp.ts");
;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/word-search.ts
/** A hash of five bits from each of four bytes, which are the same for a letter's two cases. */
const keyOf = (quad) => Math.imul(quad & 0x1f1f1f1f, 0x9e3779b1) >>> 16;
/** Four bytes as a little-endian number, with zeros for those past the end. */
const quadAt = (bytes, at) => (bytes[at] ?? 0) | ((bytes[at + 1] ?? 0) << 8) | ((bytes[at + 2] ?? 0) << 16) | ((bytes[at + 3] ?? 0) << 24);
const lowerCaseAt = (bytes, at) => (bytes[at] ?? 0) | 32;
/**
 * Finds which groups have a word in the bytes, in either letter case, as one bit for each group. Words have at least
 * four ASCII characters, so it is enough to look at every second place. A regular expression is several times slower.
 */
function compileWordSearch(groups) {
    const used = new Uint8Array(1 << 16);
    const candidates = new Map();
    groups.forEach((words, group) => {
        for (const word of words.map((each) => Buffer.from(each))) {
            for (const offset of [0, 1]) {
                // Where the key reaches past the word, any byte may follow.
                for (let after = 0; after < (offset + 4 > word.length ? 32 : 1); after++) {
                    const key = keyOf(quadAt(word, offset) | (after << 24));
                    used[key] = 1;
                    candidates.set(key, [...(candidates.get(key) ?? []), { word, offset, bit: 1 << group }]);
                }
            }
        }
    });
    const groupsAt = (bytes, at, key) => {
        let found = 0;
        for (const { word, offset, bit } of candidates.get(key) ?? []) {
            if (at < offset || at - offset + word.length > bytes.length)
                continue;
            let same = 0;
            while (same < word.length && lowerCaseAt(bytes, at - offset + same) === lowerCaseAt(word, same))
                same++;
            if (same === word.length)
                found |= bit;
        }
        return found;
    };
    return (bytes) => {
        const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
        let found = 0;
        for (let at = 0; (at = nextKey(view, at, used)) + 4 <= bytes.length; at += 2)
            found |= groupsAt(bytes, at, keyOf(view.getInt32(at, true)));
        const last = bytes.length - 3;
        const key = last < 0 ? 0 : keyOf(view.getUint16(last, true) | (view.getUint8(last + 2) << 16));
        return used[key] ? found | groupsAt(bytes, last, key) : found;
    };
}
/** The next even offset whose key is in `used`, or one too near the end to have a key. Unrolled, as it is the hot loop. */
function nextKey(view, from, used) {
    const length = view.byteLength;
    let at = from;
    for (; at + 10 <= length; at += 8) {
        if (used[keyOf(view.getInt32(at, true))] || used[keyOf(view.getInt32(at + 2, true))])
            break;
        if (used[keyOf(view.getInt32(at + 4, true))] || used[keyOf(view.getInt32(at + 6, true))])
            break;
    }
    while (at + 4 <= length && used[keyOf(view.getInt32(at, true))] === 0)
        at += 2;
    return at;
}

;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/prefilter.ts


/** Every operation that a rule reports must contain one of these, or "push" and one of `PUSH_TARGETS`. */
const KEYWORDS = 'merg,approv,pr review,accept,pullreq,pull_req,complete,/contents/,repository/,git/refs,git_ref,reference.update,ateref,ate_ref,atebranch,ate_branch,atefile,ate_file,etefile,ete_file,atecontent,ate_content,etecontent,ete_content,/lgtm,bors,commitonbranch,image-updater,imageupdate,repo sync,-commit-action,-and-commit,commit_message,commitmessage,repositoryfiles,commits.create,scmid'.split(',');
const PUSH_TARGETS = ['main', 'master', 'default', '--all', '--mirror', '--branches', 'heads/*'];
const FORGE = /git(hub|lab|ea|beaker)|octo(kit|crab)|ghapi|ghpullrequest|ghrepository|kohsuke|azure.?devops/i;
/** A file is parsed when it has all the patterns of any row. */
const FINDING_PATTERNS = [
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
const hasForgeName = (text) => FORGE.test(text);
const READ_EVERYTHING = {
    lacksKeywords: () => false,
    mayHaveFinding: () => true,
    hasKeyword: () => true,
};
function compilePrefilter({ defaultBranch, forbid }) {
    const longestWord = (entry) => (entry.toLowerCase().match(/\w+/g) ?? ['']).reduce((a, b) => (b.length > a.length ? b : a));
    const forbidden = [
        ...(forbid?.actions ?? []).map((entry) => entry.replace(/@.*/, '')),
        ...(forbid?.calls ?? []).map((entry) => entry.replace(/^.*(\.|::)/s, '')),
        ...(forbid?.commands ?? []),
    ].map(longestWord);
    const forbiddenWord = forbidden.length > 0 ? anyOf(forbidden) : undefined;
    const unusualTrunk = /^(main|master)$/.test(defaultBranch ?? 'main') ? undefined : defaultBranch;
    const trunks = unusualTrunk === undefined ? PUSH_TARGETS : [...PUSH_TARGETS, unusualTrunk];
    const keyword = anyOf([...KEYWORDS, ...trunks, ...forbidden]);
    const isSearchable = (word) => /^[ -~]{4,}$/.test(word);
    const search = [...forbidden, ...trunks].every(isSearchable)
        ? compileWordSearch([[...KEYWORDS, ...forbidden], ['push'], trunks])
        : undefined;
    return {
        // One bit for each group of words: 0 is no word, 2 is only "push", and 4 is only a target.
        lacksKeywords: (bytes) => search !== undefined && [0, 2, 4].includes(search(bytes)),
        mayHaveFinding: (text) => (forbiddenWord?.test(text) ?? false) ||
            FINDING_PATTERNS.some((row) => row.every((pattern) => pattern.test(text))) ||
            (unusualTrunk !== undefined && text.includes(unusualTrunk) && /push|ref|commit|file/i.test(text)),
        hasKeyword: (text) => keyword.test(text),
    };
}
const anyOf = (words) => new RegExp(words.map(regexp.escapeRegExp).join('|'), 'i');


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/scan.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MAX_BYTES: () => (/* binding */ MAX_BYTES),
/* harmony export */   decode: () => (/* binding */ decode),
/* harmony export */   scanTree: () => (/* binding */ scanTree),
/* harmony export */   textAt: () => (/* binding */ textAt)
/* harmony export */ });
/* harmony import */ var _text_decode_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/decode.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _file_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/jobs/assert-no-merge-call/file-kinds.ts");
/* harmony import */ var _prefilter_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/jobs/assert-no-merge-call/prefilter.ts");




const MAX_BYTES = 16 * 1024 * 1024;
/** The files to parse stay in memory up to this total size. The rest are read again. */
const MAX_KEPT_BYTES = 32 * 1024 * 1024;
/** These skip the prefilter, because the report lists the remote actions and presets that they use. */
const ALWAYS_PARSED = /(^|\/)(\.github\/workflows\/[^/]+|action|\.gitlab-ci|\.?mergify(\/config)?|\.?bulldozer)\.ya?ml$/i;
/** Reads `paths` of the tree once, and parses only the files that the prefilter selects. */
async function scanTree(tree, paths, context, progress) {
    const prefilter = (0,_prefilter_js__WEBPACK_IMPORTED_MODULE_3__.compilePrefilter)(context);
    const kinds = new Map();
    for (const path of paths) {
        const entry = tree.kind(path);
        const kind = entry === 'file' || entry === 'executable'
            ? ((0,_file_kinds_js__WEBPACK_IMPORTED_MODULE_2__.kindOfPath)(path) ?? (entry === 'executable' && 'script'))
            : undefined;
        if (kind)
            kinds.set(path, kind);
    }
    const inspected = new Map();
    const candidates = [];
    let [read, kept] = [0, 0];
    const selectCandidate = (path, bytes) => {
        const named = kinds.get(path);
        const kind = named === 'script' ? (0,_file_kinds_js__WEBPACK_IMPORTED_MODULE_2__.kindOfScript)(path, bytes.toString('latin1', 0, 200)) : named;
        if (!kind)
            return;
        read++;
        const always = kind === 'renovate' || kind === 'kodiak' || (kind === 'yaml' && ALWAYS_PARSED.test(path));
        if (!always && !isUtf16(bytes) && prefilter.lacksKeywords(bytes))
            return;
        if (!always &&
            bytes.length <= 16 * MAX_BYTES &&
            !prefilter.mayHaveFinding(isUtf16(bytes) ? decode(bytes) : bytes.toString('latin1')))
            return;
        if (bytes.length > MAX_BYTES)
            inspected.set(path, 'oversized');
        else
            candidates.push({ path, kind, source: (kept += bytes.length) < MAX_KEPT_BYTES ? decode(bytes) : undefined });
    };
    await tree.readEach([...kinds.keys()], selectCandidate, true);
    for (const [index, { path, kind, source }] of candidates.entries()) {
        progress(`Parsing file ${index + 1} of ${candidates.length}`);
        const { inspect } = await Promise.all(/* import() */[__webpack_require__.e("src/jobs/assert-no-merge-call/languages"), __webpack_require__.e("src/jobs/assert-no-merge-call/documents"), __webpack_require__.e("src/jobs/assert-no-merge-call"), __webpack_require__.e("src/jobs/assert-no-merge-call/operations"), __webpack_require__.e("src/jobs/assert-no-merge-call/model")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/assert-no-merge-call/inspect.ts"));
        const content = source ?? (await tree.read(path));
        if (content === undefined)
            continue;
        const text = typeof content === 'string' ? content : decode(content);
        try {
            inspected.set(path, await inspect(path, kind, text, context, prefilter, tree));
        }
        catch (error) {
            // The stack is the limit on nesting for parsers that have none of their own.
            if (!(error instanceof RangeError))
                throw error;
            inspected.set(path, 'too-deep');
        }
    }
    return { read, inspected, submodules: paths.filter((path) => tree.kind(path) === 'submodule') };
}
/** Undefined for what is no file, or is too large to parse. */
async function textAt(tree, path) {
    const bytes = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.isRegularFile)(tree, path) ? await tree.read(path) : undefined;
    return bytes && bytes.length <= MAX_BYTES ? decode(bytes) : undefined;
}
/** Windows PowerShell saves scripts as UTF-16. */
const isUtf16 = (bytes) => bytes.length > 1 && bytes.readUInt8(0) + bytes.readUInt8(1) === 0xff + 0xfe;
/** Tolerates invalid UTF-8, which must not hide the calls around it. The text is never written back. */
function decode(bytes) {
    if (!isUtf16(bytes))
        return (0,_text_decode_js__WEBPACK_IMPORTED_MODULE_0__.stripBom)(bytes.toString('utf8'));
    const even = Buffer.from(bytes.subarray(2, bytes.length - (bytes.length % 2)));
    return (bytes[0] === 0xfe ? even.swap16() : even).toString('utf16le');
}


/***/ })

};
