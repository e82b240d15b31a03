export const id = "src/environments";
export const ids = ["src/environments"];
export const modules = {

/***/ "./src/environments/destinations.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   destinationName: () => (/* binding */ destinationName),
/* harmony export */   namespaceEnvironment: () => (/* binding */ namespaceEnvironment)
/* harmony export */ });
/* harmony import */ var _spellings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/environments/spellings.ts");

/** A cluster's name, that of a kubeconfig's Secret, or the telling part of a server's address. */
function destinationName(destination, environments) {
    if (destination === undefined || /\{\{|\$\{/.test(destination))
        return undefined;
    if (!destination.includes('://'))
        return destination.replace(/^.*#|-kubeconfig$/g, '');
    const host = URL.parse(destination)?.hostname;
    // A domain such as `acme.dev` says nothing about the cluster.
    const labels = host?.split('.').slice(0, -1) ?? [];
    return (labels.find((label) => environments.isProduction(label)) ??
        labels.slice(0, -1).find((label) => environments.understands(label)) ??
        host?.replace(/\.[a-z]+$/, ''));
}
/** `web-staging` is a namespace of staging, but `dev-portal` and `demo` are those of applications. */
function namespaceEnvironment(namespace = '') {
    const word = (0,_spellings_js__WEBPACK_IMPORTED_MODULE_0__.spellingIn)(namespace)?.word;
    if (word === undefined || (0,_spellings_js__WEBPACK_IMPORTED_MODULE_0__.isEverydayWord)(word))
        return undefined;
    return namespace.endsWith(word) || (0,_spellings_js__WEBPACK_IMPORTED_MODULE_0__.spellingIn)(word)?.production ? word : undefined;
}


/***/ }),

/***/ "./src/environments/directories.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Directories: () => (/* binding */ Directories)
/* harmony export */ });
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _destinations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/environments/destinations.ts");
/* harmony import */ var _spellings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/environments/spellings.ts");



/** Tells the environment of a directory from its path, and from the directories beside it. */
class Directories {
    environments;
    families = new Map();
    statedNames;
    statements = new Map();
    members = new Map();
    constructor(builds, environments) {
        this.environments = environments;
        this.statedNames = new Set(builds.map(({ path }) => this.stated(path)));
        for (const { path, uses } of builds)
            for (const { parent, name, directory } of stepsOf(path)) {
                const family = this.families.get(parent) ?? new Map();
                const bases = family.get(name) ?? new Set();
                for (const used of uses)
                    if (directory === '.' || !(0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.isWithin)(used.path, directory))
                        bases.add(used.path);
                this.families.set(parent, family.set(name, bases));
            }
    }
    /** The environment or cluster that the path states, be its name understood or not. */
    stated(directory) {
        if (!this.statements.has(directory))
            this.statements.set(directory, this.readPath(directory));
        return this.statements.get(directory);
    }
    readPath(directory) {
        const { environments } = this;
        const { environment, cluster: second = '' } = environments.locate(directory);
        const segments = directory.split('/');
        const cluster = segments.find((name, at) => segments[at - 1] === 'clusters' && !(0,_spellings_js__WEBPACK_IMPORTED_MODULE_2__.isSharedName)(name));
        const production = segments.findLast((name) => environments.namesProduction(name));
        if (environment === undefined)
            return cluster;
        const fitsByChance = (0,_spellings_js__WEBPACK_IMPORTED_MODULE_2__.isClusterPart)(second) && environments.inLayout(directory)?.environment === environment;
        if (fitsByChance && !(0,_spellings_js__WEBPACK_IMPORTED_MODULE_2__.isUnmistakable)(environment))
            return production ?? cluster;
        if (environments.understands(environment))
            return environment;
        return production ?? (environments.understands(cluster) || (0,_spellings_js__WEBPACK_IMPORTED_MODULE_2__.isSharedName)(environment) ? cluster : environment);
    }
    /** What the path states or, where that is not understood, a directory such as the `stg` of `clusters/eu/stg`. */
    of(directory) {
        const stated = this.stated(directory);
        if (this.environments.understands(stated))
            return stated;
        const steps = stepsOf(directory);
        const usual = steps.findLast(({ name }) => (0,_spellings_js__WEBPACK_IMPORTED_MODULE_2__.isUnmistakable)(name));
        const amongStages = steps.findLast(({ parent, name }) => this.environmentsIn(parent).has(name));
        const statedElsewhere = steps.findLast(({ name }) => this.statedNames.has(name) && !(0,_spellings_js__WEBPACK_IMPORTED_MODULE_2__.isEverydayWord)(name));
        return usual?.name ?? stated ?? (amongStages ?? statedElsewhere)?.name;
    }
    environmentsIn(parent) {
        const names = this.members.get(parent) ?? new Set(this.environmentsAmong(this.families.get(parent)));
        this.members.set(parent, names);
        return names;
    }
    /**
     * Where two stages stand side by side, the names that are understood are environments. So is any other that builds
     * on what they build on, that a path states elsewhere, or that may be the production which they lack.
     */
    environmentsAmong(family = new Map()) {
        const { environments } = this;
        const names = [...family.keys()].filter((name) => !(0,_spellings_js__WEBPACK_IMPORTED_MODULE_2__.isSharedName)(name));
        // `home-web` is production beside `dev-web`, and `home-assistant` is an application.
        const restOf = (name) => name.replace(/^[^-_.]*/, '');
        const isApplication = (name) => environments.isProduction(name) &&
            !environments.namesProduction(name) &&
            !names.some((other) => other !== name && restOf(other) === restOf(name) && environments.understands(other));
        const understood = names.filter((name) => environments.understands(name) && !isApplication(name));
        const stages = new Set(understood.map((name) => (0,_spellings_js__WEBPACK_IMPORTED_MODULE_2__.spellingIn)(name)?.rank ?? name));
        // Among many applications, a `demo` and a `dev-portal` are two more.
        if (stages.size < 2 || understood.length < names.length / 4)
            return [];
        const isTelling = (name) => (0,_spellings_js__WEBPACK_IMPORTED_MODULE_2__.isUnmistakable)(name) || environments.isProduction(name) || (0,_destinations_js__WEBPACK_IMPORTED_MODULE_1__.namespaceEnvironment)(name) !== undefined;
        if (!understood.some(isTelling))
            return [];
        const basesOf = (name) => [...(family.get(name) ?? [])];
        const theirBases = new Set(understood.flatMap(basesOf));
        const areMost = understood.length >= names.length / 2;
        const lackProduction = !understood.some((name) => environments.isProduction(name));
        const isAlike = (name) => lackProduction || basesOf(name).some((base) => theirBases.has(base));
        return names.filter((name) => understood.includes(name) || this.statedNames.has(name) || (areMost && isAlike(name)));
    }
}
function stepsOf(path) {
    let end = -1;
    return path.split('/').map((name) => {
        const parent = path.slice(0, Math.max(end, 0));
        return { parent, name, directory: path.slice(0, (end += name.length + 1)) };
    });
}


/***/ }),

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
        const [own, others] = [path, other].map((end) => {
            const named = environments.ofValuesFile(end);
            return named !== undefined && environments.stageOf(named) ? named : environments.locate(end).environment;
        });
        const shared = new Set([others, ...other.split('/')]);
        const segments = path.split('/').reverse();
        const names = [...[own, ...segments].filter((name) => !shared.has(name)), ...(own ? [own] : segments)];
        return names.map((name) => environments.stageOf(name ?? '')).find(Boolean);
    }
}


/***/ })

};
