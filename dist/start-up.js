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
/** GitHub's cap of 1 MB is counted in UTF-16. */
const MOST_CHARACTERS = 500_000;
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
    process.stdout.write((0,terminal.withoutWorkflowCommands)((0,terminal.renderTerminal)({ ...report, findings: unannotated }, false)));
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
function commandHelp({ name, description, inputs, outputs }) {
    const results = Object.entries(outputs).map(([output, meaning]) => entry(output, meaning));
    return [
        `${description}\n`,
        `Usage: trunkguard ${name} [flags]\n`,
        ...Object.entries(inputs).map(([flag, input]) => entry(usage(flag, input), describe(input))),
        ...Object.entries(SWITCHES).map(([flag, meaning]) => entry(`--${flag}`, meaning)),
        ...(results.length > 0 ? ['\nOutputs, with --json:', ...results] : []),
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
/** A command's report, or a help text. */
async function dispatch(args, version) {
    const at = args.findIndex((arg) => arg !== '--json' && arg !== '--debug');
    const [name = 'help', rest] = [args[at], args.filter((_, index) => index !== at)];
    if (name === '--version' || name === '-v')
        return `${version}\n`;
    if (name === 'help' && rest[0] && !rest[0].startsWith('-'))
        return dispatch([rest[0], '--help'], version);
    if (['help', '--help', '-h'].includes(name)) {
        return programHelp(await Promise.all(Object.values(jobs.COMMANDS).map((load) => load())));
    }
    const load = Object.hasOwn(jobs.COMMANDS, name) && jobs.COMMANDS[name];
    if (!load) {
        const [known] = (0,nearest.nearest)(name, Object.keys(jobs.COMMANDS));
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

/***/ "./src/deployment/failure.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   showableMessage: () => (/* binding */ showableMessage),
/* harmony export */   syntaxErrorIn: () => (/* binding */ syntaxErrorIn)
/* harmony export */ });
/* harmony import */ var _secrets_mask_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/secrets/mask-text.ts");
/* harmony import */ var _secrets_render_input_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/secrets/render-input.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/parse.ts");




const MOST_CHARACTERS = 2000;
/** A renderer's message without the secrets of its inputs, and cut to a readable length. */
async function showableMessage(tree, said, inputs) {
    const { files, inline = [], secrets = [], aliases = [] } = inputs;
    const message = (0,_secrets_mask_text_js__WEBPACK_IMPORTED_MODULE_0__.redactMessage)(said, await (0,_secrets_render_input_js__WEBPACK_IMPORTED_MODULE_1__.secretsOfInput)(tree, files, inline, secrets), [...files, ...aliases]);
    return message.length > MOST_CHARACTERS ? `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__.shorten)(message, 400)}${message.slice(400 - MOST_CHARACTERS)}` : message;
}
/** Where a message blames YAML: the first of `files` that does not parse. */
async function syntaxErrorIn(tree, said, files) {
    if (!/yaml|json/i.test(said.replace(/\.(yaml|json)/g, '')))
        return undefined;
    for (const file of files.filter((path) => /\.ya?ml$/.test(path) && !/(^|\/)templates\//.test(path))) {
        const text = String((await tree.read(file)) ?? '');
        const problem = (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_2__.parseDocuments)(text).find((document) => document.problem)?.problem;
        if (problem)
            return { file, line: text.slice(0, Math.min(problem.offset, text.trimEnd().length)).split('\n').length };
    }
    return undefined;
}


/***/ }),

/***/ "./src/deployment/go-glob.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compileGoGlob: () => (/* binding */ compileGoGlob),
/* harmony export */   compileName: () => (/* binding */ compileName),
/* harmony export */   expandBraces: () => (/* binding */ expandBraces),
/* harmony export */   globArea: () => (/* binding */ globArea),
/* harmony export */   isGlob: () => (/* binding */ isGlob)
/* harmony export */ });
/* harmony import */ var _text_wildcard_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/wildcard.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/paths.ts");


/**
 * A glob as Go reads it, with `*`, `?`, `[a-z]` and `**`. These globs come from the change under review, so they are
 * matched without a regular expression, which could take exponential time.
 */
function compileGoGlob(glob) {
    const segments = glob.split('/').map((segment) => (segment === '**' ? undefined : compileName(segment)));
    return (path) => (0,_text_wildcard_js__WEBPACK_IMPORTED_MODULE_0__.matchSequence)(segments, path.split('/'), (segment) => segment === undefined, (segment, name) => segment?.(name) ?? false);
}
/** A glob for one name or, given a whole path, one in which `*` crosses slashes. */
function compileName(glob) {
    const tokens = glob.match(/\[[^[\]]+\]|\\?./gsu) ?? [];
    return (name) => (0,_text_wildcard_js__WEBPACK_IMPORTED_MODULE_0__.matchSequence)(tokens, [...name], (token) => token === '*', matchesChar);
}
function matchesChar(token, char) {
    if (token.length < 3 || !token.startsWith('['))
        return token === '?' || token.replace(/^\\(?=.)/s, '') === char;
    const negated = /^\[[!^]/.test(token);
    const ranges = [...token.slice(negated ? 2 : 1, -1).matchAll(/(.)(?:-(.))?/gsu)];
    return ranges.some(([, low = '', high = low]) => low <= char && char <= high) !== negated;
}
const MOST_ALTERNATIVES = 64;
/** `{a,b}.yaml` gives `a.yaml` and `b.yaml`. Past a limit, the braces that are left become stars. */
function expandBraces(glob) {
    let globs = [''];
    for (const [index, part] of glob.split(/\{([^{}]*)\}/).entries()) {
        const choices = index % 2 === 0 ? [part] : part.split(',');
        const kept = globs.length * choices.length > MOST_ALTERNATIVES ? ['*'] : choices;
        globs = globs.flatMap((start) => kept.map((choice) => start + choice));
    }
    return globs;
}
function isGlob(text) {
    return /[*?[{]/.test(text);
}
/** The files that a glob from the root matches. */
function globArea(glob) {
    const tests = expandBraces(glob).map(compileGoGlob);
    const directory = (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_1__.parentOf)(glob.slice(0, glob.search(/[*?[{]|$/) + 1));
    return { directory, covers: (path) => tests.some((test) => test(path)) };
}


/***/ }),

/***/ "./src/deployment/ignore-file.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseIgnoreRules: () => (/* binding */ parseIgnoreRules),
/* harmony export */   stepsTo: () => (/* binding */ stepsTo)
/* harmony export */ });
/* harmony import */ var _go_glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/go-glob.ts");

/** The lines of a `.helmignore` or `.sourceignore`, whose patterns are those of gitignore. */
function parseIgnoreRules(text) {
    return text
        .split('\n')
        .map((line) => line.trim())
        .filter((line) => line !== '' && !line.startsWith('#'))
        .map((line) => {
        const pattern = line.replace(/^!/, '').replace(/\/$/, '');
        const glob = pattern.includes('/') ? pattern.replace(/^\//, '') : `**/${pattern}`;
        return { negated: line.startsWith('!'), directoryOnly: line.endsWith('/'), matches: (0,_go_glob_js__WEBPACK_IMPORTED_MODULE_0__.compileGoGlob)(glob) };
    });
}
/** The path's directories from the top, and then the path, each with whether it is a directory. */
function stepsTo(path) {
    const segments = path.split('/');
    return segments.map((_, index) => [segments.slice(0, index + 1).join('/'), index < segments.length - 1]);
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

/***/ "./src/deployment/pattern.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UNKNOWN: () => (/* binding */ UNKNOWN),
/* harmony export */   compilePattern: () => (/* binding */ compilePattern),
/* harmony export */   fixedDirectory: () => (/* binding */ fixedDirectory),
/* harmony export */   markVariables: () => (/* binding */ markVariables),
/* harmony export */   readPattern: () => (/* binding */ readPattern),
/* harmony export */   showPattern: () => (/* binding */ showPattern)
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _text_wildcard_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/text/wildcard.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tree/paths.ts");




/** Stands in a path for text that is not known. No real path can hold it. */
const UNKNOWN = '\0';
/** Marks `${VAR}`, `$VAR` and `{{ action }}` as unknown. */
function markVariables(text) {
    return text.replace(/\$\{[^{}]*\}|\$[A-Z][A-Z\d_]+|\{\{(?:[^{}]|\{(?!\{)|\}(?!\}))*\}\}/g, UNKNOWN);
}
function showPattern(pattern) {
    return (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__.quote)(pattern.replaceAll(UNKNOWN, '*'));
}
/** A test for text in which each unknown part may be anything, slashes too. */
function compilePattern(pattern) {
    return (text) => (0,_text_wildcard_js__WEBPACK_IMPORTED_MODULE_2__.matchSequence)(pattern, text, (char) => char === UNKNOWN, (a, b) => a === b);
}
/** The deepest directory that holds all that a pattern can mean. */
function fixedDirectory(pattern) {
    return (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_3__.parentOf)(pattern.slice(0, pattern.indexOf(UNKNOWN) + 1));
}
/** Reads every file that a reference with unknown parts could mean, and says so. */
function readPattern(builder, unit, directory, reference, place) {
    const climbs = reference.includes('/..', reference.indexOf(UNKNOWN));
    if (climbs || reference.startsWith(UNKNOWN)) {
        const ending = reference.slice(reference.lastIndexOf(UNKNOWN) + 1).replace(/^.*\.\.(\/|$)/s, '');
        if (ending === '' || ending === '/')
            return builder.widen(unit, 'unresolved', place, 'A path is not known until it runs');
        const matches = compilePattern(`${UNKNOWN}${ending}`);
        const inside = compilePattern(`${UNKNOWN}${ending}/${UNKNOWN}`);
        unit.areas.push({ directory: '.', covers: (path) => matches(`/${path}`) || inside(`/${path}`), guess: true });
    }
    else {
        const pattern = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.resolvePath)(directory, reference);
        if (pattern === undefined)
            return;
        const [matches, inside] = [compilePattern(pattern), compilePattern(`${pattern}/${UNKNOWN}`)];
        builder.readArea(unit, { directory: fixedDirectory(pattern), covers: (path) => matches(path) || inside(path) });
    }
    builder.note(unit, 'unresolved', place, `${showPattern(reference)} has a variable, so all that fits it counts as read.`);
}


/***/ }),

/***/ "./src/deployment/pruning.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PRUNES_ALL: () => (/* binding */ PRUNES_ALL)
/* harmony export */ });
/** For where nothing is known of the controller, so that no danger is missed. */
const PRUNES_ALL = { keeps: () => undefined };


/***/ }),

/***/ "./src/deployment/readers.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ReaderIndex: () => (/* binding */ ReaderIndex),
/* harmony export */   closureOf: () => (/* binding */ closureOf),
/* harmony export */   filesIn: () => (/* binding */ filesIn),
/* harmony export */   isInArea: () => (/* binding */ isInArea)
/* harmony export */ });
/* harmony import */ var _text_multimap_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/text/multimap.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tree/paths.ts");



/** Most changes have few files, and a pass over the units for each costs far less than an index of every file. */
const MOST_SCANS = 16;
/** Finds the units that read a file directly. */
class ReaderIndex {
    units;
    byFile = new Map();
    isComplete = false;
    byDirectory = new Map();
    constructor(units) {
        this.units = units;
        for (const unit of units) {
            for (const area of unit.areas)
                (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_1__.append)(this.byDirectory, area.directory, { unit, area });
        }
    }
    /** With `guesses`, also the units that might read any file. */
    of(path, guesses = true) {
        const readers = new Set(this.naming(path));
        for (const directory of (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_2__.ancestorsOf)(path)) {
            for (const { unit, area } of this.byDirectory.get(directory) ?? []) {
                if ((guesses || !area.guess) && (area.covers?.(path) ?? true))
                    readers.add(unit);
            }
        }
        return [...readers];
    }
    naming(path) {
        const { byFile, units } = this;
        if (this.isComplete || byFile.has(path))
            return byFile.get(path);
        if (byFile.size < MOST_SCANS) {
            byFile.set(path, units.filter((unit) => unit.files.includes(path)));
        }
        else {
            byFile.clear();
            for (const unit of units)
                for (const file of unit.files)
                    (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_1__.append)(byFile, file, unit);
            this.isComplete = true;
        }
        return byFile.get(path);
    }
}
/** The units and all that they use, at any depth. */
function closureOf(units) {
    const found = new Set(units);
    for (const unit of found)
        for (const used of unit.uses)
            found.add(used);
    return found;
}
function isInArea({ directory, covers }, path) {
    return (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.isWithin)(path, directory) && (covers?.(path) ?? true);
}
function filesIn(tree, { directory, covers }) {
    return (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.pathsUnder)(tree, directory).filter((path) => covers?.(path) ?? true);
}


/***/ }),

/***/ "./src/deployment/remembering-sandbox.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rememberingSandbox: () => (/* binding */ rememberingSandbox)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:crypto");
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _tree_symlinks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/symlinks.ts");


/** A sandbox that runs a program once for the same arguments and content, whichever tree they come from. */
function rememberingSandbox(sandbox) {
    const results = new Map();
    const run = async (programRun) => {
        const key = await keyOf(programRun);
        const result = results.get(key) ?? sandbox.run(programRun);
        results.set(key, result);
        return result;
    };
    return Object.assign(Object.create(sandbox), { run });
}
async function keyOf({ tree, inputs, files = new Map(), links = new Map(), ...command }) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify([command, [...links]]));
    const add = (path, content) => void hash.update(`\0${path}\0${content.length}\0`).update(content);
    for (const path of (await (0,_tree_symlinks_js__WEBPACK_IMPORTED_MODULE_1__.withLinkTargets)(tree, inputs)).paths)
        add(path, tree.contentId(path) ?? (await tree.read(path)) ?? '');
    for (const [path, content] of files)
        add(path, content);
    return hash.digest('hex');
}


/***/ }),

/***/ "./src/graph/deployable.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   deployableOf: () => (/* binding */ deployableOf)
/* harmony export */ });
/* harmony import */ var _kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/kubernetes/resource-id.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _yaml_documents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/documents.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/node.ts");




const VALUES = /(^|[-._])values([-._].*)?\.ya?ml(\.gotmpl)?$/i;
/** The API groups of programs whose settings only look like Kubernetes objects. */
const SETTINGS_GROUP = /^(skaffold|k3d\.io|eksctl\.io|kind\.x-k8s\.io|(cli|chainsaw)\.kyverno\.io|kubeadm\.k8s\.io)$|(^|\.)(backstage\.io|config\.k8s\.io|(kuttl|kpt|zarf|tilt)\.dev)$/;
function deployableOf(path, bytes) {
    const { roots, failure } = (0,_yaml_documents_js__WEBPACK_IMPORTED_MODULE_0__.readDocuments)(bytes);
    if (!failure && roots.flatMap(_kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_1__.resourcesIn).some(isClusterObject))
        return 'manifest';
    const isNamed = VALUES.test((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_2__.nameOf)(path)) || ((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_2__.nameOf)((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_2__.parentOf)(path)) === 'values' && !path.endsWith('.json'));
    return isNamed && roots.some((root) => root.type === 'map') ? 'values' : undefined;
}
function isClusterObject(node) {
    const id = (0,_kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_1__.resourceId)(node);
    const apiVersion = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(node, 'apiVersion')) ?? '';
    if (!id || !/^(v1|.+\/v\d.*)$/.test(apiVersion) || SETTINGS_GROUP.test(id.group))
        return false;
    const isNamed = id.name !== undefined || (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(node, 'metadata', 'generateName') !== undefined;
    return isNamed && (0,_kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_1__.annotationOf)(node, 'config.kubernetes.io/local-config') !== 'true';
}


/***/ }),

/***/ "./src/host/commit-tree.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   commitTree: () => (/* binding */ commitTree),
/* harmony export */   commitTreeFrom: () => (/* binding */ commitTreeFrom),
/* harmony export */   kindOfMode: () => (/* binding */ kindOfMode)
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
            return id === undefined ? undefined : bytesOf(path, await objects.read(id));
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
    if (!token || !(await git.ask(['remote', 'get-url', 'origin']))?.startsWith(server))
        return {};
    if (await git.ask(['config', '--get-urlmatch', 'http.extraheader', server]))
        return {};
    const index = Number(process.env.GIT_CONFIG_COUNT || 0);
    return {
        GIT_CONFIG_COUNT: String(index + 1),
        [`GIT_CONFIG_KEY_${index}`]: `http.${server}.extraheader`,
        [`GIT_CONFIG_VALUE_${index}`]: `Authorization: basic ${btoa(`x-access-token:${token}`)}`,
    };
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




/** The files on disk that git tracks and, with `untracked`, those that it would add. Ignored files are left out. */
async function workingTree(git, untracked) {
    const [staged, differing] = await Promise.all([
        git.records(['ls-files', '-z', '--stage', '-t']),
        git.records(['ls-files', '-z', '--modified', ...(untracked ? ['--others', '--exclude-standard'] : [])]),
    ]);
    const entries = new Map();
    const unsure = differing.map((path) => path.replace(/\/$/, ''));
    for (const record of staged) {
        // "<tag> <mode> <id> <stage>\t<path>", where the tag H means that the file is checked out and not in conflict.
        const tab = record.indexOf('\t');
        const path = record.slice(tab + 1);
        if (record.startsWith('H'))
            entries.set(path, { kind: (0,_commit_tree_js__WEBPACK_IMPORTED_MODULE_3__.kindOfMode)(record.slice(2, 8)), id: record.slice(9, tab - 2) });
        else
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
            entries.set(path, { kind });
        else if (entries.get(path)?.kind !== 'submodule')
            entries.delete(path);
    }
    return diskTree(git.root, entries);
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
/* harmony export */   pullRequestNumber: () => (/* binding */ pullRequestNumber),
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
/** The pull request that the event is about, also in a merge queue. */
function pullRequestNumber(event) {
    const { pull_request: pull, merge_group: group, number } = event?.payload ?? {};
    if (pull)
        return pull.number ?? number;
    const queued = /\/pr-(\d+)-[\da-f]+$/.exec(group?.head_ref ?? '')?.[1];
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
function relativeWithin(directory, file) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(directory, file);
    if (path === '..' || path.startsWith(`..${node_path__WEBPACK_IMPORTED_MODULE_2__.sep}`) || (0,node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute)(path))
        return undefined;
    return path.split(node_path__WEBPACK_IMPORTED_MODULE_2__.sep).join('/') || '.';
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



/** Reads git objects through `git cat-file --batch`, never with a process for each. */
class ObjectReader {
    root;
    env;
    child;
    waiting = new Map();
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
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', ['cat-file', '--batch', option], {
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
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/host/process.ts");


/** git never prompts, takes no lock that it can do without, and reads a path as a path and not as a pattern. */
function gitEnvironment(extra) {
    const fixed = { GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0', GIT_LITERAL_PATHSPECS: '1', LC_ALL: 'C' };
    return { ...process.env, ...fixed, ...extra };
}
/** Runs git in one repository. Untrusted text goes after `--` or `--end-of-options`; `env` adds to the environment. */
class Git {
    root;
    env;
    constructor(root, env) {
        this.root = root;
        this.env = env;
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
    origin = (0,_once_js__WEBPACK_IMPORTED_MODULE_4__.once)(async () => this.offline ? undefined : this.git.ask(['remote', 'get-url', 'origin']));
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

/***/ "./src/host/process.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runProgram: () => (/* binding */ runProgram)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:child_process");
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/report/cannot-run.ts");


const INSTALL_PAGES = {
    git: 'https://git-scm.com/downloads',
    kustomize: 'https://kubectl.docs.kubernetes.io/installation/kustomize/',
    helm: 'https://helm.sh/docs/intro/install/',
    helmfile: 'https://helmfile.readthedocs.io/en/latest/#installation',
    kubectl: 'https://kubernetes.io/docs/tasks/tools/',
};
/** Runs a program from `PATH`, never through a shell. A failure is in the result; only a missing program throws. */
function runProgram(program, args, options) {
    const { cwd, env, input, timeoutMs, maxBytes = Infinity } = options;
    return new Promise((resolve, reject) => {
        const detached = options.ownGroup === true && process.platform !== 'win32';
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, args, { cwd, env, detached, windowsHide: true });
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
            reject(startFailure(program, error));
        });
        child.on('close', (status) => {
            clearTimeout(timer);
            resolve({ status, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString().trim(), exceeded });
        });
    });
}
function startFailure(program, error) {
    const page = INSTALL_PAGES[program];
    const problem = error.code === 'ENOENT' ? 'is not on PATH' : `could not be started (${error.message})`;
    return new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_1__.CannotRun('missing-program', `${program} ${problem}. Install it${page ? `: ${page}` : '.'}`);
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
        if (group?.base_sha)
            return this.history().require(group.base_sha, 'base');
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
        const own = pull ? (pull.head?.sha ?? head) : await this.queuedHead(head);
        return this.compare(await this.history().require(own, "pull request's head"));
    });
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
    async compare(head) {
        const history = this.history();
        const base = await this.base();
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
    async queuedHead(queued) {
        const [first, second] = await this.history().parents(queued);
        if (second && first === (await this.base()))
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

/***/ "./src/host/write-files.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  confinedPath: () => (/* binding */ confinedPath),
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
;// CONCATENATED MODULE: ./src/host/temporary-files.ts


const NAME = /^\.trunkguard-(\d+)-\d+-\d+\.tmp$/;
let serial = 0;
/** An unused name in the directory of `file`, from where a rename onto it is atomic. */
function temporaryBeside(file) {
    return (0,external_node_path_.join)((0,external_node_path_.dirname)(file), `.trunkguard-${process.pid}-${Date.now()}-${serial++}.tmp`);
}
/** Removes what a killed run left beside `files`, so that nobody commits it. */
function removeStaleTemporaries(files) {
    for (const directory of new Set(files.map(external_node_path_.dirname))) {
        try {
            for (const name of (0,external_node_fs_.readdirSync)(directory)) {
                const owner = NAME.exec(name)?.[1];
                if (owner !== undefined && !isRunning(Number(owner)))
                    (0,external_node_fs_.rmSync)((0,external_node_path_.join)(directory, name), { force: true });
            }
        }
        catch {
            // Another user's leftovers, or a directory that cannot be listed, are no reason to fail a finished write.
        }
    }
}
function isRunning(pid) {
    try {
        return process.kill(pid, 0);
    }
    catch (error) {
        return error.code !== 'ESRCH';
    }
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
    removeStaleTemporaries(done.map(({ file }) => file));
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
        const temporary = temporaryBeside(file);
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
    'apply-field-change': async () => (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("configuration"), __webpack_require__.e("packages/yaml"), __webpack_require__.e("packages/minimatch"), __webpack_require__.e("src/yaml"), __webpack_require__.e("src/tools"), __webpack_require__.e("src/secrets"), __webpack_require__.e("src/kubernetes"), __webpack_require__.e("packages/diff"), __webpack_require__.e("src/runtime/delivery"), __webpack_require__.e("src/change"), __webpack_require__.e("src/jobs/apply-field-change")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/apply-field-change/command.ts"))).default,
    'assert-no-merge-call': async () => (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("configuration"), __webpack_require__.e("src/runtime"), __webpack_require__.e("src/host"), __webpack_require__.e("packages/minimatch"), __webpack_require__.e("src/jobs/assert-no-merge-call"), __webpack_require__.e("src/jobs/assert-no-merge-call/model"), __webpack_require__.e("src/jobs/assert-no-merge-call/operations"), __webpack_require__.e("src/report"), __webpack_require__.e("src/jobs/assert-no-merge-call/rules")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/assert-no-merge-call/command.ts"))).default,
    'audit-repository': async () => (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("configuration"), __webpack_require__.e("src/runtime"), __webpack_require__.e("src/host"), __webpack_require__.e("packages/yaml"), __webpack_require__.e("packages/minimatch"), __webpack_require__.e("packages/zod"), __webpack_require__.e("packages/tar-stream"), __webpack_require__.e("packages/semver"), __webpack_require__.e("src/yaml"), __webpack_require__.e("src/deployment"), __webpack_require__.e("src/tools"), __webpack_require__.e("src/graph"), __webpack_require__.e("src/secrets"), __webpack_require__.e("src/host/github"), __webpack_require__.e("src/report"), __webpack_require__.e("src/jobs/audit-repository/rules"), __webpack_require__.e("src/jobs/audit-repository"), __webpack_require__.e("src/jobs/audit-repository/clusters"), __webpack_require__.e("src/jobs/audit-repository/workflows")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/audit-repository/command.ts"))).default,
    'backup-config': async () => (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("configuration"), __webpack_require__.e("src/runtime"), __webpack_require__.e("src/host"), __webpack_require__.e("packages/yaml"), __webpack_require__.e("packages/minimatch"), __webpack_require__.e("packages/zod"), __webpack_require__.e("packages/tar-stream"), __webpack_require__.e("packages/semver"), __webpack_require__.e("src/snapshot"), __webpack_require__.e("src/host/s3"), __webpack_require__.e("src/jobs/backup-config")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/backup-config/command.ts"))).default,
    check: async () => (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("configuration"), __webpack_require__.e("src/runtime"), __webpack_require__.e("src/host"), __webpack_require__.e("packages/yaml"), __webpack_require__.e("packages/minimatch"), __webpack_require__.e("packages/zod"), __webpack_require__.e("packages/tar-stream"), __webpack_require__.e("packages/semver"), __webpack_require__.e("src/yaml"), __webpack_require__.e("src/deployment"), __webpack_require__.e("src/tools"), __webpack_require__.e("src/graph"), __webpack_require__.e("src/kubernetes"), __webpack_require__.e("packages/diff"), __webpack_require__.e("src/merge"), __webpack_require__.e("src/jobs/assert-no-merge-call"), __webpack_require__.e("src/branch"), __webpack_require__.e("src/jobs/assert-no-merge-call/model"), __webpack_require__.e("src/jobs/assert-no-merge-call/operations"), __webpack_require__.e("src/jobs/yaml-three-way-merge"), __webpack_require__.e("src/report"), __webpack_require__.e("src/jobs/assert-no-merge-call/rules"), __webpack_require__.e("src/jobs/codeowners-path-filter"), __webpack_require__.e("src/jobs/validate-branch-name"), __webpack_require__.e("src/jobs/check")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/check/command.ts"))).default,
    'check-sync': async () => (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("configuration"), __webpack_require__.e("src/runtime"), __webpack_require__.e("src/host"), __webpack_require__.e("packages/yaml"), __webpack_require__.e("packages/minimatch"), __webpack_require__.e("packages/zod"), __webpack_require__.e("packages/tar-stream"), __webpack_require__.e("packages/semver"), __webpack_require__.e("src/yaml"), __webpack_require__.e("src/deployment"), __webpack_require__.e("src/tools"), __webpack_require__.e("src/graph"), __webpack_require__.e("src/kubernetes"), __webpack_require__.e("src/render"), __webpack_require__.e("src/jobs/check-sync")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/check-sync/command.ts"))).default,
    'codeowners-path-filter': async () => (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("configuration"), __webpack_require__.e("src/runtime"), __webpack_require__.e("src/host"), __webpack_require__.e("packages/yaml"), __webpack_require__.e("packages/minimatch"), __webpack_require__.e("packages/zod"), __webpack_require__.e("packages/tar-stream"), __webpack_require__.e("packages/semver"), __webpack_require__.e("src/deployment"), __webpack_require__.e("src/tools"), __webpack_require__.e("src/graph"), __webpack_require__.e("src/jobs/codeowners-path-filter")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/codeowners-path-filter/command.ts"))).default,
    init: async () => (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("configuration"), __webpack_require__.e("src/runtime"), __webpack_require__.e("src/host"), __webpack_require__.e("packages/yaml"), __webpack_require__.e("packages/minimatch"), __webpack_require__.e("packages/zod"), __webpack_require__.e("packages/tar-stream"), __webpack_require__.e("packages/semver"), __webpack_require__.e("src/deployment"), __webpack_require__.e("src/tools"), __webpack_require__.e("src/graph"), __webpack_require__.e("src/branch"), __webpack_require__.e("src/jobs/init")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/init/command.ts"))).default,
    'install-merge-driver': async () => (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("src/host"), __webpack_require__.e("src/jobs/install-merge-driver")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/install-merge-driver/command.ts"))).default,
    'promote-change': async () => (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("configuration"), __webpack_require__.e("src/runtime"), __webpack_require__.e("src/host"), __webpack_require__.e("packages/yaml"), __webpack_require__.e("packages/minimatch"), __webpack_require__.e("packages/zod"), __webpack_require__.e("packages/tar-stream"), __webpack_require__.e("packages/semver"), __webpack_require__.e("src/yaml"), __webpack_require__.e("src/deployment"), __webpack_require__.e("src/tools"), __webpack_require__.e("src/graph"), __webpack_require__.e("src/secrets"), __webpack_require__.e("src/kubernetes"), __webpack_require__.e("packages/diff"), __webpack_require__.e("src/merge"), __webpack_require__.e("src/runtime/delivery"), __webpack_require__.e("src/change"), __webpack_require__.e("src/jobs/promote-change"), __webpack_require__.e("src/environments")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/promote-change/command.ts"))).default,
    'render-diff': async () => (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("configuration"), __webpack_require__.e("src/runtime"), __webpack_require__.e("src/host"), __webpack_require__.e("packages/yaml"), __webpack_require__.e("packages/minimatch"), __webpack_require__.e("packages/zod"), __webpack_require__.e("packages/tar-stream"), __webpack_require__.e("packages/semver"), __webpack_require__.e("src/yaml"), __webpack_require__.e("src/deployment"), __webpack_require__.e("src/tools"), __webpack_require__.e("src/graph"), __webpack_require__.e("src/secrets"), __webpack_require__.e("src/kubernetes"), __webpack_require__.e("packages/diff"), __webpack_require__.e("src/render"), __webpack_require__.e("src/jobs/render-diff")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/render-diff/command.ts"))).default,
    replay: async () => (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("configuration"), __webpack_require__.e("src/runtime"), __webpack_require__.e("src/host"), __webpack_require__.e("packages/yaml"), __webpack_require__.e("packages/minimatch"), __webpack_require__.e("packages/zod"), __webpack_require__.e("packages/tar-stream"), __webpack_require__.e("packages/semver"), __webpack_require__.e("src/deployment"), __webpack_require__.e("src/jobs/replay")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/replay/command.ts"))).default,
    'require-checks': async () => (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("src/jobs/require-checks")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/require-checks/command.ts"))).default,
    'restore-config': async () => (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("src/runtime"), __webpack_require__.e("src/snapshot"), __webpack_require__.e("src/host/s3"), __webpack_require__.e("src/jobs/restore-config")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/restore-config/command.ts"))).default,
    'revert-change': async () => (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("configuration"), __webpack_require__.e("src/runtime"), __webpack_require__.e("src/host"), __webpack_require__.e("packages/yaml"), __webpack_require__.e("packages/minimatch"), __webpack_require__.e("src/yaml"), __webpack_require__.e("src/secrets"), __webpack_require__.e("src/kubernetes"), __webpack_require__.e("packages/diff"), __webpack_require__.e("src/merge"), __webpack_require__.e("src/runtime/delivery"), __webpack_require__.e("src/change"), __webpack_require__.e("src/jobs/revert-change")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/revert-change/command.ts"))).default,
    'validate-branch-name': async () => (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("src/runtime"), __webpack_require__.e("src/branch"), __webpack_require__.e("src/jobs/validate-branch-name")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/validate-branch-name/command.ts"))).default,
    'yaml-three-way-merge': async () => (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("configuration"), __webpack_require__.e("src/host"), __webpack_require__.e("packages/yaml"), __webpack_require__.e("packages/minimatch"), __webpack_require__.e("src/yaml"), __webpack_require__.e("src/kubernetes"), __webpack_require__.e("packages/diff"), __webpack_require__.e("src/merge"), __webpack_require__.e("src/jobs/yaml-three-way-merge")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/yaml-three-way-merge/command.ts"))).default,
};


/***/ }),

/***/ "./src/kubernetes/lists/identify.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   holdsResources: () => (/* binding */ holdsResources),
/* harmony export */   identifyElements: () => (/* binding */ identifyElements),
/* harmony export */   isCommandLine: () => (/* binding */ isCommandLine)
/* harmony export */ });
/* harmony import */ var _yaml_field_path_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/field-path.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/kubernetes/lists/identity.ts");
/* harmony import */ var _known_keys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/kubernetes/lists/known-keys.ts");




/**
 * The identity of each element, for each version of one list: by the configured key, else by the first built-in one
 * that every element has. Undefined for a list without a key. Keys may repeat within a version.
 */
function identifyElements(versions, place, rules) {
    for (const identify of candidates(versions, place, rules)) {
        if (!versions.every(([first]) => !first || identify(first)))
            continue;
        const identities = versions.map((elements) => elements.map((element) => identify(element) ?? byAlias(element)));
        if (identities.every((all) => all.every((identity) => identity !== undefined)))
            return identities;
    }
    return undefined;
}
function candidates(versions, place, rules) {
    const fields = rules.keyAt(place);
    if (fields)
        return fields.length === 0 ? [] : [fields[0] === '.' ? (0,_identity_js__WEBPACK_IMPORTED_MODULE_2__.byText)() : (0,_identity_js__WEBPACK_IMPORTED_MODULE_2__.byAnyOf)(fields)];
    if (holdsResources(place))
        return [_identity_js__WEBPACK_IMPORTED_MODULE_2__.byResource];
    if (isCommandLine(place.path))
        return [];
    const lone = /^(containers|initContainers)$/.test((0,_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_0__.lastKey)(place.path)) &&
        versions.every((elements) => elements.length <= 1) &&
        versions.flat().some((container) => !(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(container, 'name'));
    return lone ? [() => ({ key: 'container' })] : (0,_known_keys_js__WEBPACK_IMPORTED_MODULE_1__.knownIdentities)(place);
}
function byAlias(element) {
    return element.type === 'alias' ? { key: `*${element.name}` } : undefined;
}
/** The items of a `kind: List`, which count as documents. */
function holdsResources({ kind, path }) {
    return path.length === 1 && (0,_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_0__.lastKey)(path) === 'items' && (kind?.endsWith('List') ?? false);
}
/** The words of a command depend on each other, so two sides' changes to them never merge. */
function isCommandLine(path) {
    return /^(args|command)$/.test((0,_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_0__.lastKey)(path));
}


/***/ }),

/***/ "./src/kubernetes/lists/identity.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   byAnyOf: () => (/* binding */ byAnyOf),
/* harmony export */   byFields: () => (/* binding */ byFields),
/* harmony export */   byResource: () => (/* binding */ byResource),
/* harmony export */   byText: () => (/* binding */ byText)
/* harmony export */ });
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _resource_id_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/kubernetes/resource-id.ts");


/** By the values of `fields`, of which `a.b` is a nested one. Those in `optional` may be missing, and take its value. */
function byFields(fields, optional = {}) {
    return (element) => {
        const found = [];
        for (const field of fields) {
            const node = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(element, field) ?? (field.includes('.') ? (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(element, ...field.split('.')) : undefined);
            const text = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.textOf)(node) || (Object.hasOwn(optional, field) ? optional[field] : undefined);
            if (text === undefined)
                return undefined;
            if (text !== '')
                found.push([field, text]);
        }
        return found.length === 0
            ? undefined
            : { key: JSON.stringify(found), selector: { type: 'selector', fields: found } };
    };
}
/** By as many of `fields` as an element has. */
function byAnyOf(fields) {
    return byFields(fields, Object.fromEntries(fields.map((field) => [field, ''])));
}
/** A scalar, by the part of its text that `stem` leaves. */
function byText(stem = (text) => text) {
    return (element) => {
        const text = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.textOf)(element);
        return text === undefined ? undefined : { key: stem(text) };
    };
}
/** A Kubernetes object, by API group, kind, namespace and name. */
function byResource(element) {
    const id = (0,_resource_id_js__WEBPACK_IMPORTED_MODULE_1__.resourceId)(element);
    return id && { key: JSON.stringify([id.group, id.kind, id.namespace, id.name]) };
}


/***/ }),

/***/ "./src/kubernetes/lists/mode.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LIST_MODES: () => (/* binding */ LIST_MODES)
/* harmony export */ });
const LIST_MODES = ['strict', 'relaxed'];


/***/ }),

/***/ "./src/kubernetes/manifests.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HASH: () => (/* binding */ HASH),
/* harmony export */   UnreadableManifests: () => (/* binding */ UnreadableManifests),
/* harmony export */   documentsOf: () => (/* binding */ documentsOf),
/* harmony export */   kindlessDocument: () => (/* binding */ kindlessDocument),
/* harmony export */   metadataValues: () => (/* binding */ metadataValues),
/* harmony export */   partitionDocuments: () => (/* binding */ partitionDocuments),
/* harmony export */   resourcesOf: () => (/* binding */ resourcesOf),
/* harmony export */   withoutHashes: () => (/* binding */ withoutHashes)
/* harmony export */ });
/* harmony import */ var _text_pairing_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/text/pairing.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/parse.ts");
/* harmony import */ var _yaml_split_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/split.ts");
/* harmony import */ var _resources_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/kubernetes/resources.ts");





/** Stands for the suffix that a Kustomize generator makes from the content. */
const HASH = '-<hash>';
const GENERATED_NAME = /^ {2}name: (\S+)-[2456789bcdfghkmt]{10}$/m;
/** A renderer gave text that is not fit to read. The message quotes nothing. */
class UnreadableManifests extends Error {
}
/** The text of each document, without its marker. Most are the same on both sides, and are never parsed. */
function documentsOf(manifests) {
    return (0,_yaml_split_js__WEBPACK_IMPORTED_MODULE_1__.splitDocuments)(manifests).map(({ start, end }) => manifests.slice(start, end).replace(/^---[ \t]*\r?\n/, ''));
}
function resourcesOf(documents) {
    return documents.flatMap((document) => {
        const read = (0,_resources_js__WEBPACK_IMPORTED_MODULE_2__.readResources)(document);
        if ('failure' in read)
            throw new UnreadableManifests(read.failure);
        return read.resources;
    });
}
/** Why Helm's output cannot be installed although it renders: a document has content and no `kind`. */
function kindlessDocument(manifests) {
    const document = documentsOf(manifests).find((text) => !/^kind: *\w/m.test(text) &&
        (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_0__.parseDocuments)(text).some(({ root }) => root?.type === 'map' && root.pairs.length > 0 && !(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(root, 'kind'))));
    if (document === undefined)
        return undefined;
    return `${/^# Source: (.+)/m.exec(document)?.[1] ?? 'A template'} gives a document that has no kind.`;
}
/** The documents that both have, and those that only one has. */
function partitionDocuments(old, now) {
    const boxed = (texts) => texts.map((text) => ({ text }));
    const sorted = { same: [], old: [], now: [] };
    for (const { before, after, latest } of (0,_text_pairing_js__WEBPACK_IMPORTED_MODULE_4__.pairUp)(boxed(old), boxed(now), ({ text }) => text))
        sorted[before && after ? 'same' : before ? 'old' : 'now'].push(latest.text);
    return sorted;
}
/** Hides the hash in each generated name and in all references to it, except a Job's, which cannot take a new one. */
function withoutHashes(documents) {
    const generated = new Map();
    for (const document of documents) {
        const [line, stem] = (/^kind: (ConfigMap|Secret)$/m.test(document) && GENERATED_NAME.exec(document)) || [];
        if (line)
            generated.set(line.slice('  name: '.length), `${stem}${HASH}`);
    }
    if (generated.size === 0)
        return documents;
    return documents.map((document) => /^kind: Job$/m.test(document) ? document : document.replace(/[\w.-]+/g, (word) => generated.get(word) ?? word));
}
/** The values of a field of `metadata`, and of a few others at its depth, without parsing. */
function metadataValues(manifests, field) {
    return [...manifests.matchAll(new RegExp(`^ {2}${field}: *["']?([\\w.:-]+)`, 'gm'))].map((match) => match[1] ?? '');
}


/***/ }),

/***/ "./src/kubernetes/members.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   asChild: () => (/* binding */ asChild),
/* harmony export */   isReordered: () => (/* binding */ isReordered),
/* harmony export */   membersOf: () => (/* binding */ membersOf),
/* harmony export */   positionsByKey: () => (/* binding */ positionsByKey),
/* harmony export */   readRoots: () => (/* binding */ readRoots)
/* harmony export */ });
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/parse.ts");
/* harmony import */ var _yaml_template_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/template.ts");
/* harmony import */ var _lists_identify_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/kubernetes/lists/identify.ts");
/* harmony import */ var _resources_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/kubernetes/resources.ts");





/** The root of each document. Undefined for a template, for text that is no YAML, and for aliases without end. */
function readRoots(text) {
    // Helm and Kustomize take a lone CR for a line break, and this parser does not.
    if (/\r(?!\n)/.test(text))
        return undefined;
    const documents = (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_0__.parseDocuments)(text);
    const roots = documents.flatMap(({ root }) => root ?? []);
    if (documents.some((document) => document.problem ?? (0,_yaml_template_js__WEBPACK_IMPORTED_MODULE_3__.templateOffset)(text, document) !== undefined))
        return undefined;
    if (documents.some(({ aliases }) => aliases.length > 0) && 'failure' in (0,_resources_js__WEBPACK_IMPORTED_MODULE_2__.readResources)(text))
        return undefined;
    return roots.every((root) => root.type !== 'scalar' || root.text === '') ? roots : undefined;
}
/** Undefined unless the versions that exist are all maps, or all lists with a key. */
function membersOf(versions, place, rules) {
    if (versions.every((node) => !node || node.type === 'map')) {
        const maps = versions.map(_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.entriesOf);
        return [...new Set(maps.flatMap((map) => [...map.keys()]))].map((key) => ({
            key,
            segment: { type: 'key', key },
            nodes: maps.map((map) => map.get(key)),
            positions: [],
        }));
    }
    if (versions.some((node) => node && node.type !== 'list'))
        return undefined;
    const lists = versions.map(_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.itemsOf);
    const identities = (0,_lists_identify_js__WEBPACK_IMPORTED_MODULE_1__.identifyElements)(lists, place, rules);
    if (!identities)
        return undefined;
    const members = new Map();
    for (const [version, all] of identities.entries()) {
        const nth = counter();
        for (const [index, { key, selector }] of all.entries()) {
            const id = nth(key);
            const { nodes, positions } = members.get(id) ?? {
                nodes: versions.map(() => undefined),
                positions: versions.map(() => undefined),
            };
            [nodes[version], positions[version]] = [lists[version]?.[index], index];
            members.set(id, { key, segment: selector ?? { type: 'index', index }, nodes, positions });
        }
    }
    return [...members.values()];
}
/** For the members of two versions. */
function asChild({ segment, nodes: [before, after] }) {
    return { segment, before, after };
}
/** Whether the elements that two versions of a list share stand in a different order. */
function isReordered(members) {
    const shared = members.flatMap(({ positions: [from, to] }) => from === undefined || to === undefined ? [] : { from, to });
    return shared.sort((a, b) => a.from - b.from).some(({ to }, at) => to < (shared[at - 1]?.to ?? 0));
}
/** Elements that share a key are told apart by their order. */
function positionsByKey(identities) {
    const nth = counter();
    return new Map(identities.map(({ key }, at) => [nth(key), at]));
}
/** Prefixes each key with how often it has come so far. */
function counter() {
    const seen = new Map();
    return (key) => `${seen.set(key, (seen.get(key) ?? 0) + 1).get(key)} ${key}`;
}


/***/ }),

/***/ "./src/kubernetes/resource-id.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   annotationOf: () => (/* binding */ annotationOf),
/* harmony export */   describeResource: () => (/* binding */ describeResource),
/* harmony export */   isHook: () => (/* binding */ isHook),
/* harmony export */   resourceId: () => (/* binding */ resourceId),
/* harmony export */   resourcesIn: () => (/* binding */ resourcesIn)
/* harmony export */ });
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/node.ts");

/** Undefined for a node that has no `kind`. */
function resourceId(node) {
    const kind = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(node, 'kind'));
    if (!kind)
        return undefined;
    const apiVersion = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(node, 'apiVersion')) ?? '';
    return {
        group: apiVersion.slice(0, Math.max(apiVersion.indexOf('/'), 0)),
        kind,
        namespace: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(node, 'metadata', 'namespace')) || undefined,
        name: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(node, 'metadata', 'name')) || undefined,
    };
}
/** `Deployment/api`, or `Deployment/payments/api` with a namespace. */
function describeResource({ kind, namespace, name }) {
    return [kind, namespace, name].filter((part) => part !== undefined).join('/');
}
/** Empty for one that the resource lacks. */
function annotationOf(resource, name) {
    return (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(resource, 'metadata', 'annotations', name)) ?? '';
}
/** A Helm or Argo CD hook, which is deleted and made anew for each release. */
function isHook(resource) {
    return ['helm.sh/hook', 'argocd.argoproj.io/hook'].some((name) => annotationOf(resource, name) !== '');
}
function isResourceList(node) {
    return ((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(node, 'kind'))?.endsWith('List') ?? false) && (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(node, 'items')?.type === 'list';
}
/** The objects of a document: its root or, for a `kind: List`, its items. */
function resourcesIn(root) {
    const found = new Set(root ? [root] : []);
    for (const node of found)
        if (isResourceList(node))
            for (const item of (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.itemsOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(node, 'items')))
                found.add(item);
    return [...found].filter((node) => !isResourceList(node));
}


/***/ }),

/***/ "./src/kubernetes/resources.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readResources: () => (/* binding */ readResources)
/* harmony export */ });
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/parse.ts");
/* harmony import */ var _resource_id_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/kubernetes/resource-id.ts");



const MOST_EXPANDED_NODES = 200_000;
/** The objects in a stream of manifests. A document without a `kind` is none. A failure quotes nothing. */
function readResources(manifests) {
    const resources = [];
    for (const { root, aliases, problem } of (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_0__.parseDocuments)(manifests)) {
        if (problem) {
            const line = manifests.slice(0, problem.offset).split('\n').length;
            return { failure: `The manifests are not valid YAML: ${problem.message}.`, line };
        }
        if (aliases.length > 0 && expandedSize(root, new Map()) > MOST_EXPANDED_NODES) {
            return { failure: 'The aliases of a manifest expand past the limit of 200,000 values.' };
        }
        for (const node of (0,_resource_id_js__WEBPACK_IMPORTED_MODULE_1__.resourcesIn)(root)) {
            const id = (0,_resource_id_js__WEBPACK_IMPORTED_MODULE_1__.resourceId)(node);
            if (id)
                resources.push({ id, node });
        }
    }
    return { resources };
}
/** Infinite for a node that contains itself. */
function expandedSize(written, sizes) {
    const node = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.dealias)(written);
    if (node?.type !== 'map' && node?.type !== 'list')
        return 1;
    const known = sizes.get(node);
    if (known !== undefined)
        return known;
    sizes.set(node, Infinity);
    const children = node.type === 'list' ? node.items : node.pairs.map((pair) => pair.value);
    const size = children.reduce((sum, child) => sum + expandedSize(child, sizes), 1);
    sizes.set(node, size);
    return size;
}


/***/ }),

/***/ "./src/kubernetes/values.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   canonical: () => (/* binding */ canonical),
/* harmony export */   kubernetesValue: () => (/* binding */ kubernetesValue),
/* harmony export */   valueOf: () => (/* binding */ valueOf)
/* harmony export */ });
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _yaml_scalar_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/scalar-value.ts");


/** Kubernetes reads YAML 1.1, in which a plain `yes` is true and `0644` is octal. A long number keeps its digits as text. */
function kubernetesValue(scalar) {
    const { style, tag, text } = scalar;
    if (style === 'plain' && tag === undefined) {
        if (/^(y|Y|yes|Yes|YES|on|On|ON)$/.test(text))
            return true;
        if (/^(n|N|no|No|NO|off|Off|OFF)$/.test(text))
            return false;
        if (/^0[0-7]+$/.test(text))
            return parseInt(text, 8);
    }
    const value = (0,_yaml_scalar_value_js__WEBPACK_IMPORTED_MODULE_0__.scalarValue)(scalar);
    return typeof value === 'number' && !(Math.abs(value) <= Number.MAX_SAFE_INTEGER) ? text : value;
}
/** A node as data. `read` gives each scalar's value, and is told the keys on the way to it. */
function valueOf(written, read = kubernetesValue, keys = []) {
    const node = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_1__.dealias)(written);
    if (node?.type === 'list')
        return node.items.map((item) => valueOf(item, read, keys));
    if (node?.type !== 'map')
        return node?.type === 'scalar' ? read(node, keys) : null;
    return Object.fromEntries([...(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_1__.entriesOf)(node)].map(([key, value]) => [key, valueOf(value, read, [...keys, key])]));
}
/** Equal for equal values, whatever the order of their keys. */
function canonical(value) {
    return JSON.stringify(value, (_, each) => typeof each === 'object' && each !== null && !Array.isArray(each)
        ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1)))
        : each);
}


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
/* harmony export */   FAIL_ON: () => (/* binding */ FAIL_ON),
/* harmony export */   HAZARDS: () => (/* binding */ HAZARDS),
/* harmony export */   RENDER_CODES: () => (/* binding */ RENDER_CODES),
/* harmony export */   RENDER_FAILED: () => (/* binding */ RENDER_FAILED)
/* harmony export */ });
/* harmony import */ var _graph_unread_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/graph/unread.ts");

/** Every command that renders a target gives this. */
const RENDER_FAILED = {
    'render-failed': "A target does not render. The message has the program's own words, with any secret masked. check-sync also gives it for a target with no resources, and as a warning when only the parent commit fails, so that every resource counts as added.",
};
const HAZARDS = ['namespace-deleted', 'claim-deleted', 'crd-deleted', 'immutable-field'];
/** What `fail-on` takes. `all` stands for the hazards alone. */
const FAIL_ON = [...HAZARDS, 'resource-moved', 'not-rendered', 'all'];
const RENDER_CODES = {
    ...RENDER_FAILED,
    'already-broken': 'A deployment renders neither at the head nor at the base, so what the change does to it is unknown. Repair it, or make this a warning with `new-only`.',
    'render-repaired': 'A target renders at the head but was broken at the base. With nothing to compare, all its resources are shown as new.',
    'not-rendered': 'What the change does to a deployment is not known. As a warning: it needs something remote that is not fetched, a plugin, a command or a value that only the cluster has, or what deploys it does not render. As a notice: it is no Kubernetes target, nothing deploys it, or `render.skip` lists it.',
    'reaches-nothing': _graph_unread_js__WEBPACK_IMPORTED_MODULE_0__.REACHES_NOTHING,
    'nothing-to-compare': 'There is no base, as on a first push. The targets are rendered, and shown as new.',
    'unstable-value': 'A value differs between two renders of one commit, as a random password or a timestamp does. It does not count as a change, but every sync may apply a new one.',
    'namespace-deleted': 'A Namespace leaves the output. Pruning it deletes all that it holds.',
    'claim-deleted': 'A PersistentVolumeClaim leaves the output. Pruning it may delete its data.',
    'crd-deleted': 'A CustomResourceDefinition leaves the output. Pruning it deletes every object of its kind.',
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
    'output-too-large': "A step output is over GitHub's cap of 1 MB and was left empty. Read it from `report-file`.",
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
/** The headline, with a word on `report-only` where it turned a failure into exit 0. */
function verdictOf({ status, exitCode, headline }) {
    return status === 'failed' && exitCode === 0 ? `${headline} Not failing, as report-only is set.` : headline;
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
    'weak-protection': 'error',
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
;// CONCATENATED MODULE: ./src/host/checkout.ts










/** The directory that a command runs in, and the repository around it. Where a commit is undefined, the disk is meant. */
class Checkout {
    directory;
    root;
    git;
    objects;
    first;
    trees = new Map();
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
        if (!isInRepository(directory))
            return new Checkout(directory, directory, undefined);
        // A repository that git refuses to open is an error: as a plain directory, it would escape the base's policy.
        const git = new host_git.Git(directory);
        const [top, partial] = await Promise.all([
            git.run(['rev-parse', '--show-toplevel']),
            token && git.ask(['config', 'remote.origin.promisor']),
        ]);
        const root = external_node_fs_.realpathSync.native(top.toString().replace(/\n$/, ''));
        const env = partial ? await (0,credentials.credentialsFor)(git, token) : undefined;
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
        return this.cached('working', async () => (this.git ? (0,disk_tree.workingTree)(this.git, true) : (0,disk_tree.directoryTree)(this.root)));
    }
    /** The working tree without the files that git does not track. Outside git, every file. */
    trackedTree() {
        const { git } = this;
        return git ? this.cached('tracked', () => (0,disk_tree.workingTree)(git, false)) : this.tree(undefined);
    }
    /** One file, without listing the tree. Symlinks are followed while they stay inside it. */
    async readAt(commit, path) {
        if (commit !== undefined) {
            const object = await this.objects.read(`${commit}:${path}`);
            return object?.type === 'blob' ? object.bytes : undefined;
        }
        const file = (0,external_node_path_.join)(this.root, path);
        const inside = (0,external_node_fs_.existsSync)(file) && (0,files.relativeWithin)(this.root, (0,files.realPath)(file)) !== undefined;
        return inside && (0,external_node_fs_.statSync)(file).isFile() ? (0,files.readUserFile)(file, path) : undefined;
    }
    /** Whether anything has that name, be it a directory or a symlink that `readAt` cannot follow. */
    async hasEntry(commit, path) {
        if (commit !== undefined)
            return (await this.objects.read(`${commit}:${path}`)) !== undefined;
        const file = (0,external_node_path_.join)(this.root, path);
        const parent = (0,external_node_fs_.statSync)((0,external_node_path_.dirname)(file), { throwIfNoEntry: false });
        return parent?.isDirectory() === true && (0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false }) !== undefined;
    }
    async tracks(commit, path) {
        if (commit !== undefined)
            return this.hasEntry(commit, path);
        return (await this.git?.ask(['ls-files', '--', path])) !== undefined;
    }
    close() {
        this.objects.close();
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
function isInRepository(directory) {
    if (process.env.GIT_DIR || (0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, '.git')))
        return true;
    return (0,external_node_path_.dirname)(directory) !== directory && isInRepository((0,external_node_path_.dirname)(directory));
}

// EXTERNAL MODULE: ./src/host/event.ts
var host_event = __webpack_require__("./src/host/event.ts");
// EXTERNAL MODULE: ./src/host/refs.ts
var host_refs = __webpack_require__("./src/host/refs.ts");
// EXTERNAL MODULE: ./src/runtime/policy.ts
var policy = __webpack_require__("./src/runtime/policy.ts");
;// CONCATENATED MODULE: ./src/runtime/context.ts




async function createContext(inputs, surroundings) {
    const token = inputs.token ?? (process.env.GITHUB_TOKEN || process.env.GH_TOKEN || undefined);
    const checkout = await Checkout.open(inputs['working-directory'] ?? '.', token);
    const event = (0,host_event.readEvent)(checkout.directory, surroundings.frontDoor === 'action');
    const refs = new host_refs.Refs(checkout, event, { base: inputs['base-ref'], head: inputs['head-ref'] }, token);
    return { ...surroundings, checkout, event, token, refs, policy: new policy.Policy(checkout, refs, inputs.config) };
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
    const { headline, findings, existing, outputs, details = [] } = outcome;
    const status = outcome.incomplete ? 'could-not-run' : (0,_report_finding_js__WEBPACK_IMPORTED_MODULE_3__.hasErrors)(findings) ? 'failed' : 'passed';
    const exitCode = status === 'could-not-run' ? 2 : status === 'failed' && !reportOnly ? 1 : 0;
    return { command, status, exitCode, headline, findings, existing, outputs, details };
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
        return (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("configuration"), __webpack_require__.e("packages/yaml"), __webpack_require__.e("packages/minimatch"), __webpack_require__.e("packages/zod"), __webpack_require__.e("packages/tar-stream"), __webpack_require__.e("packages/semver")]).then(__webpack_require__.bind(__webpack_require__, "./src/runtime/config/parse.ts"))).parseConfig(bytes, file);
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

/***/ "./src/secrets/chart-values.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   literalTextOf: () => (/* binding */ literalTextOf),
/* harmony export */   secretTemplates: () => (/* binding */ secretTemplates),
/* harmony export */   takenBy: () => (/* binding */ takenBy)
/* harmony export */ });
/* unused harmony export makesSecret */
/* harmony import */ var _text_multimap_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/multimap.ts");
// Which of a chart's values may end up in a Secret, as far as the text of its templates tells.

const ACTION = /\{\{.*?\}\}/gs;
const CONDITION = /^\{\{-?\s*(else\s+)?if\b(?!.*:=)/s;
const METADATA = /^metadata:.*\n(?:(?:[ \t]|\{\{).*\n)*/gm;
/** After these, a template may reach any value: a file, or a template whose name is computed. */
const UNTRACEABLE = /\.(Files|Subcharts)\b|\b(include|template)\s+[^"\s]/;
function makesSecret(template) {
    return (/^kind:\s*["']?Secret\b|\bstringData\b/m.test(template) ||
        (/\bkind["']?\s*:\s*["']?(Secret\b|\{\{)/.test(template) && /\bdata["']?\s*:/.test(template)));
}
/** The part of some templates that decides their Secrets' data: those that make one, and all that these include. */
function secretTemplates(templates, values) {
    const defined = new Map();
    const parts = templates.flatMap((text) => text.split(/(?=\{\{-?\s*define\s)/));
    for (const part of parts)
        (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_0__.append)(defined, /^\{\{-?\s*define\s+"([^"]*)"/.exec(part)?.[1] ?? '', part);
    const makers = templates.filter(makesSecret);
    const reached = new Set(makers.map((text) => text.replace(METADATA, variablesIn)));
    for (const text of reached) {
        for (const action of actionsIn(text)) {
            for (const [, name = ''] of action.matchAll(/\b(?:include|template)\s+"([^"]+)"/g))
                for (const part of defined.get(name) ?? [])
                    reached.add(part);
            if (/\btpl\b/.test(action))
                reached.add(values.flatMap(actionsIn).join('\n'));
        }
    }
    return [...reached];
}
/** A subchart's values lie under its name, so a template's keys may start anywhere in a value's. */
function takenBy(templates) {
    const actions = templates.flatMap(actionsIn);
    if (actions.some((action) => UNTRACEABLE.test(action.replace(/"[^"]*"/g, '""'))))
        return () => true;
    const chains = actions
        .flatMap((action) => [
        ...action.matchAll(/(index\s+)?[\w$.]*?(?:\.Values\b|"Values")((?:\.\w+)*)((?:\s+"[^"]*")*)/g),
    ])
        .map(([, index, fields = '', quoted = '']) => fields + (index ? quoted.replace(/\s+"([^"]*)"/g, '.$1') : ''));
    const distinct = [...new Set(chains)];
    return (keys) => distinct.some((chain) => `.${keys.join('.')}.`.includes(`${chain}.`));
}
/** A template without its code: its plain text, and each string that is not a name, a key or a message, on a line. */
function literalTextOf(template) {
    const strings = actionsIn(template)
        .map((action) => action.replace(/\b(define|include|template|required|fail|printf|index\s+\S+)\s+"[^"]*"/g, ''))
        .flatMap((action) => (/^\{\{-?\s*\/\*/.test(action) ? [] : (action.match(/"[^"]*"|`[^`]*`/g) ?? [])));
    return [template.replace(ACTION, '\n'), ...strings.map((text) => text.slice(1, -1))].join('\n');
}
/** A condition decides whether something is written, and gives it no value. */
function actionsIn(text) {
    return (text.match(ACTION) ?? []).filter((action) => !CONDITION.test(action));
}
/** A name or a label is no secret, but what is set among them may be used further down. */
function variablesIn(metadata) {
    const kept = actionsIn(metadata).filter((action) => /:=|^\{\{-?\s*(with|range)\b/.test(action));
    return `${kept.join('\n')}\n`;
}


/***/ }),

/***/ "./src/secrets/credentials.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CREDENTIAL_VARIABLE: () => (/* binding */ CREDENTIAL_VARIABLE),
/* harmony export */   assignsCredential: () => (/* binding */ assignsCredential),
/* harmony export */   isCredential: () => (/* binding */ isCredential),
/* harmony export */   namesCredential: () => (/* binding */ namesCredential),
/* harmony export */   namesSecretReference: () => (/* binding */ namesSecretReference),
/* harmony export */   passwordsInUrls: () => (/* binding */ passwordsInUrls)
/* harmony export */ });
/* harmony import */ var _yaml_scalar_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/scalar-value.ts");
/* harmony import */ var _encryption_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/secrets/encryption.ts");


/** How the name of a credential ends, in any case. `_` stands for any separator or none. */
const ENDINGS = [
    'pass(word|wd|phrase)',
    // nginx's `proxy_pass` and its kin hold an address, and a shell's `PWD` a directory.
    '(?<![a-z])(?<!(proxy|fastcgi|uwsgi|scgi|grpc)_)pass',
    '(?<![a-z]|^)pwd',
    'token',
    '(api|private|secret|access|encryption|signing)_key',
    '(client|jwt|api|app|session|cookie)_secret',
]
    .join('|')
    .replaceAll('_', '[_.-]?');
const CREDENTIAL = new RegExp(`(${ENDINGS})$`, 'i');
const REFERENCE = /secret(Name|Ref|KeyRef|StoreRef)$|existing[_.-]?secret(.*(key|name))?$|pullSecrets?$|^(remoteRef|dataFrom)$/i;
/** The keys under which charts take a map of secret values. */
const SECRET_MAP = /^(secrets|secretEnv|envSecrets?)$/;
/** Occurs in every text that has an upper-case variable with a credential's name. */
const CREDENTIAL_VARIABLE = new RegExp(`(${ENDINGS.toUpperCase()})\\b`);
/** Whether a field says where a secret is kept, as `secretName` and `existingSecret` do. Its value is no secret. */
function namesSecretReference(name) {
    return REFERENCE.test(name);
}
/** Whether the name alone says that its value is a credential, as `DB_PASSWORD` and `apiKey` do. */
function namesCredential(name) {
    return CREDENTIAL.test(name.replace(/([a-z\d])(P)/g, '$1_$2')) && !namesSecretReference(name);
}
/** Also true for a name such as `TLS_SECRET`, which may hold a secret or a Secret's name: withheld, but not reported. */
function mayNameCredential(name) {
    return namesCredential(name) || (/secret$/i.test(name) && !namesSecretReference(name));
}
/** The password of each URL in `text` that has one. */
function passwordsInUrls(text) {
    return [...text.matchAll(/:\/\/[^\s/:@]*:([^\s/@]+)@/g)].map(([, password = '']) => password);
}
/** Whether the scalar at `path` may be a credential, by its name or by a line of its text. */
function isCredential(path, node) {
    if (node.type !== 'scalar' || node.text === '' || /boolean|null/.test((0,_yaml_scalar_value_js__WEBPACK_IMPORTED_MODULE_0__.scalarType)(node)))
        return false;
    const keys = path.map((segment) => (segment.type === 'key' ? segment.key : ''));
    const key = keys.pop() ?? '';
    return (mayNameCredential(key === 'value' ? nameIn(path.at(-2)) : key) ||
        (keys.some((parent) => SECRET_MAP.test(parent)) && !/name$/i.test(key)) ||
        node.text.split('\n').some(assignsCredential));
}
/** Whether a line is like `DB_PASSWORD=…`, or has a URL with a password, a private key or an encrypted value. */
function assignsCredential(line) {
    const name = /^[\s-]*["']?([\w.-]+)["']?\s*(?:=|: )\s*(?!true\b|false\b)\S/.exec(line)?.[1] ?? '';
    const hasPassword = passwordsInUrls(line).some((password) => !password.includes('$'));
    return mayNameCredential(name) || hasPassword || (0,_encryption_js__WEBPACK_IMPORTED_MODULE_1__.isEncrypted)(line) || line.includes('PRIVATE KEY-----');
}
function nameIn(segment) {
    if (segment?.type === 'selector')
        return segment.fields.find(([key]) => key === 'name')?.[1] ?? '';
    return segment?.type === 'key' ? segment.key : '';
}


/***/ }),

/***/ "./src/secrets/encryption.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isEncrypted: () => (/* binding */ isEncrypted),
/* harmony export */   isSopsValue: () => (/* binding */ isSopsValue)
/* harmony export */ });
/** What SOPS, git-crypt, Ansible Vault, age and PGP leave. */
const ENCRYPTED = /ENC\[[A-Z\d_]+,|^\0GITCRYPT|^\$ANSIBLE_VAULT;|-----BEGIN (AGE ENCRYPTED FILE|PGP MESSAGE)-----|^age-encryption\.org/;
/** Whether a value or a file is encrypted, wholly or in part. */
function isEncrypted(text) {
    return ENCRYPTED.test(text);
}
/** Whether a whole value is one that SOPS encrypted. */
function isSopsValue(text) {
    return text.startsWith('ENC[AES256_GCM,data:');
}


/***/ }),

/***/ "./src/secrets/input-values.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   misplacedIn: () => (/* binding */ misplacedIn),
/* harmony export */   secretScalars: () => (/* binding */ secretScalars),
/* harmony export */   secretValuesIn: () => (/* binding */ secretValuesIn),
/* harmony export */   valuesByLine: () => (/* binding */ valuesByLine)
/* harmony export */ });
/* harmony import */ var _kubernetes_members_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/kubernetes/members.ts");
/* harmony import */ var _kubernetes_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/kubernetes/values.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _yaml_go_field_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/yaml/go-field.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _credentials_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/secrets/credentials.ts");
/* harmony import */ var _nodes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/secrets/nodes.ts");
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/secrets/places.ts");
// The secret values in one text of a render's input.








/** A generator's `key=value` literal, or a patch in a string, holds values of its own. */
function secretScalars(root) {
    return [...(0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__.secretNodes)(root)].flatMap((node) => node.type === 'scalar' ? [node.text, ...valuesByLine(node.text)] : []);
}
/** A credential among a ConfigMap's literals, and a `key=value` that stands where a secret generator takes a file. */
function misplacedIn(root, fileNames) {
    const entries = [];
    (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.walk)(root, (node) => {
        if (node.type !== 'map')
            return;
        const literals = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.itemsOf)((0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_6__.fieldOf)(node, 'literals')).map((item) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.textOf)(item) ?? '');
        const sources = (0,_places_js__WEBPACK_IMPORTED_MODULE_4__.secretFieldsOf)(node).flatMap((field) => (field.form === 'file' && (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.textOf)(field.node)) || []);
        entries.push(...literals.filter((literal) => literal.split('\n').some(_credentials_js__WEBPACK_IMPORTED_MODULE_2__.assignsCredential)));
        entries.push(...sources.filter((source) => source.includes('=') && !fileNames.has((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_7__.nameOf)(afterKey(source)))));
    });
    return entries.map(afterKey).flatMap((value) => [value, ...valuesByLine(value)]);
}
function afterKey(entry) {
    return entry.replace(/^[^=]*=/, '');
}
/** Of a chart's values: the credentials, the data of Secrets, and those that `isTaken` says a Secret takes. */
function secretValuesIn(text, isTaken) {
    const roots = (0,_kubernetes_members_js__WEBPACK_IMPORTED_MODULE_0__.readRoots)(text);
    const found = roots ? roots.flatMap(secretScalars) : valuesByLine(text);
    const named = (...keys) => keys.map((key) => ({ type: 'key', key }));
    for (const root of roots ?? []) {
        (0,_kubernetes_values_js__WEBPACK_IMPORTED_MODULE_1__.valueOf)(root, (scalar, keys) => {
            const isData = keys.some((key) => key === 'data' || key === 'stringData');
            if (isData || isTaken(keys) || (0,_credentials_js__WEBPACK_IMPORTED_MODULE_2__.isCredential)(named(...keys), scalar))
                found.push(scalar.text);
            if (scalar.text.includes('valuesInline'))
                found.push(...valuesByLine(scalar.text));
            return null;
        });
        (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.walk)(root, (node) => {
            const [name, value] = [(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.valueAt)(node, 'name')), (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.valueAt)(node, 'value')];
            if (name && value && (0,_credentials_js__WEBPACK_IMPORTED_MODULE_2__.isCredential)(named(name, 'value'), value))
                found.push((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.textOf)(value) ?? '');
        });
    }
    // Flags and small numbers would mask half of any message.
    return found.filter((value) => !/^(true|false|null|\d{0,3})$/.test(value));
}
/** What follows the key on each line, for text whose structure is not known. The fields that name things are spared. */
function valuesByLine(text) {
    return text
        .split('\n')
        .filter((line) => !/^[\s-]*(#|(apiVersion|kind|name|namespace|type|op|path):\s)/.test(line))
        .map((line) => line.replace(/^[\s-]*(["']?[\w./-]+["']?:(\s+|$))?/, '').trim())
        .flatMap((value) => [value, value.replace(/^["']?[\w.-]+=/, '')])
        .flatMap((value) => [
        value,
        value.replace(/^["'[{*&!]+|["'\]},]+$/g, ''),
        ...(value.match(/(?<=")[^"]{8,}(?=")/g) ?? []),
    ])
        .filter((value) => value !== '' && !value.includes('{{'));
}


/***/ }),

/***/ "./src/secrets/mask-text.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   maskAll: () => (/* binding */ maskAll),
/* harmony export */   maskCredentials: () => (/* binding */ maskCredentials),
/* harmony export */   redactMessage: () => (/* binding */ redactMessage)
/* harmony export */ });
/* harmony import */ var _text_regexp_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/text/regexp.ts");
/* harmony import */ var _nodes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/secrets/nodes.ts");


/** A shorter value is masked only as a word of its own, since it is also a part of many others. */
const LEAST_DISTINCT = 8;
/** A value as it may be quoted: whole or line by line, escaped, and in or out of Base64. */
function spellingsOf(value) {
    const decoded = /^[A-Za-z\d+/\s]{4,}={0,2}\s*$/.test(value) ? Buffer.from(value, 'base64').toString() : '';
    const plain = [value, /[^\P{Cc}\s]|\ufffd/u.test(decoded) ? '' : decoded];
    return [...plain, ...plain.flatMap((text) => text.split('\n')), Buffer.from(value).toString('base64')]
        .map((text) => text.trim())
        .flatMap((text) => [text, JSON.stringify(text).slice(1, -1)])
        .filter((text) => /[\p{L}\p{N}]/u.test(text) || text.length >= LEAST_DISTINCT);
}
/** `text` with every one of `secrets` masked, the longest first. */
function maskAll(text, secrets) {
    const present = [...secrets].filter((secret) => text.includes(secret)).sort((a, b) => b.length - a.length);
    return present.reduce((masked, secret) => {
        if (secret.length >= LEAST_DISTINCT)
            return masked.replaceAll(secret, _nodes_js__WEBPACK_IMPORTED_MODULE_0__.MASK);
        return masked.replace(new RegExp(String.raw `(?<![\p{L}\p{N}])${(0,_text_regexp_js__WEBPACK_IMPORTED_MODULE_1__.escapeRegExp)(secret)}(?![\p{L}\p{N}])`, 'gu'), _nodes_js__WEBPACK_IMPORTED_MODULE_0__.MASK);
    }, text);
}
/** The ways in which Go programs print an object's data, a value cut short, and a string's bytes. */
const QUOTATIONS = [
    [/(\b(?:data|stringData|literals|value)\\*["']?:\s*)(?:[{[]|map\[|\n)[^]*/i, `$1${_nodes_js__WEBPACK_IMPORTED_MODULE_0__.MASK}`],
    [/(!!\w+ )`[^`]*`/g, `$1${_nodes_js__WEBPACK_IMPORTED_MODULE_0__.MASK}`],
    [/\[\d+( \d+)+\]/g, _nodes_js__WEBPACK_IMPORTED_MODULE_0__.MASK],
    [/(invalid map key: ).*/g, `$1${_nodes_js__WEBPACK_IMPORTED_MODULE_0__.MASK}`],
    [/(unknown anchor )'.*'/g, `$1${_nodes_js__WEBPACK_IMPORTED_MODULE_0__.MASK}`],
];
/** A renderer's message without the secrets of its input. The names of `files` stay readable. */
function redactMessage(message, secrets, files) {
    if (secrets.length === 0)
        return message;
    const spellings = new Set(secrets.flatMap(spellingsOf));
    const cut = QUOTATIONS.reduce((text, [pattern, mask]) => text.replace(pattern, mask), message);
    const isFile = (word) => files.some((file) => `/${file}`.endsWith(`/${word}`));
    let [redacted, from] = ['', 0];
    for (const { 0: word, index } of cut.matchAll(/(?<![\w./-])[\w./-]+\.(?:ya?ml|tpl)(?::\d+)*/g)) {
        if (!isFile(word.replace(/:.*/, '')))
            continue;
        redacted += maskAll(cut.slice(from, index), spellings) + word;
        from = index + word.length;
    }
    return redacted + maskAll(cut.slice(from), spellings);
}
/** Source code without the tokens and URL passwords that are written into it. Variables stay readable. */
function maskCredentials(code) {
    return code
        .replace(/\b(gh[pousr]_|github_pat_|glpat-)[\w-]{8,}/g, `$1${_nodes_js__WEBPACK_IMPORTED_MODULE_0__.MASK}`)
        .replace(/(\/\/[^\s:/@]+:)[^\s$@{][^\s@]*@/g, `$1${_nodes_js__WEBPACK_IMPORTED_MODULE_0__.MASK}@`);
}


/***/ }),

/***/ "./src/secrets/nodes.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MASK: () => (/* binding */ MASK),
/* harmony export */   mayHoldSecrets: () => (/* binding */ mayHoldSecrets),
/* harmony export */   secretNodes: () => (/* binding */ secretNodes),
/* harmony export */   uncopyableNodes: () => (/* binding */ uncopyableNodes)
/* harmony export */ });
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/secrets/places.ts");


/** Stands in for a secret value wherever one would be shown. */
const MASK = '***';
/**
 * Every node of a document that is, or lies inside, a value that must never be shown. Keys are not secret. It looks at
 * any depth, so also in a List or a chart's `extraObjects`, and follows aliases back to their anchors.
 */
function secretNodes(root) {
    const secrets = new Set();
    if (!root)
        return secrets;
    (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_1__.walk)(root, (node) => {
        if (node.type === 'scalar' && (0,_places_js__WEBPACK_IMPORTED_MODULE_0__.embedsSecret)(node.text))
            secrets.add(node);
        if (node.type !== 'map')
            return;
        for (const field of (0,_places_js__WEBPACK_IMPORTED_MODULE_0__.secretFieldsOf)(node))
            if (field.node && field.form !== 'file')
                secrets.add(field.node);
    });
    return withDescendants(secrets);
}
/** What must not be copied to another environment: secrets, their generators, and what only one cluster can decrypt. */
function uncopyableNodes(root) {
    const bound = [(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_1__.valueAt)(root, 'spec', 'encryptedData'), (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_1__.valueAt)(root, 'sops'), (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_1__.valueAt)(root, 'secretGenerator')];
    return withDescendants(new Set([...secretNodes(root), ...bound.flatMap((node) => node ?? [])]));
}
/** A cheap test for text that is not parsed. When it is false, `secretNodes` finds nothing. */
function mayHoldSecrets(text) {
    return _places_js__WEBPACK_IMPORTED_MODULE_0__.PLACES.some(({ marks }) => marks.every((mark) => mark.test(text)));
}
function withDescendants(nodes) {
    // A Set's iterator also visits what is added on the way, each node once.
    for (const node of nodes) {
        if (node.type === 'alias' && node.target)
            nodes.add(node.target);
        if (node.type === 'list')
            for (const item of node.items)
                nodes.add(item);
        if (node.type === 'map')
            for (const { value } of node.pairs)
                nodes.add(value);
    }
    return nodes;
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

/***/ "./src/text/glob.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compileGlobs: () => (/* binding */ compileGlobs),
/* harmony export */   compilePathGlobs: () => (/* binding */ compilePathGlobs)
/* harmony export */ });
/* harmony import */ var minimatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./node_modules/minimatch/dist/esm/index.min.js");
/* harmony import */ var _wildcard_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/text/wildcard.ts");


/** Wildcards match dotfiles, and `!`, `#` and `+(…)` mean nothing special. */
const OPTIONS = { dot: true, noext: true, nonegate: true, nocomment: true, platform: 'linux' };
/** A test for whether a name matches any of the globs as a whole. */
function compileGlobs(globs) {
    const matchers = globs.map(compileGlob);
    return (name) => matchers.some((matcher) => matcher.match(name));
}
/** A class in brackets, or one character with its escape. */
const TOKEN = /\[[!^]?\]?(?:\[:\w+:\]|\\.|[^\]\\])*\]|\\?./gsu;
/** minimatch makes a regular expression of each segment, whose backtracking grows by a power with every star. */
function compileGlob(glob) {
    const matcher = new minimatch__WEBPACK_IMPORTED_MODULE_0__.Minimatch(glob, OPTIONS);
    for (const segment of matcher.set.flat()) {
        if (!(segment instanceof RegExp))
            continue;
        const tokens = segment._glob?.match(TOKEN) ?? [];
        if (tokens.filter((token) => token === '*').length < 3)
            continue;
        // The letter in front keeps a dot from being read as a directory.
        const steps = tokens.map((token) => (token === '*' ? undefined : new minimatch__WEBPACK_IMPORTED_MODULE_0__.Minimatch(`x${token}`, OPTIONS)));
        const test = (name) => (0,_wildcard_js__WEBPACK_IMPORTED_MODULE_1__.matchSequence)(steps, [...name], (step) => !step, (step, char) => step?.match(`x${char}`) ?? false);
        Object.defineProperty(segment, 'test', { value: test });
    }
    return matcher;
}
/** Like `compileGlobs`, for paths from the root of a tree: a glob that names a directory covers all below it. */
function compilePathGlobs(globs) {
    const bare = globs.map((glob) => glob.replace(/^(\.?\/)+|\/$/g, ''));
    if (bare.some((glob) => glob === '' || glob === '.' || glob === '**'))
        return () => true;
    return compileGlobs(bare.flatMap((glob) => (glob.endsWith('/**') ? [glob] : [glob, `${glob}/**`])));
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

/***/ "./src/text/pairing.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   pairUp: () => (/* binding */ pairUp)
/* harmony export */ });
/* harmony import */ var _multimap_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/multimap.ts");

/** Pairs items that have the same key, in order, trying each key on what is left. Every item is in one pair. */
function pairUp(old, now, ...keys) {
    const partners = new Map();
    const unpaired = new Set(old);
    for (const keyOf of keys) {
        const waiting = (0,_multimap_js__WEBPACK_IMPORTED_MODULE_0__.groupBy)([...unpaired].reverse(), keyOf);
        waiting.delete(undefined);
        for (const item of now) {
            const partner = partners.has(item) ? undefined : waiting.get(keyOf(item))?.pop();
            if (partner && unpaired.delete(partner))
                partners.set(item, partner);
        }
    }
    return [
        ...now.map((after) => ({ before: partners.get(after), after, latest: after })),
        ...[...unpaired].map((before) => ({ before, after: undefined, latest: before })),
    ];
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

/***/ "./src/text/version-ranges.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isExact: () => (/* binding */ isExact),
/* harmony export */   isRange: () => (/* binding */ isRange),
/* harmony export */   pickVersion: () => (/* binding */ pickVersion)
/* harmony export */ });
/* harmony import */ var semver__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./node_modules/semver/index.js");
/* harmony import */ var semver__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(semver__WEBPACK_IMPORTED_MODULE_0__);

/** Whether `wanted` names one version, and no range. */
const isExact = (wanted) => /^v?\d+\.\d+\.\d+([-+][\w.+-]+)?$/.test(wanted);
const isRange = (wanted) => !isExact(wanted) && alternativesOf(wanted).every((terms) => terms.every((term) => rangeOf(term) !== null));
/** The version that Helm takes: the one that is spelled as `wanted`, or else the highest that satisfies it. */
function pickVersion(versions, wanted) {
    if (versions.includes(wanted))
        return wanted;
    const alternatives = alternativesOf(wanted);
    const [highest] = versions
        .flatMap((text) => {
        const version = parseVersion(text);
        return version && alternatives.some((terms) => satisfies(version, terms)) ? { text, version } : [];
    })
        .sort((a, b) => b.version.compare(a.version));
    return highest?.text;
}
/** Helm reads `1.2` as `1.2.0`. */
function parseVersion(text) {
    return /^v?\d+(\.\d+)?$/.test(text) ? semver__WEBPACK_IMPORTED_MODULE_0___default().coerce(text) : semver__WEBPACK_IMPORTED_MODULE_0___default().parse(text, { loose: true });
}
/** Helm's ranges are npm's with more spellings: commas between terms, `!=`, `=>` and `=<`. */
function alternativesOf(range) {
    const spelled = range.replace(/=([<>])/g, '$1=').replace(/([<>=~^])\s+/g, '$1');
    return spelled.split('||').map((terms) => terms.match(/[^\s,]+(\s+-\s+[^\s,]+)?/g) ?? ['*']);
}
const rangeOf = (term) => semver__WEBPACK_IMPORTED_MODULE_0___default().validRange(term.replace(/^!=/, ''));
/** Unlike npm, Helm admits the prereleases of every version once a term names a prerelease. */
function satisfies(version, terms) {
    const includePrerelease = terms.some((term) => /^[^+]*[\dxX*]-\w/.test(term));
    if (version.prerelease.length > 0 && !includePrerelease)
        return false;
    return terms.every((term) => semver__WEBPACK_IMPORTED_MODULE_0___default().satisfies(version, term.replace(/^!=/, ''), { includePrerelease }) !== term.startsWith('!='));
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

/***/ "./src/tools/argocd/application-sets/budget.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Budget: () => (/* binding */ Budget),
/* harmony export */   MOST_SIZE: () => (/* binding */ MOST_SIZE),
/* harmony export */   TooLarge: () => (/* binding */ TooLarge)
/* harmony export */ });
/** Work is counted in characters. */
const MOST_WORK = 200_000_000;
const MOST_DEPTH = 100;
const NODE = 16;
const STEP = 100;
/** More than Kubernetes stores in one object. */
const MOST_SIZE = 4_000_000;
class TooLarge extends Error {
}
/** Bounds the time and memory that one ApplicationSet takes, since it comes from the change under review. */
class Budget {
    left = MOST_WORK;
    spend(amount = STEP) {
        this.left -= amount;
        if (this.left < 0)
            throw new TooLarge();
    }
    /** Pays for one walk over `data`, which is safe to walk afterwards, whatever its aliases share. */
    admit(data) {
        let size = 0;
        const walk = (value, depth) => {
            size += NODE + (typeof value === 'string' ? value.length : 0);
            if (size > MOST_SIZE || depth > MOST_DEPTH)
                throw new TooLarge();
            if (typeof value !== 'object' || value === null)
                return;
            for (const key in value) {
                size += key.length;
                walk(Reflect.get(value, key), depth + 1);
            }
        };
        walk(data, 0);
        this.spend(size);
        return data;
    }
}


/***/ }),

/***/ "./src/tools/argocd/application-sets/cluster-secrets.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   declaredClusters: () => (/* binding */ declaredClusters),
/* harmony export */   withoutCredentials: () => (/* binding */ withoutCredentials)
/* harmony export */ });
/* harmony import */ var _yaml_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/data.ts");
/* harmony import */ var _yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/data-access.ts");
/* harmony import */ var _yaml_documents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/documents.ts");
/* harmony import */ var _go_template_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/argocd/application-sets/go-template/text.ts");
/* harmony import */ var _unknown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tools/argocd/application-sets/unknown.ts");





const SECRET_TYPE = 'argocd.argoproj.io/secret-type';
/** The values of a cluster's Secret that are no credentials. */
const TOLD = ['name', 'server', 'project'];
/** It holds the whole Secret. */
const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';
/** The clusters whose Secrets the repository deploys beside the set. */
async function declaredClusters({ object, clusterOf, deployer, budget }) {
    const query = { kind: 'Secret', namespace: object.namespace, label: SECRET_TYPE };
    const { objects, files } = await clusterOf(object).find(query);
    const namesByFile = await deployer.builder.sources.load(files, readNames);
    return objects
        .filter((secret) => (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.textAt)(secret, 'metadata', 'labels', SECRET_TYPE) === 'cluster')
        .map((secret) => {
        budget.spend(files.length);
        const [name, server, project] = TOLD.map((key) => clusterField(secret, key));
        const [labels, annotations] = [stringsAt(secret, 'labels'), stringsAt(secret, 'annotations')];
        const metadata = Object.keys(annotations).length > 0 ? { labels, annotations } : { labels };
        const own = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.textAt)(secret, 'metadata', 'name');
        const nameNormalized = (0,_unknown_js__WEBPACK_IMPORTED_MODULE_3__.isKnown)(name) ? (0,_go_template_text_js__WEBPACK_IMPORTED_MODULE_2__.normalizeName)(name ?? '') : (0,_unknown_js__WEBPACK_IMPORTED_MODULE_3__.unknown)(`nameNormalized of ${own}`);
        const defining = files.filter((file) => namesByFile.get(file)?.includes(own));
        const fields = { name, nameNormalized, server, project, metadata };
        return { fields: budget.admit(fields), labels, inputs: defining.length > 0 ? defining : files };
    });
}
/** A Secret in which all values but a cluster's name, address and project are unknown. */
function withoutCredentials(secret) {
    const told = Object.fromEntries(TOLD.map((key) => [key, clusterField(secret, key)]));
    const metadata = (0,_unknown_js__WEBPACK_IMPORTED_MODULE_3__.isFields)(secret.metadata) ? secret.metadata : {};
    return {
        ...secret,
        metadata: { ...metadata, annotations: stringsAt(secret, 'annotations') },
        data: (0,_unknown_js__WEBPACK_IMPORTED_MODULE_3__.openFields)('data.'),
        stringData: (0,_unknown_js__WEBPACK_IMPORTED_MODULE_3__.openFields)('stringData.', told),
    };
}
/** Unknown if it is encrypted or a placeholder, or is a URL with a password. */
function clusterField(secret, key) {
    const stored = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.textAt)(secret, 'data', key) ?? '';
    const decoded = /^[\w+/=\s]*$/.test(stored) ? Buffer.from(stored, 'base64').toString() : undefined;
    const text = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.textAt)(secret, 'stringData', key) ?? decoded;
    const isHidden = text === undefined || /^ENC\[|^<.*>$|:\/\/[^/]*@/.test(text);
    return isHidden ? (0,_unknown_js__WEBPACK_IMPORTED_MODULE_3__.unknown)(`${key} of ${(0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.textAt)(secret, 'metadata', 'name')}`) : text;
}
function stringsAt(secret, key) {
    const entries = Object.entries((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.at)(secret, 'metadata', key) ?? {})
        .filter(([name, value]) => name !== LAST_APPLIED && typeof value !== 'object')
        .map(([name, value]) => [name, String(value).startsWith('ENC[') ? (0,_unknown_js__WEBPACK_IMPORTED_MODULE_3__.unknown)(name) : String(value)]);
    return { ...Object.fromEntries(entries), [_unknown_js__WEBPACK_IMPORTED_MODULE_3__.OF_STRINGS]: true };
}
function readNames(bytes) {
    return (0,_yaml_documents_js__WEBPACK_IMPORTED_MODULE_1__.readDocuments)(bytes).roots.map((root) => (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.textAt)((0,_yaml_data_js__WEBPACK_IMPORTED_MODULE_0__.toData)(root), 'metadata', 'name'));
}


/***/ }),

/***/ "./src/tools/argocd/application-sets/clusters.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fromClusters: () => (/* binding */ fromClusters)
/* harmony export */ });
/* harmony import */ var _yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/data-access.ts");
/* harmony import */ var _cluster_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tools/argocd/application-sets/cluster-secrets.ts");
/* harmony import */ var _parameters_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/argocd/application-sets/parameters.ts");
/* harmony import */ var _selector_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/argocd/application-sets/selector.ts");
/* harmony import */ var _unknown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tools/argocd/application-sets/unknown.ts");





const LOCAL = {
    name: 'in-cluster',
    nameNormalized: 'in-cluster',
    server: 'https://kubernetes.default.svc',
    project: '',
};
const MOST_LABEL_SETS = 64;
/**
 * The clusters generator. A repository that has the Secret of some other cluster than Argo CD's own is taken to have
 * them all. Otherwise one more result stands for any cluster that the selector admits.
 */
async function fromClusters(generator, generation) {
    const { templates, note, budget } = generation;
    const requirements = (0,_selector_js__WEBPACK_IMPORTED_MODULE_2__.requirementsOf)((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.at)(generator, 'selector'));
    const declared = await (0,_cluster_secrets_js__WEBPACK_IMPORTED_MODULE_0__.declaredClusters)(generation);
    const isComplete = declared.some(({ fields }) => fields.server !== LOCAL.server);
    const clusters = declared.filter(({ labels }) => (0,_selector_js__WEBPACK_IMPORTED_MODULE_2__.mayMatch)(requirements, labels));
    if (requirements.length === 0 && !declared.some(({ fields }) => fields.server === LOCAL.server))
        clusters.push({ fields: isComplete ? LOCAL : { ...LOCAL, metadata: unknownMetadata({}) }, inputs: [] });
    if (!isComplete) {
        note('The clusters of this ApplicationSet have no Secrets in the repository, so it counts as deploying to any.');
        const identity = Object.fromEntries(Object.keys(LOCAL).map((key) => [key, (0,_unknown_js__WEBPACK_IMPORTED_MODULE_3__.unknown)(key)]));
        for (const labels of labelSetsOf(requirements))
            clusters.push({ fields: { ...identity, metadata: unknownMetadata(labels) }, inputs: [] });
    }
    const results = clusters.map(({ fields, inputs }) => ({
        fields: templates.withValues(templates.isGo ? fields : (0,_parameters_js__WEBPACK_IMPORTED_MODULE_1__.flatten)(budget.admit(fields)), (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.at)(generator, 'values')),
        inputs,
    }));
    if ((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.at)(generator, 'flatList') !== true)
        return results;
    const all = isComplete ? results.map(({ fields }) => fields) : (0,_unknown_js__WEBPACK_IMPORTED_MODULE_3__.unknown)('clusters');
    return [{ fields: { clusters: all }, inputs: results.flatMap(({ inputs }) => inputs) }];
}
function unknownMetadata(labels) {
    return { labels: (0,_unknown_js__WEBPACK_IMPORTED_MODULE_3__.openFields)('metadata.labels.', labels), annotations: (0,_unknown_js__WEBPACK_IMPORTED_MODULE_3__.openFields)('metadata.annotations.') };
}
/** The labels that a selector fixes, in each combination. */
function labelSetsOf(requirements) {
    let sets = [{}];
    for (const { key, operator, values } of requirements) {
        if (operator !== 'In' || sets.length * values.length > MOST_LABEL_SETS)
            continue;
        sets = sets.flatMap((labels) => values.map((value) => ({ ...labels, [key]: value })));
    }
    return sets;
}


/***/ }),

/***/ "./src/tools/argocd/application-sets/go-template/functions.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  CHANGES_ITS_MAP: () => (/* binding */ CHANGES_ITS_MAP),
  callFunction: () => (/* binding */ callFunction)
});

// EXTERNAL MODULE: ./src/tools/argocd/application-sets/unknown.ts
var unknown = __webpack_require__("./src/tools/argocd/application-sets/unknown.ts");
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__("./node_modules/yaml/dist/index.js");
// EXTERNAL MODULE: ./src/tools/argocd/application-sets/go-template/text.ts
var go_template_text = __webpack_require__("./src/tools/argocd/application-sets/go-template/text.ts");
// EXTERNAL MODULE: ./src/tools/argocd/application-sets/go-template/values.ts
var go_template_values = __webpack_require__("./src/tools/argocd/application-sets/go-template/values.ts");
;// CONCATENATED MODULE: ./src/tools/argocd/application-sets/go-template/formats.ts




const quoted = (value) => JSON.stringify((0,go_template_values.show)(value));
const present = (values) => values.filter((value) => value !== undefined && value !== null);
function printf(format, ...values) {
    if (!(0,unknown.isKnown)(format))
        return undefined;
    const pending = values.reverse();
    let isSupported = true;
    const text = (0,go_template_values.asText)(format).replace(/%(0?)(\d{0,2})(.?)/gs, (_, zero, width, verb) => {
        if (verb === '%')
            return '%';
        isSupported &&= pending.length > 0;
        const value = pending.pop();
        const verbs = { string: 'sqv', bigint: 'dv', boolean: 'tv' };
        const fits = verb !== '' && ((0,unknown.nameOfUnknown)(value) ? 'sqvdt' : (verbs[typeof value] ?? 'v')).includes(verb);
        isSupported &&= fits && (width === '' || /^\w*$/.test((0,go_template_values.show)(value)));
        return (verb === 'q' ? quoted(value) : (0,go_template_values.show)(value)).padStart(Number(width), zero || ' ');
    });
    return isSupported && pending.length === 0 ? text : undefined;
}
function indent(width, text) {
    if (!(0,unknown.isKnown)(width))
        return undefined;
    const padding = (0,go_template_text.repeat)(width, ' ');
    return padding + (0,go_template_text.joinWithin)((0,go_template_values.asText)(text).split('\n'), `\n${padding}`);
}
function toJson(value) {
    if (Array.isArray(value))
        return `[${value.map(toJson).join(',')}]`;
    if (!(0,unknown.isFields)(value))
        return typeof value === 'bigint' ? String(value) : JSON.stringify(value ?? null);
    const entries = (0,go_template_values.sortedEntries)(value).map(([key, item]) => `${JSON.stringify(key)}:${toJson(item)}`);
    return `{${entries.join(',')}}`;
}
function fromYaml(text, fits, empty) {
    const data = (0,go_template_values.parseYaml)((0,go_template_values.asText)(text));
    if (data !== null && !fits(data))
        throw new go_template_values.TemplateError('a text is not the YAML that a function expects');
    return data ?? empty;
}
/** Text with unknown parts can be printed, but not a collection that has some. */
const ofPrintable = (call) => (...values) => values.every((value) => typeof value === 'string' || (0,unknown.isKnown)(value)) ? call(...values) : undefined;
const TOLERANT_FORMAT_FUNCTIONS = {
    printf: ofPrintable(printf),
    print: ofPrintable((...values) => values
        .map((value, at) => (at > 0 && typeof value !== 'string' && typeof values[at - 1] !== 'string' ? ' ' : '') + (0,go_template_values.show)(value))
        .join('')),
    toString: ofPrintable(go_template_values.show),
    cat: ofPrintable((...values) => present(values).map(go_template_values.show).join(' ')),
    quote: ofPrintable((...values) => present(values).map(quoted).join(' ')),
    squote: ofPrintable((...values) => present(values)
        .map((value) => `'${(0,go_template_values.show)(value)}'`)
        .join(' ')),
    indent,
    nindent: (width, text) => ((0,unknown.isKnown)(width) ? `\n${indent(width, text)}` : undefined),
};
const FORMAT_FUNCTIONS = {
    toRawJson: toJson,
    toJson: (value) => toJson(value).replace(/[<>&]/g, (char) => `\\u00${char.charCodeAt(0).toString(16)}`),
    toYaml: (value) => {
        const layout = { sortMapEntries: true, indentSeq: false, aliasDuplicateObjects: false, lineWidth: 0 };
        return (0,dist.stringify)(value ?? null, { version: '1.1', ...layout }).replace(/\n$/, '');
    },
    fromJson: (text) => (/^\s*[[{]/.test((0,go_template_values.asText)(text)) ? (0,go_template_values.parseYaml)((0,go_template_values.asText)(text)) : undefined),
    fromYaml: (text) => fromYaml(text, unknown.isFields, {}),
    fromYamlArray: (text) => fromYaml(text, Array.isArray, []),
};

;// CONCATENATED MODULE: ./src/tools/argocd/application-sets/go-template/lists.ts



const MOST_COUNTED = 10_000;
/** Equal for values that are deeply equal. */
const identityOf = (value) => `${typeof value} ${(0,go_template_values.show)(value)}`;
const textsOf = (value) => [value].flat().flatMap((item) => ((item ?? null) === null ? [] : (0,go_template_values.show)(item)));
const LIST_FUNCTIONS = {
    len: (value) => {
        if (typeof value === 'string')
            return BigInt(Buffer.byteLength(value));
        return BigInt(((0,unknown.isFields)(value) ? Object.keys(value) : (0,go_template_values.asList)(value)).length);
    },
    first: (list) => (0,go_template_values.asList)(list)[0] ?? null,
    last: (list) => (0,go_template_values.asList)(list).at(-1) ?? null,
    rest: (list) => (0,go_template_values.asList)(list).slice(1),
    initial: (list) => (0,go_template_values.asList)(list).slice(0, -1),
    reverse: (list) => [...(0,go_template_values.asList)(list)].reverse(),
    append: (list, item) => [...(0,go_template_values.asList)(list), item],
    prepend: (list, item) => [item, ...(0,go_template_values.asList)(list)],
    concat: (...lists) => lists.flatMap(go_template_values.asList),
    compact: (list) => (0,go_template_values.asList)(list).filter(go_template_values.truthOf),
    uniq: (list) => [...new Map((0,go_template_values.asList)(list).map((item) => [identityOf(item), item])).values()],
    has: (item, list) => (0,go_template_values.asList)(list ?? [])
        .map(identityOf)
        .includes(identityOf(item)),
    without: (list, ...items) => {
        const unwanted = new Set(items.map(identityOf));
        return (0,go_template_values.asList)(list).filter((item) => !unwanted.has(identityOf(item)));
    },
    slice: (list, ...bounds) => (0,go_template_values.asList)(list).slice(...bounds.map(go_template_values.asInteger)),
    join: (separator, list) => (0,go_template_text.joinWithin)(textsOf(list), (0,go_template_values.asText)(separator)),
    toStrings: textsOf,
    sortAlpha: (list) => textsOf(list).sort(),
    until: (count) => {
        const length = (0,go_template_values.asInteger)(count);
        return length < 0 || length > MOST_COUNTED ? undefined : Array.from({ length }, (_, index) => BigInt(index));
    },
};

;// CONCATENATED MODULE: ./src/tools/argocd/application-sets/go-template/logic.ts


function equals(a, b) {
    if ((a ?? null) === null || (b ?? null) === null)
        return (a ?? null) === (b ?? null);
    if (typeof a !== typeof b || typeof a === 'object')
        throw new go_template_values.TemplateError('values of unlike types are compared');
    return a === b;
}
function isLess(a, b) {
    if (typeof a === 'string' && typeof b === 'string')
        return a < b;
    if (typeof a === 'number' && typeof b === 'number')
        return a < b;
    if (typeof a === 'bigint' && typeof b === 'bigint')
        return a < b;
    throw new go_template_values.TemplateError('values of unlike types are compared');
}
function kindOf(value) {
    if (Array.isArray(value))
        return 'slice';
    if ((0,unknown.isFields)(value))
        return 'map';
    const kinds = { string: 'string', boolean: 'bool', number: 'float64', bigint: 'int' };
    return kinds[typeof value] ?? 'invalid';
}
const integer = (value) => BigInt((0,go_template_values.asInteger)(value));
const isEmpty = (value) => ((0,go_template_values.truthOf)(value) === undefined ? undefined : !(0,go_template_values.truthOf)(value));
const LOGIC_FUNCTIONS = {
    eq: (a, ...others) => others.some((other) => equals(a, other)),
    ne: (a, b) => !equals(a, b),
    lt: (a, b) => isLess(a, b),
    le: (a, b) => !isLess(b, a),
    gt: (a, b) => isLess(b, a),
    ge: (a, b) => !isLess(a, b),
    all: (...values) => values.every(go_template_values.truthOf),
    any: (...values) => values.some(go_template_values.truthOf),
    kindOf,
    kindIs: (kind, value) => kindOf(value) === kind,
    int: integer,
    int64: integer,
    atoi: (text) => (typeof text === 'string' && /^[-+]?\d{1,18}$/.test(text) ? BigInt(text) : 0n),
    add: (...values) => values.map(integer).reduce((a, b) => a + b, 0n),
    add1: (value) => integer(value) + 1n,
    sub: (a, b) => integer(a) - integer(b),
    mul: (...values) => values.map(integer).reduce((a, b) => BigInt.asIntN(64, a * b), 1n),
    div: (a, b) => (integer(b) === 0n ? undefined : integer(a) / integer(b)),
    mod: (a, b) => (integer(b) === 0n ? undefined : integer(a) % integer(b)),
    max: (first, ...others) => others.map(integer).reduce((a, b) => (a > b ? a : b), integer(first)),
    min: (first, ...others) => others.map(integer).reduce((a, b) => (a < b ? a : b), integer(first)),
    fail: () => {
        throw new go_template_values.TemplateError('it calls fail');
    },
};
const TOLERANT_LOGIC_FUNCTIONS = {
    not: isEmpty,
    empty: isEmpty,
    default: (fallback, value = null) => ((0,go_template_values.truthOf)(value) === undefined ? undefined : (0,go_template_values.truthOf)(value) ? value : fallback),
    ternary: (yes, no, condition) => (typeof condition === 'boolean' ? (condition ? yes : no) : undefined),
    coalesce: (...values) => {
        const first = values.find((value) => (0,go_template_values.truthOf)(value) !== false) ?? null;
        return (0,go_template_values.truthOf)(first) === undefined ? undefined : first;
    },
};

// EXTERNAL MODULE: ./src/tools/argocd/application-sets/go-template/maps.ts
var maps = __webpack_require__("./src/tools/argocd/application-sets/go-template/maps.ts");
// EXTERNAL MODULE: ./src/tools/argocd/application-sets/budget.ts
var budget = __webpack_require__("./src/tools/argocd/application-sets/budget.ts");
;// CONCATENATED MODULE: ./src/tools/argocd/application-sets/go-template/regexps.ts


const MOST_STEPS = 100_000_000;
/** What Go and JavaScript read differently. */
const UNLIKE = /\(\?(?!:)|\[\[:|\[\^?\]|\\[^dDwWsSbBnt\W]/;
/**
 * Go matches in linear time and JavaScript backtracks, so a pattern runs only if its worst case is small. Undefined
 * otherwise, and for one that is not valid.
 */
function matchesOf(pattern, text, budget) {
    const [source, subject] = [(0,go_template_values.asText)(pattern), (0,go_template_values.asText)(text)];
    if (source.length > 1000 || UNLIKE.test(source))
        return undefined;
    const shape = source.replace(/\\.|\[(?:\\.|[^\]\\])*\]/gs, 'x').replaceAll('(?:', '(');
    if (/\)[*+{]/.test(shape))
        return undefined;
    const [loops, choices] = [shape.split(/[*+{]/).length, shape.split(/[?|]/).length - 1];
    let steps = 2 ** choices * source.length;
    for (let loop = 1; loop <= loops; loop++)
        steps *= (subject.length + loop) / loop;
    if (steps > MOST_STEPS)
        return undefined;
    budget.spend(steps / 20);
    try {
        // Go passes over an empty match that touches the one before it.
        return [...subject.matchAll(new RegExp(source, 'g'))].filter((match, at, all) => {
            const previous = all[at - 1];
            return match[0] !== '' || !previous || previous.index + previous[0].length < match.index;
        });
    }
    catch (error) {
        if (error instanceof SyntaxError)
            return undefined;
        throw error;
    }
}
function replaceAll(text, matches, replacement) {
    let [output, position] = ['', 0];
    for (const match of matches) {
        output += text.slice(position, match.index) + replacement(match);
        position = match.index + match[0].length;
        if (output.length > budget.MOST_SIZE)
            throw new budget.TooLarge();
    }
    return output + text.slice(position);
}
function regexpFunctions(budget) {
    const expand = (template, match) => template.replace(/\$(?:\$|\{(\w+)\}|(\w+))/g, (reference, braced, bare) => {
        const text = reference === '$$' ? '$' : (match[Number(braced ?? bare)] ?? '');
        budget.spend(text.length + reference.length);
        return text;
    });
    const functions = {
        regexMatch: (pattern, text) => matchesOf(pattern, text, budget)?.some(Boolean),
        regexFind: (pattern, text) => {
            const matches = matchesOf(pattern, text, budget);
            return matches && (matches[0]?.[0] ?? '');
        },
        regexReplaceAll: (pattern, text, template) => {
            const matches = matchesOf(pattern, text, budget);
            return matches && replaceAll((0,go_template_values.asText)(text), matches, (match) => expand((0,go_template_values.asText)(template), match));
        },
        regexReplaceAllLiteral: (pattern, text, literal) => {
            const matches = matchesOf(pattern, text, budget);
            return matches && replaceAll((0,go_template_values.asText)(text), matches, () => (0,go_template_values.asText)(literal));
        },
    };
    return new Map(Object.entries(functions));
}

;// CONCATENATED MODULE: ./src/tools/argocd/application-sets/go-template/functions.ts








const CHANGES_ITS_MAP = /^(set|unset|(m|mustM)erge(Overwrite)?)$/;
/** These deal with unknown arguments themselves. */
const TOLERANT = new Map(Object.entries({ ...TOLERANT_LOGIC_FUNCTIONS, ...maps.TOLERANT_MAP_FUNCTIONS, ...TOLERANT_FORMAT_FUNCTIONS }));
const STRICT = new Map(Object.entries({ ...LOGIC_FUNCTIONS, ...go_template_text.TEXT_FUNCTIONS, ...LIST_FUNCTIONS, ...maps.MAP_FUNCTIONS, ...FORMAT_FUNCTIONS }));
/** Calls a function of Go, Sprig or Argo CD. One that is not supported gives an unknown value. */
function callFunction(written, values, { budget, onUnsupported }) {
    // Sprig's `mustX` differs from `x` only in how it fails.
    const name = written.replace(/^must([A-Z])/, (_, initial) => initial.toLowerCase());
    const call = TOLERANT.get(name) ?? STRICT.get(name) ?? regexpFunctions(budget).get(name);
    if (!call)
        onUnsupported(written);
    if (call && values.length < call.length)
        throw new go_template_values.TemplateError(`${written} is given too few arguments`);
    const isCallable = TOLERANT.has(name) || values.every(unknown.isKnown);
    const result = call && isCallable ? call(...values) : undefined;
    if (result !== undefined)
        return result;
    // The name tells `upper .a` from `upper .b` and from `.a`, which may be filled in later.
    return (0,unknown.unknown)([name, ...values.flatMap((value) => (0,unknown.nameOfUnknown)(value) ?? [])].join(' '));
}


/***/ }),

/***/ "./src/tools/argocd/application-sets/go-template/maps.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MAP_FUNCTIONS: () => (/* binding */ MAP_FUNCTIONS),
/* harmony export */   TOLERANT_MAP_FUNCTIONS: () => (/* binding */ TOLERANT_MAP_FUNCTIONS),
/* harmony export */   withDefaults: () => (/* binding */ withDefaults)
/* harmony export */ });
/* harmony import */ var _unknown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tools/argocd/application-sets/unknown.ts");
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/argocd/application-sets/go-template/values.ts");


/** The maps that a template has made, which alone it may change: parameters are shared between Applications. */
const made = new WeakSet();
function own(value) {
    if ((0,_unknown_js__WEBPACK_IMPORTED_MODULE_0__.isFields)(value))
        made.add(value);
    return value;
}
function change(target, keys, changed) {
    const fields = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__.asFields)(target);
    if (!made.has(fields) || !(0,_unknown_js__WEBPACK_IMPORTED_MODULE_0__.isKnown)(keys))
        throw new _values_js__WEBPACK_IMPORTED_MODULE_1__.TemplateError('it changes a map in a way that is not supported');
    const result = changed(fields);
    for (const key of Object.keys(fields))
        if (!Object.hasOwn(result, key))
            Reflect.deleteProperty(fields, key);
    return Object.defineProperties(fields, Object.getOwnPropertyDescriptors(result));
}
/** `weak` gives only what `strong` lacks or has empty. */
function withDefaults(strong, weak) {
    const kept = Object.entries(strong).flatMap(([key, value]) => {
        const other = Object.hasOwn(weak, key) ? weak[key] : undefined;
        if ((0,_unknown_js__WEBPACK_IMPORTED_MODULE_0__.isFields)(value) && (0,_unknown_js__WEBPACK_IMPORTED_MODULE_0__.isFields)(other))
            return [[key, withDefaults(value, other)]];
        return other !== undefined && (0,_values_js__WEBPACK_IMPORTED_MODULE_1__.truthOf)(value) === false ? [] : [[key, value]];
    });
    return { ...weak, ...Object.fromEntries(kept) };
}
function index(value, key) {
    const name = (0,_unknown_js__WEBPACK_IMPORTED_MODULE_0__.nameOfUnknown)(value);
    if (name !== undefined || !(0,_unknown_js__WEBPACK_IMPORTED_MODULE_0__.isKnown)(key))
        return (0,_unknown_js__WEBPACK_IMPORTED_MODULE_0__.unknown)(name === undefined ? 'index' : `${name}.${(0,_values_js__WEBPACK_IMPORTED_MODULE_1__.show)(key)}`);
    if ((0,_unknown_js__WEBPACK_IMPORTED_MODULE_0__.isFields)(value))
        return (0,_unknown_js__WEBPACK_IMPORTED_MODULE_0__.fieldOf)(value, (0,_values_js__WEBPACK_IMPORTED_MODULE_1__.asText)(key)) ?? (value[_unknown_js__WEBPACK_IMPORTED_MODULE_0__.OF_STRINGS] ? '' : null);
    const [list, position] = [(0,_values_js__WEBPACK_IMPORTED_MODULE_1__.asList)(value), (0,_values_js__WEBPACK_IMPORTED_MODULE_1__.asInteger)(key)];
    if (position < 0 || position >= list.length)
        throw new _values_js__WEBPACK_IMPORTED_MODULE_1__.TemplateError('an index is out of range');
    return list[position] ?? null;
}
function hasKey(value, key) {
    if ((0,_unknown_js__WEBPACK_IMPORTED_MODULE_0__.nameOfUnknown)(value) !== undefined || !(0,_unknown_js__WEBPACK_IMPORTED_MODULE_0__.isKnown)(key))
        return undefined;
    const fields = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__.asFields)(value);
    return Object.hasOwn(fields, (0,_values_js__WEBPACK_IMPORTED_MODULE_1__.asText)(key)) || (fields[_unknown_js__WEBPACK_IMPORTED_MODULE_0__.OTHER_KEYS]?.((0,_values_js__WEBPACK_IMPORTED_MODULE_1__.asText)(key)) === undefined ? false : undefined);
}
function dig(...values) {
    let value = values.at(-1);
    for (const key of values.slice(0, -2)) {
        const has = hasKey(value, key);
        if (!has)
            return has === false ? values.at(-2) : undefined;
        value = index(value, key);
    }
    return value;
}
const TOLERANT_MAP_FUNCTIONS = {
    index: (value, ...keys) => keys.reduce(index, value),
    get: (value, key) => (hasKey(value, key) === false ? '' : index(value, key)),
    hasKey,
    dig,
    list: (...values) => values,
    dict: (...values) => {
        const entries = values.flatMap((key, at) => (at % 2 === 0 ? [[(0,_values_js__WEBPACK_IMPORTED_MODULE_1__.show)(key), values[at + 1] ?? '']] : []));
        return entries.every(([key]) => (0,_unknown_js__WEBPACK_IMPORTED_MODULE_0__.isKnown)(key)) ? own(Object.fromEntries(entries)) : undefined;
    },
    // Nothing changes the maps inside a copy, so they can be shared.
    deepCopy: (value) => ((0,_unknown_js__WEBPACK_IMPORTED_MODULE_0__.isFields)(value) ? own({ ...value }) : value),
    set: (target, key, value) => change(target, [key], (fields) => ({ ...fields, [(0,_values_js__WEBPACK_IMPORTED_MODULE_1__.asText)(key)]: value })),
    unset: (target, key) => change(target, [key], (fields) => pick(fields, [key], false)),
    merge: (target, ...others) => change(target, others, (fields) => others.map(_values_js__WEBPACK_IMPORTED_MODULE_1__.asFields).reduce(withDefaults, fields)),
    mergeOverwrite: (target, ...others) => change(target, others, (fields) => others.map(_values_js__WEBPACK_IMPORTED_MODULE_1__.asFields).reduce(_unknown_js__WEBPACK_IMPORTED_MODULE_0__.mergeFields, fields)),
};
function pick(fields, keys, isWanted) {
    const named = new Set(keys);
    return own(Object.fromEntries(Object.entries((0,_values_js__WEBPACK_IMPORTED_MODULE_1__.asFields)(fields)).filter(([key]) => named.has(key) === isWanted)));
}
const MAP_FUNCTIONS = {
    keys: (...maps) => maps.flatMap((fields) => Object.keys((0,_values_js__WEBPACK_IMPORTED_MODULE_1__.asFields)(fields)).sort()),
    pick: (fields, ...keys) => pick(fields, keys, true),
    omit: (fields, ...keys) => pick(fields, keys, false),
};


/***/ }),

/***/ "./src/tools/argocd/application-sets/go-template/text.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TEXT_FUNCTIONS: () => (/* binding */ TEXT_FUNCTIONS),
/* harmony export */   joinWithin: () => (/* binding */ joinWithin),
/* harmony export */   normalizeName: () => (/* binding */ normalizeName),
/* harmony export */   repeat: () => (/* binding */ repeat)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:crypto");
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:path");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _budget_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tools/argocd/application-sets/budget.ts");
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/argocd/application-sets/go-template/values.ts");




/** Argo CD's `normalize`: a valid DNS name. */
function normalizeName(name) {
    const valid = name.toLowerCase().replace(/[^-a-z\d.]/gu, '-');
    return trimChars('-.', valid.slice(0, 253));
}
function trimChars(chars, text) {
    let [start, end] = [0, text.length];
    const set = new Set(chars);
    while (start < end && set.has(text.charAt(start)))
        start++;
    while (start < end && set.has(text.charAt(end - 1)))
        end--;
    return text.slice(start, end);
}
function slugify(...values) {
    const [most = 50n, keepsWords = true] = values.slice(0, -1);
    const slug = normalizeName((0,_values_js__WEBPACK_IMPORTED_MODULE_2__.asText)(values.at(-1))).replace(/[-.]+/g, '-');
    const length = (0,_values_js__WEBPACK_IMPORTED_MODULE_2__.asInteger)(most);
    if (length <= 0 || slug.length <= length)
        return slug;
    const boundary = keepsWords ? slug.lastIndexOf('-', length) : -1;
    return slug.slice(0, boundary === -1 ? length : boundary);
}
/** Joins with a separator that may be repeated past any reasonable size. */
function joinWithin(parts, separator) {
    if (parts.length * separator.length > 2 * _budget_js__WEBPACK_IMPORTED_MODULE_3__.MOST_SIZE)
        throw new _budget_js__WEBPACK_IMPORTED_MODULE_3__.TooLarge();
    return parts.join(separator);
}
function repeat(count, text) {
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_2__.asInteger)(count) * (0,_values_js__WEBPACK_IMPORTED_MODULE_2__.asText)(text).length > _budget_js__WEBPACK_IMPORTED_MODULE_3__.MOST_SIZE)
        throw new _budget_js__WEBPACK_IMPORTED_MODULE_3__.TooLarge();
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_2__.asText)(text).repeat(Math.max((0,_values_js__WEBPACK_IMPORTED_MODULE_2__.asInteger)(count), 0));
}
const ofTexts = (call) => (...values) => values.length === call.length ? call(...values.map(_values_js__WEBPACK_IMPORTED_MODULE_2__.asText)) : undefined;
/** Go counts bytes, and splits words by Unicode's rules. */
const ofAscii = (text, call) => /^[ -~\s]*$/.test((0,_values_js__WEBPACK_IMPORTED_MODULE_2__.asText)(text)) ? call((0,_values_js__WEBPACK_IMPORTED_MODULE_2__.asText)(text)) : undefined;
const hash = (algorithm) => ofTexts((text) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(algorithm).update(text).digest('hex'));
const clean = (path) => node_path__WEBPACK_IMPORTED_MODULE_1__.posix.normalize(path).replace(/(?<=.)\/$/, '');
const TEXT_FUNCTIONS = {
    normalize: ofTexts(normalizeName),
    slugify,
    lower: ofTexts((text) => text.toLowerCase()),
    upper: ofTexts((text) => text.toUpperCase()),
    title: (text) => ofAscii(text, (ascii) => ascii.replace(/\b[a-z]/g, (initial) => initial.toUpperCase())),
    trim: ofTexts((text) => text.trim()),
    trimAll: ofTexts(trimChars),
    trimPrefix: ofTexts((prefix, text) => (text.startsWith(prefix) ? text.slice(prefix.length) : text)),
    trimSuffix: ofTexts((suffix, text) => (text.endsWith(suffix) ? text.slice(0, text.length - suffix.length) : text)),
    nospace: ofTexts((text) => text.replace(/\s/g, '')),
    contains: ofTexts((part, text) => text.includes(part)),
    hasPrefix: ofTexts((prefix, text) => text.startsWith(prefix)),
    hasSuffix: ofTexts((suffix, text) => text.endsWith(suffix)),
    replace: ofTexts((old, replacement, text) => (old === '' ? undefined : joinWithin(text.split(old), replacement))),
    repeat,
    trunc: (count, text) => ofAscii(text, (ascii) => ((0,_values_js__WEBPACK_IMPORTED_MODULE_2__.asInteger)(count) < 0 ? ascii.slice((0,_values_js__WEBPACK_IMPORTED_MODULE_2__.asInteger)(count)) : ascii.slice(0, (0,_values_js__WEBPACK_IMPORTED_MODULE_2__.asInteger)(count)))),
    substr: (start, end, text) => ofAscii(text, (ascii) => ascii.slice(Math.max((0,_values_js__WEBPACK_IMPORTED_MODULE_2__.asInteger)(start), 0), (0,_values_js__WEBPACK_IMPORTED_MODULE_2__.asInteger)(end) < 0 ? undefined : (0,_values_js__WEBPACK_IMPORTED_MODULE_2__.asInteger)(end))),
    splitList: ofTexts((separator, text) => text.split(separator)),
    split: ofTexts((separator, text) => Object.fromEntries(text.split(separator).map((part, at) => [`_${at}`, part]))),
    base: ofTexts((path) => node_path__WEBPACK_IMPORTED_MODULE_1__.posix.basename(path) || (path === '' ? '.' : '/')),
    dir: ofTexts((path) => clean(path.slice(0, path.lastIndexOf('/') + 1))),
    ext: ofTexts((path) => /\.[^./]*$/.exec(path)?.[0] ?? ''),
    clean: ofTexts(clean),
    b64enc: ofTexts((text) => Buffer.from(text).toString('base64')),
    b64dec: ofTexts((text) => {
        const decoded = Buffer.from(text, 'base64').toString();
        return Buffer.from(decoded).toString('base64') === text ? decoded : undefined;
    }),
    sha1sum: hash('sha1'),
    sha256sum: hash('sha256'),
};


/***/ }),

/***/ "./src/tools/argocd/application-sets/go-template/values.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   InvalidTemplate: () => (/* binding */ InvalidTemplate),
/* harmony export */   TemplateError: () => (/* binding */ TemplateError),
/* harmony export */   asFields: () => (/* binding */ asFields),
/* harmony export */   asInteger: () => (/* binding */ asInteger),
/* harmony export */   asList: () => (/* binding */ asList),
/* harmony export */   asText: () => (/* binding */ asText),
/* harmony export */   parseYaml: () => (/* binding */ parseYaml),
/* harmony export */   show: () => (/* binding */ show),
/* harmony export */   sortedEntries: () => (/* binding */ sortedEntries),
/* harmony export */   truthOf: () => (/* binding */ truthOf)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./node_modules/yaml/dist/index.js");
/* harmony import */ var _budget_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/argocd/application-sets/budget.ts");
/* harmony import */ var _unknown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/argocd/application-sets/unknown.ts");
// Go's values as plain data: an int is a bigint, a float64 is a number, and a missing value is undefined.



/** A template that Go would refuse, or that cannot be followed here. The message quotes no value. */
class TemplateError extends Error {
}
/** An error that is sure to be Go's too, and no limit of this evaluator. */
class InvalidTemplate extends TemplateError {
}
/** Whether a value counts as true. Undefined where only the cluster knows. */
function truthOf(value) {
    if (typeof value === 'string' && !(0,_unknown_js__WEBPACK_IMPORTED_MODULE_1__.isKnown)(value)) {
        const rest = (0,_unknown_js__WEBPACK_IMPORTED_MODULE_1__.replaceUnknowns)(value, () => '');
        return rest !== '' && (0,_unknown_js__WEBPACK_IMPORTED_MODULE_1__.isKnown)(rest) ? true : undefined;
    }
    if (Array.isArray(value))
        return value.length > 0;
    if ((0,_unknown_js__WEBPACK_IMPORTED_MODULE_1__.isFields)(value))
        return Object.keys(value).length > 0 || (value[_unknown_js__WEBPACK_IMPORTED_MODULE_1__.OTHER_KEYS] ? undefined : false);
    return Boolean(value);
}
function sortedEntries(fields) {
    return Object.entries(fields).sort(([a], [b]) => (a < b ? -1 : 1));
}
/** As Go's `%v` prints it. */
function show(value) {
    if (typeof value === 'string')
        return value;
    if (typeof value === 'boolean' || typeof value === 'bigint')
        return String(value);
    if (typeof value === 'number') {
        const [digits = '', exponent = '0'] = value.toExponential().split('e');
        const power = Number(exponent);
        if (power >= -4 && power < 6)
            return String(value);
        return `${digits}e${power < 0 ? '-' : '+'}${String(Math.abs(power)).padStart(2, '0')}`;
    }
    if (Array.isArray(value))
        return `[${value.map(show).join(' ')}]`;
    if (!(0,_unknown_js__WEBPACK_IMPORTED_MODULE_1__.isFields)(value))
        return '<nil>';
    const entries = sortedEntries(value).map(([key, item]) => `${key}:${show(item)}`);
    return `map[${entries.join(' ')}]`;
}
function asText(value) {
    if (typeof value !== 'string')
        throw new TemplateError('a function is given something else than a string');
    return value;
}
function asList(value) {
    if (!Array.isArray(value))
        throw new TemplateError('a function is given something else than a list');
    return value;
}
function asFields(value) {
    if (!(0,_unknown_js__WEBPACK_IMPORTED_MODULE_1__.isFields)(value))
        throw new TemplateError('a function is given something else than a map');
    return value;
}
/** As Sprig converts: what is no number is zero. */
function asInteger(value) {
    if (typeof value === 'string' && /^[-+]?0\w/.test(value))
        throw new TemplateError('a number with a leading zero is converted');
    const number = typeof value === 'string' && !/^[-+]?\d+(\.0+)?$/.test(value) ? 0 : Math.trunc(Number(value) || 0);
    if (!Number.isSafeInteger(number))
        throw new TemplateError('a number is too large');
    return number;
}
const withoutTimes = (tags) => tags.filter((tag) => typeof tag === 'string' || !(tag.tag.endsWith(':timestamp') || tag.format === 'TIME'));
/** The first document as Argo CD reads it: YAML 1.1, less dates and times. Undefined if it does not parse. */
function parseYaml(text) {
    if (text.length > _budget_js__WEBPACK_IMPORTED_MODULE_2__.MOST_SIZE)
        return undefined;
    if ((0,_unknown_js__WEBPACK_IMPORTED_MODULE_1__.nameOfUnknown)(text.trim()) !== undefined)
        return text.trim();
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__.parseDocument)(text, {
        version: '1.1',
        customTags: withoutTimes,
        uniqueKeys: false,
        logLevel: 'silent',
    });
    try {
        return document.errors.length > 0 ? undefined : document.toJS();
    }
    catch {
        // An alias is unresolved or repeated too often, or `<<` merges what is no map.
        return undefined;
    }
}


/***/ }),

/***/ "./src/tools/argocd/application-sets/merge.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mergeResults: () => (/* binding */ mergeResults)
/* harmony export */ });
/* harmony import */ var _go_template_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tools/argocd/application-sets/go-template/values.ts");
/* harmony import */ var _parameters_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/argocd/application-sets/parameters.ts");
/* harmony import */ var _unknown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/argocd/application-sets/unknown.ts");



/**
 * One step of the merge generator: each of `bases`, overridden by the result that has its merge keys. A result whose
 * keys only the cluster knows counts once as each that it may meet, and once as meeting none.
 */
function mergeResults(bases, overrides, keys, budget) {
    const keysOf = ({ fields }) => keys.map((key) => (0,_unknown_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(fields, key));
    const idOf = (result) => (0,_unknown_js__WEBPACK_IMPORTED_MODULE_2__.isKnown)(keysOf(result)) ? JSON.stringify(keysOf(result).map(_go_template_values_js__WEBPACK_IMPORTED_MODULE_0__.show)) : undefined;
    const byId = new Map(overrides.map((override) => [idOf(override), override]));
    const taken = new Set(bases.flatMap((base) => idOf(base) ?? []));
    const vague = overrides.filter((override) => idOf(override) === undefined);
    const unmet = overrides.filter((override) => !taken.has(idOf(override) ?? ''));
    const merged = (base, override) => {
        budget.admit([base.fields, override.fields]);
        const [known, ofBase, ofOverride] = [
            new Map(),
            new Map(),
            new Map(),
        ];
        for (const key of keys) {
            const [own, other] = [(0,_unknown_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(base.fields, key), (0,_unknown_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(override.fields, key)];
            if ((0,_unknown_js__WEBPACK_IMPORTED_MODULE_2__.isKnown)(own) && (0,_unknown_js__WEBPACK_IMPORTED_MODULE_2__.isKnown)(other) && (0,_go_template_values_js__WEBPACK_IMPORTED_MODULE_0__.show)(own) !== (0,_go_template_values_js__WEBPACK_IMPORTED_MODULE_0__.show)(other))
                return [];
            if ((own === undefined) !== (other === undefined))
                return [];
            if (own === undefined || (0,_unknown_js__WEBPACK_IMPORTED_MODULE_2__.isKnown)(own) === (0,_unknown_js__WEBPACK_IMPORTED_MODULE_2__.isKnown)(other))
                continue;
            const [value, name] = (0,_unknown_js__WEBPACK_IMPORTED_MODULE_2__.isKnown)(own) ? [own, (0,_unknown_js__WEBPACK_IMPORTED_MODULE_2__.nameOfUnknown)(other)] : [other, (0,_unknown_js__WEBPACK_IMPORTED_MODULE_2__.nameOfUnknown)(own)];
            known.set(key, value);
            if (name !== undefined)
                ((0,_unknown_js__WEBPACK_IMPORTED_MODULE_2__.isKnown)(own) ? ofOverride : ofBase).set(name, (0,_go_template_values_js__WEBPACK_IMPORTED_MODULE_0__.show)(value));
        }
        if ((idOf(base) ?? idOf(override)) === undefined && haveOtherLabels(base, override))
            return [];
        const both = (0,_unknown_js__WEBPACK_IMPORTED_MODULE_2__.mergeFields)((0,_parameters_js__WEBPACK_IMPORTED_MODULE_1__.assuming)(base.fields, ofBase), (0,_parameters_js__WEBPACK_IMPORTED_MODULE_1__.assuming)(override.fields, ofOverride));
        return [{ fields: { ...both, ...Object.fromEntries(known) }, inputs: [...base.inputs, ...override.inputs] }];
    };
    return bases.flatMap((base) => {
        const id = idOf(base);
        const certain = id === undefined ? undefined : byId.get(id);
        if (certain)
            return merged(base, certain);
        return [...(id === undefined ? unmet : vague).flatMap((override) => merged(base, override)), base];
    });
}
/** No cluster has two values for one label. */
function haveOtherLabels(base, override) {
    const own = (0,_parameters_js__WEBPACK_IMPORTED_MODULE_1__.flatten)(base.fields);
    return Object.entries((0,_parameters_js__WEBPACK_IMPORTED_MODULE_1__.flatten)(override.fields)).some(([key, value]) => key.startsWith('metadata.labels.') && (own[key] ?? value) !== value && (0,_unknown_js__WEBPACK_IMPORTED_MODULE_2__.isKnown)([own[key], value]));
}


/***/ }),

/***/ "./src/tools/argocd/application-sets/parameters.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ANY_PARAMETERS: () => (/* binding */ ANY_PARAMETERS),
/* harmony export */   assuming: () => (/* binding */ assuming),
/* harmony export */   flatten: () => (/* binding */ flatten)
/* harmony export */ });
/* harmony import */ var _go_template_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tools/argocd/application-sets/go-template/text.ts");
/* harmony import */ var _go_template_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/argocd/application-sets/go-template/values.ts");
/* harmony import */ var _unknown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/argocd/application-sets/unknown.ts");



const ANY_PARAMETERS = { fields: (0,_unknown_js__WEBPACK_IMPORTED_MODULE_2__.openFields)(''), inputs: [] };
const CLUSTER_KEYS = ['name', 'nameNormalized', 'server'];
/** Every leaf as text, under its keys joined by dots. */
function flatten(fields) {
    const leaves = new Map();
    const open = [];
    const walk = (value, prefix) => {
        if (typeof value !== 'object' || value === null)
            return void leaves.set(prefix.slice(0, -1), (0,_go_template_values_js__WEBPACK_IMPORTED_MODULE_1__.show)(value));
        const others = (0,_unknown_js__WEBPACK_IMPORTED_MODULE_2__.isFields)(value) && value[_unknown_js__WEBPACK_IMPORTED_MODULE_2__.OTHER_KEYS];
        if (others)
            open.push((key) => (key.startsWith(prefix) ? others(key.slice(prefix.length)) : undefined));
        for (const [key, item] of Object.entries(value))
            walk(item, `${prefix}${key}.`);
    };
    walk(fields, '');
    const flat = Object.fromEntries(leaves);
    if (open.length > 0)
        flat[_unknown_js__WEBPACK_IMPORTED_MODULE_2__.OTHER_KEYS] = (key) => open.map((others) => others(key)).find(Boolean);
    return flat;
}
/**
 * The fields, given what some unknown values are. What stays unknown of a cluster is named after what is known, as in
 * `server of north`, so that two clusters are not taken for one.
 */
function assuming(fields, known) {
    if (known.size === 0)
        return fields;
    const cluster = CLUSTER_KEYS.map((key) => known.get(key)).find(Boolean);
    const valueOf = (name) => {
        if (cluster === undefined || !CLUSTER_KEYS.includes(name))
            return (0,_unknown_js__WEBPACK_IMPORTED_MODULE_2__.unknown)(name);
        if (name === 'nameNormalized' && known.has('name'))
            return (0,_go_template_text_js__WEBPACK_IMPORTED_MODULE_0__.normalizeName)(cluster);
        return (0,_unknown_js__WEBPACK_IMPORTED_MODULE_2__.unknown)(`${name} of ${(0,_go_template_text_js__WEBPACK_IMPORTED_MODULE_0__.normalizeName)(cluster)}`);
    };
    return (0,_unknown_js__WEBPACK_IMPORTED_MODULE_2__.mapFields)(fields, (text) => (0,_unknown_js__WEBPACK_IMPORTED_MODULE_2__.replaceUnknowns)(text, (name) => known.get(name) ?? valueOf(name)));
}


/***/ }),

/***/ "./src/tools/argocd/application-sets/refusal.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   deployRefusal: () => (/* binding */ deployRefusal)
/* harmony export */ });
/* harmony import */ var _deployment_pruning_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/pruning.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/argocd/source.ts");



/** Gives a set that the controller cannot work out one more deployment, which fails with the cause. */
function deployRefusal(deployer, object, refusal) {
    const source = (0,_source_js__WEBPACK_IMPORTED_MODULE_1__.failingSource)((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_2__.parentOf)(object.file), refusal);
    deployer.deployRemote(object, () => ({ source, pruning: _deployment_pruning_js__WEBPACK_IMPORTED_MODULE_0__.PRUNES_ALL }));
}


/***/ }),

/***/ "./src/tools/argocd/application-sets/selector.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mayMatch: () => (/* binding */ mayMatch),
/* harmony export */   requirementsOf: () => (/* binding */ requirementsOf)
/* harmony export */ });
/* harmony import */ var _yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/data-access.ts");
/* harmony import */ var _unknown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tools/argocd/application-sets/unknown.ts");


/** The requirements of a Kubernetes label selector. */
function requirementsOf(selector) {
    return [
        ...Object.entries((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.at)(selector, 'matchLabels') ?? {}).map(([key, value]) => ({
            key,
            operator: 'In',
            values: [String(value)],
        })),
        ...(0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.listAt)(selector, 'matchExpressions').map((expression) => ({
            key: (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.textAt)(expression, 'key') ?? '',
            operator: (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.textAt)(expression, 'operator') ?? '',
            values: (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.textsAt)(expression, 'values'),
        })),
    ];
}
/** False only if the labels surely fail a requirement. */
function mayMatch(requirements, labels) {
    return requirements.every(({ key, operator, values }) => {
        const value = (0,_unknown_js__WEBPACK_IMPORTED_MODULE_0__.fieldOf)(labels, key);
        if (!(0,_unknown_js__WEBPACK_IMPORTED_MODULE_0__.isKnown)(key))
            return true;
        if (operator === 'Exists')
            return value !== undefined;
        if (operator === 'DoesNotExist')
            return !Object.hasOwn(labels, key);
        if (value !== undefined && !(0,_unknown_js__WEBPACK_IMPORTED_MODULE_0__.isKnown)([value, values]))
            return true;
        return values.some((each) => each === value) === (operator === 'In');
    });
}


/***/ }),

/***/ "./src/tools/argocd/application-sets/template-patch.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   withTemplatePatch: () => (/* binding */ withTemplatePatch)
/* harmony export */ });
/* harmony import */ var _yaml_data_access_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/data-access.ts");
/* harmony import */ var _go_template_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tools/argocd/application-sets/go-template/values.ts");
/* harmony import */ var _unknown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/argocd/application-sets/unknown.ts");



/**
 * What the set's `templatePatch` makes of a filled template. If the patch has conditions that only the cluster knows,
 * there are two results: with all of them false, and with all of them true.
 */
function withTemplatePatch(application, parameters, generation) {
    const { object, templates, budget, deployer, note } = generation;
    const template = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_2__.textAt)(object.spec, 'templatePatch');
    if (template === undefined)
        return [application];
    const texts = new Set([false, true].map((assumption) => templates.fillText(template, parameters, assumption)));
    if (texts.size > 1)
        note('The templatePatch has conditions that only the cluster knows, so it counts both ways.');
    return [...texts].map((text) => {
        const known = text.split('\n').filter((line) => (0,_unknown_js__WEBPACK_IMPORTED_MODULE_1__.nameOfUnknown)(line.trim()) === undefined);
        const patch = budget.admit((0,_go_template_values_js__WEBPACK_IMPORTED_MODULE_0__.parseYaml)(text) ?? (0,_go_template_values_js__WEBPACK_IMPORTED_MODULE_0__.parseYaml)(known.join('\n')));
        if (patch === null)
            return application;
        if ((0,_unknown_js__WEBPACK_IMPORTED_MODULE_1__.isFields)(patch))
            return keepingProject(patched(application, patch), application);
        const cause = 'The templatePatch is not known until it runs';
        if (!/\b(path|valueFiles|components)\b/.test(template))
            note(`${cause}, so it is left out.`);
        else if (!deployer.holder(object).problems.some(({ message }) => message.startsWith(cause)))
            deployer.builder.widen(deployer.holder(object), 'unresolved', object, cause);
        return application;
    });
}
/** A strategic merge patch, in which only the finalizers are a list that merges. */
function patched(original, patch, key) {
    if (key === 'finalizers' && Array.isArray(original) && Array.isArray(patch))
        return [...new Set([patch, original].flat())];
    if (!(0,_unknown_js__WEBPACK_IMPORTED_MODULE_1__.isFields)(patch))
        return patch;
    const merged = new Map((0,_unknown_js__WEBPACK_IMPORTED_MODULE_1__.isFields)(original) && patch.$patch !== 'replace' ? Object.entries(original) : []);
    for (const [name, value] of Object.entries(patch)) {
        if (value === null || (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_2__.at)(value, '$patch') === 'delete')
            merged.delete(name);
        else if (name !== '$patch')
            merged.set(name, patched(merged.get(name), value, name));
    }
    return Object.fromEntries(merged);
}
function keepingProject(application, original) {
    return patched(application, { spec: { project: (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_2__.at)(original, 'spec', 'project') ?? null } });
}


/***/ }),

/***/ "./src/tools/argocd/application-sets/templates.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Templates: () => (/* binding */ Templates)
});

// EXTERNAL MODULE: ./src/yaml/data-access.ts
var data_access = __webpack_require__("./src/yaml/data-access.ts");
// EXTERNAL MODULE: ./src/tools/argocd/application-sets/budget.ts
var budget = __webpack_require__("./src/tools/argocd/application-sets/budget.ts");
// EXTERNAL MODULE: ./src/tools/argocd/application-sets/go-template/evaluate.ts
var evaluate = __webpack_require__("./src/tools/argocd/application-sets/go-template/evaluate.ts");
// EXTERNAL MODULE: ./src/tools/argocd/application-sets/go-template/values.ts
var values = __webpack_require__("./src/tools/argocd/application-sets/go-template/values.ts");
;// CONCATENATED MODULE: ./src/tools/argocd/application-sets/go-template/tokens.ts

/** Fields after a closing parenthesis are part of its token, so that `(a).b` differs from `(a) .b`. */
const TOKEN = /\s+-\}\}|\}\}|\s+|\/\*[^]*?\*\/|"(?:[^"\\\n]|\\.)*"|`[^`]*`|:=|[=|,(]|\)[\p{L}\d_.]*|[-+$]?[\p{L}\d_.]+|\$/uy;
/** Splits a template, and trims the text beside `{{-` and `-}}`. */
function piecesOf(template) {
    const pieces = [];
    let [position, trimsStart] = [0, false];
    for (;;) {
        const start = template.indexOf('{{', position);
        const written = template.slice(position, start === -1 ? undefined : start);
        const text = trimsStart ? written.trimStart() : written;
        if (start === -1)
            return [...pieces, text];
        const trimsEnd = /^-\s/.test(template.slice(start + 2, start + 4));
        const tokens = [];
        TOKEN.lastIndex = start + (trimsEnd ? 3 : 2);
        for (;;) {
            const isUnclosed = /^(\}(?!\})|$)/.test(template.slice(TOKEN.lastIndex, TOKEN.lastIndex + 2));
            if (isUnclosed)
                throw new values.InvalidTemplate('an action is not closed');
            const token = TOKEN.exec(template)?.[0].trim();
            if (token === undefined)
                throw new values.TemplateError('an action is not closed, or has a stray character');
            trimsStart = token === '-}}';
            if (trimsStart || token === '}}')
                break;
            if (token !== '' && !token.startsWith('/*'))
                tokens.push(token);
        }
        position = TOKEN.lastIndex;
        pieces.push(trimsEnd ? text.trimEnd() : text);
        if (tokens.length > 0)
            pieces.push(tokens);
    }
}
const ESCAPES = { n: '\n', t: '\t', r: '\r', '\\': '\\', '"': '"' };
const KEYWORDS = new Map(Object.entries({ true: true, false: false, nil: null }));
/** The value of a token that is a constant. */
function constantOf(token) {
    if (token.startsWith('`'))
        return token.slice(1, -1);
    if (/^[-+]?(0|[1-9]\d{0,18})$/.test(token))
        return BigInt(token);
    if (/^[-+]?\d*\.\d+$/.test(token))
        return Number(token);
    if (!token.startsWith('"'))
        return KEYWORDS.get(token);
    return token.slice(1, -1).replace(/\\(u[\da-f]{4}|x[0-7][\da-f]|.)/gi, (_, escape) => {
        const char = escape.length > 1 ? String.fromCharCode(parseInt(escape.slice(1), 16)) : ESCAPES[escape];
        if (char === undefined)
            throw new values.TemplateError('a string has an escape that is not supported');
        return char;
    });
}

;// CONCATENATED MODULE: ./src/tools/argocd/application-sets/go-template/parse.ts


const MOST_DEPTH = 100;
const UNSUPPORTED = ['define', 'template', 'block', 'break', 'continue'];
function parseTemplate(template) {
    const { nodes, closing } = parseNodes(piecesOf(template).reverse(), 0);
    if (closing)
        throw new values.InvalidTemplate('an else or end closes nothing');
    return nodes;
}
/** Takes pieces from the end of `pending`, up to an `else` or an `end`. */
function parseNodes(pending, depth) {
    const nodes = [];
    for (let piece = pending.pop(); piece !== undefined; piece = pending.pop()) {
        if (typeof piece === 'string')
            nodes.push(piece);
        else if (piece[0] === 'else' || piece[0] === 'end')
            return { nodes, closing: piece };
        else
            nodes.push(parseAction(piece, pending, depth));
    }
    return { nodes };
}
function parseAction(tokens, pending, depth) {
    const [type = '', ...rest] = tokens;
    if (depth > MOST_DEPTH)
        throw new values.TemplateError('it is nested too deeply');
    if (UNSUPPORTED.includes(type))
        throw new values.TemplateError(`${type} is not supported`);
    if (type !== 'if' && type !== 'with' && type !== 'range')
        return { type: 'action', pipeline: parsePipeline(tokens) };
    const block = { type, pipeline: parsePipeline(rest) };
    const { nodes: body, closing = [] } = parseNodes(pending, depth + 1);
    const [keyword, ...chained] = closing;
    if (keyword === 'end')
        return { ...block, body, otherwise: [] };
    if (chained.length > 0)
        return { ...block, body, otherwise: [parseAction(chained, pending, depth + 1)] };
    const last = parseNodes(pending, depth + 1);
    if (last.closing?.[0] !== 'end')
        throw new values.InvalidTemplate(`${type} has no end`);
    return { ...block, body, otherwise: last.nodes };
}
function parsePipeline(tokens) {
    const sign = tokens.findIndex((token) => token === ':=' || token === '=');
    const variables = tokens.slice(0, Math.max(sign, 0)).filter((token) => token !== ',');
    const pending = tokens.slice(sign + 1).reverse();
    const commands = parseCommands(pending, 0);
    if (pending.length > 0 || !variables.every((name) => /^\$\w*$/.test(name)))
        throw new values.TemplateError('an action does not parse');
    return { variables, assigns: tokens[sign] === '=', commands };
}
/** Takes tokens from the end of `pending`, and leaves a closing parenthesis there. */
function parseCommands(pending, depth) {
    if (depth > MOST_DEPTH)
        throw new values.TemplateError('it is nested too deeply');
    const commands = [];
    do {
        const operands = [];
        while (!/^[|)]/.test(pending.at(-1) ?? ')'))
            operands.push(parseOperand(pending, depth));
        const [first, ...others] = operands;
        if (!first)
            throw new values.TemplateError('a pipeline has an empty command');
        commands.push([first, ...others]);
    } while (pending.at(-1) === '|' && pending.pop());
    return commands;
}
function parseOperand(pending, depth) {
    const token = pending.pop() ?? '';
    const value = constantOf(token);
    if (value !== undefined)
        return { type: 'constant', value };
    if (/^[a-z]\w*$/i.test(token))
        return { type: 'function', name: token };
    if (token === '(') {
        const pipeline = { variables: [], assigns: false, commands: parseCommands(pending, depth + 1) };
        const closing = pending.pop();
        if (closing === undefined)
            throw new values.InvalidTemplate('a parenthesis is not closed');
        return { type: 'group', pipeline, keys: closing.split('.').slice(1) };
    }
    if (!/^[.$]/.test(token))
        throw new values.TemplateError('an action does not parse');
    const [name = '', ...keys] = token.split('.');
    return { type: 'variable', name, keys: keys.filter(Boolean) };
}

// EXTERNAL MODULE: ./src/tools/argocd/application-sets/unknown.ts
var unknown = __webpack_require__("./src/tools/argocd/application-sets/unknown.ts");
;// CONCATENATED MODULE: ./src/tools/argocd/application-sets/templates.ts






/** Fills in the strings of one ApplicationSet, with flat keys or as Go templates. */
class Templates {
    budget;
    note;
    refuse;
    isGo;
    options;
    parsed = new Map();
    constructor(spec, budget, note, refuse) {
        this.budget = budget;
        this.note = note;
        this.refuse = refuse;
        this.isGo = (0,data_access.at)(spec, 'goTemplate') === true;
        const missingKey = (0,data_access.textsAt)(spec, 'goTemplateOptions').at(-1)?.replace('missingkey=', '') ?? 'default';
        const onUnsupported = (name) => note(`The template function ${name} is not evaluated, so its result counts as unknown.`);
        this.options = { budget, missingKey, onUnsupported };
    }
    /** Fills each string and key of `data`. */
    fill(data, parameters) {
        return (0,unknown.mapStrings)(this.budget.admit(data), (text) => this.fillText(text, parameters));
    }
    /** `assumption` decides each condition that only the cluster knows. */
    fillText(text, parameters, assumption) {
        try {
            return this.evaluate(text, parameters, { assumption });
        }
        catch (error) {
            if (!(error instanceof values.TemplateError))
                throw error;
            this.note(`A template of this ApplicationSet counts as unknown, since ${error.message}.`);
            if (error instanceof values.InvalidTemplate && (0,unknown.isKnown)([text, parameters]))
                this.refuse(`Argo CD refuses a template of the ApplicationSet, since ${error.message}.`);
            return (0,unknown.unknown)('template');
        }
    }
    /** Leaves the text as it is if it needs other parameters, which a generator has yet to give. */
    fillIfAble(text, parameters) {
        try {
            return this.evaluate(text, parameters, { missingKey: 'error' });
        }
        catch (error) {
            if (error instanceof evaluate.MissingKey)
                return text;
            return this.fillText(text, parameters);
        }
    }
    /** The parameters with a generator's `values`, which may use them but not each other. */
    withValues(parameters, values) {
        const entries = Object.entries(values ?? {}).map(([key, text]) => [this.isGo ? key : `values.${key}`, this.fillText(String(text), parameters)]);
        const filled = Object.fromEntries(entries);
        if (!this.isGo || entries.length === 0)
            return { ...parameters, ...filled };
        return { ...parameters, values: { ...filled, [unknown.OF_STRINGS]: true } };
    }
    evaluate(text, parameters, options) {
        if (!text.includes('{{'))
            return text;
        if (!this.isGo)
            return this.budget.admit(fillFlat(text, parameters));
        const nodes = this.parsed.get(text) ?? parseTemplate(this.budget.admit(text));
        this.parsed.set(text, nodes);
        return this.budget.admit(new evaluate.Evaluation({ ...this.options, ...options }).run(nodes, parameters));
    }
}
/** A key that is no parameter stays as it is written. */
function fillFlat(text, parameters) {
    let size = 0;
    return text.replace(/\{\{([^{}]*)\}\}/g, (written, key) => {
        const value = (0,unknown.fieldOf)(parameters, key.trim());
        if (typeof value !== 'string')
            return written;
        size += value.length;
        if (size > budget.MOST_SIZE)
            throw new budget.TooLarge();
        return value;
    });
}


/***/ }),

/***/ "./src/tools/argocd/application-sets/unknown.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OF_STRINGS: () => (/* binding */ OF_STRINGS),
/* harmony export */   OTHER_KEYS: () => (/* binding */ OTHER_KEYS),
/* harmony export */   fieldOf: () => (/* binding */ fieldOf),
/* harmony export */   isFields: () => (/* binding */ isFields),
/* harmony export */   isKnown: () => (/* binding */ isKnown),
/* harmony export */   mapFields: () => (/* binding */ mapFields),
/* harmony export */   mapStrings: () => (/* binding */ mapStrings),
/* harmony export */   mergeFields: () => (/* binding */ mergeFields),
/* harmony export */   nameOfUnknown: () => (/* binding */ nameOfUnknown),
/* harmony export */   openFields: () => (/* binding */ openFields),
/* harmony export */   replaceUnknowns: () => (/* binding */ replaceUnknowns),
/* harmony export */   unknown: () => (/* binding */ unknown)
/* harmony export */ });
// What only the cluster knows travels through generators and templates as text between two private-use characters.
// Unlike `{{name}}`, that is a plain YAML scalar, and filling a template a second time leaves it alone.
const MARKED = /\uE000([^\uE000\uE001]*)\uE001/g;
/** The last two are the variables of an object that Flux or Helm has not filled in. */
const HAS_UNKNOWN = /\uE000|\$\{[A-Za-z_]\w+[^{}]{0,200}\}|\$VARIABLE/;
/** Gives what a map may hold under a key that it is not known to have, or undefined if it surely has none. */
const OTHER_KEYS = Symbol('other keys');
/** Marks Go's `map[string]string`, in which a missing key can give the empty string. */
const OF_STRINGS = Symbol('of strings');
function isFields(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
/** An unknown value of any type. */
function unknown(name) {
    return `\uE000${name.replace(/[^\w./[\] -]/g, '').slice(0, 200)}\uE001`;
}
/** A map that may have any key besides those of `known`. */
function openFields(prefix, known = {}) {
    return { ...known, [OTHER_KEYS]: (key) => unknown(prefix + key) };
}
function fieldOf(fields, key) {
    return Object.hasOwn(fields, key) ? fields[key] : fields[OTHER_KEYS]?.(key);
}
/** The name of a value of which nothing is known. */
function nameOfUnknown(value) {
    return typeof value === 'string' ? /^\uE000([^\uE000\uE001]*)\uE001$/.exec(value)?.[1] : undefined;
}
function isKnown(value) {
    if (typeof value === 'string')
        return !HAS_UNKNOWN.test(value);
    if (Array.isArray(value))
        return value.every(isKnown);
    return !isFields(value) || (!value[OTHER_KEYS] && Object.entries(value).every(isKnown));
}
function replaceUnknowns(text, replacement) {
    return text.includes('\uE000') ? text.replace(MARKED, (_, name) => replacement(name)) : text;
}
/** Plain data in which `change` has replaced each string and key. A map without a change is shared, not copied. */
function mapStrings(data, change) {
    if (typeof data === 'string')
        return change(data);
    if (Array.isArray(data))
        return data.map((item) => mapStrings(item, change));
    return isFields(data) ? mapFields(data, change) : data;
}
function mapFields(fields, change) {
    let copy;
    for (const key of Object.keys(fields)) {
        const [name, value] = [change(key), mapStrings(fields[key], change)];
        if (name === key && value === fields[key])
            continue;
        copy ??= { ...fields };
        if (name !== key)
            Reflect.deleteProperty(copy, key);
        if (name !== '__proto__')
            copy[name] = value;
    }
    return copy ?? fields;
}
/** Maps are merged at every depth. Anything else of `strong` replaces what `weak` has. */
function mergeFields(weak, strong) {
    const shared = Object.entries(strong).flatMap(([key, value]) => {
        const other = Object.hasOwn(weak, key) ? weak[key] : undefined;
        return isFields(value) && isFields(other) ? [[key, mergeFields(other, value)]] : [];
    });
    const merged = { ...weak, ...strong, ...Object.fromEntries(shared) };
    const [first, second] = [strong[OTHER_KEYS], weak[OTHER_KEYS]];
    if (first && second)
        merged[OTHER_KEYS] = (key) => first(key) ?? second(key);
    return merged;
}


/***/ }),

/***/ "./src/tools/argocd/gathered-files.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GatheredFiles: () => (/* binding */ GatheredFiles)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:crypto");
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_memory_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tree/memory-tree.ts");
/* harmony import */ var _tree_symlinks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tree/symlinks.ts");
/* harmony import */ var _helm_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/tools/helm/values.ts");
/* harmony import */ var _incomplete_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/tools/argocd/incomplete.ts");
/* harmony import */ var _value_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/tools/argocd/value-files.ts");
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/tools/argocd/variables.ts");









/** Finds the files that a Helm source names, and adds those of a URL or of another repository to this one's tree. */
class GatheredFiles {
    context;
    chartTree;
    /** Why a file is left out although nothing is wrong with it. */
    lacking;
    failure;
    copies = new Map();
    /** `chartTree` is that of a remote chart. */
    constructor(context, chartTree) {
        this.context = context;
        this.chartTree = chartTree;
    }
    get tree() {
        return (0,_tree_memory_tree_js__WEBPACK_IMPORTED_MODULE_2__.withFiles)(this.context.tree, this.copies);
    }
    /** Gives them as a `Release` names them. */
    async add(reference, isOptional) {
        const { origin, directory, written } = reference;
        const { remotes } = this.context.sandbox;
        if ((0,_variables_js__WEBPACK_IMPORTED_MODULE_6__.isUnknown)(written) || (typeof origin === 'object' && (0,_variables_js__WEBPACK_IMPORTED_MODULE_6__.isUnknown)(`${origin.url} ${origin.ref}`)))
            return this.without({ failure: _incomplete_js__WEBPACK_IMPORTED_MODULE_7__.NEEDS_PARAMETER, notRendered: true });
        if (origin === 'url') {
            if (!/^https?:\/\//.test(written))
                return this.without({ failure: 'it needs a Helm plugin to read a values file', notRendered: true });
            const fetched = await remotes.file(written);
            return 'failure' in fetched ? this.without(fetched) : [this.copy(written, 'values.yaml', fetched.bytes)];
        }
        const found = typeof origin === 'object'
            ? await remotes.repository(origin)
            : { tree: (origin === 'source' ? this.chartTree : undefined) ?? this.context.tree };
        if ('failure' in found)
            return this.without(found);
        const files = [];
        for (const file of (0,_value_files_js__WEBPACK_IMPORTED_MODULE_5__.filesOf)(reference, found.tree)) {
            const { path } = await (0,_tree_symlinks_js__WEBPACK_IMPORTED_MODULE_3__.followSymlinks)(found.tree, file);
            if (path === undefined || !(0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.isRegularFile)(found.tree, path))
                continue;
            const bytes = typeof origin === 'object' ? await found.tree.read(path) : undefined;
            if (bytes)
                files.push(this.copy(JSON.stringify(origin), file, bytes));
            else
                files.push(found.tree === this.context.tree ? file : (0,_helm_values_js__WEBPACK_IMPORTED_MODULE_4__.besideChart)(file));
        }
        const path = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.resolvePath)(directory, written);
        if (path === undefined)
            return this.without({ failure: `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_8__.quote)(written.slice(2))} lies outside the repository.` });
        if (files.length > 0 || isOptional)
            return files;
        const place = found.tree === this.context.tree ? 'the repository' : 'its remote source';
        return this.without({
            failure: (0,_value_files_js__WEBPACK_IMPORTED_MODULE_5__.isGlobReference)(reference)
                ? `No values file in ${place} matches ${path}.`
                : `The values file ${path} is not in ${place}.`,
        });
    }
    without(failure) {
        if (failure.notRendered)
            this.lacking ??= failure.failure;
        else
            this.failure ??= failure;
        return [];
    }
    copy(origin, file, bytes) {
        const path = `.argocd-values/${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(origin).digest('hex').slice(0, 8)}/${file}`;
        this.copies.set(path, bytes);
        return path;
    }
}


/***/ }),

/***/ "./src/tools/argocd/identity.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   destinationOf: () => (/* binding */ destinationOf),
/* harmony export */   identityOf: () => (/* binding */ identityOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:crypto");
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/data-access.ts");
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/argocd/options.ts");
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/argocd/variables.ts");





const IN_CLUSTER = /^(in-cluster|https:\/\/kubernetes\.default\.svc(\.cluster\.local)?(:443)?\/?)$/;
/** What tells an Application's deployments from others, and whether they have changed. */
function identityOf(application) {
    const { object, name, spec, annotations, labels, finalizers } = application;
    const destination = destinationOf(application);
    if (object.kind !== 'ApplicationSet')
        return { destination };
    const generated = (0,_options_js__WEBPACK_IMPORTED_MODULE_1__.toJson)([name, spec, annotations, labels, finalizers, (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__.at)(object.spec, 'syncPolicy')]);
    return {
        destination,
        instance: name,
        fingerprint: generated && (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(generated).digest('base64'),
    };
}
/** Undefined for the cluster in which Argo CD runs. */
function destinationOf({ object, spec }) {
    const cluster = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__.textAt)(spec, 'destination', 'name') || (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__.textAt)(spec, 'destination', 'server');
    if (!cluster || IN_CLUSTER.test(cluster))
        return undefined;
    const named = /^\{\{\w+ of (.+)\}\}$/.exec(cluster)?.[1] ?? cluster;
    // Each installation of Argo CD has unknown clusters of its own.
    return (0,_variables_js__WEBPACK_IMPORTED_MODULE_2__.isUnknown)(named) ? `${object.lineage?.cluster ?? (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_4__.parentOf)(object.file)}/{{cluster}}` : named;
}


/***/ }),

/***/ "./src/tools/argocd/incomplete.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NEEDS_PARAMETER: () => (/* binding */ NEEDS_PARAMETER),
/* harmony export */   excused: () => (/* binding */ excused),
/* harmony export */   incomplete: () => (/* binding */ incomplete)
/* harmony export */ });
const NEEDS_PARAMETER = 'it needs a parameter that only the cluster has';
/** The outcome of a render that lacked something. `rendering` was made without it, so its failure proves nothing. */
function incomplete(reason, rendering) {
    const rest = rendering && 'failure' in rendering ? rendering.partial : rendering;
    return { failure: reason, notRendered: true, ...(rest && !('failure' in rest) && { partial: rest }) };
}
/** For a render with a placeholder in it, which may be why it fails. */
function excused(rendering) {
    if (!('failure' in rendering))
        return rendering;
    return incomplete(rendering.notRendered ? rendering.failure : NEEDS_PARAMETER, rendering);
}


/***/ }),

/***/ "./src/tools/argocd/pruning.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   pruningOf: () => (/* binding */ pruningOf)
/* harmony export */ });
/* harmony import */ var _yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/data-access.ts");

/** It may end in `/foreground` or `/background`. */
const FINALIZER = 'resources-finalizer.argocd.argoproj.io';
function pruningOf(application) {
    return {
        keeps: (resource, isRemoved, isDeleted = false) => isRemoved ? whyNotDeleted(application, resource, isDeleted) : whyNotPruned(application, resource),
        recreates: syncOption(application, {}, 'Force') === 'true',
    };
}
/** For a resource that leaves the output. */
function whyNotPruned(application, resource) {
    const automated = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.at)(application.spec, 'syncPolicy', 'automated');
    if (syncOption(application, resource, 'Prune') === 'false')
        return 'it has the sync option Prune=false';
    // A value that only the cluster has may be true.
    const prunes = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.at)(automated, 'enabled') !== false && ![undefined, null, false].some((off) => off === (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.at)(automated, 'prune'));
    return prunes ? undefined : 'automated prune is off';
}
/** For a resource whose Application is gone. */
function whyNotDeleted(application, resource, isDeleted) {
    const { object } = application;
    const finalizers = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.textsAt)(application.finalizers);
    // A deleted set takes its Applications along whatever its policy, unless a finalizer lets it release them first.
    const hasSay = !isDeleted || (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.textsAt)(object.finalizers).some(isResourcesFinalizer);
    const policy = object.kind === 'ApplicationSet' ? ((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.at)(object.spec, 'syncPolicy') ?? {}) : undefined;
    const sync = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.textAt)(policy, 'applicationsSync');
    if (hasSay && (sync === 'create-only' || sync === 'create-update'))
        return `the ApplicationSet has applicationsSync: ${sync}`;
    if (policy && finalizers.length === 0) {
        if ((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.at)(policy, 'preserveResourcesOnDeletion') === true)
            return 'the ApplicationSet has preserveResourcesOnDeletion';
    }
    else if (!finalizers.some(isResourcesFinalizer)) {
        return 'the Application has no resources finalizer';
    }
    if (syncOption(application, resource, 'Delete') === 'false')
        return 'it has the sync option Delete=false';
    if ((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.textAt)(resource.annotations, 'helm.sh/resource-policy') === 'keep')
        return 'it has helm.sh/resource-policy: keep';
    return resource.kind === 'CustomResourceDefinition' ? 'Argo CD deletes no CRD with its Application' : undefined;
}
function isResourcesFinalizer(finalizer) {
    return finalizer.split('/')[0] === FINALIZER;
}
/** A resource's own option beats its Application's. */
function syncOption({ spec }, { annotations }, name) {
    const own = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.textAt)(annotations, 'argocd.argoproj.io/sync-options')?.split(',') ?? [];
    return [...own, ...(0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.textsAt)(spec, 'syncPolicy', 'syncOptions')]
        .map((option) => option.trim())
        .find((option) => option.startsWith(`${name}=`))
        ?.slice(name.length + 1);
}


/***/ }),

/***/ "./src/tools/argocd/reads.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readDirectory: () => (/* binding */ readDirectory),
/* harmony export */   readGeneratePaths: () => (/* binding */ readGeneratePaths),
/* harmony export */   readKustomize: () => (/* binding */ readKustomize),
/* harmony export */   readValues: () => (/* binding */ readValues)
/* harmony export */ });
/* harmony import */ var _deployment_deployer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/deployer.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _yaml_data_access_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/yaml/data-access.ts");
/* harmony import */ var _kustomize_kustomization_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/kustomize/kustomization.ts");
/* harmony import */ var _directory_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tools/argocd/directory.ts");
/* harmony import */ var _helm_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/tools/argocd/helm.ts");
// The edges of a source: what it reads besides its directory's own kustomization or chart.







const GENERATE_PATHS = 'argocd.argoproj.io/manifest-generate-paths';
/** With `lenient`, a missing file is no fault. The files of a source that `isRemote` are none of this repository's. */
function readValues(deployer, unit, source, { lenient, isRemote }) {
    const { valueFiles, fileParameters, ignoresMissing } = (0,_helm_js__WEBPACK_IMPORTED_MODULE_4__.helmFilesOf)(source);
    const { object } = source.application;
    for (const { origin, directory, written } of [...fileParameters.map(({ reference }) => reference), ...valueFiles]) {
        if (origin === 'here' || (origin === 'source' && !isRemote))
            deployer.readFiles(unit, object, directory, written, ignoresMissing || lenient);
    }
}
function readKustomize(deployer, unit, source, lenient) {
    const { application, data, path } = source;
    const { object } = application;
    for (const patch of (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_5__.listAt)(data, 'kustomize', 'patches')) {
        const file = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_5__.textAt)(patch, 'path');
        if (file)
            deployer.readFiles(unit, object, path, file, lenient);
    }
    const isOptional = lenient || (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_5__.at)(data, 'kustomize', 'ignoreMissingComponents') === true;
    return deployer.addComponents(unit, object, path, (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_5__.textsAt)(data, 'kustomize', 'components'), isOptional);
}
function readDirectory({ builder }, jsonnet, unit, data) {
    const area = (0,_directory_js__WEBPACK_IMPORTED_MODULE_3__.areaOf)(unit.path, data);
    builder.readArea(unit, area);
    // Either would make it a source of another type.
    for (const name of [..._kustomize_kustomization_js__WEBPACK_IMPORTED_MODULE_2__.KUSTOMIZATION_NAMES, 'Chart.yaml'])
        unit.files.push((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_6__.childOf)(unit.path, name));
    const libraries = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_5__.textsAt)(data, 'directory', 'jsonnet', 'libs').flatMap((path) => (0,_deployment_deployer_js__WEBPACK_IMPORTED_MODULE_0__.fromRoot)(path) ?? []);
    jsonnet.link(unit, area, libraries);
}
/** The annotation lists what the application is made from, so it also bounds what a plugin reads. */
function readGeneratePaths(deployer, unit, source) {
    const { builder } = deployer;
    const { application, path, type } = source;
    const { object, annotations } = application;
    const listed = ((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_5__.textAt)(annotations, GENERATE_PATHS) ?? '')
        .split(';')
        .map((each) => each.trim())
        .filter(Boolean);
    for (const each of listed) {
        // "." says no more than the source's own edges do, and would make a README beside them count.
        if (type === 'plugin' || (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.resolvePath)(path, each) !== path)
            deployer.readFiles(unit, object, each.startsWith('/') ? '.' : path, `./${each}`, true);
    }
    if (type !== 'plugin')
        return;
    builder.readArea(unit, { directory: path, covers: (file) => !(0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_6__.isDocumentation)(file) });
    if (listed.length === 0)
        builder.widen(unit, 'plugin', object, `A plugin without ${GENERATE_PATHS} may read anything`);
    else
        builder.note(unit, 'plugin', object, `A plugin builds this, so all in ${GENERATE_PATHS} counts as read.`);
}


/***/ }),

/***/ "./src/tools/argocd/refs.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hasDoubtfulRef: () => (/* binding */ hasDoubtfulRef),
/* harmony export */   localityOf: () => (/* binding */ localityOf),
/* harmony export */   refsOf: () => (/* binding */ refsOf)
/* harmony export */ });
/* harmony import */ var _deployment_deployer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/deployer.ts");
/* harmony import */ var _deployment_pattern_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/deployment/pattern.ts");
/* harmony import */ var _yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/data-access.ts");
/* harmony import */ var _controllers_argo_sources_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/tools/controllers/argo-sources.ts");
/* harmony import */ var _remote_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/argocd/remote.ts");
// Which repository each source is, and so where a `$ref/` path starts.





function localityOf(source, origin) {
    return origin.localityOf((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__.textAt)(source, 'repoURL'), (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__.textAt)(source, 'targetRevision'));
}
function refsOf({ object, spec }, deployer, origin) {
    const sources = (0,_controllers_argo_sources_js__WEBPACK_IMPORTED_MODULE_4__.sourcesOf)(spec);
    const options = sources.flatMap((source) => [
        ...(0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__.textsAt)(source, 'helm', 'valueFiles'),
        ...(0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__.listAt)(source, 'helm', 'fileParameters').flatMap((parameter) => (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__.textAt)(parameter, 'path') ?? []),
    ]);
    const named = sources.flatMap((source) => {
        const ref = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__.textAt)(source, 'ref');
        if (ref === undefined)
            return [];
        const admitted = options
            .filter((option) => option.startsWith(`$${ref}/`))
            .map((option) => (0,_deployment_pattern_js__WEBPACK_IMPORTED_MODULE_1__.markVariables)(option.slice(`$${ref}/`.length)))
            .filter((path) => deployer.admits(object, (0,_deployment_deployer_js__WEBPACK_IMPORTED_MODULE_0__.fromRoot)(path) ?? path, localityOf(source, origin)));
        const isHere = admitted.length > 0 || ['local', 'likely'].includes(localityOf(source, origin));
        return [[ref, isHere ? 'here' : (0,_remote_js__WEBPACK_IMPORTED_MODULE_2__.repositoryOf)(source)]];
    });
    return new Map(named);
}
/** Whether a `ref` is only taken for this repository, and may be another. */
function hasDoubtfulRef({ spec }, origin) {
    return (0,_controllers_argo_sources_js__WEBPACK_IMPORTED_MODULE_4__.sourcesOf)(spec).some((source) => (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__.textAt)(source, 'ref') !== undefined && ['likely', 'mirror'].includes(localityOf(source, origin)));
}


/***/ }),

/***/ "./src/tools/argocd/repeated.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   asApplied: () => (/* binding */ asApplied)
/* harmony export */ });
/* harmony import */ var _kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/kubernetes/manifests.ts");
/* harmony import */ var _kubernetes_resources_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/kubernetes/resources.ts");
/* harmony import */ var _kubernetes_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/kubernetes/values.ts");



/**
 * A source as its Application applies it: in the destination's namespace, and without what it repeats or what `later`
 * sources of the Application give too.
 */
function asApplied(source, later, namespace) {
    return {
        ...source,
        key: JSON.stringify([source.key, namespace, later.map(({ key }) => key)]),
        readsNoFiles: [source, ...later].every(({ readsNoFiles }) => readsNoFiles),
        traits: async (tree) => {
            const traits = await source.traits(tree);
            return { ...traits, namespace: namespace ?? traits.namespace };
        },
        async render(context) {
            const rendering = await source.render(context);
            const manifests = manifestsOf(rendering);
            if (manifests === undefined)
                return rendering;
            const others = await Promise.all(later.map((other) => other.render(context)));
            const winners = others.flatMap((other) => (0,_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_0__.documentsOf)(manifestsOf(other) ?? ''));
            const applied = { manifests: withoutRepeats(manifests, winners, namespace) };
            return 'failure' in rendering ? { ...rendering, partial: applied } : applied;
        },
    };
}
function manifestsOf(rendering) {
    return rendering && ('failure' in rendering ? manifestsOf(rendering.partial) : rendering.manifests);
}
function withoutRepeats(manifests, winners, destination) {
    const documents = (0,_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_0__.documentsOf)(manifests);
    if (winners.length === 0 && !mayRepeat(documents))
        return manifests;
    const seen = new Set();
    const isLast = ({ id: { group, kind, namespace = destination, name } }) => {
        const identity = JSON.stringify([group, kind, namespace, name]);
        return name === undefined || (!seen.has(identity) && !!seen.add(identity));
    };
    for (const resource of winners.flatMap(resourcesOrNone))
        isLast(resource);
    const kept = documents.toReversed().flatMap((document) => {
        const all = resourcesOrNone(document);
        const last = all.toReversed().filter(isLast);
        return last.length === all.length ? [document] : last.map(({ node }) => JSON.stringify((0,_kubernetes_values_js__WEBPACK_IMPORTED_MODULE_2__.valueOf)(node)));
    });
    return kept
        .map((document) => document.replace(/(?<!\n)$/, '\n'))
        .reverse()
        .join('---\n');
}
/** Spares most renders from being parsed: false where each document plainly shows a kind and a name of its own. */
function mayRepeat(documents) {
    const seen = new Set();
    return documents.some((document) => {
        if (!document.includes('kind'))
            return false;
        const kind = /^kind: ["']?(\w+)/m.exec(document)?.[1];
        const name = /^metadata:[ \r]*\n(?: {2}.*\r?\n)*? {2}name: ["']?([\w.:-]+)/m.exec(document)?.[1];
        return !kind || !name || seen.size === seen.add(`${kind}/${name}`).size;
    });
}
/** What does not parse is left for the diff to report. */
function resourcesOrNone(document) {
    const read = (0,_kubernetes_resources_js__WEBPACK_IMPORTED_MODULE_1__.readResources)(document);
    return 'failure' in read ? [] : read.resources;
}


/***/ }),

/***/ "./src/tools/argocd/source.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  failingSource: () => (/* binding */ failingSource),
  sourceOf: () => (/* binding */ sourceOf),
  withOutcome: () => (/* binding */ withOutcome)
});

// EXTERNAL MODULE: ./src/tools/argocd/directory.ts
var directory = __webpack_require__("./src/tools/argocd/directory.ts");
// EXTERNAL MODULE: ./src/tools/argocd/helm.ts
var helm = __webpack_require__("./src/tools/argocd/helm.ts");
// EXTERNAL MODULE: ./src/tools/argocd/incomplete.ts
var incomplete = __webpack_require__("./src/tools/argocd/incomplete.ts");
// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
// EXTERNAL MODULE: ./src/tree/symlinks.ts
var symlinks = __webpack_require__("./src/tree/symlinks.ts");
// EXTERNAL MODULE: ./src/yaml/data-access.ts
var data_access = __webpack_require__("./src/yaml/data-access.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/names.ts
var names = __webpack_require__("./src/tools/kustomize/names.ts");
// EXTERNAL MODULE: ./src/deployment/deployer.ts
var deployer = __webpack_require__("./src/deployment/deployer.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/build.ts + 4 modules
var build = __webpack_require__("./src/tools/kustomize/build.ts");
;// CONCATENATED MODULE: ./src/tools/argocd/build-options.ts
// Argo CD's own settings give Kustomize its flags. The two that matter only ever turn a failure into a build, so the
// settings are looked for once a build asks for one.


const FLAGS = [
    {
        name: 'enable-helm',
        isMissed: /must specify --enable-helm/,
        isGiven: /--enable-helm(?!=false)/,
        options: { enableHelm: true },
    },
    {
        name: 'load-restrictor',
        isMissed: /security; file .* is not in or below/,
        isGiven: /LoadRestrictionsNone/,
        options: { loadRestrictor: 'LoadRestrictionsNone' },
    },
];
/** The key in `argocd-cm` and in the values of Argo CD's chart, and the field of the operator's `ArgoCD`. */
const SETTING = /kustomize\.buildOptions|kustomizeBuildOptions/;
const settings = new WeakMap();
/** Builds with the flags that `home` sets for Argo CD. A flag that the configuration decides is left alone. */
async function buildAsConfigured(path, context, options, home) {
    const rendering = await (0,build.buildKustomization)(path, context, options);
    const said = 'failure' in rendering ? failureOf(rendering) : '';
    const flag = FLAGS.find(({ name, isMissed, options: own }) => isMissed.test(said) &&
        context.sandbox.options[name] === undefined &&
        Object.keys(own).every((key) => !(key in options)));
    if (!flag)
        return rendering;
    const found = settings.get(home) ?? settingsIn(home);
    settings.set(home, found);
    const texts = await found;
    if (texts.length > 0 && !texts.some((text) => flag.isGiven.test(text)))
        return rendering;
    const flagged = await buildAsConfigured(path, context, { ...options, ...flag.options }, home);
    if (texts.length > 0 || 'failure' in flagged)
        return flagged;
    const failure = `it needs Kustomize's --${flag.name}, which Argo CD may have (render.${flag.name} settles it)`;
    return { failure, notRendered: true, partial: flagged };
}
function failureOf(rendering) {
    return rendering && 'failure' in rendering ? `${rendering.failure}\n${failureOf(rendering.partial)}` : '';
}
/** The files that have the setting, without their comments. */
async function settingsIn(tree) {
    const texts = [];
    const visit = (_, bytes) => {
        if (!bytes.includes('uildOptions') || bytes.includes('kind: CustomResourceDefinition'))
            return;
        const text = bytes.toString().replace(/(^|\s)#.*/gm, '');
        if (SETTING.test(text))
            texts.push(text);
    };
    await tree.readEach(tree.paths.filter(deployer.isDeployablePath), visit, true);
    return texts;
}

// EXTERNAL MODULE: ./src/tools/argocd/kustomize-edit.ts
var kustomize_edit = __webpack_require__("./src/tools/argocd/kustomize-edit.ts");
// EXTERNAL MODULE: ./src/tools/argocd/options.ts
var argocd_options = __webpack_require__("./src/tools/argocd/options.ts");
// EXTERNAL MODULE: ./src/tools/argocd/variables.ts
var argocd_variables = __webpack_require__("./src/tools/argocd/variables.ts");
;// CONCATENATED MODULE: ./src/tools/argocd/kustomize.ts









/** A kustomization as the repo server edits and builds it. */
function argoKustomizeSource({ application, data, path, fetched }) {
    const kustomize = (0,data_access.at)(data, 'kustomize');
    const variables = new argocd_variables.Variables(application, data);
    const options = filledIn(kustomize, variables);
    const [capabilities, ignoresMissing] = [(0,argocd_options.capabilitiesOf)(kustomize), (0,data_access.at)(kustomize, 'ignoreMissingComponents') === true];
    const edit = async (written, tree) => {
        if (!written)
            return { failure: `${path} has no kustomization.yaml.` };
        const components = [];
        for (const component of options.components.filter((each) => !(0,argocd_variables.isUnknown)(each)))
            if (!ignoresMissing || (await isPresent(tree, (0,file_tree.resolvePath)(path, component))))
                components.push(component);
        return (0,kustomize_edit.edited)(written, { ...options, components });
    };
    const render = async (context) => {
        const build = { ...capabilities, edit: kustomize ? edit : undefined };
        const rendering = await buildAsConfigured(path, { ...context, tree: fetched?.tree ?? context.tree }, build, context.tree);
        if (options.components.some(argocd_variables.isUnknown))
            return (0,incomplete.incomplete)(incomplete.NEEDS_PARAMETER, rendering);
        return variables.isOpen ? (0,incomplete.excused)(rendering) : rendering;
    };
    const traits = async (tree) => {
        const { namePrefix, nameSuffix } = options;
        const own = await (0,names.traitsOfBuilds)(tree, [path]);
        const baseName = (name) => {
            const rest = name.startsWith(namePrefix) ? name.slice(namePrefix.length) : name;
            return own.baseName(rest.endsWith(nameSuffix) ? rest.slice(0, rest.length - nameSuffix.length) : rest);
        };
        return { ...own, baseName };
    };
    return {
        path,
        key: JSON.stringify(['argocd-kustomize', path, options, capabilities, ignoresMissing]),
        render,
        traits,
    };
}
function filledIn(kustomize, variables) {
    const text = (data, key) => variables.literal((0,data_access.textAt)(data, key) ?? '');
    const isOn = (key) => (0,data_access.at)(kustomize, key) === true;
    const pairs = (key, fill) => Object.fromEntries((0,argocd_options.entriesOf)((0,data_access.at)(kustomize, key)).map(([name, value]) => [name, variables[fill]((0,argocd_options.scalarText)(value))]));
    return {
        namePrefix: text(kustomize, 'namePrefix'),
        nameSuffix: text(kustomize, 'nameSuffix'),
        namespace: text(kustomize, 'namespace'),
        images: (0,data_access.textsAt)(kustomize, 'images').map((image) => variables.value(image)),
        replicas: (0,data_access.listAt)(kustomize, 'replicas').map((each) => ({ name: text(each, 'name'), count: text(each, 'count') })),
        commonLabels: pairs('commonLabels', 'value'),
        commonAnnotations: pairs('commonAnnotations', isOn('commonAnnotationsEnvsubst') ? 'value' : 'literal'),
        patches: JSON.parse(variables.literal((0,argocd_options.toJson)((0,data_access.listAt)(kustomize, 'patches')) ?? '[]')),
        components: (0,data_access.textsAt)(kustomize, 'components'),
        forceCommonLabels: isOn('forceCommonLabels'),
        forceCommonAnnotations: isOn('forceCommonAnnotations'),
        labelWithoutSelector: isOn('labelWithoutSelector'),
        labelIncludeTemplates: isOn('labelIncludeTemplates'),
    };
}
async function isPresent(tree, path) {
    const real = path === undefined ? undefined : (await (0,symlinks.followSymlinks)(tree, path)).path;
    return real !== undefined && (0,file_tree.isDirectory)(tree, real);
}

;// CONCATENATED MODULE: ./src/tools/argocd/source.ts





const NEEDS_PLUGIN = 'it needs a plugin';
/** What the repo server renders for a source. Of `tree`, which has its directory, only the paths are used. */
function sourceOf(source, tree) {
    const { type, data, path, refusal } = source;
    if (refusal)
        return failingSource(path, refusal);
    if ((0,argocd_options.toJson)(data) === undefined)
        return failingSource(path, { failure: 'The aliases of the source expand past the limit of 200,000 values.' });
    if (type === 'helm')
        return (0,helm.argoHelmSource)(source, tree);
    if (type === 'kustomize')
        return argoKustomizeSource(source);
    if (type === 'directory')
        return (0,directory.argoDirectorySource)(source);
    // Most plugins wrap the chart or the kustomization, which then shows the better part of a change.
    const wrapped = { ...source, ...(0,argocd_options.optionsOf)({}, new Map(), tree, path) };
    if (wrapped.type === 'directory')
        return failingSource(path, (0,incomplete.incomplete)(NEEDS_PLUGIN));
    return withOutcome(sourceOf(wrapped, tree), 'plugin', (rendering) => (0,incomplete.incomplete)(NEEDS_PLUGIN, rendering));
}
function failingSource(path, failure) {
    return {
        path,
        key: JSON.stringify(['argocd-failure', path, failure]),
        render: () => Promise.resolve(failure),
        traits: () => Promise.resolve({ baseName: (name) => name, mayVary: false }),
    };
}
/** `mark` tells the new source's key from the old. */
function withOutcome(source, mark, judge) {
    return { ...source, key: `${mark}:${source.key}`, render: async (context) => judge(await source.render(context)) };
}


/***/ }),

/***/ "./src/tools/argocd/value-files.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   filesOf: () => (/* binding */ filesOf),
/* harmony export */   inOrder: () => (/* binding */ inOrder),
/* harmony export */   isGlobReference: () => (/* binding */ isGlobReference),
/* harmony export */   referenceTo: () => (/* binding */ referenceTo)
/* harmony export */ });
/* harmony import */ var _deployment_go_glob_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/deployment/go-glob.ts");
/* harmony import */ var _deployment_readers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/readers.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/argocd/variables.ts");
// Where the value files and file parameters of a Helm source are.




function referenceTo(option, chart, refs, variables) {
    const { ref = '', rest = '' } = /^\$(?<ref>[\w-]+)\/(?<rest>.*)$/s.exec(option)?.groups ?? {};
    const origin = refs.get(ref);
    if (origin)
        return { origin, directory: '.', written: `./${variables.path(rest)}` };
    // Argo CD refuses a name that is none of the refs, and so does the search for a file of that name.
    if (ref && refs.size > 0)
        return { origin: 'here', directory: '.', written: `./${option}` };
    // Plugins such as helm-secrets put a scheme before a local path.
    const file = variables.path(option).replace(/^secrets(\+[\w-]+)?:\/\/([^?]*\?)?/, '');
    if (file.includes('://'))
        return { origin: 'url', directory: '.', written: file };
    return { origin: 'source', directory: file.startsWith('/') ? '.' : chart, written: `./${file}` };
}
/** The files that a reference names in its origin's tree. One that is no glob may be missing. */
function filesOf(reference, tree) {
    const path = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.resolvePath)(reference.directory, reference.written);
    if (path === undefined || (0,_variables_js__WEBPACK_IMPORTED_MODULE_2__.isUnknown)(reference.written))
        return [];
    return isGlobReference(reference) ? (0,_deployment_readers_js__WEBPACK_IMPORTED_MODULE_0__.filesIn)(tree, (0,_deployment_go_glob_js__WEBPACK_IMPORTED_MODULE_3__.globArea)(path)) : [path];
}
function isGlobReference({ origin, written }) {
    return origin !== 'url' && /[*?[]/.test(written);
}
/** Each file applies once: where it is first named, or else where a glob first finds it. */
function inOrder(found) {
    const named = new Set(found.flatMap(([reference, files]) => (isGlobReference(reference) ? [] : files)));
    const all = found.flatMap(([reference, files]) => isGlobReference(reference) ? files.filter((file) => !named.has(file)) : files);
    return [...new Set(all)];
}


/***/ }),

/***/ "./src/tools/argocd/variables.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Variables: () => (/* binding */ Variables),
/* harmony export */   ifKnown: () => (/* binding */ ifKnown),
/* harmony export */   isUnknown: () => (/* binding */ isUnknown),
/* harmony export */   withPlaceholders: () => (/* binding */ withPlaceholders)
/* harmony export */ });
/* harmony import */ var _deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/pattern.ts");
/* harmony import */ var _yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/data-access.ts");


/** A parameter that an ApplicationSet left open. The actions of a template that Helm is to fill have other forms. */
const PARAMETER = /\{\{(?!(?:end|else)\}\})([A-Za-z_][\w./[\]-]*(?: of [\w.-]+)?(?: \d+)?)\}\}/g;
/** As Go's `os.Expand` finds them. */
const VARIABLE = /\$(?:\{([^}]*)\}|([*#$@!?\d-])|(\w+)|\{)/g;
/** What Flux, or a template that was not rendered, leaves in an object. */
const LEFT_OPEN = /\$\{[^{}]*\}|\$VARIABLE/;
function isUnknown(text) {
    return (0,_deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__.markVariables)(text).includes(_deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__.UNKNOWN);
}
function ifKnown(text) {
    return text && !isUnknown(text) ? text : undefined;
}
/**
 * Fills the options of one source with Argo CD's build environment. What only the cluster knows becomes `${name}`,
 * which unlike `{{name}}` is still YAML where a chart prints it bare.
 */
class Variables {
    application;
    /** Whether any text that was filled has a placeholder. */
    isOpen = false;
    values;
    constructor(application, source) {
        this.application = application;
        const { name, spec } = application;
        this.values = new Map([
            ['$', '$'],
            ['ARGOCD_APP_NAME', name],
            ['ARGOCD_APP_NAMESPACE', (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.textAt)(spec, 'destination', 'namespace') ?? ''],
            ['ARGOCD_APP_PROJECT_NAME', (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.textAt)(spec, 'project') ?? 'default'],
            ['ARGOCD_APP_SOURCE_REPO_URL', (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.textAt)(source, 'repoURL') ?? ''],
            ['ARGOCD_APP_SOURCE_PATH', (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.textAt)(source, 'path') ?? ''],
            ['ARGOCD_APP_SOURCE_TARGET_REVISION', (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.textAt)(source, 'targetRevision') ?? ''],
            // The commit differs on the two sides of every change, and is not yet the one that will be deployed.
            ...['', '_SHORT', '_SHORT_8'].map((form) => [`ARGOCD_APP_REVISION${form}`, undefined]),
        ]);
    }
    /** For an option in which Argo CD expands nothing. */
    literal(text) {
        const { object } = this.application;
        const filled = object.kind === 'ApplicationSet' ? withPlaceholders(text) : text;
        this.isOpen ||= filled !== text || (mayBeOpen(object) && LEFT_OPEN.test(text));
        return filled;
    }
    /** As in Argo CD, a variable that it does not have is empty. */
    value(text) {
        const keeps = mayBeOpen(this.application.object);
        return this.literal(this.expand(text, (written) => (keeps && LEFT_OPEN.test(written) ? written : '')));
    }
    /** Here a `${name}` or `$NAME` that Argo CD lacks is taken to be filled in before the object is applied. */
    path(text) {
        return this.expand(text, (written) => (isUnknown(written) ? written : ''));
    }
    expand(text, other) {
        return text.replace(VARIABLE, (written, braced, sign, word) => {
            const name = braced ?? sign ?? word ?? '';
            if (!this.values.has(name))
                return other(written);
            const value = this.values.get(name);
            this.isOpen ||= value === undefined;
            return value ?? `\${${name}}`;
        });
    }
}
function withPlaceholders(text) {
    return text.replace(PARAMETER, '${$1}');
}
/** Whether a `${name}` in an object may be a placeholder, and no text for Argo CD to expand. */
function mayBeOpen({ templated, lineage }) {
    const parent = lineage?.parent?.object;
    return templated || !lineage || (parent !== undefined && (parent.kind !== 'Application' || mayBeOpen(parent)));
}


/***/ }),

/***/ "./src/tools/controllers/argo-sources.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   sourcesOf: () => (/* binding */ sourcesOf)
/* harmony export */ });
/* harmony import */ var _yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/data-access.ts");

/** The sources of an Application's `spec`. Argo CD takes the first kind that is there, and ignores the others. */
function sourcesOf(spec) {
    const kinds = [[(0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.at)(spec, 'sourceHydrator', 'drySource')], (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.listAt)(spec, 'sources'), [(0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.at)(spec, 'source')]];
    return kinds.map((sources) => sources.filter(Boolean)).find((sources) => sources.length > 0) ?? [];
}


/***/ }),

/***/ "./src/tools/controllers/inline-values.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   inlineValues: () => (/* binding */ inlineValues)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./node_modules/yaml/dist/index.js");

/** Helm values that an object holds, as YAML. What aliases share is written with anchors again, and never expanded. */
function inlineValues(values) {
    if (typeof values === 'string')
        return values;
    return typeof values === 'object' && values !== null ? (0,yaml__WEBPACK_IMPORTED_MODULE_0__.stringify)(values, { version: '1.1' }) : undefined;
}


/***/ }),

/***/ "./src/tools/flux/charts.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   chartsOf: () => (/* binding */ chartsOf)
/* harmony export */ });
/* harmony import */ var _yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/data-access.ts");
/* harmony import */ var _source_objects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/flux/source-objects.ts");


/** A `chartRef` to an artifact counts as a template for the chart at the artifact's root. */
async function chartsOf({ spec, namespace }, sources) {
    const reference = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.at)(spec, 'chartRef');
    if (!reference)
        return (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.at)(spec, 'chart', 'spec') ? [templateOf((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.at)(spec, 'chart', 'spec'), namespace, [])] : [];
    if ((0,_source_objects_js__WEBPACK_IMPORTED_MODULE_1__.kindOf)(reference) !== 'HelmChart')
        return [templateOf({ chart: '.', sourceRef: reference }, namespace, [])];
    const named = await sources.find(reference, namespace);
    return named.map((chart) => templateOf(chart.spec, chart.namespace, chart.files));
}
function templateOf(spec, namespace, files) {
    return {
        chart: (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.textAt)(spec, 'chart'),
        version: (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.textAt)(spec, 'version'),
        sourceRef: (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.at)(spec, 'sourceRef'),
        namespace,
        valuesFiles: [(0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.textAt)(spec, 'valuesFile') ?? [], (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.textsAt)(spec, 'valuesFiles')].flat(),
        ignoreMissingValuesFiles: (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.at)(spec, 'ignoreMissingValuesFiles') === true,
        files,
    };
}


/***/ }),

/***/ "./src/tools/flux/common-metadata.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   commonMetadataOf: () => (/* binding */ commonMetadataOf),
/* harmony export */   withCommonMetadata: () => (/* binding */ withCommonMetadata)
/* harmony export */ });
/* harmony import */ var _yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/data-access.ts");
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tools/flux/documents.ts");


/** The labels and annotations of `commonMetadata`, each only if it has any. */
function commonMetadataOf(spec) {
    return Object.fromEntries(['labels', 'annotations'].flatMap((field) => {
        const entries = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.entriesAt)(spec, 'commonMetadata', field).map(([key, value]) => [key, (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.textAt)(value) ?? '']);
        return entries.length > 0 ? [[field, Object.fromEntries(entries)]] : [];
    }));
}
/** Overwrites each object's own labels and annotations, and touches no selector or pod template. */
function withCommonMetadata(manifests, common) {
    if (Object.keys(common).length === 0)
        return manifests;
    return (0,_documents_js__WEBPACK_IMPORTED_MODULE_0__.rewriteObjects)(manifests, Boolean, (object) => {
        const metadata = Object.fromEntries((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.entriesAt)(object, 'metadata'));
        for (const [field, added] of Object.entries(common))
            metadata[field] = { ...Object.fromEntries((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.entriesAt)(metadata, field)), ...added };
        return { ...Object.fromEntries((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.entriesAt)(object)), metadata };
    });
}


/***/ }),

/***/ "./src/tools/flux/destination.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   destinationOf: () => (/* binding */ destinationOf)
/* harmony export */ });
/* harmony import */ var _yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/data-access.ts");

/** Tells apart the cluster that an object deploys to with `kubeConfig`. Undefined for the one in which it lives. */
function destinationOf({ spec, namespace, lineage }) {
    const name = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.textAt)(spec, 'kubeConfig', 'secretRef', 'name') ?? (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.textAt)(spec, 'kubeConfig', 'configMapRef', 'name');
    return name && `${lineage?.cluster ?? '.'}#${namespace ?? ''}#${name}`;
}


/***/ }),

/***/ "./src/tools/flux/documents.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   joinDocuments: () => (/* binding */ joinDocuments),
/* harmony export */   objectsOf: () => (/* binding */ objectsOf),
/* harmony export */   rewriteObjects: () => (/* binding */ rewriteObjects)
/* harmony export */ });
/* unused harmony export documentOf */
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./node_modules/yaml/dist/index.js");
/* harmony import */ var _kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/kubernetes/manifests.ts");
/* harmony import */ var _kubernetes_resources_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/kubernetes/resources.ts");
/* harmony import */ var _kubernetes_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/kubernetes/values.ts");




/** The objects of some manifests as data. Undefined where they do not parse. */
function objectsOf(manifests) {
    const read = (0,_kubernetes_resources_js__WEBPACK_IMPORTED_MODULE_2__.readResources)(manifests);
    return 'failure' in read ? undefined : read.resources.map(({ node }) => (0,_kubernetes_values_js__WEBPACK_IMPORTED_MODULE_3__.valueOf)(node));
}
/** As Kustomize writes an object: without comments, and without quotes that YAML does not need. */
function documentOf(data) {
    return (0,yaml__WEBPACK_IMPORTED_MODULE_0__.stringify)(data, { version: '1.1', lineWidth: 0, singleQuote: true, aliasDuplicateObjects: false });
}
function joinDocuments(documents) {
    return documents.map((document) => document.replace(/(?<!\n)$/, '\n')).join('---\n');
}
/** Replaces each object of the documents that `picks` takes. One that does not parse is left for the reader to report. */
function rewriteObjects(manifests, picks, rewrite) {
    return joinDocuments((0,_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_1__.documentsOf)(manifests).flatMap((document) => (picks(document) && objectsOf(document)?.map(rewrite).map(documentOf)) || document));
}


/***/ }),

/***/ "./src/tools/flux/named-inputs.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   inputQueriesOf: () => (/* binding */ inputQueriesOf),
/* harmony export */   mayHavePlaceholders: () => (/* binding */ mayHavePlaceholders),
/* harmony export */   namedInputsOf: () => (/* binding */ namedInputsOf),
/* harmony export */   yieldsPlaceholders: () => (/* binding */ yieldsPlaceholders)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:util");
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _secrets_encryption_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/secrets/encryption.ts");
/* harmony import */ var _yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/data-access.ts");



function inputQueriesOf(object) {
    return referencesIn(object).map((reference) => queryOf(reference, object));
}
async function namedInputsOf(object, cluster) {
    const inputs = [];
    for (const reference of referencesIn(object)) {
        const query = queryOf(reference, object);
        const { objects, files } = await cluster.find(query);
        const isSecret = query.kind === 'Secret';
        inputs.push({ reference, name: query.name, isSecret, data: agreedData(objects, isSecret), files });
    }
    return inputs;
}
/**
 * Whether a `${…}` in an object may stand for something that is not known, and not for itself: the object is as it is
 * written, or a Kustomization above it takes variables from the cluster.
 */
function mayHavePlaceholders({ lineage }) {
    return !lineage || (!!lineage.parent && yieldsPlaceholders(lineage.parent.object));
}
/** The same, for the objects that a Kustomization builds. */
function yieldsPlaceholders(object) {
    return referencesIn(object).length > 0 || mayHavePlaceholders(object);
}
function referencesIn({ spec }) {
    return [...(0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.listAt)(spec, 'valuesFrom'), ...(0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.listAt)(spec, 'postBuild', 'substituteFrom')];
}
function queryOf(reference, { namespace }) {
    const kind = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.textAt)(reference, 'kind') === 'Secret' ? 'Secret' : 'ConfigMap';
    return { kind, name: (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.textAt)(reference, 'name') ?? '', namespace };
}
/** Where several definitions fit and differ, only the cluster knows which is in force. */
function agreedData(objects, isSecret) {
    const [first, ...others] = objects.map((object) => dataOf(object, isSecret));
    return first && others.every((other) => (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(other, first)) ? first : undefined;
}
function dataOf(object, isSecret) {
    const texts = (field) => (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.entriesAt)(object, field).map(([key, value]) => [
        key,
        value === true || value === false ? `${value}` : ((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.textAt)(value) ?? ''),
    ]);
    const decoded = texts('data').map(([key, text]) => [
        key,
        isSecret && !(0,_secrets_encryption_js__WEBPACK_IMPORTED_MODULE_2__.isEncrypted)(text) ? Buffer.from(text, 'base64').toString() : text,
    ]);
    return new Map([...decoded, ...texts('stringData')]);
}


/***/ }),

/***/ "./src/tools/flux/outcome.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   andThen: () => (/* binding */ andThen),
/* harmony export */   failingSource: () => (/* binding */ failingSource)
/* harmony export */ });
/** Takes manifests through a further step, also those of a partial render. */
async function andThen(rendering, step) {
    if (!('failure' in rendering))
        return step(rendering.manifests);
    return rendering.partial ? { ...rendering, partial: await andThen(rendering.partial, step) } : rendering;
}
/** A source of which it is known beforehand that it does not render. `about` is what it would have been made from. */
function failingSource(path, failure, about) {
    return {
        path,
        key: JSON.stringify(['flux-failure', path, failure, about]),
        readsNoFiles: true,
        render: () => Promise.resolve(failure),
        traits: () => Promise.resolve({ baseName: (name) => name, mayVary: false }),
    };
}


/***/ }),

/***/ "./src/tools/flux/overrides.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   overridesNothing: () => (/* binding */ overridesNothing),
/* harmony export */   overridesOf: () => (/* binding */ overridesOf),
/* harmony export */   withOverrides: () => (/* binding */ withOverrides)
/* harmony export */ });
/* harmony import */ var _yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/data-access.ts");
/* harmony import */ var _controllers_inline_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tools/controllers/inline-values.ts");


const REPLACED = { targetNamespace: 'namespace', namePrefix: 'namePrefix', nameSuffix: 'nameSuffix' };
const SELECTOR = ['group', 'version', 'kind', 'name', 'namespace', 'labelSelector', 'annotationSelector'];
const IMAGE = ['name', 'newName', 'newTag', 'digest'];
/** Flux drops any other field of the file, for which Kustomize would refuse it. */
const KNOWN_FIELD = /^(apiVersion|kind|metadata|openapi|name(Prefix|Suffix|space)|common(Labels|Annotations)|labels|patches(StrategicMerge|Json6902)?|images|imageTags|replacements|replicas|vars|sortOptions|resources|components|crds|bases|(configMap|secret)Generator|helm(Globals|Charts|ChartInflationGenerator)|generatorOptions|configurations|generators|transformers|validators|buildMetadata)$/i;
function overridesOf(spec) {
    const replaced = {};
    for (const [field, key] of Object.entries(REPLACED)) {
        const value = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.textAt)(spec, field);
        if (value)
            replaced[key] = value;
    }
    if ((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.textsAt)(spec, 'buildMetadata').length > 0)
        replaced.buildMetadata = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.textsAt)(spec, 'buildMetadata');
    // The last two are fields of the beta versions of the API.
    const patches = [
        ...(0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.listAt)(spec, 'patches').map((entry) => patchOf((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.textAt)(entry, 'patch'), (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.at)(entry, 'target'))),
        ...(0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.listAt)(spec, 'patchesStrategicMerge').map((entry) => patchOf((0,_controllers_inline_values_js__WEBPACK_IMPORTED_MODULE_0__.inlineValues)(entry), undefined)),
        ...(0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.listAt)(spec, 'patchesJson6902').map((entry) => patchOf((0,_controllers_inline_values_js__WEBPACK_IMPORTED_MODULE_0__.inlineValues)((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.at)(entry, 'patch')), (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.at)(entry, 'target'))),
    ];
    const images = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.listAt)(spec, 'images').map((image) => textsOf(image, IMAGE));
    return { replaced, patches, components: (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.textsAt)(spec, 'components'), images };
}
function overridesNothing({ replaced, patches, components, images }) {
    return Object.keys(replaced).length + patches.length + components.length + images.length === 0;
}
/** The fields go into the file itself, so a Flux patch runs before the file's own namespace, prefix and images. */
function withOverrides(written, overrides) {
    const appended = (key, items) => [...[written[key] ?? []].flat(), ...items];
    const images = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.listAt)(written, 'images').map((image) => textsOf(image, (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.entriesAt)(image).map(([key]) => key)));
    for (const image of overrides.images) {
        const index = images.findIndex(({ name }) => name === image.name);
        const replacesVersion = 'newTag' in image || 'digest' in image;
        const kept = Object.entries(images[index] ?? {}).filter(([key]) => !replacesVersion || !/^(newTag|digest)$/.test(key));
        images[index === -1 ? images.length : index] = { ...Object.fromEntries(kept), ...image };
    }
    return {
        ...Object.fromEntries(Object.entries(written).filter(([key]) => KNOWN_FIELD.test(key))),
        ...overrides.replaced,
        resources: appended('resources', []),
        patches: appended('patches', overrides.patches),
        components: appended('components', overrides.components),
        images,
    };
}
function patchOf(patch, target) {
    return { patch: patch ?? '', ...(target ? { target: textsOf(target, SELECTOR) } : {}) };
}
function textsOf(data, keys) {
    return Object.fromEntries(keys.flatMap((key) => ((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.textAt)(data, key) ? [[key, (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.textAt)(data, key) ?? '']] : [])));
}


/***/ }),

/***/ "./src/tools/flux/post-build.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hasVariables: () => (/* binding */ hasVariables),
/* harmony export */   substitute: () => (/* binding */ substitute),
/* harmony export */   variablesOf: () => (/* binding */ variablesOf)
/* harmony export */ });
/* harmony import */ var _kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/kubernetes/manifests.ts");
/* harmony import */ var _secrets_encryption_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/secrets/encryption.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/data-access.ts");
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/flux/documents.ts");
/* harmony import */ var _envsubst_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/flux/envsubst.ts");






const EXEMPTION = 'kustomize.toolkit.fluxcd.io/substitute';
/** Undefined where Flux substitutes nothing. `inherited` are the placeholders that the object's own fields hold. */
function variablesOf({ spec }, inputs, inherited) {
    const values = new Map();
    for (const { data, isSecret } of inputs)
        for (const [name, value] of data ?? [])
            values.set(name, isSecret || (0,_secrets_encryption_js__WEBPACK_IMPORTED_MODULE_3__.isEncrypted)(value) ? null : value);
    for (const [name, value] of (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.entriesAt)(spec, 'postBuild', 'substitute'))
        values.set(name, typeof value === 'boolean' ? String(value) : ((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.textAt)(value) ?? ''));
    const isOpen = inputs.some(({ data }) => !data);
    if (values.size === 0 && !isOpen && (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.textAt)(spec, 'postBuild', 'substituteStrategy') !== 'Always')
        return undefined;
    for (const name of inherited)
        if (!values.has(name))
            values.set(name, null);
    return { values: [...values].map(([name, value]) => [name, value?.replaceAll('\n', '') ?? null]), isOpen };
}
function hasVariables(text) {
    return /\$[${]/.test(text);
}
/** Substitutes in the text of each object, which must be as Kustomize writes it. */
function substitute(manifests, { values, isOpen }) {
    const known = new Map(values);
    const invalid = [...known.keys()].find((name) => !/^[_a-z]\w*$/i.test(name));
    if (invalid !== undefined)
        return { failure: `Flux refuses the variable ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__.quote)(invalid)}: a name has only letters, digits and "_".` };
    const lookup = (name) => (known.has(name) || isOpen ? (known.get(name) ?? undefined) : '');
    const documents = [];
    for (const document of (0,_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_0__.documentsOf)(manifests)) {
        const [object] = (hasVariables(document) && (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__.objectsOf)(document)) || [];
        const isExempt = ['labels', 'annotations'].some((field) => (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.at)(object, 'metadata', field, EXEMPTION) === 'disabled');
        const subject = `${(0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.textAt)(object, 'kind')} ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__.quote)((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.textAt)(object, 'metadata', 'name') ?? '')}`;
        try {
            const text = object === undefined || isExempt ? document : (0,_envsubst_js__WEBPACK_IMPORTED_MODULE_2__.envsubst)(document, lookup);
            if (text !== document && !(0,_documents_js__WEBPACK_IMPORTED_MODULE_1__.objectsOf)(text))
                return { failure: `${subject} is no longer valid YAML once its variables are substituted.` };
            documents.push(text);
        }
        catch (error) {
            if (!(error instanceof _envsubst_js__WEBPACK_IMPORTED_MODULE_2__.BadSubstitution))
                throw error;
            const remedy = `Write "$\${" for a literal one, or annotate the object with "${EXEMPTION}: disabled".`;
            return { failure: `Flux cannot substitute the variables of ${subject}: ${error.message}. ${remedy}` };
        }
    }
    return { manifests: (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__.joinDocuments)(documents) };
}


/***/ }),

/***/ "./src/tools/flux/post-renderers.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  postRendered: () => (/* binding */ postRendered),
  postRenderersOf: () => (/* binding */ postRenderersOf)
});

// EXTERNAL MODULE: ./src/kubernetes/manifests.ts
var kubernetes_manifests = __webpack_require__("./src/kubernetes/manifests.ts");
// EXTERNAL MODULE: ./src/yaml/data-access.ts
var data_access = __webpack_require__("./src/yaml/data-access.ts");
// EXTERNAL MODULE: ./src/tools/helm/crds.ts
var helm_crds = __webpack_require__("./src/tools/helm/crds.ts");
// EXTERNAL MODULE: ./src/tree/memory-tree.ts
var memory_tree = __webpack_require__("./src/tree/memory-tree.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/build.ts + 4 modules
var build = __webpack_require__("./src/tools/kustomize/build.ts");
;// CONCATENATED MODULE: ./src/tools/kustomize/post-render.ts


/**
 * Runs a kustomization's `fields`, such as `patches` and `images`, over what another program rendered. It can read no
 * file. A `partial` is treated as the whole would be, and any other failure is passed on.
 */
async function postRender(rendering, fields, context) {
    if ('failure' in rendering) {
        if (!rendering.partial || 'failure' in rendering.partial)
            return rendering;
        // What a patch misses may be in the part that is lacking.
        const partial = await postRender(rendering.partial, fields, context);
        return { ...rendering, partial: 'failure' in partial ? undefined : partial };
    }
    const built = await (0,build.buildKustomization)('.', { ...context, tree: memory_tree.EMPTY_TREE }, {
        files: new Map([['rendered.yaml', rendering.manifests]]),
        edit: () => ({ ...fields, resources: ['rendered.yaml'] }),
    });
    return 'failure' in built ? { failure: built.failure } : { ...rendering, ...built };
}

// EXTERNAL MODULE: ./src/tools/flux/common-metadata.ts
var common_metadata = __webpack_require__("./src/tools/flux/common-metadata.ts");
// EXTERNAL MODULE: ./src/tools/flux/documents.ts
var documents = __webpack_require__("./src/tools/flux/documents.ts");
// EXTERNAL MODULE: ./src/tools/flux/outcome.ts
var outcome = __webpack_require__("./src/tools/flux/outcome.ts");
// EXTERNAL MODULE: ./src/tools/flux/overrides.ts
var overrides = __webpack_require__("./src/tools/flux/overrides.ts");
;// CONCATENATED MODULE: ./src/tools/flux/post-renderers.ts








const HOOK = /^\s+["']?helm\.sh\/hook["']?:/m;
function postRenderersOf(spec) {
    const steps = (0,data_access.listAt)(spec, 'postRenderers').map((entry) => (0,overrides.overridesOf)((0,data_access.at)(entry, 'kustomize')));
    return {
        steps: steps.filter((step) => !(0,overrides.overridesNothing)(step)),
        common: (0,common_metadata.commonMetadataOf)(spec),
        skipsHooks: (0,data_access.textAt)(spec, 'postRenderStrategy') === 'nohooks',
    };
}
/** The files of `crds/` are applied apart from the release, and so pass no post-renderer. */
async function postRendered(rendering, { steps, common, skipsHooks }, context) {
    if (steps.length + Object.keys(common).length === 0)
        return rendering;
    const result = await (0,outcome.andThen)(rendering, async (manifests) => {
        const { crds, templated } = (0,helm_crds.splitCrds)(manifests);
        const hooks = templated.filter((document) => skipsHooks && HOOK.test(document));
        let current = { manifests: (0,documents.joinDocuments)(templated.filter((document) => !hooks.includes(document))) };
        for (const { patches, images } of steps)
            current = await postRender(current, { patches, images }, context);
        if ('failure' in current)
            return { ...current, failure: `A post-renderer fails: ${current.failure}` };
        // Without a source, what has lost its comments would seem to continue a file of `crds/`.
        const done = (0,kubernetes_manifests.documentsOf)((0,common_metadata.withCommonMetadata)(current.manifests, common));
        return { manifests: (0,documents.joinDocuments)([...crds, ...hooks, ...done.map((text) => `# Source: postRenderers\n${text}`)]) };
    });
    // What a patch misses may be in the part that is lacking.
    const isPartialBroken = 'failure' in result && result.partial && 'failure' in result.partial;
    return isPartialBroken && 'failure' in rendering && rendering.partial && !('failure' in rendering.partial)
        ? { ...result, partial: undefined }
        : result;
}


/***/ }),

/***/ "./src/tools/flux/pruning.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   pruningOfKustomization: () => (/* binding */ pruningOfKustomization),
/* harmony export */   pruningOfRelease: () => (/* binding */ pruningOfRelease)
/* harmony export */ });
/* harmony import */ var _yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/data-access.ts");

const GROUP = 'kustomize.toolkit.fluxcd.io';
const SPARING = Object.entries({ prune: 'disabled', reconcile: 'disabled', ssa: 'Ignore' });
/** The Kustomization that a FluxInstance makes for its `sync` prunes. */
function pruningOfKustomization({ kind, spec }) {
    const prune = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.at)(spec, 'prune');
    // Text here is a variable, which may well be true.
    const prunes = kind === 'FluxInstance' || prune === true || typeof prune === 'string';
    const policy = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.textAt)(spec, 'deletionPolicy') ?? 'MirrorPrune';
    return {
        recreates: (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.at)(spec, 'force') === true,
        keeps(resource, isRemoved) {
            const [key, value] = SPARING.find(([name, setting]) => isMarked(resource, name, setting)) ?? [];
            if (key)
                return `it has ${GROUP}/${key}: ${value}`;
            if (isRemoved && (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.at)(spec, 'suspend') === true)
                return 'the Kustomization is suspended';
            if (isRemoved && policy !== 'MirrorPrune')
                return policy === 'Orphan' ? 'deletionPolicy is Orphan' : undefined;
            return prunes ? undefined : 'prune is off';
        },
    };
}
/** An upgrade deletes what leaves the output, whatever the Kustomization that holds the release says. */
function pruningOfRelease({ spec }) {
    return {
        keeps({ annotations }, isRemoved) {
            if ((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.textAt)(annotations, 'helm.sh/resource-policy')?.trim().toLowerCase() === 'keep')
                return 'it has helm.sh/resource-policy: keep';
            if ((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.textAt)(annotations, 'helm.sh/hook'))
                return 'a hook is no part of its release';
            return isRemoved && (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.at)(spec, 'suspend') === true ? 'the HelmRelease is suspended' : undefined;
        },
    };
}
function isMarked({ labels, annotations }, key, value) {
    return [labels, annotations].some((map) => (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.textAt)(map, `${GROUP}/${key}`)?.toLowerCase() === value.toLowerCase());
}


/***/ }),

/***/ "./src/tools/flux/source-ignore.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IGNORE_FILE: () => (/* binding */ IGNORE_FILE),
/* harmony export */   ignoreFilesIn: () => (/* binding */ ignoreFilesIn),
/* harmony export */   readIgnoreFile: () => (/* binding */ readIgnoreFile),
/* harmony export */   readIgnoreFiles: () => (/* binding */ readIgnoreFiles),
/* harmony export */   sourceIgnore: () => (/* binding */ sourceIgnore)
/* harmony export */ });
/* harmony import */ var _deployment_ignore_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/ignore-file.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/paths.ts");


const IGNORE_FILE = '.sourceignore';
const rulesOf = (patterns) => (0,_deployment_ignore_file_js__WEBPACK_IMPORTED_MODULE_0__.parseIgnoreRules)(patterns.replaceAll(' ', '\n'));
/** What Flux leaves out of a source by default. */
const TOOL_SETTINGS = rulesOf('.github/ .circleci/ .travis.yml .gitlab-ci.yml appveyor.yml .drone.yml cloudbuild.yaml codeship-services.yml codeship-steps.yml .goreleaser.yml .sops.yaml .flux.yaml');
/** A source that has any rule of its own keeps these. */
const MEDIA = rulesOf('*.jpg *.jpeg *.gif *.png *.wmv *.flv *.tar.gz *.zip');
const readIgnoreFile = (bytes) => (0,_deployment_ignore_file_js__WEBPACK_IMPORTED_MODULE_0__.parseIgnoreRules)(bytes.toString());
const pathsByTree = new WeakMap();
function ignoreFilesIn(tree) {
    const paths = pathsByTree.get(tree) ?? tree.paths.filter((path) => path.endsWith(IGNORE_FILE));
    pathsByTree.set(tree, paths);
    return paths;
}
async function readIgnoreFiles(tree) {
    const files = new Map();
    await tree.readEach(ignoreFilesIn(tree), (path, bytes) => files.set(path, readIgnoreFile(bytes)));
    return files;
}
/** Tells which files the archive of a source lacks. The last rule that matches a file or one of its directories decides. */
function sourceIgnore(files, specIgnore) {
    const defaults = files.size > 0 ? TOOL_SETTINGS : [...TOOL_SETTINGS, ...MEDIA];
    const [first, last] = specIgnore === undefined ? [defaults, []] : [[], (0,_deployment_ignore_file_js__WEBPACK_IMPORTED_MODULE_0__.parseIgnoreRules)(specIgnore)];
    return (path) => {
        const own = (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_1__.ancestorsOf)(path)
            .reverse()
            .map((parent) => [parent, files.get((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_1__.childOf)(parent, IGNORE_FILE)) ?? []]);
        let ignored = false;
        for (const [parent, rules] of [['.', first], ...own, ['.', last]]) {
            const steps = rules.length > 0 ? (0,_deployment_ignore_file_js__WEBPACK_IMPORTED_MODULE_0__.stepsTo)((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_1__.below)(parent, path)) : [];
            for (const { matches, directoryOnly, negated } of rules)
                if (steps.some(([step, isParent]) => (isParent || !directoryOnly) && matches(step)))
                    ignored = !negated;
        }
        return ignored;
    };
}


/***/ }),

/***/ "./src/tools/flux/source-objects.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SOURCE_KINDS: () => (/* binding */ SOURCE_KINDS),
/* harmony export */   SourceObjects: () => (/* binding */ SourceObjects),
/* harmony export */   kindOf: () => (/* binding */ kindOf),
/* harmony export */   sourcesIn: () => (/* binding */ sourcesIn)
/* harmony export */ });
/* harmony import */ var _text_multimap_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/multimap.ts");
/* harmony import */ var _yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/data-access.ts");


const SOURCE_KINDS = ['GitRepository', 'OCIRepository', 'HelmRepository', 'HelmChart'];
/** Flux objects by kind and name. */
class SourceObjects {
    byName;
    constructor(objects) {
        this.byName = (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_0__.groupBy)(objects, ({ kind, name }) => `${kind}/${name}`);
    }
    /** Kustomize often sets the namespace later, so one that is missing fits any. */
    named(reference, namespace, cluster) {
        const wanted = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.textAt)(reference, 'namespace') ?? namespace;
        const all = this.byName.get(`${kindOf(reference)}/${(0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.textAt)(reference, 'name')}`) ?? [];
        const here = all.filter(({ lineage }) => cluster === undefined || lineage?.cluster === cluster);
        const fitting = here.filter((object) => !wanted || !object.namespace || object.namespace === wanted);
        const found = fitting.length > 0 || cluster !== undefined ? fitting : here;
        return found.map(({ namespace: own, spec, file, inputs = [] }) => ({
            namespace: own,
            spec,
            files: [file, ...inputs],
        }));
    }
}
/** What the repository deploys to a cluster under a reference's name. */
async function sourcesIn(cluster, reference, namespace) {
    const kind = SOURCE_KINDS.find((each) => each === kindOf(reference));
    if (!kind)
        return [];
    const wanted = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.textAt)(reference, 'namespace') ?? namespace;
    const { objects, files } = await cluster.find({ kind, name: (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.textAt)(reference, 'name') ?? '', namespace: wanted });
    return objects.map((object) => ({ namespace: wanted, spec: (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.at)(object, 'spec'), files }));
}
function kindOf(reference) {
    return (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_1__.textAt)(reference, 'kind') ?? 'GitRepository';
}


/***/ }),

/***/ "./src/tools/flux/unknowns.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   placeholdersIn: () => (/* binding */ placeholdersIn),
/* harmony export */   unknownsOf: () => (/* binding */ unknownsOf)
/* harmony export */ });
/* harmony import */ var _yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/data-access.ts");

/** The names of the variables in a text. */
function placeholdersIn(text) {
    return [...text.matchAll(/(?<!\$)\$\{([_a-z][\w.-]*)/gi)].map(([, name = '']) => name);
}
/** What the repository lacks for an object. */
function unknownsOf({ namespace }, inputs, placeholders) {
    const missing = inputs.filter(({ data }) => !data);
    return {
        unknowns: [...placeholders, ...missing.map(({ name, isSecret }) => `${isSecret ? 'Secret' : 'ConfigMap'}/${name}`)],
        missingConfigMaps: missing
            .filter(({ isSecret, reference }) => !isSecret && (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.at)(reference, 'optional') !== true)
            .map(({ name }) => ({ namespace, name })),
    };
}


/***/ }),

/***/ "./src/tools/flux/values.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  valuesOf: () => (/* binding */ valuesOf)
});

// EXTERNAL MODULE: ./src/kubernetes/resources.ts
var resources = __webpack_require__("./src/kubernetes/resources.ts");
// EXTERNAL MODULE: ./src/kubernetes/values.ts
var kubernetes_values = __webpack_require__("./src/kubernetes/values.ts");
// EXTERNAL MODULE: ./src/secrets/encryption.ts
var encryption = __webpack_require__("./src/secrets/encryption.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/yaml/data-access.ts
var data_access = __webpack_require__("./src/yaml/data-access.ts");
// EXTERNAL MODULE: ./src/yaml/parse.ts + 1 modules
var parse = __webpack_require__("./src/yaml/parse.ts");
// EXTERNAL MODULE: ./src/tools/controllers/inline-values.ts
var inline_values = __webpack_require__("./src/tools/controllers/inline-values.ts");
;// CONCATENATED MODULE: ./src/tools/flux/set-value.ts
/** Helm's own limit on the index of a list. */
const MOST_INDEX = 65_536;
const STEP = /((?:\\.|[^.[\\])+)|\[(\d+)\]/gs;
const ASSIGNMENT = /((?:\\.|[^=,\\])+)=(\{(?:\\.|[^}\\])*\}|(?:\\.|[^,\\])*)(?:,|$)/gsy;
/**
 * Does to `values` what `--set path=text` does, in place. Text in quotes stays a string. False where Helm would refuse
 * it, as with a comma that no further assignment follows.
 */
function setValue(values, path, text) {
    const isQuoted = /^(["']).*\1$/s.test(text);
    const line = `${path}=${isQuoted ? text.replace(/^["']+|["']+$/g, '') : text}`;
    const read = (item) => (isQuoted ? unescaped(item) : typed(unescaped(item)));
    let length = 0;
    for (const [whole, key = '', value = ''] of line.matchAll(ASSIGNMENT)) {
        const items = /^\{.*\}$/s.test(value) && value.slice(1, -1).split(/(?<!\\),/);
        if (!setLiteral(values, key, items ? items.map(read) : read(value)))
            return false;
        length += whole.length;
    }
    return length === line.length;
}
/** Puts `value` at a path such as `a.b[0].c`, in place. False where the path leads through something else. */
function setLiteral(values, path, value) {
    const steps = [...path.matchAll(STEP)].map(([, key, index]) => (key === undefined ? Number(index) : unescaped(key)));
    let holder = values;
    for (const [position, step] of steps.entries()) {
        const fits = typeof step === 'number' ? Array.isArray(holder) && step <= MOST_INDEX : isMap(holder);
        if (!fits || typeof holder !== 'object' || holder === null)
            return false;
        const next = steps[position + 1];
        const known = Object.hasOwn(holder, step) ? Reflect.get(holder, step) : undefined;
        const child = next === undefined ? value : (known ?? (typeof next === 'number' ? [] : {}));
        while (Array.isArray(holder) && holder.length < Number(step))
            holder.push(null);
        Object.defineProperty(holder, step, { value: child, enumerable: true, writable: true, configurable: true });
        holder = child;
    }
    return steps.length > 0;
}
function isMap(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
function unescaped(text) {
    return text.replace(/\\(.)/gs, '$1');
}
function typed(text) {
    if (/^(true|false)$/i.test(text))
        return text.toLowerCase() === 'true';
    if (/^null$/i.test(text))
        return null;
    return /^(0|[1-9]\d*|[-+]\d+)$/.test(text) && Number.isSafeInteger(Number(text)) ? Number(text) : text;
}

;// CONCATENATED MODULE: ./src/tools/flux/values.ts








/** Merges each `valuesFrom` in order, and then `values`. */
function valuesOf(spec, inputs) {
    const written = (0,inline_values.inlineValues)((0,data_access.at)(spec, 'values'));
    if (inputs.length === 0)
        return { yaml: written, isIncomplete: false, hasPlaceholders: false };
    const inline = readValues(written ?? '');
    let [values, isIncomplete, hasPlaceholders] = [{}, false, false];
    for (const { reference, name, isSecret, data } of inputs) {
        const [key, path] = [(0,data_access.textAt)(reference, 'valuesKey') || 'values.yaml', (0,data_access.textAt)(reference, 'targetPath')];
        const subject = `${(0,phrases.quote)(key)} of ${isSecret ? 'Secret' : 'ConfigMap'} ${(0,phrases.quote)(name)}`;
        const text = data?.get(key);
        if (text === undefined && (0,data_access.at)(reference, 'optional') === true) {
            isIncomplete ||= !data;
            continue;
        }
        if (data && text === undefined)
            return { failure: `valuesFrom names the key ${subject}, which has no such key.` };
        const isHidden = text === undefined || isSecret || (0,encryption.isEncrypted)(text);
        hasPlaceholders ||= isHidden;
        if (path) {
            // This shares the maps that only `inline` has, so the value is set in both and then wins, as it does in Flux.
            values = merged(values, inline ?? {});
            const isSet = isHidden || (0,data_access.at)(reference, 'literal') === true
                ? setLiteral(values, path, isHidden ? `\${${name}.${key}}` : text)
                : setValue(values, path, text);
            if (!isSet)
                return { failure: `Helm cannot set ${(0,phrases.quote)(path)} to the key ${subject}. It reads it as --set does.` };
        }
        else {
            const read = text === undefined ? undefined : readValues(text, isHidden ? { name, isSecret } : undefined);
            if (read)
                values = merged(values, read);
            else if (text === undefined || (0,encryption.isEncrypted)(text))
                isIncomplete = true;
            else
                return { failure: `The key ${subject} holds no YAML map of values.` };
        }
    }
    return { yaml: inline ? (0,inline_values.inlineValues)(merged(values, inline)) : written, isIncomplete, hasPlaceholders };
}
/** With `hidden`, secret and encrypted scalars become placeholders. Switches stay, since they decide what is rendered. */
function readValues(text, hidden) {
    if ('failure' in (0,resources.readResources)(text))
        return undefined;
    const root = (0,parse.parseDocuments)(text).find((document) => document.root)?.root;
    const values = root &&
        (0,kubernetes_values.valueOf)(root, (scalar, keys) => {
            const value = (0,kubernetes_values.kubernetesValue)(scalar);
            if (!hidden || value === null || value === '' || typeof value === 'boolean')
                return value;
            return hidden.isSecret || (0,encryption.isEncrypted)(scalar.text) ? `\${${[hidden.name, ...keys].join('.')}}` : value;
        });
    if (!isMap(values))
        return values === undefined || values === null ? {} : undefined;
    return Object.fromEntries(Object.entries(values).filter(([key]) => key !== 'sops' || !(0,encryption.isEncrypted)(text)));
}
/** Maps merge, and anything else is replaced. What only one side has is shared with it. */
function merged(weak, strong) {
    const over = Object.entries(strong).map(([key, value]) => {
        const under = (0,data_access.at)(weak, key);
        return [key, isMap(under) && isMap(value) ? merged(under, value) : value];
    });
    return { ...weak, ...Object.fromEntries(over) };
}


/***/ }),

/***/ "./src/tools/helm/capabilities.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   apiVersionsOf: () => (/* binding */ apiVersionsOf),
/* harmony export */   asksForApis: () => (/* binding */ asksForApis),
/* harmony export */   withKubeVersion: () => (/* binding */ withKubeVersion)
/* harmony export */ });
/* harmony import */ var _kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/kubernetes/resource-id.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _yaml_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/files.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/parse.ts");
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tools/helm/versions.ts");






/** The newest Kubernetes 1.x that is picked for a chart unless it asks for a newer one. */
const NEWEST_MINOR = 36;
const served = new WeakMap();
/** The APIs that a release sees besides Helm's own. `mayAsk` spares the search for CRDs where no template looks. */
async function apiVersionsOf(release, { tree, sandbox }, mayAsk) {
    if (release.apiVersions)
        return release.apiVersions;
    const configured = sandbox.options['api-versions'] ?? [];
    if (!(await mayAsk()))
        return configured;
    const own = served.get(tree) ?? servedByCrds(tree);
    served.set(tree, own);
    return [...new Set([...configured, ...(await own)])];
}
/** Whether any of a chart's files may look at the APIs. A packed subchart may. */
async function asksForApis(tree, files) {
    if (files.some((file) => file.endsWith('.tgz') || tree.kind(file) === 'symlink'))
        return true;
    const contents = await Promise.all(files.filter((file) => !/(^|\/)crds\//.test(file)).map((file) => tree.read(file)));
    return contents.some((bytes) => bytes?.includes('APIVersions'));
}
/** With no version given, a chart that refuses Helm's default is rendered again for one that it takes. */
async function withKubeVersion(given, run) {
    const rendering = await run(given);
    const asked = given === undefined && 'failure' in rendering ? kubeVersionAskedFor(rendering.failure) : undefined;
    return asked === undefined ? rendering : run(asked);
}
function kubeVersionAskedFor(said) {
    const constraint = /chart requires kubeVersion: (.+?) which is incompatible/.exec(said)?.[1];
    if (constraint === undefined)
        return undefined;
    const newestFirst = Array.from({ length: NEWEST_MINOR }, (_, age) => `1.${NEWEST_MINOR - age}.0`);
    return newestFirst.find((version) => (0,_versions_js__WEBPACK_IMPORTED_MODULE_3__.allows)(constraint, version)) ?? (0,_versions_js__WEBPACK_IMPORTED_MODULE_3__.lowestAllowed)(constraint);
}
async function servedByCrds(tree) {
    const apis = new Set();
    const visit = (_, bytes) => {
        if (!bytes.includes('CustomResourceDefinition'))
            return;
        // A CRD among a chart's templates is plain YAML but for some whole lines.
        const text = bytes.toString().replace(/^[ \t]*\{\{.*\}\}[ \t]*\r?$/gm, '');
        for (const { root } of (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_2__.parseDocuments)(text))
            for (const api of root ? (0,_kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_4__.resourcesIn)(root).flatMap(servedBy) : [])
                apis.add(api);
    };
    const manifests = tree.paths.filter((path) => (0,_yaml_files_js__WEBPACK_IMPORTED_MODULE_1__.isManifestPath)(path) && (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.isRegularFile)(tree, path));
    await tree.readEach(manifests, visit, true);
    return [...apis].sort();
}
function servedBy(resource) {
    if ((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.valueAt)(resource, 'kind')) !== 'CustomResourceDefinition')
        return [];
    const spec = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.valueAt)(resource, 'spec');
    const [group, kind] = [(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.valueAt)(spec, 'group')), (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.valueAt)(spec, 'names', 'kind'))];
    const versions = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.itemsOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.valueAt)(spec, 'versions'))
        .filter((version) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.valueAt)(version, 'served')) !== 'false')
        .map((version) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.valueAt)(version, 'name'));
    return [...versions, (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.valueAt)(spec, 'version')]
        .flatMap((version) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.textOf)(version) ?? [])
        .flatMap((version) => (group && kind ? [`${group}/${version}`, `${group}/${version}/${kind}`] : []))
        .filter((api) => /^[\w./-]+$/.test(api));
}


/***/ }),

/***/ "./src/tools/helm/charts.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dependenciesIn: () => (/* binding */ dependenciesIn),
/* harmony export */   readCharts: () => (/* binding */ readCharts)
/* harmony export */ });
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _tree_symlinks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/symlinks.ts");
/* harmony import */ var _yaml_documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/documents.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/node.ts");





/** A chart, and then every chart that it is made of. Empty if the directory holds none. */
async function readCharts(tree, start) {
    const real = async (path) => path && (await (0,_tree_symlinks_js__WEBPACK_IMPORTED_MODULE_1__.followSymlinks)(tree, path)).path;
    const read = async (path) => tree.read((await real(path)) ?? '');
    const charts = [];
    const directories = new Set([await real(start)]);
    for (const directory of directories) {
        const manifest = directory && (await read((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_3__.childOf)(directory, 'Chart.yaml')));
        if (!directory || !manifest)
            continue;
        const roots = [manifest, await read((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_3__.childOf)(directory, 'requirements.yaml'))].map((bytes) => bytes && (0,_yaml_documents_js__WEBPACK_IMPORTED_MODULE_2__.readDocuments)(bytes).roots[0]);
        const inside = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.pathsUnder)(tree, (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_3__.childOf)(directory, 'charts'));
        const dependencies = new Set();
        const declared = roots.flatMap(dependenciesIn);
        for (const { repository } of declared) {
            const written = /^file:\/\/(.+)/.exec(repository)?.[1];
            const path = await real(written && (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.resolvePath)(directory, written));
            if (path !== undefined && !inside.includes((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_3__.childOf)(path, 'Chart.yaml')))
                dependencies.add(path);
        }
        charts.push({ directory, name: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.valueAt)(roots[0], 'name')), dependencies: [...dependencies], declared });
        for (const path of dependencies)
            directories.add(path);
        for (const path of inside)
            if (path.endsWith('/Chart.yaml'))
                directories.add(path.slice(0, -'/Chart.yaml'.length));
    }
    return charts;
}
/** The dependencies of a `Chart.yaml`, a `requirements.yaml` or their lock files. */
function dependenciesIn(root) {
    return (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.itemsOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.valueAt)(root, 'dependencies')).map((item) => ({
        name: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.valueAt)(item, 'name')) ?? '',
        alias: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.valueAt)(item, 'alias')),
        repository: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.valueAt)(item, 'repository')) ?? '',
        version: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.valueAt)(item, 'version')),
        isOptional: ['condition', 'tags'].some((key) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.valueAt)(item, key)),
        exportsValues: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.valueAt)(item, 'import-values') !== undefined,
    }));
}


/***/ }),

/***/ "./src/tools/helm/crds.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   splitCrds: () => (/* binding */ splitCrds)
/* harmony export */ });
/* harmony import */ var _kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/kubernetes/manifests.ts");

/** The documents of Helm's output that come from `crds/`, which are applied apart from the release, and all others. */
function splitCrds(manifests) {
    const parts = { crds: [], templated: [] };
    let isCrd = false;
    for (const document of (0,_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_0__.documentsOf)(manifests)) {
        // Only the first document of a file in `crds/` is headed by its source.
        const source = /^# Source: (.+)/m.exec(document)?.[1];
        if (source !== undefined)
            isCrd = /^[^/]+(\/charts\/[^/]+)*\/crds\//.test(source);
        parts[isCrd ? 'crds' : 'templated'].push(document);
    }
    return parts;
}


/***/ }),

/***/ "./src/tools/helm/failure.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   chartFiles: () => (/* binding */ chartFiles),
/* harmony export */   explainFailure: () => (/* binding */ explainFailure),
/* harmony export */   helmRemedy: () => (/* binding */ helmRemedy),
/* harmony export */   templateAtFault: () => (/* binding */ templateAtFault)
/* harmony export */ });
/* harmony import */ var _deployment_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/failure.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tree/paths.ts");



/** Makes Helm's message fit to show: without secrets, and placed on the file at fault. */
async function explainFailure(tree, said, { release, charts, valueFiles }) {
    const { files: own, aliases } = chartFiles(tree, charts);
    const files = [...valueFiles, ...own];
    const parameters = (release.parameters ?? []).map(({ name, value }) => JSON.stringify(name.split(/(?<!\\)\./).reduceRight((inner, key) => ({ [key.replace(/\[.*/, '')]: inner }), value)));
    const inputs = { files, aliases, inline: [release.values ?? '', ...parameters], secrets: release.secrets };
    const values = said.includes('schema') ? files.find((file) => /^values.*\.ya?ml$/.test((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_2__.nameOf)(file))) : undefined;
    const place = templateAtFault(tree, said, charts) ?? (await (0,_deployment_failure_js__WEBPACK_IMPORTED_MODULE_0__.syntaxErrorIn)(tree, said, files));
    const message = await (0,_deployment_failure_js__WEBPACK_IMPORTED_MODULE_0__.showableMessage)(tree, said.replace(/^(Error: )+/, ''), inputs);
    return { failure: message + helmRemedy(said), ...(place ?? (values && { file: values })) };
}
/** The files of some charts, which Helm's messages name from the chart's name and not from its directory. */
function chartFiles(tree, charts) {
    return {
        files: charts.flatMap(({ directory }) => (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.pathsUnder)(tree, directory)),
        aliases: charts.flatMap(({ directory, name }) => (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.pathsUnder)(tree, directory).map((path) => `${name}/${(0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_2__.below)(directory, path)}`)),
    };
}
/** The template at fault: the one that Helm's message names last. */
function templateAtFault(tree, said, charts) {
    const mentions = said.matchAll(/(?<![\w.-])([\w.-]+)\/(templates\/[^\s:()"]+)(?::(\d+))?/g);
    const places = [...mentions].flatMap(([, name, path = '', line]) => {
        const files = charts.filter((chart) => chart.name === name).map((chart) => (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_2__.childOf)(chart.directory, path));
        const file = files.find((each) => tree.kind(each));
        return file ? { file, line: line ? Number(line) : undefined } : [];
    });
    return places.findLast(({ line }) => line) ?? places.at(-1);
}
/** Replaces Helm's advice to run a command that the user does not run. */
function helmRemedy(said) {
    return said.includes('missing in charts/ directory') ? '\nCommit the dependency to charts/.' : '';
}


/***/ }),

/***/ "./src/tools/helm/locate.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   locateChart: () => (/* binding */ locateChart)
/* harmony export */ });
/* harmony import */ var _tree_chart_archive_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tree/chart-archive.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_memory_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tree/memory-tree.ts");
/* harmony import */ var _tree_symlinks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tree/symlinks.ts");




const UNPACKED = 'chart';
async function locateChart(release, context) {
    const { remote, path } = release;
    if (remote && 'name' in remote) {
        const fetched = await context.sandbox.remotes.chart(remote);
        return 'failure' in fetched ? fetched : unpacked(fetched.archive, `The chart ${remote.name}`);
    }
    const holder = remote ? await context.sandbox.remotes.repository(remote) : context;
    if ('failure' in holder)
        return holder;
    const { tree } = holder;
    const real = (await (0,_tree_symlinks_js__WEBPACK_IMPORTED_MODULE_3__.followSymlinks)(tree, path)).path;
    const archive = real !== undefined && (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.isRegularFile)(tree, real) && (await tree.read(real));
    return archive ? unpacked(archive, path) : { tree, directory: path, root: '.', isPacked: false };
}
async function unpacked(archive, name) {
    const files = await (0,_tree_chart_archive_js__WEBPACK_IMPORTED_MODULE_0__.unpackChart)(archive, UNPACKED);
    if (!files)
        return { failure: `${name} is not a packed chart of at most 100 MiB.` };
    return { tree: (0,_tree_memory_tree_js__WEBPACK_IMPORTED_MODULE_2__.withFiles)(_tree_memory_tree_js__WEBPACK_IMPORTED_MODULE_2__.EMPTY_TREE, files), directory: UNPACKED, root: UNPACKED, isPacked: true };
}


/***/ }),

/***/ "./src/tools/helm/partial.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderWithout: () => (/* binding */ renderWithout)
/* harmony export */ });
/* harmony import */ var _kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/kubernetes/manifests.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/helm/versions.ts");



const MARK = 'trunkguard-missing-dependency';
/** Helm runs the deepest template first. */
const FIRST_TEMPLATE = `templates/${'z/'.repeat(12)}missing.yaml`;
/** Faults that Helm finds before it uses any value. */
const NOT_WELL_FORMED = /parse error (at|in) \(|cannot load |failed to parse |validation: chart\.|chart requires kubeV/;
/**
 * Renders a chart with an empty stand-in for each missing dependency, so that Helm itself judges conditions and tags.
 * Where it turns them all off, the render is whole.
 */
async function renderWithout(missing, attempt) {
    const lacking = (said) => missing.filter((_, index) => said.includes(`${MARK}-${index}.`));
    const rendering = await attempt.run(standIns(missing, (mark) => `kind: ${mark}`));
    if (!('failure' in rendering)) {
        const needed = lacking(rendering.manifests);
        const manifests = (0,_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_0__.documentsOf)(rendering.manifests).filter((document) => !document.includes(MARK));
        return needed.length === 0 ? rendering : outcome(needed, { manifests: manifests.join('---\n') });
    }
    const said = rendering.failure;
    const fault = await attempt.explain(said);
    if (missing.every(({ dependency }) => dependency.isOptional) &&
        /templates\//.test(said) &&
        !NOT_WELL_FORMED.test(said)) {
        const probe = await attempt.run(standIns(missing, (mark) => `{{ fail "${mark}" }}`));
        if ('failure' in probe && lacking(probe.failure).length === 0)
            return fault;
    }
    const isOwnFault = NOT_WELL_FORMED.test(said) || (await failsOnPurpose(attempt.tree, said, fault, missing));
    return outcome(missing, isOwnFault ? fault : undefined);
}
/** A fetch that failed outweighs one that was not allowed. */
function outcome(needed, partial) {
    const reasons = needed.map(({ reason }) => reason);
    const failed = reasons.find(({ notRendered }) => !notRendered);
    return failed ?? { failure: '', ...reasons[0], ...(partial && { partial }) };
}
function standIns(missing, template) {
    return new Map(missing.flatMap(({ chart, dependency: { name, version } }, index) => {
        const directory = (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_2__.childOf)(chart.directory, `charts/missing-dependency-${index}`);
        const manifest = { apiVersion: 'v2', name, version: (0,_versions_js__WEBPACK_IMPORTED_MODULE_1__.lowestAllowed)(version) ?? '0.0.0' };
        return [
            [`${directory}/Chart.yaml`, JSON.stringify(manifest)],
            [`${directory}/${FIRST_TEMPLATE}`, template(`${MARK}-${index}.`)],
        ];
    }));
}
/** Whether a template calls `fail` or `required`, and takes no value that a missing dependency may have given. */
async function failsOnPurpose(tree, said, { file, line }, missing) {
    if (!said.includes('execution error at') || file === undefined || line === undefined)
        return false;
    const text = String((await tree.read(file)) ?? '');
    const actions = text.match(/\{\{.*?\}\}/gs)?.map((action) => action.replace(/(fail|required) +"[^"]*"/g, '')) ?? [];
    const isUsed = ({ dependency: { name, alias = name, exportsValues } }) => exportsValues || actions.some((action) => action.includes(alias));
    return /\b(fail|required)\b/.test(text.split('\n')[line - 1] ?? '') && !missing.some(isUsed);
}


/***/ }),

/***/ "./src/tools/helm/unfetched.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   withValuesChecked: () => (/* binding */ withValuesChecked)
/* harmony export */ });
/* harmony import */ var _tree_memory_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tree/memory-tree.ts");
/* harmony import */ var _yaml_documents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/documents.ts");
/* harmony import */ var _template_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/helm/template.ts");



const EMPTY_CHART = '.empty-chart';
/**
 * Adds to the outcome of a chart that was not fetched the failure of values that no chart could take. Helm has the last
 * word, since it reads some text that is not YAML.
 */
async function withValuesChecked(rendering, { valueFiles = [], values }, { tree, sandbox }) {
    if (!('failure' in rendering) || !rendering.notRendered || rendering.partial)
        return rendering;
    const texts = [values, ...(await Promise.all(valueFiles.map((file) => tree.read(file))))];
    if (!texts.some((text) => text && (0,_yaml_documents_js__WEBPACK_IMPORTED_MODULE_1__.readDocuments)(text).failure))
        return rendering;
    const chart = `${EMPTY_CHART}/Chart.yaml`;
    const context = {
        sandbox,
        tree: (0,_tree_memory_tree_js__WEBPACK_IMPORTED_MODULE_0__.withFiles)(tree, new Map([[chart, Buffer.from('{apiVersion: v2, name: empty, version: 1.0.0}')]])),
    };
    const tried = await (0,_template_js__WEBPACK_IMPORTED_MODULE_2__.helmSource)({ path: EMPTY_CHART, valueFiles, values, ignoreMissingValueFiles: true }).render(context);
    if (!('failure' in tried))
        return rendering;
    return { ...rendering, partial: tried.file === chart ? { failure: tried.failure } : tried };
}


/***/ }),

/***/ "./src/tools/helm/versions.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   allows: () => (/* binding */ allows),
/* harmony export */   lowestAllowed: () => (/* binding */ lowestAllowed)
/* harmony export */ });
/* harmony import */ var semver__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./node_modules/semver/index.js");
/* harmony import */ var semver__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(semver__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_version_ranges_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/text/version-ranges.ts");


/** Whether a version is one that a constraint asks for. With no constraint, any is. */
function allows(constraint, version) {
    return !constraint || (0,_text_version_ranges_js__WEBPACK_IMPORTED_MODULE_1__.pickVersion)([version], constraint) !== undefined;
}
/** The lowest of the versions that a constraint names, or of those just above them, that it allows. */
function lowestAllowed(constraint = '') {
    const named = (constraint.match(/\d[\w.+-]*/g) ?? []).flatMap((text) => semver__WEBPACK_IMPORTED_MODULE_0___default().parse(text) ?? semver__WEBPACK_IMPORTED_MODULE_0___default().coerce(text) ?? []);
    const steps = ['patch', 'minor', 'major'];
    const near = named.flatMap(({ version }) => [version, ...steps.flatMap((step) => semver__WEBPACK_IMPORTED_MODULE_0___default().inc(version, step) ?? [])]);
    return semver__WEBPACK_IMPORTED_MODULE_0___default().sort(['0.0.0', ...near]).find((version) => allows(constraint, version));
}


/***/ }),

/***/ "./src/tools/helmfile/chart.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   chartOf: () => (/* binding */ chartOf)
/* harmony export */ });
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _evaluation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/helmfile/evaluation.ts");
/* harmony import */ var _state_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/helmfile/state/schema.ts");




const OCI = /^(?<repository>oci:\/\/.+)\/(?<name>[^/:@]+)(:(?<tag>[^/@]+))?(@(?<digest>.+))?$/;
/** Where the chart of a release is. As for helmfile, a directory beats a repository of the same name. */
async function chartOf(evaluation, { file, directory, spec }, { chart, version: written }) {
    if (!chart)
        throw new _evaluation_js__WEBPACK_IMPORTED_MODULE_1__.Stop({ failure: 'The release has no chart.', file });
    const { tree } = evaluation;
    const refuse = (failure) => new _evaluation_js__WEBPACK_IMPORTED_MODULE_1__.Stop({ failure, file, notRendered: true });
    const path = (0,_evaluation_js__WEBPACK_IMPORTED_MODULE_1__.isRemote)(chart) ? undefined : await evaluation.locate(directory, chart);
    if (path !== undefined && ((0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.isRegularFile)(tree, path) || tree.kind((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_3__.childOf)(path, 'Chart.yaml'))))
        return { path };
    if (path !== undefined && ((0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.isDirectory)(tree, path) || tree.kind(path)))
        throw refuse('its chart is a directory without a Chart.yaml, of which helmfile would make one');
    const [alias = '', ...rest] = chart.split('/');
    const { url, oci } = spec.repositories?.findLast(({ name }) => name === alias) ?? {};
    const address = url && ((0,_state_schema_js__WEBPACK_IMPORTED_MODULE_2__.isTrue)(oci) ? `oci://${url.replace(/^oci:\/\/|\/$/g, '')}` : url);
    const version = written === '' ? undefined : written;
    const { repository, name, tag, digest } = OCI.exec([address ?? alias, ...rest].join('/'))?.groups ?? {};
    if (repository && name)
        return { path: directory, remote: { repository, name, version: tag ?? version, digest } };
    if (address)
        return { path: directory, remote: { repository: address, name: rest.join('/'), version } };
    if (path === undefined)
        throw refuse('its chart is at an address that is no chart repository');
    const isLocal = alias.startsWith('.') || rest.length === 0 || (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.isDirectory)(tree, (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_3__.childOf)(directory, alias));
    if (isLocal)
        throw new _evaluation_js__WEBPACK_IMPORTED_MODULE_1__.Stop({ failure: `The chart ${path} does not exist.`, file });
    throw refuse('its chart is in a repository that the helmfile does not list');
}


/***/ }),

/***/ "./src/tools/helmfile/inputs.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   inputsOf: () => (/* binding */ inputsOf)
/* harmony export */ });
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/data-access.ts");
/* harmony import */ var _scope_references_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/helmfile/scope/references.ts");




/** From the name that has a glob, a placeholder or a template's action in it, to the end. */
const OPEN_END = /[^/]*[*?[$\uE000-\uE005].*/s;
/** The files and directories that one release is made from, as far as they show without rendering its values. */
async function inputsOf(evaluation, { directory }, { values = [], secrets = [], set = [], valuesPathPrefix = '' }, { path, remote }) {
    const place = (start, reference) => [(0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.resolvePath)(start, reference.replace(OPEN_END, '') || '.') ?? []].flat();
    const named = values.flatMap((entry) => (typeof entry === 'string' ? valuesPathPrefix + entry : []));
    const files = [...named, ...set.flatMap(({ file }) => file ?? [])].flatMap((file) => place(directory, file));
    const read = [];
    for (const template of files.filter((file) => file.endsWith('.gotmpl'))) {
        const start = (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_2__.parentOf)(template);
        for (const file of [template, ...evaluation.glob((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_2__.childOf)(start, '_*.tpl'))]) {
            const calls = (0,_scope_references_js__WEBPACK_IMPORTED_MODULE_1__.readTemplate)((await evaluation.tree.read(file)) ?? Buffer.alloc(0));
            read.push(file, ...calls.flatMap((call) => place(start, call.path)));
        }
    }
    // Changes to inputs are shown, so a file of secrets counts only if it is encrypted.
    for (const file of [
        ...evaluation.secrets,
        ...(0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__.textsAt)(secrets).flatMap((each) => place(directory, valuesPathPrefix + each)),
    ])
        if (/^sops:/m.test(String(await evaluation.tree.read(file))))
            read.push(file);
    return [...new Set([...evaluation.files, ...files, ...read, ...(remote ? [] : [path])])];
}


/***/ }),

/***/ "./src/tools/helmfile/scope/names.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Names: () => (/* binding */ Names)
/* harmony export */ });
/* harmony import */ var _deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/pattern.ts");
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/helmfile/scope/outline.ts");


const MOST_PATHS = 2000;
const ANY_MARK = new RegExp(`[${Object.values(_outline_js__WEBPACK_IMPORTED_MODULE_1__.MARKS).join('')}]+`, 'g');
/** The names that a helmfile declares, which are all that `.Environment.Name` and `.Release.Name` can be. */
class Names {
    environments = new Set();
    releases = new Set();
    repositories = new Set();
    add({ environments, releases, repositories }) {
        for (const name of environments)
            this.environments.add(name);
        for (const name of releases)
            this.releases.add(name);
        for (const name of repositories)
            this.repositories.add(name);
    }
    isInRepository(chart) {
        return this.repositories.has(chart.replace(/\/.*/s, ''));
    }
    /** The paths that a reference may be. What is still not known is `UNKNOWN`. */
    fill(reference) {
        const choices = [
            [_outline_js__WEBPACK_IMPORTED_MODULE_1__.MARKS.release, [...this.releases]],
            [_outline_js__WEBPACK_IMPORTED_MODULE_1__.MARKS.environment, [...this.environments]],
        ];
        // A name does not climb, so a path that starts with one stays in its directory.
        let paths = [
            reference.search(ANY_MARK) === 0 && !reference.startsWith(_outline_js__WEBPACK_IMPORTED_MODULE_1__.MARKS.unknown) ? `./${reference}` : reference,
        ];
        for (const [mark, names] of choices)
            if (names.length > 0 && paths.length * names.length <= MOST_PATHS)
                paths = paths.flatMap((path) => path.includes(mark) ? names.map((name) => path.split(mark).join(name)) : path);
        return paths.map((path) => path.replace(ANY_MARK, _deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__.UNKNOWN));
    }
}


/***/ }),

/***/ "./src/tools/helmfile/scope/outline.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MARKS: () => (/* binding */ MARKS),
/* harmony export */   markOf: () => (/* binding */ markOf),
/* harmony export */   outlineOf: () => (/* binding */ outlineOf),
/* harmony export */   unescaped: () => (/* binding */ unescaped)
/* harmony export */ });
/* harmony import */ var _templates_tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tools/helmfile/templates/tokens.ts");

/** What stands for an action in an outline. These are private characters, which YAML takes as plain text. */
const MARKS = { unknown: '\uE000', environment: '\uE001', release: '\uE002', name: '\uE003' };
const [CONTROL, DATA] = ['\uE004', '\uE005'];
const FIELDS = new Map([
    ['.Environment.Name', MARKS.environment],
    ['.Release.Name', MARKS.release],
    ['.Release.Namespace', MARKS.name],
    ['.Namespace', MARKS.name],
]);
function markOf(expression) {
    return FIELDS.get(expression.replace(/^\$/, '')) ?? MARKS.unknown;
}
/** Unwraps the actions that a state quotes, so that helmfile fills them in later for each release. */
function unescaped(template) {
    const unwrap = (action) => {
        const [only, ...rest] = (0,_templates_tokens_js__WEBPACK_IMPORTED_MODULE_0__.withoutSpaces)(action);
        return only?.kind === 'string' && rest.length === 0 ? (0,_templates_tokens_js__WEBPACK_IMPORTED_MODULE_0__.unquote)(only.text) : action.source;
    };
    return (0,_templates_tokens_js__WEBPACK_IMPORTED_MODULE_0__.piecesOf)(template)
        .map((piece) => (typeof piece === 'string' ? piece : unwrap(piece)))
        .join('');
}
/** A template as YAML, with all of its branches, and with a mark for each action that gives text. */
function outlineOf(template) {
    const marked = (0,_templates_tokens_js__WEBPACK_IMPORTED_MODULE_0__.piecesOf)(template).map((piece) => typeof piece === 'string' ? piece : markAction(piece) + piece.source.replace(/[^\n]+/g, ''));
    return marked.join('').split('\n').map(outlineLine).join('\n');
}
function markAction(action) {
    const words = (0,_templates_tokens_js__WEBPACK_IMPORTED_MODULE_0__.withoutSpaces)(action).map(({ text }) => text);
    const [first = 'end', second] = words;
    if (/^(if|else|end|range|with|define|block|break|continue)$/.test(first) || second === ':=' || second === '=')
        return CONTROL;
    if (words.some((word) => /^(toYaml|toJson|n?indent)$/.test(word)))
        return DATA;
    return markOf(words.join('').replace(/\|s?quote$/, ''));
}
function outlineLine(line) {
    if (/^[\s\uE000-\uE005]*$/.test(line))
        return '';
    const [first, last] = [line.indexOf(CONTROL), line.lastIndexOf(CONTROL)];
    const choosesText = first < last && line.slice(0, first).trim() !== '';
    const chosen = choosesText ? line.slice(0, first) + MARKS.unknown + line.slice(last) : line;
    return chosen.replaceAll(CONTROL, '').replaceAll(DATA, '');
}


/***/ }),

/***/ "./src/tools/helmfile/scope/reads.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   linkChart: () => (/* binding */ linkChart),
/* harmony export */   readFiles: () => (/* binding */ readFiles)
/* harmony export */ });
/* harmony import */ var _deployment_go_glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/deployment/go-glob.ts");
/* harmony import */ var _deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/pattern.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tree/paths.ts");




/** Reads what a path, a glob or a pattern may mean, and gives the files that it means now. */
function readFiles(builder, unit, directory, reference, place) {
    const { tree } = builder;
    const path = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.resolvePath)(directory, reference);
    if (reference.includes(_deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__.UNKNOWN)) {
        const pattern = reference.replaceAll('*', _deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__.UNKNOWN);
        (0,_deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__.readPattern)(builder, unit, directory, pattern, place);
        const fits = (0,_deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__.compilePattern)((0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.resolvePath)(directory, pattern) ?? '');
        return /[^\0/]/.test(pattern) ? tree.paths.filter(fits) : [];
    }
    if (path !== undefined && (0,_deployment_go_glob_js__WEBPACK_IMPORTED_MODULE_2__.isGlob)(path)) {
        const area = (0,_deployment_go_glob_js__WEBPACK_IMPORTED_MODULE_2__.globArea)(path);
        builder.readArea(unit, area);
        return (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.pathsUnder)(tree, area.directory).filter((file) => area.covers?.(file));
    }
    builder.read(unit, path);
    if (path === undefined)
        return [];
    return (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.isDirectory)(tree, path) ? (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.pathsUnder)(tree, path).filter((file) => (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_3__.parentOf)(file) === path) : [path];
}
/** A released chart is a part of the helmfile, and no target with values of its own. */
function linkChart(builder, unit, directory, reference, place) {
    const path = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.resolvePath)(directory, reference);
    if (!reference.includes(_deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__.UNKNOWN)) {
        const real = builder.follow(unit, path);
        const part = builder.find('helm', real) ?? builder.find('kustomize', real);
        if (part?.type === 'helm')
            builder.include(unit, part);
        else if (part)
            unit.uses.push(part);
        else
            builder.read(unit, path);
        return;
    }
    const isAnchored = !reference.startsWith(_deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__.UNKNOWN);
    const fits = (0,_deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__.compilePattern)(isAnchored ? (path ?? '') : reference);
    for (const chart of builder.units.filter(({ type, path: own }) => type === 'helm' && fits(isAnchored ? own : `/${own}`)))
        if (isAnchored)
            builder.include(unit, chart);
        else
            unit.uses.push(chart);
    const message = `The chart ${(0,_deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__.showPattern)(reference)} has a variable, so every chart that fits it counts as released.`;
    builder.note(unit, 'unresolved', place, message);
}


/***/ }),

/***/ "./src/tools/helmfile/state/data.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   documentsOf: () => (/* binding */ documentsOf),
/* harmony export */   extend: () => (/* binding */ extend),
/* harmony export */   isMap: () => (/* binding */ isMap),
/* harmony export */   overlay: () => (/* binding */ overlay),
/* harmony export */   override: () => (/* binding */ override),
/* harmony export */   valuesOf: () => (/* binding */ valuesOf)
/* harmony export */ });
/* harmony import */ var _yaml_documents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/documents.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/parse.ts");
/* harmony import */ var _yaml_scalar_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/scalar-value.ts");
/* harmony import */ var _evaluation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tools/helmfile/evaluation.ts");





const MOST_NODES = 1_000_000;
function isMap(data) {
    return typeof data === 'object' && data !== null && !Array.isArray(data);
}
/**
 * The documents of a YAML text, without aliases. In a state, only the maps under `values` have types: helmfile takes
 * any other scalar as it is written, so `version: 1.10` keeps its zero.
 */
function documentsOf(text, file, form) {
    const { roots, failure } = (0,_yaml_documents_js__WEBPACK_IMPORTED_MODULE_0__.readDocuments)(text);
    if (failure) {
        const hint = form === 'state' && failure.reason === 'is a template' ? ', but its name lacks .gotmpl' : '';
        const line = file.endsWith('.gotmpl') ? undefined : failure.line;
        throw new _evaluation_js__WEBPACK_IMPORTED_MODULE_3__.Stop({ failure: `${file} ${failure.reason}${hint}.`, file, line });
    }
    let nodes = 0;
    const convert = (node, depth, typed, inValues = false) => {
        if (++nodes > MOST_NODES || depth > _yaml_parse_js__WEBPACK_IMPORTED_MODULE_1__.MAX_DEPTH)
            throw new _evaluation_js__WEBPACK_IMPORTED_MODULE_3__.Stop({ failure: `${file} has aliases that expand past the limit.`, file });
        if (node === undefined || (0,_yaml_scalar_value_js__WEBPACK_IMPORTED_MODULE_2__.isNull)(node))
            return typed ? null : undefined;
        if (node.type === 'alias')
            return convert(node.target, depth + 1, typed, inValues);
        if (node.type === 'scalar')
            return typed ? valueOf(node) : node.text;
        if (node.type === 'list')
            return node.items.map((item) => convert(item, depth + 1, typed, inValues));
        return Object.fromEntries([...(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.entriesOf)(node)].map(([key, value]) => [
            key,
            convert(value, depth + 1, typed || inValues, key === 'values' || key === 'valuesTemplate'),
        ]));
    };
    return roots.map((root) => convert(root, 0, form === 'values') ?? {});
}
/** Go's YAML library also knows the octal numbers of YAML 1.1. */
function valueOf(scalar) {
    const value = (0,_yaml_scalar_value_js__WEBPACK_IMPORTED_MODULE_2__.scalarValue)(scalar);
    return typeof value === 'number' && /^0[0-7]+$/.test(scalar.text) ? parseInt(scalar.text, 8) : value;
}
function valuesOf(text, file) {
    const [values = {}] = documentsOf(text, file, 'values');
    if (!isMap(values))
        throw new _evaluation_js__WEBPACK_IMPORTED_MODULE_3__.Stop({ failure: `${file} is not a map of values.`, file });
    return values;
}
/** Merges maps at every depth. `combine` decides between any other two values. */
function mergeWith(combine, weak, strong) {
    if (!isMap(weak) || !isMap(strong))
        return combine(weak, strong);
    const merged = new Map(Object.entries(weak));
    for (const [key, value] of Object.entries(strong))
        merged.set(key, merged.has(key) ? mergeWith(combine, merged.get(key), value) : value);
    return Object.fromEntries(merged);
}
/** As the values of one list merge, and the parts of a state: the later one wins. */
function override(weak, strong) {
    return mergeWith((a, b) => (b === undefined ? a : b), weak, strong);
}
/** As bases and release templates merge: lists are joined. */
function extend(weak, strong) {
    return mergeWith((a, b) => (Array.isArray(a) && Array.isArray(b) ? a.concat(b) : (b ?? a)), weak, strong);
}
/** As layers of values merge: null changes nothing, and a list that holds one is merged item by item. */
function overlay(weak, strong) {
    const combine = (a, b) => Array.isArray(a) && Array.isArray(b) && b.includes(null)
        ? Array.from({ length: Math.max(a.length, b.length) }, (_, index) => overlay(a[index], b[index]) ?? null)
        : (b ?? a);
    return mergeWith(combine, weak, strong);
}


/***/ }),

/***/ "./src/tools/helmfile/state/environment.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   loadValues: () => (/* binding */ loadValues),
/* harmony export */   renderFile: () => (/* binding */ renderFile),
/* harmony export */   stateValues: () => (/* binding */ stateValues),
/* harmony export */   templateData: () => (/* binding */ templateData)
/* harmony export */ });
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _yaml_data_access_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/yaml/data-access.ts");
/* harmony import */ var _evaluation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/helmfile/evaluation.ts");
/* harmony import */ var _templates_render_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/helmfile/templates/render.ts");
/* harmony import */ var _data_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tools/helmfile/state/data.ts");






function stateValues({ defaults, values }) {
    return (0,_data_js__WEBPACK_IMPORTED_MODULE_3__.overlay)(defaults, values);
}
/** What `.` is in a template. */
function templateData(environment) {
    const { name, kubeContext = '', defaults, values } = environment;
    const merged = stateValues(environment);
    return {
        Environment: { Name: name, KubeContext: kubeContext, Values: values, Defaults: defaults },
        Namespace: '',
        Values: merged,
        StateValues: merged,
    };
}
/** A values file, which is a template if its name says so. */
async function renderFile(evaluation, file, data) {
    const text = String(await evaluation.read(file));
    return file.endsWith('.gotmpl') ? (0,_templates_render_js__WEBPACK_IMPORTED_MODULE_2__.renderTemplate)(evaluation, { text, file, directory: (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_4__.parentOf)(file) }, data) : text;
}
/** Merges a list of files and maps. Its templates see `environment`. */
async function loadValues(evaluation, directory, { values = [], secrets = [], missingFileHandler, mergeStrategy }, environment) {
    if (secrets.length > 0)
        evaluation.lacks.add(_evaluation_js__WEBPACK_IMPORTED_MODULE_1__.LACKS.secrets);
    for (const file of (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_5__.textsAt)(secrets))
        evaluation.secrets.add((0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.resolvePath)(directory, file) ?? file);
    const isFallback = mergeStrategy === 'fallback';
    let merged = {};
    const add = (more) => void (merged = isFallback ? (0,_data_js__WEBPACK_IMPORTED_MODULE_3__.overlay)(more, merged) : (0,_data_js__WEBPACK_IMPORTED_MODULE_3__.override)(merged, more));
    for (const entry of values) {
        if (typeof entry !== 'string')
            add(entry);
        for (const file of typeof entry === 'string' ? await evaluation.expand(directory, entry, missingFileHandler) : []) {
            const seen = isFallback ? { ...environment, defaults: (0,_data_js__WEBPACK_IMPORTED_MODULE_3__.override)(merged, environment.defaults) } : environment;
            if (file.endsWith('.hcl'))
                evaluation.lacks.add(_evaluation_js__WEBPACK_IMPORTED_MODULE_1__.LACKS.hcl);
            else
                add((0,_data_js__WEBPACK_IMPORTED_MODULE_3__.valuesOf)(await renderFile(evaluation, file, templateData(seen)), file));
        }
    }
    return merged;
}


/***/ }),

/***/ "./src/tools/helmfile/state/files.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   STATE_DIRECTORY: () => (/* binding */ STATE_DIRECTORY),
/* harmony export */   helmfileDirectoryOf: () => (/* binding */ helmfileDirectoryOf),
/* harmony export */   isStateName: () => (/* binding */ isStateName),
/* harmony export */   stateFilesOf: () => (/* binding */ stateFilesOf),
/* harmony export */   statePathsOf: () => (/* binding */ statePathsOf),
/* harmony export */   statesIn: () => (/* binding */ statesIn)
/* harmony export */ });
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/paths.ts");


const NAMES = ['helmfile.yaml', 'helmfile.yaml.gotmpl'];
const STATE_DIRECTORY = 'helmfile.d';
/** Whether helmfile takes a file as a state when it is given the file's directory. */
function isStateName(path) {
    return /\.ya?ml(\.gotmpl)?$/.test(path);
}
/** The directory in which helmfile finds this file without being told. */
function helmfileDirectoryOf(path) {
    if (!path.includes('helmfile.'))
        return undefined;
    if ((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_1__.nameOf)((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_1__.parentOf)(path)) === STATE_DIRECTORY)
        return isStateName(path) ? (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_1__.parentOf)((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_1__.parentOf)(path)) : undefined;
    return NAMES.includes((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_1__.nameOf)(path)) ? (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_1__.parentOf)(path) : undefined;
}
/** Where a directory's own state file is, or may come to be. */
function statePathsOf(directory) {
    return NAMES.map((name) => (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_1__.childOf)(directory, name));
}
function stateFilesOf(tree, directory) {
    return (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.pathsUnder)(tree, directory).filter((path) => helmfileDirectoryOf(path) === directory);
}
function statesIn(tree, directory) {
    return (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.pathsUnder)(tree, directory).filter((path) => (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_1__.parentOf)(path) === directory && isStateName(path));
}


/***/ }),

/***/ "./src/tools/helmfile/state/load.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DEFAULT_ENVIRONMENT: () => (/* binding */ DEFAULT_ENVIRONMENT),
/* harmony export */   loadState: () => (/* binding */ loadState)
/* harmony export */ });
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _evaluation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tools/helmfile/evaluation.ts");
/* harmony import */ var _templates_render_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/helmfile/templates/render.ts");
/* harmony import */ var _data_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/helmfile/state/data.ts");
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tools/helmfile/state/environment.ts");
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/tools/helmfile/state/schema.ts");






const DEFAULT_ENVIRONMENT = 'default';
/** Undefined where helmfile passes over the file, because it lacks the environment. */
async function loadState(evaluation, request) {
    const { file, environment: name, values, declared = new Set() } = request;
    const directory = (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_5__.parentOf)(file);
    const lacksEnvironment = () => name !== DEFAULT_ENVIRONMENT && !declared.has(name);
    const loadFile = async (path, inherited, isBase) => {
        const parts = String(await evaluation.read(path)).split(/\r?\n---\r?\n/);
        let state = { file, directory, spec: {}, environment: inherited };
        let skippedLines = 0;
        for (const text of parts) {
            const before = { ...state.environment, values: (0,_data_js__WEBPACK_IMPORTED_MODULE_2__.overlay)(state.environment.values, values ?? {}) };
            const template = { text, file: path, directory, skippedLines };
            const yaml = path.endsWith('.gotmpl') ? await (0,_templates_render_js__WEBPACK_IMPORTED_MODULE_1__.renderTemplate)(evaluation, template, (0,_environment_js__WEBPACK_IMPORTED_MODULE_3__.templateData)(before)) : text;
            const own = (0,_schema_js__WEBPACK_IMPORTED_MODULE_4__.parseState)('\n'.repeat(skippedLines) + yaml, path);
            for (const each of Object.keys(own.environments ?? {}))
                declared.add(each);
            if (isBase && own.bases?.length)
                throw new _evaluation_js__WEBPACK_IMPORTED_MODULE_0__.Stop({ failure: `${path} is a base and has bases, which helmfile refuses.`, file: path });
            const layers = [];
            for (const base of own.bases ?? [])
                if ((0,_evaluation_js__WEBPACK_IMPORTED_MODULE_0__.isRemote)(base))
                    evaluation.lacks.add(_evaluation_js__WEBPACK_IMPORTED_MODULE_0__.LACKS.base);
                else
                    layers.push((await loadFile(await evaluation.locate(directory, base), before, true)).spec);
            const spec = [...layers, own].reduce(_data_js__WEBPACK_IMPORTED_MODULE_2__.extend);
            state = { ...state, spec: (0,_data_js__WEBPACK_IMPORTED_MODULE_2__.override)(state.spec, spec), environment: await withValuesOf(spec, before) };
            if (!isBase && declared.size > 0 && lacksEnvironment())
                break;
            skippedLines += text.split('\n').length + 1;
        }
        return state;
    };
    const withValuesOf = async (spec, before) => {
        const own = spec.environments?.[name] ?? {};
        return {
            name,
            kubeContext: before.kubeContext ?? own.kubeContext,
            values: (0,_data_js__WEBPACK_IMPORTED_MODULE_2__.overlay)(before.values, await (0,_environment_js__WEBPACK_IMPORTED_MODULE_3__.loadValues)(evaluation, directory, own, before)),
            defaults: (0,_data_js__WEBPACK_IMPORTED_MODULE_2__.override)(before.defaults, await (0,_environment_js__WEBPACK_IMPORTED_MODULE_3__.loadValues)(evaluation, directory, { values: spec.values }, before)),
        };
    };
    const state = await loadFile(file, { name, defaults: {}, values: {} }, false);
    if (evaluation.lacks.has(_evaluation_js__WEBPACK_IMPORTED_MODULE_0__.LACKS.base))
        return state;
    return lacksEnvironment() && (declared.size > 0 || !values) ? undefined : state;
}


/***/ }),

/***/ "./src/tools/helmfile/state/schema.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isTrue: () => (/* binding */ isTrue),
/* harmony export */   parseState: () => (/* binding */ parseState)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./node_modules/zod/v4/classic/schemas.js");
/* harmony import */ var _evaluation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tools/helmfile/evaluation.ts");
/* harmony import */ var _data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/helmfile/state/data.ts");



const text = zod__WEBPACK_IMPORTED_MODULE_2__.string().optional();
const list = (item) => zod__WEBPACK_IMPORTED_MODULE_2__.array(item).optional();
const texts = list(zod__WEBPACK_IMPORTED_MODULE_2__.string());
const unread = list(zod__WEBPACK_IMPORTED_MODULE_2__.unknown());
const labels = zod__WEBPACK_IMPORTED_MODULE_2__.record(zod__WEBPACK_IMPORTED_MODULE_2__.string(), text).optional();
const values = list(zod__WEBPACK_IMPORTED_MODULE_2__.union([zod__WEBPACK_IMPORTED_MODULE_2__.string(), zod__WEBPACK_IMPORTED_MODULE_2__.record(zod__WEBPACK_IMPORTED_MODULE_2__.string(), zod__WEBPACK_IMPORTED_MODULE_2__.unknown())], 'expected a path or a map'));
const settings = list(zod__WEBPACK_IMPORTED_MODULE_2__.object({ name: zod__WEBPACK_IMPORTED_MODULE_2__.string(), value: text, file: text, values: texts }));
const hooks = list(zod__WEBPACK_IMPORTED_MODULE_2__.object({ events: texts }));
const RELEASE = zod__WEBPACK_IMPORTED_MODULE_2__.object({
    ...{ name: text, namespace: text, kubeContext: text, labels, chart: text, directory: text, version: text },
    ...{ installed: text, installedTemplate: text, condition: text },
    ...{ values, valuesTemplate: values, valuesPathPrefix: text, missingFileHandler: text, secrets: unread },
    ...{ set: settings, setString: settings, setTemplate: settings },
    ...{ kubeVersion: text, apiVersions: texts, skipSchemaValidation: text, hooks, postRenderer: text },
    ...{ dependencies: unread, jsonPatches: unread, strategicMergePatches: unread, transformers: unread },
    forceNamespace: text,
    inherit: list(zod__WEBPACK_IMPORTED_MODULE_2__.object({ template: text, except: texts })),
});
const ENVIRONMENT = zod__WEBPACK_IMPORTED_MODULE_2__.object({
    values,
    secrets: unread,
    kubeContext: text,
    missingFileHandler: text,
    mergeStrategy: text,
});
const SUB_HELMFILE = zod__WEBPACK_IMPORTED_MODULE_2__.object({ path: zod__WEBPACK_IMPORTED_MODULE_2__.string(), values, selectors: texts, selectorsInherited: text });
const STATE = zod__WEBPACK_IMPORTED_MODULE_2__.object({
    ...{ bases: texts, values, missingFileHandler: text, hooks, helmBinary: text },
    ...{ namespace: text, kubeContext: text, commonLabels: labels, kubeVersion: text, apiVersions: texts },
    environments: zod__WEBPACK_IMPORTED_MODULE_2__.record(zod__WEBPACK_IMPORTED_MODULE_2__.string(), ENVIRONMENT.default({})).optional(),
    helmDefaults: zod__WEBPACK_IMPORTED_MODULE_2__.object({ args: texts, postRenderer: text, kubeContext: text, skipCRDs: text, skipSchemaValidation: text })
        .optional(),
    helmfiles: list(zod__WEBPACK_IMPORTED_MODULE_2__.preprocess((entry) => (typeof entry === 'string' ? { path: entry } : entry), SUB_HELMFILE)),
    repositories: list(zod__WEBPACK_IMPORTED_MODULE_2__.object({ name: text, url: text, oci: text })),
    templates: zod__WEBPACK_IMPORTED_MODULE_2__.record(zod__WEBPACK_IMPORTED_MODULE_2__.string(), RELEASE.default({})).optional(),
    defaultInherit: zod__WEBPACK_IMPORTED_MODULE_2__.preprocess((names) => (typeof names === 'string' ? [names] : names), texts).optional(),
    releases: list(RELEASE),
});
function parseState(yaml, file) {
    const specs = (0,_data_js__WEBPACK_IMPORTED_MODULE_1__.documentsOf)(yaml, file, 'state').map((document) => {
        const { data, error } = STATE.safeParse(document);
        if (data)
            return data;
        const problems = error.issues.slice(0, 3).map(({ path, message }) => `${path.join('.') || 'its top'}: ${message}`);
        throw new _evaluation_js__WEBPACK_IMPORTED_MODULE_0__.Stop({ failure: `${file} is not a helmfile (${problems.join('; ')}).`, file });
    });
    return specs.reduce(_data_js__WEBPACK_IMPORTED_MODULE_1__.extend, {});
}
function isTrue(flag) {
    return /^(true|yes|y|on)$/i.test(flag?.trim() ?? '');
}


/***/ }),

/***/ "./src/tools/helmfile/templates/render.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderTemplate: () => (/* binding */ renderTemplate)
});

// EXTERNAL MODULE: ./src/tree/paths.ts
var paths = __webpack_require__("./src/tree/paths.ts");
// EXTERNAL MODULE: ./src/yaml/data-access.ts
var data_access = __webpack_require__("./src/yaml/data-access.ts");
// EXTERNAL MODULE: ./src/tools/helmfile/evaluation.ts
var helmfile_evaluation = __webpack_require__("./src/tools/helmfile/evaluation.ts");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
;// CONCATENATED MODULE: ./src/tools/helmfile/templates/answers.ts




const standIn = (lack, placeholder) => ({ evaluation, argument }) => {
    evaluation.lacks.add(lack);
    return placeholder(argument);
};
const locate = ({ evaluation, directory, argument }) => evaluation.locate(directory, String(argument));
async function entriesOf(call) {
    const [{ tree }, path] = [call.evaluation, await locate(call)];
    if (!(0,file_tree.isDirectory)(tree, path))
        throw call.evaluation.missing(path);
    const names = new Set((0,file_tree.pathsUnder)(tree, path).map((entry) => (0,paths.below)(path, entry).replace(/\/.*/s, '')));
    return [...names].sort().map((Name) => ({ Name, IsDir: (0,file_tree.isDirectory)(tree, (0,paths.childOf)(path, Name)) }));
}
/** The functions that reach outside a template. helmfile never sees them: each call is answered here, from the tree. */
const ANSWERS = new Map([
    ['readFile', async (call) => call.evaluation.read(await locate(call))],
    ['isFile', async (call) => (0,file_tree.isRegularFile)(call.evaluation.tree, await locate(call))],
    ['isDir', async (call) => (0,file_tree.isDirectory)(call.evaluation.tree, await locate(call))],
    ['readDirEntries', entriesOf],
    [
        'readDir',
        async (call) => (await entriesOf(call)).flatMap(({ Name, IsDir }) => (IsDir ? [] : external_node_path_.posix.join(String(call.argument), Name))),
    ],
    ['env', () => ''],
    ['expandenv', ({ argument }) => String(argument).replace(/\$(\w+|\{\w*\})/g, '')],
    ['requiredEnv', standIn(helmfile_evaluation.LACKS.variable, (name) => `$${String(name)}`)],
    ['exec', standIn(helmfile_evaluation.LACKS.command, () => '$(exec)')],
    ['envExec', standIn(helmfile_evaluation.LACKS.command, () => '$(exec)')],
    ['fetchSecretValue', standIn(helmfile_evaluation.LACKS.lookup, (reference) => reference)],
    ['expandSecretRefs', standIn(helmfile_evaluation.LACKS.lookup, (values) => values)],
    ['getHostByName', standIn(helmfile_evaluation.LACKS.lookup, (host) => host)],
]);

// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
;// CONCATENATED MODULE: ./src/tools/helmfile/templates/functions.ts
const words = (text) => new Set(text.trim().split(/\s+/));
/** Functions whose result differs from one run to the next. */
const VARYING = words(`
  ago bcrypt encryptAES genCA genCAWithKey genPrivateKey genSelfSignedCert genSelfSignedCertWithKey genSignedCert
  genSignedCertWithKey htpasswd now randAlpha randAlphaNum randAscii randBytes randInt randNumeric shuffle uuidv4
`);
/**
 * The words that helmfile may see in a template: Go's keywords, and the functions of Go, Sprig and helmfile that only
 * compute. Nothing here may start a program, read a file or a variable, use the network or evaluate text as a template.
 */
const COMPUTING = words(`
  block break continue define else end false if nil range template true with
  and eq ge gt html index js le len lt ne not or print printf println slice urlquery
  fromYaml get getOrNil include required setValueAtPath sprigGet toYaml
  date dateInZone dateModify date_in_zone date_modify duration durationRound htmlDate htmlDateInZone mustDateModify
  mustToDate must_date_modify toDate unixEpoch
  abbrev abbrevboth camelcase cat contains hasPrefix hasSuffix indent initials join kebabcase lower nindent nospace
  plural quote repeat replace snakecase sortAlpha split splitList splitn squote substr swapcase title toString
  toStrings trim trimAll trimPrefix trimSuffix trimall trunc untitle upper wrap wrapWith
  add add1 add1f addf atoi biggest ceil div divf float64 floor int int64 max maxf min minf mod mul mulf round seq sub
  subf toDecimal until untilStep
  all any coalesce deepCopy deepEqual default empty fail kindIs kindOf mustDeepCopy ternary typeIs typeIsLike typeOf
  fromJson mustFromJson mustToJson mustToPrettyJson mustToRawJson toJson toPrettyJson toRawJson
  adler32sum b32dec b32enc b64dec b64enc buildCustomCert decryptAES derivePassword sha1sum sha256sum sha512sum
  base clean dir ext isAbs osBase osClean osDir osExt osIsAbs semver semverCompare urlJoin urlParse
  dict dig hasKey keys merge mergeOverwrite mustMerge mustMergeOverwrite omit pick pluck set unset values
  append chunk compact concat first has initial last list mustAppend mustChunk mustCompact mustFirst mustHas
  mustInitial mustLast mustPrepend mustPush mustRest mustReverse mustSlice mustUniq mustWithout prepend push rest
  reverse tuple uniq without
  mustRegexFind mustRegexFindAll mustRegexMatch mustRegexReplaceAll mustRegexReplaceAllLiteral mustRegexSplit
  regexFind regexFindAll regexMatch regexQuoteMeta regexReplaceAll regexReplaceAllLiteral regexSplit
  ${[...VARYING].join(' ')}
`);

;// CONCATENATED MODULE: ./src/tools/helmfile/templates/confine.ts




const ASK = 'trunkguard.ask';
/** What a confined template fails with when it makes a call that has no answer yet. */
const QUESTION = /error calling fail: trunkguard\.ask (?<call>[\w+/=]+)/;
/**
 * Writes a template anew from its tokens, so that it calls nothing but `COMPUTING` functions. A call of one of the
 * `ANSWERS` becomes a lookup in `answerTable`. `tpl TEXT` becomes `include TEXT`, which only finds a template that
 * was defined under that name, and so was confined too.
 */
function confine(pieces, file) {
    // A brace at the end of a text would join the braces of whatever is put after it.
    return pieces
        .map((piece) => (typeof piece === 'string' ? piece.replace(/\{$/, '{{"{"}}') : confineAction(piece, file)))
        .join('');
}
function confineAction({ open, tokens, close, source }, file) {
    if (tokens.every(({ kind }) => kind === 'space'))
        return `${open === '{{' ? open : '{{- '}/*${source.replace(/[^\n]+/g, '')}*/${close}`;
    // For each open parenthesis, what is added where its current command ends.
    const endings = [''];
    const written = tokens.map(({ kind, text }) => {
        if (kind === 'invalid')
            throw new helmfile_evaluation.Stop({ failure: `${file} has an action that is not closed, or has a stray character.`, file });
        if (text === '(')
            endings.push('');
        if (text === ')')
            return `${endings.pop() ?? ''})`;
        if (text === '|')
            return `${endings.splice(-1, 1, '').join('')}|`;
        if (kind !== 'word' || COMPUTING.has(text))
            return text;
        if (text === 'tpl')
            return 'include';
        if (!ANSWERS.has(text))
            throw new helmfile_evaluation.Stop({ failure: `${file} calls the unknown function ${(0,phrases.quote)(text)}.`, file });
        endings.splice(-1, 1, ` | toJson | include "${ASK}" | b64dec${text === 'readFile' ? '' : ' | fromJson'} `);
        return `list "${text}"`;
    });
    return open + written.join('') + endings.join('') + close;
}
function definition(name, confined) {
    return `{{define ${JSON.stringify(name)}}}${confined}{{end}}`;
}
/** Takes each call as the JSON of its name and arguments. */
function answerTable(answers) {
    const pairs = [...answers].map(([call, answer]) => {
        const bytes = Buffer.isBuffer(answer) ? answer : Buffer.from(JSON.stringify(answer ?? null));
        return `${JSON.stringify(call)} "${bytes.toString('base64')}"`;
    });
    const ask = `{{fail (print "${ASK} " (b64enc .))}}`;
    return definition(ASK, `{{$all := dict ${pairs.join(' ')}}}{{if hasKey $all .}}{{index $all .}}{{else}}${ask}{{end}}`);
}

// EXTERNAL MODULE: ./src/deployment/remembering-sandbox.ts
var remembering_sandbox = __webpack_require__("./src/deployment/remembering-sandbox.ts");
;// CONCATENATED MODULE: ./src/tools/helmfile/templates/engine.ts

const STATE = 'helmfile.yaml.gotmpl';
const REMEMBERING = new WeakMap();
const base64 = (text) => Buffer.from(text).toString('base64');
/**
 * Has helmfile evaluate one confined template. The program runs in a directory that holds only the state below, which
 * has no release, hook, base or values file. The result is encoded inside that state, and so cannot become a part of it.
 */
async function runTemplate({ tree, sandbox }, confined, data, mayVary) {
    const state = [
        'commonLabels:',
        `{{- $text := b64dec "${base64(confined)}" }}`,
        `{{- $data := fromYaml (b64dec "${base64(JSON.stringify(data))}") }}`,
        '  output: base64-{{ tpl $text $data | b64enc }}',
    ];
    const remembering = REMEMBERING.get(sandbox) ?? (0,remembering_sandbox.rememberingSandbox)(sandbox);
    REMEMBERING.set(sandbox, remembering);
    const result = await (mayVary ? sandbox : remembering).run({
        program: 'helmfile',
        args: [`--file=${STATE}`, '--allow-no-matching-release', '--no-color', 'build'],
        env: { HELMFILE_DISABLE_INSECURE_FEATURES: 'true', HELMFILE_UPGRADE_NOTICE_DISABLED: 'true' },
        tree,
        inputs: [],
        files: new Map([[STATE, state.join('\n')]]),
        startsOthers: true,
    });
    if ('failure' in result)
        return { error: result.failure.replace(/^.*?error calling tpl: /s, '') };
    const output = /^ +output: base64-(\S*)$/m.exec(result.manifests)?.[1];
    return output === undefined ? { error: 'helmfile printed no state.' } : Buffer.from(output, 'base64').toString();
}

// EXTERNAL MODULE: ./src/tools/helmfile/templates/tokens.ts
var tokens = __webpack_require__("./src/tools/helmfile/templates/tokens.ts");
;// CONCATENATED MODULE: ./src/tools/helmfile/templates/render.ts








const MOST_RUNS = 50;
const END = '<trunkguard.end>';
const UNDEFINED_TEMPLATE = /template: no template (?<name>"(?:[^"\\]|\\.)*") associated with template/;
/** Runs a template until it has no more calls without an answer. */
async function renderTemplate(evaluation, template, data) {
    const { text, file, directory } = template;
    if (!text.includes('{{'))
        return text;
    const pieces = [];
    const confined = (source, from) => {
        const own = (0,tokens.piecesOf)(source);
        for (const piece of own)
            pieces.push(piece);
        return confine(own, from);
    };
    let program = confined(text, file) + END;
    for (const helper of evaluation.glob((0,paths.childOf)(directory, '_*.tpl')))
        program += confined(String(await evaluation.read(helper)), helper);
    const answers = new Map();
    for (let run = 0; run < MOST_RUNS; run++) {
        const mayVary = program.match(/\w+/g)?.some((word) => VARYING.has(word)) ?? false;
        const result = await runTemplate(evaluation.context, program + answerTable(answers), data, mayVary);
        if (typeof result === 'string')
            return result.slice(0, result.lastIndexOf(END));
        const call = Buffer.from(QUESTION.exec(result.error)?.groups?.call ?? '', 'base64').toString();
        const [name, argument] = (0,data_access.listAt)(parseCall(call));
        const answer = ANSWERS.get((0,data_access.textAt)(name) ?? '');
        const literal = UNDEFINED_TEMPLATE.exec(result.error)?.groups?.name;
        if (answer) {
            answers.set(call, await answer({ evaluation, directory, argument }));
            // The function's other calls are answered now to save a run for each. One that fails may never be reached.
            for (const other of (0,tokens.literalArguments)(pieces, String(name))) {
                const early = await evaluation.attempt(async () => ({
                    answer: await answer({ evaluation, directory, argument: other }),
                }));
                if (!(early instanceof helmfile_evaluation.Stop))
                    answers.set(JSON.stringify([name, other]), early.answer);
            }
        }
        else if (literal && !(0,tokens.literalArguments)(pieces, 'include').includes((0,tokens.unquote)(literal))) {
            const inner = (0,tokens.unquote)(literal);
            if (/\{\{-?\s*define\s/.test(inner))
                throw notRendered('it gives tpl a text that defines a template', file);
            program += definition(inner, confined(inner, file));
        }
        else
            throw explain(template, result.error);
    }
    throw notRendered(`a template makes over ${MOST_RUNS} calls of tpl or with computed paths`, file);
}
function notRendered(failure, file) {
    return new helmfile_evaluation.Stop({ failure, file, notRendered: true });
}
/** A template may fail with any text, so this need not be JSON. */
function parseCall(call) {
    try {
        return JSON.parse(call);
    }
    catch {
        return undefined;
    }
}
function explain({ file, text, skippedLines = 0 }, error) {
    const number = Number(/^template: stringTemplate:(\d+)/.exec(error)?.[1]);
    const line = number <= text.split('\n').length ? number + skippedLines : undefined;
    const cause = error
        .replace(/template: stringTemplate[:\d]* (executing "(?:[^"\\]|\\.)*" )?/g, '')
        .replace(/, offending yaml:.*/s, '');
    return new helmfile_evaluation.Stop({ failure: `${file}: ${cause}`, file, line });
}


/***/ }),

/***/ "./src/tools/helmfile/templates/tokens.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   literalArguments: () => (/* binding */ literalArguments),
/* harmony export */   piecesOf: () => (/* binding */ piecesOf),
/* harmony export */   unquote: () => (/* binding */ unquote),
/* harmony export */   withoutSpaces: () => (/* binding */ withoutSpaces)
/* harmony export */ });
const OPEN = /\{\{(-(?=[ \t\r\n]))?/y;
const CLOSE = /([ \t\r\n]-)?\}\}/y;
const COMMENT = /[ \t\r\n]?\/\*[^]*?(\*\/|$)/y;
const TOKENS = [
    ['space', /[ \t\r\n]/y],
    ['string', /"(?:[^"\\\n]|\\[^\n])*"|`[^`]*`/y],
    ['word', /[A-Za-z_]\w*/y],
    ['operand', /[.$][\p{L}\p{Nd}_]*|[-+]?\d\w*|'(?:[^'\\\n]|\\[^\n])+'/uy],
    ['mark', /:=|[=|(),+-]/y],
];
/** Splits a Go template. It ends at the first thing that is not understood, which becomes an `invalid` token. */
function piecesOf(template) {
    const pieces = [];
    let at = 0;
    const take = (pattern) => {
        pattern.lastIndex = at;
        const text = pattern.exec(template)?.[0];
        at += text?.length ?? 0;
        return text;
    };
    const next = () => {
        for (const [kind, pattern] of TOKENS) {
            const text = take(pattern);
            if (text !== undefined)
                return { kind, text };
        }
        return { kind: 'invalid', text: take(/[^]*/y) ?? '' };
    };
    for (let start; (start = template.indexOf('{{', at)) !== -1;) {
        pieces.push(template.slice(at, start));
        at = start;
        const open = take(OPEN) ?? '';
        const tokens = [];
        take(COMMENT);
        let close = take(CLOSE);
        for (; close === undefined && tokens.at(-1)?.kind !== 'invalid'; close = take(CLOSE))
            tokens.push(next());
        pieces.push({ open, tokens, close: close ?? '', source: template.slice(start, at) });
    }
    return [...pieces, template.slice(at)];
}
function withoutSpaces({ tokens }) {
    return tokens.filter(({ kind }) => kind !== 'space');
}
const ESCAPES = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };
/** The text of a Go string literal. */
function unquote(literal) {
    const body = literal.slice(1, -1);
    if (literal.startsWith('`'))
        return body;
    return body.replace(/\\(x[\da-f]{2}|u[\da-f]{4}|U000[\da-f]{5}|.)/g, (_, code) => code.length > 1 ? String.fromCodePoint(parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code));
}
/** The string that follows each call of a function, where one does. */
function literalArguments(pieces, name) {
    const tokens = pieces.flatMap((piece) => (typeof piece === 'string' ? [] : withoutSpaces(piece)));
    return tokens.flatMap(({ kind, text }, index) => kind === 'string' && tokens[index - 1]?.text === name ? unquote(text) : []);
}


/***/ }),

/***/ "./src/tools/index.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  CONTROLLERS: () => (/* binding */ CONTROLLERS),
  TOOLS: () => (/* binding */ TOOLS),
  targetKindOf: () => (/* binding */ targetKindOf)
});

// EXTERNAL MODULE: ./src/yaml/data-access.ts
var data_access = __webpack_require__("./src/yaml/data-access.ts");
// EXTERNAL MODULE: ./src/tools/controllers/argo-sources.ts
var argo_sources = __webpack_require__("./src/tools/controllers/argo-sources.ts");
// EXTERNAL MODULE: ./src/tools/argocd/application-set.ts + 2 modules
var application_set = __webpack_require__("./src/tools/argocd/application-set.ts");
// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
// EXTERNAL MODULE: ./src/tree/paths.ts
var paths = __webpack_require__("./src/tree/paths.ts");
;// CONCATENATED MODULE: ./src/tools/argocd/jsonnet.ts


/** Comments and strings are matched too, so that an import inside one is passed over. An open one runs to the end. */
const TOKEN = /(?:#|\/\/)[^\n]*|\/\*[^]*?(?:\*\/|$)|\|\|\|[^]*?(?:\|\|\||$)|(\bimport(?:str|bin)?\s*)?(?:@?"((?:[^"\\]|\\[^])*)"?|@?'((?:[^'\\]|\\[^])*)'?)/g;
function readImports(bytes) {
    return [...bytes.toString().matchAll(TOKEN)].flatMap(([, keyword, double, single]) => keyword ? (double ?? single ?? []) : []);
}
/** The imports of the Jsonnet files that Argo CD evaluates. */
class Jsonnet {
    builder;
    imports;
    constructor(builder, imports) {
        this.builder = builder;
        this.imports = imports;
    }
    static async load(builder) {
        const paths = builder.tree.paths.filter((path) => /\.(j|lib)sonnet$/.test(path));
        return new Jsonnet(builder, await builder.sources.load(paths, readImports));
    }
    /** An import is looked for beside its file, in the application's directory and in the libraries. */
    link(unit, { directory, covers }, libraries) {
        const { builder } = this;
        if (this.imports.size === 0)
            return;
        const files = new Set((0,file_tree.pathsUnder)(builder.tree, directory).filter((path) => path.endsWith('.jsonnet') && covers(path)));
        for (const file of files) {
            for (const reference of this.imports.get(file) ?? []) {
                for (const start of new Set([(0,paths.parentOf)(file), directory, ...libraries])) {
                    const path = builder.follow(unit, (0,file_tree.resolvePath)(start, reference));
                    if (path === undefined)
                        continue;
                    unit.files.push(path);
                    files.add(path);
                }
            }
        }
    }
}

// EXTERNAL MODULE: ./src/tools/argocd/link.ts
var argocd_link = __webpack_require__("./src/tools/argocd/link.ts");
// EXTERNAL MODULE: ./src/deployment/pattern.ts
var pattern = __webpack_require__("./src/deployment/pattern.ts");
// EXTERNAL MODULE: ./src/text/multimap.ts
var multimap = __webpack_require__("./src/text/multimap.ts");
// EXTERNAL MODULE: ./src/tools/argocd/options.ts
var options = __webpack_require__("./src/tools/argocd/options.ts");
// EXTERNAL MODULE: ./src/tools/argocd/variables.ts
var variables = __webpack_require__("./src/tools/argocd/variables.ts");
;// CONCATENATED MODULE: ./src/tools/argocd/overrides.ts





/** The `.argocd-source*.yaml` files of this repository, which override the options of a source in their directory. */
class Overrides {
    files;
    byDirectory;
    constructor(files) {
        this.files = files;
        this.byDirectory = (0,multimap.groupBy)([...files.keys()].sort(), paths.parentOf);
    }
    static async load({ tree, sources }) {
        const paths = tree.paths.filter((path) => path.includes('.argocd-source') && (0,options.isOverrideFile)(path));
        return new Overrides(await sources.load(paths, options.readOverride));
    }
    /** In the order in which they apply. */
    of(directory, { name, object }) {
        const files = (0,options.overrideFiles)(directory, name, object.namespace);
        return new Map(files.flatMap((file) => [this.files.get(file) ?? []].flat().map((override) => [file, override])));
    }
    /** A name with unknown parts also stands for each Application that fits it and has a file. */
    namesAt(directory, name) {
        if ((0,variables.ifKnown)(name) !== undefined)
            return [name];
        const others = (this.byDirectory.get(directory) ?? []).flatMap((file) => (0,options.applicationOfOverride)(file) ?? []);
        return [name, ...new Set(others.filter((0,pattern.compilePattern)((0,pattern.markVariables)(name ?? pattern.UNKNOWN))))];
    }
    /** The files that apply to an Application, whether or not they exist. */
    areaOf(directory, { name, object }) {
        const files = (0,options.overrideFiles)(directory, name, object.namespace);
        if (object.namespace !== undefined)
            return { directory, covers: (file) => files.includes(file) };
        const isOwn = (file) => ((0,options.applicationOfOverride)(file) ?? name) === name;
        return { directory, covers: (file) => (0,paths.parentOf)(file) === directory && (0,options.isOverrideFile)(file) && isOwn(file) };
    }
}

;// CONCATENATED MODULE: ./src/tools/argocd/tool.ts






const argocd = {
    controller: {
        owns: (group) => group === 'argoproj.io',
        deploys: (kind) => kind === 'Application' || kind === 'ApplicationSet',
        addressesOf: ({ spec }) => (0,argo_sources.sourcesOf)((0,data_access.at)(spec, 'template', 'spec') ?? spec).flatMap((source) => (0,data_access.textAt)(source, 'repoURL') ?? []),
        async link(objects, context) {
            const { deployer, origin } = context;
            const { builder } = deployer;
            const links = new argocd_link.ApplicationLinks(deployer, origin, await Jsonnet.load(builder), await Overrides.load(builder));
            for (const object of objects) {
                const { kind, name, spec, annotations, labels, finalizers } = object;
                if (kind === 'Application')
                    links.link({ object, name, spec, annotations, labels, finalizers, inputs: [] });
                if (kind !== 'ApplicationSet')
                    continue;
                for (const application of await (0,application_set.applicationsOf)(object, context))
                    links.link(application);
            }
        },
    },
};

// EXTERNAL MODULE: ./src/deployment/deployer.ts
var deployment_deployer = __webpack_require__("./src/deployment/deployer.ts");
// EXTERNAL MODULE: ./src/tools/flux/link-kustomization.ts + 3 modules
var link_kustomization = __webpack_require__("./src/tools/flux/link-kustomization.ts");
// EXTERNAL MODULE: ./src/tools/flux/charts.ts
var charts = __webpack_require__("./src/tools/flux/charts.ts");
// EXTERNAL MODULE: ./src/tools/flux/destination.ts
var destination = __webpack_require__("./src/tools/flux/destination.ts");
// EXTERNAL MODULE: ./src/tools/flux/named-inputs.ts
var named_inputs = __webpack_require__("./src/tools/flux/named-inputs.ts");
// EXTERNAL MODULE: ./src/tools/flux/pruning.ts
var pruning = __webpack_require__("./src/tools/flux/pruning.ts");
// EXTERNAL MODULE: ./src/tools/flux/release-source.ts
var release_source = __webpack_require__("./src/tools/flux/release-source.ts");
// EXTERNAL MODULE: ./src/tools/flux/sources.ts
var flux_sources = __webpack_require__("./src/tools/flux/sources.ts");
;// CONCATENATED MODULE: ./src/tools/flux/link-release.ts







/** Links a HelmRelease whose chart is here. It is a part of the target that holds it, so its chart reaches that too. */
async function linkRelease(deployer, object, sources, cluster) {
    const { builder } = deployer;
    for (const template of await (0,charts.chartsOf)(object, sources)) {
        const { chart, sourceRef, namespace, ignoreMissingValuesFiles: optional } = template;
        const inSource = (path) => sources.resolve(sourceRef, namespace, path);
        const files = (await Promise.all(template.valuesFiles.map(inSource))).flat().filter(flux_sources.mayBeLocal);
        const readValues = (unit) => files.flatMap(({ path, locality }) => deployer.readFiles(unit, object, '.', path, optional || locality !== 'local'));
        // A patch that sets only the value files of a release has no chart.
        if (chart === undefined && files.length > 0)
            readValues(deployer.holder(object));
        if (chart === undefined || !sourceRef)
            continue;
        for (const source of await inSource(chart)) {
            if (source.path.endsWith('.tgz') && (0,flux_sources.mayBeLocal)(source)) {
                builder.read(deployer.holder(object), source.path);
                readValues(deployer.holder(object));
                continue;
            }
            for (const path of deployer.directories(object, source.path, source.locality)) {
                const [holder, target] = [deployer.holder(object), deployer.unitAt(path, 'helm')];
                if (!target) {
                    holder.files.push((0,paths.childOf)(path, 'Chart.yaml'));
                    continue;
                }
                const inputs = await (0,named_inputs.namedInputsOf)(object, cluster);
                readValues(holder);
                holder.uses.push(target);
                const place = {
                    path: target.path,
                    defaultValueFiles: files.map((file) => file.path),
                    ignoreMissingValueFiles: optional || source.isAssembled || path !== source.path,
                };
                deployer.deploy(object, path, target, (unit) => {
                    for (const file of [template, ...inputs].flatMap((each) => each.files))
                        builder.read(unit, file);
                    return {
                        valueFiles: readValues(unit),
                        releaseName: (0,release_source.releaseNameOf)(object),
                        targetNamespace: (0,release_source.releaseNamespaceOf)(object),
                        pruning: (0,pruning.pruningOfRelease)(object),
                        destination: (0,destination.destinationOf)(object),
                        source: (0,release_source.releaseSource)(object, place, inputs, (0,named_inputs.mayHavePlaceholders)(object)),
                    };
                });
            }
        }
    }
}

// EXTERNAL MODULE: ./src/deployment/readers.ts
var deployment_readers = __webpack_require__("./src/deployment/readers.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/references.ts
var references = __webpack_require__("./src/tools/kustomize/references.ts");
;// CONCATENATED MODULE: ./src/tools/flux/pathless.ts





/** One that is as it is written may yet get a path from a patch. One that has a lineage has had all its patches. */
function isPathless({ kind, spec, lineage }) {
    return kind === 'Kustomization' && !lineage && (0,data_access.textAt)(spec, 'path') === undefined;
}
/**
 * The Flux Kustomizations without a path that deploy the root: some build or deployment holds them and gives them
 * none. The builder must have all other deployments already. `written` are those of `objects` that no patch made.
 */
async function rootDeployers({ units, sources }, objects, written) {
    const pathless = objects.filter(isPathless);
    if (pathless.length === 0)
        return [];
    const readers = new deployment_readers.ReaderIndex(units);
    const users = new Map();
    for (const unit of units)
        for (const used of unit.uses)
            (0,multimap.append)(users, used, unit);
    const isWritten = new Set(written);
    const withPath = objects.filter((object) => object.kind === 'Kustomization' && (0,data_access.textAt)(object.spec, 'path') !== undefined);
    const isBuild = ({ type }) => type === 'kustomize';
    const builds = pathless.flatMap(({ file }) => readers.of(file, false)).filter(isBuild);
    const kustomizations = await sources.load(new Set(builds.map(({ file }) => file)), references.readKustomization);
    // A patch of defaults has a source and a made-up name, and so looks like a whole object.
    const isPatchOf = (unit, object) => {
        const { references = [] } = kustomizations.get(unit.file) ?? {};
        const naming = references.filter(({ path }) => (0,file_tree.resolvePath)(unit.path, path) === object.file);
        return isWritten.has(object) && naming.length > 0 && naming.every(({ role }) => role === 'file');
    };
    return pathless.filter((object) => {
        const givers = withPath.filter((other) => mayBeSame(object, other));
        const giving = new Set(givers.flatMap(({ file }) => readers.of(file, false)).filter(isBuild));
        for (const unit of giving)
            for (const user of users.get(unit) ?? [])
                if (isBuild(user))
                    giving.add(user);
        const patching = new Set(givers.filter((giver) => !isWritten.has(giver)).map(({ file }) => file));
        const gives = (unit) => giving.has(unit) || (unit.type === 'object' && patching.has(unit.file));
        // A patched object names its original's file, but does not hold it.
        const holders = new Set(readers.of(object.file, false).filter((unit) => isBuild(unit) || !unit.files.includes(object.file)));
        for (const unit of holders) {
            if (gives(unit) || isPatchOf(unit, object))
                continue;
            if (!users.has(unit))
                return true;
            for (const user of users.get(unit) ?? [])
                holders.add(user);
        }
        return holders.size === 0;
    });
}
/** One build cannot hold two objects of one name, so one of them patches the other. */
function mayBeSame(one, other) {
    return ['name', 'namespace'].every((key) => !one[key] || !other[key] || one[key] === other[key]);
}

// EXTERNAL MODULE: ./src/tools/flux/source-ignore.ts
var source_ignore = __webpack_require__("./src/tools/flux/source-ignore.ts");
// EXTERNAL MODULE: ./src/tools/flux/source-objects.ts
var source_objects = __webpack_require__("./src/tools/flux/source-objects.ts");
;// CONCATENATED MODULE: ./src/tools/flux/link.ts









async function linkFlux(objects, context) {
    const { deployer, origin, written, clusterOf } = context;
    const { builder } = deployer;
    const ignoreFiles = await builder.sources.load((0,source_ignore.ignoreFilesIn)(builder.tree), source_ignore.readIgnoreFile);
    const sourcesOf = sourcesByObject(objects, context);
    const link = async (object) => {
        const { kind, spec, namespace } = object;
        const [reference, path, sync] = [(0,data_access.at)(spec, 'sourceRef'), (0,data_access.textAt)(spec, 'path'), (0,data_access.at)(spec, 'sync')];
        if (kind === 'HelmRelease')
            await linkRelease(deployer, object, sourcesOf(object), clusterOf(object));
        else if (kind === 'Kustomization' && (reference ?? path)) {
            const sources = await sourcesOf(object).resolve(reference, namespace, path ?? '.');
            const inputs = await (0,named_inputs.namedInputsOf)(object, clusterOf(object));
            (0,link_kustomization.linkKustomization)(deployer, { object, sources, inputs }, ignoreFiles);
        }
        else if (kind === 'FluxInstance' && sync && (0,source_objects.kindOf)(sync) === 'GitRepository') {
            const [url, ref, start] = [(0,data_access.textAt)(sync, 'url'), (0,data_access.textAt)(sync, 'ref'), (0,data_access.textAt)(sync, 'path') ?? '.'];
            const repository = url === undefined ? undefined : { url, ref };
            const source = { path: (0,deployment_deployer.fromRoot)(start) ?? start, locality: origin.localityOf(url, ref), repository };
            (0,link_kustomization.linkKustomization)(deployer, { object, sources: [source], inputs: [] }, ignoreFiles);
        }
    };
    for (const object of objects.filter((each) => !isPathless(each)))
        await link(object);
    for (const object of await rootDeployers(builder, objects, written))
        await link(object);
}
/** A reference means what the object's own cluster has, and only failing that whatever is written under the name. */
function sourcesByObject(objects, { origin, written, clusterOf }) {
    const [linked, asWritten] = [new source_objects.SourceObjects(objects), new source_objects.SourceObjects(written)];
    const generators = [...objects, ...written].filter(({ kind }) => kind === 'ArtifactGenerator');
    return (object) => {
        const cluster = object.lineage?.cluster;
        const find = async (reference, namespace) => {
            let found = linked.named(reference, namespace, cluster);
            if (found.length === 0 && cluster !== undefined)
                found = await (0,source_objects.sourcesIn)(clusterOf(object), reference, namespace);
            return found.length > 0 ? found : asWritten.named(reference, namespace);
        };
        return new flux_sources.FluxSources(find, generators, origin);
    };
}

// EXTERNAL MODULE: ./src/tools/flux/remote-releases.ts
var remote_releases = __webpack_require__("./src/tools/flux/remote-releases.ts");
;// CONCATENATED MODULE: ./src/tools/flux/tool.ts



const flux = {
    controller: {
        owns: (group) => group.includes('fluxcd.'),
        deploys: (kind) => kind === 'Kustomization' || kind === 'FluxInstance',
        addressesOf({ kind, spec }) {
            if (kind === 'GitRepository')
                return [(0,data_access.textAt)(spec, 'url') ?? []].flat();
            return kind === 'FluxInstance' ? [(0,data_access.textAt)(spec, 'sync', 'url') ?? []].flat() : [];
        },
        link: linkFlux,
        referencesOf: remote_releases.referencesOf,
        releasesIn: remote_releases.releasesIn,
    },
};

// EXTERNAL MODULE: ./src/environments/environments.ts
var environments = __webpack_require__("./src/environments/environments.ts");
// EXTERNAL MODULE: ./src/tools/helm/link.ts
var helm_link = __webpack_require__("./src/tools/helm/link.ts");
// EXTERNAL MODULE: ./src/tools/helm/template.ts
var template = __webpack_require__("./src/tools/helm/template.ts");
;// CONCATENATED MODULE: ./src/tools/helm/tool.ts





const helm = {
    link: helm_link.linkCharts,
    target: {
        type: 'helm',
        ownsDirectory: true,
        yieldsObjects: true,
        defaultValues: ({ path }) => [(0,paths.childOf)(path, 'values.yaml')],
        valuesFiles: ({ path }, tree) => valuesFilesOf(tree, path),
        /** One for each `values-<environment>.yaml` that no deployment names. With neither, the chart's defaults. */
        variants(tree, path, deployments) {
            const file = (0,paths.childOf)(path, 'Chart.yaml');
            if (!tree.kind(file) && deployments.length === 0)
                return [];
            const named = new Set(deployments.flatMap(({ valueFiles }) => valueFiles));
            const variants = valuesFilesOf(tree, path)
                .filter((values) => !named.has(values))
                .map((values) => ({
                source: (0,template.helmSource)({ path, valueFiles: [values] }),
                file,
                label: (0,environments.valuesFileSuffix)(values),
            }));
            return variants.length + deployments.length > 0 ? variants : [{ source: (0,template.helmSource)({ path }), file }];
        },
    },
};
function valuesFilesOf(tree, chart) {
    return (0,file_tree.pathsUnder)(tree, chart).filter((file) => (0,paths.parentOf)(file) === chart && (0,environments.valuesFileSuffix)(file) !== undefined);
}

// EXTERNAL MODULE: ./src/tools/helmfile/scope/link.ts
var scope_link = __webpack_require__("./src/tools/helmfile/scope/link.ts");
// EXTERNAL MODULE: ./src/tools/helmfile/evaluation.ts
var helmfile_evaluation = __webpack_require__("./src/tools/helmfile/evaluation.ts");
// EXTERNAL MODULE: ./src/tools/helmfile/scope/outline.ts
var outline = __webpack_require__("./src/tools/helmfile/scope/outline.ts");
// EXTERNAL MODULE: ./src/tools/helmfile/scope/references.ts
var scope_references = __webpack_require__("./src/tools/helmfile/scope/references.ts");
// EXTERNAL MODULE: ./src/tools/helmfile/state/files.ts
var state_files = __webpack_require__("./src/tools/helmfile/state/files.ts");
// EXTERNAL MODULE: ./src/tools/helmfile/state/load.ts
var load = __webpack_require__("./src/tools/helmfile/state/load.ts");
;// CONCATENATED MODULE: ./src/tools/helmfile/environments.ts








/** `default` is in use for a file that declares it, or declares none. A sole file that is not loaded fails as a whole. */
async function environmentsOf(context, path) {
    const states = (0,state_files.stateFilesOf)(context.tree, path);
    const [files, unloaded] = [new Map(), []];
    for (const file of states) {
        const [evaluation, declared] = [new helmfile_evaluation.Evaluation(context), new Set()];
        const state = await evaluation.attempt(() => (0,load.loadState)(evaluation, { file, environment: load.DEFAULT_ENVIRONMENT, declared }));
        if (state instanceof helmfile_evaluation.Stop && declared.size === 0) {
            if (states.length === 1)
                return evaluation.explain(state);
            unloaded.push(file);
        }
        const named = declared.has(load.DEFAULT_ENVIRONMENT) ? await namedByFiles(evaluation, (0,paths.parentOf)(file)) : [];
        if (named.length > 0 && state instanceof helmfile_evaluation.Stop)
            declared.delete(load.DEFAULT_ENVIRONMENT);
        for (const name of named)
            declared.add(name);
        for (const name of declared.size > 0 ? declared : [load.DEFAULT_ENVIRONMENT])
            (0,multimap.append)(files, name, file);
    }
    return { files, unloaded };
}
/** A state that declares `{{ .Environment.Name }}` takes any name. Those in use have a file in the first path with it. */
async function namedByFiles({ tree, files }, directory) {
    for (const file of [...files].filter((each) => (0,state_files.isStateName)(each) && each.endsWith('.gotmpl'))) {
        const { environments, references } = (0,scope_references.readState)((await tree.read(file)) ?? Buffer.alloc(0));
        if (!environments.includes(outline.MARKS.environment))
            continue;
        const reference = references.find(({ kind, path }) => kind === 'values' && path.includes(outline.MARKS.environment));
        const [start, end] = (0,file_tree.resolvePath)(directory, reference?.path ?? '.')?.split(outline.MARKS.environment) ?? [];
        if (start === undefined || end === undefined)
            continue;
        return tree.paths
            .filter((path) => path.startsWith(start) && path.endsWith(end) && !files.has(path))
            .map((path) => path.slice(start.length, path.length - end.length))
            .filter((name) => /^[\w-]+$/.test(name));
    }
    return [];
}

// EXTERNAL MODULE: ./src/tools/helmfile/releases.ts + 2 modules
var helmfile_releases = __webpack_require__("./src/tools/helmfile/releases.ts");
;// CONCATENATED MODULE: ./src/tools/helmfile/source.ts




/** A directory with a helmfile. It has no manifests of its own: its releases are its environments, and theirs are Helm's. */
function helmfileSource(path) {
    return plainSource(path, [], async (context) => {
        const environments = await environmentsOf(context, path);
        if (!('files' in environments))
            return environments;
        const releases = [...environments.files].map(([name, files]) => {
            const source = plainSource(path, [name, files], (own) => renderEnvironment(own, path, name, environments));
            return { source, file: files[0] ?? path, label: asLabel(name) };
        });
        return { manifests: '', releases, unloaded: environments.unloaded };
    });
}
function plainSource(path, identity, render) {
    const key = JSON.stringify(['helmfile', path, ...identity]);
    return { path, key, render, traits: () => Promise.resolve({ baseName: (name) => name, mayVary: false }) };
}
async function renderEnvironment(context, path, name, { files, unloaded }) {
    const found = await (0,helmfile_releases.findReleases)(context, files.get(name) ?? [], name);
    const [only] = found;
    if (found.length === 1 && only && !only.release && !('render' in only.outcome))
        return only.outcome;
    const releases = labelled(found, 0).map(([label, { file, outcome }]) => {
        const source = 'render' in outcome ? outcome : plainSource(path, [name, outcome], () => Promise.resolve(outcome));
        return { source, file, label: asLabel(`${name}.${label}`) };
    });
    const stopped = found.flatMap(({ release, file }) => (release ? [] : file));
    return { manifests: '', releases, unloaded: [...unloaded, ...stopped] };
}
/** The shortest of a name, its namespace, its context and its position that tells each from the others. */
function labelled(found, detail) {
    const labelOf = (each) => {
        const { name = (0,paths.nameOf)(each.file), namespace, kubeContext } = each.release ?? {};
        const parts = [name, namespace, kubeContext, String(found.indexOf(each) + 1)];
        return parts
            .slice(0, detail + 1)
            .filter(Boolean)
            .join('.');
    };
    return [...(0,multimap.groupBy)(found, labelOf)].flatMap(([label, same]) => same.length > 1 ? labelled(same, detail + 1) : same.map((each) => [label, each]));
}
function asLabel(name) {
    return name.replace(/[^\w.-]+/g, '-');
}

;// CONCATENATED MODULE: ./src/tools/helmfile/tool.ts



const helmfile = {
    link: scope_link.linkHelmfiles,
    target: {
        type: 'helmfile',
        variants: (tree, path) => (0,state_files.stateFilesOf)(tree, path)
            .slice(0, 1)
            .map((file) => ({ source: helmfileSource(path), file })),
    },
};

// EXTERNAL MODULE: ./src/tools/kustomize/build.ts + 4 modules
var build = __webpack_require__("./src/tools/kustomize/build.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/directory.ts
var directory = __webpack_require__("./src/tools/kustomize/directory.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/kustomization.ts
var kustomization = __webpack_require__("./src/tools/kustomize/kustomization.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/link.ts
var kustomize_link = __webpack_require__("./src/tools/kustomize/link.ts");
;// CONCATENATED MODULE: ./src/tools/kustomize/tool.ts





const kustomize = {
    link: kustomize_link.linkKustomizations,
    target: {
        type: 'kustomize',
        includesOverlays: true,
        yieldsObjects: true,
        variants(tree, path, deployments) {
            if (deployments.length > 0 || !(0,directory.hasKustomization)(tree, path))
                return [];
            return [
                { source: (0,build.kustomizeSource)(path), file: (0,kustomization.kustomizationIn)(tree, path) ?? (0,paths.childOf)(path, 'kustomization.yaml') },
            ];
        },
    },
};
const plainManifests = {
    target: {
        type: 'directory',
        variants(tree, path, deployments) {
            const [file] = deployments.length > 0 ? [] : (0,directory.partsOf)(tree, path);
            return file === undefined ? [] : [{ source: (0,directory.directorySource)(path), file }];
        },
    },
};

// EXTERNAL MODULE: ./src/tools/terraform/modules.ts
var terraform_modules = __webpack_require__("./src/tools/terraform/modules.ts");
// EXTERNAL MODULE: ./src/tools/terraform/reads.ts + 1 modules
var terraform_reads = __webpack_require__("./src/tools/terraform/reads.ts");
// EXTERNAL MODULE: ./src/tools/terraform/terragrunt.ts + 1 modules
var terragrunt = __webpack_require__("./src/tools/terraform/terragrunt.ts");
;// CONCATENATED MODULE: ./src/tools/terraform/tool.ts




/** Terraform or OpenTofu, and Terragrunt. They are scoped, and never rendered. */
const terraform = {
    async link(builder) {
        const reads = new terraform_reads.Reads(builder);
        const modules = await terraform_modules.Modules.link(builder, reads);
        await (0,terragrunt.linkTerragrunt)(builder, modules, reads);
        return (roots) => modules.linkRoots(roots);
    },
    target: {
        type: 'terraform',
        valuesFiles: ({ path, areas }, tree) => (0,file_tree.pathsUnder)(tree, path).filter((file) => file.includes('.tfvars') && areas.some((area) => area.directory === path && area.covers?.(file))),
    },
};

;// CONCATENATED MODULE: ./src/tools/index.ts






/** In the order of linking: a tool comes after those whose directories it can include. */
const TOOLS = [helm, kustomize, plainManifests, helmfile, terraform, argocd, flux];
const CONTROLLERS = TOOLS.flatMap(({ controller }) => controller ?? []);
const KINDS = new Map(TOOLS.flatMap(({ target }) => (target ? [[target.type, target]] : [])));
function targetKindOf(type) {
    return KINDS.get(type);
}


/***/ }),

/***/ "./src/tools/kustomize/address.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ADDRESS: () => (/* binding */ ADDRESS),
/* harmony export */   kindsAt: () => (/* binding */ kindsAt),
/* harmony export */   remoteBaseAt: () => (/* binding */ remoteBaseAt)
/* harmony export */ });
/** Kustomize tries these as an address before it looks for a file of that name. */
const ADDRESS = /^([a-z][a-z\d+.-]*:|[\w.-]+@[\w.-]+[:/]|github\.com[/:])/i;
const GITHUB = /^(?:(?<scheme>https?|ssh):\/\/)?(?<user>[\w.-]+@)?github\.com(?:\/|:(?!\d+\/))/i;
const HOST = /^((https?|ssh):\/\/[^/]+\/|[\w.-]+@[\w.-]+[:/])/i;
/** Where a repository's name ends, in the order in which Kustomize tries them. */
const REPOSITORY = [/^(.*?_git\/[^/]+)(.*)/, /^(.+?)\/\/(.*)/, /^(.+?\.git)(\/.*|$)/, /^([^/]+\/[^/]+)(.*)/];
/** Undefined for an address that names no git repository on another machine. */
function remoteBaseAt(address) {
    const [place = '', ...query] = address.replace(/^git::/i, '').split('?');
    const github = GITHUB.exec(place);
    const written = (github ?? HOST.exec(place))?.[0];
    if (written === undefined)
        return undefined;
    const rest = place.slice(written.length);
    const [, repository, path = ''] = REPOSITORY.map((pattern) => pattern.exec(rest)).find(Boolean) ?? [];
    if (repository === undefined)
        return undefined;
    const { scheme = '', user } = github?.groups ?? {};
    const onGitHub = user || /ssh/i.test(scheme) ? `${user ?? 'git@'}github.com:` : 'https://github.com/';
    const parameters = new URLSearchParams(query.join('?'));
    const ref = parameters.get('ref') || parameters.get('version');
    return {
        url: (github ? onGitHub : written) + repository,
        ...(ref && { ref }),
        path: path.replace(/^\/+|\/+$/g, '') || '.',
    };
}
/** Kustomize asks any HTTP address for a file first. Where the address tells what it is, that request is spared. */
function kindsAt(address) {
    if (!/^https?:\/\//i.test(address))
        return ['base'];
    if (/\.(ya?ml|json)(\?|$)/.test(address) || !remoteBaseAt(address))
        return ['file'];
    return /^\w+:\/\/[^?]*(\/\/|\.git(\/|\?|$)|\/_git\/)|[?&](ref|version)=/.test(address) ? ['base'] : ['base', 'file'];
}


/***/ }),

/***/ "./src/tools/kustomize/build.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  buildKustomization: () => (/* binding */ buildKustomization),
  kustomizeSource: () => (/* binding */ kustomizeSource)
});

// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
// EXTERNAL MODULE: ./src/tree/memory-tree.ts
var memory_tree = __webpack_require__("./src/tree/memory-tree.ts");
// EXTERNAL MODULE: ./src/tree/symlinks.ts
var symlinks = __webpack_require__("./src/tree/symlinks.ts");
// EXTERNAL MODULE: ./src/tools/helm/capabilities.ts
var capabilities = __webpack_require__("./src/tools/helm/capabilities.ts");
// EXTERNAL MODULE: ./src/kubernetes/members.ts
var members = __webpack_require__("./src/kubernetes/members.ts");
// EXTERNAL MODULE: ./src/kubernetes/values.ts
var values = __webpack_require__("./src/kubernetes/values.ts");
// EXTERNAL MODULE: ./src/tree/paths.ts
var paths = __webpack_require__("./src/tree/paths.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/kustomization.ts
var kustomization = __webpack_require__("./src/tools/kustomize/kustomization.ts");
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__("./node_modules/yaml/dist/index.js");
// EXTERNAL MODULE: ./src/yaml/documents.ts
var documents = __webpack_require__("./src/yaml/documents.ts");
// EXTERNAL MODULE: ./src/yaml/node.ts
var yaml_node = __webpack_require__("./src/yaml/node.ts");
;// CONCATENATED MODULE: ./src/tools/kustomize/rewrite.ts




function kustomizeYaml(data) {
    return (0,dist.stringify)(data, { version: '1.1', lineWidth: 0, aliasDuplicateObjects: false });
}
/** A kustomization, whose entries are the items of its lists, or a file whose entries are plugin configurations. */
function rewritten(bytes, isKustomization, replacements) {
    const isKept = (written) => {
        const { start, end } = (0,yaml_node.dealias)(written) ?? written;
        return !replacements.some(({ reference: { offset }, path }) => !path && start <= offset && offset < end);
    };
    const read = (scalar) => {
        const own = replacements.filter(({ reference }) => reference.offset === scalar.start);
        const replace = (text, { reference, path = '' }) => text.replaceAll(reference.path, () => path);
        return own.length > 0 ? own.reduce(replace, scalar.text) : (0,values.kubernetesValue)(scalar);
    };
    const { roots } = (0,documents.readDocuments)(bytes);
    if (!isKustomization)
        return roots
            .filter(isKept)
            .map((root) => kustomizeYaml((0,values.valueOf)(root, read)))
            .join('---\n');
    const fields = [...(0,yaml_node.entriesOf)(roots[0])].flatMap(([key, written]) => {
        const node = (0,yaml_node.dealias)(written) ?? written;
        if (node.type === 'list')
            return [[key, node.items.filter(isKept).map((item) => (0,values.valueOf)(item, read))]];
        return isKept(node) ? [[key, (0,values.valueOf)(node, read)]] : [];
    });
    return kustomizeYaml(Object.fromEntries(fields));
}

;// CONCATENATED MODULE: ./src/tools/kustomize/edit.ts






/** The file to write for an edit. Undefined where the kustomization does not parse, which Kustomize explains best. */
async function editedKustomization(tree, directory, edit) {
    const existing = kustomization.KUSTOMIZATION_NAMES.map((name) => (0,paths.childOf)(directory, name)).find((path) => tree.kind(path));
    const bytes = existing === undefined ? undefined : await tree.read((await (0,symlinks.followSymlinks)(tree, existing)).path ?? '');
    const root = bytes && (0,members.readRoots)(bytes.toString())?.[0];
    if (existing !== undefined && root?.type !== 'map')
        return undefined;
    const edited = await edit(root && (0,values.valueOf)(root), tree);
    if (typeof edited.failure === 'string')
        return edited;
    const text = kustomizeYaml(edited);
    return { path: existing ?? (0,paths.childOf)(directory, 'kustomization.yaml'), text };
}

// EXTERNAL MODULE: ./src/tools/kustomize/failure.ts
var failure = __webpack_require__("./src/tools/kustomize/failure.ts");
// EXTERNAL MODULE: ./src/text/multimap.ts
var multimap = __webpack_require__("./src/text/multimap.ts");
;// CONCATENATED MODULE: ./src/tree/mounted-tree.ts



/** A tree that has another in place of one of its directories. No symlink leads from the inner to the outer. */
class MountedTree {
    outer;
    directory;
    inner;
    paths;
    constructor(outer, directory, inner) {
        this.outer = outer;
        this.directory = directory;
        this.inner = inner;
        const kept = outer.paths.filter((path) => !(0,file_tree.isWithin)(path, directory));
        this.paths = [...kept, ...inner.paths.map((path) => (0,paths.childOf)(directory, path))].sort();
    }
    kind(path) {
        const [tree, inside] = this.holderOf(path);
        return tree.kind(inside);
    }
    contentId(path) {
        const [tree, inside] = this.holderOf(path);
        return tree.kind(inside) === 'symlink' ? undefined : tree.contentId(inside);
    }
    async read(path) {
        const [tree, inside] = this.holderOf(path);
        const isInnerLink = (0,file_tree.isWithin)(path, this.directory) && tree.kind(inside) === 'symlink';
        const leaves = isInnerLink && (await (0,symlinks.followSymlinks)(tree, inside)).path === undefined;
        return leaves ? Buffer.from('/') : tree.read(inside);
    }
    async readEach(paths, visit) {
        for (const path of paths) {
            const bytes = await this.read(path);
            if (bytes)
                visit(path, bytes);
        }
    }
    holderOf(path) {
        return (0,file_tree.isWithin)(path, this.directory) ? [this.inner, (0,paths.below)(this.directory, path)] : [this.outer, path];
    }
}

// EXTERNAL MODULE: ./src/tools/kustomize/layers.ts
var kustomize_layers = __webpack_require__("./src/tools/kustomize/layers.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/remote-parts.ts
var remote_parts = __webpack_require__("./src/tools/kustomize/remote-parts.ts");
;// CONCATENATED MODULE: ./src/tools/kustomize/graft.ts







/** How deep remote bases may name further ones. */
const MOST_ROUNDS = 16;
const HELM_OFF = { failure: 'it needs a remote chart, and render.enable-helm is off', notRendered: true };
/** `helm` is `never` for a controller that inflates no chart, so that Kustomize's own refusal stands. */
async function graftRemotes(start, directory, sandbox, helm) {
    let tree = start;
    const [fetched, rewrites, lacking] = [new Map(), new Map(), new Array()];
    const [mounts, charts] = [new Set(), new Set()];
    const isOpen = ({ chartDirectory, reference }) => chartDirectory === undefined ||
        (!charts.has(chartDirectory) &&
            (helm === 'on' || (helm === 'off' && !!reference.chart && !(0,file_tree.isDirectory)(tree, chartDirectory))));
    for (let round = 0; round < MOST_ROUNDS; round++) {
        const current = (0,memory_tree.withFiles)(tree, new Map([...fetched, ...rewrites]));
        const layers = await (0,kustomize_layers.readLayers)(current, directory);
        const [needs, [escape]] = [layers.needs.filter(isOpen), layers.escapes];
        if (escape)
            return { failure: escape.message, file: escape.file, line: escape.line };
        if (needs.length === 0)
            return { ...layers, tree, fetched, rewrites, lacking };
        const replacements = [];
        const get = async (need) => need.chartDirectory !== undefined && helm === 'off' ? HELM_OFF : (0,remote_parts.getPart)(need, current, sandbox);
        const parts = await Promise.all(needs.map(async (need) => ({ need, part: await get(need) })));
        for (const { need, part } of parts) {
            if ('failure' in part) {
                const failure = { ...part, file: need.file, ...(!rewrites.has(need.file) && { line: need.reference.line }) };
                if (!part.notRendered)
                    return failure;
                lacking.push(failure);
                replacements.push(need);
                continue;
            }
            charts.add(need.chartDirectory);
            for (const [path, bytes] of part.files ?? [])
                fetched.set(path, bytes);
            if (part.path !== undefined)
                replacements.push({ ...need, path: part.path });
            if (!part.mount || mounts.has(part.mount.directory))
                continue;
            mounts.add(part.mount.directory);
            tree = new MountedTree(tree, part.mount.directory, part.mount.tree);
        }
        for (const [file, own] of (0,multimap.groupBy)(replacements, (each) => each.file)) {
            const isKustomization = own.some(({ layer }) => layer.file === file);
            rewrites.set(file, rewritten((await current.read(file)) ?? Buffer.of(), isKustomization, own));
        }
    }
    return { failure: `Its remote bases are nested more than ${MOST_ROUNDS} deep.` };
}

// EXTERNAL MODULE: ./src/tools/kustomize/names.ts
var names = __webpack_require__("./src/tools/kustomize/names.ts");
;// CONCATENATED MODULE: ./src/tools/kustomize/build.ts









/** A kustomization, as `kustomize build` renders it. */
function kustomizeSource(path) {
    return {
        path,
        key: JSON.stringify(['kustomize', path]),
        render: (context) => buildKustomization(path, context),
        traits: (tree) => (0,names.traitsOfBuilds)(tree, [path]),
    };
}
/** Plugins are off, and the program itself fetches nothing: what is remote comes through the sandbox. */
async function buildKustomization(path, { tree: written, sandbox }, options = {}) {
    const directory = (await (0,symlinks.followSymlinks)(written, path)).path ?? path;
    const files = new Map(options.files);
    const edited = options.edit && (await editedKustomization(written, directory, options.edit));
    if (edited && 'failure' in edited)
        return edited;
    if (edited)
        files.set(edited.path, edited.text);
    const tree = (0,memory_tree.withFiles)(written, files);
    const helm = options.enableHelm === false ? 'never' : (options.enableHelm ?? sandbox.options['enable-helm']) ? 'on' : 'off';
    const grafted = await graftRemotes(tree, directory, sandbox, helm);
    // A finding can lie only on a file of the repository.
    const placed = ({ file, line, ...failure }) => file !== undefined && tree.kind(file)
        ? { ...failure, file, line }
        : { ...failure, file: (0,kustomization.kustomizationIn)(tree, directory) };
    if ('failure' in grafted)
        return placed(grafted);
    const { layers, inputs, fetched, rewrites, lacking } = grafted;
    const [[top], [lack]] = [layers, lacking];
    if (!top)
        return { failure: `${directory} has no kustomization.yaml.` };
    const readable = (0,memory_tree.withFiles)(grafted.tree, fetched);
    const charts = grafted.needs.flatMap(({ chartDirectory }) => (helm === 'on' && chartDirectory) || []);
    const mayAsk = () => (0,capabilities.asksForApis)(readable, charts.flatMap((chart) => (0,file_tree.pathsUnder)(readable, chart)));
    const apis = charts.length > 0 ? await (0,capabilities.apiVersionsOf)(options, { tree: written, sandbox }, mayAsk) : [];
    const restrictor = options.loadRestrictor ?? sandbox.options['load-restrictor'];
    const flags = [
        ...(helm === 'on' ? ['--enable-helm'] : []),
        ...apis.map((api) => `--helm-api-versions=${api}`),
        ...(restrictor ? [`--load-restrictor=${restrictor}`] : []),
    ];
    const rendering = await (0,capabilities.withKubeVersion)(options.kubeVersion ?? sandbox.options['kube-version'], (version) => sandbox.run({
        program: 'kustomize',
        args: [
            'build',
            ...flags,
            ...(version && charts.length > 0 ? [`--helm-kube-version=${version}`] : []),
            `./${top.directory}`,
        ],
        tree: grafted.tree === tree ? written : grafted.tree,
        inputs,
        files: new Map([...files, ...fetched, ...rewrites]),
        startsOthers: helm === 'on',
    }));
    if (!('failure' in rendering))
        return lack ? { ...placed(lack), partial: rendering } : rendering;
    const said = rendering.failure;
    // This throws if it is helm that is missing, which is no fault of the target.
    if (said.includes("is 'helm' installed?"))
        await sandbox.run({ program: 'helm', args: ['version'], tree, inputs: [] });
    if (lack && !(0,failure.isSelfContained)(said))
        return placed(lack);
    const fault = placed({ file: top.file, ...(await (0,failure.explainFailure)(readable, layers, said)) });
    return lack ? { ...placed(lack), partial: fault } : fault;
}


/***/ }),

/***/ "./src/tools/kustomize/chart-options.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   unsafeChartOption: () => (/* binding */ unsafeChartOption)
/* harmony export */ });
/* harmony import */ var _yaml_documents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/documents.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/node.ts");


/**
 * Why the Helm options in a kustomization or generator must not be used. Kustomize puts a release's name on Helm's
 * command line as it is, and `configHome` is also where Helm looks for plugins.
 */
function unsafeChartOption(source) {
    if (source === undefined)
        return 'The options of its charts cannot be read.';
    let reason;
    for (const root of (0,_yaml_documents_js__WEBPACK_IMPORTED_MODULE_0__.readDocuments)(source).roots) {
        (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_1__.walk)(root, (node) => {
            // A generator's configuration may be written in a string.
            if (node.type === 'scalar' && node.text.includes('builtin') && node.style !== 'plain')
                reason ??= unsafeChartOption(node.text);
            for (const { key, value } of node.type === 'map' ? node.pairs : []) {
                const [name, text] = [(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_1__.textOf)(key)?.toLowerCase(), (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_1__.textOf)(value) ?? ''];
                if (name === 'releasename' && text.startsWith('-'))
                    reason ??= 'A releaseName must not start with "-".';
                if ((name === 'confighome' || name === 'helmhome') && text !== '')
                    reason ??= `Remove ${(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_1__.textOf)(key)}, from which Helm would load plugins.`;
            }
        });
    }
    return reason;
}


/***/ }),

/***/ "./src/tools/kustomize/directory.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   directorySource: () => (/* binding */ directorySource),
/* harmony export */   hasKustomization: () => (/* binding */ hasKustomization),
/* harmony export */   partsOf: () => (/* binding */ partsOf)
/* harmony export */ });
/* harmony import */ var _kubernetes_resources_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/kubernetes/resources.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _tree_symlinks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tree/symlinks.ts");
/* harmony import */ var _yaml_documents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/documents.ts");
/* harmony import */ var _yaml_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/files.ts");
/* harmony import */ var _build_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/tools/kustomize/build.ts");
/* harmony import */ var _kustomization_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/tools/kustomize/kustomization.ts");
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/tools/kustomize/names.ts");









/** Plain manifests. `parts` gives the files to read and the kustomizations to build, and `options` what decides them. */
function directorySource(path, parts = partsOf, options) {
    return {
        path,
        key: JSON.stringify(['directory', path, options]),
        async render(context) {
            const directory = (await (0,_tree_symlinks_js__WEBPACK_IMPORTED_MODULE_2__.followSymlinks)(context.tree, path)).path;
            if (directory === undefined || !(0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.isDirectory)(context.tree, directory))
                return { failure: `${path} is not a directory.` };
            return concatenate(parts(context.tree, directory), context);
        },
        traits: (tree) => (0,_names_js__WEBPACK_IMPORTED_MODULE_7__.traitsOfBuilds)(tree, parts(tree, path)),
    };
}
/** Every YAML file below a directory, in which a directory that has a kustomization stands for all that it holds. */
function partsOf(tree, directory) {
    const outermost = (file) => (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_8__.ancestorsOf)(file).findLast((path) => (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.isWithin)(path, directory) && hasKustomization(tree, path));
    const parts = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.pathsUnder)(tree, directory).flatMap((file) => outermost(file) ?? ((0,_yaml_files_js__WEBPACK_IMPORTED_MODULE_4__.isYamlPath)(file) ? file : []));
    return [...new Set(parts)];
}
async function concatenate(parts, context) {
    const documents = [];
    let lack;
    for (const part of parts) {
        const rendering = await (hasKustomization(context.tree, part)
            ? (0,_build_js__WEBPACK_IMPORTED_MODULE_5__.kustomizeSource)(part).render(context)
            : readManifestFile(context.tree, part));
        const isLacking = 'failure' in rendering && rendering.notRendered;
        if (isLacking)
            lack ??= rendering;
        const known = isLacking ? rendering.partial : rendering;
        if (known && 'failure' in known)
            return isLacking ? rendering : known;
        if (known)
            documents.push(known.manifests.replace(/(?<!\n)$/, '\n'));
    }
    const joined = { manifests: documents.join('---\n') };
    return lack ? { ...lack, partial: joined } : joined;
}
async function readManifestFile(tree, file) {
    const bytes = await tree.read((await (0,_tree_symlinks_js__WEBPACK_IMPORTED_MODULE_2__.followSymlinks)(tree, file)).path ?? '');
    if (!bytes)
        return { failure: `${file} leads to no file of the repository.`, file };
    const manifests = (0,_yaml_documents_js__WEBPACK_IMPORTED_MODULE_3__.textOrFailure)(bytes);
    if (typeof manifests !== 'string')
        return { failure: `${file} ${manifests.reason}.`, file };
    const read = (0,_kubernetes_resources_js__WEBPACK_IMPORTED_MODULE_0__.readResources)(manifests);
    return 'failure' in read ? { ...read, file } : { manifests };
}
/** A symlink counts too. */
function hasKustomization(tree, directory) {
    return _kustomization_js__WEBPACK_IMPORTED_MODULE_6__.KUSTOMIZATION_NAMES.some((name) => tree.kind((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_8__.childOf)(directory, name)) !== undefined);
}


/***/ }),

/***/ "./src/tools/kustomize/images.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   changedParts: () => (/* binding */ changedParts),
/* harmony export */   entriesProducing: () => (/* binding */ entriesProducing),
/* harmony export */   parseImage: () => (/* binding */ parseImage),
/* harmony export */   requiredParts: () => (/* binding */ requiredParts),
/* harmony export */   withChangedParts: () => (/* binding */ withChangedParts)
/* harmony export */ });
/* harmony import */ var _yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/go-field.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _kustomization_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tools/kustomize/kustomization.ts");
// What the entries of `images` do to an image reference.



const PARTS = ['newName', 'newTag', 'digest'];
function parseImage(reference) {
    const [, name = '', tag = '', digest = ''] = /^([^@]*?)(?::([^:/@]*))?(?:@(.*))?$/s.exec(reference) ?? [];
    return { name, tag, digest };
}
function partsOf(reference) {
    const { name, tag, digest } = parseImage(reference);
    return { newName: name, newTag: tag, digest };
}
/** The parts that differ, with their new values. */
function changedParts({ before, after }) {
    const [old, next] = [partsOf(before), partsOf(after)];
    return PARTS.filter((part) => old[part] !== next[part]).map((part) => [part, next[part]]);
}
/** The parts that an entry must name to make the change. A tag alone drops the digest, and a digest alone the tag. */
function requiredParts(change) {
    const next = partsOf(change.after);
    const changed = new Set(changedParts(change).map(([part]) => part));
    if (changed.has('newTag') || changed.has('digest'))
        changed.add('newTag').add('digest');
    return PARTS.filter((part) => changed.has(part) && next[part] !== '').map((part) => [part, next[part]]);
}
/** `written` with the changed parts replaced. Undefined if it supplies none of them, as entries override them all. */
function withChangedParts(written, change) {
    const [own, current, parts] = [partsOf(written), partsOf(change.before), changedParts(change)];
    if (!parts.some(([part]) => own[part] === current[part]))
        return undefined;
    const { newName, newTag, digest } = { ...own, ...Object.fromEntries(parts) };
    return `${newName}${newTag && `:${newTag}`}${digest && `@${digest}`}`;
}
/** The entries that may have produced a rendered image: those with its name, then those with another of its parts. */
function entriesProducing(kustomization, rendered) {
    const parts = partsOf(rendered);
    const entries = (0,_kustomization_js__WEBPACK_IMPORTED_MODULE_0__.imagesOf)(kustomization);
    const named = entries.filter(({ name, newName }) => ((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_1__.textOf)(newName) ?? parseImage(name).name) === parts.newName);
    const agreeing = entries.filter(({ node }) => PARTS.some((part) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_1__.textOf)((0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(node, part)) === parts[part]));
    return [...new Set([...named, ...agreeing])].map(({ node }) => node);
}


/***/ }),

/***/ "./src/tools/kustomize/kustomization.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GENERATOR_KEYS: () => (/* binding */ GENERATOR_KEYS),
/* harmony export */   KUSTOMIZATION_NAMES: () => (/* binding */ KUSTOMIZATION_NAMES),
/* harmony export */   affixesOf: () => (/* binding */ affixesOf),
/* harmony export */   commonMetadataOf: () => (/* binding */ commonMetadataOf),
/* harmony export */   generatorsOf: () => (/* binding */ generatorsOf),
/* harmony export */   imagesOf: () => (/* binding */ imagesOf),
/* harmony export */   isInline: () => (/* binding */ isInline),
/* harmony export */   isKustomizationFile: () => (/* binding */ isKustomizationFile),
/* harmony export */   kustomizationIn: () => (/* binding */ kustomizationIn),
/* harmony export */   listOf: () => (/* binding */ listOf),
/* harmony export */   namingOf: () => (/* binding */ namingOf),
/* harmony export */   patchesOf: () => (/* binding */ patchesOf),
/* harmony export */   pathIn: () => (/* binding */ pathIn),
/* harmony export */   replicasOf: () => (/* binding */ replicasOf)
/* harmony export */ });
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/go-field.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/node.ts");
// The fields of a kustomization, with their nodes. Each reader also takes what has the same fields, such as a Flux `spec`.




const KUSTOMIZATION_NAMES = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];
const GENERATOR_KEYS = { ConfigMap: 'configMapGenerator', Secret: 'secretGenerator' };
function isKustomizationFile(path) {
    return KUSTOMIZATION_NAMES.includes((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_1__.nameOf)(path));
}
function kustomizationIn(tree, directory) {
    return KUSTOMIZATION_NAMES.map((name) => (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_1__.childOf)(directory, name)).find((path) => (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.isRegularFile)(tree, path));
}
/** In the order in which Kustomize applies them. */
function patchesOf(root) {
    return listOf(root, 'patchesStrategicMerge', 'patches', 'patchesJson6902').map((node) => {
        const [file, inline] = node.type !== 'scalar'
            ? [(0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(node, 'path'), (0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(node, 'patch')]
            : isInline(node)
                ? [undefined, node]
                : [node];
        return { node, target: (0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(node, 'target'), path: pathIn(file), inline };
    });
}
function generatorsOf(root) {
    return ['ConfigMap', 'Secret'].flatMap((kind) => listOf(root, GENERATOR_KEYS[kind]).map((node) => ({
        ...named(node),
        kind,
        literals: listOf(node, 'literals'),
        envFiles: [...listOf(node, 'envs'), (0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(node, 'env')].flatMap((item) => pathIn(item) ?? []),
    })));
}
function imagesOf(root) {
    return listOf(root, 'images').map((node) => ({ ...named(node), newName: (0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(node, 'newName') }));
}
function replicasOf(root) {
    return listOf(root, 'replicas').map((node) => ({ ...named(node), count: (0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(node, 'count') }));
}
/** What it sets in the names of all resources, by the key that sets it. */
function namingOf(root) {
    const [namespace, namePrefix, nameSuffix] = ['namespace', 'namePrefix', 'nameSuffix'].map((key) => (0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(root, key));
    return { namespace, namePrefix, nameSuffix };
}
/** Of a kustomization, or of a transformer's configuration. */
function affixesOf(root) {
    const { namePrefix = (0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(root, 'prefix'), nameSuffix = (0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(root, 'suffix') } = namingOf(root);
    return { prefix: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)(namePrefix) ?? '', suffix: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)(nameSuffix) ?? '' };
}
/** The maps of labels and annotations that it gives to all resources, each with the key that holds it. */
function commonMetadataOf(root) {
    return [
        ...['commonLabels', 'commonAnnotations'].map((key) => ({ key, pairs: (0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(root, key) })),
        ...listOf(root, 'labels').map((entry) => ({ key: 'labels', pairs: (0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(entry, 'pairs') })),
    ];
}
function named(node) {
    return { node, name: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)((0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(node, 'name')) ?? '' };
}
/** Whether a string that could name a file is itself the YAML. */
function isInline(node) {
    return /\n.|: |^\s*[{[]/s.test((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)(node) ?? '') && !(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)(node)?.startsWith('{{');
}
function pathIn(node) {
    const text = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)(node)?.trim();
    return !text || (node?.type === 'scalar' && node.style === 'plain' && /^(~|null)$/.test(text)) ? undefined : text;
}
function listOf(node, ...keys) {
    return keys.flatMap((key) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.itemsOf)((0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(node, key)));
}


/***/ }),

/***/ "./src/tools/kustomize/names.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   traitsOfBuilds: () => (/* binding */ traitsOfBuilds)
/* harmony export */ });
/* harmony import */ var _yaml_documents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/documents.ts");
/* harmony import */ var _kustomization_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/kustomize/kustomization.ts");
/* harmony import */ var _layers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/kustomize/layers.ts");



/** By content id. A base is read once for all its overlays, on both sides of a change. */
const known = new Map();
async function affixesIn(tree, file) {
    const id = tree.contentId(file);
    const cached = known.get(id ?? '');
    if (cached)
        return cached;
    const bytes = await tree.read(file);
    const roots = bytes && /prefix|suffix/i.test(bytes.toString()) ? (0,_yaml_documents_js__WEBPACK_IMPORTED_MODULE_0__.readDocuments)(bytes).roots : [];
    const affixes = roots.map(_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.affixesOf);
    if (id)
        known.set(id, affixes);
    return affixes;
}
/** A base name is without each `namePrefix` and `nameSuffix` of the builds, and without those of their transformers. */
async function traitsOfBuilds(tree, directories) {
    const layers = (await Promise.all(directories.map((path) => (0,_layers_js__WEBPACK_IMPORTED_MODULE_2__.readLayers)(tree, path)))).flatMap((build) => build.layers);
    const files = layers.flatMap(({ file, reads }) => [
        file,
        ...reads.filter(({ role }) => role === 'config').map(({ path }) => path),
    ]);
    const affixes = [];
    for (const file of files)
        affixes.push(...(await affixesIn(tree, file)));
    const baseName = (name) => {
        let rest = name;
        for (const { prefix } of affixes)
            if (rest.startsWith(prefix))
                rest = rest.slice(prefix.length);
        for (const { suffix } of affixes)
            if (suffix && rest.endsWith(suffix))
                rest = rest.slice(0, -suffix.length);
        return rest || name;
    };
    const mayVary = layers.some(({ reads }) => reads.some(({ role }) => role === 'chart' || role === 'pulled-chart'));
    return { baseName, mayVary };
}


/***/ }),

/***/ "./src/tools/terraform/functions.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LIST_FUNCTIONS: () => (/* binding */ LIST_FUNCTIONS),
/* harmony export */   applyFunction: () => (/* binding */ applyFunction),
/* harmony export */   join: () => (/* binding */ join)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:path");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _deployment_pattern_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/deployment/pattern.ts");
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/terraform/marks.ts");
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tools/terraform/values.ts");




/** The directories above the repository. They are many, so that only an index from the end finds a known one. */
const ABOVE_ROOT = Array.from({ length: 32 }, () => _deployment_pattern_js__WEBPACK_IMPORTED_MODULE_1__.UNKNOWN);
const MOST_GROWTH = 2 ** 18;
/** The functions whose first argument is a list. */
const LIST_FUNCTIONS = new Map([
    ['length', ({ items }) => [String(items.length)]],
    ['reverse', ({ items }) => [{ items: items.toReversed() }]],
    ['element', (list, [index = _deployment_pattern_js__WEBPACK_IMPORTED_MODULE_1__.UNKNOWN]) => (0,_values_js__WEBPACK_IMPORTED_MODULE_3__.memberOf)(list, String(Number(index) % list.items.length))],
    ['slice', ({ items }, args) => (args.every(isNumber) ? [{ items: items.slice(...args.map(Number)) }] : _values_js__WEBPACK_IMPORTED_MODULE_3__.NOT_KNOWN)],
]);
function join(separator, list) {
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_3__.isList)(list) ? (0,_values_js__WEBPACK_IMPORTED_MODULE_3__.combine)(list.items.map(_values_js__WEBPACK_IMPORTED_MODULE_3__.textsOf)).map((parts) => parts.join(separator)) : [_deployment_pattern_js__WEBPACK_IMPORTED_MODULE_1__.UNKNOWN];
}
/** A function or an operator of HCL whose arguments are texts. */
function applyFunction(name, [first = _deployment_pattern_js__WEBPACK_IMPORTED_MODULE_1__.UNKNOWN, ...rest]) {
    const [second = _deployment_pattern_js__WEBPACK_IMPORTED_MODULE_1__.UNKNOWN, third = _deployment_pattern_js__WEBPACK_IMPORTED_MODULE_1__.UNKNOWN] = rest;
    if (['abspath', 'pathexpand', 'tostring', 'trimspace', 'mark_as_read'].includes(name))
        return first;
    if (name === 'format')
        return first.replace(/%%|%[^a-z%]{0,9}[a-z]/g, (verb) => (verb === '%%' ? '%' : formatted(verb, rest.shift())));
    if (name === 'fileset')
        return (0,_marks_js__WEBPACK_IMPORTED_MODULE_2__.matchOf)(second);
    if (name === 'lower' && first === _marks_js__WEBPACK_IMPORTED_MODULE_2__.PICKED)
        return first;
    if ([first, ...rest].some((text) => text.includes(_deployment_pattern_js__WEBPACK_IMPORTED_MODULE_1__.UNKNOWN)))
        return _deployment_pattern_js__WEBPACK_IMPORTED_MODULE_1__.UNKNOWN;
    switch (name) {
        case 'dirname':
            return first.startsWith(_marks_js__WEBPACK_IMPORTED_MODULE_2__.ROOT) ? `${first}/..` : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(first);
        case 'basename': {
            const last = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(first));
            return [_marks_js__WEBPACK_IMPORTED_MODULE_2__.ROOT, '.', '..'].includes(last) ? _deployment_pattern_js__WEBPACK_IMPORTED_MODULE_1__.UNKNOWN : last;
        }
        case 'split':
            return split(first, second);
        case 'lower':
            return first.startsWith(_marks_js__WEBPACK_IMPORTED_MODULE_2__.ROOT) ? _deployment_pattern_js__WEBPACK_IMPORTED_MODULE_1__.UNKNOWN : first.toLowerCase();
        case 'trimprefix':
            return first.startsWith(second) ? first.slice(second.length) : first;
        case 'trimsuffix':
            return first.endsWith(second) ? first.slice(0, first.length - second.length) : first;
        case 'replace':
            // Between slashes stands a regular expression, which could take exponential time.
            return /^\/.*\/$/s.test(second) || first.length * third.length > MOST_GROWTH
                ? _deployment_pattern_js__WEBPACK_IMPORTED_MODULE_1__.UNKNOWN
                : first.split(second).join(third);
        case '-':
            return isNumber(first) && isNumber(second) ? String(Number(first) - Number(second)) : _deployment_pattern_js__WEBPACK_IMPORTED_MODULE_1__.UNKNOWN;
        case '==':
        case '!=':
            // The text "1" is not the number 1, and here both are texts.
            return /^(\d|true$|false$)/.test(first) ? _deployment_pattern_js__WEBPACK_IMPORTED_MODULE_1__.UNKNOWN : String((first === second) === (name === '=='));
        default:
            return _deployment_pattern_js__WEBPACK_IMPORTED_MODULE_1__.UNKNOWN;
    }
}
function split(separator, text) {
    if (!text.includes(_marks_js__WEBPACK_IMPORTED_MODULE_2__.ROOT))
        return { items: text.split(separator).map((part) => [part]) };
    const [start, ...names] = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(text).split('/');
    return separator === '/' && start === _marks_js__WEBPACK_IMPORTED_MODULE_2__.ROOT ? { items: [...ABOVE_ROOT, ...names].map((part) => [part]) } : _deployment_pattern_js__WEBPACK_IMPORTED_MODULE_1__.UNKNOWN;
}
function isNumber(text) {
    return /^\d+$/.test(text);
}
function formatted(verb, value = _deployment_pattern_js__WEBPACK_IMPORTED_MODULE_1__.UNKNOWN) {
    return verb === '%s' || verb === '%v' ? value : _deployment_pattern_js__WEBPACK_IMPORTED_MODULE_1__.UNKNOWN;
}


/***/ }),

/***/ "./src/tools/terraform/given-environments.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   environmentsIn: () => (/* binding */ environmentsIn),
/* harmony export */   holdsEnvironment: () => (/* binding */ holdsEnvironment)
/* harmony export */ });
/* harmony import */ var _hcl_expression_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tools/terraform/hcl/expression.ts");

const VARIABLE = /^((app|deploy|deployment|target|tf)_)?(env|environment|stage|workspace)(_?name)?$/i;
/** Whether a name holds the environment which is being deployed. */
function holdsEnvironment(name) {
    return name === 'terraform.workspace' || (name.startsWith('var.') && VARIABLE.test(name.slice('var.'.length)));
}
function environmentsIn({ blocks, name, value }, bindings) {
    const [[type, label = ''] = [], inner] = blocks;
    if (inner)
        return [];
    const given = (expression) => ({ value: expression, isDefault: type === 'variable' });
    if (type === undefined && name === 'inputs')
        return membersIn((0,_hcl_expression_js__WEBPACK_IMPORTED_MODULE_0__.parseExpression)(value)).map(given);
    const variable = type === 'variable' && name === 'default' ? label : type === 'module' || !type ? name : '';
    return VARIABLE.test(variable) ? [given((0,_hcl_expression_js__WEBPACK_IMPORTED_MODULE_0__.parseExpression)(value, bindings))] : [];
}
function membersIn(inputs) {
    if (inputs.type === 'call')
        return inputs.args.flatMap(membersIn);
    return inputs.type === 'object'
        ? [...inputs.members].flatMap(([key, value]) => (VARIABLE.test(key) ? value : []))
        : [];
}


/***/ }),

/***/ "./src/tools/terraform/hcl/body.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   attributesOf: () => (/* binding */ attributesOf),
/* harmony export */   attributesOfJson: () => (/* binding */ attributesOfJson)
/* harmony export */ });
/* harmony import */ var _expression_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tools/terraform/hcl/expression.ts");
/* harmony import */ var _scan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/terraform/hcl/scan.ts");


/** Every attribute of a body and of the blocks in it. */
function attributesOf(tokens, blocks = [], found = []) {
    for (let start = 0, end = 0; start < tokens.length; start = ++end) {
        while (end < tokens.length && !(0,_expression_js__WEBPACK_IMPORTED_MODULE_0__.isMark)(tokens[end], '\n'))
            end++;
        const [first, last] = [tokens[start], tokens[end - 1]];
        if (first?.type !== 'word')
            continue;
        if ((0,_expression_js__WEBPACK_IMPORTED_MODULE_0__.isMark)(tokens[start + 1], '=')) {
            found.push({ blocks, name: first.text, value: tokens.slice(start + 2, end), offset: first.offset });
        }
        else if (last?.type === 'group' && last.open === '{') {
            attributesOf(last.tokens, [...blocks, tokens.slice(start, end - 1).map(labelOf)], found);
        }
    }
    return found;
}
function labelOf(token) {
    if (token.type === 'template')
        return typeof token.parts[0] === 'string' ? token.parts[0] : '';
    return token.type === 'word' ? token.text : '';
}
/** How many labels follow each type of block, which JSON does not show. */
const LABELS = {
    resource: 2,
    data: 2,
    module: 1,
    variable: 1,
    run: 1,
    provisioner: 1,
};
/** The same for the JSON syntax, in which each string is a template. Offsets are not known, and are 0. */
function attributesOfJson(text) {
    const attributes = [];
    let problem;
    const visit = (value, blocks, depth) => {
        const last = blocks.at(-1) ?? [];
        const [type = ''] = last;
        if (depth > _scan_js__WEBPACK_IMPORTED_MODULE_1__.MAX_DEPTH)
            problem ??= { message: `Nesting is over the limit of ${_scan_js__WEBPACK_IMPORTED_MODULE_1__.MAX_DEPTH} levels`, offset: 0 };
        else if (typeof value === 'string') {
            attributes.push({ blocks: blocks.slice(0, -1), name: type, value: (0,_scan_js__WEBPACK_IMPORTED_MODULE_1__.scanTemplate)(value).tokens, offset: 0 });
        }
        else if (Array.isArray(value))
            for (const item of value)
                visit(item, blocks, depth + 1);
        else if (typeof value === 'object' && value !== null) {
            const takesLabel = last.length > 0 && last.length <= (blocks[0]?.[0] === 'run' && blocks.length > 1 ? 0 : (LABELS[type] ?? 0));
            for (const [key, item] of Object.entries(value).filter(([name]) => name !== '//'))
                visit(item, takesLabel ? [...blocks.slice(0, -1), [...last, key]] : [...blocks, [key]], depth + 1);
        }
    };
    try {
        visit(JSON.parse(text), [], 0);
    }
    catch {
        problem = { message: 'It is not JSON', offset: 0 };
    }
    return { attributes, problem };
}


/***/ }),

/***/ "./src/tools/terraform/marks.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PICKED: () => (/* binding */ PICKED),
/* harmony export */   ROOT: () => (/* binding */ ROOT),
/* harmony export */   absolute: () => (/* binding */ absolute),
/* harmony export */   asGlob: () => (/* binding */ asGlob),
/* harmony export */   matchOf: () => (/* binding */ matchOf),
/* harmony export */   plain: () => (/* binding */ plain)
/* harmony export */ });
/* harmony import */ var _deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/pattern.ts");

/** Stands at the start of a value for the repository's root, as an absolute path would. */
const ROOT = '\x01';
/** An unknown part that the pipeline fills in, most likely with the name of an environment. */
const PICKED = `${_deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__.UNKNOWN}\x02`;
const [OPEN, CLOSE] = [`${_deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__.UNKNOWN}\x03`, '\x04'];
const MATCH = new RegExp(`${OPEN}([^${CLOSE}]*)${CLOSE}`, 'g');
function absolute(path) {
    return `${ROOT}/${path}`;
}
/** An unknown part that is the name of a file which `glob` matches. */
function matchOf(glob) {
    return `${OPEN}${asGlob(glob) ?? glob}${CLOSE}`;
}
/** The glob for a value that holds a match of one. Undefined for any other. */
function asGlob(value) {
    return value.includes(OPEN) ? value.replace(MATCH, '$1') : undefined;
}
/** The value with each of its unknown parts as a bare `UNKNOWN`. */
function plain(value) {
    return value.replace(MATCH, _deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__.UNKNOWN).replaceAll(PICKED, _deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__.UNKNOWN);
}


/***/ }),

/***/ "./src/tools/terraform/values.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NOT_KNOWN: () => (/* binding */ NOT_KNOWN),
/* harmony export */   combine: () => (/* binding */ combine),
/* harmony export */   isList: () => (/* binding */ isList),
/* harmony export */   memberOf: () => (/* binding */ memberOf),
/* harmony export */   membersOf: () => (/* binding */ membersOf),
/* harmony export */   textsOf: () => (/* binding */ textsOf)
/* harmony export */ });
/* harmony import */ var _deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/pattern.ts");

const NOT_KNOWN = [_deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__.UNKNOWN];
function isList(value) {
    return typeof value !== 'string' && 'items' in value;
}
function membersOf(members) {
    const known = new Map(Object.entries(members));
    return { member: (key) => [known.get(key) ?? _deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__.UNKNOWN] };
}
function memberOf(value, key) {
    if (typeof value === 'string' || key.includes(_deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__.UNKNOWN))
        return NOT_KNOWN;
    return isList(value) ? (value.items[Number(key)] ?? NOT_KNOWN) : value.member(key);
}
/** The texts among the values, and in their lists at any depth. */
function textsOf(values) {
    const [texts, seen] = [new Set(), new Set()];
    const visit = (value) => {
        if (seen.has(value))
            return;
        seen.add(value);
        if (isList(value))
            for (const item of value.items)
                item.forEach(visit);
        else
            texts.add(typeof value === 'string' ? value : _deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__.UNKNOWN);
    };
    values.forEach(visit);
    return [...texts];
}
const MOST_CHOICES = 32;
/** Every way to choose one value for each part. A part that would make too many counts as unknown. */
function combine(parts) {
    let choices = [[]];
    for (const values of parts) {
        if (values.length > 1 && choices.length * values.length <= MOST_CHOICES)
            choices = choices.flatMap((choice) => values.map((value) => [...choice, value]));
        else
            for (const choice of choices)
                choice.push(...(values.length === 1 ? values : NOT_KNOWN));
    }
    return choices;
}


/***/ }),

/***/ "./src/tree/chart-archive.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   unpackChart: () => (/* binding */ unpackChart)
/* harmony export */ });
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:stream/consumers");
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:zlib");
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var tar_stream__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./node_modules/tar-stream/index.js");
/* harmony import */ var _file_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/tree/paths.ts");





/** Helm's own limit. */
const MOST_BYTES = 100 * 2 ** 20;
/** The files of a packed chart, placed in `directory`. Undefined for anything that Helm would not load. */
async function unpackChart(archive, directory) {
    const files = new Map();
    try {
        const tar = (0,tar_stream__WEBPACK_IMPORTED_MODULE_2__.extract)();
        tar.end((0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.gunzipSync)(archive, { maxOutputLength: MOST_BYTES }));
        for await (const entry of tar) {
            const bytes = await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__.buffer)(entry);
            if (entry.header.type !== 'file')
                continue;
            const path = (0,_file_tree_js__WEBPACK_IMPORTED_MODULE_3__.resolvePath)('.', entry.header.name.replaceAll('\\', '/').replace(/^[^/]*\//, ''));
            if (path === undefined || path === '.')
                return undefined;
            // Helm applies it to a directory, but not to an archive.
            if (path !== '.helmignore')
                files.set((0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.childOf)(directory, path), bytes);
        }
    }
    catch {
        return undefined;
    }
    return files.has((0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.childOf)(directory, 'Chart.yaml')) ? files : undefined;
}


/***/ }),

/***/ "./src/tree/edited-tree.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EditedTree: () => (/* binding */ EditedTree)
/* harmony export */ });
/* harmony import */ var _text_order_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/order.ts");

/** A tree with some files changed, added or, where the content is undefined, deleted. It is immutable. */
class EditedTree {
    tree;
    contents;
    paths;
    constructor(tree, contents = new Map()) {
        this.tree = tree;
        this.contents = contents;
        const isSameSet = [...contents].every(([path, content]) => content && tree.kind(path));
        this.paths = isSameSet
            ? tree.paths
            : (0,_text_order_js__WEBPACK_IMPORTED_MODULE_0__.sortedUnique)([...tree.paths, ...contents.keys()]).filter((path) => this.kind(path) !== undefined);
    }
    with(path, content) {
        const bytes = typeof content === 'string' ? Buffer.from(content) : content;
        return new EditedTree(this.tree, new Map(this.contents).set(path, bytes));
    }
    async changes() {
        const all = await Promise.all([...this.contents].map(async ([path, after]) => ({ path, before: await this.tree.read(path), after })));
        return all.filter(({ before, after }) => (before && after ? !before.equals(after) : before !== after));
    }
    kind(path) {
        return this.contents.has(path) ? this.contents.get(path) && 'file' : this.tree.kind(path);
    }
    contentId(path) {
        return this.contents.has(path) ? undefined : this.tree.contentId(path);
    }
    async read(path) {
        return this.contents.has(path) ? this.contents.get(path) : this.tree.read(path);
    }
    async readEach(paths, visit) {
        for (const path of paths) {
            const bytes = await this.read(path);
            if (bytes)
                visit(path, bytes);
        }
    }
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
/* harmony import */ var _text_order_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/text/order.ts");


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
    return directory === '.' || path === directory || path.startsWith(`${directory}/`);
}
/** `reference` as seen from `directory`, as a path of the tree. Undefined when it is absolute or leaves the root. */
function resolvePath(directory, reference) {
    if (/^(\/|[A-Za-z]:[\\/])/.test(reference))
        return undefined;
    const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(directory, reference).replace(/(?<=.)\/$/, '');
    return path === '..' || path.startsWith('../') ? undefined : path;
}
function lowerBound(sorted, value) {
    return (0,_text_order_js__WEBPACK_IMPORTED_MODULE_1__.countBefore)(sorted, (path) => path < value);
}


/***/ }),

/***/ "./src/tree/memory-tree.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EMPTY_TREE: () => (/* binding */ EMPTY_TREE),
/* harmony export */   withFiles: () => (/* binding */ withFiles)
/* harmony export */ });
/* harmony import */ var _edited_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tree/edited-tree.ts");

const EMPTY_TREE = {
    paths: [],
    kind: () => undefined,
    contentId: () => undefined,
    read: () => Promise.resolve(undefined),
    readEach: () => Promise.resolve(),
};
/** `tree` with some files written over it. */
function withFiles(tree, files) {
    if (files.size === 0)
        return tree;
    const bytesOf = (content) => (typeof content === 'string' ? Buffer.from(content) : content);
    return new _edited_tree_js__WEBPACK_IMPORTED_MODULE_0__.EditedTree(tree, new Map([...files].map(([path, content]) => [path, bytesOf(content)])));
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

/***/ "./src/yaml/data-access.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   at: () => (/* binding */ at),
/* harmony export */   entriesAt: () => (/* binding */ entriesAt),
/* harmony export */   listAt: () => (/* binding */ listAt),
/* harmony export */   textAt: () => (/* binding */ textAt),
/* harmony export */   textsAt: () => (/* binding */ textsAt)
/* harmony export */ });
/** The value under `keys` in an object's data. */
function at(data, ...keys) {
    const step = (value, key) => typeof value === 'object' && value !== null && Object.hasOwn(value, key)
        ? value[key]
        : undefined;
    return keys.reduce(step, data);
}
function textAt(data, ...keys) {
    const value = at(data, ...keys);
    return typeof value === 'string' || typeof value === 'number' || typeof value === 'bigint'
        ? String(value)
        : undefined;
}
function listAt(data, ...keys) {
    const value = at(data, ...keys);
    return Array.isArray(value) ? value : [];
}
function textsAt(data, ...keys) {
    return listAt(data, ...keys).flatMap((item) => textAt(item) ?? []);
}
function entriesAt(data, ...keys) {
    const value = at(data, ...keys);
    return typeof value === 'object' && value !== null && !Array.isArray(value) ? Object.entries(value) : [];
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
function toData(node, built = new Map()) {
    const source = (0,_node_js__WEBPACK_IMPORTED_MODULE_1__.dealias)(node);
    if (source === undefined)
        return undefined;
    if (source.type === 'scalar')
        return (0,_scalar_value_js__WEBPACK_IMPORTED_MODULE_0__.scalarValue)(source);
    if (built.has(source))
        return built.get(source);
    if (source.type === 'list') {
        const list = [];
        built.set(source, list);
        for (const item of source.items)
            list.push(toData(item, built));
        return list;
    }
    if (source.type !== 'map')
        return undefined;
    const map = Object.create(null);
    built.set(source, map);
    for (const [key, value] of (0,_node_js__WEBPACK_IMPORTED_MODULE_1__.entriesOf)(source))
        map[key] = toData(value, built);
    return map;
}


/***/ }),

/***/ "./src/yaml/documents.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readDocuments: () => (/* binding */ readDocuments),
/* harmony export */   textOrFailure: () => (/* binding */ textOrFailure)
/* harmony export */ });
/* harmony import */ var _text_decode_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/decode.ts");
/* harmony import */ var _text_lines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/text/lines.ts");
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/files.ts");
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/parse.ts");
/* harmony import */ var _template_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/template.ts");





function textOrFailure(bytes) {
    try {
        return (0,_files_js__WEBPACK_IMPORTED_MODULE_1__.decodeYaml)(bytes, '');
    }
    catch (error) {
        if (!(error instanceof _text_decode_js__WEBPACK_IMPORTED_MODULE_0__.UnreadableFile))
            throw error;
        return { reason: error.reason === 'limit' ? 'is over the limit of 64 MiB' : 'is not UTF-8' };
    }
}
/** The documents of a YAML file that parse, and the first reason why one does not. */
function readDocuments(source) {
    const text = typeof source === 'string' ? source : textOrFailure(source);
    if (typeof text !== 'string')
        return { roots: [], lineOf: () => 1, failure: text };
    const lines = new _text_lines_js__WEBPACK_IMPORTED_MODULE_3__.LineIndex(text);
    const lineOf = (node) => lines.lineAt(node.start);
    const roots = [];
    let failure;
    for (const document of (0,_parse_js__WEBPACK_IMPORTED_MODULE_2__.parseDocuments)(text)) {
        const [{ root, problem }, template] = [document, (0,_template_js__WEBPACK_IMPORTED_MODULE_4__.templateOffset)(text, document)];
        if (template !== undefined)
            failure ??= { reason: 'is a template', line: lines.lineAt(template) };
        else if (problem)
            failure ??= { reason: `does not parse (${problem.message})`, line: lines.lineAt(problem.offset) };
        if (root)
            roots.push(root);
    }
    return { roots, lineOf, failure };
}


/***/ }),

/***/ "./src/yaml/field-pattern.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   matchesFieldPattern: () => (/* binding */ matchesFieldPattern),
/* harmony export */   mayOverlap: () => (/* binding */ mayOverlap)
/* harmony export */ });
/* harmony import */ var _text_wildcard_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/wildcard.ts");

/**
 * Whether `pattern` matches the whole of `path`. Give the path as it was found in the document, with a selector for
 * each list element: `containers.api` then matches `containers[name=api]`, and a selector matches any element that
 * has at least its fields.
 */
function matchesFieldPattern(pattern, path) {
    return (0,_text_wildcard_js__WEBPACK_IMPORTED_MODULE_0__.matchSequence)(pattern, path, (segment) => segment.type === 'deep', matchesSegment);
}
/**
 * Whether `pattern` may match `path` or a field above it, where an index stands for any element. With `deep`, a field
 * below it counts too.
 */
function mayOverlap(pattern, path, deep) {
    const mayMatch = (wanted, found) => found.type === 'index' || matchesSegment(wanted, found);
    const matches = (segments) => (0,_text_wildcard_js__WEBPACK_IMPORTED_MODULE_0__.matchSequence)(segments, path, (segment) => segment.type === 'deep', mayMatch);
    return matches([...pattern, { type: 'deep' }]) || (deep && pattern.some((_, at) => matches(pattern.slice(0, at))));
}
function matchesSegment(wanted, found) {
    const has = (key, value) => found.type === 'selector' && found.fields.some((field) => field[0] === key && field[1] === value);
    switch (wanted.type) {
        case 'any':
        case 'deep':
            return true;
        case 'key':
            return found.type === 'key' ? found.key === wanted.key : has('name', wanted.key);
        case 'index':
            return found.type === 'index' && found.index === wanted.index;
        case 'selector':
            return wanted.fields.every(([key, value]) => has(key, value));
    }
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

/***/ "./src/yaml/go-field.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fieldOf: () => (/* binding */ fieldOf)
/* harmony export */ });
/* harmony import */ var _node_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/node.ts");

/** A field as Go's JSON decoder finds it, and so Kustomize: `Resources` is `resources`. */
function fieldOf(node, key) {
    if (node?.type !== 'map')
        return undefined;
    for (const pair of node.pairs) {
        const name = (0,_node_js__WEBPACK_IMPORTED_MODULE_0__.textOf)(pair.key) ?? '';
        if (name.length === key.length && name.toLowerCase() === key.toLowerCase())
            return (0,_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(node, name);
    }
    return node.pairs.some((pair) => (0,_node_js__WEBPACK_IMPORTED_MODULE_0__.isMergeKey)(pair.key)) ? (0,_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(node, key) : undefined;
}


/***/ }),

/***/ "./src/yaml/mentions.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   namingPart: () => (/* binding */ namingPart),
/* harmony export */   wordFinder: () => (/* binding */ wordFinder),
/* harmony export */   wordOf: () => (/* binding */ wordOf),
/* harmony export */   wordsIn: () => (/* binding */ wordsIn)
/* harmony export */ });
// Tells without parsing which documents could hold a resource. It may say yes in vain, but never no in error.
const WORD = /[\w.-]+/g;
const ESCAPE = /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|U([\da-fA-F]{8})|(\r?\n[ \t]*)|.)/g;
const METADATA = /^\ufeff?metadata:.*(?:\r?\n(?![A-Za-z][\w-]*:(?:\s|$)).*)*/gm;
/** More names than this are looked up word by word, which costs the same however many there are. */
const FEW = 32;
/** The longest word of a name. However YAML quotes or folds the name, this stands whole in the text or behind escapes. */
function wordOf(name) {
    return (name.match(WORD) ?? []).reduce((longest, word) => (word.length > longest.length ? word : longest), '');
}
/** Gives those of `words` that stand whole in a text. The empty word stands in every text. */
function wordFinder(words) {
    const wanted = new Set(words);
    const always = wanted.delete('') ? [''] : [];
    if (wanted.size === 0)
        return () => always;
    const choices = [...wanted].join('|').replaceAll('.', '\\.');
    const pattern = wanted.size > FEW ? WORD : new RegExp(`(?<![\\w.-])(?:${choices})(?![\\w.-])`, 'g');
    return (text) => {
        const found = new Set(always);
        for (const view of text.includes('\\') ? [text, unescaped(text)] : [text]) {
            for (const [word] of view.matchAll(pattern))
                if (wanted.has(word))
                    found.add(word);
        }
        return [...found];
    };
}
/** Every word that `wordFinder` could find in a text. */
function wordsIn(text) {
    return new Set(['', ...(text.match(WORD) ?? []), ...(unescaped(text).match(WORD) ?? [])]);
}
function unescaped(text) {
    return text.replace(ESCAPE, (_, x, u, wide, joined) => {
        const code = parseInt(x ?? u ?? wide ?? '20', 16);
        return joined ? '' : code < 0x80 ? String.fromCharCode(code) : ' ';
    });
}
/**
 * The part of a document in which its resources' names must stand. For a plain block map that is `metadata`, so a name
 * that every document uses for a container costs nothing. A list, an alias or any unusual top level means all of it.
 */
function namingPart(document) {
    // Regular expressions end a line at these too, where YAML does not.
    if (/\r(?!\n)|[\u2028\u2029]/.test(document))
        return document;
    if (/^(items\b|[?&!"'<[]|\{(?![{%]))|(^|[\s[{,:])\*\S|^\ufeff?--- +[^\s#]/m.test(document))
        return document;
    const isBlockMap = /^[A-Za-z\ufeff]/.test(/^(?!\ufeff?(---|%|[ \t]*(#|\{\{|\r?$))).*/m.exec(document)?.[0] ?? '');
    return (isBlockMap && !/^metadata[ \t]/m.test(document) && document.match(METADATA)?.join('\n')) || document;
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
    return list?.type === 'list' ? list.items.flatMap((item) => dealias(item) ?? []) : [];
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
/** The maps that `<<` brings into `map`, the strongest first. */
function mergedMaps(map) {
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

/***/ "./src/yaml/parse.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  MAX_DEPTH: () => (/* reexport */ MAX_DEPTH),
  parseDocument: () => (/* binding */ parseDocument),
  parseDocuments: () => (/* binding */ parseDocuments)
});

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__("./node_modules/yaml/dist/index.js");
// EXTERNAL MODULE: ./src/text/decode.ts
var decode = __webpack_require__("./src/text/decode.ts");
// EXTERNAL MODULE: ./src/text/lines.ts
var lines = __webpack_require__("./src/text/lines.ts");
// EXTERNAL MODULE: ./src/yaml/build-nodes.ts
var build_nodes = __webpack_require__("./src/yaml/build-nodes.ts");
;// CONCATENATED MODULE: ./src/yaml/parse-full.ts




const MAX_DEPTH = 200;
/** The failsafe schema keeps every scalar as text, and the library's own duplicate check is quadratic. */
const OPTIONS = {
    schema: 'failsafe',
    resolveKnownTags: false,
    merge: false,
    uniqueKeys: false,
    keepSourceTokens: true,
};
/** Reads any document, through the library. */
function parseFull(text, { start, end }) {
    const failed = (problem) => ({ start, end, root: undefined, aliases: [], problem });
    const contentStart = text[start] === decode.BOM ? start + 1 : start;
    const tokens = tokenize(text.slice(contentStart, end), contentStart);
    if (!Array.isArray(tokens))
        return failed(tokens);
    const [document, second] = new dist.Composer(OPTIONS).compose(tokens, true, end);
    const error = document?.errors[0];
    if (error)
        return failed({ kind: 'syntax', message: causeOf(error.message, text, error.pos[0]), offset: error.pos[0] });
    if (second)
        return failed({ kind: 'syntax', message: 'Unexpected start of a document', offset: second.range[0] });
    const { root, aliases } = (0,build_nodes.buildNodes)(document?.contents ?? null, tokens);
    const dangling = aliases.find((alias) => alias.target === undefined);
    if (dangling)
        return failed({ kind: 'syntax', message: 'An alias has no anchor before it', offset: dangling.start });
    return { start, end, root, aliases, problem: undefined };
}
/** Stops as soon as the nesting passes the limit, before anything recurses into it. */
function tokenize(source, offset) {
    const parser = new dist.Parser();
    parser.offset = offset;
    const tokens = [];
    for (const lexeme of new dist.Lexer().lex(source)) {
        for (const token of parser.next(lexeme))
            tokens.push(token);
        if (parser.stack.length > MAX_DEPTH && parser.stack.filter((open) => 'items' in open).length > MAX_DEPTH) {
            return { kind: 'limit', message: `Nesting is over the limit of ${MAX_DEPTH} levels`, offset: parser.offset };
        }
    }
    tokens.push(...parser.end());
    return tokens;
}
/** Text copied from a web page has no-break spaces, which look right and give an error that seems to make no sense. */
function causeOf(message, text, offset) {
    const line = text.slice((0,lines.lineStart)(text, offset), (0,lines.nextLineStart)(text, offset));
    const hint = /(^ *-?|:)\u00a0/.test(line) ? ' (the line has a no-break space, U+00A0, in place of a space)' : '';
    return withoutSource(message) + hint;
}
/** Some of the library's messages end with the offending text. */
function withoutSource(message) {
    return message.replace(/(: |(?<=escape sequence|Unsupported YAML version|Unknown directive) ).*$/s, '');
}

// EXTERNAL MODULE: ./src/yaml/parse-simple.ts
var parse_simple = __webpack_require__("./src/yaml/parse-simple.ts");
// EXTERNAL MODULE: ./src/yaml/split.ts
var split = __webpack_require__("./src/yaml/split.ts");
;// CONCATENATED MODULE: ./src/yaml/parse.ts




/** Parses every document. A problem in one leaves the others readable. */
function parseDocuments(text) {
    return (0,split.splitDocuments)(text).map((span) => parseDocument(text, span));
}
/**
 * Parses one span from `splitDocuments`. Offsets refer to the whole text, and aliases stay references. Both parsers
 * give the same nodes; the simple one is many times faster on the plain block style that most manifests have.
 */
function parseDocument(text, span) {
    const problem = loneCarriageReturn(text, span);
    if (problem)
        return { start: span.start, end: span.end, root: undefined, aliases: [], problem };
    const root = (0,parse_simple.parseSimple)(text, span);
    return root ? { start: span.start, end: span.end, root, aliases: [], problem: undefined } : parseFull(text, span);
}
/** Kubernetes ends a line there and the library does not, so a comment would hide all that follows it. */
function loneCarriageReturn(text, { start, end }) {
    const at = text.slice(start, end).search(/\r[^\r\n]/);
    if (at === -1)
        return undefined;
    return { kind: 'syntax', message: 'A line ends in a carriage return alone, not in LF or CRLF', offset: start + at };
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

/***/ "./src/yaml/split.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   splitDocuments: () => (/* binding */ splitDocuments)
/* harmony export */ });
/* harmony import */ var _text_decode_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/decode.ts");
/* harmony import */ var _text_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/text/lines.ts");


/**
 * Cuts a stream into its documents without parsing, which is exact because YAML forbids `---` and `...` at the start
 * of a line inside any scalar. The spans cover the text with no gap. Each starts at its `---` (or its directives),
 * except that comments before the first marker, or after a `...`, stay with the document that follows them.
 */
function splitDocuments(text) {
    const spans = [];
    let start = 0;
    let opened = false;
    for (const { at, kind } of markers(text)) {
        if (kind === '...') {
            const end = (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_1__.nextLineStart)(text, at);
            spans.push({ start, end });
            start = end;
        }
        else if (opened || !isPreamble(text, start, at)) {
            spans.push({ start, end: at });
            start = at;
        }
        opened = kind === '---';
    }
    if (start < text.length || spans.length === 0)
        spans.push({ start, end: text.length });
    return spans;
}
function* markers(text) {
    const first = /^\ufeff?(---|\.\.\.)(?![^ \t\r\n])/.exec(text);
    if (first)
        yield { at: 0, kind: first[0].slice(-3) };
    for (const match of text.matchAll(/\n\ufeff?(---|\.\.\.)(?![^ \t\r\n])/g)) {
        yield { at: match.index + 1, kind: match[0].slice(-3) };
    }
}
/** Whether the range holds only comments, directives and blank lines. */
function isPreamble(text, start, end) {
    const idle = /%|[ \t]*[#\r\n]/y;
    for (let at = text[start] === _text_decode_js__WEBPACK_IMPORTED_MODULE_0__.BOM ? start + 1 : start; at < end; at = (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_1__.nextLineStart)(text, at)) {
        idle.lastIndex = at;
        if (!idle.test(text))
            return false;
    }
    return true;
}


/***/ }),

/***/ "./src/yaml/template.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   templateOffset: () => (/* binding */ templateOffset)
/* harmony export */ });
/* harmony import */ var _node_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/node.ts");

/**
 * The offset of the first Go or Jinja template action that stands where YAML structure belongs, if there is one.
 * `{{ .Values.x }}` parses without error, as a map whose key is a map. Braces in strings and comments are only text.
 */
function templateOffset(text, document) {
    const source = text.slice(document.start, document.end);
    if (!/\{[{%]/.test(source))
        return undefined;
    if (document.problem) {
        const action = /(?:^[ \t]*|[:-][ \t]+)\{[{%]/m.exec(source);
        return action ? document.start + action.index + action[0].length - 2 : undefined;
    }
    let offset;
    if (document.root) {
        (0,_node_js__WEBPACK_IMPORTED_MODULE_0__.walk)(document.root, (node) => {
            if (node.type === 'map' && text.startsWith('{{', node.start))
                offset ??= node.start;
        });
    }
    return offset;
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
