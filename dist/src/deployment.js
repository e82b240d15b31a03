export const id = "src/deployment";
export const ids = ["src/deployment"];
export const modules = {

/***/ "./src/deployment/caching-sandbox.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RenderCaching: () => (/* binding */ RenderCaching),
/* harmony export */   runsHelm: () => (/* binding */ runsHelm)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:crypto");
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/report/cannot-run.ts");
/* harmony import */ var _remembering_sandbox_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/deployment/remembering-sandbox.ts");



/** Gives a sandbox that asks a store before it runs kustomize or helm. One serves all the sandboxes of a command. */
class RenderCaching {
    store;
    mayKeep;
    versions = new Map();
    digests = new WeakMap();
    constructor(store, mayKeep) {
        this.store = store;
        this.mayKeep = mayKeep;
    }
    around(sandbox) {
        const asked = new Set();
        const run = async (programRun) => {
            const key = await this.keyOf(programRun, sandbox);
            // A chart is rendered again to see whether it varies, which only the program can tell.
            if (key === undefined || asked.has(key))
                return sandbox.run(programRun);
            if (runsHelm(programRun))
                asked.add(key);
            const manifests = this.store.get(key);
            if (manifests !== undefined)
                return { manifests };
            const rendering = await sandbox.run(programRun);
            if (!('failure' in rendering) && (await this.mayKeep(programRun, rendering.manifests)))
                this.store.keep(key, rendering.manifests);
            return rendering;
        };
        return Object.assign(Object.create(sandbox), { run });
    }
    async keyOf(run, sandbox) {
        if (run.program !== 'kustomize' && run.program !== 'helm')
            return undefined;
        const programs = new Set([run.program, ...(runsHelm(run) ? ['helm'] : [])]);
        const versions = await Promise.all([...programs].map((program) => this.versionOf(program, run.tree, sandbox)));
        if (versions.includes(undefined))
            return undefined;
        return JSON.stringify([versions, await (0,_remembering_sandbox_js__WEBPACK_IMPORTED_MODULE_2__.keyOf)(run, (path) => this.digestOf(run.tree, path))]);
    }
    /** Undefined for a program that is missing, or was built without a version. */
    versionOf(program, tree, sandbox) {
        const version = this.versions.get(program) ??
            sandbox.run({ program, args: ['version'], tree, inputs: [] }).then((said) => ('manifests' in said && /\d\.\d/.test(said.manifests) ? said.manifests : undefined), (error) => {
                if (error instanceof _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_1__.CannotRun)
                    return undefined;
                throw error;
            });
        this.versions.set(program, version);
        return version;
    }
    /** Not git's id: an edited file has none, and a checkout's filters give one id other bytes. */
    digestOf(tree, path) {
        const known = this.digests.get(tree) ?? new Map();
        const digest = known.get(path) ??
            tree.read(path).then((bytes) => `${tree.kind(path)} ${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256')
                .update(bytes ?? '')
                .digest('hex')}`);
        this.digests.set(tree, known.set(path, digest));
        return digest;
    }
}
function runsHelm({ program, args }) {
    return program === 'helm' || args.includes('--enable-helm');
}


/***/ }),

/***/ "./src/deployment/deployer.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Deployer: () => (/* binding */ Deployer),
/* harmony export */   declaresObject: () => (/* binding */ declaresObject),
/* harmony export */   fromRoot: () => (/* binding */ fromRoot),
/* harmony export */   isDeployablePath: () => (/* binding */ isDeployablePath)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:crypto");
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_multimap_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/text/multimap.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _yaml_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/files.ts");
/* harmony import */ var _go_glob_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/deployment/go-glob.ts");
/* harmony import */ var _pattern_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/deployment/pattern.ts");
/* harmony import */ var _readers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/deployment/readers.ts");









