export const id = "start-up";
export const ids = ["start-up"];
export const modules = {

/***/ "./node_modules/fastest-levenshtein/mod.js":
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.distance = __webpack_unused_export__ = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.distance = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
__webpack_unused_export__ = closest;


/***/ }),

/***/ "./src/action/run.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ runAction)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./src/host/files.ts
var files = __webpack_require__("./src/host/files.ts");
// EXTERNAL MODULE: ./src/host/write-files.ts + 1 modules
var write_files = __webpack_require__("./src/host/write-files.ts");
// EXTERNAL MODULE: ./src/jobs/index.ts
var jobs = __webpack_require__("./src/jobs/index.ts");
// EXTERNAL MODULE: ./src/report/cannot-run.ts
var cannot_run = __webpack_require__("./src/report/cannot-run.ts");
// EXTERNAL MODULE: ./src/report/report.ts
var report_report = __webpack_require__("./src/report/report.ts");
// EXTERNAL MODULE: ./src/report/summary.ts
var summary = __webpack_require__("./src/report/summary.ts");
// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__("./src/report/terminal.ts");
// EXTERNAL MODULE: ./src/runtime/execute.ts
var execute = __webpack_require__("./src/runtime/execute.ts");
// EXTERNAL MODULE: ./src/runtime/progress.ts
var progress = __webpack_require__("./src/runtime/progress.ts");
// EXTERNAL MODULE: ./src/text/nearest.ts
var nearest = __webpack_require__("./src/text/nearest.ts");
// EXTERNAL MODULE: ./src/report/blocks.ts
var blocks = __webpack_require__("./src/report/blocks.ts");
// EXTERNAL MODULE: ./src/report/finding.ts
var finding = __webpack_require__("./src/report/finding.ts");
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/command.js
var command = __webpack_require__("./node_modules/@actions/core/lib/command.js");
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/file-command.js
var file_command = __webpack_require__("./node_modules/@actions/core/lib/file-command.js");
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/summary.js
var lib_summary = __webpack_require__("./node_modules/@actions/core/lib/summary.js");
;// CONCATENATED MODULE: ./src/action/toolkit.ts
// The entry of @actions/core also loads an HTTP client of 1 MB, which would double every action's start-up. Its
// export map hides the small modules that are needed here, so they are imported by path, at the pinned version.



function setOutput(name, value) {
    if (process.env.GITHUB_OUTPUT)
        (0,file_command.issueFileCommand)('OUTPUT', (0,file_command.prepareKeyValueMessage)(name, value));
}
function annotation(level, message, place) {
    (0,command.issueCommand)(level, place, message);
}

;// CONCATENATED MODULE: ./src/action/annotations.ts



/** GitHub shows this many annotations of each level for a step. */
const MOST_PER_LEVEL = 10;
/** Turns findings into annotations, and returns those that did not fit. */
function annotate({ findings }) {
    return finding.LEVELS.flatMap((level) => {
        const atLevel = findings.filter((finding) => finding.level === level);
        for (const { message, code, file, line } of atLevel.slice(0, MOST_PER_LEVEL)) {
            annotation(level, (0,blocks.printable)(message), { title: code, file: file && (0,blocks.printable)(file), line });
        }
        return atLevel.slice(MOST_PER_LEVEL);
    });
}

;// CONCATENATED MODULE: ./src/action/outputs.ts
/** GitHub's cap of 1 MB for all outputs of a job is counted in UTF-16. */
const MOST_CHARACTERS = 500_000;
/** Linux starts no program that has a longer variable, with its name. An input is a variable too. */
const MOST_VARIABLE_BYTES = 128 * 1024 - 128;
/** Outputs as text. One that is over the cap is left empty rather than cut, so that nothing takes a part for the whole. */
function stepOutputs(values) {
    const outputs = new Map();
    const findings = [];
    for (const [name, value] of Object.entries(values)) {
        if (value === undefined)
            continue;
        const text = typeof value === 'string' ? value : JSON.stringify(value);
        outputs.set(name, text.length > MOST_CHARACTERS ? '' : text);
        if (text.length <= MOST_CHARACTERS)
            continue;
        const message = `The output ${name} is over GitHub's cap of 1 MB and was left empty. It is whole in report-file.`;
        findings.push({ level: 'warning', code: 'output-too-large', message });
    }
    const long = [...outputs].filter(([, text]) => Buffer.byteLength(text) > MOST_VARIABLE_BYTES).map(([name]) => name);
    const total = [...outputs.values()].reduce((sum, text) => sum + text.length, 0);
    const warnings = [
        long.length > 0 &&
            `Over 128 KiB, which no input, env or toJSON(needs) can carry: the output ${long.join(', ')}. Read it from report-file, and give require-checks results in place of needs.`,
        total > MOST_CHARACTERS &&
            'Together the outputs are over the 1 MB that a job may export. Export only those that are needed.',
    ];
    for (const message of warnings)
        if (message)
            findings.push({ level: 'warning', code: 'output-too-large', message });
    return { outputs, findings };
}

;// CONCATENATED MODULE: ./src/action/run.ts














async function runAction(name) {
    // Until a report says otherwise, so that a run which ends early can never pass.
    process.exitCode = 2;
    try {
        const load = jobs.COMMANDS[name];
        if (!load)
            throw new Error(`there is no command "${name}".`);
        const report = await run(await load());
        await publish(report);
        process.exitCode = report.exitCode;
    }
    catch (error) {
        annotation('error', `trunkguard could not publish its report: ${(0,cannot_run.messageOf)(error)}`, {});
    }
}
async function run(command) {
    try {
        return await (0,execute.execute)(command, readInputs(command), {
            frontDoor: 'action',
            progress: (0,progress.progressPrinter)(),
            commands: jobs.COMMANDS,
        });
    }
    catch (error) {
        return (0,execute.couldNotRun)(command.name, error);
    }
}
/**
 * The runner only warns of an unknown input, and a misspelt one could leave a check weaker than it was meant. Other
 * `INPUT_` variables pass, since a workflow's own `env` may have such names.
 */
function readInputs(command) {
    const names = Object.entries(command.inputs).flatMap(([name, input]) => (input.commandLineOnly ? [] : name));
    const given = Object.keys(process.env).flatMap((key) => key.startsWith('INPUT_') ? [key.slice(6).toLowerCase()] : []);
    for (const unknown of given.filter((name) => !names.includes(name))) {
        const [known = ''] = (0,nearest.nearest)(unknown, names);
        if ((0,nearest.isNearMiss)(unknown, known)) {
            throw new cannot_run.CannotRun('invalid-input', `${command.name} has no input "${unknown}". The nearest is "${known}".`);
        }
    }
    return Object.fromEntries(names.map((name) => [name, process.env[`INPUT_${name.toUpperCase()}`]]));
}
async function publish(result) {
    const reportFile = (0,external_node_path_.join)((0,files.resultDirectory)(), 'report.json');
    const { outputs, findings } = stepOutputs({ ...result.outputs, 'report-file': reportFile });
    const report = { ...result, findings: [...result.findings, ...findings] };
    (0,write_files.writeFile)(reportFile, (0,report_report.reportJson)(report));
    for (const [name, value] of outputs)
        setOutput(name, value);
    const unannotated = annotate(report);
    // The log has an annotation's message without its place.
    process.stdout.write((0,terminal.withoutWorkflowCommands)((0,terminal.renderTerminal)(report, false)));
    if (process.env.GITHUB_STEP_SUMMARY)
        await lib_summary.summary.addRaw((0,summary.renderSummary)(report, unannotated.length)).write();
}


/***/ }),

/***/ "./src/branch/template.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TemplateError: () => (/* binding */ TemplateError),
/* harmony export */   fill: () => (/* binding */ fill),
/* harmony export */   isLegalInGit: () => (/* binding */ isLegalInGit),
/* harmony export */   parseTemplate: () => (/* binding */ parseTemplate),
/* harmony export */   read: () => (/* binding */ read)
/* harmony export */ });
/* unused harmony export PARTS */
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _text_regexp_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/text/regexp.ts");


const PARTS = ['team', 'type', 'description'];
class TemplateError extends Error {
}
function parseTemplate(source) {
    const pieces = source.split(/<([^<>]*)>/);
    const literals = pieces.filter((_, index) => index % 2 === 0);
    const names = pieces.filter((_, index) => index % 2 === 1);
    const fail = (problem) => {
        throw new TemplateError(`The pattern ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__.quote)(source)} ${problem}. It is a template such as <team>/<type>/<description>.`);
    };
    const parts = names.map((name) => PARTS.find((part) => part === name) ?? fail(`has the unknown part <${name}>`));
    if (parts.length === 0)
        fail('has none of <team>, <type> and <description>');
    if (new Set(parts).size < parts.length)
        fail('has a part twice');
    if (literals.slice(1, -1).includes(''))
        fail('has two parts with nothing between them');
    const template = { source, parts, literals };
    if (/[<>]/.test(literals.join('')) || !isLegalInGit(fill(template, { team: 'a', type: 'b', description: 'c' }))) {
        fail('has text that no branch name can hold');
    }
    return template;
}
function fill({ parts, literals }, values) {
    return literals[0] + parts.map((part, index) => `${values[part]}${literals[index + 1]}`).join('');
}
/** Reads a name by the template, given a regular expression for each part. */
function read({ parts, literals }, name, shapes) {
    const [first, ...rest] = literals.map(_text_regexp_js__WEBPACK_IMPORTED_MODULE_1__.escapeRegExp);
    const source = parts.map((part, index) => `(?<${part}>${shapes[part]})${rest[index]}`).join('');
    return new RegExp(`^${first}${source}$`, 's').exec(name)?.groups;
}
/** The rules of `git check-ref-format`. */
function isLegalInGit(name) {
    return !/[\p{Cc} ~^:?*[\\]|\.\.|@\{|(^|\/)([./]|$)|\.lock(\/|$)|\.$|^-/u.test(name);
}


/***/ }),

/***/ "./src/change/change-schema.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CHANGE_KEYS: () => (/* binding */ CHANGE_KEYS),
/* harmony export */   FIELD_CHANGE_SCHEMA: () => (/* binding */ FIELD_CHANGE_SCHEMA),
/* harmony export */   OPS: () => (/* binding */ OPS)
/* harmony export */ });
/* unused harmony export SET_CHANGE_SCHEMA */
const optionalText = (description) => ({ type: ['string', 'null'], description });
const scalar = (description) => ({
    anyOf: [{ type: 'string' }, { type: 'number' }, { type: 'boolean' }, { type: 'null' }],
    description,
});
const properties = {
    kind: optionalText('The kind of the resource, such as Deployment. Null for a file without one, such as Helm values.'),
    name: optionalText('The metadata.name of the resource. Null for a file without one.'),
    namespace: optionalText('The namespace of the resource. Null matches any.'),
    file: optionalText('The one file to edit, from the working directory. Null searches all files.'),
    overlay: optionalText('A Kustomize directory, from the working directory, whose rendered output is to change. Null edits the resource where it is written. Not together with file.'),
    field_path: {
        anyOf: [{ type: 'string' }, { type: 'array', items: { type: 'string' } }],
        description: 'The path to one scalar, such as spec.template.spec.containers[name=api].image, or its segments as an array. A list element is picked by its name or its keys, never by its index.',
    },
    old_value: scalar('The value that the field holds now. The change is refused if it holds another. Null is YAML null.'),
    new_value: scalar('The value to write. Send a version or a tag as a string.'),
    reason: { type: 'string', description: 'Why the change is needed, for the people who review it.' },
};
const OPS = ['set', 'add', 'insert', 'remove'];
/**
 * In the subset that strict structured-output modes take: an object at the root, every key required, no other keys.
 * The command itself also takes a change that leaves keys out.
 */
const SET_CHANGE_SCHEMA = {
    title: 'FieldChange',
    description: 'A change to one scalar field of a YAML file.',
    type: 'object',
    properties,
    required: Object.keys(properties),
    additionalProperties: false,
};
/** Every operation. Strict modes have no way to say "any JSON value", so here a key that is not needed is left out. */
const FIELD_CHANGE_SCHEMA = {
    title: 'FieldChange',
    description: 'A change to one field, list element or document of a YAML file.',
    type: 'object',
    properties: {
        ...properties,
        op: {
            enum: [...OPS, null],
            description: 'set, the default, replaces a scalar that exists. add makes a key that is absent. insert puts an element into a list. remove takes out a key or an element.',
        },
        field_path: {
            ...properties.field_path,
            description: 'The path to the field, such as spec.template.spec.containers[name=api].image, or its segments as an array. For insert, the path to the list. A list element is picked by its keys or as [=value], never by its index. With file, $ is a whole document.',
        },
        before: optionalText('For insert: the element that the new one goes before, such as [name=api] or [=value]. Null is the end of the list.'),
        old_value: { description: 'For set and remove: the value that the field holds now. Another one is refused.' },
        new_value: {
            description: 'The value to write: a scalar for set, any JSON value for add and insert, none for remove. Send a version or a tag as a string.',
        },
    },
    required: ['field_path'],
    additionalProperties: false,
};
const CHANGE_KEYS = Object.keys(FIELD_CHANGE_SCHEMA.properties);


/***/ }),

/***/ "./src/cli/run.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCli: () => (/* binding */ runCli)
});

// EXTERNAL MODULE: ./src/jobs/index.ts
var jobs = __webpack_require__("./src/jobs/index.ts");
// EXTERNAL MODULE: ./src/report/cannot-run.ts
var cannot_run = __webpack_require__("./src/report/cannot-run.ts");
// EXTERNAL MODULE: ./src/report/report.ts
var report_report = __webpack_require__("./src/report/report.ts");
// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__("./src/report/terminal.ts");
// EXTERNAL MODULE: ./src/runtime/execute.ts
var execute = __webpack_require__("./src/runtime/execute.ts");
// EXTERNAL MODULE: ./src/runtime/progress.ts
var progress = __webpack_require__("./src/runtime/progress.ts");
// EXTERNAL MODULE: ./src/text/nearest.ts
var nearest = __webpack_require__("./src/text/nearest.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
;// CONCATENATED MODULE: ./src/cli/flags.ts



/** Flags of the command line itself, which are no inputs. */
const SWITCHES = {
    json: 'Print one JSON report on standard output.',
    debug: 'Show a stack trace for an internal error.',
    help: 'Show this help.',
};
/**
 * Takes `--name value` and `--name=value`. A boolean may stand alone, and a list flag may be repeated. The word after
 * a flag is its value even if it starts with a dash, so an untrusted value cannot become a flag.
 */
function parseFlags(command, args) {
    const inputs = {};
    const switches = new Set();
    const fail = (message) => {
        throw new cannot_run.CannotRun('invalid-input', `${message} See: trunkguard ${command.name} --help`);
    };
    const pending = [...args];
    for (let arg; (arg = pending.shift()) !== undefined;) {
        const [, name, inline] = /^--([^=]+)(?:=(.*))?$/s.exec(arg === '-h' ? '--help' : arg) ?? [];
        if (name === undefined)
            return fail(`${command.name} takes only flags, and ${(0,phrases.quote)(arg)} is none.`);
        if (Object.hasOwn(SWITCHES, name)) {
            if (inline !== undefined)
                fail(`--${name} takes no value.`);
            switches.add(name);
            continue;
        }
        const input = Object.hasOwn(command.inputs, name) && command.inputs[name];
        if (!input) {
            const [known] = (0,nearest.nearest)(name, Object.keys({ ...command.inputs, ...SWITCHES }));
            return fail(`${command.name} has no flag ${(0,phrases.quote)(`--${name}`)}. The nearest is --${known}.`);
        }
        const { kind } = input;
        const standsAlone = kind === 'boolean' && (pending[0]?.startsWith('-') ?? true);
        const value = inline ?? (standsAlone ? 'true' : (pending.shift() ?? fail(`--${name} needs a value.`)));
        if (name in inputs && kind !== 'list' && kind !== 'lines')
            fail(`--${name} is given twice.`);
        inputs[name] = name in inputs ? `${inputs[name]}\n${value}` : value;
    }
    return { inputs, switches };
}

;// CONCATENATED MODULE: ./src/cli/help.ts

const EXIT_CODES = 'Exit 0: passed. Exit 1: the check failed or the change was refused. Exit 2: it could not run.';
function programHelp(commands) {
    return [
        'Checks and edits for a GitOps repository that many teams and their agents share.\n',
        'Usage: trunkguard <command> [flags]\n',
        ...commands.map(({ name, description }) => entry(name, description)),
        '\nRun "trunkguard <command> --help" for its flags, and "trunkguard --version" for the version.',
        `${EXIT_CODES}\n`,
    ].join('\n');
}
function commandHelp({ name, description, inputs, outputs }, tools = []) {
    const results = Object.entries(outputs).map(([output, meaning]) => entry(output, meaning));
    return [
        `${description}\n`,
        `Usage: trunkguard ${name} [flags]\n`,
        ...Object.entries(inputs).map(([flag, input]) => entry(usage(flag, input), describe(input))),
        ...Object.entries(SWITCHES).map(([flag, meaning]) => entry(`--${flag}`, meaning)),
        ...(results.length > 0 ? ['\nOutputs, with --json:', ...results] : []),
        ...(tools.length > 0 ? ['\nTools:', ...tools.map((tool) => entry(tool.name, tool.description))] : []),
        `\n${EXIT_CODES}\n`,
    ].join('\n');
}
function usage(flag, { kind }) {
    return kind === 'boolean' ? `--${flag}` : `--${flag} <${kind === 'lines' ? 'list' : kind}>`;
}
function describe(input) {
    if (input.required)
        return `Required. ${input.description}`;
    return input.default === undefined || input.default === 'false'
        ? input.description
        : `${input.description} Default: ${input.default}.`;
}
function entry(term, meaning) {
    const lines = meaning.replaceAll('`', '').match(/\S.{0,73}(?=\s|$)|\S+/g) ?? [];
    return [`  ${term}`, ...lines.map((line) => `      ${line}`)].join('\n');
}

;// CONCATENATED MODULE: ./src/cli/run.ts










async function runCli(args, version) {
    // Until a report says otherwise, so that a run which ends early can never pass.
    process.exitCode = 2;
    // A reader such as `head` may close the pipe early.
    process.stdout.on('error', (error) => error.code === 'EPIPE' || (process.exitCode = 2));
    const json = args.includes('--json');
    const result = await dispatch(args, version).catch((error) => (0,execute.couldNotRun)('trunkguard', error));
    if (typeof result === 'string')
        process.stdout.write(result);
    else
        print(result, json);
    process.exitCode = typeof result !== 'string' ? result.exitCode : args.length === 0 ? 2 : 0;
}
/** A command's report, or a text to print. That is empty for the server, which keeps standard output for its protocol. */
async function dispatch(args, version) {
    const at = args.findIndex((arg) => arg !== '--json' && arg !== '--debug');
    const [name = 'help', rest] = [args[at], args.filter((_, index) => index !== at)];
    if (name === '--version' || name === '-v')
        return `${version}\n`;
    if (name === 'help' && rest[0] && !rest[0].startsWith('-'))
        return dispatch([rest[0], '--help'], version);
    if (['help', '--help', '-h'].includes(name)) {
        const { MCP } = await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("src/host"), __webpack_require__.e("src/runtime"), __webpack_require__.e("configuration"), __webpack_require__.e("packages/yaml"), __webpack_require__.e("src/yaml"), __webpack_require__.e("src/text"), __webpack_require__.e("src/secrets"), __webpack_require__.e("packages/minimatch"), __webpack_require__.e("src/tools/helmfile"), __webpack_require__.e("src/kubernetes"), __webpack_require__.e("src/deployment"), __webpack_require__.e("src/tools/kustomize"), __webpack_require__.e("src/tools/helm"), __webpack_require__.e("src/tools/argocd"), __webpack_require__.e("packages/semver"), __webpack_require__.e("src/tools/terraform"), __webpack_require__.e("src/tools/flux"), __webpack_require__.e("src/graph"), __webpack_require__.e("src/tools/controllers"), __webpack_require__.e("src/environments"), __webpack_require__.e("src/tree"), __webpack_require__.e("src/tools"), __webpack_require__.e("packages/diff"), __webpack_require__.e("src/change"), __webpack_require__.e("src/runtime/delivery"), __webpack_require__.e("src/owners"), __webpack_require__.e("src/jobs/codeowners-path-filter"), __webpack_require__.e("src/jobs/apply-field-change"), __webpack_require__.e("src/mcp")]).then(__webpack_require__.bind(__webpack_require__, "./src/mcp/command.ts"));
        return programHelp([...(await Promise.all(Object.values(jobs.COMMANDS).map((load) => load()))), MCP]);
    }
    if (name === 'mcp')
        return startServer(rest, version);
    const load = Object.hasOwn(jobs.COMMANDS, name) && jobs.COMMANDS[name];
    if (!load) {
        const [known] = (0,nearest.nearest)(name, [...Object.keys(jobs.COMMANDS), 'mcp']);
        throw new cannot_run.CannotRun('invalid-input', `There is no command ${(0,phrases.quote)(name)}. The nearest is ${known}.`);
    }
    const command = await load();
    const { inputs, switches } = parseFlags(command, rest);
    if (switches.has('help'))
        return commandHelp(command);
    if (switches.has('debug'))
        process.env.TRUNKGUARD_DEBUG = '1';
    return (0,execute.execute)(command, inputs, { frontDoor: 'cli', progress: (0,progress.progressPrinter)(), commands: jobs.COMMANDS });
}
async function startServer(args, version) {
    const { MCP } = await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("src/host"), __webpack_require__.e("src/runtime"), __webpack_require__.e("configuration"), __webpack_require__.e("packages/yaml"), __webpack_require__.e("src/yaml"), __webpack_require__.e("src/text"), __webpack_require__.e("src/secrets"), __webpack_require__.e("packages/minimatch"), __webpack_require__.e("src/tools/helmfile"), __webpack_require__.e("src/kubernetes"), __webpack_require__.e("src/deployment"), __webpack_require__.e("src/tools/kustomize"), __webpack_require__.e("src/tools/helm"), __webpack_require__.e("src/tools/argocd"), __webpack_require__.e("packages/semver"), __webpack_require__.e("src/tools/terraform"), __webpack_require__.e("src/tools/flux"), __webpack_require__.e("src/graph"), __webpack_require__.e("src/tools/controllers"), __webpack_require__.e("src/environments"), __webpack_require__.e("src/tree"), __webpack_require__.e("src/tools"), __webpack_require__.e("packages/diff"), __webpack_require__.e("src/change"), __webpack_require__.e("src/runtime/delivery"), __webpack_require__.e("src/owners"), __webpack_require__.e("src/jobs/codeowners-path-filter"), __webpack_require__.e("src/jobs/apply-field-change"), __webpack_require__.e("src/mcp")]).then(__webpack_require__.bind(__webpack_require__, "./src/mcp/command.ts"));
    const { inputs, switches } = parseFlags(MCP, args);
    if (switches.has('help'))
        return commandHelp(MCP, MCP.tools);
    if (switches.has('debug'))
        process.env.TRUNKGUARD_DEBUG = '1';
    const { serve } = await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("src/host"), __webpack_require__.e("src/runtime"), __webpack_require__.e("configuration"), __webpack_require__.e("packages/yaml"), __webpack_require__.e("src/yaml"), __webpack_require__.e("src/text"), __webpack_require__.e("src/secrets"), __webpack_require__.e("packages/minimatch"), __webpack_require__.e("src/tools/helmfile"), __webpack_require__.e("src/kubernetes"), __webpack_require__.e("src/deployment"), __webpack_require__.e("src/tools/kustomize"), __webpack_require__.e("src/tools/helm"), __webpack_require__.e("src/tools/argocd"), __webpack_require__.e("packages/semver"), __webpack_require__.e("src/tools/terraform"), __webpack_require__.e("src/tools/flux"), __webpack_require__.e("src/graph"), __webpack_require__.e("src/tools/controllers"), __webpack_require__.e("src/environments"), __webpack_require__.e("src/tree"), __webpack_require__.e("src/tools"), __webpack_require__.e("packages/diff"), __webpack_require__.e("src/change"), __webpack_require__.e("src/runtime/delivery"), __webpack_require__.e("packages/zod"), __webpack_require__.e("src/owners"), __webpack_require__.e("src/jobs/codeowners-path-filter"), __webpack_require__.e("src/jobs/apply-field-change"), __webpack_require__.e("src/mcp"), __webpack_require__.e("packages/@modelcontextprotocol/server")]).then(__webpack_require__.bind(__webpack_require__, "./src/mcp/server.ts"));
    return (await serve(inputs, { frontDoor: 'mcp', progress: (0,progress.progressPrinter)(), commands: jobs.COMMANDS }, version)) ?? '';
}
function print(report, json) {
    if (json) {
        // A runner takes `##[` for a workflow command. The escaped form is the same JSON.
        process.stdout.write((0,report_report.reportJson)(report).replaceAll('##[', '##\\u005b'));
        return;
    }
    const stream = report.status === 'could-not-run' ? process.stderr : process.stdout;
    const colour = stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
    stream.write((0,terminal.withoutWorkflowCommands)((0,terminal.renderTerminal)(report, colour)));
}


/***/ }),

/***/ "./src/deployment/model.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TARGET_TYPES: () => (/* binding */ TARGET_TYPES),
/* harmony export */   keyOf: () => (/* binding */ keyOf)
/* harmony export */ });
const TARGET_TYPES = [
    'kustomize',
    'helm',
    'terraform',
    'terragrunt',
    'directory',
    'custom',
    'helmfile',
];
/** Identifies a target or a unit across trees. */
function keyOf({ type, path }) {
    return `${type}:${path}`;
}


/***/ }),

