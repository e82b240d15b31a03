export const id = "src/kubernetes";
export const ids = ["src/kubernetes"];
export const modules = {

/***/ "./src/kubernetes/conditions.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   describeCondition: () => (/* binding */ describeCondition),
/* harmony export */   fieldsFor: () => (/* binding */ fieldsFor),
/* harmony export */   isMet: () => (/* binding */ isMet),
/* harmony export */   parseCondition: () => (/* binding */ parseCondition)
/* harmony export */ });
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _yaml_scalar_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/scalar-value.ts");


/** Reads `a` for a field that is set, `a.b` or `a.*.b` for one further down, and `a=x,y` for one with such a value. */
function parseCondition(text) {
    const [field = '', values] = text.split('=');
    const steps = field.split('.');
    return { key: steps[0] ?? '', steps, values: values?.split(',') };
}
/** The fields that a condition looks at, as far as they are set. */
function fieldsFor({ steps }, map) {
    const below = (nodes, step) => nodes.flatMap((node) => (step === '*' ? (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_1__.itemsOf)(node) : ((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_1__.valueAt)(node, step) ?? [])));
    return steps.reduce(below, map ? [map] : []).filter(isSet);
}
function isMet(condition, map) {
    const fields = fieldsFor(condition, map);
    const { values } = condition;
    if (!values)
        return fields.length > 0;
    return fields.length === 0 ? values.includes('') : fields.some((field) => values.includes((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_1__.textOf)(field) ?? '?'));
}
function describeCondition({ steps, values }, map) {
    const field = steps.filter((step) => step !== '*').join('.');
    const found = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_1__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_1__.valueAt)(map, ...steps));
    return !values ? field : found ? `${field}: ${found}` : `the default ${field}`;
}
/** An empty map is set, as in `emptyDir: {}`. Null, and `$patch: delete`, are how a patch takes a field away. */
function isSet(node) {
    if (node.type === 'scalar')
        return node.text !== '' && !(0,_yaml_scalar_value_js__WEBPACK_IMPORTED_MODULE_0__.isNull)(node);
    return node.type === 'list' ? node.items.length > 0 : (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_1__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_1__.valueAt)(node, '$patch')) !== 'delete';
}


/***/ }),

/***/ "./src/kubernetes/crds.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CRD: () => (/* binding */ CRD),
/* harmony export */   eachCrd: () => (/* binding */ eachCrd)
/* harmony export */ });
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/tree/file-tree.ts");
/* harmony import */ var _yaml_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/files.ts");
/* harmony import */ var _manifests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/kubernetes/manifests.ts");
/* harmony import */ var _resources_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/kubernetes/resources.ts");




const CRD = 'CustomResourceDefinition';
/** Visits each CRD that is written in a file of the tree. */
async function eachCrd(tree, visit) {
    const read = (_, bytes) => {
        if (!bytes.includes(CRD))
            return;
        // A CRD among a chart's templates is plain YAML but for some whole lines.
        const text = bytes.toString().replace(/^[ \t]*\{\{.*\}\}[ \t]*\r?$/gm, '');
        for (const found of (0,_manifests_js__WEBPACK_IMPORTED_MODULE_2__.documentsOf)(text).map(_resources_js__WEBPACK_IMPORTED_MODULE_3__.readResources))
            if ('resources' in found)
                for (const { id, node } of found.resources)
                    if (id.kind === CRD)
                        visit(node);
    };
    const manifests = tree.paths.filter((path) => (0,_yaml_files_js__WEBPACK_IMPORTED_MODULE_1__.isManifestPath)(path) && (0,_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_0__.isRegularFile)(tree, path));
    await tree.readEach(manifests, read, true);
}


