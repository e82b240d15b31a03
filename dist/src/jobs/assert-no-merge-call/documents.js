export const id = "src/jobs/assert-no-merge-call/documents";
export const ids = ["src/jobs/assert-no-merge-call/documents"];
export const modules = {

/***/ "./src/jobs/assert-no-merge-call/documents/atlantis.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ATLANTIS_MERGES: () => (/* binding */ ATLANTIS_MERGES),
/* harmony export */   ATLANTIS_VARIABLE: () => (/* binding */ ATLANTIS_VARIABLE),
/* harmony export */   atlantisAssignments: () => (/* binding */ atlantisAssignments),
/* harmony export */   isOn: () => (/* binding */ isOn),
/* harmony export */   readAtlantis: () => (/* binding */ readAtlantis)
/* harmony export */ });
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _rules_bot_merge_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/jobs/assert-no-merge-call/rules/bot-merge.ts");
/* harmony import */ var _yaml_scripts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/jobs/assert-no-merge-call/documents/yaml-scripts.ts");



const ATLANTIS_MERGES = { kind: 'setting', effect: 'merge', bot: 'Atlantis' };
const ATLANTIS_VARIABLE = 'ATLANTIS_AUTOMERGE';
/** Keys that only the configuration of a repository or of the server has. */
const OWN_KEY = /^(autodiscover|parallel_(plan|apply)|repo-(allowlist|config)|atlantis-url|(gh|gitlab)-(user|app-id))$/;
const ASSIGNMENT = /(?<=^[ \t]*(?:(?:export|env|ENV) +)?(?:\w+=\S* +){0,9}|\s(?:-e|--env)[ =]["']?)ATLANTIS_AUTOMERGE[= ]["']?(?:true|1)\b["']?/gim;
const isOn = (text) => /^(true|1)$/i.test(text ?? '');
const hasOwnKey = (map) => [...(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.entriesOf)(map).keys()].some((key) => OWN_KEY.test(key));
/** Reads automerge from `atlantis.yaml`, the server's files, and the environment and arguments that a manifest gives it. */
function readAtlantis(path, source, root, contents) {
    if (!/automerge/i.test(source))
        return;
    const report = (site) => {
        if (site)
            contents.operations.push({ operation: ATLANTIS_MERGES, site });
    };
    const reportIfOn = (parent, key) => report(isOn((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(parent, key))) ? (0,_yaml_scripts_js__WEBPACK_IMPORTED_MODULE_1__.siteOfEntry)(parent, key) : undefined);
    const projects = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.itemsOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(root, 'projects'));
    const isConfiguration = /atlantis[^/]*(\/(config|server)\.ya?ml)?$/i.test(path) ||
        hasOwnKey(root) ||
        (/^[23]$/.test((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(root, 'version')) ?? '') && projects.some((project) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(project, 'dir')));
    if (isConfiguration)
        for (const level of [root, ...projects])
            reportIfOn(level, 'automerge');
    for (const repository of (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.itemsOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(root, 'repos')))
        if ((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(repository, 'id'))?.includes('/'))
            reportIfOn(repository, 'automerge');
    const namesAtlantis = /atlantis|^(orgAllowlist|repoConfig):/im.test(`${path}\n${source}`);
    (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.walk)(root, (map) => {
        if (map.type !== 'map')
            return;
        reportIfOn(map, ATLANTIS_VARIABLE);
        // A chart that wraps Atlantis may take the server's settings as values, and an environment may override just this one.
        for (const [key, value] of (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.entriesOf)(map))
            if (hasOwnKey(value) || (/config$/i.test(key) && /atlantis.*\/values[^/]*$/i.test(path)))
                reportIfOn(value, 'automerge');
        if ((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(map, 'name')) === ATLANTIS_VARIABLE && isOn((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(map, 'value'))))
            report((0,_yaml_scripts_js__WEBPACK_IMPORTED_MODULE_1__.siteOfEntry)(map, 'name'));
        for (const item of ['environment', 'env', 'literals'].flatMap((key) => (0,_yaml_scripts_js__WEBPACK_IMPORTED_MODULE_1__.scalarsOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(map, key))))
            if (atlantisAssignments(item.text).length > 0)
                report(item);
        if (!namesAtlantis)
            return;
        const image = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(map, 'image')) ?? 'atlantis';
        for (const word of ['args', 'command', 'extraArgs'].flatMap((key) => (0,_yaml_scripts_js__WEBPACK_IMPORTED_MODULE_1__.scalarsOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(map, key))))
            if (image.includes('atlantis') &&
                _rules_bot_merge_js__WEBPACK_IMPORTED_MODULE_0__.ATLANTIS_FLAG.test(word.text.replace(/^server (.* )?(?=--automerge)(\S+).*/, '$2')))
                report(word);
        // The Helm chart takes the server's two files as text.
        for (const file of ['config', 'repoConfig'].map((key) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(map, key)))
            if (file?.type === 'scalar' &&
                /atlantis/i.test(path + source.slice(0, file.start)) &&
                /^[ -]*automerge:/m.test(file.text))
                contents.files.push((0,_yaml_scripts_js__WEBPACK_IMPORTED_MODULE_1__.embeddedFile)(source, 'atlantis.yaml', 'yaml', file));
    });
}
/** Where a shell script or a Dockerfile turns the variable on. */
function atlantisAssignments(text) {
    if (!text.includes(ATLANTIS_VARIABLE))
        return [];
    return [...text.matchAll(ASSIGNMENT)]
        .filter(({ index }) => !/#|\b(echo|printf)\b/.test(text.slice(text.lastIndexOf('\n', index) + 1, index)))
        .map(({ index, 0: written }) => ({ start: index, end: index + written.length }));
}


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/documents/bots.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readBotSettings: () => (/* binding */ readBotSettings),
/* harmony export */   readKodiak: () => (/* binding */ readKodiak)
/* harmony export */ });
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _rules_bot_merge_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/jobs/assert-no-merge-call/rules/bot-merge.ts");
/* harmony import */ var _rules_branches_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/jobs/assert-no-merge-call/rules/branches.ts");
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/jobs/assert-no-merge-call/documents/document.ts");
/* harmony import */ var _yaml_scripts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/jobs/assert-no-merge-call/documents/yaml-scripts.ts");





