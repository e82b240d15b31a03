export const id = "src/render";
export const ids = ["src/render"];
export const modules = {

/***/ "./src/render/cluster-contents.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ClusterContents: () => (/* binding */ ClusterContents),
/* harmony export */   resourceKey: () => (/* binding */ resourceKey)
/* harmony export */ });
/* harmony import */ var _deployment_readers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/readers.ts");
/* harmony import */ var _kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/kubernetes/manifests.ts");
/* harmony import */ var _kubernetes_resources_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/kubernetes/resources.ts");
/* harmony import */ var _kubernetes_scope_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/kubernetes/scope.ts");
/* harmony import */ var _text_multimap_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/text/multimap.ts");
/* harmony import */ var _variants_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/render/variants.ts");
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/render/verdict.ts");







function resourceKey({ group, kind, namespace, name }) {
    return JSON.stringify([group, kind, namespace, name]);
}
/** Tells which deployment of a cluster has a resource at the head. One that the change does not reach is rendered on demand. */
class ClusterContents {
    head;
    rendered = new Map();
    unreached;
    renders = new Map();
    texts = new Map();
    files = new Map();
    declarers = new Map();
    keys = new Map();
    holdings = new Map();
    constructor(head, unreached) {
        this.head = head;
        this.unreached = (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_4__.groupBy)(unreached, ({ cluster }) => cluster);
    }
    add(cluster, holding) {
        (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_4__.append)(this.rendered, cluster, holding);
    }
    /**
     * The name of one that has it. Only a deployment whose files mention the kind and the name is rendered for this, or with
     * `isVital` the kind alone, since a build may make the name. Those of the origin `except` do not count.
     */
    async holderOf(cluster, id, isVital, except = '') {
        const known = this.rendered.get(cluster)?.find((holding) => holding.origin !== except && this.has(holding, id));
        if (known)
            return known.name;
        const name = isVital ? '' : (id.name ?? '');
        for (const { deployment, texts } of await this.declaring(cluster, id.kind)) {
            if (deployment.id === except || !texts.some((text) => text.includes(name)))
                continue;
            const holding = await this.render(deployment);
            if (this.has(holding, id))
                return holding.name;
        }
        return undefined;
    }
    has(holding, id) {
        const byKind = this.keys.get(holding) ?? new Map();
        const keys = byKind.get(id.kind) ?? keysOf(holding, id.kind);
        this.keys.set(holding, byKind.set(id.kind, keys));
        return keys.has(resourceKey(id));
    }
    /** The unreached deployments whose files declare a kind. A change may ask about thousands of one kind. */
    async declaring(cluster, kind) {
        const key = JSON.stringify([cluster, kind]);
        const known = this.declarers.get(key);
        if (known)
            return known;
        const declares = new RegExp(String.raw `\bkind["']?\s*:\s*["']?${kind.replace(/\W/g, '.')}\b`);
        const found = [];
        for (const deployment of this.unreached.get(cluster) ?? []) {
            const texts = (await this.textsOf(deployment)).filter((text) => text.includes(kind) && declares.test(text));
            if (texts.length > 0)
                found.push({ deployment, texts });
        }
        this.declarers.set(key, found);
        return found;
    }
    textsOf(deployment) {
        const { graph, tree } = this.head;
        const files = this.files.get(deployment) ?? [...(0,_deployment_readers_js__WEBPACK_IMPORTED_MODULE_0__.closureOf)([deployment.unit])].flatMap((unit) => graph.filesReadBy(unit));
        this.files.set(deployment, files);
        return Promise.all(files.map((file) => {
            const text = this.texts.get(file) ?? tree.read(file).then((bytes) => bytes?.toString('latin1') ?? '');
            this.texts.set(file, text);
            return text;
        }));
    }
    async render(deployment) {
        const known = this.holdings.get(deployment);
        if (known)
            return known;
        const variant = (0,_variants_js__WEBPACK_IMPORTED_MODULE_3__.variantOf)(deployment);
        const { source } = variant;
        const manifests = this.renders.get(source.key) ?? source.render(this.head).then(_verdict_js__WEBPACK_IMPORTED_MODULE_5__.manifestsOf);
        this.renders.set(source.key, manifests);
        const namespace = await (0,_variants_js__WEBPACK_IMPORTED_MODULE_3__.namespaceOf)(variant, this.head.tree);
        const holding = { name: deployment.path, manifests: (await manifests) ?? '', namespace };
        this.holdings.set(deployment, holding);
        return holding;
    }
}
function keysOf({ manifests, namespace }, kind) {
    if (!manifests.includes(kind))
        return new Set();
    const documents = (0,_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_1__.withoutHashes)((0,_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_1__.documentsOf)(manifests).filter((document) => document.includes(kind)));
    const resources = documents.map(_kubernetes_resources_js__WEBPACK_IMPORTED_MODULE_2__.readResources).flatMap((read) => ('failure' in read ? [] : read.resources));
    return new Set(resources.map(({ id }) => resourceKey({ ...id, namespace: (0,_kubernetes_scope_js__WEBPACK_IMPORTED_MODULE_6__.namespaceIn)(id, namespace) })));
}


/***/ }),

/***/ "./src/render/credentials.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   credentialsOfFiles: () => (/* binding */ credentialsOfFiles),
/* harmony export */   credentialsOfRelease: () => (/* binding */ credentialsOfRelease)
/* harmony export */ });
/* harmony import */ var _deployment_remembered_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/deployment/remembered-files.ts");
/* harmony import */ var _secrets_rendered_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/secrets/rendered.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _yaml_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/files.ts");
// The credentials that a render is given. A chart may put one under any name, or into a longer value.





const credentialsOfFile = (0,_deployment_remembered_files_js__WEBPACK_IMPORTED_MODULE_3__.remembering)((bytes) => (0,_secrets_rendered_js__WEBPACK_IMPORTED_MODULE_0__.credentialsIn)([bytes.toString()]));
/** Those in some YAML files. A file that the tree lacks has none. */
async function credentialsOfFiles(tree, files) {
    const present = files.filter((file) => (0,_yaml_files_js__WEBPACK_IMPORTED_MODULE_2__.isYamlPath)(file) && (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.isRegularFile)(tree, file));
    return (await Promise.all(present.map((file) => credentialsOfFile(tree, file)))).flat();
}
/** Those in the values of a Helm release. */
async function credentialsOfRelease(tree, variant) {
    const release = variant?.source.release;
    if (!release)
        return [];
    const { remote, path, valueFiles = [], values = '', parameters = [] } = release;
    const files = [...(remote ? [] : [(0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_4__.childOf)(path, 'values.yaml')]), ...valueFiles];
    return [...(await credentialsOfFiles(tree, files)), ...(0,_secrets_rendered_js__WEBPACK_IMPORTED_MODULE_0__.credentialsIn)([values, JSON.stringify(parameters)])];
}


/***/ }),

/***/ "./src/render/deleted-inputs.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   deletedInput: () => (/* binding */ deletedInput)
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/phrases.ts");

/**
 * A ConfigMap that the repository lacks may be in the cluster, but not if this very change deletes it there. A Secret may
 * be made by an operator instead. The changes of `judged` have their fates.
 */
function deletedInput({ placements, file }, judged) {
    for (const { after, cluster } of placements) {
        const missing = after?.source.missingConfigMaps ?? [];
        if (missing.length === 0)
            continue;
        const deleted = judged
            .filter(({ job }) => job.placements.some((each) => each.cluster === cluster))
            .flatMap(({ changes }) => changes.flatMap(({ lost, fate }) => (lost?.kind === 'ConfigMap' && !fate ? lost.id : [])));
        const found = missing.find(({ namespace, name }) => deleted.some((id) => id.name === name && id.namespace === namespace));
        if (found)
            return { failure: `It needs the ConfigMap ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__.quote)(found.name)}, which this change deletes.`, file };
    }
    return undefined;
}


/***/ }),

/***/ "./src/render/deployments.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DeploymentPairs: () => (/* binding */ DeploymentPairs),
/* harmony export */   ancestorsOf: () => (/* binding */ ancestorsOf),
/* harmony export */   deploymentsOf: () => (/* binding */ deploymentsOf),
/* harmony export */   rootPath: () => (/* binding */ rootPath)
/* harmony export */ });
/* harmony import */ var _text_multimap_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/text/multimap.ts");
/* harmony import */ var _text_pairing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/text/pairing.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tree/file-tree.ts");



/** Those of the targets, and those of a remote source. */
function deploymentsOf(graph) {
    return graph ? [...graph.deployments, ...graph.controllers.remote] : [];
}
/** The directory or file of a root, whose id may end in a chart's label. */
function rootPath(root) {
    return root.replace(/@[^/]*$/, '');
}
/** The deployments of the base and of the head, each with its counterpart. */
class DeploymentPairs {
    base;
    head;
    all;
    /** Those of the head. */
    current;
    successors;
    byObject;
    byFile;
    broken;
    constructor(base, head) {
        this.base = base;
        this.head = head;
        const old = deploymentsOf(base);
        const now = base ? withoutAbandoned(deploymentsOf(head), old, base) : deploymentsOf(head);
        // The same name in two clusters that both go on is two deployments. Those of a path with a variable share an id.
        const homes = new Set(old.map(homeOf));
        const lasting = new Set(now.map(homeOf).filter((home) => home !== undefined && homes.has(home)));
        const shared = new Set([old, now].flatMap((side) => [...(0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_1__.groupBy)(side, ({ id }) => id)].flatMap(([id, all]) => (all[1] ? id : []))));
        const isOld = new Set(old);
        const named = (mayLast, withPath) => (deployment) => {
            const { id, kind, namespace, name, instance, path } = deployment;
            if (lasting.has(homeOf(deployment)) && isOld.has(deployment) !== (mayLast === 'old'))
                return undefined;
            if (!withPath && shared.has(id))
                return undefined;
            return JSON.stringify([kind, name, instance, withPath ? path : namespace]);
        };
        this.all = (0,_text_pairing_js__WEBPACK_IMPORTED_MODULE_2__.pairUp)(old, now, 
        // The position of a source is a part of its id, and shifts when an earlier one is dropped.
        ({ object, instance, source }) => source && JSON.stringify([objectKey(object), instance, source.key]), ({ id, path }) => `${id}\0${path}`, ({ object, instance, path }) => JSON.stringify([objectKey(object), instance, path]), ({ id }) => (shared.has(id) ? undefined : id), ...[true, false].flatMap((withPath) => [named('old', withPath), named('new', withPath)]));
        this.current = now;
        this.successors = new Map(this.all.flatMap(({ before, after }) => (before && after ? [[before.id, after]] : [])));
        this.byObject = (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_1__.groupBy)(now, ({ object }) => objectKey(object));
        this.byFile = { base: (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_1__.groupBy)(old, ({ file }) => file), head: (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_1__.groupBy)(now, ({ file }) => file) };
    }
    /** The side on which something that yields the deployment's object did not render, if the other side did. */
    unknownSide({ before, after, latest }) {
        if (before?.object.lineage && after?.object.lineage)
            return undefined;
        // A directory of files that gains a kustomization is another root, but the same cluster. A root may deploy itself.
        const idsOf = (each) => [...ancestorsOf(each.object), homeOf(each) ?? ''].filter((id) => id !== latest.id && rootPath(id) !== latest.path);
        const isHiddenIn = (graph, deployments = []) => deployments.flatMap(idsOf).some((id) => graph?.controllers.unrendered.has(id));
        const asWritten = (deployment) => deployment && !deployment.object.lineage ? deployment.file : '';
        // What a remote source yields is not followed.
        const isRemote = (id) => this.head.controllers.remote.some((each) => each === this.successors.get(id));
        if (!after && idsOf(latest).some(isRemote))
            return 'head';
        if (isHiddenIn(this.head, before ? [before] : this.byFile.base.get(asWritten(after))))
            return 'head';
        return isHiddenIn(this.base, after ? [after] : this.byFile.head.get(asWritten(before))) ? 'base' : undefined;
    }
    /** Whether the head knows its object only as it is written. Nothing else stands for a root that deploys itself. */
    isAsWritten({ object, unit }) {
        return !object.lineage && !unit.uses.some((used) => this.head.controllers.roots.has(used));
    }
    /** For a deployment that the head lacks although its object is still there: what is wrong with that object. */
    faultOf({ file, kind, name, instance, path }) {
        const fault = this.head.units.find((unit) => unit.unparsable && unit.file === file)?.unparsable;
        if (fault)
            return { kind: 'unresolved', file, line: fault.line, message: `The file of its ${kind} ${fault.reason}.` };
        const object = this.head.objects.find((each) => each.file === file && each.kind === kind && each.name === name);
        this.broken ??= this.head.problems.filter((problem) => problem.kind === 'broken');
        return this.broken.find((problem) => problem.file === object?.file &&
            problem.line === object.line &&
            (instance === undefined || problem.message.includes(path)));
    }
    /** Why a resource that leaves the output of a deployment stays in the cluster. */
    keeps({ after, latest }, resource) {
        if (after)
            return after.pruning.keeps(resource, false);
        // An object that only loses one of its sources, or one of the Applications that it makes, is still there.
        const siblings = this.byObject.get(objectKey(latest.object)) ?? [];
        const rest = siblings.find(({ instance }) => instance === latest.instance);
        if (rest)
            return rest.pruning.keeps(resource, false);
        const isDeleted = this.isDeleted(latest.object);
        return (isDeleted ? this.keepsObject(latest.object) : undefined) ?? latest.pruning.keeps(resource, true, isDeleted);
    }
    /** An ApplicationSet that makes no Application any more has no deployment, but is still there. */
    isDeleted(object) {
        const { kind, name, file, lineage } = object;
        if (this.byObject.has(objectKey(object)))
            return false;
        if (kind !== 'ApplicationSet' || (lineage?.parent && !this.successors.has(lineage.parent.id)))
            return true;
        const written = this.head.objects.find((each) => each.file === file && each.kind === kind && each.name === name);
        const isListed = (graph) => !!graph?.readers.of(file, false).some(({ type }) => type === 'kustomize');
        return !written || written.templated || (isListed(this.base) && !isListed(this.head));
    }
    /** An object without a parent is taken to be deleted by hand. */
    keepsObject(object) {
        const parent = object.lineage?.parent;
        if (!parent)
            return undefined;
        const successor = this.successors.get(parent.id);
        const isDeleted = !successor && this.isDeleted(parent.object);
        const above = isDeleted ? this.keepsObject(parent.object) : undefined;
        const reason = (successor ?? parent).pruning.keeps(object, !successor, isDeleted);
        return above ?? (reason && `the ${object.kind} ${object.name} is itself not deleted, as ${reason}`);
    }
}
function homeOf({ object }) {
    return object.lineage?.cluster;
}
function objectKey({ lineage, file, kind, namespace, name }) {
    return JSON.stringify([lineage?.cluster ?? file, kind, namespace, name]);
}
/** The ids of the deployments and of the root from which an object descends. */
function ancestorsOf({ lineage }) {
    if (!lineage)
        return [];
    return lineage.parent ? [lineage.parent.id, ...ancestorsOf(lineage.parent.object)] : [lineage.root];
}
/** A directory that is no longer deployed looks like a root, but the objects in it are gone from the cluster. */
function withoutAbandoned(now, old, base) {
    const rootOf = ({ object }) => (object.lineage ? rootPath(object.lineage.root) : '');
    const place = ({ file, kind, name }) => JSON.stringify([file, kind, name]);
    const known = new Set(['', ...old.map(rootOf)]);
    const yielded = new Set(old.filter(({ object }) => object.lineage?.parent).map(place));
    const abandoned = new Set(now
        .filter((each) => !known.has(rootOf(each)) && !each.object.lineage?.parent && yielded.has(place(each)))
        .map(rootOf)
        .filter((path) => base.tree.kind(path) !== undefined || (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.isDirectory)(base.tree, path)));
    return now.filter((deployment) => !abandoned.has(rootOf(deployment)));
}


