export const id = "src/tools";
export const ids = ["src/tools"];
export const modules = {

/***/ "./src/tools/controllers/argo-sources.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   sourcesOf: () => (/* binding */ sourcesOf)
/* harmony export */ });
/* harmony import */ var _yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/data-access.ts");

/** The sources of an Application's `spec`. */
function sourcesOf(spec) {
    return [(0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.at)(spec, 'source'), ...(0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.listAt)(spec, 'sources'), (0,_yaml_data_access_js__WEBPACK_IMPORTED_MODULE_0__.at)(spec, 'sourceHydrator', 'drySource')].filter(Boolean);
}


/***/ }),

/***/ "./src/tools/controllers/directory-source.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   sourceOfTarget: () => (/* binding */ sourceOfTarget)
/* harmony export */ });
/* harmony import */ var _deployment_readers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/readers.ts");
/* harmony import */ var _text_order_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/text/order.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _helm_template_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/helm/template.ts");
/* harmony import */ var _kustomize_build_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/kustomize/build.ts");
/* harmony import */ var _kustomize_directory_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tools/kustomize/directory.ts");






/** What a deployment renders of `target`. Of plain manifests, that is what its `unit` reads so far. */
function sourceOfTarget(tree, { type, path }, unit) {
    if (type !== 'directory')
        return type === 'helm' ? (0,_helm_template_js__WEBPACK_IMPORTED_MODULE_1__.helmSource)({ path }) : (0,_kustomize_build_js__WEBPACK_IMPORTED_MODULE_2__.kustomizeSource)(path);
    const files = unit.areas
        .filter(({ directory, guess }) => directory === path && !guess)
        .flatMap((area) => (0,_deployment_readers_js__WEBPACK_IMPORTED_MODULE_0__.filesIn)(tree, area));
    if (files.some((file) => file.endsWith('.jsonnet')))
        return undefined;
    const parts = (0,_text_order_js__WEBPACK_IMPORTED_MODULE_4__.sortedUnique)([
        ...files.filter((file) => /\.(ya?ml|json)$/.test(file) && !(0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_5__.nameOf)(file).startsWith('.argocd-source')),
        ...unit.uses.filter((used) => used.type === 'kustomize').map((used) => used.path),
    ]);
    return (0,_kustomize_directory_js__WEBPACK_IMPORTED_MODULE_3__.directorySource)(path, () => parts, parts);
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
/* harmony import */ var _kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/kubernetes/resource-id.ts");
/* harmony import */ var _text_lines_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/text/lines.ts");
/* harmony import */ var _yaml_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/data.ts");
/* harmony import */ var _yaml_documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/documents.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/parse.ts");
/* harmony import */ var _yaml_split_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/split.ts");
/* harmony import */ var _yaml_template_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/yaml/template.ts");
/* harmony import */ var _patches_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/tools/controllers/patches.ts");










const MARK = new RegExp(String.raw `fluxcd\.|argoproj\.io/v|${_patches_js__WEBPACK_IMPORTED_MODULE_5__.PATCH_MARK.source}`);
const MOST_BYTES = 2 ** 26;
const PATH_LINE = /^[ \t-]*(?:path|chart)[ \t]*:?[ \t"'[]+([^\s"'#,\]]+)/gm;
const GROUP = /fluxcd\.(controlplane\.)?io$|^argoproj\.io$/;
const API_VERSION = /^[^#\n]{0,200}?apiVersion["']?\s*:\s*["']?([\w.]*fluxcd\.(controlplane\.)?io|argoproj\.io)\//m;
const ARGO_KIND = /kind["']?\s*:\s*["']?App(lication|Project)/;
/** Definitions are long, and quote the objects that they define. */
const DEFINITION = /^kind: CustomResourceDefinition\s*$/m;
/** The Flux and Argo CD objects of a file. Only the documents that can be one are parsed. */
function readManifests(bytes) {
    if (!MARK.test(bytes.toString('latin1', 0, MOST_BYTES)))
        return undefined;
    const decoded = (0,_yaml_documents_js__WEBPACK_IMPORTED_MODULE_2__.textOrFailure)(bytes);
    const text = typeof decoded === 'string' ? decoded : bytes.toString('utf8', 0, MOST_BYTES);
    const lines = new _text_lines_js__WEBPACK_IMPORTED_MODULE_6__.LineIndex(text);
    const objects = [];
    const [patches, unparsable] = [[], []];
    for (const span of (0,_yaml_split_js__WEBPACK_IMPORTED_MODULE_4__.splitDocuments)(text)) {
        const source = text.slice(span.start, span.end);
        const isJson = /^\s*[{[]/.test(source);
        const group = API_VERSION.exec(source)?.[1];
        const isObject = (isJson || group !== undefined) && (source.includes('fluxcd.') || ARGO_KIND.test(source));
        if (!(isObject || _patches_js__WEBPACK_IMPORTED_MODULE_5__.PATCH_MARK.test(source)) || DEFINITION.test(source))
            continue;
        let document = (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_3__.parseDocument)(source, { start: 0, end: source.length });
        const templated = (0,_yaml_template_js__WEBPACK_IMPORTED_MODULE_7__.templateOffset)(source, document) !== undefined || (!!document.problem && source.includes('{{'));
        const readable = templated ? withoutActions(source) : source;
        if (templated)
            document = (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_3__.parseDocument)(readable, { start: 0, end: readable.length });
        const own = new _text_lines_js__WEBPACK_IMPORTED_MODULE_6__.LineIndex(readable);
        const lineAt = (offset) => lines.lineAt(span.start) + own.lineAt(offset) - 1;
        const { root, problem } = document;
        const fingerprint = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256')
            .update(source.replace(/^---.*\r?\n/, '').trim())
            .digest('base64');
        if (problem && isObject) {
            const [line, kind] = [lineAt(problem.offset), /^kind: *(\w+)/m.exec(source)?.[1] ?? 'object'];
            const unknown = { name: undefined, namespace: undefined, spec: undefined, annotations: undefined };
            unparsable.push({
                reason: `does not parse (${problem.message})`,
                line,
                object: { ...unknown, group: group ?? '', kind, line, fingerprint, templated },
                paths: [...readable.matchAll(PATH_LINE)].map(([, path = '']) => path),
            });
        }
        for (const { node, ...patch } of (0,_patches_js__WEBPACK_IMPORTED_MODULE_5__.patchesIn)(root))
            patches.push({ ...patch, line: lineAt(node.start), fingerprint });
        for (const node of isObject ? (0,_kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_8__.resourcesIn)(root) : []) {
            const object = objectOf(node);
            if (object)
                objects.push({ ...object, line: lineAt(node.start), fingerprint, templated });
        }
    }
    return objects.length + patches.length + unparsable.length > 0 ? { objects, patches, unparsable } : undefined;
}
function objectOf(node) {
    const id = (0,_kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_8__.resourceId)(node);
    if (!id || !GROUP.test(id.group))
        return undefined;
    return { ...id, spec: (0,_yaml_data_js__WEBPACK_IMPORTED_MODULE_1__.toData)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_9__.valueAt)(node, 'spec')), annotations: (0,_yaml_data_js__WEBPACK_IMPORTED_MODULE_1__.toData)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_9__.valueAt)(node, 'metadata', 'annotations')) };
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
/* harmony export */   withPatches: () => (/* binding */ withPatches)
/* harmony export */ });
/* harmony import */ var _deployment_pattern_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/pattern.ts");
/* harmony import */ var _text_multimap_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/text/multimap.ts");
/* harmony import */ var _yaml_data_access_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/data-access.ts");
/* harmony import */ var _argo_sources_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/tools/controllers/argo-sources.ts");
/* harmony import */ var _patches_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/controllers/patches.ts");





/**
 * The objects, and what each patch makes of those that have its kind and name. Which overlay holds which is not asked,
 * so an object also counts as it is written.
 */
function withPatches(deployer, objects, patches) {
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
        ...objects.flatMap((object) => {
            const edits = namesItsSource(object) ? [] : (0,_patches_js__WEBPACK_IMPORTED_MODULE_1__.editsOfMerge)(object.kind, object.spec);
            return edits.length === 0 ? object : (applied({ ...object, edits }) ?? alone(deployer, object));
        }),
        // Other kinds have a spec.path too, and a file of operations does not say what it is for.
        ...patches
            .filter(({ kind }) => kinds.has(kind))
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

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   linkUnparsable: () => (/* binding */ linkUnparsable)
/* harmony export */ });
/* harmony import */ var _deployment_deployer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/deployer.ts");
/* harmony import */ var _deployment_go_glob_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/deployment/go-glob.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _directory_source_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/controllers/directory-source.ts");





/** An object that does not parse counts as deploying each directory that one of its lines names. */
function linkUnparsable(deployer, file, document) {
    const { builder } = deployer;
    const object = { ...document.object, file };
    const holder = deployer.holder(object);
    holder.unparsable = true;
    const directories = new Set(document.paths.flatMap((path) => directoriesNamed(deployer, path)));
    for (const path of directories) {
        const target = deployer.unitAt(path, 'kustomize', 'helm') ?? deployer.plainUnit(path);
        deployer.deploy(object, path, target, (unit) => {
            const area = { directory: target.path, covers: _deployment_deployer_js__WEBPACK_IMPORTED_MODULE_0__.isDeployablePath };
            if (target.type === 'directory')
                builder.readArea(unit, area);
            if (target.type === 'directory')
                builder.useUnitsIn(unit, [area], 'kustomize');
            const message = `The file ${document.reason}, so each directory that it names counts as deployed.`;
            builder.note(unit, 'unresolved', object, message);
            return { source: (0,_directory_source_js__WEBPACK_IMPORTED_MODULE_2__.sourceOfTarget)(builder.tree, target, unit) };
        });
    }
    // The branches of a sound template often make no YAML together.
    if (!object.templated)
        builder.widen(holder, 'unresolved', object, `The file ${document.reason}`);
}
function directoriesNamed({ builder: { tree } }, written) {
    const path = (0,_deployment_deployer_js__WEBPACK_IMPORTED_MODULE_0__.fromRoot)(written);
    // "/" is as likely to be the path of a probe or an ingress.
    if (path === undefined || written === '/')
        return [];
    if (!(0,_deployment_go_glob_js__WEBPACK_IMPORTED_MODULE_3__.isGlob)(path))
        return (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.isDirectory)(tree, path) ? [path] : [];
    const below = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.pathsUnder)(tree, (0,_deployment_go_glob_js__WEBPACK_IMPORTED_MODULE_3__.globArea)(path).directory).filter((file) => (0,_deployment_deployer_js__WEBPACK_IMPORTED_MODULE_0__.isDeployablePath)(file) && file[0] !== '.');
    return [...new Set(below.flatMap(_tree_paths_js__WEBPACK_IMPORTED_MODULE_4__.ancestorsOf))].filter((0,_deployment_go_glob_js__WEBPACK_IMPORTED_MODULE_3__.compileGoGlob)(path));
}


/***/ }),

/***/ "./src/tools/helm/charts.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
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
        for (const item of roots.flatMap((root) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.itemsOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.valueAt)(root, 'dependencies')))) {
            const written = /^file:\/\/(.+)/.exec((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.valueAt)(item, 'repository')) ?? '')?.[1];
            const path = await real(written && (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.resolvePath)(directory, written));
            if (path !== undefined && !inside.includes((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_3__.childOf)(path, 'Chart.yaml')))
                dependencies.add(path);
        }
        charts.push({ directory, name: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.valueAt)(roots[0], 'name')), dependencies: [...dependencies] });
        for (const path of dependencies)
            directories.add(path);
        for (const path of inside)
            if (path.endsWith('/Chart.yaml'))
                directories.add(path.slice(0, -'/Chart.yaml'.length));
    }
    return charts;
}


/***/ }),

/***/ "./src/tools/helm/failure.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   chartFiles: () => (/* binding */ chartFiles),
/* harmony export */   helmRemedy: () => (/* binding */ helmRemedy),
/* harmony export */   templateAtFault: () => (/* binding */ templateAtFault)
/* harmony export */ });
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/paths.ts");


/** The files of some charts, which Helm's messages name from the chart's name and not from its directory. */
function chartFiles(tree, charts) {
    return {
        files: charts.flatMap(({ directory }) => (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.pathsUnder)(tree, directory)),
        aliases: charts.flatMap(({ directory, name }) => (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.pathsUnder)(tree, directory).map((path) => `${name}${path.slice(directory.length)}`)),
    };
}
/** The template at fault: the one that Helm's message names last. */
function templateAtFault(tree, said, charts) {
    const mentions = said.matchAll(/(?<![\w.-])([\w.-]+)\/(templates\/[^\s:()"]+)(?::(\d+))?/g);
    const places = [...mentions].flatMap(([, name, path = '', line]) => {
        const files = charts.filter((chart) => chart.name === name).map((chart) => (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_1__.childOf)(chart.directory, path));
        const file = files.find((each) => tree.kind(each));
        return file ? { file, line: line ? Number(line) : undefined } : [];
    });
    return places.findLast(({ line }) => line) ?? places.at(-1);
}
/** Replaces Helm's advice to run a command that the user does not run. */
function helmRemedy(said) {
    return said.includes('missing in charts/ directory')
        ? '\nNothing is fetched: commit the dependency, or list the target in render.skip.'
        : '';
}


/***/ }),

/***/ "./src/tools/helm/template.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   helmSource: () => (/* binding */ helmSource)
/* harmony export */ });
/* harmony import */ var _deployment_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/deployment/failure.ts");
/* harmony import */ var _kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/kubernetes/manifests.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _tree_symlinks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/tree/symlinks.ts");
/* harmony import */ var _charts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/tools/helm/charts.ts");
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/tools/helm/failure.ts");







/** A release of a chart in the repository, as `helm template` renders it. */
function helmSource(release) {
    return {
        path: release.path,
        key: JSON.stringify(['helm', release]),
        release,
        render: (context) => template(release, context),
        traits: () => Promise.resolve(traitsOf(release)),
    };
}
function releaseNameOf({ releaseName, path }) {
    return releaseName ?? (/^[a-z\d]([a-z\d-]{0,51}[a-z\d])?$/.test((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_6__.nameOf)(path)) ? (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_6__.nameOf)(path) : 'release-name');
}
/** Charts name a resource `<release>-…` or `<release>-<chart>-…`. */
function traitsOf(release) {
    const [releaseName, chart] = [releaseNameOf(release), (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_6__.nameOf)(release.path)];
    const baseName = (name) => {
        const prefix = [`${releaseName}-${chart}`, releaseName].find((each) => `${name}-`.startsWith(`${each}-`));
        return prefix === undefined ? name : chart + name.slice(prefix.length);
    };
    return { baseName, releaseName, namespace: release.targetNamespace ?? 'default', mayVary: true };
}
async function template(release, { tree, sandbox }) {
    const charts = await (0,_charts_js__WEBPACK_IMPORTED_MODULE_4__.readCharts)(tree, release.path);
    const [chart] = charts;
    if (!chart)
        return { failure: `${release.path} has no Chart.yaml.` };
    const file = (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_6__.childOf)(chart.directory, 'Chart.yaml');
    const valueFiles = [];
    for (const written of release.valueFiles ?? []) {
        const { path } = await (0,_tree_symlinks_js__WEBPACK_IMPORTED_MODULE_3__.followSymlinks)(tree, written);
        if (path !== undefined && (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_2__.isRegularFile)(tree, path))
            valueFiles.push(path);
        else
            return { failure: `The values file ${written} is not in the repository.`, file };
    }
    const rendering = await sandbox.run({
        program: 'helm',
        args: [
            ...['template', '--include-crds', '--skip-tests', `--namespace=${release.targetNamespace ?? 'default'}`],
            // The flag takes a line of CSV.
            ...valueFiles.map((path) => `--values="./${path.replaceAll('"', '""')}"`),
            ...(release.values === undefined ? [] : ['--values=-']),
            ...(release.parameters ?? []).map(parameterFlag),
            ...['--', releaseNameOf(release), `./${chart.directory}`],
        ],
        tree,
        inputs: [...charts.map(({ directory }) => directory), ...valueFiles],
        links: new Map(charts.flatMap(dependencyLinks)),
        stdin: release.values,
    });
    const said = 'failure' in rendering ? rendering.failure : (0,_kubernetes_manifests_js__WEBPACK_IMPORTED_MODULE_1__.kindlessDocument)(rendering.manifests);
    return said === undefined ? rendering : { file, ...(await explain(tree, release, charts, said)) };
}
/** Does for `file://` dependencies what `helm dependency build` would, which also goes to the network. */
function dependencyLinks({ directory, dependencies }) {
    return dependencies.map((dependency, index) => [(0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_6__.childOf)(directory, `charts/local-dependency-${index}`), dependency]);
}
/** As Argo CD does, a comma is taken literally unless the value is a `{list}`. */
function parameterFlag({ name, value, forceString }) {
    const escaped = /^\{.*\}$/s.test(value) ? value : value.replace(/(?<!\\),/g, '\\,');
    return `--${forceString ? 'set-string' : 'set'}=${name}=${escaped}`;
}
async function explain(tree, release, charts, said) {
    const { files: own, aliases } = (0,_failure_js__WEBPACK_IMPORTED_MODULE_5__.chartFiles)(tree, charts);
    const files = [...(release.valueFiles ?? []), ...own];
    const inline = [release.values ?? '', JSON.stringify(release.parameters?.map(({ value }) => value) ?? [])];
    const values = said.includes('schema') ? files.find((file) => /^values.*\.ya?ml$/.test((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_6__.nameOf)(file))) : undefined;
    const place = (0,_failure_js__WEBPACK_IMPORTED_MODULE_5__.templateAtFault)(tree, said, charts) ?? (await (0,_deployment_failure_js__WEBPACK_IMPORTED_MODULE_0__.syntaxErrorIn)(tree, said, files));
    const message = await (0,_deployment_failure_js__WEBPACK_IMPORTED_MODULE_0__.showableMessage)(tree, said.replace(/^(Error: )+/, ''), { files, inline, aliases });
    return { failure: message + (0,_failure_js__WEBPACK_IMPORTED_MODULE_5__.helmRemedy)(said), ...(place ?? (values && { file: values })) };
}


/***/ }),

/***/ "./src/tools/index.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  CONTROLLERS: () => (/* binding */ CONTROLLERS),
  TOOLS: () => (/* binding */ TOOLS),
  targetKindOf: () => (/* binding */ targetKindOf)
});

