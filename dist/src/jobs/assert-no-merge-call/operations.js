export const id = "src/jobs/assert-no-merge-call/operations";
export const ids = ["src/jobs/assert-no-merge-call/operations"];
export const modules = {

/***/ "./src/jobs/assert-no-merge-call/operations/command-line.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   commandsRunBy: () => (/* binding */ commandsRunBy),
/* harmony export */   forgeCommand: () => (/* binding */ forgeCommand),
/* harmony export */   gitCommand: () => (/* binding */ gitCommand),
/* harmony export */   gitPush: () => (/* binding */ gitPush),
/* harmony export */   hasFlag: () => (/* binding */ hasFlag),
/* harmony export */   interpreterLanguage: () => (/* binding */ interpreterLanguage),
/* harmony export */   isTool: () => (/* binding */ isTool),
/* harmony export */   parseArguments: () => (/* binding */ parseArguments),
/* harmony export */   programOf: () => (/* binding */ programOf),
/* harmony export */   valuesOf: () => (/* binding */ valuesOf)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/jobs/assert-no-merge-call/model/value.ts");

const TOOLS = /^(gh|hub|glab|tea|az|git|curl|wget|https?|xh|invoke-restmethod|invoke-webrequest|irm|iwr)$/;
/** Programs that run the rest of their words. */
const LAUNCHERS = /^(sudo|doas|env|command|builtin|exec|nohup|nice|timeout|stdbuf|xargs|parallel|find|watch|flock|chronic|setsid|docker|podman|kubectl|npx|pnpm|yarn|bunx|uv|poetry|pipenv|bundle|mise|nix|direnv|dotenv|cross-env|op|doppler|aws-vault|ssh|su|call|start|start-process|.*(retry|backoff).*|(run|try|with)([_-].*)?)$/;
/** Programs that print or look up their arguments. Any other unknown program may be a launcher. */
const PRINTS_ARGUMENTS = /^(:|man|which|type|tldr|help|rg|ag|say|cowsay)$|echo|print|grep|^_*log(ger)?($|[_:.-])|(^|[_:.-])(die|info|warn|warning|error|err|fail|fatal|abort|debug|notice|note|hint|msg|message|usage|write|throw|assert|expect|refute)($|[_:.-])/;
const INTERPRETERS = [
    [/^(ba|z|da|k|a)?sh$/, /^-[a-z]*c$/, 'shell'],
    [/^cmd$/, /^\/c$/i, 'shell'],
    [/^(pwsh|powershell)$/, /^-c(ommand)?$/i, 'powershell'],
    [/^(node|bun|deno|tsx|zx)$/, /^(-e|-p|--eval|--print|eval)$/, 'javascript'],
    [/^python[\d.]*$/, /^-c$/, 'python'],
    [/^ruby$/, /^-e$/, 'ruby'],
];
const isTool = (program) => TOOLS.test(program);
function interpreterLanguage(program) {
    return INTERPRETERS.find(([pattern]) => pattern.test(program))?.[2];
}
/** A program's bare name. One in a variable is known by the variable's name, as in `$GH_BIN`. */
const programOf = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__.memoized)((word) => {
    const base = word.slice(Math.max(word.lastIndexOf('/'), word.lastIndexOf('\\')) + 1);
    const label = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__.placeholderLabel)(base);
    if (label === undefined)
        return base.toLowerCase().replace(/\.exe$/, '');
    const last = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__.wordsOf)(label).findLast((part) => !/^(bin|binary|cli|cmd|command|exe|executable|path|program)$/.test(part));
    return last !== undefined && isTool(last) ? last : base;
});
/** What a command line runs, once launchers such as `xargs` and `sudo` are set aside. */
function commandsRunBy(words, input) {
    const [program, args] = [programOf(words[0] ?? ''), words.slice(1)];
    const command = { kind: 'command', program, args, ...(words[0]?.includes('/') && { path: words[0] }) };
    const script = (language, text) => text === undefined ? [command] : [command, { kind: 'script', language, text }];
    if (/^(eval|invoke-expression|iex)$/.test(program))
        return script('shell', args.join(' '));
    if (program === 'trap')
        return script('shell', args[0]);
    if (program === 'alias')
        return script('shell', args[0]?.replace(/^[^=]*=/, ''));
    const interpreter = INTERPRETERS.find(([pattern]) => pattern.test(program));
    if (interpreter) {
        const at = args.findIndex((word) => interpreter[1].test(word));
        if (at !== -1)
            return script(interpreter[2], program === 'cmd' ? args.slice(at + 1).join(' ') : args[at + 1]);
        return script(interpreter[2], args.includes('-') || args.includes('-s') || args.every((word) => word.startsWith('-')) ? input : undefined);
    }
    const isUnknown = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__.placeholderLabel)(program) !== undefined && !/echo|log|print|info|warn/i.test(program);
    if (!LAUNCHERS.test(program) && !isUnknown) {
        const mayLaunch = /^[\w.:-]+$/.test(program) && !isTool(program) && !PRINTS_ARGUMENTS.test(program);
        const rest = args.slice(args.indexOf('--') + 1);
        return mayLaunch && /^(gh|glab|git|curl)$/.test(rest[0] ?? '')
            ? [command, ...commandsRunBy(rest, input)]
            : [command];
    }
    // In `sudo -u git git push`, the first `git` is a user.
    const at = args.findIndex((word, index) => /^(echo|printf)$/.test(word) ||
        (isTool(programOf(word)) && !isTool(args[index + 1] ?? '')) ||
        interpreterLanguage(programOf(word)));
    if (at !== -1)
        return [command, ...commandsRunBy(args.slice(at), input)];
    return script('shell', isUnknown
        ? undefined
        : (args.find((word) => /^(gh|glab|hub|git|curl) |(&&|;) (gh|glab|git) /.test(word)) ??
            (program === 'ssh' ? input : undefined)));
}
/** Splits arguments as getopt does. `valued` matches the options that take a value. */
function parseArguments(args, valued) {
    const operands = [];
    const options = [];
    const remaining = args.values();
    for (const word of remaining) {
        const [, long, attached] = /^(--[^=]+)(?:=([^]*))?$/.exec(word) ?? [];
        if (long)
            options.push([long, attached ?? (valued.test(long) ? remaining.next().value : undefined)]);
        else if (!/^-\w/.test(word))
            operands.push(...(word === '--' ? [] : [word]));
        else {
            for (let letter = 1; letter < Math.min(word.length, 12); letter++) {
                const option = `-${word[letter]}`;
                const takesValue = valued.test(option);
                options.push([
                    option,
                    takesValue ? word.slice(letter + 1).replace(/^=/, '') || remaining.next().value : undefined,
                ]);
                if (takesValue)
                    break;
            }
        }
    }
    return { operands, options };
}
function valuesOf({ options }, pattern) {
    return options.filter(([option]) => pattern.test(option)).map(([, value]) => value ?? '');
}
const hasFlag = (parsed, pattern) => valuesOf(parsed, pattern).some((value) => value !== 'false');
const FORGE_VALUED = /^(-R|--repo|--hostname|-b|--body|-F|--body-file|-t|--title|--subject|--message|--description|--label|--add-label|-l|--status|--vote|--auto-complete)$/;
/** A call of gh, glab, hub, tea or az, with `line` as in "gh pr merge 7". Undefined for others, and for `--help`. */
function forgeCommand({ program, args }) {
    if (!/^(gh|glab|hub|tea|az)$/.test(program))
        return undefined;
    const parsed = parseArguments(args, FORGE_VALUED);
    const first = parsed.operands.findIndex((word) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__.placeholderLabel)(word) === undefined);
    return hasFlag(parsed, /^--help$|^-h$/)
        ? undefined
        : { ...parsed, line: `${[program, ...parsed.operands.slice(first)].join(' ')} ` };
}
/** A call of git, with the `directories` that `-C` names. Undefined for any other command. */
function gitCommand({ program, args, }) {
    if (program !== 'git' && program !== 'hub')
        return undefined;
    let at = 0;
    while (args[at]?.startsWith('-') || (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__.placeholderLabel)(args[at] ?? '') !== undefined)
        at += /^(-[Cc]|--git-dir|--work-tree)$/.test(args[at] ?? '') ? 2 : 1;
    const directories = args.slice(0, at).filter((_, index) => args[index - 1] === '-C');
    if (args[at] === 'subtree')
        at++;
    return { subcommand: args[at] ?? '', args: args.slice(at + 1), directories };
}
/** The arguments of `git push`. Undefined for any other command, and for a dry run. */
function gitPush(command) {
    const git = gitCommand(command);
    if (git?.subcommand !== 'push')
        return undefined;
    const parsed = parseArguments(git.args, /^(-o|--push-option|--repo|--receive-pack|--exec|-P|--prefix)$/);
    return hasFlag(parsed, /^(-n|--dry-run|--help)$/) ? undefined : parsed;
}


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/operations/mutations.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mutationFields: () => (/* binding */ mutationFields),
/* harmony export */   mutationsIn: () => (/* binding */ mutationsIn)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/jobs/assert-no-merge-call/model/value.ts");