/***/ }),

/***/ "./src/render/diff.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   diffSides: () => (/* binding */ diffSides)
/* harmony export */ });
/* harmony import */ var _kubernetes_field_changes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/kubernetes/field-changes.ts");
/* harmony import */ var _kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/kubernetes/manifests.ts");
/* harmony import */ var _kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__("./src/kubernetes/resource-id.ts");
/* harmony import */ var _kubernetes_scope_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/kubernetes/scope.ts");
/* harmony import */ var _kubernetes_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/kubernetes/values.ts");
/* harmony import */ var _secrets_copies_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/secrets/copies.ts");
/* harmony import */ var _secrets_masking_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/secrets/masking.ts");
/* harmony import */ var _secrets_rendered_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/secrets/rendered.ts");
/* harmony import */ var _text_order_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__("./src/text/order.ts");
/* harmony import */ var _text_pairing_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("./src/text/pairing.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _hazards_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/render/hazards.ts");
/* harmony import */ var _unstable_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/render/unstable.ts");













/** Throws `UnreadableManifests`. */
function diffSides(old, now, options) {
    const hashless = (manifests) => (0,_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_1__.withoutHashes)((0,_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_1__.documentsOf)(manifests));
    const marked = ({ manifests, again }) => (0,_unstable_js__WEBPACK_IMPORTED_MODULE_7__.markUnstable)(hashless(manifests), again === undefined ? undefined : hashless(again));
    const [base, head] = [marked(old), marked(now)];
    // In another namespace, the same document is another resource.
    const isMoving = !options.siblings && !!old.namespace && !!now.namespace && old.namespace !== now.namespace;
    let differing = isMoving
        ? { old: base.documents, now: head.documents }
        : (0,_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_1__.partitionDocuments)(base.documents, head.documents);
    // Names that only look generated may be all that changed.
    if (differing.old.length + differing.now.length === 0 && now.again === undefined && !options.siblings)
        differing = (0,_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_1__.partitionDocuments)((0,_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_1__.documentsOf)(old.manifests), (0,_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_1__.documentsOf)(now.manifests));
    const before = [...(0,_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_1__.resourcesOf)(differing.old), ...base.unstable.map(({ marked }) => marked)];
    const after = [...(0,_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_1__.resourcesOf)(differing.now), ...head.unstable.map(({ marked }) => marked)];
    const isOld = new Set(before);
    const exact = ({ id }) => (0,_kubernetes_values_js__WEBPACK_IMPORTED_MODULE_2__.canonical)({ ...id, name: id.name?.replace(_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_1__.HASH, '') });
    const placed = (resource) => ({
        ...resource.id,
        namespace: (0,_kubernetes_scope_js__WEBPACK_IMPORTED_MODULE_8__.namespaceIn)(resource.id, (isOld.has(resource) ? old : now).namespace),
    });
    const implied = (resource) => exact({ ...resource, id: placed(resource) });
    const loose = (resource) => options.siblings
        ? `${resource.id.group}/${resource.id.kind}/${(isOld.has(resource) ? old : now).naming.nameOf(resource.id)}`
        : undefined;
    const compare = (from, to, id) => (0,_kubernetes_field_changes_js__WEBPACK_IMPORTED_MODULE_0__.fieldChanges)(from, to, { ...options, id });
    const found = (0,_text_pairing_js__WEBPACK_IMPORTED_MODULE_9__.pairUp)(before, after, ...(isMoving ? [] : [exact]), implied, loose)
        .map((pair) => ({ pair, fields: compare(pair.before?.node, pair.after?.node, pair.latest.id) }))
        .filter(({ fields }) => fields.length > 0);
    const credentials = () => [
        ...(options.credentials ?? []),
        ...(0,_secrets_rendered_js__WEBPACK_IMPORTED_MODULE_5__.credentialsIn)([...differing.old, ...differing.now]),
    ];
    const maskCopies = (0,_secrets_copies_js__WEBPACK_IMPORTED_MODULE_3__.copyMask)(found.length + head.unstable.length > 0 ? (0,_secrets_rendered_js__WEBPACK_IMPORTED_MODULE_5__.secretValues)([old.manifests, now.manifests], credentials()) : []);
    const changes = found.flatMap(({ pair, fields }) => {
        const isWhole = !pair.before || !pair.after;
        const id = isWhole && isMoving ? placed(pair.latest) : undefined;
        const described = describe(pair, fields, [old.naming, now.naming], maskCopies, id?.namespace);
        if (!isWhole)
            return described;
        const whole = wholeResource(pair.latest.node, placed(pair.latest));
        return described.map((change) => ({ ...change, ...(pair.after ? { gained: whole } : { lost: whole }) }));
    });
    const marksIn = (node) => ((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_10__.textOf)(node) ?? '').split(_unstable_js__WEBPACK_IMPORTED_MODULE_7__.UNSTABLE).length - 1;
    return {
        changes: (options.siblings ? changes.flatMap(betweenSiblings) : changes).sort((a, b) => (0,_text_order_js__WEBPACK_IMPORTED_MODULE_11__.compareText)(a.generic.resource, b.generic.resource)),
        unstable: head.unstable.flatMap(({ first, marked }) => compare(first.node, marked.node, marked.id)
            .filter(({ after }) => after)
            .map(({ path }) => `${maskCopies(`${marked.id.kind}/${now.naming.nameOf(marked.id)}`)} ${(0,_secrets_rendered_js__WEBPACK_IMPORTED_MODULE_5__.shownPath)(path, maskCopies)}`)),
        isLopsided: found.some(({ fields }) => fields.some((field) => field.before && field.after && marksIn(field.before) !== marksIn(field.after))),
    };
}
function wholeResource(node, id) {
    const [labels, annotations] = ['labels', 'annotations']
        .map((key) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_10__.valueAt)(node, 'metadata', key))
        .map((map) => map && (0,_kubernetes_values_js__WEBPACK_IMPORTED_MODULE_2__.valueOf)(map, ({ text }) => text));
    return { id, kind: id.kind, labels, annotations };
}
function describe({ before: old, after: now, latest: { id } }, fields, [oldNaming, newNaming], maskCopies, namespace) {
    const naming = now ? newNaming : oldNaming;
    const masking = new _secrets_masking_js__WEBPACK_IMPORTED_MODULE_4__.Masking([old?.node, now?.node]);
    // The namespace is named where it tells resources apart, or is what changes.
    const isTelling = new Set([...oldNaming.namespaces, ...newNaming.namespaces]).size > 1;
    const resource = (0,_kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_12__.describeResource)({
        kind: id.kind,
        namespace: namespace ?? (isTelling ? id.namespace : undefined),
        name: id.name?.replace(_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_1__.HASH, ''),
    });
    return fields.map((field) => {
        const keys = field.path.flatMap((segment) => (segment.type === 'key' ? segment.key : []));
        const [before, after] = [field.before, field.after].map((node) => node && (0,_secrets_rendered_js__WEBPACK_IMPORTED_MODULE_5__.shownValue)(node, keys, masking, maskCopies));
        const generic = (value, by) => value && by.value(value, keys.at(-1) ?? '');
        return {
            resource,
            path: (0,_secrets_rendered_js__WEBPACK_IMPORTED_MODULE_5__.shownPath)(field.path, maskCopies),
            before,
            after,
            kind: id.kind,
            hazard: old && (0,_hazards_js__WEBPACK_IMPORTED_MODULE_6__.hazardOf)(old, now, field),
            generic: {
                resource: `${id.kind}/${naming.nameOf(id)}`,
                path: (0,_secrets_rendered_js__WEBPACK_IMPORTED_MODULE_5__.shownPath)(genericPath(field.path, naming), maskCopies),
                before: generic(before, oldNaming),
                after: generic(after, newNaming),
            },
        };
    });
}
function genericPath(path, naming) {
    return path.map((segment) => segment.type === 'selector'
        ? { ...segment, fields: segment.fields.map(([key, text]) => [key, naming.value(text, key)]) }
        : segment);
}
function betweenSiblings(change) {
    const { path, before, after, generic } = change;
    const isRenaming = (0,_kubernetes_values_js__WEBPACK_IMPORTED_MODULE_2__.canonical)(before) !== (0,_kubernetes_values_js__WEBPACK_IMPORTED_MODULE_2__.canonical)(after) && (0,_kubernetes_values_js__WEBPACK_IMPORTED_MODULE_2__.canonical)(generic.before) === (0,_kubernetes_values_js__WEBPACK_IMPORTED_MODULE_2__.canonical)(generic.after);
    if (isRenaming || /^\$\.metadata\.name(space)?$/.test(path))
        return [];
    return [{ ...change, resource: generic.resource, hazard: undefined }];
}


/***/ }),

/***/ "./src/render/fallback.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   deployedOrBare: () => (/* binding */ deployedOrBare)
/* harmony export */ });
/** A deployment's source or, where that needs what the repository lacks, the `directory` as it stands. */
function deployedOrBare(deployed, directory) {
    if (!deployed)
        return directory;
    return {
        ...deployed,
        async render(context) {
            const rendering = await deployed.render(context);
            return 'failure' in rendering && rendering.notRendered && !deployed.release
                ? directory.render(context)
                : rendering;
        },
    };
}


/***/ }),

/***/ "./src/render/fates.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fates: () => (/* binding */ Fates)
/* harmony export */ });
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _cluster_contents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/render/cluster-contents.ts");
/* harmony import */ var _hazards_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/render/hazards.ts");
/* harmony import */ var _installation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/render/installation.ts");
/* harmony import */ var _placeholders_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/render/placeholders.ts");





