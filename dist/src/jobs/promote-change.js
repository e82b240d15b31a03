export const id = "src/jobs/promote-change";
export const ids = ["src/jobs/promote-change"];
export const modules = {

/***/ "./src/jobs/promote-change/command.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ promote_change_command)
});

// EXTERNAL MODULE: ./src/change/changed-fields.ts
var changed_fields = __webpack_require__("./src/change/changed-fields.ts");
// EXTERNAL MODULE: ./src/change/describe.ts
var describe = __webpack_require__("./src/change/describe.ts");
// EXTERNAL MODULE: ./src/environments/environments.ts
var environments = __webpack_require__("./src/environments/environments.ts");
// EXTERNAL MODULE: ./src/environments/stages.ts
var environments_stages = __webpack_require__("./src/environments/stages.ts");
// EXTERNAL MODULE: ./src/host/commit-log.ts
var commit_log = __webpack_require__("./src/host/commit-log.ts");
// EXTERNAL MODULE: ./src/host/line-merge.ts
var line_merge = __webpack_require__("./src/host/line-merge.ts");
// EXTERNAL MODULE: ./src/host/once.ts
var once = __webpack_require__("./src/host/once.ts");
// EXTERNAL MODULE: ./src/kubernetes/lists/rules.ts
var rules = __webpack_require__("./src/kubernetes/lists/rules.ts");
// EXTERNAL MODULE: ./src/report/blocks.ts
var blocks = __webpack_require__("./src/report/blocks.ts");
// EXTERNAL MODULE: ./src/report/cannot-run.ts
var cannot_run = __webpack_require__("./src/report/cannot-run.ts");
// EXTERNAL MODULE: ./src/report/finding.ts
var finding = __webpack_require__("./src/report/finding.ts");
// EXTERNAL MODULE: ./src/runtime/command.ts
var command = __webpack_require__("./src/runtime/command.ts");
// EXTERNAL MODULE: ./src/runtime/delivery/deliver.ts
var deliver = __webpack_require__("./src/runtime/delivery/deliver.ts");
// EXTERNAL MODULE: ./src/runtime/delivery/interface.ts
var delivery_interface = __webpack_require__("./src/runtime/delivery/interface.ts");
// EXTERNAL MODULE: ./src/runtime/delivery/policy.ts
var delivery_policy = __webpack_require__("./src/runtime/delivery/policy.ts");
// EXTERNAL MODULE: ./src/runtime/graphs.ts
var graphs = __webpack_require__("./src/runtime/graphs.ts");
// EXTERNAL MODULE: ./src/runtime/inputs.ts
var inputs = __webpack_require__("./src/runtime/inputs.ts");
// EXTERNAL MODULE: ./src/runtime/renderer.ts
var renderer = __webpack_require__("./src/runtime/renderer.ts");
// EXTERNAL MODULE: ./src/secrets/file-uses.ts
var file_uses = __webpack_require__("./src/secrets/file-uses.ts");
// EXTERNAL MODULE: ./src/yaml/field-path.ts
var field_path = __webpack_require__("./src/yaml/field-path.ts");
// EXTERNAL MODULE: ./src/tree/steady-tree.ts
var steady_tree = __webpack_require__("./src/tree/steady-tree.ts");
// EXTERNAL MODULE: ./src/change/codes.ts
var codes = __webpack_require__("./src/change/codes.ts");
// EXTERNAL MODULE: ./src/merge/codes.ts
var merge_codes = __webpack_require__("./src/merge/codes.ts");
;// CONCATENATED MODULE: ./src/jobs/promote-change/codes.ts


const PROMOTE_CODES = {
    'skipped-stage': '`to` is not the stage after `from` in `environments`: one lies between, the promotion goes backwards, or a path names no known stage. Promote step by step, or set `allow-skip`.',
    'nothing-to-promote': 'The source has none of the chosen fields in anything that the destination has too, or `commit` changed nothing under `from`.',
    'not-promoted': 'Something in the source was left out: a secret value, what is particular to an environment, or a part that the destination does not have. The message says which. Set it in the destination by hand if it is needed there.',
    ...codes.DEPLOYED_CODES,
    conflict: merge_codes.MERGE_CODES.conflict,
    alias: codes.EDIT_CODES.alias,
    'ambiguous-field': codes.EDIT_CODES['ambiguous-field'],
    'invalid-yaml': codes.EDIT_CODES['invalid-yaml'],
    'no-effect': codes.EDIT_CODES['no-effect'],
    'image-automation': codes.EDIT_CODES['image-automation'],
};