/***/ "./src/graph/codes.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   REACHES_NOTHING: () => (/* binding */ REACHES_NOTHING),
/* harmony export */   UNKNOWN_ENVIRONMENT: () => (/* binding */ UNKNOWN_ENVIRONMENT)
/* harmony export */ });
/** The scope and render-diff both give this. */
const REACHES_NOTHING = 'A changed manifest or Helm values file is read by no target, so the change deploys nothing. List it where it belongs, declare its reader under `scope.edges`, or list it under `scope.ignore`.';
/** The scope and the audit both give this. */
const UNKNOWN_ENVIRONMENT = 'A target goes to an [environment or cluster](graph.md#environments) whose name does not say whether it is production, so it counts as not production. List the name under `scope.production` if it is, and under `environments` if it is not.';


/***/ }),

/***/ "./src/host/commit-tree.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   commitTree: () => (/* binding */ commitTree),
/* harmony export */   commitTreeFrom: () => (/* binding */ commitTreeFrom),
/* harmony export */   kindOfMode: () => (/* binding */ kindOfMode),
/* harmony export */   treeOf: () => (/* binding */ treeOf)
/* harmony export */ });
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/report/cannot-run.ts");

/** The kind for the git mode that starts at `at`. It runs for every file of a tree, so it makes no substring. */
function kindOfMode(text, at = 0) {
    const type = text[at + 1];
    if (type === '0')
        return text[at + 3] === '7' ? 'executable' : 'file';
    return type === '2' ? 'symlink' : type === '6' ? 'submodule' : 'file';
}
/** The files of a commit, read from git's objects with no checkout. */
async function commitTree(git, objects, commit) {
    // Each record is "<mode> <type> <id>\t<path>\0". A path is decoded on its own, since V8 is slow to compare slices.
    const output = await git.run(['ls-tree', '-r', '-z', '--full-tree', commit]);
    const text = output.toString('latin1');
    const starts = new Map();
    for (let at = 0, end; (end = text.indexOf('\0', at)) !== -1; at = end + 1)
        starts.set(output.toString('utf8', text.indexOf('\t', at) + 1, end), at);
    return treeOf(objects, commit, {
        paths: [...starts.keys()].sort(),
        kind(path) {
            const at = starts.get(path);
            return at === undefined ? undefined : kindOfMode(text, at);
        },
        contentId(path) {
            const at = starts.get(path);
            return at === undefined ? undefined : text.slice(text.indexOf(' ', at + 7) + 1, text.indexOf('\t', at));
        },
    });
}
/** The same, from the tree of another commit, without listing again what the two share. */
async function commitTreeFrom(git, objects, commit, from, known) {
    const options = ['-r', '-z', '--no-renames', '--no-abbrev', '--ignore-submodules=none'];
    const output = String(await git.run(['diff-tree', ...options, from, commit, '--']));
    const changed = new Map();
    const added = [];
    // Each record is ":<old mode> <mode> <old id> <id> <status>\0<path>\0".
    for (const [, mode = '', id, status, path = ''] of output.matchAll(/:\d+ (\d+) \w+ (\w+) (\w)\0([^\0]+)\0/g)) {
        changed.set(path, status === 'D' ? {} : { kind: kindOfMode(mode), id });
        if (status === 'A')
            added.push(path);
    }
    const kept = known.paths.filter((path) => !changed.has(path) || changed.get(path)?.kind);
    return treeOf(objects, commit, {
        paths: added.length > 0 ? [...kept, ...added].sort() : kept,
        kind: (path) => (changed.has(path) ? changed.get(path)?.kind : known.kind(path)),
        contentId: (path) => (changed.has(path) ? changed.get(path)?.id : known.contentId(path)),
    });
}
/** The files of a listing, read by their ids. `commit` names it in an error. */
function treeOf(objects, commit, { paths, kind, contentId }) {
    const blobId = (path) => (kind(path) === 'submodule' ? undefined : contentId(path));
    const bytesOf = (path, object) => {
        if (!object)
            throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_0__.CannotRun('git-failed', `git lacks the content of ${path} at ${commit}.`);
        return object.bytes;
    };
    return {
        paths,
        kind,
        contentId,
        async read(path) {
            const id = blobId(path);
            return id === undefined ? undefined : bytesOf(path, await objects.readById(id));
        },
        readEach(paths, visit) {
            const blobs = paths.flatMap((path) => {
                const name = blobId(path);
                return name === undefined ? [] : { name, path };
            });
            return objects.readAll(blobs, ({ path }, object) => visit(path, bytesOf(path, object)));
        },
    };
}


/***/ }),

/***/ "./src/host/credentials.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   credentialsFor: () => (/* binding */ credentialsFor)
/* harmony export */ });
/**
 * The environment that lets git fetch from `origin`. The token goes to the GitHub server alone, never on a command
 * line or to disk, and only if the checkout kept none.
 */
async function credentialsFor(git, token) {
    const server = `${(process.env.GITHUB_SERVER_URL || 'https://github.com').replace(/\/$/, '')}/`;
    if (!token || !(await git.originUrl())?.startsWith(server))
        return {};
    if (await git.ask(['config', '--get-urlmatch', 'http.extraheader', server]))
        return {};
    return git.withSetting(`http.${server}.extraheader`, `Authorization: basic ${btoa(`x-access-token:${token}`)}`);
}


/***/ }),

/***/ "./src/host/disk-tree.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   directoryTree: () => (/* binding */ directoryTree),
/* harmony export */   workingTree: () => (/* binding */ workingTree)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:fs");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:path");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/report/cannot-run.ts");
/* harmony import */ var _commit_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/host/commit-tree.ts");




/**
 * The files on disk that git tracks and, with `untracked`, those that it would add. Ignored files are left out. What a
 * sparse checkout lacks is read from git.
 */
async function workingTree(git, objects, untracked) {
    const [staged, differing] = await Promise.all([
        git.records(['ls-files', '-z', '--stage', '-t']),
        git.records(['ls-files', '-z', '--modified', ...(untracked ? ['--others', '--exclude-standard'] : [])]),
    ]);
    const entries = new Map();
    const skipped = new Set();
    const unsure = differing.map((path) => path.replace(/\/$/, ''));
    for (const record of staged) {
        // "<tag> <mode> <id> <stage>\t<path>", where the tag is H for a plain entry and S for one that git does not check out.
        const tab = record.indexOf('\t');
        const path = record.slice(tab + 1);
        const tag = record[0];
        if (tag === 'H' || tag === 'S')
            entries.set(path, { kind: (0,_commit_tree_js__WEBPACK_IMPORTED_MODULE_3__.kindOfMode)(record.slice(2, 8)), id: record.slice(9, tab - 2) });
        if (tag === 'S')
            skipped.add(path);
        if (tag !== 'H')
            unsure.push(path);
    }
    const realDirectories = new Map();
    const isRealDirectory = (path) => {
        if (path !== '' && !realDirectories.has(path)) {
            realDirectories.set(path, isRealDirectory(parentOf(path)) && isDirectoryOnDisk((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(git.root, path)));
        }
        return realDirectories.get(path) ?? true;
    };
    for (const path of unsure) {
        const kind = isRealDirectory(parentOf(path)) ? kindOnDisk((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(git.root, path)) : undefined;
        if (kind)
            skipped.delete(path);
        if (skipped.has(path))
            continue;
        if (kind ?? entries.get(path)?.kind === 'submodule')
            entries.set(path, { kind: kind ?? 'submodule' });
        else
            entries.delete(path);
    }
    const onDisk = diskTree(git.root, entries);
    return skipped.size === 0 ? onDisk : withSkipped(onDisk, (0,_commit_tree_js__WEBPACK_IMPORTED_MODULE_3__.treeOf)(objects, 'the index', onDisk), skipped);
}
function withSkipped(onDisk, inGit, skipped) {
    return {
        ...onDisk,
        read: (path) => (skipped.has(path) ? inGit : onDisk).read(path),
        async readEach(paths, visit, borrowed) {
            // Runs of paths from one place keep the order.
            for (let start = 0, end = 0; start < paths.length; start = end) {
                const isSkipped = skipped.has(paths[start] ?? '');
                while (end < paths.length && skipped.has(paths[end] ?? '') === isSkipped)
                    end++;
                await (isSkipped ? inGit : onDisk).readEach(paths.slice(start, end), visit, borrowed);
            }
        },
    };
}
/** Every file below a directory that git does not manage, less what package managers and tools keep there. */
function directoryTree(root) {
    const entries = new Map();
    const pending = [''];
    for (const directory of pending) {
        for (const entry of readable(directory || '.', () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, directory), { withFileTypes: true }))) {
            const path = directory + entry.name;
            if (entry.isDirectory() && !/^(\.git|\.terraform|node_modules)$/.test(entry.name))
                pending.push(`${path}/`);
            else if (entry.isSymbolicLink())
                entries.set(path, { kind: 'symlink' });
            else if (entry.isFile())
                entries.set(path, { kind: 'file' });
        }
    }
    return diskTree(root, entries);
}
function diskTree(root, entries) {
    const read = (path, scratch) => {
        const kind = entries.get(path)?.kind;
        if (kind === undefined || kind === 'submodule')
            return undefined;
        const file = `${root}/${path}`;
        // Where symlinks are off, as on Windows, git checks one out as a file that holds its target.
        const isLink = kind === 'symlink' && kindOnDisk(file) === 'symlink';
        return readable(path, () => isLink ? Buffer.from((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(file).replaceAll('\\', '/')) : readInto(scratch, file));
    };
    return {
        paths: [...entries.keys()].sort(),
        kind: (path) => entries.get(path)?.kind,
        contentId: (path) => entries.get(path)?.id,
        read: (path) => Promise.resolve(path).then(read),
        readEach: (paths, visit, borrowed) => Promise.resolve().then(() => {
            const scratch = borrowed ? Buffer.allocUnsafe(1024 * 1024) : undefined;
            for (const path of paths) {
                const bytes = read(path, scratch);
                if (bytes)
                    visit(path, bytes);
            }
        }),
    };
}
/** A file's bytes, in `scratch` where they fit. */
function readInto(scratch, file) {
    if (!scratch)
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file);
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(file, 'r');
    try {
        for (let size = 0; size < scratch.length;) {
            const more = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, scratch, size, scratch.length - size, null);
            if (more === 0)
                return scratch.subarray(0, size);
            size += more;
        }
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file);
}
function readable(path, read) {
    try {
        return read();
    }
    catch (error) {
        throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__.CannotRun('unreadable-file', `${path} cannot be read: ${(0,_report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__.messageOf)(error)}`, { file: path });
    }
}
function parentOf(path) {
    return path.slice(0, Math.max(path.lastIndexOf('/'), 0));
}
function isDirectoryOnDisk(file) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file, { throwIfNoEntry: false })?.isDirectory() ?? false;
}
function kindOnDisk(file) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file, { throwIfNoEntry: false });
    if (stats?.isSymbolicLink())
        return 'symlink';
    return stats?.isFile() ? (stats.mode & 0o100 ? 'executable' : 'file') : undefined;
}


/***/ }),

/***/ "./src/host/event.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   forksOf: () => (/* binding */ forksOf),
/* harmony export */   pullRequestNumber: () => (/* binding */ pullRequestNumber),
/* harmony export */   queuedNumber: () => (/* binding */ queuedNumber),
/* harmony export */   readEvent: () => (/* binding */ readEvent)
/* harmony export */ });
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/report/cannot-run.ts");
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/host/files.ts");


/**
 * The event that started the workflow, if there is one. The command line uses it too, but only inside the workspace:
 * elsewhere the event's commits belong to another repository.
 */
function readEvent(directory, isAction) {
    const { GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: file, GITHUB_WORKSPACE: workspace, GITHUB_SHA, GITHUB_REF, } = process.env;
    if (!name || (!isAction && workspace && (0,_files_js__WEBPACK_IMPORTED_MODULE_1__.relativeWithin)((0,_files_js__WEBPACK_IMPORTED_MODULE_1__.realPath)(workspace), directory) === undefined))
        return undefined;
    const json = file ? (0,_files_js__WEBPACK_IMPORTED_MODULE_1__.readUserFile)(file, 'GITHUB_EVENT_PATH').toString() : '{}';
    try {
        const payload = (JSON.parse(json) ?? {});
        return { name, sha: GITHUB_SHA || undefined, ref: GITHUB_REF || payload.ref, payload };
    }
    catch (error) {
        throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_0__.CannotRun('invalid-input', `The event in ${file} is not JSON: ${(0,_report_cannot_run_js__WEBPACK_IMPORTED_MODULE_0__.messageOf)(error)}`);
    }
}
/** The repositories that the event's change may come from. */
function forksOf(event) {
    const { pull_request: pull, workflow_run: run } = event?.payload ?? {};
    return [pull?.head?.repo?.full_name, run?.head_repository?.full_name];
}
/** The pull request that the event is about, also in a merge queue. */
function pullRequestNumber(event) {
    const { pull_request: pull, merge_group: group, number } = event?.payload ?? {};
    if (pull)
        return pull.number ?? number;
    return queuedNumber(group?.head_ref ?? '');
}
/** The pull request for which a merge queue made a branch. */
function queuedNumber(branch) {
    const queued = /\/pr-(\d+)-[\da-f]+$/.exec(branch)?.[1];
    return queued === undefined ? undefined : Number(queued);
}


/***/ }),

/***/ "./src/host/files.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readStandardInput: () => (/* binding */ readStandardInput),
/* harmony export */   readUserFile: () => (/* binding */ readUserFile),
/* harmony export */   realPath: () => (/* binding */ realPath),
/* harmony export */   relativeWithin: () => (/* binding */ relativeWithin),
/* harmony export */   resultDirectory: () => (/* binding */ resultDirectory),
/* harmony export */   withScratchDirectory: () => (/* binding */ withScratchDirectory)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:fs");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:os");
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("node:path");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/report/cannot-run.ts");
/* harmony import */ var _platform_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/host/platform.ts");





/** Reads a file that the user named. `role` says which input that was. */
function readUserFile(file, role) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file);
    }
    catch (error) {
        const problem = error.code === 'ENOENT' ? 'does not exist' : `cannot be read: ${(0,_report_cannot_run_js__WEBPACK_IMPORTED_MODULE_3__.messageOf)(error)}`;
        throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_3__.CannotRun('unreadable-file', `${file} (${role}) ${problem}.`);
    }
}
async function readStandardInput() {
    return Buffer.concat(await process.stdin.toArray());
}
/** An absolute path with every symlink resolved. Its last parts need not exist. */
function realPath(file) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(file);
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file) === file ? file : (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(realPath((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file)), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(file));
}
/** `file` from `directory`, with forward slashes. Undefined when it lies outside. Symlinks are not looked at. */
function relativeWithin(directory, file, platform = process.platform) {
    const paths = (0,_platform_js__WEBPACK_IMPORTED_MODULE_4__.pathsOf)(platform);
    const path = (0,_platform_js__WEBPACK_IMPORTED_MODULE_4__.withSlashes)(paths.relative(directory, file), platform);
    return path === '..' || path.startsWith('../') || paths.isAbsolute(path) ? undefined : path || '.';
}
/** A new directory that outlives the process. In a workflow, later steps can read it and the runner removes it. */
function resultDirectory() {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(process.env.RUNNER_TEMP || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'trunkguard-'));
    }
    catch (error) {
        throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_3__.CannotRun('write-failed', `No temporary directory could be made: ${(0,_report_cannot_run_js__WEBPACK_IMPORTED_MODULE_3__.messageOf)(error)}`);
    }
}
/** Lends `use` a new directory, and removes it afterwards. */
async function withScratchDirectory(use) {
    const directory = realPath(resultDirectory());
    try {
        return await use(directory);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(directory, { recursive: true, force: true });
    }
}


/***/ }),

/***/ "./src/host/git-objects.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ObjectReader: () => (/* binding */ ObjectReader)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:child_process");
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/report/cannot-run.ts");
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/host/git.ts");
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/host/process.ts");




const SMALL = 8192;
const MOST_REMEMBERED = 2000;
/** Reads git objects through `git cat-file --batch`, never with a process for each. */
class ObjectReader {
    root;
    env;
    child;
    waiting = new Map();
    remembered = new Map();
    asked = 0;
    answered = 0;
    closed = false;
    constructor(root, env) {
        this.root = root;
        this.env = env;
    }
    /** `name` is anything that git resolves, such as an id or `commit:path`; a symlink in such a path is followed. */
    read(name) {
        if (/[\r\n\0]/.test(name))
            return Promise.resolve(undefined);
        return new Promise((resolve, reject) => {
            this.waiting.set(this.asked++, { resolve, reject });
            (this.child ??= this.startReader()).stdin.write(`${name}\n`);
            // Work that a failure left behind may still read, and must not keep the process alive.
            if (this.closed)
                this.close();
        });
    }
    /** Small ones are remembered, since a base and a head share most, and each is asked for several times. */
    async readById(id) {
        const object = this.remembered.get(id) ?? (await this.read(id));
        if (object)
            this.remember(object);
        return object;
    }
    remember({ id, type, bytes }) {
        if (bytes.length > SMALL || this.remembered.has(id))
            return;
        if (this.remembered.size >= MOST_REMEMBERED)
            this.remembered.clear();
        this.remembered.set(id, { id, type, bytes: Buffer.from(bytes) });
    }
    /** Streams the objects that `requests` name, in order, through one buffered process of their own. */
    readAll(requests, visit) {
        if (requests.length === 0)
            return Promise.resolve();
        return new Promise((resolve, reject) => {
            let answered = 0;
            const receive = (object) => {
                const request = requests[answered++];
                if (request)
                    visit(request, object);
            };
            const child = this.start('--buffer', receive, (error) => answered === requests.length && error instanceof Ended ? resolve() : reject(error));
            child.stdin.end(requests.map(({ name }) => `${name}\n`).join(''));
        });
    }
    close() {
        this.closed = true;
        this.child?.stdin.end();
    }
    startReader() {
        const receive = (object) => {
            this.waiting.get(this.answered)?.resolve(object);
            this.waiting.delete(this.answered++);
        };
        return this.start('--follow-symlinks', receive, (error) => {
            for (const { reject } of this.waiting.values())
                reject(error);
            this.waiting.clear();
            [this.answered, this.child] = [this.asked, undefined];
        });
    }
    /** `finish` gets what `receive` threw, or `Ended` once the process is gone. */
    start(option, receive, finish) {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)((0,_process_js__WEBPACK_IMPORTED_MODULE_3__.programFile)('git'), ['cat-file', '--batch', option], {
            cwd: this.root,
            env: (0,_git_js__WEBPACK_IMPORTED_MODULE_2__.gitEnvironment)(this.env),
            windowsHide: true,
        });
        const feed = batchParser(receive);
        let stderr = '';
        child.stdout.on('data', (chunk) => {
            try {
                feed(chunk);
            }
            catch (error) {
                child.stdout.destroy();
                finish(error);
            }
        });
        child.stderr.on('data', (chunk) => (stderr += chunk.toString()));
        child.stdin.on('error', () => undefined);
        child
            .on('error', finish)
            .on('close', () => finish(new Ended('git-failed', `git cat-file failed: ${stderr.trim()}`)));
        return child;
    }
}
class Ended extends _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_1__.CannotRun {
}
/** Each answer is a header line and, if that ends in a size, as many bytes and a line break. */
function batchParser(receive) {
    let chunks = [];
    let [held, needed] = [0, 0];
    return (chunk) => {
        chunks.push(chunk);
        if ((held += chunk.length) < needed)
            return;
        const data = chunks.length === 1 ? chunk : Buffer.concat(chunks);
        let at = 0;
        needed = 0;
        for (let lineEnd; (lineEnd = data.indexOf(10, at)) !== -1;) {
            const [, id, type, size] = /^(?:([\da-f]+) )?([a-z]+) (\d+)$/.exec(data.toString('latin1', at, lineEnd)) ?? [];
            const end = size === undefined ? lineEnd : lineEnd + 1 + Number(size);
            if (end >= data.length) {
                needed = end + 1 - at;
                break;
            }
            at = end + 1;
            receive(type && type !== 'notdir' ? { id: id ?? '', type, bytes: data.subarray(lineEnd + 1, end) } : undefined);
        }
        chunks = at < data.length ? [data.subarray(at)] : [];
        held = data.length - at;
    };
}


/***/ }),

/***/ "./src/host/git.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Git: () => (/* binding */ Git),
/* harmony export */   gitEnvironment: () => (/* binding */ gitEnvironment)
/* harmony export */ });
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/report/cannot-run.ts");
/* harmony import */ var _once_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/host/once.ts");
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/host/process.ts");



/** git never prompts, takes no lock that it can do without, and reads a path as a path and not as a pattern. */
function gitEnvironment(extra) {
    const fixed = { GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0', GIT_LITERAL_PATHSPECS: '1', LC_ALL: 'C' };
    return { ...process.env, ...fixed, NoDefaultCurrentDirectoryInExePath: '1', ...extra };
}
/** Runs git in one repository. Untrusted text goes after `--` or `--end-of-options`; `env` adds to the environment. */
class Git {
    root;
    env;
    constructor(root, env) {
        this.root = root;
        this.env = env;
    }
    originUrl = (0,_once_js__WEBPACK_IMPORTED_MODULE_2__.once)(() => this.ask(['remote', 'get-url', 'origin']));
    /** This one's additions to the environment, with one more setting. It is on no command line and in no file. */
    withSetting(key, value) {
        const index = Number(gitEnvironment(this.env).GIT_CONFIG_COUNT || 0);
        const setting = { [`GIT_CONFIG_KEY_${index}`]: key, [`GIT_CONFIG_VALUE_${index}`]: value };
        return { ...this.env, ...setting, GIT_CONFIG_COUNT: String(index + 1) };
    }
    attempt(args, options = {}) {
        return (0,_process_js__WEBPACK_IMPORTED_MODULE_1__.runProgram)('git', args, {
            ...options,
            cwd: this.root,
            env: gitEnvironment({ ...this.env, ...options.env }),
        });
    }
    /** Standard output. Throws `CannotRun` if git fails. */
    async run(args, options) {
        const { status, stdout, stderr } = await this.attempt(args, options);
        if (status !== 0)
            throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_0__.CannotRun('git-failed', `git ${args[0]} failed: ${stderr}`);
        return stdout;
    }
    /** The records of a command that was given `-z`. */
    async records(args, options) {
        return (await this.run(args, options)).toString().split('\0').slice(0, -1);
    }
    /** The trimmed output, or undefined when git fails or prints nothing. */
    async ask(args, options) {
        const { status, stdout } = await this.attempt(args, options);
        return (status === 0 && stdout.toString().trim()) || undefined;
    }
    /** Undefined when HEAD is detached. */
    async currentBranch() {
        return (await this.ask(['symbolic-ref', '--quiet', 'HEAD']))?.replace(/^refs\/heads\//, '');
    }
}


/***/ }),

/***/ "./src/host/github/address.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   apiUrlOf: () => (/* binding */ apiUrlOf),
/* harmony export */   isEnterpriseServer: () => (/* binding */ isEnterpriseServer),
/* harmony export */   otherRepository: () => (/* binding */ otherRepository),
/* harmony export */   repositoryOf: () => (/* binding */ repositoryOf)
/* harmony export */ });
/* unused harmony exports parseRemote, serverHost */
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/report/cannot-run.ts");
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/host/process.ts");
// Which repository a checkout is, and where its API lies.


/** Undefined for a remote that is a directory. */
function parseRemote(url) {
    const [, scheme, host, path] = /^(?:(https?|ssh|git):\/\/)?(?:[^/]*@)?(\w[\w.-]+)[:/](.*)$/.exec(url ?? '') ?? [];
    const repository = repositoryIn(path);
    if (!host || !repository || url?.startsWith('file:') || (!scheme && !/^[^/]+:/.test(url ?? '')))
        return undefined;
    return {
        host: host.toLowerCase(),
        name: `${repository.owner}/${repository.repo}`,
        isSsh: (scheme ?? 'ssh') === 'ssh',
    };
}
/** The `owner/name` that a path, a URL or a directory ends in. */
function repositoryIn(path = '') {
    const [, owner, repo] = /([\w.-]+)\/([\w.-]+?)(?:\.git)?\/?$/.exec(path) ?? [];
    return owner && repo ? { owner, repo } : undefined;
}
const serverHost = () => new URL(process.env.GITHUB_SERVER_URL || 'https://github.com').hostname;
/**
 * In a workflow, the name of a repository that was checked out beside the workflow's own. A fork of the event's pull
 * request, which `forks` names, is none: its branches must never supply the policy. Nor is a checkout of the event's
 * commit, as under a former name: without the event, a push would be compared with itself.
 */
async function otherRepository(git, forks = []) {
    const { GITHUB_REPOSITORY: own, GITHUB_EVENT_NAME: event, GITHUB_SHA: sha } = process.env;
    const origin = own && event ? parseRemote(await git?.originUrl()) : undefined;
    const isKnown = [own, ...forks].some((name) => name?.toLowerCase() === origin?.name.toLowerCase());
    if (origin?.host !== serverHost() || isKnown)
        return undefined;
    return sha && sha === (await git?.ask(['rev-parse', '--verify', '--quiet', 'HEAD'])) ? undefined : origin.name;
}
/** The workflow's repository, unless the checkout is another's. Elsewhere `GITHUB_REPOSITORY`, or what `origin` names. */
async function repositoryOf(git, other) {
    const repository = repositoryIn(other ?? (process.env.GITHUB_REPOSITORY || (await git?.originUrl())));
    if (repository)
        return repository;
    throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_0__.CannotRun('invalid-input', 'The repository on GitHub is not known. Set GITHUB_REPOSITORY to owner/name.');
}
/** A token goes only to a host that is known to be GitHub's, or that the environment names. */
async function apiUrlOf(git) {
    const { GITHUB_API_URL: api, GITHUB_SERVER_URL: server } = process.env;
    if (api)
        return api;
    const origin = server ? undefined : parseRemote(await git?.originUrl());
    const host = origin ? await realHost(origin) : serverHost();
    if (isGitHubCom(host))
        return 'https://api.github.com';
    if (host.endsWith('.ghe.com'))
        return `https://api.${host}`;
    if (server)
        return `${server.replace(/\/$/, '')}/api/v3`;
    const remedy = `For GitHub Enterprise Server, set GITHUB_API_URL to https://${host}/api/v3. For a mirror of a repository on github.com, set it to https://api.github.com.`;
    throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_0__.CannotRun('invalid-input', `origin is on ${host}, so the token was not sent to github.com. ${remedy}`);
}
function isEnterpriseServer() {
    return !isGitHubCom(serverHost()) && !/\.(ghe\.com|localhost)$/.test(serverHost());
}
const isGitHubCom = (host) => /^((www|ssh)\.)?github\.com$/.test(host);
/** An SSH host may be an alias. `ssh -G` reads the user's settings, and connects nowhere. */
async function realHost({ host, isSsh }) {
    if (!isSsh || isGitHubCom(host) || !(0,_process_js__WEBPACK_IMPORTED_MODULE_1__.findProgram)('ssh'))
        return host;
    const { stdout } = await (0,_process_js__WEBPACK_IMPORTED_MODULE_1__.runProgram)('ssh', ['-G', host], { cwd: process.cwd() });
    return /^hostname (\S+)/m.exec(stdout.toString())?.[1] ?? host;
}