/** The files that a tool builds from, although they need name no kind. */
const NO_VALUES = /^(Chart\.yaml|kustomization\.ya?ml|Kustomization|helmfile\..*|\.argocd-source.*|.*\.jsonnet)$/;
/** What Flux and Argo CD objects have in common: each names directories, and adds files of its own to them. */
class Deployer {
    builder;
    declaring;
    /** By the unit of the directory. */
    deployments = new Map();
    /** Those whose source is in another repository or in a registry. */
    remote = [];
    /** Units that whatever reads their file uses. */
    held = [];
    holders = new Map();
    /** The files that `declaring` lacks, and that were taken to declare an object. */
    assumed = new Set();
    /** `declaring` tells of some files whether they declare a Kubernetes object. */
    constructor(builder, declaring = new Map()) {
        this.builder = builder;
        this.declaring = declaring;
    }
    /** The unit for what an object reads on behalf of whichever target holds the object. */
    holder(object) {
        const known = this.holders.get(object);
        if (known)
            return known;
        const unit = this.builder.add('object', object.file, object.file, false);
        this.holders.set(object, unit);
        this.held.push(unit);
        return unit;
    }
    /** The directories that a path from the root can mean. A plugin `takesAnyFile`, and not only manifests. */
    directories(object, written, locality, takesAnyFile = false) {
        const { builder } = this;
        const path = fromRoot((0,_pattern_js__WEBPACK_IMPORTED_MODULE_3__.markVariables)(written));
        if (!this.admits(object, path, locality))
            return [];
        if (path?.includes(_pattern_js__WEBPACK_IMPORTED_MODULE_3__.UNKNOWN))
            return this.widen(object, path).filter((each) => takesAnyFile || this.mayDeploy(each));
        const real = path === undefined ? undefined : builder.sources.follow(path).path;
        if (path !== undefined && real !== undefined && (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.isDirectory)(builder.tree, real))
            return [path];
        if (locality === 'local')
            builder.require(this.holder(object), '.', path ?? written, object, 'a directory');
        else if (path !== undefined)
            builder.read(this.holder(object), path);
        return [];
    }
    /** Whether a source's path may be this repository's. A change below one that is in doubt gets a notice. */
    admits(object, path, locality) {
        if (locality !== 'mirror' && locality !== 'foreign')
            return locality !== 'remote';
        // Every repository has a root, so that path tells nothing.
        if (path === undefined || path === '.')
            return false;
        const { builder } = this;
        const named = path.includes(_pattern_js__WEBPACK_IMPORTED_MODULE_3__.UNKNOWN) ? (0,_pattern_js__WEBPACK_IMPORTED_MODULE_3__.fixedDirectory)(path) : path;
        if (named !== '.' && builder.exists(named)) {
            const unit = builder.add('object', object.file, object.file, false);
            unit.areas.push({
                directory: (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_5__.parentOf)(named),
                covers: (file) => (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.isWithin)(file, named) && !(0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_5__.isDocumentation)(file),
                guess: true,
            });
            const verdict = locality === 'mirror' ? 'It counts as a mirror of this one' : 'It counts as another repository';
            const message = `The source of this ${object.kind} has another name than this repository, yet ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_6__.quote)(named)} exists here. ${verdict}. To settle it, list all of this repository's names in scope.repositories.`;
            builder.note(unit, 'source', object, message);
        }
        return locality === 'mirror';
    }
    /** Records that `object` deploys `target`. `link` adds what the object itself brings, and describes it. */
    deploy(object, path, target, link) {
        const unit = this.builder.add('object', target.path, object.file, false);
        unit.uses.push(target);
        this.builder.follow(unit, path);
        (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_7__.append)(this.deployments, target, describe(object, unit, link(unit)));
        return unit;
    }
    /** Records that `object` deploys something remote. What `link` reads also reaches the target that holds the object. */
    deployRemote(object, link) {
        const unit = this.builder.add('object', (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_5__.parentOf)(object.file), object.file, false);
        this.remote.push(describe(object, unit, link(unit)));
        if (unit.files.length + unit.areas.length + unit.problems.length === 0)
            return;
        const holder = this.holder(object);
        holder.files.push(...unit.files);
        holder.areas.push(...unit.areas);
    }
    get all() {
        return [...[...this.deployments.values()].flat(), ...this.remote];
    }
    /** The kustomization or chart in a directory, whichever `types` names first. */
    unitAt(path, ...types) {
        const real = this.builder.sources.follow(path).path;
        return types.map((type) => this.builder.find(type, real)).find(Boolean);
    }
    /** The unit of a directory of plain manifests. It reads nothing itself, since each object chooses its own files. */
    plainUnit(path) {
        const { builder } = this;
        const real = builder.sources.follow(path).path ?? path;
        const files = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.pathsUnder)(builder.tree, real).filter((file) => !(0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_5__.isDocumentation)(file));
        const file = files.find((each) => (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_5__.parentOf)(each) === real && isDeployablePath(each)) ?? files[0] ?? `${real}/.`;
        return builder.find('directory', real) ?? builder.add('directory', real, file, false);
    }
    /** Reads a file, glob or path with variables from `directory`, and gives the existing files that it names. */
    readFiles(unit, object, directory, written, optional) {
        const { builder } = this;
        const reference = (0,_pattern_js__WEBPACK_IMPORTED_MODULE_3__.markVariables)(written);
        const path = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.resolvePath)(directory, reference);
        if (reference.includes(_pattern_js__WEBPACK_IMPORTED_MODULE_3__.UNKNOWN))
            (0,_pattern_js__WEBPACK_IMPORTED_MODULE_3__.readPattern)(builder, unit, directory, reference, object);
        else if (path !== undefined && (0,_go_glob_js__WEBPACK_IMPORTED_MODULE_8__.isGlob)(path) && !builder.exists(path)) {
            const area = (0,_go_glob_js__WEBPACK_IMPORTED_MODULE_8__.globArea)(path);
            builder.readArea(unit, area);
            return (0,_readers_js__WEBPACK_IMPORTED_MODULE_4__.filesIn)(builder.tree, area);
        }
        else if (optional)
            builder.read(unit, path);
        else
            builder.require(unit, directory, reference, object);
        return path !== undefined && !path.includes(_pattern_js__WEBPACK_IMPORTED_MODULE_3__.UNKNOWN) && (!optional || builder.exists(path)) ? [path] : [];
    }
    /** Adds Kustomize components to a deployment, and gives their directories. */
    addComponents(unit, object, path, written, optional) {
        return written.flatMap((reference) => {
            const component = this.builder.find('kustomize', this.builder.follow(unit, (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.resolvePath)(path, reference)));
            if (component)
                this.builder.include(unit, component);
            else if (!reference.includes('://')) {
                const known = unit.areas.length;
                this.readFiles(unit, object, path, reference, optional);
                this.builder.useUnitsIn(unit, unit.areas.slice(known), 'kustomize');
            }
            return component?.path ?? [];
        });
    }
    /**
     * A variable is taken for one directory where that gives a match, and for any depth otherwise. A path that is
     * nothing but variables adds no target: the kustomizations and charts that it could mean are targets already.
     */
    widen(object, pattern) {
        const { builder } = this;
        const message = `${(0,_pattern_js__WEBPACK_IMPORTED_MODULE_3__.showPattern)(pattern)} has a variable, so this ${object.kind} counts as deploying each directory that fits it.`;
        builder.note(this.holder(object), 'unresolved', object, message);
        if (pattern.replaceAll(_pattern_js__WEBPACK_IMPORTED_MODULE_3__.UNKNOWN, '').replaceAll('/', '') === '')
            return [];
        const known = widened.get(builder.tree) ?? new Map();
        const fitting = known.get(pattern) ?? directoriesFitting(builder.tree, pattern);
        widened.set(builder.tree, known.set(pattern, fitting));
        return fitting;
    }
    /** A directory that holds nothing but values is not what a variable means. */
    mayDeploy(directory) {
        const files = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.pathsUnder)(this.builder.tree, directory);
        if (files.some((file) => NO_VALUES.test((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_5__.nameOf)(file))))
            return true;
        const manifests = files.filter(isDeployablePath);
        for (const file of manifests)
            if (!this.declaring.has(file))
                this.assumed.add(file);
        return manifests.some((file) => this.declaring.get(file) ?? true);
    }
}
/** Many generated Applications share a path, and all are linked several times. */
const widened = new WeakMap();
function directoriesFitting(tree, pattern) {
    const files = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.pathsUnder)(tree, (0,_pattern_js__WEBPACK_IMPORTED_MODULE_3__.fixedDirectory)(pattern)).filter((file) => isDeployablePath(file) && !file.startsWith('.'));
    const candidates = [...new Set(files.flatMap(_tree_paths_js__WEBPACK_IMPORTED_MODULE_5__.ancestorsOf))];
    const near = candidates.filter((0,_go_glob_js__WEBPACK_IMPORTED_MODULE_8__.compileGoGlob)(pattern.replace(/[*?[\\]/g, '\\$&').replace(/\0+/g, '*')));
    if (near.length > 0)
        return near;
    const direct = new Set(files.map(_tree_paths_js__WEBPACK_IMPORTED_MODULE_5__.parentOf));
    return candidates.filter((0,_pattern_js__WEBPACK_IMPORTED_MODULE_3__.compilePattern)(pattern)).filter((path) => direct.has(path));
}
/** Whether a file seems to declare a Kubernetes object. It need not parse. */
function declaresObject(bytes) {
    // Without its zero bytes, UTF-16 reads as well.
    const text = bytes.toString('latin1').replaceAll('\0', '');
    return /^(apiVersion|kind)\s*:/m.test(text) || (text.includes('apiVersion') && text.includes('kind'));
}
/** Kustomize also reads a `Kustomization` that has no extension. */
function isDeployablePath(path) {
    return (0,_yaml_files_js__WEBPACK_IMPORTED_MODULE_2__.isManifestPath)(path) || (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_5__.nameOf)(path) === 'Kustomization';
}
/** Both controllers read `/x` and `./x` from the source's root. */
function fromRoot(path) {
    return (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.resolvePath)('.', `./${path}`);
}
function describe(object, unit, details) {
    const { file, line, kind, namespace, lineage } = object;
    const { instance, position = 0, destination, fingerprint = object.fingerprint, ...rest } = details;
    const home = lineage?.cluster ?? (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_5__.parentOf)(file);
    return {
        id: JSON.stringify([home, kind, namespace, object.name, instance, position]),
        ...{ object, unit, file, line, kind, namespace, name: object.name, instance, path: unit.path },
        cluster: destination ?? home,
        destination,
        fingerprint: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(`${fingerprint}\0${details.source?.key}`).digest('base64'),
        valueFiles: [],
        components: [],
        ...rest,
    };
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
    // Most ignore rules are a name or an ending, and each is tried on every part of every path.
    if (/^\*?[^*?[\\]*$/.test(glob)) {
        const ending = glob.slice(1);
        return glob.startsWith('*') ? (name) => name.endsWith(ending) : (name) => name === glob;
    }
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

/***/ "./src/deployment/graph-builder.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GraphBuilder: () => (/* binding */ GraphBuilder)
/* harmony export */ });
/* harmony import */ var _text_multimap_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/text/multimap.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/paths.ts");





