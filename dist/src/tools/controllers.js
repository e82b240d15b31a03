export const id = "src/tools/controllers";
export const ids = ["src/tools/controllers"];
export const modules = {

/***/ "./src/tools/controllers/argo-sources.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   sourcesOf: () => (/* binding */ sourcesOf)
/* harmony export */ });
/* harmony import */ var _yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/data-access.ts");

/** The sources of an Application's `spec`. Argo CD takes the first kind that is there, and ignores the others. */
function sourcesOf(spec) {
    const kinds = [[(0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.at)(spec, 'sourceHydrator', 'drySource')], (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.listAt)(spec, 'sources'), [(0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.at)(spec, 'source')]];
    return kinds.map((sources) => sources.filter(Boolean)).find((sources) => sources.length > 0) ?? [];
}


/***/ }),

/***/ "./src/tools/controllers/inline-values.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   inlineValues: () => (/* binding */ inlineValues)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./node_modules/yaml/dist/index.js");

/** Helm values that an object holds, as YAML. What aliases share is written with anchors again, and never expanded. */
function inlineValues(values) {
    if (typeof values === 'string')
        return values;
    return typeof values === 'object' && values !== null ? (0,yaml__WEBPACK_IMPORTED_MODULE_0__.stringify)(values, { version: '1.1' }) : undefined;
}


/***/ }),

/***/ "./src/tools/controllers/objects.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readManifests: () => (/* binding */ readManifests),
/* harmony export */   withoutActions: () => (/* binding */ withoutActions)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:crypto");
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__("./src/kubernetes/resource-id.ts");
/* harmony import */ var _kubernetes_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/kubernetes/values.ts");
/* harmony import */ var _text_lines_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/text/lines.ts");
/* harmony import */ var _yaml_data_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/data.ts");
/* harmony import */ var _yaml_documents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/documents.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/parse.ts");
/* harmony import */ var _yaml_scalar_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/yaml/scalar-value.ts");
/* harmony import */ var _yaml_split_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/yaml/split.ts");
/* harmony import */ var _yaml_template_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("./src/yaml/template.ts");
/* harmony import */ var _patches_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/tools/controllers/patches.ts");












