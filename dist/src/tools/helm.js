export const id = "src/tools/helm";
export const ids = ["src/tools/helm"];
export const modules = {

/***/ "./src/tools/helm/capabilities.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   apiVersionsOf: () => (/* binding */ apiVersionsOf),
/* harmony export */   asksForApis: () => (/* binding */ asksForApis),
/* harmony export */   withKubeVersion: () => (/* binding */ withKubeVersion)
/* harmony export */ });
/* harmony import */ var _kubernetes_crds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/kubernetes/crds.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/helm/versions.ts");



/** The newest Kubernetes 1.x that is picked for a chart unless it asks for a newer one. */
const NEWEST_MINOR = 36;
const served = new WeakMap();
/** The APIs that a release sees besides Helm's own. `mayAsk` spares the search for CRDs where no template looks. */
async function apiVersionsOf(release, { tree, sandbox }, mayAsk) {
    if (release.apiVersions)
        return release.apiVersions;
    const configured = sandbox.options['api-versions'] ?? [];
    if (!(await mayAsk()))
        return configured;
    const own = served.get(tree) ?? servedByCrds(tree);
    served.set(tree, own);
    return [...new Set([...configured, ...(await own)])];
}
/** Whether any of a chart's files may look at the APIs. A packed subchart may. */
async function asksForApis(tree, files) {
    if (files.some((file) => file.endsWith('.tgz') || tree.kind(file) === 'symlink'))
        return true;
    const contents = await Promise.all(files.filter((file) => !/(^|\/)crds\//.test(file)).map((file) => tree.read(file)));
    return contents.some((bytes) => bytes?.includes('APIVersions'));
}
/** With no version given, a chart that refuses Helm's default is rendered again for one that it takes. */
async function withKubeVersion(given, run) {
    const rendering = await run(given);
    const asked = given === undefined && 'failure' in rendering ? kubeVersionAskedFor(rendering.failure) : undefined;
    return asked === undefined ? rendering : run(asked);
}
function kubeVersionAskedFor(said) {
    const constraint = /chart requires kubeVersion: (.+?) which is incompatible/.exec(said)?.[1];
    if (constraint === undefined)
        return undefined;
    const newestFirst = Array.from({ length: NEWEST_MINOR }, (_, age) => `1.${NEWEST_MINOR - age}.0`);
    return newestFirst.find((version) => (0,_versions_js__WEBPACK_IMPORTED_MODULE_1__.allows)(constraint, version)) ?? (0,_versions_js__WEBPACK_IMPORTED_MODULE_1__.lowestAllowed)(constraint);
}
async function servedByCrds(tree) {
    const apis = new Set();
    await (0,_kubernetes_crds_js__WEBPACK_IMPORTED_MODULE_0__.eachCrd)(tree, (crd) => servedBy(crd).forEach((api) => apis.add(api)));
    return [...apis].sort();
}
function servedBy(resource) {
    const spec = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(resource, 'spec');
    const [group, kind] = [(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(spec, 'group')), (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(spec, 'names', 'kind'))];
    const versions = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.itemsOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(spec, 'versions'))
        .filter((version) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(version, 'served')) !== 'false')
        .map((version) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(version, 'name'));
    return [...versions, (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(spec, 'version')]
        .flatMap((version) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)(version) ?? [])
        .flatMap((version) => (group && kind ? [`${group}/${version}`, `${group}/${version}/${kind}`] : []))
        .filter((api) => /^[\w./-]+$/.test(api));
}


/***/ }),

/***/ "./src/tools/helm/charts.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dependenciesIn: () => (/* binding */ dependenciesIn),
/* harmony export */   readCharts: () => (/* binding */ readCharts)
/* harmony export */ });
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _tree_symlinks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/symlinks.ts");
/* harmony import */ var _yaml_documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/documents.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/node.ts");





/** A chart, and then every chart that it is made of. Empty if the directory holds none. */
async function readCharts(tree, start) {
    const real = async (path) => path && (await (0,_tree_symlinks_js__WEBPACK_IMPORTED_MODULE_1__.followSymlinks)(tree, path)).path;
    const read = async (path) => tree.read((await real(path)) ?? '');
    const charts = [];
    const directories = new Set([await real(start)]);
    for (const directory of directories) {
        const manifest = directory && (await read((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_3__.childOf)(directory, 'Chart.yaml')));
        if (!directory || !manifest)
            continue;
        const roots = [manifest, await read((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_3__.childOf)(directory, 'requirements.yaml'))].map((bytes) => bytes && (0,_yaml_documents_js__WEBPACK_IMPORTED_MODULE_2__.readDocuments)(bytes).roots[0]);
        const inside = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.pathsUnder)(tree, (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_3__.childOf)(directory, 'charts'));
        const dependencies = new Set();
        const declared = roots.flatMap(dependenciesIn);
        for (const { repository } of declared) {
            const written = /^file:\/\/(.+)/.exec(repository)?.[1];
            const path = await real(written && (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.resolvePath)(directory, written));
            if (path !== undefined && !inside.includes((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_3__.childOf)(path, 'Chart.yaml')))
                dependencies.add(path);
        }
        const [name, version] = ['name', 'version'].map((key) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.valueAt)(roots[0], key)));
        charts.push({ directory, name, version, dependencies: [...dependencies], declared });
        for (const path of dependencies)
            directories.add(path);
        for (const path of inside)
            if (path.endsWith('/Chart.yaml'))
                directories.add(path.slice(0, -'/Chart.yaml'.length));
    }
    return charts;
}
/** The dependencies of a `Chart.yaml`, a `requirements.yaml` or their lock files. */
function dependenciesIn(root) {
    return (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.itemsOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.valueAt)(root, 'dependencies')).map((item) => ({
        name: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.valueAt)(item, 'name')) ?? '',
        alias: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.valueAt)(item, 'alias')),
        repository: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.valueAt)(item, 'repository')) ?? '',
        version: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.valueAt)(item, 'version')),
        isOptional: ['condition', 'tags'].some((key) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.valueAt)(item, key)),
        exportsValues: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.valueAt)(item, 'import-values') !== undefined,
    }));
}


