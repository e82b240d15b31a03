export const id = "src/jobs/audit-repository/clusters";
export const ids = ["src/jobs/audit-repository/clusters"];
export const modules = {

/***/ "./src/jobs/audit-repository/clusters/cluster-object.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ClusterObject: () => (/* binding */ ClusterObject),
/* harmony export */   hasVariable: () => (/* binding */ hasVariable),
/* harmony export */   replacementsOf: () => (/* binding */ replacementsOf)
/* harmony export */ });
/* harmony import */ var _text_wildcard_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/text/wildcard.ts");
/* harmony import */ var _tools_kustomize_json_patch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tools/kustomize/json-patch.ts");
/* harmony import */ var _tools_kustomize_kustomization_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tools/kustomize/kustomization.ts");
/* harmony import */ var _yaml_documents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/documents.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/node.ts");





/** The value of a field that a Kustomize replacement fills in. It reads as any other variable. */
const REPLACED = '${REPLACEMENT}';
function hasVariable(text) {
    return /\$[{(A-Z]|\{\{/.test(text);
}
/** An object as one cluster's patches leave it. Nothing is built, so a patch applies by its kind and name alone. */
class ClusterObject {
    id;
    written;
    patches;
    constructor(id, written, 
    /** The strongest first. */
    patches) {
        this.id = id;
        this.written = written;
        this.patches = patches;
    }
    get label() {
        return `${this.id.kind} ${this.id.name ?? '(unnamed)'}`;
    }
    get place() {
        return { file: this.written.file, line: this.written.lineOf(this.written.node) };
    }
    has(path) {
        return this.resolve(path.split('.')).length > 0;
    }
    text(path) {
        return this.values(path)[0]?.text;
    }
    /** The scalars at a dotted path, in which `*` is each element of a list. */
    values(path) {
        return this.resolve(path.split('.')).flatMap(({ node, file, lineOf }) => node.type === 'scalar' && node.text !== '' ? { text: node.text, file, line: lineOf(node) } : []);
    }
    /** Each element of a list, to be read field by field. */
    elements(path) {
        return this.resolve([...path.split('.'), '*']).map(({ node }) => node);
    }
    resolve(keys) {
        const patches = this.patches.filter((patch) => this.isTargetOf(patch));
        const star = keys.indexOf('*');
        if (star === -1)
            return [fieldOf(this.written, patches, keys) ?? []].flat();
        const [list, rest] = [keys.slice(0, star), keys.slice(star + 1)];
        const own = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.itemsOf)(fieldOf(this.written, patches, list)?.node);
        const appended = patches.flatMap((patch) => (0,_tools_kustomize_json_patch_js__WEBPACK_IMPORTED_MODULE_3__.operationsOf)(patch.node)
            .filter(({ path }) => path?.join('/') === `${list.join('/')}/-`)
            .flatMap(({ value }) => within(patch, value, rest) ?? []));
        return [...own.flatMap((_, index) => this.resolve([...list, String(index), ...rest])), ...appended];
    }
    isTargetOf({ kind, name }) {
        if (kind !== undefined && kind !== this.id.kind)
            return false;
        // A name is a regular expression, of which choices and wildcards are what people write.
        const choices = name
            ?.replace(/[()^$]/g, '')
            .replace(/\.[*+]/g, '*')
            .split('|') ?? ['*'];
        return choices.some((choice) => (0,_text_wildcard_js__WEBPACK_IMPORTED_MODULE_4__.compileWildcard)(choice)(this.id.name ?? ''));
    }
}
function fieldOf(object, patches, keys) {
    for (const patch of patches) {
        for (const { op, path: steps = [], value } of (0,_tools_kustomize_json_patch_js__WEBPACK_IMPORTED_MODULE_3__.operationsOf)(patch.node).reverse()) {
            const isAbove = steps.length > 0 && steps.every((step, index) => step === keys[index] || (step === '*' && index < keys.length));
            if (isAbove && op !== 'test')
                return within(patch, value, keys.slice(steps.length));
        }
        // A merge patch replaces a custom resource's list as a whole.
        const firstIndex = keys.findIndex((key) => /^\d+$/.test(key));
        if (patch.node.type === 'map' && (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(patch.node, ...keys.slice(0, firstIndex === -1 ? undefined : firstIndex)))
            return within(patch, patch.node, keys);
    }
    return within(object, object.node, keys);
}
function within(source, start, keys) {
    const node = keys.reduce((at, key) => (at?.type === 'list' ? (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.itemsOf)(at)[Number(key)] : (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(at, key)), start);
    return node && { node, file: source.file, lineOf: source.lineOf };
}
/** A kustomization's replacements, as patches that set each field to a variable. */
function replacementsOf({ node, file, lineOf }) {
    const targets = (0,_tools_kustomize_kustomization_js__WEBPACK_IMPORTED_MODULE_0__.listOf)(node, 'replacements').flatMap((each) => (0,_tools_kustomize_kustomization_js__WEBPACK_IMPORTED_MODULE_0__.listOf)(each, 'targets'));
    return targets.flatMap((target) => {
        const operations = (0,_tools_kustomize_kustomization_js__WEBPACK_IMPORTED_MODULE_0__.listOf)(target, 'fieldPaths').map((field) => ({
            path: `/${(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)(field)
                ?.replace(/\[[^\]]*\]/g, '*')
                .replaceAll('.', '/')}`,
            value: REPLACED,
        }));
        const [kind, name] = ['kind', 'name'].map((key) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(target, 'select', key)));
        const { roots } = (0,_yaml_documents_js__WEBPACK_IMPORTED_MODULE_1__.readDocuments)(JSON.stringify(operations));
        return roots.map((root) => ({ node: root, file, lineOf: () => lineOf(target), kind, name }));
    });
}


/***/ }),

/***/ "./src/jobs/audit-repository/clusters/confinement.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Confinement: () => (/* binding */ Confinement)
/* harmony export */ });
/* harmony import */ var _environments_environments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/environments/environments.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _cluster_object_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/jobs/audit-repository/clusters/cluster-object.ts");