const ANYTHING = { directory: '.', covers: (path) => !(0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_1__.isDocumentation)(path), guess: true };
/** A graph under construction: its units, and the ways in which a reference becomes an edge. */
class GraphBuilder {
    sources;
    isIgnored;
    units = [];
    /** What each unit includes. */
    parts = new Map();
    tree;
    byType = new Map();
    byFile = new Map();
    special;
    constructor(sources, isIgnored) {
        this.sources = sources;
        this.isIgnored = isIgnored;
        this.tree = sources.tree;
        this.special = { paths: sources.specialPaths };
    }
    /** A builder with the same units, to which more can be added without changing this one. */
    fork() {
        const fork = new GraphBuilder(this.sources, this.isIgnored);
        for (const unit of this.units)
            fork.units.push(unit);
        for (const [unit, parts] of this.parts)
            fork.parts.set(unit, parts);
        for (const [type, units] of this.byType)
            fork.byType.set(type, new Map(units));
        for (const [file, units] of this.byFile)
            fork.byFile.set(file, [...units]);
        return fork;
    }
    add(type, path, file, standalone = true) {
        const unit = { type, path, file, files: [], areas: [], uses: [], problems: [], standalone };
        this.units.push(unit);
        if (type === 'object')
            return unit;
        this.byType.set(type, (this.byType.get(type) ?? new Map()).set(path, unit));
        (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_2__.append)(this.byFile, file, unit);
        return unit;
    }
    find(type, path) {
        return path === undefined ? undefined : this.byType.get(type)?.get(path);
    }
    exists(path) {
        const real = path === undefined ? undefined : this.sources.follow(path).path;
        return real !== undefined && (this.tree.kind(real) !== undefined || (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.isDirectory)(this.tree, real));
    }
    /** Where `path` leads. The unit reads the symlinks on the way. */
    follow(unit, path) {
        if (path === undefined || this.special.paths.length === 0)
            return path;
        const followed = this.sources.follow(path);
        unit.files.push(...followed.links);
        return followed.path;
    }
    /** Reads whatever is at `path`, or comes to be there: a file, or all of a directory. */
    read(unit, path) {
        const real = this.follow(unit, path);
        if (real === undefined)
            return;
        if (!(0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.isDirectory)(this.tree, real))
            unit.files.push(real);
        if (this.tree.kind(real) === undefined)
            this.readArea(unit, { directory: real });
    }
    /** Like `read`, for a reference that must name something. `expected` is what it was found not to be. */
    require(unit, directory, reference, place, expected) {
        const path = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.resolvePath)(directory, reference);
        this.read(unit, path);
        const exists = this.exists(path);
        if (exists && (!expected || this.tree.kind(this.sources.follow(path ?? '').path ?? '') === 'submodule'))
            return;
        const problem = exists
            ? `is not ${expected}`
            : path === undefined
                ? 'lies outside the repository'
                : 'does not exist';
        this.note(unit, 'broken', place, `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__.quote)(reference)} ${problem}.`);
    }
    /** Reads an area, and whatever the symlinks in it lead to. */
    readArea(unit, area) {
        const directory = this.follow(unit, area.directory);
        if (directory === undefined)
            return;
        if (this.tree.kind(directory) === 'submodule')
            return void unit.files.push(directory);
        const pending = [directory === area.directory ? area : seenThrough(area, area.directory, directory)];
        const visited = new Set();
        for (const current of pending) {
            unit.areas.push(current);
            for (const link of (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.pathsUnder)(this.special, current.directory)) {
                const real = this.sources.follow(link).path;
                if (real === undefined || visited.has(link))
                    continue;
                visited.add(link);
                if ((0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.isDirectory)(this.tree, real)) {
                    const linked = seenThrough(current, link, real);
                    if (!(0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.pathsUnder)(this.tree, real).some(linked.covers ?? Boolean))
                        continue;
                    this.follow(unit, link);
                    pending.push(linked);
                }
                else if (current.covers?.(link) ?? true) {
                    this.follow(unit, link);
                    unit.files.push(real);
                }
            }
        }
    }
    /** `part` is built as a part of `unit`, and so is no target of its own. */
    include(unit, part) {
        if (part === unit)
            return;
        unit.uses.push(part);
        if (!this.isIgnored(unit.file))
            (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_2__.append)(this.parts, unit, part);
    }
    /** The units that are defined in the areas. An area of every file has their files already, and gives none. */
    unitsIn(areas, type) {
        return areas
            .filter((area) => area !== ANYTHING)
            .flatMap(({ directory, covers }) => (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.pathsUnder)(this.tree, directory).flatMap((path) => {
            const units = this.byFile.get(path)?.filter((unit) => !type || unit.type === type);
            return units && (covers?.(path) ?? true) ? units : [];
        }));
    }
    /** For a reference that may mean any unit in the areas. They stay targets. */
    useUnitsIn(unit, areas, type) {
        for (const other of this.unitsIn(areas, type))
            if (other !== unit)
                unit.uses.push(other);
    }
    /** For a reference that could mean any file. `cause` is a sentence without its full stop. */
    widen(unit, kind, place, cause) {
        if (!unit.areas.includes(ANYTHING))
            unit.areas.push(ANYTHING);
        this.note(unit, kind, place, `${cause}, so any file but documentation counts as read.`);
    }
    note(unit, kind, { file, line }, message) {
        unit.problems.push({ kind, file, line, message });
    }
}
/** The part of `area` that lies behind a symlink, under its real paths. */
function seenThrough({ covers }, link, directory) {
    return { directory, covers: covers && ((path) => covers((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_1__.childOf)(link, (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_1__.below)(directory, path)))) };
}