/***/ }),

/***/ "./src/host/history.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   History: () => (/* binding */ History)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:fs");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:path");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/report/cannot-run.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _credentials_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/host/credentials.ts");
/* harmony import */ var _once_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/host/once.ts");






const FULL_ID = /^([\da-f]{40}|[\da-f]{64})$/;
/** The steps by which a shallow checkout is deepened. The last fetches the whole history. */
const DEPTHS = [32, 256, 2048, 2 ** 30];
/** Finds commits, and fetches from `origin` only what a shallow or single-branch checkout lacks. */
class History {
    git;
    objects;
    token;
    offline;
    fetchFailure = '';
    fetching = Promise.resolve();
    constructor(git, objects, token, 
    /** Never asks `origin`, so that the repository stays exactly as it is. */
    offline = false) {
        this.git = git;
        this.objects = objects;
        this.token = token;
        this.offline = offline;
    }
    /** The commit that `ref` names in the checkout as it is. */
    async local(ref) {
        return (await this.objects.read(`${ref}^{commit}`))?.id || undefined;
    }
    /**
     * The commit that `ref` names here, or else on `origin`. Unlike git, it takes a branch before a tag, and `origin/x`
     * only as the remote's branch: anyone who can push could otherwise plant a base under such a name.
     */
    async find(ref) {
        const [, start, steps] = /^([^~^]+)((?:[~^]\d{0,4})+)$/.exec(ref) ?? [];
        if (start && steps)
            return this.findAncestor(start, steps);
        const remote = /^(?:refs\/remotes\/)?origin\/(.+)$/.exec(ref)?.[1];
        if (remote)
            return (await this.local(`refs/remotes/origin/${remote}`)) ?? this.fetchCommit(`refs/heads/${remote}`);
        if (FULL_ID.test(ref) || /^([A-Z]+_)*HEAD$|^refs\/(?!heads\/)/.test(ref))
            return (await this.local(ref)) ?? this.fetchCommit(ref);
        const name = ref.replace(/^refs\/heads\//, '');
        const branch = (await this.local(`refs/heads/${name}`)) ?? (await this.local(`refs/remotes/origin/${name}`));
        return (branch ??
            (await this.local(ref)) ??
            (await this.fetchCommit(`refs/heads/${name}`)) ??
            (name === ref ? this.fetchCommit(ref) : undefined));
    }
    /** Like `find`, but throws `CannotRun`. `role` says what the commit was wanted as. */
    async require(ref, role) {
        const commit = await this.find(ref);
        if (commit)
            return commit;
        const cause = this.fetchFailure && `, and it could not be fetched: ${this.fetchFailure}`;
        throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__.CannotRun('missing-ref', `The ${role} ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__.quote)(ref)} is not a commit in this checkout${cause || '.'}`);
    }
    /** Read from the commit itself, so a shallow checkout knows them too. They may not be present. */
    async parents(commit) {
        const header = (await this.objects.read(commit))?.bytes.toString().split('\n\n', 1)[0] ?? '';
        return header.match(/(?<=^parent )\w+$/gm) ?? [];
    }
    /** Deepens a shallow checkout until the answer is certain. Throws `CannotRun` if there is none. */
    async mergeBase(a, b) {
        if (a === b || (await this.parents(b)).includes(a))
            return a;
        for (const depth of [...DEPTHS, undefined]) {
            const base = await this.git.ask(['merge-base', a, b]);
            const cutOff = await this.reachesBoundary([a, b], base);
            if (base && !cutOff)
                return base;
            if (!cutOff || depth === undefined || !(await this.deepen([a, b], depth)))
                break;
        }
        const cause = this.offline && (await this.boundary()).size > 0
            ? ' that this shallow checkout has. Get the rest with: git fetch --unshallow'
            : this.fetchFailure && ` that this shallow checkout has, and fetching more failed: ${this.fetchFailure}`;
        throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__.CannotRun('missing-ref', `The commits ${a} and ${b} share no history${cause || '.'}`);
    }
    /** Makes sure that every commit after `since` up to `tip` is present, for `git log`. */
    async completeRange(since, tip) {
        for (const depth of DEPTHS) {
            if (!(await this.reachesBoundary([tip], since)))
                return;
            if (!(await this.deepen([tip], depth))) {
                throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__.CannotRun('missing-ref', `The checkout is shallow, and fetching more failed: ${this.fetchFailure}`);
            }
        }
    }
    /** Fetches many commits and their recent history in one go, where `find` would ask for each. It may fail quietly. */
    async prefetch(commits) {
        const found = await Promise.all(commits.map((commit) => this.local(commit)));
        const missing = commits.filter((commit, index) => !found[index] && FULL_ID.test(commit));
        if (missing.length === 0)
            return;
        const shallow = (await this.boundary()).size > 0;
        const fetched = await this.serially(() => this.fetch(missing, shallow ? ['--depth=1'] : []));
        if (fetched && shallow)
            await this.deepen(missing, DEPTHS[0]);
    }
    /** The default branch of `origin`, asked of the server. */
    async remoteDefaultBranch() {
        if (!(await this.origin()))
            return undefined;
        const answer = await this.git.ask(['ls-remote', '--symref', 'origin', 'HEAD'], { env: await this.credentials() });
        return /^ref: refs\/heads\/(\S+)\tHEAD$/m.exec(answer ?? '')?.[1];
    }
    /**
     * The tips of the branches of `origin` that match a pattern, by name. The server is asked first, since a runner that
     * is used again keeps the remote-tracking branches of earlier jobs.
     */
    async remoteBranches(pattern) {
        const asked = (await this.origin()) &&
            (await this.git.attempt(['ls-remote', 'origin', `refs/heads/${pattern}`], { env: await this.credentials() }));
        const listed = asked && asked.status === 0
            ? asked.stdout
            : await this.git.run(['for-each-ref', '--format=%(objectname)\t%(refname)', `refs/remotes/origin/${pattern}`]);
        const lines = listed.toString().matchAll(/^(\w+)\trefs\/(?:heads|remotes\/origin)\/(.+)$/gm);
        return new Map([...lines].map(([, commit = '', name = '']) => [name, commit]));
    }
    /** Where a branch of `origin` is now. */
    async remoteTip(name) {
        const tip = (await this.remoteBranches(name)).get(name);
        return tip === undefined ? undefined : this.require(tip, 'base');
    }
    async findAncestor(start, steps) {
        const tip = await this.find(start);
        if (!tip)
            return undefined;
        const known = await this.local(tip + steps);
        if (known)
            return known;
        for (const depth of DEPTHS) {
            if (!(await this.reachesBoundary([tip], undefined)) || !(await this.deepen([tip], depth)))
                break;
            // The object reader's process has cached the old shallow boundary, so a new process is needed.
            const found = await this.git.ask(['rev-parse', '--verify', '--quiet', tip + steps]);
            if (found)
                return found;
        }
        return this.git.ask(['rev-parse', '--verify', '--quiet', tip + steps]);
    }
    async fetchCommit(ref) {
        // Anything else would be an option, a pattern or a refspec that writes.
        if (!/^[^-+\s:*?[\\^~][^\s:*?[\\^~]*$/.test(ref) || ref.includes('\0'))
            return undefined;
        // A depth would make a complete clone shallow.
        const depth = (await this.boundary()).size > 0 ? ['--depth=1'] : [];
        return this.serially(async () => {
            if (!(await this.fetch([ref], depth)))
                return undefined;
            return this.git.ask(['rev-parse', '--verify', '--quiet', `${FULL_ID.test(ref) ? ref : 'FETCH_HEAD'}^{commit}`]);
        });
    }
    /** A commit made locally is unknown to the server, so the fallback deepens whatever the checkout has. */
    deepen(commits, depth) {
        const options = [`--deepen=${depth}`];
        return this.serially(async () => (await this.fetch(commits, options)) || this.fetch([], options));
    }
    /** Two fetches at once would fight over the shallow file and FETCH_HEAD. */
    serially(work) {
        return (this.fetching = this.fetching.then(work, work));
    }
    async fetch(refs, options) {
        if (!(await this.origin()))
            return false;
        const noUpkeep = ['-c', 'gc.auto=0', '-c', 'maintenance.auto=false'];
        const args = [...noUpkeep, 'fetch', '--quiet', '--no-tags', '--no-recurse-submodules', ...options];
        const result = await this.git.attempt([...args, '--', 'origin', ...refs], { env: await this.credentials() });
        this.fetchFailure = result.status === 0 ? '' : result.stderr.replace(/\/\/[^/@\s]+@/g, '//');
        return result.status === 0;
    }
    origin = (0,_once_js__WEBPACK_IMPORTED_MODULE_4__.once)(async () => (this.offline ? undefined : this.git.originUrl()));
    credentials = (0,_once_js__WEBPACK_IMPORTED_MODULE_4__.once)(() => (0,_credentials_js__WEBPACK_IMPORTED_MODULE_5__.credentialsFor)(this.git, this.token));
    /** Whether the history between `tips` and `since` is cut off, so that a nearer common ancestor could be hidden. */
    async reachesBoundary(tips, since) {
        const boundary = await this.boundary();
        if (boundary.size === 0)
            return false;
        const commits = (await this.git.run(['rev-list', ...tips, ...(since ? [`^${since}`] : [])])).toString().split('\n');
        for (const commit of commits)
            if (boundary.has(commit) && (await this.parents(commit)).length > 0)
                return true;
        return false;
    }
    shallowFile = (0,_once_js__WEBPACK_IMPORTED_MODULE_4__.once)(async () => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(this.git.root, String(await this.git.run(['rev-parse', '--git-path', 'shallow'])).trim()));
    /** The commits whose parents a shallow checkout hides. */
    async boundary() {
        const file = await this.shallowFile();
        return new Set((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'latin1').split('\n').filter(Boolean) : []);
    }
}


/***/ }),

/***/ "./src/host/once.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   once: () => (/* binding */ once)
/* harmony export */ });
/** A function that computes its value on the first call and returns the same one ever after. */
function once(compute) {
    let cached;
    return () => (cached ??= { value: compute() }).value;
}


/***/ }),

/***/ "./src/host/platform.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isPlainPath: () => (/* binding */ isPlainPath),
/* harmony export */   pathsOf: () => (/* binding */ pathsOf),
/* harmony export */   programPaths: () => (/* binding */ programPaths),
/* harmony export */   searchPath: () => (/* binding */ searchPath),
/* harmony export */   withSlashes: () => (/* binding */ withSlashes)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:path");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
// What differs between operating systems. Each function takes the platform, so that all can be tested on any.

const pathsOf = (platform) => (platform === 'win32' ? node_path__WEBPACK_IMPORTED_MODULE_0__.win32 : node_path__WEBPACK_IMPORTED_MODULE_0__.posix);
/** A path as git writes it. Elsewhere than on Windows, a backslash is part of a name. */
function withSlashes(path, platform = process.platform) {
    return platform === 'win32' ? path.replaceAll('\\', '/') : path;
}
/** Windows reads a backslash, a colon, a last dot or space, and a device's name as another file than the one that is named. */
function isPlainPath(path, platform = process.platform) {
    return platform !== 'win32' || !/[\\:]|[. ](\/|$)|(^|\/)(con|prn|aux|nul|com\d|lpt\d)(\.|\/|$)/i.test(path);
}
/** The absolute entries of `PATH`. Any other would start at the working directory, which holds the change's files. */
function searchPath(env, platform = process.platform) {
    const isWindows = platform === 'win32';
    const name = isWindows ? (Object.keys(env).find((key) => key.toUpperCase() === 'PATH') ?? 'PATH') : 'PATH';
    const entries = env[name]?.split(pathsOf(platform).delimiter) ?? [];
    if (!isWindows)
        return entries.filter((entry) => entry.startsWith('/'));
    return entries.map((entry) => entry.replaceAll('"', '')).filter((entry) => /^([a-z]:[\\/]|[\\/]{2})/i.test(entry));
}
/** Where a program may be, in order. Given a bare name, Windows would look in the working directory first. */
function programPaths(program, env, platform = process.platform) {
    const paths = pathsOf(platform);
    if (paths.isAbsolute(program))
        return [program];
    // A batch file needs a shell.
    const names = platform === 'win32' ? [`${program}.com`, `${program}.exe`] : [program];
    return searchPath(env, platform).flatMap((directory) => names.map((name) => paths.join(directory, name)));
}


/***/ }),

/***/ "./src/host/process.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   findProgram: () => (/* binding */ findProgram),
/* harmony export */   programFile: () => (/* binding */ programFile),
/* harmony export */   runProgram: () => (/* binding */ runProgram)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:child_process");
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:fs");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/report/cannot-run.ts");
/* harmony import */ var _platform_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/host/platform.ts");




const OR_ENVTEST = 'from conda-forge, or set KUBEBUILDER_ASSETS to what `setup-envtest use -p path` prints.';
const INSTALLING = {
    git: 'https://git-scm.com/downloads',
    kustomize: 'https://kubectl.docs.kubernetes.io/installation/kustomize/',
    helm: 'https://helm.sh/docs/intro/install/',
    helmfile: 'https://helmfile.readthedocs.io/en/latest/#installation',
    terragrunt: 'https://terragrunt.gruntwork.io/docs/getting-started/install/',
    kubectl: 'https://kubernetes.io/docs/tasks/tools/',
    conftest: 'https://www.conftest.dev/install/',
    etcd: `for the check schema, take etcd ${OR_ENVTEST}`,
    'kube-apiserver': `for the check schema, take kubernetes-server ${OR_ENVTEST}`,
};
/** The program's absolute path, so that a file of the same name in the working directory never runs. */
function findProgram(program, env = process.env) {
    return (0,_platform_js__WEBPACK_IMPORTED_MODULE_3__.programPaths)(program, env).find((file) => {
        try {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.accessSync)(file, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.X_OK);
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(file).isFile();
        }
        catch {
            return false;
        }
    });
}
/** Like `findProgram`, but throws `CannotRun`. */
function programFile(program, env) {
    const file = findProgram(program, env);
    if (file === undefined)
        throw missingProgram(program, 'is not on PATH');
    return file;
}
/** Runs a program from `PATH`, never through a shell. A failure is in the result; only a missing program throws. */
function runProgram(program, args, options) {
    const { cwd, env, input, timeoutMs, maxBytes = Infinity } = options;
    return new Promise((resolve, reject) => {
        const detached = options.ownGroup === true && process.platform !== 'win32';
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(programFile(program, env), args, { cwd, env, detached, windowsHide: true });
        const [stdout, stderr] = [[], []];
        let size = 0;
        let exceeded;
        const stop = (limit) => {
            exceeded ??= limit;
            if (detached && child.pid && child.exitCode === null && child.signalCode === null)
                process.kill(-child.pid, 'SIGKILL');
            else
                child.kill('SIGKILL');
            // A grandchild may hold the pipes open.
            child.stdout.destroy();
            child.stderr.destroy();
        };
        const collect = (chunks) => (chunk) => (size += chunk.length) > maxBytes ? stop('size') : chunks.push(chunk);
        const timer = timeoutMs === undefined ? undefined : setTimeout(() => stop('time'), timeoutMs);
        child.stdout.on('data', collect(stdout));
        child.stderr.on('data', collect(stderr));
        // A program may exit without reading its input; its status tells what happened.
        child.stdin.on('error', () => undefined).end(input);
        child.on('error', (error) => {
            clearTimeout(timer);
            reject(missingProgram(program, `could not be started (${error.message})`));
        });
        child.on('close', (status) => {
            clearTimeout(timer);
            resolve({ status, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString().trim(), exceeded });
        });
    });
}
function missingProgram(program, problem) {
    const how = INSTALLING[program];
    return new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__.CannotRun('missing-program', `${program} ${problem}. Install it${how ? `: ${how}` : '.'}`);
}


/***/ }),

/***/ "./src/host/refs.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NoBase: () => (/* binding */ NoBase),
/* harmony export */   Refs: () => (/* binding */ Refs)
/* harmony export */ });
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/report/cannot-run.ts");
/* harmony import */ var _text_order_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/text/order.ts");
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/host/event.ts");
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/host/history.ts");
/* harmony import */ var _once_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/host/once.ts");





/** There is nothing to compare with, as on a first push. A command may catch this and do all its work instead. */
class NoBase extends _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_0__.CannotRun {
}
/** The one place that turns inputs and the event into commits. Each answer is worked out once, when it is first asked. */
class Refs {
    checkout;
    event;
    given;
    token;
    offline;
    constructor(checkout, event, 
    /** The `base-ref` and `head-ref` inputs. */
    given, token, offline = false) {
        this.checkout = checkout;
        this.event = event;
        this.given = given;
        this.token = token;
        this.offline = offline;
    }
    history = (0,_once_js__WEBPACK_IMPORTED_MODULE_3__.once)(() => new _history_js__WEBPACK_IMPORTED_MODULE_2__.History(this.checkout.requireGit(), this.checkout.objects, this.token, this.offline));
    /** The default branch's name, where the event, the remote or a usual name tells it. */
    defaultBranch = (0,_once_js__WEBPACK_IMPORTED_MODULE_3__.once)(async () => {
        const { git } = this.checkout;
        // A schedule runs on the default branch, and its payload need not name the repository.
        const scheduled = this.event?.name === 'schedule' ? this.event.ref?.replace(/^refs\/heads\//, '') : undefined;
        const named = this.event?.payload.repository?.default_branch ?? scheduled;
        if (named || !git)
            return named;
        const remote = (await git.ask(['symbolic-ref', '--quiet', 'refs/remotes/origin/HEAD']))?.slice('refs/remotes/origin/'.length);
        const known = remote ?? (this.event && (await this.history().remoteDefaultBranch()));
        if (known)
            return known;
        for (const place of ['refs/remotes/origin', 'refs/heads']) {
            for (const name of ['main', 'master', 'trunk'])
                if (await this.history().local(`${place}/${name}`))
                    return name;
        }
        // A clone of one other branch knows nothing of the default, and must not become its own base.
        return this.event ? undefined : this.history().remoteDefaultBranch();
    });
    /** The base, which supplies the policy. Undefined where none exists; a base that cannot be fetched throws. */
    base = (0,_once_js__WEBPACK_IMPORTED_MODULE_3__.once)(async () => {
        if (this.given.base !== undefined)
            return this.history().require(this.given.base, 'base-ref');
        if (!this.checkout.git)
            return undefined;
        const { pull_request: pull, merge_group: group, before } = this.event?.payload ?? {};
        if (pull) {
            const tip = (await this.testMerge())?.base ?? pull.base?.sha;
            if (tip)
                return this.history().require(tip, 'base');
            if (pull.base?.ref)
                return this.branchTip(pull.base.ref);
        }
        if (group?.base_sha) {
            // `base_sha` is the entry ahead, which a queue may merge beneath this one although it failed.
            const ahead = await this.history().require(group.base_sha, 'base');
            const target = group.base_ref?.replace(/^refs\/heads\//, '');
            if (target === undefined)
                return ahead;
            const tip = (await this.history().remoteTip(target)) ?? (await this.branchTip(target));
            return this.history().mergeBase(tip, ahead);
        }
        // After a force push, the server may no longer have what was there before.
        if (await this.isPushToDefaultBranch())
            return before && !isNullId(before) ? this.history().find(before) : undefined;
        const branch = await this.defaultBranch();
        return branch === undefined ? undefined : this.branchTip(branch);
    });
    /** The commit under review: on a pull request, its test merge. Undefined means the working tree. */
    head = (0,_once_js__WEBPACK_IMPORTED_MODULE_3__.once)(async () => {
        if (this.given.head !== undefined)
            return this.history().require(this.given.head, 'head-ref');
        if (!this.checkout.git || !this.event)
            return undefined;
        const { name, sha, payload } = this.event;
        const pushed = name === 'push' && !isNullId(payload.after ?? '0') ? payload.after : undefined;
        const pulled = (await this.testMerge())?.commit ?? payload.pull_request?.head?.sha;
        return this.history().require(pulled ?? payload.merge_group?.head_sha ?? pushed ?? sha ?? 'HEAD', 'head');
    });
    /** Base against head. Throws `NoBase` where there is no base. */
    comparison = (0,_once_js__WEBPACK_IMPORTED_MODULE_3__.once)(async () => this.compare(await this.head()));
    /**
     * Base against the pull request's own head, for the merge check. The test merge would show it nothing, since its
     * merge base is the base itself.
     */
    mergeComparison = (0,_once_js__WEBPACK_IMPORTED_MODULE_3__.once)(async () => {
        const { pull_request: pull, merge_group: group } = this.event?.payload ?? {};
        const head = await this.head();
        if (this.given.head !== undefined || head === undefined || !(pull ?? group))
            return this.comparison();
        const ahead = this.given.base === undefined ? group?.base_sha : undefined;
        const base = ahead === undefined ? undefined : await this.history().require(ahead, 'base');
        const own = pull ? (pull.head?.sha ?? head) : await this.queuedHead(head, base ?? (await this.base()));
        return this.compare(await this.history().require(own, "pull request's head"), base);
    });
    /**
     * The entries that would merge beneath a merge group's own, oldest first, for a check that judges one pull request at a
     * time. One whose branch is gone has merged, or has left the queue and so ended this group.
     */
    entriesAhead = (0,_once_js__WEBPACK_IMPORTED_MODULE_3__.once)(async () => {
        const { base_sha: ahead, base_ref: target } = this.event?.payload.merge_group ?? {};
        let base = ahead && target ? await this.base() : undefined;
        if (!ahead || !target || base === undefined || base === ahead)
            return [];
        const history = this.history();
        await history.completeRange(base, await history.require(ahead, 'base'));
        const range = await this.checkout.requireGit().run(['rev-list', '--first-parent', '--reverse', ahead, `^${base}`]);
        const branches = [...(await history.remoteBranches(`gh-readonly-queue/${target.replace(/^refs\/heads\//, '')}/*`))];
        const entries = [];
        for (const commit of range.toString().split('\n')) {
            const numbers = branches.flatMap(([name, tip]) => (tip === commit ? ((0,_event_js__WEBPACK_IMPORTED_MODULE_1__.queuedNumber)(name) ?? []) : []));
            for (const number of numbers)
                entries.push({ number, base });
            if (numbers.length > 0)
                base = commit;
        }
        return entries;
    });
    /** Like `mergeComparison`, for an entry ahead. */
    async entryComparison({ number, base }) {
        return this.compare(await this.history().require(`refs/pull/${number}/head`, "pull request's head"), base);
    }
    /** Every path that differs between the merge base and the head, sorted. A rename gives both of its ends. */
    changedPaths = (0,_once_js__WEBPACK_IMPORTED_MODULE_3__.once)(async () => {
        const { mergeBase, head } = await this.comparison();
        return this.pathsChanged(mergeBase, head);
    });
    /** Every path that differs between two commits, or between one and the working tree, sorted. */
    async pathsChanged(from, to) {
        const git = this.checkout.requireGit();
        const options = ['--name-only', '--no-renames', '--ignore-submodules=dirty', '-z'];
        if (to !== undefined)
            return (await git.records(['diff-tree', '-r', ...options, from, to, '--'])).sort();
        const [changed, added] = await Promise.all([
            git.records(['diff', ...options, from, '--']),
            git.records(['ls-files', '--others', '--exclude-standard', '-z']),
        ]);
        return (0,_text_order_js__WEBPACK_IMPORTED_MODULE_4__.sortedUnique)([...changed, ...added.map((path) => path.replace(/\/$/, ''))]);
    }
    async compare(head, other) {
        const history = this.history();
        const base = other ?? (await this.base());
        const replaced = this.given.base === undefined && (await this.isPushToDefaultBranch());
        if (base === undefined) {
            const cause = replaced
                ? 'This is a first push, or the commit before it could not be fetched, as after a force push'
                : 'No default branch was found (origin/HEAD, main, master or trunk)';
            throw new NoBase('missing-ref', `${cause}, so there is no base to compare with. Name one in base-ref.`);
        }
        // What a force push drops from the default branch changes too, and a merge base would hide it.
        if (replaced)
            return { base, head, mergeBase: base };
        return { base, head, mergeBase: await history.mergeBase(base, head ?? (await history.require('HEAD', 'head'))) };
    }
    /** The event's commit, if it is GitHub's merge of the pull request into its target; on `pull_request_target` it is not. */
    testMerge = (0,_once_js__WEBPACK_IMPORTED_MODULE_3__.once)(async () => {
        const { sha, name, ref, payload } = this.event ?? {};
        if (!sha || !payload?.pull_request || name === 'pull_request_target')
            return undefined;
        const commit = await this.history().find(sha);
        const [base, merged] = commit ? await this.history().parents(commit) : [];
        const own = payload.pull_request.head?.sha;
        const isTestMerge = own ? merged === own : merged !== undefined && /^refs\/pull\/\d+\/merge$/.test(ref ?? '');
        return commit && base && isTestMerge ? { commit, base } : undefined;
    });
    /** A queue that squashes or rebases keeps no link to the pull request's commits, but its branch has the number. */
    async queuedHead(queued, ahead) {
        const [first, second] = await this.history().parents(queued);
        if (second && first === ahead)
            return second;
        const number = (0,_event_js__WEBPACK_IMPORTED_MODULE_1__.pullRequestNumber)(this.event);
        if (number !== undefined)
            return `refs/pull/${number}/head`;
        throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_0__.CannotRun('missing-ref', 'The merge group does not name its pull request. Name its head in head-ref.');
    }
    async isPushToDefaultBranch() {
        return this.event?.name === 'push' && this.event.ref === `refs/heads/${await this.defaultBranch()}`;
    }
    /** The remote's branch comes first: a local one of that name may be behind, or hold the change itself. */
    async branchTip(name) {
        const history = this.history();
        return (await history.local(`refs/remotes/origin/${name}`)) ?? history.require(`refs/heads/${name}`, 'base');
    }
}
function isNullId(id) {
    return /^0+$/.test(id);
}


/***/ }),

