export const id = "src/jobs/audit-repository/workflows";
export const ids = ["src/jobs/audit-repository/workflows"];
export const modules = {

/***/ "./src/jobs/audit-repository/workflows/helm-flows.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  helmFlows: () => (/* binding */ helmFlows)
});

// EXTERNAL MODULE: ./src/yaml/node.ts
var node = __webpack_require__("./src/yaml/node.ts");
;// CONCATENATED MODULE: ./src/jobs/audit-repository/workflows/event-text.ts
/** Fields of an event that hold no free text, or only text that an administrator chooses. */
const SAFE_FIELD = /(^|[._])(id|number|sha|at|url|count|action|login|before|after|draft|merged|state|conclusion|prerelease|tag_name|run_attempt|schedule)$|^(repository|organization|enterprise|pull_request\.base|merge_group)\.|^deployment\.environment$/;
/** Tells which expressions give text that whoever caused the event has chosen. */
class EventText {
    inputs;
    /** Outputs of steps and jobs, as an expression names them. */
    outputs = new Map();
    constructor(
    /** Whether each input of workflow_dispatch takes any text. */
    inputs) {
        this.inputs = inputs;
    }
    /** The source of the first such `${{ … }}` in `text`. */
    inExpressions(text, variables) {
        for (const [, expression = ''] of text.matchAll(/\$\{\{(.{0,2000}?)\}\}/gs)) {
            const values = expression
                .replace(/\[\s*'([\w-]+)'\s*\]/g, '.$1')
                .replace(/'[^']*'/g, "''")
                // A test gives true or false, whatever it is given.
                .replace(/\b(contains|startsWith|endsWith|hashFiles)\([^()]*\)|[\w.*'-]+\s*[=!]=\s*[\w.*'-]+/gi, '')
                .replace(/[\w.*-]+\s*&&/g, '');
            for (const [name] of values.matchAll(/[A-Za-z][\w.*[\]-]*/g)) {
                const source = this.sourceOf(name, variables);
                if (source)
                    return source;
            }
        }
        return undefined;
    }
    /** Also through a shell variable, or by reading the event's file. */
    inShell(text, variables) {
        const script = text.replace(/\$\{\{.{0,2000}?\}\}/gs, '');
        // `${NAME//[^a-z]/}` keeps only what it lists.
        const names = [...script.matchAll(/(?:\$\{?|\b(?:str)?env\(|\benv\.|\$env:)(\w+)\b(?!\/\/\[[!^])/g)].map(([, name = '']) => name);
        const field = /['" ]\.([a-z_][\w.]*)/.exec(script)?.[1];
        const fromFile = names.includes('GITHUB_EVENT_PATH') && !SAFE_FIELD.test(field ?? '') ? 'the event' : undefined;
        const fromBranch = names.includes('GITHUB_HEAD_REF') ? 'github.head_ref' : undefined;
        return (this.inExpressions(text, variables) ??
            names.map((name) => variables.get(name)).find(Boolean) ??
            fromBranch ??
            fromFile);
    }
    sourceOf(written, variables) {
        const name = written.toLowerCase();
        const input = /^(?:github\.event\.)?inputs\.([\w-]+)$/.exec(name)?.[1];
        if (input !== undefined)
            return (this.inputs.get(input) ?? name.startsWith('github.')) ? written : undefined;
        if (name.startsWith('env.'))
            return variables.get(written.slice('env.'.length));
        if (name === 'github.head_ref' || name === 'github.event')
            return written;
        if (name.startsWith('github.event.'))
            return SAFE_FIELD.test(name.slice('github.event.'.length)) && !name.includes('client_payload')
                ? undefined
                : written;
        return this.outputs.get(name);
    }
}

;// CONCATENATED MODULE: ./src/jobs/audit-repository/workflows/statements.ts
/** An expression, a quoted string, an escape, a comment, a separator, a bracket or a run of anything else. */
const TOKEN = /\$\{\{.{0,2000}?\}\}|'[^']*'|"(?:[^"\\]|\\.)*"|\\.|(?<![^\s;])#[^\n]*|&&|\|\||\|[ \t]*\n|[\w./=:,-]+|./gsy;
/** Cuts a script at `;`, `&&`, `||` and line ends. What is in `$(…)` or a `{ …; }` group stays together. */
function statementsOf(script) {
    const statements = [];
    let [command, line, first, depth] = ['', 0, 0, 0];
    const end = (body = '') => {
        if (command.trim() !== '')
            statements.push({ command: command.trim(), text: command.trim() + body, line: first });
        command = '';
    };
    for (let at = 0; at < script.length;) {
        TOKEN.lastIndex = at;
        const [token = script.slice(at)] = TOKEN.exec(script) ?? [];
        const isGroup = token === '{' && command.trim() === '';
        if (command.trim() === '')
            first = line;
        if (token === '(' || isGroup || (token === '{' && depth > 0))
            depth++;
        if ((token === ')' || token === '}') && depth > 0)
            depth--;
        const body = token === '\n' && depth === 0 ? hereDocument(command, script, at) : '';
        if (depth === 0 && /^(\n|;|&&|\|\|)$/.test(token))
            end(body);
        else if (!token.startsWith('#'))
            command += token === '\\\n' ? ' ' : token;
        const consumed = body || token;
        at += consumed.length;
        line += consumed.split('\n').length - 1;
    }
    end();
    return statements;
}
/** The body that starts at the line end `at`, if `command` opens one. */
function hereDocument(command, script, at) {
    const mark = /(?<!<)<<-?\s*['"]?([A-Za-z_]\w*)/.exec(command.replace(/"[^"]*<<[^"]*"/g, ''))?.[1];
    const close = new RegExp(`^\\s*${mark}\\s*?$`, 'gm');
    close.lastIndex = at;
    return mark !== undefined && close.exec(script) ? script.slice(at, close.lastIndex) : '';
}
/** The words of a command, with their quotes. */
function wordsIn(command) {
    return command.match(/(?:\$\{\{.{0,2000}?\}\}|\$\([^()]*\)|'[^']*'|"(?:[^"\\]|\\.)*"|\S)+/gs) ?? [];
}

;// CONCATENATED MODULE: ./src/jobs/audit-repository/workflows/helm-flows.ts



const SET_FLAG = /^["']?(--(?:state-values-)?set(?:-(?:string|json|file|literal))?)(=|["']?$)/;
const HELM = /(^|[\s(/|])(helm3?|helmfile)\s/;
const VALUES_FILE = /(^|[/._-])values[^/]*\.(ya?ml|json)$/i;
const VALUES_INPUT = /^(values|set|overrides?|set-values|helm[-_]?(args|values|set)|command|exec)$/i;
/** A pipeline that keeps only harmless characters, or a hash. */
const CLEANED = /\btr\s+-\w*c|\bsed\b[^|]*\[\^|\b(sha\d+|md5)sum\b/;
/** A test against a pattern that is anchored at both ends. */
const VALIDATED = /\$\{?(\w+)\}?"?\s+=~\s+\^\S*\$(\s|$)/;
const ASSIGNMENT = /^(?:(?:export|local|readonly|declare(?: -\w+)?|then|do|else)\s+)*(\w+)(\+?)=/;
function helmFlows(workflow) {
    const declared = (0,node.entriesOf)((0,node.valueAt)(workflow.triggers.get('workflow_dispatch'), 'inputs'));
    const isText = (input) => ((0,node.textOf)((0,node.valueAt)(input, 'type')) ?? 'string') === 'string';
    const events = new EventText(new Map([...declared].map(([name, input]) => [name.toLowerCase(), isText(input)])));
    const trace = () => [...workflow.jobs].flatMap(([id, job]) => new JobTrace(workflow, id, job, events).run());
    // A job may read the outputs of one that is written after it.
    for (let known = -1;;) {
        const flows = trace();
        if (known === events.outputs.size)
            return flows;
        known = events.outputs.size;
    }
}
/** Follows event text through one job's variables, outputs and files. */
class JobTrace {
    workflow;
    id;
    job;
    events;
    flows = [];
    variables;
    /** The files that the job's Helm commands take values from. */
    valueFiles = new Set();
    constructor(workflow, id, job, events) {
        this.workflow = workflow;
        this.id = id;
        this.job = job;
        this.events = events;
        for (const name of [...events.outputs.keys()])
            if (name.startsWith('steps.'))
                events.outputs.delete(name);
        this.variables = this.withEnv(this.withEnv(new Map(), workflow.node), job);
    }
    run() {
        const steps = (0,node.itemsOf)((0,node.valueAt)(this.job, 'steps')).map((step) => [step, statementsOf((0,node.textOf)((0,node.valueAt)(step, 'run')) ?? '')]);
        for (const { command } of steps.flatMap(([, statements]) => statements))
            for (const file of valueFilesOf(command))
                this.valueFiles.add(file);
        for (const [step, statements] of steps) {
            const variables = this.withEnv(this.variables, step);
            this.traceAction(step, variables);
            for (const statement of statements)
                this.traceStatement(step, statement, variables);
        }
        for (const [name, value] of (0,node.entriesOf)((0,node.valueAt)(this.job, 'outputs'))) {
            const source = this.events.inExpressions((0,node.textOf)(value) ?? '', this.variables);
            if (source)
                this.events.outputs.set(`needs.${this.id}.outputs.${name}`.toLowerCase(), source);
        }
        return this.flows;
    }
    withEnv(outer, holder) {
        const variables = new Map(outer);
        for (const [name, value] of (0,node.entriesOf)((0,node.valueAt)(holder, 'env')))
            helm_flows_assign(variables, name, this.events.inExpressions((0,node.textOf)(value) ?? '', outer));
        return variables;
    }
    traceAction(step, variables) {
        if (!/helm/i.test((0,node.textOf)((0,node.valueAt)(step, 'uses')) ?? '') && (0,node.textOf)((0,node.valueAt)(step, 'with', 'renderEngine')) !== 'helm')
            return;
        for (const [name, value] of (0,node.entriesOf)((0,node.valueAt)(step, 'with'))) {
            const source = VALUES_INPUT.test(name) && this.events.inShell((0,node.textOf)(value) ?? '', variables);
            if (source)
                this.flows.push({
                    job: this.id,
                    source,
                    sink: `the input ${name} of a Helm action`,
                    line: this.workflow.lineOf(value),
                });
        }
    }
    traceStatement(step, { text, command, line }, variables) {
        variables.delete(VALIDATED.exec(command)?.[1] ?? '');
        const sourceOf = (part) => this.events.inShell(part, variables);
        // An expression is pasted into the script before the shell runs, so no command can clean it.
        const source = CLEANED.test(command) ? this.events.inExpressions(text, variables) : sourceOf(text);
        const [, variable, appends] = ASSIGNMENT.exec(command) ?? [];
        const script = (0,node.valueAt)(step, 'run') ?? step;
        const start = this.workflow.lineOf(script) + Number(script.type === 'scalar' && /^(literal|folded)$/.test(script.style));
        const report = (from, sink) => {
            if (from)
                this.flows.push({ job: this.id, source: from, sink, line: start + line });
        };
        // Flags are also gathered in a variable before Helm runs.
        const words = wordsIn(variable ? command.replace(/(?<==)[("]+|["')]+$|(?<=\s)["'](?=--)/g, ' ') : command);
        words.forEach((word, index) => {
            const [, flag, joined] = (HELM.test(command) || variable ? SET_FLAG.exec(word) : undefined) ?? [];
            const value = joined === '=' ? word : (words[index + 1] ?? '');
            if (flag && !(CLEANED.test(value) && !value.includes('${{')))
                report(sourceOf(value), `helm ${flag}`);
        });
        const file = filesWrittenBy(command).find((name) => VALUES_FILE.test(name) || this.valueFiles.has(name));
        if (file)
            report(source, `the values file ${file}`);
        if (valueFilesOf(command).some((name) => /^(-|\/dev\/stdin|<\(.*)$/.test(name)))
            report(sourceOf(text.replace(/(?<=helm\s)[^<\n]*/, '')), 'the values that helm reads');
        if (variable && (source || !appends))
            helm_flows_assign(variables, variable, source);
        const exported = /\$\{?GITHUB_(ENV|OUTPUT)\b/.exec(command)?.[1];
        for (const [, name = '', value = ''] of exported ? text.matchAll(/(?:^|["'\s])([A-Za-z_][\w-]*)=([^\n]*)/g) : []) {
            const from = source && (sourceOf(value) ?? (text.includes('\n') ? undefined : source));
            if (exported === 'ENV')
                helm_flows_assign(this.variables, name, from);
            else
                helm_flows_assign(this.events.outputs, `steps.${(0,node.textOf)((0,node.valueAt)(step, 'id'))}.outputs.${name}`.toLowerCase(), from);
        }
    }
}
function helm_flows_assign(taints, name, source) {
    if (source)
        taints.set(name, source);
    else
        taints.delete(name);
}
function valueFilesOf(command) {
    const words = HELM.test(command) ? wordsIn(command.replace(/--values=/g, '--values ')) : [];
    return words.filter((_, index) => /^(-f|--values)$/.test(words[index - 1] ?? '')).map(fileNamed);
}
function filesWrittenBy(command) {
    const words = wordsIn(command).flatMap((word) => /^(>>?)(.+)$/s.exec(word === '>>' ? '' : word)?.slice(1) ?? word);
    const inPlace = /\b(yq|sed)\b/.test(command) && words.some((word) => /^(-[a-zA-Z]*i|--in-?place)/.test(word));
    return words.filter((_, index) => inPlace || /^(>>?|tee|-a)$/.test(words[index - 1] ?? '')).map(fileNamed);
}
function fileNamed(word) {
    return word.replace(/["']/g, '').replace(/^\.\//, '');
}


/***/ }),

/***/ "./src/jobs/audit-repository/workflows/required-checks.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CHANGE_EVENTS: () => (/* binding */ CHANGE_EVENTS),
/* harmony export */   requiredChecks: () => (/* binding */ requiredChecks)
/* harmony export */ });
/* harmony import */ var _host_github_branch_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/host/github/branch-rules.ts");
/* harmony import */ var _text_order_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/text/order.ts");
/* harmony import */ var _text_wildcard_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/text/wildcard.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _yaml_data_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/data.ts");
/* harmony import */ var _yaml_data_access_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/yaml/data-access.ts");
/* harmony import */ var _yaml_documents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/documents.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _workflows_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/jobs/audit-repository/workflows/workflows.ts");









const CHANGE_EVENTS = ['pull_request', 'pull_request_target', 'push'];
/** This job exists only to be required. */
const GATE = /\/actions\/require-checks(@|$)/;
/** What GitHub and the configuration require. Where GitHub does not tell, committed rulesets and require-checks do. */
async function requiredChecks(audited) {
    const { protection } = audited.policy;
    const workflows = await audited.view(_workflows_js__WEBPACK_IMPORTED_MODULE_4__.workflowsOf);
    const jobs = workflows.flatMap((workflow) => [...workflow.jobs].map(([id, job]) => ({ workflow, job, name: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.valueAt)(job, 'name')) ?? id })));
    const isGate = (job) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.itemsOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.valueAt)(job, 'steps')).some((step) => GATE.test((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.valueAt)(step, 'uses')) ?? ''));
    const names = [
        ...(protection ? (0,_host_github_branch_rules_js__WEBPACK_IMPORTED_MODULE_0__.safeguardsOf)(protection).flatMap(({ checks }) => checks) : []),
        ...(audited.settings['required-checks'] ?? []),
        ...((0,_host_github_branch_rules_js__WEBPACK_IMPORTED_MODULE_0__.isWhollyKnown)(protection) ? [] : await committedChecks(audited)),
        ...((0,_host_github_branch_rules_js__WEBPACK_IMPORTED_MODULE_0__.isWhollyKnown)(protection) ? [] : jobs.filter(({ job }) => isGate(job)).map(({ name }) => name)),
    ];
    return (0,_text_order_js__WEBPACK_IMPORTED_MODULE_6__.sortedUnique)(names).map((check) => {
        const own = jobs.filter(({ name, job }) => reports(name, job, check)).map(({ workflow }) => workflow);
        const runsOnChanges = ({ triggers }) => [...CHANGE_EVENTS, 'merge_group'].some((event) => triggers.has(event));
        return { name: check, workflows: [...new Set(own)].filter(runsOnChanges) };
    });
}
/** A matrix adds its values to a job's name, and a reusable workflow the names of its own jobs. */
function reports(name, job, check) {
    const literals = name.split(/\$\{\{.*?\}\}/);
    // A name that is nothing but an expression would fit every check.
    if (name !== check && literals.join('').trim() === '')
        return false;
    const pattern = literals.map((literal) => literal.replace(/[*?\\]/g, '\\$&')).join('*');
    const forms = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.valueAt)(job, 'strategy', 'matrix') ? [pattern, `${pattern} (*)`] : [pattern];
    return forms.some((form) => (0,_text_wildcard_js__WEBPACK_IMPORTED_MODULE_7__.compileWildcard)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.valueAt)(job, 'uses') ? `${form} / *` : form)(check));
}
async function committedChecks({ tree, sources, policy }) {
    const paths = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.pathsUnder)(tree, '.github/rulesets').filter((path) => path.endsWith('.json'));
    const branches = ['~DEFAULT_BRANCH', '~ALL', `refs/heads/${policy.defaultBranch ?? 'main'}`];
    return [...(await sources.load(paths, _yaml_documents_js__WEBPACK_IMPORTED_MODULE_3__.readDocuments)).values()]
        .map(({ roots }) => (0,_yaml_data_js__WEBPACK_IMPORTED_MODULE_2__.toData)(roots[0]))
        .filter((ruleset) => (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_8__.textAt)(ruleset, 'enforcement') === 'active')
        .filter((ruleset) => (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_8__.textsAt)(ruleset, 'conditions', 'ref_name', 'include').some((ref) => branches.includes(ref)))
        .flatMap((ruleset) => (0,_host_github_branch_rules_js__WEBPACK_IMPORTED_MODULE_0__.safeguardsOfRules)((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_8__.listAt)(ruleset, 'rules')).checks);
}


/***/ }),

/***/ "./src/jobs/audit-repository/workflows/workflows.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WORKFLOW_PATH: () => (/* binding */ WORKFLOW_PATH),
/* harmony export */   namesOf: () => (/* binding */ namesOf),
/* harmony export */   unparsedWorkflows: () => (/* binding */ unparsedWorkflows),
/* harmony export */   workflowsOf: () => (/* binding */ workflowsOf)
/* harmony export */ });
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _yaml_documents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/documents.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/node.ts");