/***/ }),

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
        return ((0,_quantity_js__WEBPACK_IMPORTED_MODULE_1__.nanosOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)(after)) ?? NaN) < ((0,_quantity_js__WEBPACK_IMPORTED_MODULE_1__.nanosOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)(before)) ?? NaN);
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
/* harmony export */   configuredIdentities: () => (/* binding */ configuredIdentities),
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
    const configured = configuredIdentities(place, rules);
    if (configured)
        return configured;
    if (holdsResources(place))
        return [_identity_js__WEBPACK_IMPORTED_MODULE_2__.byResource];
    if (isCommandLine(place.path))
        return [];
    const lone = /^(containers|initContainers)$/.test((0,_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_0__.lastKey)(place.path)) &&
        versions.every((elements) => elements.length <= 1) &&
        versions.flat().some((container) => !(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.valueAt)(container, 'name'));
    return lone ? [() => ({ key: 'container' })] : (0,_known_keys_js__WEBPACK_IMPORTED_MODULE_1__.knownIdentities)(place);
}
/** None for a list that is configured to have no key, and undefined where no rule says. */
function configuredIdentities(place, rules) {
    const fields = rules.keyAt(place);
    return fields && (fields.length === 0 ? [] : [fields[0] === '.' ? (0,_identity_js__WEBPACK_IMPORTED_MODULE_2__.byText)() : (0,_identity_js__WEBPACK_IMPORTED_MODULE_2__.byAnyOf)(fields)]);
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
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _resource_id_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/kubernetes/resource-id.ts");
/* harmony import */ var _nested_key_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/kubernetes/lists/nested-key.ts");



/** By the values of `fields`, of which `a.b` is a nested one. Those in `optional` may be missing, and take its value. */
function byFields(fields, optional = {}) {
    return (element) => {
        const found = [];
        for (const field of fields) {
            const node = (0,_nested_key_js__WEBPACK_IMPORTED_MODULE_0__.nestedValue)(element, field);
            const text = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_1__.textOf)(node) || (Object.hasOwn(optional, field) ? optional[field] : undefined);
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
        const text = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_1__.textOf)(element);
        return text === undefined ? undefined : { key: stem(text) };
    };
}
/** A Kubernetes object, by API group, kind, namespace and name. */
function byResource(element) {
    const id = (0,_resource_id_js__WEBPACK_IMPORTED_MODULE_2__.resourceId)(element);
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
/* harmony import */ var _yaml_field_pattern_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/field-pattern.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/kubernetes/lists/identity.ts");
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/kubernetes/lists/places.ts");




const inKustomization = (place) => (0,_places_js__WEBPACK_IMPORTED_MODULE_0__.inFile)(/^kustomization(\.ya?ml)?$/i)(place) || (0,_places_js__WEBPACK_IMPORTED_MODULE_0__.ofKind)(/^(Kustomization|Component)$/)(place);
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
/** A Compose volume, written as `source:target:mode` or as a map, by where it is mounted. */
function byMountTarget(volume) {
    const short = /(?:^|:)(\/[^:]*)(?::[\w,]+)?$/.exec((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)(volume) ?? '')?.[1];
    const target = short ?? (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(volume, 'target'));
    return target === undefined ? undefined : { key: target.replace(/\/$/, '') };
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
    ['spec.ports', 'port', { protocol: 'TCP' }, (0,_places_js__WEBPACK_IMPORTED_MODULE_0__.ofKind)(/^Service$/)],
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
    ['subjects', (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.byFields)(['kind', 'namespace', 'name'], { namespace: '' }), (0,_places_js__WEBPACK_IMPORTED_MODULE_0__.ofKind)(/RoleBinding$/)],
    ['**.metadata.finalizers **.onExitCodes.values **.exitCodes.values', (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.byText)()],
    [
        'spec.podCIDRs spec.validationActions spec.volumeLifecycleModes',
        (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.byText)(),
        (0,_places_js__WEBPACK_IMPORTED_MODULE_0__.ofKind)(/^(Node|CSIDriver|\w+PolicyBinding)$/),
    ],
    ['endpoints.*.addresses', (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.byText)(), (0,_places_js__WEBPACK_IMPORTED_MODULE_0__.ofKind)(/^EndpointSlice$/)],
    ['spec.rules.*.resourceRules.*.* spec.rules.*.nonResourceRules.*.*', (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.byText)(), (0,_places_js__WEBPACK_IMPORTED_MODULE_0__.ofKind)(/^FlowSchema$/)],
    ['jobs.*.steps runs.steps', byStep],
    // A Cloud Build step's name is its image.
    ['steps', byId, (0,_places_js__WEBPACK_IMPORTED_MODULE_0__.inFile)(/cloudbuild/i)],
    ['steps', undefined, (0,_places_js__WEBPACK_IMPORTED_MODULE_0__.inFile)(/cloudbuild/i)],
    ['dependencies', (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.byFields)(['name', 'alias'], { alias: '' }), (0,_places_js__WEBPACK_IMPORTED_MODULE_0__.inFile)(/^(Chart|requirements)\.ya?ml$/i)],
    ['services.*.environment', byVariable],
    ['*.environment', byVariable, (0,_places_js__WEBPACK_IMPORTED_MODULE_0__.inFile)(/compose/i)],
    ['services.*.volumes', byMountTarget, (0,_places_js__WEBPACK_IMPORTED_MODULE_0__.inFile)(/compose/i)],
    ['resources bases components', byAddress, inKustomization],
    ['patches patchesJson6902 spec.patches', byPatch, inKustomization],
    ['configMapGenerator secretGenerator', (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__.byFields)(['name', 'namespace'], { namespace: '' }), inKustomization],
    ['configMapGenerator.*.literals secretGenerator.*.literals', byVariable],
];
const KNOWN = ROWS.flatMap(([paths, identify, test = _places_js__WEBPACK_IMPORTED_MODULE_0__.anywhere]) => (0,_places_js__WEBPACK_IMPORTED_MODULE_0__.patternsOf)(paths).map((pattern) => ({ pattern, identify, test })));
const UNORDERED = (0,_places_js__WEBPACK_IMPORTED_MODULE_0__.patternsOf)(`${MERGED_LISTS.map(([paths]) => paths).join(' ')} **.finalizers **.ownerReferences`);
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

/***/ "./src/kubernetes/lists/nested-key.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   nestedValue: () => (/* binding */ nestedValue),
/* harmony export */   onlyLooksNested: () => (/* binding */ onlyLooksNested)
/* harmony export */ });
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/node.ts");

/**
 * The node that a key such as `target.name` names in an element. A key may hold dots itself, as a label's does, but it
 * never stands in for a key of a map beside it.
 */
function nestedValue(element, key) {
    if (!key.includes('.'))
        return (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(element, key);
    const maps = [...(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.entriesOf)(element)].filter(([name, { type }]) => type === 'map' && key.startsWith(`${name}.`));
    if (maps.length === 0)
        return (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(element, key);
    return maps.map(([name, map]) => nestedValue(map, key.slice(name.length + 1))).find(Boolean);
}
/** Whether `key` leads through a name with dots that could pass for nested ones. A label's, with its `/`, cannot. */
function onlyLooksNested(element, key) {
    return key.includes('.') && !key.includes('/') && !(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(element, ...key.split('.'));
}


/***/ }),

/***/ "./src/kubernetes/lists/places.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   anywhere: () => (/* binding */ anywhere),
/* harmony export */   inFile: () => (/* binding */ inFile),
/* harmony export */   ofKind: () => (/* binding */ ofKind),
/* harmony export */   patternsOf: () => (/* binding */ patternsOf)
/* harmony export */ });
/* harmony import */ var _yaml_field_path_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/field-path.ts");