/***/ "./src/host/temporary-files.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isRunning: () => (/* binding */ isRunning),
/* harmony export */   removeStaleTemporaries: () => (/* binding */ removeStaleTemporaries),
/* harmony export */   temporaryBeside: () => (/* binding */ temporaryBeside)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:fs");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:path");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


const NAME = /^\.trunkguard-(\d+)-(\d+)-\d+\.tmp$/;
/** After this long, a process with the owner's id is taken for another one. */
const LIFETIME_MS = 86_400_000;
let serial = 0;
/** An unused name in the directory of `file`, from where a rename onto it is atomic. */
function temporaryBeside(file) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), `.trunkguard-${process.pid}-${Date.now()}-${serial++}.tmp`);
}
/**
 * Removes what a killed run left in `directories`, so that nobody commits it. The caller must have none of its own there,
 * since in a container each run may get the same process id.
 */
function removeStaleTemporaries(directories) {
    for (const directory of new Set(directories)) {
        try {
            for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(directory).filter(isStale))
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, name), { recursive: true, force: true });
        }
        catch {
            // Another user's leftovers, or a directory that cannot be listed, are no reason to fail a finished write.
        }
    }
}
function isStale(name) {
    const [, owner, time] = NAME.exec(name) ?? [];
    if (owner === undefined)
        return false;
    return Number(owner) === process.pid || !isRunning(Number(owner)) || Date.now() - Number(time) > LIFETIME_MS;
}
function isRunning(pid) {
    try {
        return process.kill(pid, 0);
    }
    catch (error) {
        return error.code !== 'ESRCH';
    }
}


/***/ }),

/***/ "./src/host/write-files.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  SIGNALS: () => (/* binding */ SIGNALS),
  confinedPath: () => (/* binding */ confinedPath),
  replaceFiles: () => (/* binding */ replaceFiles),
  writeFile: () => (/* binding */ writeFile),
  writeFiles: () => (/* binding */ writeFiles)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__("node:fs");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./src/report/cannot-run.ts
var cannot_run = __webpack_require__("./src/report/cannot-run.ts");
// EXTERNAL MODULE: ./src/host/files.ts
var files = __webpack_require__("./src/host/files.ts");
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__("node:crypto");
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__("node:os");
// EXTERNAL MODULE: ./src/host/temporary-files.ts
var temporary_files = __webpack_require__("./src/host/temporary-files.ts");
;// CONCATENATED MODULE: ./src/host/lock.ts
// A run puts a claim of its own into each directory, and holds them if it then sees no other. Nobody takes over another's
// claim, so two runs that find a dead one cannot both win. Claims stand beside the files, as .git may be absent or read-only.





const CLAIM = /^\.trunkguard-(\w+)-(\d+)-(\d+)\.lock$/;
const PATIENCE_MS = 10_000;
/** For a claim whose process cannot be asked after: it is in another container, or its id was given out again. */
const LIFETIME_MS = 120_000;
/** Waits until no other run holds any of the directories, which are made if they are missing. */
function lockDirectories(given) {
    const directories = [...new Set(given)];
    const host = (0,external_node_crypto_.createHash)('sha256').update((0,external_node_os_.hostname)()).digest('hex').slice(0, 8);
    for (const deadline = Date.now() + PATIENCE_MS;;) {
        const own = `.trunkguard-${host}-${process.pid}-${Date.now()}.lock`;
        const claims = [];
        const unlock = () => claims.forEach((claim) => (0,external_node_fs_.rmSync)(claim, { force: true }));
        let busy;
        try {
            busy = directories.find((directory) => {
                (0,external_node_fs_.mkdirSync)(directory, { recursive: true });
                (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(directory, own), '');
                claims.push((0,external_node_path_.join)(directory, own));
                return (0,external_node_fs_.readdirSync)(directory).some((name) => name !== own && isLiveClaim(directory, name, host));
            });
        }
        catch (error) {
            unlock();
            throw error;
        }
        if (busy === undefined)
            return { unlock };
        unlock();
        if (Date.now() > deadline)
            return { busy };
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10 + Math.random() * 90);
    }
}
/** Removes a claim that a killed run left. */
function isLiveClaim(directory, name, ownHost) {
    const [, host, pid, time] = CLAIM.exec(name) ?? [];
    if (host === undefined)
        return false;
    const isDead = host === ownHost && (Number(pid) === process.pid || !(0,temporary_files.isRunning)(Number(pid)));
    if (!isDead && Math.abs(Date.now() - Number(time)) < LIFETIME_MS)
        return true;
    (0,external_node_fs_.rmSync)((0,external_node_path_.join)(directory, name), { force: true });
    return false;
}

;// CONCATENATED MODULE: ./src/host/write-files.ts






const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
/** The absolute path of an untrusted `path` under `directory`. Throws if it, or a symlink on its way, leads out. */
function confinedPath(directory, path) {
    const file = (0,files.realPath)((0,external_node_path_.join)(directory, path));
    if ((0,files.relativeWithin)((0,files.realPath)(directory), file) !== undefined)
        return file;
    throw new cannot_run.CannotRun('write-failed', `${path} leads out of ${directory}, so nothing was written.`);
}
/**
 * Writes all of the files or none. Every new content is on disk beside its file before the first rename, so a full
 * disk changes nothing, and a rename that fails undoes those before it. Signals wait until it is done; only SIGKILL
 * between two renames can leave some files new and others old, each of them whole.
 */
function writeFiles(writes) {
    const temporaries = [];
    const done = [];
    const release = holdSignals();
    let current = '';
    try {
        const staged = writes.map((write) => stage({ ...write, file: (current = write.file) }, writes.length > 1, temporaries));
        for (const entry of staged) {
            current = entry.file;
            if (entry.next === undefined)
                external_node_fs_.rmSync(entry.file, { force: true });
            else
                external_node_fs_.renameSync(entry.next, entry.file);
            done.push(entry);
        }
    }
    catch (error) {
        for (const { file, previous } of done) {
            if (previous === undefined)
                external_node_fs_.rmSync(file, { force: true });
            else
                external_node_fs_.renameSync(previous, file);
        }
        throw new cannot_run.CannotRun('write-failed', `${current} could not be written, so no file was changed: ${(0,cannot_run.messageOf)(error)}`);
    }
    finally {
        for (const temporary of temporaries)
            external_node_fs_.rmSync(temporary, { force: true });
        release();
    }
    (0,temporary_files.removeStaleTemporaries)(done.map(({ file }) => (0,external_node_path_.dirname)(file)));
}
/**
 * Like `writeFiles`, if each file still has the content that was `read`, where undefined is no file. Otherwise it writes
 * nothing, and gives a file that has changed or that another run holds.
 */
function replaceFiles(writes) {
    const release = holdSignals();
    let unlock;
    try {
        const lock = lockDirectories(writes.map(({ file }) => (0,external_node_path_.dirname)(file)));
        if ('busy' in lock)
            return writes.find(({ file }) => (0,external_node_path_.dirname)(file) === lock.busy);
        unlock = lock.unlock;
        const changed = writes.find(({ file, read }) => !hasContent(file, read));
        if (!changed)
            writeFiles(writes);
        return changed;
    }
    catch (error) {
        if (error instanceof cannot_run.CannotRun)
            throw error;
        throw new cannot_run.CannotRun('write-failed', `The files could not be written, so none was changed: ${(0,cannot_run.messageOf)(error)}`);
    }
    finally {
        unlock?.();
        release();
    }
}
function hasContent(file, content) {
    if (!external_node_fs_.statSync(file, { throwIfNoEntry: false })?.isFile())
        return content === undefined;
    return content !== undefined && external_node_fs_.readFileSync(file).equals(Buffer.from(content));
}
function writeFile(file, content) {
    const stats = external_node_fs_.existsSync(file) ? external_node_fs_.statSync(file) : undefined;
    const descriptor = descriptorOf(file);
    // A pipe, a device or a redirected stream must be written to, not replaced.
    if (!stats || stats.isDirectory() || (stats.isFile() && descriptor === undefined))
        return writeFiles([{ file, content }]);
    try {
        // A socket cannot be opened by name, and a file that is opened again loses what it holds.
        external_node_fs_.writeFileSync(stats.isFile() || stats.isSocket() ? (descriptor ?? file) : file, content);
    }
    catch (error) {
        throw new cannot_run.CannotRun('write-failed', `${file} could not be written: ${(0,cannot_run.messageOf)(error)}`);
    }
}
function descriptorOf(file) {
    const number = /^\/(?:dev|proc\/self)\/fd\/(\d+)$/.exec(file)?.[1];
    return file === '/dev/stdout' ? 1 : file === '/dev/stderr' ? 2 : number === undefined ? undefined : Number(number);
}
function stage(write, undoable, temporaries) {
    const file = write.content === undefined ? write.file : (0,files.realPath)(write.file);
    const stats = external_node_fs_.lstatSync(file, { throwIfNoEntry: false });
    if (stats?.isDirectory())
        throw new Error('it is a directory');
    const sibling = () => {
        const temporary = (0,temporary_files.temporaryBeside)(file);
        temporaries.push(temporary);
        return temporary;
    };
    const previous = stats && undoable ? sibling() : undefined;
    if (previous !== undefined)
        keepCopy(file, previous);
    if (write.content === undefined)
        return { file, next: undefined, previous };
    external_node_fs_.mkdirSync((0,external_node_path_.dirname)(file), { recursive: true });
    const next = sibling();
    const mode = write.mode ?? (stats?.isFile() ? stats.mode & 0o7777 : undefined);
    external_node_fs_.writeFileSync(next, write.content, { flag: 'wx', mode, flush: stats !== undefined });
    if (stats && process.getuid?.() === 0)
        external_node_fs_.chownSync(next, stats.uid, stats.gid);
    if (mode !== undefined)
        external_node_fs_.chmodSync(next, mode);
    return { file, next, previous };
}
function keepCopy(file, copy) {
    try {
        external_node_fs_.linkSync(file, copy);
    }
    catch {
        // Not every file system has hard links.
        external_node_fs_.copyFileSync(file, copy);
    }
}
/** A handled signal is delivered only once the synchronous writing has returned to the event loop. */
function holdSignals() {
    const stopHolding = () => SIGNALS.forEach((signal) => process.off(signal, deliver));
    const deliver = (signal) => {
        stopHolding();
        process.kill(process.pid, signal);
    };
    for (const signal of SIGNALS)
        process.on(signal, deliver);
    return () => void setImmediate(() => setImmediate(stopHolding));
}


/***/ }),

