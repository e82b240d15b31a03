export const id = "src/jobs/render-diff";
export const ids = ["src/jobs/render-diff"];
export const modules = {

/***/ "./src/jobs/render-diff/command.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ render_diff_command)
});

// EXTERNAL MODULE: ./src/render/codes.ts
var codes = __webpack_require__("./src/render/codes.ts");
// EXTERNAL MODULE: ./src/report/cannot-run.ts
var cannot_run = __webpack_require__("./src/report/cannot-run.ts");
// EXTERNAL MODULE: ./src/runtime/command.ts
var command = __webpack_require__("./src/runtime/command.ts");
// EXTERNAL MODULE: ./src/runtime/common-inputs.ts
var common_inputs = __webpack_require__("./src/runtime/common-inputs.ts");
// EXTERNAL MODULE: ./src/runtime/inputs.ts
var inputs = __webpack_require__("./src/runtime/inputs.ts");
// EXTERNAL MODULE: ./src/runtime/new-only.ts
var new_only = __webpack_require__("./src/runtime/new-only.ts");
// EXTERNAL MODULE: ./src/runtime/remotes.ts
var remotes = __webpack_require__("./src/runtime/remotes.ts");
// EXTERNAL MODULE: ./src/runtime/render-cache.ts
var render_cache = __webpack_require__("./src/runtime/render-cache.ts");
// EXTERNAL MODULE: ./src/graph/unread.ts + 1 modules
var unread = __webpack_require__("./src/graph/unread.ts");
// EXTERNAL MODULE: ./src/kubernetes/lists/rules.ts
var rules = __webpack_require__("./src/kubernetes/lists/rules.ts");
// EXTERNAL MODULE: ./src/render/findings.ts
var findings = __webpack_require__("./src/render/findings.ts");
// EXTERNAL MODULE: ./src/runtime/renderer.ts
var renderer = __webpack_require__("./src/runtime/renderer.ts");
// EXTERNAL MODULE: ./src/runtime/selected-targets.ts
var selected_targets = __webpack_require__("./src/runtime/selected-targets.ts");
// EXTERNAL MODULE: ./src/text/order.ts
var order = __webpack_require__("./src/text/order.ts");
// EXTERNAL MODULE: ./src/tree/paths.ts
var tree_paths = __webpack_require__("./src/tree/paths.ts");
// EXTERNAL MODULE: ./src/deployment/needs.ts
var needs = __webpack_require__("./src/deployment/needs.ts");
// EXTERNAL MODULE: ./src/host/sandbox.ts
var host_sandbox = __webpack_require__("./src/host/sandbox.ts");
// EXTERNAL MODULE: ./src/render/credentials.ts
var render_credentials = __webpack_require__("./src/render/credentials.ts");
// EXTERNAL MODULE: ./src/render/deleted-inputs.ts
var deleted_inputs = __webpack_require__("./src/render/deleted-inputs.ts");
// EXTERNAL MODULE: ./src/render/fates.ts
var render_fates = __webpack_require__("./src/render/fates.ts");
// EXTERNAL MODULE: ./src/render/hidden-inputs.ts
var hidden_inputs = __webpack_require__("./src/render/hidden-inputs.ts");
// EXTERNAL MODULE: ./src/render/missing-objects.ts
var missing_objects = __webpack_require__("./src/render/missing-objects.ts");
// EXTERNAL MODULE: ./src/render/releases.ts
var releases = __webpack_require__("./src/render/releases.ts");
// EXTERNAL MODULE: ./src/render/run.ts
var run = __webpack_require__("./src/render/run.ts");
// EXTERNAL MODULE: ./src/text/multimap.ts
var multimap = __webpack_require__("./src/text/multimap.ts");
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__("node:timers/promises");
// EXTERNAL MODULE: ./src/kubernetes/manifests.ts
var manifests = __webpack_require__("./src/kubernetes/manifests.ts");
// EXTERNAL MODULE: ./src/render/diff.ts
var render_diff = __webpack_require__("./src/render/diff.ts");
// EXTERNAL MODULE: ./src/render/installation.ts
var installation = __webpack_require__("./src/render/installation.ts");
// EXTERNAL MODULE: ./src/render/naming.ts
var render_naming = __webpack_require__("./src/render/naming.ts");
// EXTERNAL MODULE: ./src/render/packaging.ts
var packaging = __webpack_require__("./src/render/packaging.ts");
// EXTERNAL MODULE: ./src/render/variants.ts
var variants = __webpack_require__("./src/render/variants.ts");
// EXTERNAL MODULE: ./src/render/verdict.ts
var verdict = __webpack_require__("./src/render/verdict.ts");
// EXTERNAL MODULE: ./src/secrets/rendered.ts
var rendered = __webpack_require__("./src/secrets/rendered.ts");
;// CONCATENATED MODULE: ./src/jobs/render-diff/compare-sides.ts











