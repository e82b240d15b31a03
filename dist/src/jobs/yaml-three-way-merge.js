export const id = "src/jobs/yaml-three-way-merge";
export const ids = ["src/jobs/yaml-three-way-merge"];
export const modules = {

/***/ "./src/jobs/yaml-three-way-merge/check.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkRefs: () => (/* binding */ checkRefs)
});

// EXTERNAL MODULE: ./src/host/refs.ts
var refs = __webpack_require__("./src/host/refs.ts");
// EXTERNAL MODULE: ./src/host/write-files.ts + 1 modules
var write_files = __webpack_require__("./src/host/write-files.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/host/line-merge.ts
var line_merge = __webpack_require__("./src/host/line-merge.ts");
// EXTERNAL MODULE: ./src/merge/same-values.ts
var same_values = __webpack_require__("./src/merge/same-values.ts");
;// CONCATENATED MODULE: ./src/jobs/yaml-three-way-merge/target-branch.ts
/** The name of the branch that the change is to be merged into. */
async function targetBranch({ event, refs }) {
    const { pull_request: pull, merge_group: group } = event?.payload ?? {};
    return pull?.base?.ref ?? group?.base_ref?.replace(/^refs\/heads\//, '') ?? refs.defaultBranch();
}

;// CONCATENATED MODULE: ./src/jobs/yaml-three-way-merge/against-git.ts




/** GitHub merges by line whatever this check finds, so say where that stops or gives other values. */
async function compareWithGit(files, lists, context) {
    const spliced = files.flatMap(({ file, versions, content, byLine }) => {
        const { base = Buffer.alloc(0), ours, theirs } = versions ?? {};
        if (!ours || !theirs || !content || byLine !== undefined)
            return [];
        return ours.equals(theirs) || base.equals(ours) || base.equals(theirs) ? [] : { file, content, base, ours, theirs };
    });
    if (spliced.length === 0)
        return [];
    context.progress(`Comparing ${(0,phrases.count)(spliced.length, 'file')} with git's merge`);
    const [byGit, commands] = await Promise.all([(0,line_merge.gitLineMerges)(spliced), resolvingCommands(lists, context)]);
    return spliced.flatMap(({ file, content }, index) => compareFile(file, content, byGit[index], commands));
}
function compareFile(file, content, byGit, commands) {
    if (!byGit?.clean) {
        const message = `git reports a conflict here, but the changes do not collide. To resolve it, run on the branch:\n${commands}`;
        return [{ level: 'warning', code: 'git-conflict', message, file }];
    }
    if (byGit.content?.equals(content) || (0,same_values.sameValues)(String(byGit.content), String(content)))
        return [];
    const message = `git merges this file without a conflict, but wrongly: it repeats something or puts a change in another place. To merge it by structure, run on the branch:\n${commands}`;
    return [{ level: 'error', code: 'git-merge-differs', message, file }];
}
async function resolvingCommands(lists, context) {
    const install = `trunkguard install-merge-driver${lists ? ` --lists ${lists}` : ''}`;
    const { given, history } = context.refs;
    const branch = (await targetBranch(context)) ?? 'main';
    const remote = given.base === undefined && (context.event ?? (await history().local(`refs/remotes/origin/${branch}`)));
    const ref = given.base ?? (remote ? `origin/${branch}` : branch);
    return `${install} && ${remote ? 'git fetch origin && ' : ''}git merge ${ref.startsWith('-') ? '-- ' : ''}${(0,phrases.shellWord)(ref)}`;
}

// EXTERNAL MODULE: ./src/report/blocks.ts
var blocks = __webpack_require__("./src/report/blocks.ts");
// EXTERNAL MODULE: ./src/report/finding.ts
var report_finding = __webpack_require__("./src/report/finding.ts");
// EXTERNAL MODULE: ./src/runtime/comment.ts
var comment = __webpack_require__("./src/runtime/comment.ts");
;// CONCATENATED MODULE: ./src/jobs/yaml-three-way-merge/comment.ts



function commentOn({ headline, findings }, table, context) {
    const items = findings.filter(({ level }) => level !== 'notice').map(describe);
    const blocks = [{ type: 'heading', text: 'YAML merge' }, { type: 'paragraph', text: headline }, ...table];
    if (items.length > 0)
        blocks.push({ type: 'list', items });
    return (0,comment.commentOnPullRequest)({ topic: 'yaml-three-way-merge', blocks, onlyUpdate: items.length === 0 }, context);
}
function describe(finding) {
    const [problem = '', remedy = ''] = finding.message.split('\n');
    const place = finding.file === undefined ? [] : [(0,blocks.code)((0,report_finding.placeOf)(finding)), ': '];
    return [...place, `${problem} `, finding.code.startsWith('git-') && remedy ? (0,blocks.code)(remedy) : remedy];
}

// EXTERNAL MODULE: ./src/host/event.ts
var host_event = __webpack_require__("./src/host/event.ts");
// EXTERNAL MODULE: ./src/host/file-changes.ts
var file_changes = __webpack_require__("./src/host/file-changes.ts");
// EXTERNAL MODULE: ./src/host/github/open-pull-requests.ts
var open_pull_requests = __webpack_require__("./src/host/github/open-pull-requests.ts");
// EXTERNAL MODULE: ./src/merge/explain.ts
var explain = __webpack_require__("./src/merge/explain.ts");
// EXTERNAL MODULE: ./src/merge/file-pairs.ts
var file_pairs = __webpack_require__("./src/merge/file-pairs.ts");
// EXTERNAL MODULE: ./src/merge/sops.ts
var sops = __webpack_require__("./src/merge/sops.ts");
// EXTERNAL MODULE: ./src/report/cannot-run.ts
var cannot_run = __webpack_require__("./src/report/cannot-run.ts");
// EXTERNAL MODULE: ./src/secrets/file-uses.ts
var file_uses = __webpack_require__("./src/secrets/file-uses.ts");
// EXTERNAL MODULE: ./src/text/decode.ts
var decode = __webpack_require__("./src/text/decode.ts");
// EXTERNAL MODULE: ./src/yaml/field-path.ts
var field_path = __webpack_require__("./src/yaml/field-path.ts");
// EXTERNAL MODULE: ./src/yaml/files.ts
var yaml_files = __webpack_require__("./src/yaml/files.ts");
;// CONCATENATED MODULE: ./src/jobs/yaml-three-way-merge/other-pull-requests.ts













/** Warns of the open pull requests that will conflict once this change is merged. It never changes the verdict. */
async function warnOfOtherPullRequests(own, context) {
    const { checkout, refs, event, progress } = context;
    const { head, mergeBase } = own.comparison;
    const changes = await (0,file_changes.fileChanges)(checkout.requireGit(), mergeBase, head);
    if (!changes.some(({ from, to }) => (0,yaml_files.isYamlPath)(from ?? '') || (0,yaml_files.isYamlPath)(to ?? '')))
        return [];
    return asWarning('The open pull requests were not compared.', async () => {
        const open = await (0,open_pull_requests.openPullRequests)(await context.github(), await targetBranch(context));
        const others = open.filter((pull) => pull.number !== (0,host_event.pullRequestNumber)(event) && pull.head !== head);
        await refs.history().prefetch(others.map((pull) => pull.head));
        const findings = [];
        for (const pull of others) {
            progress(`Comparing with pull request ${findings.length + 1} of ${others.length}`);
            findings.push(await asWarning(`Pull request #${pull.number} was not compared.`, () => compare(pull, own, changes, context)));
        }
        return findings.flat();
    });
}
async function compare(pull, { comparison: { base, head }, merged, rules }, changes, { checkout, refs }) {
    const [git, history] = [checkout.requireGit(), refs.history()];
    const tip = (await history.find(pull.head)) ?? (await history.require(`refs/pull/${pull.number}/head`, 'head'));
    const fork = await history.mergeBase(base, tip);
    const pairs = (0,file_pairs.pairFiles)(changes, await (0,file_changes.fileChanges)(git, fork, tip));
    if (pairs.length === 0)
        return [];
    // Of two pull requests that are stacked, one already has the other's changes.
    if (head !== undefined && [tip, head].includes(await history.mergeBase(head, tip)))
        return [];
    const read = async (commit, path) => path === undefined ? undefined : checkout.readAt(commit, path);
    const findings = [];
    for (const { paths, target, clash } of pairs) {
        const file = paths.ours ?? target;
        const versions = { base: await read(fork, paths.base), theirs: await read(tip, paths.theirs) };
        const isSecretFile = async () => (0,file_uses.secretFileTest)(await checkout.tree(head))(file);
        const conflictsWith = async (ours) => (await (0,sops.mergeKeepingMac)({ ...versions, ours }, { file: target, rules, lineMerge: line_merge.gitLineMerge, isSecretFile }))
            .conflicts;
        const warn = (what, place) => {
            const message = `${what} will conflict with pull request #${pull.number}, whichever is merged second.`;
            findings.push({ level: 'warning', code: 'pull-request-conflict', message, file, ...place });
        };
        if (clash)
            warn("The file's new name", {});
        // What conflicts with the base as it is now is not this change's doing.
        const already = new Set((await conflictsWith(await read(base, paths.base ?? target))).map(explain.placeOfConflict));
        const rebased = merged.find((candidate) => candidate.file === file)?.content;
        for (const conflict of await conflictsWith(rebased ?? (await read(head, paths.ours)))) {
            const place = { path: (0,field_path.formatFieldPath)(conflict.path), line: rebased ? undefined : conflict.line };
            if (!already.has((0,explain.placeOfConflict)(conflict)))
                warn((0,explain.placeOfConflict)(conflict), place);
        }
    }
    return findings;
}
/** For work that only adds to the report: its failure is worth a warning, and must not hide the verdict. */
async function asWarning(what, work) {
    try {
        return await work();
    }
    catch (error) {
        if (!(error instanceof cannot_run.CannotRun || error instanceof decode.UnreadableFile))
            throw error;
        const code = error instanceof decode.UnreadableFile ? 'unreadable-file' : error.finding.code;
        return [{ level: 'warning', code, message: `${what} ${error.message}` }];
    }
}

// EXTERNAL MODULE: ./src/jobs/yaml-three-way-merge/outcome.ts
var yaml_three_way_merge_outcome = __webpack_require__("./src/jobs/yaml-three-way-merge/outcome.ts");
// EXTERNAL MODULE: ./src/merge/merge-file.ts + 33 modules
var merge_file = __webpack_require__("./src/merge/merge-file.ts");
// EXTERNAL MODULE: ./src/merge/three.ts
var three = __webpack_require__("./src/merge/three.ts");
// EXTERNAL MODULE: ./src/secrets/sops.ts
var secrets_sops = __webpack_require__("./src/secrets/sops.ts");
;// CONCATENATED MODULE: ./src/jobs/yaml-three-way-merge/refs.ts










/** Merges every YAML file, JSON manifest and SOPS file that both the head (ours) and the base (theirs) changed since their merge base. */
async function mergeRefs({ base, head, mergeBase }, rules, { checkout, progress }) {
    if (base === mergeBase)
        return [];
    const git = checkout.requireGit();
    const pairs = (0,file_pairs.pairFiles)(...(await Promise.all([(0,file_changes.fileChanges)(git, mergeBase, head), (0,file_changes.fileChanges)(git, mergeBase, base)])), (path) => (0,yaml_files.isYamlPath)(path) || /\.(json|env)$/i.test(path));
    if (pairs.length === 0)
        return [];
    const [baseTree, ourTree, theirTree] = await Promise.all([
        checkout.tree(mergeBase),
        checkout.tree(head),
        checkout.tree(base),
    ]);
    const trees = { base: baseTree, ours: ourTree, theirs: theirTree };
    const kindsOf = ({ paths }) => (0,three.mapThree)(paths, (path, name) => path && (trees[name].kind(path) === 'symlink' ? 'symlink' : 'file'));
    // What a symlink holds is a path, which git merges or refuses by itself.
    const files = pairs.filter((pair) => !isLink(kindsOf(pair)));
    const read = await Promise.all(files.map(async (pair) => ({ pair, versions: await readVersions(pair.paths, trees) })));
    const wanted = read.filter(({ pair, versions }) => (0,three.allOf)(pair.paths).some((path) => (0,yaml_files.isYamlPath)(path ?? '')) ||
        (0,three.allOf)(versions).some(secrets_sops.isSopsFile) ||
        ((0,yaml_files.isManifestPath)(pair.target) && (0,three.allOf)(versions).some(isKubernetesJson)));
    const [lineMerge, isSecret] = [(0,line_merge.gatheringLineMerge)(), (0,file_uses.secretFileTest)(...(0,three.allOf)(trees))];
    return Promise.all(wanted.map(({ pair, versions }, index) => {
        progress(`Merging file ${index + 1} of ${wanted.length}`);
        const isSecretFile = async () => (await Promise.all((0,three.allOf)(pair.paths).map(isSecret))).includes(true);
        return mergePair(pair, kindsOf(pair), versions, { file: pair.target, rules, lineMerge, isSecretFile });
    }));
}
/** A manifest or a JSON patch. Other JSON, such as a lock file, is left to git. */
function isKubernetesJson(content) {
    const text = String(content ?? '');
    return /^\s*\[\s*\{\s*"(op|path|value|from)"\s*:/.test(text)
        ? /"op"\s*:/.test(text)
        : /"apiVersion"\s*:/.test(text) && /"kind"\s*:/.test(text);
}
function isLink({ base, ours = base, theirs = base }) {
    return ours === 'symlink' && theirs === 'symlink';
}
async function readVersions(paths, trees) {
    const reads = (0,three.mapThree)(paths, async (path, name) => (path === undefined ? undefined : trees[name].read(path)));
    const [base, ours, theirs] = await Promise.all((0,three.allOf)(reads));
    return { base, ours, theirs };
}
async function mergePair({ paths, target, clash }, kinds, versions, options) {
    const place = { file: paths.ours ?? target, target };
    if (clash) {
        const reason = (0,three.allOf)(paths).slice(1).includes(undefined) ? 'deleted' : 'renamed';
        return { ...place, conflicts: [(0,merge_file.fileConflict)(reason, 1, paths)], content: undefined };
    }
    if (three.SIDES.some((side) => kinds[side] === 'symlink')) {
        return { ...place, conflicts: [(0,merge_file.fileConflict)('changed', 1, kinds)], content: undefined };
    }
    try {
        return { ...place, versions, ...(await (0,sops.mergeKeepingMac)(versions, options)) };
    }
    catch (error) {
        if (!(error instanceof decode.UnreadableFile))
            throw error;
        return { ...place, conflicts: [], content: undefined, unreadable: error };
    }
}

;// CONCATENATED MODULE: ./src/jobs/yaml-three-way-merge/check.ts








/** The required check: the head against the base. */
async function checkRefs(inputs, rules, context) {
    const comparison = await context.refs.mergeComparison().catch((error) => {
        if (error instanceof refs.NoBase && context.event?.name === 'push')
            return undefined;
        throw error;
    });
    if (!comparison)
        return { ...(0,yaml_three_way_merge_outcome.outcomeOf)([], context), headline: 'There is no base, so there is nothing to merge.' };
    const merged = await mergeRefs(comparison, rules, context);
    if (inputs['output-dir'] !== undefined) {
        const directory = context.checkout.resolve(inputs['output-dir']);
        (0,write_files.writeFiles)(merged.flatMap(({ target, content }) => (content ? { file: (0,write_files.confinedPath)(directory, target), content } : [])));
    }
    const byGit = await compareWithGit(merged, inputs.lists, context);
    const others = inputs['open-pull-requests']
        ? await warnOfOtherPullRequests({ comparison, merged, rules }, context)
        : [];
    const own = (0,yaml_three_way_merge_outcome.outcomeOf)(merged, context);
    const wrong = byGit.filter(({ level }) => level === 'error').length;
    const headline = wrong > 0 ? `${own.headline} git would merge ${(0,phrases.count)(wrong, 'file')} wrongly.` : own.headline;
    const ahead = await errorsAhead(inputs.lists, rules, context);
    const outcome = {
        ...own,
        headline: ahead.length > 0 ? `${headline} An entry ahead in the queue does not merge rightly.` : headline,
        findings: [...own.findings, ...byGit, ...others, ...ahead],
    };
    const unwritten = inputs.comment ? await commentOn(outcome, (0,yaml_three_way_merge_outcome.conflictTable)(merged), context) : [];
    return { ...outcome, findings: [...outcome.findings, ...unwritten] };
}
/** A queue that needs only its last entry to pass would merge a wrongly merged one beneath it. */
async function errorsAhead(lists, rules, context) {
    const errors = [];
    for (const entry of context.refs.given.head === undefined ? await context.refs.entriesAhead() : []) {
        const merged = await mergeRefs(await context.refs.entryComparison(entry), rules, context);
        for (const finding of [...(0,yaml_three_way_merge_outcome.outcomeOf)(merged, context).findings, ...(await compareWithGit(merged, lists, context))]) {
            if (finding.level === 'error')
                errors.push({ ...finding, message: `In #${entry.number}, which is ahead in the queue: ${finding.message}` });
        }
    }
    return errors;
}


/***/ }),

/***/ "./src/jobs/yaml-three-way-merge/command.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  FILE_INPUTS: () => (/* binding */ FILE_INPUTS),
  "default": () => (/* binding */ yaml_three_way_merge_command)
});