/** Reads the settings of Mergify, Bulldozer, Updatecli, Kargo, Flux and Argo CD Image Updater from a YAML document. */
function readBotSettings(path, root, context, contents) {
    const set = (effect, bot, parent, key) => {
        const site = (0,_yaml_scripts_js__WEBPACK_IMPORTED_MODULE_2__.siteOfEntry)(parent, key);
        if (site)
            contents.operations.push({ operation: { kind: 'setting', effect, bot }, site });
    };
    for (const rule of (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.itemsOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(root, 'pull_request_rules'))) {
        const actions = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(rule, 'actions');
        for (const action of ['merge', 'queue'])
            set('merge', 'Mergify', actions, action);
        if (_rules_bot_merge_js__WEBPACK_IMPORTED_MODULE_0__.MERGE_COMMENT.test((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(actions, 'comment', 'message')) ?? ''))
            set('merge', 'Mergify', actions, 'comment');
        if ((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(actions, 'review') && ((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(actions, 'review', 'type')) ?? 'APPROVE') === 'APPROVE')
            set('approve', 'Mergify', actions, 'review');
    }
    for (const rule of (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.itemsOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(root, 'queue_rules')))
        if ((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(rule, 'autoqueue')) === 'true')
            set('merge', 'Mergify', rule, 'autoqueue');
    const preset = /mergify/.test(path) ? (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(root, 'extends')) : undefined;
    if (preset)
        contents.remotes.push({ kind: 'shared-preset', name: preset });
    if (/(^|\/)\.?bulldozer(\.v1)?\.ya?ml$/.test(path))
        set('merge', 'Bulldozer', root, 'merge');
    // Older manifests of Updatecli list their actions under `pullrequests`.
    for (const action of ['actions', 'pullrequests'].flatMap((key) => [...(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.entriesOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(root, key)).values()])) {
        if (!/^(github|gitlab|gitea)$|\/(pull|merge)request$/.test((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(action, 'kind')) ?? ''))
            continue;
        const spec = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(action, 'spec');
        const strategy = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(spec, 'merge', 'strategy'));
        if (strategy === 'auto' || strategy === 'client')
            set('merge', 'Updatecli', (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(spec, 'merge'), 'strategy');
        else if ((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(spec, 'automerge'))?.toLowerCase() === 'true')
            set('merge', 'Updatecli', spec, 'automerge');
    }
    const written = [...(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.entriesOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(root, 'targets')).values()].map((target) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(target, 'scmid')));
    for (const [id, scm] of (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.entriesOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(root, 'scms'))) {
        const spec = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(scm, 'spec');
        // Only the plain `git` kind has no working branch by default.
        const hasWorkingBranch = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(spec, 'workingbranch')) ?? String((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(scm, 'kind')) !== 'git');
        if (written.includes(id) && hasWorkingBranch === 'false' && (0,_rules_branches_js__WEBPACK_IMPORTED_MODULE_1__.isTrunk)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(spec, 'branch')), context))
            set('push', 'Updatecli', spec, 'branch');
    }
    if ((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(root, 'apiVersion'))?.startsWith('kargo.akuity.io/')) {
        (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.walk)(root, (step) => {
            const uses = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(step, 'uses'));
            if (uses === 'git-merge-pr')
                set('merge', 'Kargo', step, 'uses');
            if (uses === 'git-push' && (0,_rules_branches_js__WEBPACK_IMPORTED_MODULE_1__.isTrunk)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(step, 'config', 'targetBranch')), context))
                set('push', 'Kargo', step, 'uses');
        });
    }
    if ((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(root, 'kind')) === 'ImageUpdateAutomation') {
        const git = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(root, 'spec', 'git');
        const target = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(git, 'push') ?? (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(git, 'checkout', 'ref');
        if ((0,_rules_branches_js__WEBPACK_IMPORTED_MODULE_1__.isTrunk)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(target, 'branch')), context))
            set('push', 'Flux', target, 'branch');
    }
    const annotations = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(root, 'metadata', 'annotations');
    const updater = new Map([...(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.entriesOf)(annotations)].map(([key, value]) => [
        key.replace('argocd-image-updater.argoproj.io/', ':'),
        (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)(value),
    ]));
    const branch = updater.get(':git-branch')?.split(':').at(-1) ?? (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(root, 'spec', 'source', 'targetRevision'));
    if (updater.get(':write-back-method')?.startsWith('git') && (branch === 'HEAD' || (0,_rules_branches_js__WEBPACK_IMPORTED_MODULE_1__.isTrunk)(branch, context)))
        set('push', 'Argo CD Image Updater', annotations, 'argocd-image-updater.argoproj.io/write-back-method');
}
/** Kodiak merges once it has a configuration: pull requests with its label, or all that pass. */
function readKodiak(source) {
    const contents = (0,_document_js__WEBPACK_IMPORTED_MODULE_4__.emptyContents)();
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

/***/ "./src/jobs/assert-no-merge-call/documents/contents.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  contentsOf: () => (/* binding */ contentsOf)
});

// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/documents/bots.ts
var bots = __webpack_require__("./src/jobs/assert-no-merge-call/documents/bots.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/documents/document.ts
var documents_document = __webpack_require__("./src/jobs/assert-no-merge-call/documents/document.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/model/value.ts
var model_value = __webpack_require__("./src/jobs/assert-no-merge-call/model/value.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/documents/atlantis.ts
var atlantis = __webpack_require__("./src/jobs/assert-no-merge-call/documents/atlantis.ts");
;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/documents/recipes.ts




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
    const contents = (0,documents_document.emptyContents)();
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
                ? (0,model_value.placeholder)(name)
                : value;
        });
    }
    return text.replaceAll('$(shell ', '$(');
}
/** The `RUN`, `CMD` and `ENTRYPOINT` instructions of a Dockerfile. */
function readDockerfile(source) {
    const contents = (0,documents_document.emptyContents)();
    for (const site of (0,atlantis.atlantisAssignments)(source))
        contents.operations.push({ operation: atlantis.ATLANTIS_MERGES, site });
    for (const { line, start } of logicalLines(source)) {
        const lead = /^[ \t]*(RUN|CMD|ENTRYPOINT) +(--\S+ +){0,9}/i.exec(line)?.[0];
        if (lead === undefined)
            continue;
        const rest = line.slice(lead.length);
        const words = rest.startsWith('[')
            ? rest.match(/"[^"]*"/g)?.map((word) => (0,phrases.shellWord)(word.slice(1, -1)))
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

;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/documents/contents.ts



/** The contents of a file, with those of the files that it holds as text. */
async function contentsOf(path, kind, source, context, prefilter) {
    const contents = await ownContents(path, kind, source, context, prefilter);
    for (const { path, kind, text, locate } of contents.files) {
        if (!prefilter.mayHaveFinding(text))
            continue;
        const { programs, operations } = await contentsOf(path, kind, text, context, prefilter);
        for (const program of programs)
            contents.programs.push({ ...program, locate: (offset) => locate(program.locate(offset)) });
        for (const { operation, site } of operations)
            contents.operations.push({ operation, site: { start: locate(site.start), end: locate(site.end - 1) + 1 } });
    }
    return contents;
}
async function ownContents(path, kind, source, context, prefilter) {
    const json = () => Promise.all(/* import() */[__webpack_require__.e("src/jobs/assert-no-merge-call/languages"), __webpack_require__.e("src/jobs/assert-no-merge-call/documents"), __webpack_require__.e("packages/@babel/parser")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/assert-no-merge-call/documents/json.ts"));
    switch (kind) {
        case 'yaml':
            return (await Promise.all(/* import() */[__webpack_require__.e("src/jobs/assert-no-merge-call/documents"), __webpack_require__.e("src/jobs/assert-no-merge-call/workflow-run")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/assert-no-merge-call/documents/yaml.ts"))).readYaml(path, source, context, prefilter);
        case 'terraform':
            return (await Promise.all(/* import() */[__webpack_require__.e("src/tools/terraform"), __webpack_require__.e("src/jobs/assert-no-merge-call/documents")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/assert-no-merge-call/documents/terraform.ts"))).readTerraform(path, source);
        case 'package':
            return (await json()).readPackage(source);
        case 'renovate':
            return (await json()).readRenovate(source);
        case 'kodiak':
            return (0,bots.readKodiak)(source);
        case 'make':
            return readMakefile(source);
        case 'dockerfile':
            return readDockerfile(source);
        default: {
            const isRenovate = /(^|\/)\.?renovate([.-]config|rc|\/config)?\.[cm]?js$/.test(path);
            const contents = isRenovate ? (await json()).readRenovateScript(source) : (0,documents_document.emptyContents)();
            return { ...contents, programs: [{ language: kind, text: source, locate: (offset) => offset }] };
        }
    }
}


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/documents/document.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   emptyContents: () => (/* binding */ emptyContents)
/* harmony export */ });
const emptyContents = () => ({ programs: [], operations: [], remotes: [], files: [], jobs: [] });


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/documents/json.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   elementsOf: () => (/* binding */ elementsOf),
/* harmony export */   keyOf: () => (/* binding */ keyOf),
/* harmony export */   propertiesOf: () => (/* binding */ propertiesOf),
/* harmony export */   readPackage: () => (/* binding */ readPackage),
/* harmony export */   readRenovate: () => (/* binding */ readRenovate),
/* harmony export */   readRenovateScript: () => (/* binding */ readRenovateScript),
/* harmony export */   renovateObjectOf: () => (/* binding */ renovateObjectOf),
/* harmony export */   valueOf: () => (/* binding */ valueOf)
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
    const object = renovateObjectOf(source);
    return object === undefined ? (0,_document_js__WEBPACK_IMPORTED_MODULE_2__.emptyContents)() : readRenovate(object);
}
/** The object that a script exports, at the offset that it has there. */
function renovateObjectOf(source) {
    const start = /(module\.exports *=|export default) *(?=\{)/.exec(source);
    if (!start)
        return undefined;
    const end = start.index + start[0].length;
    return ' '.repeat(end) + source.slice(end, source.lastIndexOf('}') + 1);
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

/***/ "./src/jobs/assert-no-merge-call/documents/terraform.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readTerraform: () => (/* binding */ readTerraform)
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _tools_terraform_hcl_body_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tools/terraform/hcl/body.ts");
/* harmony import */ var _tools_terraform_hcl_expression_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/terraform/hcl/expression.ts");
/* harmony import */ var _tools_terraform_hcl_scan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/terraform/hcl/scan.ts");
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/jobs/assert-no-merge-call/model/value.ts");
/* harmony import */ var _operations_command_line_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/jobs/assert-no-merge-call/operations/command-line.ts");
/* harmony import */ var _atlantis_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/jobs/assert-no-merge-call/documents/atlantis.ts");
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/jobs/assert-no-merge-call/documents/document.ts");








const MAX_STEPS = 2000;
const MAX_CHARACTERS = 100_000;
/** The commands of `local-exec` provisioners, with the file's locals and defaults filled in, and Atlantis's variable. */
function readTerraform(path, source) {
    const isJson = path.endsWith('.json');
    const scan = isJson ? undefined : (0,_tools_terraform_hcl_scan_js__WEBPACK_IMPORTED_MODULE_2__.scanHcl)(source);
    const { attributes, problem } = scan ? { ...scan, attributes: (0,_tools_terraform_hcl_body_js__WEBPACK_IMPORTED_MODULE_0__.attributesOf)(scan.tokens) } : (0,_tools_terraform_hcl_body_js__WEBPACK_IMPORTED_MODULE_0__.attributesOfJson)(source);
    const contents = { ...(0,_document_js__WEBPACK_IMPORTED_MODULE_6__.emptyContents)(), parseErrorAt: problem?.offset };
    const values = new Map();
    for (const { blocks, name, value } of attributes) {
        const [type, label] = blocks.length === 1 ? (blocks[0] ?? []) : [];
        if (type === 'locals')
            values.set(`local.${name}`, value);
        if (type === 'variable' && name === 'default')
            values.set(`var.${label}`, value);
    }
    const textOf = (expression) => spell(expression, values, { steps: 0 });
    for (const command of attributes) {
        if (command.name !== 'command' || command.blocks.at(-1)?.join(' ') !== 'provisioner local-exec')
            continue;
        const isBeside = ({ blocks }) => isJson ? blocks.join() === command.blocks.join() : blocks === command.blocks;
        const beside = (name) => attributes.filter((each) => each.name === name && isBeside(each)).map(({ value }) => (0,_tools_terraform_hcl_expression_js__WEBPACK_IMPORTED_MODULE_1__.parseExpression)(value));
        const interpreter = beside('interpreter')
            .flatMap((each) => (each.type === 'list' ? each.parts : [each]))
            .map(textOf);
        const language = interpreter.map((word) => (0,_operations_command_line_js__WEBPACK_IMPORTED_MODULE_4__.interpreterLanguage)((0,_operations_command_line_js__WEBPACK_IMPORTED_MODULE_4__.programOf)(word))).find(Boolean);
        const variables = beside('environment').flatMap((each) => (each.type === 'object' ? [...each.members] : []));
        const environment = new Map(variables.map(([name, value]) => [name, textOf(value)]));
        const expression = (0,_tools_terraform_hcl_expression_js__WEBPACK_IMPORTED_MODULE_1__.parseExpression)(withoutDirectives(command.value));
        for (const option of expression.type === 'either' ? [expression.whenTrue, expression.whenFalse] : [expression]) {
            const script = dedent(textOf(option));
            const isArgument = !language && interpreter.length > 1 && interpreter.at(-1) !== '-c';
            const text = isArgument ? [...interpreter, script].map(_text_phrases_js__WEBPACK_IMPORTED_MODULE_7__.shellWord).join(' ') : script;
            const start = isJson ? Math.max(source.indexOf('"local-exec"'), 0) : (command.value[0]?.offset ?? command.offset);
            contents.programs.push({
                language: language ?? 'shell',
                text,
                environment,
                locate: locator(source, start, text),
            });
        }
    }
    const assigned = new RegExp(`${_atlantis_js__WEBPACK_IMPORTED_MODULE_5__.ATLANTIS_VARIABLE}"?(?:\\s*[=:]|,?\\s*"?value"?\\s*[=:])\\s*"?(\\w+)"?`, 'g');
    for (const { index, 0: written, 1: value } of source.matchAll(assigned)) {
        if ((0,_atlantis_js__WEBPACK_IMPORTED_MODULE_5__.isOn)(value) &&
            /^([^#]*[{,])?\s*("?name"?\s*[=:]\s*)?"?$/.test(source.slice(source.lastIndexOf('\n', index) + 1, index)))
            contents.operations.push({ operation: _atlantis_js__WEBPACK_IMPORTED_MODULE_5__.ATLANTIS_MERGES, site: { start: index, end: index + written.length } });
    }
    return contents;
}
/** The text of an expression, with a placeholder for each part that the file does not determine. */
function spell(expression, values, used) {
    if (++used.steps > MAX_STEPS)
        return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__.placeholder)('');
    const inner = (part) => spell(part, values, used);
    const joined = (parts, separator) => parts.map(inner).join(separator.slice(0, 20)).slice(0, MAX_CHARACTERS);
    switch (expression.type) {
        case 'text':
            return expression.text;
        case 'concat':
            return joined(expression.parts, '');
        case 'either':
            return inner(expression.whenTrue);
        case 'member':
            return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__.placeholder)(expression.key.type === 'text' ? expression.key.text : '');
        case 'name': {
            const value = values.get(expression.name);
            const others = new Map([...values].filter(([name]) => name !== expression.name));
            return value ? spell((0,_tools_terraform_hcl_expression_js__WEBPACK_IMPORTED_MODULE_1__.parseExpression)(withoutDirectives(value)), others, used) : (0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__.placeholder)(expression.name);
        }
        case 'call': {
            const [first, ...rest] = expression.args;
            if (first && /^(trimspace|chomp|tostring|(non)?sensitive)$/.test(expression.name))
                return inner(first);
            if (first && expression.name === 'join' && rest[0]?.type === 'list')
                return joined(rest[0].parts, inner(first));
            if (first && expression.name === 'format')
                return inner(first).replace(/%[sdvq]/g, () => inner(rest.shift() ?? { type: 'unknown' }));
            return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__.placeholder)(expression.name);
        }
        default:
            return (0,_model_value_js__WEBPACK_IMPORTED_MODULE_3__.placeholder)('');
    }
}
/** What stands inside `%{ if }` or `%{ for }` may run, so it is kept. */
function withoutDirectives(tokens) {
    return tokens.map((token) => token.type === 'template'
        ? { ...token, parts: token.parts.filter((part) => typeof part === 'string' || part.open !== '%{') }
        : token);
}
function dedent(text) {
    const indent = /^[ \t]*(?=\S)/m.exec(text)?.[0] ?? '';
    return text.replace(/^[ \t]+/gm, (blanks) => blanks.slice(indent.length));
}
/** A heredoc keeps its line breaks. Any other command is placed where it starts. */
function locator(source, start, text) {
    if (!source.startsWith('<<', start))
        return () => start;
    return (offset) => text
        .slice(0, offset)
        .split('\n')
        .reduce((at) => source.indexOf('\n', at) + 1 || at, start);
}


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/documents/workflow.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readWorkflow: () => (/* binding */ readWorkflow)
/* harmony export */ });
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/jobs/assert-no-merge-call/model/value.ts");
/* harmony import */ var _operations_command_line_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/jobs/assert-no-merge-call/operations/command-line.ts");
/* harmony import */ var _operations_mutations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/jobs/assert-no-merge-call/operations/mutations.ts");
/* harmony import */ var _operations_pushing_actions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/jobs/assert-no-merge-call/operations/pushing-actions.ts");
/* harmony import */ var _operations_requests_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/jobs/assert-no-merge-call/operations/requests.ts");
/* harmony import */ var _workflow_run_triggers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/jobs/assert-no-merge-call/workflow-run/triggers.ts");
/* harmony import */ var _yaml_scripts_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/jobs/assert-no-merge-call/documents/yaml-scripts.ts");








/** Reads a GitHub workflow or composite action. Returns false for any other document. `called` are a caller's runs. */
function readWorkflow(source, root, context, contents, called) {
    const composite = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_7__.valueAt)(root, 'runs');
    const jobs = [...(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_7__.entriesOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_7__.valueAt)(root, 'jobs')).values()];
    const isWorkflow = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_7__.valueAt)(root, 'on') !== undefined ||
        jobs.some((job) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_7__.valueAt)(job, 'runs-on') ??
            [job, ...(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_7__.itemsOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_7__.valueAt)(job, 'steps'))].some((step) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_7__.valueAt)(step, 'uses') ?? (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_7__.valueAt)(step, 'shell')));
    if (!(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_7__.valueAt)(composite, 'using') && !(isWorkflow && jobs.length > 0))
        return false;
    // A step that several jobs share by an alias is read once.
    const read = new Map();
    for (const job of composite ? [composite] : jobs) {
        const nodes = [job, ...(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_7__.itemsOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_7__.valueAt)(job, 'steps'))];
        for (const step of nodes)
            if (!read.has(step))
                read.set(step, readStep(source, root, job, step, contents));
        if (!called && (composite || !nodes.some((step) => read.get(step)?.some(mayPush))))
            continue;
        const jobRuns = (called ?? (0,_workflow_run_triggers_js__WEBPACK_IMPORTED_MODULE_5__.runsOnDefaultBranch)(root, context)).filter((run) => (0,_workflow_run_triggers_js__WEBPACK_IMPORTED_MODULE_5__.jobTakesPart)(job, root, run));
        const steps = nodes.flatMap((step) => {
            const runs = jobRuns.filter((run) => (0,_workflow_run_triggers_js__WEBPACK_IMPORTED_MODULE_5__.takesPart)(step, run));
            const directory = (0,_yaml_scripts_js__WEBPACK_IMPORTED_MODULE_6__.withPlaceholders)(runSetting(root, job, step, 'working-directory') ?? '.');
            return (read.get(step) ?? []).map((part) => 'action' in part ? { ...part, runs } : { program: part, directory, runs });
        });
        contents.jobs.push(steps);
    }
    return true;
}
const MAY_RUN_A_FILE = /sh\b|\.ps1\b|\//;
const mayPush = (part) => 'action' in part
    ? part.local !== undefined || (0,_operations_pushing_actions_js__WEBPACK_IMPORTED_MODULE_3__.pushOfAction)(part.action) !== undefined
    : (/git\b/.test(part.text) && /\bpush\b/.test(part.text)) || MAY_RUN_A_FILE.test(part.text);
