export const id = "src/jobs/assert-no-merge-call/callers";
export const ids = ["src/jobs/assert-no-merge-call/callers"];
export const modules = {

/***/ "./src/jobs/assert-no-merge-call/callers/index.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  newCallers: () => (/* binding */ newCallers)
});

// EXTERNAL MODULE: ./src/runtime/new-only.ts
var new_only = __webpack_require__("./src/runtime/new-only.ts");
// EXTERNAL MODULE: ./src/text/multimap.ts
var multimap = __webpack_require__("./src/text/multimap.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/existing.ts
var assert_no_merge_call_existing = __webpack_require__("./src/jobs/assert-no-merge-call/existing.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/file-kinds.ts
var file_kinds = __webpack_require__("./src/jobs/assert-no-merge-call/file-kinds.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/reach/reach.ts
var reach = __webpack_require__("./src/jobs/assert-no-merge-call/reach/reach.ts");
// EXTERNAL MODULE: ./src/text/lines.ts
var text_lines = __webpack_require__("./src/text/lines.ts");
// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/documents/contents.ts + 1 modules
var contents = __webpack_require__("./src/jobs/assert-no-merge-call/documents/contents.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/operations/program.ts + 2 modules
var operations_program = __webpack_require__("./src/jobs/assert-no-merge-call/operations/program.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/prefilter.ts + 1 modules
var prefilter = __webpack_require__("./src/jobs/assert-no-merge-call/prefilter.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/reach/index.ts + 2 modules
var assert_no_merge_call_reach = __webpack_require__("./src/jobs/assert-no-merge-call/reach/index.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/scan.ts
var scan = __webpack_require__("./src/jobs/assert-no-merge-call/scan.ts");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./src/text/regexp.ts
var regexp = __webpack_require__("./src/text/regexp.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/model/value.ts
var value = __webpack_require__("./src/jobs/assert-no-merge-call/model/value.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/operations/script-files.ts
var script_files = __webpack_require__("./src/jobs/assert-no-merge-call/operations/script-files.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/reach/scripts.ts
var scripts = __webpack_require__("./src/jobs/assert-no-merge-call/reach/scripts.ts");
;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/callers/entry-points.ts
// How another file gets to a call: by running its file, or through a function or a task that holds it.






function entryPointsOf({ file, source }, offsets) {
    const kind = (0,file_kinds.kindOfFile)(file, source);
    const functions = new Set(offsets.flatMap((offset) => (0,scripts.functionsAround)(source, offset)));
    const tasks = offsets.flatMap((offset) => tasksAround(kind, source, offset));
    return { file, source, kind, offsets, functions, tasks };
}
function tasksAround(kind, source, offset) {
    if (kind === 'package')
        return (source
            .slice(0, offset)
            .match(/(?<=")[^"\n]+(?="\s*:)/g)
            ?.slice(-1) ?? []);
    if (kind !== 'make')
        return [];
    const rules = [...source.matchAll(/^(\w[\w./-]*)[^:=\n]*:(?!=)([^#\n]*)/gm)];
    const tasks = new Set(rules.findLast(({ index }) => index <= offset)?.slice(1, 2));
    for (const task of tasks)
        for (const [, name = '', needs = ''] of rules)
            if (needs.split(/\s+/).includes(task))
                tasks.add(name);
    return [...tasks];
}
/** Gives the targets for which a file has the word by which it would import or run them, and so is worth parsing. */
function mentionsOf(targets) {
    const all = targets.map((target) => ({ target, words: wordsFor(target) }));
    const anyWord = new RegExp(all.flatMap(({ words }) => words.map(regexp.escapeRegExp)).join('|'));
    return ({ file, source }) => {
        const hasAny = anyWord.test(source);
        const isMentioned = ({ target, words }) => isOneGoPackage(file, target.file) || (hasAny && words.some((word) => source.includes(word)));
        return all.filter((each) => each.target.file !== file && isMentioned(each)).map(({ target }) => target);
    };
}
function wordsFor({ file, kind, tasks }) {
    if (kind === 'make' || kind === 'package')
        return tasks;
    const { dir, name, ext } = external_node_path_.posix.parse(file);
    return /^(action|index|__init__|mod)$/.test(name) || ext === '.go' ? [name, external_node_path_.posix.basename(dir)] : [name];
}
function isOneGoPackage(a, b) {
    return a.endsWith('.go') && b.endsWith('.go') && external_node_path_.posix.dirname(a) === external_node_path_.posix.dirname(b);
}
/** Whether an operation of the file `from` gets there. */
function enters(operation, from, to, tree) {
    switch (operation.kind) {
        case 'call':
            return !operation.local && to.functions.has(operation.method) && familyOf(from.file) === familyOf(to.file);
        case 'action': {
            // An action's own code may lie anywhere in its directory, but only a composite action says what it runs.
            const isAction = /(^|\/)action\.ya?ml$/.test(to.file) || to.kind === 'javascript';
            const names = [to.file, ...(isAction ? [external_node_path_.posix.dirname(to.file).replace(/\/(src|dist|lib)$/, '')] : [])];
            return (operation.name.startsWith('./') && names.some((path) => path.toLowerCase() === external_node_path_.posix.join(operation.name, '.')));
        }
        case 'command':
            return commandEnters(operation, from, to, tree);
        default:
            return false;
    }
}
function commandEnters(command, from, to, tree) {
    if (to.kind === 'make' || to.kind === 'package') {
        const runner = to.kind === 'make' ? /^(g?make|just)$/ : /^(p?npm|yarn|bun)$/;
        const directory = command.args.find((_, at) => /^(-C|--prefix)$/.test(command.args[at - 1] ?? '')) ?? '.';
        return (runner.test(command.program) &&
            command.args.some((word) => to.tasks.includes(word)) &&
            isMeant(to.file, external_node_path_.posix.join(directory, external_node_path_.posix.basename(to.file)), from, tree));
    }
    if (familyOf(to.file) === 'shell' && to.functions.has((0,value.normalizeName)(command.program)))
        return true;
    const run = (0,script_files.fileRunBy)(command);
    if (!run || !isMeant(to.file, run.file, from, tree))
        return false;
    return to.kind !== 'shell' || (0,scripts.isReachedWith)(run.args, to.source, to.offsets);
}
/** What comes before a variable or a `..` is not known, so the end of the path decides, and then the nearest file. */
function isMeant(file, written, from, tree) {
    const end = written.replace(/^.*(\u1433|\.\.)\/|^\.\//, '');
    const fits = (path) => `/${path}`.endsWith(`/${end}`);
    if (!fits(file))
        return false;
    const namesakes = tree.paths.filter(fits);
    const entered = from.source.match(/(?<=\b(working-directory:|cd|pushd) +["']?)[\w./-]+/g) ?? [];
    const within = (directories) => directories.map((directory) => external_node_path_.posix.join(directory, end)).filter((path) => namesakes.includes(path));
    const nearest = within([external_node_path_.posix.dirname(from.file), '.']).slice(0, 1);
    return namesakes.length === 1 || [...within(entered), ...nearest].includes(file);
}
/** Files of one family can call each other's functions. */
function familyOf(file) {
    const ending = external_node_path_.posix.extname(file);
    return /^(\.(ba|z|k)?sh|\.psm?1)?$/.test(ending) ? 'shell' : ending.replace(/^\.[cm]?[jt]sx?$/, '.js');
}

;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/callers/search.ts
// The places in a tree that lead to a hit in another file.










const WORKFLOW_OR_ACTION = /^\.github\/workflows\/[^/]+\.ya?ml$|(^|\/)action\.ya?ml$/;
/** The calls in `paths` that lead to one of `hits`, directly or through the scripts, tasks and actions among `all`. */
async function callersOf(hits, tree, paths, all, context) {
    const callable = [...hits].filter(([{ file }]) => canBeCalled(file));
    if (callable.length === 0 || paths.length === 0)
        return [];
    const targets = [];
    for (const [file, inFile] of (0,multimap.groupBy)(callable, ([finding]) => finding.file)) {
        const from = { file, source: (await (0,scan.textAt)(tree, file)) ?? '' };
        for (const [, hit] of inFile)
            targets.push({ ...entryPointsOf(from, [...new Set(hit.entries)]), subject: file, hit });
    }
    const between = new Set();
    const passing = all.filter((file) => passesCallsOn(file) && (0,file_tree.isRegularFile)(tree, file));
    await tree.readEach(passing, (file, bytes) => bytes.length <= scan.MAX_BYTES && between.add({ file, source: (0,scan.decode)(bytes) }), true);
    const known = new Set();
    for (let from = 0; from < targets.length;) {
        const latestIn = mentionsOf(targets.slice(from));
        from = targets.length;
        for (const each of between) {
            for (const [offset, { subject, hit, offsets }] of await callsIn(each, latestIn(each), tree, context)) {
                const key = `${each.file} ${offset}`;
                if (!known.has(key))
                    targets.push({ ...entryPointsOf(each, offsets), subject, hit });
                known.add(key);
            }
        }
    }
    const callers = [];
    const targetsIn = mentionsOf(targets);
    for (const file of paths) {
        const source = (await (0,scan.textAt)(tree, file)) ?? '';
        const others = targetsIn({ file, source }).filter(({ subject }) => subject !== file);
        const calls = await callsIn({ file, source }, others, tree, context);
        if (calls.size === 0)
            continue;
        const [lines, reachAt] = [new text_lines.LineIndex(source), (0,assert_no_merge_call_reach.reachesIn)(file, source)];
        for (const [offset, { subject, hit }] of calls) {
            const call = /.*/.exec(source.slice(offset, offset + 1000))?.[0].trim() ?? '';
            const place = { line: lines.lineAt(offset), offset, call, through: subject };
            callers.push({ file, subject, hit: { ...hit, ...place }, reach: reachAt(offset) });
        }
    }
    return callers;
}
const canBeCalled = (path) => WORKFLOW_OR_ACTION.test(path) || !/^(yaml|renovate|kodiak|terraform|dockerfile)$/.test((0,file_kinds.kindOfPath)(path) ?? '');
const passesCallsOn = (path) => WORKFLOW_OR_ACTION.test(path) || /^(shell|powershell|script|make|package)$/.test((0,file_kinds.kindOfPath)(path) ?? '');
/** The calls in a file that enter a target, by offset. Each has the `offsets` that lead to it in that file. */
async function callsIn(from, named, tree, context) {
    const calls = new Map();
    const kind = named.length > 0 && (0,file_kinds.kindOfFile)(from.file, from.source);
    if (!kind)
        return calls;
    const note = (operation, offsets) => {
        const target = named.find((each) => enters(operation, from, each, tree));
        const own = offsets.at(-1);
        if (target && own !== undefined)
            calls.set(own, { ...target, offsets: [...new Set([...(calls.get(own)?.offsets ?? []), ...offsets])] });
    };
    const { operations, programs } = await (0,contents.contentsOf)(from.file, kind, from.source, context, prefilter.READ_EVERYTHING);
    for (const { operation, site } of operations)
        note(operation, [site.start]);
    for (const program of programs)
        await (0,operations_program.operationsOf)(program, { mentionsForge: false, prefilter: prefilter.READ_EVERYTHING }, (operation, stack) => note(operation, stack.map(({ start }) => program.locate(start))));
    return calls;
}

;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/callers/index.ts
// The calls that a change adds, in other files, of code that merged before it.






/** A test calls the code with a stand-in for the forge. */
const TEST = /(^|\/)(tests?|__tests__|spec)\/|(^|\/)test_[^/]*$|[._](test|spec)\.\w+$/;
/** `old` are the findings that the base has too. Gives a hit for each further or wider call of them in `paths`. */
async function newCallers(tree, paths, result, old, before, scanBase, context) {
    const code = paths.filter((path) => (0,file_kinds.kindOfPath)(path) && !TEST.test(path));
    const changed = code.filter((path) => !(0,assert_no_merge_call_existing.isUnchanged)(path, tree, before));
    const oldHits = new Map([...result.hits].filter(([finding]) => old.has(finding)));
    const found = await callersOf(oldHits, tree, changed, code, context);
    const current = found.map((caller) => ({ ...caller, subject: before.formerPath(caller.subject) }));
    const { hits } = await scanBase(current.map(({ subject }) => subject));
    const formerFiles = [...new Set(current.map(({ file }) => before.formerPath(file)))];
    const former = await callersOf(hits, before.tree, formerFiles, before.tree.paths, context);
    // The calls that read as they did go first, so that the one left over is the one that was added.
    const written = new Set(former.map(({ hit }) => hit.call));
    current.sort((a, b) => Number(written.has(b.hit.call)) - Number(written.has(a.hit.call)));
    const existing = (0,new_only.existingAmong)(current, former, before, (was, is) => (0,reach.staysWithin)(is.reach, was.reach));
    const isReported = ({ file, hit }) => result.findings.some((each) => each.file === file && each.line === hit.line && each.code === hit.code);
    const added = current.filter((caller) => !existing.has(caller) && !isReported(caller));
    const inspected = new Map();
    for (const [file, callers] of (0,multimap.groupBy)(added, (caller) => caller.file)) {
        const sound = { parseErrorLine: undefined, unparsedMergeLine: undefined, complete: true };
        inspected.set(file, { ...sound, hits: callers.map(({ hit }) => hit), remotes: [], followed: [] });
    }
    return { read: changed.length, inspected, submodules: [] };
}


/***/ })

};