// EXTERNAL MODULE: ./src/text/multimap.ts
var multimap = __webpack_require__("./src/text/multimap.ts");
// EXTERNAL MODULE: ./src/tree/paths.ts
var tree_paths = __webpack_require__("./src/tree/paths.ts");
// EXTERNAL MODULE: ./src/yaml/data-access.ts
var data_access = __webpack_require__("./src/yaml/data-access.ts");
// EXTERNAL MODULE: ./src/tools/controllers/argo-sources.ts
var argo_sources = __webpack_require__("./src/tools/controllers/argo-sources.ts");
// EXTERNAL MODULE: ./src/deployment/deployer.ts
var deployer = __webpack_require__("./src/deployment/deployer.ts");
// EXTERNAL MODULE: ./src/deployment/go-glob.ts
var go_glob = __webpack_require__("./src/deployment/go-glob.ts");
// EXTERNAL MODULE: ./src/deployment/pattern.ts
var deployment_pattern = __webpack_require__("./src/deployment/pattern.ts");
// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
// EXTERNAL MODULE: ./src/yaml/data.ts
var data = __webpack_require__("./src/yaml/data.ts");
// EXTERNAL MODULE: ./src/yaml/documents.ts
var documents = __webpack_require__("./src/yaml/documents.ts");
// EXTERNAL MODULE: ./src/tools/controllers/objects.ts
var objects = __webpack_require__("./src/tools/controllers/objects.ts");
// EXTERNAL MODULE: ./src/tools/controllers/patches.ts
var patches = __webpack_require__("./src/tools/controllers/patches.ts");
;// CONCATENATED MODULE: ./src/tools/argocd/application-set.ts










const NO_PARAMETERS = { valueOf: () => undefined, inputs: [] };
const MOST_APPLICATIONS = 20_000;
/** Argo CD allows a matrix or a merge inside one other, and no deeper. */
const MOST_NESTING = 2;
const ACTION = /\{\{-?([^{}]*?)-?\}\}/g;
function readData(bytes) {
    return (0,data.toData)((0,documents.readDocuments)(bytes).roots[0]);
}
/** Works out the applications of an ApplicationSet, as far as the repository tells them. */
class ApplicationSet {
    deployer;
    origin;
    object;
    constructor(deployer, origin, object) {
        this.deployer = deployer;
        this.origin = origin;
        this.object = object;
    }
    async applications() {
        const { object } = this;
        const sets = [];
        for (const generator of new Set((0,data_access.listAt)(object.spec, 'generators')))
            sets.push(...(await this.generate(generator, NO_PARAMETERS, 0)));
        return sets.flatMap((parameters) => {
            const fill = (text) => fillIn(text, parameters);
            const shared = (0,data_access.at)(object.spec, 'template');
            const name = (0,data_access.textAt)(shared, 'metadata', 'name');
            const common = {
                object,
                fill,
                inputs: parameters.inputs,
                name: name && fill(name),
                annotations: (0,data_access.at)(shared, 'metadata', 'annotations'),
            };
            const spec = overridden((0,data_access.at)(shared, 'spec'), (0,data_access.at)(parameters.template, 'spec'));
            const edits = this.editsOfTemplatePatch(fill);
            // The patch may be conditional, so the application also counts without it.
            return (edits.length > 0 ? [spec, edits.reduce(patches.edited, spec)] : [spec]).map((spec) => ({ ...common, spec }));
        });
    }
    editsOfTemplatePatch(fill) {
        const { object, deployer } = this;
        const patch = (0,data_access.textAt)(object.spec, 'templatePatch') ?? '';
        if (!/\b(path|valueFiles|components)\b/.test(patch))
            return [];
        const { roots, failure } = (0,documents.readDocuments)((0,objects.withoutActions)(fill(patch)));
        if (failure)
            deployer.builder.widen(deployer.holder(object), 'unresolved', object, 'The templatePatch is not known until it runs');
        return (0,patches.editsOfMerge)('Application', (0,data_access.at)((0,data.toData)(roots[0]), 'spec'));
    }
    /** `outer` are the parameters of the first generator of a matrix, which the second may use. */
    async generate(generator, outer, depth) {
        const kind = ['git', 'list', 'matrix', 'merge'].find((key) => (0,data_access.at)(generator, key));
        const body = kind && (0,data_access.at)(generator, kind);
        const template = (0,data_access.at)(body, 'template');
        const own = (sets) => (sets.length > MOST_APPLICATIONS ? [NO_PARAMETERS] : sets).map((set) => ({ ...set, template }));
        if (kind === 'git')
            return own(await this.fromGit(body, outer));
        if (kind === 'list' && (0,data_access.at)(body, 'elementsYaml') === undefined)
            return own((0,data_access.listAt)(body, 'elements').map((element) => ({ valueOf: lookUpIn(element), inputs: [] })));
        if (kind === undefined || kind === 'list' || depth >= MOST_NESTING)
            return [NO_PARAMETERS];
        const [first, ...others] = (0,data_access.listAt)(body, 'generators').slice(0, kind === 'matrix' ? 2 : 10);
        const firsts = await this.generate(first, outer, depth + 1);
        const sets = kind === 'merge' ? [...firsts] : [];
        for (const left of firsts) {
            for (const other of others) {
                if (sets.length > MOST_APPLICATIONS)
                    break;
                for (const right of await this.generate(other, left, depth + 1)) {
                    const agrees = (key) => (left.valueOf(String(key)) ?? right.valueOf(String(key))) ===
                        (right.valueOf(String(key)) ?? left.valueOf(String(key)));
                    if (kind === 'matrix')
                        sets.push(joined(left, right));
                    else if ((0,data_access.listAt)(body, 'mergeKeys').every(agrees))
                        sets.push(joined(right, left));
                }
            }
        }
        return own(sets);
    }
    async fromGit(git, outer) {
        const { builder } = this.deployer;
        const text = (data, key) => (0,data_access.textAt)(data, key) && fillIn((0,data_access.textAt)(data, key) ?? '', outer);
        const locality = this.origin.localityOf(text(git, 'repoURL'), text(git, 'revision'));
        if (locality === 'remote' || locality === 'foreign')
            return [NO_PARAMETERS];
        const globs = (key, excluded) => (0,data_access.listAt)(git, key)
            .filter((item) => ((0,data_access.at)(item, 'exclude') === true) === excluded)
            .flatMap((item) => (0,deployer.fromRoot)((0,deployment_pattern.markVariables)(text(item, 'path') ?? '').replaceAll(deployment_pattern.UNKNOWN, '*')) ?? []);
        const withValues = (set) => ({
            ...set,
            valueOf: (name) => {
                const value = name.startsWith('values.') ? (0,data_access.textAt)(git, 'values', name.slice('values.'.length)) : undefined;
                return value === undefined ? set.valueOf(name) : fillIn(value, set);
            },
        });
        const prefix = (0,data_access.textAt)(git, 'pathParamPrefix');
        const excluded = globs('directories', true).map(go_glob.compileGoGlob);
        const directories = globs('directories', false).flatMap((glob) => {
            const all = new Set((0,file_tree.pathsUnder)(builder.tree, (0,go_glob.globArea)(glob).directory).flatMap(tree_paths.ancestorsOf));
            return [...all]
                .filter((0,go_glob.compileGoGlob)(glob))
                .filter((path) => !/(^|\/)\./.test(path) && !excluded.some((test) => test(path)));
        });
        // By default these globs are git's, in which a star crosses slashes.
        const matcher = (glob) => {
            const tests = [...(0,go_glob.expandBraces)(glob).map(go_glob.compileGoGlob), (0,go_glob.compileName)(glob)];
            return (path) => tests.some((test) => test(path));
        };
        const skipped = globs('files', true).map(matcher);
        const files = globs('files', false).flatMap((glob) => {
            const [{ directory }, matches] = [(0,go_glob.globArea)(glob), matcher(glob)];
            const covers = (path) => matches(path) && !skipped.some((test) => test(path));
            builder.readArea(this.deployer.holder(this.object), { directory, covers });
            return (0,file_tree.pathsUnder)(builder.tree, directory).filter(covers);
        });
        const contents = await builder.sources.load(files, readData);
        return [
            ...[...new Set(directories)].map((path) => ({ valueOf: pathParameters(prefix, path), inputs: [] })),
            ...[...contents].flatMap(([file, data]) => [data].flat().map((item) => {
                const [ofPath, ofFile] = [pathParameters(prefix, (0,tree_paths.parentOf)(file), (0,tree_paths.nameOf)(file)), lookUpIn(item)];
                return { valueOf: (name) => ofPath(name) ?? ofFile(name), inputs: [file] };
            })),
        ].map(withValues);
    }
}
/** Understands `{{path}}`, `{{ .path.path }}` and `{{ index .path.segments 1 }}`. Any other action stays as it is. */
function fillIn(text, { valueOf }) {
    return text.replace(ACTION, (action, inner) => {
        const name = inner
            .trim()
            .replace(/^index \.(\S*path)\.segments (\d+)$/, '$1[$2]')
            .replace(/^\./, '');
        return valueOf(name) ?? action;
    });
}
function pathParameters(prefix, directory, file) {
    const normalized = (name) => name?.toLowerCase().replace(/[^a-z\d.-]/g, '-');
    const values = new Map([
        ['', directory],
        ['.path', directory],
        ['.basename', (0,tree_paths.nameOf)(directory)],
        ['.basenameNormalized', normalized((0,tree_paths.nameOf)(directory))],
        ['.filename', file],
        ['.filenameNormalized', normalized(file)],
        ...directory.split('/').map((segment, index) => [`[${index}]`, segment]),
    ]);
    const start = prefix ? `${prefix}.path` : 'path';
    return (name) => (name.startsWith(start) ? values.get(name.slice(start.length)) : undefined);
}
function lookUpIn(data) {
    return (name) => (0,data_access.textAt)(data, name) ?? (0,data_access.textAt)(data, ...name.split('.'));
}
function joined(strong, weak) {
    return { valueOf: (name) => strong.valueOf(name) ?? weak.valueOf(name), inputs: [...strong.inputs, ...weak.inputs] };
}
function overridden(spec, override) {
    if (!override)
        return spec;
    const fields = Object.entries((0,data_access.at)(override, 'source') ?? {}).filter(([, value]) => value);
    const source = { ...(0,data_access.at)(spec, 'source'), ...Object.fromEntries(fields) };
    return { ...spec, source, sources: (0,data_access.at)(override, 'sources') ?? (0,data_access.at)(spec, 'sources') };
}

// EXTERNAL MODULE: ./src/tools/controllers/directory-source.ts
var directory_source = __webpack_require__("./src/tools/controllers/directory-source.ts");
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__("./node_modules/yaml/dist/index.js");
;// CONCATENATED MODULE: ./src/tools/controllers/inline-values.ts

/** Helm values that an object holds, as YAML. What aliases share is written with anchors again, and never expanded. */
function inlineValues(values) {
    if (typeof values === 'string')
        return values;
    return typeof values === 'object' && values !== null ? (0,dist.stringify)(values, { version: '1.1' }) : undefined;
}