/***/ }),

/***/ "./src/tools/helm/crds.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   splitCrds: () => (/* binding */ splitCrds)
/* harmony export */ });
/* harmony import */ var _kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/kubernetes/manifests.ts");

/** The documents of Helm's output that come from `crds/`, which are applied apart from the release, and all others. */
function splitCrds(manifests) {
    const parts = { crds: [], templated: [] };
    let isCrd = false;
    for (const document of (0,_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_0__.documentsOf)(manifests)) {
        // Only the first document of a file in `crds/` is headed by its source.
        const source = /^# Source: (.+)/m.exec(document)?.[1];
        if (source !== undefined)
            isCrd = /^[^/]+(\/charts\/[^/]+)*\/crds\//.test(source);
        parts[isCrd ? 'crds' : 'templated'].push(document);
    }
    return parts;
}


/***/ }),

/***/ "./src/tools/helm/dependencies.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dependencyLinks: () => (/* binding */ dependencyLinks),
/* harmony export */   remoteDependencies: () => (/* binding */ remoteDependencies)
/* harmony export */ });
/* harmony import */ var _tree_chart_archive_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tree/chart-archive.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_memory_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tree/memory-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _tree_symlinks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tree/symlinks.ts");
/* harmony import */ var _yaml_documents_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/documents.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _charts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/tools/helm/charts.ts");
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/tools/helm/versions.ts");









/** Does for `file://` dependencies what `helm dependency build` would, which also goes to the network. */
function dependencyLinks({ directory, dependencies }) {
    return dependencies.map((dependency, index) => [(0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_7__.childOf)(directory, `charts/local-dependency-${index}`), dependency]);
}
/**
 * The remote dependencies that the first of `charts` and its `file://` dependencies have not committed: from what git
 * ignores in the checkout, else fetched.
 */
async function remoteDependencies(tree, charts, { remotes, ignoredFiles }) {
    const [files, missing] = [new Map(), []];
    const linked = new Set([charts[0]?.directory, ...charts.flatMap(({ dependencies }) => dependencies)]);
    for (const chart of charts.filter(({ directory }) => linked.has(directory))) {
        const remote = chart.declared.filter(({ repository }) => repository !== '' && !repository.startsWith('file://'));
        if (remote.length === 0)
            continue;
        const home = (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_7__.childOf)(chart.directory, 'charts');
        const committed = await subchartsIn(tree, (await (0,_tree_symlinks_js__WEBPACK_IMPORTED_MODULE_3__.followSymlinks)(tree, home)).path ?? home);
        const ignored = await ignoredIn(home, ignoredFiles);
        const locks = await Promise.all(['Chart.lock', 'requirements.lock'].map((name) => rootOf(tree, (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_7__.childOf)(chart.directory, name))));
        const locked = locks.flatMap(_charts_js__WEBPACK_IMPORTED_MODULE_5__.dependenciesIn);
        const added = new Set();
        for (const [index, dependency] of remote.entries()) {
            const { name, repository } = dependency;
            // A lock that `Chart.yaml` has outgrown says nothing.
            const { version } = locked.find((lock) => lock.name === name && (0,_versions_js__WEBPACK_IMPORTED_MODULE_6__.allows)(dependency.version, lock.version ?? '')) ?? dependency;
            if (committed.some((each) => each.name === name) || added.has(`${name} ${version}`))
                continue;
            const copy = ignored.subcharts.findLast((each) => each.name === name && (0,_versions_js__WEBPACK_IMPORTED_MODULE_6__.allows)(version, each.version));
            const fetched = copy ?? (/^(@|alias:)/.test(repository) ? BY_ALIAS : await remotes.chart({ repository, name, version }));
            if ('failure' in fetched)
                missing.push({ chart, dependency, reason: fetched });
            else
                added.add(`${name} ${version}`);
            if ('archive' in fetched)
                files.set((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_7__.childOf)(home, `remote-dependency-${index}.tgz`), fetched.archive);
            for (const [path, bytes] of ignored.files)
                if (copy && (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.isWithin)(path, copy.path))
                    files.set(path, bytes);
        }
    }
    return { files, missing };
}
const BY_ALIAS = {
    failure: 'it names a chart repository by an alias, which only "helm repo add" gives',
    notRendered: true,
};
async function ignoredIn(home, ignoredFiles) {
    const files = (await ignoredFiles?.(home)) ?? new Map();
    return { files, subcharts: await subchartsIn((0,_tree_memory_tree_js__WEBPACK_IMPORTED_MODULE_2__.withFiles)(_tree_memory_tree_js__WEBPACK_IMPORTED_MODULE_2__.EMPTY_TREE, files), home) };
}
async function subchartsIn(tree, home) {
    const entries = new Set((0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.pathsUnder)(tree, home).map((path) => (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_7__.below)(home, path).replace(/\/.*/s, '')));
    const read = async (entry) => {
        const path = (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_7__.childOf)(home, entry);
        const archive = entry.endsWith('.tgz') ? await tree.read((await (0,_tree_symlinks_js__WEBPACK_IMPORTED_MODULE_3__.followSymlinks)(tree, path)).path ?? '') : undefined;
        const holder = archive ? (0,_tree_memory_tree_js__WEBPACK_IMPORTED_MODULE_2__.withFiles)(_tree_memory_tree_js__WEBPACK_IMPORTED_MODULE_2__.EMPTY_TREE, (await (0,_tree_chart_archive_js__WEBPACK_IMPORTED_MODULE_0__.unpackChart)(archive, path)) ?? new Map()) : tree;
        const root = await rootOf(holder, (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_7__.childOf)(path, 'Chart.yaml'));
        return { path, name: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_8__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_8__.valueAt)(root, 'name')), version: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_8__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_8__.valueAt)(root, 'version')) ?? '' };
    };
    return Promise.all([...entries].filter((entry) => !/^[_.]/.test(entry)).map(read));
}
async function rootOf(tree, file) {
    const bytes = await tree.read((await (0,_tree_symlinks_js__WEBPACK_IMPORTED_MODULE_3__.followSymlinks)(tree, file)).path ?? '');
    return bytes && (0,_yaml_documents_js__WEBPACK_IMPORTED_MODULE_4__.readDocuments)(bytes).roots[0];
}


