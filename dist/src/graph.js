export const id = "src/graph";
export const ids = ["src/graph"];
export const modules = {

/***/ "./src/graph/build.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  buildGraph: () => (/* binding */ buildGraph),
  updateGraph: () => (/* binding */ updateGraph)
});

// EXTERNAL MODULE: ./src/deployment/graph-builder.ts
var graph_builder = __webpack_require__("./src/deployment/graph-builder.ts");
// EXTERNAL MODULE: ./src/deployment/parsed-files.ts
var parsed_files = __webpack_require__("./src/deployment/parsed-files.ts");
// EXTERNAL MODULE: ./src/environments/environments.ts
var environments_environments = __webpack_require__("./src/environments/environments.ts");
// EXTERNAL MODULE: ./src/text/glob.ts
var text_glob = __webpack_require__("./src/text/glob.ts");
// EXTERNAL MODULE: ./src/tools/index.ts + 23 modules
var tools = __webpack_require__("./src/tools/index.ts");
// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
// EXTERNAL MODULE: ./src/deployment/deployer.ts
var deployment_deployer = __webpack_require__("./src/deployment/deployer.ts");
// EXTERNAL MODULE: ./src/deployment/origin.ts
var deployment_origin = __webpack_require__("./src/deployment/origin.ts");
// EXTERNAL MODULE: ./src/deployment/readers.ts
var deployment_readers = __webpack_require__("./src/deployment/readers.ts");
// EXTERNAL MODULE: ./src/text/order.ts
var order = __webpack_require__("./src/text/order.ts");
// EXTERNAL MODULE: ./src/tools/controllers/objects.ts
var objects = __webpack_require__("./src/tools/controllers/objects.ts");
// EXTERNAL MODULE: ./src/tools/controllers/patched.ts
var patched = __webpack_require__("./src/tools/controllers/patched.ts");
// EXTERNAL MODULE: ./src/tools/controllers/unparsable.ts
var controllers_unparsable = __webpack_require__("./src/tools/controllers/unparsable.ts");
// EXTERNAL MODULE: ./src/tree/paths.ts
var paths = __webpack_require__("./src/tree/paths.ts");
;// CONCATENATED MODULE: ./src/graph/controllers.ts









/** Any manifest may hold an object, so all are read, unless `among` lists the only files that can. */
function loadManifests({ tree, sources }, among) {
    const paths = among
        ? [...new Set([...among, ...sources.specialPaths])].filter((path) => tree.kind(path))
        : tree.paths;
    return sources.load(paths.filter(deployment_deployer.isDeployablePath), objects.readManifests, true);
}
/** Adds what Flux and Argo CD objects deploy. Kustomizations and charts must be in the builder already. */
async function linkControllers(builder, files, repositories, branches, isListed, environments) {
    const deployer = new deployment_deployer.Deployer(builder);
    const kept = [...files].filter(([path]) => !builder.isIgnored(path)).sort(([a], [b]) => (0,order.compareText)(a, b));
    const objects = [];
    for (const [file, { objects: own, unparsable }] of kept) {
        for (const object of own)
            objects.push({ ...object, file });
        for (const document of unparsable)
            (0,controllers_unparsable.linkUnparsable)(deployer, file, document);
    }
    const origin = new deployment_origin.Origin([...repositories, ...ownAddresses(objects, repositories)], branches, objects.flatMap(addressesOf), isListed);
    const patches = kept.flatMap(([file, manifests]) => manifests.patches.map((patch) => ({ ...patch, file })));
    const effective = (0,patched.withPatches)(deployer, objects, patches);
    const context = { deployer, origin, environments, written: objects };
    for (const controller of tools.CONTROLLERS) {
        const own = effective.filter(({ group }) => controller.owns(group));
        if (own.length > 0)
            await controller.link(own, context);
    }
    attachHeld(deployer);
    for (const controller of tools.CONTROLLERS)
        await controller.linkNamedInputs?.(context);
    // Only now, since a deployment is defined by its object's file but does not hold it.
    for (const { unit, file } of [...deployer.deployments.values()].flat()) {
        unit.files.push(file);
    }
    return { objects, deployments: deployer.deployments };
}
function addressesOf(object) {
    return tools.CONTROLLERS.find((controller) => controller.owns(object.group))?.addressesOf(object) ?? [];
}
/** `flux bootstrap` writes the address of the repository that it writes to, whatever a mirror or fork is called. */
function ownAddresses(objects, known) {
    const isBootstrap = ({ file, name }) => (0,paths.nameOf)(file) === 'gotk-sync.yaml' || (known.length === 0 && name === 'flux-system');
    return objects.filter(isBootstrap).flatMap(addressesOf);
}
/**
 * Gives what an object reads to the units that read the object's file. Where there are none, someone applies the file
 * by hand, and its directory becomes a target if a change to another file would otherwise select nothing.
 */
