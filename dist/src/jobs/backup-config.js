export const id = "src/jobs/backup-config";
export const ids = ["src/jobs/backup-config"];
export const modules = {

/***/ "./src/jobs/backup-config/command.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "default": () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony import */ var _host_kubectl_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/host/kubectl.ts");
/* harmony import */ var _render_codes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/render/codes.ts");
/* harmony import */ var _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/report/cannot-run.ts");
/* harmony import */ var _runtime_command_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/runtime/command.ts");
/* harmony import */ var _runtime_common_inputs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/runtime/common-inputs.ts");
/* harmony import */ var _runtime_inputs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/runtime/inputs.ts");
/* harmony import */ var _runtime_store_inputs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/runtime/store-inputs.ts");
/* harmony import */ var _snapshot_codes_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/snapshot/codes.ts");
/* harmony import */ var _snapshot_refusal_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/snapshot/refusal.ts");
/* harmony import */ var _snapshot_retention_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("./src/snapshot/retention.ts");










const INPUTS = {
    source: (0,_runtime_inputs_js__WEBPACK_IMPORTED_MODULE_5__.lines)('The files and directories to store. Give either this or `target`.'),
    target: (0,_runtime_inputs_js__WEBPACK_IMPORTED_MODULE_5__.text)('An overlay, a chart or a directory of manifests, whose live objects are read through kubectl.'),
    ..._runtime_store_inputs_js__WEBPACK_IMPORTED_MODULE_6__.STORE_INPUTS,
    commit: (0,_runtime_inputs_js__WEBPACK_IMPORTED_MODULE_5__.text)("The commit that is about to be applied. Default: the one that is checked out, or else the event's."),
    'kms-key': (0,_runtime_store_inputs_js__WEBPACK_IMPORTED_MODULE_6__.parsed)("The ARN of the KMS key, or its name in a compatible store. Default: the bucket's own encryption.", "a key's ARN or name", (raw) => /^[!-~]+$/.exec(raw)?.[0]),
    tier: (0,_runtime_inputs_js__WEBPACK_IMPORTED_MODULE_5__.withDefault)((0,_runtime_inputs_js__WEBPACK_IMPORTED_MODULE_5__.choice)('Sets the retention: `deploy`, `daily` or `monthly`.', _snapshot_retention_js__WEBPACK_IMPORTED_MODULE_9__.TIERS), 'deploy'),
    'include-secrets': (0,_runtime_inputs_js__WEBPACK_IMPORTED_MODULE_5__.flag)('Keep the values of Kubernetes Secrets. They then cannot be erased until the lock runs out.'),
    'kube-context': (0,_runtime_inputs_js__WEBPACK_IMPORTED_MODULE_5__.text)("With `target`, the kubeconfig's context. Default: its current one."),
    'allow-absent': (0,_runtime_inputs_js__WEBPACK_IMPORTED_MODULE_5__.flag)('With `target`, pass when none of its objects is in the cluster yet, as on a first deploy.'),
    ..._runtime_common_inputs_js__WEBPACK_IMPORTED_MODULE_4__.BASE_INPUTS,
};
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ((0,_runtime_command_js__WEBPACK_IMPORTED_MODULE_3__.defineCommand)({
    name: 'backup-config',
    description: 'Before a deploy, store files or live Kubernetes objects in a bucket where nobody can alter them.',
    kind: 'task',
    inputs: INPUTS,
    outputs: _runtime_store_inputs_js__WEBPACK_IMPORTED_MODULE_6__.SNAPSHOT_OUTPUTS,
    codes: { ..._snapshot_codes_js__WEBPACK_IMPORTED_MODULE_7__.BACKUP_CODES, ..._host_kubectl_js__WEBPACK_IMPORTED_MODULE_0__.CLUSTER_CODES, ..._render_codes_js__WEBPACK_IMPORTED_MODULE_1__.RENDER_FAILED },
    async run(inputs, context) {
        const { name, tier } = inputs;
        if (!inputs.source?.length === (inputs.target === undefined))
            throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__.CannotRun('invalid-input', 'Give either source, for files, or target, for live objects.');
        const [{ Store }, { uploadSnapshot }] = await Promise.all([
            Promise.all(/* import() */[__webpack_require__.e("packages/undici"), __webpack_require__.e("packages/@actions/http-client"), __webpack_require__.e("src/host/s3"), __webpack_require__.e("packages/aws4fetch")]).then(__webpack_require__.bind(__webpack_require__, "./src/host/s3/store.ts")),
            Promise.all(/* import() */[__webpack_require__.e("packages/undici"), __webpack_require__.e("packages/@actions/http-client"), __webpack_require__.e("src/snapshot"), __webpack_require__.e("src/host/s3"), __webpack_require__.e("packages/tar-stream"), __webpack_require__.e("src/jobs/backup-config"), __webpack_require__.e("src/host/archive"), __webpack_require__.e("packages/aws4fetch")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/backup-config/upload.ts")),
        ]);
        const store = new Store(inputs);
        const commit = await commitToApply(inputs.commit, context);
        try {
            const days = (0,_snapshot_retention_js__WEBPACK_IMPORTED_MODULE_9__.retentionDays)(tier, (await context.policy.config()).backup);
            const contents = await contentsOf(inputs, commit, context);
            const id = { name, tier, commit, time: new Date().toISOString() };
            return await uploadSnapshot(id, contents, { store, days, kmsKey: inputs['kms-key'] }, context.progress);
        }
        catch (error) {
            return { headline: 'No snapshot was stored.', findings: [(0,_snapshot_refusal_js__WEBPACK_IMPORTED_MODULE_8__.findingOfRefusal)(error)], outputs: {} };
        }
    },
}));
async function commitToApply(given, context) {
    const { checkout, refs, event } = context;
    const ref = given ?? (checkout.git && (await refs.history().local('HEAD'))) ?? event?.sha;
    if (ref !== undefined)
        return (0,_runtime_store_inputs_js__WEBPACK_IMPORTED_MODULE_6__.resolveCommit)(ref, context);
    throw new _report_cannot_run_js__WEBPACK_IMPORTED_MODULE_2__.CannotRun('invalid-input', 'Nothing is checked out, so name the commit that will be applied in commit.');
}
async function contentsOf(inputs, commit, context) {
    const { source = [], target, 'kube-context': kubeContext } = inputs;
    const { 'include-secrets': includeSecrets, 'allow-absent': allowAbsent } = inputs;
    const { checkout, refs } = context;
    if (target === undefined)
        return (await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("configuration"), __webpack_require__.e("packages/yaml"), __webpack_require__.e("src/yaml"), __webpack_require__.e("src/secrets"), __webpack_require__.e("src/snapshot"), __webpack_require__.e("src/jobs/backup-config"), __webpack_require__.e("src/host/archive")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/backup-config/contents.ts"))).sourceContents(checkout.directory, source, includeSecrets);
    // A commit that the checkout lacks may be of another repository, and is then only a label.
    const rendered = inputs.commit !== undefined && checkout.git ? await refs.history().local(commit) : undefined;
    const { liveContents } = await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("src/host"), __webpack_require__.e("src/runtime"), __webpack_require__.e("configuration"), __webpack_require__.e("packages/yaml"), __webpack_require__.e("src/yaml"), __webpack_require__.e("src/text"), __webpack_require__.e("src/secrets"), __webpack_require__.e("packages/minimatch"), __webpack_require__.e("src/tools/helmfile"), __webpack_require__.e("src/kubernetes"), __webpack_require__.e("src/deployment"), __webpack_require__.e("src/tools/kustomize"), __webpack_require__.e("src/tools/helm"), __webpack_require__.e("src/tools/argocd"), __webpack_require__.e("packages/semver"), __webpack_require__.e("src/tools/terraform"), __webpack_require__.e("src/tools/flux"), __webpack_require__.e("src/graph"), __webpack_require__.e("src/tools/controllers"), __webpack_require__.e("src/environments"), __webpack_require__.e("src/tree"), __webpack_require__.e("src/tools"), __webpack_require__.e("src/snapshot"), __webpack_require__.e("src/render"), __webpack_require__.e("src/jobs/backup-config"), __webpack_require__.e("src/host/archive")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/backup-config/live.ts"));
    return liveContents({ target, commit: rendered, kubeContext, includeSecrets, allowAbsent }, context);
}


/***/ }),

/***/ "./src/jobs/backup-config/contents.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   redactMembers: () => (/* binding */ redactMembers),
/* harmony export */   sourceContents: () => (/* binding */ sourceContents)
/* harmony export */ });
/* harmony import */ var _host_archive_sources_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("./src/host/archive/sources.ts");
/* harmony import */ var _secrets_encryption_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/secrets/encryption.ts");
/* harmony import */ var _secrets_file_uses_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/secrets/file-uses.ts");
/* harmony import */ var _secrets_mask_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/secrets/mask-file.ts");
/* harmony import */ var _secrets_nodes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/secrets/nodes.ts");
/* harmony import */ var _snapshot_refusal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/snapshot/refusal.ts");
/* harmony import */ var _text_multimap_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/text/multimap.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/text/phrases.ts");
/* harmony import */ var _yaml_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/yaml/files.ts");









