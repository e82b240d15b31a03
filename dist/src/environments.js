export const id = "src/environments";
export const ids = ["src/environments"];
export const modules = {

/***/ "./src/environments/stages.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Stages: () => (/* binding */ Stages)
/* harmony export */ });
/* harmony import */ var _environments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/environments/environments.ts");

/** The stages of a route, and the words that stand for them in names. */
class Stages {
    route;
    environments;
    from;
    to;
    constructor(route, environments) {
        this.route = route;
        this.environments = environments;
        this.from = this.stageOf(route.from, route.to);
        this.to = this.stageOf(route.to, route.from);
    }
    /** Why the route is not one step along the order, if it is not. A step within a stage, as between regions, is. */
    get objection() {
        const { from, to, route } = this;
        const { names } = this.environments;
        const order = `The order is ${names.join(', ')}`;
        if (!from || !to)
            return `${from ? route.to : route.from} names no known stage. ${order}: list yours under environments in the configuration`;
        if (to.position < from.position)
            return `${to.name} comes before ${from.name}. ${order}: swap from and to`;
        const skipped = names.slice(from.position + 1, to.position);
        if (skipped.length === 0)
            return undefined;
        return `Going from ${from.name} to ${to.name} skips ${skipped.join(' and ')}. Promote to ${skipped[0]} first`;
    }
    /** `api-dev` gives `api-staging`. */
    translate(text) {
        const { from, to } = this;
        return from && to && from.position !== to.position ? text.replace((0,_environments_js__WEBPACK_IMPORTED_MODULE_0__.namePattern)(from.name), () => to.name) : text;
    }
    namesSource(text) {
        return this.translate(text) !== text;
    }
    /**
     * By the path's environment or, failing that, by a name such as `api-dev` or `qa.yaml`. What the other end lacks
     * comes first: `prod/web-dev` and `prod/web-staging` are two stages.
     */
    stageOf(path, other) {
        const { environments } = this;
        const [own, others] = [path, other].map((end) => environments.ofValuesFile(end) ?? environments.locate(end).environment);
        const shared = new Set([others, ...other.split('/')]);
        const segments = path.split('/').reverse();
        const names = [...[own, ...segments].filter((name) => !shared.has(name)), ...(own ? [own] : segments)];
        return names.map((name) => environments.stageOf(name ?? '')).find(Boolean);
    }
}


/***/ })

};
