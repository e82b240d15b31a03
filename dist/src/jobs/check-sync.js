export const id = "src/jobs/check-sync";
export const ids = ["src/jobs/check-sync"];
export const modules = {

/***/ "./src/jobs/check-sync/alert.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   withAlert: () => (/* binding */ withAlert)
/* harmony export */ });
/* harmony import */ var _host_github_alert_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/host/github/alert.ts");
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/report/cannot-run.ts");
/* harmony import */ var _report_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/report/finding.ts");



/** Keeps the target's issue in step with the outcome. If GitHub fails, the verdict is still reported. */
async function withAlert(outcome, { name, file }, context) {
    const { headline, findings, details = [] } = outcome;
    const blocks = [
        { type: 'paragraph', text: headline },
        ...findings.map(({ message }) => ({ type: 'listing', language: 'text', text: message })),
        ...details,
    ];
    try {
        const kept = await (0,_host_github_alert_js__WEBPACK_IMPORTED_MODULE_0__.keepAlert)(await context.github(), {
            topic: `check-sync:${name}`,
            title: `${name} is not synced`,
            blocks,
            failing: (0,_report_finding_js__WEBPACK_IMPORTED_MODULE_2__.hasErrors)(findings),
            owners: (await context.policy.codeowners()).ownersOf(file),
        });
        return { ...outcome, outputs: { ...outcome.outputs, 'issue-url': kept?.url ?? '' } };
    }
    catch (error) {
        if (!(error instanceof _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_1__.CannotRun))
            throw error;
        return { ...outcome, findings: [...findings, error.finding], incomplete: true };
    }
}


/***/ }),

/***/ "./src/jobs/check-sync/command.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ check_sync_command)
});

// EXTERNAL MODULE: ./src/host/commit-log.ts
var commit_log = __webpack_require__("./src/host/commit-log.ts");
// EXTERNAL MODULE: ./src/host/kubectl.ts
var host_kubectl = __webpack_require__("./src/host/kubectl.ts");
// EXTERNAL MODULE: ./src/kubernetes/lists/rules.ts
var lists_rules = __webpack_require__("./src/kubernetes/lists/rules.ts");
// EXTERNAL MODULE: ./src/report/cannot-run.ts
var cannot_run = __webpack_require__("./src/report/cannot-run.ts");
// EXTERNAL MODULE: ./src/runtime/command.ts
var command = __webpack_require__("./src/runtime/command.ts");
// EXTERNAL MODULE: ./src/runtime/commits.ts
var commits = __webpack_require__("./src/runtime/commits.ts");
// EXTERNAL MODULE: ./src/runtime/common-inputs.ts
var common_inputs = __webpack_require__("./src/runtime/common-inputs.ts");
// EXTERNAL MODULE: ./src/runtime/inputs.ts
var inputs = __webpack_require__("./src/runtime/inputs.ts");
// EXTERNAL MODULE: ./src/text/exact-json.ts
var exact_json = __webpack_require__("./src/text/exact-json.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__("node:timers/promises");
// EXTERNAL MODULE: ./src/kubernetes/resource-id.ts
var resource_id = __webpack_require__("./src/kubernetes/resource-id.ts");
// EXTERNAL MODULE: ./src/yaml/node.ts
var yaml_node = __webpack_require__("./src/yaml/node.ts");
// EXTERNAL MODULE: ./src/kubernetes/members.ts
var kubernetes_members = __webpack_require__("./src/kubernetes/members.ts");
// EXTERNAL MODULE: ./src/secrets/encryption.ts
var encryption = __webpack_require__("./src/secrets/encryption.ts");
// EXTERNAL MODULE: ./src/yaml/data.ts
var yaml_data = __webpack_require__("./src/yaml/data.ts");
// EXTERNAL MODULE: ./src/yaml/equality.ts
var equality = __webpack_require__("./src/yaml/equality.ts");
// EXTERNAL MODULE: ./src/yaml/field-path.ts
var field_path = __webpack_require__("./src/yaml/field-path.ts");
// EXTERNAL MODULE: ./src/yaml/parse.ts + 4 modules
var parse = __webpack_require__("./src/yaml/parse.ts");
// EXTERNAL MODULE: ./src/yaml/scalar-value.ts
var scalar_value = __webpack_require__("./src/yaml/scalar-value.ts");
;// CONCATENATED MODULE: ./src/jobs/check-sync/ownership.ts
// Who set a live field, by the object's managedFields.


const DEPLOYER = /^(kustomize-controller|helm(-controller)?$|argocd|flux|kubectl(-client-side-apply|-create)?$)/;
const PERSON = /^(kubectl|oc$|k9s|Mozilla|node-fetch|lens|headlamp|dashboard|curl|GoogleCloudConsole|rancher$)/i;
/** The managers of one field, or of something below it. */
class Ownership {
    claims;
    hasExactRecord;
    constructor(claims, hasExactRecord) {
        this.claims = claims;
        this.hasExactRecord = hasExactRecord;
    }
    /** Where no manager is a known deployer, the one with the most fields is taken for it. */
    static of(entries) {
        const isKnown = ({ manager = '', subresource }) => !subresource && DEPLOYER.test(manager);
        const size = ({ fieldsV1, subresource }) => subresource ? 0 : JSON.stringify(fieldsV1 ?? {}).length;
        const largest = entries.some(isKnown) ? undefined : entries.toSorted((a, b) => size(b) - size(a))[0];
        const claims = entries.map((entry) => {
            const role = isKnown(entry) || entry === largest ? 'deployer' : PERSON.test(entry.manager ?? '') ? 'person' : 'other';
            return { role, isExact: role === 'deployer' && entry.operation === 'Apply', fields: entry.fieldsV1 ?? {} };
        });
        return new Ownership(claims, claims.some(({ isExact }) => isExact));
    }
    /** Of a map's entry or, given a node, of that element of a list. */
    below(member) {
        const claims = this.claims.flatMap((claim) => {
            const keys = Object.keys(claim.fields ?? {});
            if (keys.length === 0)
                return { ...claim, fields: undefined };
            const key = typeof member === 'string' ? `f:${member}` : keys.find((candidate) => picks(candidate, member));
            const fields = key === undefined ? undefined : claim.fields?.[key];
            return fields ? { ...claim, fields } : [];
        });
        return new Ownership(claims, this.hasExactRecord);
    }
    /** Whether only other controllers manage it, as an autoscaler manages the replicas. */
    get isOthers() {
        return this.claims.length > 0 && this.claims.every(({ role }) => role === 'other');
    }
    /** Whether the manifest that was applied last has it. Undefined where that is not recorded. */
    get isApplied() {
        if (!this.hasExactRecord)
            return undefined;
        const claims = this.claims.filter(({ isExact }) => isExact);
        return claims.length === 0 ? false : claims.some(({ fields }) => fields) || undefined;
    }
}
/** A list's elements are named as `k:{"name":"api"}` or `v:"text"`. */
function picks(key, element) {
    if (!/^[kv]:/.test(key))
        return false;
    const value = (0,exact_json.parseExactJson)(key.slice(2));
    if (typeof value !== 'object')
        return String(value) === (0,yaml_node.textOf)(element);
    return Object.entries(value).every(([name, text]) => String(text) === ((0,yaml_node.textOf)((0,yaml_node.valueAt)(element, name)) ?? String(text)));
}

// EXTERNAL MODULE: ./src/kubernetes/quantity.ts
var quantity = __webpack_require__("./src/kubernetes/quantity.ts");
// EXTERNAL MODULE: ./src/kubernetes/values.ts
var values = __webpack_require__("./src/kubernetes/values.ts");
// EXTERNAL MODULE: ./src/text/wildcard.ts
var wildcard = __webpack_require__("./src/text/wildcard.ts");
// EXTERNAL MODULE: ./src/yaml/literal.ts
var literal = __webpack_require__("./src/yaml/literal.ts");
;// CONCATENATED MODULE: ./src/jobs/check-sync/values.ts
// When the server's spelling of a value is the manifest's.








/** Stands for a value that only the controller knows, and matches any. */
const UNKNOWN = '\0unknown';
const HOLDS_QUANTITIES = /^(limits|requests|hard|capacity|overhead|podFixed|sizeLimit|divisor|max|min|default|defaultRequest|averageValue|target)$/;
/** The commonest defaults, for an object that does not record what was applied to it. */
const DEFAULTS = /^(replicas=1|protocol=TCP|type=(ClusterIP|Opaque|RollingUpdate)|(restart|imagePull)Policy=(Always|IfNotPresent)|revisionHistoryLimit=10|terminationGracePeriodSeconds=30|progressDeadlineSeconds=600|dnsPolicy=ClusterFirst|sessionAffinity=None|scheme=HTTP|max(Surge|Unavailable)=25%|defaultMode=420)$/;
/** Fields in which the server takes an empty text or a 0 for none, and fills in its own value. */
const FILLED = /^(clusterIP|nodePort|targetPort|healthCheckNodePort|protocol|type|scheme|apiGroup|volumeName|sessionAffinity|schedulerName|terminationMessagePath|(imagePull|restart|dns|terminationMessage|podManagement|concurrency|(ex|in)ternalTraffic)Policy|(timeout|period)Seconds|(success|failure)Threshold)$/;
/** Fields in which `false` or 0 means something else than none, so that the server never drops it. */
const ZERO_IS_KEPT = /^(allowPrivilegeEscalation|automountServiceAccountToken|enableServiceLinks|hostUsers|runAs(User|Group)|fsGroup|ttlSecondsAfterFinished)$/;
function isLeftToServer(path, node) {
    return node.type === 'scalar' && isZero(node) && FILLED.test((0,field_path.lastKey)(path));
}
function isZeroKept(path) {
    return ZERO_IS_KEPT.test((0,field_path.lastKey)(path));
}
function isUsualDefault(path, { text }) {
    return DEFAULTS.test(`${(0,field_path.lastKey)(path)}=${text}`);
}
/** With `substituted`, a Flux variable such as `${region}` stands for any text. */
function isSameScalar(wanted, live, path, substituted) {
    const value = (0,values.kubernetesValue)(wanted);
    const text = value === null ? wanted.text : String(value);
    if (text === live.text || wanted.text === live.text || text === UNKNOWN || (0,encryption.isSopsValue)(text))
        return true;
    if (substituted && text.includes('${'))
        return (0,wildcard.compileWildcard)(text.replace(/\$?\$\{[^}]*\}/g, '*'))(live.text);
    if ((0,scalar_value.scalarType)(wanted) === 'number' && (0,scalar_value.scalarType)(live) === 'number')
        return isSameNumber(text, live.text);
    const isQuantity = path.slice(-2).some((segment) => segment.type === 'key' && HOLDS_QUANTITIES.test(segment.key));
    return isQuantity && (0,quantity.nanosOf)(text) !== undefined && (0,quantity.nanosOf)(text) === (0,quantity.nanosOf)(live.text);
}
/** The server keeps every digit of a whole number that fits 64 bits, and rounds any other number to a double. */
function isSameNumber(wanted, live) {
    const isKept = /^[-+]?\d+$/.test(wanted) && BigInt.asIntN(64, BigInt(wanted)) === BigInt(wanted);
    return (0,literal.sameNumber)(wanted, live) || (!isKept && Number(wanted) === Number(live));
}
/** The server leaves out many fields that are empty, false or zero. */
function isZero(node) {
    if (node.type === 'map')
        return [...(0,yaml_node.entriesOf)(node).values()].every(isZero);
    if (node.type !== 'scalar')
        return (0,yaml_node.itemsOf)(node).length === 0;
    return !(0,values.kubernetesValue)(node);
}