const TOKENS = /"""[^]*?(?:"""|$)|"[^"\n]*"?|#[^\n]*|[$@]?\w+|[{}():]/g;
/** The fields that a GraphQL document's mutations select, each with its offset. A schema or a query has none. */
function mutationFields(document) {
    const fields = [];
    let [depth, parentheses, mutating, previous] = [0, 0, false, ''];
    for (const { 0: token, index } of document.matchAll(TOKENS)) {
        if (/^["#]/.test(token))
            continue;
        if (token === '(' || token === ')')
            parentheses = Math.max(parentheses + (token === '(' ? 1 : -1), 0);
        else if (parentheses > 0)
            continue;
        else if (token === '{')
            depth++;
        else if (token === '}')
            [depth, mutating] = [Math.max(depth - 1, 0), mutating && depth > 1];
        else if (depth === 0)
            mutating ||= token === 'mutation' || (token === 'Mutation' && previous === 'on');
        else if (mutating && depth === 1 && token === ':')
            fields.pop();
        else if (mutating && depth === 1)
            fields.push({ name: token, start: index, end: index + token.length });
        previous = token;
    }
    return fields;
}
/** The mutations in a text that is a GraphQL document, alone, as `query=…` or in a JSON body. Prose has none. */
function mutationsIn(text, data) {
    if (!text.includes('mutation'))
        return [];
    const start = /(?:^|\n|query\\?["']?[ \t]{0,9}[:=][ \t]{0,9}\\?["']?|\u1433|\} ?|--arg \w+ )(?:[ \t]|\\n){0,99}mutation\b(?=\s{0,99}\w{0,99}\s{0,99}[({])/.exec(text);
    if (!start || text.lastIndexOf('```', start.index) !== -1)
        return [];
    const document = text
        .slice(start.index + start[0].length - 'mutation'.length)
        .replace(/\\n/g, '\n')
        .replace(/\\"/g, '"');
    return mutationFields(document).map(({ name }) => ({ kind: 'mutation', name, data: [(0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__.textValue)(document), ...data] }));
}


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/operations/program.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  operationsOf: () => (/* binding */ operationsOf)
});

// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/languages/prune-functions.ts
var prune_functions = __webpack_require__("./src/jobs/assert-no-merge-call/languages/prune-functions.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/languages/readers.ts + 4 modules
var readers = __webpack_require__("./src/jobs/assert-no-merge-call/languages/readers.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/model/evaluate.ts + 2 modules
var evaluate = __webpack_require__("./src/jobs/assert-no-merge-call/model/evaluate.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/model/value.ts
var model_value = __webpack_require__("./src/jobs/assert-no-merge-call/model/value.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/operations/command-line.ts
var command_line = __webpack_require__("./src/jobs/assert-no-merge-call/operations/command-line.ts");
;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/operations/harmless-calls.ts

/** Receivers and functions that print, assert, stand in for a server or declare a test. */
const HARMLESS_STEP = /^(console|log|logger|logging|klog|slog|fmt|errors|warnings|click|chalk|stdout|stderr|expect|assert|should|verify|when|given|allow|nock|sinon|jest|vi|responses|respx|httpmock|httpretty|gock|wiremock|webmock|stubrequest|stubfor|arequest|mux|router|fastify|it|test|describe|received|didnotreceive)$/;
const HARMLESS_WORD = /^(print|println|printf|eprintln|puts|echo|log|logf|debug|info|notice|warn|warning|error|errorf|exception|fatal|fatalf|panic|fail|failed|abort|assert|expect|mock|mocked|stub|fake|intercept|route|handle|handler|includes|contains|match|matches|equal|equals|starts|ends|replace|write)$/;
const namesMock = (0,model_value.memoized)((name) => (0,model_value.wordsOf)(name).some((word) => /^(mock|mocks|mocker|fake|stub)$/.test(word)));
/** Whether a call only logs, asserts, mocks or serves a route, and so runs and sends nothing. `steps` ends in `last`. */
function isHarmless(last, steps) {
    const isMock = (step) => namesMock(step.name) || namesMock(step.alias ?? '');
    // Rust's `expect` unwraps a result, where a test library's starts a chain.
    if (steps.some((step, index) => (HARMLESS_STEP.test((0,model_value.normalizeName)(step.name)) && (step.name !== 'expect' || index === 0)) || isMock(step)))
        return true;
    const servesRoute = /^(app|server|r|rest|http)$/.test(steps.at(-2)?.name ?? '') &&
        last.args?.[1]?.kind === 'function' &&
        last.args[0]?.kind === 'text' &&
        last.name !== 'request';
    const words = (0,model_value.wordsOf)(last.name);
    if (/^(run|exec|put|post|request|send|merge|gh|git)$/.test(words[0] ?? '') ||
        words.some((word) => /^(merge|run|exec|process)$/.test(word)))
        return servesRoute;
    const [first] = last.args ?? [];
    const namesVerb = first?.kind === 'text' && /^(PUT|POST|PATCH|DELETE)$/.test(first.text);
    return servesRoute || words.some((word) => HARMLESS_WORD.test(word) && !(word === 'write' && namesVerb));
}

// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/operations/mutations.ts
var mutations = __webpack_require__("./src/jobs/assert-no-merge-call/operations/mutations.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/model/builtins.ts
var builtins = __webpack_require__("./src/jobs/assert-no-merge-call/model/builtins.ts");
;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/operations/processes.ts




const STARTING_WORD = /^(exec|execa|execute|exec[lv]p?e?|spawn|run|runner|sh|shell|bash|zx|system|popen|command|cmd|process|subprocess|capture|pipeline|getoutput|getstatusoutput|powershell|pwsh|bat)$/;
const BUILDER_STEP = /^(args?|arguments|witharguments|command|add|filename)$/;
/** The command that a call starts, given as one line, as words, or step by step to a builder. */
function commandsStartedBy({ steps, callee, method, args, local }, chained) {
    const receiver = steps.at(-2);
    if (receiver && /regexp?$|pattern$|^re$/i.test(receiver.name))
        return [];
    const origin = steps.findLastIndex((step, index) => step.args && !BUILDER_STEP.test((0,model_value.normalizeName)(step.name)) && startsProcess(step, steps[index - 1]));
    const built = steps.slice(origin + 1).filter((step) => step.args && BUILDER_STEP.test((0,model_value.normalizeName)(step.name)));
    const start = steps[origin];
    if (start && built.length > 0)
        return chained
            ? []
            : run([start, ...built].flatMap((step) => wordsIn(step.args ?? [])), true);
    const tool = local ? undefined : toolOf(callee);
    if (tool)
        return run(withProgram(tool, wordsIn(args)), true);
    if (origin === steps.length - 1 || method === 'command') {
        const owner = receiver && toolOf(receiver);
        return run(owner ? withProgram(owner, wordsIn(args)) : wordsIn(args), false);
    }
    // Libraries such as simple-git, GitPython and sh have a method for each subcommand.
    const owner = steps.slice(-3, -1).findLast((step) => toolOf(step) !== undefined);
    if (owner && toolOf(owner) === 'git' && (method === 'push' || method === 'raw'))
        return run(['git', ...(method === 'push' ? ['push'] : []), ...wordsIn(args)], false);
    return [];
}
function startsProcess(step, before) {
    const name = step.name === 'new' || step.name === '' ? (before?.name ?? '') : step.name;
    if (name === '$' || (0,model_value.wordsOf)(name).some((word) => STARTING_WORD.test(word)))
        return true;
    return /^(subprocess|process|childprocess|open3|cli|pty)$/.test((0,model_value.normalizeName)(before?.name ?? ''));
}
/** The tool that a function such as `gh`, `runGit` or `simpleGit` is named after. */
function toolOf(step) {
    return toolNamed(step.name) || toolNamed(step.alias ?? '') || undefined;
}
const toolNamed = (0,model_value.memoized)((name) => {
    const [word = '', ...others] = (0,model_value.wordsOf)(name).filter((word) => !STARTING_WORD.test(word) && !/^(simple|cli|sync|async|call|client)$/.test(word));
    return others.length === 0 && /^(gh|git|glab|hub|curl)$/.test(word) ? word : '';
});
function withProgram(tool, words) {
    const firstKnown = words.findIndex((word) => !word.startsWith('\u1438'));
    const known = words.slice(Math.max(firstKnown, 0));
    return known[0]?.split(' ')[0] === tool ? known : [tool, ...known];
}
function wordsIn(args) {
    return args.flatMap((arg) => {
        if (arg.kind === 'function')
            return [];
        if (arg.kind !== 'map')
            return (0,builtins.itemsOf)(arg).flatMap(builtins.itemsOf).map(model_value.asText);
        const under = (key) => [...arg.entries].filter(([name]) => key.test((0,model_value.normalizeName)(name))).map(([, value]) => value);
        return [...under(/^(filename|cmd|command|script|program)$/), ...under(/^(args|argv|arguments|argumentlist)$/)]
            .flatMap(builtins.itemsOf)
            .map(model_value.asText);
    });
}
/** A first word with a space is a shell script. With `lines`, one string may hold several arguments, as in .NET. */
function run(given, lines) {
    // A context or a directory may come before the program.
    const start = given.findIndex((word) => !/^\u1438\w*\u1433$/.test(word) || (0,command_line.isTool)((0,command_line.programOf)(word)));
    const [first, ...rest] = given.slice(start);
    if (start === -1 || first === undefined)
        return [];
    const script = (text) => [{ kind: 'script', language: 'shell', text }];
    if (/\s/.test(first.trim()) && !/\.exe$/i.test(first))
        return script([first.trimEnd(), ...rest.map(phrases.shellWord)].join(' '));
    if ((0,command_line.isTool)((0,command_line.programOf)(first)) &&
        (lines || rest.length === 1 || /^(pr|mr|api|push) /.test(rest[0] ?? '')) &&
        rest[0]?.includes(' '))
        return script([(0,command_line.programOf)(first), rest[0], ...rest.slice(1).map(phrases.shellWord)].join(' '));
    return (0,command_line.commandsRunBy)([first, ...rest], undefined);
}

// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/operations/requests.ts
var operations_requests = __webpack_require__("./src/jobs/assert-no-merge-call/operations/requests.ts");
;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/operations/program.ts









/** How deep a script may lie in scripts, as `bash -c` in a call of `exec`. */
const MAX_NESTED_SCRIPTS = 4;
/** Reports all that a program does. Returns where it stops parsing, and whether all its wrappers were followed. */
async function operationsOf(program, context, report, depth = 0) {
    const { language, text, environment = new Map() } = program;
    if (language === 'graphql') {
        const data = [{ kind: 'text', text: text.slice(0, 20_000) }];
        for (const field of (0,mutations.mutationFields)(text))
            report({ kind: 'mutation', name: field.name, data }, [field]);
        return { parseErrorAt: undefined, complete: true };
    }
    // A variable of the environment may bring a keyword into any function.
    const excerpt = environment.size > 0 ? undefined : (0,prune_functions.pruneFunctions)(language, text, (part) => context.prefilter.hasKeyword(part));
    const part = excerpt && (await (0,readers.readProgram)(language, excerpt.text));
    const isPartial = part !== undefined && part.parseErrorAt === undefined;
    const { program: syntax, parseErrorAt } = isPartial ? part : await (0,readers.readProgram)(language, text);
    const locate = excerpt && isPartial ? excerpt.locate : (offset) => offset;
    const found = (operation, stack) => report(operation, stack, locate);
    const { observer, scripts } = observe(language, context, found);
    const complete = (0,evaluate.evaluate)(syntax, environment, observer);
    for (const { script, stack } of depth < MAX_NESTED_SCRIPTS ? scripts.values() : []) {
        if (context.prefilter.mayHaveFinding(script.text))
            await operationsOf({ ...script, environment }, context, (operation) => found(operation, stack), depth + 1);
    }
    return { parseErrorAt, complete };
}
/** Turns calls and commands into operations, and gathers the scripts that they start. */
function observe(language, context, report) {
    const scripts = new Map();
    const started = (item, input, stack) => {
        if (item.kind === 'script')
            return void scripts.set(`${stack.map((site) => site.start).join()} ${item.text}`, { script: item, stack });
        report(item, stack);
        const requests = (0,operations_requests.requestsOfCommand)(item, input);
        for (const request of requests)
            report(request, stack);
        if (/^(gh|glab|hub|curl|wget|https?|xh|invoke-\w+|irm|iwr)$/.test(item.program) &&
            (item.args.includes('api') || !/^(gh|glab|hub)$/.test(item.program)))
            sent([...item.args.map((arg) => ({ kind: 'text', text: arg })), ...(input ? [input] : [])], stack);
    };
    const sent = (data, stack) => {
        for (const value of (0,model_value.nestedValues)(data))
            if (value.kind === 'text')
                for (const mutation of (0,mutations.mutationsIn)(value.text, data))
                    report(mutation, stack);
    };
    const observer = {
        call(reference, { creates, chained, local }, stack) {
            const steps = (0,model_value.stepsOf)(reference);
            const args = reference.args ?? [];
            if (isHarmless(reference, steps))
                return;
            const call = {
                kind: 'call',
                language,
                steps,
                callee: reference,
                method: (0,model_value.normalizeName)(reference.name),
                args,
                creates,
                local,
                mentionsForge: context.mentionsForge,
            };
            report(call, stack);
            for (const item of commandsStartedBy(call, chained))
                started(item, undefined, stack);
            // A method may be handed to another function that calls it, as in `retry(pulls.merge, options)`.
            const handed = args[0]?.kind === 'reference' &&
                !args[0].args &&
                /retry|backoff|partial|thread|submit|limit|attempt/i.test(reference.name)
                ? args[0]
                : undefined;
            if (handed)
                observer.call({ ...handed, args: args.slice(1) }, { creates: false, chained, local: false }, stack);
            if (local)
                return;
            for (const request of (0,operations_requests.requestsOfCall)(call))
                report(request, stack);
            sent(args, stack);
        },
        command(words, input, stack) {
            for (const item of (0,command_line.commandsRunBy)(words.map(model_value.asText), input?.kind === 'text' ? input.text : undefined))
                started(item, input, stack);
        },
        constant(value, stack) {
            for (const mutation of (0,mutations.mutationsIn)(value, []))
                report({ ...mutation, stored: true }, stack);
        },
    };
    return { observer, scripts };
}


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/operations/pushing-actions.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   pushOfAction: () => (/* binding */ pushOfAction)
/* harmony export */ });
const PUSHING_ACTIONS = new Map([
    ['actions-js/push', { branch: ['branch'], directory: 'directory', repository: 'repository' }],
    [
        'ad-m/github-push-action',
        { branch: ['branch'], directory: 'directory', repository: 'repository', off: ['push_only_tags'] },
    ],
    ['devops-infra/action-commit-push', { branch: ['target_branch'], off: ['add_timestamp'], switches: true }],
    ['endbug/add-and-commit', { branch: ['new_branch', 'branch'], directory: 'cwd', args: 'push', switches: true }],
    [
        'fjogeleit/yaml-update-action',
        { branch: ['branch'], fallback: 'main', repository: 'repository', args: 'commitchange' },
    ],
    ['iarekylew00t/verified-bot-commit', { branch: ['ref'], directory: 'workspace', repository: 'repository' }],
    ['github-actions-x/commit', { branch: ['push-branch'], switches: true }],
    ['planetscale/ghcommit-action', { branch: ['branch'], repository: 'repo' }],
    [
        'stefanzweifel/git-auto-commit-action',
        {
            branch: ['branch'],
            directory: 'repository',
            args: 'push_options',
            off: ['skip_push', 'create_git_tag_only'],
            switches: true,
        },
    ],
]);
/** What an action that commits and pushes is told to do. Undefined for any other action. */
function pushOfAction({ name, inputs }) {
    const keys = PUSHING_ACTIONS.get(name);
    if (!keys)
        return undefined;
    const given = (key) => inputs.get(key ?? '') || undefined;
    const args = given(keys.args)?.replace(/^true$/, '') ?? '';
    const isOff = args === 'false' || keys.off?.some((key) => given(key) === 'true');
    return {
        branch: keys.branch.map(given).find(Boolean) ?? keys.fallback,
        switches: keys.switches ?? false,
        directory: given(keys.directory) ?? '.',
        repository: given(keys.repository),
        args: isOff ? undefined : (args.match(/\S+/g) ?? []),
    };
}


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/operations/requests.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   request: () => (/* binding */ request),
/* harmony export */   requestsOfCall: () => (/* binding */ requestsOfCall),
/* harmony export */   requestsOfCommand: () => (/* binding */ requestsOfCommand)
/* harmony export */ });
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/jobs/assert-no-merge-call/model/value.ts");
/* harmony import */ var _command_line_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/jobs/assert-no-merge-call/operations/command-line.ts");


const VERB = /^(get|head|put|post|patch|delete|options)$/i;
/** The API paths that a rule may report. Requests to other paths are dropped. */
const ROUTE = /^(?:([A-Za-z]+|\u1438\w*\u1433) +)?(\S*\/(?:merge|contents\/|git\/refs|pulls\/|pullrequests\/|merge_requests\/|issues\/|repository\/)\S*|merges)$/i;
/** Methods that keep a route or look it up, as a deny-list does. */
const ON_COLLECTION = /^(has|push|add|append|indexOf|include|Set)$/;
const CURL_VALUED = /^(-[XHdFouAebcwmTKx]|--(request|header|data.*|json|form.*|output|user|user-agent|url|write-out|max-time|retry|retry-delay|connect-timeout|upload-file|proxy|oauth2-bearer))$/;
const API_VALUED = /^(-[XHfFqtpR]|--(method|header|field|raw-field|input|jq|template|hostname|preview|cache|repo))$/;
/** A request to `route`, which may start with its verb as Octokit's do. */
function request(route, verb, data) {
    const [, prefix, url] = (route.length < 2000 && ROUTE.exec(route.trim())) || [];
    if (url === undefined)
        return [];
    const chosen = prefix ?? verb;
    const [path = '', query] = url.split('?', 2);
    const known = chosen === undefined || (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__.hasPlaceholder)(chosen) ? undefined : chosen.toUpperCase();
    return [
        { kind: 'request', verb: known, path: path.replace(/\/$/, ''), data: query ? [...data, (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__.textValue)(query)] : data },
    ];
}
/** The requests of curl, wget, HTTPie, PowerShell's cmdlets, and the `api` command of gh, glab and hub. */
function requestsOfCommand({ program, args }, input) {
    const send = (urls, verb, fields) => urls.flatMap((url) => request(url, verb, [...fields.map(_model_value_js__WEBPACK_IMPORTED_MODULE_0__.textValue), ...(input ? [input] : [])]));
    if (program === 'curl') {
        const parsed = (0,_command_line_js__WEBPACK_IMPORTED_MODULE_1__.parseArguments)(args, CURL_VALUED);
        const fields = (0,_command_line_js__WEBPACK_IMPORTED_MODULE_1__.valuesOf)(parsed, /^(-d|-F|--data.*|--json|--form.*)$/);
        const implied = (0,_command_line_js__WEBPACK_IMPORTED_MODULE_1__.hasFlag)(parsed, /^(-T|--upload-file)$/)
            ? 'PUT'
            : fields.length > 0 && !(0,_command_line_js__WEBPACK_IMPORTED_MODULE_1__.hasFlag)(parsed, /^(-G|--get)$/)
                ? 'POST'
                : 'GET';
        return send([...parsed.operands, ...(0,_command_line_js__WEBPACK_IMPORTED_MODULE_1__.valuesOf)(parsed, /^--url$/)], (0,_command_line_js__WEBPACK_IMPORTED_MODULE_1__.valuesOf)(parsed, /^(-X|--request)$/).at(-1) ?? implied, fields);
    }
    if (/^(gh|glab|hub)$/.test(program)) {
        const parsed = (0,_command_line_js__WEBPACK_IMPORTED_MODULE_1__.parseArguments)(args, API_VALUED);
        if (parsed.operands[0] !== 'api')
            return [];
        const fields = (0,_command_line_js__WEBPACK_IMPORTED_MODULE_1__.valuesOf)(parsed, /^(-f|-F|--field|--raw-field|--input)$/);
        return send(parsed.operands.slice(1), (0,_command_line_js__WEBPACK_IMPORTED_MODULE_1__.valuesOf)(parsed, /^(-X|--method)$/).at(-1) ?? (fields.length > 0 ? 'POST' : 'GET'), fields);
    }
    if (program === 'wget') {
        const parsed = (0,_command_line_js__WEBPACK_IMPORTED_MODULE_1__.parseArguments)(args, /^(-O|--(method|header|(body|post)-(data|file)))$/);
        const verb = (0,_command_line_js__WEBPACK_IMPORTED_MODULE_1__.valuesOf)(parsed, /^--method$/).at(-1) ?? ((0,_command_line_js__WEBPACK_IMPORTED_MODULE_1__.hasFlag)(parsed, /^--post-/) ? 'POST' : 'GET');
        return send(parsed.operands, verb, (0,_command_line_js__WEBPACK_IMPORTED_MODULE_1__.valuesOf)(parsed, /-data$/));
    }
    if (/^(https?|xh)$/.test(program)) {
        const fields = args.filter((word) => /^\w+:?=(?!=)/.test(word));
        return send(args, args.find((word) => VERB.test(word)) ?? (fields.length > 0 ? 'POST' : 'GET'), fields);
    }
    if (!/^(invoke-(restmethod|webrequest|ghrestmethod)|irm|iwr)$/.test(program))
        return [];
    const at = args.findIndex((word) => /^-(custom)?me(t|th|tho|thod)?(:|$)/i.test(word));
    const option = args[at];
    return send(args, option === undefined ? 'GET' : option.split(':')[1] || (args[at + 1] ?? 'GET'), args);
}
/** The request that a call of any HTTP client makes: a route among its arguments or its builder's, and a verb. */
function requestsOfCall({ steps, callee, args }) {
    if (ON_COLLECTION.test(callee.name))
        return [];
    const response = steps.findLastIndex((step) => /^(then|catch|json|data|body)$/.test(step.name) && step !== callee);
    const builder = steps.slice(Math.max(response, 0));
    const root = steps[0]?.parent;
    const data = [...builder.flatMap((step) => step.args ?? []), ...(root?.kind === 'text' ? [root] : [])];
    const routes = data
        .flatMap((value) => (value.kind === 'map' ? addressesIn(value.entries) : [value]))
        .filter((value) => value.kind === 'text');
    const route = routes.find(({ text }) => text.includes('/') && request(text, undefined, []).length > 0);
    if (!route)
        return [];
    // Once an earlier step has had both the route and the verb, later ones only handle the response.
    const verbs = builder.flatMap((step, index) => verbOf(step, builder[index - 1]) ?? []);
    const ownVerb = verbOf(callee, steps.at(-2));
    const hasRoute = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__.nestedValues)(args).includes(route);
    if (ownVerb === undefined && !hasRoute)
        return [];
    if (!hasRoute && verbs.length > 1 && !/method$/i.test(callee.name))
        return [];
    return request(route.text, verbs.findLast((verb) => !(0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__.hasPlaceholder)(verb)) ?? verbs.at(-1) ?? 'GET', data);
}
function addressesIn(entries) {
    return [...entries]
        .filter(([key]) => /^(url|uri|requesturi|path|endpoint|route|resource)$/.test((0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__.normalizeName)(key)))
        .map(([, value]) => value);
}
/** The verb that one step names: in an option, an argument, its own name or its class. A placeholder for a variable. */
function verbOf(step, before) {
    if (!step.args)
        return undefined;
    for (const arg of step.args) {
        if (arg.kind !== 'map')
            continue;
        for (const [key, value] of arg.entries)
            if (/^((http)?method|verb)$/.test((0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__.normalizeName)(key)))
                return spelledVerb(value) ?? (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__.asText)(value);
    }
    const given = step.args.map(spelledVerb).find((verb) => verb !== undefined);
    if (given)
        return given;
    const named = (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__.wordsOf)(step.name === 'new' ? (before?.name ?? '') : step.name).find((word) => VERB.test(word));
    if (named)
        return named;
    const variable = step.args.find((arg) => arg.kind === 'reference' && /(method|verb)$/i.test((0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__.placeholderLabel)((0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__.asText)(arg)) ?? ''));
    return variable && (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__.asText)(variable);
}
/** "PUT", `http.MethodPut`, `HttpMethod.Put` or `new HttpMethod("PUT")`. */
function spelledVerb(value) {
    if (value.kind === 'text')
        return VERB.test(value.text) ? value.text : undefined;
    if (value.kind !== 'reference')
        return undefined;
    if (value.args)
        return /method/i.test(value.name) && value.args[0] ? spelledVerb(value.args[0]) : undefined;
    const verb = value.name.replace(/^Method/, '');
    return VERB.test(verb) && /^[A-Z]/.test(verb) ? verb : undefined;
}


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/operations/routes.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   routesBySite: () => (/* binding */ routesBySite)
/* harmony export */ });
/* harmony import */ var _text_multimap_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/text/multimap.ts");
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/jobs/assert-no-merge-call/model/value.ts");


/**
 * For a call, the fingerprint of each operation that a chain of wrappers runs through it. Asking again gives nothing,
 * so that no route counts twice.
 */
function routesBySite(matches) {
    const routes = new Map();
    const seen = new Set();
    for (const { operation, stack } of matches) {
        const [starts, fingerprint] = [stack.map(({ start }) => start), fingerprintOf(operation)];
        if (seen.size === seen.add(`${starts.join()} ${fingerprint}`).size)
            continue;
        for (const at of starts.keys())
            (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_1__.append)(routes, starts.slice(at).join(), fingerprint);
    }
    return (stack) => {
        const key = stack.map(({ start }) => start).join();
        const found = routes.get(key) ?? [];
        routes.delete(key);
        return found;
    };
}
/** What an operation does and is given, with its variables filled in. Equal texts mean the same operation. */
function fingerprintOf(operation) {
    switch (operation.kind) {
        case 'call':
            return JSON.stringify(operation.steps.map(({ name, args = [] }) => [name, ...knownParts(args)]));
        case 'request':
        case 'mutation':
            return JSON.stringify({ ...operation, data: knownParts(operation.data) });
        case 'action':
            return JSON.stringify({ ...operation, inputs: [...operation.inputs].sort() });
        case 'implicit-push':
            return fingerprintOf(operation.by.kind === 'action' ? { ...operation.by, inputs: new Map() } : operation.by);
        default:
            return JSON.stringify(operation).replace(/(\s|\\[nt])+/g, ' ');
    }
}
function knownParts(values) {
    return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__.nestedValues)(values).map((value) => {
        if (value.kind === 'text')
            return value.text.replace(/\s+/g, ' ');
        if (value.kind === 'map')
            return [...value.entries.keys()].join();
        return value.kind === 'reference' ? value.name : value.kind;
    });
}


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/operations/script-files.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fileRunBy: () => (/* binding */ fileRunBy),
/* harmony export */   withOwnPlace: () => (/* binding */ withOwnPlace)
/* harmony export */ });
/* harmony import */ var _command_line_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/jobs/assert-no-merge-call/operations/command-line.ts");

