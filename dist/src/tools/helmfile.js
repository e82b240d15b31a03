export const id = "src/tools/helmfile";
export const ids = ["src/tools/helmfile"];
export const modules = {

/***/ "./src/tools/helmfile/environments.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   environmentsOf: () => (/* binding */ environmentsOf)
/* harmony export */ });
/* harmony import */ var _text_multimap_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/text/multimap.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _evaluation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tools/helmfile/evaluation.ts");
/* harmony import */ var _scope_environment_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/helmfile/scope/environment-files.ts");
/* harmony import */ var _scope_references_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/helmfile/scope/references.ts");
/* harmony import */ var _state_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tools/helmfile/state/files.ts");
/* harmony import */ var _state_load_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/tools/helmfile/state/load.ts");







/** `default` is in use for a file that declares it, or declares none. A sole file that is not loaded fails as a whole. */
async function environmentsOf(context, path) {
    const states = (0,_state_files_js__WEBPACK_IMPORTED_MODULE_3__.stateFilesOf)(context.tree, path);
    const [files, unloaded] = [new Map(), []];
    for (const file of states) {
        const [evaluation, declared] = [new _evaluation_js__WEBPACK_IMPORTED_MODULE_0__.Evaluation(context), new Set()];
        const state = await evaluation.attempt(() => (0,_state_load_js__WEBPACK_IMPORTED_MODULE_4__.loadState)(evaluation, { file, environment: _state_files_js__WEBPACK_IMPORTED_MODULE_3__.DEFAULT_ENVIRONMENT, declared }));
        if (state instanceof _evaluation_js__WEBPACK_IMPORTED_MODULE_0__.Stop && declared.size === 0) {
            if (states.length === 1)
                return evaluation.explain(state);
            unloaded.push(file);
        }
        const named = declared.has(_state_files_js__WEBPACK_IMPORTED_MODULE_3__.DEFAULT_ENVIRONMENT) ? await namesInUse(evaluation, (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_5__.parentOf)(file)) : [];
        if (named.length > 0 && state instanceof _evaluation_js__WEBPACK_IMPORTED_MODULE_0__.Stop)
            declared.delete(_state_files_js__WEBPACK_IMPORTED_MODULE_3__.DEFAULT_ENVIRONMENT);
        for (const name of named)
            declared.add(name);
        for (const name of declared.size > 0 ? declared : [_state_files_js__WEBPACK_IMPORTED_MODULE_3__.DEFAULT_ENVIRONMENT])
            (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_6__.append)(files, name, file);
    }
    return { files, unloaded };
}
async function namesInUse({ tree, files }, directory) {
    for (const file of [...files].filter((each) => (0,_state_files_js__WEBPACK_IMPORTED_MODULE_3__.isStateName)(each) && each.endsWith('.gotmpl'))) {
        const facts = (0,_scope_references_js__WEBPACK_IMPORTED_MODULE_2__.readState)((await tree.read(file)) ?? Buffer.alloc(0));
        const names = (0,_scope_environment_files_js__WEBPACK_IMPORTED_MODULE_1__.namedByFiles)(facts, directory, tree, (path) => files.has(path));
        if (names)
            return names;
    }
    return [];
}


/***/ }),

/***/ "./src/tools/helmfile/evaluation.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Evaluation: () => (/* binding */ Evaluation),
/* harmony export */   LACKS: () => (/* binding */ LACKS),
/* harmony export */   Stop: () => (/* binding */ Stop),
/* harmony export */   isRemote: () => (/* binding */ isRemote)
/* harmony export */ });
/* harmony import */ var _deployment_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/failure.ts");
/* harmony import */ var _deployment_go_glob_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/deployment/go-glob.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_symlinks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tree/symlinks.ts");




const REMOTE = 'it needs a remote file, which is never fetched for a helmfile';
const always = () => true;
/** Values that are missing whole can cause anything but a template that does not parse. */
const byAbsence = (failure) => !/unknown function|parse error|action that is not closed/.test(failure);
/** A placeholder starts with a dollar sign. */
const byValue = (failure) => byAbsence(failure) && !/no entry for key|^The file [^$:]* does not exist/.test(failure);
const LACKS = {
    hook: {
        clause: 'it has a prepare hook, which is never run',
        mayCause: (failure) => /does not exist|has no Chart\.yaml|execution error|nil pointer|schema/.test(failure),
    },
    command: { clause: 'it needs the output of a command, which is never run', mayCause: byAbsence },
    variable: { clause: "it needs a variable of the pipeline's", mayCause: byValue },
    lookup: { clause: 'it needs a value from a secret store or the network', mayCause: byValue },
    secrets: { clause: 'it needs encrypted secrets', mayCause: byAbsence },
    releaseSecrets: { clause: 'it needs encrypted secrets', mayCause: byValue },
    base: { clause: REMOTE, mayCause: byAbsence },
    hcl: { clause: 'it has values in HCL, which are not read', mayCause: byAbsence },
    program: { clause: 'it names a program or arguments for Helm, which are never used', mayCause: byValue },
    patches: { clause: "it needs helmfile's patches or added dependencies, which are not applied", mayCause: byValue },
};
/** Ends an evaluation. */
class Stop extends Error {
    outcome;
    constructor(outcome) {
        super(outcome.failure);
        this.outcome = outcome;
    }
}
function isRemote(reference) {
    return /::|:\/\//.test(reference);
}
/** The only way from a helmfile to files. It keeps what was read and what had to be gone without. */
class Evaluation {
    context;
    tree;
    lacks;
    files;
    /** The files named as `secrets`, which are never used. */
    secrets;
    constructor(context, before) {
        this.context = context;
        this.tree = context.tree;
        this.lacks = new Set(before?.lacks);
        this.files = new Set(before?.files);
        this.secrets = new Set(before?.secrets);
    }
    /** The path of the tree that a reference leads to, whether or not something is there. */
    async locate(directory, reference) {
        if (isRemote(reference))
            throw new Stop({ failure: REMOTE, notRendered: true });
        const written = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.resolvePath)(directory, reference);
        const path = written && (await (0,_tree_symlinks_js__WEBPACK_IMPORTED_MODULE_2__.followSymlinks)(this.tree, written)).path;
        if (path === undefined)
            throw new Stop({ failure: 'it needs a file outside the repository', notRendered: true });
        return path;
    }
    /** The files that a path or a glob names. None is an error, unless `handler` is a `missingFileHandler` that allows it. */
    async expand(directory, reference, handler = 'Error') {
        const path = await this.locate(directory, reference);
        const files = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.isRegularFile)(this.tree, path) ? [path] : (0,_deployment_go_glob_js__WEBPACK_IMPORTED_MODULE_3__.isGlob)(path) ? this.glob(path) : [];
        if (files.length === 0 && handler === 'Error')
            throw this.missing(path);
        return files;
    }
    glob(glob) {
        const { directory, covers = always } = (0,_deployment_go_glob_js__WEBPACK_IMPORTED_MODULE_3__.globArea)(glob.replace(/\*+/g, '*'));
        return (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.pathsUnder)(this.tree, directory).filter(covers);
    }
    async read(path) {
        const real = await this.locate('.', path);
        const bytes = await this.tree.read(real);
        if (!bytes)
            throw this.missing(path);
        this.files.add(real);
        return bytes;
    }
    missing(path) {
        return new Stop({ failure: `The file ${path} does not exist.` });
    }
    async attempt(step) {
        try {
            return await step();
        }
        catch (error) {
            if (error instanceof Stop)
                return error;
            throw error;
        }
    }
    /** Why the evaluation stopped, in words that may be shown. */
    async explain({ outcome }) {
        if (outcome.notRendered)
            return outcome;
        const files = [...this.files];
        const texts = await Promise.all(files.map(async (file) => String(await this.tree.read(file))));
        // Any part of a file that is no template may hold values.
        const inline = texts.flatMap((text) => text.split(/^---$/m)).filter((part) => !part.includes('{{'));
        const failure = await (0,_deployment_failure_js__WEBPACK_IMPORTED_MODULE_0__.showableMessage)(this.tree, outcome.failure, { files, inline });
        return this.judge({ ...outcome, failure });
    }
    /** A render that went without something is only a part of the truth. */
    judge(rendering) {
        const lacks = [...this.lacks];
        if (lacks.length === 0)
            return rendering;
        const failure = [...new Set(lacks.map(({ clause }) => clause))].join('; ');
        if (!('failure' in rendering))
            return { failure, notRendered: true, partial: rendering };
        const mayBeLack = (cause) => lacks.some(({ mayCause }) => mayCause(cause.failure));
        if (!rendering.notRendered)
            return mayBeLack(rendering) ? { failure, notRendered: true } : rendering;
        const { partial, ...rest } = rendering;
        return partial && 'failure' in partial && mayBeLack(partial) ? rest : rendering;
    }
}