// EXTERNAL MODULE: ./src/kubernetes/lists/mode.ts
var mode = __webpack_require__("./src/kubernetes/lists/mode.ts");
// EXTERNAL MODULE: ./src/kubernetes/lists/rules.ts
var lists_rules = __webpack_require__("./src/kubernetes/lists/rules.ts");
// EXTERNAL MODULE: ./src/merge/codes.ts
var codes = __webpack_require__("./src/merge/codes.ts");
// EXTERNAL MODULE: ./src/report/cannot-run.ts
var cannot_run = __webpack_require__("./src/report/cannot-run.ts");
// EXTERNAL MODULE: ./src/runtime/command.ts
var command = __webpack_require__("./src/runtime/command.ts");
// EXTERNAL MODULE: ./src/runtime/common-inputs.ts
var common_inputs = __webpack_require__("./src/runtime/common-inputs.ts");
// EXTERNAL MODULE: ./src/runtime/inputs.ts
var inputs = __webpack_require__("./src/runtime/inputs.ts");
// EXTERNAL MODULE: ./src/host/files.ts
var host_files = __webpack_require__("./src/host/files.ts");
// EXTERNAL MODULE: ./src/host/line-merge.ts
var line_merge = __webpack_require__("./src/host/line-merge.ts");
// EXTERNAL MODULE: ./src/host/write-files.ts + 1 modules
var write_files = __webpack_require__("./src/host/write-files.ts");
// EXTERNAL MODULE: ./src/merge/sops.ts
var sops = __webpack_require__("./src/merge/sops.ts");
// EXTERNAL MODULE: ./src/merge/three.ts
var three = __webpack_require__("./src/merge/three.ts");
// EXTERNAL MODULE: ./src/secrets/file-uses.ts
var file_uses = __webpack_require__("./src/secrets/file-uses.ts");
;// CONCATENATED MODULE: ./src/jobs/yaml-three-way-merge/files.ts