const WRITES = ['*', 'create', 'update', 'patch', 'delete', 'impersonate', 'bind', 'escalate'];
/** Judges the controller objects of one environment. */
class Confinement {
    contents;
    environments;
    /** The other environments of the same cluster. */
    neighbours;
    bindings;
    roles;
    hasDefaultAccount;
    constructor(contents, all, environments) {
        this.contents = contents;
        this.environments = environments;
        const cluster = all.filter(({ home }) => home.clusterDirectory === contents.home.clusterDirectory);
        const objects = cluster.flatMap((each) => each.objects);
        this.neighbours = cluster.filter((each) => each !== contents && each.home.complete && contents.home.complete);
        this.bindings = objects.filter(({ id }) => id.kind.endsWith('RoleBinding'));
        this.roles = objects.filter(({ id }) => id.kind === 'ClusterRole');
        this.hasDefaultAccount = cluster.some(locksFluxDown);
    }
    /** Each way in which the object reaches beyond its environment, with the remedy, as the end of a sentence about it. */
    reasonsFor(object) {
        const { group, kind } = object.id;
        if (group === 'argoproj.io' && kind === 'AppProject')
            return this.ofProject(object);
        if (group === 'argoproj.io' && kind.startsWith('Application'))
            return this.ofApplication(object);
        return isFluxReconciler(object) ? this.ofReconciler(object) : [];
    }
    ofProject(project) {
        const texts = (path) => project.values(path).map(({ text }) => text);
        const servers = [...texts('spec.destinations.*.server'), ...texts('spec.destinations.*.name')];
        const namespaces = texts('spec.destinations.*.namespace').filter((name) => !name.startsWith('!'));
        const kinds = texts('spec.clusterResourceWhitelist.*.kind');
        return [
            ...servers
                .filter((server) => server.includes('*') && !server.startsWith('!'))
                .map((server) => `may deploy to any server that fits ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__.quote)(server)}. Name this cluster's server.`),
            ...namespaces
                .filter((name) => name === '*' || this.isOfOtherEnvironment(name))
                .map((name) => `may deploy to the namespace ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__.quote)(name)}. List the namespaces of this environment.`),
            ...kinds
                .filter((kind) => kind === '*' || kind === 'ClusterRoleBinding')
                .map((kind) => `may create cluster-wide objects of the kind ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__.quote)(kind)}. List only the kinds that it needs.`),
        ];
    }
    ofApplication(application) {
        const project = projectOf(application);
        if (project === 'default')
            return ['is in the project "default", which allows any destination. Give this environment its own AppProject.'];
        const sharer = this.sharerOf(project, projectOf);
        return project && sharer
            ? [`shares the project ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__.quote)(project)} with ${sharer}. Give each environment its own.`]
            : [];
    }
    ofReconciler(reconciler) {
        const name = reconciler.text('spec.serviceAccountName');
        // What bootstraps Flux must be able to install the controllers, and a kubeconfig brings its own rights.
        const isBootstrap = reconciler.id.name === 'flux-system' || (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_3__.nameOf)(reconciler.written.file) === 'gotk-sync.yaml';
        if (name === undefined) {
            return isBootstrap || this.hasDefaultAccount || reconciler.has('spec.kubeConfig')
                ? []
                : ['has no serviceAccountName, so Flux applies it as cluster-admin. Name an account of this environment.'];
        }
        if (isBootstrap)
            return [];
        const runsAs = `runs as ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__.quote)(name)}, which`;
        if (/^(kustomize|helm)-controller$/.test(name))
            return [`${runsAs} is Flux's own cluster-admin. Name an account of this environment.`];
        const sharer = this.sharerOf(accountOf(reconciler), accountOf);
        const grants = this.bindings.filter((binding) => binds(binding, name, reconciler.id.namespace));
        return [
            ...(sharer ? [`${runsAs} ${sharer} uses too. Give each environment its own account.`] : []),
            ...grants.flatMap((binding) => {
                const { kind, namespace = '' } = binding.id;
                if (kind === 'ClusterRoleBinding' && this.writes(binding.text('roleRef.name')))
                    return `${runsAs} the ${binding.label} lets write in every namespace. Use RoleBindings.`;
                return kind === 'RoleBinding' && this.isOfOtherEnvironment(namespace)
                    ? `${runsAs} the ${binding.label} lets into the namespace ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__.quote)(namespace)}. Remove that binding.`
                    : [];
            }),
        ];
    }
    /** The directory of another environment of this cluster that runs under the same identity. */
    sharerOf(identity, of) {
        if (identity === undefined || (0,_cluster_object_js__WEBPACK_IMPORTED_MODULE_1__.hasVariable)(identity))
            return undefined;
        // What both include from a common base is the cluster's, and belongs to neither.
        const own = new Set(this.contents.objects.map(({ written }) => written.file));
        const shares = (object) => of(object) === identity && !own.has(object.written.file);
        return this.neighbours.find(({ objects }) => objects.some(shares))?.home.directory;
    }
    isOfOtherEnvironment(namespace) {
        const { environments } = this;
        const { environment } = this.contents.home;
        if (environment === undefined || (0,_environments_environments_js__WEBPACK_IMPORTED_MODULE_0__.wordsOf)(namespace).includes((0,_environments_environments_js__WEBPACK_IMPORTED_MODULE_0__.wordsOf)(environment)))
            return false;
        if (environments.isProduction(namespace))
            return !environments.isProduction(environment);
        const isIn = (text, name) => (0,_environments_environments_js__WEBPACK_IMPORTED_MODULE_0__.wordsOf)(text).includes((0,_environments_environments_js__WEBPACK_IMPORTED_MODULE_0__.wordsOf)(name));
        return environments.names.some((name) => isIn(namespace, name) && !isIn(environment, name));
    }
    writes(name) {
        const rules = this.roles.filter(({ id }) => id.name === name).flatMap((role) => role.elements('rules'));
        const verbs = rules.flatMap((rule) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.itemsOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.valueAt)(rule, 'verbs')));
        return /^(cluster-admin|admin|edit)$/.test(name ?? '') || verbs.some((verb) => WRITES.includes((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.textOf)(verb) ?? ''));
    }
}
function isFluxReconciler({ id }) {
    return id.group.endsWith('fluxcd.io') && (id.kind === 'Kustomization' || id.kind === 'HelmRelease');
}
function projectOf(object) {
    if (object.id.group !== 'argoproj.io' || !object.id.kind.startsWith('Application'))
        return undefined;
    return object.text('spec.project') ?? object.text('spec.template.spec.project') ?? 'default';
}
/** Undefined where the namespace is left to a kustomization, so that two of one name may still differ. */
function accountOf(object) {
    const name = isFluxReconciler(object) ? object.text('spec.serviceAccountName') : undefined;
    return name && object.id.namespace && `${object.id.namespace}/${name}`;
}
function binds(binding, account, namespace) {
    return binding.elements('subjects').some((subject) => {
        const [kind, name, own] = ['kind', 'name', 'namespace'].map((key) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.valueAt)(subject, key)));
        if (kind !== 'ServiceAccount')
            return name === `system:serviceaccount:${namespace}:${account}`;
        return name === account && (own === undefined || namespace === undefined || own === namespace);
    });
}
/** Under Flux's multi-tenancy lockdown, an object without an account gets one that has no rights. */
function locksFluxDown({ objects, patches }) {
    let locked = objects.some((object) => object.id.kind === 'FluxInstance' && object.text('spec.cluster.multitenant') === 'true');
    for (const { node } of patches)
        (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.walk)(node, (part) => (locked ||= part.type === 'scalar' && part.text.startsWith('--default-service-account')));
    return locked;
}


