export const id = "src/tree";
export const ids = ["src/tree"];
export const modules = {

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

/***/ "./src/tree/symlinks.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   followSymlinks: () => (/* binding */ followSymlinks)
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


/***/ })

};