/***/ }),

/***/ "./src/tools/helm/failure.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   chartFiles: () => (/* binding */ chartFiles),
/* harmony export */   explainFailure: () => (/* binding */ explainFailure),
/* harmony export */   helmRemedy: () => (/* binding */ helmRemedy),
/* harmony export */   templateAtFault: () => (/* binding */ templateAtFault)
/* harmony export */ });
/* harmony import */ var _deployment_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/failure.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tree/paths.ts");



/** Makes Helm's message fit to show: without secrets, and placed on the file at fault. */
async function explainFailure(tree, said, { release, charts, valueFiles }) {
    const { files: own, aliases } = chartFiles(tree, charts);
    const files = [...valueFiles, ...own];
    const parameters = (release.parameters ?? []).map(({ name, value }) => JSON.stringify(name.split(/(?<!\\)\./).reduceRight((inner, key) => ({ [key.replace(/\[.*/, '')]: inner }), value)));
    const inputs = { files, aliases, inline: [release.values ?? '', ...parameters], secrets: release.secrets };
    const values = said.includes('schema') ? files.find((file) => /^values.*\.ya?ml$/.test((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_2__.nameOf)(file))) : undefined;
    const place = templateAtFault(tree, said, charts) ?? (await (0,_deployment_failure_js__WEBPACK_IMPORTED_MODULE_0__.syntaxErrorIn)(tree, said, files));
    const message = await (0,_deployment_failure_js__WEBPACK_IMPORTED_MODULE_0__.showableMessage)(tree, said.replace(/^(Error: )+/, ''), inputs);
    return { failure: message + helmRemedy(said), ...(place ?? (values && { file: values })) };
}
/** The files of some charts, which Helm's messages name from the chart's name and not from its directory. */
function chartFiles(tree, charts) {
    return {
        files: charts.flatMap(({ directory }) => (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.pathsUnder)(tree, directory)),
        aliases: charts.flatMap(({ directory, name }) => (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.pathsUnder)(tree, directory).map((path) => `${name}/${(0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_2__.below)(directory, path)}`)),
    };
}
/** The template at fault: the one that Helm's message names last. */
function templateAtFault(tree, said, charts) {
    const mentions = said.matchAll(/(?<![\w.-])([\w.-]+)\/(templates\/[^\s:()"]+)(?::(\d+))?/g);
    const places = [...mentions].flatMap(([, name, path = '', line]) => {
        const files = charts.filter((chart) => chart.name === name).map((chart) => (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_2__.childOf)(chart.directory, path));
        const file = files.find((each) => tree.kind(each));
        return file ? { file, line: line ? Number(line) : undefined } : [];
    });
    return places.findLast(({ line }) => line) ?? places.at(-1);
}
/** Replaces Helm's advice to run a command that the user does not run. */
function helmRemedy(said) {
    return said.includes('missing in charts/ directory') ? '\nCommit the dependency to charts/.' : '';
}


/***/ }),

/***/ "./src/tools/helm/template.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  helmSource: () => (/* binding */ helmSource)
});

// EXTERNAL MODULE: ./src/deployment/submodules.ts
var submodules = __webpack_require__("./src/deployment/submodules.ts");
// EXTERNAL MODULE: ./src/kubernetes/manifests.ts
var kubernetes_manifests = __webpack_require__("./src/kubernetes/manifests.ts");
// EXTERNAL MODULE: ./src/tree/memory-tree.ts
var memory_tree = __webpack_require__("./src/tree/memory-tree.ts");
// EXTERNAL MODULE: ./src/tree/paths.ts
var paths = __webpack_require__("./src/tree/paths.ts");
// EXTERNAL MODULE: ./src/tools/helm/capabilities.ts
var capabilities = __webpack_require__("./src/tools/helm/capabilities.ts");
// EXTERNAL MODULE: ./src/tools/helm/charts.ts
var helm_charts = __webpack_require__("./src/tools/helm/charts.ts");
// EXTERNAL MODULE: ./src/tools/helm/dependencies.ts
var helm_dependencies = __webpack_require__("./src/tools/helm/dependencies.ts");
// EXTERNAL MODULE: ./src/tools/helm/failure.ts
var failure = __webpack_require__("./src/tools/helm/failure.ts");
// EXTERNAL MODULE: ./src/tree/chart-archive.ts
var chart_archive = __webpack_require__("./src/tree/chart-archive.ts");
// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
// EXTERNAL MODULE: ./src/tree/symlinks.ts
var symlinks = __webpack_require__("./src/tree/symlinks.ts");
;// CONCATENATED MODULE: ./src/tools/helm/locate.ts