/** Judges changes by what the controllers do with them, over all of a cluster's deployments. */
class Fates {
    deployments;
    head;
    contents;
    gains = new Map();
    chartNames;
    /** The Helm releases that the head renders whole, by cluster and installation. */
    installed = new Set();
    losses = new Map();
    /** `deployments` are all those of the head. */
    constructor(compared, deployments, head) {
        this.deployments = deployments;
        this.head = head;
        const reached = new Set(compared.flatMap(({ job }) => job.placements.map(({ after }) => after?.deployment)));
        this.contents = new _cluster_contents_js__WEBPACK_IMPORTED_MODULE_1__.ClusterContents(head, deployments.filter((deployment) => !reached.has(deployment)));
        this.chartNames = new Map(compared.map(({ job, chartNames }) => [job, chartNames]));
        for (const { job, changes, holding, notRendered } of compared) {
            this.losses.set(job, changes.flatMap(({ lost }) => lost ?? []));
            for (const placement of job.placements) {
                if (holding)
                    this.contents.add(placement.cluster, { ...holding, origin: originOf(placement) });
                if (holding && !notRendered)
                    this.installed.add(`${placement.cluster} ${placement.after?.source.installation}`);
                for (const { gained } of changes)
                    if (gained)
                        this.gains.set(placement.cluster + (0,_cluster_contents_js__WEBPACK_IMPORTED_MODULE_1__.resourceKey)(gained.id), { job, placement });
            }
        }
    }
    /** Deployments that render alike share their changes, so the worst outcome among them counts. */
    async judge({ job, changes }) {
        const judged = [];
        for (const change of changes) {
            const { lost, hazard, cause } = change;
            if (lost && cause && job.placements.every((placement) => placement.keeps(lost)))
                continue;
            const fates = [];
            if (lost && !cause && !change.fate)
                for (const placement of job.placements)
                    fates.push(await this.fateOf(lost, !!hazard, job, placement));
            const fate = fates.includes(undefined) ? undefined : fates.sort((a, b) => risk(b) - risk(a))[0];
            if (fate)
                judged.push({ ...change, hazard: undefined, fate });
            else
                judged.push(hazard ? this.weigh(forced(change, job), job, changes) : change);
        }
        return judged;
    }
    /** Where a `${…}` or a path may stand for what only the cluster has, a hazard may be none. */
    weigh(change, job, others) {
        const isLiteral = [job.before, job.after].every((variant) => variant?.source.unknowns?.length === 0);
        if (!isLiteral && (0,_placeholders_js__WEBPACK_IMPORTED_MODULE_4__.keepsDefault)(change))
            return { ...change, hazard: undefined };
        const isUncertain = (!isLiteral && (0,_placeholders_js__WEBPACK_IMPORTED_MODULE_4__.dependsOnPlaceholder)(change, others)) || job.placements.every((each) => this.wasGuess(each));
        return isUncertain && change.hazard ? { ...change, isUncertain } : change;
    }
    /** Whether a variable only may have meant a directory, and both that and the object are still there. */
    wasGuess({ before, after }) {
        if (after || !before?.source.isGuess || !(0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.isDirectory)(this.head.tree, before.source.path))
            return false;
        return this.deployments.some(({ id }) => id === before.deployment?.id);
    }
    async fateOf(lost, isVital, job, placement) {
        const reason = this.keepsRelease(job, placement) ?? placement.keeps(lost);
        const gain = this.gains.get(placement.cluster + (0,_cluster_contents_js__WEBPACK_IMPORTED_MODULE_1__.resourceKey)(lost.id));
        if (gain && isOneObject(placement, gain.placement))
            return { code: 'not-pruned', reason: `${gain.job.name} is another source of the same object` };
        // Helm deletes what it installed even after another has taken it over, so there is no race to win.
        const installation = placement.before?.source.installation;
        const isUninstalled = !!installation && installation !== gain?.placement.after?.source.installation;
        const isReinstalled = gain &&
            (0,_installation_js__WEBPACK_IMPORTED_MODULE_3__.whyReinstalled)({ source: placement.before?.source, chartName: this.chartNames.get(job)?.before }, { source: gain.placement.after?.source, chartName: this.chartNames.get(gain.job)?.after });
        if (gain && isVital && (isUninstalled || isReinstalled) && reason === undefined)
            return undefined;
        if (gain)
            return { code: 'resource-moved', to: gain.job.name, isRace: reason === undefined };
        if (reason !== undefined)
            return { code: 'not-pruned', reason };
        const holder = await this.contents.holderOf(placement.cluster, lost.id, isVital, originOf(placement));
        if (holder !== undefined)
            return { code: 'not-pruned', reason: `${holder} still deploys it` };
        return (await this.isReplaced(placement))
            ? { code: 'not-pruned', reason: 'its HelmRelease is still there, with a chart that is not compared' }
            : undefined;
    }
    /** A release goes only if its HelmRelease does. */
    keepsRelease({ holder }, { before, after, outer }) {
        if (after || !holder || !outer)
            return undefined;
        const label = before?.label ?? '';
        const object = this.losses.get(holder)?.find(({ id: { kind, namespace = '', name = '' } }) => {
            const isQualified = label.startsWith(namespace) && label.slice(namespace.length + 1) === name;
            return kind === 'HelmRelease' && (label === name || isQualified);
        });
        const reason = object && (this.keepsRelease(holder, outer) ?? outer.keeps(object));
        return reason && `the HelmRelease ${object.id.name} is itself not deleted, as ${reason}`;
    }
    /** A HelmRelease whose chart becomes a remote one leaves the graph, but not the cluster. */
    async isReplaced({ before, after, cluster }) {
        if (before?.source.installation && this.installed.has(`${cluster} ${before.source.installation}`))
            return false;
        const object = after ? undefined : before?.deployment?.object;
        if (object?.kind !== 'HelmRelease' || !object.lineage)
            return false;
        const { group, kind, namespace, name } = object;
        return ((await this.contents.holderOf(object.lineage.cluster, { group, kind, namespace, name }, false)) !== undefined);
    }
}
/** To force an update is to delete the resource, which is harmless unless it holds something. */
function forced(change, { placements }) {
    if (change.hazard !== 'immutable-field')
        return change;
    const deletion = (0,_hazards_js__WEBPACK_IMPORTED_MODULE_2__.deletionOf)(change.kind);
    const isForced = deletion
        ? placements.some(({ recreates }) => recreates)
        : placements.every(({ recreates }) => recreates);
    return isForced ? { ...change, hazard: deletion } : change;
}
function originOf({ after, outer }) {
    return outer && after ? `${originOf(outer) ?? outer.after?.source.path}/${after.label}` : after?.deployment?.id;
}
function risk(fate) {
    return fate?.code === 'resource-moved' ? 1 + Number(fate.isRace) : 0;
}
function isOneObject({ before }, { after }) {
    const [old, now] = [before, after].map((variant) => {
        const { kind, namespace, name, instance } = variant?.deployment ?? {};
        return kind && JSON.stringify([kind, namespace, name, instance]);
    });
    return old !== undefined && old === now;
}


/***/ }),

/***/ "./src/render/findings.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MOST_NAMED: () => (/* binding */ MOST_NAMED),
/* harmony export */   failureFindings: () => (/* binding */ failureFindings),
/* harmony export */   gathered: () => (/* binding */ gathered),
/* harmony export */   omissionFindings: () => (/* binding */ omissionFindings)
/* harmony export */ });
/* harmony import */ var _text_multimap_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/multimap.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/text/phrases.ts");


const MOST_NAMED = 5;
const MOST_REASONS = 20;
/** One finding for each set of items with the same key, so that a fault in a base is said once. */
function gathered(items, keyOf, say) {
    return [...(0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_0__.groupBy)(items, keyOf).values()].flatMap((alike) => {
        const names = alike.map(({ name }) => name);
        return alike.slice(0, 1).map((first) => say(first, (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__.listSome)(names, MOST_NAMED)));
    });
}
function failureFindings(results, newOnly) {
    const failed = results.flatMap(({ name, failure, brokenAtBase }) => failure ? { ...failure, name, brokenAtBase } : []);
    return gathered(failed, 
    // The clauses before the cause name the way from each overlay.
    ({ file, line, brokenAtBase, failure }) => `${file}:${line}:${brokenAtBase}:${failure.slice(-80)}`, ({ failure, file, line, brokenAtBase }, names) => ({
        level: brokenAtBase && newOnly ? 'warning' : 'error',
        code: brokenAtBase ? 'already-broken' : 'render-failed',
        message: `${names} cannot be rendered${brokenAtBase ? ', and was already broken at the base' : ''}: ${failure}`,
        file,
        line,
    }));
}
/** One warning for all that should have been rendered, and a notice for each reason why something need not be. */
function omissionFindings(omissions, failOn) {
    const missing = omissions.filter(({ isExpected }) => !isExpected);
    const reasons = [...(0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_0__.groupBy)(missing, ({ reason }) => reason)]
        .sort(([, a], [, b]) => b.length - a.length)
        .map(([reason, alike]) => {
        const names = (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__.listSome)(alike.map(({ name }) => name), MOST_NAMED);
        return `${alike.length} because ${reason.replace(/\.$/, '')} (${names})`;
    });
    const rest = reasons.length > MOST_REASONS ? `; and ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__.count)(reasons.length - MOST_REASONS, 'more reason')}` : '';
    return [
        ...missing.slice(0, 1).map(({ file }) => ({
            level: failOn.includes('not-rendered') ? 'error' : 'warning',
            code: 'not-rendered',
            message: `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__.count)(missing.length, 'deployment was', 'deployments were')} not rendered, or only in part: ${reasons.slice(0, MOST_REASONS).join('; ')}${rest}.`,
            file,
        })),
        ...gathered(omissions.filter(({ isExpected }) => isExpected), ({ reason }) => reason, ({ file, reason }, names) => ({
            level: 'notice',
            code: 'not-rendered',
            message: `Not rendered: ${names} (${reason}).`,
            file,
        })),
    ];
}


/***/ }),

/***/ "./src/render/hazards.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   deletionOf: () => (/* binding */ deletionOf),
/* harmony export */   hazardOf: () => (/* binding */ hazardOf)
/* harmony export */ });
/* harmony import */ var _kubernetes_immutable_fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/kubernetes/immutable-fields.ts");
/* harmony import */ var _kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/kubernetes/manifests.ts");
/* harmony import */ var _kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/kubernetes/resource-id.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _unstable_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/render/unstable.ts");





const FLUX_FORCE = 'kustomize.toolkit.fluxcd.io/force';
const DELETIONS = new Map([
    ['Namespace', { group: '', hazard: 'namespace-deleted' }],
    ['PersistentVolumeClaim', { group: '', hazard: 'claim-deleted' }],
    ['CustomResourceDefinition', { group: 'apiextensions.k8s.io', hazard: 'crd-deleted' }],
]);
/** What is risky about one change to a resource that was `old`, and is `now`. */
function hazardOf(old, now, change) {
    if (!now)
        return deletionOf(old.id.kind, old.id.group);
    if (old.id.name !== now.id.name || isAlwaysNew(now) || !(0,_kubernetes_immutable_fields_js__WEBPACK_IMPORTED_MODULE_0__.changesImmutableField)(old, change))
        return undefined;
    return isForced(now) ? deletionOf(old.id.kind) : 'immutable-field';
}
/** What is risky about deleting a resource. The group may be left out for one that is known to be Kubernetes' own. */
function deletionOf(kind, group) {
    const found = DELETIONS.get(kind);
    return group === undefined || group === found?.group ? found?.hazard : undefined;
}
/** A generated name changes with the content, and a hook is deleted and made anew. */
function isAlwaysNew({ id, node }) {
    return id.name === undefined || id.name.includes(_unstable_js__WEBPACK_IMPORTED_MODULE_2__.UNSTABLE) || id.name.endsWith(_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_1__.HASH) || (0,_kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_3__.isHook)(node);
}
/** A forced resource is deleted and made anew where an update is refused. */
function isForced({ node }) {
    return ((0,_kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_3__.annotationOf)(node, 'argocd.argoproj.io/sync-options').includes('Force=true') ||
        ['annotations', 'labels'].some((map) => /^enabled$/i.test((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.valueAt)(node, 'metadata', map, FLUX_FORCE)) ?? '')));
}


/***/ }),

/***/ "./src/render/hidden-inputs.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   differingValues: () => (/* binding */ differingValues),
/* harmony export */   hiddenChanges: () => (/* binding */ hiddenChanges)
/* harmony export */ });
/* harmony import */ var _secrets_nodes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/secrets/nodes.ts");
/* harmony import */ var _text_pairing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/text/pairing.ts");
/* harmony import */ var _yaml_field_path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/field-path.ts");



/**
 * The changes that no render shows, because a placeholder stands for the value on both sides. A variable counts only
 * where `manifests` still have its placeholder.
 */
function hiddenChanges({ placements }, manifests) {
    const changes = new Map();
    const used = new Set([...manifests.matchAll(/\$\{#?(\w+)/g)].map(([, name]) => name));
    for (const { before, after } of placements) {
        if (!before || !after)
            continue;
        for (const { before: old, after: now, latest } of differingValues(before.source, after.source)) {
            const { kind, name, key, isVariable } = latest;
            if (isVariable && !used.has(key))
                continue;
            const path = (0,_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_1__.formatFieldPath)(['data', key].map((each) => ({ type: 'key', key: each })));
            const generic = { resource: `${kind}/${name}`, path, before: old && _secrets_nodes_js__WEBPACK_IMPORTED_MODULE_0__.MASK, after: now && _secrets_nodes_js__WEBPACK_IMPORTED_MODULE_0__.MASK };
            changes.set(generic.resource + path, { ...generic, generic, kind, hazard: undefined });
        }
    }
    return [...changes.values()];
}
function differingValues({ hidden: old = [] }, { hidden: now = [] }) {
    return (0,_text_pairing_js__WEBPACK_IMPORTED_MODULE_2__.pairUp)(old, now, ({ name, key, isVariable }) => (isVariable ? key : `${name}/${key}`)).filter(({ before, after }) => before?.value !== after?.value);
}


/***/ }),

/***/ "./src/render/input-changes.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fileChanges: () => (/* binding */ fileChanges),
  inputsAmong: () => (/* binding */ inputsAmong)
});

// EXTERNAL MODULE: ./src/deployment/readers.ts
var readers = __webpack_require__("./src/deployment/readers.ts");
// EXTERNAL MODULE: ./src/kubernetes/field-changes.ts
var field_changes = __webpack_require__("./src/kubernetes/field-changes.ts");
// EXTERNAL MODULE: ./src/kubernetes/resource-id.ts
var resource_id = __webpack_require__("./src/kubernetes/resource-id.ts");
// EXTERNAL MODULE: ./src/kubernetes/resources.ts
var resources = __webpack_require__("./src/kubernetes/resources.ts");
// EXTERNAL MODULE: ./src/secrets/copies.ts
var copies = __webpack_require__("./src/secrets/copies.ts");
// EXTERNAL MODULE: ./src/secrets/file-uses.ts
var file_uses = __webpack_require__("./src/secrets/file-uses.ts");
// EXTERNAL MODULE: ./src/secrets/masking.ts
var secrets_masking = __webpack_require__("./src/secrets/masking.ts");
// EXTERNAL MODULE: ./src/secrets/rendered.ts
var rendered = __webpack_require__("./src/secrets/rendered.ts");
// EXTERNAL MODULE: ./src/text/pairing.ts
var pairing = __webpack_require__("./src/text/pairing.ts");
// EXTERNAL MODULE: ./src/tools/index.ts
var tools = __webpack_require__("./src/tools/index.ts");
// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
// EXTERNAL MODULE: ./src/tree/paths.ts
var paths = __webpack_require__("./src/tree/paths.ts");
// EXTERNAL MODULE: ./src/yaml/node.ts
var yaml_node = __webpack_require__("./src/yaml/node.ts");
// EXTERNAL MODULE: ./src/yaml/parse.ts + 4 modules
var parse = __webpack_require__("./src/yaml/parse.ts");
// EXTERNAL MODULE: ./src/yaml/template.ts
var template = __webpack_require__("./src/yaml/template.ts");
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__("node:crypto");
// EXTERNAL MODULE: ./node_modules/diff/libesm/patch/create.js + 1 modules
var create = __webpack_require__("./node_modules/diff/libesm/patch/create.js");
// EXTERNAL MODULE: ./src/secrets/mask-text.ts
var mask_text = __webpack_require__("./src/secrets/mask-text.ts");
// EXTERNAL MODULE: ./src/secrets/nodes.ts
var nodes = __webpack_require__("./src/secrets/nodes.ts");
;// CONCATENATED MODULE: ./src/render/templates.ts
// A template is no YAML, so its fields are compared with a word in the place of each action.