/***/ }),

/***/ "./src/deployment/ignore-file.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseIgnoreRules: () => (/* binding */ parseIgnoreRules),
/* harmony export */   stepsTo: () => (/* binding */ stepsTo)
/* harmony export */ });
/* harmony import */ var _go_glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/go-glob.ts");

/** The lines of a `.helmignore` or `.sourceignore`, each trimmed as its tool does. The patterns are gitignore's. */
function parseIgnoreRules(lines) {
    return lines
        .filter((line) => line !== '' && !line.startsWith('#'))
        .map((line) => {
        const pattern = line.replace(/^!/, '').replace(/\/$/, '');
        const fitsName = (0,_go_glob_js__WEBPACK_IMPORTED_MODULE_0__.compileName)(pattern);
        const matches = pattern.includes('/')
            ? (0,_go_glob_js__WEBPACK_IMPORTED_MODULE_0__.compileGoGlob)(pattern.replace(/^\//, ''))
            : (path) => fitsName(path.slice(path.lastIndexOf('/') + 1));
        return { negated: line.startsWith('!'), directoryOnly: line.endsWith('/'), matches };
    });
}
/** The path's directories from the top, and then the path, each with whether it is a directory. */
function stepsTo(path) {
    const segments = path.split('/');
    return segments.map((_, index) => [segments.slice(0, index + 1).join('/'), index < segments.length - 1]);
}


/***/ }),

