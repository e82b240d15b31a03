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
// EXTERNAL MODULE: ./src/host/refs.ts + 1 modules
var refs = __webpack_require__("./src/host/refs.ts");
// EXTERNAL MODULE: ./src/kubernetes/lists/rules.ts
var rules = __webpack_require__("./src/kubernetes/lists/rules.ts");
// EXTERNAL MODULE: ./src/render/plan.ts
var plan = __webpack_require__("./src/render/plan.ts");
// EXTERNAL MODULE: ./src/render/variants.ts
var variants = __webpack_require__("./src/render/variants.ts");
// EXTERNAL MODULE: ./src/runtime/graphs.ts
var graphs = __webpack_require__("./src/runtime/graphs.ts");
// EXTERNAL MODULE: ./src/runtime/renderer.ts
var renderer = __webpack_require__("./src/runtime/renderer.ts");
// EXTERNAL MODULE: ./src/text/order.ts
var order = __webpack_require__("./src/text/order.ts");
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__("node:os");
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__("node:timers/promises");
// EXTERNAL MODULE: ./src/kubernetes/manifests.ts
var manifests = __webpack_require__("./src/kubernetes/manifests.ts");
// EXTERNAL MODULE: ./src/render/diff.ts + 2 modules
var render_diff = __webpack_require__("./src/render/diff.ts");
// EXTERNAL MODULE: ./src/render/naming.ts
var naming = __webpack_require__("./src/render/naming.ts");
;// CONCATENATED MODULE: ./src/jobs/render-diff/compare-sides.ts





/** A timestamp may take this long to show that it moves. */
const TICK_MS = 1000;
/** One more than the cores keeps them busy while this process reads a result. */
const WORKERS = Math.min((0,external_node_os_.availableParallelism)() + 1, 9);
/** Renders and compares the jobs, several at a time. Only the differences are kept in memory. */
async function compareAll(jobs, comparison) {
    const results = [];
    const pending = [...jobs.entries()].reverse();
    const work = async () => {
        try {
            for (let next; (next = pending.pop());) {
                const [index, job] = next;
                comparison.progress(`Rendering ${index + 1} of ${jobs.length}`);
                results[index] = await compareJob(job, comparison);
            }
        }
        finally {
            pending.length = 0;
        }
    };
    // Every render must have ended before its scratch directory is removed.
    for (const worker of await Promise.allSettled(Array.from({ length: WORKERS }, work)))
        if (worker.status === 'rejected')
            throw worker.reason;
    return results;
}
function render(context, variant) {
    return variant ? variant.source.render(context) : Promise.resolve({ manifests: '' });
}
async function compareJob(job, comparison) {
    const { name, file, before, after } = job;
    // The base comes between the head's two renders, so a clock that moved between the sides also moved between those.
    const now = await render(comparison.head, after);
    const old = await render(comparison.base, before);
    const result = { name, file, changes: [], unstable: [], brokenAtBase: 'failure' in old };
    if ('failure' in now)
        return { ...result, failure: { file, ...now } };
    try {
        if (after)
            comparison.keep?.(name, now.manifests);
        const earlier = 'failure' in old ? '' : old.manifests;
        if (earlier === now.manifests)
            return result;
        const { changes, unstable } = await diffOf(job, earlier, now.manifests, comparison);
        return { ...result, changes, unstable };
    }
    catch (error) {
        if (!(error instanceof manifests.UnreadableManifests))
            throw error;
        return { ...result, failure: { failure: error.message, file } };
    }
}
async function diffOf({ file, before, after }, earlier, later, comparison) {
    const { base, head, rules, siblings } = comparison;
    const options = { file, rules, siblings };
    const [old, now] = await Promise.all([sideOf(base, before, earlier), sideOf(head, after, later)]);
    const again = async (context, variant, side) => {
        const rendering = await render(context, variant);
        return 'failure' in rendering || rendering.manifests === side.manifests
            ? side
            : { ...side, again: rendering.manifests };
    };
    const settled = now.mayVary ? await again(head, after, now) : now;
    if (settled.again === undefined || earlier === '')
        return (0,render_diff.diffSides)(old, settled, options);
    const diff = (0,render_diff.diffSides)(await again(base, before, old), settled, options);
    if (!diff.isLopsided)
        return diff;
    await (0,promises_.setTimeout)(TICK_MS);
    return (0,render_diff.diffSides)(await again(base, before, old), await again(head, after, now), options);
}
async function sideOf({ tree }, variant, manifests) {
    const traits = (await variant?.source.traits(tree)) ?? { baseName: (name) => name, mayVary: false };
    return { ...traits, manifests, naming: new naming.Naming(manifests, traits.baseName, traits.releaseName) };
}

