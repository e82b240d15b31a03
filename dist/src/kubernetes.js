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


/***/ })

};