/***/ "./src/deployment/needs.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isSameObject: () => (/* binding */ isSameObject)
/* harmony export */ });
function isSameObject(one, other) {
    const fits = !one.namespace || !other.namespace || one.namespace === other.namespace;
    return fits && one.kind === other.kind && one.name === other.name;
}


/***/ }),

/***/ "./src/deployment/origin.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Origin: () => (/* binding */ Origin)
/* harmony export */ });
/* harmony import */ var _pattern_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/pattern.ts");

const PINNED = /^([\da-f]{7,64}|v?\d+(\.[\dx*]+)+.*|v\d+|[<>=~^*].*|refs\/(tags|pull)\/.*)$/;
/** Tells whether a Flux or Argo CD source is this repository at this branch. */
class Origin {
    branches;
    isListed;
    names;
    lastParts;
    /** Whether some source goes by one of the names. In a fork or after a rename, none does. */
    isNamed;
    /** `used` are the URLs of all the sources in the tree. `isListed` says that `repositories` lacks no name. */
    constructor(repositories, branches, used, isListed) {
        this.branches = branches;
        this.isListed = isListed;
        const own = repositories.map(repositoryName);
        this.isNamed = used.some((url) => own.includes(repositoryName(url)));
        this.lastParts = new Set(own.map(lastPartOf));
        this.names = new Set(own);
    }
    localityOf(url, revision) {
        if (!this.follows(revision))
            return 'remote';
        if (url === undefined || this.names.size === 0 || (0,_pattern_js__WEBPACK_IMPORTED_MODULE_0__.markVariables)(url).includes(_pattern_js__WEBPACK_IMPORTED_MODULE_0__.UNKNOWN))
            return 'likely';
        const name = repositoryName(url);
        if (this.names.has(name))
            return 'local';
        if (this.isListed)
            return 'remote';
        if (this.lastParts.has(lastPartOf(name)))
            return this.isNamed ? 'mirror' : 'likely';
        return this.isNamed ? 'foreign' : 'mirror';
    }
    follows(revision) {
        const name = revision?.replace(/^refs\/heads\//, '');
        if (!name || ['HEAD', 'main', 'master', ...this.branches].includes(name))
            return true;
        return (0,_pattern_js__WEBPACK_IMPORTED_MODULE_0__.markVariables)(name).includes(_pattern_js__WEBPACK_IMPORTED_MODULE_0__.UNKNOWN) || (this.branches.length === 0 && !PINNED.test(name));
    }
}
function lastPartOf(name) {
    return name.slice(name.lastIndexOf('/') + 1);
}
/** `owner/name`, however the URL spells it. The host is left out, since an SSH alias hides it. */
function repositoryName(url) {
    const parts = url
        .toLowerCase()
        .trim()
        .split(/[/:]/)
        .filter((part) => part !== '' && part !== '_git');
    return parts
        .slice(-2)
        .join('/')
        .replace(/\.git$/, '');
}


/***/ }),

