export const id = "src/kubernetes";
export const ids = ["src/kubernetes"];
export const modules = {

/***/ "./src/kubernetes/field-changes.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fieldChanges: () => (/* binding */ fieldChanges),
/* harmony export */   isCustomGroup: () => (/* binding */ isCustomGroup)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./node_modules/diff/libesm/diff/array.js");
/* harmony import */ var _text_order_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/text/order.ts");
/* harmony import */ var _yaml_differences_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/differences.ts");
/* harmony import */ var _yaml_field_path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/field-path.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _lists_known_keys_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/kubernetes/lists/known-keys.ts");
/* harmony import */ var _members_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/kubernetes/members.ts");
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/kubernetes/values.ts");








/** Past this many edits, elements without a key are compared by position. */
const MOST_EDITS = 500;
/** The fields in which two versions of a resource differ for Kubernetes. A new or lost map is given field by field. */
function fieldChanges(before, after, subject) {
    return (0,_yaml_differences_js__WEBPACK_IMPORTED_MODULE_0__.differences)(before, after, {
        sameScalar: (a, b) => (0,_values_js__WEBPACK_IMPORTED_MODULE_4__.kubernetesValue)(a) === (0,_values_js__WEBPACK_IMPORTED_MODULE_4__.kubernetesValue)(b),
        pair: (collections, path) => pairMembers(collections, path, subject),
        expand: 'fields',
    });
}
function pairMembers({ before, after }, path, { id, file, rules }) {
    const members = (0,_members_js__WEBPACK_IMPORTED_MODULE_3__.membersOf)([before, after], { file, kind: id.kind, path }, rules);
    if (!members || new Set(members.map(({ key }) => key)).size < members.length)
        return { children: pairByContent((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.itemsOf)(before), (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.itemsOf)(after)) };
    const children = members.sort((a, b) => (0,_text_order_js__WEBPACK_IMPORTED_MODULE_6__.compareText)(a.key, b.key)).map(_members_js__WEBPACK_IMPORTED_MODULE_3__.asChild);
    if (!(0,_members_js__WEBPACK_IMPORTED_MODULE_3__.isReordered)(members) || !isOrdered(id, path, (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.itemsOf)(after)))
        return { children };
    return { children, own: { before: orderOf(members, 0), after: orderOf(members, 1) } };
}
/** Whether a new order means something. In a custom resource it may, as among the routes of a mesh. */
function isOrdered({ group }, path, elements) {
    if ((0,_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_1__.lastKey)(path) === 'env')
        return elements.some((element) => (0,_values_js__WEBPACK_IMPORTED_MODULE_4__.canonical)((0,_values_js__WEBPACK_IMPORTED_MODULE_4__.valueOf)(element)).includes('$('));
    return (0,_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_1__.lastKey)(path) === 'initContainers' || (isCustomGroup(group) && !(0,_lists_known_keys_js__WEBPACK_IMPORTED_MODULE_2__.isUnordered)(path));
}
function isCustomGroup(group) {
    return group.includes('.') && (!group.endsWith('.k8s.io') || group.startsWith('gateway.'));
}
/** The names of a list's elements, in the order of one version. */
function orderOf(members, version) {
    const items = [];
    for (const { key, segment, positions } of members) {
        const [position, fields] = [positions[version], segment.type === 'selector' ? segment.fields : undefined];
        if (position !== undefined)
            items[position] = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.stringNode)(fields?.map(([, value]) => value).join('/') ?? key);
    }
    return { ...(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_5__.stringNode)(''), type: 'list', flow: true, dashes: [], items };
}
/** Equal elements are lined up first, so that one insertion is one change. */
function pairByContent(old, now) {
    const contents = (nodes) => nodes.map((node) => (0,_values_js__WEBPACK_IMPORTED_MODULE_4__.canonical)((0,_values_js__WEBPACK_IMPORTED_MODULE_4__.valueOf)(node)));
    const runs = (0,diff__WEBPACK_IMPORTED_MODULE_7__.diffArrays)(contents(old), contents(now), { maxEditLength: MOST_EDITS }) ?? [
        { removed: true, added: false, count: old.length },
        { removed: false, added: true, count: now.length },
    ];
    const children = [];
    let [from, to, lost, gained] = [0, 0, 0, 0];
    for (const { added, removed, count } of [...runs, { added: false, removed: false, count: 0 }]) {
        if (removed)
            lost += count;
        if (added)
            gained += count;
        if (added || removed)
            continue;
        for (let step = 0; step < Math.max(lost, gained); step++) {
            const [before, after] = [step < lost ? old[from + step] : undefined, step < gained ? now[to + step] : undefined];
            children.push({ segment: { type: 'index', index: (after ? to : from) + step }, before, after });
        }
        [from, to, lost, gained] = [from + lost + count, to + gained + count, 0, 0];
    }
    return children;
}


/***/ }),