const anywhere = () => true;
const ofKind = (kinds) => ({ kind }) => kinds.test(kind ?? '');
const inFile = (names) => ({ file }) => names.test(file.slice(file.lastIndexOf('/') + 1));
/** Field patterns with spaces between them. */
const patternsOf = (paths) => paths.split(' ').map(_yaml_field_path_js__WEBPACK_IMPORTED_MODULE_0__.parseFieldPattern);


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
/* harmony import */ var _nested_key_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/kubernetes/lists/nested-key.ts");




/** Telling elements apart is quadratic where they share their keys. */
const MOST_LISTED = 1000;
/** Lookups are indexed, so that many changes to one wide map or list stay linear. */
const pairIndexes = new WeakMap();
const fullSelectors = new WeakMap();
const itemIndexes = new WeakMap();
function pairsWithKey(map, key) {
    const index = pairIndexes.get(map) ?? (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_1__.groupBy)(map.pairs, (pair) => (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)(pair.key));
    pairIndexes.set(map, index);
    return index.get(key) ?? [];
}
/** A port without a protocol is TCP. */
function fieldOf(item, key) {
    const isPort = key === 'protocol' && ((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(item, 'port') ?? (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(item, 'containerPort'));
    return (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)(key === '' ? item : (0,_nested_key_js__WEBPACK_IMPORTED_MODULE_3__.nestedValue)(item, key)) ?? (isPort ? 'TCP' : undefined);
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
/** A selector with every scalar field of an element, nested ones too, which any pattern for that element matches. */
function fullSelector(item) {
    const nested = (node, prefix) => (node.type === 'map' ? node.pairs : []).flatMap(({ key, value }) => {
        const [own, text] = [(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)(key) ?? '', (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)(value)];
        if (own.includes('.') && (0,_nested_key_js__WEBPACK_IMPORTED_MODULE_3__.nestedValue)(node, own) !== (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.dealias)(value))
            return [];
        return text === undefined ? nested(value, `${prefix}${own}.`) : prefix ? [[prefix + own, text]] : [];
    });
    const selector = fullSelectors.get(item) ?? { type: 'selector', fields: [...ownFields(item), ...nested(item, '')] };
    fullSelectors.set(item, selector);
    return selector;
}
function ownFields(item) {
    const own = item.type === 'map' ? item.pairs.flatMap(({ key }) => ((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.isMergeKey)(key) ? [] : ((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.textOf)(key) ?? []))) : [];
    return [...new Set(['', ...own, ..._known_keys_js__WEBPACK_IMPORTED_MODULE_0__.SELECTOR_KEYS.flat()])].flatMap((key) => {
        const value = fieldOf(item, key);
        return value === undefined ? [] : [[key, value]];
    });
}
/** The shortest selector that picks just this element, and shows no secret. Undefined where none does. */
function selectorOf(list, item, isSecret) {
    const fields = ownFields(item).filter(([key]) => !isSecret?.((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_2__.valueAt)(item, key) ?? item));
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

/***/ "./src/kubernetes/lists/sets.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isSet: () => (/* binding */ isSet)
/* harmony export */ });
/* harmony import */ var _yaml_field_pattern_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/yaml/field-pattern.ts");
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/kubernetes/lists/places.ts");


/** Left out are filters such as `resourceNames` or a trigger's `paths`, and lists where a later element overrides. */
const ROWS = [
    ['rules', (0,_places_js__WEBPACK_IMPORTED_MODULE_0__.ofKind)(/^(Cluster)?Role$/)],
    ['spec.ingress spec.egress', (0,_places_js__WEBPACK_IMPORTED_MODULE_0__.ofKind)(/^NetworkPolicy$/)],
    ['spec.dnsNames', (0,_places_js__WEBPACK_IMPORTED_MODULE_0__.ofKind)(/^Certificate$/)],
    ['spec.sourceRepos spec.destinations', (0,_places_js__WEBPACK_IMPORTED_MODULE_0__.ofKind)(/^AppProject$/)],
    ['**.capabilities.add **.capabilities.drop'],
    // JSON Schema.
    ['**.openAPIV3Schema.**.required'],
    ['**.required', (0,_places_js__WEBPACK_IMPORTED_MODULE_0__.inFile)(/schema/i)],
    // A workflow.
    ['jobs.*.needs'],
    ['jobs.*.strategy.matrix.*', ({ path }) => path.every((step) => step.type !== 'key' || step.key !== 'include')],
    // Compose.
    ['services.*.depends_on'],
    // The OpenTelemetry Collector, whose processors do run in order.
    ['**.service.pipelines.*.receivers **.service.pipelines.*.exporters'],
    // Prometheus' federation.
    ['**["match[]"]'],
];
const SETS = ROWS.flatMap(([paths, test = _places_js__WEBPACK_IMPORTED_MODULE_0__.anywhere]) => (0,_places_js__WEBPACK_IMPORTED_MODULE_0__.patternsOf)(paths).map((pattern) => ({ pattern, test })));
/** Whether a list without a key is known to be a set: each element counts by itself, wherever it stands. */
function isSet(place) {
    return SETS.some(({ pattern, test }) => (0,_yaml_field_pattern_js__WEBPACK_IMPORTED_MODULE_1__.matchesFieldPattern)(pattern, place.path) && test(place));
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
/* harmony export */   nanosOf: () => (/* binding */ nanosOf)
/* harmony export */ });
const EXPONENTS = { n: -9, u: -6, m: -3, k: 3, M: 6, G: 9, T: 12, P: 15, E: 18 };
const QUANTITY = /^([-+]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:[eE]([-+]?\d{1,3}))?(?:([numkKMGTPE])(i)?)?$/;
const MOST_BINARY = (2n ** 63n - 1n) * 10n ** 9n;
/**
 * The billionths that a quantity stands for, as the server counts them: what is finer is rounded up, and a binary one such
 * as `8Ei` is capped. Undefined for text that is no quantity.
 */
function nanosOf(quantity = '') {
    const [match, sign, whole = '', fraction = '', exponent = '0', unit = '', binary] = QUANTITY.exec(quantity) ?? [];
    if (match === undefined)
        return undefined;
    const digits = BigInt(whole + fraction) * (binary ? 1024n ** BigInt('KMGTPE'.indexOf(unit) + 1) : 1n);
    const shift = 9 + Number(exponent) - fraction.length + (binary ? 0 : (EXPONENTS[unit] ?? 0));
    const power = 10n ** BigInt(Math.abs(shift));
    const nanos = shift < 0 ? (digits + power - 1n) / power : digits * power;
    return (sign === '-' ? -1n : 1n) * (binary && nanos > MOST_BINARY ? MOST_BINARY : nanos);
}


/***/ }),