const runSetting = (root, job, step, key) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_7__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_7__.valueAt)(step, key) ?? (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_7__.valueAt)(job, 'defaults', 'run', key) ?? (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_7__.valueAt)(root, 'defaults', 'run', key));
/** Adds a step to `contents`, and returns its action and its scripts. */
function readStep(source, root, job, step, contents) {
    const environment = (0,_yaml_scripts_js__WEBPACK_IMPORTED_MODULE_6__.variablesOf)(...[root, job, step].map((level) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_7__.valueAt)(level, 'env')));
    const onWindows = /windows/i.test((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_7__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_7__.valueAt)(job, 'runs-on')) ?? '');
    const shell = runSetting(root, job, step, 'shell')?.split(' ')[0] ?? (onWindows ? 'pwsh' : 'sh');
    const programs = [];
    const add = (node, language) => {
        if (node?.type === 'scalar')
            programs.push((0,_yaml_scripts_js__WEBPACK_IMPORTED_MODULE_6__.programOfScalars)(source, [node], language, environment));
    };
    add((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_7__.valueAt)(step, 'run'), (0,_operations_command_line_js__WEBPACK_IMPORTED_MODULE_1__.interpreterLanguage)((0,_operations_command_line_js__WEBPACK_IMPORTED_MODULE_1__.programOf)(shell)) ?? 'shell');
    const use = readUse(step, environment, contents, add);
    contents.programs.push(...programs);
    return use ? [use, ...programs] : programs;
}
function readUse(step, environment, contents, add) {
    const uses = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_7__.valueAt)(step, 'uses');
    if (uses?.type !== 'scalar')
        return undefined;
    const name = uses.text.trim().replace(/@.*/s, '').toLowerCase();
    if (!name.startsWith('./'))
        contents.remotes.push({ kind: 'remote-action', name });
    const given = [...(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_7__.entriesOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_7__.valueAt)(step, 'with'))];
    const resolve = (text) => (0,_yaml_scripts_js__WEBPACK_IMPORTED_MODULE_6__.withPlaceholders)(text.replace(/\$\{\{ *env\.(\w+) *\}\}/g, (whole, key) => environment.get(key) ?? whole)).trim();
    const inputs = new Map(given.map(([key, value]) => [key.toLowerCase(), resolve((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_7__.textOf)(value) ?? '')]));
    const report = (operations, site) => {
        for (const operation of operations)
            contents.operations.push({ operation, site });
    };
    const action = { kind: 'action', name, inputs };
    report([action], uses);
    const data = [
        { kind: 'map', entries: new Map([...inputs].map(([key, text]) => [key, (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__.textValue)(text)])) },
        ...['data', 'body', 'variables'].map((key) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__.textValue)(inputs.get(key) ?? '')),
    ];
    for (const [key, node] of given) {
        const text = inputs.get(key.toLowerCase()) ?? '';
        if (key === 'route')
            report((0,_operations_requests_js__WEBPACK_IMPORTED_MODULE_4__.request)(text, 'GET', data), node);
        else if (key === 'url' && /request|http|curl|webhook/.test(name))
            report((0,_operations_requests_js__WEBPACK_IMPORTED_MODULE_4__.request)(text, inputs.get('method') ?? 'POST', data), node);
        else if (key === 'query' || key === 'data')
            report((0,_operations_mutations_js__WEBPACK_IMPORTED_MODULE_2__.mutationsIn)(text, data), node);
        else if (key === 'script' && /github-script/.test(name))
            add(node, 'javascript');
        else if (/^(script|command|run|cmd|inlineScript|runCmd)$/.test(key))
            add(node, 'shell');
    }
    return { action, site: uses, local: name.startsWith('./') ? uses.text.trim() : undefined };
}