/***/ "./src/kubernetes/immutable-fields.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   changesImmutableField: () => (/* binding */ changesImmutableField)
/* harmony export */ });
/* harmony import */ var _yaml_field_path_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/field-path.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _quantity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/kubernetes/quantity.ts");



/** The fields, with all below them, that the API server refuses to update. */
const IMMUTABLE = new Map(Object.entries({
    'apps/Deployment apps/DaemonSet apps/ReplicaSet': 'spec.selector',
    'apps/StatefulSet': 'spec.selector spec.serviceName spec.volumeClaimTemplates spec.podManagementPolicy',
    'batch/Job': 'spec.selector spec.template spec.completionMode spec.podFailurePolicy spec.successPolicy spec.backoffLimitPerIndex',
    '/Service': 'spec.clusterIP',
    '/Secret': 'type',
    '/PersistentVolumeClaim': 'spec.accessModes spec.storageClassName spec.volumeMode spec.volumeName spec.selector spec.dataSource spec.dataSourceRef',
    '/PersistentVolume': 'spec.volumeMode spec.csi spec.hostPath spec.local spec.nfs',
    '/ResourceQuota': 'spec.scopes',
    'rbac.authorization.k8s.io/RoleBinding rbac.authorization.k8s.io/ClusterRoleBinding': 'roleRef',
    'storage.k8s.io/StorageClass': 'provisioner parameters reclaimPolicy volumeBindingMode',
    'scheduling.k8s.io/PriorityClass': 'value preemptionPolicy',
    'networking.k8s.io/IngressClass': 'spec.controller',
    'node.k8s.io/RuntimeClass': 'handler',
    'apiextensions.k8s.io/CustomResourceDefinition': 'spec.group spec.scope spec.names.kind spec.names.plural',
}).flatMap(([kinds, fields]) => kinds.split(' ').map((kind) => [kind, fields.split(' ')])));
/** Writing out a default, or dropping it, changes nothing. */
const DEFAULTS = new Map(Object.entries({
    '$.type': 'Opaque',
    '$.spec.volumeMode': 'Filesystem',
    '$.spec.podManagementPolicy': 'OrderedReady',
    '$.spec.completionMode': 'NonIndexed',
    '$.reclaimPolicy': 'Delete',
    '$.volumeBindingMode': 'Immediate',
    '$.preemptionPolicy': 'PreemptLowerPriority',
    '$.roleRef.apiGroup': 'rbac.authorization.k8s.io',
}));
/** Whether the API server refuses this change to a resource that exists. */
function changesImmutableField({ id, node }, { path, before, after }) {
    const kind = `${id.group}/${id.kind}`;
    const field = (0,_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_0__.formatFieldPath)(path);
    if (!(before && after) && DEFAULTS.has(field) && (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)(before ?? after) === DEFAULTS.get(field))
        return false;
    if (kind === '/PersistentVolumeClaim' && field === '$.spec.resources.requests.storage')
        return (0,_quantity_js__WEBPACK_IMPORTED_MODULE_1__.amountOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)(after)) < (0,_quantity_js__WEBPACK_IMPORTED_MODULE_1__.amountOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)(before));
    const isSealed = /^\/(ConfigMap|Secret)$/.test(kind) && (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(node, 'immutable')) === 'true';
    const fields = [
        ...(IMMUTABLE.get(kind) ?? []),
        ...(isSealed ? ['data', 'binaryData', 'stringData', 'immutable'] : []),
    ];
    return fields.some((name) => `${field}.`.replaceAll('[', '.').startsWith(`$.${name}.`));
}


/***/ }),

/***/ "./src/kubernetes/lists/identify.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   holdsResources: () => (/* binding */ holdsResources),
/* harmony export */   identifyElements: () => (/* binding */ identifyElements),
/* harmony export */   isCommandLine: () => (/* binding */ isCommandLine)
/* harmony export */ });
/* harmony import */ var _yaml_field_path_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/field-path.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/kubernetes/lists/identity.ts");
/* harmony import */ var _known_keys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/kubernetes/lists/known-keys.ts");




/**
 * The identity of each element, for each version of one list: by the configured key, else by the first built-in one
 * that every element has. Undefined for a list without a key. Keys may repeat within a version.
 */
