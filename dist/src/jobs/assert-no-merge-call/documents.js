export const id = "src/jobs/assert-no-merge-call/documents";
export const ids = ["src/jobs/assert-no-merge-call/documents"];
export const modules = {

/***/ "./src/jobs/assert-no-merge-call/documents/bots.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readBotSettings: () => (/* binding */ readBotSettings),
/* harmony export */   readKodiak: () => (/* binding */ readKodiak)
/* harmony export */ });
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _rules_bot_merge_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/jobs/assert-no-merge-call/rules/bot-merge.ts");
/* harmony import */ var _rules_branches_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/jobs/assert-no-merge-call/rules/branches.ts");
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/jobs/assert-no-merge-call/documents/document.ts");




/** Reads the settings of Mergify, Bulldozer, Kargo, Flux and Argo CD Image Updater from a YAML document. */
function readBotSettings(path, root, context, contents) {
    const set = (effect, bot, parent, key) => {
        const pair = parent?.type === 'map' ? parent.pairs.find((each) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)(each.key) === key) : undefined;
        const site = pair
            ? { start: pair.start, end: pair.value.type === 'scalar' ? pair.value.end : pair.key.end }
            : (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(parent, key);
        if (site)
            contents.operations.push({ operation: { kind: 'setting', effect, bot }, site });
    };
    for (const rule of (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.itemsOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(root, 'pull_request_rules'))) {
        const actions = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(rule, 'actions');
        for (const action of ['merge', 'queue'])
            set('merge', 'Mergify', actions, action);
        if (_rules_bot_merge_js__WEBPACK_IMPORTED_MODULE_0__.MERGE_COMMENT.test((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(actions, 'comment', 'message')) ?? ''))
            set('merge', 'Mergify', actions, 'comment');
        if ((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(actions, 'review') && ((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(actions, 'review', 'type')) ?? 'APPROVE') === 'APPROVE')
            set('approve', 'Mergify', actions, 'review');
    }
    for (const rule of (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.itemsOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(root, 'queue_rules')))
        if ((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(rule, 'autoqueue')) === 'true')
            set('merge', 'Mergify', rule, 'autoqueue');
    const preset = /mergify/.test(path) ? (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(root, 'extends')) : undefined;
    if (preset)
        contents.remotes.push({ kind: 'shared-preset', name: preset });
    if (/(^|\/)\.?bulldozer(\.v1)?\.ya?ml$/.test(path))
        set('merge', 'Bulldozer', root, 'merge');
    if ((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(root, 'apiVersion'))?.startsWith('kargo.akuity.io/')) {
        (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.walk)(root, (step) => {
            const uses = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(step, 'uses'));
            if (uses === 'git-merge-pr')
                set('merge', 'Kargo', step, 'uses');
            if (uses === 'git-push' && (0,_rules_branches_js__WEBPACK_IMPORTED_MODULE_1__.isTrunk)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(step, 'config', 'targetBranch')), context))
                set('push', 'Kargo', step, 'uses');
        });
    }
    if ((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(root, 'kind')) === 'ImageUpdateAutomation') {
        const git = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(root, 'spec', 'git');
        const target = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(git, 'push') ?? (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(git, 'checkout', 'ref');
        if ((0,_rules_branches_js__WEBPACK_IMPORTED_MODULE_1__.isTrunk)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(target, 'branch')), context))
            set('push', 'Flux', target, 'branch');
    }
    const annotations = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(root, 'metadata', 'annotations');
    const updater = new Map([...(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.entriesOf)(annotations)].map(([key, value]) => [
        key.replace('argocd-image-updater.argoproj.io/', ':'),
        (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)(value),
    ]));
    const branch = updater.get(':git-branch')?.split(':').at(-1) ?? (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(root, 'spec', 'source', 'targetRevision'));
    if (updater.get(':write-back-method')?.startsWith('git') && (branch === 'HEAD' || (0,_rules_branches_js__WEBPACK_IMPORTED_MODULE_1__.isTrunk)(branch, context)))
        set('push', 'Argo CD Image Updater', annotations, 'argocd-image-updater.argoproj.io/write-back-method');
}
/** Kodiak merges once it has a configuration: pull requests with its label, or all that pass. */
function readKodiak(source) {
    const contents = (0,_document_js__WEBPACK_IMPORTED_MODULE_3__.emptyContents)();
    const set = (effect, match) => {
        if (match)
            contents.operations.push({
                operation: { kind: 'setting', effect, bot: 'Kodiak' },
                site: { start: match.index, end: match.index + match[0].length },
            });
    };
    set('merge', /^[\w.]*require_automerge_label *= *false/m.exec(source) ?? /^[^#\s].*/m.exec(source));
    set('approve', /^[ \t]*(approve\.)?auto_approve_(usernames|labels) *= *\[\s*["'].*/m.exec(source));
    return contents;
}


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/documents/document.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   emptyContents: () => (/* binding */ emptyContents)
/* harmony export */ });
const emptyContents = () => ({ programs: [], operations: [], remotes: [] });


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/documents/json.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readPackage: () => (/* binding */ readPackage),
/* harmony export */   readRenovate: () => (/* binding */ readRenovate),
/* harmony export */   readRenovateScript: () => (/* binding */ readRenovateScript)
/* harmony export */ });
/* harmony import */ var _babel_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./node_modules/@babel/parser/lib/index.js");
/* harmony import */ var _languages_babel_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/jobs/assert-no-merge-call/languages/babel.ts");
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/jobs/assert-no-merge-call/documents/document.ts");



/** The built-in presets of Renovate that turn automerge on. The others with such a name only say how or when. */
const MERGING_PRESET = /^(default)?:(automerge(?!Disabled$|Branch(Push|MergeCommit)?$|Pr$|RequireAllStatusChecks$)\w+)$/;
/** The scripts of a package.json, and the Renovate configuration that it may hold. */
function readPackage(source) {
    return readJson(source, (root, contents) => {
        for (const { value } of propertiesOf(valueOf(root, 'scripts'))) {
            if (value.type === 'StringLiteral')
                contents.programs.push({ language: 'shell', text: value.value, locate: () => (0,_languages_babel_js__WEBPACK_IMPORTED_MODULE_1__.siteOf)(value).start });
        }
        for (const key of ['renovate', 'renovate-config'])
            readRenovateNode(valueOf(root, key), ignoredPresets(valueOf(root, key)), contents);
    });
}
function readRenovate(source) {
    return readJson(source, (root, contents) => readRenovateNode(root, ignoredPresets(root), contents));
}
/** A self-hosted Renovate's configuration, which is a script. Its object is taken where it is written out. */
function readRenovateScript(source) {
    const start = /(module\.exports *=|export default) *(?=\{)/.exec(source);
    if (!start)
        return (0,_document_js__WEBPACK_IMPORTED_MODULE_2__.emptyContents)();
    const end = start.index + start[0].length;
    return readRenovate(' '.repeat(end) + source.slice(end, source.lastIndexOf('}') + 1));
}
/** JSON, with comments or as JSON5, is an expression of JavaScript, whose parser gives positions. */
function readJson(source, read) {
    const contents = (0,_document_js__WEBPACK_IMPORTED_MODULE_2__.emptyContents)();
    let root;
    try {
        root = (0,_babel_parser__WEBPACK_IMPORTED_MODULE_0__.parseExpression)(source, { errorRecovery: true, attachComment: false });
    }
    catch (error) {
        return { ...contents, parseErrorAt: (0,_languages_babel_js__WEBPACK_IMPORTED_MODULE_1__.errorOffset)(error) };
    }
    read(root, contents);
    return contents;
}
function readRenovateNode(node, ignored, contents) {
    const set = (effect, at) => {
        contents.operations.push({ operation: { kind: 'setting', effect, bot: 'Renovate' }, site: (0,_languages_babel_js__WEBPACK_IMPORTED_MODULE_1__.siteOf)(at) });
    };
    for (const element of elementsOf(node))
        readRenovateNode(element, ignored, contents);
    for (const property of propertiesOf(node)) {
        const [key, { value }] = [keyOf(property), property];
        const isOn = value.type === 'BooleanLiteral' && value.value;
        if (isOn && key === 'automerge')
            set('merge', property);
        else if (isOn && key === 'autoApprove')
            set('approve', property);
        else if (key !== 'extends')
            readRenovateNode(value, ignored, contents);
        else {
            for (const preset of [value, ...elementsOf(value)]) {
                if (preset.type !== 'StringLiteral' || ignored.has(preset.value))
                    continue;
                if (MERGING_PRESET.test(preset.value))
                    set('merge', preset);
                else if (!/^\w*:/.test(preset.value) || /^https?:/.test(preset.value))
                    contents.remotes.push({ kind: 'shared-preset', name: preset.value });
            }
        }
    }
}
function ignoredPresets(root) {
    return new Set(elementsOf(valueOf(root, 'ignorePresets')).flatMap((preset) => preset.type === 'StringLiteral' ? [preset.value] : []));
}
const elementsOf = (node) => node?.type === 'ArrayExpression' ? node.elements.filter((element) => element !== null) : [];
const propertiesOf = (node) => node?.type === 'ObjectExpression' ? node.properties.filter((each) => each.type === 'ObjectProperty') : [];
const keyOf = ({ key }) => key.type === 'Identifier' ? key.name : key.type === 'StringLiteral' ? key.value : '';
const valueOf = (node, key) => propertiesOf(node).findLast((each) => keyOf(each) === key)?.value;


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/documents/recipes.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readDockerfile: () => (/* binding */ readDockerfile),
/* harmony export */   readMakefile: () => (/* binding */ readMakefile)
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/jobs/assert-no-merge-call/model/value.ts");
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/jobs/assert-no-merge-call/documents/document.ts");



/** A line with those that a backslash joins to it. */
function* logicalLines(source) {
    let start = 0;
    for (const line of source.split(/(?<!\\\r?)\n/)) {
        yield { line, start };
        start += line.length + 1;
    }
}
/** The recipes of a Makefile or a justfile. As in make, each line is a script of its own. */
function readMakefile(source) {
    const contents = (0,_document_js__WEBPACK_IMPORTED_MODULE_1__.emptyContents)();
    const variables = new Map();
    const recipes = [];
    let defining = false;
    for (const { line, start } of logicalLines(source)) {
        const assignment = /^(?:(?:export|override) +)?([\w.-]+)[ \t]*(\+|\?|:{0,3}|!)=([^]*)/.exec(line);
        const inline = /^[^\s#:=][^#:=;]*::?[^=;#]*;/.exec(line)?.[0];
        if (/^(define|endef)\b/.test(line))
            defining = line.startsWith('define');
        else if (defining || /^[ \t]/.test(line))
            recipes.push({ line, start });
        else if (assignment) {
            const [, name = '', operator, written = ''] = assignment;
            const value = written
                .replace(/\\\r?\n/g, ' ')
                .replace(/ #.*/s, '')
                .trim()
                .replace(/^"(.*)"$/, '$1');
            variables.set(name, operator === '+' ? `${variables.get(name) ?? ''} ${value}`.slice(0, 5000) : value);
            if (operator === '!')
                recipes.push({ line: written, start });
            else if (value.includes('$(shell '))
                recipes.push({ line: `: ${value}`, start });
        }
        else if (inline)
            recipes.push({ line: line.slice(inline.length), start: start + inline.length });
    }
    for (const { line, start } of recipes) {
        const text = expand(line.replace(/^[\s@+-]+/, ''), variables)
            .replace(/^[\s@+-]+/, '')
            .replaceAll('$$', '$');
        // Expansion changes lengths but keeps the line breaks.
        const locate = (offset) => start +
            line
                .split('\n')
                .slice(0, text.slice(0, offset).split('\n').length - 1)
                .reduce((sum, part) => sum + part.length + 1, 0);
        contents.programs.push({ language: 'shell', text, locate });
    }
    return contents;
}
function expand(text, variables) {
    for (let round = 0; round < 6 && text.length < 50_000; round++) {
        let budget = 50_000;
        text = text.replace(/\$\$|\$[({]([\w.-]+)[)}]|\{\{ *(\w+) *\}\}/g, (whole, made, just) => {
            const name = made ?? just;
            if (name === undefined)
                return whole;
            const value = variables.get(name);
            return value === undefined || value.includes('$(shell ') || (budget -= value.length) < 0
                ? (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__.placeholder)(name)
                : value;
        });
    }
    return text.replaceAll('$(shell ', '$(');
}
/** The `RUN`, `CMD` and `ENTRYPOINT` instructions of a Dockerfile. */
function readDockerfile(source) {
    const contents = (0,_document_js__WEBPACK_IMPORTED_MODULE_1__.emptyContents)();
    for (const { line, start } of logicalLines(source)) {
        const lead = /^[ \t]*(RUN|CMD|ENTRYPOINT) +(--\S+ +){0,9}/i.exec(line)?.[0];
        if (lead === undefined)
            continue;
        const rest = line.slice(lead.length);
        const words = rest.startsWith('[')
            ? rest.match(/"[^"]*"/g)?.map((word) => (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__.shellWord)(word.slice(1, -1)))
            : undefined;
        const delimiter = /^<<-?["']?(\w+)/.exec(rest)?.[1];
        const from = delimiter ? start + line.length + 1 : start + lead.length;
        const script = delimiter ? source.slice(from, Math.max(source.indexOf(`\n${delimiter}`, from), from)) : rest;
        contents.programs.push({
            language: 'shell',
            text: words?.join(' ') ?? script,
            locate: (offset) => from + (words ? 0 : offset),
        });
    }
    return contents;
}


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/documents/yaml.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readYaml: () => (/* binding */ readYaml)
});

// EXTERNAL MODULE: ./src/yaml/node.ts
var yaml_node = __webpack_require__("./src/yaml/node.ts");
// EXTERNAL MODULE: ./src/yaml/parse.ts + 2 modules
var parse = __webpack_require__("./src/yaml/parse.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/documents/bots.ts
var bots = __webpack_require__("./src/jobs/assert-no-merge-call/documents/bots.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/documents/document.ts
var documents_document = __webpack_require__("./src/jobs/assert-no-merge-call/documents/document.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/file-kinds.ts
var file_kinds = __webpack_require__("./src/jobs/assert-no-merge-call/file-kinds.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/model/value.ts
var model_value = __webpack_require__("./src/jobs/assert-no-merge-call/model/value.ts");
;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/documents/yaml-scripts.ts


/** Replaces each `${{ … }}` or `{{ … }}` with a placeholder of the same length, so that offsets stay valid. */
function withPlaceholders(text, language) {
    const pattern = language === 'shell' ? /\$?\{\{((?:[^{}]|\{\d\}){1,2000})\}\}/g : /\$\{\{((?:[^{}]|\{\d\}){1,2000})\}\}/g;
    return text.replace(pattern, (whole, inside) => (0,model_value.placeholder)(`${whole.startsWith('$') ? '__' : '_'}${inside}_`));
}
/** Joins the scalars into one program, with a line break between them. */
function programOfScalars(source, scalars, language, environment) {
    const written = scalars.map((scalar) => scalar.text).join('\n');
    const locate = (offset) => {
        for (const scalar of scalars) {
            if (offset <= scalar.text.length)
                return offsetInFile(source, scalar, offset);
            offset -= scalar.text.length + 1;
        }
        return scalars[0]?.start ?? 0;
    };
    return { language, text: withPlaceholders(written, language), written, locate, environment };
}
/** Folding and indentation change only white space, so the other characters are counted. */
function offsetInFile(source, { style, start, end, text }, offset) {
    let at = style === 'literal' || style === 'folded' ? source.indexOf('\n', start) + 1 : start + (style === 'plain' ? 0 : 1);
    let left = text.slice(0, offset).replace(/\s/g, '').length;
    for (; at < end - 1; at++)
        if (/\S/.test(source.charAt(at)) && left-- === 0)
            break;
    return at;
}
/** The variables of maps, where a later one wins. */
function variablesOf(...nodes) {
    const variables = new Map();
    for (const [name, value] of nodes.flatMap((node) => [...(0,yaml_node.entriesOf)(node)]))
        if (value.type === 'scalar')
            variables.set(name, withPlaceholders(value.text).replace(/\$\{?(\w+)\}?/g, (_, other) => variables.get(other)?.slice(0, 500) ?? (0,model_value.placeholder)(other)));
    return variables;
}
/** The texts of a scalar or of lists in lists. Each is taken once, however often it is aliased. */
function scalarsOf(node) {
    const [scalars, seen, pending] = [[], new Set(), [node]];
    while (pending.length > 0) {
        const next = (0,yaml_node.dealias)(pending.pop());
        if (!next || seen.has(next))
            continue;
        seen.add(next);
        if (next.type === 'scalar')
            scalars.push(next);
        else if (next.type === 'list')
            for (const item of next.items.toReversed())
                pending.push(item);
    }
    return scalars;
}

;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/documents/pipeline.ts




const SCRIPT_KEY = /^((before_|after_|pre_get_sources_)?script|run|cmds?|commands?|bash|pwsh|powershell)$/;
/** Reads the scripts of GitLab CI, and of what is written like it: other CI systems, Taskfiles and containers. */
function readPipeline(source, root, contents) {
    const shared = variablesOf((0,yaml_node.valueAt)(root, 'variables'));
    // trunkguard's own configuration lists commands that it does not run.
    const seen = new Set([(0,yaml_node.valueAt)(root, 'guard', 'forbid', 'commands')]);
    const isNew = (node) => seen.size < seen.add(node).size;
    (0,yaml_node.walk)(root, (map) => {
        if (map.type !== 'map')
            return;
        const command = (0,yaml_node.valueAt)(map, 'command');
        const isContainer = [command?.type === 'list', (0,yaml_node.valueAt)(map, 'image'), (0,yaml_node.valueAt)(map, 'args')].filter(Boolean).length > 1;
        if (isContainer)
            readContainer(source, map, contents);
        // A template may choose between the values of a repeated key, so all of them are read.
        const written = map.pairs.map(({ key, value }) => [(0,yaml_node.textOf)(key) ?? '', (0,yaml_node.dealias)(value) ?? value]);
        for (const [key, value] of [...(0,yaml_node.entriesOf)(map), ...written]) {
            if (!SCRIPT_KEY.test(key) || (isContainer && key === 'command') || !isNew(value))
                continue;
            const scalars = scalarsOf(value);
            const references = value.type === 'list' ? [value, ...value.items].filter((item) => item.tag === '!reference') : [];
            for (const reference of references)
                scalars.push(...scalarsOf((0,yaml_node.valueAt)(root, ...scalarsOf(reference).map(({ text }) => text))));
            const [first] = scalars;
            if (!first)
                continue;
            const named = (0,file_kinds.kindOfScript)('', first.text);
            const local = variablesOf((0,yaml_node.valueAt)(map, 'variables'));
            const language = /^p/.test(key) && key !== 'pre_get_sources_script' ? 'powershell' : (named ?? 'shell');
            contents.programs.push(programOfScalars(source, scalars, language, local.size > 0 ? new Map([...shared, ...local]) : shared));
        }
    });
    const include = (0,yaml_node.valueAt)(root, 'include');
    for (const item of include?.type === 'list' ? include.items : include ? [include] : []) {
        const name = ['remote', 'project', 'template', 'component'].map((key) => (0,yaml_node.textOf)((0,yaml_node.valueAt)(item, key))).find(Boolean) ??
            /^https?:.*/.exec((0,yaml_node.textOf)(item) ?? '')?.[0];
        if (name)
            contents.remotes.push({ kind: 'remote-include', name });
    }
}
/** A container's `command` and `args` are the words of one command, whose last may be a shell's script. */
function readContainer(source, container, contents) {
    const words = [...scalarsOf((0,yaml_node.valueAt)(container, 'command')), ...scalarsOf((0,yaml_node.valueAt)(container, 'args'))];
    const [program] = words;
    if (!program)
        return;
    const option = words.findIndex(({ text }, at) => /^-[a-z]*c$/.test(text) && (at === 0 || /sh$/.test(program.text)));
    if (option !== -1)
        return void contents.programs.push(programOfScalars(source, words.slice(option + 1, option + 2), 'shell'));
    const text = words.map((word) => (0,phrases.shellWord)(withPlaceholders(word.text, 'shell'))).join(' ');
    contents.programs.push({ language: 'shell', text, locate: () => program.start });
}

// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/operations/command-line.ts
var command_line = __webpack_require__("./src/jobs/assert-no-merge-call/operations/command-line.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/operations/mutations.ts
var mutations = __webpack_require__("./src/jobs/assert-no-merge-call/operations/mutations.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/operations/requests.ts
var requests = __webpack_require__("./src/jobs/assert-no-merge-call/operations/requests.ts");
;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/documents/workflow.ts






/** Reads a GitHub workflow or composite action. Returns false for any other document. */
function readWorkflow(source, root, contents) {
    const composite = (0,yaml_node.valueAt)(root, 'runs');
    const jobs = [...(0,yaml_node.entriesOf)((0,yaml_node.valueAt)(root, 'jobs')).values()];
    const isWorkflow = (0,yaml_node.valueAt)(root, 'on') !== undefined ||
        jobs.some((job) => (0,yaml_node.valueAt)(job, 'runs-on') ??
            [job, ...(0,yaml_node.itemsOf)((0,yaml_node.valueAt)(job, 'steps'))].some((step) => (0,yaml_node.valueAt)(step, 'uses') ?? (0,yaml_node.valueAt)(step, 'shell')));
    if (!(0,yaml_node.valueAt)(composite, 'using') && !(isWorkflow && jobs.length > 0))
        return false;
    const seen = new Set();
    for (const job of composite ? [composite] : jobs) {
        const onWindows = /windows/i.test((0,yaml_node.textOf)((0,yaml_node.valueAt)(job, 'runs-on')) ?? '');
        for (const step of [job, ...(0,yaml_node.itemsOf)((0,yaml_node.valueAt)(job, 'steps'))]) {
            if (seen.size === seen.add(step).size)
                continue;
            const environment = variablesOf(...[root, job, step].map((level) => (0,yaml_node.valueAt)(level, 'env')));
            const shell = (0,yaml_node.textOf)((0,yaml_node.valueAt)(step, 'shell') ?? (0,yaml_node.valueAt)(job, 'defaults', 'run', 'shell') ?? (0,yaml_node.valueAt)(root, 'defaults', 'run', 'shell'));
            const language = (0,command_line.interpreterLanguage)((0,command_line.programOf)(shell?.split(' ')[0] ?? (onWindows ? 'pwsh' : 'sh'))) ?? 'shell';
            const add = (node, written) => {
                if (node?.type === 'scalar')
                    contents.programs.push(programOfScalars(source, [node], written, environment));
            };
            add((0,yaml_node.valueAt)(step, 'run'), language);
            readUse(step, environment, contents, add);
        }
    }
    return true;
}
function readUse(step, environment, contents, add) {
    const uses = (0,yaml_node.valueAt)(step, 'uses');
    if (uses?.type !== 'scalar')
        return;
    const name = uses.text.trim().replace(/@.*/s, '').toLowerCase();
    if (!name.startsWith('./'))
        contents.remotes.push({ kind: 'remote-action', name });
    const given = [...(0,yaml_node.entriesOf)((0,yaml_node.valueAt)(step, 'with'))];
    const resolve = (text) => withPlaceholders(text.replace(/\$\{\{ *env\.(\w+) *\}\}/g, (whole, key) => environment.get(key) ?? whole)).trim();
    const inputs = new Map(given.map(([key, value]) => [key.toLowerCase(), resolve((0,yaml_node.textOf)(value) ?? '')]));
    const report = (operations, site) => {
        for (const operation of operations)
            contents.operations.push({ operation, site });
    };
    report([{ kind: 'action', name, inputs }], uses);
    const data = [
        { kind: 'map', entries: new Map([...inputs].map(([key, text]) => [key, (0,model_value.textValue)(text)])) },
        ...['data', 'body', 'variables'].map((key) => (0,model_value.textValue)(inputs.get(key) ?? '')),
    ];
    for (const [key, node] of given) {
        const text = inputs.get(key.toLowerCase()) ?? '';
        if (key === 'route')
            report((0,requests.request)(text, 'GET', data), node);
        else if (key === 'url' && /request|http|curl|webhook/.test(name))
            report((0,requests.request)(text, inputs.get('method') ?? 'POST', data), node);
        else if (key === 'query' || key === 'data')
            report((0,mutations.mutationsIn)(text, data), node);
        else if (key === 'script' && /github-script/.test(name))
            add(node, 'javascript');
        else if (/^(script|command|run|cmd|inlineScript|runCmd)$/.test(key))
            add(node, 'shell');
    }
}

;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/documents/yaml.ts







/** What makes a document that does not parse, such as a chart's template, worth a warning. */
const RUNS_TOOLS = /\b(gh|glab|hub) +(pr|mr|api)\b|\bgit +push|\/merge\b|\.merge\(|^ *(- )?uses:|^pull_request_rules:/m;
function readYaml(path, source, context, prefilter) {
    const contents = (0,documents_document.emptyContents)();
    for (const { root, problem, start, end } of relevantDocuments(source, prefilter)) {
        if (problem && RUNS_TOOLS.test(source.slice(start, end))) {
            contents.parseErrorAt ??= problem.offset;
            if (!/^kind: *["']?Secret\b/m.test(source.slice(start, end)))
                contents.programs.push(asLines(source.slice(start, end), start));
        }
        // A Secret's values must not be shown.
        if (!root || (0,yaml_node.textOf)((0,yaml_node.valueAt)(root, 'kind')) === 'Secret' || readWorkflow(source, root, contents))
            continue;
        readPipeline(source, root, contents);
        (0,bots.readBotSettings)(path, root, context, contents);
    }
    return contents;
}
/** An entry at the top level, with all the lines below its key. */
const TOP_LEVEL_ENTRY = /^\w[\w.-]*:(?:[ \t].*)?\r?\n(?:(?:[ \t#].*|-(?:[ \t].*)?)?\r?\n){1,5000}(?=[^\s#-]|---|(?![^]))/gm;
/** Entries that are parsed even without a keyword: the keys that the readers use, scripts, anchors and aliases. */
const ALWAYS_PARSED_ENTRY = /^(kind|apiVersion|metadata|spec|on|jobs|runs|env|defaults|variables|include|extends|queue_rules)\b|\b(\w*script|run|cmds?|commands?|args|bash|pwsh|powershell)["']? *:|[&*]\w/;
/** The documents, parsed without their top-level entries of plain data, which are the bulk of a file of values. */
function relevantDocuments(source, prefilter) {
    if (source.includes('!reference'))
        return (0,parse.parseDocuments)(source);
    const relevant = source.replace(TOP_LEVEL_ENTRY, (entry) => ALWAYS_PARSED_ENTRY.test(entry) || prefilter.hasKeyword(entry) ? entry : `${'#'.padEnd(entry.length - 1)}\n`);
    const documents = (0,parse.parseDocuments)(relevant);
    return relevant !== source && documents.some(({ problem }) => problem) ? (0,parse.parseDocuments)(source) : documents;
}
/** Reads YAML that does not parse as a shell script, blanking list dashes and keys such as `run:`. */
function asLines(written, start) {
    const text = withPlaceholders(written, 'shell').replace(/^[ \t]*(- +)?((run|script|command|cmd): +)?/gm, (lead) => ' '.repeat(lead.length));
    return { language: 'shell', text, written, locate: (offset) => start + offset };
}


/***/ })

};