/** A timestamp may take this long to show that it moves. */
const TICK_MS = 1000;
async function compareJob(job, verdict, comparison) {
    const { name, file, before, after } = job;
    const { renders, whole, losing, failure, notRendered, brokenAtBase } = verdict;
    const bare = { job, name, file, changes: [], unstable: [], brokenAtBase };
    if (failure)
        return { ...bare, failure: { ...failure, file: failure.file ?? file } };
    try {
        if (whole)
            comparison.keep?.(name, whole.manifests, await credentialsOf(job, comparison));
        const [earlier, later] = [renders?.before?.manifests ?? '', (renders?.after ?? whole)?.manifests ?? ''];
        const copies = notRendered === undefined ? undefined : (0,rendered.secretValues)(verdict.manifests ?? []);
        // A directory that nothing deploys is a cluster of its own, in which nothing else is looked for.
        const isShared = after?.deployment !== undefined || job.holder !== undefined;
        const [from, to] = await Promise.all([
            isShared ? (0,variants.namespaceOf)(before, comparison.base.tree) : undefined,
            isShared ? (0,variants.namespaceOf)(after, comparison.head.tree) : undefined,
        ]);
        const holding = isShared ? { name, manifests: later, namespace: to } : undefined;
        const objects = renders && {
            before: (0,missing_objects.objectsInRender)(earlier, file, from),
            after: (0,missing_objects.objectsInRender)(later, file, to),
        };
        const chartNames = { before: renders?.before?.chartName, after: renders?.after?.chartName };
        const reinstalled = (0,installation.whyReinstalled)({ source: before?.source, chartName: chartNames.before }, { source: after?.source, chartName: chartNames.after });
        const result = {
            ...bare,
            chartNames,
            reinstalled,
            notRendered,
            copies,
            holding,
            objects,
            manifests: whole?.manifests,
        };
        if (losing) {
            const { changes } = await diffOf(job, losing.manifests, later, comparison);
            // A part that was missing may have renamed it.
            const isGone = ({ kind }) => !changes.some(({ gained }) => gained?.kind === kind);
            return { ...result, changes: changes.filter((change) => change.lost && change.hazard && isGone(change)) };
        }
        if (!renders || (earlier === later && from === to && !reinstalled))
            return result;
        const { changes, unstable } = await diffOf(job, earlier, later, comparison, reinstalled);
        const [old, now] = [(0,rendered.secretValues)([earlier]), (0,rendered.secretValues)([later])];
        const changedSecrets = [...old, ...now].filter((value) => old.has(value) !== now.has(value));
        const unpackaged = changes.length > 0 ? await unpackagedIn(job, later, comparison) : undefined;
        return { ...result, changes, unstable, changedSecrets, unpackaged };
    }
    catch (error) {
        if (!(error instanceof manifests.UnreadableManifests))
            throw error;
        return { ...bare, failure: { failure: error.message, file } };
    }
}
/** An edit to the chart that shows in `later`, the head's render, and that Flux does not deploy. */
async function unpackagedIn(job, later, comparison) {
    const { base, head } = comparison;
    for (const { before, after } of job.placements) {
        const edit = await (0,packaging.unpackagedEdit)({ source: before?.source, tree: base.tree }, { source: after?.source, tree: head.tree });
        if (!edit || !after)
            continue;
        if (before?.source.key === after.source.key)
            return edit;
        // The release's own values change too, and may be all that shows.
        const withOldChart = (0,verdict.manifestsOf)(await after.source.render(base));
        if (withOldChart === undefined)
            return edit;
        const { changes } = await diffOf({ ...job, before: job.after }, withOldChart, later, comparison);
        return changes.length > 0 ? edit : undefined;
    }
    return undefined;
}
async function credentialsOf({ before, after }, comparison) {
    const { base, head, credentials = [] } = comparison;
    const given = await Promise.all([(0,render_credentials.credentialsOfRelease)(base.tree, before), (0,render_credentials.credentialsOfRelease)(head.tree, after)]);
    return [...credentials, ...given.flat()];
}
async function diffOf(job, earlier, later, comparison, reinstalled) {
    const { base, head, rules, siblings } = comparison;
    const options = { file: job.file, rules, siblings, credentials: await credentialsOf(job, comparison) };
    const sides = await Promise.all([sideOf(base, job.before, earlier), sideOf(head, job.after, later)]);
    const diff = await steadyDiff(job, sides, comparison, options);
    if (siblings || job.before?.source.installation === undefined)
        return diff;
    return { ...diff, changes: (0,installation.asInstalled)(diff.changes, sides, reinstalled, options) };
}
/** Renders again what may vary, to tell that from a change. */
async function steadyDiff({ before, after }, [old, now], { base, head }, options) {
    const again = async (context, variant, side) => {
        const manifests = variant && (0,verdict.manifestsOf)(await variant.source.render(context));
        return manifests === side.manifests ? side : { ...side, again: manifests };
    };
    const settled = now.mayVary ? await again(head, after, now) : now;
    if (settled.again === undefined || old.manifests === '')
        return (0,render_diff.diffSides)(old, settled, options);
    const diff = (0,render_diff.diffSides)(await again(base, before, old), settled, options);
    if (!diff.isLopsided)
        return diff;
    await (0,promises_.setTimeout)(TICK_MS);
    return (0,render_diff.diffSides)(await again(base, before, old), await again(head, after, now), options);
}
async function sideOf({ tree }, variant, manifests) {
    const traits = (await variant?.source.traits(tree)) ?? { baseName: (name) => name, mayVary: false };
    const naming = new render_naming.Naming(manifests, traits.baseName, traits.releaseName);
    return { ...traits, namespace: traits.namespace ?? (0,variants.givenNamespace)(variant), manifests, naming };
}

// EXTERNAL MODULE: ./src/secrets/copies.ts
var copies = __webpack_require__("./src/secrets/copies.ts");
;// CONCATENATED MODULE: ./src/jobs/render-diff/handed-secrets.ts

/** A change to an object, without the values that it hands down to the Secrets of what it deploys. */
function withoutSecrets(change, secrets) {
    if (secrets.length === 0)
        return change;
    const maskCopies = (0,copies.copyMask)(secrets);
    const mask = (value) => {
        if (value === null || typeof value === 'boolean')
            return value;
        if (Array.isArray(value))
            return value.map(mask);
        if (typeof value === 'object')
            return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, mask(field)]));
        const masked = maskCopies(String(value));
        return masked === String(value) ? value : masked;
    };
    const shown = ({ resource, path, before, after }) => ({
        resource,
        path: path.replace(/\[.*\]/s, maskCopies),
        before: before && mask(before),
        after: after && mask(after),
    });
    return { ...change, ...shown(change), generic: shown(change.generic) };
}

// EXTERNAL MODULE: ./src/kubernetes/values.ts
var kubernetes_values = __webpack_require__("./src/kubernetes/values.ts");
// EXTERNAL MODULE: ./src/render/deployments.ts
var deployments = __webpack_require__("./src/render/deployments.ts");
// EXTERNAL MODULE: ./src/render/input-changes.ts + 1 modules
var input_changes = __webpack_require__("./src/render/input-changes.ts");
// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
;// CONCATENATED MODULE: ./src/jobs/render-diff/own-inputs.ts