function identifyElements(versions, place, rules) {
    for (const identify of candidates(versions, place, rules)) {
        if (!versions.every(([first]) => !first || identify(first)))
            continue;
        const identities = versions.map((elements) => elements.map((element) => identify(element) ?? byAlias(element)));
        if (identities.every((all) => all.every((identity) => identity !== undefined)))
            return identities;
    }
    return undefined;
}
function candidates(versions, place, rules) {
    const fields = rules.keyAt(place);
    if (fields)
        return fields.length === 0 ? [] : [fields[0] === '.' ? (0,_identity_js__WEBPACK_IMPORTED_MODULE_2__.byText)() : (0,_identity_js__WEBPACK_IMPORTED_MODULE_2__.byAnyOf)(fields)];
    if (holdsResources(place))
        return [_identity_js__WEBPACK_IMPORTED_MODULE_2__.byResource];
    if (isCommandLine(place.path))
        return [];
    const lone = /^(containers|initContainers)$/.test((0,_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_0__.lastKey)(place.path)) &&
        versions.every((elements) => elements.length <= 1) &&
        versions.flat().some((container) => !(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(container, 'name'));
    return lone ? [() => ({ key: 'container' })] : (0,_known_keys_js__WEBPACK_IMPORTED_MODULE_1__.knownIdentities)(place);
}
function byAlias(element) {
    return element.type === 'alias' ? { key: `*${element.name}` } : undefined;
}
/** The items of a `kind: List`, which count as documents. */
function holdsResources({ kind, path }) {
    return path.length === 1 && (0,_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_0__.lastKey)(path) === 'items' && (kind?.endsWith('List') ?? false);
}
/** The words of a command depend on each other, so two sides' changes to them never merge. */
function isCommandLine(path) {
    return /^(args|command)$/.test((0,_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_0__.lastKey)(path));
}


/***/ }),

/***/ "./src/kubernetes/lists/identity.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   byAnyOf: () => (/* binding */ byAnyOf),
/* harmony export */   byFields: () => (/* binding */ byFields),
/* harmony export */   byResource: () => (/* binding */ byResource),
/* harmony export */   byText: () => (/* binding */ byText)
/* harmony export */ });
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _resource_id_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/kubernetes/resource-id.ts");


/** By the values of `fields`, of which `a.b` is a nested one. Those in `optional` may be missing, and take its value. */
function byFields(fields, optional = {}) {
    return (element) => {
        const found = [];
        for (const field of fields) {
            const node = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(element, field) ?? (field.includes('.') ? (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(element, ...field.split('.')) : undefined);
            const text = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.textOf)(node) || (Object.hasOwn(optional, field) ? optional[field] : undefined);
            if (text === undefined)
                return undefined;
            if (text !== '')
                found.push([field, text]);
        }
        return found.length === 0
            ? undefined
            : { key: JSON.stringify(found), selector: { type: 'selector', fields: found } };
    };
}
/** By as many of `fields` as an element has. */
function byAnyOf(fields) {
    return byFields(fields, Object.fromEntries(fields.map((field) => [field, ''])));
}
/** A scalar, by the part of its text that `stem` leaves. */
function byText(stem = (text) => text) {
    return (element) => {
        const text = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.textOf)(element);
        return text === undefined ? undefined : { key: stem(text) };
    };
}
/** A Kubernetes object, by API group, kind, namespace and name. */
function byResource(element) {
    const id = (0,_resource_id_js__WEBPACK_IMPORTED_MODULE_1__.resourceId)(element);
    return id && { key: JSON.stringify([id.group, id.kind, id.namespace, id.name]) };
}


/***/ }),

/***/ "./src/kubernetes/lists/known-keys.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MERGE_KEYS: () => (/* binding */ MERGE_KEYS),
/* harmony export */   SELECTOR_KEYS: () => (/* binding */ SELECTOR_KEYS),
/* harmony export */   UNIQUE_FIELDS: () => (/* binding */ UNIQUE_FIELDS),
/* harmony export */   isUnordered: () => (/* binding */ isUnordered),
/* harmony export */   knownIdentities: () => (/* binding */ knownIdentities)
/* harmony export */ });
/* harmony import */ var _yaml_field_path_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/field-path.ts");
/* harmony import */ var _yaml_field_pattern_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/field-pattern.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/kubernetes/lists/identity.ts");




const anywhere = () => true;
const ofKind = (kinds) => ({ kind }) => kinds.test(kind ?? '');
const inFile = (names) => ({ file }) => names.test(file.slice(file.lastIndexOf('/') + 1));
const inKustomization = (place) => inFile(/^kustomization(\.ya?ml)?$/i)(place) || ofKind(/^(Kustomization|Component)$/)(place);
const byVariable = (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.byText)((text) => text.replace(/=.*/s, ''));
/** A remote address without its version, so that a bump is an edit and two bumps meet. */
const byAddress = (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.byText)((text) => /:\/\/|^git@|^[\w-]+(\.[\w-]+)+\/.*[?/]|\?(ref|version)=/.test(text)
    ? text.replace(/\?.*/s, '').replace(/(?<![\d.])v?\d+(\.\d+)+(-(alpha|beta|rc)[.\d]*)?|\b[\da-f]{40}\b/g, '')
    : text.replace(/^\.\/|\/$/g, ''));