function attachHeld(deployer) {
    const { builder, held } = deployer;
    if (held.length === 0)
        return;
    const readers = new deployment_readers.ReaderIndex([...builder.units]);
    const isHeld = new Set(held);
    const isOnlyReader = (file) => builder.exists(file) && readers.of(file, false).every((reader) => isHeld.has(reader));
    for (const unit of held) {
        const holders = readers.of(unit.file, false).filter((reader) => reader !== unit);
        for (const holder of holders)
            holder.uses.push(unit);
        if (holders.length > 0 || !unit.files.some(isOnlyReader))
            continue;
        const directory = deployer.plainUnit((0,paths.parentOf)(unit.file));
        directory.standalone = true;
        directory.files.push(unit.file);
        directory.uses.push(unit);
    }
}

// EXTERNAL MODULE: ./src/deployment/model.ts
var model = __webpack_require__("./src/deployment/model.ts");
;// CONCATENATED MODULE: ./src/graph/declared.ts




/** Adds the configuration's targets and edges. `unmatched` are the globs that name no directory of the graph. */
function linkDeclared(builder, settings) {
    const unmatched = [];
    const directories = settings.targets ? [...new Set(builder.tree.paths.flatMap(paths.ancestorsOf))] : [];
    const targets = (settings.targets ?? []).flatMap(({ path, type }) => {
        const matching = directories.filter(directoryGlob(path));
        if (matching.length === 0)
            unmatched.push(path);
        return matching.flatMap((directory) => declareTarget(builder, directory, type));
    });
    for (const { from, to, complete } of settings.edges ?? []) {
        const matches = directoryGlob(from);
        const units = builder.units.filter((unit) => matches(unit.path) || matches(unit.file));
        if (units.length === 0)
            unmatched.push(from);
        const area = { directory: '.', covers: (0,text_glob.compilePathGlobs)([to].flat()) };
        for (const unit of units) {
            if (complete)
                unit.complete = true;
            builder.readArea(unit, area);
            builder.useUnitsIn(unit, [area]);
        }
    }
    return { targets, unmatched };
}
/** Drops the guesses of the units whose reads the configuration lists in full. */
function narrowCompleted(units) {
    for (const { areas } of units.filter((unit) => unit.complete))
        areas.splice(0, areas.length, ...areas.filter((area) => !area.guess));
}
function declareTarget(builder, directory, type) {
    const known = (type ? [type] : model.TARGET_TYPES).flatMap((each) => builder.find(each, directory) ?? []);
    if (known.length > 0)
        return known;
    const files = (0,file_tree.pathsUnder)(builder.tree, directory);
    const file = files.find((path) => (0,paths.parentOf)(path) === directory && !(0,paths.isDocumentation)(path)) ?? files[0] ?? directory;
    const unit = builder.add(type ?? 'custom', directory, file);
    builder.readArea(unit, { directory, covers: (path) => !(0,paths.isDocumentation)(path) });
    return [unit];
}
function directoryGlob(glob) {
    const bare = glob.replace(/^(\.?\/)+|\/$/g, '') || '.';
    const matches = (0,text_glob.compileGlobs)([bare]);
    return (path) => path === bare || (path !== '.' && matches(path));
}

