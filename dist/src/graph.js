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
// EXTERNAL MODULE: ./src/tools/index.ts
var tools = __webpack_require__("./src/tools/index.ts");
// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
// EXTERNAL MODULE: ./src/deployment/deployer.ts
var deployment_deployer = __webpack_require__("./src/deployment/deployer.ts");
// EXTERNAL MODULE: ./src/deployment/origin.ts
var deployment_origin = __webpack_require__("./src/deployment/origin.ts");
// EXTERNAL MODULE: ./src/text/order.ts
var order = __webpack_require__("./src/text/order.ts");
// EXTERNAL MODULE: ./src/tools/controllers/objects.ts
var objects = __webpack_require__("./src/tools/controllers/objects.ts");
// EXTERNAL MODULE: ./src/tools/controllers/patched.ts
var patched = __webpack_require__("./src/tools/controllers/patched.ts");
// EXTERNAL MODULE: ./src/tools/controllers/unparsable.ts + 1 modules
var controllers_unparsable = __webpack_require__("./src/tools/controllers/unparsable.ts");
// EXTERNAL MODULE: ./src/tree/paths.ts
var tree_paths = __webpack_require__("./src/tree/paths.ts");
// EXTERNAL MODULE: ./src/kubernetes/manifests.ts
var kubernetes_manifests = __webpack_require__("./src/kubernetes/manifests.ts");
// EXTERNAL MODULE: ./src/kubernetes/resources.ts
var resources = __webpack_require__("./src/kubernetes/resources.ts");
// EXTERNAL MODULE: ./src/kubernetes/values.ts
var values = __webpack_require__("./src/kubernetes/values.ts");
// EXTERNAL MODULE: ./src/text/multimap.ts
var multimap = __webpack_require__("./src/text/multimap.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/kustomization.ts
var kustomization = __webpack_require__("./src/tools/kustomize/kustomization.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/references.ts
var references = __webpack_require__("./src/tools/kustomize/references.ts");
// EXTERNAL MODULE: ./src/yaml/data-access.ts
var data_access = __webpack_require__("./src/yaml/data-access.ts");
// EXTERNAL MODULE: ./src/yaml/documents.ts
var documents = __webpack_require__("./src/yaml/documents.ts");
;// CONCATENATED MODULE: ./src/graph/discovery/definitions.ts











const DEFINING = new RegExp(String.raw `kind["']?\s*:\s*["']?(ConfigMap|Secret)\b|${Object.values(kustomization.GENERATOR_KEYS).join('|')}`);
const NAME_OR_LABEL = /name["']?\s*:\s*["']?([\w.-]+)|(?<![\w.-])([\w.-]+\/[\w.-]+)["']?\s*:/g;
const GENERATED_SUFFIX = /-[2456789bcdfghkmt]{10}$/;
const MOST_BYTES = 2 ** 26;
/** Finds the files that define an object. Only those that have its name or label are parsed. */
class Definitions {
    parsed;
    written;
    /** The files of every definition that was asked for. */
    asked = new Set();
    known = new Map();
    index;
    constructor(parsed, written) {
        this.parsed = parsed;
        this.written = written;
    }
    /** A build often sets the namespace, so that is not compared. */
    async of(query) {
        const key = JSON.stringify([query.kind, query.name, query.label]);
        const found = this.known.get(key) ?? this.find(query);
        this.known.set(key, found);
        for (const { file } of await found)
            this.asked.add(file);
        return found;
    }
    async find({ kind, name, label }) {
        if (kind !== 'ConfigMap' && kind !== 'Secret') {
            return this.written
                .filter((object) => object.kind === kind && object.name === name)
                .map(({ file, namespace, spec }) => ({
                file,
                inputs: [],
                object: { kind, metadata: { name, namespace }, spec },
            }));
        }
        const names = name === undefined ? [] : [...new Set([name, name.replace(GENERATED_SUFFIX, '')])];
        const index = await (this.index ??= this.search());
        const files = new Set([...names, label ?? ''].flatMap((word) => index.get(word) ?? []));
        return [...(await this.parsed.load(files, readDefinitions))]
            .flatMap(([file, { objects, generators }]) => [
            ...objects
                .filter((object) => fits(object, { kind, name, label }))
                .map((object) => ({ file, inputs: [], object })),
            ...generators
                .filter((generator) => generator.kind === kind && names.includes(generator.name))
                .map(({ paths }) => ({
                file,
                inputs: paths.flatMap((path) => (0,file_tree.resolvePath)((0,tree_paths.parentOf)(file), path) ?? []),
                object: undefined,
            })),
        ])
            .sort((a, b) => (a.file < b.file ? -1 : 1));
    }
    async search() {
        const index = new Map();
        for (const [file, words] of await this.parsed.load(this.parsed.tree.paths.filter(deployment_deployer.isDeployablePath), readWords, true))
            for (const word of words)
                (0,multimap.append)(index, word, file);
        return index;
    }
}
/** The objects among some manifests that fit a query. Documents that lack its words are not parsed. */
function objectsIn(manifests, query) {
    const word = query.name ?? query.label ?? '';
    if (!manifests.includes(word))
        return [];
    return (0,kubernetes_manifests.documentsOf)(manifests)
        .filter((document) => document.includes(word) && document.includes(query.kind))
        .flatMap(dataOf)
        .filter((object) => fits(object, query));
}
function fits(object, { kind, name, namespace, label }) {
    const own = (0,data_access.textAt)(object, 'metadata', 'namespace');
    return ((0,data_access.textAt)(object, 'kind') === kind &&
        (name === undefined || (0,data_access.textAt)(object, 'metadata', 'name') === name) &&
        (!namespace || !own || own === namespace) &&
        (label === undefined || (0,data_access.at)(object, 'metadata', 'labels', label) !== undefined));
}
function dataOf(document) {
    const read = (0,resources.readResources)(document);
    return 'failure' in read ? [] : read.resources.map(({ node }) => (0,values.valueOf)(node));
}
function readWords(bytes) {
    const text = bytes.toString('latin1', 0, MOST_BYTES);
    if (!DEFINING.test(text))
        return undefined;
    return [...new Set([...text.matchAll(NAME_OR_LABEL)].map(([, name, label = '']) => name ?? label))];
}
function readDefinitions(bytes) {
    return {
        objects: (0,kubernetes_manifests.documentsOf)(bytes.toString('utf8', 0, MOST_BYTES))
            .filter((document) => DEFINING.test(document))
            .flatMap(dataOf)
            .filter((object) => ['ConfigMap', 'Secret'].includes((0,data_access.textAt)(object, 'kind') ?? '')),
        generators: (0,documents.readDocuments)(bytes)
            .roots.flatMap(kustomization.generatorsOf)
            .map(({ kind, name, node }) => ({ kind, name, paths: (0,references.generatorFiles)(node) })),
    };
}

;// CONCATENATED MODULE: ./src/graph/discovery/clusters.ts

/** Finds the objects that the repository deploys to each cluster. Only the holders of a definition are rendered. */
class Clusters {
    definitions;
    environments;
    holdings;
    holders;
    render;
    found = new Map();
    /** By render, and then by query. */
    inRenders = new Map();
    constructor(definitions, environments, holdings, holders, render) {
        this.definitions = definitions;
        this.environments = environments;
        this.holdings = holdings;
        this.holders = holders;
        this.render = render;
    }
    open({ cluster, places, manifests = '' }) {
        const environment = places.map((place) => this.environments.ofFile(place)).find(Boolean);
        return {
            find: async (query) => {
                const key = JSON.stringify([cluster, environment, query]);
                const found = this.found.get(key) ?? this.find(query, cluster, environment);
                this.found.set(key, found);
                const own = query.name === undefined ? [] : this.objectsIn(manifests, query);
                return own.length > 0 ? { ...(await found), objects: own } : found;
            },
        };
    }
    /** Every object of a render may ask it for the same source. */
    objectsIn(manifests, query) {
        const known = this.inRenders.get(manifests) ?? new Map();
        const key = JSON.stringify(query);
        const objects = known.get(key) ?? objectsIn(manifests, query);
        this.inRenders.set(manifests, known.set(key, objects));
        return objects;
    }
    async find(query, cluster, environment) {
        const all = await this.definitions.of(query);
        const holdersOf = ({ file }) => this.holders.filter(({ unit }) => this.holdings.of(unit).files.has(file));
        const isHere = (holder) => holder.cluster === cluster;
        const deployed = all.filter((definition) => holdersOf(definition).some(isHere));
        const holders = new Map(deployed
            .flatMap(holdersOf)
            .filter(isHere)
            .map((holder) => [holder.source?.key, holder]));
        const outputs = await Promise.all([...holders.values()].map(this.render));
        const objects = outputs.flatMap((output) => ('manifests' in output ? objectsIn(output.manifests, query) : []));
        if (objects.length > 0 || (outputs.length > 0 && outputs.every((output) => 'manifests' in output)))
            return { objects, isRendered: true, files: filesOf(deployed) };
        // What no cluster is known to get may be applied by hand, most likely to the environment that it is filed under.
        const candidates = deployed.length > 0 ? deployed : all.filter((definition) => holdersOf(definition).length === 0);
        const near = candidates.filter(({ file }) => (this.environments.ofFile(file) ?? environment) === environment);
        const likely = environment !== undefined && (near.length > 0 || cluster !== undefined) ? near : candidates;
        return { objects: likely.flatMap(({ object }) => (fits(object, query) ? [object] : [])), files: filesOf(likely) };
    }
}
function filesOf(definitions) {
    return [...new Set(definitions.flatMap(({ file, inputs }) => [file, ...inputs]))];
}

// EXTERNAL MODULE: ./src/deployment/readers.ts
var deployment_readers = __webpack_require__("./src/deployment/readers.ts");
;// CONCATENATED MODULE: ./src/graph/discovery/holdings.ts

function holderOf(deployment) {
    const { id, cluster, unit, source, object } = deployment;
    return object.lineage ? [{ id, root: object.lineage.root, cluster, unit, source, deployment }] : [];
}
/** Tells what each unit is built from. Ask it before the units that objects add are attached to their holders. */
class Holdings {
    tree;
    known = new WeakMap();
    constructor(tree) {
        this.tree = tree;
    }
    of(unit) {
        const contents = this.known.get(unit) ?? (unit.type === 'object' ? this.ofDeployment(unit) : this.ofBuild(unit));
        this.known.set(unit, contents);
        return contents;
    }
    ofBuild(unit) {
        const units = (0,deployment_readers.closureOf)([unit]);
        const files = [...units].flatMap((each) => [
            ...each.files,
            ...each.areas.flatMap((area) => (area.guess ? [] : (0,deployment_readers.filesIn)(this.tree, area))),
        ]);
        return { units, files: new Set(files) };
    }
    ofDeployment({ path, uses, areas }) {
        const parts = uses.map((used) => this.of(used));
        const isPlain = uses.some(({ type }) => type === 'directory');
        const [only] = parts;
        if (only && parts.length === 1 && !isPlain)
            return only;
        const plain = areas.filter(({ directory, guess }) => isPlain && directory === path && !guess);
        return {
            units: new Set(parts.flatMap(({ units }) => [...units])),
            files: new Set([
                ...parts.flatMap(({ files }) => [...files]),
                ...plain.flatMap((area) => (0,deployment_readers.filesIn)(this.tree, area)),
            ]),
        };
    }
}

// EXTERNAL MODULE: ./src/environments/destinations.ts
var destinations = __webpack_require__("./src/environments/destinations.ts");
// EXTERNAL MODULE: ./src/environments/directories.ts
var directories = __webpack_require__("./src/environments/directories.ts");
// EXTERNAL MODULE: ./src/environments/spellings.ts
var spellings = __webpack_require__("./src/environments/spellings.ts");
;// CONCATENATED MODULE: ./src/graph/values-environments.ts



/** Tells which values files stand for an environment, be its name understood or not. */
class ValuesEnvironments {
    tree;
    environments;
    /** The names that stand for an environment somewhere in the repository. */
    names;
    constructor(tree, builds, deployments, environments) {
        this.tree = tree;
        this.environments = environments;
        const used = new Set(deployments.flatMap(({ valueFiles }) => valueFiles));
        this.names = new Set(builds.flatMap((unit) => this.shownBy(unit, used)));
    }
    /** The environments that a chart or a module has values for. */
    of(unit) {
        const names = this.filesOf(unit).flatMap((file) => {
            const name = (0,environments_environments.valuesFileName)(file) ?? (0,environments_environments.valuesFileSuffix)(file);
            return this.environments.ofValuesFile(file) ?? (this.names.has(name) ? name : undefined) ?? [];
        });
        return [...new Set(names)];
    }
    /**
     * Beside `values-dev.yaml`, a `values-live.yaml` that no deployment accounts for is an environment too. In a chart
     * called `environments`, so is `values-base.yaml`.
     */
    shownBy(unit, used) {
        const files = this.filesOf(unit);
        if (!files.some((file) => this.environments.ofValuesFile(file) !== undefined))
            return [];
        if (environments_environments.PARENTS.has((0,tree_paths.nameOf)(unit.path)))
            return files.flatMap((file) => (0,environments_environments.valuesFileSuffix)(file) ?? []);
        return files.filter((file) => !used.has(file)).flatMap((file) => (0,environments_environments.valuesFileName)(file) ?? []);
    }
    filesOf(unit) {
        return (0,tools.targetKindOf)(unit.type)?.valuesFiles?.(unit, this.tree) ?? [];
    }
}

;// CONCATENATED MODULE: ./src/graph/placement.ts









/** Places targets in environments, by their paths and by what deploys them. */
class Placement {
    roots;
    environments;
    directories;
    values;
    rootFiles;
    constructor({ tree, units }, roots, deployments, environments) {
        this.roots = roots;
        this.environments = environments;
        const builds = units.filter(({ type }) => type !== 'object');
        this.directories = new directories.Directories(builds, environments);
        this.values = new ValuesEnvironments(tree, builds, deployments, environments);
    }
    of(unit, deployments) {
        const deployed = deployments.flatMap((each) => this.entriesFor(each, unit));
        const stated = this.statedBy(unit);
        if (this.environments.understands(stated))
            return { environment: stated, entries: [this.entry(unit, stated), ...deployed] };
        const valued = this.values.of(unit).map((name) => this.entry(unit, name));
        const overlays = this.overlaysIn(unit).filter(({ environment }) => environment !== stated);
        const declared = (unit.declares?.names ?? []).map((name) => this.entry(unit, name));
        const entries = [...valued, ...declared, ...overlays, ...deployed];
        const filed = this.filedUnder(unit);
        // The name of its directory decides only where nothing better does.
        const isPlaced = valued.length > 0 || deployed.length > 0 || overlays.some(({ production }) => production);
        if (valued.length === 0)
            entries.unshift(this.entry(unit, isPlaced ? undefined : filed));
        const names = new Set([...valued, ...deployed].map(({ environment }) => environment));
        if (deployed.length > 0 && names.size === 1)
            return { environment: [...names][0], entries };
        return { environment: names.size > 0 ? stated : filed, entries };
    }
    entry(unit, environment) {
        return { unit, environment, production: this.environments.isProduction(environment) };
    }
    /** clusters/eu is production if it includes overlays/prod. */
    overlaysIn(unit) {
        if (!(0,tools.targetKindOf)(unit.type)?.includesOverlays)
            return [];
        return [...(0,deployment_readers.closureOf)([unit])]
            .map((part) => this.entry(part, this.directories.stated(part.path)))
            .filter(({ environment }) => environment !== undefined);
    }
    statedBy(unit) {
        return this.directories.stated(this.tellingPath(unit));
    }
    filedUnder(unit) {
        return this.directories.of(this.tellingPath(unit));
    }
    /** A chart `production-tools` that has a `values-dev.yaml` is named for what it does, and not for where it runs. */
    tellingPath(unit) {
        const { environments } = this;
        const name = (0,tree_paths.nameOf)(unit.path);
        if ((0,spellings.isUnmistakable)(name) || !(0,spellings.spellingIn)(name)?.production)
            return unit.path;
        const isApplication = this.values
            .of(unit)
            .some((each) => environments.understands(each) && !environments.isProduction(each));
        return isApplication ? (0,tree_paths.parentOf)(unit.path) : unit.path;
    }
    /** An object that was not rendered, and that shows no environment, goes to those of the roots that include it. */
    entriesFor(deployment, unit) {
        const own = this.ofDeployment(deployment, unit);
        const including = own === undefined && !deployment.object.lineage ? this.including(deployment.file) : [];
        return (including.length > 0 ? including : [own]).map((name) => this.entry(deployment.unit, name));
    }
    including(file) {
        this.rootFiles ??= this.roots.flatMap((root) => {
            const name = (0,tools.targetKindOf)(root.type)?.includesOverlays ? this.filedUnder(root) : undefined;
            return name === undefined ? [] : { name, files: new Set([...(0,deployment_readers.closureOf)([root])].flatMap(({ files }) => files)) };
        });
        return (0,order.sortedUnique)(this.rootFiles.filter(({ files }) => files.has(file)).map(({ name }) => name));
    }
    /** Any sign of production counts. Otherwise it is the first name that is understood, or else the first. */
    ofDeployment(deployment, unit) {
        const { environments, directories } = this;
        const ofFile = (file) => environments.ofValuesFile(file) ??
            ((0,tree_paths.parentOf)(file) === unit.path ? this.statedBy(unit) : directories.stated((0,tree_paths.parentOf)(file)));
        const valueFiles = deployment.valueFiles.toReversed();
        const objectFiles = [deployment.file, ...(deployment.object.inputs ?? [])];
        const destination = (0,destinations.destinationName)(deployment.destination, environments);
        const cluster = deployment.destination === undefined ? this.ofCluster(deployment) : destination;
        const own = [this.statedBy(unit), ...valueFiles.map(ofFile), cluster];
        const production = [...own, ...objectFiles.map(ofFile)].find((name) => environments.isProduction(name));
        if (production !== undefined)
            return production;
        // The cluster that holds an object says nothing of another to which it deploys.
        const telling = objectFiles.filter((file) => destination === undefined || !/(^|\/)clusters\//.test(file));
        const signs = [...own, ...telling.map(ofFile), this.filedUnder(unit)];
        const isNamedForChart = deployment.targetNamespace === (0,tree_paths.nameOf)(unit.path) && this.values.of(unit).length > 0;
        const namespace = isNamedForChart ? undefined : (0,destinations.namespaceEnvironment)(deployment.targetNamespace);
        if (environments.isProduction(namespace) && !environments.understands(cluster))
            return namespace;
        const names = [...signs, namespace, ...valueFiles.map(environments_environments.valuesFileName)];
        // An application called `demo` says nothing of the cluster that runs it.
        const decides = (name) => environments.understands(name) &&
            (cluster === undefined || name === cluster || !(0,spellings.isEverydayWord)(name ?? '') || environments.understands(cluster));
        return names.find(decides) ?? cluster ?? names.find(Boolean);
    }
    /** By the directory of the root from which it descends, or by the values file with which that is rendered. */
    ofCluster({ object, file }) {
        const [directory = '.', values] = (object.lineage?.cluster ?? (0,tree_paths.parentOf)(file)).split('@');
        const names = [values, this.directories.of(directory)];
        return names.find((name) => this.environments.understands(name)) ?? names.find(Boolean);
    }
}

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
    const roots = [...rootsOf(builder)];
    const units = [...new Set([...roots, ...declared, ...deployments.keys()])];
    const placement = new Placement(builder, roots, [...deployments.values()].flat(), environments);
    return units
        .filter((unit) => !builder.isIgnored(unit.file))
        .map((unit) => {
        const { path, file } = unit;
        const { account, cluster } = environments.locate(path);
        const own = deployments.get(unit) ?? [];
        const { environment, entries } = placement.of(unit, own);
        const production = entries.some((entry) => entry.production);
        const type = unit.type;
        return { path, type, file, environment, account, cluster, production, unit, deployments: own, entries };
    })
        .sort((a, b) => (0,order.compareText)(a.path, b.path) || (0,order.compareText)(a.type, b.type));
}

;// CONCATENATED MODULE: ./src/graph/discovery/roots.ts



/**
 * Decides which builds and files are roots. Whether one is deployed by another shows only once that other is rendered,
 * so they are taken up in waves, those first that no object seems to deploy.
 */
class Roots {
    holdings;
    waiting = new Set();
    active = new Map();
    /** The files of the objects that, as they are written, deploy each root. */
    claims = new Map();
    /** `deploying` are the files of objects that deploy something, and `written` is what they deploy as they are written. */
    constructor(builder, holdings, deploying, written) {
        this.holdings = holdings;
        const loose = new Set(deploying);
        for (const unit of rootsOf(builder)) {
            const kind = (0,tools.targetKindOf)(unit.type);
            const files = kind?.yieldsObjects ? [...holdings.of(unit).files].filter((file) => deploying.has(file)) : [];
            if (files.length === 0)
                continue;
            for (const file of files)
                loose.delete(file);
            for (const { source, label } of kind?.variants?.(builder.tree, unit.path, []) ?? []) {
                const id = label === undefined ? unit.path : `${unit.path}@${label}`;
                this.waiting.add({
                    id,
                    cluster: id,
                    files: new Set(files),
                    holder: { id, root: id, cluster: id, unit, source },
                });
            }
        }
        const directories = new Set([...loose].map(tree_paths.parentOf));
        for (const file of loose) {
            const above = (0,tree_paths.ancestorsOf)(file);
            const cluster = above.findLast((path) => directories.has(path) && path !== '.') ?? '.';
            const leftOutBy = above.map((path) => builder.find('kustomize', path)).find(Boolean);
            this.waiting.add({ id: file, cluster, files: new Set([file]), leftOutBy });
        }
        const contents = written.map(({ file, unit }) => ({ file, contents: holdings.of(unit) }));
        for (const root of this.waiting) {
            const claiming = contents.filter((each) => covers(each.contents, root) && !root.files.has(each.file));
            this.claims.set(root, claiming.map(({ file }) => file));
        }
    }
    /** The builds among the roots. */
    get holders() {
        return [...this.active.values()].flatMap(({ holder }) => holder ?? []);
    }
    /**
     * The deployments of the roots. Where a root deploys itself, its other objects wait for that render, which may patch
     * them and fill in their variables.
     */
    inForce(deployments) {
        const isOfRoot = ({ deployment }) => !deployment?.object.lineage?.parent;
        const deploysItsRoot = (holder) => {
            const root = this.active.get(holder.root);
            return root !== undefined && isOfRoot(holder) && covers(this.holdings.of(holder.unit), root);
        };
        const starting = new Set(deployments.filter(deploysItsRoot).map(({ root }) => root));
        return deployments.filter((holder) => this.active.has(holder.root) && (!starting.has(holder.root) || !isOfRoot(holder) || deploysItsRoot(holder)));
    }
    /** The cluster of a file that is a root. */
    clusterOfFile(file) {
        const root = this.active.get(file);
        return root?.holder ? undefined : root?.cluster;
    }
    /**
     * Drops what the `deployments` of other roots turn out to deploy, and the files that their kustomizations leave out.
     * True if that was a root which had been taken up.
     */
    dropDeployed(deployments) {
        const before = this.active.size;
        for (const root of [...this.waiting, ...[...this.active.values()].reverse()]) {
            const isDropped = deployments.some(({ root: other, unit }) => {
                const contents = this.holdings.of(unit);
                const isLeftOut = this.waiting.has(root) && root.leftOutBy !== undefined && contents.units.has(root.leftOutBy);
                return other !== root.id && this.active.has(other) && (isLeftOut || covers(contents, root));
            });
            if (isDropped && !this.waiting.delete(root))
                this.active.delete(root.id);
        }
        return this.active.size < before;
    }
    /** Takes up the next wave. False when none is left. */
    advance() {
        const all = [...this.waiting];
        const files = new Set(all.flatMap((root) => [...root.files]));
        const unclaimed = all.filter((root) => !this.claims.get(root)?.some((file) => files.has(file)));
        const wave = [unclaimed.filter(({ leftOutBy }) => !leftOutBy), unclaimed, all].find((roots) => roots.length > 0);
        for (const root of wave ?? []) {
            this.waiting.delete(root);
            this.active.set(root.id, root);
        }
        return wave !== undefined;
    }
}
function covers({ units, files }, { id, holder }) {
    return holder ? units.has(holder.unit) : files.has(id);
}

;// CONCATENATED MODULE: ./src/graph/discovery/yielded.ts



/** The controller objects of a holder's render, each placed in the file that it most likely comes from. */
function yieldedObjects(holder, objects, files, holdings) {
    const { cluster, root, deployment, unit, source } = holder;
    const contents = holdings.of(unit);
    const held = [...files].filter(([file]) => contents.files.has(file));
    const written = (0,multimap.groupBy)(held.flatMap(([file, { objects, unparsable }]) => [...objects, ...unparsable.map(({ object }) => object)].map((object) => ({ file, ...object }))), ({ kind }) => kind);
    const byName = new Map([...written].map(([kind, all]) => [kind, (0,multimap.groupBy)(all, ({ name }) => name)]));
    const patches = held.flatMap(([file, each]) => each.patches.map((patch) => ({ ...patch, file })));
    const shared = [
        ...(source?.release?.valueFiles ?? []).toReversed(),
        ...(deployment ? [deployment.file, ...(deployment.object.inputs ?? []), ...deployment.unit.files] : []),
    ];
    return objects.map((object) => {
        const { kind, name = '' } = object;
        const ofKind = written.get(kind) ?? [];
        const named = byName.get(kind)?.get(name) ?? [];
        const original = named.find(patched.namesItsSource) ??
            named[0] ??
            ofKind.find((other) => other.name && name.includes(other.name)) ??
            ofKind.find(({ templated }) => templated);
        const file = original?.file ?? deployment?.file ?? unit.file;
        const builds = [...contents.units].filter((each) => holdings.of(each).files.has(file));
        const inputs = [
            ...named.map((other) => other.file),
            ...patches.filter((patch) => patch.kind === kind && (patch.name ?? name) === name).map((patch) => patch.file),
            ...builds.flatMap((build) => [build.file, ...((0,tools.targetKindOf)(build.type)?.defaultValues?.(build) ?? [])]),
            ...shared,
        ];
        return {
            file,
            ...object,
            namespace: object.namespace ?? deployment?.targetNamespace,
            line: original?.line,
            inputs: [...new Set(inputs)].filter((input) => input !== file),
            lineage: { cluster, root, parent: deployment },
        };
    });
}

;// CONCATENATED MODULE: ./src/graph/discovery/discover.ts




/** Objects may yield each other under ever new names. */
const MOST_ROUNDS = 60;
const MOST_OBJECTS = 50_000;
const AS_WRITTEN = {
    rendered: new Map(),
    counts: () => true,
    lineageOf: () => undefined,
    holders: [],
};
async function discover(inputs) {
    const { builder, files, deploying, holdings } = inputs;
    const isParent = memoised(({ files: held }) => [...held].some((file) => deploying.has(file)));
    const local = (deployer) => [...deployer.deployments.values()].flat().flatMap(holderOf);
    const claiming = [...inputs.written.deployments.values()].flat().filter(({ unit }) => isParent(holdings.of(unit)));
    const roots = new Roots(builder, holdings, deploying, claiming);
    const objectsIn = memoised((manifests) => (0,objects.readManifests)(Buffer.from(manifests))?.objects ?? []);
    const yielded = new Map();
    let result = { deployer: inputs.written, holders: [], parents: new Map() };
    let [deployed, last] = [[], ''];
    roots.advance();
    for (let round = 0; round < MOST_ROUNDS; round++) {
        const holders = [...roots.inForce(deployed), ...roots.holders];
        const parents = holders.filter(({ unit }) => isParent(holdings.of(unit)));
        const outputs = await Promise.all(parents.map(async (holder) => [holder, await inputs.render(holder)]));
        const [rendered, seen] = [new Map(), new Set()];
        const [built, unbuilt] = [new Set(), new Set()];
        for (const [holder, output] of outputs) {
            for (const file of holdings.of(holder.unit).files)
                ('manifests' in output ? built : unbuilt).add(file);
            if (!('manifests' in output) || rendered.size > MOST_OBJECTS)
                continue;
            const key = JSON.stringify([holder.id, holder.root, holder.cluster, holder.source?.key]);
            const objects = yielded.get(key) ?? yieldedObjects(holder, objectsIn(output.manifests), files, holdings);
            yielded.set(key, objects);
            for (const object of objects) {
                // A root that deploys itself yields its own objects again, and those are the ones in force.
                if (holder.deployment)
                    seen.add(placeOf(holder.root, object));
                else if (seen.has(placeOf(holder.root, object)))
                    continue;
                const identity = JSON.stringify([
                    holder.cluster,
                    object.kind,
                    object.namespace,
                    object.name,
                    object.fingerprint,
                ]);
                if (!seen.has(identity))
                    rendered.set(object, output.manifests);
                seen.add(identity);
            }
        }
        const counts = (file) => roots.clusterOfFile(file) !== undefined || (!built.has(file) && (unbuilt.has(file) || !deploying.has(file)));
        const state = JSON.stringify([
            [...seen].sort(),
            [...files.keys()].filter(counts),
            holders
                .filter(({ unit }) => [...inputs.lookedUp].some((file) => holdings.of(unit).files.has(file)))
                .map(({ id, deployment }) => id + deployment?.fingerprint)
                .sort(),
        ]);
        const problems = outputs.map(([holder, output]) => [holder, 'problem' in output ? output.problem : undefined]);
        result = { ...result, holders, parents: new Map(problems) };
        if (state === last) {
            if (roots.dropDeployed(parents.filter(({ deployment }) => deployment)) || roots.advance())
                continue;
            break;
        }
        last = state;
        const lineageOf = (object) => {
            const cluster = object.templated ? undefined : roots.clusterOfFile(object.file);
            return cluster === undefined
                ? undefined
                : !seen.has(placeOf(object.file, object)) && { cluster, root: object.file };
        };
        result = { ...result, deployer: await inputs.link({ rendered, counts, lineageOf, holders }) };
        deployed = local(result.deployer);
    }
    dropTemplateGuesses(result.deployer, roots);
    return result;
}
/** A template outside any chart, such as a test's fixture, says nothing of a directory whose deployments are known. */
function dropTemplateGuesses({ deployments }, roots) {
    const isGuess = ({ object }) => object.templated && roots.clusterOfFile(object.file) !== undefined;
    for (const [unit, all] of deployments) {
        const known = all.filter((deployment) => !isGuess(deployment));
        if (known.some(({ object }) => object.lineage))
            deployments.set(unit, known);
    }
}
function placeOf(root, { kind, name, file }) {
    return JSON.stringify([root, kind, name, file]);
}
function memoised(ask) {
    const known = new Map();
    return (key) => {
        const answer = known.get(key) ?? ask(key);
        known.set(key, answer);
        return answer;
    };
}

// EXTERNAL MODULE: ./src/report/cannot-run.ts
var cannot_run = __webpack_require__("./src/report/cannot-run.ts");
;// CONCATENATED MODULE: ./src/graph/discovery/renders.ts

/** Renders each source of one tree once. What cannot be fetched is left out, and a missing program is no error. */
class Renders {
    outputs = new Map();
    context;
    /** Whoever applies a root may have no load restrictor, as Flux has none. The sandbox's copy is still the limit. */
    constructor({ tree, sandbox }) {
        const options = { ...sandbox.options, 'load-restrictor': 'LoadRestrictionsNone' };
        this.context = { tree, sandbox: Object.assign(Object.create(sandbox), { options }) };
    }
    of(source) {
        if (!source)
            return Promise.resolve({ problem: 'It needs Jsonnet or a plugin' });
        const output = this.outputs.get(source.key) ?? source.render(this.context).then(outputOf, missingProgram);
        this.outputs.set(source.key, output);
        return output;
    }
}
function outputOf(rendering) {
    if (!('failure' in rendering))
        return rendering;
    return rendering.partial ? outputOf(rendering.partial) : { problem: 'It does not render' };
}
function missingProgram(error) {
    if (!(error instanceof cannot_run.CannotRun) || error.finding.code !== 'missing-program')
        throw error;
    return { problem: error.message.replace(/\. Install it.*/s, '') };
}

;// CONCATENATED MODULE: ./src/graph/held.ts


/**
 * Gives what an object reads to the units that read the object's file. Where there are none, someone applies the file
 * by hand, and its directory becomes a target if a change to another file would otherwise select nothing.
 */
function attachHeld(deployer) {
    const { builder, held } = deployer;
    if (held.length === 0)
        return;
    const readers = new deployment_readers.ReaderIndex([...builder.units]);
    const isHeld = new Set([...held, ...deployer.remote.map(({ unit }) => unit)]);
    const isOnlyReader = (file) => builder.exists(file) && readers.of(file, false).every((reader) => isHeld.has(reader));
    for (const unit of held) {
        const holders = readers.of(unit.file, false).filter((reader) => reader !== unit);
        for (const holder of holders)
            holder.uses.push(unit);
        if (holders.length > 0 || !unit.files.some(isOnlyReader))
            continue;
        const directory = deployer.plainUnit((0,tree_paths.parentOf)(unit.file));
        directory.standalone = true;
        directory.files.push(unit.file);
        directory.uses.push(unit);
    }
}

;// CONCATENATED MODULE: ./src/graph/release-inputs.ts


/**
 * A release of a remote chart is part of the deployment that holds it, which therefore reads the values that the release
 * takes from elsewhere in its cluster. Gives, for each such deployment, the files there that say where the chart is.
 */
async function linkReleaseInputs(holders, written, definitions, holdings) {
    const references = (0,multimap.groupBy)(written.flatMap((object) => tools.CONTROLLERS.filter((controller) => controller.owns(object.group))
        .flatMap((controller) => controller.referencesOf?.(object) ?? [])
        .map((query) => ({ file: object.file, query }))), ({ file }) => file);
    const chartSources = new Map();
    if (references.size === 0)
        return chartSources;
    for (const neighbours of (0,multimap.groupBy)(holders, ({ cluster }) => cluster).values()) {
        const inCluster = new Set(neighbours.flatMap(({ unit }) => [...holdings.of(unit).files]));
        for (const { unit } of neighbours.filter(({ deployment }) => deployment)) {
            const { files } = holdings.of(unit);
            for (const { query } of [...files].flatMap((file) => references.get(file) ?? [])) {
                const found = (await definitions.of(query)).filter(({ file }) => inCluster.has(file));
                if (found.some(({ file }) => files.has(file)))
                    continue;
                for (const path of found.flatMap(({ file, inputs }) => [file, ...inputs])) {
                    if (query.isSource)
                        (0,multimap.append)(chartSources, unit, path);
                    else
                        unit.files.push(path);
                }
            }
        }
    }
    return chartSources;
}

;// CONCATENATED MODULE: ./src/graph/controllers.ts
















/** Any manifest may hold an object, so all are read, unless `among` lists the only files that can. */
function loadManifests({ tree, sources }, among) {
    const paths = among
        ? [...new Set([...among, ...sources.specialPaths])].filter((path) => tree.kind(path))
        : tree.paths;
    return sources.load(paths.filter(deployment_deployer.isDeployablePath), objects.readManifests, true);
}
/** Gives a fork of `builder`, which must have the kustomizations and charts, with what the objects deploy. */
async function linkControllers(builder, manifests, { repositories, branches, isListed, environments, sandbox }) {
    const { tree, sources } = builder;
    const files = new Map([...manifests].filter(([path]) => !builder.isIgnored(path)).sort(([a], [b]) => (0,order.compareText)(a, b)));
    const written = [...files].flatMap(([file, { objects }]) => objects.map((object) => ({ file, ...object })));
    const names = [...repositories, ...ownAddresses(written, repositories)];
    const origin = new deployment_origin.Origin(names, branches, written.flatMap(addressesOf), isListed);
    const [holdings, definitions] = [new Holdings(tree), new Definitions(sources, written)];
    const renders = sandbox && new Renders({ tree, sandbox });
    const render = async ({ unit, source }) => {
        sources.dependOn([...holdings.of(unit).files, ...unit.files]);
        return renders?.of(source) ?? { problem: 'Nothing is rendered' };
    };
    const declaring = new Map();
    const link = async (selection) => {
        const clusters = new Clusters(definitions, environments, holdings, selection.holders, render);
        const deployer = new deployment_deployer.Deployer(files.size > 0 ? builder.fork() : builder, declaring);
        await linkSelection(deployer, selection, { files, written, origin, clusters });
        // Linking cannot wait for a file, so it is done again where it took one for a manifest that is none.
        const read = await sources.load(deployer.assumed, deployment_deployer.declaresObject);
        for (const [file, declares] of read)
            declaring.set(file, declares);
        return [...read.values()].includes(false) ? link(selection) : deployer;
    };
    let found = { deployer: await link(AS_WRITTEN), holders: [], parents: new Map() };
    const deploying = new Set([
        ...written.filter((object) => controllerOf(object)?.deploys(object.kind)).map(({ file }) => file),
        ...[...found.deployer.deployments.values()].flat().map(({ file }) => file),
    ]);
    if (sandbox && deploying.size > 0)
        found = await discover({
            builder,
            files,
            deploying,
            written: found.deployer,
            holdings,
            lookedUp: definitions.asked,
            render,
            link,
        });
    const { deployer, holders, parents } = found;
    const chartSources = await linkReleaseInputs(holders, written, definitions, holdings);
    for (const [{ unit }, problem] of parents) {
        const message = `${problem}, so the Flux and Argo CD objects that ${unit.path} holds count as they are written.`;
        if (problem)
            deployer.builder.note(unit, 'unresolved', { file: unit.file }, message);
    }
    attachHeld(deployer);
    // Only now, since a deployment is defined by its object's file but does not hold it.
    for (const { unit, object } of deployer.all) {
        unit.definedBy = new Set([object.file, ...(object.inputs ?? [])].filter((file) => !unit.files.includes(file)));
        unit.files.push(...unit.definedBy);
    }
    const controllers = {
        ...{ objects: written, deployments: deployer.deployments, remote: deployer.remote, chartSources, origin },
        roots: new Set([...parents.keys()].flatMap(({ deployment, unit }) => (deployment ? [] : unit))),
        unrendered: new Set([...parents].flatMap(([{ id }, problem]) => (problem ? id : []))),
        async clusters(context) {
            const [parsed, own] = [await parsed_files.ParsedFiles.open(context.tree, new Map()), new Renders(context)];
            return new Clusters(new Definitions(parsed, written), environments, holdings, holders, ({ source }) => own.of(source));
        },
    };
    return { builder: deployer.builder, controllers };
}
async function linkSelection(deployer, { rendered, counts, lineageOf }, { files, written, origin, clusters }) {
    for (const [file, { unparsable }] of files)
        for (const document of counts(file) ? unparsable : [])
            (0,controllers_unparsable.linkUnparsable)(deployer, file, document);
    const patches = [...files].flatMap(([file, each]) => each.patches.map((patch) => ({ ...patch, file })));
    const unrendered = (0,patched.withPatches)(deployer, written, patches, counts).flatMap((object) => {
        const lineage = lineageOf(object);
        return lineage === false ? [] : lineage ? { lineage, ...object } : object;
    });
    const clusterOf = (object) => clusters.open({
        cluster: object.lineage?.cluster,
        places: [object.file, ...(object.inputs ?? []), (0,tree_paths.childOf)(object.lineage?.cluster ?? '.', '-')],
        manifests: rendered.get(object),
    });
    const objects = [...rendered.keys(), ...unrendered];
    for (const controller of tools.CONTROLLERS) {
        const own = objects.filter(({ group }) => controller.owns(group));
        if (own.length > 0)
            await controller.link(own, { deployer, origin, written, clusterOf });
    }
}
function controllerOf({ group }) {
    return tools.CONTROLLERS.find((controller) => controller.owns(group));
}
function addressesOf(object) {
    return controllerOf(object)?.addressesOf(object) ?? [];
}
/** `flux bootstrap` writes the address of the repository that it writes to, whatever a mirror or fork is called. */
function ownAddresses(objects, known) {
    const isBootstrap = ({ file, name }) => (0,tree_paths.nameOf)(file) === 'gotk-sync.yaml' || (known.length === 0 && name === 'flux-system');
    return objects.filter(isBootstrap).flatMap(addressesOf);
}

// EXTERNAL MODULE: ./src/deployment/model.ts
var model = __webpack_require__("./src/deployment/model.ts");
;// CONCATENATED MODULE: ./src/graph/declared.ts




/** Adds the configuration's targets and edges. `unmatched` are the globs that name no directory of the graph. */
function linkDeclared(builder, settings) {
    const unmatched = [];
    const directories = settings.targets ? [...new Set(builder.tree.paths.flatMap(tree_paths.ancestorsOf))] : [];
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
    const file = files.find((path) => (0,tree_paths.parentOf)(path) === directory && !(0,tree_paths.isDocumentation)(path)) ?? files[0] ?? directory;
    const unit = builder.add(type ?? 'custom', directory, file);
    builder.readArea(unit, { directory, covers: (path) => !(0,tree_paths.isDocumentation)(path) });
    return [unit];
}
function directoryGlob(glob) {
    const bare = glob.replace(/^(\.?\/)+|\/$/g, '') || '.';
    const matches = (0,text_glob.compileGlobs)([bare]);
    return (path) => path === bare || (path !== '.' && matches(path));
}

// EXTERNAL MODULE: ./src/graph/graph.ts
var graph = __webpack_require__("./src/graph/graph.ts");
;// CONCATENATED MODULE: ./src/graph/build.ts










function buildGraph(tree, settings = {}) {
    return linkTree(tree, settings);
}
/** `among` are the only files that may hold a Flux or Argo CD object, where that is known. */
async function linkTree(tree, settings, among) {
    const { scope = {}, branches = [], cache = new Map() } = settings;
    const repositories = [...(settings.repositories ?? []), ...(scope.repositories ?? [])];
    const builds = new graph_builder.GraphBuilder(await parsed_files.ParsedFiles.open(tree, cache), (0,text_glob.compilePathGlobs)(scope.ignore ?? []));
    const environments = new environments_environments.Environments(settings.environments, scope.production, scope['cluster-layout']);
    // git streams the manifests while the rest is linked.
    const [manifests, rootLinkers] = await Promise.all([loadManifests(builds, among), linkTools(builds)]);
    const { builder, controllers } = await linkControllers(builds, manifests, {
        ...{ repositories, branches, environments, sandbox: settings.sandbox },
        isListed: !!scope.repositories?.length,
    });
    const declared = linkDeclared(builder, scope);
    const roots = new Set([...rootsOf(builder), ...declared.targets]);
    for (const linkRoots of rootLinkers)
        linkRoots(roots);
    narrowCompleted(builder.units);
    const targets = targetsOf(builder, declared.targets, controllers.deployments, environments);
    const { units, sources } = builder;
    const objectFiles = [...manifests.keys()];
    return new graph.Graph(tree, {
        units,
        targets,
        controllers,
        environments,
        unmatched: declared.unmatched,
        parsed: sources,
        objectFiles,
    });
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
    const same = changed.every(isEdit) && samePaths() && (await graph.links.parsed.readsTheSame(tree, changed));
    return same ? graph.over(tree) : linkTree(tree, settings, [...graph.links.objectFiles, ...changed]);
}


/***/ }),

