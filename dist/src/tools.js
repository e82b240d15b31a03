export const id = "src/tools";
export const ids = ["src/tools"];
export const modules = {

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
// EXTERNAL MODULE: ./src/tools/helm/template.ts
var template = __webpack_require__("./src/tools/helm/template.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/build.ts + 4 modules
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
    holder.unparsable = true;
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
            return { pruning: pruning.PRUNES_ALL, source: sourceOfTarget(builder.tree, target, unit) };
        });
    }
    // The branches of a sound template often make no YAML together.
    if (!object.templated)
        builder.widen(holder, 'unresolved', object, `The file ${document.reason}`);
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