// EXTERNAL MODULE: ./src/tools/helm/template.ts
var template = __webpack_require__("./src/tools/helm/template.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/kustomization.ts
var kustomization = __webpack_require__("./src/tools/kustomize/kustomization.ts");
;// CONCATENATED MODULE: ./src/tools/argocd/applications.ts











const GENERATE_PATHS = 'argocd.argoproj.io/manifest-generate-paths';
class ArgoLinks {
    deployer;
    origin;
    jsonnet;
    overrides;
    constructor(deployer, origin, jsonnet, 
    /** The `.argocd-source*.yaml` files, which override a source's settings, by directory. */
    overrides) {
        this.deployer = deployer;
        this.origin = origin;
        this.jsonnet = jsonnet;
        this.overrides = overrides;
    }
    link(application) {
        const { deployer } = this;
        const { object, spec, fill } = application;
        for (const source of (0,argo_sources.sourcesOf)(spec)) {
            const written = (0,data_access.textAt)(source, 'path');
            const isChart = (0,data_access.at)(source, 'chart') !== undefined;
            const locality = this.localityOf(application, source);
            // A generated application may have no directory for some of its parameters.
            const lenient = locality === 'local' && object.kind === 'ApplicationSet' ? 'likely' : locality;
            const paths = isChart || written === undefined ? [] : deployer.directories(object, fill(written), lenient);
            for (const path of paths)
                this.deploy(application, source, path, paths.length > 1 || lenient !== 'local');
            if (paths.length === 0 && (0,data_access.at)(source, 'helm'))
                this.readValues(deployer.holder(object), application, source, undefined, true);
        }
    }
    deploy(application, source, path, lenient) {
        const { deployer } = this;
        const { object, spec, fill, name, inputs } = application;
        const built = (0,data_access.at)(source, 'helm')
            ? deployer.unitAt(path, 'helm', 'kustomize')
            : deployer.unitAt(path, 'kustomize', 'helm');
        const target = built ?? deployer.plainUnit(path);
        deployer.deploy(object, path, target, (unit) => {
            unit.files.push(...inputs);
            const isOwn = (file) => isOverrideFor((0,tree_paths.nameOf)(file), name);
            unit.areas.push({ directory: target.path, covers: (file) => (0,tree_paths.parentOf)(file) === target.path && isOwn(file) });
            const overrides = (this.overrides.get(target.path) ?? []).filter(({ file }) => isOwn(file));
            const all = [source, ...overrides.map((each) => each.source)];
            if (target.type === 'directory')
                this.readDirectory(unit, target.path, source);
            const isPlugin = (0,data_access.at)(source, 'plugin') !== undefined;
            const plain = isPlugin && !built ? undefined : (0,directory_source.sourceOfTarget)(deployer.builder.tree, target, unit);
            this.readGeneratePaths(unit, application, path, isPlugin);
            for (const patch of all.flatMap((each) => (0,data_access.listAt)(each, 'kustomize', 'patches'))) {
                const file = (0,data_access.textAt)(patch, 'path');
                if (file)
                    deployer.readFiles(unit, object, path, fill(file), lenient);
            }
            const components = all.flatMap((each) => (0,data_access.textsAt)(each, 'kustomize', 'components')).map(fill);
            const known = (text) => text === undefined || (0,deployment_pattern.markVariables)(fill(text)).includes(deployment_pattern.UNKNOWN) ? undefined : fill(text);
            const release = {
                valueFiles: all.flatMap((each) => this.readValues(unit, application, each, path, lenient)),
                releaseName: known((0,data_access.textAt)(source, 'helm', 'releaseName') ?? name),
                targetNamespace: known((0,data_access.textAt)(spec, 'destination', 'namespace')),
            };
            const values = inlineValues((0,data_access.at)(source, 'helm', 'valuesObject') ?? (0,data_access.at)(source, 'helm', 'values'));
            const parameters = (0,data_access.listAt)(object.kind === 'Application' && source, 'helm', 'parameters').map((parameter) => ({
                name: (0,data_access.textAt)(parameter, 'name') ?? '',
                value: (0,data_access.textAt)(parameter, 'value') ?? '',
                forceString: (0,data_access.at)(parameter, 'forceString') === true,
            }));
            return {
                ...release,
                components: deployer.addComponents(unit, object, path, components, lenient),
                source: target.type === 'helm' ? (0,template.helmSource)({ ...release, path: target.path, values, parameters }) : plain,
            };
        });
    }
    /** `chart` is undefined for one that is not in this repository, whose own files are then none of ours. */
    readValues(unit, application, source, chart, lenient) {
        const { object, spec, fill } = application;
        const optional = (0,data_access.at)(source, 'helm', 'ignoreMissingValueFiles') === true;
        const read = (written) => {
            const [, ref, rest = ''] = /^\$([\w-]+)\/(.*)$/s.exec(fill(written)) ?? [];
            const named = ref === undefined ? undefined : (0,argo_sources.sourcesOf)(spec).find((each) => (0,data_access.textAt)(each, 'ref') === ref);
            if (named) {
                const locality = this.localityOf(application, named);
                const mayLack = optional || locality !== 'local' || object.kind === 'ApplicationSet';
                if (!this.deployer.admits(object, (0,deployer.fromRoot)((0,deployment_pattern.markVariables)(rest)) ?? rest, locality))
                    return [];
                return this.deployer.readFiles(unit, object, '.', `./${rest}`, mayLack);
            }
            // Plugins such as helm-secrets put a scheme before a local path.
            const file = fill(written).replace(/^secrets(\+[\w-]+)?:\/\/([^?]*\?)?/, '');
            if (chart === undefined || file.includes('://'))
                return [];
            return this.deployer.readFiles(unit, object, file.startsWith('/') ? '.' : chart, `./${file}`, optional || lenient);
        };
        for (const parameter of (0,data_access.listAt)(source, 'helm', 'fileParameters'))
            read((0,data_access.textAt)(parameter, 'path') ?? '://');
        return (0,data_access.textsAt)(source, 'helm', 'valueFiles').flatMap(read);
    }
    readDirectory(unit, directory, source) {
        const globs = (key) => [(0,data_access.textAt)(source, 'directory', key) ?? []].flat().filter(Boolean).flatMap(go_glob.expandBraces).map(go_glob.compileName);
        const [include, exclude] = [globs('include'), globs('exclude')];
        const recurse = (0,data_access.at)(source, 'directory', 'recurse') === true;
        const covers = (path) => {
            const relative = (0,tree_paths.below)(directory, path);
            if (!/\.(ya?ml|json|jsonnet)$/.test(path) || (!recurse && relative.includes('/')))
                return false;
            return (!exclude.some((test) => test(relative)) && (include.length === 0 || include.some((test) => test(relative))));
        };
        this.deployer.builder.readArea(unit, { directory, covers });
        for (const name of [...kustomization.KUSTOMIZATION_NAMES, 'Chart.yaml'])
            unit.files.push((0,tree_paths.childOf)(directory, name));
        const libraries = (0,data_access.textsAt)(source, 'directory', 'jsonnet', 'libs').flatMap((path) => (0,file_tree.resolvePath)('.', `./${path}`) ?? []);
        this.jsonnet.link(unit, { directory, covers }, libraries);
    }
    /** The annotation lists what the application is made from, so it also bounds what a plugin reads. */
    readGeneratePaths(unit, { object, annotations, fill }, path, plugin) {
        const { builder } = this.deployer;
        const listed = fill((0,data_access.textAt)(annotations, GENERATE_PATHS) ?? '')
            .split(';')
            .map((each) => each.trim())
            .filter(Boolean);
        for (const each of listed) {
            // "." says no more than the source's own edges do, and would make a README beside them count.
            if (plugin || (0,file_tree.resolvePath)(path, each) !== path)
                this.deployer.readFiles(unit, object, each.startsWith('/') ? '.' : path, `./${each}`, true);
        }
        if (!plugin)
            return;
        builder.readArea(unit, { directory: path, covers: (file) => !(0,tree_paths.isDocumentation)(file) });
        if (listed.length === 0)
            builder.widen(unit, 'plugin', object, `A plugin without ${GENERATE_PATHS} may read anything`);
        else
            builder.note(unit, 'plugin', object, `A plugin builds this, so all in ${GENERATE_PATHS} counts as read.`);
    }
    localityOf({ fill }, source) {
        const [url, revision] = [(0,data_access.textAt)(source, 'repoURL'), (0,data_access.textAt)(source, 'targetRevision')];
        return this.origin.localityOf(url && fill(url), revision && fill(revision));
    }
}
/** `.argocd-source.yaml`, or `.argocd-source-[<namespace>_]<application>.yaml`. */
function isOverrideFor(file, application) {
    const match = /^\.argocd-source(?:-(?:.*_)?([^_]+))?\.yaml$/.exec(file);
    if (!match)
        return false;
    return (match[1] === undefined ||
        application === undefined ||
        match[1] === application ||
        (0,deployment_pattern.markVariables)(application).includes(deployment_pattern.UNKNOWN));
}

;// CONCATENATED MODULE: ./src/tools/argocd/jsonnet.ts


/** Comments and strings are matched too, so that an import inside one is passed over. An open one runs to the end. */
const TOKEN = /(?:#|\/\/)[^\n]*|\/\*[^]*?(?:\*\/|$)|\|\|\|[^]*?(?:\|\|\||$)|(\bimport(?:str|bin)?\s*)?(?:@?"((?:[^"\\]|\\[^])*)"?|@?'((?:[^'\\]|\\[^])*)'?)/g;
function readImports(bytes) {
    return [...bytes.toString().matchAll(TOKEN)].flatMap(([, keyword, double, single]) => keyword ? (double ?? single ?? []) : []);
}
/** The imports of the Jsonnet files that Argo CD evaluates. */
class Jsonnet {
    builder;
    imports;
    constructor(builder, imports) {
        this.builder = builder;
        this.imports = imports;
    }
    static async load(builder) {
        const paths = builder.tree.paths.filter((path) => /\.(j|lib)sonnet$/.test(path));
        return new Jsonnet(builder, await builder.sources.load(paths, readImports));
    }
    /** An import is looked for beside its file, in the application's directory and in the libraries. */
    link(unit, { directory, covers }, libraries) {
        const { builder } = this;
        if (this.imports.size === 0)
            return;
        const files = new Set((0,file_tree.pathsUnder)(builder.tree, directory).filter((path) => path.endsWith('.jsonnet') && covers(path)));
        for (const file of files) {
            for (const reference of this.imports.get(file) ?? []) {
                for (const start of new Set([(0,tree_paths.parentOf)(file), directory, ...libraries])) {
                    const path = builder.follow(unit, (0,file_tree.resolvePath)(start, reference));
                    if (path === undefined)
                        continue;
                    unit.files.push(path);
                    files.add(path);
                }
            }
        }
    }
}

;// CONCATENATED MODULE: ./src/tools/argocd/tool.ts







const argocd = {
    controller: {
        owns: (group) => group === 'argoproj.io',
        addressesOf: ({ spec }) => (0,argo_sources.sourcesOf)((0,data_access.at)(spec, 'template', 'spec') ?? spec).flatMap((source) => (0,data_access.textAt)(source, 'repoURL') ?? []),
        async link(objects, { deployer, origin }) {
            const { builder } = deployer;
            const overrides = new Map();
            const overriding = builder.tree.paths.filter((path) => (0,tree_paths.nameOf)(path).startsWith('.argocd-source'));
            for (const [file, source] of await builder.sources.load(overriding, readData))
                (0,multimap.append)(overrides, (0,tree_paths.parentOf)(file), { file, source });
            const links = new ArgoLinks(deployer, origin, await Jsonnet.load(builder), overrides);
            for (const object of objects) {
                const { kind, spec, name, annotations } = object;
                if (kind === 'Application')
                    links.link({ object, spec, name, annotations, fill: (text) => text, inputs: [] });
                if (kind !== 'ApplicationSet')
                    continue;
                for (const application of await new ApplicationSet(deployer, origin, object).applications())
                    links.link(application);
            }
        },
    },
};

// EXTERNAL MODULE: ./src/deployment/ignore-file.ts
var ignore_file = __webpack_require__("./src/deployment/ignore-file.ts");
;// CONCATENATED MODULE: ./src/tools/flux/sources.ts





/** Sources may include each other, in a circle too. */
const MOST_STEPS = 200;
/** Resolves the `sourceRef` of a Flux object, which names another object and not a path. */
class FluxSources {
    origin;
    byName = new Map();
    artifacts = new Map();
    constructor(objects, origin) {
        this.origin = origin;
        for (const object of objects) {
            (0,multimap.append)(this.byName, `${object.kind}/${object.name}`, object);
            if (object.kind !== 'ArtifactGenerator')
                continue;
            for (const artifact of (0,data_access.listAt)(object.spec, 'artifacts'))
                (0,multimap.append)(this.artifacts, (0,data_access.textAt)(artifact, 'name') ?? '', { generator: object, artifact });
        }
    }
    /** The objects that a reference can mean. Kustomize often sets the namespace later, so one that is missing fits any. */
    named(reference, from) {
        const all = this.byName.get(`${(0,data_access.textAt)(reference, 'kind') ?? 'GitRepository'}/${(0,data_access.textAt)(reference, 'name')}`) ?? [];
        const namespace = (0,data_access.textAt)(reference, 'namespace') ?? from.namespace;
        const fitting = all.filter((object) => !namespace || !object.namespace || object.namespace === namespace);
        return fitting.length > 0 ? fitting : all;
    }
    resolve(reference, from, written) {
        const found = this.step(reference, from, (0,deployer.fromRoot)(written) ?? written, { left: MOST_STEPS });
        const local = found.filter(({ locality }) => locality !== 'remote');
        return [
            ...new Map(local.map((each) => [`${each.path}\0${each.ignore}\0${each.locality === 'foreign'}`, each])).values(),
        ];
    }
    step(reference, from, path, budget) {
        if (budget.left-- <= 0)
            return [];
        const kind = (0,data_access.textAt)(reference, 'kind') ?? 'GitRepository';
        if (kind === 'ExternalArtifact')
            return this.inArtifact((0,data_access.textAt)(reference, 'name') ?? '', path, budget);
        if (kind === 'HelmRepository')
            return [];
        // An image or a bucket may well be filled from this repository, but nothing here says so.
        if (kind !== 'GitRepository')
            return path === '.' ? [] : [{ path, locality: 'likely', ignore: undefined }];
        const sources = this.named(reference, from);
        if (sources.length === 0)
            return [{ path, locality: 'likely', ignore: undefined }];
        const distinct = new Map(sources.map((source) => [source.fingerprint, source]));
        return [...distinct.values()].flatMap((source) => {
            const included = (0,data_access.listAt)(source.spec, 'include').flatMap((include) => {
                const name = (0,data_access.textAt)(include, 'repository', 'name');
                const [start, end] = [(0,data_access.textAt)(include, 'fromPath') ?? '.', (0,data_access.textAt)(include, 'toPath') ?? name ?? '.'];
                const mapped = remap(path, (0,deployer.fromRoot)(end) ?? '.', (0,deployer.fromRoot)(start) ?? '.');
                return mapped === undefined ? [] : this.step({ name }, source, mapped, budget);
            });
            const ref = (key) => (0,data_access.textAt)(source.spec, 'ref', key);
            const isPinned = (ref('commit') ?? ref('semver') ?? ref('tag')) !== undefined;
            const own = isPinned
                ? 'remote'
                : this.origin.localityOf((0,data_access.textAt)(source.spec, 'url'), ref('name') ?? ref('branch'));
            const certain = distinct.size === 1 && (0,data_access.listAt)(source.spec, 'include').length === 0;
            const locality = own === 'local' && !certain ? 'likely' : own;
            return [{ path, locality, ignore: (0,data_access.textAt)(source.spec, 'ignore') }, ...included];
        });
    }
    /** An ArtifactGenerator copies `@alias/from` to `@artifact/to`, so a path in the artifact is mapped back. */
    inArtifact(name, path, budget) {
        return (this.artifacts.get(name) ?? []).flatMap(({ generator, artifact }) => (0,data_access.listAt)(artifact, 'copy').flatMap((copy) => {
            const [, alias, glob = ''] = /^@([^/]+)\/?(.*)$/s.exec((0,data_access.textAt)(copy, 'from') ?? '') ?? [];
            const to = (0,deployer.fromRoot)((0,data_access.textAt)(copy, 'to')?.replace(/^@artifact/, '') ?? '') ?? '.';
            const wildcard = glob.search(/[*?[{]/);
            const from = (0,deployer.fromRoot)(wildcard === -1 ? glob : (0,tree_paths.parentOf)(glob.slice(0, wildcard + 1))) ?? '.';
            const source = (0,data_access.listAt)(generator.spec, 'sources').find((each) => (0,data_access.textAt)(each, 'alias') === alias);
            // As with cp, a directory that is named without a glob may land inside the destination.
            const ends = wildcard === -1 ? [(0,tree_paths.childOf)(to, (0,tree_paths.below)((0,tree_paths.parentOf)(from), from)), to] : [to];
            const mapped = ends.map((end) => remap(path, end, from)).find((each) => each !== undefined);
            if (mapped === undefined || !source)
                return [];
            return this.step(source, generator, mapped, budget).map((each) => each.locality === 'local' ? { ...each, locality: 'likely' } : each);
        }));
    }
}
/** Where `path` comes from if `from` is copied to `to`. A path above `to` holds all of `from`. */
function remap(path, to, from) {
    if ((0,file_tree.isWithin)(to, path))
        return from;
    return (0,file_tree.isWithin)(path, to) ? (0,tree_paths.childOf)(from, (0,tree_paths.below)(to, path)) : undefined;
}

;// CONCATENATED MODULE: ./src/tools/flux/link.ts









/** The YAML files among those that Flux leaves out of a source unless `spec.ignore` replaces the list. */
const LEFT_OUT = (0,ignore_file.parseIgnoreRules)('.github/\n.circleci/\n.travis.yml\n.gitlab-ci.yml\nappveyor.yml\n.drone.yml\ncloudbuild.yaml\n.goreleaser.yml\n.sops.yaml\n.flux.yaml');
const readIgnoreFile = (bytes) => (0,ignore_file.parseIgnoreRules)(bytes.toString());
/** Links the `chosen` ones among all Flux `objects`. */
async function linkFlux(deployer, objects, chosen, origin) {
    if (chosen.length === 0)
        return;
    const { tree, sources } = deployer.builder;
    const ignoreFiles = await sources.load(tree.paths.filter((path) => path.endsWith('.sourceignore')), readIgnoreFile);
    const flux = new Flux(deployer, new FluxSources(objects, origin), ignoreFiles);
    for (const object of chosen) {
        const { kind, spec } = object;
        if (kind === 'Kustomization' && ((0,data_access.at)(spec, 'sourceRef') ?? (0,data_access.at)(spec, 'path'))) {
            for (const source of flux.sources.resolve((0,data_access.at)(spec, 'sourceRef'), object, (0,data_access.textAt)(spec, 'path') ?? '.'))
                flux.linkKustomization(object, source);
        }
        else if (kind === 'HelmRelease')
            flux.linkRelease(object);
        else if (kind === 'FluxInstance' &&
            ((0,data_access.textAt)(spec, 'sync', 'kind') ?? 'GitRepository') === 'GitRepository' &&
            (0,data_access.at)(spec, 'sync')) {
            const locality = origin.localityOf((0,data_access.textAt)(spec, 'sync', 'url'), (0,data_access.textAt)(spec, 'sync', 'ref'));
            flux.linkKustomization(object, { path: (0,data_access.textAt)(spec, 'sync', 'path') ?? '.', locality, ignore: undefined });
        }
    }
}
class Flux {
    deployer;
    sources;
    ignoreFiles;
    constructor(deployer, sources, ignoreFiles) {
        this.deployer = deployer;
        this.sources = sources;
        this.ignoreFiles = ignoreFiles;
    }
    linkKustomization(object, source) {
        const { deployer } = this;
        const { spec } = object;
        for (const path of deployer.directories(object, source.path, source.locality)) {
            const target = deployer.unitAt(path, 'kustomize') ?? deployer.plainUnit(path);
            deployer.deploy(object, path, target, (unit) => {
                if (target.type === 'directory')
                    this.readManifests(unit, target.path, source.ignore);
                const rendered = (0,directory_source.sourceOfTarget)(deployer.builder.tree, target, unit);
                const optional = (0,data_access.at)(spec, 'ignoreMissingComponents') === true || path !== source.path;
                const components = deployer.addComponents(unit, object, path, (0,data_access.textsAt)(spec, 'components'), optional);
                return { source: rendered, components, targetNamespace: (0,data_access.textAt)(spec, 'targetNamespace') };
            });
        }
    }
    /** A release is a part of the target that holds it, so its chart reaches that target too. */
    linkRelease(object) {
        const { deployer, sources } = this;
        const { spec } = object;
        const reference = (0,data_access.at)(spec, 'chartRef');
        const named = (0,data_access.textAt)(reference, 'kind') === 'HelmChart' ? sources.named(reference, object) : [];
        const inArtifact = (0,data_access.textAt)(reference, 'kind') === 'ExternalArtifact' ? [{ chart: '.', sourceRef: reference }] : [];
        for (const chart of [(0,data_access.at)(spec, 'chart', 'spec') ?? [], named.map((each) => each.spec), inArtifact].flat()) {
            const inSource = (path) => sources.resolve((0,data_access.at)(chart, 'sourceRef'), object, path);
            const optional = (0,data_access.at)(chart, 'ignoreMissingValuesFiles') === true;
            const files = [...(0,data_access.textsAt)(chart, 'valuesFiles'), (0,data_access.textAt)(chart, 'valuesFile') ?? []].flat().flatMap(inSource);
            const readValues = (unit) => files.flatMap(({ path, locality }) => locality === 'foreign' ? [] : deployer.readFiles(unit, object, '.', path, optional || locality !== 'local'));
            const written = (0,data_access.textAt)(chart, 'chart');
            // A patch that sets only the value files of a release has no chart.
            if (written === undefined && files.length > 0)
                readValues(deployer.holder(object));
            if (written === undefined || !(0,data_access.at)(chart, 'sourceRef'))
                continue;
            for (const source of inSource(written)) {
                if (source.path.endsWith('.tgz') && source.locality !== 'foreign')
                    deployer.builder.read(deployer.holder(object), source.path);
                else
                    for (const path of deployer.directories(object, source.path, source.locality))
                        this.linkChart(object, path, readValues)?.files.push(...named.map(({ file }) => file));
            }
        }
    }
    linkChart(object, path, readValues) {
        const { deployer } = this;
        const target = deployer.unitAt(path, 'helm');
        if (!target)
            return void deployer.holder(object).files.push((0,tree_paths.childOf)(path, 'Chart.yaml'));
        const { spec, name, namespace } = object;
        const targetNamespace = (0,data_access.textAt)(spec, 'targetNamespace');
        const valueFiles = readValues(deployer.holder(object));
        deployer.holder(object).uses.push(target);
        return deployer.deploy(object, path, target, (unit) => {
            readValues(unit);
            const releaseName = (0,data_access.textAt)(spec, 'releaseName') ?? (targetNamespace ? `${targetNamespace}-${name}` : name);
            const release = { valueFiles, releaseName, targetNamespace: targetNamespace ?? namespace };
            return {
                ...release,
                source: (0,template.helmSource)({ ...release, path: target.path, values: inlineValues((0,data_access.at)(spec, 'values')) }),
            };
        });
    }
    /** Flux writes a kustomization of every YAML file below, in which a directory that has its own is one resource. */
    readManifests(unit, directory, ignore) {
        const { builder } = this.deployer;
        const extra = ignore === undefined ? LEFT_OUT : (0,ignore_file.parseIgnoreRules)(ignore);
        const isKept = (path) => !this.isIgnored(path, extra) &&
            !(0,tree_paths.ancestorsOf)((0,tree_paths.parentOf)(path)).some((parent) => (0,file_tree.isWithin)(parent, directory) && builder.find('kustomize', parent));
        const covers = (path) => /\.ya?ml$/.test(path) && !builder.find('kustomize', (0,tree_paths.parentOf)(path)) && isKept(path);
        builder.readArea(unit, { directory, covers });
        builder.useUnitsIn(unit, [{ directory, covers: isKept }], 'kustomize');
        for (const link of builder.sources.specialPaths.filter((path) => (0,file_tree.isWithin)(path, directory) && isKept(path))) {
            const real = builder.sources.follow(link).path;
            const linked = real !== undefined && (0,file_tree.isDirectory)(builder.tree, real) ? builder.find('kustomize', real) : undefined;
            if (linked)
                unit.uses.push(linked);
        }
        for (const name of kustomization.KUSTOMIZATION_NAMES)
            unit.files.push((0,tree_paths.childOf)(directory, name));
        for (const parent of [directory, ...(0,tree_paths.ancestorsOf)(directory)])
            unit.files.push((0,tree_paths.childOf)(parent, '.sourceignore'));
        unit.areas.push({ directory, covers: (path) => path.endsWith('/.sourceignore') });
    }
    /** The last rule that matches the file or one of its directories decides. */
    isIgnored(path, extra) {
        const files = (0,tree_paths.ancestorsOf)(path)
            .reverse()
            .map((parent) => [parent, this.ignoreFiles.get((0,tree_paths.childOf)(parent, '.sourceignore')) ?? []]);
        const all = extra === LEFT_OUT ? [['.', extra], ...files] : [...files, ['.', extra]];
        let ignored = false;
        for (const [parent, rules] of all) {
            const steps = rules.length > 0 ? (0,ignore_file.stepsTo)((0,tree_paths.below)(parent, path)) : [];
            for (const { matches, directoryOnly, negated } of rules)
                if (steps.some(([step, isParent]) => (isParent || !directoryOnly) && matches(step)))
                    ignored = !negated;
        }
        return ignored;
    }
}

// EXTERNAL MODULE: ./src/kubernetes/resource-id.ts
var resource_id = __webpack_require__("./src/kubernetes/resource-id.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/references.ts
var references = __webpack_require__("./src/tools/kustomize/references.ts");
;// CONCATENATED MODULE: ./src/tools/flux/named-inputs.ts









const DEFINING = /kind["']?\s*:\s*["']?(ConfigMap|Secret)|(configMap|secret)Generator/;
/** The ConfigMaps and Secrets that a Flux object takes values or variables from, as `<kind>/<name>`. */
function namedInputsOf({ spec }) {
    return [...(0,data_access.listAt)(spec, 'valuesFrom'), ...(0,data_access.listAt)(spec, 'postBuild', 'substituteFrom')].map((reference) => `${(0,data_access.textAt)(reference, 'kind')}/${(0,data_access.textAt)(reference, 'name')}`);
}
function mayDefineInput(bytes) {
    return DEFINING.test(bytes.toString('latin1', 0, 2 ** 26));
}
/** Makes each deployment read the files that define its named inputs, less those of another environment. */
async function linkNamedInputs(builder, objects, environments) {
    const wanted = new Set([...objects.values()].flatMap(namedInputsOf));
    if (wanted.size === 0)
        return;
    const paths = builder.tree.paths.filter(deployer.isDeployablePath);
    const defined = new Map();
    for (const [file, definitions] of await builder.sources.load(paths, readerOf(wanted), true))
        for (const { key, files } of definitions)
            (0,multimap.append)(defined, key, { file, files });
    for (const [unit, object] of objects) {
        const own = environments.ofFile(object.file) ?? environments.locate(unit.path).environment;
        const isNear = ({ file }) => (environments.ofFile(file) ?? own) === own;
        for (const key of namedInputsOf(object)) {
            const all = defined.get(key) ?? [];
            for (const { file, files } of own !== undefined && all.some(isNear) ? all.filter(isNear) : all) {
                builder.read(unit, file);
                for (const path of files)
                    builder.read(unit, (0,file_tree.resolvePath)((0,tree_paths.parentOf)(file), path));
            }
        }
    }
}
/** Parses only the files that have one of the names. */
function readerOf(wanted) {
    const names = new Set([...wanted].map((key) => key.slice(key.indexOf('/') + 1)));
    return (bytes) => {
        if (!mayDefineInput(bytes))
            return undefined;
        const text = bytes.toString('latin1', 0, 2 ** 26);
        if (![...text.matchAll(/name["']?\s*:\s*["']?([\w.-]+)/g)].some(([, name = '']) => names.has(name)))
            return undefined;
        const definitions = (0,documents.readDocuments)(bytes).roots.flatMap((root) => [
            ...(0,resource_id.resourcesIn)(root)
                .map(resource_id.resourceId)
                .map((id) => ({ key: `${id?.kind}/${id?.name}`, files: [] })),
            ...(0,kustomization.generatorsOf)(root).map(({ kind, name, node }) => ({ key: `${kind}/${name}`, files: (0,references.generatorFiles)(node) })),
        ]);
        return definitions.filter(({ key }) => wanted.has(key));
    };
}

// EXTERNAL MODULE: ./src/deployment/readers.ts
var deployment_readers = __webpack_require__("./src/deployment/readers.ts");
;// CONCATENATED MODULE: ./src/tools/flux/pathless.ts





function isPathless({ kind, spec }) {
    return kind === 'Kustomization' && (0,data_access.textAt)(spec, 'path') === undefined;
}
/**
 * The Flux Kustomizations without a path that deploy the root: some build or deployment holds them and gives them
 * none. The builder must have all other deployments already. `written` are those of `objects` that no patch made.
 */
async function rootDeployers({ units, sources }, objects, written) {
    const pathless = objects.filter(isPathless);
    if (pathless.length === 0)
        return [];
    const readers = new deployment_readers.ReaderIndex(units);
    const users = new Map();
    for (const unit of units)
        for (const used of unit.uses)
            (0,multimap.append)(users, used, unit);
    const isWritten = new Set(written);
    const withPath = objects.filter((object) => object.kind === 'Kustomization' && !isPathless(object));
    const isBuild = ({ type }) => type === 'kustomize';
    const builds = pathless.flatMap(({ file }) => readers.of(file, false)).filter(isBuild);
    const kustomizations = await sources.load(new Set(builds.map(({ file }) => file)), references.readKustomization);
    // A patch of defaults has a source and a made-up name, and so looks like a whole object.
    const isPatchOf = (unit, object) => {
        const { references = [] } = kustomizations.get(unit.file) ?? {};
        const naming = references.filter(({ path }) => (0,file_tree.resolvePath)(unit.path, path) === object.file);
        return isWritten.has(object) && naming.length > 0 && naming.every(({ role }) => role === 'file');
    };
    return pathless.filter((object) => {
        const givers = withPath.filter((other) => mayBeSame(object, other));
        const giving = new Set(givers.flatMap(({ file }) => readers.of(file, false)).filter(isBuild));
        for (const unit of giving)
            for (const user of users.get(unit) ?? [])
                if (isBuild(user))
                    giving.add(user);
        const patching = new Set(givers.filter((giver) => !isWritten.has(giver)).map(({ file }) => file));
        const gives = (unit) => giving.has(unit) || (unit.type === 'object' && patching.has(unit.file));
        // A patched object names its original's file, but does not hold it.
        const holders = new Set(readers.of(object.file, false).filter((unit) => isBuild(unit) || !unit.files.includes(object.file)));
        for (const unit of holders) {
            if (gives(unit) || isPatchOf(unit, object))
                continue;
            if (!users.has(unit))
                return true;
            for (const user of users.get(unit) ?? [])
                holders.add(user);
        }
        return holders.size === 0;
    });
}
/** One build cannot hold two objects of one name, so one of them patches the other. */
function mayBeSame(one, other) {
    return ['name', 'namespace'].every((key) => !one[key] || !other[key] || one[key] === other[key]);
}

;// CONCATENATED MODULE: ./src/tools/flux/tool.ts




const flux = {
    controller: {
        owns: (group) => group.includes('fluxcd.'),
        addressesOf({ kind, spec }) {
            if (kind === 'GitRepository')
                return [(0,data_access.textAt)(spec, 'url') ?? []].flat();
            return kind === 'FluxInstance' ? [(0,data_access.textAt)(spec, 'sync', 'url') ?? []].flat() : [];
        },
        async link(objects, { deployer, origin, written }) {
            const withPath = objects.filter((object) => !isPathless(object));
            await linkFlux(deployer, objects, withPath, origin);
            await linkFlux(deployer, objects, await rootDeployers(deployer.builder, objects, written), origin);
        },
        linkNamedInputs: ({ deployer, environments }) => linkNamedInputs(deployer.builder, deployer.objects, environments),
    },
};

// EXTERNAL MODULE: ./src/environments/environments.ts
var environments = __webpack_require__("./src/environments/environments.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/yaml/node.ts
var node = __webpack_require__("./src/yaml/node.ts");
;// CONCATENATED MODULE: ./src/tools/helm/link.ts






/** Adds a unit for each chart. */
async function linkCharts(builder) {
    const manifests = builder.tree.paths.filter((path) => path.endsWith('Chart.yaml') && (0,tree_paths.nameOf)(path) === 'Chart.yaml');
    const units = manifests.map((file) => builder.add('helm', (0,tree_paths.parentOf)(file), file));
    const beside = (name) => units.map((unit) => (0,tree_paths.childOf)(unit.path, name));
    const [files, ignores] = await Promise.all([
        builder.sources.load([...manifests, ...beside('requirements.yaml')], readChartFile),
        builder.sources.load(beside('.helmignore'), link_readIgnoreFile),
    ]);
    for (const unit of units) {
        const ignoreFile = (0,tree_paths.childOf)(unit.path, '.helmignore');
        const rules = ignores.get(ignoreFile) ?? [];
        unit.files.push(unit.file, ignoreFile);
        builder.readArea(unit, { directory: unit.path, covers: (path) => !isIgnored(rules, (0,tree_paths.below)(unit.path, path)) });
        if (files.get(unit.file)?.library)
            unit.standalone = false;
        for (const file of [unit.file, (0,tree_paths.childOf)(unit.path, 'requirements.yaml')]) {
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
        const parent = (0,tree_paths.nameOf)((0,tree_paths.parentOf)(path)) === 'charts' ? builder.find('helm', (0,tree_paths.parentOf)((0,tree_paths.parentOf)(path))) : undefined;
        const part = parent && builder.find('helm', builder.sources.follow(path).path);
        if (parent && part && !/^[_.]/.test((0,tree_paths.nameOf)(path)))
            builder.include(parent, part);
    }
}
/** The names of the charts in `charts/`, packed or not. */
function vendoredIn(builder, unit, files) {
    const directory = builder.sources.follow((0,tree_paths.childOf)(unit.path, 'charts')).path;
    if (directory === undefined)
        return [];
    const entries = new Set((0,file_tree.pathsUnder)(builder.tree, directory).map((path) => (0,tree_paths.below)(directory, path).replace(/\/.*/s, '')));
    return [...entries].flatMap((entry) => {
        if (/^[_.]/.test(entry))
            return [];
        const chart = builder.find('helm', builder.sources.follow((0,tree_paths.childOf)(directory, entry)).path);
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
function link_readIgnoreFile(bytes) {
    const text = bytes.toString();
    // Helm refuses such a file, so nothing is known to be left out.
    return /^[^#\n]*\*\*/m.test(text) ? [] : (0,ignore_file.parseIgnoreRules)(text);
}
/** Helm's `!` does not bring a file back as git's does, and differs between versions, so it leaves nothing out. */
function isIgnored(rules, path) {
    if (rules.length === 0 || rules.some((rule) => rule.negated))
        return false;
    return (0,ignore_file.stepsTo)(path).some(([step, isDirectory]) => rules.some((rule) => (isDirectory || !rule.directoryOnly) && rule.matches(step)));
}

;// CONCATENATED MODULE: ./src/tools/helm/tool.ts





const helm = {
    link: linkCharts,
    target: {
        type: 'helm',
        ownsDirectory: true,
        valuesFiles: ({ path }, tree) => valuesFilesOf(tree, path),
        /** One for each `values-<environment>.yaml` that no deployment names. With neither, the chart's defaults. */
        variants(tree, path, deployments) {
            const file = (0,tree_paths.childOf)(path, 'Chart.yaml');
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
    return (0,file_tree.pathsUnder)(tree, chart).filter((file) => (0,tree_paths.parentOf)(file) === chart && (0,environments.valuesFileSuffix)(file) !== undefined);
}

// EXTERNAL MODULE: ./src/tools/kustomize/build.ts + 1 modules
var build = __webpack_require__("./src/tools/kustomize/build.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/directory.ts
var directory = __webpack_require__("./src/tools/kustomize/directory.ts");
;// CONCATENATED MODULE: ./src/tools/kustomize/link.ts






const NAME = /^\w[\w.-]*$/;
const REMOTE = /^([a-z][a-z\d+]*:(:|\/\/)|[\w.-]+@[\w.-]+:|(github\.com|gitlab\.com|bitbucket\.org)[/:])|\.git\/\/|\?(ref|version)=/i;
/** Adds a unit for each kustomization. Charts must be in the builder already. */
async function linkKustomizations(builder) {
    const paths = builder.tree.paths.filter((path) => /(^|\/)(kustomization\.ya?ml|Kustomization)$/.test(path));
    const files = await builder.sources.load(paths, references.readKustomization);
    const defined = paths.flatMap((path) => {
        const file = files.get(path);
        return file ? { path, file, unit: link_define(builder, path) } : [];
    });
    for (const { path, file, unit } of defined) {
        if (file.component)
            unit.standalone = false;
        linkFile(builder, unit, path, file);
    }
    // Paths in a plugin's configuration start at the kustomization that uses it, wherever the configuration lies.
    const configured = defined.flatMap(({ path, unit }) => configFiles(builder, files, path).map((config) => [config, unit]));
    const configs = await builder.sources.load(new Set(configured.map(([path]) => path)), references.readPluginConfigs);
    for (const [path, unit] of configured)
        linkFile(builder, unit, path, configs.get(path));
}
function link_define(builder, file) {
    const directory = (0,tree_paths.parentOf)(file);
    const other = builder.find('kustomize', directory);
    if (other)
        builder.note(other, 'broken', { file }, `Kustomize refuses a directory that also has ${(0,tree_paths.nameOf)(other.file)}.`);
    const unit = other ?? builder.add('kustomize', directory, file);
    unit.files.push(builder.follow(unit, file) ?? file);
    // A list of changed files may hold the old name of a kustomization that was renamed.
    for (const name of kustomization.KUSTOMIZATION_NAMES)
        if (name !== (0,tree_paths.nameOf)(file))
            unit.files.push((0,tree_paths.childOf)(directory, name));
    return unit;
}
function linkFile(builder, unit, file, { references = [], failure } = {}) {
    if (failure)
        builder.widen(unit, 'unresolved', { file, line: failure.line }, `The file ${failure.reason}`);
    for (const reference of references)
        linkReference(builder, unit, reference, { file, line: reference.line });
}
function linkReference(builder, unit, { role, path: written }, place) {
    if (role === 'plugin')
        return builder.widen(unit, 'plugin', place, 'A plugin may read anything');
    if (role === 'known-plugin')
        return builder.note(unit, 'plugin', place, 'KSOPS is a plugin, so the files that it lists count as read.');
    const path = NAME.test(written) ? (0,tree_paths.childOf)(unit.path, written) : (0,file_tree.resolvePath)(unit.path, written);
    if (path !== undefined && (0,file_tree.isRegularFile)(builder.tree, path))
        return void unit.files.push(path);
    const base = role === 'resource' ? builder.find('kustomize', path) : undefined;
    if (base)
        return builder.include(unit, base);
    if (!builder.exists(path)) {
        if (role === 'pulled-chart')
            builder.read(unit, path);
        if (role === 'pulled-chart' || REMOTE.test(written))
            return builder.note(unit, 'remote', place, `A ${role === 'pulled-chart' ? 'chart' : 'resource'} is fetched from elsewhere.`);
        const pattern = (0,deployment_pattern.markVariables)(written);
        if (pattern.includes(deployment_pattern.UNKNOWN))
            return linkPattern(builder, unit, pattern, place);
        return builder.require(unit, unit.path, written, place);
    }
    const real = builder.follow(unit, path);
    if (real === undefined)
        return;
    if (builder.tree.kind(real) !== undefined)
        return void unit.files.push(real);
    const isChart = role === 'chart' || role === 'pulled-chart';
    const part = role === 'file' ? undefined : builder.find(isChart ? 'helm' : 'kustomize', real);
    if (part)
        return builder.include(unit, part);
    builder.read(unit, real);
    const expected = role === 'file' ? 'a file' : isChart ? 'a chart' : 'a kustomization';
    builder.note(unit, 'broken', place, `${(0,phrases.quote)(written)} is a directory, but not ${expected}.`);
}
function linkPattern(builder, unit, pattern, place) {
    const known = unit.areas.length;
    (0,deployment_pattern.readPattern)(builder, unit, unit.path, pattern, place);
    builder.useUnitsIn(unit, unit.areas.slice(known), 'kustomize');
}
/** The files that hold a kustomization's plugin configurations: those it names, and the resources of directories. */
function configFiles(builder, files, kustomization) {
    if (!files.get(kustomization)?.references.some(({ role }) => role === 'config'))
        return [];
    const named = (file, wanted) => (files.get(file)?.references ?? []).flatMap(({ role, path }) => {
        const resolved = role === wanted ? (0,file_tree.resolvePath)((0,tree_paths.parentOf)(file), path) : undefined;
        return (resolved && builder.sources.follow(resolved).path) ?? [];
    });
    const found = new Set(named(kustomization, 'config'));
    for (const path of found) {
        const directory = builder.find('kustomize', path);
        if (directory)
            for (const resource of named(directory.file, 'resource'))
                found.add(resource);
    }
    return [...found].filter((path) => !(0,file_tree.isDirectory)(builder.tree, path));
}

;// CONCATENATED MODULE: ./src/tools/kustomize/tool.ts





const kustomize = {
    link: linkKustomizations,
    target: {
        type: 'kustomize',
        includesOverlays: true,
        variants(tree, path, deployments) {
            if (deployments.length > 0 || !(0,directory.hasKustomization)(tree, path))
                return [];
            return [
                { source: (0,build.kustomizeSource)(path), file: (0,kustomization.kustomizationIn)(tree, path) ?? (0,tree_paths.childOf)(path, 'kustomization.yaml') },
            ];
        },
    },
};
const plainManifests = {
    target: {
        type: 'directory',
        variants(tree, path, deployments) {
            const [file] = deployments.length > 0 ? [] : (0,directory.partsOf)(tree, path);
            return file === undefined ? [] : [{ source: (0,directory.directorySource)(path), file }];
        },
    },
};

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
;// CONCATENATED MODULE: ./src/tools/terraform/evaluate.ts


/** Stands at the start of a value for the repository's root, as an absolute path would. */
const ROOT = '\x01';
const MOST_VALUES = 32;
const MOST_LENGTH = 4096;
const MOST_DEPTH = 64;
function absolute(path) {
    return `${ROOT}/${path}`;
}
/** Works out the texts that an expression can give. Parts that depend on a run are marked `UNKNOWN`. */
class Evaluator {
    meanings;
    known = new Map();
    depth = 0;
    constructor(meanings) {
        this.meanings = meanings;
    }
    valuesOf(expression) {
        if (this.depth >= MOST_DEPTH)
            return [deployment_pattern.UNKNOWN];
        this.depth++;
        const values = [...new Set(this.evaluate(expression))];
        this.depth--;
        // A long list is fine in itself; `combine` keeps lists from multiplying.
        return values.length > MOST_VALUES ** 2
            ? [deployment_pattern.UNKNOWN]
            : values.map((value) => (value.length > MOST_LENGTH ? deployment_pattern.UNKNOWN : value));
    }
    evaluate(expression) {
        switch (expression.type) {
            case 'text':
                return [expression.text];
            case 'concat':
                return this.combine(expression.parts).map((parts) => parts.join(''));
            case 'either':
            case 'list':
                return expression.parts.flatMap((part) => this.valuesOf(part));
            case 'name':
                return this.lookUp(expression.name);
            case 'call':
                return this.call(expression.name, expression.args);
            case 'unknown':
                return [deployment_pattern.UNKNOWN];
        }
    }
    lookUp(name) {
        if (name === 'null')
            return [];
        const local = name.startsWith('local.') ? this.meanings.locals.get(name.slice('local.'.length)) : undefined;
        if (!local)
            return this.meanings.name(name) ?? [deployment_pattern.UNKNOWN];
        const known = this.known.get(name);
        if (known)
            return known;
        // Set first, so that a local which refers to itself is unknown and does not recurse.
        this.known.set(name, [deployment_pattern.UNKNOWN]);
        const values = this.valuesOf(local);
        this.known.set(name, values);
        return values;
    }
    call(name, args) {
        const [first, second] = args;
        if (['try', 'coalesce', 'concat', 'compact', 'flatten', 'toset', 'tolist'].includes(name))
            return args.flatMap((arg) => this.valuesOf(arg));
        if (name === 'join' && first && second?.type === 'list')
            return this.combine([first, ...second.parts]).map(([separator, ...parts]) => parts.join(separator));
        return this.combine(args).flatMap((values) => this.meanings.call(name, values) ?? applyFunction(name, values));
    }
    /** Every way to choose one value for each part. A part that would make too many counts as unknown. */
    combine(parts) {
        let choices = [[]];
        for (const part of parts) {
            const values = this.valuesOf(part);
            if (values.length > 1 && choices.length * values.length <= MOST_VALUES)
                choices = choices.flatMap((choice) => values.map((value) => [...choice, value]));
            else
                for (const choice of choices)
                    choice.push(...(values.length === 1 ? values : [deployment_pattern.UNKNOWN]));
        }
        return choices;
    }
}
function applyFunction(name, [first = deployment_pattern.UNKNOWN, ...rest]) {
    if (['abspath', 'pathexpand', 'tostring', 'trimspace', 'mark_as_read'].includes(name))
        return first;
    if (name === 'format')
        return first.replace(/%%|%[^a-z%]{0,9}[a-z]/g, (verb) => (verb === '%%' ? '%' : formatted(verb, rest.shift())));
    if (first.includes(deployment_pattern.UNKNOWN))
        return deployment_pattern.UNKNOWN;
    if (name === 'dirname')
        return first.startsWith(ROOT) ? `${first}/..` : external_node_path_.posix.dirname(first);
    if (name !== 'basename')
        return deployment_pattern.UNKNOWN;
    const last = external_node_path_.posix.basename(external_node_path_.posix.normalize(first));
    return [ROOT, '.', '..'].includes(last) ? deployment_pattern.UNKNOWN : last;
}
function formatted(verb, value = deployment_pattern.UNKNOWN) {
    return verb === '%s' || verb === '%v' ? value : deployment_pattern.UNKNOWN;
}

;// CONCATENATED MODULE: ./src/tools/terraform/reads.ts




/** A value as a directory of the tree and a path from there. Undefined for a path on the machine that runs it. */
function reads_anchor(directory, value) {
    if (value.startsWith(ROOT))
        return ['.', `.${value.slice(1)}`];
    return /^[/~]/.test(value) || value === '' ? undefined : [directory, value];
}
function pathOf(directory, value) {
    const anchored = reads_anchor(directory, value);
    return anchored && (0,file_tree.resolvePath)(...anchored);
}
/** Makes the edges for a value that a function or an attribute reads. A relative one starts at `directory`. */
function linkRead(builder, unit, role, directory, value, place) {
    if (role === 'mention') {
        for (const word of new Set(value.split(/[\s"'=;|&<>()]+/)))
            linkMention(builder, unit, directory, word);
        return;
    }
    const [anchored, path] = [reads_anchor(directory, value), pathOf(directory, value)];
    if (!anchored)
        return;
    if (value.includes(deployment_pattern.UNKNOWN)) {
        const pattern = role === 'glob' ? anchored[1].replace(/\*\*\/?|[*?]|\{[^{}]*\}|\[[^[\]]*\]/g, deployment_pattern.UNKNOWN) : anchored[1];
        (0,deployment_pattern.readPattern)(builder, unit, anchored[0], pattern, place);
    }
    else if (role === 'glob' && path !== undefined && (0,go_glob.isGlob)(path))
        builder.readArea(unit, (0,go_glob.globArea)(path));
    else if (role === 'file' && path !== undefined)
        builder.require(unit, '.', path, place);
    else
        builder.read(unit, path);
}
/** A word of a command or of a provider's attribute, which is read if it names something. */
function linkMention(builder, unit, directory, word) {
    const path = word.startsWith(deployment_pattern.UNKNOWN) ? undefined : pathOf(directory, word);
    if (path === undefined)
        return;
    const named = path.includes(deployment_pattern.UNKNOWN) ? (0,deployment_pattern.fixedDirectory)(path) : path;
    // "${path.module}" alone is where a program runs, and is no reason to read all below it.
    if ((0,file_tree.isWithin)(unit.path, named) || (0,file_tree.isWithin)(directory, named))
        return;
    if (!builder.exists(named))
        return void unit.files.push(named);
    const chart = builder.find('helm', named);
    if (chart)
        unit.uses.push(chart);
    else
        builder.read(unit, named);
}

// EXTERNAL MODULE: ./src/text/decode.ts
var decode = __webpack_require__("./src/text/decode.ts");
// EXTERNAL MODULE: ./src/text/lines.ts
var text_lines = __webpack_require__("./src/text/lines.ts");
;// CONCATENATED MODULE: ./src/tools/terraform/hcl/expression.ts
const UNKNOWN_EXPRESSION = { type: 'unknown' };
/** No path is spelt with more nesting, and the limit keeps the work linear where calls are nested in calls. */
const MAX_DEPTH = 8;
function isMark(token, text) {
    return token?.type === 'mark' && token.text === text;
}
function parseExpression(source, depth = 0) {
    if (depth > MAX_DEPTH)
        return UNKNOWN_EXPRESSION;
    const tokens = source.filter((token) => !isMark(token, '\n') && !isMark(token, '~'));
    const [first, second] = tokens;
    const inner = (part) => parseExpression(part, depth + 1);
    const question = tokens.findIndex((token) => isMark(token, '?'));
    if (question !== -1) {
        let open = 0;
        const colon = tokens.findIndex((token) => (isMark(token, '?') ? !++open : isMark(token, ':') && --open === 0));
        if (colon < question)
            return UNKNOWN_EXPRESSION;
        return { type: 'either', parts: [inner(tokens.slice(question + 1, colon)), inner(tokens.slice(colon + 1))] };
    }
    if (tokens.length === 1 && first?.type === 'template') {
        if (first.parts.some((part) => typeof part !== 'string' && part.open === '%{'))
            return withDirectives(first.parts, inner);
        const parts = first.parts.map((part) => typeof part === 'string' ? { type: 'text', text: part } : inner(part.tokens));
        return parts.length === 1 && parts[0] ? parts[0] : { type: 'concat', parts };
    }
    if (tokens.length === 1 && first?.type === 'group') {
        if (first.open === '(')
            return inner(first.tokens);
        return first.open === '[' ? { type: 'list', parts: splitArguments(first.tokens).map(inner) } : UNKNOWN_EXPRESSION;
    }
    if (tokens.length === 2 && first?.type === 'word' && second?.type === 'group' && second.open === '(') {
        return { type: 'call', name: first.text, args: splitArguments(second.tokens).map(inner) };
    }
    const isName = tokens.every((token, index) => (index % 2 === 0 ? token.type === 'word' : isMark(token, '.')));
    if (!isName || tokens.length === 0)
        return UNKNOWN_EXPRESSION;
    return { type: 'name', name: tokens.map((token) => ('text' in token ? token.text : '')).join('') };
}
/** All from the first `%{ if }` or `%{ for }` to the last directive is unknown. */
function withDirectives(parts, inner) {
    const isDirective = (part) => typeof part !== 'string' && part.open === '%{';
    const [start, end] = [
        parts.slice(0, parts.findIndex(isDirective)),
        parts.slice(parts.findLastIndex(isDirective) + 1),
    ];
    const piece = (some) => inner([{ type: 'template', parts: some, offset: 0 }]);
    return { type: 'concat', parts: [piece(start), UNKNOWN_EXPRESSION, piece(end)] };
}
function splitArguments(tokens) {
    const parts = [[]];
    for (const token of tokens) {
        if (isMark(token, ','))
            parts.push([]);
        else if (!isMark(token, '\n'))
            parts.at(-1)?.push(token);
    }
    return parts.filter((part) => part.length > 0);
}

;// CONCATENATED MODULE: ./src/tools/terraform/hcl/scan.ts
const scan_MAX_DEPTH = 200;
const CLOSERS = { '{': '}', '[': ']', '(': ')' };
const ESCAPES = { n: '\n', r: '\r', t: '\t' };
const WORD = /[\w\u0080-\ufefe][\w\u0080-\ufefe-]*/y;
const HEREDOC = /<<-?([\w-]+)\r?\n/y;
const PLAIN = /[^"\\$%\n]+/y;
const MARKER_LINE = /[ \t]*([\w-]*)[ \t\r]*/y;
/** Cuts HCL into a tree of tokens in one pass, dropping comments. It never throws. */
function scanHcl(text) {
    const root = { type: 'group', open: '', tokens: [], offset: 0 };
    return { problem: new Scanner(text, { node: root, close: '' }).run(), tokens: root.tokens };
}
/** The same for the content of one string, as JSON holds it. */
function scanTemplate(text) {
    const root = { type: 'template', parts: [], offset: 0 };
    return { problem: new Scanner(text, { node: root, close: '' }).run(), tokens: [root] };
}
class Scanner {
    text;
    root;
    at = 0;
    /** What is open inside the root, the innermost last. */
    stack = [];
    problem;
    constructor(text, root) {
        this.text = text;
        this.root = root;
    }
    run() {
        while (this.at < this.text.length && !this.problem) {
            const { node, close } = this.stack.at(-1) ?? this.root;
            if (node.type === 'group')
                this.inCode(node, close);
            else
                this.inTemplate(node, close);
        }
        const open = this.stack.at(-1)?.node;
        if (open)
            this.fail(`A ${open.type === 'group' ? 'bracket' : 'string'} is not closed`, open.offset);
        return this.problem;
    }
    inCode({ tokens }, close) {
        const { text, at: offset } = this;
        const char = text.charAt(offset);
        if (char === ' ' || char === '\t' || char === '\r' || char === '\ufeff')
            return void this.at++;
        if (char === '#' || text.startsWith('//', offset))
            return this.skipTo('\n', 0);
        if (text.startsWith('/*', offset)) {
            this.at += 2;
            if (!text.includes('*/', this.at))
                this.fail('A comment is not closed', offset);
            return this.skipTo('*/', 2);
        }
        const word = this.take(WORD);
        if (word)
            return void tokens.push({ type: 'word', text: word[0], offset });
        const marker = char === '<' ? this.take(HEREDOC)?.[1] : undefined;
        const closer = CLOSERS[char];
        if (marker === undefined)
            this.at++;
        if (marker !== undefined || char === '"') {
            const node = { type: 'template', parts: [], offset };
            tokens.push(node);
            this.open({ node, close: marker ?? '"' });
            if (marker !== undefined)
                this.closeHeredoc(marker);
        }
        else if (closer) {
            const node = { type: 'group', open: char, tokens: [], offset };
            tokens.push(node);
            this.open({ node, close: closer });
        }
        else if (char === close)
            this.stack.pop();
        else if ('}])'.includes(char))
            this.fail('A bracket closes nothing', offset);
        else
            tokens.push({ type: 'mark', text: char, offset });
    }
    inTemplate({ parts }, close) {
        const { text, at: offset } = this;
        const literal = (value, length) => {
            if (typeof parts.at(-1) === 'string')
                parts[parts.length - 1] = parts.at(-1) + value;
            else
                parts.push(value);
            this.at = offset + length;
        };
        const plain = this.take(PLAIN)?.[0];
        if (plain)
            return literal(plain, plain.length);
        const [char, next] = [text.charAt(offset), text.charAt(offset + 1)];
        if (char === '$' || char === '%') {
            if (next === char && text[offset + 2] === '{')
                return literal(`${char}{`, 3);
            if (next !== '{')
                return literal(char, 1);
            const node = { type: 'group', open: `${char}{`, tokens: [], offset };
            parts.push(node);
            this.at += 2;
            return this.open({ node, close: '}' });
        }
        if (close !== '"') {
            literal(char, 1);
            if (char === '\n' && close !== '')
                this.closeHeredoc(close);
        }
        else if (char === '\\') {
            const code = /^u[\da-f]{4}/i.exec(text.slice(offset + 1, offset + 6))?.[0];
            if (code)
                literal(String.fromCharCode(parseInt(code.slice(1), 16)), 6);
            else
                literal(ESCAPES[next] ?? next, 2);
        }
        else if (char === '\n')
            this.fail('A string is not closed', offset);
        else {
            this.at++;
            this.stack.pop();
        }
    }
    /** At the start of a line, ends the heredoc if the line is its marker. */
    closeHeredoc(marker) {
        const start = this.at;
        if (this.take(MARKER_LINE)?.[1] === marker && (this.text[this.at] ?? '\n') === '\n')
            this.stack.pop();
        else
            this.at = start;
    }
    open(frame) {
        if (this.stack.push(frame) >= scan_MAX_DEPTH)
            this.fail(`Nesting is over the limit of ${scan_MAX_DEPTH} levels`, this.at);
    }
    take(pattern) {
        pattern.lastIndex = this.at;
        const match = pattern.exec(this.text);
        if (match)
            this.at = pattern.lastIndex;
        return match;
    }
    skipTo(end, past) {
        const found = this.text.indexOf(end, this.at);
        this.at = found === -1 ? this.text.length : found + past;
    }
    fail(message, offset) {
        this.problem ??= { message, offset };
    }
}

;// CONCATENATED MODULE: ./src/tools/terraform/hcl/body.ts


/** Every attribute of a body and of the blocks in it. */
function attributesOf(tokens, blocks = [], found = []) {
    for (let start = 0, end = 0; start < tokens.length; start = ++end) {
        while (end < tokens.length && !isMark(tokens[end], '\n'))
            end++;
        const [first, last] = [tokens[start], tokens[end - 1]];
        if (first?.type !== 'word')
            continue;
        if (isMark(tokens[start + 1], '=')) {
            found.push({ blocks, name: first.text, value: tokens.slice(start + 2, end), offset: first.offset });
        }
        else if (last?.type === 'group' && last.open === '{') {
            attributesOf(last.tokens, [...blocks, tokens.slice(start, end - 1).map(labelOf)], found);
        }
    }
    return found;
}
function labelOf(token) {
    if (token.type === 'template')
        return typeof token.parts[0] === 'string' ? token.parts[0] : '';
    return token.type === 'word' ? token.text : '';
}
/** How many labels follow each type of block, which JSON does not show. */
const LABELS = {
    resource: 2,
    data: 2,
    module: 1,
    variable: 1,
    run: 1,
    provisioner: 1,
};
/** The same for the JSON syntax, in which each string is a template. Offsets are not known, and are 0. */
function attributesOfJson(text) {
    const attributes = [];
    let problem;
    const visit = (value, blocks, depth) => {
        const last = blocks.at(-1) ?? [];
        const [type = ''] = last;
        if (depth > scan_MAX_DEPTH)
            problem ??= { message: `Nesting is over the limit of ${scan_MAX_DEPTH} levels`, offset: 0 };
        else if (typeof value === 'string') {
            attributes.push({ blocks: blocks.slice(0, -1), name: type, value: scanTemplate(value).tokens, offset: 0 });
        }
        else if (Array.isArray(value))
            for (const item of value)
                visit(item, blocks, depth + 1);
        else if (typeof value === 'object' && value !== null) {
            const takesLabel = last.length > 0 && last.length <= (blocks[0]?.[0] === 'run' && blocks.length > 1 ? 0 : (LABELS[type] ?? 0));
            for (const [key, item] of Object.entries(value).filter(([name]) => name !== '//'))
                visit(item, takesLabel ? [...blocks.slice(0, -1), [...last, key]] : [...blocks, [key]], depth + 1);
        }
    };
    try {
        visit(JSON.parse(text), [], 0);
    }
    catch {
        problem = { message: 'It is not JSON', offset: 0 };
    }
    return { attributes, problem };
}

;// CONCATENATED MODULE: ./src/tools/terraform/references.ts






const HASHES = ['base64', 'md5', 'sha1', 'sha256', 'sha512', 'base64sha256', 'base64sha512'];
const FUNCTIONS = new Map([
    ...['file', 'templatefile', 'read_tfvars_file', 'sops_decrypt_file'].map((name) => [name, 'file']),
    ...HASHES.map((hash) => [`file${hash}`, 'file']),
    ['fileexists', 'optional'],
    ['mark_as_read', 'optional'],
    ['fileset', 'glob'],
    ['mark_glob_as_read', 'glob'],
    ['read_terragrunt_config', 'config'],
    ['run_cmd', 'command'],
]);
/** By the type of the innermost block and the attribute's name. */
const ATTRIBUTES = new Map([
    ['module.source', 'module'],
    ['terraform.source', 'source'],
    ['unit.source', 'unit'],
    ['stack.source', 'unit'],
    ['include.path', 'include'],
    ['dependency.config_path', 'dependency'],
    ['dependencies.paths', 'dependency'],
    ['extra_arguments.required_var_files', 'file'],
    ['extra_arguments.optional_var_files', 'optional'],
    ['terraform.include_in_copy', 'glob'],
]);
/** Attributes in which providers, provisioners and hooks take a path that need not start with `path.module`. */
const PATH_ATTRIBUTE = /^(source(_dir|_file)?|chart|filename|scripts?|command|program|execute|arguments|context)$/;
/** These name what is written, or where a program runs. */
const NOT_READ = /^(output_path|destination|working_dir|excludes)$/;
const PATH_FUNCTION = /^(find_in_parent_folders|get_(repo_root|path_to_repo_root|(parent_|original_)?terragrunt_dir))$/;
function readHcl(bytes) {
    const decoded = (0,documents.textOrFailure)(bytes);
    if (typeof decoded !== 'string')
        return { references: [], locals: new Map(), failure: decoded };
    const text = (0,decode.stripBom)(decoded);
    // A body in the native syntax cannot start with a brace.
    const isJson = /^\s*\{/.test(text);
    const { attributes, problem } = isJson ? attributesOfJson(text) : nativeAttributes(text);
    const lines = new text_lines.LineIndex(text);
    const lineAt = (offset) => (isJson ? undefined : lines.lineAt(offset));
    const references = [];
    const locals = new Map();
    for (const attribute of attributes) {
        const { blocks, name, value, offset } = attribute;
        const add = (role, tokens, at) => references.push({ role, value: parseExpression(tokens), line: lineAt(at) });
        const role = roleOf(attribute);
        if (role)
            add(role, value, offset);
        if (blocks.length === 1 && blocks[0]?.[0] === 'locals')
            locals.set(name, parseExpression(value));
        const mentions = !role && !NOT_READ.test(name) && blocks[0]?.[0] !== 'locals';
        findReads(value, add, mentions, false);
    }
    const failure = problem && { reason: `does not parse (${problem.message})`, line: lineAt(problem.offset) };
    return { references, locals, failure };
}
function nativeAttributes(text) {
    const { tokens, problem } = scanHcl(text);
    return { attributes: attributesOf(tokens), problem };
}
function roleOf({ blocks, name }) {
    const [outer, inner] = [blocks[0]?.[0], blocks.at(-1)?.[0]];
    const role = ATTRIBUTES.get(`${inner}.${name}`);
    if (role === 'module' && outer === 'run')
        return 'test-module';
    if (role && (blocks.length === 1 || inner === 'extra_arguments'))
        return role;
    const takesPaths = outer === 'resource' || outer === 'data' || (outer === 'terraform' && inner !== 'required_providers');
    return takesPaths && PATH_ATTRIBUTE.test(name) ? 'mention' : undefined;
}
/** Finds the calls that read files and, with `mentions`, the other strings that start from a known directory. */
function findReads(tokens, add, mentions, guarded) {
    const conditional = guarded || tokens.some((token) => isMark(token, '?'));
    tokens.forEach((token, index) => {
        if (token.type === 'template') {
            const groups = token.parts.filter((part) => typeof part !== 'string');
            const isPath = mentions && groups.some((group) => isDirectoryName(group.tokens));
            if (isPath)
                add('mention', [token], token.offset);
            for (const group of groups)
                findReads(group.tokens, add, mentions && !isPath, conditional);
        }
        if (token.type !== 'group')
            return;
        const callee = tokens[index - 1];
        const name = token.open === '(' && callee?.type === 'word' && !isMark(tokens[index - 2], ':') ? callee.text : '';
        const role = FUNCTIONS.get(name);
        if (role) {
            const [first = [], second] = splitArguments(token.tokens);
            const path = name === 'fileset' && second ? [references_joined(first, second)] : first;
            const optional = role === 'file' && conditional;
            add(optional ? 'optional' : role, path, token.offset);
        }
        else if (name === 'find_in_parent_folders' && mentions && callee)
            add('mention', [callee, token], token.offset);
        findReads(token.tokens, add, mentions && !role, conditional || name === 'try' || name === 'can');
    });
}
function isDirectoryName([first, second]) {
    if (first?.type !== 'word')
        return false;
    if (first.text === 'abspath' && second?.type === 'group')
        return isDirectoryName(second.tokens);
    return first.text === 'path' || first.text === 'local' || PATH_FUNCTION.test(first.text);
}
/** The template "${directory}/${pattern}". */
function references_joined(directory, pattern) {
    const inserted = (tokens) => ({ type: 'group', open: '${', tokens, offset: 0 });
    return { type: 'template', parts: [inserted(directory), '/', inserted(pattern)], offset: 0 };
}

;// CONCATENATED MODULE: ./src/tools/terraform/modules.ts







const SOURCE = /(^|\/)[^./][^/]*\.(tf|tofu)(\.json)?$/;
const TEST = /\.(tftest|tofutest|tfmock)\.(hcl|json)$/;
const ROOT_INPUT = /\.tfvars(\.json)?$|\.tfbackend$|(^|\/)(\.terraform\.lock\.hcl|[^/]*backend[^/]*\.(hcl|conf))$/;
/** The Terraform modules of a tree. */
class Modules {
    builder;
    rootReads = new Map();
    calls = new Map();
    units = [];
    constructor(builder) {
        this.builder = builder;
    }
    /** Adds a unit for each directory of Terraform files. Charts must be in the builder already. */
    static async link(builder) {
        const modules = new Modules(builder);
        const candidates = builder.tree.paths.filter((path) => /\.t(f|ofu)/.test(path) && !/(^|\/)\.terra[\w-]+\//.test(path));
        const sources = candidates.filter((path) => SOURCE.test((0,tree_paths.nameOf)(path)));
        const byDirectory = (0,multimap.groupBy)(sources, tree_paths.parentOf);
        for (const [directory, paths] of byDirectory) {
            const main = paths.reduce((first, path) => ((0,tree_paths.nameOf)(path) === 'main.tf' ? path : first));
            modules.units.push(builder.add('terraform', directory, main));
        }
        const tests = candidates.filter((path) => TEST.test(path));
        for (const path of tests)
            byDirectory.get(modules.nearest(path)?.path ?? '')?.push(path);
        const files = await builder.sources.load([...sources, ...tests], readHcl);
        for (const unit of modules.units)
            modules.linkModule(unit, byDirectory.get(unit.path) ?? [], files);
        return modules;
    }
    /** Call this once all callers are known: a module that nothing calls is a root. */
    linkRoots(roots) {
        for (const unit of this.units.filter((module) => roots.has(module))) {
            const covers = (path) => (TEST.test(path) || ROOT_INPUT.test(path)) && this.nearest(path) === unit;
            this.builder.readArea(unit, { directory: unit.path, covers });
            this.linkRootReads(unit, unit, [unit.path]);
        }
    }
    /** Gives `unit` what `root` and the modules below it read by paths that start at the root. */
    linkRootReads(unit, root, directories) {
        const modules = new Set(this.rootReads.size > 0 ? [root] : []);
        for (const module of modules) {
            for (const called of this.calls.get(module) ?? [])
                modules.add(called);
            for (const { role, value, place } of this.rootReads.get(module) ?? []) {
                const lenient = role === 'file' && (directories.length > 1 || module !== root) ? 'optional' : role;
                for (const directory of directories)
                    linkRead(this.builder, unit, lenient, directory, value, place);
            }
        }
    }
    nearest(path) {
        return this.builder.find('terraform', (0,tree_paths.ancestorsOf)(path).find((parent) => this.builder.find('terraform', parent)));
    }
    linkModule(unit, paths, files) {
        const { builder } = this;
        const covers = (path) => (0,tree_paths.parentOf)(path) === unit.path && SOURCE.test((0,tree_paths.nameOf)(path));
        builder.readArea(unit, { directory: unit.path, covers });
        const locals = new Map(paths.flatMap((path) => [...(files.get(path)?.locals ?? [])]));
        const names = new Map([
            ['path.module', [absolute(unit.path)]],
            ['path.root', ['.']],
            ['path.cwd', ['.']],
        ]);
        const evaluator = new Evaluator({ locals, name: (name) => names.get(name), call: () => undefined });
        for (const file of paths) {
            const { references = [], failure } = files.get(file) ?? {};
            if (failure)
                builder.widen(unit, 'unresolved', { file, line: failure.line }, `The file ${failure.reason}`);
            for (const { role, value, line } of references)
                for (const text of evaluator.valuesOf(value))
                    this.linkValue(unit, role, text, { file, line });
        }
    }
    linkValue(unit, role, value, place) {
        if (role === 'module' || role === 'test-module')
            return this.linkCall(unit, role, value, place);
        if (role !== 'file' && role !== 'optional' && role !== 'glob' && role !== 'mention')
            return;
        if (role === 'mention') {
            for (const word of value.split(/[\s"'=;|&<>()]+/).filter((each) => /[./]|^[\w-]+$/.test(each))) {
                if (word.startsWith(ROOT))
                    linkRead(this.builder, unit, role, unit.path, word, place);
                else
                    (0,multimap.append)(this.rootReads, unit, { role, value: word, place });
            }
        }
        else if (value.startsWith(ROOT) || value.startsWith(deployment_pattern.UNKNOWN) || TEST.test(place.file))
            linkRead(this.builder, unit, role, unit.path, value, place);
        else
            (0,multimap.append)(this.rootReads, unit, { role, value, place });
    }
    linkCall(unit, role, source, place) {
        const { builder } = this;
        const value = source.replaceAll('\\', '/');
        if (!/^\.\.?(\/|$)/.test(value) && !value.startsWith(deployment_pattern.UNKNOWN) && !value.startsWith(ROOT))
            return builder.note(unit, 'remote', place, 'A module is fetched from elsewhere.');
        const called = findModules(builder, unit, unit.path, value, place);
        for (const module of called) {
            (0,multimap.append)(this.calls, unit, module);
            // An example that a test runs calls the module under test in turn, and stays a root.
            const isHelper = role === 'module' || /^tests?\//.test(module.path.slice((0,tree_paths.childOf)(unit.path, '').length));
            if (isHelper && !value.includes(deployment_pattern.UNKNOWN))
                builder.include(unit, module);
            else if (isHelper)
                unit.uses.push(module);
        }
    }
}
/** The modules that a local source can mean. One that means none is broken, and stays an edge to its path. */
function findModules(builder, unit, directory, value, place) {
    const anchored = reads_anchor(directory, value);
    if (!anchored)
        return [];
    if (value.includes(deployment_pattern.UNKNOWN)) {
        const known = unit.areas.length;
        (0,deployment_pattern.readPattern)(builder, unit, ...anchored, place);
        return builder.unitsIn(unit.areas.slice(known), 'terraform');
    }
    const module = builder.find('terraform', builder.follow(unit, pathOf(directory, value)));
    if (module)
        return [module];
    const [start, reference] = value.startsWith(ROOT) ? ['.', (0,file_tree.resolvePath)(...anchored) ?? anchored[1]] : anchored;
    builder.require(unit, start, reference, place, 'a module');
    return [];
}

;// CONCATENATED MODULE: ./src/tools/terraform/terragrunt.ts







const CONFIG_NAME = 'terragrunt.hcl';
const NAMES = [CONFIG_NAME, 'terragrunt.hcl.json', 'terragrunt.stack.hcl'];
/** Adds a unit for each Terragrunt unit and stack. */
async function linkTerragrunt(builder, modules) {
    const configs = builder.tree.paths.filter((path) => /\.hcl(\.json)?$/.test(path) && !path.includes('.terragrunt-cache/'));
    const own = configs.filter((path) => NAMES.includes((0,tree_paths.nameOf)(path)));
    if (own.length === 0)
        return;
    const files = await builder.sources.load(configs.filter((path) => !path.endsWith('.lock.hcl')), readHcl);
    const unitOf = (file) => builder.find('terragrunt', (0,tree_paths.parentOf)(file)) ?? builder.add('terragrunt', (0,tree_paths.parentOf)(file), file);
    const units = own.map(unitOf);
    const links = own.map((file) => new UnitLinks(builder, modules, files, unitOf(file), file));
    for (const link of links)
        link.followAll();
    // A parent configuration is not run itself, so what it would mean in its own directory does not count.
    const parents = new Set(links.flatMap((link) => link.included));
    for (const unit of units.filter(({ file }) => parents.has(file))) {
        unit.standalone = false;
        for (const list of [unit.areas, unit.uses, unit.problems])
            list.length = 0;
    }
}
class UnitLinks {
    builder;
    modules;
    files;
    unit;
    included = [];
    visits = new Map();
    constructor(builder, modules, files, unit, file) {
        this.builder = builder;
        this.modules = modules;
        this.files = files;
        this.unit = unit;
        this.visits.set(file, { file, directory: unit.path });
    }
    followAll() {
        const { builder, unit } = this;
        // Terragrunt copies the unit's directory over the module, so all of it counts but other units.
        const isOwn = (path) => (0,tree_paths.ancestorsOf)(path).find((parent) => builder.find('terragrunt', parent)) === unit.path;
        builder.readArea(unit, { directory: unit.path, covers: (path) => !(0,tree_paths.isDocumentation)(path) && isOwn(path) });
        const inPlace = builder.find('terraform', unit.path);
        if (inPlace)
            this.useModule(inPlace, true);
        for (const visit of this.visits.values()) {
            const { file } = visit;
            const { references = [], locals = new Map(), failure } = this.files.get(file) ?? {};
            if (failure)
                builder.widen(unit, 'unresolved', { file, line: failure.line }, `The file ${failure.reason}`);
            const evaluator = new Evaluator({ locals, name: () => undefined, call: this.functionsFor(visit) });
            for (const { role, value, line } of references.toSorted((a, b) => +(b.role === 'include') - +(a.role === 'include'))) {
                if (role === 'command')
                    builder.widen(unit, 'plugin', { file, line }, 'run_cmd may read anything');
                else
                    for (const text of evaluator.valuesOf(value))
                        this.link(role, text, visit, { file, line });
            }
        }
    }
    link(role, value, { directory, file }, place) {
        const { builder, unit } = this;
        if (role === 'source' || role === 'unit')
            return this.linkSource(role, value, directory, place);
        if (role === 'include' || role === 'config')
            return this.linkConfig(role, value, directory, place);
        if (role === 'dependency')
            return this.linkDependency(value, directory, place);
        if (role !== 'file' && role !== 'optional' && role !== 'glob' && role !== 'mention')
            return;
        // Terraform's own functions start at the file that calls them, even an included one.
        const starts = new Set([directory, (0,tree_paths.parentOf)(file)]);
        for (const start of starts)
            linkRead(builder, unit, role === 'file' && starts.size > 1 ? 'optional' : role, start, value, place);
    }
    linkConfig(role, value, directory, place) {
        const { builder, unit } = this;
        const known = unit.areas.length;
        const named = pathOf(directory, value);
        const path = builder.find('terragrunt', named)?.file ?? named;
        if (path !== named)
            builder.read(unit, path);
        else
            linkRead(builder, unit, role === 'include' ? 'file' : 'optional', directory, value, place);
        const areas = unit.areas.slice(known).filter((area) => area.covers && !area.guess);
        const possible = value.includes(deployment_pattern.UNKNOWN)
            ? [...this.files.keys()].filter((file) => areas.some((area) => area.covers?.(file)))
            : [path];
        for (const file of possible) {
            if (file === undefined || this.visits.has(file))
                continue;
            this.visits.set(file, { file, directory: role === 'include' ? directory : (0,tree_paths.parentOf)(file) });
            if (role === 'include' && file === path)
                this.included.push(file);
        }
    }
    /** A dependency's outputs are this unit's inputs. It stays a target of its own. */
    linkDependency(value, directory, place) {
        const { builder, unit } = this;
        const path = builder.follow(unit, pathOf(directory, value));
        const other = builder.find('terragrunt', path && NAMES.includes((0,tree_paths.nameOf)(path)) ? (0,tree_paths.parentOf)(path) : path);
        if (other)
            return void unit.uses.push(other);
        const known = unit.areas.length;
        linkRead(builder, unit, 'file', directory, value, place);
        builder.useUnitsIn(unit, unit.areas.slice(known), 'terragrunt');
    }
    linkSource(role, source, directory, place) {
        const { builder, unit } = this;
        const value = source.replace(/^file:\/\//, '');
        const isPath = value.startsWith(ROOT) || /^\.\.?(\/|$)/.test(value) || value.startsWith(deployment_pattern.UNKNOWN);
        const isRemote = /\?ref=|::|\.git\/\//.test(value) || (!isPath && !builder.exists(pathOf(directory, value)));
        if (isRemote)
            return builder.note(unit, 'remote', place, 'A module is fetched from elsewhere.');
        const template = role === 'unit' ? builder.find('terragrunt', pathOf(directory, value)) : undefined;
        if (template)
            return builder.include(unit, template);
        if (role === 'unit')
            return this.linkDependency(value, directory, place);
        for (const module of findModules(builder, unit, directory, value, place))
            this.useModule(module, !value.includes(deployment_pattern.UNKNOWN));
    }
    useModule(module, certain) {
        if (certain)
            this.builder.include(this.unit, module);
        else
            this.unit.uses.push(module);
        this.modules.linkRootReads(this.unit, module, [module.path, this.unit.path]);
    }
    functionsFor({ file, directory }) {
        const between = (from, to) => external_node_path_.posix.relative(`/${from}`, `/${to}`) || '.';
        // In the unit's own file, these functions speak of the files that it includes.
        const parents = () => (file === this.unit.file && this.included.length > 0 ? this.included : [file]).map(tree_paths.parentOf);
        return (name, [first, fallback]) => {
            if (name === 'find_in_parent_folders')
                return this.findInParents(directory, first ?? CONFIG_NAME, fallback);
            if (name === 'get_repo_root')
                return [ROOT];
            if (name === 'get_terragrunt_dir')
                return [absolute(directory)];
            if (name === 'get_original_terragrunt_dir')
                return [absolute(this.unit.path)];
            if (name === 'get_path_to_repo_root')
                return [between(directory, '.')];
            if (name === 'get_path_from_repo_root')
                return [directory];
            if (name === 'get_parent_terragrunt_dir')
                return parents().map(absolute);
            if (name === 'path_relative_to_include')
                return parents().map((parent) => between(parent, directory));
            if (name === 'path_relative_from_include')
                return parents().map((parent) => between(directory, parent));
            return undefined;
        };
    }
    /** The places that were tried count as read, since a file that comes to be in one of them would win. */
    findInParents(directory, name, fallback) {
        if (name.includes(deployment_pattern.UNKNOWN))
            return (0,tree_paths.ancestorsOf)(directory).map((parent) => absolute((0,tree_paths.childOf)(parent, name)));
        for (const parent of (0,tree_paths.ancestorsOf)(directory)) {
            const path = pathOf(parent, name);
            if (path !== undefined && this.builder.exists(path))
                return [absolute(path)];
            if (path !== undefined)
                this.unit.files.push(path);
        }
        return [fallback ?? absolute(name)];
    }
}

;// CONCATENATED MODULE: ./src/tools/terraform/tool.ts



/** Terraform or OpenTofu, and Terragrunt. They are scoped, and never rendered. */
const terraform = {
    async link(builder) {
        const modules = await Modules.link(builder);
        await linkTerragrunt(builder, modules);
        return (roots) => modules.linkRoots(roots);
    },
    target: {
        type: 'terraform',
        valuesFiles: ({ path, areas }, tree) => (0,file_tree.pathsUnder)(tree, path).filter((file) => file.includes('.tfvars') && areas.some((area) => area.directory === path && area.covers?.(file))),
    },
};

;// CONCATENATED MODULE: ./src/tools/index.ts





/** In the order of linking: a tool comes after those whose directories it can include. */
const TOOLS = [helm, kustomize, plainManifests, terraform, argocd, flux];
const CONTROLLERS = TOOLS.flatMap(({ controller }) => controller ?? []);
const KINDS = new Map(TOOLS.flatMap(({ target }) => (target ? [[target.type, target]] : [])));
function targetKindOf(type) {
    return KINDS.get(type);
}


/***/ }),

/***/ "./src/tools/kustomize/build.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  kustomizeSource: () => (/* binding */ kustomizeSource)
});

// EXTERNAL MODULE: ./src/deployment/failure.ts
var failure = __webpack_require__("./src/deployment/failure.ts");
// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
// EXTERNAL MODULE: ./src/yaml/node.ts
var yaml_node = __webpack_require__("./src/yaml/node.ts");
// EXTERNAL MODULE: ./src/yaml/parse.ts + 2 modules
var parse = __webpack_require__("./src/yaml/parse.ts");
// EXTERNAL MODULE: ./src/tools/helm/charts.ts
var helm_charts = __webpack_require__("./src/tools/helm/charts.ts");
// EXTERNAL MODULE: ./src/tools/helm/failure.ts
var helm_failure = __webpack_require__("./src/tools/helm/failure.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/kustomization.ts
var kustomization = __webpack_require__("./src/tools/kustomize/kustomization.ts");
;// CONCATENATED MODULE: ./src/tools/kustomize/failure.ts







/** What to do where the renderer's own advice is about a flag or a command that the user does not run. */
const REMEDIES = [
    [/must specify --enable-helm/, 'Set render.enable-helm in the configuration of the base branch.'],
    [
        /security; file .* is not in or below/,
        'Move the file, or set render.load-restrictor in the configuration of the base branch.',
    ],
    [/external plugins disabled|unable to load external plugin/, 'Plugins are off: list the target in render.skip.'],
];
/** Makes Kustomize's message fit to show: without secrets, and placed on the file at fault. */
async function explainFailure(tree, layers, said) {
    const read = layers.flatMap((layer) => [layer.file, ...layer.reads.map(({ path }) => path)]);
    const directories = read.filter((path) => (0,file_tree.isDirectory)(tree, path));
    const charts = (await Promise.all(directories.map((path) => (0,helm_charts.readCharts)(tree, path)))).flat();
    const { files: inCharts, aliases } = (0,helm_failure.chartFiles)(tree, charts);
    const files = [...read, ...inCharts];
    const place = (0,helm_failure.templateAtFault)(tree, said, charts) ??
        (await (0,failure.syntaxErrorIn)(tree, said, files)) ??
        (await inLayers(tree, said, layers));
    const message = await (0,failure.showableMessage)(tree, causeOf(said), { files, aliases });
    const remedy = REMEDIES.find(([pattern]) => pattern.test(said))?.[1];
    return { failure: message + (remedy ? `\n${remedy}` : (0,helm_failure.helmRemedy)(said)), ...place };
}
/** Kustomize wraps the cause in one clause for each layer on its way there, and in its complaints about Helm's flags. */
function causeOf(said) {
    return said
        .replace(/^.*recursed accumulation of path '[^']*': /, '')
        .replace(/^(Error: )+/, '')
        .replace(/\s*: unable to run: 'helm [^]*/, '');
}
/** How to know the node at fault where Kustomize names no file: a repeated key, or a patch that matches nothing. */
function culpritIn(said) {
    const repeated = /mapping key "(.+?)" already defined/.exec(said)?.[1];
    if (repeated !== undefined)
        return { roles: ['resource', 'file'], find: (root) => secondKey(root, repeated) };
    const [, kind, name] = /failed to find unique target for patch (\w+)\.[^/]*\/(\S+)\.[^.\s]+/.exec(said) ?? [];
    if (name === undefined)
        return undefined;
    const find = (root) => {
        const named = (0,yaml_node.valueAt)(root, 'metadata', 'name');
        return (0,yaml_node.textOf)((0,yaml_node.valueAt)(root, 'kind')) === kind && (0,yaml_node.textOf)(named) === name ? named : undefined;
    };
    return { roles: ['file'], find };
}
function secondKey(root, name) {
    let found;
    (0,yaml_node.walk)(root, (node) => {
        if (node.type === 'map')
            found ??= node.pairs.filter(({ key }) => (0,yaml_node.textOf)(key) === name)[1]?.key;
    });
    return found;
}
async function inLayers(tree, said, layers) {
    const textAt = async (file) => String((await tree.read(file)) ?? '');
    const lineAt = (text, offset) => text.slice(0, offset).split('\n').length;
    const culprit = culpritIn(said);
    const reads = layers.flatMap((layer) => layer.reads);
    for (const { path } of reads.filter(({ role }) => culprit?.roles.includes(role))) {
        const text = await textAt(path);
        const node = (0,parse.parseDocuments)(text).flatMap(({ root }) => (root && culprit?.find(root)) ?? [])[0];
        if (node)
            return { file: path, line: lineAt(text, node.start) };
    }
    // Kustomize names each directory as it descends, so the layer that it names last is the one that failed.
    const depth = (layer) => said.lastIndexOf(`'${layer.directory}'`);
    const [layer] = layers.toSorted((a, b) => depth(b) - depth(a));
    if (!layer)
        return undefined;
    const text = await textAt(layer.file);
    const tail = said.slice(Math.max(depth(layer), 0));
    for (const { 0: written, index } of text.matchAll(/[\w./-]+/g)) {
        const path = (0,file_tree.resolvePath)(layer.directory, written);
        if (path === undefined || path === layer.directory || kustomization.KUSTOMIZATION_NAMES.includes(written))
            continue;
        if (!tail.includes(`'${written}'`) && !tail.includes(`"${written}"`) && !tail.includes(path))
            continue;
        const isOwnFault = tree.kind(path) !== undefined && !/security;/.test(said);
        return isOwnFault ? { file: path } : { file: layer.file, line: lineAt(text, index) };
    }
    return { file: layer.file };
}

// EXTERNAL MODULE: ./src/tools/kustomize/layers.ts + 1 modules
var kustomize_layers = __webpack_require__("./src/tools/kustomize/layers.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/names.ts
var names = __webpack_require__("./src/tools/kustomize/names.ts");
;// CONCATENATED MODULE: ./src/tools/kustomize/build.ts



/** A kustomization, as `kustomize build` renders it. */
function kustomizeSource(path) {
    return {
        path,
        key: JSON.stringify(['kustomize', path]),
        render: (context) => build(path, context),
        traits: (tree) => (0,names.traitsOfBuilds)(tree, [path]),
    };
}
/** Plugins and remote fetches are off. */
async function build(directory, { tree, sandbox }) {
    const { layers, inputs, escapes } = await (0,kustomize_layers.readLayers)(tree, directory);
    const [[top], [escape]] = [layers, escapes];
    if (!top)
        return { failure: `${directory} has no kustomization.yaml.` };
    if (escape)
        return { failure: escape.message, file: escape.file, line: escape.line };
    const { 'enable-helm': helm, 'load-restrictor': restrictor } = sandbox.options;
    const flags = [...(helm ? ['--enable-helm'] : []), ...(restrictor ? [`--load-restrictor=${restrictor}`] : [])];
    const args = ['build', ...flags, `./${top.directory}`];
    const rendering = await sandbox.run({ program: 'kustomize', args, tree, inputs, startsOthers: helm });
    if (!('failure' in rendering))
        return rendering;
    // This throws if it is helm that is missing, which is no fault of the target.
    if (rendering.failure.includes("is 'helm' installed?"))
        await sandbox.run({ program: 'helm', args: ['version'], tree, inputs: [] });
    return { file: top.file, ...(await explainFailure(tree, layers, rendering.failure)) };
}


/***/ }),

/***/ "./src/tools/kustomize/directory.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   directorySource: () => (/* binding */ directorySource),
/* harmony export */   hasKustomization: () => (/* binding */ hasKustomization),
/* harmony export */   partsOf: () => (/* binding */ partsOf)
/* harmony export */ });
/* harmony import */ var _kubernetes_resources_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/kubernetes/resources.ts");
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _tree_symlinks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tree/symlinks.ts");
/* harmony import */ var _yaml_documents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/documents.ts");
/* harmony import */ var _yaml_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/files.ts");
/* harmony import */ var _build_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/tools/kustomize/build.ts");
/* harmony import */ var _kustomization_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/tools/kustomize/kustomization.ts");
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/tools/kustomize/names.ts");









/** Plain manifests. `parts` gives the files to read and the kustomizations to build, and `options` what decides them. */
function directorySource(path, parts = partsOf, options) {
    return {
        path,
        key: JSON.stringify(['directory', path, options]),
        async render(context) {
            const directory = (await (0,_tree_symlinks_js__WEBPACK_IMPORTED_MODULE_2__.followSymlinks)(context.tree, path)).path;
            if (directory === undefined || !(0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.isDirectory)(context.tree, directory))
                return { failure: `${path} is not a directory.` };
            return concatenate(parts(context.tree, directory), context);
        },
        traits: (tree) => (0,_names_js__WEBPACK_IMPORTED_MODULE_7__.traitsOfBuilds)(tree, parts(tree, path)),
    };
}
/** Every YAML file below a directory, in which a directory that has a kustomization stands for all that it holds. */
function partsOf(tree, directory) {
    const outermost = (file) => (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_8__.ancestorsOf)(file).findLast((path) => (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.isWithin)(path, directory) && hasKustomization(tree, path));
    const parts = (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__.pathsUnder)(tree, directory).flatMap((file) => outermost(file) ?? ((0,_yaml_files_js__WEBPACK_IMPORTED_MODULE_4__.isYamlPath)(file) ? file : []));
    return [...new Set(parts)];
}
async function concatenate(parts, context) {
    const documents = [];
    for (const part of parts) {
        const rendering = await (hasKustomization(context.tree, part)
            ? (0,_build_js__WEBPACK_IMPORTED_MODULE_5__.kustomizeSource)(part).render(context)
            : readManifestFile(context.tree, part));
        if ('failure' in rendering)
            return rendering;
        documents.push(rendering.manifests.replace(/(?<!\n)$/, '\n'));
    }
    return { manifests: documents.join('---\n') };
}
async function readManifestFile(tree, file) {
    const bytes = await tree.read((await (0,_tree_symlinks_js__WEBPACK_IMPORTED_MODULE_2__.followSymlinks)(tree, file)).path ?? '');
    if (!bytes)
        return { failure: `${file} leads to no file of the repository.`, file };
    const manifests = (0,_yaml_documents_js__WEBPACK_IMPORTED_MODULE_3__.textOrFailure)(bytes);
    if (typeof manifests !== 'string')
        return { failure: `${file} ${manifests.reason}.`, file };
    const read = (0,_kubernetes_resources_js__WEBPACK_IMPORTED_MODULE_0__.readResources)(manifests);
    return 'failure' in read ? { ...read, file } : { manifests };
}
/** A symlink counts too. */
function hasKustomization(tree, directory) {
    return _kustomization_js__WEBPACK_IMPORTED_MODULE_6__.KUSTOMIZATION_NAMES.some((name) => tree.kind((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_8__.childOf)(directory, name)) !== undefined);
}


/***/ }),

/***/ "./src/tools/kustomize/images.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   changedParts: () => (/* binding */ changedParts),
/* harmony export */   entriesProducing: () => (/* binding */ entriesProducing),
/* harmony export */   parseImage: () => (/* binding */ parseImage),
/* harmony export */   requiredParts: () => (/* binding */ requiredParts),
/* harmony export */   withChangedParts: () => (/* binding */ withChangedParts)
/* harmony export */ });
/* harmony import */ var _yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/go-field.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _kustomization_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tools/kustomize/kustomization.ts");
// What the entries of `images` do to an image reference.



const PARTS = ['newName', 'newTag', 'digest'];
function parseImage(reference) {
    const [, name = '', tag = '', digest = ''] = /^([^@]*?)(?::([^:/@]*))?(?:@(.*))?$/s.exec(reference) ?? [];
    return { name, tag, digest };
}
function partsOf(reference) {
    const { name, tag, digest } = parseImage(reference);
    return { newName: name, newTag: tag, digest };
}
/** The parts that differ, with their new values. */
function changedParts({ before, after }) {
    const [old, next] = [partsOf(before), partsOf(after)];
    return PARTS.filter((part) => old[part] !== next[part]).map((part) => [part, next[part]]);
}
/** The parts that an entry must name to make the change. A tag alone drops the digest, and a digest alone the tag. */
function requiredParts(change) {
    const next = partsOf(change.after);
    const changed = new Set(changedParts(change).map(([part]) => part));
    if (changed.has('newTag') || changed.has('digest'))
        changed.add('newTag').add('digest');
    return PARTS.filter((part) => changed.has(part) && next[part] !== '').map((part) => [part, next[part]]);
}
/** `written` with the changed parts replaced. Undefined if it supplies none of them, as entries override them all. */
function withChangedParts(written, change) {
    const [own, current, parts] = [partsOf(written), partsOf(change.before), changedParts(change)];
    if (!parts.some(([part]) => own[part] === current[part]))
        return undefined;
    const { newName, newTag, digest } = { ...own, ...Object.fromEntries(parts) };
    return `${newName}${newTag && `:${newTag}`}${digest && `@${digest}`}`;
}
/** The entries that may have produced a rendered image: those with its name, then those with another of its parts. */
function entriesProducing(kustomization, rendered) {
    const parts = partsOf(rendered);
    const entries = (0,_kustomization_js__WEBPACK_IMPORTED_MODULE_0__.imagesOf)(kustomization);
    const named = entries.filter(({ name, newName }) => ((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_1__.textOf)(newName) ?? parseImage(name).name) === parts.newName);
    const agreeing = entries.filter(({ node }) => PARTS.some((part) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_1__.textOf)((0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(node, part)) === parts[part]));
    return [...new Set([...named, ...agreeing])].map(({ node }) => node);
}


/***/ }),

/***/ "./src/tools/kustomize/json-patch.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   formatPointer: () => (/* binding */ formatPointer),
/* harmony export */   isListStep: () => (/* binding */ isListStep),
/* harmony export */   operationsOf: () => (/* binding */ operationsOf)
/* harmony export */ });
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/node.ts");

function operationsOf(patch) {
    return (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.itemsOf)(patch).map((node) => {
        const [op, path, from] = ['op', 'path', 'from'].map((key) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(node, key)));
        return { op, path: stepsOf(path), from: stepsOf(from), value: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(node, 'value') };
    });
}
function stepsOf(pointer) {
    const steps = pointer?.split('/').slice(1);
    return steps?.map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
}
function formatPointer(steps) {
    return steps.map((step) => `/${String(step).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}
/** A position in a list, or `-` for its end. */
function isListStep(step) {
    return /^(-|\d+)$/.test(step);
}


/***/ }),

/***/ "./src/tools/kustomize/kustomization.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GENERATOR_KEYS: () => (/* binding */ GENERATOR_KEYS),
/* harmony export */   KUSTOMIZATION_NAMES: () => (/* binding */ KUSTOMIZATION_NAMES),
/* harmony export */   affixesOf: () => (/* binding */ affixesOf),
/* harmony export */   commonMetadataOf: () => (/* binding */ commonMetadataOf),
/* harmony export */   generatorsOf: () => (/* binding */ generatorsOf),
/* harmony export */   imagesOf: () => (/* binding */ imagesOf),
/* harmony export */   isInline: () => (/* binding */ isInline),
/* harmony export */   isKustomizationFile: () => (/* binding */ isKustomizationFile),
/* harmony export */   kustomizationIn: () => (/* binding */ kustomizationIn),
/* harmony export */   listOf: () => (/* binding */ listOf),
/* harmony export */   namingOf: () => (/* binding */ namingOf),
/* harmony export */   patchesOf: () => (/* binding */ patchesOf),
/* harmony export */   pathIn: () => (/* binding */ pathIn),
/* harmony export */   replicasOf: () => (/* binding */ replicasOf)
/* harmony export */ });
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _tree_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tree/paths.ts");
/* harmony import */ var _yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/go-field.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/node.ts");
// The fields of a kustomization, with their nodes. Each reader also takes what has the same fields, such as a Flux `spec`.




const KUSTOMIZATION_NAMES = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];
const GENERATOR_KEYS = { ConfigMap: 'configMapGenerator', Secret: 'secretGenerator' };
function isKustomizationFile(path) {
    return KUSTOMIZATION_NAMES.includes((0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_1__.nameOf)(path));
}
function kustomizationIn(tree, directory) {
    return KUSTOMIZATION_NAMES.map((name) => (0,_tree_paths_js__WEBPACK_IMPORTED_MODULE_1__.childOf)(directory, name)).find((path) => (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.isRegularFile)(tree, path));
}
/** In the order in which Kustomize applies them. */
function patchesOf(root) {
    return listOf(root, 'patchesStrategicMerge', 'patches', 'patchesJson6902').map((node) => {
        const [file, inline] = node.type !== 'scalar'
            ? [(0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(node, 'path'), (0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(node, 'patch')]
            : isInline(node)
                ? [undefined, node]
                : [node];
        return { node, target: (0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(node, 'target'), path: pathIn(file), inline };
    });
}
function generatorsOf(root) {
    return ['ConfigMap', 'Secret'].flatMap((kind) => listOf(root, GENERATOR_KEYS[kind]).map((node) => ({
        ...named(node),
        kind,
        literals: listOf(node, 'literals'),
        envFiles: [...listOf(node, 'envs'), (0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(node, 'env')].flatMap((item) => pathIn(item) ?? []),
    })));
}
function imagesOf(root) {
    return listOf(root, 'images').map((node) => ({ ...named(node), newName: (0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(node, 'newName') }));
}
function replicasOf(root) {
    return listOf(root, 'replicas').map((node) => ({ ...named(node), count: (0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(node, 'count') }));
}
/** What it sets in the names of all resources, by the key that sets it. */
function namingOf(root) {
    const [namespace, namePrefix, nameSuffix] = ['namespace', 'namePrefix', 'nameSuffix'].map((key) => (0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(root, key));
    return { namespace, namePrefix, nameSuffix };
}
/** Of a kustomization, or of a transformer's configuration. */
function affixesOf(root) {
    const { namePrefix = (0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(root, 'prefix'), nameSuffix = (0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(root, 'suffix') } = namingOf(root);
    return { prefix: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)(namePrefix) ?? '', suffix: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)(nameSuffix) ?? '' };
}
/** The maps of labels and annotations that it gives to all resources, each with the key that holds it. */
function commonMetadataOf(root) {
    return [
        ...['commonLabels', 'commonAnnotations'].map((key) => ({ key, pairs: (0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(root, key) })),
        ...listOf(root, 'labels').map((entry) => ({ key: 'labels', pairs: (0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(entry, 'pairs') })),
    ];
}
function named(node) {
    return { node, name: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)((0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(node, 'name')) ?? '' };
}
/** Whether a string that could name a file is itself the YAML. */
function isInline(node) {
    return /\n.|: |^\s*[{[]/s.test((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)(node) ?? '') && !(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)(node)?.startsWith('{{');
}
function pathIn(node) {
    const text = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)(node)?.trim();
    return !text || (node?.type === 'scalar' && node.style === 'plain' && /^(~|null)$/.test(text)) ? undefined : text;
}
function listOf(node, ...keys) {
    return keys.flatMap((key) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.itemsOf)((0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_2__.fieldOf)(node, key)));
}


/***/ }),

/***/ "./src/tools/kustomize/layers.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readLayers: () => (/* binding */ readLayers)
});

// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
// EXTERNAL MODULE: ./src/tree/paths.ts
var paths = __webpack_require__("./src/tree/paths.ts");
// EXTERNAL MODULE: ./src/tree/symlinks.ts
var symlinks = __webpack_require__("./src/tree/symlinks.ts");
// EXTERNAL MODULE: ./src/yaml/documents.ts
var documents = __webpack_require__("./src/yaml/documents.ts");
// EXTERNAL MODULE: ./src/yaml/node.ts
var yaml_node = __webpack_require__("./src/yaml/node.ts");
;// CONCATENATED MODULE: ./src/tools/kustomize/chart-options.ts


/**
 * Why the Helm options in a kustomization or generator must not be used. Kustomize puts a release's name on Helm's
 * command line as it is, and `configHome` is also where Helm looks for plugins.
 */
function unsafeChartOption(source) {
    let reason;
    for (const root of (0,documents.readDocuments)(source).roots) {
        (0,yaml_node.walk)(root, (node) => {
            // A generator's configuration may be written in a string.
            if (node.type === 'scalar' && node.text.includes('builtin') && node.style !== 'plain')
                reason ??= unsafeChartOption(node.text);
            for (const { key, value } of node.type === 'map' ? node.pairs : []) {
                const [name, text] = [(0,yaml_node.textOf)(key)?.toLowerCase(), (0,yaml_node.textOf)(value) ?? ''];
                if (name === 'releasename' && text.startsWith('-'))
                    reason ??= 'A releaseName must not start with "-".';
                if ((name === 'confighome' || name === 'helmhome') && text !== '')
                    reason ??= `Remove ${(0,yaml_node.textOf)(key)}, from which Helm would load plugins.`;
            }
        });
    }
    return reason;
}

// EXTERNAL MODULE: ./src/tools/kustomize/kustomization.ts
var kustomization = __webpack_require__("./src/tools/kustomize/kustomization.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/references.ts
var kustomize_references = __webpack_require__("./src/tools/kustomize/references.ts");
;// CONCATENATED MODULE: ./src/tools/kustomize/layers.ts







/** Kustomize tries these as an address before it looks for a file of that name. */
const ADDRESS = /^([a-z][a-z\d+.-]*:|[\w.-]+@[\w.-]+[:/]|github\.com[/:])/i;
/** By content id. A base is read once for all its overlays, on both sides of a change. */
const known = new Map();
async function referencesOf(tree, file) {
    const id = tree.contentId(file);
    const references = known.get(id ?? '') ?? (0,kustomize_references.readKustomization)((await tree.read(file)) ?? Buffer.of()).references;
    if (id)
        known.set(id, references);
    return references;
}
/** All that `kustomize build` reads for a directory. */
async function readLayers(tree, start) {
    const [layers, escapes, inputs] = [[], [], new Set()];
    const follow = async (path) => {
        const followed = path === undefined ? undefined : await (0,symlinks.followSymlinks)(tree, path);
        for (const link of followed?.links ?? [])
            inputs.add(link);
        return followed?.path;
    };
    // Each directory, with the layer that takes its resources as plugin configurations, if one does.
    const directories = new Map();
    const enter = (directory, configures) => void directories.set(`${configures?.directory}\0${directory}`, { directory, configures });
    const visit = async (layer, file, references, configures) => {
        const chart = references.find(({ role }) => role === 'chart' || role === 'pulled-chart');
        const unsafe = chart && unsafeChartOption((await tree.read(file)) ?? '');
        if (unsafe)
            escapes.push({ file, line: chart.line, message: unsafe });
        for (const { role, path: written, line } of references) {
            if (role === 'plugin' || role === 'known-plugin')
                continue;
            const path = await follow((0,file_tree.resolvePath)(layer.directory, written));
            if (ADDRESS.test(written) || (role === 'pulled-chart' && path !== undefined && !(0,file_tree.isDirectory)(tree, path))) {
                escapes.push({
                    file,
                    line,
                    message: 'It refers to something remote, and nothing is fetched. Keep a copy in the repository.',
                });
            }
            else if (path === undefined) {
                escapes.push({ file, line, message: `${(0,phrases.quote)(written)} leads out of the repository.` });
            }
            else if (!(0,file_tree.isRegularFile)(tree, path) && (role === 'resource' || role === 'config')) {
                enter(path, role === 'config' ? layer : configures);
            }
            else {
                inputs.add(path);
                const user = role === 'config' ? layer : role === 'resource' ? configures : undefined;
                if (layer.reads.some((read) => read.path === path && read.role === role) && file !== layer.file)
                    continue;
                layer.reads.push({ role, path });
                if (user)
                    await visit(user, path, (0,kustomize_references.readPluginConfigs)((await tree.read(path)) ?? '').references);
            }
        }
    };
    const root = await follow(start);
    if (root !== undefined)
        enter(root, undefined);
    for (const { directory, configures } of directories.values()) {
        for (const name of kustomization.KUSTOMIZATION_NAMES) {
            const file = await follow((0,paths.childOf)(directory, name));
            if (file === undefined || !(0,file_tree.isRegularFile)(tree, file))
                continue;
            const layer = { directory, file, reads: [] };
            layers.push(layer);
            inputs.add(file);
            await visit(layer, file, await referencesOf(tree, file), configures);
        }
    }
    return { layers, inputs: [...inputs], escapes };
}


/***/ }),

/***/ "./src/tools/kustomize/names.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   traitsOfBuilds: () => (/* binding */ traitsOfBuilds)
/* harmony export */ });
/* harmony import */ var _yaml_documents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/documents.ts");
/* harmony import */ var _kustomization_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/kustomize/kustomization.ts");
/* harmony import */ var _layers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/tools/kustomize/layers.ts");



/** By content id. A base is read once for all its overlays, on both sides of a change. */
const known = new Map();
async function affixesIn(tree, file) {
    const id = tree.contentId(file);
    const cached = known.get(id ?? '');
    if (cached)
        return cached;
    const bytes = await tree.read(file);
    const roots = bytes && /prefix|suffix/i.test(bytes.toString()) ? (0,_yaml_documents_js__WEBPACK_IMPORTED_MODULE_0__.readDocuments)(bytes).roots : [];
    const affixes = roots.map(_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.affixesOf);
    if (id)
        known.set(id, affixes);
    return affixes;
}
/** A base name is without each `namePrefix` and `nameSuffix` of the builds, and without those of their transformers. */
async function traitsOfBuilds(tree, directories) {
    const layers = (await Promise.all(directories.map((path) => (0,_layers_js__WEBPACK_IMPORTED_MODULE_2__.readLayers)(tree, path)))).flatMap((build) => build.layers);
    const files = layers.flatMap(({ file, reads }) => [
        file,
        ...reads.filter(({ role }) => role === 'config').map(({ path }) => path),
    ]);
    const affixes = [];
    for (const file of files)
        affixes.push(...(await affixesIn(tree, file)));
    const baseName = (name) => {
        let rest = name;
        for (const { prefix } of affixes)
            if (rest.startsWith(prefix))
                rest = rest.slice(prefix.length);
        for (const { suffix } of affixes)
            if (suffix && rest.endsWith(suffix))
                rest = rest.slice(0, -suffix.length);
        return rest || name;
    };
    const mayVary = layers.some(({ reads }) => reads.some(({ role }) => role === 'chart' || role === 'pulled-chart'));
    return { baseName, mayVary };
}


/***/ }),

/***/ "./src/tools/kustomize/precedence.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HASH_SUFFIX: () => (/* binding */ HASH_SUFFIX),
/* harmony export */   earlierNames: () => (/* binding */ earlierNames),
/* harmony export */   settersOf: () => (/* binding */ settersOf)
/* harmony export */ });
/* harmony import */ var _kustomization_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tools/kustomize/kustomization.ts");

/** The hash that a generator appends to a name. */
const HASH_SUFFIX = /-[2456789bcdfghkmt]{10}$/;
/** What is applied last, and so wins, comes first. All of a layer's setters win over the layers that it includes. */
function settersOf({ reads }, kustomization) {
    const files = (role, type) => reads.flatMap((read) => (read.role === role ? [{ type, file: read.path }] : [])).reverse();
    const inline = (0,_kustomization_js__WEBPACK_IMPORTED_MODULE_0__.patchesOf)(kustomization).flatMap(({ inline: text }) => text ? [{ type: 'inline-patch', text }] : []);
    return [
        { type: 'images' },
        { type: 'replicas' },
        ...inline.reverse(),
        ...files('file', 'patch'),
        { type: 'generators' },
        ...files('resource', 'resource'),
    ];
}
/** The names by which the layers may know a rendered resource: with and without each prefix, suffix and hash. */
function earlierNames(rendered, kustomizations) {
    const affixes = kustomizations.map(_kustomization_js__WEBPACK_IMPORTED_MODULE_0__.affixesOf);
    const names = new Set([rendered, rendered.replace(HASH_SUFFIX, '')]);
    for (const name of names) {
        for (const { prefix, suffix } of affixes) {
            if (name.startsWith(prefix) && name.endsWith(suffix))
                names.add(name.slice(prefix.length, name.length - suffix.length) || name);
        }
    }
    return names;
}


/***/ }),

/***/ "./src/tools/kustomize/references.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   generatorFiles: () => (/* binding */ generatorFiles),
/* harmony export */   readKustomization: () => (/* binding */ readKustomization),
/* harmony export */   readPluginConfigs: () => (/* binding */ readPluginConfigs)
/* harmony export */ });
/* harmony import */ var _kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/kubernetes/resource-id.ts");
/* harmony import */ var _yaml_documents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/documents.ts");
/* harmony import */ var _yaml_go_field_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/go-field.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _kustomization_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/tools/kustomize/kustomization.ts");





function readKustomization(bytes) {
    return collect((0,_yaml_documents_js__WEBPACK_IMPORTED_MODULE_0__.readDocuments)(bytes), (root, add) => {
        const each = (key) => (0,_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.listOf)(root, key);
        for (const key of ['resources', 'bases', 'components'])
            for (const item of each(key))
                add('resource', item);
        for (const item of ['generators', 'transformers', 'validators'].flatMap(each)) {
            if (!(0,_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.isInline)(item))
                add('config', item);
            else
                for (const { role, path } of readPluginConfigs((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)(item) ?? '').references)
                    add(role, item, path);
        }
        for (const item of ['crds', 'configurations', 'patchesStrategicMerge'].flatMap(each))
            addFile(item, add);
        for (const item of ['patches', 'patchesJson6902', 'replacements'].flatMap(each))
            addFile(item.type === 'scalar' ? item : (0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_3__.fieldOf)(item, 'path'), add);
        addFile((0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_3__.fieldOf)((0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_3__.fieldOf)(root, 'openapi'), 'path'), add);
        for (const item of ['configMapGenerator', 'secretGenerator'].flatMap(each))
            addGenerator(item, add);
        const home = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_3__.fieldOf)((0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_3__.fieldOf)(root, 'helmGlobals'), 'chartHome'));
        for (const item of ['helmCharts', 'helmChartInflationGenerator'].flatMap(each))
            addChart(item, home, add);
    });
}
/** The references in a file of generator, transformer or validator configurations. */
function readPluginConfigs(source) {
    return collect((0,_yaml_documents_js__WEBPACK_IMPORTED_MODULE_0__.readDocuments)(source), (root, add) => {
        for (const config of (0,_kubernetes_resource_id_js__WEBPACK_IMPORTED_MODULE_4__.resourcesIn)(root))
            addPlugin(config, add);
    });
}
function collect({ roots, lineOf, failure }, visit) {
    const references = [];
    const add = (role, node, path = (0,_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.pathIn)(node)) => {
        if (node && path !== undefined)
            references.push({ role, path, line: lineOf(node) });
    };
    for (const root of roots)
        visit(root, add);
    return { component: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_3__.fieldOf)(roots[0], 'kind')) === 'Component', references, failure };
}
function addPlugin(config, add) {
    const kind = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(config, 'kind')) ?? '';
    if (kind.toLowerCase() === 'ksops') {
        for (const source of [config, ...(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.itemsOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(config, 'secretFrom'))])
            addGenerator(source, add);
        return add('known-plugin', config, '');
    }
    if ((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(config, 'apiVersion')) !== 'builtin')
        return add('plugin', config, '');
    if (kind === 'ConfigMapGenerator' || kind === 'SecretGenerator')
        addGenerator(config, add);
    else if (kind === 'HelmChartInflationGenerator')
        addChart(config, undefined, add);
    else if (kind === 'ValueAddTransformer')
        addFile((0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_3__.fieldOf)(config, 'targetFilePath'), add);
    else if (kind.startsWith('Patch'))
        for (const item of [(0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_3__.fieldOf)(config, 'path'), ...(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.itemsOf)((0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_3__.fieldOf)(config, 'paths'))])
            addFile(item, add);
    else
        for (const item of (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.itemsOf)((0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_3__.fieldOf)(config, 'replacements')))
            addFile((0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_3__.fieldOf)(item, 'path'), add);
}
/** The files of one entry of `configMapGenerator` or `secretGenerator`. */
function generatorFiles(generator) {
    const files = [];
    addGenerator(generator, (_, node, path = (0,_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.pathIn)(node)) => path && files.push(path));
    return files;
}
function addGenerator(generator, add) {
    for (const item of (0,_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.listOf)(generator, 'files', 'binaryFiles'))
        add('file', item, (0,_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.pathIn)(item)?.replace(/^[^=]*=/, ''));
    for (const item of [...(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.itemsOf)((0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_3__.fieldOf)(generator, 'envs')), (0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_3__.fieldOf)(generator, 'env')])
        add('file', item);
}
function addChart(chart, globalHome, add) {
    const text = (...keys) => keys.map((key) => (0,_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.pathIn)((0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_3__.fieldOf)(chart, key))).find(Boolean);
    const [name, version] = [text('name', 'chartName'), text('version', 'chartVersion')];
    const home = text('chartHome') ?? (globalHome || 'charts');
    if (name && text('repo', 'chartRepoUrl')) {
        // Kustomize looks for a copy here before it pulls.
        add('pulled-chart', chart, version ? `${home}/${name}-${version}/${name}` : `${home}/${name}`);
    }
    else if (name)
        add('chart', chart, `${home}/${name}`);
    const values = [(0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_3__.fieldOf)(chart, 'valuesFile'), (0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_3__.fieldOf)(chart, 'values')];
    for (const item of [...values, ...(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.itemsOf)((0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_3__.fieldOf)(chart, 'additionalValuesFiles'))])
        add('file', item);
}
function addFile(node, add) {
    if (node && !(0,_kustomization_js__WEBPACK_IMPORTED_MODULE_1__.isInline)(node))
        add('file', node);
}


/***/ }),

/***/ "./src/tools/kustomize/transformers.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   transformersOf: () => (/* binding */ transformersOf)
/* harmony export */ });
/* harmony import */ var _yaml_go_field_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/go-field.ts");
/* harmony import */ var _kustomization_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tools/kustomize/kustomization.ts");


const WORKLOADS = ['Deployment', 'StatefulSet', 'ReplicaSet', 'ReplicationController'];
const IMAGES = ['spec', 'spec/template/spec', 'spec/jobTemplate/spec/template/spec'].flatMap((pod) => ['containers', 'initContainers'].map((list) => [...pod.split('/'), list, '0', 'image']));
const TRANSFORMERS = [
    { key: 'replicas', paths: [['spec', 'replicas']], kinds: WORKLOADS },
    { key: 'images', paths: IMAGES, kinds: [...WORKLOADS, 'DaemonSet', 'Job', 'CronJob', 'Pod'] },
    { key: 'namespace', paths: [['metadata', 'namespace']] },
    ...['namePrefix', 'nameSuffix'].map((key) => ({ key, paths: [['metadata', 'name']] })),
    ...Object.entries(_kustomization_js__WEBPACK_IMPORTED_MODULE_0__.GENERATOR_KEYS).map(([kind, key]) => ({ key, paths: [[]], kinds: [kind] })),
];
/** All of them, each with what the kustomization has for it. */
function transformersOf(kustomization) {
    return TRANSFORMERS.map((transformer) => ({ ...transformer, node: (0,_yaml_go_field_js__WEBPACK_IMPORTED_MODULE_1__.fieldOf)(kustomization, transformer.key) }));
}


/***/ })

};