// EXTERNAL MODULE: ./src/text/multimap.ts
var multimap = __webpack_require__("./src/text/multimap.ts");
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__("./src/text/phrases.ts");
;// CONCATENATED MODULE: ./src/jobs/render-diff/findings.ts


const MOST_NAMED = 5;
const CONSEQUENCES = {
    'namespace-deleted': 'Pruning it deletes all that it holds.',
    'claim-deleted': 'Pruning it may delete its data.',
    'crd-deleted': 'Pruning it deletes every object of its kind.',
    'immutable-field': 'Kubernetes refuses that update: rename the object, or delete it first.',
};
/** One finding for each set of items with the same key, so that a fault in a base is said once. */
function gathered(items, keyOf, say) {
    return [...(0,multimap.groupBy)(items, keyOf).values()].flatMap((alike) => {
        const names = alike.map(({ name }) => name);
        return alike.slice(0, 1).map((first) => say(first, (0,phrases.listSome)(names, MOST_NAMED)));
    });
}
function renderFindings(results) {
    const failed = results.flatMap(({ name, failure, brokenAtBase }) => failure ? { ...failure, name, brokenAtBase } : []);
    const repaired = results.filter(({ failure, brokenAtBase }) => brokenAtBase && !failure);
    const unstable = results.filter((result) => result.unstable.length > 0);
    return [
        ...gathered(failed, 
        // The clauses before the cause name the way from each overlay.
        ({ file, line, brokenAtBase, failure }) => `${file}:${line}:${brokenAtBase}:${failure.slice(-80)}`, ({ failure, file, line, brokenAtBase }, names) => ({
            level: 'error',
            code: brokenAtBase ? 'already-broken' : 'render-failed',
            message: `${names} cannot be rendered${brokenAtBase ? ', and was already broken at the base' : ''}: ${failure}`,
            file,
            line,
        })),
        ...gathered(repaired, () => '', ({ file }, names) => ({
            level: 'notice',
            code: 'render-repaired',
            message: `${names} was broken at the base and renders now, so all of it is shown as new.`,
            file,
        })),
        ...gathered(unstable, (result) => result.unstable.join(), ({ file, unstable: fields }, names) => ({
            level: 'notice',
            code: 'unstable-value',
            message: `In ${names}, ${(0,phrases.count)(fields.length, 'value is', 'values are')} unstable, and differ${fields.length === 1 ? 's' : ''} on every render: ${(0,phrases.listSome)(fields)}.`,
            file,
        })),
    ];
}
function omissionFindings(omissions) {
    return gathered(omissions, ({ reason }) => reason, ({ file, reason, partial }, names) => ({
        level: partial ? 'warning' : 'notice',
        code: 'not-rendered',
        message: `${partial ? 'Rendered only in part' : 'Not rendered'}: ${names} (${reason}).`,
        file,
    }));
}
function hazardFindings(groups, results, failOn) {
    const files = new Map(results.map(({ name, file }) => [name, file]));
    const risks = groups.flatMap(({ targets, changes }) => changes.flatMap(({ hazard, resource, path }) => hazard ? targets.map((name) => ({ name, hazard, resource, path })) : []));
    const keyOf = ({ hazard, resource, path }) => `${hazard} ${resource} ${path}`;
    return gathered(risks, keyOf, ({ name, hazard, resource, path }, names) => {
        const what = path === '$' ? `${resource} is deleted` : `the immutable field ${path} of ${resource} changes`;
        return {
            level: failOn.includes(hazard) || failOn.includes('all') ? 'error' : 'warning',
            code: hazard,
            message: `In ${names}, ${what}. ${CONSEQUENCES[hazard]}`,
            file: files.get(name),
            ...(path !== '$' && { path }),
        };
    });
}

