export const id = "src/jobs/revert-change";
export const ids = ["src/jobs/revert-change"];
export const modules = {

/***/ "./src/jobs/revert-change/command.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ revert_change_command)
});

// EXTERNAL MODULE: ./src/change/changed-fields.ts
var changed_fields = __webpack_require__("./src/change/changed-fields.ts");
// EXTERNAL MODULE: ./src/change/describe.ts
var describe = __webpack_require__("./src/change/describe.ts");
// EXTERNAL MODULE: ./src/host/commit-log.ts
var commit_log = __webpack_require__("./src/host/commit-log.ts");
// EXTERNAL MODULE: ./src/host/file-changes.ts
var file_changes = __webpack_require__("./src/host/file-changes.ts");
// EXTERNAL MODULE: ./src/host/line-merge.ts
var line_merge = __webpack_require__("./src/host/line-merge.ts");
// EXTERNAL MODULE: ./src/kubernetes/lists/rules.ts
var lists_rules = __webpack_require__("./src/kubernetes/lists/rules.ts");
// EXTERNAL MODULE: ./src/report/blocks.ts
var blocks = __webpack_require__("./src/report/blocks.ts");
// EXTERNAL MODULE: ./src/report/cannot-run.ts
var cannot_run = __webpack_require__("./src/report/cannot-run.ts");
// EXTERNAL MODULE: ./src/report/finding.ts
var finding = __webpack_require__("./src/report/finding.ts");
// EXTERNAL MODULE: ./src/runtime/command.ts
var command = __webpack_require__("./src/runtime/command.ts");
// EXTERNAL MODULE: ./src/runtime/commits.ts
var commits = __webpack_require__("./src/runtime/commits.ts");
// EXTERNAL MODULE: ./src/runtime/delivery/deliver.ts
var deliver = __webpack_require__("./src/runtime/delivery/deliver.ts");
// EXTERNAL MODULE: ./src/runtime/delivery/interface.ts
var delivery_interface = __webpack_require__("./src/runtime/delivery/interface.ts");
// EXTERNAL MODULE: ./src/runtime/delivery/policy.ts
var policy = __webpack_require__("./src/runtime/delivery/policy.ts");
// EXTERNAL MODULE: ./src/runtime/inputs.ts
var inputs = __webpack_require__("./src/runtime/inputs.ts");
// EXTERNAL MODULE: ./src/secrets/file-uses.ts
var file_uses = __webpack_require__("./src/secrets/file-uses.ts");
// EXTERNAL MODULE: ./src/text/glob.ts
var glob = __webpack_require__("./src/text/glob.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
// EXTERNAL MODULE: ./src/merge/codes.ts
var codes = __webpack_require__("./src/merge/codes.ts");
;// CONCATENATED MODULE: ./src/jobs/revert-change/codes.ts

const REVERT_CODES = {
    conflict: codes.MERGE_CODES.conflict,
    'merged-by-line': codes.MERGE_CODES['merged-by-line'],
    'nothing-to-revert': 'The commit changed no file, or none within `paths`. The message lists what it did change.',
    'not-revertible': "The commit changed a symlink or a submodule, which takes `git revert`, or a later commit moved a file out of `paths`. As a warning, it changed a file's executable bit, which is left as it is.",
};

;// CONCATENATED MODULE: ./src/jobs/revert-change/later-commits.ts

/** Each costs a merge, and only the wording of a conflict depends on them. */
const MOST_BLAMED = 200;
/** What touched `paths` after `commit`, the newest first, starting with what is not committed. */
async function laterCommits({ commit, head }, paths, { checkout, refs }) {
    const [git, history] = [checkout.requireGit(), refs.history()];
    await history.completeRange(commit, head);
    const range = ['--ancestry-path', `${commit}..${head}`];
    const descendants = new Set([commit, ...(await (0,commit_log.logOf)(git, range)).map(({ id }) => id)]);
    const commits = [{ id: undefined, parents: [head] }];
    for (const { id } of await (0,commit_log.logOf)(git, [`--max-count=${MOST_BLAMED}`, ...range], paths))
        commits.push({ id, parents: (await history.parents(id)).filter((parent) => descendants.has(parent)) });
    return commits;
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./src/kubernetes/members.ts
var members = __webpack_require__("./src/kubernetes/members.ts");
// EXTERNAL MODULE: ./src/kubernetes/resource-id.ts
var resource_id = __webpack_require__("./src/kubernetes/resource-id.ts");
// EXTERNAL MODULE: ./src/yaml/equality.ts
var equality = __webpack_require__("./src/yaml/equality.ts");
// EXTERNAL MODULE: ./src/yaml/files.ts
var files = __webpack_require__("./src/yaml/files.ts");
;// CONCATENATED MODULE: ./src/jobs/revert-change/moved-resources.ts







/**
 * A conflict for each resource that the commit changed in a file, and that another file has gained in its place. A merge
 * of the one file would take it as already removed, or restore it a second time.
 */
function movedResources(later, trees) {
    let arrivals;
    return async ({ inParent, inCommit, now }) => {
        const [before, after, current] = await Promise.all([
            resourcesOf(trees.parent, inParent),
            resourcesOf(trees.commit, inCommit),
            resourcesOf(trees.now, now),
        ]);
        const findings = [];
        for (const [key, { id }] of new Map([...before, ...after])) {
            if (current.has(key) || (0,equality.sameValue)(before.get(key)?.node, after.get(key)?.node))
                continue;
            const files = (await (arrivals ??= arrivalsOf(later, trees)))
                .filter((arrival) => arrival.file !== now && mayBeSame(arrival.id, id))
                .map(({ file }) => file)
                // Every environment has resources of the same names, so a deleted one is back only in its own directory.
                .filter((file) => after.has(key) || external_node_path_.posix.dirname(file) === external_node_path_.posix.dirname(now));
            if (files.length === 0)
                continue;
            const [did, since] = after.has(key)
                ? [before.has(key) ? 'changed' : 'added', 'moved to']
                : ['deleted', 'come back in'];
            const message = `${(0,resource_id.describeResource)(id)}, which the commit ${did} in ${inCommit ?? now}, has since ${since} ${(0,phrases.listSome)(files)}.\nRevert that first, leave the file out with paths, or change it by hand.`;
            findings.push({ level: 'error', code: 'conflict', message, file: files[0] });
        }
        return findings;
    };
}
/** The resources that files have now, and had neither before nor just after the commit. */
async function arrivalsOf(later, trees) {
    const arrivals = [];
    for (const { from, to } of later) {
        if (to === undefined)
            continue;
        const [current, ...earlier] = await Promise.all([
            resourcesOf(trees.now, to),
            resourcesOf(trees.commit, from),
            resourcesOf(trees.parent, to),
        ]);
        for (const [key, { id }] of current)
            if (!earlier.some((had) => had.has(key)))
                arrivals.push({ file: to, id });
    }
    return arrivals;
}
async function resourcesOf(tree, path) {
    if (path === undefined || !(0,files.isManifestPath)(path) || !(0,file_tree.isRegularFile)(tree, path))
        return new Map();
    const nodes = (0,members.readRoots)(String(await tree.read(path)))?.flatMap(resource_id.resourcesIn) ?? [];
    return new Map(nodes.flatMap((node) => {
        const id = (0,resource_id.resourceId)(node);
        return id?.name === undefined ? [] : [[`${id.group} ${(0,resource_id.describeResource)(id)}`, { id, node }]];
    }));
}
/** A move may leave the namespace to a kustomization. */
function mayBeSame(a, b) {
    return a.kind === b.kind && a.name === b.name && (!a.namespace || !b.namespace || a.namespace === b.namespace);
}

// EXTERNAL MODULE: ./src/merge/any-file.ts
var any_file = __webpack_require__("./src/merge/any-file.ts");
// EXTERNAL MODULE: ./src/merge/explain.ts
var explain = __webpack_require__("./src/merge/explain.ts");
// EXTERNAL MODULE: ./src/merge/merge-file.ts + 33 modules
var merge_file = __webpack_require__("./src/merge/merge-file.ts");
// EXTERNAL MODULE: ./src/yaml/field-path.ts
var field_path = __webpack_require__("./src/yaml/field-path.ts");
;// CONCATENATED MODULE: ./src/jobs/revert-change/blame.ts

/** The commits that changed what a conflict is about: each leaves it different from all of its parents. */
async function blame(conflict, commits, attempt) {
    const stateAt = async (commit) => {
        const { content, merge } = await attempt(commit);
        const same = merge.conflicts.find((other) => placeOf(other) === placeOf(conflict));
        if (!same || same.document !== '')
            return same && JSON.stringify([same.ours]);
        const disputed = merge
            .marked?.()
            ?.toString('latin1')
            .match(/^<{7} ours\r?$[^]*?^={7}\r?$/gm);
        return disputed?.join() ?? content?.toString('latin1') ?? '';
    };
    const found = [];
    for (const { id, parents } of commits) {
        const state = await stateAt(id);
        if (state !== undefined && !(await Promise.all(parents.map(stateAt))).includes(state))
            found.push(id);
    }
    return found;
}
function placeOf({ document, path }) {
    return document + (0,field_path.formatFieldPath)(path);
}

;// CONCATENATED MODULE: ./src/jobs/revert-change/plan.ts







/** What undoes the commit's change to one file, by merging it backwards into the file as it is now. */
async function revertFile(undo, options) {
    const { inParent, inCommit, now, target } = undo;
    const { trees, rules, lineMerge } = options;
    const obstacle = obstacleTo(undo, options);
    if (obstacle)
        return { files: [], findings: [{ level: 'error', code: 'not-revertible', ...obstacle }] };
    const read = async (tree, path) => path === undefined ? undefined : tree.read(path);
    const [theirs, base, ours] = await Promise.all([
        read(trees.parent, inParent),
        read(trees.commit, inCommit),
        read(trees.now, now),
    ]);
    const paths = [...new Set([now, inCommit ?? now, inParent ?? now])];
    const isSecretFile = async () => (await Promise.all(paths.map(options.isSecretFile))).includes(true);
    const undoIn = (content) => (0,any_file.mergeAnyFile)({ base, ours: content, theirs }, { file: target, rules, lineMerge, isSecretFile });
    const isTaken = (target !== now && trees.now.kind(target) !== undefined) || (0,file_tree.isDirectory)(trees.now, target);
    const merge = isTaken ? { conflicts: [(0,merge_file.fileConflict)('renamed', 1)], content: undefined } : await undoIn(ours);
    if (merge.conflicts.length > 0) {
        const commits = await options.laterCommits(isTaken ? [target] : paths);
        const attempt = attempts(paths, ours, undoIn, options);
        const findings = [];
        for (const conflict of merge.conflicts) {
            const ids = isTaken ? commits.flatMap(({ id }) => id ?? []) : await blame(conflict, commits, attempt);
            const names = await Promise.all(ids.map(async (id) => (id ? options.describe(id) : 'an uncommitted change')));
            findings.push(conflictFinding(conflict, isTaken ? target : now, names));
        }
        return { files: [], findings };
    }
    const isExecutable = (tree, path) => tree.kind(path ?? '') === 'executable';
    const executable = ours ? isExecutable(trees.now, now) : isExecutable(trees.parent, inParent);
    const changes = [
        { path: now, before: ours, after: target === now ? merge.content : undefined },
        ...(target === now ? [] : [{ path: target, before: undefined, after: merge.content }]),
    ];
    const findings = [];
    const wasExecutable = isExecutable(trees.parent, inParent);
    if (base && theirs && wasExecutable !== isExecutable(trees.commit, inCommit) && wasExecutable !== executable) {
        const message = `The commit changed the mode of ${now}, which stays. Run: chmod ${wasExecutable ? '+' : '-'}x ${(0,phrases.shellWord)(`./${target}`)}`;
        findings.push({ level: 'warning', code: 'not-revertible', message, file: now });
    }
    if ('byLine' in merge && merge.byLine !== undefined) {
        const message = `${now} ${merge.byLine}, so it was reverted by line.`;
        findings.push({ level: 'notice', code: 'merged-by-line', message, file: now });
    }
    const files = changes.filter(({ before, after }) => !(0,any_file.sameContent)(before, after));
    const secret = await isSecretFile();
    return { files: files.map((file) => ({ ...file, executable, secret, origins: [base, ours, theirs] })), findings };
}
function obstacleTo(undo, { trees, selected }) {
    const { inParent = '', inCommit = '', now } = undo;
    const entries = [
        [trees.parent, inParent],
        [trees.commit, inCommit],
        [trees.now, now],
    ];
    const [tree, path] = entries.find(([tree, path]) => tree.kind(path) && !(0,file_tree.isRegularFile)(tree, path)) ?? [];
    if (tree && path)
        return { message: `${path} is a ${tree.kind(path)}. Leave it out with paths, or use git revert.`, file: path };
    if (selected(now))
        return undefined;
    return { message: `${inCommit} has since moved to ${now}, which is outside paths. Add it there.`, file: now };
}
function attempts(paths, ours, undoIn, { readAt }) {
    const made = new Map();
    const attempt = async (commit) => {
        const content = commit ? (await Promise.all(paths.map((path) => readAt(commit, path)))).find(Boolean) : ours;
        return { content, merge: await undoIn(content) };
    };
    return (commit) => {
        const result = made.get(commit) ?? attempt(commit);
        made.set(commit, result);
        return result;
    };
}
function conflictFinding(conflict, file, commits) {
    const { base, ours, theirs } = conflict.element ?? conflict;
    const hasValues = conflict.document !== '' && [base, ours, theirs].some((value) => value !== undefined);
    const values = hasValues
        ? ` It was ${(0,explain.showValue)(theirs)}, the commit made it ${(0,explain.showValue)(base)}, and it is now ${(0,explain.showValue)(ours)}.`
        : '';
    const place = conflict.reason === 'lines' ? 'This part of the file' : (0,explain.placeOfConflict)(conflict);
    return {
        level: 'error',
        code: 'conflict',
        message: `${place} was changed again by ${(0,phrases.listSome)(commits, 5) || 'a later commit'}.${values}\nRevert that first, leave the file out with paths, or change it by hand.`,
        file,
        line: conflict.line,
        path: conflict.path.length > 0 ? (0,field_path.formatFieldPath)(conflict.path) : undefined,
    };
}

;// CONCATENATED MODULE: ./src/jobs/revert-change/undos.ts
/** Follows the files that a commit changed through the `later` renames. Only paths that are `selected` count. */
function undosOf(changes, later, tree, selected) {
    const moved = new Map(later.map(({ from, to }) => [from, to]));
    return changes
        .flatMap(({ from, to }) => from !== undefined && to !== undefined && selected(from) !== selected(to)
        ? [
            { from, to: undefined },
            { from: undefined, to },
        ]
        : [{ from, to }])
        .flatMap(({ from, to }) => {
        if (to === undefined)
            return from === undefined ? [] : { inParent: from, inCommit: to, now: from, target: from };
        const isBack = from !== undefined && !tree.kind(to) && tree.kind(from) !== undefined;
        const now = moved.get(to) ?? (isBack ? from : to);
        // A rename by a later commit is kept.
        return { inParent: from, inCommit: to, now, target: now === to ? (from ?? to) : now };
    })
        .filter(({ inParent, inCommit, now }) => selected(now) || selected(inCommit ?? inParent ?? now));
}

;// CONCATENATED MODULE: ./src/jobs/revert-change/command.ts
























const NAME = 'revert-change';
/* harmony default export */ const revert_change_command = ((0,command.defineCommand)({
    name: NAME,
    description: 'Undo one commit and keep all later work, even on neighbouring lines where git revert conflicts.',
    kind: 'task',
    inputs: {
        commit: (0,inputs.required)((0,inputs.text)('The commit to undo. For a merge commit, that is all that it brought in.')),
        paths: (0,inputs.list)('Directories, files or globs to which the revert is limited. Default: all that the commit changed.'),
        reason: (0,inputs.text)('Why, for the summary and the pull request.'),
        ...delivery_interface.DELIVERY_INPUTS,
    },
    outputs: delivery_interface.DELIVERY_OUTPUTS,
    codes: { ...REVERT_CODES, ...delivery_interface.DELIVERY_CODES },
    async run(inputs, context) {
        const git = context.checkout.requireGit();
        const selected = selection(inputs.paths, context);
        const rules = (0,lists_rules.compileRules)((await context.policy.config()).merge, 'relaxed');
        const commit = await (0,commits.requireCommit)(inputs.commit, context);
        const { files, findings } = await revert(commit, inputs.commit, { selected, rules }, context);
        if ((0,finding.hasErrors)(findings))
            return (0,deliver.refused)(findings);
        const fields = files.flatMap((file) => (0,changed_fields.changedFields)(file, rules));
        const refusals = (0,changed_fields.policyRefusals)(await (0,policy.loadEditPolicy)(context), files, fields);
        if (refusals.length > 0)
            return (0,deliver.refused)(refusals);
        const { subject } = await (0,commit_log.loggedCommit)(git, commit);
        const edited = new Set(files.flatMap(({ path, before, after }) => (before && after ? path : [])));
        const outcome = await (0,deliver.deliver)({
            command: NAME,
            files,
            fields: fields.filter(({ file }) => edited.has(file)).map(changed_fields.asFieldEdit),
            reasons: inputs.reason ? [inputs.reason] : [],
            title: (0,describe.harmless)(`Revert ${(0,commit_log.shortId)(commit)}: ${subject}`),
            topic: `revert ${(0,commit_log.shortId)(commit)}`,
            branchType: 'revert',
            details: [{ type: 'paragraph', text: ['This reverts ', (0,blocks.code)(commit), `: ${subject}`] }],
        }, inputs, context);
        return { ...outcome, findings: [...outcome.findings, ...findings] };
    },
}));
async function revert(commit, given, { selected, rules }, context) {
    const { checkout } = context;
    const git = checkout.requireGit();
    const head = await (0,commits.requireMerged)(commit, given, context);
    const parent = await (0,commits.parentOf)(commit, context);
    if (!parent)
        throw new cannot_run.CannotRun('invalid-input', `${(0,phrases.quote)(given)} is the first commit, with nothing to go back to.`);
    const [before, after, now] = await Promise.all([
        checkout.tree(parent),
        checkout.tree(commit),
        checkout.tree(undefined),
    ]);
    const [changes, later] = await Promise.all([(0,file_changes.fileChanges)(git, parent, commit), (0,file_changes.fileChanges)(git, commit, undefined)]);
    const submodules = [...new Set([...before.paths, ...after.paths])]
        .filter((path) => [before.kind(path), after.kind(path)].includes('submodule'))
        .filter((path) => before.contentId(path) !== after.contentId(path))
        .map((path) => ({ from: path, to: path }));
    const undos = undosOf([...changes, ...submodules], later, now, selected);
    if (undos.length === 0) {
        const changed = (0,phrases.listSome)(changes.flatMap(({ from, to }) => to ?? from ?? []));
        const message = `${(0,commit_log.shortId)(commit)} changed ${changed ? `nothing within paths, only ${changed}` : 'no file'}.`;
        return { files: [], findings: [{ level: 'error', code: 'nothing-to-revert', message }] };
    }
    const options = {
        trees: { parent: before, commit: after, now },
        rules,
        selected,
        lineMerge: line_merge.gitLineMerge,
        isSecretFile: (0,file_uses.secretFileTest)(before, after, now),
        laterCommits: (paths) => laterCommits({ commit, head }, paths, context),
        readAt: (id, path) => checkout.readAt(id, path),
        describe: async (id) => (0,commit_log.describeCommit)(await (0,commit_log.loggedCommit)(git, id)),
    };
    const results = [];
    const movedOutOf = movedResources(later, options.trees);
    for (const undo of undos) {
        context.progress(`Reverting ${undo.now}`);
        const moved = await movedOutOf(undo);
        results.push(moved.length > 0 ? { files: [], findings: moved } : await revertFile(undo, options));
    }
    return { files: results.flatMap(({ files }) => files), findings: results.flatMap(({ findings }) => findings) };
}
function selection(paths, { checkout }) {
    const globs = (paths ?? []).map((given) => {
        const path = checkout.pathInTree(given);
        if (path !== undefined)
            return path;
        throw new cannot_run.CannotRun('invalid-input', `paths has ${(0,phrases.quote)(given)}, which is outside ${checkout.root}.`);
    });
    const matches = (0,glob.compilePathGlobs)(globs);
    return (path) => globs.length === 0 || matches(path) || globs.some((glob) => (0,file_tree.isWithin)(path, glob));
}


/***/ })

};