/***/ }),

/***/ "./src/jobs/audit-repository/clusters/contents.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   clusterContents: () => (/* binding */ clusterContents)
/* harmony export */ });
/* harmony import */ var _deployment_deployer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/deployer.ts");
/* harmony import */ var _kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/kubernetes/resource-id.ts");
/* harmony import */ var _text_multimap_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/text/multimap.ts");
/* harmony import */ var _tools_kustomize_kustomization_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/kustomize/kustomization.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _deployments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/jobs/audit-repository/deployments.ts");
/* harmony import */ var _manifests_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/jobs/audit-repository/manifests.ts");
/* harmony import */ var _overlays_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/jobs/audit-repository/overlays.ts");
/* harmony import */ var _cluster_object_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/jobs/audit-repository/clusters/cluster-object.ts");










const readObjects = (0,_manifests_js__WEBPACK_IMPORTED_MODULE_4__.manifestsWith)((text) => /fluxcd\.|argoproj\.io|rbac\.authorization|external-secrets\.io/.test(text));
async function clusterContents(audited) {
    const { layout, graph, sources } = audited;
    if (!layout.inUse)
        return [];
    const exact = audited.view(_deployments_js__WEBPACK_IMPORTED_MODULE_3__.exactDeployments);
    const builds = graph.units.filter(({ type }) => type !== 'object');
    const starts = (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_7__.groupBy)([...builds, ...exact.map(({ unit }) => unit)], ({ file }) => layout.ofFile(file).directory);
    const written = (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_7__.groupBy)(layout.manifests, (file) => layout.ofFile(file).directory);
    const deployments = (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_7__.groupBy)(exact, ({ file }) => file);
    const contents = [];
    // A cluster's own base is judged as its environments patch it, and they come first.
    const claimed = new Set();
    for (const home of layout.homes) {
        const belongs = (file) => {
            const { clusterDirectory, directory } = layout.ofFile(file);
            return ((clusterDirectory === undefined || (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_2__.isWithin)(home.directory, directory)) && (home.complete || !claimed.has(file)));
        };
        const units = new Set(starts.get(home.directory)?.filter(({ file }) => belongs(file)));
        const files = new Set(written.get(home.directory)?.filter(belongs));
        for (const unit of units) {
            const read = graph
                .filesReadBy(unit)
                .filter((file) => (0,_deployment_deployer_js__WEBPACK_IMPORTED_MODULE_0__.isDeployablePath)(file) && belongs(file) && !files.has(file));
            for (const file of read)
                files.add(file);
            for (const next of [
                ...unit.uses.filter(({ type }) => type !== 'object'),
                ...read.flatMap((file) => deployments.get(file) ?? []).map((deployment) => deployment.unit),
            ])
                if (belongs(next.file))
                    units.add(next);
        }
        if (home.complete)
            for (const file of files)
                claimed.add(file);
        const overlays = [...(await (0,_overlays_js__WEBPACK_IMPORTED_MODULE_5__.loadOverlays)(audited, units)).values()];
        const patches = overlays.flatMap((overlay) => [...(0,_cluster_object_js__WEBPACK_IMPORTED_MODULE_6__.replacementsOf)(overlay), ...overlay.patches.toReversed()]);
        for (const patch of patches)
            files.delete(patch.file);
        const objects = [...(await sources.load([...files].sort(), readObjects))].flatMap(([file, manifests]) => manifests.flatMap(({ root, lineOf }) => (0,_kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_8__.resourcesIn)(root).flatMap((node) => {
            const id = (0,_kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_8__.resourceId)(node);
            return id ? new _cluster_object_js__WEBPACK_IMPORTED_MODULE_6__.ClusterObject(id, { node, file, lineOf }, patches) : [];
        })));
        patches.unshift(...objects.flatMap(controllerPatches));
        contents.push({ home, objects, patches });
    }
    return contents;
}
/** What a Flux or Argo CD object patches into all that it deploys. */
function controllerPatches({ written }) {
    const spec = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_9__.valueAt)(written.node, 'spec');
    return [spec, (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_9__.valueAt)(spec, 'kustomize'), (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_9__.valueAt)(spec, 'source', 'kustomize')]
        .flatMap(_tools_kustomize_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.patchesOf)
        .flatMap((entry) => (0,_overlays_js__WEBPACK_IMPORTED_MODULE_5__.inlinePatches)(entry, written));
}