// EXTERNAL MODULE: ./src/graph/graph.ts
var graph = __webpack_require__("./src/graph/graph.ts");
// EXTERNAL MODULE: ./src/text/multimap.ts
var multimap = __webpack_require__("./src/text/multimap.ts");
;// CONCATENATED MODULE: ./src/graph/targets.ts




/** The units that stand alone and that no other includes. */
function rootsOf({ units, parts }) {
    const included = new Set([...parts.values()].flat());
    const roots = new Set(units.filter((unit) => unit.standalone && !included.has(unit)));
    const reached = new Set(units.filter((unit) => !included.has(unit)));
    for (const unit of reached)
        for (const part of parts.get(unit) ?? [])
            reached.add(part);
    // What is left includes itself through a cycle. It cannot be built, and nothing above it would show that.
    const stranded = new Set(units.filter((unit) => !reached.has(unit)));
    for (const unit of onCycles(stranded, parts))
        if (unit.standalone)
            roots.add(unit);
    return roots;
}
/** Peels off the units that a cycle merely includes. */
function onCycles(stranded, parts) {
    const includers = new Map();
    const open = new Map();
    for (const unit of stranded) {
        const own = (parts.get(unit) ?? []).filter((part) => stranded.has(part));
        open.set(unit, own.length);
        for (const part of own)
            (0,multimap.append)(includers, part, unit);
    }
    const leaves = [...stranded].filter((unit) => open.get(unit) === 0);
    for (const leaf of leaves) {
        stranded.delete(leaf);
        for (const unit of includers.get(leaf) ?? [])
            if (open.set(unit, (open.get(unit) ?? 0) - 1).get(unit) === 0)
                leaves.push(unit);
    }
    return stranded;
}
/** The roots, what is declared, and what Flux or Argo CD deploys, by path. */
function targetsOf(builder, declared, deployments, environments) {
    const units = [...new Set([...rootsOf(builder), ...declared, ...deployments.keys()])];
    return units
        .filter((unit) => !builder.isIgnored(unit.file))
        .map((unit) => {
        const { path, file } = unit;
        const { environment, account, cluster } = environments.locate(path);
        const own = deployments.get(unit) ?? [];
        const entries = entriesOf(builder, unit, own, environments);
        const production = entries.some((entry) => entry.production);
        const type = unit.type;
        return { path, type, file, environment, account, cluster, production, unit, deployments: own, entries };
    })
        .sort((a, b) => (0,order.compareText)(a.path, b.path) || (0,order.compareText)(a.type, b.type));
}
function entriesOf({ tree }, unit, deployments, environments) {
    const { type, path } = unit;
    const { environment } = environments.locate(path);
    const entry = (start, name) => ({
        unit: start,
        environment: name,
        production: environments.isProduction(name),
    });
    const kind = environment === undefined ? (0,tools.targetKindOf)(type) : undefined;
    const values = kind?.valuesFiles?.(unit, tree) ?? [];
    const named = new Set(values.flatMap((file) => environments.ofValuesFile(file) ?? []));
    // clusters/eu, which has no environment in its name, is production if it includes overlays/prod.
    const parts = kind?.includesOverlays ? [...(0,deployment_readers.closureOf)([unit])] : [];
    const overlays = parts.map((part) => entry(part, environments.locate(part.path).environment));
    return [
        ...(named.size > 0 ? [...named] : [environment]).map((name) => entry(unit, name)),
        ...overlays.filter((overlay) => overlay.environment !== undefined),
        ...deployments.map((deployment) => {
            const files = [...deployment.valueFiles.toReversed(), deployment.file];
            const hints = [environment, ...files.map((file) => environments.ofFile(file))];
            return entry(deployment.unit, hints.find((name) => environments.isProduction(name)) ?? hints.find(Boolean));
        }),
    ];
}