const MARK = new RegExp(String.raw `fluxcd\.|argoproj\.io/v|${_patches_js__WEBPACK_IMPORTED_MODULE_7__.PATCH_MARK.source}`);
/** A word that each form of patch has, or an escape that may hide one. */
const MAY_PATCH = /patch|jsonOp|\/spec\/|fieldPaths|\\/i;
const MOST_BYTES = 2 ** 26;
const PATH_LINE = /^[ \t-]*(?:path|chart)[ \t]*:?[ \t"'[]+([^\s"'#,\]]+)/gm;
const GROUP = /fluxcd\.(controlplane\.)?io$|^argoproj\.io$/;
const API_VERSION = /^[^#\n]{0,200}?apiVersion["']?\s*:\s*["']?([\w.]*fluxcd\.(controlplane\.)?io|argoproj\.io)\//m;
const ARGO_KIND = /kind["']?\s*:\s*["']?App(lication|Project)/;
/** Definitions are long, and quote the objects that they define. */
const DEFINITION = /^kind: CustomResourceDefinition\s*$/m;
/** The Flux and Argo CD objects of a file. Only the documents that can be one are parsed. */
function readManifests(bytes) {
    // Without its NULs, UTF-16 still shows that it holds an object, so that it is refused by name and not overlooked.
    const letters = bytes.toString('latin1', 0, MOST_BYTES).replaceAll('\0', '');
    if (!MARK.test(letters))
        return undefined;
    const decoded = (0,_yaml_documents_js__WEBPACK_IMPORTED_MODULE_3__.textOrFailure)(bytes);
    const text = typeof decoded === 'string' ? decoded : letters;
    const unreadable = typeof decoded === 'string' ? undefined : decoded.reason;
    const lines = new _text_lines_js__WEBPACK_IMPORTED_MODULE_8__.LineIndex(text);
    const objects = [];
    const [patches, unparsable] = [[], []];
    for (const span of (0,_yaml_split_js__WEBPACK_IMPORTED_MODULE_6__.splitDocuments)(text)) {
        const source = text.slice(span.start, span.end);
        const mayBeObject = source.includes('fluxcd.') || ARGO_KIND.test(source);
        const group = mayBeObject ? API_VERSION.exec(source)?.[1] : undefined;
        const isObject = mayBeObject && (group !== undefined || (!unreadable && /^\s*[{[]/.test(source)));
        if (!(isObject || _patches_js__WEBPACK_IMPORTED_MODULE_7__.PATCH_MARK.test(source)) || DEFINITION.test(source))
            continue;
        let document = (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_4__.parseDocument)(source, { start: 0, end: source.length });
        const templated = (0,_yaml_template_js__WEBPACK_IMPORTED_MODULE_9__.templateOffset)(source, document) !== undefined || (!!document.problem && source.includes('{{'));
        const readable = templated ? withoutActions(source) : source;
        if (templated)
            document = (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_4__.parseDocument)(readable, { start: 0, end: readable.length });
        const own = new _text_lines_js__WEBPACK_IMPORTED_MODULE_8__.LineIndex(readable);
        const lineAt = (offset) => lines.lineAt(span.start) + own.lineAt(offset) - 1;
        const { root, problem } = document;
        const fingerprint = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256')
            .update(source.replace(/^---.*\r?\n/, '').trim())
            .digest('base64');
        const reason = unreadable ?? (problem && `does not parse (${problem.message})`);
        if (reason && isObject) {
            const [line, kind] = [lineAt(problem?.offset ?? 0), /^kind: *(\w+)/m.exec(source)?.[1] ?? 'object'];
            const unknown = { name: undefined, namespace: undefined, spec: undefined, annotations: undefined };
            unparsable.push({
                reason,
                line,
                object: { ...unknown, group: group ?? '', kind, line, fingerprint, templated },
                paths: [...readable.matchAll(PATH_LINE)].map(([, path = '']) => path),
            });
        }
        for (const { node, ...patch } of MAY_PATCH.test(source) ? (0,_patches_js__WEBPACK_IMPORTED_MODULE_7__.patchesIn)(root) : [])
            patches.push({ ...patch, line: lineAt(node.start), fingerprint });
        for (const node of isObject && !unreadable ? (0,_kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_10__.resourcesIn)(root) : []) {
            const object = objectOf(node);
            if (object)
                objects.push({ line: lineAt(node.start), fingerprint, templated, ...object });
        }
    }
    return objects.length + patches.length + unparsable.length > 0 ? { objects, patches, unparsable } : undefined;
}
function objectOf(node) {
    const id = (0,_kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_10__.resourceId)(node);
    if (!id || !GROUP.test(id.group))
        return undefined;
    const [annotations, labels, finalizers] = ['annotations', 'labels', 'finalizers'].map((key) => (0,_yaml_data_js__WEBPACK_IMPORTED_MODULE_2__.toData)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_11__.valueAt)(node, 'metadata', key)));
    const spec = (0,_yaml_data_js__WEBPACK_IMPORTED_MODULE_2__.toData)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_11__.valueAt)(node, 'spec'), (scalar) => appliedValue(scalar, id.group));
    return { spec, annotations, labels, finalizers, ...id };
}
/** `0644` is octal to every tool. `yes` is true to kubectl and Argo CD, and text to Flux, which applies through Kustomize. */
function appliedValue(scalar, group) {
    const value = (0,_kubernetes_values_js__WEBPACK_IMPORTED_MODULE_1__.kubernetesValue)(scalar);
    return typeof value === 'number' || (typeof value === 'boolean' && group === 'argoproj.io')
        ? value
        : (0,_yaml_scalar_value_js__WEBPACK_IMPORTED_MODULE_5__.scalarValue)(scalar);
}
/** Makes a Go template YAML, line for line: an action that is a line of its own goes, and any other is a variable. */
function withoutActions(source) {
    return source
        .split('\n')
        .map((line) => line.replace(/\{\{(?:[^{}]|\{(?!\{)|\}(?!\}))*\}\}/g, '$$VARIABLE'))
        .map((line) => (line.replaceAll('$VARIABLE', '').trim() === '' ? '' : line))
        .join('\n');
}


/***/ }),