/***/ "./src/graph/environments.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   describeUnknown: () => (/* binding */ describeUnknown),
/* harmony export */   entriesOf: () => (/* binding */ entriesOf),
/* harmony export */   environmentsOf: () => (/* binding */ environmentsOf),
/* harmony export */   unknownEnvironments: () => (/* binding */ unknownEnvironments)
/* harmony export */ });
/* harmony import */ var _text_order_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/text/order.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/phrases.ts");


function entriesOf({ targets }) {
    return targets.flatMap(({ entries }) => entries);
}
/** In the order of promotion. */
function environmentsOf(graph) {
    return graph.environments.inOrder(namesOf(entriesOf(graph)));
}
/** The names of which neither the spelling nor the configuration says whether they are production. */
function unknownEnvironments(entries, environments) {
    return namesOf(entries).filter((name) => !environments.understands(name));
}
function describeUnknown(names) {
    const [they, each] = names.length === 1 ? ['is production, so it counts', 'it'] : ['are production, so they count', 'each'];
    return `It is not known whether ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__.listSome)(names)} ${they} as not. List ${each} under scope.production if it is, or else under environments, before production.`;
}
function namesOf(entries) {
    return (0,_text_order_js__WEBPACK_IMPORTED_MODULE_1__.sortedUnique)(entries.flatMap(({ environment }) => environment ?? []));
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
    links;
    readers;
    units;
    targets;
    controllers;
    environments;
    unmatched;
    users = new Map();
    /** The directories in which a file that nothing reads is left out on purpose. */
    owned;
    constructor(tree, links, readers = new _deployment_readers_js__WEBPACK_IMPORTED_MODULE_0__.ReaderIndex(links.units)) {
        this.tree = tree;
        this.links = links;
        this.readers = readers;
        const { units } = links;
        ({
            units: this.units,
            targets: this.targets,
            controllers: this.controllers,
            environments: this.environments,
            unmatched: this.unmatched,
        } = links);
        for (const unit of units)
            for (const used of unit.uses)
                (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_3__.append)(this.users, used, unit);
        this.owned = new Set(units.filter((unit) => (0,_tools_index_js__WEBPACK_IMPORTED_MODULE_1__.targetKindOf)(unit.type)?.ownsDirectory).map((unit) => unit.path));
    }
    /** The same edges over a tree with the same paths. */
    over(tree) {
        return new Graph(tree, this.links, this.readers);
    }
    /** Every Flux and Argo CD object, as it is written. */
    get objects() {
        return this.controllers.objects;
    }
    /** Those of the targets. */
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
    /** Breadth first, so that each chain is a shortest one. `skip` drops the edge from a file to one of its readers, and `more` adds some. */
    reach(paths, skip, more = new Map()) {
        const reach = new Map();
        for (const path of paths)
            for (const unit of this.readers.of(path))
                if (!reach.has(unit) && !skip?.(path, unit))
                    reach.set(unit, path);
        for (const [unit, cause] of more)
            if (!reach.has(unit))
                reach.set(unit, cause);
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
/* harmony import */ var _deployment_model_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/deployment/model.ts");
/* harmony import */ var _deployment_readers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/readers.ts");
/* harmony import */ var _environments_environments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/environments/environments.ts");
/* harmony import */ var _text_glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/text/glob.ts");
/* harmony import */ var _text_multimap_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__("./src/text/multimap.ts");
/* harmony import */ var _text_order_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("./src/text/order.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _environments_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/graph/environments.ts");
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/graph/graph.ts");
/* harmony import */ var _reached_environments_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/graph/reached-environments.ts");











const DEFAULT_PLATFORM_PATHS = ['platform-modules/**'];
/** What a change reaches. Without a base, the head alone is asked, also about files that it lacks. */
function impactOf(base, head, changed, settings = {}) {
    const isIgnored = (0,_text_glob_js__WEBPACK_IMPORTED_MODULE_2__.compilePathGlobs)(settings.ignore ?? []);
    const isPlatform = (0,_text_glob_js__WEBPACK_IMPORTED_MODULE_2__.compilePathGlobs)(settings['platform-paths'] ?? DEFAULT_PLATFORM_PATHS);
    const paths = changed.filter((path) => !isIgnored(path));
    const platform = paths.filter((path) => isPlatform(path) && !(0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_6__.isDocumentation)(path));
    const global = paths.find((0,_text_glob_js__WEBPACK_IMPORTED_MODULE_2__.compilePathGlobs)(settings['affects-all'] ?? []));
    const unknown = platform.filter((path) => !head.knows(path) && !base?.knows(path));
    const selectsAll = global ?? unknown[0];
    const now = base ? reachBeside(head, base, paths) : head.reach(paths);
    const before = base ? reachBeside(base, head, paths) : new Map();
    const earlier = new Map(base?.targets.filter((target) => chainTo(target, before)).map((target) => [(0,_deployment_model_js__WEBPACK_IMPORTED_MODULE_7__.keyOf)(target), target]));
    const affected = head.targets.flatMap((target) => {
        const via = chainTo(target, now) ?? chainTo(earlier.get((0,_deployment_model_js__WEBPACK_IMPORTED_MODULE_7__.keyOf)(target)), before) ?? (selectsAll && [selectsAll, target.path]);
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
    const exposed = [
        ...(selectsAll === undefined ? [] : (0,_environments_js__WEBPACK_IMPORTED_MODULE_8__.entriesOf)(head)),
        ...removed.flatMap(({ target }) => target.entries),
        ...exposures.flatMap((each) => each.entries),
    ];
    return {
        affected: [...affected, ...missing.filter(remains)].sort((a, b) => (0,_text_order_js__WEBPACK_IMPORTED_MODULE_9__.compareText)(a.target.path, b.target.path)),
        removed,
        platform: platform.length > 0 || global !== undefined,
        unknown,
        production: everywhere || removed.some(({ target }) => target.production) || exposures.some((each) => each.production),
        unknownEnvironments: (0,_environments_js__WEBPACK_IMPORTED_MODULE_8__.unknownEnvironments)(exposed, head.environments),
        shared: (0,_text_order_js__WEBPACK_IMPORTED_MODULE_9__.sortedUnique)(exposures.flatMap((each) => each.shared)),
        units: selectsAll === undefined ? new Set([...now.keys(), ...before.keys()]) : undefined,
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
        unknownEnvironments: (0,_environments_js__WEBPACK_IMPORTED_MODULE_8__.unknownEnvironments)((0,_environments_js__WEBPACK_IMPORTED_MODULE_8__.entriesOf)(graph), graph.environments),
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
/**
 * What `paths` reach in `graph`. A deployment that `other` has too, exactly so, is not reached through the files of its
 * object, which often hold others. One that `other` lacks is reached whatever made it differ.
 */
function reachBeside(graph, other, paths) {
    const identity = ({ id, path, fingerprint }) => `${id}\0${path}\0${fingerprint}`;
    const allOf = ({ deployments, controllers }) => [...deployments, ...controllers.remote];
    const others = new Set(allOf(other).map(identity));
    const [same, differing] = [new Set(), new Map()];
    const objectFiles = new Set([...graph.links.objectFiles, ...other.links.objectFiles]);
    const likeliest = paths.find((path) => objectFiles.has(path)) ?? paths[0];
    for (const deployment of allOf(graph)) {
        if (others.has(identity(deployment)))
            same.add(deployment.unit);
        else if (likeliest !== undefined)
            differing.set(deployment.unit, likeliest);
    }
    const onlyDefines = (path, reader) => same.has(reader) &&
        !!reader.definedBy?.has(path) &&
        !reader.areas.some((area) => !area.guess && (0,_deployment_readers_js__WEBPACK_IMPORTED_MODULE_0__.isInArea)(area, path));
    return graph.reach(paths, onlyDefines, differing);
}
/** A target that something now includes, or that changed its type, is still there. */
function removedTargets(base, head) {
    if (base.targets === head.targets)
        return [];
    const units = new Set(head.units.map(_deployment_model_js__WEBPACK_IMPORTED_MODULE_7__.keyOf));
    const known = new Set(base.targets.map(_deployment_model_js__WEBPACK_IMPORTED_MODULE_7__.keyOf));
    const converted = new Set(head.targets.filter((target) => !known.has((0,_deployment_model_js__WEBPACK_IMPORTED_MODULE_7__.keyOf)(target))).map(({ path }) => path));
    return base.targets.filter((target) => !units.has((0,_deployment_model_js__WEBPACK_IMPORTED_MODULE_7__.keyOf)(target)) && !converted.has(target.path));
}
function exposureOf(graph, paths, reach) {
    const entries = (0,_environments_js__WEBPACK_IMPORTED_MODULE_8__.entriesOf)(graph).filter((entry) => reach.has(entry.unit));
    const production = new Set(entries.filter((entry) => entry.production).map((entry) => entry.unit));
    const inProduction = (0,_deployment_readers_js__WEBPACK_IMPORTED_MODULE_0__.closureOf)(production);
    const earlier = entries.filter((entry) => !entry.production && entry.environment !== undefined);
    const elsewhere = (0,_deployment_readers_js__WEBPACK_IMPORTED_MODULE_0__.closureOf)(earlier.map((entry) => entry.unit));
    const { environments } = graph;
    const isProduction = (name) => environments.isProduction(name);
    // A helmfile decides for those that it includes.
    const deciders = new Map();
    if ([...inProduction].some(({ declares }) => declares)) {
        for (const root of production)
            for (const unit of (0,_deployment_readers_js__WEBPACK_IMPORTED_MODULE_0__.closureOf)([root]))
                if (unit.declares)
                    (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_10__.append)(deciders, unit, root);
    }
    const isKeptBy = (unit, path) => (deciders.get(unit) ?? [unit]).every((decider) => (0,_reached_environments_js__WEBPACK_IMPORTED_MODULE_5__.isKeptFromProduction)(decider, path, environments));
    const reaching = paths.filter((path) => graph.readers.of(path).some((unit) => inProduction.has(unit) && reach.has(unit) && !isKeptBy(unit, path)));
    const unknown = new Set((0,_environments_js__WEBPACK_IMPORTED_MODULE_8__.unknownEnvironments)(entries, environments));
    const isOfUnknown = (path) => unknown.has((0,_environments_environments_js__WEBPACK_IMPORTED_MODULE_1__.valuesFileName)(path));
    const shared = reaching.filter((path) => !isProduction(environments.ofFile(path)) &&
        !isOfUnknown(path) &&
        graph.readers.of(path, false).some((unit) => inProduction.has(unit)) &&
        graph.readers
            .of(path, false)
            .some((unit) => elsewhere.has(unit) && !(0,_reached_environments_js__WEBPACK_IMPORTED_MODULE_5__.appliedIn)(unit, path, environments)?.every(isProduction)));
    const isOfKnown = (path) => graph.readers
        .of(path)
        .every((unit) => (0,_reached_environments_js__WEBPACK_IMPORTED_MODULE_5__.appliedIn)(unit, path, environments)?.every((name) => environments.understands(name)));
    return { production: reaching.length > 0, shared, entries: paths.every(isOfKnown) ? [] : entries };
}


/***/ }),

/***/ "./src/graph/matrix.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MOST_JOBS: () => (/* binding */ MOST_JOBS),
/* harmony export */   packJobs: () => (/* binding */ packJobs),
/* harmony export */   pathsOfShard: () => (/* binding */ pathsOfShard),
/* harmony export */   shardsOf: () => (/* binding */ shardsOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:crypto");
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_multimap_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/text/multimap.ts");
/* harmony import */ var _text_order_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/text/order.ts");



/** GitHub's cap on the jobs of one matrix. */
const MOST_JOBS = 256;
/** A job for each target or, past `maxJobs`, even runs of neighbouring targets of one type. */
function packJobs(targets, maxJobs) {
    const byType = (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_1__.groupBy)(targets, ({ type }) => type);
    const groups = (byType.size > maxJobs ? [[...byType.values()].flat()] : [...byType.values()]).map((work) => ({
        work,
        jobs: 1,
    }));
    for (let spare = Math.min(maxJobs, targets.length) - groups.length; spare > 0; spare--) {
        groups.reduce((a, b) => (b.work.length / b.jobs > a.work.length / a.jobs ? b : a)).jobs++;
    }
    const jobs = groups.flatMap(({ work, jobs }) => {
        const boundary = (index) => Math.floor((index * work.length) / jobs);
        return Array.from({ length: jobs }, (_, index) => jobOf(work.slice(boundary(index), boundary(index + 1))));
    });
    const isTaken = (job) => jobs.some((other) => other !== job && other.name === job.name);
    return jobs
        .map((job) => (isTaken(job) ? { ...job, name: `${job.name} (${job.type})` } : job))
        .sort((a, b) => (0,_text_order_js__WEBPACK_IMPORTED_MODULE_2__.compareText)(a.name, b.name));
}
function shardsOf(jobs) {
    return jobs.map(({ name, type, paths }, index) => {
        const digest = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(paths)).digest('hex').slice(0, 12);
        return { name, type, shard: `${index + 1}/${jobs.length}:${digest}` };
    });
}
/** Undefined unless packing `targets` gives that very shard. */
function pathsOfShard(targets, shard) {
    const jobs = packJobs(targets, Math.min(Number(/\/(\d+):/.exec(shard)?.[1] ?? 1), MOST_JOBS));
    return jobs[shardsOf(jobs).findIndex((each) => each.shard === shard)]?.paths;
}
function jobOf(work) {
    const paths = work.map((target) => target.path).sort();
    const type = work.map((target) => target.type).reduce((a, b) => (a === b ? a : 'mixed'));
    const [first = '', ...others] = paths;
    return { name: others.length === 0 ? first : `${first} and ${others.length} more`, paths, type };
}


/***/ }),

/***/ "./src/graph/reached-environments.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   appliedIn: () => (/* binding */ appliedIn),
/* harmony export */   isKeptFromProduction: () => (/* binding */ isKeptFromProduction),
/* harmony export */   reachedEnvironments: () => (/* binding */ reachedEnvironments)
/* harmony export */ });
/* harmony import */ var _deployment_readers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/readers.ts");
/* harmony import */ var _tools_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/index.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tree/paths.ts");