/***/ "./src/jobs/index.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   COMMANDS: () => (/* binding */ COMMANDS)
/* harmony export */ });
/** Each command is loaded only when it runs. */
const COMMANDS = {
    'apply-field-change': async () => (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("configuration"), __webpack_require__.e("packages/yaml"), __webpack_require__.e("src/yaml"), __webpack_require__.e("src/text"), __webpack_require__.e("src/secrets"), __webpack_require__.e("packages/minimatch"), __webpack_require__.e("src/kubernetes"), __webpack_require__.e("src/tools/kustomize"), __webpack_require__.e("packages/diff"), __webpack_require__.e("src/change"), __webpack_require__.e("src/runtime/delivery"), __webpack_require__.e("src/jobs/apply-field-change")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/apply-field-change/command.ts"))).default,
    'assert-no-merge-call': async () => (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("src/host"), __webpack_require__.e("src/runtime"), __webpack_require__.e("configuration"), __webpack_require__.e("packages/yaml"), __webpack_require__.e("src/yaml"), __webpack_require__.e("src/text"), __webpack_require__.e("src/secrets"), __webpack_require__.e("packages/minimatch"), __webpack_require__.e("src/jobs/assert-no-merge-call"), __webpack_require__.e("src/jobs/assert-no-merge-call/operations"), __webpack_require__.e("src/jobs/assert-no-merge-call/model"), __webpack_require__.e("src/report"), __webpack_require__.e("src/jobs/assert-no-merge-call/rules")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/assert-no-merge-call/command.ts"))).default,
    'audit-repository': async () => (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("src/host"), __webpack_require__.e("src/runtime"), __webpack_require__.e("configuration"), __webpack_require__.e("packages/yaml"), __webpack_require__.e("src/yaml"), __webpack_require__.e("src/text"), __webpack_require__.e("src/secrets"), __webpack_require__.e("packages/minimatch"), __webpack_require__.e("src/tools/helmfile"), __webpack_require__.e("src/kubernetes"), __webpack_require__.e("src/deployment"), __webpack_require__.e("src/tools/kustomize"), __webpack_require__.e("src/tools/helm"), __webpack_require__.e("src/tools/argocd"), __webpack_require__.e("packages/semver"), __webpack_require__.e("src/tools/terraform"), __webpack_require__.e("src/tools/flux"), __webpack_require__.e("src/graph"), __webpack_require__.e("src/tools/controllers"), __webpack_require__.e("src/environments"), __webpack_require__.e("src/tree"), __webpack_require__.e("src/tools"), __webpack_require__.e("src/host/github"), __webpack_require__.e("src/report"), __webpack_require__.e("src/jobs/audit-repository/rules"), __webpack_require__.e("src/jobs/audit-repository"), __webpack_require__.e("src/jobs/audit-repository/clusters"), __webpack_require__.e("src/jobs/audit-repository/workflows")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/audit-repository/command.ts"))).default,
    'backup-config': async () => (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("src/host"), __webpack_require__.e("src/runtime"), __webpack_require__.e("src/snapshot"), __webpack_require__.e("src/host/s3"), __webpack_require__.e("src/jobs/backup-config")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/backup-config/command.ts"))).default,
    check: async () => (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("src/host"), __webpack_require__.e("src/runtime"), __webpack_require__.e("configuration"), __webpack_require__.e("packages/yaml"), __webpack_require__.e("src/yaml"), __webpack_require__.e("src/text"), __webpack_require__.e("src/secrets"), __webpack_require__.e("packages/minimatch"), __webpack_require__.e("src/tools/helmfile"), __webpack_require__.e("src/kubernetes"), __webpack_require__.e("src/deployment"), __webpack_require__.e("src/tools/kustomize"), __webpack_require__.e("src/tools/helm"), __webpack_require__.e("src/tools/argocd"), __webpack_require__.e("packages/semver"), __webpack_require__.e("src/tools/terraform"), __webpack_require__.e("src/tools/flux"), __webpack_require__.e("src/graph"), __webpack_require__.e("src/tools/controllers"), __webpack_require__.e("src/environments"), __webpack_require__.e("src/tree"), __webpack_require__.e("src/tools"), __webpack_require__.e("packages/diff"), __webpack_require__.e("src/merge"), __webpack_require__.e("src/jobs/assert-no-merge-call"), __webpack_require__.e("src/jobs/assert-no-merge-call/operations"), __webpack_require__.e("src/owners"), __webpack_require__.e("src/jobs/assert-no-merge-call/model"), __webpack_require__.e("src/jobs/codeowners-path-filter"), __webpack_require__.e("src/branch"), __webpack_require__.e("src/jobs/yaml-three-way-merge"), __webpack_require__.e("src/report"), __webpack_require__.e("src/jobs/assert-no-merge-call/rules"), __webpack_require__.e("src/jobs/validate-branch-name"), __webpack_require__.e("src/jobs/check")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/check/command.ts"))).default,
    'check-sync': async () => (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("src/host"), __webpack_require__.e("src/runtime"), __webpack_require__.e("configuration"), __webpack_require__.e("packages/yaml"), __webpack_require__.e("src/yaml"), __webpack_require__.e("src/text"), __webpack_require__.e("src/secrets"), __webpack_require__.e("packages/minimatch"), __webpack_require__.e("src/tools/helmfile"), __webpack_require__.e("src/kubernetes"), __webpack_require__.e("src/deployment"), __webpack_require__.e("src/tools/kustomize"), __webpack_require__.e("src/tools/helm"), __webpack_require__.e("src/tools/argocd"), __webpack_require__.e("packages/semver"), __webpack_require__.e("src/tools/terraform"), __webpack_require__.e("src/tools/flux"), __webpack_require__.e("src/graph"), __webpack_require__.e("src/tools/controllers"), __webpack_require__.e("src/environments"), __webpack_require__.e("src/tree"), __webpack_require__.e("src/tools"), __webpack_require__.e("src/render"), __webpack_require__.e("src/jobs/check-sync")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/check-sync/command.ts"))).default,
    'codeowners-path-filter': async () => (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("src/host"), __webpack_require__.e("src/runtime"), __webpack_require__.e("configuration"), __webpack_require__.e("packages/yaml"), __webpack_require__.e("src/yaml"), __webpack_require__.e("src/text"), __webpack_require__.e("src/secrets"), __webpack_require__.e("packages/minimatch"), __webpack_require__.e("src/tools/helmfile"), __webpack_require__.e("src/kubernetes"), __webpack_require__.e("src/deployment"), __webpack_require__.e("src/tools/kustomize"), __webpack_require__.e("src/tools/helm"), __webpack_require__.e("src/tools/argocd"), __webpack_require__.e("packages/semver"), __webpack_require__.e("src/tools/terraform"), __webpack_require__.e("src/tools/flux"), __webpack_require__.e("src/graph"), __webpack_require__.e("src/tools/controllers"), __webpack_require__.e("src/environments"), __webpack_require__.e("src/tree"), __webpack_require__.e("src/tools"), __webpack_require__.e("src/owners"), __webpack_require__.e("src/jobs/codeowners-path-filter")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/codeowners-path-filter/command.ts"))).default,
    init: async () => (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("src/host"), __webpack_require__.e("src/runtime"), __webpack_require__.e("configuration"), __webpack_require__.e("packages/yaml"), __webpack_require__.e("src/yaml"), __webpack_require__.e("src/text"), __webpack_require__.e("src/secrets"), __webpack_require__.e("packages/minimatch"), __webpack_require__.e("src/tools/helmfile"), __webpack_require__.e("src/kubernetes"), __webpack_require__.e("src/deployment"), __webpack_require__.e("src/tools/kustomize"), __webpack_require__.e("src/tools/helm"), __webpack_require__.e("src/tools/argocd"), __webpack_require__.e("packages/semver"), __webpack_require__.e("src/tools/terraform"), __webpack_require__.e("src/tools/flux"), __webpack_require__.e("src/graph"), __webpack_require__.e("src/tools/controllers"), __webpack_require__.e("src/environments"), __webpack_require__.e("src/tree"), __webpack_require__.e("src/tools"), __webpack_require__.e("src/branch"), __webpack_require__.e("src/jobs/init")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/init/command.ts"))).default,
    'install-merge-driver': async () => (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("src/host"), __webpack_require__.e("src/jobs/install-merge-driver")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/install-merge-driver/command.ts"))).default,
    'promote-change': async () => (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("src/host"), __webpack_require__.e("src/runtime"), __webpack_require__.e("configuration"), __webpack_require__.e("packages/yaml"), __webpack_require__.e("src/yaml"), __webpack_require__.e("src/text"), __webpack_require__.e("src/secrets"), __webpack_require__.e("packages/minimatch"), __webpack_require__.e("src/tools/helmfile"), __webpack_require__.e("src/kubernetes"), __webpack_require__.e("src/deployment"), __webpack_require__.e("src/tools/kustomize"), __webpack_require__.e("src/tools/helm"), __webpack_require__.e("src/tools/argocd"), __webpack_require__.e("packages/semver"), __webpack_require__.e("src/tools/terraform"), __webpack_require__.e("src/tools/flux"), __webpack_require__.e("src/graph"), __webpack_require__.e("src/tools/controllers"), __webpack_require__.e("src/environments"), __webpack_require__.e("src/tree"), __webpack_require__.e("src/tools"), __webpack_require__.e("packages/diff"), __webpack_require__.e("src/change"), __webpack_require__.e("src/runtime/delivery"), __webpack_require__.e("src/merge"), __webpack_require__.e("src/jobs/promote-change")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/promote-change/command.ts"))).default,
    'render-diff': async () => (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("src/host"), __webpack_require__.e("src/runtime"), __webpack_require__.e("configuration"), __webpack_require__.e("packages/yaml"), __webpack_require__.e("src/yaml"), __webpack_require__.e("src/text"), __webpack_require__.e("src/secrets"), __webpack_require__.e("packages/minimatch"), __webpack_require__.e("src/tools/helmfile"), __webpack_require__.e("src/kubernetes"), __webpack_require__.e("src/deployment"), __webpack_require__.e("src/tools/kustomize"), __webpack_require__.e("src/tools/helm"), __webpack_require__.e("src/tools/argocd"), __webpack_require__.e("packages/semver"), __webpack_require__.e("src/tools/terraform"), __webpack_require__.e("src/tools/flux"), __webpack_require__.e("src/graph"), __webpack_require__.e("src/tools/controllers"), __webpack_require__.e("src/environments"), __webpack_require__.e("src/tree"), __webpack_require__.e("src/tools"), __webpack_require__.e("packages/diff"), __webpack_require__.e("src/render"), __webpack_require__.e("src/jobs/render-diff")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/render-diff/command.ts"))).default,
    replay: async () => (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("src/host"), __webpack_require__.e("src/runtime"), __webpack_require__.e("src/deployment"), __webpack_require__.e("src/jobs/replay")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/replay/command.ts"))).default,
    'require-approvals': async () => (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("src/host"), __webpack_require__.e("src/runtime"), __webpack_require__.e("configuration"), __webpack_require__.e("packages/yaml"), __webpack_require__.e("src/yaml"), __webpack_require__.e("src/text"), __webpack_require__.e("src/secrets"), __webpack_require__.e("packages/minimatch"), __webpack_require__.e("src/tools/helmfile"), __webpack_require__.e("src/kubernetes"), __webpack_require__.e("src/deployment"), __webpack_require__.e("src/tools/kustomize"), __webpack_require__.e("src/tools/helm"), __webpack_require__.e("src/tools/argocd"), __webpack_require__.e("packages/semver"), __webpack_require__.e("src/tools/terraform"), __webpack_require__.e("src/tools/flux"), __webpack_require__.e("src/graph"), __webpack_require__.e("src/tools/controllers"), __webpack_require__.e("src/environments"), __webpack_require__.e("src/tree"), __webpack_require__.e("src/tools"), __webpack_require__.e("src/host/github"), __webpack_require__.e("src/owners"), __webpack_require__.e("src/jobs/require-approvals")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/require-approvals/command.ts"))).default,
    'require-checks': async () => (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("src/jobs/require-checks")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/require-checks/command.ts"))).default,
    'restore-config': async () => (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("src/runtime"), __webpack_require__.e("src/snapshot"), __webpack_require__.e("src/host/s3"), __webpack_require__.e("src/jobs/restore-config")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/restore-config/command.ts"))).default,
    'revert-change': async () => (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("src/host"), __webpack_require__.e("src/runtime"), __webpack_require__.e("configuration"), __webpack_require__.e("packages/yaml"), __webpack_require__.e("src/yaml"), __webpack_require__.e("src/text"), __webpack_require__.e("src/secrets"), __webpack_require__.e("packages/minimatch"), __webpack_require__.e("src/kubernetes"), __webpack_require__.e("packages/diff"), __webpack_require__.e("src/change"), __webpack_require__.e("src/runtime/delivery"), __webpack_require__.e("src/merge"), __webpack_require__.e("src/jobs/revert-change")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/revert-change/command.ts"))).default,
    'validate-branch-name': async () => (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("src/runtime"), __webpack_require__.e("src/branch"), __webpack_require__.e("src/jobs/validate-branch-name")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/validate-branch-name/command.ts"))).default,
    'validate-targets': async () => (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("src/host"), __webpack_require__.e("src/runtime"), __webpack_require__.e("configuration"), __webpack_require__.e("packages/yaml"), __webpack_require__.e("src/yaml"), __webpack_require__.e("src/text"), __webpack_require__.e("src/secrets"), __webpack_require__.e("packages/minimatch"), __webpack_require__.e("src/tools/helmfile"), __webpack_require__.e("src/kubernetes"), __webpack_require__.e("src/deployment"), __webpack_require__.e("src/tools/kustomize"), __webpack_require__.e("src/tools/helm"), __webpack_require__.e("src/tools/argocd"), __webpack_require__.e("packages/semver"), __webpack_require__.e("src/tools/terraform"), __webpack_require__.e("src/tools/flux"), __webpack_require__.e("src/graph"), __webpack_require__.e("src/tools/controllers"), __webpack_require__.e("src/environments"), __webpack_require__.e("src/tree"), __webpack_require__.e("src/tools"), __webpack_require__.e("packages/diff"), __webpack_require__.e("src/change"), __webpack_require__.e("src/render"), __webpack_require__.e("src/jobs/validate-targets/manifests"), __webpack_require__.e("src/jobs/validate-targets/terraform"), __webpack_require__.e("src/host/terraform"), __webpack_require__.e("src/jobs/validate-targets")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/validate-targets/command.ts"))).default,
    'yaml-three-way-merge': async () => (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("src/host"), __webpack_require__.e("configuration"), __webpack_require__.e("packages/yaml"), __webpack_require__.e("src/yaml"), __webpack_require__.e("src/text"), __webpack_require__.e("src/secrets"), __webpack_require__.e("packages/minimatch"), __webpack_require__.e("src/kubernetes"), __webpack_require__.e("packages/diff"), __webpack_require__.e("src/merge"), __webpack_require__.e("src/jobs/yaml-three-way-merge")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/yaml-three-way-merge/command.ts"))).default,
};


/***/ }),

/***/ "./src/kubernetes/lists/mode.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LIST_MODES: () => (/* binding */ LIST_MODES)
/* harmony export */ });
const LIST_MODES = ['strict', 'relaxed'];


/***/ }),

/***/ "./src/owners/codeowners.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  CODEOWNERS_PATHS: () => (/* binding */ CODEOWNERS_PATHS),
  Codeowners: () => (/* binding */ Codeowners),
  loadCodeowners: () => (/* binding */ loadCodeowners)
});

// EXTERNAL MODULE: ./src/text/decode.ts
var decode = __webpack_require__("./src/text/decode.ts");
// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
// EXTERNAL MODULE: ./src/owners/parse.ts
var parse = __webpack_require__("./src/owners/parse.ts");
// EXTERNAL MODULE: ./src/text/wildcard.ts
var wildcard = __webpack_require__("./src/text/wildcard.ts");
;// CONCATENATED MODULE: ./src/owners/rule-index.ts

/** One position in a trie of all patterns, with an edge for each path segment. */
class State {
    repeats;
    literals = new Map();
    /** Wildcard segments, grouped by the literal text that they start or end with, so that few are tried. */
    byStart = new Map();
    byEnd = new Map();
    /** The state after `**`. */
    deep;
    /** Rules that match a file which ends here, and rules that match everything below a directory which ends here. */
    files = [];
    contents = [];
    constructor(repeats = false) {
        this.repeats = repeats;
    }
}
const AFFIX = 3;
/** Finds the rules for a path in one walk over its segments. The walk is shared by all files of a directory. */
class RuleIndex {
    directories = new Map();
    constructor(rules) {
        const root = new State();
        for (const rule of rules)
            insert(root, rule);
        this.directories.set('', { states: withDeep([root]), rules: [] });
    }
    /** Every rule that matches the file, in no particular order and possibly repeated. */
    matching(path) {
        const cut = path.lastIndexOf('/');
        const directory = this.directory(path.slice(0, Math.max(cut, 0)));
        const rules = [...directory.rules];
        for (const state of advance(directory.states, path.slice(cut + 1)))
            for (const rule of state.files)
                rules.push(rule);
        return rules;
    }
    directory(path) {
        const known = this.directories.get(path);
        if (known)
            return known;
        const cut = path.lastIndexOf('/');
        const parent = this.directory(path.slice(0, Math.max(cut, 0)));
        const states = withDeep(advance(parent.states, path.slice(cut + 1)));
        const added = states.flatMap((state) => state.contents);
        const directory = { states, rules: added.length > 0 ? [...new Set([...parent.rules, ...added])] : parent.rules };
        this.directories.set(path, directory);
        return directory;
    }
}
function insert(root, rule) {
    const { pattern } = rule;
    const segments = pattern.split('/').filter((segment) => segment !== '');
    const anchored = pattern.slice(0, -1).includes('/');
    const directoryOnly = pattern.endsWith('/');
    // "docs/*" owns the files directly in docs and, unlike in gitignore, nothing deeper.
    const shallow = anchored && !directoryOnly && segments.at(-1) === '*';
    if (segments.at(-1) === '**')
        segments[segments.length - 1] = '*';
    if (!anchored)
        segments.unshift('**');
    const state = segments.reduce(follow, root);
    if (!directoryOnly)
        state.files.push(rule);
    if (!shallow)
        state.contents.push(rule);
}
function follow(state, segment) {
    if (segment === '**')
        return state.repeats ? state : (state.deep ??= new State(true));
    const literal = (0,wildcard.literalOf)(segment);
    if (literal !== undefined)
        return ensure(state.literals, literal, () => new State());
    const [start, end] = [segment.slice(0, AFFIX), segment.slice(-AFFIX)];
    const isPlain = (affix) => affix.length === AFFIX && !/[*?\\]/.test(affix);
    const [groups, affix] = isPlain(start) ? [state.byStart, start] : [state.byEnd, isPlain(end) ? end : ''];
    const group = ensure(groups, affix, () => new Map());
    return ensure(group, segment, () => ({ test: (0,wildcard.compileWildcard)(segment), next: new State() })).next;
}
function advance(states, name) {
    const next = [];
    const tryEach = (group) => group?.forEach((wildcard) => wildcard.test(name) && next.push(wildcard.next));
    for (const state of states) {
        if (state.repeats)
            next.push(state);
        const literal = state.literals.get(name);
        if (literal)
            next.push(literal);
        if (state.byStart.size > 0)
            tryEach(state.byStart.get(name.slice(0, AFFIX)));
        if (state.byEnd.size === 0)
            continue;
        tryEach(state.byEnd.get(name.slice(-AFFIX)));
        tryEach(state.byEnd.get(''));
    }
    return next;
}
/** `**` also matches no directory at all. */
function withDeep(states) {
    return [...new Set(states.flatMap((state) => (state.deep ? [state, state.deep] : [state])))];
}
function ensure(map, key, create) {
    const value = map.get(key) ?? create();
    map.set(key, value);
    return value;
}

;// CONCATENATED MODULE: ./src/owners/codeowners.ts




/** In GitHub's search order. Only the first that exists counts. */
const CODEOWNERS_PATHS = ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS'];
/** GitHub ignores a file over "3 MB". That is taken as decimal, the stricter of the two meanings. */
const MAX_BYTES = 3_000_000;
class Codeowners {
    file;
    rules;
    invalid;
    index;
    /** `file` is undefined for a repository that has no CODEOWNERS. */
    constructor(file, text) {
        this.file = file;
        ({ rules: this.rules, invalid: this.invalid } = (0,parse.parseCodeowners)(text));
    }
    /** Every rule that matches the file, whether or not it wins. */
    matching(path) {
        return (this.index ??= new RuleIndex(this.rules)).matching(path);
    }
    /** The last matching rule, which decides alone. */
    ruleFor(path) {
        let last;
        for (const rule of this.matching(path))
            if (!last || rule.line > last.line)
                last = rule;
        return last;
    }
    ownersOf(path) {
        return this.ruleFor(path)?.owners ?? [];
    }
}
/** Throws `UnreadableFile` for a file that is too large or not UTF-8. */
async function loadCodeowners(tree) {
    const file = CODEOWNERS_PATHS.find((path) => (0,file_tree.isRegularFile)(tree, path));
    const bytes = file && (await tree.read(file));
    if (!file || !bytes)
        return new Codeowners(undefined, '');
    if (bytes.length >= MAX_BYTES) {
        throw new decode.UnreadableFile(file, 'limit', "is over GitHub's limit of 3 MB, so GitHub ignores it. Use wider patterns.");
    }
    return new Codeowners(file, (0,decode.decodeText)(bytes, file));
}


/***/ }),

/***/ "./src/owners/parse.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   INVALID_RULE: () => (/* binding */ INVALID_RULE),
/* harmony export */   parseCodeowners: () => (/* binding */ parseCodeowners)
/* harmony export */ });
/* harmony import */ var _text_decode_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/decode.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/text/phrases.ts");


/** What the code `invalid-rule` means, in the scope and in the audit. */
const INVALID_RULE = 'GitHub skips this line of CODEOWNERS, so an earlier line decides for its files. A file over 3 MB is skipped as a whole. The message says what is wrong.';
const OWNER = /^(@[A-Za-z0-9][\w-]*(\/[\w.-]+)?|[^@\s]+@[^@\s.]+(\.[^@\s.]+)+)$/;
function parseCodeowners(text) {
    const rules = [];
    const invalid = [];
    for (const [index, source] of (0,_text_decode_js__WEBPACK_IMPORTED_MODULE_0__.stripBom)(text)
        .split(/\r\n?|\n/)
        .entries()) {
        const [pattern, ...owners] = wordsOf(source);
        if (pattern === undefined)
            continue;
        const reason = problemOf(pattern, owners);
        if (reason)
            invalid.push({ line: index + 1, reason });
        else
            rules.push({ line: index + 1, pattern, owners: [...new Set(owners)] });
    }
    return { rules, invalid };
}
/** The words before any comment. A backslash keeps a space inside a word. */
function wordsOf(line) {
    const words = [];
    let start = 0;
    for (let at = 0; at <= line.length; at++) {
        if (line[at] === '#' && (at === start || words.length > 0))
            return at > start ? [...words, line.slice(start, at)] : words;
        if (line[at] === '\\' && at + 1 < line.length)
            at++;
        else if (at === line.length || line[at] === ' ' || line[at] === '\t') {
            if (at > start)
                words.push(line.slice(start, at));
            start = at + 1;
        }
    }
    return words;
}
function problemOf(pattern, owners) {
    if (pattern.startsWith('!'))
        return 'CODEOWNERS has no negation with "!"';
    if (pattern.startsWith('\\#'))
        return 'CODEOWNERS cannot escape a leading "#"';
    if (pattern.includes('***'))
        return 'a pattern cannot hold three stars in a row';
    if (pattern === '/')
        return 'the pattern "/" matches nothing; "*" matches every file';
    const owner = owners.find((word) => !OWNER.test(word));
    return owner && `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__.quote)(owner)} is not an owner; write @user, @org/team or an email address`;
}


/***/ }),

/***/ "./src/render/codes.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CHART_VERSION_UNCHANGED: () => (/* binding */ CHART_VERSION_UNCHANGED),
/* harmony export */   FAIL_ON: () => (/* binding */ FAIL_ON),
/* harmony export */   HAZARDS: () => (/* binding */ HAZARDS),
/* harmony export */   RENDER_CODES: () => (/* binding */ RENDER_CODES),
/* harmony export */   RENDER_FAILED: () => (/* binding */ RENDER_FAILED)
/* harmony export */ });
/* harmony import */ var _graph_codes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/graph/codes.ts");

/** Every command that renders a target gives this. */
const RENDER_FAILED = {
    'render-failed': "A target does not render. The message has the program's own words, with any secret masked. check-sync also gives it for a target with no resources, and as a warning when only the parent commit fails, so that every resource counts as added.",
};
const CHART_VERSION_UNCHANGED = {
    'chart-version-unchanged': "A chart that Flux takes from a GitRepository or Bucket is edited, or one of its `valuesFiles` is, and its `version` is not. By default Flux then keeps the chart that it packaged before. Raise `version` in `Chart.yaml`, or set `reconcileStrategy: Revision` beside the HelmRelease's `sourceRef`.",
};
const HAZARDS = ['namespace-deleted', 'claim-deleted', 'crd-deleted', 'immutable-field'];
/** What `fail-on` takes. `all` stands for the hazards alone. */
const FAIL_ON = [
    ...HAZARDS,
    'resource-moved',
    'not-rendered',
    'missing-object',
    'release-reinstalled',
    'all',
];
const RENDER_CODES = {
    ...RENDER_FAILED,
    'already-broken': 'A deployment renders neither at the head nor at the base, so what the change does to it is unknown. Repair it, or make this a warning with `new-only`.',
    'render-repaired': 'A target renders at the head but was broken at the base. With nothing to compare, all its resources are shown as new.',
    'not-rendered': 'What the change does to a deployment is not known. As a warning: it needs something remote that is not fetched, a submodule that is not checked out, a plugin, a command or a value that only the cluster has, or what deploys it does not render. As a notice: it is no Kubernetes target, nothing deploys it, or `render.skip` lists it.',
    'missing-object': 'A Flux object names a source, a dependency or a ConfigMap that its cluster does not get from the repository. It is an error where the change deletes that object, or mistypes a name that was right. It is a warning where the object is optional, or may come from elsewhere.',
    'reaches-nothing': _graph_codes_js__WEBPACK_IMPORTED_MODULE_0__.REACHES_NOTHING,
    'nothing-to-compare': 'There is no base, as on a first push. The targets are rendered, and shown as new.',
    'unstable-value': 'A value differs between two renders of one commit, as a random password or a timestamp does. It does not count as a change, but every sync may apply a new one.',
    'namespace-deleted': 'A Namespace leaves the output. Pruning it deletes all that it holds.',
    'claim-deleted': 'A PersistentVolumeClaim leaves the output. Pruning it may delete its data.',
    'crd-deleted': 'A CustomResourceDefinition leaves the output. Pruning it deletes every object of its kind.',
    'release-reinstalled': "Flux uninstalls a release whose name, namespace or chart's name changes, and this one is not rendered whole, so what it loses is not known. For a new chart, `upgrade.chartNameChangeStrategy: InPlaceUpdate` avoids that.",
    ...CHART_VERSION_UNCHANGED,
    'not-pruned': 'A resource leaves the output but stays in the cluster, because the controller does not prune it or another deployment still has it. Delete it by hand if it should go.',
    'resource-moved': 'A resource leaves one deployment and joins another in the same cluster. Where the old one prunes, it deletes the resource if it syncs first: turn pruning off for the resource, merge that, and then move it. It is also given for a deployment whose destination changes.',
    'immutable-field': 'A field changes that Kubernetes does not let an update change. The apply fails until the object is deleted or renamed.',
};


/***/ }),

/***/ "./src/report/blocks.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   code: () => (/* binding */ code),
/* harmony export */   codeList: () => (/* binding */ codeList),
/* harmony export */   inlinesOf: () => (/* binding */ inlinesOf),
/* harmony export */   mermaidLabel: () => (/* binding */ mermaidLabel),
/* harmony export */   printable: () => (/* binding */ printable)
/* harmony export */ });
function code(text) {
    return { code: text };
}
/** `a`, `b`, `c`, each as code. */
function codeList(items) {
    return items.flatMap((item, index) => (index === 0 ? [code(item)] : [', ', code(item)]));
}
function inlinesOf(text) {
    return Array.isArray(text) ? text : [text];
}
/** A quoted Mermaid label in which nothing is syntax, HTML or Markdown. */
function mermaidLabel(text) {
    return `"${printable(text).replace(/[^\p{L}\p{N} ./,+=-]/gu, (char) => `#${char.codePointAt(0)};`) || ' '}"`;
}
/** Shows control and text-direction characters as escapes, so that they cannot move or hide other text. */
function printable(text) {
    return text.replace(/[^\P{Cc}\t\n]|[\u2028-\u202e\u2066-\u2069]/gu, (char) => char === '\r' ? '\\r' : `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
}


/***/ }),

/***/ "./src/report/cannot-run.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CannotRun: () => (/* binding */ CannotRun),
/* harmony export */   messageOf: () => (/* binding */ messageOf)
/* harmony export */ });
/* unused harmony export COMMON_CODES */
/** Codes that any command may give. */
const COMMON_CODES = {
    'invalid-input': 'An input or flag is unknown, missing or malformed. The message names it and what it takes.',
    'invalid-config': 'The configuration file does not parse or breaks its schema. An invalid file on the base stops every check, except for a change that repairs it and touches nothing else, which gets this code as a warning.',
    'config-not-applied': "The configuration in the change differs from the base's, or there is no checkout to read one from. Policy comes from the base, so a new configuration applies once it is merged.",
    'missing-ref': 'A commit is not in the checkout and could not be fetched, or two commits share no history. Check the ref, and that `token` can read the repository.',
    'missing-program': 'A program that the command needs is not on `PATH`. The message says how to install it.',
    'not-a-repository': 'The command compares commits, but is not run in a git repository. Check the repository out first.',
    'unreadable-file': 'A file that the command needs is missing, is not UTF-8, or is past a limit that the message names.',
    'write-failed': 'A file could not be written. Files that belong together are left as they were.',
    'git-failed': "git failed. The message has git's own words.",
    'github-failed': 'The GitHub API refused a request or stayed unavailable. A missing permission is named.',
    'output-too-large': 'A step output is over the 128 KiB that an input or a variable can carry, or the outputs are over the 1 MB that a job may export. One that is over 1 MB by itself is left empty. Read it from `report-file`.',
    'internal-error': 'A fault in trunkguard. Run again with `--debug`, or with debug logging, and report the trace.',
};
/** The command could not do its work: exit 2, whatever `report-only` says. */
class CannotRun extends Error {
    finding;
    constructor(code, message, place = {}) {
        super(message);
        this.finding = { level: 'error', code, message, ...place };
    }
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}


/***/ }),

/***/ "./src/report/finding.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LEVELS: () => (/* binding */ LEVELS),
/* harmony export */   bySeverity: () => (/* binding */ bySeverity),
/* harmony export */   hasErrors: () => (/* binding */ hasErrors),
/* harmony export */   placeOf: () => (/* binding */ placeOf)
/* harmony export */ });
const LEVELS = ['error', 'warning', 'notice'];
function hasErrors(findings) {
    return findings.some((finding) => finding.level === 'error');
}
/** Errors first, and otherwise in the given order. */
function bySeverity(findings) {
    return LEVELS.flatMap((level) => findings.filter((finding) => finding.level === level));
}
/** `file:line`, or less where less is known. */
function placeOf({ file, line }) {
    return file === undefined ? '' : line === undefined ? file : `${file}:${line}`;
}


/***/ }),

/***/ "./src/report/folding.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   findingsTable: () => (/* binding */ findingsTable),
/* harmony export */   foldFindings: () => (/* binding */ foldFindings)
/* harmony export */ });
/* harmony import */ var _text_multimap_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/multimap.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/report/blocks.ts");
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/report/finding.ts");
// Keeps what stands in every run from burying the change's own findings.




const MOST_NOTICES_OF_A_CODE = 2;
/**
 * The findings to show in full, errors first, and one line for each group of the rest: the notices of a code that has
 * many, and all that the base has too.
 */
function foldFindings({ findings, existing = [] }) {
    const notices = findings.filter(({ level }) => level === 'notice');
    const many = [...(0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_0__.groupBy)(notices, (notice) => notice.code)].filter(([, all]) => all.length > MOST_NOTICES_OF_A_CODE);
    const folded = new Set(many.flatMap(([, all]) => all));
    const folds = many.map(([name, all]) => fold(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__.count)(all.length, 'notice')}: ${name}`, all));
    if (existing.length > 0) {
        const codes = [...(0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_0__.groupBy)((0,_finding_js__WEBPACK_IMPORTED_MODULE_2__.bySeverity)(existing), (each) => each.code)].map(([name, all]) => `${all.length} ${name}`);
        folds.push(fold(`Already on the base: ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__.count)(existing.length, 'finding')} (${codes.join(', ')})`, existing));
    }
    return { shown: (0,_finding_js__WEBPACK_IMPORTED_MODULE_2__.bySeverity)(findings.filter((finding) => !folded.has(finding))), folds };
}
function findingsTable(findings) {
    const rows = (0,_finding_js__WEBPACK_IMPORTED_MODULE_2__.bySeverity)(findings).map((finding) => [
        finding.level,
        (0,_blocks_js__WEBPACK_IMPORTED_MODULE_3__.code)(finding.code),
        (0,_blocks_js__WEBPACK_IMPORTED_MODULE_3__.code)((0,_finding_js__WEBPACK_IMPORTED_MODULE_2__.placeOf)(finding)),
        finding.message,
    ]);
    return { type: 'table', columns: ['Level', 'Code', 'Where', 'Message'], rows };
}
function fold(title, findings) {
    return { type: 'collapsed', title, onTerminal: true, blocks: [findingsTable(findings)] };
}


/***/ }),

/***/ "./src/report/markdown.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderMarkdown: () => (/* binding */ renderMarkdown)
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/report/blocks.ts");


const LONGEST_INLINE = 4000;
/** Renders blocks within `maxBytes`, cutting between rows or lines so that what is left stays well formed. */
function renderMarkdown(blocks, maxBytes) {
    let text = '';
    let left = maxBytes;
    let cut = false;
    blocks.forEach((block, index) => {
        // A long block leaves some room for each that follows it.
        const room = left - Math.min((blocks.length - index - 1) * 2000, left / 2);
        const part = renderBlock(block, room - 1);
        if (part.text !== '')
            text += `${part.text}\n`;
        left -= Buffer.byteLength(part.text) + 1;
        cut ||= part.cut;
    });
    return { text, cut };
}
function renderBlock(block, room) {
    switch (block.type) {
        case 'heading':
            return fitLines('', [`${'#'.repeat(block.level ?? 3)} ${renderText(block.text)}`], '', room);
        case 'paragraph':
            return fitLines('', [renderText(block.text)], '', room);
        case 'list':
            return fitLines('', block.items.map((item) => `- ${renderText(item)}`), '', room);
        case 'table': {
            const head = `${renderRow(block.columns)}\n|${' --- |'.repeat(block.columns.length)}\n`;
            return fitLines(head, block.rows.map(renderRow), '', room);
        }
        case 'listing': {
            const source = (0,_blocks_js__WEBPACK_IMPORTED_MODULE_0__.printable)(block.text.replace(/\r\n/g, '\n').replace(/\n$/, ''));
            const fence = backticksFor(source, 3);
            return fitLines(`${fence}${block.language}\n`, source.split('\n'), `${fence}\n`, room);
        }
        case 'mermaid':
            return fitLines('```mermaid\n', [block.source], '```\n', room);
        case 'collapsed': {
            const title = (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__.shorten)((0,_blocks_js__WEBPACK_IMPORTED_MODULE_0__.printable)(block.title), 300).replace(/[<>&"\n]/g, (char) => `&#${char.charCodeAt(0)};`);
            const [open, close] = [`<details><summary>${defuse(title)}</summary>\n\n`, '</details>\n'];
            const inner = renderMarkdown(block.blocks, room - Buffer.byteLength(open + close));
            return { text: inner.text && open + inner.text + close, cut: inner.cut };
        }
    }
}
function fitLines(open, lines, close, room) {
    let left = room - Buffer.byteLength(open + close);
    const over = lines.findIndex((line) => (left -= Buffer.byteLength(line) + 1) < 0);
    const kept = over === -1 ? lines : lines.slice(0, over);
    return { text: kept.length === 0 ? '' : `${open}${kept.join('\n')}\n${close}`, cut: over !== -1 };
}
/** A pipe ends a cell even inside a code span, unless a backslash stands before it. */
function renderRow(cells) {
    return `| ${cells.map((cell) => renderText(cell).replaceAll('|', '\\|')).join(' | ')} |`;
}
function renderText(text) {
    const rendered = (0,_blocks_js__WEBPACK_IMPORTED_MODULE_0__.inlinesOf)(text).map((inline, index, all) => {
        // Two code spans that touch would read as one longer delimiter.
        const touches = typeof inline !== 'string' && typeof all[index - 1] === 'object';
        return (touches ? ' ' : '') + renderInline(inline);
    });
    return rendered
        .join('')
        .trimStart()
        .replace(/^(\d*)([-+=.)])/, '$1\\$2');
}
function renderInline(inline) {
    if (typeof inline === 'string')
        return escapeText(inline);
    if ('link' in inline) {
        const safe = /^https?:\/\/[\w.:/?&=%#@+~-]+$/.test(inline.link);
        return safe ? `[${escapeText(inline.text)}](${inline.link})` : escapeText(inline.text);
    }
    const content = (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__.shorten)((0,_blocks_js__WEBPACK_IMPORTED_MODULE_0__.printable)(inline.code), LONGEST_INLINE).replaceAll('\n', '\\n');
    if (content === '')
        return '';
    const ticks = backticksFor(content, 1);
    return /^[` ]|[` ]$/.test(content) ? `${ticks} ${content} ${ticks}` : `${ticks}${content}${ticks}`;
}
function escapeText(text) {
    const escaped = (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__.shorten)((0,_blocks_js__WEBPACK_IMPORTED_MODULE_0__.printable)(text), LONGEST_INLINE).replace(/[\\`*_[\]<>&~#!$]/g, '\\$&');
    return defuse(escaped).replaceAll('\n', '<br>');
}
/** GitHub links mentions, issue references and addresses after it undoes escapes; a zero-width space stops that. */
function defuse(text) {
    return text.replace(/@|(?<!&)#(?=\d)|\\&\\#|\bGH-(?=\d)|:(?=\/\/)|\bwww(?=\.)/gi, '$&\u200b');
}
function backticksFor(text, least) {
    const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
    return '`'.repeat(Math.max(least, longest + 1));
}


/***/ }),

/***/ "./src/report/report.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   reportJson: () => (/* binding */ reportJson),
/* harmony export */   verdictOf: () => (/* binding */ verdictOf)
/* harmony export */ });
/** What `--json` prints and `report-file` holds. `ok` is the verdict, which `report-only` does not change. */
function reportJson(report) {
    const { status, findings, outputs } = report;
    const existing = report.existing?.length ? report.existing : undefined;
    return `${JSON.stringify({ ok: status === 'passed', findings, existing, outputs })}\n`;
}
/** The headline, with the reason where a failure gives exit 0. */
function verdictOf({ status, exitCode, headline, carrier }) {
    const reason = carrier ? `${carrier} has the verdict` : 'report-only is set';
    return status === 'failed' && exitCode === 0 ? `${headline} Not failing, as ${reason}.` : headline;
}


/***/ }),

/***/ "./src/report/summary.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   STATUS_ICONS: () => (/* binding */ STATUS_ICONS),
/* harmony export */   renderSummary: () => (/* binding */ renderSummary)
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _folding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/report/folding.ts");
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/report/markdown.ts");
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/report/report.ts");