// EXTERNAL MODULE: ./src/kubernetes/values.ts
var values = __webpack_require__("./src/kubernetes/values.ts");
;// CONCATENATED MODULE: ./src/jobs/render-diff/groups.ts



/** Targets with the same changes, the odd ones first: those with a hazard, and then the smaller groups. */
function groupTargets(targets) {
    const bySignature = new Map();
    for (const target of targets)
        (0,multimap.append)(bySignature, target.changes.map(signatureOf).join('\n'), target);
    const isSafe = ({ changes }) => Number(changes.every(({ hazard }) => !hazard));
    return [...bySignature.values()]
        .map((members) => ({
        targets: members.map(({ name }) => name).sort(),
        changes: (members[0]?.changes ?? []).map((first, index) => shared(first, members.flatMap(({ changes }) => changes[index] ?? []))),
    }))
        .sort((a, b) => isSafe(a) - isSafe(b) ||
        a.targets.length - b.targets.length ||
        (0,order.compareText)(a.targets[0] ?? '', b.targets[0] ?? ''));
}
/** Losing a resource is the same change, whatever each target had made of it. */
function signatureOf({ generic, hazard }) {
    return (0,values.canonical)({ ...generic, hazard, ...(isDeletion(generic) && { before: 'all' }) });
}
function isDeletion({ path, after }) {
    return path === '$' && after === undefined;
}
function shared(first, alike) {
    const part = (key) => {
        const own = (0,values.canonical)(first[key]);
        return alike.every((change) => (0,values.canonical)(change[key]) === own) ? first[key] : first.generic[key];
    };
    return { ...first, resource: part('resource'), path: part('path'), before: part('before'), after: part('after') };
}

;// CONCATENATED MODULE: ./src/jobs/render-diff/headline.ts