const UNPACKED = 'chart';
async function locateChart(release, context) {
    const { remote, path } = release;
    if (remote && 'name' in remote) {
        const fetched = await context.sandbox.remotes.chart(remote);
        return 'failure' in fetched ? fetched : unpacked(fetched.archive, `The chart ${remote.name}`);
    }
    const holder = remote ? await context.sandbox.remotes.repository(remote) : await withSubmodulesOf(path, context);
    if ('failure' in holder)
        return holder;
    const { tree } = holder;
    const real = (await (0,symlinks.followSymlinks)(tree, path)).path;
    const archive = real !== undefined && (0,file_tree.isRegularFile)(tree, real) && (await tree.read(real));
    return archive ? unpacked(archive, path) : { tree, directory: path, root: '.', isPacked: false };
}
/** The chart, a subchart or a `file://` dependency may lie in a submodule. */
async function withSubmodulesOf(path, given) {
    const context = await (0,submodules.withSubmodules)([path], given);
    if ('failure' in context)
        return context;
    const { tree } = context;
    const subcharts = (0,file_tree.pathsUnder)(tree, (0,paths.childOf)(path, 'charts')).filter((each) => tree.kind(each) === 'submodule');
    const local = (await (0,helm_charts.readCharts)(tree, path)).flatMap(({ directory, declared }) => declared.flatMap(({ repository }) => repository.startsWith('file://') ? ((0,file_tree.resolvePath)(directory, repository.slice('file://'.length)) ?? []) : []));
    return (0,submodules.withSubmodules)([...subcharts, ...local], context);
}
async function unpacked(archive, name) {
    const files = await (0,chart_archive.unpackChart)(archive, UNPACKED);
    if (!files)
        return { failure: `${name} is not a packed chart of at most 100 MiB.` };
    return { tree: (0,memory_tree.withFiles)(memory_tree.EMPTY_TREE, files), directory: UNPACKED, root: UNPACKED, isPacked: true };
}

// EXTERNAL MODULE: ./src/tools/helm/versions.ts
var versions = __webpack_require__("./src/tools/helm/versions.ts");
;// CONCATENATED MODULE: ./src/tools/helm/partial.ts