/***/ }),

/***/ "./src/jobs/assert-no-merge-call/documents/yaml-scripts.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   embeddedFile: () => (/* binding */ embeddedFile),
/* harmony export */   programOfScalars: () => (/* binding */ programOfScalars),
/* harmony export */   scalarsOf: () => (/* binding */ scalarsOf),
/* harmony export */   siteOfEntry: () => (/* binding */ siteOfEntry),
/* harmony export */   variablesOf: () => (/* binding */ variablesOf),
/* harmony export */   withPlaceholders: () => (/* binding */ withPlaceholders)
/* harmony export */ });
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _model_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/jobs/assert-no-merge-call/model/value.ts");


/** Replaces each `${{ … }}` or `{{ … }}` with a placeholder of the same length, so that offsets stay valid. */
function withPlaceholders(text, language) {
    const pattern = language === 'shell' ? /\$?\{\{((?:[^{}]|\{\d\}){1,2000})\}\}/g : /\$\{\{((?:[^{}]|\{\d\}){1,2000})\}\}/g;
    return text.replace(pattern, (whole, inside) => (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__.placeholder)(`${whole.startsWith('$') ? '__' : '_'}${inside}_`));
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
function embeddedFile(source, path, kind, scalar) {
    return { path, kind, text: scalar.text, locate: (offset) => offsetInFile(source, scalar, offset) };
}
/** Where a key is written, with its value if that is a scalar. */
function siteOfEntry(parent, key) {
    const pair = parent?.type === 'map' ? parent.pairs.find((each) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_1__.textOf)(each.key) === key) : undefined;
    if (!pair)
        return (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_1__.valueAt)(parent, key);
    return { start: pair.start, end: pair.value.type === 'scalar' ? pair.value.end : pair.key.end };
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
    for (const [name, value] of nodes.flatMap((node) => [...(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_1__.entriesOf)(node)]))
        if (value.type === 'scalar')
            variables.set(name, withPlaceholders(value.text).replace(/\$\{?(\w+)\}?/g, (_, other) => variables.get(other)?.slice(0, 500) ?? (0,_model_value_js__WEBPACK_IMPORTED_MODULE_0__.placeholder)(other)));
    return variables;
}
/** The texts of a scalar or of lists in lists. Each is taken once, however often it is aliased. */
function scalarsOf(node) {
    const [scalars, seen, pending] = [[], new Set(), [node]];
    while (pending.length > 0) {
        const next = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_1__.dealias)(pending.pop());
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
var node = __webpack_require__("./src/yaml/node.ts");
// EXTERNAL MODULE: ./src/yaml/parse.ts + 4 modules
var parse = __webpack_require__("./src/yaml/parse.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/documents/atlantis.ts
var atlantis = __webpack_require__("./src/jobs/assert-no-merge-call/documents/atlantis.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/documents/bots.ts
var bots = __webpack_require__("./src/jobs/assert-no-merge-call/documents/bots.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/file-kinds.ts
var file_kinds = __webpack_require__("./src/jobs/assert-no-merge-call/file-kinds.ts");
// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/documents/yaml-scripts.ts
var yaml_scripts = __webpack_require__("./src/jobs/assert-no-merge-call/documents/yaml-scripts.ts");
;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/documents/config-maps.ts



/** Takes each key of a ConfigMap for a file of that name, also where a list or a chart's values hold the ConfigMap. */
function readConfigMaps(source, root, contents) {
    if (!/ConfigMap|configMaps/.test(source))
        return;
    (0,node.walk)(root, (map) => {
        if (map.type !== 'map')
            return;
        const configMaps = (0,node.textOf)((0,node.valueAt)(map, 'kind')) === 'ConfigMap' ? [map] : (0,node.entriesOf)((0,node.valueAt)(map, 'configMaps')).values();
        for (const configMap of configMaps) {
            for (const [key, value] of (0,node.entriesOf)((0,node.valueAt)(configMap, 'data'))) {
                if (value.type !== 'scalar')
                    continue;
                const kind = (0,file_kinds.kindOfScript)(key, value.text.trimStart()) ?? (0,file_kinds.kindOfPath)(key);
                // The ConfigMap's name stands for a directory, which tells whose `config.yaml` this is.
                const path = `${(0,node.textOf)((0,node.valueAt)(configMap, 'metadata', 'name')) ?? ''}/${key}`;
                if (kind && kind !== 'script')
                    contents.files.push((0,yaml_scripts.embeddedFile)(source, path, kind, value));
            }
        }
    });
}

// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/documents/document.ts
var documents_document = __webpack_require__("./src/jobs/assert-no-merge-call/documents/document.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/documents/pipeline.ts




const SCRIPT_KEY = /^((before_|after_|pre_get_sources_)?script|run|cmds?|commands?|bash|pwsh|powershell)$/;
/** Reads the scripts of GitLab CI, and of what is written like it: other CI systems, Taskfiles and containers. */
function readPipeline(source, root, contents) {
    const shared = (0,yaml_scripts.variablesOf)((0,node.valueAt)(root, 'variables'));
    // trunkguard's own configuration lists commands that it does not run.
    const seen = new Set([(0,node.valueAt)(root, 'guard', 'forbid', 'commands')]);
    const isNew = (node) => seen.size < seen.add(node).size;
    (0,node.walk)(root, (map) => {
        if (map.type !== 'map')
            return;
        const command = (0,node.valueAt)(map, 'command');
        const isContainer = [command?.type === 'list', (0,node.valueAt)(map, 'image'), (0,node.valueAt)(map, 'args')].filter(Boolean).length > 1;
        if (isContainer)
            readContainer(source, map, contents);
        // A template may choose between the values of a repeated key, so all of them are read.
        const written = map.pairs.map(({ key, value }) => [(0,node.textOf)(key) ?? '', (0,node.dealias)(value) ?? value]);
        for (const [key, value] of [...(0,node.entriesOf)(map), ...written]) {
            if (!SCRIPT_KEY.test(key) || (isContainer && key === 'command') || !isNew(value))
                continue;
            const scalars = (0,yaml_scripts.scalarsOf)(value);
            const references = value.type === 'list' ? [value, ...value.items].filter((item) => item.tag === '!reference') : [];
            for (const reference of references)
                scalars.push(...(0,yaml_scripts.scalarsOf)((0,node.valueAt)(root, ...(0,yaml_scripts.scalarsOf)(reference).map(({ text }) => text))));
            const [first] = scalars;
            if (!first)
                continue;
            const named = (0,file_kinds.kindOfScript)('', first.text);
            const local = (0,yaml_scripts.variablesOf)((0,node.valueAt)(map, 'variables'));
            const language = /^p/.test(key) && key !== 'pre_get_sources_script' ? 'powershell' : (named ?? 'shell');
            contents.programs.push((0,yaml_scripts.programOfScalars)(source, scalars, language, local.size > 0 ? new Map([...shared, ...local]) : shared));
        }
    });
    const include = (0,node.valueAt)(root, 'include');
    for (const item of include?.type === 'list' ? include.items : include ? [include] : []) {
        const name = ['remote', 'project', 'template', 'component'].map((key) => (0,node.textOf)((0,node.valueAt)(item, key))).find(Boolean) ??
            /^https?:.*/.exec((0,node.textOf)(item) ?? '')?.[0];
        if (name)
            contents.remotes.push({ kind: 'remote-include', name });
    }
}
/** A container's `command` and `args` are the words of one command, whose last may be a shell's script. */
function readContainer(source, container, contents) {
    const words = [...(0,yaml_scripts.scalarsOf)((0,node.valueAt)(container, 'command')), ...(0,yaml_scripts.scalarsOf)((0,node.valueAt)(container, 'args'))];
    const [program] = words;
    if (!program)
        return;
    const option = words.findIndex(({ text }, at) => /^-[a-z]*c$/.test(text) && (at === 0 || /sh$/.test(program.text)));
    if (option !== -1)
        return void contents.programs.push((0,yaml_scripts.programOfScalars)(source, words.slice(option + 1, option + 2), 'shell'));
    const text = words.map((word) => (0,phrases.shellWord)((0,yaml_scripts.withPlaceholders)(word.text, 'shell'))).join(' ');
    contents.programs.push({ language: 'shell', text, locate: () => program.start });
}

// EXTERNAL MODULE: ./src/jobs/assert-no-merge-call/documents/workflow.ts
var workflow = __webpack_require__("./src/jobs/assert-no-merge-call/documents/workflow.ts");
;// CONCATENATED MODULE: ./src/jobs/assert-no-merge-call/documents/yaml.ts









/** What makes a document that does not parse, such as a chart's template, worth a warning. */
const RUNS_TOOLS = /\b(gh|glab|hub) +(pr|mr|api)\b|\bgit +push|\/merge\b|\.merge\(|^ *(- )?uses:|^pull_request_rules:/m;
function readYaml(path, source, context, prefilter) {
    const contents = (0,documents_document.emptyContents)();
    const readSettings = (root) => {
        readConfigMaps(source, root, contents);
        (0,atlantis.readAtlantis)(path, source, root, contents);
        (0,bots.readBotSettings)(path, root, context, contents);
    };
    for (const { root, problem, start, end } of relevantDocuments(source, prefilter)) {
        const text = source.slice(start, end);
        // A Secret's values must not be shown.
        const isSecret = root ? (0,node.textOf)((0,node.valueAt)(root, 'kind')) === 'Secret' : /^kind: *["']?Secret\b/m.test(text);
        const template = problem && !isSecret ? parseTemplate(text, start) : undefined;
        if (template)
            readSettings(template);
        if (template && (0,node.textOf)((0,node.valueAt)(template, 'kind')) === 'ConfigMap')
            readPipeline(source, template, contents);
        else if (problem && RUNS_TOOLS.test(text)) {
            contents.parseErrorAt ??= problem.offset;
            if (!isSecret)
                contents.programs.push(asLines(text, start));
        }
        if (!root || isSecret || (0,workflow.readWorkflow)(source, root, context, contents))
            continue;
        readPipeline(source, root, contents);
        readSettings(root);
    }
    return contents;
}
/** Parses a Go template of a ConfigMap or of a bot's settings without its actions. Offsets stay those of the file. */
function parseTemplate(text, start) {
    if (!text.includes('{{') || !/^kind: *["']?ConfigMap\b|automerge|^(actions|pullrequests|scms):/im.test(text))
        return undefined;
    const plain = text
        .replace(/^[ \t]*(\{\{(?:(?!\}\})[^]){1,2000}\}\}[ \t]*)+(?=\r?$)/gm, (actions) => actions.replace(/[^\r\n]/g, ' '))
        .replace(/(?<=:) +\{\{.*\bnindent\b.*\}\}/g, (action) => ' '.repeat(action.length));
    return (0,parse.parseDocuments)(`${' '.repeat(start).replace(/ $/, '\n')}${(0,yaml_scripts.withPlaceholders)(plain, 'shell')}`)[0]?.root;
}
/** An entry at the top level, with all the lines below its key. */
const TOP_LEVEL_ENTRY = /^\w[\w.-]*:(?:[ \t].*)?\r?\n(?:(?:[ \t#].*|-(?:[ \t].*)?)?\r?\n){1,5000}(?=[^\s#-]|---|(?![^]))/gm;
/** Entries that are parsed even without a keyword: the keys that the readers use, scripts, anchors and aliases. */
const ALWAYS_PARSED_ENTRY = /^(kind|apiVersion|metadata|spec|on|jobs|runs|env|defaults|variables|include|extends|queue_rules)\b|\b(\w*script|run|cmds?|commands?|args|bash|pwsh|powershell)["']? *:|[&*]\w/;
/** The documents, parsed without their top-level entries of plain data, which are the bulk of a file of values. */
function relevantDocuments(source, prefilter) {
    // Atlantis's files are known by their other keys.
    if (source.includes('!reference') || /^automerge:/m.test(source))
        return (0,parse.parseDocuments)(source);
    const relevant = source.replace(TOP_LEVEL_ENTRY, (entry) => ALWAYS_PARSED_ENTRY.test(entry) || prefilter.hasKeyword(entry) ? entry : `${'#'.padEnd(entry.length - 1)}\n`);
    const documents = (0,parse.parseDocuments)(relevant);
    return relevant !== source && documents.some(({ problem }) => problem) ? (0,parse.parseDocuments)(source) : documents;
}
/** Reads YAML that does not parse as a shell script, blanking list dashes and keys such as `run:`. */
function asLines(written, start) {
    const text = (0,yaml_scripts.withPlaceholders)(written, 'shell').replace(/^[ \t]*(- +)?((run|script|command|cmd): +)?/gm, (lead) => ' '.repeat(lead.length));
    return { language: 'shell', text, written, locate: (offset) => start + offset };
}


/***/ })

};
