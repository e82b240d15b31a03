export const id = "src/deployment";
export const ids = ["src/deployment"];
export const modules = {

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


/***/ })

};