/** For what is not rendered: the change to the files that it is made from, as far as no render shows it. */
class OwnInputs {
    changed;
    sides;
    rules;
    byJob;
    /** By the id of a deployment or of a root. */
    byId = new Map();
    constructor(results, changed, sides, rules) {
        this.changed = changed;
        this.sides = sides;
        this.rules = rules;
        this.byJob = new Map(results.map((result) => [result.job, result]));
        for (const result of results.filter(({ job }) => !job.holder))
            for (const { before, after, cluster } of result.job.placements)
                for (const side of [before, after])
                    if (side)
                        this.byId.set(side.deployment?.id ?? cluster, result);
    }
    /** The results of the renders that yield a job's object, and of those above them. */
    above({ holder, placements }) {
        if (holder)
            return [this.byJob.get(holder) ?? [], this.above(holder)].flat();
        const objects = placements.flatMap(({ before, after }) => (after ?? before)?.deployment?.object ?? []);
        return objects.flatMap(deployments.ancestorsOf).flatMap((id) => this.byId.get(id) ?? []);
    }
    async changesOf({ job, changes, copies = new Set(), changedSecrets = [] }) {
        const { deployment } = job.after ?? job.before ?? {};
        const [parentId = ''] = deployment ? (0,deployments.ancestorsOf)(deployment.object) : [];
        const parent = job.holder ? this.byJob.get(job.holder) : this.byId.get(parentId);
        // A holder that has manifests holds its releases' objects and values.
        if (job.holder && parent)
            return [];
        const shown = [...changes, ...(parent?.changes ?? [])];
        const values = new Set(shown.map(({ before, after }) => (0,kubernetes_values.canonical)([before, after])));
        const isShown = ({ kind, name }) => shown.some((change) => change.kind === kind && change.resource.endsWith(`/${name}`));
        const { base, head } = this.sides;
        const options = {
            base: base.tree,
            head: head.tree,
            rules: this.rules,
            copies: new Set([...copies, ...changedSecrets]),
        };
        const inputs = this.inputsOf(job);
        const found = await Promise.all(inputs.map((file) => (0,input_changes.fileChanges)(file, { ...options, includes: (id) => !isShown(id) })));
        if (deployment && !parent && this.changed.includes(deployment.file) && !inputs.includes(deployment.file)) {
            const includes = ({ kind, name }) => kind === deployment.kind && name === deployment.name;
            found.push(await (0,input_changes.fileChanges)(deployment.file, { ...options, includes }));
        }
        // These name the release, where the template's field may have an action.
        const versions = job.holder && job.file.endsWith('.gotmpl') ? versionChanges(job) : [];
        const isVersion = ({ path, before, after }) => path.endsWith('.version') && versions.some((change) => change.before === before && change.after === after);
        return [...found.flat().filter((change) => !isVersion(change)), ...versions].filter(({ before, after }) => !values.has((0,kubernetes_values.canonical)([before, after])));
    }
    inputsOf(job) {
        const { before, after, holder } = job;
        if (holder) {
            const reads = (file) => (variant) => variant && (variant.source.inputs?.some((input) => (0,file_tree.isWithin)(file, input)) ?? true);
            return this.inputsOf(holder).filter((file) => [before, after].some(reads(file)));
        }
        const of = (side, variant) => variant ? (0,input_changes.inputsAmong)(this.changed, this.sides[side].graph, variant) : [];
        return (0,order.sortedUnique)([...of('base', before), ...of('head', after)]);
    }
}
/** A template may have no fields to compare, so the version of a release that it declares is taken from the release. */
function versionChanges(job) {
    const [old, now] = [job.before, job.after].map((variant) => variant?.source.release);
    if (!old?.remote || !now?.remote || !('name' in old.remote) || !('name' in now.remote))
        return [];
    const [before = null, after = null] = [old.remote.version, now.remote.version];
    const generic = { resource: job.file, path: `$.releases[name=${now.releaseName}].version`, before, after };
    return before === after ? [] : [{ ...generic, generic, kind: '', hazard: undefined, isInput: true }];
}

;// CONCATENATED MODULE: ./src/jobs/render-diff/carry-out.ts













/** Renders and compares all that a plan has. The omissions are all that was not rendered whole. */
async function carryOut(plan, context) {
    const { sandbox, rules, keep, changed, progress } = context;
    const sides = { base: new releases.RenderSide(context.base, sandbox), head: new releases.RenderSide(context.head, sandbox) };
    const credentials = await Promise.all([context.base, context.head].map(({ tree }) => (0,render_credentials.credentialsOfFiles)(tree, changed)));
    const comparison = { ...sides, rules, keep, siblings: false, credentials: credentials.flat() };
    const rendered = await (0,run.renderAll)(plan, { ...sides, workers: host_sandbox.MOST_AT_ONCE, progress }, (job, verdict) => compareJob(job, verdict, comparison));
    const fates = new render_fates.Fates(rendered.results, plan.deployments, sides.head);
    const inputs = new OwnInputs(rendered.results, changed, sides, rules);
    const [results, omissions] = [[], [...plan.omissions, ...rendered.omissions]];
    const judged = [];
    const handed = new Map();
    for (const result of rendered.results) {
        judged.push({ ...result, changes: await fates.judge(result) });
        for (const secret of result.changedSecrets ?? [])
            for (const { job } of inputs.above(result.job))
                (0,multimap.append)(handed, job, secret);
    }
    for (const result of judged.filter((each) => !repeatsFailure(each, judged))) {
        const { job, name, file, notRendered: reason } = result;
        const [changes, isRelocated] = [[...result.changes], job.placements.some(changesCluster)];
        if (reason !== undefined)
            omissions.push({ name, file, reason, isExpected: false });
        if (reason !== undefined || (isRelocated && changes.length === 0))
            changes.push(...(await inputs.changesOf(result)));
        if (!result.failure)
            changes.push(...(0,hidden_inputs.hiddenChanges)(job, result.holding?.manifests ?? ''));
        if (handed.has(job) && result.manifests)
            keep?.(name, result.manifests, await credentialsOf(job, comparison), handed.get(job));
        results.push({
            ...{ ...result, isRelocated, failure: result.failure ?? (0,deleted_inputs.deletedInput)(job, judged) },
            changes: changes.map((change) => withoutSecrets(change, handed.get(job) ?? [])),
        });
    }
    const missing = await (0,missing_objects.missingObjects)(judged, sides, fates.contents);
    // A deployment that fails for a ConfigMap says so itself.
    const failing = judged.filter(({ job }) => (0,deleted_inputs.deletedInput)(job, judged)).flatMap(({ job }) => job.placements);
    const isSaid = ({ need }) => !need.isOptional &&
        failing.some(({ after }) => after?.source.missingConfigMaps?.some((id) => (0,needs.isSameObject)(need, { ...id, kind: 'ConfigMap' })));
    return { results, omissions, missing: missing.filter((each) => !plan.isSkipped(each.object.file) && !isSaid(each)) };
}
function changesCluster({ before, after }) {
    const [old, now] = [before?.deployment, after?.deployment];
    return !!old && old.id === now?.id && old.cluster !== now.cluster;
}
/** A release whose local chart is gone fails as the deployment that it was, and again as a new release of its holder. */
function repeatsFailure({ job, failure }, results) {
    const installation = job.after?.source.installation;
    if (!failure || !job.holder || job.before || installation === undefined)
        return false;
    const failed = results.flatMap((other) => (other.failure && !other.job.holder ? other.job.placements : []));
    return job.placements.every(({ cluster }) => failed.some((other) => other.cluster === cluster && other.before?.source.installation === installation));
}

// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
;// CONCATENATED MODULE: ./src/jobs/render-diff/findings.ts



const CONSEQUENCES = {
    'namespace-deleted': 'Pruning it deletes all that it holds.',
    'claim-deleted': 'Pruning it may delete its data.',
    'crd-deleted': 'Pruning it deletes every object of its kind.',
    'immutable-field': 'Kubernetes refuses that update: rename the object, or delete it first.',
};
function renderFindings(results, newOnly) {
    const repaired = results.filter(({ failure, brokenAtBase, notRendered }) => brokenAtBase && !failure && !notRendered);
    const unstable = results.filter((result) => result.unstable.length > 0);
    return [
        ...(0,findings.failureFindings)(results, newOnly),
        ...(0,findings.gathered)(results.flatMap(({ name, unpackaged }) => (unpackaged ? { name, ...unpackaged } : [])), ({ file }) => file, ({ file, message }, names) => ({
            level: 'warning',
            code: 'chart-version-unchanged',
            message: `${message} This holds back ${names}.`,
            file,
        })),
        ...(0,findings.gathered)(repaired, () => '', ({ file }, names) => ({
            level: 'notice',
            code: 'render-repaired',
            message: `${names} was broken at the base and renders now, so all of it is shown as new.`,
            file,
        })),
        ...(0,findings.gathered)(unstable, (result) => result.unstable.join(), ({ file, unstable: fields }, names) => ({
            level: 'notice',
            code: 'unstable-value',
            message: `In ${names}, ${(0,phrases.count)(fields.length, 'value is', 'values are')} unstable, and differ${fields.length === 1 ? 's' : ''} on every render: ${(0,phrases.listSome)(fields)}.`,
            file,
        })),
    ];
}
function hazardFindings(groups, results, failOn) {
    const files = new Map(results.map(({ name, file }) => [name, file]));
    const risks = groups.flatMap(({ targets, changes }) => changes.flatMap(({ hazard, resource, path, isUncertain, cause }) => hazard ? targets.map((name) => ({ name, hazard, resource, path, isUncertain, cause })) : []));
    const keyOf = ({ hazard, resource, path, isUncertain }) => `${hazard} ${resource} ${path} ${isUncertain}`;
    return (0,findings.gathered)(risks, keyOf, ({ name, hazard, resource, path, isUncertain, cause }, names) => {
        const doubt = isUncertain ? ', unless a value that only the cluster has makes it the same' : '';
        const why = path === '$' ? cause : `its immutable field ${path} changes and the update is forced`;
        const what = hazard === 'immutable-field'
            ? `the immutable field ${path} of ${resource} changes`
            : `${resource} is deleted${why ? `, because ${why}` : ''}`;
        return {
            level: !isUncertain && (failOn.includes(hazard) || failOn.includes('all')) ? 'error' : 'warning',
            code: hazard,
            message: `In ${names}, ${what}${doubt}. ${CONSEQUENCES[hazard]}`,
            file: files.get(name),
            ...(path !== '$' && { path }),
        };
    });
}
/** Neither controller prunes in a cluster that it no longer deploys to. */
function relocationFindings(results, failOn) {
    return (0,findings.gathered)(results.filter(({ isRelocated }) => isRelocated), () => '', ({ file }, names) => ({
        level: failOn.includes('resource-moved') ? 'error' : 'warning',
        code: 'resource-moved',
        message: `The destination of ${names} changes. If that is another cluster, all is made anew there, without its data, and stays behind in the old one.`,
        file,
    }));
}
/** Where the release is rendered whole, the hazards say what it loses. */
function reinstallFindings(results, failOn) {
    return (0,findings.gathered)(results.filter(({ reinstalled, notRendered }) => reinstalled && notRendered !== undefined), ({ reinstalled = '' }) => reinstalled, ({ file, reinstalled }, names) => ({
        level: failOn.includes('release-reinstalled') ? 'error' : 'warning',
        code: 'release-reinstalled',
        message: `${names} may lose its claims and their data, because ${reinstalled}.`,
        file,
    }));
}
/** One finding for all the resources of a deployment that leave its output in the same way, and are not lost. */
function fateFindings(results, failOn) {
    const sets = results.flatMap(({ name, file, changes }) => [...(0,multimap.groupBy)(changes, ({ fate }) => JSON.stringify(fate)).values()].flatMap((alike) => {
        const resources = (0,phrases.listSome)(alike.map(({ resource }) => resource), findings.MOST_NAMED);
        const fate = alike[0]?.fate;
        return fate ? { name, file, fate, resources, isOne: alike.length === 1 } : [];
    }));
    return (0,findings.gathered)(sets, ({ fate, resources }) => JSON.stringify([fate, resources]), ({ file, fate, resources, isOne }, names) => {
        const [s, it] = isOne ? ['s', 'it'] : ['', 'them'];
        if (fate.code === 'not-pruned') {
            const message = `In ${names}, ${resources} leave${s} the output but stay${s} in the cluster: ${fate.reason}.`;
            return { level: 'notice', code: fate.code, message, file };
        }
        const outcome = fate.isRace
            ? `That is a race: the old deployment prunes, and deletes ${it} if it syncs first. Turn pruning off for ${it} in a change before this one.`
            : `The old deployment does not delete ${it}.`;
        return {
            level: failOn.includes(fate.code) ? 'error' : 'warning',
            code: fate.code,
            message: `${resources} move${s} from ${names} to ${fate.to}. ${outcome}`,
            file,
        };
    });
}