;// CONCATENATED MODULE: ./src/jobs/check-sync/compare.ts











const IGNORED = /^\$\.(apiVersion|status|sops|metadata\.(namespace|creationTimestamp|resourceVersion|uid|generation))$/;
const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';
function nodeOf(data) {
    return (0,parse.parseDocuments)((0,exact_json.stringifyExactJson)(data))[0]?.root;
}
/** A Secret as the server stores it: all in `data`, and on one line. Anything else is left as it is. */
function asStored(manifest) {
    if ((0,yaml_node.textOf)((0,yaml_node.valueAt)(manifest, 'kind')) !== 'Secret')
        return manifest;
    const { data, stringData, ...rest } = (0,yaml_data.toData)(manifest);
    const encode = (text) => (0,encryption.isSopsValue)(text) || text.includes('${') ? UNKNOWN : Buffer.from(text).toString('base64');
    const entries = [
        ...Object.keys(data ?? {}).map((key) => [key, (0,yaml_node.textOf)((0,yaml_node.valueAt)(manifest, 'data', key))?.replace(/\s/g, '')]),
        ...Object.keys(stringData ?? {}).map((key) => [key, encode((0,yaml_node.textOf)((0,yaml_node.valueAt)(manifest, 'stringData', key)) ?? '')]),
    ];
    return nodeOf({ ...rest, data: Object.fromEntries(entries) });
}
/** Compares one live object with the versions of its manifest. */
class LiveComparison {
    live;
    rules;
    isAutoscaled;
    owners;
    applied;
    isFlux;
    isBuiltIn;
    constructor(live, rules, 
    /** Whether an autoscaler has this object for its target. */
    isAutoscaled) {
        this.live = live;
        this.rules = rules;
        this.isAutoscaled = isAutoscaled;
        const metadata = (0,yaml_node.valueAt)(live, 'metadata');
        this.owners = Ownership.of(((0,yaml_data.toData)((0,yaml_node.valueAt)(metadata, 'managedFields')) ?? []));
        this.applied = asStored((0,parse.parseDocuments)((0,yaml_node.textOf)((0,yaml_node.valueAt)(metadata, 'annotations', LAST_APPLIED)) ?? '')[0]?.root);
        this.isBuiltIn = /^(\w+\/|.*\.k8s\.io\/)?\w*$/.test((0,yaml_node.textOf)((0,yaml_node.valueAt)(live, 'apiVersion')) ?? '');
        this.isFlux = (0,yaml_node.valueAt)(metadata, 'labels', 'kustomize.toolkit.fluxcd.io/name') !== undefined;
    }
    /** Where the object is not as `wanted` says, or still has what only `other` does. Paths only, as values may be secret. */
    differences(wanted, other) {
        const { live, applied, owners } = this;
        const root = { wanted: asStored(wanted), other: asStored(other), live, applied, owners, path: [] };
        return this.compare(root).map(field_path.formatFieldPath);
    }
    compare(field) {
        const { wanted, other, live, owners, path } = field;
        const place = path.length <= 2 ? (0,field_path.formatFieldPath)(path) : '';
        if (IGNORED.test(place) || (place === '$.spec.replicas' && (this.isAutoscaled || owners.isOthers)))
            return [];
        if (!wanted || (0,scalar_value.isNull)(wanted))
            return this.leftovers(field);
        if (this.isBuiltIn && isLeftToServer(path, wanted))
            return (0,equality.sameValue)(wanted, other) ? [] : this.leftovers(field);
        // A field that the commit changes is compared even if another controller manages it.
        const isChanged = !(0,equality.sameValue)(wanted, other);
        if (owners.isOthers && !isChanged)
            return [];
        if (!live) {
            const isMissed = isZeroKept(path) || (isChanged && this.isApplied(field) === false);
            return isZero(wanted) && !(isMissed && wanted.type === 'scalar') ? this.inEmpty(field) : [path];
        }
        if (wanted.type === 'scalar')
            return live.type === 'scalar' && isSameScalar(wanted, live, path, this.isFlux) ? [] : [path];
        const members = wanted.type === live.type ? this.membersOf(field) : undefined;
        return members ? members.flatMap((member) => this.compare(member)) : [path];
    }
    /** A `false` may be missing since the server drops it, or since it was never applied. */
    inEmpty(field) {
        return field.wanted?.type === 'map' ? (this.membersOf(field) ?? []).flatMap((member) => this.compare(member)) : [];
    }
    /** A field that the manifest lacks counts only if the other version put it there, and not the server or another controller. */
    leftovers(field) {
        const { other, live, owners, path } = field;
        const isApplied = this.isApplied(field);
        if (!other || !live || isApplied === false || owners.isOthers)
            return [];
        if (other.type === 'scalar') {
            const isSame = live.type === 'scalar' && isSameScalar(other, live, path, this.isFlux);
            return isSame && (isApplied ?? !isUsualDefault(path, other)) ? [path] : [];
        }
        const members = path.at(-1)?.type === 'key' ? this.membersOf(field) : undefined;
        return members ? members.flatMap((member) => this.leftovers(member)) : [path];
    }
    isApplied({ owners, applied }) {
        return owners.isApplied ?? (this.applied && applied !== undefined);
    }
    /** Undefined for a list without a key whose length differs. */
    membersOf({ wanted, other, live, applied, owners, path }) {
        const type = (wanted ?? live)?.type;
        const versions = [wanted, other, live, applied].map((node) => (node?.type === type ? node : undefined));
        const place = { file: '', kind: (0,yaml_node.textOf)((0,yaml_node.valueAt)(this.live, 'kind')), path };
        const members = (0,kubernetes_members.membersOf)(versions, place, this.rules) ?? byPosition(versions);
        return members?.map(({ segment, nodes: [wanted, other, live, applied] }) => ({
            ...{ wanted, other, live, applied },
            owners: owners.below(segment.type === 'key' ? segment.key : (live ?? wanted ?? other ?? applied)),
            path: [...path, segment],
        }));
    }
}
function byPosition(versions) {
    const lists = versions.map(yaml_node.itemsOf);
    const [wanted = [], , live = []] = lists;
    if (wanted.length !== live.length)
        return undefined;
    return wanted.map((_, index) => ({ segment: { type: 'index', index }, nodes: lists.map((list) => list[index]) }));
}

// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
;// CONCATENATED MODULE: ./src/jobs/check-sync/controllers.ts


const CONTROLLERS = [
    {
        kind: 'Kustomization',
        type: 'kustomizations.kustomize.toolkit.fluxcd.io',
        apiVersion: 'kustomize.toolkit.fluxcd.io/v1',
    },
    { kind: 'HelmRelease', type: 'helmreleases.helm.toolkit.fluxcd.io', apiVersion: 'helm.toolkit.fluxcd.io/v2' },
    { kind: 'Application', type: 'applications.argoproj.io', apiVersion: 'argoproj.io/v1alpha1' },
];
const controllers_text = (node, ...keys) => (0,yaml_node.textOf)((0,yaml_node.valueAt)(node, ...keys)) || undefined;
/** Those that have marked a live object as theirs. */
function controllersOf(live) {
    const label = (key) => controllers_text(live, 'metadata', 'labels', key);
    const flux = (kind, group) => ({
        kind,
        name: label(`${group}.toolkit.fluxcd.io/name`),
        namespace: label(`${group}.toolkit.fluxcd.io/namespace`),
    });
    const tracked = controllers_text(live, 'metadata', 'annotations', 'argocd.argoproj.io/tracking-id')?.split(':')[0];
    const instance = tracked ?? label('argocd.argoproj.io/instance') ?? label('app.kubernetes.io/instance');
    const [name, namespace] = instance?.split('_').reverse() ?? [];
    const all = [
        flux('Kustomization', 'kustomize'),
        flux('HelmRelease', 'helm'),
        { kind: 'Application', name, namespace },
    ];
    return all.filter((controller) => controller.name !== undefined);
}
/** Whether a live controller object is one of `known`, or deploys the directory. */
function deploysTarget(object, directory, known) {
    const spec = (0,yaml_node.valueAt)(object, 'spec');
    const sources = [spec, (0,yaml_node.valueAt)(spec, 'source'), ...(0,yaml_node.itemsOf)((0,yaml_node.valueAt)(spec, 'sources'))];
    const paths = [...sources.map((source) => controllers_text(source, 'path')), controllers_text(spec, 'chart', 'spec', 'chart')];
    const isIt = ({ kind, name, namespace }) => kind === controllers_text(object, 'kind') &&
        name === controllers_text(object, 'metadata', 'name') &&
        (namespace === undefined || namespace === controllers_text(object, 'metadata', 'namespace'));
    if (directory === undefined)
        return known.some(isIt);
    return known.some(isIt) || paths.some((path) => path && (0,file_tree.resolvePath)('.', path.replace(/^\//, '')) === directory);
}
/** The commits that a Kustomization or an Application last applied in full. Flux writes `main@sha1:…` or `main/…`. */
function appliedCommitsOf(object) {
    const status = (0,yaml_node.valueAt)(object, 'status');
    const sync = (0,yaml_node.valueAt)(status, 'sync');
    const argo = controllers_text(sync, 'status') === 'Synced' ? sync : (0,yaml_node.itemsOf)((0,yaml_node.valueAt)(status, 'history')).at(-1);
    // Flux checks health only once all is applied, and does not record a revision that fails there.
    const isUnhealthy = (0,yaml_node.itemsOf)((0,yaml_node.valueAt)(status, 'conditions')).some((one) => controllers_text(one, 'reason') === 'HealthCheckFailed');
    const revisions = [
        (0,yaml_node.valueAt)(status, isUnhealthy ? 'lastAttemptedRevision' : 'lastAppliedRevision'),
        (0,yaml_node.valueAt)(argo, 'revision'),
        ...(0,yaml_node.itemsOf)((0,yaml_node.valueAt)(argo, 'revisions')),
    ];
    return revisions.flatMap((revision) => /\b[\da-f]{40,64}$/.exec((0,yaml_node.textOf)(revision) ?? '')?.[0] ?? []);
}
function errorsOf(object) {
    const conditions = (0,yaml_node.itemsOf)((0,yaml_node.valueAt)(object, 'status', 'conditions')).filter((condition) => {
        const state = `${controllers_text(condition, 'type')}=${controllers_text(condition, 'status') ?? ''}`;
        return /^(Ready=False|Released=False|Stalled=True|\w+Error=.*)$/.test(state);
    });
    const operation = (0,yaml_node.valueAt)(object, 'status', 'operationState');
    const hasFailed = /^(Failed|Error)$/.test(controllers_text(operation, 'phase') ?? '') || controllers_text(operation, 'retryCount');
    const failures = controllers_text(operation, 'phase') !== 'Succeeded' && hasFailed ? [operation] : [];
    const rejected = failures
        .flatMap((failure) => (0,yaml_node.itemsOf)((0,yaml_node.valueAt)(failure, 'syncResult', 'resources')))
        .filter((result) => controllers_text(result, 'status') === 'SyncFailed');
    const messages = [
        ...new Set([...conditions, ...failures, ...rejected].flatMap((node) => controllers_text(node, 'message') ?? [])),
    ];
    return [
        ...(controllers_text(object, 'spec', 'suspend') === 'true' ? ['It is suspended.'] : []),
        ...messages.filter((message) => !messages.some((other) => other !== message && other.includes(message))),
    ];
}

// EXTERNAL MODULE: ./src/report/blocks.ts
var blocks = __webpack_require__("./src/report/blocks.ts");
;// CONCATENATED MODULE: ./src/jobs/check-sync/describe.ts


/** "partial: 6 of 9 changed resources are new". */
function summaryOf({ state, applied, total, resources }) {
    const drifted = resources.filter((resource) => resource.state === 'drifted').length;
    switch (state) {
        case 'synced':
            return `synced: the cluster matches ${(0,phrases.count)(resources.length, 'resource')}`;
        case 'drifted':
            return `drifted: the cluster matches neither the commit nor its parent in ${(0,phrases.count)(drifted, 'resource')}`;
        default:
            return `${state}: ${applied} of ${(0,phrases.count)(total, 'changed resource')} applied`;
    }
}
/** `revert` is the command that undoes the commit, if that changed the target. */
function findingsOf(verdict, revert, file) {
    const { state, resources, unseen } = verdict;
    if (state === 'synced') {
        const message = `The change to ${(0,phrases.listSome)(unseen)} does not show in the cluster, which matches the parent too.`;
        return unseen.length > 0 ? [{ level: 'warning', code: 'change-not-visible', message, file }] : [];
    }
    const named = (wanted, show = ({ resource }) => resource) => (0,phrases.listSome)(resources.filter((one) => one.state === wanted).map(show));
    const [problem, remedy] = {
        'not-applied': [
            `Nothing changed in the cluster, so there is nothing to roll back. Still old: ${named('old')}.`,
            'If the commit is what stops the controller, undo it',
        ],
        partial: [`New: ${named('new')}.\nStill old: ${named('old')}.`, 'To roll back'],
        drifted: [
            `Neither new nor old: ${named('drifted', (one) => `${one.resource} (${fieldsOf(one)})`)}.\nLook for an edit in the cluster, or for a later commit that is already live.`,
            'If the commit is at fault',
        ],
    }[state];
    return [{ level: 'error', code: `sync-${state}`, message: problem + (revert && `\n${remedy}: ${revert}`), file }];
}
function resourcesTable({ resources }) {
    const rows = resources
        .filter(({ state }) => state !== 'unchanged')
        .map((one) => [(0,blocks.code)(one.resource), one.state, fieldsOf(one)]);
    return rows.length === 0
        ? []
        : [{ type: 'table', columns: ['Resource', 'State', 'Differs from the commit in'], rows }];
}
function fieldsOf({ state, fields }) {
    if (state === 'old' && fields.length === 0)
        return 'nothing that the cluster shows';
    return fields[0] === '$' ? 'whether it exists' : (0,phrases.listSome)(fields, 3);
}

// EXTERNAL MODULE: ./src/secrets/mask-text.ts
var mask_text = __webpack_require__("./src/secrets/mask-text.ts");
// EXTERNAL MODULE: ./src/secrets/masking.ts
var masking = __webpack_require__("./src/secrets/masking.ts");
// EXTERNAL MODULE: ./src/secrets/nodes.ts
var nodes = __webpack_require__("./src/secrets/nodes.ts");
;// CONCATENATED MODULE: ./src/jobs/check-sync/read-controllers.ts








/** Whether a controller has applied the commit. Undefined if none names it or an earlier one. */
async function hasApplied(kubectl, target, commit, live) {
    const objects = await readControllers(kubectl, target.path, [...target.deployments, ...live.flatMap(controllersOf)]);
    const applied = objects.flatMap(appliedCommitsOf);
    if (applied.length === 0)
        return undefined;
    if (applied.includes(commit))
        return true;
    return (await target.commitsUpTo(commit)).some((id) => applied.includes(id)) ? false : undefined;
}
/** The chart version that each of these HelmReleases has installed, or else last tried to. */
async function releasedVersions(kubectl, releases) {
    return (await readControllers(kubectl, undefined, releases)).flatMap((object) => {
        const status = (0,yaml_node.valueAt)(object, 'status');
        const [latest] = (0,yaml_node.itemsOf)((0,yaml_node.valueAt)(status, 'history'));
        return (0,yaml_node.textOf)((0,yaml_node.valueAt)(latest, 'chartVersion') ?? (0,yaml_node.valueAt)(status, 'lastAttemptedRevision')) ?? [];
    });
}
async function controllerErrors(kubectl, target, expected, live) {
    const names = [...target.deployments, ...expected, ...live.flatMap(controllersOf)];
    const secrets = [...expected.flatMap(({ old, next }) => [old, next]), ...live].flatMap((root) => [...(0,nodes.secretNodes)(root)].flatMap((node) => (0,yaml_node.textOf)(node) ?? []).concat((0,masking.credentialValues)(root)));
    return (await readControllers(kubectl, target.path, names)).flatMap((object) => errorsOf(object).map((error) => {
        const id = (0,resource_id.resourceId)(object);
        const message = `${id ? (0,resource_id.describeResource)(id) : 'The controller'} says: ${(0,phrases.shorten)((0,mask_text.redactMessage)(error, secrets, []), 2000)}`;
        return { level: 'error', code: 'controller-error', message };
    }));
}
/** A verdict can do without them, so objects that may not be read are passed over. */
async function readControllers(kubectl, directory, names) {
    const known = [...new Map(names.map((name) => [(0,resource_id.describeResource)(name), name])).values()];
    const objectsOf = async ({ kind, type, apiVersion, }) => {
        const refs = known.flatMap(({ name, namespace = kind === 'Application' ? 'argocd' : 'flux-system', ...other }) => name && other.kind === kind ? { apiVersion, kind, namespace, name } : []);
        return ((await kubectl.list(type)) ?? (await kubectl.read(refs)).flatMap((one) => ('object' in one ? one.object : [])));
    };
    const answers = await Promise.allSettled(CONTROLLERS.map(objectsOf));
    return answers
        .flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []))
        .flatMap(({ apiVersion, kind, metadata: { name, namespace }, spec, status }) => nodeOf({ apiVersion, kind, metadata: { name, namespace }, spec, status }) ?? [])
        .filter((object) => deploysTarget(object, directory, known));
}

;// CONCATENATED MODULE: ./src/jobs/check-sync/verdict.ts



/**
 * `live` has the object, if there is one, for each of `expected`. `isApplied` is whether the controller reports the commit
 * as applied, which decides for the changes that no object shows.
 */
function judge(expected, live, rules, isApplied) {
    const scaled = new Set(expected.flatMap(scaleTargetOf));
    const seen = expected.map((resource, at) => {
        const label = (0,resource_id.describeResource)(resource);
        const object = (0,yaml_node.valueAt)(live[at], 'metadata', 'deletionTimestamp') ? undefined : live[at];
        const { state, fields } = stateOf(resource, object && new LiveComparison(object, rules, scaled.has(label)));
        const isTold = state === 'unchanged' && resource.isChanged && isApplied !== undefined;
        return { resource: label, state: isTold ? (isApplied ? 'new' : 'old') : state, fields };
    });
    const has = (state) => seen.some((one) => one.state === state);
    const behind = has('new') ? 'partial' : 'not-applied';
    const state = has('drifted') ? 'drifted' : has('old') ? behind : 'synced';
    const unseen = new Set(seen.filter((one, at) => one.state === 'unchanged' && expected[at]?.isChanged));
    const resources = seen.map((one) => unseen.has(one) ? { ...one, state: state === 'not-applied' ? 'old' : 'new' } : one);
    return {
        state,
        resources,
        applied: resources.filter((one) => one.state === 'new').length,
        total: expected.filter(({ isChanged }) => isChanged).length,
        unseen: [...unseen].map(({ resource }) => resource),
    };
}
function stateOf({ old, next, kind }, comparison) {
    const against = (wanted, other) => {
        if (wanted && comparison)
            return comparison.differences(wanted, other ?? wanted);
        const hasExpired = kind === 'Job' && (0,yaml_node.valueAt)(wanted, 'spec', 'ttlSecondsAfterFinished');
        return !wanted === !comparison || hasExpired ? [] : ['$'];
    };
    const fields = against(next, old);
    const isOld = against(old, next).length === 0;
    if (fields.length === 0)
        return { state: isOld ? 'unchanged' : 'new', fields };
    return { state: isOld ? 'old' : 'drifted', fields };
}
function scaleTargetOf({ next, kind, namespace }) {
    const target = /^(HorizontalPodAutoscaler|ScaledObject)$/.test(kind)
        ? (0,yaml_node.valueAt)(next, 'spec', 'scaleTargetRef')
        : undefined;
    const [targetKind = 'Deployment', name] = ['kind', 'name'].map((key) => (0,yaml_node.textOf)((0,yaml_node.valueAt)(target, key)));
    return target ? [(0,resource_id.describeResource)({ kind: targetKind, namespace, name })] : [];
}

;// CONCATENATED MODULE: ./src/jobs/check-sync/cluster.ts
// What check-sync asks of the cluster.









const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [1000, 10_000];
/** Throws `CannotRun` unless every object is either read or known not to exist. */
async function observe(kubectl, target, { commit, expected }, rules) {
    // A commit may move a resource to a version that the cluster does not serve.
    const earlier = expected.map((one) => ({
        ...one,
        apiVersion: (0,yaml_node.textOf)((0,yaml_node.valueAt)(one.old, 'apiVersion')) ?? one.apiVersion,
    }));
    const moved = earlier.filter(({ apiVersion }, at) => apiVersion !== expected[at]?.apiVersion);
    const lookups = await kubectl.read([...expected, ...moved]);
    for (const lookup of lookups) {
        if (lookup.result !== 'forbidden')
            continue;
        const message = `${lookup.message}\nGrant get on it, or list its kind in ignore-kinds.`;
        throw new cannot_run.CannotRun('cluster-forbidden', message);
    }
    const found = lookups.map((lookup) => (lookup.result === 'found' ? nodeOf(lookup.object) : undefined));
    const live = earlier.map((one, at) => found[at] ?? (moved.includes(one) ? found[expected.length + moved.indexOf(one)] : undefined));
    const unserved = (await asStamped(kubectl, target, { commit, expected }, live)).map((one, at) => {
        if (found[at] || !live[at])
            return one;
        return { ...one, next: nodeOf({ kind: one.kind, [`as ${one.apiVersion}`]: true }) };
    });
    const verdict = judge(unserved, live, rules);
    if (verdict.state !== 'synced' || verdict.unseen.length === 0)
        return { verdict, live };
    return { verdict: judge(unserved, live, rules, await hasApplied(kubectl, target, commit, live)), live };
}
/** For a chart that Flux has installed, each resource as it renders with the version that its live object has. */
async function asStamped(kubectl, target, { commit, expected }, live) {
    const releases = live.flatMap(controllersOf).filter(({ kind }) => kind === 'HelmRelease');
    const stamps = releases.length > 0 ? await target.stamps(commit) : undefined;
    if (!stamps)
        return expected;
    const seen = live.map((object) => stamps.of(object));
    const usual = seen.find(({ whole }) => whole)?.whole ??
        stamps.in((await releasedVersions(kubectl, releases)).join(' ')) ??
        seen.find(({ any }) => any)?.any;
    if (usual === undefined)
        return expected;
    const keyOf = (one) => `${one.apiVersion} ${(0,resource_id.describeResource)(one)}`;
    // An upgrade that failed halfway leaves objects of two versions.
    const renders = new Map();
    for (const stamp of new Set(seen.map(({ whole = usual }) => whole)))
        renders.set(stamp, new Map((await target.rollout(commit, stamp)).expected.map((one) => [keyOf(one), one])));
    return expected.map((one, at) => renders.get(seen[at]?.whole ?? usual)?.get(keyOf(one)) ?? one);
}
/** Looks until all is synced or the time is up. A cluster that has answered once may be away for a while. */
async function waitForSync(look, seconds, progress) {
    const deadline = Date.now() + seconds * 1000;
    let last = await look();
    for (let pause = FIRST_PAUSE_MS; Date.now() < deadline; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
        if ('verdict' in last && last.verdict.state === 'synced')
            break;
        const left = deadline - Date.now();
        progress(`${'verdict' in last ? summaryOf(last.verdict) : last.message}; waiting up to ${Math.ceil(left / 1000)} s more`);
        await (0,promises_.setTimeout)(Math.min(pause, left));
        last = await look().catch((error) => {
            if (error instanceof cannot_run.CannotRun)
                return error;
            throw error;
        });
    }
    if ('verdict' in last)
        return last;
    throw last;
}

// EXTERNAL MODULE: ./src/render/codes.ts
var codes = __webpack_require__("./src/render/codes.ts");
;// CONCATENATED MODULE: ./src/jobs/check-sync/codes.ts

const SYNC_CODES = {
    'sync-not-applied': 'The cluster still runs what it did before the commit, so there is nothing to roll back. Mend what stops the controller, or revert the commit so that later ones can be applied.',
    'sync-partial': 'Some of the resources that the commit changes are new and others are old. Revert the commit with the command in the message, or mend it.',
    'sync-drifted': 'A live object is neither as the commit has it nor as its parent does. The message names the fields. Someone may have edited it in the cluster, or another commit is live.',
    'change-not-visible': 'A live object matches both the commit and its parent, and no Flux or Argo CD object names the commit or an earlier one as applied, so it cannot be told whether the change has arrived. That is so for an encrypted or substituted value, for autoscaled replicas, and for a default that is spelt out.',
    'unresolved-name': "A Flux variable in a resource's name or namespace hides which live object it is. The check cannot run if the commit changes that resource. Otherwise the resource is passed over, with a warning.",
    'controller-error': "The error that the target's Flux or Argo CD object reports, in the controller's own words.",
    ...codes.CHART_VERSION_UNCHANGED,
    ...codes.RENDER_FAILED,
};

// EXTERNAL MODULE: ./src/render/fallback.ts
var fallback = __webpack_require__("./src/render/fallback.ts");
// EXTERNAL MODULE: ./src/render/packaging.ts
var packaging = __webpack_require__("./src/render/packaging.ts");
// EXTERNAL MODULE: ./src/render/variants.ts
var variants = __webpack_require__("./src/render/variants.ts");
// EXTERNAL MODULE: ./src/runtime/graphs.ts
var graphs = __webpack_require__("./src/runtime/graphs.ts");
// EXTERNAL MODULE: ./src/runtime/renderer.ts
var renderer = __webpack_require__("./src/runtime/renderer.ts");
// EXTERNAL MODULE: ./src/text/nearest.ts
var nearest = __webpack_require__("./src/text/nearest.ts");
// EXTERNAL MODULE: ./src/tools/helm/charts.ts
var charts = __webpack_require__("./src/tools/helm/charts.ts");
// EXTERNAL MODULE: ./src/tools/helm/template.ts + 2 modules
var template = __webpack_require__("./src/tools/helm/template.ts");
// EXTERNAL MODULE: ./src/tree/paths.ts
var paths = __webpack_require__("./src/tree/paths.ts");
// EXTERNAL MODULE: ./src/text/regexp.ts
var regexp = __webpack_require__("./src/text/regexp.ts");
// EXTERNAL MODULE: ./src/tree/memory-tree.ts
var memory_tree = __webpack_require__("./src/tree/memory-tree.ts");
// EXTERNAL MODULE: ./src/yaml/documents.ts
var documents = __webpack_require__("./src/yaml/documents.ts");
;// CONCATENATED MODULE: ./src/jobs/check-sync/chart-stamps.ts






/** Charts cut a label to 63 characters, and then trim its end. */
const CUT_LABEL = /"[^"]{62,63}"/g;
const REVISION = /^[\da-f]{12}/;
/** The version as Flux writes it before the stamp: in three parts, with no `v` and no metadata of its own. */
function bare(version) {
    return version
        .replace(/\+.*/, '')
        .replace(/^v?(\d+)(\.\d+)?(\.\d+)?/, (_, major, minor = '.0', patch = '.0') => `${major}${minor}${patch}`);
}
async function withStamp(tree, directory, stamp) {
    const file = (0,paths.childOf)(directory, 'Chart.yaml');
    const text = (0,documents.textOrFailure)((await tree.read(file)) ?? Buffer.alloc(0));
    if (typeof text !== 'string')
        return tree;
    const node = (0,yaml_node.valueAt)((0,documents.readDocuments)(text).roots[0], 'version');
    if (!node)
        return tree;
    const version = JSON.stringify(`${bare((0,yaml_node.textOf)(node) ?? '')}+${stamp}`);
    return (0,memory_tree.withFiles)(tree, new Map([[file, text.slice(0, node.start) + version + text.slice(node.end)]]));
}
/** Finds the stamp on one of a chart's `versions`. */
class Stamps {
    hasValuesFiles;
    pattern;
    own;
    constructor(versions, hasValuesFiles) {
        this.hasValuesFiles = hasValuesFiles;
        const stems = versions.map((version) => (0,regexp.escapeRegExp)(bare(version))).join('|');
        this.pattern = new RegExp(`(?:${stems})(?:[+_]|-(?=[\\da-f]{12}))([\\da-f]{1,12}(?:\\.\\d+)?)(?!\\w)`, 'g');
        this.own = versions.flatMap((version) => version.split('+')[1] ?? []);
    }
    in(text) {
        // A chart that numbers its own builds must not have one of them taken for another.
        const isFluxes = (stamp) => this.own.length === 0 || (!this.own.includes(stamp) && (this.hasValuesFiles || REVISION.test(stamp)));
        return [...text.matchAll(this.pattern)].flatMap(([, stamp]) => stamp ?? []).find(isFluxes);
    }
    /** `whole` is from a text that was not cut, and `any` may be only the start of the stamp. */
    of(live) {
        const text = JSON.stringify([(0,yaml_data.toData)((0,yaml_node.valueAt)(live, 'metadata', 'labels')), (0,yaml_data.toData)(live)]);
        return { whole: this.in(text.replace(CUT_LABEL, '')), any: this.in(text) };
    }
}