/***/ }),

/***/ "./src/tools/helmfile/releases.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findReleases: () => (/* binding */ findReleases)
});

// EXTERNAL MODULE: ./src/text/multimap.ts
var multimap = __webpack_require__("./src/text/multimap.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
// EXTERNAL MODULE: ./src/tools/helmfile/evaluation.ts
var helmfile_evaluation = __webpack_require__("./src/tools/helmfile/evaluation.ts");
// EXTERNAL MODULE: ./src/tree/edited-tree.ts
var edited_tree = __webpack_require__("./src/tree/edited-tree.ts");
// EXTERNAL MODULE: ./src/tools/helm/template.ts + 2 modules
var template = __webpack_require__("./src/tools/helm/template.ts");
// EXTERNAL MODULE: ./src/tools/helm/unfetched.ts
var unfetched = __webpack_require__("./src/tools/helm/unfetched.ts");
// EXTERNAL MODULE: ./src/tree/paths.ts
var paths = __webpack_require__("./src/tree/paths.ts");
// EXTERNAL MODULE: ./src/tools/helmfile/state/schema.ts
var schema = __webpack_require__("./src/tools/helmfile/state/schema.ts");
;// CONCATENATED MODULE: ./src/tools/helmfile/chart.ts




const OCI = /^(?<repository>oci:\/\/.+)\/(?<name>[^/:@]+)(:(?<tag>[^/@]+))?(@(?<digest>.+))?$/;
/** Where the chart of a release is. As for helmfile, a directory beats a repository of the same name. */
async function chartOf(evaluation, { file, directory, spec }, { chart, version: written }) {
    if (!chart)
        throw new helmfile_evaluation.Stop({ failure: 'The release has no chart.', file });
    const { tree } = evaluation;
    const refuse = (failure) => new helmfile_evaluation.Stop({ failure, file, notRendered: true });
    const path = (0,helmfile_evaluation.isRemote)(chart) ? undefined : await evaluation.locate(directory, chart);
    if (path !== undefined && ((0,file_tree.isRegularFile)(tree, path) || tree.kind((0,paths.childOf)(path, 'Chart.yaml'))))
        return { path };
    if (path !== undefined && ((0,file_tree.isDirectory)(tree, path) || tree.kind(path)))
        throw refuse('its chart is a directory without a Chart.yaml, of which helmfile would make one');
    const [alias = '', ...rest] = chart.split('/');
    const { url, oci } = spec.repositories?.findLast(({ name }) => name === alias) ?? {};
    const address = url && ((0,schema.isTrue)(oci) ? `oci://${url.replace(/^oci:\/\/|\/$/g, '')}` : url);
    const version = written === '' ? undefined : written;
    const { repository, name, tag, digest } = OCI.exec([address ?? alias, ...rest].join('/'))?.groups ?? {};
    if (repository && name)
        return { path: directory, remote: { repository, name, version: tag ?? version, digest } };
    if (address)
        return { path: directory, remote: { repository: address, name: rest.join('/'), version } };
    if (path === undefined)
        throw refuse('its chart is at an address that is no chart repository');
    const isLocal = alias.startsWith('.') || rest.length === 0 || (0,file_tree.isDirectory)(tree, (0,paths.childOf)(directory, alias));
    if (isLocal)
        throw new helmfile_evaluation.Stop({ failure: `The chart ${path} does not exist.`, file });
    throw refuse('its chart is in a repository that the helmfile does not list');
}

// EXTERNAL MODULE: ./src/yaml/data-access.ts
var data_access = __webpack_require__("./src/yaml/data-access.ts");
// EXTERNAL MODULE: ./src/tools/helmfile/scope/references.ts
var references = __webpack_require__("./src/tools/helmfile/scope/references.ts");
;// CONCATENATED MODULE: ./src/tools/helmfile/inputs.ts




/** From the name that has a glob, a placeholder or a template's action in it, to the end. */
const OPEN_END = /[^/]*[*?[$\uE000-\uE005].*/s;
/** The files and directories that one release is made from, as far as they show without rendering its values. */
async function inputsOf(evaluation, { directory }, { values = [], secrets = [], set = [], valuesPathPrefix = '' }, { path, remote }) {
    const place = (start, reference) => [(0,file_tree.resolvePath)(start, reference.replace(OPEN_END, '') || '.') ?? []].flat();
    const named = values.flatMap((entry) => (typeof entry === 'string' ? valuesPathPrefix + entry : []));
    const files = [...named, ...set.flatMap(({ file }) => file ?? [])].flatMap((file) => place(directory, file));
    const read = [];
    for (const template of files.filter((file) => file.endsWith('.gotmpl'))) {
        const start = (0,paths.parentOf)(template);
        for (const file of [template, ...evaluation.glob((0,paths.childOf)(start, '_*.tpl'))]) {
            const calls = (0,references.readTemplate)((await evaluation.tree.read(file)) ?? Buffer.alloc(0));
            read.push(file, ...calls.flatMap((call) => place(start, call.path)));
        }
    }
    // Changes to inputs are shown, so a file of secrets counts only if it is encrypted.
    for (const file of [
        ...evaluation.secrets,
        ...(0,data_access.textsAt)(secrets).flatMap((each) => place(directory, valuesPathPrefix + each)),
    ])
        if (/^sops:/m.test(String(await evaluation.tree.read(file))))
            read.push(file);
    return [...new Set([...evaluation.files, ...files, ...read, ...(remote ? [] : [path])])];
}

// EXTERNAL MODULE: ./src/tools/helmfile/state/environment.ts
var state_environment = __webpack_require__("./src/tools/helmfile/state/environment.ts");
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__("./node_modules/yaml/dist/index.js");
// EXTERNAL MODULE: ./src/tools/helmfile/templates/render.ts + 3 modules
var templates_render = __webpack_require__("./src/tools/helmfile/templates/render.ts");
// EXTERNAL MODULE: ./src/tools/helmfile/state/data.ts
var state_data = __webpack_require__("./src/tools/helmfile/state/data.ts");
;// CONCATENATED MODULE: ./src/tools/helmfile/state/release.ts








/** As often as helmfile lets the fields of a release refer to each other. */
const MOST_ROUNDS = 6;
/** What `.` is in the templates of a release. */
function releaseData({ spec, environment }, release) {
    const { name = '', chart = '', version = '', labels = {} } = release;
    const Namespace = spec.namespace ?? release.namespace ?? '';
    const KubeContext = release.kubeContext ?? spec.helmDefaults?.kubeContext ?? '';
    return {
        ...(0,state_environment.templateData)(environment),
        ...{ Namespace: spec.namespace ?? '', KubeContext: spec.kubeContext ?? '', Chart: '' },
        Release: { Name: name, Namespace, Chart: chart, ChartVersion: version, Labels: labels, KubeContext },
    };
}
/** A release with what it inherits, and with the templates in its fields filled in. */
async function resolveRelease(evaluation, state, written) {
    const { file, directory, spec } = state;
    const defaults = (spec.defaultInherit ?? []).filter((name) => !written.inherit?.some((it) => it.template === name));
    const inherit = [...defaults.map((template) => ({ template })), ...(written.inherit ?? [])];
    const own = inherited(state, { ...written, inherit }, [], { left: 1000 });
    const release = { ...own, chart: own.chart ?? own.directory, labels: { ...own.labels, ...spec.commonLabels } };
    let data = releaseData(state, release);
    const render = (text) => (0,templates_render.renderTemplate)(evaluation, { text, file, directory }, data);
    const fill = async (value) => {
        if (typeof value === 'string')
            return (await render(value));
        if (Array.isArray(value))
            return (await Promise.all(value.map(fill)));
        if (!(0,state_data.isMap)(value))
            return value;
        return Object.fromEntries(await fill(Object.entries(value)));
    };
    const fillMap = async (values) => (0,state_data.valuesOf)(await render((0,dist.stringify)(values, { singleQuote: true, lineWidth: 0 })), file);
    const { name, namespace, chart, version, labels, values = [], valuesTemplate = [] } = release;
    for (let round = 0; round < MOST_ROUNDS; round++) {
        const named = { ...release, ...(await fill({ name, namespace, chart, version, labels })) };
        const before = JSON.stringify(data);
        data = releaseData(state, named);
        if (JSON.stringify(data) !== before)
            continue;
        return {
            ...named,
            installed: (await fill(release.installedTemplate)) ?? release.installed,
            set: [...(await fill(release.setTemplate ?? [])), ...(release.set ?? [])],
            values: await Promise.all([
                ...valuesTemplate.map((entry) => (typeof entry === 'string' ? render(entry) : fillMap(entry))),
                ...values.map(async (entry) => (typeof entry === 'string' ? render(entry) : entry)),
            ]),
        };
    }
    throw new helmfile_evaluation.Stop({ failure: 'The fields of the release refer to each other without end.', file });
}
function inherited(state, release, path, budget) {
    const { file, spec } = state;
    const templates = (release.inherit ?? []).map(({ template = '', except = [] }) => {
        const own = new Map(Object.entries(spec.templates ?? {})).get(template);
        if (!own)
            throw new helmfile_evaluation.Stop({ failure: `The release template ${(0,phrases.quote)(template)} is not defined.`, file });
        if (path.includes(template) || budget.left-- === 0)
            throw new helmfile_evaluation.Stop({ failure: `The release template ${(0,phrases.quote)(template)} inherits itself, or too much.`, file });
        const fields = Object.entries(inherited(state, own, [...path, template], budget));
        return Object.fromEntries(fields.filter(([key]) => !except.includes(key)));
    });
    return [...templates, release].reduce(state_data.extend);
}
function isInstalled({ file, environment }, { installed = 'true', condition }) {
    if (!(0,schema.isTrue)(installed)) {
        if (/^(false|no|n|off)$/i.test(installed.trim()))
            return false;
        throw new helmfile_evaluation.Stop({ failure: 'The field installed is neither true nor false.', file });
    }
    if (!condition)
        return true;
    const keys = condition.split('.');
    const holder = (0,data_access.at)((0,state_environment.stateValues)(environment), ...keys.slice(0, -1));
    if (keys.at(-1) === 'enabled' && (0,state_data.isMap)(holder))
        return holder.enabled === true;
    throw new helmfile_evaluation.Stop({ failure: `The condition ${(0,phrases.quote)(condition)} names no field enabled in a map of values.`, file });
}
/** Any one selector must hold, with all of its `key=value` and `key!=value` terms. */
function isSelected(release, selectors) {
    const { name, namespace, chart, labels } = release;
    const all = { ...labels, name, namespace, chart: chart?.split('/').at(-1) };
    const holds = (term) => {
        const [key = '', value] = term.split(/!?=/);
        return ((0,data_access.at)(all, key) === value) !== term.includes('!=');
    };
    return selectors.length === 0 || selectors.some((selector) => selector.split(',').every(holds));
}

;// CONCATENATED MODULE: ./src/tools/helmfile/release-source.ts









/** A reference that helmfile would look up with vals. Nothing here looks it up: this only tells what is lacking. */
const SECRET_REFERENCE = /ref\+[a-z\d]+:\/\//;
/** One release in one environment. Helm renders it, and is given only its chart, its name and its values. */
async function releaseSource(before, state, spec) {
    const { helmDefaults, ...top } = state.spec;
    const release = {
        ...(await chartOf(before, state, spec)),
        releaseName: spec.name,
        targetNamespace: [top.namespace, spec.namespace].find(Boolean),
        kubeVersion: spec.kubeVersion ?? top.kubeVersion,
        apiVersions: spec.apiVersions ?? top.apiVersions,
        skipCrds: (0,schema.isTrue)(helmDefaults?.skipCRDs),
        skipSchemaValidation: (0,schema.isTrue)(spec.skipSchemaValidation ?? helmDefaults?.skipSchemaValidation),
    };
    noteLacks(before, state, spec);
    const lacks = [...before.lacks].map(({ clause }) => clause);
    return {
        path: state.directory,
        key: JSON.stringify(['helmfile', state.file, release, spec, state.environment, lacks]),
        release,
        installation: '',
        inputs: await inputsOf(before, state, spec, release),
        traits: (tree) => (0,template.helmSource)(release).traits(tree),
        async render(context) {
            const evaluation = new helmfile_evaluation.Evaluation(context, before);
            const result = await evaluation.attempt(() => render(evaluation, state, spec, release));
            return result instanceof helmfile_evaluation.Stop ? evaluation.explain(result) : evaluation.judge(result);
        },
    };
}
function noteLacks({ lacks }, { spec: state }, release) {
    const { helmBinary = 'helm', helmDefaults: { args = [], postRenderer } = {}, hooks = [] } = state;
    const { dependencies, jsonPatches, strategicMergePatches, transformers, forceNamespace } = release;
    if ([...hooks, ...(release.hooks ?? [])].some(({ events }) => events?.includes('prepare')))
        lacks.add(helmfile_evaluation.LACKS.hook);
    if (helmBinary !== 'helm' || args.length > 0 || (release.postRenderer ?? postRenderer))
        lacks.add(helmfile_evaluation.LACKS.program);
    if ([dependencies, jsonPatches, strategicMergePatches, transformers, forceNamespace].some((it) => it?.length))
        lacks.add(helmfile_evaluation.LACKS.patches);
    if (release.secrets?.length)
        lacks.add(helmfile_evaluation.LACKS.releaseSecrets);
}
async function render(evaluation, state, spec, release) {
    const layers = await valuesLayers(evaluation, state, spec);
    const parameters = [...parametersOf(spec.set, false), ...parametersOf(spec.setString, true)];
    const fileParameters = [];
    for (const { name, value, file } of spec.set ?? [])
        if (file && !value)
            fileParameters.push({ name: release_source_escape(name), path: await evaluation.locate(state.directory, file) });
    const given = [...layers.map(({ text }) => text.replace(/^ *#.*/gm, '')), ...parameters.map(({ value }) => value)];
    if (given.some((text) => SECRET_REFERENCE.test(text)))
        evaluation.lacks.add(helmfile_evaluation.LACKS.lookup);
    const made = layers.filter(({ isMade }) => isMade).map(({ path, text }) => [path, Buffer.from(text)]);
    const tree = made.length > 0 ? new edited_tree.EditedTree(evaluation.tree, new Map(made)) : evaluation.tree;
    const whole = { ...release, valueFiles: layers.map(({ path }) => path), parameters, fileParameters };
    const context = { ...evaluation.context, tree };
    const placed = (rendering) => {
        if (!('failure' in rendering))
            return rendering;
        const { file, partial } = rendering;
        const place = file && !evaluation.tree.kind(file) && { file: state.file, line: undefined };
        return { ...rendering, ...place, ...(partial && { partial: placed(partial) }) };
    };
    return placed(await (0,unfetched.withValuesChecked)(await (0,template.helmSource)(whole).render(context), whole, context));
}
async function valuesLayers(evaluation, state, spec) {
    const { values = [], valuesPathPrefix = '', missingFileHandler = state.spec.missingFileHandler } = spec;
    const layers = [];
    for (const [index, entry] of values.entries()) {
        if (typeof entry !== 'string') {
            layers.push({ path: `${state.file}.values-${index}.yaml`, text: JSON.stringify(entry), isMade: true });
            continue;
        }
        const files = await evaluation.expand(state.directory, valuesPathPrefix + entry, missingFileHandler);
        if (files.length > 1)
            throw new helmfile_evaluation.Stop({ failure: "A glob in a release's values fits several files, which helmfile refuses." });
        for (const file of files) {
            const text = await (0,state_environment.renderFile)(evaluation, file, releaseData(state, spec));
            layers.push({ path: await evaluation.locate('.', file), text, isMade: file.endsWith('.gotmpl') });
        }
    }
    return layers;
}
const release_source_escape = (text) => text.replace(/[{},]/g, '\\$&');
function parametersOf(settings = [], forceString) {
    return settings.flatMap(({ name, value, file, values = [] }) => {
        if (value)
            return { name: release_source_escape(name), value: release_source_escape(value), forceString };
        if (file || values.length === 0)
            return [];
        return { name: release_source_escape(name), value: `{${values.map(release_source_escape).join(',')}}`, forceString };
    });
}

// EXTERNAL MODULE: ./src/tools/helmfile/state/files.ts
var state_files = __webpack_require__("./src/tools/helmfile/state/files.ts");
// EXTERNAL MODULE: ./src/tools/helmfile/state/load.ts
var load = __webpack_require__("./src/tools/helmfile/state/load.ts");
;// CONCATENATED MODULE: ./src/tools/helmfile/releases.ts










const MOST_STATES = 1000;
/** The installed releases of some state files and of their sub-helmfiles. No failure hides another's releases. */
async function findReleases(context, files, environment) {
    const start = { environment, selectors: [], above: [], budget: { left: MOST_STATES } };
    return (await Promise.all(files.map((file) => visit(new helmfile_evaluation.Evaluation(context), { ...start, file })))).flat();
}
async function visit(evaluation, request) {
    const { file, above, budget, selectors } = request;
    return isolated(evaluation, { file }, async () => {
        if (above.includes(file) || budget.left-- <= 0)
            throw new helmfile_evaluation.Stop({ failure: `${file} includes itself, or is one of over ${MOST_STATES} helmfiles.`, file });
        const wasWhole = !evaluation.lacks.has(helmfile_evaluation.LACKS.base);
        const state = await (0,load.loadState)(evaluation, request);
        if (!state)
            return [];
        const found = await Promise.all([
            ...(state.spec.helmfiles ?? []).map((entry) => visitBelow(evaluation, state, entry, request)),
            ...(state.spec.releases ?? []).map((release) => releaseOf(evaluation, state, release, selectors)),
        ]);
        const repeated = repeatedIn(found.flat().filter((each) => each.file === file));
        if (repeated !== undefined) {
            const failure = `${file} has the release ${(0,phrases.quote)(repeated)} twice, which helmfile refuses.`;
            found.push([{ file, outcome: await evaluation.explain(new helmfile_evaluation.Stop({ failure, file })) }]);
        }
        // A remote base may have releases of its own.
        if (wasWhole && evaluation.lacks.has(helmfile_evaluation.LACKS.base))
            found.push([{ file, outcome: { failure: helmfile_evaluation.LACKS.base.clause, notRendered: true } }]);
        return found.flat();
    });
}
function repeatedIn(found) {
    const releases = found.flatMap(({ release, outcome }) => (release && 'render' in outcome ? release : []));
    const byId = (0,multimap.groupBy)(releases, ({ kubeContext, namespace, name }) => JSON.stringify([kubeContext, namespace, name]));
    return [...byId.values()].find((same) => same.length > 1)?.[0]?.name;
}
function visitBelow(before, { directory, file, spec }, { path, values = [], selectors, selectorsInherited }, parent) {
    const evaluation = new helmfile_evaluation.Evaluation(before.context, before);
    return isolated(evaluation, { file }, async () => {
        const real = await evaluation.locate(directory, path);
        const files = (0,file_tree.isDirectory)(evaluation.tree, real)
            ? (0,state_files.statesIn)(evaluation.tree, real)
            : await evaluation.expand(directory, path, spec.missingFileHandler);
        const empty = { name: parent.environment, defaults: {}, values: {} };
        const request = {
            ...parent,
            values: values.length > 0 ? await (0,state_environment.loadValues)(evaluation, directory, { values }, empty) : undefined,
            selectors: selectors && !(0,schema.isTrue)(selectorsInherited) ? selectors : parent.selectors,
            above: [...parent.above, file],
        };
        const visits = files.map((each) => visit(new helmfile_evaluation.Evaluation(before.context, evaluation), { ...request, file: each }));
        return (await Promise.all(visits)).flat();
    });
}
function releaseOf(before, state, written, selectors) {
    const [evaluation, { file }] = [new helmfile_evaluation.Evaluation(before.context, before), state];
    return isolated(evaluation, { file, release: written }, async () => {
        const release = await resolveRelease(evaluation, state, written);
        return isolated(evaluation, { file, release }, async () => isSelected(release, selectors) && isInstalled(state, release)
            ? [{ file, release, outcome: await releaseSource(evaluation, state, release) }]
            : []);
    });
}
async function isolated(evaluation, place, step) {
    const result = await evaluation.attempt(step);
    return result instanceof helmfile_evaluation.Stop ? [{ ...place, outcome: await evaluation.explain(result) }] : result;
}


/***/ }),

/***/ "./src/tools/helmfile/scope/environment-files.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EnvironmentFiles: () => (/* binding */ EnvironmentFiles),
/* harmony export */   literalName: () => (/* binding */ literalName),
/* harmony export */   namedByFiles: () => (/* binding */ namedByFiles)
/* harmony export */ });
/* harmony import */ var _deployment_readers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/readers.ts");
/* harmony import */ var _text_order_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/text/order.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _state_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/helmfile/state/files.ts");
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tools/helmfile/scope/outline.ts");





/** A state that declares `{{ .Environment.Name }}` takes any name. Those in use have a file in the first path with it. */
function namedByFiles({ environments, references }, directory, tree, isState) {
    if (!environments.includes(_outline_js__WEBPACK_IMPORTED_MODULE_3__.MARKS.environment))
        return undefined;
    const reference = references.find(({ kind, path }) => kind === 'values' && path.includes(_outline_js__WEBPACK_IMPORTED_MODULE_3__.MARKS.environment));
    const [start, end] = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.resolvePath)(directory, reference?.path ?? '.')?.split(_outline_js__WEBPACK_IMPORTED_MODULE_3__.MARKS.environment) ?? [];
    if (start === undefined || end === undefined)
        return undefined;
    return tree.paths
        .filter((path) => path.startsWith(start) && path.endsWith(end) && !isState(path))
        .map((path) => path.slice(start.length, path.length - end.length))
        .filter((name) => /^[\w-]+$/.test(name));
}
/** Tells for which environments a helmfile reads a file. What is not read `during` a step is read for all. */
class EnvironmentFiles {
    unit;
    /** At the same indexes as the unit's own. */
    ofFiles = [];
    ofAreas = [];
    constructor(unit) {
        this.unit = unit;
    }
    /** `named` is the name that the step's path was given, and `under` the environment under which the path stands. */
    during(named, under, step) {
        const { files, areas } = this.unit;
        const [firstFile, firstArea] = [files.length, areas.length];
        const result = step();
        // With any name in its place, a path only repeats those that have one, unless a symlink is on its way.
        const repeats = named === _outline_js__WEBPACK_IMPORTED_MODULE_3__.MARKS.environment && files.length === firstFile;
        const environment = repeats ? named : literalName(named ?? under);
        for (let at = firstFile; at < files.length; at++)
            this.ofFiles[at] = environment;
        for (let at = firstArea; at < areas.length; at++)
            this.ofAreas[at] = environment;
        return result;
    }
    /** `default` is no name of a place. With `isComputed`, it is not known under which name a file stands. */
    declared(names, isComputed) {
        return {
            names: names.filter((name) => literalName(name) !== undefined && name !== _state_files_js__WEBPACK_IMPORTED_MODULE_2__.DEFAULT_ENVIRONMENT),
            onlyFor: (path) => (isComputed ? undefined : this.onlyFor(path)),
        };
    }
    onlyFor(path) {
        const all = [
            ...this.unit.files.flatMap((file, at) => (file === path ? [this.ofFiles[at]] : [])),
            ...this.unit.areas.flatMap((area, at) => ((0,_deployment_readers_js__WEBPACK_IMPORTED_MODULE_0__.isInArea)(area, path) ? [this.ofAreas[at]] : [])),
        ];
        return all.includes(undefined) ? undefined : (0,_text_order_js__WEBPACK_IMPORTED_MODULE_4__.sortedUnique)(all.flatMap((name) => literalName(name) ?? []));
    }
}
/** Undefined for a name that a template gives. */
function literalName(name) {
    return name !== undefined && /^[\w.-]+$/.test(name) ? name : undefined;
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

/***/ "./src/tools/helmfile/scope/references.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readState: () => (/* binding */ readState),
/* harmony export */   readTemplate: () => (/* binding */ readTemplate)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./node_modules/yaml/dist/index.js");
/* harmony import */ var _templates_tokens_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/helmfile/templates/tokens.ts");
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/helmfile/scope/outline.ts");



const RELEASE = '(releases|templates\\.\\*)';
/** By the keys that lead to a scalar. */
const KINDS = [
    [/^bases$/, 'base'],
    [/^helmfiles(\.path)?$/, 'helmfile'],
    [new RegExp(`^((environments\\.\\*|helmfiles|${RELEASE})\\.)?(values|valuesTemplate|secrets)$`), 'values'],
    [new RegExp(`^${RELEASE}\\.(jsonPatches|strategicMergePatches|transformers)$`), 'values'],
    [new RegExp(`^${RELEASE}\\.(chart|directory|dependencies\\.chart)$`), 'chart'],
    [new RegExp(`^${RELEASE}\\.(set|setString|setTemplate)\\.file$`), 'file'],
];
const DEEPEST = 4;
const ENVIRONMENTS = /^environments:(.*(?:\r?\n(?:[ \t#{].*)?)*)/gm;
/** An action that starts a line and is no key. */
const LEADING_ACTION = /^[ \t]*\{\{(?![^}]*\}\}:)/m;
/** What a state file names, in any branch of its templates. */
function readState(bytes) {
    const template = (0,_outline_js__WEBPACK_IMPORTED_MODULE_2__.unescaped)(bytes.toString());
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_0__.LineCounter();
    const documents = (0,yaml__WEBPACK_IMPORTED_MODULE_0__.parseAllDocuments)((0,_outline_js__WEBPACK_IMPORTED_MODULE_2__.outlineOf)(template), { uniqueKeys: false, schema: 'failsafe', lineCounter });
    const references = callsIn(template);
    const [environments, releases, repositories] = [[], [], []];
    for (const document of documents) {
        const seen = new Map();
        const walk = (node, keys, environment) => {
            const path = keys.join('.');
            const way = `${environment} ${path}`;
            if (keys.length > DEEPEST || seen.get(node)?.has(way))
                return;
            seen.set(node, (seen.get(node) ?? new Set()).add(way));
            if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__.isAlias)(node))
                walk(node.resolve(document), keys, environment);
            for (const item of (0,yaml__WEBPACK_IMPORTED_MODULE_0__.isSeq)(node) ? node.items : [])
                walk(item, keys, environment);
            for (const { key, value } of (0,yaml__WEBPACK_IMPORTED_MODULE_0__.isMap)(node) ? node.items : []) {
                const name = (0,yaml__WEBPACK_IMPORTED_MODULE_0__.isScalar)(key) ? String(key.value) : _outline_js__WEBPACK_IMPORTED_MODULE_2__.MARKS.unknown;
                const declares = path === 'environments' && name !== '<<';
                if (declares)
                    environments.push(name);
                walk(value, name === '<<' ? keys : [...keys, /^(environments|templates)$/.test(path) ? '*' : name], declares ? name : environment);
            }
            if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__.isScalar)(node) || !node.value)
                return;
            const text = String(node.source);
            if (path === 'releases.name')
                releases.push(text);
            if (path === 'repositories.name')
                repositories.push(text);
            const kind = KINDS.find(([pattern]) => pattern.test(path))?.[1];
            if (kind)
                references.push({ kind, path: text, line: lineCounter.linePos(node.range?.[0] ?? 0).line, environment });
        };
        walk(document.contents, []);
    }
    const brokenLine = documents.flatMap(({ errors }) => errors)[0]?.linePos?.[0].line;
    const computesEnvironments = [...template.matchAll(ENVIRONMENTS)].some(([, block = '']) => LEADING_ACTION.test(block));
    return { references, environments, computesEnvironments, releases, repositories, brokenLine };
}
/** What a template reads with its functions. */
function readTemplate(bytes) {
    return callsIn(bytes.toString());
}
const READERS = new Map([
    ['readFile', 'text'],
    ['isFile', 'file'],
    ['isDir', 'listing'],
    ['readDir', 'listing'],
    ['readDirEntries', 'listing'],
]);
function callsIn(template) {
    const calls = [];
    let line = 1;
    for (const piece of (0,_templates_tokens_js__WEBPACK_IMPORTED_MODULE_1__.piecesOf)(template)) {
        const tokens = typeof piece === 'string' ? [] : (0,_templates_tokens_js__WEBPACK_IMPORTED_MODULE_1__.withoutSpaces)(piece);
        for (const [index, { text }] of tokens.entries()) {
            const kind = READERS.get(text);
            const isPiped = tokens[index - 1]?.text === '|' && /^(\(|:?=|)$/.test(tokens[index - 3]?.text ?? '');
            if (kind)
                calls.push({ kind, path: pathOf(tokens.slice(isPiped ? index - 2 : index + 1, index + 30)), line });
        }
        line += (typeof piece === 'string' ? piece : piece.source).split('\n').length - 1;
    }
    // In `range readDir "x"`, a template reads the names that it was given.
    const listed = calls.filter(({ kind }) => kind === 'listing');
    return calls.flatMap((call) => call.kind === 'text' && call.path === _outline_js__WEBPACK_IMPORTED_MODULE_2__.MARKS.unknown && listed.length > 0
        ? listed.map(({ path }) => ({ ...call, path: `${path}/${_outline_js__WEBPACK_IMPORTED_MODULE_2__.MARKS.unknown}` }))
        : call);
}
/** What is known of the argument at the start of `tokens`: a string, or the format of a `printf`. */
function pathOf([first, second, format, ...rest]) {
    if (first?.kind === 'string')
        return (0,_templates_tokens_js__WEBPACK_IMPORTED_MODULE_1__.unquote)(first.text);
    if (first?.text !== '(' || second?.text !== 'printf' || format?.kind !== 'string')
        return _outline_js__WEBPACK_IMPORTED_MODULE_2__.MARKS.unknown;
    const text = rest.map((token) => token.text).join('');
    const only = /^[^()]*(?=\))/.exec(text)?.[0] ?? '';
    return (0,_templates_tokens_js__WEBPACK_IMPORTED_MODULE_1__.unquote)(format.text).replace(/%[-+#\d.]*[a-z]/g, (0,_outline_js__WEBPACK_IMPORTED_MODULE_2__.markOf)(only));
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
/* harmony export */   DEFAULT_ENVIRONMENT: () => (/* binding */ DEFAULT_ENVIRONMENT),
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
const DEFAULT_ENVIRONMENT = 'default';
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
/* harmony export */   loadState: () => (/* binding */ loadState)
/* harmony export */ });
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _evaluation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tools/helmfile/evaluation.ts");
/* harmony import */ var _templates_render_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/helmfile/templates/render.ts");
/* harmony import */ var _data_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/helmfile/state/data.ts");
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tools/helmfile/state/environment.ts");
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/tools/helmfile/state/files.ts");
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/tools/helmfile/state/schema.ts");







/** Undefined where helmfile passes over the file, because it lacks the environment. */
async function loadState(evaluation, request) {
    const { file, environment: name, values, declared = new Set() } = request;
    const directory = (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_6__.parentOf)(file);
    const lacksEnvironment = () => name !== _files_js__WEBPACK_IMPORTED_MODULE_4__.DEFAULT_ENVIRONMENT && !declared.has(name);
    const loadFile = async (path, inherited, isBase) => {
        const parts = String(await evaluation.read(path)).split(/\r?\n---\r?\n/);
        let state = { file, directory, spec: {}, environment: inherited };
        let skippedLines = 0;
        for (const text of parts) {
            const before = { ...state.environment, values: (0,_data_js__WEBPACK_IMPORTED_MODULE_2__.overlay)(state.environment.values, values ?? {}) };
            const template = { text, file: path, directory, skippedLines };
            const yaml = path.endsWith('.gotmpl') ? await (0,_templates_render_js__WEBPACK_IMPORTED_MODULE_1__.renderTemplate)(evaluation, template, (0,_environment_js__WEBPACK_IMPORTED_MODULE_3__.templateData)(before)) : text;
            const own = (0,_schema_js__WEBPACK_IMPORTED_MODULE_5__.parseState)('\n'.repeat(skippedLines) + yaml, path);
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

/***/ "./src/tools/helmfile/templates/functions.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   COMPUTING: () => (/* binding */ COMPUTING),
/* harmony export */   VARYING: () => (/* binding */ VARYING)
/* harmony export */ });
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
// EXTERNAL MODULE: ./src/tools/helmfile/templates/functions.ts
var functions = __webpack_require__("./src/tools/helmfile/templates/functions.ts");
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
        if (kind !== 'word' || functions.COMPUTING.has(text))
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
        const mayVary = program.match(/\w+/g)?.some((word) => functions.VARYING.has(word)) ?? false;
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

/***/ "./src/tools/helmfile/tool.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  helmfile: () => (/* binding */ helmfile)
});

