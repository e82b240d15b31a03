export const id = "src/render";
export const ids = ["src/render"];
export const modules = {

/***/ "./src/render/diff.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  diffSides: () => (/* binding */ diffSides)
});

// EXTERNAL MODULE: ./src/kubernetes/field-changes.ts
var field_changes = __webpack_require__("./src/kubernetes/field-changes.ts");
// EXTERNAL MODULE: ./src/kubernetes/manifests.ts
var kubernetes_manifests = __webpack_require__("./src/kubernetes/manifests.ts");
// EXTERNAL MODULE: ./src/kubernetes/resource-id.ts
var resource_id = __webpack_require__("./src/kubernetes/resource-id.ts");
// EXTERNAL MODULE: ./src/kubernetes/values.ts
var values = __webpack_require__("./src/kubernetes/values.ts");
// EXTERNAL MODULE: ./src/secrets/mask-text.ts
var mask_text = __webpack_require__("./src/secrets/mask-text.ts");
// EXTERNAL MODULE: ./src/secrets/nodes.ts
var nodes = __webpack_require__("./src/secrets/nodes.ts");
// EXTERNAL MODULE: ./src/secrets/rendered.ts
var rendered = __webpack_require__("./src/secrets/rendered.ts");
// EXTERNAL MODULE: ./src/text/order.ts
var order = __webpack_require__("./src/text/order.ts");
// EXTERNAL MODULE: ./src/text/pairing.ts
var pairing = __webpack_require__("./src/text/pairing.ts");
// EXTERNAL MODULE: ./src/yaml/field-path.ts
var field_path = __webpack_require__("./src/yaml/field-path.ts");
// EXTERNAL MODULE: ./src/yaml/node.ts
var yaml_node = __webpack_require__("./src/yaml/node.ts");
// EXTERNAL MODULE: ./src/kubernetes/immutable-fields.ts
var immutable_fields = __webpack_require__("./src/kubernetes/immutable-fields.ts");
;// CONCATENATED MODULE: ./src/render/unstable.ts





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
    const { same, old, now } = (0,kubernetes_manifests.partitionDocuments)(first, second);
    const pairs = (0,pairing.pairUp)((0,kubernetes_manifests.resourcesOf)(old), (0,kubernetes_manifests.resourcesOf)(now), ({ id }) => (0,values.canonical)(id), ({ id }) => id.kind);
    const unstable = pairs.flatMap(({ before, after }) => {
        if (!before)
            return [];
        const node = after ? mark(before.node, after.node) : before.node;
        return { first: before, marked: { id: (0,resource_id.resourceId)(node) ?? before.id, node } };
    });
    return { documents: same, unstable };
}
function mark(written, other = written) {
    const [a, b] = [(0,yaml_node.dealias)(written) ?? written, (0,yaml_node.dealias)(other) ?? other];
    if (a.type === 'map' && b.type === 'map' && a.pairs.length === b.pairs.length) {
        if (a.pairs.every(({ key }, index) => (0,yaml_node.textOf)(key) === (0,yaml_node.textOf)(b.pairs[index]?.key)))
            return { ...a, pairs: a.pairs.map((pair, at) => ({ ...pair, value: mark(pair.value, b.pairs[at]?.value) })) };
    }
    else if (a.type === 'list' && b.type === 'list' && a.items.length === b.items.length) {
        return { ...a, items: a.items.map((item, index) => mark(item, b.items[index])) };
    }
    if ((0,values.canonical)((0,values.valueOf)(a)) === (0,values.canonical)((0,values.valueOf)(b)))
        return a;
    return (0,yaml_node.stringNode)(a.type === 'scalar' && b.type === 'scalar' ? markLines(a.text, b.text) : UNSTABLE);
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

;// CONCATENATED MODULE: ./src/render/hazards.ts




const DELETIONS = new Map([
    ['/Namespace', 'namespace-deleted'],
    ['/PersistentVolumeClaim', 'claim-deleted'],
    ['apiextensions.k8s.io/CustomResourceDefinition', 'crd-deleted'],
]);
/** What is risky about one change to a resource that was `old`, and is `now`. */
function hazardOf(old, now, change) {
    if (!now)
        return DELETIONS.get(`${old.id.group}/${old.id.kind}`);
    const isUpdate = old.id.name === now.id.name && !isRecreated(now);
    return isUpdate && (0,immutable_fields.changesImmutableField)(old, change) ? 'immutable-field' : undefined;
}
/** A generated name changes with the content, and a hook or a forced resource is deleted and made anew. */
function isRecreated({ id, node }) {
    return (id.name === undefined ||
        id.name.includes(UNSTABLE) ||
        id.name.endsWith(kubernetes_manifests.HASH) ||
        (0,resource_id.isHook)(node) ||
        (0,resource_id.annotationOf)(node, 'argocd.argoproj.io/sync-options').includes('Force=true') ||
        /^enabled$/i.test((0,resource_id.annotationOf)(node, 'kustomize.toolkit.fluxcd.io/force')));
}

;// CONCATENATED MODULE: ./src/render/diff.ts













/** Throws `UnreadableManifests`. */
function diffSides(old, now, options) {
    const hashless = (manifests) => (0,kubernetes_manifests.withoutHashes)((0,kubernetes_manifests.documentsOf)(manifests));
    const marked = ({ manifests, again }) => markUnstable(hashless(manifests), again === undefined ? undefined : hashless(again));
    const [base, head] = [marked(old), marked(now)];
    let differing = (0,kubernetes_manifests.partitionDocuments)(base.documents, head.documents);
    // Names that only look generated may be all that changed.
    if (differing.old.length + differing.now.length === 0 && now.again === undefined && !options.siblings)
        differing = (0,kubernetes_manifests.partitionDocuments)((0,kubernetes_manifests.documentsOf)(old.manifests), (0,kubernetes_manifests.documentsOf)(now.manifests));
    const before = [...(0,kubernetes_manifests.resourcesOf)(differing.old), ...base.unstable.map(({ marked }) => marked)];
    const after = [...(0,kubernetes_manifests.resourcesOf)(differing.now), ...head.unstable.map(({ marked }) => marked)];
    const isOld = new Set(before);
    const exact = ({ id }) => (0,values.canonical)({ ...id, name: id.name?.replace(kubernetes_manifests.HASH, '') });
    const implied = (resource) => {
        const { id } = resource;
        return exact({
            ...resource,
            id: { ...id, namespace: id.namespace || (isOld.has(resource) ? old : now).namespace },
        });
    };
    const loose = (resource) => options.siblings
        ? `${resource.id.group}/${resource.id.kind}/${(isOld.has(resource) ? old : now).naming.nameOf(resource.id)}`
        : undefined;
    const compare = (from, to, id) => (0,field_changes.fieldChanges)(from, to, { ...options, id });
    const found = (0,pairing.pairUp)(before, after, exact, implied, loose)
        .map((pair) => ({ pair, fields: compare(pair.before?.node, pair.after?.node, pair.latest.id) }))
        .filter(({ fields }) => fields.length > 0);
    const copies = found.length + head.unstable.length > 0 ? (0,rendered.secretValues)([old.manifests, now.manifests]) : new Set();
    const changes = found.flatMap(({ pair, fields }) => describe(pair, fields, [old.naming, now.naming], copies));
    const marksIn = (node) => ((0,yaml_node.textOf)(node) ?? '').split(UNSTABLE).length - 1;
    return {
        changes: (options.siblings ? changes.flatMap(betweenSiblings) : changes).sort((a, b) => (0,order.compareText)(a.generic.resource, b.generic.resource)),
        unstable: head.unstable.flatMap(({ first, marked }) => compare(first.node, marked.node, marked.id)
            .filter(({ after }) => after)
            .map(({ path }) => (0,mask_text.maskAll)(`${marked.id.kind}/${now.naming.nameOf(marked.id)} ${(0,field_path.formatFieldPath)(path)}`, copies))),
        isLopsided: found.some(({ fields }) => fields.some((field) => field.before && field.after && marksIn(field.before) !== marksIn(field.after))),
    };
}
function describe({ before: old, after: now, latest: { id } }, fields, [oldNaming, newNaming], copies) {
    const naming = now ? newNaming : oldNaming;
    const secrets = new Set([...(0,nodes.secretNodes)(old?.node), ...(0,nodes.secretNodes)(now?.node)]);
    // The namespace is named where it tells resources apart, or is what changes.
    const isTelling = new Set([...oldNaming.namespaces, ...newNaming.namespaces]).size > 1;
    const resource = (0,resource_id.describeResource)({
        kind: id.kind,
        namespace: isTelling ? id.namespace : undefined,
        name: id.name?.replace(kubernetes_manifests.HASH, ''),
    });
    return fields.map((field) => {
        const keys = field.path.flatMap((segment) => (segment.type === 'key' ? segment.key : []));
        const [before, after] = [field.before, field.after].map((node) => node && (0,rendered.shownValue)(node, keys, secrets, copies));
        const generic = (value, by) => value && by.value(value, keys.at(-1) ?? '');
        return {
            resource,
            path: (0,mask_text.maskAll)((0,field_path.formatFieldPath)(field.path), copies),
            before,
            after,
            kind: id.kind,
            hazard: old && hazardOf(old, now, field),
            generic: {
                resource: `${id.kind}/${naming.nameOf(id)}`,
                path: (0,mask_text.maskAll)((0,field_path.formatFieldPath)(genericPath(field.path, naming)), copies),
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
    const isRenaming = (0,values.canonical)(before) !== (0,values.canonical)(after) && (0,values.canonical)(generic.before) === (0,values.canonical)(generic.after);
    if (isRenaming || /^\$\.metadata\.name(space)?$/.test(path))
        return [];
    return [{ ...change, resource: generic.resource, hazard: undefined }];
}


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

/***/ "./src/render/plan.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   planRenders: () => (/* binding */ planRenders)
/* harmony export */ });
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/report/cannot-run.ts");
/* harmony import */ var _text_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/text/glob.ts");
/* harmony import */ var _text_multimap_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/text/multimap.ts");
/* harmony import */ var _text_pairing_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/text/pairing.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _tools_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/index.ts");
/* harmony import */ var _variants_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/render/variants.ts");







/** What to render for some directories. Throws `CannotRun` for one that is nothing to render on either side. */
function planRenders(base, head, paths, skip = []) {
    const [jobs, omissions] = [[], []];
    const [oldTargets, newTargets] = [targetsByPath(base), targetsByPath(head)];
    const isSkipped = (0,_text_glob_js__WEBPACK_IMPORTED_MODULE_1__.compilePathGlobs)(skip);
    for (const path of paths) {
        const [old, now] = [oldTargets.get(path) ?? [], newTargets.get(path) ?? []];
        for (const target of now.length > 0 ? now : old) {
            const reason = whyNotRendered(target);
            if (reason)
                omissions.push({ name: path, file: target.file, reason });
        }
        const pairs = pairVariants(base ? (0,_variants_js__WEBPACK_IMPORTED_MODULE_3__.variantsAt)(base.tree, path, old) : [], (0,_variants_js__WEBPACK_IMPORTED_MODULE_3__.variantsAt)(head.tree, path, now));
        if (pairs.length + old.length + now.length === 0) {
            const message = `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__.quote)(path)} is no directory with a kustomization, a chart or manifests. Check the path.`;
            throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_0__.CannotRun('invalid-input', message);
        }
        for (const job of named(path, pairs)) {
            const { file } = job;
            if (isSkipped(job.name) || isSkipped(path) || isSkipped(file))
                omissions.push({ name: job.name, file, reason: 'render.skip lists it' });
            else
                jobs.push(job);
        }
        omissions.push(...additions(path, old, now));
    }
    return { jobs, omissions };
}
function targetsByPath(graph) {
    const byPath = new Map();
    for (const target of graph?.targets ?? [])
        (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_5__.append)(byPath, target.path, target);
    return byPath;
}
function whyNotRendered({ type, deployments }) {
    if (deployments.some(({ source }) => !source))
        return 'it needs Jsonnet or a plugin';
    return (0,_tools_index_js__WEBPACK_IMPORTED_MODULE_2__.targetKindOf)(type)?.variants ? undefined : `it is a ${type} target`;
}
function pairVariants(old, now) {
    const object = ({ deployment }) => deployment && `${deployment.kind}/${deployment.namespace}/${deployment.name}`;
    const pairs = (0,_text_pairing_js__WEBPACK_IMPORTED_MODULE_6__.pairUp)(old, now, (variant) => `${!variant.source.release}\0${variant.label}\0${object(variant)}\0${variant.deployment?.file}`, (variant) => `${variant.label}\0${object(variant)}`, object, ({ label }) => label ?? '');
    // A chart that gains its first values file, or loses its last, has not lost its resources.
    const [wasSole, isSole] = [old, now].map((all) => all.length === 1 && all[0]?.label === undefined ? all[0] : undefined);
    if (wasSole && now.length > 0 && pairs.some(({ after }) => !after))
        return now.map((after) => ({ before: wasSole, after }));
    return isSole && old.length === 1 ? [{ before: old[0], after: isSole }] : pairs;
}
function named(path, pairs) {
    const taken = new Set();
    const labels = pairs.map(({ before, after }) => (after ?? before)?.label);
    return pairs.map((pair, index) => {
        const { label, deployment, file = path } = pair.after ?? pair.before ?? {};
        const isShared = labels.some((other, position) => other === label && position !== index);
        const own = isShared && deployment?.name ? deployment.name.replace(/[^\w.-]+/g, '-') : label;
        const wanted = own === undefined ? path : `${path}@${own}`;
        let name = wanted;
        for (let serial = 2; taken.has(name); serial++)
            name = `${wanted}~${serial}`;
        taken.add(name);
        return { ...pair, name, file };
    });
}
/** A controller's patches, components and substitutions are not applied, which matters where they may have changed. */
function additions(path, old, now) {
    const known = new Set(old.flatMap(({ deployments }) => deployments.map(({ fingerprint }) => fingerprint)));
    const mayDiffer = ({ fingerprint, components }) => components.length > 0 || (known.size > 0 && !known.has(fingerprint));
    return now
        .flatMap(({ deployments }) => deployments.filter(mayDiffer))
        .map(({ file, kind, name, components }) => {
        const what = components.length > 0 ? 'adds components' : 'changed';
        const reason = `the ${kind} ${name ?? 'that deploys it'} ${what}, and a controller's patches, components, substitutions and valuesFrom are not applied`;
        return { name: path, file, reason, partial: true };
    });
}


/***/ }),

/***/ "./src/render/variants.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   chartsAlsoReleased: () => (/* binding */ chartsAlsoReleased),
/* harmony export */   sourceAt: () => (/* binding */ sourceAt),
/* harmony export */   variantsAt: () => (/* binding */ variantsAt)
/* harmony export */ });
/* harmony import */ var _environments_environments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/environments/environments.ts");
/* harmony import */ var _tools_helm_template_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/helm/template.ts");
/* harmony import */ var _tools_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/index.ts");
/* harmony import */ var _tools_kustomize_build_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tools/kustomize/build.ts");
/* harmony import */ var _tools_kustomize_directory_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/tools/kustomize/directory.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/tree/paths.ts");