// EXTERNAL MODULE: ./src/tools/kustomize/precedence.ts
var precedence = __webpack_require__("./src/tools/kustomize/precedence.ts");
;// CONCATENATED MODULE: ./src/jobs/check-sync/expected.ts




/** In the order of the commit's render, and then those that it removes. */
function expectedOf(old, next, placement) {
    const ignored = new Set(placement.ignoredKinds.map((kind) => kind.toLowerCase()));
    const place = (resources) => new Map(resources.flatMap(({ id: { group, kind, name, namespace: own }, node }) => {
        if (!name || ignored.has(kind.toLowerCase()) || !isKept(node))
            return [];
        const isPlaced = placement.isForced || (placement.namespace !== undefined && own?.includes('${'));
        const namespace = isPlaced ? placement.namespace : (own ?? placement.namespace);
        const ref = { apiVersion: (0,yaml_node.textOf)((0,yaml_node.valueAt)(node, 'apiVersion')) ?? '', kind, namespace, name };
        return [[JSON.stringify([group, kind, namespace, name]), { ref, node }]];
    }));
    const [before, after] = [place(old), place(next)];
    const stem = ({ kind, name }) => `${kind}/${name.replace(precedence.HASH_SUFFIX, '-')}`;
    const stems = new Set([...after.values()].map(({ ref }) => stem(ref)));
    const present = [...after].map(([key, { ref, node }]) => ({ ...ref, old: before.get(key)?.node, next: node }));
    const removed = [...before].flatMap(([key, { ref, node }]) => {
        // What a generator made under an earlier hash may well stay, for the pods that still mount it.
        const mayStay = isNeverPruned(node) || (precedence.HASH_SUFFIX.test(ref.name) && stems.has(stem(ref)));
        return after.has(key) || mayStay ? [] : { ...ref, old: node, next: undefined };
    });
    return [...present, ...removed].map((one) => ({ ...one, isChanged: !(0,equality.sameValue)(one.old, one.next) }));
}
/** With a Flux variable in its name or namespace, it is not known which object to look for. */
function isUnresolved({ namespace = '', name }) {
    return (namespace + name).includes('${');
}
/** Hooks come and go, and some objects are never applied at all. */
function isKept(node) {
    return (!(0,resource_id.isHook)(node) &&
        (0,resource_id.annotationOf)(node, 'config.kubernetes.io/local-config') !== 'true' &&
        !/^ignore$/i.test((0,resource_id.annotationOf)(node, 'kustomize.toolkit.fluxcd.io/ssa')) &&
        !(0,yaml_node.textOf)((0,yaml_node.valueAt)(node, 'apiVersion'))?.startsWith('kustomize.config.k8s.io/'));
}
function isNeverPruned(node) {
    return ((0,resource_id.annotationOf)(node, 'kustomize.toolkit.fluxcd.io/prune') === 'disabled' ||
        (0,resource_id.annotationOf)(node, 'helm.sh/resource-policy') === 'keep' ||
        (0,resource_id.annotationOf)(node, 'argocd.argoproj.io/sync-options').includes('Prune=false'));
}

