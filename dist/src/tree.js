export const id = "src/tree";
export const ids = ["src/tree"];
export const modules = {

/***/ "./src/tree/chart-archive.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   unpackChart: () => (/* binding */ unpackChart)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:zlib");
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _file_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tree/paths.ts");



/** Helm's own limit. */
const MOST_BYTES = 100 * 2 ** 20;
/** The files of a packed chart, placed in `directory`. Undefined for anything that Helm would not load. */
async function unpackChart(archive, directory) {
    const [{ extract }, { buffer }] = await Promise.all([__webpack_require__.e(/* import() */ "packages/tar-stream").then(__webpack_require__.t.bind(__webpack_require__, "./node_modules/tar-stream/index.js", 19)), Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, "node:stream/consumers", 23))]);
    const files = new Map();
    try {
        const tar = extract();
        tar.end((0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gunzipSync)(archive, { maxOutputLength: MOST_BYTES }));
        for await (const entry of tar) {
            const bytes = await buffer(entry);
            if (entry.header.type !== 'file')
                continue;
            const path = (0,_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.resolvePath)('.', entry.header.name.replaceAll('\\', '/').replace(/^[^/]*\//, ''));
            if (path === undefined || path === '.')
                return undefined;
            // Helm applies it to a directory, but not to an archive.
            if (path !== '.helmignore')
                files.set((0,_paths_js__WEBPACK_IMPORTED_MODULE_2__.childOf)(directory, path), bytes);
        }
    }
    catch {
        return undefined;
    }
    return files.has((0,_paths_js__WEBPACK_IMPORTED_MODULE_2__.childOf)(directory, 'Chart.yaml')) ? files : undefined;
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

/***/ "./src/tree/mounted-tree.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MountedTree: () => (/* binding */ MountedTree)
/* harmony export */ });
/* harmony import */ var _file_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _symlinks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/symlinks.ts");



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
        const kept = outer.paths.filter((path) => !(0,_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.isWithin)(path, directory));
        this.paths = [...kept, ...inner.paths.map((path) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__.childOf)(directory, path))].sort();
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
        const isInnerLink = (0,_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.isWithin)(path, this.directory) && tree.kind(inside) === 'symlink';
        const leaves = isInnerLink && (await (0,_symlinks_js__WEBPACK_IMPORTED_MODULE_1__.followSymlinks)(tree, inside)).path === undefined;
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
        return (0,_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.isWithin)(path, this.directory) ? [this.inner, (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__.below)(this.directory, path)] : [this.outer, path];
    }
}


/***/ }),

/***/ "./src/tree/steady-tree.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   steadyTree: () => (/* binding */ steadyTree)
/* harmony export */ });
/**
 * Gives each file as it was when it was first read. An edit must name the bytes that it was made from, or it could be
 * written over someone else's.
 */
function steadyTree(tree) {
    const contents = new Map();
    const read = (path) => {
        const content = contents.get(path) ?? tree.read(path);
        contents.set(path, content);
        return content;
    };
    return {
        paths: tree.paths,
        kind: (path) => tree.kind(path),
        contentId: (path) => tree.contentId(path),
        read,
        async readEach(paths, visit) {
            for (const path of paths) {
                const bytes = await read(path);
                if (bytes)
                    visit(path, bytes);
            }
        },
    };
}


/***/ })

};