/***/ "./src/tools/controllers/patched.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   namesItsSource: () => (/* binding */ namesItsSource),
/* harmony export */   withPatches: () => (/* binding */ withPatches)
/* harmony export */ });
/* harmony import */ var _deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/pattern.ts");
/* harmony import */ var _text_multimap_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/text/multimap.ts");
/* harmony import */ var _yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/data-access.ts");
/* harmony import */ var _argo_sources_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/tools/controllers/argo-sources.ts");
/* harmony import */ var _patches_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/controllers/patches.ts");





/**
 * The objects, and what each patch makes of those that have its kind and name. Which overlay holds which is not asked,
 * so an object also counts as it is written. Only the files that `counts` picks give any.
 */
function withPatches(deployer, objects, patches, counts) {
    const whole = new Map();
    for (const object of objects.filter(namesItsSource))
        (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_2__.append)(whole, `${object.kind}/${object.name}`, object);
    const kinds = new Set(objects.map(({ kind }) => kind));
    const applied = ({ kind, name, edits, file, line, fingerprint }) => whole.get(`${kind}/${name}`)?.map((original) => ({
        ...original,
        file,
        line,
        spec: edits.reduce(_patches_js__WEBPACK_IMPORTED_MODULE_1__.edited, original.spec),
        fingerprint: fingerprint + original.fingerprint,
        inputs: original.file === file ? [] : [original.file],
    }));
    return [
        ...objects
            .filter(({ file }) => counts(file))
            .flatMap((object) => {
            const edits = namesItsSource(object) ? [] : (0,_patches_js__WEBPACK_IMPORTED_MODULE_1__.editsOfMerge)(object.kind, object.spec);
            return edits.length === 0 ? object : (applied({ ...object, edits }) ?? alone(deployer, object));
        }),
        // Other kinds have a spec.path too, and a file of operations does not say what it is for.
        ...patches
            .filter(({ kind, file }) => kinds.has(kind) && counts(file))
            .flatMap((patch) => {
            const { kind, name, edits, file, line, fingerprint } = patch;
            const group = kind.startsWith('Application') ? 'argoproj.io' : 'toolkit.fluxcd.io';
            const unknown = { namespace: undefined, annotations: undefined, templated: false };
            const spec = edits.reduce(_patches_js__WEBPACK_IMPORTED_MODULE_1__.edited, kind === 'ApplicationSet' ? { generators: [{}] } : {});
            return applied(patch) ?? alone(deployer, { ...unknown, group, kind, name, spec, file, line, fingerprint });
        }),
    ];
}
/** One that does not is a patch. */
function namesItsSource({ spec }) {
    const reference = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__.at)(spec, 'sourceRef') ?? ((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__.at)(spec, 'chart', 'spec', 'chart') && (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__.at)(spec, 'chart', 'spec', 'sourceRef'));
    return !!reference || (0,_argo_sources_js__WEBPACK_IMPORTED_MODULE_4__.sourcesOf)((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__.at)(spec, 'template', 'spec') ?? spec).some((source) => (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__.at)(source, 'repoURL'));
}
/** A patch whose target is not known. Without a directory, its relative paths may start anywhere. */
function alone(deployer, object) {
    const { spec } = object;
    for (const source of [spec, ...(0,_argo_sources_js__WEBPACK_IMPORTED_MODULE_4__.sourcesOf)((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__.at)(spec, 'template', 'spec') ?? spec)]) {
        if ((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__.textAt)(source, 'path') !== undefined || (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__.at)(source, 'chart') !== undefined)
            continue;
        const lists = [['components'], ['kustomize', 'components'], ['helm', 'valueFiles']];
        for (const path of lists.flatMap((keys) => (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__.textsAt)(source, ...keys))) {
            const holder = deployer.holder(object);
            (0,_deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__.readPattern)(deployer.builder, holder, '.', `${_deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__.UNKNOWN}/${path.replace(/^(\$[\w-]+|\.)?\//, '')}`, object);
            deployer.builder.useUnitsIn(holder, holder.areas.slice(-1), 'kustomize');
        }
    }
    return object;
}