/***/ "./src/deployment/parsed-files.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ParsedFiles: () => (/* binding */ ParsedFiles)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:util");
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_multimap_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/text/multimap.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_symlinks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tree/symlinks.ts");




/** Reads a tree's files for the graph: in batches, through symlinks, and each distinct content once. */
class ParsedFiles {
    tree;
    cache;
    links;
    /** The files whose content decides the graph, and what read them. */
    consulted = new Map();
    /** The files of which any edit may change the graph. */
    rendered = new Set();
    /** The readers that search many files, and so may find something in any file that is edited. */
    searchers = new Set();
    constructor(tree, cache, 
    /** Where each symlink leads. A submodule leads to itself. */
    links) {
        this.tree = tree;
        this.cache = cache;
        this.links = links;
    }
    static async open(tree, cache) {
        const special = tree.paths.filter((path) => !(0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.isRegularFile)(tree, path));
        const links = special.map(async (path) => [path, await (0,_tree_symlinks_js__WEBPACK_IMPORTED_MODULE_2__.followSymlinks)(tree, path)]);
        return new ParsedFiles(tree, cache, new Map(await Promise.all(links)));
    }
    /** The symlinks and submodules, sorted. */
    get specialPaths() {
        return [...this.links.keys()];
    }
    /** Where `path` really leads. Anything inside a submodule leads to the submodule. */
    follow(path) {
        const links = [];
        let current = path;
        for (let end = 0; this.links.size > 0 && end < current.length;) {
            const slash = current.indexOf('/', end + 1);
            end = slash === -1 ? current.length : slash;
            const link = this.links.get(current.slice(0, end));
            if (!link)
                continue;
            links.push(...link.links);
            if (link.path === undefined || this.tree.kind(link.path) === 'submodule')
                return { path: link.path, links };
            current = link.path === '.' ? current.slice(end + 1) || '.' : link.path + current.slice(end);
            end = link.path === '.' ? 0 : link.path.length;
        }
        return { path: current, links };
    }
    /**
     * The facts of each file, under the path that was asked for. A path that gives none is left out and,
     * with `searching`, does not count as consulted and is not remembered.
     */
    async load(paths, reader, searching = false) {
        if (searching)
            this.searchers.add(reader);
        if (!this.cache.has(reader))
            this.cache.set(reader, new Map());
        const parsed = this.cache.get(reader);
        const facts = new Map();
        const unread = [];
        const linked = new Map();
        for (const path of paths) {
            const real = this.links.size === 0 ? path : this.follow(path).path;
            if (real === undefined)
                continue;
            if (!searching)
                (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_3__.append)(this.consulted, real, reader);
            const known = parsed.size === 0 ? undefined : parsed.get(this.tree.contentId(real) ?? '');
            if (known === undefined)
                unread.push(real);
            else if (known !== null)
                facts.set(path, known);
            if (known === undefined && this.links.size > 0)
                (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_3__.append)(linked, real, path);
        }
        await this.tree.readEach(unread, (real, bytes) => {
            const same = searching ? undefined : parsed.get(this.tree.contentId(real) ?? '');
            const result = same ?? reader(bytes) ?? null;
            const id = same || (searching && result === null) ? undefined : this.tree.contentId(real);
            if (id !== undefined)
                parsed.set(id, result);
            if (result !== null)
                for (const path of linked.get(real) ?? [real])
                    facts.set(path, result);
        });
        for (const path of searching ? facts.keys() : [])
            (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_3__.append)(this.consulted, this.follow(path).path ?? path, reader);
        return facts;
    }
    /** Records that a program has read these files for the graph. */
    dependOn(paths) {
        for (const path of paths)
            this.rendered.add(path);
    }
    /** Whether each reader takes from the `edited` files of `tree` what it took from ours, as after a new image tag. */
    async readsTheSame(tree, edited) {
        if (edited.some((path) => this.rendered.has(path)))
            return false;
        const before = new Map();
        await this.tree.readEach(edited.filter((path) => this.consulted.has(path)), (path, bytes) => before.set(path, new Map(this.consulted.get(path)?.map((reader) => [reader, reader(bytes)]))));
        let same = true;
        await tree.readEach(edited, (path, bytes) => {
            const facts = before.get(path);
            for (const reader of new Set([...(facts?.keys() ?? []), ...this.searchers]))
                same &&= (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(facts?.get(reader), reader(bytes));
        });
        return same;
    }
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

/***/ "./src/deployment/remembered-files.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   remembering: () => (/* binding */ remembering)
/* harmony export */ });
/** Reads each content once for a tree, as a base is for all its overlays. What it remembers goes with the tree. */
function remembering(read) {
    const byTree = new WeakMap();
    return async (tree, file) => {
        const known = byTree.get(tree) ?? new Map();
        byTree.set(tree, known);
        const id = tree.contentId(file);
        const facts = known.get(id ?? '') ?? read((await tree.read(file)) ?? Buffer.of());
        if (id)
            known.set(id, facts);
        return facts;
    };
}