/** Merges three files that the user named, and writes the result. */
async function mergeNamedFiles({ files, output, name, markers, markerSize }, rules, { checkout }) {
    const versions = (0,three.mapThree)(files, (file, version) => (0,host_files.readUserFile)(checkout.resolve(file), `${version}-file`));
    const file = checkout.pathInTree(name ?? files.ours) ?? (name ?? files.ours).replaceAll('\\', '/');
    const isSecretFile = async () => (0,file_uses.secretFileTest)(await checkout.tree(undefined))(file);
    const merge = await (0,sops.mergeKeepingMac)(versions, { file, rules, lineMerge: line_merge.gitLineMerge, markerSize, isSecretFile });
    const content = output === undefined ? undefined : (merge.content ?? (markers ? merge.marked?.() : undefined));
    if (output !== undefined && content)
        (0,write_files.writeFile)(checkout.resolve(output), content);
    return { ...merge, file, target: file };
}

// EXTERNAL MODULE: ./src/jobs/yaml-three-way-merge/outcome.ts
var outcome = __webpack_require__("./src/jobs/yaml-three-way-merge/outcome.ts");
;// CONCATENATED MODULE: ./src/jobs/yaml-three-way-merge/command.ts









const FILE_INPUTS = [
    'base-file',
    'ours-file',
    'theirs-file',
    'output-file',
    'file-name',
    'markers',
    'marker-size',
];
const REFS_ONLY = ['head-ref', 'output-dir', 'comment', 'open-pull-requests'];
/* harmony default export */ const yaml_three_way_merge_command = ((0,command.defineCommand)({
    name: 'yaml-three-way-merge',
    description: 'Merge YAML by structure, keeping its formatting, and fail on changes that really collide.',
    kind: 'check',
    inputs: {
        lists: (0,inputs.choice)('`strict` asks a person whenever both sides changed a list and the intent is in doubt. `relaxed` merges changes that do not overlap. Default: `strict`.', mode.LIST_MODES),
        ...common_inputs.REF_INPUTS,
        'output-dir': (0,inputs.text)('With refs, the directory that receives each cleanly merged file under its own path.'),
        comment: (0,inputs.flag)('Keep one comment on the pull request up to date. Needs `pull-requests: write`.'),
        'open-pull-requests': (0,inputs.flag)('Also warn of other open pull requests that will conflict with this one. Needs `pull-requests: read`.'),
        'base-file': (0,inputs.text)('The common ancestor, to merge three files instead of refs. It may be empty.'),
        'ours-file': (0,inputs.text)('Our version of the file.'),
        'theirs-file': (0,inputs.text)('Their version of the file.'),
        'output-file': (0,inputs.text)('Where to write the merged file. On a conflict nothing is written, unless `markers` is set.'),
        'file-name': (0,inputs.text)('The path that rules match on and that findings name. Default: `ours-file`.'),
        markers: (0,inputs.flag)('On a conflict, write `output-file` with git-style markers around the conflicting nodes.'),
        'marker-size': { ...(0,inputs.integer)('The length of those markers. Default: 7.', 1, 1000), commandLineOnly: true },
    },
    outputs: outcome.OUTPUTS,
    codes: codes.MERGE_CODES,
    async run(inputs, context) {
        const { 'base-file': base, 'ours-file': ours, 'theirs-file': theirs } = inputs;
        const [forFiles, forRefs] = [FILE_INPUTS, REFS_ONLY].map((names) => names.find((name) => inputs[name]));
        if (forFiles && forRefs) {
            throw new cannot_run.CannotRun('invalid-input', `${forFiles} is for merging three files, and ${forRefs} for merging refs. Leave one out.`);
        }
        const rules = (0,lists_rules.compileRules)((await context.policy.config()).merge, inputs.lists);
        if (!forFiles)
            return (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("src/host"), __webpack_require__.e("src/runtime"), __webpack_require__.e("src/host/github"), __webpack_require__.e("src/merge"), __webpack_require__.e("src/jobs/yaml-three-way-merge")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/yaml-three-way-merge/check.ts"))).checkRefs(inputs, rules, context);
        if (!base || !ours || !theirs) {
            const missing = FILE_INPUTS.slice(0, 3).filter((name) => !inputs[name]);
            throw new cannot_run.CannotRun('invalid-input', `${forFiles} is for merging three files, which also needs ${missing.join(', ')}.`);
        }
        const { 'output-file': output, 'file-name': name, markers, 'marker-size': markerSize } = inputs;
        if (markers && !output)
            throw new cannot_run.CannotRun('invalid-input', 'markers needs an output-file to write them to.');
        const named = { files: { base, ours, theirs }, output, name, markers, markerSize };
        return (0,outcome.outcomeOf)([await mergeNamedFiles(named, rules, context)], context);
    },
}));


/***/ }),

