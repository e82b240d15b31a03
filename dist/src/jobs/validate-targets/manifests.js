export const id = "src/jobs/validate-targets/manifests";
export const ids = ["src/jobs/validate-targets/manifests"];
export const modules = {

/***/ "./src/jobs/validate-targets/manifests/validate.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  validateManifests: () => (/* binding */ validateManifests)
});

// EXTERNAL MODULE: ./src/host/api-server.ts
var api_server = __webpack_require__("./src/host/api-server.ts");
// EXTERNAL MODULE: ./src/runtime/new-only.ts
var new_only = __webpack_require__("./src/runtime/new-only.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/precedence.ts
var precedence = __webpack_require__("./src/tools/kustomize/precedence.ts");
// EXTERNAL MODULE: ./src/graph/impact.ts
var impact = __webpack_require__("./src/graph/impact.ts");
// EXTERNAL MODULE: ./src/kubernetes/crds.ts
var kubernetes_crds = __webpack_require__("./src/kubernetes/crds.ts");
// EXTERNAL MODULE: ./src/kubernetes/values.ts
var values = __webpack_require__("./src/kubernetes/values.ts");
// EXTERNAL MODULE: ./src/render/plan.ts + 3 modules
var render_plan = __webpack_require__("./src/render/plan.ts");
// EXTERNAL MODULE: ./src/runtime/graphs.ts
var graphs = __webpack_require__("./src/runtime/graphs.ts");
// EXTERNAL MODULE: ./src/text/regexp.ts
var regexp = __webpack_require__("./src/text/regexp.ts");
// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
// EXTERNAL MODULE: ./src/yaml/data-access.ts
var data_access = __webpack_require__("./src/yaml/data-access.ts");
// EXTERNAL MODULE: ./src/yaml/files.ts
var yaml_files = __webpack_require__("./src/yaml/files.ts");
// EXTERNAL MODULE: ./src/host/sandbox.ts
var host_sandbox = __webpack_require__("./src/host/sandbox.ts");
// EXTERNAL MODULE: ./src/kubernetes/manifests.ts
var kubernetes_manifests = __webpack_require__("./src/kubernetes/manifests.ts");
// EXTERNAL MODULE: ./src/kubernetes/resource-id.ts
var resource_id = __webpack_require__("./src/kubernetes/resource-id.ts");
// EXTERNAL MODULE: ./src/kubernetes/resources.ts
var resources = __webpack_require__("./src/kubernetes/resources.ts");
// EXTERNAL MODULE: ./src/render/findings.ts
var findings = __webpack_require__("./src/render/findings.ts");
// EXTERNAL MODULE: ./src/render/releases.ts
var releases = __webpack_require__("./src/render/releases.ts");
// EXTERNAL MODULE: ./src/render/run.ts
var run = __webpack_require__("./src/render/run.ts");
// EXTERNAL MODULE: ./src/render/variants.ts
var variants = __webpack_require__("./src/render/variants.ts");
// EXTERNAL MODULE: ./src/render/verdict.ts
var verdict = __webpack_require__("./src/render/verdict.ts");
// EXTERNAL MODULE: ./src/runtime/renderer.ts
var renderer = __webpack_require__("./src/runtime/renderer.ts");
// EXTERNAL MODULE: ./src/yaml/scalar-value.ts
var scalar_value = __webpack_require__("./src/yaml/scalar-value.ts");
;// CONCATENATED MODULE: ./src/jobs/validate-targets/manifests/rendered.ts












async function renderSelected({ context, selected, remotes, newOnly }) {
    const { head, base = head } = selected;
    const isTarget = ({ targets }, path) => targets.some((target) => target.path === path);
    // What a removed target leaves in its directory is applied by nothing.
    const isLeftOver = ({ after }) => !!after &&
        !after.deployment &&
        !after.source.release &&
        isTarget(base, after.source.path) &&
        !isTarget(head, after.source.path);
    const plan = { ...selected.plan, jobs: selected.plan.jobs.filter((job) => !isLeftOver(job)) };
    const { results, omissions } = await (0,renderer.withSandbox)(context, (sandbox) => {
        const sides = { base: new releases.RenderSide(base, sandbox), head: new releases.RenderSide(head, sandbox) };
        const options = { ...sides, workers: host_sandbox.MOST_AT_ONCE, progress: context.progress };
        return (0,run.renderAll)(plan, options, (job, verdict, renderings) => Promise.resolve({ job, verdict, renderings }));
    }, remotes);
    const known = new Map();
    const readOnce = (document) => {
        const read = known.get(document) ?? readManifests(document);
        known.set(document, read);
        return read;
    };
    const rendersOf = (side) => results.flatMap(({ job, renderings: { [side]: rendering } }) => {
        const [variant, manifests] = [job[side], rendering && (0,verdict.manifestsOf)(rendering)];
        if (!variant || !rendering || manifests === undefined)
            return [];
        return {
            job,
            variant,
            manifests,
            isDoubtful: !!variant.source.release && ('failure' in rendering || !!job.isAsWritten),
        };
    });
    const attempts = results.map(({ job: { name, file }, verdict: { failure, brokenAtBase }, renderings: { after } }) => {
        const manifests = after && (0,verdict.manifestsOf)(after);
        const fault = failure ??
            (0,kubernetes_manifests.documentsOf)(manifests ?? '')
                .map(readOnce)
                .find((read) => 'failure' in read);
        return {
            name,
            brokenAtBase,
            failure: fault && { failure: fault.failure, file: failure?.file ?? file, line: failure?.line },
        };
    });
    const lacking = results.flatMap(({ job: { name, file }, verdict: { notRendered: reason }, renderings: { after } }) => reason !== undefined && after && 'failure' in after ? { name, file, reason, isExpected: false } : []);
    // Those have checks of their own.
    const others = new Set([...head.targets, ...base.targets].flatMap(({ type, file }) => ((0,variants.isRenderable)(type) ? [] : file)));
    const omitted = [...plan.omissions.filter(({ file }) => !others.has(file)), ...omissions, ...lacking];
    return {
        head: rendersOf('after'),
        base: rendersOf('before'),
        findings: [...(0,findings.failureFindings)(attempts, newOnly), ...(0,findings.omissionFindings)(omitted, [])],
        resourcesIn: (renders) => renders.flatMap((render) => (0,kubernetes_manifests.documentsOf)(render.manifests)
            .map(readOnce)
            .flatMap((read) => ('failure' in read ? [] : read.map((manifest) => ({ render, manifest }))))
            .filter(isApplied)),
    };
}
function readManifests(document) {
    const read = (0,resources.readResources)(document);
    if ('failure' in read)
        return read;
    return read.resources.map((resource) => ({ ...resource, document, value: jsonOf(resource.node) }));
}
/** Helm and Argo CD apply a resource that is marked as local. Only kustomize, and so Flux, leaves it out. */
function isApplied({ render: { variant }, manifest: { id, node } }) {
    const ignoresMark = !!variant.source.release || variant.deployment?.object.kind.startsWith('Application') === true;
    const local = (0,resource_id.annotationOf)(node, 'config.kubernetes.io/local-config');
    return id.group !== 'kustomize.config.k8s.io' && (ignoresMark || local === '' || local === 'false');
}
/** A number that JavaScript cannot hold stays a number, and as large as it can be. */
function jsonOf(node) {
    return (0,values.valueOf)(node, (scalar) => {
        const [value, typed] = [(0,values.kubernetesValue)(scalar), (0,scalar_value.scalarValue)(scalar)];
        return typeof value === 'string' && typeof typed === 'number' ? Math.sign(typed) * Number.MAX_SAFE_INTEGER : value;
    });
}

;// CONCATENATED MODULE: ./src/jobs/validate-targets/manifests/crd-users.ts
// A changed CRD decides about resources in targets that the change does not reach.










/** The resources, outside what is rendered already, of each CRD that the change alters or removes. */
async function usersOfChangedCrds(run, { head, base, resourcesIn }) {
    const isCrd = ({ manifest }) => manifest.id.kind === kubernetes_crds.CRD;
    const stateOf = ({ render, manifest }) => `${render.job.name} ${(0,values.canonical)((0,data_access.at)(manifest.value, 'spec') ?? null)}`;
    const kept = new Set(resourcesIn(head).filter(isCrd).map(stateOf));
    const changed = resourcesIn(base)
        .filter((each) => isCrd(each) && !kept.has(stateOf(each)))
        .map(({ manifest: { value } }) => ({
        group: (0,data_access.textAt)(value, 'spec', 'group'),
        kind: (0,data_access.textAt)(value, 'spec', 'names', 'kind') ?? '',
    }));
    if (changed.length === 0)
        return { head: [], base: [], crds: [] };
    const { context, selected } = run;
    const files = await filesWithKinds(selected.head.tree, [...new Set(changed.map(({ kind }) => kind))]);
    const { affected } = (0,impact.impactOf)(undefined, selected.head, files, (await (0,graphs.graphSettings)(context)).scope);
    const paths = [...new Set(affected.map(({ target }) => target.path))];
    const all = (0,render_plan.planRenders)(selected.base, selected.head, { paths, skip: (await context.policy.config()).render?.skip });
    const done = new Set(selected.plan.jobs.map(({ name }) => name));
    const plan = { ...all, jobs: all.jobs.filter(({ name }) => !done.has(name)) };
    const others = await renderSelected({ ...run, selected: { ...selected, paths, plan } });
    const isUser = ({ manifest: { id } }) => changed.some(({ group, kind }) => id.group === group && id.kind === kind);
    const [now, before] = [others.resourcesIn(others.head), others.resourcesIn(others.base)];
    return { head: now.filter(isUser), base: before.filter(isUser), crds: [...now, ...before].filter(isCrd) };
}
async function filesWithKinds(tree, kinds) {
    const pattern = new RegExp(`\\bkind["']?\\s*:\\s*["']?(${kinds.map(regexp.escapeRegExp).join('|')})\\b`);
    const files = [];
    const read = (path, bytes) => {
        if (pattern.test(bytes.toString()))
            files.push(path);
    };
    const manifests = tree.paths.filter((path) => (0,yaml_files.isManifestPath)(path) && (0,file_tree.isRegularFile)(tree, path));
    await tree.readEach(manifests, read, true);
    return files;
}

// EXTERNAL MODULE: ./src/render/credentials.ts
var render_credentials = __webpack_require__("./src/render/credentials.ts");
// EXTERNAL MODULE: ./src/secrets/copies.ts
var copies = __webpack_require__("./src/secrets/copies.ts");
// EXTERNAL MODULE: ./src/secrets/encryption.ts
var encryption = __webpack_require__("./src/secrets/encryption.ts");
// EXTERNAL MODULE: ./src/secrets/mask-text.ts
var mask_text = __webpack_require__("./src/secrets/mask-text.ts");
// EXTERNAL MODULE: ./src/secrets/masking.ts
var secrets_masking = __webpack_require__("./src/secrets/masking.ts");
// EXTERNAL MODULE: ./src/secrets/rendered.ts
var rendered = __webpack_require__("./src/secrets/rendered.ts");
// EXTERNAL MODULE: ./src/text/multimap.ts
var multimap = __webpack_require__("./src/text/multimap.ts");
// EXTERNAL MODULE: ./src/yaml/node.ts
var yaml_node = __webpack_require__("./src/yaml/node.ts");
// EXTERNAL MODULE: ./src/change/overlay/in-place.ts
var in_place = __webpack_require__("./src/change/overlay/in-place.ts");
// EXTERNAL MODULE: ./src/change/overlay/overlay.ts
var overlay_overlay = __webpack_require__("./src/change/overlay/overlay.ts");
// EXTERNAL MODULE: ./src/change/overlay/rendered-change.ts
var rendered_change = __webpack_require__("./src/change/overlay/rendered-change.ts");
// EXTERNAL MODULE: ./src/change/refusal.ts
var refusal = __webpack_require__("./src/change/refusal.ts");
// EXTERNAL MODULE: ./src/change/source.ts
var change_source = __webpack_require__("./src/change/source.ts");
// EXTERNAL MODULE: ./src/deployment/readers.ts
var readers = __webpack_require__("./src/deployment/readers.ts");
// EXTERNAL MODULE: ./src/render/placeholders.ts
var placeholders = __webpack_require__("./src/render/placeholders.ts");
// EXTERNAL MODULE: ./src/text/order.ts
var order = __webpack_require__("./src/text/order.ts");
// EXTERNAL MODULE: ./src/tools/kustomize/kustomization.ts
var kustomization = __webpack_require__("./src/tools/kustomize/kustomization.ts");
// EXTERNAL MODULE: ./src/tree/paths.ts
var paths = __webpack_require__("./src/tree/paths.ts");
// EXTERNAL MODULE: ./src/yaml/literal.ts
var literal = __webpack_require__("./src/yaml/literal.ts");
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__("node:net");
;// CONCATENATED MODULE: ./src/jobs/validate-targets/manifests/request.ts
// What of a rendered resource is sent to the server, so that nothing fails only because this is not its cluster.




/** Besides the controllers' own, those of the Argo CD Vault plugin and of vals. */
const UNKNOWN = new RegExp(`${placeholders.PLACEHOLDER.source}|<path:[^<>]+>|^ref\\+\\w+://.*`, 'g');
/** Valid in a name, a host, a label and a quantity. */
const STAND_IN = '1';
const SET_BY_SERVER = /^metadata\.(resourceVersion|uid|managedFields)$/;
/** `retyped` has, by path, what stands in for the unknown fields that take no text. Undefined leaves one out. */
function requestOf(resource, retyped) {
    const unknowns = [];
    const hasAddress = (0,data_access.textAt)(resource, 'kind') === 'Service' &&
        (0,external_node_net_.isIP)((0,data_access.textAt)(resource, 'spec', 'clusterIP') ?? (0,data_access.textsAt)(resource, 'spec', 'clusterIPs')[0] ?? '') > 0;
    const isDropped = (path) => SET_BY_SERVER.test(path) ||
        (path === 'sops' && (0,data_access.at)(resource, 'sops', 'mac') !== undefined) ||
        (hasAddress && /^spec\.clusterIPs?$/.test(path));
    const known = (text) => ((0,encryption.isSopsValue)(text) ? STAND_IN : text.replace(UNKNOWN, STAND_IN));
    const visit = (value, keys) => {
        if (typeof value === 'string' && known(value) !== value) {
            unknowns.push(keys);
            return retyped.has(keys.join('.')) ? retyped.get(keys.join('.')) : known(value);
        }
        if (typeof value !== 'object' || value === null)
            return value;
        const entries = Object.entries(value).flatMap(([key, field]) => {
            const way = [...keys, known(key)];
            if (way.length <= 2 && isDropped(way.join('.')))
                return [];
            if (known(key) !== key)
                unknowns.push(way);
            const sent = visit(field, way);
            return sent === undefined ? [] : [[known(key), sent]];
        });
        return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
    };
    return { body: visit(resource, []) ?? null, unknowns };
}
/** The server does not escape the dots in a key, so a key is split like a path. */
function wordsOf(field) {
    return field.split(/[.[\]]+/).filter(Boolean);
}
/** Whether a field is unknown, or holds or lies in one that is. The server leaves out some steps, as in `resources[cpu]`. */
function touchesUnknown(field, unknowns) {
    const words = wordsOf(field);
    return unknowns.some((keys) => {
        const steps = wordsOf(keys.join('.').replace(/^stringData\b/, 'data'));
        if (steps.every((step, index) => step === words[index]))
            return true;
        let found = 0;
        for (const step of steps) {
            if (step === words[found])
                found++;
            else if (found < words.length && /^\d+$/.test(step))
                return false;
        }
        return found === words.length;
    });
}

;// CONCATENATED MODULE: ./src/jobs/validate-targets/manifests/places.ts
// Where the repository writes a field of a rendered resource.
















class Places {
    graph;
    overlays = new Map();
    files = new Map();
    tree;
    constructor(graph) {
        this.graph = graph;
        this.tree = graph.tree;
    }
    /** Undefined where no file is known to have the resource. */
    async of({ render, manifest, field = '' }) {
        const { release } = render.variant.source;
        if (release) {
            const template = /^# Source: [^/\n]+\/(.+)/m.exec(manifest.document)?.[1];
            const file = template && !release.remote ? (0,paths.childOf)(release.path, template) : undefined;
            return file && (0,file_tree.isRegularFile)(this.tree, file) ? { file } : undefined;
        }
        const { source, deployment } = render.variant;
        const opening = this.overlays.get(render) ?? overlay_overlay.Overlay.open(this.tree, source.path, deployment?.components).catch(unlessRefused);
        this.overlays.set(render, opening);
        const [overlay, steps] = [await opening, stepsTo(manifest.node, wordsOf(field))];
        const rendered = overlay
            ?.identify((0,change_source.subjectsIn)(new change_source.SourceFile('', manifest.document)))
            .find(({ id }) => id.kind === manifest.id.kind && id.name === manifest.id.name);
        const place = overlay && rendered && (setter(overlay, rendered, steps) ?? inLayers(overlay, rendered, steps));
        return place ?? deepest(await this.written(render, manifest.id), steps);
    }
    /** The documents, in all that a deployment reads, that may be the resource. A variable may stand for its name. */
    async written({ variant: { source, deployment } }, { kind, name = '' }) {
        const own = deployment ? [deployment] : this.graph.targets.filter(({ path }) => path === source.path);
        const units = [...(0,readers.closureOf)(own.map(({ unit }) => unit))];
        const read = units.flatMap(({ files, areas }) => [...files, ...areas.flatMap((area) => (0,readers.filesIn)(this.tree, area))]);
        const files = (0,order.sortedUnique)(units.length > 0 ? read : (0,file_tree.pathsUnder)(this.tree, source.path));
        const alike = [];
        for (const file of files.filter((each) => (0,yaml_files.isManifestPath)(each) && (0,file_tree.isRegularFile)(this.tree, each))) {
            const reading = this.files.get(file) ?? this.tree.read(file).then((bytes) => new change_source.SourceFile(file, String(bytes ?? '')));
            this.files.set(file, reading);
            alike.push(...(0,change_source.subjectsIn)(await reading, kind).filter(({ node }) => (0,resource_id.resourceId)(node)?.kind === kind));
        }
        const nameOf = ({ node }) => (0,resource_id.resourceId)(node)?.name ?? '';
        const named = alike.filter((each) => nameOf(each) === name);
        return named.length > 0 ? named : alike.filter((each) => (0,placeholders.mayBeEqual)(nameOf(each), name));
    }
}
function unlessRefused(error) {
    if (error instanceof refusal.Refusal)
        return undefined;
    throw error;
}
/** As far as the resource has the field. A key may hold dots. */
function stepsTo(node, words) {
    for (let length = 1; length <= words.length; length++) {
        const key = words.slice(0, length).join('.');
        const child = node.type === 'list' ? (0,yaml_node.itemsOf)(node)[Number(key)] : (0,yaml_node.entriesOf)(node).get(key);
        const name = node.type === 'list' ? (0,yaml_node.textOf)((0,yaml_node.valueAt)(child, 'name')) : undefined;
        if (child)
            return [{ key, name }, ...stepsTo(child, words.slice(length))];
    }
    return [];
}
/** For a scalar, where an edit would change it. That knows of `images`, `replicas` and JSON patches. */
function setter(overlay, rendered, steps) {
    if (steps.length === 0)
        return undefined;
    const path = steps.map(({ key, name }) => ({ type: 'key', key: name ?? key }));
    try {
        const change = (0,rendered_change.resolveChange)({ op: 'set', path, value: (0,literal.stringLiteral)('other') }, rendered, overlay);
        const found = (0,in_place.inPlaceEdits)(overlay, change).find(({ line }) => line !== undefined);
        return found && { file: found.file, line: found.line };
    }
    catch (error) {
        return unlessRefused(error);
    }
}
/** The outermost patch that has the whole field, else the resource's own file. */
function inLayers(overlay, rendered, steps) {
    const about = (documents) => documents.filter((each) => (0,overlay_overlay.isAbout)(each, rendered));
    const has = ({ node }) => steps.length > 0 && follow(node, steps).depth === steps.length;
    const resources = about(overlay.layers.flatMap((layer) => overlay.documents(layer, 'resource', rendered.id.kind)));
    const own = resources.some(has) ? deepest(resources, steps) : undefined;
    // A map or a list is the resource's, even if a patch adds to it.
    if (own && follow(rendered.resource.node, steps).node.type !== 'scalar')
        return own;
    for (const layer of overlay.layers) {
        const { source, node } = layer.kustomization;
        for (const { inline } of (0,kustomization.patchesOf)(node).toReversed()) {
            const found = inline && deepest(about((0,change_source.subjectsIn)(new change_source.SourceFile(source.file, (0,yaml_node.textOf)(inline) ?? ''))).filter(has), steps);
            if (found)
                return {
                    file: source.file,
                    line: source.lineAt(inline.start) +
                        (inline.type === 'scalar' && inline.style === 'literal' ? (found.line ?? 0) : 0),
                };
        }
        const patched = deepest(about(overlay.documents(layer, 'file')).filter(has), steps);
        if (patched)
            return patched;
    }
    return deepest(resources, steps);
}
/** In the first of the documents that have the most of the field. */
function deepest(documents, steps) {
    const [best] = documents
        .map(({ source, node }) => ({ source, ...follow(node, steps) }))
        .sort((a, b) => b.depth - a.depth);
    return best && { file: best.source.file, line: best.source.lineAt(best.offset) };
}
function follow(root, steps) {
    let found = { node: root, depth: 0, offset: root.start };
    for (const { key, name } of steps) {
        const { node, depth } = found;
        const [items, isNamed] = [
            (0,yaml_node.itemsOf)(node),
            (item) => (0,yaml_node.textOf)((0,yaml_node.valueAt)(item, 'name')) === name,
        ];
        const element = name === undefined || isNamed(items[Number(key)]) ? items[Number(key)] : items.find(isNamed);
        const child = element ?? (0,yaml_node.valueAt)(node, key);
        if (!child)
            break;
        const pair = node.type === 'map' ? node.pairs.findLast((each) => (0,yaml_node.textOf)(each.key) === key) : undefined;
        found = { node: child, depth: depth + 1, offset: (pair ?? child).start };
    }
    return found;
}

;// CONCATENATED MODULE: ./src/jobs/validate-targets/manifests/findings.ts













const MOST_CHARACTERS = 1000;
const MOST_KINDS = 20;
/** One finding for each fault, however many deployments have it. None holds a secret of `renders`. */
async function findingsOf(faults, renders, selected) {
    if (faults.length === 0)
        return [];
    const [mask, places] = [await maskOf(renders, selected), new Places(selected.head)];
    const unknown = (0,multimap.groupBy)(faults.filter(({ code }) => code === 'schema-unknown'), ({ message }) => message);
    const findings = [];
    const placed = [];
    for (const fault of faults.filter(({ code }) => code !== 'schema-unknown')) {
        const level = fault.render.isDoubtful ? 'warning' : fault.level;
        placed.push({
            ...fault,
            level,
            place: await places.of(fault),
            said: (0,phrases.shorten)(mask(withoutOwnSecrets(fault)), MOST_CHARACTERS),
        });
    }
    const same = (0,multimap.groupBy)(placed, ({ level, code, place, said, manifest }) => JSON.stringify([level, code, place ?? manifest.id.kind, said.replace(/\[\d+\]/g, '')]));
    for (const alike of same.values()) {
        const [first] = alike;
        if (!first)
            continue;
        const { level, code, said, render, place = { file: render.job.file } } = first;
        const resources = some(alike.map(({ manifest }) => mask((0,resource_id.describeResource)(manifest.id))));
        const doubt = render.isDoubtful ? ' (The release may have other values in the cluster.)' : '';
        findings.push({
            level,
            code,
            message: `${resources} in ${some(alike.map((each) => each.render.job.name))}: ${said}${doubt}`,
            ...place,
        });
    }
    for (const [why, alike] of unknown) {
        const [first] = alike;
        if (!first)
            continue;
        const kinds = new Set(alike.map(({ manifest: { id, value } }) => `${id.kind} of ${(0,data_access.textAt)(value, 'apiVersion')}`));
        const amount = (0,phrases.count)(alike.length, 'resource was', 'resources were');
        const message = `${amount} not validated, because ${why}: ${mask((0,phrases.listSome)([...kinds], MOST_KINDS))}.`;
        findings.push({
            level: 'warning',
            code: 'schema-unknown',
            message,
            ...((await places.of(first)) ?? { file: first.render.job.file }),
        });
    }
    return findings;
}
function some(names) {
    return (0,phrases.listSome)([...new Set(names)], findings.MOST_NAMED);
}
/** A resource's own secrets are masked however short they are. */
function withoutOwnSecrets({ manifest: { node }, message }) {
    const [masking, secrets] = [new secrets_masking.Masking([node]), []];
    (0,yaml_node.walk)(node, (each) => {
        if (each.type === 'scalar' && masking.hidesWhole(each) && !(0,encryption.isSopsValue)(each.text))
            secrets.push(each.text);
    });
    return (0,mask_text.redactMessage)(message, secrets, []);
}
/** Masks what may have been copied from a Secret or a credential of any render. */
async function maskOf(renders, { head: { tree }, change }) {
    const texts = renders.map(({ manifests }) => manifests);
    const credentials = [...(0,rendered.credentialsIn)(texts), ...(await (0,render_credentials.credentialsOfFiles)(tree, [...change.files]))];
    for (const { variant } of renders)
        credentials.push(...(await (0,render_credentials.credentialsOfRelease)(tree, variant)), ...(variant.source.release?.secrets ?? []));
    const secrets = [...(0,rendered.secretValues)(texts, credentials)];
    const maskCopies = (0,copies.copyMask)(secrets.flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1)]));
    return (text) => (0,secrets_masking.withoutCredentials)(maskCopies(text));
}