/** kubectl passes over a file with this ending. Applying a Secret without its values would erase the live ones. */
const REDACTED_ENDING = '.redacted';
const MAX_REDACTED_BYTES = 16 * 2 ** 20;
/** A Terraform state is of no use unless it is whole. */
const TERRAFORM_STATE = /^\s*\{\s*"version":\s*\d+,\s*"terraform_version":/;
function sourceContents(directory, sources, includeSecrets) {
    const { members, skipped } = (0,_host_archive_sources_js__WEBPACK_IMPORTED_MODULE_0__.collectSources)(directory, sources);
    const message = `Left out, as neither files nor symlinks to a file of their source: ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_6__.listSome)(skipped)}. Name one as a source to follow it.`;
    return {
        ...redactMembers(members, includeSecrets),
        findings: skipped.length > 0 ? [{ level: 'warning', code: 'left-out', message }] : [],
    };
}
function redactMembers(found, includeSecrets) {
    const members = includeSecrets ? found : withoutSecrets(found);
    const redacted = members.filter((member, index) => member !== found[index]).map(({ path }) => path);
    return { members, ...(redacted.length > 0 && { redacted }) };
}
const textOf = (member) => Buffer.concat([...(0,_host_archive_sources_js__WEBPACK_IMPORTED_MODULE_0__.chunksOf)(member)]).toString();
/** A file that a kustomization among the members turns into a Secret's values is secret as a whole. */
function withoutSecrets(members) {
    const kustomizations = members.filter(({ path, size }) => _secrets_file_uses_js__WEBPACK_IMPORTED_MODULE_1__.KUSTOMIZATION.test(path) && size <= MAX_REDACTED_BYTES);
    const uses = (0,_text_multimap_js__WEBPACK_IMPORTED_MODULE_7__.groupBy)(kustomizations.flatMap((member) => (0,_secrets_file_uses_js__WEBPACK_IMPORTED_MODULE_1__.usesBy)(member.path, textOf(member))), ([file]) => file);
    return members.map((member) => {
        const own = uses.get(member.path) ?? [];
        const text = own.length > 0 && member.size <= MAX_REDACTED_BYTES ? textOf(member) : '';
        const isSecret = !(0,_secrets_encryption_js__WEBPACK_IMPORTED_MODULE_8__.isEncrypted)(text) && own.some(([, use]) => (0,_secrets_file_uses_js__WEBPACK_IMPORTED_MODULE_1__.isSecretUse)(use, text));
        if (!isSecret)
            return withoutValues(member);
        return { ...member, path: member.path + REDACTED_ENDING, content: () => Buffer.from(_secrets_nodes_js__WEBPACK_IMPORTED_MODULE_3__.MASK), size: _secrets_nodes_js__WEBPACK_IMPORTED_MODULE_3__.MASK.length };
    });
}
function withoutValues(member) {
    const text = (0,_yaml_files_js__WEBPACK_IMPORTED_MODULE_5__.isManifestPath)(member.path) ? maskedText(member) : undefined;
    if (text === undefined)
        return member;
    // Masked again when it is packed, so that only one file is in memory at a time.
    const content = () => Buffer.from(maskedText(member) ?? '');
    return { ...member, path: member.path + REDACTED_ENDING, content, size: Buffer.byteLength(text) };
}
/** Undefined for a file that is stored as it is. Throws `Refusal` where a Secret's values cannot be found. */
function maskedText(member) {
    const [start = Buffer.alloc(0)] = (0,_host_archive_sources_js__WEBPACK_IMPORTED_MODULE_0__.chunksOf)(member);
    if (TERRAFORM_STATE.test((0,_secrets_mask_file_js__WEBPACK_IMPORTED_MODULE_2__.asciiOf)(start.subarray(0, 256))))
        return undefined;
    const masked = member.size > MAX_REDACTED_BYTES ? scanLarge(member) : (0,_secrets_mask_file_js__WEBPACK_IMPORTED_MODULE_2__.maskFile)(Buffer.concat([...(0,_host_archive_sources_js__WEBPACK_IMPORTED_MODULE_0__.chunksOf)(member)]));
    if (typeof masked !== 'object')
        return masked;
    const remedy = 'so its values cannot be left out. Split or repair it, or set include-secrets.';
    throw new _snapshot_refusal_js__WEBPACK_IMPORTED_MODULE_4__.Refusal('secret-in-source', `${member.path} seems to hold a Secret but ${masked.problem}, ${remedy}`);
}
function scanLarge(member) {
    let text = '';
    for (const chunk of (0,_host_archive_sources_js__WEBPACK_IMPORTED_MODULE_0__.chunksOf)(member)) {
        text = text.slice(-256) + (0,_secrets_mask_file_js__WEBPACK_IMPORTED_MODULE_2__.asciiOf)(chunk);
        if ((0,_secrets_mask_file_js__WEBPACK_IMPORTED_MODULE_2__.declaresSecret)(text))
            return { problem: 'is over 16 MiB' };
    }
    return undefined;
}


/***/ }),