const [byName, byId, byPath] = [(0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.byFields)(['name']), (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.byFields)(['id']), (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.byFields)(['path'])];
function byStep(step) {
    const action = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(step, 'uses'))?.replace(/@.*/s, '');
    const unnamed = action
        ? { key: action, selector: { type: 'selector', fields: [['uses', action]] } }
        : { key: 'run', repeatable: true };
    return byName(step) ?? byId(step) ?? unnamed;
}
const byTarget = (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.byAnyOf)(['group', 'kind', 'namespace', 'name', 'labelSelector'].map((field) => `target.${field}`));
/** One patch file may be applied to several targets, and one target may take several inline patches. */
function byPatch(patch) {
    const [file, target] = [byPath(patch), byTarget(patch)];
    return file ? { ...file, key: file.key + (target?.key ?? '') } : { key: 'inline', ...target, repeatable: true };
}
/** Operations on one path meet, whatever they do to it, except those that append. */
function byPatchOperation(element) {
    const [operation, identity] = [(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(element, 'op')) ?? '', byPath(element)];
    if (!identity || !/^(add|remove|replace|move|copy|test)$/.test(operation))
        return undefined;
    const appends = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(element, 'path'))?.endsWith('/-') ?? false;
    return { ...identity, key: identity.key + (operation === 'test' ? operation : ''), repeatable: appends };
}
/**
 * Kubernetes' patch merge keys: the lists, the key, and a field that completes it, with its default. Mounts and ports
 * have names too, but are not merged by them, so they come before `name`.
 */
const MERGED_LISTS = [
    ['**.volumeMounts **.extraVolumeMounts', 'mountPath'],
    ['**.volumeDevices', 'devicePath'],
    ['**.ports', 'containerPort', { protocol: 'TCP' }],
    ['spec.ports', 'port', { protocol: 'TCP' }, ofKind(/^Service$/)],
    ['**.containers **.env **.volumes **.imagePullSecrets', 'name'],
    ['**.hostAliases status.podIPs status.hostIPs', 'ip'],
    ['**.topologySpreadConstraints', 'topologyKey', { whenUnsatisfiable: '' }],
];
/** For an element whose list is not known: the first of these that it has is its merge key. */
const MERGE_KEYS = MERGED_LISTS.map(([, key]) => key);
/** The sets of fields by which a path names an element, the most readable first. */
const SELECTOR_KEYS = [
    ...[...new Set(['name', ...MERGE_KEYS])].map((key) => [key]),
    ...MERGED_LISTS.flatMap(([, key, more]) => (more ? [[key, ...Object.keys(more)]] : [])),
];
const ROWS = [
    ...MERGED_LISTS.map(([paths, key, more = {}, test]) => [
        paths,
        (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.byFields)([key, ...Object.keys(more)], more),
        test,
    ]),
    ['**.metadata.ownerReferences', (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.byFields)(['uid'])],
    ['status.conditions status.addresses', (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.byFields)(['type'])],
    ['subjects', (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.byFields)(['kind', 'namespace', 'name'], { namespace: '' }), ofKind(/RoleBinding$/)],
    ['**.metadata.finalizers **.onExitCodes.values **.exitCodes.values', (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.byText)()],
    [
        'spec.podCIDRs spec.validationActions spec.volumeLifecycleModes',
        (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.byText)(),
        ofKind(/^(Node|CSIDriver|\w+PolicyBinding)$/),
    ],
    ['endpoints.*.addresses', (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.byText)(), ofKind(/^EndpointSlice$/)],
    ['spec.rules.*.resourceRules.*.* spec.rules.*.nonResourceRules.*.*', (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.byText)(), ofKind(/^FlowSchema$/)],
    ['jobs.*.steps runs.steps', byStep],
    // A Cloud Build step's name is its image.
    ['steps', byId, inFile(/cloudbuild/i)],
    ['steps', undefined, inFile(/cloudbuild/i)],
    ['dependencies', (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.byFields)(['name', 'alias'], { alias: '' }), inFile(/^(Chart|requirements)\.ya?ml$/i)],
    ['services.*.environment', byVariable],
    ['*.environment', byVariable, inFile(/compose/i)],
    ['resources bases components', byAddress, inKustomization],
    ['patches patchesJson6902 spec.patches', byPatch, inKustomization],
    ['configMapGenerator secretGenerator', (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.byFields)(['name', 'namespace'], { namespace: '' }), inKustomization],
    ['configMapGenerator.*.literals secretGenerator.*.literals', byVariable],
];
const patternsOf = (paths) => paths.split(' ').map(_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_0__.parseFieldPattern);
const KNOWN = ROWS.flatMap(([paths, identify, test = anywhere]) => patternsOf(paths).map((pattern) => ({ pattern, identify, test })));
const UNORDERED = patternsOf(`${MERGED_LISTS.map(([paths]) => paths).join(' ')} **.finalizers **.ownerReferences`);
/** Whether a list is one of Kubernetes' own whose order means nothing, as in a pod template inside a custom resource. */
function isUnordered(path) {
    return UNORDERED.some((pattern) => (0,_yaml_field_pattern_js__WEBPACK_IMPORTED_MODULE_3__.matchesFieldPattern)(pattern, path));
}
/** By a list's name, the field besides its key that no two elements may share. */
const UNIQUE_FIELDS = new Map(Object.entries({ ports: 'name', steps: 'id' }));
/** The built-in identities to try for a list, the best first. */
function knownIdentities(place) {
    const known = KNOWN.filter(({ pattern, test }) => (0,_yaml_field_pattern_js__WEBPACK_IMPORTED_MODULE_3__.matchesFieldPattern)(pattern, place.path) && test(place));
    const identities = known.flatMap(({ identify }) => identify ?? []);
    return known.length > identities.length ? identities : [...identities, byPatchOperation, byName, byId];
}