const ACTION = /\{\{(?:[^{}\n]|\{(?!\{)|\}(?!\}))*\}\}|\{%[^%\n]*%\}/g;
const WORD = /action[\da-f]{16}/g;
const MOST_EDITS = 1000;
/** The actions of a template's versions. The same action has the same word in each. */
class Actions {
    byWord = new Map();
    /** A line of nothing but actions goes. */
    hide(text) {
        const wordFor = (action) => {
            const word = `action${(0,external_node_crypto_.createHash)('sha256').update(action).digest('hex').slice(0, 16)}`;
            this.byWord.set(word, (0,mask_text.maskAction)(action));
            return word;
        };
        return text
            .split('\n')
            .map((line) => (isControl(line) ? '' : line.replace(ACTION, wordFor)))
            .join('\n');
    }
    showText(text) {
        return text.replace(WORD, (word) => this.byWord.get(word) ?? word);
    }
    show(value) {
        if (typeof value === 'string')
            return this.showText(value);
        if (value === null || typeof value !== 'object')
            return value;
        if (Array.isArray(value))
            return value.map((item) => this.show(item));
        return Object.fromEntries(Object.entries(value).map(([key, field]) => [this.showText(key), this.show(field)]));
    }
}
function isControl(line) {
    return line.trim() !== '' && line.replace(ACTION, '').trim() === '';
}
/** Where the lines that `counts` change. Nothing tells which of them hold a secret, so their text is withheld. */
function lineChanges(file, old, now, counts) {
    const clean = (text) => text
        .replace(/^\ufeff/, '')
        .replace(/\r\n/g, '\n')
        .replace(/([^\n])$/, '$1\n');
    const patch = (0,create.structuredPatch)('', '', clean(old), clean(now), '', '', { context: 0, maxEditLength: MOST_EDITS });
    if (!patch)
        return [{ resource: file, path: '$[most lines]', before: nodes.MASK, after: nodes.MASK }];
    return patch.hunks
        .filter(({ lines }) => lines.some((line) => counts(line.slice(1))))
        .map(({ oldStart, oldLines, newStart, newLines }) => {
        const [start, length] = newLines > 0 ? [newStart, newLines] : [oldStart, oldLines];
        const path = length === 1 ? `$[line ${start}]` : `$[lines ${start}-${start + length - 1}]`;
        return { resource: file, path, before: oldLines > 0 ? nodes.MASK : undefined, after: newLines > 0 ? nodes.MASK : undefined };
    });
}

// EXTERNAL MODULE: ./src/render/variants.ts
var variants = __webpack_require__("./src/render/variants.ts");
;// CONCATENATED MODULE: ./src/render/input-changes.ts

















const MOST_BYTES = 2 ** 20;
const NO_RESOURCE = { group: '', kind: '', namespace: undefined, name: undefined };
/** Those of `files` that a variant is rendered from, apart from the files that define its object. */
function inputsAmong(files, graph, { deployment, source }) {
    const starts = deployment
        ? [deployment.unit]
        : graph.units.filter(({ type, path }) => path === source.path && (0,variants.isRenderable)(type));
    const units = (0,readers.closureOf)(starts);
    const used = new Set([...(deployment?.valueFiles ?? []), ...(source.release?.valueFiles ?? [])]);
    const ofEnvironments = source.release
        ? [...units].flatMap((unit) => (0,tools.targetKindOf)(unit.type)?.valuesFiles?.(unit, graph.tree) ?? [])
        : [];
    return files.filter((file) => !(0,paths.isDocumentation)(file) &&
        (used.has(file) || !ofEnvironments.includes(file)) &&
        graph.readers.of(file, false).some((unit) => units.has(unit) && !unit.definedBy?.has(file)));
}
/** The fields that change in a file, each with the file as its resource. Of a template, also the lines that are none. */
async function fileChanges(file, comparison) {
    const [old, now] = await Promise.all([textIn(comparison.base, file), textIn(comparison.head, file)]);
    if (old === undefined || now === undefined)
        return [];
    const isTemplate = [old, now].some((text) => /\{[{%]/.test(text) && !documentsIn(text)?.length);
    const actions = new Actions();
    const [before, after] = [old, now].map((text) => documentsIn(isTemplate ? actions.hide(text) : text));
    const fields = before && after ? await documentChanges(file, before, after, comparison) : [];
    if (!isTemplate)
        return fields;
    const hasFields = !!before && !!after && before.length + after.length > 0;
    const lines = lineChanges(file, old, now, (line) => (hasFields ? isControl(line) : line.trim() !== ''));
    const shown = ({ resource, path, before, after }) => ({
        resource: actions.showText(resource),
        path: actions.showText(path),
        before: before && actions.show(before),
        after: after && actions.show(after),
    });
    return [...fields, ...lines.map((line) => ({ ...line, kind: '', hazard: undefined, isInput: true }))].map((change) => ({ ...change, ...shown(change), generic: shown(change) }));
}
async function documentChanges(file, old, now, comparison) {
    const { base, head, rules, includes } = comparison;
    const roots = [...old, ...now].map(({ node }) => node);
    const masking = new secrets_masking.Masking(roots, await (0,file_uses.secretFileTest)(base, head)(file));
    // A secret may also be the key by which a list's element is known.
    const hidden = [];
    for (const root of roots)
        (0,yaml_node.walk)(root, (node) => masking.hidesWhole(node) && hidden.push((0,yaml_node.textOf)(node) ?? ''));
    const [maskCopies, maskKeys] = [(0,copies.copyMask)(comparison.copies), (0,copies.copyMask)([...comparison.copies, ...hidden])];
    const pairs = (0,pairing.pairUp)(old, now, ({ id }) => JSON.stringify(id), ({ id }) => id.kind);
    return pairs
        .filter(({ latest }) => includes(latest.id))
        .flatMap(({ before, after, latest: { id } }) => {
        const resource = id.name === undefined ? file : `${file} ${id.kind}/${id.name}`;
        return (0,field_changes.fieldChanges)(before?.node, after?.node, { id, file, rules }).map((field) => {
            const keys = field.path.flatMap((segment) => (segment.type === 'key' ? segment.key : []));
            const [from, to] = [field.before, field.after].map((node) => node && (0,rendered.shownValue)(node, keys, masking, maskCopies));
            const path = (0,rendered.shownPath)(field.path, String).replace(/\[.*\]/s, maskKeys);
            const generic = { resource, path, before: from, after: to };
            return { ...generic, generic, kind: id.kind, hazard: undefined, isInput: true };
        });
    });
}
/** Empty for a file that is not there, and undefined for one that is too large. */
async function textIn(tree, file) {
    const bytes = (0,file_tree.isRegularFile)(tree, file) ? await tree.read(file) : undefined;
    return bytes && bytes.length > MOST_BYTES ? undefined : String(bytes ?? '');
}
/** Undefined for a text that is not plain YAML data. */
function documentsIn(text) {
    if ('failure' in (0,resources.readResources)(text))
        return undefined;
    const documents = (0,parse.parseDocuments)(text);
    if (documents.some((document) => (0,template.templateOffset)(text, document) !== undefined))
        return undefined;
    return documents.flatMap(({ root }) => root?.type === 'map' || root?.type === 'list' ? { id: (0,resource_id.resourceId)(root) ?? NO_RESOURCE, node: root } : []);
}


/***/ }),

/***/ "./src/render/installation.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   asInstalled: () => (/* binding */ asInstalled),
/* harmony export */   whyReinstalled: () => (/* binding */ whyReinstalled)
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _tools_helm_crds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tools/helm/crds.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _cluster_contents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/render/cluster-contents.ts");
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/render/diff.ts");





const APART = { code: 'not-pruned', reason: 'Helm deletes nothing of crds/' };
/** Why a release is uninstalled before it is installed again, if it is. With a placeholder, only the cluster can tell. */
function whyReinstalled(before, after) {
    const [old, now] = [before.source?.installation, after.source?.installation];
    if (!old || !now)
        return undefined;
    if (old !== now && !`${old}${now}`.includes('${'))
        return 'a release whose name or namespace changes is uninstalled first';
    // An address need not end in the chart's name, so it is compared only with another.
    const isRendered = before.chartName !== undefined && after.chartName !== undefined;
    const [from, to] = [before, after].map(({ source, chartName }) => (isRendered ? chartName : nameInAddress(source)));
    if (!from || !to || from === to || after.source?.survivesNewChart)
        return undefined;
    return `a release whose chart changes its name, here from ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__.quote)(from)} to ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__.quote)(to)}, is uninstalled first`;
}
function nameInAddress(source) {
    const { remote, path = '' } = source?.release ?? {};
    if (remote && 'name' in remote)
        return (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_4__.nameOf)(remote.name);
    return remote && path !== '.' ? (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_4__.nameOf)(path) : undefined;
}
/** The changes to a release, with the hazards that both its renders hide, and without those of `crds/`. */
function asInstalled(changes, [old, now], reinstalled, options) {
    const keyOf = ({ lost }) => lost && (0,_cluster_contents_js__WEBPACK_IMPORTED_MODULE_1__.resourceKey)(lost.id);
    const lossesOf = (side, documents) => (0,_diff_js__WEBPACK_IMPORTED_MODULE_2__.diffSides)({ ...side, manifests: documents.join('\n---\n') }, { ...side, manifests: '' }, options).changes;
    const [before, after] = [(0,_tools_helm_crds_js__WEBPACK_IMPORTED_MODULE_0__.splitCrds)(old.manifests), (0,_tools_helm_crds_js__WEBPACK_IMPORTED_MODULE_0__.splitCrds)(now.manifests)];
    const lost = new Set(changes.flatMap((change) => keyOf(change) ?? []));
    const apart = new Set(lost.size > 0 ? lossesOf(old, before.crds).map(keyOf) : []);
    const newCrds = after.crds.filter((document) => !before.crds.includes(document));
    const leaving = new Set(lossesOf(now, newCrds).map(keyOf));
    const isAnew = reinstalled !== undefined;
    const cause = reinstalled ?? 'it leaves the templates, although crds/ gains it';
    const hidden = (isAnew || leaving.size > 0 ? lossesOf(old, before.templated) : []).filter((change) => change.hazard && !lost.has(keyOf(change) ?? '') && (isAnew || leaving.has(keyOf(change))));
    return [
        ...changes.map((change) => (apart.has(keyOf(change)) ? { ...change, hazard: undefined, fate: APART } : change)),
        ...hidden.map((change) => ({ ...change, cause })),
    ];
}


/***/ }),

/***/ "./src/render/keepable.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isKeepable: () => (/* binding */ isKeepable)
/* harmony export */ });
/* harmony import */ var _deployment_caching_sandbox_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/caching-sandbox.ts");
/* harmony import */ var _kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/kubernetes/manifests.ts");
/* harmony import */ var _secrets_credential_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/secrets/credential-text.ts");
/* harmony import */ var _secrets_masking_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/secrets/masking.ts");
/* harmony import */ var _secrets_nodes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/secrets/nodes.ts");
/* harmony import */ var _secrets_render_input_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/secrets/render-input.ts");
/* harmony import */ var _tools_helmfile_templates_functions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/tools/helmfile/templates/functions.ts");
/* harmony import */ var _tree_memory_tree_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/tree/memory-tree.ts");
/* harmony import */ var _tree_symlinks_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/tree/symlinks.ts");
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("./src/yaml/parse.ts");
// Which renders may outlast a run.