// EXTERNAL MODULE: ./src/runtime/commits.ts
var commits = __webpack_require__("./src/runtime/commits.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/images.ts
var kustomize_images = __webpack_require__("./src/tools/kustomize/images.ts");
// EXTERNAL MODULE: ./src/yaml/node.ts
var yaml_node = __webpack_require__("./src/yaml/node.ts");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./src/kubernetes/members.ts
var kubernetes_members = __webpack_require__("./src/kubernetes/members.ts");
// EXTERNAL MODULE: ./src/kubernetes/resource-id.ts
var resource_id = __webpack_require__("./src/kubernetes/resource-id.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/kustomization.ts
var kustomize_kustomization = __webpack_require__("./src/tools/kustomize/kustomization.ts");
// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
// EXTERNAL MODULE: ./src/tree/paths.ts
var paths = __webpack_require__("./src/tree/paths.ts");
// EXTERNAL MODULE: ./src/yaml/files.ts
var yaml_files = __webpack_require__("./src/yaml/files.ts");
// EXTERNAL MODULE: ./src/yaml/splice.ts
var splice = __webpack_require__("./src/yaml/splice.ts");
;// CONCATENATED MODULE: ./src/jobs/promote-change/alignment.ts
// Renames the source's namespaces, resources and files to the destination's, so that their texts can be compared.









const isNameKey = (key) => /^name$|[a-z]Name$/.test(key) && key !== 'newName';
/** `text` with its one-line values renamed in place. */
function renamed(text, rename) {
    const splices = [];
    const visit = (key, node) => {
        if (node.type !== 'scalar' || node.text.includes('\n'))
            return;
        const [{ start, end }, to] = [node, rename(key, node.text)];
        if (to !== node.text)
            splices.push({ start, end, text: text.slice(start, end).replace(node.text, () => to) });
    };
    for (const root of (0,kubernetes_members.readRoots)(text) ?? []) {
        (0,yaml_node.walk)(root, (node) => {
            if (node.type === 'map')
                for (const { key, value } of node.pairs)
                    visit((0,yaml_node.textOf)(key) ?? '', value);
            if (node.type === 'list')
                for (const item of node.items)
                    visit('', item);
        });
    }
    return (0,splice.applySplices)(text, splices);
}
/** The regular files of an environment, which is a directory or one file. */
function filesOf(tree, environment) {
    return [environment, ...(0,file_tree.pathsUnder)(tree, environment)].filter((path) => (0,file_tree.isRegularFile)(tree, path));
}
async function namesIn(tree, environment) {
    const roots = new Map();
    await tree.readEach(filesOf(tree, environment).filter(yaml_files.isManifestPath), (path, bytes) => {
        roots.set(path, (0,kubernetes_members.readRoots)(bytes.toString())?.flatMap(resource_id.resourcesIn) ?? []);
    });
    const kustomization = roots.get((0,kustomize_kustomization.kustomizationIn)(tree, environment))?.[0];
    const ids = [...roots.values()].flat().map(resource_id.resourceId);
    return {
        namespace: (0,yaml_node.textOf)((0,kustomize_kustomization.namingOf)(kustomization).namespace),
        ...(0,kustomize_kustomization.affixesOf)(kustomization),
        names: new Set(ids.map((id) => id?.name)),
        namespaces: new Set(ids.map((id) => id?.namespace)),
    };
}
function alignNamespace(text, source, destination, stages) {
    const known = [destination.namespace, ...destination.namespaces].filter((name) => name !== undefined);
    if (text === source.namespace && destination.namespace !== undefined)
        return destination.namespace;
    if (known.includes(text))
        return text;
    if (known.includes(stages.translate(text)))
        return stages.translate(text);
    const [[theirs, ...more], [ours, ...others]] = [[...source.namespaces].filter(Boolean), [...new Set(known)]];
    return theirs === text && ours !== undefined && more.length + others.length === 0 ? ours : text;
}
/** The destination's file for one of the source's, whether or not it exists. */
function counterpartOf(file, tree, { from, to }, stages) {
    if (file === from)
        return to;
    const name = (0,paths.below)(from, file);
    if (kustomize_kustomization.KUSTOMIZATION_NAMES.includes(name))
        return (0,kustomize_kustomization.kustomizationIn)(tree, to) ?? (0,paths.childOf)(to, name);
    const translated = (0,paths.childOf)(to, stages.translate(name));
    const respelt = translated.replace(/\.ya?ml$/, (ending) => (ending === '.yml' ? '.yaml' : '.yml'));
    return [(0,paths.childOf)(to, name), respelt].find((path) => tree.kind(path) && !tree.kind(translated)) ?? translated;
}
/** Gives the namespaces, resource names and file names in the source's files as the destination has them. */
async function alignment(source, tree, route, stages) {
    const [theirs, ours] = await Promise.all([namesIn(source, route.from), namesIn(tree, route.to)]);
    return (key, text) => {
        if (/namespace$/i.test(key))
            return alignNamespace(text, theirs, ours, stages);
        if (isNameKey(key)) {
            const { prefix, suffix } = theirs;
            const isAffixed = prefix + suffix !== '' && text.startsWith(prefix) && text.endsWith(suffix);
            if (isAffixed)
                return ours.prefix + text.slice(prefix.length, text.length - suffix.length) + ours.suffix;
            return theirs.names.has(text) && !ours.names.has(text) ? stages.translate(text) : text;
        }
        const [, lead = '', reference = ''] = /^((?:[^=]*=)?(?:\.\/)?)(.*)$/s.exec(text) ?? [];
        const file = (0,file_tree.resolvePath)(route.from, reference);
        if (file === undefined || file === route.from || !(0,file_tree.isWithin)(file, route.from) || !source.kind(file))
            return text;
        return lead + external_node_path_.posix.relative(`/${route.to}`, `/${counterpartOf(file, tree, route, stages)}`);
    };
}

;// CONCATENATED MODULE: ./src/jobs/promote-change/images.ts


const PART = /^(tag|newTag|version|digest|sha|sha256|repository|repo|name|newName)$/;
function keyAt(path, position) {
    const segment = path.at(position);
    return segment?.type === 'key' ? segment.key : '';
}
/** Whether a scalar says which image runs, in a manifest, a kustomization or a chart's values. `holder` is its map. */
function isImageField(path, holder) {
    const [key, parent] = [keyAt(path, -1), keyAt(path, -2)];
    if (/image(_?(tag|digest|version|name|repository))?$/i.test(key) || (parent === 'images' && PART.test(key)))
        return true;
    if (parent === 'images')
        return key !== '' && !/pull|registry/i.test(key);
    if (PART.test(key) && (/image$/i.test(parent) || keyAt(path, -3) === 'images'))
        return true;
    return /^(tag|digest)$/.test(key) && ((0,yaml_node.valueAt)(holder, 'image') ?? (0,yaml_node.valueAt)(holder, 'repository')) !== undefined;
}
function holdsImageName(path) {
    return !/(tag|version)$/i.test(keyAt(path, -1)) && !isDigest(path);
}
/** A digest overrides the tag beside it, so a promotion removes one that the source lacks. */
function isDigest(path) {
    return /^((image_?)?digest|sha|sha256)$/i.test(keyAt(path, -1));
}
/** The source's image, under the destination's name if that is the same image in the destination's own registry. */
function inOwnRegistry(source, destination, stages) {
    const [theirs, ours] = [(0,kustomize_images.parseImage)(source).name, (0,kustomize_images.parseImage)(destination).name];
    const withoutHost = (name) => name.replace(/^(localhost|[^/]*[.:][^/]*)\//, '');
    const isSame = [theirs, stages.translate(theirs)].some((name) => withoutHost(name) === withoutHost(ours));
    return isSame ? ours + source.slice(theirs.length) : source;
}

;// CONCATENATED MODULE: ./src/jobs/promote-change/origins.ts








/** How often a shallow checkout is deepened in search of the commit that set a value. */
const MOST_FETCHES = 8;
/** One commit against its first parent or, as git reads `a..b`, what `b` has and `a` lacks. */
async function rangeOf(given, context) {
    const [start = '', end, extra] = given.split('..');
    if (!start || end?.startsWith('.') || extra !== undefined)
        throw new cannot_run.CannotRun('invalid-input', `commit takes one commit or a range such as a..b, not ${(0,phrases.quote)(given)}.`);
    const first = await (0,commits.requireCommit)(start, context);
    if (end !== undefined) {
        const next = await (0,commits.requireCommit)(end || 'HEAD', context);
        return { old: await context.refs.history().mergeBase(first, next), next };
    }
    const old = await (0,commits.parentOf)(first, context);
    if (old)
        return { old, next: first };
    throw new cannot_run.CannotRun('invalid-input', `${(0,phrases.quote)(given)} is the first commit. Leave commit out to take its values.`);
}
async function commitsIn({ old, next }, from, context) {
    await context.refs.history().completeRange(old, next);
    return (0,commit_log.logOf)(context.checkout.requireGit(), [`${old}..${next}`], [from]);
}
/** The commits that last wrote the lines of `from` which hold the promoted values. */
async function commitsSetting(fields, from, context) {
    const { checkout, refs } = context;
    const { git } = checkout;
    if (!git)
        return [];
    const tree = await checkout.tree(undefined);
    const ids = new Set();
    for (const file of filesOf(tree, from)) {
        const lines = String(await tree.read(file)).split('\n');
        const ranges = lines.flatMap((line, at) => (fields.some((field) => sets(line, field)) ? `-L${at + 1},+1` : []));
        for (let fetches = 0; ranges.length > 0 && fetches < MOST_FETCHES; fetches++) {
            const blamed = (await git.ask(['blame', '--porcelain', ...ranges, '--', file])) ?? '';
            const found = new Set(blamed.match(/^(?!0{40})[\da-f]{40,64}(?= \d)/gm));
            // Where a shallow checkout ends, its oldest commit seems to have written everything.
            let isCutOff = false;
            for (const id of found) {
                if ((await refs.history().parents(id)).length === 0 || (await git.ask(['rev-list', '--skip=1', '-1', id])))
                    ids.add(id);
                else
                    isCutOff = (await refs.history().find(`${id}~${2 ** fetches}`)) !== undefined || fetches > 0;
            }
            if (!isCutOff)
                break;
        }
    }
    return Promise.all([...ids].map((id) => (0,commit_log.loggedCommit)(git, id)));
}
/** A short value, such as a count, is everywhere, so it needs its key beside it. */
function sets(line, { path, after }) {
    const text = (0,yaml_node.textOf)(after);
    if (!text)
        return false;
    const { tag, digest } = (0,kustomize_images.parseImage)(text);
    const value = isImageField(path, undefined) ? digest || tag || text : text;
    const words = line.replace(/\s#.*/, '').split(/[\s"',:=@{}[\]]+/);
    const isThere = /[\s:=@]/.test(value) ? line.includes(value) : words.includes(value);
    return isThere && (value.length > 3 || [keyAt(path, -1), 'newTag', 'count'].some((key) => words.includes(key)));
}

// EXTERNAL MODULE: ./src/change/overlay/builds.ts + 1 modules
var overlay_builds = __webpack_require__("./src/change/overlay/builds.ts");
// EXTERNAL MODULE: ./src/change/overlay/helm-values.ts
var helm_values = __webpack_require__("./src/change/overlay/helm-values.ts");
// EXTERNAL MODULE: ./src/change/refusal.ts
var refusal = __webpack_require__("./src/change/refusal.ts");
// EXTERNAL MODULE: ./src/tree/edited-tree.ts
var edited_tree = __webpack_require__("./src/tree/edited-tree.ts");
// EXTERNAL MODULE: ./src/change/overlay/deployed-check.ts + 1 modules
var deployed_check = __webpack_require__("./src/change/overlay/deployed-check.ts");
// EXTERNAL MODULE: ./src/change/overlay/shadowing.ts
var shadowing = __webpack_require__("./src/change/overlay/shadowing.ts");
;// CONCATENATED MODULE: ./src/jobs/promote-change/deployed.ts




/** `own` is the destination as `before` builds it. Throws `Refusal`. */
async function checkOverlay({ tree: after, fields: changed }, { before, own }, builds, graph) {
    const places = new Map(changed.map((field) => [field.resource + (0,field_path.formatFieldPath)(field.path), field]));
    const fields = [...places.values()].flatMap(({ resource, path, secret, ...values }) => {
        const rendered = own.resources.get(resource);
        const [old, next] = [(0,yaml_node.textOf)(values.before), (0,yaml_node.textOf)(values.after)];
        if (!rendered || old === next)
            return [];
        return { resource: rendered.resource.node, names: rendered.names, path, before: old, after: next, secret };
    });
    const change = { directory: own.overlay.own.directory, before, after, fields };
    await (0,shadowing.checkNotShadowing)(change, own.overlay, builds);
    return (0,deployed_check.checkDeployed)(change, builds, graph);
}

// EXTERNAL MODULE: ./src/change/operation.ts
var operation = __webpack_require__("./src/change/operation.ts");
// EXTERNAL MODULE: ./src/change/source.ts
var source = __webpack_require__("./src/change/source.ts");
// EXTERNAL MODULE: ./src/merge/any-file.ts
var any_file = __webpack_require__("./src/merge/any-file.ts");
// EXTERNAL MODULE: ./src/text/order.ts
var order = __webpack_require__("./src/text/order.ts");
// EXTERNAL MODULE: ./src/yaml/equality.ts
var equality = __webpack_require__("./src/yaml/equality.ts");
// EXTERNAL MODULE: ./src/yaml/literal.ts
var yaml_literal = __webpack_require__("./src/yaml/literal.ts");
;// CONCATENATED MODULE: ./src/jobs/promote-change/decision.ts


function isEdit(decision) {
    return decision.action !== 'conflict' && decision.action !== 'leave';
}
/** Kubernetes and Helm read a plain `on` as true, which a string in quotes would no longer be. */
function fragmentOf(node) {
    if (node.type === 'list')
        return (0,yaml_node.itemsOf)(node).map(fragmentOf);
    if (node.type !== 'scalar')
        return new Map([...(0,yaml_node.entriesOf)(node)].map(([key, value]) => [key, fragmentOf(value)]));
    const word = node.style === 'plain' && !node.tag ? /^(?:(yes|on)|no|off)$/i.exec(node.text) : null;
    return word ? { type: 'boolean', text: String(word[1] !== undefined) } : (0,yaml_literal.literalOf)(node);
}

// EXTERNAL MODULE: ./src/merge/explain.ts
var explain = __webpack_require__("./src/merge/explain.ts");
// EXTERNAL MODULE: ./src/secrets/nodes.ts
var nodes = __webpack_require__("./src/secrets/nodes.ts");
// EXTERNAL MODULE: ./src/yaml/data.ts
var data = __webpack_require__("./src/yaml/data.ts");
;// CONCATENATED MODULE: ./src/jobs/promote-change/findings.ts





const REASONS = {
    secret: 'holds a secret value, and those are never copied',
    'environment-specific': 'is particular to its environment. Name it in fields to carry it all the same',
    absent: 'is not in the destination',
    'withheld-file': 'refers to a file that was left out',
};
/** Such as `Deployment/api`. Empty for a document without a name. */
function labelOf(root) {
    const id = (0,resource_id.resourceId)(root);
    return id?.name === undefined ? '' : (0,resource_id.describeResource)({ ...id, namespace: undefined });
}
function leftOut(subject, reason, place, level) {
    return { level, code: 'not-promoted', message: `Not promoted: ${subject} ${REASONS[reason]}.`, ...place };
}
function conflict(problem, place) {
    const remedy = 'Promote the earlier changes first, narrow fields, or leave commit out to take the values as they are.';
    return { level: 'error', code: 'conflict', message: `${problem}\n${remedy}`, ...place };
}
/** What there is to say about a decision in the resource or document `root`. A commit that arrives in part is a warning. */
function findingsOf(decision, root, place, overwrite) {
    const path = (0,field_path.formatFieldPath)(decision.path);
    const subject = labelOf(root) ? `${path} of ${labelOf(root)}` : path;
    if (decision.action === 'leave')
        return [leftOut(subject, decision.reason, { ...place, path }, overwrite ? 'notice' : 'warning')];
    if (decision.action !== 'conflict')
        return [];
    if (decision.clash !== undefined) {
        const message = `${subject} would have fields that exclude each other: the source's ${decision.clash} here.\nPromote both fields, or change the destination by hand.`;
        return [{ level: 'error', code: 'conflict', message, ...place, path }];
    }
    const [old, next, own] = [decision.old, decision.next, decision.own].map((node) => decision.secret && node ? nodes.MASK : (0,explain.showValue)((0,data.toData)(node)));
    return [conflict(`${subject} went from ${old} to ${next} in the source, but is ${own} here.`, { ...place, path })];
}

;// CONCATENATED MODULE: ./src/jobs/promote-change/destination.ts






/** The files that a promotion writes to, as they stand so far, and what it found there. */
class Destination {
    tree;
    findings = [];
    withheld = new Set();
    constructor(tree) {
        this.tree = tree;
    }
    /** Whether a file of this name was left out, so that nothing may come to name it. */
    isWithheld(name) {
        return this.withheld.has(name);
    }
    withhold(subject, reason, target) {
        if (!this.tree.kind(target))
            this.withheld.add((0,paths.nameOf)(target));
        this.findings.push(leftOut(subject, reason, { file: target }, 'warning'));
    }
    write(file, content) {
        if (this.tree.kind(file) && !(0,file_tree.isRegularFile)(this.tree, file)) {
            this.findings.push(conflict(`${file} is a symlink, and what it leads to is not the destination's own.`, { file }));
        }
        else
            this.tree = this.tree.with(file, content);
        this.withheld.delete((0,paths.nameOf)(file));
    }
    async text(file) {
        const bytes = (0,file_tree.isRegularFile)(this.tree, file) ? await this.tree.read(file) : undefined;
        return bytes ? (0,yaml_files.decodeYaml)(bytes, file) : '';
    }
    async subjects(file) {
        const text = await this.text(file);
        return (0,kubernetes_members.readRoots)(text) ? (0,source.subjectsIn)(new source.SourceFile(file, text)).filter(({ node }) => node.type !== 'scalar') : [];
    }
}

// EXTERNAL MODULE: ./src/secrets/credentials.ts
var credentials = __webpack_require__("./src/secrets/credentials.ts");
;// CONCATENATED MODULE: ./src/jobs/promote-change/environment-specific.ts
// The fields whose value belongs to one environment: its size, its hosts, its names and where it keeps its secrets.


const SIZE = /^((min|max)?replica(s|Count))$/i;
const HOST = /^(hosts?|hostnames?|dnsNames|domains?|fqdn|commonName)$|[a-z](Host|Hostname|Domain)s?$/;
const NAMING = /namespace$|^name(Prefix|Suffix)$|^(full)?nameOverride$/i;
/** The position of the first key of `path` that is specific to an environment, if any is. */
function specificFrom(path) {
    const isSpecific = (key) => [SIZE, HOST, NAMING].some((kind) => kind.test(key)) || /^secret$/i.test(key) || (0,credentials.namesSecretReference)(key);
    const depth = path.findIndex((_, at) => isSpecific(keyAt(path, at)));
    return depth === -1 ? undefined : depth;
}
/** A host that others reach, which two environments cannot share. A name inside the cluster is the same in each. */
function isPublicHost(path, text) {
    const isInternal = /\.(svc|local)(:\d+)?$/.test(text);
    return HOST.test(keyAt(path, -1) || keyAt(path, -2)) && isAddress(text.replace(/^\*\./, '')) && !isInternal;
}
function isAddress(text) {
    return /:\/\/|(^|=)[\w-]+(\.[\w-]+)*\.[a-z]{2,}(:\d+)?(\/\S*)?$/i.test(text) && !/\.(ya?ml|json|env)$/.test(text);
}

;// CONCATENATED MODULE: ./src/jobs/promote-change/exclusions.ts







const entryOf = ([node, path]) => keyAt(path, -1) + (0,equality.fingerprint)(node);
/** Tells which values of one document must not be promoted: secrets, and what belongs to one environment. */
class Exclusions {
    file;
    options;
    kind;
    secrets;
    constructor({ old, next, own }, file, options) {
        this.file = file;
        this.options = options;
        this.kind = (0,resource_id.resourceId)(next ?? old)?.kind;
        this.secrets = new Set([old, next, own].flatMap((root) => [...(0,nodes.uncopyableNodes)(root)]));
    }
    /** Why the new value, or a part of it, must not be promoted. Elements that the old value had too are not checked. */
    reasonAgainst(field) {
        const { selection, overwrite, stages, isWithheld } = this.options;
        const known = new Set((0,yaml_node.itemsOf)(field.old).map(equality.fingerprint));
        const leaves = this.leavesOf(field.next ?? field.own, field.path, known);
        if (leaves.some(([node, path]) => this.isSecret(node, path)))
            return 'secret';
        if (!field.next)
            return undefined;
        if (leaves.some(([node]) => isWithheld?.((0,yaml_node.textOf)(node) ?? '')))
            return 'withheld-file';
        // A host that both environments have is a third party's. One that only the source has is the source's own.
        const present = new Set(this.leavesOf(field.own, field.path).map(entryOf));
        const isShared = (leaf) => field.own?.type === 'scalar' || present.has(entryOf(leaf));
        const isSpecific = ([node, path]) => {
            const text = (0,yaml_node.textOf)(node) ?? '';
            const depth = specificFrom(path);
            if (isImageField(path, undefined) || selection.names(path, depth ?? path.length - 1))
                return false;
            if (depth !== undefined && (overwrite || (isPublicHost(path, text) && !isShared([node, path]))))
                return true;
            return stages.namesSource(text) && (depth !== undefined || isAddress(text));
        };
        return leaves.some(isSpecific) ? 'environment-specific' : undefined;
    }
    holdsSecret({ old, next, own, path }) {
        const leaves = [old, next, own].flatMap((node) => this.leavesOf(node, path));
        return leaves.some(([node, path]) => this.isSecret(node, path));
    }
    isSecret(node, path) {
        return this.secrets.has(node) || (!isImageField(path, undefined) && !!this.options.isCopy?.((0,yaml_node.textOf)(node) ?? ''));
    }
    leavesOf(node, path, except) {
        if (!node || node.type === 'scalar')
            return node ? [[node, path]] : [];
        const members = (0,kubernetes_members.membersOf)([node], { file: this.file, kind: this.kind, path }, this.options.rules) ??
            (0,yaml_node.itemsOf)(node).map((item, index) => ({ segment: { type: 'index', index }, nodes: [item] }));
        return members.flatMap(({ segment, nodes: [child] }) => except?.has((0,equality.fingerprint)(child)) ? [] : this.leavesOf(child, [...path, segment]));
    }
}

// EXTERNAL MODULE: ./src/kubernetes/lists/identify.ts
var identify = __webpack_require__("./src/kubernetes/lists/identify.ts");
;// CONCATENATED MODULE: ./src/jobs/promote-change/parts.ts
// Values whose parts have no key: the elements of a plain list, and the lines of a text.






function listReplacement(field, elements) {
    const unused = (0,yaml_node.itemsOf)(field.own).map(equality.fingerprint);
    const kept = elements.map((element) => {
        const position = unused.indexOf((0,equality.fingerprint)(element));
        if (position !== -1)
            unused[position] = undefined;
        return position;
    });
    return { ...field, action: 'replace', value: elements.map(fragmentOf), kept };
}
/** Relaxed merging: of a list without a key by element, and of a block of text by line. Undefined if changes overlap. */
function mergeParts(field) {
    const { old, next, own, path } = field;
    const merge = (parts) => (0,any_file.mergeOnce)({ base: parts(old), ours: parts(own), theirs: parts(next) });
    if ([old, next, own].every((node) => (0,yaml_node.textOf)(node)?.includes('\n'))) {
        const text = merge((node) => (0,yaml_node.textOf)(node)?.split('\n') ?? [])?.join('\n');
        if (text === undefined)
            return undefined;
        return text === (0,yaml_node.textOf)(own) ? 'done' : { ...field, action: 'set', value: (0,yaml_literal.stringLiteral)(text) };
    }
    if ([old, next, own].some((node) => node?.type !== 'list') || (0,identify.isCommandLine)(path))
        return undefined;
    const merged = merge((node) => (0,yaml_node.itemsOf)(node).map(equality.fingerprint));
    if (!merged)
        return undefined;
    const elements = new Map([...(0,yaml_node.itemsOf)(next), ...(0,yaml_node.itemsOf)(own)].map((node) => [(0,equality.fingerprint)(node), node]));
    const count = (keys, key) => keys.filter((other) => other === key).length;
    const [ours, theirs] = [(0,yaml_node.itemsOf)(own).map(equality.fingerprint), (0,yaml_node.itemsOf)(next).map(equality.fingerprint)];
    if (merged.join() === ours.join())
        return 'done';
    if (merged.some((key) => count(merged, key) > Math.max(count(ours, key), count(theirs, key))))
        return undefined;
    return listReplacement(field, merged.flatMap((key) => elements.get(key) ?? []));
}

// EXTERNAL MODULE: ./src/kubernetes/conditions.ts
var conditions = __webpack_require__("./src/kubernetes/conditions.ts");
// EXTERNAL MODULE: ./src/kubernetes/trail.ts
var kubernetes_trail = __webpack_require__("./src/kubernetes/trail.ts");
// EXTERNAL MODULE: ./src/kubernetes/unions.ts
var unions = __webpack_require__("./src/kubernetes/unions.ts");
;// CONCATENATED MODULE: ./src/jobs/promote-change/unions.ts







/**
 * Amends the decisions within one map, so that a promoted field never lands beside one that excludes it. It replaces
 * the destination's field where the promotion may overwrite that. Otherwise the two conflict.
 */
function respectingUnions(field, decisions, { kind, overwrite }) {
    const { old, next, own, path, at } = field;
    if (next?.type !== 'map' || own?.type !== 'map' || !decisions.some(isEdit))
        return decisions;
    const trail = path.reduce((above, segment) => (0,kubernetes_trail.trailBelow)(above, undefined, segment.type === 'key' ? segment.key : undefined), `${kind ?? ''}:`);
    let amended = decisions;
    const about = ({ steps }) => amended.filter((decision) => steps.every((step, depth) => {
        const found = keyAt(decision.path, path.length + depth);
        return found === step || (depth > 0 && found === '');
    }));
    for (const clash of (0,unions.clashesBetween)(next, own, (0,kubernetes_trail.trailAt)(next, trail))) {
        const [promoted, rival] = clash;
        const [arriving, leaving] = [about(promoted).filter(isEdit), about(rival)];
        // A destination that leaves a field out may be a patch, which takes it from its base.
        if (arriving.length === 0 || (0,conditions.isMet)(promoted, own) || (0,conditions.isMet)(rival, next) || !(0,yaml_node.valueAt)(own, rival.key))
            continue;
        const kept = leaving.find((decision) => decision.action === 'leave');
        if (kept) {
            const left = new Set(arriving);
            amended = amended.map((decision) => left.has(decision) ? { ...decision, action: 'leave', reason: kept.reason } : decision);
            continue;
        }
        const settles = ({ action, path: { length } }) => action !== 'remove' || length <= path.length + rival.steps.length;
        if (leaving.some(settles))
            continue;
        const segment = { type: 'key', key: rival.key };
        const versions = { old: (0,yaml_node.valueAt)(old, rival.key), next: undefined, own: (0,yaml_node.valueAt)(own, rival.key) };
        const isFree = overwrite || (0,equality.sameValue)(versions.old, versions.own);
        if (!isFree || rival.values || rival.steps.length > 1)
            return [{ ...field, action: 'conflict', secret: true, clash: (0,unions.describeClash)(clash, next, own) }];
        // The removal goes first: an overlay's edits are made one by one, and it is due only while the addition is.
        const place = { path: [...path, segment], at: [...at, segment] };
        amended = [{ ...versions, ...place, action: 'remove', displaced: true }, ...amended];
    }
    return amended;
}

;// CONCATENATED MODULE: ./src/jobs/promote-change/versions.ts
// The fields that say which release of a chart or of an OCI artifact runs. A git ref is none: it is the environment's.


/** The first that is there decides. */
const OCI_REFS = ['digest', 'semver', 'tag'];
/** `holder` is the map that has the field. The version of one chart says nothing of another. */
function isVersionField(kind, path, holder) {
    const route = routeOf(path);
    const [theirs, ours] = [holder?.next, holder?.own].map((node) => (key) => (0,yaml_node.textOf)((0,yaml_node.valueAt)(node, key)));
    if (!theirs || !ours)
        return false;
    if (route === 'helmCharts.*.version')
        return theirs('name') === ours('name');
    const isSameChart = theirs('chart') === ours('chart');
    if (kind === 'OCIRepository')
        return /^spec\.ref\.(digest|semver|semverFilter|tag)$/.test(route);
    if (kind === 'HelmRelease' || kind === 'HelmChart') {
        const isPatch = theirs('chart') === undefined || ours('chart') === undefined;
        const own = kind === 'HelmChart' ? 'spec.version' : 'spec.chart.spec.version';
        return route === own && holder?.own !== undefined && (isSameChart || isPatch);
    }
    if (!isApplication(kind) || !/^spec\.(template\.spec\.)?(source|sources\.\*)\.targetRevision$/.test(route))
        return false;
    return ([holder?.next, holder?.own].every(isPackaged) &&
        isSameChart &&
        [theirs, ours].every((side) => !side('targetRevision')?.includes('{{')));
}
/** Whether a ref that only the destination has would win over the one that the source has. */
function outranksPromotedRef(kind, path, holder) {
    const rank = OCI_REFS.findIndex((key) => routeOf(path) === `spec.ref.${key}`);
    return kind === 'OCIRepository' && rank !== -1 && rank < OCI_REFS.findIndex((key) => (0,yaml_node.valueAt)(holder?.next, key));
}
/** The chart sources that two Applications share. Their list has no key, so nothing else pairs them. */
function chartSources(kind, path, { next, own }) {
    if (!isApplication(kind) || !/^spec\.(template\.spec\.)?sources$/.test(routeOf(path)))
        return undefined;
    const [theirs, ours] = [(0,yaml_node.itemsOf)(next), (0,yaml_node.itemsOf)(own)];
    const chartOf = (source) => (0,yaml_node.textOf)((0,yaml_node.valueAt)(source, 'chart') ?? (0,yaml_node.valueAt)(source, 'repoURL'));
    const positions = (sources) => (0,kubernetes_members.positionsByKey)(sources.map((source) => ({ key: chartOf(source) ?? '' })));
    const inOurs = positions(ours);
    return [...positions(theirs)].flatMap(([key, at]) => {
        const index = inOurs.get(key);
        if (index === undefined || !isPackaged(ours[index]))
            return [];
        const nodes = [theirs[at], undefined, ours[index]];
        return [{ key, segment: { type: 'index', index }, nodes, positions: [at, undefined, index] }];
    });
}
function isApplication(kind) {
    return kind === 'Application' || kind === 'ApplicationSet';
}
function isPackaged(source) {
    return !!(0,yaml_node.textOf)((0,yaml_node.valueAt)(source, 'chart')) || !!(0,yaml_node.textOf)((0,yaml_node.valueAt)(source, 'repoURL'))?.startsWith('oci://');
}
function routeOf(path) {
    return path.map((segment) => (segment.type === 'key' ? segment.key : '*')).join('.');
}

;// CONCATENATED MODULE: ./src/jobs/promote-change/document-promotion.ts











/** Compares the versions of one document, and decides for each chosen field what the destination gets. */
class DocumentPromotion {
    file;
    options;
    decisions = [];
    /** Whether the source has any chosen field, be it promoted already or not. */
    matched = false;
    kind;
    exclusions;
    constructor({ old, next, own }, file, options) {
        this.file = file;
        this.options = options;
        this.kind = (0,resource_id.resourceId)(next ?? old)?.kind;
        this.exclusions = new Exclusions({ old, next, own }, file, options);
        this.visit({ old, next, own, path: [], at: [] }, undefined);
    }
    visit(field, parent) {
        const { old, next, own, path } = field;
        if (!next && this.options.overwrite)
            return this.dropDigest(field, parent);
        if ((0,equality.sameValue)(old, next))
            return;
        if (!next)
            this.matched ||= this.options.selection.covers(path);
        if (!own && !next)
            return;
        if (!own) {
            const value = this.addition(field, parent);
            if (value)
                this.decisions.push({ ...field, action: keyAt(path, -1) || !parent ? 'add' : 'append', value });
            return;
        }
        const isWhole = !next && (!keyAt(path, -1) || this.isWithin(own, old, path)) && this.options.selection.covers(path);
        const members = isWhole ? undefined : this.membersOf(field);
        if (members)
            this.visitMembers(field, members);
        else if (this.takes(field, parent))
            this.decide(field, parent);
    }
    visitMembers(field, members) {
        const first = this.decisions.length;
        for (const member of members)
            this.visit(below(field, member), field);
        const context = { kind: this.kind, overwrite: this.options.overwrite };
        for (const decision of respectingUnions(field, this.decisions.splice(first), context))
            this.decisions.push(decision);
    }
    /** Decides a field that the destination has, and that is compared as a whole. */
    decide(field, parent) {
        const { old, next, own, path } = field;
        const { overwrite, selection, stages } = this.options;
        const isImage = isImageField(path, parent?.next) && holdsImageName(path) && !selection.names(path, path.length - 1);
        // Quotes do not count in the destination, unless they are all that changed.
        const byText = (0,yaml_node.textOf)(old) !== (0,yaml_node.textOf)(next);
        const read = (node) => node?.type !== 'scalar' || !byText
            ? (0,equality.fingerprint)(node)
            : `=${isImage ? inOwnRegistry(node.text, (0,yaml_node.textOf)(own) ?? '', stages) : node.text}`;
        if (read(own) === read(next))
            return;
        const isFree = overwrite || read(own) === read(old);
        const reason = this.exclusions.reasonAgainst(field);
        const merged = !overwrite && reason !== 'secret' && !isFree ? mergeParts(field) : undefined;
        if (merged === 'done')
            return;
        if (reason && (isFree || merged || reason === 'secret'))
            this.decisions.push({ ...field, action: 'leave', reason });
        else if (merged)
            this.decisions.push(merged);
        else if (!isFree)
            this.decisions.push({ ...field, action: 'conflict', secret: this.exclusions.holdsSecret(field) });
        else if (!next)
            this.decisions.push({ ...field, action: 'remove' });
        else if (next.type === 'list')
            this.decisions.push(listReplacement(field, (0,yaml_node.itemsOf)(next)));
        else if (next.type !== 'scalar' || own?.type !== 'scalar')
            this.decisions.push({ ...field, action: 'replace', value: fragmentOf(next) });
        else {
            const literal = fragmentOf(next);
            const value = isImage && byText && literal.type === 'string' ? (0,yaml_literal.stringLiteral)(read(next).slice(1)) : literal;
            this.decisions.push({ ...field, action: 'set', value });
        }
    }
    /** The chosen and changed parts of what the destination lacks. */
    addition(field, parent) {
        const { old, next, path } = field;
        const { selection, stages } = this.options;
        if (!next || (0,equality.sameValue)(old, next))
            return undefined;
        const isElement = parent !== undefined && !keyAt(path, -1);
        // A chart's list is replaced and not patched, so half an element would be no use.
        const isWhole = isElement && selection.covers(path) && !(old && this.kind);
        const members = isWhole || isEmpty(next) ? undefined : this.membersOf(field);
        if (!members) {
            if (!this.takes(field, parent))
                return undefined;
            const usual = keyAt(path, -1) === 'newName' && !selection.covers(path) && (0,yaml_node.textOf)((0,yaml_node.valueAt)(parent?.next, 'name'));
            if (usual && inOwnRegistry((0,yaml_node.textOf)(next) ?? '', usual, stages) === usual)
                return undefined;
            const reason = this.exclusions.reasonAgainst({ ...field, old: undefined });
            return reason ? void this.decisions.push({ ...field, action: 'leave', reason }) : fragmentOf(next);
        }
        const parts = members.flatMap((member) => {
            const part = this.addition(below(field, member), field);
            return part ? [[keyAt([member.segment], 0), part]] : [];
        });
        if (parts.length === 0)
            return undefined;
        if (next.type === 'list')
            return parts.map(([, part]) => part);
        if (isElement && this.options.overwrite && ((0,yaml_node.valueAt)(next, 'image') ?? /containers$/i.test(keyAt(path, -2))))
            return void this.decisions.push({ ...field, action: 'leave', reason: 'absent' });
        return new Map([...(isElement ? identifyingEntries(field) : []), ...parts]);
    }
    dropDigest(field, parent) {
        const { path, own } = field;
        const isChosen = this.options.selection.images && isDigest(path) && isImageField(path, parent?.own);
        const hasTag = [...(0,yaml_node.entriesOf)(parent?.next).keys()].some((key) => /tag$/i.test(key));
        const isOutranking = this.options.selection.versions && outranksPromotedRef(this.kind, path, parent);
        if (((isChosen && hasTag) || isOutranking) && (0,yaml_node.textOf)(own))
            this.decisions.push({ ...field, action: 'remove' });
    }
    takes({ path, next, old }, parent) {
        const { selection } = this.options;
        const isChosen = selection.takes(path, next ?? old, parent?.next ?? parent?.old) ||
            (selection.versions && isVersionField(this.kind, path, parent));
        this.matched ||= isChosen;
        return isChosen;
    }
    /** Whether `own` holds nothing that `old` did not. */
    isWithin(own, old, path) {
        if (!own || (0,equality.sameValue)(own, old))
            return true;
        const members = old && (0,kubernetes_members.membersOf)([own, old], { file: this.file, kind: this.kind, path }, this.options.rules);
        return members?.every(({ segment, nodes }) => this.isWithin(nodes[0], nodes[1], [...path, segment])) ?? false;
    }
    /** In the order of the source as it is now. */
    membersOf({ old, next, own, path }) {
        const { rules, selection } = this.options;
        const members = (0,kubernetes_members.membersOf)([next, old, own], { file: this.file, kind: this.kind, path }, rules);
        return members ?? (selection.versions ? chartSources(this.kind, path, { old, next, own }) : undefined);
    }
}
function below({ path, at }, { segment, nodes: [next, old, own], positions }) {
    const index = positions[2];
    const step = segment.type === 'key' ? [segment] : index === undefined ? [] : [{ type: 'index', index }];
    return { old, next, own, path: [...path, segment], at: [...at, ...step] };
}
function isEmpty(node) {
    return (0,yaml_node.itemsOf)(node).length === 0 && (0,yaml_node.entriesOf)(node).size === 0;
}
/** What a part of an element needs in order to be applied to the right one. */
function identifyingEntries({ path, next }) {
    const last = path.at(-1);
    const keys = [...(last?.type === 'selector' ? last.fields.map(([key]) => key.split('.')[0]) : []), 'behavior'];
    return [...(0,yaml_node.entriesOf)(next)].flatMap(([key, node]) => (keys.includes(key) ? [[key, fragmentOf(node)]] : []));
}

// EXTERNAL MODULE: ./src/text/decode.ts
var decode = __webpack_require__("./src/text/decode.ts");
// EXTERNAL MODULE: ./src/text/lines.ts
var lines = __webpack_require__("./src/text/lines.ts");
// EXTERNAL MODULE: ./src/yaml/insert.ts
var insert = __webpack_require__("./src/yaml/insert.ts");
;// CONCATENATED MODULE: ./src/jobs/promote-change/documents.ts






/** Without the namespace, which a patch may or may not spell out. Documents without a name have the empty key. */
function identityOf(node) {
    const id = (0,resource_id.resourceId)(node);
    return id?.name === undefined || id.group === 'kustomize.config.k8s.io'
        ? ''
        : JSON.stringify([id.group, id.kind, id.name]);
}
/** By identity and, among those that share one, by order. */
function byIdentity(items) {
    const positions = (0,kubernetes_members.positionsByKey)(items.map(({ node }) => ({ key: identityOf(node) })));
    return new Map([...positions].flatMap(([key, position]) => (items[position] ? [[key, items[position]]] : [])));
}
function textOfFragment(value) {
    return `${(0,insert.blockLines)(value, { syntax: 'block', listIndent: 2 }).join('\n')}\n`;
}
/** With its comments, unless it is an item of a `List`. */
function textOfDocument({ source, document, node }) {
    if (node !== document.root)
        return textOfFragment(fragmentOf(node));
    return (0,decode.stripBom)(source.text.slice(document.start, document.end)).replace(/^---[ \t]*\r?\n/, '');
}
/** `hasDocuments` is false for a text that is empty but for comments. */
function withDocument(text, document, hasDocuments) {
    if (text === '')
        return document;
    const lineBreak = (0,lines.lineBreakOf)(text);
    const added = `${text.endsWith('\n') ? '' : '\n'}${hasDocuments ? '---\n' : ''}${document}`;
    return text + added.replace(/\r?\n/g, lineBreak);
}
function withoutDocument({ source: { text }, document: { start, end } }) {
    return text.slice(0, start) + text.slice(end);
}

// EXTERNAL MODULE: ./src/secrets/credential-text.ts
var credential_text = __webpack_require__("./src/secrets/credential-text.ts");
// EXTERNAL MODULE: ./src/merge/three.ts
var three = __webpack_require__("./src/merge/three.ts");
;// CONCATENATED MODULE: ./src/jobs/promote-change/env-file.ts


const variableOf = (line) => /^\s*([^\s#=]+)=/.exec(line)?.[1];
/** Ours without the variables that theirs dropped from the base, where ours has them as the base did. */
function withoutRemovedVariables(versions) {
    const { base, ours, theirs } = (0,three.mapThree)(versions, (bytes) => bytes.toString('latin1').split(/(?<=\n)/));
    const kept = new Set([undefined, ...theirs.map(variableOf)]);
    const removed = new Set(base.filter((line) => !kept.has(variableOf(line))).map((line) => line.trim()));
    return Buffer.from(ours.filter((line) => !removed.has(line.trim()) || (0,credential_text.assignsCredential)(line)).join(''), 'latin1');
}

;// CONCATENATED MODULE: ./src/jobs/promote-change/line-promotion.ts







/** Promotes by lines: for a template, an env file, and whatever else is no YAML. */
async function promoteLines({ file, base, theirs, target }, destination, promotion, isBuilt) {
    const { selection, rules, lineMerge } = promotion;
    if (selection.fields)
        return;
    const ours = await destination.tree.read(target);
    const [old, next] = [String(base ?? ''), String(theirs ?? '')];
    const isSecret = (0,credential_text.bringsCredential)(old, next) || ((0,yaml_files.isManifestPath)(file) && (0,nodes.mayHoldSecrets)(next));
    // A build sets the variables one by one, but has no way to remove one.
    if (isBuilt && base && theirs && /\.env$/.test(file))
        return ours && destination.write(target, withoutRemovedVariables({ base, ours, theirs }));
    if (isSecret)
        return destination.withhold(file, 'secret', target);
    if (base && theirs && !ours)
        return destination.withhold(file, 'absent', target);
    const isSecretFile = () => promotion.isSecretFile(target);
    const merge = await (0,any_file.mergeAnyFile)({ base, ours, theirs }, { file: target, rules, lineMerge, isSecretFile });
    if (merge.conflicts.length === 0)
        return destination.write(target, merge.content);
    if ((0,paths.isDocumentation)(file))
        return destination.withhold(file, 'environment-specific', target);
    for (const { line } of merge.conflicts)
        destination.findings.push(conflict(`The change to ${file} meets lines that differ here.`, { file: target, line }));
}

;// CONCATENATED MODULE: ./src/jobs/promote-change/file-promotion.ts




















/** Promotes the files as they are written, each into its counterpart. */
class FilePromotion {
    promotion;
    isBuilt;
    matched = false;
    destination;
    constructor(tree, promotion, 
    /** Whether `OverlayPromotion` follows. It then handles the fields that the counterpart file does not have. */
    isBuilt) {
        this.promotion = promotion;
        this.isBuilt = isBuilt;
        this.destination = new Destination(tree);
    }
    get tree() {
        return this.destination.tree;
    }
    get findings() {
        return this.destination.findings;
    }
    /** `only` limits it to some of the source's files. */
    async run(only) {
        const { route, old, next, stages, overwrite } = this.promotion;
        const trees = [old, next];
        const renames = await Promise.all(trees.map(async (tree) => tree && alignment(tree, this.tree, route, stages)));
        const files = only ?? (0,order.sortedUnique)(trees.flatMap((tree) => (tree ? filesOf(tree, route.from) : [])));
        // The kustomization goes last, when it is known which of the files that it names were left out.
        const last = (0,kustomize_kustomization.kustomizationIn)(next, route.from);
        for (const file of files.toSorted((a, b) => Number(a === last) - Number(b === last))) {
            const contents = await Promise.all(trees.map(async (tree) => (tree && (0,file_tree.isRegularFile)(tree, file) ? tree.read(file) : undefined)));
            if ((0,any_file.sameContent)(contents[0], contents[1]))
                continue;
            this.matched ||= !this.promotion.selection.fields;
            const target = counterpartOf(file, this.tree, route, stages);
            if ((await this.promotion.isSecretFile(file)) || (await this.promotion.isSecretFile(target))) {
                if (!overwrite)
                    this.destination.withhold(file, 'secret', target);
                continue;
            }
            const isData = (0,yaml_files.isManifestPath)(file) || file === route.from;
            const texts = isData ? contents.map((bytes) => (bytes ? (0,yaml_files.decodeYaml)(bytes, file) : '')) : [];
            if (isData && [...texts, await this.destination.text(target)].every((text) => (0,kubernetes_members.readRoots)(text))) {
                const aligned = texts.map((text, at) => new source.SourceFile(file, renames[at] ? renamed(text, renames[at]) : text));
                await this.carryDocuments(aligned, target, !contents[1]);
            }
            else if (!overwrite)
                await promoteLines({ file, base: contents[0], theirs: contents[1], target }, this.destination, this.promotion, this.isBuilt);
            else if (file === route.from) {
                const broken = (0,kubernetes_members.readRoots)(texts[1] ?? '') ? target : file;
                const message = `${broken} is a template, or does not parse as YAML.`;
                this.findings.push({ level: 'error', code: 'invalid-yaml', message, file: broken });
            }
        }
        return this;
    }
    async carryDocuments(sources, target, isDeleted) {
        const [old, next] = [byIdentity((0,source.subjectsIn)(sources[0])), byIdentity((0,source.subjectsIn)(sources[1]))];
        for (const key of new Set([...next.keys(), ...old.keys()])) {
            const change = { old: old.get(key), next: next.get(key) };
            if ((0,equality.sameValue)(change.old?.node, change.next?.node))
                continue;
            const own = await this.counterpart(change, key, target, next.size === 1);
            try {
                if (own && change.next)
                    this.merge(change, own);
                else if (own && change.old)
                    this.remove(change.old, own);
                else if (change.next)
                    await this.add(change.old, change.next, target);
            }
            catch (error) {
                const { finding } = (0,refusal.asRefusal)(error);
                const code = finding.code in PROMOTE_CODES ? finding.code : 'invalid-yaml';
                this.findings.push({ ...finding, code });
            }
        }
        const isWhole = isDeleted && !this.promotion.selection.fields;
        if (isWhole && (await this.destination.subjects(target)).length === 0)
            this.destination.write(target, undefined);
    }
    async counterpart(change, key, target, isAlone) {
        const { route, overwrite } = this.promotion;
        const subjects = await this.destination.subjects(target);
        const own = byIdentity(subjects).get(key);
        if (own || !change.next)
            return own;
        if (target === route.to)
            return isAlone && subjects.length === 1 ? subjects[0] : undefined;
        const identity = identityOf(change.next.node);
        if (identity === '' || !(change.old ?? overwrite))
            return undefined;
        const all = await Promise.all(filesOf(this.tree, route.to)
            .filter(yaml_files.isManifestPath)
            .map((file) => this.destination.subjects(file)));
        const elsewhere = all.flat().filter(({ node }) => identityOf(node) === identity);
        return elsewhere.length === 1 ? elsewhere[0] : undefined;
    }
    merge(change, own) {
        const isForBuild = ({ action, old, path }) => action === 'conflict' ? keyAt(path, -1) === 'patch' : /^(add|append)$/.test(action) && old !== undefined;
        const decisions = this.decisionsFor(change, own, own.source.file).filter((decision) => !(this.isBuilt && isForBuild(decision)));
        for (const decision of decisions)
            this.report(decision, own.node, own.source.file, decision.own && own.source.lineAt(decision.own.start));
        this.destination.write(own.source.file, (0,operation.applyOperations)(own, decisions.filter(isEdit)));
    }
    remove(old, own) {
        if (this.promotion.selection.fields)
            return;
        const place = own.source.placeAt(own.node.start);
        const decisions = this.decisionsFor({ old, next: undefined }, own, own.source.file);
        if (decisions.some(({ action }) => action === 'leave'))
            this.destination.withhold(placeOf(old), 'secret', own.source.file);
        else if (decisions.every(({ action }) => action === 'remove') && own.node === own.document.root)
            this.destination.write(own.source.file, withoutDocument(own));
        else
            this.findings.push(conflict(`${placeOf(old)} was removed in the source, but differs here.`, place));
    }
    async add(old, next, target) {
        const { route, overwrite, selection } = this.promotion;
        const isValues = target === route.to && identityOf(next.node) === '';
        if (!isValues && (overwrite || (old ? this.isBuilt : selection.fields)))
            return;
        const decisions = this.decisionsFor({ old, next }, undefined, target);
        const [text, others] = [await this.destination.text(target), await this.destination.subjects(target)];
        const append = (document) => this.destination.write(target, withDocument(text, document, others.length > 0));
        const reason = decisions.find((decision) => decision.action === 'leave')?.reason;
        if (isValues) {
            for (const decision of decisions)
                if (decision.action === 'add')
                    append(textOfFragment(decision.value));
                else
                    this.report(decision, next.node, target);
        }
        else if (old) {
            if (decisions.length > 0)
                this.findings.push(leftOut(placeOf(next), 'absent', { file: next.source.file }, 'warning'));
        }
        else if (reason)
            this.destination.withhold(placeOf(next), reason, target);
        else
            append(textOfDocument(next));
    }
    decisionsFor({ old, next }, own, file) {
        const isWithheld = (text) => this.destination.isWithheld((0,paths.nameOf)(text.replace(/^[^=]*=/, '')));
        const versions = { old: old?.node, next: next?.node, own: own?.node };
        const document = new DocumentPromotion(versions, file, { ...this.promotion, isWithheld });
        this.matched ||= document.matched;
        return document.decisions;
    }
    report(decision, root, file, line) {
        this.findings.push(...findingsOf(decision, root, { file, line }, this.promotion.overwrite));
    }
}
function placeOf({ node, source }) {
    return labelOf(node) ? `${labelOf(node)} in ${source.file}` : source.file;
}

// EXTERNAL MODULE: ./src/change/overlay/candidates.ts
var overlay_candidates = __webpack_require__("./src/change/overlay/candidates.ts");
// EXTERNAL MODULE: ./src/change/overlay/prover.ts
var overlay_prover = __webpack_require__("./src/change/overlay/prover.ts");
// EXTERNAL MODULE: ./src/secrets/copies.ts
var copies = __webpack_require__("./src/secrets/copies.ts");
// EXTERNAL MODULE: ./src/secrets/rendered.ts
var rendered = __webpack_require__("./src/secrets/rendered.ts");
;// CONCATENATED MODULE: ./src/jobs/promote-change/render.ts



async function renderOverlay(builds, tree, directory, align) {
    const output = await builds.of(tree, directory);
    if ('failure' in output)
        return output;
    const overlay = await builds.open(tree, directory);
    return overlay
        ? { overlay, resources: comparable(output, overlay, align), manifests: output.manifests }
        : { failure: `${directory} has no kustomization.` };
}
/** `align` is applied to namespaces, and to the names of resources once they are bare. */
function comparable(output, overlay, align = (_, text) => text) {
    const resources = overlay.identify(output.documents);
    const bare = new Map(resources.map(({ id, names }) => [id.name, [...names].sort((a, b) => a.length - b.length)[0]]));
    const text = renamed(output.manifests, (key, value) => {
        const name = key === 'namespace' ? value : isNameKey(key) ? bare.get(value) : undefined;
        return name === undefined ? value : align(key, name);
    });
    const nodes = (0,source.subjectsIn)(new source.SourceFile(overlay.own.directory, text)).map(({ node }) => node);
    return byIdentity(resources.map((rendered, at) => ({ ...rendered, node: nodes[at] ?? rendered.resource.node })));
}

// EXTERNAL MODULE: ./src/yaml/field-pattern.ts
var field_pattern = __webpack_require__("./src/yaml/field-pattern.ts");
;// CONCATENATED MODULE: ./src/jobs/promote-change/selection.ts



const IMAGES = 'images';
/** The fields that a promotion carries. */
class Selection {
    fields;
    versions;
    images;
    patterns;
    /** Without `fields`, everything. `versions` adds those of charts and OCI artifacts. Throws `FieldPathError`. */
    constructor(fields, versions = false) {
        this.fields = fields;
        this.versions = versions;
        this.images = fields?.includes(IMAGES) ?? false;
        this.patterns = (fields ?? ['**']).filter((field) => field !== IMAGES).map(field_path.parseFieldPattern);
    }
    /** Whether all at and below `path` is chosen. */
    covers(path) {
        return this.patterns.some((pattern) => (0,field_pattern.matchesFieldPattern)([...pattern, { type: 'deep' }], path));
    }
    /** For a field that has no members of its own. */
    takes(path, node, holder) {
        return this.covers(path) || (this.images && node?.type === 'scalar' && isImageField(path, holder));
    }
    /** Whether a pattern names a segment of `path`, from `depth` on, by its key and not by a wildcard. */
    names(path, depth) {
        return this.patterns.some((pattern) => {
            const isSpelt = pattern.at(-1)?.type === 'key' || pattern.at(-1)?.type === 'selector';
            return isSpelt && path.some((_, at) => at >= depth && (0,field_pattern.matchesFieldPattern)(pattern, path.slice(0, at + 1)));
        });
    }
    /** Only the paths that start with one of `keys`. */
    startingWith(keys) {
        const starts = ([first]) => first?.type === 'key' && keys.has(first.key);
        return new Selection(this.fields?.filter((field) => field !== IMAGES && starts((0,field_path.parseFieldPattern)(field))) ?? []);
    }
}

;// CONCATENATED MODULE: ./src/jobs/promote-change/side-effects.ts






const side_effects_placeOf = ({ resource, path }) => resource + (0,field_path.formatFieldPath)(path);
/** A ConfigMap's entries that are whole files of the destination. Those are merged as files. */
function generatedFiles(fields, tree, directory) {
    const names = new Set(filesOf(tree, directory).map(paths.nameOf));
    return fields.filter(({ path }) => keyAt(path, 0) === 'data' && names.has(keyAt(path, 1)));
}
/**
 * The fields among `changed` that nobody asked for. An entry of `images` also reaches the workloads that only the
 * destination has, and they are meant to follow.
 */
function sideEffects(changed, wanted, promoted, rules) {
    const isWanted = (field) => wanted.some(({ resource, path, ...rest }) => {
        // A merge patch replaces a list that has no key, and so loses all that it does not repeat.
        if ('action' in rest && rest.action === 'set' && !field.after)
            return false;
        const cut = path.findIndex(({ type }) => type === 'index');
        const start = cut === -1 ? path : path.slice(0, cut);
        return side_effects_placeOf({ resource, path: start }) === side_effects_placeOf({ ...field, path: field.path.slice(0, start.length) });
    });
    const images = new Set(changed.filter(isWanted).map(({ after }) => (0,equality.fingerprint)(after)));
    const follows = ({ resource, path, after }) => {
        if (!isImageField(path, undefined) || !images.has((0,equality.fingerprint)(after)))
            return false;
        const source = (0,changed_fields.fieldsBetween)(undefined, promoted.get(resource)?.node, '', rules);
        return !source.some((field) => (0,field_path.formatFieldPath)(field.path) === (0,field_path.formatFieldPath)(path));
    };
    return changed.filter((field) => !isWanted(field) && !follows(field));
}

;// CONCATENATED MODULE: ./src/jobs/promote-change/overlay-promotion.ts


















const alsoChanges = (fields) => `It would also change ${(0,phrases.listSome)(fields.map(({ id, path }) => `${(0,field_path.formatFieldPath)(path)} of ${id?.kind}/${id?.name}`), 5)}.`;
/** Makes an overlay render the promoted fields, and proves by building it that no others change. */
class OverlayPromotion {
    tree;
    promotion;
    renders;
    builds;
    findings = [];
    /** What changed in the rendered output. Where several files did it together, there is one for each of them. */
    fields = [];
    matched = false;
    current;
    file;
    isCopy;
    constructor(tree, promotion, renders, builds) {
        this.tree = tree;
        this.promotion = promotion;
        this.renders = renders;
        this.builds = builds;
        this.current = renders.own;
        this.file = renders.own.overlay.own.file;
        const all = [renders.old, renders.next, renders.own].flatMap((render) => render?.manifests ?? []);
        const mask = (0,copies.copyMask)((0,rendered.secretValues)(all, (0,rendered.credentialsIn)(all)));
        this.isCopy = (text) => mask(text) !== text;
    }
    async run() {
        const planned = this.decisionsTo(this.renders.own.resources, true);
        const written = await this.promoteFiles();
        const isKept = (0,finding.hasErrors)(written.findings) ||
            planned.some(({ action }) => action === 'conflict') ||
            (await this.adopt(written.tree, planned));
        if (isKept)
            this.findings.push(...written.findings);
        if ((0,finding.hasErrors)(this.findings))
            return this;
        const leftBefore = isKept && written.findings.length > 0;
        for (const decision of planned) {
            if (decision.action === 'leave' && leftBefore)
                continue;
            const node = this.renders.own.resources.get(decision.resource)?.node;
            this.findings.push(...findingsOf(decision, node, { file: this.file }, this.promotion.overwrite));
        }
        if ((0,finding.hasErrors)(this.findings))
            return this;
        const wanted = this.pendingEdits();
        const tried = new Set();
        for (let edit = wanted[0]; edit; edit = this.pendingEdits()[0]) {
            if (tried.has(side_effects_placeOf(edit)) || !(await this.make(edit, wanted)))
                break;
            tried.add(side_effects_placeOf(edit));
        }
        const [left] = (0,finding.hasErrors)(this.findings) ? [] : this.pendingEdits();
        if (left)
            this.refuse(`${(0,field_path.formatFieldPath)(left.path)} does not keep its new value beside the other changes.`);
        return this;
    }
    /** Promotes a commit's files as they are written or, without a commit, the chosen fields of the kustomization itself. */
    async promoteFiles() {
        const { overwrite, selection } = this.promotion;
        const { kustomization } = this.renders.next.overlay.own;
        const keys = new Set([...(0,yaml_node.entriesOf)(kustomization.node).keys()].filter((key) => key !== 'metadata'));
        const promotion = overwrite ? { ...this.promotion, selection: selection.startingWith(keys) } : this.promotion;
        const written = new FilePromotion(this.tree, promotion, true);
        await written.run(overwrite ? [kustomization.source.file] : undefined);
        this.matched ||= written.matched;
        return written;
    }
    /**
     * Accepts the promoted files if they build to just the planned changes. If they also bring an excluded field, such
     * as a host in a patch, they are dropped without an error, provided that edits of single fields can do the rest.
     */
    async adopt(tree, planned) {
        const files = (await tree.changes()).map(({ path }) => path);
        if (files.length === 0)
            return true;
        const render = await this.render(tree);
        if (!render)
            return false;
        const { old, next } = this.renders;
        const changed = this.changesTo(render.resources);
        const shared = changed.filter(({ resource }) => old?.resources.has(resource) && next.resources.has(resource));
        const generated = generatedFiles(shared, tree, this.promotion.route.to);
        const unwanted = this.unwanted(shared, [...planned.filter(isEdit), ...generated]);
        if (unwanted.length > 0) {
            const isByField = shared.length === changed.length && generated.length === 0;
            if (isByField && this.unwanted(unwanted, planned).length === 0)
                return false;
            return this.refuse(alsoChanges(unwanted));
        }
        return this.accept(tree, render, changed, files);
    }
    /** Makes one edit in the destination's own files. Its build may change the other `wanted` fields too, and no more. */
    async make(edit, wanted) {
        const { to } = this.promotion.route;
        const { overlay, resources } = this.current;
        const rendered = resources.get(edit.resource);
        const candidates = [
            ...(await this.imageEntries(edit)),
            ...(rendered ? (0,overlay_candidates.candidatesFor)(overlay, rendered, edit) : []),
        ];
        const prover = new overlay_prover.Prover(this.builds, this.tree, to, (output) => {
            const after = comparable(output, overlay);
            if (this.decisionsTo(after).some((decision) => side_effects_placeOf(decision) === side_effects_placeOf(edit)))
                return undefined;
            const changed = this.changesTo(after);
            const unwanted = this.unwanted(changed, wanted);
            return unwanted.length > 0 ? new refusal.Refusal('no-effect', alsoChanges(unwanted)) : changed;
        });
        const result = await prover.first(candidates.filter(({ file }) => (0,file_tree.isWithin)(file, to) && (0,file_tree.isRegularFile)(this.tree, file)));
        if (result && 'proof' in result) {
            const render = await this.render(result.tree);
            return render !== undefined && this.accept(result.tree, render, result.proof, [result.candidate.file]);
        }
        const path = (0,field_path.formatFieldPath)(edit.path);
        const obstacle = result?.decides ? result.refusal.message : 'A replacement or a transformer may set it last.';
        return this.refuse(`No edit in ${to} changes just ${path} of ${labelOf(rendered?.node)}. ${obstacle}`, path);
    }
    /** Undefined, with an error among the findings, if the destination does not build. */
    async render(tree) {
        const render = await renderOverlay(this.builds, tree, this.promotion.route.to);
        return 'failure' in render
            ? void this.refuse(`The overlay would no longer build: ${(0,phrases.shorten)(render.failure, 2000)}`)
            : render;
    }
    accept(tree, render, changed, files) {
        this.fields.push(...changed.flatMap((field) => files.map((file) => ({ ...field, file }))));
        [this.tree, this.current] = [tree, render];
        return true;
    }
    /** To swap a digest for a tag, the entry of `images` has to lose a key, which no edit of one value does. */
    async imageEntries({ own, next }) {
        if (!(0,yaml_node.textOf)(own)?.includes('@') || (0,yaml_node.textOf)(next)?.includes('@'))
            return [];
        const promotion = { ...this.promotion, old: undefined, overwrite: true, selection: new Selection(['images']) };
        const source = this.renders.next.overlay.own.file;
        const { tree } = await new FilePromotion(this.tree, promotion, true).run([source]);
        const text = String(await tree.read(this.file));
        return [{ file: this.file, marksSecret: true, apply: () => text }];
    }
    pendingEdits() {
        return this.decisionsTo(this.current.resources).filter((decision) => isEdit(decision));
    }
    /** What is still to do in `resources`. The first call also reports the resources that the destination lacks. */
    decisionsTo(resources, isFirst = false) {
        const { old, next } = this.renders;
        return [...next.resources].flatMap(([resource, { node }]) => {
            const versions = {
                old: old?.resources.get(resource)?.node,
                next: node,
                own: resources.get(resource)?.node,
            };
            if ((old && !versions.old) || (!versions.own && !isFirst))
                return [];
            const { decisions, matched } = new DocumentPromotion(versions, this.file, {
                ...this.promotion,
                isCopy: this.isCopy,
            });
            if (!versions.own && matched)
                this.findings.push(leftOut(labelOf(node), 'absent', { file: this.file }, old ? 'warning' : 'notice'));
            if (!versions.own)
                return [];
            this.matched ||= matched;
            const placed = decisions.map((decision) => ({ ...decision, resource }));
            const generated = new Set(old ? generatedFiles(placed, this.tree, this.promotion.route.to) : []);
            return placed.filter((decision) => !generated.has(decision));
        });
    }
    changesTo(resources) {
        const before = this.current.resources;
        return [...new Set([...before.keys(), ...resources.keys()])].flatMap((resource) => (0,changed_fields.fieldsBetween)(before.get(resource)?.node, resources.get(resource)?.node, this.file, this.promotion.rules).map((field) => ({ ...field, resource })));
    }
    unwanted(changed, wanted) {
        return sideEffects(changed, wanted, this.renders.next.resources, this.promotion.rules);
    }
    refuse(message, path) {
        this.findings.push({ level: 'error', code: 'no-effect', message, file: this.file, path });
        return false;
    }
}

;// CONCATENATED MODULE: ./src/jobs/promote-change/plan.ts















/** The changes to `tree` that make the promotion. They count only if no finding is an error. */
async function planPromotion(tree, promotion, build, graph) {
    const { route, selection, rules, overwrite } = promotion;
    const builds = new overlay_builds.Builds(build);
    const isOverlay = (0,kustomize_kustomization.kustomizationIn)(tree, route.to) && (0,kustomize_kustomization.kustomizationIn)(tree, route.from);
    const charts = await promoteCharts(tree, promotion);
    for (const overlay of isOverlay ? [route.from, route.to] : [])
        if ('failure' in (await builds.of(tree, overlay)))
            await builds.loadAsDeployed(tree, overlay, await graph());
    const start = (await charts.tree.changes()).length > 0 ? charts.tree : tree;
    const renders = isOverlay ? await renderAll(start, promotion, builds) : undefined;
    const result = renders && 'own' in renders
        ? await new OverlayPromotion(charts.tree, promotion, renders, builds).run()
        : await new FilePromotion(new edited_tree.EditedTree(tree), promotion, false).run();
    const findings = [...(result instanceof OverlayPromotion ? charts.findings : []), ...result.findings];
    if (renders && 'failure' in renders) {
        const message = `No build has checked this promotion. ${(0,phrases.shorten)(renders.failure, 1000)}`;
        findings.push({ level: 'warning', code: 'not-verified', message, file: renders.file, line: renders.line });
    }
    if (!result.matched && !charts.matched && !(0,finding.hasErrors)(findings)) {
        const what = selection.fields ? `nothing for the fields ${selection.fields.join(', ')}` : 'no value';
        const message = overwrite
            ? `${route.from} has ${what} that could go to ${route.to}. Check both paths, and fields.`
            : `The commit changed ${what} under ${route.from} that could go to ${route.to}.`;
        findings.push({ level: 'error', code: 'nothing-to-promote', message });
    }
    const files = await result.tree.changes();
    const chartFields = (await charts.tree.changes()).flatMap((file) => (0,changed_fields.changedFields)(file, rules));
    const rendered = 'fields' in result ? [...chartFields, ...result.fields] : [];
    const fields = rendered.length > 0 ? rendered : files.flatMap((file) => (0,changed_fields.changedFields)(file, rules));
    try {
        if (files.length === 0 || (0,finding.hasErrors)(findings))
            return { files, fields, findings };
        if (result instanceof OverlayPromotion && renders && 'own' in renders)
            findings.push(...(await checkOverlay(result, { before: start, own: renders.own }, builds, await graph())));
        else if ((0,file_tree.isRegularFile)(tree, route.to))
            findings.push(...(await (0,helm_values.checkValues)(route.to, fields, await graph())));
    }
    catch (error) {
        const { finding } = (0,refusal.asRefusal)(error);
        findings.push({ ...finding, code: finding.code === 'image-automation' ? finding.code : 'no-effect' });
    }
    return { files, fields, findings };
}
/** The versions in `helmCharts` go first, since a chart's new version may change any field of the build. */
async function promoteCharts(tree, promotion) {
    const file = promotion.selection.versions ? (0,kustomize_kustomization.kustomizationIn)(tree, promotion.route.from) : undefined;
    const selection = new Selection([], true);
    return new FilePromotion(new edited_tree.EditedTree(tree), { ...promotion, selection }, true).run(file ? [file] : []);
}
/** Each version of the source is built on today's bases, as the destination is. */
async function renderAll(tree, promotion, builds) {
    const { route, stages } = promotion;
    const own = await renderOverlay(builds, tree, route.to);
    if ('failure' in own)
        return own;
    const ours = await namesIn(tree, route.to);
    const renderSource = async (version) => {
        const contents = new Map();
        if (promotion.old) {
            for (const file of filesOf(tree, route.from))
                contents.set(file, undefined);
            for (const file of filesOf(version, route.from))
                contents.set(file, await version.read(file));
        }
        const theirs = await namesIn(version, route.from);
        return renderOverlay(builds, new edited_tree.EditedTree(tree, contents), route.from, (key, text) => {
            if (key === 'namespace')
                return alignNamespace(text, theirs, ours, stages);
            return [...own.resources.keys()].some((known) => known.endsWith(`"${text}"]`)) ? text : stages.translate(text);
        });
    };
    const [old, next] = [promotion.old && (await renderSource(promotion.old)), await renderSource(promotion.next)];
    if (old && 'failure' in old)
        return old;
    return 'failure' in next ? next : { old, next, own };
}

// EXTERNAL MODULE: ./src/text/nearest.ts
var nearest = __webpack_require__("./src/text/nearest.ts");
// EXTERNAL MODULE: ./src/tree/symlinks.ts
var symlinks = __webpack_require__("./src/tree/symlinks.ts");
;// CONCATENATED MODULE: ./src/jobs/promote-change/route.ts







/** `from` and `to` as paths of the tree. Throws `CannotRun` unless they can be two environments of one service. */
async function route_routeOf(given, tree, { checkout }) {
    const locate = async (input) => {
        const written = checkout.pathInTree(given[input]);
        const path = written === undefined ? undefined : (await (0,symlinks.followSymlinks)(tree, written)).path;
        if (path === undefined)
            return invalid(`${input} ${(0,phrases.quote)(given[input])} is outside ${checkout.root}.`);
        if ((0,file_tree.isDirectory)(tree, path))
            return path;
        if ((0,file_tree.isRegularFile)(tree, path))
            return (0,kustomize_kustomization.isKustomizationFile)(path) ? (0,paths.parentOf)(path) : path;
        const near = (0,nearest.nearest)(path, [...new Set(tree.paths.flatMap((file) => [file, (0,paths.parentOf)(file)]))], 3);
        return invalid(`${input} ${(0,phrases.quote)(given[input])} does not exist. The nearest: ${near.join(', ') || 'none'}.`);
    };
    const [from, to] = [await locate('from'), await locate('to')];
    if ((0,file_tree.isWithin)(from, to) || (0,file_tree.isWithin)(to, from))
        invalid('from and to must be apart, and neither inside the other.');
    if ((0,file_tree.isDirectory)(tree, from) !== (0,file_tree.isDirectory)(tree, to))
        invalid('from and to must be two overlays, or two values files.');
    const [ours, theirs] = [serviceOf(tree, from), serviceOf(tree, to)];
    if (ours && theirs && (0,paths.nameOf)(ours) !== (0,paths.nameOf)(theirs))
        invalid(`from belongs to ${ours} and to belongs to ${theirs}, but they must be environments of one service.`);
    return { from, to };
}
/** The chart that holds a values file, or the directory that has an overlay and its base. */
function serviceOf(tree, path) {
    if (!(0,file_tree.isDirectory)(tree, path))
        return (0,paths.ancestorsOf)(path).find((above) => tree.kind((0,paths.childOf)(above, 'Chart.yaml')));
    const service = (0,paths.parentOf)((0,paths.parentOf)(path));
    return (0,paths.nameOf)((0,paths.parentOf)(path)) === 'overlays' && (0,file_tree.isDirectory)(tree, (0,paths.childOf)(service, 'base')) ? service : undefined;
}
function invalid(message) {
    throw new cannot_run.CannotRun('invalid-input', message);
}

;// CONCATENATED MODULE: ./src/jobs/promote-change/command.ts


























const NAME = 'promote-change';
const NO_IMAGE_DIFFERS = 'No image differs, and no chart version or OCI tag. To carry anything else, give fields or commit.';
/* harmony default export */ const promote_change_command = ((0,command.defineCommand)({
    name: NAME,
    description: "Carry images, chosen fields or a commit to a service's next environment, and keep what is its own.",
    kind: 'task',
    inputs: {
        from: (0,inputs.required)((0,inputs.text)('The source: a Kustomize overlay, or a Helm values file.')),
        to: (0,inputs.required)((0,inputs.text)('The destination, of the same sort. No file outside it changes.')),
        fields: (0,inputs.list)('Field paths to carry, with wildcards. The word `images` stands for all images. Default: images, chart versions and OCI tags or, with `commit`, all that it changed.'),
        commit: (0,inputs.text)('One commit, or a range `a..b`. Only what it changed under `from` is carried, by three-way merge.'),
        'allow-skip': (0,inputs.flag)('Promote even if `to` is not the stage after `from`.'),
        reason: (0,inputs.text)('Why, for the summary and the pull request.'),
        ...delivery_interface.DELIVERY_INPUTS,
    },
    outputs: delivery_interface.DELIVERY_OUTPUTS,
    codes: { ...PROMOTE_CODES, ...delivery_interface.DELIVERY_CODES },
    async run(inputs, context) {
        const { checkout, policy } = context;
        const selection = selectionOf(inputs.fields, inputs.commit);
        const [tree, config] = await Promise.all([checkout.tree(undefined).then(steady_tree.steadyTree), policy.config()]);
        const route = await route_routeOf(inputs, tree, context);
        const stages = new environments_stages.Stages(route, new environments.Environments(config.environments, config.scope?.production));
        if (stages.objection && !inputs['allow-skip'])
            return (0,deliver.refused)([
                { level: 'error', code: 'skipped-stage', message: `${stages.objection}, or set allow-skip.` },
            ]);
        const range = inputs.commit === undefined ? undefined : await rangeOf(inputs.commit, context);
        const [old, next] = range
            ? await Promise.all([checkout.tree(range.old), checkout.tree(range.next)])
            : [undefined, tree];
        const { files, fields, findings } = await planPromotion(tree, {
            ...{ route, stages, selection, old, next },
            overwrite: !range,
            rules: (0,rules.compileRules)(config.merge, 'relaxed'),
            lineMerge: line_merge.gitLineMerge,
            isSecretFile: (0,file_uses.secretFileTest)(tree, next, old ?? tree),
        }, builder(context), (0,once.once)(() => (0,graphs.loadGraph)(context, undefined)));
        if ((0,finding.hasErrors)(findings))
            return (0,deliver.refused)(findings);
        const refusals = (0,changed_fields.policyRefusals)(await (0,delivery_policy.loadEditPolicy)(context), files, fields);
        if (refusals.length > 0)
            return (0,deliver.refused)(refusals);
        const commits = await (range ? commitsIn(range, route.from, context) : commitsSetting(fields, route.from, context));
        const outcome = await (0,deliver.deliver)({
            command: NAME,
            files,
            fields: rowsOf(fields, route.to),
            reasons: inputs.reason ? [inputs.reason] : [],
            title: (0,describe.harmless)(`Promote ${route.from} to ${route.to}`),
            topic: ['promote', route.to, ...(range ? [(0,commit_log.shortId)(range.next)] : []), ...(inputs.fields ?? [])].join(' '),
            details: detailsOf(commits, inputs.mode === 'pull-request' ? findings : []),
        }, inputs, context);
        const imagesOnly = !range && !inputs.fields?.length;
        const idle = findings.length > 0 ? 'Nothing was changed.' : imagesOnly ? NO_IMAGE_DIFFERS : outcome.headline;
        const headline = files.length === 0 ? idle : outcome.headline;
        return { ...outcome, headline, findings: [...outcome.findings, ...findings] };
    },
}));
function selectionOf(fields, commit) {
    try {
        if (fields?.length)
            return new Selection(fields);
        return commit === undefined ? new Selection(['images'], true) : new Selection();
    }
    catch (error) {
        throw error instanceof field_path.FieldPathError ? new cannot_run.CannotRun('invalid-input', `fields: ${error.message}`) : error;
    }
}
/** Without kustomize, a promotion can still carry what is written in the overlay's own files. */
function builder(context) {
    const build = (0,renderer.overlayBuilder)(context);
    return (tree, source) => build(tree, source).catch((error) => {
        if (error instanceof cannot_run.CannotRun && error.finding.code === 'missing-program')
            return { failure: error.message };
        throw error;
    });
}
/** A rendered field that several files change together is listed once, under the overlay. */
function rowsOf(fields, overlay) {
    const rows = new Map();
    for (const row of fields.map(changed_fields.asFieldEdit)) {
        const key = JSON.stringify({ ...row, file: undefined });
        rows.set(key, rows.has(key) ? { ...row, file: overlay } : row);
    }
    return [...rows.values()];
}
function detailsOf(commits, findings) {
    const sections = [
        ['From these commits:', commits.map(({ id, subject }) => [(0,blocks.code)(id), ` ${subject}`])],
        ['Take note:', findings.map(({ message }) => message)],
    ];
    return sections.flatMap(([text, items]) => items.length === 0
        ? []
        : [
            { type: 'paragraph', text },
            { type: 'list', items },
        ]);
}


/***/ })

};
