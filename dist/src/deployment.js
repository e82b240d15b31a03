export const id = "src/deployment";
export const ids = ["src/deployment"];
export const modules = {

/***/ "./src/deployment/deployer.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Deployer: () => (/* binding */ Deployer),
/* harmony export */   fromRoot: () => (/* binding */ fromRoot),
/* harmony export */   isDeployablePath: () => (/* binding */ isDeployablePath)
/* harmony export */ });
/* harmony import */ var _text_multimap_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/text/multimap.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _yaml_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/files.ts");
/* harmony import */ var _go_glob_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/deployment/go-glob.ts");
/* harmony import */ var _pattern_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/deployment/pattern.ts");
/* harmony import */ var _readers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/deployment/readers.ts");








/** What Flux and Argo CD objects have in common: each names directories, and adds files of its own to them. */
class Deployer {
    builder;
    /** By the unit of the directory. */
    deployments = new Map();
    /** The object behind the unit of each deployment. */
    objects = new Map();
    /** Units that whatever reads their file uses. */
    held = [];
    holders = new Map();
    constructor(builder) {
        this.builder = builder;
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
    /** The directories that a path from the root can mean. */
    directories(object, written, locality) {
        const { builder } = this;
        const path = fromRoot((0,_pattern_js__WEBPACK_IMPORTED_MODULE_2__.markVariables)(written));
        if (!this.admits(object, path, locality))
            return [];
        if (path?.includes(_pattern_js__WEBPACK_IMPORTED_MODULE_2__.UNKNOWN))
            return this.widen(object, path);
        const real = path === undefined ? undefined : builder.sources.follow(path).path;
        if (path !== undefined && real !== undefined && (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.isDirectory)(builder.tree, real))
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
        const named = path.includes(_pattern_js__WEBPACK_IMPORTED_MODULE_2__.UNKNOWN) ? (0,_pattern_js__WEBPACK_IMPORTED_MODULE_2__.fixedDirectory)(path) : path;
        if (named !== '.' && builder.exists(named)) {
            const unit = builder.add('object', object.file, object.file, false);
            unit.areas.push({
                directory: (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_4__.parentOf)(named),
                covers: (file) => (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.isWithin)(file, named) && !(0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_4__.isDocumentation)(file),
                guess: true,
            });
            const verdict = locality === 'mirror' ? 'It counts as a mirror of this one' : 'It counts as another repository';
            const message = `The source of this ${object.kind} has another name than this repository, yet ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__.quote)(named)} exists here. ${verdict}. To settle it, list all of this repository's names in scope.repositories.`;
            builder.note(unit, 'source', object, message);
        }
        return locality === 'mirror';
    }
    /** Records that `object` deploys `target`. `link` adds what the object itself brings, and describes it. */
    deploy(object, path, target, link) {
        const { file, line, kind, name, namespace, fingerprint } = object;
        const unit = this.builder.add('object', target.path, file, false);
        this.objects.set(unit, object);
        unit.uses.push(target);
        unit.files.push(...(object.inputs ?? []));
        this.builder.follow(unit, path);
        const controller = object.group === 'argoproj.io' ? 'argocd' : 'flux';
        const facts = { controller, file, line, kind, name, namespace, fingerprint, path: target.path, unit };
        (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_6__.append)(this.deployments, target, { ...facts, valueFiles: [], components: [], ...link(unit) });
        return unit;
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
        const files = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.pathsUnder)(builder.tree, real).filter((file) => !(0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_4__.isDocumentation)(file));
        const file = files.find((each) => (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_4__.parentOf)(each) === real && isDeployablePath(each)) ?? files[0] ?? `${real}/.`;
        return builder.find('directory', real) ?? builder.add('directory', real, file, false);
    }
    /** Reads a file, glob or path with variables from `directory`, and gives the existing files that it names. */
    readFiles(unit, object, directory, written, optional) {
        const { builder } = this;
        const reference = (0,_pattern_js__WEBPACK_IMPORTED_MODULE_2__.markVariables)(written);
        const path = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.resolvePath)(directory, reference);
        if (reference.includes(_pattern_js__WEBPACK_IMPORTED_MODULE_2__.UNKNOWN))
            (0,_pattern_js__WEBPACK_IMPORTED_MODULE_2__.readPattern)(builder, unit, directory, reference, object);
        else if (path !== undefined && (0,_go_glob_js__WEBPACK_IMPORTED_MODULE_7__.isGlob)(path) && !builder.exists(path)) {
            const area = (0,_go_glob_js__WEBPACK_IMPORTED_MODULE_7__.globArea)(path);
            builder.readArea(unit, area);
            return (0,_readers_js__WEBPACK_IMPORTED_MODULE_3__.filesIn)(builder.tree, area);
        }
        else if (optional)
            builder.read(unit, path);
        else
            builder.require(unit, directory, reference, object);
        return path !== undefined && !path.includes(_pattern_js__WEBPACK_IMPORTED_MODULE_2__.UNKNOWN) && (!optional || builder.exists(path)) ? [path] : [];
    }
    /** Adds Kustomize components to a deployment, and gives their directories. */
    addComponents(unit, object, path, written, optional) {
        return written.flatMap((reference) => {
            const component = this.builder.find('kustomize', this.builder.follow(unit, (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.resolvePath)(path, reference)));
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
        const message = `${(0,_pattern_js__WEBPACK_IMPORTED_MODULE_2__.showPattern)(pattern)} has a variable, so this ${object.kind} counts as deploying each directory that fits it.`;
        builder.note(this.holder(object), 'unresolved', object, message);
        if (pattern.replaceAll(_pattern_js__WEBPACK_IMPORTED_MODULE_2__.UNKNOWN, '').replaceAll('/', '') === '')
            return [];
        const fixed = (0,_pattern_js__WEBPACK_IMPORTED_MODULE_2__.fixedDirectory)(pattern);
        const files = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.pathsUnder)(builder.tree, fixed).filter((file) => isDeployablePath(file) && !file.startsWith('.'));
        const candidates = [...new Set(files.flatMap(_tree_paths_js__WEBPACK_IMPORTED_MODULE_4__.ancestorsOf))];
        const near = candidates.filter((0,_go_glob_js__WEBPACK_IMPORTED_MODULE_7__.compileGoGlob)(pattern.replace(/[*?[\\]/g, '\\$&').replace(/\0+/g, '*')));
        const fitting = near.length > 0 ? near : candidates.filter((0,_pattern_js__WEBPACK_IMPORTED_MODULE_2__.compilePattern)(pattern));
        const direct = new Set(files.map(_tree_paths_js__WEBPACK_IMPORTED_MODULE_4__.parentOf));
        return fitting.filter((path) => direct.has(path) || near.length > 0);
    }
}
/** Kustomize also reads a `Kustomization` that has no extension. */
function isDeployablePath(path) {
    return (0,_yaml_files_js__WEBPACK_IMPORTED_MODULE_1__.isManifestPath)(path) || (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_4__.nameOf)(path) === 'Kustomization';
}
/** Both controllers read `/x` and `./x` from the source's root. */
function fromRoot(path) {
    return (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.resolvePath)('.', `./${path}`);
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
    const { files, inline = [], aliases = [] } = inputs;
    const message = (0,_secrets_mask_text_js__WEBPACK_IMPORTED_MODULE_0__.redactMessage)(said, await (0,_secrets_render_input_js__WEBPACK_IMPORTED_MODULE_1__.secretsOfInput)(tree, files, inline), [...files, ...aliases]);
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
    /** Whether each reader takes from the `edited` files of `tree` what it took from ours, as after a new image tag. */
    async readsTheSame(tree, edited) {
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


/***/ })

};