/***/ "./src/kubernetes/resource-id.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   annotationOf: () => (/* binding */ annotationOf),
/* harmony export */   describeResource: () => (/* binding */ describeResource),
/* harmony export */   isHook: () => (/* binding */ isHook),
/* harmony export */   isResourceList: () => (/* binding */ isResourceList),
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

/***/ "./src/kubernetes/scope.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   namespaceIn: () => (/* binding */ namespaceIn)
/* harmony export */ });
const CLUSTER_SCOPED = /^(Cluster[A-Z]\w*|Namespace|Node|PersistentVolume|CustomResourceDefinition|APIService|CSIDriver|FlowSchema|PriorityLevelConfiguration|(Storage|Priority|Ingress|Runtime|Gateway|Device|VolumeSnapshot|VolumeAttributes)Class|(Mutating|Validating)(WebhookConfiguration|AdmissionPolicy(Binding)?))$/;
/**
 * The namespace in which a resource ends up, where `given` is that of its deployment. A custom resource is taken to be
 * namespaced unless its kind is named like `ClusterIssuer`.
 */
function namespaceIn({ kind, namespace }, given) {
    return CLUSTER_SCOPED.test(kind) ? undefined : (namespace ?? given);
}


/***/ }),

/***/ "./src/kubernetes/trail.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ROOT_TRAIL: () => (/* binding */ ROOT_TRAIL),
/* harmony export */   trailAt: () => (/* binding */ trailAt),
/* harmony export */   trailBelow: () => (/* binding */ trailBelow),
/* harmony export */   trailOfPointer: () => (/* binding */ trailOfPointer)
/* harmony export */ });
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/node.ts");
// A trail says what kind of place a node is, as in `Pod:spec.containers[].env[]`, so that tables can match it by a regex.

/** The trail of a document without a kind, such as Helm values. */
const ROOT_TRAIL = ':';
/** A resource starts a trail of its own, also inside another document. */
function trailAt(node, trail = ROOT_TRAIL) {
    const kind = (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(node, 'kind'));
    return kind && (trail === ROOT_TRAIL || (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(node, 'metadata')) ? `${kind}:` : trail;
}
/** One step down from `parent`: to a key or, without one, to an element. A JSON patch's value stands where it is put. */
function trailBelow(trail, parent, key) {
    if (key === undefined)
        return `${trail}[]`;
    const pointer = key === 'value' && (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(parent, 'op') ? (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.textOf)((0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_0__.valueAt)(parent, 'path')) : undefined;
    if (pointer !== undefined)
        return trailOfPointer(pointer);
    return trail.endsWith(':') ? trail + key : `${trail}.${key}`;
}
function trailOfPointer(pointer) {
    const steps = pointer.replace(/\/(\d+|-)(?=\/|$)/g, '[]').slice(1);
    return ROOT_TRAIL + steps.replaceAll('/', '.');
}


/***/ }),

/***/ "./src/kubernetes/type-faults.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  hasKnownType: () => (/* binding */ hasKnownType),
  typeFaultsIn: () => (/* binding */ typeFaultsIn),
  valueTypeOf: () => (/* binding */ valueTypeOf)
});