;// CONCATENATED MODULE: ./src/graph/build.ts










function buildGraph(tree, settings = {}) {
    return linkTree(tree, settings);
}
/** `among` are the only files that may hold a Flux or Argo CD object, where that is known. */
async function linkTree(tree, settings, among) {
    const { scope = {}, branches = [], cache = new Map() } = settings;
    const repositories = [...(settings.repositories ?? []), ...(scope.repositories ?? [])];
    const builder = new graph_builder.GraphBuilder(await parsed_files.ParsedFiles.open(tree, cache), (0,text_glob.compilePathGlobs)(scope.ignore ?? []));
    const environments = new environments_environments.Environments(settings.environments, scope.production, scope['cluster-layout']);
    // git streams the manifests while the rest is linked.
    const [manifests, rootLinkers] = await Promise.all([loadManifests(builder, among), linkTools(builder)]);
    const { objects, deployments } = await linkControllers(builder, manifests, repositories, branches, !!scope.repositories?.length, environments);
    const declared = linkDeclared(builder, scope);
    const roots = new Set([...rootsOf(builder), ...declared.targets]);
    for (const linkRoots of rootLinkers)
        linkRoots(roots);
    narrowCompleted(builder.units);
    const targets = targetsOf(builder, declared.targets, deployments, environments);
    const { units, sources } = builder;
    return new graph.Graph(tree, units, targets, objects, environments, declared.unmatched, sources, [...manifests.keys()]);
}
async function linkTools(builder) {
    const rootLinkers = [];
    for (const tool of tools.TOOLS) {
        const linkRoots = await tool.link?.(builder);
        if (linkRoots)
            rootLinkers.push(linkRoots);
    }
    return rootLinkers;
}
/**
 * The graph of a tree that differs from that of `graph` in `changed` alone. Most changes edit only files that hold no
 * edge, and then the units are shared and not linked again.
 */
async function updateGraph(graph, tree, changed, settings) {
    const isEdit = (path) => (0,file_tree.isRegularFile)(tree, path) && (0,file_tree.isRegularFile)(graph.tree, path);
    const samePaths = () => tree.paths.length === graph.tree.paths.length &&
        tree.paths.every((path, index) => path === graph.tree.paths[index]);
    const same = changed.every(isEdit) && samePaths() && (await graph.parsed.readsTheSame(tree, changed));
    return same ? graph.over(tree) : linkTree(tree, settings, [...graph.objectFiles, ...changed]);
}


/***/ }),

/***/ "./src/graph/graph.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Graph: () => (/* binding */ Graph),
/* harmony export */   problemsIn: () => (/* binding */ problemsIn)
/* harmony export */ });
/* harmony import */ var _deployment_readers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/readers.ts");
/* harmony import */ var _text_multimap_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/text/multimap.ts");
/* harmony import */ var _text_order_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/text/order.ts");
/* harmony import */ var _tools_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/index.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/tree/paths.ts");






