export const id = "src/jobs/assert-no-merge-call/workflow-run";
export const ids = ["src/jobs/assert-no-merge-call/workflow-run"];
export const modules = {

/***/ "./src/jobs/assert-no-merge-call/workflow-run/implicit-pushes.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  implicitPushes: () => (/* binding */ implicitPushes)
});

// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/operations/program.ts + 2 modules
var operations_program = __webpack_require__("./src/jobs/assert-no-merge-call/operations/program.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/operations/pushing-actions.ts
var pushing_actions = __webpack_require__("./src/jobs/assert-no-merge-call/operations/pushing-actions.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/operations/command-line.ts
var command_line = __webpack_require__("./src/jobs/assert-no-merge-call/operations/command-line.ts");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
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

;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/workflow-run/implicit-pushes.ts




/** A script that tests the ref or the event may push only on other branches. */
const TESTS_THE_RUN = /(\[|\b(test|case))\s.{0,200}github[._](ref|head_ref|event_name)/i;
const READ_EVERYTHING = { lacksKeywords: () => false, mayHaveFinding: () => true, hasKeyword: () => true };
/** Follows a job's steps, and gives the pushes that reach the default branch without naming it. */
async function implicitPushes(steps, context) {
    const workspace = new Workspace();
    if (!steps.some((step) => 'action' in step && step.action.name === 'actions/checkout'))
        workspace.add(WORKSPACE, 'run');
    const found = [];
    for (const step of steps) {
        const onDefaultBranch = step.onDefaultBranch && !('program' in step && TESTS_THE_RUN.test(step.program.text));
        const isDefault = (head) => head === 'default' || (head === 'run' && onDefaultBranch);
        if ('action' in step) {
            if (runAction(step, workspace, context).some(isDefault))
                found.push({ operation: { kind: 'implicit-push', by: step.action }, stack: [step.site] });
            continue;
        }
        let directory = resolveDirectory(WORKSPACE, step.directory);
        const earlier = [];
        for (const { command, stack } of await commandsInOrder(step.program)) {
            const path = command.args.at(-1) ?? '~';
            if (/^(popd|pop-location)$/.test(command.program) || (command.program === 'cd' && path === '-'))
                directory = earlier.pop() ?? directory;
            else if (/^(cd|pushd|(set|push)-location)$/.test(command.program)) {
                earlier.push(directory);
                directory = resolveDirectory(directory, path);
            }
            else if (runCommand(command, directory, workspace, context).some(isDefault))
                found.push({ operation: { kind: 'implicit-push', by: command }, stack, program: step.program });
        }
    }
    return found;
}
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
/** Each command once, where it runs: that of a function is placed at the function's call. */
async function commandsInOrder(program) {
    const commands = [];
    const seen = new Set();
    await (0,operations_program.operationsOf)(program, { mentionsForge: false, prefilter: READ_EVERYTHING }, (command, stack) => {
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
function takesPart(node, { event, branch }) {
    const known = new Map([
        ['github.event_name', event],
        ['github.ref', `refs/heads/${branch}`],
        ['github.event.ref', event === 'push' ? `refs/heads/${branch}` : undefined],
        ['github.ref_name', branch],
        ['github.ref_type', 'branch'],
        ['github.event.repository.default_branch', branch],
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