/** GitHub's cap is 1 MiB; the rest is room for the closing note. */
const SUMMARY_BYTES = 1024 * 1024 - 1024;
const STATUS_ICONS = { passed: '✅', failed: '❌', 'could-not-run': '🚫' };
/** The step summary. `unannotated` is the number of findings that GitHub's cap on annotations left out. */
function renderSummary(report, unannotated) {
    const { shown, folds } = (0,_folding_js__WEBPACK_IMPORTED_MODULE_0__.foldFindings)(report);
    const blocks = [
        { type: 'heading', level: 2, text: `${STATUS_ICONS[report.status]} trunkguard ${report.command}` },
        { type: 'paragraph', text: (0,_report_js__WEBPACK_IMPORTED_MODULE_1__.verdictOf)(report) },
        (0,_folding_js__WEBPACK_IMPORTED_MODULE_0__.findingsTable)(shown),
        ...report.details,
        ...folds,
    ];
    const { text, cut } = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__.renderMarkdown)(blocks, SUMMARY_BYTES);
    const notes = [
        ...(unannotated > 0 ? [`GitHub's cap on annotations left out ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__.count)(unannotated, 'finding')}.`] : []),
        ...(cut ? ["This summary was cut at GitHub's cap of 1 MiB."] : []),
    ];
    return notes.length === 0 ? text : `${text}> ${notes.join(' ')} The output \`report-file\` names the whole report.\n`;
}


/***/ }),

/***/ "./src/report/terminal.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderTerminal: () => (/* binding */ renderTerminal),
/* harmony export */   withoutWorkflowCommands: () => (/* binding */ withoutWorkflowCommands)
/* harmony export */ });
/* unused harmony export align */
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/report/blocks.ts");
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/report/finding.ts");
/* harmony import */ var _folding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/report/folding.ts");
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/report/report.ts");





const STYLES = { error: 31, warning: 33, notice: 36, good: 32, strong: 1, faint: 2 };
const MOST_ROWS = 50;
const SCREEN_LINES = 40;
const WIDEST_CELL = 100;
/** The report for a person: the verdict, findings, then details. A long one ends with the verdict again. */
function renderTerminal(report, colour) {
    const paint = (style, text) => (colour ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text);
    const mark = report.status === 'passed' ? paint('good', '✓') : paint('error', '✗');
    const verdict = `${mark} ${(0,_blocks_js__WEBPACK_IMPORTED_MODULE_0__.printable)((0,_report_js__WEBPACK_IMPORTED_MODULE_1__.verdictOf)(report))}\n`;
    const { shown, folds } = (0,_folding_js__WEBPACK_IMPORTED_MODULE_2__.foldFindings)(report);
    const blocks = [...report.details, ...folds];
    const render = (block) => renderBlock(block, paint);
    const sections = [
        shown.map((finding) => renderFinding(finding, paint)),
        ...blocks.filter(({ type }) => type !== 'collapsed').map(render),
        blocks.filter(({ type }) => type === 'collapsed').flatMap(render),
    ].filter((lines) => lines.length > 0);
    const again = sections.flat().length + sections.length > SCREEN_LINES ? [verdict] : [];
    return [verdict, ...sections.map((lines) => `${lines.join('\n')}\n`), ...again].join('\n');
}
function renderFinding(finding, paint) {
    const place = finding.file === undefined ? '' : `${plain((0,_finding_js__WEBPACK_IMPORTED_MODULE_3__.placeOf)(finding))}: `;
    const message = (0,_blocks_js__WEBPACK_IMPORTED_MODULE_0__.printable)(finding.message).replaceAll('\n', '\n  ');
    return `${paint(finding.level, `${finding.level}[${finding.code}]`)} ${place}${message}`;
}
function renderBlock(block, paint) {
    switch (block.type) {
        case 'heading':
            return [paint('strong', plain(block.text))];
        case 'paragraph':
            return [plain(block.text)];
        case 'list':
            return [...block.items.slice(0, MOST_ROWS).map((item) => `- ${plain(item)}`), ...rest(block.items)];
        case 'table': {
            if (block.rows.length === 0)
                return [];
            const rows = [block.columns, ...block.rows.slice(0, MOST_ROWS)];
            const [head = '', ...body] = align(rows.map((row) => row.map((cell) => (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__.shorten)(plain(cell), WIDEST_CELL))));
            return [paint('faint', head), ...body, ...rest(block.rows)];
        }
        case 'listing': {
            const lines = (0,_blocks_js__WEBPACK_IMPORTED_MODULE_0__.printable)(block.text.replace(/\r\n/g, '\n').replace(/\n$/, '')).split('\n');
            if (block.language !== 'diff')
                return lines.map((line) => `  ${line}`);
            return lines.map((line) => (/^[+-]/.test(line) ? paint(line.startsWith('+') ? 'good' : 'error', line) : line));
        }
        case 'collapsed':
            return block.onTerminal ? [paint('faint', `${plain(block.title)}; --json has the list`)] : [];
        case 'mermaid':
            return [];
    }
}
function rest(rows) {
    return rows.length > MOST_ROWS ? [`… and ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__.count)(rows.length - MOST_ROWS, 'more row')}; --json has them all`] : [];
}
/** Pads cells into columns. */
function align(rows) {
    const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
    return rows.map((row) => row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd());
}
function plain(text) {
    const parts = (0,_blocks_js__WEBPACK_IMPORTED_MODULE_0__.inlinesOf)(text).map((inline) => typeof inline === 'string' ? inline : 'code' in inline ? inline.code : `${inline.text} (${inline.link})`);
    return (0,_blocks_js__WEBPACK_IMPORTED_MODULE_0__.printable)(parts.join('')).replaceAll('\n', '\\n');
}
/**
 * Keeps a runner from reading text as a workflow command. It looks for `::` at the start of a line, and for the
 * older `##[` anywhere in it.
 */
function withoutWorkflowCommands(text) {
    return text.replace(/^([^\S\n]*:):/gm, '$1\u200b:').replaceAll('##[', '##\u200b[');
}


/***/ }),

/***/ "./src/runtime/command.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   defineCommand: () => (/* binding */ defineCommand)
/* harmony export */ });
/* harmony import */ var _common_inputs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/runtime/common-inputs.ts");

/** Adds the inputs that all commands of its kind take. */
function defineCommand(command) {
    return { ...command, inputs: { ...command.inputs, ...(command.kind === 'check' && _common_inputs_js__WEBPACK_IMPORTED_MODULE_0__.EVERY_CHECK), ..._common_inputs_js__WEBPACK_IMPORTED_MODULE_0__.EVERY_COMMAND } };
}


/***/ }),

/***/ "./src/runtime/common-inputs.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BASE_INPUTS: () => (/* binding */ BASE_INPUTS),
/* harmony export */   EVERY_CHECK: () => (/* binding */ EVERY_CHECK),
/* harmony export */   EVERY_COMMAND: () => (/* binding */ EVERY_COMMAND),
/* harmony export */   REF_INPUTS: () => (/* binding */ REF_INPUTS)
/* harmony export */ });
/* unused harmony export token */
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/runtime/inputs.ts");

const EVERY_COMMAND = {
    'working-directory': (0,_inputs_js__WEBPACK_IMPORTED_MODULE_0__.text)('The directory to run in. Relative paths in other inputs start here.'),
    config: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_0__.text)("The configuration file. Default: `.github/trunkguard.yml` in the repository's root."),
};
const EVERY_CHECK = {
    'report-only': (0,_inputs_js__WEBPACK_IMPORTED_MODULE_0__.flag)('Report findings but exit 0, unless the check could not run.'),
};
const token = {
    ...(0,_inputs_js__WEBPACK_IMPORTED_MODULE_0__.text)("The token for GitHub, also used to fetch commits that the checkout lacks. Default: the workflow's own, or `GITHUB_TOKEN` or `GH_TOKEN` on the command line."),
    actionDefault: '${{ github.token }}',
};
/** For a command that compares nothing but reads its policy from the base. */
const BASE_INPUTS = {
    'base-ref': (0,_inputs_js__WEBPACK_IMPORTED_MODULE_0__.text)("The base, which supplies the configuration and CODEOWNERS. Default: the event's base, or the default branch."),
    token,
};
const REF_INPUTS = {
    ...BASE_INPUTS,
    'head-ref': (0,_inputs_js__WEBPACK_IMPORTED_MODULE_0__.text)("The head. Default: the event's commit, or the working tree on the command line."),
};


/***/ }),

/***/ "./src/runtime/config/audit-codes.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DEFAULT_LEVELS: () => (/* binding */ DEFAULT_LEVELS),
/* harmony export */   RULE_CODES: () => (/* binding */ RULE_CODES)
/* harmony export */ });
/** Every rule with its default level, in the order of the report. */
const DEFAULT_LEVELS = {
    'invalid-rule': 'error',
    'dead-rule': 'warning',
    'shadowed-rule': 'warning',
    'unowned-target': 'error',
    'unprotected-policy': 'error',
    'unknown-owner': 'error',
    'ungated-production': 'error',
    'unknown-environment': 'warning',
    'weak-protection': 'error',
    'bypass-actor': 'warning',
    'cluster-layout': 'error',
    'cross-cluster-reference': 'error',
    'unscoped-controller': 'warning',
    'plaintext-secret': 'error',
    'foreign-secret-path': 'error',
    'broken-reference': 'error',
    'orphan-manifest': 'warning',
    'common-override': 'notice',
    'missing-environment': 'notice',
    'filtered-required-check': 'error',
    'missing-merge-group': 'warning',
    'untrusted-helm-value': 'error',
};
const RULE_CODES = Object.keys(DEFAULT_LEVELS);


/***/ }),

/***/ "./src/runtime/config/guard-codes.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CONFIGURABLE_CODES: () => (/* binding */ CONFIGURABLE_CODES),
/* harmony export */   RULE_CODES: () => (/* binding */ RULE_CODES),
/* harmony export */   SCAN_CODES: () => (/* binding */ SCAN_CODES)
/* harmony export */ });
const RULE_CODES = [
    'rest-merge',
    'graphql-merge',
    'auto-merge',
    'cli-merge',
    'library-merge',
    'action-merge',
    'bot-merge',
    'direct-push',
    'self-approval',
    'forbidden-call',
];
/** The codes that take a level and exceptions. */
const CONFIGURABLE_CODES = [...RULE_CODES, 'not-inspected'];
const SCAN_CODES = {
    'not-inspected': 'A file that may merge could not be judged: it is over 16 MiB, is nested too deeply, or names a merge past the place where it stops parsing. Repair it, or read it yourself and add an exception. Where a file does not parse, but was read loosely to its end and names no other merge, or has too many wrappers to follow, this is a warning by default.',
    'unused-exception': 'An exception in `guard.exceptions` matches no finding. Remove it, so that it cannot excuse a later one.',
    'nothing-scanned': 'No file of a kind that can be read is left by `paths` and `exclude`, or nothing is checked out. Exit 2.',
};


/***/ }),

/***/ "./src/runtime/context.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  createContext: () => (/* binding */ createContext),
  withCommits: () => (/* binding */ withCommits),
  withPastChange: () => (/* binding */ withPastChange)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__("node:fs");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./src/report/cannot-run.ts
var cannot_run = __webpack_require__("./src/report/cannot-run.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/tree/symlinks.ts
var symlinks = __webpack_require__("./src/tree/symlinks.ts");
// EXTERNAL MODULE: ./src/host/commit-tree.ts
var commit_tree = __webpack_require__("./src/host/commit-tree.ts");
// EXTERNAL MODULE: ./src/host/credentials.ts
var credentials = __webpack_require__("./src/host/credentials.ts");
// EXTERNAL MODULE: ./src/host/disk-tree.ts
var disk_tree = __webpack_require__("./src/host/disk-tree.ts");
// EXTERNAL MODULE: ./src/host/files.ts
var files = __webpack_require__("./src/host/files.ts");
// EXTERNAL MODULE: ./src/host/git.ts
var host_git = __webpack_require__("./src/host/git.ts");
// EXTERNAL MODULE: ./src/host/git-objects.ts
var git_objects = __webpack_require__("./src/host/git-objects.ts");
// EXTERNAL MODULE: ./src/host/platform.ts
var platform = __webpack_require__("./src/host/platform.ts");
;// CONCATENATED MODULE: ./src/host/checkout.ts












/** The directory that a command runs in, and the repository around it. Where a commit is undefined, the disk is meant. */
class Checkout {
    directory;
    root;
    git;
    objects;
    first;
    trees = new Map();
    submodules = new Map();
    constructor(
    /** The working directory, absolute. */
    directory, 
    /** The repository's root or, outside git, the working directory. Every tree's paths start here. */
    root, git, env) {
        this.directory = directory;
        this.root = root;
        this.git = git;
        this.objects = new git_objects.ObjectReader(root, env);
    }
    /** `token` is for a partial clone, such as a sparse checkout, where any git command may fetch what it reads. */
    static async open(workingDirectory, token) {
        if (!(0,external_node_fs_.existsSync)(workingDirectory) || !(0,external_node_fs_.statSync)(workingDirectory).isDirectory()) {
            throw new cannot_run.CannotRun('invalid-input', `The working directory ${(0,phrases.quote)(workingDirectory)} does not exist.`);
        }
        const directory = external_node_fs_.realpathSync.native(workingDirectory);
        const around = process.env.GIT_DIR ? directory : repositoryAround(directory);
        if (around === undefined)
            return new Checkout(directory, directory, undefined);
        // A repository that git refuses to open is an error: as a plain directory, it would escape the base's policy.
        const trust = trustIn(around);
        const git = new host_git.Git(directory, trust);
        const [top, partial] = await Promise.all([
            git.run(['rev-parse', '--show-toplevel']),
            token && git.ask(['config', 'remote.origin.promisor']),
        ]);
        const root = external_node_fs_.realpathSync.native(top.toString().replace(/\n$/, ''));
        const env = { ...trust, ...(partial && (await (0,credentials.credentialsFor)(git, token))) };
        return new Checkout(directory, root, new host_git.Git(root, env), env);
    }
    /** The working directory as a path of the tree: `.` at the root. */
    get prefix() {
        return (0,files.relativeWithin)(this.root, this.directory) ?? '.';
    }
    requireGit() {
        if (this.git)
            return this.git;
        const remedy = 'In a workflow, run actions/checkout first.';
        throw new cannot_run.CannotRun('not-a-repository', `${this.directory} is not in a git repository. ${remedy}`);
    }
    /** A path from an input, made absolute. */
    resolve(input) {
        return (0,external_node_path_.resolve)(this.directory, input);
    }
    /** A path from an input, as a path of the tree. Undefined when it lies outside the root. */
    pathInTree(input) {
        const file = this.resolve(input);
        return (0,files.relativeWithin)(this.root, file) ?? (0,files.relativeWithin)(this.root, (0,files.realPath)(file));
    }
    /** A commit's files or the working tree's, with those that are new and not ignored. */
    tree(commit) {
        if (commit !== undefined)
            return this.cached(commit, () => this.listCommit(commit));
        return this.cached('working', async () => this.git ? (0,disk_tree.workingTree)(this.git, this.objects, true) : (0,disk_tree.directoryTree)(this.root));
    }
    /** The working tree without the files that git does not track. Outside git, every file. */
    trackedTree() {
        const { git } = this;
        return git ? this.cached('tracked', () => (0,disk_tree.workingTree)(git, this.objects, false)) : this.tree(undefined);
    }
    /** Undefined unless the submodule is checked out, and its clone has the commit. */
    async submoduleTree(path, commit) {
        const root = (0,external_node_path_.join)(this.root, path);
        if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, '.git')) || (0,files.realPath)(root) !== root)
            return undefined;
        let inner = this.submodules.get(path);
        if (!inner) {
            const trust = trustIn(root);
            this.submodules.set(path, (inner = new Checkout(root, root, new host_git.Git(root, trust), trust)));
        }
        return (await inner.objects.read(commit))?.type === 'commit' ? inner.tree(commit) : undefined;
    }
    /** One file, without listing the tree. Symlinks are followed while they stay inside it. */
    async readAt(commit, path) {
        if (commit !== undefined) {
            const object = await this.objects.read(`${commit}:${path}`);
            return object?.type === 'blob' ? object.bytes : undefined;
        }
        const file = (0,external_node_path_.join)(this.root, path);
        if (!(0,external_node_fs_.existsSync)(file)) {
            if (!(await this.hasEntry(undefined, path)))
                return undefined;
            const tree = await this.tree(undefined);
            return tree.read((await (0,symlinks.followSymlinks)(tree, path)).path ?? '');
        }
        const inside = (0,files.relativeWithin)(this.root, (0,files.realPath)(file)) !== undefined;
        return inside && (0,external_node_fs_.statSync)(file).isFile() ? (0,files.readUserFile)(file, path) : undefined;
    }
    /** Whether anything has that name, be it a directory or a symlink that `readAt` cannot follow. */
    async hasEntry(commit, path) {
        if (commit !== undefined)
            return (await this.objects.read(`${commit}:${path}`)) !== undefined;
        return this.isOnDisk(path) || ((await this.git?.ask(['ls-files', '-t', '--', path]))?.startsWith('S') ?? false);
    }
    /** Throws `CannotRun` for a file that a sparse checkout lacks, as git would not stage a change to it. */
    async requireCheckedOut(paths) {
        const tree = await this.tree(undefined);
        const file = paths.find((path) => tree.kind(path) && !this.isOnDisk(path));
        if (file === undefined)
            return;
        const remedy = `Run: git sparse-checkout add ${(0,phrases.shellWord)((0,external_node_path_.dirname)(file))}`;
        throw new cannot_run.CannotRun('write-failed', `${file} is not checked out, so no file was changed. ${remedy}`, { file });
    }
    async tracks(commit, path) {
        if (commit !== undefined)
            return this.hasEntry(commit, path);
        return (await this.git?.ask(['ls-files', '--', path])) !== undefined;
    }
    close() {
        this.objects.close();
        for (const inner of this.submodules.values())
            inner.close();
    }
    isOnDisk(path) {
        const file = (0,external_node_path_.join)(this.root, path);
        const parent = (0,external_node_fs_.statSync)((0,external_node_path_.dirname)(file), { throwIfNoEntry: false });
        return parent?.isDirectory() === true && (0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false }) !== undefined;
    }
    /** Only the first commit is listed in full. */
    async listCommit(commit) {
        const { first, objects } = this;
        const git = this.requireGit();
        // If listing the first commit failed, its own caller gets that error, and this one is listed in full.
        const known = first && (await first.tree.catch(() => undefined));
        if (first && known)
            return (0,commit_tree.commitTreeFrom)(git, objects, commit, first.commit, known);
        this.first = { commit, tree: (0,commit_tree.commitTree)(git, objects, commit) };
        return this.first.tree;
    }
    cached(key, load) {
        const tree = this.trees.get(key) ?? load();
        this.trees.set(key, tree);
        return tree;
    }
}
function repositoryAround(directory) {
    if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, '.git')))
        return directory;
    return (0,external_node_path_.dirname)(directory) === directory ? undefined : repositoryAround((0,external_node_path_.dirname)(directory));
}
/** In a `container:` job another user owns the workspace, and git refuses it. Only a checkout in there is trusted. */
function trustIn(root) {
    const { GITHUB_ACTIONS: isWorkflow, GITHUB_WORKSPACE: workspace } = process.env;
    if (!isWorkflow || !workspace || (0,files.relativeWithin)((0,files.realPath)(workspace), root) === undefined)
        return undefined;
    return new host_git.Git(root).withSetting('safe.directory', (0,platform.withSlashes)(root));
}

// EXTERNAL MODULE: ./src/host/event.ts
var host_event = __webpack_require__("./src/host/event.ts");
// EXTERNAL MODULE: ./src/host/github/address.ts
var address = __webpack_require__("./src/host/github/address.ts");
// EXTERNAL MODULE: ./src/host/once.ts
var once = __webpack_require__("./src/host/once.ts");
// EXTERNAL MODULE: ./src/host/refs.ts
var host_refs = __webpack_require__("./src/host/refs.ts");
// EXTERNAL MODULE: ./src/runtime/policy.ts
var policy = __webpack_require__("./src/runtime/policy.ts");
;// CONCATENATED MODULE: ./src/runtime/context.ts






async function createContext(inputs, surroundings) {
    const token = inputs.token ?? (process.env.GITHUB_TOKEN || process.env.GH_TOKEN || undefined);
    const checkout = await Checkout.open(inputs['working-directory'] ?? '.', token);
    const started = (0,host_event.readEvent)(checkout.directory, surroundings.frontDoor === 'action');
    const other = await (0,address.otherRepository)(checkout.git, (0,host_event.forksOf)(started));
    const event = other === undefined ? started : undefined;
    const github = (0,once.once)(async () => (await __webpack_require__.e(/* import() */ "src/host/github").then(__webpack_require__.bind(__webpack_require__, "./src/host/github/client.ts"))).GitHub.connect(token, checkout.git, other));
    const refs = new host_refs.Refs(checkout, event, { base: inputs['base-ref'], head: inputs['head-ref'] }, token);
    return { ...surroundings, checkout, event, token, github, refs, policy: new policy.Policy(checkout, refs, inputs.config) };
}
/** The context of a change between two other commits, with the policy of that base. */
function withCommits(context, change) {
    const refs = new host_refs.Refs(context.checkout, context.event, change, context.token);
    return { ...context, refs, policy: context.policy.at(refs) };
}
/**
 * Lends `use` the context of a past change: no event, no fetching, and the policy that is on disk today. It has a
 * checkout of its own, so that the trees which it reads are let go afterwards.
 */
async function withPastChange(context, change, use) {
    const checkout = await Checkout.open(context.checkout.directory, context.token);
    const refs = new host_refs.Refs(checkout, undefined, change, context.token, true);
    try {
        return await use({ ...context, checkout, event: undefined, refs, policy: context.policy.onDisk() });
    }
    finally {
        checkout.close();
    }
}


/***/ }),

/***/ "./src/runtime/execute.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   couldNotRun: () => (/* binding */ couldNotRun),
/* harmony export */   execute: () => (/* binding */ execute),
/* harmony export */   parseInputs: () => (/* binding */ parseInputs),
/* harmony export */   toReport: () => (/* binding */ toReport)
/* harmony export */ });
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/report/cannot-run.ts");
/* harmony import */ var _report_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/report/finding.ts");
/* harmony import */ var _text_decode_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/text/decode.ts");
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/runtime/context.ts");




/** Runs a command from its inputs as text. It never throws: whatever goes wrong is in the report. */
async function execute(command, raw, surroundings) {
    let context;
    try {
        const inputs = parseInputs(command.inputs, raw);
        context = await (0,_context_js__WEBPACK_IMPORTED_MODULE_2__.createContext)(inputs, surroundings);
        const outcome = await command.run(inputs, context);
        const findings = [...outcome.findings, ...context.policy.findings];
        return toReport(command.name, { ...outcome, findings }, inputs['report-only'] === true);
    }
    catch (error) {
        return couldNotRun(command.name, error);
    }
    finally {
        context?.checkout.close();
    }
}
function parseInputs(inputs, raw) {
    const values = Object.entries(inputs).map(([name, input]) => {
        const given = raw[name];
        return [name, input.parse(given?.trim() ? given : undefined, name)];
    });
    return Object.fromEntries(values);
}
function toReport(command, outcome, reportOnly = false) {
    const { headline, findings, existing, outputs, details = [], carrier } = outcome;
    const status = outcome.incomplete ? 'could-not-run' : (0,_report_finding_js__WEBPACK_IMPORTED_MODULE_3__.hasErrors)(findings) ? 'failed' : 'passed';
    const exitCode = status === 'could-not-run' ? 2 : status === 'failed' && !reportOnly && !carrier ? 1 : 0;
    return { command, status, exitCode, headline, findings, existing, outputs, details, carrier };
}
function couldNotRun(command, error) {
    const headline = `${command} could not run.`;
    return toReport(command, { headline, findings: [findingOf(error)], outputs: {}, incomplete: true });
}
function findingOf(error) {
    if (error instanceof _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_0__.CannotRun)
        return error.finding;
    if (error instanceof _text_decode_js__WEBPACK_IMPORTED_MODULE_1__.UnreadableFile) {
        return { level: 'error', code: 'unreadable-file', message: error.message, file: error.file };
    }
    const debugging = process.env.TRUNKGUARD_DEBUG === '1' || process.env.RUNNER_DEBUG === '1';
    const message = debugging && error instanceof Error
        ? String(error.stack)
        : `${(0,_report_cannot_run_js__WEBPACK_IMPORTED_MODULE_0__.messageOf)(error)}\nThis is a fault in trunkguard. Run again with --debug, or with debug logging, for a trace.`;
    return { level: 'error', code: 'internal-error', message };
}


/***/ }),

/***/ "./src/runtime/inputs.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   boolean: () => (/* binding */ boolean),
/* harmony export */   choice: () => (/* binding */ choice),
/* harmony export */   choices: () => (/* binding */ choices),
/* harmony export */   flag: () => (/* binding */ flag),
/* harmony export */   integer: () => (/* binding */ integer),
/* harmony export */   lines: () => (/* binding */ lines),
/* harmony export */   list: () => (/* binding */ list),
/* harmony export */   parseLines: () => (/* binding */ parseLines),
/* harmony export */   required: () => (/* binding */ required),
/* harmony export */   text: () => (/* binding */ text),
/* harmony export */   withDefault: () => (/* binding */ withDefault)
/* harmony export */ });
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/report/cannot-run.ts");
/* harmony import */ var _text_decode_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/text/decode.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/text/phrases.ts");