/** These read the clock unless they are given a time. */
const DATES = ['date', 'dateInZone', 'date_in_zone', 'htmlDate', 'htmlDateInZone', 'durationRound'];
const VARYING_CALL = new RegExp(`(?<![\\w.$])(${[..._tools_helmfile_templates_functions_js__WEBPACK_IMPORTED_MODULE_6__.VARYING, ...DATES].join('|')})\\b`);
async function isKeepable(run, manifests) {
    return !(0,_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_1__.documentsOf)(manifests).some(holdsSecret) && !((0,_deployment_caching_sandbox_js__WEBPACK_IMPORTED_MODULE_0__.runsHelm)(run) && (await mayVary(run)));
}
function holdsSecret(document) {
    if (!(0,_secrets_nodes_js__WEBPACK_IMPORTED_MODULE_4__.mayHoldSecrets)(document) && !(0,_secrets_credential_text_js__WEBPACK_IMPORTED_MODULE_2__.mayHoldCredentials)(document))
        return false;
    return (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_9__.parseDocuments)(document).some(({ root, problem }) => !!problem || (0,_secrets_nodes_js__WEBPACK_IMPORTED_MODULE_4__.secretNodes)(root).size > 0 || (0,_secrets_masking_js__WEBPACK_IMPORTED_MODULE_3__.credentialValues)(root, 'possible').length > 0);
}
/** Two renders cannot tell: today's date is the same in both, and would show as a change tomorrow. */
async function mayVary({ tree, inputs, files = new Map(), stdin = '', args }) {
    const paths = new Set([...(await (0,_tree_symlinks_js__WEBPACK_IMPORTED_MODULE_8__.withLinkTargets)(tree, inputs)).paths, ...files.keys()]);
    const texts = await (0,_secrets_render_input_js__WEBPACK_IMPORTED_MODULE_5__.readTexts)((0,_tree_memory_tree_js__WEBPACK_IMPORTED_MODULE_7__.withFiles)(tree, files), [...paths]);
    return [stdin, ...args, ...texts.values()].some((text) => actionsIn(text).some((each) => VARYING_CALL.test(each)));
}
/** Errs towards too much, since a string in an action may hold braces. */
function actionsIn(text) {
    const [, ...parts] = text.split('{{');
    return parts.map((part) => (part.includes('}}') ? part.slice(0, part.lastIndexOf('}}')) : part));
}


/***/ }),

/***/ "./src/render/missing-objects.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   missingObjects: () => (/* binding */ missingObjects),
/* harmony export */   objectsInRender: () => (/* binding */ objectsInRender)
/* harmony export */ });
/* harmony import */ var _deployment_needs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/deployment/needs.ts");
/* harmony import */ var _text_multimap_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/text/multimap.ts");
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/nearest.ts");
/* harmony import */ var _text_pairing_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/text/pairing.ts");
/* harmony import */ var _tools_controllers_objects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/controllers/objects.ts");
/* harmony import */ var _tools_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/index.ts");
/* harmony import */ var _deployments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/render/deployments.ts");







function objectsInRender(manifests, file, namespace) {
    const objects = (0,_tools_controllers_objects_js__WEBPACK_IMPORTED_MODULE_1__.readManifests)(Buffer.from(manifests))?.objects ?? [];
    return objects.map((object) => ({ ...object, namespace: object.namespace ?? namespace, file, line: undefined }));
}
async function missingObjects(judged, sides, contents) {
    const entries = judged.flatMap(({ job, changes, objects }) => job.placements.flatMap(({ before, after, cluster }) => {
        const [old, now] = [before, after].map((variant) => variant?.deployment?.object);
        // An object that is applied by hand is in no render.
        const own = { before: old?.lineage && [old], after: now?.lineage && [now] };
        const home = (now ?? old)?.lineage?.cluster;
        return [
            { cluster, changes, ...objects },
            ...(home === undefined ? [] : [{ cluster: home, changes: [], ...own }]),
        ];
    }));
    const found = [];
    for (const [cluster, alike] of (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_4__.groupBy)(entries, ({ cluster }) => cluster)) {
        const objectsAt = (side) => [
            ...new Map(alike.flatMap((entry) => entry[side] ?? []).map((each) => [keyOf(each), each])).values(),
        ];
        const leaving = alike.flatMap(({ changes }) => changes).filter(({ lost }) => lost);
        const idsOf = (isKept) => leaving.flatMap(({ lost, fate }) => (lost && !!fate === isKept ? nameOf(lost.id) : []));
        const views = {
            base: new ClusterView(sides.base, cluster, objectsAt('before')),
            head: new ClusterView(sides.head, cluster, objectsAt('after')),
        };
        found.push(...(await new References(views, idsOf(false), idsOf(true), contents).missing()));
    }
    return found.map((each) => ({ ...each, object: asWritten(each, sides.head) }));
}
/** The controller objects of one cluster, on one side. */
class ClusterView {
    side;
    cluster;
    reached;
    /** Those that the change reaches, and all that deploy something. */
    known;
    constructor(side, cluster, reached) {
        this.side = side;
        this.cluster = cluster;
        this.reached = reached;
        const deploying = (0,_deployments_js__WEBPACK_IMPORTED_MODULE_3__.deploymentsOf)(side.graph).map(({ object }) => object);
        this.known = [...reached, ...deploying.filter(({ lineage }) => lineage?.cluster === cluster)];
    }
    async has(wanted) {
        return this.known.some((object) => (0,_deployment_needs_js__WEBPACK_IMPORTED_MODULE_5__.isSameObject)(wanted, object)) || (await this.find(wanted)).length > 0;
    }
    isWritten({ kind, name }) {
        return this.side.graph.objects.some((object) => object.kind === kind && object.name === name);
    }
    /** Those that name one of some objects. One that only a render shows is rendered for this. */
    async naming(targets) {
        const names = (object) => needsOf(object).some((need) => targets.some((target) => (0,_deployment_needs_js__WEBPACK_IMPORTED_MODULE_5__.isSameObject)(need, target)));
        const objects = this.known.filter(names);
        for (const written of this.side.graph.objects.filter(names)) {
            if (this.known.some((object) => (0,_deployment_needs_js__WEBPACK_IMPORTED_MODULE_5__.isSameObject)(nameOf(written), object)))
                continue;
            for (const data of await this.find(nameOf(written), true))
                objects.push(...objectsInRender(JSON.stringify(data), written.file, written.namespace));
        }
        return objects;
    }
    async find({ kind, name, namespace }, isDeployed = false) {
        const cluster = this.side.cluster({ cluster: this.cluster, places: [] });
        const { objects, isRendered } = await cluster.find({ kind, name, namespace });
        return isRendered || !isDeployed ? objects : [];
    }
}
/** The references of one cluster. `lost` is what the change deletes there, and `kept` what leaves an output but stays. */
class References {
    views;
    lost;
    kept;
    contents;
    constructor(views, lost, kept, contents) {
        this.views = views;
        this.lost = lost;
        this.kept = kept;
        this.contents = contents;
    }
    async missing() {
        const { base, head } = this.views;
        const found = new Map();
        const add = (missing) => found.set(keyOf(missing.object) + keyOf(missing.need), missing);
        const deleted = this.deleted();
        for (const { before, after: object } of (0,_text_pairing_js__WEBPACK_IMPORTED_MODULE_6__.pairUp)(base.reached, head.reached, keyOf, ({ kind, name }) => kind + name)) {
            if (!object)
                continue;
            const [old, now] = [before ? needsOf(before) : [], needsOf(object)];
            const dropped = old.filter((need) => !now.some((other) => (0,_deployment_needs_js__WEBPACK_IMPORTED_MODULE_5__.isSameObject)(need, other)));
            for (const need of now.filter((each) => !old.some((other) => (0,_deployment_needs_js__WEBPACK_IMPORTED_MODULE_5__.isSameObject)(each, other)))) {
                const verdict = await this.judgeNew(need, dropped.filter(({ role }) => role === need.role));
                if (verdict)
                    add({ object, need, ...verdict });
            }
        }
        for (const object of deleted.length > 0 ? await head.naming(deleted) : [])
            for (const need of needsOf(object))
                if (deleted.some((id) => (0,_deployment_needs_js__WEBPACK_IMPORTED_MODULE_5__.isSameObject)(need, id)) && !this.mayComeFromElsewhere(need))
                    add({ object, need, cause: 'deleted' });
        return [...found.values()];
    }
    /** An object that was applied by hand is taken to be deleted with its file. */
    deleted() {
        const { base, head } = this.views;
        const byHand = base.reached.filter(({ lineage }) => lineage && !lineage.parent).map(nameOf);
        const gone = [...this.lost, ...byHand.filter((id) => !head.isWritten(id) && !this.isKept(id))];
        return gone.filter((id) => !head.known.some((object) => (0,_deployment_needs_js__WEBPACK_IMPORTED_MODULE_5__.isSameObject)(id, object)));
    }
    /** For a reference that the object did not have at the base, where it had `dropped` in that role. */
    async judgeNew(need, dropped) {
        const { base, head } = this.views;
        if (this.mayComeFromElsewhere(need) || this.isKept(need))
            return;
        // What the base names already is known to work, unless that is in another cluster which gets it from the repository.
        const witnesses = base.isWritten(need) ? base.known : [...base.known, ...base.side.graph.objects];
        if (witnesses.flatMap(needsOf).some((other) => isExactly(need, other)))
            return;
        const replaced = [];
        for (const old of dropped)
            if (old.isBuiltIn || (await base.has(old)))
                replaced.push(old);
        const mistyped = replaced.find(({ name }) => (0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_0__.isNearMiss)(need.name, name));
        const meant = mistyped ?? replaced[0] ?? head.known.map(nameOf).find((other) => resembles(need, other));
        if (!meant || (await head.has(need)) || (await this.contents.holderOf(head.cluster, need, true)))
            return;
        return { cause: mistyped && need.role !== 'input' ? 'mistyped' : 'unknown', meant };
    }
    isKept(wanted) {
        return this.kept.some((id) => (0,_deployment_needs_js__WEBPACK_IMPORTED_MODULE_5__.isSameObject)(wanted, id));
    }
    mayComeFromElsewhere(need) {
        if (need.isBuiltIn || `${need.namespace}${need.name}`.includes('$'))
            return true;
        const { known, side } = this.views.head;
        return (known.some(({ kind, name }) => kind === need.kind && name?.includes('$')) ||
            side.graph.objects.some((object) => _tools_index_js__WEBPACK_IMPORTED_MODULE_2__.CONTROLLERS.some((controller) => controller.mayMake?.(object, need))));
    }
}
function needsOf(object) {
    return _tools_index_js__WEBPACK_IMPORTED_MODULE_2__.CONTROLLERS.flatMap((controller) => (controller.owns(object.group) && controller.needsOf?.(object)) || []);
}
/** A name that only starts as another does, such as `cert-manager-crds`, is too common to count. */
function resembles({ kind, name }, other) {
    return kind === other.kind && Math.abs(name.length - other.name.length) < 2 && (0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_0__.isNearMiss)(name, other.name);
}
function isExactly(one, other) {
    return keyOf(one) === keyOf(other);
}
function nameOf({ kind, name = '', namespace }) {
    return { kind, name, namespace };
}
function keyOf(named) {
    return JSON.stringify(nameOf(named));
}
/** Places an object in the file that has the reference, where one has. */
function asWritten({ object, need }, { graph }) {
    const alike = graph.objects.filter((other) => (0,_deployment_needs_js__WEBPACK_IMPORTED_MODULE_5__.isSameObject)(nameOf(object), other) && needsOf(other).some((each) => (0,_deployment_needs_js__WEBPACK_IMPORTED_MODULE_5__.isSameObject)(need, each)));
    const { file, line } = alike.find((other) => other.file === object.file) ?? alike[0] ?? object;
    return { ...object, file, line };
}


/***/ }),

/***/ "./src/render/names.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Names: () => (/* binding */ Names),
/* harmony export */   distinctLabels: () => (/* binding */ distinctLabels),
/* harmony export */   plainLabel: () => (/* binding */ plainLabel)
/* harmony export */ });
/* harmony import */ var _text_multimap_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/multimap.ts");

/** Fit for a part of a file's name. */
function plainLabel(text) {
    return text.replace(/[^\w.-]+/g, '-').replace(/^\.+$/, '-');
}
/** Hands out each name once. */
class Names {
    taken;
    constructor(taken = []) {
        this.taken = new Set(taken);
    }
    take(wanted) {
        let name = wanted;
        for (let serial = 2; this.taken.has(name); serial++)
            name = `${wanted}~${serial}`;
        this.taken.add(name);
        return name;
    }
}
/** The label of each variant of one directory. Those that share one get what tells their deployments apart. */
function distinctLabels(variants) {
    const labels = new Map();
    for (const [label, alike] of (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_0__.groupBy)(variants, (variant) => variant.label)) {
        const spread = (way) => new Set(alike.map(way)).size;
        const best = alike.length > 1 ? WAYS.reduce((a, b) => (spread(b) > spread(a) ? b : a)) : () => label;
        for (const variant of alike) {
            const own = best(variant);
            labels.set(variant, own ? plainLabel(own) : undefined);
        }
    }
    return labels;
}
const ownLabel = ({ label }) => label;
const objectName = ({ deployment }) => deployment?.instance ?? deployment?.name;
const namespace = ({ deployment }) => deployment?.targetNamespace ?? deployment?.namespace;
/** The last `depth` parts of the directory, or the chart's label, from which a deployment descends. */
const home = (depth) => ({ deployment }) => (deployment?.object.lineage?.cluster ?? deployment?.file)
    ?.split(/[/@]/)
    .filter((part) => part !== 'flux-system')
    .slice(-depth)
    .join('-');
const joined = (...ways) => (variant) => ways.flatMap((way) => way(variant) ?? []).join('-');
/** The briefest first. */
const WAYS = [
    objectName,
    joined(ownLabel, home(1)),
    joined(ownLabel, namespace),
    joined(objectName, home(1)),
    joined(objectName, home(2)),
    joined(objectName, namespace, home(3)),
];


/***/ }),

/***/ "./src/render/naming.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Naming: () => (/* binding */ Naming)
/* harmony export */ });
/* harmony import */ var _kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/kubernetes/manifests.ts");