;// CONCATENATED MODULE: ./src/jobs/render-diff/groups.ts



/** Targets with the same changes, the odd ones first: those with a hazard, and then the smaller groups. */
function groupTargets(targets) {
    const bySignature = new Map();
    for (const target of targets)
        (0,multimap.append)(bySignature, [!target.notRendered, ...target.changes.map(signatureOf)].join('\n'), target);
    const isSafe = ({ changes }) => Number(changes.every(({ hazard, fate }) => !hazard && fate?.code !== 'resource-moved'));
    return [...bySignature.values()]
        .map((members) => ({
        targets: members.map(({ name }) => name).sort(),
        isIncomplete: members[0]?.notRendered !== undefined,
        changes: (members[0]?.changes ?? []).map((first, index) => shared(first, members.flatMap(({ changes }) => changes[index] ?? []))),
    }))
        .sort((a, b) => isSafe(a) - isSafe(b) ||
        a.targets.length - b.targets.length ||
        (0,order.compareText)(a.targets[0] ?? '', b.targets[0] ?? ''));
}
/** Losing a resource is the same change, whatever each target had made of it. */
function signatureOf({ generic, hazard, fate, isUncertain }) {
    return (0,kubernetes_values.canonical)({
        ...generic,
        hazard,
        isUncertain,
        fate: fate?.code,
        ...(isDeletion(generic) && { before: 'all' }),
    });
}
function isDeletion({ path, after }) {
    return path === '$' && after === undefined;
}
function shared(first, alike) {
    const part = (key) => {
        const own = (0,kubernetes_values.canonical)(first[key]);
        return alike.every((change) => (0,kubernetes_values.canonical)(change[key]) === own) ? first[key] : first.generic[key];
    };
    return { ...first, resource: part('resource'), path: part('path'), before: part('before'), after: part('after') };
}

;// CONCATENATED MODULE: ./src/jobs/render-diff/headline.ts


const MOST_GROUPS = 3;
/** "197 targets: memory 256Mi → 512Mi. 2 unchanged. 1 loses its PersistentVolumeClaim." */
function headlineOf({ groups: all, unchanged, failed, skipped }) {
    // Groups that one sentence describes, such as the same edit to two services, are counted together.
    const groups = [...(0,multimap.groupBy)(all, (group) => predicateOf({ ...group, targets: [] })).values()].flatMap((alike) => alike.slice(-1).map((last) => ({ ...last, targets: alike.flatMap(({ targets }) => targets) })));
    const usual = groups.reduce((a, b) => (a && a.targets.length > b.targets.length ? a : b), undefined);
    const odd = groups.filter((group) => group !== usual);
    const rest = odd.slice(MOST_GROUPS).flatMap(({ targets }) => targets);
    const grouped = new Set(all.flatMap(({ targets }) => targets));
    const clauses = [
        [failed.length, ' failed to render'],
        [usual?.targets.length ?? 0, usual ? predicateOf(usual) : ''],
        [unchanged.length, ' unchanged'],
        ...odd.slice(0, MOST_GROUPS).map((group) => [group.targets.length, predicateOf(group)]),
        [
            rest.length,
            ` with other changes${odd.slice(MOST_GROUPS).some(({ isIncomplete }) => isIncomplete) ? ', not all rendered' : ''}`,
        ],
        [skipped.filter((name) => !grouped.has(name)).length, ' not rendered'],
    ];
    const said = clauses.filter(([amount]) => amount > 0);
    if (said.length === 0)
        return 'There is no target to render.';
    return said
        .map(([amount, predicate], index) => `${index === 0 || predicate.startsWith(':') ? (0,phrases.count)(amount, 'target') : amount}${predicate}.`)
        .join(' ');
}
/** What follows the number of a group's targets. */
function predicateOf({ targets, changes, isIncomplete }) {
    const main = changes.find(({ hazard, path }) => hazard && path === '$') ??
        changes.find(({ hazard }) => hazard) ??
        changes.find(({ lost, fate }) => lost && !fate) ??
        changes.find(({ fate }) => fate?.code === 'resource-moved') ??
        changes.find(({ lost }) => lost) ??
        changes[0];
    if (!main)
        return ' unchanged';
    const more = changes.length > 1 ? `, with ${(0,phrases.count)(changes.length - 1, 'other change')}` : '';
    if (main.isInput)
        return ` not rendered, with changed inputs: ${briefly(main)}${more}`;
    return `${effectOf(main, targets.length === 1)}${more}${isIncomplete ? ' (rendered only in part)' : ''}`;
}
function effectOf(change, isOne) {
    const { kind, lost, fate, path, resource } = change;
    const [s, its] = isOne ? ['s', 'its'] : ['', 'their'];
    if (fate?.code === 'resource-moved')
        return ` hand${s} ${its} ${kind} to another deployment`;
    if (fate)
        return ` leave${s} ${its} ${kind} in the cluster`;
    if (lost)
        return ` lose${s} ${its} ${kind}`;
    return path === '$' ? ` gain${s} ${resource}` : `: ${briefly(change)}`;
}
function briefly({ resource, path, before, after }) {
    if (path === '$')
        return `${resource} ${before === undefined ? 'added' : 'removed'}`;
    // `env[name=LOG_LEVEL].value` is best known as LOG_LEVEL, and `args[2]` as args.
    const field = /([^.=["\]]+|(?<=")[^"]+)["\]]*$/.exec(path.replace(/(?<=\])\.value$|(\[\d+\])+$/, '').slice(-200))?.[1] ?? path;
    if (before === undefined || after === undefined)
        return `${field} ${before === undefined ? 'added' : 'removed'}`;
    const isBrief = (value) => typeof value !== 'object' && !String(value).includes('\n');
    const show = (value) => (0,phrases.shorten)(typeof before === typeof after && typeof value === 'string' ? value : JSON.stringify(value), 80);
    return isBrief(before) && isBrief(after) && before !== after
        ? `${field} ${show(before)} → ${show(after)}`
        : `${field} changed`;
}