/***/ }),

/***/ "./src/jobs/audit-repository/clusters/foreign-paths.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   foreignPaths: () => (/* binding */ foreignPaths)
/* harmony export */ });
/* harmony import */ var _deployment_deployer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/deployer.ts");
/* harmony import */ var _text_multimap_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/text/multimap.ts");
/* harmony import */ var _tools_controllers_argo_sources_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/tools/controllers/argo-sources.ts");
/* harmony import */ var _tools_kustomize_references_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/kustomize/references.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/data-access.ts");
/* harmony import */ var _deployments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/jobs/audit-repository/deployments.ts");







async function foreignPaths(audited) {
    const all = [...namedByObjects(audited), ...readByUnits(audited)];
    const kustomizations = all.filter(({ line }) => line === undefined).map(({ file }) => file);
    const parsed = await audited.sources.load(new Set(kustomizations), _tools_kustomize_references_js__WEBPACK_IMPORTED_MODULE_1__.readKustomization);
    return all.map((each) => {
        const references = each.line === undefined ? parsed.get(each.file)?.references : undefined;
        const reference = references?.find(({ path }) => (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_2__.resolvePath)(`${each.file}/..`, path) === each.path);
        return reference ? { ...each, line: reference.line } : each;
    });
}
/** The paths as they are written, whichever repository they are in. */
function namedByObjects({ graph, layout }) {
    return graph.objects.flatMap(({ spec, file, line }) => {
        const own = layout.ofFile(file);
        const sources = [spec, (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.at)(spec, 'sync'), ...(0,_tools_controllers_argo_sources_js__WEBPACK_IMPORTED_MODULE_5__.sourcesOf)((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.at)(spec, 'template', 'spec') ?? spec)];
        const values = sources.flatMap((source) => (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.textsAt)(source, 'helm', 'valueFiles'));
        const written = [
            ...sources.flatMap((source) => (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.textAt)(source, 'path') ?? []),
            ...values.flatMap((value) => /^(?:\$[\w-]+)?\/(.*)/.exec(value)?.[1] ?? []),
            ...(0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.textsAt)(spec, 'chart', 'spec', 'valuesFiles'),
        ];
        return written.flatMap((text) => {
            const path = (0,_deployment_deployer_js__WEBPACK_IMPORTED_MODULE_0__.fromRoot)(text) ?? '.';
            const other = layout.ofDirectory(path);
            return layout.isForeign(own, other) ? { file, line, own, path, other } : [];
        });
    });
}
/** Follows each cluster's builds and deployments through whatever is shared, until they enter another cluster. */
function readByUnits(audited) {
    const { graph, layout } = audited;
    const deployments = new Map(audited.view(_deployments_js__WEBPACK_IMPORTED_MODULE_3__.exactDeployments).map((each) => [each.unit, each]));
    const shared = new Map();
    for (const { file, unit } of deployments.values())
        if (layout.ofFile(file).clusterDirectory === undefined)
            (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_6__.append)(shared, file, unit);
    // Other objects are linked to what they name by its name alone, which clusters have in common.
    const isExact = (unit) => unit.type !== 'object' || deployments.has(unit);
    const byCluster = (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_6__.groupBy)(graph.units.filter(isExact), ({ file }) => layout.ofFile(file).clusterDirectory);
    const found = [];
    for (const [directory, starts] of byCluster) {
        const own = starts[0] && directory !== undefined && layout.ofFile(starts[0].file);
        if (!own)
            continue;
        const reached = new Set(starts);
        for (const unit of reached) {
            const deployment = deployments.get(unit);
            const crosses = (path, other) => layout.isForeign(own, other) && found.push({ file: unit.file, line: deployment?.line, own, path, other }) > 0;
            const entered = unit.uses.filter(isExact).filter((used) => !crosses(used.path, layout.ofDirectory(used.path)));
            for (const used of entered)
                reached.add(used);
            if (deployment && layout.isForeign(own, layout.ofDirectory(deployment.path)))
                continue;
            const files = graph.filesReadBy(deployment ? { ...unit, files: [...deployment.valueFiles] } : unit);
            for (const file of files)
                if (!crosses(file, layout.ofFile(file)))
                    for (const held of shared.get(file) ?? [])
                        reached.add(held);
        }
    }
    return found;
}