/** What reads what, in one tree. */
class Graph {
    tree;
    units;
    targets;
    objects;
    environments;
    unmatched;
    parsed;
    objectFiles;
    readers;
    users = new Map();
    /** The directories in which a file that nothing reads is left out on purpose. */
    owned;
    constructor(tree, units, 
    /** By path. */
    targets, objects, environments, 
    /** The globs of the configuration's targets and edges that match nothing. */
    unmatched, 
    /** The files whose content decides the edges. */
    parsed, 
    /** The files that hold a Flux or Argo CD object, or a patch for one. */
    objectFiles, readers = new _deployment_readers_js__WEBPACK_IMPORTED_MODULE_0__.ReaderIndex(units)) {
        this.tree = tree;
        this.units = units;
        this.targets = targets;
        this.objects = objects;
        this.environments = environments;
        this.unmatched = unmatched;
        this.parsed = parsed;
        this.objectFiles = objectFiles;
        this.readers = readers;
        for (const unit of units)
            for (const used of unit.uses)
                (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_3__.append)(this.users, used, unit);
        this.owned = new Set(units.filter((unit) => (0,_tools_index_js__WEBPACK_IMPORTED_MODULE_1__.targetKindOf)(unit.type)?.ownsDirectory).map((unit) => unit.path));
    }
    /** The same edges over a tree with the same paths. */
    over(tree) {
        const { units, targets, objects, environments, unmatched, parsed, objectFiles, readers } = this;
        return new Graph(tree, units, targets, objects, environments, unmatched, parsed, objectFiles, readers);
    }
    get deployments() {
        return this.targets.flatMap((target) => target.deployments);
    }
    /** Every broken, widened and remote reference. */
    get problems() {
        return problemsIn(this.units);
    }
    /** Those of the target and of all that it uses. */
    problemsOf(target) {
        return problemsIn(this.unitsOf(target));
    }
    unitsOf(target) {
        return (0,_deployment_readers_js__WEBPACK_IMPORTED_MODULE_0__.closureOf)(target.entries.map((entry) => entry.unit));
    }
    /** The existing files that a target reads, sorted. With `guesses`, also all that a plugin or variable could mean. */
    filesOf(target, guesses = false) {
        return (0,_text_order_js__WEBPACK_IMPORTED_MODULE_4__.sortedUnique)([...this.unitsOf(target)].flatMap((unit) => this.filesReadBy(unit, guesses)));
    }
    /** The existing files that a unit reads itself, and not through those that it uses. They may repeat. */
    filesReadBy(unit, guesses = false) {
        return [
            ...unit.files.filter((file) => this.tree.kind(file) !== undefined),
            ...unit.areas.filter((area) => guesses || !area.guess).flatMap((area) => (0,_deployment_readers_js__WEBPACK_IMPORTED_MODULE_0__.filesIn)(this.tree, area)),
        ];
    }
    /** The targets that read a file, which need not exist. */
    targetsReading(path) {
        const reach = this.reach([path]);
        return this.targets.filter((target) => target.entries.some((entry) => reach.has(entry.unit)));
    }
    /** Whether some unit reads the file, or a chart leaves it out on purpose. A guess does not count. */
    knows(path) {
        return this.readers.of(path, false).length > 0 || (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_5__.ancestorsOf)(path).some((parent) => this.owned.has(parent));
    }
    /** Breadth first, so that each chain is a shortest one. `skip` drops the edge from a file to one of its readers. */
    reach(paths, skip) {
        const reach = new Map();
        for (const path of paths)
            for (const unit of this.readers.of(path))
                if (!reach.has(unit) && !skip?.(path, unit))
                    reach.set(unit, path);
        for (const unit of reach.keys())
            for (const user of this.users.get(unit) ?? [])
                if (!reach.has(user))
                    reach.set(user, unit);
        return reach;
    }
}
/** A shared file's problem is noted on each unit that has it, but listed once. */
function problemsIn(units) {
    const problems = [...units].flatMap((unit) => unit.problems);
    return [...new Map(problems.map((each) => [`${each.file}:${each.line}:${each.message}`, each])).values()];
}


/***/ }),

/***/ "./src/graph/impact.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   impactOf: () => (/* binding */ impactOf),
/* harmony export */   wholeImpact: () => (/* binding */ wholeImpact)
/* harmony export */ });
/* harmony import */ var _deployment_model_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/deployment/model.ts");
/* harmony import */ var _deployment_readers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/readers.ts");
/* harmony import */ var _text_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/text/glob.ts");
/* harmony import */ var _text_order_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/text/order.ts");
/* harmony import */ var _tools_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/index.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/graph/graph.ts");