;// CONCATENATED MODULE: ./src/jobs/render-diff/missing-findings.ts



const MOST_NAMED = 5;
/** One finding for each missing object, however many name it. */
function missingFindings(missing, failOn) {
    return [...(0,multimap.groupBy)(missing, whatIsWrong)].flatMap(([wrong, alike]) => {
        const names = (0,order.sortedUnique)(alike.map(({ object }) => `${object.kind} ${(0,phrases.quote)(object.name ?? '')}`));
        return alike.slice(0, 1).map(({ object: { file, line }, need, cause }) => ({
            level: (cause !== 'unknown' && !need.isOptional) || failOn.includes('missing-object') ? 'error' : 'warning',
            code: 'missing-object',
            message: `${(0,phrases.listSome)(names, MOST_NAMED)} name${names.length === 1 ? 's' : ''} ${wrong}`,
            file,
            line,
        }));
    });
}
function whatIsWrong({ need, cause, meant }) {
    const subject = `the ${need.role} ${describe(need)}`;
    const outcome = need.isOptional
        ? 'Flux goes on without it, so what it set falls back to a default or is empty.'
        : 'Flux reconciles nothing that needs it.';
    if (!meant)
        return `${subject}, which this change deletes. ${outcome}`;
    const doubt = cause === 'unknown' ? 'Unless it comes from elsewhere, ' : '';
    return `${subject}, which its cluster does not get from this repository. ${doubt}${outcome} Did you mean ${describe(meant)}?`;
}
function describe({ kind, namespace, name }) {
    return `${kind} ${(0,phrases.quote)(namespace ? `${namespace}/${name}` : name)}`;
}

;// CONCATENATED MODULE: ./src/jobs/render-diff/outcome.ts
const RENDER_OUTPUTS = {
    changed: 'Whether any rendered output differs. It is also true when a target failed to render, or when the inputs of one that was not rendered differ.',
    groups: 'The targets with the same changes, the odd ones first, as `{targets, changes}`. A change is `{resource, path, before, after}`. An absent value is null, and a whole resource has the path `$`.',
    unchanged: 'The targets that were rendered and do not differ.',
    failed: 'The targets that do not render at the head.',
    skipped: 'The targets that were not rendered, or only in part, such as Terraform roots and remote charts.',
};
function outputsOf({ groups, unchanged, failed, skipped }) {
    return {
        changed: groups.length + failed.length > 0,
        groups: groups.map(({ targets, changes }) => ({
            targets,
            changes: changes.map(({ resource, path, before = null, after = null }) => ({ resource, path, before, after })),
        })),
        unchanged,
        failed,
        skipped,
    };
}

// EXTERNAL MODULE: ./node_modules/diff/libesm/patch/create.js + 1 modules
var create = __webpack_require__("./node_modules/diff/libesm/patch/create.js");
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__("./node_modules/yaml/dist/index.js");
// EXTERNAL MODULE: ./src/report/blocks.ts
var blocks = __webpack_require__("./src/report/blocks.ts");
// EXTERNAL MODULE: ./src/secrets/nodes.ts
var nodes = __webpack_require__("./src/secrets/nodes.ts");
;// CONCATENATED MODULE: ./src/jobs/render-diff/summary.ts






const summary_MOST_GROUPS = 40;
const MOST_LINES = 150;
const MOST_NAMES = 6;
const FATES = { 'not-pruned': '(left in the cluster)', 'resource-moved': '(moved)' };
const WHOLE = 'The output groups, and changes.diff in output-dir, have it all.';
function detailsOf({ groups, unchanged, failed, skipped }) {
    const rest = groups.length - summary_MOST_GROUPS;
    const listed = (label, names) => names.length === 0
        ? []
        : [{ type: 'heading', text: `${label}: ${(0,phrases.count)(names.length, 'target')}` }, ...namesOf(names)];
    return [
        ...listed('Failed to render', failed),
        ...groups
            .slice(0, summary_MOST_GROUPS)
            .flatMap((group) => [
            { type: 'heading', text: (0,phrases.count)(group.targets.length, 'target') + predicateOf(group) },
            ...namesOf(group.targets),
            ...listingOf(group),
        ]),
        ...(rest > 0 ? [{ type: 'paragraph', text: `${(0,phrases.count)(rest, 'more group')} left out. ${WHOLE}` }] : []),
        ...listed('Not rendered', skipped),
        ...listed('Unchanged', unchanged),
    ];
}
function namesOf(names) {
    const some = { type: 'paragraph', text: (0,blocks.code)((0,phrases.listSome)(names, MOST_NAMES)) };
    if (names.length <= MOST_NAMES)
        return [some];
    return [some, { type: 'collapsed', title: 'All of them', blocks: [{ type: 'list', items: names.map(blocks.code) }] }];
}
function listingOf({ changes }) {
    const lines = diffLines(changes, false);
    const listing = { type: 'listing', language: 'diff', text: lines.slice(0, MOST_LINES).join('\n') };
    if (lines.length <= MOST_LINES)
        return [listing];
    return [listing, { type: 'paragraph', text: `${(0,phrases.count)(lines.length - MOST_LINES, 'more line')} left out. ${WHOLE}` }];
}
/** Changes as the lines of a diff. Unless `whole`, a deleted resource is only named. */
function diffLines(changes, whole) {
    return changes.flatMap(({ resource, path, before, after, fate }) => {
        const place = path !== '$' ? path : before === undefined ? '(new)' : fate ? FATES[fate.code] : '(deleted)';
        const header = `@@ ${resource} ${place} @@`;
        if (path === '$' && after === undefined && !whole)
            return [fate ? `- ${resource} ${place}` : `- ${resource}`];
        if (typeof before === 'string' && typeof after === 'string' && `${before}${after}`.includes('\n')) {
            const patch = (0,create.structuredPatch)('', '', before, after, '', '', { context: 2, maxEditLength: 1000 });
            if (patch)
                return [header, ...patch.hunks.flatMap(({ lines }, index) => (index > 0 ? [' …', ...lines] : lines))];
        }
        return [header, ...linesOf('-', before), ...linesOf('+', after)];
    });
}
function linesOf(sign, value) {
    if (value === undefined)
        return [];
    const text = value === nodes.MASK ? value : (0,dist.stringify)(value, { lineWidth: 0 }).trimEnd();
    return text.split('\n').map((line) => `${sign} ${line}`);
}