/***/ }),

/***/ "./src/jobs/audit-repository/clusters/foreign-servers.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   foreignServers: () => (/* binding */ foreignServers)
/* harmony export */ });
/* harmony import */ var _text_multimap_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/text/multimap.ts");
/* harmony import */ var _cluster_object_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/jobs/audit-repository/clusters/cluster-object.ts");


const destination = (path) => [`${path}.server`, `${path}.name`];
const KUBECONFIG = ['spec.kubeConfig.secretRef.name', 'spec.kubeConfig.configMapRef.name'];
const FIELDS = new Map([
    ['Application', destination('spec.destination')],
    ['ApplicationSet', destination('spec.template.spec.destination')],
    ['AppProject', destination('spec.destinations.*')],
    ['Kustomization', KUBECONFIG],
    ['HelmRelease', KUBECONFIG],
]);
const IN_CLUSTER = /^(in-cluster|https:\/\/kubernetes\.default(\.svc(\.cluster\.local)?)?(:443)?\/?)$/;
/** A server belongs to the cluster that it is named after, or else to the one whose objects use it most. */
function foreignServers(layout, contents) {
    const uses = contents.flatMap(({ home: own, objects }) => objects.flatMap((object) => (FIELDS.get(object.id.kind) ?? [])
        .flatMap((path) => object.values(path))
        .filter(({ text }) => !IN_CLUSTER.test(text) && !/^!|\*/.test(text) && !(0,_cluster_object_js__WEBPACK_IMPORTED_MODULE_0__.hasVariable)(text))
        .map((value) => ({ object, value, own }))));
    const users = new Map();
    // A name or a Secret means something only inside its own cluster, but an address is the same everywhere.
    for (const { value, own } of uses)
        if (value.text.includes('://'))
            (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_1__.append)(users, addressOf(value), own);
    return uses.flatMap((use) => {
        const { value, own } = use;
        const all = users.get(addressOf(value)) ?? [];
        const share = ({ clusterDirectory }) => all.filter((home) => home.clusterDirectory === clusterDirectory).length;
        const rivals = [...new Set(all)].filter((home) => layout.isForeign(own, home));
        const other = layout.clusterNamedIn(value.text, own) ??
            rivals.find((home) => share(home) >= share(own) && !layout.clusterNamedIn(value.text, home));
        return other ? { ...use, other } : [];
    });
}
function addressOf({ text }) {
    return text.toLowerCase().replace(/(:443)?\/?$/, '');
}