// EXTERNAL MODULE: ./src/text/multimap.ts
var multimap = __webpack_require__("./src/text/multimap.ts");
// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
// EXTERNAL MODULE: ./src/tree/paths.ts
var paths = __webpack_require__("./src/tree/paths.ts");
// EXTERNAL MODULE: ./src/tools/helmfile/evaluation.ts
var evaluation = __webpack_require__("./src/tools/helmfile/evaluation.ts");
// EXTERNAL MODULE: ./src/tools/helmfile/state/files.ts
var state_files = __webpack_require__("./src/tools/helmfile/state/files.ts");
// EXTERNAL MODULE: ./src/tools/helmfile/scope/environment-files.ts
var environment_files = __webpack_require__("./src/tools/helmfile/scope/environment-files.ts");
// EXTERNAL MODULE: ./src/deployment/pattern.ts
var deployment_pattern = __webpack_require__("./src/deployment/pattern.ts");
// EXTERNAL MODULE: ./src/tools/helmfile/scope/outline.ts
var outline = __webpack_require__("./src/tools/helmfile/scope/outline.ts");
;// CONCATENATED MODULE: ./src/tools/helmfile/scope/names.ts


const MOST_PATHS = 2000;
const ANY_MARK = new RegExp(`[${Object.values(outline.MARKS).join('')}]+`, 'g');
/** The names that a helmfile declares, which are all that `.Environment.Name` and `.Release.Name` can be. */
class Names {
    environments = new Set();
    areComputed = false;
    releases = new Set();
    repositories = new Set();
    add({ environments, computesEnvironments, releases, repositories }) {
        this.areComputed ||= computesEnvironments;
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
    /** The paths that a reference may be, and the environment whose name one has. What is still not known is `UNKNOWN`. */
    fill(reference) {
        // A name does not climb, so a path that starts with one stays in its directory.
        const start = reference.search(ANY_MARK) === 0 && !reference.startsWith(outline.MARKS.unknown) ? `./${reference}` : reference;
        const ofReleases = withEach([start], outline.MARKS.release, this.releases).map(({ path }) => path);
        return withEach(ofReleases, outline.MARKS.environment, this.environments).map(({ path, named }) => ({
            path: path.replace(ANY_MARK, deployment_pattern.UNKNOWN),
            named,
        }));
    }
}
function withEach(paths, mark, names) {
    const isListable = names.size > 0 && paths.length * names.size <= MOST_PATHS;
    return paths.flatMap((path) => isListable && path.includes(mark)
        ? [...names].map((named) => ({ path: path.split(mark).join(named), named }))
        : { path });
}

// EXTERNAL MODULE: ./src/deployment/go-glob.ts
var go_glob = __webpack_require__("./src/deployment/go-glob.ts");
;// CONCATENATED MODULE: ./src/tools/helmfile/scope/reads.ts




/** Reads what a path, a glob or a pattern may mean, and gives the files that it means now. */
function readFiles(builder, unit, directory, reference, place) {
    const { tree } = builder;
    const path = (0,file_tree.resolvePath)(directory, reference);
    if (reference.includes(deployment_pattern.UNKNOWN)) {
        const pattern = reference.replaceAll('*', deployment_pattern.UNKNOWN);
        (0,deployment_pattern.readPattern)(builder, unit, directory, pattern, place);
        const fits = (0,deployment_pattern.compilePattern)((0,file_tree.resolvePath)(directory, pattern) ?? '');
        return /[^\0/]/.test(pattern) ? tree.paths.filter(fits) : [];
    }
    if (path !== undefined && (0,go_glob.isGlob)(path)) {
        const area = (0,go_glob.globArea)(path);
        builder.readArea(unit, area);
        return (0,file_tree.pathsUnder)(tree, area.directory).filter((file) => area.covers?.(file));
    }
    builder.read(unit, path);
    if (path === undefined)
        return [];
    return (0,file_tree.isDirectory)(tree, path) ? (0,file_tree.pathsUnder)(tree, path).filter((file) => (0,paths.parentOf)(file) === path) : [path];
}
/** A released chart is a part of the helmfile, and no target with values of its own. */
function linkChart(builder, unit, directory, reference, place) {
    const path = (0,file_tree.resolvePath)(directory, reference);
    if (!reference.includes(deployment_pattern.UNKNOWN)) {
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
    const isAnchored = !reference.startsWith(deployment_pattern.UNKNOWN);
    const fits = (0,deployment_pattern.compilePattern)(isAnchored ? (path ?? '') : reference);
    for (const chart of builder.units.filter(({ type, path: own }) => type === 'helm' && fits(isAnchored ? own : `/${own}`)))
        if (isAnchored)
            builder.include(unit, chart);
        else
            unit.uses.push(chart);
    const message = `The chart ${(0,deployment_pattern.showPattern)(reference)} has a variable, so every chart that fits it counts as released.`;
    builder.note(unit, 'unresolved', place, message);
}

// EXTERNAL MODULE: ./src/tools/helmfile/scope/references.ts
var references = __webpack_require__("./src/tools/helmfile/scope/references.ts");
;// CONCATENATED MODULE: ./src/tools/helmfile/scope/link.ts









/** Adds a unit for each directory with a helmfile. Nothing is run. */
async function linkHelmfiles(builder) {
    const states = builder.tree.paths.filter((path) => (0,state_files.helmfileDirectoryOf)(path) !== undefined);
    const units = [...(0,multimap.groupBy)(states, state_files.helmfileDirectoryOf)].map(([path = '.', files]) => [builder.add('helmfile', path, files[0] ?? path), files]);
    for (const [unit, files] of units) {
        for (const path of (0,state_files.statePathsOf)(unit.path))
            builder.read(unit, path);
        const covers = (path) => (0,state_files.helmfileDirectoryOf)(path) === unit.path;
        builder.readArea(unit, { directory: (0,paths.childOf)(unit.path, state_files.STATE_DIRECTORY), covers });
        await linkFiles(builder, unit, files);
    }
}
async function linkFiles(builder, unit, files) {
    const visits = new Map();
    const add = (visit) => void visits.set(JSON.stringify([visit.form, visit.directory, visit.file, visit.environment]), visit);
    for (const file of files)
        add({ form: 'state', directory: (0,paths.parentOf)(file), file });
    const [names, readFor] = [new Names(), new environment_files.EnvironmentFiles(unit)];
    const waiting = [];
    const done = new Set();
    // Other references wait until the bases and sub-helmfiles have given all names of environments and releases.
    while (done.size < visits.size || waiting.length > 0) {
        for (const [key, visit] of visits) {
            if (done.has(key))
                continue;
            done.add(key);
            const { file, directory, form } = visit;
            const references = await referencesOf(builder, unit, visit, names);
            for (const reference of references)
                if (reference.kind === 'base' || reference.kind === 'helmfile')
                    follow(visit, reference);
                else
                    waiting.push([visit, reference]);
            if (file.endsWith('.gotmpl'))
                for (const helper of readFiles(builder, unit, directory, '_*.tpl', { file }))
                    add({ form: form === 'template' ? form : 'part', directory, file: helper });
        }
        for (const [visit, reference] of waiting.splice(0))
            follow(visit, reference);
    }
    unit.declares = readFor.declared([...names.environments], names.areComputed);
    function follow(visit, { kind, path: written, line, environment: under = visit.environment }) {
        const { file, directory, form } = visit;
        const place = { file, line };
        if ((0,evaluation.isRemote)(written) || (kind === 'chart' && names.isInRepository(written) && !isLocal(directory, written)))
            return builder.note(unit, 'remote', place, `The helmfile names a remote ${kind === 'chart' ? 'chart' : 'file'}.`);
        for (const { path, named } of names.fill(written)) {
            if (kind === 'chart')
                linkChart(builder, unit, directory, path, place);
            const read = () => readFiles(builder, unit, directory, path, place);
            for (const found of kind === 'chart' ? [] : readFor.during(named, under, read)) {
                const next = { file: found, environment: (0,environment_files.literalName)(named ?? under) };
                const isState = kind === 'base' || (kind === 'helmfile' && (0,state_files.isStateName)(found));
                if (isState)
                    add({ ...next, form: 'state', directory: kind === 'base' ? directory : (0,paths.parentOf)(found) });
                if (kind === 'text')
                    add({ ...next, form: form === 'template' ? form : 'part', directory });
                if (kind === 'values' && found.endsWith('.gotmpl'))
                    add({ ...next, form: 'template', directory: (0,paths.parentOf)(found) });
                const other = isState ? builder.find('helmfile', (0,state_files.helmfileDirectoryOf)(found)) : undefined;
                if (other)
                    builder.include(unit, other);
            }
        }
    }
    function isLocal(directory, chart) {
        return builder.exists((0,file_tree.resolvePath)(directory, chart));
    }
}
async function referencesOf(builder, unit, { file, directory, form }, names) {
    if (form === 'template')
        return (await builder.sources.load([file], references.readTemplate)).get(file) ?? [];
    const facts = (await builder.sources.load([file], references.readState)).get(file);
    if (!facts)
        return [];
    const isState = (path) => path === file || (0,state_files.helmfileDirectoryOf)(path) !== undefined;
    const inUse = (0,environment_files.namedByFiles)(facts, directory, builder.tree, isState) ?? [];
    names.add({ ...facts, environments: [...facts.environments, ...inUse] });
    if (form === 'state' && facts.brokenLine !== undefined)
        builder.widen(unit, 'unresolved', { file, line: facts.brokenLine }, 'The helmfile is not YAML without its templates');
    return facts.references;
}

;// CONCATENATED MODULE: ./src/tools/helmfile/source.ts


/** A directory with a helmfile. It has no manifests of its own: its releases are its environments, and theirs are Helm's. */
function helmfileSource(path) {
    return plainSource(path, [], async (context) => {
        const { environmentsOf } = await Promise.all(/* import() */[__webpack_require__.e("src/tools/helmfile"), __webpack_require__.e("packages/zod")]).then(__webpack_require__.bind(__webpack_require__, "./src/tools/helmfile/environments.ts"));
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
    const { findReleases } = await Promise.all(/* import() */[__webpack_require__.e("src/tools/helmfile"), __webpack_require__.e("src/tools/helm"), __webpack_require__.e("packages/zod")]).then(__webpack_require__.bind(__webpack_require__, "./src/tools/helmfile/releases.ts"));
    const found = await findReleases(context, files.get(name) ?? [], name);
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
    link: linkHelmfiles,
    target: {
        type: 'helmfile',
        variants: (tree, path) => (0,state_files.stateFilesOf)(tree, path)
            .slice(0, 1)
            .map((file) => ({ source: helmfileSource(path), file })),
    },
};


/***/ })

};