/** Programs whose first operand is the command to run. */
const RUNS_OPERAND = /^(exec|sudo|env|nohup|nice|timeout|xargs|retry|uv|poetry|pipenv)$/;
const BEFORE_OPERAND = /^(-.*|\d+[smh]?|\w+=.*|\{\}|run|pipefail)$/;
/** The file that a command runs by its path, hands to an interpreter or a launcher, or sources. */
function fileRunBy({ program, path, args }) {
    const isSourced = /^(source|\.)$/.test(program);
    const language = (0,_command_line_js__WEBPACK_IMPORTED_MODULE_0__.interpreterLanguage)(program);
    if (!isSourced && !language && !RUNS_OPERAND.test(program))
        return path === undefined ? undefined : { file: path, args, isSourced };
    const at = args.findIndex((word) => !BEFORE_OPERAND.test(word));
    const [options, operand] = [args.slice(0, at), args[at]];
    // With `-n`, a shell only checks the syntax.
    if (operand === undefined || (language === 'shell' && options.includes('-n')))
        return undefined;
    if (!isSourced && !language && !/\/|\.py$/.test(operand))
        return undefined;
    const file = language === 'python' && options.includes('-m') ? `${operand.replaceAll('.', '/')}.py` : operand;
    return { file, args: args.slice(at + 1), isSourced };
}
const SELF = String.raw `"?\$\{?(?:0|BASH_SOURCE(?:\[0\])?)\}?"?`;
const OWN_DIRECTORY = new RegExp(String.raw `\$\( *dirname (?:-- )?(?:${SELF}|"?\$\((?:realpath|readlink -f) ${SELF}\)"?) *\)|\$\{(?:0|BASH_SOURCE(?:\[0\])?)%/\*\}|\$PSScriptRoot`, 'g');
const MADE_ABSOLUTE = /\$\( *(?:cd (?:-- |-P )?([^\s&;()]+)(?: +[&\d]?> *\S+){0,2} *(?:&&|;) *pwd(?: -P)?|realpath ([^\s()]+)) *\)/g;
/** A script with the usual ways to find its own directory, and the checkout's root, replaced by what they give. */
const withOwnPlace = (script, directory, root) => script
    .replace(OWN_DIRECTORY, () => directory)
    .replaceAll('$(git rev-parse --show-toplevel)', () => root)
    .replace(MADE_ABSOLUTE, (_, entered, resolved) => (entered ?? resolved ?? '').replaceAll('"', ''));


/***/ })

};