;// CONCATENATED MODULE: ./src/jobs/render-diff/change.ts















/** What the change under review does to `targets` or, without them, to all that it reaches. */
async function diffChange(context, inputs, remotes, output) {
    const { policy, progress } = context;
    const config = await policy.config();
    const { targets, shard, 'fail-on': failOn = config.render?.['fail-on'] ?? [] } = inputs;
    const sides = await (0,selected_targets.selectTargets)(context, inputs);
    const { paths, plan } = sides;
    const { head, base = head } = sides;
    const options = {
        ...{ base, head, progress, changed: [...sides.change.files], rules: (0,rules.compileRules)(config.merge) },
        keep: output?.addManifests.bind(output),
    };
    const { results, omissions, missing } = await (0,renderer.withSandbox)(context, (sandbox) => carryOut(plan, { ...options, sandbox }), remotes);
    const tally = {
        groups: groupTargets(results.filter(({ changes }) => changes.length > 0)),
        unchanged: results
            .filter(({ changes, failure, notRendered }) => changes.length === 0 && !failure && notRendered === undefined)
            .map(({ name }) => name),
        failed: results.filter(({ failure }) => failure).map(({ name }) => name),
        skipped: (0,order.sortedUnique)(omissions.map(({ name }) => name)),
    };
    output?.addDiff(tally.groups, tally.failed);
    // Each job of a matrix speaks only of its own directories.
    const directories = new Set(paths);
    const own = options.changed.filter((file) => !(targets ?? shard) || [file, ...(0,tree_paths.ancestorsOf)(file)].some((path) => directories.has(path)));
    const message = `${sides.doubt} Each target is shown as new.`;
    return {
        headline: headlineOf(tally),
        findings: [
            ...(sides.doubt ? [{ level: 'warning', code: 'nothing-to-compare', message }] : []),
            ...renderFindings(results, await (0,new_only.isNewOnly)(inputs, context)),
            ...missingFindings(missing, failOn),
            ...hazardFindings(tally.groups, results, failOn),
            ...reinstallFindings(results, failOn),
            ...fateFindings(results, failOn),
            ...relocationFindings(results, failOn),
            ...(0,findings.omissionFindings)(omissions, failOn),
            ...(await (0,unread.unreadFindings)(head, own, config.scope)),
        ],
        details: detailsOf(tally),
        outputs: outputsOf(tally),
    };
}

// EXTERNAL MODULE: ./src/render/plan.ts + 3 modules
var plan = __webpack_require__("./src/render/plan.ts");
// EXTERNAL MODULE: ./src/runtime/graphs.ts
var graphs = __webpack_require__("./src/runtime/graphs.ts");
// EXTERNAL MODULE: ./src/runtime/targets-input.ts
var targets_input = __webpack_require__("./src/runtime/targets-input.ts");
;// CONCATENATED MODULE: ./src/jobs/render-diff/divergence.ts














/** How the output of two directories differs at the head. */
async function diffDirectories(context, [one, other], remotes, output) {
    const [config, commit] = [await context.policy.config(), await context.refs.head()];
    const graph = await (0,graphs.loadGraph)(context, commit);
    const sides = [jobNamed(context, graph, one), jobNamed(context, graph, other)];
    const [first, second] = sides;
    const names = [first.name, second.name];
    const results = await (0,renderer.withSandbox)(context, async (sandbox) => {
        const side = { tree: graph.tree, sandbox };
        // Each is tried alone, so that a failure names the right directory.
        const [failures, renders] = [[], []];
        for (const { name, file, after } of sides) {
            const rendered = await (0,renderer.renderResources)(after.source, side);
            if (!('failure' in rendered) && (0,releases.isList)({ before: undefined, after: rendered }))
                throw new cannot_run.CannotRun('invalid-input', `${(0,phrases.quote)(name)} is a list of releases, which compare does not take.`);
            if ('failure' in rendered)
                failures.push({ name, file, changes: [], unstable: [], brokenAtBase: false, failure: rendered });
            else {
                output?.addManifests(name, rendered.manifests, await (0,render_credentials.credentialsOfRelease)(graph.tree, after));
                renders.push(rendered);
            }
        }
        if (failures.length > 0)
            return failures;
        const [before, after] = renders;
        const comparison = { base: side, head: side, rules: (0,rules.compileRules)(config.merge), siblings: true };
        const verdict = { renders: { before, after }, brokenAtBase: false };
        return [await compareJob({ ...second, before: first.after }, verdict, comparison)];
    }, remotes);
    const failed = results.filter(({ failure }) => failure).map(({ name }) => name);
    const changes = results.flatMap((result) => result.changes);
    const groups = changes.length > 0 ? [{ targets: names, changes }] : [];
    output?.addDiff(groups, failed);
    const verdict = changes.length > 0
        ? `have ${(0,phrases.count)(changes.length, 'difference')}`
        : 'render the same, but for namespaces and name prefixes';
    return {
        headline: failed.length > 0 ? `${failed.join(' and ')} failed to render.` : `${names.join(' and ')} ${verdict}.`,
        findings: renderFindings(results, false),
        details: groups.flatMap((group) => [
            { type: 'heading', text: `From ${first.name} (-) to ${second.name} (+)` },
            ...listingOf(group),
        ]),
        outputs: outputsOf({ groups, failed, unchanged: groups.length + failed.length === 0 ? names : [], skipped: [] }),
    };
}
/** A directory, or one release of a chart as `path@label`. */
function jobNamed({ checkout }, graph, given) {
    const isWhole = (0,file_tree.isDirectory)(graph.tree, checkout.pathInTree(given) ?? given);
    const [, directory = given, label = ''] = (!isWhole && /^(.+)(@[^@/]+)$/.exec(given)) || [];
    const path = (0,targets_input.directoryInTree)(checkout, [graph.tree], directory);
    const { jobs } = (0,plan.planRenders)(undefined, graph, { paths: [path], withUndeployed: true });
    const job = jobs.find(({ name }) => name === path + label) ?? (jobs.length === 1 && !label ? jobs[0] : undefined);
    if (job?.after)
        return { ...job, after: job.after };
    const remedy = jobs.length > 0 ? `Name one of ${(0,phrases.listSome)(jobs.map(({ name }) => name))}.` : 'It has no manifests.';
    throw new cannot_run.CannotRun('invalid-input', `${(0,phrases.quote)(given)} is not one thing to render. ${remedy}`);
}