;// CONCATENATED MODULE: ./src/jobs/check-sync/target.ts

















/** How many earlier commits are rendered in search of the last that changed the target. */
const MOST_STEPS_BACK = 10;
/** A directory, as the repository deploys it. */
class SyncTarget {
    path;
    file;
    files;
    deployments;
    inputs;
    context;
    renders = new Map();
    constructor(path, 
    /** The file whose owners own it. */
    file, 
    /** All that it reads. */
    files, deployments, inputs, context) {
        this.path = path;
        this.file = file;
        this.files = files;
        this.deployments = deployments;
        this.inputs = inputs;
        this.context = context;
    }
    static async open(inputs, commit, context) {
        const path = inTree(inputs.target, 'target', context);
        const graph = await (0,graphs.loadGraph)(context, commit);
        const target = graph.targets.find((one) => one.path === path && !one.type.startsWith('terra'));
        const parent = await (0,commits.parentOf)(commit, context);
        if (!(0,file_tree.isDirectory)(graph.tree, path) && !(parent && (0,file_tree.isDirectory)(await context.checkout.tree(parent), path))) {
            const near = (0,nearest.nearest)(path, graph.targets.map((one) => one.path), 3).join(', ') || 'none';
            throw new cannot_run.CannotRun('invalid-input', `The target ${(0,phrases.quote)(path)} is no directory at ${commit}. The nearest: ${near}.`);
        }
        const values = inputs.values?.map((file) => inTree(file, 'values', context));
        const { source, deployment } = variantOf(graph, path, { ...inputs, values });
        const deployments = deployment ? [deployment] : source.release ? [] : (target?.deployments ?? []);
        const files = [path, ...(target ? graph.filesOf(target) : []), ...(values ?? [])];
        return new SyncTarget(path, target?.file ?? (0,paths.childOf)(path, 'kustomization.yaml'), files, deployments, { ...inputs, values }, context);
    }
    /** Throws `CannotRun` if the commit itself does not render. `stamp` is what Flux adds to a chart's version. */
    async rollout(commit, stamp) {
        const parent = await (0,commits.parentOf)(commit, this.context);
        const [old, next] = await Promise.all([
            parent ? this.renderOnce(parent, stamp) : [],
            this.renderOnce(commit, stamp),
        ]);
        if ('message' in next)
            throw new cannot_run.CannotRun('render-failed', next.message, { file: next.file, line: next.line });
        const namespaces = new Set(this.deployments.map(({ targetNamespace }) => targetNamespace));
        const deployed = namespaces.size === 1 ? [...namespaces][0] : undefined;
        const all = expectedOf('message' in old ? [] : old, next, {
            namespace: this.inputs.namespace ?? deployed,
            isForced: this.deployments.some(({ kind, targetNamespace }) => kind === 'Kustomization' && targetNamespace && targetNamespace === (this.inputs.namespace ?? deployed)),
            ignoredKinds: this.inputs['ignore-kinds'] ?? [],
        });
        const [expected, unresolved] = [all.filter((one) => !isUnresolved(one)), all.filter(isUnresolved)];
        const findings = 'message' in old ? [old] : [];
        if (unresolved.length > 0) {
            const message = `A variable in its name or namespace hides ${(0,phrases.listSome)(unresolved.map(resource_id.describeResource))}. For a namespace, set the input namespace.`;
            if (expected.length === 0 || unresolved.some(({ isChanged }) => isChanged))
                throw new cannot_run.CannotRun('unresolved-name', message);
            findings.push({ level: 'warning', code: 'unresolved-name', message, file: this.file });
        }
        if (expected.length > 0)
            return { commit, expected, findings };
        throw new cannot_run.CannotRun('render-failed', `${this.path} holds no resources to compare.`);
    }
    /** The rollout of the last commit before `commit` that changed what the target renders, if that is recent. */
    async lastChangeBefore(commit) {
        const git = this.context.checkout.requireGit();
        // Deepens a shallow checkout.
        await this.context.refs.history().find(`${commit}~30`);
        const selection = ['--first-parent', `--max-count=${MOST_STEPS_BACK}`, commit];
        for (const { id } of await (0,commit_log.logOf)(git, selection, this.files.length > 500 ? [this.path] : this.files)) {
            const rollout = await this.rollout(id).catch((error) => {
                if (error instanceof cannot_run.CannotRun)
                    return undefined;
                throw error;
            });
            if (!rollout || rollout.expected.some(({ isChanged }) => isChanged))
                return rollout;
        }
        return undefined;
    }
    /** The commit and its recent first parents. */
    async commitsUpTo(commit) {
        // Deepens a shallow checkout.
        await this.context.refs.history().find(`${commit}~30`);
        const selection = ['--first-parent', '--max-count=1000', commit];
        return (await (0,commit_log.logOf)(this.context.checkout.requireGit(), selection, [])).map(({ id }) => id);
    }
    /** Undefined unless the target is a chart. */
    async stamps(commit) {
        const versions = [];
        for (const id of [commit, await (0,commits.parentOf)(commit, this.context)]) {
            const [chart] = id ? await (0,charts.readCharts)(await this.context.checkout.tree(id), this.path) : [];
            if (chart?.version)
                versions.push(chart.version);
        }
        const hasValuesFiles = this.deployments.some(({ source }) => source?.release?.defaultValueFiles?.length);
        return versions.length > 0 ? new Stamps(versions, hasValuesFiles) : undefined;
    }
    /** Says so if the commit edits the chart in a way that Flux does not pick up. */
    async unpackagedEdit(commit) {
        const [deployment] = this.deployments.filter(({ source }) => source?.packaging !== undefined);
        const parent = deployment && (await (0,commits.parentOf)(commit, this.context));
        if (!parent)
            return [];
        const sideAt = async (id) => {
            const { tree, targets } = await (0,graphs.loadGraph)(this.context, id);
            const deployments = targets.flatMap((target) => (target.path === this.path ? target.deployments : []));
            return { tree, source: deployments.find((one) => one.id === deployment.id)?.source };
        };
        const edit = await (0,packaging.unpackagedEdit)(await sideAt(parent), await sideAt(commit));
        return edit ? [{ level: 'warning', code: 'chart-version-unchanged', ...edit }] : [];
    }
    renderOnce(commit, stamp) {
        const key = `${commit}+${stamp ?? ''}`;
        const rendering = this.renders.get(key) ?? this.render(commit, stamp);
        this.renders.set(key, rendering);
        return rendering;
    }
    async render(commit, stamp) {
        const { context, path, inputs } = this;
        const committed = await context.checkout.tree(commit);
        const tree = stamp === undefined ? committed : await withStamp(committed, path, stamp);
        if (!(0,file_tree.isDirectory)(tree, path))
            return [];
        context.progress(`Rendering ${path}`);
        const { source } = variantOf(await (0,graphs.loadGraph)(context, commit), path, inputs);
        const rendered = await (0,renderer.withSandbox)(context, (sandbox) => (0,renderer.renderResources)(source, { tree, sandbox }));
        if ('resources' in rendered)
            return rendered.resources;
        const message = `${path} does not render at ${commit}: ${rendered.failure}`;
        return { level: 'warning', code: 'render-failed', message, file: rendered.file, line: rendered.line };
    }
}
/** A chart may be released in several ways, of which the inputs must pick one or describe their own. */
function variantOf(graph, path, inputs) {
    const { values, release, namespace } = inputs;
    const targets = graph.targets.filter((target) => target.path === path);
    const plain = (0,variants.sourceAt)(graph.tree, path);
    const all = (0,variants.variantsAt)(graph.tree, path, targets).filter(({ source }) => !source.release === !plain.release);
    // Which of several deployments the cluster has is not known, so the directory then counts as it stands.
    const [only, other] = all;
    if (!plain.release)
        return only && !other ? { source: (0,fallback.deployedOrBare)(only.source, plain) } : { source: plain };
    const picked = all.filter(({ source, deployment }) => {
        const { valueFiles = [], releaseName = deployment?.name } = source.release ?? {};
        const isNamed = !release || !deployment || release === releaseName;
        return isNamed && (values ?? []).every((file) => valueFiles.includes(file));
    });
    if (new Set(picked.map(({ source }) => source.key)).size > 1 && !values) {
        const labels = (0,phrases.listSome)(picked.map(({ label = '' }) => label));
        throw new cannot_run.CannotRun('invalid-input', `${path} is released as ${labels}. Pick one with values or release.`);
    }
    const variant = picked.length === 1 || !values ? picked[0] : undefined;
    if (variant && release === undefined && namespace === undefined)
        return variant;
    const own = variant?.source.release ?? { path, valueFiles: values };
    return {
        deployment: variant?.deployment,
        source: (0,template.helmSource)({
            ...own,
            releaseName: release ?? own.releaseName,
            targetNamespace: namespace ?? own.targetNamespace,
        }),
    };
}
function inTree(given, input, { checkout }) {
    const path = checkout.pathInTree(given);
    if (path !== undefined)
        return path;
    throw new cannot_run.CannotRun('invalid-input', `${input} ${(0,phrases.quote)(given)} is outside ${checkout.root}.`);
}