// EXTERNAL MODULE: ./src/yaml/node.ts
var yaml_node = __webpack_require__("./src/yaml/node.ts");
// EXTERNAL MODULE: ./src/yaml/scalar-value.ts
var scalar_value = __webpack_require__("./src/yaml/scalar-value.ts");
;// CONCATENATED MODULE: ./src/kubernetes/field-types.ts
const KINDS = {
    '': `ConfigMap Endpoints LimitRange Namespace PersistentVolume PersistentVolumeClaim Pod PodTemplate
    ReplicationController ResourceQuota Secret Service ServiceAccount`,
    apps: 'DaemonSet Deployment ReplicaSet StatefulSet',
    autoscaling: 'HorizontalPodAutoscaler',
    batch: 'CronJob Job',
    policy: 'PodDisruptionBudget',
    'admissionregistration.k8s.io': `MutatingWebhookConfiguration ValidatingAdmissionPolicy
    ValidatingAdmissionPolicyBinding ValidatingWebhookConfiguration`,
    'networking.k8s.io': 'Ingress IngressClass NetworkPolicy',
    'rbac.authorization.k8s.io': 'ClusterRole ClusterRoleBinding Role RoleBinding',
    'scheduling.k8s.io': 'PriorityClass',
    'storage.k8s.io': 'CSIDriver StorageClass VolumeAttributesClass',
};
/** The trails at which a name has another type than elsewhere. */
const BY_TRAIL = [
    [/(httpGet|tcpSocket)\.port$|^NetworkPolicy:.*\.port$/, 'int-or-string'],
    [/^Ingress:.*service\.port$|volumes\[]\.image$|^IngressClass:spec\.parameters$/, 'map'],
    [/^LimitRange:spec\.limits$|dnsConfig\.options$|pod(Anti)?Affinity\.required\w+$/, 'map[]'],
    [/resourceFieldRef\.resource$|grpc\.service$/, 'string'],
    [/[rR]ules\[]\.resources$/, 'string[]'],
    [/^(Service|ReplicationController):spec\.selector$/, 'string{}'],
    [/^PriorityClass:value$|policies\[]\.value$/, 'integer'],
    [/[eE]xitCodes\.values$/, 'integer[]'],
    [/target\.value$/, 'quantity'],
    [/ownerReferences\[]\.controller$/, 'boolean'],
];
const BY_NAME = {
    integer: `averageUtilization backoffLimitPerIndex completions defaultMode fsGroup generation lun maxFailedIndexes
    maxSkew minDomains mode number parallelism partition port priority replicas runAsGroup runAsUser seconds start
    succeededCount targetCPUUtilizationPercentage ttlSecondsAfterFinished weight`,
    'integer[]': `supplementalGroups`,
    boolean: `allocateLoadBalancerNodePorts allowPrivilegeEscalation allowVolumeExpansion attachRequired
    automountServiceAccountToken blockOwnerDeletion chapAuthDiscovery chapAuthSession enableServiceLinks globalDefault
    hostIPC hostNetwork hostPID hostProcess hostUsers immutable manualSelector optional paused podInfoOnMount
    privileged publishNotReadyAddresses readOnly readOnlyRootFilesystem requiresRepublish runAsNonRoot seLinuxMount
    setHostnameAsFQDN shareProcessNamespace sslEnabled stdin stdinOnce storageCapacity suspend tty`,
    'int-or-string': `maxSurge maxUnavailable minAvailable targetPort`,
    quantity: `averageValue divisor sizeLimit tolerance`,
    'quantity{}': `capacity default defaultRequest hard limits max maxLimitRequestRatio min overhead requests`,
    string: `action apiGroup apiVersion appProtocol audience caBundle cachingMode cidr completionMode conditionType
    container controller creationTimestamp deletionTimestamp description directory diskURI driver effect endpoints
    expression fsType gateway gmsaCredentialSpec group host hostname hostnameOverride image ip iqn iscsiInterface key
    keyType keyring kind level loadBalancerClass localhostProfile managedBy medium message mountPropagation name
    namespace operator parameterNotFoundAction path pathType pool prefix procMount protectionDomain protocol
    provisioner reason recursiveReadOnly reference registry repository request resourceVersion revision role schedule
    scheme scope secretFile selfLink server serviceAccount sessionAffinity sideEffects stopSignal storageMode
    storagePool subPathExpr subdomain succeededIndexes system targetPortal tenant timeZone topologyKey
    trafficDistribution type uid url user value volume volumeBindingMode volumeHandle volumeMode whenDeleted
    whenScaled whenUnsatisfiable workingDir`,
    'string[]': `accessModes add admissionReviewVersions apiGroups apiVersions args cidrs clusterIPs command drop except
    externalIPs finalizers hostnames hosts ipFamilies loadBalancerSourceRanges matchLabelKeys mismatchLabelKeys
    monitors mountOptions nameservers namespaces nonResourceURLs operations policyTypes portals resourceNames scopes
    searches targetWWNs validationActions values verbs volumeLifecycleModes wwids`,
    'string{}': `annotations binaryData data labels matchLabels nodeSelector options parameters stringData
    volumeAttributes`,
    map: `affinity aggregationRule awsElasticBlockStore azureFile backend behavior capabilities cephfs cinder clientIP
    clusterTrustBundle configMap containerResource csi dataSource defaultBackend describedObject downwardAPI emptyDir
    ephemeral exec exitCodes external fc flocker gitRepo glusterfs grpc hostPath http httpGet ipBlock iscsi lifecycle
    local matchConstraints matchResources metadata metric nfs object onExitCodes ordinals os paramKind
    persistentVolumeClaim persistentVolumeClaimRetentionPolicy podAffinityTerm podCertificate podFailurePolicy pods
    postStart preStop preference projected quobyte rbd required requiredDuringSchedulingIgnoredDuringExecution
    resource resources rollingUpdate scaleDown scaleIO scaleUp secret securityContext selector service
    serviceAccountToken sleep spec storageos strategy successPolicy target tcpSocket template updateStrategy
    valueFrom`,
    'map[]': `addresses allowedTopologies auditAnnotations claims clusterRoleSelectors containers egress env envFrom
    ephemeralContainers excludeResourceRules from hostAliases httpHeaders imagePullSecrets ingress initContainers
    items matchConditions matchExpressions matchFields matchLabelExpressions metrics nodeSelectorTerms
    notReadyAddresses onPodConditions ownerReferences paths policies ports
    preferredDuringSchedulingIgnoredDuringExecution readinessGates resizePolicy resourceClaims resourceRules
    restartPolicyRules rules schedulingGates secrets sources subjects subsets sysctls tls to tokenRequests tolerations
    topologySpreadConstraints validations variables volumeClaimTemplates volumeDevices volumeMounts volumes webhooks`,
};
/** For the names that are not listed. */
const BY_ENDING = [
    [/(Name|Path|Policy|Namespace|Expression|IP|ID)$/, 'string'],
    [/(Seconds|Limit|Replicas|Threshold|Port)$/, 'integer'],
    [/(Ref|Probe|Selector|Affinity|Profile|Config|Options|Template|Disk|Volume)$/, 'map'],
];
const NAMES = new Map(Object.entries(BY_NAME).flatMap(([type, names]) => names.split(/\s+/).map((name) => [name, type])));
const BUILT_IN = new Set(Object.entries(KINDS).flatMap(([group, kinds]) => kinds.split(/\s+/).map((kind) => `${group}/${kind}`)));
function placeOfResource({ group, kind }) {
    return { trail: `${kind}:`, type: 'map', onlyMetadata: !BUILT_IN.has(`${group}/${kind}`) };
}
/** One step down, to a key or a list's element. Undefined where the type is not known. */
function placeBelow({ trail, type, onlyMetadata }, step) {
    const element = type.slice(0, -2);
    if (typeof step === 'number')
        return type.endsWith('[]') ? { trail: `${trail}[]`, type: element } : undefined;
    const below = trail.endsWith(':') ? trail + step : `${trail}.${step}`;
    if (type.endsWith('{}'))
        return { trail: below, type: element };
    if (type !== 'map' || (onlyMetadata && step !== 'metadata'))
        return undefined;
    const found = BY_TRAIL.find(([where]) => where.test(below))?.[1] ??
        NAMES.get(step) ??
        BY_ENDING.find(([ending]) => ending.test(step))?.[1];
    return found && { trail: below, type: found };
}