/***/ }),

/***/ "./src/deployment/remembering-sandbox.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   keyOf: () => (/* binding */ keyOf),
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
/** A digest of all that a run is given. `identify` says what stands for the content of a file of its tree. */
async function keyOf({ tree, inputs, files = new Map(), links = new Map(), ...command }, identify = async (path) => tree.contentId(path) ?? (await tree.read(path)) ?? '') {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify([command, [...links]]));
    const add = (path, content) => void hash.update(`\0${path}\0${content.length}\0`).update(content);
    for (const path of (await (0,_tree_symlinks_js__WEBPACK_IMPORTED_MODULE_1__.withLinkTargets)(tree, inputs)).paths)
        add(path, await identify(path));
    for (const [path, content] of files)
        add(path, content);
    return hash.digest('hex');
}


/***/ }),

/***/ "./src/deployment/remotes.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FETCH_OFF: () => (/* binding */ FETCH_OFF)
/* harmony export */ });
const notFetched = (what) => Promise.resolve({ failure: `it needs a remote ${what}, and fetch is off`, notRendered: true });
const FETCH_OFF = {
    chart: () => notFetched('chart'),
    repository: () => notFetched('git repository'),
    file: () => notFetched('file'),
};


/***/ }),

/***/ "./src/deployment/submodules.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   submoduleFiles: () => (/* binding */ submoduleFiles),
/* harmony export */   submoduleOf: () => (/* binding */ submoduleOf),
/* harmony export */   withSubmodules: () => (/* binding */ withSubmodules)
/* harmony export */ });
/* harmony import */ var _tree_mounted_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tree/mounted-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _tree_symlinks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/symlinks.ts");