/** What a directory may be by its files alone, the likeliest first. */
const BY_FILES = ['kustomize', 'helm', 'directory'];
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
    return tree.kind((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_5__.childOf)(path, 'Chart.yaml')) ? (0,_tools_helm_template_js__WEBPACK_IMPORTED_MODULE_1__.helmSource)({ path }) : (0,_tools_kustomize_directory_js__WEBPACK_IMPORTED_MODULE_4__.directorySource)(path);
}
/** One for each deployment that renders in a way of its own, and those that the target's tool adds. */
function variantsOf(tree, { type, path, file, deployments }) {
    const deployed = new Map();
    for (const deployment of deployments) {
        const { source, valueFiles, releaseName, name } = deployment;
        if (!source || deployed.has(source.key))
            continue;
        const label = source.release && (valueFiles.map(_environments_environments_js__WEBPACK_IMPORTED_MODULE_0__.valuesFileSuffix).findLast(Boolean) ?? releaseName ?? name ?? 'release');
        deployed.set(source.key, { source, file, label: label?.replace(/[^\w.-]+/g, '-'), deployment });
    }
    const others = (0,_tools_index_js__WEBPACK_IMPORTED_MODULE_2__.targetKindOf)(type)?.variants?.(tree, path, deployments) ?? [];
    return [...deployed.values(), ...others.map((variant) => ({ ...variant, file }))];
}
/**
 * The charts that a change reaches and that are no targets, because an overlay includes them, yet have a
 * `values-<environment>.yaml` that no overlay reads.
 */
function chartsAlsoReleased(graph, changed) {
    const charts = [...graph.reach(changed).keys()].filter(({ type }) => type === 'helm');
    const subcharts = new Set(charts.flatMap(({ uses }) => uses));
    const isUnread = (file) => graph.environments.ofValuesFile(file) !== undefined && graph.readers.of(file).every(({ type }) => type === 'helm');
    return charts
        .filter((unit) => unit.standalone && !subcharts.has(unit))
        .filter((unit) => (0,_tools_index_js__WEBPACK_IMPORTED_MODULE_2__.targetKindOf)(unit.type)?.valuesFiles?.(unit, graph.tree).some(isUnread))
        .map(({ path }) => path);
}


/***/ })

};