/***/ }),

/***/ "./src/kubernetes/lists/rules.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compileRules: () => (/* binding */ compileRules)
/* harmony export */ });
/* harmony import */ var _text_glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/text/glob.ts");
/* harmony import */ var _yaml_field_path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/field-path.ts");
/* harmony import */ var _yaml_field_pattern_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/field-pattern.ts");



/** `lists` beats the configuration's own `lists`. Of the rules that match a place, the last one wins. */
function compileRules(settings = {}, lists) {
    const rules = (settings.rules ?? []).map(({ files, kinds, fields, key, lists: mode }) => {
        const [isFile, patterns] = [(0,_text_glob_js__WEBPACK_IMPORTED_MODULE_0__.compilePathGlobs)(files ?? ['**']), (fields ?? ['**']).map(_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_1__.parseFieldPattern)];
        const matches = (place) => (kinds?.includes(place.kind ?? '') ?? true) &&
            patterns.some((pattern) => (0,_yaml_field_pattern_js__WEBPACK_IMPORTED_MODULE_2__.matchesFieldPattern)(pattern, place.path)) &&
            isFile(place.file);
        return { matches, mode, key: key === 'none' ? [] : typeof key === 'string' ? [key] : key };
    });
    return {
        modeAt: (place) => rules.findLast((rule) => rule.mode && rule.matches(place))?.mode ?? lists ?? settings.lists ?? 'strict',
        keyAt: (place) => rules.findLast((rule) => rule.key && rule.matches(place))?.key,
    };
}


/***/ }),

/***/ "./src/kubernetes/lists/selectors.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fieldsOf: () => (/* binding */ fieldsOf),
/* harmony export */   fullSelector: () => (/* binding */ fullSelector),
/* harmony export */   pairsWithKey: () => (/* binding */ pairsWithKey),
/* harmony export */   positionsOf: () => (/* binding */ positionsOf),
/* harmony export */   segmentsBelow: () => (/* binding */ segmentsBelow),
/* harmony export */   selectorOf: () => (/* binding */ selectorOf)
/* harmony export */ });
/* harmony import */ var _text_multimap_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/text/multimap.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _known_keys_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/kubernetes/lists/known-keys.ts");



/** Telling elements apart is quadratic where they share their keys. */
const MOST_LISTED = 1000;
/** Lookups are indexed, so that many changes to one wide map or list stay linear. */
const pairIndexes = new WeakMap();
const itemIndexes = new WeakMap();
function pairsWithKey(map, key) {
    const index = pairIndexes.get(map) ?? (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_1__.groupBy)(map.pairs, (pair) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)(pair.key));
    pairIndexes.set(map, index);
    return index.get(key) ?? [];
}
/** A port without a protocol is TCP. */
function fieldOf(item, key) {
    const isPort = key === 'protocol' && ((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(item, 'port') ?? (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(item, 'containerPort'));
    return (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(item, key)) ?? (isPort ? 'TCP' : undefined);
}
function fieldsOf(segment) {
    return segment.type === 'selector' ? segment.fields : segment.type === 'key' ? [['name', segment.key]] : [];
}
/** The positions of the elements that a segment picks. */
function positionsOf(list, segment) {
    if (segment.type === 'index')
        return list.items[segment.index] ? [segment.index] : [];
    const [[key, value] = ['', ''], ...rest] = fieldsOf(segment);
    const indexes = itemIndexes.get(list) ?? new Map();
    const index = indexes.get(key) ?? (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_1__.groupBy)(list.items.keys(), (at) => fieldOf(list.items[at], key));
    itemIndexes.set(list, indexes.set(key, index));
    const positions = index.get(value) ?? [];
    return positions.filter((at) => rest.every(([other, text]) => fieldOf(list.items[at], other) === text));
}
/** A selector with every scalar field of an element, which any pattern for that element matches. */
function fullSelector(item) {
    const own = item.type === 'map' ? item.pairs.flatMap(({ key }) => ((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.isMergeKey)(key) ? [] : ((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)(key) ?? []))) : [];
    const fields = [...new Set([...own, ..._known_keys_js__WEBPACK_IMPORTED_MODULE_0__.SELECTOR_KEYS.flat()])].flatMap((key) => {
        const value = fieldOf(item, key);
        return value === undefined ? [] : [[key, value]];
    });
    return { type: 'selector', fields };
}
/** The shortest selector that picks just this element, and shows no secret. Undefined where none does. */
function selectorOf(list, item, isSecret) {
    const fields = fullSelector(item).fields.filter(([key]) => !isSecret?.((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(item, key) ?? item));
    const choices = [..._known_keys_js__WEBPACK_IMPORTED_MODULE_0__.SELECTOR_KEYS, ...fields.map(([key]) => [key]), fields.map(([key]) => key)];
    return choices
        .map((keys) => ({ keys, fields: keys.flatMap((key) => fields.filter((field) => field[0] === key)) }))
        .filter((choice) => choice.keys.length > 0 && choice.fields.length === choice.keys.length)
        .map((choice) => ({ type: 'selector', fields: choice.fields }))
        .find((selector) => positionsOf(list, selector).length === 1);
}
/** The segments that lead one step down from a node. */
function segmentsBelow(node, isSecret) {
    if (node.type === 'list')
        return node.items.slice(0, MOST_LISTED).flatMap((item) => selectorOf(node, item, isSecret) ?? []);
    if (node.type !== 'map')
        return [];
    return node.pairs.flatMap(({ key }) => ((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.isMergeKey)(key) ? [] : [{ type: 'key', key: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)(key) ?? '' }]));
}


/***/ }),