// EXTERNAL MODULE: ./src/kubernetes/quantity.ts
var quantity = __webpack_require__("./src/kubernetes/quantity.ts");
// EXTERNAL MODULE: ./src/kubernetes/resource-id.ts
var resource_id = __webpack_require__("./src/kubernetes/resource-id.ts");
// EXTERNAL MODULE: ./src/kubernetes/values.ts
var values = __webpack_require__("./src/kubernetes/values.ts");
;// CONCATENATED MODULE: ./src/kubernetes/type-faults.ts






/** What Flux, Kustomize, envsubst, a template, a vault plugin or SOPS replaces before the API server sees it. */
const PLACEHOLDER = /\$[{(]|^\$\w+$|\{\{|^<[^<>]+>$|^ENC\[|^ref\+\w+:/;
/** The type that Kubernetes reads. Undefined for a value that only stands in for another. */
function valueTypeOf(node) {
    if (node.type === 'alias' || /^![^!]/.test(node.tag ?? ''))
        return undefined;
    // `{{ name }}` without quotes is a map in a map.
    if (node.type === 'map' && node.pairs[0]?.key.type === 'map')
        return undefined;
    if (node.type !== 'scalar')
        return node.type;
    if (PLACEHOLDER.test(node.text))
        return undefined;
    return typeof (0,values.kubernetesValue)(node) === 'boolean' ? 'boolean' : (0,scalar_value.scalarType)(node);
}
/** Null fits anywhere: it is an absent field, and in a patch a removal. */
function fits(type, found, text) {
    if (found === 'null')
        return true;
    const isInteger = found === 'number' && Number.isInteger(Number(text));
    switch (type) {
        case 'integer':
            return isInteger;
        case 'int-or-string':
            // The string is a port's name or a percentage, and digits alone are neither.
            return isInteger || (found === 'string' && !/^[-+]?[\d.]+$/.test(text));
        case 'quantity':
            return (found === 'number' || (found === 'string' && (0,quantity.nanosOf)(text.trim()) !== undefined && !/(K|[numk]i)$/.test(text)));
        default:
            return found === (type.endsWith('[]') ? 'list' : type.endsWith('{}') ? 'map' : type);
    }
}
/** Other files have a `kind` too, but no `apiVersion` beside it. */
function rootPlaceOf(resource) {
    const id = (0,resource_id.resourceId)(resource);
    return id && (0,yaml_node.valueAt)(resource, 'apiVersion') && placeOfResource(id);
}
function typeFaultsIn(root) {
    const faults = [];
    const seen = new Set();
    const visit = (node, place) => {
        const found = place && valueTypeOf(node);
        if (!place || !found)
            return;
        if (!fits(place.type, found, node.type === 'scalar' ? node.text : ''))
            faults.push({ ...place, node, found });
        if (node.type === 'scalar')
            return;
        // Aliases may repeat a node without end.
        const key = `${node.start} ${place.type} ${place.trail.split('.').slice(-2).join()}`;
        if (seen.has(key))
            return;
        seen.add(key);
        for (const [name, value] of (0,yaml_node.entriesOf)(node))
            visit(value, placeBelow(place, name));
        for (const item of (0,yaml_node.itemsOf)(node))
            visit(item, placeBelow(place, 0));
    };
    for (const resource of (0,resource_id.resourcesIn)(root))
        visit(resource, rootPlaceOf(resource));
    return faults;
}
/** Whether the table knows the type of a field of a resource. */
function hasKnownType(resource, pointer) {
    const [top, index, ...rest] = pointer;
    const isInList = top === 'items' && typeof index === 'number' && !(0,resource_id.resourcesIn)(resource).includes(resource);
    const item = isInList ? (0,yaml_node.itemsOf)((0,yaml_node.valueAt)(resource, 'items'))[index] : undefined;
    if (item)
        return hasKnownType(item, rest);
    return pointer.reduce((place, step) => place && placeBelow(place, step), rootPlaceOf(resource)) !== undefined;
}


/***/ }),

/***/ "./src/kubernetes/unions.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   clashOfEdit: () => (/* binding */ clashOfEdit),
/* harmony export */   clashesBetween: () => (/* binding */ clashesBetween),
/* harmony export */   describeClash: () => (/* binding */ describeClash),
/* harmony export */   newClash: () => (/* binding */ newClash)
/* harmony export */ });
/* harmony import */ var _yaml_equality_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/yaml/equality.ts");
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/yaml/node.ts");
/* harmony import */ var _conditions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/kubernetes/conditions.ts");
/* harmony import */ var _trail_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/kubernetes/trail.ts");
// Fields that exclude each other: the API server, or the tool that reads them, refuses both or ignores one.




const ANYWHERE = /^/;
const SERVICE = /^(Service)?:spec$/;
const VOLUME_TYPES = `awsElasticBlockStore | azureDisk | azureFile | cephfs | cinder | csi | fc | flexVolume | flocker
  | gcePersistentDisk | glusterfs | hostPath | iscsi | nfs | photonPersistentDisk | portworxVolume | quobyte | rbd
  | scaleIO | storageos | vsphereVolume`;
/**
 * The trails of the maps that a union holds for, and its alternatives, each of one or more conditions. A row without a
 * kind also holds in Helm values, patches and custom resources, so its names must be unmistakable there.
 */
const TABLE = [
    // Pods
    [ANYWHERE, 'value | valueFrom'],
    [/valueFrom$/, 'configMapKeyRef | secretKeyRef | fieldRef | resourceFieldRef | fileKeyRef'],
    [/envFrom\w*\[]$/i, 'configMapRef | secretRef'],
    [
        /volumes\[]$/i,
        `${VOLUME_TYPES} | configMap | downwardAPI | emptyDir | ephemeral | gitRepo | image | persistentVolumeClaim
      | projected | secret`,
    ],
    [/^PersistentVolume:spec$/, `${VOLUME_TYPES} | local`],
    [
        /projected\.sources\[]$/,
        'configMap | secret | downwardAPI | serviceAccountToken | clusterTrustBundle | podCertificate',
    ],
    [/downwardAPI\.items\[]$/, 'fieldRef | resourceFieldRef'],
    [/(probe|probes\.\w+(\.spec)?|postStart|preStop)$/i, 'exec | httpGet | tcpSocket | grpc | sleep'],
    [ANYWHERE, 'subPath | subPathExpr'],
    [/tolerations\[]$/i, 'operator=Exists | value'],
    [/tolerations\[]$/i, 'effect=NoSchedule,PreferNoSchedule | tolerationSeconds'],
    [/matchExpressions\[]$/, 'operator=Exists,DoesNotExist | values'],
    [/(seccomp|appArmor)Profile$/, 'type=RuntimeDefault,Unconfined | localhostProfile'],
    [/securityContext$/i, 'allowPrivilegeEscalation=false | privileged=true'],
    [/securityContext$/i, 'runAsNonRoot=true | runAsUser=0'],
    [/resourceClaims\[]$/, 'resourceClaimName | resourceClaimTemplateName'],
    [/spec$/, 'hostPID=true | shareProcessNamespace=true'],
    [/spec$/, 'hostUsers=false | hostNetwork=true hostPID=true hostIPC=true'],
    [/spec$/, 'os.name=windows | hostPID=true hostIPC=true shareProcessNamespace=true'],
    // Workloads
    [/rollingUpdate$/, 'maxSurge=0,0% | maxUnavailable=0,0%'],
    [/spec$/, 'completionMode=NonIndexed | backoffLimitPerIndex maxFailedIndexes successPolicy'],
    [/strategy$/i, 'type=Recreate,OnDelete | rollingUpdate'],
    [/^Rollout:spec\.strategy$/, 'canary | blueGreen'],
    [/^(PodDisruptionBudget)?:spec$|(pdb|disruptionBudget)$/i, 'minAvailable | maxUnavailable'],
    [/metrics\[]$/i, 'resource | containerResource | pods | object | external'],
    [/metrics\[]$/i, 'type=Resource | containerResource pods object external'],
    [/metrics\[]$/i, 'type=ContainerResource,Pods,Object,External | resource'],
    [/metrics\[]\.\w+\.target$/i, 'averageUtilization | averageValue | value'],
    [/metrics\[]\.\w+\.target$/i, 'type=Utilization | averageValue value'],
    [/metrics\[]\.\w+\.target$/i, 'type=AverageValue,Value | averageUtilization'],
    [/podFailurePolicy\.rules\[]$/, 'onExitCodes | onPodConditions'],
    [/^VolumeSnapshot:spec\.source$/, 'persistentVolumeClaimName | volumeSnapshotContentName'],
    [/groups\[]\.rules\[]$/, 'record | alert for keep_firing_for'],
    // Networking
    [/^DestinationRule:.*\.loadBalancer$/, 'simple | consistentHash'],
    [/backend$/i, 'service serviceName | resource'],
    [/backend\.service\.port$/i, 'name | number'],
    [SERVICE, 'type=ClusterIP,ExternalName, | ports.*.nodePort healthCheckNodePort'],
    [
        SERVICE,
        'type=ClusterIP,NodePort,ExternalName, | loadBalancerClass loadBalancerSourceRanges allocateLoadBalancerNodePorts',
    ],
    [SERVICE, 'type=ClusterIP,NodePort,LoadBalancer | externalName'],
    [SERVICE, 'type=ExternalName | clusterIP clusterIPs ipFamilies ipFamilyPolicy'],
    [/^(Service)?:spec$|service$/i, 'type=NodePort,LoadBalancer | clusterIP=None'],
    [SERVICE, 'sessionAffinity=None | sessionAffinityConfig'],
    [/(from|to)\[]$/i, 'ipBlock | podSelector namespaceSelector'],
    [/^VirtualService:spec\.http\[]$/, 'route | redirect | directResponse | delegate'],
    [/^VirtualService:spec\.http\[]$/, 'rewrite | redirect'],
    [/^VirtualService:.*\.match\[]\.(uri|scheme|method|authority|headers\..+)$/, 'exact | prefix | regex'],
    // Access and admission
    [/Role:rules\[]$/, 'nonResourceURLs | apiGroups resources resourceNames'],
    [/clientConfig$/, 'url | service'],
    [/paramRef$/, 'name | selector'],
    [/Issuer:spec$/, 'acme | ca | selfSigned | vault | venafi'],
    [/acme\.solvers\[]$/, 'http01 | dns01'],
    [/ExternalSecret:.*\.dataFrom\[]$/, 'extract | find'],
    [
        /SecretStore:spec\.provider$/,
        'akeyless | aws | azurekv | doppler | gcpsm | gitlab | ibm | infisical | kubernetes | onepassword | vault | webhook',
    ],
    // Deploy tools
    [/^HelmRelease:spec$/, 'chart | chartRef'],
    [/^ImagePolicy:spec\.policy$/, 'semver | alphabetical | numerical'],
    [/patches(Json6902)?\[]$/, 'patch | path'],
    [/^(Kustomization|Component)?:replacements\[]$/, 'path | source sourceValue targets'],
    [/^Application(Set)?:(spec\.template\.)?spec$/, 'source | sources'],
    [/^Application(Set)?:.*\.(source|sources\[])$/, 'chart | path'],
    [/^Application(Set)?:.*\.(source|sources\[])$/, 'helm | kustomize | directory | plugin'],
    [/^Application(Set)?:.*\.destination$/, 'server | name'],
    [/^:(jobs\..+|runs)\.steps\[]$/, 'run | uses'],
    [/^:on\.\w+$/, 'branches | branches-ignore'],
    [/^:on\.\w+$/, 'tags | tags-ignore'],
    [/^:on\.\w+$/, 'paths | paths-ignore'],
];
const UNIONS = TABLE.map(([where, alternatives]) => ({
    where,
    alternatives: alternatives.split('|').map((words) => words.trim().split(/\s+/).map(_conditions_js__WEBPACK_IMPORTED_MODULE_1__.parseCondition)),
}));
/** What `one` meets and `other` excludes. Give one map as both for the clashes within it. */
function clashesBetween(one, other, trail) {
    return UNIONS.filter(({ where }) => where.test(trail)).flatMap(({ alternatives }) => alternatives.flatMap((conditions) => conditions
        .filter((condition) => (0,_conditions_js__WEBPACK_IMPORTED_MODULE_1__.isMet)(condition, one))
        .flatMap((met) => alternatives
        .flatMap((rivals) => (rivals === conditions ? [] : rivals))
        .flatMap((rival) => ((0,_conditions_js__WEBPACK_IMPORTED_MODULE_1__.isMet)(rival, other) ? [[met, rival]] : [])))));
}
/** A clash in a map that none of its `earlier` versions has. */
function newClash(map, earlier, trail) {
    return clashesBetween(map, map, trail).find((clash) => !earlier.some((version) => clash.every((condition) => (0,_conditions_js__WEBPACK_IMPORTED_MODULE_1__.isMet)(condition, version))));
}
/** For two versions of a document that differ only in scalars: the first new clash, as in `a cannot stand beside b`. */
function clashOfEdit(before, after) {
    const seen = new Set();
    let found;
    /** Whether anything differs, since only then is the table asked. */
    const visit = (old, node, given) => {
        if (node.type === 'scalar')
            return old?.type !== 'scalar' || old.text !== node.text;
        if (seen.has(node) || (0,_yaml_equality_js__WEBPACK_IMPORTED_MODULE_0__.isWrittenAlike)(old, node))
            return false;
        seen.add(node);
        const [trail, entries, items] = [(0,_trail_js__WEBPACK_IMPORTED_MODULE_2__.trailAt)(node, given), (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.entriesOf)(old), (0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.itemsOf)(old)];
        const differs = [
            ...[...(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.entriesOf)(node)].map(([key, value]) => visit(entries.get(key), value, (0,_trail_js__WEBPACK_IMPORTED_MODULE_2__.trailBelow)(trail, node, key))),
            ...(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_3__.itemsOf)(node).map((item, index) => visit(items[index], item, (0,_trail_js__WEBPACK_IMPORTED_MODULE_2__.trailBelow)(trail, node))),
        ].includes(true);
        const clash = differs && node.type === 'map' ? newClash(node, [old], trail) : undefined;
        found ??= clash && describeClash(clash, node, node);
        return differs;
    };
    if (after)
        visit(before, after, (0,_trail_js__WEBPACK_IMPORTED_MODULE_2__.trailAt)(after));
    return found;
}
function describeClash([first, second], one, other) {
    return `${(0,_conditions_js__WEBPACK_IMPORTED_MODULE_1__.describeCondition)(first, one)} cannot stand beside ${(0,_conditions_js__WEBPACK_IMPORTED_MODULE_1__.describeCondition)(second, other)}`;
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