const NAMESPACE = '<namespace>';
/** Writes names and values as they would be in any target, whatever its namespace and name prefix. */
class Naming {
    baseName;
    release;
    namespaces;
    names;
    constructor(manifests, baseName, release) {
        this.baseName = baseName;
        this.release = release;
        this.namespaces = new Set((0,_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_0__.metadataValues)(manifests, 'namespace'));
        this.names = new Set((0,_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_0__.metadataValues)(manifests, 'name'));
    }
    nameOf({ kind, name = '' }) {
        return kind === 'Namespace' && this.namespaces.has(name) ? NAMESPACE : this.baseName(name.replace(_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_0__.HASH, ''));
    }
    /** `key` is the field that holds the value. */
    value(value, key) {
        if (typeof value === 'string')
            return this.text(value, key);
        if (typeof value !== 'object' || value === null)
            return value;
        if (Array.isArray(value))
            return value.map((item) => this.value(item, key));
        const fields = Object.entries(value).filter(([name]) => key !== 'metadata' || name !== 'namespace');
        return Object.fromEntries(fields.map(([name, field]) => [name, this.value(field, name)]));
    }
    text(text, key) {
        if (/namespace/i.test(key) && this.namespaces.has(text))
            return NAMESPACE;
        if (/(^|\/)(instance|release)$/.test(key) && text === this.release)
            return '<release>';
        if (/checksum|hash/i.test(key) && /^[\da-f]{32,}$/.test(text))
            return '<checksum>';
        if (text.endsWith(_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_0__.HASH))
            return this.baseName(text.slice(0, -_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_0__.HASH.length)) + _kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_0__.HASH;
        if (this.names.has(text))
            return this.baseName(text);
        return text.replace(/(?<![\w-])([\w-]+)\.([\w-]+)\.svc\b/g, (address, service, namespace) => this.namespaces.has(namespace) ? `${this.text(service, '')}.${NAMESPACE}.svc` : address);
    }
}


/***/ }),

/***/ "./src/render/packaging.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   unpackagedEdit: () => (/* binding */ unpackagedEdit)
/* harmony export */ });
/* harmony import */ var _text_order_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/text/order.ts");
/* harmony import */ var _tools_helm_charts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tools/helm/charts.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tree/paths.ts");




/** Undefined unless the files that are packaged differ, and nothing makes Flux package them anew. */
async function unpackagedEdit(old, now) {
    const { source } = now;
    if (source?.packaging === undefined || source.packaging !== old.source?.packaging)
        return undefined;
    const [before, after] = await Promise.all([(0,_tools_helm_charts_js__WEBPACK_IMPORTED_MODULE_0__.readCharts)(old.tree, source.path), (0,_tools_helm_charts_js__WEBPACK_IMPORTED_MODULE_0__.readCharts)(now.tree, source.path)]);
    const [[was], [chart]] = [before, after];
    if (!was || !chart || was.name !== chart.name || was.version !== chart.version)
        return undefined;
    const packaged = (0,_text_order_js__WEBPACK_IMPORTED_MODULE_2__.sortedUnique)([
        ...before.flatMap(({ directory }) => (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.pathsUnder)(old.tree, directory)),
        ...after.flatMap(({ directory }) => (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.pathsUnder)(now.tree, directory)),
        ...(source.release?.defaultValueFiles ?? []),
    ]);
    for (const path of packaged) {
        if (path.endsWith('/README.md') || (await isSameFile(path, old.tree, now.tree)))
            continue;
        const file = (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_3__.childOf)(chart.directory, 'Chart.yaml');
        const message = `The chart ${chart.directory} or its valuesFiles change, but its version stays ${chart.version}, so Flux does not deploy that edit. Raise version in ${file}, or set reconcileStrategy: Revision.`;
        return { file, message };
    }
    return undefined;
}
async function isSameFile(path, one, other) {
    const id = one.contentId(path);
    if (id !== undefined && id === other.contentId(path))
        return true;
    const [a, b] = await Promise.all([one.read(path), other.read(path)]);
    return a && b ? a.equals(b) : a === b;
}


/***/ }),

/***/ "./src/render/placeholders.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PLACEHOLDER: () => (/* binding */ PLACEHOLDER),
/* harmony export */   dependsOnPlaceholder: () => (/* binding */ dependsOnPlaceholder),
/* harmony export */   keepsDefault: () => (/* binding */ keepsDefault),
/* harmony export */   mayBeEqual: () => (/* binding */ mayBeEqual)
/* harmony export */ });
/* harmony import */ var _kubernetes_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/kubernetes/values.ts");

/** What only the cluster knows, as Flux and Argo CD write it. */
const PLACEHOLDER = /\$\{[^{}]*\}|\{\{[^{}]*\}\}/;
/** Whether a hazard is none for some value of a placeholder. `others` are the changes beside it. */
function dependsOnPlaceholder({ lost, before, after }, others) {
    const textOf = (value) => (typeof value === 'string' ? value : ((0,_kubernetes_values_js__WEBPACK_IMPORTED_MODULE_0__.canonical)(value) ?? ''));
    if (!lost)
        return before !== undefined && after !== undefined && mayBeEqual(textOf(before), textOf(after));
    const { kind, namespace = '', name = '' } = lost.id;
    return others.some(({ gained }) => {
        if (gained?.id.kind !== kind)
            return false;
        const pairs = [
            [name, gained.id.name],
            [namespace, gained.id.namespace],
        ];
        return pairs.every(([a = '', b = '']) => a === b || mayBeEqual(a, b));
    });
}
/** Whether a field only gains or loses a variable whose default is its value, as `ceph` does with `${CLASS:=ceph}`. */
function keepsDefault({ before, after }) {
    if (typeof before !== 'string' || typeof after !== 'string')
        return false;
    const byDefault = (text) => text.replace(/\$\{\w+(?::[-=]|=)([^{}]*)\}/g, '$1');
    return before !== after && (byDefault(before) === after || byDefault(after) === before);
}
/** Whether one has a placeholder, and the text around all placeholders does not rule it out. */
function mayBeEqual(a, b) {
    const [[aStart = '', ...aRest], [bStart = '', ...bRest]] = [a.split(PLACEHOLDER), b.split(PLACEHOLDER)];
    const [aEnd, bEnd] = [aRest.at(-1), bRest.at(-1)];
    if (aEnd === undefined)
        return bEnd !== undefined && a.startsWith(bStart) && a.endsWith(bEnd);
    if (bEnd === undefined)
        return b.startsWith(aStart) && b.endsWith(aEnd);
    // One variable has one value, so the same placeholders in other text give another result.
    const variables = (text) => String(text.match(new RegExp(PLACEHOLDER, 'g')));
    return (variables(a) !== variables(b) &&
        (aStart.startsWith(bStart) || bStart.startsWith(aStart)) &&
        (aEnd.endsWith(bEnd) || bEnd.endsWith(aEnd)));
}


/***/ }),

/***/ "./src/render/plan.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  SKIPPED: () => (/* binding */ SKIPPED),
  planRenders: () => (/* binding */ planRenders)
});

// EXTERNAL MODULE: ./src/text/glob.ts
var glob = __webpack_require__("./src/text/glob.ts");
// EXTERNAL MODULE: ./src/text/multimap.ts
var multimap = __webpack_require__("./src/text/multimap.ts");
// EXTERNAL MODULE: ./src/text/order.ts
var order = __webpack_require__("./src/text/order.ts");
// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
// EXTERNAL MODULE: ./src/render/deployments.ts
var deployments = __webpack_require__("./src/render/deployments.ts");
// EXTERNAL MODULE: ./src/deployment/model.ts
var model = __webpack_require__("./src/deployment/model.ts");
// EXTERNAL MODULE: ./src/tools/index.ts
var tools = __webpack_require__("./src/tools/index.ts");
// EXTERNAL MODULE: ./src/render/variants.ts
var variants = __webpack_require__("./src/render/variants.ts");
;// CONCATENATED MODULE: ./src/render/directories.ts





/** What one graph says of the directories that are asked for. */
class Directories {
    graph;
    targets;
    deployments;
    units;
    constructor(graph) {
        this.graph = graph;
        this.targets = (0,multimap.groupBy)(graph.targets, ({ path }) => path);
        this.deployments = new Map((0,deployments.deploymentsOf)(graph).map((deployment) => [deployment.unit, deployment]));
        const built = this.deployments.size === 0 ? [] : graph.units.filter(({ type }) => (0,variants.isRenderable)(type));
        this.units = (0,multimap.groupBy)(built, ({ path }) => path);
    }
    targetsAt(path) {
        return this.targets.get(path) ?? [];
    }
    /** The deployments of which a directory is a part, by the key of its unit. */
    deploymentsAt(path) {
        const found = (this.units.get(path) ?? []).map((unit) => {
            const users = [...this.graph.reach([], undefined, new Map([[unit, path]])).keys()];
            return [(0,model.keyOf)(unit), users.flatMap((user) => this.deployments.get(user) ?? [])];
        });
        return new Map(found.filter(([, deployments]) => deployments.length > 0));
    }
    /** The helmfiles that release a chart which is no target itself. */
    helmfilesOf(path) {
        if (this.targetsAt(path).length > 0)
            return [];
        const helmfiles = this.graph.targets.filter(({ type }) => type === 'helmfile');
        return helmfiles
            .filter((target) => [...this.graph.unitsOf(target)].some((unit) => unit.type === 'helm' && unit.path === path))
            .map((target) => target.path);
    }
    /** How a directory is rendered as it stands. `deployed` are the keys of its units that a deployment has. */
    bareVariants(path, deployed) {
        const targets = this.targetsAt(path);
        const bare = targets.filter((target) => !deployed.has((0,model.keyOf)(target)));
        return bare.length > 0 || targets.length + deployed.size === 0 ? (0,variants.variantsAt)(this.graph.tree, path, bare) : [];
    }
    /** The values files of a deployed chart's environments that no deployment names. */
    unusedValues(path) {
        const deployed = this.targetsAt(path).filter(({ deployments }) => deployments.length > 0);
        return deployed.flatMap(({ type, deployments }) => {
            return (0,tools.targetKindOf)(type)?.variants?.(this.graph.tree, path, deployments) ?? [];
        });
    }
    /** Whether it yields Applications or Flux objects, so that someone must apply it by hand. */
    isRoot(path) {
        return this.targetsAt(path).some(({ unit }) => this.graph.controllers.roots.has(unit));
    }
    /** Whether releases are declared, so that a chart without one is not deployed. */
    get declaresReleases() {
        return ([...this.deployments.values()].some(({ source }) => source?.release) ||
            this.graph.objects.some(({ kind }) => kind === 'HelmRelease') ||
            this.graph.targets.some(({ type }) => type === 'helmfile'));
    }
}