/** A chart or a helmfile holds the values of all its environments, but applies each to some alone. Undefined for all. */
function appliedIn(unit, path, environments) {
    if (!unit.declares) {
        const own = (0,_tools_index_js__WEBPACK_IMPORTED_MODULE_1__.targetKindOf)(unit.type)?.valuesFiles && environments.ofValuesFile(path);
        return own === undefined ? undefined : [own];
    }
    const isOwnFileOf = (part) => !part.declares &&
        (part.files.includes(path) || part.areas.some((area) => (0,_deployment_readers_js__WEBPACK_IMPORTED_MODULE_0__.isInArea)(area, path))) &&
        !appliedIn(part, path, environments);
    return [...(0,_deployment_readers_js__WEBPACK_IMPORTED_MODULE_0__.closureOf)(unit.uses)].some(isOwnFileOf) ? undefined : unit.declares.onlyFor(path);
}
/** Whether a unit that goes to production leaves one of its files out there. */
function isKeptFromProduction(unit, path, environments) {
    const isProduction = (name) => environments.isProduction(name);
    // A helmfile that is production by its place alone is so in all that it declares.
    const tellsApart = unit.declares?.names.some(isProduction) ?? true;
    return tellsApart && appliedIn(unit, path, environments)?.some(isProduction) === false;
}
/**
 * Where a change reaches a target, given its `versions` before and after, and the `units` that the change reaches.
 * Undefined stands for a place whose environment is not known.
 */