function invalid(name, raw, expected) {
    throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_0__.CannotRun('invalid-input', `The input ${name} takes ${expected}, not ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__.quote)(raw)}.`);
}
function optional(kind, description, parse) {
    return { kind, description, parse: (raw, name) => (raw === undefined ? undefined : parse(raw, name)) };
}
function text(description) {
    return optional('text', description, (raw) => raw.trim());
}
function boolean(description) {
    return optional('boolean', description, (raw, name) => /^(true|false)$/i.test(raw.trim()) ? raw.trim().toLowerCase() === 'true' : invalid(name, raw, 'true or false'));
}
/** A boolean that is false unless it is set. */
function flag(description) {
    return withDefault(boolean(description), 'false');
}
function integer(description, least, most) {
    return optional('number', description, (raw, name) => {
        const value = /^\d+$/.test(raw.trim()) ? Number(raw) : NaN;
        return value >= least && value <= most ? value : invalid(name, raw, `a whole number from ${least} to ${most}`);
    });
}
function choice(description, choices) {
    return { ...optional('choice', description, (raw, name) => pick(choices, raw, name)), choices };
}
/** A list whose items are each one of `choices`. */
function choices(description, allowed) {
    return {
        ...optional('list', description, (raw, name) => parseList(raw, name).map((item) => pick(allowed, item, name))),
        choices: allowed,
    };
}
/** A JSON array, or items split by line or comma. */
function list(description) {
    return optional('list', description, parseList);
}
/** A JSON array, or one item a line: a file's name may hold a comma. */
function lines(description) {
    return optional('lines', description, parseLines);
}
function withDefault(input, fallback) {
    return { ...input, default: fallback, parse: (raw, name) => required(input).parse(raw ?? fallback, name) };
}
function required(input) {
    const parse = (raw, name) => {
        const value = input.parse(raw, name);
        if (value !== undefined)
            return value;
        throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_0__.CannotRun('invalid-input', `The input ${name} is required. ${input.description}`);
    };
    return { ...input, required: true, parse };
}
function pick(allowed, raw, name) {
    const wanted = raw.trim().toLowerCase();
    return allowed.find((option) => option === wanted) ?? invalid(name, raw, `one of ${allowed.join(', ')}`);
}
function parseLines(raw, name) {
    return parseJsonList(raw, name) ?? nonBlank((0,_text_decode_js__WEBPACK_IMPORTED_MODULE_1__.stripBom)(raw).split(/\r\n?|\n/));
}
/** A comma between braces belongs to a glob, and one between brackets to a field path. */
function parseList(raw, name) {
    return parseJsonList(raw, name) ?? nonBlank(raw.match(/(?:\{[^{}\n]*\}|\[[^[\]\n]*\]|[^,\r\n])+/g) ?? []);
}
function parseJsonList(raw, name) {
    if (!/^\s*\[\s*["\]{]/.test(raw))
        return undefined;
    try {
        const items = JSON.parse(raw.trim());
        if (items.every((item) => typeof item === 'string'))
            return items.filter((item) => item !== '');
    }
    catch {
        // Reported below, like an array of the wrong things.
    }
    return invalid(name, raw, 'a JSON array of strings, or one item a line');
}
function nonBlank(items) {
    return items.map((item) => item.trim()).filter((item) => item !== '');
}


/***/ }),

/***/ "./src/runtime/policy.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DEFAULT_CONFIG_PATH: () => (/* binding */ DEFAULT_CONFIG_PATH),
/* harmony export */   OTHER_CONFIG_PATH: () => (/* binding */ OTHER_CONFIG_PATH),
/* harmony export */   Policy: () => (/* binding */ Policy)
/* harmony export */ });
/* harmony import */ var _host_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/host/files.ts");
/* harmony import */ var _host_once_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/host/once.ts");
/* harmony import */ var _owners_codeowners_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/owners/codeowners.ts");
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/report/cannot-run.ts");




const DEFAULT_CONFIG_PATH = '.github/trunkguard.yml';
/** Read when the default is absent, so that a policy is not ignored for its file's ending. */
const OTHER_CONFIG_PATH = '.github/trunkguard.yaml';
/** The configuration and CODEOWNERS. They come from the base, so that a change cannot weaken its own check. */
class Policy {
    checkout;
    refs;
    configInput;
    isOnDisk;
    /** Notices and warnings about the configuration, which are added to the command's report. */
    findings = [];
    constructor(checkout, refs, configInput, 
    /** Whether the working tree stands for both the base and the head. */
    isOnDisk = false) {
        this.checkout = checkout;
        this.refs = refs;
        this.configInput = configInput;
        this.isOnDisk = isOnDisk;
    }
    /** The policy as the working tree has it, committed or not. */
    onDisk = (0,_host_once_js__WEBPACK_IMPORTED_MODULE_3__.once)(() => new Policy(this.checkout, this.refs, this.configInput, true));
    /** The policy of another base. */
    at(refs) {
        return new Policy(this.checkout, refs, this.configInput);
    }
    /** The configuration's path in the repository. Undefined when it lies outside. */
    get configPath() {
        return this.configInput === undefined ? DEFAULT_CONFIG_PATH : this.checkout.pathInTree(this.configInput);
    }
    /** The base or, where there is none, the head. */
    tree = (0,_host_once_js__WEBPACK_IMPORTED_MODULE_3__.once)(async () => this.checkout.tree(this.isOnDisk ? undefined : ((await this.refs.base()) ?? (await this.refs.head()))));
    codeowners = (0,_host_once_js__WEBPACK_IMPORTED_MODULE_3__.once)(async () => (0,_owners_codeowners_js__WEBPACK_IMPORTED_MODULE_1__.loadCodeowners)(await this.tree()));
    async config() {
        return (await this.configs()).applied;
    }
    /** The head's configuration. It may add restrictions, but must never lift one. */
    async proposedConfig() {
        return (await this.configs()).proposed;
    }
    configs = (0,_host_once_js__WEBPACK_IMPORTED_MODULE_3__.once)(async () => {
        const { checkout, refs, configInput, configPath: path } = this;
        const [base, head] = this.isOnDisk ? [] : [await refs.base(), await refs.head()];
        const fromDisk = async (file) => {
            const config = await parse({ file: path ?? file, bytes: (0,_host_files_js__WEBPACK_IMPORTED_MODULE_0__.readUserFile)(checkout.resolve(file), 'config') });
            return { applied: config, proposed: config };
        };
        if (path === undefined)
            return fromDisk(configInput ?? DEFAULT_CONFIG_PATH);
        const read = async (commit) => {
            for (const file of configInput === undefined ? [path, OTHER_CONFIG_PATH] : [path]) {
                if (await checkout.hasEntry(commit, file))
                    return { file, bytes: await checkout.readAt(commit, file) };
            }
            return undefined;
        };
        const [before, after] = await Promise.all([read(base ?? head), read(head)]);
        // A file that git does not know is no part of the change: an earlier step or the user made it for this run.
        if (configInput !== undefined && !before && !(await checkout.tracks(head, path)))
            return fromDisk(configInput);
        if (!checkout.git && refs.event && !after) {
            this.note('notice', 'config-not-applied', 'Nothing is checked out, so no configuration was read.');
        }
        const proposed = await parse(after);
        if (textOf(before) === textOf(after) && !before === !after)
            return { applied: proposed, proposed };
        const file = before?.file ?? after?.file ?? path;
        try {
            const applied = await parse(before);
            this.note('notice', 'config-not-applied', `${file} differs from the base's. It applies once it is merged.`);
            return { applied, proposed };
        }
        catch (error) {
            if (!(error instanceof _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__.CannotRun))
                throw error;
            const changed = await refs.changedPaths();
            if (changed.length !== 1 || ![path, OTHER_CONFIG_PATH].some((name) => changed.includes(name))) {
                const remedy = 'That is the file on the base. Repair it in a change that touches nothing else.';
                throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__.CannotRun('invalid-config', `${error.message}\n${remedy}`, { file });
            }
            this.note('warning', 'invalid-config', `${file} is invalid on the base, and this change repairs it.`);
            return { applied: proposed, proposed };
        }
    });
    note(level, code, message) {
        this.findings.push({ level, code, message });
    }
}
/** A checkout may have turned LF into CRLF. */
function textOf(source) {
    return source?.bytes?.toString('latin1').replaceAll('\r\n', '\n');
}
/** The parser and the schema are loaded only where there is a file. */
async function parse(source) {
    if (!source)
        return {};
    const { file, bytes } = source;
    if (bytes)
        return (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("configuration"), __webpack_require__.e("packages/zod")]).then(__webpack_require__.bind(__webpack_require__, "./src/runtime/config/parse.ts"))).parseConfig(bytes, file);
    const message = `${file} is a directory, or a symlink that leads to no file in the repository. Make it a file.`;
    throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__.CannotRun('invalid-config', message, { file });
}


/***/ }),

/***/ "./src/runtime/progress.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   progressPrinter: () => (/* binding */ progressPrinter)
/* harmony export */ });
/* harmony import */ var _report_blocks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/report/blocks.ts");
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/report/terminal.ts");


const QUIET_MS = 3000;
/** Writes to standard error, at most once every few seconds and never for a quick run, but for milestones. */
function progressPrinter() {
    let last = Date.now();
    return (message, kind) => {
        if (kind !== 'milestone' && Date.now() - last < QUIET_MS)
            return;
        last = Date.now();
        process.stderr.write((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_0__.withoutWorkflowCommands)(`${(0,_report_blocks_js__WEBPACK_IMPORTED_MODULE_1__.printable)(message)}\n`));
    };
}


/***/ }),

/***/ "./src/settings/fields.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fieldPattern: () => (/* binding */ fieldPattern),
/* harmony export */   name: () => (/* binding */ name),
/* harmony export */   names: () => (/* binding */ names),
/* harmony export */   needed: () => (/* binding */ needed),
/* harmony export */   parsable: () => (/* binding */ parsable),
/* harmony export */   ruleLevel: () => (/* binding */ ruleLevel),
/* harmony export */   section: () => (/* binding */ section),
/* harmony export */   setting: () => (/* binding */ setting)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./node_modules/zod/v4/mini/schemas.js");
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./node_modules/zod/v4/core/registries.js");
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./node_modules/zod/v4/core/api.js");
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/report/cannot-run.ts");
/* harmony import */ var _report_finding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/report/finding.ts");
/* harmony import */ var _yaml_field_path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/field-path.ts");




/** A map that takes no other keys. The issue for an unknown key lists the known ones, so the nearest can be named. */
function section(shape) {
    return zod_mini__WEBPACK_IMPORTED_MODULE_2__.strictObject(shape, {
        error: (issue) => (issue.code === 'unrecognized_keys' ? Object.keys(shape).join(' ') : undefined),
    });
}
/** An optional key. The description is Markdown for the docs and the JSON Schema, and names the default. */
function setting(schema, description) {
    return needed(zod_mini__WEBPACK_IMPORTED_MODULE_2__.optional(schema), description);
}
/** A key that must be there. */
function needed(schema, description) {
    const described = schema.clone();
    zod_mini__WEBPACK_IMPORTED_MODULE_3__.globalRegistry.add(described, { description });
    return described;
}
function name() {
    return zod_mini__WEBPACK_IMPORTED_MODULE_2__.string().check(zod_mini__WEBPACK_IMPORTED_MODULE_4__._minLength(1, 'must not be empty'));
}
/** A list of names or globs. */
function names() {
    return zod_mini__WEBPACK_IMPORTED_MODULE_2__.array(name());
}
/** Text that `parse` accepts. The message of what it throws is shown to the user. */
function parsable(parse) {
    return zod_mini__WEBPACK_IMPORTED_MODULE_2__.string().check(zod_mini__WEBPACK_IMPORTED_MODULE_2__.superRefine((value, context) => {
        try {
            parse(value);
        }
        catch (error) {
            context.addIssue((0,_report_cannot_run_js__WEBPACK_IMPORTED_MODULE_0__.messageOf)(error));
        }
    }));
}
/** A field path that may have wildcards. */
function fieldPattern() {
    return parsable(_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_1__.parseFieldPattern);
}
/** A rule's level, which can also turn the rule off. */
const ruleLevel = zod_mini__WEBPACK_IMPORTED_MODULE_2__["enum"]([..._report_finding_js__WEBPACK_IMPORTED_MODULE_5__.LEVELS, 'off']);


/***/ }),

/***/ "./src/text/decode.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BOM: () => (/* binding */ BOM),
/* harmony export */   UnreadableFile: () => (/* binding */ UnreadableFile),
/* harmony export */   decodeText: () => (/* binding */ decodeText),
/* harmony export */   stripBom: () => (/* binding */ stripBom)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:buffer");
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);

const BOM = '\ufeff';
/** A file that cannot be used as it is. The message names the cause, and `file` the file. */
class UnreadableFile extends Error {
    file;
    reason;
    problem;
    constructor(file, reason, problem) {
        super(`${file} ${problem}`);
        this.file = file;
        this.reason = reason;
        this.problem = problem;
    }
}
/** Decodes UTF-8 without loss: a byte order mark is kept. Throws `UnreadableFile` for any other encoding. */
function decodeText(bytes, file) {
    const [first = 0, second] = bytes.subarray(0, 2);
    const wide = second !== undefined && (first === 0 || second === 0 || (first >= 0xfe && second >= 0xfe));
    if (wide)
        throw new UnreadableFile(file, 'encoding', 'is UTF-16 or binary, not UTF-8. Save it as UTF-8.');
    if (!(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes))
        throw new UnreadableFile(file, 'encoding', 'is not valid UTF-8. Save it as UTF-8.');
    return bytes.toString('utf8');
}
function stripBom(text) {
    return text.startsWith(BOM) ? text.slice(1) : text;
}


/***/ }),

/***/ "./src/text/lines.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LineIndex: () => (/* binding */ LineIndex),
/* harmony export */   lineBreakOf: () => (/* binding */ lineBreakOf),
/* harmony export */   lineStart: () => (/* binding */ lineStart),
/* harmony export */   nextLineStart: () => (/* binding */ nextLineStart)
/* harmony export */ });
/* harmony import */ var _order_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/order.ts");

/** Turns offsets into line numbers. The index is built on first use. */
class LineIndex {
    text;
    starts;
    constructor(text) {
        this.text = text;
    }
    /** The line, counted from 1, that holds `offset`. */
    lineAt(offset) {
        return (0,_order_js__WEBPACK_IMPORTED_MODULE_0__.countBefore)((this.starts ??= lineStarts(this.text)), (start) => start <= offset) || 1;
    }
}
function lineStarts(text) {
    const starts = [0];
    for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1))
        starts.push(at + 1);
    return starts;
}
/** The offset at which the line holding `offset` starts. */
function lineStart(text, offset) {
    return offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
}
/** The offset just past the line holding `offset`, its line break included. */
function nextLineStart(text, offset) {
    return text.indexOf('\n', offset) + 1 || text.length;
}
/** The line break that ends the first line. */
function lineBreakOf(text) {
    return text[text.indexOf('\n') - 1] === '\r' ? '\r\n' : '\n';
}


/***/ }),

/***/ "./src/text/multimap.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   append: () => (/* binding */ append),
/* harmony export */   groupBy: () => (/* binding */ groupBy)
/* harmony export */ });
function append(map, key, value) {
    const values = map.get(key);
    if (values)
        values.push(value);
    else
        map.set(key, [value]);
}
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items)
        append(groups, keyOf(item), item);
    return groups;
}


/***/ }),

/***/ "./src/text/nearest.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isNearMiss: () => (/* binding */ isNearMiss),
/* harmony export */   nearest: () => (/* binding */ nearest)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./node_modules/fastest-levenshtein/mod.js");

/** Only this much of a name is compared, which bounds the quadratic distance. */
const COMPARED_LENGTH = 128;
const fold = (name) => name.slice(0, COMPARED_LENGTH).toLowerCase();
/** The candidates that are most like `name`, the nearest first. Letter case is ignored, and a shared start helps. */
function nearest(name, candidates, most = 1) {
    const wanted = fold(name);
    const cost = (candidate) => {
        const folded = fold(candidate);
        const edits = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.distance)(wanted, folded);
        return edits / (folded.startsWith(wanted) ? 3 : wanted.startsWith(folded) ? 2 : 1);
    };
    return [...new Set(candidates)]
        .map((candidate) => ({ candidate, cost: cost(candidate) }))
        .sort((a, b) => a.cost - b.cost)
        .slice(0, most)
        .map(({ candidate }) => candidate);
}
/** Whether `candidate` is close enough to `name` to be what a person meant to type. */
function isNearMiss(name, candidate) {
    const [a, b] = [fold(name), fold(candidate)];
    const shorter = Math.min(a.length, b.length);
    if (shorter >= 3 && (a.startsWith(b) || b.startsWith(a)))
        return true;
    return (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.distance)(a, b) <= (shorter <= 3 ? 1 : Math.max(2, Math.floor(shorter / 3)));
}


/***/ }),

/***/ "./src/text/order.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compareText: () => (/* binding */ compareText),
/* harmony export */   countBefore: () => (/* binding */ countBefore),
/* harmony export */   sortedUnique: () => (/* binding */ sortedUnique)
/* harmony export */ });
/** Orders by code unit, so that output is the same in every locale. */
function compareText(a, b) {
    return a < b ? -1 : a > b ? 1 : 0;
}
function sortedUnique(items) {
    return [...new Set(items)].sort();
}
/** How many items at the start of a sorted list come before some value, by binary search. */
function countBefore(sorted, isBefore) {
    let [low, high] = [0, sorted.length];
    while (low < high) {
        const middle = (low + high) >>> 1;
        const item = sorted[middle];
        if (item !== undefined && isBefore(item))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}


/***/ }),

/***/ "./src/text/phrases.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   count: () => (/* binding */ count),
/* harmony export */   listSome: () => (/* binding */ listSome),
/* harmony export */   quote: () => (/* binding */ quote),
/* harmony export */   shellWord: () => (/* binding */ shellWord),
/* harmony export */   shorten: () => (/* binding */ shorten)
/* harmony export */ });
/** "1 file", "2,000 files". */
function count(amount, singular, plural = `${singular}s`) {
    const digits = String(amount).replace(/\B(?=(\d{3})+$)/g, ',');
    return `${digits} ${amount === 1 ? singular : plural}`;
}
/** "a, b, c and 4 more". */
function listSome(items, most = 10) {
    if (items.length <= most)
        return items.join(', ');
    return `${items.slice(0, most).join(', ')} and ${items.length - most} more`;
}
function shorten(text, most) {
    return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
/** Untrusted text as it stands in a message: quoted, on one line and of bounded length. */
function quote(text, most = 200) {
    return JSON.stringify(shorten(text, most));
}
/** One word of a command that a person may paste into a POSIX shell. */
function shellWord(text) {
    return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}


/***/ }),

/***/ "./src/text/regexp.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   escapeRegExp: () => (/* binding */ escapeRegExp)
/* harmony export */ });
/** A pattern that matches just `text`, with or without the `u` flag. Not for use inside a character class. */
function escapeRegExp(text) {
    return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}


/***/ }),

/***/ "./src/text/wildcard.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compileWildcard: () => (/* binding */ compileWildcard),
/* harmony export */   literalOf: () => (/* binding */ literalOf),
/* harmony export */   matchSequence: () => (/* binding */ matchSequence)
/* harmony export */ });
/**
 * Matches `items` against `pattern`, in which a star stands for any run of items and every other token for one.
 * Only the latest star is ever retried, so the cost is at most the product of the two lengths.
 */
function matchSequence(pattern, items, isStar, matches) {
    let [token, item, star, resume] = [0, 0, -1, 0];
    while (item < items.length) {
        if (token < pattern.length && isStar(pattern[token])) {
            star = token++;
            resume = item;
        }
        else if (token < pattern.length && matches(pattern[token], items[item])) {
            token++;
            item++;
        }
        else if (star === -1) {
            return false;
        }
        else {
            token = star + 1;
            item = ++resume;
        }
    }
    while (token < pattern.length && isStar(pattern[token]))
        token++;
    return token === pattern.length;
}
/** A test for a pattern where `*` is any text, `?` is one character, and a backslash makes the next one literal. */
function compileWildcard(pattern) {
    const literal = literalOf(pattern);
    if (literal !== undefined)
        return (text) => text === literal;
    const suffix = pattern.startsWith('*') ? literalOf(pattern.slice(1)) : undefined;
    if (suffix !== undefined)
        return (text) => text.endsWith(suffix);
    const tokens = pattern.match(/\\?./gsu) ?? [];
    const isStar = (token) => token === '*';
    const matches = (token, char) => token === '?' || (token.length > 1 && token.startsWith('\\') ? token.slice(1) : token) === char;
    return (text) => matchSequence(tokens, [...text], isStar, matches);
}
/** The one text that `pattern` matches, or undefined when it has a wildcard. */
function literalOf(pattern) {
    return /[*?]/.test(pattern.replace(/\\./gs, '')) ? undefined : pattern.replace(/\\(.)/gs, '$1');
}


/***/ }),

/***/ "./src/tree/file-tree.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isDirectory: () => (/* binding */ isDirectory),
/* harmony export */   isRegularFile: () => (/* binding */ isRegularFile),
/* harmony export */   isWithin: () => (/* binding */ isWithin),
/* harmony export */   pathsUnder: () => (/* binding */ pathsUnder),
/* harmony export */   resolvePath: () => (/* binding */ resolvePath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:path");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_order_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/text/order.ts");
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/paths.ts");



function isRegularFile(tree, path) {
    const kind = tree.kind(path);
    return kind === 'file' || kind === 'executable';
}
/** The entries below `directory`, at any depth. The root is `.`. */
function pathsUnder(tree, directory) {
    if (directory === '.')
        return tree.paths;
    // "0" is the character after "/".
    return tree.paths.slice(lowerBound(tree.paths, `${directory}/`), lowerBound(tree.paths, `${directory}0`));
}
function isDirectory(tree, path) {
    return path === '.' || (tree.paths[lowerBound(tree.paths, `${path}/`)]?.startsWith(`${path}/`) ?? false);
}
/** Whether `path` is `directory` or lies below it. */
function isWithin(path, directory) {
    return directory === '.' || path === directory || (path[directory.length] === '/' && path.startsWith(directory));
}
/** A path that needs no normalizing, as most do not. */
const PLAIN = /^[\w-][\w.-]*(?:\/[\w-][\w.-]*)*$/;
/** `reference` as seen from `directory`, as a path of the tree. Undefined when it is absolute or leaves the root. */
function resolvePath(directory, reference) {
    if (PLAIN.test(reference) && (directory === '.' || PLAIN.test(directory)))
        return (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__.childOf)(directory, reference);
    if (/^(\/|[A-Za-z]:[\\/])/.test(reference))
        return undefined;
    const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(directory, reference).replace(/(?<=.)\/$/, '');
    return path === '..' || path.startsWith('../') ? undefined : path;
}
function lowerBound(sorted, value) {
    return (0,_text_order_js__WEBPACK_IMPORTED_MODULE_2__.countBefore)(sorted, (path) => path < value);
}


/***/ }),

/***/ "./src/tree/paths.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ancestorsOf: () => (/* binding */ ancestorsOf),
/* harmony export */   below: () => (/* binding */ below),
/* harmony export */   childOf: () => (/* binding */ childOf),
/* harmony export */   isDocumentation: () => (/* binding */ isDocumentation),
/* harmony export */   nameOf: () => (/* binding */ nameOf),
/* harmony export */   parentOf: () => (/* binding */ parentOf)
/* harmony export */ });
/** The root is `.`, and is its own parent. */
function parentOf(path) {
    const cut = path.lastIndexOf('/');
    return cut === -1 ? '.' : path.slice(0, cut);
}
function nameOf(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}
function childOf(directory, name) {
    return directory === '.' ? name : `${directory}/${name}`;
}
/** `path`, which lies below `directory`, as seen from there. */
function below(directory, path) {
    return directory === '.' ? path : path.slice(directory.length + 1);
}
/** The directories that hold `path`, from the nearest to the root. */
function ancestorsOf(path) {
    const ancestors = [];
    for (let current = path; current !== '.';)
        ancestors.push((current = parentOf(current)));
    return ancestors;
}
const DOCUMENT = /\.(md|mdx|markdown|rst|adoc|asciidoc)$/i;
const NAMED = /^(readme|licen[cs]e|notice|changelog|contributing|authors|maintainers|(code)?owners)(\.txt)?$/i;
const IN_DOCS = /(^|\/)docs?\/.*\.(txt|png|jpe?g|gif|svg|webp|pdf|drawio|html)$/i;
function isDocumentation(path) {
    return DOCUMENT.test(path) || NAMED.test(nameOf(path)) || IN_DOCS.test(path);
}


/***/ }),

/***/ "./src/tree/symlinks.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   followSymlinks: () => (/* binding */ followSymlinks),
/* harmony export */   withLinkTargets: () => (/* binding */ withLinkTargets)
/* harmony export */ });
/* harmony import */ var _file_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tree/file-tree.ts");

/** As many as Linux follows before it reports a loop. */
const MOST_LINKS = 40;
/** Resolves every symlink in `path`, those of its directories too, without leaving the tree. */
async function followSymlinks(tree, path) {
    const links = [];
    const pending = path.split('/');
    let current = '.';
    for (let segment; (segment = pending.shift()) !== undefined;) {
        const next = (0,_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.resolvePath)(current, segment);
        if (next === undefined)
            return { path: undefined, links };
        if (tree.kind(next) !== 'symlink') {
            current = next;
            continue;
        }
        const target = String(await tree.read(next));
        if (links.push(next) > MOST_LINKS || target.startsWith('/'))
            return { path: undefined, links };
        pending.unshift(...target.split('/'));
    }
    return { path: current, links };
}
/** The entries at and below `wanted`, with all that their symlinks lead to. `links` lacks those that leave the tree. */
async function withLinkTargets(tree, wanted) {
    const expand = (path) => ((0,_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.isDirectory)(tree, path) ? (0,_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.pathsUnder)(tree, path) : [path]);
    const paths = new Set(wanted.flatMap(expand));
    const links = new Map();
    for (const path of paths) {
        const target = tree.kind(path) === 'symlink' ? (await followSymlinks(tree, path)).path : undefined;
        if (target === undefined)
            continue;
        links.set(path, target);
        for (const reached of expand(target))
            paths.add(reached);
    }
    return { paths, links };
}