const MOST_GROUPS = 3;
/** "197 targets: memory 256Mi → 512Mi. 2 unchanged. 1 loses its PersistentVolumeClaim." */
function headlineOf({ groups: all, unchanged, failed, skipped }) {
    // Groups that one sentence describes, such as the same edit to two services, are counted together.
    const alike = new Map();
    for (const group of all) {
        const sentence = predicateOf({ ...group, targets: [] });
        alike.set(sentence, { ...group, targets: [...(alike.get(sentence)?.targets ?? []), ...group.targets] });
    }
    const groups = [...alike.values()];
    const usual = groups.reduce((a, b) => (a && a.targets.length > b.targets.length ? a : b), undefined);
    const odd = groups.filter((group) => group !== usual);
    const rest = odd.slice(MOST_GROUPS).flatMap(({ targets }) => targets);
    const clauses = [
        [failed.length, ' failed to render'],
        [usual?.targets.length ?? 0, usual ? predicateOf(usual) : ''],
        [unchanged.length, ' unchanged'],
        ...odd.slice(0, MOST_GROUPS).map((group) => [group.targets.length, predicateOf(group)]),
        [rest.length, ' with other changes'],
        [skipped.length, ' not rendered'],
    ];
    const said = clauses.filter(([amount]) => amount > 0);
    if (said.length === 0)
        return 'There is no target to render.';
    return said
        .map(([amount, predicate], index) => `${index === 0 || predicate.startsWith(':') ? (0,phrases.count)(amount, 'target') : amount}${predicate}.`)
        .join(' ');
}
/** What follows the number of a group's targets. */
function predicateOf({ targets, changes }) {
    const main = changes.find(({ hazard, path }) => hazard && path === '$') ??
        changes.find(({ hazard }) => hazard) ??
        changes.find(isDeletion) ??
        changes[0];
    if (!main)
        return ' unchanged';
    const more = changes.length > 1 ? `, with ${(0,phrases.count)(changes.length - 1, 'other change')}` : '';
    const one = targets.length === 1;
    if (isDeletion(main))
        return ` ${one ? 'loses its' : 'lose their'} ${main.kind}${more}`;
    if (main.path === '$')
        return ` ${one ? 'gains' : 'gain'} ${main.resource}${more}`;
    return `: ${briefly(main)}${more}`;
}
function briefly({ path, before, after }) {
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

;// CONCATENATED MODULE: ./src/jobs/render-diff/outcome.ts
const RENDER_OUTPUTS = {
    changed: 'Whether any rendered output differs. It is also true when a target failed to render.',
    groups: 'The targets with the same changes, the odd ones first, as `{targets, changes}`. A change is `{resource, path, before, after}`. An absent value is null, and a whole resource has the path `$`.',
    unchanged: 'The targets that were rendered and do not differ.',
    failed: 'The targets that do not render at the head.',
    skipped: 'The targets that were not rendered, such as Terraform roots.',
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
const WHOLE = 'The output groups, and changes.diff in output-dir, have it all.';
function detailsOf({ groups, unchanged, failed }) {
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
    return changes.flatMap(({ resource, path, before, after }) => {
        const place = path !== '$' ? path : before === undefined ? '(new)' : '(deleted)';
        const header = `@@ ${resource} ${place} @@`;
        if (place === '(deleted)' && !whole)
            return [`- ${resource}`];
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

// EXTERNAL MODULE: ./src/tree/file-tree.ts
var file_tree = __webpack_require__("./src/tree/file-tree.ts");
;// CONCATENATED MODULE: ./src/jobs/render-diff/targets-input.ts




/** A list of paths that may also be the scope's `targets`, or an entry of its matrix. */
function targetList(description) {
    const plain = (0,inputs.list)(description);
    const parse = (raw, name) => {
        if (raw === undefined || !/^\s*(\[\s*)?\{\s*"/.test(raw))
            return plain.parse(raw, name);
        try {
            const entries = [JSON.parse(raw)].flat();
            const paths = entries.flatMap(({ path, paths }) => paths ?? path);
            if (paths.every((path) => typeof path === 'string'))
                return paths;
        }
        catch {
            // Reported below, like objects of the wrong shape.
        }
        throw new cannot_run.CannotRun('invalid-input', `The input ${name} takes paths, or JSON objects that have a path or paths, not ${(0,phrases.quote)(raw)}.`);
    };
    return { ...plain, parse };
}
/** A person's path starts at the working directory, and the scope's at the root. */
function directoryInTree(checkout, trees, given) {
    const candidates = [checkout.pathInTree(given), (0,file_tree.resolvePath)('.', given)].filter((path) => path !== undefined);
    const found = candidates.find((path) => trees.some((tree) => (0,file_tree.isDirectory)(tree, path)));
    if (found !== undefined)
        return found;
    throw new cannot_run.CannotRun('invalid-input', `${(0,phrases.quote)(given)} is no directory of the repository. Check the path.`);
}

;// CONCATENATED MODULE: ./src/jobs/render-diff/change.ts














/** What the change under review does to `targets` or, without them, to all that it reaches. */
async function diffChange(context, targets, failOn, output) {
    const { checkout, policy, progress } = context;
    const [config, sides] = [await policy.config(), await loadSides(context)];
    const trees = [sides.head.tree, ...(sides.base ? [sides.base.tree] : [])];
    const paths = (0,order.sortedUnique)(targets?.map((path) => directoryInTree(checkout, trees, path)) ?? sides.affected);
    const { jobs, omissions } = (0,plan.planRenders)(sides.base, sides.head, paths, config.render?.skip);
    const options = { rules: (0,rules.compileRules)(config.merge), siblings: false, progress };
    const keep = (name, manifests) => output?.addManifests(name, manifests);
    const results = await (0,renderer.withSandbox)(context, (sandbox) => {
        const [base, head] = [sides.base ?? sides.head, sides.head];
        return compareAll(jobs, {
            ...options,
            base: { tree: base.tree, sandbox },
            head: { tree: head.tree, sandbox },
            keep,
        });
    });
    const tally = {
        groups: groupTargets(results.filter(({ changes }) => changes.length > 0)),
        unchanged: results.filter(({ changes, failure }) => changes.length === 0 && !failure).map(({ name }) => name),
        failed: results.filter(({ failure }) => failure).map(({ name }) => name),
        skipped: (0,order.sortedUnique)(omissions.filter(({ partial }) => !partial).map(({ name }) => name)),
    };
    output?.addDiff(tally.groups, tally.failed);
    const message = `${sides.doubt} Each target is shown as new.`;
    return {
        headline: headlineOf(tally),
        findings: [
            ...(sides.doubt ? [{ level: 'warning', code: 'nothing-to-compare', message }] : []),
            ...renderFindings(results),
            ...hazardFindings(tally.groups, results, failOn ?? config.render?.['fail-on'] ?? []),
            ...omissionFindings(omissions),
        ],
        details: detailsOf(tally),
        outputs: outputsOf(tally),
    };
}
async function loadSides(context) {
    try {
        const { base, head, changed, impact } = await (0,graphs.loadChange)(context);
        const affected = [...impact.affected, ...impact.removed].map(({ target }) => target.path);
        affected.push(...(0,variants.chartsAlsoReleased)(head, changed));
        return { base, head, affected };
    }
    catch (error) {
        if (!(error instanceof refs.NoBase))
            throw error;
        const commit = await context.refs.head();
        const head = await (0,graphs.loadGraph)(context, commit);
        return { head, affected: head.targets.map(({ path }) => path), doubt: error.message };
    }
}

;// CONCATENATED MODULE: ./src/jobs/render-diff/divergence.ts












/** How the output of two directories differs at the head. */
async function diffDirectories(context, [one, other], output) {
    const [config, commit] = [await context.policy.config(), await context.refs.head()];
    const graph = await (0,graphs.loadGraph)(context, commit);
    const sides = [jobNamed(context, graph, one), jobNamed(context, graph, other)];
    const [first, second] = sides;
    const names = [first.name, second.name];
    const results = await (0,renderer.withSandbox)(context, async (sandbox) => {
        const side = { tree: graph.tree, sandbox };
        const options = {
            base: side,
            head: side,
            rules: (0,rules.compileRules)(config.merge),
            progress: context.progress,
            siblings: true,
        };
        // Each is tried alone first, so that a failure names the right directory.
        const failures = [];
        for (const { name, file, after } of sides) {
            const rendered = await (0,renderer.renderResources)(after.source, side);
            if ('failure' in rendered)
                failures.push({ name, file, changes: [], unstable: [], brokenAtBase: false, failure: rendered });
            else
                output?.addManifests(name, rendered.manifests);
        }
        return failures.length > 0 ? failures : compareAll([{ ...second, before: first.after }], options);
    });
    const failed = results.filter(({ failure }) => failure).map(({ name }) => name);
    const changes = results.flatMap((result) => result.changes);
    const groups = changes.length > 0 ? [{ targets: names, changes }] : [];
    output?.addDiff(groups, failed);
    const verdict = changes.length > 0
        ? `have ${(0,phrases.count)(changes.length, 'difference')}`
        : 'render the same, but for namespaces and name prefixes';
    return {
        headline: failed.length > 0 ? `${failed.join(' and ')} failed to render.` : `${names.join(' and ')} ${verdict}.`,
        findings: renderFindings(results),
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
    const path = directoryInTree(checkout, [graph.tree], directory);
    const { jobs } = (0,plan.planRenders)(undefined, graph, [path]);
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
// EXTERNAL MODULE: ./src/secrets/rendered.ts
var rendered = __webpack_require__("./src/secrets/rendered.ts");
;// CONCATENATED MODULE: ./src/jobs/render-diff/output-directory.ts




const SIGNATURE = '# trunkguard render-diff\n';
/** `manifests/<target>.yaml` and `changes.diff`. Neither holds a secret value. */
class OutputDirectory {
    directory;
    constructor(directory) {
        this.directory = directory;
        (0,render_output.clearRenderOutput)(directory, SIGNATURE);
    }
    addManifests(target, manifests) {
        (0,write_files.writeFile)((0,write_files.confinedPath)(this.directory, `manifests/${target.replace(/^\.(?=@|$)/, '_root')}.yaml`), (0,rendered.publishable)(manifests));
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
    description: 'Render each Kustomize and Helm target that a change reaches, and show what changes in its resources.',
    kind: 'check',
    inputs: {
        targets: targetList("The directories to render: paths, the `targets` output of codeowners-path-filter, or a matrix entry's `paths` as JSON. Default: every target that the change reaches or removes."),
        compare: (0,inputs.list)('Two directories to compare with each other at the head, in place of the base with the head. A release of a chart is `path@environment`.'),
        'fail-on': (0,inputs.choices)('The warnings that are errors: `namespace-deleted`, `claim-deleted`, `crd-deleted`, `immutable-field`, or `all`. Default: none.', [...codes.HAZARDS, 'all']),
        'output-dir': (0,inputs.text)("A directory for the head's manifests, in `manifests/`, and the whole diff, in `changes.diff`. Secret values are masked in both."),
        comment: (0,inputs.flag)('Keep one comment on the pull request up to date. Needs `pull-requests: write`.'),
        'comment-key': (0,inputs.text)("A name for this job's own comment, such as `matrix.name`, where several jobs comment on one pull request."),
        ...common_inputs.REF_INPUTS,
    },
    outputs: RENDER_OUTPUTS,
    codes: codes.RENDER_CODES,
    async run(inputs, context) {
        const { targets, compare, 'output-dir': directory } = inputs;
        const [one, other] = compare ?? [];
        if (compare && compare.length !== 2)
            throw new cannot_run.CannotRun('invalid-input', `The input compare takes two directories, not ${compare.length}.`);
        if (compare && targets)
            throw new cannot_run.CannotRun('invalid-input', 'Give either targets or compare, not both.');
        const output = directory === undefined ? undefined : new OutputDirectory(context.checkout.resolve(directory));
        const outcome = await (one && other
            ? diffDirectories(context, [one, other], output)
            : diffChange(context, targets, inputs['fail-on'], output));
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
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("./src/report/summary.ts");
/* harmony import */ var _runtime_comment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("./src/runtime/comment.ts");



/** Keeps the pull request's one comment on `topic` and `key`. */
function commentOn({ headline, findings, details = [], outputs }, topic, key, context) {
    const blocks = [
        { type: 'heading', text: key ? `Rendered diff: ${key}` : 'Rendered diff' },
        { type: 'paragraph', text: headline },
        (0,_report_summary_js__WEBPACK_IMPORTED_MODULE_1__.findingsTable)(findings),
        ...details,
    ];
    const keyed = key ? `${topic}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(key).digest('hex').slice(0, 16)}` : topic;
    return (0,_runtime_comment_js__WEBPACK_IMPORTED_MODULE_2__.commentOnPullRequest)({ topic: keyed, blocks, onlyUpdate: !outputs.changed }, context);
}


/***/ })

};