const MARK = 'trunkguard-missing-dependency';
/** Helm runs the deepest template first. */
const FIRST_TEMPLATE = `templates/${'z/'.repeat(12)}missing.yaml`;
/** Faults that Helm finds before it uses any value. */
const NOT_WELL_FORMED = /parse error (at|in) \(|cannot load |failed to parse |validation: chart\.|chart requires kubeV/;
/**
 * Renders a chart with an empty stand-in for each missing dependency, so that Helm itself judges conditions and tags.
 * Where it turns them all off, the render is whole.
 */
async function renderWithout(missing, attempt) {
    const lacking = (said) => missing.filter((_, index) => said.includes(`${MARK}-${index}.`));
    const rendering = await attempt.run(standIns(missing, (mark) => `kind: ${mark}`));
    if (!('failure' in rendering)) {
        const needed = lacking(rendering.manifests);
        const manifests = (0,kubernetes_manifests.documentsOf)(rendering.manifests).filter((document) => !document.includes(MARK));
        return needed.length === 0 ? rendering : outcome(needed, { manifests: manifests.join('---\n') });
    }
    const said = rendering.failure;
    const fault = await attempt.explain(said);
    if (missing.every(({ dependency }) => dependency.isOptional) &&
        /templates\//.test(said) &&
        !NOT_WELL_FORMED.test(said)) {
        const probe = await attempt.run(standIns(missing, (mark) => `{{ fail "${mark}" }}`));
        if ('failure' in probe && lacking(probe.failure).length === 0)
            return fault;
    }
    const isOwnFault = NOT_WELL_FORMED.test(said) || (await failsOnPurpose(attempt.tree, said, fault, missing));
    return outcome(missing, isOwnFault ? fault : undefined);
}
/** A fetch that failed outweighs one that was not allowed. */
function outcome(needed, partial) {
    const reasons = needed.map(({ reason }) => reason);
    const failed = reasons.find(({ notRendered }) => !notRendered);
    return failed ?? { failure: '', ...reasons[0], ...(partial && { partial }) };
}
function standIns(missing, template) {
    return new Map(missing.flatMap(({ chart, dependency: { name, version } }, index) => {
        const directory = (0,paths.childOf)(chart.directory, `charts/missing-dependency-${index}`);
        const manifest = { apiVersion: 'v2', name, version: (0,versions.lowestAllowed)(version) ?? '0.0.0' };
        return [
            [`${directory}/Chart.yaml`, JSON.stringify(manifest)],
            [`${directory}/${FIRST_TEMPLATE}`, template(`${MARK}-${index}.`)],
        ];
    }));
}
/** Whether a template calls `fail` or `required`, and takes no value that a missing dependency may have given. */
async function failsOnPurpose(tree, said, { file, line }, missing) {
    if (!said.includes('execution error at') || file === undefined || line === undefined)
        return false;
    const text = String((await tree.read(file)) ?? '');
    const actions = text.match(/\{\{.*?\}\}/gs)?.map((action) => action.replace(/(fail|required) +"[^"]*"/g, '')) ?? [];
    const isUsed = ({ dependency: { name, alias = name, exportsValues } }) => exportsValues || actions.some((action) => action.includes(alias));
    return /\b(fail|required)\b/.test(text.split('\n')[line - 1] ?? '') && !missing.some(isUsed);
}

// EXTERNAL MODULE: ./src/tools/helm/values.ts
var helm_values = __webpack_require__("./src/tools/helm/values.ts");
;// CONCATENATED MODULE: ./src/tools/helm/template.ts











/** A release of a chart, as `helm template` renders it. */
function helmSource(release) {
    return {
        path: release.path,
        key: JSON.stringify(['helm', release]),
        ...(!(0,helm_values.readsRepository)(release) && { readsNoFiles: true }),
        release,
        async render(given) {
            const context = await (0,submodules.withSubmodules)(valueFilesOf(release), given);
            if ('failure' in context)
                return context;
            const place = await locateChart(release, context);
            if ('failure' in place)
                return place;
            const rendering = await template(release, place, context);
            return place.tree === context.tree ? rendering : placedInRepository(rendering);
        },
        traits: () => Promise.resolve(traitsOf(release)),
    };
}
/** Those that start at the root of this repository. */
function valueFilesOf({ remote, valueFiles = [], defaultValueFiles = [] }) {
    return remote ? valueFiles : [...valueFiles, ...defaultValueFiles];
}
function chartNameOf({ remote, path }) {
    return remote && 'name' in remote ? remote.name : (0,paths.nameOf)(path).replace(/(-v?\d+\.\d.*)?\.tgz$/, '');
}
function releaseNameOf(release) {
    const chart = chartNameOf(release);
    return release.releaseName ?? (/^[a-z\d]([a-z\d-]{0,51}[a-z\d])?$/.test(chart) ? chart : 'release-name');
}
/** Charts name a resource `<release>-…` or `<release>-<chart>-…`. */
function traitsOf(release) {
    const [releaseName, chart] = [releaseNameOf(release), chartNameOf(release)];
    const baseName = (name) => {
        const prefix = [`${releaseName}-${chart}`, releaseName].find((each) => `${name}-`.startsWith(`${each}-`));
        return prefix === undefined ? name : chart + name.slice(prefix.length);
    };
    return { baseName, releaseName, namespace: release.targetNamespace ?? 'default', mayVary: true };
}
async function template(release, place, context) {
    const [{ tree }, { sandbox }] = [place, context];
    const charts = await (0,helm_charts.readCharts)(tree, place.directory);
    const [chart] = charts;
    if (!chart)
        return { failure: `${release.path} has no Chart.yaml.` };
    const file = (0,paths.childOf)(chart.directory, 'Chart.yaml');
    const values = await (0,helm_values.givenValues)(release, context.tree, place, chart.directory);
    if ('failure' in values)
        return { file, ...values };
    const { files: dependencies, missing } = await (0,helm_dependencies.remoteDependencies)(tree, place.isPacked ? [] : charts, {
        remotes: sandbox.remotes,
        ignoredFiles: tree === context.tree ? sandbox.ignoredFiles : undefined,
    });
    const files = new Map([...values.files, ...dependencies]);
    const copy = (0,memory_tree.withFiles)(tree, files);
    const mayAsk = async () => release.values?.includes('APIVersions') || (0,capabilities.asksForApis)(copy, [...values.paths, ...(0,failure.chartFiles)(copy, charts).files]);
    const flags = [
        ...(release.skipCrds ? [] : ['--include-crds']),
        ...(release.includeTests ? [] : ['--skip-tests']),
        ...(release.skipSchemaValidation ? ['--skip-schema-validation'] : []),
        `--namespace=${release.targetNamespace ?? 'default'}`,
        ...(await (0,capabilities.apiVersionsOf)(release, context, mayAsk)).map((api) => `--api-versions=${api}`),
        ...values.flags,
    ];
    const run = async (added) => {
        const rendering = await (0,capabilities.withKubeVersion)(release.kubeVersion ?? sandbox.options['kube-version'], (version) => sandbox.run({
            program: 'helm',
            args: [
                ...['template', ...flags, ...(version ? [`--kube-version=${version}`] : [])],
                ...['--', releaseNameOf(release), `./${chart.directory}`],
            ],
            tree,
            inputs: [...charts.map(({ directory }) => directory), ...values.paths],
            files: new Map([...files, ...added]),
            links: new Map(charts.flatMap(helm_dependencies.dependencyLinks)),
            stdin: release.values,
        }));
        const kindless = 'failure' in rendering ? undefined : (0,kubernetes_manifests.kindlessDocument)(rendering.manifests);
        return kindless === undefined ? rendering : { failure: kindless };
    };
    const explain = async (said) => ({
        file,
        ...(await (0,failure.explainFailure)(copy, said, { release, charts, valueFiles: values.paths })),
    });
    if (missing.length > 0) {
        const rendering = await renderWithout(missing, { tree, run, explain });
        return 'failure' in rendering ? { file, ...rendering } : rendering;
    }
    const rendering = await run(new Map());
    return 'failure' in rendering ? explain(rendering.failure) : rendering;
}
/** A finding can lie only on a file of the repository, which a remote or packed chart's own files are not. */
function placedInRepository(rendering) {
    if (!('failure' in rendering))
        return rendering;
    const { file, line, partial, ...rest } = rendering;
    const place = file?.startsWith(helm_values.BROUGHT) && { file: file.slice(helm_values.BROUGHT.length), line };
    return { ...rest, ...place, ...(partial && { partial: placedInRepository(partial) }) };
}


/***/ }),