function reachedEnvironments(versions, units, changed, environments) {
    const entries = versions.flatMap((target) => target.entries);
    const reached = entries.filter(({ unit }) => units?.has(unit) ?? true);
    const all = reached.length > 0 ? reached : entries;
    // What is deployed somewhere is also built as it stands, in no environment. A helmfile may have more than it declares.
    const placed = all.filter(({ environment, unit }) => environment !== undefined || unit.type === 'object' || unit.declares?.names.length);
    const names = [...new Set((placed.length > 0 ? placed : all).map(({ environment }) => environment))];
    const builds = [...new Set(all.map(({ unit }) => unit))].filter(({ type }) => type !== 'object');
    const appliersOf = (path) => [
        ...builds.flatMap((unit) => appliedIn(unit, path, environments) ?? [undefined]),
        // Production's deployment may well name `values-staging.yaml`.
        ...all.filter(({ unit }) => unit.type === 'object' && unit.files.includes(path)).map((each) => each.environment),
    ];
    const own = changed
        .filter((path) => !(0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_2__.isDocumentation)(path) || builds.some(({ files }) => files.includes(path)))
        .map(appliersOf);
    // Whatever deploys a helmfile chooses its environment by itself.
    const isChosen = versions.some(({ unit, deployments }) => unit.declares && deployments.length > 0);
    const isOfSome = (some) => some.length > 0 && some.every((name) => name !== undefined && names.includes(name));
    if (units && builds.length > 0 && !isChosen && own.length > 0 && own.every(isOfSome))
        return [...new Set(own.flat())];
    return names.length > 0 ? names : [undefined];
}