/** The submodule that `path` is, or lies in. */
function submoduleOf(tree, path) {
    return [path, ...(0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_2__.ancestorsOf)(path)].find((each) => tree.kind(each) === 'submodule');
}
/** A submodule's files at the commit that the tree records, if the checkout has it. */
async function submoduleFiles(path, { tree, sandbox }) {
    const commit = tree.contentId(path);
    const files = commit === undefined ? undefined : await sandbox.submodule?.(path, commit);
    const failure = `it needs the submodule ${path}, which is not checked out with the commit that git records for it`;
    return files ?? { failure, notRendered: true };
}
/** The context with the files of each submodule that one of `paths` leads into. */
async function withSubmodules(paths, context) {
    const { tree, sandbox } = context;
    for (const path of paths) {
        const submodule = submoduleOf(tree, (await (0,_tree_symlinks_js__WEBPACK_IMPORTED_MODULE_1__.followSymlinks)(tree, path)).path ?? '.');
        if (submodule === undefined)
            continue;
        const files = await submoduleFiles(submodule, context);
        if ('failure' in files)
            return files;
        return withSubmodules(paths, { sandbox, tree: new _tree_mounted_tree_js__WEBPACK_IMPORTED_MODULE_0__.MountedTree(tree, submodule, files) });
    }
    return context;
}


/***/ })

};