/***/ }),

/***/ "./src/yaml/anchors.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Anchors: () => (/* binding */ Anchors)
/* harmony export */ });
/* harmony import */ var _text_order_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/order.ts");

/** The anchors and aliases of a document, as its parts are read. */
class Anchors {
    nodes = [];
    get size() {
        return this.nodes.length;
    }
    note(node) {
        if (node.anchor !== undefined || node.type === 'alias')
            this.nodes.push(node);
        return node;
    }
    /** Drops what was noted from `offset` on, before that text is read again. */
    forgetFrom(offset) {
        this.nodes.length = (0,_text_order_js__WEBPACK_IMPORTED_MODULE_0__.countBefore)(this.nodes, ({ start }) => start < offset);
    }
    /** Leads each alias to the last anchor of its name before it, if there is one, and gives them in order. */
    link() {
        const named = new Map();
        const aliases = [];
        for (const node of this.nodes.sort((a, b) => a.propsStart - b.propsStart)) {
            if (node.type === 'alias')
                aliases.push(Object.assign(node, { target: named.get(node.name) }));
            else
                named.set(node.anchor, node);
        }
        return aliases;
    }
}


/***/ }),

/***/ "./src/yaml/data.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   toData: () => (/* binding */ toData)
/* harmony export */ });
/* harmony import */ var _node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _scalar_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/scalar-value.ts");


/**
 * A node as plain data. Aliases become shared references, not copies, so a walk over the result of untrusted input
 * can be exponential or endless: read known paths from it, or use `valueAt` on the nodes.
 */
function toData(node, read = _scalar_value_js__WEBPACK_IMPORTED_MODULE_0__.scalarValue, built = new Map()) {
    const source = (0,_node_js__WEBPACK_IMPORTED_MODULE_1__.dealias)(node);
    if (source === undefined)
        return undefined;
    if (source.type === 'scalar')
        return read(source);
    if (built.has(source))
        return built.get(source);
    if (source.type === 'list') {
        const list = [];
        built.set(source, list);
        for (const item of source.items)
            list.push(toData(item, read, built));
        return list;
    }
    if (source.type !== 'map')
        return undefined;
    const map = Object.create(null);
    built.set(source, map);
    for (const [key, value] of (0,_node_js__WEBPACK_IMPORTED_MODULE_1__.entriesOf)(source))
        map[key] = toData(value, read, built);
    return map;
}


/***/ }),

/***/ "./src/yaml/files.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MAX_YAML_BYTES: () => (/* binding */ MAX_YAML_BYTES),
/* harmony export */   decodeYaml: () => (/* binding */ decodeYaml),
/* harmony export */   isManifestPath: () => (/* binding */ isManifestPath),
/* harmony export */   isYamlPath: () => (/* binding */ isYamlPath)
/* harmony export */ });
/* harmony import */ var _text_decode_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/decode.ts");

const MAX_YAML_BYTES = 64 * 1024 * 1024;
function isYamlPath(path) {
    return /\.ya?ml$|(^|\/)Kustomization$/i.test(path);
}
/** The text of a YAML file, byte order mark included. Throws `UnreadableFile` if it is too large or not UTF-8. */
function decodeYaml(bytes, file) {
    if (bytes.length > MAX_YAML_BYTES) {
        throw new _text_decode_js__WEBPACK_IMPORTED_MODULE_0__.UnreadableFile(file, 'limit', 'is over the limit of 64 MiB for a YAML file. Split it.');
    }
    return (0,_text_decode_js__WEBPACK_IMPORTED_MODULE_0__.decodeText)(bytes, file);
}
/** A YAML or a JSON file. */
function isManifestPath(path) {
    return isYamlPath(path) || /\.json$/i.test(path);
}


/***/ }),

/***/ "./src/yaml/node.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dealias: () => (/* binding */ dealias),
/* harmony export */   entriesOf: () => (/* binding */ entriesOf),
/* harmony export */   isMergeKey: () => (/* binding */ isMergeKey),
/* harmony export */   itemsOf: () => (/* binding */ itemsOf),
/* harmony export */   mergedMaps: () => (/* binding */ mergedMaps),
/* harmony export */   stringNode: () => (/* binding */ stringNode),
/* harmony export */   textOf: () => (/* binding */ textOf),
/* harmony export */   valueAt: () => (/* binding */ valueAt),
/* harmony export */   walk: () => (/* binding */ walk)
/* harmony export */ });
/** The node itself or, for an alias, the node that it names. */
function dealias(node) {
    return node?.type === 'alias' ? node.target : node;
}
function textOf(node) {
    const resolved = dealias(node);
    return resolved?.type === 'scalar' ? resolved.text : undefined;
}
function isMergeKey(key) {
    return key.type === 'scalar' && key.style === 'plain' && key.text === '<<';
}
/** The value that a reader finds under `keys`: aliases and merge keys are followed, and a repeated key's last wins. */
function valueAt(node, ...keys) {
    return keys.reduce((current, key) => dealias(lookUp(current, key)), dealias(node));
}
/** The elements of a list, aliases followed. Anything else has none. */
function itemsOf(node) {
    const list = dealias(node);
    return list?.type === 'list' ? list.items.map(dealias).filter((item) => item !== undefined) : [];
}
/** The entries of a map as `valueAt` finds them. Anything else has none. */
function entriesOf(node) {
    const strongestFirst = new Set();
    for (const pending = [dealias(node)]; pending.length > 0;) {
        const map = pending.pop();
        if (map?.type !== 'map' || strongestFirst.has(map))
            continue;
        strongestFirst.add(map);
        for (const source of mergedMaps(map).reverse())
            pending.push(source);
    }
    const entries = new Map();
    for (const { pairs } of [...strongestFirst].reverse())
        for (const { key, value } of pairs)
            if (!isMergeKey(key))
                entries.set(textOf(key) ?? '', dealias(value) ?? value);
    return entries;
}
/** A string that stands in no file. */
function stringNode(text) {
    return { type: 'scalar', style: 'double', text, start: 0, end: 0, propsStart: 0, anchor: undefined, tag: undefined };
}
function lookUp(node, key) {
    if (node?.type !== 'map')
        return undefined;
    const found = node.pairs.findLast((pair) => textOf(pair.key) === key);
    if (found || !hasMergeKey(node))
        return found?.value;
    const pending = [node];
    let seen;
    while (pending.length > 0) {
        const map = pending.pop();
        if (map?.type !== 'map' || seen?.has(map))
            continue;
        const own = map.pairs.findLast((pair) => textOf(pair.key) === key);
        if (own)
            return own.value;
        (seen ??= new Set()).add(map);
        for (const source of mergedMaps(map).reverse())
            pending.push(source);
    }
    return undefined;
}
function hasMergeKey({ pairs }) {
    return pairs.some(({ key }) => isMergeKey(key));
}
/** The maps that `<<` brings into `map`, the strongest first. */
function mergedMaps(map) {
    if (!hasMergeKey(map))
        return [];
    return map.pairs
        .filter((pair) => isMergeKey(pair.key))
        .flatMap(({ value }) => (dealias(value)?.type === 'list' ? itemsOf(value) : [dealias(value)]))
        .filter((source) => source?.type === 'map');
}
/** Visits `node` and all that is written inside it, keys too. Aliases are not followed. */
function walk(node, visit) {
    visit(node);
    if (node.type === 'list')
        for (const item of node.items)
            walk(item, visit);
    if (node.type !== 'map')
        return;
    for (const { key, value } of node.pairs) {
        walk(key, visit);
        walk(value, visit);
    }
}


/***/ }),

/***/ "./src/yaml/parse-simple.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseSimple: () => (/* binding */ parseSimple),
/* harmony export */   readWith: () => (/* binding */ readWith)
/* harmony export */ });
/* harmony import */ var _text_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/text/lines.ts");
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/reader.ts");
/* harmony import */ var _scanner_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/scanner.ts");



const OPENING = /^\ufeff?(?:(?: *(?:#[^\r\n]*)?\r?\n)*(?:%YAML 1\.[12]\r?\n)?---(?: +#[^\r\n]*| *)\r?\n)?/;
const END_MARKER = /^\.\.\.(?: +#[^\r\n]*| *)(?:\r?\n)?$/;
/**
 * Reads block and flow collections of one-line scalars, block scalars and aliases, and so all JSON. An entry that holds
 * anything else goes to the `library` by itself. Undefined without one, and for a fault: the library must then read all.
 */
function parseSimple(text, span, library) {
    return readWith(text, span, (body, source) => new _reader_js__WEBPACK_IMPORTED_MODULE_0__.Reader(text, body, source, library));
}
function readWith(text, { start, end }, readerOf) {
    const source = text.slice(start, end);
    try {
        const opening = OPENING.exec(source)?.[0].length ?? 0;
        const lastLine = (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_2__.lineStart)(source, source.length - 1);
        const body = source.slice(opening, END_MARKER.test(source.slice(lastLine)) ? lastLine : undefined);
        if (isUnusual(body))
            return undefined;
        const reader = readerOf({ start: start + opening, end: start + opening + body.length }, body.endsWith('\n') ? body : `${body}\n`);
        const [root, aliases] = [reader.document(), reader.anchors.link()];
        return aliases.every(({ target }) => target) ? { start, end, root, aliases, problem: undefined } : undefined;
    }
    catch (error) {
        // A pattern runs out of stack on millions of repeats.
        if (error === _scanner_js__WEBPACK_IMPORTED_MODULE_1__.NOT_SIMPLE || error === _reader_js__WEBPACK_IMPORTED_MODULE_0__.NOT_APART || error instanceof RangeError)
            return undefined;
        throw error;
    }
}
/** Control characters, a later byte order mark, a carriage return alone, and any further document marker. */
function isUnusual(body) {
    return (/[^\t\n\r -\ufefe\uff00-\uffff]/.test(body) ||
        (body.includes('\r') && /\r(?!\n)/.test(body)) ||
        /^(?:---|\.\.\.)/.test(body) ||
        /\n(?:---|\.\.\.)/.test(body));
}


/***/ }),

/***/ "./src/yaml/scalar-value.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isNull: () => (/* binding */ isNull),
/* harmony export */   scalarType: () => (/* binding */ scalarType),
/* harmony export */   scalarValue: () => (/* binding */ scalarValue),
/* harmony export */   shortTag: () => (/* binding */ shortTag)
/* harmony export */ });
const NULL = /^(~|null|Null|NULL|)$/;
const BOOLEAN = /^(true|True|TRUE|false|False|FALSE)$/;
const NUMBER = /^([-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?|0o[0-7]+|0x[\da-fA-F]+|[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN))$/;
const TAGGED = {
    '!!int': 'number',
    '!!float': 'number',
    '!!bool': 'boolean',
    '!!null': 'null',
};
/** A standard tag in its `!!` form, however it is written. */
function shortTag(tag) {
    return tag.replace(/^!<tag:yaml\.org,2002:(.*)>$/, '!!$1');
}
/** The type under YAML 1.2's core schema. Any tag but the four standard non-string ones gives a string. */
function scalarType({ style, tag, text }) {
    if (tag !== undefined)
        return TAGGED[shortTag(tag)] ?? 'string';
    if (style !== 'plain')
        return 'string';
    if (NULL.test(text))
        return 'null';
    if (BOOLEAN.test(text))
        return 'boolean';
    return NUMBER.test(text) ? 'number' : 'string';
}
function isNull(node) {
    return node?.type === 'scalar' && scalarType(node) === 'null';
}
/** The value under YAML 1.2's core schema. A number may lose digits: compare `text` where they matter. */
function scalarValue(scalar) {
    switch (scalarType(scalar)) {
        case 'null':
            return null;
        case 'boolean':
            return scalar.text.toLowerCase() === 'true';
        case 'number':
            return Number(scalar.text.replace(/\.inf$/i, 'Infinity'));
        case 'string':
            return scalar.text;
    }
}


/***/ }),

/***/ "./node_modules/@actions/core/lib/command.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   issueCommand: () => (/* binding */ issueCommand)
/* harmony export */ });
/* unused harmony export issue */
/* harmony import */ var os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("os");
/* harmony import */ var _utils_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./node_modules/@actions/core/lib/utils.js");


/**
 * Issues a command to the GitHub Actions runner
 *
 * @param command - The command name to issue
 * @param properties - Additional properties for the command (key-value pairs)
 * @param message - The message to include with the command
 * @remarks
 * This function outputs a specially formatted string to stdout that the Actions
 * runner interprets as a command. These commands can control workflow behavior,
 * set outputs, create annotations, mask values, and more.
 *
 * Command Format:
 *   ::name key=value,key=value::message
 *
 * @example
 * ```typescript
 * // Issue a warning annotation
 * issueCommand('warning', {}, 'This is a warning message');
 * // Output: ::warning::This is a warning message
 *
 * // Set an environment variable
 * issueCommand('set-env', { name: 'MY_VAR' }, 'some value');
 * // Output: ::set-env name=MY_VAR::some value
 *
 * // Add a secret mask
 * issueCommand('add-mask', {}, 'secretValue123');
 * // Output: ::add-mask::secretValue123
 * ```
 *
 * @internal
 * This is an internal utility function that powers the public API functions
 * such as setSecret, warning, error, and exportVariable.
 */
function issueCommand(command, properties, message) {
    const cmd = new Command(command, properties, message);
    process.stdout.write(cmd.toString() + os__WEBPACK_IMPORTED_MODULE_0__.EOL);
}
function issue(name, message = '') {
    issueCommand(name, {}, message);
}
const CMD_STRING = '::';
class Command {
    constructor(command, properties, message) {
        if (!command) {
            command = 'missing.command';
        }
        this.command = command;
        this.properties = properties;
        this.message = message;
    }
    toString() {
        let cmdStr = CMD_STRING + this.command;
        if (this.properties && Object.keys(this.properties).length > 0) {
            cmdStr += ' ';
            let first = true;
            for (const key in this.properties) {
                if (this.properties.hasOwnProperty(key)) {
                    const val = this.properties[key];
                    if (val) {
                        if (first) {
                            first = false;
                        }
                        else {
                            cmdStr += ',';
                        }
                        cmdStr += `${key}=${escapeProperty(val)}`;
                    }
                }
            }
        }
        cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
        return cmdStr;
    }
}
function escapeData(s) {
    return (0,_utils_js__WEBPACK_IMPORTED_MODULE_1__.toCommandValue)(s)
        .replace(/%/g, '%25')
        .replace(/\r/g, '%0D')
        .replace(/\n/g, '%0A');
}
function escapeProperty(s) {
    return (0,_utils_js__WEBPACK_IMPORTED_MODULE_1__.toCommandValue)(s)
        .replace(/%/g, '%25')
        .replace(/\r/g, '%0D')
        .replace(/\n/g, '%0A')
        .replace(/:/g, '%3A')
        .replace(/,/g, '%2C');
}
//# sourceMappingURL=command.js.map

/***/ }),

/***/ "./node_modules/@actions/core/lib/file-command.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   issueFileCommand: () => (/* binding */ issueFileCommand),
/* harmony export */   prepareKeyValueMessage: () => (/* binding */ prepareKeyValueMessage)
/* harmony export */ });
/* harmony import */ var crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("crypto");
/* harmony import */ var fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("fs");
/* harmony import */ var os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("os");
/* harmony import */ var _utils_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./node_modules/@actions/core/lib/utils.js");
// For internal use, subject to change.
// We use any as a valid input type
/* eslint-disable @typescript-eslint/no-explicit-any */




function issueFileCommand(command, message) {
    const filePath = process.env[`GITHUB_${command}`];
    if (!filePath) {
        throw new Error(`Unable to find environment variable for file command ${command}`);
    }
    if (!fs__WEBPACK_IMPORTED_MODULE_1__.existsSync(filePath)) {
        throw new Error(`Missing file at path: ${filePath}`);
    }
    fs__WEBPACK_IMPORTED_MODULE_1__.appendFileSync(filePath, `${(0,_utils_js__WEBPACK_IMPORTED_MODULE_3__.toCommandValue)(message)}${os__WEBPACK_IMPORTED_MODULE_2__.EOL}`, {
        encoding: 'utf8'
    });
}
function prepareKeyValueMessage(key, value) {
    const delimiter = `ghadelimiter_${crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID()}`;
    const convertedValue = (0,_utils_js__WEBPACK_IMPORTED_MODULE_3__.toCommandValue)(value);
    // These should realistically never happen, but just in case someone finds a
    // way to exploit uuid generation let's not allow keys or values that contain
    // the delimiter.
    if (key.includes(delimiter)) {
        throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
    }
    if (convertedValue.includes(delimiter)) {
        throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
    }
    return `${key}<<${delimiter}${os__WEBPACK_IMPORTED_MODULE_2__.EOL}${convertedValue}${os__WEBPACK_IMPORTED_MODULE_2__.EOL}${delimiter}`;
}
//# sourceMappingURL=file-command.js.map

/***/ }),

/***/ "./node_modules/@actions/core/lib/summary.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   summary: () => (/* binding */ summary)
/* harmony export */ });
/* unused harmony exports SUMMARY_ENV_VAR, SUMMARY_DOCS_URL, markdownSummary */
/* harmony import */ var os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("os");
/* harmony import */ var fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("fs");
var __awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};


const { access, appendFile, writeFile } = fs__WEBPACK_IMPORTED_MODULE_1__.promises;
const SUMMARY_ENV_VAR = 'GITHUB_STEP_SUMMARY';
const SUMMARY_DOCS_URL = 'https://docs.github.com/actions/using-workflows/workflow-commands-for-github-actions#adding-a-job-summary';
class Summary {
    constructor() {
        this._buffer = '';
    }
    /**
     * Finds the summary file path from the environment, rejects if env var is not found or file does not exist
     * Also checks r/w permissions.
     *
     * @returns step summary file path
     */
    filePath() {
        return __awaiter(this, void 0, void 0, function* () {
            if (this._filePath) {
                return this._filePath;
            }
            const pathFromEnv = process.env[SUMMARY_ENV_VAR];
            if (!pathFromEnv) {
                throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
            }
            try {
                yield access(pathFromEnv, fs__WEBPACK_IMPORTED_MODULE_1__.constants.R_OK | fs__WEBPACK_IMPORTED_MODULE_1__.constants.W_OK);
            }
            catch (_a) {
                throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
            }
            this._filePath = pathFromEnv;
            return this._filePath;
        });
    }
    /**
     * Wraps content in an HTML tag, adding any HTML attributes
     *
     * @param {string} tag HTML tag to wrap
     * @param {string | null} content content within the tag
     * @param {[attribute: string]: string} attrs key-value list of HTML attributes to add
     *
     * @returns {string} content wrapped in HTML element
     */
    wrap(tag, content, attrs = {}) {
        const htmlAttrs = Object.entries(attrs)
            .map(([key, value]) => ` ${key}="${value}"`)
            .join('');
        if (!content) {
            return `<${tag}${htmlAttrs}>`;
        }
        return `<${tag}${htmlAttrs}>${content}</${tag}>`;
    }
    /**
     * Writes text in the buffer to the summary buffer file and empties buffer. Will append by default.
     *
     * @param {SummaryWriteOptions} [options] (optional) options for write operation
     *
     * @returns {Promise<Summary>} summary instance
     */
    write(options) {
        return __awaiter(this, void 0, void 0, function* () {
            const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
            const filePath = yield this.filePath();
            const writeFunc = overwrite ? writeFile : appendFile;
            yield writeFunc(filePath, this._buffer, { encoding: 'utf8' });
            return this.emptyBuffer();
        });
    }
    /**
     * Clears the summary buffer and wipes the summary file
     *
     * @returns {Summary} summary instance
     */
    clear() {
        return __awaiter(this, void 0, void 0, function* () {
            return this.emptyBuffer().write({ overwrite: true });
        });
    }
    /**
     * Returns the current summary buffer as a string
     *
     * @returns {string} string of summary buffer
     */
    stringify() {
        return this._buffer;
    }
    /**
     * If the summary buffer is empty
     *
     * @returns {boolen} true if the buffer is empty
     */
    isEmptyBuffer() {
        return this._buffer.length === 0;
    }
    /**
     * Resets the summary buffer without writing to summary file
     *
     * @returns {Summary} summary instance
     */
    emptyBuffer() {
        this._buffer = '';
        return this;
    }
    /**
     * Adds raw text to the summary buffer
     *
     * @param {string} text content to add
     * @param {boolean} [addEOL=false] (optional) append an EOL to the raw text (default: false)
     *
     * @returns {Summary} summary instance
     */
    addRaw(text, addEOL = false) {
        this._buffer += text;
        return addEOL ? this.addEOL() : this;
    }
    /**
     * Adds the operating system-specific end-of-line marker to the buffer
     *
     * @returns {Summary} summary instance
     */
    addEOL() {
        return this.addRaw(os__WEBPACK_IMPORTED_MODULE_0__.EOL);
    }
    /**
     * Adds an HTML codeblock to the summary buffer
     *
     * @param {string} code content to render within fenced code block
     * @param {string} lang (optional) language to syntax highlight code
     *
     * @returns {Summary} summary instance
     */
    addCodeBlock(code, lang) {
        const attrs = Object.assign({}, (lang && { lang }));
        const element = this.wrap('pre', this.wrap('code', code), attrs);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML list to the summary buffer
     *
     * @param {string[]} items list of items to render
     * @param {boolean} [ordered=false] (optional) if the rendered list should be ordered or not (default: false)
     *
     * @returns {Summary} summary instance
     */
    addList(items, ordered = false) {
        const tag = ordered ? 'ol' : 'ul';
        const listItems = items.map(item => this.wrap('li', item)).join('');
        const element = this.wrap(tag, listItems);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML table to the summary buffer
     *
     * @param {SummaryTableCell[]} rows table rows
     *
     * @returns {Summary} summary instance
     */
    addTable(rows) {
        const tableBody = rows
            .map(row => {
            const cells = row
                .map(cell => {
                if (typeof cell === 'string') {
                    return this.wrap('td', cell);
                }
                const { header, data, colspan, rowspan } = cell;
                const tag = header ? 'th' : 'td';
                const attrs = Object.assign(Object.assign({}, (colspan && { colspan })), (rowspan && { rowspan }));
                return this.wrap(tag, data, attrs);
            })
                .join('');
            return this.wrap('tr', cells);
        })
            .join('');
        const element = this.wrap('table', tableBody);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds a collapsable HTML details element to the summary buffer
     *
     * @param {string} label text for the closed state
     * @param {string} content collapsable content
     *
     * @returns {Summary} summary instance
     */
    addDetails(label, content) {
        const element = this.wrap('details', this.wrap('summary', label) + content);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML image tag to the summary buffer
     *
     * @param {string} src path to the image you to embed
     * @param {string} alt text description of the image
     * @param {SummaryImageOptions} options (optional) addition image attributes
     *
     * @returns {Summary} summary instance
     */
    addImage(src, alt, options) {
        const { width, height } = options || {};
        const attrs = Object.assign(Object.assign({}, (width && { width })), (height && { height }));
        const element = this.wrap('img', null, Object.assign({ src, alt }, attrs));
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML section heading element
     *
     * @param {string} text heading text
     * @param {number | string} [level=1] (optional) the heading level, default: 1
     *
     * @returns {Summary} summary instance
     */
    addHeading(text, level) {
        const tag = `h${level}`;
        const allowedTag = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].includes(tag)
            ? tag
            : 'h1';
        const element = this.wrap(allowedTag, text);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML thematic break (<hr>) to the summary buffer
     *
     * @returns {Summary} summary instance
     */
    addSeparator() {
        const element = this.wrap('hr', null);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML line break (<br>) to the summary buffer
     *
     * @returns {Summary} summary instance
     */
    addBreak() {
        const element = this.wrap('br', null);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML blockquote to the summary buffer
     *
     * @param {string} text quote text
     * @param {string} cite (optional) citation url
     *
     * @returns {Summary} summary instance
     */
    addQuote(text, cite) {
        const attrs = Object.assign({}, (cite && { cite }));
        const element = this.wrap('blockquote', text, attrs);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML anchor tag to the summary buffer
     *
     * @param {string} text link text/content
     * @param {string} href hyperlink
     *
     * @returns {Summary} summary instance
     */
    addLink(text, href) {
        const element = this.wrap('a', text, { href });
        return this.addRaw(element).addEOL();
    }
}
const _summary = new Summary();
/**
 * @deprecated use `core.summary`
 */
const markdownSummary = (/* unused pure expression or super */ null && (_summary));
const summary = _summary;
//# sourceMappingURL=summary.js.map

/***/ }),

/***/ "./node_modules/@actions/core/lib/utils.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   toCommandProperties: () => (/* binding */ toCommandProperties),
/* harmony export */   toCommandValue: () => (/* binding */ toCommandValue)
/* harmony export */ });
// We use any as a valid input type
/* eslint-disable @typescript-eslint/no-explicit-any */
/**
 * Sanitizes an input into a string so it can be passed into issueCommand safely
 * @param input input to sanitize into a string
 */
function toCommandValue(input) {
    if (input === null || input === undefined) {
        return '';
    }
    else if (typeof input === 'string' || input instanceof String) {
        return input;
    }
    return JSON.stringify(input);
}
/**
 *
 * @param annotationProperties
 * @returns The command properties to send with the actual annotation command
 * See IssueCommandProperties: https://github.com/actions/runner/blob/main/src/Runner.Worker/ActionCommandManager.cs#L646
 */
function toCommandProperties(annotationProperties) {
    if (!Object.keys(annotationProperties).length) {
        return {};
    }
    return {
        title: annotationProperties.title,
        file: annotationProperties.file,
        line: annotationProperties.startLine,
        endLine: annotationProperties.endLine,
        col: annotationProperties.startColumn,
        endColumn: annotationProperties.endColumn
    };
}
//# sourceMappingURL=utils.js.map

/***/ })

};