/***/ "./src/tools/helm/tool.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  helm: () => (/* binding */ helm)
});

// EXTERNAL MODULE: ./src/environments/environments.ts
var environments = __webpack_require__("./src/environments/environments.ts");
// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
// EXTERNAL MODULE: ./src/tree/paths.ts
var paths = __webpack_require__("./src/tree/paths.ts");
// EXTERNAL MODULE: ./src/deployment/ignore-file.ts
var ignore_file = __webpack_require__("./src/deployment/ignore-file.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/yaml/documents.ts
var documents = __webpack_require__("./src/yaml/documents.ts");
// EXTERNAL MODULE: ./src/yaml/node.ts
var node = __webpack_require__("./src/yaml/node.ts");
;// CONCATENATED MODULE: ./src/tools/helm/link.ts






/** Adds a unit for each chart. */
async function linkCharts(builder) {
    const manifests = builder.tree.paths.filter((path) => path.endsWith('Chart.yaml') && (0,paths.nameOf)(path) === 'Chart.yaml');
    const units = manifests.map((file) => builder.add('helm', (0,paths.parentOf)(file), file));
    const beside = (name) => units.map((unit) => (0,paths.childOf)(unit.path, name));
    const [files, ignores] = await Promise.all([
        builder.sources.load([...manifests, ...beside('requirements.yaml')], readChartFile),
        builder.sources.load(beside('.helmignore'), readIgnoreFile),
    ]);
    for (const unit of units) {
        const ignoreFile = (0,paths.childOf)(unit.path, '.helmignore');
        const rules = ignores.get(ignoreFile) ?? [];
        unit.files.push(unit.file, ignoreFile);
        builder.readArea(unit, { directory: unit.path, covers: (path) => !isIgnored(rules, (0,paths.below)(unit.path, path)) });
        if (files.get(unit.file)?.library)
            unit.standalone = false;
        for (const file of [unit.file, (0,paths.childOf)(unit.path, 'requirements.yaml')]) {
            const { dependencies = [], failure } = files.get(file) ?? {};
            if (failure)
                builder.widen(unit, 'unresolved', { file, line: failure.line }, `The file ${failure.reason}`);
            const vendored = dependencies.length > 0 ? vendoredIn(builder, unit, files) : [];
            for (const dependency of dependencies)
                linkDependency(builder, unit, file, dependency, vendored);
        }
    }
    // Whatever lies in charts/ is a subchart, listed or not, unless its name starts with "_" or ".".
    for (const path of [...units.map((unit) => unit.path), ...builder.sources.specialPaths]) {
        const parent = (0,paths.nameOf)((0,paths.parentOf)(path)) === 'charts' ? builder.find('helm', (0,paths.parentOf)((0,paths.parentOf)(path))) : undefined;
        const part = parent && builder.find('helm', builder.sources.follow(path).path);
        if (parent && part && !/^[_.]/.test((0,paths.nameOf)(path)))
            builder.include(parent, part);
    }
}
/** The names of the charts in `charts/`, packed or not. */
function vendoredIn(builder, unit, files) {
    const directory = builder.sources.follow((0,paths.childOf)(unit.path, 'charts')).path;
    if (directory === undefined)
        return [];
    const entries = new Set((0,file_tree.pathsUnder)(builder.tree, directory).map((path) => (0,paths.below)(directory, path).replace(/\/.*/s, '')));
    return [...entries].flatMap((entry) => {
        if (/^[_.]/.test(entry))
            return [];
        const chart = builder.find('helm', builder.sources.follow((0,paths.childOf)(directory, entry)).path);
        return (chart ? files.get(chart.file)?.name : /^(.+?)(?:-v?\d+\.\d.*)?\.tgz$/.exec(entry)?.[1]) ?? [];
    });
}
function linkDependency(builder, unit, file, { name, repository, line }, vendored) {
    if (repository === '')
        return;
    if (!repository.startsWith('file://')) {
        if (vendored.includes(name))
            return;
        return builder.note(unit, 'remote', { file, line }, `The dependency ${(0,phrases.quote)(name)} comes from a chart repository.`);
    }
    const reference = repository.slice('file://'.length);
    const part = builder.find('helm', builder.follow(unit, (0,file_tree.resolvePath)(unit.path, reference)));
    if (part)
        builder.include(unit, part);
    else
        builder.require(unit, unit.path, reference, { file, line }, 'a chart');
}
function readChartFile(bytes) {
    const { roots, lineOf, failure } = (0,documents.readDocuments)(bytes);
    const dependencies = (0,node.itemsOf)((0,node.valueAt)(roots[0], 'dependencies')).map((item) => ({
        name: (0,node.textOf)((0,node.valueAt)(item, 'name')) ?? '',
        repository: (0,node.textOf)((0,node.valueAt)(item, 'repository')) ?? '',
        line: lineOf((0,node.valueAt)(item, 'repository') ?? item),
    }));
    const name = (0,node.textOf)((0,node.valueAt)(roots[0], 'name'));
    return { name, library: (0,node.textOf)((0,node.valueAt)(roots[0], 'type')) === 'library', dependencies, failure };
}
function readIgnoreFile(bytes) {
    const text = bytes.toString();
    // Helm refuses such a file, so nothing is known to be left out.
    return /^[^#\n]*\*\*/m.test(text) ? [] : (0,ignore_file.parseIgnoreRules)(text.split('\n').map((line) => line.trim()));
}
/** Helm's `!` does not bring a file back as git's does, and differs between versions, so it leaves nothing out. */
function isIgnored(rules, path) {
    if (rules.length === 0 || rules.some((rule) => rule.negated))
        return false;
    return (0,ignore_file.stepsTo)(path).some(([step, isDirectory]) => rules.some((rule) => (isDirectory || !rule.directoryOnly) && rule.matches(step)));
}

// EXTERNAL MODULE: ./src/tools/helm/template.ts + 2 modules
var template = __webpack_require__("./src/tools/helm/template.ts");
;// CONCATENATED MODULE: ./src/tools/helm/tool.ts





const helm = {
    link: linkCharts,
    target: {
        type: 'helm',
        ownsDirectory: true,
        yieldsObjects: true,
        defaultValues: ({ path }) => [(0,paths.childOf)(path, 'values.yaml')],
        valuesFiles: ({ path }, tree) => valuesFilesOf(tree, path),
        /** One for each `values-<environment>.yaml` that no deployment names. With neither, the chart's defaults. */
        variants(tree, path, deployments) {
            const file = (0,paths.childOf)(path, 'Chart.yaml');
            if (!tree.kind(file) && deployments.length === 0)
                return [];
            const named = new Set(deployments.flatMap(({ valueFiles }) => valueFiles));
            const variants = valuesFilesOf(tree, path)
                .filter((values) => !named.has(values))
                .map((values) => ({
                source: (0,template.helmSource)({ path, valueFiles: [values] }),
                file,
                label: (0,environments.valuesFileSuffix)(values),
            }));
            return variants.length + deployments.length > 0 ? variants : [{ source: (0,template.helmSource)({ path }), file }];
        },
    },
};
function valuesFilesOf(tree, chart) {
    return (0,file_tree.pathsUnder)(tree, chart).filter((file) => (0,paths.parentOf)(file) === chart && (0,environments.valuesFileSuffix)(file) !== undefined);
}


/***/ }),