const WORKFLOW_PATH = /^\.github\/workflows\/[^/]+\.ya?ml$/;
const ACTION_PATH = /^\.github\/.*\/action\.ya?ml$/;
const readWorkflow = (bytes) => (0,_yaml_documents_js__WEBPACK_IMPORTED_MODULE_1__.readDocuments)(bytes.toString().replace(/\r(?!\n)/g, '\n'));
async function workflowFiles({ tree, sources }) {
    const paths = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.pathsUnder)(tree, '.github').filter((path) => WORKFLOW_PATH.test(path) || ACTION_PATH.test(path));
    return sources.load(paths, readWorkflow);
}
/** The workflows that the rules can read only in part, or not at all. */
async function unparsedWorkflows(audited) {
    return [...(await audited.view(workflowFiles))].flatMap(([file, { failure }]) => (failure ? file : [])).sort();
}
/** The workflows, and the composite actions that lie beside them. */
async function workflowsOf(audited) {
    const files = await audited.view(workflowFiles);
    return [...files.keys()].sort().flatMap((file) => {
        const { roots: [node] = [], lineOf } = files.get(file) ?? {};
        if (!node || !lineOf)
            return [];
        const [on, runs] = [(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(node, 'on'), (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(node, 'runs')];
        const named = (on?.type === 'scalar' ? [on] : (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.itemsOf)(on)).map((event) => [(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)(event) ?? '', event]);
        const jobs = runs ? new Map([['runs', runs]]) : (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.entriesOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(node, 'jobs'));
        return { node, file, lineOf, triggers: new Map([...named, ...(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.entriesOf)(on)]), jobs };
    });
}
/** A list of names, which may also be written as one. */
function namesOf(node) {
    return (node?.type === 'scalar' ? [node] : (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.itemsOf)(node)).flatMap((item) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)(item) || []);
}


/***/ })

};