/***/ "./src/jobs/yaml-three-way-merge/outcome.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OUTPUTS: () => (/* binding */ OUTPUTS),
/* harmony export */   conflictTable: () => (/* binding */ conflictTable),
/* harmony export */   outcomeOf: () => (/* binding */ outcomeOf)
/* harmony export */ });
/* harmony import */ var _merge_explain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/merge/explain.ts");
/* harmony import */ var _report_blocks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/report/blocks.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _yaml_field_path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/field-path.ts");




const OUTPUTS = {
    conflicts: 'A list of `{file, document, path, line, base, ours, theirs}`. The line is in ours. A value is left out where that version has none, and a secret is masked.',
    merged: 'The files that both sides changed and that merged without a conflict.',
};
function outcomeOf(files, { frontDoor }) {
    const conflicts = files.flatMap(({ file, conflicts: found }) => found.map(({ document, path, line, base, ours, theirs }) => ({
        file,
        document,
        path: (0,_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_1__.formatFieldPath)(path),
        line,
        base,
        ours,
        theirs,
    })));
    return {
        headline: headlineOf(files, conflicts.length),
        findings: files.flatMap(findingsOf),
        outputs: { conflicts, merged: files.filter(({ content }) => content).map(({ target }) => target) },
        // On a terminal, a table would only repeat the findings beside it.
        details: frontDoor === 'action' ? conflictTable(files) : [],
        incomplete: files.some(({ unreadable }) => unreadable),
    };
}
/** The conflicts as a table, if there are any. */
function conflictTable(files) {
    const rows = files.flatMap(({ file, conflicts }) => conflicts.map((conflict) => {
        const { base, ours, theirs } = conflict.element ?? conflict;
        const values = [base, ours, theirs].map((value) => (0,_report_blocks_js__WEBPACK_IMPORTED_MODULE_2__.code)((0,_merge_explain_js__WEBPACK_IMPORTED_MODULE_0__.showValue)(value, 60)));
        return [(0,_report_blocks_js__WEBPACK_IMPORTED_MODULE_2__.code)(`${file}:${conflict.line}`), conflict.document, (0,_report_blocks_js__WEBPACK_IMPORTED_MODULE_2__.code)((0,_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_1__.formatFieldPath)(conflict.path)), ...values];
    }));
    return rows.length === 0
        ? []
        : [{ type: 'table', columns: ['File', 'Document', 'Path', 'Base', 'Ours', 'Theirs'], rows }];
}
function headlineOf(files, conflicts) {
    const unreadable = files.filter((file) => file.unreadable).length;
    const conflicting = files.filter((file) => file.conflicts.length > 0).length;
    if (unreadable > 0)
        return `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__.count)(unreadable, 'file')} could not be read, and the others have ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__.count)(conflicts, 'conflict')}.`;
    if (conflicts > 0)
        return `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__.count)(conflicts, 'conflict')} in ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__.count)(conflicting, 'file')}.`;
    return files.length === 0
        ? 'No YAML file was changed on both sides.'
        : `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__.count)(files.length, 'file')} merged without a conflict.`;
}
function findingsOf({ file, conflicts, byLine, unreadable }) {
    if (unreadable)
        return [{ level: 'error', code: 'unreadable-file', message: unreadable.message, file }];
    const findings = conflicts.map((conflict) => {
        const { line, path } = conflict;
        return {
            level: 'error',
            code: 'conflict',
            message: (0,_merge_explain_js__WEBPACK_IMPORTED_MODULE_0__.explainConflict)(conflict),
            file,
            line,
            path: (0,_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_1__.formatFieldPath)(path),
        };
    });
    if (byLine === undefined)
        return findings;
    return [
        { level: 'notice', code: 'merged-by-line', message: `git's line merge was used, as the file ${byLine}.`, file },
        ...findings,
    ];
}


/***/ })

};