/***/ "./src/tools/helm/unfetched.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   withValuesChecked: () => (/* binding */ withValuesChecked)
/* harmony export */ });
/* harmony import */ var _tree_memory_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tree/memory-tree.ts");
/* harmony import */ var _yaml_documents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/documents.ts");
/* harmony import */ var _template_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/helm/template.ts");



const EMPTY_CHART = '.empty-chart';
/**
 * Adds to the outcome of a chart that was not fetched the failure of values that no chart could take. Helm has the last
 * word, since it reads some text that is not YAML.
 */
async function withValuesChecked(rendering, { valueFiles = [], values }, { tree, sandbox }) {
    if (!('failure' in rendering) || !rendering.notRendered || rendering.partial)
        return rendering;
    const texts = [values, ...(await Promise.all(valueFiles.map((file) => tree.read(file))))];
    if (!texts.some((text) => text && (0,_yaml_documents_js__WEBPACK_IMPORTED_MODULE_1__.readDocuments)(text).failure))
        return rendering;
    const chart = `${EMPTY_CHART}/Chart.yaml`;
    const context = {
        sandbox,
        tree: (0,_tree_memory_tree_js__WEBPACK_IMPORTED_MODULE_0__.withFiles)(tree, new Map([[chart, Buffer.from('{apiVersion: v2, name: empty, version: 1.0.0}')]])),
    };
    const tried = await (0,_template_js__WEBPACK_IMPORTED_MODULE_2__.helmSource)({ path: EMPTY_CHART, valueFiles, values, ignoreMissingValueFiles: true }).render(context);
    if (!('failure' in tried))
        return rendering;
    return { ...rendering, partial: tried.file === chart ? { failure: tried.failure } : tried };
}


/***/ }),

/***/ "./src/tools/helm/values.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BROUGHT: () => (/* binding */ BROUGHT),
/* harmony export */   besideChart: () => (/* binding */ besideChart),
/* harmony export */   givenValues: () => (/* binding */ givenValues),
/* harmony export */   readsRepository: () => (/* binding */ readsRepository)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./node_modules/yaml/dist/index.js");
/* harmony import */ var _kubernetes_members_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/kubernetes/members.ts");
/* harmony import */ var _kubernetes_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/kubernetes/values.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _tree_symlinks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/tree/symlinks.ts");