/***/ "./src/jobs/backup-config/live.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  liveContents: () => (/* binding */ liveContents)
});

// EXTERNAL MODULE: ./src/host/kubectl.ts
var kubectl = __webpack_require__("./src/host/kubectl.ts");
// EXTERNAL MODULE: ./src/kubernetes/resource-id.ts
var resource_id = __webpack_require__("./src/kubernetes/resource-id.ts");
// EXTERNAL MODULE: ./src/report/cannot-run.ts
var cannot_run = __webpack_require__("./src/report/cannot-run.ts");
// EXTERNAL MODULE: ./src/secrets/mask-file.ts
var mask_file = __webpack_require__("./src/secrets/mask-file.ts");
// EXTERNAL MODULE: ./src/snapshot/refusal.ts
var refusal = __webpack_require__("./src/snapshot/refusal.ts");
// EXTERNAL MODULE: ./src/text/exact-json.ts
var exact_json = __webpack_require__("./src/text/exact-json.ts");
// EXTERNAL MODULE: ./src/text/order.ts
var order = __webpack_require__("./src/text/order.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
// EXTERNAL MODULE: ./src/yaml/node.ts
var yaml_node = __webpack_require__("./src/yaml/node.ts");
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__("node:crypto");
;// CONCATENATED MODULE: ./src/jobs/backup-config/appliable.ts

/** An owner is named by a uid that a rebuilt cluster lacks, and the garbage collector would then delete the object. */
const SERVER_METADATA = [
    ...['uid', 'resourceVersion', 'generation', 'selfLink', 'managedFields', 'ownerReferences'],
    ...['creationTimestamp', 'deletionTimestamp', 'deletionGracePeriodSeconds'],
];
const SERVER_ANNOTATIONS = [
    'kubectl.kubernetes.io/last-applied-configuration',
    'deployment.kubernetes.io/revision',
    'deprecated.daemonset.template.generation',
    'kubernetes.io/service-account.uid',
    'pv.kubernetes.io/bind-completed',
    'pv.kubernetes.io/bound-by-controller',
    'volume.kubernetes.io/selected-node',
];
const JOB_LABELS = ['controller-uid', 'batch.kubernetes.io/controller-uid'];
/** kubectl applies a directory in the order of its names, and other objects need these to be there. */
const FIRST_KINDS = ['Namespace', 'CustomResourceDefinition', 'ServiceAccount', 'PriorityClass'];
/**
 * A copy without what the cluster assigned, so that it applies over the live object and to an empty cluster alike.
 * `declares` tells whether the target itself sets a field of `spec`.
 */
function appliable(live, declares) {
    const object = structuredClone(live);
    const [metadata, spec] = [at(object, 'metadata'), at(object, 'spec')];
    const dropAssigned = (field, ...along) => drop(spec, declares(field) ? [] : [field, ...along]);
    switch (`${object.apiVersion} ${object.kind}`) {
        case 'v1 Service':
            if (spec.clusterIP !== 'None' && !declares('clusterIPs'))
                dropAssigned('clusterIP', 'clusterIPs');
            dropAssigned('healthCheckNodePort');
            break;
        case 'v1 PersistentVolumeClaim':
            dropAssigned('volumeName');
            break;
        case 'v1 PersistentVolume':
            drop(at(spec, 'claimRef'), ['uid', 'resourceVersion']);
            break;
        case 'v1 Pod':
            dropAssigned('nodeName');
            break;
        case 'batch/v1 Job':
            if (spec.manualSelector === true)
                break;
            drop(spec, ['selector']);
            for (const labelled of [metadata, at(spec, 'template', 'metadata')])
                drop(at(labelled, 'labels'), JOB_LABELS);
    }
    drop(at(object), ['status']);
    drop(metadata, SERVER_METADATA);
    drop(at(metadata, 'annotations'), SERVER_ANNOTATIONS);
    if (Object.keys(at(metadata, 'annotations')).length === 0)
        drop(metadata, ['annotations']);
    return object;
}
/** The same for one object in every snapshot, different for any two, and valid on every file system. */
function fileNameOf({ apiVersion, kind, metadata: { namespace, name } }) {
    const group = apiVersion.split('/').slice(0, -1);
    const parts = [[kind.toLowerCase(), ...group].join('.'), ...(namespace ? [namespace] : []), name];
    const plain = parts.map((part) => part.toLowerCase().replace(/[^a-z\d.-]/g, '-')).join('_');
    const exact = parts.join('_');
    const hash = (0,external_node_crypto_.createHash)('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 12);
    const stem = plain === exact && plain.length <= 160 ? plain : `${plain.slice(0, 160)}_${hash}`;
    return `${FIRST_KINDS.includes(kind) ? 0 : 1}_${stem}.json`;
}
/** The map at a path, or else an empty one. */
function at(root, ...path) {
    const found = path.reduce((node, key) => node?.[key], root);
    return typeof found === 'object' && found !== null ? found : {};
}
function drop(fields, keys) {
    for (const key of keys)
        delete fields[key];
}

// EXTERNAL MODULE: ./src/jobs/backup-config/contents.ts
var contents = __webpack_require__("./src/jobs/backup-config/contents.ts");
// EXTERNAL MODULE: ./src/render/fallback.ts
var fallback = __webpack_require__("./src/render/fallback.ts");
// EXTERNAL MODULE: ./src/render/variants.ts
var variants = __webpack_require__("./src/render/variants.ts");
// EXTERNAL MODULE: ./src/runtime/graphs.ts
var graphs = __webpack_require__("./src/runtime/graphs.ts");
// EXTERNAL MODULE: ./src/runtime/renderer.ts
var renderer = __webpack_require__("./src/runtime/renderer.ts");
;// CONCATENATED MODULE: ./src/jobs/backup-config/declared.ts





/** The objects of a target, with the namespace and values that each Flux or Argo CD object that deploys it gives. */
async function declaredObjects(context, commit, path) {
    const graph = await (0,graphs.loadGraph)(context, commit);
    const deployments = graph.deployments.filter((deployment) => deployment.path === path);
    const { tree } = graph;
    return (0,renderer.withSandbox)(context, async (sandbox) => {
        const objects = [];
        for (const deployment of deployments.length > 0 ? deployments : [undefined]) {
            const rendered = await (0,renderer.renderResources)((0,fallback.deployedOrBare)(deployment?.source, (0,variants.sourceAt)(tree, path)), {
                tree,
                sandbox,
            });
            if ('failure' in rendered)
                return rendered;
            for (const { id, node } of rendered.resources) {
                const apiVersion = (0,yaml_node.textOf)((0,yaml_node.valueAt)(node, 'apiVersion'));
                const namespace = id.namespace ?? deployment?.targetNamespace;
                if (apiVersion && id.name)
                    objects.push({ apiVersion, kind: id.kind, namespace, name: id.name, node });
            }
        }
        return objects;
    });
}

;// CONCATENATED MODULE: ./src/jobs/backup-config/live.ts













/** What the cluster holds of a target, as it will be and as it was: a deploy also prunes what the commit removes. */
async function liveContents(request, context) {
    const { target, coming, going, findings } = await objectsOf(request, context);
    const declared = [...coming, ...going];
    if (declared.length === 0) {
        const remedy = 'For a state or other files, use source.';
        throw new cannot_run.CannotRun('invalid-input', `The target ${target} declares no Kubernetes object. ${remedy}`);
    }
    context.progress(`Reading ${(0,phrases.count)(declared.length, 'object')} from the cluster`);
    const lookups = await new kubectl.Kubectl(context.checkout.directory, request.kubeContext, exact_json.parseExactJson).read(declared);
    const members = new Map();
    const [absent, unread] = [[], []];
    for (const [index, wanted] of declared.entries()) {
        const lookup = lookups[index];
        if (lookup?.result === 'found') {
            const member = memberOf(lookup.object, wanted, request.includeSecrets);
            members.set(member.path, member);
        }
        else if (lookup?.result === 'not-found') {
            if (index < coming.length)
                absent.push((0,resource_id.describeResource)(wanted));
        }
        else if (wanted.apiVersion === 'v1' && wanted.kind === 'Secret' && !request.includeSecrets) {
            // Its values would be left out anyway, so a credential need not be widened for it.
            unread.push((0,resource_id.describeResource)(wanted));
        }
        else {
            throw new cannot_run.CannotRun('cluster-forbidden', `The snapshot would not be whole: ${lookup?.message}`);
        }
    }
    if (members.size === 0 && !request.allowAbsent) {
        const remedy = 'Check the kubectl context or, for a first deploy, set allow-absent.';
        const problem = `${target} declares ${(0,phrases.count)(coming.length, 'object')}, and none was found in the cluster.`;
        throw new refusal.Refusal('empty-source', `${problem} ${remedy}`);
    }
    const sorted = [...members.values()].sort((a, b) => (0,order.compareText)(a.path, b.path));
    const message = `Left out, since the credential may not read Secrets: ${(0,phrases.listSome)((0,order.sortedUnique)(unread))}.`;
    return {
        target,
        absent: (0,order.sortedUnique)(absent),
        ...(0,contents.redactMembers)(sorted, request.includeSecrets),
        findings: unread.length > 0 ? [...findings, { level: 'notice', code: 'left-out', message }] : findings,
    };
}
function memberOf(live, { node }, includeSecrets) {
    const object = appliable(live, (field) => (0,yaml_node.valueAt)(node, 'spec', field) !== undefined);
    const bytes = Buffer.from(`${(0,exact_json.stringifyExactJson)(includeSecrets ? object : (0,mask_file.withoutSecretCopies)(object))}\n`);
    const mode = object.kind === 'Secret' ? 0o600 : 0o644;
    return { path: fileNameOf(object), content: () => bytes, size: bytes.length, mode };
}
async function objectsOf({ target: given, commit }, context) {
    const { checkout } = context;
    const target = checkout.pathInTree(given);
    const objectsAt = async (at) => target !== undefined && (0,file_tree.isDirectory)(await checkout.tree(at), target)
        ? declaredObjects(context, at, target)
        : undefined;
    const earlier = await earlierCommit(commit, context);
    const [now, before] = await Promise.all([objectsAt(commit), earlier === undefined ? undefined : objectsAt(earlier)]);
    if (target === undefined || (!now && !before))
        throw new cannot_run.CannotRun('invalid-input', `The target ${(0,phrases.quote)(given)} is not a directory of the repository.`);
    if (now && 'failure' in now) {
        const { failure, ...place } = now;
        throw new cannot_run.CannotRun('render-failed', `${target} does not render, so its objects are not known. ${failure}`, place);
    }
    const coming = now ?? [];
    if (before && 'failure' in before) {
        const message = `${target} does not render at ${earlier}, so objects that were removed since then are not in the snapshot. ${before.failure}`;
        return { target, coming, going: [], findings: [{ level: 'warning', code: 'left-out', message }] };
    }
    const identify = (object) => `${object.apiVersion} ${(0,resource_id.describeResource)(object)}`;
    const known = new Set(coming.map(identify));
    return { target, coming, going: (before ?? []).filter((object) => !known.has(identify(object))), findings: [] };
}
/** The base or, where that is the commit itself, its parent. */
async function earlierCommit(commit, { checkout, refs }) {
    if (!checkout.git)
        return undefined;
    const history = refs.history();
    const [base, own] = [await refs.base(), commit ?? (await history.local('HEAD'))];
    if (base !== undefined && base !== own)
        return base;
    const [parent] = own === undefined ? [] : await history.parents(own);
    return parent === undefined ? undefined : history.require(parent, "commit's parent");
}


/***/ }),