/***/ "./src/kubernetes/manifests.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HASH: () => (/* binding */ HASH),
/* harmony export */   UnreadableManifests: () => (/* binding */ UnreadableManifests),
/* harmony export */   documentsOf: () => (/* binding */ documentsOf),
/* harmony export */   kindlessDocument: () => (/* binding */ kindlessDocument),
/* harmony export */   metadataValues: () => (/* binding */ metadataValues),
/* harmony export */   partitionDocuments: () => (/* binding */ partitionDocuments),
/* harmony export */   resourcesOf: () => (/* binding */ resourcesOf),
/* harmony export */   withoutHashes: () => (/* binding */ withoutHashes)
/* harmony export */ });
/* harmony import */ var _text_pairing_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/text/pairing.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/parse.ts");
/* harmony import */ var _yaml_split_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/split.ts");
/* harmony import */ var _resources_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/kubernetes/resources.ts");





/** Stands for the suffix that a Kustomize generator makes from the content. */
const HASH = '-<hash>';
const GENERATED_NAME = /^ {2}name: (\S+)-[2456789bcdfghkmt]{10}$/m;
/** A renderer gave text that is not fit to read. The message quotes nothing. */
class UnreadableManifests extends Error {
}
/** The text of each document, without its marker. Most are the same on both sides, and are never parsed. */
function documentsOf(manifests) {
    return (0,_yaml_split_js__WEBPACK_IMPORTED_MODULE_1__.splitDocuments)(manifests).map(({ start, end }) => manifests.slice(start, end).replace(/^---[ \t]*\r?\n/, ''));
}
function resourcesOf(documents) {
    return documents.flatMap((document) => {
        const read = (0,_resources_js__WEBPACK_IMPORTED_MODULE_2__.readResources)(document);
        if ('failure' in read)
            throw new UnreadableManifests(read.failure);
        return read.resources;
    });
}
/** Why Helm's output cannot be installed although it renders: a document has content and no `kind`. */
function kindlessDocument(manifests) {
    const document = documentsOf(manifests).find((text) => !/^kind: *\w/m.test(text) &&
        (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_0__.parseDocuments)(text).some(({ root }) => root?.type === 'map' && root.pairs.length > 0 && !(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(root, 'kind'))));
    if (document === undefined)
        return undefined;
    return `${/^# Source: (.+)/m.exec(document)?.[1] ?? 'A template'} gives a document that has no kind.`;
}
/** The documents that both have, and those that only one has. */
function partitionDocuments(old, now) {
    const boxed = (texts) => texts.map((text) => ({ text }));
    const sorted = { same: [], old: [], now: [] };
    for (const { before, after, latest } of (0,_text_pairing_js__WEBPACK_IMPORTED_MODULE_4__.pairUp)(boxed(old), boxed(now), ({ text }) => text))
        sorted[before && after ? 'same' : before ? 'old' : 'now'].push(latest.text);
    return sorted;
}
/** Hides the hash in each generated name and in all references to it, except a Job's, which cannot take a new one. */
function withoutHashes(documents) {
    const generated = new Map();
    for (const document of documents) {
        const [line, stem] = (/^kind: (ConfigMap|Secret)$/m.test(document) && GENERATED_NAME.exec(document)) || [];
        if (line)
            generated.set(line.slice('  name: '.length), `${stem}${HASH}`);
    }
    if (generated.size === 0)
        return documents;
    return documents.map((document) => /^kind: Job$/m.test(document) ? document : document.replace(/[\w.-]+/g, (word) => generated.get(word) ?? word));
}
/** The values of a field of `metadata`, and of a few others at its depth, without parsing. */
function metadataValues(manifests, field) {
    return [...manifests.matchAll(new RegExp(`^ {2}${field}: *["']?([\\w.:-]+)`, 'gm'))].map((match) => match[1] ?? '');
}


/***/ }),