// EXTERNAL MODULE: ./src/host/once.ts
var once = __webpack_require__("./src/host/once.ts");
;// CONCATENATED MODULE: ./src/jobs/validate-targets/manifests/dry-run.ts



const UNDECODABLE = /^.* cannot be handled as an? \w+: (json: )?/s;
/** A whole map or list, which makes a message long and says nothing that the field does not. */
const DUMP = /(?<=^Invalid value): (?:[\w.*&[\]]*\{.*\}|(?:map)?\[.*\]|null|"(?:object|array)")(?=: )/s;
function rootOf(apiVersion) {
    return `/${apiVersion.includes('/') ? 'apis' : 'api'}/${apiVersion}`;
}
/** What the server has against creating a resource. Nothing is stored. */
async function dryRun(server, endpoint, resource) {
    const retyped = new Map();
    for (;;) {
        const request = requestOf(resource, retyped);
        const answer = await send(server, endpoint, request);
        const message = (0,data_access.textAt)(answer.body, 'message') ?? String(answer.body);
        // A stand-in of the wrong type stops the decoder, which would hide every other fault.
        const [, name, type = ''] = /Go struct field \S*?(\w+) of type (\S+)/.exec(message) ?? [];
        const suspects = request.unknowns.filter((keys) => !retyped.has(keys.join('.')) && (name === undefined || keys.slice(-2).includes(name)));
        if (answer.status !== 400 || suspects.length === 0)
            return objectionsIn(answer, message, request.unknowns);
        const values = suspects.filter(([top]) => top !== 'metadata');
        for (const keys of values.length > 0 ? values : suspects)
            retyped.set(keys.join('.'), /^int/.test(type) ? 1 : undefined);
    }
}
/** `Warn` names the same fields as `Strict`, but goes on to validate the rest. */
function send(server, { apiVersion, plural, isNamespaced }, { body }) {
    const namespace = (0,data_access.textAt)(body, 'metadata', 'namespace') || 'default';
    const scope = isNamespaced ? `/namespaces/${encodeURIComponent(namespace)}` : '';
    return server(`${rootOf(apiVersion)}${scope}/${plural}?dryRun=All&fieldValidation=Warn`, {
        ...body,
        apiVersion,
    });
}
function objectionsIn({ status, body, warnings }, message, unknowns) {
    if ([401, 429, 503, 504].includes(status))
        throw (0,api_server.serverFailure)(`it answered with the status ${status}.`);
    const misspelt = warnings.flatMap((warning) => {
        const field = /^unknown field "(.*)"$/.exec(warning)?.[1];
        return field === undefined || /^status\b/.test(field) ? [] : { field, message: warning };
    });
    // An object is found to exist already only once it is valid.
    if (status < 300 || (0,data_access.textAt)(body, 'reason') === 'AlreadyExists')
        return misspelt;
    const causes = (0,data_access.listAt)(body, 'details', 'causes');
    if (causes.length === 0) {
        const field = /Go struct field \w*\.(\S+) of type/.exec(message)?.[1];
        return [...misspelt, { field, message: message.replace(UNDECODABLE, '') }];
    }
    const namesUnknown = unknowns.some((keys) => keys.at(-1) === 'name' && keys.length > 2);
    const invalid = causes.flatMap((cause) => {
        const [said, reason] = [((0,data_access.textAt)(cause, 'message') ?? '').replace(DUMP, ''), (0,data_access.at)(cause, 'reason')];
        const given = (0,data_access.textAt)(cause, 'field')?.replace('<nil>', '') ?? '';
        const field = given || /"([\w.[\]-]+)" must validate/.exec(said)?.[1] || '';
        if (said.includes('some validation rules were not checked'))
            return [];
        if (touchesUnknown(field, unknowns) || (reason === 'FieldValueNotFound' && namesUnknown))
            return [];
        const mayBeCompleted = reason === 'FieldValueRequired' ||
            reason === 'FieldValueNotFound' ||
            /selector/.test(said) ||
            wordsOf(field).at(-1) === 'restartPolicy';
        return [{ field, message: given ? `${given}: ${said}` : said, mayBeCompleted }];
    });
    return [...misspelt, ...invalid];
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__("node:timers/promises");
;// CONCATENATED MODULE: ./src/jobs/validate-targets/manifests/endpoints.ts





const ESTABLISH_SECONDS = 60;
/** The kinds that the server takes: its own, and those of the CRDs that it is given. */
class Endpoints {
    server;
    discovered = new Map();
    installed = new Map();
    constructor(server) {
        this.server = server;
    }
    async builtIn(apiVersion, kind) {
        if (!/^([\w.-]+\/)?\w+$/.test(apiVersion))
            return undefined;
        const resources = this.discovered.get(apiVersion) ?? this.discover(apiVersion);
        this.discovered.set(apiVersion, resources);
        const found = (await resources).find((each) => (0,data_access.at)(each, 'kind') === kind && !(0,data_access.textAt)(each, 'name')?.includes('/'));
        return found
            ? { apiVersion, plural: (0,data_access.textAt)(found, 'name') ?? '', isNamespaced: (0,data_access.at)(found, 'namespaced') === true }
            : undefined;
    }
    /**
     * Installs one version of a CRD, without its conversion webhook. Each gets a group of its own, so that the base's and
     * the head's, or those of two clusters, stand side by side. Undefined where the CRD lacks the version, or is refused.
     */
    async custom(crd, version) {
        const served = (0,data_access.listAt)(crd, 'spec', 'versions').find((each) => (0,data_access.at)(each, 'name') === version && (0,data_access.at)(each, 'served') !== false);
        if (!served)
            return undefined;
        const [plural = '', kind] = [(0,data_access.textAt)(crd, 'spec', 'names', 'plural'), (0,data_access.at)(crd, 'spec', 'names', 'kind')];
        const spec = { names: { plural, kind }, scope: (0,data_access.at)(crd, 'spec', 'scope'), versions: [{ ...served, storage: true }] };
        const key = (0,values.canonical)(spec);
        const installing = this.installed.get(key) ?? this.install(spec, plural, `crd${this.installed.size}.trunkguard.invalid`, version);
        this.installed.set(key, installing);
        const apiVersion = await installing;
        return apiVersion === undefined ? undefined : { apiVersion, plural, isNamespaced: spec.scope === 'Namespaced' };
    }
    async discover(apiVersion) {
        const { status, body } = await this.server(rootOf(apiVersion));
        if (status !== 200 && status !== 404)
            throw (0,api_server.serverFailure)(`it answered with the status ${status}.`);
        return (0,data_access.listAt)(body, 'resources');
    }
    async install(spec, plural, group, version) {
        const crd = { metadata: { name: `${plural}.${group}` }, spec: { ...spec, group } };
        const { status } = await this.server('/apis/apiextensions.k8s.io/v1/customresourcedefinitions', crd);
        if (status !== 201)
            return undefined;
        const apiVersion = `${group}/${version}`;
        for (const deadline = Date.now() + ESTABLISH_SECONDS * 1000; Date.now() < deadline; await (0,promises_.setTimeout)(100))
            if ((await this.server(`${rootOf(apiVersion)}/${plural}`)).status === 200)
                return apiVersion;
        throw (0,api_server.serverFailure)(`it did not serve ${plural} within ${ESTABLISH_SECONDS} seconds.`);
    }
}

;// CONCATENATED MODULE: ./src/jobs/validate-targets/manifests/schema.ts










/** Most of a request's time is waiting: the server holds back those for a CRD that is new. */
const AT_ONCE = 32;
/** A CRD's group has a dot, so only the server itself can have these. */
const BUILT_IN_ONLY = /^([\w-]+\/)?\w+$/;
class SchemaCheck {
    server;
    endpoints;
    sent = new Map();
    constructor(server) {
        this.server = server;
        this.endpoints = new Endpoints(server);
    }
    async faultsOf(resources, side) {
        const crdsFor = crdFinder(side);
        const found = await (0,run.inParallel)(resources, AT_ONCE, async (placed) => ({
            placed,
            at: await this.endpointsOf(placed, crdsFor),
        }));
        const faults = await (0,run.inParallel)(found, AT_ONCE, async ({ placed, at }) => {
            if (!Array.isArray(at))
                return [{ ...placed, ...at }];
            const verdicts = await Promise.all(at.map((endpoint) => this.sendOnce(endpoint, placed.manifest)));
            // Where it is not known which of several CRDs a cluster has, the one that objects least counts.
            return verdicts
                .reduce((a, b) => (b.length < a.length ? b : a))
                .filter(({ mayBeCompleted }) => !(mayBeCompleted && isPartial(placed)))
                .map(({ field, message }) => ({ ...placed, level: 'error', code: 'invalid-resource', field, message }));
        });
        return faults.flat();
    }
    async endpointsOf(placed, crdsFor) {
        const { id, value } = placed.manifest;
        const apiVersion = (0,data_access.textAt)(value, 'apiVersion') ?? '';
        const [unknown, invalid] = [
            { level: 'warning', code: 'schema-unknown' },
            { level: 'error', code: 'invalid-resource' },
        ];
        if ((0,encryption.isSopsValue)(id.kind))
            return { ...unknown, message: 'SOPS encrypts the kind' };
        if (apiVersion === '')
            return { ...invalid, message: 'apiVersion is missing' };
        const builtIn = await this.endpoints.builtIn(apiVersion, id.kind);
        if (builtIn)
            return [builtIn];
        if (BUILT_IN_ONLY.test(apiVersion))
            return { ...invalid, field: 'kind', message: `${apiVersion} has no kind ${id.kind}` };
        if (/\/v1(alpha|beta)\d+$/.test(apiVersion) && (await this.endpoints.builtIn(`${id.group}/v1`, id.kind)))
            return { ...invalid, field: 'kind', message: `${apiVersion} is no longer served. Use ${id.group}/v1` };
        const crds = await crdsFor(placed);
        const custom = await Promise.all(crds.map((crd) => this.endpoints.custom(crd, apiVersion.slice(id.group.length + 1))));
        if (custom.some(Boolean))
            return custom.flatMap((endpoint) => endpoint ?? []);
        const why = crds.length > 0
            ? "the repository's CRD lacks the version, or is not valid"
            : 'neither the server nor a CRD of the repository has the kind';
        return { ...unknown, message: why };
    }
    sendOnce(endpoint, manifest) {
        const answers = this.sent.get(manifest) ?? new Map();
        const answer = answers.get(endpoint.apiVersion) ?? dryRun(this.server, endpoint, manifest.value);
        this.sent.set(manifest, answers.set(endpoint.apiVersion, answer));
        return answer;
    }
}
/** The CRDs that are rendered with a resource, else those rendered for its cluster, else all others. */
function crdFinder({ tree, resources }) {
    const kindOf = (crd) => `${(0,data_access.textAt)(crd, 'spec', 'group')}/${(0,data_access.textAt)(crd, 'spec', 'names', 'kind')}`;
    const rendered = (0,multimap.groupBy)(resources.filter(({ manifest }) => manifest.id.kind === kubernetes_crds.CRD), ({ manifest }) => kindOf(manifest.value));
    const written = (0,once.once)(async () => {
        const crds = new Map();
        await (0,kubernetes_crds.eachCrd)(tree, (node) => {
            const crd = jsonOf(node);
            (0,multimap.append)(crds, kindOf(crd), crd);
        });
        return crds;
    });
    const sharesCluster = (a, b) => a.job.placements.some(({ cluster }) => b.job.placements.some((other) => other.cluster === cluster));
    return async ({ render, manifest: { id } }) => {
        const kind = `${id.group}/${id.kind}`;
        const all = rendered.get(kind) ?? [];
        const own = all.filter((crd) => crd.render === render);
        const near = own.length > 0 ? own : all.filter((crd) => sharesCluster(crd.render, render));
        const values = [...new Set((near.length > 0 ? near : all).map(({ manifest }) => manifest.value))];
        return near.length > 0 ? values : [...values, ...((await written()).get(kind) ?? [])];
    };
}
/** Whether it is marked as only some fields of an object that the cluster has. */
function isPartial({ manifest: { node }, render: { variant } }) {
    if ((0,resource_id.annotationOf)(node, 'kustomize.toolkit.fluxcd.io/ssa').toLowerCase() === 'merge')
        return true;
    const own = (0,resource_id.annotationOf)(node, 'argocd.argoproj.io/sync-options');
    const options = [own, ...(0,data_access.textsAt)(variant.deployment?.object.spec, 'syncPolicy', 'syncOptions')].join();
    return options.includes('ServerSideApply=true') && options.includes('Validate=false');
}

;// CONCATENATED MODULE: ./src/jobs/validate-targets/manifests/validate.ts
// The checks `schema` and `policy`, on what Kubernetes targets render.








async function validateManifests(run) {
    const { context, selected, checks, policies, newOnly } = run;
    if (!checks.has('schema') && !policies)
        return { examined: [], findings: [] };
    const renders = await renderSelected(run);
    const { head, base, findings, resourcesIn } = renders;
    const resources = resourcesIn(head);
    if (resources.length === 0)
        return { examined: [], findings };
    const before = newOnly ? await (0,new_only.loadBefore)(context) : undefined;
    const [added, existing] = [[], []];
    const apply = async (judge) => {
        const faults = await judge(resources, { tree: selected.head.tree, resources });
        const current = faults.map(identified);
        let old = new Set();
        if (before && faults.length > 0) {
            const [all, faulty] = [resourcesIn(base), new Set(faults.map(resourceKey))];
            const earlier = await judge(all.filter((each) => faulty.has(resourceKey(each))), { tree: before.tree, resources: all });
            old = (0,new_only.existingAmong)(current, earlier.map(identified), before);
        }
        // A resource that was not validated is no fault of the base's: the change to it went unseen.
        for (const fault of current)
            (old.has(fault) && fault.code !== 'schema-unknown' ? existing : added).push(fault);
    };
    if (policies)
        await apply((placed) => violationsOf(placed, policies));
    const users = checks.has('schema') ? await usersOfChangedCrds(run, renders) : { head: [], base: [], crds: [] };
    if (checks.has('schema')) {
        context.progress('Starting kube-apiserver');
        await (0,api_server.withApiServer)(async (server) => {
            const check = new SchemaCheck(server);
            context.progress(`Validating ${(0,phrases.count)(resources.length, 'resource')}`);
            await apply((placed, side) => check.faultsOf(placed, side));
            // The change does not reach these, so it answers only for the faults that its CRD brings.
            const now = await check.faultsOf(users.head, {
                tree: selected.head.tree,
                resources: [...resources, ...users.crds],
            });
            if (now.length === 0 || !selected.base)
                return;
            const earlier = await check.faultsOf(users.base, {
                tree: selected.base.tree,
                resources: [...resourcesIn(base), ...users.crds],
            });
            const old = new Set(earlier.map((fault) => identified(fault).subject));
            added.push(...now.filter((fault) => !old.has(identified(fault).subject)));
        });
    }
    const by = [checks.has('schema') && 'schema', policies && 'policy'].filter(Boolean).join(' and ');
    const shown = [...new Set([...head, ...users.head.map(({ render }) => render)])];
    return {
        examined: [
            `${(0,phrases.count)(resources.length, 'resource')} of ${(0,phrases.count)(head.length, 'deployment')} by ${by}`,
            ...(users.head.length > 0 ? [`${(0,phrases.count)(users.head.length, 'other resource')} of a changed CRD`] : []),
        ],
        findings: [...findings, ...(await findingsOf(added, shown, selected))],
        existing: await findingsOf(existing, head, selected),
    };
}
async function violationsOf(resources, policies) {
    const distinct = [...new Set(resources.map(({ manifest }) => manifest))];
    const violations = await policies(distinct.map(({ value }) => value));
    const byManifest = new Map(distinct.map((manifest, index) => [manifest, violations[index] ?? []]));
    return resources.flatMap((placed) => (byManifest.get(placed.manifest) ?? []).map((violation) => ({
        ...placed,
        ...violation,
        code: 'policy-violation',
    })));
}
function resourceKey({ render, manifest: { id } }) {
    return JSON.stringify([render.job.name, id.group, id.kind, id.namespace, id.name?.replace(precedence.HASH_SUFFIX, '')]);
}
/** A fault stays the same when its element moves in a list, and when a generated name gets a new hash. */
function identified(fault) {
    const { name = '' } = fault.manifest.id;
    const message = fault.message.replaceAll(name, name.replace(precedence.HASH_SUFFIX, '')).replace(/\[\d+\]/g, '[]');
    return { ...fault, subject: `${resourceKey(fault)} ${fault.level} ${message}` };
}


/***/ })

};