// EXTERNAL MODULE: ./src/deployment/pruning.ts
var deployment_pruning = __webpack_require__("./src/deployment/pruning.ts");
// EXTERNAL MODULE: ./src/report/cannot-run.ts
var cannot_run = __webpack_require__("./src/report/cannot-run.ts");
// EXTERNAL MODULE: ./src/text/pairing.ts
var pairing = __webpack_require__("./src/text/pairing.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
;// CONCATENATED MODULE: ./src/render/entries.ts





const UNDEPLOYED = { reason: 'nothing deploys it', isExpected: true };
function deployedEntry(pair, pairs, isSelected) {
    const { before, after, latest } = pair;
    const unknown = pairs.unknownSide(pair);
    const fault = before && !after && !unknown ? pairs.faultOf(before) : undefined;
    const variant = (0,variants.variantOf)(latest);
    return {
        ...{ path: latest.path, latest: variant, isSelected, cluster: latest.cluster },
        before: before && (0,variants.variantOf)(before),
        after: fault ? (0,variants.failingVariant)(variant, { ...fault, failure: fault.message }) : after && variant,
        keeps: (resource) => pairs.keeps(pair, resource),
        isAsWritten: pairs.isAsWritten(latest),
        recreates: !!after?.pruning.recreates,
        omitted: unknown && { reason: `what deploys it does not render at the ${unknown}`, isExpected: false },
    };
}
/** Throws `CannotRun` for a directory that is nothing to render on either side. */
function bareEntries(path, { old, now }, declaresReleases, { change, withUndeployed }) {
    // A directory that gains or loses its deployment is not applied by hand on the other side.
    const deployed = new Set([old, now].flatMap((side) => [...(side?.deploymentsAt(path).keys() ?? [])]));
    const pairs = pairVariants(old?.bareVariants(path, deployed) ?? [], now.bareVariants(path, deployed));
    if (pairs.length + deployed.size === 0 && [old, now].every((side) => !side?.targetsAt(path).length)) {
        if (now.graph.controllers.remote.some((deployment) => deployment.path === path))
            return [];
        const message = `${(0,phrases.quote)(path)} is no directory with a kustomization, a chart or manifests. Check the path.`;
        throw new cannot_run.CannotRun('invalid-input', message);
    }
    const unused = now
        .unusedValues(path)
        .filter(({ source }) => !change || source.release?.valueFiles?.some((file) => change.files.has(file)))
        .map((latest) => ({ before: undefined, after: latest, latest }));
    const isRoot = now.isRoot(path) || !!old?.isRoot(path);
    return [...pairs, ...unused].map((pair, index) => {
        const { label, source, pruning = deployment_pruning.PRUNES_ALL } = pair.latest;
        const isInvented = index >= pairs.length || (declaresReleases && !isRoot && source.release !== undefined);
        return {
            ...{ ...pair, path, isSelected: true, recreates: !!pruning.recreates },
            cluster: label === undefined ? path : `${path}@${label}`,
            keeps: (resource) => pruning.keeps(resource, !pair.after),
            omitted: isInvented && !withUndeployed ? UNDEPLOYED : undefined,
        };
    });
}
function pairVariants(old, now) {
    const pairs = (0,pairing.pairUp)(old, now, ({ source, label }) => `${!source.release}\0${label}`, ({ label }) => label ?? '');
    // A chart that gains its first values file, or loses its last, has not lost its resources.
    const [wasSole, isSole] = [old, now].map((all) => all.length === 1 && all[0]?.label === undefined ? all[0] : undefined);
    if (wasSole && now.length > 0 && pairs.some(({ after }) => !after))
        return now.map((after) => ({ before: wasSole, after, latest: after }));
    return isSole && old.length === 1 ? [{ before: old[0], after: isSole, latest: isSole }] : pairs;
}

// EXTERNAL MODULE: ./src/render/names.ts
var render_names = __webpack_require__("./src/render/names.ts");
;// CONCATENATED MODULE: ./src/render/selection.ts

/** Tells which deployments are to be rendered. */
function selector({ old, now }, pairs, { paths, change }) {
    if (change) {
        const { files, units } = change;
        const isReached = (deployment, side) => deployment !== undefined &&
            (!units ||
                units.has(deployment.unit) ||
                !!side?.graph.controllers.chartSources.get(deployment.unit)?.some((file) => files.has(file)));
        return ({ before, after }) => !before || !after || isReached(before, old) || isReached(after, now);
    }
    const wanted = new Set(paths);
    // A directory that is deployed itself stands for those deployments alone.
    const parts = [old, now].flatMap((side) => paths.flatMap((path) => {
        const all = [...(side?.deploymentsAt(path).values() ?? [])].flat();
        return all.some((deployment) => deployment.path === path) ? [] : all;
    }));
    const sides = pairs.all.flatMap(({ before, after }) => [before ?? [], after ?? []].flat());
    const own = new Set([...parts, ...sides.filter(({ path }) => wanted.has(path))]);
    const ids = new Set([...own].map(({ id }) => id));
    // A remote deployment has no directory, so it belongs to what holds its object.
    for (const deployment of [old, now].flatMap((side) => side?.graph.controllers.remote ?? [])) {
        const { parent, root = '' } = deployment.object.lineage ?? {};
        if (parent ? ids.has(parent.id) : wanted.has((0,deployments.rootPath)(root)))
            own.add(deployment);
    }
    return ({ before, after }) => [before, after].some((deployment) => deployment && own.has(deployment));
}

;// CONCATENATED MODULE: ./src/render/plan.ts










const SKIPPED = { reason: 'render.skip lists it', isExpected: true };
/** What to render. Throws `CannotRun` for a directory that is nothing to render on either side. */
function planRenders(base, head, selection) {
    const sides = { old: base && new Directories(base), now: new Directories(head) };
    const pairs = new deployments.DeploymentPairs(base, head);
    const isSelected = selector(sides, pairs, selection);
    const declaresReleases = sides.now.declaresReleases || !!sides.old?.declaresReleases;
    const paths = (0,order.sortedUnique)(selection.paths.flatMap((path) => {
        const helmfiles = selection.withUndeployed ? [] : sides.now.helmfilesOf(path);
        return helmfiles.length > 0 ? helmfiles : path;
    }));
    const entries = (0,multimap.groupBy)([
        ...pairs.all.map((pair) => deployedEntry(pair, pairs, isSelected(pair))),
        ...paths.flatMap((path) => bareEntries(path, sides, declaresReleases, selection)),
    ], ({ path }) => path);
    const fits = (0,glob.compilePathGlobs)(selection.skip ?? []);
    const isSkipped = (...names) => names.some((name) => fits(name));
    const [jobs, names] = [[], new render_names.Names()];
    const omissions = paths.flatMap((path) => otherTargets(path, sides));
    for (const path of (0,order.sortedUnique)([...entries.keys()])) {
        // Names are given among all of a directory's variants, so that they do not depend on what is selected.
        const alike = [...(0,multimap.groupBy)(entries.get(path) ?? [], renderKey).values()];
        const labels = (0,render_names.distinctLabels)(alike.flatMap(([first]) => first?.latest ?? []));
        for (const [first, ...rest] of alike) {
            if (!first)
                continue;
            const { before, after, latest, omitted, isAsWritten } = first;
            const label = labels.get(latest);
            const [name, file] = [names.take(label === undefined ? path : `${path}@${label}`), latest.file];
            const placements = [first, ...rest].filter((entry) => entry.isSelected);
            if (placements.length === 0)
                continue;
            const omission = isSkipped(name, path, file) ? SKIPPED : omitted;
            const isGuess = !!base && (0,file_tree.isDirectory)(base.tree, path) && placements.every((each) => each.after?.source.isGuess);
            if (omission)
                omissions.push({ name, file, ...omission });
            else
                jobs.push({ name, file, before, after, placements, isAsWritten, isGuess });
        }
    }
    return { jobs, omissions, deployments: pairs.current, isSkipped };
}
function renderKey({ before, after, omitted, isAsWritten }) {
    const sides = [before, after].map((variant) => [variant?.source.key, variant?.deployment?.targetNamespace]);
    return JSON.stringify([sides, omitted, isAsWritten]);
}
/** The targets that are no Kubernetes manifests. */
function otherTargets(path, { old, now }) {
    const targets = now.targetsAt(path).length > 0 ? now.targetsAt(path) : (old?.targetsAt(path) ?? []);
    return targets
        .filter(({ type }) => !(0,variants.isRenderable)(type))
        .map(({ type, file }) => ({ name: path, file, reason: `it is a ${type} target`, isExpected: true }));
}


/***/ }),

/***/ "./src/render/releases.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RenderSide: () => (/* binding */ RenderSide),
/* harmony export */   isList: () => (/* binding */ isList),
/* harmony export */   releaseJobs: () => (/* binding */ releaseJobs)
/* harmony export */ });
/* harmony import */ var _deployment_pruning_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/pruning.ts");
/* harmony import */ var _text_multimap_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/text/multimap.ts");
/* harmony import */ var _text_pairing_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/text/pairing.ts");
/* harmony import */ var _tools_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/index.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _hidden_inputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/render/hidden-inputs.ts");
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/render/names.ts");







/** The base or the head, ready to be rendered. */
class RenderSide {
    graph;
    sandbox;
    tree;
    clusters;
    constructor(graph, sandbox) {
        this.graph = graph;
        this.sandbox = sandbox;
        this.tree = graph.tree;
    }
    cluster(viewpoint) {
        const { controllers } = this.graph;
        return {
            find: async (query) => (await (this.clusters ??= controllers.clusters(this))).open(viewpoint).find(query),
        };
    }
    /** The releases that a render reveals, as they are in one cluster. */
    async releasesIn({ manifests, releases = [] }, holder, name) {
        const { deployment, file } = holder;
        const { controllers } = this.graph;
        const isKnown = deployment
            ? deployment.object.lineage
            : [...controllers.roots].some(({ path }) => path === holder.source.path);
        const viewpoint = {
            cluster: isKnown ? (deployment?.cluster ?? name) : undefined,
            places: [file, ...(deployment ? [deployment.file, ...(deployment.object.inputs ?? [])] : []), (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_4__.childOf)(name, '-')],
            manifests,
        };
        const context = { cluster: this.cluster(viewpoint), origin: controllers.origin, tree: this.tree };
        const found = await Promise.all(_tools_index_js__WEBPACK_IMPORTED_MODULE_1__.CONTROLLERS.map(async (each) => each.releasesIn?.(manifests, holder, context)));
        return [...releases, ...found.flatMap((variants) => variants ?? [])];
    }
}
/** The jobs for the releases in a job's renders. Their names may still repeat those of other jobs. */
async function releaseJobs(holder, renders, { base, head }) {
    const entries = [];
    const listsEnvironments = !holder.holder && isList(renders);
    for (const outer of holder.placements) {
        const [old = [], now = []] = await Promise.all([
            outer.before && renders.before && base.releasesIn(renders.before, outer.before, outer.cluster),
            outer.after && renders.after && head.releasesIn(renders.after, outer.after, outer.cluster),
        ]);
        for (const pair of (0,_text_pairing_js__WEBPACK_IMPORTED_MODULE_5__.pairUp)(old, now, ({ label }) => label ?? '', releaseOf)) {
            const cluster = listsEnvironments ? `${outer.cluster}@${pair.latest.label}` : outer.cluster;
            if (!isSame(pair) && !isHidden(pair, renders))
                entries.push({ ...pair, ...placed(pair), cluster, outer });
        }
    }
    const alike = [
        ...(0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_6__.groupBy)(entries, ({ before, after, latest }) => JSON.stringify([latest.label, before?.source.key, after?.source.key])).values(),
    ];
    const shown = alike.map(([first]) => first && { ...first.latest, deployment: (first.outer.after ?? first.outer.before)?.deployment });
    const labels = (0,_names_js__WEBPACK_IMPORTED_MODULE_3__.distinctLabels)(shown.flatMap((variant) => variant ?? []));
    return alike.flatMap((placements, index) => {
        const [[first], variant] = [placements, shown[index]];
        if (!first || !variant)
            return [];
        const { before, after, latest } = first;
        const label = (0,_names_js__WEBPACK_IMPORTED_MODULE_3__.plainLabel)(labels.get(variant) ?? 'release');
        const name = nameBelow(holder, label);
        return { name, file: latest.file, before, after, placements, holder, isAsWritten: holder.isAsWritten };
    });
}
/** A label that starts with that of its holder, as `staging.web` does, replaces it. */
function nameBelow({ name, after, before, holder }, label) {
    if (holder && label.startsWith(`${(0,_names_js__WEBPACK_IMPORTED_MODULE_3__.plainLabel)((after ?? before)?.label ?? '')}.`))
        return nameBelow(holder, label);
    return `${name}${name.includes('@') ? '.' : '@'}${label}`;
}
/** Whether a render is nothing but a list of releases, as that of a helmfile or of one of its environments is. */
function isList({ before, after }) {
    return [before, after].every((side) => !side?.manifests.trim()) && [before, after].some((side) => side?.releases);
}
/** A label may grow when a second release of that name appears. */
function releaseOf({ source: { release } }) {
    return release?.releaseName && `${release.targetNamespace}/${release.releaseName}`;
}
function isSame({ before, after }) {
    if (!after?.source.readsNoFiles || before?.source.key !== after.source.key)
        return false;
    return (0,_hidden_inputs_js__WEBPACK_IMPORTED_MODULE_2__.differingValues)(before.source, after.source).length === 0;
}
/** Whether the head may lack a release only because a file of it has stopped loading, which is reported by itself. */
function isHidden({ after, latest: { file, source } }, renders) {
    const stopped = renders.after?.unloaded?.filter((each) => !renders.before?.unloaded?.includes(each)) ?? [];
    return !after && stopped.some((each) => each === file || source.inputs?.includes(each));
}
function placed({ after, latest }) {
    const { pruning = _deployment_pruning_js__WEBPACK_IMPORTED_MODULE_0__.PRUNES_ALL } = latest;
    return { keeps: (resource) => pruning.keeps(resource, !after), recreates: !!pruning.recreates };
}


/***/ }),

/***/ "./src/render/run.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   inParallel: () => (/* binding */ inParallel),
/* harmony export */   renderAll: () => (/* binding */ renderAll)
/* harmony export */ });
/* harmony import */ var _kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/kubernetes/manifests.ts");
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/render/names.ts");
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/render/plan.ts");
/* harmony import */ var _releases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/render/releases.ts");
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/render/verdict.ts");





/** A chart may hold a release of itself. */
const MOST_DEPTH = 6;
/**
 * Renders the jobs, and the releases that they reveal, several at a time. `use` gets each with the true values of its
 * Secrets, and only what it returns is kept. A job that is nothing but a list of releases gives no result.
 */
async function renderAll({ jobs, isSkipped }, options, use) {
    const names = new _names_js__WEBPACK_IMPORTED_MODULE_1__.Names(jobs.map(({ name }) => name));
    const [results, omissions] = [[], []];
    let done = 0;
    for (let [level, depth] = [jobs, 0]; level.length > 0; depth++) {
        const total = done + level.length;
        const rendered = await inParallel(level, options.workers, async (job) => {
            options.progress(`Rendering ${++done} of ${total}`);
            const renderings = await renderSides(job, options);
            const { verdict, releases } = await judgeJob(job, renderings, options);
            const isShown = !verdict.renders || !(0,_releases_js__WEBPACK_IMPORTED_MODULE_3__.isList)(verdict.renders) || verdict.notRendered !== undefined;
            return { releases, results: isShown ? [await use(job, verdict, renderings)] : [] };
        });
        results.push(...rendered.flatMap((each) => each.results));
        level = rendered
            .flatMap(({ releases }) => releases)
            .flatMap((release) => {
            const { file } = release;
            const name = names.take(release.name);
            if (isSkipped(name, file))
                omissions.push({ name, file, ..._plan_js__WEBPACK_IMPORTED_MODULE_2__.SKIPPED });
            else if (depth < MOST_DEPTH)
                return { ...release, name };
            else
                omissions.push({ name, file, reason: 'releases are nested too deeply', isExpected: false });
            return [];
        });
    }
    return { results, omissions };
}
async function renderSides(job, sides) {
    // The base comes between the head's two renders, so a clock that moved between the sides also moved between those.
    const after = await job.after?.source.render(sides.head);
    const before = await job.before?.source.render(sides.base);
    return { before, after };
}
async function judgeJob(job, renderings, sides) {
    const verdict = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__.verdictOf)(job, renderings);
    try {
        return { verdict, releases: verdict.renders ? await (0,_releases_js__WEBPACK_IMPORTED_MODULE_3__.releaseJobs)(job, verdict.renders, sides) : [] };
    }
    catch (error) {
        if (!(error instanceof _kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_0__.UnreadableManifests))
            throw error;
        return { verdict: { brokenAtBase: verdict.brokenAtBase, failure: { failure: error.message } }, releases: [] };
    }
}
/** Returns, or throws, only once all work has ended, since the renderers' scratch directory is removed next. */
async function inParallel(items, workers, work) {
    const results = [];
    const pending = [...items.entries()].reverse();
    const worker = async () => {
        try {
            for (let next; (next = pending.pop());)
                results[next[0]] = await work(next[1]);
        }
        finally {
            pending.length = 0;
        }
    };
    for (const ended of await Promise.allSettled(Array.from({ length: workers }, worker)))
        if (ended.status === 'rejected')
            throw ended.reason;
    return results;
}