/***/ "./src/kubernetes/members.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   asChild: () => (/* binding */ asChild),
/* harmony export */   isReordered: () => (/* binding */ isReordered),
/* harmony export */   membersOf: () => (/* binding */ membersOf),
/* harmony export */   positionsByKey: () => (/* binding */ positionsByKey),
/* harmony export */   readRoots: () => (/* binding */ readRoots)
/* harmony export */ });
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/parse.ts");
/* harmony import */ var _yaml_template_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/template.ts");
/* harmony import */ var _lists_identify_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/kubernetes/lists/identify.ts");
/* harmony import */ var _resources_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/kubernetes/resources.ts");





/** The root of each document. Undefined for a template, for text that is no YAML, and for aliases without end. */
function readRoots(text) {
    // Helm and Kustomize take a lone CR for a line break, and this parser does not.
    if (/\r(?!\n)/.test(text))
        return undefined;
    const documents = (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_0__.parseDocuments)(text);
    const roots = documents.flatMap(({ root }) => root ?? []);
    if (documents.some((document) => document.problem ?? (0,_yaml_template_js__WEBPACK_IMPORTED_MODULE_3__.templateOffset)(text, document) !== undefined))
        return undefined;
    if (documents.some(({ aliases }) => aliases.length > 0) && 'failure' in (0,_resources_js__WEBPACK_IMPORTED_MODULE_2__.readResources)(text))
        return undefined;
    return roots.every((root) => root.type !== 'scalar' || root.text === '') ? roots : undefined;
}
/** Undefined unless the versions that exist are all maps, or all lists with a key. */
function membersOf(versions, place, rules) {
    if (versions.every((node) => !node || node.type === 'map')) {
        const maps = versions.map(_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.entriesOf);
        return [...new Set(maps.flatMap((map) => [...map.keys()]))].map((key) => ({
            key,
            segment: { type: 'key', key },
            nodes: maps.map((map) => map.get(key)),
            positions: [],
        }));
    }
    if (versions.some((node) => node && node.type !== 'list'))
        return undefined;
    const lists = versions.map(_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__.itemsOf);
    const identities = (0,_lists_identify_js__WEBPACK_IMPORTED_MODULE_1__.identifyElements)(lists, place, rules);
    if (!identities)
        return undefined;
    const members = new Map();
    for (const [version, all] of identities.entries()) {
        const nth = counter();
        for (const [index, { key, selector }] of all.entries()) {
            const id = nth(key);
            const { nodes, positions } = members.get(id) ?? {
                nodes: versions.map(() => undefined),
                positions: versions.map(() => undefined),
            };
            [nodes[version], positions[version]] = [lists[version]?.[index], index];
            members.set(id, { key, segment: selector ?? { type: 'index', index }, nodes, positions });
        }
    }
    return [...members.values()];
}
/** For the members of two versions. */
function asChild({ segment, nodes: [before, after] }) {
    return { segment, before, after };
}
/** Whether the elements that two versions of a list share stand in a different order. */
function isReordered(members) {
    const shared = members.flatMap(({ positions: [from, to] }) => from === undefined || to === undefined ? [] : { from, to });
    return shared.sort((a, b) => a.from - b.from).some(({ to }, at) => to < (shared[at - 1]?.to ?? 0));
}
/** Elements that share a key are told apart by their order. */
function positionsByKey(identities) {
    const nth = counter();
    return new Map(identities.map(({ key }, at) => [nth(key), at]));
}
/** Prefixes each key with how often it has come so far. */
function counter() {
    const seen = new Map();
    return (key) => `${seen.set(key, (seen.get(key) ?? 0) + 1).get(key)} ${key}`;
}


/***/ }),

/***/ "./src/kubernetes/quantity.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   amountOf: () => (/* binding */ amountOf)
/* harmony export */ });
const EXPONENTS = { n: -9, u: -6, m: -3, k: 3, M: 6, G: 9, T: 12, P: 15, E: 18 };
/** The amount that a quantity stands for: `500m` is 0.5, and `1Ki` is 1024. NaN for text that is no quantity. */
function amountOf(quantity = '') {
    const [, number, unit = '', binary] = /^([-+]?[\d.]+(?:[eE][-+]?\d+)?)(?:([numkKMGTPE])(i)?)?$/.exec(quantity) ?? [];
    const factor = binary ? 1024 ** ('KMGTPE'.indexOf(unit) + 1) : 10 ** (EXPONENTS[unit] ?? 0);
    return Number((Number(number) * factor).toPrecision(14));
}


/***/ }),

/***/ "./src/kubernetes/resource-id.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   annotationOf: () => (/* binding */ annotationOf),
/* harmony export */   describeResource: () => (/* binding */ describeResource),
/* harmony export */   isHook: () => (/* binding */ isHook),
/* harmony export */   resourceId: () => (/* binding */ resourceId),
/* harmony export */   resourcesIn: () => (/* binding */ resourcesIn)
/* harmony export */ });
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/node.ts");