/***/ }),

/***/ "./src/jobs/audit-repository/clusters/layout.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Layout: () => (/* binding */ Layout)
/* harmony export */ });
/* harmony import */ var _deployment_deployer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/deployer.ts");
/* harmony import */ var _environments_environments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/environments/environments.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tree/paths.ts");




const SHARED = /^([._].*|bases?|common|shared|components|templates?|flux-system|bootstrap)$/i;
/** Under these names, a path has the layout's depth by chance. */
const GENERIC = /^(apps?|applications|overlays|envs?|environments|infra|infrastructure|namespaces|services|tenants)$/i;
const REGION = /[a-z]{2}(-[a-z]+){1,2}-\d/;
/** The cluster layout, as one tree fills it. */
class Layout {
    pattern;
    inUse;
    /** The manifests below the layout's root. */
    manifests;
    /** Every environment's home, and then that of each cluster with files of its own. Empty when it is not in use. */
    homes;
    parts;
    known = new Map();
    constructor({ tree, environments }, declared) {
        this.parts = environments.layout;
        this.pattern = this.parts.join('/');
        const root = this.parts.slice(0, this.parts.findIndex(isPlaceholder)).join('/') || '.';
        const manifests = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_2__.pathsUnder)(tree, root).filter((path) => (0,_deployment_deployer_js__WEBPACK_IMPORTED_MODULE_0__.isDeployablePath)(path) && !/(^|\/)\./.test(path));
        const homes = [
            ...new Map(manifests.map((file) => this.ofFile(file)).map((home) => [home.directory, home])).values(),
        ];
        const complete = homes.filter((home) => home.complete);
        const plausible = complete.filter(({ account = '', cluster = '', environment }) => !GENERIC.test(account) && !GENERIC.test(cluster) && (!environment || environments.isPlausible(environment)));
        this.inUse = declared || (plausible.length > 0 && 2 * plausible.length >= complete.length);
        // A layout that starts at the repository's root shares it with everything else.
        const tops = new Set(plausible.map(({ directory }) => directory.split('/')[0]));
        const isLaidOut = (path) => this.inUse && (root !== '.' || tops.has(path.split('/')[0]));
        this.manifests = manifests.filter(isLaidOut);
        this.homes = [...complete, ...homes.filter((home) => !home.complete && home.clusterDirectory)].filter((home) => isLaidOut(home.directory));
    }
    ofFile(path) {
        return this.ofDirectory((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_3__.parentOf)(path));
    }
    ofDirectory(path) {
        const home = this.known.get(path) ?? this.walk(path.split('/'));
        this.known.set(path, home);
        return home;
    }
    /** Whether `other` is in another cluster than `own`, or in another account. */
    isForeign(own, other) {
        if (own.clusterDirectory === undefined || (other.clusterDirectory ?? other.account) === undefined)
            return false;
        const scope = other.clusterDirectory ?? other.directory;
        return !(0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_2__.isWithin)(own.directory, scope) && this.homes.some(({ directory }) => (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_2__.isWithin)(directory, scope));
    }
    /** The other cluster that a host name or a context's name is named after, if it is not named after `own`. */
    clusterNamedIn(text, own) {
        // EKS puts only the region in an address, which tells clusters apart only where they are named after regions.
        if (/\.eks\.amazonaws\.com\b/.test(text) && !REGION.test(own.cluster ?? ''))
            return undefined;
        const words = (0,_environments_environments_js__WEBPACK_IMPORTED_MODULE_1__.wordsOf)(text.replace(/[^\w.-]/g, '-'));
        const weightOf = ({ account, cluster, environment }) => {
            const name = cluster ?? account ?? environment ?? '';
            return words.includes((0,_environments_environments_js__WEBPACK_IMPORTED_MODULE_1__.wordsOf)(name))
                ? 2 * name.length + Number(!!account && words.includes((0,_environments_environments_js__WEBPACK_IMPORTED_MODULE_1__.wordsOf)(account)))
                : 0;
        };
        const named = this.homes.filter((home) => this.isForeign(own, home) && weightOf(home) > weightOf(own));
        // "eu" is also a word of "eu-west", but "prod.eu.example.com" is no less the cluster "eu" for a cluster "prod".
        return named.find(({ cluster = '' }) => weightOf(own) === 0 || (0,_environments_environments_js__WEBPACK_IMPORTED_MODULE_1__.wordsOf)(cluster).includes((0,_environments_environments_js__WEBPACK_IMPORTED_MODULE_1__.wordsOf)(own.cluster ?? '')));
    }
    walk(segments) {
        const { parts } = this;
        const fits = (part, segment) => segment !== undefined && (isPlaceholder(part) ? !SHARED.test(segment) : part === segment);
        const misfit = parts.findIndex((part, index) => !fits(part, segments[index]));
        const filled = segments.slice(0, misfit === -1 ? parts.length : misfit);
        const [account, cluster, environment] = ['<account>', '<cluster>', '<environment>'].map((part) => filled[parts.indexOf(part)]);
        const clusterDepth = Math.max(parts.indexOf('<account>'), parts.indexOf('<cluster>')) + 1 || parts.length;
        return {
            account,
            cluster,
            environment,
            directory: filled.join('/') || '.',
            clusterDirectory: filled.length >= clusterDepth ? filled.slice(0, clusterDepth).join('/') : undefined,
            complete: misfit === -1,
            aside: misfit !== -1 && misfit < segments.length,
        };
    }
}
function isPlaceholder(part) {
    return part.startsWith('<');
}


/***/ })

};