/***/ }),

/***/ "./src/render/unstable.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UNSTABLE: () => (/* binding */ UNSTABLE),
/* harmony export */   markUnstable: () => (/* binding */ markUnstable)
/* harmony export */ });
/* harmony import */ var _kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/kubernetes/manifests.ts");
/* harmony import */ var _kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/kubernetes/resource-id.ts");
/* harmony import */ var _kubernetes_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/kubernetes/values.ts");
/* harmony import */ var _text_pairing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/text/pairing.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/node.ts");





/** Stands for what differs between two renders of one commit. */
const UNSTABLE = '<unstable>';
/** No timestamp, UUID or Base64 text is cut by these. */
const SEPARATORS = /([\s"',;@?&|()[\]{}]|=(?=\w)|(?<!\d):|:(?!\d))/;
/** Random text may hold separators and line breaks of its own, so a run of marks is one, however it was cut. */
const RUN = new RegExp(`${UNSTABLE}(?:[^\\w<]*${UNSTABLE})+`, 'g');
/** Compares two renders of one commit. Only the words that differ are marked, so an edit beside them still shows. */
function markUnstable(first, second) {
    if (!second)
        return { documents: first, unstable: [] };
    const { same, old, now } = (0,_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_0__.partitionDocuments)(first, second);
    const pairs = (0,_text_pairing_js__WEBPACK_IMPORTED_MODULE_2__.pairUp)((0,_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_0__.resourcesOf)(old), (0,_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_0__.resourcesOf)(now), ({ id }) => (0,_kubernetes_values_js__WEBPACK_IMPORTED_MODULE_1__.canonical)(id), ({ id }) => id.kind);
    const unstable = pairs.flatMap(({ before, after }) => {
        if (!before)
            return [];
        const node = after ? mark(before.node, after.node) : before.node;
        return { first: before, marked: { id: (0,_kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_3__.resourceId)(node) ?? before.id, node } };
    });
    return { documents: same, unstable };
}
function mark(written, other = written) {
    const [a, b] = [(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.dealias)(written) ?? written, (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.dealias)(other) ?? other];
    if (a.type === 'map' && b.type === 'map' && a.pairs.length === b.pairs.length) {
        if (a.pairs.every(({ key }, index) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.textOf)(key) === (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.textOf)(b.pairs[index]?.key)))
            return { ...a, pairs: a.pairs.map((pair, at) => ({ ...pair, value: mark(pair.value, b.pairs[at]?.value) })) };
    }
    else if (a.type === 'list' && b.type === 'list' && a.items.length === b.items.length) {
        return { ...a, items: a.items.map((item, index) => mark(item, b.items[index])) };
    }
    if ((0,_kubernetes_values_js__WEBPACK_IMPORTED_MODULE_1__.canonical)((0,_kubernetes_values_js__WEBPACK_IMPORTED_MODULE_1__.valueOf)(a)) === (0,_kubernetes_values_js__WEBPACK_IMPORTED_MODULE_1__.canonical)((0,_kubernetes_values_js__WEBPACK_IMPORTED_MODULE_1__.valueOf)(b)))
        return a;
    return (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.stringNode)(a.type === 'scalar' && b.type === 'scalar' ? markLines(a.text, b.text) : UNSTABLE);
}
function markLines(first, second) {
    const [a, b] = [first.split('\n'), second.split('\n')];
    const lines = a.length === b.length ? a.map((line, index) => markWords(line, b[index] ?? '')) : [markWords(first, second)];
    return lines.join('\n').replace(RUN, UNSTABLE);
}
/** Where the texts are cut differently, all between their common start and end is one mark. */
function markWords(first, second) {
    // Words are at the even places, and what parts them at the odd ones.
    const [a, b] = [first.split(SEPARATORS), second.split(SEPARATORS)];
    if (a.length === b.length && a.every((part, index) => index % 2 === 0 || part === b[index]))
        return a.map((word, index) => (word === b[index] ? word : UNSTABLE)).join('');
    const most = Math.min(a.length, b.length) - 1;
    let [start, end] = [0, 0];
    while (start < most && [start, start + 1].every((index) => a[index] === b[index]))
        start += 2;
    while (start + end < most && [-end - 1, -end - 2].every((index) => a.at(index) === b.at(index)))
        end += 2;
    return [...a.slice(0, start), UNSTABLE, ...a.slice(a.length - end)].join('');
}


/***/ }),

/***/ "./src/render/variants.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   chartsAlsoReleased: () => (/* binding */ chartsAlsoReleased),
/* harmony export */   failingVariant: () => (/* binding */ failingVariant),
/* harmony export */   givenNamespace: () => (/* binding */ givenNamespace),
/* harmony export */   isRenderable: () => (/* binding */ isRenderable),
/* harmony export */   namespaceOf: () => (/* binding */ namespaceOf),
/* harmony export */   reachedByGuess: () => (/* binding */ reachedByGuess),
/* harmony export */   sourceAt: () => (/* binding */ sourceAt),
/* harmony export */   variantOf: () => (/* binding */ variantOf),
/* harmony export */   variantsAt: () => (/* binding */ variantsAt)
/* harmony export */ });
/* harmony import */ var _environments_environments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/environments/environments.ts");
/* harmony import */ var _tools_helm_template_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/helm/template.ts");
/* harmony import */ var _tools_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/index.ts");
/* harmony import */ var _tools_kustomize_build_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tools/kustomize/build.ts");
/* harmony import */ var _tools_kustomize_directory_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/tools/kustomize/directory.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/render/names.ts");







const NEEDS_PLUGIN = { failure: 'it needs Jsonnet or a plugin', notRendered: true };
/** What a directory may be by its files alone, the likeliest first. */
const BY_FILES = ['kustomize', 'helm', 'directory'];
/** Whether units of this type give Kubernetes manifests. */
function isRenderable(type) {
    return (0,_tools_index_js__WEBPACK_IMPORTED_MODULE_2__.targetKindOf)(type)?.variants !== undefined;
}
/** All that is rendered for `path`. `targets` are those at that path; it need not be one. */
function variantsAt(tree, path, targets) {
    if (targets.length > 0)
        return targets.flatMap((target) => variantsOf(tree, target));
    const candidates = BY_FILES.map((type) => (0,_tools_index_js__WEBPACK_IMPORTED_MODULE_2__.targetKindOf)(type)?.variants?.(tree, path, []) ?? []);
    return candidates.find((variants) => variants.length > 0) ?? [];
}
/** What a directory is by its files: a kustomization, else a chart with its default values, else plain manifests. */
function sourceAt(tree, path) {
    if ((0,_tools_kustomize_directory_js__WEBPACK_IMPORTED_MODULE_4__.hasKustomization)(tree, path))
        return (0,_tools_kustomize_build_js__WEBPACK_IMPORTED_MODULE_3__.kustomizeSource)(path);
    return tree.kind((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_6__.childOf)(path, 'Chart.yaml')) ? (0,_tools_helm_template_js__WEBPACK_IMPORTED_MODULE_1__.helmSource)({ path }) : (0,_tools_kustomize_directory_js__WEBPACK_IMPORTED_MODULE_4__.directorySource)(path);
}
/** A release of a chart is labelled by its environment's values file or by its name. */
function variantOf(deployment) {
    const { source, path, valueFiles, releaseName, instance, name, unit } = deployment;
    const file = unit.uses.find((used) => used.path === path && used.type !== 'object')?.file ?? deployment.file;
    if (!source)
        return { file, deployment, source: failingSource(path, NEEDS_PLUGIN) };
    const label = source.release &&
        (valueFiles.map(_environments_environments_js__WEBPACK_IMPORTED_MODULE_0__.valuesFileSuffix).findLast(Boolean) ?? releaseName ?? instance ?? name ?? 'release');
    return { source, file, label: label && (0,_names_js__WEBPACK_IMPORTED_MODULE_5__.plainLabel)(label), deployment };
}
/** The namespace that a deployment or a release names. */
function givenNamespace(variant) {
    return variant?.source.release?.targetNamespace ?? variant?.deployment?.targetNamespace;
}
/** Where a resource that names no namespace goes. */
async function namespaceOf(variant, tree) {
    return (await variant?.source.traits(tree))?.namespace ?? givenNamespace(variant);
}
/** Stands for a deployment whose object is at fault, so that there is nothing to run. */
function failingVariant(variant, failure) {
    return { ...variant, source: failingSource(variant.source.path, failure) };
}
function failingSource(path, failure) {
    return {
        path,
        key: JSON.stringify(['failure', path, failure]),
        render: () => Promise.resolve(failure),
        traits: () => Promise.resolve({ baseName: (name) => name, mayVary: false }),
    };
}
/** One for each deployment that renders in a way of its own, and those that the target's tool adds. */
function variantsOf(tree, { type, path, file, deployments }) {
    const deployed = new Map();
    for (const deployment of deployments)
        if (deployment.source && !deployed.has(deployment.source.key))
            deployed.set(deployment.source.key, variantOf(deployment));
    const others = (0,_tools_index_js__WEBPACK_IMPORTED_MODULE_2__.targetKindOf)(type)?.variants?.(tree, path, deployments) ?? [];
    return [...deployed.values(), ...others.map((variant) => ({ ...variant, file }))];
}
/**
 * The targets that a change reaches only because a kustomization does not parse or has a variable in a path, and so counts
 * as reading anything. Kustomize refuses those whatever the other files hold.
 */
function reachedByGuess(graph, changed) {
    const isGuess = (file, reader) => reader.type === 'kustomize' &&
        !reader.problems.some(({ kind }) => kind === 'plugin') &&
        !graph.readers.of(file, false).includes(reader);
    const [wide, sure] = [graph.reach(changed), graph.reach(changed, isGuess)];
    const isIn = (reach, { entries }) => entries.some(({ unit }) => reach.has(unit));
    return new Set(graph.targets.filter((target) => isIn(wide, target) && !isIn(sure, target)));
}
/**
 * The charts that a change reaches and that are no targets, because an overlay includes them, yet have a
 * `values-<environment>.yaml` that no overlay reads.
 */
function chartsAlsoReleased(graph, changed) {
    const reached = [...graph.reach(changed).keys()];
    const charts = reached.filter(({ type }) => type === 'helm');
    const used = new Set(reached.filter(({ type }) => type !== 'kustomize').flatMap(({ uses }) => uses));
    const isUnread = (file) => graph.environments.ofValuesFile(file) !== undefined && graph.readers.of(file).every(({ type }) => type === 'helm');
    return charts
        .filter((unit) => unit.standalone && !used.has(unit))
        .filter((unit) => (0,_tools_index_js__WEBPACK_IMPORTED_MODULE_2__.targetKindOf)(unit.type)?.valuesFiles?.(unit, graph.tree).some(isUnread))
        .map(({ path }) => path);
}


/***/ }),

/***/ "./src/render/verdict.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   manifestsOf: () => (/* binding */ manifestsOf),
/* harmony export */   verdictOf: () => (/* binding */ verdictOf)
/* harmony export */ });
function verdictOf(job, { before, after }) {
    const [old, now] = [readSide(before), readSide(after)];
    const brokenAtBase = old.fault !== undefined;
    const manifests = [old, now].flatMap(({ whole, partial = whole }) => partial?.manifests ?? []);
    if (now.fault && job.isAsWritten && !old.whole)
        return {
            brokenAtBase,
            manifests,
            notRendered: 'its object is known only as it is written, and does not render so',
        };
    if (now.fault && job.isGuess && !old.whole)
        return {
            brokenAtBase,
            manifests,
            notRendered: 'a variable that only the cluster has may mean it, and it does not build',
        };
    if (now.fault)
        return { brokenAtBase, failure: now.fault };
    if (now.lack && old.whole && !takesNewUnknown(job)) {
        const failure = [`it rendered at the base, but now ${now.lack.failure}`, now.lack.said ?? []].flat().join(': ');
        return { brokenAtBase, failure: { ...now.lack, failure } };
    }
    if (!after && old.fault)
        return { brokenAtBase, notRendered: 'it is removed, and did not render at the base' };
    const lack = now.lack ?? old.lack;
    if (!lack)
        return { brokenAtBase, whole: now.whole, renders: { before: old.whole, after: now.whole } };
    // A partial render is compared only with another, or the missing part would count as a change.
    const isComparable = (!before || old.partial) && (!after || now.partial);
    // Yet a claim that a build has in part, and then not at all, is lost.
    const losing = old.partial && now.whole && !job.before?.source.release ? old.partial : undefined;
    return {
        brokenAtBase,
        manifests,
        losing,
        whole: now.whole,
        notRendered: now.lack || !after ? lack.failure : `at the base, ${lack.failure}`,
        renders: isComparable ? { before: old.partial, after: now.partial } : undefined,
    };
}
/** A value that the change leaves to the cluster fails nothing. */
function takesNewUnknown({ before, after }) {
    return !!after?.source.unknowns?.some((name) => !before?.source.unknowns?.includes(name));
}
function readSide(rendering) {
    if (!rendering || !('failure' in rendering))
        return { whole: rendering };
    if (!rendering.notRendered)
        return { fault: rendering };
    const { whole, partial = whole, fault } = readSide(rendering.partial);
    return { lack: rendering, partial, fault };
}
/** The manifests of a render, whole or partial. */
function manifestsOf(rendering) {
    const { whole, partial = whole } = readSide(rendering);
    return partial?.manifests;
}


/***/ })

};