const BESIDE_CHART = '<chart>/';
/** Where the repository's files go in the copy of a chart that lies elsewhere. */
const BROUGHT = '.repository/';
/** Names a file that comes with a remote chart: from the root of its git repository, or inside its archive. */
function besideChart(path) {
    return BESIDE_CHART + path;
}
function readsRepository({ remote, valueFiles = [], fileParameters = [] }) {
    return !remote || [...valueFiles, ...fileParameters.map(({ path }) => path)].some((path) => !isBesideChart(path));
}
function isBesideChart(path) {
    return path.startsWith(BESIDE_CHART);
}
/** `directory` is the chart's, with symlinks resolved. */
async function givenValues(release, repository, place, directory) {
    const [flags, paths, files] = [
        [],
        [],
        new Map(),
    ];
    const find = async (written) => {
        const isBeside = isBesideChart(written);
        const tree = isBeside ? place.tree : repository;
        const start = isBeside ? (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_3__.resolvePath)(place.root, written.slice(BESIDE_CHART.length)) : written;
        const real = start && (await (0,_tree_symlinks_js__WEBPACK_IMPORTED_MODULE_4__.followSymlinks)(tree, start)).path;
        const bytes = real && (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_3__.isRegularFile)(tree, real) && (await tree.read(real));
        if (!real || !bytes)
            return undefined;
        const path = tree === place.tree ? real : BROUGHT + real;
        if (tree !== place.tree)
            files.set(path, bytes);
        paths.push(path);
        return { path, bytes };
    };
    const missing = (what, written) => {
        const where = isBesideChart(written) && place.tree !== repository ? 'with the chart' : 'in the repository';
        return { failure: `The ${what} ${written.replace(BESIDE_CHART, '')} is not ${where}.` };
    };
    let defaults;
    for (const written of release.defaultValueFiles ?? []) {
        const found = await find(besideChart(written));
        if (!found && !release.ignoreMissingValueFiles)
            return missing('values file', besideChart(written));
        const roots = (0,_kubernetes_members_js__WEBPACK_IMPORTED_MODULE_1__.readRoots)(String(found?.bytes ?? ''));
        if (!roots)
            return { failure: `The values file ${written} is not valid YAML.`, file: found?.path };
        if (found)
            defaults = merged(defaults ?? {}, (roots[0] && (0,_kubernetes_values_js__WEBPACK_IMPORTED_MODULE_2__.valueOf)(roots[0])) ?? {});
    }
    if (defaults !== undefined)
        files.set((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_5__.childOf)(directory, 'values.yaml'), (0,yaml__WEBPACK_IMPORTED_MODULE_0__.stringify)(defaults, { version: '1.1', aliasDuplicateObjects: false }));
    for (const written of release.valueFiles ?? []) {
        const found = await find(written);
        // The flag takes a line of CSV.
        if (found)
            flags.push(`--values="./${found.path.replaceAll('"', '""')}"`);
        else if (!release.ignoreMissingValueFiles)
            return missing('values file', written);
    }
    if (release.values !== undefined)
        flags.push('--values=-');
    flags.push(...(release.parameters ?? []).map(parameterFlag));
    for (const { name, path: written } of release.fileParameters ?? []) {
        const found = await find(written);
        if (!found)
            return missing('file', written);
        // After a comma or an equals sign, Helm would read a path of the name's choosing.
        if (/[=,]/.test(name.replace(/\\./gs, '')) || /\\$/.test(name.replace(/\\./gs, '')))
            return { failure: 'The name of a file parameter must escape each "=", "," and "\\".' };
        flags.push(`--set-file=${name}=./${found.path.replace(/[\\,]/g, '\\$&')}`);
    }
    return { flags, paths, files };
}
/** As Argo CD does, a comma is taken literally unless the value is a `{list}`. */
function parameterFlag({ name, value, forceString }) {
    const escaped = /^\{.*\}$/s.test(value) ? value : value.replace(/(?<!\\),/g, '\\,');
    return `--${forceString ? 'set-string' : 'set'}=${name}=${escaped}`;
}
/** Maps merge, and anything else is replaced. */
function merged(weak, strong) {
    if (!isMap(weak) || !isMap(strong))
        return strong;
    const over = Object.entries(strong).map(([key, value]) => [key, merged(weak[key], value)]);
    return { ...weak, ...Object.fromEntries(over) };
}
function isMap(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}


/***/ }),

/***/ "./src/tools/helm/versions.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   allows: () => (/* binding */ allows),
/* harmony export */   lowestAllowed: () => (/* binding */ lowestAllowed)
/* harmony export */ });
/* harmony import */ var semver__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./node_modules/semver/index.js");
/* harmony import */ var semver__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(semver__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_version_ranges_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/text/version-ranges.ts");


/** Whether a version is one that a constraint asks for. With no constraint, any is. */
function allows(constraint, version) {
    return !constraint || (0,_text_version_ranges_js__WEBPACK_IMPORTED_MODULE_1__.pickVersion)([version], constraint) !== undefined;
}
/** The lowest of the versions that a constraint names, or of those just above them, that it allows. */
function lowestAllowed(constraint = '') {
    const named = (constraint.match(/\d[\w.+-]*/g) ?? []).flatMap((text) => semver__WEBPACK_IMPORTED_MODULE_0___default().parse(text) ?? semver__WEBPACK_IMPORTED_MODULE_0___default().coerce(text) ?? []);
    const steps = ['patch', 'minor', 'major'];
    const near = named.flatMap(({ version }) => [version, ...steps.flatMap((step) => semver__WEBPACK_IMPORTED_MODULE_0___default().inc(version, step) ?? [])]);
    return semver__WEBPACK_IMPORTED_MODULE_0___default().sort(['0.0.0', ...near]).find((version) => allows(constraint, version));
}


/***/ })

};