/***/ }),

/***/ "./src/tools/controllers/patches.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PATCH_MARK: () => (/* binding */ PATCH_MARK),
/* harmony export */   edited: () => (/* binding */ edited),
/* harmony export */   editsOfMerge: () => (/* binding */ editsOfMerge),
/* harmony export */   patchesIn: () => (/* binding */ patchesIn)
/* harmony export */ });
/* harmony import */ var _yaml_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/data.ts");
/* harmony import */ var _yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/data-access.ts");
/* harmony import */ var _yaml_documents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/documents.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _kustomize_kustomization_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/kustomize/kustomization.ts");





/** In every JSON patch or replacement that sets such a field. */
const PATCH_MARK = /spec[/.](?:path|source|components|chart)/;
const MOST_KEYS = 12;
const SOURCE = ['path', 'helm/valueFiles', 'helm/fileParameters', 'kustomize/components'];
const ARGO = [...SOURCE.map((field) => `source/${field}`), 'sources'];
const FIELDS = new Map([
    ['Kustomization', ['path', 'components']],
    ['HelmRelease', ['chart/spec/chart', 'chart/spec/valuesFiles']],
    ['Application', ARGO],
    ['ApplicationSet', ARGO.map((field) => `template/spec/${field}`)],
]);
/** These tell which repository the paths are in. */
const ADDRESS = /(^|\/)(sourceRef|repoURL|targetRevision)(\/|$)/;
const ADDRESSES = ['sourceRef', 'chart/spec/sourceRef', 'source/repoURL', 'source/targetRevision'];
/** The patches of a document: a kustomization, a transformer, a file of operations, or an object that has patches. */
function patchesIn(root) {
    if (root?.type === 'list')
        return [...fromOperations(root, (0,_yaml_data_js__WEBPACK_IMPORTED_MODULE_0__.toData)(root), undefined), ...fromReplacements(root)];
    const spec = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(root, 'spec');
    const sources = [(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(spec, 'source'), ...(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.itemsOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(spec, 'sources'))];
    const entries = [root, spec, ...sources.map((source) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(source, 'kustomize'))].flatMap((holder) => (0,_kustomize_kustomization_js__WEBPACK_IMPORTED_MODULE_2__.patchesOf)(holder).map(({ node }) => node));
    return [...[root ?? [], entries].flat().flatMap(fromEntry), ...fromReplacements((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(root, 'replacements'))];
}
/** The edits of a strategic merge patch, which looks like an object. None if it names no file. */
function editsOfMerge(kind, spec) {
    const given = (fields) => fields
        .map((field) => field.split('/'))
        .flatMap((keys) => ((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.at)(spec, ...keys) ? { keys, value: (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.at)(spec, ...keys) } : []));
    const edits = given(FIELDS.get(kind) ?? []);
    return edits.length > 0 ? [...edits, ...given(ADDRESSES)] : [];
}
/** A copy of `data` with the edit made. */
function edited(data, { keys: [key, ...keys], value }) {
    if (key === undefined)
        return value;
    if (keys.length > MOST_KEYS)
        return data;
    if (!/^(-|\d+)$/.test(key))
        return { ...data, [key]: edited((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.at)(data, key), { keys, value }) };
    const items = Array.isArray(data) ? [...data] : [];
    // An item that is set is added, since the one that it replaces counts in the original anyway.
    const index = keys.length === 0 || key === '-' ? items.length : Math.min(Number(key), items.length);
    items[index] = edited(items[index], { keys, value });
    return items;
}
function fromEntry(node) {
    const text = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)(node.type === 'scalar' ? node : ((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(node, 'patch') ?? (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(node, 'jsonOp')));
    const target = (0,_yaml_data_js__WEBPACK_IMPORTED_MODULE_0__.toData)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(node, 'target'));
    return (text ? (0,_yaml_documents_js__WEBPACK_IMPORTED_MODULE_1__.readDocuments)(text).roots.map((root) => (0,_yaml_data_js__WEBPACK_IMPORTED_MODULE_0__.toData)(root)) : []).flatMap((data) => {
        if (Array.isArray(data))
            return fromOperations(node, data, target);
        if (!/fluxcd\.|argoproj\./.test((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.textAt)(data, 'apiVersion') ?? ''))
            return [];
        const kind = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.textAt)(target, 'kind') ?? (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.textAt)(data, 'kind') ?? '';
        const name = target ? (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.textAt)(target, 'name') : (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.textAt)(data, 'metadata', 'name');
        const edits = editsOfMerge(kind, (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.at)(data, 'spec'));
        return edits.length > 0 ? { node, kind, name, edits } : [];
    });
}
function fromOperations(node, operations, target) {
    const all = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.listAt)(operations).flatMap((operation) => {
        const field = /^\/spec\/(.+)$/.exec((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.textAt)(operation, 'path') ?? '')?.[1];
        const sets = field && ['add', 'replace'].includes((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.textAt)(operation, 'op') ?? '');
        return sets ? { field, keys: field.split('/'), value: (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.at)(operation, 'value') } : [];
    });
    for (const [kind, fields] of FIELDS) {
        if (kind !== ((0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.textAt)(target, 'kind') ?? kind))
            continue;
        const namesFiles = ({ field }) => {
            const path = `${field.replace(/sources\/\d+\//, 'source/')}/`;
            return fields.some((known) => path.startsWith(`${known}/`) || (!/^template(\/spec)?$/.test(field) && known.startsWith(path)));
        };
        const edits = all.filter((edit) => namesFiles(edit) || ADDRESS.test(edit.field));
        if (edits.some(namesFiles))
            return [{ node, kind, name: (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.textAt)(target, 'name'), edits }];
    }
    return [];
}
/** A replacement's value comes from another resource, so here it is a variable. */
function fromReplacements(list) {
    return (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.itemsOf)(list).flatMap((node) => (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.listAt)((0,_yaml_data_js__WEBPACK_IMPORTED_MODULE_0__.toData)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(node, 'targets'))).flatMap((target) => {
        const paths = (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.textsAt)(target, 'fieldPaths').map((field) => `/${field.replaceAll('.', '/')}`);
        const operations = paths.map((path) => ({ op: 'replace', path, value: '${REPLACEMENT}' }));
        return fromOperations(node, operations, (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_4__.at)(target, 'select'));
    }));
}