;// CONCATENATED MODULE: ./src/jobs/check-sync/command.ts















const OUTPUTS = {
    state: '`synced`, `not-applied`, `partial` or `drifted`. Empty if the cluster could not be read.',
    applied: 'How many of the resources that the commit changes are new in the cluster.',
    total: 'How many resources the commit changes.',
    resources: 'A JSON array with each `resource`, its `state` (`new`, `old`, `drifted` or `unchanged`) and the `fields` in which it differs from the commit.',
    'revert-command': 'The command that undoes the commit at fault. Empty if all is synced, or no commit is at fault.',
    'issue-url': 'With `alert`, the address of the issue that was opened, updated or closed.',
};
const timeout = {
    ...(0,inputs.text)('How long to wait for the controller, in seconds or as in `10m`. With 0 it looks once.'),
    parse(raw = '', name) {
        const [, amount, unit] = /^(\d{1,6})([smh]?)$/.exec(raw.trim()) ?? [];
        if (amount !== undefined)
            return Number(amount) * (unit === 'h' ? 3600 : unit === 'm' ? 60 : 1);
        throw new cannot_run.CannotRun('invalid-input', `The input ${name} takes seconds, or a time such as 10m, not ${(0,phrases.quote)(raw)}.`);
    },
};
/* harmony default export */ const check_sync_command = ((0,command.defineCommand)({
    name: 'check-sync',
    description: 'Tell whether a cluster runs a commit wholly, in part or not at all, beside Flux or Argo CD alike.',
    kind: 'check',
    inputs: {
        target: (0,inputs.required)((0,inputs.text)('The directory that is deployed: a Kustomize overlay, a chart or plain manifests.')),
        commit: (0,inputs.text)("The commit that should be live. Default: the event's commit, or `HEAD` on the command line."),
        timeout: (0,inputs.withDefault)(timeout, '300'),
        alert: (0,inputs.flag)('Keep one issue open for the target while it fails. It needs `issues: write`.'),
        'kube-context': (0,inputs.text)("The kubeconfig's context. Default: its current one."),
        namespace: (0,inputs.text)("The namespace of resources that name none. Default: that of the target's Flux or Argo CD object, or the context's."),
        values: (0,inputs.lines)("For a chart, its values files in order. Default: those of the target's Flux or Argo CD object."),
        release: (0,inputs.text)("For a chart, the release's name. Default: that of its Flux or Argo CD object, or the directory's."),
        'ignore-kinds': (0,inputs.list)('Kinds that are not compared, such as `Secret` where the credentials may not read it.'),
        ...common_inputs.BASE_INPUTS,
    },
    outputs: OUTPUTS,
    codes: { ...SYNC_CODES, ...host_kubectl.CLUSTER_CODES },
    async run(inputs, context) {
        const commit = await (0,commits.requireCommit)(inputs.commit ?? (await context.refs.head()) ?? 'HEAD', context);
        const target = await SyncTarget.open(inputs, commit, context);
        const kubectl = new host_kubectl.Kubectl(context.checkout.directory, inputs['kube-context'], exact_json.parseExactJson);
        const outcome = await check(target, commit, kubectl, inputs.timeout, context).catch((error) => {
            if (!(error instanceof cannot_run.CannotRun))
                throw error;
            const findings = [error.finding];
            return {
                headline: `The state of ${target.path} is not known.`,
                findings,
                outputs: { state: '' },
                incomplete: true,
            };
        });
        if (!inputs.alert)
            return outcome;
        const which = [inputs['kube-context'], inputs.namespace, inputs.release, ...(inputs.values ?? [])].filter(Boolean);
        const name = which.length > 0 ? `${target.path} (${which.join(', ')})` : target.path;
        return (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("src/host/github"), __webpack_require__.e("src/jobs/check-sync")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/check-sync/alert.ts"))).withAlert(outcome, { name, file: target.file }, context);
    },
}));
async function check(target, commit, kubectl, seconds, context) {
    const rules = (0,lists_rules.compileRules)((await context.policy.config()).merge);
    let rollout = await target.rollout(commit);
    const { expected } = rollout;
    let seen = await waitForSync(() => observe(kubectl, target, rollout, rules), seconds, context.progress);
    // A commit that leaves the target alone is not at fault, but an earlier one may still be half applied.
    let isAtFault = seen.verdict.state !== 'synced' && expected.some(({ isChanged }) => isChanged);
    const earlier = seen.verdict.state !== 'synced' && !isAtFault ? await target.lastChangeBefore(commit) : undefined;
    if (earlier?.expected.some(({ old }) => old)) {
        const then = await observe(kubectl, target, earlier, rules);
        if (['partial', 'not-applied'].includes(then.verdict.state))
            [rollout, seen, isAtFault] = [earlier, then, true];
    }
    const { state, applied, total, resources } = seen.verdict;
    const revert = isAtFault ? `trunkguard revert-change --commit ${rollout.commit}` : '';
    const errors = state === 'synced' ? [] : await controllerErrors(kubectl, target, rollout.expected, seen.live);
    const causes = state === 'synced' ? [] : await target.unpackagedEdit(rollout.commit);
    return {
        headline: `${target.path} at ${(0,commit_log.shortId)(rollout.commit)} is ${summaryOf(seen.verdict)}.`,
        findings: [...findingsOf(seen.verdict, revert, target.file), ...causes, ...errors, ...rollout.findings],
        outputs: { state, applied, total, resources, 'revert-command': revert, 'issue-url': '' },
        details: resourcesTable(seen.verdict),
    };
}


/***/ })

};