// EXTERNAL MODULE: ./src/host/render-output.ts
var render_output = __webpack_require__("./src/host/render-output.ts");
// EXTERNAL MODULE: ./src/host/write-files.ts + 1 modules
var write_files = __webpack_require__("./src/host/write-files.ts");
;// CONCATENATED MODULE: ./src/jobs/render-diff/output-directory.ts




const SIGNATURE = '# trunkguard render-diff\n';
/** `manifests/<target>.yaml` and `changes.diff`. Neither holds a secret value. */
class OutputDirectory {
    directory;
    constructor(directory) {
        this.directory = directory;
        (0,render_output.clearRenderOutput)(directory, SIGNATURE);
    }
    addManifests(target, manifests, credentials, handed) {
        (0,write_files.writeFile)((0,write_files.confinedPath)(this.directory, `manifests/${target.replace(/^\.(?=@|$)/, '_root')}.yaml`), (0,rendered.publishable)(manifests, credentials, handed));
    }
    addDiff(groups, failed) {
        const sections = [
            failed.map((name) => `# failed to render: ${name}`),
            ...groups.map(({ targets, changes }) => [...targets.map((name) => `# ${name}`), ...diffLines(changes, true)]),
        ];
        const text = sections.filter((lines) => lines.length > 0).map((lines) => `\n${lines.join('\n')}\n`);
        (0,write_files.writeFile)((0,write_files.confinedPath)(this.directory, 'changes.diff'), SIGNATURE + text.join(''));
    }
}

;// CONCATENATED MODULE: ./src/jobs/render-diff/command.ts













/* harmony default export */ const render_diff_command = ((0,command.defineCommand)({
    name: 'render-diff',
    description: 'Render each deployment that a change reaches, and show what changes in its resources.',
    kind: 'check',
    inputs: {
        targets: (0,targets_input.targetList)("The directories to render: paths, the `targets` output of codeowners-path-filter, or a matrix entry's `paths` as JSON. Default: every target that the change reaches or removes."),
        ...targets_input.SHARD_INPUT,
        compare: (0,inputs.list)('Two directories to compare with each other at the head, in place of the base with the head. A release of a chart is `path@environment`.'),
        'fail-on': (0,inputs.choices)('The warnings that are errors: `namespace-deleted`, `claim-deleted`, `crd-deleted`, `immutable-field`, `all` for those four, `resource-moved`, `not-rendered`, `missing-object` and `release-reinstalled`. Default: `render.fail-on` in the configuration, or none.', codes.FAIL_ON),
        ...new_only.NEW_ONLY_INPUT,
        'output-dir': (0,inputs.text)("A directory for the head's manifests, in `manifests/`, and the whole diff, in `changes.diff`. Secret values are masked in both."),
        comment: (0,inputs.flag)('Keep one comment on the pull request up to date. Needs `pull-requests: write`.'),
        'comment-key': (0,inputs.text)("A name for this job's own comment, such as `matrix.name`, where several jobs comment on one pull request."),
        ...remotes.FETCH_INPUTS,
        ...common_inputs.REF_INPUTS,
    },
    outputs: RENDER_OUTPUTS,
    codes: codes.RENDER_CODES,
    async run(inputs, given) {
        const { targets, shard, compare, 'output-dir': directory } = inputs;
        const [one, other] = compare ?? [];
        if (compare && compare.length !== 2)
            throw new cannot_run.CannotRun('invalid-input', `The input compare takes two directories, not ${compare.length}.`);
        if (compare && targets)
            throw new cannot_run.CannotRun('invalid-input', 'Give either targets or compare, not both.');
        if (compare && shard)
            throw new cannot_run.CannotRun('invalid-input', 'Give either shard or compare, not both.');
        const context = await (0,render_cache.keepingRenders)(given, inputs['cache-dir']);
        const output = directory === undefined ? undefined : new OutputDirectory(context.checkout.resolve(directory));
        const outcome = await (0,remotes.withRemotes)(inputs, context, (remotes) => one && other
            ? diffDirectories(context, [one, other], remotes, output)
            : diffChange(context, inputs, remotes, output));
        if (!inputs.comment)
            return outcome;
        const { commentOn } = await Promise.all(/* import() */[__webpack_require__.e("start-up"), __webpack_require__.e("src/runtime"), __webpack_require__.e("src/host/github"), __webpack_require__.e("src/jobs/render-diff")]).then(__webpack_require__.bind(__webpack_require__, "./src/jobs/render-diff/comment.ts"));
        const topic = compare ? 'render-diff-compare' : 'render-diff';
        const warnings = await commentOn(outcome, topic, inputs['comment-key'], context);
        return { ...outcome, findings: [...outcome.findings, ...warnings] };
    },
}));


/***/ }),

/***/ "./src/jobs/render-diff/comment.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   commentOn: () => (/* binding */ commentOn)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:crypto");
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _report_folding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/report/folding.ts");
/* harmony import */ var _runtime_comment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/runtime/comment.ts");



/** Keeps the pull request's one comment on `topic` and `key`. */
function commentOn({ headline, findings, details = [], outputs }, topic, key, context) {
    const blocks = [
        { type: 'heading', text: key ? `Rendered diff: ${key}` : 'Rendered diff' },
        { type: 'paragraph', text: headline },
        (0,_report_folding_js__WEBPACK_IMPORTED_MODULE_2__.findingsTable)(findings),
        ...details,
    ];
    const keyed = key ? `${topic}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(key).digest('hex').slice(0, 16)}` : topic;
    return (0,_runtime_comment_js__WEBPACK_IMPORTED_MODULE_1__.commentOnPullRequest)({ topic: keyed, blocks, onlyUpdate: !outputs.changed }, context);
}


/***/ })

};