/** Undefined for a node that has no `kind`. */
function resourceId(node) {
    const kind = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(node, 'kind'));
    if (!kind)
        return undefined;
    const apiVersion = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(node, 'apiVersion')) ?? '';
    return {
        group: apiVersion.slice(0, Math.max(apiVersion.indexOf('/'), 0)),
        kind,
        namespace: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(node, 'metadata', 'namespace')) || undefined,
        name: (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(node, 'metadata', 'name')) || undefined,
    };
}
/** `Deployment/api`, or `Deployment/payments/api` with a namespace. */
function describeResource({ kind, namespace, name }) {
    return [kind, namespace, name].filter((part) => part !== undefined).join('/');
}
/** Empty for one that the resource lacks. */
function annotationOf(resource, name) {
    return (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(resource, 'metadata', 'annotations', name)) ?? '';
}
/** A Helm or Argo CD hook, which is deleted and made anew for each release. */
function isHook(resource) {
    return ['helm.sh/hook', 'argocd.argoproj.io/hook'].some((name) => annotationOf(resource, name) !== '');
}
function isResourceList(node) {
    return ((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(node, 'kind'))?.endsWith('List') ?? false) && (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(node, 'items')?.type === 'list';
}
/** The objects of a document: its root or, for a `kind: List`, its items. */
function resourcesIn(root) {
    const found = new Set(root ? [root] : []);
    for (const node of found)
        if (isResourceList(node))
            for (const item of (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.itemsOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(node, 'items')))
                found.add(item);
    return [...found].filter((node) => !isResourceList(node));
}


/***/ }),

/***/ "./src/kubernetes/resources.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readResources: () => (/* binding */ readResources)
/* harmony export */ });
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/parse.ts");
/* harmony import */ var _resource_id_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/kubernetes/resource-id.ts");



const MOST_EXPANDED_NODES = 200_000;
/** The objects in a stream of manifests. A document without a `kind` is none. A failure quotes nothing. */
function readResources(manifests) {
    const resources = [];
    for (const { root, aliases, problem } of (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_0__.parseDocuments)(manifests)) {
        if (problem) {
            const line = manifests.slice(0, problem.offset).split('\n').length;
            return { failure: `The manifests are not valid YAML: ${problem.message}.`, line };
        }
        if (aliases.length > 0 && expandedSize(root, new Map()) > MOST_EXPANDED_NODES) {
            return { failure: 'The aliases of a manifest expand past the limit of 200,000 values.' };
        }
        for (const node of (0,_resource_id_js__WEBPACK_IMPORTED_MODULE_1__.resourcesIn)(root)) {
            const id = (0,_resource_id_js__WEBPACK_IMPORTED_MODULE_1__.resourceId)(node);
            if (id)
                resources.push({ id, node });
        }
    }
    return { resources };
}
/** Infinite for a node that contains itself. */
function expandedSize(written, sizes) {
    const node = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.dealias)(written);
    if (node?.type !== 'map' && node?.type !== 'list')
        return 1;
    const known = sizes.get(node);
    if (known !== undefined)
        return known;
    sizes.set(node, Infinity);
    const children = node.type === 'list' ? node.items : node.pairs.map((pair) => pair.value);
    const size = children.reduce((sum, child) => sum + expandedSize(child, sizes), 1);
    sizes.set(node, size);
    return size;
}


/***/ }),

/***/ "./src/kubernetes/values.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   canonical: () => (/* binding */ canonical),
/* harmony export */   kubernetesValue: () => (/* binding */ kubernetesValue),
/* harmony export */   valueOf: () => (/* binding */ valueOf)
/* harmony export */ });
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _yaml_scalar_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/scalar-value.ts");


/** Kubernetes reads YAML 1.1, in which a plain `yes` is true and `0644` is octal. A long number keeps its digits as text. */
function kubernetesValue(scalar) {
    const { style, tag, text } = scalar;
    if (style === 'plain' && tag === undefined) {
        if (/^(y|Y|yes|Yes|YES|on|On|ON)$/.test(text))
            return true;
        if (/^(n|N|no|No|NO|off|Off|OFF)$/.test(text))
            return false;
        if (/^0[0-7]+$/.test(text))
            return parseInt(text, 8);
    }
    const value = (0,_yaml_scalar_value_js__WEBPACK_IMPORTED_MODULE_0__.scalarValue)(scalar);
    return typeof value === 'number' && !(Math.abs(value) <= Number.MAX_SAFE_INTEGER) ? text : value;
}
/** A node as data. `read` gives each scalar's value, and is told the keys on the way to it. */
function valueOf(written, read = kubernetesValue, keys = []) {
    const node = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_1__.dealias)(written);
    if (node?.type === 'list')
        return node.items.map((item) => valueOf(item, read, keys));
    if (node?.type !== 'map')
        return node?.type === 'scalar' ? read(node, keys) : null;
    return Object.fromEntries([...(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_1__.entriesOf)(node)].map(([key, value]) => [key, valueOf(value, read, [...keys, key])]));
}
/** Equal for equal values, whatever the order of their keys. */
function canonical(value) {
    return JSON.stringify(value, (_, each) => typeof each === 'object' && each !== null && !Array.isArray(each)
        ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1)))
        : each);
}


/***/ })

};