const DEFAULT_PLATFORM_PATHS = ['platform-modules/**'];
/** What a change reaches. Without a base, the head alone is asked, also about files that it lacks. */
function impactOf(base, head, changed, settings = {}) {
    const isIgnored = (0,_text_glob_js__WEBPACK_IMPORTED_MODULE_1__.compilePathGlobs)(settings.ignore ?? []);
    const isPlatform = (0,_text_glob_js__WEBPACK_IMPORTED_MODULE_1__.compilePathGlobs)(settings['platform-paths'] ?? DEFAULT_PLATFORM_PATHS);
    const paths = changed.filter((path) => !isIgnored(path));
    const platform = paths.filter((path) => isPlatform(path) && !(0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_5__.isDocumentation)(path));
    const global = paths.find((0,_text_glob_js__WEBPACK_IMPORTED_MODULE_1__.compilePathGlobs)(settings['affects-all'] ?? []));
    const unknown = platform.filter((path) => !head.knows(path) && !base?.knows(path));
    const selectsAll = global ?? unknown[0];
    const now = head.reach(paths, base && unchangedObjects(head, base));
    const before = base?.reach(paths, unchangedObjects(base, head)) ?? new Map();
    const earlier = new Map(base?.targets.filter((target) => chainTo(target, before)).map((target) => [(0,_deployment_model_js__WEBPACK_IMPORTED_MODULE_6__.keyOf)(target), target]));
    const redirected = base ? newlyDeployed(base, head, paths) : new Map();
    const affected = head.targets.flatMap((target) => {
        const via = chainTo(target, now) ??
            chainTo(earlier.get((0,_deployment_model_js__WEBPACK_IMPORTED_MODULE_6__.keyOf)(target)), before) ??
            redirected.get(target) ??
            (selectsAll && [selectsAll, target.path]);
        return via ? [{ target, via }] : [];
    });
    const missing = (base ? removedTargets(base, head) : []).map((target) => ({
        target,
        via: chainTo(target, before) ?? [],
    }));
    // A directory is not gone just because the object that deployed it no longer parses.
    const broken = new Set(head.units.filter((unit) => unit.unparsable).map(({ file }) => file));
    const remains = ({ target }) => target.type === 'directory' &&
        (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_3__.isDirectory)(head.tree, target.path) &&
        target.deployments.some(({ file }) => broken.has(file));
    const removed = missing.filter((each) => !remains(each));
    const exposures = (base ? [head, base] : [head]).map((graph) => exposureOf(graph, paths, graph === head ? now : before));
    const everywhere = selectsAll !== undefined && head.targets.some((target) => target.production);
    return {
        affected: [...affected, ...missing.filter(remains)].sort((a, b) => (0,_text_order_js__WEBPACK_IMPORTED_MODULE_7__.compareText)(a.target.path, b.target.path)),
        removed,
        platform: platform.length > 0 || global !== undefined,
        unknown,
        production: everywhere ||
            [...redirected.keys()].some((target) => target.production && !chainTo(target, now)) ||
            removed.some(({ target }) => target.production) ||
            exposures.some((each) => each.production),
        shared: (0,_text_order_js__WEBPACK_IMPORTED_MODULE_7__.sortedUnique)(exposures.flatMap((each) => each.shared)),
        problems: (0,_graph_js__WEBPACK_IMPORTED_MODULE_4__.problemsIn)([...now.keys()].filter((unit) => !unit.complete)),
    };
}
/** Every target, for when the change is not known or does not matter. */
function wholeImpact(graph) {
    return {
        affected: graph.targets.map((target) => ({ target, via: [] })),
        removed: [],
        platform: true,
        unknown: [],
        production: graph.targets.some((target) => target.production),
        shared: [],
        problems: (0,_graph_js__WEBPACK_IMPORTED_MODULE_4__.problemsIn)(graph.units.filter((unit) => !unit.complete)),
    };
}
function chainTo(target, reach) {
    let step = target?.entries.find((entry) => reach.has(entry.unit))?.unit;
    if (!target || !step)
        return undefined;
    const chain = [target.path];
    for (; typeof step === 'object'; step = reach.get(step))
        if (step.path !== chain.at(-1))
            chain.push(step.path);
    if (step !== undefined && step !== chain.at(-1))
        chain.push(step);
    return chain.reverse();
}
/** One file often holds many objects. An edit to one of them leaves what the others deploy alone. */
function unchangedObjects(graph, other) {
    const identity = ({ file, path, fingerprint }) => `${file}\0${path}\0${fingerprint}`;
    const others = new Set(other.deployments.map(identity));
    const same = new Set(graph.deployments.filter((each) => others.has(identity(each))).map((each) => each.unit));
    return (path, reader) => same.has(reader) &&
        path === reader.file &&
        // A second mention means that the file also holds one of the object's inputs.
        reader.files.indexOf(path) === reader.files.lastIndexOf(path) &&
        !reader.areas.some((area) => !area.guess && (0,_deployment_readers_js__WEBPACK_IMPORTED_MODULE_0__.isInArea)(area, path));
}
/** An object that is as it was deploys another directory once its source changes, as from a tag to this branch. */
function newlyDeployed(base, head, paths) {
    const files = new Set([...base.objects, ...head.objects].map(({ file }) => file));
    const cause = paths.find((path) => files.has(path));
    if (cause === undefined)
        return new Map();
    const pair = ({ file, path }) => `${file}\0${path}`;
    const known = new Set(base.deployments.map(pair));
    const targets = head.targets.filter((target) => target.deployments.some((each) => !known.has(pair(each))));
    return new Map(targets.map((target) => [target, [cause, target.path]]));
}
/** A target that something now includes, or that changed its type, is still there. */
function removedTargets(base, head) {
    if (base.targets === head.targets)
        return [];
    const units = new Set(head.units.map(_deployment_model_js__WEBPACK_IMPORTED_MODULE_6__.keyOf));
    const known = new Set(base.targets.map(_deployment_model_js__WEBPACK_IMPORTED_MODULE_6__.keyOf));
    const converted = new Set(head.targets.filter((target) => !known.has((0,_deployment_model_js__WEBPACK_IMPORTED_MODULE_6__.keyOf)(target))).map(({ path }) => path));
    return base.targets.filter((target) => !units.has((0,_deployment_model_js__WEBPACK_IMPORTED_MODULE_6__.keyOf)(target)) && !converted.has(target.path));
}
function exposureOf(graph, paths, reach) {
    const entries = graph.targets.flatMap((target) => target.entries).filter((entry) => reach.has(entry.unit));
    const inProduction = (0,_deployment_readers_js__WEBPACK_IMPORTED_MODULE_0__.closureOf)(entries.filter((entry) => entry.production).map((entry) => entry.unit));
    const earlier = entries.filter((entry) => !entry.production && entry.environment !== undefined);
    const elsewhere = (0,_deployment_readers_js__WEBPACK_IMPORTED_MODULE_0__.closureOf)(earlier.map((entry) => entry.unit));
    const { environments } = graph;
    const reaching = paths.filter((path) => {
        const own = environments.ofValuesFile(path);
        // A chart holds the values of all its environments, but applies each to one alone.
        const applies = (unit) => own === undefined || environments.isProduction(own) || !(0,_tools_index_js__WEBPACK_IMPORTED_MODULE_2__.targetKindOf)(unit.type)?.valuesFiles;
        return graph.readers.of(path).some((unit) => inProduction.has(unit) && reach.has(unit) && applies(unit));
    });
    const shared = reaching.filter((path) => !environments.isProduction(environments.ofFile(path)) &&
        graph.readers.of(path, false).some((unit) => inProduction.has(unit)) &&
        graph.readers.of(path, false).some((unit) => elsewhere.has(unit)));
    return { production: reaching.length > 0, shared };
}


/***/ })

};