/***/ }),

/***/ "./src/tools/controllers/unparsable.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  linkUnparsable: () => (/* binding */ linkUnparsable)
});

// EXTERNAL MODULE: ./src/deployment/deployer.ts
var deployment_deployer = __webpack_require__("./src/deployment/deployer.ts");
// EXTERNAL MODULE: ./src/deployment/go-glob.ts
var go_glob = __webpack_require__("./src/deployment/go-glob.ts");
// EXTERNAL MODULE: ./src/deployment/pruning.ts
var pruning = __webpack_require__("./src/deployment/pruning.ts");
// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
// EXTERNAL MODULE: ./src/tree/paths.ts
var paths = __webpack_require__("./src/tree/paths.ts");
// EXTERNAL MODULE: ./src/deployment/readers.ts
var readers = __webpack_require__("./src/deployment/readers.ts");
// EXTERNAL MODULE: ./src/text/order.ts
var order = __webpack_require__("./src/text/order.ts");
// EXTERNAL MODULE: ./src/tools/helm/template.ts + 2 modules
var template = __webpack_require__("./src/tools/helm/template.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/build.ts + 5 modules
var build = __webpack_require__("./src/tools/kustomize/build.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/directory.ts
var directory = __webpack_require__("./src/tools/kustomize/directory.ts");
;// CONCATENATED MODULE: ./src/tools/controllers/directory-source.ts






/** What a deployment renders of `target`. Of plain manifests, that is what its `unit` reads so far. */
function sourceOfTarget(tree, { type, path }, unit) {
    if (type !== 'directory')
        return type === 'helm' ? (0,template.helmSource)({ path }) : (0,build.kustomizeSource)(path);
    const files = unit.areas
        .filter(({ directory, guess }) => directory === path && !guess)
        .flatMap((area) => (0,readers.filesIn)(tree, area));
    if (files.some((file) => file.endsWith('.jsonnet')))
        return undefined;
    const parts = (0,order.sortedUnique)([
        ...files.filter((file) => /\.(ya?ml|json)$/.test(file) && !(0,paths.nameOf)(file).startsWith('.argocd-source')),
        ...unit.uses.filter((used) => used.type === 'kustomize').map((used) => used.path),
    ]);
    return (0,directory.directorySource)(path, () => parts, parts);
}

;// CONCATENATED MODULE: ./src/tools/controllers/unparsable.ts






/** An object that does not parse counts as deploying each directory that one of its lines names. */
function linkUnparsable(deployer, file, document) {
    const { builder } = deployer;
    const object = { ...document.object, file };
    const holder = deployer.holder(object);
    holder.unparsable = document;
    const directories = new Set(document.paths.flatMap((path) => directoriesNamed(deployer, path)));
    for (const path of directories) {
        const target = deployer.unitAt(path, 'kustomize', 'helm') ?? deployer.plainUnit(path);
        deployer.deploy(object, path, target, (unit) => {
            const area = { directory: target.path, covers: deployment_deployer.isDeployablePath };
            if (target.type === 'directory')
                builder.readArea(unit, area);
            if (target.type === 'directory')
                builder.useUnitsIn(unit, [area], 'kustomize');
            const message = `The file ${document.reason}, so each directory that it names counts as deployed.`;
            builder.note(unit, 'unresolved', object, message);
            const source = sourceOfTarget(builder.tree, target, unit);
            const failure = `${file} ${document.reason}`;
            return { pruning: pruning.PRUNES_ALL, source: source && !object.templated ? standIn(source, failure) : source };
        });
    }
    // The branches of a sound template often make no YAML together.
    if (!object.templated)
        builder.widen(holder, 'unresolved', object, `The file ${document.reason}`);
}
/** The directory alone lacks the object's patches and values, so it must not pass for what is deployed. */
function standIn(source, failure) {
    return {
        ...source,
        key: `unparsable:${failure}:${source.key}`,
        async render(context) {
            const partial = await source.render(context);
            return 'failure' in partial ? partial : { failure, notRendered: true, partial };
        },
    };
}
function directoriesNamed({ builder: { tree } }, written) {
    const path = (0,deployment_deployer.fromRoot)(written);
    // "/" is as likely to be the path of a probe or an ingress.
    if (path === undefined || written === '/')
        return [];
    if (!(0,go_glob.isGlob)(path))
        return (0,file_tree.isDirectory)(tree, path) ? [path] : [];
    const below = (0,file_tree.pathsUnder)(tree, (0,go_glob.globArea)(path).directory).filter((file) => (0,deployment_deployer.isDeployablePath)(file) && file[0] !== '.');
    return [...new Set(below.flatMap(paths.ancestorsOf))].filter((0,go_glob.compileGoGlob)(path));
}


/***/ })

};
