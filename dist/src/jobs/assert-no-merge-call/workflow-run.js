export const id = "src/jobs/assert-no-merge-call/workflow-run";
export const ids = ["src/jobs/assert-no-merge-call/workflow-run"];
export const modules = {

/***/ "./src/jobs/assert-no-merge-call/workflow-run/called-files.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CalledFiles: () => (/* binding */ CalledFiles)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:path");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/parse.ts");
/* harmony import */ var _documents_document_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("./src/jobs/assert-no-merge-call/documents/document.ts");
/* harmony import */ var _documents_workflow_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/jobs/assert-no-merge-call/documents/workflow.ts");
/* harmony import */ var _documents_yaml_scripts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/jobs/assert-no-merge-call/documents/yaml-scripts.ts");
/* harmony import */ var _file_kinds_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/jobs/assert-no-merge-call/file-kinds.ts");
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/jobs/assert-no-merge-call/model/value.ts");
/* harmony import */ var _scan_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/jobs/assert-no-merge-call/scan.ts");










/** Files that call one another twice each would otherwise take time without end. */
const MAX_CALLS = 500;
/** The scripts, composite actions and reusable workflows of the repository that one job runs. */
class CalledFiles {
    tree;
    context;
    followed;
    calls = 0;
    /** Each path that is asked for is added to `followed`. */
    constructor(tree, context, followed) {
        this.tree = tree;
        this.context = context;
        this.followed = followed;
    }
    /** Only a shell's script: in other languages, the directory that a command runs in is not known. */
    async script(path, callers) {
        if (path === undefined)
            return undefined;
        const text = await this.read(path, callers);
        if (text === undefined)
            return undefined;
        const language = (0,_file_kinds_js__WEBPACK_IMPORTED_MODULE_5__.kindOfFile)(path, text);
        if (language !== 'shell' && language !== 'powershell')
            return undefined;
        return { path, program: { language, text, locate: (offset) => offset } };
    }
    /** The jobs of the workflow at `location`, or the steps of the composite action in it, as `caller` runs them. */
    async steps(location, caller, callers) {
        if (location === undefined)
            return undefined;
        const isComposite = !/\.ya?ml$/.test(location);
        for (const path of isComposite
            ? ['action.yml', 'action.yaml'].map((name) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(location, name))
            : [location]) {
            const source = await this.read(path, callers);
            const root = source === undefined ? undefined : (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_2__.parseDocuments)(source)[0]?.root;
            if (source === undefined || !root)
                continue;
            if (isComposite && !(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_8__.valueAt)(root, 'runs', 'steps'))
                return undefined;
            const inputs = inputsOf(root, caller.action.inputs);
            const contents = (0,_documents_document_js__WEBPACK_IMPORTED_MODULE_9__.emptyContents)();
            (0,_documents_workflow_js__WEBPACK_IMPORTED_MODULE_3__.readWorkflow)(source, root, this.context, contents, caller.runs.map((run) => ({ ...run, inputs })));
            return { path, jobs: contents.jobs, isComposite };
        }
        return undefined;
    }
    async read(path, callers) {
        this.followed.add(path);
        if (!(0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.isRegularFile)(this.tree, path) || callers.includes(path) || ++this.calls > MAX_CALLS)
            return undefined;
        return (0,_scan_js__WEBPACK_IMPORTED_MODULE_7__.textAt)(this.tree, path);
    }
}
/** The declared inputs whose value is written out, by the caller or as a default. False is the empty text. */
function inputsOf(root, given) {
    const inputs = new Map();
    for (const [key, declared] of (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_8__.entriesOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_8__.valueAt)(root, 'inputs') ?? (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_8__.valueAt)(root, 'on', 'workflow_call', 'inputs'))) {
        const name = key.toLowerCase();
        const value = given.get(name) ?? (0,_documents_yaml_scripts_js__WEBPACK_IMPORTED_MODULE_4__.withPlaceholders)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_8__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_8__.valueAt)(declared, 'default')) ?? '');
        const isFalse = value === 'false' && (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_8__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_8__.valueAt)(declared, 'type')) === 'boolean';
        if (!(0,_model_value_js__WEBPACK_IMPORTED_MODULE_6__.hasPlaceholder)(value))
            inputs.set(name, isFalse ? '' : value);
    }
    return inputs;
}


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/workflow-run/implicit-pushes.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  implicitPushes: () => (/* binding */ implicitPushes)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/text/regexp.ts
var regexp = __webpack_require__("./src/text/regexp.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/operations/program.ts + 2 modules
var operations_program = __webpack_require__("./src/jobs/assert-no-merge-call/operations/program.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/prefilter.ts + 1 modules
var prefilter = __webpack_require__("./src/jobs/assert-no-merge-call/prefilter.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/operations/script-files.ts
var script_files = __webpack_require__("./src/jobs/assert-no-merge-call/operations/script-files.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/reach/scripts.ts
var scripts = __webpack_require__("./src/jobs/assert-no-merge-call/reach/scripts.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/operations/pushing-actions.ts
var pushing_actions = __webpack_require__("./src/jobs/assert-no-merge-call/operations/pushing-actions.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/operations/command-line.ts
var command_line = __webpack_require__("./src/jobs/assert-no-merge-call/operations/command-line.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/model/value.ts
var value = __webpack_require__("./src/jobs/assert-no-merge-call/model/value.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/rules/branches.ts
var branches = __webpack_require__("./src/jobs/assert-no-merge-call/rules/branches.ts");
;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/workflow-run/workspace.ts



const WORKSPACE = '/workspace';
function headOf(ref, context) {
    if ((0,branches.isTrunk)(ref, context))
        return 'default';
    const label = (0,value.placeholderLabel)(ref.replace(/^refs\/heads\//, '')) ?? '';
    return /^_*github_ref(_name)?_*$/i.test(label) ? 'run' : 'other';
}
/** Whether a name or an address is that of the workflow's own repository. */
const isOwnRepository = (text) => /github_repository_*\W(\.git)?$/i.test(text);
/** Where `path` leads from `directory`. A path that only the run knows leads out of the workspace. */
function resolveDirectory(directory, path) {
    const known = path.replace(/^\W_*github_workspace_*\W/i, WORKSPACE);
    return (0,value.hasPlaceholder)(known) || known.startsWith('~') ? '/unknown' : external_node_path_.posix.resolve(directory, known);
}
/** The checkouts of a job's own repository, as its steps change them. */
class Workspace {
    checkouts = new Map();
    hasNestedRepositories = false;
    add(directory, head) {
        if (directory.startsWith(WORKSPACE))
            this.checkouts.set(directory, head);
    }
    /** From now on, any subdirectory may belong to another repository. */
    noteNestedRepository() {
        this.hasNestedRepositories = true;
    }
    isOwn(directory) {
        return (this.checkouts.get(this.rootOf(directory)) ?? 'foreign') !== 'foreign';
    }
    /** The path in the repository of a file of the runner. Undefined outside the repository's own checkouts. */
    pathOf(file) {
        let root = file;
        while (!this.checkouts.has(root) && root !== '/')
            root = external_node_path_.posix.dirname(root);
        return this.isOwn(root) ? external_node_path_.posix.relative(root, file) : undefined;
    }
    headAt(directory) {
        const head = this.checkouts.get(this.rootOf(directory));
        return head === undefined || head === 'foreign' ? 'other' : head;
    }
    switchTo(directory, head) {
        const root = this.rootOf(directory);
        if (this.isOwn(directory))
            this.checkouts.set(root, head);
        // A directory that is not known may be that of any checkout.
        else if (head === 'other' && !this.checkouts.has(root) && !this.hasNestedRepositories)
            this.leaveAll();
    }
    leaveAll() {
        for (const [root, head] of this.checkouts)
            if (head !== 'foreign')
                this.checkouts.set(root, 'other');
    }
    rootOf(directory) {
        let root = directory;
        while (!this.hasNestedRepositories && !this.checkouts.has(root) && root !== '/')
            root = external_node_path_.posix.dirname(root);
        return root;
    }
}

;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/workflow-run/git-commands.ts


const FILE = /^\.|\/$|\*|\.(ya?ml|json|lock|md|txt|toml|tf|sum|mod)$/;
/** Applies a command that runs in `directory` to the workspace. Returns the branches that it pushes to. */
function runCommand(command, directory, workspace, context) {
    const git = (0,command_line.gitCommand)(command);
    if (!git) {
        const line = [command.program, ...command.args.slice(0, 2)].join(' ');
        if (line === 'gh repo clone')
            workspace.noteNestedRepository();
        else if (/^gh (pr checkout|issue develop)|^((make|just|task|\w*sh|python\d?|node) )?\S*branch/.test(line))
            workspace.leaveAll();
        return [];
    }
    const here = git.directories.reduce(resolveDirectory, directory);
    const push = (0,command_line.gitPush)(command);
    if (push) {
        const [remote = 'origin', ...refspecs] = push.operands;
        if ((0,command_line.hasFlag)(push, /^(--repo|--delete|-d)$/) || (remote !== 'origin' && !isOwnRepository(remote)))
            return [];
        if (refspecs.length === 0)
            return (0,command_line.hasFlag)(push, /^--tags$/) ? [] : [workspace.headAt(here)];
        return refspecs.map((refspec) => {
            const target = refspec.slice(refspec.lastIndexOf(':') + 1).replace(/^\+/, '');
            if (/^(HEAD|@)$/.test(target))
                return workspace.headAt(here);
            return headOf(target, context) === 'run' && workspace.isOwn(here) ? 'run' : 'other';
        });
    }
    const parsed = (0,command_line.parseArguments)(git.args, /^(-[bBcC]|--orphan|--(force-)?create)$/);
    const [first, second, third = ''] = parsed.operands;
    switch (git.subcommand) {
        case 'checkout':
        case 'switch': {
            const [created] = (0,command_line.valuesOf)(parsed, /^(-[bBcC]|--orphan|--(force-)?create)$/);
            const restoresFiles = git.args.slice(0, -1).includes('--') || second !== undefined || FILE.test(first ?? '');
            if (created !== undefined)
                workspace.switchTo(here, headOf(created, context));
            else if ((0,command_line.hasFlag)(parsed, /^(-d|--detach)$/))
                workspace.switchTo(here, 'other');
            else if (first !== undefined && !restoresFiles)
                workspace.switchTo(here, headOf(first, context));
            break;
        }
        case 'branch':
            if ((0,command_line.hasFlag)(parsed, /^(-[mMu]|--move|--set-upstream-to)$/))
                workspace.switchTo(here, 'other');
            break;
        case 'symbolic-ref':
            if (second !== undefined)
                workspace.switchTo(here, headOf(second, context));
            break;
        case 'config':
            if (/^(remote\..*\.push|branch\..*\.merge)$/.test(first ?? '') && second)
                workspace.switchTo(here, 'other');
            break;
        case 'remote':
            if (/^(set-url|add)$/.test(first ?? '') && second === 'origin' && !isOwnRepository(third))
                workspace.switchTo(here, 'foreign');
            break;
        case 'init':
        case 'clone':
        case 'worktree':
        case 'submodule':
            workspace.noteNestedRepository();
            if (parsed.operands.at(-1) === '.' || (git.subcommand === 'init' && !first))
                workspace.add(here, 'foreign');
    }
    return [];
}

;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/workflow-run/actions.ts



/** Applies an action to the workspace. Returns the branches that it pushes to. */
function runAction({ action }, workspace, context) {
    const { name, inputs } = action;
    if (name === 'actions/checkout') {
        const [repository, ref] = [inputs.get('repository'), inputs.get('ref')];
        const head = repository && !isOwnRepository(repository) ? 'foreign' : ref ? headOf(ref, context) : 'run';
        workspace.add(resolveDirectory(WORKSPACE, inputs.get('path') ?? '.'), head);
        if (/true|recursive/.test(inputs.get('submodules') ?? ''))
            workspace.noteNestedRepository();
        return [];
    }
    const push = (0,pushing_actions.pushOfAction)(action);
    if (!push) {
        if (/checkout|(create|switch|new|prepare)[_-]branch/.test(name))
            workspace.leaveAll();
        return [];
    }
    const directory = resolveDirectory(WORKSPACE, push.directory);
    if (push.branch && push.switches)
        workspace.switchTo(directory, headOf(push.branch, context));
    if (push.args === undefined || (push.repository && !isOwnRepository(push.repository)))
        return [];
    const args = push.branch ? [...push.args, 'origin', `HEAD:${push.branch}`] : push.args;
    return runCommand({ kind: 'command', program: 'git', args: ['push', ...args] }, directory, workspace, context);
}

;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/workflow-run/implicit-pushes.ts










/** A script that tests the ref or the event may push only on other branches. */
const TESTS_THE_RUN = /(\[|\b(test|case))\s.{0,200}github[._](ref|head_ref|event_name)/i;
const ACTION_PATH = /^\W_*github_action_path_*\W/i;
/** Follows a job's steps and the files that they run, and gives the pushes that reach the default branch unnamed. */
async function implicitPushes(steps, files, context, callers = []) {
    const workspace = new Workspace();
    if (!steps.some((step) => 'action' in step && step.action.name === 'actions/checkout'))
        workspace.add(WORKSPACE, 'run');
    return runSteps(steps, { workspace, files, context, callers });
}
async function runSteps(steps, place) {
    const found = [];
    for (const step of steps) {
        const onDefaultBranch = step.runs.length > 0;
        if ('program' in step) {
            found.push(...(await runProgram(step.program, resolveDirectory(WORKSPACE, step.directory), onDefaultBranch, place)));
            continue;
        }
        const called = await runLocal(step, place);
        if (called)
            found.push(...called.map(({ operation }) => ({ operation, stack: [step.site] })));
        else if (reachDefault(runAction(step, place.workspace, place.context), onDefaultBranch))
            found.push({ operation: pushBy(step.action, place), stack: [step.site] });
    }
    return found;
}
/** The pushes of a composite action or a reusable workflow of this repository. Undefined for any other step. */
async function runLocal(step, place) {
    const { workspace, files, context } = place;
    if (step.local === undefined)
        return undefined;
    const location = resolveDirectory(WORKSPACE, step.local);
    const called = await files.steps(workspace.pathOf(location), step, place.callers);
    if (!called)
        return undefined;
    const callers = [...place.callers, called.path];
    if (called.isComposite)
        return runSteps(called.jobs.flat(), { ...place, callers, actionPath: location });
    const found = [];
    for (const steps of called.jobs)
        found.push(...(await implicitPushes(steps, files, context, callers)));
    return found;
}
async function runProgram(program, start, isOnDefault, place) {
    const { workspace, context } = place;
    const onDefaultBranch = isOnDefault && !TESTS_THE_RUN.test(program.text);
    const found = [];
    const earlier = [];
    const sourced = [];
    let directory = start;
    for (const { command, stack } of await commandsInOrder(program)) {
        const path = command.args.at(-1) ?? '~';
        const script = (await scriptRunBy(command, directory, place)) ?? functionCalledBy(command, sourced);
        if (script) {
            if (script.isSourced)
                sourced.push(script);
            const inner = { ...place, callers: [...place.callers, script.path] };
            for (const { operation, stack: sites } of await runProgram(script.program, directory, onDefaultBranch, inner)) {
                if ((0,scripts.isReachedWith)(script.args, script.program.text, sites.map((site) => site.start)))
                    found.push({ operation, stack, program });
            }
        }
        else if (/^(popd|pop-location)$/.test(command.program) || (command.program === 'cd' && path === '-'))
            directory = earlier.pop() ?? directory;
        else if (/^(cd|pushd|(set|push)-location)$/.test(command.program)) {
            earlier.push(directory);
            directory = resolveDirectory(directory, path);
        }
        else if (reachDefault(runCommand(command, directory, workspace, context), onDefaultBranch))
            found.push({ operation: pushBy(command, place), stack, program });
    }
    return found;
}
async function scriptRunBy(command, directory, place) {
    const run = (0,script_files.fileRunBy)(command);
    if (!run)
        return undefined;
    const location = resolveDirectory(directory, run.file.replace(ACTION_PATH, (variable) => place.actionPath ?? variable));
    const script = await place.files.script(place.workspace.pathOf(location), place.callers);
    if (!script)
        return undefined;
    const text = (0,script_files.withOwnPlace)(script.program.text, external_node_path_.posix.dirname(location), location.slice(0, -script.path.length - 1));
    return { ...run, path: script.path, program: { ...script.program, text } };
}
/** A call of a function that a sourced file defines, as a run of that file which ends with the call. */
function functionCalledBy({ program: name, args }, sourced) {
    const definition = new RegExp(String.raw `^[ \t]*(function +${(0,regexp.escapeRegExp)(name)}\s|${(0,regexp.escapeRegExp)(name)} *\(\))`, 'im');
    const library = sourced.findLast(({ program }) => /\bgit\b/.test(program.text) && definition.test(program.text));
    if (!library)
        return undefined;
    const text = `${library.program.text}\n${[name, ...args].map(phrases.shellWord).join(' ')}`;
    return { path: library.path, program: { ...library.program, text }, args, isSourced: false };
}
const reachDefault = (heads, onDefaultBranch) => heads.includes('default') || (onDefaultBranch && heads.includes('run'));
const pushBy = (by, { callers }) => ({
    kind: 'implicit-push',
    by,
    within: callers.at(-1),
});
/** Each command once, where it runs: that of a function is placed at the function's call. */
async function commandsInOrder(program) {
    const commands = [];
    const seen = new Set();
    await (0,operations_program.operationsOf)(program, { mentionsForge: false, prefilter: prefilter.READ_EVERYTHING }, (command, stack) => {
        if (command.kind !== 'command')
            return;
        const starts = stack.map(({ start }) => start);
        const keyFrom = (at) => `${starts.slice(at).join()} ${command.program} ${command.args[0]}`;
        if (seen.has(keyFrom(0)))
            return;
        for (const at of starts.keys())
            seen.add(keyFrom(at));
        commands.push({ command, stack });
    });
    return commands.sort((a, b) => a.stack[0].start - b.stack[0].start);
}


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/workflow-run/triggers.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  jobTakesPart: () => (/* binding */ jobTakesPart),
  runsOnDefaultBranch: () => (/* binding */ runsOnDefaultBranch),
  takesPart: () => (/* binding */ takesPart)
});

// EXTERNAL MODULE: ./src/text/glob.ts
var glob = __webpack_require__("./src/text/glob.ts");
// EXTERNAL MODULE: ./src/yaml/node.ts
var yaml_node = __webpack_require__("./src/yaml/node.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/documents/yaml-scripts.ts
var yaml_scripts = __webpack_require__("./src/jobs/assert-no-merge-call/documents/yaml-scripts.ts");
;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/workflow-run/condition.ts
const TOKEN = /'(?:[^']|'')*'|[\w.*-]+|&&|\|\||[=!<>]=|\S/g;
const MAX_TOKENS = 500;
const TEXT_TESTS = new Map([
    ['startswith', (text, part) => text.startsWith(part)],
    ['endswith', (text, part) => text.endsWith(part)],
    ['contains', (text, part) => text.includes(part)],
]);
const truth = (holds) => (holds ? 'true' : '');
/** Whether the `if` of a job or step can be true. `valueOf` gives the contexts that are known, in lower case. */
function mayHold(condition, valueOf) {
    const expression = condition.toLowerCase().replace(/\$\{\{|\}\}/g, '');
    const tokens = expression.match(TOKEN) ?? [];
    if (tokens.length > MAX_TOKENS)
        return true;
    const eat = (token) => tokens[0] === token && tokens.shift() !== undefined;
    const either = () => {
        const options = [both()];
        while (eat('||'))
            options.push(both());
        return options.every((option) => option === '') ? '' : options.find((option) => option !== '');
    };
    const both = () => {
        const parts = [comparison()];
        while (eat('&&'))
            parts.push(comparison());
        if (parts.includes(''))
            return '';
        return parts.includes(undefined) ? undefined : parts.at(-1);
    };
    const comparison = () => {
        const left = term();
        const operator = ['==', '!=', '<', '>', '<=', '>='].find(eat);
        if (!operator)
            return left;
        const right = term();
        if (left === undefined || right === undefined || /[<>]/.test(operator))
            return undefined;
        return truth((left === right) === (operator === '=='));
    };
    const list = () => {
        const items = [];
        while (tokens.length > 0 && !eat(')'))
            if (!eat(','))
                items.push(either());
        return items;
    };
    const term = () => {
        const token = tokens.shift() ?? '';
        if (token === '(')
            return list()[0];
        if (token === '!') {
            const operand = term();
            return operand === undefined ? undefined : truth(operand === '');
        }
        if (token.startsWith("'"))
            return token.slice(1, -1);
        if (/^(true|false|null)$/.test(token))
            return truth(token === 'true');
        if (!eat('('))
            return valueOf(token);
        const [text, part] = list();
        if (token === 'fromjson')
            return text;
        if (text === undefined || part === undefined)
            return undefined;
        const test = TEXT_TESTS.get(token);
        return token === 'format' ? text.replace('{0}', () => part) : test && truth(test(text, part));
    };
    return either() !== '';
}

;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/workflow-run/triggers.ts




/** The events whose run is on the default branch, or is there unless a person picks another. */
const ON_DEFAULT_BRANCH = /^(schedule|workflow_dispatch|repository_dispatch|workflow_run|pull_request_target|issues|issue_comment|discussion|discussion_comment|label|milestone|gollum|watch|fork)$/;
function runsOnDefaultBranch(workflow, { defaultBranch }) {
    const on = (0,yaml_node.valueAt)(workflow, 'on');
    const names = [...new Set([defaultBranch ?? 'main', 'main', 'master'])];
    return [...(0,yaml_scripts.scalarsOf)(on).map(({ text }) => text), ...(0,yaml_node.entriesOf)(on).keys()].flatMap((event) => {
        if (event !== 'push')
            return ON_DEFAULT_BRANCH.test(event) ? [{ event, branch: defaultBranch ?? 'main' }] : [];
        const branch = pushedBranch((0,yaml_node.valueAt)(on, 'push'), names);
        return branch === undefined ? [] : [{ event, branch }];
    });
}
/** The first of `names` whose push starts the workflow. A filter that leaves out one of them means the default branch. */
function pushedBranch(filters, names) {
    const patterns = (key) => (0,yaml_scripts.scalarsOf)((0,yaml_node.valueAt)(filters, key)).map(({ text }) => text);
    const [wanted, ignored] = [patterns('branches'), patterns('branches-ignore')];
    const negated = wanted.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1));
    if (names.some((0,glob.compileGlobs)([...ignored, ...negated])))
        return undefined;
    if (wanted.length > 0)
        return names.find((0,glob.compileGlobs)(wanted.filter((pattern) => !pattern.startsWith('!'))));
    const onlyTags = ignored.length === 0 && ((0,yaml_node.valueAt)(filters, 'tags') ?? (0,yaml_node.valueAt)(filters, 'tags-ignore'));
    return onlyTags ? undefined : names[0];
}
/** Whether the `if` of a job or a step lets it take part in the run. */
function takesPart(node, { event, branch, inputs = new Map() }) {
    const known = new Map([
        ['github.event_name', event],
        ['github.ref', `refs/heads/${branch}`],
        ['github.event.ref', event === 'push' ? `refs/heads/${branch}` : undefined],
        ['github.ref_name', branch],
        ['github.ref_type', 'branch'],
        ['github.event.repository.default_branch', branch],
        ...[...inputs].map(([name, value]) => [`inputs.${name}`, value]),
    ]);
    const isAbsent = (name) => event !== 'pull_request_target' && /^github\.((head|base)_ref$|event\.(pull_request|release)\b)/.test(name);
    const condition = (0,yaml_node.textOf)((0,yaml_node.valueAt)(node, 'if'))
        // `main` and `master` both stand for the default branch, as they do in every rule.
        ?.replace(/(?<='(refs\/heads\/)?)(main|master)(?=')/g, () => branch)
        // The repository's name is not known, but it is not empty, as that of an absent pull request is.
        .replace(/(?<=\.repo\.full_name *[=!]= *)github\.repository\b/g, "'own'");
    return (condition === undefined || mayHold(condition, (name) => (isAbsent(name) ? '' : known.get(name)?.toLowerCase())));
}
/** The same for a job, which is also skipped when one that it needs is. */
function jobTakesPart(job, workflow, run) {
    const needed = new Set([job]);
    for (const each of needed) {
        if (!takesPart(each, run))
            return false;
        if (/\b(always|cancelled|failure)\(/.test((0,yaml_node.textOf)((0,yaml_node.valueAt)(each, 'if')) ?? ''))
            continue;
        for (const { text } of (0,yaml_scripts.scalarsOf)((0,yaml_node.valueAt)(each, 'needs')))
            needed.add((0,yaml_node.valueAt)(workflow, 'jobs', text) ?? job);
    }
    return true;
}


/***/ })

};