/***/ }),

/***/ "./src/graph/unread.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  unreadFindings: () => (/* binding */ unreadFindings)
});

// EXTERNAL MODULE: ./src/deployment/readers.ts
var readers = __webpack_require__("./src/deployment/readers.ts");
// EXTERNAL MODULE: ./src/text/glob.ts
var glob = __webpack_require__("./src/text/glob.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/tools/index.ts
var tools = __webpack_require__("./src/tools/index.ts");
// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
// EXTERNAL MODULE: ./src/tree/paths.ts
var paths = __webpack_require__("./src/tree/paths.ts");
// EXTERNAL MODULE: ./src/kubernetes/resource-id.ts
var resource_id = __webpack_require__("./src/kubernetes/resource-id.ts");
// EXTERNAL MODULE: ./src/yaml/documents.ts
var documents = __webpack_require__("./src/yaml/documents.ts");
// EXTERNAL MODULE: ./src/yaml/node.ts
var yaml_node = __webpack_require__("./src/yaml/node.ts");
;// CONCATENATED MODULE: ./src/graph/deployable.ts




const VALUES = /(^|[-._])values([-._].*)?\.ya?ml(\.gotmpl)?$/i;
/** The API groups of programs whose settings only look like Kubernetes objects. */
const SETTINGS_GROUP = /^(skaffold|k3d\.io|eksctl\.io|kind\.x-k8s\.io|(cli|chainsaw)\.kyverno\.io|kubeadm\.k8s\.io)$|(^|\.)(backstage\.io|config\.k8s\.io|(kuttl|kpt|zarf|tilt)\.dev)$/;
function deployableOf(path, bytes) {
    const { roots, failure } = (0,documents.readDocuments)(bytes);
    if (!failure && roots.flatMap(resource_id.resourcesIn).some(isClusterObject))
        return 'manifest';
    const isNamed = VALUES.test((0,paths.nameOf)(path)) || ((0,paths.nameOf)((0,paths.parentOf)(path)) === 'values' && !path.endsWith('.json'));
    return isNamed && roots.some((root) => root.type === 'map') ? 'values' : undefined;
}
function isClusterObject(node) {
    const id = (0,resource_id.resourceId)(node);
    const apiVersion = (0,yaml_node.textOf)((0,yaml_node.valueAt)(node, 'apiVersion')) ?? '';
    if (!id || !/^(v1|.+\/v\d.*)$/.test(apiVersion) || SETTINGS_GROUP.test(id.group))
        return false;
    const isNamed = id.name !== undefined || (0,yaml_node.valueAt)(node, 'metadata', 'generateName') !== undefined;
    return isNamed && (0,resource_id.annotationOf)(node, 'config.kubernetes.io/local-config') !== 'true';
}

;// CONCATENATED MODULE: ./src/graph/unread.ts







const MOST_NAMED = 5;
const CANDIDATE = /\.(ya?ml(\.gotmpl)?|json)$/;
const HIDDEN = /(^|\/)\./;
/** Directories of documentation, tests and other people's code. */
const ASIDE = /^(docs?|documentation|examples?|samples?|tests?|(unit|e2e|integration)[-_]?tests?|__\w+__|e2e|test[-_]?data|fixtures?|snapshots|golden|vendor|node_modules)$/i;
const TEST_FILE = /(_test|[-_.](example|sample))\.\w+$/i;
/** Warns of the manifests and values files among `changed` that `head` has and that none of its targets reads. */
async function unreadFindings(head, changed, settings = {}) {
    const exemptions = [settings.ignore, settings['affects-all']].map((globs) => (0,glob.compilePathGlobs)(globs ?? []));
    const candidates = changed.filter((path) => CANDIDATE.test(path) && (0,file_tree.isRegularFile)(head.tree, path) && !exemptions.some((exempts) => exempts(path)));
    if (candidates.length === 0)
        return [];
    const readers = new Readers(head);
    const unread = [];
    await head.tree.readEach(candidates.filter((path) => !readers.isRead(path) && !readers.isLeftOutOnPurpose(path)), (file, bytes) => {
        const kind = deployableOf(file, bytes);
        if (kind)
            unread.push({ file, kind });
    });
    const warning = { level: 'warning', code: 'reaches-nothing' };
    const findings = unread.slice(0, MOST_NAMED).map(({ file, kind }) => {
        const message = `No target reads ${file}, so this change to it deploys nothing. ${readers.remedyFor(file, kind)}`;
        return { ...warning, message, file };
    });
    const others = unread.slice(MOST_NAMED).map(({ file }) => file);
    if (others.length === 0)
        return findings;
    const message = `No target reads ${(0,phrases.count)(others.length, 'more changed file')}: ${(0,phrases.listSome)(others, 3)}.`;
    return [...findings, { ...warning, message }];
}
/** Who reads a file, or should. */
class Readers {
    graph;
    built;
    deployed;
    kustomizations;
    owners;
    constructor(graph) {
        this.graph = graph;
        const { targets, deployments, controllers, units } = graph;
        this.deployed = (0,readers.closureOf)([...deployments, ...controllers.remote].map(({ unit }) => unit));
        this.built = (0,readers.closureOf)([...targets.flatMap(({ entries }) => entries.map(({ unit }) => unit)), ...this.deployed]);
        this.kustomizations = new Map(units.filter(({ type }) => type === 'kustomize').map((unit) => [unit.path, unit]));
        this.owners = units.filter(({ type }) => (0,tools.targetKindOf)(type)?.ownsDirectory);
    }
    /** Something that may read any file counts, but not for a file that lies below another's kustomization. */
    isRead(path) {
        const nearest = this.kustomizationAbove(path);
        const mayGuess = (unit) => !nearest || (0,file_tree.isWithin)(path, unit.path);
        const readers = [...this.graph.readers.of(path, false), ...this.graph.readers.of(path).filter(mayGuess)];
        return readers.some((unit) => this.built.has(unit));
    }
    isLeftOutOnPurpose(path) {
        return this.isAside(path) || this.isAppliedByHand(path) || this.owners.some((unit) => (0,file_tree.isWithin)(path, unit.path));
    }
    remedyFor(path, kind) {
        const [reader] = this.graph.readers.of(path, false).filter(({ type }) => type === 'kustomize');
        if (reader)
            return `It is a part of ${reader.path}, which no target includes.`;
        const otherwise = 'If something else applies it, list it under scope.ignore.';
        if (kind === 'values')
            return `Name it among the values files of its release. ${otherwise}`;
        const nearest = this.kustomizationAbove(path);
        return nearest
            ? `List it in ${nearest.file}. ${otherwise}`
            : `Move it to a directory that is deployed. ${otherwise}`;
    }
    /** A directory may be called `test` or `docs` for the environment or the application that it deploys. */
    isAside(path) {
        const directory = (0,paths.parentOf)(path);
        const nearest = this.kustomizationAbove(path);
        const own = nearest && this.deployed.has(nearest) ? (0,paths.below)(nearest.path, path) : path;
        const { environment } = this.graph.environments.locate(directory);
        const names = (0,paths.parentOf)(own).split('/');
        return HIDDEN.test(own) || TEST_FILE.test(path) || names.some((name) => ASIDE.test(name) && name !== environment);
    }
    /** Something has to start a controller off. Below a kustomization, an object was more likely forgotten. */
    isAppliedByHand(path) {
        const starts = ({ group, kind }) => this.deployed.size === 0 || tools.CONTROLLERS.some((controller) => controller.owns(group) && controller.deploys(kind));
        return !this.kustomizationAbove(path) && this.graph.objects.some((each) => each.file === path && starts(each));
    }
    kustomizationAbove(path) {
        return (0,paths.ancestorsOf)(path)
            .map((parent) => this.kustomizations.get(parent))
            .find(Boolean);
    }
}


/***/ })

};