/***/ "./src/jobs/backup-config/upload.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   uploadSnapshot: () => (/* binding */ uploadSnapshot)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:path");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _host_archive_pack_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/host/archive/pack.ts");
/* harmony import */ var _host_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/host/files.ts");
/* harmony import */ var _host_s3_write_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("./src/host/s3/write.ts");
/* harmony import */ var _report_blocks_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("./src/report/blocks.ts");
/* harmony import */ var _runtime_store_inputs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("./src/runtime/store-inputs.ts");
/* harmony import */ var _snapshot_format_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("./src/snapshot/format.ts");
/* harmony import */ var _snapshot_retention_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("./src/snapshot/retention.ts");
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("./src/text/phrases.ts");









const UNENCRYPTED = {
    level: 'warning',
    code: 'store-insecure',
    message: 'The snapshot is not encrypted with a KMS key. Set kms-key, or give the bucket a default one.',
};
function uploadSnapshot(id, { members, findings, ...notes }, { store, days, kmsKey }, progress) {
    return (0,_host_files_js__WEBPACK_IMPORTED_MODULE_2__.withScratchDirectory)(async (scratch) => {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(scratch, 'snapshot.tar.gz');
        progress(`Packing ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_7__.count)(members.length, 'file')}`);
        const digest = await (0,_host_archive_pack_js__WEBPACK_IMPORTED_MODULE_1__.packSnapshot)({ 'format-version': _snapshot_format_js__WEBPACK_IMPORTED_MODULE_5__.FORMAT_VERSION, ...id, ...notes }, members, file);
        progress(`Uploading ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_7__.count)(digest.size, 'byte')}`);
        const protection = { retainUntil: (0,_snapshot_retention_js__WEBPACK_IMPORTED_MODULE_6__.retainUntil)(Date.now(), days), kmsKey };
        const { key, versionId, encrypted } = await (0,_host_s3_write_js__WEBPACK_IMPORTED_MODULE_3__.putSnapshot)(store, id, { file, ...digest }, protection);
        const outputs = { key, 'version-id': versionId, sha256: digest.sha256, 'retain-until': protection.retainUntil };
        return {
            headline: `Stored ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_7__.count)(members.length, 'file')} of ${id.name}, locked for ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_7__.count)(days, 'day')}.`,
            findings: [...findings, ...(0,_runtime_store_inputs_js__WEBPACK_IMPORTED_MODULE_4__.omissions)(notes), ...(0,_runtime_store_inputs_js__WEBPACK_IMPORTED_MODULE_4__.exposure)(store.address), ...(encrypted ? [] : [UNENCRYPTED])],
            outputs,
            details: [{ type: 'list', items: Object.entries(outputs).map(([name, value]) => [`${name}: `, (0,_report_blocks_js__WEBPACK_IMPORTED_MODULE_8__.code)(value)]) }],
        };
    });
}


/***/ })

};
